// What each change stands on. Another screen's change overlaps it only if it alters that.
// `told(view)` says what the other screen did; without it, the change can't be made any more.

import { allOf, colourName, joined, say } from "../words.js";
import { tileInText } from "./tiles.js";
import { nameOf, playerOf, points } from "./words.js";

const table = (view) => [view.garden, view.game.visitors];
const colours = (view) => view.players.map((player) => player.colour).sort();
const speciesOf = (tile) => tile?.replace(/ \d$/, "");
const knows = (view, name) => view.species.some((species) => species.name === name);

function hand(view, colour) {
  const { tiles = [], hand_typed: typed, hand: score, would_score: offered } = playerOf(view, colour);
  return [tiles.map((tile) => [tile.species, tile.number]), typed && score, offered];
}

function handTold(view, colour) {
  const player = playerOf(view, colour);
  const name = nameOf(player);
  if (player.hand_typed) return say("{name}'s hand is now worth {points}.", { name, points: points(player.hand) });
  if (player.tiles?.length) return say("{name} now holds {tiles}.", { name, tiles: allOf(player.tiles.map(tileInText)) });
  return say("{name}'s hand, or the tiles that would score in it, have changed.", { name });
}

const namesTold = (view) => say("The players are now {players}.", {
  players: allOf(view.players.map((player) => say("{name} ({colour})", { name: nameOf(player), colour: colourName(player.colour) }))),
});

const names = (edit) => ({
  on: (view) => [colours(view), Object.keys(edit.names).map((colour) => playerOf(view, colour).name)],
  told: namesTold,
});

const turns = () => ({
  on: (view) => [colours(view), view.seating, view.game.turn_order],
  told: (view) => say("The turn order is now {players}.", { players: joined(view.seating.map((colour) => nameOf(playerOf(view, colour)))) }),
});

const FOOTINGS = {
  tile: ({ cell, tile }) => ({
    on: (view) => [view.garden[cell], knows(view, speciesOf(tile))],
    told: (view) => (view.garden[cell]
      ? say("{cell} is now {tile}.", { cell, tile: tileInText(view.garden[cell]) })
      : say("{cell} is now face down.", { cell })),
  }),
  visitor: ({ remove, add }) => ({
    on: (view) => [remove, add].map((each) => view.visitors.filter(({ spot }) => spot === each?.spot).map(({ colour }) => colour)),
  }),
  answer: ({ asked }) => ({ on: (view) => view.doubts.some((doubt) => gistOf(doubt) === asked) }),
  hand: ({ colour }) => ({ on: (view) => hand(view, colour), told: (view) => handTold(view, colour) }),
  claim: ({ hand: index, colour }) => ({
    on: (view) => [view.table_hands[index]?.at, view.table_hands[index]?.colour, colour && hand(view, colour)[0]],
  }),
  species: (edit) => ({
    on: (view) => Object.entries(edit.names).flat().map((name) => view.species.find((species) => species.name === name)?.cells),
  }),
  names,
  match: names,
  start: turns,
  order: turns,
  confirm: () => ({ on: (view) => [table(view), weightyOf(view)] }),
  undo: () => ({ on: (view) => view.revision }),
  corners: () => ({
    on: (view) => [table(view), view.checked],
    told: () => say("The garden has been corrected. Reading the photo again would lose that."),
  }),
  "hide totals": () => ({ on: () => null }),
};

/** All that a question asks and offers. Its place in the list may change, so it is known by this. */
export const gistOf = (doubt) => JSON.stringify([doubt.about, doubt.message, doubt.answers.map(({ label }) => label)]);

export const weightyOf = (view) => view.doubts.filter((doubt) => doubt.weighty).map(gistOf).join();

export const footingOf = (change) => FOOTINGS[change.type](change);
