// Showing a picture, and sending it on.

import { openDialog } from "../dialog.js";
import { button, el, icon } from "../dom.js";
import { showError } from "../messages.js";
import { once } from "../taps.js";
import { say } from "../words.js";

/**
 * Sharing is a tap of its own, as Safari allows it only if nothing is awaited after the tap.
 * @param {import("./poster.js").Poster} poster
 * @param {{title: string, name: string, alt: string}} about
 */
export async function offerPicture(poster, { title, name, alt }) {
  const png = await new Promise((resolve) => poster.canvas.toBlob(resolve, "image/png"));
  const file = new File([png], name, { type: "image/png" });
  const [href, offer] = [URL.createObjectURL(file), { files: [file], title }];
  const canShare = navigator.canShare?.(offer);
  const share = once(() =>
    navigator.share(offer).catch((error) => {
      if (error.name !== "AbortError")
        showError(say("The picture could not be shared. Save it, and send it from there."));
    }),
  );
  const save = { class: canShare ? "button" : "button primary", href, download: name };
  const dialog = openDialog(
    title,
    el("img", { class: "poster", src: href, alt }),
    el(
      "div",
      { class: "row even" },
      canShare && button({ class: "primary", onclick: share }, icon("share"), say("Share")),
      el("a", save, icon("download"), say("Save the picture")),
    ),
  );
  dialog.addEventListener("close", () => URL.revokeObjectURL(href));
}
