// Each tab keeps its place while another is shown. The log grows at its top, so its place is counted from its end.

const main = document.getElementById("main");
const places = new Map();
let shown = null;

/** Redraw the page's main part, which is about to show the view of that name. */
export function keepingPlace(view, redraw) {
  places.set(shown, { top: main.scrollTop, fromEnd: main.scrollHeight - main.scrollTop });
  redraw();
  const place = places.get(view) ?? { top: 0 };
  const top = view === "log" && place.top > 0 ? main.scrollHeight - place.fromEnd : place.top;
  if (top !== main.scrollTop) main.scrollTop = top; // Setting it would stop a flick.
  if (view !== shown && !["log", "table"].includes(shown)) places.delete(shown);
  shown = view;
}
