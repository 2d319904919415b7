export { collectStateTriggers, collectTriggers } from "./collect.ts";
export { stackTriggers } from "./stacking.ts";
