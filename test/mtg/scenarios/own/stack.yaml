cards: |
  Stubborn: Creature 2/2 | This spell can't be countered.
  Tax: Instant | Counter target spell unless its controller pays {2}.
  Echo: Instant | Copy target instant or sorcery spell. You may choose new targets for the copy.
  Stifling: Instant | Counter target activated or triggered ability.
  Blaze: Sorcery {X} | ~ deals X damage to any target.
  Student: Creature 1/1 | Whenever you cast an instant spell, you gain 1 life.
  Greeter: Creature 1/1 | When this creature enters, you gain 2 life.
  Charm: Instant | Choose one — | • You gain 4 life. | • Draw a card.
  Rebuke: Instant | Counter target spell. Draw a card.

scenarios:
  - name: A countered spell goes to the graveyard (701.6a)
    A: { hand: Greeter }
    B: { hand: Deny }
    steps: [cast Greeter, cast Deny -> Greeter, resolve]
    expect: { Greeter: graveyard, A: 20 life }

  - name: Countering the counterspell (701.6a)
    A: { hand: [Bear, Deny#a] }
    B: { hand: Deny#b }
    steps: [cast Bear, cast Deny#b -> Bear, cast Deny#a -> Deny#b, resolve]
    expect: { Bear: battlefield }

  - name: A spell that can't be countered is still a legal target (101.2)
    A: { hand: Stubborn }
    B: { hand: Rebuke }
    steps: [cast Stubborn, cast Rebuke -> Stubborn, resolve]
    expect: { Stubborn: battlefield, B: 1 in hand }

  - name: Paying keeps the spell (118.12a)
    A: { hand: Bear, lands: CC }
    B: { hand: Tax }
    steps: [cast Bear, cast Tax, resolve -> yes by A]
    expect: { Bear: battlefield, Barrens: tapped }

  - name: Declining loses the spell (118.12a)
    A: { hand: Bear, lands: CC }
    B: { hand: Tax }
    steps: [cast Bear, cast Tax, resolve -> no]
    expect: { Bear: graveyard, Barrens: untapped }

  - name: An ability is not a spell (113.9)
    A: { battlefield: Pinger }
    B: { hand: Deny }
    steps: [activate Pinger -> B, illegal cast Deny]

  - name: An activated ability can be countered (113.9)
    A: { battlefield: Pinger }
    B: { hand: Stifling }
    steps: [activate Pinger -> B, cast Stifling, resolve]
    expect: { B: 20 life, Pinger: tapped; battlefield }

  - name: A triggered ability can be countered (113.9)
    A: { hand: Greeter }
    B: { hand: Stifling }
    steps: [cast Greeter, resolve top, cast Stifling, resolve]
    expect: { A: 20 life, Greeter: battlefield }

  - name: A cast trigger resolves even if the spell is countered (113.7a)
    A: { battlefield: Student, hand: Study }
    B: { hand: Deny }
    steps: [cast Study, cast Deny -> Study, resolve]
    expect: { A: 21 life; 0 in hand }

  - name: A copy can have new targets (707.10c)
    A: { hand: Bolt }
    B: { hand: Echo }
    steps: [cast Bolt -> B, cast Echo -> Bolt, resolve -> yes -> A]
    expect: { A: 17 life, B: 17 life }

  - name: A copy keeps X (707.10)
    A: { hand: [Blaze, Echo], lands: CC }
    steps: [cast Blaze -> 2 -> B, cast Echo, resolve -> no]
    expect: { B: 16 life }

  - name: A copy keeps the mode and belongs to its maker (707.10)
    A: { hand: Charm }
    B: { hand: Echo }
    steps: [cast Charm -> gain, cast Echo, resolve]
    expect: { A: 24 life, B: 24 life }

  - name: A copy is not cast (707.10)
    A: { hand: [Study, Echo], battlefield: Student }
    steps: [cast Study, cast Echo, resolve]
    expect: { A: 22 life; 2 in hand }

  - name: A copy ceases to exist (704.5e)
    A: { hand: [Heal, Echo] }
    steps: [cast Heal, cast Echo, resolve]
    expect: { Heal copy: gone, A: 2 in graveyard; 26 life }
