// This phone remembers whether its group hides the totals, and offers the same for the next game.

import { byId } from "../dom.js";

const KEY = "topiary-hide-totals";
const box = byId("hide-totals");

// A browser may forbid all storage. On a game's page the game itself says how the box stands.
try {
  if (!byId("finish")) box.checked = localStorage.getItem(KEY) === "on";
  box.addEventListener("change", () => localStorage.setItem(KEY, box.checked ? "on" : "off"));
} catch {}
