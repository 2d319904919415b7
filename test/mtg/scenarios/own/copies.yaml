cards: |
  Mimic: blue Creature — Shapeshifter 0/0 | You may have this creature enter as a copy of any creature on the battlefield.
  Reflect: Instant | Create a token that's a copy of target creature.
  Greeter: Creature 1/1 {2}{W} | When this creature enters, you gain 2 life.
  Sprout: Creature 0/0 | This creature enters with two +1/+1 counters on it.
  Awaken: Instant | Target land becomes a 3/3 Elemental creature until end of turn. It's still a land.
  Frogify: Instant | Until end of turn, target creature loses all abilities and has base power and toughness 0/1.
  Hero: Legendary Creature 2/2
  Veiled: Creature 3/3 | Hexproof
  Shift: Instant | Target creature you control becomes a copy of target creature you don't control until end of turn.
  Spirit Copy: Instant | Create a token that's a copy of target creature, except it has flying.

scenarios:
  - name: A copy takes the printed values (707.2)
    A: { hand: Mimic }
    B: { battlefield: Drake }
    steps: [cast Mimic, resolve -> yes -> Drake]
    expect: { Mimic: named Drake; 2/2; flying; Drake; not Shapeshifter }

  - name: Counters, bonuses and status are not copied (707.2)
    A: { hand: [Mimic, Grow] }
    B: { battlefield: [Bear (tapped; 2 +1/+1 counters), Anthem] }
    steps: [cast Grow -> Bear, resolve, cast Mimic, resolve -> yes -> Bear]
    expect: { Mimic: 2/2; untapped }

  - name: Lost abilities and a set size are not copied (707.2)
    A: { hand: [Mimic, Frogify] }
    B: { battlefield: Drake }
    steps: [cast Frogify, resolve, cast Mimic, resolve -> yes -> Drake]
    expect: { Mimic: 2/2; flying }

  - name: A copy of an animated land is just the land (707.2)
    A: { hand: [Mimic, Awaken], lands: G }
    steps: [cast Awaken, resolve, cast Mimic, resolve -> yes -> Forest]
    expect: { Mimic: battlefield; Land; not Creature }

  - name: A copy of a copy (707.3)
    A: { hand: [Mimic, Reflect] }
    B: { battlefield: Drake }
    steps: [cast Mimic, resolve -> yes -> Drake, cast Reflect -> Mimic, resolve]
    expect: { Drake token: 2/2; flying }

  - name: The copied enters trigger fires (707.5)
    A: { hand: Mimic }
    B: { battlefield: Greeter }
    steps: [cast Mimic, resolve -> yes -> Greeter]
    expect: { A: 22 life, Mimic: mana value 3; white }

  - name: The copied "enters with" applies (707.5)
    A: { hand: Mimic }
    B: { battlefield: Sprout (5 +1/+1 counters) }
    steps: [cast Mimic, resolve -> yes -> Sprout]
    expect: { Mimic: 2/2 }

  - name: Copying nothing leaves a 0/0 (704.5f)
    A: { hand: Mimic }
    B: { battlefield: Bear }
    steps: [cast Mimic, resolve -> no]
    expect: { Mimic: graveyard }

  - name: Entering as a copy does not target (115.10)
    A: { hand: Mimic }
    B: { battlefield: Veiled }
    steps: [cast Mimic, resolve -> yes -> Veiled]
    expect: { Mimic: 3/3 }

  - name: A copy of a token is not a token (707.2)
    A: { hand: [Mimic, Bounce] }
    B: { battlefield: Bear (token) }
    steps: [cast Mimic, resolve -> yes -> Bear, cast Bounce -> Mimic, resolve]
    expect: { Mimic: hand; named Mimic }

  - name: A copy outlasts the original (707.2b)
    A: { hand: [Reflect, Doom] }
    B: { battlefield: Drake }
    steps: [cast Reflect -> Drake, resolve, cast Doom -> Drake card, resolve]
    expect: { Drake token: battlefield; flying; controlled by A }

  - name: A copied legend meets the legend rule (704.5j)
    A: { hand: Reflect, battlefield: Hero }
    steps: [cast Reflect, resolve -> Hero token]
    expect: { Hero: 1 on battlefield }

  - name: Becoming a copy keeps other effects, and ends (707.4)
    A: { hand: Shift, battlefield: Bear (1 +1/+1 counter) }
    B: { battlefield: Wurm }
    steps:
      - cast Shift
      - resolve
      - expect: { Bear: 7/7; named Wurm }
      - go to B's upkeep
    expect: { Bear: 3/3; named Bear }

  - name: An exception is part of the copiable values (707.9a)
    A: { hand: [Spirit Copy, Mimic] }
    B: { battlefield: Bear }
    steps: [cast Spirit Copy, resolve, cast Mimic, resolve -> Bear token]
    expect: { Mimic: flying; 2/2 }
