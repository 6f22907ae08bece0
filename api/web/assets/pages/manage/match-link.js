import { h } from "../../lib/dom.js";
import { day } from "../../lib/language.js";
import { clubPage } from "../../lib/session.js";

/**
 * A match in a report, by its day.
 * @param {{match_id: string, played_on: string}} match
 */
export const matchLink = ({ match_id, played_on }) =>
  h("a", { href: `${clubPage}/matches/${match_id}` }, day(played_on));
