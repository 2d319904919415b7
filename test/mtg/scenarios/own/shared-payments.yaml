cards: |
  Hub: Land | {T}: Add {C}. | {T}, Pay {E}: Add one mana of any color.
  Pair: Artifact {R}{G}
  Single: Artifact {1}{G}
  Drum: Enchantment | {T}, Tap an untapped creature you control: Add {G}.
  Chorus: Artifact {2} | Convoke
  Spawn: Creature — Eldrazi 1/1 | Sacrifice this creature: Add {C}.
  Chant: green Sorcery {9} | You gain 5 life. | Harmonize {2}
scenarios:
  - name: A creature cannot both convoke and be tapped for a mana ability (118.3)
    A: { battlefield: [Drum, Bear], hand: [Chorus, Ogre] }
    steps: [illegal cast Chorus, cast Ogre, resolve, cast Chorus -> Bear, resolve]
    expect: { Chorus: battlefield, Ogre: tapped }
  - name: A creature that is sacrificed for mana cannot then be tapped (601.2g)
    A: { battlefield: Spawn, graveyard: Chant }
    steps: [illegal cast Chant]
    expect: { Spawn: battlefield }
  - name: Two sources cannot both spend the same energy (118.3)
    A: { battlefield: 2 Hub, hand: [Pair, Single], counters: { energy: 1 } }
    steps: [illegal cast Pair, cast Single, resolve]
    expect: { Single: battlefield, A: 0 energy counters }
  - name: With energy for each, both make coloured mana (118.3)
    A: { battlefield: 2 Hub, hand: Pair, counters: { energy: 2 } }
    steps: [cast Pair, resolve]
    expect: { Pair: battlefield }
