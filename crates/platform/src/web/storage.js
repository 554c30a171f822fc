// Local storage, with its failures in words that a player can act on.

/** @template T @param {(storage: Storage) => T} use @returns {T} */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (cause) {
    throw cause.name === "QuotaExceededError"
      ? "the browser's storage for this site is full: free some of it"
      : "the browser refuses this site any storage: allow its site data";
  }
}

/** @param {string} key @returns {string | undefined} */
export function get(key) {
  return withStorage((storage) => storage.getItem(key) ?? undefined);
}

/** @param {string} key @param {string | undefined} text */
export function set(key, text) {
  withStorage((storage) => (text === undefined ? storage.removeItem(key) : storage.setItem(key, text)));
}

/** @returns {string[]} */
export function list() {
  return withStorage((storage) => Object.keys(storage));
}
