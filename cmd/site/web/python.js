// Python, as Pyodide runs it from files that the page has fetched.
import { ERRORS_KEPT, FLOODED, TIME_UP } from "./protocol.js";
import script from "./runner.py";

const mostMemory = 768 << 20;

/** @param {Record<string, Blob>} assets */
async function start(assets) {
  const root = "https://pyodide.invalid/";
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > mostMemory) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
  // Pyodide refuses a classic worker, and a page with no origin can have no other.
  Object.assign(globalThis, {
    importScripts: undefined,
    fetch: async (/** @type {URL} */ address) => new Response(assets[String(address).slice(root.length)], { headers: { "Content-Type": "application/wasm" } }),
  });
  /** @param {string} name */
  const module = (name) => import(URL.createObjectURL(new Blob([assets[name]], { type: "text/javascript" })));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([module("pyodide.mjs"), module("pyodide.asm.mjs")]);
  return loadPyodide({ indexURL: root, createPyodideModule });
}

/**
 * @param {Record<string, Blob>} assets
 * @returns {Promise<import("./protocol.js").Interpreter>}
 */
export async function python(assets) {
  const pyodide = await start(assets);
  const names = pyodide.toPy({});
  pyodide.runPython(script, { globals: names });
  const [load, run] = [names.get("load"), names.get("run")];
  const [input, output, errors] = [0, 1, 2].map((n) => pyodide.FS.lookupPath(`/tmp/stream${n}`).node);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  /** @type {(file: typeof input, from: number, to: number) => string} */
  const read = (file, from, to) => decoder.decode(file.contents?.subarray(Math.max(0, from), Math.min(to, file.usedBytes)));
  let [deadline, room, looks] = [Infinity, Infinity, 0];
  const floods = () => output.usedBytes > room || errors.usedBytes > 64 << 20;

  // Python reads this between its steps, and takes 2 for Ctrl-C. A page on any host has no shared memory to put it in.
  pyodide.setInterruptBuffer({
    get 0() {
      if (++looks % 64 !== 0 || performance.now() < deadline && !floods()) return 0;
      deadline = performance.now() + 2; // The script may have caught it; if not, the runner needs a moment to tidy up.
      return 2;
    },
    set 0(_) {},
  });
  return {
    load,
    run(request) {
      input.contents = encoder.encode(request.input);
      [input.usedBytes, output.usedBytes, errors.usedBytes] = [input.contents.length, 0, 0];
      [deadline, room] = [performance.now() + request.millis, request.room];
      let status = TIME_UP;
      try {
        status = run(request.mutant);
      } catch (fault) {
        if (Object(fault).type !== "KeyboardInterrupt") throw fault;
      }
      if (floods()) status = FLOODED;
      [deadline, room] = [Infinity, Infinity];
      const ending = { status, output: read(output, 0, request.room), errors: read(errors, errors.usedBytes - ERRORS_KEPT, Infinity) };
      errors.usedBytes = 0;
      return ending;
    },
  };
}
