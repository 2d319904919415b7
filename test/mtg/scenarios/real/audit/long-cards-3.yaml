cards: |
  Any: Creature — Shapeshifter 2/2 | Changeling
  Hero: Legendary Creature — Human 2/2
  One: Artifact {1}
  Two: green Creature 2/2 {2}
  Four: blue Creature 4/4 {4}
  Nine: Creature 9/9 {9}
  Costly: Instant {5} | You gain 1 life.
  Chore: Sorcery | You gain 1 life.
  Halo: Enchantment — Aura | Enchant creature | Enchanted creature gets +1/+1.
  Wake: Instant | Untap target permanent.
  Grind: Instant | Target player mills two cards.
  Bless: Instant | Put two +1/+1 counters on target creature.
  Shatter: Instant | Destroy all artifacts.
  Pricey Any: Creature — Shapeshifter 1/1 {1} | Changeling
  Cart: Artifact — Vehicle 4/4 | Crew 1
  Den: Land — Cave
  Door: Land — Gate
  Tracker: Creature — Human 1/1 | When this creature enters, you gain 1 life.

scenarios:
  - name: "Grishnákh, Brash Instigator"
    A: { hand: Grishnákh Brash Instigator, mana: RRR }
    B: { battlefield: [Bear (tapped), Ogre] }
    steps:
      - cast Grishnákh Brash Instigator
      - resolve
      - expect: { Bear: controlled by A; untapped; haste, Ogre: controlled by B }
      - go to B's upkeep
    expect: { Bear: controlled by B }
  - name: Will of the Sultai
    A:
      {
        hand: Will of the Sultai,
        mana: GGGGG,
        battlefield: Hero (commander),
        graveyard: Forest,
        library: [Swamp, 3 Blank],
      }
    steps: [cast Will of the Sultai -> mills + counters -> A, resolve]
    expect: { Hero: 4/4; trample, Swamp: tapped }
  - name: "Realmbreaker, the Invasion Tree"
    A: { battlefield: Realmbreaker the Invasion Tree, mana: CC, hand: Doom }
    B: { library: [Forest, 3 Blank] }
    steps:
      - activate Realmbreaker the Invasion Tree (mills)
      - resolve
      - expect: { Forest: controlled by A; tapped }
      - cast Doom -> Forest
      - resolve
    expect: { Forest: exile }
  - name: Arena of Glory
    A: { battlefield: Arena of Glory, mana: R, hand: Two }
    steps:
      - activate Arena of Glory (exert)
      - cast Two
      - resolve
      - expect: { Two: haste }
      - go to B's upkeep
      - go to A's main
    expect: { Arena of Glory: tapped, Two: not haste }
  - name: "Vraska, Golgari Queen"
    A: { battlefield: [Vraska Golgari Queen (9 loyalty counters), Bear] }
    steps: [activate Vraska Golgari Queen (emblem), resolve, attack Bear, go to combatDamage, resolve]
    expect: { B: lost }
  - name: Smuggler's Surprise
    A: { hand: [Smuggler's Surprise, Giant], mana: GGGGGGGGG, library: [Wurm, Forest, Bolt, Bear] }
    steps:
      - cast Smuggler's Surprise -> mill + onto + hexproof
      - resolve -> yes? -> Wurm + Forest -> yes? -> Wurm + Giant
    expect: { Wurm: hexproof; indestructible, Forest: hand }
  - name: Rankle and Torbran
    A: { battlefield: [Rankle and Torbran, Bear] }
    steps: [attack Rankle and Torbran + Bear, go to firstStrikeDamage -> plus 2, resolve, go to combatDamage]
    expect: { B: 13 life }
  - name: Spring-Loaded Sawblades
    A: { battlefield: [Spring-Loaded Sawblades, Relic], mana: WWWW }
    steps: [activate Spring-Loaded Sawblades, resolve]
    expect: { Spring-Loaded Sawblades: Vehicle; battlefield, Relic: exile }
  - name: Officious Interrogation
    A: { hand: Officious Interrogation, mana: WWUU, battlefield: Bear }
    B: { battlefield: 2 Ogre }
    steps: [cast Officious Interrogation -> A + B, resolve]
    expect: { Clue: 3 on battlefield, A: no mana }
  - name: Alchemist's Talent
    A: { hand: [Alchemist's Talent, Two], mana: RRRRRRRRRRR }
    steps:
      - cast Alchemist's Talent
      - resolve
      - activate Alchemist's Talent
      - resolve
      - activate Alchemist's Talent
      - resolve
      - go to B's upkeep
      - go to A's main
      - "activate Treasure (two) -> {R}"
      - cast Two
      - resolve
    expect: { B: 18 life }
  - name: "Zacama, Primal Calamity"
    A: { hand: Zacama Primal Calamity, lands: RGWWWWWWW }
    steps: [cast Zacama Primal Calamity, resolve]
    expect: { Plains: untapped }
  - name: Colossal Grave-Reaver
    A: { battlefield: Colossal Grave-Reaver, library: [Bear, Ogre, Forest] }
    steps: [attack Colossal Grave-Reaver, resolve -> Ogre]
    expect: { Ogre: battlefield, Bear: graveyard }
  - name: Prismari Pianist
    A: { battlefield: Prismari Pianist, hand: [Costly, Heal], mana: CCCCC }
    steps: [cast Costly, resolve, cast Heal, resolve]
    expect: { Elemental: 4 on battlefield }
  - name: "Morophon, the Boundless"
    A: { hand: [Morophon the Boundless, Zacama Primal Calamity], mana: CCCCCCCCCCCCC }
    steps: [cast Morophon the Boundless, resolve -> Dinosaur, cast Zacama Primal Calamity, resolve]
    expect: { Zacama Primal Calamity: 10/10, A: no mana }
  - name: Suppression Ray
    A: { hand: Suppression Ray, mana: WWWWW, counters: { energy: 3 } }
    B: { battlefield: [Bear, Ogre, Giant (tapped)] }
    steps: [cast Suppression Ray -> B, resolve -> 1 -> yes? -> Bear]
    expect: { Bear: 1 stun counter, Ogre: tapped; 0 stun counters, A: 2 energy counters }
  - name: "Tinybones, the Pickpocket"
    A: { battlefield: Tinybones the Pickpocket, lands: UU }
    B: { graveyard: Runaway Steam-Kin }
    steps: [attack Tinybones the Pickpocket, go to combatDamage, resolve -> yes]
    expect: { Runaway Steam-Kin: battlefield; controlled by A, Island: tapped }
  - name: Ms. Bumbleflower
    A: { battlefield: Ms. Bumbleflower, hand: 3 Heal }
    steps: [cast Heal, resolve, cast Heal, resolve, cast Heal, resolve]
    expect: { A: 2 in hand, B: 3 in hand, Ms. Bumbleflower: 4/8; flying }
  - name: Selfless Samurai
    A: { battlefield: [Selfless Samurai, Any] }
    steps: [attack Any, resolve, activate Selfless Samurai, resolve]
    expect: { Any: lifelink; indestructible }
  - name: "Saheeli, Sublime Artificer"
    A: { battlefield: [Saheeli Sublime Artificer, Relic, Drake] }
    steps:
      - activate Saheeli Sublime Artificer
      - resolve
      - expect: { Relic: Artifact; flying; 2/2 }
      - go to B's upkeep
    expect: { Relic: not Creature }
  - name: Mister Fantastic
    A: { battlefield: Mister Fantastic, hand: Tracker, mana: RGWU }
    steps: [cast Tracker, resolve top, activate Mister Fantastic, resolve]
    expect: { A: 23 life }
  - name: We Ride at Dawn
    A: { battlefield: [We Ride at Dawn, Hero (commander)] }
    steps: [attack Hero, resolve]
    expect: { Mercenary: 1/1 }
  - name: Fleeting Spirit
    A: { battlefield: Fleeting Spirit, hand: Bear }
    steps:
      - activate Fleeting Spirit (discard)
      - resolve
      - expect: { Fleeting Spirit: exile }
      - go to end
      - resolve
    expect: { Fleeting Spirit: battlefield }
  - name: Wildwood Mentor
    A: { battlefield: [Wildwood Mentor, Bear], hand: Muster }
    steps: [cast Muster, resolve, attack Wildwood Mentor + Bear, resolve]
    expect: { Bear: 5/5 }
  - name: "Jadzi, Steward of Fate"
    A: { hand: Jadzi Steward of Fate, mana: UUUUUUUU }
    steps: [cast Jadzi Steward of Fate, resolve, A cast Oracle's Gift -> 2, resolve]
    expect: { Fractal: 2 on battlefield; 2/2 }
  - name: Lorehold Charm
    A: { hand: Lorehold Charm, mana: RW }
    B: { battlefield: [Relic, One (token)] }
    steps: [cast Lorehold Charm -> sacrifices, resolve]
    expect: { Relic: graveyard, One: battlefield }
  - name: Maze's End
    A: { battlefield: [Maze's End, 9 Door], mana: CCC, library: Door }
    steps: [activate Maze's End (search), resolve -> Door]
    expect: { A: not won, Maze's End: hand, Door: 10 on battlefield }
  - name: Sunderflock
    A: { hand: Sunderflock, battlefield: [Pricey Any, Bear], mana: UUUUUUUU }
    steps: [cast Sunderflock, resolve]
    expect: { Bear: hand, Pricey Any: battlefield }
  - name: Swarm Shambler
    A: { battlefield: Swarm Shambler (1 +1/+1 counter) }
    B: { hand: Sting, battlefield: Pinger }
    steps: [cast Sting -> Swarm Shambler, resolve top, activate Pinger -> Swarm Shambler, resolve]
    expect: { Insect: 1 on battlefield }
  - name: "Kirri, Talented Sprout"
    A: { battlefield: [Kirri Talented Sprout, Any], graveyard: Forest }
    steps: [go to main2, resolve]
    expect: { Forest: hand, Any: 4/2, Kirri Talented Sprout: 0/3 }
  - name: "Terra, Herald of Hope"
    A: { battlefield: Terra Herald of Hope, lands: WW, library: [Ogre, Wurm, Blank] }
    steps: [go to combat, resolve, attack Terra Herald of Hope, go to combatDamage, resolve -> yes]
    expect: { Ogre: tapped, Terra Herald of Hope: flying }
  - name: The Scarab God
    A: { battlefield: The Scarab God, mana: UUBB, hand: Doom }
    B: { graveyard: Drake }
    steps:
      - activate The Scarab God
      - resolve
      - expect: { Drake token: 4/4; black; Zombie; not Drake; flying; controlled by A }
      - cast Doom -> The Scarab God
      - resolve
      - go to end
      - resolve
    expect: { The Scarab God: hand }
  - name: Rousing Refrain
    A: { hand: Rousing Refrain, mana: RRRRR }
    B: { hand: 2 Bear }
    steps:
      - cast Rousing Refrain
      - resolve
      - go to end
      - expect: { A: mana RR, Rousing Refrain: exile; 3 time counters }
      - go to A's upkeep
      - resolve
    expect: { Rousing Refrain: 2 time counters }
  - name: Surgical Extraction
    A: { hand: Surgical Extraction, mana: B }
    B: { graveyard: [Bear, Forest], hand: Bear, library: [Bear, Ogre] }
    steps: [cast Surgical Extraction -> 0 life, resolve -> Bear + Bear + Bear]
    expect: { Bear: 3 in exile, game: logged B shuffles }
  - name: Expressive Iteration
    A: { hand: Expressive Iteration, mana: UR, library: [Bear, Ogre, Forest, Bolt] }
    steps: [cast Expressive Iteration, resolve -> Bear -> Ogre, play Forest]
    expect: { Bear: hand, A: bottom Ogre; top Bolt, Forest: battlefield }
  - name: "Teval, the Balanced Scale"
    A: { battlefield: Teval the Balanced Scale, library: [Forest, 3 Blank] }
    steps: [attack Teval the Balanced Scale, resolve -> yes]
    expect: { Forest: tapped, Zombie Druid: 2/2 }
  - name: Unholy Annex
    A: { hand: Unholy Annex, mana: BBBBBBBB }
    steps: [cast Unholy Annex, resolve, activate Unholy Annex, resolve, go to end, resolve]
    expect: { B: 18 life, A: 22 life; 1 in hand }
  - name: Mockingbird
    A: { hand: Mockingbird, mana: UU }
    B: { battlefield: [Two, Four] }
    steps: [cast Mockingbird -> 1, illegal resolve -> Four, resolve -> Two]
    expect: { Mockingbird: 2/2; Bird; flying }
  - name: Ugin's Labyrinth
    A: { hand: [Ugin's Labyrinth, Nine] }
    steps: [play Ugin's Labyrinth, resolve -> yes, activate Ugin's Labyrinth (add)]
    expect: { A: mana CC, Nine: exile }
  - name: "Arthur, Marigold Knight"
    A: { battlefield: [Arthur Marigold Knight, Bear], library: [Ogre, 6 Blank] }
    steps: [attack Arthur Marigold Knight + Bear, resolve -> yes, go to endCombat, resolve]
    expect: { Ogre: hand, B: 11 life, Bear: battlefield }
  - name: "Killian, Decisive Mentor"
    A: { battlefield: Killian Decisive Mentor, hand: Halo }
    B: { battlefield: Bear }
    steps: [cast Halo -> Bear, resolve -> Bear, go to B's main, illegal attack none, attack Bear, resolve]
    expect: { A: 1 in hand }
  - name: "Chandra, Torch of Defiance"
    A: { battlefield: Chandra Torch of Defiance, library: Forest }
    steps: [activate Chandra Torch of Defiance (exile), resolve]
    expect: { B: 18 life, Forest: exile }
  - name: Nihil Spellbomb
    A: { battlefield: Nihil Spellbomb, mana: B }
    B: { graveyard: Bear }
    steps: [activate Nihil Spellbomb -> B, resolve -> yes]
    expect: { Bear: exile, A: 1 in hand }
  - name: Sowing Mycospawn
    A: { hand: Sowing Mycospawn, mana: GGGGCC, library: Forest }
    B: { battlefield: Swamp }
    steps: [cast Sowing Mycospawn -> yes, resolve -> Forest]
    expect: { Swamp: exile, Forest: battlefield }
  - name: "Nogi, Draco-Zealot"
    A: { battlefield: [Nogi Draco-Zealot, 3 Any] }
    steps: [attack Nogi Draco-Zealot, resolve]
    expect: { Nogi Draco-Zealot: 5/5; Dragon; not Kobold; flying }
  - name: Vaultborn Tyrant
    A: { battlefield: Vaultborn Tyrant, hand: 2 Doom }
    steps:
      - cast Doom
      - resolve
      - expect: { Vaultborn Tyrant token: Artifact, A: 23 life }
      - cast Doom
      - resolve
    expect: { A: 0 on battlefield }
  - name: Cream of the Crop
    A: { battlefield: Cream of the Crop, hand: Bear, library: [Forest, Ogre, Bolt] }
    steps: [cast Bear, resolve -> yes -> Ogre]
    expect: { A: top Ogre; bottom Forest }
  - name: Dauthi Voidwalker
    A: { battlefield: Dauthi Voidwalker, hand: Doom }
    B: { battlefield: Nine }
    steps:
      - cast Doom -> Nine
      - resolve
      - expect: { Nine: exile; 1 void counter, Doom: graveyard }
      - activate Dauthi Voidwalker
      - resolve
      - A cast Nine
      - resolve
    expect: { Nine: battlefield; controlled by A }
  - name: "Rionya, Fire Dancer"
    A: { battlefield: [Rionya Fire Dancer, Bear], hand: Heal }
    steps:
      - cast Heal
      - resolve
      - go to combat
      - resolve
      - expect: { Bear token: 2 on battlefield; haste }
      - go to end
      - resolve
    expect: { Bear: 1 on battlefield }
  - name: Misfortune Teller
    A: { hand: Misfortune Teller, mana: BBBB }
    B: { graveyard: Bear }
    steps: [cast Misfortune Teller, resolve]
    expect: { Rogue: 2/2, A: 20 life }
  - name: Archon of Cruelty
    A: { battlefield: Archon of Cruelty }
    B: { battlefield: Walker, hand: Bear }
    steps: [attack Archon of Cruelty, resolve]
    expect: { B: 17 life; 2 in graveyard, A: 23 life; 1 in hand }
  - name: "Ugin, the Ineffable"
    A: { battlefield: Ugin the Ineffable, hand: Doom, library: [Bear, Blank] }
    steps:
      - activate Ugin the Ineffable (+1)
      - resolve
      - expect: { Bear: face down }
      - cast Doom -> Spirit
      - resolve
    expect: { Bear: hand }
  - name: Ornery Tumblewagg
    A: { battlefield: [Ornery Tumblewagg, Bear (1 +1/+1 counter)] }
    steps:
      - activate Ornery Tumblewagg
      - resolve
      - go to combat -> Bear
      - resolve
      - attack Ornery Tumblewagg -> Bear
      - resolve
    expect: { Bear: 6/6 }
  - name: "Nissa, Resurgent Animist"
    A: { battlefield: Nissa Resurgent Animist, hand: [Forest, Blink], library: [Bear, Any, Bolt] }
    steps:
      - play Forest
      - "resolve -> {G}"
      - expect: { Any: library }
      - cast Blink -> Forest
      - "resolve -> {G}"
    expect: { Any: hand, A: mana GG }
  - name: Thing in the Ice
    A: { battlefield: [Thing in the Ice (1 ice counter), Bear], hand: Heal }
    steps: [cast Heal, resolve]
    expect: { Thing in the Ice: 7/8, Bear: hand }
  - name: "Bonny Pall, Clearcutter"
    A: { hand: Bonny Pall Clearcutter, lands: GGGGUU }
    steps: [cast Bonny Pall Clearcutter, resolve]
    expect: { Beau: 6/6; Legendary }
  - name: Fight Rigging
    A: { hand: Fight Rigging, mana: GGG, battlefield: Wurm, library: [Nine, 5 Blank] }
    steps: [cast Fight Rigging, resolve -> Nine, go to combat, resolve -> yes]
    expect: { Nine: battlefield }
  - name: Helitrooper
    A: { battlefield: [Helitrooper, Adaptive Omnitool], mana: C }
    steps: [activate Adaptive Omnitool -> Helitrooper, resolve]
    expect: { Helitrooper: 2/3 }
  - name: "Szarel, Genesis Shepherd"
    A: { battlefield: [Szarel Genesis Shepherd, Bear, Nihil Spellbomb], graveyard: Forest }
    steps: [play Forest, activate Nihil Spellbomb -> B -> Bear, resolve -> no?]
    expect: { Bear: 4/4, Forest: battlefield }
  - name: Pyrrhic Strike
    A: { hand: Pyrrhic Strike, mana: WWW, battlefield: Ogre }
    B: { battlefield: [Relic, Four] }
    steps: [cast Pyrrhic Strike -> yes, resolve]
    expect: { Ogre: 1/1, Relic: graveyard, Four: graveyard }
  - name: Voice of Resurgence
    A: { battlefield: Voice of Resurgence }
    B: { hand: Doom }
    steps: [cast Doom, resolve]
    expect: { Elemental: 2 on battlefield; 2/2 }
  - name: Emptiness
    A: { hand: Emptiness, mana: WW, graveyard: Two }
    B: { battlefield: Giant }
    steps: [cast Emptiness (evoke), resolve]
    expect: { Two: battlefield, Giant: 4/4, Emptiness: graveyard }
  - name: "Leonardo, the Balance"
    A: { battlefield: Leonardo the Balance, hand: Muster }
    steps: [cast Muster, resolve -> yes]
    expect: { Leonardo the Balance: 4/4, Soldier: 2/2 }
  - name: King T'Challa
    A: { battlefield: King T'Challa }
    B: { hand: 3 Study }
    steps: [cast Study, cast Study, cast Study, resolve]
    expect: { A: 1 in hand }
  - name: Birthing Ritual
    A: { battlefield: [Birthing Ritual, Two], library: [Four, Bear, 6 Blank] }
    steps: [go to end, resolve -> yes -> yes]
    expect: { Bear: battlefield, Four: library, A: top Blank }
  - name: "Tokka & Rahzar, Unsupervised"
    A: { battlefield: [Bear, Ogre, Tokka Rahzar Unsupervised], hand: 2 Bounce }
    steps: [cast Bounce -> Bear, resolve, cast Bounce -> Ogre, resolve]
    expect: { Treasure: 1 on battlefield }
  - name: Bloodghast
    A: { graveyard: Bloodghast, hand: Forest }
    B: { life: 10 }
    steps: [play Forest, resolve -> yes]
    expect: { Bloodghast: battlefield; haste }
  - name: "Brenard, Ginger Sculptor"
    A: { battlefield: [Brenard Ginger Sculptor, Drake], hand: Doom }
    steps: [cast Doom -> Drake, resolve -> yes]
    expect: { Drake token: 3/3; Food; Golem; Drake; Artifact; flying; trample }
  - name: Gate to the Afterlife
    A: { battlefield: Gate to the Afterlife, graveyard: [6 Bear, God-Pharaoh's Gift], mana: CC }
    steps: [activate Gate to the Afterlife, resolve -> graveyard -> God-Pharaoh's Gift]
    expect: { God-Pharaoh's Gift: battlefield, game: not logged shuffles }
  - name: "Grenzo, Havoc Raiser"
    A: { battlefield: Grenzo Havoc Raiser, lands: UU }
    B: { library: [Runaway Steam-Kin, Blank] }
    steps: [attack Grenzo Havoc Raiser, go to combatDamage, resolve, go to main2, A cast Runaway Steam-Kin, resolve]
    expect: { Runaway Steam-Kin: battlefield; controlled by A }
  - name: Vantress Gargoyle
    players: 3
    A: { battlefield: Vantress Gargoyle }
    C: { graveyard: 7 Blank }
    steps: [illegal attack Vantress Gargoyle at B, attack Vantress Gargoyle at C]
    expect: { Vantress Gargoyle: attacking C }
  - name: Mirrorpool
    A: { battlefield: Mirrorpool, mana: CCC, hand: Heal }
    steps: [cast Heal, activate Mirrorpool (instant), resolve]
    expect: { A: 26 life }
  - name: Hellspur Posse Boss
    A: { hand: Hellspur Posse Boss, mana: RRRR }
    steps: [cast Hellspur Posse Boss, resolve, activate Mercenary -> Hellspur Posse Boss, resolve]
    expect: { Hellspur Posse Boss: 3/4; not haste }
  - name: "Ulalek, Fused Atrocity"
    A: { battlefield: Ulalek Fused Atrocity, hand: Sowing Mycospawn, mana: GGGG, lands: CC, library: [Forest, Swamp] }
    steps: [cast Sowing Mycospawn -> no -> Eldrazi spell + search, resolve -> yes -> Forest -> Swamp]
    expect: { Sowing Mycospawn: 2 on battlefield, A: 0 in library }
  - name: Memory Deluge
    A: { graveyard: Memory Deluge, mana: UUUUUUU, library: [6 Blank, Bear, Ogre] }
    steps: [cast Memory Deluge, resolve -> Bear + Blank]
    expect: { Bear: hand, A: top Ogre }
  - name: Cry of the Carnarium
    A: { hand: [Cry of the Carnarium, Doom], mana: BBB, graveyard: Giant }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Doom -> Ogre, resolve, cast Cry of the Carnarium, resolve]
    expect: { Bear: exile, Ogre: exile, Giant: graveyard }
  - name: "Azlask, the Swelling Scourge"
    A: { battlefield: [Azlask the Swelling Scourge, Any, Golem], hand: Doom, mana: WUBRG }
    steps: [cast Doom -> Golem, resolve, activate Azlask the Swelling Scourge, resolve]
    expect: { Any: 3/3; indestructible; annihilator, Azlask the Swelling Scourge: 3/3; not indestructible }
  - name: Planar Genesis
    A: { hand: Planar Genesis, mana: GU, library: [Forest, Bear, Ogre, Bolt, Giant] }
    steps: [cast Planar Genesis, resolve -> no -> Bear]
    expect: { Bear: hand, A: top Giant; 4 in library }
  - name: Scion of Draco
    A: { battlefield: [Scion of Draco, Bear, Drake] }
    expect: { Bear: trample; not hexproof, Drake: hexproof, Scion of Draco: not vigilance }
  - name: Swarmyard Massacre
    A: { hand: Swarmyard Massacre, mana: BBBBB }
    B: { battlefield: [Ogre, Any] }
    steps: [cast Swarmyard Massacre, resolve]
    expect: { Ogre: 1/1, Any: 2/2 }
  - name: Tovolar's Huntmaster
    A: { hand: Tovolar's Huntmaster, mana: GGGGGG }
    steps: [cast Tovolar's Huntmaster, resolve, go to B's upkeep, go to A's upkeep]
    expect: { Tovolar's Huntmaster: 7/7, Wolf: 2 on battlefield }
  - name: Lair of the Hydra
    A: { battlefield: Lair of the Hydra, mana: GGGG }
    steps: [illegal activate Lair of the Hydra (becomes) -> 0, activate Lair of the Hydra (becomes) -> 3, resolve]
    expect: { Lair of the Hydra: 3/3; Land }
  - name: Adaptive Training Post
    A: { battlefield: Adaptive Training Post (3 charge counters), hand: 2 Heal }
    steps: [activate Adaptive Training Post, resolve, cast Heal, resolve, cast Heal, resolve]
    expect: { A: 29 life, Adaptive Training Post: 2 charge counters }
  - name: Baffling End
    A: { hand: [Baffling End, Doom], mana: WW }
    B: { battlefield: Two }
    steps: [cast Baffling End, resolve, cast Doom, resolve]
    expect: { Two: exile, Dinosaur: controlled by B }
  - name: Greenwarden of Murasa
    A: { battlefield: Greenwarden of Murasa, hand: Doom }
    steps: [cast Doom, resolve -> Doom -> yes]
    expect: { Greenwarden of Murasa: exile, Doom: hand }
  - name: Scouring Swarm
    A: { battlefield: [Scouring Swarm, Mirrorpool], graveyard: 6 Forest, mana: CCCCC }
    steps: [activate Mirrorpool (token), resolve]
    expect: { Scouring Swarm: 3 on battlefield }
  - name: Helm of the Host
    A: { battlefield: [Hero, Helm of the Host (on Hero)] }
    steps: [go to combat, resolve]
    expect: { Hero token: not Legendary; haste }
  - name: Mystic Sanctuary
    A: { hand: Mystic Sanctuary, lands: UUU, graveyard: Bolt }
    steps: [play Mystic Sanctuary, resolve -> yes]
    expect: { A: top Bolt }
  - name: The Unbeatable Squirrel Girl
    A: { battlefield: The Unbeatable Squirrel Girl, lands: GGGG }
    steps: [attack The Unbeatable Squirrel Girl, resolve, activate The Unbeatable Squirrel Girl, resolve]
    expect: { Squirrel: 3 on battlefield }
  - name: Sheoldred's Edict
    A: { hand: Sheoldred's Edict, mana: BB }
    B: { battlefield: [Bear, Ogre (token)] }
    steps: [cast Sheoldred's Edict -> creature token, resolve]
    expect: { Ogre: gone, Bear: battlefield }
  - name: Lightning Runner
    A: { battlefield: [Lightning Runner, Bear (tapped)], counters: { energy: 6 } }
    steps:
      - attack Lightning Runner
      - resolve -> yes
      - go to endCombat
      - go to combat
      - attack Lightning Runner + Bear
      - resolve
      - go to endCombat
    expect: { B: 10 life, A: 2 energy counters }
  - name: "Vihaan, Goldwaker"
    A: { battlefield: Vihaan Goldwaker, hand: Gemcutter Buccaneer, mana: RRRR }
    steps: [cast Gemcutter Buccaneer, resolve, go to combat, resolve -> yes]
    expect: { Treasure: 3/3; haste; Assassin }
  - name: Study Hall
    A: { battlefield: Study Hall, command: Pricey Any, mana: C, library: [Forest, Bear] }
    steps: ["activate Study Hall (any color) -> {G}", cast Pricey Any, resolve -> Forest]
    expect: { A: top Bear }
  - name: Spelunking
    A: { hand: Spelunking, mana: GGG, library: [Den, Blank] }
    steps: [cast Spelunking, resolve -> yes]
    expect: { A: 24 life, Den: untapped }
  - name: "Tezzeret, Cruel Captain"
    A: { battlefield: [Tezzeret Cruel Captain (7 loyalty counters), Relic] }
    steps: [activate Tezzeret Cruel Captain (emblem), resolve, go to combat, resolve]
    expect: { Relic: 3/3; Robot }
  - name: Graveyard Trespasser
    A: { hand: Graveyard Trespasser, mana: BBB }
    B: { graveyard: Bear }
    steps: [cast Graveyard Trespasser, resolve -> Bear]
    expect: { B: 19 life, A: 21 life }
  - name: Hazel's Brewmaster
    A: { hand: Hazel's Brewmaster, mana: BBBB }
    B: { graveyard: Pinger }
    steps: [cast Hazel's Brewmaster, resolve -> Pinger, activate Food (damage) -> B, resolve]
    expect: { B: 19 life }
  - name: "Bruse Tarl, Roving Rancher"
    A: { battlefield: Bruse Tarl Roving Rancher, library: [Heal, 5 Blank] }
    steps: [attack Bruse Tarl Roving Rancher, resolve, go to B's upkeep, go to A's end, cast Heal, resolve]
    expect: { A: 23 life }
  - name: Adaptive Omnitool
    A: { battlefield: [Bear, Adaptive Omnitool (on Bear)], library: [Relic, 6 Blank] }
    steps: [attack Bear, resolve -> yes]
    expect: { Relic: hand, Bear: 3/3 }
  - name: "Tameshi, Reality Architect"
    A: { battlefield: [Tameshi Reality Architect, Forest (tapped)], mana: WW, graveyard: One }
    steps: [activate Tameshi Reality Architect -> 1?, resolve]
    expect: { One: battlefield, A: 2 in hand }
  - name: "Sophia, Dogged Detective"
    A: { battlefield: [Sophia Dogged Detective, Any] }
    steps: [attack Any, go to combatDamage, resolve]
    expect: { Food: token, Clue: token }
  - name: Opportunistic Dragon
    A: { hand: [Opportunistic Dragon, Doom], mana: RRRR }
    B: { battlefield: Tracker }
    steps:
      - cast Opportunistic Dragon
      - resolve
      - expect: { Tracker: controlled by A; no abilities }
      - go to B's upkeep
      - go to A's main
      - illegal attack Tracker
      - cast Doom -> Opportunistic Dragon
      - resolve
    expect: { Tracker: controlled by B; not no abilities }
  - name: Castle Doom
    A: { battlefield: [Castle Doom, Relic], mana: CCC }
    steps: [activate Castle Doom (Doombot), resolve]
    expect: { Doombot: 3/3 }
  - name: Avengers Disassembled
    A: { hand: Avengers Disassembled, mana: RRR }
    B: { battlefield: [Swamp, Ogre], library: Forest }
    steps: [cast Avengers Disassembled -> damage + destroy, resolve -> yes by B -> Forest]
    expect: { Ogre: graveyard, Forest: tapped; controlled by B }
  - name: Walking Bulwark
    A: { battlefield: Walking Bulwark (new), mana: CC }
    steps: [activate Walking Bulwark, resolve, attack Walking Bulwark, go to endCombat]
    expect: { B: 17 life }
  - name: Puca's Covenant
    A: { battlefield: [Puca's Covenant, Bear (2 +1/+1 counters)], graveyard: [Two, Four], hand: Doom }
    steps: [cast Doom -> Bear, resolve -> yes]
    expect: { Two: hand, Bear: graveyard }
  - name: Falkenrath Forebear
    A: { battlefield: Falkenrath Forebear }
    steps: [attack Falkenrath Forebear, go to combatDamage, resolve]
    expect: { Blood: token }
  - name: Professor Dellian Fel
    A: { battlefield: Professor Dellian Fel (7 loyalty counters), hand: Heal }
    steps: [activate Professor Dellian Fel (emblem), resolve, cast Heal, resolve]
    expect: { B: 17 life }
  - name: God-Pharaoh's Gift
    A: { battlefield: God-Pharaoh's Gift, graveyard: Drake }
    steps: [go to combat, resolve -> yes]
    expect: { Drake token: 4/4; haste; flying; Zombie }
  - name: Annie Joins Up
    A: { battlefield: [Annie Joins Up, Sophia Dogged Detective, Any] }
    steps: [attack Any, go to combatDamage, resolve]
    expect: { Food: 2 on battlefield }
  - name: Cori-Steel Cutter
    A: { battlefield: Cori-Steel Cutter, hand: 2 Heal }
    steps: [cast Heal, resolve, cast Heal, resolve -> yes]
    expect: { Monk: 2/2; haste }
  - name: Metallic Mimic
    A: { hand: [Metallic Mimic, Bear], mana: CC }
    steps: [cast Metallic Mimic, resolve -> Bear, cast Bear, resolve]
    expect: { Bear: 3/3, Metallic Mimic: 2/1; Bear }
  - name: Relic Robber
    A: { battlefield: Relic Robber }
    steps: [attack Relic Robber, go to combatDamage, resolve, go to B's upkeep, resolve]
    expect: { B: 17 life, A: 20 life }
  - name: Reaper's Scythe
    A: { hand: [Reaper's Scythe, 2 Sting], mana: BBB }
    steps: [cast Reaper's Scythe, resolve, cast Sting -> A, cast Sting -> B, resolve, go to end, resolve]
    expect: { Hero token: 3/3; Assassin }
  - name: Sarkhan the Masterless
    start: B
    A: { battlefield: [Sarkhan the Masterless, 2 Any] }
    B: { battlefield: [Bear, Ogre] }
    steps: [attack Bear at A + Ogre at Sarkhan the Masterless, resolve]
    expect: { Bear: graveyard, Ogre: 2 damage }
  - name: Esper Origins
    A: { graveyard: Esper Origins, mana: GGGG, library: [Bear, Ogre, Blank] }
    steps: [cast Esper Origins, resolve -> none]
    expect: { Esper Origins: battlefield; 1 finality counter; 1 lore counter, A: 22 life; 1 in hand }
  - name: Dancer's Chakrams
    A: { hand: Dancer's Chakrams, mana: WWWW, battlefield: Bear (commander) }
    steps: [cast Dancer's Chakrams, resolve]
    expect: { Hero token: 3/3; lifelink, Bear: 4/4; lifelink }
  - name: Chittering Witch
    players: 3
    A: { hand: Chittering Witch, mana: BBBB }
    steps: [cast Chittering Witch, resolve]
    expect: { Rat: 2 on battlefield }
  - name: "Karn, the Great Creator"
    A: { battlefield: Karn the Great Creator, exile: Relic, sideboard: [One] }
    steps: [activate Karn the Great Creator (outside), resolve -> exile -> Relic]
    expect: { Relic: hand }
  - name: "Magda, Brazen Outlaw"
    A: { battlefield: [Magda Brazen Outlaw, Any] }
    steps: [attack Magda Brazen Outlaw + Any, resolve]
    expect: { Treasure: 2 on battlefield, Any: 3/2 }
  - name: Twilight Drover
    players: 3
    A: { battlefield: Twilight Drover, hand: Bolt }
    B: { battlefield: 2 Bear (token), life: 3 }
    steps: [cast Bolt -> B, resolve]
    expect: { Twilight Drover: 3/3 }
  - name: Yuna's Whistle
    A: { hand: Yuna's Whistle, mana: GGG, battlefield: Bear, library: [Forest, Four, Blank] }
    steps: [cast Yuna's Whistle, resolve]
    expect: { Four: hand, Bear: 6/6 }
  - name: Voldaren Bloodcaster
    A: { battlefield: [Voldaren Bloodcaster, 5 Bear], hand: [5 Sting, Quake, Grow] }
    steps: [cast Grow -> Voldaren Bloodcaster, resolve, cast Quake, resolve]
    expect: { Blood: 5 on battlefield, Voldaren Bloodcaster: 6/6 }
  - name: Soul of Windgrace
    A: { battlefield: Soul of Windgrace }
    B: { graveyard: Forest }
    steps: [attack Soul of Windgrace, resolve -> yes]
    expect: { Forest: tapped; controlled by A }
  - name: "Omnath, Locus of Rage"
    A: { battlefield: [Omnath Locus of Rage, Any], hand: Wrath }
    steps: [cast Wrath, resolve -> B -> B]
    expect: { B: 14 life }
  - name: Necromantic Selection
    A: { hand: Necromantic Selection, mana: BBBBBBB, graveyard: Ogre }
    B: { battlefield: Bear }
    steps: [cast Necromantic Selection, resolve]
    expect: { Bear: controlled by A; black; green; Zombie; Bear, Necromantic Selection: exile }
  - name: Flickering Ward
    A: { hand: Flickering Ward, mana: W, battlefield: Bear }
    steps: [cast Flickering Ward, resolve -> white]
    expect: { Flickering Ward: on Bear, Bear: protection }
  - name: "Reidane, God of the Worthy"
    A: { hand: Reidane God of the Worthy, mana: WWWW }
    B: { hand: 2 Bolt, lands: R }
    steps:
      - cast Reidane God of the Worthy (Valkmira)
      - resolve
      - cast Bolt -> A
      - resolve -> yes
      - cast Bolt -> A
      - resolve
    expect: { A: 18 life }
  - name: Corpses of the Lost
    A: { battlefield: [Corpses of the Lost, Bear], hand: Doom }
    steps: [cast Doom -> Bear, resolve, go to end, resolve -> yes]
    expect: { Corpses of the Lost: hand, A: 19 life }
  - name: The Scorpion God
    A: { battlefield: The Scorpion God (1 -1/-1 counter), hand: Doom }
    steps: [cast Doom, resolve, go to end, resolve]
    expect: { A: 2 in hand }
  - name: "Greta, Sweettooth Scourge"
    A: { hand: Greta Sweettooth Scourge, mana: BBBGG }
    steps: [cast Greta Sweettooth Scourge, resolve, activate Greta Sweettooth Scourge (draw), resolve]
    expect: { A: 19 life; 1 in hand }
  - name: Callous Bloodmage
    A: { hand: Callous Bloodmage, mana: BBB }
    B: { graveyard: Bear }
    steps: [cast Callous Bloodmage, resolve -> exile -> B]
    expect: { Bear: exile }
  - name: "Greasefang, Okiba Boss"
    A: { battlefield: Greasefang Okiba Boss, graveyard: Cart }
    steps:
      - go to combat
      - resolve
      - expect: { Cart: haste }
      - go to end
      - resolve
    expect: { Cart: hand }
  - name: Leyline of Abundance
    A: { battlefield: [Leyline of Abundance, Armored Scrapgorger] }
    steps: ["activate Armored Scrapgorger -> {U}"]
    expect: { A: mana UG }
  - name: "Hydro-Man, Fluid Felon"
    A: { battlefield: Hydro-Man Fluid Felon (tapped) }
    steps:
      - go to end
      - resolve
      - activate Hydro-Man Fluid Felon
      - expect: { Hydro-Man Fluid Felon: Land; not Creature, A: mana U }
      - go to A's upkeep
    expect: { Hydro-Man Fluid Felon: Creature; not Land }
  - name: Shatterskull Smashing
    A: { hand: Shatterskull Smashing, mana: RRRRRRRR }
    B: { battlefield: [Nine, Ogre] }
    steps: [cast Shatterskull Smashing -> 6 -> Nine + Ogre -> Nine=9 + Ogre=3, resolve]
    expect: { B: 2 in graveyard }
  - name: Laughing Jasper Flint
    start: B's end
    A: { battlefield: [Laughing Jasper Flint, Bear (owned by B)] }
    B: { library: [Heal, Ogre, Blank] }
    steps: [go to upkeep, resolve, A cast Heal, resolve]
    expect: { B: 1 in library, A: 23 life, Bear: Mercenary }
  - name: Ghost Vacuum
    A: { battlefield: Ghost Vacuum, hand: Wake, mana: CCCCCC }
    B: { graveyard: Wurm }
    steps:
      - activate Ghost Vacuum (graveyard)
      - resolve
      - cast Wake
      - resolve
      - activate Ghost Vacuum (sacrifice)
      - resolve
    expect: { Wurm: 1/1; flying; Spirit; Wurm; controlled by A }
  - name: Will of the Jeskai
    A: { hand: [Will of the Jeskai, Bear], mana: RRRR, battlefield: Hero (commander), graveyard: Heal }
    B: { hand: Ogre }
    steps: [cast Will of the Jeskai -> discard + flashback, resolve -> yes by A -> no by B, cast Heal, resolve]
    expect: { A: 5 in hand, Ogre: hand, Heal: exile }
  - name: Elegy Acolyte
    A: { battlefield: [Elegy Acolyte, Relic], hand: Bounce }
    steps: [cast Bounce -> Relic, resolve, go to end, resolve]
    expect: { Robot: 2/2 }
  - name: "Ao, the Dawn Sky"
    A: { battlefield: Ao the Dawn Sky, hand: Doom, library: [Two, One, Four, Forest] }
    steps: [cast Doom, resolve -> look -> Two + One]
    expect: { A: 2 on battlefield }
  - name: Neoform
    A: { hand: Neoform, mana: GU, battlefield: Pricey Any, library: [Two, Four] }
    steps: [cast Neoform, resolve -> Two]
    expect: { Two: 3/3 }
  - name: Thought-Stalker Warlock
    A: { hand: [Thought-Stalker Warlock, Sting], mana: BBB }
    B: { hand: [Bear, Ogre] }
    steps: [cast Sting -> B, resolve, cast Thought-Stalker Warlock, resolve -> Ogre by A]
    expect: { Ogre: graveyard, Bear: hand }
  - name: "Ulamog, the Infinite Gyre"
    A: { library: [Ulamog the Infinite Gyre, Bear], hand: Grind }
    steps: [cast Grind -> A, resolve]
    expect: { A: 3 in library }
  - name: Craterous Stomp
    A: { hand: Craterous Stomp, mana: RR, battlefield: Giant }
    B: { battlefield: [Wurm, Bear] }
    steps: [cast Craterous Stomp -> Wurm, resolve, attack Giant, illegal block Bear on Giant, block Wurm on Giant]
    expect: { Bear: Coward, Wurm: not Coward }
  - name: Etchings of the Chosen
    A: { hand: Etchings of the Chosen, mana: WWBB, battlefield: [Bear, Ogre] }
    steps:
      - cast Etchings of the Chosen
      - resolve -> Bear
      - expect: { Bear: 3/3 }
      - activate Etchings of the Chosen -> Ogre
      - resolve
    expect: { Ogre: indestructible, Bear: graveyard }
  - name: Secluded Starforge
    A: { battlefield: [Secluded Starforge, 2 Relic, Bear], mana: CC }
    steps: [activate Secluded Starforge (target) -> 2, resolve]
    expect: { Bear: 4/2 }
  - name: Mishra's Foundry
    A: { battlefield: Mishra's Foundry, mana: CC }
    steps: [activate Mishra's Foundry (becomes), resolve]
    expect: { Mishra's Foundry: Land; Artifact; 2/2 }
  - name: Invasion of Lorwyn
    A: { hand: Invasion of Lorwyn, lands: BGGGGG }
    B: { battlefield: [Wurm, Nine, Any] }
    steps: [cast Invasion of Lorwyn, resolve]
    expect: { Wurm: graveyard }
  - name: "Oko, the Trickster"
    A: { battlefield: [Oko the Trickster, Bear], hand: Bolt }
    steps: [activate Oko the Trickster (copy), resolve, cast Bolt -> Oko the Trickster, resolve]
    expect: { Oko the Trickster: 2/2; 0 damage; not Planeswalker; 4 loyalty counters }
  - name: Moira and Teshar
    A: { battlefield: Moira and Teshar, hand: [Relic, Bounce], graveyard: Bear }
    steps:
      - cast Relic
      - resolve
      - expect: { Bear: haste }
      - cast Bounce -> Bear
      - resolve
    expect: { Bear: exile }
  - name: Waterspout Weavers
    start: B's end
    A: { battlefield: Waterspout Weavers, library: [Pinger, Blank] }
    steps: [go to upkeep, resolve -> yes -> yes]
    expect: { Waterspout Weavers: flying }
  - name: Old Flitterfang
    A: { battlefield: [Old Flitterfang, Bear], mana: BBB }
    steps: [activate Old Flitterfang, resolve, go to end, resolve]
    expect: { Food: token, Old Flitterfang: 5/6 }
  - name: Sun-Blessed Guardian
    A: { battlefield: Sun-Blessed Guardian (transformed; 1 +1/+1 counter) }
    steps:
      - attack Sun-Blessed Guardian
      - resolve
      - go to endCombat
      - expect: { B: 12 life }
      - go to end
      - resolve
    expect: { A: 1 on battlefield }
  - name: Quest for the Nihil Stone
    A: { battlefield: Quest for the Nihil Stone (2 quest counters) }
    steps: [go to B's upkeep, resolve -> yes]
    expect: { B: 15 life }
  - name: Lifecraft Engine
    A: { hand: Lifecraft Engine, mana: CCC, battlefield: Ogre }
    steps: [cast Lifecraft Engine, resolve -> Ogre, activate Lifecraft Engine, resolve]
    expect: { Lifecraft Engine: 4/4; Ogre, Ogre: 4/4 }
  - name: "Sarkhan, Dragon Ascendant"
    A: { hand: [Sarkhan Dragon Ascendant, Any], mana: RR }
    steps: [cast Sarkhan Dragon Ascendant, resolve -> yes, cast Any, resolve]
    expect: { Treasure: token, Sarkhan Dragon Ascendant: 3/3; Dragon; flying }
  - name: Shieldmage Elder
    A: { battlefield: [Shieldmage Elder, Any], hand: Foundry Champion, mana: RRRWWW }
    steps: [cast Foundry Champion, activate Shieldmage Elder (spell), resolve -> B]
    expect: { B: 20 life }
  - name: Base Camp
    A: { battlefield: Base Camp, hand: [Pricey Any, One] }
    steps: [illegal cast One -> cancel, cast Pricey Any, resolve]
    expect: { Pricey Any: battlefield }
  - name: Armored Scrapgorger
    A: { battlefield: Armored Scrapgorger (2 oil counters) }
    B: { graveyard: Bear }
    steps: [attack Armored Scrapgorger, resolve]
    expect: { Armored Scrapgorger: 3/3, Bear: exile }
  - name: "Minn, Wily Illusionist"
    A: { battlefield: [Minn Wily Illusionist, Any], hand: [Doom, Two, Four] }
    steps: [cast Doom -> Any, resolve -> yes]
    expect: { Two: battlefield }
  - name: The Kami War
    A: { battlefield: The Kami War (transformed), graveyard: [Four, Two] }
    steps: [attack The Kami War, resolve -> Two by B]
    expect: { Two: hand, The Kami War: 8/6; red; white }
  - name: Last Stand
    A: { hand: Last Stand, lands: WUBRGB }
    B: { battlefield: Ogre }
    steps: [cast Last Stand, resolve]
    expect: { B: 16 life, Ogre: 1 damage, A: 22 life; 0 in hand; 19 in library }
  - name: Wedding Announcement
    A: { battlefield: [Wedding Announcement (2 invitation counters), 2 Bear] }
    steps: [attack 2 Bear, go to end, resolve]
    expect: { A: 1 in hand, Bear: 3/3 }
  - name: "Jeska, Thrice Reborn"
    A: { command: Jeska Thrice Reborn, battlefield: Bear, mana: RRR }
    steps:
      - cast Jeska Thrice Reborn
      - resolve
      - activate Jeska Thrice Reborn (triple)
      - resolve
      - attack Bear
      - go to endCombat
    expect: { B: 34 life, Jeska Thrice Reborn: 1 loyalty counter }
  - name: Urza's Sylex
    A: { battlefield: [Urza's Sylex, Bear], mana: WWWWWW, library: Walker }
    B: { battlefield: 7 Forest }
    steps: [activate Urza's Sylex, resolve -> yes -> Walker]
    expect: { Walker: hand, Bear: graveyard, Forest: 6 on battlefield }
  - name: Iron Man Armor
    A: { battlefield: [Iron Man Armor, Relic], mana: CC }
    steps: [activate Iron Man Armor (becomes), resolve]
    expect: { Iron Man Armor: 2/2; flying }
  - name: "The Sentry, Golden Guardian"
    A: { hand: The Sentry Golden Guardian, mana: WWWW }
    steps: [cast The Sentry Golden Guardian, resolve, go to B's main, illegal attack none]
    expect: { The Void: controlled by B }
  - name: Gutless Plunderer
    A: { hand: Gutless Plunderer, lands: BBB, battlefield: Bear, library: [Ogre, Giant, Bolt, Forest] }
    steps: [attack Bear, go to main2, cast Gutless Plunderer, resolve -> yes -> Giant]
    expect: { A: top Giant; 2 in graveyard }
  - name: River's Grasp
    A: { hand: River's Grasp, mana: UUBB }
    B: { battlefield: Bear }
    steps: [cast River's Grasp -> Bear -> B, resolve]
    expect: { Bear: graveyard }
  - name: The Royal Scions
    A: { battlefield: The Royal Scions (9 loyalty counters), hand: Bear }
    steps: [activate The Royal Scions (four), resolve -> B]
    expect: { B: 15 life }
  - name: Eagle's Rescue
    A: { graveyard: Eagle's Rescue, battlefield: Squire, mana: WWWW }
    steps: [activate Eagle's Rescue, resolve]
    expect: { Squire: 3/3; flying }
  - name: Vat of Rebirth
    A: { battlefield: [Vat of Rebirth (3 oil counters), Bear], hand: Doom, mana: BBB }
    steps: [cast Doom -> Bear, resolve, activate Vat of Rebirth, resolve]
    expect: { Bear: battlefield }
  - name: "Chandra, Awakened Inferno"
    A: { battlefield: Chandra Awakened Inferno }
    B: { battlefield: Bear }
    steps: [activate Chandra Awakened Inferno (exile it) -> 2 -> Bear, resolve]
    expect: { Bear: exile }
  - name: Spark of Creativity
    A: { hand: Spark of Creativity, mana: R, library: Forest }
    B: { battlefield: Bear }
    steps: [cast Spark of Creativity, resolve -> no, play Forest]
    expect: { Forest: battlefield }
  - name: The Swarmlord
    A: { command: The Swarmlord, mana: GURRRR }
    steps: [cast The Swarmlord, resolve]
    expect: { The Swarmlord: 7/7 }
  - name: A-Lantern of Revealing
    A: { battlefield: A-Lantern of Revealing, mana: CCC, library: [Forest, Bear] }
    steps: [activate A-Lantern of Revealing (look), resolve -> no -> yes]
    expect: { A: bottom Forest }
  - name: Inga and Esika
    A: { battlefield: [Inga and Esika, 3 Bear], hand: Four }
    steps: [cast Four, resolve]
    expect: { A: 1 in hand }
  - name: "Senu, Keen-Eyed Protector"
    A: { exile: Senu Keen-Eyed Protector, battlefield: Hero }
    steps: [attack Hero, go to declareBlockers, resolve, go to endCombat]
    expect: { B: 16 life }
  - name: Rhovanion Rampager
    A: { battlefield: [Rhovanion Rampager, Ogre], hand: Doom }
    steps: [attack Rhovanion Rampager, resolve -> yes, cast Doom, resolve]
    expect: { Goblin Army: 6/6 }
  - name: The Watcher in the Water
    start: B
    A: { battlefield: The Watcher in the Water, hand: Study }
    steps: [cast Study, resolve]
    expect: { Tentacle: 1/1 }
  - name: "A-Winota, Joiner of Forces"
    A: { battlefield: [A-Winota Joiner of Forces, 2 Bear], library: [Squire, 6 Blank] }
    steps: [attack 2 Bear, resolve -> yes]
    expect: { Squire: attacking; indestructible, Bear: not indestructible }
  - name: Interceptor Mechan
    A: { hand: Interceptor Mechan, mana: BBRR, graveyard: Relic }
    steps: [cast Interceptor Mechan, resolve, go to end]
    expect: { Relic: hand, game: 0 on stack }
  - name: Shortcut to Mushrooms
    A: { battlefield: [Shortcut to Mushrooms, Bear, Relic], hand: Bounce }
    steps: [cast Bounce -> Relic, resolve, go to end, resolve]
    expect: { Bear: 3/3 }
  - name: Stirring Honormancer
    A: { hand: Stirring Honormancer, mana: WWWBB, battlefield: Bear, library: [Ogre, Giant, Bolt] }
    steps: [cast Stirring Honormancer, resolve -> Giant]
    expect: { Giant: hand, Ogre: graveyard, Bolt: library }
  - name: Invasion of Kaldheim
    A: { hand: [Invasion of Kaldheim, Bear, Forest], mana: RRRR }
    steps: [cast Invasion of Kaldheim, resolve, play Forest]
    expect: { A: 2 in hand, Forest: battlefield }
  - name: Dai Li Agents
    A: { hand: Dai Li Agents, mana: BGGGG, battlefield: Forest (tapped) }
    steps: [cast Dai Li Agents, resolve]
    expect: { Forest: 2/2; haste }
  - name: Genju of the Realm
    A: { battlefield: [Forest, Genju of the Realm (on Forest)], hand: Doom }
    steps: [cast Doom -> Forest, resolve -> yes]
    expect: { Genju of the Realm: hand }
  - name: Novel Nunchaku
    A: { hand: Novel Nunchaku, mana: GGG, battlefield: Ogre }
    B: { battlefield: Giant }
    steps: [cast Novel Nunchaku, resolve -> Giant]
    expect: { Giant: graveyard, Ogre: graveyard }
  - name: Lesser Werewolf
    A: { battlefield: Lesser Werewolf, lands: BBB }
    B: { battlefield: Wall }
    steps:
      - attack Lesser Werewolf
      - block Wall on Lesser Werewolf
      - activate Lesser Werewolf
      - activate Lesser Werewolf
      - activate Lesser Werewolf
      - resolve
    expect: { Lesser Werewolf: 0/4, Wall: 0/2 }
  - name: Biorganic Carapace
    A: { hand: Biorganic Carapace, mana: WWUU, battlefield: Bear }
    steps: [cast Biorganic Carapace, resolve, attack Bear, go to combatDamage, resolve]
    expect: { A: 1 in hand }
  - name: Return the Favor
    A: { hand: Return the Favor, mana: RRRR }
    B: { hand: Bolt }
    steps: [cast Bolt -> A, cast Return the Favor -> copy + change, resolve -> yes -> B]
    expect: { B: 14 life, A: 20 life }
  - name: Arcane Bombardment
    A: { battlefield: Arcane Bombardment, hand: 2 Chore, graveyard: Heal }
    steps: [cast Chore, resolve -> yes, cast Chore, resolve]
    expect: { Heal: exile, A: 25 life }
  - name: Assault Formation
    A: { battlefield: [Assault Formation, Wall], mana: G }
    steps: [activate Assault Formation (defender), resolve, attack Wall, go to endCombat]
    expect: { B: 16 life }
  - name: The Gitrog Monster
    start: B's end
    A: { battlefield: [The Gitrog Monster, Forest] }
    steps: [go to upkeep, resolve -> yes]
    expect: { The Gitrog Monster: battlefield, A: 1 in hand }
  - name: Drown in the Loch
    A: { hand: Drown in the Loch, mana: UB, graveyard: 4 Blank }
    B: { battlefield: [Two, Four], graveyard: 2 Blank }
    steps: [cast Drown in the Loch, resolve]
    expect: { Two: graveyard, Four: battlefield }
  - name: Collected Company
    A: { hand: Collected Company, mana: GGGG, library: [Two, Four, Bear, 4 Blank] }
    steps: [cast Collected Company, resolve -> Two + Bear]
    expect: { A: 2 on battlefield; 5 in library }
  - name: Wispdrinker Vampire
    A: { battlefield: Wispdrinker Vampire, hand: [Bear, Ogre] }
    steps: [cast Bear, resolve, cast Ogre, resolve]
    expect: { B: 19 life, A: 21 life }
  - name: Wolfwillow Haven
    A: { battlefield: Wolfwillow Haven (on Swamp) }
    B: { battlefield: Swamp }
    steps: [activate Swamp]
    expect: { B: mana BG }
  - name: Angry Rabble
    A: { battlefield: Angry Rabble, hand: Four, mana: CCCC }
    steps: [cast Four, resolve]
    expect: { B: 19 life }
