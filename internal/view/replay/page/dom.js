/* exported byId, element, showFacts, typedNumber */
"use strict";

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children Strings become text, never markup.
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {HTMLElement} list
 * @param {Record<string, string | number>} facts
 */
function showFacts(list, facts) {
  list.replaceChildren(...Object.entries(facts).map(([name, value]) =>
    element("div", "", element("dt", "", name), element("dd", "", String(value)))));
}

/**
 * Returns what a field holds, less the commas or spaces between a number's thousands.
 * @param {{value: string}} field
 */
function typedNumber({ value }) {
  return value.trim().replace(/(?<=\d)[,. ](?=\d{3}\b)/g, "");
}
