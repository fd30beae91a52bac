// Starting Pyodide on files that are downloaded already.

/** @import { Downloads, Session, Site } from "./types.js" */

/**
 * Pyodide would wait for ever on WebAssembly that the browser rejects.
 * @param {Downloads} downloads
 */
export function canRun({ interpreter }) {
  return WebAssembly.validate(interpreter);
}

/**
 * @param {typeof import("pyodide")} pyodide
 * @param {Site} site
 * @param {Downloads} downloads
 * @returns {Promise<(browser: object) => Session>}
 */
export async function startPython({ loadPyodide }, site, { interpreter, code, data }) {
  const files = {
    "pyodide.asm.wasm": new Response(interpreter, {
      headers: { "Content-Type": "application/wasm" },
    }),
    "python_stdlib.zip": new Response(code),
  };
  const python = await withFiles(files, () =>
    loadPyodide({
      indexURL: new URL(".", new URL(site.pyodide, location.href)).href,
      lockFileContents: site.lock,
    }),
  );
  // Into the working folder, which is on Python's path.
  python.unpackArchive(data, "zip");
  return python.pyimport("tornos_web.session").Session;
}

/**
 * Pyodide has no way to be handed its files, so answer its requests for them.
 * @template T
 * @param {Record<string, Response>} files
 * @param {() => Promise<T>} load
 */
async function withFiles(files, load) {
  const original = window.fetch;
  window.fetch = async (address, options) =>
    files[String(address).replace(/.*\//, "")] ?? original(address, options);
  try {
    return await load();
  } finally {
    window.fetch = original;
  }
}
