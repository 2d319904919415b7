cards: |
  Forage: Sorcery | Reveal the top three cards of your library. You may put a creature card and/or an artifact card from among them into your hand. Put the rest into your graveyard.
  Unearth All: Sorcery | Return up to one target artifact card and up to one target land card from your graveyard to your hand.
  Tribute: Sorcery | Each player chooses an artifact and a creature from among the nonland permanents they control, then sacrifices the rest.
  Recede: Sorcery | Each player chooses a creature they control. Return all creatures not chosen this way to their owners' hands.
  Drown: Instant | Destroy target creature with power less than or equal to the number of cards in its controller's graveyard.
  Breed: Sorcery | Create a token that's a copy of target creature. If that creature is green, instead create two tokens that are copies of it.
  Study Hard: Sorcery | Look at the top three cards of your library. Put one of them into your hand and the rest into your graveyard. If you control an artifact, instead put two of them into your hand and the rest into your graveyard.
  Summon: Sorcery | Create Bodo, a legendary green Ox creature token with "Bodo's power and toughness are each equal to the number of lands you control."
  Gale: Enchantment {20} | Cycling {X} | When you cycle this card, you gain X life.
  Prism Lord: Enchantment | Each creature you control has flying if it's green, trample if it's red, and haste if it's white.
  Pick: Sorcery | Choose a number between 0 and 10. Destroy all creatures with power greater than or equal to the chosen number.
  Shelter: Instant | You and permanents you control gain hexproof until end of turn.
  Dune Shade: Creature 2/2 | {0}: Return this card and target land card from your graveyard to the battlefield tapped.
  Two Tolls: Sorcery | You may exile a creature you control and an artifact you control. If you do, you gain 5 life.
  Bounty: Sorcery | Reveal the top two cards of your library. You may put a land card from among them onto the battlefield and a creature card from among them into your hand. Put the rest into your graveyard.

