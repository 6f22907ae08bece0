import { field, menu, tick } from "../lib/controls.js";
import { t } from "../lib/language.js";

/**
 * What can be changed about a club.
 * @param {Pick<Api.Club, "name" | "time_zone" | "language" | "public">} club Changed in place.
 * @param {import("../lib/form.js").Cause} cause
 */
export function clubFields(club, cause) {
  // eslint-disable-next-line es-x/no-intl-supportedvaluesof, compat/compat -- Without the list, the zone is typed.
  const known = Intl.supportedValuesOf?.("timeZone");
  const zones = [...new Set([club.time_zone, "UTC", ...(known ?? [])])].sort();
  const setZone = (/** @type {string} */ zone) => (club.time_zone = zone);
  const options = zones.map((zone) => ({ value: zone, label: zone.replaceAll("_", " ") }));
  const offered = /** @type {HTMLSelectElement} */ (document.getElementById("language")).options;
  const languages = [...offered].map(({ value, label }) => ({ value, label }));
  return [
    field(t("club-form-name"), club.name, (name) => (club.name = name), {
      required: true,
      maxlength: 200,
    }),
    cause.about(/^\/name/),
    known
      ? menu(t("club-form-time-zone"), options, club.time_zone, setZone)
      : field(t("club-form-time-zone"), club.time_zone, setZone, { required: true }),
    cause.about(/^\/time_zone/),
    menu(t("language-of-club"), languages, club.language, (tag) => (club.language = tag)),
    tick(t("club-form-public"), club.public, (open) => (club.public = open)),
  ];
}
