// The shell's own screen: progress while the app starts, and notices.

const byId = (id) => document.getElementById(id);
const notice = (name) => document.querySelector(`[data-notice="${name}"]`);
const lastShown = (name) => `topiary ${location.pathname} showed ${name}`;
const DAY_MS = 86_400_000;
const READING_MS = 10_000;

const shownSince = new Map();

/** An error whose `reason` names one of the notices. */
export class Fault extends Error {
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

export function showProgress(step, fraction) {
  for (const label of document.querySelectorAll("[data-step]")) label.hidden = label.dataset.step !== step;
  byId("bar").value = fraction;
}

export function showDownload({ done, total }) {
  showProgress("downloading", done / total);
  byId("percent").textContent = `${Math.floor((100 * done) / total)}%`;
}

export const wordsOf = (name) => notice(name).querySelector("p").textContent;

export function show(name, shown = true) {
  notice(name).hidden = !shown;
  if (shown) shownSince.set(name, Date.now());
  else shownSince.delete(name);
}

/** Show a notice, unless it was shown within so many days. */
export function remind(name, days = Infinity) {
  const last = localStorage.getItem(lastShown(name));
  if (last && Date.now() - last < days * DAY_MS) return;
  localStorage.setItem(lastShown(name), Date.now());
  show(name);
}

/** On the way to another page, the notices that there has been time to read make room. */
export function clearRead() {
  for (const [name, since] of shownSince) if (Date.now() - since > READING_MS) show(name, false);
}

/** The app cannot go on: nothing is left but the reason. */
export function fail(reason) {
  document.body.className = "failed";
  byId("welcome").hidden = false;
  byId("companion").hidden = true;
  for (const each of document.querySelectorAll("[data-notice]")) each.hidden = each.dataset.notice !== reason;
}

/** Follow the companion's language switch. */
export function speak(tag) {
  const source = document.querySelector(`script[lang="${tag}"]`);
  if (!source || tag === document.documentElement.lang) return;
  document.documentElement.lang = tag;
  for (const each of new DOMParser().parseFromString(source.text, "text/html").querySelectorAll("[data-notice]:not([data-notice=in-app])")) {
    notice(each.dataset.notice).replaceChildren(...each.childNodes);
  }
}

byId("notices").addEventListener("click", ({ target }) => {
  if (target.matches("[data-dismiss]")) target.closest("[data-notice]").hidden = true;
});
