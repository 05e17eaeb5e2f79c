// A second tap must not land on what has just appeared, nor do a thing twice. So a tap leaves an
// unseen shield where it fell, until what it began has finished and been on show for a moment.
// Taps elsewhere go through, as do those inside anything marked `data-repeats`.

const SECOND_TAP_MS = 450;
const FINGER_PX = 24;
const CONTROLS = "button, a, summary, label, [role=button], [type=checkbox], [type=radio]";
const UNGUARDED = "[data-repeats], select, textarea, input:not([type=checkbox], [type=radio])";
const CARRIED = "topiary-tap";

const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
/** `{ box, began, waits, timer }`, while the shield is up. */
let tap = null;

// All that is outside the top dialog is inert, and would let the tap through.
const raise = () => tap && ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);

function lowerSoon(raised, afterMs = SECOND_TAP_MS) {
  clearTimeout(raised.timer);
  raised.timer = setTimeout(() => {
    if (tap !== raised || raised.waits) return;
    tap = null;
    shield.remove();
  }, afterMs);
}

function cover(box, forMs) {
  tap = { box, began: performance.now(), waits: 0 };
  for (const [side, px] of Object.entries(box)) shield.style[side] = `${px}px`;
  raise();
  lowerSoon(tap, forMs);
}

function onTap({ target, detail, clientX: x, clientY: y }) {
  if (!detail || target === shield || target.closest(UNGUARDED)) return;
  const control = target.closest(CONTROLS);
  if (control?.control?.matches(UNGUARDED) && control.control.type !== "file") return;
  const own = control?.getBoundingClientRect() ?? new DOMRect(x, y);
  const [left, top] = [Math.min(own.left, x - FINGER_PX), Math.min(own.top, y - FINGER_PX)];
  const [right, bottom] = [Math.max(own.right, x + FINGER_PX), Math.max(own.bottom, y + FINGER_PX)];
  // Plain text stays free, to be selected by a double click.
  if (control || target.closest("svg, img, canvas, [data-key]")) cover({ left, top, width: right - left, height: bottom - top });
}

/** Keep the shield of the tap that began `work`, a promise, up until that has settled. */
export function shielding(work) {
  const raised = tap;
  if (raised && performance.now() - raised.began < SECOND_TAP_MS) {
    raised.waits += 1;
    const settle = () => {
      raised.waits -= 1;
      lowerSoon(raised);
    };
    work.then(settle, settle);
  }
  return work;
}

/** Wrap an async handler so that it is not begun again while it runs, by key or by tap. */
export function once(handler) {
  let running = false;
  return async (...values) => {
    if (running) return undefined;
    running = true;
    try {
      return await handler(...values);
    } finally {
      running = false;
    }
  };
}

export function guardTaps() {
  addEventListener("click", onTap, true);
  for (const kind of ["pointerdown", "mousedown", "click"]) {
    shield.addEventListener(kind, (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  }
  new MutationObserver(raise).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  // A tap that opens another page is guarded there too. A browser may forbid all storage.
  try {
    const carried = JSON.parse(sessionStorage.getItem(CARRIED));
    if (carried?.until > Date.now()) cover(carried.box, carried.until - Date.now());
    addEventListener("pagehide", () => tap && sessionStorage.setItem(CARRIED, JSON.stringify({ box: tap.box, until: Date.now() + SECOND_TAP_MS })));
  } catch {}
}
