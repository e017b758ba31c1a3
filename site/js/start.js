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

export async function loadPyodide(options) {
  // Pyodide asks for two files by fixed names. It gets the bytes that boot.js has checked.
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = async (url) => {
    const bytes = await startup.bytesOf(String(url).endsWith(".wasm") ? "wasm" : "stdlib");
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  // Pyodide swallows a failure here, and would wait for ever.
  WebAssembly.instantiateStreaming = (...parts) =>
    instantiateStreaming(...parts).catch((error) => {
      startup.failToStart();
      throw error;
    });
  try {
    const pyodide = await load({
      ...options,
      createPyodideModule: createModule,
      lockFileContents: {{ lock }},
    });
    // First on the path, so that PyScript's own modules also come from it, already compiled.
    pyodide.FS.writeFile("/app.zip", await startup.bytesOf("app"));
    pyodide.pyimport("sys").path.insert(0, "/app.zip");
    return pyodide;
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
