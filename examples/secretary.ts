// Does a club secretary's work in a new club: a webhook, a title, a season, an import and a cup.
// Set what club-night.ts needs, with an owner's token, and DUELBOOK_RECEIVER, the webhook's URL.

import createClient from "openapi-fetch";
import type { paths } from "./duelbook.js";

const { DUELBOOK_URL, DUELBOOK_CLUB: club = "", DUELBOOK_RECEIVER: url = "" } = process.env;
const api = createClient<paths>({
  baseUrl: DUELBOOK_URL,
  headers: { Authorization: `Bearer ${process.env.DUELBOOK_TOKEN}` },
});
const inClub = { params: { path: { club } } };
const about = ({ id }: { id: string }) => ({ params: { path: { club, id } } });
const players = ["Ann", "Bo"];

async function accepted<T>(call: Promise<{ data?: T; error?: { detail: string } }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

async function addWebhook() {
  const webhook = await accepted(
    api.POST("/v1/clubs/{club}/webhooks", {
      ...inClub,
      body: { url, events: ["tournament.finished"] },
    }),
  );
  const delivery = await accepted(api.POST("/v1/clubs/{club}/webhooks/{id}/test", about(webhook)));
  console.log(`The test is ${delivery.outcome}`);
}

async function addSeason() {
  const spring = await accepted(
    api.POST("/v1/clubs/{club}/seasons", {
      ...inClub,
      body: { name: "Spring", from: "2026-03-01", to: "2026-05-31", tie_breaks: ["buchholz"] },
    }),
  );
  const season = await accepted(
    api.PATCH("/v1/clubs/{club}/seasons/{id}", { ...about(spring), body: { name: "Spring 2026" } }),
  );
  console.log(`${season.name} breaks ties by ${season.tie_breaks[0]}`);
  return season;
}

async function holdCup() {
  const cup = await accepted(
    api.POST("/v1/clubs/{club}/tournaments", {
      ...inClub,
      body: { name: "Spring Cup", game: "other", format: "knockout", entrants: players },
    }),
  );
  const { tables } = await accepted(
    api.POST("/v1/clubs/{club}/tournaments/{id}/rounds", {
      ...about(cup),
      body: { publish: true },
    }),
  );
  const placings = [70, 69].map((score, seat) => ({ seats: [seat], score }));
  const play = { game: "other", title: "Golf", placings } as const;
  const game = await accepted(
    api.POST("/v1/clubs/{club}/matches", {
      ...inClub,
      body: { played_on: "2026-04-11", players, play, table: tables[0]?.id },
    }),
  );
  const ratings = await accepted(api.GET("/v1/clubs/{club}/matches/{id}/ratings", about(game)));
  for (const { player, before, after } of ratings.items) {
    console.log(`${player.name} goes from ${before.mu.toFixed(1)} to ${after.mu.toFixed(1)}`);
  }
  const { winners } = await accepted(api.GET("/v1/clubs/{club}/tournaments/{id}", about(cup)));
  console.log(`${winners[0]?.name} wins the ${cup.name}`);
}

await addWebhook();
const title = await accepted(
  api.POST("/v1/clubs/{club}/titles", { ...inClub, body: { name: "Golf", wins: "lowest" } }),
);
console.log(`In ${title.name} the ${title.wins} score wins`);
const season = await addSeason();
const report = await accepted(
  api.POST("/v1/clubs/{club}/imports", {
    ...inClub,
    body: "date,game,player,score\n2026-03-21,Golf,Ann,71\n,,Bo,68\n",
    bodySerializer: (file) => file,
    headers: { "Content-Type": "application/octet-stream" },
  }),
);
console.log(`Imported ${report.created} match and ${report.players_created} players`);

const { sides } = await accepted(
  api.POST("/v1/clubs/{club}/forecast", { ...inClub, body: { sides: [["Ann"], ["Bo"]] } }),
);
console.log(`Ann's chance is ${sides[0]?.win_probability.toFixed(2)}`);
await holdCup();

await accepted(api.POST("/v1/clubs/{club}/seasons/{id}/close", about(season)));
const [honours] = (await accepted(api.GET("/v1/clubs/{club}/honours", inClub))).seasons;
console.log(`${honours?.podium[0]?.player.name} wins ${honours?.name}`);
for (const change of (await accepted(api.GET("/v1/clubs/{club}/changes", inClub))).items) {
  if (change.kind === "result") console.log(`A result was ${change.cause}`);
}
