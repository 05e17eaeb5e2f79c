// The app's own files, straight from the cache that the service worker has filled and checked.

const throughServiceWorker = fetch.bind(self);
/** Chromium keeps its compiled code for the next start, if it is fetched by its key in the cache. */
const PYTHON = "/pyodide.asm.wasm";

/**
 * The worker is named for its version's cache, so it never reads a file of another version.
 * @param {RequestInfo | URL} address
 * @returns {Promise<Response>}
 */
async function fromCache(address) {
  const cache = await caches.open(self.name);
  const [key] = await cache.keys(address, { ignoreSearch: true });
  if (key && String(address).endsWith(PYTHON)) return throughServiceWorker(key.url);
  return (key && (await cache.match(key))) ?? throughServiceWorker(address);
}

// Pyodide and the other packages fetch their binaries themselves.
self.fetch = fromCache;

/** @param {string} path */
export const address = (path) => new URL(`../${path}`, import.meta.url).href;

/** @param {string} path */
export async function fetched(path) {
  const response = await fromCache(address(path));
  if (!response.ok) throw new Error(`${path} is missing.`);
  return response;
}
