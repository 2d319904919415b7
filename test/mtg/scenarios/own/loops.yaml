cards: |
  Bond: Enchantment | Whenever you gain life, target opponent loses that much life.
  Blood: Enchantment | Whenever an opponent loses life, you gain that much life.
  Echoing: Enchantment | Whenever you gain life, you gain 1 life.
  Willing: Enchantment | Whenever you gain life, you may gain 1 life.
  Breeder: Enchantment | Whenever a creature you control enters, create a 1/1 green Insect creature token.
  Flicker: Creature 1/1 | When this creature enters, exile it, then return it to the battlefield under its owner's control.
  Glutton: Enchantment | Whenever you draw a card, draw a card.

scenarios:
  - name: A mandatory loop that changes nothing is a draw (104.4b)
    A: { hand: Flicker }
    steps: [cast Flicker, resolve]
    expect: { game: draw }

  - name: A mandatory loop that gains life for ever is a draw (104.4b)
    A: { battlefield: Echoing, hand: Heal }
    steps: [cast Heal, resolve]
    expect: { game: draw }

  - name: A mandatory loop that makes tokens for ever is a draw (104.4b)
    A: { battlefield: Breeder, hand: Bear }
    steps: [cast Bear, resolve]
    expect: { game: draw }

  - name: A life drain plays out (104.4b)
    A: { battlefield: [Bond, Blood], hand: Sting }
    steps: [cast Sting -> B, resolve]
    expect: { A: won; 39 life }

  - name: A long life drain plays out (104.4b)
    A: { battlefield: [Bond, Blood], hand: Sting }
    B: { life: 600 }
    steps: [cast Sting -> B, resolve]
    expect: { A: won }

  - name: A loop that empties a library plays out (104.4b)
    A: { battlefield: Glutton, hand: Study, library: 300 Blank }
    steps: [cast Study, resolve]
    expect: { A: lost, B: won }

  - name: A loop with an optional action is not a draw (104.4b)
    A: { battlefield: Willing, hand: Heal }
    steps: [cast Heal, resolve -> yes -> yes -> no]
    expect: { A: 25 life, game: not over }
