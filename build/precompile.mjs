// Runs precompile.py in Pyodide: only its own Python can write bytecode that the browser accepts.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Without column numbers for tracebacks, bytecode is a quarter smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/job", process.argv[2]);
try {
  await pyodide.runPythonAsync(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // left uncaught, Node would print a megabyte of minified source
  process.exit(1);
}
