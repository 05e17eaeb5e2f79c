// No wait is without a limit.

/**
 * `promise`, or undefined if that takes longer than `ms`.
 * @type {<T>(ms: number, promise: Promise<T>) => Promise<T | undefined>}
 */
export const within = (ms, promise) =>
  Promise.race([promise, new Promise((resolve) => setTimeout(() => resolve(undefined), ms))]);

/**
 * Calls `onStall` once `ms` pass, with the page in view, without a call of `alive`.
 * @param {number} ms
 * @param {() => void} onStall
 */
export function watchdog(ms, onStall) {
  let timer = 0;
  const stop = () => clearTimeout(timer);
  function alive() {
    stop();
    timer = setTimeout(() => (document.hidden ? alive() : onStall()), ms);
  }
  alive();
  return { alive, stop };
}
