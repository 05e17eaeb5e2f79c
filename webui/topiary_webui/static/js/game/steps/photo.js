// The first step, for a poor photo only: what is wrong with it, and taking another.

import { button, el, svg } from "../../dom.js";
import { uploadWithProgress } from "../../messages.js";
import { say } from "../../words.js";
import { openCorners, sendCorners } from "../garden/corners.js";
import { goOn } from "../route.js";
import { photoButtons, wholePhoto } from "../showing.js";
import { edit, send, url, view } from "../store.js";

/** @typedef {import("../types.js").Screen} Screen */

/** @param {File} file */
async function addPhoto(file) {
  const upload = () => uploadWithProgress(`${url}/photos`, { file, revision: view.revision });
  if (await send({ type: "photo" }, upload)) goOn();
}

const takeAnother = () => photoButtons(say("Take another"), "primary big", addPhoto);

/** A doubt about the photo is a headline, and then advice. @param {string} message */
const split = (message) => message.match(/^(.+?)(?:[.。!]\s*|$)(.*)$/s)?.slice(1) ?? [message];

/** @param {import("../types.js").Photo} photo @returns {Screen} */
function refused(photo) {
  const { corners } = photo;
  return {
    title: say("Not scored"),
    picture: wholePhoto(photo),
    body: [
      el("p", { class: "small" }, view.problem),
      takeAnother(),
      el(
        "div",
        { class: "row even small" },
        corners &&
          button({ onclick: () => sendCorners(corners, { insist: true }) }, say("It is Topiary: read it anyway")),
        button({ onclick: () => openCorners(photo) }, say("Mark the corners")),
        button({ onclick: () => openCorners(photo, true) }, say("Enter by hand over the photo")),
      ),
    ],
  };
}

/** @returns {Screen} */
export function photoScreen() {
  const photo = view.photo;
  if (photo && view.problem) return refused(photo);
  const flaws = view.doubts.filter(({ about, note }) => about === "photo" && !note);
  const fine = view.step !== "photo" && !flaws.length;
  const [title, advice] = flaws.length
    ? split(flaws[0].message)
    : [
        fine ? say("The photo is good enough") : say("Much of this photo is unclear"),
        say("Another one, from above or from another side, is read together with it."),
      ];
  const outlines = flaws.flatMap(({ flaw }) => flaw?.outlines ?? []);
  const shapes = outlines.map((outline) => svg("polygon", { class: "flaw", points: outline.join(" ") }));
  const keep = async () => (view.step !== "photo" || (await edit({ type: "keep photo" }))) && goOn();
  return {
    title,
    picture: photo && wholePhoto(photo, shapes),
    body: [
      el("p", {}, advice),
      takeAnother(),
      button({ class: "quiet", "data-key": "keep", onclick: keep }, say("Go on with this photo")),
    ],
  };
}
