// Where things lie on the board, in tiles, with A1's centre at (0, 0).

import { byId } from "../dom.js";

export const { cells, spots, span, colours, publishedColours } = JSON.parse(byId("geometry").textContent);

const LANES = [0.28, 0.84]; // how far outside the garden the two rings of markers lie

/** The way from a spot away from the garden: -1, 0 or 1 on each axis. */
const outwardsOf = (spot) => spots[spot].xy.map((at) => (at < 0 ? -1 : at > 4 ? 1 : 0));

/** A marker's place beside the garden. A gap's second marker goes in the outer lane. */
export const markerAt = (spot, lane = 0) => spots[spot].xy.map((at, axis) => at + outwardsOf(spot)[axis] * LANES[Math.min(lane, 1)]);

/** The way from a marker to its points. Outer ones have the board's edge beyond them, and inner ones at a gap another marker. */
export function pointsBeside(spot, lane) {
  const [x, y] = outwardsOf(spot);
  return lane ? [Math.abs(y), Math.abs(x)] : [x, y].map((way) => way * (spots[spot].twin ? 0.78 : 1));
}

export const percent = (at) => `${((at - span[0]) / (span[1] - span[0])) * 100}%`;

export const degreesOf = (spot) => (Math.atan2(spots[spot].step[1], spots[spot].step[0]) * 180) / Math.PI;

/** The spots at each standing place: two at a gap, else one. */
export const stands = Object.keys(spots)
  .filter((spot) => !spots[spot].twin || spot < spots[spot].twin)
  .map((spot) => [spot, spots[spot].twin].filter(Boolean));
