cards: |
  Knack: Instant | Target creature gains your choice of flying or trample until end of turn.
  Veil: Instant | Target creature gains protection from the color of your choice until end of turn.
  Hue: Instant | Choose a color. Target creature gains protection from the chosen color until end of turn.
  Charm: Enchantment — Aura | Enchant creature | As this Aura enters, choose a color. | Enchanted creature has protection from the chosen color.
  Dart: Artifact — Equipment | Equipped creature has "Sacrifice Dart: Dart deals 2 damage to any target."
  Patron: Creature 1/1 | When this creature enters, you may pay {X}. When you do, put X +1/+1 counters on target creature.
  Surge: Sorcery | You get {E}{E}{E}, then you may pay any amount of {E}. You gain that much life.
  Sip: Sorcery | Draw up to three cards.
  Vise: Artifact | As this artifact enters, choose an opponent. | {0}: The chosen player loses 1 life.
  Habit: Enchantment | Whenever you gain life, you may draw a card. Do this only once each turn.
  Delve Deep: Sorcery | Mill a card. If a land card was milled this way, repeat this process.
  Spill: Sorcery | ~ deals 5 damage to target creature. Excess damage is dealt to that creature's controller instead.
  Loot: Sorcery | ~ deals 5 damage to target creature. You gain life equal to the amount of excess damage dealt this way.
  Top Up: Sorcery | If you have fewer than three cards in hand, draw cards equal to the difference.
  Peer: Sorcery | Look at the top card of your library. If it's a land card, you may put it onto the battlefield. If you don't put the card onto the battlefield, put it into your hand.
  Swap: Sorcery | Draw a card and you gain 2 life. If you control an artifact, you gain 5 life instead.
  Drill: Sorcery | Creatures you control gain flying until end of turn if a creature you control has flying. The same is true for defender and trample.
  Gang Up: Sorcery | Choose target creature you don't control. Each creature you control deals 1 damage to that creature.
  Whelp: Creature 1/1 | {0}: This creature gets +1/+0 until end of turn. If this ability has been activated two or more times this turn, sacrifice this creature at the beginning of the next end step.
  Pit: Enchantment | Each artifact you control has flying as long as it's a creature.
  Tide: Sorcery | Return all permanents to their owners' hands except for lands and artifacts.
  Castor: Legendary Creature 1/1 | Partner with Bear

scenarios:
  - name: Your choice is made on resolution (608.2d)
    A: { hand: Knack, battlefield: Bear }
    steps: [cast Knack -> Bear, resolve -> trample]
    expect: { Bear: trample; not flying }

  - name: Protection from the color of your choice (702.16b)
    A: { hand: [Veil, Bolt], battlefield: Bear }
    steps: [cast Veil -> Bear, resolve -> red, illegal cast Bolt -> Bear]

  - name: A granted ability uses the color that was chosen for the spell (607.5a)
    A: { hand: [Hue, Bolt], battlefield: Bear }
    steps: [cast Hue -> Bear, resolve -> red, illegal cast Bolt -> Bear]

  - name: A granted ability uses the color that was chosen for the Aura (607.5a)
    A: { hand: [Charm, Bolt], battlefield: Bear }
    steps: [cast Charm -> Bear, resolve -> red, illegal cast Bolt -> Bear]

  - name: A name in a granted ability is only the object that granted it (201.5a)
    A: { battlefield: [Bear, Dart#1 (on Bear), Dart#2] }
    steps: [activate Bear -> B, resolve]
    expect: { Dart#1: graveyard, Dart#2: battlefield, Bear: battlefield, B: 18 life }

  - name: The payer picks X (107.3f)
    A: { hand: Patron, battlefield: Bear, lands: GGG }
    steps: [cast Patron, resolve -> 2 -> yes -> Bear]
    expect: { Bear: 4/4 }

  - name: Any amount of energy (107.14)
    A: { hand: Surge }
    steps: [cast Surge, resolve -> 2 -> yes]
    expect: { A: 22 life; 1 energy counters }

  - name: Up to three cards (121.2)
    A: { hand: Sip }
    steps: [cast Sip, resolve -> 2]
    expect: { A: 2 in hand }

  - name: A permanent remembers the chosen player (607.2d)
    A: { hand: Vise }
    B: {}
    C: {}
    steps: [cast Vise, resolve -> C, activate Vise, resolve]
    expect: { B: 20 life, C: 19 life }

  - name: Declining does not use up the one time (603.2h)
    A: { battlefield: Habit, hand: [Heal#1, Heal#2, Heal#3] }
    steps: [cast Heal#1, resolve -> no, cast Heal#2, resolve -> yes, cast Heal#3, resolve]
    expect: { A: 1 in hand }

  - name: A process repeats while its condition holds (608.2c)
    A: { hand: Delve Deep, library: [Forest, Island, Bear, Swamp] }
    steps: [cast Delve Deep, resolve]
    expect: { Bear: graveyard, Swamp: library }

  - name: Excess damage counts the damage already marked (120.4a)
    A: { hand: Spill }
    B: { battlefield: Ogre (1 damage) }
    steps: [cast Spill -> Ogre, resolve]
    expect: { B: 17 life, Ogre: graveyard }

  - name: The amount of excess damage (120.10)
    A: { hand: Loot }
    B: { battlefield: Bear }
    steps: [cast Loot -> Bear, resolve]
    expect: { A: 23 life }

  - name: The difference is from the comparison (608.2c)
    A: { hand: [Top Up, Bear] }
    steps: [cast Top Up, resolve]
    expect: { A: 3 in hand }

  - name: '"If you don''t put" also holds when you never could (608.2c)'
    A: { hand: Peer, library: [Bear] }
    steps: [cast Peer, resolve]
    expect: { Bear: hand }

  - name: '"Instead" replaces only the part that it restates (608.2c)'
    A: { hand: Swap, battlefield: Relic }
    steps: [cast Swap, resolve]
    expect: { A: 25 life; 1 in hand }

  - name: The same is true for each keyword by itself (608.2c)
    A: { hand: Drill, battlefield: [Wall, Bear] }
    steps: [cast Drill, resolve]
    expect: { Bear: defender; not flying; not trample }

  - name: '"That creature" is not a member of the subject (608.2c)'
    A: { hand: Gang Up, battlefield: [Bear, Ogre] }
    B: { battlefield: Giant }
    steps: [cast Gang Up -> Giant, resolve]
    expect: { Giant: 2 damage, Bear: 0 damage }

  - name: Activations count when they are made, and not as they resolve (602.2)
    A: { battlefield: [Whelp#1, Whelp#2] }
    steps: [activate Whelp#1, activate Whelp#1, activate Whelp#2, resolve, go to end, resolve]
    expect: { Whelp#1: graveyard, Whelp#2: battlefield }

  - name: A condition on "it" is asked of each (611.3a)
    A: { battlefield: [Pit, Golem, Relic] }
    steps: [pass]
    expect: { Golem: flying, Relic: not flying }

  - name: An exception at the end of the sentence (608.2c)
    A: { hand: Tide, battlefield: [Golem, Bear, Forest] }
    steps: [cast Tide, resolve]
    expect: { Golem: battlefield, Forest: battlefield, Bear: hand }

  - name: Partner with finds the partner (702.124j)
    A: { hand: Castor, library: [Ogre, Bear] }
    steps: [cast Castor, resolve -> A -> yes -> Bear]
    expect: { Bear: hand }
