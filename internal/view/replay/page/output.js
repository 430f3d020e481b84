/* global byId, element, fillPane, gapRow, isSelecting, marker, offerCopy, replay, reveal */
/* exported outputPane */
"use strict";

/**
 * Shows the output, beside a program's if there is a comparison.
 * @param {(line: string) => void} go Called for a click on a line.
 * @returns {(place: Place) => void} Marks what a step prints, or else the lines that it leads to.
 */
function outputPane(go) {
  const pane = byId("output");
  const lines = replay.output.map((line) => ({ ...line, row: outputRow(line) }));
  const rows = lines.flatMap(({ line, row }, i) => Number(line) === Number(lines[i - 1]?.line ?? 0) + 1 ? [row] : [gapRow(), row]);
  const digits = lines.at(-1)?.line.length ?? 1;
  const widest = lines.reduce((most, { text }) => Math.max(most, text.length), 0);
  if (replay.outputTitle) byId("output-title").textContent = replay.outputTitle;
  if (replay.outputColumns) pane.before(element("div", "columns", replay.outputColumns));
  pane.parentElement?.style.setProperty("--digits", String(digits));
  fillPane(pane, rows, digits + 1 + (replay.comparison ? headColumns(widest) : widest));
  if (lines.length === 0) pane.append(element("p", "empty", whyNoOutput()));

  pane.addEventListener("click", (event) => {
    const line = /** @type {HTMLElement} */ (event.target).closest("a")?.dataset.line;
    if (line === undefined) return;
    event.preventDefault();
    if (!isSelecting(pane)) go(line);
  });
  offerCopy(byId("copy-output"), lines.filter(({ extra }) => !extra).map(({ text }) => `${text}\n`).join(""), rows.length === lines.length);
  const [markPrinted, markAwaited, markSought] = [marker("aria-current", "step"), marker("data-awaited", ""), marker("data-sought", "")];
  return ({ frame, line }) => {
    const { group } = replay.frames[frame];
    const own = lines.filter((other) => replay.frames[other.frame].group === group);
    const due = (own.find((other) => other.frame >= frame) ?? own.at(-1))?.frame ?? -1;
    const near = own.filter((other) => other.frame === due).map(({ row }) => row);
    const sought = own.filter((other) => other.line === line).map(({ row }) => row);
    const last = sought[0] ?? near.find((row) => row.matches(".first")) ?? near.at(-1);
    markPrinted(due === frame ? near : []);
    markAwaited(due > frame ? near : []);
    markSought(sought);
    if (last) reveal(pane, near[0], last);
  };
}

/**
 * Names the two columns of a comparison, and returns their width in characters.
 * @param {number} widest Of the expected lines.
 */
function headColumns(widest) {
  const [expected, actual] = [Math.max(widest, 9) + 2, 14];
  const head = element("div", "columns", element("span", "expected", "expected"), element("span", "", "your program"));
  byId("output-title").textContent = "Output";
  byId("output").before(head);
  head.parentElement?.style.setProperty("--expected", String(expected));
  return expected + Math.max(widest, actual);
}

/**
 * Returns the two columns of a line, with the part in which they differ marked.
 * @param {OutputLine} line
 */
function compared({ text, actual, extra, differs }) {
  /** @param {string} words */
  const absent = (words) => element("i", "", words);
  const expected = element("span", "expected", extra ? absent("(nothing)") : text);
  if (!actual) return [expected, element("span", "actual", absent(actual === undefined ? "(nothing)" : "(a blank line)"))];
  if (!differs) return [expected, element("span", "actual", actual)];
  let [same, sameAtEnd] = [0, 0];
  while (same < actual.length && actual[same] === text[same]) same++;
  while (same + sameAtEnd < Math.min(actual.length, text.length) && actual.at(-1 - sameAtEnd) === text.at(-1 - sameAtEnd)) sameAtEnd++;
  const end = actual.length - sameAtEnd;
  return [expected, element("span", "actual", actual.slice(0, same), element("mark", "", actual.slice(same, end)), actual.slice(end))];
}

/** @param {OutputLine} output */
function outputRow(output) {
  const { line, text, differs } = output;
  const row = element("a", differs ? "differs" : "", ...replay.comparison ? compared(output).flatMap((column, i) => i ? [element("b", "tab", "\t"), column] : column) : [text]);
  row.classList.toggle("first", line === replay.comparison?.line);
  row.setAttribute("href", `#line=${line}`);
  row.draggable = false; // A drag selects its text.
  row.tabIndex = -1; // The field above serves the keyboard, without a stop at every line.
  row.dataset.line = line;
  return row;
}

function whyNoOutput() {
  if (!replay.input.some((passage) => passage.gap)) return "This input prints nothing.";
  return "These steps print nothing. The output comes from steps that this page leaves out.";
}
