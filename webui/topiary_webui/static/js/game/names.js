// Who played a colour: a regular by one tap, or a new name.

import { suggestNames } from "../club/names.js";
import { agree } from "../dialog.js";
import { el } from "../dom.js";
import { openNameDialog } from "../name-dialog.js";
import { colourLabel } from "../players.js";
import { colourName, say } from "../words.js";
import { COLOURS } from "./garden/colours.js";
import { called } from "./showing.js";
import { edit, view } from "./store.js";

/** For a whole colour that was misread. @type {(was: string, done: () => void) => HTMLElement} */
function colourChoice(was, done) {
  const options = [...new Set([...COLOURS, was])].map((colour) =>
    el("option", { value: colour, selected: colour === was }, colourLabel(colour)),
  );
  const recolour = async () => {
    const colour = select.value;
    const loss = say("Their visitors would score together, and only one name and one hand would be kept.");
    const merging = view.players.some((player) => player.colour === colour);
    const agreed =
      !merging || (await agree(say("Make them one player?"), loss, say("Merge the players"), say("Go back")));
    if (agreed && (await edit({ type: "names", names: {}, colours: { [was]: colour } }))) done();
    else select.value = was;
  };
  const select = el("select", { onchange: recolour }, options);
  return el("label", { class: "check small" }, say("Colour of these visitors"), select);
}

/** @param {string} colour */
export function openName(colour) {
  const seen = view;
  /** Somebody who had another colour gives it up, and takes whatever name this one had. @param {string} name */
  const give = async (name) => {
    const other = view.players.find((player) => player.colour !== colour && called(player.colour) === name);
    const former = view.players.find((player) => player.colour === colour)?.name ?? view.usual_names[colour] ?? "";
    const names = { ...(other && { [other.colour]: former }), [colour]: name };
    if (await edit({ type: "names", names }, seen)) dialog.close();
  };
  const value = view.players.find((player) => player.colour === colour)?.name;
  const title = say("Who played {colour}?", { colour: colourName(colour) });
  const recolouring = colourChoice(colour, () => dialog.close());
  const { dialog, input } = openNameDialog(title, value, give, recolouring);
  suggestNames(input);
}
