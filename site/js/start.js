// Starts PyScript, which takes this module for its interpreter and so gets Pyodide from our files.
import { hooks } from "./{{ names.pyscript }}";
import createModule from "./{{ names.emscripten }}";
import { loadPyodide as load } from "./{{ names.pyodide }}";

export { version } from "./{{ names.pyodide }}";

// PyScript builds this hook with `Function()`, which the Content-Security-Policy forbids.
hooks.worker.onBeforeRunAsync.clear();

// PyScript only logs a Python error, and then says that it is done.
addEventListener("py:done", () => {
  if (document.documentElement.dataset.state === "loading") startup.failToStart();
}, true);

// Pyodide switches stacks where it can, and Chromium then crashes the tab now and then
// (pyodide/pyodide issues 5702 and 6106). The game never blocks, so it has no need to.
delete WebAssembly.Suspending;

let compiled; // the WebAssembly, which a bot's worker shares

// Begun at once, so that Python starts while PyScript is still reading its settings.
const python = startPython();
python.catch(startup.failToStart);
export const loadPyodide = () => python;

// Our zips hold one deflated entry, which is the archive that Python imports from.
async function unwrap(name) {
  const bytes = await startup.files[name].bytes;
  const header = new DataView(bytes.buffer);
  const start = 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const { body } = new Response(bytes.subarray(start, start + header.getUint32(18, true)));
  return new Response(body.pipeThrough(new DecompressionStream("deflate-raw")));
}

async function startPython() {
  // Pyodide asks for two files by fixed names. It gets those that have been fetched and checked.
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = async (url) => (String(url).endsWith(".wasm") ? new Response() : unwrap("stdlib"));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      const bytes = await startup.files.wasm.bytes;
      compiled = (await startup.files.wasm.compiled) ?? (await WebAssembly.compile(bytes));
      return { module: compiled, instance: await WebAssembly.instantiate(compiled, imports) };
    } catch (error) {
      startup.failToStart(); // Pyodide swallows a failure here, and would wait for ever
      throw error;
    }
  };
  const app = unwrap("app").then((response) => response.arrayBuffer());
  try {
    const pyodide = await load({
      indexURL: new URL(".", location).href, // or it is guessed from this module's address
      createPyodideModule: createModule,
      lockFileContents: {{ lock }},
    });
    // First on the path, so that PyScript's own modules also come from it, already compiled.
    pyodide.FS.writeFile("/app.zip", new Uint8Array(await app));
    pyodide.pyimport("sys").path.insert(0, "/app.zip");
    // So it need not write them out again as source.
    const { runPythonAsync } = pyodide;
    pyodide.runPythonAsync = async (code) => code.includes("from pathlib import Path as _Path") || runPythonAsync(code);
    // The other screens, their style and some of the help, which the first page does not carry.
    addScreens({{ screens }});
    return pyodide;
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

function addScreens(html) {
  document.querySelector("main").insertAdjacentHTML("beforeend", html);
  for (const part of document.querySelectorAll("template[data-replaces]")) {
    document.getElementById(part.dataset.replaces)?.replaceWith(part.content);
  }
}

{% if later %}
// For web/effects.py: the screens that run people's code, with the editor, the worker and Python.
let tries = 0;
let fetching;
const watchers = new Set();
startup.fetchEditor = async (onProgress, onEnd) => {
  watchers.add(onProgress);
  const isWhole = await (fetching ??= fetchEditor());
  if (!isWhole) fetching = null;
  watchers.delete(onProgress);
  onEnd(isWhole);
};

async function fetchEditor() {
  const files = {{ later | tojson }};
  const sum = (share) => Object.values(files).reduce((total, file) => total + file.sent * share(file), 0);
  let watchdog;
  const stalled = new Promise((_, fail) => {
    let [last, quiet] = [0, 0];
    watchdog = setInterval(() => {
      const now = sum((file) => file.part ?? 0);
      [last, quiet] = [now, now > last ? 0 : quiet + 0.2];
      if (quiet > 15) fail();
      else if (!quiet) watchers.forEach((tell) => tell(Math.floor((100 * now) / sum(() => 1))));
    }, 200);
  });
  const requests = new AbortController(); // a stalled one would hold up the next try
  const fetchWhole = (file, cache) => startup.fetchWhole(file, cache, requests.signal);
  const fetched = (file) => fetchWhole(file, "force-cache").catch(() => fetchWhole(file, "reload"));
  try {
    const all = Promise.all([files.library, files.worker, files.screens, files.editor].map(fetched));
    const [library, worker, screens] = await Promise.race([all, stalled]);
    // A page never asks twice for a module that failed, unless its address differs.
    const { mount, workers } = await import(new URL(files.editor.url + (tries++ ? `?${tries}` : ""), location));
    (await python).FS.writeFile("/editor.zip", library);
    addScreens(new TextDecoder().decode(screens));
    Object.assign(startup, { mountEditor: mount, startWorker: workers(worker, compiled, library) });
  } catch {} // the screen says so, and offers another try
  clearInterval(watchdog);
  requests.abort();
  return Boolean(startup.startWorker);
}
{% endif %}
