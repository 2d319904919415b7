export { amountOf, compare, quantityOf, statisticOf } from "./amounts.ts";
export { candidatesOf, dependsOnSecrets, select } from "./choices.ts";
export { holds } from "./conditions.ts";
export { matches, search } from "./filters.ts";
export { follow } from "./following.ts";
export { actedOn, entitiesOf, playersOf } from "./references.ts";
