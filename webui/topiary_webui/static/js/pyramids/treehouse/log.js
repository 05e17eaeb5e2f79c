// The game so far, the latest step first. Entries are values, so they follow the page's language.

import { byId, el, fill } from "../../dom.js";
import { colourName, say } from "../../words.js";
import { drawTrio } from "../drawing.js";
import { faceName } from "./board.js";

function wording({ kind, by, face, action }) {
  const values = { colour: colourName(by ?? ""), face: faceName(face), action: faceName(action) };
  const wild = face === "wild";
  switch (kind) {
    case "own":
      return wild ? say("{Colour} played Wild as {action} on their own trio.", values) : say("{Colour} played {face} on their own trio.", values);
    case "house":
      return wild ? say("{Colour} played Wild as {action} on the House.", values) : say("{Colour} played {face} on the House.", values);
    case "pass":
      return say("{Colour} rolled {face} and passed.", values);
    case "again":
      return say("{Colour} rolled {face}, which fits neither trio, and rolls again.", values);
    case "seen":
      return say("{Colour} made a move, as a photo shows.", values);
    case "same":
      return say("A photo showed that nothing had changed.");
    case "photo":
      return say("The table was set from a photo.");
    default:
      return say("A trio was corrected.");
  }
}

export function showLog(entries) {
  byId("log").hidden = !entries.length;
  fill(byId("entries"), entries.map((entry) =>
    el("li", {}, el("div", {}, el("span", {}, wording(entry)), entry.pattern && drawTrio(entry.pattern, entry.colour)))).reverse());
}
