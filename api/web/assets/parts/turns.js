// A television shows its screens one after the other. On a screen, a `.turns` list that is too long
// for its place runs on in columns to the right, and each screenful is brought into sight in turn.

import { t } from "../lib/language.js";
import { fillScreens } from "./filling.js";

const TURN_MS = 10_000;

/** Widths are rounded, so a few pixels too many are no further turn. @param {Element} list */
const turnsOf = ({ clientWidth, scrollWidth }) =>
  Math.max(1, Math.ceil(scrollWidth / clientWidth - 0.1));

/** @param {Element} screen */
const listsOn = (screen) => [...screen.querySelectorAll(".turns")];

/** @param {Element} list @param {number} step */
function turnOver(list, step) {
  const turns = turnsOf(list);
  const turn = step % turns;
  list.scrollLeft = turn * list.getBoundingClientRect().width;
  const heading = list.parentElement?.querySelector("h2");
  heading?.setAttribute(
    "data-turn",
    turns > 1 ? t("television-turn", { turn: turn + 1, turns }) : "",
  );
}

export function showTurns() {
  fillScreens();
  // A screen stays for as long as its longest list needs.
  const screens = [...document.querySelectorAll(".screen")];
  const steps = screens.flatMap((screen) => {
    const length = Math.max(1, ...listsOn(screen).map(turnsOf));
    return Array.from({ length }, (_, step) => ({ screen, step }));
  });
  const now = steps[Math.floor(Date.now() / TURN_MS) % steps.length];
  if (!now) return;
  for (const screen of screens) screen.classList.toggle("waiting", screen !== now.screen);
  for (const list of listsOn(now.screen)) turnOver(list, now.step);
}
