// Table talk in two taps: a face, and what to say of it.

import { button, el, face, icon } from "./dom.js";
import { shortName } from "./names.js";
import { person } from "./people.js";
import { change, page, player, say, state } from "./state.js";

/** Draw the faces to speak of, if there is anyone to hear. */
export function facesToSpeakOf() {
  const { players, seat, talk } = state.screen;
  const choice = (each) => {
    const name = each.seat === seat ? say("yourself") : shortName(each.seat);
    const choose = () => change({ remark: { target: each.seat } });
    return button(`about.${each.seat}`, "person", choose, person(each.seat, { name }));
  };
  const title = el("h2", icon("speech"), say("tap_a_face"));
  return talk.length > 0 && el("section.facts.talk", title, el("div.people", players.map(choice)));
}

/** Make the way to the faces, for when a decision has their place. */
export function speakButton() {
  const open = () => change({ remark: { target: null } });
  return state.screen.talk.length > 0 && button("speak", "button.quiet", open, icon("speech"), say("speak"));
}

export function remarks() {
  const { target } = state.remark;
  if (!target) return [facesToSpeakOf(), el("p.soft.centred", say("speak_help"))];
  const choice = ({ stance, label, icon: sign }) =>
    button(`say.${stance}`, `button.remark.${sign}`, () => speak(stance, target), icon(sign), label);
  const offered = state.screen.talk.filter((each) => each.targets.includes(target));
  return [
    el("div.lead.addressee", face(player(target)), el("h1", shortName(target))),
    el("div.remarks", offered.map(choice)),
    el("p.soft.centred", say("speak_help")),
  ];
}

export function remarksAction() {
  return button("no", "button.plain", () => change({ remark: null }), say("back"));
}

async function speak(stance, target) {
  const answer = await page.send("say", { moment: state.screen.moment, stance, target });
  if (answer && !answer.error) change({ news: say("will_be_heard") });
}
