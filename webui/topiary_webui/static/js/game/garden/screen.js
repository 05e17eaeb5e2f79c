// The garden, to check against the photo, to correct, or to enter by hand.

import { makeBoard } from "../../board/board.js";
import { CELLS, SPOTS, twinOf } from "../../board/geometry.js";
import { handle } from "../../board/handles.js";
import { button, el, icon } from "../../dom.js";
import { notice } from "../../notice.js";
import { say } from "../../words.js";
import { askedPlace, goOn } from "../route.js";
import { called, faultyCells, sceneOf, tileWords, worded } from "../showing.js";
import { edit, view } from "../store.js";
import { colourRow } from "./colours.js";
import { openCorners } from "./corners.js";
import { tilePad } from "./pad.js";
import { openSpecies } from "./species.js";

/**
 * What is being worked on: a tile, a visitor, one that is moved, or a colour whose visitors are put down.
 * @typedef {{cell?: string, draft?: import("./pad.js").Draft, spot?: string, moving?: string, placing?: string}} Picked
 */

const [photoBoard, drawnBoard] = [makeBoard(), makeBoard()];
/** @type {Picked} */
let picked = {};
let flipped = false;
let redraw = () => {};

/** @param {Picked} next */
function pick(next) {
  picked = next;
  redraw();
}

/** @param {string | undefined} spot */
const visitorAt = (spot) => view.visitors.find((visitor) => visitor.spot === spot);

/** @type {(from: string | undefined, colour: string | undefined, to?: string) => Promise<boolean>} */
function changeVisitor(from, colour, to) {
  const old = visitorAt(from);
  return edit({ type: "visitor", remove: old && { colour: old.colour, spot: from }, add: to && { colour, spot: to } });
}

/** A garden that is entered by hand goes on to the next cell, and after the last to the visitors. @param {string} cell */
function tilePanel(cell) {
  const entering = !view.photo?.read && !view.garden[cell];
  /** @param {import("./pad.js").Draft | null} draft */
  const change = (draft) => {
    if (draft && !(draft.number && draft.species)) return pick({ cell, draft });
    edit({ type: "tile", cell, tile: draft && `${draft.species} ${draft.number}` });
    const next = CELLS[CELLS.indexOf(cell) + 1];
    pick(!entering ? { cell, draft: draft ?? {} } : next ? { cell: next } : { placing: "red" });
  };
  return tilePad(picked.draft ?? view.garden[cell] ?? {}, change);
}

/** @param {import("../types.js").Visitor} visitor */
function visitorPanel({ colour, spot, sight, bonus, total }) {
  const twin = twinOf(spot);
  const turn = async () => (await changeVisitor(spot, colour, twin)) && pick({ spot: twin });
  const remove = async () => (await changeVisitor(spot, colour)) && pick({});
  const sum = say("{name}: {sight} + {bonus} bonus = {total}", { name: called(colour), sight, bonus, total });
  return [
    el("p", { class: "sum" }, view.hide_totals ? called(colour) : sum),
    colourRow(colour, (other) => changeVisitor(spot, other, spot)),
    el(
      "div",
      { class: "row even small" },
      twin && !visitorAt(twin) && button({ "data-key": "turn", onclick: turn }, icon("flip"), say("Other diagonal")),
      button({ "data-key": "move", onclick: () => pick({ moving: spot }) }, say("Move")),
      button({ class: "danger", "data-key": "remove", onclick: remove }, say("Remove")),
    ),
  ];
}

function restingPanel() {
  const fault = view.reasons.find(({ kind }) => kind === "impossible");
  const photo = view.photo;
  const placing = view.players[0]?.colour ?? "red";
  return [
    fault
      ? notice("bad", say("Something is misread"), worded(fault.parts))
      : el("p", { class: "muted" }, say("Tap a visitor to see what it sees, or a tile to change it.")),
    el(
      "div",
      { class: "tools" },
      button({ "data-key": "add", onclick: () => pick({ placing }) }, icon("plus"), say("Add visitors")),
      button({ "data-key": "species", onclick: openSpecies }, icon("pencil"), say("Species")),
      photo && button({ "data-key": "corners", onclick: () => openCorners(photo) }, icon("corners"), say("Corners")),
    ),
  ];
}

