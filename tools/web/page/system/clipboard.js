// The clipboard. Each request ends in the input that answers it.

/** @import { Input } from "../types.js" */

/**
 * The browser's own paste needs no permission, unlike `requestPaste`.
 * @param {import("../loop.js").Loop} loop
 */
export function listenForPaste(loop) {
  document.addEventListener("paste", (event) => {
    const data = event.clipboardData;
    const text = data?.getData("text/plain") ?? "";
    event.preventDefault();
    if (!text && data?.types.length) loop.send("ClipboardFailed", "not-text");
    else loop.send("Pasted", text);
  });
}

/** @returns {Promise<Input>} */
export async function requestPaste() {
  try {
    return ["Pasted", await navigator.clipboard.readText()];
  } catch {
    return ["ClipboardFailed", "unavailable"];
  }
}

/**
 * @param {string} text
 * @returns {Promise<Input>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return ["Copied"];
  } catch {
    return copyByCommand(text) ? ["Copied"] : ["ClipboardFailed", "unavailable"];
  }
}

/**
 * The older way, and the only one on plain HTTP.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}
