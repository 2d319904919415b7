export { carryOut } from "./carry-out.ts";
export { checkManual, knownTo, needsHands, secretsTouched } from "./check.ts";
export { describeManual } from "./describe.ts";
