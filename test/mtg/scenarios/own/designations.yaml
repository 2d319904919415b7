cards: |
  Crown: Instant | You become the monarch.
  Vassal: Creature 1/1 | As long as you're the monarch, this creature gets +2/+2.
  Tempt: Instant | The Ring tempts you.
  Citizen: Creature 1/1 | Ascend | As long as you have the city's blessing, this creature has flying.
  Omen: Sorcery | Ascend | Draw a card. If you have the city's blessing, draw two cards instead.
  Racer: Creature 1/1 | Start your engines! | Max speed — This creature gets +2/+2.
  Gauge: Instant | You gain life equal to your speed.

scenarios:
  - name: The monarch draws at their own end step (725.2)
    A: { hand: Crown, battlefield: Vassal }
    steps: [cast Crown, resolve, go to B's end]
    expect: { A: 1 in hand, Vassal: 3/3, game: 0 on stack }
  - name: Combat damage takes the crown, which keeps its abilities (725.2)
    A: { hand: Crown, battlefield: Vassal (tapped) }
    B: { battlefield: Bear }
    steps: [cast Crown, resolve, go to B, attack Bear, go to A's upkeep]
    expect: { The Monarch: controlled by B, B: 2 in hand, Vassal: 1/1 }
  - name: The active player takes over from a monarch who leaves (725.4)
    players: 3
    C: { hand: Crown }
    steps: [C cast Crown, resolve, C concede]
    expect: { The Monarch: controlled by A }
  - name: The Ring-bearer is legendary and slips past greater power (701.54c)
    A: { hand: Tempt, battlefield: Bear }
    B: { battlefield: [Ogre, Wall] }
    steps: [cast Tempt, resolve, attack Bear, illegal block Ogre on Bear, block Wall on Bear]
    expect: { Bear: Legendary, A: 0 in hand; 1 in graveyard }
  - name: The Ring gains its abilities one temptation at a time, and has one bearer (701.54c)
    A: { hand: 4 Tempt, battlefield: [Bear, Squire] }
    steps:
      - cast Tempt
      - cast Tempt
      - cast Tempt
      - cast Tempt
      - resolve -> Squire -> Squire -> Squire -> Bear
      - attack Bear
      - go to end
    expect: { B: 15 life, Squire: not Legendary, A: 5 in graveyard }
  - name: A creature that blocks the Ring-bearer is sacrificed (701.54c)
    A: { hand: 3 Tempt, battlefield: Bear }
    B: { battlefield: Wall }
    steps: [cast Tempt, cast Tempt, cast Tempt, resolve, attack Bear, block Wall on Bear, go to end]
    expect: { Wall: graveyard }
  - name: A change of control ends being the Ring-bearer (701.54a)
    A: { hand: Tempt, battlefield: Bear }
    B: { hand: Steal }
    steps: [cast Tempt, resolve, B cast Steal, resolve, go to B]
    expect: { Bear: controlled by A; not Legendary }
  - name: The city's blessing comes without the stack, and stays (702.131b)
    A: { battlefield: [Citizen, 8 Forest], hand: [Island, Doom] }
    steps: [play Island, expect: { Citizen: flying, game: 0 on stack }, cast Doom -> Island, resolve]
    expect: { Citizen: flying }
  - name: A spell ascends as it resolves (702.131a)
    A: { battlefield: 10 Forest, hand: Omen }
    steps: [cast Omen, resolve]
    expect: { A: 2 in hand }
  - name: Speed rises once in each of your turns (702.179d)
    A: { battlefield: Racer, hand: [3 Sting, Gauge] }
    steps:
      [cast Sting -> B, resolve, cast Sting -> B, resolve, go to B, A cast Sting -> B, resolve, A cast Gauge, resolve]
    expect: { A: 22 life, Racer: 1/1 }
  - name: Max speed is four (702.179e)
    A: { battlefield: Racer }
    steps: [attack Racer, go to A, attack Racer, go to A, attack Racer, go to end]
    expect: { Racer: 3/3 }
