scenarios:
  - name: A shock land enters untapped under Blood Moon, for no life (614.12)
    A: { hand: Breeding Pool }
    B: { battlefield: Blood Moon }
    steps: [play Breeding Pool]
    expect: { Breeding Pool: untapped; Mountain; not Island, A: 20 life }

  - name: Sanguine Bond and Exquisite Blood play out (104.4b)
    A: { battlefield: [Sanguine Bond, Exquisite Blood], hand: Heal }
    steps: [cast Heal, resolve]
    expect: { A: won }

  - name: Three Oblivion Rings with nothing else to exile are a draw (104.4b)
    A: { hand: 3 Oblivion Ring, mana: WWWWWWWWW }
    steps: [cast Oblivion Ring, resolve, cast Oblivion Ring, resolve, cast Oblivion Ring, resolve]
    expect: { game: draw }
