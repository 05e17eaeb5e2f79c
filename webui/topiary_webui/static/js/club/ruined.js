// A history that cannot be opened: it is kept under another name, and a backup can take its place.

import { address } from "../address.js";
import { request } from "../api.js";
import { reporting } from "../messages.js";

const button = /** @type {HTMLButtonElement} */ (document.getElementById("set-aside"));
button.addEventListener(
  "click",
  reporting(async () => {
    await request("POST", "/api/history/set-aside");
    location.assign(address("/history/backup"));
  }),
);
button.disabled = false;
