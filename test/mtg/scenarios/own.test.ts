import { describeScenarios, NO_CARDS } from "./driver.ts";

describeScenarios("own", () => NO_CARDS);
