// The page of a game that has been deleted, and can still be brought back.

import { request } from "../api.js";
import { byId } from "../dom.js";
import { reporting } from "../messages.js";

const button = byId("bring-back");

button.addEventListener("click", reporting(async () => {
  await request("POST", `/api/games/${button.value}/undelete`);
  location.reload();
}));
// The page shows before this script arrives, and a tap until then would do nothing.
button.disabled = false;
