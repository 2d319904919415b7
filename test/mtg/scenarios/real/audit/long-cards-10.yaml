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
  Bless: Instant | Put two +1/+1 counters on target creature.
  Cycler: Creature 1/1 | Cycling {0}
  Stubborn: Instant | This spell can't be countered. | You gain 1 life.
  Tracker: Creature — Human 1/1 | When this creature enters, you gain 1 life.
  Runner: red Creature 2/2 | Haste
  Small Trick: Instant {1} | You gain 2 life.
  Trampler: Creature 5/5 | Trample
  Rock: Artifact | {T}: Add {C}.
  Green Hero: green Legendary Creature 2/2 {1}
  Thaw: Instant | Remove all counters from target permanent.
  Vanish: Instant | Exile target card from a graveyard.
  Four Hero: Legendary Creature 4/4 {4}
  Big Any: Creature — Shapeshifter 3/3 {7} | Changeling
  Grotto: Land — Cave
  Gear: Artifact | {1}: You gain 1 life.
  Rig: Artifact — Vehicle 4/4 | Crew 3
  Mourner: Creature 1/1 | When this creature dies, you gain 1 life.
  Hatchet: Artifact — Equipment {2} | Equipped creature gets +1/+0. | Equip {0}
  Idol: Enchantment Creature — God 5/5

