cards: |
  Hither: Instant {R} | ~ deals 2 damage to any target.
  //split Yon: Sorcery {1}{U} | Draw a card.
  Page: Creature — Knight 2/2 {1}{W}
  //adventure Errand: Instant — Adventure {G} | You gain 2 life.
  Pup: Creature — Wolf 1/1 {1}{G} | {0}: Transform this creature.
  //transform Alpha: red Creature — Werewolf 4/4 | Trample
  Tide: Instant {U} | Draw a card.
  //modal_dfc Shore: Land | This land enters tapped. | {T}: Add {U}.
  Smith: Creature 2/2 {R}
  //modal_dfc Anvil: Artifact {2}
  Reflect: Instant | Create a token that's a copy of target creature.
  Turn Over: Instant | Transform target creature.

scenarios:
  - name: Either half of a split card is cast (709.3)
    A: { hand: Hither, lands: RUU }
    steps:
      - cast Yon
      - expect: { Hither: mana value 2; blue; not red; not Instant }
      - resolve
    expect: { A: 1 in hand, B: 20 life }

  - name: Each half has its own timing (709.3a)
    start: B
    A: { hand: Hither, lands: RUU }
    steps: [illegal cast Yon, cast Hither -> B, resolve]
    expect: { B: 18 life }

  - name: Elsewhere a split card is both halves (709.4)
    A: { graveyard: Hither }
    expect: { Hither: mana value 3; red; blue; Instant; Sorcery }

  - name: An Adventure goes into exile, and the creature is cast from there (715.3d)
    A: { hand: Page, lands: GWW }
    steps:
      - cast Errand
      - expect: { Page: Instant; not Creature }
      - resolve
      - expect: { Page: exile, A: 22 life }
      - cast Page
      - resolve
    expect: { Page: battlefield; 2/2 }

  - name: The Adventure cannot be cast again from exile (715.3d)
    A: { hand: Page, lands: GG }
    steps: [cast Errand, resolve, illegal cast Errand]

  - name: A countered Adventure goes to the graveyard (715.3d)
    A: { hand: Page, lands: G }
    B: { hand: Deny }
    steps: [cast Errand, cast Deny, resolve]
    expect: { Page: graveyard; Creature; not Instant }

  - name: A card exiled another way cannot be cast (715.3d)
    A: { exile: Page, lands: WW }
    steps: [illegal cast Page]

  - name: Transforming keeps the object (712.18)
    A: { battlefield: Pup (tapped; 1 +1/+1 counter) }
    steps: [activate Pup, resolve]
    expect: { Pup: named Alpha; 5/5; trample; tapped; red; not green }

  - name: The back face has the front's mana value (712.8e)
    A: { battlefield: Pup (transformed) }
    expect: { Pup: mana value 2; named Alpha }

  - name: It comes back front face up (712.14)
    A: { battlefield: Pup (transformed), hand: Blink }
    steps: [cast Blink, resolve]
    expect: { Pup: named Pup; 1/1 }

  - name: A second activation does not transform it back (701.27f)
    A: { battlefield: Pup }
    steps: [activate Pup, activate Pup, resolve]
    expect: { Pup: named Alpha }

  - name: The back face cannot be cast (712.11)
    A: { hand: Pup, lands: GG }
    steps: [illegal cast Alpha]

  - name: A single-faced card does not transform (701.27c)
    A: { battlefield: Bear, hand: Turn Over }
    steps: [cast Turn Over, resolve]
    expect: { Bear: named Bear; 2/2 }

  - name: A modal card's land face uses the land play (712.12)
    A: { hand: [Tide, Forest] }
    steps:
      - play Shore
      - expect: { Tide: battlefield; Land; tapped; mana value 0 }
      - illegal play Forest

  - name: A modal card's spell face (712.11b)
    A: { hand: Tide, lands: U }
    steps: [cast Tide, resolve]
    expect: { Tide: graveyard; Instant; not Land }

  - name: A modal card's back face has its own cost (712.8f)
    A: { hand: Smith, lands: CC }
    steps: [illegal cast Smith, cast Anvil, resolve]
    expect: { Smith: Artifact; not Creature; mana value 2 }

  - name: A card whose front is an instant cannot come back (712.14b)
    A: { hand: [Tide, Blink] }
    steps: [play Shore, cast Blink, resolve]
    expect: { Tide: exile }
