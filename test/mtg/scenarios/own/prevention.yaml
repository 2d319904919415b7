cards: |
  Mist: Instant | Prevent all combat damage that would be dealt this turn.
  Salve: Instant | Prevent the next 2 damage that would be dealt to any target this turn.
  Furnace: Enchantment | If a source would deal damage to a permanent or player, it deals double that damage to that permanent or player instead.
  Ghost: Creature 1/1 | Prevent all damage that would be dealt to this creature.
  Leech: Creature 2/2 | Lifelink
  Crack: Instant | Damage can't be prevented this turn.
  Thief: Creature 2/2 | Whenever this creature deals combat damage to a player, draw a card.

scenarios:
  - name: Combat damage is prevented, and other damage is not (615.1)
    A: { battlefield: Bear, hand: Bolt }
    B: { hand: Mist }
    steps: [attack Bear, cast Mist, resolve, cast Bolt -> B, resolve, go to main2]
    expect: { B: 17 life }

  - name: A shield prevents only its amount (615.7)
    A: { hand: Bolt }
    B: { hand: Salve }
    steps: [cast Bolt -> B, cast Salve -> B, resolve]
    expect: { B: 19 life }

  - name: A shield is used up bit by bit (615.7)
    A: { hand: 3 Sting }
    B: { hand: Salve }
    steps: [cast Salve -> B, resolve, cast Sting -> B, cast Sting -> B, cast Sting -> B, resolve]
    expect: { B: 19 life }

  - name: A shield ends with the turn (514.2)
    A: { hand: Bolt }
    B: { hand: Salve }
    steps: [cast Salve -> B, resolve, go to B's upkeep, cast Bolt -> B, resolve]
    expect: { B: 17 life }

  - name: The affected player prevents first (616.1)
    A: { hand: Bolt, battlefield: Furnace }
    B: { hand: Salve }
    steps: [cast Bolt -> B, cast Salve -> B, resolve -> Salve by B]
    expect: { B: 18 life }

  - name: The affected player doubles first (616.1)
    A: { hand: Bolt, battlefield: Furnace }
    B: { hand: Salve }
    steps: [cast Bolt -> B, cast Salve -> B, resolve -> Furnace by B]
    expect: { B: 16 life }

  - name: A static prevention effect (615.1)
    A: { hand: Bolt }
    B: { battlefield: Ghost }
    steps: [cast Bolt -> Ghost, resolve]
    expect: { Ghost: battlefield; 0 damage }

  - name: Prevented damage gains no life and triggers nothing (615.6)
    A: { battlefield: [Leech, Thief] }
    B: { hand: Mist }
    steps: [attack Leech + Thief, cast Mist, resolve, go to main2]
    expect: { A: 20 life; 0 in hand }

  - name: Damage that can't be prevented (615.12)
    A: { hand: [Crack, Bolt] }
    B: { battlefield: Ghost }
    steps: [cast Crack, resolve, cast Bolt -> Ghost, resolve]
    expect: { Ghost: graveyard }
