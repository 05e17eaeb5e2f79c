// Saving the companion's files. A browser would ask the network for a download, not the app.

import { show } from "./screen.js";

const KEPT_MS = 60_000;

function nameIn(disposition) {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition);
  return encoded ? decodeURIComponent(encoded[1]) : /filename="?([^";]+)/.exec(disposition)?.[1];
}

function save(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

/** Save an answer if it is meant to be saved, and say whether it was. */
export function saveAttachment(headers, blob) {
  const disposition = headers.get("Content-Disposition");
  if (!disposition?.startsWith("attachment")) return false;
  save(new Blob([blob], { type: headers.get("Content-Type") }), nameIn(disposition));
  return true;
}

/** Take over the `<a download>` links of one of the companion's pages. */
export function handleDownloads(page) {
  page.addEventListener("click", async (event) => {
    const link = event.target.closest("a[download]");
    if (!link?.href.startsWith(location.origin) || event.defaultPrevented) return;
    event.preventDefault();
    const answer = await page.fetch(link.href);
    show("not-saved", !answer.ok);
    if (!answer.ok) return;
    const blob = await answer.blob();
    if (!saveAttachment(answer.headers, blob)) save(blob, link.download || link.pathname.split("/").pop());
  });
}
