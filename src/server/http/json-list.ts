import type { Response } from "express";
import { mapInTurns } from "../background/in-turns.ts";

const WRITE_CHARACTERS = 64 * 1024;

/** Replies with a list that is too long to turn into JSON at once. With `within`, it is the last field of an object. */
export async function sendList(
  response: Response,
  items: Iterable<unknown>,
  within?: { readonly fields: object; readonly name: string },
): Promise<undefined> {
  const empty = JSON.stringify(within ? { ...within.fields, [within.name]: [] } : []);
  const middle = empty.lastIndexOf("]");
  let unsent = empty.slice(0, middle);
  let separator = "";
  response.type("json");
  await mapInTurns(items, (item) => {
    unsent += separator + JSON.stringify(item);
    separator = ",";
    if (unsent.length < WRITE_CHARACTERS) return;
    response.write(unsent);
    unsent = "";
  });
  response.end(unsent + empty.slice(middle));
}
