cards: |
  Any: Creature — Shapeshifter 2/2 | Changeling
  Hero: Legendary Creature — Human 2/2
  One: Artifact {1}
  Two: green Creature 2/2 {2}
  Three: red Creature 3/3 {3}
  Four: blue Creature 4/4 {4}
  Nine: Creature 9/9 {9}
  Costly: Instant {5} | You gain 1 life.
  Chore: Sorcery | You gain 1 life.
  Blade: Artifact — Equipment | Equipped creature gets +1/+0. | Equip {0}
  Pike: Artifact — Equipment {3} | Equipped creature gets +1/+0. | Equip {3}
  Halo: Enchantment — Aura | Enchant creature | Enchanted creature gets +1/+1.
  Wake: Instant | Untap target permanent.
  Cart: Artifact — Vehicle 4/4 | Crew 1
  Gold Bolt: red white Instant | ~ deals 3 damage to any target.
  Looter: Artifact | Discard a card: You gain 1 life.
  Runner: red Creature 2/2 | Haste
  Rot: Instant | Target player discards a card.
  Grind: Instant | Target player mills three cards.
  Blaze: red Sorcery {X} | ~ deals X damage to any target.
  Tome: Instant — Lesson | You gain 1 life.
  Six: Sorcery {6} | You gain 1 life.
  Small Trick: Instant {1} | You gain 2 life.
  Trampler: Creature 5/5 | Trample
  Loot: Instant | Create a Treasure token.
  Big Halo: Enchantment {3}
  Echoed: Instant | You gain 1 life. | Flashback {2}
  Flying Any: Creature — Shapeshifter 2/2 | Changeling | Flying
  Mask: Creature 3/3 | Morph {0}
  Rock: Artifact | {T}: Add {C}.
  Green Hero: green Legendary Creature 2/2 {1}
  Siege: Battle — Siege defense 3
  Tale: Enchantment — Saga {1} | I — You gain 1 life. | II — You gain 2 life. | III — You gain 4 life.
  Pair: Instant | Draw two cards.
  Four Hero: Legendary Creature 4/4 {4}
  Gold Bear: red green Creature — Bear 2/2
  Flip: Instant | Transform target permanent.
  Big Any: Creature — Shapeshifter 3/3 {7} | Changeling
  Holy Relic: Legendary Artifact {2}
  Gear: Artifact | {1}: You gain 1 life.
  Rite: Instant — Arcane | You gain 1 life.
  Warder: Enchantment | Whenever another enchantment you control enters, you gain 1 life.
  Shade: Creature 1/1 | Shadow

