cards: |
  Prune: Instant | Destroy target artifact or creature with flying.
  Cull: Instant | Destroy target nonred artifact or creature.
  Scout: Sorcery | Search your library for a basic land or Gate card, put it into your hand, then shuffle.
  Arch: Land — Gate
  Echoes: Sorcery | Destroy target creature and all other creatures with the same name as that creature.
  Kin: Sorcery | Tap target creature and each other creature that shares a color with it.
  Guard: Instant | Counter target spell that targets a creature you control.
  Lash: Creature 2/5 | {0}: This creature deals 1 damage to target creature blocking it.
  Repel: Instant | Destroy target creature that's attacking you.
  Topple: Sorcery | Each opponent sacrifices a creature with the greatest power among creatures they control.
  Lean: Sorcery | Destroy each creature with toughness greater than its power.
  Mentor: Creature 3/3 | When this creature enters, put a +1/+1 counter on target creature with lesser power.
  Homely: Creature 1/1 | When this creature enters, if you cast it from your hand, you gain 3 life.
  Altar: Artifact | Sacrifice this artifact and a creature: You gain 5 life.
  Purge: Sorcery | Target player reveals their hand and discards all creature cards.
  Pry: Sorcery | Target opponent reveals their hand. You choose a nonland card from it. That player discards that card.
  Sift: Sorcery | Look at the top three cards of your library. Put one of them into your hand and the rest into your graveyard.
  Dig: Sorcery | Look at the top two cards of your library. You may reveal a creature card from among them and put it into your hand. Put the rest into your graveyard.
  Spare: Sorcery | Each player chooses a creature they control. Destroy the rest.
  Cheap: Instant | Destroy target permanent with mana cost {1}.
  Trinket: Artifact {1}
  Warden: Creature 1/1 | When this creature enters, target creature gets -2/-0 for as long as this creature remains on the battlefield.

scenarios:
  - name: '"With flying" belongs to the creature alone (115.1a)'
    A: { hand: Prune }
    B: { battlefield: [Relic, Bear, Drake] }
    steps: [illegal cast Prune -> Bear, cast Prune -> Relic, resolve]
    expect: { Relic: graveyard }

  - name: A leading adjective belongs to both nouns (115.1a)
    A: { hand: Cull }
    B: { battlefield: [Relic, Ogre, Bear] }
    steps: [illegal cast Cull -> Ogre, cast Cull -> Bear, resolve]
    expect: { Bear: graveyard }

  - name: '"Basic" does not reach a Gate (205.4c)'
    A: { hand: Scout, library: [Arch, Forest] }
    steps: [cast Scout, resolve -> Arch]
    expect: { Arch: hand }

  - name: The same name (201.2a)
    A: { hand: Echoes, battlefield: Bear }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Echoes -> B's Bear, resolve]
    expect: { Bear: 0 on battlefield, Ogre: battlefield }

  - name: Colorless objects share no color (105.2c)
    A: { hand: Kin, battlefield: [Golem#1, Golem#2] }
    steps: [cast Kin -> Golem#1, resolve]
    expect: { Golem#1: tapped, Golem#2: untapped }

  - name: Sharing a color (105.2)
    A: { hand: Kin, battlefield: [Ogre, Giant, Bear] }
    steps: [cast Kin -> Ogre, resolve]
    expect: { Giant: tapped, Bear: untapped }

  - name: A spell that targets something (115.9b)
    A: { hand: [Bolt, Sting] }
    B: { hand: Guard, battlefield: Bear }
    steps: [cast Sting -> B, illegal cast Guard, resolve, cast Bolt -> Bear, cast Guard -> Bolt, resolve]
    expect: { Bear: battlefield }

  - name: Only its own blocker is blocking it (509.1g)
    A: { battlefield: [Lash, Ogre] }
    B: { battlefield: [Squire, Wall] }
    steps:
      [
        attack Lash + Ogre,
        block Squire on Lash + Wall on Ogre,
        illegal activate Lash -> Wall,
        activate Lash -> Squire,
        resolve,
      ]
    expect: { Squire: graveyard }

  - name: A creature that attacks another player is not attacking you (802.3)
    A: { battlefield: Bear }
    B: { hand: Repel }
    C: {}
    steps: [attack Bear at C, illegal cast Repel]

  - name: The greatest power is each opponent's own (608.2d)
    A: { hand: Topple }
    B: { battlefield: [Bear, Ogre] }
    C: { battlefield: [Squire, Wurm] }
    steps: [cast Topple, resolve]
    expect: { Ogre: graveyard, Wurm: graveyard, Bear: battlefield, Squire: battlefield }

  - name: '"Its power" in a description is each candidate''s (109.2)'
    A: { hand: Lean, battlefield: [Wall, Bear] }
    steps: [cast Lean, resolve]
    expect: { Wall: graveyard, Bear: battlefield }

  - name: '"Lesser power" is less than the source''s (702.134a)'
    A: { hand: Mentor, battlefield: [Ogre, Bear] }
    steps: [cast Mentor, resolve]
    expect: { Bear: 3/3, Ogre: 3/3 }

  - name: A permanent remembers where it was cast from, and one that was not cast has no such zone (400.7d)
    A: { hand: [Homely, Blink] }
    steps: [cast Homely, resolve, cast Blink -> Homely, resolve]
    expect: { A: 23 life }

  - name: Both parts of a cost must be there (118.3)
    A: { battlefield: Altar, hand: Bear }
    B: { battlefield: Ogre }
    steps: [illegal activate Altar, cast Bear, resolve, activate Altar, resolve]
    expect: { A: 25 life, Bear: graveyard, Altar: graveyard, Ogre: battlefield }

  - name: Cards to discard are in that player's hand (701.9a)
    A: { hand: [Purge, Ogre] }
    B: { hand: [Bear, Forest] }
    steps: [cast Purge -> B, resolve]
    expect: { Bear: graveyard, Forest: hand, Ogre: hand }

  - name: You choose from the revealed hand (701.9b)
    A: { hand: Pry }
    B: { hand: [Bear, Ogre, Forest] }
    steps: [cast Pry, resolve -> Ogre by A]
    expect: { Ogre: graveyard, B: 2 in hand }

  - name: The rest are those not taken, with fewer cards than asked for (609.3)
    A: { hand: Sift, library: [Bear, Ogre] }
    steps: [cast Sift, resolve -> Ogre]
    expect: { Ogre: hand, Bear: graveyard }

  - name: The rest are all of them when none is taken (608.2d)
    A: { hand: Dig, library: [Bear, Forest, Ogre] }
    steps: [cast Dig, resolve -> no]
    expect: { Bear: graveyard, Forest: graveyard, Ogre: library }

  - name: The rest of what every player chose from (101.4)
    A: { hand: Spare, battlefield: [Bear, Ogre, Relic] }
    B: { battlefield: [Giant, Wurm] }
    steps: [cast Spare, resolve -> Bear by A -> Giant by B]
    expect: { Bear: battlefield, Giant: battlefield, Relic: battlefield, Ogre: graveyard, Wurm: graveyard }

  - name: An exact mana cost (202.1)
    A: { hand: Cheap, battlefield: [Trinket, Relic] }
    steps: [illegal cast Cheap -> Relic, cast Cheap -> Trinket, resolve]
    expect: { Trinket: graveyard }

  - name: A duration ends when what it watches leaves (611.2b)
    A: { hand: [Warden, Doom] }
    B: { battlefield: Giant }
    steps:
      - cast Warden
      - resolve -> Giant
      - expect: { Giant: 2/4 }
      - cast Doom -> Warden
      - resolve
    expect: { Giant: 4/4 }
