// Starts the game: downloads Python, joins it to the page, and draws the first frame.

import { Audio } from "./audio.js";
import { browserFor } from "./browser.js";
import { listenForPaste } from "./clipboard.js";
import { element, fail, showLanguage, showState } from "./document.js";
import { downloadAll } from "./downloads.js";
import { listenToKeyboard } from "./keyboard.js";
import { Loop } from "./loop.js";
import { listenToPointer } from "./pointer.js";
import { canRun, startPython } from "./python.js";
import { Renderer } from "./renderer.js";
import { Stamps } from "./stamps.js";
import { lastLanguage, onSaveElsewhere } from "./storage.js";

/** @type {import("./types.js").Site} */
const site = JSON.parse(element("site").textContent);
const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
const bar = /** @type {HTMLProgressElement} */ (element("progress"));

/** Of the progress bar. The rest stands for starting Python. */
const DOWNLOADS_SHARE = 0.9;

async function start() {
  const language = lastLanguage() ?? navigator.language.split("-")[0];
  if (site.languages.includes(language)) showLanguage(language);
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    return showState("too-old");
  }

  const audio = new Audio();
  const sounds = audio.load(site.sounds);
  let pyodide, downloads;
  try {
    [pyodide, downloads] = await Promise.all([
      import(new URL(site.pyodide, location.href).href),
      downloadAll(site, (share) => (bar.value = share * DOWNLOADS_SHARE)),
    ]);
  } catch (error) {
    return fail(error, "no-download");
  }
  if (!canRun(downloads)) return showState("too-old");

  const [sheet, openSession] = await Promise.all([
    createImageBitmap(new Blob([downloads.atlas])),
    startPython(pyodide, site, downloads),
    sounds, // or the first moves would be silent
  ]);
  const loop = new Loop();
  const session = openSession(browserFor(loop, audio));
  loop.attach(session, new Renderer(canvas, new Stamps(sheet, JSON.parse(session.atlas()))));
  listen(loop);
  loop.draw();
  showState("playing");
  canvas.focus();
  performance.mark("first-frame");

  // There is no worker on plain HTTP or in some private windows. The game then needs the network.
  navigator.serviceWorker?.register(site.worker).catch(console.warn);
}

/** @param {Loop} loop */
function listen(loop) {
  listenToKeyboard(canvas, loop);
  listenToPointer(canvas, loop);
  listenForPaste(loop);
  followSize(loop);
  followLinks(loop);
  onSaveElsewhere(() => loop.act((session) => session.sync()));
  // A phone may end a hidden page without another word.
  const save = () => loop.act((session) => session.save());
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("pagehide", save);
}

/** @param {Loop} loop */
function followSize(loop) {
  const resize = () => {
    const { width, height } = canvas.getBoundingClientRect();
    loop.send("Resized", width, height);
  };
  // Moving to another screen changes the pixels, though not the size.
  const followPixelRatio = () => {
    resize();
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener("change", followPixelRatio, { once: true });
  };
  // At once, or the old picture would show stretched for a frame.
  new ResizeObserver(() => {
    resize();
    loop.draw();
  }).observe(canvas);
  followPixelRatio();
}

/** @param {Loop} loop */
function followLinks(loop) {
  const follow = () => {
    const fragment = location.hash.slice(1);
    if (!fragment) return;
    // Left in the address, the link would open again at each reload, over the player's moves.
    history.replaceState(null, "", location.href.split("#")[0]);
    loop.act((session) => session.follow_link(fragment));
  };
  addEventListener("hashchange", follow);
  follow();
}

start().catch(fail);
