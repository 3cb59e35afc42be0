// The screens of a game that anyone may see: the turn, the table, the log and the rest.

import { adviceAction, adviceButton, hint, review } from "./advice.js";
import { briefing, confirmation, coveredDecision, decision, question } from "./choosing.js";
import { art, button, el, face, icon, withAttributes } from "./dom.js";
import { ending, endingAction } from "./ending.js";
import { entries, section } from "./facts.js";
import { decidesInSecret, openHand } from "./hand.js";
import { lineButtons } from "./lines.js";
import { briefly, shortName } from "./names.js";
import { rules, rulesAction } from "./rules.js";
import { change, page, player, say, state } from "./state.js";
import { facesToSpeakOf, remarks, remarksAction, speakButton } from "./talking.js";

const LATELY = 3;
const TABS = { play: "play", table: "people", log: "list", rules: "book", more: "menu" };
// What has the whole page for a while, with what the thumb does there.
const PAGES = { rules: [rules, rulesAction], hint: [hint, adviceAction], review: [review, adviceAction] };

export function playing() {
  const { table } = state.screen;
  if (state.remark) return remarks();
  if (PAGES[state.tab]) return PAGES[state.tab][0]();
  if (state.tab === "table") return [el("h1.unseen", say("table")), table.sections.map(section)];
  if (state.tab === "log" && table.log) {
    return el("section.facts", el("h1", say("log")), table.log.length ? entries(table.log) : el("p", say("log_empty")));
  }
  return state.tab === "more" ? more() : turn();
}

export function tabs() {
  const { table, prompt } = state.screen;
  const tab = ([name, picture]) => {
    const show = () => change({ tab: name, remark: null, asking: null });
    const due = name === "play" && prompt && el("span.dot", el("span.unseen", say("your_turn")));
    const element = button(`tab.${name}`, "tab", show, icon(picture), say(name), due);
    return withAttributes(element, { "aria-current": state.tab === name ? "page" : "false" });
  };
  return Object.entries(TABS)
    .filter(([name]) => name !== "log" || table.log)
    .map(tab);
}

/** Draw what the thumb does next. */
export function playingAction() {
  const { table, prompt, may, moment, paused } = state.screen;
  const command = (name, fields) => !paused && !state.sending && (() => page.send(name, { moment, ...fields }));
  if (state.hand === "open") return decidesInSecret() && confirmation();
  if (state.asking === "leave") return question(say("leave_help"), () => page.send("leave"));
  if (state.asking === "resign") return question(say("resign_help"), may.includes("resign") && command("resign"));
  if (state.remark) return remarksAction();
  if (PAGES[state.tab]) return PAGES[state.tab][1]();
  if (state.screen.ending) return endingAction();
  if (prompt) return state.tab === "play" && (prompt.secret ? wayIn(prompt) : confirmation());
  const onward = table.onward ?? say("proceed");
  return may.includes("proceed") && button("proceed", "button.main", command("proceed"), icon("play"), onward);
}

function wayIn({ errand, headline }) {
  const lines = errand ? [errand, say("secret_choice_help")] : headline.lines;
  return [briefing(lines), button("open", "button.main", openHand, icon("lock"), say("open_hand"))];
}

/** Give the headline that can be shown or spoken with others about. */
export function publicHeadline() {
  const { table, prompt } = state.screen;
  if (table.poster) return { title: table.poster.title, lines: [table.poster.story] };
  if (prompt?.errand) return { seat: state.screen.seat, title: say("secret_choice"), lines: [prompt.errand] };
  return prompt?.headline ?? table.headline;
}

function turn() {
  const { table, prompt, asked, receipt, over } = state.screen;
  if (state.screen.ending) return ending();
  if (prompt && decidesInSecret()) return null;
  if (prompt) return [prompt.secret ? coveredDecision(openHand) : decision(), extras()];
  const awaited = receipt?.awaited ?? asked;
  return [
    receipt && el("p.receipt", icon("check"), el("strong", say("voted"))),
    receipt && awaited.length > 0 && waitingFor(awaited),
    headlineCard(),
    !receipt && awaited.length > 0 && waitingFor(awaited),
    lineButtons(),
    extras(),
    facesToSpeakOf(),
    !over && table.log?.length > 0 && el("section.facts", el("h2", say("lately")), entries(table.log.slice(-LATELY))),
  ];
}

function headlineCard() {
  const { poster } = state.screen.table;
  const { seat, title, lines } = publicHeadline();
  return el(
    "section.card.headline",
    poster && el("div.poster", art(poster.art)),
    el("div.lead", seat && face(player(seat)), el("h1.words", briefly(title))),
    lines.map((line) => el("p", briefly(line))),
  );
}

/** Draw, in one row, what can be done besides deciding. */
function extras() {
  const { prompt, may, moment } = state.screen;
  return el(
    "div.extras",
    prompt && lineButtons(),
    may.includes("take_back") &&
      button("take_back", "button.quiet", () => page.send("take_back", { moment }), icon("undo"), say("take_back")),
    prompt && speakButton(),
    adviceButton("hint", "button.quiet"),
  );
}

function waitingFor(seats) {
  const chip = (seat) => el("li", face(player(seat)), el("span", shortName(seat)));
  return el("section.waiting", el("h2", say("waiting_for")), el("ul", seats.map(chip)));
}

function more() {
  const { game, over } = state.screen;
  const entry = (name, picture) =>
    button(name, "button.quiet", () => change({ asking: name }), icon(picture), say(name));
  return [
    el("div.banner", art(game.art), el("h1", game.title)),
    entry("leave", "phone"),
    !over && entry("resign", "flag"),
  ];
}
