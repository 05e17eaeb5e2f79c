// Getting the whole app onto the phone, changing to a new version, and keeping the games there.

import { watchdog, within } from "./patience.js";
import { Fault, remind, show, showDownload } from "./screen.js";

const REMINDER_DAYS = 5;
const [NUDGE_MS, CHANGE_MS, STALLED_MS] = [1000, 5000, 60_000];
const MOST_NUDGES = 5;

const event = (target, name) => new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));

function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function register() {
  const known = await navigator.serviceWorker.getRegistration();
  if (known?.active && known.scope === new URL(".", location.href).href) return known;
  return navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" }).catch((error) => {
    throw new Fault(error instanceof TypeError ? "download" : "refused");
  });
}

let leave;
/** Resolves when a new version is taking over. It only can once the old one has answered every request. */
export const leaving = new Promise((resolve) => (leave = resolve));

async function stateOf(worker) {
  while (worker && !["activated", "redundant"].includes(worker.state)) await event(worker, "statechange");
  return worker?.state;
}

/** A version that is waiting takes over now, before any game is open, unless another tab has one. */
async function changeVersion({ active, waiting }) {
  if (!active || !waiting || !(await within(CHANGE_MS, ask(waiting, "take over")))) return;
  leave();
  // A late request wakes Chromium's old worker, and only a navigation then makes it try again. That
  // navigation may never end, so it must not be this page's.
  for (let tries = 0; tries < MOST_NUDGES && !(await within(NUDGE_MS, stateOf(waiting))); tries++) {
    document.body.append(Object.assign(document.createElement("iframe"), { src: "licences.html", hidden: true }));
  }
  if (!(await within(CHANGE_MS, stateOf(waiting)))) throw new Fault("stopped");
  location.reload();
  await new Promise(() => {});
}

function watchForVersions(registration) {
  const watch = () => registration.installing?.addEventListener("statechange", ({ target }) => {
    if (target.state === "installed") show("new-version");
  });
  const look = () => document.hidden || registration.update().catch(() => {});
  registration.addEventListener("updatefound", watch);
  document.addEventListener("visibilitychange", look);
  if (registration.waiting) show("new-version");
  watch();
  look();
}

async function prepare(faultSoFar) {
  const registration = await register();
  await changeVersion(registration);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if ((await stateOf(worker)) !== "activated") throw new Fault(faultSoFar());
  const answer = await ask(worker, "prepare");
  if (answer.fault) throw new Fault(answer.fault);
  if (!navigator.serviceWorker.controller) await event(navigator.serviceWorker, "controllerchange");
  // A version that takes over late must not serve the pages of this one.
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  watchForVersions(registration);
  return answer.cache;
}

/** Resolve to the name of its cache once every file is on the phone, and this page's requests go to the service worker. */
export const install = () => new Promise((resolve, reject) => {
  const news = new BroadcastChannel(`topiary ${new URL(".", location.href).pathname}`);
  let fault = "download";
  const watch = watchdog(STALLED_MS, () => reject(new Fault(fault)));
  news.onmessage = ({ data }) => {
    watch.alive();
    if (data.fault) fault = data.fault;
    else showDownload(data);
  };
  prepare(() => fault).then(resolve, reject).finally(() => (watch.stop(), news.close()));
});

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const onIos = /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** Ask the browser never to erase the games, and say what is left for the player to do. */
export async function askToKeep() {
  const kept = navigator.storage?.persist?.();
  const added = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
  // The copy on an iPhone's home screen shares nothing with Safari's, and downloads for itself.
  if (added || !onIos) remind("offline");
  if (added) return;
  if (onIos) remind("home-screen", REMINDER_DAYS);
  else if (!(await kept)) remind("not-kept");
}
