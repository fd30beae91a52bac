// Key events under the controls table's names, on any keyboard layout.

import { element } from "../document.js";

export const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

/**
 * What the key's cap says, or else what it says on an American keyboard.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  const name = key.toLowerCase();
  if (/^[a-z][a-z0-9]+$/.test(name) && name !== "end") return name.replace("arrow", "");
  if (/^[a-z1-4? ]$/.test(name)) return name;
  const digit = /^(?:Digit|Numpad)([1-4])$/.exec(code); // AZERTY has `&é"'` there.
  const letter = /^[\p{L}\p{M}]+$/u.test(name) ? /^Key([A-Z])$/.exec(code) : null;
  return (digit ?? letter)?.[1].toLowerCase();
}

/** @param {boolean} shown */
function showWayOut(shown) {
  element("way-out").classList.toggle("unseen", !shown);
}

/**
 * Tab is a game key, so the way out is Esc and then Tab, as in code editors.
 * @param {HTMLElement} canvas
 * @param {import("../loop.js").Loop} loop
 */
export function listenToKeyboard(canvas, loop) {
  let leaving = false;
  let hasTabbed = false;
  const stay = () => {
    leaving = false;
    showWayOut(false);
  };
  canvas.addEventListener("blur", stay);
  canvas.addEventListener("pointerdown", stay);

  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const [ctrl, other] = isApple ? [event.metaKey, event.ctrlKey] : [event.ctrlKey, event.metaKey];
    if (!name || name === "shift" || other || event.altKey) return;
    if (name === "tab" && (leaving || document.activeElement !== canvas)) return;
    if (name === "v" && ctrl) return; // The browser follows it with a paste event.

    leaving = name === "escape" && !loop.act((session) => session.has_overlay());
    showWayOut(leaving || (name === "tab" && !hasTabbed));
    hasTabbed ||= name === "tab";
    if (loop.post((session) => session.press(name, ctrl, event.shiftKey, event.repeat))) {
      event.preventDefault();
    }
  });
}
