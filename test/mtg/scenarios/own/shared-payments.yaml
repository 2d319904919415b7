cards: |
  Hub: Land | {T}: Add {C}. | {T}, Pay {E}: Add one mana of any color.
  Pair: Artifact {R}{G}
  Single: Artifact {1}{G}
scenarios:
  - name: Two sources cannot both spend the same energy (118.3)
    A: { battlefield: 2 Hub, hand: [Pair, Single], counters: { energy: 1 } }
    steps: [illegal cast Pair, cast Single, resolve]
    expect: { Single: battlefield, A: 0 energy counters }
  - name: With energy for each, both make coloured mana (118.3)
    A: { battlefield: 2 Hub, hand: Pair, counters: { energy: 2 } }
    steps: [cast Pair, resolve]
    expect: { Pair: battlefield }
