// The result as a picture: the garden with the winner's lines, the names, the totals and the date.

import { PIN, placeIn } from "../board/board.js";
import { ACROSS, beamOf, CELLS, degreesOf, SPAN, standOf } from "../board/geometry.js";
import { face, sceneOf } from "../game/showing.js";
import { view } from "../game/store.js";
import { GOLD, INNER, MARGIN, Poster, paintOf, ROW, rounded, styleOf } from "../picture/poster.js";
import { offerPicture } from "../picture/sharing.js";
import { caveatOf, headline, initials, nameOf } from "../players.js";
import { dateText, say, sayIn, speciesName } from "../words.js";

const GARDEN_TOP = 270;
const RANKING_TOP = GARDEN_TOP + INNER + 60;
const TILE = INNER / ACROSS;
const LAWN = "#79a862";

/** @param {number[]} xy */
const at = ([x, y]) => [MARGIN + (x - SPAN[0]) * TILE, GARDEN_TOP + (y - SPAN[0]) * TILE];

/** @param {string} cell */
function tileShape(cell) {
  const [x, y] = at(placeIn(cell, sceneOf()));
  return rounded(x - 0.46 * TILE, y - 0.46 * TILE, 0.92 * TILE, 0.92 * TILE, 12);
}

/** @type {(poster: Poster, cell: string) => void} */
function drawTypedTile(poster, cell) {
  const tile = view.garden[cell];
  if (!tile) return poster.paint(tileShape(cell), LAWN);
  const [[x, y], [tint, colour]] = [at(placeIn(cell, sceneOf())), styleOf(face(tile), "--tint", "--shade")];
  poster.paint(tileShape(cell), tint);
  poster.write(speciesName(tile.species), x, y - 0.26 * TILE, { size: 24, colour, room: 0.84 * TILE });
  poster.write(tile.number, x, y + 0.14 * TILE, { size: 64, colour, bold: true });
}

/** @param {Poster} poster */
async function drawGarden(poster) {
  const frame = rounded(MARGIN, GARDEN_TOP, INNER, INNER, 32);
  const lit = view.visitors.filter(({ colour }) => view.winners.includes(colour));
  const seen = [...new Set(lit.flatMap((visitor) => visitor.seen))].map(tileShape);
  poster.trace(frame, GOLD, 10);
  if (view.photo?.garden) await poster.photo(view.photo.garden, MARGIN, GARDEN_TOP, INNER);
  else {
    poster.paint(frame, "#e0edd3");
    for (const cell of CELLS) drawTypedTile(poster, cell);
  }
  for (const tile of seen) frame.addPath(tile);
  poster.paint(frame, "#0b140e40");
  for (const tile of seen) poster.trace(tile, "#ffd84d", 5);
  for (const { colour, spot } of lit) {
    const line = new Path2D(`M${beamOf(spot, standOf(spot, lit)).map(at).join("L")}`);
    poster.trace(line, "#fffc", 13);
    poster.trace(line, paintOf(colour)[0], 8);
  }
  for (const { colour, spot, total } of lit) {
    const [[x, y], [piece, ink], pin] = [at(standOf(spot, lit)), paintOf(colour), new Path2D()];
    pin.addPath(
      new Path2D(PIN),
      new DOMMatrix()
        .translate(x, y)
        .rotate(degreesOf(spot))
        .scale(TILE / 100),
    );
    poster.trace(pin, "#fff", 8);
    poster.paint(pin, piece);
    poster.write(total, x, y + 2, { size: 36, colour: ink, bold: true });
  }
}

export async function openPicture() {
  const poster = new Poster(RANKING_TOP + (view.players.length + 0.85) * ROW);
  const caption = ["Topiary", dateText(view.played, { dateStyle: "long" }), caveatOf(view)].filter(Boolean).join(" · ");
  const colours = view.players.map(({ colour }) => colour);
  poster.heading(caption, headline(view));
  await drawGarden(poster);
  poster.table(
    RANKING_TOP,
    [say("Sight"), say("Bonus"), sayIn("score", "Hand"), say("Total")],
    view.players.map((player) => ({
      name: nameOf(player),
      cells: [player.sight, player.bonus, player.hand_counted ? player.hand : "–", player.total],
      won: view.final && view.winners.includes(player.colour),
      colour: player.colour,
      initial: initials(player.colour, colours),
    })),
  );
  const name = `topiary-${view.played.slice(0, 10)}.png`;
  await offerPicture(poster, { title: say("Result picture"), name, alt: `${headline(view)} · ${caption}` });
}
