import type { Amount, Target, TargetLimit } from "../../abilities/index.ts";
import { ANYTHING, bound, CREATURE, ofType, or, PLAYER } from "../grammar/build.ts";
import { flag, oneOf, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { otherThan } from "../grammar/pronouns.ts";
import { freshName, mention, reject, type Mention, type Scope } from "../grammar/scope.ts";
import { statistic } from "./amounts.ts";
import { description, narrowed, queryOf, type Description } from "./descriptions.ts";
import { number } from "./numbers.ts";
import { trait } from "./relations.ts";
import { place } from "./zones.ts";

type Size = Pick<Target, "count" | "minimum" | "limit">;

const ANY_TARGET: Description = {
  filter: or(PLAYER, CREATURE, ofType("Planeswalker"), ofType("Battle")),
  places: ["battlefield", "players"],
  form: ANYTHING,
  plural: undefined,
  nouns: ["permanent", "creature", "player"],
};

/** Names a thing, and with it the opponent that its description spoke of. */
export function mentionDescribed(scope: Scope, described: Description, mentioned: Omit<Mention, "nouns">): Mention {
  if (described.namesOpponent && !mentioned.plural && mentioned.selection.kind === "bound") {
    // "An opponent's graveyard" names the card's owner, whoever comes to control it.
    const kind = described.places.join() === "graveyard" ? "ownerOf" : "controllerOf";
    const selection = { kind, of: mentioned.selection } as const;
    mention(scope, { selection, origin: "implied", plural: false, nouns: ["player", "opponent"] });
  }
  const nouns = described.nouns.includes("player") ? [...described.nouns, "opponent"] : described.nouns;
  return mention(scope, { ...mentioned, nouns });
}

function declare(scope: Scope, size: Size, other: boolean, described: Description): Mention {
  const plural = size.count !== 1;
  if (described.plural === !plural || (described.joined && !plural)) reject("a target whose number is unclear");
  if (described.ofEach && size.count !== "any") reject("a pick from each of several zones");
  const name = freshName(scope, "target");
  const query = queryOf(other ? narrowed(described, otherThan(scope, described.nouns, true)) : described);
  if (query.in.includes("hand") || query.in.includes("library")) reject("a hidden target");
  scope.targets = [...scope.targets, { name, query, ...size }];
  return mentionDescribed(scope, described, { selection: bound(name), origin: "target", plural });
}

const size: Phrase<Size> = oneOf<Size>(() => [
  phrase`${number}`((count: Amount) => ({ count })),
  phrase`up to ${number}`((count) => ({ count, minimum: 0 })),
  table<Size>({
    "any number of": { count: "any", minimum: 0 },
    "one or more": { count: "any", minimum: 1 },
    "one or two": { count: 2, minimum: 1 },
    "one , two , or three": { count: 3, minimum: 1 },
  }),
]);

const limit: Phrase<TargetLimit> = oneOf<TargetLimit>(() => [
  table<TargetLimit>({
    "controlled by the same player": { kind: "same", by: "controller" },
    "(controlled by different players|with different controllers)": { kind: "different", by: "controller" },
  }),
  phrase`with different ${trait}`((by) => ({ kind: "different", by })),
  phrase`that share a ${trait}`((by) => ({ kind: "same", by })),
  phrase`with total ${statistic} ${number} or less`((summed, atMost) => ({ kind: "total", statistic: summed, atMost })),
]);

/** A phrase with the word "target". Reading it declares the target. */
export const target: Phrase<Mention> = oneOf<Mention>(() => [
  phrase`${flag("(another|a second|a third)")} target ${description}`((other, described, scope) =>
    declare(scope, { count: 1 }, other, described),
  ),
  phrase`[each of] ${size} ${flag("other")} target ${description}`((size, other, described, scope) =>
    declare(scope, size, other, described),
  ),
  phrase`${size} ${flag("other")} target ${description} ${limit} ${optional(phrase`from ${place}`((from) => from))}`(
    (size, other, described, together, from, scope) => {
      const placed = from
        ? { ...narrowed(described, from.owner ? { kind: "ownedBy", who: from.owner } : ANYTHING), places: [from.zone] }
        : described;
      return declare(scope, { ...size, limit: together }, other, placed);
    },
  ),
  phrase`${size} target ${description} from|in a single graveyard`((size, described, scope) =>
    declare(scope, { ...size, limit: { kind: "same", by: "controller" } }, false, {
      ...described,
      places: ["graveyard"],
    }),
  ),
  phrase`any ${flag("other")} target`((other, scope) => declare(scope, { count: 1 }, other, ANY_TARGET)),
  phrase`another target`((scope) => declare(scope, { count: 1 }, true, ANY_TARGET)),
  phrase`[each of] ${size} ${flag("other")} targets?`((size, other, scope) => declare(scope, size, other, ANY_TARGET)),
]);

/** Makes the target that was just read share out an amount. */
export function divideAmongLastTarget(scope: Scope, divide: Amount): void {
  const last = scope.targets.at(-1) ?? reject("a division without targets");
  scope.targets = [...scope.targets.slice(0, -1), { ...last, divide }];
}