function panel() {
  const visitor = visitorAt(picked.spot);
  if (picked.cell) return tilePanel(picked.cell);
  if (visitor) return visitorPanel(visitor);
  if (picked.moving) return el("p", {}, say("Tap the spot where it stands."));
  if (!picked.placing) return restingPanel();
  const told = say("Choose a colour, and tap each spot where it has a visitor.");
  return [el("p", {}, told), colourRow(picked.placing, (placing) => pick({ placing }))];
}

/** @param {string} spot */
async function tapSpot(spot) {
  const [there, { placing, moving }] = [visitorAt(spot), picked];
  if (placing) return changeVisitor(spot, placing, there?.colour === placing ? undefined : spot);
  if (moving && !there) return (await changeVisitor(moving, visitorAt(moving)?.colour, spot)) && pick({ spot });
  pick(picked.spot === spot ? {} : { spot });
}

/** @type {(board: ReturnType<typeof makeBoard>, onPhoto: boolean) => HTMLElement} */
function side(board, onPhoto) {
  const [visitor, spread] = [visitorAt(picked.spot), Boolean(picked.placing || picked.moving)];
  const gains = view.hide_totals ? [] : (visitor?.line.filter(({ points }) => points) ?? []);
  const scene = sceneOf({
    photo: onPhoto ? view.photo : null,
    calm: true,
    spread,
    lettered: !onPhoto,
    lit: visitor ? [visitor] : [],
    pairs: visitor?.pairs,
    chips: Object.fromEntries(gains.map(({ cell, points }) => [cell, `+${points}`])),
    rings: [picked.cell ?? picked.moving ?? []].flat(),
    conflicts: faultyCells(),
    free: spread ? Object.fromEntries(SPOTS.filter((spot) => !visitorAt(spot)).map((spot) => [spot, ""])) : {},
    changed: view.photo?.read ? [] : Object.keys(view.garden),
  });
  board.draw(scene);
  const tiles = CELLS.map((cell) =>
    handle(scene, cell, tileWords(view.garden[cell]), picked.cell === cell, () =>
      pick(picked.cell === cell ? {} : { cell }),
    ),
  );
  const spots = SPOTS.filter((spot) => spread || visitorAt(spot)).map((spot) => {
    const colour = visitorAt(spot)?.colour;
    return handle(scene, spot, colour ? called(colour) : say("free"), picked.spot === spot, () => tapSpot(spot));
  });
  const away = view.photo?.garden && onPhoto === flipped;
  return el(
    "div",
    { class: away ? "side away" : "side" },
    board.element,
    el("div", { class: "handles" }, tiles, spots),
  );
}

/** A question's "Something else" names its place, or its colour. */
function pickWhatWasAsked() {
  const place = decodeURIComponent(askedPlace());
  if (!place) return;
  history.replaceState(null, "", "#garden");
  const placing = view.hands[place] ? place : view.players[0]?.colour;
  picked = CELLS.includes(place) ? { cell: place } : visitorAt(place) ? { spot: place } : { placing };
}

/** @param {() => void} draw @returns {import("../types.js").Screen} */
export function gardenScreen(draw) {
  if (redraw !== draw && !view.visitors.length && !Object.keys(view.garden).length) picked = { cell: CELLS[0] };
  redraw = draw;
  pickWhatWasAsked();
  const flip = () => {
    flipped = !flipped;
    redraw();
  };
  const done = () => {
    picked = {};
    goOn();
  };
  const pictured = Boolean(view.photo?.garden);
  return {
    title: picked.cell ? say("The tile at {cell}", { cell: picked.cell }) : say("The garden"),
    kind: pictured ? "compared" : "garden",
    picture: [pictured && side(photoBoard, true), side(drawnBoard, false)],
    body: [
      panel(),
      el(
        "div",
        { class: "row even last" },
        pictured &&
          button(
            { class: "flip", "data-key": "flip", onclick: flip },
            icon("flip"),
            flipped ? say("The photo") : say("As it was read"),
          ),
        picked.cell && button({ "data-key": "unpick", onclick: () => pick({}) }, say("Close")),
        button({ class: "primary", "data-key": "done", onclick: done }, icon("check"), say("Done")),
      ),
    ],
  };
}

addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog") && pick({}));
