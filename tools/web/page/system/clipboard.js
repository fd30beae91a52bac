// The clipboard. Each request ends in the input that answers it.

import { element } from "../document.js";

/** @import { Input } from "../types.js" */

/**
 * The browser's own paste needs no permission, unlike `requestPaste`.
 * @param {import("../loop.js").Loop} loop
 */
export function listenForPaste(loop) {
  document.addEventListener("paste", (event) => {
    if (isTextBox(event.target)) return;
    const data = event.clipboardData;
    const text = data?.getData("text/plain") ?? "";
    event.preventDefault();
    if (!text && data?.types.length) loop.send("ClipboardFailed", "not-text");
    else loop.send("Pasted", text);
  });
}

/** @param {EventTarget | null} target */
export function isTextBox(target) {
  return target instanceof Element && target.matches(":read-write");
}

/** @returns {Promise<Input | undefined>} Nothing if the player gives up. */
export async function requestPaste() {
  try {
    return ["Pasted", await navigator.clipboard.readText()];
  } catch {
    const text = await askForText();
    return text ? ["Pasted", text] : undefined;
  }
}

/**
 * A browser that will not let the game read the clipboard still lets the player paste in a box.
 * @returns {Promise<string>}
 */
function askForText() {
  const dialog = /** @type {HTMLDialogElement} */ (element("paste"));
  const box = /** @type {HTMLTextAreaElement} */ (element("pasted"));
  box.value = dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue && box.value), { once: true });
  });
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
