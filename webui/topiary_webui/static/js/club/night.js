// One picture of a night's games and standings, to send when packing up.

import { request } from "../api.js";
import { INNER, MARGIN, Poster, ROW, rounded } from "../picture/poster.js";
import { offerPicture } from "../picture/sharing.js";
import { caveatOf, nameOf } from "../players.js";
import { allOf, dateText, joined, say, sayN } from "../words.js";
import { titleOf } from "./entry.js";

/**
 * @typedef {import("../players.js").Ranking & {thumbnail?: string, hide_totals?: boolean, spare: boolean, sample?: boolean}} Game
 * @typedef {{name: string, games: number, wins: number}} Standing
 */

const TOP = 270;
const GAME = 170;
const THUMBNAIL = 140;
/** A phone's canvas has a limit on its area. */
const MOST_ROWS = 24;

/** @type {(poster: Poster, game: Game, top: number) => Promise<void>} */
async function drawGame(poster, game, top) {
  const left = MARGIN + (game.thumbnail ? THUMBNAIL + 40 : 30);
  const lettering = { align: /** @type {const} */ ("left"), room: MARGIN + INNER - left - 20 };
  const totals = game.hide_totals ? [] : game.players.map((player) => `${nameOf(player)} ${player.total ?? ""}`);
  const title = [titleOf(game), !game.hide_totals && caveatOf(game)].filter(Boolean).join(" · ");
  poster.paint(rounded(MARGIN, top, INNER, GAME - 14, 24), "#ffffff14");
  // A damaged picture costs only itself.
  if (game.thumbnail) await poster.photo(game.thumbnail, MARGIN + 8, top + 8, THUMBNAIL).catch(() => {});
  poster.write(title, left, top + 50, { ...lettering, size: 46, bold: true });
  poster.write(joined(totals), left, top + 110, { ...lettering, size: 34 });
}

/** @type {(day: string, kind: string) => Promise<void>} */
export async function openNight(day, kind) {
  /** @type {{games: Game[], rankings: Standing[]}} */
  const found = await request("GET", `/api/games?${new URLSearchParams({ from: day, to: day, kind })}`);
  const played = found.games.filter(({ spare, sample }) => !spare && !sample);
  const [games, rankings] = [played.slice(0, MOST_ROWS).reverse(), found.rankings.slice(0, MOST_ROWS)];
  const leaders = rankings.filter(({ wins }) => wins > 0 && wins === rankings[0].wins);
  const gamesTop = TOP + (rankings.length && (rankings.length + 0.85) * ROW);
  const poster = new Poster(gamesTop + games.length * GAME + MARGIN);
  const caption = `${dateText(`${day}T12:00`, { dateStyle: "long" })} · ${sayN("{count} game", "{count} games", played.length)}`;
  const names = allOf(leaders.map(({ name }) => name));
  const title = leaders.length ? say("The night goes to {names}", { names }) : say("Game night");
  poster.heading(caption, title);
  const rows = rankings.map((each) => ({
    name: each.name,
    cells: [each.games, each.wins],
    won: leaders.includes(each),
  }));
  if (rows.length) poster.table(TOP, [say("Games"), say("Wins")], rows);
  for (const [place, game] of games.entries()) await drawGame(poster, game, gamesTop + place * GAME);
  await offerPicture(poster, {
    title: say("Picture of the night"),
    name: `topiary-${day}.png`,
    alt: `${title} · ${caption}`,
  });
}
