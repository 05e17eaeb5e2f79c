// The data folder as Python sees it: ordinary directories, whose files are PagedFiles.

import { PagedFile } from "./paged-file.js";

const EIO = 29;

export class Folder {
  /** Whether a stored chunk could not be read, as when another tab has just replaced it. */
  unreadable = false;
  #fs;
  #root;

  /** `fs` is Emscripten's file system. */
  constructor(fs, path) {
    this.#fs = fs;
    this.path = path;
    this.#root = this.#adopt(fs.mkdir(path));
  }

  /** Every file by its path within the folder. */
  files(directory = this.#root, prefix = "") {
    return new Map(Object.entries(directory.contents).flatMap(([name, node]) =>
      node.paged ? [[prefix + name, node.paged]] : [...this.files(node, `${prefix}${name}/`)]));
  }

  replaceWith(files) {
    for (const path of this.files().keys()) this.#fs.unlink(`${this.path}/${path}`);
    for (const [path, file] of files) {
      const whole = `${this.path}/${path}`;
      this.#fs.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
      this.#fs.create(whole).paged = file;
    }
    this.unreadable = false;
  }

  #adopt(node) {
    const plain = node.node_ops;
    if (this.#fs.isDir(node.mode)) {
      node.node_ops = { ...plain, mknod: (...details) => this.#adopt(plain.mknod(...details)) };
      return node;
    }
    node.paged = new PagedFile();
    Object.defineProperty(node, "usedBytes", { get: () => node.paged.size });
    node.node_ops = {
      ...plain,
      setattr: this.#guarded((_, { size, ...others }) => {
        plain.setattr(node, others);
        if (size !== undefined) node.paged.resize(size);
      }),
    };
    const part = (buffer, offset, length) => new Uint8Array(buffer.buffer, buffer.byteOffset + offset, length);
    node.stream_ops = {
      llseek: node.stream_ops.llseek,
      read: this.#guarded((_, buffer, offset, length, position) => node.paged.read(part(buffer, offset, length), position)),
      write: this.#guarded((_, buffer, offset, length, position) => node.paged.write(part(buffer, offset, length), position)),
    };
    return node;
  }

  /** Any other kind of error would be fatal to Python. */
  #guarded(operation) {
    return (...details) => {
      try {
        return operation(...details);
      } catch {
        this.unreadable = true;
        throw new this.#fs.ErrnoError(EIO);
      }
    };
  }
}
