// The general pieces that a prompt can name. Each takes its choices and the prompt's props.

import { art, button, el, face, icon, withAttributes, withProperties } from "./dom.js";
import { fitted } from "./fitting.js";
import { maskedArt } from "./masking.js";
import { briefly, shortName } from "./names.js";
import { player, state } from "./state.js";
import { isPicked, pick, walked } from "./steps.js";

const CARDS_A_ROW = 5;
const ROOMY_CARDS = 3;
const ROOMY_MARKS = 3;

/** Make the button of a choice. What is picked gets a tick, and is lit only if the choice is made in the open. */
function choiceButton(choice, classes, children, { press = () => pick(choice), on = isPicked(choice) } = {}) {
  const reason = choice.barred && el("span.unseen", choice.barred);
  const { secret } = state.screen.prompt;
  const lit = on && !secret ? ".lit" : "";
  // In secret, the others get a ring of as much ink, so that from afar every choice has the same speck.
  const tick = on ? el("span.tick", icon("check")) : secret && el("span.tick", el("span.ring"));
  const element = button(`pick.${choice.key}`, `choice.${classes}${lit}`, press, children, reason, tick);
  return withAttributes(element, choice.barred ? { "aria-disabled": "true" } : { "aria-pressed": on });
}

function caption(text) {
  return fitted("span.caption", el("strong", briefly(text)));
}

export function otherChoice(choice) {
  return choiceButton(choice, "other", [choice.piece === "tokens" && art(choice.art), caption(choice.label)]);
}

export function tokens(choices) {
  const token = (choice) => choiceButton(choice, "token", [art(choice.art), caption(choice.label)]);
  return withProperties(el("div.piece.tokens", choices.map(token)), { columns: choices.length });
}

export function faces(choices) {
  const rows = Math.ceil(choices.length / 4);
  const person = (choice) => choiceButton(choice, "person", [art(choice.art), caption(choice.label)]);
  return withProperties(el("div.piece.faces", choices.map(person)), {
    rows,
    columns: Math.ceil(choices.length / rows),
  });
}

export function band({ label, art: sign, colour }, secret = false) {
  const element = el("span.band", icon(sign), el("span.type", label));
  return withProperties(element, { band: `var(--${secret ? "umber" : colour})` });
}

/** Draw a card's face: its type, its picture and its title. One from a secret hand is all in the same greys. */
export function cardFace(choice) {
  const secret = Boolean(choice.held);
  const picture = el("span.picture", secret ? maskedArt(choice.art) : art(choice.art));
  return el("span.playing-card", choice.band && band(choice.band, secret), picture, caption(choice.label));
}

/** Spread cards in one or two arcs, with room for `most` of them. */
export function fan(held, most = held.length) {
  const count = Math.ceil(most / CARDS_A_ROW);
  const columns = Math.ceil(most / count);
  const split = Math.ceil(held.length / count);
  const arc = (row) => {
    const turned = row.map((card, index) => withProperties(card, { turn: index - (row.length - 1) / 2 }));
    return el("div.arc", turned);
  };
  const rows = [held.slice(0, split), held.slice(split)].slice(0, count);
  const spec = columns > ROOMY_CARDS ? "div.piece.fan.crowded" : "div.piece.fan";
  return withProperties(el(spec, rows.map(arc)), { rows: count, columns });
}

export function hand(choices) {
  return fan(choices.map((choice) => choiceButton(choice, "in-hand", cardFace(choice))));
}

/** Draw cards that lie on the table. Each is a button, and two can be pressed if some choice stands for both. */
export function cards(choices, { places }) {
  const covered = walked().at(-1).choice?.covers ?? [];
  const covering = (ids) =>
    choices.find(({ covers = [] }) => covers.length === ids.length && ids.every((id) => covers.includes(id)));
  const card = (place) => {
    const on = covered.includes(place.id);
    const alone = covering([place.id]);
    const toggled = on ? covered.filter((id) => id !== place.id) : [...covered, place.id];
    const press = () => pick(covering(toggled) ?? alone);
    return choiceButton(alone, "place", lyingCard(place), { press, on });
  };
  return spread("div.piece.places", places, places.map(card));
}

/** Draw the cards that a decision is about, with what was said of each. */
export function evidence(places) {
  const drawn = places.map((place) => el("div.place", lyingCard(place)));
  return spread("div.piece.places.evidence", places, drawn);
}

function spread(spec, places, drawn) {
  const deepest = Math.max(...places.map((place) => place.marks.length));
  const crowded = deepest > ROOMY_MARKS ? ".crowded" : "";
  return withProperties(el(spec + crowded, drawn), { columns: places.length, marks: deepest });
}

function lyingCard(place) {
  return [
    place.band ? band(place.band) : caption(place.label),
    el(place.sideways ? "span.lying.sideways" : "span.lying", art(place.art)),
    el("span.marks", place.marks.map(mark)),
  ];
}

function mark({ seat, label, fill, ink }) {
  const words = el("span.words", el("small", shortName(seat)), el("strong", label));
  return withProperties(el("span.mark", face(player(seat)), words), { fill: `var(--${fill})`, text: `var(--${ink})` });
}

/** Draw a building. A choice of one room lies on it, and a choice of a row or a column at that line's end. */
export function rooms(choices, { places, columns }) {
  const covered = walked().at(-1).choice?.covers ?? [];
  const lines = choices.filter((choice) => choice.covers.length > 1);
  const edge = lines.length ? 1 : 0;
  const cell = (id) => {
    const index = places.findIndex((place) => place.id === id);
    return { row: Math.floor(index / columns) + 1 + edge, column: (index % columns) + 1 + edge };
  };
  const room = (place) => {
    const choice = choices.find(({ covers }) => covers.length === 1 && covers[0] === place.id);
    const parts = [art(place.art), plate(place.id, place.label)];
    const lit = covered.includes(place.id) ? ".lit" : "";
    return withProperties(choice ? choiceButton(choice, "room", parts) : el(`div.room${lit}`, parts), cell(place.id));
  };
  const lamp = (choice) => {
    const [first, second] = choice.covers.map(cell);
    const isRow = first.row === second.row;
    const parts = [plate(choice.key, choice.label), icon(isRow ? "chevron-right" : "chevron-down")];
    return withProperties(choiceButton(choice, "lamp", parts), isRow ? { ...first, column: 1 } : { ...first, row: 1 });
  };
  const wall = el(edge ? "div.wall.with-lamps" : "div.wall", lines.map(lamp), places.map(room));
  const building = el("div.piece.building", wall, el("div.doorway"));
  return withProperties(building, { columns: columns + edge, rows: places.length / columns });
}

function plate(short, label) {
  return [withAttributes(el("strong.door-number", short), { "aria-hidden": "true" }), el("span.unseen", label)];
}
