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
      // The engine keeps no state, so nothing is lost with its worker.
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

/** @returns {Promise<WebAssembly.Module>} */
async function download() {
  const response = await fetch(new URL("go9.wasm", import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Error("the engine could not be downloaded: check the connection and reload");
  // Not compileStreaming, which fails on static hosts that do not know the .wasm type.
  return WebAssembly.compile(await response.arrayBuffer()).catch(() => {
    throw new Error("this browser cannot run the engine, which needs WebAssembly with SIMD");
  });
}
