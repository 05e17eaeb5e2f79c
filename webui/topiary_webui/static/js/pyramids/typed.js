// A one-line form for those who would rather type than tap.

import { form } from "../dialog.js";
import { el } from "../dom.js";

export function typedField(label, value, onText, action = "Set") {
  const input = el("input", { name: "text", value, required: true, autocomplete: "off", autocapitalize: "off", spellcheck: "false", "data-key": label });
  return form({ class: "typed" }, (fields) => onText(fields.get("text")),
    el("label", { class: "field" }, label, input), el("button", { class: "button" }, action));
}
