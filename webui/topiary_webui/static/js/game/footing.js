// What each change stands on. Another screen's change overlaps it only if it alters that.

/**
 * @typedef {import("./types.js").View} View
 * @typedef {{type: string} & Record<string, any>} Edit
 */

/** @param {View} view */
const tableOf = (view) => [view.garden, view.visitors.map(({ colour, spot }) => `${colour} ${spot}`).sort()];

/** @type {(colour: string, view: View) => unknown} */
function handOf(colour, view) {
  const hand = view.hands[colour];
  return hand && [hand.tiles.map(({ species, number }) => [species, number]), hand.score, hand.would_score];
}

/** A question's place in the list may change, so it is known by all that it offers. @param {import("./types.js").Doubt} doubt */
export const gistOf = (doubt) => JSON.stringify([doubt.key, doubt.answers.map(({ label }) => label)]);

/** @type {(change: Edit, view: View) => unknown} */
function ground(change, view) {
  switch (change.type) {
    case "several":
      return change.edits.map((/** @type {Edit} */ each) => ground(each, view));
    case "tile":
      return view.garden[change.cell];
    case "visitor":
      return [change.remove, change.add].map((each) => view.visitors.find(({ spot }) => spot === each?.spot)?.colour);
    case "answer":
      return view.doubts.some((doubt) => gistOf(doubt) === change.gist);
    case "hand":
    case "hand tile":
      return handOf(change.colour, view);
    case "claim":
      return [view.table_hands[change.hand]?.colour, view.hands[change.colour]?.tiles.length];
    case "names":
      return Object.keys(change.names).map((colour) => view.players.find((each) => each.colour === colour)?.name);
    case "start":
    case "order":
      return view.game.turn_order;
    case "undo":
      return view.revision;
    case "confirm":
      return [tableOf(view), view.doubts.filter((doubt) => doubt.to_ask).length];
    case "species":
    case "corners":
      return tableOf(view);
    default:
      return null;
  }
}

/** @type {(change: Edit, view: View) => string | undefined} */
export const footingOf = (change, view) => JSON.stringify(ground(change, view));

/** The others make no sense once their footing has gone. @param {Edit} change */
export const mayOverrule = ({ type }) => ["tile", "hand", "hand tile", "names", "start", "order"].includes(type);
