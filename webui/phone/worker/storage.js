// Keeping the data folder in IndexedDB. All that one request changes is one transaction, which
// counts only if no other tab has saved since the request began; otherwise the request runs again.
//
// Records: "listing" is {generation, files: {path: {id, size}}}, and [id, index] is a file's chunk.

import { PagedFile } from "./paged-file.js";

const STORE = "folder";
const LISTING = "listing";
const EMPTY = { generation: 0, files: {} };
const ATTEMPTS = 4;

export class StorageFault extends Error {
  constructor(cause) {
    super(cause?.message, { cause });
    this.reason = cause?.name === "QuotaExceededError" ? "full" : "refused";
  }
}

const result = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

const chunksOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

export class Storage {
  #name;
  #folder;
  /** What the folder was last in step with; null when it must be loaded afresh. */
  #listing = null;
  /** The chunks that were just saved and are still in memory, each as [file, index]. */
  #saved = [];

  constructor(name, folder) {
    this.#name = name;
    this.#folder = folder;
  }

  /** Resolve to `work()` once what it wrote is stored. After a StorageFault, none of it is. */
  async keep(work) {
    let fault, generation;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        await this.#transact("readonly", (store) => this.#load(store));
        // Losing to another tab is no fault, however often it happens.
        if (generation !== this.#listing.generation) attempt = 0;
        generation = this.#listing.generation;
        const value = work();
        if (!this.#folder.unreadable && (await this.#save())) return value;
      } catch (error) {
        this.#listing = null;
        // Safari drops its connection to the storage while the app is in the background.
        if (error.reason !== "refused") throw error;
        fault = error;
      }
      this.#listing = null;
    }
    throw fault ?? new StorageFault();
  }

  async #load(store) {
    const listing = (await result(store.get(LISTING))) ?? EMPTY;
    const saved = this.#saved.splice(0);
    if (listing.generation === this.#listing?.generation) {
      await Promise.all(saved.map(async ([file, index]) => file.chunks.set(index, await result(store.get([file.id, index])))));
      return;
    }
    const files = new Map();
    for (const [path, entry] of Object.entries(listing.files)) {
      const [keys, chunks] = await Promise.all([store.getAllKeys(chunksOf(entry.id)), store.getAll(chunksOf(entry.id))].map(result));
      files.set(path, Object.assign(new PagedFile(entry), { chunks: new Map(keys.map(([, index], place) => [index, chunks[place]])) }));
    }
    this.#folder.replaceWith(files);
    this.#listing = listing;
  }

  /** Resolve to false if another tab has saved first. */
  async #save() {
    const files = [...this.#folder.files()];
    const entries = Object.fromEntries(files.map(([path, { id, size }]) => [path, { id, size }]));
    const changed = files.flatMap(([, file]) => [...file.changed].map((index) => [file, index]));
    if (!changed.length && JSON.stringify(entries) === JSON.stringify(this.#listing.files)) return true;

    const listing = { generation: this.#listing.generation + 1, files: entries };
    const write = (wrap) => this.#transact("readwrite", (store) => this.#write(store, listing, changed, wrap));
    // Safari's private windows store no Blobs; plain bytes work there, but stay in memory.
    const written = await write((bytes) => new Blob([bytes])).catch(() => write((bytes) => bytes));
    if (!written) return false;
    for (const [, file] of files) file.changed.clear();
    this.#saved = changed.filter(([file, index]) => file.chunks.has(index));
    this.#listing = listing;
    return true;
  }

  async #write(store, listing, changed, wrap) {
    const before = (await result(store.get(LISTING))) ?? EMPTY;
    if (before.generation !== this.#listing.generation) return false;
    const kept = new Set(Object.values(listing.files).map(({ id }) => id));
    for (const { id } of Object.values(before.files)) if (!kept.has(id)) store.delete(chunksOf(id));
    for (const [file, index] of changed) {
      if (file.chunks.has(index)) store.put(wrap(file.chunks.get(index)), [file.id, index]);
      else store.delete([file.id, index]);
    }
    store.put(listing, LISTING);
    return true;
  }

  async #transact(mode, work) {
    let database;
    try {
      const opening = indexedDB.open(this.#name);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      database = await result(opening);
      const transaction = database.transaction(STORE, mode, { durability: "strict" });
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const working = work(transaction.objectStore(STORE)).catch((error) => {
        transaction.abort();
        throw error;
      });
      return (await Promise.all([working, ended]))[0];
    } catch (error) {
      throw new StorageFault(error);
    } finally {
      database?.close();
    }
  }
}
