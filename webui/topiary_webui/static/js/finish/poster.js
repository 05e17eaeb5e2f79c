// The result as a picture. It is drawn in the browser, which has fonts for names in any script.

import { el } from "../dom.js";
import { cells, degreesOf, span } from "../game/places.js";
import { view } from "../game/store.js";
import { face } from "../game/tiles.js";
import { headline, nameOf, playerOf } from "../game/words.js";
import { dateText, language, say, sayIn } from "../words.js";
import { beamOf, centreOf, PIN, standOf } from "./layout.js";
import { initialOf } from "./scene.js";

const WIDTH = 1080;
const MARGIN = 60;
const GARDEN = WIDTH - 2 * MARGIN;
const [GARDEN_TOP, ROW] = [270, 92];
const TILE = GARDEN / (span[1] - span[0]);
const COLUMNS = [["sight", say("Sight"), 590], ["bonus", say("Bonus"), 730], ["hand", sayIn("score", "Hand"), 875], ["total", say("Total"), 990]];
const [NIGHT, HEDGE, PAPER, GOLD, LAWN] = ["#10241a", "#23553a", "#f6f0df", "#f0c75e", "#6f9f58"];

const at = ([x, y]) => [MARGIN + (x - span[0]) * TILE, GARDEN_TOP + (y - span[0]) * TILE];

/** What the stylesheets say of `element`, so that the picture has the page's own colours and fonts. */
function styleOf(element, ...names) {
  document.body.append(element);
  const values = names.map((name) => getComputedStyle(element).getPropertyValue(name));
  element.remove();
  return values;
}

const paintOf = (colour) => styleOf(el("i", { "data-colour": colour }), "--piece", "--on-piece");

function write(pen, text, x, y, { size = 40, colour = PAPER, align = "center", bold = false, serif = false, room } = {}) {
  pen.font = `${bold || serif ? 700 : 400} ${size}px ${styleOf(el("i"), serif ? "--serif" : "font-family")}`;
  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y, room);
}

function rounded(...shape) {
  const path = new Path2D();
  path.roundRect(...shape);
  return path;
}

const paint = (pen, path, fillStyle) => Object.assign(pen, { fillStyle }).fill(path, "evenodd");
const trace = (pen, path, strokeStyle, lineWidth) =>
  Object.assign(pen, { strokeStyle, lineWidth, lineCap: "round", lineJoin: "round" }).stroke(path);
const tileShape = (cell) => rounded(...at(centreOf(cell)).map((middle) => middle - 0.46 * TILE), 0.92 * TILE, 0.92 * TILE, 12);

async function loaded(src) {
  const image = el("img", { src });
  await image.decode();
  return image;
}

/** A canvas can't follow an icon's link, so its drawing is made into a picture of its own. */
async function markOf(tile, colour) {
  const [sheet, id] = face(tile).querySelector("use").getAttribute("href").split("#");
  const symbol = new DOMParser().parseFromString(await (await fetch(sheet)).text(), "image/svg+xml").getElementById(id);
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96" viewBox="0 0 24 24" color="${colour}" fill="${colour}">${symbol.innerHTML}</svg>`;
  return loaded(`data:image/svg+xml,${encodeURIComponent(drawing)}`);
}

async function drawTypedTile(pen, cell, tile) {
  if (!tile) return paint(pen, tileShape(cell), LAWN);
  const [[x, y], [tint, shade]] = [at(centreOf(cell)), styleOf(face(tile), "--tint", "--shade")];
  const mark = await markOf(tile, shade);
  paint(pen, tileShape(cell), tint);
  pen.drawImage(mark, x - 0.38 * TILE, y - 0.38 * TILE, 0.56 * TILE, 0.56 * TILE);
  write(pen, tile.number, x + 0.28 * TILE, y + 0.28 * TILE, { size: 44, colour: shade, bold: true });
}

