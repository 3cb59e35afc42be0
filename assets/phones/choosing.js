// Choosing a move, one pick at a time. The options come from the computer, so there are no rules here.

import { art, button, el, icon, withAttributes } from "./dom.js";
import { maskedArt } from "./masking.js";
import { change, page, say, state } from "./state.js";

// In Latin letters, of which a kanji takes two.
const SHORT_LABEL = 9;
const LONG_LABEL = 20;
const width = ({ label }) => label.length + (label.match(/[\u3000-\u9fff]/g)?.length ?? 0);

const same = (one, other) => one?.question === other?.question && one?.label === other?.label;
const picture = (pick) => (pick.held ? maskedArt(pick.art) : art(pick.art));

function following(options, picks) {
  return options.filter((option) => picks.every((pick, depth) => same(pick, option.picks[depth])));
}

/** Give the option that the picks so far spell out, if they do. */
export function chosen() {
  const options = following(state.screen.prompt.options, state.picks);
  return options.find((option) => option.picks.length === state.picks.length);
}

/** Draw the picks that are made, and then the choices for the next one. The last stays open, to be changed. */
export function chooser() {
  const { options } = state.screen.prompt;
  const more = following(options, state.picks).some((option) => option.picks.length > state.picks.length);
  const made = more ? state.picks : state.picks.slice(0, -1);
  const questions = new Map();
  for (const option of following(options, made)) {
    const pick = option.picks[made.length];
    if (!pick) continue;
    if (!questions.has(pick.question)) questions.set(pick.question, new Map());
    const labels = questions.get(pick.question);
    labels.set(pick.label, [...(labels.get(pick.label) ?? []), option]);
  }
  const groups = [...questions].map(([question, labels], index) => group(question, labels, made, index));
  return el("div.chooser", made.map(step), groups);
}

function step(pick, depth) {
  const undo = () => change({ picks: state.picks.slice(0, depth), asking: null });
  const words = el("span.words", el("small", pick.question), el("strong", pick.label));
  return button(`step.${depth}`, "step", undo, picture(pick), words, el("span.change", say("change")));
}

function group(question, labels, made, index) {
  const depth = made.length;
  const { secret } = state.screen.prompt;
  const tile = ({ pick, options }, place) => {
    // A secret choice looks the same whatever is barred, since a neighbour can see a dimmed tile from afar.
    const barred = !secret && options.every((option) => option.barred) && options[0].barred;
    const choose = () => change({ picks: [...made, { ...pick, place }], asking: null, message: "" });
    const on = same(pick, state.picks[depth]) && state.picks[depth].place === place;
    const parts = [
      picture(pick),
      el(secret ? "span.fitted" : "span", el("strong", pick.label), barred && el("small", barred)),
      on && icon("check"),
    ];
    const press = barred ? () => change({ message: barred }) : choose;
    const element = button(`pick.${depth}.${index}.${place}`, "tile", press, parts);
    return withAttributes(element, barred ? { "aria-disabled": "true" } : { "aria-pressed": on });
  };
  const choices = [...labels.values()].flatMap((options) => {
    const pick = options[0].picks[depth];
    return Array(pick.held || 1).fill({ pick, options });
  });
  const title = withAttributes(el("h2", question), { id: `question-${index}`, tabindex: -1 });
  const tiles = el(`div.tiles.${layout(choices.map(({ pick }) => pick))}`, choices.map(tile));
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
