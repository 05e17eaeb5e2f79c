// Times a network in the phone's runtime, on one thread. Build the app once first.
//
//     node tests/phone/time-network.mjs FILE.onnx 25x3x96x96 [SHAPE OF THE NEXT INPUT]...

import { readFileSync, readdirSync } from "node:fs";

import { networks } from "../../webui/phone/worker/networks.js";

const RUNS = 7;
const KEPT = new URL("../../build/phone/", import.meta.url);

const runtime = new URL(`${readdirSync(KEPT)[0]}/npm/onnxruntime-web/dist/ort-wasm-simd-threaded.mjs`, KEPT);
const ort = await (await import(runtime)).default({ numThreads: 1 });
const { open, run } = networks(ort);

function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

const [file, ...shapes] = process.argv.slice(2);
const inputs = shapes.map((text) => {
  const shape = text.split("x").map(Number);
  const noise = Float32Array.from({ length: shape.reduce((size, side) => size * side) }, () => 255 * Math.random());
  return { shape, bytes: new Uint8Array(noise.buffer) };
});
let session;
const opening = cpuMs(() => (session = open(readFileSync(file))));
const times = Array.from({ length: RUNS }, () => cpuMs(() => run(session, inputs)));
console.log(`CPU: ${opening} ms to open, ${times[0]} ms at first, ${Math.min(...times)} ms at best. Heap: ${ort.HEAPU8.length >> 20} MB.`);
