// On a television, a `.turns` list that is too long for its place runs on in columns to the right,
// out of sight. This brings each screenful into sight in turn.

const TURN_MS = 10_000;

export function showTurns() {
  for (const list of document.querySelectorAll(".turns")) {
    const { clientWidth, scrollWidth } = list;
    // Widths are rounded, so a few pixels too many are no further turn.
    const turns = Math.max(1, Math.ceil(scrollWidth / clientWidth - 0.1));
    const turn = Math.floor(Date.now() / TURN_MS) % turns;
    list.scrollLeft = turn * list.getBoundingClientRect().width;
    const heading = list.parentElement?.querySelector("h2");
    heading?.setAttribute("data-turn", turns > 1 ? `${turn + 1} of ${turns}` : "");
  }
}
