// Sending a move, and saying whether it counted when its reply was lost.

import { change, page, say, state } from "./state.js";

let unanswered = null; // The number of the decision whose reply never came.

export async function sendMove(move) {
  const { seat, prompt } = state.screen;
  unanswered = null;
  const answer = await page.send("move", { seat, decision: prompt.decision, move });
  if (answer === null) {
    unanswered = prompt.decision;
    change({ message: "", news: say("move_unsure") });
  } else if (answer && !answer.error && prompt.secret && !prompt.errand) change({ news: say("voted") });
}

/** Give what a new screen says of a move whose reply was lost, as fields of the state. */
export function settleMove({ accepted, prompt }) {
  if (unanswered === null) return {};
  // The move may still be on its way, so the next screen is asked too.
  if (prompt?.decision === unanswered) return { news: "", message: say("move_lost") };
  const counted = accepted === unanswered;
  unanswered = null;
  return { message: "", news: say(counted ? "move_counted" : "move_overtaken") };
}
