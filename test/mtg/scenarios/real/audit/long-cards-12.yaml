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
  Frost: Snow Land | {T}: Add {C}.
  Looter: Artifact | Discard a card: You gain 1 life.
  Tracker: Creature — Human 1/1 | When this creature enters, you gain 1 life.
  Rot: Instant | Target player discards a card.
  Grind: Instant | Target player mills three cards.
  Red Walker: red Planeswalker loyalty 2
  Trampler: Creature 5/5 | Trample
  Loot: Instant | Create a Treasure token.
  Rock: Artifact | {T}: Add {C}.
  Green Hero: green Legendary Creature 2/2 {1}
  Vanish: Instant | Exile target card from a graveyard.
  Siege: Battle — Siege defense 3
  Tale: Enchantment — Saga {1} | I — You gain 1 life. | II — You gain 2 life. | III — You gain 4 life.
  Relic Land: Artifact Land
  Pair: Instant | Draw two cards.
  Four Hero: Legendary Creature 4/4 {4}
  Gold Bear: red green Creature — Bear 2/2
  Holy Relic: Legendary Artifact {2}
  Rig: Artifact — Vehicle 4/4 | Crew 3
  Hatchet: Artifact — Equipment {2} | Equipped creature gets +1/+0. | Equip {0}
  Rite: Instant — Arcane | You gain 1 life.
  Cutpurse: Creature 1/1 | Whenever this creature deals combat damage to a player, you gain 1 life.

