cards: |
  Any: Creature — Shapeshifter 2/2 | Changeling
  Hero: Legendary Creature — Human 2/2
  One: Artifact {1}
  Two: green Creature 2/2 {2}
  Four: blue Creature 4/4 {4}
  Nine: Creature 9/9 {9}
  Costly: Instant {5} | You gain 1 life.
  Blade: Artifact — Equipment | Equipped creature gets +1/+0. | Equip {0}
  Halo: Enchantment — Aura | Enchant creature | Enchanted creature gets +1/+1.
  Wake: Instant | Untap target permanent.
  Snack: Artifact — Food
  Wither: Instant | Put a -1/-1 counter on each creature.
  Bless: Instant | Put two +1/+1 counters on target creature.
  Dune: Land — Desert
  Pricey Any: Creature — Shapeshifter 1/1 {1} | Changeling
  Tracker: Creature — Human 1/1 | When this creature enters, you gain 1 life.

scenarios:
  - name: "Adeline, Resplendent Cathar"
    players: 3
    A: { battlefield: Adeline Resplendent Cathar }
    steps: [attack Adeline Resplendent Cathar at B, resolve, go to endCombat]
    expect: { B: 16 life, C: 19 life }
  - name: Bonecrusher Giant
    A: { battlefield: Bonecrusher Giant }
    B: { hand: Sting }
    steps: [cast Sting -> Bonecrusher Giant, resolve]
    expect: { B: 18 life }
  - name: "Kiora, the Rising Tide"
    A: { battlefield: Kiora the Rising Tide, graveyard: 7 Blank }
    steps: [attack Kiora the Rising Tide, resolve -> yes]
    expect: { Scion of the Deep: 8/8; Legendary }
  - name: Land Tax
    start: B's end
    A: { battlefield: Land Tax, library: [Forest, Swamp, Barrens] }
    B: { lands: G }
    steps: [go to upkeep, resolve -> yes -> Forest + Swamp]
    expect: { A: 2 in hand }
  - name: Fire Magic
    A: { hand: Fire Magic, mana: RRR, battlefield: [Bear, Ogre] }
    steps: [cast Fire Magic -> 2 damage, resolve]
    expect: { Bear: graveyard, Ogre: 2 damage }
  - name: "Summon: Yojimbo"
    start: upkeep
    A: { battlefield: "Summon: Yojimbo (1 lore counter)" }
    B: { battlefield: Bear }
    steps: [go to main, resolve, go to B's main, illegal attack Bear]
    expect: { Bear: untapped }
  - name: Case of the Locked Hothouse
    A: { battlefield: Case of the Locked Hothouse, lands: GGGGGGG, library: [Heal, Bear, Blank] }
    steps: [go to end, resolve, go to A's main, cast Bear, resolve]
    expect: { A: top Blank }
  - name: The Huntsman's Redemption
    start: upkeep
    A: { battlefield: [The Huntsman's Redemption (2 lore counters), Bear, Ogre] }
    steps: [go to main -> Bear + Ogre, resolve]
    expect: { Bear: 4/4; trample, Ogre: 5/5 }
  - name: Colossal Rattlewurm
    start: B
    A: { hand: Colossal Rattlewurm, battlefield: Dune, mana: GGGG }
    steps: [cast Colossal Rattlewurm, resolve]
    expect: { Colossal Rattlewurm: battlefield }
  - name: Terastodon
    A: { hand: Terastodon, mana: GGGGGGGG, battlefield: Relic }
    B: { battlefield: [Forest, Shrine (token)] }
    steps: [cast Terastodon, resolve -> Relic + Forest + Shrine -> yes]
    expect: { A's Elephant: 1 on battlefield, B's Elephant: 2 on battlefield }
  - name: Settle the Wreckage
    start: B
    A: { hand: Settle the Wreckage, lands: WWWW }
    B: { battlefield: [Bear, Ogre, Giant], library: 3 Forest }
    steps:
      - attack Bear + Ogre
      - cast Settle the Wreckage -> B
      - illegal resolve -> yes -> Forest + Forest + Forest
      - resolve -> yes -> Forest + Forest
    expect: { B: 3 on battlefield; 2 in exile }
  - name: "Deekah, Fractal Theorist"
    A: { battlefield: Deekah Fractal Theorist, hand: Costly, mana: CCCCC }
    steps: [cast Costly, resolve]
    expect: { Fractal: 5/5 }
  - name: "Malcolm, Alluring Scoundrel"
    A: { battlefield: Malcolm Alluring Scoundrel (3 chorus counters), library: Nine }
    steps: [attack Malcolm Alluring Scoundrel, go to combatDamage, resolve -> yes]
    expect: { Nine: battlefield }
  - name: Dominating Vampire
    A: { hand: Dominating Vampire, mana: RRR }
    B: { battlefield: [Pricey Any (tapped), Two] }
    steps: [cast Dominating Vampire, resolve -> Pricey Any]
    expect: { Pricey Any: controlled by A; untapped; haste }
  - name: "Vraska, Relic Seeker"
    A: { battlefield: Vraska Relic Seeker (10 loyalty counters) }
    steps: [activate Vraska Relic Seeker (life total) -> B, resolve]
    expect: { B: 1 life }
  - name: "Nils, Discipline Enforcer"
    A: { battlefield: Nils Discipline Enforcer }
    B: { battlefield: Bear (1 +1/+1 counter), lands: GG }
    steps: [go to end -> Nils Discipline Enforcer + Bear, resolve, go to B's main, attack Bear -> yes?]
    expect: { Forest: tapped, Bear: attacking; 4/4 }
  - name: "Tempestra, Dame of Games"
    A: { battlefield: [Tempestra Dame of Games, Hero, Relic], mana: RRR }
    steps:
      - activate Tempestra Dame of Games
      - resolve
      - expect: { Hero token: haste; not Legendary }
      - go to end
      - resolve
    expect: { Hero: 1 on battlefield }
  - name: "Wan Shi Tong, Librarian"
    A: { hand: Wan Shi Tong Librarian, mana: UUUUU }
    steps: [cast Wan Shi Tong Librarian -> 3, resolve]
    expect: { Wan Shi Tong Librarian: 4/4, A: 1 in hand }
  - name: Bloodvial Purveyor
    A: { battlefield: Bloodvial Purveyor }
    B: { hand: Heal }
    steps: [cast Heal, resolve, attack Bloodvial Purveyor, resolve]
    expect: { Bloodvial Purveyor: 6/6, Blood: controlled by B }
  - name: Gideon Blackblade
    A: { battlefield: [Gideon Blackblade, Bear], hand: Bolt }
    steps:
      - activate Gideon Blackblade (+1) -> Bear
      - resolve -> lifelink
      - cast Bolt -> Gideon Blackblade
      - resolve
      - expect: { Bear: lifelink, Gideon Blackblade: 5 loyalty counters; Creature; Planeswalker }
      - go to B's upkeep
    expect: { Gideon Blackblade: not Creature }
  - name: Seize the Storm
    A: { hand: Seize the Storm, mana: RRRRR, graveyard: [Heal, Bear], exile: Memory Deluge }
    steps: [cast Seize the Storm, resolve]
    expect: { Elemental: 3/3; trample }
  - name: "Excava, the Risen Past"
    A: { battlefield: Excava the Risen Past, graveyard: Relic }
    steps: [attack Excava the Risen Past -> Relic, resolve]
    expect: { Relic: 1/1; flying; Artifact; Spirit; 1 finality counter }
  - name: Ascendant Packleader
    A: { hand: Ascendant Packleader, mana: G, battlefield: Four }
    steps: [cast Ascendant Packleader, resolve]
    expect: { Ascendant Packleader: 3/2 }
  - name: Transpose
    A: { hand: Transpose, mana: BBB }
    steps: [cast Transpose, resolve, go to A's upkeep, resolve -> yes]
    expect: { Wizard: 1 on battlefield, A: 18 life, B: 19 life }
  - name: "Astor, Bearer of Blades"
    A: { battlefield: [Astor Bearer of Blades, Genji Glove], mana: C }
    steps: ["activate Genji Glove ({1})", resolve]
    expect: { Astor Bearer of Blades: double strike }
  - name: "Ashnod, Flesh Mechanist"
    A: { battlefield: [Ashnod Flesh Mechanist, Bear] }
    steps: [attack Ashnod Flesh Mechanist, resolve -> yes]
    expect: { Powerstone: tapped }
  - name: Unyielding Gatekeeper
    A: { battlefield: Unyielding Gatekeeper (face down), mana: WW }
    B: { battlefield: Bear }
    steps: [activate Unyielding Gatekeeper, resolve]
    expect: { Bear: exile, Detective: controlled by B }
  - name: Callous Sell-Sword
    A: { hand: Callous Sell-Sword, mana: RBB, battlefield: Ogre }
    steps: [cast Burn Together -> B, resolve, cast Callous Sell-Sword, resolve]
    expect: { B: 17 life, Ogre: graveyard, Callous Sell-Sword: 3/3 }
  - name: Thundering Raiju
    A: { battlefield: [Thundering Raiju (1 +1/+1 counter), Bear] }
    steps: [attack Thundering Raiju -> Bear, resolve]
    expect: { B: 19 life }
  - name: "Gix, Yawgmoth Praetor"
    A: { battlefield: Gix Yawgmoth Praetor, hand: 2 Blank, mana: BBBBBBB }
    B: { library: [Nine, Forest, Blank] }
    steps: [activate Gix Yawgmoth Praetor -> 2, resolve -> Nine -> Forest]
    expect: { Nine: controlled by A; battlefield, Forest: controlled by A; battlefield }
  - name: Martial Impetus
    A: { battlefield: [Bear, Ogre, Martial Impetus (on Bear)] }
    steps: [attack Bear + Ogre, resolve]
    expect: { Bear: 3/3, Ogre: 4/4 }
  - name: Leyline of the Guildpact
    A: { battlefield: [Leyline of the Guildpact, Barrens, Relic] }
    expect: { Relic: red; blue, Barrens: colorless; Swamp }
  - name: Wastescape Battlemage
    A: { hand: Wastescape Battlemage, mana: CCG }
    B: { battlefield: [Relic, Bear] }
    steps: [cast Wastescape Battlemage -> yes, resolve]
    expect: { Relic: exile, Bear: battlefield }
  - name: "Dovin, Hand of Control"
    A: { battlefield: Dovin Hand of Control, hand: Bolt }
    B: { battlefield: Ogre }
    steps:
      - activate Dovin Hand of Control
      - resolve
      - cast Bolt -> Ogre
      - resolve
      - go to B's main
      - attack Ogre at A
      - go to endCombat
    expect: { Ogre: battlefield, A: 20 life }
  - name: Dusk Rose Reliquary
    A: { hand: [Dusk Rose Reliquary, Doom], mana: W, battlefield: Relic }
    B: { battlefield: Bear }
    steps:
      - cast Dusk Rose Reliquary
      - resolve
      - expect: { Bear: exile }
      - cast Doom
      - resolve
    expect: { Bear: battlefield }
  - name: Nesting Dragon
    A: { battlefield: Nesting Dragon, hand: [Mountain, Doom] }
    steps: [play Mountain, resolve, cast Doom -> Dragon Egg, resolve, activate Dragon, resolve]
    expect: { Dragon: 3/2; flying }
  - name: Broodcaller Scourge
    A: { battlefield: [Broodcaller Scourge, Any], hand: [Nine, Terastodon, Allosaurus Rider] }
    steps: [attack Broodcaller Scourge + Any, go to combatDamage, resolve -> yes]
    expect: { Allosaurus Rider: battlefield }
  - name: Professional Face-Breaker
    A: { battlefield: [Professional Face-Breaker, Bear], library: Heal }
    steps:
      - attack Professional Face-Breaker + Bear
      - go to combatDamage
      - resolve
      - activate Professional Face-Breaker
      - resolve
      - cast Heal
      - resolve
    expect: { Treasure: gone, A: 23 life }
  - name: Hideous Taskmaster
    players: 3
    A: { hand: Hideous Taskmaster, mana: RRRRRRR }
    B: { battlefield: [Bear (tapped), Giant] }
    C: { battlefield: Ogre }
    steps: [illegal cast Hideous Taskmaster -> Bear + Giant, cast Hideous Taskmaster -> Bear + Ogre, resolve]
    expect: { Bear: controlled by A; untapped; annihilator, Ogre: haste }
  - name: "Shigeki, Jukai Visionary"
    A: { hand: Shigeki Jukai Visionary, mana: GGGGGG, graveyard: [Bear, Bolt, Hero] }
    steps: [activate Shigeki Jukai Visionary -> 2, resolve]
    expect: { Bear: hand, Bolt: hand, Hero: graveyard }
  - name: Vampire Socialite
    A: { hand: [Vampire Socialite, Sting, Pricey Any], mana: BRC, battlefield: Any }
    steps: [cast Sting -> B, resolve, cast Vampire Socialite, resolve, cast Pricey Any, resolve]
    expect: { Any: 3/3, Pricey Any: 2/2, Vampire Socialite: 2/2 }
  - name: The Birth of Meletis
    A: { hand: The Birth of Meletis, mana: WW, library: [Plains, Forest] }
    steps: [cast The Birth of Meletis, resolve -> Plains]
    expect: { Plains: hand }
  - name: "Feather, the Redeemed"
    A: { battlefield: Feather the Redeemed, hand: Grow }
    steps:
      - cast Grow
      - resolve
      - expect: { Grow: exile }
      - go to end
      - resolve
    expect: { Grow: hand }
  - name: Metalwork Colossus
    A: { hand: Metalwork Colossus, battlefield: [Genji Glove, Altar of the Goyf, Solemn Simulacrum], mana: CC }
    steps: [cast Metalwork Colossus, resolve]
    expect: { A: mana C }
  - name: Quantum Riddler
    A: { battlefield: Quantum Riddler, hand: Kiora the Rising Tide, mana: UUU, library: [Bear, Ogre, Giant, Wurm] }
    steps: [cast Kiora the Rising Tide, resolve -> Bear + Ogre]
    expect: { A: 1 in hand; 1 in library }
  - name: "Betor, Ancestor's Voice"
    A: { battlefield: [Betor Ancestor's Voice, Bear], hand: [Heal, Bolt], graveyard: [Two, Four] }
    steps: [cast Heal, cast Bolt -> A, resolve, go to end -> Bear -> Two, resolve]
    expect: { Bear: 5/5, Two: battlefield }
  - name: "Kenrith, the Returned King"
    A: { battlefield: Kenrith the Returned King, mana: BBBBB }
    B: { graveyard: Bear }
    steps: [activate Kenrith the Returned King (graveyard), resolve]
    expect: { Bear: battlefield; controlled by B }
  - name: Voracious Hydra
    A: { hand: Voracious Hydra, mana: GGGG }
    B: { battlefield: Bear }
    steps: [cast Voracious Hydra -> 2, resolve -> double]
    expect: { Voracious Hydra: 4/5 }
  - name: Depthshaker Titan
    A: { hand: Depthshaker Titan, mana: RRRRRRR, battlefield: Relic }
    steps:
      - cast Depthshaker Titan
      - resolve -> Relic
      - expect: { Relic: 3/3; haste }
      - go to end
      - resolve
    expect: { Relic: graveyard, Depthshaker Titan: battlefield }
  - name: Raging Ravine
    A: { battlefield: Raging Ravine, mana: RRGGRRGG }
    steps:
      - activate Raging Ravine (becomes)
      - activate Raging Ravine (becomes)
      - resolve
      - attack Raging Ravine
      - resolve
    expect: { Raging Ravine: 5/5 }
  - name: Surge to Victory
    A: { hand: Surge to Victory, mana: RRRRRR, graveyard: Costly, battlefield: 2 Bear }
    steps: [cast Surge to Victory, resolve, attack 2 Bear, go to combatDamage, resolve -> yes -> yes]
    expect: { B: 6 life, A: 22 life }
  - name: "Ziatora, the Incinerator"
    A: { battlefield: [Ziatora the Incinerator, Ogre] }
    steps: [go to end, resolve -> yes -> B]
    expect: { B: 17 life, Treasure: 3 on battlefield }
  - name: Roiling Vortex
    A: { battlefield: Roiling Vortex, mana: R }
    B: { hand: Heal }
    steps:
      - activate Roiling Vortex
      - resolve
      - cast Heal
      - resolve
      - expect: { B: 15 life }
      - go to B's upkeep
      - resolve
    expect: { B: 14 life }
  - name: Songbirds' Blessing
    A: { battlefield: [Bear, Songbirds' Blessing (on Bear)], library: [Forest, Halo, Ogre] }
    steps: [attack Bear, resolve -> yes]
    expect: { Halo: on Bear, A: top Ogre }
  - name: Aligned Heart
    A: { battlefield: Aligned Heart (1 rally counter), hand: 2 Heal }
    steps: [cast Heal, cast Heal, resolve]
    expect: { Monk: 2 on battlefield }
  - name: Halo Fountain
    A: { battlefield: [Halo Fountain, 2 Bear (tapped)], mana: WW }
    steps: [activate Halo Fountain (draw), resolve]
    expect: { Bear: untapped, A: 1 in hand }
  - name: The Ooze
    A: { battlefield: [The Ooze, Bear (2 +1/+1 counters)], hand: Bounce }
    steps: [cast Bounce -> Bear, resolve]
    expect: { Mutagen: 2 on battlefield }
  - name: Experimental Frenzy
    A: { battlefield: Experimental Frenzy, hand: [Bear, Swamp], library: [Forest, Ogre, Blank] }
    steps: [illegal play Swamp, play Forest, cast Ogre, resolve, illegal cast Bear]
    expect: { Ogre: battlefield }
  - name: Will of the Mardu
    A: { hand: Will of the Mardu, mana: WWW, battlefield: Hero (commander) }
    B: { battlefield: [Ogre, Bear] }
    steps: [cast Will of the Mardu -> create + damage -> B -> Ogre, resolve]
    expect: { Ogre: graveyard, Warrior: 2 on battlefield }
  - name: Jolted Awake
    A: { hand: Jolted Awake, mana: W, graveyard: Two }
    steps: [cast Jolted Awake -> Two, resolve -> yes]
    expect: { Two: battlefield, A: 0 energy counters }
  - name: Tempt with Vengeance
    players: 3
    A: { hand: Tempt with Vengeance, mana: RRR }
    steps: [cast Tempt with Vengeance -> 2, resolve -> yes by B -> no by C]
    expect: { A: 4 on battlefield, B: 2 on battlefield, C: 0 on battlefield }
  - name: Hopeless Nightmare
    A: { hand: Hopeless Nightmare, mana: B }
    B: { hand: Bear }
    steps: [cast Hopeless Nightmare, resolve]
    expect: { B: 18 life; 0 in hand }
  - name: Cephalid Coliseum
    A: { battlefield: Cephalid Coliseum, mana: U, graveyard: 7 Blank }
    steps: [activate Cephalid Coliseum (draws) -> B, resolve]
    expect: { B: 3 in graveyard }
  - name: Genji Glove
    A: { battlefield: [Bear, Genji Glove (on Bear)] }
    steps: [attack Bear, resolve, go to endCombat, go to combat, attack Bear, go to main2]
    expect: { B: 12 life, Bear: tapped }
  - name: "Atsushi, the Blazing Sky"
    A: { battlefield: Atsushi the Blazing Sky, hand: Doom, library: [Heal, Forest, 3 Blank] }
    steps: [cast Doom, resolve -> exile, go to B's upkeep, go to A's main, play Forest]
    expect: { Forest: battlefield }
  - name: Feline Sovereign
    A: { battlefield: [Feline Sovereign, Any, Relic] }
    B: { battlefield: Shrine }
    steps: [attack Feline Sovereign + Any, go to combatDamage -> Shrine, resolve]
    expect: { Shrine: graveyard, B: 15 life }
  - name: Gemstone Mine
    A: { battlefield: Gemstone Mine (1 mining counter), hand: One }
    steps: [cast One, resolve]
    expect: { Gemstone Mine: graveyard, One: battlefield }
  - name: "Liliana, Death's Majesty"
    A: { battlefield: Liliana Death's Majesty, graveyard: Bear }
    steps: [activate Liliana Death's Majesty (return), resolve]
    expect: { Bear: black; green; Zombie; Bear }
  - name: Lost Isle Calling
    A: { battlefield: Lost Isle Calling (7 verse counters), mana: UUUUUU }
    steps:
      - activate Lost Isle Calling
      - resolve
      - expect: { A: 7 in hand }
      - go to upkeep
    expect: { A: active }
  - name: "Elspeth, Sun's Champion"
    A: { battlefield: [Elspeth Sun's Champion, Ogre, Giant] }
    steps: [activate Elspeth Sun's Champion (destroy), resolve]
    expect: { Giant: graveyard, Ogre: battlefield }
  - name: Urabrask's Forge
    A: { battlefield: Urabrask's Forge (1 oil counter) }
    steps:
      - go to combat
      - resolve
      - expect: { Phyrexian Horror: 2/1; haste }
      - go to end
      - resolve
    expect: { Phyrexian Horror: gone, Urabrask's Forge: battlefield }
  - name: "Eshki, Temur's Roar"
    A: { battlefield: Eshki Temur's Roar, hand: Wurm }
    steps: [cast Wurm, resolve]
    expect: { B: 17 life, A: 1 in hand }
  - name: Angelic Sell-Sword
    A: { hand: [Angelic Sell-Sword, Bear], mana: WWWWW }
    steps: [cast Angelic Sell-Sword, resolve, cast Bear, resolve]
    expect: { Mercenary: 2 on battlefield }
  - name: "Tovolar, Dire Overlord"
    start: B's end
    A: { battlefield: [Tovolar Dire Overlord, Duskwatch Recruiter, Tovolar's Huntmaster] }
    steps: [go to upkeep, resolve -> Duskwatch Recruiter? -> none?]
    expect: { Tovolar Dire Overlord: 4/4, Tovolar's Huntmaster: 7/7 }
  - name: Fractal Harness
    A: { hand: Fractal Harness, mana: GGGGG }
    steps: [cast Fractal Harness -> 2, resolve, go to B's upkeep, go to A's main, attack Fractal, resolve]
    expect: { Fractal: 4/4 }
  - name: "Delney, Streetwise Lookout"
    A: { battlefield: Delney Streetwise Lookout, hand: Tracker }
    B: { battlefield: Ogre }
    steps: [cast Tracker, resolve, attack Delney Streetwise Lookout, illegal block Ogre on Delney Streetwise Lookout]
    expect: { A: 22 life }
  - name: Hellkite Tyrant
    A: { battlefield: Hellkite Tyrant }
    B: { battlefield: [Relic, Golem] }
    steps: [attack Hellkite Tyrant, go to combatDamage, resolve]
    expect: { A: 3 on battlefield }
  - name: Hangarback Walker
    A: { hand: [Hangarback Walker, Doom], mana: CCCC }
    steps: [cast Hangarback Walker -> 2, resolve, cast Doom, resolve]
    expect: { Thopter: 2 on battlefield }
  - name: Descendants' Fury
    A: { battlefield: [Descendants' Fury, Bear], library: [Ogre, Any, Forest] }
    steps: [attack Bear, go to combatDamage, resolve -> yes]
    expect: { Any: battlefield, A: top Forest }
  - name: Land Grant
    A: { hand: [Land Grant, Bear], library: Forest }
    steps: [cast Land Grant, resolve -> Forest]
    expect: { Forest: hand, game: logged reveals Bear }
  - name: Thassa's Intervention
    A: { hand: Thassa's Intervention, mana: UUUU }
    B: { hand: Heal, lands: WWW }
    steps: [cast Heal, cast Thassa's Intervention -> counter -> 2, resolve]
    expect: { B: 20 life }
  - name: "Inspirit, Flagship Vessel"
    A: { battlefield: [Inspirit Flagship Vessel (1 charge counter), Relic] }
    steps: [go to combat -> Relic, resolve -> charge]
    expect: { Relic: 2 charge counters; not hexproof }
  - name: Chains of Custody
    A: { hand: Chains of Custody, mana: WWW, battlefield: Bear }
    B: { battlefield: Relic, hand: Doom }
    steps: [cast Chains of Custody, resolve, cast Doom -> Bear, resolve]
    expect: { Relic: exile, Bear: battlefield }
  - name: Forensic Gadgeteer
    A: { battlefield: Forensic Gadgeteer, hand: Relic, mana: C }
    steps: [cast Relic, resolve, activate Clue, resolve]
    expect: { A: 1 in hand }
  - name: Uthros Research Craft
    A: { battlefield: Uthros Research Craft (11 charge counters), hand: Relic }
    steps: [cast Relic, resolve]
    expect: { Uthros Research Craft: 2/8; flying, A: 1 in hand }
  - name: Bristlebud Farmer
    A: { battlefield: [Bristlebud Farmer, Snack], library: [Bolt, Bear, Blank] }
    steps: [attack Bristlebud Farmer, resolve -> yes -> yes]
    expect: { Bear: hand, Bolt: graveyard }
  - name: Allosaurus Rider
    A: { hand: [Allosaurus Rider, Bear, Wurm], battlefield: Forest }
    steps: [cast Allosaurus Rider, resolve]
    expect: { Allosaurus Rider: 2/2, A: 2 in exile }
  - name: "Wakka, Devoted Guardian"
    A: { battlefield: [Wakka Devoted Guardian, Bear] }
    B: { battlefield: Relic }
    steps: [attack Wakka Devoted Guardian, go to combatDamage -> Relic, resolve, go to end, resolve]
    expect: { Wakka Devoted Guardian: 5/5, Bear: 3/3, Relic: graveyard }
  - name: Merfolk Windrobber
    A: { battlefield: Merfolk Windrobber }
    B: { graveyard: 7 Blank }
    steps:
      - illegal activate Merfolk Windrobber
      - attack Merfolk Windrobber
      - go to combatDamage
      - resolve
      - activate Merfolk Windrobber
      - resolve
    expect: { A: 1 in hand }
  - name: Winding Constrictor
    A: { battlefield: Winding Constrictor, hand: [Jolted Awake, Bless], mana: W }
    steps: [cast Jolted Awake, resolve -> no?, cast Bless, resolve]
    expect: { A: 3 energy counters, Winding Constrictor: 5/6 }
  - name: Tithing Blade
    A: { battlefield: Tithing Blade, graveyard: Bear, mana: BBBBB }
    steps: [activate Tithing Blade, resolve, go to A's upkeep, resolve]
    expect: { B: 19 life }
  - name: Cindervines
    A: { battlefield: Cindervines, mana: C }
    B: { battlefield: Relic, hand: Heal }
    steps: [cast Heal, resolve, activate Cindervines -> Relic, resolve]
    expect: { B: 20 life, Relic: graveyard }
  - name: Malakir Rebirth
    A: { hand: [Malakir Rebirth, Doom], mana: B, battlefield: Bear }
    steps: [cast Malakir Rebirth, resolve, cast Doom, resolve]
    expect: { Bear: battlefield; tapped, A: 18 life }
  - name: White Orchid Phantom
    A: { hand: White Orchid Phantom, mana: WW }
    B: { battlefield: Barrens, library: Forest }
    steps: [cast White Orchid Phantom, resolve -> Barrens -> yes by B -> Forest]
    expect: { Forest: tapped; controlled by B }
  - name: Leyline Binding
    A: { hand: Leyline Binding, lands: WUB }
    B: { battlefield: Bear }
    steps: [cast Leyline Binding, resolve]
    expect: { Bear: exile }
  - name: Aquatic Alchemist
    A: { battlefield: Aquatic Alchemist, hand: 2 Heal }
    steps: [cast Heal, cast Heal, resolve]
    expect: { Aquatic Alchemist: 3/3 }
  - name: "Irma, Part-Time Mutant"
    A: { battlefield: [Irma Part-Time Mutant, Hero] }
    steps:
      - go to combat -> Hero
      - resolve
      - expect: { Irma Part-Time Mutant: 3/3, Hero: 2/2 }
      - go to B's upkeep
      - go to A's combat -> none
      - resolve
    expect: { Irma Part-Time Mutant: 4/4 }
  - name: "Omnath, Locus of the Roil"
    A: { battlefield: Omnath Locus of the Roil, hand: Forest, lands: GGGGGGG }
    steps: [play Forest, resolve]
    expect: { Omnath Locus of the Roil: 4/4, A: 1 in hand }
  - name: Monumental Henge
    A: { battlefield: Monumental Henge, mana: WWWW, library: [Bear, Hero, 4 Blank] }
    steps: [activate Monumental Henge (look), resolve -> yes]
    expect: { Hero: hand }
  - name: Mesmeric Fiend
    A: { hand: [Mesmeric Fiend, Doom], mana: BB }
    B: { hand: [Bear, Forest] }
    steps:
      - cast Mesmeric Fiend
      - resolve
      - expect: { Bear: exile }
      - cast Doom
      - resolve
    expect: { B: 2 in hand }
  - name: Chasm Skulker
    A: { battlefield: Chasm Skulker, hand: [Study, Doom] }
    steps: [cast Study, resolve, cast Doom, resolve]
    expect: { Squid: 1 on battlefield }
  - name: Shadow of the Enemy
    A: { hand: Shadow of the Enemy, mana: BBBBBB, lands: BB }
    B: { graveyard: [Runaway Steam-Kin, Bolt] }
    steps: [cast Shadow of the Enemy -> B, resolve, A cast Runaway Steam-Kin, resolve]
    expect: { A: 3 on battlefield, Bolt: graveyard }
  - name: Wickersmith's Tools
    A: { battlefield: [Wickersmith's Tools, Bear, Ogre], hand: Wither, mana: CCCCC }
    steps: [cast Wither, resolve, activate Wickersmith's Tools (create), resolve]
    expect: { Scarecrow: 2 on battlefield; tapped }
  - name: Terror of Towashi
    A: { battlefield: Terror of Towashi, lands: BBBB, graveyard: Bear }
    steps: [attack Terror of Towashi, resolve -> yes]
    expect: { Bear: Phyrexian; battlefield }
  - name: Dream Trawler
    A: { battlefield: Dream Trawler }
    steps: [attack Dream Trawler, resolve, activate Dream Trawler, resolve]
    expect: { Dream Trawler: 4/5; hexproof }
  - name: Pia and Kiran Nalaar
    A: { hand: Pia and Kiran Nalaar, mana: RRRRRRR }
    steps: [cast Pia and Kiran Nalaar, resolve, activate Pia and Kiran Nalaar -> B, resolve]
    expect: { B: 18 life, Thopter: 1 on battlefield }
  - name: Witch of the Moors
    A: { battlefield: Witch of the Moors, hand: Heal, graveyard: Bear }
    B: { battlefield: Ogre }
    steps: [cast Heal, resolve, go to end -> Bear, resolve]
    expect: { Bear: hand, Ogre: graveyard }
  - name: Eye of Nidhogg
    A: { battlefield: Eye of Nidhogg (on Golem), hand: Doom }
    B: { battlefield: Golem }
    steps:
      - expect: { Golem: 4/2; black; Dragon; not Golem; Artifact; flying }
      - cast Doom -> Golem
      - resolve
    expect: { Eye of Nidhogg: hand }
  - name: Eriette of the Charmed Apple
    A: { battlefield: [Eriette of the Charmed Apple, Halo (on Bear)] }
    B: { battlefield: Bear }
    steps: [go to end, resolve, go to B's main, illegal attack Bear]
    expect: { B: 19 life, A: 21 life }
  - name: Massacre Girl
    A: { hand: Massacre Girl, mana: BBBBB }
    B: { battlefield: [Squire, Bear, Ogre, Wurm] }
    steps: [cast Massacre Girl, resolve]
    expect: { Ogre: graveyard, Wurm: 2/2, Massacre Girl: 4/4 }
  - name: Questing Beast
    A: { battlefield: Questing Beast }
    B: { battlefield: [Walker, Bear] }
    steps: [attack Questing Beast at B, illegal block Bear on Questing Beast, go to combatDamage, resolve]
    expect: { Walker: graveyard, B: 16 life }
  - name: Renewed Solidarity
    A: { hand: [Renewed Solidarity, Muster], mana: WWW }
    steps: [cast Renewed Solidarity, resolve -> Soldier, cast Muster, resolve, go to end, resolve]
    expect: { Soldier: 4 on battlefield; 2/1 }
  - name: Rampart Architect
    A: { battlefield: Rampart Architect, hand: Doom, library: Forest }
    steps: [attack Rampart Architect, resolve, cast Doom -> Wall, resolve -> yes -> Forest]
    expect: { Forest: tapped }
  - name: "Fortune, Loyal Steed"
    A: { battlefield: [Fortune Loyal Steed, Tracker] }
    steps:
      - activate Fortune Loyal Steed
      - resolve
      - attack Fortune Loyal Steed
      - resolve
      - go to endCombat
      - resolve -> Tracker -> none
    expect: { Tracker: untapped, Fortune Loyal Steed: untapped, A: 21 life }
  - name: Renegade Bull
    A: { battlefield: Renegade Bull, graveyard: Costly }
    steps: [attack Renegade Bull -> Costly, resolve -> yes]
    expect: { Renegade Bull: 5/5, A: 21 life, Costly: exile }
  - name: Tony Stark
    A: { battlefield: Tony Stark (transformed), hand: Blade }
    steps: [go to combat, resolve -> yes]
    expect: { Blade: on Tony Stark }
  - name: Encroaching Dragonstorm
    A: { battlefield: Encroaching Dragonstorm, hand: Any }
    steps: [cast Any, resolve]
    expect: { Encroaching Dragonstorm: hand }
  - name: "Bello, Bard of the Brambles"
    A: { battlefield: [Bello Bard of the Brambles, Altar of the Goyf, Genji Glove, Relic] }
    steps:
      - expect: { Altar of the Goyf: 4/4; haste, Genji Glove: not Creature, Relic: not Creature }
      - go to B's upkeep
    expect: { Altar of the Goyf: not Creature }
  - name: Great Hall of the Biblioplex
    A: { battlefield: Great Hall of the Biblioplex, mana: CCCCC, hand: Heal }
    steps: [activate Great Hall of the Biblioplex (becomes), resolve, cast Heal, resolve, go to B's upkeep]
    expect: { Great Hall of the Biblioplex: 2/4; Land }
  - name: Cavalier of Thorns
    A: { battlefield: Cavalier of Thorns, hand: Doom }
    steps: [cast Doom, resolve -> yes]
    expect: { Cavalier of Thorns: exile, A: top Doom }
  - name: "Chandra, Spark Hunter"
    A: { battlefield: Chandra Spark Hunter, hand: Bear }
    steps: [activate Chandra Spark Hunter (discard), resolve -> yes]
    expect: { Bear: graveyard, A: 1 in hand }
  - name: Goldspan Dragon
    A: { battlefield: Goldspan Dragon, hand: Grow }
    steps: [cast Grow, resolve, "activate Treasure (two) -> {R}"]
    expect: { A: mana RR }
  - name: Sage's Reverie
    A: { hand: Sage's Reverie, mana: WWWW, battlefield: [Bear, Halo (on Ogre)] }
    B: { battlefield: Ogre }
    steps: [cast Sage's Reverie -> Bear, resolve]
    expect: { Bear: 4/4, A: 2 in hand }
  - name: Sunken Citadel
    A: { hand: [Sunken Citadel, Two, Wake], battlefield: Mishra's Foundry (tapped) }
    steps:
      - play Sunken Citadel -> green
      - cast Wake -> Sunken Citadel
      - resolve
      - illegal cast Two
      - activate Mishra's Foundry (becomes)
      - resolve
    expect: { Mishra's Foundry: 2/2 }
  - name: Outcaster Greenblade
    A: { hand: Outcaster Greenblade, mana: GGG, library: [Dune, Barrens], battlefield: Dune }
    steps: [cast Outcaster Greenblade, resolve -> Dune]
    expect: { Outcaster Greenblade: 2/3, A: 1 in hand }
  - name: Glittering Stockpile
    A: { battlefield: Glittering Stockpile (3 stash counters) }
    steps: ["activate Glittering Stockpile (sacrifice) -> {G}"]
    expect: { A: mana GGG }
  - name: Barbarian Ring
    A: { battlefield: Barbarian Ring, mana: R, graveyard: 7 Blank }
    steps: [activate Barbarian Ring (sacrifice) -> B, resolve]
    expect: { B: 18 life }
  - name: Duskwatch Recruiter
    A: { battlefield: Duskwatch Recruiter, hand: Two }
    steps: [go to B's upkeep, resolve]
    expect: { Duskwatch Recruiter: 3/3 }
  - name: "Bitterthorn, Nissa's Animus"
    A: { hand: Bitterthorn Nissa's Animus, mana: CCC, library: [Blank, Forest] }
    steps:
      - cast Bitterthorn Nissa's Animus
      - resolve
      - go to B's upkeep
      - go to A's main
      - attack Phyrexian Germ
      - resolve -> yes -> Forest
    expect: { Forest: tapped }
  - name: Astrologian's Planisphere
    A: { hand: [Astrologian's Planisphere, 3 Study], mana: UU }
    steps: [cast Astrologian's Planisphere, resolve, cast Study, cast Study, cast Study, resolve]
    expect: { Hero token: 5/5 }
  - name: Quirion Beastcaller
    A: { battlefield: [Quirion Beastcaller (3 +1/+1 counters), Bear, Ogre], hand: Doom }
    steps: [cast Doom -> Quirion Beastcaller, resolve -> Bear + Ogre -> Bear=2 + Ogre=1]
    expect: { Bear: 4/4, Ogre: 4/4 }
  - name: Baloth Prime
    A: { battlefield: [Baloth Prime (tapped; 6 stun counters), Forest (tapped)], mana: CCCC }
    steps: [activate Baloth Prime, resolve]
    expect: { Baloth Prime: tapped; 5 stun counters, Beast: tapped }
  - name: Floodpits Drowner
    A: { battlefield: Floodpits Drowner, mana: UU }
    B: { battlefield: Bear (1 stun counter) }
    steps: [activate Floodpits Drowner, resolve]
    expect: { A: 21 in library, B: 21 in library }
  - name: Enduring Vitality
    A: { battlefield: Enduring Vitality, hand: 2 Doom }
    steps:
      - cast Doom
      - resolve
      - expect: { Enduring Vitality: Enchantment; not Creature; not Elk }
      - cast Doom
      - resolve
    expect: { Enduring Vitality: graveyard }
  - name: Field of Ruin
    A: { battlefield: Field of Ruin, mana: CC, library: Forest }
    B: { battlefield: Barrens, library: Swamp }
    steps: [activate Field of Ruin (destroy), resolve -> Forest -> Swamp]
    expect: { Forest: controlled by A; battlefield, Swamp: controlled by B; battlefield }
  - name: Altar of the Goyf
    A: { battlefield: [Altar of the Goyf, Bear], graveyard: Golem }
    B: { graveyard: Bolt }
    steps: [attack Bear, resolve]
    expect: { Bear: 5/5 }
  - name: Queen Marchesa
    A: { hand: Queen Marchesa, mana: RWBB }
    B: { battlefield: Drake }
    steps: [cast Queen Marchesa, resolve, go to B's main, attack Drake, go to A's upkeep, resolve]
    expect: { Assassin: haste, A: 1 in hand }
  - name: Threefold Thunderhulk
    A: { hand: Threefold Thunderhulk, mana: CCCCCCC }
    steps: [cast Threefold Thunderhulk, resolve]
    expect: { Gnome: 3 on battlefield }
  - name: Skyfisher Spider
    A: { battlefield: Skyfisher Spider, hand: Doom, graveyard: Bear }
    steps: [cast Doom, resolve -> yes]
    expect: { A: 22 life, Skyfisher Spider: exile }
  - name: Retrofitter Foundry
    A: { battlefield: Retrofitter Foundry, mana: CCCCCC }
    steps:
      - activate Retrofitter Foundry (Servo artifact)
      - resolve
      - activate Retrofitter Foundry (untap)
      - resolve
      - activate Retrofitter Foundry (flying)
      - resolve
    expect: { Thopter: flying, Servo: gone }
  - name: "Jyoti, Moag Ancient"
    A: { command: Jyoti Moag Ancient, mana: GGUU }
    steps: [cast Jyoti Moag Ancient, resolve, go to combat, resolve]
    expect: { Forest Dryad: 3/3; Land }
  - name: Quandrix Apprentice
    A: { battlefield: Quandrix Apprentice, hand: Heal, library: [Bear, Forest, Blank] }
    steps: [cast Heal, resolve -> yes]
    expect: { Forest: hand }
  - name: Bandit's Haul
    A: { battlefield: Bandit's Haul, hand: 2 Sting }
    steps: [cast Sting -> B, resolve, cast Sting -> B, resolve]
    expect: { Bandit's Haul: 1 loot counter }
  - name: Campfire
    A: { battlefield: Campfire, mana: CC, command: Hero, graveyard: Bear }
    steps: [activate Campfire (commanders), resolve -> no?]
    expect: { Hero: hand, Bear: library }
  - name: "Boseiju, Who Endures"
    A: { hand: Boseiju Who Endures, battlefield: Hero, mana: G }
    B: { battlefield: [Relic, Swamp], library: Forest }
    steps: [activate Boseiju Who Endures, resolve -> yes by B -> Forest]
    expect: { Relic: graveyard, Forest: controlled by B; untapped }
  - name: Guardian Scalelord
    A: { hand: Guardian Scalelord, mana: WWWWW, battlefield: Ogre, graveyard: Four }
    steps: [cast Guardian Scalelord, resolve -> Ogre, attack Ogre, resolve]
    expect: { Ogre: flying; 4/4, Four: battlefield }
  - name: Warping Wail
    A: { hand: Warping Wail, mana: CC }
    B: { battlefield: [Wall, Bear] }
    steps: [cast Warping Wail -> exile, resolve]
    expect: { Wall: exile }
  - name: Mana Bloom
    A: { battlefield: Mana Bloom (2 charge counters) }
    steps:
      - "activate Mana Bloom -> {G}"
      - illegal activate Mana Bloom
      - go to B's upkeep
      - "activate Mana Bloom -> {G}"
      - go to A's upkeep
      - resolve
    expect: { Mana Bloom: hand }
  - name: Rakish Crew
    A: { hand: [Rakish Crew, Doom], mana: BBB }
    steps: [cast Rakish Crew, resolve, cast Doom -> Mercenary, resolve]
    expect: { B: 19 life }
  - name: "Anax, Hardened in the Forge"
    A: { battlefield: [Anax Hardened in the Forge, Giant], hand: Wrath }
    steps: [cast Wrath, resolve]
    expect: { Satyr: 3 on battlefield }
  - name: "Saheeli, the Sun's Brilliance"
    A: { battlefield: [Saheeli the Sun's Brilliance, Bear], mana: UR }
    steps:
      - activate Saheeli the Sun's Brilliance
      - resolve
      - expect: { Bear token: Artifact; haste }
      - go to end
      - resolve
    expect: { Bear: 1 on battlefield }
  - name: Gastal Raider
    A: { hand: Gastal Raider, mana: BBB }
    B: { hand: [Bolt, Bear] }
    steps: [cast Gastal Raider, resolve]
    expect: { Bolt: graveyard, Gastal Raider: 2/1 }
  - name: Mardu Charm
    A: { hand: Mardu Charm, mana: RWB }
    steps: [cast Mardu Charm -> create, resolve]
    expect: { Warrior: 2 on battlefield; first strike }
  - name: Audacious Swap
    A: { hand: Audacious Swap, mana: RRRR }
    B: { battlefield: Bear (token), library: Forest }
    steps: [cast Audacious Swap, resolve]
    expect: { Forest: controlled by B; battlefield }
  - name: Spark Rupture
    A: { battlefield: Spark Rupture }
    B: { battlefield: Walker }
    expect: { Walker: 3/3; no abilities; not Planeswalker }
  - name: "Squall, SeeD Mercenary"
    A: { battlefield: Squall SeeD Mercenary, graveyard: [Two, One] }
    steps:
      - attack Squall SeeD Mercenary
      - resolve
      - go to firstStrikeDamage -> Two
      - resolve
      - go to combatDamage
      - resolve
    expect: { A: 3 on battlefield }
  - name: Weapons Vendor
    A: { battlefield: [Weapons Vendor, Blade], lands: W }
    steps: [go to combat, resolve -> yes]
    expect: { Blade: on Weapons Vendor }
  - name: "Fumulus, the Infestation"
    A: { battlefield: Fumulus the Infestation }
    B: { battlefield: [Spike Feeder (1 +1/+1 counter), Fallen Ideal (on Spike Feeder)] }
    steps: [activate Spike Feeder (sacrifice), resolve, attack Fumulus the Infestation, resolve]
    expect: { Insect: controlled by A, B: 19 life }
  - name: "Narset, Enlightened Exile"
    A: { battlefield: Narset Enlightened Exile }
    B: { graveyard: [Shrine, Costly] }
    steps: [attack Narset Enlightened Exile, resolve -> yes]
    expect: { Shrine token: battlefield; controlled by A, Shrine card: exile, Narset Enlightened Exile: 4/5 }
  - name: Adverse Conditions
    A: { hand: Adverse Conditions, mana: UUUU }
    B: { battlefield: [Bear, Ogre (tapped)] }
    steps: [cast Adverse Conditions -> Bear + Ogre, resolve, go to B's main]
    expect: { Bear: tapped, Ogre: tapped, Eldrazi Scion: 1/1 }
  - name: Goliath Daydreamer
    A: { battlefield: Goliath Daydreamer, hand: Heal }
    steps: [cast Heal, resolve, attack Goliath Daydreamer, resolve -> yes]
    expect: { A: 26 life, Heal: graveyard }
  - name: Behold the Unspeakable
    start: upkeep
    A: { battlefield: Behold the Unspeakable (1 lore counter) }
    steps: [go to main, resolve]
    expect: { A: 5 in hand }
  - name: The Fire Crystal
    A: { battlefield: [The Fire Crystal, Bear], mana: RRRRRR }
    steps: [activate The Fire Crystal, resolve, go to end, resolve]
    expect: { Bear: 1 on battlefield; haste }
  - name: Gruesome Discovery
    A: { hand: [Gruesome Discovery, Doom], mana: BBBB, battlefield: Squire }
    B: { hand: [Bear, Ogre, Giant] }
    steps: [cast Doom, resolve, cast Gruesome Discovery -> B, resolve -> Bear + Giant by A]
    expect: { Ogre: hand, B: 1 in hand }
  - name: Rakdos the Defiler
    A: { battlefield: [Rakdos the Defiler, Relic] }
    B: { battlefield: [3 Bear, Any] }
    steps: [attack Rakdos the Defiler, resolve, block none, go to combatDamage, resolve]
    expect: { Relic: graveyard, Bear: 1 on battlefield }
  - name: Krang & Shredder
    A: { battlefield: [Krang & Shredder, Relic], hand: Bounce }
    B: { library: [Forest, Nine, Blank] }
    steps: [attack Krang & Shredder, resolve, cast Bounce -> Relic, resolve, go to end, resolve -> yes]
    expect: { Nine: controlled by A; battlefield, Forest: exile }
  - name: Threats Around Every Corner
    A: { hand: Threats Around Every Corner, mana: GGGG, library: [Bear, Ogre, Forest] }
    steps: [cast Threats Around Every Corner, resolve -> Bear -> Forest]
    expect: { Bear: face down, Forest: tapped }
  - name: Brine Comber
    A: { graveyard: Brine Comber, mana: WU, battlefield: Bear, hand: Halo }
    steps: [cast Brinebound Gift, resolve, cast Halo -> Bear, resolve]
    expect: { Spirit: 2 on battlefield }
  - name: Wolf-Skull Shaman
    start: B's end
    A: { battlefield: Wolf-Skull Shaman, library: [Any, Blank] }
    steps: [go to upkeep, resolve -> yes -> yes]
    expect: { Wolf: 2/2 }
  - name: "Slurrk, All-Ingesting"
    A: { battlefield: [Slurrk All-Ingesting (5 +1/+1 counters), Bear (1 +1/+1 counter), Ogre], hand: Doom }
    steps: [cast Doom -> Slurrk All-Ingesting, resolve]
    expect: { Bear: 4/4, Ogre: 3/3 }
  - name: Radioactive Spider
    A: { battlefield: Radioactive Spider, mana: CC, library: [Any, Hero] }
    steps: [activate Radioactive Spider, illegal resolve -> Hero, resolve -> Any]
    expect: { Any: hand }
  - name: Spike Feeder
    A: { hand: Spike Feeder, mana: GGG }
    steps: [cast Spike Feeder, resolve, activate Spike Feeder (gain), activate Spike Feeder (gain), resolve]
    expect: { A: 24 life, Spike Feeder: graveyard }
  - name: Earth-Cult Elemental
    A: { hand: Earth-Cult Elemental, mana: RRRRRR }
    B: { battlefield: Bear }
    steps: [cast Earth-Cult Elemental, resolve]
    expect: { Bear: graveyard }
  - name: Cabal Pit
    A: { battlefield: Cabal Pit, mana: B, graveyard: 7 Blank }
    B: { battlefield: Bear }
    steps: [activate Cabal Pit (sacrifice), resolve]
    expect: { Bear: graveyard }
  - name: Aerial Surveyor
    A: { battlefield: [Aerial Surveyor, Bear], library: Plains }
    B: { lands: G }
    steps: [activate Aerial Surveyor -> Bear, resolve, attack Aerial Surveyor, resolve -> Plains]
    expect: { Plains: tapped }
  - name: Contortionist Troupe
    A: { battlefield: [Contortionist Troupe (1 +1/+1 counter), Bear, Ogre] }
    steps: [go to end -> Bear, resolve]
    expect: { Bear: 3/3 }
  - name: Arcades Sabboth
    A: { battlefield: [Arcades Sabboth, Bear, Ogre (tapped)] }
    steps: [attack Arcades Sabboth]
    expect: { Arcades Sabboth: 7/7, Bear: 2/4, Ogre: 3/3 }
  - name: Roc Hatchling
    start: B's end
    A: { battlefield: Roc Hatchling (1 shell counter) }
    steps: [go to upkeep, resolve]
    expect: { Roc Hatchling: 3/3; flying }
  - name: Increasing Ambition
    A: { graveyard: Increasing Ambition, mana: BBBBBBBB, library: [Bear, Ogre, Giant] }
    steps: [cast Increasing Ambition, resolve -> Bear + Ogre]
    expect: { A: 2 in hand }
  - name: "Teferi, Temporal Pilgrim"
    A: { battlefield: [Teferi Temporal Pilgrim (12 loyalty counters), Relic] }
    B: { battlefield: [Bear, Ogre, Forest] }
    steps: [activate Teferi Temporal Pilgrim (opponent), resolve -> Bear by B]
    expect: { Bear: hand, Ogre: library, Forest: battlefield, Relic: battlefield }
  - name: Kessig Forgemaster
    A: { battlefield: Kessig Forgemaster }
    B: { battlefield: [Squire, Pinger] }
    steps: [attack Kessig Forgemaster, block Squire on Kessig Forgemaster + Pinger on Kessig Forgemaster, resolve]
    expect: { B: 2 in graveyard }
  - name: Obscura Ascendancy
    A: { battlefield: Obscura Ascendancy, hand: [Heal, One, Two], mana: CCC }
    steps: [cast Heal, resolve, cast One, resolve, cast Two, resolve]
    expect: { Spirit: 2 on battlefield }
  - name: Deathpact Angel
    A: { battlefield: Deathpact Angel, hand: Doom, lands: WBBBBB }
    steps: [cast Doom -> Deathpact Angel, resolve, go to B's upkeep, go to A's main, activate Cleric, resolve]
    expect: { Deathpact Angel: battlefield }
  - name: Urborg Lhurgoyf
    A: { hand: Urborg Lhurgoyf, mana: GGUB, library: [5 Bear, 3 Blank] }
    steps: [cast Urborg Lhurgoyf -> yes -> yes, resolve]
    expect: { Urborg Lhurgoyf: 5/6, A: 6 in graveyard }
  - name: Boneshard Slasher
    A: { battlefield: Boneshard Slasher, graveyard: 7 Blank, hand: Grow }
    steps:
      - expect: { Boneshard Slasher: 3/3 }
      - cast Grow
      - resolve
    expect: { Boneshard Slasher: graveyard }
  - name: Demolisher Spawn
    A: { battlefield: [Demolisher Spawn, Bear], graveyard: [Golem, Bolt, Forest] }
    steps: [attack Demolisher Spawn + Bear, resolve]
    expect: { Bear: 6/6, Demolisher Spawn: 7/7 }
  - name: Mistform Wakecaster
    A: { battlefield: [Mistform Wakecaster, Bear], mana: UUUU }
    steps: [activate Mistform Wakecaster (each), resolve -> Goblin]
    expect: { Bear: Goblin; not Bear }
  - name: Kazuul's Fury
    A: { hand: Kazuul's Fury, mana: RRR, battlefield: Ogre (1 +1/+1 counter) }
    steps: [cast Kazuul's Fury -> B, resolve]
    expect: { B: 16 life }
  - name: Ashcoat of the Shadow Swarm
    A: { battlefield: [Ashcoat of the Shadow Swarm, Any] }
    steps: [attack Ashcoat of the Shadow Swarm, resolve]
    expect: { Any: 4/4, Ashcoat of the Shadow Swarm: 3/4 }
  - name: Flayer of Loyalties
    A: { hand: Flayer of Loyalties, mana: CCCCCCCCCC }
    B: { battlefield: Bear (tapped) }
    steps:
      - cast Flayer of Loyalties
      - resolve
      - expect: { Bear: 10/10; haste; untapped; controlled by A }
      - go to B's upkeep
    expect: { Bear: 2/2; not haste }
  - name: Chainflinger
    A: { battlefield: Chainflinger, mana: RRR, graveyard: 6 Blank }
    steps: [illegal activate Chainflinger (2 damage), activate Chainflinger -> B, resolve]
    expect: { B: 19 life }
  - name: Their Number Is Legion
    A: { graveyard: Their Number Is Legion, mana: BBBBBB }
    steps: [cast Their Number Is Legion -> 2, resolve]
    expect: { A: 22 life, Their Number Is Legion: exile, Necron Warrior: tapped }
  - name: "Slogurk, the Overslime"
    A: { battlefield: Slogurk the Overslime (3 +1/+1 counters), graveyard: Forest }
    steps: [activate Slogurk the Overslime, resolve -> Forest]
    expect: { A: 2 in hand }
  - name: Tidal Influence
    start: B's end
    A: { battlefield: [Tidal Influence (3 tide counters), Drake] }
    steps:
      - expect: { Drake: 4/2 }
      - go to upkeep
      - resolve
    expect: { Tidal Influence: 0 tide counters, Drake: 2/2 }
  - name: Aven Warcraft
    A: { hand: Aven Warcraft, mana: WWW, battlefield: Bear }
    steps: [cast Aven Warcraft, resolve]
    expect: { Bear: 2/4; not protection }
  - name: Serra's Liturgy
    A: { battlefield: Serra's Liturgy (2 verse counters), mana: W }
    B: { battlefield: [Relic, Shrine] }
    steps: [activate Serra's Liturgy -> Relic + Shrine, resolve]
    expect: { B: 2 in graveyard }
  - name: "Ashling, Rekindled"
    start: upkeep
    A: { battlefield: Ashling Rekindled, lands: U, hand: [Two, Four], mana: C }
    steps: [go to main, "resolve -> yes -> {G}", illegal cast Two]
    expect: { A: mana GG }
  - name: Pilgrim of the Ages
    A: { graveyard: Pilgrim of the Ages, mana: CCCCCC }
    steps: [activate Pilgrim of the Ages, resolve]
    expect: { Pilgrim of the Ages: hand }
  - name: Pentarch Ward
    A: { hand: Pentarch Ward, mana: WWW, battlefield: Bear }
    steps: [cast Pentarch Ward, resolve -> white]
    expect: { Pentarch Ward: on Bear, A: 1 in hand }
  - name: Howling Moon
    A: { battlefield: Howling Moon }
    B: { hand: 2 Heal }
    steps: [cast Heal, cast Heal, resolve]
    expect: { Wolf: controlled by A }
