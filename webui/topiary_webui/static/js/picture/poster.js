// A picture to send on. It is drawn in the browser, which has fonts for names in any script.

import { el } from "../dom.js";
import { language } from "../words.js";

/**
 * @typedef {object} Lettering
 * @property {number} [size]
 * @property {string} [colour]
 * @property {CanvasTextAlign} [align]
 * @property {boolean} [bold]
 * @property {boolean} [serif]
 * @property {number} [room] The text is squeezed to this width.
 *
 * @typedef {object} Row
 * @property {string} name
 * @property {(string | number)[]} cells
 * @property {boolean} [won]
 * @property {string} [colour] A player's colour, shown as a disc.
 * @property {string} [initial] The letter on that disc.
 */

export const WIDTH = 1080;
export const MARGIN = 60;
export const INNER = WIDTH - 2 * MARGIN;
export const ROW = 92;
export const [NIGHT, HEDGE, PAPER, GOLD] = ["#10241a", "#23553a", "#f6f0df", "#f0c75e"];
const LAST_COLUMN = 990;
const COLUMN = 135;

/**
 * What the stylesheets say of `element`, so that the picture has the page's own colours and fonts.
 * @param {HTMLElement} element
 * @param {string[]} names
 */
export function styleOf(element, ...names) {
  document.body.append(element);
  const values = names.map((name) => getComputedStyle(element).getPropertyValue(name));
  element.remove();
  return values;
}

/** A piece's paint, and ink that can be read on it. @param {string} colour */
export const paintOf = (colour) => styleOf(el("i", { "data-colour": colour }), "--piece", "--on-piece");

/** @type {(x: number, y: number, width: number, height: number, radius?: number) => Path2D} */
export function rounded(x, y, width, height, radius = 0) {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export class Poster {
  /** @param {number} height */
  constructor(height) {
    /** @type {HTMLCanvasElement} */
    this.canvas = el("canvas", { lang: language, width: WIDTH, height: Math.round(height) });
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    const dusk = this.pen.createRadialGradient(WIDTH / 2, 0, 0, WIDTH / 2, 0, height);
    dusk.addColorStop(0, HEDGE);
    dusk.addColorStop(1, NIGHT);
    this.paint(rounded(0, 0, WIDTH, height), dusk);
  }

  /** @type {(path: Path2D, fillStyle: string | CanvasGradient) => void} */
  paint(path, fillStyle) {
    Object.assign(this.pen, { fillStyle }).fill(path, "evenodd");
  }

  /** @type {(path: Path2D, strokeStyle: string, lineWidth: number) => void} */
  trace(path, strokeStyle, lineWidth) {
    Object.assign(this.pen, { strokeStyle, lineWidth, lineCap: "round", lineJoin: "round" }).stroke(path);
  }

  /** @type {(text: string | number, x: number, y: number, lettering?: Lettering) => void} */
  write(text, x, y, { size = 40, colour = PAPER, align = "center", bold = false, serif = false, room } = {}) {
    const font = `${bold || serif ? 700 : 400} ${size}px ${styleOf(el("i"), serif ? "--serif" : "font-family")}`;
    Object.assign(this.pen, { font, fillStyle: colour, textAlign: align, textBaseline: "middle" });
    this.pen.fillText(`${text}`, x, y, room);
  }

  /** Takes the top 250 pixels. @type {(caption: string, title: string) => void} */
  heading(caption, title) {
    this.write(caption, WIDTH / 2, 68, { size: 36, room: INNER });
    this.write(title, WIDTH / 2, 170, { size: 104, colour: GOLD, serif: true, room: INNER });
  }

  /** The middle of a picture, as a rounded square. @type {(src: string, x: number, y: number, side: number) => Promise<void>} */
  async photo(src, x, y, side) {
    /** @type {HTMLImageElement} */
    const image = el("img", { src });
    await image.decode();
    const [width, height] = [image.naturalWidth, image.naturalHeight];
    const cut = Math.min(width, height);
    this.pen.save();
    this.pen.clip(rounded(x, y, side, side, Math.min(32, side / 8)));
    this.pen.drawImage(image, (width - cut) / 2, (height - cut) / 2, cut, cut, x, y, side, side);
    this.pen.restore();
  }

  /** It is `(rows.length + 0.85) * ROW` high. @type {(top: number, titles: string[], rows: Row[]) => void} */
  table(top, titles, rows) {
    const xs = titles.map((_, column) => LAST_COLUMN - (titles.length - 1 - column) * COLUMN);
    for (const [column, title] of titles.entries()) {
      this.write(title, xs[column], top, { size: 28, align: "right", room: COLUMN - 15 });
    }
    for (const [place, { name, cells, won, colour, initial = "" }] of rows.entries()) {
      const [y, ink] = [top + (place + 0.85) * ROW, won ? NIGHT : PAPER];
      this.paint(rounded(MARGIN, y - 40, INNER, 80, 40), won ? GOLD : "#ffffff14");
      if (colour) this.disc(colour, initial, MARGIN + 43, y);
      const left = MARGIN + (colour ? 90 : 36);
      this.write(name, left, y + 2, { size: 44, colour: ink, align: "left", bold: true, room: xs[0] - 70 - left });
      for (const [column, cell] of cells.entries()) {
        const bold = column === cells.length - 1;
        this.write(cell, xs[column], y + 2, { colour: ink, align: "right", bold, size: bold ? 56 : 38, room: COLUMN });
      }
    }
  }

  /** @type {(colour: string, initial: string, x: number, y: number) => void} */
  disc(colour, initial, x, y) {
    const [[piece, ink], shape] = [paintOf(colour), rounded(x - 27, y - 27, 54, 54, 27)];
    this.trace(shape, "#fff", 6);
    this.paint(shape, piece);
    this.write(initial, x, y + 2, { size: 30, colour: ink, bold: true, room: 46 });
  }
}
