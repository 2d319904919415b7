export { offerPayment } from "../costs/pay.ts";
export { putTriggerOnStack } from "../stack/abilities.ts";
export { copyStackObject } from "../stack/copy.ts";
export { targetsOf } from "../stack/targets.ts";
export { castNow } from "./cast.ts";
