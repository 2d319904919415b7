cards: |
  Toll: Enchantment | Whenever a creature enters, this enchantment deals 2 damage to it.
  Grudge: Enchantment | Whenever a creature dies, this enchantment deals 1 damage to its controller.
  Sheath: Artifact — Equipment | When this Equipment enters, create a 2/2 white Cat creature token, then attach this Equipment to it. | Equipped creature gets +1/+0.
  Glutton: Creature 2/2 | When this creature enters, you may sacrifice another creature. If you do, it gets +2/+2 until end of turn.
  Diarist: Creature 1/1 | When this creature enters, draw a card and put a +1/+1 counter on it.
  Show: Sorcery | Draw a card and reveal it. If it isn't a land card, discard it.
  Omen Toss: Sorcery | Reveal the top card of your library. If it's a creature card, create a 1/1 white Cat creature token. If it's a creature card, put it into your hand.
  Jolt: Instant | Kicker {0} | ~ deals 1 damage to target creature. If this spell was kicked, it deals 3 damage to that creature instead.
  Parry: Instant | Choose target creature you control and target creature you don't control. Put a +1/+1 counter on the creature you control. Then tap those creatures.
  Remorse: Sorcery | Each creature deals damage to itself equal to its power.
  Census: Sorcery | ~ deals damage to each player equal to the number of cards in that player's hand.
  Sweep: Sorcery | ~ deals 1 damage to each opponent and each creature they control.
  Rouse: Instant | Untap all creatures you control. They gain flying until end of turn.
  Usurp: Sorcery | Gain control of all creatures you don't control until end of turn. Tap them.
  Hurl: Instant | As an additional cost to cast this spell, sacrifice a creature. | ~ deals damage equal to the sacrificed creature's power to any target.
  Fine: Sorcery | Destroy target creature an opponent controls. That player loses 2 life.
  Stone: Creature 2/2 | Indestructible
  Bold: Creature 1/1 | When this creature enters, you may pay 2 life. If you do, put a +1/+1 counter on this creature. It gains flying until end of turn.
  Kira, the Quick: Legendary Creature 1/1 | When Kira enters, tap target creature. She deals 1 damage to each opponent.
  Scorch: Instant | ~ deals 1 damage to target player or planeswalker and 1 damage to target creature that player or that planeswalker's controller controls. If you control a Bear, ~ deals 3 damage to that player or planeswalker and 3 damage to that creature instead.
  Hunger: Enchantment — Aura | Enchant creature | At the beginning of the upkeep of enchanted creature's controller, this Aura deals damage equal to that creature's power to that player unless they sacrifice another creature.
  Flail: Artifact — Equipment | Whenever equipped creature deals damage to a blocking creature, this Equipment deals that much damage to each other creature defending player controls.
  Reaper Blade: Artifact — Equipment | Whenever a creature dealt damage by equipped creature this turn dies, return that card to the battlefield under your control.
  Big Revival: Sorcery | Kicker {0} | Choose target creature card in your graveyard with power 2 or less. If this spell was kicked, instead choose target creature card in your graveyard. Return the chosen card to the battlefield.

