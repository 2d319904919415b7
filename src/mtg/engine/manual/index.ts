export { carryOut } from "./carry-out.ts";
export { checkManual, needsHands, secretsTouched } from "./check.ts";
export { describeManual } from "./describe.ts";