scenarios:
  - name: Paralyze
    A: { hand: Paralyze, mana: B }
    B: { battlefield: Bear, lands: CCCC }
    steps:
      - cast Paralyze
      - resolve
      - go to B's upkeep
      - expect: { Bear: tapped }
      - resolve -> yes by B
    expect: { Bear: untapped }
  - name: Underrealm Lich
    A: { battlefield: Underrealm Lich, hand: 2 Study, library: [Bear, Ogre] }
    steps: [cast Study, resolve -> Ogre, cast Study, resolve, activate Underrealm Lich, resolve]
    expect: { Ogre: hand, Bear: graveyard, A: 16 life; not lost, Underrealm Lich: tapped }
  - name: Forth Eorlingas!
    A: { hand: Forth Eorlingas!, mana: RRRW }
    steps: [cast Forth Eorlingas! -> 2, resolve, attack 2 Human Knight, go to end, resolve]
    expect: { B: 16 life, A: 1 in hand }
  - name: Rathi Fiend
    A: { hand: Rathi Fiend, mana: BBBB }
    steps: [cast Rathi Fiend, resolve]
    expect: { A: 17 life, B: 17 life }
  - name: Commodore Guff
    A: { battlefield: [Commodore Guff, Walker] }
    steps: [activate Commodore Guff (draw), resolve, go to end, resolve]
    expect: { B: 18 life, A: 2 in hand, Walker: 4 loyalty counters }
  - name: Scourge of Skola Vale
    A: { battlefield: [Scourge of Skola Vale (2 +1/+1 counters), Wall] }
    steps: [activate Scourge of Skola Vale, resolve]
    expect: { Scourge of Skola Vale: 6/6 }
  - name: Quest for Ancient Secrets
    A: { battlefield: Quest for Ancient Secrets (2 quest counters), hand: Grind }
    steps: [cast Grind -> A, resolve -> yes -> yes -> yes -> no, activate Quest for Ancient Secrets -> A, resolve]
    expect: { A: 0 in graveyard, Quest for Ancient Secrets: library }
  - name: Scavenging Ghoul
    A: { hand: [Wrath, Scavenging Ghoul], mana: BBBB }
    B: { battlefield: [Bear, Ogre (token)] }
    steps: [cast Wrath, resolve, cast Scavenging Ghoul, resolve, go to end, resolve]
    expect: { Scavenging Ghoul: 2 corpse counters }
  - name: Cosmic Rebirth
    A: { hand: 2 Cosmic Rebirth, mana: GGGWWW, graveyard: [Two, Four] }
    steps: [cast Cosmic Rebirth -> Four, resolve, cast Cosmic Rebirth, resolve -> yes]
    expect: { Four: hand, Two: battlefield, A: 26 life }
  - name: Demon of Wailing Agonies
    A: { battlefield: [Demon of Wailing Agonies, Hero (commander)] }
    B: { battlefield: Giant }
    steps: [attack Demon of Wailing Agonies + Hero, block Giant on Hero, go to main2 -> no?]
    expect: { Giant: graveyard, B: 34 life }
  - name: Felix Five-Boots
    A: { battlefield: [Felix Five-Boots, Cutpurse] }
    steps: [attack Cutpurse, go to main2]
    expect: { A: 22 life }
  - name: Crawling Infestation
    A: { battlefield: [Crawling Infestation, Bear, Ogre], hand: 2 Doom }
    steps: [cast Doom -> Bear, resolve, go to B's main, cast Doom -> Ogre, resolve]
    expect: { Insect: 1 on battlefield }
  - name: Burn Down the House
    A: { hand: Burn Down the House, mana: RRRRR }
    steps: [cast Burn Down the House -> Devil, resolve]
    expect: { Devil: 3 on battlefield; haste }
  - name: "Katara, Waterbending Master"
    A: { battlefield: Katara Waterbending Master, hand: Heal, counters: { experience: 1 } }
    steps: [go to B's main, cast Heal, resolve, go to A's main, attack Katara Waterbending Master, resolve -> yes]
    expect: { A: 2 in hand; 2 experience counters }
  - name: Gladiolus Amicitia
    A: { hand: Gladiolus Amicitia, mana: RRRGGG, battlefield: Bear, library: [Barrens, Blank] }
    steps: [cast Gladiolus Amicitia, resolve -> Barrens]
    expect: { Bear: 4/4; trample }
  - name: Soul Exchange
    A: { hand: Soul Exchange, mana: BB, battlefield: Any, graveyard: Ogre }
    steps: [cast Soul Exchange, resolve]
    expect: { Ogre: 5/5, Any: exile }
  - name: Soul Exchange (2)
    A: { hand: Soul Exchange, mana: BB, battlefield: Bear, graveyard: Ogre }
    steps: [cast Soul Exchange, resolve]
    expect: { Ogre: 3/3 }
  - name: Erratic Explosion
    A: { hand: Erratic Explosion, mana: RRR, library: [Forest, Four, Bear] }
    steps: [cast Erratic Explosion -> B, resolve]
    expect: { B: 16 life, A: top Bear }
  - name: Junkyo Bell
    start: B's end
    A: { battlefield: [Junkyo Bell, Bear, Ogre] }
    steps:
      - go to upkeep -> Bear
      - resolve -> yes
      - expect: { Bear: 4/4 }
      - go to end
      - resolve
    expect: { Bear: graveyard }
  - name: Boiling Rock Rioter
    A: { battlefield: [Boiling Rock Rioter, Any#1], graveyard: Any#2 }
    steps: [activate Boiling Rock Rioter -> Any#1, resolve, attack Boiling Rock Rioter, resolve -> yes]
    expect: { Any#2: battlefield }
  - name: Savage Order
    A: { hand: [Savage Order, Doom], mana: GGGG, battlefield: Giant, library: [Any, Blank] }
    steps: [cast Savage Order, resolve -> Any, go to B's main]
    expect: { Any: indestructible; battlefield }
  - name: Krovikan Plague
    A: { hand: Krovikan Plague, mana: BBB, battlefield: Giant (new) }
    steps: [cast Krovikan Plague, resolve, activate Krovikan Plague -> B, resolve, go to B's upkeep, resolve]
    expect: { B: 19 life, Giant: 4/3; tapped, A: 1 in hand }
  - name: Vraska the Unseen
    A: { battlefield: Vraska the Unseen }
    B: { battlefield: [Bear, Ogre] }
    steps:
      - activate Vraska the Unseen (+1)
      - resolve
      - go to B's main
      - attack Bear at Vraska the Unseen + Ogre at A
      - go to main2
    expect: { Bear: graveyard, Ogre: battlefield }
  - name: Sphere of Annihilation
    A: { hand: Sphere of Annihilation, mana: BBB, graveyard: Two }
    B: { battlefield: [Walker, Four, One], graveyard: [Bear, Three] }
    steps: [cast Sphere of Annihilation -> 2, resolve, go to A's upkeep, resolve]
    expect:
      {
        Sphere of Annihilation: exile,
        Two: exile,
        Walker: exile,
        Bear: exile,
        Three: graveyard,
        One: battlefield,
        Four: battlefield,
      }
  - name: "Alesha, Who Smiles at Death"
    A: { battlefield: Alesha Who Smiles at Death, lands: WB, graveyard: [Bear, Ogre] }
    steps: [attack Alesha Who Smiles-at-Death, resolve -> yes]
    expect: { Bear: attacking; tapped }
  - name: Conduit Goblin
    A: { hand: Conduit Goblin, mana: RW, battlefield: Bear }
    steps: [cast Conduit Goblin, resolve, go to combat, resolve -> yes]
    expect: { Bear: 3/2; haste, A: 1 energy counter }
  - name: Juvenile Mist Dragon
    A: { hand: Juvenile Mist Dragon, mana: UUUUU }
    B: { battlefield: Bear }
    C: { battlefield: Ogre }
    steps: [cast Juvenile Mist Dragon, resolve -> Bear + Ogre, go to C's main]
    expect: { Bear: tapped, Ogre: tapped }
  - name: "Phenax, God of Deception"
    A: { battlefield: [Phenax God of Deception, Wall] }
    steps: [activate Wall -> B, resolve]
    expect: { B: 4 in graveyard, Phenax God of Deception: not Creature }
  - name: Guardian of Ghirapur
    A: { hand: Guardian of Ghirapur, mana: WWW, battlefield: Relic }
    steps:
      - cast Guardian of Ghirapur
      - resolve -> Relic
      - expect: { Relic: exile }
      - go to end
      - resolve
    expect: { Relic: battlefield }
  - name: "Garruk, Caller of Beasts"
    A: { battlefield: Garruk Caller of Beasts, library: [Bear, Heal, Ogre, Heal, Heal, Wurm] }
    steps: [activate Garruk Caller of Beasts (+1), resolve]
    expect: { A: 2 in hand; top Wurm }
  - name: Damage Control Crew
    A: { hand: Damage Control Crew, mana: GGGG, graveyard: [Costly, Two] }
    steps: [cast Damage Control Crew, resolve]
    expect: { Costly: hand }
  - name: "Avengers: Under Siege"
    A: { hand: Avengers Under Siege, mana: BBRR }
    B: { battlefield: Bear }
    steps: [cast Avengers Under Siege, resolve, go to A's main, resolve, go to A's main, resolve]
    expect: { Bear: graveyard, B: 18 life, Treasure: 2 on battlefield }
  - name: Portal to Phyrexia
    A: { hand: Portal to Phyrexia, mana: CCCCCCCCC }
    B: { battlefield: Bear }
    steps: [cast Portal to Phyrexia, resolve, go to A's upkeep, resolve]
    expect: { Bear: controlled by A; Phyrexian }
  - name: Living History
    A: { battlefield: [Living History, Bear], graveyard: Heal, hand: Vanish }
    steps: [cast Vanish, resolve, attack Bear, resolve]
    expect: { Bear: 4/2 }
  - name: "Emrakul, the Aeons Torn"
    A: { battlefield: [Emrakul the Aeons Torn, Pinger], hand: [Doom, Wrath], graveyard: Heal }
    steps:
      - illegal cast Doom -> Emrakul the Aeons Torn
      - activate Pinger -> Emrakul the Aeons Torn
      - resolve
      - expect: { Emrakul the Aeons Torn: 1 damage }
      - cast Wrath
      - resolve
    expect: { Emrakul the Aeons Torn: library, A: 0 in graveyard }
  - name: "Auntie Blyte, Bad Influence"
    A: { battlefield: Auntie Blyte Bad Influence, hand: Bolt, mana: RR }
    steps: [cast Bolt -> A, resolve, activate Auntie Blyte Bad Influence -> 2 -> B, resolve]
    expect: { B: 18 life, Auntie Blyte Bad Influence: 3/3 }
  - name: Night Out in Vegas
    start: B's end
    A: { battlefield: Night Out in Vegas }
    steps: [go to upkeep -> Food, resolve, illegal go A's upkeep -> Food, go to A's upkeep -> lose 15, resolve]
    expect: { A: 5 life, Night Out in Vegas: graveyard, Food: 3 on battlefield }
  - name: Glint-Nest Crane
    A: { hand: Glint-Nest Crane, mana: UU, library: [Relic, 4 Blank] }
    steps: [cast Glint-Nest Crane, resolve -> yes? -> Relic?]
    expect: { Relic: hand }
  - name: Company Commander
    players: 3
    A: { hand: Company Commander, mana: WWBB }
    steps: [cast Company Commander, resolve]
    expect: { Soldier: 2 on battlefield }
  - name: "Chromium, the Mutable"
    A: { battlefield: Chromium the Mutable, hand: Blank }
    B: { battlefield: Drake }
    steps:
      - activate Chromium the Mutable
      - resolve
      - attack Chromium the Mutable
      - illegal block Drake on Chromium the Mutable
    expect: { Chromium the Mutable: 1/1; Human; not Dragon; hexproof; not flying }
  - name: Cabaretti Charm
    A: { hand: Cabaretti Charm, mana: RGW, battlefield: [Bear, Ogre] }
    B: { battlefield: Walker }
    steps: [cast Cabaretti Charm -> damage -> Walker, resolve]
    expect: { Walker: 1 loyalty counter }
  - name: Invasion of Tarkir
    A: { hand: [Invasion of Tarkir, Any], mana: RR }
    steps: [cast Invasion of Tarkir, resolve -> Any -> B]
    expect: { B: 17 life }
  - name: Invasion of Tarkir (2)
    A: { hand: Invasion of Tarkir, mana: RR }
    steps: [cast Invasion of Tarkir, resolve -> none? -> B]
    expect: { B: 18 life }
  - name: Rimefeather Owl
    A: { battlefield: [Rimefeather Owl, Frost], mana: C }
    B: { battlefield: Bear }
    steps: [activate Rimefeather Owl -> Bear, resolve]
    expect: { Rimefeather Owl: 3/3, Bear: Snow }
  - name: Unmask
    A: { hand: [Unmask, Ghoul] }
    B: { hand: [Bear, Forest] }
    steps: [cast Unmask -> B, resolve -> Bear?]
    expect: { Bear: graveyard, Ghoul: exile }
  - name: Viscerid Drone
    A: { battlefield: [Viscerid Drone, Swamp] }
    B: { battlefield: [Bear, Golem] }
    steps: [activate Viscerid Drone -> Bear, resolve]
    expect: { Bear: graveyard, Viscerid Drone: graveyard, Swamp: graveyard }
  - name: "ED-E, Lonesome Eyebot"
    A: { battlefield: [ED-E Lonesome Eyebot (1 quest counter), Bear], lands: CC }
    steps: [attack ED-E Lonesome Eyebot + Bear, resolve, activate ED-E Lonesome Eyebot, resolve]
    expect: { A: 3 in hand }
  - name: Ordeal of Purphoros
    A: { battlefield: [Bear (2 +1/+1 counters), Ordeal of Purphoros (on Bear)] }
    steps: [attack Bear, resolve -> B]
    expect: { B: 17 life }
  - name: Bleeding Effect
    A: { battlefield: [Bleeding Effect, Bear], graveyard: [Trampler, Drake] }
    steps: [go to combat, resolve]
    expect: { Bear: flying; trample; not menace }
  - name: Shadow Prophecy
    A: { hand: Shadow Prophecy, lands: BGU, library: [Bear, Ogre, Giant, Wurm] }
    steps: [cast Shadow Prophecy, resolve -> Bear + Ogre]
    expect: { Giant: graveyard, A: 18 life; 2 in hand }
  - name: Old Rutstein
    A: { hand: Old Rutstein, mana: BBG, library: [Dryad Arbor, Heal, Blank] }
    steps:
      - cast Old Rutstein
      - resolve
      - expect: { Blood: gone }
      - go to A's upkeep
      - resolve
    expect: { Treasure: 1 on battlefield, Insect: 1 on battlefield, Blood: 1 on battlefield }
  - name: "Tragda, the Burner"
    A: { battlefield: Tragda the Burner }
    B: { lands: G }
    steps: [attack Tragda the Burner -> Destroy, resolve]
    expect: { Tragda the Burner: 8/8 }
  - name: Nantuko Monastery
    A: { battlefield: Nantuko Monastery, mana: GW, graveyard: 7 Blank }
    steps: [activate Nantuko Monastery (becomes), resolve]
    expect: { Nantuko Monastery: 4/4; first strike; Land }
  - name: Acquisitions Expert
    A: { hand: Acquisitions Expert, mana: BB, battlefield: Pinger }
    B: { hand: [Bear, Ogre, Giant] }
    steps: [cast Acquisitions Expert, resolve -> Bear + Ogre by B -> Ogre by A]
    expect: { Ogre: graveyard }
  - name: Elesh Norn
    A: { battlefield: [Elesh Norn, 3 Bear], mana: WWW }
    B: { battlefield: [Relic, Shrine, Ogre], hand: Sting }
    steps:
      - B cast Sting -> A
      - resolve
      - activate Elesh Norn
      - resolve
      - expect: { Phyrexian: 5 on battlefield, B: 18 life }
      - go to A's main
      - resolve
      - go to A's main
      - resolve
    expect: { Shrine: graveyard, Ogre: graveyard, Relic: battlefield, Elesh Norn: 3/5, Phyrexian: 5 on battlefield }
  - name: Orim's Cure
    A: { hand: [Orim's Cure, Bolt], battlefield: [Bear, Plains] }
    steps: [cast Orim's Cure -> A, resolve, cast Bolt -> A, resolve]
    expect: { A: 20 life, Bear: tapped }
  - name: Interdisciplinary Mascot
    A: { hand: Interdisciplinary Mascot, mana: UUUUUUUU, library: [Bear, Ogre, 3 Blank] }
    steps: [cast Interdisciplinary Mascot, resolve -> Ogre]
    expect: { Ogre: hand }
  - name: A-Urza's Command
    A: { hand: A-Urza's Command, mana: UUUU }
    steps: [cast A-Urza's Command -> Powerstone + Construct, resolve]
    expect: { Construct: 3/3; tapped }
  - name: Ascendant Spirit
    A: { battlefield: [Ascendant Spirit, 9 Frost] }
    steps:
      - activate Ascendant Spirit (2/3)
      - resolve
      - activate Ascendant Spirit (4/4)
      - resolve
      - activate Ascendant Spirit (draw)
      - resolve
      - attack Ascendant Spirit
      - go to main2
    expect: { B: 14 life, A: 1 in hand, Ascendant Spirit: flying; Snow }
  - name: Kami of Celebration
    A: { battlefield: Kami of Celebration (1 oil counter), library: [Heal, Blank] }
    steps: [attack Kami of Celebration, resolve, cast Heal, resolve]
    expect: { Kami of Celebration: 4/4 }
  - name: "Svogthos, the Restless Tomb"
    A: { battlefield: Svogthos the Restless Tomb, mana: BBBGG, graveyard: [Bear, Ogre], hand: Vanish }
    steps: [activate Svogthos the Restless Tomb (becomes), resolve, cast Vanish -> Bear, resolve]
    expect: { Svogthos the Restless Tomb: 1/1; Land }
  - name: Doom Reigns Supreme
    A: { battlefield: Doom Reigns Supreme (4 plan counters), hand: Any }
    B: { library: [Nine, Four, Wurm, 3 Blank], exile: Giant }
    steps: [cast Any, resolve -> yes? -> Nine -> yes? -> Four]
    expect: { Nine: controlled by A; battlefield, Four: battlefield, Wurm: exile, B: 19 life }
  - name: Basri Ket
    A: { battlefield: [Basri Ket, Bear, Ogre, Giant (token)] }
    steps: [activate Basri Ket (nontoken), resolve, attack Bear + Ogre + Giant, resolve]
    expect: { Soldier: 2 on battlefield; attacking }
  - name: "Oko, the Ringleader"
    A: { battlefield: [Oko the Ringleader (6 loyalty counters), Ogre, Forest] }
    steps: [activate Oko the Ringleader (For each), resolve, go to combat -> Ogre card, resolve]
    expect: { Oko the Ringleader: 3/3; hexproof, Ogre token: battlefield, Forest: 1 on battlefield }
  - name: "Oko, the Ringleader (2)"
    A: { battlefield: Oko the Ringleader, hand: Sting }
    steps: [cast Sting -> B, resolve, activate Oko the Ringleader (+1), resolve]
    expect: { A: 1 in hand }
  - name: Invasion of Kaladesh
    A: { hand: [Invasion of Kaladesh, Bolt, Sting], mana: UR }
    steps:
      - cast Invasion of Kaladesh
      - resolve
      - cast Bolt -> Invasion of Kaladesh
      - resolve
      - cast Sting -> Invasion of Kaladesh
      - resolve -> yes
      - activate Invasion of Kaladesh -> Thopter?
      - resolve
    expect: { Invasion of Kaladesh: 2/4; flying }
  - name: Golden Argosy
    A: { battlefield: [Golden Argosy, Tracker, Bear] }
    steps:
      - activate Golden Argosy -> Tracker
      - resolve
      - attack Golden Argosy
      - resolve
      - expect: { Tracker: exile, Bear: battlefield }
      - go to end
      - resolve
    expect: { Tracker: tapped, A: 21 life }
  - name: Exemplar of Strength
    A: { hand: Exemplar of Strength, mana: GG }
    steps: [cast Exemplar of Strength, resolve, go to A's main, attack Exemplar of Strength, resolve]
    expect: { Exemplar of Strength: 2/2, A: 21 life }
  - name: Militia Bugler
    A: { hand: Militia Bugler, mana: WWW, library: [Bear, 4 Blank] }
    steps: [cast Militia Bugler, resolve -> yes? -> Bear?]
    expect: { Bear: hand }
  - name: Feldon of the Third Path
    A: { battlefield: Feldon of the Third Path, mana: RRR, graveyard: Ogre }
    steps:
      - activate Feldon of the Third Path
      - resolve
      - expect: { Ogre token: Artifact; haste }
      - go to end
      - resolve
    expect: { Ogre: 0 on battlefield }
  - name: Cloudspire Coordinator
    A: { battlefield: [Cloudspire Coordinator, Rig], hand: [Cart, Any] }
    steps:
      - cast Cart
      - resolve
      - cast Any
      - resolve
      - activate Cloudspire Coordinator
      - resolve
      - activate Rig -> Pilot
      - resolve
    expect: { Pilot: 2 on battlefield, Rig: Creature }
  - name: Jirina Kudro
    A: { command: Jirina Kudro, mana: RRWB }
    steps: [cast Jirina Kudro, resolve]
    expect: { Human Soldier: 3/1; 1 on battlefield }
  - name: Domesticated Watercourse
    A: { battlefield: [Domesticated Watercourse, Bear], mana: UBCC }
    steps:
      - activate Domesticated Watercourse (becomes)
      - resolve
      - "activate Domesticated Watercourse (Equip {2})"
      - resolve
      - attack Bear
      - go to main2
    expect: { A: 1 in hand, Domesticated Watercourse: not Land }
  - name: Gruesome Encore
    A: { hand: [Gruesome Encore, Bounce], mana: BBB }
    B: { graveyard: Ogre }
    steps:
      - cast Gruesome Encore
      - resolve
      - expect: { Ogre: haste }
      - cast Bounce
      - resolve
    expect: { Ogre: exile }
  - name: "Quicksilver, Brash Blur"
    A: { hand: Quicksilver Brash Blur, mana: RRRRR }
    steps: [cast Quicksilver Brash Blur, resolve, activate Quicksilver Brash Blur, resolve]
    expect: { Quicksilver Brash Blur: 2/2; double strike }
  - name: "Exdeath, Void Warlock"
    A: { battlefield: Exdeath Void Warlock, graveyard: [6 Forest, Heal] }
    steps: [go to end, resolve]
    expect: { Exdeath Void Warlock: 6/3 }
  - name: "Brago, King Eternal"
    A: { battlefield: [Brago King Eternal, Tracker] }
    steps: [attack Brago King Eternal, go to main2 -> Brago King Eternal + Tracker]
    expect: { Brago King Eternal: untapped, A: 21 life }
  - name: Servant of the Scale
    A: { hand: [Servant of the Scale, Doom], mana: G, battlefield: Bear }
    steps: [cast Servant of the Scale, resolve, cast Doom -> Servant of the Scale, resolve]
    expect: { Bear: 3/3 }
  - name: Dowsing Dagger
    A: { battlefield: [Bear, Dowsing Dagger (on Bear)] }
    steps: [attack Bear, go to main2 -> yes]
    expect: { Dowsing Dagger: Land; unattached; untapped, B: 16 life }
  - name: Night Dealings
    A: { battlefield: Night Dealings, hand: [Bolt, Sting], mana: BBBB, library: [Two, Three] }
    steps: [cast Bolt -> B, resolve, cast Sting -> A, resolve, activate Night Dealings -> 2, resolve -> Two]
    expect: { Two: hand, Night Dealings: 1 theft counter }
  - name: Grasping Current
    A: { hand: Grasping Current, mana: UUUUU, graveyard: Jace Ingenious Mind-Mage }
    B: { battlefield: Bear }
    steps: [cast Grasping Current -> Bear, resolve -> graveyard? -> Jace Ingenious Mind-Mage?]
    expect: { Bear: hand, A: 1 in hand }
  - name: Component Pouch
    A: { battlefield: Component Pouch (1 component counter), hand: [Black Knight, Tidehollow Sculler] }
    steps: [illegal cast Black Knight, cast Tidehollow Sculler]
    expect: { Component Pouch: 0 component counters }
  - name: "Rassilon, the War President"
    start: B's end
    A: { battlefield: [Rassilon the War President, Squire, Wall], library: [Heal, Blank, Blank] }
    steps: [go to main, cast Heal -> yes, resolve]
    expect: { A: 24 life }
  - name: Nibelheim Aflame
    A: { graveyard: Nibelheim Aflame, mana: RRRRRRR, battlefield: Ogre, hand: Bear }
    B: { battlefield: Giant }
    steps: [cast Nibelheim Aflame, resolve]
    expect: { Giant: 3 damage, Ogre: 0 damage, A: 4 in hand }
  - name: The Ancient One
    A: { battlefield: The Ancient One, mana: UUBB, library: [Four, Blank] }
    steps: [activate The Ancient One, resolve -> B, illegal attack The Ancient One]
    expect: { B: 4 in graveyard }
  - name: Flare of Malice
    A: { hand: Flare of Malice, battlefield: Ghoul }
    B: { battlefield: [Two, Four, Walker] }
    steps: [cast Flare of Malice, resolve]
    expect: { Four: graveyard, Two: battlefield }
  - name: Niko Aris
    A: { hand: Niko Aris, mana: WWUU, battlefield: Bear }
    B: { battlefield: Wall }
    steps:
      - cast Niko Aris -> 1
      - resolve
      - activate Niko Aris (+1) -> Bear
      - resolve
      - attack Bear
      - illegal block Wall on Bear
      - go to main2
    expect: { Bear: hand, Shard: 1 on battlefield }
  - name: Niko Aris (2)
    A: { battlefield: Niko Aris, hand: Pair }
    B: { battlefield: Wurm (tapped) }
    steps: [cast Pair, resolve, activate Niko Aris (tapped creature), resolve]
    expect: { Wurm: 4 damage }
  - name: Fireflux Squad
    A: { battlefield: [Fireflux Squad, Bear], library: [Heal, Wurm, Blank] }
    steps: [attack Fireflux Squad + Bear, resolve -> yes]
    expect: { Bear: exile, Wurm: attacking, A: bottom Heal }
  - name: Invocation of Saint Traft
    A: { battlefield: [Bear, Invocation of Saint Traft (on Bear)] }
    steps: [attack Bear, go to main2]
    expect: { B: 14 life, Angel: gone }
  - name: "Breya, Etherium Shaper"
    A: { hand: Breya Etherium Shaper, mana: WUBRCC }
    steps:
      - cast Breya Etherium Shaper
      - resolve
      - activate Breya Etherium Shaper -> gain 5 -> Breya Etherium Shaper + Thopter
      - resolve
    expect: { A: 25 life }
  - name: Careful Cultivation
    A: { battlefield: [Bear, Careful Cultivation (on Bear)] }
    steps: [activate Bear]
    expect: { A: mana GG, Bear: 3/5; reach }
  - name: Leader's Talent
    A: { battlefield: [Leader's Talent, Bear], mana: WWWWWWW, hand: Bounce }
    steps: [activate Leader's Talent, resolve, activate Leader's Talent, resolve, cast Bounce -> Bear, resolve]
    expect: { A: 22 life }
  - name: Akoum Stonewaker
    A: { battlefield: Akoum Stonewaker, hand: Forest, mana: RRR }
    steps: [play Forest, resolve -> yes, attack Elemental, go to end, resolve]
    expect: { B: 17 life, Elemental: gone }
  - name: Vein Drinker
    A: { battlefield: Vein Drinker, mana: R }
    B: { battlefield: Ogre }
    steps: [activate Vein Drinker -> Ogre, resolve]
    expect: { Vein Drinker: 5/5; 3 damage }
  - name: Echo Storm
    A: { hand: Echo Storm, command: Hero, battlefield: Relic, mana: UUUUU }
    steps: [cast Hero, resolve, cast Echo Storm, resolve -> no? -> Relic?]
    expect: { Relic: 3 on battlefield }
  - name: Court of Grace
    A: { hand: Court of Grace, mana: WWWW }
    steps: [cast Court of Grace, resolve, go to A's upkeep, resolve]
    expect: { Angel: 4/4, Spirit: gone }
  - name: Hallowed Haunting
    A: { battlefield: [Hallowed Haunting, 5 Anthem], hand: Shrine }
    steps: [cast Shrine, resolve]
    expect: { Spirit Cleric: 6/6; flying }
  - name: "Cadric, Soul Kindler"
    A: { battlefield: Cadric Soul Kindler, hand: Hero, mana: C }
    steps:
      - cast Hero
      - resolve -> yes
      - expect: { Hero: 2 on battlefield }
      - go to end
      - resolve
    expect: { Hero: 1 on battlefield }
  - name: "Tamiyo, the Moon Sage"
    A: { battlefield: Tamiyo the Moon Sage (9 loyalty counters), hand: Heal }
    steps: [activate Tamiyo the Moon Sage (emblem), resolve, cast Heal, resolve -> yes]
    expect: { Heal: hand }
  - name: Rakdos Riteknife
    A: { battlefield: [Bear, Ogre, Rakdos Riteknife (on Bear; 1 blood counter)], mana: BR }
    B: { battlefield: 3 Relic }
    steps:
      - activate Bear -> Ogre
      - resolve
      - expect: { Bear: 4/2 }
      - activate Rakdos Riteknife (Target player) -> B
      - resolve
    expect: { Relic: 1 on battlefield }
  - name: Twitching Doll
    A: { battlefield: Twitching Doll (1 oil counter), hand: Wake }
    steps: [activate Twitching Doll (Add) -> G, cast Wake, resolve, activate Twitching Doll (Create), resolve]
    expect: { Spider: 2 on battlefield }
  - name: Wargling
    A: { battlefield: [Wargling, Giant] }
    steps: [attack Wargling, resolve]
    expect: { Wargling: 3/2; trample, Giant: trample }
  - name: "The Prydwen, Steel Flagship"
    A: { battlefield: The Prydwen Steel Flagship, hand: Relic }
    steps:
      - cast Relic
      - resolve
      - expect: { Human Knight: 4/4 }
      - go to B's main
    expect: { Human Knight: 2/2 }
  - name: Serendib Djinn
    start: B's end
    A: { battlefield: Serendib Djinn, lands: U }
    steps: [go to upkeep, resolve]
    expect: { A: 17 life, Serendib Djinn: graveyard }
  - name: Dredger's Insight
    A: { hand: Dredger's Insight, mana: GG, library: [Bear, 4 Blank] }
    steps: [cast Dredger's Insight, resolve -> yes? -> Bear?]
    expect: { Bear: hand, A: 21 life }
  - name: Skybind
    A: { hand: Skybind, mana: WWWWW }
    B: { battlefield: Forest }
    steps:
      - cast Skybind
      - resolve
      - expect: { Forest: exile }
      - go to end
      - resolve
    expect: { Forest: battlefield }
  - name: "Tetsuo, Imperial Champion"
    A: { battlefield: [Tetsuo Imperial Champion, Pike (on Tetsuo Imperial Champion)] }
    steps: [attack Tetsuo Imperial Champion -> damage -> B, resolve]
    expect: { B: 17 life }
  - name: "Mila, Crafty Companion"
    A: { battlefield: [Bear, Ogre] }
    B: { battlefield: [Mila Crafty Companion, Walker, Red Walker] }
    steps: [attack Bear at Walker + Ogre at Red Walker, resolve]
    expect: { Walker: 4 loyalty counters, Red Walker: 3 loyalty counters }
  - name: "Mila, Crafty Companion (2)"
    A: { hand: [Mila Crafty Companion, Bear], mana: RRRRRR }
    steps: [cast Lukka Wayward Bonder, resolve, activate Mila Crafty Companion (+1), resolve -> yes]
    expect: { A: 2 in hand }
  - name: "Lathril, Blade of the Elves"
    A: { battlefield: Lathril Blade of the Elves }
    steps: [attack Lathril Blade of the Elves, go to main2]
    expect: { Elf Warrior: 2 on battlefield }
  - name: "Lathril, Blade of the Elves (2)"
    A: { battlefield: [Lathril Blade of the Elves, 9 Any] }
    steps: [illegal activate Lathril Blade of the Elves]
  - name: "Imoen, Occult Trickster"
    A: { battlefield: Imoen Occult Trickster, graveyard: Heal }
    steps: [attack Imoen Occult Trickster, go to main2 -> yes]
    expect: { Zombie: 2/2 }
  - name: Torture Chamber
    start: B's end
    A: { battlefield: Torture Chamber (1 pain counter), lands: C }
    B: { battlefield: Giant }
    steps: [go to end, resolve, activate Torture Chamber, resolve]
    expect: { A: 18 life, Giant: 2 damage }
  - name: Auntie's Snitch
    A: { graveyard: Auntie's Snitch, battlefield: Any, lands: BB }
    steps: [attack Any, go to main2 -> yes, cast Auntie's Snitch, resolve]
    expect: { Auntie's Snitch: battlefield }
  - name: Soul of Shandalar
    A: { graveyard: Soul of Shandalar, mana: RRRRR }
    B: { battlefield: [Walker, Giant] }
    steps: [activate Soul of Shandalar -> Walker -> Giant, resolve]
    expect: { Walker: graveyard, Giant: 3 damage }
  - name: Necromancer's Covenant
    A: { hand: Necromancer's Covenant, mana: WWWWBB }
    B: { graveyard: [Bear, Ogre, Heal] }
    steps: [cast Necromancer's Covenant, resolve -> B]
    expect: { Zombie: 2 on battlefield; lifelink; controlled by A }
  - name: Tolls of War
    A: { hand: Tolls of War, mana: WBCC }
    steps: [cast Tolls of War, resolve, activate Clue, resolve]
    expect: { Ally: 1/1 }
  - name: Doubling Season
    A: { battlefield: Doubling Season, hand: [Walker, Muster] }
    steps: [cast Walker, resolve, activate Walker (+1), resolve, cast Muster, resolve]
    expect: { Walker: 7 loyalty counters, Soldier: 4 on battlefield }
  - name: Deathbringer Liege
    A: { battlefield: Deathbringer Liege, hand: [Ghoul, Squire] }
    B: { battlefield: Bear }
    steps:
      - cast Ghoul -> Bear
      - resolve -> yes?
      - expect: { Bear: battlefield }
      - cast Squire -> Bear
      - resolve -> yes
    expect: { Bear: tapped, Ghoul: 3/3 }
  - name: Enlistment Officer
    A: { hand: Enlistment Officer, mana: WWWW, library: [Squire, Any, Bear, Heal, Ogre] }
    steps: [cast Enlistment Officer, resolve]
    expect: { A: 2 in hand; top Ogre }
  - name: Ugin's Binding
    A: { graveyard: Ugin's Binding, hand: Nine, mana: CCCCCCCCC, battlefield: Relic }
    B: { battlefield: [Bear, Forest] }
    steps: [cast Nine, resolve -> yes]
    expect: { Bear: hand, Forest: battlefield, Relic: battlefield, Ugin's Binding: exile }
  - name: Vessel of Nascency
    A: { battlefield: Vessel of Nascency, mana: GG, library: [Walker, 4 Blank] }
    steps: [activate Vessel of Nascency, resolve -> yes? -> Walker?]
    expect: { Walker: hand, A: 4 in graveyard }
  - name: Willow Satyr
    A: { battlefield: Willow Satyr }
    B: { battlefield: Hero }
    steps: [activate Willow Satyr, resolve]
    expect: { Hero: controlled by A }
  - name: Winds of Qal Sisma
    A: { hand: Winds of Qal Sisma, lands: GG, battlefield: Giant }
    B: { battlefield: Ogre }
    steps: [attack Giant, block Ogre on Giant, cast Winds of Qal Sisma, resolve, go to main2]
    expect: { Ogre: graveyard, Giant: 0 damage }
  - name: Tale of Momo
    A: { hand: [Tale of Momo, Doom], mana: W, battlefield: Any }
    steps: [illegal cast Tale of Momo, cast Doom, resolve, cast Tale of Momo, resolve -> graveyard? -> Any?]
    expect: { Any: hand }
  - name: Warren Warleader
    A: { battlefield: Warren Warleader }
    steps: [attack Warren Warleader -> Rabbit, resolve]
    expect: { Rabbit: attacking }
  - name: "Purphoros, God of the Forge"
    A: { battlefield: Purphoros God of the Forge, hand: Muster }
    steps: [cast Muster, resolve]
    expect: { B: 16 life, Purphoros God of the Forge: not Creature }
  - name: Grim Flayer
    A: { battlefield: Grim Flayer, library: [Golem, Heal, Chore, Blank] }
    steps: [attack Grim Flayer, go to main2 -> Golem + Heal + Chore]
    expect: { Grim Flayer: 4/4 }
  - name: Origin of the Hidden Ones
    A: { hand: Origin of the Hidden Ones, mana: RRRR }
    steps:
      - cast Origin of the Hidden Ones
      - resolve -> B
      - go to A's main
      - resolve
      - go to A's main
      - resolve
      - attack 2 Assassin
      - go to main2
    expect: { B: 12 life, Assassin: 4 on battlefield }
  - name: Cabal Inquisitor
    A: { battlefield: Cabal Inquisitor, graveyard: 7 Blank, mana: BB }
    B: { hand: Bear }
    steps: [activate Cabal Inquisitor -> B, resolve]
    expect: { Bear: graveyard, A: 2 in exile }
  - name: "Phabine, Boss's Confidant"
    A: { battlefield: Phabine Boss's Confidant, library: [Forest, Blank] }
    steps: [go to combat, resolve]
    expect: { Citizen: 2/2; haste, A: 1 in hand, B: 1 in hand }
  - name: In the Darkness Bind Them
    start: upkeep
    A: { battlefield: In the Darkness Bind Them (3 lore counters) }
    B: { battlefield: Bear (tapped) }
    steps: [go to main -> Bear, resolve]
    expect: { Bear: controlled by A; untapped; haste; Legendary }
  - name: Sanguine Spy
    A: { battlefield: Sanguine Spy, graveyard: [Forest, One, Two, Three, Four] }
    steps: [go to end, resolve -> yes]
    expect: { A: 18 life; 1 in hand }
  - name: Sorin the Mirthless
    A: { battlefield: Sorin the Mirthless, library: [Four, Blank] }
    steps: [activate Sorin the Mirthless (+1), resolve -> yes]
    expect: { A: 16 life, Four: hand }
  - name: Mana Vortex
    A: { hand: Mana Vortex, mana: UUU }
    steps: [cast Mana Vortex, resolve]
    expect: { Mana Vortex: graveyard }
  - name: Mana Vortex (2)
    A: { hand: Mana Vortex, mana: UUU, battlefield: Forest }
    B: { lands: U }
    steps:
      - cast Mana Vortex
      - resolve -> yes
      - expect: { Mana Vortex: battlefield }
      - go to B's main
    expect: { Mana Vortex: graveyard, Island: graveyard }
  - name: Lumbering Worldwagon
    A: { hand: Lumbering Worldwagon, lands: GGG, library: [Island, Blank], battlefield: Giant }
    steps: [cast Lumbering Worldwagon, resolve -> yes -> Island, activate Lumbering Worldwagon -> Giant?, resolve]
    expect: { Lumbering Worldwagon: 4/4 }
  - name: Bloodfeather Phoenix
    A: { graveyard: Bloodfeather Phoenix, hand: Sting, lands: R }
    steps: [cast Sting -> B, resolve -> yes]
    expect: { Bloodfeather Phoenix: haste; battlefield }
  - name: "Otharri, Suns' Glory"
    A: { battlefield: Otharri Suns' Glory, counters: { experience: 1 } }
    steps: [attack Otharri Suns' Glory, resolve]
    expect: { Rebel: 2 on battlefield; attacking }
  - name: Mondronen Shaman
    A: { hand: Heal }
    B: { battlefield: Mondronen Shaman (transformed) }
    steps: [cast Heal, resolve]
    expect: { A: 21 life }
  - name: Wurmcoil Engine
    A: { battlefield: Wurmcoil Engine, hand: Doom }
    steps: [cast Doom, resolve]
    expect: { Phyrexian Wurm: 2 on battlefield; 3/3 }
  - name: Wand of Orcus
    A: { battlefield: [Bear, Wand of Orcus (on Bear), Ghoul] }
    steps: [attack Bear, go to main2]
    expect: { Ghoul: deathtouch, Bear: deathtouch, Zombie: 2 on battlefield; not deathtouch }
  - name: Storm Fleet Negotiator
    A: { battlefield: Storm Fleet Negotiator }
    steps: [attack Storm Fleet Negotiator, resolve]
    expect: { Map: 2 on battlefield, B: 1 in hand }
  - name: Buster Sword
    A: { battlefield: [Bear, Buster Sword (on Bear)], hand: [Costly, Nine] }
    steps: [attack Bear, go to main2 -> yes? -> Costly?]
    expect: { A: 21 life }
  - name: Esoteric Duplicator
    A: { battlefield: Esoteric Duplicator, mana: CCCC }
    steps: [activate Esoteric Duplicator, resolve -> yes, go to end, resolve]
    expect: { Esoteric Duplicator token: battlefield, A: 1 in hand }
  - name: Invigorating Hot Spring
    A: { hand: Invigorating Hot Spring, mana: RRG, battlefield: Bear (new) }
    steps:
      - cast Invigorating Hot Spring
      - resolve
      - activate Invigorating Hot Spring
      - resolve
      - illegal activate Invigorating Hot Spring
    expect: { Bear: 3/3; haste }
  - name: "Adagia, Windswept Bastion"
    A: { battlefield: [Adagia Windswept Bastion (12 charge counters), Relic], mana: WWWW }
    steps: [activate Adagia Windswept Bastion (copy), resolve]
    expect: { Relic token: Legendary }
  - name: Steal the Show
    A: { hand: [Steal the Show, Heal, Chore], mana: RRR }
    B: { battlefield: Giant }
    steps: [cast Steal the Show -> discards + damage -> A, resolve -> Heal + Chore]
    expect: { Giant: 2 damage, A: 2 in hand }
  - name: Harried Dronesmith
    A: { battlefield: Harried Dronesmith }
    steps: [go to combat, resolve, attack Thopter, go to end, resolve]
    expect: { B: 19 life, Thopter: gone }
  - name: Gollum the Abandoned
    A: { hand: Gollum the Abandoned, mana: BB }
    steps: [cast Gollum the Abandoned, resolve]
    expect: { B: 18 life }
  - name: Phyrexian Gremlins
    A: { battlefield: Phyrexian Gremlins }
    B: { battlefield: Relic }
    steps: [activate Phyrexian Gremlins, resolve, go to B's main]
    expect: { Relic: tapped }
  - name: Oko's Hospitality
    A: { hand: Oko's Hospitality, mana: GGGUU, battlefield: Wurm }
    steps: [cast Oko's Hospitality, resolve -> no? -> none?]
    expect: { Wurm: 3/3 }
  - name: Pick the Brain
    A: { hand: Pick the Brain, mana: BBB, graveyard: [Golem, Heal, Chore] }
    B: { hand: [Bear, Ogre], graveyard: Bear, library: [Bear, Blank] }
    steps: [cast Pick the Brain, resolve -> Bear -> Bear + Bear]
    expect: { Bear: 3 in exile }
  - name: Cauldron's Gift
    A: { hand: Cauldron's Gift, mana: BBBCC, library: [Bear, 4 Blank] }
    steps: [cast Cauldron's Gift, resolve -> yes? -> Bear?]
    expect: { Bear: 3/3; battlefield }
  - name: Dawn of the Dead
    start: B's end
    A: { battlefield: Dawn of the Dead, graveyard: Bear }
    steps:
      - go to upkeep
      - resolve -> yes
      - expect: { Bear: haste }
      - go to end
      - resolve
    expect: { Bear: exile, A: 19 life }
  - name: "Sephara, Sky's Blade"
    A: { hand: Sephara Sky's Blade, mana: W, battlefield: 4 Drake (new) }
    steps: [cast Sephara Sky's Blade, resolve]
    expect: { Drake: tapped; indestructible }
  - name: Conjurer's Mantle
    A: { battlefield: [Squire, Conjurer's Mantle (on Squire)], library: [Bear, Hero, 5 Blank] }
    steps: [attack Squire, resolve -> yes? -> Hero?]
    expect: { Hero: hand }
  - name: Pelt Collector
    A: { battlefield: Pelt Collector, hand: [Ogre, Doom, Squire] }
    steps: [cast Ogre, resolve, cast Squire, resolve, cast Doom -> Ogre, resolve]
    expect: { Pelt Collector: 3/3 }
  - name: Atalan Jackal
    A: { battlefield: Atalan Jackal, library: [Forest, Blank] }
    steps: [attack Atalan Jackal, go to main2 -> yes -> Forest]
    expect: { Forest: tapped }
  - name: Soul Seizer
    A: { battlefield: Soul Seizer }
    B: { battlefield: Bear }
    steps: [attack Soul Seizer, go to main2 -> yes]
    expect: { Bear: controlled by A, Soul Seizer: on Bear }
  - name: Sproutback Trudge
    A: { graveyard: Sproutback Trudge, hand: 2 Heal, lands: GGG }
    steps: [cast Heal, resolve, cast Heal, resolve, go to end, resolve -> yes]
    expect: { Sproutback Trudge: battlefield }
  - name: Rimefire Torque
    A: { hand: [Rimefire Torque, 3 Bear, Heal], mana: UU }
    steps:
      - cast Rimefire Torque
      - resolve -> Bear
      - cast Bear
      - resolve
      - cast Bear
      - resolve
      - cast Bear
      - resolve
      - activate Rimefire Torque
      - resolve
      - cast Heal
      - resolve
    expect: { A: 26 life }
  - name: Smelt-Ward Gatekeepers
    A: { hand: Smelt-Ward Gatekeepers, mana: RRRR, battlefield: 2 Azorius Guildgate }
    B: { battlefield: Bear }
    steps: [cast Smelt-Ward Gatekeepers, resolve]
    expect: { Bear: controlled by A; haste }
  - name: "Klothys, God of Destiny"
    start: upkeep
    A: { battlefield: Klothys God of Destiny }
    B: { graveyard: Relic Land }
    steps: [go to main, resolve -> R]
    expect: { A: mana R; 20 life }
  - name: "Klothys, God of Destiny (2)"
    start: upkeep
    A: { battlefield: Klothys God of Destiny }
    B: { graveyard: Bear }
    steps: [go to main, resolve]
    expect: { A: 22 life, B: 18 life }
  - name: Sewers of Estark
    A: { hand: Sewers of Estark, lands: BBBB, battlefield: Ogre }
    B: { battlefield: Giant }
    steps: [attack Ogre, block Giant on Ogre, cast Sewers of Estark -> Giant, resolve, go to main2]
    expect: { Ogre: battlefield; 0 damage, Giant: 0 damage }
  - name: "Koth, Fire of Resistance"
    A: { battlefield: Koth Fire of Resistance (7 loyalty counters), hand: Mountain }
    steps: [activate Koth Fire of Resistance (emblem), resolve, play Mountain -> B, resolve]
    expect: { B: 16 life }
  - name: Waste Not
    A: { battlefield: Waste Not, hand: 2 Rot }
    B: { hand: [Forest, Bear] }
    steps: [cast Rot -> B, resolve -> Forest, cast Rot -> B, resolve]
    expect: { A: mana BB; 0 in hand, Zombie: controlled by A }
  - name: Show of Confidence
    A: { hand: [Show of Confidence, Heal, Study], mana: WW, battlefield: Bear }
    steps: [cast Heal, resolve, cast Show of Confidence, cast Study, resolve -> no? -> no? -> Bear? -> Bear?]
    expect: { Bear: 5/5 }
  - name: Spike Tiller
    A: { battlefield: [Spike Tiller (3 +1/+1 counters), Forest], mana: CC }
    steps: [activate Spike Tiller (land), resolve]
    expect: { Forest: 3/3; Land, Spike Tiller: 2/2 }
  - name: Turntimber Sower
    A: { battlefield: Turntimber Sower, hand: Grind, library: [3 Forest, Blank] }
    steps: [cast Grind -> A, resolve]
    expect: { Plant: 1 on battlefield }
  - name: Voracious Hatchling
    A: { hand: [Voracious Hatchling, Heal], mana: WWWW }
    steps: [cast Voracious Hatchling, resolve, cast Heal, resolve]
    expect: { Voracious Hatchling: 3/3 }
  - name: Antiquities on the Loose
    A: { hand: Antiquities on the Loose, mana: WWWWWWWWW }
    steps:
      - cast Antiquities on the Loose
      - resolve
      - expect: { Spirit: 2/2 }
      - cast Antiquities on the Loose
      - resolve
    expect: { Spirit: 3/3; 4 on battlefield }
  - name: The Akroan War
    A: { hand: The Akroan War, mana: RRRR }
    B: { battlefield: [Bear, Ogre] }
    steps:
      - cast The Akroan War
      - resolve -> Bear
      - go to A's main
      - resolve
      - go to B's main
      - illegal attack none
      - attack Ogre
      - go to A's main
      - resolve
    expect: { Ogre: graveyard, Bear: controlled by B }
  - name: Fin Fang Foom
    A: { battlefield: Fin Fang Foom, hand: Doom }
    B: { battlefield: [Relic, Bear] }
    steps: [cast Doom -> Relic, resolve -> yes? -> Bear]
    expect: { Bear: graveyard, Relic: graveyard, Fin Fang Foom: 5/7 }
  - name: Molten-Core Maestro
    A: { battlefield: Molten-Core Maestro, hand: Costly, mana: CCCCC }
    steps: [cast Costly, resolve]
    expect: { A: mana RRR }
  - name: Covert Technician
    A: { battlefield: Covert Technician, hand: [Hatchet, Pike] }
    steps: [attack Covert Technician, go to main2 -> yes? -> Hatchet?]
    expect: { Hatchet: battlefield }
  - name: Duergar Hedge-Mage
    A: { hand: Duergar Hedge-Mage, lands: RRW }
    B: { battlefield: [Relic, Shrine] }
    steps: [cast Duergar Hedge-Mage, resolve -> yes]
    expect: { Relic: graveyard, Shrine: battlefield }
  - name: Edgar's Awakening
    A: { hand: Edgar's Awakening, battlefield: Looter, lands: B, graveyard: Bear }
    steps: [activate Looter, resolve -> yes]
    expect: { Bear: hand }
  - name: The Kenriths' Royal Funeral
    A: { hand: [The Kenriths' Royal Funeral, Lady Caleria], mana: WWWBGGCWW, graveyard: [Four Hero, Green Hero] }
    steps: [cast The Kenriths' Royal Funeral, resolve -> Four Hero + Green Hero]
    expect: { A: 16 life; 5 in hand }
  - name: Cunning Bandit
    A: { battlefield: Cunning Bandit (2 ki counters) }
    B: { battlefield: Bear }
    steps: [go to end, resolve -> yes, activate Cunning Bandit -> Bear, resolve]
    expect: { Bear: controlled by A, Cunning Bandit: 5/2 }
  - name: Ring of Three Wishes
    A: { hand: Ring of Three Wishes, mana: CCCCCCCCCC, library: [Bear, Blank] }
    steps: [cast Ring of Three Wishes, resolve, activate Ring of Three Wishes, resolve -> Bear]
    expect: { Bear: hand, Ring of Three Wishes: 2 wish counters }
  - name: Outland Liberator
    A: { hand: Outland Liberator, mana: GG, battlefield: One }
    B: { battlefield: Relic }
    steps: [cast Outland Liberator, resolve, go to A's main, attack Outland Liberator, resolve]
    expect: { Relic: graveyard, Outland Liberator: 3/3 }
  - name: "Siona, Captain of the Pyleas"
    A: { hand: Siona Captain of the Pyleas, mana: GGW, library: [Halo, 7 Blank] }
    steps: [cast Siona Captain of the Pyleas, resolve -> yes? -> Halo?, cast Halo, resolve]
    expect: { Human Soldier: 1/1 }
  - name: "Jeleva, Nephalia's Scourge"
    A: { hand: Jeleva Nephalia's Scourge, mana: UUBR, library: [6 Bear] }
    B: { library: [Costly, 6 Bear] }
    steps: [cast Jeleva Nephalia's Scourge, resolve, go to A's main, attack Jeleva Nephalia's Scourge, resolve -> yes]
    expect: { A: 21 life; 4 in exile }
  - name: "Osgir, the Reconstructor"
    A: { battlefield: Osgir the Reconstructor, graveyard: Pike, mana: CCC }
    steps: [activate Osgir the Reconstructor (copies) -> 3?, resolve]
    expect: { Pike: 2 on battlefield }
  - name: Goblin Goliath
    A: { battlefield: Goblin Goliath, mana: RRRR, hand: [Bolt, Sting] }
    steps: [activate Goblin Goliath, resolve, cast Bolt -> B, resolve, cast Sting -> A, resolve]
    expect: { B: 14 life, A: 19 life }
  - name: Edward Kenway
    A: { battlefield: [Edward Kenway, Cart] }
    B: { library: [Heal, Blank] }
    steps: [activate Cart -> Edward Kenway?, resolve, attack Cart, go to end, resolve, A cast Heal, resolve]
    expect: { Treasure: 2 on battlefield, A: 23 life }
  - name: Hunting Wilds
    A: { hand: Hunting Wilds, mana: GGGGGGGG, library: [Forest#1, Blank], battlefield: Forest#2 (tapped) }
    steps: [cast Hunting Wilds -> yes, resolve -> Forest]
    expect: { Forest#1: 3/3; untapped; haste, Forest#2: tapped; not Creature }
  - name: Ceta Sanctuary
    start: B's end
    A: { battlefield: [Ceta Sanctuary, Gold Bear] }
    steps: [go to upkeep, resolve]
    expect: { A: 1 in hand; 1 in graveyard }
  - name: "Sisay, Weatherlight Captain"
    A: { battlefield: [Sisay Weatherlight Captain, Green Hero], mana: WUBRG, library: [Holy Relic, Four Hero] }
    steps: [activate Sisay Weatherlight Captain, resolve -> Holy Relic]
    expect: { Sisay Weatherlight Captain: 3/3, Holy Relic: battlefield }
  - name: Broodspinner
    A: { battlefield: Broodspinner, mana: BBBGGG, graveyard: Heal }
    steps: [activate Broodspinner, resolve]
    expect: { Insect: 2 on battlefield }
  - name: Erratic Mutation
    A: { hand: Erratic Mutation, mana: UUU, library: [Forest, Four, Bear] }
    B: { battlefield: Wurm }
    steps: [cast Erratic Mutation, resolve]
    expect: { Wurm: 10/2, A: top Bear }
  - name: Boommobile
    A: { hand: Boommobile, mana: RRRR }
    steps: [cast Boommobile, "resolve -> {R}{R}{R}{R}", activate Boommobile (damage) -> 1 -> B, resolve]
    expect: { B: 19 life, Boommobile: 1 +1/+1 counter }
  - name: Dormant Grove
    A: { battlefield: [Dormant Grove, Trampler] }
    steps: [go to combat, resolve]
    expect: { Dormant Grove: 3/6, Trampler: vigilance }
  - name: Blood Operative
    A: { hand: Consider, mana: U, library: [Blood Operative, Blank] }
    steps: [cast Consider, resolve -> Blood Operative -> yes]
    expect: { Blood Operative: hand, A: 17 life }
  - name: Abzan Monument
    A: { battlefield: [Abzan Monument, Wall], mana: WBGC }
    steps: [activate Abzan Monument, resolve]
    expect: { Spirit: 4/4 }
  - name: Restorative Technique
    A: { hand: Restorative Technique, mana: GGG, battlefield: Bear }
    B: { library: [Forest, Blank] }
    steps: [cast Restorative Technique -> B -> Bear, resolve -> Forest by B]
    expect: { B: 22 life, Forest: controlled by B; tapped, Bear: 3/3 }
  - name: Gamekeeper
    A: { battlefield: Gamekeeper, hand: Doom, library: [Heal, Wurm, Blank] }
    steps: [cast Doom, resolve -> yes]
    expect: { Gamekeeper: exile, Wurm: battlefield, Heal: graveyard }
  - name: Sorcerous Squall
    A: { hand: Sorcerous Squall, mana: UUUUUUUUU }
    B: { library: [Costly, 9 Bear] }
    steps: [cast Sorcerous Squall, resolve -> yes]
    expect: { A: 21 life, Costly: exile }
  - name: Overseer of the Damned
    A: { hand: Overseer of the Damned, mana: BBBBBBB }
    B: { battlefield: Bear }
    steps: [cast Overseer of the Damned, resolve -> Bear -> yes]
    expect: { Zombie: tapped; controlled by A }
  - name: Bloodsworn Squire
    A: { battlefield: Bloodsworn Squire, mana: BB, hand: Bear, graveyard: 3 Ogre }
    steps: [activate Bloodsworn Squire, resolve]
    expect: { Bloodsworn Squire: 4/4; tapped; indestructible }
  - name: "Urdnan, Dromoka Warrior"
    A: { battlefield: [Urdnan Dromoka Warrior, Bear (2 +1/+1 counters)] }
    steps: [attack Bear, resolve]
    expect: { Bear: double strike; not first strike }
  - name: Hostage Taker
    A: { hand: [Hostage Taker, Doom], mana: UUBBCC }
    B: { battlefield: Walking Corpse }
    steps: [cast Hostage Taker, resolve, A cast Walking Corpse, resolve, cast Doom -> Hostage Taker, resolve]
    expect: { Walking Corpse: controlled by A; battlefield }
  - name: Creeping Chill
    A: { hand: Grind, library: [Creeping Chill, 4 Blank] }
    steps: [cast Grind -> A, resolve -> yes]
    expect: { B: 17 life, A: 23 life, Creeping Chill: exile }
  - name: Thunder Magic
    A: { hand: Thunder Magic, mana: RRRR }
    B: { battlefield: Wurm }
    steps: [cast Thunder Magic -> 4 damage, resolve]
    expect: { Wurm: 4 damage, A: no mana }
