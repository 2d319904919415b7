cards: |
  Chief: Legendary Creature 3/3 {G}
  Titan: Legendary Creature 11/11
  Left: Legendary Creature 11/11 | Partner
  Right: Legendary Creature 11/11 | Partner
  Doomed: Legendary Creature 2/2 | When this creature dies, you gain 1 life.
  Tuck: Instant | Put target creature on top of its owner's library.
  Hurl: Instant | Target creature you control deals damage equal to its power to any target.
  Seize: Instant | Gain control of target creature. Untap it. It gains haste.

scenarios:
  - name: Players start at 40 life (903.7)
    A: { command: Chief }
    expect: { A: 40 life, B: 40 life }

  - name: A commander is cast from the command zone (903.8)
    A: { command: Chief, lands: G }
    steps: [cast Chief, resolve]
    expect: { Chief: battlefield }

  - name: Only by its owner, with normal timing (903.8)
    start: B
    A: { command: Titan }
    steps: [illegal cast Titan, illegal B cast Titan]

  - name: The tax is {2} for each earlier cast (903.8)
    A: { command: Titan, lands: CCCCC, hand: 2 Doom }
    steps:
      - cast Titan
      - resolve
      - cast Doom -> Titan
      - resolve -> yes
      - cast Titan
      - resolve
      - cast Doom -> Titan
      - resolve -> yes
      - illegal cast Titan
      - go to A's main
      - cast Titan
    expect: { Titan: stack; mana value 0 }

  - name: A countered commander counts for the tax (903.8)
    A: { command: Titan, lands: C }
    B: { hand: Deny }
    steps:
      - cast Titan
      - cast Deny
      - resolve -> yes
      - expect: { Titan: command }
      - illegal cast Titan

  - name: There is no tax from the hand (903.8)
    A: { command: Titan, hand: Bounce }
    steps: [cast Titan, resolve, cast Bounce, resolve -> no, cast Titan]
    expect: { Titan: stack }

  - name: It dies, and then may go to the command zone (903.9a)
    A: { battlefield: Doomed (commander), hand: Doom }
    steps: [cast Doom, resolve -> yes]
    expect: { Doomed: command, A: 41 life }

  - name: It may stay in the graveyard, and is asked once (903.9a)
    A: { battlefield: Chief (commander), hand: Doom }
    steps: [cast Doom, resolve -> no, go to B's main]
    expect: { Chief: graveyard }

  - name: From exile, its owner chooses (903.9a)
    A: { battlefield: Chief (commander) }
    B: { hand: Oust }
    steps: [cast Oust, resolve -> yes by A]
    expect: { Chief: command }

  - name: A flickered commander is back before the check (903.9a)
    A: { battlefield: Chief (commander), hand: Blink }
    steps: [cast Blink, resolve]
    expect: { Chief: battlefield }

  - name: Instead of the hand (903.9b)
    A: { battlefield: Chief (commander) }
    B: { hand: Bounce }
    steps: [cast Bounce, resolve -> yes by A]
    expect: { Chief: command }

  - name: Instead of the library (903.9b)
    A: { battlefield: Chief (commander) }
    B: { hand: Tuck }
    steps: [cast Tuck, resolve -> yes by A]
    expect: { Chief: command, A: 20 in library }

  - name: 21 combat damage from one commander (903.10a)
    A: { battlefield: Titan (commander) }
    steps:
      - attack Titan
      - go to main2
      - expect: { B: 29 life; not lost }
      - go to A's main
      - attack Titan
      - go to main2
    expect: { B: 18 life; lost }

  - name: Other damage does not count (903.10a)
    A: { battlefield: Titan (commander), hand: Hurl }
    steps: [cast Hurl -> B, resolve, attack Titan, go to main2]
    expect: { B: 18 life; not lost }

  - name: The count follows the card through zones (903.10a)
    A: { battlefield: Titan (commander), hand: Blink }
    steps: [attack Titan, go to main2, cast Blink, resolve, go to A's main, attack Titan, go to main2]
    expect: { B: lost }

  - name: The count follows the card to another controller (903.10a)
    players: 3
    A: { battlefield: Titan (commander) }
    B: { hand: Seize }
    steps: [attack Titan at C, go to B's main, cast Seize, resolve, attack Titan at C, go to main2]
    expect: { C: lost }

  - name: Partners' damage is counted apart (702.124d)
    A: { battlefield: [Left (commander), Right (commander)] }
    steps: [attack Left + Right, go to main2]
    expect: { B: 18 life; not lost }

  - name: Partners' taxes are counted apart (702.124d)
    A: { command: [Left, Right], hand: Doom }
    steps: [cast Left, resolve, cast Doom, resolve -> yes, illegal cast Left, cast Right]
    expect: { Right: stack }
