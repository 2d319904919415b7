cards: |
  Greeter: Creature 1/1 | When this creature enters, you gain 2 life.
  Host: Creature 1/1 | Whenever another creature enters, you gain 1 life.
  Mourner: Creature 1/1 | Whenever this creature or another creature dies, you gain 1 life.
  Drifter: Creature 1/1 | When this creature leaves the battlefield, draw a card.
  Pious: Enchantment | At the beginning of your upkeep, if you control a creature, you gain 2 life.
  Loan: Instant | Target creature gets +2/+0 until end of turn. Sacrifice it at the beginning of the next end step.
  Vanish: Instant | Exile target creature. Return it to the battlefield under its owner's control at the beginning of the next end step.
  Butcher: Creature 2/2 | When this creature enters, you may sacrifice another creature. When you do, this creature deals 3 damage to any target.
  Sniper: Creature 1/1 | When this creature enters, destroy target artifact.
  Scholar: Creature 1/1 | When this creature enters, you may draw a card.
  Crowd: Enchantment | Whenever one or more creatures you control enter, you gain 1 life.
  Seer: Enchantment | Whenever a creature you control enters, draw a card.
  Miser: Enchantment | Whenever a creature you control enters, discard a card.
  Thief: Creature 2/2 | Whenever this creature deals combat damage to a player, draw a card.
  Thorn: Creature 0/3 | Whenever this creature is dealt damage, you gain that much life.
  Once: Enchantment | Whenever you gain life, draw a card. This ability triggers only once each turn.
  Giantwatch: Enchantment | Whenever a creature you control with power 3 or greater enters, you gain 1 life.
  Dull: Enchantment | All creatures lose all abilities.
  Serpent: Creature 4/4 | When you control no Islands, sacrifice this creature.

