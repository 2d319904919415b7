cards: |
  Boost: Instant | Put two +1/+1 counters on target creature.
  Wilt: Instant | Put a -1/-1 counter on target creature.
  Uplift: Instant | Put a flying counter on target creature.
  Spread: Instant | Proliferate.
  Blight: Creature 2/2 | Infect
  Scald: Creature 2/2 | Wither
  Dynamo: Creature 1/1 | When this creature enters, you get {E}{E}. | Pay {E}{E}: You gain 3 life.
  Share: Instant | Distribute three +1/+1 counters among one, two, or three target creatures.

scenarios:
  - name: Counters change power and toughness, and stay (122.1a)
    A: { battlefield: Bear, hand: Boost }
    steps: [cast Boost, resolve, go to B's upkeep]
    expect: { Bear: 4/4 }

  - name: A -1/-1 counter can kill (704.5f)
    A: { hand: Wilt }
    B: { battlefield: Squire }
    steps: [cast Wilt, resolve]
    expect: { Squire: graveyard }

  - name: A keyword counter (122.1b)
    A: { battlefield: Bear, hand: Uplift }
    steps: [cast Uplift, resolve]
    expect: { Bear: flying }

  - name: Counters do not follow a card (122.2)
    A: { battlefield: Bear (2 +1/+1 counters), hand: Bounce }
    steps: [cast Bounce, resolve, cast Bear, resolve]
    expect: { Bear: 2/2 }

  - name: Counters are distributed while casting (601.2d)
    A: { battlefield: [Bear, Ogre], hand: Share }
    steps: [cast Share -> Bear + Ogre -> Bear=2 + Ogre=1, resolve]
    expect: { Bear: 4/4, Ogre: 4/4 }

  - name: Proliferate (701.34a)
    A: { hand: Spread, battlefield: [Bear (1 +1/+1 counter), Walker] }
    B: { counters: { poison: 1 } }
    steps: [cast Spread, resolve -> Bear + B]
    expect: { Bear: 4/4, B: 2 poison counters, Walker: 3 loyalty counters }

  - name: Infect gives poison (702.90b)
    A: { battlefield: Blight }
    steps: [attack Blight, go to main2]
    expect: { B: 20 life; 2 poison counters }

  - name: Wither gives counters (702.80a)
    A: { battlefield: Scald }
    B: { battlefield: Wall }
    steps: [attack Scald, block Wall on Scald, go to main2]
    expect: { Wall: 2 -1/-1 counters; 0 damage }

  - name: Energy (107.14)
    A: { hand: Dynamo }
    steps:
      - cast Dynamo
      - resolve
      - expect: { A: 2 energy counters }
      - activate Dynamo
      - illegal activate Dynamo
      - resolve
    expect: { A: 23 life }
