// Records a club night with openapi-fetch, and the types that openapi-typescript makes of the spec.
// Set DUELBOOK_URL, DUELBOOK_CLUB and DUELBOOK_TOKEN, a scorer's. docs/clients.md has the steps.

import createClient from "openapi-fetch";
import type { components, paths } from "./duelbook.js";

type Schemas = components["schemas"];

const { DUELBOOK_URL, DUELBOOK_CLUB: club = "", DUELBOOK_TOKEN } = process.env;
const api = createClient<paths>({
  baseUrl: DUELBOOK_URL,
  headers: { Authorization: `Bearer ${DUELBOOK_TOKEN}` },
});

function accepted<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

async function addPlayer(name: string) {
  const answer = await api.POST("/v1/clubs/{club}/players", {
    params: { path: { club } },
    body: { name },
  });
  if (answer.error?.code !== "name_taken") accepted(answer);
}

async function record(players: string[], play: Schemas["Play"]) {
  return accepted(
    await api.POST("/v1/clubs/{club}/matches", {
      params: { path: { club }, header: { "Idempotency-Key": crypto.randomUUID() } },
      body: { played_on: "2026-03-14", players, play },
    }),
  );
}

async function logDarkArts() {
  const { id, version } = await record(["Ann", "Dee"], { game: "dark_arts" });
  const send = (moves: Schemas["DarkArtsMove"][]) =>
    api.POST("/v1/clubs/{club}/matches/{id}/moves", {
      params: { path: { club, id } },
      body: { game: "dark_arts", version, moves },
    });

  const { error } = await send([{ type: "turn", seat: 1, attack: 2 }]);
  if (error?.code === "illegal_move") {
    console.log(`Move ${error.move_index} is refused: ${error.violation}`);
  }

  const won = { type: "declare_round", winner: 0 } as const;
  accepted(await send([won, won, won]));
}

async function* allMatches() {
  let after: string | undefined;
  do {
    const params = { path: { club }, query: { limit: 2, after } };
    const page = accepted(await api.GET("/v1/clubs/{club}/matches", { params }));
    yield* page.items;
    after = page.next ?? undefined;
  } while (after);
}

function describe(match: Schemas["Match"]): string {
  switch (match.game) {
    case "stupefy":
      return `Stupefy!, ${match.rules.potion_master_points} for the potion master`;
    case "magistrar":
      return "Magistrar";
    case "dark_arts":
      return `Dark Arts in ${match.rounds.length} rounds`;
    case "other":
      return match.title;
    default:
      return match.game; // A game that is newer than this client.
  }
}

for (const name of ["Ann", "Bo", "Cy", "Dee"]) await addPlayer(name);

await record(["Ann", "Bo", "Cy", "Dee"], {
  game: "stupefy",
  setup: { houses: ["gryffindor", "hufflepuff", "ravenclaw", "slytherin"] },
  rules: { potion_master_points: 100 },
  sheet: {
    point_cards: { gryffindor: 190, hufflepuff: 230, ravenclaw: 160, slytherin: 40 },
    seats: [{}, { potions: 2 }, { potions: 1 }, {}],
  },
});
await record(["Cy", "Ann"], {
  game: "magistrar",
  placings: [
    { seats: [0], score: 4 },
    { seats: [1], score: 7 },
  ],
});
await logDarkArts();

for await (const match of allMatches()) {
  const scores = match.outcome?.sides.map((side) => side.score) ?? [];
  console.log(`${describe(match)}: ${scores.join(" to ")}`);
}

const standings = accepted(
  await api.GET("/v1/clubs/{club}/standings", {
    params: { path: { club } },
    headers: { Accept: "application/json" },
  }),
);
if (typeof standings === "string") throw new Error("Only `Accept: text/csv` gives text.");
for (const row of standings.rows) {
  console.log(`${row.rank}. ${row.player.name}, ${row.points} points`);
}
