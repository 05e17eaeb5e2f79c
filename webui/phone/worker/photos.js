// Uploaded photos, decoded and turned upright by the browser. It only does that asynchronously,
// so it is done before Python sees the request; Python then asks for pixels by the file's digest.

import exifr from "../packages/exifr.js";

/** A larger photo is halved until it fits, as it is held for as long as its request runs. */
const MOST_HELD_PIXELS = 17_000_000;
const STRIP_ROWS = 64;

const held = new Map();

async function digestOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** As EXIF writes it, or "" if the file does not say. */
async function takenAt(content) {
  const tags = await exifr.parse(content, { translateKeys: false, reviveValues: false }).catch(() => null);
  const [ORIGINAL, MODIFIED] = [0x9003, 0x0132];
  return String(tags?.[ORIGINAL] ?? tags?.[MODIFIED] ?? "");
}

async function decode(file) {
  let bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  let halved = 1;
  while ((width * height) / halved ** 2 > MOST_HELD_PIXELS) halved *= 2;
  if (halved > 1) {
    const whole = bitmap;
    const size = { resizeWidth: Math.round(width / halved), resizeHeight: Math.round(height / halved) };
    bitmap = await createImageBitmap(whole, { ...size, resizeQuality: "medium" }).finally(() => whole.close());
  }
  return { bitmap, width, height, halved };
}

/** Call `work` while the photos among `files` are decoded. */
export async function withPhotos(files, work) {
  try {
    for (const file of files) {
      // Python says what is wrong with a file that is no photo, if it should have been one.
      const photo = await decode(file).catch(() => null);
      if (!photo) continue;
      const content = await file.arrayBuffer();
      held.set(await digestOf(content), { ...photo, taken: await takenAt(content) });
    }
    return await work();
  } finally {
    for (const { bitmap } of held.values()) bitmap.close();
    held.clear();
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
function reduce({ bytes, width, height }, { bitmap, halved }, x, y, factor) {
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
      const whole = [0, 0, strip.canvas.width, (strip.canvas.height * rows) / STRIP_ROWS];
      strip.fillStyle = "white";
      strip.fillRect(...whole);
      strip.drawImage(...source, ...whole);
      source = [strip.canvas, ...whole];
    }
    dropAlpha(strips.at(-1).getImageData(0, 0, width, rows), bytes.subarray(3 * width * row));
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
