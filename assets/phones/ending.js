// The ending: whether you won, who was on which side, and the rematch.

import { adviceButton } from "./advice.js";
import { art, button, el, face, icon } from "./dom.js";
import { briefly } from "./names.js";
import { person } from "./people.js";
import { page, player, say, state } from "./state.js";

export function ending() {
  const { table, ending: result } = state.screen;
  const yours = el("div.yours", el("h1", say(result.won ? "you_won" : "you_lost")), el("p.pill", result.side));
  return [
    el(result.won ? "section.outcome.won" : "section.outcome", art(table.poster.art), yours),
    el("div.sides", result.sides.map(side)),
    el("section.card.story", el("strong", table.poster.title), el("p", briefly(table.poster.story))),
    el("section.facts", el("h2", say("wins")), el("ul.people", result.wins.map(wins))),
  ];
}

export function endingAction() {
  const { seat, not_ready: awaited } = state.screen;
  const ready = !awaited.includes(seat);
  const answer = () => page.send("rematch", { ready: !ready });
  const rematch = ready
    ? button("not_ready", "button.plain", answer, say("not_ready"))
    : button("rematch", "button.main", answer, icon("swap"), state.screen.ending.onward ?? say("rematch"));
  const chip = (each) => [face(player(each)), el("span.unseen", player(each).name)];
  return [
    ready && el("p.awaited", el("span", say("rematch_help")), awaited.map(chip)),
    el("div.pair.afterwards", adviceButton("review", "button.plum"), rematch),
  ];
}

function side({ title, won, seats }) {
  const heading = el("h2", won && [icon("trophy"), el("span.unseen", say("winners"))], title);
  const member = (seat) => el("li", person(seat));
  return el(won ? "section.facts.side.won" : "section.facts.side", heading, el("ul.people", seats.map(member)));
}

function wins(count, index) {
  return el("li", person(index + 1, { badge: `${count}` }));
}
