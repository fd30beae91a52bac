// Starting Pyodide on files that are here already, afresh or from a snapshot of its memory.
// The snapshots are not in Pyodide's public interface, so `package.json` pins its exact version.

/** @import { Bytes, Files, Session, Site } from "../types.js" */
/** @typedef {import("pyodide").PyodideAPI} Python */

/** The browser cannot run this Python. */
export class TooOldError extends Error {}

/**
 * @param {Site} site
 * @param {Files} interpreter
 * @param {Files} game
 */
export async function startAfresh(site, interpreter, game) {
  // Pyodide would wait for ever on WebAssembly that the browser rejects.
  if (!WebAssembly.validate(fileIn(interpreter, "pyodide.asm.wasm"))) throw new TooOldError();
  const python = await load(site, interpreter, game);
  // The collector is frozen, so that it never again walks through the modules.
  python.runPython(`import gc, tornos_web.rehearsal
tornos_web.rehearsal.rehearse()
gc.collect()
gc.freeze()`);
  return { openSession: opener(python), snapshot: snapshotOf(python) };
}

/**
 * @param {Site} site
 * @param {Files} interpreter
 * @param {Files} game
 * @param {Bytes} snapshot
 */
export async function restore(site, interpreter, game, snapshot) {
  const python = await load(site, interpreter, game, snapshot);
  python.pyimport("random").seed();
  return opener(python);
}

/**
 * @param {Python} python
 * @returns {(browser: object) => Session}
 */
function opener(python) {
  return python.pyimport("tornos_web.session").Session;
}

/**
 * It is taken before the game has read anything of the player's.
 * @param {Python} python
 * @returns {Bytes | undefined}
 */
function snapshotOf(python) {
  try {
    const memory = /** @type {Bytes} */ (python.makeMemorySnapshot());
    const words = new Int32Array(memory.buffer);
    let used = words.length;
    while (!words[used - 1]) used--; // The rest is zero in any new memory too.
    return memory.subarray(0, 4 * used);
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

/**
 * @param {Site} site
 * @param {Files} interpreter
 * @param {Files} game
 * @param {Bytes} [snapshot]
 * @returns {Promise<Python>}
 */
async function load(site, interpreter, game, snapshot) {
  const [{ loadPyodide }, { default: createModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importFrom(fileIn(interpreter, name))),
  );
  const files = {
    "pyodide.asm.wasm": new Response(fileIn(interpreter, "pyodide.asm.wasm"), {
      headers: { "Content-Type": "application/wasm" },
    }),
    "python_stdlib.zip": new Response(fileIn(game, "code.zip")),
  };
  /** @type {Python} */
  const python = await withFiles(files, () =>
    loadPyodide({
      indexURL: new URL(".", location.href).href,
      lockFileContents: site.lock,
      async createPyodideModule(/** @type {object} */ settings) {
        const module = await createModule(settings);
        // Pyodide does not grow its memory to fit a snapshot, but an allocation does.
        if (snapshot && snapshot.length > module.HEAP8.length) module["_malloc"](snapshot.length);
        return module;
      },
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    }),
  );
  // Into the working folder, which is on Python's path. A snapshot holds no files.
  for (const [name, bytes] of game) {
    if (!name.startsWith("tornos_assets/")) continue;
    const path = `${python.FS.cwd()}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes);
  }
  return python;
}

/**
 * @param {Files} files
 * @param {string} name
 */
function fileIn(files, name) {
  const bytes = files.get(name);
  if (!bytes) throw new Error(`${name} is not in its archive`);
  return bytes;
}

/** @param {Bytes} script */
async function importFrom(script) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    return await import(address);
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * Pyodide has no way to be handed its files, so answer its requests for them.
 * @template T
 * @param {Record<string, Response>} files
 * @param {() => Promise<T>} work
 */
async function withFiles(files, work) {
  const original = window.fetch;
  window.fetch = async (address, options) =>
    files[String(address).replace(/.*\//, "")] ?? original(address, options);
  try {
    return await work();
  } finally {
    window.fetch = original;
  }
}
