// Runs bytecode.py in Pyodide, since only that Python can write bytecode for itself.
// Its argument is a folder that holds `sources`, and gets `compiled`.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/build", process.argv[2]);
try {
  python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
} catch (error) {
  // Uncaught, Node would also quote the line at fault, which is the whole of Pyodide.
  console.error(String(error));
  process.exitCode = 1;
}
