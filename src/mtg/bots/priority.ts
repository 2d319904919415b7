import type { Action, CardFace, ObjectView } from "../engine/index.ts";
import { healthOf, isCreature, worthOf } from "./creatures.ts";
import { damageIn, gainFrom, isHarmful, likelyTargets } from "./intent.ts";
import { bestFirst, type Situation, sumOf } from "./situation.ts";

export interface Plan {
  readonly action: number;
  /** The same for the same action, all through a turn. */
  readonly key: string;
  /** What the spell or ability says. */
  readonly text: string;
  readonly score: number;
}

const LAND_FIRST = 100;
const SWEEPS = /(destroy|exile|return) all|damage to each (other )?creature|all creatures get -/i;
const TRICK = /(gets? \+\d|gains? [a-z ]+).*until end of turn|prevent/i;

function isMyMainPhase({ view, seat }: Situation): boolean {
  return view.activePlayer === seat && view.step.endsWith("Main") && view.stack.length === 0;
}

/** A land that enters tapped while that costs little, and a colour that the hand asks for. */
function scoreLand(situation: Situation, face: CardFace): number {
  const symbols = face.text.match(/\{[WUBRG]\}/g) ?? [];
  const need = sumOf(symbols, (symbol) => {
    const wanted = situation.hand.filter((card) => card.face.manaCost.includes(symbol)).length;
    return wanted / (1 + 3 * situation.mine.filter((source) => source.face.text.includes(symbol)).length);
  });
  const inAHurry = situation.hand.some((card) => card.face.manaValue === situation.lands + 1);
  return LAND_FIRST + need + (/enters tapped/.test(face.text) ? (inAHurry ? -3 : 3) : 0);
}

function scoreSweep(situation: Situation, text: string): number {
  const hit = (side: readonly ObjectView[]): number =>
    sumOf(side, (object) =>
      isCreature(object) && healthOf(object) <= (damageIn(text) ?? Infinity) ? worthOf(object.face) : 0,
    );
  return hit(situation.theirs) - hit(situation.mine) - 3;
}

function scoreHarm(situation: Situation, text: string): number {
  const atPlayers = /any target|(target|each) (player|opponent)/i.test(text);
  const victims = [
    ...likelyTargets(text, situation.theirs).map(({ id }) => id),
    ...(atPlayers ? situation.opponents.map(({ seat }) => seat) : []),
  ];
  return Math.max(0, ...victims.map((entity) => gainFrom(situation, text, entity)));
}

/** What using the text now is worth. `spendsCard` makes the bot wait for a better use than a scratch. */
function scoreEffect(situation: Situation, text: string, spendsCard: boolean): number {
  const { view, seat, mine } = situation;
  const top = view.stack.at(-1);
  if (/counter target/i.test(text)) return top && top.controller !== seat ? 5 : 0;
  if (top) return 0;
  if (SWEEPS.test(text)) return scoreSweep(situation, text);
  const underAttack = view.step === "declareAttackers" && view.activePlayer !== seat;
  const atLeisure = isMyMainPhase(situation) || (view.step === "end" && view.activePlayer !== seat);
  if (isHarmful(text) && /target|^enchant /im.test(text)) {
    const harm = atLeisure || underAttack ? scoreHarm(situation, text) : 0;
    return spendsCard && /any target/.test(text) && harm < 2 && situation.hand.length < 6 ? 0 : harm;
  }
  if (TRICK.test(text) && view.step === "declareBlockers") {
    return mine.some((object) => object.blocking || object.attacking !== undefined) ? 2 : 0;
  }
  const needsFriend = /target creature(?! card)|^enchant creature/im.test(text);
  return atLeisure && (!needsFriend || mine.some(isCreature)) ? 1 : 0;
}

function scoreCast(situation: Situation, face: CardFace): number {
  const { view, seat } = situation;
  const isInstant = face.types.includes("Instant");
  if (isInstant || face.types.includes("Sorcery") || face.subtypes.includes("Aura")) {
    if (/you lose the game/i.test(face.text)) return 0;
    const isTrick = isInstant && TRICK.test(face.text) && !isHarmful(face.text);
    if ((isTrick && view.step !== "declareBlockers") || (face.manaCost.includes("X") && situation.lands < 5)) return 0;
    return scoreEffect(situation, face.text, true);
  }
  const duplicate = face.supertypes.includes("Legendary") && situation.mine.some((own) => own.face.name === face.name);
  const ambush = view.activePlayer !== seat && view.step === "declareAttackers" && view.stack.length === 0;
  if (duplicate || !(isMyMainPhase(situation) || ambush)) return 0;
  return 2 + face.manaValue + (face.power === undefined ? 0 : 1);
}

function scoreAbility(situation: Situation, source: ObjectView, text: string): number {
  const { view, seat, mine } = situation;
  if (/\bequip\b/i.test(text)) return source.attachedTo === undefined && isMyMainPhase(situation) ? 0.9 : 0;
  if (/\bcrew\b/i.test(text)) {
    return view.step === "beginCombat" && view.activePlayer === seat && !isCreature(source) && !source.summoningSick
      ? 1
      : 0;
  }
  if (/ninjutsu/i.test(text)) return view.step === "declareBlockers" && !mine.includes(source) ? 2 : 0;
  if (/cycling/i.test(text) && !mine.includes(source)) {
    return view.step === "postcombatMain" && situation.desireFor(source.face) < 3 ? 0.5 : 0;
  }
  const [cost = "", ...rest] = text.split(":");
  const effect = rest.join(":") || text;
  if (source.face.types.includes("Planeswalker")) {
    const loyalty = Number(/[+−-]?\d+/.exec(cost)?.[0].replace("−", "-") ?? 0);
    const worth = scoreEffect(situation, effect, false);
    return worth > 0 || loyalty > 0 ? 3 + worth + (loyalty < -5 ? 5 : loyalty / 2) : 0;
  }
  if ((/life/.test(cost) && situation.life < 8) || (/your hand/.test(cost) && situation.hand.length > 1)) return 0;
  if (TRICK.test(effect) && view.step !== "declareBlockers") return 0;
  const worth = scoreEffect(situation, effect, false);
  if (/sacrifice|discard/i.test(cost) && (isCreature(source) || /\ban?\b|another/.test(cost))) {
    return worth > worthOf(source.face) ? worth : 0;
  }
  // Spells get the mana first, and creatures attack before they tap for anything small.
  return worth < 3 && view.step === "precombatMain" && isCreature(source) ? 0 : Math.min(worth, 1.5);
}

function planFor(situation: Situation, { kind, label, object: id }: Action, action: number): Plan {
  const object = situation.object(id);
  const plan = { action, key: `${id} ${label}`, text: label, score: 0 };
  if (kind === "pass" || kind === "mana") return plan;
  if (!object) return { ...plan, score: isMyMainPhase(situation) ? 1 : 0 };
  if (kind === "activate" || kind === "special") return { ...plan, score: scoreAbility(situation, object, label) };
  const { otherFace } = object.face;
  const face = otherFace && label.includes(otherFace.name) ? otherFace : object.face;
  return { ...plan, text: face.text, score: (kind === "land" ? scoreLand : scoreCast)(situation, face) };
}

/** The actions that are better than passing, best first. */
export function rankActions(situation: Situation, actions: readonly Action[]): Plan[] {
  const plans = actions.map((action, index) => planFor(situation, action, index)).filter(({ score }) => score > 0);
  return bestFirst(plans, ({ score }) => score);
}
