// A photo's file as an upright bitmap, with no more pixels than are needed.

/**
 * @typedef {object} Bitmap
 * @property {ImageBitmap} bitmap
 * @property {number} width At full size, as is `height`.
 * @property {number} height
 * @property {number} halved What the bitmap is reduced by, a power of two.
 * @property {boolean} coarse Whether `whole` would have more detail.
 */

/** A larger photo is halved until it fits, as it is held for as long as its request runs. */
const MOST_HELD_PIXELS = 17_000_000;
/** The least long side that the reader works at: its `WORKING_SIDE_PX`. */
const LEAST_SIDE_PX = 1500;
const WAKES_THE_COLLECTOR_BYTES = 100_000_000;
const MOST_JPEG_HALVED = 8;
const JPEG_START = 0xffd8;
const JPEG_FRAMES = [0xffc0, 0xffc1, 0xffc2];

/**
 * @param {number} width
 * @param {number} height
 */
function halvedToFit(width, height) {
  let halved = 1;
  while ((width * height) / halved ** 2 > MOST_HELD_PIXELS) halved *= 2;
  return halved;
}

/**
 * @param {Blob} file
 * @returns {Promise<Bitmap>}
 */
export async function whole(file) {
  const full = await createImageBitmap(file);
  const { width, height } = full;
  const halved = halvedToFit(width, height);
  if (halved === 1) return { bitmap: full, width, height, halved, coarse: false };
  const bitmap = await createImageBitmap(full, {
    resizeWidth: Math.round(width / halved),
    resizeHeight: Math.round(height / halved),
    resizeQuality: "medium",
  }).finally(() => full.close());
  return { bitmap, width, height, halved, coarse: false };
}

/**
 * A JPEG's width and height as it is stored, which no browser tells without decoding it.
 * @param {DataView} jpeg
 */
function storedSize(jpeg) {
  let at = 2;
  while (!JPEG_FRAMES.includes(jpeg.getUint16(at))) at += 2 + jpeg.getUint16(at + 2);
  return [jpeg.getUint16(at + 7), jpeg.getUint16(at + 5)];
}

/**
 * A large JPEG, decoded straight to the reader's size. Null for any other, and in Safari.
 * @param {ArrayBuffer} content
 * @param {boolean | null} sideways Whether it is stored on its side.
 * @returns {Promise<Bitmap | null>}
 */
export async function small(content, sideways) {
  const jpeg = new DataView(content);
  // Firefox stretches a photo to whatever size is asked for, so its shape must be known.
  if (!("ImageDecoder" in self) || jpeg.getUint16(0) !== JPEG_START || sideways === null) return null;
  const [width, height] = sideways ? storedSize(jpeg).reverse() : storedSize(jpeg);
  const steps = Math.floor(Math.log2(Math.max(width, height) / LEAST_SIDE_PX));
  if (steps < 1) return null;
  const halved = Math.min(2 ** steps, MOST_JPEG_HALVED);
  const [desiredWidth, desiredHeight] = [width, height].map((side) => Math.ceil(side / halved));
  const decoder = new ImageDecoder({ data: content, type: "image/jpeg", desiredWidth, desiredHeight });
  try {
    const { image } = await decoder.decode();
    const bitmap = await createImageBitmap(image).finally(() => image.close());
    if (bitmap.width === desiredWidth && bitmap.height === desiredHeight) {
      return { bitmap, width, height, halved, coarse: halved > halvedToFit(width, height) };
    }
    bitmap.close(); // the size is only a wish
    return null;
  } finally {
    decoder.close();
  }
}

/**
 * A photo leaves 20 MB of garbage, and the collector waits for far more. A buffer that is never
 * touched counts towards that, and costs no memory.
 */
export function wakeCollector() {
  try {
    new ArrayBuffer(WAKES_THE_COLLECTOR_BYTES);
  } catch {
    // With so little room, it is awake.
  }
}
