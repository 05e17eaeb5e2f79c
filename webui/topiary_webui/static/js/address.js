// On a phone the app runs under a path prefix, which every address must have.

/** Whether the app runs inside this browser, with no computer behind it. */
export const ON_PHONE = "onPhone" in document.body.dataset;

const { root } = document.documentElement.dataset;

/** The address of one of the app's paths, such as `/history`. One from the server is left as it is. */
export const address = (path) => (path.startsWith("/") && !path.startsWith(`${root}/`) ? root + path : path);
