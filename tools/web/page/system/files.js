// Files to and from the player. They cross to Python as Base64.

/** More than any browser would store. The rest of a longer file is not read. */
const MOST_BYTES = 16 * 2 ** 20;

// It lives as long as the page: Safari forgets a choice whose element has been collected.
const chooser = Object.assign(document.createElement("input"), { type: "file" });
/** @type {(base64: string) => void} */
let deliver;

chooser.addEventListener("change", () => {
  const file = chooser.files?.[0];
  if (!file) return;
  const reader = new FileReader();
  reader.addEventListener("loadend", () => {
    deliver(String(reader.result ?? "").split(",")[1] ?? "");
    chooser.value = ""; // so that the same file can be chosen again
  });
  reader.readAsDataURL(file.slice(0, MOST_BYTES));
});

/** @param {typeof deliver} onChosen */
export function requestFile(onChosen) {
  deliver = onChosen;
  chooser.click();
}

/**
 * @param {string} name
 * @param {string} base64
 */
export function download(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/toml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
