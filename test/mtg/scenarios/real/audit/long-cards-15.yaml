cards: |
  Any: Creature — Shapeshifter 2/2 | Changeling
  Hero: Legendary Creature — Human 2/2
  One: Artifact {1}
  Two: green Creature 2/2 {2}
  Three: red Creature 3/3 {3}
  Four: blue Creature 4/4 {4}
  Nine: Creature 9/9 {9}
  Costly: Instant {5} | You gain 1 life.
  Pike: Artifact — Equipment {3} | Equipped creature gets +1/+0. | Equip {3}
  Halo: Enchantment — Aura | Enchant creature | Enchanted creature gets +1/+1.
  Wake: Instant | Untap target permanent.
  Curse: Instant | Put four -1/-1 counters on target creature.
  Frost: Snow Land | {T}: Add {C}.
  Tracker: Creature — Human 1/1 | When this creature enters, you gain 1 life.
  Grind: Instant | Target player mills three cards.
  Tome: Instant — Lesson | You gain 1 life.
  Red Walker: red Planeswalker loyalty 2
  Dunes: Land — Desert
  Echoed: Instant | You gain 1 life. | Flashback {2}
  Thaw: Instant | Remove all counters from target permanent.
  Tale: Enchantment — Saga {1} | I — You gain 1 life. | II — You gain 2 life. | III — You gain 4 life.
  Relic Land: Artifact Land
  Kicked: Instant | Kicker {0} | You gain 1 life.
  Gold Bear: red green Creature — Bear 2/2
  Rig: Artifact — Vehicle 4/4 | Crew 3
  Hatchet: Artifact — Equipment {2} | Equipped creature gets +1/+0. | Equip {0}

