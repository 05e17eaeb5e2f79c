// The result as a picture to share. Drawn here, where there are fonts for names in any script.

import { el } from "../dom.js";
import { cells, markerAt, span } from "./places.js";
import { view } from "./store.js";
import { dayOf, fullNameOf, headline } from "./words.js";

const WIDTH = 1080;
const MARGIN = 70;
const BANNER = 230;
const ROW = 76;
const GARDEN = WIDTH - 2 * MARGIN;
const COLUMNS = { sight: 610, bonus: 740, hand: 870, total: WIDTH - MARGIN };
const [HEDGE, PAPER, GOLD, INK, LAWN] = ["#1d4430", "#f6f0df", "#f0c75e", "#22301f", "#6f9f58"];

const cssOf = (element, name) => getComputedStyle(element).getPropertyValue(name);

function write(pen, text, x, y, { size = 38, colour = INK, align = "left", serif = false, room } = {}) {
  pen.font = serif ? `700 ${size}px ${cssOf(document.body, "--serif")}` : `${size}px system-ui, sans-serif`;
  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y, room);
}

function box(pen, colour, ...shape) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...shape);
  pen.fill();
}

const piece = (pen, colour, x, y) =>
  box(pen, cssOf(document.querySelector(`.swatch[data-colour="${CSS.escape(colour)}"]`), "--piece"), x - 22, y - 22, 44, 44, 22);

async function drawGarden(pen, top) {
  if (view.photo?.garden) {
    const photo = el("img", { src: view.photo.garden });
    await photo.decode();
    return pen.drawImage(photo, MARGIN, top, GARDEN, GARDEN);
  }
  const unit = GARDEN / (span[1] - span[0]);
  const at = ([x, y]) => [MARGIN + (x - span[0]) * unit, top + (y - span[0]) * unit];
  box(pen, "#e3ecd2", MARGIN, top, GARDEN, GARDEN, 24);
  for (const [cell, xy] of Object.entries(cells)) {
    const [[x, y], tile] = [at(xy), view.garden[cell]];
    box(pen, tile ? "#fff" : LAWN, x - unit * 0.45, y - unit * 0.45, unit * 0.9, unit * 0.9, 12);
    if (!tile) continue;
    write(pen, tile.number, x, y - 12, { size: 56, align: "center", serif: true });
    write(pen, tile.species, x, y + 36, { size: 20, align: "center", room: unit * 0.85 });
  }
  view.visitors.forEach(({ colour, spot }) => piece(pen, colour, ...at(markerAt(spot))));
}

export async function shareResult() {
  const gardenTop = BANNER + (view.players.length + 1.4) * ROW;
  const canvas = el("canvas", { width: WIDTH, height: Math.round(gardenTop + GARDEN + MARGIN) });
  const pen = canvas.getContext("2d");
  box(pen, PAPER, 0, 0, WIDTH, canvas.height);
  box(pen, HEDGE, 0, 0, WIDTH, BANNER);
  write(pen, `Topiary · ${dayOf(view.played)}${view.provisional ? " · provisional" : ""}`, MARGIN, 62, { size: 32, colour: PAPER });
  write(pen, headline(view), MARGIN, 148, { size: 88, colour: GOLD, serif: true, room: GARDEN });
  for (const [part, x] of Object.entries(COLUMNS)) write(pen, part, x, BANNER + 0.7 * ROW, { size: 28, align: "right" });
  view.players.forEach((player, place) => {
    const y = BANNER + (place + 1.5) * ROW;
    piece(pen, player.colour, MARGIN + 22, y);
    write(pen, fullNameOf(player), MARGIN + 64, y, { room: 390 });
    for (const [part, x] of Object.entries(COLUMNS)) write(pen, player[part], x, y, { align: "right", serif: part === "total", size: part === "total" ? 50 : 38 });
  });
  await drawGarden(pen, gardenTop);

  const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  const link = el("a", { href: URL.createObjectURL(blob), download: `topiary-${view.played.slice(0, 10)}.png` });
  link.click();
}
