cards: |
  Any: Creature — Shapeshifter 2/2 | Changeling
  Hero: Legendary Creature — Human 2/2
  One: Artifact {1}
  Two: green Creature 2/2 {2}
  Four: blue Creature 4/4 {4}
  Nine: Creature 9/9 {9}
  Pay2: Instant {2} | You gain 1 life.
  Chore: Sorcery | You gain 1 life.
  Blade: Artifact — Equipment | Equipped creature gets +1/+0. | Equip {0}
  Toss: Instant | Discard a card.
  Altar: Artifact | Sacrifice a creature: You gain 1 life.
  Again: Instant | You gain 1 life. | Flashback {0}
  Cycler: Creature 1/1 | Cycling {0}
  Frost: Snow Land | {T}: Add {C}.
  Troll: green Creature 2/2 | {0}: Regenerate this creature.
  Blueprint: blue Enchantment
  Big Any: Creature — Shapeshifter 3/3 {3} | Changeling
  Stun: Instant | Tap target permanent.
  Wake: Instant | Untap target permanent.
  Lurker: Creature 5/5 {9} | Morph {0}

scenarios:
  - name: Pillar Launch
    A: { hand: Pillar Launch, mana: G, battlefield: Bear (tapped) }
    steps:
      - cast Pillar Launch -> Bear
      - resolve
      - expect: { Bear: 4/4; reach; untapped }
      - go to B's upkeep
    expect: { Bear: 2/2; not reach }

  - name: Loyal Apprentice
    A: { battlefield: [Loyal Apprentice, Hero (commander)] }
    steps:
      - go to combat
      - resolve
      - expect: { Thopter: 1/1; flying; haste; Artifact, Loyal Apprentice: haste }
      - go to B's upkeep
    expect: { Thopter: not haste }

  - name: Loyal Apprentice (2)
    A: { battlefield: Loyal Apprentice, command: Hero }
    steps: [go to combat]
    expect: { game: 0 on stack }

  - name: Long Feng, Grand Secretariat
    A: { battlefield: [Long Feng Grand Secretariat, Bear, Forest], hand: 3 Doom }
    B: { battlefield: Ogre }
    steps:
      - cast Doom -> Ogre
      - resolve
      - cast Doom -> Forest
      - resolve -> Long Feng Grand Secretariat
      - cast Doom -> Bear
      - resolve
    expect: { Long Feng Grand Secretariat: 4/5 }

  - name: Courier's Capsule
    A: { battlefield: Courier's Capsule, mana: CU }
    steps: [activate Courier's Capsule, resolve]
    expect: { Courier's Capsule: graveyard, A: 2 in hand }

  - name: Falkenrath Aristocrat
    A: { battlefield: [Falkenrath Aristocrat, Squire, Bear] }
    steps:
      - activate Falkenrath Aristocrat -> Bear
      - resolve
      - expect: { Falkenrath Aristocrat: 4/1; indestructible; flying; haste }
      - activate Falkenrath Aristocrat -> Squire
      - resolve
    expect: { Falkenrath Aristocrat: 5/2 }

  - name: Sparkcaster
    A: { hand: Sparkcaster, mana: CCRG, battlefield: [Bear, Squire] }
    steps: [cast Sparkcaster, resolve -> B -> Bear]
    expect: { Bear: hand, B: 19 life }

  - name: Jenny, Generated Anomaly
    A: { battlefield: Jenny Generated Anomaly, library: [Forest, Island] }
    steps: [attack Jenny Generated Anomaly, go to main2]
    expect: { B: 16 life, A: 2 in hand }

  - name: Orzhov Enforcer
    A: { battlefield: Orzhov Enforcer, hand: Doom }
    steps:
      - expect: { Orzhov Enforcer: deathtouch }
      - cast Doom
      - resolve
    expect: { Spirit: 1/1; white; black; flying; 1 on battlefield }

  - name: Blaze of Glory
    A: { hand: Blaze of Glory, lands: W, battlefield: [Bear, Ogre] }
    B: { battlefield: Wurm }
    steps:
      - illegal cast Blaze of Glory -> Wurm
      - attack Bear + Ogre
      - cast Blaze of Glory -> Wurm
      - resolve
      - illegal block Wurm on Bear
      - block Wurm on Bear + Wurm on Ogre
    expect: { Bear: blocked, Ogre: blocked }

  - name: Blaze of Glory (2)
    A: { hand: Blaze of Glory, lands: W, battlefield: [Bear, Ogre] }
    B: { battlefield: Wurm }
    steps: [attack Bear, illegal cast Blaze of Glory -> Ogre, block none, illegal cast Blaze of Glory -> Wurm]

  - name: Nissa's Zendikon
    A: { hand: [Nissa's Zendikon, Doom], mana: CCCG, battlefield: Island }
    steps:
      - cast Nissa's Zendikon -> Island
      - resolve
      - expect: { Island: 4/4; Land; Elemental; reach; haste }
      - cast Doom -> Island
      - resolve
    expect: { Island: hand, Nissa's Zendikon: graveyard }

  - name: Windreader Sphinx
    A: { battlefield: [Drake, Bear] }
    B: { battlefield: Windreader Sphinx }
    steps: [attack Drake + Bear, resolve -> yes by B]
    expect: { B: 1 in hand }

  - name: Orcish Librarian
    A: { battlefield: Orcish Librarian, mana: R, library: [8 Bear, Ogre] }
    steps: [activate Orcish Librarian, resolve]
    expect: { A: 4 in exile; 5 in library; bottom Ogre }

  - name: Gravpack Monoist
    A: { battlefield: Gravpack Monoist, hand: Doom }
    steps: [cast Doom, resolve]
    expect: { Robot: 2/2; tapped; Artifact; colorless }

  - name: Tocasia's Welcome
    A: { battlefield: Tocasia's Welcome, hand: [Four, Muster, Bear], mana: CCCC }
    steps:
      - cast Four
      - resolve
      - expect: { A: 2 in hand }
      - cast Muster
      - resolve
      - cast Bear
      - resolve
    expect: { A: 1 in hand }

  - name: Impeccable Timing
    A: { battlefield: [Ogre, Bear] }
    B: { hand: Impeccable Timing, lands: CW }
    steps: [illegal cast Impeccable Timing -> Ogre, attack Ogre, cast Impeccable Timing -> Ogre, resolve]
    expect: { Ogre: graveyard }

  - name: Confirm Suspicions
    A: { hand: Bear }
    B: { hand: Confirm Suspicions, mana: CCCUU }
    steps: [cast Bear, cast Confirm Suspicions -> Bear, resolve]
    expect: { Bear: graveyard, B's Clue: 3 on battlefield }

  - name: Tyrite Sanctum
    A: { battlefield: [Tyrite Sanctum, Hero, Bear], hand: Wake, mana: CCCCCC }
    steps:
      - illegal activate Tyrite Sanctum (indestructible) -> Hero
      - activate Tyrite Sanctum (legendary) -> Hero
      - resolve
      - expect: { Hero: God; Human; 3/3 }
      - cast Wake -> Tyrite Sanctum
      - resolve
      - activate Tyrite Sanctum (indestructible) -> Hero
      - resolve
      - go to B's upkeep
    expect: { Hero: indestructible; God, Tyrite Sanctum: graveyard }

  - name: Vengeful Possession
    A: { hand: [Vengeful Possession, Relic], mana: CCR }
    B: { battlefield: Bear (tapped) }
    steps:
      - cast Vengeful Possession -> Bear
      - resolve -> yes
      - expect: { Bear: controlled by A; untapped; haste, Relic: graveyard, A: 1 in hand }
      - go to B's upkeep
    expect: { Bear: controlled by B }

  - name: Karplusan Forest
    A: { battlefield: Karplusan Forest, hand: Wake }
    steps:
      - activate Karplusan Forest ({C})
      - expect: { A: 20 life; mana C }
      - cast Wake
      - resolve
      - activate Karplusan Forest ({R}) -> G
    expect: { A: 19 life; mana CG }

  - name: Reject
    A: { hand: [Bear, Heal] }
    B: { hand: Reject, mana: CU }
    steps: [cast Heal, illegal cast Reject -> Heal, resolve, cast Bear, cast Reject -> Bear, resolve]
    expect: { Bear: exile }

  - name: Reluctant Dounguard
    A: { hand: [Reluctant Dounguard, Muster, Bear], mana: CCW }
    steps:
      - cast Reluctant Dounguard
      - resolve
      - expect: { Reluctant Dounguard: 2/2 }
      - cast Bear
      - resolve
      - expect: { Reluctant Dounguard: 3/3 }
      - cast Muster
      - resolve
    expect: { Reluctant Dounguard: 4/4 }

  - name: Rust Monster
    A: { battlefield: [Rust Monster, Relic] }
    steps: [activate Rust Monster, resolve]
    expect: { Rust Monster: 4/1; first strike, Relic: graveyard }

  - name: Elven Cache
    A: { hand: Elven Cache, mana: CCGG, graveyard: Forest }
    B: { graveyard: Bear }
    steps: [illegal cast Elven Cache -> Bear, cast Elven Cache -> Forest, resolve]
    expect: { Forest: hand }

  - name: Warclamp Mastiff
    A: { hand: Warclamp Mastiff, mana: W }
    steps: [cast Warclamp Mastiff, resolve]
    expect: { Warclamp Mastiff: 1/1; first strike }

  - name: Smash to Dust
    A: { hand: Smash to Dust, mana: CR, battlefield: Squire#a }
    B: { battlefield: [Squire#b, Wall] }
    steps: [cast Smash to Dust -> 1 damage, resolve]
    expect: { Squire#a: battlefield, Squire#b: graveyard, Wall: 1 damage }

  - name: Smash to Dust (2)
    A: { hand: Smash to Dust, mana: CR }
    B: { battlefield: [Bear, Wall] }
    steps:
      - illegal cast Smash to Dust -> with defender -> Bear
      - cast Smash to Dust -> with defender -> Wall
      - resolve
    expect: { Wall: graveyard }

  - name: Behold the Sinister Six!
    A: { hand: Behold the Sinister Six!, mana: CCCCCCB, graveyard: [2 Bear, Ogre] }
    steps:
      - illegal cast Behold the Sinister Six! -> Bear + Bear
      - cast Behold the Sinister Six! -> Bear + Ogre
      - resolve
    expect: { Bear: 1 on battlefield, Ogre: battlefield }

  - name: Hallowed Burial
    A: { hand: Hallowed Burial, mana: CCCWW, battlefield: [Bear, Relic] }
    B: { battlefield: Ogre }
    steps: [cast Hallowed Burial, resolve]
    expect: { A: bottom Bear, B: bottom Ogre, Relic: battlefield }

  - name: Aether Figment
    A: { hand: Aether Figment, mana: CUCCC }
    B: { battlefield: Wall }
    steps:
      - cast Aether Figment -> yes
      - resolve
      - expect: { Aether Figment: 3/3 }
      - go to A's main
      - attack Aether Figment
      - illegal block Wall on Aether Figment

  - name: Twisted Image
    A: { hand: Twisted Image, mana: U }
    B: { battlefield: Wall }
    steps: [cast Twisted Image -> Wall, resolve]
    expect: { Wall: graveyard, A: 1 in hand }

  - name: Mirror-Style Master
    A: { hand: Mirror-Style Master, mana: CCCCRR, battlefield: [Bear, Ogre] }
    steps:
      - cast Mirror-Style Master
      - resolve -> Bear
      - expect: { Bear: 3/3 }
      - attack Bear + Ogre
      - resolve
      - expect: { Bear token: 2/2; attacking; tapped, Ogre token: gone }
      - go to main2
    expect: { Bear token: gone, B: 12 life }

  - name: Michiko's Reign of Truth
    A: { hand: Michiko's Reign of Truth, mana: CW, battlefield: [Bear, Golem] }
    steps:
      - cast Michiko's Reign of Truth
      - resolve -> Bear
      - expect: { Bear: 4/4 }
      - go to A's main -> Bear
      - resolve
      - go to A's main
      - resolve
    expect: { Michiko's Reign of Truth: 2/2; Creature }

  - name: Incoming!
    A: { hand: Incoming!, mana: CCCCGGGG, library: [Bear, Heal, Forest] }
    B: { library: [Relic, Ogre] }
    steps: [cast Incoming!, resolve -> Bear + Forest -> Relic]
    expect: { Bear: battlefield, Forest: battlefield, Relic: battlefield; controlled by B, Ogre: library }

  - name: Display of Dominance
    A: { hand: Display of Dominance, mana: CG, battlefield: Bear }
    B: { hand: [Doom, Bolt] }
    steps: [cast Display of Dominance -> can't be, resolve, illegal cast Doom -> Bear, cast Bolt -> Bear, resolve]
    expect: { Bear: graveyard }

  - name: Display of Dominance (2)
    A: { hand: Display of Dominance, mana: CG }
    B: { battlefield: [Drake, Blueprint, Shrine] }
    steps:
      - illegal cast Display of Dominance -> destroy -> Drake
      - cast Display of Dominance -> destroy -> Blueprint
      - resolve
    expect: { Blueprint: graveyard }

  - name: Fire and Brimstone
    A: { battlefield: Bear }
    B: { hand: Fire and Brimstone, lands: CCCWW }
    steps: [illegal cast Fire and Brimstone -> A, attack Bear, cast Fire and Brimstone -> A, resolve]
    expect: { A: 16 life, B: 16 life }

  - name: Crowd of True Believers
    A: { battlefield: [Crowd of True Believers, Bear] }
    steps:
      - illegal activate Crowd of True Believers -> Bear
      - attack Bear
      - activate Crowd of True Believers -> Bear
      - resolve
    expect: { Bear: 3/2, A: 21 life }

  - name: Armorer Guildmage
    A: { battlefield: Armorer Guildmage, hand: Wake, mana: BG }
    steps:
      - activate Armorer Guildmage ({B})
      - resolve
      - cast Wake
      - resolve
      - activate Armorer Guildmage ({G})
      - resolve
    expect: { Armorer Guildmage: 2/2 }

  - name: Kor Entanglers
    A: { hand: [Kor Entanglers, Any, Bear], mana: CCCCW }
    B: { battlefield: [Ogre, Giant] }
    steps:
      - cast Kor Entanglers
      - resolve -> Ogre
      - cast Bear
      - resolve
      - expect: { Giant: untapped }
      - cast Any
      - resolve -> Giant
    expect: { Ogre: tapped, Giant: tapped }

  - name: Flame Lash
    A: { hand: Flame Lash, mana: CCCR }
    steps: [cast Flame Lash -> B, resolve]
    expect: { B: 16 life }

  - name: Expunge
    A: { hand: Expunge, mana: CCB }
    B: { battlefield: [Golem, Ghoul, Troll] }
    steps:
      - illegal cast Expunge -> Golem
      - illegal cast Expunge -> Ghoul
      - activate Troll
      - resolve
      - cast Expunge -> Troll
      - resolve
    expect: { Troll: graveyard }

  - name: Pradesh Gypsies
    A: { battlefield: Pradesh Gypsies, mana: CG }
    B: { battlefield: Ogre }
    steps: [activate Pradesh Gypsies -> Ogre, resolve]
    expect: { Ogre: 1/3 }

  - name: Quench
    A: { hand: Bear, mana: CC }
    B: { hand: Quench, mana: CU }
    steps: [cast Bear, cast Quench -> Bear, resolve -> yes]
    expect: { Bear: battlefield, A: no mana }

  - name: Nivmagus Elemental
    A: { battlefield: Nivmagus Elemental, hand: Heal }
    B: { hand: Study }
    steps:
      - cast Study
      - illegal activate Nivmagus Elemental
      - resolve
      - cast Heal
      - activate Nivmagus Elemental
      - resolve
    expect: { Heal: exile, Nivmagus Elemental: 3/4, A: 20 life }

  - name: Wing It
    A: { hand: Wing It, mana: CW, battlefield: Bear, library: [Ogre, Giant] }
    steps:
      - cast Wing It -> Bear
      - resolve -> Ogre
      - expect: { Bear: 4/4; flying, A: top Giant }
      - go to B's upkeep
    expect: { Bear: 2/2; flying }

  - name: Dream Chisel
    A: { battlefield: Dream Chisel, hand: [Lurker, Pay2], mana: CCC }
    steps:
      - cast Lurker
      - resolve
      - expect: { Lurker: face down, A: mana C }
      - illegal cast Pay2

  - name: Rakdos Carnarium
    A: { hand: Rakdos Carnarium, battlefield: Forest }
    steps:
      - play Rakdos Carnarium
      - resolve -> Forest
      - expect: { Rakdos Carnarium: tapped, Forest: hand }
      - go to A's upkeep
      - activate Rakdos Carnarium
    expect: { A: mana BR }

  - name: Revive the Shire
    A: { hand: Revive the Shire, mana: CG, graveyard: [Heal, Relic] }
    steps: [illegal cast Revive the Shire -> Heal, cast Revive the Shire -> Relic, resolve]
    expect: { Relic: hand, Food: battlefield }

  - name: Part Water
    A: { hand: Part Water, mana: UCCCC, battlefield: [Bear, Ogre, Giant] }
    B: { battlefield: [Wall, Island] }
    steps:
      - cast Part Water -> 2 -> Bear + Ogre
      - resolve
      - attack Bear + Giant
      - illegal block Wall on Bear
      - block Wall on Giant
    expect: { A: no mana }

  - name: Huatli, Poet of Unity
    A: { hand: Huatli Poet of Unity, lands: CCGCCCRW, library: [Forest, Any, 9 Blank] }
    steps:
      - cast Huatli Poet of Unity
      - resolve -> Forest
      - expect: { Forest: 1 in hand }
      - activate Huatli Poet of Unity
      - resolve
      - expect: { Dinosaur token: 2 on battlefield; 3/3 }
      - go to A's main
      - resolve
      - activate Dinosaur token -> W
      - expect: { A: mana W }
      - go to A's main
      - resolve -> none
      - go to A's main
      - resolve
    expect: { Dinosaur token: double strike; trample, Huatli Poet of Unity: graveyard }

  - name: Gallantry
    A: { battlefield: Ogre }
    B: { hand: Gallantry, lands: CW, battlefield: Bear }
    steps: [attack Ogre, illegal cast Gallantry -> Bear, block Bear on Ogre, cast Gallantry -> Bear, resolve]
    expect: { Bear: 6/6, B: 1 in hand }

  - name: Centaur Nurturer
    A: { hand: Centaur Nurturer, mana: CCCG }
    steps: [cast Centaur Nurturer, resolve, go to A's upkeep, activate Centaur Nurturer -> U]
    expect: { A: 23 life; mana U }

  - name: Ravenous Demon
    A: { battlefield: [Ravenous Demon, Squire] }
    steps:
      - activate Ravenous Demon
      - resolve
      - expect: { Ravenous Demon: 9/9; flying; trample }
      - go to A's upkeep
      - resolve
    expect: { Ravenous Demon: tapped, A: 11 life }

  - name: Ravenous Demon (2)
    start: B
    A: { battlefield: [Ravenous Demon (transformed), Squire] }
    steps: [go to A's upkeep, resolve]
    expect: { Ravenous Demon: untapped, A: 20 life, Squire: graveyard }

  - name: Vedalken Plotter
    A: { hand: Vedalken Plotter, mana: CCU, battlefield: Forest }
    B: { battlefield: Island }
    steps: [cast Vedalken Plotter, resolve]
    expect: { Forest: controlled by B, Island: controlled by A }

  - name: Myr Custodian
    A: { hand: Myr Custodian, mana: CCC, library: [Bear, Ogre, Giant] }
    B: { library: [Wurm, Wall] }
    steps: [cast Myr Custodian, resolve -> Bear + Ogre -> yes by B -> Wurm]
    expect: { A: top Giant, B: top Wall }

  - name: Stun Sniper
    A: { battlefield: Stun Sniper, mana: C }
    B: { battlefield: Bear }
    steps: [activate Stun Sniper -> Bear, resolve]
    expect: { Bear: 1 damage; tapped }

  - name: Bile Blight
    A: { hand: Bile Blight, mana: BB, battlefield: Giant#a }
    B: { battlefield: [Giant#b, Ogre] }
    steps: [cast Bile Blight -> Giant#b, resolve]
    expect: { Giant: 1/1, Ogre: 3/3 }

  - name: Dragonmaster Outcast
    start: B
    A: { battlefield: [Dragonmaster Outcast, 5 Forest], hand: Island }
    steps:
      - go to A's main
      - expect: { Dragon token: gone }
      - play Island
      - go to A's upkeep
      - resolve
    expect: { Dragon token: 5/5; flying; red }

  - name: Dovin's Acuity
    start: upkeep
    A: { battlefield: Dovin's Acuity, hand: 2 Heal }
    steps:
      - cast Heal
      - resolve
      - expect: { Dovin's Acuity: battlefield }
      - go to main
      - cast Heal
      - resolve -> yes
    expect: { Dovin's Acuity: hand }

  - name: Dovin's Acuity (2)
    A: { hand: Dovin's Acuity, mana: CWU }
    steps: [cast Dovin's Acuity, resolve]
    expect: { A: 22 life; 1 in hand }

  - name: Lulu, Wild Hollyphant
    A: { battlefield: [Lulu Wild Hollyphant, Drake, Bear] }
    steps: [attack Lulu Wild Hollyphant + Drake + Bear, resolve]
    expect: { Drake: 4/4, Bear: 2/2, Lulu Wild Hollyphant: 2/4 }

  - name: Spiked Pit Trap
    A: { battlefield: Spiked Pit Trap, mana: CCCCC }
    B: { battlefield: Wurm }
    steps: [activate Spiked Pit Trap -> Wurm, resolve]
    expect: { Wurm: 5 damage, Spiked Pit Trap: graveyard; flash }

  - name: Flayer Husk
    A: { hand: Flayer Husk, mana: CCC, battlefield: Bear }
    steps:
      - cast Flayer Husk
      - resolve
      - expect: { Phyrexian Germ: 1/1; black }
      - activate Flayer Husk -> Bear
      - resolve
    expect: { Bear: 3/3, Phyrexian Germ: gone }

  - name: Supreme Will
    A: { hand: Supreme Will, mana: CCU, library: [Bear, Ogre, Giant, Wurm, Wall] }
    steps: [cast Supreme Will -> look, resolve -> Ogre]
    expect: { Ogre: hand, A: top Wall; 4 in library }

  - name: Goblin Goon
    A: { battlefield: [Goblin Goon, Bear] }
    B: { battlefield: [Wall, Ogre] }
    C: { battlefield: Drake }
    steps: [illegal attack Goblin Goon at B, attack Goblin Goon at C]
    expect: { Goblin Goon: attacking }

  - name: Goblin Goon (2)
    A: { battlefield: Bear }
    B: { battlefield: Goblin Goon }
    steps: [attack Bear, illegal block Goblin Goon on Bear]

  - name: Goblin Goon (3)
    A: { battlefield: Bear }
    B: { battlefield: [Goblin Goon, Wall] }
    steps: [attack Bear, block Goblin Goon on Bear]
    expect: { Bear: blocked }

  - name: Soratami Cloud Chariot
    A: { battlefield: [Soratami Cloud Chariot, Bear], lands: CCCC }
    B: { battlefield: Drake }
    steps:
      - activate Soratami Cloud Chariot (flying) -> Bear
      - resolve
      - activate Soratami Cloud Chariot (prevent) -> Bear
      - resolve
      - attack Bear
      - block Drake on Bear
      - go to main2
    expect: { Bear: flying; 0 damage, Drake: 0 damage }

  - name: Ebon Stronghold
    A: { hand: Ebon Stronghold }
    steps:
      - play Ebon Stronghold
      - expect: { Ebon Stronghold: tapped }
      - go to A's upkeep
      - activate Ebon Stronghold (sacrifice)
    expect: { A: mana BB, Ebon Stronghold: graveyard }

  - name: Herald of Kozilek
    A: { battlefield: Herald of Kozilek, hand: [One, Two], mana: C }
    steps:
      - expect: { Herald of Kozilek: colorless }
      - cast One
      - resolve
      - illegal cast Two

  - name: Rook Turret
    A: { battlefield: Rook Turret, hand: [Relic, Bear] }
    steps: [cast Relic, resolve -> yes -> Bear]
    expect: { Bear: graveyard, A: 1 in hand }

  - name: Bomber Corps
    A: { battlefield: [Bomber Corps, Bear, Ogre] }
    steps:
      - attack Bomber Corps + Bear
      - expect: { game: 0 on stack }
      - go to A's main
      - attack Bomber Corps + Bear + Ogre -> B
      - resolve
    expect: { B: 16 life }

  - name: Essence Flux
    A: { hand: Essence Flux, mana: U, battlefield: Any (tapped) }
    steps: [cast Essence Flux -> Any, resolve]
    expect: { Any: 3/3; untapped }

  - name: Essence Flux (2)
    A: { hand: Essence Flux, mana: U, battlefield: Bear (owned by B) }
    steps: [cast Essence Flux -> Bear, resolve]
    expect: { Bear: 2/2; controlled by B }

  - name: Stand Firm
    A: { hand: Stand Firm, mana: W, battlefield: Bear, library: [Ogre, Giant, Wurm] }
    steps: [cast Stand Firm -> Bear, resolve -> Ogre + Giant]
    expect: { Bear: 3/3, A: top Wurm }

  - name: Doomed Necromancer
    A: { battlefield: Doomed Necromancer, mana: B, graveyard: Bear }
    steps: [activate Doomed Necromancer, resolve]
    expect: { Bear: battlefield, Doomed Necromancer: graveyard }

  - name: Rona's Vortex
    A: { hand: Rona's Vortex, mana: UCCB }
    B: { battlefield: Walker }
    steps: [cast Rona's Vortex -> yes -> Walker, resolve]
    expect: { B: bottom Walker; 0 in hand }

  - name: Rona's Vortex (2)
    A: { hand: Rona's Vortex, mana: U, battlefield: Ogre }
    B: { battlefield: Bear }
    steps: [illegal cast Rona's Vortex -> Ogre, cast Rona's Vortex -> Bear, resolve]
    expect: { Bear: hand }

  - name: Topan Ascetic
    A: { battlefield: Topan Ascetic (new) }
    steps: [activate Topan Ascetic, resolve]
    expect: { Topan Ascetic: 3/3; tapped }

  - name: Sword Dancer
    A: { battlefield: Bear }
    B: { battlefield: Sword Dancer, lands: WW }
    steps: [illegal activate Sword Dancer -> Bear, attack Bear, activate Sword Dancer -> Bear, resolve]
    expect: { Bear: 1/2 }

  - name: Awaken the Bear
    A: { hand: Awaken the Bear, mana: CCG, battlefield: Bear }
    steps: [cast Awaken the Bear, resolve]
    expect: { Bear: 5/5; trample }

  - name: Ghostly Visit
    A: { hand: Ghostly Visit, mana: CCB }
    B: { battlefield: [Ghoul, Golem] }
    steps: [illegal cast Ghostly Visit -> Ghoul, cast Ghostly Visit -> Golem, resolve]
    expect: { Golem: graveyard }

  - name: Gaze of Granite
    A: { hand: Gaze of Granite, mana: BBGCC, battlefield: [Forest, Two] }
    B: { battlefield: [Four, One] }
    steps: [cast Gaze of Granite -> 2, resolve]
    expect: { Forest: battlefield, Two: graveyard, One: graveyard, Four: battlefield }

  - name: Drana, Kalastria Bloodchief
    A: { battlefield: Drana Kalastria Bloodchief, mana: BBCCC }
    B: { battlefield: Bear }
    steps: [activate Drana Kalastria Bloodchief -> 3 -> Bear, resolve]
    expect: { Bear: graveyard, Drana Kalastria Bloodchief: 7/4 }

  - name: Nip Gwyllion
    A: { battlefield: Nip Gwyllion }
    steps: [attack Nip Gwyllion, go to main2]
    expect: { A: 21 life }

  - name: Somnomancer
    A: { hand: Somnomancer, mana: CW }
    B: { battlefield: Bear }
    steps: [cast Somnomancer, resolve -> Bear -> yes]
    expect: { Bear: tapped }

  - name: Orcish Artillery
    A: { battlefield: Orcish Artillery }
    steps: [activate Orcish Artillery -> B, resolve]
    expect: { A: 17 life, B: 18 life }

  - name: Alaborn Zealot
    A: { battlefield: Wurm }
    B: { battlefield: Alaborn Zealot }
    steps: [attack Wurm, block Alaborn Zealot on Wurm, resolve]
    expect: { Wurm: graveyard, Alaborn Zealot: graveyard }

  - name: Dragonspeaker Shaman
    A: { battlefield: Dragonspeaker Shaman, hand: [Big Any, Two], mana: CC }
    steps:
      - cast Big Any
      - resolve
      - expect: { A: mana C }
      - illegal cast Two

  - name: Skeleton Ship
    A: { battlefield: [Skeleton Ship, Island], hand: Doom }
    B: { battlefield: Bear }
    steps:
      - activate Skeleton Ship -> Bear
      - resolve
      - expect: { Bear: 1/1 }
      - cast Doom -> Island
      - resolve
    expect: { Skeleton Ship: graveyard }

  - name: Ugin, the Spirit Dragon
    A: { battlefield: [Ugin the Spirit Dragon, Two, One] }
    B: { battlefield: Four }
    steps: [activate Ugin the Spirit Dragon (X) -> 2, resolve]
    expect: { Two: exile, One: battlefield, Four: battlefield, Ugin the Spirit Dragon: 5 loyalty counters }

  - name: Ugin, the Spirit Dragon (2)
    A: { battlefield: Ugin the Spirit Dragon (10 loyalty counters), library: [Bear, Relic, 9 Blank] }
    steps: [activate Ugin the Spirit Dragon (10), resolve -> Bear + Relic]
    expect: { A: 27 life; 5 in hand, Bear: battlefield }

  - name: Ugin, the Spirit Dragon (3)
    A: { battlefield: Ugin the Spirit Dragon }
    steps: [activate Ugin the Spirit Dragon (+2) -> B, resolve]
    expect: { B: 17 life, Ugin the Spirit Dragon: 9 loyalty counters }

  - name: Isleback Spawn
    A: { battlefield: Isleback Spawn, library: 21 Blank, hand: Study }
    B: { library: 21 Blank }
    steps:
      - expect: { Isleback Spawn: 4/8; shroud }
      - cast Study
      - resolve
    expect: { Isleback Spawn: 8/16 }

  - name: Alpine Meadow
    A: { hand: Alpine Meadow }
    steps:
      - play Alpine Meadow
      - expect: { Alpine Meadow: tapped; Snow }
      - go to A's upkeep
      - activate Alpine Meadow ({W})
    expect: { A: mana W }

  - name: Lifecraft Awakening
    A: { hand: Lifecraft Awakening, mana: GCC, battlefield: Relic }
    steps: [cast Lifecraft Awakening -> 2 -> Relic, resolve, go to B's upkeep]
    expect: { Relic: 2/2; Construct; Artifact }

  - name: Lifecraft Awakening (2)
    A: { hand: Lifecraft Awakening, mana: GCC, battlefield: Golem }
    steps: [cast Lifecraft Awakening -> 2 -> Golem, resolve]
    expect: { Golem: 5/5; not Construct }

  - name: Immaculate Magistrate
    A: { battlefield: [Immaculate Magistrate, Any, Bear] }
    B: { battlefield: Big Any }
    steps: [activate Immaculate Magistrate -> Bear, resolve]
    expect: { Bear: 4/4 }

  - name: Sunhome Stalwart
    A: { battlefield: [Sunhome Stalwart, Squire, Bear] }
    steps: [attack Sunhome Stalwart + Squire + Bear, resolve]
    expect: { Squire: 2/2, Bear: 2/2 }

  - name: Great Oak Guardian
    A: { hand: Great Oak Guardian, mana: CCCCCG, battlefield: Ogre (tapped) }
    B: { battlefield: Bear (tapped) }
    steps: [cast Great Oak Guardian, resolve -> B]
    expect: { Bear: 4/4; untapped, Ogre: 3/3; tapped }

  - name: Shattered Landscape
    A: { battlefield: Shattered Landscape, library: [Forest, Swamp] }
    steps: [activate Shattered Landscape (search), illegal resolve -> Forest, resolve -> Swamp]
    expect: { Swamp: battlefield; tapped }

  - name: Skateboard
    A: { hand: Skateboard, mana: CC, battlefield: Bear }
    B: { battlefield: Forest }
    steps: [cast Skateboard, resolve -> Forest, activate Skateboard -> Bear, resolve]
    expect: { Forest: tapped, Bear: 3/2; haste }

  - name: Boneyard Scourge
    A: { graveyard: Boneyard Scourge, battlefield: Any, hand: Doom, mana: CB }
    steps: [cast Doom -> Any, resolve -> yes]
    expect: { Boneyard Scourge: battlefield }

  - name: Boneyard Scourge (2)
    A: { battlefield: [Boneyard Scourge, Any], hand: Wrath, mana: CB }
    steps: [cast Wrath, resolve top]
    expect: { game: 0 on stack }

  - name: Heartwarming Redemption
    A: { hand: [Heartwarming Redemption, Bear, Ogre], mana: CCRW }
    steps: [cast Heartwarming Redemption, resolve]
    expect: { A: 3 in hand; 23 life, Bear: graveyard }

  - name: Exclude
    A: { hand: [Bear, Relic] }
    B: { hand: Exclude, mana: CCU }
    steps: [cast Relic, illegal cast Exclude -> Relic, resolve, cast Bear, cast Exclude -> Bear, resolve]
    expect: { Bear: graveyard, B: 1 in hand }

  - name: Gavony Unhallowed
    A: { battlefield: [Gavony Unhallowed, Bear], hand: Quake }
    B: { battlefield: Ghoul }
    steps: [cast Quake, resolve]
    expect: { Gavony Unhallowed: 3/5 }

  - name: Tourach's Canticle
    A: { hand: Tourach's Canticle, mana: CCCB }
    B: { hand: [Bear, 2 Forest] }
    steps: [cast Tourach's Canticle -> B, resolve -> Bear by A]
    expect: { Bear: graveyard, B: 1 in hand }

  - name: Tendrils of Agony
    A: { hand: [Tendrils of Agony, Chore], mana: CCBB }
    steps: [cast Chore, resolve, cast Tendrils of Agony -> B, resolve -> no]
    expect: { B: 16 life, A: 25 life }

  - name: Cathartic Pyre
    A: { hand: [Cathartic Pyre, Bear, Ogre, Giant], mana: CR }
    steps: [cast Cathartic Pyre -> discard, resolve -> Bear]
    expect: { A: 3 in hand, Bear: graveyard }

  - name: Mizzix of the Izmagnus
    A: { battlefield: Mizzix of the Izmagnus, hand: 2 Pay2, mana: CCC }
    steps:
      - cast Pay2
      - resolve
      - expect: { A: 1 experience counter }
      - cast Pay2
      - resolve
    expect: { A: 2 experience counters; no mana }

  - name: Breaching Dragonstorm
    A: { hand: [Breaching Dragonstorm, Any], mana: CCCCR, library: [Forest, Four, Bear] }
    steps:
      - cast Breaching Dragonstorm
      - resolve -> yes
      - expect: { Forest: exile, Four: battlefield }
      - cast Any
      - resolve
    expect: { Breaching Dragonstorm: hand }

  - name: Breaching Dragonstorm (2)
    A: { hand: Breaching Dragonstorm, mana: CCCCR, library: [Nine, Bear] }
    steps: [cast Breaching Dragonstorm, resolve]
    expect: { Nine: hand }

  - name: Herald of the Forgotten
    A: { hand: Herald of the Forgotten, mana: CCCCCCWW, graveyard: [Cycler, Bear] }
    steps: [cast Herald of the Forgotten, resolve -> Cycler]
    expect: { Cycler: battlefield, Bear: graveyard }

  - name: Herald of the Forgotten (2)
    A: { graveyard: [Herald of the Forgotten, Cycler], hand: Raise }
    steps: [cast Raise -> Herald of the Forgotten, resolve]
    expect: { Cycler: graveyard }

  - name: Lava Coil
    A: { hand: [Lava Coil, Doom], mana: CR }
    B: { battlefield: Wurm }
    steps:
      - cast Lava Coil -> Wurm
      - resolve
      - expect: { Wurm: 4 damage }
      - cast Doom
      - resolve
    expect: { Wurm: exile }

  - name: Balduvian Conjurer
    A: { battlefield: [Balduvian Conjurer, Frost, Forest] }
    steps: [illegal activate Balduvian Conjurer -> Forest, activate Balduvian Conjurer -> Frost, resolve]
    expect: { Frost: 2/2; Land; Snow }

  - name: Misers' Cage
    A: { battlefield: Misers' Cage, hand: 5 Blank }
    B: { hand: 5 Blank }
    steps: [go to A's main]
    expect: { B: 18 life, A: 20 life }

  - name: Shinra Reinforcements
    A: { hand: Shinra Reinforcements, mana: CCB }
    steps: [cast Shinra Reinforcements, resolve]
    expect: { A: 23 life; 3 in graveyard }

  - name: Blood Rites
    A: { battlefield: [Blood Rites, Bear], mana: CR }
    steps: [activate Blood Rites -> B, resolve]
    expect: { B: 18 life, Bear: graveyard }

  - name: Logic Knot
    A: { hand: Bear, mana: C }
    B: { hand: Logic Knot, mana: UU, graveyard: 2 Blank }
    steps: [cast Bear, cast Logic Knot -> 2 -> Blank + Blank, resolve]
    expect: { Bear: graveyard, B: 2 in exile }

  - name: Ominous Seas
    A: { battlefield: Ominous Seas (7 foreshadow counters), hand: Study }
    steps: [illegal activate Ominous Seas (remove), cast Study, resolve, activate Ominous Seas (remove), resolve]
    expect: { Kraken: 8/8; blue, Ominous Seas: 0 foreshadow counters }

  - name: Blessing of Leeches
    A: { hand: [Blessing of Leeches, Doom], mana: CCB, battlefield: Bear }
    steps:
      - cast Blessing of Leeches -> Bear
      - resolve
      - activate Blessing of Leeches
      - resolve
      - cast Doom -> Bear
      - resolve
      - expect: { Bear: battlefield; tapped }
      - go to A's upkeep
      - resolve
    expect: { A: 19 life }

  - name: Spider Umbra
    A: { hand: [Spider Umbra, Bolt], mana: G, battlefield: Bear }
    steps:
      - cast Spider Umbra -> Bear
      - resolve
      - expect: { Bear: 3/3; reach }
      - cast Bolt -> Bear
      - resolve
    expect: { Bear: battlefield; 0 damage; untapped, Spider Umbra: graveyard }

  - name: Wall of Tanglecord
    A: { battlefield: Wall of Tanglecord, mana: G }
    steps: [activate Wall of Tanglecord, resolve]
    expect: { Wall of Tanglecord: reach; defender }

  - name: Ragged Recluse
    A: { battlefield: Ragged Recluse, hand: [Toss, Bear] }
    steps:
      - go to A's main
      - expect: { Ragged Recluse: 2/1 }
      - cast Toss
      - resolve -> Bear
      - go to A's main
      - attack Ragged Recluse
      - resolve
    expect: { Ragged Recluse: 3/3, B: 19 life, A: 21 life }

  - name: Jwari Disruption
    A: { hand: Bear }
    B: { hand: Jwari Disruption, mana: CU }
    steps: [cast Bear, cast Jwari Disruption -> Bear, resolve]
    expect: { Bear: graveyard }

  - name: Jwari Disruption (2)
    A: { hand: Jwari Disruption }
    steps: [play Jwari Ruins]
    expect: { Jwari Disruption: tapped; Land }

  - name: Mishra's Groundbreaker
    A: { battlefield: [Mishra's Groundbreaker, Forest] }
    steps: [activate Mishra's Groundbreaker -> Forest, resolve, go to B's upkeep]
    expect: { Forest: 3/3; Artifact; Land; Forest }

  - name: Enraged Giant
    A: { hand: Enraged Giant, battlefield: 5 Relic, mana: R }
    steps: [cast Enraged Giant -> Relic + Relic + Relic + Relic + Relic, resolve]
    expect: { Enraged Giant: trample; haste; battlefield, Relic: tapped }

  - name: Ambition's Cost
    A: { hand: Ambition's Cost, mana: CCCB }
    steps: [cast Ambition's Cost, resolve]
    expect: { A: 3 in hand; 17 life }

  - name: Mossbeard Ancient
    A: { hand: Mossbeard Ancient, mana: CCCCCGG }
    steps: [cast Mossbeard Ancient, resolve]
    expect: { A: 25 life, Mossbeard Ancient: trample }

  - name: Morkrut Behemoth
    A: { hand: Morkrut Behemoth, mana: CCCCB, battlefield: Bear }
    steps: [cast Morkrut Behemoth, resolve]
    expect: { Bear: graveyard, Morkrut Behemoth: menace; battlefield }

  - name: Morkrut Behemoth (2)
    A: { hand: Morkrut Behemoth, mana: CCCCBCB }
    steps: [cast Morkrut Behemoth, resolve]
    expect: { A: no mana, Morkrut Behemoth: battlefield }

  - name: Sultai Scavenger
    A: { hand: Sultai Scavenger, graveyard: 5 Blank, mana: B }
    steps: [cast Sultai Scavenger -> Blank + Blank + Blank + Blank + Blank, resolve]
    expect: { Sultai Scavenger: battlefield; flying, A: 5 in exile }

  - name: Covetous Dragon
    A: { battlefield: [Covetous Dragon, Relic], hand: Blink }
    steps: [cast Blink -> Relic, resolve]
    expect: { Covetous Dragon: graveyard }

  - name: Silverglade Elemental
    A: { hand: Silverglade Elemental, mana: CCCCG, library: [Island, Forest] }
    steps: [cast Silverglade Elemental, resolve -> yes -> Forest]
    expect: { Forest: battlefield; untapped }

  - name: Thorncaster Sliver
    A: { battlefield: [Thorncaster Sliver, Any, Bear] }
    steps: [attack Any + Bear -> B, resolve]
    expect: { B: 19 life }

  - name: Midnight Charm
    A: { hand: Midnight Charm, mana: B }
    B: { battlefield: Bear }
    steps: [cast Midnight Charm -> 1 damage, resolve]
    expect: { Bear: 1 damage, A: 21 life }

  - name: Tivadar of Thorn
    A: { hand: Tivadar of Thorn, mana: CWW }
    B: { battlefield: [Any, Bear] }
    steps: [cast Tivadar of Thorn, resolve -> Any]
    expect: { Any: graveyard, Tivadar of Thorn: first strike }

  - name: Master Chef
    A: { battlefield: Master Chef, command: Hero, hand: [Bear, Ogre] }
    steps: [cast Ogre, resolve, cast Hero, resolve, cast Bear, resolve]
    expect: { Ogre: 3/3, Hero: 3/3, Bear: 3/3 }

  - name: A-Mishra, Excavation Prodigy
    A: { battlefield: A-Mishra Excavation Prodigy, hand: [2 Relic, Toss], mana: C }
    steps:
      - activate A-Mishra Excavation Prodigy -> Relic
      - resolve
      - expect: { A: mana RR }
      - cast Toss
      - resolve -> Relic
    expect: { A: mana RR }

  - name: Simic Slaw
    A: { battlefield: [Simic Slaw, Bear], hand: Wrath, mana: CC }
    B: { battlefield: Ogre }
    steps:
      - cast Wrath
      - resolve
      - expect: { Simic Slaw: 1 charge counter }
      - activate Simic Slaw
      - resolve
    expect: { A: 21 life; 1 in hand }

  - name: Luminesce
    A: { hand: Bolt, battlefield: Pinger }
    B: { hand: Luminesce, mana: W }
    steps: [cast Luminesce, resolve, cast Bolt -> B, resolve, activate Pinger -> B, resolve]
    expect: { B: 19 life }

  - name: Infernal Genesis
    A: { battlefield: Infernal Genesis }
    B: { library: [Two, 3 Blank] }
    steps: [go to B's upkeep, resolve]
    expect: { B's Minion: 2 on battlefield; 1/1; black, Two: graveyard }

  - name: Defender of Law
    start: B
    A: { hand: Defender of Law, mana: CCW }
    B: { hand: Bolt }
    steps: [cast Defender of Law, resolve, illegal cast Bolt -> Defender of Law]

  - name: Pyrite Spellbomb
    A: { battlefield: Pyrite Spellbomb, mana: R }
    steps: [activate Pyrite Spellbomb (damage) -> B, resolve]
    expect: { B: 18 life, Pyrite Spellbomb: graveyard }

  - name: Howling Fury
    A: { hand: Howling Fury, mana: CCB, battlefield: Bear }
    steps: [cast Howling Fury, resolve]
    expect: { Bear: 6/2 }

  - name: Elvish Clancaller
    A: { battlefield: Elvish Clancaller#a, library: [Elvish Clancaller#b, Any], mana: CCCCGG }
    steps: [activate Elvish Clancaller, resolve -> Elvish Clancaller#b]
    expect: { Elvish Clancaller: 2/2; battlefield }

  - name: Dismantling Wave
    A: { hand: Dismantling Wave, mana: CCW, battlefield: Golem }
    B: { battlefield: Relic }
    C: { battlefield: Shrine }
    steps: [cast Dismantling Wave -> Relic + Shrine, resolve]
    expect: { Relic: graveyard, Shrine: graveyard, Golem: battlefield }

  - name: Dismantling Wave (2)
    A: { hand: Dismantling Wave, mana: CCCCCCWW, battlefield: Golem }
    B: { battlefield: Shrine }
    steps: [activate Dismantling Wave, resolve]
    expect: { Golem: graveyard, Shrine: graveyard, A: 1 in hand }

  - name: Boseiju Reaches Skyward
    A:
      { hand: Boseiju Reaches Skyward, mana: CCCG, library: [2 Forest, 5 Blank], graveyard: Island, battlefield: Swamp }
    steps:
      - cast Boseiju Reaches Skyward
      - resolve -> Forest + Forest
      - expect: { A: 2 in hand }
      - go to A's main -> Island
      - resolve
      - expect: { A: top Island }
      - go to A's main
      - resolve
    expect: { Boseiju Reaches Skyward: 1/1; reach }

  - name: Cateran Slaver
    A: { battlefield: Cateran Slaver, mana: CCCCC, library: [Big Any, Bear] }
    steps: [activate Cateran Slaver, resolve -> Big Any]
    expect: { Big Any: battlefield }

  - name: Augury Owl
    A: { hand: Augury Owl, mana: CU, library: [Bear, Ogre, Giant, Wurm] }
    steps: [cast Augury Owl, resolve -> Bear + Ogre + Giant]
    expect: { A: top Wurm }

  - name: Of One Mind
    A: { hand: [Of One Mind, Bear], battlefield: Any, mana: U }
    steps: [illegal cast Of One Mind, cast Bear, resolve, cast Of One Mind, resolve]
    expect: { A: 2 in hand }

  - name: Cabal Conditioning
    A: { hand: Cabal Conditioning, mana: CCCCCCB, battlefield: Two }
    B: { hand: 3 Blank, battlefield: Nine }
    C: { hand: 2 Blank }
    steps: [cast Cabal Conditioning -> B + C, resolve]
    expect: { B: 1 in hand, C: 0 in hand }

  - name: Lightning Angel
    A: { hand: Lightning Angel, mana: CURW }
    steps: [cast Lightning Angel, resolve, attack Lightning Angel]
    expect: { Lightning Angel: flying; untapped; attacking }

  - name: Excavation Mole
    A: { hand: Excavation Mole, mana: CCG }
    steps: [cast Excavation Mole, resolve]
    expect: { A: 3 in graveyard }

  - name: Invasive Species
    A: { hand: Invasive Species, mana: CCG, battlefield: Forest }
    steps: [cast Invasive Species, resolve]
    expect: { Forest: hand, Invasive Species: battlefield }

  - name: Glóin the Mighty
    start: upkeep
    A: { battlefield: Glóin the Mighty }
    steps:
      - go to main
      - resolve
      - expect: { A: mana RR }
      - go to main2
    expect: { game: 0 on stack }

  - name: Glóin the Mighty (2)
    A: { hand: Glóin the Mighty, mana: CCR, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Easy Pickings, resolve]
    expect: { Ogre: 1 damage, Bear: 0 damage, Glóin the Mighty: exile }

  - name: Jhoira's Familiar
    A: { battlefield: Jhoira's Familiar, hand: [One, Two], mana: C }
    steps: [cast One, resolve, illegal cast Two]

  - name: Magmatic Sinkhole
    A: { hand: Magmatic Sinkhole, mana: CCCCCR }
    B: { battlefield: Wurm }
    steps: [cast Magmatic Sinkhole -> Wurm, resolve]
    expect: { Wurm: 5 damage }

  - name: Brass Gnat
    start: B
    A: { battlefield: Brass Gnat (tapped), lands: C }
    steps:
      - go to A's upkeep
      - expect: { Brass Gnat: tapped }
      - resolve -> yes
    expect: { Brass Gnat: untapped }

  - name: Gisa, Glorious Resurrector
    A: { battlefield: Gisa Glorious Resurrector, hand: Doom }
    B: { battlefield: Bear }
    steps:
      - cast Doom -> Bear
      - resolve
      - expect: { Bear: exile }
      - go to A's upkeep
      - resolve
    expect: { Bear: battlefield; controlled by A; decayed }

  - name: Speedball, New Warrior
    A: { battlefield: Speedball New Warrior }
    B: { hand: Bolt }
    steps: [cast Bolt -> Speedball New Warrior, resolve -> yes by A -> yes? -> B]
    expect: { Speedball New Warrior: 4/4; 0 damage, B: 17 life }

  - name: Defiant Strike
    A: { hand: Defiant Strike, mana: W, battlefield: Bear }
    steps: [cast Defiant Strike, resolve]
    expect: { Bear: 3/2, A: 1 in hand }

  - name: Cackling Flames
    A: { hand: Cackling Flames, mana: CCCR }
    steps: [cast Cackling Flames -> B, resolve]
    expect: { B: 15 life }

  - name: Cackling Flames (2)
    A: { hand: [Cackling Flames, Bear], mana: CCCR }
    steps: [cast Cackling Flames -> B, resolve]
    expect: { B: 17 life }

  - name: Singe
    A: { hand: Singe, mana: R, battlefield: Bear }
    steps: [cast Singe, resolve]
    expect: { Bear: 1 damage; black; not green }

  - name: Vent Sentinel
    A: { battlefield: [Vent Sentinel, Wall, Bear], mana: CR }
    steps: [activate Vent Sentinel -> B, resolve]
    expect: { B: 18 life }

  - name: Telekinetic Bonds
    A: { battlefield: Telekinetic Bonds, mana: CU }
    B: { hand: [Toss, Bear], battlefield: Ogre }
    steps: [cast Toss, resolve -> Ogre -> yes -> yes]
    expect: { Ogre: tapped, A: no mana }

  - name: Gideon's Sacrifice
    A: { hand: Gideon's Sacrifice, mana: W, battlefield: [Wurm, Bear] }
    B: { hand: [Bolt, Sting] }
    steps: [cast Gideon's Sacrifice, resolve -> Wurm, cast Bolt -> A, resolve, cast Sting -> Bear, resolve]
    expect: { Wurm: 4 damage, A: 20 life, Bear: 0 damage }

  - name: Bountiful Harvest
    A: { hand: Bountiful Harvest, mana: CCCCG, battlefield: 2 Forest }
    B: { battlefield: Island }
    steps: [cast Bountiful Harvest, resolve]
    expect: { A: 22 life }

  - name: Dauntless Onslaught
    A: { hand: Dauntless Onslaught, mana: CCW, battlefield: [Bear, Ogre] }
    steps: [cast Dauntless Onslaught -> Bear + Ogre, resolve]
    expect: { Bear: 4/4, Ogre: 5/5 }

  - name: Turn to Frog
    A: { hand: Turn to Frog, mana: CU }
    B: { battlefield: Golem (1 +1/+1 counter) }
    steps: [cast Turn to Frog, resolve]
    expect: { Golem: 2/2; blue; Frog; Artifact; not Golem; no abilities }

  - name: Insidious Will
    A: { hand: Bolt }
    B: { hand: Insidious Will, mana: CCUU }
    steps: [cast Bolt -> B, cast Insidious Will -> new targets for target, resolve -> yes -> yes? -> A]
    expect: { A: 17 life, B: 20 life }

  - name: Malanthrope
    A: { hand: Malanthrope, mana: CGU }
    B: { graveyard: [Bear, Ogre, Heal] }
    steps: [cast Malanthrope, resolve -> B]
    expect: { B: 3 in exile, Malanthrope: 4/4 }

  - name: Inexorable Tide
    A: { battlefield: [Inexorable Tide, Walker], hand: Heal }
    steps: [cast Heal, resolve -> Walker]
    expect: { Walker: 4 loyalty counters }

  - name: Cerulean Sphinx
    A: { battlefield: Cerulean Sphinx (owned by B), mana: U }
    steps: [activate Cerulean Sphinx, resolve]
    expect: { B: 21 in library }

  - name: Conch Horn
    A: { battlefield: Conch Horn, mana: C, hand: Bear }
    steps: [activate Conch Horn, resolve -> Bear]
    expect: { A: top Bear; 2 in hand }

  - name: Knight of the Skyward Eye
    A: { battlefield: Knight of the Skyward Eye, mana: CCCCCCGG }
    steps: [activate Knight of the Skyward Eye, resolve, illegal activate Knight of the Skyward Eye]
    expect: { Knight of the Skyward Eye: 5/5 }

  - name: Exuberant Fuseling
    A: { hand: [Exuberant Fuseling, 2 Doom], mana: R, battlefield: [Relic, Shrine] }
    steps:
      - cast Exuberant Fuseling
      - resolve
      - expect: { Exuberant Fuseling: 1/1 }
      - cast Doom -> Shrine
      - resolve
      - cast Doom -> Relic
      - resolve
    expect: { Exuberant Fuseling: 2/1; 2 oil counters }

  - name: Coercion
    A: { hand: Coercion, mana: CCB }
    B: { hand: [Bear, Forest] }
    steps: [cast Coercion -> B, resolve -> Forest by A]
    expect: { Forest: graveyard, Bear: hand }

  - name: Armix, Filigree Thrasher
    A: { battlefield: Armix Filigree Thrasher, hand: Relic }
    B: { battlefield: Giant }
    steps: [attack Armix Filigree Thrasher, resolve -> yes -> Giant]
    expect: { Giant: 2/2 }

  - name: Subterranean Tremors
    A: { hand: Subterranean Tremors, mana: RCCCC }
    B: { battlefield: [Wurm, Drake, Relic] }
    steps: [cast Subterranean Tremors -> 4, resolve]
    expect: { Wurm: 4 damage, Drake: 0 damage, Relic: graveyard, A: 0 on battlefield }

  - name: Subterranean Tremors (2)
    A: { hand: Subterranean Tremors, mana: RCCCCCCCC }
    steps: [cast Subterranean Tremors -> 8, resolve]
    expect: { Lizard: 8/8; 0 damage }

  - name: Volatile Fault
    A: { battlefield: Volatile Fault, mana: C }
    B: { battlefield: [Barrens, Island], library: Forest }
    steps: [activate Volatile Fault (destroy) -> Barrens, resolve -> yes by B -> Forest]
    expect: { Barrens: graveyard, Forest: battlefield; controlled by B; untapped, Treasure: controlled by A }

  - name: Asmodeus the Archfiend
    A: { battlefield: Asmodeus the Archfiend, mana: BBBB }
    steps:
      - activate Asmodeus the Archfiend (seven)
      - resolve
      - expect: { A: 0 in hand; 7 in exile }
      - activate Asmodeus the Archfiend (return)
      - resolve
    expect: { A: 7 in hand; 13 life }

  - name: Vadmir, New Blood
    A: { battlefield: Vadmir New Blood (3 +1/+1 counters), hand: 3 Sting }
    steps:
      - cast Sting -> A
      - resolve
      - expect: { Vadmir New Blood: 5/5; not menace }
      - cast Sting -> B
      - resolve
      - cast Sting -> B
      - resolve
    expect: { Vadmir New Blood: 6/6; menace; lifelink }

  - name: Enshrined Memories
    A: { hand: Enshrined Memories, mana: GCCC, library: [Bear, Heal, Ogre, Giant] }
    steps: [cast Enshrined Memories -> 3, resolve]
    expect: { A: 2 in hand; top Giant; bottom Heal }

  - name: Fireblade Charger
    A: { battlefield: [Fireblade Charger, Blade], hand: Doom }
    steps:
      - expect: { Fireblade Charger: not haste }
      - activate Blade
      - resolve
      - expect: { Fireblade Charger: haste }
      - cast Doom -> Fireblade Charger
      - resolve -> B
    expect: { B: 18 life }

  - name: Consuming Aberration
    A: { battlefield: Consuming Aberration, hand: Heal }
    B: { graveyard: Bear, library: [Ogre, Forest, Giant] }
    C: { library: Wurm }
    steps: [cast Heal, resolve]
    expect: { Consuming Aberration: 4/4, B: top Giant, C: 0 in library }

  - name: Jolrael's Centaur
    A: { battlefield: Jolrael's Centaur }
    B: { battlefield: Bear }
    steps: [attack Jolrael's Centaur, block Bear on Jolrael's Centaur, resolve]
    expect: { Bear: 1/1, Jolrael's Centaur: shroud }

  - name: Elvish Hexhunter
    A: { battlefield: Elvish Hexhunter, mana: W }
    B: { battlefield: Shrine }
    steps: [activate Elvish Hexhunter, resolve]
    expect: { Shrine: graveyard, Elvish Hexhunter: graveyard }

  - name: Extravagant Replication
    start: B
    A: { battlefield: [Extravagant Replication, Relic, Forest] }
    steps: [go to A's upkeep, resolve]
    expect: { Relic: 2 on battlefield }

  - name: Amugaba
    A: { battlefield: Amugaba, hand: Bear, mana: CCU }
    steps: [activate Amugaba, resolve]
    expect: { Amugaba: hand, Bear: graveyard }

  - name: Spawn-Gang Commander
    A: { hand: Spawn-Gang Commander, mana: CCCRRC }
    steps:
      - cast Spawn-Gang Commander
      - resolve top
      - expect: { Eldrazi Spawn: 3 on battlefield; 0/1 }
      - resolve
      - activate Eldrazi Spawn
      - activate Spawn-Gang Commander -> B -> Eldrazi Spawn
      - resolve
    expect: { B: 18 life, Spawn-Gang Commander: colorless; battlefield }

  - name: Replication Technique
    A: { hand: Replication Technique, mana: CCCCU, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Replication Technique -> Bear, resolve -> yes -> yes by B -> Ogre]
    expect: { A's Bear: 3 on battlefield, B's Ogre: 2 on battlefield }

  - name: Sokka, Bold Boomeranger
    A: { hand: [Sokka Bold Boomeranger, Relic, Bear, Ogre], mana: UR }
    steps:
      - cast Sokka Bold Boomeranger
      - resolve -> Bear
      - expect: { A: 3 in hand }
      - cast Ogre
      - resolve
      - cast Relic
      - resolve
    expect: { Sokka Bold Boomeranger: 2/2 }

  - name: Ember-Fist Zubera
    A: { battlefield: [Ember-Fist Zubera, Any, Bear], hand: Wrath }
    steps: [cast Wrath, resolve -> B]
    expect: { B: 18 life }

  - name: Magma Jet
    A: { hand: Magma Jet, mana: CR, library: [Bear, Ogre, Giant] }
    steps: [cast Magma Jet -> B, resolve -> Bear + Ogre]
    expect: { B: 18 life, A: top Giant }

  - name: Riverguard's Reflexes
    A: { hand: Riverguard's Reflexes, mana: CW, battlefield: Bear (tapped) }
    steps: [cast Riverguard's Reflexes, resolve]
    expect: { Bear: 4/4; first strike; untapped }

  - name: Purphoros's Intervention
    A: { hand: Purphoros's Intervention, mana: RCC }
    steps:
      - cast Purphoros's Intervention -> create -> 2
      - resolve
      - expect: { Elemental: 2/1; haste; trample }
      - go to B's upkeep
    expect: { Elemental: gone }

  - name: Purphoros's Intervention (2)
    A: { hand: Purphoros's Intervention, mana: RCC }
    B: { battlefield: Wurm }
    steps: [cast Purphoros's Intervention -> twice -> 2, resolve]
    expect: { Wurm: 4 damage }

  - name: Thalia's Geistcaller
    A: { battlefield: Thalia's Geistcaller, graveyard: Again, hand: Heal }
    steps:
      - cast Heal
      - resolve
      - cast Again
      - resolve
      - expect: { Spirit: 1 on battlefield; flying }
      - activate Thalia's Geistcaller
      - resolve
    expect: { Thalia's Geistcaller: indestructible, Spirit: gone }

  - name: Arboreal Alliance
    A: { hand: Arboreal Alliance, mana: GGCC, battlefield: 2 Any }
    steps:
      - cast Arboreal Alliance -> 2
      - resolve
      - expect: { Treefolk token: 2/2 }
      - attack 2 Any
      - resolve
    expect: { Treefolk token: 2 on battlefield }

  - name: Cori Mountain Monastery
    A: { hand: Cori Mountain Monastery, lands: UCCR, library: [Bear, 5 Blank] }
    steps:
      - play Cori Mountain Monastery
      - expect: { Cori Mountain Monastery: untapped }
      - activate Cori Mountain Monastery (exile)
      - resolve
      - expect: { Bear: exile }
      - go to A's main2
      - go to A's main
      - cast Bear
      - resolve
    expect: { Bear: battlefield }

  - name: Aphotic Wisps
    A: { hand: Aphotic Wisps, mana: B, battlefield: Bear }
    B: { battlefield: [Ogre, Golem] }
    steps:
      - cast Aphotic Wisps -> Bear
      - resolve
      - expect: { Bear: black; not green, A: 1 in hand }
      - attack Bear
      - illegal block Ogre on Bear
      - block Golem on Bear
    expect: { Bear: blocked }

  - name: Weigh Down
    A: { hand: Weigh Down, mana: B, graveyard: Bear }
    B: { battlefield: Giant }
    steps: [cast Weigh Down, resolve]
    expect: { Bear: exile, Giant: 1/1 }

  - name: Children of Korlis
    A: { battlefield: Children of Korlis, hand: [2 Bolt, Heal] }
    steps:
      - cast Bolt -> A
      - resolve
      - cast Heal
      - resolve
      - cast Bolt -> A
      - resolve
      - activate Children of Korlis
      - resolve
    expect: { A: 23 life }

  - name: Wei Infantry
    A: { hand: Wei Infantry, mana: CB }
    steps: [cast Wei Infantry, resolve]
    expect: { Wei Infantry: 2/1; battlefield }

  - name: Xerex Strobe-Knight
    A: { battlefield: Xerex Strobe-Knight, hand: 2 Heal }
    steps:
      - cast Heal
      - resolve
      - illegal activate Xerex Strobe-Knight
      - cast Heal
      - resolve
      - activate Xerex Strobe-Knight
      - resolve
    expect: { Knight token: 2/2; white; blue; vigilance }

  - name: Slaying Fire
    A: { hand: Slaying Fire, mana: RRR }
    steps: [cast Slaying Fire -> B, resolve]
    expect: { B: 16 life }

  - name: Slaying Fire (2)
    A: { hand: Slaying Fire, mana: CCR }
    steps: [cast Slaying Fire -> B, resolve]
    expect: { B: 17 life }

  - name: Jorubai Murk Lurker
    A: { battlefield: Jorubai Murk Lurker, hand: Swamp, mana: CB }
    steps:
      - expect: { Jorubai Murk Lurker: 1/3 }
      - activate Jorubai Murk Lurker
      - resolve
      - play Swamp
    expect: { Jorubai Murk Lurker: 2/4; lifelink }

  - name: Savra, Queen of the Golgari
    A: { battlefield: [Savra Queen of the Golgari, Altar, Ghoul, Bear] }
    B: { battlefield: Ogre }
    steps:
      - activate Altar -> Ghoul
      - resolve -> yes
      - expect: { Ogre: graveyard, A: 19 life }
      - activate Altar -> Bear
      - resolve -> yes
    expect: { A: 22 life }

  - name: Wild Guess
    A: { hand: [Wild Guess, Bear], mana: RR }
    steps: [cast Wild Guess, resolve]
    expect: { Bear: graveyard, A: 2 in hand }

  - name: Flowstone Crusher
    A: { battlefield: Flowstone Crusher, mana: R }
    steps: [activate Flowstone Crusher, resolve]
    expect: { Flowstone Crusher: 5/3 }

  - name: Ugin's Insight
    A: { hand: Ugin's Insight, mana: CCCUU, battlefield: Two, library: [Bear, Ogre, 3 Blank] }
    steps: [cast Ugin's Insight, resolve -> Bear + Ogre]
    expect: { Blank: 3 in hand }

  - name: Thalia and The Gitrog Monster
    A: { battlefield: Thalia and The Gitrog Monster, hand: [Forest, Island] }
    B: { hand: [Barrens, Muster] }
    steps:
      - play Forest
      - play Island
      - cast Muster
      - resolve
      - expect: { Soldier: tapped }
      - attack Thalia and The Gitrog Monster
      - resolve -> Island
      - expect: { Island: graveyard, A: 1 in hand }
      - go to B's main
      - play Barrens
    expect: { Barrens: tapped }
