// Where visitors and their sight lines lie on the picture of the garden, in tiles.

import { cells, markerAt, spots } from "../game/places.js";
import { view } from "../game/store.js";

/** So far back along their lines, the diagonals stand evenly spaced in a ring of their own. */
const DIAGONALS_BACK_TILES = 0.75;
const PAST_THE_LAST_TILES = 0.3;

export const centreOf = (cell) => view.photo?.centres?.[cell] ?? cells[cell];

const along = ([x, y], spot, tiles) => [x + spots[spot].step[0] * tiles, y + spots[spot].step[1] * tiles];

/** A place for `spot` that it shares with no other. */
export const ownPlace = (spot) => (spots[spot].twin ? along(spots[spot].xy, spot, -DIAGONALS_BACK_TILES) : markerAt(spot));

/** Where its figure stands, unless another of `visitors` stands in the same gap. */
export const standOf = (spot, visitors) =>
  (visitors.some((other) => other.spot === spots[spot].twin) ? ownPlace(spot) : markerAt(spot));

/** The corners of a visitor's sight line, from its marker to just past its last tile. */
export const beamOf = ({ spot, line }, visitors) =>
  [standOf(spot, visitors), spots[spot].xy, along(cells[line.at(-1)], spot, PAST_THE_LAST_TILES)];

/** A marker 100 units to the tile, with its point to the right. */
export const PIN = "M36 0 17 17A24 24 0 1 1 17-17z";
