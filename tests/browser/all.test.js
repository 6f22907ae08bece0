// One process for all suites, so that they share a server and a browser.

import "./suites/calculator.js";
import "./suites/secretary.js";
import "./suites/signing-in.js";
import "./suites/games.js";
import "./suites/connection.js";
import "./suites/drafts.js";
import "./suites/two-phones.js";
import "./suites/starting.js";
import "./suites/titles.js";
import "./suites/numbers.js";
import "./suites/table.js";
import "./suites/sums.js";
import "./suites/correcting.js";
import "./suites/wall.js";
import "./suites/importing.js";
import "./suites/large-club.js";
import "./suites/owner.js";
import "./suites/two-owners.js";
import "./suites/tournaments.js";
import "./suites/tournament-drafts.js";
import "./suites/webhooks.js";
import "./suites/old-browsers.js";
import "./suites/languages.js";
import "./suites/translated-games.js";
import "./suites/every-page.js";
