import { pathToFileURL } from "node:url";
import { answerCalls } from "./remote.ts";

answerCalls((await import(pathToFileURL(process.argv[2] ?? "").href)) as object);
