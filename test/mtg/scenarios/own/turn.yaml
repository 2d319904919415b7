cards: |
  Again: Sorcery | Take an extra turn after this one.
  Gift: Instant | Target player takes an extra turn after this one.
  Dawn: Enchantment | At the beginning of your upkeep, you gain 1 life.
  Dusk: Enchantment | At the beginning of each end step, you gain 1 life.
  Colossus: Artifact Creature 5/5 | This creature doesn't untap during your untap step.
  Chill: Instant | Tap target creature. It doesn't untap during its controller's next untap step.
  Archive: Artifact | You have no maximum hand size.
  Hoarder: Enchantment | Whenever you discard a card, you gain 1 life.
  Rally: Sorcery | Untap all creatures you control. After this main phase, there is an additional combat phase followed by an additional main phase.
  Vigil: Instant | Target creature gets +0/+3 until your next turn.
  Scout: Creature 1/1 | You may play an additional land on each of your turns.

scenarios:
  - name: Only the active player untaps (502.3)
    A: { battlefield: Bear (tapped) }
    B: { battlefield: Ogre (tapped) }
    steps: [go to B's upkeep]
    expect: { Bear: tapped, Ogre: untapped }

  - name: A permanent can be kept from untapping (502.3)
    start: B
    A: { battlefield: [Colossus (tapped), Bear (tapped)] }
    steps: [go to A's upkeep]
    expect: { Colossus: tapped, Bear: untapped }

  - name: Only the next untap step is missed (502.3)
    A: { hand: Chill }
    B: { battlefield: Bear }
    steps:
      - cast Chill -> Bear
      - resolve
      - go to B's upkeep
      - expect: { Bear: tapped }
      - go to B's upkeep
    expect: { Bear: untapped }

  - name: Upkeep triggers go on the stack before the active player has priority (503.1a)
    start: B
    A: { battlefield: Dawn }
    steps:
      - go to A's upkeep
      - expect: { game: 1 on stack, A: priority; 0 in hand }
      - resolve
    expect: { A: 21 life }

  - name: An upkeep trigger waits for its controller's turn (603.2b)
    A: { battlefield: Dawn }
    steps: [go to B's main]
    expect: { A: 20 life }

  - name: The active player draws before anyone has priority (504.1)
    B: { library: [Bear, Ogre] }
    steps: [go to B's draw]
    expect: { Bear: hand, B: priority; top Ogre }

  - name: Without attackers, blockers and damage are skipped (508.8)
    start: declareAttackers
    steps: [pass, pass]
    expect: { game: step endCombat }

  - name: An end step trigger fires in each player's turn (513.1)
    A: { battlefield: Dusk }
    steps: [go to A's upkeep]
    expect: { A: 22 life }

  - name: A permanent that enters during the end step misses it (513.2)
    A: { hand: Blink, battlefield: Dusk }
    steps: [go to end, resolve, cast Blink -> Dusk, resolve, go to B's upkeep]
    expect: { A: 21 life }

  - name: The active player discards down to seven (514.1)
    A: { hand: [7 Blank, Bear, Ogre] }
    B: { hand: 9 Blank }
    steps: [go to B's upkeep -> Bear + Ogre]
    expect: { A: 7 in hand, Bear: graveyard, B: 9 in hand }

  - name: No maximum hand size (402.2)
    A: { hand: 9 Blank, battlefield: Archive }
    steps: [go to B's upkeep]
    expect: { A: 9 in hand }

  - name: Damage and "until end of turn" end together (514.2)
    A: { battlefield: Bear, hand: [Grow, Bolt] }
    steps: [cast Grow -> Bear, resolve, cast Bolt -> Bear, resolve, go to B's upkeep]
    expect: { Bear: battlefield; 2/2; 0 damage }

  - name: A trigger during cleanup gives priority, and another cleanup follows (514.3a)
    A: { hand: [8 Blank, Grow], battlefield: [Hoarder, Bear] }
    steps:
      - go to cleanup -> Blank + Blank
      - expect: { game: 2 on stack }
      - resolve
      - cast Grow -> Bear
      - resolve
      - go to B's upkeep
    expect: { Bear: 2/2, A: 22 life }

  - name: An extra turn comes directly after this one (500.7)
    A: { hand: Again }
    steps:
      - cast Again
      - resolve
      - go to upkeep
      - expect: { A: active }
      - go to upkeep
    expect: { B: active }

  - name: The most recent extra turn is taken first (500.7)
    players: 3
    A: { hand: [Again, Gift] }
    steps:
      - cast Again
      - resolve
      - cast Gift -> C
      - resolve
      - go to upkeep
      - expect: { C: active }
      - go to upkeep
      - expect: { A: active }
      - go to upkeep
    expect: { B: active }

  - name: An additional combat phase (500.8)
    A: { hand: Rally, battlefield: Bear }
    steps: [attack Bear, go to main2, cast Rally, resolve, attack Bear, go to main2]
    expect: { B: 16 life, A: active }

  - name: '"Until your next turn" lasts through the other turns (611.2a)'
    A: { hand: Vigil, battlefield: Bear }
    steps:
      - cast Vigil -> Bear
      - resolve
      - go to B's end
      - expect: { Bear: 2/5 }
      - go to A's upkeep
    expect: { Bear: 2/2 }

  - name: One land a turn (305.2)
    A: { hand: [Forest, Island] }
    steps: [play Forest, illegal play Island, go to A's main, play Island]
    expect: { A: 2 on battlefield }

  - name: An effect can allow a second land (305.2)
    A: { hand: [Forest, Island, Swamp], battlefield: Scout }
    steps: [play Forest, play Island, illegal play Swamp]

  - name: A land needs its player's main phase (305.1, 305.3)
    start: upkeep
    A: { hand: Forest }
    B: { hand: Island }
    steps: [illegal play Forest, go to main, illegal play Island, play Forest]
    expect: { game: 0 on stack, A: priority }

  - name: A land needs an empty stack (305.1)
    A: { hand: [Forest, Heal] }
    steps: [cast Heal, illegal play Forest]
