// Keeps one whole version of the app on the phone, and passes the companion's requests to the shell.
// The build puts VERSION and FILES, each path's size and SHA-256, above this.

const ROOT = new URL(registration.scope);
const APP = new URL("app/", ROOT);
const OURS = `topiary ${ROOT.pathname}`;
const CACHE = `${OURS} ${VERSION}`;
const AT_ONCE = 4;
const CLAIM_MS = 300;
const WATCH_MS = 500;
/** Hosts are not trusted to know these. */
const TYPES = {
  css: "text/css", html: "text/html; charset=utf-8", jpg: "image/jpeg", js: "text/javascript", json: "application/json",
  mjs: "text/javascript", png: "image/png", svg: "image/svg+xml", wasm: "application/wasm",
};

const news = new BroadcastChannel(OURS);

/** With its digest in it, so that no cache on the way can give another version's file. */
const keyOf = (path) => new URL(`${path}?${FILES[path].sha256}`, ROOT).href;

async function download(path, onBytes) {
  const response = await fetch(keyOf(path).replace(".html?", ".html.untouched?"), { cache: "no-store" });
  if (!response.ok) throw new TypeError(`${path}: ${response.status}`);
  const [reader, parts] = [response.body.getReader(), []];
  for (let part; (part = (await reader.read()).value); onBytes(part.length)) parts.push(part);
  const content = await new Blob(parts).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== FILES[path].sha256) {
    throw new TypeError(`${path} is not as it was built.`);
  }
  return new Response(content, { headers: { "Content-Type": TYPES[path.split(".").pop()] ?? "application/octet-stream" } });
}

/** Fetch what this version lacks. What the last version or a broken download left is used again. */
async function complete() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const lacking = Object.keys(FILES).filter((path) => !held.has(keyOf(path)));
  const sizeOf = (paths) => paths.reduce((sum, path) => sum + FILES[path].size, 0);
  const total = sizeOf(Object.keys(FILES));
  let done = total - sizeOf(lacking);
  const count = (bytes) => news.postMessage({ done: (done += bytes), total });
  async function work() {
    for (let path; (path = lacking.shift()); ) {
      const kept = await caches.match(keyOf(path));
      if (kept) count(FILES[path].size);
      await cache.put(keyOf(path), kept ?? (await download(path, count)));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

const faultOf = (error) => ({ fault: { QuotaExceededError: "full", SecurityError: "refused" }[error.name] ?? "download" });

async function shells() {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.filter(({ url }) => [ROOT.pathname, `${ROOT.pathname}index.html`].includes(new URL(url).pathname));
}

function ask(client, message) {
  const { port1, port2 } = new MessageChannel();
  client.postMessage(message, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** `answer`, or nothing once the client has gone: a request left open would hold up a new version. */
async function whileThere(client, answer) {
  let watch;
  const gone = new Promise((resolve) => {
    watch = setInterval(async () => (await clients.get(client.id)) || resolve(), WATCH_MS);
  });
  return Promise.race([answer, gone]).finally(() => clearInterval(watch));
}

/** Each tab has a Python of its own. Any could answer, but one in the background may be frozen. */
async function shellFor({ referrer }) {
  const all = await shells();
  if (all.length < 2) return all[0];
  const claims = all.map((shell) => ask(shell, { whoShows: referrer }).then(() => shell));
  return Promise.race([...claims, new Promise((resolve) => setTimeout(resolve, CLAIM_MS, all[0]))]);
}

async function fromPython(request) {
  const { url, method, mode } = request;
  const [shell, body] = await Promise.all([shellFor(request), request.blob()]);
  if (!shell) return Response.error();
  const passed = { url, method, body, headers: Object.fromEntries(request.headers), isPage: mode === "navigate" };
  const answer = await whileThere(shell, ask(shell, { request: passed }));
  if (!answer) return Response.error();
  const target = new Headers(answer.headers).get("Location");
  if (target && answer.status >= 300) return Response.redirect(new URL(target, url), answer.status);
  return new Response([204, 304].includes(answer.status) ? null : answer.body, answer);
}

async function fromCache(path) {
  return (await caches.match(keyOf(path), { cacheName: CACHE })) ?? download(path, () => {});
}

addEventListener("install", (event) => event.waitUntil(complete().catch((error) => {
  news.postMessage(faultOf(error));
  throw error;
})));

addEventListener("activate", (event) => event.waitUntil((async () => {
  if (registration.installing) return; // its cache would be taken for an old one
  for (const name of await caches.keys()) if (name.startsWith(`${OURS} `) && name !== CACHE) await caches.delete(name);
})()));

const QUESTIONS = {
  prepare: () => complete().then(() => clients.claim()).then(() => ({ cache: CACHE }), faultOf),
  async "take over"() {
    const alone = (await shells()).length < 2;
    if (alone) skipWaiting();
    return alone;
  },
};

addEventListener("message", (event) => event.waitUntil(QUESTIONS[event.data]().then((answer) => event.ports[0].postMessage(answer))));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(ROOT.href)) return;
  const path = new URL(request.url).pathname.slice(ROOT.pathname.length) || "index.html";
  if (Object.hasOwn(FILES, path)) return event.respondWith(fromCache(path));
  if (!request.url.startsWith(APP.href)) return;
  // A page opened in a tab of its own needs a shell around it.
  const shellAddress = `${ROOT.href}#/${request.url.slice(APP.href.length)}`;
  event.respondWith(request.destination === "document" ? Response.redirect(shellAddress) : fromPython(request));
});
