// Starts a Python for a person's bot, from what the page hands it. The rest is ttt/worker.py.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const MOST_MEMORY = 512 * 2 ** 20; // beyond that, a tablet would close the whole tab
// All that could store, reach out, or make a new worker that has these again.
const REMOVED = `indexedDB caches cookieStore navigator webkitRequestFileSystem webkitRequestFileSystemSync
  webkitResolveLocalFileSystemURL webkitResolveLocalFileSystemSyncURL fetch XMLHttpRequest WebSocket
  WebSocketStream WebTransport EventSource BroadcastChannel Worker importScripts`.split(/\s+/);

async function start({ wasm, library }) {
  delete WebAssembly.Suspending; // as in start.js
  self.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module: wasm, instance: await WebAssembly.instantiate(wasm, imports) });
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
  const nothing = () => {};
  const pyodide = await loadPyodide({
    indexURL: location.origin,
    createPyodideModule,
    lockFileContents: { info, packages: {} },
    jsglobals: {},
    stdout: nothing,
    stderr: nothing,
  });
  for (let owner = self; owner; owner = Object.getPrototypeOf(owner)) {
    for (const name of REMOVED) delete owner[name];
  }
  console.error = console.warn = nothing; // Pyodide's, about a bot's own crash
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
  return pyodide.pyimport("ttt.worker").Worker((text) => postMessage(text)).handle;
}

let handler;
onmessage = ({ data }) => {
  const work = handler ? handler.then((handle) => handle(data)) : (handler = start(data));
  work.catch(reportError); // which the page hears of
};
