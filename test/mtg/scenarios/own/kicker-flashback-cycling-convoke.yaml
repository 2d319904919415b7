cards: |
  Burst: Instant {R} | Kicker {2} | ~ deals 2 damage to any target. If this spell was kicked, it deals 4 damage instead.
  Kavu: Creature 2/2 {G} | Kicker {1} | If this creature was kicked, it enters with two +1/+1 counters on it.
  Medic: Creature 1/1 | Kicker {W} | When this creature enters, if it was kicked, you gain 3 life.
  Recall: Sorcery {U} | Draw a card. | Flashback {1}{R}
  Zap Again: Instant | ~ deals 1 damage to target creature. | Flashback {0}
  Wanderer: Creature 5/5 {6} | Cycling {2}
  Resound: Sorcery {6} | Draw a card. | Cycling {1} | When you cycle this card, you gain 2 life.
  Ranger: Creature 5/5 {6} | Forestcycling {1}
  Hoarder: Enchantment | Whenever you discard a card, you gain 1 life.
  Chorus: Creature 4/4 {2}{G} | Convoke
  Elf: green Creature 1/1 | {T}: Add {G}.
  Echo: Instant | Copy target instant or sorcery spell.

scenarios:
  - name: Not kicked (702.33a)
    A: { hand: Burst, lands: RRR }
    steps: [cast Burst -> no -> B, resolve]
    expect: { B: 18 life }

  - name: Kicked, with the same mana value (702.33d)
    A: { hand: Burst, lands: RRR }
    steps:
      - cast Burst -> yes -> B
      - expect: { Mountain: tapped, Burst: mana value 1 }
      - resolve
    expect: { B: 16 life }

  - name: A kicker needs its mana (601.2h)
    A: { hand: Burst, lands: RR }
    steps: [illegal cast Burst -> yes -> B]

  - name: A copy of a kicked spell is kicked (707.10)
    A: { hand: [Burst, Echo], lands: RRR }
    steps: [cast Burst -> yes -> B, cast Echo, resolve]
    expect: { B: 12 life }

  - name: A kicked creature enters with counters (702.33e)
    A: { hand: Kavu, lands: GG }
    steps: [cast Kavu -> yes, resolve]
    expect: { Kavu: 4/4 }

  - name: A permanent that comes back was not kicked (400.7)
    A: { hand: [Medic, Blink], lands: W }
    steps:
      - cast Medic -> yes
      - resolve
      - expect: { A: 23 life }
      - cast Blink -> Medic
      - resolve
    expect: { A: 23 life }

  - name: Flashback casts from the graveyard and exiles (702.34a)
    A: { graveyard: Recall, lands: RR }
    steps:
      - cast Recall
      - expect: { Recall: mana value 1 }
      - resolve
    expect: { Recall: exile, A: 1 in hand }

  - name: Flashback does not take the mana cost (702.34a)
    A: { graveyard: Recall, lands: UU }
    steps: [illegal cast Recall]

  - name: Flashback does not work from the hand (702.34a)
    A: { hand: Recall, lands: RR }
    steps: [illegal cast Recall]

  - name: Flashback keeps the timing (702.34a)
    start: upkeep
    A: { graveyard: Recall, lands: RR }
    steps: [illegal cast Recall]

  - name: Cast from the hand, it goes to the graveyard (702.34a)
    A: { hand: Recall, lands: U }
    steps: [cast Recall, resolve]
    expect: { Recall: graveyard }

  - name: A countered flashback is exiled (702.34a)
    A: { graveyard: Recall, lands: RR }
    B: { hand: Deny }
    steps: [cast Recall, cast Deny, resolve]
    expect: { Recall: exile }

  - name: A flashback without a target is exiled (702.34a)
    A: { graveyard: Zap Again }
    B: { battlefield: Bear, hand: Bounce }
    steps: [cast Zap Again -> Bear, cast Bounce -> Bear, resolve]
    expect: { Zap Again: exile }

  - name: Cycling discards as a cost, at any time (702.29a)
    start: B
    A: { hand: Wanderer, lands: CC }
    steps:
      - activate Wanderer
      - expect: { Wanderer: graveyard, A: 0 in hand }
      - resolve
    expect: { A: 1 in hand }

  - name: Cycling works only from the hand (702.29a)
    A: { battlefield: Wanderer, lands: CC }
    steps: [illegal activate Wanderer]

  - name: A cycling trigger resolves before the draw (702.29c)
    A: { hand: Resound, lands: C }
    steps: [activate Resound, resolve top]
    expect: { A: 22 life; 0 in hand }

  - name: Cycling is a discard (702.29a)
    A: { hand: Wanderer, lands: CC, battlefield: Hoarder }
    steps: [activate Wanderer, resolve]
    expect: { A: 21 life }

  - name: Typecycling searches (702.29e)
    A: { hand: Ranger, lands: C, library: [Island, Forest] }
    steps: [activate Ranger, resolve -> Forest]
    expect: { Forest: hand }

  - name: Creatures pay for a spell with convoke (702.51a)
    A: { hand: Chorus, battlefield: [Bear (new), Ogre, Golem] }
    steps: [cast Chorus -> Bear + Ogre + Golem]
    expect: { Bear: tapped, Ogre: tapped, Golem: tapped, Chorus: stack }

  - name: Convoke needs the colour (702.51a)
    A: { hand: Chorus, battlefield: 3 Ogre }
    steps: [illegal cast Chorus]

  - name: Convoke mixes with mana (702.51a)
    A: { hand: Chorus, battlefield: 2 Ogre, lands: G }
    steps: [cast Chorus -> Ogre + Ogre]
    expect: { Ogre: tapped, Chorus: stack }

  - name: A creature cannot tap for both mana and convoke (702.51a)
    A: { hand: Chorus, battlefield: [Elf, Ogre] }
    steps: [illegal cast Chorus]
