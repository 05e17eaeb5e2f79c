// The camera: opening one, saying why it can't be opened, and taking a frame.

import { el } from "../dom.js";
import { say } from "../words.js";

const WANTED = { width: { ideal: 1920 }, height: { ideal: 1080 }, frameRate: { ideal: 15 } };
const LONGEST_SIDE_PX = 1920;
const QUALITY = 0.85;
const INSECURE = say("Browsers give live video only to a page on the same computer, or over https, and this one is on plain http. Open Live on the computer that runs Topiary.");
const REASONS = {
  NotAllowedError: say("This page has no permission to use the camera. Allow it in the browser's site settings, and allow the browser in the system's privacy settings. Then start again."),
  NotFoundError: say("No camera was found. Plug one in, then start again."),
  NotReadableError: say("The camera is busy. Close any other program that uses it, then start again."),
};

/** Why no camera can ever be opened on this page, if that is so. */
export const forbidden = navigator.mediaDevices?.getUserMedia ? null : INSECURE;

/** Resolve to a stream, or throw an error whose message is fit to show. */
export async function openCamera(deviceId) {
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "environment" };
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { ...WANTED, ...which } });
  } catch (error) {
    throw new Error(REASONS[error.name] ?? say("The camera could not be opened. Check it, then start again."));
  }
}

export async function listCameras() {
  const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
  return cameras.map(({ deviceId, label }, place) => ({ deviceId, label: label || say("Camera {number}", { number: place + 1 }) }));
}

let wakeLock = null;

/**
 * Resolves to whether the screen will stay on. Safari grants that only right after a tap. The
 * browser drops the lock whenever the page is hidden, and may refuse it on a low battery.
 */
export async function stayAwake(on) {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = on ? navigator.wakeLock?.request("screen").catch(() => null) : null;
  return Boolean(await wakeLock);
}

const canvas = el("canvas");

/** Resolve to what `video` shows now, as a JPEG, and its size. */
export async function takeFrame(video) {
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(video.videoWidth, video.videoHeight));
  const size = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
  [canvas.width, canvas.height] = size;
  canvas.getContext("2d").drawImage(video, 0, 0, ...size);
  return { size, jpeg: await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY)) };
}
