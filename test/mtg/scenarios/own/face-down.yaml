cards: |
  Lurker: green Creature — Beast 5/5 {4}{G} | Trample | Morph {1}{G}
  Springer: Creature 1/1 {5} | When this creature enters, you gain 5 life. | When this creature is turned face up, draw a card. | Morph {0}
  Reflect: Instant | Create a token that's a copy of target creature.
  Conjure: Instant | Manifest the top card of your library.
  Elk: Creature 3/3 {G}

scenarios:
  - name: A face-down spell is a nameless 2/2 for {3} (702.37c, 708.2a)
    A: { hand: Lurker, lands: CCC }
    steps:
      - cast Lurker
      - expect: { Lurker: face down; mana value 0 }
      - resolve
    expect: { Lurker: 2/2; colorless; not trample; not Beast }

  - name: Turning face up does not use the stack (702.37e)
    start: B
    A: { battlefield: Lurker (face down; tapped), lands: GG }
    steps: [activate Lurker]
    expect: { Lurker: face up; 5/5; tapped, game: 0 on stack, Forest: tapped }

  - name: Turning face up needs its cost (702.37e)
    A: { battlefield: Lurker (face down), lands: CC }
    steps: [illegal activate Lurker]

  - name: Enters abilities trigger neither face down nor on turning up (708.3, 708.8)
    A: { hand: Springer, lands: CCC }
    steps: [cast Springer, resolve, activate Springer, resolve]
    expect: { A: 20 life; 1 in hand }

  - name: It is face up in the graveyard (708.9)
    A: { battlefield: Lurker (face down), hand: Bolt }
    steps: [cast Bolt -> Lurker, resolve]
    expect: { Lurker: graveyard; face up; 5/5 }

  - name: A copy of it is a face-up nameless 2/2 (708.2, 707.2)
    A: { battlefield: Lurker (face down), hand: [Reflect, Quake] }
    steps:
      - cast Reflect
      - resolve
      - expect: { A: 2 on battlefield }
      - cast Quake
      - resolve
    expect: { A: 0 on battlefield }

  - name: It comes back face up (400.7)
    A: { battlefield: Lurker (face down), hand: Blink }
    steps: [cast Blink, resolve]
    expect: { Lurker: face up; 5/5 }

  - name: A manifested creature turns up for its mana cost (701.40b)
    A: { hand: Conjure, library: Elk, lands: G }
    steps:
      - cast Conjure
      - resolve
      - expect: { Elk: face down; 2/2 }
      - activate Elk
    expect: { Elk: 3/3 }

  - name: A manifested noncreature cannot turn up (701.40b)
    A: { hand: Conjure, library: Relic }
    steps: [cast Conjure, resolve, illegal activate Relic]
