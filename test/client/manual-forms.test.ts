import assert from "node:assert/strict";
import { actionFrom, MANUAL_FORMS } from "../../client/src/mtg/table/manual-forms.ts";
import { ManualAction } from "../../schema/mtg-manual.ts";

const TYPED = {
  objects: "12",
  object: "12",
  entity: "12",
  player: "1",
  number: "2",
  text: "{1}",
  letters: "r g",
  flag: "on",
};

describe("the forms of manual commands", () => {
  for (const [kind, [, ...fields]] of Object.entries(MANUAL_FORMS)) {
    it(`make a ${kind} that the server takes, with and without the optional fields`, () => {
      for (const filled of [fields, fields.filter(({ optional }) => !optional)]) {
        const form = new FormData();
        for (const { name, type, initial } of filled) form.set(name, initial ?? TYPED[type] ?? type[0][0]);
        const action = actionFrom(kind, form);
        const kept = Object.keys(ManualAction.parse(action));
        assert.deepEqual(
          Object.keys(action).filter((key) => !kept.includes(key)),
          [],
        );
      }
    });
  }
});
