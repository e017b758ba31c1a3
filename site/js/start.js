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

// Begun at once, so that Python starts while PyScript is still reading its settings.
const python = startPython();
python.catch(startup.failToStart);
export const loadPyodide = () => python;

// Our zips hold one deflated entry, which is the archive that Python imports from.
async function unwrap(name) {
  const bytes = await startup.bytesOf(name);
  const header = new DataView(bytes.buffer);
  const start = 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const { body } = new Response(bytes.subarray(start, start + header.getUint32(18, true)));
  return new Response(body.pipeThrough(new DecompressionStream("deflate-raw")));
}

async function startPython() {
  // Pyodide asks for two files by fixed names. It gets the bytes that downloads.js has checked.
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = async (url) => {
    if (!String(url).endsWith(".wasm")) return unwrap("stdlib");
    const headers = { "Content-Type": "application/wasm" };
    return new Response(await startup.bytesOf("wasm"), { headers });
  };
  // Pyodide swallows a failure here, and would wait for ever.
  WebAssembly.instantiateStreaming = (...parts) =>
    instantiateStreaming(...parts).catch((error) => {
      startup.failToStart();
      throw error;
    });
  const app = unwrap("app").then((response) => response.arrayBuffer());
  try {
    const pyodide = await load({
      createPyodideModule: createModule,
      lockFileContents: {{ lock }},
    });
    // First on the path, so that PyScript's own modules also come from it, already compiled.
    pyodide.FS.writeFile("/app.zip", new Uint8Array(await app));
    pyodide.pyimport("sys").path.insert(0, "/app.zip");
    // The other screens, their style and some of the help, which the first page does not carry.
    document.querySelector("main").insertAdjacentHTML("beforeend", {{ screens }});
    for (const part of document.querySelectorAll("template[data-replaces]")) {
      document.getElementById(part.dataset.replaces).replaceWith(part.content);
    }
    return pyodide;
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
