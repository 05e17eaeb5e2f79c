// Saying things in the page's language. The texts and `{names}` are those of topiary_scorer.words.

const { forms, formFor } = globalThis.catalogue;

export const language = document.documentElement.lang;

const lookUp = (context, english) => (Object.hasOwn(forms[context] ?? {}, english) ? forms[context][english] : null);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A string; or, if there is an element among the pieces, a list of children for `el` and `fill`. */
function run(pieces) {
  const flat = pieces.flat(Infinity);
  if (!flat.some((piece) => piece instanceof Node)) return flat.join("");
  return flat.filter((piece) => piece !== "").reduce(keepingStops, []);
}

/** A browser breaks a line after a picture even before punctuation, which may begin none. */
function keepingStops(children, piece) {
  const [stop] = (children.at(-1) instanceof Element && typeof piece === "string" && piece.match(/^[，。、；：？！）,.;:?!)]+/)) || [];
  if (!stop) return [...children, piece];
  const together = Object.assign(document.createElement("span"), { className: "together" });
  together.append(children.at(-1), stop);
  return [...children.slice(0, -1), together, piece.slice(stop.length)];
}

function filled(template, values) {
  const valueOf = (name) => {
    if (name in values) return values[name];
    const [first, ...rest] = [values[name.toLowerCase()]].flat();
    return [typeof first === "string" ? capital(first) : first, rest];
  };
  return run(template.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? valueOf(piece) : piece)));
}

/** `say("{Colour} wins", { colour })`. `english` must be a literal, as that is how it is found. */
export const say = (english, values = {}) => filled(lookUp("", english)?.[0] ?? english, values);

/** For a short text that means something else in another `context`. */
export const sayIn = (context, english, values = {}) => filled(lookUp(context, english)?.[0] ?? english, values);

/** Either text may hold `{count}`. */
export function sayN(singular, plural, count, values = {}) {
  const form = formFor[count < formFor.length ? Math.abs(count) : 100 + (count % 100)];
  return filled(lookUp("", singular)?.[form] ?? (count === 1 ? singular : plural), { ...values, count });
}

function linked(items, last) {
  const comma = sayIn("between items", ", ");
  return run([...items].map((item, index, all) => [index ? (index < all.length - 1 ? comma : last ?? comma) : "", item]));
}

export const joined = (items) => linked(items);

export const allOf = (items) => linked(items, sayIn("before the last item", " and "));

export const oneOf = (items) => linked(items, sayIn("before the last item", " or "));

export const colourName = (colour) => lookUp("colour", colour)?.[0] ?? colour;

export function speciesName(species) {
  const [, letter, other] = species.match(/^(?:hedge-([a-z]{1,2})|other(|-\d+))$/) ?? [];
  if (letter) return sayIn("unnamed species", "hedge-{letter}", { letter });
  if (other !== undefined) return sayIn("unnamed species", "other") + other;
  return lookUp("species", species)?.[0] ?? species;
}

/** `B1 SE` for a reader: in Chinese, `B1 朝右下`. */
export const spotName = (spot) => spot.replace(/[NESW]+$/, (facing) => lookUp("facing", facing)?.[0] ?? facing);

/** A message that the server sent as parts. `draw(part)` may give an element for a tile or colour. */
export const fromParts = (parts, draw = () => null) =>
  run(parts.map((part) => (typeof part === "string" ? part : draw(part) ?? part.text)));

/** A date in the page's language, in the browser's own regional form where that is the same one. */
export function dateText(moment, options = { dateStyle: "medium" }) {
  const regional = language === "en" && navigator.languages.find((tag) => /^en-[A-Z]{2}$/.test(tag));
  return new Date(moment).toLocaleString(regional || language, options);
}
