// Long names, shortened so that no two at the table read alike.

import { state } from "./state.js";

const WIDEST = 12; // In Latin letters, of which a kanji takes two.
const HEAD = 4;
const CHARACTER = /\P{M}\p{M}*(?:\p{Emoji_Modifier}|\u200d\P{M}\p{M}*)*/gu;
let known = { players: null, names: [] };

const characters = (text) => text.match(CHARACTER) ?? [];
const width = (letters) => letters.length + letters.filter((each) => each.codePointAt(0) >= 0x2e80).length;

function within(letters, room) {
  let count = letters.length;
  while (width(letters.slice(0, count)) > room) count -= 1;
  return letters.slice(0, count).join("").trim();
}

/** Give a name's first word, or its beginning or, if another begins alike, its beginning and where it differs. */
function shortened(name, others) {
  const letters = characters(name);
  if (width(letters) <= WIDEST) return name;
  const [word] = name.split(/\s/);
  const beginning = width(characters(word)) <= WIDEST ? word : `${within(letters, WIDEST - 1)}…`;
  const rivals = others.filter((other) => other.startsWith(beginning.replace("…", "")));
  if (!rivals.length) return beginning;
  const differsAt = (other) => characters(other).findIndex((each, index) => each !== letters[index]);
  const from = Math.max(...rivals.map(differsAt));
  const tail = letters.slice(Math.min(from < 0 ? letters.length : from, letters.length - 2));
  return `${within(letters, HEAD)}…${within(tail, WIDEST - HEAD)}`;
}

/** Give every seat's short name. Any that would still read like another stays whole. */
function shortNames() {
  const { players } = state.screen;
  if (known.players !== players) {
    const whole = players.map((each) => each.name);
    const short = whole.map((name, index) =>
      shortened(
        name,
        whole.filter((_, other) => other !== index),
      ),
    );
    const alone = (name) => short.indexOf(name) === short.lastIndexOf(name);
    known = { players, names: short.map((name, index) => (alone(name) ? name : whole[index])) };
  }
  return known.names;
}

export function shortName(seat) {
  return shortNames()[seat - 1];
}

/** Shorten the names in a sentence. The longest go first, since one name may hold another. */
export function briefly(text) {
  const players = [...state.screen.players].sort((one, other) => other.name.length - one.name.length);
  return players.reduce((brief, { name, seat }) => brief.split(name).join(shortName(seat)), text);
}
