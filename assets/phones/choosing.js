// Choosing a move, one pick at a time. The steps come ready-made from the computer, so there are no rules here.

import { art, button, el, icon, withAttributes } from "./dom.js";
import { maskedArt } from "./masking.js";
import { change, page, say, state } from "./state.js";

// In Latin letters, of which a kanji takes two.
const SHORT_LABEL = 9;
const LONG_LABEL = 20;
const width = ({ label }) => label.length + (label.match(/[\u3000-\u9fff]/g)?.length ?? 0);

const picture = (choice) => (choice.held ? maskedArt(choice.art) : art(choice.art));

/** Follow the picks through the prompt's steps. Gives each step that is reached, with its choice if it has one. */
function walked() {
  const path = [];
  for (let step = state.screen.prompt.step; step; step = path.at(-1).choice?.next) {
    path.push({ step, choice: step.choices.find(({ key }) => key === state.picks[path.length]?.key) });
  }
  return path;
}

/** Give the option that the picks so far spell out, if they do. */
export function chosen() {
  const move = walked().at(-1).choice?.move;
  return state.screen.prompt.options.find((option) => option.move === move);
}

/** Draw the picks that are made, and then the choices for the next one. The last stays open, to be changed. */
export function chooser() {
  const path = walked();
  return el("div.chooser", path.slice(0, -1).map(made), group(path.at(-1).step, path.length - 1));
}

function made({ step, choice }, depth) {
  const undo = () => change({ picks: state.picks.slice(0, depth), asking: null });
  const words = el("span.words", el("small", step.question), el("strong", choice.label));
  return button(`step.${depth}`, "step", undo, picture(choice), words, el("span.change", say("change")));
}

function group(step, depth) {
  const { secret } = state.screen.prompt;
  const tile = (choice, place) => {
    const { barred, key } = choice;
    const choose = () => change({ picks: [...state.picks.slice(0, depth), { key, place }], asking: null, message: "" });
    const on = state.picks[depth]?.place === place;
    const parts = [
      picture(choice),
      el(secret ? "span.fitted" : "span", el("strong", choice.label), barred && el("small", barred)),
      on && icon("check"),
    ];
    const press = barred ? () => change({ message: barred }) : choose;
    const element = withAttributes(button(`pick.${depth}.0.${place}`, "tile", press, parts), { "data-choice": key });
    return withAttributes(element, barred ? { "aria-disabled": "true" } : { "aria-pressed": on });
  };
  const choices = step.choices.flatMap((choice) => Array(choice.held ?? 1).fill(choice));
  const title = withAttributes(el("h2", step.question), { id: "question-0", tabindex: -1 });
  const tiles = el(`div.tiles.${layout(choices)}`, choices.map(tile));
  return [title, withAttributes(tiles, { role: "group", "aria-labelledby": title.id })];
}

function layout(picks) {
  const short = picks.every((pick) => width(pick) <= SHORT_LABEL);
  if (picks.length > 2 && picks.some((pick) => width(pick) > LONG_LABEL)) return "rows";
  if (!picks.some((pick) => pick.art)) return short ? "twos" : "rows";
  if (short && picks.length >= 10 && picks.length % 5 === 0) return "dense";
  return picks.length % 3 && picks.length < 5 ? "pairs" : "threes";
}

/** Draw the whole move in words, with the button that plays it. */
export function confirmation() {
  const { prompt, seat, paused } = state.screen;
  const option = chosen();
  if (!option) return null;
  const locked = prompt.locked || performance.now() < state.waitUntil;
  const play = () => page.send("move", { seat, decision: prompt.decision, move: option.move });
  const ready = !locked && !paused && !state.sending;
  if (state.asking === "move") return question(option.warning, ready && play);
  // A barred move lights the button too, and is refused only when pressed, or the light would tell who may lie.
  const asking = option.barred ? "barred" : option.warning && "move";
  const press = asking ? () => change({ asking }) : play;
  return [
    summary(option),
    button(
      "confirm",
      "button.main",
      ready && press,
      icon(locked ? "clock" : "check"),
      say(locked ? "locked" : "confirm"),
    ),
  ];
}

function summary({ label, note, barred }) {
  const refusal = state.asking === "barred" && withAttributes(el("span.note", barred), { role: "alert" });
  const words = [el("strong", label), refusal || (note && el("span.note", note))];
  return state.screen.prompt.secret ? el("p.summary.fitted", words) : el("p.summary", words);
}

/** Ask once more. The way back lies where the last press was, so that a double tap does no harm. */
export function question(text, yes) {
  return [
    withAttributes(el("p.summary", el("strong", say("sure")), el("span.note", text)), { role: "alert" }),
    button("yes", "button.danger", yes, say("go_ahead")),
    button("no", "button.plain", () => change({ asking: null }), say("back")),
  ];
}
