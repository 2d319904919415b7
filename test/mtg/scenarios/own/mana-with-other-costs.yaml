cards: |
  Tender: Creature 0/3 | {T}, Tap an untapped creature you control: Add one mana of any color.
  Elf: Creature 1/1 | {T}: Add {G}.
  Pair: Instant {2} | You gain 1 life.
  Oasis: Land — Desert | {T}: Add {C}. | {T}, Pay 1 life: Add {G}. | {G}{G}, {T}, Sacrifice a Desert: You gain 5 life.
  Hub: Land | {T}, Pay {E}: Add one mana of any color.

scenarios:
  - name: Two sources cannot tap the same creature (601.2g)
    A: { hand: Pair, battlefield: [2 Tender, Bear] }
    steps: [illegal cast Pair]

  - name: A creature tapped for one source's cost makes no mana itself (601.2g)
    A: { hand: Pair, battlefield: [Tender, Elf] }
    steps: [illegal cast Pair]

  - name: Each source finds a creature of its own to tap (601.2g)
    A: { hand: Pair, battlefield: [Tender, Elf, Bear] }
    steps: [cast Pair]
    expect: { Pair: stack }

  - name: A land can make mana before it is sacrificed (601.2g)
    A: { battlefield: 2 Oasis, lands: G }
    steps: [activate Oasis (sacrifice), resolve]
    expect: { A: 24 life }

  - name: Two sources cannot spend the same energy counter (118.3)
    A: { hand: Pair, battlefield: 2 Hub, counters: { energy: 1 } }
    steps: [illegal cast Pair]
