// Set lines, such as a pitch or a reply, which take one tap and are never required.

import { button, el, icon, withAttributes } from "./dom.js";
import { page, say, state } from "./state.js";

/** Draw the lines that are said at once, or those that are kept ready to go with a secret move. */
export function lineButtons({ withMove = false } = {}) {
  const { lines, moment, paused } = state.screen;
  const offered = lines.filter((line) => line.with_move === withMove);
  const bubble = ({ id, label, ready }) => {
    const press = !paused && (() => page.send("line", { moment, line: id }));
    const element = button(`line.${id}`, "saying", press, label);
    return withMove ? withAttributes(element, { "aria-pressed": ready }) : element;
  };
  const row = el("div.lines", icon("speech"), offered.map(bubble));
  return offered.length > 0 && withAttributes(row, { role: "group", "aria-label": say("lines") });
}
