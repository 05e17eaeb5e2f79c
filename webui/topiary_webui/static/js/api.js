// Talking to the server. Every failure is an ApiError whose message is fit to show.

const OFFLINE = "Topiary can't be reached. Check that it is still running, and that you are on its network.";

export class ApiError extends Error {
  constructor(message, status = 0, body = {}) {
    super(message);
    Object.assign(this, { status, body });
  }
}

/** Send `body` (FormData, or anything else as JSON) and resolve to the JSON answer. */
export function request(method, url, body, onProgress) {
  return new Promise((resolve, reject) => {
    // fetch() can't tell how much of an upload has gone.
    const call = new XMLHttpRequest();
    call.open(method, url);
    call.responseType = "json";
    if (onProgress) call.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    call.onerror = () => reject(new ApiError(OFFLINE));
    call.onload = () => {
      const answer = call.response ?? {};
      if (call.status < 400) resolve(answer);
      else reject(new ApiError(answer.error ?? `Topiary refused that (${call.status}).`, call.status, answer));
    };
    const json = body !== undefined && !(body instanceof FormData);
    if (json) call.setRequestHeader("Content-Type", "application/json");
    call.send(json ? JSON.stringify(body) : body);
  });
}

/** POST `fields` (files and strings; an array repeats its field) as a form. */
export async function upload(url, fields, onProgress) {
  const form = new FormData();
  const most = Number(document.body.dataset.mostBytes);
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat().filter((v) => v != null)) {
      if (value.size > most) {
        throw new ApiError(`${value.name} is over the limit of ${most / 1e6} MB. Send a smaller copy.`, 413);
      }
      form.append(name, value);
    }
  }
  return request("POST", url, form, onProgress);
}
