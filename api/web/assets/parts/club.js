import { field, menu, tick } from "../lib/controls.js";

/**
 * What can be changed about a club.
 * @param {Pick<Api.Club, "name" | "time_zone" | "public">} club Changed in place.
 * @param {import("../lib/form.js").Cause} cause
 */
export function clubFields(club, cause) {
  const zones = [...new Set([club.time_zone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  const options = zones.map((zone) => ({ value: zone, label: zone.replaceAll("_", " ") }));
  return [
    field("The club’s name", club.name, (name) => (club.name = name), {
      required: true,
      maxlength: 200,
    }),
    cause.about(/^\/name/),
    menu("Time zone", options, club.time_zone, (zone) => (club.time_zone = zone)),
    cause.about(/^\/time_zone/),
    tick(
      "Public: anyone may see its players, matches and standings",
      club.public,
      (open) => (club.public = open),
    ),
  ];
}
