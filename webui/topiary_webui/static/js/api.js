// Talking to the server. Every failure is an ApiError whose message is fit to show.

import { ON_PHONE, address } from "./address.js";
import { noteLost, noteReached, unreachable } from "./lost.js";
import { shielding } from "./taps.js";
import { language, say } from "./words.js";

/** A computer that has gone to sleep refuses nothing, and only never answers. A change may take longer. */
const READ_PATIENCE_MS = 20_000;

export class ApiError extends Error {
  /** `status` is 0 if the server was not reached. */
  constructor(message, status = 0, body = {}) {
    super(message);
    Object.assign(this, { status, body });
  }
}

/** Send `body` (FormData, or anything else as JSON) and resolve to the JSON answer. */
export function request(method, url, body, onProgress) {
  return shielding(new Promise((resolve, reject) => {
    // fetch() can't tell how much of an upload has gone.
    const call = new XMLHttpRequest();
    call.open(method, address(url));
    call.responseType = "json";
    call.setRequestHeader("Accept-Language", language);
    // On a phone a request waits its turn behind a photo, and there is no network to lose.
    if (method === "GET" && !ON_PHONE) call.timeout = READ_PATIENCE_MS;
    if (onProgress) call.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    call.onerror = call.ontimeout = () => {
      noteLost();
      reject(new ApiError(unreachable()));
    };
    call.onload = () => {
      noteReached();
      const [answer, status] = [call.response ?? {}, call.status];
      if (status < 400) resolve(answer);
      else reject(new ApiError(answer.error ?? say("Topiary refused that ({status}).", { status }), status, answer));
    };
    const json = body !== undefined && !(body instanceof FormData);
    if (json) call.setRequestHeader("Content-Type", "application/json");
    call.send(json ? JSON.stringify(body) : body);
  }));
}

async function formOf(fields, mostBytes) {
  const form = new FormData();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat().filter((v) => v != null)) {
      if (value.size > mostBytes) {
        const facts = { name: value.name, most: mostBytes / 1e6 };
        throw new ApiError(say("{name} is over the limit of {most} MB. Send a smaller copy.", facts), 413);
      }
      // Safari may give a service worker an empty body for a file that is still on disk.
      const copied = ON_PHONE && value instanceof File;
      form.append(name, copied ? new File([await value.arrayBuffer()], value.name, { type: value.type }) : value);
    }
  }
  return form;
}

/** POST `fields` (files and strings; an array repeats its field) as a form. */
export const upload = (url, fields, onProgress, mostBytes = Number(document.body.dataset.mostBytes)) =>
  shielding(formOf(fields, mostBytes).then((form) => request("POST", url, form, onProgress)));
