/* global byId, element, fillPane, gapRow, groups, isSelecting, marker, offerCopy, replay, reveal */
/* exported inputPane */
"use strict";

/**
 * Shows the input, with each case under its number.
 * @param {(frame: number) => void} go Called for a click on a command.
 * @returns {(place: Place) => void} Marks what a step reads.
 */
function inputPane(go) {
  const wordsPerRow = 10;
  const pane = byId("input");
  const passages = replay.input.map((p) => p.gap ? gapRow() : element("span", "passage", p.text ?? p.word ?? ""));
  replay.frames.forEach((frame, i) => {
    passages[frame.reads].dataset.frame ??= String(i);
  });

  /** @type {Map<string | undefined, HTMLElement>} */
  const captions = new Map();
  /** @type {Map<number, HTMLElement>} */
  const captionOver = new Map();
  for (const [group, [first]] of replay.interleaved ? [] : groups) {
    const caption = element("div", "caption", `${replay.group} ${group}`);
    captions.set(group, caption);
    captionOver.set(replay.frames[first].reads, caption);
  }

  const rows = (replay.headings ?? []).map((heading) => element("div", "gap", heading));
  let widest = 0;
  replay.input.forEach(({ text = "", word, gap }, i) => {
    const caption = captionOver.get(i);
    if (caption) rows.push(caption);
    if (word) {
      const row = rows.at(-1);
      if (row?.className !== "inline" || row.childElementCount === wordsPerRow) rows.push(element("div", "inline"));
      rows.at(-1)?.append(passages[i]);
      widest = Math.max(widest, wordsPerRow * (word.length + 1));
    } else if (text || gap) {
      rows.push(passages[i]);
      widest = text.split("\n").reduce((most, line) => Math.max(most, line.length), widest);
    }
  });
  fillPane(pane, rows, widest);

  pane.addEventListener("click", (event) => {
    const { frame } = /** @type {HTMLElement} */ (event.target).dataset;
    if (frame !== undefined && !isSelecting(pane)) go(Number(frame));
  });
  const whole = replay.input.map(({ text, word }, i) => word ? word + (replay.input[i + 1]?.word ? " " : "\n") : text ? `${text}\n` : "").join("");
  offerCopy(byId("copy-input"), whole, !replay.input.some(({ gap }) => gap));
  const markRead = marker("aria-current", "step");
  return ({ frame }) => {
    const { reads, group } = replay.frames[frame];
    const passage = passages[reads];
    byId("input-group").textContent = group ? `${replay.group} ${group}` : "";
    markRead([passage]);
    reveal(pane, captions.get(group) ?? passage, passage);
  };
}