scenarios:
  - name: One card cannot be picked for both kinds (608.2d)
    A: { hand: Forage, library: [Golem, Forest, Island] }
    steps: [cast Forage, resolve -> yes -> Golem -> none]
    expect: { Golem: hand, A: 1 in hand, Forest: graveyard }

  - name: The zone at the end of a list is for all of it (115.1a)
    A: { hand: Unearth All, graveyard: [Relic, Forest], battlefield: Golem }
    steps: [illegal cast Unearth All -> Golem, cast Unearth All -> Relic -> Forest, resolve]
    expect: { Relic: hand, Forest: hand }

  - name: One permanent can be chosen for both kinds (608.2d)
    A: { hand: Tribute, battlefield: [Golem, Bear, Shrine, Forest] }
    B: { battlefield: [Ogre, Anthem] }
    steps: [cast Tribute, resolve -> Golem]
    expect:
      {
        Golem: battlefield,
        Bear: graveyard,
        Shrine: graveyard,
        Forest: battlefield,
        Ogre: battlefield,
        Anthem: graveyard,
      }

  - name: Those not chosen this way (608.2c)
    A: { hand: Recede, battlefield: [Bear, Ogre] }
    B: { battlefield: Giant }
    steps: [cast Recede, resolve -> Bear]
    expect: { Bear: battlefield, Giant: battlefield, Ogre: hand }

  - name: '"Its controller" in a description is each candidate''s (115.1a)'
    A: { hand: Drown, battlefield: Bear }
    B: { battlefield: Ghoul, graveyard: 2 Forest }
    steps: [illegal cast Drown -> Bear, cast Drown -> Ghoul, resolve]
    expect: { Ghoul: graveyard }

  - name: The condition of an "instead" is about the target, and not what would have been made (608.2c)
    A: { hand: Breed, battlefield: Bear }
    steps: [cast Breed -> Bear, resolve]
    expect: { Bear: 3 on battlefield }

  - name: An "instead" starts again from the whole group (608.2c)
    A: { hand: Study Hard, battlefield: Relic, library: [Bear, Ogre, Giant, Wurm] }
    steps: [cast Study Hard, resolve -> Bear + Giant]
    expect: { Bear: hand, Giant: hand, Ogre: graveyard, Wurm: library }

  - name: A named token goes by its name in its own text (201.5)
    A: { hand: Summon, lands: GGG }
    steps: [cast Summon, resolve]
    expect: { Bodo: 3/3; Legendary }

  - name: A cycling trigger uses the X of the cost (107.3e)
    A: { hand: Gale, lands: UUU }
    steps: [activate Gale -> 3, resolve]
    expect: { A: 23 life }

  - name: Each ability has its own condition (611.3a)
    A: { battlefield: [Prism Lord, Bear, Ogre] }
    steps: [pass]
    expect: { Bear: flying; not trample, Ogre: trample; not flying }

  - name: The chosen number (107.1c)
    A: { hand: Pick, battlefield: [Bear, Ogre] }
    steps: [cast Pick, resolve -> 3]
    expect: { Bear: battlefield, Ogre: graveyard }

  - name: A player and permanents as one subject (702.11c)
    A: { hand: Shelter, battlefield: Bear }
    B: { hand: Bolt }
    steps: [cast Shelter, resolve, illegal cast Bolt -> A, illegal cast Bolt -> Bear]

  - name: Every player finishes a step before anyone starts the next (608.2e)
    cards: |
      Return Tide: Sorcery | Each player exiles all creature cards from their graveyard, then sacrifices all creatures they control, then puts all cards they exiled this way onto the battlefield.
      Mourner: Creature 1/1 | Whenever another creature dies, you gain 1 life.
    A: { hand: Return Tide, graveyard: Mourner, battlefield: Bear }
    B: { graveyard: Ogre, battlefield: Giant }
    steps: [cast Return Tide, resolve]
    expect: { Mourner: battlefield; controlled by A, Ogre: battlefield; controlled by B, Giant: graveyard, A: 20 life }

  - name: A card type after the last subtype is for all of them (205.3c)
    cards: |
      Call: Sorcery | Return target Elf or Bear creature card from your graveyard to your hand.
      Rite: Kindred Sorcery — Elf
      Fey: Creature — Elf 1/1
    A: { hand: Call, graveyard: [Rite, Fey] }
    steps: [illegal cast Call -> Rite, cast Call -> Fey, resolve]
    expect: { Fey: hand }

  - name: A choice with a total (608.2d)
    cards: |
      Muster Up: Sorcery | Return up to two creature cards with total power 5 or less from your graveyard to the battlefield.
    A: { hand: Muster Up, graveyard: [Bear, Ogre, Giant] }
    steps: [cast Muster Up, illegal resolve -> Bear + Giant, resolve -> Bear + Ogre]
    expect: { Bear: battlefield, Ogre: battlefield }

  - name: A permanent counts what was exiled to pay for it (607.2q)
    cards: |
      Diver: Creature 1/1 {2} | Delve | This creature enters with a +1/+1 counter on it for each sorcery card exiled with it.
    A: { hand: Diver, graveyard: [Wrath, Bear] }
    steps: [cast Diver -> Wrath + Bear, resolve]
    expect: { Diver: 2/2 }
  - name: An ability that returns this card and another from a graveyard works only there (113.6m)
    A: { graveyard: [Dune Shade, Forest, Island] }
    steps: [activate Dune Shade -> Forest, resolve, illegal activate Dune Shade]
    expect: { Dune Shade: battlefield; tapped, Forest: battlefield }
  - name: An optional list cannot be chosen when a member is missing (608.2d)
    A: { hand: Two Tolls, battlefield: Bear }
    steps: [cast Two Tolls, resolve -> yes?]
    expect: { A: 20 life, Bear: battlefield }
  - name: Nor when one permanent would have to be both members
    A: { hand: Two Tolls, battlefield: Golem }
    steps: [cast Two Tolls, resolve -> yes?]
    expect: { A: 20 life, Golem: battlefield }
  - name: An optional list can be chosen when each member is there
    A: { hand: Two Tolls, battlefield: [Bear, Relic] }
    steps: [cast Two Tolls, resolve -> yes]
    expect: { A: 25 life; 2 in exile }
  - name: Either of two optional picks can be made without the other
    A: { hand: Bounty, library: [Bear, Heal] }
    steps: [cast Bounty, resolve -> Bear]
    expect: { Bear: hand, Heal: graveyard }
