cards: |
  Hireling: Creature 3/3 | Echo {1}
  Glacier: Enchantment | Cumulative upkeep {1}
  Pact: Enchantment | Cumulative upkeep—Pay 2 life.
  Mist: Creature 3/3 | Fading 1
  Ghost: Creature 3/3 | Vanishing 2
  Seize: Sorcery | Gain control of target creature.

scenarios:
  - name: Echo is paid only once (702.30a)
    A: { hand: Hireling, lands: G }
    steps: [cast Hireling, resolve, go to A's upkeep, resolve -> yes, go to A's upkeep]
    expect: { Hireling: battlefield, game: 0 on stack }
  - name: Echo comes due again for a new controller (702.30a)
    A: { hand: Hireling, lands: G }
    B: { hand: Seize }
    steps: [cast Hireling, resolve, go to A's upkeep, resolve -> yes, go to B, cast Seize, resolve, go to B's draw]
    expect: { Hireling: graveyard }
  - name: Cumulative upkeep grows, and cannot be paid in part (702.24a)
    A: { battlefield: Glacier, lands: G }
    steps: [go to A's upkeep, resolve -> yes, go to A's upkeep, resolve]
    expect: { Glacier: graveyard, Forest: untapped }
  - name: Cumulative upkeep multiplies a payment of life (702.24a)
    A: { battlefield: Pact }
    steps: [go to A's upkeep, resolve -> yes, go to A's upkeep, resolve -> yes]
    expect: { A: 14 life }
  - name: Fading lasts one upkeep past its last counter (702.32a)
    A: { hand: Mist }
    steps: [cast Mist, resolve, go to A's draw, expect: { Mist: battlefield; 0 fade counters }, go to A's draw]
    expect: { Mist: graveyard }
  - name: Vanishing ends with its last counter (702.63a)
    A: { hand: Ghost }
    steps: [cast Ghost, resolve, go to A's draw, expect: { Ghost: 1 time counters }, go to A's draw]
    expect: { Ghost: graveyard }
