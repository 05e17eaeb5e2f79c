// A roll of the die and its legal moves, drawn. Tapping a move plays it.

import { button, capital, el, listed } from "../dom.js";
import { drawTrio, named, pattern } from "./drawing.js";
import { facts, showCard, tile } from "./table.js";

/** Buttons of which `chosen` is pressed. */
export const choice = (label, values, chosen, onPick, show = (value) => value) =>
  el("div", { class: "faces", role: "group", "aria-label": label }, values.map((value) =>
    button({ "aria-pressed": value === chosen, "data-key": `${label} ${value}`, onclick: () => onPick(value) }, show(value))));

function ending(winners, roller) {
  if (winners.includes(roller)) return el("span", { class: "badge good" }, "Wins");
  if (!winners.length) return null;
  return el("span", { class: "badge" }, `${capital(listed(winners))} ${winners.length > 1 ? "draw" : "wins"}`);
}

function moves(title, found, colour, roller, onPlay) {
  const option = (move) => el("li", {}, tile({ class: move.winners.includes(roller) ? "won" : "", onclick: () => onPlay(colour, move.pattern) },
    ending(move.winners, roller), drawTrio(move, colour), move.action, pattern(move)));
  return found.length > 0 && [el("h3", {}, title), el("ul", { class: "plain options", "aria-label": title }, found.map(option))];
}

export function showTurn({ players, house, turn }, { roll, roller }, onChoose, onPlay) {
  const colours = players.map((player) => player.colour);
  showCard("turn", colours.length > 0,
    el("h2", {}, "Whose roll, and what is it?"),
    colours.length > 1 && choice("Roller", colours, roller, (picked) => onChoose({ roller: picked }), named),
    choice("Roll", facts.faces, roll, (picked) => onChoose({ roll: picked === roll ? null : picked, roller: roller ?? colours[0] })),
    turn && [
      el("p", { class: "notice" }, capital(turn.duty), turn.own.length + turn.house.length > 0 && " Tap a move to play it."),
      moves(`On ${turn.roller}'s trio`, turn.own, turn.roller, turn.roller, onPlay),
      moves("On the House", turn.house, house?.colour, turn.roller, onPlay),
    ]);
}
