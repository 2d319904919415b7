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
  Pike: Artifact — Equipment {3} | Equipped creature gets +1/+0. | Equip {3}
  Halo: Enchantment — Aura | Enchant creature | Enchanted creature gets +1/+1.
  Bless: Instant | Put two +1/+1 counters on target creature.
  Grind: Instant | Target player mills three cards.
  Blaze: red Sorcery {X} | ~ deals X damage to any target.
  Ramp: Instant | Search your library for up to two land cards, put them onto the battlefield, then shuffle.
  Loot: Instant | Create a Treasure token.
  Big Halo: Enchantment {3}
  Rock: Artifact | {T}: Add {C}.
  Gloom Bear: black green Creature — Bear 2/2
  Siege: Battle — Siege defense 3
  Gold Bear: red green Creature — Bear 2/2
  Big Any: Creature — Shapeshifter 3/3 {7} | Changeling
  Grotto: Land — Cave
  Holy Relic: Legendary Artifact {2}
  Gear: Artifact | {1}: You gain 1 life.
  Rig: Artifact — Vehicle 4/4 | Crew 3
  Idol: Enchantment Creature — God 5/5

scenarios:
  - name: Olivia Voldaren
    A: { battlefield: Olivia Voldaren, mana: RRBBBBB }
    B: { battlefield: Ogre }
    steps: [activate Olivia Voldaren (deals), resolve, activate Olivia Voldaren (gain) -> Ogre, resolve]
    expect: { Ogre: Vampire; controlled by A, Olivia Voldaren: 4/4 }
  - name: The Darkness Crystal
    A: { battlefield: The Darkness Crystal, hand: Doom, mana: BBBBBB }
    B: { battlefield: Bear }
    steps: [cast Doom -> Bear, resolve, activate The Darkness Crystal, resolve]
    expect: { Bear: 4/4; tapped; controlled by A, A: 22 life }
  - name: Far Wanderings
    A: { hand: Far Wanderings, mana: GGG, graveyard: 7 Blank, library: [Forest, Island, Swamp, Plains] }
    steps: [cast Far Wanderings, resolve -> Forest + Island + Swamp]
    expect: { A: 3 on battlefield }
  - name: Chronicle of Victory
    A: { hand: [Chronicle of Victory, Bear], mana: CCCCCC }
    steps: [cast Chronicle of Victory, resolve -> Bear, cast Bear, resolve]
    expect: { Bear: 4/4; trample, A: 1 in hand }
  - name: Turncoat Kunoichi
    A: { hand: [Turncoat Kunoichi, Doom], mana: WWW }
    B: { battlefield: Bear }
    steps:
      - cast Turncoat Kunoichi
      - resolve
      - expect: { Bear: exile }
      - cast Doom
      - resolve
    expect: { Bear: battlefield }
  - name: Gelatinous Cube
    A: { hand: Gelatinous Cube, mana: BBBBBBB }
    B: { battlefield: Two }
    steps: [cast Gelatinous Cube, resolve, activate Gelatinous Cube -> 2?, resolve]
    expect: { Two: graveyard }
  - name: Legolas's Quick Reflexes
    A: { hand: Legolas's Quick Reflexes, mana: G, battlefield: Ogre (tapped) }
    B: { battlefield: Wurm }
    steps: [cast Legolas's Quick Reflexes -> Ogre, resolve, attack Ogre -> Wurm, resolve]
    expect: { Wurm: 3 damage }
  - name: Legacy's Allure
    A: { battlefield: Legacy's Allure (2 treasure counters) }
    B: { battlefield: [Bear, Ogre] }
    steps: [illegal activate Legacy's Allure -> Ogre, activate Legacy's Allure, resolve]
    expect: { Bear: controlled by A }
  - name: Captain N'ghathrod
    A: { battlefield: Captain N'ghathrod }
    B: { library: [Wurm, Blank, Blank, Blank], graveyard: Ogre }
    steps: [attack Captain N'ghathrod, go to combatDamage, resolve, go to end, resolve]
    expect: { Wurm: controlled by A; battlefield }
  - name: Collective Defiance
    A: { hand: Collective Defiance, mana: RRRR }
    B: { hand: 2 Bear }
    steps: [cast Collective Defiance -> discards + opponent -> B, resolve]
    expect: { B: 17 life; 2 in hand; 2 in graveyard }
  - name: Oona's Blackguard
    A: { battlefield: [Oona's Blackguard, Bear (1 +1/+1 counters)], hand: Any }
    B: { hand: Ogre }
    steps: [cast Any, resolve, attack Bear, go to combatDamage, resolve]
    expect: { Any: 3/3, Ogre: graveyard }
  - name: Alluring Suitor
    A: { battlefield: [Alluring Suitor, Bear] }
    steps: [attack Alluring Suitor + Bear, resolve, go to declareBlockers, activate Alluring Suitor, resolve]
    expect: { Alluring Suitor: 4/3, Bear: 3/2 }
  - name: Skirk Drill Sergeant
    A: { battlefield: Skirk Drill Sergeant, hand: Doom, mana: RRR, library: [Any] }
    steps: [cast Doom, resolve -> yes]
    expect: { Any: battlefield }
  - name: Skirk Drill Sergeant (2)
    A: { battlefield: Skirk Drill Sergeant, hand: Doom, library: [Bear] }
    steps: [cast Doom, resolve -> no?]
    expect: { Bear: library }
  - name: Skirk Drill Sergeant (3)
    A: { battlefield: Skirk Drill Sergeant, hand: Doom, mana: RRR, library: [Bear] }
    steps: [cast Doom, resolve -> yes]
    expect: { Bear: graveyard }
  - name: Song of Eärendil
    A: { battlefield: [Song of Eärendil (2 lore counters), Bear, Drake] }
    start: upkeep
    steps: [go to main, resolve]
    expect: { Bear: flying, Drake: 0 flying counters }
  - name: Temur Charm
    A: { hand: Temur Charm, mana: GUR, battlefield: Bear }
    B: { battlefield: Giant, hand: [Ogre, Shrivel] }
    steps:
      - cast Temur Charm -> block
      - resolve
      - cast Shrivel -> Giant
      - resolve
      - attack Bear
      - illegal block Giant on Bear
    expect: { Giant: 2/2 }
  - name: "Rev, Tithe Extractor"
    A: { battlefield: Rev Tithe Extractor }
    B: { library: [Bear, Ogre] }
    steps: [attack Rev Tithe Extractor, resolve, go to combatDamage, resolve, go to main2, A cast Bear, resolve]
    expect: { Bear: controlled by A, Treasure: battlefield }
  - name: Chandra's Outburst
    A: { hand: Chandra's Outburst, mana: RRRRR, graveyard: Chandra Bold Pyromancer }
    steps: [cast Chandra's Outburst -> B, resolve -> no? -> graveyard? -> Chandra Bold Pyromancer?]
    expect: { B: 16 life, A: 1 in hand }
  - name: Nahiri's Warcrafting
    A: { hand: Nahiri's Warcrafting, mana: RRR, library: [Bear, Forest, Wurm] }
    B: { battlefield: Ogre }
    steps: [cast Nahiri's Warcrafting, resolve -> yes? -> Forest, play Forest]
    expect: { A: top Wurm, Forest: battlefield }
  - name: Claim the Kingdom
    A: { battlefield: [Claim the Kingdom (3 plan counters), Bear], hand: Forest }
    steps: [play Forest, resolve]
    expect: { Bear: 3/3; indestructible, Claim the Kingdom: graveyard }
  - name: Magister of Worth
    A: { hand: Magister of Worth, mana: WWWWWB, graveyard: Bear }
    B: { graveyard: Ogre }
    steps: [cast Magister of Worth, resolve -> grace by A -> grace by B]
    expect: { Bear: battlefield, Ogre: controlled by B; battlefield }
  - name: Impetuous Devils
    A: { battlefield: Impetuous Devils }
    B: { battlefield: Wall }
    steps:
      - attack Impetuous Devils -> Wall
      - resolve
      - illegal block none
      - block Wall on Impetuous Devils
      - go to end
      - resolve
    expect: { Impetuous Devils: graveyard }
  - name: "Mondrak, Glory Dominus"
    A: { battlefield: Mondrak Glory Dominus, hand: Muster }
    steps: [cast Muster, resolve]
    expect: { Soldier: 4 on battlefield }
  - name: "Aclazotz, Deepest Betrayal"
    A: { battlefield: Aclazotz Deepest Betrayal }
    B: { hand: Forest }
    C: { life: 20 }
    steps: [attack Aclazotz Deepest Betrayal, resolve]
    expect: { A: 1 in hand, Bat: controlled by A }
  - name: "The Balrog, Durin's Bane"
    A: { hand: [The Balrog Durin's Bane, Loot], mana: BRRRRR }
    steps: [cast Loot, resolve, activate Treasure -> R, cast The Balrog Durin's Bane, resolve]
    expect: { A: mana R }
  - name: "Ob Nixilis, Unshackled"
    A: { battlefield: Ob Nixilis Unshackled }
    B: { hand: Ramp, battlefield: Bear }
    steps: [B cast Ramp, resolve -> none?]
    expect: { B: 10 life, Ob Nixilis Unshackled: 5/5 }
  - name: "Liesa, Forgotten Archangel"
    A: { battlefield: [Liesa Forgotten Archangel, Bear], hand: Quake }
    B: { battlefield: Squire }
    steps: [cast Quake, resolve, go to end, resolve]
    expect: { Bear: hand, Squire: exile }
  - name: Briar Hydra
    A: { battlefield: Briar Hydra, lands: GU }
    steps: [attack Briar Hydra, go to combatDamage, resolve]
    expect: { Briar Hydra: 8/8 }
  - name: Kheru Goldkeeper
    A: { battlefield: Kheru Goldkeeper, graveyard: Bear, hand: Raise }
    steps: [cast Raise, resolve]
    expect: { Treasure: 1 on battlefield }
  - name: Gonti's Machinations
    A: { battlefield: Gonti's Machinations, hand: 2 Sting, counters: { energy: 1 } }
    players: 3
    steps: [cast Sting -> A, resolve, cast Sting -> A, resolve, activate Gonti's Machinations, resolve]
    expect: { A: 24 life; 0 energy counters }
  - name: Garruk's Harbinger
    A: { battlefield: Garruk's Harbinger, library: [Blank, Blank, Blank, Bear, Ogre] }
    B: { battlefield: Walker }
    steps: [attack Garruk's Harbinger at Walker, go to combatDamage, resolve -> yes? -> Bear]
    expect: { Bear: hand }
  - name: Lord Skitter's Blessing
    A: { hand: Lord Skitter's Blessing, mana: BB, battlefield: Bear }
    steps: [cast Lord Skitter's Blessing, resolve, go to B's end, go to draw, resolve]
    expect: { A: 19 life; 2 in hand }
  - name: Cragganwick Cremator
    A: { hand: [Cragganwick Cremator, Wurm], mana: RRRR }
    steps: [cast Cragganwick Cremator, resolve -> B]
    expect: { B: 14 life }
  - name: Wall of Resurgence
    A: { hand: Wall of Resurgence, mana: WWW, battlefield: Forest }
    steps: [cast Wall of Resurgence, resolve -> yes]
    expect: { Forest: 3/3; haste; Land }
  - name: Unfortunate Accident
    A: { hand: Unfortunate Accident, mana: BBBBB }
    B: { battlefield: Bear }
    steps: [cast Unfortunate Accident -> destroy + create, resolve]
    expect: { Bear: graveyard, Mercenary: 1/1 }
  - name: Treacherous Urge
    A: { hand: Treacherous Urge, mana: BBBBB }
    B: { hand: Wurm }
    steps:
      - cast Treacherous Urge
      - resolve -> yes? -> Wurm?
      - expect: { Wurm: haste; controlled by A }
      - go to end
      - resolve
    expect: { Wurm: graveyard }
  - name: The Swarmweaver
    A: { battlefield: [The Swarmweaver, Any, Bear], graveyard: [Golem, Forest, Bolt] }
    steps:
      - expect: { Any: 3/3; deathtouch, Bear: 2/2 }
  - name: A-Wizard Class
    A: { battlefield: [A-Wizard Class, Bear], mana: UUUUUU, hand: Study }
    steps: [activate A-Wizard Class, resolve, activate A-Wizard Class, resolve, cast Study, resolve]
    expect: { Bear: 3/3, A: 3 in hand }
  - name: Teroh's Vanguard
    A: { hand: Teroh's Vanguard, mana: WWWW, graveyard: 7 Blank }
    B: { hand: Doom }
    steps: [cast Teroh's Vanguard, resolve, illegal B cast Doom -> Teroh's Vanguard]
    expect: { Teroh's Vanguard: battlefield }
  - name: "Angrath, Minotaur Pirate"
    A: { battlefield: Angrath Minotaur Pirate (12 loyalty counters) }
    B: { battlefield: [Bear (1 +1/+1 counters), Ogre (1 indestructible counters)] }
    steps: [activate Angrath Minotaur Pirate (destroy), resolve]
    expect: { B: 14 life }
  - name: Obsessive Skinner
    A: { battlefield: Obsessive Skinner, graveyard: [Golem, Forest, Bolt] }
    steps: [go to B's upkeep, resolve]
    expect: { Obsessive Skinner: 2/2 }
  - name: Kaslem's Stonetree
    A: { battlefield: [Kaslem's Stonetree, Grotto (tapped)], mana: GGGGGG }
    steps: [activate Kaslem's Stonetree, resolve]
    expect: { Kaslem's Stonetree: 5/5, Grotto: exile }
  - name: The Thirteenth Doctor
    A: { battlefield: [The Thirteenth Doctor (tapped), Bear (tapped; 1 oil counters)] }
    steps: [go to end, resolve]
    expect: { Bear: untapped, The Thirteenth Doctor: tapped }
  - name: Downwind Ambusher
    A: { hand: [Downwind Ambusher, Sting], mana: BBBB }
    B: { battlefield: Wurm }
    steps: [cast Sting -> Wurm, resolve, cast Downwind Ambusher, resolve -> destroy]
    expect: { Wurm: graveyard }
  - name: Thoughtbound Phantasm
    A: { battlefield: Thoughtbound Phantasm (2 +1/+1 counters), hand: Discovery, mana: UU }
    steps: [cast Discovery, resolve -> none, attack Thoughtbound Phantasm]
    expect: { Thoughtbound Phantasm: 5/5; attacking }
  - name: The Archimandrite
    A: { battlefield: The Archimandrite, hand: 6 Blank }
    steps: [go to B's end, go to upkeep, resolve]
    expect: { A: 22 life, The Archimandrite: 2/5; vigilance }
  - name: Commando Raid
    A: { hand: Commando Raid, mana: RRR, battlefield: Ogre }
    B: { battlefield: Wurm (tapped) }
    steps: [cast Commando Raid, resolve, attack Ogre, go to combatDamage, resolve -> yes]
    expect: { Wurm: 3 damage }
  - name: Imotekh the Stormlord
    A: { battlefield: Imotekh the Stormlord, graveyard: Golem, hand: Raise }
    steps: [cast Raise, resolve]
    expect: { Necron Warrior: 2 on battlefield }
  - name: In Search of Greatness
    A: { battlefield: In Search of Greatness, hand: [One, Three] }
    steps: [go to B's end, go to upkeep, resolve -> yes? -> One?]
    expect: { One: battlefield, Three: hand }
  - name: Deep Spawn
    A: { battlefield: Deep Spawn, mana: U }
    steps: [activate Deep Spawn, resolve, go to B's end, go to upkeep, resolve -> yes]
    expect: { Deep Spawn: tapped, A: 2 in graveyard }
  - name: "Garruk, Primal Hunter"
    A: { battlefield: [Garruk Primal Hunter, Ogre] }
    steps: [activate Garruk Primal Hunter (draw), resolve]
    expect: { A: 3 in hand }
  - name: Ashcloud Phoenix
    A: { battlefield: Ashcloud Phoenix, hand: Doom, mana: RRRRRR }
    steps:
      - cast Doom
      - resolve
      - expect: { Ashcloud Phoenix: face down }
      - activate Ashcloud Phoenix
      - resolve
    expect: { A: 18 life, B: 18 life }
  - name: Destiny Spinner
    A: { battlefield: [Destiny Spinner, Forest (tapped)], mana: GGGG, hand: Shrine }
    steps: [activate Destiny Spinner, resolve, cast Shrine, resolve]
    expect: { Forest: 1/1; trample }
  - name: Red Hulk
    A: { battlefield: Red Hulk, hand: Sting }
    steps: [cast Sting -> Red Hulk, resolve -> B]
    expect: { B: 19 life, Red Hulk: 7/8 }
  - name: Séance
    A: { battlefield: Séance, graveyard: Bear }
    steps:
      - go to B's upkeep
      - resolve -> yes
      - expect: { Bear token: Spirit }
      - go to B's end
      - resolve
    expect: { Bear: 0 on battlefield, Séance: battlefield }
  - name: Fury Storm
    A: { hand: [Fury Storm, Heal], mana: RRRR }
    steps: [cast Heal, cast Fury Storm, resolve]
    expect: { A: 26 life }
  - name: "Tezzeret, Agent of Bolas"
    A: { battlefield: [Tezzeret Agent of Bolas (5 loyalty counters), 2 Relic] }
    steps: [activate Tezzeret Agent of Bolas (twice) -> B, resolve]
    expect: { B: 16 life, A: 24 life }
  - name: Artificer Class
    A: { battlefield: Artificer Class, hand: 2 One }
    steps: [cast One, resolve, illegal cast One]
    expect: { One: 1 on battlefield }
  - name: "Garza Zol, Plague Queen"
    A: { battlefield: Garza Zol Plague Queen }
    B: { battlefield: Drake }
    steps: [attack Garza Zol Plague Queen, block Drake on Garza Zol Plague Queen, go to combatDamage, resolve]
    expect: { Garza Zol Plague Queen: 6/6 }
  - name: "Vraska, Scheming Gorgon"
    A: { battlefield: [Vraska Scheming Gorgon (11 loyalty counters), Pinger] }
    steps: [activate Vraska Scheming Gorgon (deathtouch), resolve, activate Pinger -> B, resolve]
    expect: { B: lost }
  - name: "Redshift, Rocketeer Chief"
    A: { battlefield: [Redshift Rocketeer Chief, Gear], hand: One }
    steps: [activate Redshift Rocketeer Chief (add) -> R, illegal cast One, activate Gear, resolve]
    expect: { A: 21 life; mana R }
  - name: Icatian Moneychanger
    A: { hand: Icatian Moneychanger, mana: W }
    steps:
      - cast Icatian Moneychanger
      - resolve
      - go to B's end
      - go to upkeep
      - resolve
      - activate Icatian Moneychanger
      - resolve
    expect: { A: 21 life }
  - name: "Zagras, Thief of Heartbeats"
    A: { battlefield: [Zagras Thief of Heartbeats, Squire] }
    B: { battlefield: Walker }
    steps: [attack Squire at Walker, go to combatDamage, resolve]
    expect: { Walker: graveyard, Squire: battlefield }
  - name: Storm of Memories
    A: { hand: Storm of Memories, mana: RRRRR, graveyard: [Heal, Costly] }
    steps: [cast Storm of Memories, resolve -> yes]
    expect: { Heal: exile, A: 23 life }
  - name: To the Slaughter
    A: { hand: To the Slaughter, mana: BBB, graveyard: [Golem, Forest, Blank] }
    B: { battlefield: [Bear, Walker] }
    steps: [cast To the Slaughter -> B, resolve]
    expect: { B: 0 on battlefield }
  - name: Bloodhall Ooze
    A: { battlefield: [Bloodhall Ooze, Gloom Bear] }
    steps: [go to B's end, go to upkeep, resolve -> yes -> yes]
    expect: { Bloodhall Ooze: 3/3 }
  - name: Renegade Rallier
    A: { hand: [Renegade Rallier, Doom], mana: GGW, battlefield: Forest }
    steps: [cast Doom, resolve, cast Renegade Rallier, resolve]
    expect: { Forest: battlefield }
  - name: Surge Engine
    A: { battlefield: Surge Engine, mana: UUUUUUUUUU }
    steps:
      - illegal activate Surge Engine (5/4)
      - activate Surge Engine (loses)
      - resolve
      - activate Surge Engine (5/4)
      - resolve
      - activate Surge Engine (draw)
      - resolve
    expect: { Surge Engine: 5/4; blue, A: 3 in hand }
  - name: Black Mage's Rod
    A: { hand: [Black Mage's Rod, Heal], mana: BB }
    steps: [cast Black Mage's Rod, resolve, cast Heal, resolve]
    expect: { B: 19 life, Hero: 2/1; Wizard }
  - name: Silent Hallcreeper
    A: { battlefield: [Silent Hallcreeper, Wurm] }
    steps: [attack Silent Hallcreeper, go to combatDamage -> copy, resolve]
    expect: { Silent Hallcreeper: 6/6 }
  - name: Villagers of Estwald
    A: { battlefield: Villagers of Estwald }
    steps: [go to B's upkeep, resolve]
    expect: { Villagers of Estwald: 4/6 }
  - name: Reckless Crew
    A: { hand: Reckless Crew, mana: RRRR, battlefield: [Blade, Rig] }
    steps: [cast Reckless Crew, resolve -> yes -> no?]
    expect: { Dwarf Berserker: 2 on battlefield, Blade: not unattached }
  - name: Awaken the Sleeper
    A: { hand: Awaken the Sleeper, mana: RRRR }
    B: { battlefield: [Bear, Blade (on Bear), Pike] }
    steps: [cast Awaken the Sleeper, resolve -> yes]
    expect: { Blade: graveyard, Pike: battlefield }
  - name: Martha Jones
    A: { hand: Martha Jones, mana: UUUUU, battlefield: Bear }
    B: { battlefield: Wall }
    steps: [cast Martha Jones, resolve, activate Clue -> Bear, resolve, attack Bear, illegal block Wall on Bear]
    expect: { A: 1 in hand }
  - name: Sharpshooter Elf
    A: { hand: Sharpshooter Elf, mana: GGG, battlefield: Bear }
    B: { battlefield: Drake }
    steps: [cast Sharpshooter Elf, resolve]
    expect: { Drake: graveyard }
  - name: Loki Laufeyson
    A: { battlefield: Loki Laufeyson, mana: CCCCCC, hand: [Costly, Heal] }
    steps: [activate Loki Laufeyson (copy), resolve, cast Costly, resolve, cast Heal, resolve]
    expect: { A: 27 life }
  - name: Agent's Toolkit
    A: { hand: [Agent's Toolkit, Bear], mana: GGU }
    steps: [cast Agent's Toolkit, resolve, cast Bear, resolve -> yes -> 0 -> 1 -> 0? -> 0?]
    expect: { Bear: flying; 2/2, Agent's Toolkit: 0 flying counters }
  - name: Workshop Elders
    A: { battlefield: [Workshop Elders, Relic] }
    steps: [go to combat, resolve -> yes, go to B's upkeep]
    expect: { Relic: 4/4; flying }
  - name: Phage the Untouchable
    A: { graveyard: Phage the Untouchable, hand: Raise }
    steps: [cast Raise, resolve]
    expect: { A: lost }
  - name: Howlpack Piper
    A: { battlefield: Howlpack Piper, hand: Any, mana: GG }
    steps: [activate Howlpack Piper, resolve -> yes? -> Any?]
    expect: { Howlpack Piper: untapped, Any: battlefield }
  - name: "Graaz, Unstoppable Juggernaut"
    A: { battlefield: [Graaz Unstoppable Juggernaut, Bear] }
    B: { battlefield: Wall }
    steps:
      - illegal attack Graaz Unstoppable Juggernaut
      - attack Graaz Unstoppable Juggernaut + Bear
      - illegal block Wall on Bear
    expect: { Bear: 5/3 }
  - name: Nissa's Triumph
    A: { hand: Nissa's Triumph, mana: GG, battlefield: Nissa Genesis Mage, library: [Island, Swamp, Barrens] }
    steps: [cast Nissa's Triumph, resolve -> Island + Swamp + Barrens]
    expect: { A: 3 in hand }
  - name: "Kumena, Tyrant of Orazca"
    A: { battlefield: [Kumena Tyrant of Orazca, 2 Any (new)] }
    steps: [activate Kumena Tyrant of Orazca (draw), resolve]
    expect: { A: 1 in hand, Kumena Tyrant of Orazca: tapped }
  - name: Heart-Piercer Manticore
    A: { hand: Heart-Piercer Manticore, mana: RRRR, battlefield: Wurm }
    steps: [cast Heart-Piercer Manticore, resolve -> yes -> B]
    expect: { B: 14 life }
  - name: Kaboom!
    A: { hand: Kaboom!, mana: RRRRR, library: [Forest, Two, Three, Blank] }
    B: { battlefield: Walker }
    steps: [cast Kaboom! -> B + Walker, resolve -> B?]
    expect: { B: 18 life, Walker: graveyard, A: top Blank }
  - name: Thunderous Debut
    A: { hand: Thunderous Debut, mana: GGGGGGGG, battlefield: Relic, library: [Bear, Ogre, Wurm] }
    steps: [cast Thunderous Debut -> yes, resolve -> yes? -> Bear + Wurm]
    expect: { Wurm: battlefield, Ogre: library }
  - name: Vile Mutilator
    A: { hand: Vile Mutilator, mana: BBBBBBB, battlefield: Squire }
    B: { battlefield: [Shrine, Bear, Ogre (token)] }
    steps: [cast Vile Mutilator, resolve]
    expect: { Shrine: graveyard, Bear: graveyard, Ogre: battlefield }
  - name: Treacherous Vampire
    A: { battlefield: Treacherous Vampire, graveyard: 7 Blank }
    steps: [attack Treacherous Vampire, resolve -> no]
    expect: { A: 14 life, Treacherous Vampire: graveyard }
  - name: From Father to Son
    A: { graveyard: From Father to Son, mana: WWWWWWW, library: [Rig] }
    steps: [cast From Father to Son, resolve -> Rig]
    expect: { Rig: battlefield }
  - name: Lord Windgrace
    A: { battlefield: Lord Windgrace, hand: Forest }
    steps: [activate Lord Windgrace (discard), resolve]
    expect: { A: 2 in hand }
  - name: Emeritus of Woe
    A: { battlefield: [Emeritus of Woe, 2 Bear], hand: Quake, lands: BB, library: [Ogre, Wurm] }
    steps: [cast Quake, resolve, go to end, resolve, go to B's end, go to main, cast Demonic Tutor, resolve -> Wurm?]
    expect: { Wurm: hand }
  - name: "Pizza Face, Gastromancer"
    A: { battlefield: [Pizza Face Gastromancer, Relic, Bear], hand: Doom }
    steps: [cast Doom -> Bear, resolve, go to end -> Relic, resolve]
    expect: { Relic: 3/3; Mutant }
  - name: Abduction
    A: { hand: [Abduction, Doom], mana: UUUU }
    B: { battlefield: Bear (tapped) }
    steps:
      - cast Abduction
      - resolve
      - expect: { Bear: untapped; controlled by A }
      - cast Doom -> Bear
      - resolve
    expect: { Bear: battlefield; controlled by B }
  - name: War Barge
    A: { battlefield: War Barge, mana: CCC, hand: Bounce }
    B: { battlefield: Bear }
    steps: [activate War Barge, resolve, cast Bounce -> War Barge, resolve]
    expect: { Bear: graveyard }
  - name: Lobotomy
    A: { hand: Lobotomy, mana: UUUB }
    B: { hand: [Bear#1, Forest], graveyard: Bear#2, library: [Bear#3, Ogre], battlefield: Bear#4 }
    steps: [cast Lobotomy -> B, resolve -> Bear#1? -> Bear#1 + Bear#2 + Bear#3? -> Bear#1 + Bear#3?]
    expect: { Bear: 3 in exile }
  - name: Khalni Heart Expedition
    A: { battlefield: Khalni Heart Expedition (3 quest counters), library: [Forest, Island] }
    steps: [activate Khalni Heart Expedition, resolve -> Forest + Island]
    expect: { Island: tapped }
  - name: Flagstones of Trokair
    A: { battlefield: Flagstones of Trokair, hand: Doom, library: [Plains] }
    steps: [cast Doom, resolve -> yes -> Plains]
    expect: { Plains: tapped }
  - name: Bishop of Binding
    A: { hand: Bishop of Binding, mana: WWWW }
    B: { battlefield: Wurm }
    steps: [cast Bishop of Binding, resolve, go to B's end, go to main, attack Bishop of Binding, resolve]
    expect: { Bishop of Binding: 7/7 }
  - name: "Gornog, the Red Reaper"
    A: { battlefield: Gornog the Red Reaper }
    B: { battlefield: Wall }
    steps: [attack Gornog the Red Reaper, resolve, illegal block Wall on Gornog the Red Reaper]
    expect: { Gornog the Red Reaper: 3/3, Wall: Coward; not Wall }
  - name: Outmuscle
    A: { hand: Outmuscle, mana: GGGG, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Outmuscle, resolve]
    expect: { Bear: battlefield; indestructible, Ogre: graveyard }
  - name: Daybreak Ranger
    A: { battlefield: Daybreak Ranger (transformed), mana: R }
    B: { battlefield: Bear }
    steps: [activate Daybreak Ranger -> Bear, resolve]
    expect: { Bear: graveyard }
  - name: Angrath's Rampage
    A: { hand: Angrath's Rampage, mana: BR }
    B: { battlefield: [Walker, Bear] }
    steps: [cast Angrath's Rampage -> planeswalker -> B, resolve]
    expect: { Walker: graveyard }
  - name: "Vivien, Nature's Avenger"
    A: { battlefield: Vivien Nature's Avenger, library: [Forest, Bear, Ogre] }
    steps: [activate Vivien Nature's Avenger (reveal), resolve]
    expect: { Bear: hand, A: bottom Forest }
  - name: Nucklavee
    A: { hand: Nucklavee, mana: UUUUUU, graveyard: [Quake, Deny, Bolt] }
    steps: [cast Nucklavee, resolve -> yes -> yes]
    expect: { A: 2 in hand, Bolt: graveyard }
  - name: "Oko, Thief of Crowns"
    A: { battlefield: Oko Thief of Crowns }
    B: { battlefield: Gandalf the White }
    steps: [activate Oko Thief of Crowns (Elk), resolve]
    expect: { Gandalf the White: 3/3; green; Legendary; not Wizard; no abilities }
  - name: "Oko, Thief of Crowns (2)"
    A: { battlefield: Oko Thief of Crowns }
    B: { battlefield: Holy Relic }
    steps: [activate Oko Thief of Crowns (Elk), resolve]
    expect: { Holy Relic: 3/3; not Artifact }
  - name: Elvish Warmaster
    A: { battlefield: Elvish Warmaster, hand: 2 Any }
    steps: [cast Any, resolve, cast Any, resolve]
    expect: { Elf Warrior: 1 on battlefield }
  - name: Unwilling Vessel
    A: { battlefield: Unwilling Vessel (1 oil counters), hand: [Shrine, Doom] }
    steps: [cast Shrine, resolve, cast Doom -> Unwilling Vessel, resolve]
    expect: { Spirit: 2/2 }
  - name: Dragonologist
    A: { hand: Dragonologist, mana: UUU, library: [Any, Bear] }
    steps: [cast Dragonologist, resolve -> yes? -> Any, cast Any, resolve]
    expect: { Any: hexproof }
  - name: Cauldron of Essence
    A: { battlefield: [Cauldron of Essence, Bear], graveyard: Wurm, mana: BGG }
    steps: [activate Cauldron of Essence, resolve]
    expect: { Wurm: battlefield, B: 19 life }
  - name: Sivvi's Ruse
    A: { hand: [Sivvi's Ruse, Bear], battlefield: Plains }
    B: { battlefield: Mountain, hand: Bolt }
    steps: [cast Sivvi's Ruse, resolve, cast Bear, resolve, B cast Bolt -> Bear, resolve]
    expect: { Bear: battlefield }
  - name: Invasion of Ergamon
    A: { hand: [Invasion of Ergamon, Bear], mana: RG }
    steps: [cast Invasion of Ergamon, resolve -> yes]
    expect: { Treasure: battlefield, Bear: graveyard, A: 1 in hand }
  - name: Leaf-Crowned Elder
    A: { battlefield: Leaf-Crowned Elder, library: [Big Any, Blank] }
    steps: [go to B's end, go to upkeep, resolve -> yes -> yes -> yes]
    expect: { Big Any: battlefield }
  - name: "Alpharael, Stonechosen"
    A: { battlefield: [Alpharael Stonechosen, Relic], hand: Doom }
    B: { life: 21 }
    steps: [cast Doom -> Relic, resolve, attack Alpharael Stonechosen, resolve]
    expect: { B: 10 life }
  - name: Rapacious Guest
    A: { battlefield: Rapacious Guest, lands: CC, hand: Bounce }
    steps:
      - attack Rapacious Guest
      - go to combatDamage
      - resolve
      - activate Food
      - resolve
      - cast Bounce -> Rapacious Guest
      - resolve
    expect: { B: 15 life }
  - name: Bontu the Glorified
    A: { battlefield: [Bontu the Glorified, Bear (token)], mana: BB }
    steps:
      - illegal attack Bontu the Glorified
      - activate Bontu the Glorified
      - resolve -> none
      - attack Bontu the Glorified
    expect: { Bontu the Glorified: attacking, B: 19 life }
  - name: "Kellan, Planar Trailblazer"
    A: { battlefield: Kellan Planar Trailblazer, mana: RRRRRRRR }
    steps:
      - activate Kellan Planar Trailblazer (Rogue)
      - resolve
      - expect: { Kellan Planar Trailblazer: 2/1 }
      - activate Kellan Planar Trailblazer (Scout)
      - resolve
      - activate Kellan Planar Trailblazer (Rogue)
      - resolve
    expect: { Kellan Planar Trailblazer: 3/2; double strike; not Detective }
  - name: Obelisk of Alara
    A: { battlefield: Obelisk of Alara, mana: WW }
    steps: [activate Obelisk of Alara (life), resolve]
    expect: { A: 25 life }
  - name: Welcome to Sweettooth
    A: { battlefield: [Welcome to Sweettooth (2 lore counters), Bear, Bagel and Schmear] }
    start: upkeep
    steps: [go to main, resolve]
    expect: { Bear: 4/4 }
  - name: Sunspring Expedition
    A: { battlefield: Sunspring Expedition (3 quest counters) }
    steps: [activate Sunspring Expedition, resolve]
    expect: { A: 28 life }
  - name: Infesting Radroach
    A: { graveyard: Infesting Radroach, hand: Grind }
    B: { library: [Bear, Forest, Forest] }
    steps: [cast Grind -> B, resolve -> yes]
    expect: { Infesting Radroach: hand }
  - name: Life
    A: { hand: Life, mana: BB, graveyard: Four }
    steps: [cast Death, resolve]
    expect: { Four: battlefield, A: 16 life }
  - name: Bereaved Survivor
    A: { battlefield: [Bereaved Survivor, 2 Squire], hand: [Doom, Doom] }
    steps: [cast Doom -> Squire, resolve, attack Bereaved Survivor, resolve]
    expect: { Bereaved Survivor: 3/2, Squire: 2 on battlefield }
  - name: Idol of False Gods
    A: { battlefield: Idol of False Gods (7 +1/+1 counters), mana: CC }
    steps: [activate Idol of False Gods, resolve, activate Eldrazi Spawn, resolve]
    expect: { Idol of False Gods: 8/8; Artifact }
  - name: Finale of Devastation
    A: { hand: Finale of Devastation, mana: GGGGGGGGGGGG, library: [Nine] }
    steps: [cast Finale of Devastation -> 10, resolve -> yes? -> library? -> Nine]
    expect: { Nine: 19/19; haste }
  - name: Knowledge Vault
    A: { battlefield: Knowledge Vault, mana: CC, hand: Bear, library: [Ogre, Blank] }
    steps: [activate Knowledge Vault (top), resolve, activate Knowledge Vault (discard), resolve]
    expect: { Ogre: hand, Bear: graveyard }
  - name: Shipbreaker Kraken
    A: { battlefield: Shipbreaker Kraken, mana: UUUUUUUU }
    B: { battlefield: Bear }
    steps: [activate Shipbreaker Kraken, resolve -> Bear, go to B's main]
    expect: { Bear: tapped }
  - name: The Destined Black Mage
    A: { battlefield: [The Destined Black Mage, 3 Any], hand: Heal }
    steps: [cast Heal, resolve]
    expect: { B: 17 life }
  - name: A-Satoru Umezawa
    A: { battlefield: [A-Satoru Umezawa, Bear], hand: Nine, lands: UUB, library: [Ogre, Wurm] }
    steps: [attack Bear, go to declareBlockers, activate Nine, resolve -> Ogre]
    expect: { Nine: attacking, Ogre: hand, Bear: hand }
  - name: Dowsing Device
    A: { battlefield: [Dowsing Device, 2 Relic, Bear], hand: Blade }
    steps: [cast Blade, resolve -> Bear]
    expect: { Dowsing Device: Land, Bear: 3/2 }
  - name: Matterbending Mage
    A: { battlefield: Matterbending Mage, hand: Blaze }
    B: { battlefield: Wall }
    steps: [cast Blaze -> 0? -> B, resolve, attack Matterbending Mage, illegal block Wall on Matterbending Mage]
    expect: { Matterbending Mage: attacking }
  - name: "Mu Yanling, Wind Rider"
    A: { hand: Mu Yanling Wind Rider, mana: UUUU }
    steps: [cast Mu Yanling Wind Rider, resolve, activate Vehicle, resolve]
    expect: { Vehicle: 3/2; flying }
  - name: Mob Rule
    A: { hand: Mob Rule, mana: RRRRRR }
    B: { battlefield: [Wurm (tapped), Bear] }
    steps: [cast Mob Rule -> greater, resolve]
    expect: { Wurm: controlled by A; untapped; haste, Bear: controlled by B; not haste }
  - name: Prowling Geistcatcher
    A: { battlefield: [Prowling Geistcatcher, Vish Kal Blood Arbiter, Bear, Ogre (token)], hand: Doom }
    steps:
      - activate Vish Kal Blood Arbiter (sacrifice) -> Bear
      - resolve
      - activate Vish Kal Blood Arbiter (sacrifice) -> Ogre
      - resolve
      - expect: { Prowling Geistcatcher: 3/5, Bear: exile }
      - cast Doom -> Prowling Geistcatcher
      - resolve
    expect: { Bear: battlefield }
  - name: Goblin Ringleader
    A: { hand: Goblin Ringleader, mana: RRRR, library: [Any, Bear] }
    steps: [cast Goblin Ringleader, resolve]
    expect: { Any: hand, Bear: library }
  - name: Barrin's Codex
    A: { battlefield: Barrin's Codex (2 page counters), mana: CCCC }
    steps: [activate Barrin's Codex, resolve]
    expect: { A: 2 in hand }
  - name: "Ayara, Widow of the Realm"
    A: { battlefield: [Ayara Widow of the Realm, Pike] }
    steps: [activate Ayara Widow of the Realm, resolve]
    expect: { B: 17 life, A: 23 life }
  - name: "Lord Skitter, Sewer King"
    A: { battlefield: Lord Skitter Sewer King }
    B: { graveyard: Bear }
    steps: [go to combat, resolve -> Bear]
    expect: { Bear: exile, Rat: 1/1 }
  - name: Veteran Soldier
    A: { battlefield: [Veteran Soldier, Hero (commander)] }
    players: 3
    steps: [attack Hero at B, resolve, go to end]
    expect: { B: 37 life, C: 39 life }
  - name: Skeletal Vampire
    A: { hand: [Skeletal Vampire, Doom], mana: BBBBBB }
    steps:
      - cast Skeletal Vampire
      - resolve
      - activate Skeletal Vampire (regenerate) -> Bat?
      - resolve
      - cast Doom -> Skeletal Vampire
      - resolve
    expect: { Skeletal Vampire: tapped }
  - name: Horn of the Mark
    A: { battlefield: [Horn of the Mark, 2 Bear] }
    players: 3
    steps: [attack Bear at B + Bear at C]
    expect: { game: 0 on stack }
  - name: Horn of the Mark (2)
    A: { battlefield: [Horn of the Mark, 2 Bear], library: [Ogre] }
    steps: [attack 2 Bear, resolve -> yes? -> Ogre]
    expect: { Ogre: hand }
  - name: Conciliator's Duelist
    A: { battlefield: Conciliator's Duelist, hand: Grow }
    B: { battlefield: Bear }
    steps:
      - cast Grow -> Conciliator's Duelist -> Bear
      - resolve
      - expect: { Bear: exile }
      - go to end
      - resolve
    expect: { Bear: battlefield }
  - name: Odunos River Trawler
    A: { battlefield: Odunos River Trawler, graveyard: [Idol, Bear], mana: W }
    steps: [activate Odunos River Trawler, resolve]
    expect: { Idol: hand }
  - name: Frenzied Fugue
    A: { hand: Frenzied Fugue, mana: RRRR }
    B: { battlefield: Bear }
    steps:
      - cast Frenzied Fugue
      - resolve
      - go to B's upkeep
      - expect: { Bear: controlled by B }
      - go to A's upkeep
      - resolve
    expect: { Bear: controlled by A; haste }
  - name: Grozoth
    A: { hand: Grozoth, mana: UUU, library: [Nine, Bear] }
    steps: [activate Grozoth, resolve -> Nine]
    expect: { Nine: hand }
  - name: "Zask, Skittering Swarmlord"
    A: { battlefield: Zask Skittering Swarmlord, graveyard: [Forest, Any, Bear], hand: Doom }
    steps: [play Forest, illegal cast Bear, cast Any, resolve, cast Doom -> Any, resolve]
    expect: { A: bottom Any, Zask Skittering Swarmlord: battlefield }
  - name: Hedron Detonator
    A: { battlefield: Hedron Detonator, hand: Relic }
    steps: [cast Relic, resolve]
    expect: { B: 19 life }
  - name: "Zur, Eternal Schemer"
    A: { battlefield: [Zur Eternal Schemer, Big Halo], mana: WW }
    steps: [activate Zur Eternal Schemer, resolve]
    expect: { Big Halo: 3/3; hexproof }
  - name: "Nezahal, Primal Tide"
    A: { battlefield: Nezahal Primal Tide, hand: 3 Blank }
    steps: [activate Nezahal Primal Tide, resolve, go to end, resolve]
    expect: { Nezahal Primal Tide: tapped }
  - name: Runed Crown
    A: { hand: Runed Crown, mana: CCC, graveyard: Rune of Might }
    steps: [cast Runed Crown, resolve -> yes -> no? -> graveyard? -> Rune of Might?]
    expect: { Rune of Might: on Runed Crown }
  - name: Bite of the Black Rose
    A: { hand: Bite of the Black Rose, mana: BBBB }
    B: { hand: 2 Bear }
    steps: [cast Bite of the Black Rose, resolve -> sickness by A -> psychosis by B]
    expect: { B: 0 in hand }
  - name: Hylda's Crown of Winter
    A: { battlefield: Hylda's Crown of Winter, mana: CCC }
    B: { battlefield: Bear }
    steps: [activate Hylda's Crown of Winter (target), resolve, activate Hylda's Crown of Winter (draw), resolve]
    expect: { A: 1 in hand }
  - name: Machinate
    A: { hand: Machinate, mana: UUU, battlefield: 2 Relic, library: [Bear, Ogre, Wurm] }
    steps: [cast Machinate, resolve -> Ogre]
    expect: { A: top Wurm }
  - name: Garruk Relentless
    A: { battlefield: Garruk Relentless }
    B: { battlefield: Bear }
    steps: [activate Garruk Relentless (deals), resolve, illegal activate Garruk Relentless]
    expect: { Bear: graveyard, Garruk Relentless: 1 loyalty counters; black }
  - name: Ferocification
    A: { battlefield: [Ferocification, Bear] }
    steps: [go to combat -> menace, resolve]
    expect: { Bear: menace; haste }
  - name: Faithbound Judge
    A: { graveyard: Faithbound Judge, mana: WWWWWWW }
    steps:
      - cast Sinner's Judgment -> B
      - resolve
      - go to A's upkeep
      - resolve
      - go to B's end
      - go to upkeep
      - resolve
      - expect: { B: not lost }
      - go to B's end
      - go to upkeep
      - resolve
    expect: { B: lost }
  - name: "Kavaron, Memorial World"
    A: { battlefield: Kavaron Memorial World (12 charge counters), mana: RR }
    steps: [activate Kavaron Memorial World (Robot), resolve]
    expect: { Robot: 3/2; haste }
  - name: Isolated Watchtower
    A: { battlefield: Isolated Watchtower, mana: CC, library: [Forest] }
    B: { lands: UUU }
    steps: [activate Isolated Watchtower (scry), resolve -> none -> yes]
    expect: { Forest: tapped }
  - name: Purifying Dragon
    A: { battlefield: Purifying Dragon }
    B: { battlefield: Big Any }
    steps: [attack Purifying Dragon, resolve]
    expect: { Big Any: 2 damage }
  - name: "Kaalia, Zenith Seeker"
    A: { hand: Kaalia Zenith Seeker, mana: RWB, library: [Siege Dragon, Shadowborn Demon, Bear] }
    steps: [cast Kaalia Zenith Seeker, resolve -> yes? -> Shadowborn Demon -> Siege Dragon]
    expect: { A: 2 in hand }
  - name: Impossible Inferno
    A: { hand: Impossible Inferno, mana: RRRRR, graveyard: [Golem, Island, Bolt], library: [Forest] }
    B: { battlefield: Wurm }
    steps: [cast Impossible Inferno, resolve, play Forest]
    expect: { Wurm: graveyard }
  - name: Hypochondria
    A: { battlefield: Hypochondria, mana: W, hand: Bolt }
    steps: [activate Hypochondria (sacrifice) -> A, resolve, cast Bolt -> A, resolve]
    expect: { A: 20 life }
  - name: Rekindled Flame
    A: { graveyard: Rekindled Flame }
    B: { hand: Bear }
    C: { life: 20 }
    steps: [go to C's end, go to A's upkeep]
    expect: { game: 0 on stack }
  - name: Rekindled Flame (2)
    A: { graveyard: Rekindled Flame }
    start: B's end
    steps: [go to A's upkeep, resolve -> yes]
    expect: { Rekindled Flame: hand }
  - name: Kefnet's Monument
    A: { battlefield: Kefnet's Monument, hand: Four, mana: CCC }
    B: { battlefield: Bear (tapped) }
    steps: [cast Four, resolve, go to B's main]
    expect: { Bear: tapped }
  - name: Crown of Fury
    A: { battlefield: [Bear, Gold Bear, Ogre, Crown of Fury (on Bear)] }
    steps: [activate Crown of Fury, resolve]
    expect: { Bear: 3/2; first strike, Gold Bear: 3/2, Ogre: 3/3 }
  - name: Rambling Possum
    A: { battlefield: [Rambling Possum, Bear] }
    steps: [activate Rambling Possum, resolve, attack Rambling Possum, resolve -> yes? -> Bear]
    expect: { Bear: hand, Rambling Possum: 4/5 }
  - name: "Ashiok, Nightmare Muse"
    A: { battlefield: Ashiok Nightmare Muse }
    B: { battlefield: Bear }
    steps: [activate Ashiok Nightmare Muse (return) -> Bear, resolve -> Bear?]
    expect: { Bear: exile }
  - name: "Ashiok, Nightmare Muse (2)"
    A: { battlefield: Ashiok Nightmare Muse (8 loyalty counters), exile: Ogre }
    B: { exile: Nine }
    steps: [activate Ashiok Nightmare Muse (three spells), resolve -> yes? -> Nine?]
    expect: { Nine: controlled by A; battlefield, Ogre: exile }
  - name: Mausoleum Secrets
    A: { hand: Mausoleum Secrets, mana: BB, library: [Ghoul, Bear] }
    steps: [cast Mausoleum Secrets, resolve -> Ghoul]
    expect: { Ghoul: hand }
  - name: "Elbrus, the Binding Blade"
    A: { battlefield: [Bear, Elbrus the Binding Blade (on Bear)] }
    steps: [attack Bear, go to combatDamage, resolve]
    expect: { Elbrus the Binding Blade: 13/13, Bear: 2/2 }
  - name: "Animar, Soul of Elements"
    A: { battlefield: Animar Soul of Elements (2 +1/+1 counters), hand: Two }
    steps: [cast Two, resolve]
    expect: { Animar Soul of Elements: 4/4 }
  - name: Rousing of Souls
    A: { hand: Rousing of Souls, mana: WWW, library: [Forest] }
    steps: [cast Rousing of Souls, resolve]
    expect: { Spirit: 1 on battlefield; controlled by A, B: 1 in hand }
  - name: "Aphelia, Viper Whisperer"
    A: { battlefield: [Aphelia Viper Whisperer, Any], mana: BBBBB }
    steps: [activate Aphelia Viper Whisperer, resolve, attack Any, go to combatDamage, resolve]
    expect: { B: 9 life }
  - name: Floodchaser
    A: { battlefield: Floodchaser (6 +1/+1 counters), mana: U }
    B: { battlefield: Forest }
    steps: [illegal attack Floodchaser, activate Floodchaser, resolve, attack Floodchaser]
    expect: { Forest: Island; not Forest }
  - name: Memory Theft
    A: { hand: Memory Theft, mana: BBB }
    B: { exile: Queen of Ice }
    steps: [cast Memory Theft, resolve -> yes]
    expect: { Queen of Ice: graveyard }
  - name: Chromescale Drake
    A: { hand: Chromescale Drake, mana: UUUUUUUUU, library: [Relic, Bear, Golem] }
    steps: [cast Chromescale Drake, resolve]
    expect: { A: 2 in hand, Bear: graveyard }
  - name: Primal Vigor
    A: { battlefield: Primal Vigor }
    B: { hand: Muster }
    steps: [B cast Muster, resolve]
    expect: { Soldier: 4 on battlefield }
  - name: "Kitt Kanto, Mayhem Diva"
    A: { battlefield: [Kitt Kanto Mayhem Diva, Bear] }
    B: { battlefield: Ogre }
    start: B
    steps: [go to combat, resolve -> yes, illegal attack none, attack Ogre]
    expect: { Ogre: 5/5; trample }
  - name: Uchuulon
    A: { battlefield: Uchuulon }
    B: { graveyard: Bear }
    steps: [go to end -> Bear, resolve]
    expect: { Uchuulon: 2 on battlefield; 2/4 }
  - name: The Great Juggernaut
    A: { battlefield: The Great Juggernaut, library: [Nine] }
    steps: [attack The Great Juggernaut, resolve, go to main2, cast Nine, resolve]
    expect: { Nine: battlefield }
  - name: Souls of the Lost
    A: { hand: [Souls of the Lost, Bear], mana: BB, graveyard: [Forest, Bolt] }
    steps: [cast Souls of the Lost, resolve]
    expect: { Souls of the Lost: 2/3 }
  - name: Pyrewild Shaman
    A: { hand: Pyrewild Shaman, battlefield: Bear, lands: RRRRR }
    steps: [attack Bear, activate Pyrewild Shaman, resolve, go to combatDamage, resolve -> yes]
    expect: { Pyrewild Shaman: hand, B: 15 life }
  - name: Neko-Te
    A: { battlefield: [Pinger, Neko-Te (on Pinger)] }
    B: { battlefield: Wall }
    steps:
      - activate Pinger -> Wall
      - resolve
      - go to B's main
      - expect: { Wall: tapped }
      - go to A's main
    expect: { Pinger: untapped }
  - name: Charnel Serenade
    A: { hand: Charnel Serenade, mana: BBBBBB, library: [Wurm, Blank, Blank, Blank] }
    steps: [cast Charnel Serenade, resolve -> Wurm]
    expect: { Wurm: 1 finality counters, Charnel Serenade: exile; 3 time counters }
  - name: Kytheon's Tactics
    A: { hand: Kytheon's Tactics, mana: WWW, battlefield: Bear, graveyard: [Bolt, Blank] }
    steps: [cast Kytheon's Tactics, resolve]
    expect: { Bear: 4/3; vigilance }
  - name: Nazgûl
    A: { hand: Nazgûl, mana: BBB }
    steps: [cast Nazgûl, resolve]
    expect: { Nazgûl: 2/3; Legendary }
  - name: "Ygra, Eater of All"
    A: { battlefield: Ygra Eater of All }
    B: { battlefield: Bear, mana: CC }
    steps: [B activate Bear, resolve]
    expect: { B: 23 life, Ygra Eater of All: 8/8 }
  - name: "Geth, Lord of the Vault"
    A: { battlefield: Geth Lord of the Vault, mana: BBB }
    B: { graveyard: Two }
    steps: [activate Geth Lord of the Vault -> 2?, resolve]
    expect: { Two: tapped; controlled by A, B: 2 in graveyard, A: 0 in graveyard }
  - name: Ringing Strike Mastery
    A: { hand: Ringing Strike Mastery, mana: U }
    B: { battlefield: Bear, mana: CCCCC }
    steps:
      - cast Ringing Strike Mastery
      - resolve
      - expect: { Bear: tapped }
      - B activate Bear
      - resolve
    expect: { Bear: untapped }
  - name: Abzan Ascendancy
    A: { hand: [Abzan Ascendancy, Doom], mana: WBG, battlefield: Bear }
    steps:
      - cast Abzan Ascendancy
      - resolve
      - expect: { Bear: 3/3 }
      - cast Doom -> Bear
      - resolve
    expect: { Spirit: flying }
  - name: Soaring Lightbringer
    A: { battlefield: [Soaring Lightbringer, Bear] }
    players: 3
    steps: [attack Soaring Lightbringer at B + Bear at C, resolve, go to end]
    expect: { B: 15 life, C: 17 life }
  - name: Sarkhan's Dragonfire
    A: { hand: Sarkhan's Dragonfire, mana: RRRRR, library: [Ogre, Bear] }
    steps: [cast Sarkhan's Dragonfire -> B, resolve -> yes? -> Ogre]
    expect: { Ogre: hand, B: 17 life }
  - name: "Mishra, Artificer Prodigy"
    A: { battlefield: Mishra Artificer Prodigy, hand: Relic#1, library: [Relic#2, Bear] }
    steps: [cast Relic#1, resolve -> yes -> yes? -> library? -> Relic#2]
    expect: { Relic: 2 on battlefield }
  - name: "Erebos, Bleak-Hearted"
    A: { battlefield: [Erebos Bleak-Hearted, Bear], hand: Doom }
    steps: [cast Doom -> Bear, resolve -> yes]
    expect: { A: 18 life; 1 in hand }
  - name: Jokulmorder
    A: { battlefield: Jokulmorder (tapped), hand: Island }
    steps: [play Island, resolve -> yes]
    expect: { Jokulmorder: untapped }
  - name: Rix Maadi Reveler
    A: { hand: [Rix Maadi Reveler, Sting, 2 Bear], mana: BRRR }
    steps: [cast Sting -> B, resolve, cast Rix Maadi Reveler (spectacle), resolve]
    expect: { A: 3 in hand, Bear: 2 in graveyard }
  - name: Aether Revolt
    A: { battlefield: [Aether Revolt, Relic], hand: [Doom, 2 Sting] }
    steps: [cast Sting -> B, resolve, cast Doom -> Relic, resolve, cast Sting -> B, resolve]
    expect: { B: 16 life }
  - name: Plea for Power
    A: { hand: Plea for Power, mana: UUUU }
    steps: [cast Plea for Power, resolve -> time by A -> knowledge by B]
    expect: { A: 3 in hand }
  - name: Stoneforge Mystic
    A: { battlefield: Stoneforge Mystic, hand: Pike, mana: WW }
    steps: [activate Stoneforge Mystic, resolve -> yes? -> Pike?]
    expect: { Pike: battlefield }
  - name: Liliana's Influence
    A: { hand: Liliana's Influence, mana: BBBBBB, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Liliana's Influence, resolve -> no]
    expect: { Ogre: 2/2, Bear: 2/2 }
