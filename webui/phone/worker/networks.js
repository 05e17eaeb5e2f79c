// ONNX Runtime, called synchronously. Its public API only gives promises, which Python cannot
// wait for on most iPhones, so this calls the C functions that the public API is made of.

const FLOAT32 = 1;
const ON_CPU = 1;
const ERRORS_ONLY = 3;
const ALL_OPTIMISATIONS = 99;

/** `ort` is the runtime's Emscripten module. */
export function networks(ort) {
  const read = (address, count) => [...ort.HEAPU32.subarray(address / 4, address / 4 + count)];
  const blank = (count) => words(Array(count).fill(0));

  function words(values) {
    const address = ort.stackAlloc(4 * values.length);
    ort.HEAPU32.set(values, address / 4);
    return address;
  }

  function check(failed) {
    if (!failed) return;
    const error = blank(2);
    ort._OrtGetLastError(error, error + 4);
    throw new Error(ort.UTF8ToString(read(error, 2)[1]));
  }

  /** Call `work(later)`; then call all that it passed to `later`, and unwind the stack. */
  function scoped(work) {
    const [stack, chores] = [ort.stackSave(), []];
    try {
      return work((chore) => chores.unshift(chore));
    } finally {
      for (const chore of chores) chore();
      ort.stackRestore(stack);
    }
  }

  function copied(bytes, later) {
    const address = ort._malloc(bytes.length);
    later(() => ort._free(address));
    ort.HEAPU8.set(bytes, address);
    return address;
  }

  const open = (model) => scoped((later) => {
    const options = ort._OrtCreateSessionOptions(ALL_OPTIMISATIONS, false, false, 0, false, 0, 0, ERRORS_ONLY, 0, 0);
    later(() => ort._OrtReleaseSessionOptions(options));
    const handle = ort._OrtCreateSession(copied(model, later), model.length, options);
    check(!handle);
    const pair = blank(2);
    check(ort._OrtGetInputOutputCount(handle, pair, pair + 4));
    const [inputs, outputs] = read(pair, 2);
    const names = Array.from({ length: inputs + outputs }, (_, place) => {
      check(ort._OrtGetInputOutputMetadata(handle, place, pair, pair + 4));
      const [name, details] = read(pair, 2);
      ort._OrtFree(details);
      return name;
    });
    return { handle, inputs: names.slice(0, inputs), outputs: names.slice(inputs) };
  });

  function tensorOf({ bytes, shape }, later) {
    const tensor = ort._OrtCreateTensor(FLOAT32, copied(bytes, later), bytes.length, words(shape), shape.length, ON_CPU);
    check(!tensor);
    later(() => ort._OrtReleaseTensor(tensor));
    return tensor;
  }

  function contentOf(tensor) {
    const fields = blank(4);
    check(ort._OrtGetTensorData(tensor, fields, fields + 4, fields + 8, fields + 12));
    const [type, data, sides, rank] = read(fields, 4);
    const shape = read(sides, rank);
    ort._OrtFree(sides);
    if (type !== FLOAT32) throw new Error("A network's outputs must be float32.");
    return { bytes: ort.HEAPU8.slice(data, data + shape.reduce((size, side) => size * side, 4)), shape };
  }

  /** Each input and output is the `bytes` and `shape` of a float32 array. */
  const run = ({ handle, inputs, outputs }, arrays) => scoped((later) => {
    const given = words(arrays.map((array) => tensorOf(array, later)));
    const made = blank(outputs.length);
    check(ort._OrtRun(handle, words(inputs), given, arrays.length, words(outputs), outputs.length, made, 0));
    const tensors = read(made, outputs.length);
    later(() => tensors.forEach((tensor) => ort._OrtReleaseTensor(tensor)));
    return tensors.map(contentOf);
  });

  check(ort._OrtInit(1, ERRORS_ONLY));
  return { open, run };
}
