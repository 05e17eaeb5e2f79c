// Uploaded photos, decoded and turned upright by the browser. It only does that asynchronously,
// so it is done before Python sees the request; Python then asks for pixels by the file's digest.

import exifr from "../packages/exifr.js";

/** A larger photo is halved until it fits, as it is held for as long as its request runs. */
const MOST_HELD_PIXELS = 17_000_000;
const STRIP_ROWS = 64;

const held = new Map();

async function digestOf(file) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** As EXIF writes it, or "" if the file does not say. */
async function takenAt(file) {
  const tags = await exifr.parse(await file.arrayBuffer(), { translateKeys: false, reviveValues: false }).catch(() => null);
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
  return { bitmap, width, height, halved, taken: await takenAt(file) };
}

/** Call `work` while the photos among `files` are decoded. */
export async function withPhotos(files, work) {
  try {
    for (const file of files) {
      // Python says what is wrong with a file that is no photo, if it should have been one.
      const photo = await decode(file).catch(() => null);
      if (photo) held.set(await digestOf(file), photo);
    }
    return await work();
  } finally {
    for (const { bitmap } of held.values()) bitmap.close();
    held.clear();
  }
}

/** Average each `factor` × `factor` block of an ImageData into the RGB bytes of `target`. */
function average({ data, width, height }, factor, target) {
  const count = factor * factor;
  for (let top = 0, at = 0; top < height; top += factor) {
    for (let left = 0; left < width; left += factor) {
      let red = count >> 1, green = red, blue = red;
      for (let y = top; y < top + factor; y++) {
        for (let from = 4 * (y * width + left), end = from + 4 * factor; from < end; from += 4) {
          red += data[from];
          green += data[from + 1];
          blue += data[from + 2];
        }
      }
      target[at++] = red / count;
      target[at++] = green / count;
      target[at++] = blue / count;
    }
  }
}

/**
 * A rectangle of the full-size photo as RGB, reduced by `factor`, a power of two. Browsers each
 * scale in their own way, so the canvas only hands over strips, which are averaged here.
 */
function reduced({ bitmap, halved }, rectangle, factor) {
  const [left, top, right, bottom] = rectangle.map((edge) => Math.floor(edge / halved));
  const step = Math.max(1, factor / halved);
  const [width, height] = [right - left, bottom - top].map((side) => Math.floor(side / step));
  const bytes = new Uint8Array(3 * width * height);
  const strip = new OffscreenCanvas(width * step, STRIP_ROWS * step).getContext("2d", { willReadFrequently: true });
  strip.fillStyle = "white";
  for (let row = 0; row < height; row += STRIP_ROWS) {
    const size = [width * step, Math.min(STRIP_ROWS, height - row) * step];
    strip.fillRect(0, 0, ...size);
    strip.drawImage(bitmap, left, top + row * step, ...size, 0, 0, ...size);
    average(strip.getImageData(0, 0, ...size), step, bytes.subarray(3 * width * row));
  }
  return { bytes, width, height };
}

export const photos = { find: (digest) => held.get(digest), reduced };
