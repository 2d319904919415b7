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
  Halo: Enchantment — Aura | Enchant creature | Enchanted creature gets +1/+1.
  Wake: Instant | Untap target permanent.
  Bless: Instant | Put two +1/+1 counters on target creature.
  Statue: Creature 2/2 | Indestructible
  Pricey Any: Creature — Shapeshifter 1/1 {1} | Changeling
  Cart: Artifact — Vehicle 4/4 | Crew 1
  Den: Land — Cave
  Tracker: Creature — Human 1/1 | When this creature enters, you gain 1 life.

scenarios:
  - name: "Interceptor, Shadow's Hound"
    A: { graveyard: Interceptor Shadow's Hound, battlefield: Hero, lands: BBB }
    steps: [attack Hero, resolve -> yes]
    expect: { Interceptor Shadow's Hound: battlefield; tapped; attacking }
  - name: Flame of Anor
    A: { hand: Flame of Anor, battlefield: Any, mana: URR }
    B: { battlefield: Relic }
    steps: [cast Flame of Anor -> draws + Destroy -> A, resolve]
    expect: { A: 2 in hand, Relic: graveyard }
  - name: "Junji, the Midnight Sky"
    A: { battlefield: Junji the Midnight Sky, hand: Doom }
    B: { hand: [Bear, Ogre] }
    steps: [cast Doom -> Junji the Midnight Sky, resolve]
    expect: { B: 18 life; 0 in hand }
  - name: God-Eternal Bontu
    A:
      {
        hand: [God-Eternal Bontu, Oust],
        mana: BBBBB,
        battlefield: [Bear, Relic],
        library: [Blank, Blank, Heal, Heal, Ogre],
      }
    steps:
      - cast God-Eternal Bontu
      - resolve -> Bear + Relic
      - expect: { A: 3 in hand }
      - cast Oust -> God-Eternal Bontu
      - resolve -> yes
    expect: { God-Eternal Bontu: library, A: top Heal; bottom Ogre }
  - name: Primeval Bounty
    A: { battlefield: Primeval Bounty, hand: [Heal, Forest, Bear] }
    steps: [cast Bear, resolve, cast Heal -> Bear, resolve, play Forest, resolve]
    expect: { Beast: 3/3, Bear: 5/5, A: 26 life }
  - name: Arguel's Blood Fast
    start: B's end
    A: { battlefield: [Arguel's Blood Fast, Wall], life: 5 }
    steps: [go to upkeep, resolve -> yes, activate Arguel's Blood Fast (Sacrifice), resolve]
    expect: { A: 9 life }
  - name: Escape Tunnel
    A: { battlefield: [Escape Tunnel, Bear] }
    B: { battlefield: Ogre }
    steps: [activate Escape Tunnel (blocked) -> Bear, resolve, attack Bear, go to endCombat]
    expect: { B: 18 life }
  - name: Consult the Star Charts
    A: { hand: Consult the Star Charts, lands: UUUU, library: [Bear, Ogre, Giant, Wurm, Heal] }
    steps: [cast Consult the Star Charts -> yes, resolve -> Bear + Ogre]
    expect: { A: 2 in hand; top Heal }
  - name: Magitek Scythe
    A: { hand: Magitek Scythe, mana: CCCC, battlefield: Bear }
    B: { battlefield: Wall }
    steps: [cast Magitek Scythe, resolve -> yes, attack Bear, illegal block none]
    expect: { Bear: 4/3; first strike }
  - name: Auditore Ambush
    A: { hand: Auditore Ambush, mana: UUBB, graveyard: Ezio Blade of Vengeance }
    B: { battlefield: Bear }
    steps: [cast Auditore Ambush -> Return + searches -> A, resolve -> yes? -> graveyard? -> Ezio Blade of Vengeance?]
    expect: { Bear: hand, Ezio Blade of Vengeance: hand }
  - name: Unstoppable Slasher
    A: { battlefield: Unstoppable Slasher, hand: Doom }
    B: { life: 21 }
    steps: [attack Unstoppable Slasher, go to combatDamage, resolve, cast Doom -> Unstoppable Slasher, resolve]
    expect: { B: 9 life, Unstoppable Slasher: battlefield; tapped; 2 stun counters }
  - name: "Kemba, Kha Enduring"
    A: { battlefield: [Kemba Kha Enduring, Blade], mana: WWWWW }
    steps: [activate Kemba Kha Enduring, resolve -> Blade]
    expect: { Cat: 4/3 }
  - name: Den of the Bugbear
    A: { battlefield: Den of the Bugbear, mana: RRRR }
    steps: [activate Den of the Bugbear (becomes), resolve, attack Den of the Bugbear, resolve, go to endCombat]
    expect: { B: 16 life }
  - name: "Finneas, Ace Archer"
    A: { battlefield: [Finneas Ace Archer, Any, Bear (token), Squire, Pinger] }
    steps: [attack Finneas Ace Archer, resolve]
    expect: { Any: 3/3, Squire: 1/1, A: 1 in hand }
  - name: Emperor of Bones
    A: { battlefield: Emperor of Bones, lands: BB }
    B: { graveyard: Ogre }
    steps:
      - go to combat -> Ogre
      - resolve
      - activate Emperor of Bones
      - resolve
      - expect: { Ogre: controlled by A; haste; 1 finality counter }
      - go to end
      - resolve
    expect: { Ogre: exile, Emperor of Bones: battlefield }
  - name: Glorious Sunrise
    A: { battlefield: [Glorious Sunrise, Bear] }
    steps: [go to combat -> Draw, resolve]
    expect: { A: 0 in hand }
  - name: Decree of Pain
    A: { hand: Decree of Pain, mana: BBBBBBBB, battlefield: [Bear, Statue] }
    B: { battlefield: Ogre (token) }
    steps: [cast Decree of Pain, resolve]
    expect: { A: 2 in hand }
  - name: Connecting the Dots
    A: { battlefield: [Connecting the Dots, Bear], lands: RR, library: [Heal, Blank], hand: Ogre }
    steps:
      - attack Bear
      - resolve
      - expect: { Heal: exile; face down }
      - activate Connecting the Dots
      - resolve
    expect: { Heal: hand, Ogre: graveyard }
  - name: Extract a Confession
    A: { hand: Extract a Confession, mana: BB, graveyard: Nine }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Extract a Confession -> yes -> Nine?, resolve]
    expect: { Ogre: graveyard, Bear: battlefield }
  - name: Secret Identity
    A: { hand: Secret Identity, mana: U, battlefield: Bear }
    steps: [cast Secret Identity -> Hero, resolve]
    expect: { Bear: 3/4; flying; Hero; not Bear }
  - name: "Subira, Tulzidi Caravanner"
    A: { battlefield: [Subira Tulzidi Caravanner, Bear, Squire, Ogre], mana: RR }
    steps:
      - activate Subira Tulzidi Caravanner (Discard)
      - resolve
      - attack Bear + Squire + Ogre
      - go to combatDamage
      - resolve
    expect: { A: 2 in hand }
  - name: The Bears of Littjara
    start: upkeep
    A: { battlefield: [The Bears of Littjara (2 lore counters), Giant, Wurm, Ogre] }
    B: { battlefield: [Colossus of Sardia, Bear] }
    steps: [go to main -> Colossus of Sardia, resolve]
    expect: { Colossus of Sardia: graveyard, Giant: 0 damage }
  - name: The Vision
    A: { battlefield: The Vision, hand: [Heal, Study] }
    steps: [cast Heal -> Draw, resolve, illegal cast Study -> Technopathy, cast Study -> double, resolve]
    expect: { The Vision: double strike }
  - name: "Fandaniel, Telophoroi Ascian"
    players: 3
    A: { battlefield: Fandaniel Telophoroi Ascian, graveyard: [Heal, Chore, Bear] }
    B: { battlefield: Ogre }
    steps: [go to end, resolve -> yes]
    expect: { B: 20 life, C: 16 life, Ogre: graveyard }
  - name: Scurry of Gremlins
    A: { hand: Scurry of Gremlins, mana: RRWW, battlefield: 2 Bear }
    steps: [cast Scurry of Gremlins, resolve, activate Scurry of Gremlins, resolve]
    expect: { Gremlin: 2/1; haste }
  - name: Lunar Convocation
    A: { battlefield: Lunar Convocation, hand: Heal, mana: BB }
    steps: [cast Heal, resolve, activate Lunar Convocation, resolve, go to end, resolve]
    expect: { B: 19 life, Bat: flying }
  - name: "Melek, Reforged Researcher"
    A: { battlefield: Melek Reforged Researcher, graveyard: Heal, hand: 2 Costly, mana: CCCC }
    steps: [cast Costly, resolve, illegal cast Costly]
    expect: { Melek Reforged Researcher: 4/4 }
  - name: Incandescent Soulstoke
    A: { battlefield: Incandescent Soulstoke, hand: Any, mana: RR }
    steps:
      - activate Incandescent Soulstoke
      - resolve -> yes
      - expect: { Any: 3/3; haste }
      - go to end
      - resolve
    expect: { Any: graveyard, Incandescent Soulstoke: battlefield }
  - name: Knight of the Ebon Legion
    A: { battlefield: Knight of the Ebon Legion, hand: [Bolt, Sting, Heal] }
    steps: [cast Bolt -> A, resolve, cast Sting -> A, resolve, cast Heal, resolve, go to end, resolve]
    expect: { Knight of the Ebon Legion: 2/3 }
  - name: Drake Hatcher
    A: { battlefield: Drake Hatcher, hand: Grow }
    steps: [cast Grow, resolve, attack Drake Hatcher, go to combatDamage, resolve, activate Drake Hatcher, resolve]
    expect: { Drake Hatcher: 2 incubation counters, Drake: 2/2 }
  - name: The Legend of Roku
    start: upkeep
    A: { battlefield: The Legend of Roku (2 lore counters) }
    steps: [go to main, resolve, go to A's upkeep, attack The Legend of Roku, resolve]
    expect: { A: mana RRRR }
  - name: "Gonti, Lord of Luxury"
    A: { hand: [Gonti Lord of Luxury, Doom], mana: BBBBBB }
    B: { library: [Two, Blank, Blank, Blank, Heal] }
    steps:
      - cast Gonti Lord of Luxury
      - resolve -> Two
      - cast Doom -> Gonti Lord of Luxury
      - resolve
      - A cast Two
      - resolve
    expect: { Two: controlled by A; battlefield, B: top Heal }
  - name: Torrential Gearhulk
    A: { hand: Torrential Gearhulk, mana: UUUUUU, graveyard: Costly }
    steps: [cast Torrential Gearhulk, resolve -> yes]
    expect: { Costly: exile, A: 21 life }
  - name: Kindred Summons
    A:
      {
        hand: Kindred Summons,
        mana: GGGGGGG,
        battlefield: [Any, Hero],
        library: [Blank, Tracker, Bear, Pricey Any, Tracker],
      }
    steps: [cast Kindred Summons, resolve -> Human]
    expect: { Tracker: 1 on battlefield, Pricey Any: battlefield, Bear: library }
  - name: Tome of Legends
    A: { battlefield: [Tome of Legends, Hero (commander)] }
    steps: [attack Hero, resolve]
    expect: { Tome of Legends: 1 page counter }
  - name: Quest for the Goblin Lord
    A: { battlefield: Quest for the Goblin Lord (4 quest counters), hand: Any }
    steps: [cast Any, resolve -> yes]
    expect: { Any: 4/2 }
  - name: "Heidegger, Shinra Executive"
    players: 3
    A: { battlefield: Heidegger Shinra Executive }
    B: { battlefield: 2 Bear }
    C: { battlefield: Ogre }
    steps:
      - go to combat
      - resolve
      - expect: { Heidegger Shinra Executive: 4/3 }
      - go to end
      - resolve
    expect: { Soldier: 1 on battlefield }
  - name: Kami of Whispered Hopes
    A: { battlefield: Kami of Whispered Hopes, hand: Bless }
    steps: [cast Bless, resolve, "activate Kami of Whispered Hopes -> {G}"]
    expect: { A: mana GGGG }
  - name: Voldaren Estate
    A: { battlefield: [Voldaren Estate, 2 Any], mana: CCC }
    steps: [activate Voldaren Estate (Blood), resolve]
    expect: { Blood: battlefield }
  - name: Charforger
    A: { battlefield: [Charforger (2 oil counters), Relic], hand: Doom, library: [Heal, Blank] }
    steps: [cast Doom -> Relic, resolve, activate Charforger, resolve, cast Heal, resolve]
    expect: { A: 23 life }
  - name: "Goddric, Cloaked Reveler"
    A: { battlefield: Goddric Cloaked Reveler, hand: Muster, mana: R }
    steps: [cast Muster, resolve, activate Goddric Cloaked Reveler, resolve]
    expect: { Goddric Cloaked Reveler: 5/4; flying; Dragon; not Human; haste }
  - name: Binding the Old Gods
    start: upkeep
    A: { battlefield: Binding the Old Gods (1 lore counter), library: [Blank, Forest, Swamp] }
    steps: [go to main, resolve -> Forest]
    expect: { Forest: tapped }
  - name: Gruff Triplets
    A: { hand: [Gruff Triplets, Doom], mana: GGGGGG }
    steps: [cast Gruff Triplets, resolve, cast Doom -> Gruff Triplets card, resolve]
    expect: { Gruff Triplets token: 6/6; 2 on battlefield }
  - name: Eclipsed Flamekin
    A: { hand: Eclipsed Flamekin, mana: UUU, library: [Bear, Island, Any, Blank, Heal] }
    steps: [cast Eclipsed Flamekin, resolve -> yes -> Island]
    expect: { Island: hand, A: top Heal }
  - name: Dark Depths
    A: { battlefield: Dark Depths (1 ice counter), mana: CCC }
    steps: [activate Dark Depths, resolve]
    expect: { Marit Lage: 20/20; flying, Dark Depths: graveyard }
  - name: Ranger Class
    A: { battlefield: [Ranger Class, Ogre], mana: GGGGGG, library: [Bear, Blank] }
    steps: [activate Ranger Class, resolve, activate Ranger Class, resolve, cast Bear, resolve, attack Ogre, resolve]
    expect: { Ogre: 4/4, Bear: battlefield }
  - name: Vibrance
    A: { hand: Vibrance, mana: GG, library: [Forest, Blank] }
    steps: [cast Vibrance, resolve -> Forest]
    expect: { Forest: hand, A: 22 life, Vibrance: graveyard }
  - name: Henrika Domnathi
    A: { battlefield: [Henrika Domnathi, Drake, Bear], lands: BBB }
    steps: [go to combat -> Transform, resolve, activate Henrika Domnathi, resolve]
    expect: { Henrika Domnathi: 4/4, Drake: 3/2, Bear: 2/2 }
  - name: Balefire Liege
    A: { battlefield: [Balefire Liege, Ogre], hand: Sting }
    steps: [cast Sting -> B -> B, resolve]
    expect: { B: 16 life, Ogre: 4/4 }
  - name: Creakwood Liege
    start: B's end
    A: { battlefield: Creakwood Liege }
    steps: [go to upkeep, resolve -> yes]
    expect: { Worm: 3/3 }
  - name: Diviner of Mist
    A: { battlefield: Diviner of Mist, library: [Heal, Costly, Bear, Blank, Blank] }
    steps: [attack Diviner of Mist, resolve -> yes? -> Heal?]
    expect: { Heal: exile, A: 23 life }
  - name: Charred Graverobber
    A: { graveyard: [Charred Graverobber, 4 Blank], mana: BBBB }
    steps: [cast Charred Graverobber, resolve]
    expect: { Charred Graverobber: 4/2 }
  - name: Aetherstorm Roc
    A: { battlefield: Aetherstorm Roc, hand: Muster }
    B: { battlefield: Bear }
    steps: [cast Muster, resolve, attack Aetherstorm Roc -> Bear, resolve -> yes]
    expect: { Aetherstorm Roc: 4/4, Bear: tapped }
  - name: Sheltered by Ghosts
    A: { hand: [Sheltered by Ghosts, Doom], mana: WW, battlefield: Bear }
    B: { battlefield: Relic }
    steps:
      - cast Sheltered by Ghosts
      - resolve
      - expect: { Relic: exile, Bear: 3/2; lifelink }
      - cast Doom -> Sheltered by Ghosts
      - resolve
    expect: { Relic: battlefield }
  - name: Tenured Inkcaster
    A: { hand: Tenured Inkcaster, mana: BBBBB, battlefield: [Bear, Ogre] }
    steps: [cast Tenured Inkcaster, resolve -> Bear, attack Bear + Ogre, resolve]
    expect: { B: 19 life, A: 21 life }
  - name: "Narset, Parter of Veils"
    A: { battlefield: Narset Parter of Veils }
    B: { hand: 2 Study }
    steps: [cast Study, resolve, cast Study, resolve]
    expect: { B: 1 in hand }
  - name: Kappa Tech-Wrecker
    A: { battlefield: [Kappa Tech-Wrecker (1 deathtouch counter), Shrine] }
    B: { battlefield: Relic }
    steps: [attack Kappa Tech-Wrecker, go to combatDamage, resolve -> yes]
    expect: { Relic: exile, Kappa Tech-Wrecker: not deathtouch }
  - name: "Mari, the Killing Quill"
    A: { battlefield: Mari the Killing Quill, hand: Doom }
    B: { battlefield: Bear }
    steps:
      - cast Doom -> Bear
      - resolve
      - expect: { Bear: exile; 1 hit counter }
      - attack Mari the Killing Quill
      - go to combatDamage
      - resolve -> yes
    expect: { Treasure: 2 on battlefield, A: 1 in hand }
  - name: Urza's Saga
    start: upkeep
    A: { battlefield: Urza's Saga (2 lore counters), library: [Blank, One, Lotus Bloom, Walking Ballista] }
    steps: [go to main, illegal resolve -> Lotus Bloom, illegal resolve -> Walking Ballista, resolve -> One]
    expect: { One: battlefield, Urza's Saga: graveyard }
  - name: "Titania, Protector of Argoth"
    A: { hand: [Titania Protector of Argoth, Doom], mana: GGGGG, graveyard: Forest }
    steps: [cast Titania Protector of Argoth, resolve, cast Doom -> Forest, resolve]
    expect: { Elemental: 5/3 }
  - name: Will of the Abzan
    A: { hand: Will of the Abzan, mana: BBBB, battlefield: Hero (commander), graveyard: Giant }
    B: { battlefield: [Bear, Ogre], life: 20 }
    steps: [cast Will of the Abzan -> sacrifice + Return -> B, resolve]
    expect: { Ogre: graveyard, B: 17 life, Giant: battlefield }
  - name: Simic Ascendancy
    A: { battlefield: [Simic Ascendancy (18 growth counters), Bear], hand: Bless }
    steps: [cast Bless, resolve, go to A's upkeep, resolve]
    expect: { A: won }
  - name: Fervent Champion
    A: { battlefield: [Fervent Champion, Magitek Scythe, Any] }
    steps:
      - illegal activate Magitek Scythe -> Any
      - activate Magitek Scythe -> Fervent Champion
      - resolve
      - attack Fervent Champion + Any
      - resolve
    expect: { Fervent Champion: 3/2, Any: 3/2 }
  - name: "Anje, Maid of Dishonor"
    A: { hand: [Anje Maid of Dishonor, Any], mana: BBRRRR }
    steps:
      - cast Anje Maid of Dishonor
      - resolve
      - cast Any
      - resolve
      - expect: { Blood: 1 on battlefield }
      - activate Anje Maid of Dishonor -> Blood
      - resolve
    expect: { B: 18 life, A: 22 life }
  - name: "Vincent, Vengeful Atoner"
    players: 3
    A: { battlefield: Vincent Vengeful Atoner (4 +1/+1 counters) }
    steps: [attack Vincent Vengeful Atoner at B, go to combatDamage, resolve]
    expect: { B: 13 life, C: 13 life, Vincent Vengeful Atoner: 8/8 }
  - name: Voltage Surge
    A: { hand: Voltage Surge, mana: R, battlefield: Relic }
    B: { battlefield: Giant }
    steps: [cast Voltage Surge -> yes, resolve]
    expect: { Giant: graveyard }
  - name: Invisible Woman
    A: { battlefield: Invisible Woman, hand: Heal, lands: RGWU }
    steps: [cast Heal, resolve, go to combat, resolve, attack Invisible Woman, resolve -> yes -> Invisible Woman]
    expect: { Invisible Woman: 5/3, Wall: reach }
  - name: Felothar the Steadfast
    A: { battlefield: [Felothar the Steadfast, Wall], lands: GGG }
    steps: [attack Wall, go to endCombat, activate Felothar the Steadfast, resolve]
    expect: { B: 16 life, A: 4 in hand }
  - name: Emeritus of Ideation
    A: { hand: Emeritus of Ideation, mana: UUUUUU }
    steps: [cast Emeritus of Ideation, resolve, cast Ancestral Recall -> A, resolve]
    expect: { A: 3 in hand }
  - name: Legion's Landing
    A: { battlefield: [Legion's Landing, 3 Bear] }
    steps: [attack 3 Bear, resolve]
    expect: { Legion's Landing: Land }
  - name: "Aang, Swift Savior"
    A: { hand: Aang Swift Savior, mana: WUU }
    B: { hand: Heal, lands: GG }
    steps:
      - cast Heal
      - cast Aang Swift Savior
      - resolve top -> Heal
      - resolve
      - expect: { Heal: exile }
      - cast Heal
      - resolve
    expect: { B: 23 life, Forest: tapped }
  - name: Dragon Tempest
    A: { battlefield: [Dragon Tempest, Any], hand: [Drake, Pricey Any], mana: C }
    steps: [cast Drake, resolve, cast Pricey Any, resolve -> B]
    expect: { Drake: haste, B: 18 life }
  - name: Collective Effort
    A: { hand: Collective Effort, mana: WWW, battlefield: Bear }
    B: { battlefield: Giant }
    steps: [cast Collective Effort -> power + counter -> A, resolve]
    expect: { Giant: graveyard, Bear: 3/3; tapped }
  - name: Village Pillagers
    A: { hand: Village Pillagers, mana: RRRRR }
    B: { battlefield: [Squire, Bear] }
    steps: [cast Village Pillagers, resolve]
    expect: { Bear: 1/1, Treasure: tapped; 1 on battlefield; controlled by A }
  - name: Meltstrider's Resolve
    A: { hand: Meltstrider's Resolve, mana: G, battlefield: Bear }
    B: { battlefield: Ghoul }
    steps: [cast Meltstrider's Resolve, resolve -> Ghoul]
    expect: { Ghoul: graveyard, Bear: 2/4; 2 damage }
  - name: "Satya, Aetherflux Genius"
    A: { battlefield: [Satya Aetherflux Genius, Two] }
    steps: [attack Satya Aetherflux Genius -> Two, resolve, go to end, resolve -> yes]
    expect: { Two: 2 on battlefield, B: 15 life, A: 0 energy counters }
  - name: "Kaya, Geist Hunter"
    A: { battlefield: Kaya Geist Hunter, hand: Muster }
    steps: [activate Kaya Geist Hunter (twice), resolve, cast Muster, resolve]
    expect: { Soldier: 4 on battlefield }
  - name: Clifftop Lookout
    A: { hand: Clifftop Lookout, mana: GGG, library: [Bear, Forest, Heal] }
    steps: [cast Clifftop Lookout, resolve]
    expect: { Forest: tapped, A: top Heal; bottom Bear }
  - name: Consuming Tide
    A: { hand: Consuming Tide, mana: UUUU, battlefield: [Bear, Forest] }
    B: { battlefield: [Ogre, Giant, Relic] }
    steps: [cast Consuming Tide, resolve -> Giant]
    expect: { Bear: battlefield, Ogre: hand, Giant: battlefield, A: 1 in hand }
  - name: Ureni of the Unwritten
    A: { battlefield: Ureni of the Unwritten, library: [Bear, Any, 6 Blank, Heal] }
    steps: [attack Ureni of the Unwritten, resolve -> yes]
    expect: { Any: battlefield, A: top Heal }
  - name: Rush of Dread
    A: { hand: Rush of Dread, mana: BBBBBB }
    B: { battlefield: [Bear, Ogre, Giant], life: 19 }
    steps: [cast Rush of Dread -> sacrifices + loses, resolve -> Bear + Ogre]
    expect: { B: 9 life; 1 on battlefield }
  - name: Immersturm Predator
    A: { battlefield: [Immersturm Predator, Bear] }
    steps: [activate Immersturm Predator, resolve -> Bear]
    expect: { Immersturm Predator: 4/4; tapped; indestructible, Bear: exile }
  - name: "Atla Palani, Nest Tender"
    A: { battlefield: Atla Palani Nest Tender, mana: CC, hand: Wrath, library: [Blank, Nine, Heal] }
    steps: [activate Atla Palani Nest Tender, resolve, cast Wrath, resolve]
    expect: { Nine: battlefield, A: top Heal }
  - name: Paladin Class
    A: { battlefield: [Paladin Class, Bear, Ogre], mana: WWWWWWWW }
    B: { hand: Heal }
    steps:
      - illegal cast Heal
      - activate Paladin Class
      - resolve
      - activate Paladin Class
      - resolve
      - attack Bear + Ogre -> Bear
      - resolve
    expect: { Bear: 4/4; double strike }
  - name: Summoning Materia
    A: { battlefield: [Summoning Materia, Ogre], library: [Bear, Blank], mana: CC }
    steps: [illegal cast Bear, activate Summoning Materia, resolve, cast Bear, resolve, activate Ogre]
    expect: { Ogre: 5/5, A: mana G }
  - name: Primary Research
    A: { hand: Primary Research, mana: WWWWW, graveyard: Two }
    steps: [cast Primary Research, resolve, go to end, resolve]
    expect: { Two: battlefield, A: 1 in hand }
  - name: Thopter Spy Network
    start: B's end
    A: { battlefield: [Thopter Spy Network, 2 Golem] }
    steps: [go to upkeep, resolve, attack 2 Golem, go to combatDamage, resolve]
    expect: { Thopter: flying, A: 2 in hand }
  - name: High Score
    A: { battlefield: [High Score, Bear], hand: Bless }
    B: { battlefield: Giant }
    steps: [cast Bless -> Bear, resolve, go to end, resolve]
    expect: { Bear: 5/5, A: 1 in hand }
  - name: Mindless Automaton
    A: { hand: Mindless Automaton, mana: CCCC }
    steps: [cast Mindless Automaton, resolve, activate Mindless Automaton (Draw), resolve]
    expect: { A: 1 in hand, Mindless Automaton: graveyard }
  - name: Mausoleum Wanderer
    A: { battlefield: Mausoleum Wanderer, hand: Any }
    B: { hand: Heal, lands: G }
    steps: [cast Any, resolve, cast Heal, activate Mausoleum Wanderer, resolve]
    expect: { B: 20 life }
  - name: Froghemoth
    A: { battlefield: Froghemoth }
    B: { graveyard: [Bear, Ogre, Heal] }
    steps: [attack Froghemoth, go to combatDamage -> Bear + Ogre + Heal, resolve]
    expect: { Froghemoth: 6/6, A: 21 life }
  - name: Meren of Clan Nel Toth
    A: { battlefield: [Meren of Clan Nel Toth, Two], hand: Doom }
    steps: [cast Doom -> Two, resolve, go to end, resolve]
    expect: { Two: hand, A: 1 experience counter }
  - name: Isochron Scepter
    A: { hand: [Isochron Scepter, Heal], mana: CCCC }
    steps: [cast Isochron Scepter, resolve -> yes, activate Isochron Scepter, resolve -> yes -> yes]
    expect: { A: 23 life, Heal: 1 in exile }
  - name: Kargan Intimidator
    A: { battlefield: Kargan Intimidator, mana: CC }
    B: { battlefield: [Bear, Wall] }
    steps:
      - activate Kargan Intimidator -> Coward -> Bear
      - resolve
      - attack Kargan Intimidator
      - illegal block Bear on Kargan Intimidator
    expect: { Bear: Coward; not Bear }
  - name: "Elrond, Master of Healing"
    A: { battlefield: [Elrond Master of Healing, Bear], hand: Preordain, mana: U }
    steps: [cast Preordain, resolve -> none? -> Elrond Master of Healing + Bear]
    expect: { Bear: 3/3, Elrond Master of Healing: 5/5 }
  - name: Communal Brewing
    A: { hand: [Communal Brewing, Bear], mana: GGG }
    steps: [cast Communal Brewing, resolve -> B, cast Bear, resolve]
    expect: { Bear: 4/4, B: 1 in hand }
  - name: "Ajani, Nacatl Pariah"
    A: { battlefield: [Ajani Nacatl Pariah, Any, Ogre], hand: Doom }
    steps: [cast Doom -> Any, resolve -> yes, activate Ajani Nacatl Pariah (Create), resolve -> B]
    expect: { B: 18 life }
  - name: Hildibrand Manderville
    A: { battlefield: Hildibrand Manderville, hand: Doom, mana: BBBWW }
    steps: [cast Doom, resolve, cast Gentleman's Rise, resolve, cast Hildibrand Manderville, resolve]
    expect: { Zombie: 3/3 }
  - name: Trading Post
    A: { battlefield: [Trading Post, Golem], graveyard: Relic, mana: C }
    steps: [activate Trading Post (Return), resolve]
    expect: { Relic: hand, Golem: graveyard }
  - name: Hall of Storm Giants
    A: { hand: Hall of Storm Giants, lands: UU, mana: UUUUUU }
    steps: [play Hall of Storm Giants, activate Hall of Storm Giants (becomes), resolve]
    expect: { Hall of Storm Giants: tapped; 7/7; Land; ward }
  - name: Chitterspitter
    A: { battlefield: Chitterspitter, mana: G }
    steps: [activate Chitterspitter, resolve, go to A's upkeep, resolve -> yes]
    expect: { Chitterspitter: 1 acorn counter, Squirrel: gone }
  - name: Villainous Hideout
    A: { battlefield: [Villainous Hideout, Any], mana: CCC }
    steps: [activate Villainous Hideout (connives), resolve]
    expect: { Any: 3/3 }
  - name: Flamekin Village
    A: { hand: [Flamekin Village, Any] }
    steps: [play Flamekin Village -> yes]
    expect: { Flamekin Village: untapped }
  - name: Ingenious Prodigy
    A: { hand: Ingenious Prodigy, mana: UUU }
    steps: [cast Ingenious Prodigy -> 2, resolve, go to A's upkeep, resolve -> yes]
    expect: { Ingenious Prodigy: 1/2, A: 1 in hand }
  - name: Kari Zev's Expertise
    A: { hand: [Kari Zev's Expertise, Two], mana: RRR }
    B: { battlefield: Cart (tapped) }
    steps: [cast Kari Zev's Expertise, resolve -> yes? -> Two?]
    expect: { Cart: controlled by A; untapped; haste, Two: battlefield }
  - name: "Tamiyo, Inquisitive Student"
    A: { battlefield: Tamiyo Inquisitive Student, hand: 3 Study }
    B: { battlefield: Bear }
    steps:
      - cast Study
      - resolve
      - cast Study
      - resolve
      - cast Study
      - resolve
      - activate Tamiyo Inquisitive Student (+2)
      - resolve
      - go to B's main
      - attack Bear at A
      - resolve
    expect: { Bear: 1/2, Tamiyo Inquisitive Student: 4 loyalty counters }
  - name: "General Kreat, the Boltbringer"
    A: { battlefield: [General Kreat the Boltbringer, Any] }
    steps: [attack General Kreat the Boltbringer + Any, resolve, go to endCombat]
    expect: { B: 14 life }
  - name: Shark Typhoon
    A: { hand: Shark Typhoon, mana: UUUUU }
    steps: [activate Shark Typhoon -> 3, resolve]
    expect: { Shark: 3/3; flying, A: 1 in hand }
  - name: Restless Cottage
    A: { battlefield: Restless Cottage, mana: BBGG }
    B: { graveyard: Bear }
    steps: [activate Restless Cottage (becomes), resolve, attack Restless Cottage -> Bear, resolve]
    expect: { Food: battlefield, Bear: exile }
  - name: "Inti, Seneschal of the Sun"
    A: { battlefield: Inti Seneschal of the Sun, hand: Blank, library: [Heal, Bear] }
    steps: [attack Inti Seneschal of the Sun, resolve -> yes, cast Heal, resolve]
    expect: { Inti Seneschal of the Sun: 3/3; trample, A: 23 life }
  - name: Maestros Theater
    A: { hand: Maestros Theater, library: [Forest, Swamp] }
    steps: [play Maestros Theater, resolve -> Swamp]
    expect: { Swamp: tapped, A: 21 life, Maestros Theater: graveyard }
  - name: Roaming Throne
    A: { hand: [Roaming Throne, Tracker], mana: CCCC }
    steps: [cast Roaming Throne, resolve -> Human, cast Tracker, resolve]
    expect: { A: 22 life, Roaming Throne: Human; Golem }
  - name: Recruitment Officer
    A: { battlefield: Recruitment Officer, mana: WWWW, library: [Nine, Two, Blank, Blank, Heal] }
    steps: [activate Recruitment Officer, resolve -> yes]
    expect: { Two: hand, A: top Heal }
  - name: Brightcap Badger
    A: { battlefield: [Brightcap Badger, Any] }
    steps:
      - activate Any
      - expect: { A: mana G }
      - go to end
      - resolve
    expect: { Saproling: 1/1 }
  - name: Observed Stasis
    start: B
    A: { hand: Observed Stasis, lands: UUUU }
    B: { battlefield: [Drake, Bear] }
    steps: [attack Drake + Bear, cast Observed Stasis -> Drake, resolve, go to endCombat]
    expect: { A: 18 life; 2 in hand, Drake: not flying }
  - name: "Shang-Chi, Master of Kung Fu"
    A: { battlefield: [Shang-Chi Master of Kung Fu (new), Pinger (new)], hand: Two }
    steps: [activate Pinger -> B, resolve, "activate Shang-Chi Master of Kung Fu -> {G}", illegal cast Two]
    expect: { B: 19 life }
  - name: Emeritus of Abundance
    A: { battlefield: Emeritus of Abundance, lands: GGGGGGGG, graveyard: Bear }
    steps: [attack Emeritus of Abundance, resolve, go to main2, cast Regrowth, resolve]
    expect: { Bear: hand }
  - name: Cavern of Souls
    A: { hand: [Cavern of Souls, Pricey Any] }
    B: { hand: Deny }
    steps:
      - play Cavern of Souls -> Elf
      - "activate Cavern of Souls (any color) -> {G}"
      - cast Pricey Any
      - cast Deny
      - resolve
    expect: { Pricey Any: battlefield }
  - name: Galazeth Prismari
    A: { battlefield: [Galazeth Prismari, 5 Relic], hand: [Costly, Two] }
    steps: [illegal cast Two, cast Costly, resolve]
    expect: { A: 21 life }
  - name: "Bebop, Skull & Crossbones"
    A: { battlefield: Bebop Skull & Crossbones (2 +1/+1 counters) }
    steps: [attack Bebop Skull & Crossbones, go to combatDamage, resolve -> yes]
    expect: { A: 18 life; 2 in hand }
  - name: Elite Spellbinder
    A: { hand: Elite Spellbinder, mana: WWW }
    B: { hand: [Heal, Forest], lands: GG }
    steps:
      - cast Elite Spellbinder
      - resolve -> yes
      - cast Heal
      - resolve
      - expect: { B: 23 life, B's Forest: 2 on battlefield; 1 in hand }
      - illegal activate Forest
  - name: "Tazri, Beacon of Unity"
    A:
      {
        hand: Tazri Beacon of Unity,
        battlefield: Any,
        lands: WWWWWWWWWWWW,
        library: [Pricey Any, Pricey Any, Pricey Any, 3 Blank, Heal],
      }
    steps:
      - cast Tazri Beacon of Unity
      - resolve
      - activate Tazri Beacon of Unity
      - resolve -> yes? -> Pricey Any + Pricey Any
    expect: { A: 2 in hand; top Heal }
  - name: Puppeteer Clique
    A: { hand: Puppeteer Clique, mana: BBBBB }
    B: { graveyard: Ogre }
    steps:
      - cast Puppeteer Clique
      - resolve
      - expect: { Ogre: controlled by A; haste }
      - go to end
      - resolve
    expect: { Ogre: exile, Puppeteer Clique: battlefield }
  - name: "Jarad, Golgari Lich Lord"
    A: { battlefield: [Jarad Golgari Lich Lord, Ogre], mana: BGG }
    steps: [activate Jarad Golgari Lich Lord, resolve]
    expect: { B: 17 life, Jarad Golgari Lich Lord: 3/3 }
  - name: Agency Outfitter
    A: { hand: [Agency Outfitter, Thinking Cap], mana: UUUUUU, library: [Magnifying Glass, Blank] }
    steps: [cast Agency Outfitter, resolve -> yes -> library + hand -> Magnifying Glass -> Thinking Cap]
    expect: { Thinking Cap: battlefield, Magnifying Glass: battlefield }
  - name: "Depala, Pilot Exemplar"
    A: { battlefield: Depala Pilot Exemplar, lands: RRR, library: [Any, Bear, Cart, Heal] }
    steps: [attack Depala Pilot Exemplar, resolve -> yes -> 3]
    expect: { A: 2 in hand; top Heal }
  - name: Riveteers Charm
    A: { hand: Riveteers Charm, mana: BRG }
    B: { battlefield: [Two, Four, Wurm] }
    steps: [cast Riveteers Charm -> sacrifices, resolve]
    expect: { Four: graveyard }
  - name: Hazel of the Rootbloom
    A: { battlefield: [Hazel of the Rootbloom, Any (token)] }
    steps: [go to end, resolve]
    expect: { Any: 3 on battlefield }
  - name: "Olivia, Opulent Outlaw"
    A: { battlefield: [Olivia Opulent Outlaw, Any] }
    steps: [attack Olivia Opulent Outlaw + Any, go to combatDamage, resolve]
    expect: { Treasure: 1 on battlefield }
  - name: "Sauron, the Lidless Eye"
    A: { hand: Sauron the Lidless Eye, mana: BBBBBBRRRRRR }
    B: { battlefield: Bear (tapped) }
    steps: [cast Sauron the Lidless Eye, resolve, activate Sauron the Lidless Eye, resolve]
    expect: { Bear: 4/2; untapped; haste, B: 18 life }
  - name: Empowered Autogenerator
    A: { battlefield: Empowered Autogenerator (1 charge counter) }
    steps: ["activate Empowered Autogenerator -> {R}"]
    expect: { A: mana RR }
  - name: "Emeria, the Sky Ruin"
    start: B's end
    A: { battlefield: Emeria the Sky Ruin, lands: WWWWWWW, graveyard: Bear }
    steps: [go to upkeep, resolve -> yes]
    expect: { Bear: battlefield }
  - name: "Jolrael, Mwonvuli Recluse"
    A: { battlefield: Jolrael Mwonvuli Recluse, hand: [2 Study, Blank], mana: GGGGGG }
    steps: [cast Study, resolve, cast Study, resolve, activate Jolrael Mwonvuli Recluse, resolve]
    expect: { Cat: 3/3, Jolrael Mwonvuli Recluse: 3/3 }
  - name: Grave Venerations
    A: { hand: [Grave Venerations, Doom], mana: BBBB, battlefield: Bear }
    steps: [cast Grave Venerations, resolve, cast Doom -> Bear, resolve, go to end -> Bear, resolve]
    expect: { Bear: hand, B: 19 life, A: 2 in hand }
  - name: Towering Titan
    A: { hand: Towering Titan, mana: GGGGGG, battlefield: [Wall, Bear] }
    B: { battlefield: Ogre }
    steps: [cast Towering Titan, resolve, activate Towering Titan, resolve]
    expect: { Towering Titan: 6/6; trample, Ogre: trample }
  - name: "Teferi, Time Raveler"
    A: { battlefield: Teferi Time Raveler, hand: Chore }
    B: { hand: Heal }
    steps: [illegal cast Heal, activate Teferi Time Raveler (+1), resolve, go to B's upkeep, cast Chore, resolve]
    expect: { A: 21 life }
  - name: Gryff's Boon
    A: { graveyard: Gryff's Boon, battlefield: Bear, mana: WWWW }
    steps: [activate Gryff's Boon, resolve]
    expect: { Bear: 3/2; flying }
  - name: "Sokenzan, Crucible of Defiance"
    A: { hand: Sokenzan Crucible of Defiance, battlefield: Hero, mana: RRR }
    steps: [activate Sokenzan Crucible of Defiance, resolve]
    expect: { Spirit: 2 on battlefield; haste }
  - name: "Rin and Seri, Inseparable"
    A: { battlefield: Rin and Seri Inseparable, hand: Any, mana: RGW }
    steps: [cast Any, resolve, activate Rin and Seri Inseparable -> B, resolve]
    expect: { B: 17 life, A: 23 life }
  - name: "Florian, Voldaren Scion"
    A: { battlefield: Florian Voldaren Scion, library: [Bear, Heal, Blank, Ogre] }
    steps: [attack Florian Voldaren Scion, go to main2, resolve -> Heal, cast Heal, resolve]
    expect: { A: 23 life; top Ogre }
  - name: Nine Lives
    A: { battlefield: Nine Lives (8 incarnation counters), hand: Bolt }
    steps: [cast Bolt -> A, resolve]
    expect: { A: lost; 20 life }
  - name: The Mirari Conjecture
    start: upkeep
    A: { battlefield: The Mirari Conjecture (2 lore counters), hand: [Heal, Chore] }
    steps: [go to main, resolve, cast Heal, resolve, cast Chore, resolve]
    expect: { A: 28 life }
  - name: "Ugin, Eye of the Storms"
    A: { battlefield: Ugin Eye of the Storms (11 loyalty counters), library: [Nine, Two, Barrens] }
    steps: [activate Ugin Eye of the Storms (Search), illegal resolve -> Two, resolve -> Nine, cast Nine, resolve]
    expect: { Nine: battlefield }
  - name: "Aerith, Last Ancient"
    A: { battlefield: Aerith Last Ancient, hand: 3 Heal, graveyard: Bear }
    steps: [cast Heal, resolve, cast Heal, resolve, cast Heal, resolve, go to end, resolve]
    expect: { Bear: battlefield }
  - name: Discreet Retreat
    A: { battlefield: [Forest, Discreet Retreat (on Forest)], hand: 2 Pricey Any }
    steps: ["activate Forest (two) -> {B}", cast Pricey Any, resolve, cast Pricey Any, resolve]
    expect: { A: 19 life; 1 in hand }
  - name: Confounding Conundrum
    start: B
    A: { battlefield: Confounding Conundrum }
    B: { hand: [Forest, Rampant Growth], library: Swamp, lands: GG }
    steps:
      - play Forest
      - expect: { game: 0 on stack }
      - cast Rampant Growth
      - resolve -> Swamp -> Swamp
    expect: { Swamp: hand }
  - name: Subtlety
    start: B
    A: { hand: [Subtlety, Drake] }
    B: { hand: Bear }
    steps: [cast Bear, cast Subtlety, resolve -> Bear -> bottom by B]
    expect: { B: bottom Bear, Subtlety: graveyard, Drake: exile }
  - name: "Odric, Lunarch Marshal"
    A: { battlefield: [Odric Lunarch Marshal, Drake, Statue] }
    steps: [go to combat, resolve]
    expect: { Odric Lunarch Marshal: flying; indestructible; not haste }
  - name: Toolcraft Exemplar
    A: { battlefield: [Toolcraft Exemplar, 3 Relic] }
    steps: [go to combat, resolve]
    expect: { Toolcraft Exemplar: 3/2; first strike }
  - name: The Eldest Reborn
    start: upkeep
    A: { battlefield: The Eldest Reborn (2 lore counters) }
    B: { graveyard: Walker }
    steps: [go to main, resolve]
    expect: { Walker: controlled by A; battlefield }
  - name: Search for Azcanta
    start: B's end
    A: { battlefield: Search for Azcanta, graveyard: 7 Blank }
    steps: [go to upkeep, resolve -> none -> yes]
    expect: { Search for Azcanta: Land }
  - name: Fallen Shinobi
    A: { battlefield: Fallen Shinobi }
    B: { library: [Nine, Forest, Blank] }
    steps: [attack Fallen Shinobi, go to combatDamage, resolve, go to main2, A cast Nine, resolve, A play Forest]
    expect: { Nine: controlled by A, Forest: controlled by A }
  - name: Reins of the Vinesteed
    A: { battlefield: [Bear, Reins of the Vinesteed (on Bear), Any, Ogre], hand: Doom }
    steps: [cast Doom -> Bear, resolve -> yes]
    expect: { Any: 4/4 }
  - name: Transmogrify
    A: { hand: Transmogrify, mana: RRRR }
    B: { battlefield: Bear, library: [Blank, Nine, Heal] }
    steps: [cast Transmogrify, resolve]
    expect: { Bear: exile, Nine: controlled by B; battlefield }
  - name: "Dogmeat, Ever Loyal"
    A: { hand: Dogmeat Ever Loyal, mana: RGW, library: [Blade, 5 Blank], battlefield: [Bear, Halo (on Bear), Ogre] }
    steps: [cast Dogmeat Ever Loyal, resolve, attack Bear + Ogre, resolve]
    expect: { Blade: hand, Junk: 1 on battlefield }
  - name: Apocalypse Demon
    start: B's end
    A: { battlefield: Apocalypse Demon, graveyard: 2 Blank }
    steps: [go to upkeep, resolve]
    expect: { Apocalypse Demon: tapped; 2/2 }
  - name: "Jet, Freedom Fighter"
    A: { hand: [Jet Freedom Fighter, Doom], mana: RRRRR, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Jet Freedom Fighter, resolve, cast Doom -> Jet Freedom Fighter, resolve -> Bear]
    expect: { Ogre: 2 damage, Bear: 3/3 }
  - name: Spellrune Painter
    A: { hand: [Spellrune Painter, Heal], mana: RRR }
    steps:
      - cast Spellrune Painter
      - resolve
      - cast Heal
      - resolve
      - expect: { Spellrune Painter: 3/4 }
      - go to A's upkeep
    expect: { Spellrune Painter: named Spellrune Howler }
  - name: Vulpine Harvester
    A: { battlefield: [Vulpine Harvester, Any, Wurm], graveyard: [Gilded Lotus, Wurmcoil Engine] }
    steps: [attack Vulpine Harvester + Any + Wurm -> Gilded Lotus, resolve]
    expect: { Gilded Lotus: battlefield }
  - name: Reaper of Flight Moonsilver
    A: { battlefield: [Reaper of Flight Moonsilver, Bear], graveyard: [Golem, Heal, Forest] }
    steps: [activate Reaper of Flight Moonsilver, resolve]
    expect: { Reaper of Flight Moonsilver: 5/4 }
  - name: Discerning Taste
    A: { hand: Discerning Taste, mana: BBB, library: [Wurm, Ogre, Bear, Blank] }
    steps: [cast Discerning Taste, resolve -> Wurm]
    expect: { A: 23 life }
  - name: Calibrated Blast
    A: { hand: Calibrated Blast, mana: RRR, library: [Forest, Nine, Heal] }
    steps: [cast Calibrated Blast, resolve -> B]
    expect: { B: 11 life, A: top Heal; 3 in library }
  - name: Tarnation Vista
    A: { battlefield: [Tarnation Vista, Bear, Ogre, Giant, Balefire Liege], mana: C }
    steps: [activate Tarnation Vista (each)]
    expect: { A: mana RG }
  - name: Animal Friend
    A: { battlefield: [Bear, Animal Friend (on Bear), Halo (on Bear), Blade (on Bear)] }
    steps: [attack Bear, resolve]
    expect: { Squirrel: 3/3 }
  - name: "Rowan, Scholar of Sparks"
    A: { battlefield: Rowan Scholar of Sparks, hand: 3 Study }
    steps:
      - cast Study
      - resolve
      - cast Study
      - resolve
      - cast Study
      - resolve
      - activate Rowan Scholar of Sparks (+1)
      - resolve
    expect: { B: 17 life }
  - name: "Radagast, Wizard of Wilds"
    A: { battlefield: Radagast Wizard of Wilds, hand: Costly, mana: CCCCC }
    steps: [cast Costly -> Bird, resolve]
    expect: { Bird: 2/2; flying; ward }
  - name: "Xolatoyac, the Smiling Flood"
    A: { battlefield: [Xolatoyac the Smiling Flood, Forest (tapped)] }
    steps: [attack Xolatoyac the Smiling Flood, resolve, go to end, resolve]
    expect: { Forest: Island; untapped, Xolatoyac the Smiling Flood: tapped }
  - name: Wandering Fumarole
    A: { battlefield: Wandering Fumarole, mana: UURR }
    steps: [activate Wandering Fumarole (becomes), resolve, activate Wandering Fumarole (Switch), resolve]
    expect: { Wandering Fumarole: 4/1 }
  - name: "Huatli, Dinosaur Knight"
    A: { battlefield: [Huatli Dinosaur Knight, Any] }
    B: { battlefield: Bear }
    steps: [activate Huatli Dinosaur Knight (deals), resolve]
    expect: { Bear: graveyard, Any: 0 damage }
  - name: Sensation Gorger
    start: B's end
    A: { battlefield: Sensation Gorger, library: [Any, 5 Blank] }
    B: { hand: Bear }
    steps: [go to upkeep, resolve -> yes -> yes]
    expect: { A: 4 in hand, B: 4 in hand, Bear: graveyard }
  - name: "Grakmaw, Skyclave Ravager"
    A: { battlefield: [Grakmaw Skyclave Ravager (3 +1/+1 counters), Bear (2 +1/+1 counters)], hand: 2 Doom }
    steps: [cast Doom -> Bear, resolve, cast Doom, resolve]
    expect: { Hydra: 4/4 }
  - name: The Lord of Pain
    A: { battlefield: The Lord of Pain }
    B: { hand: Costly, lands: GGGGG }
    steps: [cast Costly, resolve]
    expect: { A: 15 life, B: 20 life }
  - name: Nettling Nuisance
    A: { battlefield: Nettling Nuisance }
    steps: [attack Nettling Nuisance, go to combatDamage, resolve, go to B's main, illegal attack none]
    expect: { Pirate: controlled by B }
  - name: Ertai Resurrected
    A: { hand: Ertai Resurrected, mana: UUBB }
    B: { hand: Heal }
    steps: [cast Heal, cast Ertai Resurrected, resolve -> Counter]
    expect: { B: 20 life; 1 in hand }
  - name: Hedge Whisperer
    A: { battlefield: [Hedge Whisperer, Barrens (tapped)], mana: GGGG, graveyard: Four, hand: Wake }
    steps:
      - activate Hedge Whisperer -> Four?
      - resolve
      - expect: { Barrens: 5/5; haste }
      - cast Wake -> Hedge Whisperer
      - resolve
    expect: { Barrens: not Creature }
  - name: "Ajani, Mentor of Heroes"
    A: { battlefield: [Ajani Mentor of Heroes, Bear, Ogre] }
    steps: [activate Ajani Mentor of Heroes (Distribute) -> Bear + Ogre -> Bear=2 + Ogre=1, resolve]
    expect: { Bear: 4/4, Ogre: 4/4 }
  - name: Seismic Sense
    A: { hand: Seismic Sense, lands: GG, library: [Heal, Bear, Ogre] }
    steps: [cast Seismic Sense, resolve -> yes]
    expect: { Bear: hand, A: top Ogre }
  - name: Vodalian Knights
    A: { battlefield: [Vodalian Knights, Island], hand: Doom }
    steps: [cast Doom -> Island, resolve]
    expect: { Vodalian Knights: graveyard }
  - name: Distracting Geist
    A: { graveyard: Distracting Geist, mana: WWWWW, battlefield: Bear, hand: Doom }
    B: { battlefield: Ogre }
    steps: [cast Clever Distraction -> Bear, resolve, attack Bear, resolve, cast Doom -> Bear, resolve]
    expect: { Ogre: tapped, Distracting Geist: exile }
  - name: "Kaya, Orzhov Usurper"
    A: { battlefield: Kaya Orzhov Usurper (5 loyalty counters) }
    B: { exile: 3 Bear }
    steps: [activate Kaya Orzhov Usurper (deals) -> B, resolve]
    expect: { B: 17 life, A: 23 life }
  - name: Hobgoblin Bandit Lord
    A: { battlefield: Hobgoblin Bandit Lord, hand: [2 Any, Wrath], mana: R }
    steps: [cast Any, resolve, cast Any, resolve, activate Hobgoblin Bandit Lord -> B, resolve]
    expect: { B: 18 life }
  - name: Skyclave Plunder
    A: { hand: Skyclave Plunder, mana: UUUUU, battlefield: Any, library: [Bear, Ogre, Giant, Wurm, Heal] }
    steps: [cast Skyclave Plunder, resolve -> Bear + Ogre + Giant]
    expect: { A: 3 in hand; top Heal }
  - name: Dramatic Accusation
    A: { hand: Dramatic Accusation, mana: UUUUU }
    B: { battlefield: Bear }
    steps:
      - cast Dramatic Accusation
      - resolve
      - expect: { Bear: tapped }
      - activate Dramatic Accusation
      - resolve
    expect: { Bear: library, B: 21 in library }
  - name: Hallowed Healer
    A: { battlefield: Hallowed Healer, graveyard: 7 Blank, hand: 2 Bolt }
    steps: [activate Hallowed Healer (next 4) -> A, resolve, cast Bolt -> A, resolve, cast Bolt -> A, resolve]
    expect: { A: 18 life }
  - name: Yanling's Harbinger
    A: { hand: Yanling's Harbinger, mana: UUUUU, library: [Mu Yanling Celestial Wind, Blank] }
    steps: [cast Yanling's Harbinger, resolve -> yes -> library -> Mu Yanling Celestial Wind]
    expect: { A: 1 in hand }
  - name: Trench Gorger
    A: { hand: Trench Gorger, mana: UUUUUUUU, library: [Forest, Swamp, Blank] }
    steps: [cast Trench Gorger, resolve -> yes -> Forest + Swamp]
    expect: { Trench Gorger: 2/2 }
  - name: "Bladewing, Deathless Tyrant"
    A: { battlefield: Bladewing Deathless Tyrant, graveyard: [Bear, Ogre, Heal] }
    B: { battlefield: Walker }
    steps: [attack Bladewing Deathless Tyrant at Walker, go to combatDamage, resolve]
    expect: { Zombie Knight: 2 on battlefield; menace }
  - name: Blood for Bones
    A: { hand: Blood for Bones, mana: BBBB, battlefield: Bear, graveyard: Ogre }
    steps: [cast Blood for Bones, resolve -> Ogre]
    expect: { Ogre: battlefield, Bear: hand }
  - name: Collective Restraint
    start: B
    A: { battlefield: Collective Restraint, lands: UUG }
    B: { battlefield: [Bear, Ogre], lands: RRR }
    steps: [illegal attack Bear + Ogre -> yes?, attack Bear -> yes?]
    expect: { Bear: attacking }
  - name: The Neutrinos
    A: { battlefield: [The Neutrinos, Bear (tapped)] }
    steps: [attack The Neutrinos -> Bear, resolve]
    expect: { Bear: attacking, The Neutrinos: 3/4 }
  - name: Lantern of Revealing
    A: { battlefield: Lantern of Revealing, mana: CCCC, library: [Bear, Heal] }
    steps: [activate Lantern of Revealing (Look), resolve -> yes]
    expect: { A: top Heal }
  - name: The Mending of Dominaria
    start: upkeep
    A: { battlefield: The Mending of Dominaria (2 lore counters), graveyard: [Forest, Bear] }
    steps: [go to main, resolve]
    expect: { Forest: battlefield, Bear: library, The Mending of Dominaria: graveyard }
  - name: Paradox Zone
    A: { hand: Paradox Zone, mana: GGGGG }
    steps: [cast Paradox Zone, resolve, go to end, resolve]
    expect: { Fractal: 2/2 }
  - name: Hylderblade
    A: { battlefield: [Hylderblade, Bear, Relic], hand: Doom }
    steps: [cast Doom -> Relic, resolve, go to end, resolve]
    expect: { Bear: 5/3 }
  - name: Against All Odds
    A: { hand: Against All Odds, mana: WWWW, battlefield: Tracker, graveyard: Two }
    steps: [cast Against All Odds -> Exile + graveyard, resolve]
    expect: { A: 21 life, Two: battlefield }
  - name: Mardu Monument
    A: { battlefield: Mardu Monument, mana: RRRWB }
    steps: [activate Mardu Monument, resolve]
    expect: { Warrior: 3 on battlefield; menace; haste }
  - name: Quintorius Kand
    A: { battlefield: Quintorius Kand (7 loyalty counters), graveyard: [Two, Blank] }
    steps: [activate Quintorius Kand (any number) -> Two + Blank, resolve, cast Two, resolve]
    expect: { B: 18 life, A: 22 life, Two: battlefield }
  - name: "Nissa, Vital Force"
    A: { battlefield: [Nissa Vital Force, Forest (tapped)] }
    steps:
      - activate Nissa Vital Force (+1)
      - resolve
      - go to B's main
      - expect: { Forest: 5/5; untapped }
      - go to A's upkeep
    expect: { Forest: not Creature }
  - name: Masterful Replication
    A: { hand: Masterful Replication, mana: UUUUUU, battlefield: [Golem, Relic] }
    steps:
      - cast Masterful Replication -> copy -> Golem
      - resolve
      - expect: { Relic: 3/3 }
      - go to B's upkeep
    expect: { Relic: not Creature }
