cards: |
  Toll: Enchantment | At the beginning of each upkeep, you gain 1 life.
  Levy: Enchantment | At the beginning of each upkeep, you draw a card.
  Cull: Sorcery | Each player sacrifices a creature.

scenarios:
  - name: The caster keeps priority (117.3c)
    A: { hand: Heal }
    steps: [cast Heal]
    expect: { A: priority, Heal: stack }

  - name: Priority goes round in turn order (117.3d)
    players: 4
    start: C
    steps:
      - expect: { C: priority }
      - pass
      - expect: { D: priority }
      - pass
      - expect: { A: priority }
      - pass
    expect: { B: priority }

  - name: A spell resolves only when all eight have passed (117.4)
    players: 8
    A: { hand: Heal }
    steps:
      - cast Heal
      - pass
      - pass
      - pass
      - pass
      - pass
      - pass
      - pass
      - expect: { Heal: stack, H: priority }
      - pass
    expect: { A: 23 life; priority }

  - name: A response starts the passing again (117.4)
    players: 3
    A: { hand: Heal }
    C: { hand: Study }
    steps:
      - cast Heal
      - cast Study
      - pass
      - pass
      - expect: { game: 2 on stack, B: priority }
      - pass
    expect: { Study: graveyard, Heal: stack }

  - name: The active player has priority after a resolution (117.3b)
    B: { hand: Heal }
    steps: [cast Heal, resolve]
    expect: { A: priority, game: step main }

  - name: The last spell cast resolves first (405.5)
    A: { hand: Bolt }
    B: { battlefield: Bear, hand: Grow }
    steps: [cast Bolt -> Bear, cast Grow -> Bear, resolve]
    expect: { Bear: 5/5; 3 damage }

  - name: A step ends when all pass on an empty stack (500.2)
    players: 3
    steps: [pass, pass, pass]
    expect: { game: step combat, A: priority }

  - name: The active player's triggers resolve last (603.3b)
    A: { battlefield: Toll }
    B: { battlefield: Levy }
    steps: [go to B's upkeep, resolve top]
    expect: { A: 21 life, B: 0 in hand }

  - name: APNAP order starts from the active player (101.4)
    players: 4
    start: B
    A: { battlefield: Toll }
    B: { battlefield: Toll }
    C: { battlefield: Toll }
    D: { battlefield: Toll }
    steps:
      - go to C's upkeep
      - resolve top
      - expect: { B: 21 life, A: 20 life }
      - resolve top
      - expect: { A: 21 life, D: 20 life }
      - resolve top
    expect: { D: 21 life, C: 20 life }

  - name: Each player chooses, and the sacrifices happen together (101.4)
    A: { hand: Cull, battlefield: [Bear, Ogre] }
    B: { battlefield: [Giant, Wurm] }
    steps: [cast Cull, resolve -> Bear by A -> Wurm by B]
    expect: { Bear: graveyard, Wurm: graveyard, Ogre: battlefield, Giant: battlefield }

  - name: Turns go round eight players (103.1)
    players: 8
    start: G
    steps:
      - go to upkeep
      - expect: { H: active }
      - go to upkeep
    expect: { A: active }
