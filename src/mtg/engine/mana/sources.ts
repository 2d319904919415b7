import type { ActivatedAbility, CompiledCard } from "../../abilities/index.ts";
import { mayActivate } from "../casting/activation-rules.ts";
import { characteristicsOf, controllerOf, derive, indexOf, permanentsOf } from "../layers/index.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { natureOf } from "./nature.ts";
import { supposing } from "./suppose.ts";
import { withBonuses } from "./triggers.ts";
import { yieldsOf, type Yield } from "./yields.ts";

export interface ManaSource {
  readonly object: GameObject;
  readonly yields: readonly Yield[];
}

export function hasManaAbility(game: Game, object: GameObject): boolean {
  return indexOf(characteristicsOf(game, object)).activated.some((ability) => ability.mana);
}

/** Whether it can be activated in the middle of a payment (605.3a). */
export function worksInPayment({ mana, instantSpeed, sorcerySpeed }: ActivatedAbility): boolean {
  return mana === true && !instantSpeed && !sorcerySpeed;
}

/** Which rare sorts of mana ability a game's cards have, so that other games never look for them. */
interface Rarities {
  readonly inHand: boolean;
  /** In any other zone than the battlefield, or for any player. */
  readonly elsewhere: boolean;
}

const raritiesByCards = new WeakMap<readonly CompiledCard[], Rarities>();

export function raritiesOf({ cards, printed }: Game): Rarities {
  let rarities = raritiesByCards.get(cards);
  if (rarities) return rarities;
  const abilities = printed.flatMap(({ faces }) =>
    faces.flatMap((face) => indexOf(face).activated.filter(worksInPayment)),
  );
  rarities = {
    inHand: abilities.some(({ zone }) => zone === "hand"),
    elsewhere: abilities.some(({ zone = "battlefield", anyPlayer }) => zone !== "battlefield" || anyPlayer),
  };
  raritiesByCards.set(cards, rarities);
  return rarities;
}

function ownYields(
  game: Game,
  object: GameObject,
  player: PlayerId,
  isWanted: (ability: ActivatedAbility) => boolean,
): Yield[] {
  const isOwn = controllerOf(game, object) === player;
  const yields: Yield[] = [];
  for (const ability of indexOf(characteristicsOf(game, object)).activated) {
    if (isWanted(ability) && (isOwn || ability.anyPlayer) && mayActivate(game, player, object, ability))
      yields.push(...yieldsOf(game, object, ability, player));
  }
  return yields;
}

/** What the player could get from the object now. */
export function yieldsOfObject(game: Game, object: GameObject, player: PlayerId): readonly Yield[] {
  return withBonuses(game, player, object.id, ownYields(game, object, player, worksInPayment));
}

/** The objects, other than the player's permanents, whose mana abilities they might activate. */
export function otherCandidates(game: Game, player: PlayerId): readonly GameObject[] {
  if (!raritiesOf(game).elsewhere) return NONE;
  const { hand, graveyard } = game.player(player);
  const { battlefield, exile, command } = game.state;
  return battlefield.filter((object) => controllerOf(game, object) !== player).concat(hand, graveyard, exile, command);
}

/** Whether its mana abilities are what they are now, whatever is tapped or untapped. */
export function ignoresUntapping(game: Game, object: GameObject): boolean {
  const isUnmoved = (ability: ActivatedAbility): boolean => !worksInPayment(ability) || natureOf(ability).fixedCosts;
  return !object.tapped && indexOf(characteristicsOf(game, object)).activated.every(isUnmoved);
}

/** The other sources of a player who can untap while paying, and so might use what is tapped now, or untap what is not. */
export function sourcesWithUntapping(game: Game, player: PlayerId): ManaSource[] {
  const permanents = permanentsOf(game, player);
  const objects = permanents.concat(otherCandidates(game, player)).filter((object) => !ignoresUntapping(game, object));
  const setAll = (tapped: boolean) => (): (() => void) => {
    // Characteristics stay as they really are.
    derive(game);
    const flipped = permanents.filter((object) => object.tapped !== tapped);
    for (const object of flipped) object.tapped = tapped;
    return () => {
      for (const object of flipped) object.tapped = !tapped;
    };
  };
  const tapping = supposing(game, setAll(false), () =>
    objects.map((object) =>
      ownYields(game, object, player, (ability) => worksInPayment(ability) && !natureOf(ability).untaps),
    ),
  );
  const untapping = supposing(game, setAll(true), () =>
    objects.map((object) => {
      const { tapped } = object;
      const yields = [true, false].flatMap((tapsSelf) => {
        object.tapped = !tapsSelf;
        const isWanted = (ability: ActivatedAbility): boolean =>
          worksInPayment(ability) && natureOf(ability).untaps && natureOf(ability).taps === tapsSelf;
        return ownYields(game, object, player, isWanted);
      });
      object.tapped = tapped;
      return yields;
    }),
  );
  return objects.flatMap((object, index) => {
    const yields = [...(tapping[index] ?? []), ...(untapping[index] ?? [])];
    return yields.length > 0 ? { object, yields: withBonuses(game, player, object.id, yields) } : [];
  });
}
