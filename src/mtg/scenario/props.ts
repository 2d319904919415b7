import { readOwnCards } from "./own-cards.ts";

/** Plain cards that every scenario can use. The spells cost nothing. */
export const PROPS = readOwnCards(`
  Plains: Basic Land — Plains
  Island: Basic Land — Island
  Swamp: Basic Land — Swamp
  Mountain: Basic Land — Mountain
  Forest: Basic Land — Forest
  Barrens: Land | {T}: Add {C}.
  Blank: Sorcery {20}
  Squire: white Creature — Human Soldier 1/1
  Bear: green Creature — Bear 2/2
  Ogre: red Creature — Ogre 3/3
  Giant: red Creature — Giant 4/4
  Wurm: green Creature — Wurm 6/6
  Drake: blue Creature — Drake 2/2 | Flying
  Ghoul: black Creature — Zombie 2/2
  Golem: Artifact Creature — Golem 3/3
  Wall: white Creature — Wall 0/4 | Defender
  Pinger: blue Creature — Wizard 1/1 | {T}: This creature deals 1 damage to any target.
  Relic: Artifact
  Shrine: white Enchantment
  Anthem: white Enchantment | Creatures you control get +1/+1.
  Walker: blue Legendary Planeswalker — Jace loyalty 3 | +1: You gain 1 life. | −2: Draw a card.
  Sting: red Instant | ~ deals 1 damage to any target.
  Bolt: red Instant | ~ deals 3 damage to any target.
  Quake: red Sorcery | ~ deals 2 damage to each creature.
  Doom: black Instant | Destroy target permanent.
  Wrath: white Sorcery | Destroy all creatures.
  Oust: white Instant | Exile target permanent.
  Bounce: blue Instant | Return target permanent to its owner's hand.
  Blink: white Instant | Exile target permanent, then return it to the battlefield under its owner's control.
  Deny: blue Instant | Counter target spell.
  Grow: green Instant | Target creature gets +3/+3 until end of turn.
  Shrivel: black Instant | Target creature gets -2/-2 until end of turn.
  Steal: blue Instant | Gain control of target permanent until end of turn.
  Study: blue Instant | Draw a card.
  Heal: white Instant | You gain 3 life.
  Raise: black Instant | Return target creature card from your graveyard to the battlefield.
  Muster: white Instant | Create two 1/1 white Soldier creature tokens.
`);
