// A few records by their `key`, in the browser's own storage, which outlasts the page.

import { ownName } from "../site-storage.js";

const STORE = "tables";
/** This copy's own, and where the release fa40db7 left its tables if that is another. */
const NAMES = [...new Set([ownName("topiary-live"), "topiary-live"])];

const open = (name) => new Promise((resolve, reject) => {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "key" });
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

const databases = {};

/** Resolves to what `ask(store)` gives, once that is written. Rejects if storage is full or refused. */
async function inStore(name, ask) {
  const transaction = (await (databases[name] ??= open(name))).transaction(STORE, "readwrite");
  const asking = ask(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(asking.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

const inEach = (ask) => Promise.all(NAMES.map((name) => inStore(name, ask)));

export const readAll = async () => (await inEach((store) => store.getAll())).reverse().flat();

export const put = (record) => inStore(NAMES[0], (store) => store.put(record));

export const remove = (key) => inEach((store) => store.delete(key));
