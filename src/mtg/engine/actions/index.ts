// Every action ignores objects that have left their zone and players who have left the game.
export { addReplacement } from "../layers/lasting.ts";
export { valuesOf } from "../layers/printed.ts";
export { addMana } from "../mana/pool.ts";
export type { Entry } from "../replacement/entry.ts";
export { loseGame, winGame } from "../rules/losing.ts";
export { attach, canAttach, unattach } from "./attach.ts";
export { discard, draw, libraryTop, lookAt, mill, reveal, shuffleLibrary } from "./cards.ts";
export { addCounters, removeCounters } from "./counters.ts";
export { createEmblem, createTokens } from "./create.ts";
export { type Damage, dealDamage } from "./damage.ts";
export { emit, emitAll, mention, simultaneously, spendWork } from "./emit.ts";
export { gainLife, loseLife } from "./life.ts";
export { type Move, moveObjects } from "./move.ts";
export { destroy, sacrifice, tap, transform, turnFaceUp, untap } from "./permanents.ts";
export { counter } from "./stack.ts";
