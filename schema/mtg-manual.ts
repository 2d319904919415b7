import { z } from "zod";
import { COLORS } from "../src/mtg/cards/card.ts";
import {
  COMBAT_OVERRIDES,
  DESTINATIONS,
  MANUAL_DURATIONS,
  type ManualAction as Action,
} from "../src/mtg/engine/manual/command.ts";
import { MAX_SEATS } from "../src/mtg/engine/state/setup.ts";
import { MANA_KINDS } from "../src/mtg/engine/state/vocabulary.ts";
import { lineOfText } from "./common.ts";

export const SeatNumber = z.int().min(0).lt(MAX_SEATS);
/** A seat number or an object's id. */
export const Id = z.int().min(0);

const player = SeatNumber;
const objects = z.array(Id).min(1).max(2000);
const Signed = z.int().min(-1_000_000).max(1_000_000);
const Cards = z.int().min(1).max(1000);
const ManaCost = z.string().regex(/^(\{(\d{1,2}|[WUBRGC])\}){0,30}$/, "must be like {2}{R}, or empty for no cost");
const placement = { to: z.enum(DESTINATIONS), tapped: z.boolean().optional(), faceDown: z.boolean().optional() };
const lasting = { objects, duration: z.enum(MANUAL_DURATIONS).default("endOfTurn") };
const hiddenCards = { player, zone: z.enum(["library", "hand"]).default("library"), top: Cards.optional() };

const Token = z.object({
  name: lineOfText(80),
  typeLine: lineOfText(120).describe("Such as Artifact Creature — Thopter"),
  colors: z.array(z.enum(COLORS)).max(5).default([]),
  text: z.union([z.literal(""), lineOfText(400)]).default(""),
  power: Signed.optional(),
  toughness: Signed.optional(),
});

export const ManualAction = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("move"), objects, ...placement, controller: player.optional() }),
  z.object({ kind: z.literal("move_top"), player, amount: Cards, ...placement }),
  z.object({ kind: z.enum(["tap", "untap", "transform", "turn_face_up", "destroy", "sacrifice"]), objects }),
  z.object({ kind: z.literal("counters"), target: Id, counter: lineOfText(30), amount: Signed }),
  z.object({ kind: z.literal("life"), player, amount: Signed }),
  z.object({ kind: z.literal("draw"), player, amount: Cards }),
  z.object({ kind: z.literal("damage"), target: Id, amount: Signed.min(1) }),
  z.object({ kind: z.literal("mana"), player, mana: z.array(z.enum(MANA_KINDS)).min(1).max(200) }),
  z.object({ kind: z.literal("pay"), cost: ManaCost }),
  z.object({ kind: z.literal("token"), player, token: Token, amount: z.int().min(1).max(200).default(1) }),
  z.object({ kind: z.enum(["look", "reveal"]), ...hiddenCards }),
  z.object({ kind: z.literal("reveal_cards"), objects }),
  z.object({ kind: z.literal("search"), ...hiddenCards, ...placement, amount: Cards, reveal: z.boolean().optional() }),
  z.object({ kind: z.literal("shuffle"), player }),
  z.object({ kind: z.literal("stats"), ...lasting, power: Signed, toughness: Signed, set: z.boolean().optional() }),
  z.object({ kind: z.literal("keyword"), ...lasting, keyword: lineOfText(60), remove: z.boolean().optional() }),
  z.object({ kind: z.literal("control"), ...lasting, player }),
  z.object({ kind: z.literal("combat"), ...lasting, rule: z.enum(COMBAT_OVERRIDES) }),
  z.object({ kind: z.literal("attach"), object: Id, target: Id.optional() }),
  z.object({ kind: z.literal("copy"), object: Id }),
  z.object({ kind: z.literal("trigger"), text: lineOfText(400).optional() }),
  z.object({ kind: z.literal("cast"), object: Id, cost: ManaCost.default("") }),
]) satisfies z.ZodType<Action>;
