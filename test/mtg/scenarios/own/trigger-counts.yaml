cards: |
  Rallier: Enchantment | Whenever you attack, you gain 1 life.
  Marshal: Enchantment | Whenever you attack a player, you gain 1 life.
  Duo: Enchantment | Whenever you attack with exactly two creatures, you gain 1 life.
  Drifter: Enchantment | Whenever you cycle or discard a card, you gain 1 life.
  Cycler: Creature 1/1 | Cycling {0}
  Fiend: Creature 2/2 | When this creature dies, if it wasn't a Demon, you gain 1 life.
  Damn: Instant | Target creature becomes a Demon in addition to its other types until end of turn.
  Gatekeeper: Enchantment | Whenever a creature you control enters, if you cast it, you gain 1 life.
  Envy: Enchantment | At the beginning of your upkeep, if an opponent controls more lands than you, you gain 1 life.
  Stirring: Enchantment | Whenever one or more cards leave your graveyard, you gain 1 life.
  Prodigy: Enchantment | Whenever you cast or copy an instant or sorcery spell, you gain 1 life.
  Echo: Instant | Copy target instant or sorcery spell.
  Reaper: Creature 1/1 | {T}: This creature deals 1 damage to any target. | Whenever a creature dealt damage by this creature this turn dies, you gain 1 life.
  Sneak: Creature 1/1 | Whenever this creature attacks and isn't blocked, you gain 1 life.
  Sentinel: Enchantment | Whenever a creature attacks you or a planeswalker you control, you gain 1 life.
  Rush: Enchantment | Whenever one or more creatures you control deal combat damage to a player, you gain 1 life.
  Volver: Creature 1/1 | Kicker {W} and/or {U} | When this creature enters, if it was kicked with its {W} kicker, you gain 1 life. | When this creature enters, if it was kicked with its {U} kicker, draw a card.
  Tangler: Creature 1/9 | Whenever this creature blocks or becomes blocked by a creature, you gain 1 life.
  Taxer: Enchantment | Whenever an opponent draws a card, that player loses 1 life.
  Vulture: Enchantment | Whenever an opponent sacrifices a creature, you gain 1 life.
  Altar: Artifact | Sacrifice a creature: Draw a card.
  Raider: Enchantment | Whenever an opponent attacks with two or more creatures, you gain 1 life.
  Herald: Enchantment | Whenever a player attacks, you gain 1 life.

scenarios:
  - name: '"Whenever you attack" triggers once (508.3d)'
    A: { battlefield: [Rallier, 2 Bear] }
    steps: [attack 2 Bear, resolve]
    expect: { A: 21 life }

  - name: '"Whenever you attack" ignores other players (508.3d)'
    start: B
    A: { battlefield: Rallier }
    B: { battlefield: Bear }
    steps: [attack Bear]
    expect: { game: 0 on stack }

  - name: '"Attack a player" triggers for each player (508.3e)'
    players: 3
    A: { battlefield: [Marshal, 2 Bear, Ogre] }
    steps: [attack 2 Bear at B + Ogre at C, resolve]
    expect: { A: 22 life }

  - name: Exactly two attackers (508.3c)
    A: { battlefield: [Duo, 3 Bear] }
    steps:
      - attack 3 Bear
      - expect: { game: 0 on stack }
      - go to A's main
      - attack 2 Bear
      - resolve
    expect: { A: 21 life }

  - name: A dies condition looks at the creature as it was (603.10a)
    A: { battlefield: Fiend, hand: [Damn, Doom] }
    steps: [cast Damn, resolve, cast Doom, resolve]
    expect: { A: 20 life }

  - name: '"If you cast it" asks about the creature that entered (603.4)'
    A: { battlefield: Gatekeeper, hand: [Bear, Muster] }
    steps:
      - cast Muster
      - resolve
      - expect: { A: 20 life }
      - cast Bear
      - resolve
    expect: { A: 21 life }

  - name: One opponent of several satisfies "an opponent" (603.4)
    start: C
    A: { battlefield: Envy, lands: G }
    C: { lands: GG }
    steps: [go to A's main]
    expect: { A: 21 life }

  - name: A card leaving the graveyard (603.10a)
    A: { battlefield: Stirring, graveyard: Bear, hand: Raise }
    steps: [cast Raise, resolve]
    expect: { A: 21 life }

  - name: Casting and copying each trigger (707.10)
    A: { battlefield: Prodigy, hand: [Study, Echo] }
    steps: [cast Study, cast Echo, resolve]
    expect: { A: 23 life }

  - name: Damage is remembered for the turn (603.10a)
    A: { battlefield: Reaper, hand: 2 Doom }
    B: { battlefield: [Ogre, Bear] }
    steps: [activate Reaper -> Ogre, resolve, cast Doom -> Bear, cast Doom -> Ogre, resolve]
    expect: { A: 21 life }

  - name: Attacking unblocked (509.3g)
    A: { battlefield: Sneak }
    B: { battlefield: Wall }
    steps: [attack Sneak, block none, resolve]
    expect: { A: 21 life }

  - name: Attacks on a player and on their planeswalker (508.3a)
    A: { battlefield: [Bear, Ogre, Giant] }
    B: { battlefield: [Sentinel, Walker] }
    C: { life: 20 }
    steps: [attack Bear at B + Ogre at Walker + Giant at C, resolve]
    expect: { B: 22 life }

  - name: '"One or more" triggers for each player damaged (603.2c)'
    players: 3
    A: { battlefield: [Rush, 2 Bear, Ogre] }
    steps: [attack 2 Bear at B + Ogre at C, go to main2]
    expect: { A: 22 life }

  - name: Each kicker has its own ability (702.33f)
    A: { hand: Volver, lands: WU }
    steps: [cast Volver -> no -> yes, resolve]
    expect: { A: 20 life; 1 in hand }

  - name: '"Blocked by a creature" triggers for each blocker (509.3d)'
    A: { battlefield: Tangler }
    B: { battlefield: 2 Wall }
    steps: [attack Tangler, block 2 Wall on Tangler, resolve]
    expect: { A: 22 life }

  - name: '"That player" is the one who drew (121.1)'
    players: 3
    A: { battlefield: Taxer }
    C: { hand: Study }
    steps: [cast Study, resolve]
    expect: { C: 19 life, B: 20 life }

  - name: An opponent's sacrifice (701.21a)
    A: { battlefield: Vulture }
    B: { battlefield: [Altar, Bear] }
    steps: [activate Altar, resolve]
    expect: { A: 21 life }

  - name: An opponent attacking with several (508.3c)
    start: B
    A: { battlefield: Raider }
    B: { battlefield: 2 Bear }
    steps: [attack 2 Bear, resolve]
    expect: { A: 21 life }

  - name: '"A player attacks" triggers once (508.3d)'
    start: B
    A: { battlefield: Herald }
    B: { battlefield: 2 Bear }
    steps: [attack 2 Bear, resolve]
    expect: { A: 21 life }

  - name: Cycling triggers "cycle or discard" once (702.29d)
    A: { battlefield: Drifter, hand: Cycler }
    steps: [activate Cycler, resolve]
    expect: { A: 21 life }
