// Choosing a part of the history: a kind of game, a period and a player. The address keeps it.

import { button, byId, el, fill } from "../dom.js";
import { say } from "../words.js";

const CHOSEN = "chosen";
const KIND_NAMES = { topiary: say("Topiary"), treehouse: say("Treehouse"), icetowers: say("IceTowers") };

const dayOf = (year, month, day) => new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);

function periods() {
  const [year, month] = [new Date().getFullYear(), new Date().getMonth()];
  const months = (first, count) => ({ from: dayOf(year, first, 1), to: dayOf(year, first + count, 0) });
  return [
    { label: say("All time") },
    { label: say("This month"), ...months(month, 1) },
    { label: say("Last month"), ...months(month - 1, 1) },
    { label: say("This year"), ...months(0, 12) },
    { label: say("Last year"), ...months(-12, 12) },
  ];
}

/** A cut, and perhaps more arguments, as the end of an address. */
export function query(cut, more = {}) {
  const given = Object.entries({ ...cut, ...more }).filter(([, value]) => value && value !== "topiary");
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

function choice(label, key, value, options, onchange) {
  return el("select", { "aria-label": label, "data-key": key, onchange: ({ target }) => onchange(target.value) },
    options.map(([each, text]) => el("option", { value: each, selected: String(each) === String(value) }, text)));
}

/** Draw the choices in `#cut`. They change `cut` in place, then call `onChange`. */
export function offerCuts(cut, { kinds, players = [] }, onChange) {
  const presets = periods();
  const matching = presets.findIndex(({ from, to }) => from === cut.from && to === cut.to);
  let period = matching < 0 ? CHOSEN : matching;
  const offered = Object.keys(KIND_NAMES).filter((kind) => kinds.includes(kind) || kind === cut.kind);

  function change(fields) {
    Object.assign(cut, fields);
    history.replaceState(null, "", location.pathname + query(cut));
    onChange();
  }

  function choosePeriod(value) {
    period = value;
    if (value !== CHOSEN) change({ from: presets[value].from, to: presets[value].to });
    draw();
  }

  function chooseKind(kind) {
    change({ kind });
    draw();
  }

  // While a year is being typed, the field passes through the years 2, 20 and 202.
  const night = (name, label) => el("label", { class: "field" }, label, el("input", {
    type: "date", value: cut[name], min: "1970-01-01", max: "2199-12-31",
    onchange: ({ target }) => target.validity.valid && change({ [name]: target.value }),
  }));

  const draw = () => fill(byId("cut"),
    offered.length > 1 && el("div", { class: "row even kinds" }, offered.map((kind) =>
      button({ "aria-pressed": kind === cut.kind, "data-key": kind, onclick: () => chooseKind(kind) }, KIND_NAMES[kind]))),
    choice(say("Period"), "period", period,
      [...presets.map(({ label }, index) => [index, label]), [CHOSEN, say("Choose dates…")]], choosePeriod),
    players.length > 0 && choice(say("Player"), "player", cut.player ?? "",
      [["", say("Everybody")], ...players.map(({ id, name }) => [id, name])], (player) => change({ player })),
    period === CHOSEN && el("div", { class: "cut kinds" }, night("from", say("First night")), night("to", say("Last night"))));
  draw();
}
