// A one-line form for those who would rather type than tap.

import { form } from "../dialog.js";
import { el } from "../dom.js";
import { say } from "../words.js";

/** `onText(text)` takes what is set. `pending()` is what has been typed and not set, or null. */
export function typedField(label, onText) {
  const input = el("input", { name: "text", required: true, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  let shown = "";
  return {
    element: form({ class: "typed" }, () => onText(input.value),
      el("label", { class: "field" }, label, input), el("button", { class: "button" }, say("Set"))),
    pending: () => (input.value === shown ? null : input.value),
    show: (text) => (input.value = shown = text),
  };
}
