// Makes a picture full of buttons one tab stop, with arrow keys to move about it.

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SIDEWAYS_COST = 3;

function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

function nearest(from, buttons, [dx, dy]) {
  const [x0, y0] = centre(from);
  const cost = (element) => {
    const [x, y] = centre(element);
    const ahead = (x - x0) * dx + (y - y0) * dy;
    return ahead > 4 ? ahead + SIDEWAYS_COST * Math.abs((x - x0) * dy + (y - y0) * dx) : Infinity;
  };
  return buttons.reduce((best, element) => (cost(element) < cost(best) ? element : best), from);
}

/** Returns the function to call after each redraw of `root`. */
export function rove(root) {
  let stop;
  const buttons = () => [...root.querySelectorAll("button:enabled")];
  const mark = () => {
    const current = buttons().find((element) => element.dataset.key === stop) ?? buttons()[0];
    buttons().forEach((element) => (element.tabIndex = element === current ? 0 : -1));
  };
  root.addEventListener("focusin", ({ target }) => {
    stop = target.dataset.key;
    mark();
  });
  root.addEventListener("keydown", (event) => {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    nearest(event.target, buttons(), STEPS[event.key]).focus();
  });
  return mark;
}
