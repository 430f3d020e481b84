/* global byId, diceTable, element, play, showFacts, windowAround */
"use strict";

/**
 * @typedef {object} LaneState
 * @property {number} die
 * @property {number} sign 1 or -1 for a roll, and 0 at the start.
 * @property {number[]} faces Top, bottom, front and back.
 * @property {string} first The first position that is drawn.
 * @property {number} count How many are drawn.
 * @property {number} at The die's place among them.
 * @property {boolean} more Whether the lane goes on after them.
 */
{
  const sideNames = { top: "top", bottom: "bottom", east: "front", west: "back", north: "", south: "" };
  const table = diceTable({ tilt: 46, turn: 36, edge: 0.82, margin: 1.4 }, sideNames, byId("stage"), byId("aside"));
  const facts = byId("aside").appendChild(element("dl", "facts"));

  /** @param {bigint} position */
  const shortened = (position) => String(position).replace(/^\d{2,}(\d{4})$/, "…$1");

  /**
   * Returns as much of a state's stretch of lane, round the die, as the stage can show legibly.
   * @param {LaneState} state
   */
  const visible = ({ first, count, at, more }) => {
    const [shown] = table.fit(count, 1, shortened(BigInt(first) + BigInt(count - 1)).length, 1);
    const skipped = windowAround(at, shown, count);
    return { first: BigInt(first) + BigInt(skipped), count: shown, at: at - skipped, more: more || skipped + shown < count };
  };

  play((/** @type {Staged<LaneState>} */ { stage: state }, motion) => {
    const [top, bottom, east, west] = state.faces;
    showFacts(facts, { Die: state.die, Position: String(BigInt(state.first) + BigInt(state.at)) });
    const { first, count, at, more } = visible(state);
    table.reset(count, 1);
    for (let x = 0; x < count; x++) {
      table.put(x === at ? "tile under" : "tile", [x, 0], "");
      table.put("mark", [x, 0.9], shortened(first + BigInt(x)));
    }
    table.put("mark", [-0.9, 0], first > 1n ? "−" : "end");
    table.put("mark", [count - 0.1, 0], more ? "+" : "end");
    table.setDie([at, 0], { top, bottom, east, west, north: "", south: "" }, []);
    if (!motion) return;

    const sameDie = motion.from.stage.die === state.die;
    const toward = motion.forward ? state.sign : sameDie ? -motion.from.stage.sign : 0;
    if (toward !== 0) table.tip([toward, 0], [sameDie ? Number(first - visible(motion.from.stage).first) : 0, 0], motion.duration);
  });
}
