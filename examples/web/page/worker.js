// Runs the engine off the page's thread: one reply for each request.
// It imports nothing, so that engine.js can start it again from memory.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {() => number} respond
 * @property {() => number} reply
 */

/** @type {Exports | undefined} */
let engine;

/**
 * @param {WebAssembly.Module} module
 * @returns {Exports}
 */
function instantiate(module) {
  const progress = (/** @type {number} */ done) => self.postMessage({ progress: done });
  return /** @type {Exports} */ (new WebAssembly.Instance(module, { page: { progress } }).exports);
}

/**
 * @param {Exports} wasm
 * @param {unknown} request
 * @returns {unknown}
 */
function call(wasm, request) {
  // Any call may grow the memory, so `memory.buffer` is read only after it.
  const bytes = new TextEncoder().encode(JSON.stringify(request));
  const input = wasm.reserve(bytes.length);
  new Uint8Array(wasm.memory.buffer, input, bytes.length).set(bytes);
  const length = wasm.respond();
  const output = wasm.reply();
  return JSON.parse(new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, output, length)));
}

self.onmessage = ({ data: { module, request } }) => {
  try {
    self.postMessage(call((engine ??= instantiate(module)), request));
  } catch (error) {
    engine = undefined;
    self.postMessage({ error: `the engine stopped (${error})` });
  }
};
