// What Python asks of the browser. `host/browser.py` declares it on that side.

import { copy, requestPaste } from "./clipboard.js";
import { download, requestFile } from "./files.js";
import { measure } from "../drawing/fonts.js";
import { isApple } from "../input/keyboard.js";
import { names, read, remove, storageWorks, write } from "./storage.js";

/**
 * @param {import("../loop.js").Loop} loop
 * @param {import("./audio.js").Audio} audio
 */
export function browserFor(loop, audio) {
  return {
    locale: navigator.language,
    isApple,
    isTouchScreen: matchMedia("(pointer: coarse)").matches,
    prefersReducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    read,
    write,
    remove,
    names,
    storageWorks,
    measure,
    play: (/** @type {string} */ sound) => audio.play(sound),
    setTitle: (/** @type {string} */ title) => void (document.title = title),
    toggleFullScreen,
    copy: (/** @type {string} */ text) => void copy(text).then((answer) => loop.send(...answer)),
    requestPaste: () => void requestPaste().then((answer) => loop.send(...answer)),
    address: () => location.href.split("#")[0],
    download,
    requestFile: () => requestFile((base64) => loop.act((session) => session.import_file(base64))),
  };
}

function toggleFullScreen() {
  if (!document.fullscreenEnabled) return false;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(console.warn);
  return true;
}
