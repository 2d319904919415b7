cards: |
  Any: Creature — Shapeshifter 2/2 | Changeling
  Hero: Legendary Creature — Human 2/2
  One: Artifact {1}
  Two: green Creature 2/2 {2}
  Four: blue Creature 4/4 {4}
  Nine: Creature 9/9 {9}
  Chore: Sorcery | You gain 1 life.
  Blade: Artifact — Equipment | Equipped creature gets +1/+0. | Equip {0}
  Toss: Instant | Discard a card.
  Troll: green Creature 2/2 | {0}: Regenerate this creature.
  Big Any: Creature — Shapeshifter 3/3 {3} | Changeling
  Halo: Enchantment — Aura | Enchant creature
  Stun: Instant | Tap target permanent.
  Wake: Instant | Untap target permanent.
  Cart: Artifact — Vehicle 4/4 | Crew 3
  Statue: Creature 2/2 | Indestructible
  Pale: white Instant {1} | You gain 1 life.
  Late: Instant {3} | You gain 1 life. | Flashback {1}
  Snack: Artifact — Food
  Roc: Creature 4/4 | Flying
  Yan: Planeswalker — Yanling loyalty 2
  Rider: Creature 2/2 | Horsemanship
  Big Hero: Legendary Creature 4/4 {4}