function drawPin(pen, { colour, spot }, visitors, label) {
  const [[x, y], [piece, ink], shape] = [at(standOf(spot, visitors)), paintOf(colour), new Path2D()];
  shape.addPath(new Path2D(PIN), new DOMMatrix().translate(x, y).rotate(degreesOf(spot)).scale(TILE / 100));
  trace(pen, shape, "#fff", 8);
  paint(pen, shape, piece);
  write(pen, label, x, y + 2, { size: 36, colour: ink, bold: true });
}

async function drawGarden(pen, table) {
  const frame = rounded(MARGIN, GARDEN_TOP, GARDEN, GARDEN, 32);
  const lit = table.visitors.filter(({ colour }) => table.winners.includes(colour));
  const seen = [...new Set(lit.flatMap((visitor) => visitor.seen))].map(tileShape);
  trace(pen, frame, GOLD, 10);
  pen.save();
  pen.clip(frame);
  if (view.photo?.garden) pen.drawImage(await loaded(view.photo.garden), MARGIN, GARDEN_TOP, GARDEN, GARDEN);
  else {
    paint(pen, frame, "#e0edd3");
    await Promise.all(Object.keys(cells).map((cell) => drawTypedTile(pen, cell, table.garden[cell])));
  }
  seen.forEach((tile) => frame.addPath(tile));
  paint(pen, frame, "#0b140e40");
  seen.forEach((tile) => trace(pen, tile, "#ffd84d", 5));
  for (const visitor of lit) {
    const line = new Path2D(`M${beamOf(visitor, lit).map(at).join("L")}`);
    trace(pen, line, "#fffc", 13);
    trace(pen, line, paintOf(visitor.colour)[0], 8);
  }
  lit.forEach((visitor) => drawPin(pen, visitor, lit, visitor.points));
  pen.restore();
}

function drawRanking(pen, { players, winners }, top) {
  COLUMNS.forEach(([, title, x]) => write(pen, title, x, top, { size: 28, align: "right", room: 120 }));
  players.forEach((player, place) => {
    const [y, won] = [top + (place + 0.85) * ROW, winners.includes(player.colour)];
    const [ink, [piece, onPiece], disc] = [won ? NIGHT : PAPER, paintOf(player.colour), rounded(MARGIN + 16, y - 27, 54, 54, 27)];
    paint(pen, rounded(MARGIN, y - 40, GARDEN, 80, 40), won ? GOLD : "#ffffff14");
    trace(pen, disc, "#fff", 6);
    paint(pen, disc, piece);
    write(pen, initialOf(player.colour), MARGIN + 43, y + 2, { size: 30, colour: onPiece, bold: true, room: 46 });
    write(pen, nameOf(playerOf(view, player.colour)), MARGIN + 90, y + 2, { size: 44, colour: ink, align: "left", bold: true, room: 370 });
    for (const [part, , x] of COLUMNS) write(pen, player[part], x, y + 2, { colour: ink, align: "right", bold: part === "total", size: part === "total" ? 56 : 38 });
  });
}

/** Resolves to a PNG of the garden with the winner's lines, the names, the totals and the date. */
export async function drawPoster(table) {
  const rankingTop = GARDEN_TOP + GARDEN + 60;
  const canvas = el("canvas", { lang: language, width: WIDTH, height: Math.round(rankingTop + (table.players.length + 0.85) * ROW) });
  const pen = canvas.getContext("2d");
  const dusk = pen.createRadialGradient(WIDTH / 2, 0, 0, WIDTH / 2, 0, canvas.height);
  [HEDGE, NIGHT].forEach((colour, stop) => dusk.addColorStop(stop, colour));
  paint(pen, rounded(0, 0, WIDTH, canvas.height), dusk);
  const caption = ["Topiary", dateText(view.played, { dateStyle: "long" }), view.provisional && say("Provisional")];
  write(pen, caption.filter(Boolean).join(" · "), WIDTH / 2, 68, { size: 36, room: GARDEN });
  write(pen, headline(view), WIDTH / 2, 170, { size: 104, colour: GOLD, serif: true, room: GARDEN });
  await drawGarden(pen, table);
  drawRanking(pen, table, rankingTop);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}
