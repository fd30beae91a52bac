// The board before Python has started: as it was last seen, or as a first visit opens.

import { element, showBackground } from "../document.js";
import { Renderer } from "../drawing/renderer.js";
import { Stamps } from "../drawing/stamps.js";
import { lastPicture, names, read, rememberPicture } from "../system/storage.js";
import { download } from "./downloads.js";

/** @import { Frame, Picture, Site, View } from "../types.js" */

/**
 * Only a picture of what the game is about to open. If that is not known, there is none.
 * @param {Site} site
 * @returns {Picture | undefined}
 */
export function pictureToShow(site) {
  if (location.hash) return undefined;
  if (!names()) return site.opening;
  try {
    const { of, picture } = JSON.parse(lastPicture() ?? "{}");
    return of === savedState(site) ? picture : undefined;
  } catch {
    return undefined;
  }
}

/**
 * For the next visit. The game must have just saved.
 * @param {Site} site
 * @param {Frame} frame
 */
export function keepPicture(site, frame) {
  const { width, height } = element("game").getBoundingClientRect();
  /** @type {Picture} */
  const picture = { frame, window: [width, height], area: [0, 0, width, height] };
  rememberPicture(JSON.stringify({ of: savedState(site), picture }));
}

/**
 * Draws it until `signal`. Returns what tells where it is on the canvas.
 * @param {Picture} picture
 * @param {Site} site
 * @param {() => Promise<Stamps>} allStamps
 * @param {AbortSignal} signal
 */
export async function showPicture(picture, site, allStamps, signal) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  const stamps = await (picture.sheet ? loadStamps(picture.sheet, site) : allStamps());
  const renderer = new Renderer(canvas, stamps);
  document.documentElement.dataset.picture = picture.sheet ? "opening" : "last";
  const view = () => fit(picture, element(picture.sheet ? "stage" : "game"), canvas);
  const draw = () => renderer.draw(picture.frame, view());
  draw();
  showBackground(picture.frame.background);
  addEventListener("resize", draw, { signal });
  await painted(); // Python's start holds up everything else.
  performance.mark("first-picture");
  return view;
}

/**
 * @param {string} sheet
 * @param {Site} site
 * @param {(bytes: number) => void} [count]
 */
export async function loadStamps(sheet, site, count) {
  return new Stamps(await createImageBitmap(await download(sheet, count)), site.atlas);
}

/**
 * @param {Picture} picture
 * @param {HTMLElement} place
 * @param {HTMLElement} canvas
 * @returns {View}
 */
function fit({ area: [x, y, width, height] }, place, canvas) {
  const [box, origin] = [place.getBoundingClientRect(), canvas.getBoundingClientRect()];
  const zoom = Math.min(box.width / width, box.height / height);
  return {
    zoom,
    x: box.x - origin.x + box.width / 2 - (x + width / 2) * zoom,
    y: box.y - origin.y + box.height / 2 - (y + height / 2) * zoom,
  };
}

/** A hidden tab paints nothing, and must start all the same. */
function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 200);
  });
}

/**
 * Changes with the build, and with the place and the settings that the game would resume.
 * @param {Site} site
 */
function savedState(site) {
  let sum = 0;
  for (const character of read("settings.toml") ?? "") {
    sum = (Math.imul(sum, 31) + character.charCodeAt(0)) | 0;
  }
  return `${site.id} ${sum}`;
}
