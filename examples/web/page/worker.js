// Runs the engine off the page's thread: one reply for each request.

import { instantiate } from "./wasm.js";

/** @type {ReturnType<typeof instantiate> | undefined} */
let engine;

self.onmessage = async ({ data: { module, request } }) => {
  try {
    engine ??= instantiate(module);
    self.postMessage((await engine)(request));
  } catch (error) {
    engine = undefined;
    self.postMessage({ error: `the engine stopped (${error})` });
  }
};