scenarios:
  - name: An enters trigger uses the stack (603.6a)
    A: { hand: Greeter }
    steps:
      - cast Greeter
      - resolve top
      - expect: { game: 1 on stack, A: 20 life }
      - resolve
    expect: { A: 22 life }

  - name: '"Another" leaves itself out (603.6a)'
    A: { hand: Host }
    steps: [cast Host, resolve]
    expect: { A: 20 life }

  - name: Once for each creature (603.2c)
    A: { battlefield: Host, hand: Muster }
    steps: [cast Muster, resolve]
    expect: { A: 22 life }

  - name: '"One or more" triggers once (603.2c)'
    A: { battlefield: Crowd, hand: Muster }
    steps: [cast Muster, resolve]
    expect: { A: 21 life }

  - name: Continuous effects apply before the trigger is checked (603.6b)
    A: { battlefield: [Giantwatch, Anthem], hand: Bear }
    steps: [cast Bear, resolve]
    expect: { A: 21 life }

  - name: A creature that enters without abilities does not trigger (603.6b)
    A: { battlefield: Dull, hand: Greeter }
    steps: [cast Greeter, resolve]
    expect: { A: 20 life }

  - name: Creatures that die together see each other (603.10a)
    A: { battlefield: [Mourner, Bear], hand: Wrath }
    B: { battlefield: Ogre }
    steps: [cast Wrath, resolve]
    expect: { A: 23 life }

  - name: Deaths by state-based action are simultaneous too (704.3)
    A: { battlefield: [Mourner, Bear], hand: Quake }
    steps: [cast Quake, resolve]
    expect: { A: 22 life }

  - name: A dies trigger looks at the abilities it had (603.10a)
    A: { battlefield: [Mourner, Dull], hand: Bolt }
    steps: [cast Bolt -> Mourner, resolve]
    expect: { A: 20 life }

  - name: Exile is not dying (700.4)
    A: { battlefield: Mourner, hand: Oust }
    steps: [cast Oust -> Mourner, resolve]
    expect: { A: 20 life }

  - name: A token dies (111.7)
    A: { battlefield: [Mourner, Bear (token)], hand: Bolt }
    steps: [cast Bolt -> Bear, resolve]
    expect: { A: 21 life, Bear: gone }

  - name: Leaving for the hand triggers (603.6c)
    A: { battlefield: Drifter, hand: Bounce }
    steps: [cast Bounce -> Drifter, resolve]
    expect: { A: 2 in hand }

  - name: The trigger belongs to whoever controlled the creature (603.3a)
    A: { hand: [Steal, Bolt] }
    B: { battlefield: Mourner }
    steps: [cast Steal -> Mourner, resolve, cast Bolt -> Mourner, resolve]
    expect: { A: 21 life, B: 20 life; 1 in graveyard }

  - name: An intervening "if" that is false does not trigger (603.4)
    start: B
    A: { battlefield: Pious }
    steps: [go to A's upkeep]
    expect: { game: 0 on stack }

  - name: An intervening "if" is checked again (603.4)
    start: B
    A: { battlefield: [Pious, Bear] }
    B: { hand: Bolt }
    steps:
      - go to A's upkeep
      - expect: { game: 1 on stack }
      - cast Bolt -> Bear
      - resolve
    expect: { A: 20 life }

  - name: An intervening "if" that holds (603.4)
    start: B
    A: { battlefield: [Pious, Bear] }
    steps: [go to A's main]
    expect: { A: 22 life }

  - name: A delayed trigger (603.7)
    A: { battlefield: Bear, hand: Loan }
    steps:
      - cast Loan -> Bear
      - resolve
      - go to end
      - expect: { Bear: battlefield }
      - resolve
    expect: { Bear: graveyard }

  - name: A delayed trigger made in the end step waits a turn (513.2)
    start: end
    A: { battlefield: Bear, hand: Vanish }
    steps:
      - cast Vanish -> Bear
      - resolve
      - go to B's main2
      - expect: { Bear: exile }
      - go to end
      - resolve
    expect: { Bear: battlefield }

  - name: A delayed trigger loses an object that changed zones (603.7c)
    A: { battlefield: Bear, hand: [Loan, Blink] }
    steps: [cast Loan -> Bear, resolve, cast Blink -> Bear, resolve, go to B's upkeep]
    expect: { Bear: battlefield }

  - name: A delayed trigger fires once (603.7b)
    A: { battlefield: Bear, hand: Vanish }
    steps: [cast Vanish -> Bear, resolve, go to end, resolve, go to B's end]
    expect: { game: 0 on stack }

  - name: A reflexive trigger goes on the stack by itself (603.12)
    A: { hand: Butcher, battlefield: Bear }
    steps:
      - cast Butcher
      - resolve top
      - resolve top -> yes -> B
      - expect: { Bear: graveyard, game: 1 on stack, B: 20 life }
      - resolve
    expect: { B: 17 life }

  - name: No reflexive trigger without the action (603.12)
    A: { hand: Butcher, battlefield: Bear }
    steps: [cast Butcher, resolve -> no]
    expect: { Bear: battlefield, B: 20 life }

  - name: A trigger with no legal target is removed (603.3d)
    A: { hand: Sniper }
    steps: [cast Sniper, resolve top]
    expect: { game: 0 on stack, Sniper: battlefield }

  - name: A trigger must target its controller's own permanent if that is all there is (603.3d)
    A: { hand: Sniper, battlefield: Relic }
    steps: [cast Sniper, resolve]
    expect: { Relic: graveyard }

  - name: '"May" is chosen on resolution (603.5)'
    A: { hand: Scholar }
    steps:
      - cast Scholar
      - resolve top
      - expect: { game: 1 on stack }
      - resolve -> no
    expect: { A: 0 in hand }

  - name: "A player orders their own triggers: draw, then discard (603.3b)"
    A: { hand: Bear, battlefield: [Seer, Miser] }
    steps: [cast Bear, resolve -> Seer + Miser]
    expect: { A: 0 in hand; 1 in graveyard }

  - name: "A player orders their own triggers: discard, then draw (603.3b)"
    A: { hand: Bear, battlefield: [Seer, Miser] }
    steps: [cast Bear, resolve -> Miser + Seer]
    expect: { A: 1 in hand; 0 in graveyard }

  - name: Combat damage to a player (510.3a)
    A: { battlefield: Thief }
    steps: [attack Thief, go to main2]
    expect: { A: 1 in hand }

  - name: Combat damage to a planeswalker is not to a player (120.3c)
    A: { battlefield: Thief }
    B: { battlefield: Walker }
    steps: [attack Thief at Walker, go to main2]
    expect: { A: 0 in hand }

  - name: Lethal damage still triggers (603.2)
    A: { battlefield: Thorn, hand: Bolt }
    steps: [cast Bolt -> Thorn, resolve]
    expect: { A: 23 life, Thorn: graveyard }

  - name: Only once each turn (603.2)
    A: { battlefield: Once, hand: 2 Heal }
    steps: [cast Heal, cast Heal, resolve]
    expect: { A: 1 in hand }

  - name: A state trigger (603.8)
    A: { battlefield: [Serpent, Island], hand: Doom }
    steps:
      - cast Doom -> Island
      - resolve top
      - expect: { game: 1 on stack }
      - resolve
    expect: { Serpent: graveyard }
