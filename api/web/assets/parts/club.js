import { field, menu, tick } from "../lib/controls.js";
import { t } from "../lib/language.js";

/**
 * What can be changed about a club.
 * @param {Pick<Api.Club, "name" | "time_zone" | "language" | "public">} club Changed in place.
 * @param {import("../lib/form.js").Cause} cause
 */
export function clubFields(club, cause) {
  const zones = [...new Set([club.time_zone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  const options = zones.map((zone) => ({ value: zone, label: zone.replaceAll("_", " ") }));
  const offered = /** @type {HTMLSelectElement} */ (document.getElementById("language")).options;
  const languages = [...offered].map(({ value, label }) => ({ value, label }));
  return [
    field(t("club-form-name"), club.name, (name) => (club.name = name), {
      required: true,
      maxlength: 200,
    }),
    cause.about(/^\/name/),
    menu(t("club-form-time-zone"), options, club.time_zone, (zone) => (club.time_zone = zone)),
    cause.about(/^\/time_zone/),
    menu(t("language-of-club"), languages, club.language, (tag) => (club.language = tag)),
    tick(t("club-form-public"), club.public, (open) => (club.public = open)),
  ];
}
