// Runs precompile.py in Pyodide: only its own Python can write bytecode that the browser accepts.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// By itself, Node would print a megabyte of minified source around the message.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const job = process.argv[2];
const pyodide = await loadPyodide({
  stdLibURL: `${job}/python_stdlib.zip`,
  // Without column numbers for tracebacks, bytecode is a quarter smaller.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/job", job);
await pyodide.runPythonAsync(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
