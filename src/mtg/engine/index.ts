export type * from "./decisions/decision.ts";
export * from "./magic-game.ts";
export type { EventView, GameEvent } from "./state/events.ts";
export * from "./state/setup.ts";
export * from "./state/vocabulary.ts";
export { describeEvent } from "./view/describe.ts";
export { hidesMoreThanHands, holdsSecrets, viewDecision, viewEvents, viewHand, viewTable } from "./view/redact.ts";
export type * from "./view/table.ts";
