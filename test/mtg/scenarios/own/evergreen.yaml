cards: |
  Viper: Creature 1/1 | Deathtouch | {T}: This creature deals 1 damage to any target.
  Runner: Creature 2/2 | Haste | {T}: You gain 1 life.
  Veiled: Creature 2/2 | Hexproof
  Shrouded: Creature 2/2 | Shroud
  Statue: Creature 2/2 | Indestructible
  Leech: Creature 3/3 | Lifelink
  Brute: Creature 3/3 | Menace
  Spider: Creature 1/4 | Reach
  Sentry: Creature 2/2 | Vigilance
  Monk: Creature 1/1 | Prowess
  Halo: Enchantment | You have hexproof.
  Edict: Instant | Target player sacrifices a creature.
  Bless: Instant | Target creature gains lifelink until end of turn.
  Pilgrim: Enchantment | Whenever you gain life, draw a card.
  Peek: Instant | Scry 2.
  Sift: Instant | Surveil 1.
  Tutor: Instant | Search your library for a creature card, reveal it, put it into your hand, then shuffle.

scenarios:
  - name: Deathtouch in combat (702.2b)
    A: { battlefield: Wurm }
    B: { battlefield: Viper }
    steps: [attack Wurm, block Viper on Wurm, go to main2]
    expect: { Wurm: graveyard }

  - name: Deathtouch outside combat (702.2b)
    A: { battlefield: Viper }
    B: { battlefield: Wurm }
    steps: [activate Viper -> Wurm, resolve]
    expect: { Wurm: graveyard }

  - name: Deathtouch does nothing more to a planeswalker (702.2b)
    A: { battlefield: Viper }
    B: { battlefield: Walker }
    steps: [activate Viper -> Walker, resolve]
    expect: { Walker: 2 loyalty counters }

  - name: Defender (702.3b)
    A: { battlefield: Wall }
    steps: [illegal attack Wall]

  - name: Flying needs flying or reach to block (702.9b, 702.17b)
    A: { battlefield: Drake }
    B: { battlefield: [Bear, Spider] }
    steps: [attack Drake, illegal block Bear on Drake, block Spider on Drake]
    expect: { Drake: blocked }

  - name: A flier can block on the ground (702.9b)
    A: { battlefield: Bear }
    B: { battlefield: Drake }
    steps: [attack Bear, block Drake on Bear]
    expect: { Bear: blocked }

  - name: Haste attacks at once (702.10b)
    A: { hand: Runner }
    steps: [cast Runner, resolve, attack Runner]
    expect: { Runner: attacking }

  - name: Haste taps at once (702.10c)
    A: { battlefield: Runner (new) }
    steps: [activate Runner, resolve]
    expect: { A: 21 life }

  - name: Hexproof stops only opponents (702.11b)
    A: { hand: Bolt, battlefield: Pinger }
    B: { battlefield: Veiled, hand: Grow }
    steps: [illegal cast Bolt -> Veiled, illegal activate Pinger -> Veiled, cast Grow -> Veiled, resolve]
    expect: { Veiled: 5/5 }

  - name: Hexproof does not stop what does not target (702.11b)
    A: { hand: Quake }
    B: { battlefield: Veiled }
    steps: [cast Quake, resolve]
    expect: { Veiled: graveyard }

  - name: A player with hexproof (702.11c)
    A: { hand: Bolt }
    B: { battlefield: Halo }
    steps: [illegal cast Bolt -> B]

  - name: Shroud stops everyone (702.18a)
    A: { battlefield: Shrouded, hand: Grow }
    steps: [illegal cast Grow -> Shrouded]

  - name: Indestructible survives damage and destruction (702.12b)
    A: { hand: [Bolt, Wrath] }
    B: { battlefield: Statue }
    steps: [cast Bolt -> Statue, resolve, cast Wrath, resolve]
    expect: { Statue: battlefield; 3 damage }

  - name: Indestructible survives deathtouch (702.12b)
    A: { battlefield: Viper }
    B: { battlefield: Statue }
    steps: [activate Viper -> Statue, resolve]
    expect: { Statue: battlefield }

  - name: Indestructible dies without toughness (704.5f)
    A: { hand: Shrivel }
    B: { battlefield: Statue }
    steps: [cast Shrivel, resolve]
    expect: { Statue: graveyard }

  - name: Indestructible can be sacrificed (701.21a)
    A: { hand: Edict }
    B: { battlefield: Statue }
    steps: [cast Edict -> B, resolve]
    expect: { Statue: graveyard }

  - name: Lifelink gains all the damage dealt (702.15b)
    A: { battlefield: Leech }
    B: { battlefield: Squire }
    steps: [attack Leech, block Squire on Leech, go to combatDamage]
    expect: { A: 23 life, game: 0 on stack }

  - name: Lifelink saves its controller from simultaneous damage (120.3f)
    A: { battlefield: [Bear, Ogre] }
    B: { battlefield: Leech, life: 2 }
    steps: [attack Bear + Ogre, block Leech on Bear, go to main2]
    expect: { B: 2 life; not lost }

  - name: Lifelink twice is redundant (702.15f)
    A: { battlefield: Leech, hand: Bless }
    steps: [cast Bless, resolve, attack Leech, go to main2]
    expect: { A: 23 life }

  - name: Two lifelinkers are two gains (702.15e)
    A: { battlefield: [2 Leech, Pilgrim] }
    steps: [attack 2 Leech, go to main2]
    expect: { A: 26 life; 2 in hand }

  - name: Menace needs two blockers (702.111b)
    A: { battlefield: Brute }
    B: { battlefield: [Bear, Wall] }
    steps: [attack Brute, illegal block Bear on Brute, block Bear on Brute + Wall on Brute]
    expect: { Brute: blocked }

  - name: Vigilance (702.20b)
    A: { battlefield: Sentry }
    steps: [attack Sentry]
    expect: { Sentry: attacking; untapped }

  - name: Prowess resolves before the spell (702.108a)
    A: { battlefield: Monk, hand: Heal }
    steps:
      - cast Heal
      - resolve top
      - expect: { Monk: 2/2, Heal: stack }
      - resolve
      - go to B's upkeep
    expect: { Monk: 1/1 }

  - name: Prowess ignores creatures and other players (702.108a)
    A: { battlefield: Monk, hand: Golem }
    B: { hand: Heal }
    steps: [cast Golem, cast Heal, resolve]
    expect: { Monk: 1/1 }

  - name: Scry (701.22a)
    A: { hand: Peek, library: [Bear, Ogre, Giant] }
    steps: [cast Peek, resolve -> Bear]
    expect: { A: top Ogre; bottom Bear }

  - name: Surveil (701.25a)
    A: { hand: Sift, library: [Bear, Ogre] }
    steps: [cast Sift, resolve -> Bear]
    expect: { Bear: graveyard, A: top Ogre }

  - name: A search finds only what it names (701.23a)
    A: { hand: Tutor, library: [Relic, Bear, Ogre] }
    steps: [cast Tutor, illegal resolve -> Relic, resolve -> Ogre]
    expect: { Ogre: hand }

  - name: A search of a hidden zone may fail (701.23b)
    A: { hand: Tutor, library: Bear }
    steps: [cast Tutor, resolve -> none]
    expect: { A: 0 in hand }
