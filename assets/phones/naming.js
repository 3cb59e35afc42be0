// Taking a seat at a table that is being set up, by typing a name and picking a face.

import { art, button, el, face, icon, withAttributes } from "./dom.js";
import { change, page, player, say, state } from "./state.js";

// `step` is "name", "place" when the table is full, or "done". It matters to a seated phone only while it edits.
const draft = { name: "", face: null, step: "done" };

export function naming() {
  const { kind, faces } = state.screen;
  return Boolean(faces) && (kind === "lobby" || (kind === "seated" && draft.step === "name"));
}

export function startNaming() {
  const { seat, faces } = state.screen;
  Object.assign(draft, { name: player(seat).name, face: faces.find((each) => each.wearer === seat).face });
  goTo("name");
}

/** Make a field that the keyboard neither corrects nor completes. */
export function typedField(id, attributes) {
  const untouched = { autocomplete: "off", autocorrect: "off", spellcheck: "false", writingsuggestions: "false" };
  return withAttributes(el("input"), { id, enterkeyhint: "go", ...untouched, ...attributes });
}

/** Draw the form, and `below` it the other way to a seat. */
export function nameForm(below) {
  if (draft.step === "place") return places();
  const label = withAttributes(el("label", el("h1", say("your_name"))), { for: "name" });
  const field = typedField("name", { value: draft.name, autocapitalize: "words", enterkeyhint: "done", dir: "auto" });
  const picked = pickedFace();
  const form = el("form.card.naming", el("div.lead", picked && art(`crew/${picked}`), el("div.words", label, field)));
  return [
    withAttributes(form, { id: "name-form" }),
    el("section", el("h2", say("pick_face")), el("div.portraits", state.screen.faces.map(portrait))),
    below,
  ];
}

export function nameAction() {
  const seated = state.screen.kind === "seated";
  const back = (step) => button("no", "button.plain", () => goTo(step), say("back"));
  if (draft.step === "place") return back("done");
  const sit = button("sit", "button.main", () => sitDown(""), icon("check"), say(seated ? "save" : "sit"));
  return seated ? el("div.pair", back("done"), sit) : sit;
}

function goTo(step) {
  draft.step = step;
  page.draw();
  document.getElementById("main").scrollTop = 0;
}

function isFree({ wearer }) {
  return !wearer || wearer === state.screen.seat;
}

/** Give the face that was picked or, while it is nobody's choice or someone else's, the first that is free. */
function pickedFace() {
  const free = state.screen.faces.filter(isFree).map((each) => each.face);
  return free.includes(draft.face) ? draft.face : free[0];
}

function portrait(each) {
  const on = each.face === pickedFace();
  const pick = () => {
    draft.face = each.face;
    page.draw();
  };
  const parts = [art(`crew/${each.face}`), on && el("span.badge", icon("check")), el("span.unseen", each.label)];
  return withAttributes(button(`face.${each.face}`, "portrait", isFree(each) && pick, parts), { "aria-pressed": on });
}

function places() {
  const { players, taken } = state.screen;
  const others = players.filter((each) => !taken.includes(each.seat));
  const place = (each) => {
    const note = each.bot ? say("bot") : each.role;
    const words = el("span.words", el("strong", each.name), note && el("small", note));
    return button(`place.${each.seat}`, "tile.seat", () => sitDown(each.name), face(each), words);
  };
  const help = el("p.soft", say(others.length ? "full_help" : "no_place"));
  return el("section.seats", el("h1", say("full")), help, el("div.tiles", others.map(place)));
}

async function sitDown(insteadOf) {
  const field = document.getElementById("name");
  field?.blur(); // This ends a composition, and puts the keyboard away.
  draft.name = field?.value ?? draft.name;
  const answer = await page.send("sit", { name: draft.name, face: pickedFace() ?? "", instead_of: insteadOf });
  if (answer?.full) goTo("place");
  if (!answer?.token) return;
  draft.step = "done";
  change({ message: answer.caution ?? "" });
}

document.addEventListener("input", (event) => {
  if (event.target.id === "name") draft.name = event.target.value;
});

// The keyboard covers the faces, so its own key only puts it away.
document.addEventListener("submit", (event) => {
  if (event.target.id === "name-form") document.getElementById("name").blur();
});
