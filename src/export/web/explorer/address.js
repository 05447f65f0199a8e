// The page's state, which lives in its address.

/**
 * Words are kept as they were typed, so that a link outlives a new export.
 * @typedef {object} State
 * @property {string} [word]
 * @property {string} [from]
 * @property {string} [to]
 * @property {string[]} [play] The begin word and the target.
 * @property {string[]} [moves] The player's words so far.
 * @property {string} [color]
 */

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // A lone % was typed.
  }
}

/** @returns {State} */
export function readAddress() {
  /** @type {State} */
  const state = {};
  for (const part of location.hash.slice(1).split("&")) {
    const [key, ...rest] = part.split("=");
    const value = rest.join("=");
    if (key === "word" || key === "from" || key === "to" || key === "color") state[key] = decoded(value);
    if (key === "play" || key === "moves") state[key] = value === "" ? [] : value.split(",").map(decoded);
  }
  if (state.play?.length === 1) state.play = state.play[0].split(",");
  return state;
}

/** Keeps the colouring, unless `state` names one. @param {State} state */
export function go(state) {
  location.hash = Object.entries({ ...state, color: state.color ?? readAddress().color })
    .filter(([key, value]) => value !== undefined && (key !== "moves" || value.length > 0))
    .map(([key, value = ""]) => `${key}=${[value].flat().map(encodeURIComponent).join(",")}`)
    .join("&");
}
