// Where things lie on a picture of the garden, in tiles, with A1's centre at (0, 0).

/** @typedef {number[]} Point */

const SIZE = 5;
const COLUMNS = "ABCDE";
/** @type {Record<string, Point>} */
const STEPS = { N: [0, -1], NE: [1, -1], E: [1, 0], SE: [1, 1], S: [0, 1], SW: [-1, 1], W: [-1, 0], NW: [-1, -1] };
const STANDING_BACK_TILES = 0.32;
/** So far back along their lines, the diagonals stand evenly spaced in a ring of their own. */
const DIAGONALS_BACK_TILES = 0.77;
const PAST_THE_LAST_TILES = 0.3;

/** What the picture shows on each axis. The server cuts the garden out of the photo to match. */
export const SPAN = [-1.57, 5.57];
export const ACROSS = SPAN[1] - SPAN[0];

/** @param {Point} xy */
const cellAt = ([x, y]) => `${COLUMNS[x]}${y + 1}`;
/** @param {Point} xy */
const isInside = (xy) => xy.every((at) => at >= 0 && at < SIZE);

/** In reading order. */
export const CELLS = Array.from({ length: SIZE * SIZE }, (_, k) => cellAt([k % SIZE, Math.floor(k / SIZE)]));

/** @param {string} place a cell, or a spot's first cell */
export const centreOf = (place) => [COLUMNS.indexOf(place[0]), Number(place[1]) - 1];

/** @param {string} spot */
export const stepOf = (spot) => STEPS[spot.split(" ")[1]];

/** @type {(from: Point, spot: string, tiles: number) => Point} */
export const along = (from, spot, tiles) => from.map((at, axis) => at + stepOf(spot)[axis] * tiles);

export const SPOTS = CELLS.flatMap((cell) => Object.keys(STEPS).map((facing) => `${cell} ${facing}`)).filter(
  (spot) => !isInside(along(centreOf(spot), spot, -1)),
);

/** Where a sight line enters the garden. @param {string} spot */
const thresholdOf = (spot) => along(centreOf(spot), spot, -0.5);

/** The other diagonal that the same gap serves. @param {string} spot */
export const twinOf = (spot) =>
  SPOTS.find((other) => other !== spot && `${thresholdOf(other)}` === `${thresholdOf(spot)}`);

/** The cells of a sight line, nearest first. @param {string} spot */
export const lineOf = (spot) =>
  Array.from({ length: SIZE }, (_, k) => along(centreOf(spot), spot, k))
    .filter(isInside)
    .map(cellAt);

/** @param {string} spot */
export const degreesOf = (spot) => (Math.atan2(stepOf(spot)[1], stepOf(spot)[0]) * 180) / Math.PI;

/** @param {string} spot */
const edgeOf = (spot) =>
  thresholdOf(spot).map((at) => at + (Number(at > SIZE - 1) - Number(at < 0)) * STANDING_BACK_TILES);

/** A place for `spot` that it shares with no other. @param {string} spot */
export const ownPlace = (spot) => (twinOf(spot) ? along(thresholdOf(spot), spot, -DIAGONALS_BACK_TILES) : edgeOf(spot));

/**
 * Where a figure stands, unless another of `visitors` stands in the same gap.
 * @param {string} spot
 * @param {{spot: string}[]} visitors
 */
export function standOf(spot, visitors) {
  const twin = twinOf(spot);
  return visitors.some((other) => other.spot === twin) ? ownPlace(spot) : edgeOf(spot);
}

/**
 * The corners of a sight line, from its figure to just past its last tile.
 * @param {string} spot
 * @param {Point} from
 */
export const beamOf = (spot, from) => [
  from,
  thresholdOf(spot),
  along(centreOf(spot), spot, lineOf(spot).length - 1 + PAST_THE_LAST_TILES),
];

/** The style that puts an element's centre at a place on the board. @param {Point} xy */
export function placed(xy) {
  const [left, top] = xy.map((at) => `${((at - SPAN[0]) / ACROSS) * 100}%`);
  return { left, top };
}
