cards: |
  Survey: Sorcery | You gain 1 life for each card type among cards in your graveyard.
  Realm: Sorcery | You gain 1 life for each basic land type among lands you control.
  Fen: Land — Swamp Forest
  Feast: Sorcery | You gain 1 life for each creature in your party.
  Jack: Creature — Cleric Rogue 1/1
  Monk: Creature — Cleric 1/1
  Mimic: Creature — Shapeshifter 1/1 | Changeling
  Prism: Sorcery {3} | You gain 1 life for each color of mana spent to cast this spell.
  Ember: Sorcery {2} | If {R}{R} was spent to cast this spell, you gain 5 life.
  Coven: Sorcery | If you control three or more creatures with different powers, you gain 3 life.
  Halve: Sorcery | Each player loses half their life, rounded up.
  Tithe: Sorcery | Target opponent loses X life and you gain X life, where X is the number of cards in their hand.
  Cycle: Sorcery | Draw X cards, then discard X cards, where X is the number of cards in your hand.
  Refill: Sorcery | Each player discards their hand, then draws that many cards.
  Gap: Sorcery | You gain life equal to the difference between your life total and your starting life total.
  Least: Sorcery | You gain life equal to the least power among creatures you control.
  Town: Land | This land enters tapped unless it's your first, second, or third turn of the game.

scenarios:
  - name: A card with two types counts for both, and each type once (205.2b)
    A: { hand: Survey, graveyard: [Golem, Bear, Forest] }
    steps: [cast Survey, resolve]
    expect: { A: 23 life }

  - name: Basic land types are counted, and not lands (305.6)
    A: { hand: Realm, battlefield: [Fen, Forest, Barrens] }
    steps: [cast Realm, resolve]
    expect: { A: 22 life }

  - name: A party is counted in the way that makes it greatest (700.8b)
    A: { hand: Feast, battlefield: [Jack, Monk] }
    steps: [cast Feast, resolve]
    expect: { A: 22 life }

  - name: One creature fills one role (700.8b)
    A: { hand: Feast, battlefield: Mimic }
    steps: [cast Feast, resolve]
    expect: { A: 21 life }

  - name: Colorless is not a color of mana (106.1b)
    A: { hand: Prism, mana: RGC }
    steps: [cast Prism, resolve]
    expect: { A: 22 life }

  - name: Two symbols need two mana of that color (601.2h)
    A: { hand: Ember, mana: RG }
    steps: [cast Ember, resolve]
    expect: { A: 20 life }

  - name: Equal powers count once (208.1)
    A: { hand: [Coven#1, Coven#2, Squire], battlefield: [Bear, Ghoul, Ogre] }
    steps: [cast Coven#1, resolve, cast Squire, resolve, cast Coven#2, resolve]
    expect: { A: 23 life }

  - name: Each player halves their own life (107.1a)
    A: { hand: Halve, life: 9 }
    steps: [cast Halve, resolve]
    expect: { A: 4 life, B: 10 life }

  - name: One definition serves every X (107.3c)
    A: { hand: Tithe }
    B: { hand: 3 Forest }
    steps: [cast Tithe, resolve]
    expect: { A: 23 life, B: 17 life }

  - name: X is worked out once, before the hand grows (608.2h)
    A: { hand: [Cycle, Bear] }
    steps: [cast Cycle, resolve -> Bear]
    expect: { A: 1 in hand }

  - name: '"That many" is each player''s own number (608.2f)'
    A: { hand: [Refill, Bear] }
    B: { hand: 3 Forest }
    steps: [cast Refill, resolve]
    expect: { A: 1 in hand, B: 3 in hand, Bear: graveyard }

  - name: A difference is never negative (107.1b)
    A: { hand: Gap, life: 14 }
    steps: [cast Gap, resolve]
    expect: { A: 20 life }

  - name: The least power (208.1)
    A: { hand: Least, battlefield: [Bear, Giant] }
    steps: [cast Least, resolve]
    expect: { A: 22 life }

  - name: A player's turns are counted apart from the game's (500.1)
    A: { hand: [Town#1, Town#2] }
    steps:
      - go to B's upkeep
      - go to A's main
      - play Town#1
      - go to B's upkeep
      - go to A's main
      - go to B's upkeep
      - go to A's main
      - go to B's upkeep
      - expect: { Town#1: untapped }
      - go to A's main
      - play Town#2
    expect: { Town#2: tapped }
