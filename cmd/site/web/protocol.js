// What the engine and a runner say to each other.

/**
 * @typedef {object} Run
 * @property {string[]} [texts] The program, and a form of it that can be stopped, unless they are those of the last run.
 * @property {boolean} [checking] It is only to be compiled.
 * @property {boolean} mutant It is one of a search's, so nobody reads why it crashes.
 * @property {string} [input]
 * @property {number} millis
 * @property {number} room For output, in bytes.
 */

/** @typedef {{status: number, output: string, errors: string}} Ending */
/** @typedef {Ending & {millis: number, broken?: boolean}} Reply Broken is set if the runner must be replaced. */

/**
 * @typedef {object} Interpreter
 * @property {(text: string) => string} load Returns the compiler's complaint, if any.
 * @property {(run: Run) => Ending | Promise<Ending>} run
 */

/** The statuses that are no program's own. */
export const [TIME_UP, NOT_BUILT, FLOODED, UNSUPPORTED, LOST] = [-1, -2, -3, -4, -5];

/** How much of the end of standard error is kept. */
export const ERRORS_KEPT = 8 << 10;
