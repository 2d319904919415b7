cards: |
  Any: Creature — Shapeshifter 2/2 | Changeling
  Hero: Legendary Creature — Human 2/2
  One: Artifact {1}
  Two: green Creature 2/2 {2}
  Four: blue Creature 4/4 {4}
  Nine: Creature 9/9 {9}
  Costly: Instant {5} | You gain 1 life.
  Chore: Sorcery | You gain 1 life.
  Blade: Artifact — Equipment | Equipped creature gets +1/+0. | Equip {0}
  Pike: Artifact — Equipment {3} | Equipped creature gets +1/+0. | Equip {3}
  Halo: Enchantment — Aura | Enchant creature | Enchanted creature gets +1/+1.
  Wake: Instant | Untap target permanent.
  Lull: Instant | Tap target permanent.
  Curse: Instant | Put four -1/-1 counters on target creature.
  Cart: Artifact — Vehicle 4/4 | Crew 1
  Frost: Snow Land | {T}: Add {C}.
  Gold Bolt: red white Instant | ~ deals 3 damage to any target.
  Looter: Artifact | Discard a card: You gain 1 life.
  Altar: Artifact | Sacrifice a creature: You gain 1 life.
  Tracker: Creature — Human 1/1 | When this creature enters, you gain 1 life.
  Runner: red Creature 2/2 | Haste
  Tome: Instant — Lesson | You gain 1 life.
  Small Trick: Instant {1} | You gain 2 life.
  Trampler: Creature 5/5 | Trample
  Ward Off: Instant | Prevent all damage that would be dealt this turn.
  Loot: Instant | Create a Treasure token.
  Big Halo: Enchantment {3}
  Elf Lord: Creature — Elf 2/2 {2}
  Green Hero: green Legendary Creature 2/2 {1}
  Gloom Bear: black green Creature — Bear 2/2
  Tale: Enchantment — Saga {1} | I — You gain 1 life. | II — You gain 2 life. | III — You gain 4 life.
  Rally: Instant {1} | Convoke | You gain 1 life.
  Relic Land: Artifact Land
  Kicked: Instant | Kicker {0} | You gain 1 life.
  Four Hero: Legendary Creature 4/4 {4}

