import type { Bill } from "../costs/bill.ts";
import type { Settlement } from "../costs/other-costs.ts";
import { characteristicsOf, hasType, indexOf, permanentsOf } from "../layers/index.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { HELP, maskOf, type ManaMask } from "./cost.ts";

/** An object that pays in place of one mana, as with convoke. */
export interface Helper {
  readonly object: GameObject;
  readonly by: "tapping" | "exiling";
  readonly mask: ManaMask;
}

export const HELPED_BY = ["convoke", "delve", "improvise"];

function keywordsOf(game: Game, { spell }: Bill): ReadonlySet<string> | undefined {
  const object = spell === undefined ? undefined : game.find(spell);
  return object && indexOf(characteristicsOf(game, object)).keywords;
}

export function takesHelp(game: Game, bill: Bill): boolean {
  const keywords = keywordsOf(game, bill);
  return Boolean(bill.waterbend) || (keywords !== undefined && HELPED_BY.some((keyword) => keywords.has(keyword)));
}

/** 702.51, 702.66 and 702.126. Those that the settlements use in the same way are left out. */
export function helpersFor(game: Game, bill: Bill, settlements: readonly Settlement[]): Helper[] {
  if (!takesHelp(game, bill)) return [];
  const has = (keyword: string): boolean => keywordsOf(game, bill)?.has(keyword) ?? false;
  const isUsed = ({ id }: GameObject, uses: Settlement["uses"]): boolean =>
    settlements.some((settlement) => settlement.uses === uses && settlement.entities.includes(id));
  const [player, convoke] = [bill.context.you, has("convoke")];
  const types = [
    ...(convoke || bill.waterbend ? ["Creature"] : []),
    ...(has("improvise") || bill.waterbend ? ["Artifact"] : []),
  ];
  const tappable = (types.length > 0 ? permanentsOf(game, player) : []).filter(
    (object) => !object.tapped && !isUsed(object, "tap") && types.some((type) => hasType(game, object, type)),
  );
  const card = bill.spell === undefined ? undefined : game.object(bill.spell).was;
  const buried = (has("delve") ? game.player(player).graveyard : []).filter(
    (object) => object.id !== card && !isUsed(object, "leave"),
  );
  const colorsOf = (object: GameObject): ManaMask =>
    convoke && hasType(game, object, "Creature") ? maskOf(characteristicsOf(game, object).colors) : 0;
  return [
    ...tappable.map((object): Helper => ({ object, by: "tapping", mask: HELP | colorsOf(object) })),
    ...buried.map((object): Helper => ({ object, by: "exiling", mask: HELP })),
  ];
}
