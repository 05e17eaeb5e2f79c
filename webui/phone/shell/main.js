// Starting: the app onto the phone, Python in its worker, and the companion in place of the welcome.

import { asked, frame, open, showCompanion, shown } from "./frame.js";
import { askToKeep, install, leaving } from "./install.js";
import { answerRequests, startPython } from "./python.js";
import { fail, show } from "./screen.js";
import { store, stored } from "./waiting.js";
import { watchCamera } from "../app/static/js/camera-return.js";

/** Give the home page photos that were chosen on the welcome, as if they had been chosen there. */
async function handOver(files) {
  if (shown() !== "/") await open("/");
  const input = frame.contentDocument.querySelector("#capture input[type=file][multiple]");
  const chosen = new DataTransfer();
  for (const file of files) chosen.items.add(file);
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

const python = install().then(startPython);
const showing = python.then(showCompanion);
answerRequests(Promise.race([python, leaving]).catch(() => null));
showing.then(askToKeep, (error) => {
  console.error(error);
  fail(error.reason ?? "refused");
  storing.then(stored).then((files) => show("photo-kept", files.length > 0), () => {});
});
watchCamera();

document.body.classList.toggle("returning", asked() !== "/");
const waiting = [];
async function takeInTurn(files) {
  waiting.push(...files);
  if (!waiting.length) return;
  document.getElementById("waiting").hidden = false;
  await showing.then(() => waiting.length && handOver(waiting.splice(0)), () => {});
}

let storing = stored().catch(() => []).then((files) => void takeInTurn(files));
function takeChosen(input) {
  const files = [...input.files];
  input.value = "";
  storing = storing.then(async () => {
    for (const file of files) await store(file).catch(() => {});
    takeInTurn(files);
  });
}

// The camera may still be open when the welcome goes, and a photo may be there before this script.
for (const input of document.querySelectorAll("#capture input")) {
  input.addEventListener("change", () => takeChosen(input));
  takeChosen(input);
}
