// Fetching the large files, with a count for the progress bar.

/** @import { Downloads, Site } from "./types.js" */

/**
 * @param {Site} site
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Downloads>}
 */
export async function downloadAll({ downloads, bytes }, onProgress) {
  let received = 0;
  /** @param {number} more */
  const count = (more) => onProgress((received += more) / bytes);
  const files = Object.entries(downloads).map(async ([name, address]) => [
    name,
    await download(address, count),
  ]);
  return Object.fromEntries(await Promise.all(files));
}

/**
 * @param {string} address
 * @param {(bytes: number) => void} count
 */
async function download(address, count) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: HTTP ${response.status}`);
  const counted = response.body.pipeThrough(
    new TransformStream({
      transform(chunk, output) {
        count(chunk.length);
        output.enqueue(chunk);
      },
    }),
  );
  const packed = address.endsWith(".packed");
  const stream = packed ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
  return new Response(stream).arrayBuffer();
}
