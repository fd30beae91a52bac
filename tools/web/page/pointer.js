// The mouse, a finger and the wheel as the game's inputs.

import { isApple } from "./keyboard.js";

/** @type {Record<number, string | undefined>} */
const BUTTONS = { 0: "main", 3: "back", 4: "forward" };
/** A wheel's notch is about this many pixels. Touchpads send far fewer at a time. */
const NOTCH = 100;

/**
 * The canvas fills the window, so the window's places are its own.
 * @param {HTMLElement} canvas
 * @param {import("./loop.js").Loop} loop
 */
export function listenToPointer(canvas, loop) {
  canvas.addEventListener("pointerdown", (event) => {
    const button = BUTTONS[event.button];
    if (!event.isPrimary || !button) return;
    canvas.setPointerCapture(event.pointerId);
    const ctrl = isApple ? event.metaKey : event.ctrlKey;
    loop.send("PointerPressed", event.clientX, event.clientY, button, ctrl);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.isPrimary) loop.send("PointerMoved", event.clientX, event.clientY);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (event.isPrimary && event.button === 0) {
      loop.send("PointerReleased", event.clientX, event.clientY);
    }
  });
  canvas.addEventListener("pointercancel", (event) => {
    if (event.isPrimary) loop.send("PointerCancelled");
  });
  // This also follows a finger that is lifted.
  canvas.addEventListener("pointerleave", (event) => {
    if (event.isPrimary) loop.send("PointerLeft");
  });
  // The side buttons would also leave the page.
  canvas.addEventListener("mouseup", (event) => event.button > 2 && event.preventDefault());

  /** @param {WheelEvent} event */
  const turn = (event) => {
    if (event.ctrlKey || !event.deltaY) return; // zooming, or sideways
    event.preventDefault();
    loop.send("WheelTurned", -stepsOf(event));
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}

/**
 * A notch is exactly one step, or some notches would undo two moves and some none.
 * @param {WheelEvent} event
 */
function stepsOf({ deltaY, deltaMode }) {
  const steps = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY / NOTCH : Math.sign(deltaY);
  return Math.abs(steps) > 0.5 ? Math.round(steps) : steps;
}
