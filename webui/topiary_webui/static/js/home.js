// Starting a game: from a photo, from many, from a game file, from the sample or from nothing.

import { isReading, startMany } from "./batch.js";
import { openDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { onPhotos } from "./photos.js";
import { startByHand, startFrom, startGame, suspense } from "./start.js";
import { say } from "./words.js";

function take(files, passedOver = []) {
  if (files.length === 1 && !passedOver.length && !isReading()) startFrom(files[0]);
  else startMany(files, passedOver);
}

onPhotos(byId("capture"), take, { listsPassedOver: true });
byId("sample").addEventListener("click", () => startGame({ start: "sample", ...suspense() }));
byId("by-hand").addEventListener("click", startByHand);
byId("connect")?.addEventListener("click", () => openDialog(say("Connect a phone"), byId("invitation").content.cloneNode(true)));
addEventListener("beforeunload", (event) => isReading() && event.preventDefault());
