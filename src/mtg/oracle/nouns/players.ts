import type { Filter, Reference } from "../../abilities/index.ts";
import { all, is, not, OPPONENT, PLAYER, YOU } from "../grammar/build.ts";
import { oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { asNamed, isPlayer, it, thatPlayer } from "../grammar/pronouns.ts";
import { mention, reject, type Scope } from "../grammar/scope.ts";
import { objectPossessive } from "./objects.ts";
import { declarePlayerTarget } from "./targets.ts";

export function mentionPlayer(scope: Scope, selection: Reference): Reference {
  mention(scope, { selection, origin: "implied", plural: false, nouns: ["player", "opponent"] });
  return selection;
}

const relation = table({ controller: "controllerOf", owner: "ownerOf" });

/** One player, named without beginning with an object's name. */
export const onePlayer: Phrase<Reference> = oneOf<Reference>(() => [
  phrase`you`(() => YOU),
  phrase`(that player|that opponent|the player|they|them|he or she)`(thatPlayer),
  phrase`target ${table({ player: PLAYER, opponent: OPPONENT })}`((filter, scope) =>
    declarePlayerTarget(scope, filter),
  ),
  phrase`[the] defending player`((scope) => mentionPlayer(scope, { kind: "defendingPlayer" })),
  phrase`the active|attacking player`((scope) => mentionPlayer(scope, { kind: "activePlayer" })),
  phrase`enchanted player|opponent`((scope) => mentionPlayer(scope, { kind: "host" })),
  phrase`its controller`((scope) =>
    mentionPlayer(scope, { kind: "controllerOf", of: asNamed(it(scope, "controlled")) }),
  ),
  phrase`${objectPossessive} ${relation}`((of, kind, scope) => mentionPlayer(scope, { kind, of })),
]);

/** The players that "each" can range over. */
export const playerGroup: Phrase<Reference> = oneOf(() => [
  phrase`${table<Filter>({
    "(each player|all players|players)": PLAYER,
    "(each opponent|your opponents|each of your opponents)": OPPONENT,
    "each other player": not(is(YOU)),
  })}`((filter, scope) =>
    filter.kind === "not" && scope.mentions.some(isPlayer)
      ? reject('an unclear "other player"')
      : all("players", filter),
  ),
]);

export const playerPossessive: Phrase<Reference> = oneOf<Reference>(() => [
  phrase`your`(() => YOU),
  phrase`(their|his or her)`(thatPlayer),
  phrase`${onePlayer} 's`((who) => who),
  phrase`${playerGroup} 's`((who) => who),
]);
