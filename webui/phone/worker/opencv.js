// OpenCV.js for Python. A photo makes over a thousand calls, and each object that crosses between
// the two languages is slow, so a call is JSON, and arrays are copied straight between memories.

/** `pythonMemory()` is all of Python's bytes. */
export function opencv(cv, pythonMemory) {
  /** The matrices of the latest call, and those among them that are its results. */
  const [held, results] = [[], []];
  const hold = (matrix) => (held.push(matrix), matrix);

  function given(value) {
    if (value?.matrices) {
      const vector = hold(new cv.MatVector());
      for (const each of value.matrices) vector.push_back(given(each));
      return vector;
    }
    if (!value?.matrix) return value;
    const [rows, columns, channels, depth, address, stride] = value.matrix;
    const matrix = hold(new cv.Mat(rows, columns, depth + (cv.CV_8UC2 - cv.CV_8UC1) * (channels - 1)));
    const [from, to] = [pythonMemory(), matrix.data];
    for (let row = 0, length = to.length / rows; row < rows; row++) {
      to.set(from.subarray(address + row * stride, address + row * stride + length), row * length);
    }
    return matrix;
  }

  function described(value) {
    if (value instanceof cv.MatVector) {
      return { matrices: Array.from({ length: value.size() }, (_, index) => described(hold(value.get(index)))) };
    }
    if (!(value instanceof cv.Mat)) return value;
    return value.empty() ? null : { matrix: [value.rows, value.cols, value.channels(), value.depth(), results.push(value) - 1] };
  }

  /** Describe what the function returned, if anything, and then each argument that it filled. */
  function call(name, json) {
    const values = JSON.parse(json);
    try {
      const passed = values.map(given);
      const returned = cv[name](...passed);
      if (returned instanceof cv.Mat) hold(returned);
      const filled = passed.filter((_, place) => values[place]?.filled);
      return JSON.stringify([returned, ...filled].filter((value) => value !== undefined).map(described));
    } catch (error) {
      throw new Error(typeof error === "number" ? cv.exceptionFromPtr(error).msg : error.message);
    }
  }

  return {
    call,
    copy: (result, address) => pythonMemory().set(results[result].data, address),
    release() {
      for (const matrix of held.splice(0)) matrix.delete();
      results.length = 0;
    },
    constant: (name) => (typeof cv[name] === "number" ? cv[name] : undefined),
  };
}
