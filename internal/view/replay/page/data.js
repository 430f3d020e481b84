/* exported replay */
"use strict";

/**
 * @typedef {{text?: string, word?: string, gap?: boolean}} Passage Whole lines, a word that shares its line, or a gap.
 * @typedef {{step: string, group?: string, says: string, reads: number, state: unknown}} Frame
 */

/**
 * @typedef {object} OutputLine
 * @property {string} line Its number.
 * @property {number} frame The one that prints it.
 * @property {string} text
 * @property {string} [actual] In a comparison, the program's line, if it has one.
 * @property {boolean} [extra] The answer has no such line.
 * @property {boolean} [differs]
 */

/**
 * @typedef {{caption?: string, lines: string[] | null, kind?: "quote" | "diff", marks?: [row: number, from: number, to: number][]}} Listing
 * @typedef {{title: string, says?: string[], listings?: Listing[]}} Section
 * @typedef {object} Comparison
 * @property {string} verdict
 * @property {boolean} passed
 * @property {string[]} [says]
 * @property {Section[]} [sections]
 * @property {string} [line] The first that differs.
 */

/**
 * @typedef {object} Replay
 * @property {string} puzzle
 * @property {string} group What the steps belong to, such as "case".
 * @property {boolean} interleaved The groups take turns, and share one count of steps.
 * @property {string} name
 * @property {string} summary
 * @property {string[] | null} headings
 * @property {Frame[]} frames
 * @property {Passage[]} input
 * @property {OutputLine[]} output
 * @property {string} [outputTitle]
 * @property {string} [outputColumns] A line that heads them.
 * @property {Comparison} [comparison]
 * @property {number} divergence The frame at which a mistake first shows, or -1.
 */

const replay = /** @type {Replay} */ (JSON.parse(document.getElementById("data")?.textContent ?? ""));
