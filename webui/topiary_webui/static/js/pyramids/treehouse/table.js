// The Treehouse table as the browser keeps it, and the changes that are made to it.

import { facts } from "../parts.js";

/** The name of a House that has no colour. */
export const HOUSE = "house";
/** A trio's `photo` tells which side it was seen from. This one is the House's side, whichever that is. */
export const AS_THE_HOUSE = 0;

/** The players take turns in the order of `trios`. A doubt whose `colour` is null is about a photo. */
export const EMPTY = { trios: [], doubts: [], house: null, roll: null, roller: null, begun: false, strictWild: false, names: {} };

export const find = (state, colour) => state.trios.find((trio) => trio.colour === colour);
export const playersOf = (state) => state.trios.filter((trio) => trio.colour !== state.house);
export const whoseTurn = (state) => state.roller ?? playersOf(state)[0]?.colour;

export function upgrade(table) {
  const doubts = [table.doubts].flat().filter(Boolean).map(({ about, message, choices }) => (
    { colour: about?.match(/^trio (.*)/)?.[1] ?? null, said: message, choices: choices?.map((trio) => trio.pattern) }));
  return { ...EMPTY, ...table, doubts, roll: table.roll?.toLowerCase?.() ?? null };
}

/** `said` has the first doubt, if there is one, and then the notes. */
export function ask({ trios, doubts, house, roll, roller, begun, strictWild }) {
  const houseSide = trios.find(({ colour }) => colour === house)?.photo ?? AS_THE_HOUSE;
  const side = ({ colour, photo }) => (colour === house || photo === AS_THE_HOUSE ? houseSide : photo);
  return {
    trios: trios.map((trio) => ({ colour: trio.colour, pattern: trio.pattern, photo: side(trio) })),
    said: [doubts[0]?.said, ...trios.map((trio) => trio.note)].filter(Boolean),
    house, roll, roller, begun, strict_wild: strictWild,
  };
}

export function settle(state, colour) {
  state.doubts = state.doubts.filter((doubt) => doubt.colour !== colour);
}

/** Add a trio, or change the one of that colour. */
export function put(state, trio) {
  settle(state, trio.colour);
  if (find(state, trio.colour)) Object.assign(find(state, trio.colour), { note: null }, trio);
  else state.trios.push(trio);
}

/** What is typed before the game has begun may have been seen from either side. */
export function correct(state, colour, pattern) {
  const apart = !state.begun && find(state, colour)?.photo === AS_THE_HOUSE;
  put(state, { colour, pattern, ...(apart && { photo: null }) });
}

function leaveSeat(state, colour) {
  if (state.roller !== colour) return;
  const seats = playersOf(state).map((trio) => trio.colour);
  state.roller = seats.length > 1 ? seats[(seats.indexOf(colour) + 1) % seats.length] : null;
  state.roll = null;
}

export function remove(state, colour) {
  settle(state, colour);
  leaveSeat(state, colour);
  state.trios = state.trios.filter((trio) => trio.colour !== colour);
  if (state.house === colour) state.house = null;
}

export function makeHouse(state, colour) {
  leaveSeat(state, colour);
  if (state.house === HOUSE) remove(state, HOUSE);
  state.house = colour;
}

export function recolour(state, from, to) {
  settle(state, from);
  Object.assign(find(state, from), { colour: to, note: null });
  for (const role of ["house", "roller"]) if (state[role] === from) state[role] = to;
}

export function addHouse(state, colour = HOUSE) {
  put(state, { colour, pattern: facts.house, photo: AS_THE_HOUSE });
  state.house = colour;
}

export function seat(state, colour) {
  if (!state.house) addHouse(state);
  put(state, { colour, pattern: facts.tree, photo: AS_THE_HOUSE });
}

/** A winning move leaves the roller as they are, since the roller wins if several trios match. */
export function endTurn(state, roller, next, won) {
  Object.assign(state, { roll: null, roller: won ? roller : next, begun: true });
}
