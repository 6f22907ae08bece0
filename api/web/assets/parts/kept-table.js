import { clubPage } from "../lib/session.js";

/**
 * Where the match of a seating's table is: its score-keeping while it is played, and then its result.
 * @param {Api.KeptTable} table
 */
export const matchPageOf = ({ match_id, status }) =>
  `${clubPage}/matches/${match_id}${status === "playing" ? "/table" : ""}`;
