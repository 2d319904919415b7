import type { Reference } from "../../abilities/index.ts";
import { all, is, not, OPPONENT, PLAYER, YOU } from "../grammar/build.ts";
import { affectedBy } from "../grammar/outcomes.ts";
import { oneOf, phrase, series, table, type Phrase } from "../grammar/phrase.ts";
import { asNamed, isObject, it, otherThan, thatPlayer } from "../grammar/pronouns.ts";
import { mention, reject, type Scope } from "../grammar/scope.ts";
import { isSame } from "../grammar/tree.ts";
import { queryOf, singular } from "./descriptions.ts";
import { askedObject, objectPossessive } from "./objects.ts";
import { target } from "./targets.ts";

export function mentionPlayer(scope: Scope, selection: Reference): Reference {
  mention(scope, { selection, origin: "implied", plural: false, nouns: ["player", "opponent"] });
  return selection;
}

const ownership = table({ controller: "controllerOf", owner: "ownerOf" });

/** One player, named without beginning with an object's name. */
export const onePlayer: Phrase<Reference> = oneOf<Reference>(() => [
  phrase`you`(() => YOU),
  phrase`(that player|that opponent|the player|they|them|he or she)`(thatPlayer),
  phrase`${target}`((chosen) =>
    isObject(chosen) || chosen.plural ? reject("an object where a player is meant") : asNamed(chosen),
  ),
  phrase`[the] defending player`((scope) => mentionPlayer(scope, { kind: "defendingPlayer" })),
  phrase`(the active|the attacking|attacking) player`((scope) => mentionPlayer(scope, { kind: "activePlayer" })),
  phrase`enchanted player|opponent`((scope) => mentionPlayer(scope, { kind: "host" })),
  phrase`the ${ownership} of ${askedObject}`((kind, of, scope) => mentionPlayer(scope, { kind, of })),
  phrase`(that player or that planeswalker's controller|that player or that permanent's controller)`((scope) =>
    mentionPlayer(scope, { kind: "controllerOf", of: thatPlayer(scope) }),
  ),
  phrase`the chosen player|opponent`((scope) => {
    const here = scope.outcomes.some(({ effect }) => effect.kind === "select");
    if (!here && !/\bchoose (a player|an opponent|another player)\b/.test(scope.face.text))
      reject('an unclear "chosen"');
    return here ? thatPlayer(scope) : mentionPlayer(scope, { kind: "remembered" });
  }),
  phrase`its controller`((scope) =>
    mentionPlayer(scope, { kind: "controllerOf", of: asNamed(it(scope, "controlled")) }),
  ),
  phrase`${objectPossessive} ${ownership}`((of, kind, scope) => mentionPlayer(scope, { kind, of })),
]);

/** The players that "each" can range over. */
export const playerGroup: Phrase<Reference> = oneOf(() => [
  table({
    "(each player|all players|players)": all("players", PLAYER),
    "(each opponent|your opponents|each of your opponents)": all("players", OPPONENT),
  }),
  phrase`each other ${table({ player: PLAYER, opponent: OPPONENT })}`((filter, scope) =>
    all("players", filter, otherThan(scope, ["player"], false)),
  ),
]);

/** Several players as the subject of one verb. */
export const severalPlayers: Phrase<Reference> = oneOf<Reference>(() => [
  playerGroup,
  phrase`each ${table({ player: PLAYER, opponent: OPPONENT })} who ${table({ does: true, "doesn't": false })}`(
    (filter, did, scope) => {
      const agreed = is(affectedBy(scope, ({ kind }) => kind === "may" || kind === "mayPay"));
      return all("players", filter, did ? agreed : not(agreed));
    },
  ),
  phrase`each ${singular}`((described) =>
    described.places.join() === "players"
      ? { kind: "all", query: queryOf(described) }
      : reject("an object where a player is meant"),
  ),
]);

/** Players before "each", as in "you and target opponent each draw". */
export const playersEach: Phrase<Reference> = oneOf<Reference>(() => [
  phrase`${series(onePlayer, "and")}`((of) =>
    isSame(of[0], of[1]) ? reject('an unclear "that player"') : { kind: "union", of },
  ),
  phrase`${target}`((chosen) =>
    chosen.plural && chosen.nouns.every((noun) => noun === "player" || noun === "opponent")
      ? asNamed(chosen)
      : reject("an object where a player is meant"),
  ),
]);

export const playerPossessive: Phrase<Reference> = oneOf<Reference>(() => [
  phrase`your`(() => YOU),
  phrase`(their|his or her)`(thatPlayer),
  phrase`${onePlayer} 's`((who) => who),
  phrase`${playersEach} 's`((who) => who),
  phrase`${playerGroup} 's`((who) => who),
]);
