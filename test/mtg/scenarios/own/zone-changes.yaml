cards: |
  Spite: Creature 2/2 | When this creature dies, it deals damage equal to its power to any target.
  Leech: Creature 1/1 | Lifelink | {T}: This creature deals 1 damage to any target.
  Plow: Instant | Exile target creature. Its controller gains life equal to its power.
  Phoenix: Creature 2/2 | When this creature dies, return it to its owner's hand.
  Scour: Instant | Exile target card from a graveyard.
  Cage: Enchantment | When this enchantment enters, exile target creature until this enchantment leaves the battlefield.
  Wings: Enchantment — Aura | Enchant creature | Enchanted creature has flying.
  Breather: Creature 1/1 | {0}: This creature gets +1/+0 until end of turn.
  Hoard: Creature 0/0 | When this creature dies, you gain 1 life for each +1/+1 counter on it.
  Animate: Sorcery | Return target artifact card from your graveyard to the battlefield. It's a 1/1 Spirit creature in addition to its other types.
  Lasting Hope: Enchantment Creature 2/2 | When this creature dies, if it was a creature, return it to the battlefield under its owner's control. It's an enchantment.
  Turn Later: Sorcery | Return target artifact card from your graveyard to the battlefield. It becomes a 1/1 Spirit creature in addition to its other types.
  Door Warden: Enchantment | Whenever a creature enters, you gain 1 life.
  Pale Lion: Creature 3/3 | Flying | When this creature dies, return it to the battlefield. It's an Aura enchantment with enchant creature you control and "{0}: You gain 1 life," and it loses all other abilities.
  Waking Seer: Creature 1/1 | Whenever this creature becomes tapped, return target artifact card from your graveyard to the battlefield. It's a 1/1 Spirit creature in addition to its other types.
  Rowdy Spring: Land | {T}: Add {G}. If that mana is spent on a creature spell, it gains riot.
  Green Cub: Creature 1/1 {G}

scenarios:
  - name: A dead creature's power is as it last was (608.2h)
    A: { battlefield: Spite, hand: [Grow, Doom] }
    steps: [cast Grow -> Spite, resolve, cast Doom -> Spite, resolve -> B]
    expect: { B: 15 life }

  - name: A dead creature's counters are as they last were (608.2h)
    A: { battlefield: Hoard (3 +1/+1 counters), hand: Doom }
    steps: [cast Doom -> Hoard, resolve]
    expect: { A: 23 life }

  - name: A departed source keeps its lifelink (702.15c)
    A: { battlefield: Leech }
    B: { hand: Doom }
    steps: [activate Leech -> B, cast Doom -> Leech, resolve]
    expect: { A: 21 life, B: 19 life }

  - name: The last known controller and power (608.2h)
    A: { hand: Plow }
    B: { battlefield: [Bear (owned by A), Anthem] }
    steps: [cast Plow -> Bear, resolve]
    expect: { B: 23 life, A: 20 life }

  - name: A returning permanent is a new object (400.7)
    A: { battlefield: Bear (tapped; 1 damage; 2 +1/+1 counters), hand: [Grow, Blink] }
    steps:
      - cast Grow -> Bear
      - resolve
      - cast Blink -> Bear
      - resolve
      - expect: { Bear: 2/2; untapped; 0 damage }
      - illegal attack Bear

  - name: A spell loses a target that left and came back (400.7)
    A: { hand: Bolt }
    B: { battlefield: Bear, hand: Blink }
    steps: [cast Bolt -> Bear, cast Blink -> Bear, resolve]
    expect: { Bear: battlefield; 0 damage }

  - name: An ability does not affect its source's next self (400.7)
    A: { battlefield: Breather, hand: Blink }
    steps: [activate Breather, cast Blink -> Breather, resolve]
    expect: { Breather: 1/1 }

  - name: An Aura does not follow (400.7, 704.5m)
    A: { battlefield: [Bear, Wings (on Bear)], hand: Blink }
    steps: [cast Blink -> Bear, resolve]
    expect: { Wings: graveyard, Bear: not flying }

  - name: A dies trigger finds the card in the graveyard (400.7e)
    A: { battlefield: Phoenix, hand: Bolt }
    steps: [cast Bolt -> Phoenix, resolve]
    expect: { Phoenix: hand }

  - name: A dies trigger loses a card that has moved on (603.6c)
    A: { battlefield: Phoenix, hand: Bolt }
    B: { hand: Scour }
    steps: [cast Bolt -> Phoenix, resolve top, cast Scour -> Phoenix, resolve]
    expect: { Phoenix: exile }

  - name: A card goes to its owner's zones (400.3)
    A: { battlefield: Bear (owned by B), hand: Bounce }
    steps: [cast Bounce -> Bear, resolve]
    expect: { B: 1 in hand, A: 0 in hand }

  - name: '"Until" returns the card without using the stack (610.3)'
    A: { hand: [Cage, Doom] }
    B: { battlefield: Bear }
    steps: [cast Cage, resolve -> Bear, cast Doom -> Cage, resolve top]
    expect: { Bear: battlefield; controlled by B, game: 0 on stack }

  - name: Nothing is exiled if the "until" has already happened (610.3b)
    A: { hand: Cage }
    B: { battlefield: Bear (tapped), hand: Doom }
    steps: [cast Cage, resolve top, cast Doom -> Cage, resolve]
    expect: { Bear: battlefield; tapped }
  - name: What a permanent is said to be, it is as it enters (611.2e)
    A: { hand: [Animate, Doom], graveyard: Relic, battlefield: [Door Warden, Lasting Hope] }
    steps: [cast Animate, resolve, expect: { A: 21 life }, cast Doom -> Lasting Hope, resolve, go to B's main]
    expect: { A: 21 life, Relic: 1/1, Lasting Hope: battlefield; not Creature }
  - name: What a permanent becomes, it is only after it has entered (611.2e)
    A: { hand: Turn Later, graveyard: Relic, battlefield: Door Warden }
    steps: [cast Turn Later, resolve]
    expect: { A: 20 life, Relic: 1/1 }
  - name: Losing all other abilities spares those that it enters with
    A: { battlefield: [Pale Lion, Bear], hand: Doom }
    steps: [cast Doom -> Pale Lion, resolve, activate Pale Lion, resolve]
    expect: { A: 21 life, Pale Lion: on Bear; not flying }
  - name: A becomes in the trigger does not delay what the permanent is (611.2e)
    A: { battlefield: [Waking Seer, Door Warden], graveyard: Relic }
    steps: [attack Waking Seer, resolve]
    expect: { A: 21 life }
  - name: An ability that was given to a spell changes how the permanent enters (614.12)
    A: { battlefield: Rowdy Spring, hand: Green Cub }
    steps: [cast Green Cub, resolve -> counter]
    expect: { Green Cub: 2/2 }
