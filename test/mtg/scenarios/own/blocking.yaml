cards: |
  Coward: Creature 2/2 | This creature can't block.
  Sneak: Creature 2/2 | This creature can't be blocked.
  Lure: Creature 2/2 | All creatures able to block this creature do so.
  Taunter: Creature 2/2 | This creature must be blocked if able.
  Loud Brute: Creature 2/2 | Menace | This creature must be blocked if able.
  Loner: Creature 4/4 | This creature can't be blocked by more than one creature.
  Guard: Creature 3/6 | This creature can block an additional creature each combat.
  Slink: Creature 1/1 | This creature can't be blocked by creatures with power 3 or greater.
  Cloud: Creature 2/2 | Flying | This creature can block only creatures with flying.
  Eager: Creature 1/4 | This creature blocks each combat if able.
  Proud: Creature 2/2 | Whenever this creature becomes blocked, you gain 1 life.
  Lift: Instant | Target creature gains flying until end of turn.
  Bog Rat: Creature 1/1 | Swampwalk
  Leper: Creature 0/1 | When this creature dies, destroy all creatures blocking or blocked by it.
  Marauder: Creature 5/5 | Whenever a creature blocking this creature dies, that creature's controller loses 1 life.

scenarios:
  - name: A tapped creature cannot block (509.1a)
    A: { battlefield: Bear }
    B: { battlefield: Ogre (tapped) }
    steps: [attack Bear, illegal block Ogre on Bear]

  - name: A new creature can block, and does not tap (302.6)
    A: { battlefield: Bear }
    B: { battlefield: Ogre (new) }
    steps: [attack Bear, block Ogre on Bear]
    expect: { Ogre: blocking; untapped, Bear: blocked }

  - name: A creature blocks one attacker (509.1a)
    A: { battlefield: [Bear, Ogre] }
    B: { battlefield: Wall }
    steps: [attack Bear + Ogre, illegal block Wall on Bear + Wall on Ogre]

  - name: Can't block (509.1b)
    A: { battlefield: Bear }
    B: { battlefield: Coward }
    steps: [attack Bear, illegal block Coward on Bear]

  - name: Can't be blocked (509.1b)
    A: { battlefield: Sneak }
    B: { battlefield: Wall }
    steps: [attack Sneak, illegal block Wall on Sneak]

  - name: Can't be blocked by some (509.1b)
    A: { battlefield: Slink }
    B: { battlefield: [Ogre, Bear] }
    steps: [attack Slink, illegal block Ogre on Slink, block Bear on Slink]
    expect: { Slink: blocked }

  - name: Can block only some (509.1b)
    A: { battlefield: [Bear, Drake] }
    B: { battlefield: Cloud }
    steps: [attack Bear + Drake, illegal block Cloud on Bear, block Cloud on Drake]
    expect: { Drake: blocked }

  - name: At most one blocker (509.1b)
    A: { battlefield: Loner }
    B: { battlefield: [Bear, Ogre] }
    steps: [attack Loner, illegal block Bear on Loner + Ogre on Loner]

  - name: Landwalk (702.14c)
    A: { battlefield: Bog Rat }
    B: { battlefield: Wall, lands: B }
    steps: [attack Bog Rat, illegal block Wall on Bog Rat]

  - name: All must block (509.1c)
    A: { battlefield: [Lure, Giant] }
    B: { battlefield: [Bear, Ogre] }
    steps: [attack Lure + Giant, illegal block Bear on Lure + Ogre on Giant, block Bear on Lure + Ogre on Lure]
    expect: { Giant: not blocked }

  - name: One blocker satisfies "must be blocked" (509.1c)
    A: { battlefield: Taunter }
    B: { battlefield: [Bear, Ogre] }
    steps: [attack Taunter, illegal block none, block Ogre on Taunter]
    expect: { Bear: not blocking }

  - name: A requirement with menace needs both blockers (509.1c)
    A: { battlefield: Loud Brute }
    B: { battlefield: [Bear, Ogre] }
    steps: [attack Loud Brute, illegal block none, block Bear on Loud Brute + Ogre on Loud Brute]
    expect: { Loud Brute: blocked }

  - name: A requirement that cannot be met is ignored (509.1c)
    A: { battlefield: Loud Brute }
    B: { battlefield: Bear }
    steps: [attack Loud Brute, go to main2]
    expect: { B: 18 life }

  - name: As many requirements as possible must be met (509.1c)
    A: { battlefield: [Taunter, Bear] }
    B: { battlefield: Eager }
    steps: [attack Taunter + Bear, illegal block Eager on Bear, block Eager on Taunter]
    expect: { Taunter: blocked }

  - name: A creature that blocks two divides its damage (510.1d)
    A: { battlefield: [Bear, Squire] }
    B: { battlefield: Guard }
    steps: [attack Bear + Squire, block Guard on Bear + Guard on Squire, go to main2 -> Bear=2 + Squire=1 by B]
    expect: { Bear: graveyard, Squire: graveyard, Guard: 3 damage }

  - name: '"Becomes blocked" triggers once (509.3c)'
    A: { battlefield: Proud }
    B: { battlefield: 2 Wall }
    steps: [attack Proud, block 2 Wall on Proud, resolve]
    expect: { A: 21 life }

  - name: Evasion gained after blocks changes nothing (509.1b)
    A: { battlefield: Bear, hand: Lift }
    B: { battlefield: Wall }
    steps: [attack Bear, block Wall on Bear, cast Lift -> Bear, resolve, go to main2]
    expect: { B: 20 life, Wall: 2 damage }
  - name: A blocker that has died is known to have been blocking (603.10a)
    A: { battlefield: [Marauder, Wurm] }
    B: { battlefield: [Bear, Ogre] }
    steps: [attack Marauder + Wurm, block Bear on Marauder + Ogre on Wurm, go to main2]
    expect: { B: 19 life; 2 in graveyard }
  - name: What a dead creature was blocking is remembered (608.2h)
    A: { battlefield: [Wurm, Giant] }
    B: { battlefield: Leper }
    steps: [attack Wurm + Giant, block Leper on Wurm, go to main2]
    expect: { Wurm: graveyard, Giant: battlefield }
  - name: What was blocking a dead creature is remembered (608.2h)
    A: { battlefield: [Leper, Squire] }
    B: { battlefield: [Wurm, Wall] }
    steps: [attack Leper + Squire, block Wurm on Leper + Wall on Squire, go to main2]
    expect: { Wurm: graveyard, Wall: battlefield }