scenarios:
  - name: Shadow in the Warp
    A: { battlefield: Shadow in the Warp, hand: 2 Two }
    B: { hand: 2 Heal }
    steps: [cast Two, resolve, illegal cast Two, B cast Heal, resolve, B cast Heal, resolve]
    expect: { B: 24 life }
  - name: Arbalest Engineers
    A: { hand: Arbalest Engineers, mana: RRG }
    steps: [cast Arbalest Engineers, resolve -> counter]
    expect: { Arbalest Engineers: 3/3; haste; trample }
  - name: Bronzehide Lion
    A: { battlefield: [Bronzehide Lion (owned by B), Bear], hand: Doom, mana: GW }
    steps: [cast Doom -> Bronzehide Lion, resolve, activate Bronzehide Lion, resolve]
    expect: { Bronzehide Lion: on Bear; controlled by A, Bear: indestructible }
  - name: Bronzehide Lion (2)
    A: { battlefield: Bronzehide Lion, hand: Doom }
    steps: [cast Doom, resolve]
    expect: { Bronzehide Lion: graveyard }
  - name: Relive the Past
    A: { hand: Relive the Past, mana: GGGGGGW, graveyard: [Relic, Forest, Shrine] }
    steps: [cast Relive the Past -> Relic -> Forest -> Shrine, resolve]
    expect: { Relic: 5/5, Forest: 5/5; Land, Shrine: Elemental }
  - name: Thought-String Analyst
    start: B's end
    A: { battlefield: Thought-String Analyst, lands: CC }
    B: { library: [Walking Corpse, Blank] }
    steps: [go to upkeep, resolve, go to main, A cast Walking Corpse, resolve]
    expect: { A: 20 life, Walking Corpse: controlled by A; battlefield }
  - name: "Narset, Enlightened Master"
    A: { battlefield: Narset Enlightened Master, library: [Six, Bear, Forest, Heal, Blank] }
    steps: [attack Narset Enlightened Master, go to main2, illegal cast Bear, illegal play Forest, cast Six, resolve]
    expect: { A: 21 life }
  - name: Great Unclean One
    A: { battlefield: Great Unclean One }
    C: { life: 30 }
    steps: [go to end, resolve]
    expect: { Plaguebearer of Nurgle: 1 on battlefield; controlled by A, C: 28 life }
  - name: Fishing Gear
    A: { battlefield: [Bear, Fishing Gear (on Bear)] }
    B: { library: [Heal, Blank] }
    steps: [attack Bear, go to main2]
    expect: { Fish: 1/1 }
  - name: Fishing Gear (2)
    A: { battlefield: [Bear, Fishing Gear (on Bear)] }
    B: { library: [Ogre, Blank] }
    steps: [attack Bear, go to main2 -> yes]
    expect: { Fish: gone, Ogre: controlled by A; battlefield }
  - name: Monica Rambeau
    A: { battlefield: [Monica Rambeau, Bear], mana: RRRWW, hand: Heal }
    steps: [activate Monica Rambeau, resolve, cast Heal, resolve]
    expect: { Monica Rambeau: 5/5, Bear: 3/3 }
  - name: Cephalid Facetaker
    A: { battlefield: Cephalid Facetaker }
    B: { battlefield: Trampler }
    steps: [go to combat, resolve -> yes, attack Cephalid Facetaker, illegal block Trampler on Cephalid Facetaker]
    expect: { Cephalid Facetaker: 1/4; trample }
  - name: Trial of Solidarity
    A: { hand: [Trial of Solidarity, Cartouche of Solidarity], mana: WWWW, battlefield: Bear }
    steps: [cast Trial of Solidarity, resolve, cast Cartouche of Solidarity, resolve]
    expect: { Trial of Solidarity: hand, Bear: 5/4; vigilance }
  - name: Dark Intimations
    A: { hand: Dark Intimations, mana: UUUBR, graveyard: Walker }
    B: { battlefield: Bear, hand: Heal }
    steps: [cast Dark Intimations, resolve]
    expect: { B: 2 in graveyard, A: 2 in hand }
  - name: Dark Intimations (2)
    A: { graveyard: Dark Intimations, hand: Nicol Bolas Planeswalker, mana: UUUUUBBR }
    steps: [cast Nicol Bolas Planeswalker, resolve]
    expect: { Dark Intimations: exile, Nicol Bolas Planeswalker: 6 loyalty counters }
  - name: Zealot's Conviction
    A: { battlefield: [Bear, Zealot's Conviction (on Bear)] }
    B: { counters: { poison: 3 } }
    expect: { Bear: 4/3; first strike }
  - name: Metallurgic Summonings
    A: { battlefield: Metallurgic Summonings, hand: Blaze, mana: CCC }
    B: { hand: Deny }
    steps: [cast Blaze -> 3 -> B, B cast Deny, resolve]
    expect: { Construct: 3/3 }
  - name: Pyromancer's Gauntlet
    A: { battlefield: [Pyromancer's Gauntlet, Ogre, Chandra Flame's Fury], hand: Sting }
    steps: [cast Sting -> B, resolve, activate Chandra Flame's Fury (+1) -> B, resolve, attack Ogre, go to main2]
    expect: { B: 10 life }
  - name: "Alistair, the Brigadier"
    A: { battlefield: Alistair the Brigadier, hand: Relic, lands: CCCCCCCC }
    steps: [cast Relic, resolve, attack Alistair the Brigadier, resolve -> yes]
    expect: { Soldier: 3/3 }
  - name: "Rith, the Awakener"
    A: { battlefield: [Rith the Awakener, Bear], lands: GGG }
    B: { battlefield: Wurm }
    steps: [attack Rith the Awakener, go to main2 -> yes -> green]
    expect: { Saproling: 3 on battlefield }
  - name: Hook Swords
    A: { hand: Hook Swords, mana: RRR }
    steps:
      - cast Hook Swords
      - resolve
      - expect: { Ally: 2/2; first strike }
      - go to B's main
    expect: { Ally: 1/1 }
  - name: "Selvala, Eager Trailblazer"
    A: { battlefield: Selvala Eager Trailblazer, hand: Bear }
    steps: [cast Bear, resolve, activate Selvala Eager Trailblazer -> red]
    expect: { A: mana RRR }
  - name: Worldspine Wurm
    A: { battlefield: Worldspine Wurm, hand: Doom }
    steps: [cast Doom, resolve]
    expect: { Worldspine Wurm: library, Wurm: 3 on battlefield }
  - name: Worldspine Wurm (2)
    A: { hand: Grind, library: [Worldspine Wurm, 4 Blank] }
    steps: [cast Grind -> A, resolve]
    expect: { Worldspine Wurm: library, A: 3 in library }
  - name: Cho-Arrim Alchemist
    A: { battlefield: Ogre }
    B: { battlefield: Cho-Arrim Alchemist, lands: WWW, hand: Blank }
    steps: [attack Ogre, activate Cho-Arrim Alchemist, resolve -> Ogre, go to main2]
    expect: { B: 23 life }
  - name: Ruin Raider
    A: { battlefield: Ruin Raider, library: [Four, Blank] }
    steps: [attack Ruin Raider, go to end, resolve]
    expect: { A: 16 life, Four: hand }
  - name: "Helga, Skittish Seer"
    A: { battlefield: Helga Skittish Seer, hand: [Four, One], mana: CCC }
    steps: [cast Four, resolve]
    expect: { Helga Skittish Seer: 2/4; tapped, A: 21 life }
  - name: "Helga, Skittish Seer (2)"
    A: { battlefield: Helga Skittish Seer, hand: [Llanowar Elves, Hungering Hydra] }
    steps: [illegal cast Llanowar Elves, cast Hungering Hydra -> 0?]
    expect: { Helga Skittish Seer: tapped }
  - name: "Domri, Chaos Bringer"
    A: { battlefield: Domri Chaos Bringer, hand: Llanowar Elves }
    steps: [activate Domri Chaos Bringer (+1), resolve -> G, cast Llanowar Elves, resolve -> yes? -> counter?]
    expect: { Llanowar Elves: 2/2 }
  - name: Conduit of Ruin
    A: { hand: [Conduit of Ruin, Two], mana: CCCCCC, library: [Blank, Nine] }
    steps: [cast Conduit of Ruin, resolve -> yes -> Nine, illegal cast Two]
    expect: { A: top Nine }
  - name: Pulse of the Dross
    A: { hand: Pulse of the Dross, mana: BBB }
    B: { hand: [Bear, Ogre, Giant, Wurm] }
    steps: [cast Pulse of the Dross -> B, resolve -> Bear + Ogre + Giant by B -> Ogre by A]
    expect: { Ogre: graveyard, Pulse of the Dross: hand }
  - name: Domri's Nodorog
    A: { hand: Domri's Nodorog, mana: RRRRG, graveyard: Domri City Smasher }
    steps: [cast Domri's Nodorog, resolve -> yes? -> graveyard? -> Domri City Smasher?]
    expect: { A: 1 in hand }
  - name: Lost Jitte
    A: { battlefield: [Bear, Lost Jitte (on Bear)] }
    steps: [attack Bear, go to main2, activate Lost Jitte -> equipped, resolve]
    expect: { Bear: 3/3 }
  - name: Defend the Rider
    A: { hand: Defend the Rider, mana: G, battlefield: Relic }
    steps: [cast Defend the Rider -> hexproof, resolve]
    expect: { Relic: indestructible }
  - name: Sunscape Battlemage
    A: { hand: Sunscape Battlemage, mana: WWWUUU }
    B: { battlefield: Drake }
    steps: [cast Sunscape Battlemage -> yes, resolve]
    expect: { A: 2 in hand, Drake: battlefield }
  - name: Ethereal Investigator
    players: 3
    A: { hand: [Ethereal Investigator, Pair], mana: UUUU }
    steps: [cast Ethereal Investigator, resolve, cast Pair, resolve]
    expect: { Clue: 2 on battlefield, Spirit: 1 on battlefield }
  - name: Bounty of Skemfar
    A: { hand: Bounty of Skemfar, mana: GGG, library: [Forest, Any, 4 Blank, Bear] }
    steps: [cast Bounty of Skemfar, resolve -> yes? -> Forest? -> Any?]
    expect: { Forest: tapped; battlefield, Any: hand, A: top Bear }
  - name: Bounty of Skemfar (2)
    A: { hand: Bounty of Skemfar, mana: GGG, library: [Any, 5 Blank, Bear] }
    steps: [cast Bounty of Skemfar, resolve -> yes? -> Any?]
    expect: { Any: hand }
  - name: Phantom Nantuko
    A: { hand: [Phantom Nantuko, Bolt], mana: GGG }
    steps: [cast Phantom Nantuko, resolve, cast Bolt -> Phantom Nantuko, resolve]
    expect: { Phantom Nantuko: 1/1; 0 damage }
  - name: Serrated Arrows
    A: { battlefield: Serrated Arrows (1 arrowhead counter) }
    B: { battlefield: Bear }
    steps: [activate Serrated Arrows, resolve, go to A's upkeep, resolve]
    expect: { Bear: 1/1, Serrated Arrows: graveyard }
  - name: Falling Timber
    A: { battlefield: [Bear, Ogre, Squire] }
    B: { hand: Falling Timber, lands: GGG }
    steps: [attack Bear + Ogre + Squire, cast Falling Timber -> yes -> Bear -> Ogre, resolve, go to main2]
    expect: { B: 19 life }
  - name: Falling Timber (2)
    A: { battlefield: Bear }
    B: { hand: Falling Timber, lands: GGG }
    steps: [attack Bear, cast Falling Timber -> no?, resolve, go to main2]
    expect: { B: 20 life }
  - name: Brigid's Command
    A: { hand: Brigid's Command, mana: GGW, battlefield: Bear }
    B: { battlefield: Giant }
    steps: [cast Brigid's Command -> +3/+3 + fights, resolve]
    expect: { Giant: graveyard, Bear: 4 damage }
  - name: Hakbal of the Surging Soul
    A: { battlefield: [Hakbal of the Surging Soul, Any], library: [Forest, Island, Bear] }
    steps: [go to combat, resolve -> Any, attack Hakbal of the Surging Soul, resolve -> no]
    expect: { A: 3 in hand }
  - name: Faceless Devourer
    A: { hand: [Faceless Devourer, Doom], mana: BBB }
    B: { battlefield: Shade }
    steps:
      - cast Faceless Devourer
      - resolve
      - expect: { Shade: exile }
      - cast Doom
      - resolve
    expect: { Shade: battlefield }
  - name: Myojin of Grim Betrayal
    A: { battlefield: Myojin of Grim Betrayal (1 indestructible counter), hand: Grind, graveyard: Giant }
    B: { library: [Bear, 5 Blank] }
    steps: [cast Grind -> B, resolve, activate Myojin of Grim Betrayal, resolve]
    expect: { Bear: controlled by A; battlefield, Giant: graveyard }
  - name: Invasion of New Capenna
    A: { battlefield: [Invasion of New Capenna (transformed; on Squire), Squire, Hero, Bear] }
    steps: [attack Squire, resolve]
    expect: { Squire: 2/2, Hero: 3/3, Bear: 2/2 }
  - name: Myriad Construct
    A: { hand: [Myriad Construct, Grow], mana: CCCCCCC }
    B: { lands: CCG }
    steps: [cast Myriad Construct -> yes, resolve, cast Grow, resolve]
    expect: { Construct: 6 on battlefield }
  - name: Too Evil to Stay Dead
    A: { hand: Too Evil to Stay Dead, mana: BBB, battlefield: Giant, graveyard: [Nine, Two] }
    steps: [cast Too Evil to Stay Dead -> yes -> Nine -> Giant?, resolve]
    expect: { Nine: battlefield, Two: graveyard }
  - name: "Aang, Airbending Master"
    A: { hand: [Aang Airbending Master, Doom], mana: WWWWW, battlefield: [Bear, Ogre] }
    steps: [cast Aang Airbending Master, resolve -> Bear, cast Doom -> Ogre, resolve, go to A's upkeep, resolve]
    expect: { A: 1 experience counter, Ally: 1 on battlefield }
  - name: Nurgle's Rot
    A: { hand: [Nurgle's Rot, Doom], mana: B }
    B: { battlefield: Bear }
    steps: [cast Nurgle's Rot, resolve, cast Doom -> Bear, resolve]
    expect: { Nurgle's Rot: hand, Plaguebearer of Nurgle: controlled by A }
  - name: The Lion-Turtle
    A: { battlefield: The Lion-Turtle, graveyard: 2 Tome, hand: Tome }
    steps: [illegal attack The Lion-Turtle, cast Tome, resolve, attack The Lion-Turtle]
    expect: { The Lion-Turtle: attacking }
  - name: The Belligerent
    A: { battlefield: [The Belligerent, Ogre], library: [Forest, Heal, Blank] }
    steps:
      - activate The Belligerent -> Ogre?
      - resolve
      - attack The Belligerent
      - go to main2
      - play Forest
      - cast Heal
      - resolve
    expect: { A: 23 life, Treasure: battlefield }
  - name: Safe Haven
    A: { battlefield: [Safe Haven, Bear], mana: CC }
    steps: [activate Safe Haven, resolve, go to A's upkeep, resolve -> yes]
    expect: { Bear: battlefield, Safe Haven: graveyard }
  - name: Intruder's Inquisition
    A: { hand: Intruder's Inquisition, mana: BR, battlefield: Ogre }
    B: { battlefield: Bear, hand: [Four, Two] }
    steps: [cast Intruder's Inquisition, resolve]
    expect: { Four: graveyard, Two: hand }
  - name: Intruder's Inquisition (2)
    A: { hand: Intruder's Inquisition, mana: BR, battlefield: Ghoul }
    B: { battlefield: Bear, hand: Four }
    steps: [cast Intruder's Inquisition, resolve]
    expect: { Four: hand }
  - name: Gnashing of Teeth
    A: { hand: Gnashing of Teeth, mana: BBB }
    B: { battlefield: Giant }
    steps: [cast Gnashing of Teeth -> exile, resolve]
    expect: { Giant: exile }
  - name: Spinneret and Spiderling
    A: { battlefield: [Spinneret and Spiderling (2 +1/+1 counters), Any], library: [Heal, Blank] }
    steps: [attack Spinneret and Spiderling + Any, go to main2, cast Heal, resolve]
    expect: { A: 23 life, B: 14 life }
  - name: Sail into the West
    A: { hand: Sail into the West, mana: GGUU, graveyard: Bear }
    B: { graveyard: Ogre }
    steps: [cast Sail into the West, resolve -> return -> return -> Bear -> Ogre]
    expect: { Bear: hand, Ogre: hand, Sail into the West: exile }
  - name: Sail into the West (2)
    A: { hand: [Sail into the West, Bear], mana: GGUU }
    B: { hand: Ogre }
    steps: [cast Sail into the West, resolve -> return -> embark -> yes by A -> no by B]
    expect: { A: 7 in hand, B: 1 in hand, Sail into the West: graveyard }
  - name: Izzet Keyrune
    A: { battlefield: Izzet Keyrune, mana: UR }
    steps: [activate Izzet Keyrune (becomes), resolve, attack Izzet Keyrune, go to main2 -> yes]
    expect: { B: 18 life, A: 1 in graveyard }
  - name: Prosperity Tycoon
    A: { hand: Prosperity Tycoon, mana: WWWWWW }
    steps: [cast Prosperity Tycoon, resolve, activate Prosperity Tycoon, resolve]
    expect: { Prosperity Tycoon: tapped; indestructible }
  - name: Turtle Van
    A: { battlefield: [Turtle Van, Any (1 +1/+1 counter), Bear] }
    steps: [activate Turtle Van -> Any, resolve, attack Turtle Van, resolve]
    expect: { Any: 6/6 }
  - name: Arbiter of the Ideal
    A: { battlefield: [Arbiter of the Ideal (tapped), Warder], hand: Wake, library: [Bear, Blank] }
    steps: [cast Wake -> Arbiter of the Ideal, resolve -> yes]
    expect: { Bear: Enchantment; Creature, A: 21 life }
  - name: Illuminate
    A: { hand: Illuminate, mana: RRRRRRUUUU }
    B: { battlefield: Wurm }
    steps: [cast Illuminate -> yes -> yes -> 2, resolve]
    expect: { Wurm: 2 damage, B: 18 life, A: 2 in hand }
  - name: The Wind Crystal
    A: { battlefield: The Wind Crystal, hand: [Mesa Unicorn, Heal], mana: W }
    steps: [cast Mesa Unicorn, resolve, cast Heal, resolve]
    expect: { A: 26 life }
  - name: "Tatsunari, Toad Rider"
    A: { battlefield: Tatsunari Toad Rider, hand: 2 Shrine, lands: GG }
    B: { battlefield: [Wall, Drake] }
    steps:
      - cast Shrine
      - resolve
      - cast Shrine
      - resolve
      - activate Tatsunari Toad Rider
      - resolve
      - attack Tatsunari Toad Rider
      - illegal block Wall on Tatsunari Toad Rider
      - block Drake on Tatsunari Toad Rider
    expect: { Keimi: 1 on battlefield, B: 19 life }
  - name: Hunter's Talent
    A: { hand: Hunter's Talent, mana: GGGGGGGG, battlefield: Giant }
    B: { battlefield: Ogre }
    steps:
      - cast Hunter's Talent
      - resolve
      - activate Hunter's Talent
      - resolve
      - activate Hunter's Talent
      - resolve
      - attack Giant
      - go to end
      - resolve
    expect: { Ogre: graveyard, B: 15 life, A: 1 in hand }
  - name: Stalactite Stalker
    A: { battlefield: [Stalactite Stalker, Relic], hand: Doom, lands: BBB }
    B: { battlefield: Giant }
    steps: [cast Doom -> Relic, resolve, go to end, resolve, activate Stalactite Stalker -> Giant, resolve]
    expect: { Giant: 2/2 }
  - name: Sealock Monster
    A: { battlefield: Sealock Monster, mana: UUUUUUU }
    B: { lands: G }
    steps: [activate Sealock Monster, resolve, attack Sealock Monster]
    expect: { Forest: Island; Forest, Sealock Monster: 8/8 }
  - name: Living Inferno
    A: { battlefield: Living Inferno }
    B: { battlefield: [Bear, Squire] }
    steps: [activate Living Inferno -> Bear + Squire -> Bear=4 + Squire=4, resolve]
    expect: { Living Inferno: 3 damage, B: 2 in graveyard }
  - name: "Saradoc, Master of Buckland"
    A: { hand: [Saradoc Master of Buckland, Bear], mana: WWWW }
    steps: [cast Saradoc Master of Buckland, resolve, cast Bear, resolve, activate Saradoc Master of Buckland, resolve]
    expect: { Saradoc Master of Buckland: 4/4; lifelink; untapped }
  - name: March of the World Ooze
    A: { battlefield: March of the World Ooze }
    B: { hand: Heal }
    steps: [B cast Heal, resolve]
    expect: { Elephant: 6/6; Ooze; controlled by A }
  - name: Elemental Appeal
    A: { hand: Elemental Appeal, mana: RRRRRRRRR }
    steps: [cast Elemental Appeal -> yes, resolve, attack Elemental, go to end, resolve]
    expect: { B: 6 life, Elemental: gone }
  - name: Morphling
    A: { battlefield: Morphling, mana: UU }
    steps: [activate Morphling (-1/+1), resolve, activate Morphling (shroud), resolve]
    expect: { Morphling: 2/4; shroud }
  - name: Foriysian Totem
    A: { battlefield: [Bear, Squire] }
    B: { battlefield: Foriysian Totem, mana: RRRRR }
    steps:
      - B activate Foriysian Totem (becomes)
      - resolve
      - attack Bear + Squire
      - block Foriysian Totem on Bear + Foriysian Totem on Squire
      - go to main2
    expect: { B: 20 life }
  - name: Visage of Dread
    A: { battlefield: [Visage of Dread, Bear], graveyard: Ogre, mana: BBBBBB }
    steps: [activate Visage of Dread, resolve -> yes]
    expect: { Visage of Dread: 5/4, A: 2 in graveyard; 2 in exile }
  - name: "Vault 101: Birthday Party"
    start: upkeep
    A: { battlefield: [Vault 101 Birthday Party (1 lore counter), Bear], graveyard: Pike }
    steps: [go to main, resolve -> yes? -> Pike? -> yes? -> Bear?]
    expect: { Pike: on Bear }
  - name: Magus of the Jar
    A: { battlefield: Magus of the Jar, hand: Bear }
    B: { hand: Ogre }
    steps:
      - activate Magus of the Jar
      - resolve
      - expect: { A: 7 in hand }
      - go to end
      - resolve
    expect: { Bear: hand, Ogre: hand, A: 1 in hand, B: 7 in graveyard }
  - name: Breath of Darigaaz
    A: { hand: Breath of Darigaaz, mana: RRRR }
    B: { battlefield: [Wurm, Drake] }
    steps: [cast Breath of Darigaaz -> yes, resolve]
    expect: { Wurm: 4 damage, Drake: 0 damage, A: 16 life }
  - name: "Kellan, the Kid"
    A: { battlefield: Kellan the Kid, graveyard: Echoed, mana: CC, hand: [Bear, Two, Forest] }
    steps: [cast Echoed, resolve -> yes? -> Bear?]
    expect: { Bear: battlefield, Forest: hand }
  - name: "Kellan, the Kid (2)"
    A: { battlefield: Kellan the Kid, graveyard: Echoed, mana: CC, hand: Forest }
    steps: [cast Echoed, resolve -> yes? -> Forest?]
    expect: { Forest: battlefield }
  - name: Sentry Bot
    A: { battlefield: [Bear, Ogre, Squire] }
    B: { hand: Sentry Bot, lands: WWW, battlefield: Walker }
    steps: [attack Bear at B + Ogre at B + Squire at Walker, cast Sentry Bot, resolve]
    expect: { B: 2 energy counters }
  - name: Celestial Regulator
    A: { hand: Celestial Regulator, mana: WWU, battlefield: Bear (1 oil counter) }
    B: { battlefield: Ogre }
    steps: [cast Celestial Regulator, resolve, go to B's main]
    expect: { Ogre: tapped }
  - name: Progenitor Mimic
    A: { hand: Progenitor Mimic, mana: GGGGUU }
    B: { battlefield: Ogre }
    steps: [cast Progenitor Mimic, resolve -> yes? -> Ogre?, go to A's main, go to A's main]
    expect: { A: 3 on battlefield }
  - name: Ravenous Tyrannosaurus
    A: { battlefield: Ravenous Tyrannosaurus }
    B: { battlefield: Bear }
    steps: [attack Ravenous Tyrannosaurus -> Bear, resolve]
    expect: { B: 16 life, Bear: graveyard }
  - name: Temur Monument
    A: { hand: Temur Monument, mana: CCCCCGUR, library: [Island, Swamp] }
    steps: [cast Temur Monument, resolve -> Island, activate Temur Monument, resolve]
    expect: { Island: hand, Elephant: 5/5 }
  - name: Horizon Spellbomb
    A: { battlefield: Horizon Spellbomb, mana: CC, lands: G, library: [Bear, Island] }
    steps: [activate Horizon Spellbomb, resolve -> yes -> Island]
    expect: { A: 2 in hand }
  - name: Flailing Manticore
    A: { battlefield: Flailing Manticore }
    B: { mana: C }
    steps: [B activate Flailing Manticore (-1/-1), resolve]
    expect: { Flailing Manticore: 2/2 }
  - name: Archpriest of Iona
    A: { battlefield: [Archpriest of Iona, 3 Any] }
    steps: [go to combat -> Archpriest of Iona, resolve]
    expect: { Archpriest of Iona: 5/3; flying }
  - name: Confront the Past
    A: { hand: Confront the Past, mana: BB }
    B: { battlefield: Walker }
    steps: [cast Confront the Past -> 1, resolve]
    expect: { Walker: 1 loyalty counter }
  - name: "Krenko, Baron of Tin Street"
    A: { battlefield: [Krenko Baron of Tin Street, Relic], lands: R }
    steps: [activate Krenko Baron of Tin Street, resolve -> yes]
    expect: { Goblin: 2/2; haste, Krenko Baron of Tin Street: 4/4 }
  - name: Hunter's Bow
    A: { hand: Hunter's Bow, mana: GG, battlefield: Ogre }
    B: { battlefield: Giant }
    steps: [cast Hunter's Bow, resolve -> Giant]
    expect: { Giant: 3 damage, Ogre: reach }
  - name: Koskun Falls
    A: { battlefield: [Bear, Ogre], lands: CC }
    B: { battlefield: [Koskun Falls, Walker] }
    steps:
      - illegal attack Bear at B + Ogre at B
      - attack Bear at B + Ogre at Walker
      - expect: { Barrens: tapped }
      - go to B's upkeep
      - resolve
    expect: { Koskun Falls: graveyard }
  - name: Primal Growth
    A: { hand: Primal Growth, mana: GGG, battlefield: Bear, library: [3 Forest] }
    steps: [cast Primal Growth -> yes, resolve -> Forest + Forest]
    expect: { Forest: 2 on battlefield }
  - name: "Ojer Kaslem, Deepest Growth"
    A: { battlefield: Ojer Kaslem Deepest Growth, hand: Doom, library: [Bear, Forest, 5 Blank] }
    steps:
      - attack Ojer Kaslem Deepest Growth
      - go to main2 -> yes? -> Bear? -> Forest? -> Bear + Forest?
      - cast Doom -> Ojer Kaslem Deepest Growth
      - resolve
    expect: { Bear: battlefield, Forest: battlefield, Ojer Kaslem Deepest Growth: Land; tapped }
  - name: Life of the Party
    players: 3
    A: { hand: Life of the Party, mana: RRRR }
    steps:
      - cast Life of the Party
      - resolve
      - go to B's main
      - illegal attack none
      - illegal attack B's Life of the Party at A
      - attack B's Life of the Party at C
    expect: { Life of the Party: 3 on battlefield }
  - name: Rocket-Powered Goblin Glider
    A: { hand: Rocket-Powered Goblin Glider, battlefield: [Looter, Bear], mana: CC }
    steps: [activate Looter, resolve, cast Rocket-Powered Goblin Glider, resolve]
    expect: { Bear: 4/2; flying }
  - name: "Alexios, Deimos of Kosmos"
    players: 3
    A: { battlefield: Alexios Deimos of Kosmos (tapped) }
    steps: [go to B's main, illegal attack Alexios Deimos of Kosmos at A, attack Alexios Deimos of Kosmos at C]
    expect: { Alexios Deimos of Kosmos: 5/5; controlled by B }
  - name: "Brimaz, Blight of Oreskos"
    A: { battlefield: Brimaz Blight of Oreskos, hand: [Aesthir Glider, Pike, Doom], mana: CCCCCC }
    steps: [cast Aesthir Glider, resolve, cast Pike, resolve]
    expect: { Incubator: 1 on battlefield; 3 +1/+1 counters }
  - name: "Brimaz, Blight of Oreskos (2)"
    A: { battlefield: Brimaz Blight of Oreskos, hand: Big Any, mana: CCCCCCC }
    steps: [cast Big Any, resolve]
    expect: { Incubator: 7 +1/+1 counters }
  - name: "Astarion, the Decadent"
    A: { battlefield: Astarion the Decadent }
    steps: [attack Astarion the Decadent, go to end -> Target opponent, resolve]
    expect: { B: 12 life }
  - name: Orochi Eggwatcher
    A: { battlefield: [Orochi Eggwatcher, 8 Bear], mana: GGG }
    steps: [activate Orochi Eggwatcher, resolve]
    expect: { Orochi Eggwatcher: 3/3; Legendary }
  - name: Adorned Crocodile
    A: { battlefield: Adorned Crocodile, hand: Doom, mana: B }
    steps: [cast Doom, resolve, activate Adorned Crocodile, resolve]
    expect: { Zombie Druid: 3/3 }
  - name: Dawnhart Mentor
    A: { hand: Dawnhart Mentor, mana: GGGGGGGGG, battlefield: Bear }
    steps: [cast Dawnhart Mentor, resolve, activate Dawnhart Mentor -> Bear, resolve]
    expect: { Bear: 5/5; trample }
  - name: Ulvenwald Mystics
    A: { battlefield: Ulvenwald Mystics (transformed), mana: G, hand: [Flip, Doom] }
    steps: [activate Ulvenwald Mystics, resolve, cast Flip, resolve, cast Doom, resolve]
    expect: { Ulvenwald Mystics: 3/3; battlefield }
  - name: Mayael the Anima
    A: { battlefield: Mayael the Anima, mana: RRRRGW, library: [Wurm, Bear, 4 Blank] }
    steps: [activate Mayael the Anima, resolve -> yes? -> Wurm?]
    expect: { Wurm: battlefield }
  - name: "Millicent, Restless Revenant"
    A: { battlefield: [Millicent Restless Revenant, Any], hand: Doom }
    steps: [attack Millicent Restless Revenant + Any, go to main2, cast Doom -> Any, resolve]
    expect: { Spirit: 3 on battlefield }
  - name: Kami of Transience
    A: { graveyard: Kami of Transience, battlefield: Shrine, hand: Doom }
    steps: [cast Doom, resolve, go to end, resolve -> yes]
    expect: { Kami of Transience: hand }
  - name: Cleansing Meditation
    A: { hand: Cleansing Meditation, mana: WWW, battlefield: Shrine, graveyard: [6 Blank, Anthem] }
    B: { battlefield: Big Halo }
    steps: [cast Cleansing Meditation, resolve]
    expect: { Shrine: battlefield, Anthem: graveyard, Big Halo: graveyard }
  - name: Psychic Overload
    A: { hand: Psychic Overload, mana: UUUU }
    B: { battlefield: Bear, hand: [Relic, One] }
    steps:
      - cast Psychic Overload
      - resolve
      - go to B's main
      - expect: { Bear: tapped }
      - activate Bear
      - resolve
    expect: { Bear: untapped }
  - name: Odds
    A: { hand: Odds, lands: RRRRW, battlefield: [Bear, Ogre, Giant] }
    steps: [attack Bear + Ogre, cast Ends -> A, resolve]
    expect: { Giant: battlefield, Bear: graveyard, Ogre: graveyard }
  - name: Oakhollow Village
    A: { battlefield: [Oakhollow Village, Any#1], hand: Any#2, mana: G }
    steps: [cast Any#2, resolve, activate Oakhollow Village (counter), resolve]
    expect: { Any#2: 3/3, Any#1: 2/2 }
  - name: Obsidian Fireheart
    A: { battlefield: Obsidian Fireheart, mana: RRR, hand: Doom }
    B: { lands: G }
    steps: [activate Obsidian Fireheart, resolve, cast Doom -> Obsidian Fireheart, resolve, go to B's main]
    expect: { B: 19 life, A: 20 life }
  - name: Industrial Advancement
    A: { battlefield: [Industrial Advancement, Two], library: [Blank, Wurm, Bear] }
    steps: [go to end, resolve -> yes -> yes? -> Wurm?]
    expect: { Wurm: battlefield, A: top Bear }
  - name: Cabaretti Ascendancy
    start: B's end
    A: { battlefield: Cabaretti Ascendancy, library: [Walker, Blank] }
    steps: [go to upkeep, resolve -> no -> yes]
    expect: { A: bottom Walker }
  - name: Crater Elemental
    A: { battlefield: [Crater Elemental, Nine], mana: RRR }
    steps: [activate Crater Elemental (base), resolve]
    expect: { Crater Elemental: 8/6 }
  - name: Admonition Angel
    A: { battlefield: Admonition Angel, hand: [Forest, Doom] }
    B: { battlefield: Bear }
    steps:
      - play Forest
      - resolve -> yes
      - expect: { Bear: exile }
      - cast Doom -> Admonition Angel
      - resolve
    expect: { Bear: battlefield }
  - name: Send to Sleep
    A: { hand: Send to Sleep, mana: UU, graveyard: [Heal, Chore] }
    B: { battlefield: [Bear, Ogre (tapped)] }
    steps: [cast Send to Sleep -> Bear + Ogre, resolve, go to B's main]
    expect: { Bear: tapped, Ogre: tapped }
  - name: Heroes' Podium
    A: { battlefield: [Heroes' Podium, Hero, Green Hero], mana: C, library: [Four Hero, Blank] }
    steps: [activate Heroes' Podium -> 1, resolve -> yes? -> Four Hero?]
    expect: { Hero: 3/3, Four Hero: hand }
  - name: Quest for Renewal
    A: { battlefield: [Quest for Renewal (3 quest counters), Bear] }
    steps: [attack Bear, resolve -> yes, go to B's upkeep]
    expect: { Bear: untapped }
  - name: Boonweaver Giant
    A: { hand: Boonweaver Giant, mana: WWWWWWW, graveyard: Halo }
    steps: [cast Boonweaver Giant, resolve -> yes? -> graveyard? -> Halo?]
    expect: { Boonweaver Giant: 5/5 }
  - name: Magnus the Red
    A: { battlefield: Magnus the Red, hand: Small Trick }
    steps: [attack Magnus the Red, go to main2, cast Small Trick, resolve]
    expect: { A: 22 life, Spawn: 3/3 }
  - name: Skilled Animator
    A: { hand: Skilled Animator, mana: UUU, battlefield: [Bear, Blade (on Bear)] }
    steps: [cast Skilled Animator, resolve]
    expect: { Blade: 5/5; unattached; Equipment }
  - name: Celebrate the Mountain-king
    A: { hand: [Celebrate the Mountain-king, Heal], mana: WWWW }
    B: { battlefield: Bear }
    C: { battlefield: Relic }
    steps: [cast Celebrate the Mountain-king, resolve -> Bear + Relic -> Heal]
    expect: { Bear: exile, Relic: exile }
  - name: The Balrog of Moria
    A: { battlefield: The Balrog of Moria, hand: Doom }
    B: { battlefield: Bear }
    C: { battlefield: Ogre }
    steps: [cast Doom -> The Balrog of Moria, resolve -> yes -> Bear + Ogre]
    expect: { The Balrog of Moria: exile, Bear: exile, Ogre: exile }
  - name: Heirloom Blade
    A: { battlefield: [Squire, Heirloom Blade (on Squire)], hand: Doom, library: [Bear, Hero, Ogre] }
    steps: [cast Doom -> Squire, resolve -> yes]
    expect: { Hero: hand, A: bottom Bear }
  - name: Heirloom Blade (2)
    A: { battlefield: [Squire, Heirloom Blade (on Squire)], hand: Doom, library: [Bear, Hero, Ogre] }
    steps: [cast Doom -> Squire, resolve -> no]
    expect: { A: top Bear; 0 in hand }
  - name: Thopter Assembly
    start: B's end
    A: { battlefield: Thopter Assembly }
    steps: [go to upkeep, resolve]
    expect: { Thopter Assembly: hand, Thopter: 5 on battlefield }
  - name: Quillmane Baku
    A: { battlefield: Quillmane Baku (1 ki counter), hand: Rite, mana: C }
    B: { battlefield: Two }
    steps: [cast Rite, resolve -> yes, activate Quillmane Baku, resolve]
    expect: { Two: hand }
  - name: Wake to Slaughter
    A: { hand: Wake to Slaughter, mana: BBBRR, graveyard: [Bear, Ogre] }
    steps:
      - cast Wake to Slaughter -> Bear + Ogre
      - resolve -> Bear by B
      - expect: { Ogre: haste; battlefield }
      - go to end
      - resolve
    expect: { Bear: hand, Ogre: exile }
  - name: Scythe of the Wretched
    A: { battlefield: [Pinger, Scythe of the Wretched], hand: Doom, mana: CCCC }
    B: { battlefield: Ogre }
    steps: [activate Pinger -> Ogre, resolve, activate Scythe of the Wretched, resolve, cast Doom -> Ogre, resolve]
    expect: { Ogre: controlled by A; 5/5 }
  - name: Chocobo Camp
    A: { battlefield: Chocobo Camp, hand: Any }
    steps: [activate Chocobo Camp (Add), cast Any, resolve]
    expect: { Any: 3/3 }
  - name: Bottled Cloister
    A: { battlefield: Bottled Cloister, hand: Bear }
    steps:
      - go to B's main
      - expect: { Bear: exile }
      - go to A's main
    expect: { A: 3 in hand }
  - name: Space Marine Scout
    A: { hand: Space Marine Scout, mana: WWW, library: [Plains, Blank] }
    B: { lands: G }
    steps: [cast Space Marine Scout, resolve -> yes -> Plains]
    expect: { Plains: tapped }
  - name: "Malcator, Purity Overseer"
    A: { hand: [Malcator Purity Overseer, 2 Relic], mana: WWU }
    steps: [cast Malcator Purity Overseer, resolve, cast Relic, resolve, cast Relic, resolve, go to end, resolve]
    expect: { Phyrexian Golem: 2 on battlefield }
  - name: Lavaclaw Reaches
    A: { battlefield: Lavaclaw Reaches, lands: BBR, mana: C }
    steps:
      - activate Lavaclaw Reaches (becomes)
      - resolve
      - illegal activate Lavaclaw Reaches (becomes)
      - activate Lavaclaw Reaches (X) -> 1
      - resolve
    expect: { Lavaclaw Reaches: 3/2 }
  - name: Lavabrink Floodgates
    A: { battlefield: [Lavabrink Floodgates (2 doom counters), Wurm] }
    steps: [go to B's upkeep, resolve -> yes by B -> put by B]
    expect: { Lavabrink Floodgates: graveyard, Wurm: graveyard }
  - name: Radha's Firebrand
    A: { battlefield: Radha's Firebrand, lands: RGU }
    B: { battlefield: [Bear, Giant] }
    steps:
      - activate Radha's Firebrand
      - resolve
      - attack Radha's Firebrand -> Giant
      - resolve
      - illegal block Giant on Radha's Firebrand
    expect: { Radha's Firebrand: 5/3 }
  - name: Torrent Elemental
    A: { exile: Torrent Elemental, mana: BBBBB }
    B: { battlefield: Bear }
    steps:
      - activate Torrent Elemental
      - resolve
      - expect: { Torrent Elemental: tapped }
      - go to A's main
      - attack Torrent Elemental
      - resolve
    expect: { Bear: tapped }
  - name: Offspring's Revenge
    A: { battlefield: Offspring's Revenge, graveyard: [Ogre, Bear] }
    steps: [go to combat, resolve, go to B's main]
    expect: { Ogre token: 1/1; haste }
  - name: Orcish Siegemaster
    A: { battlefield: [Orcish Siegemaster, Wurm, Any] }
    steps: [attack Orcish Siegemaster, resolve]
    expect: { Orcish Siegemaster: 6/5, Any: trample, Wurm: not trample }
  - name: Sawback Manticore
    A: { battlefield: Sawback Manticore, lands: CC }
    B: { battlefield: Wurm }
    steps:
      - attack Sawback Manticore
      - block Wurm on Sawback Manticore
      - activate Sawback Manticore (damage) -> Wurm
      - resolve
      - illegal activate Sawback Manticore (damage) -> Wurm
    expect: { Wurm: 2 damage }
  - name: Warden of the Inner Sky
    A: { battlefield: [Warden of the Inner Sky (2 oil counters), Relic, Bear] }
    steps: [activate Warden of the Inner Sky, resolve -> none]
    expect: { Warden of the Inner Sky: 2/3; flying }
  - name: Incubation Sac
    A: { hand: Incubation Sac, mana: GGGGG }
    steps: [cast Incubation Sac, resolve, activate Incubation Sac, resolve]
    expect: { Phyrexian Golem: 3/3, Incubation Sac: 2 oil counters }
  - name: Guardian Sunmare
    A: { battlefield: [Guardian Sunmare, Giant], library: [Pike, Four] }
    steps: [activate Guardian Sunmare -> Giant?, resolve, attack Guardian Sunmare, resolve -> Pike]
    expect: { Pike: battlefield }
  - name: Weeping Angel
    A: { battlefield: Weeping Angel }
    B: { battlefield: Wurm }
    steps: [attack Weeping Angel, block Wurm on Weeping Angel, go to main2]
    expect: { Wurm: library, Weeping Angel: battlefield }
  - name: Weeping Angel (2)
    A: { hand: Bear }
    B: { battlefield: Weeping Angel }
    steps: [cast Bear, resolve]
    expect: { Weeping Angel: not Creature; Artifact }
  - name: Evolution Charm
    A: { hand: Evolution Charm, mana: GG, graveyard: Bear }
    steps: [cast Evolution Charm -> Return, resolve]
    expect: { Bear: hand }
  - name: Peter Parker's Camera
    A: { hand: Peter Parker's Camera, mana: CCC, battlefield: Pinger }
    steps:
      - cast Peter Parker's Camera
      - resolve
      - activate Pinger -> B
      - activate Peter Parker's Camera
      - resolve -> no? -> B?
    expect: { B: 18 life }
  - name: Wayspeaker Bodyguard
    A: { hand: Wayspeaker Bodyguard, mana: WWWWW, graveyard: One }
    B: { battlefield: Bear }
    steps: [cast Wayspeaker Bodyguard, resolve, cast One, resolve]
    expect: { Bear: tapped }
  - name: Extraplanar Lens
    A: { hand: Extraplanar Lens, mana: CCC, battlefield: Forest#1 }
    B: { battlefield: Forest#2 }
    steps: [cast Extraplanar Lens, resolve -> yes, B activate Forest#2]
    expect: { B: mana GG }
  - name: Invasion Submersible
    A: { hand: Invasion Submersible, mana: UUUCCC }
    B: { battlefield: Bear }
    steps: [cast Invasion Submersible, resolve -> Bear, activate Invasion Submersible -> none?, resolve]
    expect: { Invasion Submersible: 3/3; Creature, Bear: hand }
  - name: Shackles of Treachery
    A: { hand: Shackles of Treachery, mana: RRR }
    B: { battlefield: [Bear, Blade (on Bear), Pike] }
    steps: [cast Shackles of Treachery, resolve, attack Bear, go to main2]
    expect: { Blade: graveyard, Pike: battlefield }
  - name: Case of the Burning Masks
    A: { hand: [Case of the Burning Masks, Sting], mana: RRR, battlefield: Bear, library: [Heal, Study, Bolt, Blank] }
    B: { battlefield: Wurm }
    steps:
      - cast Case of the Burning Masks
      - resolve
      - cast Sting -> B
      - resolve
      - attack Bear
      - go to end
      - resolve
      - activate Case of the Burning Masks
      - resolve -> Heal
      - illegal cast Study
      - cast Heal
      - resolve
    expect: { A: 23 life }
  - name: Case of the Burning Masks (2)
    A: { battlefield: [Case of the Burning Masks, Pinger], hand: [Wake, Sting] }
    steps:
      - activate Pinger -> B
      - resolve
      - cast Wake -> Pinger
      - resolve
      - activate Pinger -> B
      - resolve
      - cast Sting -> B
      - resolve
      - go to B's upkeep
      - illegal activate Case of the Burning Masks
  - name: Collector's Cage
    A: { hand: Collector's Cage, mana: WWW, battlefield: [Bear, Drake, Squire], library: [Nine, 5 Blank] }
    steps: [cast Collector's Cage, resolve -> Nine, activate Collector's Cage -> Bear, resolve -> yes]
    expect: { Nine: battlefield }
  - name: Stalwart Pathlighter
    A: { battlefield: [Stalwart Pathlighter, Bear, Squire] }
    steps: [go to combat, resolve]
    expect: { Bear: indestructible }
  - name: The Kingpin of Crime
    A: { battlefield: [The Kingpin of Crime, Stalwart Pathlighter] }
    steps: [attack The Kingpin of Crime + Stalwart Pathlighter, resolve -> yes, go to main2]
    expect: { B: 12 life, A: 18 life }
  - name: "Shaun, Father of Synths"
    A: { battlefield: [Shaun Father of Synths, Hero], hand: Doom }
    steps:
      - attack Hero
      - resolve -> yes
      - expect: { Hero token: Artifact; Synth; attacking; not Legendary }
      - cast Doom -> Shaun Father of Synths
      - resolve
    expect: { Hero: 1 on battlefield }
  - name: Promise of Tomorrow
    A: { battlefield: [Promise of Tomorrow, Bear, Ogre], hand: Wrath }
    steps:
      - cast Wrath
      - resolve
      - expect: { Bear: exile }
      - go to end
      - resolve
    expect: { Bear: battlefield, Ogre: battlefield, Promise of Tomorrow: graveyard }
  - name: Moonveil Regent
    A: { battlefield: [Moonveil Regent, Gold Bear], hand: [Gold Bolt, Blank] }
    steps: [cast Gold Bolt -> B, resolve -> yes]
    expect: { A: 2 in hand }
  - name: Moonveil Regent (2)
    A: { battlefield: Moonveil Regent, hand: Heal }
    steps: [cast Heal, resolve -> yes]
    expect: { A: 1 in hand }
  - name: "Clement, the Worrywort"
    A: { battlefield: [Clement the Worrywort, Two], hand: Four, mana: CCCC }
    steps: [cast Four, resolve -> Clement the Worrywort]
    expect: { Clement the Worrywort: hand }
  - name: Eclipsed Merrow
    A: { hand: Eclipsed Merrow, mana: UUU, library: [Plains, 4 Blank] }
    steps: [cast Eclipsed Merrow, resolve -> yes? -> Plains?]
    expect: { Plains: hand }
  - name: Frenetic Sliver
    A: { battlefield: Frenetic Sliver }
    steps: [activate Frenetic Sliver, activate Frenetic Sliver, resolve]
    expect: { Frenetic Sliver: not battlefield }
  - name: Growth Spasm
    A: { hand: Growth Spasm, mana: GGG }
    steps: [cast Growth Spasm, resolve -> none?, activate Eldrazi Spawn]
    expect: { A: mana C }
  - name: Trophy Hunter
    A: { battlefield: Trophy Hunter, mana: GG, hand: Doom }
    B: { battlefield: Drake }
    steps: [activate Trophy Hunter, resolve, cast Doom -> Drake, resolve]
    expect: { Trophy Hunter: 3/4 }
  - name: Dragon Whisperer
    A: { battlefield: [Dragon Whisperer, Wurm], mana: RRRRRR }
    steps: [activate Dragon Whisperer (Create), resolve]
    expect: { Dragon: 4/4 }
  - name: The Destined Warrior
    A: { battlefield: [The Destined Warrior, 3 Any] }
    steps: [go to combat, resolve]
    expect: { The Destined Warrior: 6/3 }
  - name: Brotherhood Scribe
    A: { battlefield: [Brotherhood Scribe, 3 Relic] }
    steps: [activate Brotherhood Scribe, resolve]
    expect: { Brotherhood Scribe: 2/4, A: 1 energy counter }
  - name: Phyrexian Totem
    A: { battlefield: [Phyrexian Totem, 3 Forest], mana: BBB, hand: Sting }
    steps: [activate Phyrexian Totem (becomes), resolve, cast Sting -> Phyrexian Totem, resolve -> Forest]
    expect: { Forest: 2 on battlefield }
  - name: Ixalan's Binding
    A: { hand: Ixalan's Binding, mana: WWWW }
    B: { battlefield: Bear, hand: Bear }
    steps: [cast Ixalan's Binding, resolve, go to B's main, illegal cast Bear]
    expect: { Bear: 1 in exile }
  - name: Rootwire Amalgam
    A: { hand: Rootwire Amalgam, mana: GGGGGGG }
    steps: [cast Rootwire Amalgam (prototype), resolve, activate Rootwire Amalgam, resolve]
    expect: { Golem: 6/6; haste }
  - name: Sporogenesis
    start: B's end
    A: { battlefield: Sporogenesis, hand: Doom }
    B: { battlefield: Bear (1 fungus counter) }
    steps: [go to upkeep, resolve -> yes, cast Doom -> Bear, resolve]
    expect: { Saproling: 2 on battlefield; controlled by A }
  - name: Court of Garenbrig
    A: { hand: Court of Garenbrig, mana: GGG, battlefield: Bear }
    steps: [cast Court of Garenbrig, resolve, go to A's upkeep -> Bear, resolve]
    expect: { Bear: 6/6 }
  - name: Balustrade Wurm
    A: { graveyard: [Balustrade Wurm, Relic, Heal, Chore], mana: GGGG }
    steps: [activate Balustrade Wurm, resolve]
    expect: { Balustrade Wurm: 1 finality counter }
  - name: Sultai Monument
    A: { battlefield: Sultai Monument, mana: CCBGU }
    steps: [activate Sultai Monument, resolve]
    expect: { Zombie Druid: 2 on battlefield }
  - name: Minion Reflector
    A: { battlefield: Minion Reflector, hand: Bear, mana: CC }
    steps:
      - cast Bear
      - resolve -> yes
      - expect: { Bear token: haste }
      - go to end
      - resolve
    expect: { Bear: 1 on battlefield }
  - name: Filigree Vector
    A: { hand: Filigree Vector, mana: WWWW, battlefield: [Bear, Relic] }
    steps: [cast Filigree Vector, resolve -> Bear + Filigree Vector -> Relic + Filigree Vector]
    expect:
      {
        Bear: 3/3; 0 charge counters,
        Relic: 1 charge counter; 0 +1/+1 counters,
        Filigree Vector: 2/2; 1 charge counter,
      }
  - name: Sonic the Hedgehog
    A: { battlefield: [Sonic the Hedgehog, Runner, Bear], hand: Quake }
    steps: [attack Sonic the Hedgehog, go to main2, cast Quake, resolve]
    expect: { Treasure: 2 on battlefield, Runner: 3/3 }
  - name: Old One Eye
    start: upkeep
    A: { graveyard: Old One Eye, hand: Bear }
    steps: [go to main, resolve -> yes]
    expect: { Old One Eye: hand, A: 1 in hand }
  - name: Ana Sanctuary
    start: B's end
    A: { battlefield: [Ana Sanctuary, Drake, Ghoul] }
    steps: [go to upkeep -> Drake, resolve]
    expect: { Drake: 7/7 }
  - name: Ana Sanctuary (2)
    start: B's end
    A: { battlefield: [Ana Sanctuary, Drake] }
    steps: [go to upkeep, resolve]
    expect: { Drake: 3/3 }
  - name: "Avacyn, Guardian Angel"
    A: { battlefield: [Avacyn Guardian Angel, Giant, Pinger], mana: WW, hand: Bolt }
    steps:
      - activate Avacyn Guardian Angel (another) -> Giant
      - resolve -> red
      - cast Bolt -> Giant
      - resolve
      - activate Pinger -> Giant
      - resolve
    expect: { Giant: 1 damage }
  - name: Twisted Embrace
    A: { hand: Twisted Embrace, mana: BBBB, battlefield: Bear }
    B: { battlefield: Walker }
    steps: [cast Twisted Embrace, resolve]
    expect: { Walker: graveyard, Bear: 3/3 }
  - name: Motivated Pony
    A: { battlefield: [Motivated Pony, Bear], hand: Gingerbrute, mana: C }
    steps: [cast Gingerbrute, resolve, attack Motivated Pony + Bear, resolve]
    expect: { Bear: 5/5; untapped }
  - name: Solitary Hunter
    A: { battlefield: Solitary Hunter }
    steps: [go to B's upkeep, resolve]
    expect: { Solitary Hunter: 5/6 }
  - name: "Unctus, Grand Metatect"
    A: { battlefield: [Unctus Grand Metatect, Bear], mana: U }
    steps: [activate Unctus Grand Metatect -> 0 life -> Bear, resolve, attack Bear, resolve]
    expect: { Bear: 3/3; blue; green; Artifact, A: 1 in graveyard }
  - name: Tribute to Horobi
    A: { hand: Tribute to Horobi, mana: BB }
    steps: [cast Tribute to Horobi, resolve, go to A's main, resolve, go to A's main, resolve]
    expect: { Rat Rogue: 2 on battlefield; controlled by A }
  - name: Shaman of the Great Hunt
    A: { battlefield: [Shaman of the Great Hunt, Ogre], lands: GGGG }
    steps: [attack Ogre, go to main2, activate Shaman of the Great Hunt, resolve]
    expect: { A: 2 in hand }
  - name: Vance's Blasting Cannons
    start: B's end
    A: { battlefield: Vance's Blasting Cannons, hand: 2 Study, library: [Heal, 4 Blank] }
    steps: [go to main, cast Heal, resolve, cast Study, resolve, cast Study, resolve -> yes]
    expect: { Vance's Blasting Cannons: Land }
  - name: Vance's Blasting Cannons (2)
    start: B's end
    A: { battlefield: Vance's Blasting Cannons, library: [Forest, Blank] }
    steps: [go to main, illegal play Forest]
    expect: { Forest: exile }
  - name: HONK!
    A: { hand: HONK!, mana: G }
    B: { battlefield: Relic }
    steps: [cast HONK!, resolve]
    expect: { Food: controlled by B }
  - name: Systems Override
    A: { hand: Systems Override, mana: RRR }
    B: { battlefield: Specimen Freighter (1 charge counter) }
    steps:
      - cast Systems Override
      - resolve
      - expect: { Specimen Freighter: 11 charge counters }
      - go to end
      - resolve
    expect: { Specimen Freighter: 1 charge counter }
  - name: Systems Override (2)
    A: { hand: Systems Override, mana: RRR }
    B: { battlefield: Relic (10 charge counters) }
    steps: [cast Systems Override, resolve, go to B's upkeep]
    expect: { Relic: 10 charge counters }
  - name: Pumpkin Bombs
    A: { battlefield: Pumpkin Bombs, hand: 2 Bear }
    steps: [activate Pumpkin Bombs, resolve]
    expect: { A: 3 in hand, B: 19 life, Pumpkin Bombs: controlled by B }
  - name: Awakened Awareness
    A: { hand: Awakened Awareness, mana: UUUU }
    B: { battlefield: Wurm }
    steps: [cast Awakened Awareness -> 2, resolve]
    expect: { Wurm: 3/3 }
  - name: Grey Host Reinforcements
    A: { hand: Grey Host Reinforcements, mana: WWWW }
    B: { graveyard: [Bear, Ogre, Heal] }
    steps: [cast Grey Host Reinforcements, resolve -> B]
    expect: { Grey Host Reinforcements: 3/3 }
  - name: Banishment
    A: { hand: [Banishment, Doom], mana: WWWW, battlefield: Bear#1 }
    B: { battlefield: [Bear#2, Ogre] }
    C: { battlefield: Bear#3 }
    steps:
      - cast Banishment
      - resolve -> Bear#2
      - expect: { Bear: 2 in exile, Bear#1: battlefield }
      - cast Doom -> Banishment
      - resolve
    expect: { Bear: 3 on battlefield }
  - name: Chainer's Torment
    start: upkeep
    A: { battlefield: [Chainer's Torment (2 lore counters), Anthem], life: 15 }
    steps: [go to main, resolve]
    expect: { Nightmare Horror: 9/9, A: 7 life }
  - name: Chainer's Torment (2)
    start: upkeep
    A: { battlefield: [Chainer's Torment (2 lore counters), Anointed Procession], life: 7 }
    steps: [go to main, resolve]
    expect: { A: -1 life }
  - name: Rivaz of the Claw
    A: { battlefield: Rivaz of the Claw, graveyard: [Any, Flying Any], hand: Doom }
    steps: [cast Any, resolve, illegal cast Flying Any, cast Doom -> Any, resolve]
    expect: { Any: exile }
  - name: Spectacular Skywhale
    A: { battlefield: Spectacular Skywhale, hand: Costly, mana: CCCCC }
    steps: [cast Costly, resolve]
    expect: { Spectacular Skywhale: 4/7 }
  - name: Mythos of Vadrok
    A: { hand: Mythos of Vadrok, mana: RRWU }
    B: { battlefield: [Wurm, Lady Caleria] }
    steps:
      - cast Mythos of Vadrok -> Wurm + Lady Caleria -> Wurm=2 + Lady Caleria=3
      - resolve
      - go to B's main
      - illegal attack Wurm
    expect: { Wurm: battlefield }
  - name: Matsu-Tribe Sniper
    A: { battlefield: Matsu-Tribe Sniper }
    B: { battlefield: Drake }
    steps: [activate Matsu-Tribe Sniper, resolve, go to B's main]
    expect: { Drake: tapped }
  - name: Singing Bell Strike
    A: { hand: Singing Bell Strike, mana: UU }
    B: { battlefield: Bear, lands: CCCCCC }
    steps:
      - cast Singing Bell Strike
      - resolve
      - go to B's main
      - expect: { Bear: tapped }
      - activate Bear
      - resolve
    expect: { Bear: untapped }
  - name: Rakdos Pit Dragon
    A: { battlefield: Rakdos Pit Dragon, hand: Heal }
    steps:
      - expect: { Rakdos Pit Dragon: not double strike }
      - cast Heal
      - resolve
    expect: { Rakdos Pit Dragon: double strike }
  - name: Agatha of the Vile Cauldron
    A: { battlefield: [Agatha of the Vile Cauldron (2 +1/+1 counters), Morphling], mana: RRG }
    steps: [activate Agatha of the Vile Cauldron, resolve, illegal activate Morphling (+1/-1)]
    expect: { Morphling: 4/4; haste }
  - name: Disciple of Deceit
    A: { battlefield: Disciple of Deceit (tapped), hand: [Wake, Three], library: [Pike, Four] }
    steps: [cast Wake, resolve -> yes -> Pike]
    expect: { Pike: hand }
  - name: Acclaimed Contender
    A: { hand: Acclaimed Contender, mana: WWW, battlefield: Any, library: [Relic, Holy Relic, 4 Blank] }
    steps: [cast Acclaimed Contender, resolve -> yes? -> Holy Relic?]
    expect: { Holy Relic: hand }
  - name: Flash of Insight
    A: { graveyard: [Flash of Insight, Drake, Pinger], mana: UU, library: [Bear, Ogre, Giant] }
    steps: [cast Flash of Insight -> 2, resolve -> Ogre]
    expect: { Ogre: hand, A: 3 in exile; top Giant }
  - name: Soul of New Phyrexia
    A: { graveyard: Soul of New Phyrexia, battlefield: Relic, mana: CCCCC }
    steps: [activate Soul of New Phyrexia, resolve]
    expect: { Relic: indestructible, Soul of New Phyrexia: exile }
  - name: Gunner Conscript
    A: { battlefield: [Gunner Conscript, Halo (on Gunner Conscript), Blade (on Gunner Conscript)], hand: Doom }
    steps:
      - expect: { Gunner Conscript: 6/5 }
      - cast Doom -> Gunner Conscript
      - resolve
    expect: { Junk: 2 on battlefield }
  - name: Cataclysmic Gearhulk
    A: { hand: Cataclysmic Gearhulk, mana: WWWWW, battlefield: Forest }
    B: { battlefield: [Bear, Ogre, Shrine] }
    steps: [cast Cataclysmic Gearhulk, resolve -> Bear by B]
    expect: { Cataclysmic Gearhulk: battlefield, Ogre: graveyard, Shrine: battlefield, Forest: battlefield }
  - name: Essenceknit Scholar
    A: { hand: [Essenceknit Scholar, Doom], mana: BBG }
    steps: [cast Essenceknit Scholar, resolve, cast Doom -> Pest, resolve, go to end, resolve]
    expect: { A: 1 in hand }
  - name: Identity Thief
    A: { battlefield: Identity Thief }
    B: { battlefield: Wurm (1 +1/+1 counter) }
    steps:
      - attack Identity Thief
      - resolve -> yes
      - expect: { Identity Thief: 6/6, Wurm card: exile }
      - go to end
      - resolve
    expect: { Wurm: battlefield, B: 14 life }
  - name: Blacksmith's Talent
    A: { hand: Blacksmith's Talent, mana: RRRRRRRR, battlefield: Bear (new) }
    steps:
      - cast Blacksmith's Talent
      - resolve
      - activate Blacksmith's Talent
      - resolve
      - activate Blacksmith's Talent
      - resolve
      - go to combat -> Bear
      - resolve
      - attack Bear
      - go to main2
    expect: { B: 14 life }
