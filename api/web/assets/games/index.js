import { darkArts } from "./dark_arts.js";
import { magistrar } from "./magistrar.js";
import { stupefy } from "./stupefy.js";

/**
 * By the `game` tag. A game that is not here is entered as placings.
 * @type {Record<string, import("./entry.js").Game<any, any> | undefined>}
 */
export const GAMES = { stupefy, magistrar, dark_arts: darkArts };
