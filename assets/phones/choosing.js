// A decision, which fills the screen: its question, the piece that the prompt names, and the button that plays it.

import { art, button, el, face, icon, withAttributes } from "./dom.js";
import { handAndSlots } from "./fan.js";
import { fitted } from "./fitting.js";
import { sendMove } from "./moves.js";
import { briefly } from "./names.js";
import { cardsToPeel } from "./peeling.js";
import { cards, evidence, faces, hand, otherChoice, rooms, tokens } from "./pieces.js";
import { change, player, say, state } from "./state.js";
import { chosen, setPicks, walked } from "./steps.js";

const PIECES = { tokens, faces, hand, cards, rooms };

/** Draw the step that is open. The last one stays open, to be changed. */
export function decision() {
  const { props, step: first, headline } = state.screen.prompt;
  if (first.piece === "hand" && props.places.length) return frame(headline.title, null, handAndSlots());
  const path = walked();
  const { step } = path.at(-1);
  const piece = step.choices.find((choice) => choice.piece in PIECES)?.piece;
  const choices = step.choices.filter((choice) => choice.piece === piece);
  const others = step.choices.filter((choice) => choice.piece !== piece || liesApart(choice));
  return frame(
    props.said ?? step.question,
    path.length > 1 && wayBack(path.at(-2).choice, path.length - 2),
    props.peel && cardsToPeel(),
    piece === "tokens" && props.seat && props.places.length > 0 && evidence(props.places),
    piece && PIECES[piece](choices, props),
    others.length > 0 && el("div.others", others.map(otherChoice)),
  );
}

/** Tell whether a choice among cards stands for none of them, or for several. */
function liesApart(choice) {
  return choice.piece === "cards" && choice.covers?.length !== 1;
}

/** Draw all of a secret decision that anyone may see, with its pieces face down. */
export function coveredDecision(open) {
  const { prompt, game } = state.screen;
  const { props, errand, step } = prompt;
  const backs = props.cover ? step.choices.map(() => props.cover) : Array(3).fill(game.back);
  const pile = el(props.cover ? "span.backs" : "span.backs.fanned", backs.map(art));
  const cover = button("cover", "cover.piece", open, pile, el("span.unseen", say("open_hand")));
  const parts = errand ? [say("secret_choice"), null] : [step.question, null, evidence(props.places)];
  return frame(...parts, cover);
}

function frame(question, back, ...pieces) {
  const { props } = state.screen.prompt;
  const title = withAttributes(el("h1", briefly(question)), { id: "question", tabindex: -1 });
  const subject = back || (props.seat && face(player(props.seat)));
  const trial = props.seat && props.places.length > 0;
  const head = el(trial ? "div.subject.trial" : "div.subject", subject, fitted("div.asks", title));
  return withAttributes(el("section.decision", head, pieces), { "aria-labelledby": "question" });
}

function wayBack(choice, depth) {
  const undo = () => setPicks(state.picks.slice(0, depth));
  const words = el("span.unseen", `${say("change")}: ${choice.label}`);
  return button(`step.${depth}`, "way-back", undo, art(choice.art), icon("undo"), words);
}

/** Draw the whole move in words or, until there is one, what it is about; and the button that plays it. */
export function confirmation() {
  const { prompt, paused } = state.screen;
  const option = chosen();
  const locked = prompt.locked || performance.now() < state.waitUntil;
  const play = () => sendMove(option.move);
  const ready = option && !locked && !paused && !state.sending;
  if (option && state.asking === "move") return question(briefly(option.warning), ready && play);
  // A barred move lights the button too, and is refused only when pressed, or the light would tell who may lie.
  const asking = option?.barred ? "barred" : option?.warning && "move";
  const press = asking ? () => change({ asking }) : play;
  const label = [icon(locked ? "clock" : "check"), say(locked ? "locked" : "confirm")];
  return [
    option ? summary(option) : briefing(prompt.headline.lines),
    button("confirm", "button.main", ready && press, label),
  ];
}

export function briefing(lines) {
  return fitted("p.summary", el("span.soft.note", briefly(lines.join(" "))));
}

function summary({ label, note, barred }) {
  const refusal = state.asking === "barred" && withAttributes(el("span.note", barred), { role: "alert" });
  return fitted("p.summary", el("strong", briefly(label)), refusal || (note && el("span.note", briefly(note))));
}

/** Ask once more. The way back lies where the last press was, so that a double tap does no harm. */
export function question(text, yes) {
  return [
    withAttributes(el("p.summary", el("strong", say("sure")), el("span.note", text)), { role: "alert" }),
    button("yes", "button.danger", yes, say("go_ahead")),
    button("no", "button.plain", () => change({ asking: null }), say("back")),
  ];
}
