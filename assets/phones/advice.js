// A hint during the game, and the review of one's own moves after it.

import { button, el, icon, withProperties } from "./dom.js";
import { change, page, say, state } from "./state.js";

/** Make the button that asks for "hint" or "review", if it is on offer. */
export function adviceButton(kind, classes) {
  const ask = async () => {
    const answer = await page.send(kind);
    if (answer && !answer.error) change({ tab: kind });
  };
  return (
    state.screen.may.includes(kind) && button(kind, classes, ask, icon(kind === "hint" ? "bulb" : "chart"), say(kind))
  );
}

export function adviceAction() {
  return button("no", "button.plain", () => change({ tab: "play" }), say("back"));
}

export function hint() {
  const advice = state.screen.hint;
  if (!advice) return working("bulb", "thinking");
  const move = ({ label, share, often }) =>
    el("li", el("strong", label), withProperties(el("span.meter"), { share }), el("small", often));
  return el(
    "section.card.hint",
    el("h1", icon("bulb"), say("hint_title")),
    el("ul", advice.moves.map(move)),
    el("p", advice.why),
    el("small", advice.chance),
  );
}

export function review() {
  const advice = state.screen.review;
  if (!advice) return working("chart", "weighing");
  return [
    el("section.tally", el("h2", say("review")), el("h1", advice.tally), advice.hints && el("p.soft", advice.hints)),
    advice.moves.map(judged),
    el("small.soft.centred", advice.note),
  ];
}

function judged({ number, label, grade, verdict, mark, chance, better, comment }) {
  const words = el("div.words", el("small", number, " · ", verdict), el("strong", label));
  return el(
    `section.card.judged.${grade ?? "sound"}`,
    el("div.lead", el("span.grade", mark ?? icon("check")), words),
    better && el("p.better", el("span.pill", say("better")), el("strong", better)),
    el("p", comment),
    el("small", chance),
  );
}

function working(sign, words) {
  return el("section.card.centred.working", icon(sign), el("h1", say(words)));
}

// A hint tells of the player's secrets, so it closes as they do.
for (const [target, name] of [
  [document, "visibilitychange"],
  [window, "blur"],
]) {
  target.addEventListener(name, () => state.tab === "hint" && change({ tab: "play" }));
}
