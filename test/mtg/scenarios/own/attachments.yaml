cards: |
  Might: Enchantment — Aura | Enchant creature | Enchanted creature gets +2/+2.
  Loyal: Enchantment — Aura | Enchant creature you control | Enchanted creature has vigilance.
  Hex: Enchantment — Aura Curse | Enchant player | At the beginning of enchanted player's upkeep, that player loses 1 life.
  Restore: Instant | Return target enchantment card from your graveyard to the battlefield.
  Veiled: Creature 2/2 | Hexproof
  Blade: Artifact — Equipment | Equipped creature gets +2/+0. | Equip {1}
  Awaken: Instant | Target artifact becomes a 3/3 artifact creature until end of turn.
  Spark Gift: Enchantment — Aura | Enchant creature | Enchanted creature has "{T}: You gain 1 life."
  Cart: Artifact — Vehicle 4/4 | Crew 3
  Mourned: Creature 1/1 | {0}: You gain 1 life for each Aura and Equipment attached to this creature.
  Plain Aura: Enchantment — Aura | Enchant creature
  Plain Gear: Artifact — Equipment | Equip {0}

scenarios:
  - name: An Aura spell targets, and enters attached (303.4a)
    A: { hand: Might }
    B: { battlefield: Bear }
    steps: [cast Might -> Bear, resolve]
    expect: { Might: on Bear; controlled by A, Bear: 4/4 }

  - name: An Aura needs something to enchant (303.4a)
    A: { hand: Might, battlefield: Relic }
    steps: [illegal cast Might]

  - name: An Aura whose target is gone never enters (608.3b)
    A: { hand: Might, battlefield: Bear }
    B: { hand: Bolt }
    steps: [cast Might -> Bear, cast Bolt -> Bear, resolve]
    expect: { Might: graveyard }

  - name: An Aura falls off when its host stops fitting (303.4c)
    A: { battlefield: [Bear, Loyal (on Bear)] }
    B: { hand: Steal }
    steps: [cast Steal -> Bear, resolve]
    expect: { Loyal: graveyard }

  - name: An Aura that is not cast does not target (303.4f)
    A: { graveyard: Might, hand: Restore }
    B: { battlefield: Veiled }
    steps: [cast Restore, resolve]
    expect: { Might: on Veiled }

  - name: An Aura with nothing to enchant stays where it is (303.4g)
    A: { graveyard: Might, hand: Restore }
    steps: [cast Restore, resolve]
    expect: { Might: graveyard }

  - name: An Aura on a player (702.5d)
    A: { hand: Hex }
    steps: [cast Hex -> B, resolve, go to B's main]
    expect: { Hex: on B, B: 19 life }

  - name: A granted ability belongs to the creature's controller (303.4e)
    A: { battlefield: Spark Gift (on Bear) }
    B: { battlefield: Bear }
    steps: [activate Bear, resolve]
    expect: { B: 21 life, A: 20 life }

  - name: Equip (702.6a)
    A: { battlefield: [Blade, Bear], lands: C }
    steps: [activate Blade -> Bear, resolve]
    expect: { Blade: on Bear, Bear: 4/2 }

  - name: Equip moves the Equipment (701.3a)
    A: { battlefield: [Blade (on Bear), Bear, Ogre], lands: C }
    steps: [activate Blade -> Ogre, resolve]
    expect: { Bear: 2/2, Ogre: 5/3 }

  - name: Equip only as a sorcery (702.6a)
    start: combat
    A: { battlefield: [Blade, Bear], lands: C }
    steps: [illegal activate Blade -> Bear]

  - name: Equip only one's own creature (702.6a)
    A: { battlefield: Blade, lands: C }
    B: { battlefield: Bear }
    steps: [illegal activate Blade -> Bear]

  - name: Equipment outlasts its creature (704.5n)
    A: { battlefield: [Blade (on Bear), Bear], hand: Bolt }
    steps: [cast Bolt -> Bear, resolve]
    expect: { Blade: battlefield; unattached }

  - name: Equipment stays on a stolen creature (301.5d)
    A: { battlefield: [Blade (on Bear), Bear] }
    B: { hand: Steal }
    steps: [cast Steal -> Bear, resolve]
    expect: { Blade: on Bear; controlled by A, Bear: 4/2 }

  - name: Equipment that becomes a creature falls off (301.5c)
    A: { battlefield: [Blade (on Bear), Bear], hand: Awaken }
    steps: [cast Awaken -> Blade, resolve]
    expect: { Blade: unattached, Bear: 2/2 }

  - name: A Vehicle is a creature only once crewed (702.122a)
    A: { battlefield: [Cart, Ogre] }
    steps:
      - illegal attack Cart
      - activate Cart -> Ogre
      - resolve
      - expect: { Cart: Creature; Artifact; 4/4, Ogre: tapped }
      - attack Cart
      - go to B's upkeep
    expect: { B: 16 life, Cart: not Creature }

  - name: Crew needs enough power (702.122a)
    A: { battlefield: [Cart, Bear] }
    steps: [illegal activate Cart]

  - name: New creatures can crew together (702.122a)
    A: { battlefield: [Cart, Bear (new), Squire (new)] }
    steps: [activate Cart -> Bear + Squire, resolve]
    expect: { Cart: Creature }

  - name: A new Vehicle cannot attack (302.6)
    A: { battlefield: [Cart (new), Ogre] }
    steps: [activate Cart -> Ogre, resolve, illegal attack Cart]

  - name: An Aura falls off a Vehicle at end of turn (704.5m)
    A: { battlefield: [Cart, Ogre], hand: Might }
    steps: [activate Cart -> Ogre, resolve, cast Might -> Cart, resolve, go to B's upkeep]
    expect: { Might: graveyard }
  - name: What was attached to a creature that has left is still counted (608.2h)
    A: { battlefield: [Mourned, Plain Aura (on Mourned), Plain Gear (on Mourned), Plain Gear], hand: Doom }
    steps: [activate Mourned, cast Doom -> Mourned, resolve]
    expect: { A: 22 life }
