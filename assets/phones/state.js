// All that the page knows. Every part of it is drawn from this, by `page.draw`.

export const state = {
  words: {},
  languages: {},
  screen: null, // As the computer sent it.
  needsCode: false,
  online: true,
  message: "", // Why the last command was refused.
  news: "", // What became of the last move.
  farewell: "", // Why the seat was lost, until that has been read.
  sending: false,
  tab: "play",
  hand: "away", // The secrets are "away" or "open".
  listing: false, // They are open as a list, and not for a decision.
  peeled: null, // The card that a finger holds.
  unfolded: [], // The titles of the secrets that are kept apart, and were asked for.
  waitUntil: 0, // Until when a secret choice cannot be confirmed.
  picks: [], // The key of the choice made at each step towards a move.
  asking: null, // What is being asked once more: "move", "leave" or "resign". "barred" is a refused move.
  remark: null,
};

/** Filled in by main.js, so that the other modules need not import it. */
export const page = { draw() {}, async send() {}, async ask() {} };

export function change(fields) {
  Object.assign(state, fields);
  page.draw();
}

export function say(key) {
  return state.words[key];
}

export function player(seat) {
  return state.screen.players[seat - 1];
}
