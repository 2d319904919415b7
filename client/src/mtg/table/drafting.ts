import { useState } from "react";
import type { MtgCommand } from "../../../../schema/mtg-messages.ts";
import type {
  Answer,
  AttackQuestion,
  BlockQuestion,
  ChooseQuestion,
  Decision,
  Entity,
  Option,
  PriorityQuestion,
  TableView,
} from "../../../../src/mtg/engine/index.ts";
import { problemOf } from "../../../../src/sdk/rejoin.ts";
import { toastFailure } from "../../ui/toasts.tsx";
import { usePreferences } from "../preferences.ts";
import { objectsOf } from "../board/entities.ts";
import { type Interaction, type Mark, WATCHING } from "../board/interaction.ts";
import { request, useTableStore } from "./store.ts";

/** An answer in the making. */
export interface Draft {
  readonly answer: Answer;
  /** The defender that new attackers go for, or the blocker that waits for its attacker. */
  readonly focus?: Entity;
  readonly hold?: boolean;
  readonly remember?: boolean;
}

export interface Drafting extends Draft {
  readonly busy: boolean;
  change(changes: Partial<Draft>): void;
  submit(answer?: Answer): void;
}

export function useDrafting(decision: Decision | undefined): Drafting | undefined {
  const [stored, setStored] = useState<Draft & { id: number; busy?: boolean }>();
  if (!decision) return undefined;
  const { id } = decision;
  // A suggestion that picks for the player would be mistaken for their own choice.
  const blank: Answer = decision.kind === "choose" ? { kind: "choose", picks: [] } : decision.suggested;
  const draft = stored?.id === id ? stored : { id, answer: blank };
  return {
    ...draft,
    busy: draft.busy ?? false,
    change: (changes) => setStored({ ...draft, ...changes }),
    submit(answer = draft.answer) {
      if (draft.busy) return;
      setStored({ ...draft, busy: true });
      useTableStore.setState({ hasCancelled: answer.kind === "cancel" });
      request("cmd_answer", {
        decisionId: id,
        answer,
        hold: draft.hold,
        remember: draft.remember,
      } as MtgCommand<"cmd_answer">)
        // A second click on what has just gone needs no telling off.
        .catch((error: unknown) => problemOf(error).code === "stale_decision" || toastFailure(error))
        .finally(() => setStored((latest) => latest && (latest.id === id ? { ...latest, busy: false } : latest)));
    },
  };
}

export function act(drafting: Drafting, action: number): void {
  drafting.submit({ kind: "priority", action, payByHand: usePreferences.getState().payByHand });
}

/** With no hover, a card cannot be read without a tap, so the first tap must not cast or choose it. */
export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

function priority({ actions }: PriorityQuestion, drafting: Drafting, board: TableView): Interaction {
  const plays = actions.flatMap(({ kind, object }) => (object === undefined || kind === "mana" ? [] : [object]));
  return {
    marks: new Map(plays.map((object) => [object, "playable"])),
    arrows: [],
    pick(entity) {
      // An ability may cost a sacrifice, and a card may offer several ways: those are chosen from the card's menu.
      const [only, ...others] = actions.filter(({ object }) => object === entity);
      const isPlain =
        only && others.length === 0 && (only.kind === "land" || (only.kind === "cast" && !isTouchScreen()));
      if (!isPlain || objectsOf(board).get(entity)?.zone === "battlefield") return false;
      act(drafting, actions.indexOf(only));
      return true;
    },
  };
}

export function picksOf({ answer }: Draft): readonly number[] {
  return answer.kind === "choose" ? answer.picks : [];
}

/** Whether there is one more of these equal options to pick, and room for it. */
export function takesAnother({ max }: ChooseQuestion, draft: Draft, copies: readonly number[]): boolean {
  const picks = picksOf(draft);
  const picked = copies.filter((copy) => picks.includes(copy)).length;
  return picked < copies.length && (picked === 0 || picks.length < max);
}

/** Picks one more of these equal options, or else none of them. Where exactly one is wanted, the click is the answer. */
export function toggleOption(question: ChooseQuestion, drafting: Drafting, copies: readonly number[]): void {
  const { min, max } = question;
  if (min === 1 && max === 1) return drafting.submit({ kind: "choose", picks: copies.slice(0, 1) });
  const picks = picksOf(drafting);
  const others = picks.filter((pick) => !copies.includes(pick));
  const next = copies.find((copy) => !picks.includes(copy));
  const isFull = next === undefined || !takesAnother(question, drafting, copies);
  drafting.change({ answer: { kind: "choose", picks: isFull ? others : [...picks, next].slice(-max) } });
}

/** The options that stand for one player or object, with their indexes. */
export function optionsOn({ options }: ChooseQuestion, entity: Entity): [number, Option][] {
  return [...options.entries()].filter(([, option]) => option.entity === entity);
}

