// When an update does not arrive whole, the build that the service worker has kept still works.

/**
 * Replaces this page by the kept one, and says whether there was one.
 * @param {import("../types.js").Site} site
 */
export async function startOlderBuild(site) {
  if (!window.caches || !navigator.serviceWorker?.controller) return false;
  const kept = await caches.match(new URL("index.html", location.href)).catch(console.warn);
  const page = await kept?.text();
  if (!page || page.includes(site.id)) return false;
  performance.mark("starting-older");
  // A reload would ask the network again, and might get the new page and no more.
  document.open();
  document.write(page);
  document.close();
  return true;
}
