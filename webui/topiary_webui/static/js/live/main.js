// The live page. One frame is on its way at a time, so the reader sets the pace and none queues.

import { request, upload } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { busy, reporting } from "../messages.js";
import { onPhotos } from "../photos.js";
import { startFrom, suspense } from "../start.js";
import { once } from "../taps.js";
import { say } from "../words.js";
import { forbidden, listCameras, openCamera, stayAwake, takeFrame } from "./camera.js";
import { gameInPlay, keep, noteInPlay, noteTallied, wasTallied } from "./kept.js";
import { nameFields, noteUsual } from "./names.js";
import { handsAreUp } from "./players.js";
import { showState, showView, tell } from "./scoreboard.js";

const SHORTEST_PAUSE_MS = 150;
const RETRY_MS = 2000;
/** A computer that has gone to sleep never answers. A phone may take half of this over one frame. */
const PATIENCE_MS = 10_000;

const video = byId("video");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let stream = null;
let tracker = null;
let signature = null;

function lookAfresh() {
  tracker = null;
  showView({ status: "searching" });
}

/** Resolves to the pause that the tracker asks for. */
async function sendFrame() {
  if (!tracker) {
    const { id, names } = await request("POST", "/api/live", { game: await gameInPlay() });
    tracker = `/api/live/${id}`;
    noteUsual(names);
  }
  const asked = tracker;
  const { jpeg, size } = await takeFrame(video);
  const view = await upload(`${asked}/frames`, { frame: jpeg });
  // Shown even if the camera has just stopped, as this is the table that would be frozen.
  if (tracker === asked) {
    signature = view.table?.signature;
    showView(stream ? view : { ...view, advice: [] }, size);
  }
  if (view.table) await noteInPlay(view.table.game);
  if (view.keep) await keep(`${asked} ${view.keep}`, view.table, jpeg);
  if (stream && tracker === asked && view.status === "settled" && handsAreUp(view.table) && !wasTallied(signature)) await freezeOnce();
  return view.pause_s * 1000;
}

async function follow(own) {
  while (stream === own) {
    const began = performance.now();
    const overdue = setTimeout(() => showState("lost"), PATIENCE_MS);
    let pauseMs = 0;
    try {
      // A hidden page's video stands still, and would pass for a still table.
      if (video.videoWidth && !document.hidden) pauseMs = await sendFrame();
    } catch (error) {
      if (error.status === 404) lookAfresh(); // the server was restarted
      else if (stream === own) showState("lost", error.status ? [error.message] : []);
      pauseMs = RETRY_MS;
    }
    clearTimeout(overdue);
    await pause(began + Math.max(pauseMs, SHORTEST_PAUSE_MS) - performance.now());
  }
}

function showCamera(on) {
  byId("invitation").hidden = on;
  byId("viewfinder").hidden = byId("controls").hidden = !on;
}

async function keepScreenOn() {
  if (!(await stayAwake(true))) tell(say("This screen may switch itself off. Turn off its auto-lock for this game."));
}

function release() {
  stream?.getTracks().forEach((track) => track.stop());
  stream = null;
}

/** The last score stays, and can still be frozen. */
function stop(reason) {
  release();
  showCamera(false);
  stayAwake(false);
  showState("searching");
  if (!reason) return;
  fill(byId("why"), reason);
  byId("why").className = "notice warn";
  byId("still").hidden = false;
}

async function start(deviceId) {
  release();
  keepScreenOn();
  try {
    const opened = await openCamera(deviceId);
    release();
    video.srcObject = stream = opened;
  } catch (error) {
    return stop(error.message);
  }
  const [own, [track]] = [stream, stream.getVideoTracks()];
  track.onended = () => stop(say("The camera has stopped, or was unplugged. Check it, then start again."));
  showCamera(true);
  lookAfresh();
  video.play().catch(() => {}); // refused only when another camera has been picked meanwhile
  follow(own);
  fill(byId("cameras"), (await listCameras()).map(({ deviceId, label }) =>
    el("option", { value: deviceId, selected: deviceId === track.getSettings().deviceId }, label)));
}

async function freeze() {
  const shown = signature;
  try {
    const { page } = await busy(say("Keeping the table…"), () => request("POST", `${tracker}/freeze`, { ...suspense(), ...nameFields() }));
    await noteTallied(shown);
    location.assign(page);
  } catch (error) {
    if (error.status === 404) lookAfresh(); // which brings out the page's own copy of a finished table
    throw error;
  }
}

const freezeOnce = reporting(once(freeze));

byId("start").addEventListener("click", () => start());
byId("stop").addEventListener("click", () => stop());
byId("cameras").addEventListener("change", ({ target }) => start(target.value));
byId("freeze").addEventListener("click", freezeOnce);
onPhotos(byId("still"), ([file]) => startFrom(file));
document.addEventListener("visibilitychange", () => (stream && !document.hidden ? keepScreenOn() : stayAwake(false)));
addEventListener("pagehide", () => stop());
if (forbidden) {
  stop(forbidden);
  byId("start").hidden = true;
}
