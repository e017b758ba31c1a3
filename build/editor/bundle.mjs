// Joins the editor, and the worker that runs a bot, into one file each.
import { build } from "esbuild";

await build({
  entryPoints: ["editor/editor.js", "editor/worker.js"],
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  format: "esm",
  external: ["node:*", "ws"], // Pyodide's, for Node
  legalComments: "none", // the site has them all in one file
  logLevel: "error",
});
