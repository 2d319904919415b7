cards: |
  Ambusher: Creature 2/2 | Flash
  Orrery: Artifact | You may cast creature spells as though they had flash.
  Blaze: Sorcery {X}{R} | ~ deals X damage to any target.
  Twin Surge: Sorcery {X}{X} | You gain X life.
  Hydra: Creature 0/0 {X}{G} | This creature enters with X +1/+1 counters on it.
  Charm: Instant | Choose one — | • Destroy target artifact. | • You gain 4 life. | • Draw a card.
  Decree: Instant | Choose two — | • You gain 4 life. | • Draw a card. | • Destroy target creature.
  Either: Instant | Choose one or both — | • Destroy target artifact. | • Destroy target enchantment.
  Hush: Instant | Your opponents can't cast spells this turn.
  Rule: Enchantment | Each player can't cast more than one spell each turn.
  Costly: Creature 3/3 {2}{G}
  Hasty Idol: Artifact Creature 1/1 | You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step.
  Summons: Instant | You may cast a spell from your hand without paying its mana cost.
  Grand Rite: Legendary Sorcery | You gain 1 life.

scenarios:
  - name: A creature needs its player's main phase and an empty stack (302.1)
    A: { hand: [Bear, Heal] }
    B: { hand: Ogre }
    steps: [illegal cast Ogre, cast Heal, illegal cast Bear, resolve, cast Bear, resolve]
    expect: { Bear: battlefield }

  - name: A sorcery cannot be cast in combat (307.1)
    start: combat
    A: { hand: Wrath }
    steps: [illegal cast Wrath, go to main2, cast Wrath]
    expect: { Wrath: stack }

  - name: An instant can be cast in another player's upkeep (304.1)
    start: B's upkeep
    A: { hand: Heal }
    steps: [cast Heal, resolve]
    expect: { A: 23 life, Heal: graveyard }

  - name: Flash (702.8a)
    start: B's end
    A: { hand: Ambusher }
    steps: [cast Ambusher, resolve]
    expect: { Ambusher: battlefield }

  - name: As though it had flash (601.3b)
    start: B
    A: { hand: [Bear, Relic], battlefield: Orrery }
    steps: [illegal cast Relic, cast Bear, resolve]
    expect: { Bear: battlefield }

  - name: A card in the graveyard cannot be cast (601.3)
    A: { graveyard: Heal }
    steps: [illegal cast Heal]

  - name: X is announced and paid (107.3a)
    A: { hand: Blaze, lands: RRRRR }
    steps:
      - cast Blaze -> 3 -> B
      - expect: { Blaze: mana value 4 }
      - resolve
    expect: { B: 17 life, Blaze: mana value 1 }

  - name: X cannot be more than can be paid (601.2h)
    A: { hand: Blaze, lands: RR }
    steps: [illegal cast Blaze -> 2 -> B]
    expect: { Mountain: untapped, Blaze: hand }

  - name: X can be zero (107.3a, 120.8)
    A: { hand: Blaze, lands: RR }
    steps: [cast Blaze -> 0 -> B, resolve]
    expect: { B: 20 life }

  - name: Each X is paid (107.3a)
    A: { hand: Twin Surge, lands: CCCC }
    steps: [illegal cast Twin Surge -> 3, cast Twin Surge -> 2, resolve]
    expect: { A: 22 life, Barrens: tapped }

  - name: A permanent enters with the X of its spell (107.3m)
    A: { hand: Hydra, lands: GGG }
    steps: [cast Hydra -> 2, resolve]
    expect: { Hydra: 2/2; mana value 1 }

  - name: X is 0 for a permanent that was not cast (107.3g)
    A: { hand: Raise, graveyard: Hydra }
    steps: [cast Raise -> Hydra, resolve]
    expect: { Hydra: graveyard }

  - name: Only the chosen mode happens (700.2)
    A: { hand: Charm }
    B: { battlefield: Relic }
    steps: [cast Charm -> gain 4, resolve]
    expect: { A: 24 life; 0 in hand, Relic: battlefield }

  - name: A mode without a legal target cannot be chosen (700.2a)
    A: { hand: Charm }
    steps: [illegal cast Charm -> destroy target artifact]

  - name: Two modes (700.2)
    A: { hand: Decree }
    B: { battlefield: Bear }
    steps: [cast Decree -> draw + destroy -> Bear, resolve]
    expect: { A: 20 life; 1 in hand, Bear: graveyard }

  - name: '"Choose two" needs two (700.2)'
    A: { hand: Decree }
    B: { battlefield: Bear }
    steps: [illegal cast Decree -> draw]

  - name: One or both (700.2)
    A: { hand: Either }
    B: { battlefield: [Relic, Shrine] }
    steps: [cast Either -> artifact + enchantment, resolve]
    expect: { Relic: graveyard, Shrine: graveyard }

  - name: A modal spell whose only target is gone does nothing (608.2b)
    A: { hand: Decree }
    B: { battlefield: Bear, hand: Bounce }
    steps: [cast Decree -> gain + destroy -> Bear, cast Bounce -> Bear, resolve]
    expect: { A: 20 life }

  - name: An effect can forbid casting (601.3)
    A: { hand: Hush }
    B: { hand: Heal }
    steps: [cast Hush, resolve, illegal cast Heal, go to B's upkeep, cast Heal]
    expect: { Heal: stack }

  - name: One spell a turn (601.3)
    A: { hand: [Heal, Study], battlefield: Rule }
    steps: [cast Heal, resolve, illegal cast Study]

  - name: An abandoned cast is reversed (733.1)
    A: { hand: Blaze, lands: RRR }
    steps: [cast Blaze -> 2 -> cancel]
    expect: { Blaze: hand, Mountain: untapped, A: priority; no mana, game: 0 on stack }

  - name: Mana made for an abandoned cast is taken back (733.1)
    A: { hand: Costly, lands: GCW }
    steps: [cast Costly by hand -> Forest -> cancel]
    expect: { Costly: hand, Forest: untapped, A: no mana }
  - name: A spell that another permanent lets be cast early is not sacrificed for its own flash
    start: B
    A: { hand: Hasty Idol, battlefield: Orrery }
    steps: [cast Hasty Idol, resolve, go to A's upkeep]
    expect: { Hasty Idol: battlefield }
  - name: Nor is one that an effect has its owner cast
    A: { hand: [Hasty Idol, Summons] }
    steps: [cast Summons, resolve -> yes? -> Hasty Idol?, go to B's upkeep]
    expect: { Hasty Idol: battlefield }
  - name: A legendary sorcery needs a legendary creature or planeswalker of your own (205.4e)
    A: { hand: [Grand Rite, Walker#1], battlefield: Bear }
    B: { battlefield: Walker#2 }
    steps: [illegal cast Grand Rite, cast Walker#1, resolve, cast Grand Rite, resolve]
    expect: { A: 21 life }
