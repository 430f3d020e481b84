/* global element */
/* exported fillPane, gapRow, isSelecting, marker, offerCopy, reveal */
"use strict";

/** Stands for rows that the page leaves out. */
function gapRow() {
  return element("div", "gap", "⋮");
}

/**
 * Fills a pane in sheaves, which the browser lays out only when they are in view.
 * Each is told its true height, or a long jump would land somewhere else.
 * @param {HTMLElement} pane
 * @param {HTMLElement[]} rows
 * @param {number} characters In the longest line.
 */
function fillPane(pane, rows, characters) {
  const sheafSize = 240;
  for (let i = 0; i < rows.length; i += sheafSize) {
    const some = rows.slice(i, i + sheafSize);
    const lines = some.reduce((sum, row) => sum + (row.textContent ?? "").split("\n").length, 0);
    pane.appendChild(element("div", "sheaf", ...some)).style.setProperty("--lines", String(lines));
  }
  pane.parentElement?.style.setProperty("--characters", String(characters));
}

/**
 * Returns a function that moves an attribute from some rows to others.
 * @param {string} name
 * @param {string} value
 * @returns {(rows: HTMLElement[]) => void}
 */
function marker(name, value) {
  /** @type {HTMLElement[]} */
  let marked = [];
  return (rows) => {
    for (const row of marked) row.removeAttribute(name);
    marked = rows;
    for (const row of rows) row.setAttribute(name, value);
  };
}

/**
 * Scrolls a pane, and nothing else, to show the rows from first to last.
 * If they do not fit, it is the last that stays in view.
 * @param {HTMLElement} pane
 * @param {HTMLElement} first
 * @param {HTMLElement} last
 */
function reveal(pane, first, last) {
  const { top: origin, left } = pane.getBoundingClientRect();
  const end = last.getBoundingClientRect();
  // A word of a row may be as far to the right as the pane's longest line.
  if (end.left < left || end.left > left + pane.clientWidth - Math.min(end.width, pane.clientWidth)) pane.scrollLeft += end.left - left - Math.max(6, (pane.clientWidth - end.width) / 2);
  const bottom = end.bottom - origin;
  const top = Math.min(end.top - origin, Math.max(first.getBoundingClientRect().top - origin, bottom - pane.clientHeight));
  if (top >= 0 && bottom <= pane.clientHeight) return;
  pane.scrollTop += top - Math.max(0, (pane.clientHeight - (bottom - top)) / 2);
}

/**
 * Reports whether a click is only the end of a drag over a pane's text.
 * @param {HTMLElement} pane
 */
function isSelecting(pane) {
  const selection = getSelection();
  return selection?.type === "Range" && pane.contains(selection.anchorNode);
}

/**
 * @param {HTMLElement} button
 * @param {string} text
 * @param {boolean} whole A text with gaps is of no use elsewhere.
 */
function offerCopy(button, text, whole) {
  button.hidden = !whole || !text;
  button.addEventListener("click", () => {
    // Unlike the clipboard's own interface, this also works in a file and in a frame.
    addEventListener("copy", (event) => {
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text);
    }, { once: true });
    button.textContent = document.execCommand("copy") ? "Copied" : "Failed";
    setTimeout(() => button.textContent = "Copy", 1500);
  });
}
