// Drawing a frame on a 2D canvas, in the screen's own pixels.

import { contextOf, fontOf } from "./fonts.js";

/** @import { Frame, Sprite, Text, View } from "../types.js" */

/** @type {View} */
export const WHOLE_CANVAS = { zoom: 1, x: 0, y: 0 };

export class Renderer {
  #context;
  #stamps;
  #zoom = 1;
  /** How far what is being drawn has scrolled. */
  #rise = 0;
  /** @type {(() => void) | undefined} */
  #drawAgain;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./stamps.js").Stamps} stamps
   */
  constructor(canvas, stamps) {
    this.#context = contextOf(canvas, { alpha: false });
    this.#stamps = stamps;
    // A phone takes the graphics memory of a page that is in the background.
    // As a property, so that a canvas's new renderer replaces its old one.
    // oxlint-disable-next-line unicorn/prefer-add-event-listener
    canvas.oncontextrestored = () => {
      stamps.forget();
      this.#drawAgain?.();
    };
  }

  /** @param {Frame} frame */
  draw(frame, view = WHOLE_CANVAS) {
    const context = this.#context;
    const { canvas } = context;
    this.#drawAgain = () => this.draw(frame, view);
    this.#zoom = frame.scale * view.zoom * devicePixelRatio;
    fitToScreen(canvas);
    canvas.style.cursor = frame.pointing ? "pointer" : "";
    context.resetTransform();
    context.globalAlpha = 1;
    context.fillStyle = `rgb(${frame.background})`;
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.translate(Math.round(view.x * devicePixelRatio), Math.round(view.y * devicePixelRatio));

    const items = [...frame.sprites, ...frame.texts];
    items.sort((first, second) => depthOf(first) - depthOf(second));
    let scrolling = false;
    for (const item of items) {
      if (item[1] !== scrolling) {
        scrolling = item[1];
        if (scrolling) this.#enter(frame.viewport);
        else this.#leave();
      }
      if (item.length === 8) this.#write(item);
      else this.#place(item);
    }
    if (scrolling) this.#leave();
  }

  /** @param {Frame["viewport"]} viewport */
  #enter(viewport) {
    this.#context.save();
    if (!viewport) return;
    const [x, y, width, height] = viewport[0].map((length) => Math.round(length * this.#zoom));
    this.#context.beginPath();
    this.#context.rect(x, y, width, height);
    this.#context.clip();
    this.#rise = Math.round(viewport[1] * this.#zoom);
  }

  #leave() {
    this.#context.restore();
    this.#rise = 0;
  }

  /** @param {Text} text */
  #write([, , text, x, y, size, bold, colour]) {
    const context = this.#context;
    context.globalAlpha = 1;
    context.font = fontOf(size * this.#zoom, bold);
    context.fillStyle = `rgb(${colour})`;
    context.fillText(text, Math.round(x * this.#zoom), Math.round(y * this.#zoom) - this.#rise);
  }

  /** @param {Sprite} sprite */
  #place([, , image, x, y, width, height, rotation, tint, opacity, corner]) {
    const context = this.#context;
    const zoom = this.#zoom;
    const [across, down] = [Math.abs(width) * zoom, height * zoom];
    const [left, top] = [x * zoom - across / 2, y * zoom - down / 2 - this.#rise];
    if (across <= 0 || down <= 0 || opacity <= 0) return;
    context.globalAlpha = Math.min(opacity, 1);
    if (corner) {
      this.#stretch(image, tint, [left, top, across, down], corner * zoom);
      return;
    }
    const stamp = this.#stamps.sprite(image, tint, across, down);
    if (!rotation && width > 0) {
      context.drawImage(stamp, left, top, across, down);
      return;
    }
    context.save();
    context.translate(left + across / 2, top + down / 2);
    context.rotate((rotation * Math.PI) / 180);
    context.scale(Math.sign(width), 1);
    context.drawImage(stamp, -across / 2, -down / 2, across, down);
    context.restore();
  }

  /**
   * A nine-slice. Its parts meet on whole pixels, so that no seam can show.
   * @param {string} image
   * @param {import("../types.js").Colour} tint
   * @param {import("../types.js").Rect} rect
   * @param {number} wantedCorner
   */
  #stretch(image, tint, [x, y, width, height], wantedCorner) {
    const [left, top, right, bottom] = [x, y, x + width, y + height].map(Math.round);
    const room = Math.floor(Math.min(right - left, bottom - top) / 2);
    const corner = Math.min(Math.round(wantedCorner), room);
    const stamp = this.#stamps.nineSlice(image, tint, corner);
    for (const [fromY, fromHeight, toY, toHeight] of thirds(stamp.height, top, bottom, corner)) {
      for (const [fromX, fromWidth, toX, toWidth] of thirds(stamp.width, left, right, corner)) {
        this.#context.drawImage(
          stamp, fromX, fromY, fromWidth, fromHeight, toX, toY, toWidth, toHeight,
        );
      }
    }
  }
}

/**
 * Along one axis, where each slice starts and how long it is: in the stamp, then on the canvas.
 * @param {number} side
 * @param {number} start
 * @param {number} end
 * @param {number} corner
 */
function thirds(side, start, end, corner) {
  return [
    [0, corner, start, corner],
    [corner, side - 2 * corner, start + corner, end - start - 2 * corner],
    [side - corner, corner, end - corner, corner],
  ].filter(([, , , length]) => length > 0);
}

/** @param {Sprite | Text} item */
function depthOf([layer, scrolls]) {
  return 2 * layer + Number(scrolls);
}

/**
 * Only when about to draw, because a new size blanks the canvas.
 * @param {HTMLCanvasElement} canvas
 */
function fitToScreen(canvas) {
  const box = canvas.getBoundingClientRect();
  const width = Math.round(box.width * devicePixelRatio);
  const height = Math.round(box.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
