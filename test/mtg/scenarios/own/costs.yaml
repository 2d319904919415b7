cards: |
  Offering: Instant | As an additional cost to cast this spell, sacrifice a creature. | Draw two cards.
  Rummage: Instant | As an additional cost to cast this spell, discard a card. | Draw two cards.
  Pact: Instant | As an additional cost to cast this spell, pay 3 life. | Draw a card.
  Hurl: Instant | As an additional cost to cast this spell, sacrifice a creature. | ~ deals damage equal to the sacrificed creature's power to any target.
  Blast: Instant {4}{R}{R} | You may sacrifice two Mountains rather than pay this spell's mana cost. | ~ deals 4 damage to any target.
  Warden: Creature 1/1 | Noncreature spells cost {1} more to cast.
  Patron: Creature 1/1 | Instant and sorcery spells you cast cost {2} less to cast.
  Spark: Instant {1}{R} | You gain 1 life.
  Swarm: Creature 4/4 {4}{G} | This spell costs {1} less to cast for each creature you control.
  Tithe: Instant {2} | As an additional cost to cast this spell, sacrifice a creature. | You gain 5 life.
  Rouser: Creature 1/1 | {Q}, Untap a tapped creature you control: You gain 1 life.
  Haggle: Instant {2} | Bargain | This spell costs {2} less to cast if it's bargained. | You gain 1 life.

scenarios:
  - name: An additional cost is paid while casting (601.2h)
    A: { hand: Offering, battlefield: Bear }
    steps:
      - cast Offering -> Bear
      - expect: { Bear: graveyard, Offering: stack }
      - resolve
    expect: { A: 2 in hand }

  - name: An additional cost that cannot be paid (118.3)
    A: { hand: Offering }
    B: { battlefield: Bear }
    steps: [illegal cast Offering]

  - name: A spell cannot be discarded to pay for itself (601.2a)
    A: { hand: Rummage }
    steps: [illegal cast Rummage]

  - name: Costs are not refunded when the spell is countered (701.6b)
    A: { hand: [Rummage, Bear] }
    B: { hand: Deny }
    steps: [cast Rummage -> Bear, cast Deny -> Rummage, resolve]
    expect: { A: 0 in hand; 2 in graveyard }

  - name: Life can be paid only by a player who has it (119.4)
    A: { hand: Pact, life: 2 }
    steps: [illegal cast Pact]

  - name: Paying the last life loses before the spell resolves (119.4, 704.5a)
    A: { hand: Pact, life: 3 }
    steps: [cast Pact]
    expect: { A: lost }

  - name: A sacrificed creature's power is its last known (608.2h)
    A: { hand: Hurl, battlefield: [Bear, Anthem] }
    steps: [cast Hurl -> B, resolve]
    expect: { B: 17 life }

  - name: An alternative cost (118.9)
    A: { hand: Blast, battlefield: 2 Mountain (tapped) }
    steps:
      - cast Blast -> B
      - expect: { Blast: mana value 6 }
      - resolve
    expect: { B: 16 life, Mountain: graveyard }

  - name: An increase applies to an alternative cost (118.9d)
    A: { hand: Blast, battlefield: 2 Mountain (tapped) }
    B: { battlefield: Warden }
    steps: [illegal cast Blast -> B]

  - name: An increase (601.2f)
    A: { hand: [Spark, Bear], lands: RR }
    B: { battlefield: Warden }
    steps: [illegal cast Spark, cast Bear]
    expect: { Bear: stack }

  - name: A reduction leaves coloured mana (118.7a)
    A: { hand: Spark, battlefield: Patron, lands: C }
    steps: [illegal cast Spark]

  - name: A reduction (601.2f)
    A: { hand: Spark, battlefield: Patron, lands: R }
    steps: [cast Spark]
    expect: { Spark: stack; mana value 2 }

  - name: Increases come before reductions (601.2f)
    A: { hand: Spark, battlefield: Patron, lands: R }
    B: { battlefield: Warden }
    steps: [cast Spark, resolve]
    expect: { A: 21 life }

  - name: Another player's reduction does not help (601.2f)
    A: { hand: Spark, lands: R }
    B: { battlefield: Patron }
    steps: [illegal cast Spark]

  - name: A spell that reduces its own cost (601.2f)
    A: { hand: Swarm, battlefield: 3 Bear, lands: GG }
    steps: [cast Swarm]
    expect: { Forest: tapped, Swarm: stack }

  - name: The total is locked in before the reducer is sacrificed (601.2h)
    A: { hand: Tithe, battlefield: Patron }
    steps: [cast Tithe -> Patron, resolve]
    expect: { A: 25 life, Patron: graveyard }
  - name: One permanent cannot be untapped for two parts of a cost (118.3)
    A: { battlefield: [Rouser (tapped), Bear] }
    steps: [illegal activate Rouser, attack Bear, activate Rouser, resolve]
    expect: { A: 21 life, Bear: untapped, Rouser: untapped }
  - name: A spell is offered when only an optional cost makes it cheap enough (601.2f)
    A: { hand: Haggle, battlefield: Relic }
    steps: [illegal cast Haggle -> no, cast Haggle, resolve]
    expect: { A: 21 life, Relic: graveyard }
