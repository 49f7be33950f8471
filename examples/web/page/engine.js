/** @import { Reply, Request, View } from "./types.js" */

/** The page's end of the engine. A new request cancels one that is still running. */
export class Engine {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {(() => void) | undefined} */
  #cancel;

  /**
   * @param {Request} request
   * @returns {Promise<View | null>} null if cancelled. It rejects with the reason for a refusal.
   */
  async ask(request) {
    const module = await (this.#module ??= download());
    this.#cancel?.();
    const worker = (this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    return new Promise((resolve, reject) => {
      // Each request carries the session, so no game is lost with the worker.
      const discard = () => {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
        this.#worker = this.#cancel = undefined;
      };
      this.#cancel = () => {
        discard();
        resolve(null);
      };
      worker.onerror = () => {
        discard();
        reject(new Error("the engine could not start: check the connection and reload"));
      };
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        this.#cancel = undefined;
        if ("view" in data) resolve(data.view);
        else reject(new Error(data.error));
      };
      worker.postMessage({ module, request });
    });
  }
}

/** A module of one function, `(v128) => v128`, which takes a relaxed dot product. */
const RELAXED_SIMD_PROBE = Uint8Array.of(
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 6, 1, 96, 1, 123, 1, 123],
  ...[3, 2, 1, 0],
  ...[10, 11, 1, 9, 0, 32, 0, 32, 0, 253, 146, 2, 11],
);

/** @returns {Promise<WebAssembly.Module>} */
async function download() {
  // Both builds give the same answers; the relaxed one is quicker.
  const file = WebAssembly.validate(RELAXED_SIMD_PROBE) ? "go9-relaxed.wasm" : "go9.wasm";
  const response = await fetch(new URL(file, import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Error("the engine could not be downloaded: check the connection and reload");
  // Not compileStreaming, which fails on static hosts that do not know the .wasm type.
  return WebAssembly.compile(await response.arrayBuffer()).catch(() => {
    throw new Error("this browser cannot run the engine, which needs WebAssembly with SIMD");
  });
}
