/** @import { Reply, Request } from "./types.js" */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {() => number} respond
 * @property {() => number} reply
 */

/**
 * Starts the engine and returns a function that calls it. A call blocks, so use it in a worker.
 * @param {WebAssembly.Module} module
 * @returns {Promise<(request: Request) => Reply>}
 */
export async function instantiate(module) {
  const wasm = /** @type {Exports} */ ((await WebAssembly.instantiate(module)).exports);
  return (request) => {
    // Any call may grow the memory, so `memory.buffer` is read only after it.
    const bytes = new TextEncoder().encode(JSON.stringify(request));
    const input = wasm.reserve(bytes.length);
    new Uint8Array(wasm.memory.buffer, input, bytes.length).set(bytes);
    const length = wasm.respond();
    const output = wasm.reply();
    return JSON.parse(new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, output, length)));
  };
}
