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
  Lull: Instant | Tap target permanent.
  Cart: Artifact — Vehicle 4/4 | Crew 1
  Cycler: Creature 1/1 | Cycling {0}
  Tracker: Creature — Human 1/1 | When this creature enters, you gain 1 life.
  Blaze: red Sorcery {X} | ~ deals X damage to any target.
  Small Trick: Instant {1} | You gain 2 life.
  Ramp: Instant | Search your library for up to two land cards, put them onto the battlefield, then shuffle.
  Dunes: Land — Desert
  Echoed: Instant | You gain 1 life. | Flashback {2}
  Mask: Creature 3/3 | Morph {0}
  Rock: Artifact | {T}: Add {C}.
  Green Hero: green Legendary Creature 2/2 {1}
  Siege: Battle — Siege defense 3
  Gold Bear: red green Creature — Bear 2/2
  Big Any: Creature — Shapeshifter 3/3 {7} | Changeling
  Gear: Artifact | {1}: You gain 1 life.
  Hamlet: Land — Town
  Rite: Instant — Arcane | You gain 1 life.
  Sure Bolt: Instant | Damage can't be prevented this turn. ~ deals 3 damage to any target.

scenarios:
  - name: Dragonskull Summit
    A: { hand: Dragonskull Summit, lands: B }
    steps: [play Dragonskull Summit, activate Dragonskull Summit -> R]
    expect: { A: mana R }
  - name: Dragonskull Summit (2)
    A: { hand: Dragonskull Summit, lands: G }
    steps: [play Dragonskull Summit]
    expect: { Dragonskull Summit: tapped }
  - name: Weakstone's Subjugation
    A: { hand: Weakstone's Subjugation, mana: UUUU }
    B: { battlefield: Relic }
    steps: [cast Weakstone's Subjugation, resolve -> yes, go to B's main]
    expect: { Relic: tapped }
  - name: "Legolas, Counter of Kills"
    A: { battlefield: Legolas Counter of Kills (tapped), hand: [2 Opt, Lull, Doom], mana: UU }
    B: { battlefield: Bear }
    steps:
      - cast Opt
      - resolve -> none -> yes
      - expect: { Legolas Counter of Kills: untapped }
      - cast Lull -> Legolas Counter of Kills
      - resolve
      - cast Opt
      - resolve -> none -> yes?
      - cast Doom -> Bear
      - resolve
    expect: { Legolas Counter of Kills: tapped; 3/4 }
  - name: Skeletal Changeling
    A: { battlefield: Skeletal Changeling, mana: BB, hand: Doom }
    steps: [activate Skeletal Changeling, resolve, cast Doom, resolve]
    expect: { Skeletal Changeling: battlefield; Elf }
  - name: Pippin's Bravery
    A: { hand: 2 Pippin's Bravery, mana: GG, battlefield: [Bear, Gingerbrute] }
    steps:
      - cast Pippin's Bravery -> Bear
      - resolve -> yes
      - expect: { Bear: 6/6 }
      - cast Pippin's Bravery
      - resolve
    expect: { Bear: 8/8 }
  - name: Phantom Tiger
    A: { battlefield: Phantom Tiger (3 +1/+1 counters) }
    B: { battlefield: [Bear, Wurm] }
    steps: [attack Phantom Tiger, block Bear on Phantom Tiger + Wurm on Phantom Tiger, go to main2]
    expect: { Phantom Tiger: 3/2; 0 damage }
  - name: Phantom Tiger (2)
    A: { battlefield: Phantom Tiger (5 +1/+1 counters), hand: Sure Bolt }
    steps: [cast Sure Bolt -> Phantom Tiger, resolve]
    expect: { Phantom Tiger: 4 +1/+1 counters; 3 damage }
  - name: Incite
    A: { hand: Incite, mana: R, battlefield: Bear }
    steps: [cast Incite, resolve, illegal attack none]
    expect: { Bear: red; not green }
  - name: Unquenchable Thirst
    A: { hand: Unquenchable Thirst, mana: UU, graveyard: Dunes }
    B: { battlefield: Bear }
    steps: [cast Unquenchable Thirst, resolve, go to B's main]
    expect: { Bear: tapped }
  - name: Soulscour
    A: { hand: Soulscour, mana: WWWWWWWWWW, battlefield: [Golem, Forest] }
    B: { battlefield: Bear }
    steps: [cast Soulscour, resolve]
    expect: { Golem: battlefield, Forest: graveyard, Bear: graveyard }
  - name: Migrating Ketradon
    A: { hand: 2 Migrating Ketradon, mana: GGGGGGGG }
    steps: [cast Migrating Ketradon, resolve, activate Migrating Ketradon, resolve]
    expect: { A: 24 life; 1 in hand }
  - name: Ezzaroot Channeler
    A: { battlefield: Ezzaroot Channeler, hand: Two }
    steps: [activate Ezzaroot Channeler, resolve, cast Two, resolve]
    expect: { Two: battlefield, A: 22 life }
  - name: Spectral Grasp
    A: { battlefield: Bear }
    B: { battlefield: [Spectral Grasp (on Bear), Walker, Ogre] }
    C: { life: 20 }
    steps:
      - illegal attack Bear at B
      - illegal attack Bear at Walker
      - go to B's main
      - attack Ogre at A
      - illegal block Bear on Ogre
      - go to A's main
      - attack Bear at C
    expect: { Bear: attacking C }
  - name: Obsidian Battle-Axe
    A: { hand: Any }
    B: { battlefield: Obsidian Battle-Axe }
    steps: [cast Any, resolve -> yes by B]
    expect: { Any: 4/3; haste }
  - name: "Bilbo Baggins, Burglar"
    A: { hand: Bilbo Baggins Burglar, mana: UUUU, library: [Bear, Ogre, Giant] }
    steps: [cast Take a Glance, resolve -> Bear, cast Bilbo Baggins Burglar, resolve]
    expect: { Ogre: hand }
  - name: Raffine's Silencer
    A: { hand: [Raffine's Silencer, Doom, Heal], mana: BBB }
    B: { battlefield: Ogre }
    steps: [cast Raffine's Silencer, resolve -> Heal, cast Doom -> Raffine's Silencer, resolve]
    expect: { Ogre: 1/1 }
  - name: Hazduhr the Abbot
    A: { battlefield: [Hazduhr the Abbot, Wall], mana: CC, hand: Bolt }
    steps: [activate Hazduhr the Abbot -> 2 -> Wall, resolve, cast Bolt -> Wall, resolve]
    expect: { Wall: 1 damage, Hazduhr the Abbot: 2 damage }
  - name: Wary Farmer
    A: { hand: Wary Farmer, mana: GGG }
    steps: [cast Wary Farmer, resolve, go to end]
    expect: { game: 0 on stack }
  - name: Wary Farmer (2)
    A: { battlefield: Wary Farmer, hand: Bear, library: [Ogre, Blank] }
    steps: [cast Bear, resolve, go to end, resolve -> Ogre]
    expect: { Ogre: graveyard }
  - name: Sodden Verdure
    A: { hand: Sodden Verdure, lands: RR }
    steps: [play Sodden Verdure, "activate Sodden Verdure ({G})"]
    expect: { A: mana G }
  - name: Sodden Verdure (2)
    A: { hand: Sodden Verdure, lands: RC }
    steps: [play Sodden Verdure]
    expect: { Sodden Verdure: tapped }
  - name: Take Flight
    A: { battlefield: [Take Flight (on Bear), Bear] }
    steps: [attack Bear, resolve]
    expect: { Bear: 3/2; flying, A: 1 in hand }
  - name: Caught in the Brights
    A: { battlefield: [Caught in the Brights (on Ogre), Cart, Bear], hand: Doom }
    B: { battlefield: Ogre }
    steps: [activate Cart -> Bear?, resolve, attack Cart, cast Doom -> Caught in the Brights, resolve]
    expect: { Ogre: exile }
  - name: Chocobo Kick
    A: { hand: Chocobo Kick, lands: GG, battlefield: Ogre }
    B: { battlefield: Nine }
    steps: [cast Chocobo Kick -> yes, resolve]
    expect: { Nine: 6 damage, A: 1 in hand }
  - name: Join the Maestros
    A: { hand: Join the Maestros, mana: BBBBB, battlefield: Bear }
    steps: [cast Join the Maestros -> yes, resolve]
    expect: { Ogre Warrior: 2 on battlefield }
  - name: Deft Duelist
    A: { battlefield: Deft Duelist, hand: Grow }
    steps: [illegal cast Grow -> Deft Duelist]
    expect: { Deft Duelist: first strike }
  - name: Electrodominance
    start: B
    A: { hand: [Electrodominance, Two, Four], mana: RRRR }
    steps: [cast Electrodominance -> 2 -> B, resolve -> yes? -> Two?]
    expect: { B: 18 life, Two: battlefield }
  - name: Thran Dynamo
    A: { battlefield: Thran Dynamo }
    steps: [activate Thran Dynamo]
    expect: { A: mana CCC }
  - name: Mask of Riddles
    A: { battlefield: [Bear, Mask of Riddles (on Bear)] }
    B: { battlefield: Ogre }
    steps: [attack Bear, illegal block Ogre on Bear, go to main2 -> yes]
    expect: { A: 1 in hand }
  - name: "Ajani, Sleeper Agent"
    A: { battlefield: [Ajani Sleeper Agent, Bear, Ogre] }
    steps: [activate Ajani Sleeper Agent (Distribute) -> Bear + Ogre -> Bear=2 + Ogre=1, resolve]
    expect: { Bear: 4/4; vigilance, Ogre: vigilance }
  - name: "Ajani, Sleeper Agent (2)"
    A: { battlefield: Ajani Sleeper Agent (5 loyalty counters), hand: Bear, library: [Heal, Blank] }
    steps:
      - activate Ajani Sleeper Agent (+1)
      - resolve -> yes
      - expect: { A: bottom Heal }
      - go to A's main
      - activate Ajani Sleeper Agent (emblem)
      - resolve
      - cast Bear
      - resolve
    expect: { B: 2 poison counters }
  - name: Thunderbolt
    A: { hand: Thunderbolt, mana: RR }
    B: { battlefield: Drake }
    steps: [cast Thunderbolt -> flying, resolve]
    expect: { Drake: graveyard }
  - name: Beacon of Creation
    A: { hand: Beacon of Creation, lands: GGGU }
    steps: [cast Beacon of Creation, resolve]
    expect: { Insect: 3 on battlefield, Beacon of Creation: library }
  - name: "Lyzolda, the Blood Witch"
    A: { battlefield: [Lyzolda the Blood Witch, Ghoul], mana: CCCC }
    steps:
      - activate Lyzolda the Blood Witch -> B -> Ghoul
      - resolve
      - expect: { B: 20 life, A: 1 in hand }
      - activate Lyzolda the Blood Witch -> B
      - resolve
    expect: { B: 18 life, A: 2 in hand }
  - name: Slith Ascendant
    A: { battlefield: Slith Ascendant }
    steps: [attack Slith Ascendant, go to main2]
    expect: { Slith Ascendant: 2/2 }
  - name: Kjeldoran Elite Guard
    A: { battlefield: [Kjeldoran Elite Guard, Bear], hand: Bounce }
    steps:
      - go to combat
      - activate Kjeldoran Elite Guard -> Bear
      - resolve
      - expect: { Bear: 4/4 }
      - cast Bounce -> Bear
      - resolve
    expect: { Kjeldoran Elite Guard: graveyard }
  - name: "Loki, God of Mischief"
    A: { battlefield: [Loki God of Mischief, 2 Pinger], hand: Sting }
    steps:
      - cast Sting -> B
      - resolve
      - expect: { A: 0 in hand }
      - activate Pinger -> B
      - resolve
      - activate Pinger -> B
      - resolve
    expect: { A: 1 in hand }
  - name: Burst Lightning
    A: { hand: Burst Lightning, mana: RRRRR }
    steps: [cast Burst Lightning -> yes -> B, resolve]
    expect: { B: 16 life }
  - name: Briarpack Alpha
    start: B
    A: { hand: Briarpack Alpha, mana: GGGG }
    steps: [cast Briarpack Alpha, resolve]
    expect: { Briarpack Alpha: 5/5 }
  - name: Concordia Pegasus
    A: { hand: Concordia Pegasus, mana: WW }
    steps: [cast Concordia Pegasus, resolve]
    expect: { Concordia Pegasus: 1/3; flying }
  - name: Nascent Metamorph
    A: { battlefield: Nascent Metamorph }
    B: { library: [Heal, Wurm, Blank] }
    steps: [attack Nascent Metamorph, resolve]
    expect: { Nascent Metamorph: 6/6, B: top Blank; 3 in library }
  - name: Nascent Metamorph (2)
    A: { battlefield: Nascent Metamorph }
    steps: [attack Nascent Metamorph, resolve]
    expect: { Nascent Metamorph: 1/1, B: 20 in library }
  - name: Backwoods Survivalists
    A: { battlefield: Backwoods Survivalists, graveyard: [Golem, Heal, Chore] }
    expect: { Backwoods Survivalists: 5/4; trample }
  - name: Glowrider
    A: { hand: [Heal, Bear] }
    B: { battlefield: Glowrider }
    steps: [illegal cast Heal, cast Bear, resolve]
    expect: { Bear: battlefield }
  - name: Swindler's Scheme
    A: { hand: Heal }
    B: { battlefield: Swindler's Scheme, library: [Costly, Blank] }
    steps: [cast Heal, resolve -> yes by B -> yes by A]
    expect: { Heal: graveyard, A: 21 life }
  - name: Collision Course
    A: { hand: Collision Course, mana: WW, battlefield: [Cart, Bear, Relic] }
    B: { battlefield: Wurm }
    steps: [cast Collision Course -> damage -> Wurm, resolve]
    expect: { Wurm: 2 damage }
  - name: Naya Sojourners
    A: { battlefield: [Naya Sojourners#1, Bear], hand: [Naya Sojourners#2, Doom], mana: GGG }
    steps: [activate Naya Sojourners#2 -> Bear, resolve -> yes, cast Doom -> Naya Sojourners#1, resolve -> yes]
    expect: { Bear: 4/4 }
  - name: Deepfathom Echo
    A: { battlefield: [Deepfathom Echo, Wurm] }
    steps: [go to combat, resolve -> no -> yes]
    expect: { Deepfathom Echo: 7/7 }
  - name: Spell Swindle
    A: { hand: Blaze, mana: CCC }
    B: { hand: Spell Swindle, mana: UUUUU }
    steps: [cast Blaze -> 3 -> B, cast Spell Swindle, resolve]
    expect: { Treasure: 3 on battlefield, B: 20 life }
  - name: Phyrexian Pegasus
    A: { battlefield: [Phyrexian Pegasus, Bear] }
    steps: [attack Phyrexian Pegasus + Bear, resolve]
    expect: { Bear: flying }
  - name: Sliver Overlord
    A: { battlefield: Sliver Overlord, mana: CCCCCC, library: [Big Any, Blank] }
    B: { battlefield: Any }
    steps:
      - activate Sliver Overlord (Search)
      - resolve -> Big Any
      - activate Sliver Overlord (Gain) -> Any
      - resolve
      - go to B's main
    expect: { Any: controlled by A, Big Any: hand }
  - name: Machine God's Effigy
    A: { hand: Machine God's Effigy, mana: CCCC }
    B: { battlefield: Drake }
    steps: [cast Machine God's Effigy, resolve -> yes? -> Drake?, activate Machine God's Effigy]
    expect: { Machine God's Effigy: Artifact; not Creature; flying; not Drake, A: mana U }
  - name: Steeple Roc
    A: { battlefield: Steeple Roc }
    expect: { Steeple Roc: 3/1; flying; first strike }
  - name: Thassa's Devourer
    A: { hand: [Thassa's Devourer, Shrine], mana: UUUUU }
    steps: [cast Thassa's Devourer, resolve -> B, cast Shrine, resolve -> B]
    expect: { B: 4 in graveyard }
  - name: Akki Battle Squad
    A: { battlefield: [Akki Battle Squad, Bear (1 oil counter), Ogre] }
    steps:
      - attack Bear + Ogre
      - resolve
      - expect: { Ogre: tapped, Bear: untapped }
      - go to endCombat
      - attack Bear
      - go to main2
    expect: { B: 13 life; 0 in hand, Bear: tapped }
  - name: Thrashing Wumpus
    A: { battlefield: Thrashing Wumpus, mana: B }
    steps: [activate Thrashing Wumpus, resolve]
    expect: { A: 19 life, B: 19 life, Thrashing Wumpus: 1 damage }
  - name: "Venser, Shaper Savant"
    A: { graveyard: Echoed, mana: CC }
    B: { hand: Venser Shaper Savant, mana: UUUU }
    steps: [cast Echoed, cast Venser Shaper Savant, resolve -> Echoed]
    expect: { Echoed: exile, A: 20 life }
  - name: Dragonlord Kolaghan
    A: { hand: Mask, graveyard: Mask, mana: CCC }
    B: { battlefield: [Dragonlord Kolaghan, Bear] }
    steps: [cast Mask (face down), resolve]
    expect: { A: 20 life, Bear: haste }
  - name: Hopeful Vigil
    A: { hand: Hopeful Vigil, mana: WWWWW, library: [Bear, Ogre, Giant] }
    steps: [cast Hopeful Vigil, resolve, activate Hopeful Vigil, resolve -> Bear + Ogre]
    expect: { Knight: vigilance, A: top Giant }
  - name: Soulmender
    A: { battlefield: Soulmender }
    steps: [activate Soulmender, resolve]
    expect: { A: 21 life }
  - name: Final Reward
    A: { hand: Final Reward, mana: BBBBB }
    B: { battlefield: Bear }
    steps: [cast Final Reward, resolve]
    expect: { Bear: exile }
  - name: Daghatar the Adamant
    A: { hand: Daghatar the Adamant, mana: WWWWBBB, battlefield: Bear }
    steps: [cast Daghatar the Adamant, resolve, activate Daghatar the Adamant -> Daghatar the Adamant, resolve]
    expect: { Daghatar the Adamant: 3/3, Bear: 3/3 }
  - name: Daghatar the Adamant (2)
    A: { battlefield: [Daghatar the Adamant (4 +1/+1 counters), Bear], mana: BBB, hand: Doom }
    steps: [activate Daghatar the Adamant -> Daghatar the Adamant, cast Doom -> Bear, resolve]
    expect: { Daghatar the Adamant: 4/4 }
  - name: Snapping Gnarlid
    A: { battlefield: Snapping Gnarlid, hand: Forest }
    steps: [play Forest, resolve]
    expect: { Snapping Gnarlid: 3/3 }
  - name: Thornfist Striker
    A: { battlefield: Thornfist Striker, hand: Heal }
    steps:
      - expect: { Thornfist Striker: 3/3 }
      - cast Heal
      - resolve
    expect: { Thornfist Striker: 4/3; trample }
  - name: Cactuar
    A: { hand: Cactuar, mana: G }
    steps:
      - cast Cactuar
      - resolve
      - go to A's end
      - expect: { game: 0 on stack }
      - go to A's end
      - resolve
    expect: { Cactuar: hand }
  - name: Manalith
    A: { battlefield: Manalith }
    steps: [activate Manalith -> B]
    expect: { A: mana B }
  - name: Horobi's Whisper
    A: { hand: [Horobi's Whisper, Rite], lands: B, graveyard: 4 Blank }
    B: { battlefield: Bear }
    steps: [cast Rite -> yes? -> Horobi's Whisper?, resolve]
    expect: { Bear: graveyard, Horobi's Whisper: hand, A: 4 in exile }
  - name: Horobi's Whisper (2)
    A: { hand: Horobi's Whisper, mana: BBB }
    B: { battlefield: Bear }
    steps: [cast Horobi's Whisper, resolve]
    expect: { Bear: battlefield }
  - name: Goblin Banneret
    A: { battlefield: [Goblin Banneret, Squire] }
    steps: [attack Goblin Banneret + Squire]
    expect: { game: 0 on stack }
  - name: Shielded by Faith
    A: { battlefield: [Bear, Shielded by Faith (on Bear)], hand: Ogre }
    steps: [cast Ogre, resolve -> yes]
    expect: { Ogre: indestructible, Bear: not indestructible }
  - name: Glorifier of Dusk
    A: { battlefield: Glorifier of Dusk }
    steps: [activate Glorifier of Dusk (flying), resolve, activate Glorifier of Dusk (vigilance), resolve]
    expect: { A: 16 life, Glorifier of Dusk: flying; vigilance }
  - name: Djeru's Resolve
    A: { hand: [Djeru's Resolve, Bolt], mana: W, battlefield: Bear (tapped) }
    steps: [cast Djeru's Resolve, resolve, cast Bolt -> Bear, resolve]
    expect: { Bear: untapped; battlefield }
  - name: "Urgoros, the Empty One"
    A: { battlefield: Urgoros the Empty One }
    B: { hand: Bear }
    steps: [attack Urgoros the Empty One, go to main2]
    expect: { A: 0 in hand, Bear: graveyard }
  - name: "Urgoros, the Empty One (2)"
    A: { battlefield: Urgoros the Empty One }
    steps: [attack Urgoros the Empty One, go to main2]
    expect: { A: 1 in hand }
  - name: Skyhunter Cub
    A: { battlefield: [Skyhunter Cub, Blade] }
    steps:
      - expect: { Skyhunter Cub: 2/2 }
      - activate Blade
      - resolve
    expect: { Skyhunter Cub: 4/3; flying }
  - name: Stormcaller of Keranos
    A: { battlefield: Stormcaller of Keranos, mana: UU, library: [Bear, Ogre] }
    steps: [activate Stormcaller of Keranos, resolve -> Bear]
    expect: { A: top Ogre, Stormcaller of Keranos: haste }
  - name: Quandrix Command
    A: { hand: Quandrix Command, mana: GUU, battlefield: Bear }
    B: { graveyard: [Ogre, Giant] }
    steps: [cast Quandrix Command -> counters + shuffles -> B -> Ogre + Giant, resolve]
    expect: { Bear: 4/4, B: 22 in library }
  - name: Time Sieve
    A: { battlefield: [Time Sieve, 4 Relic] }
    steps: [activate Time Sieve, resolve, go to upkeep]
    expect: { A: active; 5 in graveyard }
  - name: Mage's Attendant
    A: { hand: Mage's Attendant, mana: WWWW }
    B: { hand: Heal }
    steps: [cast Mage's Attendant, resolve, B cast Heal, activate Wizard, resolve]
    expect: { B: 20 life }
  - name: "Najeela, the Blade-Blossom"
    A: { battlefield: Any }
    B: { battlefield: Najeela the Blade-Blossom }
    steps: [attack Any, resolve -> yes by B]
    expect: { Warrior: controlled by A; attacking }
  - name: "Najeela, the Blade-Blossom (2)"
    A: { battlefield: Najeela the Blade-Blossom, lands: WUBRG }
    steps:
      - illegal activate Najeela the Blade-Blossom
      - attack Najeela the Blade-Blossom
      - resolve -> yes
      - activate Najeela the Blade-Blossom
      - resolve
      - go to endCombat
      - attack Najeela the Blade-Blossom + Warrior
      - resolve -> no -> no
      - go to main2
    expect: { A: 28 life, B: 12 life }
  - name: Dawn's Truce
    A: { hand: Dawn's Truce, mana: WW, battlefield: Relic }
    B: { hand: Sting }
    steps: [cast Dawn's Truce -> yes, resolve, illegal B cast Sting -> A]
    expect: { Relic: hexproof; indestructible, B: 2 in hand }
  - name: Mycologist
    start: B's end
    A: { battlefield: Mycologist (2 spore counters) }
    steps: [go to upkeep, resolve, activate Mycologist (Create), resolve, activate Mycologist (Sacrifice), resolve]
    expect: { A: 22 life }
  - name: "Flopsie, Bumi's Buddy"
    A: { hand: Flopsie Bumi's Buddy, mana: GGGGGG, battlefield: Ogre }
    B: { battlefield: [Bear, Wall] }
    steps: [cast Flopsie Bumi's Buddy, resolve, attack Ogre, illegal block Bear on Ogre + Wall on Ogre]
    expect: { Flopsie Bumi's Buddy: 5/5 }
  - name: Burnout Bashtronaut
    A: { hand: [Burnout Bashtronaut, Sting], mana: RRR }
    steps:
      - cast Burnout Bashtronaut
      - resolve
      - activate Burnout Bashtronaut
      - resolve
      - expect: { Burnout Bashtronaut: 2/1 }
      - cast Sting -> B
      - resolve
      - go to A's main
      - attack Burnout Bashtronaut
      - go to A's main
      - attack Burnout Bashtronaut
      - go to main2
    expect: { Burnout Bashtronaut: double strike }
  - name: Jeskai Sage
    A: { battlefield: Jeskai Sage, hand: [Heal, Doom] }
    steps:
      - cast Heal
      - resolve
      - expect: { Jeskai Sage: 2/2 }
      - cast Doom
      - resolve
    expect: { A: 1 in hand }
  - name: Fracture
    A: { hand: Fracture, mana: WB }
    B: { battlefield: [Walker, Bear] }
    steps: [cast Fracture, resolve]
    expect: { Walker: graveyard }
  - name: Strategic Planning
    A: { hand: Strategic Planning, mana: UU, library: [Bear, Ogre] }
    steps: [cast Strategic Planning, resolve -> Ogre]
    expect: { Ogre: hand, Bear: graveyard }
  - name: Abyssal Nightstalker
    A: { battlefield: Abyssal Nightstalker }
    B: { hand: Bear }
    steps: [attack Abyssal Nightstalker, go to main2]
    expect: { Bear: graveyard }
  - name: Enigma Thief
    A: { hand: Enigma Thief, battlefield: Any, lands: UUUU }
    B: { battlefield: Relic }
    C: { battlefield: Bear }
    steps: [attack Any at B, go to main2, cast Enigma Thief (prowl), resolve -> Relic + Bear]
    expect: { Relic: hand, Bear: hand }
  - name: Sporemound
    A: { battlefield: Sporemound, hand: Forest }
    steps: [play Forest, resolve]
    expect: { Saproling: 1/1 }
  - name: Snarling Wolf
    A: { battlefield: Snarling Wolf, mana: GGGG }
    steps: [activate Snarling Wolf, resolve, illegal activate Snarling Wolf]
    expect: { Snarling Wolf: 3/3 }
  - name: Foot Ninjas
    A: { hand: Foot Ninjas, battlefield: Bear, lands: WWWW }
    steps: [attack Bear, go to declareBlockers, cast Foot Ninjas, resolve, go to main2]
    expect: { B: 15 life, A: 23 life, Bear: hand }
  - name: Hungry Spriggan
    A: { battlefield: Hungry Spriggan }
    steps: [attack Hungry Spriggan, resolve]
    expect: { Hungry Spriggan: 4/4 }
  - name: Priest of Titania
    A: { battlefield: Priest of Titania }
    B: { battlefield: Any }
    steps: [activate Priest of Titania]
    expect: { A: mana GG }
  - name: Leyline of Vitality
    A: { battlefield: Leyline of Vitality, hand: Bear }
    steps: [cast Bear, resolve -> yes]
    expect: { Bear: 2/3, A: 21 life }
  - name: Grand Coliseum
    A: { hand: [Grand Coliseum, Wake] }
    steps:
      - play Grand Coliseum
      - expect: { Grand Coliseum: tapped }
      - cast Wake
      - resolve
      - activate Grand Coliseum (any) -> G
    expect: { A: 19 life; mana G }
  - name: Lowland Giant
    A: { hand: Lowland Giant, mana: RRRR }
    steps: [cast Lowland Giant, resolve]
    expect: { Lowland Giant: 4/3 }
  - name: Unliving Legionnaire
    A: { hand: Unliving Legionnaire, mana: BBBBBBB, graveyard: Bear }
    steps: [cast Unliving Legionnaire, resolve, activate Unliving Legionnaire -> Bear, resolve]
    expect: { Bear: hand, Unliving Legionnaire: 5/4 }
  - name: Resurrection
    A: { hand: Resurrection, mana: WWWW, graveyard: Bear }
    steps: [cast Resurrection, resolve]
    expect: { Bear: battlefield }
  - name: Exotic Disease
    A: { hand: Exotic Disease, lands: BBBGU }
    steps: [cast Exotic Disease -> B, resolve]
    expect: { A: 23 life, B: 17 life }
  - name: Brilliant Restoration
    A: { hand: Brilliant Restoration, mana: WWWWWWW, graveyard: [Relic, Halo, Golem, Ogre], battlefield: Bear }
    steps: [cast Brilliant Restoration, resolve]
    expect: { Halo: on Bear, Golem: battlefield, Ogre: graveyard }
  - name: Hair-Strung Koto
    A: { battlefield: [Hair-Strung Koto, Bear (new)] }
    steps: [activate Hair-Strung Koto -> B, resolve]
    expect: { B: 1 in graveyard, Bear: tapped }
  - name: Thornbite Staff
    A: { battlefield: Thornbite Staff, hand: Any, lands: CC }
    B: { battlefield: Squire }
    steps: [cast Any, resolve -> yes, go to A's main, activate Any -> Squire, resolve]
    expect: { Any: untapped, Squire: graveyard }
  - name: Protective Response
    A: { battlefield: Ogre }
    B: { hand: Protective Response, battlefield: Squire, lands: CC }
    steps: [attack Ogre, cast Protective Response -> Squire?, resolve]
    expect: { Ogre: graveyard }
  - name: Seraph of the Scales
    A: { battlefield: Seraph of the Scales, mana: WB, hand: Doom }
    steps:
      - activate Seraph of the Scales (deathtouch)
      - resolve
      - expect: { Seraph of the Scales: deathtouch }
      - cast Doom
      - resolve
    expect: { Spirit: 2 on battlefield; flying }
  - name: Naya Hushblade
    A: { battlefield: Naya Hushblade, hand: Gold Bear }
    steps:
      - expect: { Naya Hushblade: 2/1 }
      - cast Gold Bear
      - resolve
    expect: { Naya Hushblade: 3/2; shroud }
  - name: Hidden Cataract
    A: { battlefield: Hidden Cataract, mana: UUUUU, library: [Nine, Four, Blank] }
    steps: [activate Hidden Cataract (Discover), resolve -> yes? -> cast?]
    expect: { Four: battlefield, A: bottom Nine }
  - name: Retraced Image
    A: { hand: [Retraced Image, Wurm], mana: U }
    B: { battlefield: Wurm }
    steps: [cast Retraced Image, resolve]
    expect: { Wurm: 2 on battlefield }
  - name: Retraced Image (2)
    A: { hand: [Retraced Image, Wurm], mana: U }
    steps: [cast Retraced Image, resolve]
    expect: { Wurm: hand }
  - name: Cast Out
    A: { hand: [Cast Out, Doom], mana: WWWW }
    B: { battlefield: Bear }
    steps: [cast Cast Out, resolve top, cast Doom -> Cast Out, resolve]
    expect: { Bear: battlefield }
  - name: Boneyard Desecrator
    A: { battlefield: [Boneyard Desecrator, Any, Bear], mana: BBBB }
    steps: [activate Boneyard Desecrator -> Bear, resolve, activate Boneyard Desecrator, resolve]
    expect: { Boneyard Desecrator: 5/6, Treasure: 1 on battlefield }
  - name: Brushstrider
    A: { battlefield: Brushstrider }
    steps: [attack Brushstrider]
    expect: { Brushstrider: untapped }
  - name: Wall of Blood
    A: { battlefield: Wall of Blood }
    steps: [activate Wall of Blood, resolve]
    expect: { Wall of Blood: 1/3, A: 19 life }
  - name: Disdainful Stroke
    A: { hand: [Blaze, Heal], mana: CCCC }
    B: { hand: Disdainful Stroke, mana: UU }
    steps: [cast Heal, illegal cast Disdainful Stroke, resolve, cast Blaze -> 4 -> B, cast Disdainful Stroke, resolve]
    expect: { B: 20 life }
  - name: Displacer Kitten
    A: { battlefield: [Displacer Kitten, Tracker], hand: Study }
    steps: [cast Study -> Tracker, resolve]
    expect: { A: 21 life }
  - name: Riptide Laboratory
    A: { battlefield: [Riptide Laboratory, Pinger], mana: UU }
    steps: [activate Riptide Laboratory (Return), resolve]
    expect: { Pinger: hand }
  - name: Blade of Selves
    players: 3
    A: { battlefield: [Bear, Blade of Selves (on Bear)] }
    steps: [attack Bear at B, resolve -> yes, go to main2]
    expect: { C: 18 life, Bear: 1 on battlefield }
  - name: Giantbaiting
    A: { hand: Giantbaiting, mana: RRR, battlefield: [Bear, Ogre] }
    steps:
      - cast Giantbaiting -> yes
      - resolve
      - expect: { Giant Warrior: 2 on battlefield }
      - go to end
      - resolve
    expect: { Giant Warrior: gone }
  - name: "Golbez, Crystal Collector"
    A: { battlefield: [Golbez Crystal Collector, 8 Relic], graveyard: Giant }
    steps: [go to end, resolve]
    expect: { Giant: hand, B: 16 life }
  - name: "Golbez, Crystal Collector (2)"
    A: { battlefield: [Golbez Crystal Collector, 4 Relic], graveyard: Giant }
    steps: [go to end, resolve]
    expect: { Giant: hand, B: 20 life }
  - name: Warren Elder
    A: { battlefield: Warren Elder, mana: WWWW }
    steps: [activate Warren Elder, resolve]
    expect: { Warren Elder: 3/3 }
  - name: Wintermoon Mesa
    A: { battlefield: Wintermoon Mesa, mana: CC }
    B: { lands: GU }
    steps: [activate Wintermoon Mesa (Tap two) -> Forest + Island, resolve]
    expect: { Forest: tapped, Island: tapped }
  - name: Ghitu Encampment
    A: { battlefield: Ghitu Encampment, mana: RR }
    steps: [activate Ghitu Encampment (becomes), resolve]
    expect: { Ghitu Encampment: 2/1; first strike; Land }
  - name: Hamlet Captain
    A: { battlefield: [Hamlet Captain, Squire] }
    steps: [attack Hamlet Captain, resolve]
    expect: { Squire: 2/2, Hamlet Captain: 2/2 }
  - name: Goblin Negotiation
    A: { hand: Goblin Negotiation, mana: RRRRRR }
    B: { battlefield: Ogre (1 damage) }
    steps: [cast Goblin Negotiation -> 4, resolve]
    expect: { Goblin: 2 on battlefield }
  - name: Herdchaser Dragon
    A: { battlefield: [Herdchaser Dragon (face down), Any], mana: GGGGGGG }
    steps: [activate Herdchaser Dragon, resolve]
    expect: { Herdchaser Dragon: 4/4, Any: 3/3 }
  - name: The Magic Mirror
    A: { hand: The Magic Mirror, graveyard: 6 Heal, mana: UUU }
    steps: [cast The Magic Mirror, resolve, go to A's main, go to A's main]
    expect: { A: 5 in hand }
  - name: Rampaging Geoderm
    A: { battlefield: [Rampaging Geoderm, Siege] }
    steps: [attack Rampaging Geoderm at Siege, resolve]
    expect: { Rampaging Geoderm: 4/4; 1 +1/+1 counter }
  - name: Rampaging Geoderm (2)
    A: { battlefield: Rampaging Geoderm }
    steps: [attack Rampaging Geoderm, resolve]
    expect: { Rampaging Geoderm: 4/4; 0 +1/+1 counters }
  - name: Ninja of the Deep Hours
    A: { hand: Ninja of the Deep Hours, battlefield: Bear, lands: UU }
    steps: [attack Bear, go to declareBlockers, activate Ninja of the Deep Hours, resolve, go to main2 -> yes]
    expect: { A: 2 in hand }
  - name: Silent Specter
    A: { battlefield: Silent Specter (face down), mana: BBBBB }
    B: { hand: 2 Blank }
    steps: [activate Silent Specter, attack Silent Specter, go to main2]
    expect: { B: 0 in hand; 16 life }
  - name: Drifting Shade
    A: { battlefield: Drifting Shade, mana: B }
    steps: [activate Drifting Shade, resolve]
    expect: { Drifting Shade: 2/2 }
  - name: "Summon: Good King Mog XII"
    A: { hand: [Summon Good King Mog XII, Heal], mana: WWWWW }
    steps:
      - cast Summon Good King Mog XII
      - resolve
      - go to A's main
      - resolve
      - cast Heal
      - resolve
      - go to A's main
      - resolve
      - go to A's main
      - resolve
    expect: { Moogle: 3 on battlefield; 3/4 }
  - name: Necrologia
    A: { hand: Necrologia, lands: BBBBB }
    steps: [illegal cast Necrologia -> 3, go to end, cast Necrologia -> 3, resolve]
    expect: { A: 17 life; 3 in hand }
  - name: Felidar Cub
    A: { battlefield: Felidar Cub }
    B: { battlefield: Shrine }
    steps: [activate Felidar Cub, resolve]
    expect: { Shrine: graveyard }
  - name: "Ixidor, Reality Sculptor"
    A: { battlefield: Ixidor Reality Sculptor, mana: UUU }
    B: { battlefield: Wurm (face down) }
    steps:
      - expect: { Wurm: 3/3 }
      - activate Ixidor Reality Sculptor
      - resolve
    expect: { Wurm: 6/6 }
  - name: A.I.M. Scientists
    A: { hand: 2 A.I.M. Scientists, mana: UUUUUU, library: [Forest, Bear, Ogre] }
    steps: [activate A.I.M. Scientists, resolve -> Forest, cast A.I.M. Scientists, resolve -> Forest]
    expect: { Forest: graveyard, A: 1 in hand }
  - name: Divine Sacrament
    A: { battlefield: Divine Sacrament, graveyard: 7 Blank }
    B: { battlefield: [Squire, Bear] }
    expect: { Squire: 3/3, Bear: 2/2 }
  - name: Hazel of the Rootbloom
    A: { battlefield: [Hazel of the Rootbloom, Any (token)] }
    steps: [go to end, resolve]
    expect: { Any: 3 on battlefield }
  - name: Hazel of the Rootbloom (2)
    A: { battlefield: [Hazel of the Rootbloom, 2 Relic (token)], hand: Walking Corpse }
    steps: [cast Walking Corpse -> yes?, resolve]
    expect: { A: 18 life, Relic: tapped }
  - name: "Sidisi, Undead Vizier"
    A: { hand: Sidisi Undead Vizier, mana: BBBBB, library: [Bear, Blank] }
    steps: [cast Sidisi Undead Vizier, resolve -> yes -> yes -> Bear]
    expect: { Sidisi Undead Vizier: graveyard, Bear: hand }
  - name: Essence Flare
    A: { battlefield: Essence Flare (on Bear) }
    B: { battlefield: Bear }
    steps: [go to B's main]
    expect: { Bear: 4/1 }
  - name: Loxodon Partisan
    A: { battlefield: [Loxodon Partisan, Bear] }
    steps: [attack Loxodon Partisan + Bear, resolve]
    expect: { Bear: 3/2, Loxodon Partisan: 3/4 }
  - name: Blast of Genius
    A: { hand: [Blast of Genius, Four], mana: UUUUUR }
    B: { battlefield: Walker }
    steps: [cast Blast of Genius -> Walker, resolve -> Four]
    expect: { Walker: graveyard, B: 20 life }
  - name: Seraphic Steed
    A: { battlefield: [Seraphic Steed, Giant] }
    steps: [activate Seraphic Steed -> Giant?, resolve, attack Seraphic Steed, resolve]
    expect: { Angel: 3/3 }
  - name: Skyhunter Skirmisher
    A: { battlefield: Skyhunter Skirmisher }
    steps: [attack Skyhunter Skirmisher, go to main2]
    expect: { B: 18 life }
  - name: Sea Gate Oracle
    A: { hand: Sea Gate Oracle, mana: UUU, library: [Bear, Ogre, Giant] }
    steps: [cast Sea Gate Oracle, resolve -> Ogre]
    expect: { A: bottom Bear, Ogre: hand }
  - name: Unnatural Hunger
    A: { battlefield: Unnatural Hunger (on Ogre) }
    B: { battlefield: Ogre }
    steps: [go to B's upkeep, resolve]
    expect: { B: 17 life, Ogre: battlefield }
  - name: Unnatural Hunger (2)
    A: { battlefield: Unnatural Hunger (on Ogre) }
    B: { battlefield: [Ogre, Bear] }
    steps: [go to B's upkeep, resolve -> yes by B]
    expect: { B: 20 life, Bear: graveyard }
  - name: Haze Frog
    A: { battlefield: [Squire, Ogre] }
    B: { hand: Haze Frog, lands: GGGGG }
    steps: [attack Squire + Ogre, cast Haze Frog, resolve, block Haze Frog on Squire, go to main2]
    expect: { B: 20 life, Squire: graveyard, Haze Frog: battlefield }
  - name: Leonin Squire
    A: { hand: Leonin Squire, mana: WW, graveyard: [One, Pike] }
    steps: [cast Leonin Squire, resolve]
    expect: { One: hand }
  - name: Dual Strike
    A: { hand: [Dual Strike, Costly, 2 Heal], mana: RRCCCCC }
    steps: [cast Dual Strike, resolve, cast Costly, resolve, cast Heal, resolve, cast Heal, resolve]
    expect: { A: 30 life }
  - name: Voidwielder
    A: { hand: Voidwielder, mana: UUUUU }
    steps: [cast Voidwielder, resolve -> no]
    expect: { Voidwielder: battlefield }
  - name: Barbed Lightning
    A: { hand: Barbed Lightning, mana: RRRRR }
    B: { battlefield: Ogre }
    steps: [cast Barbed Lightning -> yes? -> B, resolve]
    expect: { Ogre: graveyard, B: 17 life }
  - name: Energy Field
    A: { hand: Bolt }
    B: { battlefield: Energy Field, hand: Sting }
    steps: [cast Bolt -> B, resolve, B cast Sting -> B, resolve]
    expect: { B: 19 life, Energy Field: graveyard }
  - name: Scuttling Butler
    A: { battlefield: [Scuttling Butler, 2 Gold Bear] }
    steps: [go to combat, resolve]
    expect: { Scuttling Butler: double strike }
  - name: Nylea's Intervention
    A: { hand: Nylea's Intervention, mana: GGGG, library: [Forest, Barrens, Island] }
    steps: [cast Nylea's Intervention -> Search -> 2, resolve -> Forest + Barrens]
    expect: { A: 2 in hand }
  - name: Fleeting Aven
    A: { hand: Cycler }
    B: { battlefield: Fleeting Aven }
    steps: [activate Cycler, resolve]
    expect: { Fleeting Aven: hand }
  - name: Verdurous Gearhulk
    A: { hand: [Verdurous Gearhulk, Doom], mana: GGGGG, battlefield: Bear }
    steps:
      - cast Verdurous Gearhulk
      - resolve top -> Verdurous Gearhulk + Bear -> Verdurous Gearhulk=1 + Bear=3
      - cast Doom -> Bear
      - resolve
    expect: { Verdurous Gearhulk: 5/5 }
  - name: Noxious Groodion
    A: { battlefield: Noxious Groodion }
    B: { battlefield: Wurm }
    steps: [attack Noxious Groodion, block Wurm on Noxious Groodion, go to main2]
    expect: { Wurm: graveyard }
  - name: Disciple of Bolas
    A: { hand: Disciple of Bolas, mana: BBBB, battlefield: Bear (1 +1/+1 counter) }
    steps: [cast Disciple of Bolas, resolve]
    expect: { A: 23 life; 3 in hand }
  - name: Disciple of Bolas (2)
    A: { hand: Disciple of Bolas, mana: BBBB }
    steps: [cast Disciple of Bolas, resolve]
    expect: { A: 20 life; 0 in hand }
  - name: Rockslide Elemental
    A: { battlefield: Rockslide Elemental, hand: Doom }
    B: { battlefield: Bear }
    steps: [cast Doom -> Bear, resolve -> yes]
    expect: { Rockslide Elemental: 2/2 }
  - name: Salt Road Quartermasters
    A: { hand: Salt Road Quartermasters, mana: GGGGGG, battlefield: Bear }
    steps: [cast Salt Road Quartermasters, resolve, activate Salt Road Quartermasters -> Bear, resolve]
    expect: { Salt Road Quartermasters: 2/2, Bear: 3/3 }
  - name: Splash Lasher
    A: { hand: Splash Lasher, mana: UUUUUU }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Splash Lasher -> yes, resolve -> Bear -> Ogre]
    expect: { Bear: tapped; 1 stun counter, Ogre: tapped, Splash Lasher token: 1/1 }
  - name: Requiting Hex
    A: { hand: Requiting Hex, mana: B, battlefield: Three }
    B: { battlefield: Two }
    steps: [cast Requiting Hex -> yes, resolve]
    expect: { Two: graveyard, A: 22 life, Three: 2/2 }
  - name: Vulshok Splitter
    A: { hand: Vulshok Splitter, mana: RRRR }
    steps: [cast Vulshok Splitter, resolve]
    expect: { Rebel: 4/2 }
  - name: "Katara, Water Tribe's Hope"
    A: { hand: Katara Water Tribe's Hope, mana: WWUUCC }
    steps:
      - cast Katara Water Tribe's Hope
      - resolve
      - activate Katara Water Tribe's Hope -> 3 -> Katara Water Tribe's Hope + Ally
      - resolve
    expect: { Ally: 3/3; tapped }
  - name: Trusted Advisor
    A: { battlefield: Trusted Advisor, hand: 10 Blank }
    steps:
      - go to B's upkeep
      - expect: { A: 9 in hand }
      - go to A's upkeep
      - resolve
    expect: { Trusted Advisor: hand }
  - name: Worldfire
    A: { hand: [Worldfire, Bear], mana: RRRRRRRRR, graveyard: Heal }
    B: { battlefield: Forest, hand: Ogre }
    steps: [cast Worldfire, resolve]
    expect: { A: 1 life; 2 in exile, B: 1 life; 2 in exile, Worldfire: graveyard }
  - name: Lazotep Plating
    A: { hand: Lazotep Plating, mana: UU }
    B: { hand: Sting }
    steps: [cast Lazotep Plating, resolve, illegal B cast Sting -> A]
    expect: { Zombie Army: 1/1; hexproof }
  - name: Possessed Portal
    A: { battlefield: Possessed Portal, hand: [Study, Heal] }
    B: { battlefield: Bear }
    steps: [cast Study, resolve, go to end, resolve -> yes by A]
    expect: { A: 0 in hand, Bear: graveyard, Possessed Portal: battlefield }
  - name: Marsh Lurker
    A: { battlefield: [Marsh Lurker, Swamp] }
    steps: [activate Marsh Lurker, resolve]
    expect: { Marsh Lurker: fear, Swamp: graveyard }
  - name: Glory Seeker
    A: { hand: Glory Seeker, mana: WW }
    steps: [cast Glory Seeker, resolve]
    expect: { Glory Seeker: 2/2 }
  - name: Cemetery Puca
    A: { battlefield: Cemetery Puca, hand: 2 Doom, mana: CC }
    B: { battlefield: [Wurm, Drake] }
    steps:
      - cast Doom -> Wurm
      - resolve -> yes
      - expect: { Cemetery Puca: 6/6 }
      - cast Doom -> Drake
      - resolve -> yes
      - go to B's main
    expect: { Cemetery Puca: 2/2; flying }
  - name: "Ulalek, Fused Atrocity"
    A: { battlefield: Ulalek Fused Atrocity, hand: Any, mana: CC }
    steps: [cast Any, resolve -> yes]
    expect: { Any: 2 on battlefield }
  - name: Cathedral of War
    A: { hand: Cathedral of War, battlefield: Bear }
    steps: [play Cathedral of War, attack Bear, resolve]
    expect: { Bear: 3/3, Cathedral of War: tapped }
  - name: Ratadrabik of Urborg
    A: { battlefield: [Ratadrabik of Urborg, Green Hero], hand: Doom }
    steps: [cast Doom -> Green Hero, resolve]
    expect: { Green Hero token: not Legendary; black; green; Zombie; vigilance }
  - name: Surge to Victory
    A: { hand: Surge to Victory, mana: RRRRRR, graveyard: Small Trick, battlefield: [Bear, Ogre] }
    steps: [cast Surge to Victory, resolve, attack Bear + Ogre, go to main2 -> yes -> yes]
    expect: { B: 13 life, A: 24 life }
  - name: "She-Hulk, Jade Defender"
    A: { battlefield: She-Hulk Jade Defender, mana: GGGGGG }
    B: { battlefield: Relic }
    steps: [activate She-Hulk Jade Defender -> Relic, resolve]
    expect: { Relic: graveyard, She-Hulk Jade Defender: 5/5 }
  - name: Training Drone
    A: { battlefield: [Training Drone, Blade] }
    steps: [illegal attack Training Drone, activate Blade, resolve, attack Training Drone]
    expect: { Training Drone: attacking }
  - name: Vengeful Reaper
    A: { hand: Vengeful Reaper, lands: BB }
    steps: [activate Vengeful Reaper, go to A's main, cast Vengeful Reaper, resolve]
    expect: { Vengeful Reaper: battlefield; haste }
  - name: Black Knight
    A: { hand: Oust }
    B: { battlefield: Black Knight }
    steps: [illegal cast Oust -> Black Knight]
    expect: { Black Knight: first strike }
  - name: Elder Mastery
    A: { battlefield: [Pinger, Elder Mastery (on Pinger)] }
    B: { hand: 2 Blank }
    steps: [activate Pinger -> B, resolve]
    expect: { B: 0 in hand, Pinger: 4/4; flying }
  - name: Roofstalker Wight
    A: { battlefield: Roofstalker Wight, mana: UU }
    steps: [activate Roofstalker Wight, resolve]
    expect: { Roofstalker Wight: flying }
  - name: Study Hall
    A: { battlefield: Study Hall, command: Green Hero, mana: C, library: [Bear, Ogre, Giant] }
    steps: [activate Study Hall (any) -> G, cast Green Hero, resolve -> Bear]
    expect: { A: top Ogre }
  - name: Arrow Volley Trap
    A: { battlefield: [2 Squire, Bear, Ogre] }
    B: { hand: Arrow Volley Trap, lands: WW }
    steps: [attack 2 Squire + Bear + Ogre, cast Arrow Volley Trap -> Bear + Ogre -> Bear=2 + Ogre=3, resolve]
    expect: { A: 2 in graveyard }
  - name: Prime Speaker Zegana
    A: { hand: Prime Speaker Zegana, mana: GGGUUU, battlefield: Ogre }
    steps: [cast Prime Speaker Zegana, resolve]
    expect: { Prime Speaker Zegana: 4/4, A: 4 in hand }
  - name: Slag Strider
    A: { hand: Slag Strider, battlefield: 2 Relic, mana: RRRRRR }
    steps: [cast Slag Strider, resolve, activate Slag Strider -> B, resolve]
    expect: { B: 19 life }
  - name: Bronze Sable
    A: { hand: Bronze Sable, mana: CC }
    steps: [cast Bronze Sable, resolve]
    expect: { Bronze Sable: 2/1 }
  - name: Appendage Amalgam
    A: { battlefield: Appendage Amalgam, library: [Bear, Blank] }
    steps: [attack Appendage Amalgam, resolve -> Bear]
    expect: { Bear: graveyard }
  - name: Infested Roothold
    A: { hand: Relic }
    B: { battlefield: Infested Roothold }
    steps: [cast Relic, resolve -> yes]
    expect: { Insect: controlled by B }
  - name: Splitskin Doll
    A: { hand: 2 Splitskin Doll, mana: WWWW }
    steps: [cast Splitskin Doll, resolve -> Blank, cast Splitskin Doll, resolve]
    expect: { A: 1 in hand; 1 in graveyard }
  - name: Spell Shrivel
    A: { hand: Bear }
    B: { hand: Spell Shrivel, mana: UUU }
    steps: [cast Bear, cast Spell Shrivel, resolve]
    expect: { Bear: exile }
  - name: Mental Journey
    A: { hand: Mental Journey, mana: UUUUUU }
    steps: [cast Mental Journey, resolve]
    expect: { A: 3 in hand }
  - name: Sowing Salt
    A: { hand: Sowing Salt, mana: RRRR }
    B: { battlefield: [Dunes#1, Dunes#2, Forest], graveyard: Dunes#3, library: [Dunes#4, Blank] }
    steps: [cast Sowing Salt -> Dunes#1, resolve -> Dunes + Dunes]
    expect: { Dunes: 3 in exile, Dunes#2: battlefield }
  - name: Agent of Horizons
    A: { battlefield: Agent of Horizons, mana: UUU }
    B: { battlefield: Wall }
    steps: [activate Agent of Horizons, resolve, attack Agent of Horizons, illegal block Wall on Agent of Horizons]
  - name: Goblin Ruinblaster
    A: { hand: Goblin Ruinblaster, mana: RRRR }
    B: { battlefield: [Dunes, Forest] }
    steps: [cast Goblin Ruinblaster -> yes, resolve]
    expect: { Dunes: graveyard }
  - name: Incandescent Soulstoke
    A: { battlefield: Incandescent Soulstoke, mana: RR, hand: Any }
    steps:
      - activate Incandescent Soulstoke
      - resolve -> yes? -> Any?
      - expect: { Any: 3/3; haste }
      - go to end
      - resolve
    expect: { Any: graveyard }
  - name: Ajani's Chosen
    A: { battlefield: Ajani's Chosen, hand: Halo }
    steps: [cast Halo, resolve -> yes]
    expect: { Cat: 3/3, Halo: on Cat }
  - name: Death Tyrant
    A: { battlefield: [Death Tyrant, Bear] }
    B: { battlefield: Ghoul }
    steps: [attack Bear, block Ghoul on Bear, go to main2]
    expect: { Zombie: 2 on battlefield }
  - name: Juvenile Gloomwidow
    A: { battlefield: Juvenile Gloomwidow }
    B: { battlefield: Wall }
    steps: [attack Juvenile Gloomwidow, block Wall on Juvenile Gloomwidow, go to main2]
    expect: { Wall: 1 -1/-1 counter }
  - name: Ratcatcher Trainee
    A: { hand: Ratcatcher Trainee, mana: RRRRR }
    steps:
      - cast Pest Problem
      - resolve
      - cast Ratcatcher Trainee
      - resolve
      - expect: { Ratcatcher Trainee: first strike }
      - go to B's main
    expect: { Rat: 2 on battlefield, Ratcatcher Trainee: not first strike }
  - name: Foul Imp
    A: { hand: Foul Imp, mana: BB }
    steps: [cast Foul Imp, resolve]
    expect: { A: 18 life }
  - name: Marauding Brinefang
    A: { hand: Doom }
    B: { battlefield: Marauding Brinefang }
    steps: [cast Doom, resolve]
    expect: { Marauding Brinefang: battlefield }
  - name: Ethereal Ambush
    A: { hand: Ethereal Ambush, mana: GGGUU, library: [Bear, Heal, Ogre] }
    steps: [cast Ethereal Ambush, resolve]
    expect: { Bear: face down, Heal: 2/2, A: top Ogre }
  - name: Screaming Swarm
    A:
      {
        battlefield: [Screaming Swarm#1, Bear],
        graveyard: Screaming Swarm#2,
        mana: UUU,
        hand: 2 Study,
        library: [Ogre, Giant, Blank],
      }
    steps:
      - activate Screaming Swarm#2
      - resolve
      - cast Study
      - resolve
      - expect: { A: top Screaming Swarm#2 }
      - attack Screaming Swarm#1 + Bear -> B
      - resolve
    expect: { B: 2 in graveyard }
  - name: Inner Fire
    A: { hand: [Inner Fire, 2 Blank], mana: RRRR }
    steps: [cast Inner Fire, resolve]
    expect: { A: mana RR }
  - name: Archaeomancer
    A: { hand: Raise, graveyard: Archaeomancer }
    steps: [cast Raise, resolve]
    expect: { Raise: hand }
  - name: Opaline Bracers
    A: { hand: Opaline Bracers, mana: WUBC, lands: CC, battlefield: Bear }
    steps: [cast Opaline Bracers, resolve, activate Opaline Bracers, resolve]
    expect: { Bear: 5/5 }
  - name: Yasmin Khan
    A: { battlefield: Yasmin Khan, library: [Heal, Blank, Blank] }
    steps: [go to end, activate Yasmin Khan, resolve, go to A's main, cast Heal, resolve]
    expect: { A: 23 life }
  - name: Necrogen Mists
    A: { battlefield: Necrogen Mists, hand: Bear }
    B: { hand: Ogre }
    steps: [go to B's upkeep, resolve]
    expect: { Ogre: graveyard, Bear: hand }
  - name: "Chameleon, Master of Disguise"
    A: { hand: Chameleon Master of Disguise, mana: UUUU, battlefield: Green Hero }
    steps: [cast Chameleon Master of Disguise, resolve -> yes? -> Green Hero?]
    expect: { Chameleon Master of Disguise: green; named Chameleon Master of Disguise, A: 2 on battlefield }
