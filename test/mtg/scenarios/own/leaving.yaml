cards: |
  Dominate: Sorcery | Gain control of target creature.
  Leash: Enchantment — Aura | Enchant creature | You control enchanted creature.
  Rob: Sorcery | Put target creature card from a graveyard onto the battlefield under your control.
  Edict: Instant | Target player sacrifices a creature. You gain 2 life.
  Cage: Enchantment | When this enchantment enters, exile target creature until this enchantment leaves the battlefield.
  Sap: Instant | Target creature gets -1/-0 until your next turn.
  Mourner: Creature 1/1 | Whenever another creature dies, you gain 1 life.
  Shackle: Enchantment — Aura | Enchant creature | Enchanted creature can't attack.
  Tax: Instant | Counter target spell unless its controller pays {1}.

scenarios:
  - name: Concession is immediate, even with a spell on the stack (104.3a)
    A: { hand: Heal }
    steps: [cast Heal, B concede]
    expect: { A: won; 20 life, game: over }

  - name: A leaving player's cards leave with them (800.4a)
    players: 3
    B: { battlefield: Bear, hand: Ogre, graveyard: Giant, exile: Wurm }
    steps: [B concede]
    expect: { Bear: gone, Ogre: gone, Giant: gone, Wurm: gone, game: not over }

  - name: Their spells and abilities leave the stack (800.4a)
    players: 3
    B: { hand: Bolt, battlefield: Pinger }
    steps: [cast Bolt -> A, activate Pinger -> A, B concede]
    expect: { game: 0 on stack, A: 20 life }

  - name: Their static abilities end (800.4a)
    players: 3
    A: { hand: Leash }
    B: { battlefield: Bear }
    steps:
      - cast Leash -> Bear
      - resolve
      - expect: { Bear: controlled by A }
      - A concede
    expect: { Bear: battlefield; controlled by B }

  - name: An effect that gave them control ends (800.4a)
    players: 3
    A: { hand: Dominate }
    B: { battlefield: Bear }
    steps: [cast Dominate -> Bear, resolve, A concede]
    expect: { Bear: battlefield; controlled by B }

  - name: What they still control is exiled (800.4a)
    players: 3
    A: { hand: Rob }
    B: { graveyard: Bear }
    steps: [cast Rob -> Bear, resolve, A concede]
    expect: { Bear: exile }

  - name: A stolen card leaves with its owner (800.4a)
    players: 3
    A: { hand: Dominate }
    B: { battlefield: Bear }
    steps: [cast Dominate -> Bear, resolve, B concede]
    expect: { Bear: gone }

  - name: A borrowed permanent with nobody to go back to is exiled (800.4c)
    players: 3
    A: { hand: Rob }
    B: { graveyard: Bear }
    C: { hand: Steal }
    steps:
      - cast Rob -> Bear
      - resolve
      - cast Steal -> Bear
      - resolve
      - A concede
      - expect: { Bear: controlled by C }
      - go to B's upkeep
    expect: { Bear: exile }

  - name: Leaving the game is not dying (700.4)
    players: 3
    A: { battlefield: Mourner }
    B: { battlefield: Bear }
    steps: [B concede]
    expect: { game: 0 on stack, A: 20 life }

  - name: An Aura on a departed creature goes to the graveyard (704.5m)
    players: 3
    A: { battlefield: Shackle (on Bear) }
    B: { battlefield: Bear }
    steps: [B concede, pass]
    expect: { Shackle: graveyard }

  - name: A card exiled until their permanent leaves comes back (610.3)
    players: 3
    A: { hand: Cage }
    B: { battlefield: Bear }
    steps:
      - cast Cage
      - resolve -> Bear
      - expect: { Bear: exile }
      - A concede
    expect: { Bear: battlefield }

  - name: The turn goes on without its active player (800.4j)
    players: 3
    steps:
      - A concede
      - expect: { B: priority, game: step main }
      - go to upkeep
    expect: { B: active }

  - name: A departed player's turn does not begin (800.4k)
    players: 3
    steps: [B concede, go to upkeep]
    expect: { C: active }

  - name: '"Until your next turn" ends when that turn would have begun (800.4m)'
    players: 3
    A: { hand: Sap }
    B: { battlefield: Bear }
    steps:
      - cast Sap -> Bear
      - resolve
      - A concede
      - go to C's end
      - expect: { Bear: 1/2 }
      - go to upkeep
    expect: { Bear: 2/2, B: active }

  - name: A spell that targets only them does not resolve (608.2b)
    players: 3
    A: { hand: Edict }
    steps: [cast Edict -> B, B concede, resolve]
    expect: { A: 20 life, Edict: graveyard }

  - name: Leaving in the middle of a choice lets the spell finish (800.4a)
    players: 3
    A: { hand: Edict }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Edict -> B, resolve -> B concedes]
    expect: { A: 22 life; priority, Edict: graveyard }

  - name: Leaving in the middle of casting (800.4a)
    players: 3
    A: { hand: Bolt }
    steps: [cast Bolt -> A concedes]
    expect: { game: 0 on stack, B: priority; 20 life }

  - name: A target who leaves during the announcement is no longer offered (601.2c)
    players: 3
    A: { hand: Bolt }
    steps: [cast Bolt -> B concedes -> C, resolve]
    expect: { C: 17 life }

  - name: Leaving while asked to pay (800.4f)
    players: 3
    A: { hand: Heal, lands: W }
    B: { hand: Tax }
    steps: [cast Heal, cast Tax -> Heal, resolve -> A concedes]
    expect: { Tax: graveyard, game: 0 on stack }

  - name: Combat damage is not assigned to a player who has left (800.4e)
    players: 3
    A: { battlefield: [Bear, Ogre] }
    steps: [attack Bear at B + Ogre at C, B concede, go to main2]
    expect: { C: 17 life, A: 20 life }

  - name: The last player left wins (104.2a)
    players: 4
    steps:
      - B concede
      - D concede
      - expect: { game: not over }
      - A concede
    expect: { C: won }
  - name: A permanent that leaves with its owner leaves the battlefield, and does not die (603.6c)
    cards: "Mourner: Enchantment | Whenever a creature leaves the battlefield, you gain 1 life. | Whenever a creature dies, draw a card."
    players: 3
    A: { battlefield: Mourner }
    B: { battlefield: 2 Bear }
    steps: [B concede, resolve]
    expect: { A: 22 life; 0 in hand }
