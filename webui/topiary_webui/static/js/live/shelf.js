// A few records by their `key`, in the browser's own storage, which outlasts the page.

const STORE = "tables";

const open = () => new Promise((resolve, reject) => {
  const opening = indexedDB.open("topiary-live");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "key" });
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

let database = null;

/** Resolves to what `ask(store)` gives, once that is written. Rejects if storage is full or refused. */
async function inStore(ask) {
  const transaction = (await (database ??= open())).transaction(STORE, "readwrite");
  const asking = ask(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(asking.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const readAll = () => inStore((store) => store.getAll());

export const put = (record) => inStore((store) => store.put(record));

export const remove = (key) => inStore((store) => store.delete(key));
