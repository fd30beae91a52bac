// The mouse, a finger and the wheel as the game's inputs.

import { isApple } from "./keyboard.js";

/** @type {Record<number, string | undefined>} */
const BUTTONS = { 0: "main", 3: "back", 4: "forward" };
/** A wheel's notch is about this many pixels. Touchpads send far fewer at a time. */
const NOTCH = 100;

/**
 * @param {HTMLElement} canvas
 * @param {import("../loop.js").Loop} loop
 * @param {() => import("../types.js").View | undefined} shownAt Nowhere, while there is no picture.
 */
export function listenToPointer(canvas, loop, shownAt) {
  /**
   * @param {"pointerdown" | "pointermove" | "pointerup" | "pointercancel" | "pointerleave"} type
   * @param {(event: PointerEvent, x: number, y: number) => void} handle
   */
  const on = (type, handle) =>
    canvas.addEventListener(type, (event) => {
      const view = shownAt();
      if (!event.isPrimary || !view) return;
      handle(event, (event.offsetX - view.x) / view.zoom, (event.offsetY - view.y) / view.zoom);
    });
  on("pointerdown", (event, x, y) => {
    const button = BUTTONS[event.button];
    if (!button) return;
    canvas.setPointerCapture(event.pointerId);
    const ctrl = isApple ? event.metaKey : event.ctrlKey;
    loop.send("PointerPressed", x, y, button, ctrl, event.pointerType !== "mouse");
  });
  on("pointermove", (event, x, y) => {
    if (loop.started || event.buttons) loop.send("PointerMoved", x, y);
  });
  on("pointerup", (event, x, y) => {
    if (event.button !== 0) return;
    loop.send("PointerReleased", x, y);
    loop.drawIfStale(); // A phone opens its keyboard only for a field that is focused in the tap.
  });
  on("pointercancel", () => loop.send("PointerCancelled"));
  on("pointerleave", () => loop.send("PointerLeft")); // This also follows a finger that is lifted.
  // It would take the focus from the mirror.
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    window.focus(); // for a game in another page's frame
  });
  // A long press is the game's: it shows a tooltip.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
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
