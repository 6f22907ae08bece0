import { darkArts } from "./dark_arts.js";
import { magistrar } from "./magistrar.js";
import { pad } from "./pad.js";
import { stupefy } from "./stupefy.js";

/** @typedef {Record<string, import("./entry.js").Game<any, any> | undefined>} Games By the `game` tag. */

/**
 * The games that can be started with no title.
 * @type {Games}
 */
export const RULED = { stupefy, magistrar, dark_arts: darkArts };

/**
 * A game that is not here is entered as placings.
 * @type {Games}
 */
export const GAMES = { ...RULED, other: pad };
