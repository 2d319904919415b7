cards: |
  Martyr: Creature 1/1 | Sacrifice this creature: You gain 2 life.
  Breather: Creature 1/1 | {R}: This creature gets +1/+0 until end of turn.
  Tortoise: Creature 1/1 | {0}: This creature gets +2/+2 until end of turn. Activate only once each turn.
  Slow Idol: Artifact | {T}: Draw a card. Activate only as a sorcery.
  Battery: Artifact | Remove a charge counter from this artifact: You gain 1 life.
  Crawler: Creature 1/1 | {B}: Return this card from your graveyard to your hand.
  Drum: Artifact | Tap an untapped creature you control: You gain 1 life.
  Damper: Artifact | Activated abilities of creatures can't be activated.
  Cannon: Artifact | {X}, {T}: This artifact deals X damage to any target.
  Two-Faced: Creature 1/1 | {0}: You gain 1 life. Activate only once each turn. | {0}: Transform this creature.
  //transform Other Side: Creature 2/2 | {0}: You gain 2 life. Activate only once each turn. | {0}: Transform this creature.

scenarios:
  - name: A tap cost needs an untapped permanent (107.5)
    A: { battlefield: Pinger }
    steps:
      - activate Pinger -> B
      - expect: { Pinger: tapped }
      - illegal activate Pinger -> B
      - resolve
    expect: { B: 19 life }

  - name: A summoning-sick creature cannot pay a tap cost (302.6)
    A: { battlefield: Pinger (new) }
    steps:
      - illegal activate Pinger -> B
      - go to B's main
      - illegal activate Pinger -> B
      - go to A's upkeep
      - activate Pinger -> B
    expect: { Pinger: tapped }

  - name: Other abilities of a new creature work (302.6)
    A: { battlefield: Breather (new), lands: RR }
    steps: [activate Breather, activate Breather, resolve]
    expect: { Breather: 3/1 }

  - name: A new creature can be tapped for another's cost (302.6)
    A: { battlefield: [Drum, Bear (new)] }
    steps: [activate Drum, resolve]
    expect: { Bear: tapped, A: 21 life }

  - name: A new artifact can tap (302.6)
    A: { battlefield: Slow Idol (new) }
    steps: [activate Slow Idol, resolve]
    expect: { A: 1 in hand }

  - name: Only its controller activates an ability (602.2)
    B: { battlefield: Pinger }
    steps: [illegal A activate Pinger -> B]

  - name: An ability resolves without its source (113.7a)
    A: { battlefield: Pinger }
    B: { hand: Doom }
    steps: [activate Pinger -> B, cast Doom -> Pinger, resolve]
    expect: { B: 19 life }

  - name: A sacrifice is a cost (602.2b)
    A: { battlefield: Martyr }
    steps:
      - activate Martyr
      - expect: { Martyr: graveyard, A: 20 life }
      - resolve
    expect: { A: 22 life }

  - name: Once each turn (602.5b)
    A: { battlefield: Tortoise }
    steps: [activate Tortoise, illegal activate Tortoise, go to B's upkeep, activate Tortoise, resolve]
    expect: { Tortoise: 3/3 }

  - name: Only as a sorcery (602.5d)
    start: upkeep
    A: { battlefield: Slow Idol }
    steps: [illegal activate Slow Idol]

  - name: Counters as a cost (118.3)
    A: { battlefield: Battery (1 charge counter) }
    steps: [activate Battery, illegal activate Battery, resolve]
    expect: { A: 21 life, Battery: 0 charge counters }

  - name: An ability that works from the graveyard (113.6m)
    A: { graveyard: Crawler, lands: BB }
    steps:
      - activate Crawler
      - resolve
      - expect: { Crawler: hand }
      - illegal activate Crawler

  - name: An effect can forbid activation (602.5)
    A: { battlefield: Pinger }
    B: { battlefield: Damper }
    steps: [illegal activate Pinger -> B]

  - name: X in an activation cost (107.3a)
    A: { battlefield: Cannon, lands: CC }
    steps: [activate Cannon -> 2 -> B, resolve]
    expect: { B: 18 life }
  - name: Tapping for a cost saddles nothing (702.171c)
    A: { battlefield: Pinger }
    steps: [activate Pinger -> B, resolve]
    expect: { B: 19 life, game: not logged saddles }
  - name: An ability that adds mana and draws a card uses the stack (605.1a)
    cards: "Globe: Artifact | {T}: Add {G}. Draw a card."
    A: { battlefield: Globe }
    steps: [activate Globe, expect: { game: 1 on stack, A: no mana }, resolve]
    expect: { A: mana G; 1 in hand }
  - name: Each face has its own once-a-turn ability (602.5b)
    A: { battlefield: Two-Faced }
    steps:
      - activate Two-Faced (gain)
      - activate Two-Faced (Transform)
      - resolve
      - activate Two-Faced (gain)
      - activate Two-Faced (Transform)
      - resolve
      - illegal activate Two-Faced (gain)
    expect: { A: 23 life }