scenarios:
  - name: Knight of the Reliquary
    A: { battlefield: [Knight of the Reliquary, Forest], library: [Barrens] }
    steps: [activate Knight of the Reliquary, resolve -> Barrens]
    expect: { Knight of the Reliquary: 3/3, Barrens: untapped }
  - name: Durkwood Tracker
    A: { battlefield: Wurm }
    B: { battlefield: Durkwood Tracker, lands: GG }
    steps: [attack Wurm, B activate Durkwood Tracker, resolve]
    expect: { Wurm: 4 damage, Durkwood Tracker: graveyard }
  - name: Durkwood Tracker (2)
    A: { battlefield: Wurm, hand: Bounce }
    B: { battlefield: Durkwood Tracker, lands: GG }
    steps: [attack Wurm, B activate Durkwood Tracker, A cast Bounce -> Durkwood Tracker, resolve]
    expect: { Wurm: 0 damage }
  - name: The Haunt of Hightower
    A: { battlefield: The Haunt of Hightower, hand: Doom }
    B: { hand: Bear, battlefield: Ogre (token) }
    steps: [cast Doom -> Ogre, resolve, attack The Haunt of Hightower, resolve]
    expect: { The Haunt of Hightower: 4/4 }
  - name: Angelic Cub
    A: { battlefield: Angelic Cub (2 +1/+1 counters), hand: 2 Wake }
    steps: [cast Wake, resolve, cast Wake, resolve]
    expect: { Angelic Cub: 4/4; flying }
  - name: "Rohgahh, Kher Keep Overlord"
    A: { battlefield: Rohgahh Kher Keep Overlord, hand: Any, mana: CC }
    steps: [cast Any, resolve -> yes]
    expect: { Dragon: 4/4, Kobolds of Kher Keep: 2/3 }
  - name: Chandra Nalaar
    A: { battlefield: [Chandra Nalaar (9 loyalty counters), Bear] }
    B: { battlefield: [Walker, Wurm] }
    steps: [activate Chandra Nalaar (10) -> Walker, resolve]
    expect: { Wurm: graveyard, Bear: battlefield, B: 20 life }
  - name: Kyren Archive
    A: { battlefield: Kyren Archive, hand: Bear, lands: CCCCC, library: [Ogre, Blank] }
    steps: [go to B's end, go to upkeep, resolve -> yes, activate Kyren Archive, resolve]
    expect: { Ogre: hand, Bear: graveyard }
  - name: Phoenix of Ash
    A: { graveyard: [Phoenix of Ash, 3 Blank], mana: RRRR }
    steps: [cast Phoenix of Ash, resolve]
    expect: { Phoenix of Ash: 3/3 }
  - name: Rewrite History
    A: { battlefield: [Rewrite History (3 plan counters), 2 Bear], graveyard: Heal, library: [Forest, Blank] }
    steps: [attack 2 Bear, resolve -> Heal]
    expect: { Heal: hand, Rewrite History: graveyard, A: 1 in library }
  - name: Giant Albatross
    A: { battlefield: [Ogre, Bear] }
    B: { battlefield: Giant Albatross, lands: UU }
    steps: [attack Ogre + Bear, block Giant Albatross on Ogre, go to combatDamage, resolve -> yes by B -> no by A]
    expect: { Ogre: graveyard, Bear: battlefield }
  - name: Second Sight
    A: { hand: Second Sight, mana: UUU }
    B: { library: [Bear, Ogre] }
    steps: [cast Second Sight -> opponent, resolve -> Ogre + Bear by A]
    expect: { B: top Ogre }
  - name: "Nahiri, the Harbinger"
    A: { battlefield: Nahiri the Harbinger (9 loyalty counters), library: [Wurm] }
    steps:
      - activate Nahiri the Harbinger (search)
      - resolve -> Wurm
      - expect: { Wurm: haste }
      - go to end
      - resolve
    expect: { Wurm: hand }
  - name: "Nahiri, the Harbinger (2)"
    A: { battlefield: Nahiri the Harbinger }
    B: { battlefield: [Shrine, Bear, Relic] }
    steps: [illegal activate Nahiri the Harbinger (exile) -> Bear, activate Nahiri the Harbinger (exile), resolve]
    expect: { Shrine: exile }
  - name: "Strefan, Maurer Progenitor"
    A: { battlefield: Strefan Maurer Progenitor, hand: 2 Sting }
    steps: [cast Sting -> A, resolve, cast Sting -> B, resolve, go to end, resolve]
    expect: { Blood: 2 on battlefield }
  - name: Hound Tamer
    A: { hand: Hound Tamer, mana: GGG, battlefield: Any }
    steps: [cast Hound Tamer, resolve, go to B's end, go to upkeep]
    expect: { Any: trample, Hound Tamer: 4/4 }
  - name: "Saheeli, Filigree Master"
    A: { battlefield: [Saheeli Filigree Master (5 loyalty counters), Golem], hand: One }
    steps: [activate Saheeli Filigree Master (emblem), resolve, cast One, resolve]
    expect: { Golem: 4/4, One: battlefield }
  - name: Nightshade Schemers
    A: { battlefield: Nightshade Schemers, library: [Any] }
    steps: [go to B's end, go to upkeep, resolve -> yes -> yes]
    expect: { B: 18 life }
  - name: The Cloning of Shredder
    A: { hand: The Cloning of Shredder, mana: BBBBBB, graveyard: Hero }
    steps: [cast The Cloning of Shredder, resolve, go to B's end, go to main, resolve]
    expect: { Hero token: 2 on battlefield; Mutant; not Legendary }
  - name: Vorinclex
    A: { battlefield: [Vorinclex (transformed; 2 lore counters), Wurm], lands: C, library: [Blank, Blank] }
    B: { battlefield: Bear }
    start: upkeep
    steps: [go to main, resolve, activate Wurm, resolve]
    expect: { Bear: graveyard, Vorinclex: 6/6 }
  - name: "Grim Reaper, Lethal Legionnaire"
    A: { battlefield: Grim Reaper Lethal Legionnaire, graveyard: Bear, lands: BBBB }
    steps: [attack Grim Reaper Lethal Legionnaire, resolve -> yes]
    expect: { Bear: attacking; 1 finality counters }
  - name: Ominous Parcel
    A: { battlefield: Ominous Parcel, mana: CCCCC }
    B: { battlefield: Wurm }
    steps: [activate Ominous Parcel (damage), resolve]
    expect: { Wurm: 4 damage }
  - name: "Stay Hidden, Stay Silent"
    A: { battlefield: Stay Hidden Stay Silent (on Bear), mana: UUUUUU, library: [Ogre, Wurm] }
    B: { battlefield: Bear }
    steps: [activate Stay Hidden Stay Silent, resolve -> Ogre]
    expect: { Bear: library, Ogre: face down; controlled by A, Wurm: graveyard }
  - name: Adventure Awaits
    A: { hand: Adventure Awaits, mana: GG, library: [Bear, Blank, Blank, Blank, Blank, Ogre] }
    steps: [cast Adventure Awaits, resolve -> no? -> none?]
    expect: { Ogre: hand }
  - name: Forsaken Wastes
    A: { battlefield: Forsaken Wastes }
    B: { hand: [Doom, Heal] }
    steps: [B cast Heal, resolve, B cast Doom, resolve]
    expect: { B: 15 life }
  - name: Curse of Hospitality
    A: { hand: Curse of Hospitality, mana: RRR }
    B: { battlefield: Ogre }
    C: { library: [Mudbutton Clanger, Blank] }
    steps:
      - cast Curse of Hospitality -> C
      - resolve
      - go to B's main
      - attack Ogre at C
      - expect: { Ogre: trample }
      - go to combatDamage
      - resolve
    expect: { Mudbutton Clanger: exile }
  - name: Curse of Hospitality (2)
    A: { hand: Curse of Hospitality, mana: RRR }
    B: { battlefield: Ogre, lands: U }
    C: { library: [Mudbutton Clanger, Blank] }
    steps:
      - cast Curse of Hospitality -> C
      - resolve
      - go to B's main
      - attack Ogre at C
      - go to combatDamage
      - resolve
      - go to main2
      - B cast Mudbutton Clanger
      - resolve
    expect: { Mudbutton Clanger: battlefield; controlled by B }
  - name: Heartfire Hero
    A: { battlefield: Heartfire Hero, hand: Doom }
    steps: [cast Doom, resolve]
    expect: { B: 18 life }
  - name: Thornscape Battlemage
    A: { hand: Thornscape Battlemage, mana: GGGW }
    B: { battlefield: Relic }
    steps: [cast Thornscape Battlemage -> yes -> no?, resolve]
    expect: { Relic: graveyard, B: 20 life }
  - name: "Wiccan, Rising Magician"
    A: { battlefield: Wiccan Rising Magician, hand: Heal }
    B: { battlefield: Bear }
    steps:
      - cast Heal
      - resolve
      - expect: { Bear: exile }
      - go to end
      - resolve
    expect: { Bear: battlefield }
  - name: "Kaito, Cunning Infiltrator"
    A: { battlefield: Kaito Cunning Infiltrator (10 loyalty counters) }
    B: { hand: Heal }
    steps: [activate Kaito Cunning Infiltrator (emblem), resolve, B cast Heal, resolve]
    expect: { Ninja: controlled by A }
  - name: Field of the Dead
    A: { hand: Field of the Dead, lands: WUBRGC }
    steps: [play Field of the Dead, resolve]
    expect: { Zombie: 2/2 }
  - name: "Mazzy, Truesword Paladin"
    A: { battlefield: [Mazzy Truesword Paladin, Bear, Halo (on Bear)], hand: Doom }
    steps:
      - attack Bear + Mazzy Truesword Paladin
      - resolve
      - expect: { Bear: 5/3; trample, Mazzy Truesword Paladin: 3/4 }
      - go to main2
      - cast Doom -> Halo
      - resolve
      - cast Halo -> Bear
      - resolve
    expect: { Halo: on Bear }
  - name: "Jadzi, Oracle of Arcavios"
    A: { battlefield: Jadzi Oracle of Arcavios, hand: Heal, mana: C, library: [Nine, Blank] }
    steps: [cast Heal, resolve -> yes]
    expect: { Nine: battlefield, A: no mana }
  - name: "Jadzi, Oracle of Arcavios (2)"
    A: { hand: [Jadzi Oracle of Arcavios, Forest, Bear], mana: GGGG, battlefield: 7 Island }
    steps: [cast Journey to the Oracle, resolve -> yes? -> Forest -> yes]
    expect: { Jadzi Oracle of Arcavios: hand, Bear: graveyard }
  - name: Curse of Vengeance
    A: { hand: [Curse of Vengeance, Bolt], mana: B }
    B: { hand: Study, life: 3 }
    C: { life: 20 }
    steps: [cast Curse of Vengeance -> B, resolve, B cast Study, resolve, cast Bolt -> B, resolve]
    expect: { A: 21 life; 1 in hand }
  - name: "Chandra, Pyromaster"
    A: { battlefield: Chandra Pyromaster (8 loyalty counters), library: [Heal, Bear] }
    steps: [activate Chandra Pyromaster (ten), resolve -> yes? -> yes? -> yes? -> Heal? -> Heal? -> Heal?]
    expect: { A: 29 life, Heal: 1 in exile }
  - name: "Chandra, Pyromaster (2)"
    A: { battlefield: [Chandra Pyromaster, Bear] }
    B: { battlefield: [Wall, Walker] }
    steps:
      - illegal activate Chandra Pyromaster (+1) -> Walker -> Bear
      - activate Chandra Pyromaster (+1) -> Walker -> Wall
      - resolve
      - attack Bear
      - illegal block Wall on Bear
    expect: { Wall: 1 damage, Walker: 2 loyalty counters }
  - name: "Imoen, Wise Trickster"
    A: { battlefield: Imoen Wise Trickster, graveyard: Heal, hand: [Forest, Island] }
    steps: [attack Imoen Wise Trickster, go to combatDamage, resolve -> yes, go to main2, play Forest, play Island]
    expect: { A: 1 in hand }
  - name: Luminarch Ascension
    A: { battlefield: Luminarch Ascension }
    steps: [go to B's end, resolve -> yes]
    expect: { Luminarch Ascension: 1 quest counters }
  - name: The Pride of Hull Clade
    A: { battlefield: The Pride of Hull Clade, mana: UUUU }
    steps: [activate The Pride of Hull Clade, resolve, attack The Pride of Hull Clade, go to combatDamage, resolve]
    expect: { A: 15 in hand, B: 17 life }
  - name: Bioengineered Future
    A: { battlefield: Bioengineered Future, hand: [Forest, Bear] }
    steps: [play Forest, cast Bear, resolve]
    expect: { Bear: 3/3 }
  - name: Mimic Vat
    A: { battlefield: Mimic Vat, hand: 2 Doom, mana: CCC }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Doom -> Bear, resolve -> yes, cast Doom -> Ogre, resolve -> yes, activate Mimic Vat, resolve]
    expect: { Bear: graveyard, Ogre token: haste, Ogre card: exile }
  - name: Gideon's Phalanx
    A: { hand: Gideon's Phalanx, mana: WWWWWWW, graveyard: [Heal, Blank] }
    steps: [cast Gideon's Phalanx, resolve]
    expect: { Knight: 4 on battlefield; indestructible }
  - name: Gwyllion Hedge-Mage
    A: { hand: Gwyllion Hedge-Mage, lands: WWB }
    steps: [cast Gwyllion Hedge-Mage, resolve -> yes]
    expect: { Kithkin Soldier: 1/1 }
  - name: Ignition Team
    A: { hand: Ignition Team, lands: RRRRRRR }
    B: { battlefield: Forest (tapped) }
    steps: [cast Ignition Team, resolve]
    expect: { Ignition Team: 8/8 }
  - name: Vile Requiem
    A: { battlefield: Vile Requiem (2 verse counters), mana: BB }
    B: { battlefield: [Bear, Ogre] }
    steps: [activate Vile Requiem -> Bear + Ogre, resolve]
    expect: { B: 2 in graveyard }
  - name: "Chandra, the Firebrand"
    A: { battlefield: Chandra the Firebrand, hand: 2 Heal }
    steps: [activate Chandra the Firebrand (next), resolve, cast Heal, resolve, cast Heal, resolve]
    expect: { A: 29 life }
  - name: "Anti-Venom, Horrifying Healer"
    A: { hand: [Raise, Bolt], graveyard: [Anti-Venom Horrifying Healer, Bear] }
    steps: [cast Raise -> Anti-Venom Horrifying Healer, resolve, cast Bolt -> Anti-Venom Horrifying Healer, resolve]
    expect: { Anti-Venom Horrifying Healer: 8/8; 0 damage, Bear: graveyard }
  - name: Apocalypse Hydra
    A: { hand: Apocalypse Hydra, mana: RGGGGGG }
    steps: [cast Apocalypse Hydra -> 5, resolve]
    expect: { Apocalypse Hydra: 10/10 }
  - name: Bala Ged Thief
    A: { battlefield: Bala Ged Thief, hand: Any }
    B: { hand: [Bear, Ogre, Wurm] }
    steps: [cast Any, resolve -> B -> Bear + Ogre by B -> Ogre by A]
    expect: { Ogre: graveyard }
  - name: "Codsworth, Handy Helper"
    A: { battlefield: [Codsworth Handy Helper, Bear, Pike] }
    steps: [activate Codsworth Handy Helper (attach) -> Bear, resolve]
    expect: { Pike: on Bear }
  - name: The Fall of Lord Konda
    A: { battlefield: [The Fall of Lord Konda (1 lore counters), Bear (owned by B)] }
    B: { battlefield: Ogre (owned by A) }
    start: upkeep
    steps: [go to main, resolve]
    expect: { Bear: controlled by B, Ogre: controlled by A }
  - name: Darksteel Splicer
    A: { hand: Darksteel Splicer, mana: WWWWWWW }
    players: 3
    steps: [cast Darksteel Splicer, resolve]
    expect: { Phyrexian Golem: 2 on battlefield; indestructible }
  - name: Soul Stair Expedition
    A: { battlefield: Soul Stair Expedition (3 quest counters), graveyard: [Bear, Ogre] }
    steps: [activate Soul Stair Expedition -> Bear + Ogre, resolve]
    expect: { A: 2 in hand }
  - name: Qarsi Revenant
    A: { graveyard: Qarsi Revenant, battlefield: Bear, mana: BBB }
    steps: [activate Qarsi Revenant, resolve]
    expect: { Bear: flying; deathtouch; lifelink }
  - name: Frost Titan
    A: { battlefield: Frost Titan }
    B: { hand: Doom }
    steps: [B cast Doom, resolve -> no?]
    expect: { Frost Titan: battlefield }
  - name: Scourge of the Nobilis
    A: { battlefield: Scourge of the Nobilis (on Ogre) }
    B: { battlefield: Ogre, mana: R }
    steps: [B activate Ogre, resolve]
    expect: { Ogre: 5/4; not lifelink }
  - name: Grow from the Ashes
    A: { hand: Grow from the Ashes, mana: GGGGG, library: [Forest, Island, Swamp] }
    steps: [cast Grow from the Ashes -> yes, resolve -> Forest + Island]
    expect: { A: 2 on battlefield }
  - name: Brutal Expulsion
    A: { hand: Brutal Expulsion, mana: UUUR }
    B: { battlefield: Red Walker, hand: Heal }
    steps: [B cast Heal, cast Brutal Expulsion -> return + deals, resolve]
    expect: { Heal: hand, Red Walker: exile }
  - name: Getaway Glamer
    A: { hand: Getaway Glamer, mana: WWW, battlefield: Ogre }
    B: { battlefield: Three }
    steps: [cast Getaway Glamer -> destroy -> Three, resolve]
    expect: { Three: graveyard }
  - name: Getaway Glamer (2)
    A: { hand: Getaway Glamer, mana: WWW, battlefield: Wurm }
    B: { battlefield: Three }
    steps: [cast Getaway Glamer -> destroy -> Three, resolve]
    expect: { Three: battlefield }
  - name: Archangel Elspeth
    A: { battlefield: [Archangel Elspeth, Bear] }
    steps: [activate Archangel Elspeth (becomes), resolve, go to B's upkeep]
    expect: { Bear: 4/4; Angel; Bear; flying }
  - name: Fear of Abduction
    A: { hand: [Fear of Abduction, Doom], mana: WWWWWW, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Fear of Abduction, resolve, cast Doom, resolve]
    expect: { Bear: hand, Ogre: hand }
  - name: Kickoff Celebrations
    A: { hand: [Kickoff Celebrations, Bear], mana: RR }
    steps: [cast Kickoff Celebrations, resolve -> yes, illegal activate Kickoff Celebrations]
    expect: { A: 2 in hand }
  - name: Haunt the Network
    A: { hand: Haunt the Network, mana: UUUUB, battlefield: Relic }
    steps: [cast Haunt the Network, resolve]
    expect: { A: 23 life, B: 17 life }
  - name: Myojin of Cryptic Dreams
    A: { battlefield: Myojin of Cryptic Dreams (1 indestructible counters), hand: Bear }
    steps: [cast Bear, activate Myojin of Cryptic Dreams, resolve]
    expect: { Bear: 4 on battlefield }
  - name: Starforged Sword
    A: { hand: Starforged Sword, mana: CCCC, battlefield: Drake }
    steps: [cast Starforged Sword -> yes, resolve]
    expect: { Drake: 5/5; not flying, Fish: tapped; controlled by B }
  - name: Ravenous Amulet
    A: { battlefield: Ravenous Amulet (2 soul counters), mana: CCCC }
    steps: [activate Ravenous Amulet (loses), resolve]
    expect: { B: 18 life }
  - name: Screeching Bat
    A: { battlefield: Screeching Bat, lands: BBBB }
    steps: [go to B's end, go to upkeep, resolve -> yes]
    expect: { Screeching Bat: 5/5 }
  - name: Rescue from the Underworld
    A: { hand: Rescue from the Underworld, mana: BBBBB, battlefield: Bear, graveyard: Ogre }
    steps:
      - cast Rescue from the Underworld
      - resolve
      - expect: { Rescue from the Underworld: exile }
      - go to B's end
      - go to upkeep
      - resolve
    expect: { Bear: battlefield, Ogre: battlefield }
  - name: "Sheoldred, Whispering One"
    A: { battlefield: Sheoldred Whispering One }
    B: { battlefield: Bear }
    steps: [go to B's upkeep, resolve]
    expect: { Bear: graveyard }
  - name: Oath of Chandra
    A: { battlefield: Oath of Chandra, hand: [Walker, Doom] }
    steps: [cast Walker, resolve, cast Doom -> Walker, resolve, go to end, resolve]
    expect: { B: 18 life }
  - name: Warehouse Tabby
    A: { battlefield: [Warehouse Tabby, Shrine], hand: Doom }
    steps: [cast Doom -> Shrine, resolve]
    expect: { Rat: 1/1 }
  - name: Liege of the Tangle
    A: { battlefield: [Liege of the Tangle, Forest, Island], hand: [Doom, Thaw] }
    steps:
      - attack Liege of the Tangle
      - go to combatDamage -> Forest + Island
      - resolve -> yes?
      - cast Doom -> Liege of the Tangle
      - resolve
      - cast Thaw -> Forest
      - resolve
    expect: { Island: 8/8; Land, Forest: not Creature }
  - name: "Jaxis, the Troublemaker"
    A: { battlefield: [Jaxis the Troublemaker, Bear], hand: Blank, mana: R }
    steps: [activate Jaxis the Troublemaker, resolve, go to end, resolve]
    expect: { A: 1 in hand, Bear: 1 on battlefield }
  - name: Security Blockade
    A: { battlefield: [Forest, Security Blockade (on Forest)], hand: Bolt }
    steps: [activate Forest (prevent), resolve, cast Bolt -> A, resolve]
    expect: { A: 18 life }
  - name: Woodvine Elemental
    A: { battlefield: Woodvine Elemental, library: [Forest] }
    steps: [attack Woodvine Elemental, resolve]
    expect: { Woodvine Elemental: 5/5, B: 1 in hand }
  - name: "Unscythe, Killer of Kings"
    A: { battlefield: [Pinger, Unscythe Killer of Kings], hand: Doom, mana: CC }
    B: { battlefield: Ogre }
    steps:
      - activate Pinger -> Ogre
      - resolve
      - activate Unscythe Killer of Kings
      - resolve
      - cast Doom -> Ogre
      - resolve -> yes
    expect: { Ogre: exile, Zombie: 2/2 }
  - name: Volatile Rig
    A: { battlefield: Volatile Rig }
    B: { battlefield: [Squire, Bear] }
    steps: [attack Volatile Rig, block Squire on Volatile Rig + Bear on Volatile Rig, go to combatDamage]
    expect: { game: 1 on stack }
  - name: Duelist's Flame
    A: { battlefield: Ogre, hand: Duelist's Flame, lands: RRRR, library: [Nine, Forest, Bear] }
    B: { battlefield: Ogre#2 }
    steps:
      - attack Ogre
      - block Ogre#2 on Ogre
      - cast Duelist's Flame -> 2
      - resolve
      - go to combatDamage
      - resolve -> Nine -> yes
    expect: { Nine: battlefield, A: top Bear }
  - name: Static Snare
    A: { battlefield: [2 Bear, Ogre] }
    B: { hand: Static Snare, lands: WW }
    steps: [attack 2 Bear + Ogre, cast Static Snare, resolve -> Ogre]
    expect: { Ogre: exile }
  - name: Buried in the Garden
    A: { battlefield: Buried in the Garden (on Forest) }
    B: { battlefield: Forest }
    steps: [B activate Forest -> U by B]
    expect: { B: mana UG }
  - name: Ashiok's Forerunner
    A: { hand: Ashiok's Forerunner, mana: UUUUB, graveyard: Ashiok Sculptor of Fears }
    steps: [cast Ashiok's Forerunner, resolve -> yes -> no? -> graveyard? -> Ashiok Sculptor of Fears?]
    expect: { A: 1 in hand }
  - name: Bighorner Rancher
    A: { battlefield: [Bighorner Rancher, Bear] }
    steps: [activate Bighorner Rancher (gain), resolve]
    expect: { A: 22 life }
  - name: Embodiment of Insight
    A: { battlefield: Embodiment of Insight, hand: Forest }
    steps: [play Forest, resolve -> yes]
    expect: { Forest: 3/3; haste; vigilance }
  - name: Knowledge Pool
    A: { hand: Knowledge Pool, mana: CCCCCC, library: [Nine, Forest, Forest] }
    B: { hand: Heal, library: [Forest] }
    steps: [cast Knowledge Pool, resolve, B cast Heal, resolve -> yes? -> Nine?]
    expect: { Nine: controlled by B; battlefield, Heal: exile, B: 20 life }
  - name: Knowledge Pool (2)
    A: { battlefield: Knowledge Pool }
    B: { hand: Heal }
    steps: [B cast Heal, resolve]
    expect: { Heal: exile, B: 20 life }
  - name: "Xira, the Golden Sting"
    A: { battlefield: Xira the Golden Sting, hand: 2 Doom }
    B: { battlefield: Bear }
    steps:
      - attack Xira the Golden Sting
      - resolve
      - cast Doom -> Xira the Golden Sting
      - resolve
      - go to B's upkeep
      - A cast Doom
      - resolve
    expect: { Insect: controlled by A, A: 1 in hand }
  - name: Ghost Council of Orzhova
    A: { battlefield: Ghost Council of Orzhova, mana: C }
    steps: [activate Ghost Council of Orzhova, resolve, go to end]
    expect: { Ghost Council of Orzhova: graveyard }
  - name: "Enkira, Hostile Scavenger"
    A: { battlefield: [Enkira Hostile Scavenger, 2 Ghoul] }
    steps: [attack Enkira Hostile Scavenger + 2 Ghoul, resolve]
    expect: { Enkira Hostile Scavenger: indestructible }
  - name: Sylvan Primordial
    A: { hand: Sylvan Primordial, mana: GGGGGGG, library: [Forest#1, Forest#2] }
    B: { battlefield: Relic }
    C: { battlefield: Kaldra Compleat }
    steps: [cast Sylvan Primordial, resolve -> Forest]
    expect: { Relic: graveyard, Forest: 1 on battlefield }
  - name: Tsabo's Decree
    A: { hand: Tsabo's Decree, mana: BBBBBB, battlefield: Bear#1 }
    B: { battlefield: [Bear#2, Ogre], hand: [Gold Bear, Wurm] }
    steps: [cast Tsabo's Decree -> B, resolve -> Bear]
    expect: { Bear#1: battlefield, Bear#2: graveyard, Gold Bear: graveyard, Wurm: hand, Ogre: battlefield }
  - name: Themberchaud
    A: { hand: Themberchaud, lands: RRGGGG, mana: R }
    B: { battlefield: [Bear, Drake] }
    steps: [cast Themberchaud, resolve]
    expect: { A: 18 life, Bear: graveyard, Drake: battlefield, Themberchaud: 0 damage }
  - name: Planeswalker's Scorn
    A: { battlefield: Planeswalker's Scorn, mana: BBBB }
    B: { hand: Two, battlefield: Wurm }
    steps: [activate Planeswalker's Scorn, resolve]
    expect: { Wurm: 4/4 }
  - name: "Shaun & Rebecca, Agents"
    A: { battlefield: Shaun & Rebecca Agents }
    steps: [activate Shaun & Rebecca Agents, resolve]
    expect: { A: mana C; 2 in graveyard }
  - name: "Freyalise, Llanowar's Fury"
    A: { battlefield: [Freyalise Llanowar's Fury (7 loyalty counters), Bear, Ogre] }
    steps: [activate Freyalise Llanowar's Fury (draw), resolve]
    expect: { A: 1 in hand }
  - name: Desperate Plea
    A: { hand: Desperate Plea, mana: BB, battlefield: Ogre, graveyard: Bear }
    steps: [cast Desperate Plea -> return?, resolve]
    expect: { Bear: battlefield }
  - name: Desperate Plea (2)
    A: { hand: Desperate Plea, mana: BB, battlefield: Ogre, graveyard: Wurm }
    steps: [cast Desperate Plea -> return?, resolve]
    expect: { Wurm: graveyard }
  - name: Silver Deputy
    A: { hand: Silver Deputy, mana: CC, library: [Bear, Dunes, Ogre] }
    steps: [cast Silver Deputy, resolve -> yes -> Dunes]
    expect: { A: top Dunes }
  - name: "Muerra, Trash Tactician"
    A: { battlefield: [Muerra Trash Tactician, Any], hand: Four, lands: CC }
    start: upkeep
    steps: [go to main, resolve -> R=1 + G=1, cast Four, resolve]
    expect: { A: 23 life }
  - name: Otherworldly Escort
    A: { battlefield: Otherworldly Escort, hand: 2 Doom }
    steps:
      - cast Doom
      - resolve
      - expect: { Otherworldly Escort: Spirit; not Human; 4 charge counters }
      - cast Doom
      - resolve
    expect: { Otherworldly Escort: graveyard }
  - name: The Triumph of Anax
    A: { battlefield: [The Triumph of Anax (1 lore counters), Bear] }
    start: upkeep
    steps: [go to main, resolve]
    expect: { Bear: 4/2; trample }
  - name: Temur War Shaman
    A: { hand: Temur War Shaman, mana: GGGGGG, library: [Ogre] }
    B: { battlefield: Bear }
    steps: [cast Temur War Shaman, resolve, activate Ogre, resolve -> yes]
    expect: { Bear: graveyard, Ogre: 2 damage }
  - name: Invasion of Karsus
    A: { hand: Invasion of Karsus, mana: RRRR }
    B: { battlefield: [Ogre, Walker] }
    steps: [cast Invasion of Karsus, resolve]
    expect: { B: 2 in graveyard, Invasion of Karsus: 4 defense counters }
  - name: "Thada Adel, Acquisitor"
    A: { battlefield: Thada Adel Acquisitor }
    B: { library: [Relic Land, Bear] }
    steps:
      - attack Thada Adel Acquisitor
      - go to combatDamage
      - resolve -> Relic Land by A
      - go to main2
      - A play Relic Land
    expect: { Relic Land: controlled by A }
  - name: Dauntless Dourbark
    A: { battlefield: [Dauntless Dourbark, Any, Forest] }
    steps:
      - expect: { Dauntless Dourbark: 3/3; trample }
  - name: "Kellan, Daring Traveler"
    A: { battlefield: Kellan Daring Traveler, library: [Four] }
    steps: [attack Kellan Daring Traveler, resolve -> yes]
    expect: { Four: graveyard }
  - name: "Kellan, Daring Traveler (2)"
    A: { hand: Kellan Daring Traveler, mana: G }
    B: { battlefield: 2 Relic }
    C: { battlefield: Bear }
    steps: [cast Journey On, resolve]
    expect: { Map: 2 on battlefield }
  - name: Repurposing Bay
    A: { battlefield: [Repurposing Bay, One], mana: CC, library: [Hatchet, Pike] }
    steps: [activate Repurposing Bay, resolve -> Hatchet]
    expect: { Hatchet: battlefield }
  - name: Charge of the Forever-Beast
    A: { hand: [Charge of the Forever-Beast, Ogre], mana: GGG }
    B: { battlefield: Wurm }
    steps: [cast Charge of the Forever-Beast, resolve]
    expect: { Wurm: 3 damage }
  - name: Dragonlord Ojutai
    A: { battlefield: Dragonlord Ojutai, library: [Bear, Ogre] }
    steps:
      - expect: { Dragonlord Ojutai: hexproof }
      - attack Dragonlord Ojutai
      - go to combatDamage
      - resolve -> Ogre
    expect: { Dragonlord Ojutai: not hexproof, Ogre: hand }
  - name: The Book of Exalted Deeds
    A: { battlefield: [The Book of Exalted Deeds, Any], mana: WWW, life: 2, hand: Bolt }
    steps: [activate The Book of Exalted Deeds, resolve, cast Bolt -> A, resolve]
    expect: { A: not lost }
  - name: "Sothera, the Supervoid"
    A: { battlefield: [Sothera the Supervoid, Bear], hand: Doom }
    B: { battlefield: Ogre }
    steps: [cast Doom -> Bear, resolve, go to end, resolve]
    expect: { Ogre: 5/5; controlled by A, Sothera the Supervoid: graveyard }
  - name: Sporoloth Ancient
    A: { battlefield: [Sporoloth Ancient, Bear (2 spore counters)] }
    steps: [activate Bear, resolve]
    expect: { Saproling: 1/1 }
  - name: "Urza, Chief Artificer"
    A: { hand: Urza Chief Artificer, battlefield: 3 Golem, mana: WUB }
    steps: [cast Urza Chief Artificer, resolve, go to end, resolve]
    expect: { Construct: 4/4; menace }
  - name: Keeper of Secrets
    A: { battlefield: Keeper of Secrets, graveyard: [Phoenix of Ash, 3 Blank], mana: RRRR }
    steps: [cast Phoenix of Ash, resolve]
    expect: { B: 17 life }
  - name: Restless Vents
    A: { battlefield: Restless Vents, mana: BRR, hand: Bear }
    steps: [activate Restless Vents (becomes), resolve, attack Restless Vents, resolve -> yes]
    expect: { Bear: graveyard, Restless Vents: 2/3; menace }
  - name: Atlantis Attacks
    A: { hand: Atlantis Attacks, mana: UUUUUUU, battlefield: Giant }
    B: { battlefield: Bear }
    steps: [cast Atlantis Attacks -> yes -> A -> Bear, resolve]
    expect: { Leviathan: hexproof; controlled by A, Bear: hand, Giant: tapped }
  - name: Plane-Merge Elf
    A: { battlefield: Plane-Merge Elf, hand: [Any, Bear] }
    steps: [cast Bear, resolve, cast Any, resolve]
    expect: { Bear: 3/3 }
  - name: "Zahur, Glory's Past"
    A: { battlefield: [Zahur Glory's Past, 2 Bear] }
    steps: [activate Zahur Glory's Past -> Bear?, resolve -> none, illegal activate Zahur Glory's Past]
    expect: { A: 2 on battlefield }
  - name: Flaming Tyrannosaurus
    A: { battlefield: Flaming Tyrannosaurus, graveyard: Echoed, mana: CC, hand: Doom }
    steps: [cast Echoed -> B, resolve, cast Doom, resolve]
    expect: { B: 11 life }
  - name: Roost of Drakes
    A: { battlefield: Roost of Drakes, hand: Kicked }
    steps: [cast Kicked -> yes, resolve]
    expect: { Drake: flying }
  - name: Azusa's Many Journeys
    A: { battlefield: [Azusa's Many Journeys (transformed), Forest (tapped), Island (tapped)] }
    B: { battlefield: Wall }
    steps: [attack Azusa's Many Journeys, block Wall on Azusa's Many Journeys, resolve -> Forest + Island]
    expect: { Forest: untapped }
  - name: Deluge Virtuoso
    A: { battlefield: Deluge Virtuoso, hand: Costly, mana: CCCCC }
    steps: [cast Costly, resolve]
    expect: { Deluge Virtuoso: 4/4 }
  - name: "Wrexial, the Risen Deep"
    A: { battlefield: Wrexial the Risen Deep }
    B: { graveyard: Costly }
    steps: [attack Wrexial the Risen Deep, go to combatDamage, resolve -> yes]
    expect: { Costly: exile, A: 21 life }
  - name: Waste Management
    A: { hand: Waste Management, mana: BBBBBBB }
    B: { graveyard: [Bear, Ogre, Wurm, Forest] }
    steps: [cast Waste Management -> yes -> B, resolve]
    expect: { Rogue: 3 on battlefield; controlled by A }
  - name: Waste Management (2)
    A: { hand: Waste Management, mana: BBB }
    B: { graveyard: [Bear, Ogre, Forest] }
    steps: [cast Waste Management -> Bear + Forest, resolve]
    expect: { Rogue: 1 on battlefield }
  - name: Salvation Swan
    A: { hand: Salvation Swan, mana: WWWW, battlefield: Bear }
    steps: [cast Salvation Swan, resolve -> Bear, go to end, resolve]
    expect: { Bear: flying }
  - name: Dark Leo & Shredder
    A: { battlefield: [Dark Leo & Shredder, 3 Any] }
    steps: [attack Dark Leo & Shredder, go to combatDamage, resolve]
    expect: { B: 9 life }
  - name: Demonic Embrace
    A: { graveyard: Demonic Embrace, battlefield: Bear, hand: Blank, mana: BBB }
    steps: [cast Demonic Embrace, resolve]
    expect: { Bear: 5/3; Demon, A: 17 life; 0 in hand }
  - name: Invasion of Ulgrotha
    A: { hand: Invasion of Ulgrotha, mana: BBBBB }
    steps: [cast Invasion of Ulgrotha, resolve -> B]
    expect: { A: 23 life, B: 17 life }
  - name: Sigiled Sword of Valeron
    A: { battlefield: [Bear, Sigiled Sword of Valeron (on Bear)] }
    steps: [attack Bear, resolve, go to end]
    expect: { B: 14 life, Bear: Knight; untapped }
  - name: Definitely Not a Turtle
    A: { battlefield: Definitely Not a Turtle, hand: Doom, library: [Forest, Any] }
    steps: [cast Doom, resolve -> yes? -> Forest]
    expect: { Forest: hand }
  - name: Vitaspore Thallid
    A: { battlefield: Vitaspore Thallid (3 spore counters) }
    steps:
      - activate Vitaspore Thallid (create)
      - resolve
      - activate Vitaspore Thallid (haste) -> Vitaspore Thallid
      - resolve
    expect: { Vitaspore Thallid: haste }
  - name: Mole Worms
    A: { battlefield: Mole Worms }
    B: { battlefield: Forest }
    steps: [activate Mole Worms, resolve, go to B's main]
    expect: { Forest: tapped }
  - name: Urban Retreat
    A: { hand: Urban Retreat, battlefield: Bear (tapped), mana: CC }
    steps: [activate Urban Retreat, resolve]
    expect: { Urban Retreat: battlefield; tapped, Bear: hand }
  - name: Mayor of Avabruck
    A: { battlefield: [Mayor of Avabruck, Any, Squire] }
    steps:
      - expect: { Squire: 2/2 }
      - go to B's upkeep
      - resolve
    expect: { Any: 3/3, Squire: 1/1, Mayor of Avabruck: 3/3 }
  - name: Rogue Skycaptain
    A: { battlefield: Rogue Skycaptain (1 wage counters), lands: CCC }
    steps: [go to B's end, go to upkeep, resolve -> no?]
    expect: { Rogue Skycaptain: controlled by B; 0 wage counters }
  - name: Elaborate Firecannon
    A: { battlefield: Elaborate Firecannon (tapped), hand: Bear }
    steps:
      - go to B's end
      - go to upkeep
      - expect: { Elaborate Firecannon: tapped }
      - resolve -> yes
    expect: { Elaborate Firecannon: untapped }
  - name: Hinterland Hermit
    A: { battlefield: Hinterland Hermit (transformed) }
    B: { battlefield: Wall }
    steps: [attack Hinterland Hermit, illegal block none, block Wall on Hinterland Hermit]
    expect: { Hinterland Hermit: blocked }
  - name: Birth of the Imperium
    A: { battlefield: [Birth of the Imperium (2 lore counters), Bear] }
    B: { battlefield: Ogre }
    C: { life: 20 }
    start: upkeep
    steps: [go to main, resolve]
    expect: { A: 3 in hand }
  - name: Haunted Screen
    A: { battlefield: Haunted Screen, mana: CCCCCCCCCCCCCC }
    steps: [activate Haunted Screen (seven), resolve, illegal activate Haunted Screen (seven)]
    expect: { Haunted Screen: 7/7; Spirit; Artifact }
  - name: Lodestone Needle
    A: { hand: Lodestone Needle, mana: UU }
    B: { battlefield: Bear }
    steps: [cast Lodestone Needle, resolve -> Bear]
    expect: { Bear: tapped; 2 stun counters }
  - name: Glacier Godmaw
    A: { battlefield: Glacier Godmaw, hand: Forest }
    steps: [play Forest, resolve]
    expect: { Glacier Godmaw: 7/7; haste; vigilance }
  - name: Agonizing Demise
    A: { hand: Agonizing Demise, mana: BBBBBR }
    B: { battlefield: Ogre (1 +1/+1 counters) }
    steps: [cast Agonizing Demise -> yes, resolve]
    expect: { B: 16 life }
  - name: Saprazzan Skerry
    A: { battlefield: Saprazzan Skerry (1 depletion counters) }
    steps: [activate Saprazzan Skerry]
    expect: { A: mana UU, Saprazzan Skerry: graveyard }
  - name: Pallid Mycoderm
    A: { battlefield: [Pallid Mycoderm (3 spore counters), Any] }
    steps: [activate Pallid Mycoderm (create), resolve, activate Pallid Mycoderm (each) -> Saproling, resolve]
    expect: { Any: 3/3, Pallid Mycoderm: 3/5 }
  - name: Soul of Mirrodin
    A: { graveyard: Soul of Mirrodin, mana: CCCCC, library: [Pike] }
    steps: [activate Soul of Mirrodin, resolve -> Pike]
    expect: { Pike: tapped, Soul of Mirrodin: exile }
  - name: "Chandra, Dressed to Kill"
    A: { battlefield: Chandra Dressed to Kill (8 loyalty counters), library: [Three, Two], mana: CCCCC }
    steps: [activate Chandra Dressed to Kill (emblem), resolve, illegal cast Two, cast Three -> B, resolve]
    expect: { B: 17 life }
  - name: Mangara's Equity
    A: { hand: Mangara's Equity, mana: WWW, battlefield: Squire }
    B: { battlefield: Ogre }
    steps:
      - cast Mangara's Equity
      - resolve -> red
      - go to B's main
      - attack Ogre
      - block Squire on Ogre
      - go to combatDamage
      - resolve
    expect: { Ogre: graveyard }
  - name: Mangara's Equity (2)
    A: { hand: Mangara's Equity, mana: WWW }
    B: { battlefield: Ogre }
    steps: [cast Mangara's Equity, resolve -> red, go to B's main, attack Ogre, go to combatDamage, resolve]
    expect: { Ogre: graveyard }
  - name: "Abdel Adrian, Gorion's Ward"
    A: { hand: [Abdel Adrian Gorion's Ward, Doom], mana: WWWWW, battlefield: [Bear, Relic] }
    steps: [cast Abdel Adrian Gorion's Ward, resolve -> Bear + Relic, cast Doom -> Abdel Adrian Gorion's Ward, resolve]
    expect: { Soldier: 2 on battlefield, Bear: battlefield }
  - name: "Sanar, Unfinished Genius"
    A: { hand: Sanar Unfinished Genius, mana: UUUUURR, library: [Heal] }
    steps: [cast Sanar Unfinished Genius, resolve, cast Wild Idea, resolve -> Heal]
    expect: { Heal: hand }
  - name: Devoted Grafkeeper
    A: { battlefield: Devoted Grafkeeper, graveyard: Echoed, mana: CC }
    B: { battlefield: Bear }
    steps: [cast Echoed, resolve]
    expect: { Bear: tapped }
  - name: Hunter's Mark
    A: { hand: Hunter's Mark, mana: G, battlefield: Bear }
    B: { battlefield: Four }
    steps: [cast Hunter's Mark, resolve]
    expect: { Four: 3 damage }
  - name: Rosecot Knight
    A: { hand: Rosecot Knight, mana: WWWWW }
    steps: [cast Rosecot Knight, resolve -> no?]
    expect: { Rosecot Knight: 4/5 }
  - name: Myojin of Towering Might
    A: { battlefield: [Myojin of Towering Might (1 indestructible counters), Bear] }
    steps: [activate Myojin of Towering Might -> Bear, resolve]
    expect: { Bear: 10/10; trample }
  - name: Fighter Class
    A: { battlefield: [Fighter Class, Bear], mana: RRRRRWWW }
    B: { battlefield: Wall }
    steps:
      - activate Fighter Class
      - resolve
      - activate Fighter Class
      - resolve
      - attack Bear -> Wall
      - resolve
      - illegal block none
      - block Wall on Bear
    expect: { Bear: blocked }
  - name: Lasyd Prowler
    A: { graveyard: [Lasyd Prowler, 2 Forest], battlefield: Bear, mana: GG }
    steps: [activate Lasyd Prowler, resolve]
    expect: { Bear: 4/4 }
  - name: Astelli Reclaimer
    A: { hand: Astelli Reclaimer, mana: WWW, graveyard: [Pike, Starforged Sword] }
    steps: [cast Astelli Reclaimer, resolve]
    expect: { Pike: battlefield }
  - name: Shape Anew
    A: { hand: Shape Anew, mana: UUUU }
    B: { battlefield: Relic, library: [Bear, Pike] }
    steps: [cast Shape Anew, resolve]
    expect: { Pike: controlled by B; battlefield, Bear: library }
  - name: Dark Supplicant
    A: { battlefield: [Dark Supplicant, 2 Any], graveyard: Scion of Darkness }
    steps: [activate Dark Supplicant, resolve -> no? -> graveyard? -> Scion of Darkness?]
    expect: { Scion of Darkness: battlefield }
  - name: Airbender Ascension
    A: { battlefield: [Airbender Ascension (4 quest counters), Bear] }
    steps: [go to end -> Bear, resolve]
    expect: { Airbender Ascension: 5 quest counters }
  - name: "Vish Kal, Blood Arbiter"
    A: { battlefield: [Vish Kal Blood Arbiter, Ogre] }
    B: { battlefield: Wurm }
    steps:
      - activate Vish Kal Blood Arbiter (sacrifice) -> Ogre
      - resolve
      - activate Vish Kal Blood Arbiter (remove) -> Wurm
      - resolve
    expect: { Wurm: 3/3, Vish Kal Blood Arbiter: 5/5 }
  - name: Grim Reaper's Sprint
    A: { hand: Grim Reaper's Sprint, lands: RRRRR, battlefield: Bear }
    steps: [attack Bear, go to main2, cast Grim Reaper's Sprint, resolve, attack Bear, go to end]
    expect: { B: 14 life }
  - name: Mascot Interception
    A: { hand: Mascot Interception, mana: R }
    B: { battlefield: [Bear (token), Ogre] }
    steps: [illegal cast Mascot Interception -> Ogre, cast Mascot Interception -> Bear, resolve]
    expect: { Bear: 4/2; controlled by A }
  - name: "Ich-Tekik, Salvage Splicer"
    A: { battlefield: [Ich-Tekik Salvage Splicer, Golem], hand: Doom }
    B: { battlefield: Relic (token) }
    steps: [cast Doom -> Relic, resolve]
    expect: { Ich-Tekik Salvage Splicer: 2/2, Golem: 4/4 }
  - name: Venom Connoisseur
    A: { battlefield: Venom Connoisseur, hand: Muster }
    steps: [cast Muster, resolve]
    expect: { Soldier: deathtouch }
  - name: Soul Search
    A: { hand: Soul Search, mana: WB }
    B: { hand: [One, Two] }
    steps: [cast Soul Search, resolve -> One by A]
    expect: { One: exile, Spirit: controlled by A }
  - name: Polluted Cistern
    A: { hand: [Polluted Cistern, Grind], mana: BB, library: [Golem, Bear, Forest] }
    steps: [cast Polluted Cistern, resolve, cast Grind -> A, resolve]
    expect: { B: 17 life }
  - name: Bringer of the Red Dawn
    A: { battlefield: Bringer of the Red Dawn }
    B: { battlefield: Bear (tapped) }
    steps: [go to B's end, go to upkeep -> Bear, resolve -> yes]
    expect: { Bear: controlled by A; haste }
  - name: Jeskai Monument
    A: { hand: Jeskai Monument, mana: CC, library: [Plains, Forest] }
    steps: [cast Jeskai Monument, illegal resolve -> Forest, resolve -> Plains]
    expect: { Plains: hand }
  - name: "Totentanz, Swarm Piper"
    A: { battlefield: [Totentanz Swarm Piper, Bear], hand: Wrath }
    steps: [cast Wrath, resolve]
    expect: { Rat: 2 on battlefield }
  - name: Skyclave Sentinel
    A: { battlefield: Skyclave Sentinel (1 +1/+1 counters) }
    steps: [attack Skyclave Sentinel]
    expect: { Skyclave Sentinel: attacking }
  - name: "Toxrill, the Corrosive"
    A: { battlefield: Toxrill the Corrosive }
    B: { battlefield: [Squire, Ogre (1 slime counters)] }
    steps: [go to end, resolve]
    expect: { Ogre: 1/1, Slug: controlled by A }
  - name: Clinging Mists
    A: { battlefield: Bear }
    B: { hand: Clinging Mists, lands: GGG, life: 5 }
    steps: [attack Bear, cast Clinging Mists, resolve, go to B's end, go to main]
    expect: { Bear: tapped, B: 5 life }
  - name: Clinging Mists (2)
    A: { battlefield: Bear }
    B: { hand: Clinging Mists, lands: GGG }
    steps: [attack Bear, cast Clinging Mists, resolve, go to B's end, go to main]
    expect: { Bear: untapped }
  - name: Thran Spider
    A: { hand: Thran Spider, mana: CCC }
    steps: [cast Thran Spider, resolve]
    expect: { Powerstone: 2 on battlefield; tapped, B: 1 on battlefield }
  - name: Canopy Surge
    A: { hand: Canopy Surge, mana: GGGG }
    B: { battlefield: [Drake, Bear] }
    steps: [cast Canopy Surge -> yes, resolve]
    expect: { A: 16 life, Drake: graveyard, Bear: 0 damage }
  - name: "Yarus, Roar of the Old Gods"
    A: { battlefield: [Yarus Roar of the Old Gods, Tracker (face down)], hand: Doom }
    steps: [cast Doom -> Tracker, resolve]
    expect: { Tracker: battlefield; face up, A: 20 life }
  - name: "Daredevil, Man Without Fear"
    A: { battlefield: Daredevil Man Without Fear, library: [Forest] }
    steps: [attack Daredevil Man Without Fear, resolve -> yes, go to main2, play Forest]
    expect: { Daredevil Man Without Fear: 3/4, Forest: battlefield }
  - name: Possession Engine
    A: { hand: [Possession Engine, Doom], mana: UUUUU }
    B: { battlefield: Bear }
    steps:
      - cast Possession Engine
      - resolve
      - go to B's end
      - go to main
      - illegal attack Bear
      - cast Doom -> Possession Engine
      - resolve
    expect: { Bear: controlled by B }
  - name: Council of Echoes
    A: { hand: Council of Echoes, mana: UUUUUU, graveyard: 4 Forest }
    B: { battlefield: Bear }
    steps: [cast Council of Echoes, resolve -> Bear]
    expect: { Bear: hand }
  - name: Silundi Vision
    A: { hand: Silundi Vision }
    steps: [play Silundi Isle]
    expect: { Silundi Vision: tapped; Land }
  - name: Transmogrifying Wand
    A: { battlefield: Transmogrifying Wand (1 charge counters), mana: C }
    B: { battlefield: Myojin of Towering Might (1 indestructible counters) }
    steps: [activate Transmogrifying Wand, resolve]
    expect: { Ox: controlled by B, B: 2 on battlefield }
  - name: Lambholt Pacifist
    A: { battlefield: Lambholt Pacifist, hand: Grow }
    steps: [illegal attack Lambholt Pacifist, cast Grow, resolve, attack Lambholt Pacifist]
    expect: { Lambholt Pacifist: attacking }
  - name: Hinterland Logger
    A: { battlefield: Hinterland Logger }
    steps: [go to B's upkeep, resolve]
    expect: { Hinterland Logger: 4/2; trample }
  - name: Mirror of the Forebears
    A: { hand: Mirror of the Forebears, mana: CCC, battlefield: [Bear, Ogre] }
    steps: [cast Mirror of the Forebears, resolve -> Bear, activate Mirror of the Forebears, resolve]
    expect: { Mirror of the Forebears: 2/2; Artifact; Bear }
  - name: Audacious Reshapers
    A: { battlefield: [Audacious Reshapers, Relic], library: [Bear, Pike, Ogre] }
    steps: [activate Audacious Reshapers, resolve]
    expect: { A: 18 life, Pike: battlefield }
  - name: "Kiora, Master of the Depths"
    A: { battlefield: Kiora Master of the Depths, library: [Bear, Ogre, Forest, Blank] }
    steps: [activate Kiora Master of the Depths (reveal), resolve -> yes? -> Bear -> yes? -> Forest]
    expect: { A: 2 in hand; 2 in graveyard }
  - name: Sentinel of Lost Lore
    A: { hand: Sentinel of Lost Lore, mana: GGG, exile: Queen of Ice }
    B: { graveyard: Bear }
    steps: [cast Sentinel of Lost Lore, resolve -> return + graveyard -> B]
    expect: { Queen of Ice: hand, Bear: exile }
  - name: Gandalf the White
    A: { battlefield: [Gandalf the White, Totentanz Swarm Piper, Hero], hand: Doom }
    steps: [cast Doom -> Hero, resolve]
    expect: { Rat: 2 on battlefield }
  - name: Quest for Ula's Temple
    A: { battlefield: Quest for Ula's Temple (3 quest counters), hand: Any }
    steps: [go to end, resolve -> yes]
    expect: { Any: battlefield }
  - name: "Chulane, Teller of Tales"
    A: { battlefield: Chulane Teller of Tales, hand: Bear, library: [Forest] }
    steps: [cast Bear, resolve -> yes -> Forest?]
    expect: { Forest: battlefield }
  - name: Spiked Corridor
    A: { hand: [Spiked Corridor, Sting], mana: RRRR }
    steps: [cast Torture Pit, resolve, cast Sting -> B, resolve]
    expect: { B: 17 life }
  - name: Revival of the Ancestors
    A: { battlefield: [Revival of the Ancestors (1 lore counters), Bear] }
    start: upkeep
    steps: [go to main, resolve]
    expect: { Bear: 5/5 }
  - name: Questing Phelddagrif
    A: { battlefield: Questing Phelddagrif, mana: UG }
    steps: [activate Questing Phelddagrif (flying), resolve -> yes by B, activate Questing Phelddagrif (Hippo), resolve]
    expect: { B: 1 in hand, Hippo: controlled by B, Questing Phelddagrif: 5/5; flying }
  - name: A-Cori-Steel Cutter
    A: { battlefield: A-Cori-Steel Cutter, hand: 2 Heal }
    steps: [cast Heal, resolve, cast Heal, resolve -> yes]
    expect: { Monk: haste }
  - name: Spellshift
    A: { hand: Spellshift, mana: UUUU }
    B: { hand: Study, library: [Bear, Costly, Ogre] }
    steps: [B cast Study, cast Spellshift, resolve -> yes by B]
    expect: { B: 21 life; 0 in hand; 2 in library }
  - name: Grave Defiler
    A: { hand: Grave Defiler, mana: BBBB, library: [Ghoul, Bear, Any] }
    steps: [cast Grave Defiler, resolve]
    expect: { A: 2 in hand }
  - name: "Chandra, Fire Artisan"
    A: { battlefield: Chandra Fire Artisan }
    B: { hand: [Bolt, Bolt] }
    steps: [B cast Bolt -> Chandra Fire Artisan, resolve -> B, B cast Bolt -> Chandra Fire Artisan, resolve -> B]
    expect: { B: 16 life }
  - name: Queen of Ice
    A: { battlefield: Queen of Ice }
    B: { battlefield: Wall }
    steps: [attack Queen of Ice, block Wall on Queen of Ice, go to combatDamage, resolve, go to B's main]
    expect: { Wall: tapped, Queen of Ice: battlefield }
  - name: Voda Sea Scavenger
    A: { hand: Voda Sea Scavenger, lands: UGG, library: [Bear, Ogre, Wurm] }
    steps: [cast Voda Sea Scavenger, resolve -> yes? -> Ogre]
    expect: { A: top Ogre; bottom Bear }
  - name: For the Ancestors
    A: { hand: For the Ancestors, mana: GGG, library: [Bear, Any, Ogre] }
    steps: [cast For the Ancestors, resolve -> Bear -> yes? -> Bear + Any]
    expect: { A: 2 in hand }
  - name: Dromoka's Command
    A: { hand: Dromoka's Command, mana: GW, battlefield: Bear }
    B: { hand: Bolt }
    steps: [B cast Bolt -> Bear, cast Dromoka's Command -> prevent + counter, resolve]
    expect: { Bear: 3/3; 0 damage }
  - name: Leaves from the Vine
    A: { battlefield: Leaves from the Vine (2 lore counters), graveyard: Tome }
    start: upkeep
    steps: [go to main, resolve]
    expect: { A: 2 in hand }
  - name: Faith's Shield
    A: { hand: Faith's Shield, mana: W, life: 3, battlefield: [Bear, Drake] }
    B: { hand: [Bolt, Sting] }
    steps: [B cast Bolt -> A, cast Faith's Shield -> Bear, resolve -> red, illegal B cast Sting -> Drake]
    expect: { A: 3 life, Drake: battlefield }
  - name: Soulherder
    A: { battlefield: [Soulherder, Bear] }
    steps: [go to end, resolve -> yes]
    expect: { Soulherder: 2/2 }
  - name: Korozda Guildmage
    A: { battlefield: [Korozda Guildmage, Wall], mana: BGGG }
    steps: [activate Korozda Guildmage (Saproling) -> Wall, resolve]
    expect: { Saproling: 4 on battlefield }
  - name: Icon of Ancestry
    A: { hand: Icon of Ancestry, mana: CCCCCC, library: [Bear, Ogre], battlefield: Any }
    steps: [cast Icon of Ancestry, resolve -> Bear, activate Icon of Ancestry, resolve -> yes? -> Bear]
    expect: { Bear: hand, Any: 3/3 }
  - name: You Happen On a Glade
    A: { hand: You Happen On a Glade, mana: GGG, graveyard: Forest }
    steps: [cast You Happen On a Glade -> return, resolve]
    expect: { Forest: hand }
