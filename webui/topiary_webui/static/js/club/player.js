// One player's record.

import { address } from "../address.js";
import { request } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { reporting } from "../messages.js";
import { say } from "../words.js";
import { chart } from "./chart.js";
import { offerCuts, query } from "./cut.js";
import { percent, tenths } from "./figures.js";

const view = JSON.parse(byId("view").textContent);
const { player, ...cut } = view.cut;

const card = (title, ...content) => el("section", { class: "card stack" }, el("h2", {}, title), content);

const figures = (pairs, more = "") => el("dl", { class: `figures ${more}` },
  pairs.map(([label, value]) => el("div", {}, el("dt", {}, label), el("dd", {}, value))));

function results({ games, wins, win_rate: rate, by_size }) {
  return card(say("Results"),
    figures([[say("Games"), games], [say("Wins"), wins], [say("Win rate"), percent(rate)]]),
    by_size.map(({ players: count, mean, best }) => best !== null
      && figures([[say("Mean with {count}", { count }), tenths(mean)], [say("Best with {count}", { count }), best]])),
    el("a", { class: "button", href: address(`/history${query(cut, { player })}`) }, say("See these games")));
}

function sources({ sight, bonus, hand }) {
  const parts = [[say("Sight"), sight], [say("Bonus"), bonus], [say("Hand"), hand]];
  return card(say("Mean points in a game"),
    el("div", { class: "share" }, parts.map(([, mean]) => el("span", { style: { "--part": mean } }))),
    figures(parts.map(([label, mean]) => [label, tenths(mean)]), "parts"));
}

const overTime = ({ scores, by_size, games }) => card(say("Scores over time"),
  by_size.map(({ players: count, mean }) => {
    const own = scores.filter(({ players }) => players === count);
    return own.length > 0 && [el("h3", {}, say("With {count} players", { count })), chart(own, mean)];
  }),
  el("p", { class: "muted small" }, say("Gold dots are wins, and the dashed line is the mean."),
    scores.length < games && [" ", say("The latest {count} games are shown.", { count: scores.length })]));

function headToHead(rivals) {
  const headings = [say("Against"), say("Finished ahead"), say("Behind"), say("Level")];
  const row = ({ player: other, name, ahead, behind, level }) => el("tr", {},
    el("th", { scope: "row" }, el("a", { href: address(`/history/players/${other}${query(cut)}`) }, name)),
    [ahead, behind, level].map((count) => el("td", {}, count)));
  return card(say("Head to head"), el("table", { class: "rivals" },
    el("thead", {}, el("tr", {}, headings.map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, rivals.map(row))));
}

function draw(career) {
  fill(byId("career"), career.games
    ? [
      el("div", { class: "stack" }, results(career), career.best !== null && overTime(career)),
      el("div", { class: "stack" },
        career.means.sight !== null && sources(career.means),
        career.rivals.length > 0 && headToHead(career.rivals)),
    ]
    : el("p", { class: "card" }, say("No final results here yet.")));
}

const reload = reporting(async () => {
  const asked = query(cut);
  const career = await request("GET", `/api/players/${player}${asked}`);
  if (asked === query(cut)) draw(career);
});

draw(view);
offerCuts(cut, view, reload);
