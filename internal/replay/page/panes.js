/* exported byId, element, fillPanes, showFacts */
"use strict";

/**
 * @typedef {{text?: string, inline?: boolean, gap?: boolean}} Passage
 * @typedef {{line: string, text: string, frame: number}} OutputLine
 * @typedef {{step: string, group?: string, says: string, reads: number, state: unknown}} Frame
 * @typedef {object} Replay
 * @property {string} puzzle
 * @property {string} group What the steps belong to, such as "case".
 * @property {string} name
 * @property {string} summary
 * @property {string[] | null} headings
 * @property {Frame[] | null} frames
 * @property {Passage[]} input
 * @property {OutputLine[] | null} output
 */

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
 * Fills a pane in sheaves, which the browser lays out only when they are in view.
 * @param {HTMLElement} pane
 * @param {HTMLElement[]} rows
 */
function bind(pane, rows) {
  const sheafSize = 240;
  for (let i = 0; i < rows.length; i += sheafSize) {
    const sheaf = element("div", "sheaf", ...rows.slice(i, i + sheafSize));
    const flowing = sheaf.classList.toggle("flowing", sheaf.querySelector(".inline") !== null);
    sheaf.style.containIntrinsicHeight = `auto ${sheaf.childElementCount * (flowing ? 2.2 : 22)}px`;
    pane.append(sheaf);
  }
}

/**
 * Marks some rows of a pane, and scrolls that pane alone to show them.
 * @param {HTMLElement} pane
 * @returns {(rows: HTMLElement[]) => void}
 */
function marker(pane) {
  /** @type {HTMLElement[]} */
  let marked = [];
  return (rows) => {
    for (const row of marked) row.removeAttribute("aria-current");
    marked = rows;
    for (const row of rows) row.setAttribute("aria-current", "step");
    if (rows.length === 0) return;
    const view = pane.getBoundingClientRect();
    const top = rows[0].getBoundingClientRect().top;
    const bottom = rows[rows.length - 1].getBoundingClientRect().bottom;
    if (top < view.top || bottom > view.bottom) {
      pane.scrollTop += top - view.top - Math.max(0, (view.height - (bottom - top)) / 2);
    }
  };
}

/**
 * Shows the input and the output.
 * @param {Replay} replay
 * @param {(frame: number) => string} linkTo
 * @param {(frame: number) => void} go Called for a click on a command or a line.
 * @returns {(frame: number) => void} Marks a frame's command and lines.
 */
function fillPanes(replay, linkTo, go) {
  const frames = replay.frames ?? [];
  const gap = () => element("div", "gap", "⋮");

  const passages = replay.input.map((p) => p.gap ? gap() : element("span", p.inline ? "passage inline" : "passage", p.text ?? ""));
  frames.forEach((frame, i) => {
    passages[frame.reads].dataset.frame ??= String(i);
  });
  bind(byId("input"), [...(replay.headings ?? []).map((heading) => element("div", "gap", heading)), passages[0]]);
  bind(byId("input"), passages.slice(1));

  /** @type {HTMLElement[][]} */
  const printed = [];
  let expected = 1n;
  bind(byId("output"), (replay.output ?? []).flatMap(({ line, text, frame }) => {
    const row = element("a", "", text);
    row.setAttribute("href", linkTo(frame));
    Object.assign(row.dataset, { line, frame });
    (printed[frame] ??= []).push(row);
    const skipped = BigInt(line) !== expected;
    expected = BigInt(line) + 1n;
    return skipped ? [gap(), row] : [row];
  }));

  for (const pane of [byId("input"), byId("output")]) {
    pane.addEventListener("click", (event) => {
      const frame = /** @type {HTMLElement} */ (event.target).dataset.frame;
      if (frame === undefined) return;
      event.preventDefault();
      go(Number(frame));
    });
  }
  const [markInput, markOutput] = [marker(byId("input")), marker(byId("output"))];
  return (frame) => {
    markInput([passages[frames[frame].reads]]);
    markOutput(printed[frame] ?? []);
  };
}