scenarios:
  - name: Omni-Cheese Pizza
    A: { hand: Omni-Cheese Pizza, mana: CCCC }
    steps: [cast Omni-Cheese Pizza, resolve, activate Omni-Cheese Pizza (gain), resolve]
    expect: { A: 1 in hand; 23 life, Omni-Cheese Pizza: graveyard }

  - name: Curious Pair
    A: { hand: Curious Pair, mana: CGG }
    steps: [cast Treats to Share, resolve, cast Curious Pair, resolve]
    expect: { Food: battlefield, Curious Pair: 1/3; battlefield }

  - name: Relic Golem
    A: { battlefield: [Relic Golem, Bear], lands: CC }
    B: { graveyard: 6 Blank }
    steps: [illegal attack Relic Golem, activate Relic Golem -> B, resolve, go to A's main, attack Relic Golem]
    expect: { Relic Golem: attacking, B: 8 in graveyard }

  - name: Sugar Rush
    A: { hand: Sugar Rush, mana: CB, battlefield: Bear }
    steps: [cast Sugar Rush, resolve]
    expect: { Bear: 5/2, A: 1 in hand }

  - name: Slaying Fire
    A: { hand: Slaying Fire, mana: RRR }
    steps: [cast Slaying Fire -> B, resolve]
    expect: { B: 16 life }

  - name: Spore Frog
    A: { battlefield: Bear }
    B: { battlefield: Spore Frog }
    steps: [attack Bear, activate Spore Frog, resolve, go to main2]
    expect: { B: 20 life, Spore Frog: graveyard }

  - name: Hour of Eternity
    A: { hand: Hour of Eternity, mana: UUUCCCC, graveyard: [Drake, Golem] }
    steps: [cast Hour of Eternity -> 2 -> Drake + Golem, resolve]
    expect:
      { Drake token: 4/4; black; not blue; Zombie; not Drake; flying, Golem token: Artifact; 4/4, Drake card: exile }

  - name: Marsh Boa
    A: { battlefield: Marsh Boa }
    B: { battlefield: [Wall, Swamp] }
    steps: [attack Marsh Boa, illegal block Wall on Marsh Boa]

  - name: Blue Sun's Zenith
    A: { hand: Blue Sun's Zenith, mana: UUUCC }
    steps: [cast Blue Sun's Zenith -> 2 -> B, resolve]
    expect: { B: 2 in hand, Blue Sun's Zenith: library }

  - name: Flamebreak
    A: { hand: Flamebreak, mana: RRR }
    B: { battlefield: [Troll, Drake] }
    steps: [activate Troll, resolve, cast Flamebreak, resolve]
    expect: { Troll: graveyard, Drake: battlefield, A: 17 life, B: 17 life }

  - name: Tainted Isle
    A: { battlefield: Tainted Isle, hand: Swamp }
    steps:
      - illegal activate Tainted Isle ({U})
      - play Swamp
      - activate Tainted Isle ({U}) -> B
    expect: { A: mana B }

  - name: Start Your Engines
    A: { hand: Start Your Engines, mana: CCCR, battlefield: [Cart, Bear] }
    steps: [cast Start Your Engines, resolve]
    expect: { Cart: Creature; 6/4, Bear: 4/2 }

  - name: Paladin Elizabeth Taggerdy
    A: { battlefield: [Paladin Elizabeth Taggerdy, Bear, Ogre], hand: [Big Any, Four] }
    steps:
      - attack Paladin Elizabeth Taggerdy + Bear + Ogre
      - illegal resolve -> yes -> Four
      - resolve -> yes -> Big Any
    expect: { Big Any: attacking; tapped, A: 2 in hand }

  - name: Golden Egg
    A: { hand: Golden Egg, mana: CCC }
    steps: [cast Golden Egg, resolve, activate Golden Egg (any color) -> G]
    expect: { A: 1 in hand; mana G, Golden Egg: graveyard }

  - name: Maw of the Obzedat
    A: { battlefield: [Maw of the Obzedat, Bear] }
    steps: [activate Maw of the Obzedat -> Bear, resolve]
    expect: { Maw of the Obzedat: 4/4 }

  - name: Ainok Guide
    A: { hand: Ainok Guide, mana: CG, library: [Bear, Forest, Ogre] }
    steps: [cast Ainok Guide, resolve -> search -> Forest]
    expect: { A: top Forest, Ainok Guide: 1/1 }

  - name: Rishadan Footpad
    A: { hand: Rishadan Footpad, mana: CCCU }
    B: { battlefield: [Bear, Ogre] }
    C: { lands: CC }
    steps: [cast Rishadan Footpad, resolve -> Ogre by B -> yes by C]
    expect: { Ogre: graveyard, C: 2 on battlefield, Barrens: tapped }

  - name: Tezzeret, Master of Metal
    A: { battlefield: Tezzeret Master of Metal, library: [Bear, Relic, Ogre] }
    steps: [activate Tezzeret Master of Metal (+1), resolve]
    expect: { Relic: hand, A: top Ogre; bottom Bear }

  - name: Tezzeret, Master of Metal (2)
    A: { battlefield: Tezzeret Master of Metal (9 loyalty counters) }
    B: { battlefield: [Relic, Bear, Forest] }
    steps: [activate Tezzeret Master of Metal (−8), resolve, go to A's main]
    expect: { Relic: controlled by A, Bear: controlled by A, Forest: controlled by B }

  - name: Steel Sabotage
    A: { hand: Relic }
    B: { hand: Steel Sabotage, mana: U }
    steps: [cast Relic, cast Steel Sabotage -> counter, resolve]
    expect: { Relic: graveyard }

  - name: Aven Augur
    A: { battlefield: Aven Augur }
    B: { battlefield: [Bear, Ogre] }
    steps:
      - illegal activate Aven Augur -> Bear
      - go to B's upkeep
      - illegal activate Aven Augur -> Bear
      - go to A's upkeep
      - activate Aven Augur -> Bear + Ogre
      - resolve
    expect: { B: 3 in hand }

  - name: Hungry Ridgewolf
    A: { battlefield: Hungry Ridgewolf, hand: Any }
    steps:
      - expect: { Hungry Ridgewolf: 2/2 }
      - cast Any
      - resolve
    expect: { Hungry Ridgewolf: 3/2; trample }

  - name: Mogg Squad
    A: { battlefield: [Mogg Squad, Bear] }
    B: { battlefield: Ogre }
    expect: { Mogg Squad: 1/1 }

  - name: Break Out
    A: { hand: Break Out, mana: RG, library: [Two, Four, 4 Blank, Wall] }
    steps: [cast Break Out, resolve -> yes -> Two -> yes]
    expect: { Two: battlefield; haste, A: top Wall }

  - name: Break Out (2)
    A: { hand: Break Out, mana: RG, library: [Two, Four, 4 Blank, Wall] }
    steps: [cast Break Out, resolve -> yes -> Four]
    expect: { Four: hand, A: top Wall }

  - name: Howlsquad Heavy
    A: { battlefield: Howlsquad Heavy }
    steps:
      - go to combat
      - resolve
      - illegal attack none
      - attack Goblin token
      - go to main2
      - expect: { B: 19 life, Goblin token: haste }
      - illegal activate Howlsquad Heavy

  - name: Wingrattle Scarecrow
    A: { battlefield: [Wingrattle Scarecrow, Ghoul], hand: Doom }
    steps:
      - expect: { Wingrattle Scarecrow: not flying }
      - cast Doom -> Wingrattle Scarecrow
      - resolve
    expect: { Wingrattle Scarecrow: battlefield; 1/1 }

  - name: Eternal Student
    A: { graveyard: Eternal Student, mana: CB }
    steps: [activate Eternal Student, resolve]
    expect: { Eternal Student: exile, Inkling: 2 on battlefield; flying; white; black }

  - name: Otherworldly Journey
    A: { hand: Otherworldly Journey, mana: CW }
    B: { battlefield: Bear }
    steps:
      - cast Otherworldly Journey
      - resolve
      - expect: { Bear: exile }
      - go to B's upkeep
    expect: { Bear: 3/3; controlled by B }

  - name: Venom's Hunger
    A: { hand: Venom's Hunger, battlefield: Any, mana: CCB }
    B: { battlefield: Bear }
    steps: [cast Venom's Hunger -> Bear, resolve]
    expect: { Bear: graveyard, A: 22 life }

  - name: Mortarpod
    A: { hand: Mortarpod, mana: CC }
    steps:
      - cast Mortarpod
      - resolve
      - expect: { Phyrexian Germ: 0/1 }
      - activate Phyrexian Germ -> B
      - resolve
    expect: { B: 19 life, Mortarpod: battlefield }

  - name: Foul Watcher
    A: { hand: Foul Watcher, mana: CU, graveyard: [Golem, Heal], library: [Forest, Bear] }
    steps: [cast Foul Watcher, resolve -> Forest]
    expect: { Foul Watcher: 2/2; flying }

  - name: Rishkar, Peema Renegade
    A: { hand: Rishkar Peema Renegade, mana: CCG, battlefield: [Bear, Ogre] }
    steps:
      - cast Rishkar Peema Renegade
      - resolve -> Bear + Rishkar Peema Renegade
      - expect: { Rishkar Peema Renegade: 3/3 }
      - illegal activate Ogre
      - activate Bear
    expect: { A: mana G }

  - name: Umbral Collar Zealot
    A: { battlefield: [Umbral Collar Zealot, Relic], library: [Bear, Ogre] }
    steps:
      - activate Umbral Collar Zealot
      - resolve -> Bear
      - expect: { Relic: graveyard, Bear: graveyard }
      - illegal activate Umbral Collar Zealot

  - name: Luminous Bonds
    A: { hand: Luminous Bonds, mana: CCW, battlefield: Ogre }
    B: { battlefield: Wall }
    steps: [cast Luminous Bonds -> Wall, resolve, attack Ogre, illegal block Wall on Ogre]

  - name: Rage Weaver
    A: { battlefield: [Rage Weaver, Bear (new), Ogre], mana: CC }
    steps: [illegal activate Rage Weaver -> Ogre, activate Rage Weaver -> Bear, resolve]
    expect: { Bear: haste }

  - name: Join the Maestros
    A: { hand: Join the Maestros, mana: CCCCB, battlefield: [Bear, Squire] }
    steps: [cast Join the Maestros -> yes, resolve]
    expect: { Bear: graveyard, Ogre Warrior: 2 on battlefield; 4/3 }

  - name: Pearl Medallion
    A: { battlefield: Pearl Medallion, hand: [Pale, One] }
    steps: [cast Pale, resolve, illegal cast One]

  - name: Moorland Drifter
    A: { battlefield: Moorland Drifter, graveyard: [Golem, Heal], hand: Chore }
    steps:
      - expect: { Moorland Drifter: not flying }
      - cast Chore
      - resolve
    expect: { Moorland Drifter: flying }

  - name: Agate-Blade Assassin
    A: { battlefield: Agate-Blade Assassin }
    C: { life: 20 }
    steps: [attack Agate-Blade Assassin at C, resolve]
    expect: { C: 19 life, B: 20 life, A: 21 life }

  - name: Celestial Messenger
    A: { battlefield: [Celestial Messenger, Walker], hand: Yan }
    steps:
      - expect: { Celestial Messenger: 3/2 }
      - cast Yan
      - resolve
    expect: { Celestial Messenger: 4/3 }

  - name: Body of Jukai
    A: { battlefield: Body of Jukai, graveyard: [Any, Bear], hand: Doom }
    steps: [cast Doom, resolve -> Any -> yes]
    expect: { Any: hand }

  - name: Strange Augmentation
    A: { hand: [Strange Augmentation, Chore], mana: B, battlefield: Bear, graveyard: [Golem, Heal] }
    steps:
      - cast Strange Augmentation
      - resolve
      - expect: { Bear: 3/3 }
      - cast Chore
      - resolve
    expect: { Bear: 5/5 }

  - name: Sachi, Daughter of Seshiro
    A: { battlefield: [Sachi Daughter of Seshiro, Any] }
    steps: [activate Sachi Daughter of Seshiro, activate Any]
    expect: { A: mana GGGG, Any: 2/3, Sachi Daughter of Seshiro: 1/3 }

  - name: Horned Helm
    start: B
    A: { battlefield: [Horned Helm, Bear], mana: GG }
    steps: [activate Horned Helm (attach) -> Bear, resolve]
    expect: { Bear: 3/3; trample }

  - name: Curious Inquiry
    A: { hand: Curious Inquiry, mana: U, battlefield: Bear }
    steps: [cast Curious Inquiry, resolve, attack Bear, go to main2]
    expect: { B: 17 life, Clue: controlled by A }

  - name: Zuo Ci, the Mocking Sage
    A: { battlefield: Zuo Ci the Mocking Sage }
    B: { battlefield: [Rider, Bear], hand: Bolt }
    steps:
      - illegal cast Bolt -> Zuo Ci the Mocking Sage
      - attack Zuo Ci the Mocking Sage
      - illegal block Rider on Zuo Ci the Mocking Sage
      - block Bear on Zuo Ci the Mocking Sage
    expect: { Zuo Ci the Mocking Sage: blocked }

  - name: Relm's Sketching
    A: { hand: Relm's Sketching, mana: CCUU }
    B: { battlefield: Forest }
    steps: [cast Relm's Sketching, resolve]
    expect: { Forest token: controlled by A }

  - name: Expedition Diviner
    A: { battlefield: [Expedition Diviner, Any], hand: Wrath }
    steps: [cast Wrath, resolve]
    expect: { A: 1 in hand }

  - name: Expedition Diviner (2)
    A: { battlefield: Expedition Diviner, hand: Wrath }
    steps: [cast Wrath, resolve]
    expect: { A: 0 in hand }

  - name: Hoverstone Pilgrim
    A: { battlefield: Hoverstone Pilgrim, mana: CC }
    B: { graveyard: Bear }
    steps: [activate Hoverstone Pilgrim -> Bear, resolve]
    expect: { B: bottom Bear, Hoverstone Pilgrim: ward }

  - name: Canopy Gorger
    A: { hand: Canopy Gorger, mana: CCCCGG }
    steps: [cast Canopy Gorger, resolve]
    expect: { Canopy Gorger: 6/5 }

  - name: Breakneck Rider
    A: { battlefield: [Breakneck Rider, Bear], hand: 2 Heal }
    steps:
      - go to B's upkeep
      - resolve
      - expect: { Breakneck Rider: 4/3 }
      - go to A's main
      - attack Bear
      - expect: { Bear: 3/2; trample }
      - cast Heal
      - resolve
      - cast Heal
      - resolve
      - go to B's upkeep
      - resolve
    expect: { Breakneck Rider: 3/3 }

  - name: Wound Reflection
    A: { battlefield: Wound Reflection, hand: Bolt }
    B: { hand: Heal }
    steps: [cast Bolt -> B, resolve, cast Heal, resolve, go to B's upkeep]
    expect: { B: 17 life }

  - name: Sneak Attack
    A: { battlefield: Sneak Attack, hand: Wurm, mana: R }
    steps: [activate Sneak Attack, resolve -> yes, attack Wurm, go to B's upkeep]
    expect: { B: 14 life, Wurm: graveyard }

  - name: Planar Portal
    A: { battlefield: Planar Portal, mana: CCCCCC, library: [Bear, Ogre] }
    steps: [activate Planar Portal, resolve -> Ogre]
    expect: { Ogre: hand }

  - name: Cathartic Reunion
    A: { hand: [Cathartic Reunion, Bear, Ogre], mana: CR }
    steps: [cast Cathartic Reunion -> Bear + Ogre, resolve]
    expect: { A: 3 in hand; 3 in graveyard }

  - name: Circular Logic
    A: { hand: Bear, mana: CC }
    B: { hand: Circular Logic, mana: CCU, graveyard: 2 Blank }
    steps: [cast Bear, cast Circular Logic, resolve -> yes]
    expect: { Bear: battlefield, A: no mana }

  - name: Circular Logic (2)
    A: { hand: Bear }
    B: { hand: [Circular Logic, Toss], mana: U, graveyard: Blank }
    steps: [cast Bear, cast Toss, resolve -> yes -> Bear]
    expect: { Bear: graveyard, Circular Logic: graveyard }

  - name: Persistent Petitioners
    A: { battlefield: [Persistent Petitioners, 3 Any (new)] }
    steps: [activate Persistent Petitioners (twelve) -> B, resolve]
    expect: { B: 12 in graveyard, Persistent Petitioners: tapped }

  - name: Patrician's Scorn
    A: { hand: [Patrician's Scorn, Heal] }
    B: { battlefield: Shrine }
    steps: [illegal cast Patrician's Scorn, cast Heal, resolve, cast Patrician's Scorn, resolve]
    expect: { Shrine: graveyard }

  - name: Arcane Denial
    A: { hand: Bear }
    B: { hand: Arcane Denial, mana: CU }
    steps: [cast Bear, cast Arcane Denial, resolve, go to B's upkeep, resolve -> yes by A -> 2]
    expect: { A: 2 in hand, B: 1 in hand }

  - name: Conclave's Blessing
    A: { hand: Conclave's Blessing, mana: CCCW, battlefield: [Bear, Ogre, Giant] }
    steps: [cast Conclave's Blessing -> Bear -> none, resolve]
    expect: { Bear: 2/6 }

  - name: Foot Soldiers
    A: { hand: Foot Soldiers, mana: CCCW }
    steps: [cast Foot Soldiers, resolve]
    expect: { Foot Soldiers: 2/4 }

  - name: Sinking Feeling
    A: { hand: Sinking Feeling, mana: CCU }
    B: { battlefield: Ogre (tapped), lands: C }
    steps:
      - cast Sinking Feeling
      - resolve
      - go to B's upkeep
      - expect: { Ogre: tapped }
      - activate Ogre
      - resolve
    expect: { Ogre: untapped; 2/2 }

  - name: Presence of the Wise
    A: { hand: [Presence of the Wise, 3 Blank], mana: CCWW }
    steps: [cast Presence of the Wise, resolve]
    expect: { A: 26 life }

  - name: Dreadlight Monstrosity
    A: { battlefield: [Dreadlight Monstrosity, Relic], hand: Oust, mana: CCCUU }
    B: { battlefield: Wall }
    steps:
      - illegal activate Dreadlight Monstrosity
      - cast Oust -> Relic
      - resolve
      - activate Dreadlight Monstrosity
      - resolve
      - attack Dreadlight Monstrosity
      - illegal block Wall on Dreadlight Monstrosity

  - name: Encase in Ice
    A: { hand: Encase in Ice, mana: CU }
    B: { battlefield: [Bear, Drake] }
    steps: [illegal cast Encase in Ice -> Drake, cast Encase in Ice -> Bear, resolve, go to B's upkeep]
    expect: { Bear: tapped }

  - name: Wanderbrine Rootcutters
    A: { battlefield: Wanderbrine Rootcutters }
    B: { battlefield: Bear }
    steps: [attack Wanderbrine Rootcutters, illegal block Bear on Wanderbrine Rootcutters]

  - name: Golgari Findbroker
    A: { hand: Golgari Findbroker, mana: BBGG, graveyard: [Heal, Forest] }
    steps: [cast Golgari Findbroker, resolve]
    expect: { Forest: hand, Heal: graveyard }

  - name: Ravine Raider
    A: { battlefield: Ravine Raider, mana: CB }
    steps: [activate Ravine Raider, resolve]
    expect: { Ravine Raider: 2/2; menace }

  - name: Failed Conversion
    A: { hand: Failed Conversion, mana: CCCCB, library: [Ogre, Giant] }
    B: { battlefield: Bear }
    steps: [cast Failed Conversion, resolve -> Ogre + Giant]
    expect: { Bear: graveyard, A: 3 in graveyard }

  - name: Runed Arch
    A: { battlefield: [Runed Arch, Bear, Ogre], mana: C }
    B: { battlefield: Wall }
    steps:
      - illegal activate Runed Arch -> 1 -> Ogre
      - activate Runed Arch -> 1 -> Bear
      - resolve
      - attack Bear
      - illegal block Wall on Bear

  - name: Roaming Ghostlight
    A: { hand: Roaming Ghostlight, mana: CCCUU }
    B: { battlefield: [Any, Bear] }
    steps: [cast Roaming Ghostlight, illegal resolve -> Any, resolve -> Bear]
    expect: { Bear: hand }

  - name: Kindred Dominance
    A: { hand: Kindred Dominance, mana: CCCCCBB, battlefield: [Bear, Any] }
    B: { battlefield: Ogre }
    steps: [cast Kindred Dominance, resolve -> Bear]
    expect: { Bear: battlefield, Any: battlefield, Ogre: graveyard }

  - name: Sevinne's Reclamation
    A: { graveyard: [Sevinne's Reclamation, Two, One, Four], mana: CCCCW }
    steps: [cast Sevinne's Reclamation -> Two, resolve -> yes -> yes -> One]
    expect: { Two: battlefield, One: battlefield, Sevinne's Reclamation: exile }

  - name: Thalakos Lowlands
    A: { battlefield: Thalakos Lowlands }
    steps:
      - activate Thalakos Lowlands ({W}) -> W
      - go to A's main
      - expect: { Thalakos Lowlands: tapped }
      - go to A's upkeep
    expect: { Thalakos Lowlands: untapped }

  - name: Temple Acolyte
    A: { hand: Temple Acolyte, mana: CW }
    steps: [cast Temple Acolyte, resolve]
    expect: { A: 23 life }

  - name: Harmonious Archon
    A: { hand: Harmonious Archon, mana: CCCCWW }
    B: { battlefield: [Wurm, Any] }
    steps: [cast Harmonious Archon, resolve]
    expect: { Human token: 2 on battlefield; 3/3, Wurm: 3/3, Any: 2/2, Harmonious Archon: 4/5 }

  - name: Pollenbright Wings
    A: { hand: Pollenbright Wings, mana: CCCCGW, battlefield: Ogre }
    steps: [cast Pollenbright Wings, resolve, attack Ogre, go to main2]
    expect: { Saproling: 3 on battlefield, Ogre: flying }

  - name: Lulu, Loyal Hollyphant
    A: { battlefield: [Lulu Loyal Hollyphant, Bear (tapped), Relic], hand: Doom }
    steps: [cast Doom -> Relic, resolve, go to B's upkeep]
    expect: { Bear: 3/3; untapped, Lulu Loyal Hollyphant: 3/2 }

  - name: Lulu, Loyal Hollyphant (2)
    A: { battlefield: [Lulu Loyal Hollyphant, Bear (tapped)], hand: Doom }
    B: { battlefield: Relic }
    steps: [cast Doom -> Relic, resolve, go to B's upkeep]
    expect: { Bear: 2/2; tapped }

  - name: Elite Javelineer
    A: { battlefield: [Squire, Bear] }
    B: { battlefield: Elite Javelineer }
    steps: [attack Squire + Bear, block Elite Javelineer on Bear -> Squire, resolve]
    expect: { Squire: graveyard }

  - name: Infectious Inquiry
    A: { hand: Infectious Inquiry, mana: CCB }
    steps: [cast Infectious Inquiry, resolve]
    expect: { A: 2 in hand; 18 life; 0 poison counters, B: 1 poison counter }

  - name: Myr Propagator
    A: { battlefield: Myr Propagator, mana: CCC }
    steps: [activate Myr Propagator, resolve]
    expect: { Myr Propagator: 2 on battlefield }

  - name: Famished Ghoul
    A: { battlefield: Famished Ghoul, mana: CB, graveyard: Bear }
    B: { graveyard: [Ogre, Giant] }
    steps: [illegal activate Famished Ghoul -> Bear + Ogre, activate Famished Ghoul -> Ogre + Giant, resolve]
    expect: { B: 2 in exile }

  - name: Bred for the Hunt
    A: { battlefield: [Bred for the Hunt, Bear (1 +1/+1 counter), Ogre] }
    steps: [attack Bear + Ogre, go to main2 -> yes]
    expect: { A: 1 in hand }

  - name: Wavesifter
    A: { hand: Wavesifter, mana: GU }
    steps: [cast Wavesifter (evoke), resolve]
    expect: { Wavesifter: graveyard, Clue: 2 on battlefield }

  - name: Jibbirik Omnivore
    A: { hand: Jibbirik Omnivore, mana: CG }
    steps: [cast Jibbirik Omnivore, resolve]
    expect: { Jibbirik Omnivore: 3/2 }

  - name: Fiery Justice
    A: { hand: Fiery Justice, mana: RGW }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Fiery Justice -> Bear + Ogre -> Bear=2 + Ogre=3, resolve]
    expect: { B: 25 life; 2 in graveyard }

  - name: Greenbelt Guardian
    A: { battlefield: Greenbelt Guardian, mana: GGGGGGGG }
    steps: [activate Greenbelt Guardian (three), resolve, illegal activate Greenbelt Guardian (three)]
    expect: { Greenbelt Guardian: 5/5 }

  - name: A-Kargan Warleader
    A: { battlefield: [A-Kargan Warleader, Any] }
    B: { hand: Bolt }
    steps: [cast Bolt -> Any, resolve]
    expect: { Any: 3/3; 0 damage, A-Kargan Warleader: 3/3 }

  - name: Teferi, Hero of Dominaria
    A: { battlefield: [Teferi Hero of Dominaria, 3 Forest (tapped)] }
    steps:
      - activate Teferi Hero of Dominaria (+1)
      - resolve
      - go to end
      - resolve -> Forest + Forest
      - expect: { A: 1 in hand }
      - activate Forest
      - activate Forest
      - illegal activate Forest

  - name: Teferi, Hero of Dominaria (2)
    A: { battlefield: Teferi Hero of Dominaria, hand: 3 Study }
    B: { battlefield: Bear, library: [Ogre, Giant, Wurm], hand: 3 Study }
    steps:
      - activate Teferi Hero of Dominaria (−3) -> Bear
      - resolve
      - cast B's Study
      - resolve
      - cast B's Study
      - resolve
    expect: { B: top Bear }

  - name: Teferi, Hero of Dominaria (3)
    A: { battlefield: Teferi Hero of Dominaria (8 loyalty counters), hand: Study }
    B: { battlefield: Bear }
    steps: [activate Teferi Hero of Dominaria (−8), resolve, cast Study, resolve]
    expect: { Bear: exile }

  - name: Duskmantle Prowler
    A: { battlefield: [Duskmantle Prowler, Bear] }
    steps: [attack Bear, resolve]
    expect: { Bear: 3/3 }

  - name: Lurking Skirge
    A: { battlefield: [Lurking Skirge, Ogre], hand: 2 Doom }
    B: { battlefield: Bear }
    steps:
      - cast Doom -> Ogre
      - resolve
      - expect: { Lurking Skirge: not Creature }
      - cast Doom -> Bear
      - resolve
      - go to B's upkeep
    expect: { Lurking Skirge: 3/2; flying; Imp; not Enchantment }

  - name: Gravebreaker Lamia
    A: { hand: Gravebreaker Lamia, mana: CCCCB, library: [Bear, Late] }
    steps: [cast Gravebreaker Lamia, resolve -> Late, cast Late, resolve]
    expect: { A: 21 life, Late: exile }

  - name: Armadillo Cloak
    A: { hand: Armadillo Cloak, mana: CGW, battlefield: Bear }
    steps: [cast Armadillo Cloak, resolve, attack Bear, go to main2]
    expect: { A: 24 life, B: 16 life }

  - name: Myth Realized
    A: { battlefield: Myth Realized, hand: [Heal, Bear], mana: CCWW }
    steps:
      - cast Heal
      - resolve
      - cast Bear
      - resolve
      - activate Myth Realized (put)
      - resolve
      - activate Myth Realized (until)
      - resolve
    expect: { Myth Realized: 2/2; Monk; Enchantment }

  - name: Makindi Ox
    A: { battlefield: Makindi Ox, hand: Forest }
    B: { battlefield: Bear }
    steps: [play Forest, resolve]
    expect: { Bear: tapped }

  - name: Lorcan, Warlock Collector
    A: { battlefield: Lorcan Warlock Collector, hand: 2 Doom }
    B: { battlefield: Two }
    steps:
      - cast Doom -> Two
      - resolve -> yes
      - expect: { Two: controlled by A; Warlock, A: 18 life }
      - cast Doom -> Two
      - resolve
    expect: { Two: exile }

  - name: Heroes in a Half Shell
    A: { battlefield: [Heroes in a Half Shell, Any, Bear] }
    steps: [attack Heroes in a Half Shell + Any + Bear, go to main2]
    expect: { Heroes in a Half Shell: 6/6, Any: 3/3, Bear: 2/2, A: 1 in hand }

  - name: Fire Shrine Keeper
    A: { battlefield: Fire Shrine Keeper, mana: CCCCCCCR }
    B: { battlefield: [Ogre, Giant] }
    steps: [activate Fire Shrine Keeper -> Ogre + Giant, resolve]
    expect: { Ogre: graveyard, Giant: 3 damage }

  - name: Cosmic Epiphany
    A: { hand: Cosmic Epiphany, mana: CCCCUU, graveyard: [Heal, Blank, Bear] }
    steps: [cast Cosmic Epiphany, resolve]
    expect: { A: 2 in hand }

  - name: Believe in the Cleave
    A: { hand: Believe in the Cleave, battlefield: [Bear, Ogre], lands: RC }
    steps: [attack Bear + Ogre, cast Believe in the Cleave -> Bear, resolve]
    expect: { Bear: 3/3; double strike; trample }

  - name: Dragon Breath
    A: { graveyard: Dragon Breath, hand: Nine, mana: CCCCCCCCCR }
    steps: [cast Nine, resolve -> yes, activate Dragon Breath, resolve]
    expect: { Dragon Breath: on Nine, Nine: 10/9; haste }

  - name: The Flesh Is Weak
    A: { hand: The Flesh Is Weak, mana: CCWUB, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast The Flesh Is Weak, resolve]
    expect: { Bear: 3/3; Artifact, Ogre: 2/2 }

  - name: Wildfire Elemental
    A: { battlefield: Wildfire Elemental, hand: Sting }
    steps:
      - cast Sting -> B
      - resolve
      - expect: { Wildfire Elemental: 4/3 }
      - attack Wildfire Elemental
      - go to main2
    expect: { Wildfire Elemental: 4/3 }

  - name: Topiary Stomper
    A: { hand: [Topiary Stomper, Swamp], mana: CGG, battlefield: 5 Island, library: [Forest, 3 Blank] }
    steps:
      - cast Topiary Stomper
      - resolve -> Forest
      - expect: { Forest: tapped }
      - go to A's main
      - illegal attack Topiary Stomper
      - play Swamp
      - attack Topiary Stomper
    expect: { Topiary Stomper: untapped; attacking }

  - name: Disciple of Kangee
    A: { battlefield: Disciple of Kangee, mana: U }
    steps: [activate Disciple of Kangee, resolve]
    expect: { Disciple of Kangee: flying; blue; not white }

  - name: Rushed Rebirth
    A: { hand: [Rushed Rebirth, Doom], mana: BG, library: [Two, Four#l] }
    B: { battlefield: Four#b }
    steps: [cast Rushed Rebirth, resolve, cast Doom, illegal resolve -> Four#l, resolve -> Two]
    expect: { Two: battlefield; tapped }

  - name: Shackle Slinger
    A: { battlefield: Shackle Slinger, hand: 3 Heal }
    B: { battlefield: Bear (tapped) }
    steps: [cast Heal, resolve, cast Heal, resolve, cast Heal, resolve]
    expect: { Bear: 1 stun counter }

  - name: Shackle Slinger (2)
    A: { battlefield: Shackle Slinger, hand: 2 Heal }
    B: { battlefield: Bear }
    steps: [cast Heal, resolve, cast Heal, resolve]
    expect: { Bear: tapped; 0 stun counters }

  - name: Baleful Strix
    A: { hand: Baleful Strix, mana: UB }
    steps: [cast Baleful Strix, resolve]
    expect: { A: 1 in hand, Baleful Strix: flying; deathtouch }

  - name: Relentless Skaabs
    A: { hand: [Relentless Skaabs, Doom], mana: CCCUU, graveyard: Bear }
    steps: [cast Relentless Skaabs, resolve, cast Doom, resolve]
    expect: { Bear: exile, Relentless Skaabs: 5/5; battlefield }

  - name: Felhide Petrifier
    A: { battlefield: [Felhide Petrifier, Any, Bear] }
    expect: { Any: deathtouch, Bear: not deathtouch }

  - name: Harbinger of the Seas
    A: { battlefield: Harbinger of the Seas }
    B: { battlefield: [Barrens, Forest] }
    steps: [activate Barrens]
    expect: { B: mana U, Forest: not Island }

  - name: Soul Net
    A: { battlefield: Soul Net, hand: Doom, mana: C }
    B: { battlefield: Bear }
    steps: [cast Doom -> Bear, resolve -> yes]
    expect: { A: 21 life; no mana }

  - name: Mardu Skullhunter
    A: { hand: Mardu Skullhunter, lands: CB, battlefield: Bear }
    B: { hand: Ogre }
    steps: [attack Bear, go to main2, cast Mardu Skullhunter, resolve]
    expect: { Mardu Skullhunter: tapped, Ogre: graveyard }

  - name: Stun Sniper
    A: { battlefield: Stun Sniper, mana: C }
    B: { battlefield: Bear }
    steps: [activate Stun Sniper -> Bear, resolve]
    expect: { Bear: 1 damage; tapped }

  - name: Venerable Knight
    A: { battlefield: [Venerable Knight, Any, Bear], hand: Doom }
    steps: [cast Doom -> Venerable Knight, resolve]
    expect: { Any: 3/3 }

  - name: Tainted Indulgence
    A: { hand: Tainted Indulgence, mana: UB, graveyard: [Forest, One, Two, Big Any, Four] }
    steps: [cast Tainted Indulgence, resolve]
    expect: { A: 2 in hand }

  - name: Tainted Indulgence (2)
    A: { hand: Tainted Indulgence, mana: UB, graveyard: [Forest, One, Two, Bear, Four] }
    steps: [cast Tainted Indulgence, resolve]
    expect: { A: 1 in hand }

  - name: Goblin Ruinblaster
    A: { hand: Goblin Ruinblaster, mana: CCRR }
    B: { battlefield: [Barrens, Forest] }
    steps: [cast Goblin Ruinblaster -> yes, resolve]
    expect: { Barrens: graveyard, Forest: battlefield }

  - name: Tainted Well
    A: { hand: Tainted Well, mana: CCB }
    B: { battlefield: Forest }
    steps: [cast Tainted Well, resolve]
    expect: { Forest: Swamp; not Forest, A: 1 in hand }

  - name: Goblin Skycutter
    A: { battlefield: Goblin Skycutter }
    B: { battlefield: [Roc, Bear] }
    steps: [illegal activate Goblin Skycutter -> Bear, activate Goblin Skycutter -> Roc, resolve]
    expect: { Roc: 2 damage; not flying }

  - name: Mending Hands
    A: { hand: [Mending Hands, 2 Bolt], mana: W }
    steps: [cast Mending Hands -> B, resolve, cast Bolt -> B, resolve, cast Bolt -> B, resolve]
    expect: { B: 18 life }

  - name: Hidden Lair
    A: { hand: [Hidden Lair, Wake] }
    steps:
      - play Hidden Lair
      - activate Hidden Lair ({U}) -> U
      - go to A's main
      - illegal activate Hidden Lair ({U}) -> U

  - name: Hidden Lair (2)
    A: { battlefield: [Hidden Lair, Forest] }
    steps:
      - activate Hidden Lair ({U}) -> U
    expect: { A: mana U }

  - name: Hakim, Loreweaver
    start: upkeep
    A: { battlefield: Hakim Loreweaver, graveyard: [Halo#a, Halo#b], mana: UUUUUU }
    steps:
      - activate Hakim Loreweaver (return) -> Halo#a
      - resolve
      - expect: { Halo#a: on Hakim Loreweaver }
      - illegal activate Hakim Loreweaver (return) -> Halo#b
      - activate Hakim Loreweaver (destroy)
      - resolve
    expect: { Halo#a: graveyard }

  - name: Faramir, Steward of Gondor
    A: { battlefield: Faramir Steward of Gondor, hand: Big Hero, mana: CCCC }
    steps: [cast Big Hero, resolve, go to B's upkeep]
    expect: { Human Soldier: 2 on battlefield, A: 1 in hand }

  - name: Faramir, Steward of Gondor (2)
    A: { battlefield: Faramir Steward of Gondor, hand: Hero }
    steps: [cast Hero, resolve, go to B's upkeep]
    expect: { A: 2 on battlefield }

  - name: Swarming of Moria
    A: { hand: Swarming of Moria, mana: CCR }
    steps: [cast Swarming of Moria, resolve]
    expect: { Treasure: battlefield, Orc Army: 2/2; black }

  - name: Plague Mare
    A: { hand: Plague Mare, mana: CBB, battlefield: Ogre }
    B: { battlefield: Wall }
    steps:
      - cast Plague Mare
      - resolve
      - expect: { Wall: -1/3, Ogre: 3/3 }
      - go to A's main
      - attack Plague Mare
      - illegal block Wall on Plague Mare

  - name: Escape Artist
    A: { battlefield: Escape Artist, hand: Bear, mana: U }
    steps: [activate Escape Artist, resolve]
    expect: { Escape Artist: hand, Bear: graveyard }

  - name: Piracy Charm
    A: { hand: Piracy Charm, mana: U, battlefield: Bear }
    steps: [cast Piracy Charm -> +2/-1, resolve]
    expect: { Bear: 4/1 }

  - name: Rustvine Cultivator
    A: { battlefield: [Rustvine Cultivator, Forest (tapped)], hand: Wake }
    steps:
      - illegal activate Rustvine Cultivator (untap)
      - activate Rustvine Cultivator (put)
      - resolve
      - cast Wake -> Rustvine Cultivator
      - resolve
      - activate Rustvine Cultivator (untap)
      - resolve
    expect: { Forest: untapped, Rustvine Cultivator: 0 oil counters }

  - name: Disciple of Phenax
    A: { hand: Disciple of Phenax, mana: CCBB }
    B: { hand: [Bear, Ogre, Giant] }
    steps: [cast Disciple of Phenax, resolve -> B -> Bear + Ogre by B -> Ogre by A]
    expect: { Ogre: graveyard, B: 2 in hand }

  - name: Origin Spellbomb
    A: { battlefield: Origin Spellbomb, mana: CW }
    steps: [activate Origin Spellbomb, resolve -> yes]
    expect: { Myr: 1/1; Artifact, A: 1 in hand }

  - name: Diregraf Horde
    A: { hand: Diregraf Horde, mana: CCCCB, graveyard: Bear }
    B: { graveyard: Ogre }
    steps: [cast Diregraf Horde, resolve -> Bear + Ogre]
    expect: { Zombie token: 2 on battlefield; decayed, Bear: exile, Ogre: exile }

  - name: Ben-Ben, Akki Hermit
    A: { battlefield: Giant }
    B: { battlefield: [Ben-Ben Akki Hermit, 2 Mountain, Mountain#t (tapped)] }
    steps: [attack Giant, activate Ben-Ben Akki Hermit, resolve]
    expect: { Giant: 2 damage }

  - name: Betrayer's Bargain
    A: { hand: Betrayer's Bargain, mana: CR, battlefield: Shrine }
    B: { battlefield: Giant }
    steps: [cast Betrayer's Bargain, resolve]
    expect: { Shrine: graveyard, Giant: exile }

  - name: Gluttonous Troll
    players: 3
    A: { hand: Gluttonous Troll, mana: CCBGCG }
    steps:
      - cast Gluttonous Troll
      - resolve
      - expect: { Food: 2 on battlefield }
      - activate Gluttonous Troll -> Food
      - resolve
    expect: { Gluttonous Troll: 5/5 }

  - name: Llanowar Empath
    A: { hand: Llanowar Empath, mana: CCCG, library: [Heal, Bear] }
    steps: [cast Llanowar Empath, resolve -> Heal]
    expect: { Bear: hand }

  - name: Rictus Robber
    A: { hand: [Rictus Robber, Doom], battlefield: Bear, mana: CCB }
    steps:
      - activate Rictus Robber (plot)
      - expect: { Rictus Robber: exile }
      - illegal cast Rictus Robber
      - go to A's main
      - cast Doom
      - resolve
      - cast Rictus Robber
      - resolve
    expect: { Zombie Rogue: 2/2; blue; black }

  - name: Spreading Seas
    A: { hand: Spreading Seas, mana: CU }
    B: { battlefield: Barrens }
    steps: [cast Spreading Seas, resolve, activate Barrens]
    expect: { B: mana U, A: 1 in hand }

  - name: Alpine Guide
    A: { hand: [Alpine Guide, Doom], mana: CCR, library: [Mountain, 3 Blank] }
    steps:
      - cast Alpine Guide
      - resolve -> yes -> Mountain
      - expect: { Mountain: tapped }
      - go to A's main
      - illegal attack none
      - cast Doom -> Alpine Guide
      - resolve
    expect: { Mountain: graveyard }

  - name: Vulshok Refugee
    A: { hand: Quake }
    B: { battlefield: Vulshok Refugee }
    steps: [cast Quake, resolve]
    expect: { Vulshok Refugee: battlefield }

  - name: Orcish Mine
    A: { hand: Orcish Mine, mana: CRR }
    B: { battlefield: Forest }
    steps:
      - cast Orcish Mine
      - resolve
      - activate Forest
      - resolve
      - expect: { Orcish Mine: 2 ore counters }
      - go to A's upkeep
      - resolve
      - expect: { Orcish Mine: 1 ore counter }
      - activate Forest
      - resolve
    expect: { Forest: graveyard, B: 18 life }

  - name: Etched Cornfield
    A: { hand: Etched Cornfield }
    B: { life: 13 }
    steps: [play Etched Cornfield]
    expect: { Etched Cornfield: untapped }

  - name: Etched Cornfield (2)
    A: { hand: Etched Cornfield }
    B: { life: 14 }
    steps: [play Etched Cornfield]
    expect: { Etched Cornfield: tapped }

  - name: Pippin's Bravery
    A: { hand: Pippin's Bravery, mana: G, battlefield: [Bear, Snack] }
    steps: [cast Pippin's Bravery, resolve -> yes]
    expect: { Bear: 6/6, Snack: graveyard }

  - name: Pippin's Bravery (2)
    A: { hand: Pippin's Bravery, mana: G, battlefield: Bear }
    steps: [cast Pippin's Bravery, resolve]
    expect: { Bear: 4/4 }

  - name: Pests of Honor
    A: { battlefield: Pests of Honor, hand: [Muster, Forest, Bear] }
    steps:
      - cast Muster
      - resolve
      - go to main2
      - expect: { Pests of Honor: 3/3 }
      - go to A's main
      - play Forest
      - cast Bear
      - resolve
      - go to main2
    expect: { Pests of Honor: 3/3 }

  - name: Molting Skin
    A: { battlefield: [Molting Skin, Bear], hand: Doom }
    steps: [activate Molting Skin, resolve, cast Doom -> Bear, resolve]
    expect: { Bear: battlefield; tapped, Molting Skin: hand }

  - name: Spectacular Pileup
    A: { hand: Spectacular Pileup, mana: CCCWW, battlefield: Relic }
    B: { battlefield: [Statue, Cart] }
    steps: [cast Spectacular Pileup, resolve]
    expect: { Statue: graveyard, Cart: graveyard, Relic: battlefield }

  - name: Wintermoon Mesa
    A: { battlefield: Wintermoon Mesa, mana: CC }
    B: { battlefield: [Forest, Island] }
    steps: [activate Wintermoon Mesa (two) -> Forest + Island, resolve]
    expect: { Forest: tapped, Island: tapped }

  - name: Doomfall
    A: { hand: Doomfall, mana: CCB }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Doomfall -> exiles a creature, resolve -> Ogre by B]
    expect: { Ogre: exile }

  - name: Doomfall (2)
    A: { hand: Doomfall, mana: CCB }
    B: { hand: [Forest, Ogre] }
    steps: [cast Doomfall -> reveals, resolve]
    expect: { Ogre: exile, Forest: hand }

  - name: Aphetto Alchemist
    A: { battlefield: [Aphetto Alchemist (face down), Relic (tapped)], mana: U }
    steps: [activate Aphetto Alchemist, activate Aphetto Alchemist -> Relic, resolve]
    expect: { Relic: untapped, Aphetto Alchemist: 1/2 }

  - name: Goblin Cohort
    A: { battlefield: [Goblin Cohort, Ogre], hand: [Bear, Heal] }
    steps: [cast Heal, resolve, illegal attack Goblin Cohort, cast Bear, resolve, attack Goblin Cohort]
    expect: { Goblin Cohort: attacking }

  - name: Preston Garvey, Minuteman
    A: { battlefield: [Preston Garvey Minuteman, Forest (tapped), Island (tapped)] }
    steps:
      - attack Preston Garvey Minuteman -> Forest
      - resolve
      - expect: { Settlement: on Forest; green, Forest: untapped, Island: tapped }
      - activate Forest (any color) -> R
    expect: { A: mana R }

  - name: Bard the Bowman
    A: { battlefield: Bard the Bowman, hand: 3 Study }
    steps:
      - cast Study
      - resolve
      - expect: { Bard the Bowman: 1/3 }
      - cast Study
      - resolve
      - cast Study
      - resolve
    expect: { Bard the Bowman: 2/4; lifelink }

  - name: Vow of Malice
    A: { battlefield: [Vow of Malice (on Bear), Walker] }
    B: { battlefield: Bear }
    C: { battlefield: Wall }
    start: B
    steps: [illegal attack Bear at A, illegal attack Bear at Walker, attack Bear at C, illegal block Wall on Bear]
    expect: { Bear: 4/4 }

  - name: Nether Traitor
    A: { graveyard: Nether Traitor, battlefield: Bear, hand: Doom, mana: B }
    B: { battlefield: Wall }
    steps: [cast Doom -> Bear, resolve -> yes, attack Nether Traitor, illegal block Wall on Nether Traitor]

  - name: Jhovall Rider
    A: { hand: Jhovall Rider, mana: CCCCW }
    steps: [cast Jhovall Rider, resolve]
    expect: { Jhovall Rider: trample }

  - name: Spider-Man India
    A: { hand: Spider-Man India, battlefield: Bear (tapped), mana: CGW }
    steps:
      - cast Spider-Man India
      - resolve
      - expect: { Bear: hand }
      - cast Bear
      - resolve
    expect: { Spider-Man India: 5/5; flying }

  - name: Frilled Mystic
    A: { hand: Bear }
    B: { hand: Frilled Mystic, mana: GGUU }
    steps: [cast Bear, cast Frilled Mystic, resolve -> yes]
    expect: { Bear: graveyard, Frilled Mystic: battlefield }

  - name: Basandra, Battle Seraph
    A: { battlefield: [Basandra Battle Seraph, Bear], hand: Heal, mana: R }
    steps: [activate Basandra Battle Seraph -> Bear, resolve, illegal attack none, attack Bear, illegal cast Heal]

  - name: Lightfoot Rogue
    A: { battlefield: Lightfoot Rogue }
    steps: [attack Lightfoot Rogue, resolve]
    expect: { Lightfoot Rogue: deathtouch }

  - name: Blade Sliver
    A: { battlefield: Blade Sliver }
    B: { battlefield: Any }
    expect: { Blade Sliver: 3/2, Any: 3/2 }

  - name: Guan Yu, Sainted Warrior
    A: { battlefield: Guan Yu Sainted Warrior, hand: Doom }
    B: { battlefield: Drake }
    steps:
      - attack Guan Yu Sainted Warrior
      - illegal block Drake on Guan Yu Sainted Warrior
      - cast Doom -> Guan Yu Sainted Warrior
      - resolve -> yes
    expect: { Guan Yu Sainted Warrior: library }

  - name: Mana Seism
    A: { hand: Mana Seism, mana: CR, battlefield: 3 Forest }
    steps: [cast Mana Seism, resolve -> Forest + Forest]
    expect: { A: mana CC; 1 on battlefield }

  - name: Hero in Training
    A: { hand: Hero in Training, mana: CCW, battlefield: Any }
    steps: [cast Hero in Training, resolve]
    expect: { A: 22 life; 1 in hand }

  - name: Hero in Training (2)
    A: { hand: Hero in Training, mana: CCW }
    steps: [cast Hero in Training, resolve]
    expect: { A: 20 life; 1 in hand }

  - name: Obsessive Search
    A: { hand: [Obsessive Search, Toss], mana: U }
    steps: [cast Toss, resolve -> yes]
    expect: { A: 1 in hand; no mana, Obsessive Search: graveyard }

  - name: Tidal Kraken
    A: { battlefield: Tidal Kraken }
    B: { battlefield: Wall }
    steps: [attack Tidal Kraken, illegal block Wall on Tidal Kraken]

  - name: Rending Vines
    A: { hand: [Rending Vines, Blank], mana: CGG }
    B: { battlefield: One }
    steps: [cast Rending Vines, resolve]
    expect: { One: graveyard, A: 2 in hand }

  - name: Rending Vines (2)
    A: { hand: Rending Vines, mana: CGG }
    B: { battlefield: One }
    steps: [cast Rending Vines, resolve]
    expect: { One: battlefield, A: 1 in hand }

  - name: Stop Cold
    A: { hand: Stop Cold, mana: CCCU }
    B: { battlefield: Drake }
    steps: [cast Stop Cold, resolve, go to B's upkeep]
    expect: { Drake: tapped; no abilities }

  - name: Spectral Procession
    A: { hand: Spectral Procession, mana: WWCC }
    steps: [cast Spectral Procession, resolve]
    expect: { Spirit: 3 on battlefield; flying }

  - name: Mausoleum Harpy
    A: { battlefield: [Mausoleum Harpy, 2 Bear, 6 Forest], hand: [2 Doom, Island] }
    steps: [cast Doom -> Bear, resolve]
    expect: { Mausoleum Harpy: 3/3 }

  - name: Mausoleum Harpy (2)
    A: { battlefield: [Mausoleum Harpy, Bear, 7 Forest], hand: [Doom, Island] }
    steps: [play Island, cast Doom -> Bear, resolve]
    expect: { Mausoleum Harpy: 4/4 }

  - name: Taunting Elf
    A: { battlefield: Taunting Elf }
    B: { battlefield: [Bear, Ogre] }
    steps: [attack Taunting Elf, illegal block Bear on Taunting Elf]

  - name: Universal Automaton
    A: { graveyard: Universal Automaton }
    expect: { Universal Automaton: Elf; Sliver }

  - name: Jolrael, Empress of Beasts
    A: { battlefield: [Jolrael Empress of Beasts, Island], mana: CCG, hand: 2 Blank }
    B: { battlefield: Forest }
    steps: [activate Jolrael Empress of Beasts -> B, resolve]
    expect: { Forest: 3/3; Land, Island: not Creature, A: 0 in hand }

  - name: Huatli, Warrior Poet
    A: { battlefield: [Huatli Warrior Poet, Ogre] }
    B: { battlefield: [Wall, Giant, Wurm] }
    steps:
      - activate Huatli Warrior Poet (X) -> 2 -> Wall + Giant
      - resolve
      - attack Ogre
      - illegal block Wall on Ogre
      - block Wurm on Ogre
    expect: { Giant: 1 damage, Huatli Warrior Poet: 1 loyalty counter }

  - name: Huatli, Warrior Poet (2)
    A: { battlefield: [Huatli Warrior Poet, Ogre, Bear] }
    steps: [activate Huatli Warrior Poet (+2), resolve]
    expect: { A: 23 life }

  - name: Deathmask Nezumi
    A: { battlefield: [Deathmask Nezumi, Relic], hand: 6 Blank }
    B: { hand: Bounce }
    steps:
      - expect: { Deathmask Nezumi: 2/2 }
      - cast Bounce -> Relic
      - resolve
    expect: { Deathmask Nezumi: 4/3; fear }

  - name: Angelic Renewal
    A: { battlefield: [Angelic Renewal, Bear, Ogre], hand: Wrath }
    steps: [cast Wrath, resolve -> yes]
    expect: { A: 1 on battlefield; 3 in graveyard }

  - name: Stormblood Berserker
    A: { hand: [Stormblood Berserker, Sting], mana: CR }
    steps: [cast Sting -> B, resolve, cast Stormblood Berserker, resolve]
    expect: { Stormblood Berserker: 3/3; menace }

  - name: Mythos of Brokkos
    A: { hand: Mythos of Brokkos, mana: GGUB, library: [Bear, Ogre], graveyard: Relic }
    steps: [cast Mythos of Brokkos, resolve -> Ogre -> Ogre + Relic]
    expect: { A: 2 in hand }

  - name: Mythos of Brokkos (2)
    A: { hand: Mythos of Brokkos, mana: CCGG, library: [Bear, Ogre], graveyard: Relic }
    steps: [cast Mythos of Brokkos, resolve -> Relic]
    expect: { A: 1 in hand; 2 in library }

  - name: Contentious Plan
    A: { hand: Contentious Plan, mana: CU, battlefield: Walker }
    steps: [cast Contentious Plan, resolve -> Walker]
    expect: { Walker: 4 loyalty counters, A: 1 in hand }

  - name: Sauron, the Dark Lord
    A: { battlefield: Sauron the Dark Lord, hand: Blank }
    B: { hand: Bolt }
    steps:
      - cast Bolt -> Sauron the Dark Lord
      - resolve
      - expect: { Sauron the Dark Lord: 0 damage, Orc Army: 1/1 }
      - go to A's main
      - attack Orc Army
      - go to main2 -> Orc Army -> yes
    expect: { A: 4 in hand, Orc Army: Legendary }

  - name: Abigale, Eloquent First-Year
    A: { hand: Abigale Eloquent First-Year, mana: WW, battlefield: Pinger }
    steps: [cast Abigale Eloquent First-Year, resolve -> Pinger, go to B's upkeep, illegal activate Pinger -> B]
    expect: { Pinger: flying; first strike; lifelink }

  - name: Aggravate
    start: B
    A: { hand: Aggravate, mana: CCCRR }
    B: { battlefield: Bear }
    steps:
      - cast Aggravate -> B
      - resolve
      - expect: { Bear: 1 damage }
      - illegal attack none

  - name: Surreal Memoir
    A: { hand: Surreal Memoir, mana: CCCR, graveyard: [Heal, Study, Bear] }
    steps:
      - cast Surreal Memoir
      - resolve
      - expect: { A: 1 in hand, Surreal Memoir: exile }
      - go to A's upkeep
      - resolve -> yes
    expect: { A: 2 in hand, Surreal Memoir: graveyard }

  - name: Elspeth, Knight-Errant
    A: { battlefield: [Elspeth Knight-Errant (9 loyalty counters), Bear, Forest, Relic] }
    steps: [activate Elspeth Knight-Errant (−8), resolve]
    expect:
      { Bear: indestructible, Forest: indestructible, Relic: indestructible, Elspeth Knight-Errant: not indestructible }

  - name: Elspeth, Knight-Errant (2)
    A: { battlefield: [Elspeth Knight-Errant, Bear] }
    steps: [activate Elspeth Knight-Errant (target), resolve]
    expect: { Bear: 5/5; flying }

  - name: Dragon's Presence
    A: { battlefield: Wurm }
    B: { hand: Dragon's Presence, lands: CCW }
    steps: [illegal cast Dragon's Presence -> Wurm, attack Wurm, cast Dragon's Presence, resolve]
    expect: { Wurm: 5 damage }

  - name: Leyline of the Meek
    start: game
    A: { library: 7 Leyline of the Meek }
    steps: [go to upkeep -> keep -> keep -> Leyline of the Meek + Leyline of the Meek]
    expect: { Leyline of the Meek: 2 on battlefield }

  - name: Leyline of the Meek (2)
    A: { battlefield: [Leyline of the Meek, Ogre] }
    B: { battlefield: Bear (token) }
    expect: { Bear: 3/3, Ogre: 3/3 }

  - name: Drafna, Founder of Lat-Nam
    A: { battlefield: Drafna Founder of Lat-Nam, hand: Relic, mana: CCC }
    steps: [cast Relic, activate Drafna Founder of Lat-Nam (copy), resolve]
    expect: { Relic: 2 on battlefield, Relic token: battlefield }

  - name: Price of Freedom
    A: { hand: Price of Freedom, mana: CR }
    B: { battlefield: Relic, library: [Forest, Bear] }
    steps: [cast Price of Freedom, resolve -> yes by B -> Forest]
    expect: { Forest: tapped; controlled by B, A: 1 in hand, Relic: graveyard }

  - name: Scorn-Blade Berserker
    A: { hand: Scorn-Blade Berserker, mana: BC, battlefield: Bear }
    steps:
      - cast Scorn-Blade Berserker
      - resolve -> Bear
      - expect: { Bear: 3/3 }
      - activate Bear
      - resolve
    expect: { Bear: graveyard, A: 1 in hand }

  - name: Winds of Rebuke
    A: { hand: Winds of Rebuke, mana: CU }
    B: { battlefield: Bear }
    steps: [cast Winds of Rebuke, resolve]
    expect: { Bear: hand, A: 3 in graveyard, B: 2 in graveyard }

  - name: Cowardice
    A: { battlefield: Cowardice, hand: Bolt }
    B: { battlefield: Bear }
    steps: [cast Bolt -> Bear, resolve]
    expect: { Bear: hand }

  - name: Protean Hydra
    A: { hand: [Protean Hydra, Quake], mana: GCCC }
    steps:
      - cast Protean Hydra -> 3
      - resolve
      - cast Quake
      - resolve
      - expect: { Protean Hydra: 1/1; 0 damage }
      - go to B's upkeep
    expect: { Protean Hydra: 5/5 }

  - name: Somnophore
    A: { battlefield: Somnophore, hand: Doom }
    B: { battlefield: Bear }
    steps:
      - attack Somnophore
      - go to main2
      - go to B's upkeep
      - expect: { Bear: tapped }
      - cast Doom -> Somnophore
      - resolve
      - go to B's upkeep
    expect: { Bear: untapped }

  - name: Hobgoblin, Mantled Marauder
    A: { battlefield: Hobgoblin Mantled Marauder, hand: [Toss, Bear] }
    steps: [cast Toss, resolve]
    expect: { Hobgoblin Mantled Marauder: 3/2 }

  - name: Greater Basilisk
    A: { hand: Greater Basilisk, mana: CCCGG }
    steps: [cast Greater Basilisk, resolve]
    expect: { Greater Basilisk: deathtouch }

  - name: Cathartic Adept
    A: { battlefield: Cathartic Adept }
    steps: [activate Cathartic Adept -> B, resolve]
    expect: { B: 1 in graveyard }

  - name: Symbol of Unsummoning
    A: { hand: Symbol of Unsummoning, mana: CCU }
    B: { battlefield: Bear }
    steps: [cast Symbol of Unsummoning, resolve]
    expect: { Bear: hand, A: 1 in hand }

  - name: Hithlain Knots
    A: { hand: Hithlain Knots, mana: CU, library: [Ogre, Giant] }
    B: { battlefield: Bear }
    steps: [cast Hithlain Knots, resolve -> Ogre]
    expect: { Bear: tapped, Giant: hand }

  - name: Hollow Dogs
    A: { battlefield: Hollow Dogs }
    steps: [attack Hollow Dogs, go to main2]
    expect: { B: 15 life }

  - name: Bite Down
    A: { hand: Bite Down, mana: CG, battlefield: Bear }
    B: { battlefield: Walker }
    steps: [cast Bite Down, resolve]
    expect: { Walker: 1 loyalty counter }

  - name: Shadowheart, Cleric of Trickery
    A: { battlefield: Shadowheart Cleric of Trickery }
    B: { hand: Sting }
    steps:
      - go to B's upkeep
      - expect: { A: 19 life; 1 in hand, B: 19 life }
      - cast Sting -> A
      - resolve
    expect: { A: 1 in hand }

  - name: Lagomos, Hand of Hatred
    A: { battlefield: Lagomos Hand of Hatred }
    steps:
      - illegal activate Lagomos Hand of Hatred
      - go to combat
      - resolve
      - attack Elemental token
      - go to B's upkeep
    expect: { B: 18 life, Elemental token: gone }

  - name: Lagomos, Hand of Hatred (2)
    A: { battlefield: [Lagomos Hand of Hatred, 5 Squire], hand: [Doom, Quake], library: [Bear, Ogre] }
    steps: [cast Quake, resolve, activate Lagomos Hand of Hatred, resolve -> Ogre]
    expect: { Ogre: hand }

  - name: Glorifier of Dusk
    A: { battlefield: Glorifier of Dusk }
    steps: [activate Glorifier of Dusk (flying), resolve, activate Glorifier of Dusk (vigilance), resolve]
    expect: { A: 16 life, Glorifier of Dusk: flying; vigilance }
