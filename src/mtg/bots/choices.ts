import type {
  Answer,
  ChooseQuestion,
  Decision,
  DistributeQuestion,
  NumberQuestion,
  Option,
  OrderQuestion,
} from "../engine/index.ts";
import { healthOf, isLand, worthOf } from "./creatures.ts";
import { gainFrom, isHarmful, likelyTargets } from "./intent.ts";
import { bestFirst, type Situation } from "./situation.ts";

const SPARE_LIFE = 8;

/** What having the option is worth to the bot. Another player's permanent counts against it. */
function worthOfOption(situation: Situation, { card, entity }: Option): number {
  const object = situation.object(entity);
  if (object && situation.mine.includes(object)) return worthOf(object.face);
  if (object && situation.theirs.includes(object)) return -worthOf(object.face);
  const face = card ?? object?.face;
  return face ? situation.desireFor(face) : 0;
}

function keepsHand({ hand }: Situation, mulligans: number): boolean {
  const lands = hand.filter(({ face }) => isLand(face)).length;
  return mulligans >= 2 || hand.length <= 5 || (lands >= 2 && lands <= 5);
}

function scoreOf(situation: Situation, decision: ChooseQuestion, text: string, option: Option): number {
  switch (decision.purpose) {
    case "target": {
      if (option.entity === undefined) return 0;
      // A spell with one target on each side, such as a fight, asks for them one at a time.
      const allMine = decision.options.every(({ entity }) => entity !== undefined && situation.isMine(entity));
      return gainFrom(
        situation,
        allMine && /target [\w ]{1,30} you control|your graveyard/.test(text) ? "" : text,
        option.entity,
      );
    }
    case "mode": {
      if (!isHarmful(option.label)) return 1;
      const gains = likelyTargets(option.label, situation.theirs).map(({ id }) =>
        gainFrom(situation, option.label, id),
      );
      return Math.max(0.5, ...gains);
    }
    case "gain":
      return 1 + Math.abs(worthOfOption(situation, option));
    default:
      return -worthOfOption(situation, option);
  }
}

/** Whether a payment would take its last life, or other cards than the sources themselves. */
function costsTooMuch({ life }: Situation, prompt: string): boolean {
  const lost = Number(/You will lose (\d+) life/.exec(prompt)?.[1] ?? 0);
  return lost >= life || /\b(sacrifice|discard) (an?|another|two|three|X|your) /i.test(prompt);
}

/** `text` is what the asking spell or ability says. */
export function chooseOptions(
  situation: Situation,
  decision: Decision & ChooseQuestion,
  text: string,
  mulligans: number,
): Answer {
  const { options, purpose, min, max, prompt } = decision;
  const labelled = (pattern: RegExp): Answer => {
    const index = options.findIndex(({ label }) => pattern.test(label));
    return index < 0 ? decision.suggested : { kind: "choose", picks: [index] };
  };
  const aboutCards = options.some(({ entity, card }) => entity !== undefined || card);
  if (purpose === "mulligan" && !aboutCards) return labelled(keepsHand(situation, mulligans) ? /^keep/i : /mulligan/i);
  if (purpose === "spending" && decision.cancellable && costsTooMuch(situation, prompt)) return { kind: "cancel" };
  if (options[0]?.label === "Yes") {
    const costly = purpose === "lose" || (/pay \d+ life/i.test(prompt) && situation.life < SPARE_LIFE);
    return labelled(costly ? /^No$/ : /^Yes$/);
  }
  if (
    ["triggers", "replacement", "mana"].includes(purpose) ||
    !(aboutCards || purpose === "target" || purpose === "mode")
  ) {
    return decision.suggested;
  }
  const scores = options.map((option) => scoreOf(situation, decision, text, option));
  const ranked = bestFirst([...options.keys()], (index) => scores[index] ?? 0);
  const picks = ranked.filter((index, place) => place < min || (place < max && (scores[index] ?? 0) > 0));
  const regrets = purpose === "target" && picks.some((index) => (scores[index] ?? 0) < 0);
  return regrets && decision.cancellable ? { kind: "cancel" } : { kind: "choose", picks };
}

export function chooseOrder(situation: Situation, { options }: OrderQuestion): Answer {
  const ranked = bestFirst([...options.entries()], ([, option]) => worthOfOption(situation, option));
  return { kind: "order", order: ranked.map(([index]) => index) };
}

export function chooseNumber({ life }: Situation, { purpose, prompt, min, max }: NumberQuestion): Answer {
  const most = /\blife\b/.test(prompt) ? life - SPARE_LIFE : 20;
  return { kind: "number", value: purpose === "lose" ? min : Math.max(min, Math.min(max, most)) };
}

/** Gives each creature just enough to destroy it, the most valuable first, and the rest to a player. */
export function chooseAmounts(situation: Situation, decision: Decision & DistributeQuestion): Answer {
  if (decision.constrained) return decision.suggested;
  const { options, total, minEach } = decision;
  const amounts = options.map(() => minEach);
  let spare = total - minEach * options.length;
  const ranked = bestFirst([...options.entries()], ([, option]) => Math.abs(worthOfOption(situation, option)));
  for (const [index, { entity }] of ranked) {
    const object = situation.object(entity);
    const needed = object ? Math.max(0, healthOf(object) - minEach) : spare;
    if (needed > spare) continue;
    amounts[index] = minEach + needed;
    spare -= needed;
  }
  return {
    kind: "distribute",
    amounts: amounts.map((amount, index) => amount + (index === ranked[0]?.[0] ? spare : 0)),
  };
}
