/* global replay */
/* exported counterAt, linkTo, openingPlace, placeOfFrame, placeOfLink */
"use strict";

/**
 * @typedef {object} Place
 * @property {number} frame
 * @property {string} [only] Among interleaved groups, the one whose steps are followed.
 * @property {string} [line] The line of output that was asked for.
 * @property {string} [notice] Why this is not quite what was asked for.
 */

/**
 * The frames of each case or die.
 * @type {Map<string, number[]>}
 */
const groups = new Map();
replay.frames.forEach(({ group }, i) => {
  if (group === undefined) return;
  if (!groups.has(group)) groups.set(group, []);
  groups.get(group)?.push(i);
});

/** Interleaved groups all start before any moves, so the way through them keeps only one start. */
const wholeRoute = (() => {
  const all = [...replay.frames.keys()];
  const moves = all.filter((i) => replay.frames[i].step !== "0");
  if (!replay.interleaved || moves.length === 0) return all;
  const [start] = groups.get(replay.frames[moves[0]].group ?? "") ?? moves;
  return start === moves[0] ? moves : [start, ...moves];
})();

/**
 * Returns the frames that the buttons step through.
 * @param {string} [only]
 */
function routeOf(only) {
  return groups.get(only ?? "") ?? wholeRoute;
}

/**
 * Returns the place of a frame, on the same route if that leads through it.
 * @param {number} frame
 * @param {string} [only]
 * @returns {Place}
 */
function placeOfFrame(frame, only) {
  if (routeOf(only).includes(frame)) return { frame, only };
  return wholeRoute.includes(frame) ? { frame } : { frame, only: replay.frames[frame].group };
}

/**
 * Returns the group that names a place, if its step alone does not.
 * @param {Place} place
 */
function groupAt({ frame, only }) {
  return replay.interleaved ? only : replay.frames[frame].group;
}

/** @param {Place} place */
function linkTo(place) {
  const group = groupAt(place);
  return `#${group ? `${replay.group}=${group}&` : ""}step=${replay.frames[place.frame].step}`;
}

/** @param {Place} place */
function nameOf(place) {
  const group = groupAt(place);
  return `${group ? `${replay.group} ${group}, ` : ""}step ${replay.frames[place.frame].step}`;
}

/** @param {Place} place */
function counterAt(place) {
  const counted = routeOf(replay.interleaved ? undefined : groupAt(place));
  return `${nameOf(place)} of ${replay.frames[counted[counted.length - 1]].step}`;
}

/**
 * Returns the first of some things whose number is closest to the one wanted.
 * @template T
 * @param {T[]} things At least one.
 * @param {(thing: T) => string} numberOf
 * @param {string} wanted
 */
function nearest(things, numberOf, wanted) {
  const target = Math.min(Number(wanted), Number.MAX_SAFE_INTEGER);
  /** @param {T} thing */
  const distance = (thing) => Math.abs(Number(numberOf(thing)) - target);
  return things.reduce((best, thing) => distance(thing) < distance(best) ? thing : best);
}

/**
 * @param {string} wanted
 * @returns {Place}
 */
function placeOfLine(wanted) {
  if (replay.output.length === 0) return { frame: wholeRoute[0], notice: "This page has no output lines." };
  const { line, frame } = nearest(replay.output, (row) => row.line, wanted);
  const place = { frame, line, only: replay.interleaved ? replay.frames[frame].group : undefined };
  if (Number(line) === Number(wanted)) return place;
  return { ...place, notice: `This page has no output line ${wanted}. The nearest is line ${line}.` };
}

/**
 * @param {string | null} group
 * @param {string | null} step
 * @returns {Place}
 */
function placeOfStep(group, step) {
  const found = group === null ? undefined : nearest([...groups.keys()], String, group);
  const frame = nearest(routeOf(found), (i) => replay.frames[i].step, step ?? "0");
  const place = { frame, only: replay.interleaved ? found : undefined };
  /** @param {string} missing */
  const lacking = (missing) => ({ ...place, notice: `This page has no ${missing}. The nearest is ${nameOf(place)}.` });
  if (group !== null && Number(found) !== Number(group)) return lacking(`${replay.group} ${group}`);
  if (step !== null && Number(replay.frames[frame].step) !== Number(step)) return lacking(`step ${step}${found ? ` in ${replay.group} ${found}` : ""}`);
  return place;
}

/**
 * Returns the place that a link names, or else the nearest one.
 * @param {string} link Such as "#case=2&step=3", "#line=40" or "#7".
 * @returns {Place}
 */
function placeOfLink(link) {
  const wanted = new URLSearchParams(link.slice(1).replace(/^\d+$/, "step=$&"));
  const line = wanted.get("line");
  if (line !== null) return placeOfLine(line);
  const [group, step] = [groups.size > 0 ? wanted.get(replay.group) : null, wanted.get("step")];
  const place = placeOfStep(group, step);
  if (group !== null || step !== null) return place;
  return { ...place, notice: `This page has no ${link}, so this is its first step.` };
}

/**
 * Returns where the page opens: at what goes wrong, if anything does.
 * @returns {Place}
 */
function openingPlace() {
  if (replay.divergence >= 0) return placeOfFrame(replay.divergence);
  const line = replay.comparison?.line;
  return line && replay.output.some((row) => row.line === line) ? placeOfLine(line) : { frame: wholeRoute[0] };
}
