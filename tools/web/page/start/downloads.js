// Fetching the large files, with a count for the progress bar.

import { XzReadableStream } from "xz-decompress";

/** A download that is silent for this long has lost its connection. */
const PATIENCE_MS = 30_000;

/** The network's fault, and not the game's. */
export class DownloadError extends Error {}

/**
 * @param {string} address
 * @param {(bytes: number) => void} [count]
 */
export async function download(address, count) {
  const stop = new AbortController();
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  };
  try {
    wait();
    const response = await fetch(address, { signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, output) {
        wait();
        count?.(chunk.length);
        output.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).blob();
  } catch (cause) {
    throw new DownloadError(`${address}: ${cause}`, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Blob} packed */
export async function unpack(packed) {
  try {
    return new Uint8Array(await new Response(new XzReadableStream(packed.stream())).arrayBuffer());
  } catch (cause) {
    throw new DownloadError("A download is damaged", { cause });
  }
}

/**
 * An archive is a line of JSON that gives each file's size, and then the files.
 * @param {import("../types.js").Bytes} archive
 * @returns {import("../types.js").Files}
 */
export function filesOf(archive) {
  let end = archive.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, end)));
  return new Map(sizes.map(([name, size]) => [name, archive.subarray(end, (end += size))]));
}
