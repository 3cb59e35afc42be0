// The screens before a game: the code, the choice of seat, and the waits.

import { art, button, el, face, icon, withAttributes } from "./dom.js";
import { page, player, say, state } from "./state.js";

export function joining() {
  const { screen } = state;
  if (state.needsCode) return [logo(), codeForm()];
  if (!screen) return [logo(), !state.online && card("offline", "offline_help")];
  if (screen.kind === "no_table") return [logo(), card("no_table", "no_table_help")];
  if (screen.kind === "lobby") return [banner(), seats()];
  const you = el("div.you", face(player(screen.seat)), el("strong", player(screen.seat).name));
  if (screen.kind === "seated") return [banner(), card("seated", "seated_help", you)];
  return card("asking", "asking_help", you, el("p.number", `${screen.number}`));
}

export function joiningAction() {
  const waits = !state.needsCode && ["seated", "asking"].includes(state.screen?.kind);
  return waits && button("leave", "button.plain", () => page.send("leave"), icon("swap"), say("other_seat"));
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

function codeForm() {
  const field = withAttributes(el("input"), {
    id: "code",
    "aria-label": say("code"),
    maxlength: 5,
    autocapitalize: "characters",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const join = withAttributes(el("button.button.main", say("join")), { type: "submit", "data-key": "join" });
  return card("code_title", "code_help", null, el("form", field, join));
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  page.send("join", { code: document.getElementById("code").value.normalize("NFKC") });
});

function seats() {
  const { players, free } = state.screen;
  const seat = (each) => {
    const open = free.includes(each.seat);
    const note = open ? each.role : say(each.bot ? "bot" : "taken");
    const claim = open && (() => page.send("claim", { name: each.name }));
    return button(
      `seat.${each.seat}`,
      "tile.seat",
      claim,
      face(each),
      el("strong", each.name),
      note && el("small", note),
    );
  };
  return el(
    "section",
    el("h1", say("pick_seat")),
    el("p.soft", say("pick_seat_help")),
    el("div.tiles", players.map(seat)),
  );
}
