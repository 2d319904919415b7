import type { ManualAction } from "../../../../src/mtg/engine/manual/command.ts";

export type Choices = readonly (readonly [value: string, label: string])[];

/** `objects`, `object`, `entity` and `player` are picked from the board. A name with a dot is nested. */
export interface ManualField {
  readonly name: string;
  readonly label: string;
  readonly type: "objects" | "object" | "entity" | "player" | "number" | "text" | "flag" | "letters" | Choices;
  readonly initial?: string | number;
  readonly optional?: boolean;
}

const objects: ManualField = { name: "objects", label: "Cards", type: "objects" };
const player: ManualField = { name: "player", label: "Player", type: "player" };
const target: ManualField = { name: "target", label: "Card or player", type: "entity" };
const object: ManualField = { name: "object", label: "Card", type: "object" };
const amount = (label: string): ManualField => ({ name: "amount", label, type: "number", initial: 1 });
const flag = (name: string, label: string): ManualField => ({ name, label, type: "flag" });
const choice = (name: string, label: string, choices: Record<string, string>): ManualField => ({
  name,
  label,
  type: Object.entries(choices),
});

const placement = [
  choice("to", "To", {
    hand: "Hand",
    battlefield: "Battlefield",
    graveyard: "Graveyard",
    exile: "Exile",
    top: "Top of the library",
    bottom: "Bottom of the library",
    command: "Command zone",
  }),
  flag("tapped", "Tapped"),
  flag("faceDown", "Face down"),
];
const duration = choice("duration", "For how long", {
  endOfTurn: "Until end of turn",
  whileSourceRemains: "While this card remains",
  forever: "For good",
});
const hiddenCards: ManualField[] = [
  player,
  choice("zone", "Zone", { library: "Library", hand: "Hand" }),
  { name: "top", label: "Only the top … cards", type: "number", optional: true },
];

/** The form of each manual command. */
export const MANUAL_FORMS: Record<ManualAction["kind"], readonly [title: string, ...fields: ManualField[]]> = {
  draw: ["Draw cards", player, amount("How many")],
  life: ["Gain or lose life", player, amount("Change (negative to lose)")],
  damage: ["Deal damage", target, amount("How much")],
  counters: [
    "Add or remove counters",
    target,
    { name: "counter", label: "Kind", type: "text", initial: "+1/+1" },
    amount("Change (negative to remove)"),
  ],
  move: [
    "Move cards",
    objects,
    ...placement,
    { ...player, name: "controller", label: "Under the control of", optional: true },
  ],
  move_top: ["Move cards from the top of a library", player, amount("How many"), ...placement],
  destroy: ["Destroy", objects],
  sacrifice: ["Sacrifice", objects],
  tap: ["Tap", objects],
  untap: ["Untap", objects],
  token: [
    "Create tokens",
    player,
    amount("How many"),
    { name: "token.name", label: "Name", type: "text", initial: "Soldier" },
    { name: "token.typeLine", label: "Type line", type: "text", initial: "Creature — Soldier" },
    { name: "token.colors", label: "Colours, such as WG", type: "letters", optional: true },
    { name: "token.text", label: "Rules text", type: "text", optional: true },
    { name: "token.power", label: "Power", type: "number", initial: 1, optional: true },
    { name: "token.toughness", label: "Toughness", type: "number", initial: 1, optional: true },
  ],
  stats: [
    "Change power and toughness",
    objects,
    { name: "power", label: "Power", type: "number", initial: 1 },
    { name: "toughness", label: "Toughness", type: "number", initial: 1 },
    flag("set", "Set them to these values"),
    duration,
  ],
  keyword: [
    "Give or remove a keyword",
    objects,
    { name: "keyword", label: "Keyword", type: "text", initial: "flying" },
    flag("remove", "Remove it"),
    duration,
  ],
  control: ["Change control", objects, player, duration],
  combat: [
    "Override a combat rule",
    objects,
    choice("rule", "Rule", {
      unrestricted: "Ignores its restrictions",
      cantAttack: "Can't attack",
      cantBlock: "Can't block",
      cantBeBlocked: "Can't be blocked",
    }),
    duration,
  ],
  mana: ["Add mana", player, { name: "mana", label: "Mana, such as RRC", type: "letters" }],
  pay: ["Pay mana", { name: "cost", label: "Cost", type: "text", initial: "{1}" }],
  cast: [
    "Cast for another cost",
    object,
    { name: "cost", label: "Cost, such as {1}{R}; empty for none", type: "text", optional: true },
  ],
  look: ["Look at hidden cards", ...hiddenCards],
  reveal: ["Reveal a hand or library", ...hiddenCards],
  reveal_cards: ["Reveal cards", objects],
  search: ["Search", ...hiddenCards, amount("For up to"), ...placement, flag("reveal", "Reveal them")],
  shuffle: ["Shuffle", player],
  attach: ["Attach or unattach", object, { ...target, label: "To", optional: true }],
  copy: ["Copy", object],
  transform: ["Transform", objects],
  turn_face_up: ["Turn face up", objects],
  trigger: ["Put a trigger on the stack", { name: "text", label: "What it does", type: "text", optional: true }],
};

function valueOf({ name, type, optional }: ManualField, form: FormData): unknown {
  const text = String(form.get(name) ?? "").trim();
  if (type === "objects") return form.getAll(name).map(Number);
  if (type === "flag") return form.has(name);
  if (text === "" && optional) return undefined;
  if (type === "letters") return text.toUpperCase().match(/[A-Z]/g) ?? [];
  return type === "text" || typeof type !== "string" ? text : Number(text);
}

/** The server checks the result, and says what is wrong with it. */
export function actionFrom(kind: ManualAction["kind"], form: FormData): object {
  const [, ...fields] = MANUAL_FORMS[kind];
  const action: Record<string, unknown> = { kind };
  for (const field of fields) {
    const value = valueOf(field, form);
    const [outer = "", inner] = field.name.split(".");
    if (value !== undefined) action[outer] = inner ? { ...(action[outer] as object), [inner]: value } : value;
  }
  return action;
}
