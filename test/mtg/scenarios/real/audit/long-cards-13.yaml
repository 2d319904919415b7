cards: |
  Any: Creature — Shapeshifter 2/2 | Changeling
  Hero: Legendary Creature — Human 2/2
  One: Artifact {1}
  Two: green Creature 2/2 {2}
  Three: red Creature 3/3 {3}
  Four: blue Creature 4/4 {4}
  Nine: Creature 9/9 {9}
  Costly: Instant {5} | You gain 1 life.
  Blade: Artifact — Equipment | Equipped creature gets +1/+0. | Equip {0}
  Halo: Enchantment — Aura | Enchant creature | Enchanted creature gets +1/+1.
  Wake: Instant | Untap target permanent.
  Bless: Instant | Put two +1/+1 counters on target creature.
  Cart: Artifact — Vehicle 4/4 | Crew 1
  Frost: Snow Land | {T}: Add {C}.
  Tracker: Creature — Human 1/1 | When this creature enters, you gain 1 life.
  Grind: Instant | Target player mills three cards.
  Red Walker: red Planeswalker loyalty 2
  Trampler: Creature 5/5 | Trample
  Green Hero: green Legendary Creature 2/2 {1}
  Siege: Battle — Siege defense 3
  Tale: Enchantment — Saga {1} | I — You gain 1 life. | II — You gain 2 life. | III — You gain 4 life.
  Relic Land: Artifact Land
  Pair: Instant | Draw two cards.
  Four Hero: Legendary Creature 4/4 {4}
  Gold Bear: red green Creature — Bear 2/2
  Holy Relic: Legendary Artifact {2}
  Rig: Artifact — Vehicle 4/4 | Crew 3
  Rite: Instant — Arcane | You gain 1 life.
  Hoard: Artifact — Treasure

