/* global byId, element, label, play, showFacts */
"use strict";

/**
 * @typedef {object} ColumnsState
 * @property {"start" | "land" | "clear" | "fall"} event
 * @property {string} board The cells in reading order, from the first jewel on. In a clear, before they vanish.
 * @property {number[][] | null} cells Row and column of each jewel that the event is about; in a fall, also how far it fell.
 * @property {string} piece
 * @property {number} column
 * @property {number} link
 * @property {number} cleared
 */
{
  const [width, height, topRow] = [6, 13, -2];
  const jewels = element("div", "");
  const well = byId("stage").appendChild(element("div", "well", jewels));
  const facts = byId("aside").appendChild(element("dl", "facts"));

  /**
   * @param {HTMLElement} thing
   * @param {number} row
   * @param {number} column
   */
  const placed = (thing, row, column) => {
    thing.style.cssText = `left: ${column - 1}em; top: ${row - topRow}em`;
    return thing;
  };
  for (let row = 1; row <= height; row++) well.append(placed(element("div", "mark", label(row)), row, 0));
  for (let column = 1; column <= width; column++) well.append(placed(element("div", "mark", label(column)), height + 1, column));

  /**
   * @param {string} letter
   * @param {number} row
   * @param {number} column
   */
  const put = (letter, row, column) => {
    const jewel = element("div", "jewel");
    Object.assign(jewel.dataset, { jewel: letter, row, column });
    return jewels.appendChild(placed(element("div", "cell", jewel), row, column));
  };

  /**
   * @param {HTMLElement} cell
   * @param {number} rows
   * @param {number} duration
   */
  const drop = (cell, rows, duration) => cell.animate([
    { translate: `0 ${-rows}em`, easing: "cubic-bezier(.5, 0, 1, .7)" },
    { translate: "0 0", offset: 0.8 },
    { translate: "0 -.08em", offset: 0.9 },
    { translate: "0 0" },
  ], duration);

  play((/** @type {ColumnsState} */ state, motion) => {
    jewels.replaceChildren();
    const letters = [...state.board.padStart((height - topRow + 1) * width, "W")];
    const cells = letters.map((letter, i) => letter === "W" ? undefined : put(letter, topRow + Math.floor(i / width), 1 + i % width));
    if (state.event === "start") [...state.piece].forEach((letter, i) => put(letter, topRow + i, state.column));
    showFacts(facts, { Piece: `${state.piece}, column ${state.column}`, Link: state.link || "–", Cleared: state.cleared });

    const duration = motion?.forward ? motion.duration : 0;
    (state.cells ?? []).forEach(([row, column, fell], i) => {
      const cell = /** @type {HTMLElement} */ (cells[(row - topRow) * width + column - 1]);
      if (state.event === "clear") {
        cell.classList.add("vanishing");
        if (duration) cell.firstElementChild?.animate({ filter: [1, 2.5, 1, 2.5, 1].map((b) => `brightness(${b})`), scale: [1, 1.15, 1, 1.15, 0.72] }, duration);
        return;
      }
      cell.classList.toggle("landed", state.event === "land");
      if (duration) drop(cell, state.event === "land" ? row - topRow - i : fell, duration);
    });
  });
}
