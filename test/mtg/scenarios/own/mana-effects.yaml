cards: |
  Growth: Enchantment — Aura | Enchant land | Whenever enchanted land is tapped for mana, its controller adds an additional {G}.
  Fertile: Enchantment — Aura | Enchant land | Whenever enchanted land is tapped for mana, its controller adds an additional one mana of any color.
  Flare: Enchantment | Whenever a player taps a land for mana, that player adds one mana of any type that land produced.
  Barbs: Enchantment | Whenever a player taps a land for mana, this enchantment deals 1 damage to that player.
  Dual: Land | {T}: Add {W} or {U}.
  Orchard: Land | {T}: Add one mana of any color that a land an opponent controls could produce.
  Pool: Land | {T}: Add one mana of any type that a land you control could produce.
  Path: Land | {T}: Add {G}. When that mana is spent to cast a creature spell, you gain 2 life.
  Hall: Land | {T}: Add {G}. If that mana is spent on a creature spell, it gains haste until end of turn.
  Cavern: Land | {T}: Add one mana of any color. Spend this mana only to cast a creature spell, and that spell can't be countered.
  Nursery: Land | {T}: Add {G}. If that mana is spent on a creature spell, that creature enters with an additional +1/+1 counter on it.
  Prism: Artifact | {T}: For each color among permanents you control, add one mana of that color.
  Elk: Creature 3/3 {G}
  Moose: Creature 3/3 {G}{G}
  Mage: Creature 1/1 {G}{U}
  Twins: Creature 1/1 {U}{U}
  Tool: Artifact {1}
  Heist: Sorcery | Exile the top card of target opponent's library. You may cast that card this turn, and mana of any type can be spent to cast that spell.

scenarios:
  - name: A triggered mana ability resolves at once (605.4a)
    A: { battlefield: [Forest, Growth (on Forest)] }
    steps: [activate Forest]
    expect: { A: mana GG, game: 0 on stack }
  - name: The automatic payer counts on a triggered mana ability
    A: { battlefield: [Forest, Growth (on Forest)], hand: Moose }
    steps: [cast Moose]
    expect: { A: no mana }
  - name: The automatic payer picks the colour of a triggered mana ability
    A: { battlefield: [Forest, Fertile (on Forest)], hand: Mage }
    steps: [cast Mage]
    expect: { A: no mana }
  - name: The extra mana is of the type that was produced (106.12a)
    A: { battlefield: Dual, hand: [Twins, Mage] }
    B: { battlefield: Flare }
    steps: [illegal cast Mage, cast Twins]
    expect: { A: no mana }
  - name: A trigger on tapping for mana that adds none uses the stack (605.5a)
    A: { battlefield: Barbs, lands: G, hand: Elk }
    steps: [cast Elk, expect: { game: 2 on stack }, resolve]
    expect: { A: 19 life }
  - name: A tapped land still could produce its mana (106.7)
    A: { battlefield: Orchard, hand: Elk }
    B: { battlefield: Forest (tapped) }
    steps: [cast Elk, resolve]
    expect: { Elk: battlefield }
  - name: Lands that only go by each other could produce nothing (106.7)
    A: { battlefield: Orchard#1, hand: Tool }
    B: { battlefield: [Orchard#2, Barrens] }
    steps: [illegal cast Tool]
  - name: Any type includes colorless (106.1b)
    A: { battlefield: [Pool, Barrens] }
    steps: [activate Pool]
    expect: { A: mana C }
  - name: Mana triggers once for each that is spent on the right spell (106.6a)
    A: { battlefield: 3 Path, hand: [Moose, Tool] }
    steps: [cast Tool, resolve, expect: { A: 20 life }, cast Moose, resolve]
    expect: { A: 24 life }
  - name: What mana gives a spell stays with the permanent (400.7a)
    A: { battlefield: Hall, hand: Elk }
    steps: [cast Elk, expect: { game: 1 on stack }, resolve]
    expect: { Elk: haste }
  - name: Mana can make a spell uncounterable (106.6)
    A: { battlefield: Cavern, hand: Elk }
    B: { hand: Deny }
    steps: [cast Elk, B cast Deny, resolve]
    expect: { Elk: battlefield }
  - name: Only the creature that the mana paid for enters with the counter
    A: { battlefield: Nursery, hand: [Elk, Bear] }
    steps: [cast Elk, resolve, cast Bear, resolve]
    expect: { Elk: 4/4, Bear: 2/2 }
  - name: One mana is added for each colour
    A: { battlefield: [Prism, 2 Bear, Ogre] }
    steps: [activate Prism]
    expect: { A: mana RG }
  - name: Mana of any type pays for the exiled card, and for no other (609.4b)
    A: { hand: [Heist, Elk], lands: CC }
    B: { library: [Twins] }
    steps: [cast Heist, resolve, illegal cast Elk, A cast Twins]
