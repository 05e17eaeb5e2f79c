// Uploaded photos, decoded and turned upright by the browser. It only does that asynchronously,
// so it is done before Python sees the request; Python then asks for pixels by the file's digest.

import exifr from "../packages/exifr.js";
import { small, wakeCollector, whole } from "./bitmaps.js";

const STRIP_ROWS = 64;

const held = new Map();

async function digestOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** `taken` is as EXIF writes it, or "" if the file does not say. `sideways` is null if its tags are damaged. */
export async function factsOf(content) {
  const tags = await exifr.parse(content, { translateKeys: false, translateValues: false, reviveValues: false }).catch((error) => ({ errors: [error] }));
  const [ORIGINAL, MODIFIED, ORIENTATION, FIRST_SIDEWAYS] = [0x9003, 0x0132, 0x0112, 5];
  return { taken: String(tags?.[ORIGINAL] ?? tags?.[MODIFIED] ?? ""), sideways: tags?.errors ? null : tags?.[ORIENTATION] >= FIRST_SIDEWAYS };
}

async function hold(file) {
  const content = await file.arrayBuffer();
  const { taken, sideways } = await factsOf(content);
  // Python says what is wrong with a file that is no photo, if it should have been one.
  const photo = (await small(content, sideways).catch(() => null)) ?? (await whole(file).catch(() => null));
  if (photo) held.set(await digestOf(content), { ...photo, file, taken });
  return photo;
}

/** Call `work` while the photos among `files` are decoded, and again if it needs more of one's detail. */
export async function withPhotos(files, work) {
  let large = false;
  try {
    for (const file of files) if ((await hold(file))?.coarse) large = true;
    for (;;) {
      try {
        return await work();
      } catch (error) {
        const photo = [...held.values()].find(({ wanted }) => wanted);
        if (!photo) throw error;
        photo.bitmap.close();
        Object.assign(photo, await whole(photo.file), { wanted: false });
      }
    }
  } finally {
    for (const { bitmap } of held.values()) bitmap.close();
    held.clear();
    if (large) wakeCollector();
  }
}

/** Copy an ImageData into RGB bytes. */
function dropAlpha({ data }, target) {
  for (let from = 0, to = 0; from < data.length; from++) {
    target[to++] = data[from++];
    target[to++] = data[from++];
    target[to++] = data[from++];
  }
}

/**
 * Fill RGB `bytes` from the full-size photo's (x, y) on, reduced by `factor`, a power of two.
 * Browsers each scale in their own way, but agree that halving averages four pixels.
 * It goes strip by strip, so as not to hold the photo twice.
 */
function reduce({ bytes, width, height }, photo, x, y, factor) {
  const { bitmap, halved } = photo;
  const [left, top, step] = [x, y, factor].map((length) => Math.floor(length / halved));
  const strips = [];
  for (let scale = Math.max(1, step / 2); scale >= 1; scale /= 2) {
    strips.push(new OffscreenCanvas(width * scale, STRIP_ROWS * scale).getContext("2d", { willReadFrequently: true }));
  }
  for (let row = 0; row < height; row += STRIP_ROWS) {
    // WebKit draws nothing at all from a rectangle that overruns the bitmap.
    const [rows, from] = [Math.min(STRIP_ROWS, height - row), top + row * step];
    let source = [bitmap, left, from, Math.min(width * step, bitmap.width - left), Math.min(rows * step, bitmap.height - from)];
    for (const strip of strips) {
      const area = [0, 0, strip.canvas.width, (strip.canvas.height * rows) / STRIP_ROWS];
      strip.fillStyle = "white";
      strip.fillRect(...area);
      strip.drawImage(...source, ...area);
      source = [strip.canvas, ...area];
    }
    dropAlpha(strips.at(-1).getImageData(0, 0, width, rows), bytes.subarray(3 * width * row));
  }
  if (photo.coarse) {
    // Whatever is asked for next is a part in more detail.
    bitmap.close();
    photo.halved = Infinity;
  }
}

/** Firefox's fingerprinting protection answers every reading of a canvas with noise. */
function scrambles() {
  const canvas = new OffscreenCanvas(4, 4).getContext("2d");
  canvas.fillStyle = "white";
  canvas.fillRect(0, 0, 4, 4);
  return canvas.getImageData(0, 0, 4, 4).data.some((value) => value < 240);
}

export const photos = { find: (digest) => held.get(digest), reduce, scrambles };