scenarios:
  - name: '"It" after a verb is not the subject of that verb (608.2c)'
    A: { battlefield: Toll, hand: Giant }
    steps: [cast Giant, resolve]
    expect: { Giant: 2 damage }

  - name: '"Its controller" is not the card''s own, and uses last known information (608.2h)'
    A: { battlefield: Grudge, hand: Doom }
    B: { battlefield: Bear }
    steps: [cast Doom -> Bear, resolve]
    expect: { A: 20 life, B: 19 life }

  - name: '"Attach this to it" means the new token (701.3a)'
    A: { hand: Sheath }
    steps: [cast Sheath, resolve]
    expect: { Cat Token: 3/2 }

  - name: The subject carries on past what was sacrificed (608.2c)
    A: { hand: Glutton, battlefield: Bear }
    steps: [cast Glutton, resolve -> yes -> Bear]
    expect: { Glutton: 4/4, Bear: graveyard }

  - name: A counter does not go on the card that was just drawn (608.2c)
    A: { hand: Diarist }
    steps: [cast Diarist, resolve]
    expect: { Diarist: 2/2, A: 1 in hand }

  - name: A drawn card can be revealed and discarded (121.1)
    A: { hand: Show, library: [Bear, Forest] }
    steps: [cast Show, resolve]
    expect: { Bear: graveyard }

  - name: Two conditions in a row ask about the same card (608.2c)
    A: { hand: Omen Toss, library: [Bear, Forest] }
    steps: [cast Omen Toss, resolve]
    expect: { Bear: hand, Cat Token: battlefield }

  - name: '"It deals" goes on about the source (608.2c)'
    A: { hand: Jolt }
    B: { battlefield: Giant }
    steps: [cast Jolt -> yes -> Giant, resolve]
    expect: { Giant: 3 damage }

  - name: Two targets are told apart by their descriptions, and then named together (115.1a)
    A: { hand: Parry, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Parry -> Bear -> Ogre, resolve]
    expect: { Bear: 3/3; tapped, Ogre: 3/3; tapped }

  - name: '"Itself" and "its" are each creature in turn (120.2b)'
    A: { hand: Remorse, battlefield: [Bear, Wall] }
    steps: [cast Remorse, resolve]
    expect: { Bear: graveyard, Wall: battlefield; 0 damage }

  - name: '"That player" is each player in turn (608.2f)'
    A: { hand: [Census, Bear] }
    B: { hand: 3 Forest }
    steps: [cast Census, resolve]
    expect: { A: 19 life, B: 17 life }

  - name: '"They control" covers every opponent (608.2f)'
    A: { hand: Sweep, battlefield: Bear }
    B: { battlefield: Ogre }
    C: { battlefield: Giant }
    steps: [cast Sweep, resolve]
    expect: { Bear: 0 damage, Ogre: 1 damage, Giant: 1 damage, A: 20 life, C: 19 life }

  - name: '"They" includes those that were untapped already (608.2c)'
    A: { hand: Rouse, battlefield: [Bear (tapped), Ogre] }
    steps: [cast Rouse, resolve]
    expect: { Bear: untapped; flying, Ogre: flying }

  - name: '"Them" is the group as it was before it stopped matching (608.2c)'
    A: { hand: Usurp, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Usurp, resolve]
    expect: { Ogre: controlled by A; tapped, Bear: untapped }

  - name: A spell can speak of what its cost sacrificed (608.2h)
    A: { hand: Hurl, battlefield: Giant }
    steps: [cast Hurl -> B -> Giant, resolve]
    expect: { B: 16 life }

  - name: '"That player" controls the target, even if it was not destroyed (609.3)'
    A: { hand: Fine }
    B: { battlefield: Stone }
    C: { battlefield: Bear }
    steps: [cast Fine -> Stone, resolve]
    expect: { B: 18 life, C: 20 life, Stone: battlefield }

  - name: A sentence that goes on from "if you do" is under the same condition (118.12)
    A: { hand: Bold }
    steps: [cast Bold, resolve -> no]
    expect: { Bold: 1/1; not flying }

  - name: A short name and "she" are the card itself (201.5c)
    A: { hand: Kira the Quick }
    B: { battlefield: Bear }
    steps: [cast Kira the Quick, resolve -> Bear]
    expect: { Bear: tapped, B: 19 life }

  - name: '"Each other opponent" leaves out the one just named (608.2c)'
    cards: |
      Maw: Creature 2/2 | Whenever this creature deals combat damage to an opponent, it deals that much damage to each other opponent.
    A: { battlefield: Maw }
    B: {}
    C: {}
    steps: [attack Maw at B, go to combatDamage, resolve]
    expect: { A: 20 life, B: 18 life, C: 18 life }

  - name: '"Can''t block it" is not about the blocker itself (509.1b)'
    cards: |
      Otter: Creature 1/1 | Creatures with power less than this creature's power can't block it.
    A: { battlefield: Otter }
    B: { battlefield: [Wall, Bear] }
    steps: [attack Otter, illegal block Wall on Otter, block Bear on Otter]

  - name: '"Them" is all of the targets that were chosen together (608.2c)'
    cards: |
      Toss: Sorcery | Choose target artifact and up to two target creatures. Tap them.
    A: { hand: Toss, battlefield: [Relic, Bear] }
    steps: [cast Toss -> Relic -> Bear, resolve]
    expect: { Relic: tapped, Bear: tapped }

  - name: '"Other" after a choice leaves out what every player chose (608.2c)'
    cards: |
      Winnow: Sorcery | Each player chooses a creature they control. Destroy all other creatures.
    A: { hand: Winnow, battlefield: [Bear, Ogre] }
    B: { battlefield: Giant }
    steps: [cast Winnow, resolve -> Bear]
    expect: { Bear: battlefield, Giant: battlefield, Ogre: graveyard }

  - name: '"That creature" is not the subject of its own verb (701.14a)'
    cards: |
      Duel: Sorcery | Choose target creature you don't control. Target creature you control fights that creature.
    A: { hand: Duel, battlefield: Giant }
    B: { battlefield: Bear }
    steps: [cast Duel -> Bear -> Giant, resolve]
    expect: { Bear: graveyard, Giant: 2 damage }
  - name: That player or planeswalker is not the planeswalker's controller
    A: { hand: Scorch, battlefield: Bear }
    B: { battlefield: [Walker, Wurm] }
    steps: [cast Scorch -> Walker, resolve]
    expect: { Walker: graveyard, B: 20 life, Wurm: 3 damage }
  - name: An Aura's another creature is other than the creature that it named
    A: { battlefield: Hunger (on Ogre) }
    B: { battlefield: [Ogre, Bear] }
    steps: [go to B's upkeep, illegal resolve -> yes -> Ogre, resolve -> yes]
    expect: { Bear: graveyard, Ogre: battlefield, B: 20 life }
  - name: An Equipment's each other creature leaves out the creature that it named
    A: { battlefield: [Bear, Flail (on Bear)] }
    B: { battlefield: [Wurm, Giant] }
    steps: [attack Bear, block Wurm on Bear, go to main2]
    expect: { Wurm: 2 damage, Giant: 2 damage }
  - name: That card is the one that died, not the equipped creature
    A: { battlefield: [Pinger, Reaper Blade (on Pinger)] }
    B: { battlefield: Squire }
    steps: [activate Pinger -> Squire, resolve]
    expect: { Squire: battlefield; controlled by A }
  - name: The chosen card may be the one that was chosen instead
    A: { hand: Big Revival, graveyard: [Bear, Wurm] }
    steps: [cast Big Revival -> yes -> Wurm, resolve]
    expect: { Wurm: battlefield, Bear: graveyard }
