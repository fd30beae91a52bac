// The atlas's images, cut out, shrunk and tinted once, since a canvas can do none of that quickly.

import { contextOf } from "./fonts.js";

/** @import { Atlas, Colour } from "../types.js" */

/** Resizing a window, or fading a colour, would otherwise add stamps without end. */
const MOST_STAMPS = 600;

/** @type {Colour} */
const UNTINTED = [255, 255, 255];

export class Stamps {
  /** @type {Map<string, HTMLCanvasElement>} */
  #made = new Map();
  #sheet;
  #atlas;

  /**
   * @param {ImageBitmap} sheet
   * @param {Atlas} atlas
   */
  constructor(sheet, atlas) {
    this.#sheet = sheet;
    this.#atlas = atlas;
  }

  /**
   * An image to draw at this size: at most twice as large, or the canvas would skip pixels.
   * @param {string} image
   * @param {Colour} tint
   * @param {number} width
   * @param {number} height
   */
  sprite(image, tint, width, height) {
    const [, , fullWidth, fullHeight] = this.#atlas.regions[image];
    const excess = Math.min(fullWidth / width, fullHeight / height, 256);
    return this.#halved(image, tint, Math.max(Math.floor(Math.log2(excess)), 0));
  }

  /**
   * A nine-slice image whose margins are this many pixels wide.
   * @param {string} image
   * @param {Colour} tint
   * @param {number} corner
   */
  nineSlice(image, tint, corner) {
    return this.#once(`${image} ${tint} corner ${corner}`, () => {
      const [, , fullWidth, fullHeight] = this.#atlas.regions[image];
      const zoom = corner / this.#atlas.margins[image];
      const width = Math.max(Math.round(fullWidth * zoom), 2 * corner + 1);
      const height = Math.max(Math.round(fullHeight * zoom), 2 * corner + 1);
      return resized(this.sprite(image, tint, width, height), width, height);
    });
  }

  /** For when the browser has dropped its canvases' pixels. */
  forget() {
    this.#made.clear();
  }

  /**
   * @param {string} image
   * @param {Colour} tint
   * @param {number} times
   * @returns {HTMLCanvasElement}
   */
  #halved(image, tint, times) {
    return this.#once(`${image} ${tint} ${times}`, () => {
      if (tint.some((channel) => channel < 255)) {
        return tinted(this.#halved(image, UNTINTED, times), tint);
      }
      if (times > 0) {
        const larger = this.#halved(image, tint, times - 1);
        return resized(larger, Math.ceil(larger.width / 2), Math.ceil(larger.height / 2));
      }
      const [x, y, width, height] = this.#atlas.regions[image];
      const context = blank(width, height);
      context.drawImage(this.#sheet, x, y, width, height, 0, 0, width, height);
      return context.canvas;
    });
  }

  /**
   * @param {string} key
   * @param {() => HTMLCanvasElement} make
   */
  #once(key, make) {
    const stamp = this.#made.get(key) ?? make();
    // A map keeps its order, so the one unused for longest comes first.
    this.#made.delete(key);
    this.#made.set(key, stamp);
    if (this.#made.size > MOST_STAMPS) {
      const [oldest] = this.#made.keys();
      this.#made.delete(oldest);
    }
    return stamp;
  }
}

/**
 * @param {number} width
 * @param {number} height
 */
function blank(width, height) {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

/**
 * @param {HTMLCanvasElement} source
 * @param {number} width
 * @param {number} height
 */
function resized(source, width, height) {
  const context = blank(width, height);
  context.drawImage(source, 0, 0, width, height);
  return context.canvas;
}

/**
 * Without reading any pixel back, which is slow and which some browsers spoil for privacy.
 * @param {HTMLCanvasElement} source
 * @param {Colour} tint
 */
function tinted(source, tint) {
  const context = blank(source.width, source.height);
  context.fillStyle = `rgb(${tint})`;
  context.fillRect(0, 0, source.width, source.height);
  context.globalCompositeOperation = "multiply";
  context.drawImage(source, 0, 0);
  context.globalCompositeOperation = "destination-in";
  context.drawImage(source, 0, 0);
  return context.canvas;
}
