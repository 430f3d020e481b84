/* global byId, diceTable, element, label, play, showFacts, windowAround */
"use strict";

/**
 * @typedef {"north" | "south" | "east" | "west"} Roll
 * @typedef {object} BoardState
 * @property {[rows: number, cols: number]} size
 * @property {[top: number, left: number, rows: number, cols: number]} view The window that is drawn.
 * @property {[row: number, col: number]} at
 * @property {string} cells The window's cells, row after row, all of one width.
 * @property {number[]} [region] Those of them that score.
 * @property {boolean} [cut] More that score are outside the window.
 * @property {Roll} [heading]
 * @property {Roll} [blocked] A roll that the edge has prevented.
 * @property {[cell: number, bottom: number]} [met] What they were as the die arrived.
 */

/**
 * @typedef {object} DiceState
 * @property {number[][]} dice One or two, each as top, bottom, north, south, east and west.
 * @property {string[]} [names]
 * @property {boolean} [letters] The faces are the codes of letters.
 * @property {Roll | "right" | "left"} [turn] What the first die has just done.
 * @property {Side[]} [marked]
 * @property {BoardState} [board]
 */
{
  /** @type {Record<string, Vector>} */
  const compass = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] };
  const sideNames = { top: "top", bottom: "bottom", north: "north", south: "south", east: "east", west: "west" };
  /** @type {Viewpoint} */
  const close = { tilt: 46, turn: 28, edge: 0.82, margin: 2.2 };
  /**
   * From here, the die does not hide the number behind it.
   * @type {Viewpoint}
   */
  const overhead = { tilt: 30, turn: 18, edge: 0.68, margin: 1.4 };
  const facts = element("dl", "facts");
  const cutSign = Object.assign(element("p", "cut-sign", "The region goes on out of view."), { hidden: true });
  /** @type {HTMLElement[]} */
  const captions = [];
  /** @type {ReturnType<typeof diceTable>[]} */
  let tables = [];

  /**
   * A page has the same number of dice throughout, so its first state sets it up.
   * @param {DiceState} state
   */
  const setUp = ({ dice, board }) => {
    if (dice.length === 1) {
      tables = [diceTable(board ? overhead : close, sideNames, byId("stage"), byId("aside"))];
    } else {
      byId("stage").classList.add("pair");
      tables = dice.map(() => {
        const [caption, view] = [element("h2", ""), element("div", "view")];
        captions.push(caption);
        return diceTable(close, sideNames, view, byId("stage").appendChild(element("div", "half", caption, view)));
      });
    }
    byId("aside").append(facts);
    byId("stage").append(cutSign);
  };

  /**
   * Draws the floor for a die that has no board, and returns the die's place.
   * @param {ReturnType<typeof diceTable>} table
   * @returns {Vector}
   */
  const drawFloor = (table) => {
    table.reset(1, 1);
    table.put("tile blank", [0, 0], "");
    for (const [name, [x, y]] of Object.entries(compass)) table.put("mark", [x * (x < 0 ? 1.2 : 0.9), y * (y < 0 ? 1.6 : 0.9)], name[0].toUpperCase());
    return [0, 0];
  };

  /**
   * Returns as much of a state's board, round the die, as the stage can show legibly.
   * @param {BoardState} board
   * @param {number[]} faces
   * @returns {BoardState["view"]}
   */
  const visible = ({ view: [top, left, rows, cols], cells, at }, faces) => {
    const digits = Math.max(cells.length / (rows * cols), ...[...faces, left + cols].map((value) => String(value).length));
    const [width, height] = tables[0].fit(cols, rows, digits);
    return [top + windowAround(at[0] - top, height, rows), left + windowAround(at[1] - left, width, cols), height, width];
  };

  /**
   * @param {BoardState} board
   * @param {number} row
   * @param {number} col
   */
  const cellOf = ({ view: [top, left, rows, cols], cells, region }, row, col) => {
    const [i, width] = [(row - top) * cols + col - left, cells.length / (rows * cols)];
    return { value: cells.slice(i * width, (i + 1) * width).trim(), scores: region?.includes(i) ?? false };
  };

  /**
   * Draws part of a board, and returns the die's place.
   * @param {ReturnType<typeof diceTable>} table
   * @param {BoardState} board
   * @param {BoardState["view"]} part
   * @returns {Vector}
   */
  const drawBoard = (table, board, [top, left, rows, cols]) => {
    const { size, at, heading, blocked } = board;
    const [dieX, dieY] = [at[1] - left, at[0] - top];
    table.reset(cols, rows);
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        const { value, scores } = cellOf(board, top + y, left + x);
        const tile = table.put(value === "0" ? "tile blank" : "tile", [x, y], value);
        tile.classList.toggle("scores", scores);
        tile.classList.toggle("under", x === dieX && y === dieY);
      }
      table.put("mark", [cols - 0.1, y], top + y);
    }
    for (let x = 0; x < cols; x++) table.put("mark", [x, rows - 0.1], left + x);
    table.put("mark", [(cols - 1) / 2, -0.95], top > 0 ? "⋮" : "N");
    if (left > 0) table.put("mark", [-0.95, (rows - 1) / 2], "⋯");
    if (top + rows < size[0]) table.put("mark", [cols - 0.1, rows - 0.4], "⋮");
    if (left + cols < size[1]) table.put("mark", [cols - 0.4, rows - 0.1], "⋯");
    const isCut = board.cut || document.querySelectorAll(".tile.scores").length < (board.region?.length ?? 0);
    cutSign.hidden = !isCut;
    if (heading) table.put(`mark heading ${heading}`, [dieX, dieY], "");
    if (blocked) table.put("mark wall", [dieX + compass[blocked][0], dieY + compass[blocked][1]], "×");
    return [dieX, dieY];
  };

  /**
   * @param {number[]} values
   * @param {boolean} [letters]
   * @returns {Faces}
   */
  const facesOf = (values, letters) => {
    const [top, bottom, north, south, east, west] = values.map((value) => letters ? String.fromCharCode(value) : value);
    return { top, bottom, north, south, east, west };
  };

  /** @param {BoardState} board */
  const factsOf = (board) => {
    const { at, heading } = board;
    return { "Row, column": at.join(", "), Cell: cellOf(board, ...at).value, ...heading && { heading } };
  };

  /**
   * Plays the turn between two states, backward if the step is taken back.
   * @param {DiceState} state
   * @param {Motion<Staged<DiceState>>} motion
   */
  const animate = (state, { from: { stage: from }, forward, duration }) => {
    const [turn, sign] = forward ? [state.turn, 1] : [from.turn, -1];
    if (forward && state.board?.blocked) tables[0].balk(compass[state.board.blocked], duration);
    if (!turn) return;
    if (turn === "right" || turn === "left") {
      tables[0].spin(turn === "right" ? sign : -sign, duration);
      return;
    }
    /** @type {Vector} */
    const toward = [sign * compass[turn][0], sign * compass[turn][1]];
    if (!state.board || !from.board) {
      tables[0].tipInPlace(toward, duration);
      return;
    }
    const [view, before] = [visible(state.board, state.dice[0]), visible(from.board, from.dice[0])];
    const met = forward ? state.board.met : undefined;
    const rolling = tables[0].tip(toward, [view[1] - before[1], view[0] - before[0]], duration, met?.[1]);
    if (!met) return;
    const tile = /** @type {HTMLElement} */ (document.querySelector(".tile.under"));
    const landed = [...tile.children];
    tile.replaceChildren(label(met[0]));
    rolling.addEventListener("finish", () => tile.replaceChildren(...landed));
  };

  play((/** @type {Staged<DiceState>} */ { stage: state, facts: given }, motion) => {
    if (tables.length === 0) setUp(state);
    const { board, dice } = state;
    // These come first, since the board takes the room that they leave.
    captions.forEach((caption, i) => caption.replaceChildren(state.names?.[i] ?? ""));
    showFacts(facts, { ...board && factsOf(board), ...given });
    tables.forEach((table, i) => {
      const place = board ? drawBoard(table, board, visible(board, dice[i])) : drawFloor(table);
      table.setDie(place, facesOf(dice[i], state.letters), board?.met?.[0] ? ["bottom"] : state.marked ?? []);
    });
    if (motion) animate(state, motion);
  });
}
