scenarios:
  - name: Each player starts with 20 life and seven cards (103.4, 103.5)
    start: game
    steps: [answer -> keep -> keep]
    expect: { A: 20 life; 7 in hand; 13 in library, B: 20 life; 7 in hand }

  - name: The starting player declares first (103.5)
    start: game
    steps:
      - expect: { A: deciding }
      - answer -> keep by A
    expect: { B: deciding }

  - name: A mulligan draws seven and puts one on the bottom (103.5)
    start: game
    steps: [go to main -> mulligan by A -> keep by B -> keep by A]
    expect: { A: 6 in hand; 14 in library, B: 7 in hand }

  - name: A second mulligan puts two on the bottom (103.5)
    start: game
    steps: [go to main -> mulligan by A -> keep by B -> mulligan by A -> keep by A]
    expect: { A: 5 in hand; 15 in library }

  - name: Mulligans are taken only once everyone has declared (103.5)
    start: game
    steps: [answer -> mulligan by A]
    expect: { B: deciding, A: 7 in hand }

  - name: The first mulligan is free with three players (103.5c)
    players: 3
    start: game
    steps: [go to upkeep -> keep by A -> mulligan by B -> keep by C -> keep by B]
    expect: { B: 7 in hand; 13 in library }

  - name: The second multiplayer mulligan costs one card (103.5c)
    players: 3
    start: game
    steps: [go to main -> keep by A -> mulligan by B -> keep by C -> mulligan by B -> keep by B]
    expect: { B: 6 in hand }

  - name: With two players, the first skips the first draw (103.8a)
    start: game
    steps:
      - go to main -> keep -> keep
      - expect: { A: 7 in hand; active }
      - go to B's main
    expect: { B: 8 in hand }

  - name: With three players, the first draws (103.8c)
    players: 3
    start: game
    steps: [go to main -> keep -> keep -> keep]
    expect: { A: 8 in hand; active }

  - name: Commander starts at 40 life with the commander in the command zone (903.6, 903.7)
    start: game
    A: { command: Ogre }
    B: { command: Bear }
    steps: [go to main -> keep -> keep]
    expect: { A: 40 life; 7 in hand, B: 40 life, Ogre: command }

  - name: A player can concede during mulligans (104.3a)
    start: game
    steps: [B concede]
    expect: { A: won, game: over }
