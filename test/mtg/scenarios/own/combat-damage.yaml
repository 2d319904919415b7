cards: |
  Fencer: Creature 2/2 | First strike
  Duelist: Creature 2/2 | Double strike
  Rhino: Creature 5/5 | Trample
  Basilisk: Creature 4/4 | Trample, deathtouch
  Charger: Creature 3/3 | Double strike, trample
  Stun: Instant | Tap target creature.
  Quicken: Instant | Target creature gains first strike until end of turn.
  Sap: Instant | Target creature gets -4/-0 until end of turn.
  Paladin: Creature 2/2 | Protection from creatures
  Statue: Creature 0/3 | Indestructible

scenarios:
  - name: Damage is dealt at the same time (510.2)
    A: { battlefield: Bear }
    B: { battlefield: Ghoul }
    steps: [attack Bear, block Ghoul on Bear, go to combatDamage]
    expect: { Bear: graveyard, Ghoul: graveyard, B: 20 life }

  - name: An attacker stays blocked when its blocker is gone (509.1h)
    A: { battlefield: Ogre, hand: Doom }
    B: { battlefield: Wall }
    steps: [attack Ogre, block Wall on Ogre, cast Doom -> Wall, resolve, go to main2]
    expect: { B: 20 life }

  - name: A tapped blocker still deals damage (506.4b)
    A: { battlefield: Bear, hand: Stun }
    B: { battlefield: Ogre }
    steps: [attack Bear, block Ogre on Bear, cast Stun -> Ogre, resolve, go to main2]
    expect: { Bear: graveyard }

  - name: Negative power deals nothing (510.1a)
    A: { battlefield: Bear }
    B: { hand: Sap }
    steps: [attack Bear, cast Sap -> Bear, resolve, go to main2]
    expect: { B: 20 life }

  - name: Damage is divided among blockers (510.1c)
    A: { battlefield: Giant }
    B: { battlefield: [Bear, Ghoul] }
    steps: [attack Giant, block Bear on Giant + Ghoul on Giant, go to main2 -> Bear=2 + Ghoul=2]
    expect: { Bear: graveyard, Ghoul: graveyard, Giant: graveyard }

  - name: No blocker needs lethal damage first (510.1c)
    A: { battlefield: Bear }
    B: { battlefield: [Ogre, Giant] }
    steps: [attack Bear, block Ogre on Bear + Giant on Bear, go to main2 -> Ogre=1 + Giant=1]
    expect: { Ogre: 1 damage, Giant: 1 damage }

  - name: All the damage must be assigned (510.1a)
    A: { battlefield: Giant }
    B: { battlefield: [Bear, Ghoul] }
    steps: [attack Giant, block Bear on Giant + Ghoul on Giant, illegal go to main2 -> Bear=2 + Ghoul=1]

  - name: First strike kills before the other deals damage (702.7b)
    A: { battlefield: Fencer }
    B: { battlefield: Bear }
    steps: [attack Fencer, block Bear on Fencer, go to main2]
    expect: { Bear: graveyard, Fencer: 0 damage }

  - name: A survivor strikes back (702.7b)
    A: { battlefield: Ogre }
    B: { battlefield: Fencer }
    steps:
      - attack Ogre
      - block Fencer on Ogre
      - go to firstStrikeDamage
      - expect: { Ogre: 2 damage, Fencer: 0 damage }
      - go to combatDamage
    expect: { Fencer: graveyard, Ogre: 2 damage }

  - name: First strike gained between the steps still deals damage (702.7c)
    A: { battlefield: [Fencer, Ogre], hand: Quicken }
    steps: [attack Fencer + Ogre, go to firstStrikeDamage, cast Quicken -> Ogre, resolve, go to main2]
    expect: { B: 15 life }

  - name: Double strike deals damage twice (702.4b)
    A: { battlefield: Duelist }
    steps:
      - attack Duelist
      - go to firstStrikeDamage
      - expect: { B: 18 life }
      - go to combatDamage
    expect: { B: 16 life }

  - name: Double strike does not go through a dead blocker (510.1c)
    A: { battlefield: Duelist }
    B: { battlefield: Bear }
    steps: [attack Duelist, block Bear on Duelist, go to main2]
    expect: { B: 20 life, Duelist: 0 damage }

  - name: Trample assigns the excess to the player (702.19b)
    A: { battlefield: Rhino }
    B: { battlefield: Bear }
    steps: [attack Rhino, block Bear on Rhino, go to main2 -> Bear=2 + B=3]
    expect: { B: 17 life, Bear: graveyard }

  - name: Trample needs lethal damage first (702.19b)
    A: { battlefield: Rhino }
    B: { battlefield: Bear }
    steps: [attack Rhino, block Bear on Rhino, illegal go to main2 -> Bear=1 + B=4]

  - name: Trample may put everything on the blocker (702.19b)
    A: { battlefield: Rhino }
    B: { battlefield: Bear }
    steps: [attack Rhino, block Bear on Rhino, go to main2 -> Bear=5 + B=0]
    expect: { B: 20 life }

  - name: Trample counts damage already marked (702.19b)
    A: { battlefield: Rhino }
    B: { battlefield: Wall (3 damage) }
    steps: [attack Rhino, block Wall on Rhino, go to main2 -> Wall=1 + B=4]
    expect: { B: 16 life }

  - name: Trample ignores prevention when finding lethal damage (702.19b)
    A: { battlefield: Rhino }
    B: { battlefield: Paladin }
    steps: [attack Rhino, block Paladin on Rhino, go to main2 -> Paladin=2 + B=3]
    expect: { B: 17 life, Paladin: 0 damage }

  - name: Trample with no blocker left goes to the player (702.19d)
    A: { battlefield: Rhino, hand: Doom }
    B: { battlefield: Wall }
    steps: [attack Rhino, block Wall on Rhino, cast Doom -> Wall, resolve, go to main2]
    expect: { B: 15 life }

  - name: Trample with deathtouch needs one for each blocker (702.2c)
    A: { battlefield: Basilisk }
    B: { battlefield: [Wurm, Wall] }
    steps: [attack Basilisk, block Wurm on Basilisk + Wall on Basilisk, go to main2 -> Wurm=1 + Wall=1 + B=2]
    expect: { B: 18 life, Wurm: graveyard, Wall: graveyard }

  - name: Double strike with trample goes through the second time (702.19d)
    A: { battlefield: Charger }
    B: { battlefield: Bear }
    steps: [attack Charger, block Bear on Charger, go to main2 -> Bear=2 + B=1]
    expect: { B: 16 life }

  - name: An indestructible blocker keeps its lethal damage for the second step (702.19b)
    A: { battlefield: Charger }
    B: { battlefield: Statue }
    steps: [attack Charger, block Statue on Charger, go to firstStrikeDamage, go to main2 -> Statue=0 + B=3]
    expect: { B: 17 life, Statue: battlefield }

  - name: Trample does not go past a planeswalker (702.19f)
    A: { battlefield: Rhino }
    B: { battlefield: Walker }
    steps: [attack Rhino at Walker, go to main2]
    expect: { Walker: graveyard, B: 20 life }