scenarios:
  - name: "Korlash, Heir to Blackblade"
    A: { battlefield: Korlash Heir to Blackblade#1, lands: B, hand: Korlash Heir to Blackblade#2, library: [2 Swamp] }
    steps: [activate Korlash Heir to Blackblade#1 (Search), resolve -> Swamp + Swamp]
    expect: { Korlash Heir to Blackblade#1: 3/3 }
  - name: Rocky Roads
    A: { hand: Rocky Roads, battlefield: Rig, mana: RR }
    steps: [play Rocky Roads, activate Rocky Roads (Create), resolve, activate Rig -> Pilot?, resolve]
    expect: { Rig: Creature }
  - name: Rune of Might
    A: { hand: Rune of Might, mana: GG, battlefield: [Bear, Blade (on Bear)] }
    steps: [cast Rune of Might -> Blade, resolve]
    expect: { Bear: 4/3; trample }
  - name: Reno and Rude
    A: { battlefield: [Reno and Rude, Relic], lands: CC }
    B: { library: [Walking Corpse, Blank] }
    steps: [attack Reno and Rude, go to main2 -> yes, A cast Walking Corpse, resolve]
    expect: { Walking Corpse: controlled by A; battlefield }
  - name: Reno and Rude (2)
    A: { battlefield: [Reno and Rude, Relic] }
    B: { library: [Heal, Blank] }
    steps: [attack Reno and Rude, go to main2 -> no, illegal A cast Heal]
    expect: { Heal: exile }
  - name: Priest of the Wakening Sun
    start: B's end
    A: { battlefield: Priest of the Wakening Sun, hand: Any }
    steps: [go to upkeep, resolve -> yes -> Any?]
    expect: { A: 22 life }
  - name: Priest of the Wakening Sun (2)
    start: B's end
    A: { battlefield: Priest of the Wakening Sun, hand: Bear }
    steps: [go to upkeep, resolve -> yes? -> no?]
    expect: { A: 20 life }
  - name: Shorecrasher Elemental
    A: { battlefield: Shorecrasher Elemental, mana: UUUUUU }
    steps:
      - activate Shorecrasher Elemental (Exile)
      - resolve
      - expect: { Shorecrasher Elemental: face down }
      - activate Shorecrasher Elemental
    expect: { Shorecrasher Elemental: 4/4 }
  - name: Enchanted River's Grasp
    A: { hand: Enchanted River's Grasp, mana: UUU }
    B: { battlefield: Drake (2 +1/+1 counters; 1 oil counter) }
    steps: [cast Enchanted River's Grasp, resolve, go to B's main]
    expect: { Drake: 2/2; tapped; not flying; 0 oil counters }
  - name: Insidious Roots
    A: { battlefield: Insidious Roots, graveyard: [Bear, Ogre], hand: 2 Vanish }
    steps:
      - cast Vanish -> Bear
      - resolve
      - expect: { Plant: 1/2 }
      - cast Vanish -> Ogre
      - resolve
    expect: { Plant: 2 on battlefield }
  - name: Terminal Velocity
    A: { hand: [Terminal Velocity, Pike], mana: RRRRRR }
    B: { battlefield: Giant }
    steps: [cast Terminal Velocity, resolve -> yes? -> Pike?, go to end, resolve]
    expect: { Pike: graveyard, Giant: 3 damage }
  - name: A-Sigil of Myrkul
    A: { battlefield: [A-Sigil of Myrkul, Bear], graveyard: 3 Ogre }
    steps: [go to combat, resolve]
    expect: { Bear: 2/2, A: 4 in graveyard }
  - name: Sword of Feast and Famine
    A: { battlefield: [Ogre, Sword of Feast and Famine (on Ogre), Forest (tapped)] }
    B: { battlefield: Bear }
    steps: [attack Ogre, illegal block Bear on Ogre, go to main2]
    expect: { Forest: untapped, B: 15 life }
  - name: Rubblehulk
    A: { hand: Rubblehulk, lands: RGG, battlefield: Bear }
    steps: [attack Bear, activate Rubblehulk, resolve]
    expect: { Bear: 5/5 }
  - name: "Maximus, Knight Apparent"
    A: { hand: Maximus Knight Apparent, mana: RRRRC, battlefield: Relic, library: [Hatchet, Pike] }
    steps: [cast Maximus Knight Apparent, resolve -> yes -> Hatchet, activate Maximus Knight Apparent, resolve]
    expect: { Hatchet: hand, A: 2 energy counters }
  - name: Earthshape
    A: { hand: [Earthshape, Bolt], mana: WWW, battlefield: [Forest, Ogre, Giant] }
    B: { hand: Sting }
    steps: [cast Earthshape, resolve, illegal B cast Sting -> A]
    expect: { Forest: 3/3; hexproof, Ogre: indestructible, Giant: not hexproof }
  - name: Mishra's Factory
    A: { battlefield: Mishra's Factory, mana: C }
    steps: [activate Mishra's Factory (becomes), resolve, activate Mishra's Factory (+1/+1), resolve]
    expect: { Mishra's Factory: 3/3; Artifact; Land }
  - name: "Doctor Octopus, Master Planner"
    A: { battlefield: [Doctor Octopus Master Planner, Any], hand: 2 Bear }
    steps: [go to end, resolve, go to B's upkeep]
    expect: { A: 8 in hand, Any: 4/4 }
  - name: Chthonian Nightmare
    A: { hand: Chthonian Nightmare, mana: BB, battlefield: Bear, graveyard: Two }
    steps: [cast Chthonian Nightmare, resolve, activate Chthonian Nightmare -> 2? -> Two?, resolve]
    expect: { Two: battlefield, Chthonian Nightmare: hand, A: 1 energy counter }
  - name: Far Traveler
    A: { battlefield: [Far Traveler, Hero (commander), Tracker (tapped)] }
    steps: [go to end -> Tracker, resolve]
    expect: { A: 41 life }
  - name: Mana Vault
    A: { battlefield: Mana Vault }
    steps: [activate Mana Vault, go to A's main]
    expect: { A: 19 life, Mana Vault: tapped }
  - name: Tectonic Giant
    A: { battlefield: Tectonic Giant, library: [Heal, Study, Blank] }
    B: { hand: Sting }
    steps: [B cast Sting -> Tectonic Giant -> Exile, resolve -> Heal, illegal cast Study, cast Heal, resolve]
    expect: { A: 23 life }
  - name: Tectonic Giant (2)
    A: { battlefield: Tectonic Giant }
    B: { battlefield: Pinger }
    steps: [B activate Pinger -> Tectonic Giant]
    expect: { game: 1 on stack }
  - name: Armor of Thorns
    A: { hand: Armor of Thorns, mana: GG, battlefield: [Bear, Ghoul] }
    steps: [cast Armor of Thorns, resolve, go to B's main]
    expect: { Bear: 4/4 }
  - name: "Karlach, Fury of Avernus"
    A: { battlefield: Karlach Fury of Avernus }
    steps:
      - attack Karlach Fury of Avernus
      - resolve
      - expect: { Karlach Fury of Avernus: untapped; first strike }
      - go to endCombat
      - attack Karlach Fury of Avernus
      - go to main2
    expect: { B: 10 life, Karlach Fury of Avernus: tapped, A: active }
  - name: Ugin's Mastery
    A: { battlefield: [Ugin's Mastery, Wurm], hand: Golem, library: [Giant, Blank] }
    steps:
      - cast Golem
      - resolve
      - expect: { Giant: face down }
      - attack Wurm
      - resolve -> yes
    expect: { Giant: 4/4 }
  - name: Ugin's Mastery (2)
    A: { battlefield: [Ugin's Mastery, 2 Ogre, Giant (face down)] }
    steps:
      - attack Ogre
      - expect: { game: 0 on stack }
      - go to A's main
      - attack 2 Ogre
      - resolve -> yes
    expect: { Giant: 4/4 }
  - name: Phylactery Lich
    A: { hand: [Phylactery Lich, Doom], mana: BBB, battlefield: Relic }
    steps:
      - cast Phylactery Lich
      - resolve
      - expect: { Phylactery Lich: battlefield }
      - cast Doom -> Relic
      - resolve
    expect: { Phylactery Lich: graveyard }
  - name: There and Back Again
    A: { hand: [There and Back Again, Doom], mana: RRRRR, battlefield: Bear, library: [3 Blank, Mountain] }
    B: { battlefield: Wall }
    steps:
      - cast There and Back Again
      - resolve -> Wall
      - attack Bear
      - illegal block Wall on Bear
      - go to A's main
      - resolve -> Mountain
      - go to A's main
      - resolve
      - cast Doom -> Smaug
      - resolve
    expect: { Treasure: 14 on battlefield }
  - name: Decree of Silence
    A: { hand: [Stubborn, Heal] }
    B: { battlefield: Decree of Silence (1 depletion counter) }
    steps: [cast Stubborn, resolve, cast Heal, resolve]
    expect: { A: 21 life, Decree of Silence: graveyard }
  - name: Decree of Silence (2)
    A: { hand: Heal }
    B: { hand: Decree of Silence, mana: UUUUUU }
    steps: [cast Heal, activate Decree of Silence, resolve -> yes]
    expect: { A: 20 life, B: 1 in hand }
  - name: War Dance
    A: { battlefield: [War Dance (2 verse counters), Bear] }
    steps: [activate War Dance, resolve]
    expect: { Bear: 4/4 }
  - name: "Don Andres, the Renegade"
    A: { battlefield: [Don Andres the Renegade, Bear (owned by B), Ogre] }
    expect: { Bear: 4/4; Pirate; deathtouch, Ogre: 3/3 }
  - name: Due Diligence
    A: { hand: Due Diligence, mana: WWW, battlefield: [Bear, Ogre] }
    steps: [cast Due Diligence -> Bear, resolve]
    expect: { Bear: 4/4, Ogre: 5/5; vigilance }
  - name: The Mightstone and Weakstone
    A: { hand: [The Mightstone and Weakstone, Two], mana: CCCCC, battlefield: Gear }
    steps: [cast The Mightstone and Weakstone, resolve, illegal cast Two, activate Gear, resolve]
    expect: { A: 21 life; 3 in hand }
  - name: Deicide
    A: { hand: Deicide, mana: WW }
    B: { battlefield: Idol, hand: Idol, graveyard: Idol, library: [Idol, Blank] }
    steps: [cast Deicide, resolve -> Idol + Idol + Idol]
    expect: { Idol: 4 in exile }
  - name: Deicide (2)
    A: { hand: Deicide, mana: WW }
    B: { battlefield: Shrine, graveyard: Shrine }
    steps: [cast Deicide, resolve]
    expect: { Shrine: 1 in exile }
  - name: A-Bruenor Battlehammer
    A: { battlefield: [A-Bruenor Battlehammer, Bear, Pike] }
    steps:
      - activate A-Bruenor Battlehammer -> Bear
      - resolve
      - illegal activate A-Bruenor Battlehammer -> A-Bruenor Battlehammer
    expect: { Bear: 5/2, A-Bruenor Battlehammer: 5/4 }
  - name: Deathspore Thallid
    A: { battlefield: Deathspore Thallid (3 spore counters) }
    B: { battlefield: Squire }
    steps: [activate Deathspore Thallid (Create), resolve, activate Deathspore Thallid (Sacrifice) -> Squire, resolve]
    expect: { Squire: graveyard }
  - name: Savage Beating
    A: { hand: Savage Beating, lands: RRRRRRR, battlefield: Bear }
    steps:
      - illegal cast Savage Beating
      - attack Bear
      - cast Savage Beating -> yes?
      - resolve
      - go to endCombat
      - attack Bear
      - go to main2
    expect: { B: 12 life; 0 in hand }
  - name: Topplegeist
    A: { battlefield: Topplegeist, graveyard: [Golem, Heal, Chore] }
    B: { battlefield: Bear }
    steps: [go to B's upkeep, resolve]
    expect: { Bear: tapped }
  - name: Morningtide's Light
    A: { hand: [Morningtide's Light, Bolt], mana: WWWW }
    B: { battlefield: Bear }
    steps:
      - cast Morningtide's Light -> Bear
      - resolve
      - cast Bolt -> A
      - resolve
      - expect: { A: 20 life, Bear: exile }
      - go to end
      - resolve
    expect: { Bear: tapped; battlefield, Morningtide's Light: exile }
  - name: Clockwork Hydra
    A: { battlefield: Clockwork Hydra (2 +1/+1 counters) }
    steps: [attack Clockwork Hydra -> B, resolve]
    expect: { Clockwork Hydra: 1/1, B: 19 life }
  - name: Surveyor's Scope
    A: { battlefield: Surveyor's Scope, lands: U, library: [3 Forest] }
    B: { lands: BBB }
    C: { lands: RR }
    steps: [activate Surveyor's Scope, illegal resolve -> Forest + Forest, resolve -> Forest]
    expect: { Forest: 1 on battlefield; not graveyard }
  - name: Song of Stupefaction
    A: { hand: Song of Stupefaction, mana: UU, library: [Bear, Heal, Blank], graveyard: Forest }
    B: { battlefield: Wurm }
    steps: [cast Song of Stupefaction, resolve -> yes]
    expect: { Wurm: 4/6 }
  - name: "Rammas Echor, Ancient Shield"
    A: { battlefield: [Rammas Echor Ancient Shield, Bear], hand: 2 Heal }
    steps: [cast Heal, resolve, cast Heal, resolve, attack Bear, resolve]
    expect: { Bear: 3/3, A: 1 in hand }
  - name: Country Roads
    A: { hand: Country Roads }
    steps: [play Country Roads]
    expect: { Country Roads: tapped }
  - name: Sakashima's Will
    A: { hand: Sakashima's Will, mana: UUUU, battlefield: [Hero (commander), Bear] }
    B: { battlefield: [Wurm, Ogre] }
    steps: [cast Sakashima's Will -> opponent + Each other, resolve -> Wurm by B -> Wurm by A]
    expect: { Wurm card: controlled by A, Bear: 6/6, Hero: 6/6, Ogre: 3/3 }
  - name: Shell of the Last Kappa
    A: { hand: Bolt }
    B: { battlefield: Shell of the Last Kappa, lands: CCCCCC, hand: Wake }
    steps:
      - cast Bolt -> B
      - activate Shell of the Last Kappa (Exile target)
      - resolve
      - B cast Wake -> Shell of the Last Kappa
      - resolve
      - B activate Shell of the Last Kappa (Sacrifice)
      - resolve -> yes -> A
    expect: { A: 17 life, B: 20 life }
  - name: Valley Floodcaller
    start: B
    A: { battlefield: [Valley Floodcaller (tapped), Bear (tapped)], hand: Chore }
    steps: [cast Chore, resolve]
    expect: { Valley Floodcaller: 3/3; untapped, Bear: tapped }
  - name: Virtue of Courage
    A: { battlefield: Virtue of Courage, hand: Sting, library: [Heal, Study] }
    steps: [cast Sting -> B, resolve -> yes, cast Heal, resolve]
    expect: { A: 23 life, Study: library }
  - name: "The Mighty Thor, Jane Foster"
    A: { battlefield: [The Mighty Thor Jane Foster, Blade] }
    steps: [attack The Mighty Thor Jane Foster -> Blade, resolve]
    expect: { Blade: tapped, A: 1 in hand }
  - name: Innocuous Researcher
    A: { battlefield: [Innocuous Researcher, Forest (tapped)], hand: Heal }
    steps:
      - attack Innocuous Researcher
      - resolve
      - go to end
      - resolve -> yes
      - illegal cast Heal
      - go to A's upkeep
      - cast Heal
      - resolve
    expect: { Clue: 2 on battlefield, B: 2 in hand }
  - name: Quash
    A: { hand: 2 Heal, graveyard: Heal, library: [Heal, Blank] }
    B: { hand: Quash, mana: UUUU }
    steps: [cast Heal, cast Quash, resolve -> Heal + Heal + Heal + Heal]
    expect: { Heal: 4 in exile }
  - name: Blight Herder
    A: { hand: Blight Herder, mana: CCCCC }
    B: { exile: Bear }
    C: { exile: Ogre }
    steps: [cast Blight Herder, resolve -> yes, activate Eldrazi Scion]
    expect: { Eldrazi Scion: 2 on battlefield, Ogre: graveyard, A: mana C }
  - name: Blight Herder (2)
    A: { hand: Blight Herder, mana: CCCCC }
    B: { exile: Bear }
    steps: [cast Blight Herder, resolve -> yes?]
    expect: { Eldrazi Scion: gone, Bear: exile }
  - name: Azure Beastbinder
    A: { battlefield: Azure Beastbinder }
    B: { battlefield: Trampler }
    steps:
      - attack Azure Beastbinder -> Trampler
      - resolve
      - illegal block Trampler on Azure Beastbinder
      - go to B's end
      - expect: { Trampler: 2/2; no abilities }
      - go to A's upkeep
    expect: { Trampler: 5/5 }
  - name: "Gilgamesh, Master-at-Arms"
    A: { battlefield: Gilgamesh Master-at-Arms, library: [Blade, Pike, 5 Blank] }
    steps: [attack Gilgamesh Master-at-Arms, resolve -> yes? -> Blade + Pike -> yes? -> Pike]
    expect: { Pike: on Gilgamesh Master-at-Arms, Blade: unattached; battlefield }
  - name: "Wick, the Whorled Mind"
    A: { hand: [Wick the Whorled Mind, Any], mana: BBBBUBR }
    steps:
      - cast Wick the Whorled Mind
      - resolve
      - cast Any
      - resolve -> Snail
      - activate Wick the Whorled Mind -> Snail
      - resolve
    expect: { B: 18 life, A: 2 in hand }
  - name: Thunderwave
    A: { hand: Thunderwave, mana: RRRR }
    B: { battlefield: Bear }
    steps: [cast Thunderwave, resolve -> no? -> none?]
    expect: { Bear: graveyard }
  - name: "Sorin, Vengeful Bloodlord"
    A: { battlefield: Sorin Vengeful Bloodlord, graveyard: Two, hand: Doom }
    steps:
      - activate Sorin Vengeful Bloodlord (Return) -> 2?
      - resolve
      - expect: { Two: Vampire; lifelink }
      - go to A's main
      - activate Sorin Vengeful Bloodlord (+2) -> B
      - cast Doom -> Sorin Vengeful Bloodlord
      - resolve
    expect: { A: 21 life }
  - name: Invasion of Kylem
    A: { hand: [Invasion of Kylem, 2 Bolt], mana: RRWW }
    steps:
      - cast Invasion of Kylem
      - resolve
      - cast Bolt -> Invasion of Kylem
      - resolve
      - cast Bolt -> Invasion of Kylem
      - resolve -> yes
      - go to A's main
      - attack 2 Warrior
      - resolve
    expect: { Warrior: 4/3, Invasion of Kylem: graveyard }
  - name: Random Encounter
    A: { hand: Random Encounter, mana: RRRRRR, library: [Bear, Ogre, Heal, Heal], graveyard: Giant }
    steps:
      - cast Random Encounter
      - resolve
      - expect: { Bear: haste; battlefield }
      - go to end
      - resolve
    expect: { Bear: hand, Ogre: hand, Giant: graveyard }
  - name: Fraying Line
    A: { hand: Fraying Line, mana: CCCC, battlefield: [Bear, Squire] }
    B: { battlefield: [Ogre, Giant], lands: CC }
    steps:
      - cast Fraying Line
      - resolve -> Bear
      - go to B's upkeep
      - resolve -> yes by B -> Ogre by B
      - go to A's upkeep
      - resolve
    expect: { Fraying Line: exile, Squire: exile, Giant: exile, Ogre: battlefield; 0 rope counters, Bear: battlefield }
  - name: "Gev, Scaled Scorch"
    A: { battlefield: Gev Scaled Scorch, hand: Any }
    steps: [cast Any, resolve]
    expect: { B: 19 life, Any: 3/3 }
  - name: Ancient Cellarspawn
    A: { battlefield: Ancient Cellarspawn, hand: Big Any, mana: CCCCCC }
    steps: [cast Big Any, resolve]
    expect: { B: 19 life }
  - name: Emperor Mihail II
    A: { battlefield: Emperor Mihail II, library: [Any, Blank], mana: C }
    steps: [cast Any, resolve -> yes]
    expect: { Merfolk: 1/1 }
  - name: "Aragorn, Hornburg Hero"
    A: { battlefield: [Aragorn Hornburg Hero, Bear] }
    steps:
      - attack Bear
      - go to A's main
      - expect: { Bear: 3/3 }
      - attack Bear
      - go to main2
    expect: { Bear: 4/4 }
  - name: Brain in a Jar
    A: { battlefield: Brain in a Jar, mana: C, hand: [Small Trick, Heal] }
    steps: [activate Brain in a Jar (Put), resolve -> yes? -> Small Trick?]
    expect: { A: 22 life }
  - name: Tempest Hawk
    A: { battlefield: Tempest Hawk, library: [Tempest Hawk, Blank] }
    steps: [attack Tempest Hawk, go to main2 -> yes -> Tempest Hawk]
    expect: { A: 1 in hand }
  - name: Scion of Opulence
    A: { battlefield: [Scion of Opulence, Any], hand: Wrath }
    steps: [cast Wrath, resolve]
    expect: { Treasure: 2 on battlefield }
  - name: Tomb Tyrant
    A: { battlefield: [Tomb Tyrant, Bear], graveyard: [3 Ghoul, Ogre], mana: BBB }
    steps: [activate Tomb Tyrant -> Bear, resolve]
    expect: { Ghoul: 1 on battlefield }
  - name: Indoctrination Attendant
    A: { hand: Indoctrination Attendant, mana: WWWW, battlefield: Relic }
    steps: [cast Indoctrination Attendant, resolve -> yes]
    expect: { Relic: hand, Phyrexian Mite: 1/1 }
  - name: Restless Fortress
    A: { battlefield: Restless Fortress, mana: WWBB }
    steps: [activate Restless Fortress (becomes), resolve, attack Restless Fortress, go to main2]
    expect: { B: 17 life, A: 22 life }
  - name: Goblin Kites
    A: { battlefield: [Goblin Kites, Bear], mana: R }
    steps:
      - activate Goblin Kites
      - resolve
      - expect: { Bear: flying; battlefield, game: not logged flip the }
      - go to end
    expect: { game: 1 on stack }
  - name: Akoum Firebird
    A: { graveyard: Akoum Firebird, hand: Forest, mana: RRRRRR }
    steps: [play Forest, resolve -> yes, illegal attack none]
    expect: { Akoum Firebird: battlefield }
  - name: Pious Kitsune
    start: B's end
    A: { battlefield: Pious Kitsune (1 devotion counter) }
    B: { battlefield: Eight-and-a-Half-Tails }
    steps: [go to upkeep, resolve]
    expect: { A: 22 life }
  - name: Pious Kitsune (2)
    start: B's end
    A: { battlefield: Pious Kitsune }
    steps: [go to upkeep, resolve, activate Pious Kitsune, resolve]
    expect: { A: 21 life }
  - name: Pemmin's Aura
    A: { battlefield: [Bear (tapped), Pemmin's Aura (on Bear)], mana: UUC }
    steps:
      - activate Pemmin's Aura (Untap)
      - resolve
      - activate Pemmin's Aura (shroud)
      - resolve
      - activate Pemmin's Aura (+1)
      - resolve -> -1/+1
    expect: { Bear: 1/3; untapped; shroud }
  - name: Tanuki Transplanter
    A: { battlefield: [Tanuki Transplanter, Wurm], mana: CCC }
    steps: [activate Tanuki Transplanter, resolve, attack Wurm, go to main2]
    expect: { A: mana GGGGGG }
  - name: Plague Reaver
    A: { battlefield: [Plague Reaver, Bear], hand: 2 Blank }
    steps: [go to end, resolve, activate Plague Reaver, resolve, go to B's upkeep, resolve]
    expect: { Bear: graveyard, Plague Reaver: controlled by B; battlefield }
  - name: Plague Reaver (2)
    players: 3
    A: { battlefield: Plague Reaver, hand: 2 Blank }
    steps:
      - activate Plague Reaver -> C
      - resolve
      - go to B's main
      - expect: { Plague Reaver: graveyard }
      - go to C's main
    expect: { Plague Reaver: controlled by C; battlefield }
  - name: Smoldering Werewolf
    A: { hand: Smoldering Werewolf, mana: RRRRRRRRRR }
    B: { battlefield: [Squire, Bear] }
    steps: [cast Smoldering Werewolf, resolve -> Squire + Bear, activate Smoldering Werewolf, resolve]
    expect: { Squire: graveyard, Bear: 1 damage, Smoldering Werewolf: 6/4 }
  - name: Brutalizer Exarch
    A: { hand: Brutalizer Exarch, mana: GGGGGG }
    B: { battlefield: Relic }
    steps: [cast Brutalizer Exarch, resolve -> bottom]
    expect: { B: bottom Relic }
  - name: Expand the Sphere
    A: { hand: Expand the Sphere, mana: GGGG, battlefield: Bear (1 +1/+1 counter) }
    steps: [cast Expand the Sphere, resolve -> Bear -> Bear]
    expect: { Bear: 5/5 }
  - name: Expand the Sphere (2)
    A: { hand: Expand the Sphere, mana: GGGG, battlefield: Bear (1 +1/+1 counter), library: [Forest, 6 Blank] }
    steps: [cast Expand the Sphere, resolve -> Forest -> Bear]
    expect: { Bear: 4/4, Forest: tapped }
  - name: Visions of Phyrexia
    start: B's end
    A: { battlefield: Visions of Phyrexia, library: [Forest, 4 Blank] }
    steps:
      - go to main
      - play Forest
      - go to end
      - expect: { game: 0 on stack }
      - go to A's end
      - resolve
    expect: { Powerstone: 1 on battlefield }
  - name: Aven Mimeomancer
    start: B's end
    A: { battlefield: Aven Mimeomancer, hand: [Doom, Thaw] }
    B: { battlefield: Wurm }
    steps:
      - go to upkeep -> Wurm
      - resolve -> yes
      - cast Doom -> Aven Mimeomancer
      - resolve
      - expect: { Wurm: 3/1; flying }
      - cast Thaw
      - resolve
    expect: { Wurm: 6/6 }
  - name: Not Dead After All
    A: { hand: [Not Dead After All, Doom], mana: B, battlefield: Bear }
    steps: [cast Not Dead After All, resolve, cast Doom, resolve]
    expect: { Bear: tapped; 3/3 }
  - name: Spellpyre Phoenix
    A: { graveyard: Spellpyre Phoenix, hand: 2 Cycler }
    steps: [activate Cycler, resolve, activate Cycler, resolve, go to end, resolve]
    expect: { Spellpyre Phoenix: hand }
  - name: Spellpyre Phoenix (2)
    A: { hand: Spellpyre Phoenix, mana: RRRRR, graveyard: [Heal, Neutralize] }
    steps: [cast Spellpyre Phoenix, resolve -> yes]
    expect: { Neutralize: hand }
  - name: Twilight Prophet
    start: B's end
    A: { battlefield: Twilight Prophet, lands: GGGGGGGGG, library: [Four, Blank] }
    steps: [go to upkeep, resolve]
    expect: { Four: hand, A: 24 life, B: 16 life }
  - name: Point the Way
    A: { hand: [Point the Way, Sting], mana: GGGGG, library: [3 Forest] }
    steps: [cast Point the Way, resolve, cast Sting -> B, resolve, activate Point the Way, resolve -> Forest + Forest]
    expect: { Forest: 2 on battlefield }
  - name: Heaven Sent
    start: upkeep
    A: { battlefield: Heaven Sent (2 lore counters), lands: UR }
    steps: [go to main, resolve, cast Heaven Sent, resolve]
    expect: { B: 19 life, Clue: 1 on battlefield, Heaven Sent: 1 lore counter }
  - name: Mercadian Lift
    A: { battlefield: Mercadian Lift (3 winch counters), hand: [Two, Three] }
    steps: [activate Mercadian Lift (Remove) -> 2, resolve -> yes? -> Two?]
    expect: { Two: battlefield, Mercadian Lift: 1 winch counter }
  - name: Surrakar Spellblade
    A: { battlefield: Surrakar Spellblade (1 charge counter), hand: Heal }
    steps: [cast Heal, resolve -> yes, attack Surrakar Spellblade, go to main2 -> yes]
    expect: { A: 2 in hand }
  - name: Slaughter Specialist
    A: { hand: [Slaughter Specialist, Sting], mana: BB }
    steps: [cast Slaughter Specialist, resolve, cast Sting -> Human, resolve]
    expect: { Slaughter Specialist: 4/4 }
  - name: Water Tribe Rallier
    A: { battlefield: [Water Tribe Rallier, Relic], mana: CCC, library: [Ogre, 4 Blank] }
    steps: [activate Water Tribe Rallier -> Water Tribe Rallier + Relic, resolve -> yes? -> Ogre?]
    expect: { Ogre: hand }
  - name: Triad of Fates
    A: { battlefield: Triad of Fates, mana: CB, hand: Wake }
    B: { battlefield: Bear }
    steps:
      - activate Triad of Fates (Put)
      - resolve
      - cast Wake -> Triad of Fates
      - resolve
      - activate Triad of Fates (draws)
      - resolve
    expect: { Bear: exile, B: 2 in hand }
  - name: Festering Wound
    start: B's end
    A: { battlefield: Festering Wound (on Bear; 1 infection counter) }
    B: { battlefield: Bear }
    steps: [go to upkeep, resolve -> yes, go to B's upkeep, resolve]
    expect: { B: 18 life, A: 20 life }
  - name: Thassa's Oracle
    A: { hand: Thassa's Oracle, mana: UU, library: [Bear, Ogre] }
    steps: [cast Thassa's Oracle, resolve -> Bear]
    expect: { A: won }
  - name: Thassa's Oracle (2)
    A: { hand: Thassa's Oracle, mana: UU, library: [Bear, Ogre, Giant] }
    steps: [cast Thassa's Oracle, resolve -> Ogre]
    expect: { A: top Ogre; bottom Bear; not won }
  - name: Armageddon Clock
    start: B's end
    A: { battlefield: Armageddon Clock (2 doom counters) }
    B: { lands: CCCC }
    steps:
      - illegal B activate Armageddon Clock
      - go to upkeep
      - resolve
      - B activate Armageddon Clock
      - resolve
      - go to main
    expect: { A: 18 life, B: 18 life }
  - name: Curious Homunculus
    start: B's end
    A: { battlefield: Curious Homunculus, graveyard: 3 Heal, hand: Small Trick }
    steps: [go to upkeep, resolve, cast Small Trick, resolve]
    expect: { Curious Homunculus: 4/5 }
  - name: "Orcus, Prince of Undeath"
    A: { hand: Orcus Prince of Undeath, mana: BBBRRR }
    B: { battlefield: Giant }
    steps: [cast Orcus Prince of Undeath -> 2, resolve -> Each other]
    expect: { Giant: 2/2, A: 18 life, Orcus Prince of Undeath: 5/3 }
  - name: "Orcus, Prince of Undeath (2)"
    A: { hand: Orcus Prince of Undeath, mana: BBBRRR, graveyard: [Two, Bear, Three] }
    steps: [cast Orcus Prince of Undeath -> 2, resolve -> Return -> Two + Bear]
    expect: { Two: haste; battlefield, Bear: battlefield }
  - name: Crystalline Nautilus
    A: { hand: [Crystalline Nautilus, Grow], mana: UUUUU, battlefield: Bear }
    steps:
      - cast Crystalline Nautilus (bestow)
      - resolve
      - expect: { Bear: 6/6 }
      - cast Grow
      - resolve
    expect: { Bear: graveyard, Crystalline Nautilus: 4/4 }
  - name: "Tetzimoc, Primal Death"
    A: { hand: Tetzimoc Primal Death, mana: BBBBBBBB, battlefield: Squire }
    B: { battlefield: [Bear, Ogre] }
    steps:
      - activate Tetzimoc Primal Death -> Bear
      - resolve
      - activate Tetzimoc Primal Death -> Squire
      - resolve
      - cast Tetzimoc Primal Death
      - resolve
    expect: { Bear: graveyard, Ogre: battlefield, Squire: battlefield }
  - name: "Arixmethes, Slumbering Isle"
    A: { hand: [Arixmethes Slumbering Isle, Wake, Thaw], mana: GGUU }
    steps:
      - cast Arixmethes Slumbering Isle
      - resolve
      - expect: { Arixmethes Slumbering Isle: Land; not Creature; tapped }
      - cast Wake
      - resolve -> yes
      - activate Arixmethes Slumbering Isle
      - expect: { A: mana GU }
      - cast Thaw
      - resolve -> no
    expect: { Arixmethes Slumbering Isle: 12/12; not Land }
  - name: Sumala Woodshaper
    A: { hand: Sumala Woodshaper, mana: GGWW, library: [Shrine, 4 Blank] }
    steps: [cast Sumala Woodshaper, resolve -> yes? -> Shrine?]
    expect: { Shrine: hand }
  - name: Pyramid of the Pantheon
    A: { battlefield: Pyramid of the Pantheon (2 brick counters), mana: CC, hand: Wake }
    steps:
      - "illegal activate Pyramid of the Pantheon (three) -> {G}{G}{G}"
      - activate Pyramid of the Pantheon (Put) -> R
      - cast Wake
      - resolve
      - "activate Pyramid of the Pantheon (three) -> {G}{G}{G}"
    expect: { A: mana RGGG }
  - name: Vedalken Humiliator
    A: { battlefield: [Vedalken Humiliator, 3 Relic] }
    B: { battlefield: Drake (1 +1/+1 counter) }
    steps: [attack Vedalken Humiliator, resolve]
    expect: { Drake: 2/2; no abilities }
  - name: Helm of Possession
    A: { battlefield: [Helm of Possession, Bear], mana: CC, hand: Wake }
    B: { battlefield: Ogre }
    steps:
      - activate Helm of Possession -> Ogre
      - resolve
      - expect: { Ogre: controlled by A }
      - cast Wake -> Helm of Possession
      - resolve
    expect: { Ogre: controlled by B }
  - name: Specimen Freighter
    A: { battlefield: Specimen Freighter (9 charge counters) }
    steps: [attack Specimen Freighter, resolve]
    expect: { B: 4 in graveyard, Specimen Freighter: flying }
  - name: "Down, Down to Goblin-town"
    A: { hand: Down Down to Goblin-town, mana: BBB }
    B: { hand: [Bear, Forest] }
    steps: [cast Down Down to Goblin-town, resolve -> Bear?, go to A's main, resolve, go to A's main, resolve]
    expect: { Bear: graveyard, A: 21 life; 2 on battlefield, B: 19 life }
  - name: "Jace, the Living Guildpact"
    A: { battlefield: Jace the Living Guildpact (8 loyalty counters), hand: Bear }
    B: { hand: Ogre, graveyard: Giant }
    steps: [activate Jace the Living Guildpact (shuffles), resolve]
    expect: { A: 7 in hand; 0 in graveyard, B: 0 in hand; 22 in library }
  - name: Glint Weaver
    A: { hand: Glint Weaver, mana: GGGGGGG, battlefield: Giant }
    steps: [cast Glint Weaver, resolve -> Giant + Glint Weaver -> Giant=2 + Glint Weaver=1]
    expect: { A: 26 life }
  - name: March of the Canonized
    start: B's end
    A: { battlefield: [March of the Canonized, Dramatic Finale, Stirge] }
    steps: [go to upkeep, resolve]
    expect: { Vampire Demon: 5/4 }
  - name: March of the Canonized (2)
    start: B's end
    A: { battlefield: [March of the Canonized, Dramatic Finale] }
    steps: [go to upkeep]
    expect: { game: 0 on stack }
  - name: "Strax, Sontaran Nurse"
    A: { battlefield: [Strax Sontaran Nurse, Relic, Bear], mana: CC }
    B: { battlefield: Bear }
    steps: [activate Strax Sontaran Nurse, resolve]
    expect: { Bear: 1 in graveyard, Strax Sontaran Nurse: 6/6; 2 damage }
  - name: Sphinx of Clear Skies
    A: { battlefield: Sphinx of Clear Skies, lands: GU, library: [Bear, Ogre, Giant] }
    steps: [attack Sphinx of Clear Skies, go to main2 -> Bear by B -> Ogre by A]
    expect: { Ogre: hand, Bear: graveyard }
  - name: Call for Unity
    A: { battlefield: [Call for Unity, Bear, Relic], hand: Bounce }
    steps: [cast Bounce -> Relic, resolve, go to end, resolve]
    expect: { Bear: 3/3 }
  - name: "Ishkanah, Grafwidow"
    A: { hand: Ishkanah Grafwidow, mana: GGGGGBBBBBBB, graveyard: [Golem, Heal, Chore] }
    steps: [cast Ishkanah Grafwidow, resolve, activate Ishkanah Grafwidow, resolve]
    expect: { B: 16 life }
  - name: Tooth and Nail
    A: { hand: Tooth and Nail, mana: GGGGGGGGG, library: [Bear, Wurm, Blank] }
    steps: [cast Tooth and Nail -> yes?, resolve -> Bear + Wurm -> Bear + Wurm]
    expect: { A: 2 on battlefield }
  - name: "Duchess, Wayward Tavernkeep"
    A: { battlefield: [Duchess Wayward Tavernkeep, Bear], lands: C }
    steps:
      - attack Bear
      - go to main2
      - expect: { Bear: 1 quest counter }
      - activate Duchess Wayward Tavernkeep
      - resolve
    expect: { Junk: battlefield }
  - name: Phelddagrif
    A: { battlefield: Phelddagrif, mana: GWU }
    steps:
      - activate Phelddagrif (Hippo)
      - resolve
      - activate Phelddagrif (flying)
      - resolve
      - activate Phelddagrif (Return)
      - resolve -> yes by B
    expect: { Hippo: controlled by B, B: 22 life; 1 in hand, Phelddagrif: hand }
  - name: Squad Rallier
    A: { battlefield: Squad Rallier, mana: WWW, library: [Bear, 4 Blank] }
    steps: [activate Squad Rallier, resolve -> yes? -> Bear?]
    expect: { Bear: hand }
  - name: Numbing Dose
    A: { battlefield: Numbing Dose (on Relic) }
    B: { battlefield: Relic (tapped) }
    steps: [go to B's main]
    expect: { B: 19 life, Relic: tapped }
  - name: Serah Farron
    A: { battlefield: [Serah Farron, Hero], hand: [Green Hero, Four Hero], mana: CCC }
    steps: [cast Green Hero, resolve, illegal cast Four Hero, go to combat, resolve -> yes]
    expect: { Hero: 4/4, Serah Farron: Artifact }
  - name: Chaos Channeler
    A: { battlefield: Chaos Channeler, library: [Heal, 3 Blank] }
    steps: [attack Chaos Channeler, resolve, cast Heal, resolve]
    expect: { A: 23 life }
  - name: Ninja's Blades
    A: { hand: [Ninja's Blades, Four], mana: BBB }
    steps: [cast Ninja's Blades, resolve, go to A's main, attack Hero, go to main2 -> Four]
    expect: { B: 14 life, Hero: Ninja }
  - name: Righteous Authority
    A: { battlefield: Righteous Authority (on Bear), hand: 3 Blank }
    B: { battlefield: Bear }
    steps: [go to B's main]
    expect: { Bear: 4/4, B: 2 in hand }
  - name: Twice Upon a Time
    A: { hand: Twice Upon a Time, mana: UUUUUUUUU, battlefield: Any, library: [Any, Blank, Blank] }
    steps:
      - illegal cast Twice Upon a Time
      - cast Unlikely Meeting
      - resolve -> Any
      - cast Any
      - resolve
      - cast Twice Upon a Time
      - resolve
      - go to upkeep
    expect: { A: active, Twice Upon a Time: exile }
  - name: Tears of Rage
    A: { hand: Tears of Rage, lands: RRRR, battlefield: [Bear, Ogre, Giant] }
    steps: [illegal cast Tears of Rage, attack Bear + Ogre, cast Tears of Rage, resolve, go to end, resolve]
    expect: { B: 11 life, Giant: battlefield, Bear: graveyard }
  - name: Forceful Cultivator
    A: { hand: Forceful Cultivator, mana: GG, library: [Forest, Blank] }
    steps: [cast Forceful Cultivator, resolve -> Forest]
    expect: { Forest: tapped }
  - name: Forceful Cultivator (2)
    A: { hand: [Forceful Cultivator, Forest], mana: GG }
    steps: [illegal cast Forceful Cultivator]
  - name: Avengers Assemble!
    A: { battlefield: [Avengers Assemble!, Any] }
    steps: [attack Any, go to end, resolve]
    expect: { B: 16 life, A: 1 in hand }
  - name: Avengers Assemble! (2)
    A: { battlefield: [Avengers Assemble!, Bear, Any] }
    steps: [attack Bear, go to end]
    expect: { game: 0 on stack }
  - name: Baxter Stockman
    A: { hand: Baxter Stockman, mana: UUURR }
    steps: [cast Baxter Stockman, resolve, go to combat, resolve]
    expect: { Robot: 4/1; first strike }
  - name: Spitting Slug
    A: { battlefield: Spitting Slug }
    B: { battlefield: [Bear, Ogre] }
    steps: [attack Spitting Slug, block Bear on Spitting Slug, resolve]
    expect: { Bear: first strike, Ogre: not first strike, Spitting Slug: not first strike }
  - name: "Volrath, the Shapestealer"
    A: { battlefield: Volrath the Shapestealer, lands: C }
    B: { battlefield: Drake }
    steps:
      - go to combat -> Drake
      - resolve
      - activate Volrath the Shapestealer
      - resolve
      - go to B's end
      - expect: { Volrath the Shapestealer: 7/5; flying; named Drake }
      - go to A's upkeep
    expect: { Volrath the Shapestealer: not flying }
  - name: Flare of Cultivation
    A: { hand: Flare of Cultivation, battlefield: Bear, library: [Forest, Island] }
    steps: [cast Flare of Cultivation, resolve -> Forest + Island -> Forest]
    expect: { Bear: graveyard, Forest: tapped, Island: hand }
  - name: Dreadmaw's Ire
    A: { hand: Dreadmaw's Ire, lands: R, battlefield: [Bear, One] }
    B: { battlefield: Relic }
    steps: [attack Bear, cast Dreadmaw's Ire, resolve, go to main2]
    expect: { Relic: graveyard, B: 16 life }
  - name: Sun Droplet
    A: { battlefield: [Bear, Ogre] }
    B: { battlefield: Sun Droplet }
    steps: [attack Bear + Ogre, go to B's upkeep, resolve -> yes]
    expect: { Sun Droplet: 4 charge counters, B: 16 life }
  - name: Prophetic Bolt
    A: { hand: Prophetic Bolt, mana: UUURR, library: [Bear, Ogre, Giant, Wurm, Heal] }
    steps: [cast Prophetic Bolt -> B, resolve -> Ogre]
    expect: { B: 16 life, A: top Heal }
  - name: The Aesir Escape Valhalla
    A: { hand: The Aesir Escape Valhalla, mana: GGG, graveyard: Four, battlefield: Bear }
    steps: [cast The Aesir Escape Valhalla, resolve, go to A's main, resolve, go to A's main, resolve]
    expect: { A: 24 life, Bear: 6/6, The Aesir Escape Valhalla: hand, Four: hand }
  - name: Glimpse the Core
    A: { hand: Glimpse the Core, mana: GG, graveyard: Grotto }
    steps: [cast Glimpse the Core -> Cave, resolve]
    expect: { Grotto: tapped; battlefield }
  - name: "Circu, Dimir Lobotomist"
    A: { battlefield: Circu Dimir Lobotomist, hand: [Study, Heal] }
    B: { hand: Heal, library: [Heal, Blank] }
    steps: [cast Study -> B, resolve, illegal B cast Heal, A cast Heal, resolve]
    expect: { A: 23 life }
  - name: "Circu, Dimir Lobotomist (2)"
    A: { battlefield: Circu Dimir Lobotomist, hand: Study }
    B: { hand: Fire // Ice, library: [Fire // Ice, Blank], lands: RR }
    steps: [cast Study -> B, resolve, illegal B cast Fire -> A]
  - name: Jinxed Ring
    A: { battlefield: [Jinxed Ring, Bear] }
    steps: [activate Jinxed Ring, resolve]
    expect: { A: 19 life, Jinxed Ring: controlled by B }
  - name: Flight Spellbomb
    A: { battlefield: [Flight Spellbomb, Bear], lands: U }
    steps: [activate Flight Spellbomb, resolve -> yes]
    expect: { Bear: flying, A: 1 in hand }
  - name: Emberwilde Captain
    A: { hand: Emberwilde Captain, mana: RRRR, battlefield: Walker }
    B: { battlefield: [Bear, Ogre], hand: 2 Blank }
    steps: [cast Emberwilde Captain, resolve, go to B's main, attack Bear at A + Ogre at A, resolve]
    expect: { B: 17 life }
  - name: Emberwilde Captain (2)
    A: { hand: Emberwilde Captain, mana: RRRR, battlefield: Walker }
    B: { battlefield: Bear, hand: 2 Blank }
    steps: [cast Emberwilde Captain, resolve, go to B's main, attack Bear at Walker]
    expect: { game: 0 on stack }
  - name: Activated Sleeper
    A: { hand: [Activated Sleeper, Doom], mana: BBB }
    B: { battlefield: Wurm, graveyard: Nine }
    steps: [cast Doom, resolve, cast Activated Sleeper, resolve -> yes? -> Wurm?]
    expect: { Activated Sleeper: 6/6; Phyrexian }
  - name: Teysa Karlov
    A: { battlefield: [Teysa Karlov, Mourner, Bear (token)], hand: Wrath }
    steps:
      - expect: { Bear: lifelink }
      - cast Wrath
      - resolve
    expect: { A: 22 life }
  - name: "Hidetsugu, Devouring Chaos"
    A: { battlefield: Hidetsugu Devouring Chaos, mana: RRR, lands: CCCC, library: [Four, Blank] }
    steps: [activate Hidetsugu Devouring Chaos (Exile), resolve -> B, cast Four, resolve]
    expect: { B: 16 life }
  - name: Burn at the Stake
    A: { hand: Burn at the Stake, mana: RRRRR, battlefield: [Bear, Ogre, Giant] }
    steps: [cast Burn at the Stake -> B -> Bear + Ogre, resolve]
    expect: { B: 14 life }
  - name: Thopter Shop
    A: { battlefield: [Thopter Shop, Golem], mana: WWW, hand: Wrath }
    steps: [activate Thopter Shop, resolve, cast Wrath, resolve]
    expect: { A: 1 in hand }
  - name: "Leinore, Autumn Sovereign"
    A: { battlefield: [Leinore Autumn Sovereign, Bear, Drake] }
    steps: [go to combat -> Bear, resolve]
    expect: { A: 1 in hand }
  - name: Bouncer's Beatdown
    A: { hand: Bouncer's Beatdown, mana: G, battlefield: Ogre }
    B: { battlefield: [Ghoul, Bear] }
    steps: [illegal cast Bouncer's Beatdown -> Bear, cast Bouncer's Beatdown -> Ghoul, resolve]
    expect: { Ghoul: exile }
  - name: Purestrain Genestealer
    A: { battlefield: Purestrain Genestealer (2 +1/+1 counters), library: [Forest, Blank] }
    steps: [attack Purestrain Genestealer, resolve -> yes -> Forest]
    expect: { Purestrain Genestealer: 2/2, Forest: tapped }
  - name: "Shilgengar, Sire of Famine"
    A: { battlefield: [Shilgengar Sire of Famine, Serra Angel, Bear, Ogre], mana: WWW }
    steps:
      - activate Shilgengar Sire of Famine (Create) -> Serra Angel
      - resolve
      - activate Shilgengar Sire of Famine (Create) -> Bear
      - resolve
      - activate Shilgengar Sire of Famine (Create)
      - resolve
      - activate Shilgengar Sire of Famine (Return)
      - resolve
    expect: { Blood: gone, Ogre: Vampire; 1 finality counter }
  - name: Elemental Mascot
    A: { battlefield: Elemental Mascot, hand: Costly, mana: CCCCC, library: [Heal, Blank] }
    steps: [cast Costly, resolve, cast Heal, resolve]
    expect: { Elemental Mascot: 3/4, A: 1 in library }
  - name: "Wingnut, Bat on the Belfry"
    A: { battlefield: Wingnut Bat on the Belfry, hand: Runner }
    steps: [cast Runner, resolve -> menace, attack Wingnut Bat on the Belfry + Runner, resolve]
    expect: { Wingnut Bat on the Belfry: 1/2; menace, Runner: 3/2 }
  - name: The Wiley Speedster
    A: { battlefield: The Wiley Speedster }
    steps: [go to combat -> damage -> B, resolve]
    expect: { B: 19 life }
  - name: Docent of Perfection
    A: { battlefield: [Docent of Perfection, 2 Pinger], hand: Heal }
    steps: [cast Heal, resolve]
    expect: { Docent of Perfection: 6/5, Human Wizard: 3/2; 1 on battlefield }
  - name: Discordant Dirge
    A: { battlefield: Discordant Dirge (2 verse counters), mana: B }
    B: { hand: [Bear, Ogre, Giant] }
    steps: [activate Discordant Dirge, resolve -> Bear + Giant by A]
    expect: { B: 1 in hand, Ogre: hand }
  - name: Kavaron Harrier
    A: { battlefield: Kavaron Harrier, lands: CC }
    steps: [attack Kavaron Harrier, resolve -> yes, go to main2]
    expect: { B: 16 life, Robot: gone }
  - name: Prime Speaker Vannifar
    A: { battlefield: [Prime Speaker Vannifar, Three], library: [Four, Two] }
    steps: [activate Prime Speaker Vannifar, resolve -> Four]
    expect: { Four: battlefield }
  - name: Hatchery Spider
    A: { hand: Hatchery Spider, mana: GGGGGGG, graveyard: 2 Ogre, library: [Two, Forest, Bear] }
    steps: [cast Hatchery Spider, resolve -> yes? -> Two?]
    expect: { Two: battlefield, A: top Bear }
  - name: Hankyu
    A: { battlefield: [Bear, Hankyu (on Bear; 1 aim counter)], hand: Wake }
    steps: [activate Bear (Put), resolve, cast Wake -> Bear, resolve, activate Bear (damage) -> B, resolve]
    expect: { B: 18 life, Hankyu: 0 aim counters }
  - name: Abuelo's Awakening
    A: { hand: Abuelo's Awakening, mana: WWWWWW, graveyard: Relic }
    steps: [cast Abuelo's Awakening -> 2, resolve]
    expect: { Relic: 3/3; flying; Spirit; Artifact }
  - name: Abuelo's Awakening (2)
    A: { hand: Abuelo's Awakening, mana: WWWW, graveyard: Relic, battlefield: Lunarch Veteran }
    steps: [cast Abuelo's Awakening -> 0?, resolve]
    expect: { A: 21 life }
  - name: Hungering Hydra
    A: { hand: [Hungering Hydra, Sting], mana: GGG }
    steps: [cast Hungering Hydra -> 2, resolve, cast Sting -> Hungering Hydra, resolve]
    expect: { Hungering Hydra: 3/3 }
  - name: Voice of the Blessed
    A: { battlefield: Voice of the Blessed (3 +1/+1 counters), hand: Heal }
    steps: [cast Heal, resolve]
    expect: { Voice of the Blessed: flying; not indestructible }
  - name: Go-Shintai of Ancient Wars
    A: { battlefield: [Go-Shintai of Ancient Wars, Honden of Cleansing Fire], lands: C }
    steps: [go to end, resolve -> yes -> B]
    expect: { B: 18 life }
  - name: Fugitive of the Judoon
    start: upkeep
    A: { battlefield: [Fugitive of the Judoon (2 lore counters), Squire, Relic], library: [Blank, Any] }
    steps: [go to main, resolve -> yes -> Any]
    expect: { Any: battlefield, Squire: exile, Relic: exile }
  - name: Fugitive of the Judoon (2)
    start: upkeep
    A: { battlefield: [Fugitive of the Judoon (2 lore counters), Squire], library: [Blank, Any] }
    steps: [go to main, resolve -> yes?]
    expect: { Squire: battlefield, Any: library }
  - name: "Nikara, Lair Scavenger"
    A: { battlefield: [Nikara Lair Scavenger, Bear (2 oil counters), Ogre], hand: Wrath }
    steps: [cast Wrath, resolve]
    expect: { A: 19 life; 1 in hand }
  - name: Orzhov Charm
    A: { hand: Orzhov Charm, mana: WB, battlefield: [Bear, Halo (on Bear)] }
    steps: [cast Orzhov Charm -> Auras, resolve]
    expect: { Halo: hand, Bear: hand }
  - name: Orzhov Charm (2)
    A: { hand: Orzhov Charm, mana: WB }
    B: { battlefield: Giant (1 +1/+1 counter) }
    steps: [cast Orzhov Charm, resolve]
    expect: { A: 15 life }
  - name: Serpentine Curve
    A: { hand: Serpentine Curve, mana: UUUU, graveyard: [Heal, Bear], exile: [Chore, Study (face down)] }
    B: { exile: Heal }
    steps: [cast Serpentine Curve, resolve]
    expect: { Fractal: 3/3 }
  - name: Staunch Crewmate
    A: { hand: Staunch Crewmate, mana: UU, library: [Any, 4 Blank] }
    steps: [cast Staunch Crewmate, resolve -> yes? -> Any?]
    expect: { Any: hand }
  - name: Endurance Bobblehead
    A: { battlefield: [Endurance Bobblehead, Bear, Ogre], mana: CCC, hand: Doom }
    steps:
      - illegal activate Endurance Bobblehead (Up to) -> Bear + Ogre
      - activate Endurance Bobblehead (Up to) -> Bear
      - cast Doom -> Endurance Bobblehead
      - resolve
    expect: { Bear: 3/2; indestructible }
  - name: "Rex, Cyber-Hound"
    A: { battlefield: Rex Cyber-Hound, hand: Wake }
    B: { library: [Pinger, 3 Blank] }
    steps:
      - attack Rex Cyber-Hound
      - go to main2
      - activate Rex Cyber-Hound
      - resolve
      - cast Wake
      - resolve
      - activate Rex Cyber-Hound (damage) -> B
      - resolve
    expect: { B: 17 life, Pinger: exile }
  - name: Alien Invasion
    A: { battlefield: Alien Invasion (1 invasion counter) }
    steps: [go to combat, resolve, illegal attack none]
    expect: { Alien: 2/2, Alien Invasion: 2 invasion counters }
  - name: Devouring Sugarmaw
    start: B's end
    A: { battlefield: [Devouring Sugarmaw, Bear (token)] }
    steps:
      - go to upkeep
      - resolve -> yes
      - expect: { Devouring Sugarmaw: untapped }
      - go to A's upkeep
      - resolve
    expect: { Devouring Sugarmaw: tapped }
  - name: The One Ring
    A: { hand: The One Ring, mana: CCCC }
    B: { battlefield: Bear, hand: Bolt }
    steps:
      - cast The One Ring
      - resolve
      - activate The One Ring
      - resolve
      - illegal B cast Bolt -> A
      - go to B's main
      - attack Bear
      - go to A's upkeep
      - resolve
    expect: { A: 19 life; 1 in hand }
  - name: "Sierra, Nuka's Biggest Fan"
    A: { battlefield: Sierra Nuka's Biggest Fan, lands: CC }
    steps: [attack Sierra Nuka's Biggest Fan, go to main2, activate Food, resolve]
    expect: { Sierra Nuka's Biggest Fan: 4/5, A: 23 life }
  - name: Death to Our Enemies
    A: { battlefield: Death to Our Enemies (3 plan counters), hand: Heal }
    B: { battlefield: Bear }
    steps: [cast Heal, resolve -> Bear + B -> Bear=2 + B=5]
    expect: { B: 15 life, Death to Our Enemies: graveyard }
  - name: "Drana, the Last Bloodchief"
    A: { battlefield: Drana the Last Bloodchief, graveyard: [Bear, Ogre, Hero] }
    steps: [attack Drana the Last Bloodchief, resolve -> Bear by B]
    expect: { Bear: 3/3; Vampire; controlled by A }
  - name: Cyclone
    start: B's end
    A: { battlefield: [Cyclone (1 wind counter), Wurm], lands: GG }
    steps: [go to upkeep, resolve -> yes]
    expect: { A: 18 life, B: 18 life, Wurm: 2 damage }
  - name: Cyclone (2)
    start: B's end
    A: { battlefield: Cyclone }
    steps: [go to upkeep, resolve]
    expect: { A: 20 life, Cyclone: graveyard }
  - name: Sundering Archaic
    A: { hand: Sundering Archaic, mana: WUCCCC }
    B: { battlefield: [Two, Three] }
    steps: [cast Sundering Archaic, resolve]
    expect: { Two: exile }
  - name: "Raphael, Fiendish Savior"
    A: { battlefield: [Raphael Fiendish Savior, Bear], hand: Doom }
    steps: [cast Doom -> Bear, resolve, go to end, resolve]
    expect: { Devil: 2/2; lifelink }
  - name: Hive of the Eye Tyrant
    A: { battlefield: Hive of the Eye Tyrant, mana: BBBB, graveyard: Ogre }
    B: { graveyard: Bear }
    steps: [activate Hive of the Eye Tyrant (becomes), resolve, attack Hive of the Eye Tyrant, resolve]
    expect: { Bear: exile, Hive of the Eye Tyrant: menace }
  - name: Tangleclaw Werewolf
    A: { battlefield: [Bear, Squire] }
    B: { battlefield: Tangleclaw Werewolf }
    steps: [attack Bear + Squire, block Tangleclaw Werewolf on Bear + Tangleclaw Werewolf on Squire, go to main2]
    expect: { B: 20 life }
  - name: Quistis Trepe
    A: { hand: Quistis Trepe, mana: UUUUUU }
    B: { graveyard: Wizard's Lightning }
    steps: [cast Quistis Trepe, resolve -> yes -> B]
    expect: { B: 17 life, Wizard's Lightning: exile }
  - name: Crop Sigil
    A: { battlefield: Crop Sigil, graveyard: [Golem, Heal, Forest], mana: GGG }
    steps: [activate Crop Sigil -> Golem -> Forest, resolve]
    expect: { A: 2 in hand }
  - name: Magmasaur
    start: B's end
    A: { battlefield: Magmasaur (3 +1/+1 counters) }
    B: { battlefield: [Drake, Ogre] }
    steps: [go to upkeep, resolve -> no]
    expect: { A: 17 life, B: 17 life, Ogre: graveyard, Drake: battlefield }
  - name: The Ozolith
    A: { battlefield: [The Ozolith, Bear (2 +1/+1 counters; 1 flying counter), Ogre], hand: Bounce }
    steps: [cast Bounce -> Bear, resolve, go to combat, resolve -> yes]
    expect: { Ogre: 5/5; flying, The Ozolith: 0 +1/+1 counters }
  - name: Cacophony Unleashed
    A: { hand: Cacophony Unleashed, mana: BBBBBBB }
    B: { battlefield: [Bear, Idol] }
    steps: [cast Cacophony Unleashed, resolve]
    expect: { Bear: graveyard, Idol: battlefield, Cacophony Unleashed: 6/6; Legendary; Enchantment }
  - name: Tenured Concocter
    A: { battlefield: Tenured Concocter, hand: Heal }
    B: { hand: Sting }
    steps: [cast Heal, resolve, B cast Sting -> Tenured Concocter, resolve -> yes]
    expect: { Tenured Concocter: 6/5, A: 1 in hand }
  - name: Pillage the Bog
    A: { hand: Pillage the Bog, lands: BG, library: [Bear, Ogre, Giant, Wurm, Heal] }
    steps: [cast Pillage the Bog, resolve -> Wurm]
    expect: { A: top Heal, Wurm: hand }
  - name: Avenging Druid
    A: { battlefield: Avenging Druid, library: [Bear, Forest, Ogre] }
    steps: [attack Avenging Druid, go to main2 -> yes]
    expect: { Forest: battlefield, Bear: graveyard, Ogre: library }
  - name: Avenging Druid (2)
    A: { battlefield: Avenging Druid, library: [Bear, Ogre] }
    steps: [attack Avenging Druid, go to main2 -> yes]
    expect: { A: 2 in graveyard }
  - name: Quest for the Gravelord
    A: { battlefield: Quest for the Gravelord (2 quest counters), hand: Doom }
    B: { battlefield: Bear }
    steps: [cast Doom -> Bear, resolve -> yes, activate Quest for the Gravelord, resolve]
    expect: { Zombie Giant: 5/5 }
  - name: Bag of Holding
    A: { battlefield: Bag of Holding, hand: Wake, mana: CCCCCC, library: [Bear, Blank] }
    steps:
      - activate Bag of Holding (Draw)
      - resolve -> Bear
      - expect: { Bear: exile }
      - cast Wake
      - resolve
      - activate Bag of Holding (Return)
      - resolve
    expect: { Bear: hand }
  - name: Family's Favor
    A: { battlefield: [Family's Favor, Bear] }
    steps: [attack Bear, go to main2]
    expect: { A: 1 in hand, Bear: 0 shield counters }
  - name: Grand Warlord Radha
    A: { battlefield: [Grand Warlord Radha, Bear], hand: Doom }
    steps: [attack Grand Warlord Radha + Bear, cast Doom -> Bear, resolve -> R? -> G? -> R=1 + G=1?, go to main2]
    expect: { A: mana RG }
  - name: "Kellan, the Fae-Blooded"
    A:
      {
        battlefield:
          [Kellan the Fae-Blooded, Blade (on Kellan the Fae-Blooded), Halo (on Kellan the Fae-Blooded), Bear],
      }
    expect: { Bear: 4/2, Kellan the Fae-Blooded: 4/3 }
  - name: Eclipsed Boggart
    A: { hand: Eclipsed Boggart, mana: BBR, library: [Swamp, 4 Blank] }
    steps: [cast Eclipsed Boggart, resolve -> yes? -> Swamp?]
    expect: { Swamp: hand }
  - name: "Nahiri, Heir of the Ancients"
    A: { battlefield: [Nahiri Heir of the Ancients, Pike] }
    B: { battlefield: Wurm }
    steps:
      - activate Nahiri Heir of the Ancients (+1)
      - resolve -> yes
      - go to A's main
      - activate Nahiri Heir of the Ancients (damage) -> Wurm
      - resolve
    expect: { Kor Warrior: 2/1, Wurm: 2 damage }
  - name: Shrine of Boundless Growth
    A: { battlefield: Shrine of Boundless Growth (2 charge counters), hand: [Bear, Three] }
    steps: [cast Bear, resolve, cast Three -> yes?, resolve]
    expect: { Three: battlefield, Shrine of Boundless Growth: graveyard }
  - name: Last Laugh
    A: { battlefield: [Last Laugh, Squire, Bear, Relic], hand: Doom }
    steps: [cast Doom -> Relic, resolve]
    expect: { Bear: graveyard, A: 17 life, Last Laugh: graveyard }
  - name: Gaius van Baelsar
    A: { hand: Gaius van Baelsar, mana: BBBB }
    B: { battlefield: [Bear (token), Ogre] }
    steps: [cast Gaius van Baelsar, resolve -> creature token]
    expect: { Bear: gone, Ogre: battlefield, Gaius van Baelsar: battlefield }
  - name: Legolas Greenleaf
    A: { battlefield: Legolas Greenleaf, hand: Hero }
    B: { battlefield: Bear }
    steps: [cast Hero, resolve, attack Legolas Greenleaf, illegal block Bear on Legolas Greenleaf, go to main2]
    expect: { B: 17 life, A: 1 in hand }
  - name: "Jaya, Fiery Negotiator"
    A: { battlefield: [Jaya Fiery Negotiator, Bear, Ogre] }
    B: { battlefield: Wurm }
    steps: [activate Jaya Fiery Negotiator (Choose target), resolve, attack Bear + Ogre, resolve]
    expect: { Wurm: 2 damage }
  - name: "Jaya, Fiery Negotiator (2)"
    A: { battlefield: Jaya Fiery Negotiator (8 loyalty counters), hand: Sting }
    steps: [activate Jaya Fiery Negotiator (emblem), resolve, cast Sting -> B, resolve -> no? -> no? -> B? -> B?]
    expect: { B: 17 life }
  - name: "Clavileño, First of the Blessed"
    A: { battlefield: Clavileño First of the Blessed, hand: Doom }
    steps:
      - attack Clavileño First of the Blessed
      - resolve
      - expect: { Clavileño First of the Blessed: Demon }
      - cast Doom
      - resolve
    expect: { Vampire Demon: tapped, A: 1 in hand }
  - name: Creeping Tar Pit
    A: { battlefield: Creeping Tar Pit, mana: UUB }
    B: { battlefield: Wall }
    steps:
      - activate Creeping Tar Pit (becomes)
      - resolve
      - attack Creeping Tar Pit
      - illegal block Wall on Creeping Tar Pit
    expect: { Creeping Tar Pit: 3/2; Land }
  - name: Maestros Diabolist
    A: { battlefield: [Maestros Diabolist, Any] }
    steps: [attack Maestros Diabolist, resolve, go to A's main, attack Maestros Diabolist]
    expect: { Devil: 1 on battlefield, game: 0 on stack }
  - name: At Knifepoint
    A: { battlefield: At Knifepoint, hand: Sting }
    steps:
      - cast Sting -> B
      - resolve
      - expect: { Mercenary: first strike }
      - go to B's main
    expect: { Mercenary: not first strike }
  - name: "Roads Go Ever, Ever On"
    A: { hand: Roads Go Ever Ever On, mana: WW, battlefield: Bear, library: [2 Plains, 5 Blank] }
    steps:
      - cast Roads Go Ever Ever On
      - resolve -> Plains + Plains
      - go to A's main
      - resolve
      - play Plains
      - go to A's main
      - resolve
      - play Plains
      - go to A's main
      - resolve
      - attack Bear
      - resolve
    expect: { Bear: 4/4, A: 22 life }
