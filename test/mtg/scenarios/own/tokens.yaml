cards: |
  Loot: Instant | Create a Treasure token.
  Bake: Instant | Create a Food token.
  Sleuth: Instant | Investigate.
  Bleed: Instant | Create a Blood token.
  Gild: Instant | Create a Gold token.
  Quarry: Instant | Create a Powerstone token.
  Donate: Instant | Target opponent creates a 3/3 green Beast creature token with trample.
  Sprout: Instant {G} | You gain 1 life.
  Trinket: Artifact {1}
  Coin Trick: Instant {1} | You gain 1 life.
  Brood: Instant | Create a 0/1 colorless Eldrazi Spawn creature token with "Sacrifice this token: Add {C}."

scenarios:
  - name: A token has the characteristics it was given (111.3)
    A: { hand: Muster }
    steps:
      - cast Muster
      - resolve
      - expect: { Soldier: 2 on battlefield; token; 1/1; white; Creature; mana value 0 }
      - illegal attack Soldier

  - name: Its creator owns it (111.2)
    A: { hand: Donate }
    steps: [cast Donate, resolve]
    expect: { Beast: owned by B; controlled by B; trample }

  - name: A token in a hand ceases to exist (111.7)
    A: { battlefield: Bear (token), hand: Bounce }
    steps: [cast Bounce, resolve]
    expect: { Bear: gone, A: 0 in hand }

  - name: A token that has left cannot come back (111.8)
    A: { battlefield: Bear (token), hand: Blink }
    steps: [cast Blink, resolve]
    expect: { Bear: gone }

  - name: A token with a quoted ability (111.3)
    A: { hand: Brood }
    steps: [cast Brood, resolve, activate Eldrazi Spawn]
    expect: { A: mana C, Eldrazi Spawn: gone }

  - name: Treasure (111.10a)
    A: { hand: [Loot, Sprout] }
    steps:
      - cast Loot
      - resolve
      - expect: { Treasure: Artifact; colorless }
      - cast Sprout
    expect: { Treasure: gone, Sprout: stack }

  - name: Food (111.10b)
    A: { hand: Bake, lands: CC }
    steps: [cast Bake, resolve, activate Food, resolve]
    expect: { A: 23 life, Food: gone }

  - name: Gold (111.10c)
    A: { hand: [Gild, Sprout] }
    steps: [cast Gild, resolve, cast Sprout]
    expect: { Gold: gone, Sprout: stack }

  - name: Clue (111.10f)
    A: { hand: Sleuth, lands: CC }
    steps: [cast Sleuth, resolve, activate Clue, resolve]
    expect: { A: 1 in hand, Clue: gone }

  - name: Blood (111.10g)
    A: { hand: [Bleed, Bear], lands: C }
    steps: [cast Bleed, resolve, activate Blood, resolve]
    expect: { Bear: graveyard, A: 1 in hand }

  - name: Powerstone (111.10h)
    A: { hand: [Quarry, Trinket, Coin Trick] }
    steps: [cast Quarry, resolve, illegal cast Coin Trick, cast Trinket]
    expect: { Powerstone: tapped }
