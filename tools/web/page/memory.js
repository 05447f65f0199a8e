// What the tab keeps through a reload. Before it loses anything else of the user's, it asks.

/** The keys of the texts that had no room, and of the chosen files. @type {Set<string>} */
const unsaved = new Set();

addEventListener("beforeunload", (event) => {
  // Older browsers ask only for the second.
  if (unsaved.size > 0) Object.assign(event, { returnValue: true }).preventDefault();
});

/** Files share their storage, and two copies of the page must not. @param {string} key */
function ownKey(key) {
  return `${location.pathname} ${key}`;
}

/** @param {string} key */
export function recall(key) {
  try {
    return sessionStorage.getItem(ownKey(key)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {string | undefined} text @param {boolean} [isWhole] If not, it only names something. */
export function remember(key, text, isWhole = true) {
  if (text) unsaved.add(key);
  else unsaved.delete(key);
  try {
    sessionStorage.removeItem(ownKey(key));
    if (text !== undefined) sessionStorage.setItem(ownKey(key), text);
    if (isWhole) unsaved.delete(key);
  } catch {
    // The storage is full or turned off, so the key stays unsaved.
  }
}