function choose(question: ChooseQuestion, drafting: Drafting): Interaction {
  const picks = picksOf(drafting);
  const marks = new Map<Entity, Mark>();
  question.options.forEach(
    ({ entity }, index) => entity !== undefined && marks.set(entity, picks.includes(index) ? "chosen" : "target"),
  );
  const { source: from, purpose } = question;
  const chosen = [...marks].flatMap(([entity, mark]) => (mark === "chosen" ? [entity] : []));
  return {
    marks,
    arrows: from !== undefined && purpose === "target" ? chosen.map((to) => ({ from, to, kind: "target" })) : [],
    pick(entity) {
      // Among several, such as a land's two mana abilities, the card's menu chooses.
      const own = optionsOn(question, entity);
      const isPlain = new Set(own.map(([, { label }]) => label)).size === 1;
      if (isPlain)
        toggleOption(
          question,
          drafting,
          own.map(([index]) => index),
        );
      return isPlain;
    },
  };
}

export function defendersOf({ candidates }: AttackQuestion): Entity[] {
  return [...new Set(candidates.flatMap(({ defenders }) => defenders))];
}

/** Sends these creatures at the defender in focus, or else at the first that each may attack. */
export function attackWith(question: AttackQuestion, drafting: Drafting, attackers: readonly Entity[]): void {
  const earlier = drafting.answer.kind === "attack" ? drafting.answer.attacks : [];
  const added = question.candidates.flatMap(({ attacker, defenders }) => {
    const defender = defenders.find((candidate) => candidate === drafting.focus) ?? defenders[0];
    const isNew = attackers.includes(attacker) && !earlier.some((attack) => attack.attacker === attacker);
    return isNew && defender !== undefined ? [{ attacker, defender }] : [];
  });
  drafting.change({ answer: { kind: "attack", attacks: [...earlier, ...added] } });
}

function attack(question: AttackQuestion, drafting: Drafting): Interaction {
  const attacks = drafting.answer.kind === "attack" ? drafting.answer.attacks : [];
  const defenders = defendersOf(question);
  const marks = new Map<Entity, Mark>(question.candidates.map(({ attacker }) => [attacker, "playable"]));
  for (const { attacker } of attacks) marks.set(attacker, "chosen");
  if (defenders.length > 1)
    for (const defender of defenders)
      marks.set(defender, defender === (drafting.focus ?? defenders[0]) ? "active" : "target");
  return {
    marks,
    arrows: attacks.map(({ attacker, defender }) => ({ from: attacker, to: defender, kind: "attack" })),
    pick(entity) {
      const others = attacks.filter(({ attacker }) => attacker !== entity);
      if (defenders.includes(entity)) drafting.change({ focus: entity });
      else if (others.length < attacks.length) drafting.change({ answer: { kind: "attack", attacks: others } });
      else attackWith(question, drafting, [entity]);
      return marks.has(entity);
    },
  };
}

function block({ candidates }: BlockQuestion, drafting: Drafting): Interaction {
  const blocks = drafting.answer.kind === "block" ? drafting.answer.blocks : [];
  const waiting = candidates.find(({ blocker }) => blocker === drafting.focus);
  const marks = new Map<Entity, Mark>(candidates.map(({ blocker }) => [blocker, "playable"]));
  for (const { blocker } of blocks) marks.set(blocker, "chosen");
  for (const attacker of waiting?.attackers ?? []) marks.set(attacker, "target");
  if (waiting) marks.set(waiting.blocker, "active");
  const without = (entity: Entity): typeof blocks => blocks.filter(({ blocker }) => blocker !== entity);
  return {
    marks,
    arrows: blocks.map(({ blocker, attacker }) => ({ from: blocker, to: attacker, kind: "block" })),
    pick(entity) {
      const clicked = candidates.find(({ blocker }) => blocker === entity);
      const { blocker, attackers = [], capacity = 0 } = clicked ?? waiting ?? {};
      if (blocker === undefined || !marks.has(entity)) return false;
      const own = blocks.filter((made) => made.blocker === blocker);
      const open = attackers.filter((attacker) => !own.some((made) => made.attacker === attacker));
      const attacker = clicked
        ? open.length === 1
          ? open[0]
          : undefined
        : open.find((candidate) => candidate === entity);
      const isFull = own.length >= capacity || open.length === 0;
      if (clicked && (isFull || clicked === waiting))
        drafting.change({ answer: { kind: "block", blocks: without(blocker) }, focus: undefined });
      else if (attacker === undefined) drafting.change({ focus: clicked?.blocker });
      else drafting.change({ answer: { kind: "block", blocks: [...blocks, { blocker, attacker }] }, focus: undefined });
      return true;
    },
  };
}

export function interactionFor(
  decision: Decision | undefined,
  drafting: Drafting | undefined,
  board: TableView,
): Interaction {
  if (!drafting) return WATCHING;
  switch (decision?.kind) {
    case "priority":
      return priority(decision, drafting, board);
    case "choose":
      return choose(decision, drafting);
    case "attack":
      return attack(decision, drafting);
    case "block":
      return block(decision, drafting);
    default:
      return WATCHING;
  }
}
