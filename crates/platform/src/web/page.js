// What a process has and a page lacks. page.rs says what each function is for.

/** The largest dropped file that is read whole, in bytes. */
const MAX_DROPPED = 32 << 20;
/** The dropped files that the game has yet to read, by their paths. */
const dropped = new Map();
let dropCount = 0;
/** @type {HTMLElement | undefined} */
let notice;

/** @returns {string[]} */
export function flags() {
  // Sites that host games or link to them add words of their own to the query.
  const words = location.hash.slice(1);
  return [...new URLSearchParams(words)].map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
}

/** @returns {bigint} */
export function entropy() {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}

/** @param {string} text */
export function say(text) {
  console.info(text);
}

/** @param {string} text */
export function alert(text) {
  console.error(text);
  document.exitPointerLock?.();
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  notice?.remove();
  notice = Object.assign(document.createElement("div"), { id: "osdl-alert", role: "alert" });
  notice.textContent = text;
  notice.style.cssText = `position: fixed; inset: 0; z-index: 9; padding: 2rem; overflow: auto;
    white-space: pre-wrap; font: 1rem/1.5 monospace; color: #eee; background: #101018ee`;
  document.body.append(notice);
}

/** @param {string} name @param {Uint8Array} bytes */
export function attach(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  const link = Object.assign(document.createElement("a"), { href, download: name, textContent: name });
  link.style.cssText = "display: block; margin-top: 1rem; color: #8cf";
  notice?.append(link);
}

export function offerRestart() {
  const button = Object.assign(document.createElement("button"), { id: "osdl-restart" });
  Object.assign(button, { textContent: "↻", ariaLabel: "Restart", onclick: () => location.reload() });
  button.style.cssText = `position: fixed; inset: 0; width: 100%; border: 0; cursor: pointer;
    font: 6rem sans-serif; color: #fff; background: #0009`;
  document.body.appendChild(button).focus();
}

/** @returns {(file: File) => Promise<string>} */
export function droppedFileKeeper() {
  return async (file) => {
    const path = `dropped-${++dropCount}/${file.name}`;
    const bytes = file.slice(0, MAX_DROPPED).arrayBuffer();
    dropped.set(path, await bytes.catch(() => "it is not a plain file"));
    // A game that takes no files never reads it.
    setTimeout(() => dropped.delete(path), 60_000);
    return path;
  };
}

/** @param {string} path @param {number} limit @returns {Uint8Array} */
export function read(path, limit) {
  const file = dropped.get(path);
  dropped.delete(path);
  if (typeof file === "string") throw file;
  return (file ? new Uint8Array(file) : download(path)).subarray(0, limit);
}

/** It blocks, as reading a file does. @param {string} path @returns {Uint8Array} */
function download(path) {
  const request = new XMLHttpRequest();
  try {
    const address = new URL(path, location.href);
    if (address.origin !== location.origin) throw "it is not on this page's site";
    request.open("GET", address, false);
    // A blocking request gives only text. In this charset, each character's low byte is the file's.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
  } catch (cause) {
    throw String(cause);
  }
  if (request.status !== 200) throw `the server answered ${request.status}`;
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

/** @param {(seconds: number | undefined) => boolean} frame */
export function eachFrame(frame) {
  let [start, isRunning] = [undefined, true];
  const run = (/** @type {number | undefined} */ seconds) => {
    // It stays false after a panic.
    if (!isRunning) return;
    isRunning = false;
    isRunning = frame(seconds);
  };
  const next = (/** @type {number} */ now) => {
    run((now - (start ??= now)) / 1000);
    if (isRunning) requestAnimationFrame(next);
  };
  requestAnimationFrame(next);
  addEventListener("pagehide", () => run(undefined));
  // A page that comes back from the history has a game that is over.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
