// Compiled and never run: what the generated types must allow, and what they must catch.

import type { components } from "./duelbook.js";

type Schemas = components["schemas"];

export function aTagNarrowsAtEveryLevel(match: Schemas["Match"]): Schemas["StupefyMove"] | null {
  if (match.game !== "stupefy" || match.state?.awaiting.type !== "take") return null;
  const { seat, rewards } = match.state.awaiting;
  return rewards[0] ? { type: "take", seat, reward: rewards[0] } : null;
}

export function aSwitchMustExpectMoreGames(match: Schemas["Match"]): number | undefined {
  switch (match.game) {
    case "stupefy":
    case "magistrar":
    case "dark_arts":
    case "other":
      return undefined;
    default: {
      // @ts-expect-error: the known games are not all that can come.
      match satisfies never;
      return match.outcome?.sides[0]?.rank;
    }
  }
}

export function onlyAKnownGameHasItsState(match: Schemas["Match"]): unknown {
  // @ts-expect-error: the game must be asked first.
  return match.state;
}

export const aNewCode: Schemas["Problem"]["code"] = "table_full";
export const aNewRole: Schemas["Me"]["role"] = "treasurer";

// @ts-expect-error: a request takes only the known roles.
export const noNewRole: Schemas["NewToken"]["role"] = "treasurer";
// @ts-expect-error: a move belongs to its game.
export const noForeignMove: Schemas["Play"] = { game: "magistrar", moves: [{ type: "skip_step" }] };
