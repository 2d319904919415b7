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
  - name: A copy outlasts the original (707.2b)
    A: { hand: [Reflect, Doom] }
    B: { battlefield: Drake }
    steps: [cast Reflect -> Drake, resolve, cast Doom -> Drake card, resolve]
    expect: { Drake token: battlefield; flying; controlled by A }

  - name: A copied legend meets the legend rule (704.5j)
    A: { hand: Reflect, battlefield: Hero }
    steps: [cast Reflect, resolve -> Hero token]
    expect: { Hero: 1 on battlefield }
