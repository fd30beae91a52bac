// The game's files in `localStorage`, of which even the mention throws where it is blocked.

const FILES = "tornos/";
const LANGUAGE = "tornos-language";

/**
 * @template T
 * @param {(storage: Storage) => T} look
 */
function ifAllowed(look) {
  try {
    return look(localStorage) ?? undefined;
  } catch {
    return undefined;
  }
}

export function storageWorks() {
  return ifAllowed((storage) => storage.length) !== undefined;
}

/** @param {string} name */
export function read(name) {
  return ifAllowed((storage) => storage.getItem(FILES + name));
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {"blocked" | "full" | undefined}
 */
export function write(name, text) {
  try {
    localStorage.setItem(FILES + name, text);
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

export function names() {
  const keys = ifAllowed(Object.keys) ?? [];
  const ours = keys.filter((key) => key.startsWith(FILES));
  return ours.map((key) => key.slice(FILES.length)).join("\n");
}

/** @param {() => void} listener Called when another tab has written a file. */
export function onSaveElsewhere(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(FILES) && listener());
}

/** For the cover, which shows before Python can read the settings. */
export function lastLanguage() {
  return ifAllowed((storage) => storage.getItem(LANGUAGE));
}

/** @param {string} language */
export function rememberLanguage(language) {
  ifAllowed((storage) => storage.setItem(LANGUAGE, language));
}
