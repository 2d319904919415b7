cards: |
  Berserker: Creature 2/2 | This creature attacks each combat if able.
  Timid: Creature 2/2 | This creature can't attack alone.
  Shackle: Enchantment — Aura | Enchant creature | Enchanted creature can't attack or block.
  Toll: Enchantment | Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you.
  Raider: Creature 2/2 | Whenever this creature attacks, you gain 1 life.
  Captain: Creature 2/2 | Whenever this creature attacks, create a 1/1 white Soldier creature token that's tapped and attacking.
  Horn: Enchantment | Whenever a creature you control attacks, you gain 1 life.
  Serpent: Creature 5/5 | This creature can't attack unless defending player controls an Island.
  Stun: Instant | Tap target creature.

scenarios:
  - name: Attacking taps, and unblocked damage goes to the player (508.1f, 510.1b)
    A: { battlefield: Bear }
    steps:
      - attack Bear
      - expect: { Bear: tapped; attacking B }
      - go to combatDamage
    expect: { B: 18 life }

  - name: A tapped creature cannot attack (508.1a)
    A: { battlefield: Bear (tapped) }
    steps: [illegal attack Bear]

  - name: A new creature cannot attack (302.6)
    A: { hand: Bear }
    steps: [cast Bear, resolve, illegal attack Bear]

  - name: A creature that changed control cannot attack (302.6)
    A: { hand: Steal }
    B: { battlefield: Bear }
    steps: [cast Steal -> Bear, resolve, illegal attack Bear]

  - name: A restriction (508.1c)
    A: { battlefield: [Bear, Ogre] }
    B: { battlefield: Shackle (on Bear) }
    steps: [illegal attack Bear, attack Ogre]
    expect: { Ogre: attacking }

  - name: A restriction that depends on the defender (508.1c)
    A: { battlefield: Serpent }
    B: { lands: G }
    C: { lands: U }
    steps: [illegal attack Serpent at B, attack Serpent at C]
    expect: { Serpent: attacking C }

  - name: Not alone (508.1c)
    A: { battlefield: [Timid, Bear] }
    steps: [illegal attack Timid, attack Timid + Bear]
    expect: { Timid: attacking }

  - name: A requirement (508.1d)
    A: { battlefield: [Berserker, Bear] }
    steps: [illegal attack none, illegal attack Bear, attack Berserker]
    expect: { Berserker: attacking }

  - name: A restriction beats a requirement (508.1d)
    A: { battlefield: [Berserker, Bear] }
    B: { battlefield: Shackle (on Berserker) }
    steps: [attack none]
    expect: { Berserker: not attacking }

  - name: A requirement does not force a cost to be paid (508.1d)
    A: { battlefield: Berserker, lands: CC }
    B: { battlefield: Toll }
    steps: [attack none]
    expect: { Barrens: untapped }

  - name: A cost to attack (508.1h)
    A: { battlefield: [Bear, Ogre], lands: CC }
    B: { battlefield: Toll }
    steps: [illegal attack Bear + Ogre, attack Ogre]
    expect: { Barrens: tapped, Ogre: attacking }

  - name: Attack triggers come before blockers (508.2)
    A: { battlefield: Raider }
    steps: [attack Raider]
    expect: { game: 1 on stack; step declareAttackers }

  - name: A token put in attacking was not declared (508.4)
    A: { battlefield: [Captain, Horn] }
    steps: [attack Captain, go to main2]
    expect: { A: 21 life, B: 17 life }

  - name: A change of control removes from combat (506.4)
    A: { battlefield: Bear }
    B: { hand: Steal }
    steps:
      - attack Bear
      - cast Steal -> Bear
      - resolve
      - expect: { Bear: not attacking }
      - go to main2
    expect: { B: 20 life, A: 20 life }

  - name: Creatures stop attacking when combat ends (511.3)
    A: { battlefield: Bear }
    steps:
      - attack Bear
      - go to endCombat
      - expect: { Bear: attacking }
      - go to main2
    expect: { Bear: not attacking }

  - name: Several players can be attacked at once (802.3)
    players: 4
    A: { battlefield: [Bear, Ogre] }
    steps: [attack Bear at B + Ogre at D, go to main2]
    expect: { B: 18 life, C: 20 life, D: 17 life }

  - name: A defender blocks only what attacks them (802.4a)
    A: { battlefield: [Bear, Ogre] }
    B: { battlefield: Wall }
    C: { battlefield: Giant }
    steps:
      - attack Bear at B + Ogre at C
      - illegal block Wall on Ogre
      - block Wall on Bear + Giant on Ogre
      - go to main2
    expect: { Ogre: graveyard, Wall: 2 damage }

  - name: A player cannot attack their own planeswalker (506.2)
    A: { battlefield: [Bear, Walker] }
    steps: [illegal attack Bear at Walker]
