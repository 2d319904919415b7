cards: |
  Candle: Artifact | Sacrifice this artifact: Draw a card.
  Purge: Instant | Discard two cards.
  Seek: Instant | Search your library for a land card, put it into your hand, then shuffle.
  Punt: Instant | Kicker {0} | Draw a card.

scenarios:
  - name: Whenever you attack (603.2)
    cards: |
      Watcher: Enchantment | Whenever you attack, put a charge counter on this enchantment.
    A: { battlefield: [Watcher, Bear, Ogre] }
    steps: [attack Bear + Ogre, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever an opponent attacks (603.2)
    cards: |
      Watcher: Enchantment | Whenever an opponent attacks, put a charge counter on this enchantment.
    A: { battlefield: [Watcher, Bear] }
    B: { battlefield: Ogre }
    steps: [attack Bear, go to B, attack Ogre, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever a player attacks (603.2)
    cards: |
      Watcher: Enchantment | Whenever a player attacks, put a charge counter on this enchantment.
    A: { battlefield: [Watcher, Bear] }
    B: { battlefield: Ogre }
    steps: [attack Bear, go to B, attack Ogre, go to end]
    expect: { Watcher: 2 charge counters }
  - name: Whenever you attack a player (603.2)
    cards: |
      Watcher: Enchantment | Whenever you attack a player, put a charge counter on this enchantment.
    A: { battlefield: [Watcher, Bear, Ogre, Squire] }
    B: { battlefield: Walker }
    players: 3
    steps: [attack Bear at B + Ogre at C + Squire at Walker, go to end]
    expect: { Watcher: 2 charge counters }
  - name: Whenever an opponent attacks you (603.2)
    cards: |
      Watcher: Enchantment | Whenever an opponent attacks you, put a charge counter on this enchantment.
    A: { battlefield: Watcher }
    B: { battlefield: [Bear, Ogre] }
    steps: [go to B, attack Bear + Ogre, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever a player attacks one of your opponents (603.2)
    cards: |
      Watcher: Enchantment | Whenever a player attacks one of your opponents, put a charge counter on this enchantment.
    A: { battlefield: Watcher }
    B: { battlefield: [Bear, Ogre] }
    players: 3
    steps: [go to B, attack Bear at A + Ogre at C, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever you attack with creatures with total power 5 or greater (603.2)
    cards: |
      Watcher: Enchantment | Whenever you attack with creatures with total power 5 or greater, put a charge counter on this enchantment.
    A: { battlefield: [Watcher, Bear, Ogre] }
    steps: [attack Ogre, go to A, attack Bear + Ogre, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever you're dealt damage (603.2)
    cards: |
      Watcher: Enchantment | Whenever you're dealt damage, put a charge counter on this enchantment.
    A: { battlefield: Watcher, hand: 2 Sting }
    steps: [cast Sting -> B, cast Sting -> A, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever an opponent is dealt noncombat damage (603.2)
    cards: |
      Watcher: Enchantment | Whenever an opponent is dealt noncombat damage, put a charge counter on this enchantment.
    A: { battlefield: [Watcher, Bear], hand: Sting }
    steps: [cast Sting -> B, resolve, attack Bear, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever a source deals damage to you (603.2)
    cards: |
      Watcher: Enchantment | Whenever a source deals damage to you, put a charge counter on this enchantment.
    A: { battlefield: Watcher }
    B: { battlefield: 2 Bear }
    steps: [go to B, attack 2 Bear, go to end]
    expect: { Watcher: 2 charge counters }
  - name: Whenever you become the target of a spell or ability (603.2)
    cards: |
      Watcher: Enchantment | Whenever you become the target of a spell or ability, put a charge counter on this enchantment.
    A: { battlefield: Watcher, hand: 2 Sting }
    steps: [cast Sting -> B, cast Sting -> A, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever an opponent loses life (603.2)
    cards: |
      Watcher: Enchantment | Whenever an opponent loses life, put a charge counter on this enchantment.
    A: { battlefield: [Watcher, 2 Bear] }
    steps: [attack 2 Bear, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever you play a land (603.2)
    cards: |
      Watcher: Enchantment | Whenever you play a land, put a charge counter on this enchantment.
    A: { battlefield: Watcher, hand: Forest }
    steps: [play Forest, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever a land enters under an opponent's control (603.2)
    cards: |
      Watcher: Enchantment | Whenever a land enters under an opponent's control, put a charge counter on this enchantment.
    A: { battlefield: Watcher, hand: Forest }
    B: { hand: Island }
    steps: [play Forest, go to B, play Island, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever you sacrifice a permanent (603.2)
    cards: |
      Watcher: Enchantment | Whenever you sacrifice a permanent, put a charge counter on this enchantment.
    A: { battlefield: [Watcher, Candle], hand: Doom }
    B: { battlefield: Relic }
    steps: [activate Candle, cast Doom -> Relic, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever you activate an ability that isn't a mana ability (603.2)
    cards: |
      Watcher: Enchantment | Whenever you activate an ability that isn't a mana ability, put a charge counter on this enchantment.
    A: { battlefield: [Watcher, Pinger, Forest] }
    steps: [activate Forest, activate Pinger -> B, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever you discard one or more cards (603.2)
    cards: |
      Watcher: Enchantment | Whenever you discard one or more cards, put a charge counter on this enchantment.
    A: { battlefield: Watcher, hand: [Purge, Bear, Ogre] }
    steps: [cast Purge, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever a creature card is put into your graveyard from anywhere (603.2)
    cards: |
      Watcher: Enchantment | Whenever a creature card is put into your graveyard from anywhere, put a charge counter on this enchantment.
    A: { battlefield: [Watcher, Wurm (token)], hand: [Doom, Purge, Bear, Relic] }
    steps: [cast Doom -> Wurm, resolve, cast Purge, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever an opponent searches their library (603.2)
    cards: |
      Watcher: Enchantment | Whenever an opponent searches their library, put a charge counter on this enchantment.
    A: { battlefield: Watcher, hand: Seek#1 }
    B: { hand: Seek#2 }
    steps: [cast Seek#1, B cast Seek#2, resolve -> none -> none, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever a creature you control becomes blocked (603.2)
    cards: |
      Watcher: Enchantment | Whenever a creature you control becomes blocked, put a charge counter on this enchantment.
    A: { battlefield: [Watcher, Wurm] }
    B: { battlefield: 2 Bear }
    steps: [attack Wurm, block 2 Bear on Wurm, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever a creature you control becomes untapped (603.2)
    cards: |
      Watcher: Enchantment | Whenever a creature you control becomes untapped, put a charge counter on this enchantment.
    A: { battlefield: [Watcher, Bear (tapped), Ogre] }
    steps: [go to A, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever a creature you control leaves the battlefield without dying (603.2)
    cards: |
      Watcher: Enchantment | Whenever a creature you control leaves the battlefield without dying, put a charge counter on this enchantment.
    A: { battlefield: [Watcher, Bear, Ogre], hand: [Doom, Oust] }
    steps: [cast Doom -> Bear, cast Oust -> Ogre, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever a player loses the game (603.2)
    cards: |
      Watcher: Enchantment | Whenever a player loses the game, put a charge counter on this enchantment.
    A: { battlefield: Watcher }
    B: {}
    players: 3
    steps: [C concede, go to end]
    expect: { Watcher: 1 charge counters }
  - name: Whenever you cast a kicked spell (603.2)
    cards: |
      Watcher: Enchantment | Whenever you cast a kicked spell, put a charge counter on this enchantment.
    A: { battlefield: Watcher, hand: 2 Punt }
    steps: [cast Punt -> yes, cast Punt -> no, go to end]
    expect: { Watcher: 1 charge counters }
