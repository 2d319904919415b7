import { corpusCatalogue } from "../corpus-catalogue.ts";
import { describeScenarios } from "./driver.ts";

describeScenarios("real", corpusCatalogue);
