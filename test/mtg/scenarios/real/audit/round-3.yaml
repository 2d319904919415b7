cards: |
  Any: Creature — Shapeshifter 2/2 | Changeling
  Hero: Legendary Creature — Human 2/2
  One: Artifact {1}
  Two: green Creature 2/2 {2}
  Four: blue Creature 4/4 {4}
  Chore: Sorcery | You gain 1 life.
  Blade: Artifact — Equipment | Equipped creature gets +1/+0. | Equip {0}
  Altar: Artifact | Sacrifice a creature: You gain 1 life.
  Cycler: Creature 1/1 | Cycling {0}
  Frost: Snow Land | {T}: Add {C}.
  Big Any: Creature — Shapeshifter 3/3 {3} | Changeling
  Pale: white Instant {1} | You gain 1 life.
  Veiled: Creature 2/2 | Hexproof
  Tome: Instant — Lesson | You gain 1 life.
  Red Cub: Creature 2/2 {R}
  Grotto: Land — Cave
  Portal: Land — Gate
  Vras: Planeswalker — Vraska loyalty 2

scenarios:
  - name: Stern Proctor
    A: { hand: Stern Proctor, mana: UU, battlefield: Relic }
    steps: [cast Stern Proctor, resolve]
    expect: { Relic: hand }

  - name: Burst of Strength
    A: { hand: Burst of Strength, mana: G, battlefield: Bear (tapped) }
    steps: [cast Burst of Strength, resolve]
    expect: { Bear: 3/3; untapped }

  - name: Coastal Piracy
    A: { battlefield: [Coastal Piracy, Ogre] }
    steps: [attack Ogre, go to main2 -> yes]
    expect: { A: 1 in hand }

  - name: Tribute to the World Tree
    A: { battlefield: Tribute to the World Tree, hand: [Ogre, Bear] }
    steps: [cast Ogre, resolve, cast Bear, resolve]
    expect: { Ogre: 3/3, Bear: 4/4, A: 1 in hand }

  - name: Winged Portent
    A: { hand: Winged Portent, mana: CUU, battlefield: [Drake, Bear] }
    steps: [cast Winged Portent, resolve]
    expect: { A: 1 in hand }

  - name: Winged Portent (2)
    A: { hand: Winged Portent, mana: CCCCGU, battlefield: [Drake, Bear] }
    steps: [cast Winged Portent (cleave), resolve]
    expect: { A: 2 in hand }

  - name: Spectral Force
    A: { battlefield: Spectral Force }
    steps:
      - attack Spectral Force
      - go to A's main
      - expect: { Spectral Force: tapped }
      - go to A's upkeep
    expect: { Spectral Force: untapped }

  - name: Spectral Force (2)
    A: { battlefield: Spectral Force }
    B: { battlefield: Ghoul }
    steps: [attack Spectral Force, go to A's upkeep]
    expect: { Spectral Force: untapped }

  - name: Earth Elemental
    A: { hand: Earth Elemental, mana: CCCRR }
    steps: [cast Earth Elemental, resolve]
    expect: { Earth Elemental: 4/5 }

  - name: Cryptic Trilobite
    A: { battlefield: Cryptic Trilobite (2 +1/+1 counters), hand: One }
    steps: [illegal cast One, activate Cryptic Trilobite (remove), activate Cryptic Trilobite (put), resolve]
    expect: { Cryptic Trilobite: 2/2; tapped }

  - name: Black Lotus
    A: { battlefield: Black Lotus }
    steps: [activate Black Lotus -> U]
    expect: { A: mana UUU, Black Lotus: graveyard }

  - name: Ley Weaver
    A:
      { hand: Ley Weaver, mana: CCCG, battlefield: [Forest (tapped), Island (tapped)], library: [Lore Weaver, 3 Blank] }
    steps: [cast Ley Weaver, resolve -> A -> yes -> Lore Weaver]
    expect: { Lore Weaver: hand }

  - name: Human Torch, Johnny Storm
    A: { battlefield: Human Torch Johnny Storm, hand: [2 Study, Any], mana: CCCCCCR }
    steps: [cast Study, resolve, cast Any, resolve, cast Study, resolve, activate Human Torch Johnny Storm, resolve]
    expect: { B: 19 life, Human Torch Johnny Storm: 5/5 }

  - name: Skycrash
    A: { hand: Skycrash, mana: CR }
    B: { battlefield: Relic }
    steps: [cast Skycrash, resolve]
    expect: { Relic: graveyard }

  - name: Powder Ganger
    A: { hand: Powder Ganger, mana: CCRCCCC }
    B: { battlefield: Relic }
    steps: [cast Powder Ganger -> 2, resolve -> Relic -> none? -> none?]
    expect: { Powder Ganger: 3 on battlefield, Relic: graveyard }

  - name: Black Widow, Natasha Romanoff
    A: { hand: Black Widow Natasha Romanoff, mana: CR }
    steps: [cast Black Widow Natasha Romanoff, resolve]
    expect: { Black Widow Natasha Romanoff: 2/2; Legendary }

  - name: Wax
    A: { hand: Wax, mana: W }
    B: { battlefield: Shrine }
    steps: [cast Wane, resolve]
    expect: { Shrine: graveyard }

  - name: Willow Faerie
    A: { hand: Willow Faerie, mana: CG }
    steps: [cast Willow Faerie, resolve]
    expect: { Willow Faerie: flying }

  - name: Tribute to the Wild
    A: { hand: Tribute to the Wild, mana: CG, battlefield: Golem }
    B: { battlefield: [Relic, Shrine] }
    steps: [cast Tribute to the Wild, resolve -> Shrine by B]
    expect: { Shrine: graveyard, Golem: battlefield }

  - name: Sublime Exhalation
    players: 4
    A: { hand: Sublime Exhalation, mana: CCCW }
    B: { battlefield: Bear }
    steps: [cast Sublime Exhalation, resolve]
    expect: { Bear: graveyard }

  - name: Mystery Key
    A: { battlefield: [Bear, Mystery Key (on Bear)] }
    steps: [attack Bear, go to main2]
    expect: { A: 3 in hand, Mystery Key: graveyard }

  - name: Outrageous Robbery
    A: { hand: Outrageous Robbery, mana: BBCCG }
    B: { library: [Red Cub, Forest, Blank] }
    steps: [cast Outrageous Robbery -> 2, resolve, A play Forest, A cast Red Cub, resolve]
    expect: { Red Cub: battlefield; controlled by A, Forest: controlled by A }

  - name: Armory Veteran
    A: { battlefield: [Armory Veteran, Blade] }
    steps:
      - expect: { Armory Veteran: not menace }
      - activate Blade
      - resolve
    expect: { Armory Veteran: menace }

  - name: Harsh Deceiver
    A: { battlefield: Harsh Deceiver (tapped), mana: CCCC, library: Forest }
    steps: [activate Harsh Deceiver (reveal), resolve, illegal activate Harsh Deceiver (reveal)]
    expect: { Harsh Deceiver: 2/5; untapped }

  - name: Cadira, Caller of the Small
    A: { battlefield: [Cadira Caller of the Small, 2 Bear (token)] }
    steps: [attack Cadira Caller of the Small, go to main2]
    expect: { Rabbit token: 2 on battlefield }

  - name: Lumengrid Sentinel
    A: { battlefield: Lumengrid Sentinel, hand: Relic }
    B: { battlefield: Forest }
    steps: [cast Relic, resolve -> Forest -> yes]
    expect: { Forest: tapped }

  - name: Iroh, Dragon of the West
    A: { battlefield: [Iroh Dragon of the West, Bear (1 +1/+1 counter)] }
    steps:
      - attack Bear
      - resolve
      - expect: { A: mana RR }
      - go to endCombat
      - expect: { A: mana RR }
      - go to main2
    expect: { A: no mana }

  - name: Dauntless Escort
    A: { battlefield: [Dauntless Escort, Bear], hand: Ogre }
    steps: [activate Dauntless Escort, resolve, cast Ogre, resolve]
    expect: { Bear: indestructible, Ogre: not indestructible }

  - name: Spiteful Visions
    A: { battlefield: Spiteful Visions }
    steps: [go to B's main]
    expect: { B: 2 in hand; 18 life }

  - name: Deep-Slumber Titan
    A: { hand: [Deep-Slumber Titan, Sting], mana: CCRR }
    steps:
      - cast Deep-Slumber Titan
      - resolve
      - go to A's upkeep
      - expect: { Deep-Slumber Titan: tapped }
      - cast Sting -> Deep-Slumber Titan
      - resolve
    expect: { Deep-Slumber Titan: untapped }

  - name: Muddle the Mixture
    A: { hand: Muddle the Mixture, mana: CUU, library: [Two, Four] }
    steps: [activate Muddle the Mixture, resolve -> Two]
    expect: { Two: hand, Muddle the Mixture: graveyard }

  - name: Mental Agony
    A: { hand: Mental Agony, mana: CCCB }
    B: { hand: Bear }
    steps: [cast Mental Agony -> B, resolve]
    expect: { B: 18 life; 0 in hand }

  - name: Mountain Titan
    A: { battlefield: Mountain Titan, hand: [Ghoul, Bear], mana: CRR }
    steps: [activate Mountain Titan, resolve, cast Ghoul, resolve, cast Bear, resolve]
    expect: { Mountain Titan: 3/3 }

  - name: Mobile Homestead
    A: { battlefield: [Mobile Homestead (new), Any], library: Forest }
    steps: [activate Mobile Homestead -> Any, resolve, attack Mobile Homestead, resolve -> yes]
    expect: { Forest: tapped; battlefield }

  - name: Aim High
    A: { hand: Aim High, mana: CG, battlefield: Bear (tapped) }
    steps: [cast Aim High, resolve]
    expect: { Bear: 4/4; reach; untapped }

  - name: Combat Research
    A: { hand: Combat Research, mana: U, battlefield: Hero }
    steps: [cast Combat Research, resolve, attack Hero, go to main2]
    expect: { Hero: 3/3; ward, A: 1 in hand }

  - name: Fallowsage
    A: { battlefield: Fallowsage }
    steps: [attack Fallowsage, resolve -> yes]
    expect: { A: 1 in hand }

  - name: Heaven
    A: { hand: Heaven, mana: CGCRR }
    B: { battlefield: [Drake, Bear] }
    steps: [illegal cast Earth -> 1, cast Heaven -> 1, resolve, cast Earth -> 1, resolve]
    expect: { Drake: 1 damage, Bear: 1 damage, Heaven: exile }

  - name: Misers' Cage
    A: { battlefield: Misers' Cage }
    B: { hand: 5 Blank }
    steps: [go to B's main]
    expect: { B: 18 life }

  - name: Conscripted Infantry
    A: { battlefield: Conscripted Infantry, hand: Doom }
    steps: [cast Doom, resolve]
    expect: { Soldier token: 1/1; Artifact }

  - name: Illuminate History
    A: { hand: [Illuminate History, 2 Bear], mana: CCRR, graveyard: 5 Blank }
    steps: [cast Illuminate History, resolve -> Bear + Bear]
    expect: { A: 2 in hand, Spirit: 3/2 }

  - name: A-Skull Skaab
    A: { hand: A-Skull Skaab, mana: UB, battlefield: Bear }
    steps: [cast A-Skull Skaab, resolve -> yes -> Bear]
    expect: { Zombie token: 1 on battlefield, Bear: graveyard }

  - name: Fleshtaker
    A: { battlefield: [Fleshtaker, Bear], mana: C }
    steps: [activate Fleshtaker, resolve -> none]
    expect: { Fleshtaker: 4/4, A: 21 life }

  - name: Firefist Striker
    A: { battlefield: [Firefist Striker, Bear, Ogre] }
    B: { battlefield: Wall }
    steps: [attack Firefist Striker + Bear + Ogre -> Wall, illegal block Wall on Bear]

  - name: Frostburn Weird
    A: { battlefield: Frostburn Weird, mana: R }
    steps: [activate Frostburn Weird, resolve]
    expect: { Frostburn Weird: 2/3 }

  - name: Adventuring Gear
    A: { battlefield: [Bear, Adventuring Gear (on Bear)], hand: Forest }
    steps: [play Forest, resolve]
    expect: { Bear: 4/4 }

  - name: Regenerations Restored
    start: B
    A: { battlefield: Regenerations Restored (1 time counter) }
    steps: [go to A's upkeep, resolve -> none]
    expect: { A: 21 life, Regenerations Restored: not battlefield }

  - name: Regenerations Restored (2)
    A: { hand: Regenerations Restored, mana: WU }
    steps: [cast Regenerations Restored, resolve, go to A's upkeep, resolve -> none]
    expect: { A: 21 life, Regenerations Restored: 11 time counters }

  - name: Sinister Possession
    A: { battlefield: Bear }
    B: { battlefield: Sinister Possession (on Bear) }
    steps: [attack Bear, resolve]
    expect: { A: 18 life }

  - name: Guardians of Koilos
    A: { hand: Guardians of Koilos, mana: CCCCC, battlefield: [Hero, Bear] }
    steps: [cast Guardians of Koilos, resolve -> yes]
    expect: { Hero: hand }

  - name: Altaïr Ibn-La'Ahad
    A: { battlefield: Altaïr Ibn-La'Ahad, graveyard: Any, exile: [Bear (1 memory counter), Ogre] }
    steps:
      - attack Altaïr Ibn-La'Ahad -> Any
      - resolve
      - expect: { Any token: attacking, Bear token: attacking, Ogre token: gone }
      - go to main2
    expect: { Any token: gone, B: 13 life }

  - name: Insidious Fungus
    A: { battlefield: Insidious Fungus, mana: CC, library: Forest }
    steps: [activate Insidious Fungus, resolve -> yes]
    expect: { Forest: tapped; battlefield }

  - name: Loyal Unicorn
    A: { battlefield: [Loyal Unicorn, Hero (commander)] }
    B: { battlefield: Giant }
    steps: [attack Hero, block Giant on Hero, go to main2]
    expect: { Hero: untapped; 0 damage; battlefield }

  - name: Loyal Unicorn (2)
    A: { battlefield: [Loyal Unicorn, Bear] }
    steps: [go to main2]
    expect: { Bear: not vigilance }

  - name: Rumor Gatherer
    A: { battlefield: Rumor Gatherer, hand: [Muster, Bear] }
    steps: [cast Muster, resolve -> none, cast Bear, resolve -> none]
    expect: { A: 1 in hand }

  - name: Ochran Assassin
    A: { battlefield: Ochran Assassin }
    B: { battlefield: [Bear, Ogre] }
    steps: [attack Ochran Assassin, illegal block Bear on Ochran Assassin]

  - name: Genghis Frog
    A: { hand: Genghis Frog, mana: GUC }
    steps: [cast Genghis Frog, resolve, activate Mutagen, resolve]
    expect: { Genghis Frog: 2/4 }

  - name: Embraal Bruiser
    A: { hand: [Embraal Bruiser, Relic], mana: CB }
    steps:
      - cast Embraal Bruiser
      - resolve
      - expect: { Embraal Bruiser: tapped; not menace }
      - cast Relic
      - resolve
    expect: { Embraal Bruiser: menace }

  - name: Ferrous Lake
    A: { battlefield: Ferrous Lake, mana: C }
    steps: [activate Ferrous Lake]
    expect: { A: mana UR }

  - name: Unified Will
    A: { hand: Heal, battlefield: Bear }
    B: { hand: Unified Will, mana: CU, battlefield: Ogre }
    steps: [cast Heal, cast Unified Will, resolve]
    expect: { A: 23 life }

  - name: Unified Will (2)
    A: { hand: Heal }
    B: { hand: Unified Will, mana: CU, battlefield: Ogre }
    steps: [cast Heal, cast Unified Will, resolve]
    expect: { A: 20 life }

  - name: Gargantuan Leech
    A: { hand: Gargantuan Leech, battlefield: Grotto, graveyard: 2 Grotto, mana: CCCCB }
    steps: [cast Gargantuan Leech, resolve]
    expect: { Gargantuan Leech: battlefield; lifelink }

  - name: Twisted Image
    A: { hand: Twisted Image, mana: U }
    B: { battlefield: Wall }
    steps: [cast Twisted Image, resolve]
    expect: { Wall: graveyard, A: 1 in hand }

  - name: Rampart Smasher
    A: { battlefield: Rampart Smasher }
    B: { battlefield: [Wall, Bear] }
    steps: [attack Rampart Smasher, illegal block Wall on Rampart Smasher, block Bear on Rampart Smasher]
    expect: { Rampart Smasher: blocked }

  - name: Uncharted Voyage
    A: { hand: Uncharted Voyage, mana: CCCU }
    B: { battlefield: Bear }
    steps: [cast Uncharted Voyage, resolve -> bottom by B -> none]
    expect: { B: bottom Bear }

  - name: Woolly Thoctar
    A: { hand: Woolly Thoctar, mana: RGW }
    steps: [cast Woolly Thoctar, resolve]
    expect: { Woolly Thoctar: 5/4 }

  - name: Ardent Electromancer
    A: { hand: Ardent Electromancer, mana: CCR, battlefield: [Any, Pinger] }
    steps: [cast Ardent Electromancer, resolve]
    expect: { A: mana RR }

  - name: Fate Unraveler
    A: { battlefield: Fate Unraveler }
    steps: [go to B's main]
    expect: { B: 19 life }

  - name: Impeccable Timing
    A: { battlefield: Ogre }
    B: { hand: Impeccable Timing, lands: CW }
    steps: [attack Ogre, cast Impeccable Timing, resolve]
    expect: { Ogre: graveyard }

  - name: Nectar Faerie
    A: { battlefield: [Nectar Faerie, Any, Bear], mana: B }
    steps: [illegal activate Nectar Faerie -> Bear, activate Nectar Faerie -> Any, resolve]
    expect: { Any: lifelink }

  - name: Dowsing Shaman
    A: { battlefield: Dowsing Shaman, graveyard: Shrine, mana: CCG }
    steps: [activate Dowsing Shaman, resolve]
    expect: { Shrine: hand }

  - name: Dodgy Jalopy
    A: { graveyard: Dodgy Jalopy, battlefield: Four, mana: CCG }
    steps: [activate Dodgy Jalopy, resolve]
    expect: { Four: 8/8, Dodgy Jalopy: exile }

  - name: Sizzling Barrage
    A: { hand: Sizzling Barrage, lands: CR, battlefield: Bear }
    B: { battlefield: [Wurm, Ogre] }
    steps: [attack Bear, block Wurm on Bear, go to main2, cast Sizzling Barrage, resolve]
    expect: { Wurm: graveyard, Ogre: battlefield }

  - name: Path of Peace
    A: { hand: Path of Peace, mana: CCCW, battlefield: Bear (owned by B) }
    steps: [cast Path of Peace, resolve]
    expect: { B: 24 life }

  - name: Dragonmaster Outcast
    start: B
    A: { battlefield: [Dragonmaster Outcast, 6 Forest] }
    steps: [go to A's upkeep, resolve]
    expect: { Dragon token: 5/5 }

  - name: Rabble-Rouser
    A: { battlefield: [Rabble-Rouser (1 +1/+1 counter), Bear], lands: R }
    steps: [attack Bear, activate Rabble-Rouser, resolve]
    expect: { Bear: 4/2 }

  - name: Boros Mastiff
    A: { battlefield: [Boros Mastiff, Bear, Ogre] }
    steps: [attack Boros Mastiff + Bear + Ogre, go to main2]
    expect: { A: 22 life }

  - name: Urza's Tome
    A: { battlefield: Urza's Tome, graveyard: Relic, mana: CCC }
    steps: [activate Urza's Tome, resolve -> yes]
    expect: { A: 1 in hand, Relic: exile }

  - name: Urza's Tome (2)
    A: { battlefield: Urza's Tome, mana: CCC }
    steps: [activate Urza's Tome, resolve]
    expect: { A: 0 in hand }

  - name: Charging Bandits
    A: { battlefield: Charging Bandits }
    steps: [attack Charging Bandits, go to main2]
    expect: { B: 15 life }

  - name: Eat to Extinction
    A: { hand: Eat to Extinction, mana: CCCB, library: [Bear, Ogre] }
    B: { battlefield: Walker }
    steps: [cast Eat to Extinction, resolve -> Bear]
    expect: { Walker: exile, Bear: graveyard }

  - name: Zephyr Scribe
    A: { battlefield: Zephyr Scribe, hand: [Heal, Bear], mana: U }
    steps: [activate Zephyr Scribe, resolve -> Bear, cast Heal, resolve]
    expect: { Zephyr Scribe: untapped, Bear: graveyard }

  - name: Abominable Treefolk
    A: { hand: Abominable Treefolk, mana: CCGU, battlefield: Frost }
    B: { battlefield: Bear }
    steps: [cast Abominable Treefolk, resolve, go to B's upkeep]
    expect: { Abominable Treefolk: 2/2, Bear: tapped }

  - name: Burning Wish
    A: { hand: Burning Wish, mana: CR, graveyard: Chore }
    steps: [cast Burning Wish, resolve -> no?]
    expect: { Burning Wish: exile, Chore: graveyard }

  - name: Spectral Grasp
    A: { battlefield: [Spectral Grasp (on Wall), Bear] }
    B: { battlefield: Wall }
    steps: [attack Bear, illegal block Wall on Bear]

  - name: Toil to Renown
    A: { hand: Toil to Renown, mana: CG, battlefield: [Golem (tapped), Forest (tapped), Bear, Shrine (tapped)] }
    steps: [cast Toil to Renown, resolve]
    expect: { A: 22 life }

  - name: Sarkhan the Mad
    A: { battlefield: Sarkhan the Mad, library: Two }
    steps: [activate Sarkhan the Mad (reveal), resolve]
    expect: { Two: hand, Sarkhan the Mad: 5 loyalty counters }

  - name: Sarkhan the Mad (2)
    A: { battlefield: [Sarkhan the Mad, 2 Any, Bear] }
    steps: [activate Sarkhan the Mad (−4) -> B, resolve]
    expect: { B: 16 life }

  - name: Sarkhan the Mad (3)
    A: { battlefield: Sarkhan the Mad }
    B: { battlefield: Bear }
    steps: [activate Sarkhan the Mad (−2), resolve]
    expect: { Dragon token: controlled by B, Bear: graveyard }

  - name: Sage of the Maze
    A: { battlefield: [Sage of the Maze, Portal, Forest] }
    steps:
      - activate Sage of the Maze (becomes) -> Forest
      - resolve
      - expect: { Forest: 2/2; Citizen; haste; Land }
      - activate Sage of the Maze (untap )
      - resolve
    expect: { Sage of the Maze: untapped }

  - name: Yellowjacket, Heartless Marauder
    A: { battlefield: Yellowjacket Heartless Marauder, hand: Any }
    steps: [cast Any, resolve]
    expect: { Yellowjacket Heartless Marauder: 2/2; lifelink }

  - name: Skygames
    A: { hand: Skygames, mana: CU, battlefield: [Forest, Bear] }
    steps: [cast Skygames, resolve, activate Forest (flying), resolve]
    expect: { Bear: flying }

  - name: Meteor Golem
    A: { hand: Meteor Golem, mana: CCCCCCC }
    B: { battlefield: [Forest, Relic] }
    steps: [cast Meteor Golem, resolve]
    expect: { Relic: graveyard, Forest: battlefield }

  - name: Loki, God of Mischief
    A: { battlefield: [Loki God of Mischief, 2 Pinger], hand: Sting }
    steps:
      - cast Sting -> B
      - resolve
      - expect: { A: 0 in hand }
      - activate Pinger -> B
      - activate Pinger -> B
      - resolve
    expect: { A: 1 in hand }

  - name: Rubblebelt Maverick
    A: { graveyard: Rubblebelt Maverick, battlefield: Bear, mana: G }
    steps: [activate Rubblebelt Maverick, resolve]
    expect: { Bear: 3/3, Rubblebelt Maverick: exile }

  - name: Electrickery
    A: { hand: Electrickery, mana: CR, battlefield: Bear }
    B: { battlefield: [Veiled, Ogre] }
    steps: [cast Electrickery (overload), resolve]
    expect: { Veiled: 1 damage, Ogre: 1 damage, Bear: 0 damage }

  - name: Ghoulcaller's Accomplice
    A: { graveyard: Ghoulcaller's Accomplice, mana: CCCB }
    steps: [activate Ghoulcaller's Accomplice, resolve]
    expect: { Zombie token: 2/2, Ghoulcaller's Accomplice: exile }

  - name: Kagemaro, First to Suffer
    A: { battlefield: Kagemaro First to Suffer, hand: 2 Blank, mana: B }
    B: { battlefield: Ogre }
    steps: [activate Kagemaro First to Suffer, resolve]
    expect: { Ogre: 1/1 }

  - name: Scholar of Combustion
    A: { hand: Scholar of Combustion, mana: CCCR, graveyard: Heal }
    steps: [cast Scholar of Combustion, resolve -> Heal, go to A's main, cast Heal, resolve]
    expect: { A: 23 life }

  - name: Mire's Malice
    A: { hand: Mire's Malice, mana: CCCCCB, battlefield: Forest }
    B: { hand: 2 Blank }
    steps: [cast Mire's Malice (awaken), resolve]
    expect: { Forest: 3/3; haste; Elemental, B: 0 in hand }

  - name: Lazotep Plating
    A: { hand: Lazotep Plating, mana: CU }
    B: { hand: Bolt }
    steps: [cast Lazotep Plating, resolve, illegal cast Bolt -> A]
    expect: { Zombie Army: 1/1; hexproof }

  - name: Level Up
    A: { hand: Level Up, mana: CG, battlefield: Wurm (1 +1/+1 counter) }
    steps: [cast Level Up, resolve, attack Wurm, resolve]
    expect: { Wurm: 10/10, A: 1 in hand }

  - name: Deserted Temple
    A: { battlefield: [Deserted Temple, Forest (tapped)], mana: C }
    steps: [activate Deserted Temple (untap) -> Forest, resolve]
    expect: { Forest: untapped }

  - name: Reclaiming Vines
    A: { hand: Reclaiming Vines, mana: CCGG }
    B: { battlefield: [Forest, Bear] }
    steps: [cast Reclaiming Vines, resolve]
    expect: { Forest: graveyard }

  - name: Sanctified Charge
    A: { hand: Sanctified Charge, mana: CCCCW, battlefield: [Squire, Bear] }
    steps: [cast Sanctified Charge, resolve]
    expect: { Squire: 3/2; first strike, Bear: 4/3; not first strike }

  - name: Yarok's Fenlurker
    A: { hand: Yarok's Fenlurker, mana: BB }
    B: { hand: [Bear, Ogre] }
    steps: [cast Yarok's Fenlurker, resolve -> Ogre by B]
    expect: { Ogre: exile }

  - name: Augur il-Vec
    A: { battlefield: Augur il-Vec }
    steps: [illegal activate Augur il-Vec, go to A's upkeep, activate Augur il-Vec, resolve]
    expect: { A: 24 life }

  - name: Ugin, the Spirit Dragon
    A: { battlefield: [Ugin the Spirit Dragon, Two, One] }
    steps: [activate Ugin the Spirit Dragon (X) -> 2, resolve]
    expect: { Two: exile, One: battlefield }

  - name: Bake into a Pie
    A: { hand: Bake into a Pie, mana: CCBB }
    B: { battlefield: Bear }
    steps: [cast Bake into a Pie, resolve]
    expect: { Bear: graveyard, Food: controlled by A }

  - name: Aeolipile
    A: { battlefield: Aeolipile, mana: C }
    steps: [activate Aeolipile -> B, resolve]
    expect: { B: 18 life }

  - name: Ether
    A: { battlefield: Ether, hand: 2 Heal }
    steps:
      - activate Ether
      - expect: { A: mana U }
      - cast Heal
      - resolve
      - cast Heal
      - resolve
    expect: { A: 29 life }

  - name: Betrothed of Fire
    A: { battlefield: [Bear, Ogre, Giant, Betrothed of Fire (on Bear)] }
    steps:
      - activate Betrothed of Fire (untapped) -> Ogre
      - resolve
      - expect: { Bear: 4/2 }
      - activate Betrothed of Fire (creatures you)
      - resolve
    expect: { Giant: 6/4, Bear: graveyard }

  - name: Perilous Forays
    A: { battlefield: [Perilous Forays, Bear], mana: C, library: [Barrens, Forest] }
    steps: [activate Perilous Forays, illegal resolve -> Barrens, resolve -> Forest]
    expect: { Forest: tapped }

  - name: Crippling Blight
    A: { hand: Crippling Blight, mana: B, battlefield: Ogre }
    B: { battlefield: Wall }
    steps: [cast Crippling Blight -> Wall, resolve, attack Ogre, illegal block Wall on Ogre]
    expect: { Wall: -1/3 }

  - name: Kor Duelist
    A: { battlefield: [Kor Duelist, Blade (on Kor Duelist)] }
    expect: { Kor Duelist: double strike }

  - name: Howlpack Wolf
    A: { battlefield: Bear }
    B: { battlefield: Howlpack Wolf }
    steps: [attack Bear, illegal block Howlpack Wolf on Bear]

  - name: Kindle
    A: { hand: Kindle#a, mana: CR }
    B: { graveyard: Kindle#b }
    steps: [cast Kindle#a -> B, resolve]
    expect: { B: 17 life }

  - name: Brokers Ascendancy
    A: { battlefield: [Brokers Ascendancy, Bear, Walker] }
    steps: [go to B's upkeep]
    expect: { Bear: 3/3, Walker: 4 loyalty counters; 0 +1/+1 counters }

  - name: Turn the Tide
    A: { hand: Turn the Tide, mana: CU, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Turn the Tide, resolve]
    expect: { Ogre: 1/3, Bear: 2/2 }

  - name: Masked Blackguard
    start: B
    A: { hand: Masked Blackguard, mana: CBCCB }
    steps: [cast Masked Blackguard, resolve, activate Masked Blackguard, resolve]
    expect: { Masked Blackguard: 3/2 }

  - name: Magmatic Chasm
    A: { hand: Magmatic Chasm, mana: CR, battlefield: Bear }
    B: { hand: Muster, battlefield: Drake }
    steps:
      - cast Magmatic Chasm
      - resolve
      - cast Muster
      - resolve
      - attack Bear
      - illegal block Soldier on Bear
      - block Drake on Bear
    expect: { Bear: blocked }

  - name: Springjack Pasture
    A: { battlefield: [Springjack Pasture, 2 Any] }
    steps:
      - activate Springjack Pasture (sacrifice) -> 2 -> {G}
    expect: { A: mana GG; 22 life, Any: graveyard }

  - name: Jousting Lance
    A: { battlefield: [Bear, Jousting Lance (on Bear)] }
    steps:
      - expect: { Bear: 4/2; first strike }
      - go to B's upkeep
    expect: { Bear: not first strike }

  - name: Herald's Horn
    A: { hand: Herald's Horn, mana: CCC, library: [Ogre, Bear] }
    steps: [cast Herald's Horn, resolve -> Bear, go to A's upkeep, resolve -> no?]
    expect: { Ogre: library }

  - name: Shell Skulkin
    A: { battlefield: [Shell Skulkin, Drake], mana: CCC }
    steps: [activate Shell Skulkin, resolve]
    expect: { Drake: shroud }

  - name: Avaricious Dragon
    start: upkeep
    A: { battlefield: Avaricious Dragon }
    steps:
      - go to main
      - expect: { A: 2 in hand }
      - go to B's upkeep
    expect: { A: 0 in hand }

  - name: Blighted Fen
    A: { battlefield: Blighted Fen, mana: CCCCB }
    B: { battlefield: [Bear, Ogre] }
    steps: [activate Blighted Fen (opponent), resolve -> Bear by B]
    expect: { Bear: graveyard }

  - name: Sworn Companions
    A: { hand: Sworn Companions, mana: CCW }
    steps: [cast Sworn Companions, resolve]
    expect: { Soldier: 2 on battlefield; lifelink }

  - name: Haunting Apparition
    A: { hand: Haunting Apparition, mana: CUB }
    B: { graveyard: Bear }
    C: { graveyard: [2 Bear, Ogre] }
    steps: [cast Haunting Apparition, resolve -> C]
    expect: { Haunting Apparition: 3/2 }

  - name: Information Dealer
    A: { battlefield: Information Dealer, library: [Bear, Ogre, Giant] }
    B: { battlefield: Any }
    steps: [activate Information Dealer, resolve -> Ogre + Bear]
    expect: { A: top Ogre }

  - name: Nephalia Drownyard
    A: { battlefield: Nephalia Drownyard, mana: CUB }
    steps: [activate Nephalia Drownyard (mills) -> B, resolve]
    expect: { B: 3 in graveyard }

  - name: Silvan Reveler
    A: { hand: [Silvan Reveler, Forest], mana: CCGU }
    steps: [cast Silvan Reveler, resolve -> Forest]
    expect: { Forest: battlefield; tapped }

  - name: Silvan Reveler (2)
    A: { graveyard: Silvan Reveler, hand: Forest, mana: CGU }
    steps: [play Forest, resolve -> yes]
    expect: { Silvan Reveler: hand }

  - name: The Thing
    A: { battlefield: The Thing, hand: Heal }
    steps: [cast Heal, resolve, go to main2]
    expect: { The Thing: 9/9 }

  - name: Verdant Automaton
    A: { battlefield: Verdant Automaton, mana: CCCG }
    steps: [activate Verdant Automaton, resolve]
    expect: { Verdant Automaton: 2/3 }

  - name: Crashing Centaur
    A: { battlefield: Crashing Centaur, graveyard: 6 Blank, hand: Bear, mana: G }
    steps: [activate Crashing Centaur, resolve]
    expect: { Crashing Centaur: 5/6; shroud; trample }

  - name: Glen Elendra's Answer
    A: { hand: Heal, battlefield: Pinger }
    B: { hand: Glen Elendra's Answer, mana: CCUU }
    steps: [cast Heal, activate Pinger -> B, cast Glen Elendra's Answer, resolve]
    expect: { Faerie: 2 on battlefield, A: 20 life, B: 20 life }

  - name: Razortide Bridge
    A: { hand: [Razortide Bridge, Doom] }
    steps: [play Razortide Bridge, cast Doom, resolve]
    expect: { Razortide Bridge: tapped; battlefield }

  - name: Minor Misstep
    A: { hand: [Two, One], mana: CCC }
    B: { hand: Minor Misstep, mana: U }
    steps: [cast Two, illegal cast Minor Misstep, resolve, cast One, cast Minor Misstep, resolve]
    expect: { One: graveyard }

  - name: Exotic Disease
    A: { hand: Exotic Disease, mana: CCCCB, battlefield: [2 Forest, Island] }
    steps: [cast Exotic Disease -> B, resolve]
    expect: { B: 18 life, A: 22 life }

  - name: Avacynian Priest
    A: { battlefield: Avacynian Priest, mana: C }
    B: { battlefield: [Any, Bear, Ogre] }
    steps: [illegal activate Avacynian Priest -> Any, activate Avacynian Priest -> Bear, resolve]
    expect: { Bear: tapped }

  - name: Igneous Golem
    A: { battlefield: Igneous Golem, mana: CC }
    steps: [activate Igneous Golem, resolve]
    expect: { Igneous Golem: trample }

  - name: Tectonic Edge
    A: { battlefield: Tectonic Edge, mana: C }
    B: { battlefield: [2 Forest, Barrens] }
    C: { battlefield: Island }
    steps: [illegal activate Tectonic Edge (destroy) -> Barrens]

  - name: Tectonic Edge (2)
    A: { battlefield: Tectonic Edge, mana: C }
    B: { battlefield: [3 Forest, Barrens] }
    steps: [activate Tectonic Edge (destroy) -> Barrens, resolve]
    expect: { Barrens: graveyard }

  - name: Loyal Retainers
    A: { battlefield: Loyal Retainers, graveyard: Hero }
    steps: [activate Loyal Retainers, resolve]
    expect: { Hero: battlefield }

  - name: Wooden Stake
    A: { battlefield: [Bear, Wooden Stake (on Bear)] }
    B: { battlefield: Any }
    steps: [attack Bear, block Any on Bear, resolve]
    expect: { Any: graveyard, Bear: battlefield }

  - name: Deem Worthy
    A: { hand: Deem Worthy, mana: CCCR }
    B: { battlefield: Bear }
    steps: [activate Deem Worthy, resolve -> yes]
    expect: { Bear: graveyard, A: 1 in hand }

  - name: Blockbuster
    A: { battlefield: Blockbuster, mana: CR }
    B: { battlefield: [Bear (tapped), Ogre] }
    steps: [activate Blockbuster, resolve]
    expect: { Bear: graveyard, Ogre: battlefield, A: 17 life, B: 17 life }

  - name: Moldering Gym
    A: { hand: Moldering Gym, mana: CCGCCCCCG, library: [Forest, Bear, Bear] }
    steps: [cast Moldering Gym, resolve -> Forest, activate Moldering Gym, resolve -> Bear]
    expect: { Bear: 1 on battlefield, Forest: tapped, A: 1 in graveyard }

  - name: Kindred Discovery
    A: { hand: Kindred Discovery, mana: CCCUU, battlefield: [Bear, Ogre] }
    steps: [cast Kindred Discovery, resolve -> Bear, attack Bear + Ogre, resolve]
    expect: { A: 1 in hand }

  - name: Nylea's Forerunner
    A: { battlefield: [Nylea's Forerunner, Bear] }
    expect: { Bear: trample }

  - name: Tempered Sliver
    A: { battlefield: [Tempered Sliver, Any] }
    steps: [attack Any, go to main2]
    expect: { Any: 3/3, Tempered Sliver: 2/2 }

  - name: Adaptive Shimmerer
    A: { hand: Adaptive Shimmerer, mana: CCCCC }
    steps: [cast Adaptive Shimmerer, resolve]
    expect: { Adaptive Shimmerer: 3/3 }

  - name: Automated Artificer
    A: { battlefield: Automated Artificer, hand: [One, Pale] }
    steps: [illegal cast Pale, cast One, resolve]
    expect: { One: battlefield }

  - name: Quintorius, History Chaser
    A: { battlefield: Quintorius History Chaser, hand: [Raise, Blank], graveyard: Bear }
    steps:
      - cast Raise
      - resolve
      - expect: { Spirit token: 3/2 }
      - activate Quintorius History Chaser (−4)
      - resolve
    expect: { Spirit token: double strike; vigilance }

  - name: Loyal Pegasus
    A: { battlefield: [Loyal Pegasus, Bear] }
    steps: [illegal attack Loyal Pegasus, attack Loyal Pegasus + Bear]
    expect: { Loyal Pegasus: attacking }

  - name: Skeleton Crew
    A: { battlefield: Skeleton Crew, hand: Raise, graveyard: Bear }
    steps: [cast Raise, resolve]
    expect: { Skeleton Pirate: 3/3, Skeleton Crew: 3/3 }

  - name: Kavu Climber
    A: { hand: Kavu Climber, mana: CCCGG }
    steps: [cast Kavu Climber, resolve]
    expect: { A: 1 in hand }

  - name: Benalish Trapper
    A: { battlefield: Benalish Trapper, mana: W }
    B: { battlefield: Bear }
    steps: [activate Benalish Trapper -> Bear, resolve]
    expect: { Bear: tapped }

  - name: Lost Leonin
    A: { battlefield: Lost Leonin }
    steps: [attack Lost Leonin, go to main2]
    expect: { B: 2 poison counters; 20 life }

  - name: Harnessed Snubhorn
    A: { battlefield: Harnessed Snubhorn, graveyard: Shrine }
    steps: [attack Harnessed Snubhorn, go to main2]
    expect: { Shrine: battlefield }

  - name: Endrek Sahr, Master Breeder
    A: { battlefield: Endrek Sahr Master Breeder, hand: [Four, Big Any], mana: CCCCCCC }
    steps:
      - cast Four
      - resolve
      - expect: { Thrull token: 4 on battlefield }
      - cast Big Any
      - resolve
    expect: { Endrek Sahr Master Breeder: graveyard }

  - name: Team Avatar
    A: { battlefield: [Team Avatar, Bear, Ogre] }
    steps: [attack Bear, resolve]
    expect: { Bear: 4/4 }

  - name: Team Avatar (2)
    A: { hand: Team Avatar, mana: CCW, battlefield: [Bear, Ogre] }
    steps: [activate Team Avatar -> Ogre, resolve]
    expect: { Ogre: 2 damage }

  - name: Tar Snare
    A: { hand: Tar Snare, mana: CCB }
    B: { battlefield: Giant }
    steps: [cast Tar Snare, resolve]
    expect: { Giant: 1/2 }

  - name: Misty Palms Oasis
    A: { battlefield: Misty Palms Oasis, mana: CCCC }
    steps: [activate Misty Palms Oasis (draw), resolve]
    expect: { A: 1 in hand }

  - name: Puncturing Light
    A: { battlefield: [Ogre, Giant] }
    B: { hand: Puncturing Light, lands: CW }
    steps: [attack Ogre + Giant, cast Puncturing Light, resolve]
    expect: { Ogre: graveyard }

  - name: Boiling Rock Prison
    A: { hand: Boiling Rock Prison }
    steps: [play Boiling Rock Prison]
    expect: { Boiling Rock Prison: tapped }

  - name: Makeshift Mauler
    A: { hand: Makeshift Mauler, mana: CCCU, graveyard: Bear }
    steps: [cast Makeshift Mauler, resolve]
    expect: { Bear: exile, Makeshift Mauler: battlefield }

  - name: Dwarven Blastminer
    A: { battlefield: Dwarven Blastminer, mana: CCR }
    B: { battlefield: [Barrens, Forest] }
    steps: [activate Dwarven Blastminer, resolve]
    expect: { Barrens: graveyard }

  - name: Tolarian Scholar
    A: { hand: Tolarian Scholar, mana: CCU }
    steps: [cast Tolarian Scholar, resolve]
    expect: { Tolarian Scholar: 2/3 }

  - name: Feral Maaka
    A: { hand: Feral Maaka, mana: CR }
    steps: [cast Feral Maaka, resolve]
    expect: { Feral Maaka: 2/2 }

  - name: Armed with Proof
    A: { hand: Armed with Proof, mana: CCWCC, battlefield: Bear }
    steps: [cast Armed with Proof, resolve, activate Clue (equip), resolve]
    expect: { Bear: 4/2, Clue: 2 on battlefield; Equipment }

  - name: Blighted Woodland
    A: { battlefield: Blighted Woodland, mana: CCCG, library: [Forest, Island] }
    steps: [activate Blighted Woodland (search), resolve -> Forest + Island]
    expect: { Forest: tapped, Island: tapped }

  - name: Hunting Cheetah
    A: { battlefield: Hunting Cheetah, library: [Forest, Island] }
    steps: [attack Hunting Cheetah, go to main2 -> yes -> Forest]
    expect: { Forest: hand }

  - name: Compleated Huntmaster
    A: { battlefield: [Compleated Huntmaster, Relic], mana: CCC }
    steps: [activate Compleated Huntmaster, resolve, activate Incubator, resolve]
    expect: { Relic: graveyard, A: 2 on battlefield }

  - name: Yawgmoth's Agenda
    A: { battlefield: Yawgmoth's Agenda, graveyard: [Heal, Study, Forest] }
    steps: [play Forest, cast Heal, resolve, illegal cast Study]
    expect: { Heal: exile }

  - name: Fang of the Pack
    players: 3
    A: { battlefield: [Fang of the Pack, Bear] }
    steps: [attack Fang of the Pack at B + Bear at C, resolve]
    expect: { Fang of the Pack: 7/5, Bear: 4/4 }

  - name: Greater Mossdog
    A: { graveyard: Greater Mossdog, hand: Study }
    steps: [cast Study, resolve -> yes]
    expect: { Greater Mossdog: hand, A: 17 in library }

  - name: Go-Shintai of Life's Origin
    A: { hand: [Go-Shintai of Life's Origin, Altar], mana: CCCG }
    steps: [cast Go-Shintai of Life's Origin, resolve, cast Altar, resolve]
    expect: { Shrine token: 1 on battlefield; Enchantment; Creature }

  - name: Dryad Greenseeker
    A: { battlefield: Dryad Greenseeker, library: Forest }
    steps: [activate Dryad Greenseeker, resolve -> yes]
    expect: { Forest: hand }

  - name: Nimble Obstructionist
    A: { battlefield: Pinger }
    B: { hand: Nimble Obstructionist, mana: CCU }
    steps: [activate Pinger -> B, activate Nimble Obstructionist, resolve]
    expect: { B: 20 life; 1 in hand }

  - name: Eel Umbra
    A: { hand: [Eel Umbra, Doom], mana: CU, battlefield: Bear }
    steps: [cast Eel Umbra, resolve, cast Doom -> Bear, resolve]
    expect: { Bear: battlefield, Eel Umbra: graveyard }

  - name: Hooded Kavu
    A: { battlefield: Hooded Kavu, mana: B }
    B: { battlefield: Wall }
    steps: [activate Hooded Kavu, resolve, attack Hooded Kavu, illegal block Wall on Hooded Kavu]

  - name: Bloodthirsty Conqueror
    A: { battlefield: Bloodthirsty Conqueror, hand: Bolt }
    steps: [cast Bolt -> B, resolve]
    expect: { A: 23 life }

  - name: Armorer Guildmage
    A: { battlefield: Armorer Guildmage, mana: G }
    steps:
      - activate Armorer Guildmage ({G})
      - resolve
    expect: { Armorer Guildmage: 1/2 }

  - name: Bubble Snare
    A: { hand: Bubble Snare, mana: UCCU }
    B: { battlefield: Bear }
    steps: [cast Bubble Snare -> yes, resolve, go to B's upkeep]
    expect: { Bear: tapped }

  - name: Lurking Roper
    A: { battlefield: Lurking Roper (tapped), hand: Heal }
    steps:
      - go to A's upkeep
      - expect: { Lurking Roper: tapped }
      - cast Heal
      - resolve
    expect: { Lurking Roper: untapped }

  - name: Honored Heirloom
    A: { battlefield: Honored Heirloom, mana: CC }
    B: { graveyard: Bear }
    steps: [activate Honored Heirloom (exile), resolve]
    expect: { Bear: exile }

  - name: Regathan Firecat
    A: { hand: Regathan Firecat, mana: CCR }
    steps: [cast Regathan Firecat, resolve]
    expect: { Regathan Firecat: 4/1 }

  - name: Time Reaper
    A: { battlefield: Time Reaper, exile: Ogre }
    B: { exile: Bear }
    steps: [attack Time Reaper, go to main2]
    expect: { B: bottom Bear, A: 23 life }

  - name: Bathe in Light
    A: { hand: Bathe in Light, mana: CW, battlefield: [Ogre, Bear] }
    B: { battlefield: Giant, hand: Doom }
    steps: [cast Bathe in Light -> Ogre, resolve -> black, illegal cast Doom -> Giant, cast Doom -> Bear, resolve]
    expect: { Bear: graveyard, Ogre: protection }

  - name: Forge Armor
    A: { hand: Forge Armor, mana: CCCCR, battlefield: [One, Bear] }
    steps: [cast Forge Armor, resolve]
    expect: { Bear: 3/3 }

  - name: Boar-q-pine
    A: { battlefield: Boar-q-pine, hand: Heal }
    steps: [cast Heal, resolve]
    expect: { Boar-q-pine: 3/3 }

  - name: Death Pit Offering
    A: { hand: [Death Pit Offering, Ogre], mana: CCBB, battlefield: Bear }
    steps: [cast Death Pit Offering, resolve, cast Ogre, resolve]
    expect: { Bear: graveyard, Ogre: 5/5 }

  - name: Everything Pizza
    A: { battlefield: [Everything Pizza, Bear], mana: CCWUBRG }
    B: { hand: Ogre }
    steps: [activate Everything Pizza (discards) -> A -> B -> Bear, resolve]
    expect: { A: 23 life; 1 in hand, B: 17 life; 0 in hand, Bear: 5/5 }

  - name: Elas il-Kor, Sadistic Pilgrim
    A: { battlefield: Elas il-Kor Sadistic Pilgrim, hand: [Bear, Doom] }
    steps: [cast Bear, resolve, cast Doom -> Bear, resolve]
    expect: { A: 21 life, B: 19 life }

  - name: Kargan Dragonrider
    A: { battlefield: Kargan Dragonrider, hand: Any }
    steps:
      - expect: { Kargan Dragonrider: not flying }
      - cast Any
      - resolve
    expect: { Kargan Dragonrider: flying }

  - name: Dawnhart Disciple
    A: { battlefield: Dawnhart Disciple, hand: Squire }
    steps: [cast Squire, resolve]
    expect: { Dawnhart Disciple: 3/3 }

  - name: Vraska's Conquistador
    A: { battlefield: [Vraska's Conquistador, Vras] }
    steps: [attack Vraska's Conquistador, resolve]
    expect: { B: 18 life, A: 22 life }

  - name: Sulfurous Springs
    A: { battlefield: Sulfurous Springs }
    steps:
      - activate Sulfurous Springs ({B}) -> R
    expect: { A: 19 life; mana R }

  - name: Overrun
    A: { hand: Overrun, mana: CCGGG, battlefield: Bear }
    steps: [cast Overrun, resolve]
    expect: { Bear: 5/5; trample }

  - name: Decaying Soil
    A: { battlefield: [Decaying Soil, Bear], graveyard: 7 Blank, hand: Doom, mana: C }
    steps:
      - cast Doom -> Bear
      - resolve -> yes
      - expect: { Bear: hand }
      - go to A's upkeep
      - resolve -> Doom
    expect: { Doom: exile }

  - name: Siege Rhino
    players: 3
    A: { hand: Siege Rhino, mana: CWBG }
    steps: [cast Siege Rhino, resolve]
    expect: { B: 17 life, C: 17 life, A: 23 life }

  - name: Triton Fortune Hunter
    A: { battlefield: Triton Fortune Hunter, hand: Grow }
    steps: [cast Grow, resolve]
    expect: { A: 1 in hand }

  - name: Avenging Arrow
    A: { battlefield: [Pinger, Bear] }
    B: { hand: Avenging Arrow, mana: CCW }
    steps: [illegal cast Avenging Arrow, activate Pinger -> B, resolve, cast Avenging Arrow, resolve]
    expect: { Pinger: graveyard }

  - name: Angler Turtle
    A: { battlefield: Bear }
    B: { battlefield: Angler Turtle }
    steps: [illegal attack none]

  - name: Zada's Commando
    A: { battlefield: [Zada's Commando, Any (new)] }
    steps: [activate Zada's Commando, resolve]
    expect: { B: 19 life, Any: tapped }

  - name: Noggle Ransacker
    A: { hand: Noggle Ransacker, mana: CCU }
    steps: [cast Noggle Ransacker, resolve]
    expect: { A: 1 in hand; 1 in graveyard, B: 1 in hand }

  - name: Replication Specialist
    A: { battlefield: Replication Specialist, hand: Relic, mana: CU }
    steps: [cast Relic, resolve -> yes]
    expect: { Relic: 2 on battlefield }

  - name: Shadowstorm Vizier
    A: { battlefield: Shadowstorm Vizier, hand: Cycler }
    steps: [activate Cycler, resolve]
    expect: { Shadowstorm Vizier: 2/4 }
