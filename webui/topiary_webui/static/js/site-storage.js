// Browser storage belongs to a whole host, and all of an owner's github.io sites share one.

/**
 * This copy's own name for a localStorage key or an IndexedDB database. On a laptop that is `name`
 * itself, which is also what the release fa40db7 used everywhere.
 * @param {string} name
 */
export const ownName = (name) => `${name} ${document.documentElement.dataset.root ?? ""}`.trim();

/**
 * What this copy stored under `key`, or else what the release left there.
 * @param {string} key
 */
export const readItem = (key) => localStorage.getItem(ownName(key)) ?? localStorage.getItem(key);

/**
 * @param {string} key
 * @param {string} text
 */
export const writeItem = (key, text) => localStorage.setItem(ownName(key), text);
