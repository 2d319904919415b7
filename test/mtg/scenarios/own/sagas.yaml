cards: |
  Tale: Enchantment — Saga | I — You gain 1 life. | II — You gain 2 life. | III — Draw a card.
  Refrain: Enchantment — Saga | I, II — You gain 1 life. | III — Draw a card.
  Season: Enchantment | If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead.
  Unwrite: Instant | Remove a lore counter from target permanent.

scenarios:
  - name: The first chapter triggers as it enters (714.3a)
    A: { hand: Tale }
    steps: [cast Tale, resolve]
    expect: { Tale: 1 lore counter, A: 21 life }

  - name: A lore counter comes as the first main phase begins (714.3c)
    start: upkeep
    A: { battlefield: Tale (1 lore counter) }
    steps:
      - go to draw
      - expect: { Tale: 1 lore counter }
      - go to main
      - expect: { Tale: 2 lore counters, game: 1 on stack }
      - resolve
    expect: { A: 22 life }

  - name: Not in another player's turn (714.3c)
    A: { battlefield: Tale (1 lore counter) }
    steps: [go to B's end]
    expect: { Tale: 1 lore counter }

  - name: It is sacrificed after the last chapter leaves the stack (714.4)
    start: draw
    A: { battlefield: Tale (2 lore counters) }
    steps:
      - go to main
      - expect: { Tale: battlefield }
      - resolve
    expect: { Tale: graveyard }

  - name: Two chapters can share an effect (714.2c)
    A: { hand: Refrain }
    steps: [cast Refrain, resolve, go to A's main, resolve]
    expect: { A: 22 life }

  - name: Two counters at once trigger two chapters (714.2b)
    A: { hand: Tale, battlefield: Season }
    steps: [cast Tale, resolve]
    expect: { Tale: 2 lore counters, A: 23 life }

  - name: The turn's counter is not from an effect (714.3c)
    start: draw
    A: { battlefield: [Tale (1 lore counter), Season] }
    steps: [go to main]
    expect: { Tale: 2 lore counters }

  - name: A chapter triggers again after a counter is removed (714.2b)
    start: draw
    A: { battlefield: Tale (2 lore counters), hand: Unwrite }
    steps:
      - cast Unwrite -> Tale
      - resolve
      - expect: { A: 20 life }
      - go to main
      - resolve
    expect: { A: 22 life }
