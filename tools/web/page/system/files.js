// Files to and from the player. They cross to Python as Base64.

import { isTextBox } from "./clipboard.js";

/** @import { Loop } from "../loop.js" */

/** More than the game accepts, so that it refuses a longer file without all of it being read. */
const MOST_BYTES = 16 * 2 ** 20 + 1;

// It lives as long as the page: Safari forgets a choice whose element has been collected.
const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });

/**
 * For files that are chosen or dropped, and for text that is dropped.
 * @param {Loop} loop
 */
export function listenForFiles(loop) {
  chooser.addEventListener("change", () => {
    void openAll([...(chooser.files ?? [])], loop);
    chooser.value = ""; // so that the same file can be chosen again
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isTextBox(event.target) && !event.dataTransfer?.files.length) return;
    event.preventDefault(); // or the browser would leave the game for the file
    const files = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData("text/plain");
    if (files.length) void openAll(files, loop);
    else if (text) loop.send("Pasted", text);
  });
}

export function requestFile() {
  chooser.click();
}

/**
 * @param {File[]} files
 * @param {Loop} loop
 */
async function openAll(files, loop) {
  const contents = await Promise.all(files.map(base64Of));
  files.forEach(({ name }, index) => loop.post((session) => session.open_file(name, contents[index])));
}

/**
 * @param {File} file
 * @returns {Promise<string | undefined>} Nothing for a folder, or a file that has gone.
 */
function base64Of(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result).split(",")[1] ?? ""));
    reader.addEventListener("error", () => resolve(undefined));
    reader.readAsDataURL(file.slice(0, MOST_BYTES));
  });
}

/**
 * @param {string} name
 * @param {string} base64
 */
export function download(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
