// Runs bytecode.py in Pyodide, since only that Python can write bytecode for itself.
// Its argument is a folder that holds `sources` and `library.zip`, and gets `compiled`.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const folder = process.argv[2];
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" }, stdLibURL: `${folder}/library.zip` });
python.mountNodeFS("/build", folder);
try {
  python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
} catch (error) {
  // Uncaught, Node would also quote the line at fault, which is the whole of Pyodide.
  console.error(String(error));
  process.exitCode = 1;
}
