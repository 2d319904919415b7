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
  Big Any: Creature — Shapeshifter 3/3 {3} | Changeling
  Wake: Instant | Untap target permanent.
  Grind: Instant | Target player mills two cards.
  Cart: Artifact — Vehicle 4/4 | Crew 3
  Statue: Creature 2/2 | Indestructible
  Late: Instant {3} | You gain 1 life. | Flashback {1}
  Snack: Artifact — Food
  Hulk: Creature — Eldrazi 7/7 {7}
  Veiled: Creature 2/2 | Hexproof
  Tome: Instant — Lesson | You gain 1 life.
  Bear Sage: Creature — Bear 1/1 {G} | {G}: You gain 1 life.
  Maul: Artifact — Equipment | Equip {5}

scenarios:
  - name: Hullbreaker Horror
    A: { battlefield: Hullbreaker Horror, hand: Heal }
    B: { hand: Bolt }
    steps: [cast Bolt -> A, cast Heal -> spell you don't, resolve]
    expect: { Bolt: hand, A: 23 life }

  - name: Hullbreaker Horror (2)
    A: { battlefield: Hullbreaker Horror, hand: Heal }
    B: { battlefield: Bear }
    steps: [cast Heal -> none, resolve]
    expect: { Bear: battlefield }

  - name: Archdruid's Charm
    A: { hand: Archdruid's Charm, mana: GGG, library: [Forest, Bear] }
    steps: [cast Archdruid's Charm, resolve -> Forest]
    expect: { Forest: battlefield; tapped, A: 1 in library }

  - name: Archdruid's Charm (2)
    A: { hand: Archdruid's Charm, mana: GGG, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Archdruid's Charm -> counter, resolve]
    expect: { Ogre: graveyard, Bear: 3/3 }

  - name: Twenty-Toed Toad
    A: { battlefield: [Twenty-Toed Toad, Bear], hand: 19 Blank }
    steps:
      - attack Twenty-Toed Toad
      - resolve
      - expect: { game: not over }
      - go to A's main
      - attack Twenty-Toed Toad + Bear
      - resolve
    expect: { A: won }

  - name: Rishkar's Expertise
    A: { hand: Rishkar's Expertise, mana: CCCCGG, battlefield: Bear, library: [Four, Nine, Blank] }
    steps: [cast Rishkar's Expertise, resolve -> yes]
    expect: { Four: battlefield, Nine: hand }

  - name: Necroblossom Snarl
    A: { hand: [Necroblossom Snarl, Forest] }
    steps: [play Necroblossom Snarl -> yes]
    expect: { Necroblossom Snarl: untapped, Forest: hand }

  - name: Cultivator Colossus
    A: { hand: [Cultivator Colossus, Forest], mana: CCCCGGG, battlefield: Island, library: [Swamp, Bear, Ogre] }
    steps: [cast Cultivator Colossus, resolve -> yes -> yes -> yes? -> no?]
    expect: { Cultivator Colossus: 3/3, Bear: hand, Ogre: library, Swamp: tapped }

  - name: Dragon's Rage Channeler
    A: { battlefield: Dragon's Rage Channeler, hand: Chore, graveyard: Golem, library: [Forest, 3 Blank] }
    steps:
      - cast Chore
      - resolve -> Forest
      - expect: { Dragon's Rage Channeler: 3/3; flying }
      - illegal attack none

  - name: Sublime Epiphany
    A: { hand: Sublime Epiphany, mana: CCCCUU, battlefield: Bear }
    B: { hand: Heal, battlefield: Ogre }
    steps:
      - cast Heal
      - cast Sublime Epiphany -> counter target spell + return + create + draws -> Heal -> Ogre -> A
      - resolve
    expect: { Heal: graveyard, Ogre: hand, Bear: 2 on battlefield, A: 1 in hand }

  - name: Force of Negation
    A: { hand: Heal }
    B: { hand: [Force of Negation, Drake] }
    steps: [cast Heal, cast Force of Negation, resolve]
    expect: { Heal: exile, Drake: exile }

  - name: Force of Negation (2)
    A: { hand: [Force of Negation, Drake] }
    B: { hand: Heal }
    steps: [cast Heal, illegal cast Force of Negation]

  - name: Walking Ballista
    A: { hand: Walking Ballista, mana: CCCC }
    steps:
      - cast Walking Ballista -> 2
      - resolve
      - activate Walking Ballista (remove) -> B
      - resolve
      - activate Walking Ballista (remove) -> B
      - expect: { Walking Ballista: graveyard }
      - resolve
    expect: { B: 18 life }

  - name: Combustion Technique
    A: { hand: Combustion Technique, mana: CR, graveyard: [Tome, Heal] }
    B: { battlefield: Ogre }
    steps: [cast Combustion Technique, resolve]
    expect: { Ogre: exile }

  - name: Hraesvelgr of the First Brood
    A: { hand: [Hraesvelgr of the First Brood, Heal], mana: CCCCU, battlefield: Bear }
    B: { battlefield: Wall }
    steps:
      - cast Hraesvelgr of the First Brood
      - resolve -> Bear
      - cast Heal -> Bear
      - resolve
      - attack Bear
      - illegal block Wall on Bear
    expect: { Bear: 4/2 }

  - name: Realmwalker
    A: { hand: Realmwalker, mana: CCG, library: [Bear, Ogre] }
    steps: [cast Realmwalker, resolve -> Bear, cast Bear, resolve, illegal cast Ogre]
    expect: { Bear: battlefield }

  - name: Magma Opus
    A: { hand: Magma Opus, mana: CCCCCCUR }
    B: { battlefield: [Bear, Forest, Island] }
    steps: [cast Magma Opus -> Bear + B -> Bear=2 + B=2 -> Forest + Island, resolve]
    expect: { B: 18 life, Forest: tapped, Elemental: 4/4, A: 2 in hand }

  - name: Tersa Lightshatter
    A: { battlefield: Tersa Lightshatter, graveyard: 7 Forest }
    steps: [attack Tersa Lightshatter, go to main2, play Forest]
    expect: { Forest: 1 on battlefield, A: 6 in graveyard }

  - name: Chalice of the Void
    A: { hand: [Chalice of the Void, Two, One], mana: CCCC, lands: CCC }
    steps: [cast Chalice of the Void -> 2, resolve, cast Two, resolve, cast One, resolve]
    expect: { Two: graveyard, One: battlefield }

  - name: Sapling Nursery
    A: { hand: [Sapling Nursery, Island, Doom], battlefield: 6 Forest, mana: GG }
    steps:
      - cast Sapling Nursery
      - resolve
      - play Island
      - resolve
      - expect: { Treefolk token: 3/4; reach }
      - activate Sapling Nursery
      - resolve
      - cast Doom -> Treefolk token
      - resolve
    expect: { Treefolk token: battlefield, Sapling Nursery: exile, Forest: indestructible, Island: not indestructible }

  - name: Manaform Hellkite
    A: { battlefield: Manaform Hellkite, hand: Pay2, mana: CC }
    steps:
      - cast Pay2
      - resolve
      - expect: { Dragon Illusion: 2/2; flying; haste }
      - go to B's upkeep
    expect: { Dragon Illusion: gone }

  - name: Icetill Explorer
    A: { battlefield: Icetill Explorer, graveyard: [Forest, Island, Swamp] }
    steps: [play Forest, resolve, play Island, resolve, illegal play Swamp]
    expect: { A: 3 in graveyard }

  - name: Vivien Reid
    A: { battlefield: Vivien Reid, library: [Heal, Forest, Bear, Blank, Wall] }
    steps: [activate Vivien Reid (+1), resolve -> yes? -> Bear]
    expect: { Bear: hand, A: top Wall }

  - name: Vivien Reid (2)
    A: { battlefield: Vivien Reid }
    B: { battlefield: [Bear, Relic, Drake] }
    steps: [illegal activate Vivien Reid (−3) -> Bear, activate Vivien Reid (−3) -> Relic, resolve]
    expect: { Relic: graveyard }

  - name: Ancestral Anger
    A: { hand: Ancestral Anger#a, graveyard: Ancestral Anger#b, mana: R, battlefield: Bear }
    steps: [cast Ancestral Anger#a, resolve]
    expect: { Bear: 4/2; trample }

  - name: Fiery Impulse
    A: { hand: Fiery Impulse, mana: R, graveyard: [Heal, Blank] }
    B: { battlefield: Wurm }
    steps: [cast Fiery Impulse, resolve]
    expect: { Wurm: 3 damage }

  - name: Fiery Impulse (2)
    A: { hand: Fiery Impulse, mana: R, graveyard: Heal }
    B: { battlefield: Wurm }
    steps: [cast Fiery Impulse, resolve]
    expect: { Wurm: 2 damage }

  - name: Soul-Scar Mage
    A: { battlefield: Soul-Scar Mage, hand: Bolt }
    B: { battlefield: Wurm }
    steps: [cast Bolt -> Wurm, resolve]
    expect: { Wurm: 3/3; 0 damage }

  - name: Writhing Chrysalis
    A: { hand: Writhing Chrysalis, mana: CCRG }
    steps: [cast Writhing Chrysalis, resolve, activate Eldrazi Spawn, resolve]
    expect: { Writhing Chrysalis: 3/4; reach, A: mana C }

  - name: Jeskai Revelation
    A: { hand: Jeskai Revelation, mana: CCCCURW }
    B: { hand: Heal }
    steps: [cast Heal, cast Jeskai Revelation -> Heal -> B, resolve]
    expect: { Heal: hand, B: 16 life, Monk: 2 on battlefield; prowess, A: 24 life; 2 in hand }

  - name: Skullwinder
    A: { hand: Skullwinder, mana: CCG, graveyard: Bear }
    B: { graveyard: [Ogre, Giant] }
    steps: [cast Skullwinder, resolve -> Ogre by B]
    expect: { Bear: hand, Ogre: hand }

  - name: Cauldron Familiar
    A: { graveyard: Cauldron Familiar, battlefield: Snack }
    steps: [activate Cauldron Familiar, resolve]
    expect: { Cauldron Familiar: battlefield, B: 19 life, A: 21 life }

  - name: Solitude
    A: { hand: [Solitude, Heal] }
    B: { battlefield: Ogre }
    steps: [cast Solitude, resolve -> Ogre]
    expect: { Ogre: exile, B: 23 life, Solitude: graveyard, Heal: exile }

  - name: Haughty Djinn
    A: { battlefield: Haughty Djinn, hand: Pay2, graveyard: Blank, mana: C }
    steps: [cast Pay2, resolve]
    expect: { Haughty Djinn: 2/4 }

  - name: Ocelot Pride
    A: { battlefield: [Ocelot Pride, 7 Forest], hand: [Heal, Muster] }
    steps: [cast Heal, resolve, cast Muster, resolve, go to B's upkeep]
    expect: { Cat token: 2 on battlefield, Soldier: 4 on battlefield }

  - name: Ocelot Pride (2)
    A: { battlefield: Ocelot Pride, hand: Muster }
    steps: [cast Muster, resolve, go to B's upkeep]
    expect: { A: 3 on battlefield }

  - name: Arclight Phoenix
    A: { graveyard: Arclight Phoenix, hand: [2 Heal, Chore] }
    steps:
      - cast Heal
      - resolve
      - cast Heal
      - resolve
      - cast Chore
      - resolve
      - go to combat
      - resolve
      - attack Arclight Phoenix
    expect: { Arclight Phoenix: attacking }

  - name: Ancient Stirrings
    A: { hand: Ancient Stirrings, mana: G, library: [Bear, Forest, Relic, Heal, Ogre, Wall] }
    steps: [cast Ancient Stirrings, illegal resolve -> yes? -> Bear, resolve -> yes? -> Forest]
    expect: { Forest: hand, A: top Wall }

  - name: Soul-Guide Lantern
    A: { battlefield: Soul-Guide Lantern, graveyard: Bear }
    B: { graveyard: Ogre }
    C: { graveyard: Giant }
    steps: [activate Soul-Guide Lantern (opponent), resolve]
    expect: { Ogre: exile, Giant: exile, Bear: graveyard }

  - name: Eldrazi Monument
    start: B
    A: { battlefield: [Eldrazi Monument, Bear] }
    steps:
      - go to A's upkeep
      - resolve
      - expect: { Bear: graveyard, Eldrazi Monument: battlefield }
      - go to A's upkeep
      - resolve
    expect: { Eldrazi Monument: graveyard }

  - name: Heroes in a Half Shell
    A: { battlefield: [Heroes in a Half Shell, Any] }
    C: { life: 20 }
    steps: [attack Heroes in a Half Shell at B + Any at C, go to main2]
    expect: { A: 2 in hand, Any: 3/3, Heroes in a Half Shell: 6/6 }

  - name: Melded Moxite
    A: { hand: [Melded Moxite, Bear], mana: CRCCC }
    steps: [cast Melded Moxite, resolve -> yes, activate Melded Moxite, resolve]
    expect: { A: 2 in hand, Robot: tapped }

  - name: Violent Urge
    A: { hand: Violent Urge, mana: R, battlefield: Bear, graveyard: [Golem, Forest] }
    steps: [cast Violent Urge, resolve]
    expect: { Bear: 3/2; first strike; not double strike }

  - name: Proft's Eidetic Memory
    A: { hand: [Proft's Eidetic Memory, 2 Study], mana: CU, battlefield: Bear }
    steps: [cast Proft's Eidetic Memory, resolve, cast Study, resolve, cast Study, resolve, go to main2]
    expect: { Bear: 4/4 }

  - name: Phoenix Down
    A: { battlefield: Phoenix Down, mana: CW, graveyard: Four }
    B: { battlefield: Ghoul }
    steps: [activate Phoenix Down -> return, resolve]
    expect: { Four: battlefield; tapped, Phoenix Down: exile }

  - name: Multani, Yavimaya's Avatar
    A: { graveyard: [Multani Yavimaya's Avatar, Swamp], battlefield: [Forest, Island], hand: Raise }
    steps:
      - expect: { Multani Yavimaya's Avatar: 0/0 }
      - activate Multani Yavimaya's Avatar
      - resolve
    expect: { Multani Yavimaya's Avatar: hand, Forest: hand }

  - name: Multani, Yavimaya's Avatar (2)
    A: { battlefield: [Multani Yavimaya's Avatar, Forest], graveyard: Swamp }
    expect: { Multani Yavimaya's Avatar: 2/2 }

  - name: Thraben Charm
    A: { hand: Thraben Charm, mana: CW, battlefield: Bear, graveyard: Heal }
    B: { graveyard: Ogre }
    steps: [cast Thraben Charm -> graveyards -> A + B, resolve]
    expect: { Heal: exile, Ogre: exile, Thraben Charm: graveyard }

  - name: Brightglass Gearhulk
    A: { hand: Brightglass Gearhulk, mana: GGWW, library: [One, Bear, Two, Heal] }
    steps: [cast Brightglass Gearhulk, resolve -> yes -> One + Bear]
    expect: { A: 2 in hand }

  - name: Combustible Gearhulk
    A: { hand: Combustible Gearhulk, mana: CCCCRR, library: [Two, Four, One, Blank] }
    steps: [cast Combustible Gearhulk, resolve -> no by B]
    expect: { B: 13 life, A: 3 in graveyard }

  - name: Combustible Gearhulk (2)
    A: { hand: Combustible Gearhulk, mana: CCCCRR }
    steps: [cast Combustible Gearhulk, resolve -> yes by B]
    expect: { B: 20 life, A: 3 in hand }

  - name: Deadbridge Chant
    start: B
    A: { battlefield: Deadbridge Chant, graveyard: Bear }
    steps: [go to A's upkeep, resolve]
    expect: { Bear: battlefield }

  - name: Y'shtola, Night's Blessed
    A: { battlefield: Y'shtola Night's Blessed, hand: [Late, Bolt], mana: CCC }
    steps:
      - cast Late
      - resolve
      - expect: { B: 18 life, A: 23 life }
      - cast Bolt -> B
      - resolve
      - go to B's upkeep
    expect: { A: 1 in hand }

  - name: Genesis Ultimatum
    A: { hand: Genesis Ultimatum, mana: GGUUURR, library: [Bear, Forest, Heal, Ogre, Relic, Wall] }
    steps: [cast Genesis Ultimatum, resolve -> Bear + Forest]
    expect: { A: 3 in hand; 2 on battlefield, Genesis Ultimatum: exile }

  - name: Sanctum of Ugin
    A: { battlefield: Sanctum of Ugin, hand: Hulk, mana: CCCCCCC, library: [Bear, Golem] }
    steps: [cast Hulk, resolve -> yes -> Golem]
    expect: { Golem: hand, Sanctum of Ugin: graveyard }

  - name: Yavimaya Elder
    A: { battlefield: Yavimaya Elder, mana: CC, library: [Forest, Island, Bear] }
    steps: [activate Yavimaya Elder, resolve -> yes -> Forest + Island]
    expect: { A: 3 in hand }

  - name: Tromell, Seymour's Butler
    A: { battlefield: Tromell Seymour's Butler, hand: [Bear, Ogre, Muster], mana: C }
    steps:
      - cast Bear
      - resolve
      - cast Ogre
      - resolve
      - cast Muster
      - resolve
      - activate Tromell Seymour's Butler
      - resolve -> Bear -> Bear
    expect: { Bear: 5/5, Ogre: 4/4, Soldier: 1/1 }

  - name: Coin of Fate
    A: { battlefield: Coin of Fate, graveyard: [Bear, Ogre], mana: CCCW }
    steps:
      - activate Coin of Fate
      - resolve -> Ogre by B
      - expect: { A: bottom Ogre, Bear: battlefield; tapped }
      - go to B's upkeep
    expect: { A: 1 in hand }

  - name: Seething Landscape
    A: { hand: Seething Landscape, mana: UBR }
    steps: [activate Seething Landscape, resolve]
    expect: { A: 1 in hand }

  - name: Pest Infestation
    A: { hand: [Pest Infestation, Quake], mana: GCCCC }
    B: { battlefield: [Relic, Shrine] }
    steps:
      - cast Pest Infestation -> 2 -> Relic
      - resolve
      - expect: { Pest: 4 on battlefield, Shrine: battlefield }
      - cast Quake
      - resolve
    expect: { A: 24 life }

  - name: Saheeli, Radiant Creator
    A: { battlefield: [Saheeli Radiant Creator, Forest], hand: Relic, counters: { energy: 2 } }
    steps:
      - cast Relic
      - resolve
      - go to combat
      - resolve -> yes -> Forest
      - expect: { Forest token: 5/5; Artifact; Land; haste }
      - go to B's upkeep
    expect: { Forest token: gone }

  - name: Kozilek's Command
    A: { hand: Kozilek's Command, mana: CCCC }
    B: { battlefield: Two, graveyard: [Bear, Ogre] }
    steps: [cast Kozilek's Command -> exile target creature + graveyards -> 2 -> Two -> Bear + Ogre, resolve]
    expect: { B: 3 in exile }

  - name: Kozilek's Command (2)
    A: { hand: Kozilek's Command, mana: CCCC }
    steps: [cast Kozilek's Command -> creates + scries -> 2 -> A -> A, resolve -> none]
    expect: { Eldrazi Spawn: 2 on battlefield, A: 1 in hand }

  - name: Yuffie, Materia Hunter
    A: { hand: [Yuffie Materia Hunter, Doom], mana: CCR }
    B: { battlefield: Blade }
    steps:
      - cast Yuffie Materia Hunter
      - resolve -> yes
      - expect: { Blade: controlled by A; on Yuffie Materia Hunter }
      - cast Doom -> Yuffie Materia Hunter
      - resolve
    expect: { Blade: controlled by B }

  - name: Cultivate
    A: { hand: Cultivate, mana: CCG, library: [Forest, Island, Bear] }
    steps: [cast Cultivate, resolve -> Forest + Island -> Island]
    expect: { Island: battlefield; tapped, Forest: hand }

  - name: Cultivate (2)
    A: { hand: Cultivate, mana: CCG, library: [Forest, Bear] }
    steps: [cast Cultivate, resolve -> Forest]
    expect: { Forest: battlefield; tapped }

  - name: Shadowspear
    A: { battlefield: Shadowspear, mana: C, hand: Doom }
    B: { battlefield: [Veiled, Statue] }
    steps: [activate Shadowspear (lose), resolve, cast Doom -> Statue, resolve]
    expect: { Statue: graveyard, Veiled: not hexproof }

  - name: Demolition Field
    A: { battlefield: Demolition Field, mana: CC, library: Forest }
    B: { battlefield: Barrens, library: Island }
    steps: [activate Demolition Field (destroy), resolve -> yes by B -> Island by B -> yes by A -> Forest by A]
    expect: { Island: controlled by B; battlefield, Forest: controlled by A; battlefield }

  - name: Drowner of Hope
    A: { hand: Drowner of Hope, mana: CCCCCU }
    B: { battlefield: Bear }
    steps: [cast Drowner of Hope, resolve, activate Eldrazi Scion, activate Drowner of Hope -> Bear, resolve]
    expect: { Bear: tapped, A: mana C }

  - name: Elusive Otter
    A: { hand: Elusive Otter, battlefield: [Bear, Ogre], mana: GCCC }
    steps: [cast Grove's Bounty -> 3 -> Bear + Ogre -> Bear=2 + Ogre=1, resolve]
    expect: { Bear: 4/4, Elusive Otter: exile }

  - name: Elusive Otter (2)
    A: { battlefield: Elusive Otter }
    B: { battlefield: [Wall, Squire] }
    steps: [attack Elusive Otter, illegal block Wall on Elusive Otter, block Squire on Elusive Otter]
    expect: { Elusive Otter: blocked }

  - name: M.O.D.O.K.
    A: { battlefield: M.O.D.O.K., hand: Bear }
    B: { battlefield: Ogre }
    steps:
      - activate M.O.D.O.K.
      - resolve -> Bear
      - expect: { M.O.D.O.K.: 3/3, A: 17 life; 1 in hand, Ogre: 2/2 }
      - go to B's upkeep
      - illegal activate M.O.D.O.K.

  - name: The Reaver Cleaver
    A: { battlefield: [Bear, The Reaver Cleaver (on Bear)] }
    B: { battlefield: Walker }
    steps: [attack Bear at Walker, go to main2]
    expect: { Treasure: 3 on battlefield }

  - name: Thought-Knot Seer
    A: { hand: [Thought-Knot Seer, Doom], mana: CCCC }
    B: { hand: [Bear, Forest] }
    steps:
      - cast Thought-Knot Seer
      - resolve
      - expect: { Bear: exile }
      - cast Doom
      - resolve
    expect: { B: 2 in hand }

  - name: Barret, Avalanche Leader
    A: { battlefield: Barret Avalanche Leader, hand: Blade }
    steps:
      - cast Blade
      - resolve
      - expect: { Rebel token: 2/2 }
      - go to combat -> Blade -> Rebel token
      - resolve
    expect: { Blade: on Rebel token }

  - name: Secluded Courtyard
    A: { hand: [Secluded Courtyard, Two, Bear Sage, Wake] }
    steps:
      - play Secluded Courtyard -> Bear
      - cast Bear Sage
      - resolve
      - cast Wake -> Secluded Courtyard
      - resolve
      - activate Bear Sage
      - resolve
    expect: { A: 21 life }

  - name: General Leo Cristophe
    A: { hand: General Leo Cristophe, mana: CCCCW, graveyard: Two, battlefield: Bear }
    steps: [cast General Leo Cristophe, resolve -> Two]
    expect: { General Leo Cristophe: 5/5 }

  - name: Blast Zone
    A: { hand: [Blast Zone, Wake], mana: CCCCC }
    B: { battlefield: [One, Two] }
    steps:
      - play Blast Zone
      - activate Blast Zone (put) -> 1
      - resolve
      - cast Wake -> Blast Zone
      - resolve
      - activate Blast Zone (destroy)
      - resolve
    expect: { Two: graveyard, One: battlefield }

  - name: Hired Claw
    A: { battlefield: Hired Claw, lands: RRRR }
    steps:
      - illegal activate Hired Claw
      - attack Hired Claw
      - resolve
      - activate Hired Claw
      - resolve
      - illegal activate Hired Claw
    expect: { Hired Claw: 2/3, B: 19 life }

  - name: Seasoned Pyromancer
    A: { hand: [Seasoned Pyromancer, Bear, Forest], mana: CRR }
    steps: [cast Seasoned Pyromancer, resolve]
    expect: { Elemental: 1 on battlefield, A: 2 in hand }

  - name: Bushwhack
    A: { hand: Bushwhack, mana: G, battlefield: Ogre }
    B: { battlefield: Bear }
    steps: [cast Bushwhack -> fights, resolve]
    expect: { Bear: graveyard, Ogre: 2 damage }

  - name: Oildeep Gearhulk
    A: { hand: Oildeep Gearhulk, mana: UUBB }
    B: { hand: [Bear, Forest] }
    steps: [cast Oildeep Gearhulk, resolve -> B -> yes? -> Bear]
    expect: { Bear: graveyard, B: 2 in hand }

  - name: Avengers Tower
    A: { battlefield: Avengers Tower, hand: [Big Any, Two], lands: CC }
    steps: [cast Big Any, resolve]
    expect: { Avengers Tower: tapped }

  - name: Avengers Tower (2)
    A: { battlefield: Avengers Tower, mana: CCCC, library: [Bear, Any, Ogre, Wall] }
    steps: [activate Avengers Tower (look), resolve -> yes? -> Any?]
    expect: { Any: hand, A: top Wall }

  - name: Parhelion II
    A: { battlefield: [Parhelion II, Giant] }
    steps:
      - activate Parhelion II -> Giant
      - resolve
      - attack Parhelion II
      - resolve
      - expect: { Angel: 2 on battlefield; attacking; untapped }
      - go to main2
    expect: { B: 7 life }

  - name: Shield-Wall Sentinel
    A: { hand: Shield-Wall Sentinel, mana: CCCC, library: [Bear, Wall] }
    steps: [cast Shield-Wall Sentinel, resolve -> yes -> Wall]
    expect: { Wall: hand }

  - name: Foreboding Ruins
    A: { hand: [Foreboding Ruins, Forest] }
    steps: [play Foreboding Ruins -> no?]
    expect: { Foreboding Ruins: tapped }

  - name: Cori Mountain Monastery
    A: { battlefield: Cori Mountain Monastery, lands: CCCR, library: [Bear, 5 Blank] }
    steps: [activate Cori Mountain Monastery (exile), resolve, go to A's main, go to A's main, illegal cast Bear]

  - name: Tyvar, the Pummeler
    A: { battlefield: [Tyvar the Pummeler, Bear], mana: CCCGG }
    steps: [activate Tyvar the Pummeler (tap another), resolve, activate Tyvar the Pummeler (greatest), resolve]
    expect: { Tyvar the Pummeler: tapped; indestructible; 6/6, Bear: 5/5 }

  - name: Thancred Waters
    A: { hand: [Thancred Waters, Steal], mana: CCCCW, battlefield: Hero }
    B: { hand: Steal }
    steps:
      - cast Thancred Waters
      - resolve
      - expect: { Hero: indestructible }
      - cast B's Steal -> Thancred Waters
      - resolve
      - expect: { Hero: not indestructible }
      - go to B's upkeep
    expect: { Hero: not indestructible }

  - name: Tidus, Yuna's Guardian
    A: { battlefield: [Tidus Yuna's Guardian, Bear (2 +1/+1 counters), Ogre] }
    steps:
      - go to combat -> Bear -> Ogre
      - resolve -> yes
      - expect: { Bear: 3/3, Ogre: 4/4 }
      - attack Bear + Ogre
      - go to main2 -> yes -> Bear
    expect: { A: 1 in hand, Bear: 4/4 }

  - name: Extraction Specialist
    A: { hand: [Extraction Specialist, Doom], mana: CCW, graveyard: Two }
    steps:
      - cast Extraction Specialist
      - resolve
      - go to A's main
      - illegal attack Two
      - cast Doom -> Extraction Specialist
      - resolve
      - attack Two
    expect: { Two: attacking }

  - name: "Summon: Good King Mog XII"
    A: { hand: [Summon Good King Mog XII, Heal], mana: CCCCW }
    steps:
      - cast Summon Good King Mog XII
      - resolve
      - expect: { Moogle token: 2 on battlefield }
      - go to A's main
      - resolve
      - cast Heal
      - resolve
      - expect: { Moogle token: 3 on battlefield }
      - go to A's main
      - resolve
      - go to A's main
      - resolve
    expect: { Moogle token: 3/4, Summon Good King Mog XII: graveyard }

  - name: Siege-Gang Lieutenant
    A: { battlefield: [Siege-Gang Lieutenant, Hero (commander)], lands: CC }
    steps:
      - go to combat
      - resolve
      - expect: { Goblin token: 2 on battlefield; haste }
      - activate Siege-Gang Lieutenant -> B -> Goblin token
      - resolve
    expect: { B: 39 life }

  - name: Rancor
    A: { hand: [Rancor, Doom], mana: G, battlefield: Bear }
    steps: [cast Rancor, resolve, cast Doom -> Bear, resolve]
    expect: { Rancor: hand }

  - name: Yahenni, Undying Partisan
    A: { battlefield: [Yahenni Undying Partisan, Bear], hand: Wrath }
    B: { battlefield: Ogre }
    steps: [activate Yahenni Undying Partisan, resolve, cast Wrath, resolve]
    expect: { Yahenni Undying Partisan: 3/3 }

  - name: Malevolent Rumble
    A: { hand: Malevolent Rumble, mana: CG, library: [Heal, Bear, Forest, Blank, Wall] }
    steps: [cast Malevolent Rumble, resolve -> yes? -> Bear]
    expect: { Bear: hand, A: 4 in graveyard, Eldrazi Spawn: 0/1 }

  - name: Hydroid Krasis
    A: { hand: Hydroid Krasis, mana: GUCCCCC }
    B: { hand: Deny }
    steps: [cast Hydroid Krasis -> 5, cast Deny, resolve]
    expect: { A: 22 life; 2 in hand }

  - name: Prismari Charm
    A: { hand: Prismari Charm, mana: UR }
    B: { battlefield: Squire }
    steps: [cast Prismari Charm -> one or two -> Squire + B, resolve]
    expect: { Squire: graveyard, B: 19 life }

  - name: Gatta and Luzzu
    A: { hand: Gatta and Luzzu, mana: CCW, battlefield: Bear }
    B: { hand: Bolt }
    steps: [cast Gatta and Luzzu, resolve -> Bear, cast Bolt -> Bear, resolve]
    expect: { Bear: 5/5; 0 damage }

  - name: Arcane Denial
    A: { hand: Bear }
    B: { hand: Arcane Denial, mana: CU }
    steps: [cast Bear, cast Arcane Denial, resolve, go to B's upkeep, resolve -> yes? -> 1]
    expect: { A: 1 in hand, B: 1 in hand }

  - name: Jace, Wielder of Mysteries
    A: { battlefield: Jace Wielder of Mysteries, library: 2 Blank }
    steps: [activate Jace Wielder of Mysteries (+1) -> A, resolve]
    expect: { A: won }

  - name: Screaming Nemesis
    A: { battlefield: Screaming Nemesis }
    B: { hand: [Sting, Heal] }
    steps: [cast Sting -> Screaming Nemesis, resolve -> B, cast Heal, resolve]
    expect: { B: 19 life }

  - name: Formidable Speaker
    A: { hand: [Formidable Speaker, Relic], mana: CCG, library: [Bear, Blank] }
    steps: [cast Formidable Speaker, resolve -> yes -> Bear]
    expect: { Bear: hand, Relic: graveyard }

  - name: Krile Baldesion
    A: { battlefield: Krile Baldesion, hand: 2 Pay2, graveyard: [2 Two, Four], mana: CCCC }
    steps: [cast Pay2 -> Two, resolve -> no, cast Pay2 -> Two, resolve -> yes]
    expect: { Two: 1 in hand }

  - name: Colossal Skyturtle
    A: { hand: Colossal Skyturtle, mana: CU }
    B: { battlefield: Bear }
    steps: [activate Colossal Skyturtle (owner's), resolve]
    expect: { Bear: hand, Colossal Skyturtle: graveyard }

  - name: Drowner of Truth
    A: { hand: Drowner of Truth, mana: CCCCCGG }
    steps: [cast Drowner of Truth, resolve]
    expect: { Eldrazi Spawn: 2 on battlefield }

  - name: Drowner of Truth (2)
    A: { hand: Drowner of Truth, mana: GGGGGGG }
    steps: [cast Drowner of Truth, resolve]
    expect: { A: 1 on battlefield }

  - name: Cait Sith, Fortune Teller
    A: { battlefield: Cait Sith Fortune Teller, library: [Four, Bear], lands: CCCC }
    steps:
      - go to combat
      - resolve -> none
      - expect: { Cait Sith Fortune Teller: 7/3 }
      - go to main2
      - cast Four
      - resolve
    expect: { Four: battlefield }

  - name: Auron, Venerated Guardian
    A: { battlefield: Auron Venerated Guardian, hand: Doom }
    B: { battlefield: [Bear, Ogre] }
    steps:
      - attack Auron Venerated Guardian
      - resolve
      - expect: { Bear: exile, Ogre: battlefield }
      - cast Doom -> Auron Venerated Guardian
      - resolve
    expect: { Bear: battlefield }

  - name: Keen-Eyed Curator
    A: { battlefield: Keen-Eyed Curator, mana: CCC }
    B: { graveyard: [Golem, Forest, Heal] }
    steps:
      - activate Keen-Eyed Curator -> Golem
      - resolve
      - activate Keen-Eyed Curator -> Forest
      - resolve
      - expect: { Keen-Eyed Curator: 3/3 }
      - activate Keen-Eyed Curator -> Heal
      - resolve
    expect: { Keen-Eyed Curator: 7/7; trample }

  - name: Priest of Fell Rites
    A: { graveyard: [Priest of Fell Rites, Bear], mana: CCCWB }
    steps:
      - activate Priest of Fell Rites (unearth)
      - resolve
      - activate Priest of Fell Rites (return) -> Bear
      - resolve
    expect: { Priest of Fell Rites: exile, Bear: battlefield, A: 17 life }

  - name: Bomat Courier
    A: { battlefield: Bomat Courier, hand: Heal, lands: R, library: [Bear, Blank] }
    steps:
      - attack Bomat Courier
      - resolve
      - expect: { Bear: exile; face down }
      - activate Bomat Courier
      - resolve
    expect: { Bear: hand, Heal: graveyard }

  - name: Chandra's Incinerator
    A: { hand: [Chandra's Incinerator, Bolt, Sting], mana: CCR }
    B: { battlefield: Wurm }
    steps: [cast Bolt -> B, resolve, cast Chandra's Incinerator, resolve, cast Sting -> B, resolve]
    expect: { Wurm: 1 damage }

  - name: Papalymo Totolymo
    A: { battlefield: Papalymo Totolymo, hand: Sting, mana: CCCC }
    B: { battlefield: [Bear, Ogre] }
    C: { battlefield: Giant }
    steps: [cast Sting -> B, resolve, activate Papalymo Totolymo, resolve]
    expect: { Ogre: graveyard, Giant: graveyard, Bear: battlefield, C: 19 life }

  - name: Aang's Iceberg
    A: { hand: Aang's Iceberg, mana: CCW, battlefield: 3 Relic }
    B: { battlefield: Bear }
    steps:
      - cast Aang's Iceberg
      - resolve -> Bear
      - expect: { Bear: exile }
      - activate Aang's Iceberg -> Relic + Relic + Relic
      - resolve -> none
    expect: { Bear: battlefield, Aang's Iceberg: graveyard }

  - name: World Breaker
    A: { graveyard: World Breaker, battlefield: Forest, mana: CCC }
    steps: [activate World Breaker, resolve]
    expect: { World Breaker: hand, Forest: graveyard }

  - name: Unclaimed Territory
    A: { hand: [Unclaimed Territory, Two, Big Any], mana: CC }
    steps: [play Unclaimed Territory -> Elf, activate Unclaimed Territory (any color) -> G, cast Big Any, resolve]
    expect: { Big Any: battlefield }

  - name: Redoubled Stormsinger
    A: { battlefield: [Redoubled Stormsinger, Bear (token)], hand: Muster }
    steps:
      - cast Muster
      - resolve
      - attack Redoubled Stormsinger
      - resolve
      - expect: { Soldier: 4 on battlefield, Bear: 1 on battlefield }
      - go to B's upkeep
    expect: { Soldier: 2 on battlefield, B: 15 life }

  - name: Zoraline, Cosmos Caller
    A: { battlefield: Zoraline Cosmos Caller, graveyard: Two, lands: WB, hand: Doom }
    steps:
      - attack Zoraline Cosmos Caller
      - resolve -> yes
      - expect: { A: 19 life, Two: battlefield }
      - cast Doom -> Two
      - resolve
    expect: { Two: exile }

  - name: Garruk's Uprising
    A: { hand: [Garruk's Uprising, Wurm, Bear], mana: CCG, battlefield: Giant }
    steps: [cast Garruk's Uprising, resolve, cast Wurm, resolve, cast Bear, resolve]
    expect: { A: 2 in hand, Bear: trample }

  - name: Garruk, Apex Predator
    A: { battlefield: [Garruk Apex Predator (8 loyalty counters), Bear] }
    steps: [activate Garruk Apex Predator (−8), resolve, attack Bear, resolve]
    expect: { Bear: 7/7; trample }

  - name: Garruk, Apex Predator (2)
    A: { battlefield: Garruk Apex Predator }
    B: { battlefield: Wall }
    steps: [activate Garruk Apex Predator (−3), resolve]
    expect: { A: 24 life }

  - name: Find
    A: { hand: Find, mana: CCCCBG, battlefield: Ogre }
    B: { battlefield: Giant }
    steps: [cast Finality, resolve -> yes]
    expect: { Ogre: 1/1, Giant: graveyard }

  - name: Hoofprints of the Stag
    A: { battlefield: Hoofprints of the Stag (3 hoofprint counters), hand: Study, mana: CCW }
    steps: [cast Study, resolve -> yes, activate Hoofprints of the Stag, resolve]
    expect: { Elemental token: 4/4; flying }

  - name: Tendershoot Dryad
    A: { battlefield: [Tendershoot Dryad, 7 Forest] }
    steps:
      - go to B's upkeep
      - resolve
      - expect: { Saproling: 1/1 }
      - go to A's upkeep
      - resolve
    expect: { Saproling: 3/3 }

  - name: Seam Rip
    A: { hand: Seam Rip, mana: W }
    B: { battlefield: [Two, Four, Forest] }
    steps: [cast Seam Rip, resolve]
    expect: { Two: exile }

  - name: Cloud, Ex-SOLDIER
    A: { hand: Cloud Ex-SOLDIER, mana: CCRGW, battlefield: [Blade, Anthem, Anthem#b] }
    steps: [cast Cloud Ex-SOLDIER, resolve -> Blade, attack Cloud Ex-SOLDIER, resolve]
    expect: { A: 1 in hand, Treasure: 2 on battlefield }

  - name: Blood Fountain
    A: { hand: Blood Fountain, mana: BCCCB, graveyard: [Bear, Ogre] }
    steps: [cast Blood Fountain, resolve, activate Blood Fountain -> Bear + Ogre, resolve]
    expect: { A: 2 in hand, Blood token: battlefield }

  - name: Glissa Sunslayer
    A: { battlefield: Glissa Sunslayer }
    B: { battlefield: Walker (5 loyalty counters) }
    steps: [attack Glissa Sunslayer at B, go to main2 -> remove -> Walker -> 3?]
    expect: { Walker: 2 loyalty counters }

  - name: Izoni, Thousand-Eyed
    A: { hand: Izoni Thousand-Eyed, mana: CCBBGGBG, graveyard: [Bear, Ogre, Heal] }
    steps: [cast Izoni Thousand-Eyed, resolve, activate Izoni Thousand-Eyed, resolve]
    expect: { Insect: 1 on battlefield, A: 21 life; 1 in hand }

  - name: Fiend Artisan
    A: { battlefield: [Fiend Artisan, Bear], mana: CCG, library: [Two, Four] }
    steps: [activate Fiend Artisan -> 2, resolve -> Two]
    expect: { Two: battlefield, Fiend Artisan: 2/2 }

  - name: Fear of Missing Out
    A: { battlefield: Fear of Missing Out, graveyard: [Golem, Heal, Forest] }
    steps:
      - attack Fear of Missing Out
      - resolve
      - expect: { Fear of Missing Out: untapped }
      - go to combat
      - attack Fear of Missing Out
      - expect: { game: 0 on stack }
      - go to main2
    expect: { B: 16 life, A: active }

  - name: Eldrazi Repurposer
    A: { hand: [Eldrazi Repurposer, Doom], mana: CCG }
    steps: [cast Eldrazi Repurposer, resolve, cast Doom -> Eldrazi Repurposer, resolve]
    expect: { Eldrazi Spawn: 2 on battlefield }

  - name: Moonshadow
    A: { hand: [Moonshadow, Grind, Heal], mana: B, library: [Bear, Forest, Blank] }
    steps:
      - cast Moonshadow
      - resolve
      - cast Heal
      - resolve
      - expect: { Moonshadow: 1/1 }
      - cast Grind -> A
      - resolve
    expect: { Moonshadow: 2/2 }

  - name: Endbringer
    A: { battlefield: Endbringer, mana: C }
    B: { battlefield: Bear }
    steps: [activate Endbringer (attack) -> Bear, resolve, go to B's upkeep]
    expect: { Endbringer: untapped }

  - name: Human Torch
    A: { battlefield: Human Torch, hand: Heal, lands: RGWU }
    C: { life: 20 }
    steps: [cast Heal, resolve, attack Human Torch at B, resolve -> yes, go to main2]
    expect: { B: 14 life, C: 14 life }

  - name: Goreclaw, Terror of Qal Sisma
    A: { battlefield: [Goreclaw Terror of Qal Sisma, Bear], hand: [Four, Two], mana: CC }
    steps: [cast Four, resolve, illegal cast Two, attack Goreclaw Terror of Qal Sisma, resolve]
    expect: { Four: 5/5; trample, Goreclaw Terror of Qal Sisma: 5/4, Bear: 2/2 }

  - name: Kozilek's Return
    A: { graveyard: Kozilek's Return, hand: Hulk, mana: CCCCCCC }
    B: { battlefield: Wurm }
    steps: [cast Hulk, resolve -> yes]
    expect: { Wurm: 5 damage, Hulk: 0 damage, Kozilek's Return: exile }

  - name: Risen Reef
    A: { hand: [Risen Reef, Any], mana: CGU, library: [Forest, Bear] }
    steps:
      - cast Risen Reef
      - resolve -> yes
      - expect: { Forest: tapped; battlefield }
      - cast Any
      - resolve
    expect: { Bear: hand }

  - name: Loyal Retainers
    A: { battlefield: [Loyal Retainers, Bear], graveyard: Hero }
    steps: [go to A's end, illegal activate Loyal Retainers, go to A's combat, activate Loyal Retainers, resolve]
    expect: { Hero: battlefield }

  - name: Weapons Manufacturing
    A: { battlefield: Weapons Manufacturing, hand: [Relic, Doom] }
    steps:
      - cast Relic
      - resolve
      - expect: { Munitions: 1 on battlefield }
      - cast Doom -> Munitions
      - resolve -> B
    expect: { B: 18 life }

  - name: Volcanic Torrent
    A: { hand: Volcanic Torrent, mana: CCCCR, library: [Forest, Nine, Bear, Blank] }
    B: { battlefield: [Wurm, Walker] }
    steps: [cast Volcanic Torrent, resolve -> yes]
    expect: { Wurm: 2 damage, Walker: 1 loyalty counter, Bear: battlefield; 0 damage }

  - name: Summoner's Sending
    A: { battlefield: Summoner's Sending }
    B: { graveyard: Four }
    steps: [go to end, resolve -> yes]
    expect: { Spirit: 2/2; flying, Four: exile }

  - name: Rancid Earth
    A: { hand: Rancid Earth, mana: CBB, graveyard: 7 Blank }
    B: { battlefield: [Forest, Bear] }
    steps: [cast Rancid Earth, resolve]
    expect: { Forest: graveyard, Bear: 1 damage, A: 19 life }

  - name: Rockface Village
    A: { battlefield: [Rockface Village, Any (new), Bear], mana: R }
    steps: [activate Rockface Village (lizard), resolve]
    expect: { Any: 3/2; haste }

  - name: Disciple of Freyalise
    A: { hand: Disciple of Freyalise, mana: CCCGGG, battlefield: [Ogre, Anthem] }
    steps: [cast Disciple of Freyalise, resolve -> yes]
    expect: { A: 24 life; 4 in hand }

  - name: Glaring Fleshraker
    A: { battlefield: Glaring Fleshraker, hand: Golem }
    steps: [cast Golem, resolve]
    expect: { B: 18 life }

  - name: Wistfulness
    A: { hand: Wistfulness, mana: GG }
    B: { battlefield: Relic }
    steps: [cast Wistfulness (evoke), resolve]
    expect: { Relic: exile, Wistfulness: graveyard, A: 0 in hand }

  - name: Pinnacle Starcage
    A: { hand: Pinnacle Starcage, mana: CWWCCCCCCWW, battlefield: Two }
    B: { battlefield: [Relic, Four, Bear (token)] }
    steps:
      - cast Pinnacle Starcage
      - resolve
      - expect: { Two: exile, Four: battlefield, Pinnacle Starcage: battlefield }
      - activate Pinnacle Starcage
      - resolve
    expect: { Robot: 2 on battlefield, Two: graveyard, Pinnacle Starcage: graveyard }

  - name: Bridgeworks Battle
    A: { hand: Bridgeworks Battle, mana: CCG, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Bridgeworks Battle -> Ogre, resolve]
    expect: { Ogre: graveyard, Bear: 3 damage }

  - name: Sphere Grid
    A: { battlefield: [Sphere Grid, Bear] }
    steps: [attack Bear, go to main2]
    expect: { Bear: 3/3; reach; trample }

  - name: Gift of Immortality
    A: { battlefield: Gift of Immortality (on Bear), hand: Doom }
    B: { battlefield: Bear }
    steps:
      - cast Doom -> Bear
      - resolve
      - expect: { Bear: battlefield; controlled by B, Gift of Immortality: graveyard }
      - go to B's upkeep
    expect: { Gift of Immortality: on Bear; controlled by A }

  - name: Titan of Littjara
    A: { hand: Titan of Littjara, mana: CCCCUU, battlefield: [Bear, Any, Ogre] }
    steps: [cast Titan of Littjara, resolve -> Bear -> yes]
    expect: { A: 1 in hand, Titan of Littjara: Bear; Illusion }

  - name: Sink into Stupor
    A: { hand: Bear }
    B: { hand: Sink into Stupor, mana: CUU }
    steps: [cast Bear, cast Sink into Stupor, resolve]
    expect: { Bear: hand }

  - name: Living End
    A: { hand: Living End, lands: CCBB, graveyard: Bear, battlefield: Ogre }
    B: { graveyard: Giant, battlefield: Wurm }
    steps:
      - illegal cast Living End
      - activate Living End
      - go to A's upkeep
      - resolve
      - go to A's upkeep
      - resolve
      - go to A's upkeep
      - resolve -> yes?
    expect:
      { Bear: battlefield; controlled by A, Giant: battlefield; controlled by B, Ogre: graveyard, Wurm: graveyard }

  - name: Speed, Young Avenger
    A: { battlefield: Speed Young Avenger, hand: Heal, mana: C }
    B: { battlefield: Wall }
    steps: [cast Heal, resolve -> yes, attack Speed Young Avenger, illegal block Wall on Speed Young Avenger]

  - name: Samwise Gamgee
    A: { battlefield: [Samwise Gamgee, 2 Snack], hand: [Bear, Muster], graveyard: [Hero, Heal] }
    steps: [cast Muster, resolve, cast Bear, resolve, activate Samwise Gamgee, resolve]
    expect: { Hero: hand, Food token: gone }

  - name: Hickory Woodlot
    A: { hand: Hickory Woodlot }
    steps:
      - play Hickory Woodlot
      - go to A's upkeep
      - activate Hickory Woodlot
      - go to A's upkeep
      - activate Hickory Woodlot
    expect: { A: mana GG, Hickory Woodlot: graveyard }

  - name: Vile Redeemer
    A: { hand: [Vile Redeemer, Wrath], mana: CCGC, battlefield: [Bear, Ghoul (token)] }
    B: { battlefield: Ogre }
    steps:
      - cast Wrath
      - resolve
      - cast Vile Redeemer
      - resolve -> yes
      - expect: { Eldrazi Scion: 1 on battlefield }
      - activate Eldrazi Scion
    expect: { A: mana C }

  - name: Ulvenwald Hydra
    A: { hand: Ulvenwald Hydra, mana: CCCCGG, battlefield: Forest, library: Barrens }
    steps: [cast Ulvenwald Hydra, resolve -> yes -> Barrens]
    expect: { Ulvenwald Hydra: 2/2 }

  - name: Pinnacle Emissary
    A: { hand: [Pinnacle Emissary, Relic], mana: U, lands: CUR }
    steps:
      - cast Pinnacle Emissary (warp)
      - resolve
      - cast Relic
      - resolve
      - expect: { Drone: flying }
      - go to B's upkeep
      - expect: { Pinnacle Emissary: exile }
      - go to A's main
      - cast Pinnacle Emissary
      - resolve
    expect: { Pinnacle Emissary: battlefield }

  - name: Oblivion Stone
    A: { battlefield: [Oblivion Stone, Bear, Forest], hand: Wake, mana: CCCCCCCCC }
    B: { battlefield: Ogre }
    steps:
      - activate Oblivion Stone (put) -> Bear
      - resolve
      - cast Wake -> Oblivion Stone
      - resolve
      - activate Oblivion Stone (destroy)
      - resolve
    expect: { Bear: battlefield; 0 fate counters, Ogre: graveyard, Forest: battlefield }

  - name: Red XIII, Proud Warrior
    A: { hand: Red XIII Proud Warrior, mana: CRG, graveyard: Blade, battlefield: [Bear (1 +1/+1 counter), Ogre] }
    steps: [cast Red XIII Proud Warrior, resolve]
    expect: { Blade: hand, Bear: vigilance; trample, Ogre: not trample }

  - name: Doctor Doom, King of Latveria
    A: { battlefield: Doctor Doom King of Latveria, hand: Forest }
    steps: [go to combat, resolve -> Forest]
    expect: { B: 18 life, Doctor Doom King of Latveria: 3/3; menace }

  - name: Siegfried, Famed Swordsman
    A: { hand: Siegfried Famed Swordsman, mana: CCCB, graveyard: Bear, library: [Ogre, 3 Blank] }
    steps: [cast Siegfried Famed Swordsman, resolve]
    expect: { Siegfried Famed Swordsman: 6/6 }

  - name: Puresteel Paladin
    A: { battlefield: [Puresteel Paladin, 2 Relic], hand: Maul }
    steps: [cast Maul, resolve -> yes, activate Maul, resolve]
    expect: { Maul: on Puresteel Paladin, A: 1 in hand }

  - name: Rankle, Master of Pranks
    A: { battlefield: [Rankle Master of Pranks, Bear] }
    B: { battlefield: Ogre }
    steps: [attack Rankle Master of Pranks, go to main2 -> loses 1 + sacrifices -> Bear]
    expect: { B: 16 life; 1 in hand, Ogre: graveyard, Bear: graveyard }

  - name: Surrak, Elusive Hunter
    A: { battlefield: Surrak Elusive Hunter, hand: Bear }
    B: { hand: [Deny, Sting] }
    steps: [cast Bear, cast Deny, resolve, cast Sting -> Surrak Elusive Hunter, resolve]
    expect: { A: 2 in hand }

  - name: Augur of Bolas
    A: { hand: Augur of Bolas, mana: CU, library: [Bear, Heal, Ogre, Wall] }
    steps: [cast Augur of Bolas, resolve -> yes? -> Heal?]
    expect: { Heal: hand, A: top Wall }

  - name: Beastrider Vanguard
    A: { battlefield: Beastrider Vanguard, mana: CCCCG, library: [Bear, Heal, Forest, Wall] }
    steps: [activate Beastrider Vanguard, resolve -> yes? -> Forest]
    expect: { Forest: hand, A: top Wall }

  - name: Archenemy's Charm
    A: { hand: Archenemy's Charm, mana: BBB, graveyard: [Bear, Walker] }
    steps: [cast Archenemy's Charm -> Bear + Walker, resolve]
    expect: { A: 2 in hand }

  - name: The Thing
    A: { battlefield: [The Thing, Walker], hand: Heal, lands: RGWU }
    steps: [cast Heal, resolve, attack The Thing, resolve -> yes -> The Thing + Walker]
    expect: { The Thing: 13/13, Walker: 6 loyalty counters }

  - name: Prismari Command
    A: { hand: Prismari Command, mana: CUR }
    B: { battlefield: Relic }
    steps: [cast Prismari Command -> creates + destroy -> B, resolve]
    expect: { Treasure: controlled by B, Relic: graveyard }

  - name: Harrow
    A: { hand: Harrow, mana: CCG, battlefield: Swamp, library: [Forest, Island] }
    steps: [cast Harrow, resolve -> Forest + Island]
    expect: { Swamp: graveyard, Forest: untapped; battlefield }

  - name: Fabled Passage
    A: { battlefield: [Fabled Passage, 3 Island], library: Forest }
    steps: [activate Fabled Passage, resolve -> Forest]
    expect: { Forest: untapped; battlefield }

  - name: Fabled Passage (2)
    A: { battlefield: [Fabled Passage, 2 Island], library: Forest }
    steps: [activate Fabled Passage, resolve -> Forest]
    expect: { Forest: tapped }

  - name: Dragon Whelp
    A: { battlefield: Dragon Whelp, mana: RRRR }
    steps:
      - activate Dragon Whelp
      - activate Dragon Whelp
      - activate Dragon Whelp
      - activate Dragon Whelp
      - resolve
      - go to B's upkeep
    expect: { Dragon Whelp: graveyard }

  - name: Dragon Whelp (2)
    A: { battlefield: Dragon Whelp, mana: RRR }
    steps:
      - activate Dragon Whelp
      - resolve
      - activate Dragon Whelp
      - resolve
      - activate Dragon Whelp
      - resolve
      - go to B's upkeep
    expect: { Dragon Whelp: battlefield }

  - name: Together as One
    A: { hand: Together as One, mana: WUBCCC }
    steps: [cast Together as One -> A -> B, resolve]
    expect: { A: 3 in hand; 23 life, B: 17 life }

  - name: Weather Maker
    A: { battlefield: Weather Maker (2 charge counters), hand: Forest }
    steps: [play Forest, resolve, activate Weather Maker (three) -> B, resolve]
    expect: { B: 17 life }

  - name: Nissa, Steward of Elements
    A: { hand: Nissa Steward of Elements, mana: GUCC, library: [Two, Four] }
    steps: [cast Nissa Steward of Elements -> 2, resolve, activate Nissa Steward of Elements (look), resolve -> yes]
    expect: { Two: battlefield }

  - name: Nissa, Steward of Elements (2)
    A: { battlefield: [Nissa Steward of Elements (6 loyalty counters), Forest (tapped)] }
    steps: [activate Nissa Steward of Elements (−6) -> Forest, resolve]
    expect: { Forest: 5/5; untapped; flying; Land }

  - name: Grab the Prize
    A: { hand: [Grab the Prize, Bear], mana: CR }
    steps: [cast Grab the Prize, resolve]
    expect: { B: 18 life }

  - name: Grab the Prize (2)
    A: { hand: [Grab the Prize, Forest], mana: CR }
    steps: [cast Grab the Prize, resolve]
    expect: { B: 20 life; 0 in hand, A: 2 in hand }

  - name: Cid, Freeflier Pilot
    A: { battlefield: Cid Freeflier Pilot, graveyard: Cart, mana: CC }
    steps:
      - activate Cid Freeflier Pilot
      - resolve
      - expect: { Cart: hand, Cid Freeflier Pilot: flying }
      - go to B's upkeep
    expect: { Cid Freeflier Pilot: not flying }

  - name: Champions from Beyond
    A: { hand: Champions from Beyond, mana: WWCCCC, battlefield: 4 Bear }
    steps: [cast Champions from Beyond -> 4, resolve, go to A's main, attack 4 Hero token + 4 Bear, resolve -> none]
    expect: { Bear: 6/6, Hero token: 5/5 }

  - name: Barrowgoyf
    A: { battlefield: Barrowgoyf, graveyard: Heal, library: [Bear, Forest] }
    B: { graveyard: Relic }
    steps:
      - expect: { Barrowgoyf: 2/3 }
      - attack Barrowgoyf
      - go to main2 -> yes -> yes? -> Bear?
    expect: { Bear: hand, A: 22 life }

  - name: Yawgmoth, Thran Physician
    A: { battlefield: [Yawgmoth Thran Physician, Bear] }
    B: { battlefield: Ogre }
    steps: [activate Yawgmoth Thran Physician (pay) -> Ogre, resolve]
    expect: { Ogre: 2/2, A: 19 life; 1 in hand }

  - name: Fortified Village
    A: { hand: [Fortified Village, Plains] }
    steps: [play Fortified Village -> yes]
    expect: { Fortified Village: untapped }

  - name: Riveteers Overlook
    A: { hand: Riveteers Overlook, library: [Swamp, Island] }
    steps: [play Riveteers Overlook, resolve -> Swamp]
    expect: { Swamp: tapped, Riveteers Overlook: graveyard, A: 21 life }

  - name: Thor, God of Thunder
    A: { hand: Thor God of Thunder, mana: CCCRRCC, graveyard: Pay2 }
    steps: [cast Thor God of Thunder, resolve, cast Pay2 -> B, resolve]
    expect: { B: 18 life, Pay2: graveyard }

  - name: The Warring Triad
    A: { battlefield: The Warring Triad, graveyard: 7 Blank }
    steps:
      - expect: { The Warring Triad: not Creature }
      - activate The Warring Triad -> B
      - resolve -> R by B
    expect: { B: mana R, The Warring Triad: Creature }

  - name: Kodama's Reach
    A: { hand: Kodama's Reach, mana: CCG, library: [Forest, Island] }
    steps: [cast Kodama's Reach, resolve -> Forest + Island -> Forest]
    expect: { Forest: tapped; battlefield, Island: hand }

  - name: The World Tree
    A: { battlefield: [The World Tree, 5 Island] }
    steps: [activate Island (any color) -> R]
    expect: { A: mana R }

  - name: Maester Seymour
    A: { battlefield: [Maester Seymour, Bear], lands: GGGGG }
    steps:
      - go to combat
      - resolve
      - expect: { Bear: 3/3 }
      - activate Maester Seymour
      - resolve
      - expect: { Maester Seymour: 2/4 }
      - go to A's main
      - activate Maester Seymour
      - resolve
    expect: { Maester Seymour: 2/4 }

  - name: Akroma's Will
    A: { hand: Akroma's Will, mana: CCCW, battlefield: Hero (commander) }
    steps: [cast Akroma's Will -> flying + lifelink, resolve]
    expect: { Hero: flying; double strike; lifelink; protection }

  - name: Akroma's Will (2)
    A: { hand: Akroma's Will, mana: CCCW, battlefield: Bear }
    steps: [illegal cast Akroma's Will -> flying + lifelink]

  - name: Herald's Horn
    A: { hand: [Herald's Horn, Big Any], mana: CCCCC, library: [Bear, Ogre, Giant] }
    steps: [cast Herald's Horn, resolve -> Bear, cast Big Any, resolve, go to A's upkeep, resolve -> yes]
    expect: { Bear: hand }

  - name: Galvanic Discharge
    A: { hand: Galvanic Discharge, mana: R, counters: { energy: 1 } }
    B: { battlefield: Wurm }
    steps: [cast Galvanic Discharge, resolve -> yes? -> 4]
    expect: { Wurm: 4 damage, A: 0 energy counters }

  - name: Blade of the Bloodchief
    A: { battlefield: [Any, Blade of the Bloodchief (on Any)], hand: Doom }
    B: { battlefield: Bear }
    steps: [cast Doom -> Bear, resolve]
    expect: { Any: 4/4 }

  - name: Ulamog, the Ceaseless Hunger
    A: { hand: Ulamog the Ceaseless Hunger, mana: CCCCCCCCCC }
    B: { battlefield: [Bear, Forest] }
    steps: [cast Ulamog the Ceaseless Hunger, resolve, go to A's main, attack Ulamog the Ceaseless Hunger, resolve]
    expect: { Bear: exile, B: 0 in library }

  - name: Guide of Souls
    A: { battlefield: Guide of Souls, hand: Muster, counters: { energy: 1 } }
    steps: [cast Muster, resolve, attack Guide of Souls, resolve -> yes]
    expect: { Guide of Souls: 3/4; flying; Angel, A: 22 life; 0 energy counters }

  - name: Takenuma, Abandoned Mire
    A: { hand: Takenuma Abandoned Mire, battlefield: Hero, mana: CCB, library: [Bear, 3 Blank] }
    steps: [activate Takenuma Abandoned Mire, resolve]
    expect: { Bear: hand }

  - name: Xenagos, God of Revels
    A: { battlefield: [Xenagos God of Revels, Ogre (new)] }
    steps:
      - expect: { Xenagos God of Revels: not Creature }
      - go to combat
      - resolve
    expect: { Ogre: 6/6; haste }

  - name: Spawnbed Protector
    A: { battlefield: Spawnbed Protector, graveyard: Hulk }
    steps: [go to end -> Hulk, resolve]
    expect: { Hulk: hand, Eldrazi Scion: 2 on battlefield }

  - name: Chaos Warp
    A: { hand: Chaos Warp, mana: CCR }
    B: { battlefield: Bear (token), library: Ogre }
    steps: [cast Chaos Warp, resolve]
    expect: { Ogre: battlefield; controlled by B }

  - name: Territorial Kavu
    A: { battlefield: [Territorial Kavu, Forest, Island], hand: Bear }
    steps: [attack Territorial Kavu -> discard, resolve]
    expect: { Territorial Kavu: 2/2, Bear: graveyard, A: 1 in hand }

  - name: Pick Your Poison
    A: { hand: Pick Your Poison, mana: G }
    B: { battlefield: [Drake, Bear] }
    steps: [cast Pick Your Poison -> with flying, resolve]
    expect: { Drake: graveyard, Bear: battlefield }

  - name: Restless Anchorage
    A: { battlefield: Restless Anchorage, mana: CWU }
    steps: [activate Restless Anchorage (bird), resolve, attack Restless Anchorage, resolve]
    expect: { Map: battlefield, Restless Anchorage: 2/3; flying }

  - name: Eddymurk Crab
    start: B
    A: { hand: Eddymurk Crab, graveyard: 5 Blank, mana: UU }
    B: { battlefield: Bear }
    steps: [cast Eddymurk Crab, resolve -> Bear]
    expect: { Eddymurk Crab: tapped, Bear: tapped }

  - name: Volatile Fault
    A: { battlefield: Volatile Fault, mana: C }
    B: { battlefield: Barrens }
    steps: [activate Volatile Fault (destroy), resolve -> no]
    expect: { Treasure: controlled by A }

  - name: Captain America, Team Leader
    A: { battlefield: Captain America Team Leader, hand: Any }
    steps: [cast Any, resolve]
    expect: { Any: 3/3; haste; vigilance, Captain America Team Leader: 4/4; not haste }

  - name: Cryogen Relic
    A: { hand: Cryogen Relic, mana: CUCU }
    B: { battlefield: Bear (tapped) }
    steps: [cast Cryogen Relic, resolve, activate Cryogen Relic -> Bear, resolve]
    expect: { A: 2 in hand, Bear: 1 stun counter }

  - name: Enduring Curiosity
    A: { battlefield: Enduring Curiosity, hand: 2 Doom }
    steps:
      - cast Doom
      - resolve
      - expect: { Enduring Curiosity: battlefield; not Creature; Enchantment }
      - cast Doom
      - resolve
    expect: { Enduring Curiosity: graveyard }

  - name: Dina, Essence Brewer
    A: { battlefield: [Dina Essence Brewer, Ogre], mana: CC }
    steps: [activate Dina Essence Brewer -> Dina Essence Brewer, resolve]
    expect: { A: 23 life; 1 in hand, Dina Essence Brewer: 5/6 }

  - name: Deep-Cavern Bat
    A: { hand: [Deep-Cavern Bat, Doom], mana: CB }
    B: { hand: [Bear, Forest] }
    steps:
      - cast Deep-Cavern Bat
      - resolve -> yes? -> Bear?
      - expect: { Bear: exile }
      - cast Doom
      - resolve
    expect: { Bear: hand }

  - name: Moseo, Vein's New Dean
    A: { hand: [Moseo Vein's New Dean, Heal], mana: CCB, graveyard: [Big Any, Four] }
    steps: [cast Moseo Vein's New Dean, resolve, cast Heal, resolve, go to end -> Big Any, resolve]
    expect: { Big Any: battlefield, Pest: 1/1 }
