// Getting the whole app onto the phone, changing to a new version, and keeping the games there.

import { Fault, remind, show, showDownload } from "./screen.js";

const REMINDER_DAYS = 5;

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

/** A version that is waiting takes over now, before any game is open, unless another tab has one. */
async function changeVersion({ active, waiting }) {
  if (!active || !waiting || !(await ask(waiting, "take over"))) return;
  while (!["activated", "redundant"].includes(waiting.state)) await event(waiting, "statechange");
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

/** Resolve once every file is on the phone, and this page's requests go to the service worker. */
export async function install() {
  const news = new BroadcastChannel(`topiary ${new URL(".", location.href).pathname}`);
  let fault = "download";
  news.onmessage = ({ data }) => (data.fault ? (fault = data.fault) : showDownload(data));
  const registration = await register();
  await changeVersion(registration);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) await event(worker, "statechange");
  if (worker?.state !== "activated") throw new Fault(fault);
  const answer = await ask(worker, "prepare");
  if (answer.fault) throw new Fault(answer.fault);
  if (!navigator.serviceWorker.controller) await event(navigator.serviceWorker, "controllerchange");
  news.close();
  watchForVersions(registration);
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const onIos = /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** Ask the browser never to erase the games, and say what is left for the player to do. */
export async function askToKeep() {
  remind("offline");
  const kept = navigator.storage?.persist?.();
  if (navigator.standalone || matchMedia("(display-mode: standalone)").matches) return;
  if (onIos) remind("home-screen", REMINDER_DAYS);
  else if (!(await kept)) remind("not-kept");
}