scenarios:
  - name: Merchant Ship
    A: { battlefield: Merchant Ship, lands: U, hand: Doom }
    B: { lands: U }
    steps: [attack Merchant Ship, go to main2, cast Doom -> A's Island, resolve]
    expect: { A: 22 life, Merchant Ship: graveyard }
  - name: Merchant Ship (2)
    A: { battlefield: Merchant Ship, lands: U }
    steps: [illegal attack Merchant Ship]
  - name: "Sidequest: Catch a Fish"
    start: B's end
    A: { battlefield: Cooking Campsite, library: [Bear, Blank] }
    steps: [go to upkeep, resolve -> yes]
    expect: { Bear: hand, Food: battlefield, Cooking Campsite: Land }
  - name: "Sidequest: Catch a Fish (2)"
    start: B's end
    A: { battlefield: Cooking Campsite, library: [Heal, Blank] }
    steps: [go to upkeep, resolve]
    expect: { Food: gone, Cooking Campsite: not Land }
  - name: Fishing Pole
    A: { battlefield: [Bear, Fishing Pole (on Bear)], mana: C }
    steps:
      - activate Bear
      - resolve
      - expect: { Fishing Pole: tapped; 1 bait counter }
      - go to A's upkeep
      - resolve
    expect: { Fish: 1/1, Fishing Pole: 0 bait counters }
  - name: Fishing Pole (2)
    A: { battlefield: [Bear (tapped), Fishing Pole (on Bear)], hand: Wake }
    steps: [cast Wake -> Bear, resolve]
    expect: { Fish: gone }
  - name: A-Warm Welcome
    A: { hand: A-Warm Welcome, mana: GGGG, library: [Bear, 5 Blank] }
    steps: [cast A-Warm Welcome, resolve -> yes? -> Bear?]
    expect: { Bear: hand, Citizen: 2 on battlefield }
  - name: The Belligerent and Useless Island
    A: { battlefield: [The Belligerent and Useless Island, Bear], hand: Heal }
    steps:
      - activate The Belligerent and Useless Island (Crew) -> Bear?
      - resolve
      - attack The Belligerent and Useless Island
      - go to main2 -> Heal
    expect: { B: 18 life, Heal: graveyard, A: 1 in hand }
  - name: Cavalier of Night
    A: { hand: [Cavalier of Night, Doom], mana: BBBBB, battlefield: Two, graveyard: Four }
    B: { battlefield: Ogre }
    steps: [cast Cavalier of Night, resolve -> yes, cast Doom, resolve]
    expect: { Ogre: graveyard, Two: battlefield }
  - name: Forgehammer Centurion
    A: { battlefield: [Forgehammer Centurion, Golem, Relic], hand: 2 Doom }
    B: { battlefield: Wall }
    steps:
      - cast Doom -> Golem
      - resolve
      - cast Doom -> Relic
      - resolve
      - expect: { Forgehammer Centurion: 2 oil counters }
      - attack Forgehammer Centurion
      - resolve -> yes -> Wall
      - illegal block Wall on Forgehammer Centurion
    expect: { Forgehammer Centurion: 0 oil counters }
  - name: Forgehammer Centurion (2)
    A: { battlefield: Forgehammer Centurion (1 oil counter) }
    B: { battlefield: Wall }
    steps: [attack Forgehammer Centurion, resolve -> yes?, block Wall on Forgehammer Centurion]
    expect: { Forgehammer Centurion: 1 oil counter }
  - name: Myojin of Roaring Blades
    A: { hand: Myojin of Roaring Blades, mana: RRRRRRRR }
    B: { battlefield: Wurm }
    steps: [cast Myojin of Roaring Blades, resolve, activate Myojin of Roaring Blades -> B + Wurm, resolve]
    expect: { B: 13 life, Wurm: graveyard }
  - name: Corpse Explosion
    A: { hand: Corpse Explosion, mana: BRR, graveyard: Ogre }
    B: { battlefield: [Giant, Walker] }
    steps: [cast Corpse Explosion, resolve]
    expect: { Giant: 3 damage, Walker: graveyard }
  - name: Biolume Egg
    A: { battlefield: [Biolume Egg, Altar] }
    steps: [activate Altar, resolve, go to end, resolve]
    expect: { Biolume Egg: 4/4; battlefield }
  - name: Brightling
    A: { battlefield: Brightling, mana: WWW }
    steps: [activate Brightling (+1), resolve -> -1/+1, activate Brightling (lifelink), resolve]
    expect: { Brightling: 2/4; lifelink }
  - name: Nexus of Becoming
    A: { battlefield: Nexus of Becoming, hand: Drake }
    steps: [go to combat, resolve -> yes? -> Drake?]
    expect: { Drake token: 3/3; Artifact; Golem; Drake; flying }
  - name: Go Ninja Go
    A: { hand: Go Ninja Go, mana: RW, battlefield: Bear (3 +1/+1 counters) }
    B: { battlefield: Giant }
    steps: [cast Go Ninja Go -> Exile + damage, resolve]
    expect: { Giant: 2 damage }
  - name: Relic Vial
    A: { battlefield: [Relic Vial, Any], mana: CC }
    steps: [activate Relic Vial, resolve]
    expect: { B: 19 life, A: 21 life; 1 in hand }
  - name: Valkyrie's Sword
    A: { hand: Valkyrie's Sword, mana: WWWWWWW }
    steps: [cast Valkyrie's Sword, resolve -> yes]
    expect: { Angel Warrior: 6/5; flying }
  - name: "Solphim, Mayhem Dominus"
    A: { battlefield: Solphim Mayhem Dominus, hand: [Bolt, Quake, 2 Blank], mana: R }
    B: { battlefield: Wurm }
    steps: [cast Bolt -> B, resolve, cast Quake, resolve, activate Solphim Mayhem Dominus, resolve]
    expect: { B: 14 life, Wurm: 4 damage, Solphim Mayhem Dominus: 2 damage; indestructible, A: 16 life }
  - name: Split Decision
    A: { hand: Heal }
    B: { hand: Split Decision, mana: UU }
    steps: [cast Heal, cast Split Decision, resolve -> denial by B -> duplication by A]
    expect: { A: 23 life, B: 23 life }
  - name: Split Decision (2)
    A: { hand: Heal }
    B: { hand: Split Decision, mana: UU }
    steps: [cast Heal, cast Split Decision, resolve -> denial -> denial]
    expect: { A: 20 life, B: 20 life }
  - name: "Sarevok, Ferocious Usurper"
    A: { battlefield: Sarevok Ferocious Usurper, graveyard: Bear }
    steps: [go to combat, resolve]
    expect: { Sarevok Ferocious Usurper: 5/4 }
  - name: Nurturing Pixie
    A: { hand: Nurturing Pixie, mana: W, battlefield: Bear (token) }
    steps: [cast Nurturing Pixie, resolve -> Bear]
    expect: { Nurturing Pixie: 2/2 }
  - name: Nurturing Pixie (2)
    A: { hand: Nurturing Pixie, mana: W, battlefield: Bear }
    steps: [cast Nurturing Pixie, resolve -> none]
    expect: { Nurturing Pixie: 1/1 }
  - name: Bloomvine Regent
    A: { hand: 2 Bloomvine Regent, mana: GGGGGGGG, library: [2 Forest] }
    steps: [cast Claim Territory, resolve -> Forest + Forest -> Forest?, cast Bloomvine Regent, resolve]
    expect: { Forest: 1 in hand; 1 on battlefield, A: 23 life; 1 in library }
  - name: Aurification
    A: { battlefield: Bear, hand: Doom }
    B: { battlefield: Aurification }
    steps:
      - attack Bear
      - go to main2
      - expect: { Bear: Wall; Bear; defender }
      - cast Doom -> Aurification
      - resolve
    expect: { Bear: 0 gold counters }
  - name: "Lukka, Bound to Ruin"
    A: { battlefield: [Lukka Bound to Ruin, Giant], hand: Doom }
    B: { battlefield: [Bear, Walker] }
    steps: [activate Lukka Bound to Ruin (divided) -> Bear + Walker -> Bear=2 + Walker=2, cast Doom -> Giant, resolve]
    expect: { Bear: graveyard, Walker: 1 loyalty counter }
  - name: "Lukka, Bound to Ruin (2)"
    A: { hand: [Lukka Bound to Ruin, Two], mana: RGGG }
    steps: [cast Lukka Bound to Ruin, resolve, activate Lukka Bound to Ruin (+1), resolve, cast Two, resolve]
    expect: { Lukka Bound to Ruin: 4 loyalty counters, A: 18 life, Two: battlefield }
  - name: "Breeches, Eager Pillager"
    A: { battlefield: [Breeches Eager Pillager, Any], library: [Heal, Blank] }
    steps: [attack Breeches Eager Pillager + Any -> Treasure -> Exile, resolve, cast Heal, resolve]
    expect: { Treasure: 1 on battlefield, A: 23 life }
  - name: "Tatyova, Steward of Tides"
    A: { battlefield: Tatyova Steward of Tides, lands: GGGGGG, hand: Island }
    steps: [play Island -> Island, resolve, go to B's main]
    expect: { Island: 3/3; flying; haste; Land }
  - name: Sphinx-Bone Wand
    A: { battlefield: Sphinx-Bone Wand (1 charge counter), hand: [Heal, Doom] }
    steps:
      - cast Heal -> B
      - resolve -> yes
      - expect: { B: 18 life }
      - cast Doom -> Sphinx-Bone Wand -> B
      - resolve -> no
    expect: { B: 18 life }
  - name: Sphinx-Bone Wand (2)
    A: { battlefield: Sphinx-Bone Wand (1 charge counter), hand: Heal }
    B: { hand: Doom }
    steps: [cast Heal -> B, B cast Doom, resolve -> yes?]
    expect: { B: 20 life }
  - name: Vivien's Arkbow
    A: { battlefield: Vivien's Arkbow, hand: Heal, mana: CC, library: [Four, Two, Bear] }
    steps: [activate Vivien's Arkbow -> 2, resolve -> yes? -> Two?]
    expect: { Two: battlefield, A: top Bear }
  - name: "Syrix, Carrier of the Flame"
    A: { graveyard: Syrix Carrier of the Flame, battlefield: Any, hand: Doom, lands: BBRR }
    steps: [cast Doom -> Any, resolve -> yes, go to end -> B, resolve]
    expect: { B: 17 life, Syrix Carrier of the Flame: battlefield }
  - name: World Map
    A: { battlefield: World Map, mana: CCC, library: [Barrens, Blank] }
    steps: ["activate World Map ({3})", resolve -> Barrens]
    expect: { Barrens: hand }
  - name: Erebos's Emissary
    A: { hand: [Erebos's Emissary, Ogre], mana: BBBBBB, battlefield: Bear }
    steps: [cast Erebos's Emissary (bestow), resolve, activate Erebos's Emissary, resolve]
    expect: { Bear: 7/7 }
  - name: Erebos's Emissary (2)
    A: { battlefield: Erebos's Emissary, hand: Ogre }
    steps: [activate Erebos's Emissary, resolve]
    expect: { Erebos's Emissary: 5/5 }
  - name: Huntmaster of the Fells
    A: { battlefield: Huntmaster of the Fells }
    B: { battlefield: Bear, hand: 2 Heal }
    steps:
      - go to B's upkeep
      - resolve -> Bear
      - expect: { B: 18 life, Bear: graveyard }
      - B cast Heal
      - resolve
      - B cast Heal
      - resolve
      - go to A's upkeep
      - resolve
    expect: { Wolf: 2/2, A: 22 life }
  - name: Krydle of Baldur's Gate
    A: { battlefield: Krydle of Baldur's Gate, lands: CC }
    B: { battlefield: Wall }
    steps:
      - attack Krydle of Baldur's Gate -> Krydle of Baldur's Gate
      - resolve -> yes
      - illegal block Wall on Krydle of Baldur's Gate
      - go to main2 -> none
    expect: { B: 18 life; 1 in graveyard, A: 21 life }
  - name: Phoenix Chick
    A: { graveyard: Phoenix Chick, battlefield: 3 Bear, lands: RR }
    steps: [attack 3 Bear, resolve -> yes]
    expect: { Phoenix Chick: 2/2; attacking; tapped }
  - name: "Nissa, Worldwaker"
    A: { battlefield: [Nissa Worldwaker (7 loyalty counters), Swamp], library: [Forest, Island, Blank] }
    steps: [activate Nissa Worldwaker (Search), resolve -> Forest + Island, go to B's main]
    expect: { Forest: 4/4; trample; Land, Swamp: not Creature }
  - name: "Kianne, Dean of Substance"
    A: { battlefield: Kianne Dean of Substance, hand: Wake, mana: GGGGG, library: [Two, Four, Blank] }
    steps:
      - activate Kianne Dean of Substance (Exile)
      - resolve
      - cast Wake
      - resolve
      - activate Kianne Dean of Substance (Exile)
      - resolve
      - activate Kianne Dean of Substance (Fractal)
      - resolve
    expect: { Fractal: 2/2 }
  - name: "Kianne, Dean of Substance (2)"
    A: { hand: Kianne Dean of Substance, lands: UUUU, library: [Blank, Two, Four, Blank] }
    steps:
      - cast Imbraham Dean of Theory
      - resolve
      - go to A's main
      - activate Kianne Dean of Substance -> 2
      - resolve -> yes? -> Four
    expect: { Four: hand, Two: exile; 1 study counter }
  - name: Sunstar Chaplain
    A: { battlefield: [Sunstar Chaplain (tapped), Bear (tapped)], lands: CC }
    B: { battlefield: Relic }
    steps: [go to end -> Bear, resolve, activate Sunstar Chaplain -> Relic, resolve]
    expect: { Relic: tapped, Bear: 2/2 }
  - name: Cynical Loner
    A: { battlefield: Cynical Loner, library: [Bear, Blank] }
    B: { battlefield: Any }
    steps: [attack Cynical Loner, illegal block Any on Cynical Loner, go to main2, resolve -> yes -> Bear]
    expect: { Bear: graveyard }
  - name: Yawgmoth's Vile Offering
    A: { hand: [Yawgmoth's Vile Offering, Hero], mana: BBBBB }
    B: { graveyard: Walker, battlefield: Bear }
    steps:
      - illegal cast Yawgmoth's Vile Offering -> Walker -> Bear
      - cast Hero
      - resolve
      - cast Yawgmoth's Vile Offering -> Walker -> Bear
      - resolve
    expect: { Walker: controlled by A; battlefield, Bear: graveyard, Yawgmoth's Vile Offering: exile }
  - name: Gift of the Deity
    A: { battlefield: [Gloom Bear, Gift of the Deity (on Gloom Bear)] }
    B: { battlefield: [Wall, Ogre] }
    steps: [attack Gloom Bear, illegal block Wall on Gloom Bear]
    expect: { Gloom Bear: 4/4; deathtouch }
  - name: Reef Worm
    A: { battlefield: Reef Worm, hand: 3 Wrath }
    steps: [cast Wrath, resolve, cast Wrath, resolve, cast Wrath, resolve]
    expect: { Kraken: 9/9 }
  - name: Contaminant Grafter
    A: { battlefield: [Contaminant Grafter, Bear], hand: Forest }
    B: { counters: { poison: 1 } }
    steps: [attack Contaminant Grafter + Bear, go to end -> B, resolve -> yes? -> Forest?]
    expect: { B: 3 poison counters, Forest: battlefield, A: 1 in hand }
  - name: The Raven Man
    A: { battlefield: The Raven Man, mana: BBBB }
    B: { hand: Bear }
    steps: [activate The Raven Man, resolve, go to end, resolve]
    expect: { Bird: flying, Bear: graveyard }
  - name: Earth's Mightiest Heroes
    A: { hand: Earth's Mightiest Heroes, mana: GGGGGG, battlefield: Wurm, library: [Bear, Ogre, Giant, 6 Blank] }
    steps: [cast Earth's Mightiest Heroes -> yes -> Wurm?, resolve -> Bear + Ogre]
    expect: { Bear: battlefield, Ogre: battlefield, Giant: graveyard, A: 1 in library }
  - name: Marjhan
    A: { battlefield: Squire }
    B: { battlefield: Marjhan, lands: UU }
    steps: [attack Squire, activate Marjhan (damage), resolve]
    expect: { Squire: graveyard, Marjhan: 7/8 }
  - name: "Olivia, Mobilized for War"
    A: { battlefield: Olivia Mobilized for War, hand: [Bear, Blank] }
    steps:
      - cast Bear
      - resolve -> yes
      - expect: { Bear: haste }
      - go to B's main
    expect: { Bear: 3/3; Vampire; Bear; not haste }
  - name: Invasion of Azgol
    A: { hand: [Invasion of Azgol, Bolt, Sting], mana: BR }
    B: { battlefield: Walker }
    steps:
      - cast Invasion of Azgol
      - resolve -> B
      - cast Bolt -> Invasion of Azgol
      - resolve
      - cast Sting -> Invasion of Azgol
      - resolve -> yes
      - go to end
      - resolve
    expect: { B: 19 life, Walker: graveyard, Invasion of Azgol: 3/2 }
  - name: Emissary Green
    A: { battlefield: [Emissary Green, Bear] }
    steps: [attack Emissary Green, resolve -> profit -> security]
    expect: { Treasure: 2 on battlefield, Bear: 3/3 }
  - name: Frost Fair Lure Fish
    A: { hand: Frost Fair Lure Fish, mana: UUUUUUR }
    B: { battlefield: Squire }
    steps: [cast Frost Fair Lure Fish, resolve, attack Frost Fair Lure Fish + 2 Fish, illegal block Squire on Fish]
    expect: { Treasure: 2 on battlefield; tapped }
  - name: Dramatic Finale
    A: { battlefield: [Dramatic Finale, Bear, Ogre], hand: Wrath }
    steps: [cast Wrath, resolve]
    expect: { Inkling: 1 on battlefield; 3/2 }
  - name: "Minsc, Beloved Ranger"
    A: { hand: Minsc Beloved Ranger, mana: RGWCCCC }
    steps: [cast Minsc Beloved Ranger, resolve, activate Minsc Beloved Ranger -> 4 -> Boo, resolve]
    expect: { Boo: 4/4; Giant; Hamster; Legendary }
  - name: Push the Limit
    A: { hand: Push the Limit, mana: RRRRRRR, graveyard: [Cart, Any, Bear], battlefield: Ogre }
    steps:
      - cast Push the Limit
      - resolve
      - expect: { Cart: Creature; haste }
      - go to end
      - resolve
    expect: { Cart: graveyard, Any: graveyard, Ogre: battlefield; haste }
  - name: Baneblade Scoundrel
    A: { hand: Baneblade Scoundrel, mana: BBBB }
    B: { battlefield: [Squire, Ogre] }
    steps:
      - cast Baneblade Scoundrel
      - resolve
      - go to A's main
      - attack Baneblade Scoundrel
      - block Squire on Baneblade Scoundrel + Ogre on Baneblade Scoundrel
      - resolve
      - expect: { B: 19 life }
      - go to main2
    expect: { B: 18 life }
  - name: "Ramos, Dragon Engine"
    A: { battlefield: Ramos Dragon Engine (8 +1/+1 counters), hand: Gold Bolt }
    steps: [cast Gold Bolt -> B, resolve, activate Ramos Dragon Engine, illegal activate Ramos Dragon Engine]
    expect: { A: mana WWUUBBRRGG, Ramos Dragon Engine: 9/9 }
  - name: "Mu Yanling, Sky Dancer"
    A: { battlefield: Mu Yanling Sky Dancer (6 loyalty counters), lands: U }
    B: { battlefield: Drake }
    steps:
      - activate Mu Yanling Sky Dancer (+2) -> Drake
      - resolve
      - go to B's end
      - expect: { Drake: 0/2; not flying }
      - go to A's main
      - activate Mu Yanling Sky Dancer (emblem)
      - resolve
      - activate Island (Draw)
      - resolve
    expect: { Drake: flying, A: 2 in hand }
  - name: Pulsar Squadron Ace
    A: { hand: Pulsar Squadron Ace, mana: WW }
    steps: [cast Pulsar Squadron Ace, resolve]
    expect: { Pulsar Squadron Ace: 2/3 }
  - name: Guardian of Tazeem
    A: { battlefield: Guardian of Tazeem, hand: Island }
    B: { battlefield: Bear }
    steps: [play Island, resolve, go to B's main]
    expect: { Bear: tapped }
  - name: Guardian of Tazeem (2)
    A: { battlefield: Guardian of Tazeem, hand: Forest }
    B: { battlefield: Bear }
    steps: [play Forest, resolve, go to B's main]
    expect: { Bear: untapped }
  - name: Saving Grace
    A: { hand: [Saving Grace, Doom, Bolt, Sting], mana: WW, battlefield: [Wurm, Bear] }
    steps:
      - cast Saving Grace -> Wurm
      - resolve
      - cast Doom -> Saving Grace
      - resolve
      - cast Bolt -> A
      - resolve
      - cast Sting -> Bear
      - resolve
    expect: { Wurm: 4 damage, A: 20 life }
  - name: Vindictive Flamestoker
    A: { battlefield: Vindictive Flamestoker (4 oil counters), hand: [Heal, Bear], mana: RR }
    steps: [cast Heal, resolve, activate Vindictive Flamestoker, resolve]
    expect: { A: 4 in hand, Bear: graveyard }
  - name: "Loot, the Key to Everything"
    start: B's end
    A: { battlefield: [Loot the Key to Everything, Relic, Shrine, Forest], library: [Heal, Study, Bear] }
    steps: [go to upkeep, resolve, cast Heal, resolve]
    expect: { Study: exile, A: top Bear }
  - name: "Iroh, Grand Lotus"
    A: { battlefield: Iroh Grand Lotus, graveyard: [Tome, Small Trick], mana: CC }
    steps: [cast Tome, resolve, cast Small Trick, resolve]
    expect: { A: no mana; 23 life; 2 in exile }
  - name: Savage Stomp
    A: { hand: Savage Stomp, mana: G, battlefield: [Any, Bear] }
    B: { battlefield: Ogre }
    steps: [illegal cast Savage Stomp -> Bear, cast Savage Stomp -> Any, resolve]
    expect: { Ogre: graveyard, Any: graveyard }
  - name: Case of the Filched Falcon
    A: { hand: Case of the Filched Falcon, mana: U, lands: UUU, battlefield: [Relic, One] }
    steps:
      - cast Case of the Filched Falcon
      - resolve
      - go to end
      - resolve
      - activate Case of the Filched Falcon -> Relic
      - resolve
    expect: { Relic: 4/4; Bird; flying; Artifact }
  - name: Daring Thief
    A: { battlefield: [Daring Thief (tapped), Relic], hand: Wake }
    B: { battlefield: [Bear, Relic Land, Shrine] }
    steps: [cast Wake -> Daring Thief, resolve -> Relic -> yes]
    expect: { Relic: controlled by B, Relic Land: controlled by A }
  - name: Unquenchable Fury
    A: { battlefield: [Bear, Unquenchable Fury (on Bear)], hand: Doom }
    B: { hand: 3 Blank }
    steps: [attack Bear, resolve, cast Doom -> Bear, resolve]
    expect: { B: 17 life, Unquenchable Fury: hand }
  - name: Quest for the Gemblades
    A: { battlefield: [Quest for the Gemblades, Wurm] }
    B: { battlefield: [Squire, Bear] }
    steps:
      - attack Wurm
      - block Squire on Wurm + Bear on Wurm
      - go to main2 -> yes -> yes
      - expect: { Quest for the Gemblades: 2 quest counters }
      - activate Quest for the Gemblades
      - resolve
    expect: { Wurm: 10/10 }
  - name: Fylgja
    A: { hand: [Fylgja, Bolt], mana: W, battlefield: Ogre }
    steps: [cast Fylgja, resolve, activate Fylgja (Prevent), resolve, cast Bolt -> Ogre, resolve]
    expect: { Ogre: 2 damage, Fylgja: 3 healing counters }
  - name: "Don & Leo, Problem Solvers"
    A: { battlefield: [Don & Leo Problem Solvers, Relic (tapped), Tracker] }
    steps: [go to end -> Relic -> Tracker, resolve]
    expect: { Relic: untapped; battlefield, A: 21 life }
  - name: "Summon: Titan"
    A: { battlefield: Bear, hand: Summon Titan, mana: GGGGG, library: [Forest, Island, 9 Blank] }
    steps: [cast Summon Titan, resolve, go to A's main, resolve, go to A's main, resolve]
    expect: { Bear: 4/4; trample, Summon Titan: graveyard }
  - name: Inscribed Tablet
    A: { battlefield: Inscribed Tablet, mana: C }
    steps: [activate Inscribed Tablet, resolve]
    expect: { A: 1 in hand }
  - name: Inscribed Tablet (2)
    A: { battlefield: Inscribed Tablet, mana: C, library: [Forest, 6 Blank] }
    steps: [activate Inscribed Tablet, resolve]
    expect: { A: 1 in hand, Forest: hand }
  - name: Chakra Meditation
    A: { battlefield: Chakra Meditation, hand: [Heal, Study], graveyard: 2 Tome }
    steps: [cast Heal, resolve -> Blank]
    expect: { A: 1 in hand }
  - name: Chakra Meditation (2)
    A: { battlefield: Chakra Meditation, hand: Heal, graveyard: 3 Tome }
    steps: [cast Heal, resolve]
    expect: { A: 1 in hand }
  - name: Jeskai Charm
    A: { hand: Jeskai Charm, mana: URW, battlefield: Bear }
    steps: [cast Jeskai Charm -> lifelink, resolve]
    expect: { Bear: 3/3; lifelink }
  - name: Brimstone Roundup
    A: { hand: [Brimstone Roundup, Heal], lands: RRR }
    steps: [activate Brimstone Roundup, go to A's main, cast Brimstone Roundup, resolve, cast Heal, resolve]
    expect: { Mercenary: 1/1 }
  - name: Furnace Reins
    A: { hand: Furnace Reins, mana: RRR }
    B: { battlefield: Bear (tapped) }
    steps: [cast Furnace Reins, resolve, attack Bear, go to main2]
    expect: { Treasure: controlled by A }
  - name: "Baru, Wurmspeaker"
    A: { battlefield: [Baru Wurmspeaker, Wurm], mana: G }
    steps: [activate Baru Wurmspeaker, resolve]
    expect: { Wurm token: 6/6; trample }
  - name: "Domri, City Smasher"
    A: { battlefield: [Domri City Smasher (8 loyalty counters), Bear], hand: Ogre }
    steps: [activate Domri City Smasher (counters), resolve, cast Ogre, resolve]
    expect: { Bear: 5/5; trample, Ogre: not trample }
  - name: Surge Mare
    A: { battlefield: Surge Mare, lands: UU }
    B: { battlefield: Bear }
    steps: [activate Surge Mare, resolve, attack Surge Mare, illegal block Bear on Surge Mare, go to main2 -> yes]
    expect: { B: 18 life, A: 1 in graveyard }
  - name: Courier of Comestibles
    A: { hand: Courier of Comestibles, mana: GG }
    steps: [cast Courier of Comestibles, resolve -> no]
    expect: { Food: battlefield }
  - name: Courier of Comestibles (2)
    A: { hand: Courier of Comestibles, mana: GG, library: [Gingerbrute, Blank] }
    steps: [cast Courier of Comestibles, resolve -> yes -> Gingerbrute]
    expect: { A: 1 on battlefield; 1 in hand }
  - name: Courier of Comestibles (3)
    A: { hand: Courier of Comestibles, mana: GG }
    steps: [cast Courier of Comestibles, resolve -> yes -> none?]
    expect: { Food: battlefield }
  - name: Desculpting Blast
    A: { battlefield: [Bear, Ogre] }
    B: { hand: 2 Desculpting Blast, lands: UUUU }
    steps:
      - attack Bear
      - cast Desculpting Blast -> Ogre
      - resolve
      - expect: { Drone: gone }
      - cast Desculpting Blast -> Bear
      - resolve
    expect: { Drone: controlled by B }
  - name: Mourner's Surprise
    A: { hand: Mourner's Surprise, mana: BB }
    steps: [cast Mourner's Surprise, resolve]
    expect: { Mercenary: 1/1 }
  - name: The Mana Rig
    A: { battlefield: The Mana Rig, hand: Gold Bolt, mana: CCCCCCCCC, library: [Bear, Ogre, Giant, Wurm] }
    steps: [cast Gold Bolt -> B, resolve, activate The Mana Rig -> 3, resolve -> Bear + Giant]
    expect: { Powerstone: tapped, A: 2 in hand; top Wurm; no mana }
  - name: Teachings of the Kirin
    A: { battlefield: [Teachings of the Kirin (transformed), Bear] }
    B: { graveyard: Heal }
    steps: [attack Teachings of the Kirin -> noncreature?, resolve -> Bear]
    expect: { Heal: exile, Bear: 3/3 }
  - name: House Cartographer
    A: { battlefield: House Cartographer, library: [Bear, Forest, Ogre] }
    steps: [attack House Cartographer, go to main2, resolve]
    expect: { Forest: hand, A: bottom Bear }
  - name: Tidehollow Sculler
    A: { hand: [Tidehollow Sculler, Doom], mana: WB }
    B: { hand: [Bear, Forest] }
    steps:
      - cast Tidehollow Sculler
      - resolve -> Bear?
      - expect: { Bear: exile }
      - cast Doom
      - resolve
    expect: { Bear: hand }
  - name: Tidehollow Sculler (2)
    A: { hand: [Tidehollow Sculler, Doom], mana: WB }
    B: { hand: Bear }
    steps: [cast Tidehollow Sculler, resolve top, cast Doom, resolve]
    expect: { Bear: exile }
  - name: Farideh's Fireball
    A: { hand: Farideh's Fireball, mana: RRRRR }
    B: { battlefield: Wurm }
    steps: [cast Farideh's Fireball, resolve]
    expect: { Wurm: 5 damage, B: 18 life }
  - name: Aethertorch Renegade
    A: { battlefield: Aethertorch Renegade, hand: Blink, counters: { energy: 4 } }
    steps:
      - illegal activate Aethertorch Renegade (6 damage) -> B
      - cast Blink
      - resolve
      - go to A's main
      - activate Aethertorch Renegade (6 damage) -> B
      - resolve
    expect: { B: 14 life, A: 0 energy counters }
  - name: Hour of Victory
    A: { hand: Hour of Victory, lands: BBB }
    steps:
      - cast Hour of Victory
      - resolve
      - go to A's main
      - illegal activate Hour of Victory
      - attack Zombie
      - go to A's main
      - attack Zombie
      - go to A's main
      - attack Zombie
      - go to main2
      - activate Hour of Victory
      - resolve -> Blank
    expect: { Hour of Victory: graveyard, A: 4 in hand }
  - name: Bond of Flourishing
    A: { hand: Bond of Flourishing, mana: GG }
    steps: [cast Bond of Flourishing, resolve]
    expect: { A: 23 life; 0 in hand }
  - name: Slagstone Refinery
    A: { battlefield: [Slagstone Refinery, Relic, One (token)], hand: [Oust, 2 Doom] }
    steps: [cast Oust -> Relic, resolve, cast Doom -> One, resolve, cast Doom -> Slagstone Refinery, resolve]
    expect: { Powerstone: 2 on battlefield }
  - name: Spirit Loop
    A: { battlefield: [Ogre, Spirit Loop (on Ogre)] }
    B: { battlefield: Giant }
    steps: [attack Ogre, block Giant on Ogre, go to main2]
    expect: { A: 23 life, Spirit Loop: hand }
  - name: Saint Traft and Rem Karolus
    A: { battlefield: Saint Traft and Rem Karolus, hand: [4 Lull, 3 Rally], mana: CCC }
    steps:
      - cast Lull
      - resolve
      - cast Rally -> none?
      - resolve
      - cast Lull -> Saint Traft and Rem Karolus
      - resolve
      - cast Rally -> none?
      - resolve
      - cast Lull -> Saint Traft and Rem Karolus
      - resolve
      - cast Rally -> none?
      - resolve
      - cast Lull -> Saint Traft and Rem Karolus
      - resolve
    expect: { Human: 1 on battlefield, Spirit: 1 on battlefield, Angel: 1 on battlefield }
  - name: White Glove Gourmand
    A: { battlefield: [White Glove Gourmand, Squire], hand: Doom }
    steps: [cast Doom -> Squire, resolve, go to end, resolve]
    expect: { Food: battlefield }
  - name: The Sound of Drums
    A: { battlefield: The Sound of Drums (on Bear) }
    B: { battlefield: Bear }
    steps: [go to B's main, illegal attack none, attack Bear, go to main2]
    expect: { A: 16 life }
  - name: Emergent Haunting
    A: { battlefield: Emergent Haunting }
    steps: [go to end, resolve]
    expect: { Emergent Haunting: 3/3; Enchantment; flying }
  - name: Emergent Haunting (2)
    A: { battlefield: Emergent Haunting, hand: Heal }
    steps: [cast Heal, resolve, go to end]
    expect: { game: 0 on stack }
  - name: Gatewatch Beacon
    A: { hand: [Gatewatch Beacon, Walker], mana: WWW }
    steps: [cast Gatewatch Beacon, resolve, cast Walker, resolve -> yes]
    expect: { Walker: 4 loyalty counters, Gatewatch Beacon: 2 loyalty counters }
  - name: Malevolent Hermit
    A: { battlefield: Malevolent Hermit, mana: UUUU, hand: Heal }
    B: { hand: [Study, Deny] }
    steps:
      - B cast Study
      - activate Malevolent Hermit
      - resolve
      - cast Benevolent Geist
      - resolve
      - cast Heal
      - B cast Deny
      - resolve
    expect: { A: 23 life, B: 0 in hand }
  - name: Cracked Skull
    A: { hand: [Cracked Skull, Sting], mana: BBB }
    B: { battlefield: Wurm, hand: [Bear, Forest] }
    steps: [cast Cracked Skull, resolve -> B -> yes? -> Bear?, cast Sting -> Wurm, resolve]
    expect: { Bear: graveyard, Wurm: graveyard }
  - name: "Katara, Seeking Revenge"
    A: { hand: Katara Seeking Revenge, mana: UUUUUU, graveyard: Tome }
    steps: [cast Katara Seeking Revenge -> yes, resolve]
    expect: { A: 1 in hand, Katara Seeking Revenge: 4/4 }
  - name: "Katara, Seeking Revenge (2)"
    A: { hand: Katara Seeking Revenge, mana: UUUU }
    steps: [cast Katara Seeking Revenge, resolve]
    expect: { A: 0 in hand }
  - name: Resonating Lute
    A: { battlefield: Resonating Lute, lands: CCC, hand: [Costly, Four] }
    steps: [illegal cast Four, cast Costly, resolve, illegal activate Resonating Lute]
    expect: { A: 21 life }
  - name: "Kalamax, the Stormsire"
    A: { battlefield: Kalamax the Stormsire (tapped), hand: 2 Heal }
    steps: [cast Heal, resolve, cast Heal, resolve]
    expect: { A: 29 life, Kalamax the Stormsire: 5/5 }
  - name: "Kalamax, the Stormsire (2)"
    A: { battlefield: Kalamax the Stormsire (tapped), hand: Heal }
    B: { hand: Deny }
    steps: [cast Heal, B cast Deny, resolve]
    expect: { A: 23 life }
  - name: Brokers Charm
    A: { hand: Brokers Charm, mana: GWU, battlefield: Bear }
    B: { battlefield: Walker }
    steps: [cast Brokers Charm -> +1/+0, resolve]
    expect: { Walker: graveyard }
  - name: "Orcrist, Goblin-cleaver"
    A: { battlefield: [Bear, Any, Ogre, Orcrist Goblin-cleaver (on Bear)] }
    steps: [attack Bear, go to main2 -> Bear]
    expect: { Treasure: 2 on battlefield }
  - name: Does Machines
    A: { battlefield: [Does Machines, Relic], graveyard: [One, Golem], mana: UUUUUUU }
    steps: [activate Does Machines, resolve -> One + Golem, activate Does Machines, resolve, go to combat, resolve]
    expect: { Relic: 3/3; Robot, A: 2 in hand }
  - name: Does Machines (2)
    A: { battlefield: [Does Machines, Golem], mana: UUUUUUU }
    steps: [activate Does Machines, resolve, activate Does Machines, resolve, go to combat, resolve]
    expect: { Golem: 6/6; not Robot }
  - name: Tilonalli's Summoner
    A: { battlefield: Tilonalli's Summoner, lands: RRR }
    steps: [attack Tilonalli's Summoner, resolve -> yes? -> 2, go to end, resolve]
    expect: { B: 17 life, Elemental: gone }
  - name: Tilonalli's Summoner (2)
    A: { battlefield: Tilonalli's Summoner, lands: RRRRRRR }
    steps: [attack Tilonalli's Summoner, resolve -> yes? -> 2, go to end, resolve]
    expect: { Elemental: 2 on battlefield }
  - name: Court of Bounty
    A: { hand: [Court of Bounty, Wurm], mana: GGGG }
    steps: [cast Court of Bounty, resolve, go to A's upkeep, resolve -> yes? -> Wurm?]
    expect: { Wurm: battlefield }
  - name: Faithful Squire
    A: { battlefield: Faithful Squire (1 ki counter), hand: [Any, Bolt] }
    steps:
      - cast Any
      - resolve -> yes
      - go to end
      - resolve -> yes
      - activate Faithful Squire -> Any
      - resolve
      - cast Bolt -> Any
      - resolve
    expect: { Faithful Squire: 3/4; flying, Any: battlefield }
  - name: "Jerren, Corrupted Bishop"
    A: { battlefield: [Jerren Corrupted Bishop, Squire], hand: Doom, life: 14, lands: BBBBBB }
    steps: [cast Doom -> Squire, resolve, go to end, resolve -> yes]
    expect: { Jerren Corrupted Bishop: 6/6, Human: 1/1 }
  - name: "Hansk, Slayer Zealot"
    start: B's end
    A: { battlefield: Hansk Slayer Zealot }
    steps: [go to upkeep, resolve, activate Hansk Slayer Zealot -> Walker, resolve]
    expect: { B: 2 on battlefield, A: 1 in hand }
  - name: Myr Turbine
    A: { battlefield: [Myr Turbine, 5 Any (new)], library: [Leaden Myr, Blank] }
    steps: [activate Myr Turbine (Search), resolve -> Leaden Myr]
    expect: { Leaden Myr: battlefield, Any: tapped }
  - name: Relic Amulet
    A: { battlefield: Relic Amulet (1 charge counter), hand: [Pinger, Bear], mana: CC }
    B: { battlefield: Giant }
    steps: [cast Pinger, resolve, cast Bear, resolve, activate Relic Amulet -> Giant, resolve]
    expect: { Giant: 2 damage, Relic Amulet: 0 charge counters }
  - name: Scarring Memories
    A: { hand: Scarring Memories, lands: BBBB, battlefield: Hero }
    B: { battlefield: Bear, hand: Heal }
    steps: [go to combat, illegal cast Scarring Memories, attack Hero, cast Scarring Memories, resolve]
    expect: { B: 17 life; 2 in graveyard }
  - name: "Ayesha Tanaka, Armorer"
    A: { battlefield: Ayesha Tanaka Armorer, library: [One, Pike, Relic, Bear, Blank] }
    B: { battlefield: 3 Golem }
    steps: [attack Ayesha Tanaka Armorer, resolve -> yes? -> One + Relic, illegal block Golem on Ayesha Tanaka Armorer]
    expect: { One: tapped; battlefield, Pike: library }
  - name: Court Hussar
    A: { hand: Court Hussar, mana: UUW }
    steps: [cast Court Hussar, resolve]
    expect: { Court Hussar: battlefield, A: 1 in hand }
  - name: Court Hussar (2)
    A: { hand: Court Hussar, mana: UUU }
    steps: [cast Court Hussar, resolve]
    expect: { Court Hussar: graveyard }
  - name: Ruthless Technomancer
    A: { hand: Ruthless Technomancer, mana: BBBBBBB, battlefield: Ogre, graveyard: Bear }
    steps:
      - cast Ruthless Technomancer
      - resolve -> yes
      - illegal activate Ruthless Technomancer -> 2 -> Ogre
      - activate Ruthless Technomancer -> 2 -> Bear?
      - resolve
    expect: { Bear: battlefield, Treasure: 1 on battlefield }
  - name: Remove Enchantments
    A: { hand: Remove Enchantments, mana: W, battlefield: [Shrine, Bear, Anthem (owned by B)] }
    B: { battlefield: [Halo (on Bear), Big Halo] }
    steps: [cast Remove Enchantments, resolve]
    expect: { Shrine: hand, Anthem: graveyard, Halo: graveyard, Big Halo: battlefield }
  - name: General Kudro of Drannith
    A: { battlefield: General Kudro of Drannith, hand: Squire, mana: CC }
    B: { graveyard: Bear, battlefield: Giant }
    steps:
      - cast Squire
      - resolve
      - expect: { Squire: 2/2 }
      - activate General Kudro of Drannith
      - resolve
    expect: { Bear: exile, Giant: graveyard, General Kudro of Drannith: graveyard }
  - name: "Magosi, the Waterveil"
    A: { battlefield: Magosi the Waterveil, hand: Wake, mana: U }
    steps:
      - activate Magosi the Waterveil (Skip)
      - resolve
      - cast Wake
      - resolve
      - activate Magosi the Waterveil (extra)
      - resolve
      - go to upkeep
    expect: { B: active, Magosi the Waterveil: hand }
  - name: Force Bubble
    A: { battlefield: Force Bubble, hand: [Bolt, Sting, Quake] }
    steps:
      - cast Bolt -> A
      - resolve
      - expect: { Force Bubble: 3 depletion counters }
      - go to end
      - resolve
      - cast Sting -> A
      - resolve
    expect: { Force Bubble: 1 depletion counter, A: 20 life }
  - name: Force Bubble (2)
    A: { battlefield: Force Bubble, hand: [Bolt, Sting, Ward Off] }
    steps: [cast Bolt -> A, resolve, cast Sting -> A, resolve]
    expect: { Force Bubble: graveyard, A: 20 life }
  - name: Sundering Eruption
    A: { hand: [Sundering Eruption, Runner], mana: RRR }
    B: { battlefield: [Island, Drake], library: [Forest, Blank], hand: Muster }
    steps:
      - cast Sundering Eruption
      - resolve -> yes by B -> Forest
      - B cast Muster
      - resolve
      - cast Runner
      - resolve
      - attack Runner
      - illegal block Soldier on Runner
      - block Drake on Runner
    expect: { Forest: tapped; controlled by B }
  - name: "Chevill, Bane of Monsters"
    start: B's end
    A: { battlefield: Chevill Bane of Monsters, hand: Wrath }
    B: { battlefield: Bear }
    steps: [go to upkeep, resolve, go to main, cast Wrath, resolve]
    expect: { A: 23 life; 2 in hand }
  - name: "Rydia, Summoner of Mist"
    A: { battlefield: Rydia Summoner of Mist, graveyard: Tale, mana: C, hand: Doom }
    steps:
      - activate Rydia Summoner of Mist -> 1?
      - resolve
      - expect: { Tale: 1 finality counter; haste }
      - cast Doom -> Tale
      - resolve
    expect: { Tale: exile, A: 21 life }
  - name: Queen's Bay Paladin
    A: { battlefield: Queen's Bay Paladin, graveyard: Malakir Blood-Priest }
    steps: [attack Queen's Bay Paladin -> Malakir Blood-Priest, resolve top]
    expect: { A: 18 life, Malakir Blood-Priest: 1 finality counter }
  - name: Queen's Bay Paladin (2)
    A: { battlefield: Queen's Bay Paladin, graveyard: Any }
    steps: [attack Queen's Bay Paladin -> none, resolve]
    expect: { A: 20 life }
  - name: Dread Slaver
    A: { battlefield: Dread Slaver }
    B: { battlefield: Wurm (3 damage) }
    steps: [attack Dread Slaver, block Wurm on Dread Slaver, go to main2]
    expect: { Wurm: controlled by A; battlefield; black; green; Zombie; Wurm, Dread Slaver: graveyard }
  - name: Harvesttide Sentry
    A: { battlefield: [Harvesttide Sentry, Bear, Squire] }
    B: { battlefield: Drake }
    steps: [attack Harvesttide Sentry, illegal block Drake on Harvesttide Sentry]
  - name: Endling
    A: { battlefield: Endling, mana: BB, hand: Doom }
    steps: [activate Endling (undying), resolve, cast Doom, resolve]
    expect: { Endling: 4/4; battlefield }
  - name: Clash of the Eikons
    A: { hand: Clash of the Eikons, mana: G, battlefield: Tale (2 lore counters) }
    steps: [cast Clash of the Eikons -> Remove + Put, resolve]
    expect: { A: 22 life, Tale: 2 lore counters }
  - name: "Altanak, the Thrice-Called"
    A: { battlefield: Altanak the Thrice-Called#1, hand: Altanak the Thrice-Called#2, mana: GG, graveyard: Forest }
    B: { hand: Sting }
    steps: [activate Altanak the Thrice-Called#2, resolve, B cast Sting -> Altanak the Thrice-Called#1, resolve]
    expect: { Forest: tapped, A: 1 in hand }
  - name: Gatstaf Arsonists
    A: { battlefield: Gatstaf Arsonists, hand: Heal }
    B: { hand: Heal }
    steps: [go to B's upkeep, resolve, A cast Heal, resolve, B cast Heal, resolve, go to A's upkeep]
    expect: { Gatstaf Arsonists: 6/5, game: 0 on stack }
  - name: Overencumbered
    A: { hand: Overencumbered, mana: WW }
    B: { battlefield: Bear, lands: CCC }
    steps: [cast Overencumbered, resolve, go to B's combat, resolve -> no by B, illegal attack Bear]
    expect: { B: 7 on battlefield }
  - name: Overencumbered (2)
    A: { hand: Overencumbered, mana: WW }
    B: { battlefield: Bear, lands: CCC }
    steps: [cast Overencumbered, resolve, go to B's combat, resolve -> yes by B, attack Bear]
    expect: { Barrens: tapped }
  - name: Tomb Blade
    A: { battlefield: Tomb Blade }
    B: { battlefield: [Bear, Ogre] }
    steps: [attack Tomb Blade, go to main2 -> no by B]
    expect: { B: 13 life }
  - name: Blazing Bomb
    A: { battlefield: Blazing Bomb, hand: Costly, mana: CCCCC }
    B: { battlefield: Giant }
    steps: [cast Costly, resolve, activate Blazing Bomb -> Giant, resolve]
    expect: { Giant: 2 damage }
  - name: Sylvan Messenger
    A: { hand: Sylvan Messenger, mana: GGGG, library: [Any, Bear, Elf Lord, Heal, Ogre] }
    steps: [cast Sylvan Messenger, resolve]
    expect: { A: 2 in hand; top Ogre }
  - name: Draugr's Helm
    A: { hand: Draugr's Helm, mana: BBBBB }
    steps: [cast Draugr's Helm, resolve -> yes]
    expect: { Zombie Berserker: 4/4; menace }
  - name: Reflection Net
    A: { hand: [Reflection Net, Doom], mana: WWUCCCC, battlefield: Bear }
    B: { battlefield: Wurm }
    steps:
      - cast Reflection Net
      - resolve -> Wurm
      - activate Reflection Net
      - resolve
      - illegal activate Reflection Net
      - cast Doom -> Reflection Net
      - resolve
    expect: { Bear: 6/6, Wurm card: battlefield }
  - name: Lictor
    A: { hand: Lictor, mana: GGGG }
    B: { hand: Muster }
    steps: [B cast Muster, resolve, cast Lictor, resolve]
    expect: { Tyranid Warrior: 3/3 }
  - name: Lictor (2)
    A: { hand: Lictor, mana: GGGG }
    steps: [cast Lictor, resolve]
    expect: { Tyranid Warrior: gone }
  - name: Lurking Predators
    A: { hand: [Heal, Study] }
    B: { battlefield: Lurking Predators, library: [Bear, Chore, Ogre] }
    steps: [cast Heal, resolve, cast Study, resolve -> yes by B]
    expect: { Bear: controlled by B; battlefield, B: bottom Chore }
  - name: Brilliance Unleashed
    A: { hand: 2 Brilliance Unleashed, mana: UUUUUURRRRRR, graveyard: [Relic, Aesthir Glider] }
    steps: [cast Brilliance Unleashed -> Choose? -> Relic, resolve, cast Brilliance Unleashed -> Choose target, resolve]
    expect: { Relic: 3/3; flying; Robot, Aesthir Glider: 2/1; battlefield }
  - name: Winnower Patrol
    start: B's end
    A: { battlefield: Winnower Patrol, library: [Elf Lord, Blank] }
    steps: [go to upkeep, resolve -> yes -> yes]
    expect: { Winnower Patrol: 4/3 }
  - name: Winnower Patrol (2)
    start: B's end
    A: { battlefield: Winnower Patrol, library: [Bear, Blank] }
    steps: [go to upkeep, resolve -> yes -> yes?]
    expect: { Winnower Patrol: 3/2 }
  - name: Vesuvan Drifter
    A: { battlefield: Vesuvan Drifter, library: [Wurm, Blank] }
    steps:
      - go to combat
      - resolve -> yes
      - expect: { Vesuvan Drifter: 6/6; flying }
      - go to B's upkeep
    expect: { Vesuvan Drifter: 2/4 }
  - name: Sequence Engine
    A: { battlefield: Sequence Engine, mana: CC }
    B: { graveyard: Two }
    steps: [activate Sequence Engine -> 2?, resolve]
    expect: { Fractal: 2/2, Two: exile }
  - name: Embalmed Ascendant
    A: { hand: [Embalmed Ascendant, Wrath], mana: WWB }
    steps:
      - cast Embalmed Ascendant
      - resolve
      - go to A's main
      - attack Embalmed Ascendant
      - go to A's main
      - attack Embalmed Ascendant
      - go to A's main
      - attack Embalmed Ascendant
      - go to main2
      - cast Wrath
      - resolve
    expect: { B: 15 life, A: 22 life }
  - name: Slithery Stalker
    A: { hand: [Slithery Stalker, Doom], mana: BBB }
    B: { battlefield: [Bear, Ogre] }
    steps:
      - cast Slithery Stalker
      - resolve
      - expect: { Bear: exile }
      - cast Doom -> Slithery Stalker
      - resolve
    expect: { Bear: battlefield }
  - name: Hisoka's Guard
    A: { battlefield: [Hisoka's Guard, Bear], mana: UU }
    steps:
      - activate Hisoka's Guard
      - resolve
      - go to A's main -> Hisoka's Guard
      - expect: { Bear: shroud }
      - go to A's main -> none
    expect: { Bear: not shroud }
  - name: Sphinx of Uthuun
    A: { hand: Sphinx of Uthuun, mana: UUUUUUU, library: [Bear, Ogre, Giant, Wurm, Heal, Blank] }
    steps: [cast Sphinx of Uthuun, resolve -> Bear + Ogre by B -> Bear by A]
    expect: { A: 2 in hand; 3 in graveyard }
  - name: Entish Restoration
    A: { hand: Entish Restoration, mana: GGG, battlefield: [Island, Giant], library: [3 Forest] }
    steps: [cast Entish Restoration, resolve -> Forest + Forest + Forest]
    expect: { Island: graveyard, Forest: 3 on battlefield }
  - name: Cavalier of Gales
    A: { hand: [Cavalier of Gales, Doom], mana: UUUUU }
    steps: [cast Cavalier of Gales, resolve -> Blank + Blank, cast Doom, resolve -> none]
    expect: { Cavalier of Gales: library, A: 1 in hand }
  - name: Web of Life and Destiny
    A: { battlefield: Web of Life and Destiny, library: [Bear, 5 Blank] }
    steps: [go to combat, resolve -> yes? -> Bear?]
    expect: { Bear: battlefield }
  - name: Sludge Monster
    A: { battlefield: [Sludge Monster, Any (1 slime counter; 1 +1/+1 counter)] }
    B: { battlefield: Trampler }
    steps: [attack Sludge Monster -> Trampler, resolve]
    expect: { Trampler: 2/2; no abilities, Any: Elf }
  - name: Lobelia Sackville-Baggins
    A: { hand: [Lobelia Sackville-Baggins, Doom], mana: BBB }
    B: { battlefield: Ogre, graveyard: Wurm }
    steps: [cast Doom, resolve, cast Lobelia Sackville-Baggins, resolve]
    expect: { Treasure: 3 on battlefield, Ogre: exile }
  - name: Lassoed by the Law
    A: { hand: Lassoed by the Law, mana: WWWW }
    B: { battlefield: Relic }
    steps: [cast Lassoed by the Law, resolve]
    expect: { Relic: exile, Mercenary: 1/1 }
  - name: "Jodah, the Unifier"
    A:
      { battlefield: Jodah the Unifier, hand: Four Hero, mana: CCCC, library: [Bear, Day of Destiny, Green Hero, Ogre] }
    steps: [cast Four Hero, resolve -> yes]
    expect: { Green Hero: 5/5, A: top Ogre; 3 in library }
  - name: "Jodah, the Unifier (2)"
    A: { battlefield: Jodah the Unifier, hand: Four Hero, mana: CCCC, library: [Bear, Green Hero, Ogre] }
    steps: [cast Four Hero, resolve -> no]
    expect: { Green Hero: exile, A: 2 in library }
  - name: Elvish Archivist
    A: { battlefield: Elvish Archivist, hand: [Relic, Golem, Shrine] }
    steps: [cast Relic, resolve, cast Golem, resolve, cast Shrine, resolve]
    expect: { Elvish Archivist: 2/3, A: 1 in hand }
  - name: Gifts Ungiven
    A: { hand: Gifts Ungiven, mana: UUUU, library: [Bear, Ogre, Blank] }
    steps: [cast Gifts Ungiven, resolve -> Bear + Ogre]
    expect: { A: 0 in hand; 3 in graveyard }
  - name: "Nymris, Oona's Trickster"
    start: B
    A: { battlefield: Nymris Oona's Trickster, hand: 2 Heal, library: [Bear, Ogre, Giant] }
    steps: [cast Heal, resolve -> Ogre, cast Heal, resolve]
    expect: { Ogre: hand, Bear: graveyard, Giant: library }
  - name: Chaos Mutation
    A: { hand: Chaos Mutation, mana: UUUUR, battlefield: Bear, library: [Heal, Giant, Blank] }
    B: { battlefield: Ogre (token), library: [Wurm, Blank] }
    steps: [cast Chaos Mutation -> Bear + Ogre, resolve]
    expect: { Giant: controlled by A; battlefield, Wurm: controlled by B; battlefield, A: bottom Heal }
  - name: Wandering Mind
    A: { hand: Wandering Mind, mana: UUR, library: [Heal, 6 Bear] }
    steps: [cast Wandering Mind, resolve -> yes? -> Heal?]
    expect: { Heal: hand }
  - name: Storm the Citadel
    A: { hand: Storm the Citadel, mana: GGGGG, battlefield: [Bear, One] }
    B: { battlefield: [Walker, Relic] }
    steps: [cast Storm the Citadel, resolve, attack Bear at Walker, go to main2]
    expect: { Relic: graveyard, Walker: graveyard }
  - name: Case of the Gateway Express
    A: { hand: Case of the Gateway Express, mana: WW, battlefield: 3 Bear }
    B: { battlefield: Giant }
    steps:
      - cast Case of the Gateway Express
      - resolve
      - expect: { Giant: 3 damage }
      - attack 3 Bear
      - go to end
      - resolve
    expect: { Bear: 3/2 }
  - name: "Phylath, World Sculptor"
    A: { hand: [Phylath World Sculptor, Forest], mana: RRRRGG, lands: GC }
    steps: [cast Phylath World Sculptor, resolve, play Forest, resolve]
    expect: { Plant: 1 on battlefield; 4/5 }
  - name: Wormfang Crab
    A: { hand: [Wormfang Crab, Doom], mana: UUUU, battlefield: [Bear, Relic] }
    steps:
      - cast Wormfang Crab
      - resolve -> Bear by B
      - expect: { Bear: exile }
      - cast Doom -> Wormfang Crab
      - resolve
    expect: { Bear: battlefield }
  - name: "Imoen, Wily Trickster"
    A: { battlefield: Imoen Wily Trickster, graveyard: Heal }
    B: { battlefield: Bear }
    steps: [attack Imoen Wily Trickster, go to main2 -> yes, go to B's main]
    expect: { Bear: tapped, Heal: exile }
  - name: Hare Apparent
    A: { battlefield: 2 Hare Apparent, hand: Hare Apparent, mana: WW }
    steps: [cast Hare Apparent, resolve]
    expect: { Rabbit: 2 on battlefield }
  - name: Savage Thallid
    start: B's end
    A: { battlefield: Savage Thallid (2 spore counters), hand: Doom }
    steps:
      - go to upkeep
      - resolve
      - activate Savage Thallid (Create)
      - resolve
      - activate Savage Thallid (Regenerate)
      - resolve
      - cast Doom
      - resolve
    expect: { Savage Thallid: battlefield }
  - name: "Verazol, the Split Current"
    A: { hand: [Verazol the Split Current, Kicked], mana: GUU }
    steps: [cast Verazol the Split Current -> 1, resolve, cast Kicked -> yes, resolve -> yes]
    expect: { Verazol the Split Current: 1/1, A: 22 life }
  - name: Call to the Grave
    A: { battlefield: [Call to the Grave, Ghoul] }
    B: { battlefield: Bear }
    steps: [go to B's upkeep, resolve, go to A's main]
    expect: { Bear: graveyard, Ghoul: battlefield }
  - name: Call to the Grave (2)
    A: { battlefield: Call to the Grave }
    steps: [go to end, resolve]
    expect: { Call to the Grave: graveyard }
  - name: Haunting Echoes
    A: { hand: Haunting Echoes, mana: BBBBB }
    B: { graveyard: [Bear, Forest], library: [Bear, Forest, Ogre] }
    steps: [cast Haunting Echoes -> B, resolve -> Bear]
    expect: { Bear: 2 in exile, B: 2 in library; 1 in graveyard }
  - name: Hidden Stag
    A: { battlefield: Hidden Stag, hand: Island }
    B: { hand: Forest }
    steps:
      - go to B's main
      - play Forest
      - resolve
      - expect: { Hidden Stag: 3/2; not Enchantment }
      - go to A's main
      - play Island
      - resolve
    expect: { Hidden Stag: Enchantment; not Creature }
  - name: "Ronin, Shadow Stalker"
    A: { battlefield: [Ronin Shadow Stalker, Blade (on Ronin Shadow Stalker), Pike], mana: C }
    B: { battlefield: Giant }
    steps:
      - activate Pike -> yes?
      - resolve
      - expect: { A: 18 life }
      - activate Ronin Shadow Stalker (-4) -> Giant -> Blade
      - resolve
    expect: { Giant: graveyard }
  - name: The Jolly Balloon Man
    A: { battlefield: [The Jolly Balloon Man, Wurm], mana: C }
    steps:
      - activate The Jolly Balloon Man
      - resolve
      - expect: { Wurm token: 1/1; red; green; Balloon; Wurm; flying; haste }
      - go to end
      - resolve
    expect: { Wurm: 1 on battlefield }
  - name: "Rowan, Fearless Sparkmage"
    A: { battlefield: [Rowan Fearless Sparkmage (9 loyalty counters), Bear (tapped)] }
    B: { battlefield: Ogre (tapped) }
    steps: [activate Rowan Fearless Sparkmage (control), resolve]
    expect: { Bear: untapped; haste, Ogre: controlled by A; haste; untapped }
  - name: "Rowan, Fearless Sparkmage (2)"
    A: { battlefield: [Rowan Fearless Sparkmage, Bear] }
    B: { battlefield: Ogre }
    steps: [activate Rowan Fearless Sparkmage (damage) -> Ogre, resolve, attack Bear, illegal block Ogre on Bear]
    expect: { Ogre: 1 damage }
  - name: The Great Henge
    A: { hand: [The Great Henge, Two], battlefield: Nine, mana: GG }
    steps: [cast The Great Henge, resolve, cast Two, resolve]
    expect: { Two: 3/3, A: 22 life; 1 in hand }
  - name: Contested Game Ball
    A: { battlefield: [Bear, Ogre], lands: CC }
    B: { battlefield: Contested Game Ball (tapped; 4 point counters) }
    steps:
      - attack Bear + Ogre
      - go to combatDamage
      - expect: { game: 1 on stack }
      - resolve
      - activate Contested Game Ball
      - resolve
    expect: { Contested Game Ball: graveyard, Treasure: controlled by A, A: 1 in hand }
  - name: Lossarnach Captain
    start: B's end
    A: { battlefield: Lossarnach Captain }
    B: { battlefield: Bear }
    steps: [go to upkeep, resolve]
    expect: { Bear: tapped }
  - name: "K-9, Mark I"
    A: { battlefield: [K-9 Mark I, Hero] }
    B: { hand: Bolt }
    steps: [B cast Bolt -> Hero, resolve]
    expect: { Hero: battlefield }
  - name: Supper for Spiders
    A: { hand: [Supper for Spiders, Doom], mana: BBCC }
    B: { battlefield: Drake, graveyard: Ogre }
    steps:
      - cast Doom
      - resolve
      - cast Supper for Spiders
      - resolve
      - expect: { Drake: Food; not Creature; controlled by A; flying }
      - activate Drake
      - resolve
    expect: { A: 23 life, Ogre: graveyard }
  - name: Talon of Pain
    A: { battlefield: Talon of Pain, hand: 2 Sting, mana: CC }
    steps: [cast Sting -> B, resolve, cast Sting -> B, resolve, activate Talon of Pain -> 2 -> B, resolve]
    expect: { B: 16 life, Talon of Pain: 0 charge counters }
  - name: Ral's Dispersal
    A: { hand: Ral's Dispersal, mana: UUUUU, graveyard: Ral Caller of Storms }
    B: { battlefield: Bear }
    steps: [cast Ral's Dispersal, resolve -> yes? -> graveyard? -> Ral Caller of Storms?]
    expect: { Bear: hand, Ral Caller of Storms: hand }
  - name: Gavony Dawnguard
    A: { hand: Gavony Dawnguard, mana: WWW, library: [Blank, Two, Four, 4 Blank] }
    steps: [cast Gavony Dawnguard, resolve, go to A's upkeep, resolve -> yes? -> Two?]
    expect: { Two: hand }
  - name: Vigilant Sentry
    A: { battlefield: [Vigilant Sentry, Bear], graveyard: 7 Blank }
    steps: [attack Bear, activate Vigilant Sentry, resolve]
    expect: { Bear: 5/5, Vigilant Sentry: 3/3 }
  - name: Warlock Class
    A: { battlefield: Warlock Class, mana: BBBBBBBBB, hand: Bolt }
    steps:
      - activate Warlock Class
      - resolve
      - activate Warlock Class
      - resolve
      - cast Bolt -> B
      - resolve
      - go to end
      - resolve
    expect: { B: 14 life, A: 1 in hand }
  - name: Zoetic Glyph
    A: { battlefield: [Relic, Zoetic Glyph (on Relic)], hand: Doom, library: [Four, Two, Blank] }
    steps:
      - expect: { Relic: 5/4; Golem }
      - cast Doom -> Relic
      - resolve -> yes? -> cast?
    expect: { Two: battlefield }
  - name: Edgewall Inn
    A: { hand: [Edgewall Inn, 2 Wake], graveyard: [Giant Killer, Bear], mana: CCC }
    steps:
      - play Edgewall Inn -> red
      - cast Wake
      - resolve
      - activate Edgewall Inn (Add)
      - cast Wake
      - resolve
      - activate Edgewall Inn (Return)
      - resolve
    expect: { Giant Killer: hand, Edgewall Inn: graveyard }
  - name: Pain Distributor
    A: { battlefield: Pain Distributor }
    B: { hand: 2 Heal }
    steps: [B cast Heal, resolve, B cast Heal, resolve, B activate Treasure -> G, resolve]
    expect: { B: 25 life, Treasure: gone }
  - name: Thranduil's Company
    A: { battlefield: [Thranduil's Company, Any], hand: [Forest, Island] }
    steps: [play Forest -> Any, resolve, play Island -> Any, resolve]
    expect: { Any: 6/6; vigilance }
  - name: Invasion of Segovia
    A: { hand: [Invasion of Segovia, Bolt, Sting, Small Trick], mana: UUU }
    steps:
      - cast Invasion of Segovia
      - resolve
      - cast Bolt -> Invasion of Segovia
      - resolve
      - cast Sting -> Invasion of Segovia
      - resolve -> yes
      - cast Small Trick -> Invasion of Segovia
      - resolve
      - expect: { Invasion of Segovia: tapped }
      - go to end -> Invasion of Segovia
      - resolve
    expect: { Invasion of Segovia: untapped, Kraken: 2 on battlefield }
  - name: Rise of the Hobgoblins
    A: { hand: Rise of the Hobgoblins, mana: RRRRR, battlefield: [Ogre, Bear] }
    B: { battlefield: Giant }
    steps: [cast Rise of the Hobgoblins, resolve -> yes? -> 2, activate Rise of the Hobgoblins, resolve]
    expect:
      {
        Goblin Soldier: 2 on battlefield; first strike,
        Ogre: first strike,
        Bear: not first strike,
        Giant: not first strike,
      }
  - name: Kindly Stranger
    A: { battlefield: Kindly Stranger, graveyard: [Golem, Heal, Chore], mana: BBBBBB }
    B: { battlefield: Bear }
    steps: [activate Kindly Stranger, activate Kindly Stranger, resolve -> Bear -> yes]
    expect: { Kindly Stranger: 4/3, Bear: graveyard }
  - name: Defiant Greatmaw
    A: { hand: [Defiant Greatmaw, Curse], mana: GGG, battlefield: Giant (2 -1/-1 counters) }
    steps:
      - cast Defiant Greatmaw
      - resolve -> Defiant Greatmaw
      - expect: { Giant: 3/3 }
      - cast Curse -> Defiant Greatmaw
      - resolve
    expect: { Giant: 4/4 }
  - name: "Chandra, Flamecaller"
    A: { battlefield: Chandra Flamecaller, hand: [Bear, Ogre] }
    B: { battlefield: Giant }
    steps:
      - activate Chandra Flamecaller (Discard)
      - resolve
      - go to A's main
      - activate Chandra Flamecaller (damage) -> 2
      - resolve
    expect: { A: 4 in hand, Giant: 2 damage, Chandra Flamecaller: 2 loyalty counters }
  - name: "Andúril, Narsil Reforged"
    A: { battlefield: [Bear, Andúril Narsil Reforged (on Bear)], lands: GGGGGGGG }
    steps: [attack Bear, resolve]
    expect: { Bear: 4/4 }
  - name: Merchant Raiders
    A: { battlefield: Merchant Raiders, hand: [Any, Doom] }
    B: { battlefield: Bear }
    steps:
      - cast Any
      - resolve -> Bear
      - go to B's main
      - expect: { Bear: tapped }
      - cast Doom -> Merchant Raiders
      - resolve
      - go to B's main
    expect: { Bear: untapped }
  - name: "Nadier, Agent of the Duskenel"
    A: { battlefield: [Nadier Agent of the Duskenel, Bear (token)], hand: 2 Bounce }
    steps: [cast Bounce -> Bear, resolve, cast Bounce, resolve]
    expect: { Elf Warrior: 4 on battlefield }
  - name: Snow Fortress
    A: { battlefield: [Bear, Ogre] }
    B: { battlefield: [Snow Fortress, Walker], lands: CCC }
    steps: [attack Bear at B + Ogre at Walker, activate Snow Fortress (damage), resolve]
    expect: { Bear: 1 damage }
  - name: "Killmonger, Scourge of Wakanda"
    A: { hand: Killmonger Scourge of Wakanda, mana: BBGG, battlefield: Bear, graveyard: Ogre }
    B: { battlefield: Relic }
    steps: [cast Killmonger Scourge of Wakanda, resolve -> yes]
    expect: { Relic: graveyard, Killmonger Scourge of Wakanda: 5/4 }
  - name: Kroxa and Kunoros
    A: { battlefield: Kroxa and Kunoros, graveyard: [5 Blank, Bear] }
    steps: [attack Kroxa and Kunoros, resolve -> yes -> Blank + Blank + Blank + Blank + Blank]
    expect: { Bear: battlefield }
  - name: Kroxa and Kunoros (2)
    A: { battlefield: Kroxa and Kunoros, graveyard: [3 Blank, Bear] }
    steps: [attack Kroxa and Kunoros, resolve -> yes?]
    expect: { A: 4 in graveyard }
  - name: Instrument of the Bards
    A: { battlefield: Instrument of the Bards (1 harmony counter), mana: GGGG, library: [Green Hero, Two] }
    steps: [activate Instrument of the Bards, resolve -> Green Hero]
    expect: { Treasure: battlefield, Green Hero: hand }
  - name: Seraph of New Capenna
    A: { battlefield: [Seraph of New Capenna, Relic], mana: BBBB }
    steps: [activate Seraph of New Capenna, resolve, attack Seraph of New Capenna, resolve -> yes]
    expect: { Seraph of New Capenna: 5/4, A: 18 life }
  - name: Pixie Illusionist
    A: { battlefield: [Pixie Illusionist, Barrens] }
    steps: [activate Pixie Illusionist, resolve -> Swamp, activate Barrens]
    expect: { A: mana B }
  - name: Unforgiving One
    A: { battlefield: [Unforgiving One, Bear (1 oil counter), Blade (on Unforgiving One)], graveyard: [Two, Four] }
    steps: [attack Unforgiving One, resolve]
    expect: { Two: battlefield }
  - name: Surly Badgersaur
    A: { battlefield: [Surly Badgersaur, Looter], hand: [Bear, Forest, Heal] }
    B: { battlefield: Ghoul }
    steps: [activate Looter -> Bear, resolve, activate Looter -> Forest, resolve, activate Looter -> Ghoul, resolve]
    expect: { Surly Badgersaur: 4/4; 2 damage, Treasure: battlefield, Ghoul: graveyard }
