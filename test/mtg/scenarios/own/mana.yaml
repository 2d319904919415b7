cards: |
  Gold Cub: Creature 2/2 {R}{G}
  Hybrid: Creature 2/2 {W/U}{W/U}
  Twobrid: Creature 2/2 {2/W}{2/W}
  Compleat: Creature 2/2 {1}{G/P}
  Void: Creature 2/2 {1}{C}
  Yeti: Creature 2/2 {S}
  Drift: Snow Land | {T}: Add {C}.
  Crag: Land | {T}: Add {R} or {G}.
  Coast: Land | {T}: Add {G} or {U}.
  Prism: Land | {T}: Add one mana of any color.
  Nursery: Land | {T}: Add {G}{G}. Spend this mana only to cast creature spells.
  Sprout: Instant {G} | You gain 1 life.
  Elk: Creature 2/2 {1}{G}
  Elf: Creature 1/1 | {T}: Add {G}.
  Ritual: Instant {B} | Add {B}{B}{B}.
  Signet: Artifact | {1}, {T}: Add {R}{G}.
  Ring: Artifact | {T}: Add {C}{C}.
  Brambles: Land | {T}: Add {G}. This land deals 1 damage to you.
  Triad: Creature 3/3 {R}{G}{U}
  Petal: Artifact | Sacrifice this artifact: Add one mana of any color.
  Wild: Enchantment — Aura | Enchant land | Whenever enchanted land is tapped for mana, its controller adds an additional {G}.

scenarios:
  - name: A mana ability does not use the stack (605.3b)
    A: { lands: G }
    steps: [activate Forest]
    expect: { A: mana G; priority, game: 0 on stack, Forest: tapped }

  - name: Mana empties as a step ends (500.5)
    A: { mana: RG }
    steps: [go to combat]
    expect: { A: no mana; 20 life }

  - name: Mana stays while spells resolve (106.4)
    A: { mana: RG, hand: Heal }
    steps: [cast Heal, resolve]
    expect: { A: mana RG }

  - name: A spell that adds mana uses the stack (605.5b)
    A: { hand: Ritual, lands: B }
    steps:
      - cast Ritual
      - expect: { A: no mana }
      - resolve
    expect: { A: mana BBB }

  - name: Coloured mana needs its colour (107.4a)
    A: { hand: Gold Cub, lands: RRW }
    steps: [illegal cast Gold Cub]

  - name: The payer finds the one assignment that works (601.2g)
    A: { hand: Triad, battlefield: [Prism, Coast, Crag] }
    steps: [cast Triad]
    expect: { Triad: stack }

  - name: The payer keeps a dual land for the colour that needs it (601.2g)
    A: { hand: Gold Cub, battlefield: [Crag, Mountain] }
    steps: [cast Gold Cub]
    expect: { Gold Cub: stack }

  - name: One land cannot give two colours (106.1)
    A: { hand: Gold Cub, battlefield: [Crag, Island] }
    steps: [illegal cast Gold Cub]

  - name: The payer goes through a mana filter (605.3a)
    A: { hand: Gold Cub, battlefield: [Signet, Island] }
    steps: [cast Gold Cub]
    expect: { Gold Cub: stack, Signet: tapped, Island: tapped }

  - name: A filter cannot pay for itself (605.3a)
    A: { hand: Gold Cub, battlefield: Signet }
    steps: [illegal cast Gold Cub]

  - name: The payer chains two filters (605.3a)
    A: { hand: Triad, battlefield: [2 Signet, 2 Island] }
    steps: [cast Triad]
    expect: { Triad: stack }

  - name: The payer sacrifices a source if it must (601.2g)
    A: { hand: Sprout, battlefield: Petal }
    steps: [cast Sprout]
    expect: { Petal: graveyard, Sprout: stack }

  - name: Spare mana stays in the pool (106.4)
    A: { hand: Elk, battlefield: [Ring, Forest] }
    steps: [cast Elk]
    expect: { A: mana C }

  - name: Hybrid takes either colour (107.4e)
    A: { hand: Hybrid, lands: WU }
    steps: [cast Hybrid, resolve]
    expect: { Hybrid: white; blue; mana value 2 }

  - name: Hybrid takes no third colour (107.4e)
    A: { hand: Hybrid, lands: WR }
    steps: [illegal cast Hybrid]

  - name: Monocoloured hybrid takes one of its colour or two of any (107.4e)
    A: { hand: Twobrid, lands: WRR }
    steps: [cast Twobrid]
    expect: { Twobrid: stack; mana value 4, Mountain: tapped }

  - name: Phyrexian mana can be paid with 2 life (107.4f)
    A: { hand: Compleat, lands: C }
    steps: [cast Compleat]
    expect: { A: 18 life, Compleat: green; mana value 2 }

  - name: Phyrexian mana needs the life (119.4)
    A: { hand: Compleat, lands: C, life: 1 }
    steps: [illegal cast Compleat]

  - name: Colourless mana needs colourless (107.4c)
    A: { hand: Void, lands: GG }
    steps: [illegal cast Void]

  - name: Colourless mana pays {C} (107.4c)
    A: { hand: Void, lands: CG }
    steps: [cast Void]
    expect: { Void: colorless; stack }

  - name: '"Any color" is not colourless (106.1a)'
    A: { hand: Void, battlefield: 2 Prism }
    steps: [illegal cast Void]

  - name: Snow mana comes from a snow source (107.4h)
    A: { hand: [Yeti, Drift], lands: G }
    steps: [illegal cast Yeti, play Drift, cast Yeti]
    expect: { Drift: tapped, Forest: untapped }

  - name: Restricted mana pays only for what it says (106.6)
    A: { hand: [Sprout, Elk], battlefield: Nursery }
    steps: [illegal cast Sprout, cast Elk]
    expect: { Elk: stack }

  - name: Mana keeps its restriction in the pool (106.6)
    A: { hand: Sprout, battlefield: Nursery }
    steps:
      - activate Nursery
      - expect: { A: mana GG }
      - illegal cast Sprout

  - name: A new creature cannot tap for mana (302.6)
    A: { hand: Sprout, battlefield: Elf (new) }
    steps: [illegal cast Sprout]

  - name: A mana ability's other effects happen too (605.1a)
    A: { hand: Sprout, battlefield: Brambles }
    steps: [cast Sprout]
    expect: { A: 19 life, game: 1 on stack }

  - name: A player can pay by hand (601.2g)
    A: { hand: Sprout, battlefield: [Forest, Elf] }
    steps: [cast Sprout by hand -> Elf -> pay now]
    expect: { Elf: tapped, Forest: untapped, Sprout: stack }

  - name: A triggered mana ability resolves at once (605.4a)
    A: { battlefield: [Forest, Wild (on Forest)] }
    steps: [activate Forest]
    expect: { A: mana GG, game: 0 on stack }

  - name: The payer counts a triggered mana ability (605.4a)
    A: { hand: Elk, battlefield: [Forest, Wild (on Forest)] }
    steps: [cast Elk]
    expect: { Elk: stack }
