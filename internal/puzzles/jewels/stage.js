/* global byId, element, label, play, showFacts */
"use strict";

/**
 * Rows and columns count from 0.
 * @typedef {object} JewelsState
 * @property {"start" | "land" | "clear" | "fall" | "end"} event
 * @property {[rows: number, columns: number]} size
 * @property {number} [rim] How many of the rows lie above the well.
 * @property {number} top The first row of the well that this cascade needs.
 * @property {string} board The cells in reading order, from the first piece on. In a clear, before they vanish.
 * @property {[row: number, column: number, fell: number][]} [cells] The pieces that the event is about.
 * @property {MatchState[]} [matches] What vanishes.
 */

/**
 * @typedef {object} MatchState
 * @property {string} words
 * @property {string} origin
 * @property {number[]} [ends] Of a run, the row and column of its first piece and of its last.
 */
{
  const well = byId("stage").appendChild(element("div", "well"));
  const facts = byId("aside").appendChild(element("dl", "facts"));
  const list = byId("aside").appendChild(element("ul", "matches"));

  /**
   * Returns where each row is drawn. On a small stage, the empty rows at the top of the well are left out.
   * @param {JewelsState} state
   * @returns {(row: number) => number}
   */
  const layOut = ({ size: [rows, columns], rim = 0, top }) => {
    const { clientWidth, clientHeight } = byId("stage");
    const [comfortable, margin] = [Math.min(28, clientWidth / (columns + 1.5)), 1.4];
    const skipped = Math.max(0, Math.min(top - rim, Math.ceil(rows + margin - clientHeight / comfortable)));
    well.style.cssText = `--rows: ${rows - skipped}; --columns: ${columns}; --rim: ${rim}`;
    well.classList.toggle("cut", skipped > 0);
    return (row) => row < rim ? row : Math.max(rim, row - skipped);
  };

  /**
   * @param {HTMLElement} thing
   * @param {number} y
   * @param {number} column
   */
  const put = (thing, y, column) => {
    thing.style.cssText = `left: ${column}em; top: ${y}em`;
    return well.appendChild(thing);
  };

  /**
   * Draws the well, and returns its cells in reading order.
   * @param {JewelsState} state
   * @param {(row: number) => number} yOf
   */
  const draw = ({ size: [rows, columns], rim = 0, board }, yOf) => {
    well.replaceChildren();
    for (let row = 0; row < rows; row++) {
      if (yOf(row) < yOf(row + 1)) put(element("div", "mark", label(row - rim + 1)), yOf(row), -1);
    }
    for (let column = 0; column < columns; column++) put(element("div", "mark", label(column + 1)), yOf(rows), column);
    return [...board.padStart(rows * columns)].map((letter, i) => {
      if (letter === " ") return undefined;
      const [row, column] = [Math.floor(i / columns), i % columns];
      const jewel = element("div", "jewel");
      Object.assign(jewel.dataset, { jewel: letter, row: row - rim + 1, column: column + 1 });
      return put(element("div", "cell", jewel), yOf(row), column);
    });
  };

  /**
   * Draws a loop round a run, to tell it from those that it touches.
   * @param {number[]} ends
   * @param {(row: number) => number} yOf
   */
  const encircle = ([row, column, lastRow, lastColumn], yOf) => {
    const [down, across] = [lastRow - row, lastColumn - column];
    const { style } = put(element("div", "run"), yOf(row), column);
    style.width = `${Math.hypot(down, across) + 1}em`;
    style.rotate = `${Math.atan2(down, across)}rad`;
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

  /**
   * @param {HTMLElement} cell
   * @param {number} duration
   */
  const flash = (cell, duration) => cell.firstElementChild?.animate({
    filter: [1, 2.5, 1, 2.5, 1].map((brightness) => `brightness(${brightness})`),
    scale: [1, 1.15, 1, 1.15, 0.88],
  }, duration);

  play((/** @type {Staged<JewelsState>} */ { stage: state, facts: given = {} }, motion) => {
    const yOf = layOut(state);
    const cells = draw(state, yOf);
    const matches = state.matches ?? [];
    showFacts(facts, given);
    list.replaceChildren(...matches.map(({ words, origin }) => element("li", "", element("b", "", words), ` ${origin}`)));
    for (const { ends } of matches) if (ends) encircle(ends, yOf);
    for (const [row, column, fell] of state.cells ?? []) {
      const cell = /** @type {HTMLElement} */ (cells[row * state.size[1] + column]);
      cell.classList.toggle("vanishing", state.event === "clear");
      cell.classList.toggle("landed", state.event === "land");
      if (!motion?.forward) continue;
      if (state.event === "clear") flash(cell, motion.duration);
      else drop(cell, yOf(row) - yOf(row - fell), motion.duration);
    }
  });
}
