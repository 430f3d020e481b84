// A worker, as package host describes it. It runs mutants in this one process,
// each with stand-ins for the usual ways to read and to print.
"use strict";

const fs = require("fs");
const util = require("util");
const vm = require("vm");
const { EventEmitter } = require("events");

const LOADING = -1;
const [STOPPED, NOT_BUILT] = [-1, -2];

class Exit {
  /** @param {number} status */
  constructor(status) {
    this.status = status;
  }
}

/**
 * Calls a mutant, and then gives it its input if it is waiting for events.
 * @param {Function} main
 * @param {string} input
 * @param {(text: unknown) => void} write
 */
function play(main, input, write) {
  const stdin = Object.assign(new EventEmitter(), { fd: 0, resume() {}, setEncoding() {} });
  let open = true;
  const reader = Object.assign(new EventEmitter(), {
    close() {
      if (open) {
        open = false;
        reader.emit("close");
      }
    },
  });
  /** @type {Record<string, object>} */
  const modules = {
    fs: { readFileSync: (/** @type {unknown} */ _, /** @type {unknown} */ encoding) => (encoding ? input : Buffer.from(input)) },
    readline: { createInterface: () => reader },
  };
  const exit = (status = 0) => {
    throw new Exit(status);
  };
  main(
    (/** @type {string} */ name) => modules[name.replace("node:", "")],
    { log: (/** @type {unknown[]} */ ...values) => write(util.format(...values) + "\n"), error() {} },
    { platform: "linux", env: {}, argv: [], stdin, stdout: { write }, exit },
    {},
  );
  stdin.emit("data", input);
  stdin.emit("end");
  for (const line of input.split("\n").slice(0, -1)) reader.emit("line", line);
  reader.close();
}

// Only a script can be given a time-out.
const timed = new vm.Script("tumbleTask()");

/**
 * @param {Function} main
 * @param {string} input
 * @param {number} microseconds
 * @returns {[number, string]} the status and the output
 */
function run(main, input, microseconds) {
  let output = "";
  Object.assign(globalThis, { tumbleTask: () => play(main, input, (text) => (output += String(text))) });
  try {
    // This clock is the wall's, so it leaves room for a busy machine.
    timed.runInThisContext({ timeout: 25 + Math.ceil(microseconds / 500) });
  } catch (thrown) {
    if (Object(thrown).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return [STOPPED, ""];
    return [thrown instanceof Exit ? Number(thrown.status) & 0xff : 1, output];
  }
  return [0, output];
}

/** @param {string} text */
function compile(text) {
  try {
    return vm.compileFunction(text.replace(/^#!.*/, ""), ["require", "console", "process", "module"]);
  } catch {
    return null;
  }
}

let unread = Buffer.alloc(0);

/** @param {() => number} sizeOf is of the next part of a request, or 0 if that cannot be told yet */
function next(sizeOf) {
  while (sizeOf() === 0 || sizeOf() > unread.length) {
    const chunk = Buffer.allocUnsafe(Math.max(4000, sizeOf()));
    const size = fs.readSync(0, chunk);
    if (size === 0) process.exit(0);
    unread = Buffer.concat([unread, chunk.subarray(0, size)]);
  }
  const size = sizeOf();
  const text = unread.toString("utf8", 0, size);
  unread = unread.subarray(size);
  return text;
}

/** @type {(Function | null)[]} */
let mutants = [];
for (;;) {
  const [mutant, microseconds, room, size] = next(() => unread.indexOf("\n") + 1).split(" ").map(Number);
  const input = size > 0 ? next(() => size) : "";
  const start = performance.now();
  const main = mutants[mutant];
  let [status, output] = main ? run(main, input, microseconds) : [NOT_BUILT, ""];
  if (mutant === LOADING) mutants = input.split("\0").map(compile);
  if (Buffer.byteLength(output) > room) [status, output] = [STOPPED, ""];
  fs.writeFileSync(1, `${status} ${Math.round(1000 * (performance.now() - start))} 0 ${Buffer.byteLength(output)} 0\n${output}`);
}