scenarios:
  - name: Skrelv's Hive
    A: { battlefield: Skrelv's Hive }
    B: { counters: { poison: 3 } }
    steps: [go to B's end, go to upkeep, resolve]
    expect: { A: 19 life, Phyrexian Mite: lifelink; Artifact }
  - name: Selesnya Charm
    A: { hand: Selesnya Charm, mana: GW }
    B: { battlefield: [Wurm, Giant] }
    steps: [illegal cast Selesnya Charm -> exile -> Giant, cast Selesnya Charm -> exile -> Wurm, resolve]
    expect: { Wurm: exile }
  - name: Markov Enforcer
    A: { battlefield: Markov Enforcer, hand: Any }
    B: { battlefield: Bear }
    steps: [cast Any, resolve -> Bear]
    expect: { Bear: graveyard, Blood: 1 on battlefield, Markov Enforcer: 2 damage }
  - name: Isareth the Awakener
    A: { battlefield: Isareth the Awakener, graveyard: [Two, Three], lands: CC, hand: Bounce }
    steps:
      - attack Isareth the Awakener
      - resolve -> yes? -> 2 -> Two
      - expect: { Two: 1 corpse counters }
      - cast Bounce -> Two
      - resolve
    expect: { Two: exile }
  - name: "Karn, Scion of Urza"
    A: { battlefield: Karn Scion of Urza, library: [Bear, Ogre, Wurm, Giant], exile: Drake }
    steps:
      - activate Karn Scion of Urza (+1)
      - resolve -> Bear by B
      - expect: { Bear: hand, Ogre: exile }
      - go to B's end
      - go to main
      - activate Karn Scion of Urza (silver counter on it from)
      - resolve
    expect: { Ogre: hand, Drake: exile }
  - name: General Tazri
    A: { battlefield: [General Tazri, Any, Bear], mana: WUBRG }
    steps: [activate General Tazri, resolve]
    expect: { General Tazri: 4/5, Any: 3/3, Bear: 2/2 }
  - name: "Muxus, Goblin Grandee"
    A: { hand: Muxus Goblin Grandee, mana: RRRRRR, library: [Any, Bear, Blank, Blank, Blank, Blank, Ogre] }
    steps: [cast Muxus Goblin Grandee, resolve]
    expect: { Any: battlefield, A: top Ogre }
  - name: Three Tree City
    A: { hand: Three Tree City, battlefield: [3 Bear, Ogre], mana: CC }
    steps: [play Three Tree City -> Bear, activate Three Tree City (color) -> red]
    expect: { A: mana RRR }
  - name: Thwart the Grave
    A: { hand: Thwart the Grave, battlefield: Any, graveyard: [Bear, Any#2], mana: BBBBB }
    steps: [cast Thwart the Grave -> Bear -> Any#2, resolve]
    expect: { Bear: battlefield, Any: 2 on battlefield }
  - name: Forerunner of the Empire
    A: { battlefield: Forerunner of the Empire, hand: Any }
    B: { battlefield: Squire }
    steps: [cast Any, resolve -> yes]
    expect: { Squire: graveyard, Forerunner of the Empire: 1 damage }
  - name: Valor's Flagship
    A: { hand: Valor's Flagship, mana: WWWWW, battlefield: Rig }
    steps:
      - activate Valor's Flagship -> 2
      - resolve
      - expect: { Pilot: 2 on battlefield }
      - activate Rig -> Pilot
      - resolve
    expect: { Rig: Creature, A: 1 in hand }
  - name: Ojutai Exemplars
    A: { battlefield: Ojutai Exemplars, hand: [Heal, Bounce] }
    steps: [cast Heal -> exile, cast Bounce -> Ojutai Exemplars -> first strike, resolve]
    expect: { Ojutai Exemplars: hand }
  - name: Consumed by Greed
    A: { hand: Consumed by Greed, mana: BBB, graveyard: Ogre }
    B: { battlefield: [Bear, Wurm] }
    steps: [cast Consumed by Greed -> yes -> B? -> Ogre?, resolve]
    expect: { Wurm: graveyard, Ogre: hand, B: 1 in hand }
  - name: "Psemilla, Meletian Poet"
    A: { battlefield: [Psemilla Meletian Poet, 2 Anthem], hand: 2 Shrine }
    steps: [cast Shrine, resolve, cast Shrine, resolve, go to combat, resolve]
    expect: { Nymph: 1 on battlefield, Psemilla Meletian Poet: 7/7; lifelink }
  - name: Figure of Destiny
    A: { battlefield: Figure of Destiny, mana: RRRRRRRRRRRRRR }
    steps:
      - activate Figure of Destiny (4/4)
      - resolve
      - expect: { Figure of Destiny: 1/1 }
      - activate Figure of Destiny (2/2)
      - resolve
      - activate Figure of Destiny (4/4)
      - resolve
      - activate Figure of Destiny (8/8)
      - resolve
      - activate Figure of Destiny (2/2)
      - resolve
    expect: { Figure of Destiny: 2/2; flying; not Warrior }
  - name: "Tiana, Ship's Caretaker"
    A: { battlefield: [Tiana Ship's Caretaker, Blade], hand: 2 Doom }
    steps: [cast Doom -> Blade, resolve, cast Doom -> Tiana Ship's Caretaker, resolve, go to end, resolve -> yes]
    expect: { Blade: hand }
  - name: The Blackstaff of Waterdeep
    A: { battlefield: [The Blackstaff of Waterdeep, Relic], mana: UU, hand: Wake }
    steps:
      - activate The Blackstaff of Waterdeep -> Relic?
      - resolve
      - expect: { Relic: 4/4 }
      - cast Wake -> The Blackstaff of Waterdeep
      - resolve
    expect: { Relic: not Creature }
  - name: Berserk
    A: { battlefield: [Bear, Ogre], hand: 2 Berserk, lands: GG }
    steps: [cast Berserk -> Bear, resolve, cast Berserk -> Ogre, resolve, attack Bear, go to end, resolve]
    expect: { B: 16 life, Bear: graveyard, Ogre: battlefield }
  - name: Wall of Nets
    A: { battlefield: [Bear, Ogre], hand: Doom }
    B: { battlefield: Wall of Nets }
    steps:
      - attack Bear + Ogre
      - block Wall of Nets on Bear
      - go to endCombat
      - resolve
      - expect: { Bear: exile, Ogre: battlefield }
      - cast Doom -> Wall of Nets
      - resolve
    expect: { Bear: battlefield }
  - name: Aid from the Cowl
    A: { battlefield: [Aid from the Cowl, Bear], hand: Doom, library: [Ogre, Wurm] }
    steps: [cast Doom -> Bear, resolve, go to end, resolve -> no -> yes]
    expect: { A: bottom Ogre }
  - name: Aid from the Cowl (2)
    A: { battlefield: [Aid from the Cowl, Bear], hand: Doom, library: [Bolt, Wurm] }
    steps: [cast Doom -> Bear, resolve, go to end, resolve -> yes]
    expect: { A: bottom Bolt }
  - name: Harvest Hand
    A: { battlefield: [Harvest Hand, Tracker], hand: Doom, mana: CC }
    steps: [cast Doom -> Harvest Hand, resolve, activate Harvest Hand, resolve]
    expect: { Tracker: 2/2; menace }
  - name: Witness the Future
    A: { hand: Witness the Future, mana: UUU, library: [Bear, Ogre] }
    B: { graveyard: [Wurm, Giant] }
    steps: [cast Witness the Future -> B -> Wurm, resolve -> Ogre]
    expect: { Wurm: library, Giant: graveyard, Ogre: hand }
  - name: "Cormela, Glamour Thief"
    A: { battlefield: Cormela Glamour Thief, mana: C, hand: [Three, Costly], lands: CC }
    steps: [activate Cormela Glamour Thief, illegal cast Three, cast Costly, resolve]
    expect: { A: 21 life }
  - name: "Lord Dregg, Insect Invader"
    A: { battlefield: [Lord Dregg Insect Invader, Bear (token)], mana: GGGG }
    steps: [activate Lord Dregg Insect Invader, resolve, go to end, resolve]
    expect: { Insect Warrior: flying, A: 1 in hand }
  - name: "Kiyomaro, First to Stand"
    A: { battlefield: Kiyomaro First to Stand, hand: 7 Blank }
    steps: [attack Kiyomaro First to Stand, go to combatDamage, resolve]
    expect: { A: 27 life, B: 13 life, Kiyomaro First to Stand: untapped }
  - name: Midsummer Revel
    A: { battlefield: Midsummer Revel (2 verse counters), mana: G }
    steps: [activate Midsummer Revel, resolve]
    expect: { Beast: 2 on battlefield }
  - name: Coercive Portal
    A: { battlefield: [Coercive Portal, Bear] }
    B: { battlefield: [Ogre, Forest] }
    steps: [go to B's end, go to upkeep, resolve -> carnage by A -> carnage by B]
    expect: { Bear: graveyard, Ogre: graveyard, Forest: battlefield, Coercive Portal: graveyard }
  - name: Mortal Obstinacy
    A: { battlefield: [Bear, Mortal Obstinacy (on Bear)] }
    B: { battlefield: Shrine }
    steps: [attack Bear, go to combatDamage -> Shrine, resolve -> yes]
    expect: { Shrine: graveyard, B: 17 life }
  - name: Chamber Sentry
    A: { hand: Chamber Sentry, mana: RGC }
    steps: [cast Chamber Sentry -> 3, resolve]
    expect: { Chamber Sentry: 2/2 }
  - name: Promise of Aclazotz
    A: { battlefield: [Promise of Aclazotz, Bear, Ogre (token)] }
    steps: [go to end, resolve -> yes -> Bear]
    expect: { Ogre: 2 on battlefield, Bear: graveyard }
  - name: Malefic Scythe
    A: { battlefield: [Bear, Ogre], hand: [Malefic Scythe, Doom], mana: BBBB }
    steps:
      - cast Malefic Scythe
      - resolve
      - activate Malefic Scythe -> Bear
      - resolve
      - cast Doom -> Bear
      - resolve
      - activate Malefic Scythe
      - resolve
    expect: { Ogre: 5/5 }
  - name: Ink Dissolver
    A: { battlefield: Ink Dissolver, library: [Any, Bear] }
    steps: [go to B's end, go to upkeep, resolve -> yes -> yes]
    expect: { B: 3 in graveyard, A: top Any }
  - name: Thallid Devourer
    A: { battlefield: Thallid Devourer (3 spore counters) }
    steps: [activate Thallid Devourer (create), resolve, activate Thallid Devourer (sacrifice), resolve]
    expect: { Thallid Devourer: 3/4 }
  - name: Nomad Stadium
    A: { battlefield: Nomad Stadium, graveyard: 7 Blank, mana: W }
    steps: [activate Nomad Stadium (gain), resolve]
    expect: { A: 24 life }
  - name: Citizen's Crowbar
    A: { hand: Citizen's Crowbar, mana: WW, lands: W }
    B: { battlefield: Shrine }
    steps:
      - cast Citizen's Crowbar
      - resolve
      - expect: { Citizen: 2/2 }
      - go to B's end
      - go to main
      - activate Citizen -> Shrine
      - resolve
    expect: { Shrine: graveyard, Citizen's Crowbar: graveyard, Citizen: 1/1 }
  - name: Invasion of Shandalar
    A: { hand: Invasion of Shandalar, mana: GGGGG, graveyard: [Bear, Forest, Bolt] }
    steps: [cast Invasion of Shandalar, resolve -> Bear + Forest]
    expect: { A: 2 in hand }
  - name: Lieutenants of the Guard
    A: { hand: Lieutenants of the Guard, mana: WWWWW }
    steps: [cast Lieutenants of the Guard, resolve -> strength by A -> numbers by B]
    expect: { Lieutenants of the Guard: 3/3, Soldier: controlled by A }
  - name: Pegasus Guardian
    A: { battlefield: [Pegasus Guardian, Bear], hand: Blink }
    steps: [cast Blink -> Bear, resolve, go to end, resolve]
    expect: { Pegasus: 1/1 }
  - name: "Winota, Joiner of Forces"
    A: { battlefield: [Winota Joiner of Forces, Bear], library: [Hero, Ogre] }
    steps: [attack Bear + Winota Joiner of Forces, resolve -> yes? -> Hero]
    expect: { Hero: attacking; indestructible, Bear: not indestructible }
  - name: Kirtar's Wrath
    A: { hand: Kirtar's Wrath, graveyard: 7 Blank, mana: WWWWWW }
    B: { battlefield: Bear }
    steps: [cast Kirtar's Wrath, resolve]
    expect: { Spirit: 2 on battlefield, Bear: graveyard }
  - name: Heartless Conscription
    A: { hand: Heartless Conscription, mana: BBBBBBBBBBB }
    B: { battlefield: [Ojutai Exemplars, Bear], hand: Heal }
    steps: [cast Heartless Conscription, resolve, A cast Bear, resolve]
    expect: { Bear: controlled by A, Heartless Conscription: exile }
  - name: Aspiring Champion
    A: { battlefield: Aspiring Champion, library: [Forest, Any, Bear] }
    steps: [attack Aspiring Champion, go to combatDamage, resolve]
    expect: { B: 15 life, Any: battlefield, Aspiring Champion: graveyard, A: 2 in library }
  - name: Seifer Almasy
    A: { battlefield: Seifer Almasy, graveyard: Heal }
    steps: [attack Seifer Almasy, resolve, go to firstStrikeDamage, resolve -> yes, go to endCombat]
    expect: { Heal: exile, A: 23 life, B: 14 life }
  - name: Memory Vampire
    A: { battlefield: Memory Vampire, graveyard: Nine }
    B: { graveyard: Ogre }
    steps: [attack Memory Vampire, go to combatDamage -> B, resolve -> yes -> Nine? -> Ogre -> yes]
    expect: { Ogre: battlefield; controlled by A, Nine: exile }
  - name: Invasion of Gobakhan
    A: { hand: Invasion of Gobakhan, mana: WW }
    B: { hand: Heal, lands: CC }
    steps:
      - cast Invasion of Gobakhan
      - resolve -> yes? -> Heal
      - expect: { Heal: exile }
      - B cast Heal
      - resolve
    expect: { B: 23 life, Barrens: tapped }
  - name: A-Harald Unites the Elves
    A: { battlefield: [A-Harald Unites the Elves (2 lore counters), Any] }
    B: { battlefield: Ogre }
    start: upkeep
    steps: [go to main, resolve, attack Any, resolve]
    expect: { Ogre: 2/2 }
  - name: "Yuna, Hope of Spira"
    A: { battlefield: Yuna Hope of Spira, graveyard: Shrine, hand: Doom }
    steps:
      - expect: { Yuna Hope of Spira: lifelink }
      - go to end -> Shrine
      - resolve
      - cast Doom -> Shrine
      - resolve
      - go to B's upkeep
    expect: { Shrine: exile, Yuna Hope of Spira: not trample }
  - name: "Nicol Bolas, Planeswalker"
    A: { battlefield: Nicol Bolas Planeswalker (9 loyalty counters) }
    B: { battlefield: [Walker, Bear], hand: 2 Blank }
    steps: [activate Nicol Bolas Planeswalker (seven) -> Walker, resolve]
    expect: { Bear: graveyard, B: 0 in hand; 20 life }
  - name: Grim Servant
    A: { hand: Grim Servant, mana: BBBB, library: [One, Two] }
    steps: [illegal cast Grim Servant -> Two, cast Grim Servant, resolve -> One]
    expect: { One: hand, A: 17 life }
  - name: Madcap Experiment
    A: { hand: Madcap Experiment, mana: RRRR, library: [Bear, Ogre, Relic, Wurm] }
    steps: [cast Madcap Experiment, resolve]
    expect: { A: 17 life; top Wurm, Relic: battlefield }
  - name: Pyromancer Ascension
    A: { battlefield: Pyromancer Ascension (1 quest counters), graveyard: Heal, hand: [2 Heal, Study] }
    steps:
      - cast Heal
      - resolve -> yes
      - expect: { A: 23 life }
      - cast Study
      - resolve -> yes
    expect: { A: 3 in hand }
  - name: Water Weird
    A: { battlefield: Water Weird, library: [Forest, Bear] }
    steps: [attack Water Weird, go to combatDamage, resolve -> yes]
    expect: { Forest: graveyard, Water Weird: 3/4 }
  - name: Political Triumph
    A: { battlefield: Political Triumph (3 plan counters), hand: Bear }
    steps: [cast Bear, resolve -> none]
    expect: { Bear: 3/3, Political Triumph: graveyard, A: 1 in hand }
  - name: Tomb of Urami
    A: { battlefield: [Tomb of Urami, Forest], mana: BBBB }
    steps: [activate Tomb of Urami (create), resolve]
    expect: { Forest: graveyard, Tomb of Urami: graveyard, Urami: 5/5; Legendary }
  - name: "Legolas, Master Archer"
    A: { battlefield: Legolas Master Archer, hand: 2 Grow }
    B: { battlefield: [Bear, Wurm] }
    steps: [cast Grow -> Legolas Master Archer, resolve, cast Grow -> Bear -> Wurm, resolve]
    expect: { Wurm: 5 damage }
  - name: Shifty Doppelganger
    A: { battlefield: Shifty Doppelganger, hand: Wurm, mana: UUUU }
    steps:
      - activate Shifty Doppelganger
      - resolve -> yes? -> Wurm
      - expect: { Wurm: haste }
      - go to end
      - resolve
    expect: { Wurm: graveyard, Shifty Doppelganger: battlefield }
  - name: Shifty Doppelganger (2)
    A: { battlefield: Shifty Doppelganger, hand: [Wurm, Bounce], mana: UUUU }
    steps: [activate Shifty Doppelganger, resolve -> yes? -> Wurm, cast Bounce -> Wurm, resolve, go to end, resolve]
    expect: { Shifty Doppelganger: exile }
  - name: Fractal Tender
    A: { battlefield: Fractal Tender, hand: Costly, mana: CCCCC }
    steps: [cast Costly, resolve, go to end, resolve]
    expect: { Fractal: 3/3, Fractal Tender: 4/4 }
  - name: Memories Returning
    A: { hand: Memories Returning, mana: UUUU, library: [Bear, Ogre, Wurm, Giant, Drake, Wall] }
    steps: [cast Memories Returning, resolve -> Bear by A -> Ogre by B -> Wurm by A -> Giant by B]
    expect: { A: 3 in hand; top Wall; bottom Giant, Drake: hand }
  - name: Requiem Monolith
    A: { battlefield: Requiem Monolith }
    B: { battlefield: Ogre }
    steps: [activate Requiem Monolith, resolve -> yes by B]
    expect: { B: 19 life; 1 in hand, Ogre: 1 damage }
  - name: Exemplar of Light
    A: { battlefield: Exemplar of Light, hand: 2 Heal }
    steps: [cast Heal, resolve, cast Heal, resolve]
    expect: { Exemplar of Light: 5/5, A: 1 in hand }
  - name: "Chandra, Bold Pyromancer"
    A: { battlefield: [Chandra Bold Pyromancer (8 loyalty counters), Bear] }
    B: { battlefield: [Wurm, Walker] }
    steps: [activate Chandra Bold Pyromancer (10) -> B, resolve]
    expect: { B: 10 life, Wurm: graveyard, Walker: graveyard, Bear: battlefield }
  - name: Canonized in Blood
    A: { battlefield: [Canonized in Blood, Bear], hand: Grind, library: [Forest, Blank, Blank] }
    steps: [cast Grind -> A, resolve, go to end, resolve]
    expect: { Bear: 3/3 }
  - name: "Lonis, Genetics Expert"
    A: { battlefield: Lonis Genetics Expert, hand: Ogre, mana: CC }
    steps: [cast Ogre, resolve, activate Clue, resolve]
    expect: { Lonis Genetics Expert: 2/3, Ogre: 4/4 }
  - name: Chain of Silence
    A: { hand: Chain of Silence, mana: WW, battlefield: Bear }
    B: { battlefield: [Ogre, Forest] }
    steps:
      - cast Chain of Silence -> Ogre
      - resolve -> yes by B -> yes by B -> yes? -> Bear by B -> no?
      - attack Bear
      - go to end
    expect: { Forest: graveyard, B: 20 life }
  - name: "Mathise, Surge Channeler"
    A: { battlefield: Mathise Surge Channeler, hand: [Heal, Costly], mana: CCCCC }
    steps:
      - cast Heal
      - expect: { game: 1 on stack }
      - resolve
      - cast Costly
    expect: { game: 2 on stack }
  - name: Angel of Serenity
    A: { hand: [Angel of Serenity, Doom], mana: WWWWWWW, graveyard: Bear }
    B: { battlefield: Ogre }
    steps:
      - cast Angel of Serenity
      - resolve -> Bear + Ogre -> yes
      - expect: { Bear: exile, Ogre: exile }
      - cast Doom -> Angel of Serenity
      - resolve
    expect: { Bear: hand, Ogre: hand }
  - name: Forerunner of the Legion
    A: { hand: [Forerunner of the Legion, Any], mana: WWW, library: [Bear, Any#2, Ogre] }
    steps: [cast Forerunner of the Legion, resolve -> yes -> Any#2]
    expect: { A: top Any }
  - name: Panoptic Mirror
    A: { battlefield: Panoptic Mirror, hand: [Heal, Study] }
    steps:
      - activate Panoptic Mirror -> 0?
      - resolve -> yes? -> Heal
      - go to B's end
      - go to upkeep
      - activate Panoptic Mirror -> 0?
      - resolve top -> yes? -> Study
      - resolve -> yes -> Heal -> yes
    expect: { A: 23 life; 0 in hand, Heal: 1 in exile }
  - name: Junk Golem
    A: { battlefield: Junk Golem (3 +1/+1 counters) }
    steps: [go to B's end, go to upkeep, resolve -> yes]
    expect: { Junk Golem: 2/2 }
  - name: Dedicated Dollmaker
    A: { hand: Dedicated Dollmaker, mana: WW }
    B: { battlefield: Hero }
    steps: [cast Dedicated Dollmaker, resolve -> Hero]
    expect: { Hero token: controlled by B; Artifact; not Legendary }
  - name: Vaevictis Asmadi
    A: { battlefield: Vaevictis Asmadi, lands: BRG }
    steps: [go to B's end, go to upkeep, resolve -> yes]
    expect: { Vaevictis Asmadi: battlefield, Swamp: tapped }
  - name: Canoptek Scarab Swarm
    A: { hand: Canoptek Scarab Swarm, mana: CCCC }
    B: { graveyard: [Relic Land, Forest, Bear] }
    steps: [cast Canoptek Scarab Swarm, resolve -> B]
    expect: { Insect: 2 on battlefield }
  - name: Warm Welcome
    A: { hand: Warm Welcome, mana: GGG, library: [Bear, Forest] }
    steps: [cast Warm Welcome, resolve -> yes? -> Bear]
    expect: { Bear: hand, Citizen: 1/1 }
  - name: Gaea's Blessing
    A: { hand: Grind, library: [Gaea's Blessing, Bear, Ogre], graveyard: Wurm }
    steps: [cast Grind -> A, resolve]
    expect: { A: 0 in graveyard; 5 in library }
  - name: Disaster Radius
    A: { hand: [Disaster Radius, Three], mana: RRRRRRR, battlefield: Bear }
    B: { battlefield: Wurm }
    steps: [cast Disaster Radius, resolve]
    expect: { Wurm: 3 damage, Bear: battlefield }
  - name: Infested Fleshcutter
    A: { battlefield: [Bear, Infested Fleshcutter (on Bear)] }
    steps: [attack Bear, resolve]
    expect: { Phyrexian Mite: 1/1, Bear: 4/2 }
  - name: Deathgorge Scavenger
    A: { battlefield: Deathgorge Scavenger }
    B: { graveyard: Golem }
    steps: [attack Deathgorge Scavenger, resolve -> yes]
    expect: { A: 22 life, Deathgorge Scavenger: 3/2 }
  - name: Bridge from Below
    A: { graveyard: Bridge from Below, hand: 2 Doom }
    B: { battlefield: [Bear (owned by A), Ogre] }
    steps:
      - cast Doom -> Bear
      - resolve
      - expect: { Zombie: controlled by A, Bridge from Below: graveyard }
      - cast Doom -> Ogre
      - resolve
    expect: { Bridge from Below: exile }
  - name: Myojin of Cleansing Fire
    A: { hand: Myojin of Cleansing Fire, mana: WWWWWWWW }
    B: { battlefield: Bear }
    steps:
      - cast Myojin of Cleansing Fire
      - resolve
      - expect: { Myojin of Cleansing Fire: indestructible }
      - activate Myojin of Cleansing Fire
      - resolve
    expect: { Bear: graveyard, Myojin of Cleansing Fire: battlefield; not indestructible }
  - name: "Pippin, Warden of Isengard"
    A: { hand: Pippin Warden of Isengard, mana: BG }
    B: { library: [Merry Warden of Isengard, Bear] }
    steps: [cast Pippin Warden of Isengard, resolve -> B -> yes by B -> Merry Warden of Isengard?]
    expect: { B: 1 in hand }
  - name: Case of the Ransacked Lab
    A: { battlefield: Case of the Ransacked Lab, hand: 5 Heal }
    steps:
      - cast Heal
      - resolve
      - cast Heal
      - resolve
      - cast Heal
      - resolve
      - cast Heal
      - resolve
      - go to end
      - resolve
      - cast Heal
      - resolve
    expect: { A: 1 in hand }
  - name: Explorer's Cache
    A: { hand: [Explorer's Cache, Doom], mana: GG, battlefield: Bear }
    steps:
      - cast Explorer's Cache
      - resolve
      - activate Explorer's Cache
      - resolve
      - expect: { Bear: 3/3 }
      - cast Doom -> Bear
      - resolve
    expect: { Explorer's Cache: 2 +1/+1 counters }
  - name: Kindle the Inner Flame
    A: { graveyard: Kindle the Inner Flame, battlefield: 2 Any, hand: Any, mana: RR }
    steps:
      - cast Kindle the Inner Flame -> Any -> Any + Any + Any?
      - resolve
      - expect: { Any: 3 on battlefield }
      - go to end
      - resolve
    expect: { Any: 2 on battlefield, Kindle the Inner Flame: exile }
  - name: "Tawnos, Solemn Survivor"
    A: { battlefield: [Tawnos Solemn Survivor, 2 Relic (token)], graveyard: Bear, mana: WWUB }
    steps: [activate Tawnos Solemn Survivor (exiled), resolve]
    expect: { Bear token: Artifact; Creature }
  - name: Eclipsed Realms
    A: { hand: [Eclipsed Realms, One, Mudbutton Clanger] }
    steps: [play Eclipsed Realms -> Goblin, cast Mudbutton Clanger, resolve]
    expect: { Mudbutton Clanger: battlefield }
  - name: The Legend of Kyoshi
    A: { battlefield: [The Legend of Kyoshi (1 lore counters), Forest], hand: 2 Blank }
    start: upkeep
    steps: [go to main, resolve]
    expect: { Forest: 3/3; Island; Forest, The Legend of Kyoshi: not Island }
  - name: "Lazav, Familiar Stranger"
    A: { battlefield: Lazav Familiar Stranger, hand: Sting }
    B: { graveyard: Wurm }
    steps: [cast Sting -> B, resolve -> yes -> yes]
    expect: { Lazav Familiar Stranger: 7/7, Wurm: exile }
  - name: "Ral, Caller of Storms"
    A: { battlefield: Ral Caller of Storms }
    B: { battlefield: Bear }
    steps: [activate Ral Caller of Storms (divided) -> Bear + B -> Bear=2 + B=1, resolve]
    expect: { Bear: graveyard, B: 19 life }
  - name: "Garruk, Savage Herald"
    A: { battlefield: [Garruk Savage Herald (8 loyalty counters), Ogre] }
    B: { battlefield: Wall }
    steps: [activate Garruk Savage Herald (assign), resolve, attack Ogre, block Wall on Ogre, go to combatDamage -> yes]
    expect: { B: 17 life }
  - name: "Kibo, Uktabi Prince"
    A: { battlefield: [Kibo Uktabi Prince, Any] }
    steps: [activate Kibo Uktabi Prince, resolve, B activate Banana -> R, resolve]
    expect: { B: 22 life, Kibo Uktabi Prince: 3/3, Any: 3/3 }
  - name: Lambholt Raconteur
    A: { hand: [Lambholt Raconteur, Heal], mana: RRRR }
    steps: [cast Lambholt Raconteur, resolve, go to B's end, go to upkeep, cast Heal, resolve]
    expect: { B: 18 life }
  - name: Mudbutton Clanger
    A: { battlefield: Mudbutton Clanger, library: [Any, Bear] }
    steps: [go to B's end, go to upkeep, resolve -> yes -> yes]
    expect: { Mudbutton Clanger: 2/2, A: top Any }
  - name: Elder Pine of Jukai
    A: { battlefield: Elder Pine of Jukai, hand: Rite, library: [Forest, Bear, Island, Ogre] }
    steps: [cast Rite, resolve]
    expect: { A: 2 in hand; bottom Bear }
  - name: Cosmic Spider-Man
    A: { battlefield: [Cosmic Spider-Man, Any, Bear] }
    steps: [go to combat, resolve]
    expect: { Any: flying; haste; lifelink, Bear: not flying }
  - name: Path to Redemption
    A: { battlefield: Path to Redemption (on Ogre), mana: CCCCC }
    B: { battlefield: Ogre }
    steps: [activate Path to Redemption, resolve]
    expect: { Ogre: exile, Ally: controlled by A }
  - name: The Super Hero Civil War
    A: { hand: [The Super Hero Civil War, Doom], mana: RRRRW }
    B: { battlefield: [Two, Three, Four] }
    steps:
      - cast The Super Hero Civil War
      - resolve -> Two + Four
      - expect: { Four: controlled by A }
      - cast Doom -> The Super Hero Civil War
      - resolve
    expect: { Four: controlled by B }
  - name: Messenger Jays
    A: { hand: Messenger Jays, mana: UUUUU }
    steps: [cast Messenger Jays, resolve -> feather by A -> quill by B]
    expect: { Messenger Jays: 3/2, A: 0 in hand; 1 in graveyard }
  - name: Thermal Flux
    A: { hand: Thermal Flux, mana: U, battlefield: [Frost, Bear] }
    steps:
      - cast Thermal Flux -> isn't -> Frost?
      - resolve
      - expect: { Frost: not Snow }
      - go to B's upkeep
      - resolve
    expect: { A: 1 in hand, Frost: Snow }
  - name: Nahiri's Wrath
    A: { hand: [Nahiri's Wrath, Two, Three], mana: RRR }
    B: { battlefield: [Wurm, Nine] }
    steps: [cast Nahiri's Wrath -> 2 -> Wurm + Nine, resolve]
    expect: { Wurm: 5 damage, Nine: 5 damage }
  - name: Kamahl's Druidic Vow
    A: { hand: Kamahl's Druidic Vow, battlefield: Hero, mana: GGGGG, library: [Forest, Four Hero, Green Hero] }
    steps: [cast Kamahl's Druidic Vow -> 3, resolve -> yes -> Forest + Green Hero]
    expect: { Four Hero: graveyard, Green Hero: battlefield }
  - name: "Dihada, Binder of Wills"
    A: { battlefield: Dihada Binder of Wills, library: [Hero, Four Hero, Bear, Ogre] }
    steps: [activate Dihada Binder of Wills (reveal), resolve -> Hero]
    expect: { Treasure: 3 on battlefield, Hero: hand }
  - name: Thunderblade Charge
    A: { graveyard: Thunderblade Charge, battlefield: 2 Bear, lands: RRRRR }
    steps:
      - attack 2 Bear
      - go to combatDamage
      - expect: { game: 1 on stack }
      - resolve -> yes -> yes -> B
    expect: { B: 13 life, Thunderblade Charge: graveyard }
  - name: Metamorphose
    A: { hand: Metamorphose, mana: UU }
    B: { battlefield: Bear (owned by A), hand: Wurm }
    steps: [cast Metamorphose, resolve -> yes? -> Wurm by B]
    expect: { A: top Bear, Wurm: controlled by B }
  - name: Uneasy Alliance
    A: { battlefield: Uneasy Alliance (on Ogre), mana: CCCCC }
    B: { battlefield: Ogre }
    steps: [activate Uneasy Alliance, resolve]
    expect: { Ogre: exile, Ninja: controlled by A }
  - name: Omnivorous Flytrap
    A: { battlefield: [Omnivorous Flytrap, Bear (1 +1/+1 counters)], graveyard: [Golem, Forest, Bolt, Blank, Shrine] }
    steps: [attack Omnivorous Flytrap -> Omnivorous Flytrap + Bear, resolve]
    expect: { Bear: 6/6, Omnivorous Flytrap: 4/6 }
  - name: Slumbering Dragon
    A: { battlefield: 2 Bear }
    B: { battlefield: Slumbering Dragon (3 +1/+1 counters) }
    steps: [attack 2 Bear, resolve, block Slumbering Dragon on Bear]
    expect: { Slumbering Dragon: 8/8; blocking }
  - name: "Chandra, Heart of Fire"
    A: { battlefield: Chandra Heart of Fire (10 loyalty counters), graveyard: Bolt, library: [Sting, Heal] }
    steps:
      - activate Chandra Heart of Fire (search)
      - resolve -> Bolt + Sting
      - cast Bolt -> B
      - resolve
      - cast Sting -> B
      - resolve
    expect: { B: 16 life, A: mana RRRRRR }
  - name: Old-Growth Troll
    A: { battlefield: [Old-Growth Troll (owned by B), Forest], hand: Doom, mana: C }
    steps:
      - cast Doom -> Old-Growth Troll
      - resolve
      - expect: { Old-Growth Troll: on Forest; controlled by A; not Creature }
      - activate Forest (Troll)
      - resolve
    expect: { Troll Warrior: tapped; trample, Old-Growth Troll: graveyard }
  - name: Path to the World Tree
    A: { battlefield: Path to the World Tree, mana: WUBRGCC }
    B: { battlefield: Ogre }
    steps: [activate Path to the World Tree -> Ogre, resolve]
    expect: { A: 22 life; 2 in hand, B: 18 life, Ogre: 2 damage, Bear: controlled by A }
  - name: Harbinger of the Tides
    A: { hand: Harbinger of the Tides, lands: UUUU }
    B: { battlefield: Ogre (tapped) }
    start: upkeep
    steps: [cast Harbinger of the Tides, resolve -> yes]
    expect: { Ogre: hand, Island: tapped }
  - name: "Orthion, Hero of Lavabrink"
    A: { battlefield: [Orthion Hero of Lavabrink, Bear], mana: RRRRRRRRR }
    steps:
      - activate Orthion Hero of Lavabrink (five)
      - resolve
      - expect: { Bear: 6 on battlefield, Bear token: haste }
      - go to end
      - resolve
    expect: { Bear: 1 on battlefield }
  - name: Artistic Process
    A: { hand: Artistic Process, mana: RRRRR }
    steps: [cast Artistic Process -> create?, resolve]
    expect: { Elemental: haste; flying }
  - name: Dáin's Company
    A: { hand: Dáin's Company, mana: RW, battlefield: Any, library: [Blade, Bear] }
    steps: [cast Dáin's Company, resolve -> yes? -> Blade]
    expect: { Blade: hand, Dáin's Company: lifelink }
  - name: Stalking Yeti
    A: { hand: Stalking Yeti, mana: RRRR }
    B: { battlefield: Bear }
    steps: [cast Stalking Yeti, resolve]
    expect: { Bear: graveyard, Stalking Yeti: 2 damage }
  - name: Stalking Yeti (2)
    A: { hand: [Stalking Yeti, Bounce], mana: RRRR }
    B: { battlefield: Bear }
    steps: [cast Stalking Yeti, resolve top, cast Bounce -> Stalking Yeti, resolve]
    expect: { Bear: 0 damage; battlefield }
  - name: Knights' Charge
    A: { battlefield: [Knights' Charge, Any], graveyard: [Any#2, Bear], lands: WBCCCCCC }
    steps: [attack Any, resolve, activate Knights' Charge, resolve]
    expect: { A: 21 life, Any: 2 on battlefield, Bear: graveyard }
  - name: Elusive Tormentor
    A: { battlefield: Elusive Tormentor, hand: 2 Blank, mana: CC }
    steps: [activate Elusive Tormentor -> Blank?, activate Elusive Tormentor, resolve]
    expect: { Elusive Tormentor: 0/1 }
  - name: "Jace, Unraveler of Secrets"
    A: { battlefield: Jace Unraveler of Secrets (9 loyalty counters) }
    B: { hand: 2 Heal }
    steps: [activate Jace Unraveler of Secrets (emblem), resolve, B cast Heal, resolve, B cast Heal, resolve]
    expect: { B: 23 life }
  - name: The Sea Devils
    A: { battlefield: [The Sea Devils (2 lore counters), Any] }
    B: { battlefield: Ogre }
    start: upkeep
    steps: [go to main, resolve, attack Any, block none, go to combatDamage, resolve]
    expect: { Ogre: 2 damage }
  - name: Trickery Charm
    A: { hand: Trickery Charm, mana: U, battlefield: Bear }
    steps: [cast Trickery Charm -> type, resolve -> Elf]
    expect: { Bear: Elf; not Bear }
  - name: Magnetic Snuffler
    A: { hand: Magnetic Snuffler, mana: CCCCC, graveyard: Blade }
    steps: [cast Magnetic Snuffler, resolve]
    expect: { Magnetic Snuffler: 5/4 }
  - name: "Garland, Knight of Cornelia"
    A: { graveyard: Garland Knight of Cornelia, mana: BBBBBRR, hand: Doom }
    steps:
      - activate Garland Knight of Cornelia
      - resolve
      - expect: { Garland Knight of Cornelia: 5/5 }
      - cast Doom -> Garland Knight of Cornelia
      - resolve
    expect: { Garland Knight of Cornelia: library }
  - name: "Molten Man, Inferno Incarnate"
    A: { hand: Molten Man Inferno Incarnate, mana: RRR, library: [Mountain], battlefield: Forest }
    steps: [cast Molten Man Inferno Incarnate, resolve -> Mountain -> Forest]
    expect: { Molten Man Inferno Incarnate: graveyard, Forest: graveyard, Mountain: tapped }
  - name: Cartouche of Strength
    A: { hand: [Cartouche of Strength, Doom], mana: GGG, battlefield: Ogre }
    B: { battlefield: Wall }
    steps: [cast Cartouche of Strength, resolve top, cast Doom -> Cartouche of Strength, resolve -> yes]
    expect: { Wall: 3 damage }
  - name: Fey Steed
    A: { battlefield: [Fey Steed, Walker] }
    B: { hand: Sting }
    steps: [B cast Sting -> Walker, resolve -> yes]
    expect: { A: 1 in hand }
  - name: Argentum Masticore
    A: { battlefield: Argentum Masticore, hand: Three }
    B: { battlefield: [Two, Four] }
    steps: [go to B's end, go to upkeep, resolve -> yes]
    expect: { Two: graveyard, Four: battlefield, Argentum Masticore: battlefield }
  - name: Leyline of Lightning
    A: { battlefield: Leyline of Lightning, hand: Bear, mana: C }
    steps: [cast Bear -> B, resolve -> yes]
    expect: { B: 19 life }
  - name: Runeflare Trap
    A: { hand: Runeflare Trap, mana: R }
    B: { hand: 2 Pair }
    steps: [illegal cast Runeflare Trap, B cast Pair, resolve, B cast Pair, resolve, cast Runeflare Trap -> B, resolve]
    expect: { B: 16 life }
  - name: Starfield Shepherd
    A: { hand: Starfield Shepherd, mana: WW, library: [Plains, Two, Bear] }
    steps: [cast Starfield Shepherd, resolve -> Plains, go to end, resolve]
    expect: { Plains: hand, Starfield Shepherd: exile }
  - name: "Thranduil, Sindarin Liege"
    A: { hand: Thranduil Sindarin Liege, mana: GGG, library: [Forest, Island, Swamp, Bear] }
    steps: [cast Thranduil Sindarin Liege, resolve -> Forest + Island, play Forest]
    expect: { Swamp: graveyard, Island: hand, Thranduil Sindarin Liege: exile }
  - name: Fiend of the Shadows
    A: { battlefield: Fiend of the Shadows, hand: Doom }
    B: { hand: Forest }
    steps:
      - attack Fiend of the Shadows
      - go to combatDamage
      - resolve
      - cast Doom -> Fiend of the Shadows
      - resolve
      - go to main2
      - A play Forest
    expect: { Forest: controlled by A }
  - name: Poetic Ingenuity
    A: { battlefield: [Poetic Ingenuity, 2 Any, Bear] }
    steps: [attack 2 Any + Bear, resolve]
    expect: { Treasure: 2 on battlefield }
  - name: Beorn the Fierce
    A: { battlefield: [Beorn the Fierce, Bear, Ogre] }
    steps: [go to combat -> Ogre, resolve]
    expect: { Ogre: 5/5; trample; Bear, A: 2 in hand }
  - name: Dawn of a New Age
    A: { hand: Dawn of a New Age, mana: WW }
    steps: [cast Dawn of a New Age, resolve, go to end, resolve]
    expect: { A: 24 life; 0 in hand, Dawn of a New Age: graveyard }
  - name: Cetavolver
    A: { hand: Cetavolver, mana: UUG }
    steps: [cast Cetavolver -> yes, resolve]
    expect: { Cetavolver: 2/2; trample; not first strike }
  - name: Blinkmoth Nexus
    A: { battlefield: Blinkmoth Nexus, mana: CC }
    steps: [activate Blinkmoth Nexus (becomes), resolve, activate Blinkmoth Nexus (target), resolve]
    expect: { Blinkmoth Nexus: 2/2; flying; Land; Artifact }
  - name: Tor Wauki the Younger
    A: { battlefield: Tor Wauki the Younger, hand: Sting }
    steps: [cast Sting -> B -> B, resolve]
    expect: { B: 16 life, A: 22 life }
  - name: Tale of Tinúviel
    A: { hand: Tale of Tinúviel, mana: WWWWW, battlefield: Bear }
    B: { hand: Steal }
    steps:
      - cast Tale of Tinúviel
      - resolve
      - expect: { Bear: indestructible }
      - B cast Steal -> Tale of Tinúviel
      - resolve
    expect: { Bear: not indestructible }
  - name: The Binding of the Titans
    A: { battlefield: The Binding of the Titans (1 lore counters), graveyard: Bear }
    B: { graveyard: Ogre }
    start: upkeep
    steps: [go to main -> Bear + Ogre, resolve]
    expect: { A: 22 life }
  - name: Lambholt Elder
    A: { battlefield: Lambholt Elder }
    steps: [go to B's upkeep, resolve]
    expect: { Lambholt Elder: 4/5 }
  - name: Séance Board
    A: { battlefield: Séance Board (2 soul counters), hand: [Two, Costly], lands: C }
    steps:
      - activate Séance Board -> R
      - expect: { A: mana RR }
      - illegal cast Two
    expect: { Two: hand }
  - name: "Gut, True Soul Zealot"
    A: { battlefield: [Gut True Soul Zealot, Relic] }
    steps: [attack Gut True Soul Zealot, resolve -> yes]
    expect: { Skeleton: attacking; tapped; menace }
  - name: "Gideon, the Oathsworn"
    A: { battlefield: [Gideon the Oathsworn, Bear, Ogre] }
    steps: [activate Gideon the Oathsworn (+2), resolve, attack Gideon the Oathsworn + Bear + Ogre, resolve]
    expect: { Gideon the Oathsworn: 5/5, Bear: 3/3, Ogre: 4/4 }
  - name: "Gideon, the Oathsworn (2)"
    A: { battlefield: Gideon the Oathsworn (9 loyalty counters) }
    B: { battlefield: Bear }
    steps: [activate Gideon the Oathsworn (exile), resolve]
    expect: { Gideon the Oathsworn: graveyard, Bear: exile }
  - name: Hoarding Broodlord
    A: { hand: Hoarding Broodlord, mana: BBBBBBBB, library: [One, Bear] }
    steps: [cast Hoarding Broodlord, resolve -> One, cast One -> Hoarding Broodlord, resolve]
    expect: { One: battlefield, Hoarding Broodlord: tapped }
  - name: Blood Aspirant
    A: { battlefield: [Blood Aspirant, Shrine], mana: RR }
    B: { battlefield: Ogre }
    steps: [activate Blood Aspirant -> Ogre -> Shrine, resolve]
    expect: { Blood Aspirant: 2/2, Ogre: 1 damage }
  - name: Petals of Insight
    A: { hand: Petals of Insight, mana: UUUUU, library: [Bear, Ogre, Wurm, Giant] }
    steps: [cast Petals of Insight, resolve -> yes]
    expect: { Petals of Insight: hand, A: top Giant; 1 in hand }
  - name: "Klaw, Sonic Subjugator"
    A: { hand: Klaw Sonic Subjugator, mana: BBB, graveyard: Bear }
    B: { hand: [Ogre, Wurm, Giant] }
    steps: [cast Klaw Sonic Subjugator, resolve -> B -> Ogre + Wurm by B -> Wurm by A]
    expect: { Wurm: graveyard, B: 2 in hand }
  - name: Endless Sands
    A: { battlefield: [Endless Sands, Bear], mana: CCCCCC, hand: Wake }
    steps:
      - activate Endless Sands (target)
      - resolve
      - cast Wake -> Endless Sands
      - resolve
      - activate Endless Sands (return)
      - resolve
    expect: { Bear: battlefield }
  - name: "Trystan, Callous Cultivator"
    A: { battlefield: Trystan Callous Cultivator, lands: B, library: [Blank, Any, Bear, Ogre] }
    start: upkeep
    steps: [go to main, resolve -> yes -> yes]
    expect: { B: 18 life, Any: exile, A: 20 life }
  - name: District Mascot
    A: { battlefield: [District Mascot (1 +1/+1 counters), Bear] }
    steps: [activate District Mascot (saddle) -> Bear?, resolve, attack District Mascot, resolve]
    expect: { District Mascot: 2/2 }
  - name: Aven Heartstabber
    A: { battlefield: Aven Heartstabber, graveyard: [Forest, One, Two, Three, Four] }
    steps:
      - expect: { Aven Heartstabber: 3/3; deathtouch }
  - name: Kayla's Command
    A: { hand: Kayla's Command, mana: WWW, battlefield: Bear }
    steps: [cast Kayla's Command -> Construct + counter, resolve -> Construct]
    expect: { Construct: 3/3; double strike, Bear: not double strike }
  - name: Sarkhan Unbroken
    A: { battlefield: Sarkhan Unbroken }
    steps: [activate Sarkhan Unbroken (+1), resolve -> R]
    expect: { A: mana R; 1 in hand }
  - name: Tezzeret the Schemer
    A: { battlefield: [Tezzeret the Schemer (8 loyalty counters), Relic] }
    steps: [activate Tezzeret the Schemer (emblem), resolve, go to combat, resolve, go to B's upkeep]
    expect: { Relic: 5/5 }
  - name: Reckless Handling
    A: { hand: Reckless Handling, mana: RR, library: [Relic] }
    steps: [cast Reckless Handling, resolve -> Relic]
    expect: { B: 18 life, Relic: graveyard }
  - name: Showdown of the Skalds
    A:
      {
        hand: Showdown of the Skalds,
        mana: RRRW,
        battlefield: Bear,
        library: [Heal, Blank, Blank, Blank, Blank, Blank],
      }
    steps: [cast Showdown of the Skalds, resolve, go to B's end, go to main, resolve, cast Heal, resolve]
    expect: { Bear: 3/3, A: 23 life }
  - name: "Ajani, Adversary of Tyrants"
    A: { battlefield: Ajani Adversary of Tyrants (7 loyalty counters) }
    steps: [activate Ajani Adversary of Tyrants (emblem), resolve, go to end, resolve]
    expect: { Cat: 3 on battlefield; lifelink }
  - name: Eriette's Tempting Apple
    A: { hand: Eriette's Tempting Apple, mana: CCCCCC }
    B: { battlefield: Ogre (tapped) }
    steps: [cast Eriette's Tempting Apple, resolve, activate Eriette's Tempting Apple (loses), resolve]
    expect: { Ogre: controlled by A; untapped; haste, B: 17 life }
  - name: The Seedcore
    A: { battlefield: [The Seedcore, Squire, Bear] }
    B: { counters: { poison: 3 } }
    steps: [illegal activate The Seedcore (target) -> Bear, activate The Seedcore (target), resolve]
    expect: { Squire: 3/2 }
  - name: Trigon of Mending
    A: { hand: Trigon of Mending, mana: CCCC }
    steps: [cast Trigon of Mending, resolve, activate Trigon of Mending (gains) -> B, resolve]
    expect: { B: 23 life, Trigon of Mending: 2 charge counters }
  - name: Genju of the Fields
    A: { battlefield: [Plains, Genju of the Fields (on Plains)], mana: CCCC, hand: Doom }
    steps:
      - activate Genju of the Fields
      - resolve
      - activate Genju of the Fields
      - resolve
      - attack Plains
      - go to combatDamage
      - resolve
      - cast Doom -> Plains
      - resolve -> yes
    expect: { A: 24 life, Genju of the Fields: hand }
  - name: "Samut, the Driving Force"
    A: { battlefield: [Samut the Driving Force, Bear], hand: [Sting, Holy Relic] }
    steps: [cast Sting -> B, resolve, cast Holy Relic, resolve]
    expect: { Bear: 4/2, Holy Relic: battlefield }
  - name: Trenzalore Clocktower
    A: { battlefield: [Trenzalore Clocktower (12 time counters), Any], mana: UU, graveyard: Bear, hand: Ogre }
    steps: [activate Trenzalore Clocktower (shuffle), resolve]
    expect: { Trenzalore Clocktower: exile, A: 7 in hand; 0 in graveyard; 15 in library }
  - name: "Aragorn, the Uniter"
    A: { battlefield: Aragorn the Uniter, hand: Gold Bear }
    steps: [cast Gold Bear, resolve]
    expect: { B: 17 life, Aragorn the Uniter: 9/9 }
  - name: Oath of Kaya
    A: { battlefield: 3 Bear }
    B: { battlefield: [Oath of Kaya, Walker, Red Walker] }
    steps: [attack 2 Bear at Walker + Bear at Red Walker, resolve]
    expect: { A: 16 life, B: 24 life }
  - name: Abstergo Entertainment
    A: { battlefield: Abstergo Entertainment, mana: CCC, graveyard: [Relic, Bear] }
    B: { graveyard: Ogre }
    steps: [activate Abstergo Entertainment (historic) -> Relic, resolve]
    expect: { Relic: hand, Bear: exile, Ogre: exile }
  - name: "Sarkhan, the Dragonspeaker"
    A: { battlefield: Sarkhan the Dragonspeaker, hand: Bolt }
    steps: [activate Sarkhan the Dragonspeaker (+1), resolve, cast Bolt -> Sarkhan the Dragonspeaker, resolve]
    expect: { Sarkhan the Dragonspeaker: 4/4; 5 loyalty counters; not Planeswalker }
  - name: Squeaking Pie Grubfellows
    A: { battlefield: Squeaking Pie Grubfellows, library: [Any] }
    B: { hand: Bear }
    steps: [go to B's end, go to upkeep, resolve -> yes -> yes -> Bear]
    expect: { Bear: graveyard }
  - name: Decode Transmissions
    A: { hand: [Decode Transmissions, Bounce], mana: BBB }
    B: { battlefield: Bear }
    steps: [cast Bounce, resolve, cast Decode Transmissions, resolve]
    expect: { A: 20 life; 2 in hand, B: 18 life }
  - name: "Shadowheart, Cleric of Order"
    A: { battlefield: Shadowheart Cleric of Order }
    steps: [go to end, resolve]
    expect: { A: 19 life, B: 19 life, Knight: 1 on battlefield }
  - name: Atomic Microsizer
    A: { battlefield: [Ogre, Atomic Microsizer (on Ogre)] }
    B: { battlefield: Wall }
    steps: [attack Ogre -> Ogre, resolve, go to end]
    expect: { B: 18 life }
  - name: Thunderous Orator
    A: { battlefield: [Thunderous Orator, Trampler] }
    steps: [attack Thunderous Orator, resolve]
    expect: { Thunderous Orator: trample; not flying }
  - name: "Storvald, Frost Giant Jarl"
    A: { battlefield: [Storvald Frost Giant Jarl, Bear] }
    B: { battlefield: Wurm }
    steps: [attack Storvald Frost Giant Jarl -> 7/7 + 1/1 -> Bear -> Wurm, resolve]
    expect: { Bear: 7/7, Wurm: 1/1 }
  - name: Gloom Ripper
    A: { hand: Gloom Ripper, mana: BBBBB, graveyard: Any }
    B: { battlefield: Ogre }
    steps: [cast Gloom Ripper, resolve -> Ogre]
    expect: { Gloom Ripper: 6/4, Ogre: 3/1 }
  - name: "Voja, Jaws of the Conclave"
    A: { battlefield: [Voja Jaws of the Conclave, Any] }
    steps: [attack Voja Jaws of the Conclave, resolve]
    expect: { Voja Jaws of the Conclave: 6/6, Any: 3/3, A: 2 in hand }
  - name: Nautiloid Ship
    A: { hand: Nautiloid Ship, mana: CCCC, battlefield: Ogre }
    B: { graveyard: Wurm }
    steps:
      - cast Nautiloid Ship
      - resolve -> B
      - go to B's end
      - go to main
      - activate Nautiloid Ship -> Ogre?
      - resolve
      - attack Nautiloid Ship
      - go to combatDamage
      - resolve -> yes
    expect: { Wurm: controlled by A; battlefield }
  - name: Benevolent Offering
    A: { hand: Benevolent Offering, mana: WWWW }
    B: { life: 20 }
    C: { battlefield: Bear }
    steps: [cast Benevolent Offering, resolve -> B -> C]
    expect: { A: 26 life, B: 20 life; 3 on battlefield, C: 22 life }
  - name: Kaldra Compleat
    A: { battlefield: [Squire, Kaldra Compleat (on Squire)] }
    B: { battlefield: Nine }
    steps: [attack Squire, block Nine on Squire, go to firstStrikeDamage, resolve]
    expect: { Nine: exile }
  - name: "Umbris, Fear Manifest"
    A: { hand: Umbris Fear Manifest, mana: UUUUB }
    B: { library: [Bear, Forest, Ogre] }
    steps: [cast Umbris Fear Manifest, resolve]
    expect: { Umbris Fear Manifest: 3/3 }
  - name: Cryptic Coat
    A: { hand: Cryptic Coat, mana: UUU, library: [Wurm] }
    steps: [cast Cryptic Coat, resolve]
    expect: { Wurm: face down; 3/2 }
  - name: Noosegraf Mob
    A: { battlefield: Noosegraf Mob (1 +1/+1 counters) }
    B: { hand: 2 Heal }
    steps: [B cast Heal, B cast Heal, resolve]
    expect: { Zombie: 1 on battlefield; controlled by A }
  - name: Gremlin Infestation
    A: { battlefield: Gremlin Infestation (on Relic), hand: Doom }
    B: { battlefield: Relic }
    steps: [go to end, resolve, cast Doom -> Relic, resolve]
    expect: { B: 18 life, Gremlin: controlled by A }
  - name: Bestial Fury
    A: { battlefield: [Bear, Bestial Fury (on Bear)] }
    B: { battlefield: Wall }
    steps: [attack Bear, block Wall on Bear, resolve]
    expect: { Bear: 6/2; trample }
  - name: Siege Dragon
    A: { battlefield: [Siege Dragon, Squire] }
    B: { battlefield: [Bear, Drake] }
    steps: [attack Siege Dragon, resolve]
    expect: { Bear: graveyard, Drake: battlefield, Squire: battlefield }
  - name: Rite of Renewal
    A: { hand: Rite of Renewal, mana: GGGG, graveyard: Bear }
    B: { graveyard: Ogre }
    steps: [cast Rite of Renewal -> Bear -> B -> Ogre, resolve]
    expect: { Bear: hand, Ogre: library, Rite of Renewal: exile }
  - name: "Phlage, Titan of Fire's Fury"
    A: { graveyard: [Phlage Titan of Fire's Fury, 5 Blank], mana: RRWW }
    steps: [cast Phlage Titan of Fire's Fury, resolve -> B]
    expect: { Phlage Titan of Fire's Fury: battlefield, B: 17 life, A: 23 life }
  - name: Halo Forager
    A: { hand: Halo Forager, mana: UUBCCCCC }
    B: { graveyard: Costly }
    steps: [cast Halo Forager, resolve -> yes? -> 5 -> yes]
    expect: { Costly: exile, A: 21 life }
  - name: Discovery
    A: { hand: Discovery, mana: UUUUB }
    B: { battlefield: [Two, Four], hand: Blank }
    steps: [cast Dispersal, resolve -> Blank by B]
    expect: { Four: hand, Blank card: not battlefield, B: 1 in graveyard }
  - name: "Ultros, Obnoxious Octopus"
    A: { battlefield: Ultros Obnoxious Octopus, hand: Costly, mana: CCCCC }
    B: { battlefield: Bear }
    steps: [cast Costly, resolve]
    expect: { Bear: tapped; 1 stun counters, Ultros Obnoxious Octopus: 2/1 }
  - name: Nemesis of Mortals
    A: { battlefield: Nemesis of Mortals, graveyard: 8 Bear, mana: GGG }
    steps: [activate Nemesis of Mortals, resolve]
    expect: { Nemesis of Mortals: 10/10, A: mana G }
  - name: Graceful Restoration
    A: { hand: Graceful Restoration, mana: WWWWB, graveyard: [Ogre, Bear] }
    steps: [cast Graceful Restoration -> additional -> Ogre, resolve]
    expect: { Ogre: 4/4 }
  - name: Dreams of the Dead
    A: { battlefield: Dreams of the Dead, graveyard: [Ghoul, Bear], mana: UU }
    steps: [activate Dreams of the Dead, resolve, go to B's end, go to upkeep, resolve -> no?]
    expect: { Ghoul: exile }
  - name: Wrenn and Seven
    A: { battlefield: Wrenn and Seven, lands: GGG }
    steps: [activate Wrenn and Seven (Treefolk), resolve]
    expect: { Treefolk: 3/3; reach }
  - name: Plague Boiler
    A: { battlefield: [Plague Boiler (2 plague counters), Bear], mana: BBBGGG }
    steps: [activate Plague Boiler, resolve top -> put, activate Plague Boiler, resolve -> remove]
    expect: { Bear: graveyard, Plague Boiler: graveyard }
  - name: Vivien's Grizzly
    A: { battlefield: Vivien's Grizzly, mana: GGGG, library: [Bear, Ogre] }
    steps: [activate Vivien's Grizzly, resolve -> no]
    expect: { A: bottom Bear }
  - name: Exalted Flamer of Tzeentch
    A: { battlefield: Exalted Flamer of Tzeentch, graveyard: [Heal, Bear] }
    steps: [go to B's end, go to upkeep, resolve, cast Heal, resolve]
    expect: { B: 19 life }
  - name: Aria of Flame
    A: { battlefield: Aria of Flame (2 verse counters), hand: Heal }
    B: { hand: Doom }
    steps: [cast Heal -> B, B cast Doom -> Aria of Flame, resolve]
    expect: { B: 18 life }
  - name: "Caduceus, Staff of Hermes"
    A: { battlefield: [Bear, Caduceus Staff of Hermes (on Bear)], life: 30, hand: Bolt }
    steps: [cast Bolt -> Bear, resolve]
    expect: { Bear: 7/7; 0 damage; indestructible }
  - name: Charge of the Mites
    A: { hand: Charge of the Mites, mana: WWW, battlefield: 2 Bear }
    B: { battlefield: Walker }
    steps: [cast Charge of the Mites -> deals -> Walker, resolve]
    expect: { Walker: 1 loyalty counters }
  - name: Jeering Instigator
    A: { battlefield: Jeering Instigator (face down), mana: RRR }
    B: { battlefield: Ogre (tapped) }
    steps: [activate Jeering Instigator, resolve]
    expect: { Ogre: controlled by A; untapped; haste }
  - name: Taster of Wares
    A: { hand: Taster of Wares, mana: BBB }
    B: { hand: [Heal, Bear] }
    steps: [cast Taster of Wares, resolve -> Heal by B, A cast Heal, resolve]
    expect: { A: 23 life }
