// Synchronous JPEG (as RGB) and PNG (as RGBA), for the pictures that Python stores.

import loadJpeg from "../packages/jpeg.js";
import loadPng, * as png from "../packages/png.js";

const HALF_CHROMA = 2;

function using(coder, work) {
  try {
    return work(coder);
  } catch {
    throw new Error("The picture cannot be coded."); // C++ throws bare numbers
  } finally {
    coder.delete();
  }
}

/** `wasm(name)` is the address of a package's binary. */
export async function codecs(wasm) {
  const [jpeg] = await Promise.all([loadJpeg({ locateFile: () => wasm("jpeg") }), loadPng(wasm("png"))]);
  return {
    toJpeg: ({ bytes, width, height }, quality) => using(new jpeg.JPEGEncoder(), (encoder) => {
      encoder.getDecodedBuffer({ width, height, bitsPerSample: 8, componentCount: 3, isSigned: false }).set(bytes);
      encoder.setQuality(quality);
      encoder.setProgressive(0);
      encoder.setSubSampling(HALF_CHROMA);
      encoder.encode();
      return encoder.getEncodedBuffer().slice();
    }),
    fromJpeg: (content) => using(new jpeg.JPEGDecoder(), (decoder) => {
      decoder.getEncodedBuffer(content.length).set(content);
      decoder.decode();
      const { width, height } = decoder.getFrameInfo();
      return { bytes: decoder.getDecodedBuffer().slice(), width, height };
    }),
    toPng: ({ bytes, width, height }) => png.encode(bytes, width, height, 8),
    fromPng(content) {
      const { data, width, height } = png.decode(content);
      return { bytes: data, width, height };
    },
  };
}
