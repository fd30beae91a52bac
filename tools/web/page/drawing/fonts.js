// The page's font, the same for measuring and for drawing.

const FAMILY = getComputedStyle(document.documentElement).fontFamily;
const ruler = contextOf(document.createElement("canvas"));

/**
 * @param {HTMLCanvasElement} canvas
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function contextOf(canvas, settings) {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("The browser gives no canvas");
  return context;
}

/**
 * @param {number} pixels
 * @param {boolean} bold
 */
export function fontOf(pixels, bold) {
  return `${bold ? "bold" : "normal"} ${Math.max(Math.round(pixels), 4)}px ${FAMILY}`;
}

/**
 * In CSS pixels, but measured in the screen's own, as it will be drawn.
 * @param {string} text
 * @param {number} size
 * @param {boolean} bold
 */
export function measure(text, size, bold) {
  ruler.font = fontOf(size * devicePixelRatio, bold);
  return ruler.measureText(text).width / devicePixelRatio;
}
