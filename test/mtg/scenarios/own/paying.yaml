cards: |
  One: Instant {1} | You gain 1 life.
  Pair: Instant {2} | You gain 1 life.
  Four: Instant {4} | You gain 1 life.
  Leaf: Instant {G} | You gain 1 life.
  Tide: Instant {U}{U} | You gain 1 life.
  Elf: Creature 1/1 | {T}: Add {G}.
  Guide: Creature 2/2 {G} | Exile ~ from your hand: Add {G}.
  Petal: Artifact | {T}, Sacrifice ~: Add one mana of any color.
  Altar: Artifact | Sacrifice a creature: Add {C}{C}.
  Signet: Artifact | {1}, {T}: Add {U}{B}.
  Gate: Land | {T}: Add {C}. | {W/U}, {T}: Add {W}{W}, {W}{U}, or {U}{U}.
  Grotto: Land | {T}: Add {C}. | {1}, {T}: Add one mana of any color.
  Wastes: Land | {T}: Add {C}. | {T}: Add {G} or {U}. ~ deals 1 damage to you.

scenarios:
  - name: A mana ability in the hand pays, once the player agrees (605.3a)
    A: { hand: [Leaf, Guide] }
    steps: [cast Leaf -> pay this way]
    expect: { Leaf: stack, Guide: exile }

  - name: Refusing keeps the card (733.1)
    A: { hand: [Leaf, Guide] }
    steps: [cast Leaf -> cancel]
    expect: { Leaf: hand, Guide: hand }

  - name: The player can pay by hand in place of the payer's way (601.2g)
    A: { hand: [Leaf, Guide], battlefield: Petal }
    steps: [cast Leaf -> pay by hand -> Guide -> pay now]
    expect: { Leaf: stack, Guide: exile, Petal: battlefield }

  - name: A card cannot pay for itself from the hand (601.2a)
    A: { hand: Guide }
    steps: [illegal cast Guide]

  - name: A second copy can (601.2a)
    A: { hand: 2 Guide }
    steps: [cast Guide -> pay this way]
    expect: { Guide: 1 on stack; 1 in exile }

  - name: A mana ability in the hand pays a cost that a spell asks for (605.3a)
    cards: "Spike: Instant | Counter target spell unless its controller pays {1}."
    A: { hand: [Heal, Guide] }
    B: { hand: Spike }
    steps: [cast Heal, cast Spike, resolve -> yes -> pay this way]
    expect: { A: 23 life, Guide: exile }

  - name: One outlet is used twice, on the creatures that the player picks (605.3a)
    A: { hand: Four, battlefield: [Altar, Bear, Ogre, Giant] }
    steps: [cast Four -> pay this way -> Ogre + Giant]
    expect: { Four: stack, Bear: battlefield, Ogre: graveyard, Giant: graveyard }

  - name: A creature taps for mana before it is sacrificed for more (601.2g)
    cards: "Three: Instant {2}{G} | You gain 1 life."
    A: { hand: Three, battlefield: [Altar, Elf] }
    steps: [cast Three -> pay this way]
    expect: { Three: stack, Elf: graveyard }

  - name: A creature that was sacrificed for mana cannot convoke (702.51a)
    cards: "Chord: Instant {3} | Convoke"
    A: { hand: Chord, battlefield: [Altar, Bear] }
    steps: [illegal cast Chord]

  - name: A creature cannot be sacrificed both for mana and for the spell (601.2h)
    cards: "Rite: Instant {2} | As an additional cost to cast this spell, sacrifice a creature."
    A: { hand: Rite, battlefield: [Altar, Bear] }
    steps: [illegal cast Rite]

  - name: The creature that is tapped for a spell is one that its mana can spare (601.2h)
    cards: |
      Myr: Creature 1/1 | {T}: Add {C}.
      Rally: Instant {G} | As an additional cost to cast this spell, tap an untapped creature you control.
    A: { hand: Rally, battlefield: [Elf, Myr] }
    steps: [cast Rally -> Myr]
    expect: { Rally: stack }

  - name: Two costs that could take the same permanent each find their own (601.2h)
    cards: "Mill: Enchantment | Sacrifice a creature, Sacrifice an artifact: You gain 1 life."
    A: { battlefield: [Mill, Golem, Bear] }
    steps: [activate Mill -> Bear, resolve]
    expect: { A: 21 life, Golem: graveyard }

  - name: A filter land is started by another filter (605.3a)
    A: { hand: Tide, battlefield: [Gate, Grotto, Barrens] }
    steps: [cast Tide]
    expect: { Tide: stack }

  - name: Two Signets cannot start each other (605.3c)
    A: { hand: Pair, battlefield: 2 Signet }
    steps: [illegal cast Pair]

  - name: A filter that does not tap is used as often as needed (605.3a)
    cards: "Agent: Creature 1/1 | {R}: Add {U}."
    A: { hand: Tide, battlefield: Agent, lands: RR }
    steps: [cast Tide]
    expect: { Tide: stack }

  - name: A source that untaps is tapped again for another (107.6)
    cards: |
      Scarecrow: Artifact Creature 1/1 | {2}, {Q}: Add one mana of any color.
      Architect: Enchantment | Tap an untapped creature you control: Add {C}{C}. Spend this mana only to activate abilities of artifacts.
    A: { hand: Tide, battlefield: [Scarecrow, Architect] }
    steps: [cast Tide]
    expect: { Tide: stack }

  - name: Each triggered mana ability gives the colour that is needed (605.4a)
    cards: |
      Haven: Enchantment | Whenever you tap a land for mana, add an additional one mana of any color.
      Prize: Instant {G}{U}{R} | You gain 1 life.
    A: { hand: Prize, battlefield: 2 Haven, lands: G }
    steps: [cast Prize]
    expect: { Prize: stack }

  - name: X counters are removed for as much mana as is needed (107.3a)
    cards: "Store: Land | {1}, Remove X storage counters from ~: Add X mana in any combination of {W} and/or {U}."
    A: { hand: Tide, battlefield: Store (5 storage counters), lands: R }
    steps: [cast Tide -> pay this way]
    expect: { Tide: stack, Store: 3 storage counters }

  - name: The mana depends on what is sacrificed (608.2h)
    cards: |
      Furnace: Artifact | {T}, Sacrifice a creature: Add an amount of {G} equal to the sacrificed creature's power.
    A: { hand: Four, battlefield: [Furnace, Bear, Giant] }
    steps: [cast Four -> pay this way]
    expect: { Four: stack, Giant: graveyard, Bear: battlefield }

  - name: A source does not count the creature that was sacrificed to start it (608.2h)
    cards: |
      Cradle: Land | {2}, {T}: Add {G} for each creature you control.
    A: { hand: Leaf, battlefield: [Cradle, Altar, Bear] }
    steps: [illegal cast Leaf]

  - name: The spell is no longer in the hand to be revealed for mana (601.2a)
    cards: |
      Worker: Creature 1/1 | {T}: Reveal any number of artifact cards in your hand. Add {C}{C} for each card revealed this way.
      Idol: Artifact {4}
      Urn: Artifact {2}
    A: { hand: [Idol, Urn], battlefield: Worker }
    steps: [illegal cast Idol, cast Urn -> pay this way]
    expect: { Urn: stack }

  - name: A colour that is chosen first is the one that is needed (608.2d)
    cards: "Horn: Artifact | {T}: Choose a color. Add one mana of that color for each charge counter on ~."
    A: { hand: Tide, battlefield: Horn (2 charge counters) }
    steps: [cast Tide]
    expect: { Tide: stack }

  - name: A counter that the ability adds is counted (608.2c)
    cards: |
      Dynamo: Artifact | {T}: Put a charge counter on ~. Add X mana of any one color, where X is the number of charge counters on ~.
    A: { hand: Tide, battlefield: Dynamo (1 charge counters) }
    steps: [cast Tide]
    expect: { Tide: stack }

  - name: An ability that is activated only as an instant needs priority (602.5e)
    cards: "Eye: Artifact | Sacrifice ~: Add {G}. Activate only as an instant."
    A: { hand: Leaf, battlefield: Eye }
    steps: [illegal cast Leaf, activate Eye, cast Leaf]
    expect: { Leaf: stack }

  - name: One that is activated only as a sorcery cannot pay for a spell on the stack (602.5d)
    cards: "Imp: Artifact | Sacrifice ~: Add {G}. Activate only as a sorcery."
    A: { hand: Leaf, battlefield: Imp }
    steps: [illegal cast Leaf]

  - name: Damage from a land leaves too little life for the cost (119.4)
    cards: "Pact: Instant {G} | As an additional cost to cast this spell, pay 2 life."
    A: { hand: Pact, battlefield: Wastes, life: 2 }
    steps: [illegal cast Pact]

  - name: A mana ability activated by hand leaves alone what the cost will tap (601.2h)
    cards: "Spire: Land | {T}: Add {C}. | {U}, {T}: You gain 1 life."
    A: { battlefield: [Spire, Signet, Elf] }
    steps: [activate Spire (gain) by hand -> Signet -> U, resolve]
    expect: { A: 21 life, Elf: tapped }

  - name: Attackers are declared again if their cost is abandoned (733.1)
    cards: "Toll: Enchantment | Creatures can't attack you unless their controller pays {1} for each creature they control that's attacking you."
    A: { battlefield: [Bear, Petal] }
    B: { battlefield: Toll }
    steps: [attack Bear -> cancel]
    expect: { Bear: untapped, Petal: battlefield, A: deciding }

  - name: Life that a mana ability gains can pay for Phyrexian mana (601.2g, 107.4f)
    cards: |
      Charm: Artifact | {T}: Add {C}. You gain 1 life.
      Angel: Enchantment | You can't lose the game.
      Rot: Instant {B/P}{B/P} | Draw a card.
    A: { hand: Rot, battlefield: [Charm, Angel], life: 3 }
    steps: [cast Rot]
    expect: { Rot: stack, A: 0 life }
