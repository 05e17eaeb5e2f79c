// A file held as chunks, most of which stay on disk, so that a long history costs little memory.

export const CHUNK_BYTES = 256 * 1024;
const BLOCK_BYTES = 16 * 1024;
const MOST_CACHED_BLOCKS = 1024;

const bytesOf = (blob) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

/** The parts of a span that each lie within one unit of `unit` bytes. */
function* pieces(position, length, unit) {
  for (let done = 0; done < length; ) {
    const within = (position + done) % unit;
    const count = Math.min(unit - within, length - done);
    yield { index: Math.floor((position + done) / unit), within, count, done };
    done += count;
  }
}

export class PagedFile {
  /** Each is a Blob in the browser's storage, or bytes in memory; a missing one is zeros. */
  chunks = new Map();
  /** The indices of the chunks that differ from the stored ones. */
  changed = new Set();
  #blocks = new Map();

  constructor({ id = crypto.randomUUID(), size = 0 } = {}) {
    Object.assign(this, { id, size });
  }

  /** Fill `target` as far as the file goes, and say how far that was. */
  read(target, position) {
    const length = Math.max(0, Math.min(target.length, this.size - position));
    for (const { index, within, count, done } of pieces(position, length, BLOCK_BYTES)) {
      target.set(this.#block(index).subarray(within, within + count), done);
    }
    return length;
  }

  write(source, position) {
    for (const { index, within, count, done } of pieces(position, source.length, CHUNK_BYTES)) {
      this.#changeable(index).set(source.subarray(done, done + count), within);
    }
    this.size = Math.max(this.size, position + source.length);
    return source.length;
  }

  resize(size) {
    for (const index of [...this.chunks.keys()]) {
      const kept = size - index * CHUNK_BYTES;
      if (kept <= 0) {
        this.#changeable(index);
        this.chunks.delete(index);
      } else if (kept < CHUNK_BYTES) {
        this.#changeable(index).fill(0, kept);
      }
    }
    this.size = size;
  }

  #block(index) {
    const start = (index * BLOCK_BYTES) % CHUNK_BYTES;
    const chunk = this.chunks.get(Math.floor((index * BLOCK_BYTES) / CHUNK_BYTES));
    if (!chunk) return new Uint8Array(BLOCK_BYTES);
    if (!(chunk instanceof Blob)) return chunk.subarray(start, start + BLOCK_BYTES);
    const block = this.#blocks.get(index) ?? bytesOf(chunk.slice(start, start + BLOCK_BYTES));
    this.#blocks.delete(index);
    this.#blocks.set(index, block);
    if (this.#blocks.size > MOST_CACHED_BLOCKS) this.#blocks.delete(this.#blocks.keys().next().value);
    return block;
  }

  #changeable(index) {
    if (!this.changed.has(index)) {
      for (const block of pieces(index * CHUNK_BYTES, CHUNK_BYTES, BLOCK_BYTES)) this.#blocks.delete(block.index);
    }
    const chunk = this.chunks.get(index) ?? new Uint8Array(CHUNK_BYTES);
    this.chunks.set(index, chunk instanceof Blob ? bytesOf(chunk) : chunk);
    this.changed.add(index);
    return this.chunks.get(index);
  }
}
