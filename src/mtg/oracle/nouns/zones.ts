import type { Reference, Zone } from "../../abilities/index.ts";
import { all, OPPONENT } from "../grammar/build.ts";
import { oneOf, phrase, table, withText, type Phrase } from "../grammar/phrase.ts";
import { playerPossessive } from "./players.ts";

export interface Place {
  readonly zone: Zone;
  /** Absent for anyone's. */
  readonly owner?: Reference;
  /** "Each graveyard". */
  readonly ofEach?: boolean;
}

export const playerZone: Phrase<"hand" | "graveyard" | "library"> = table({
  "hands?": "hand",
  "graveyards?": "graveyard",
  "library|libraries": "library",
});

/** "Your graveyard", "exile". */
export const place: Phrase<Place> = oneOf<Place>(() => [
  phrase`${withText(playerPossessive)} ${playerZone}`(({ value: owner, text }, zone) => ({
    zone,
    owner,
    ofEach: /^each\b/i.test(text),
  })),
  table<Place>({
    "(a graveyard|graveyards|all graveyards|any graveyard)": { zone: "graveyard" },
    "each graveyard": { zone: "graveyard", ofEach: true },
    "(an opponent's graveyard|your opponents' graveyards)": { zone: "graveyard", owner: all("players", OPPONENT) },
    exile: { zone: "exile" },
    "the command zone": { zone: "command" },
    "all hands": { zone: "hand" },
  }),
]);
