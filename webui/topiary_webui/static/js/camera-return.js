// Android may end a tab while the camera app is open, and the photo then reaches no page.

const KEY = "topiary-camera-open";
const SETTLING_MS = 1500;

/** The app for phones opens pages in a frame while its own camera may still be open. */
const tabsLife = () => `${top?.performance.timeOrigin}`;

/** @param {boolean} open */
function note(open) {
  try {
    if (open) sessionStorage.setItem(KEY, tabsLife());
    else sessionStorage.removeItem(KEY);
  } catch {}
}

/** Whether the tab was ended with the camera open. It answers yes once. */
export function wasInterrupted() {
  try {
    return ![null, tabsLife()].includes(sessionStorage.getItem(KEY));
  } catch {
    return false;
  } finally {
    note(false);
  }
}

export function watchCamera() {
  let opened = false;
  const closed = () => {
    if (opened) note(false);
    opened = false;
  };
  /** @param {Event} event */
  const opening = ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.hasAttribute("capture"))) return;
    opened = true;
    note(true);
  };
  addEventListener("click", opening, true);
  for (const name of ["change", "cancel"]) addEventListener(name, closed, true);
  // Older browsers tell of no cancelled camera, but the page comes back alive.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) setTimeout(() => document.hidden || closed(), SETTLING_MS);
  });
}
