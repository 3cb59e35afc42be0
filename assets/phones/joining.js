// The screens of a phone that is not playing: the code, the choice of seat, the waits, and why a seat was lost.

import { art, button, el, face, icon, withAttributes } from "./dom.js";
import { nameAction, nameForm, naming, startNaming, typedField } from "./naming.js";
import { person } from "./people.js";
import { openRules, rules, rulesAction } from "./rules.js";
import { change, page, player, say, state } from "./state.js";

export function joining() {
  const { screen, farewell } = state;
  if (farewell) return [logo(), el("section.card.centred", el("h1", say("farewell")), el("p", farewell))];
  if (state.needsCode) return [logo(), codeForm()];
  if (!screen) return [logo(), !state.online && card("offline", "gone", null, el("p", say("gone_help")))];
  if (screen.kind === "switched_off") return [logo(), card("switched_off", "switched_off_help")];
  if (screen.kind === "no_table") return [logo(), card("no_table", "no_table_help")];
  if (state.tab === "rules") return rules();
  if (naming()) return nameForm(screen.kind === "lobby" && seats("already_seated", "already_seated_help"));
  if (screen.kind === "lobby") return [banner(), seats("pick_seat", "pick_seat_help")];
  const you = el("div.you", face(player(screen.seat)), el("strong", player(screen.seat).name));
  if (screen.kind === "seated") return [welcome(), company(), seatChanges()];
  if (screen.kind === "bot_seated") return [banner(), card("bot_seated", "bot_seated_help", you)];
  return card("asking", "asking_help", you, el("p.number", `${screen.number}`));
}

export function joiningAction() {
  const kind = state.screen?.kind;
  if (state.farewell) return button("understood", "button.main", () => change({ farewell: "" }), say("understood"));
  if (state.needsCode || !state.screen?.game) return null;
  if (state.tab === "rules") return rulesAction();
  if (naming()) return nameAction();
  if (kind === "seated") return button("rules", "button.main", openRules, icon("book"), say("how_to_play"));
  return kind !== "lobby" && leave("button.plain");
}

function leave(classes) {
  return button("leave", classes, () => page.send("leave"), icon("swap"), say("other_seat"));
}

function logo() {
  return el("div.logo", art("app/chair"));
}

function banner() {
  const { game } = state.screen;
  return el("div.banner", art(game.art), el("p", game.title));
}

function card(title, help, before, after) {
  return el("section.card.centred", before, el("h1", say(title)), el("p", say(help)), after);
}

function welcome() {
  const you = player(state.screen.seat);
  const words = el("div.words", el("p.pill", you.role ?? say("seated")), el("h1", you.name));
  return el("section.card.welcome", banner(), el("div.lead", face(you), words), el("p", say("seated_help")));
}

/** Draw everyone at the table, and tick those who have joined. */
function company() {
  const { players, taken } = state.screen;
  const member = ({ seat, bot }) => {
    const badge = (bot || taken.includes(seat)) && icon(bot ? "robot" : "check");
    return el(badge ? "li" : "li.absent", person(seat, { badge }));
  };
  return el("section.facts", el("h2", say("at_the_table")), el("ul.people", players.map(member)));
}

function seatChanges() {
  const edit = state.screen.faces && button("edit", "button.quiet", startNaming, icon("pencil"), say("edit"));
  return [edit, leave("button.quiet")];
}

function codeForm() {
  // A keyboard for addresses has Latin letters. There is no limit on length, which would cut a composition short.
  const field = typedField("code", { "aria-label": say("code"), autocapitalize: "characters", inputmode: "url" });
  const join = withAttributes(el("button.button.main", say("join")), { type: "submit", "data-key": "join" });
  return card("code_title", "code_help", null, withAttributes(el("form", field, join), { id: "code-form" }));
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.id === "code-form") page.send("join", { code: document.getElementById("code").value });
});

function seats(title, help) {
  const { players, free, taken } = state.screen;
  const seat = (each) => {
    const [open, held] = [free, taken].map((list) => list.includes(each.seat));
    const closed = say(each.bot ? "bot" : "asked_for");
    const note = held ? say("ask_for_seat") : open ? each.role : closed;
    const claim = !each.bot && (() => page.send("claim", { name: each.name }));
    const words = el("span.words", el("strong", each.name), note && el("small", note));
    return button(`seat.${each.seat}`, held ? "tile.seat.held" : "tile.seat", claim, face(each), words);
  };
  return el("section.seats", el("h1", say(title)), el("p.soft", say(help)), el("div.tiles", players.map(seat)));
}
