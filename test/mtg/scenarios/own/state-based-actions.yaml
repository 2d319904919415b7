cards: |
  Hero: Legendary Creature 2/2
  Inferno: Sorcery | ~ deals 5 damage to each player.
  Venom: Instant | Target player gets a poison counter.
  Grind: Instant | Target player mills five cards.
  Wilt: Instant | Put two -1/-1 counters on target creature.
  Swing: Instant | You lose 5 life. You gain 5 life.
  Mind: Creature */* | ~'s power and toughness are each equal to the number of cards in your hand.
  Wheel: Instant | Discard your hand, then draw two cards.
  Angel: Creature 4/4 | You can't lose the game and your opponents can't win the game.
  Triumph: Sorcery | You win the game.
  Lord: Creature 2/2 | Other creatures you control get +1/+1.

scenarios:
  - name: No life (704.5a)
    A: { hand: Bolt }
    B: { life: 3 }
    steps: [cast Bolt -> B, resolve]
    expect: { B: lost, A: won }

  - name: Life is not checked during a resolution (704.4)
    A: { hand: Swing, life: 2 }
    steps: [cast Swing, resolve]
    expect: { A: 2 life; not lost }

  - name: Toughness is not checked during a resolution (704.4)
    A: { hand: [Wheel, 2 Blank], battlefield: Mind }
    steps: [cast Wheel, resolve]
    expect: { Mind: battlefield; 2/2 }

  - name: Everyone losing at once is a draw (104.4a)
    A: { hand: Inferno, life: 5 }
    B: { life: 4 }
    steps: [cast Inferno, resolve]
    expect: { game: draw }

  - name: Two of three lose at once (104.2a)
    A: { hand: Inferno, life: 5 }
    B: { life: 4 }
    C: { life: 6 }
    steps: [cast Inferno, resolve]
    expect: { C: won }

  - name: Drawing from an empty library (704.5b)
    B: { library: [] }
    steps: [go to B's draw]
    expect: { B: lost, A: won }

  - name: An empty library alone does not lose (704.5b)
    A: { hand: Grind }
    B: { library: 2 Blank }
    steps: [cast Grind -> B, resolve]
    expect: { B: 0 in library; 2 in graveyard; not lost }

  - name: Ten poison counters (704.5c)
    A: { hand: 2 Venom }
    B: { counters: { poison: 8 } }
    steps:
      - cast Venom -> B
      - resolve
      - expect: { B: not lost }
      - cast Venom -> B
      - resolve
    expect: { B: lost }

  - name: No toughness (704.5f)
    A: { hand: Shrivel }
    B: { battlefield: Bear }
    steps: [cast Shrivel, resolve]
    expect: { Bear: graveyard }

  - name: Damage adds up over a turn (704.5g)
    A: { hand: 2 Sting }
    B: { battlefield: Bear }
    steps:
      - cast Sting -> Bear
      - resolve
      - expect: { Bear: 1 damage; 2/2 }
      - cast Sting -> Bear
      - resolve
    expect: { Bear: graveyard }

  - name: The check repeats until nothing is left to do (704.3)
    A: { hand: Quake }
    B: { battlefield: [Lord, Bear] }
    steps: [cast Quake, resolve top]
    expect: { Lord: graveyard, Bear: graveyard }

  - name: The legend rule lets the controller choose (704.5j)
    A: { battlefield: Hero#old, hand: Hero#new }
    steps: [cast Hero#new, resolve -> Hero#new]
    expect: { Hero#new: battlefield, Hero#old: graveyard }

  - name: The legend rule is for each player (704.5j)
    A: { hand: Hero }
    B: { battlefield: Hero }
    steps: [cast Hero, resolve]
    expect: { Hero: 2 on battlefield }

  - name: Opposite counters cancel (704.5q)
    A: { hand: Wilt, battlefield: Bear (3 +1/+1 counters) }
    steps: [cast Wilt, resolve]
    expect: { Bear: 1 +1/+1 counter; 0 -1/-1 counters; 3/3 }

  - name: A player who can't lose (101.2)
    A: { hand: [Bolt, Doom] }
    B: { life: 1, battlefield: Angel }
    steps:
      - cast Bolt -> B
      - resolve
      - expect: { B: -2 life; not lost }
      - cast Doom -> Angel
      - resolve
    expect: { B: lost }

  - name: An effect can win the game (104.2b)
    players: 3
    A: { hand: Triumph }
    steps: [cast Triumph, resolve]
    expect: { A: won, game: over }
