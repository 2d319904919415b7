cards: |
  Rest: Enchantment | If a card or token would be put into a graveyard from anywhere, exile it instead.
  Mourner: Creature 1/1 | Whenever this creature or another creature dies, you gain 1 life.
  Drifter: Creature 1/1 | When this creature leaves the battlefield, draw a card.
  Season: Enchantment | If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead. | If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead.
  Scales: Enchantment | If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead.
  Boost: Instant | Put a +1/+1 counter on target creature.
  Furnace: Enchantment | If a source would deal damage to a permanent or player, it deals double that damage to that permanent or player instead.
  Chalice: Artifact | If you would gain life, you gain twice that much life instead.
  Gate: Land | This land enters tapped.
  Checkpoint: Land | This land enters tapped unless you control a Forest.
  Sprout: Creature 0/0 | This creature enters with two +1/+1 counters on it.
  Customs: Creature 1/1 | Creatures your opponents control enter tapped.
  Orb: Artifact | Artifacts enter tapped.
  Char: Instant | ~ deals 2 damage to target creature. If that creature would die this turn, exile it instead.
  Troll: Creature 2/2 | {0}: Regenerate this creature.
  Bury: Instant | Destroy target creature. It can't be regenerated.
  Mirror: Enchantment | If you would draw a card, draw two cards instead.
  Shock Land: Land — Forest Island | As this land enters, you may pay 2 life. If you don't, it enters tapped.
  Red Moon: Enchantment | Nonbasic lands are Mountains.

scenarios:
  - name: A card that is exiled instead does not die (614.6)
    A: { battlefield: [Rest, Mourner, Bear], hand: Bolt }
    steps: [cast Bolt -> Bear, resolve]
    expect: { Bear: exile, Bolt: exile, A: 20 life }

  - name: It still leaves the battlefield (614.6)
    A: { battlefield: [Rest, Drifter], hand: Bolt }
    steps: [cast Bolt -> Drifter, resolve]
    expect: { A: 1 in hand }

  - name: A replacement applies to its own source's departure (614.4)
    A: { battlefield: Rest, hand: Doom }
    steps: [cast Doom -> Rest, resolve]
    expect: { Rest: exile, Doom: graveyard }

  - name: Twice the tokens (614.16)
    A: { battlefield: Season, hand: Muster }
    steps: [cast Muster, resolve]
    expect: { Soldier: 4 on battlefield }

  - name: Two doublers each apply once (614.5)
    A: { battlefield: 2 Season, hand: Muster }
    steps: [cast Muster, resolve]
    expect: { Soldier: 8 on battlefield }

  - name: A planeswalker enters with twice the loyalty (306.5b, 614.16)
    A: { battlefield: Season, hand: Walker }
    steps: [cast Walker, resolve]
    expect: { Walker: 6 loyalty counters }

  - name: A loyalty cost is not an effect, so it is not doubled (614.16)
    A: { battlefield: [Season, Walker] }
    steps: [activate Walker (+1)]
    expect: { Walker: 4 loyalty counters }

  - name: "The controller orders replacements: add, then double (616.1)"
    A: { battlefield: [Season, Scales, Bear], hand: Boost }
    steps: [cast Boost -> Bear, resolve -> Scales by A]
    expect: { Bear: 4 +1/+1 counters }

  - name: "The controller orders replacements: double, then add (616.1)"
    A: { battlefield: [Season, Scales, Bear] }
    B: { hand: Boost }
    steps: [cast Boost -> Bear, resolve -> Season by A]
    expect: { Bear: 3 +1/+1 counters }

  - name: Counters that a creature enters with are put on it (122.6)
    A: { battlefield: Scales, hand: Sprout }
    steps: [cast Sprout, resolve]
    expect: { Sprout: 3/3 }

  - name: Damage doubled twice (614.5)
    A: { battlefield: 2 Furnace, hand: Sting }
    steps: [cast Sting -> B, resolve]
    expect: { B: 16 life }

  - name: Life gain doubled (614.1a)
    A: { battlefield: Chalice, hand: Heal }
    steps: [cast Heal, resolve]
    expect: { A: 26 life }

  - name: A replacement does not apply to its own result (614.5)
    A: { battlefield: Mirror, hand: Study }
    steps: [cast Study, resolve]
    expect: { A: 2 in hand }

  - name: Entering tapped (614.1d)
    A: { hand: Gate }
    steps: [play Gate]
    expect: { Gate: tapped }

  - name: Entering tapped unless (614.1d)
    A: { hand: Checkpoint, lands: G }
    steps: [play Checkpoint]
    expect: { Checkpoint: untapped }

  - name: Entering with counters from any zone (614.1c)
    A: { graveyard: Sprout, hand: Raise }
    steps: [cast Raise -> Sprout, resolve]
    expect: { Sprout: battlefield; 2/2 }

  - name: Another permanent can change how one enters (614.12)
    A: { hand: Muster }
    B: { battlefield: Customs, hand: Muster }
    steps: [A cast Muster, B cast Muster, resolve]
    expect: { A's Soldier: tapped, B's Soldier: untapped }

  - name: A general effect does not apply to its own entering (614.12)
    A: { hand: [Orb, Relic] }
    steps: [cast Orb, resolve, cast Relic, resolve]
    expect: { Orb: untapped, Relic: tapped }

  - name: '"If it would die this turn" covers a later death (614.1a)'
    A: { hand: [Char, Doom] }
    B: { battlefield: Giant }
    steps: [cast Char -> Giant, resolve, cast Doom -> Giant, resolve]
    expect: { Giant: exile }

  - name: Regeneration taps and removes damage (701.19a)
    A: { battlefield: Troll, hand: Bolt }
    steps: [activate Troll, resolve, cast Bolt -> Troll, resolve]
    expect: { Troll: battlefield; tapped; 0 damage }

  - name: A regeneration shield works once (701.19a)
    A: { battlefield: Troll, hand: 2 Doom }
    steps: [activate Troll, resolve, cast Doom -> Troll, resolve, cast Doom -> Troll, resolve]
    expect: { Troll: graveyard }

  - name: Regeneration does not help without toughness (704.5f)
    A: { battlefield: Troll, hand: Shrivel }
    steps: [activate Troll, resolve, cast Shrivel -> Troll, resolve]
    expect: { Troll: graveyard }

  - name: '"Can''t be regenerated" (701.19c)'
    A: { battlefield: Troll, hand: Bury }
    steps: [activate Troll, resolve, cast Bury -> Troll, resolve]
    expect: { Troll: graveyard }

  - name: Paying life as a land enters (614.12a)
    A: { hand: Shock Land }
    steps: [play Shock Land -> yes]
    expect: { A: 18 life, Shock Land: untapped }

  - name: Declining to pay as a land enters (614.12a)
    A: { hand: Shock Land }
    steps: [play Shock Land -> no]
    expect: { A: 20 life, Shock Land: tapped }

  - name: A land that will have no abilities enters untapped, with no question (614.12, 305.7)
    A: { hand: Shock Land }
    B: { battlefield: Red Moon }
    steps: [play Shock Land]
    expect: { A: 20 life, Shock Land: untapped; Mountain; not Forest }
