scenarios:
  - name: Opalescence, then Humility (613.7; Humility's rulings)
    A: { battlefield: [Opalescence, Humility, Serra Angel] }
    expect: { Humility: Creature; 1/1; no abilities, Opalescence: not Creature, Serra Angel: 1/1 }

  - name: Humility, then Opalescence (613.7; Humility's rulings)
    A: { battlefield: [Humility, Opalescence, Serra Angel] }
    expect: { Humility: Creature; 4/4; no abilities, Serra Angel: 1/1 }

  - name: Humility still applies once it has lost its own ability (613.6)
    A: { battlefield: [Humility, Serra Angel], hand: Opalescence, lands: WWWW }
    steps: [cast Opalescence, resolve]
    expect: { Humility: no abilities, Serra Angel: 1/1; not flying; not vigilance }

  - name: Humility between two Opalescences (Humility's rulings)
    A: { battlefield: [Opalescence#1, Humility, Opalescence#2] }
    expect: { Opalescence#1: 4/4, Humility: 4/4, Opalescence#2: 1/1 }

  - name: Blood Moon, then Urborg (613.8a)
    A: { battlefield: [Blood Moon, Forest], hand: Urborg Tomb of Yawgmoth }
    steps: [play Urborg Tomb of Yawgmoth]
    expect: { Urborg Tomb of Yawgmoth: Mountain; not Swamp, Forest: not Swamp }

  - name: Urborg, then Blood Moon (613.8a)
    A: { battlefield: [Urborg Tomb of Yawgmoth, Forest], hand: Blood Moon, mana: RRR }
    steps:
      - expect: { Forest: Swamp }
      - cast Blood Moon
      - resolve
    expect: { Urborg Tomb of Yawgmoth: Mountain; not Swamp, Forest: not Swamp }

  - name: A shock land enters untapped under Blood Moon, for no life (614.12)
    A: { hand: Breeding Pool }
    B: { battlefield: Blood Moon }
    steps: [play Breeding Pool]
    expect: { Breeding Pool: untapped; Mountain; not Island, A: 20 life }

  - name: Rest in Peace stops dies triggers (614.6)
    A: { battlefield: Rest in Peace, hand: Doom }
    B: { battlefield: [Doomed Traveler, Blood Artist] }
    steps: [cast Doom -> Doomed Traveler, resolve]
    expect: { Doomed Traveler: exile, B: 1 on battlefield; 20 life }

  - name: Rest in Peace stops a token from dying (614.6)
    A: { battlefield: Rest in Peace, hand: Doom }
    B: { battlefield: [Bear (token), Blood Artist] }
    steps: [cast Doom -> Bear, resolve]
    expect: { B: 20 life, Bear: gone }

  - name: Doubling Season doubles a planeswalker's loyalty, and not its costs (614.16)
    A: { battlefield: Doubling Season, hand: Jace Beleren, lands: UUU }
    steps:
      - cast Jace Beleren
      - resolve
      - expect: { Jace Beleren: 6 loyalty counters }
      - activate Jace Beleren (+2)
    expect: { Jace Beleren: 8 loyalty counters }

  - name: Clone ignores what has changed a creature (707.2)
    A: { hand: [Clone, Giant Growth], mana: UUUUG }
    B: { battlefield: [Grizzly Bears (tapped; 1 +1/+1 counter), Glorious Anthem] }
    steps: [cast Giant Growth, resolve, cast Clone, resolve -> yes -> Grizzly Bears]
    expect: { Clone: named Grizzly Bears; 2/2; untapped }

  - name: Clone copying an animated land is only a land (707.2)
    A: { hand: Clone, battlefield: Mutavault, mana: UUUUU }
    steps: [activate Mutavault (becomes), resolve, cast Clone, resolve -> yes -> Mutavault]
    expect: { Clone: battlefield; Land; not Creature }

  - name: Sanguine Bond and Exquisite Blood play out (104.4b)
    A: { battlefield: [Sanguine Bond, Exquisite Blood], hand: Heal }
    steps: [cast Heal, resolve]
    expect: { A: won }

  - name: Three Oblivion Rings with nothing else to exile are a draw (104.4b)
    A: { hand: 3 Oblivion Ring, mana: WWWWWWWWW }
    steps: [cast Oblivion Ring, resolve, cast Oblivion Ring, resolve, cast Oblivion Ring, resolve]
    expect: { game: draw }

  - name: Tarmogoyf survives a Bolt that makes it larger (704.3)
    A: { hand: Lightning Bolt, mana: R, graveyard: [Forest, Bear] }
    B: { battlefield: Tarmogoyf }
    steps:
      - expect: { Tarmogoyf: 2/3 }
      - cast Lightning Bolt -> Tarmogoyf
      - resolve
    expect: { Tarmogoyf: battlefield; 3/4 }
