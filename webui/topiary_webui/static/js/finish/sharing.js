// Showing the result picture, and sending it on.

import { openDialog } from "../dialog.js";
import { button, el, icon } from "../dom.js";
import { view } from "../game/store.js";
import { headline } from "../game/words.js";
import { showError } from "../messages.js";
import { once } from "../taps.js";
import { say } from "../words.js";
import { drawPoster } from "./poster.js";

/** Sharing is a tap of its own, as Safari allows it only if nothing is awaited after the tap. */
export async function openPicture(table) {
  const file = new File([await drawPoster(table)], `topiary-${view.played.slice(0, 10)}.png`, { type: "image/png" });
  const [href, offer] = [URL.createObjectURL(file), { files: [file], title: headline(view) }];
  const canShare = navigator.canShare?.(offer);
  const share = once(() => navigator.share(offer).catch((error) => {
    if (error.name !== "AbortError") showError(say("The picture could not be shared. Save it, and send it from there."));
  }));
  const dialog = openDialog(say("Result picture"),
    el("img", { class: "poster", src: href, alt: say("The garden with the winner's sight lines, and everyone's totals") }),
    el("div", { class: "row even" },
      canShare && button({ class: "primary", onclick: share }, icon("share"), say("Share")),
      el("a", { class: canShare ? "button" : "button primary", href, download: file.name }, icon("download"), say("Save the picture"))));
  dialog.addEventListener("close", () => URL.revokeObjectURL(href));
}
