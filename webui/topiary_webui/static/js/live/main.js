// The live page. One frame is on its way at a time, so frames are dropped and never queued.

import { request, upload } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { rankingTable } from "../game/ranking.js";
import { headline } from "../game/words.js";
import { busy, reporting } from "../messages.js";
import { onPhotos } from "../photos.js";
import { company, startGame } from "../start.js";
import { forbidden, listCameras, openCamera, takeFrame } from "./camera.js";
import { drawOverlay } from "./overlay.js";

const FRAME_EVERY_MS = 150;
const RETRY_MS = 2000;
const NEW_GAME_SHOWN_MS = 8000;
const STATES = {
  searching: "Looking for the garden…",
  moving: "Waiting for the table to settle…",
  covered: "Out of view: holding the last score",
  settled: "Up to date",
};

const video = byId("video");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let stream = null;
let tracker = null;
let newGameAt = -Infinity;

/** Redraw only what differs, or a screen reader would repeat it with every frame. */
function update(id, ...children) {
  if (el("div", {}, children).textContent !== byId(id).textContent) fill(byId(id), children);
}

const advise = (lines) => update("advice", lines.map((line) => el("p", { class: "notice warn" }, line)));

function show({ status, advice, new_game, table }, size) {
  if (new_game) newGameAt = performance.now();
  byId("viewfinder").dataset.state = status;
  update("state", STATES[status]);
  advise(performance.now() - newGameAt < NEW_GAME_SHOWN_MS ? ["A new game has begun.", ...advice] : advice);
  drawOverlay(byId("overlay"), table, size);
  byId("running").hidden = !table;
  if (!table) return;
  update("leader", headline(table));
  update("scores", table.players.length > 0 && rankingTable(table, { hands: false }));
}

function lookAfresh() {
  tracker = null;
  show({ status: "searching", advice: [] }, [1, 1]);
}

async function sendFrame() {
  tracker ??= `/api/live/${(await request("POST", "/api/live")).id}`;
  const asked = tracker;
  const { jpeg, size } = await takeFrame(video);
  const view = await upload(`${asked}/frames`, { frame: jpeg });
  // Shown even if the camera has just stopped, as this is the table that would be frozen.
  if (tracker === asked) show(stream ? view : { ...view, advice: [] }, size);
}

async function follow(own) {
  while (stream === own) {
    const rest = pause(FRAME_EVERY_MS);
    try {
      if (video.videoWidth) await sendFrame();
    } catch (error) {
      if (stream !== own) return;
      if (error.status === 404) lookAfresh(); // the server was restarted
      else advise([error.message]);
      await pause(RETRY_MS);
    }
    await rest;
  }
}

function showCamera(on) {
  byId("invitation").hidden = on;
  byId("viewfinder").hidden = byId("controls").hidden = !on;
}

function release() {
  stream?.getTracks().forEach((track) => track.stop());
  stream = null;
}

/** The last score stays, and can still be frozen. */
function stop(reason) {
  release();
  showCamera(false);
  advise([]);
  if (!reason) return;
  fill(byId("why"), reason);
  byId("why").className = "notice warn";
  byId("still").hidden = false;
}

async function start(deviceId) {
  release();
  try {
    const opened = await openCamera(deviceId);
    release();
    video.srcObject = stream = opened;
  } catch (error) {
    return stop(error.message);
  }
  const [own, [track]] = [stream, stream.getVideoTracks()];
  track.onended = () => stop("The camera has stopped, or was unplugged. Check it, then start again.");
  showCamera(true);
  lookAfresh();
  video.play().catch(() => {}); // refused only when another camera has been picked meanwhile
  follow(own);
  fill(byId("cameras"), (await listCameras()).map(({ deviceId, label }) =>
    el("option", { value: deviceId, selected: deviceId === track.getSettings().deviceId }, label)));
}

byId("start").addEventListener("click", () => start());
byId("stop").addEventListener("click", () => stop());
byId("cameras").addEventListener("change", ({ target }) => start(target.value));
byId("freeze").addEventListener("click", reporting(async () =>
  location.assign((await busy("Keeping the table…", () => request("POST", `${tracker}/freeze`, { players: company() }))).page)));
onPhotos(byId("still"), ([file]) => startGame({ file }));
addEventListener("pagehide", () => stop());
if (forbidden) {
  stop(forbidden);
  byId("start").hidden = true;
}
