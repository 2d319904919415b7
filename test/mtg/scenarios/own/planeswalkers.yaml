cards: |
  Sage: Legendary Planeswalker — Jace loyalty 4 | 0: You gain 1 life. | −4: You get an emblem with "Creatures you control get +1/+1."
  Keep: Battle — Siege defense 3
  //transform Keep Warden: Creature — Knight 4/4

scenarios:
  - name: It enters with its loyalty, and can act at once (306.5b, 606.3)
    A: { hand: Walker }
    steps:
      - cast Walker
      - resolve
      - activate Walker (+1)
      - expect: { Walker: 4 loyalty counters, A: 20 life }
      - resolve
    expect: { A: 21 life }

  - name: One loyalty ability a turn (606.3)
    A: { battlefield: Walker }
    steps: [activate Walker (+1), resolve, illegal activate Walker (−2), go to A's main, activate Walker (−2)]
    expect: { Walker: 2 loyalty counters }

  - name: Only as a sorcery (606.3)
    start: combat
    A: { battlefield: Walker }
    steps: [illegal activate Walker (+1)]

  - name: A cost needs the counters (606.6)
    A: { battlefield: Walker (1 loyalty counter) }
    steps: [illegal activate Walker (−2)]

  - name: Spending the last loyalty still resolves (704.5i)
    A: { battlefield: Walker (2 loyalty counters) }
    steps:
      - activate Walker (−2)
      - expect: { Walker: graveyard }
      - resolve
    expect: { A: 1 in hand }

  - name: A planeswalker that comes back can act again (400.7)
    A: { battlefield: Walker, hand: Blink }
    steps: [activate Walker (+1), resolve, cast Blink, resolve, activate Walker (+1), resolve]
    expect: { A: 22 life, Walker: 4 loyalty counters }

  - name: Damage removes loyalty (120.3c)
    A: { battlefield: Bear }
    B: { battlefield: Walker }
    steps: [attack Bear at Walker, go to main2]
    expect: { Walker: 1 loyalty counter, B: 20 life }

  - name: Its controller can block for it (509.1a)
    A: { battlefield: Bear }
    B: { battlefield: [Walker, Wall] }
    steps: [attack Bear at Walker, block Wall on Bear, go to main2]
    expect: { Walker: 3 loyalty counters }

  - name: An attacker whose planeswalker is gone deals no damage (506.4c)
    A: { battlefield: Bear, hand: Doom }
    B: { battlefield: Walker }
    steps:
      - attack Bear at Walker
      - cast Doom -> Walker
      - resolve
      - expect: { Bear: attacking }
      - go to main2
    expect: { B: 20 life }

  - name: Two planeswalkers of one type can stay (306.4)
    A: { battlefield: Walker, hand: Sage }
    steps: [cast Sage, resolve]
    expect: { Walker: battlefield, Sage: battlefield }

  - name: An emblem outlasts its maker (114.4)
    A: { battlefield: [Sage, Bear] }
    steps: [activate Sage (−4), resolve]
    expect: { Sage: graveyard, Bear: 3/3 }

  - name: A battle enters with its defense (310.4b)
    A: { hand: Keep }
    steps: [cast Keep, resolve]
    expect: { Keep: 3 defense counters }

  - name: A Siege is attacked by its controller (310.9b)
    A: { battlefield: [Keep, Bear] }
    steps: [attack Bear at Keep, go to main2]
    expect: { Keep: 1 defense counter, B: 20 life }

  - name: Its protector blocks (310.9c)
    A: { battlefield: [Keep, Bear] }
    B: { battlefield: Wall }
    steps: [attack Bear at Keep, block Wall on Bear, go to main2]
    expect: { Keep: 3 defense counters }

  - name: Its protector cannot attack it (310.9b)
    start: B
    A: { battlefield: Keep }
    B: { battlefield: Bear }
    steps: [illegal attack Bear at Keep]

  - name: Its controller chooses the protector (310.12a)
    A: { hand: Keep, battlefield: Bear }
    B: { battlefield: Wall }
    C: { battlefield: Ogre }
    steps: [cast Keep, resolve -> C, attack Bear at Keep, illegal block Wall on Bear, block Ogre on Bear]
    expect: { Bear: blocked }

  - name: A defeated Siege is cast transformed (310.12b)
    A: { battlefield: Keep, hand: Bolt }
    steps: [cast Bolt -> Keep, resolve -> yes]
    expect: { Keep: battlefield; named Keep Warden; 4/4 }

  - name: A defeated Siege may stay in exile (310.12b)
    A: { battlefield: Keep, hand: Bolt }
    steps: [cast Bolt -> Keep, resolve -> no]
    expect: { Keep: exile }
