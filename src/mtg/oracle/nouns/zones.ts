import type { Reference, Zone } from "../../abilities/index.ts";
import { all, OPPONENT } from "../grammar/build.ts";
import { oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { playerPossessive } from "./players.ts";

export interface Place {
  readonly zone: Zone;
  /** Absent for anyone's. */
  readonly owner?: Reference;
}

export const playerZone: Phrase<"hand" | "graveyard" | "library"> = table({
  "hands?": "hand",
  "graveyards?": "graveyard",
  "library|libraries": "library",
});

/** "Your graveyard", "exile". */
export const place: Phrase<Place> = oneOf<Place>(() => [
  phrase`${playerPossessive} ${playerZone}`((owner, zone) => ({ zone, owner })),
  table<Place>({
    "(a graveyard|graveyards|all graveyards|each graveyard|any graveyard)": { zone: "graveyard" },
    "(an opponent's graveyard|your opponents' graveyards)": { zone: "graveyard", owner: all("players", OPPONENT) },
    exile: { zone: "exile" },
    "the command zone": { zone: "command" },
    "all hands": { zone: "hand" },
  }),
]);
