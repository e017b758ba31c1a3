// Starts a Python for a person's bot, from what the page hands it. The rest is ttt/worker.py.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const MOST_MEMORY = 512 * 2 ** 20; // beyond that, a tablet would close the whole tab
// All that could store, reach out, or make a new worker that has these again.
const REMOVED = `indexedDB caches cookieStore navigator webkitRequestFileSystem webkitRequestFileSystemSync
  webkitResolveLocalFileSystemURL webkitResolveLocalFileSystemSyncURL fetch XMLHttpRequest WebSocket
  WebSocketStream WebTransport EventSource BroadcastChannel Worker importScripts`.split(/\s+/);

const LOOKS_A_SIGNAL = 20_000; // Python looks for a signal about every 50 loops or calls
const SIGINT = 2;
const FOLDER = "/tmp/run";

async function start({ wasm, library }) {
  delete WebAssembly.Suspending; // as in start.js
  self.fetch = async () => new Response(library);
  let instance;
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module: wasm, instance: (instance = await WebAssembly.instantiate(wasm, imports)) });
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
  const worker = pyodide.pyimport("ttt.worker").Worker((text) => postMessage(text));
  const { handle } = worker;

  // No message can reach a bot that never returns, so the signal comes from counting.
  let looks = 0;
  pyodide.pyimport("signal").signal(SIGINT, worker.note_the_line);
  pyodide.setInterruptBuffer({ get 0() { return ++looks % LOOKS_A_SIGNAL ? 0 : SIGINT; }, set 0(_) {} });

  // All of Python's state is in this memory, so putting it back undoes whatever a run has changed,
  // far sooner than a new Python could start. Files are kept outside it, so each run has a new folder.
  const memory = () => new Uint8Array(instance.exports.memory.buffer);
  const clean = memory().slice();
  const { FS } = pyodide;
  FS.mkdir(FOLDER);
  FS.mount(FS.filesystems.MEMFS, {}, FOLDER);
  function reset() {
    memory().set(clean);
    FS.unmount(FOLDER);
    FS.mount(FS.filesystems.MEMFS, {}, FOLDER);
    FS.chdir(FOLDER);
  }
  return (message) => (message === "reset" ? reset() : handle(message));
}

let handler;
onmessage = ({ data }) => {
  const work = handler ? handler.then((handle) => handle(data)) : (handler = start(data));
  work.catch(reportError); // which the page hears of
};
