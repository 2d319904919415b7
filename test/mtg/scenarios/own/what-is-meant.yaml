cards: |
  Hurler: Artifact | {T}: Sacrifice a creature. When you do, this artifact deals X damage to any target, where X is that creature's power.
  Payback: Enchantment | Whenever a red creature deals damage to you or a white creature you control, this enchantment deals that much damage to that creature.
  Marshal: Creature — Knight 2/2 | When this creature enters, tap target creature an opponent controls. Put a stun counter on that creature if you control another Knight.
  Page: Creature — Knight 1/1
  Jar: Artifact | Whenever a creature dies, you may exile that card. If you do, return each other card exiled with this artifact to its owner's graveyard.
  Rust: Enchantment | Creatures you don't control get -1/-1 for each rust counter on them.
  Wisp: Creature 1/1 | Sacrifice a creature: Exile this creature. Return it to the battlefield under its owner's control at the beginning of the next end step.
  Lure: Instant | You may untap target creature and gain control of it until end of turn.
  Hall: Enchantment — Room | When you unlock this door, you gain 2 life.
  //split Cellar: Enchantment — Room | If a triggered ability of a permanent you control triggers, that ability triggers an additional time.
  Leap: red Enchantment — Aura | Enchant creature | {0}: Attach this Aura to a creature you control.
  Monk: Creature 2/2 | Protection from red
  Exhume: Instant | Put target creature card from an opponent's graveyard onto the battlefield under your control. Then that player mills two cards.

scenarios:
  - name: '"That creature" is the sacrificed one, not any target'
    A: { battlefield: [Hurler, Ogre] }
    steps: [activate Hurler, resolve -> B]
    expect: { B: 17 life }

  - name: '"That creature" is the one that dealt damage, not you or your creature'
    A: { battlefield: Ogre }
    B: { battlefield: Payback }
    steps: [attack Ogre, go to combatDamage, resolve]
    expect: { Ogre: graveyard, B: 17 life }

  - name: A Knight is not "another Knight" to itself
    A: { hand: Marshal }
    B: { battlefield: Bear }
    steps: [cast Marshal, resolve]
    expect: { Bear: tapped; 0 stun counters }

  - name: A second Knight is
    A: { hand: Marshal, battlefield: Page }
    B: { battlefield: Bear }
    steps: [cast Marshal, resolve]
    expect: { Bear: 1 stun counters }

  - name: The card just exiled is not among the other cards exiled
    A: { battlefield: [Jar, Bear, Ogre], hand: 2 Doom }
    steps: [cast Doom -> Bear, resolve -> yes, cast Doom -> Ogre, resolve -> yes]
    expect: { Bear: graveyard, Ogre: exile }

  - name: Each creature counts the counters on itself
    A: { battlefield: Rust }
    B: { battlefield: [Squire, Ogre (1 rust counters), Wurm (2 rust counters)] }
    steps: [pass]
    expect: { Squire: 1/1, Ogre: 2/2, Wurm: 4/4 }

  - name: A creature sacrificed to its own ability is not exiled by it
    A: { battlefield: [Wisp, Bear] }
    steps: [activate Wisp -> Wisp, resolve, go to end]
    expect: { Wisp: graveyard }

  - name: It is when another is sacrificed
    A: { battlefield: [Wisp, Bear] }
    steps: [activate Wisp -> Bear, resolve, expect: { Wisp: exile }, go to end, resolve]
    expect: { Wisp: battlefield }

  - name: You may untap and take a creature that is untapped
    A: { hand: Lure }
    B: { battlefield: Bear }
    steps: [cast Lure, resolve -> yes]
    expect: { Bear: controlled by A }

  - name: A keyword counter that a card starts with grants its keyword (122.1b)
    A: { battlefield: Bear (1 flying counters) }
    steps: [pass]
    expect: { Bear: flying }

  - name: A door's own trigger can trigger an additional time (603.2d)
    A: { hand: Hall }
    steps: [cast Cellar, resolve, activate Hall, resolve]
    expect: { A: 24 life }

  - name: Only what an Aura can be attached to may be chosen for it (608.2d)
    A: { battlefield: [Monk, Bear, Leap (on Ogre)] }
    B: { battlefield: Ogre }
    steps: [activate Leap, resolve]
    expect: { Leap: on Bear }

  - name: '"That player" is the one whose graveyard it was'
    A: { hand: Exhume }
    B: { graveyard: Bear }
    steps: [cast Exhume, resolve]
    expect: { Bear: controlled by A, A: 20 in library, B: 18 in library }
