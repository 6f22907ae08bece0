// What one owner saves does not undo what another has changed meanwhile.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Club } from "../harness/site.js";
import { sees, tap, type, unfold } from "../harness/taps.js";

test("a season's form keeps another's changes, and asks where both changed one field", async () => {
  const club = await Club.create();
  const spring = { name: "Spring", from: "2025-03-01", to: "2025-05-31" };
  const path = `/seasons/${(await club.api("POST", "/seasons", spring)).id}`;
  const page = await club.member("owner", `${club.wall}/manage/seasons`);
  await tap(page, "Edit Spring");
  await type(page, "Name", "Spring league");
  await unfold(page, "Points and tie-breaks");
  await type(page, "Win", 5);
  await club.api("PATCH", path, { to: "2025-06-30", points: { win: 3, draw: 2, loss: 0 } });
  await tap(page, "Save the season");
  await tap(page, "Edit Spring league");
  const { to, points } = await club.api("GET", path);
  assert.deepEqual([to, points], ["2025-06-30", { win: 5, draw: 2, loss: 0 }]);

  await type(page, "Last day", "2025-07-15");
  await club.api("PATCH", path, { to: "2025-07-31" });
  await tap(page, "Save the season");
  await sees(page.getByRole("alert"), "someone else changed “Last day” to 2025-07-31");
  assert.equal((await club.api("GET", path)).to, "2025-07-31");
  await tap(page, "Save the season");
  await sees(page, "Add a season");
  assert.equal((await club.api("GET", path)).to, "2025-07-15");
});

test("renaming a club does not make it public again", async () => {
  const club = await Club.create({ isPublic: true });
  const page = await club.member("owner", `${club.wall}/manage`);
  await type(page, "The club’s name", "Night Owls");
  await club.api("PATCH", "", { public: false });
  await tap(page, "Save");
  await sees(page, "Saved.");
  const stored = await club.api("GET", "");
  assert.deepEqual([stored.name, stored.public], ["Night Owls", false]);
});
