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
  Wake: Instant | Untap target permanent.
  Bless: Instant | Put two +1/+1 counters on target creature.
  Curse: Instant | Put four -1/-1 counters on target creature.
  Statue: Creature 2/2 | Indestructible
  Frost: Snow Land | {T}: Add {C}.
  Tracker: Creature — Human 1/1 | When this creature enters, you gain 1 life.
  Grind: Instant | Target player mills three cards.
  Six: Sorcery {6} | You gain 1 life.
  Veiled: Creature 2/2 | Hexproof
  Ward Off: Instant | Prevent all damage that would be dealt this turn.
  Vanish: Instant | Exile target card from a graveyard.
  Siege: Battle — Siege defense 3
  Pair: Instant | Draw two cards.
  Four Hero: Legendary Creature 4/4 {4}
  Gold Bear: red green Creature — Bear 2/2
  Big Any: Creature — Shapeshifter 3/3 {7} | Changeling
  Holy Relic: Legendary Artifact {2}
  Gear: Artifact | {1}: You gain 1 life.
  Rig: Artifact — Vehicle 4/4 | Crew 3
  Hatchet: Artifact — Equipment {2} | Equipped creature gets +1/+0. | Equip {0}
  Cutpurse: Creature 1/1 | Whenever this creature deals combat damage to a player, you gain 1 life.
  Six Beast: Creature 1/1 {6}
  Gateway: Land — Gate
  Hoard: Artifact — Treasure
  Shielded: Creature 2/2 | Protection from red

scenarios:
  - name: Divergent Transformations
    A: { hand: Divergent Transformations, mana: RRRRRR }
    B: { battlefield: [Bear, Ogre], library: [Wurm, Wurm] }
    steps: [cast Divergent Transformations, resolve]
    expect: { Wurm: 2 on battlefield; controlled by B, Bear: exile }
  - name: Deceiver of Form
    A: { battlefield: [Deceiver of Form, Bear], library: [Wurm, Ogre] }
    steps: [go to combat, resolve -> yes -> yes]
    expect: { Bear: 6/6, Deceiver of Form: 8/8, A: bottom Wurm }
  - name: Deceiver of Form (2)
    A: { battlefield: [Deceiver of Form, Bear], library: [Forest, Ogre] }
    steps: [go to combat, resolve -> yes]
    expect: { A: bottom Forest }
  - name: "Sydri, Galvanic Genius"
    A: { battlefield: [Sydri Galvanic Genius, Bear, Hatchet (on Bear)], mana: U }
    steps: [activate Sydri Galvanic Genius (noncreature), resolve]
    expect: { Hatchet: 2/2; unattached; Equipment }
  - name: Case of the Stashed Skeleton
    A: { hand: [Case of the Stashed Skeleton, Doom], mana: BB, lands: BB, library: [Ogre, Bear] }
    steps:
      - cast Case of the Stashed Skeleton
      - resolve
      - expect: { Skeleton: menace }
      - cast Doom -> Skeleton
      - resolve
      - go to end
      - resolve
      - go to B's end
      - go to main
      - activate Case of the Stashed Skeleton
      - resolve -> Bear?
    expect: { Bear: hand }
  - name: Three Blind Mice
    A: { battlefield: [Three Blind Mice (1 lore counters), Relic (token)] }
    start: upkeep
    steps: [go to main, resolve]
    expect: { Relic: 2 on battlefield }
  - name: Smuggler's Buggy
    A: { hand: Smuggler's Buggy, mana: CCCC, battlefield: Bear, library: [Nine, Blank, Blank, Blank, Blank, Blank] }
    steps:
      - cast Smuggler's Buggy
      - resolve -> Nine
      - go to B's end
      - go to main
      - activate Smuggler's Buggy
      - resolve
      - attack Smuggler's Buggy
      - go to combatDamage
      - resolve -> yes
    expect: { Nine: battlefield, Smuggler's Buggy: hand }
  - name: Ice Cage
    A: { battlefield: Ice Cage (on Pinger), hand: Grow }
    B: { battlefield: Pinger }
    steps: [illegal B activate Pinger -> A, A cast Grow, resolve]
    expect: { Ice Cage: graveyard }
  - name: Cavern-Hoard Dragon
    A: { hand: Cavern-Hoard Dragon, mana: RRRRRRR }
    B: { battlefield: 2 Relic }
    C: { battlefield: Relic }
    steps: [cast Cavern-Hoard Dragon, resolve, attack Cavern-Hoard Dragon at C, go to combatDamage, resolve]
    expect: { Treasure: 1 on battlefield }
  - name: The Regalia
    A: { battlefield: [The Regalia, Bear], library: [Ogre, Forest, Wurm] }
    steps: [activate The Regalia, resolve, attack The Regalia, resolve]
    expect: { Forest: tapped, A: bottom Ogre }
  - name: Ever After
    A: { hand: Ever After, mana: BBBBBB, graveyard: [Bear, Golem] }
    steps: [cast Ever After -> Bear + Golem, resolve]
    expect: { Bear: black; green; Zombie; Bear, Golem: black, Ever After: library }
  - name: Frenzied Gorespawn
    A: { battlefield: [Frenzied Gorespawn, Bear, Ogre] }
    B: { battlefield: Walker }
    steps: [attack Bear at B + Ogre at Walker, resolve]
    expect: { Bear: menace, Ogre: not menace }
  - name: Ghalta and Mavren
    A: { battlefield: [Ghalta and Mavren, Bear, Ogre] }
    steps: [attack Ghalta and Mavren + Bear + Ogre -> Dinosaur, resolve]
    expect: { Dinosaur: 3/3; attacking }
  - name: Hag Hedge-Mage
    A: { hand: Hag Hedge-Mage, lands: GGB, graveyard: Bear }
    steps: [cast Hag Hedge-Mage, resolve -> yes]
    expect: { A: top Bear }
  - name: Dragon Wings
    A: { graveyard: Dragon Wings }
    B: { hand: Six Beast, mana: CCCCCC }
    start: B
    steps: [cast Six Beast, resolve -> yes by A]
    expect: { Dragon Wings: on Six Beast; controlled by A }
  - name: Clowning Around
    A: { hand: Clowning Around, mana: WW, battlefield: 4 Any }
    steps: [cast Clowning Around, resolve]
    expect: { Clown Robot: 3 on battlefield }
  - name: Tinybones Joins Up
    A: { battlefield: Tinybones Joins Up, hand: Hero }
    steps: [cast Hero, resolve -> A + B]
    expect: { A: 19 life; 1 in graveyard, B: 19 life; 1 in graveyard }
  - name: Reality Heist
    A: { hand: Reality Heist, battlefield: 5 Relic, mana: UU, library: [One, Golem, Bear] }
    steps: [cast Reality Heist, resolve -> yes? -> One + Golem]
    expect: { A: 2 in hand }
  - name: Callous Deceiver
    A: { battlefield: Callous Deceiver, mana: CCCC, library: [Forest] }
    steps: [activate Callous Deceiver (reveal), resolve, illegal activate Callous Deceiver (reveal)]
    expect: { Callous Deceiver: 2/3; flying }
  - name: "Urtet, Remnant of Memnarch"
    A: { battlefield: Urtet Remnant of Memnarch, hand: Any, mana: WUBRG }
    steps: [cast Any, resolve, activate Urtet Remnant of Memnarch, resolve, go to combat, resolve]
    expect: { Myr: 4/4, Urtet Remnant of Memnarch: 5/5; untapped }
  - name: Elvish Farmer
    A: { battlefield: Elvish Farmer (3 spore counters) }
    steps: [activate Elvish Farmer (create), resolve, activate Elvish Farmer (gain), resolve]
    expect: { A: 22 life }
  - name: Prison Term
    A: { battlefield: Prison Term (on Bear) }
    B: { battlefield: Bear, hand: Veiled }
    start: B
    steps: [cast Veiled, resolve -> yes by A]
    expect: { Prison Term: on Veiled }
  - name: Invader Parasite
    A: { hand: Invader Parasite, mana: RRRRR }
    B: { battlefield: Forest, hand: Forest#2 }
    steps: [cast Invader Parasite, resolve, go to B's main, play Forest#2, resolve]
    expect: { B: 18 life }
  - name: Thunderdrum Soloist
    A: { battlefield: Thunderdrum Soloist, hand: [Heal, Costly], mana: CCCCC }
    steps: [cast Heal, resolve, cast Costly, resolve]
    expect: { B: 16 life }
  - name: Trigon of Thought
    A: { hand: Trigon of Thought, mana: CCCCCCC }
    steps: [cast Trigon of Thought, resolve, activate Trigon of Thought (draw), resolve]
    expect: { A: 1 in hand, Trigon of Thought: 2 charge counters }
  - name: "Berta, Wise Extrapolator"
    A: { battlefield: Berta Wise Extrapolator, hand: Two, mana: CCCC }
    steps: [cast Two, resolve -> G, activate Berta Wise Extrapolator -> 3, resolve]
    expect: { Fractal: 3/3, Berta Wise Extrapolator: 2/5 }
  - name: Village Ironsmith
    A: { battlefield: Village Ironsmith }
    steps: [go to B's upkeep, resolve]
    expect: { Village Ironsmith: 3/1 }
  - name: Nothic
    A: { battlefield: Nothic, hand: Doom }
    steps: [cast Doom, resolve]
    expect: { A: not 20 life; not 0 in hand }
  - name: Bagel and Schmear
    A: { battlefield: [Bagel and Schmear, Bear], mana: W }
    steps: [activate Bagel and Schmear (counter) -> none, resolve]
    expect: { A: 1 in hand, Bear: 2/2 }
  - name: Undercity Upheaval
    A: { hand: [Undercity Upheaval, Vanish], mana: GGG, graveyard: [Ogre, Wurm], battlefield: Bear }
    steps: [cast Undercity Upheaval -> Bear, cast Vanish -> Ogre, resolve]
    expect: { Bear: 4/4; vigilance }
  - name: "Athreos, God of Passage"
    A: { battlefield: Athreos God of Passage, hand: Doom }
    B: { battlefield: Bear (owned by A) }
    steps: [cast Doom -> Bear, resolve -> no by B]
    expect: { Bear: hand, Athreos God of Passage: not Creature; not God }
  - name: Kruin Outlaw
    A: { battlefield: [Kruin Outlaw, Any] }
    steps: [go to B's upkeep, resolve]
    expect: { Any: menace, Kruin Outlaw: double strike; menace }
  - name: Path to the Festival
    A: { hand: Path to the Festival, lands: GUU, library: [Swamp, Bear] }
    steps: [cast Path to the Festival, resolve -> Swamp -> Bear]
    expect: { Swamp: tapped }
  - name: Pink Horror
    A: { battlefield: Pink Horror, hand: [Doom, Heal] }
    steps: [cast Doom -> B, resolve, cast Heal -> B -> B, resolve]
    expect: { B: 16 life, Blue Horror: 2 on battlefield }
  - name: Possibility Technician
    A: { hand: [Possibility Technician, Doom, Any], mana: RRR, library: [Forest, Bear] }
    steps:
      - cast Possibility Technician
      - resolve
      - cast Doom
      - resolve
      - illegal play Forest
      - cast Any
      - resolve
      - play Forest
    expect: { Forest: battlefield }
  - name: Quest for the Holy Relic
    A: { battlefield: [Quest for the Holy Relic (5 quest counters), Bear], library: [Pike] }
    steps: [activate Quest for the Holy Relic, resolve -> Pike]
    expect: { Pike: on Bear }
  - name: "Donatello, Mutant Mechanic"
    A: { battlefield: [Donatello Mutant Mechanic, Relic, Bear], hand: Doom }
    steps:
      - activate Donatello Mutant Mechanic
      - resolve
      - expect: { Relic: 3/3; Robot }
      - cast Doom -> Relic
      - resolve -> Bear
    expect: { Bear: 5/5 }
  - name: "Donatello, Mutant Mechanic (2)"
    A: { battlefield: [Donatello Mutant Mechanic, Golem] }
    steps: [activate Donatello Mutant Mechanic, resolve]
    expect: { Golem: 6/6; not Robot }
  - name: "Nevinyrral, Urborg Tyrant"
    A: { battlefield: [Nevinyrral Urborg Tyrant, Relic], mana: C }
    B: { battlefield: Pinger, hand: Doom }
    steps:
      - illegal B activate Pinger -> Nevinyrral Urborg Tyrant
      - B cast Doom -> Nevinyrral Urborg Tyrant
      - resolve -> yes
    expect: { Pinger: graveyard, Relic: graveyard }
  - name: "Edea, Possessed Sorceress"
    A: { battlefield: Edea Possessed Sorceress, hand: Doom }
    B: { battlefield: Bear }
    steps: [go to combat, resolve, cast Doom -> Bear, resolve]
    expect: { Bear: battlefield; controlled by B, A: 1 in hand }
  - name: Lupinflower Village
    A: { battlefield: Lupinflower Village, mana: WW, library: [Any, Bear] }
    steps: [activate Lupinflower Village (look), resolve -> yes? -> Any]
    expect: { Any: hand }
  - name: Curse of Obsession
    A: { hand: Curse of Obsession, mana: RRRRR }
    steps:
      - cast Curse of Obsession -> B
      - resolve
      - go to B's draw
      - resolve
      - expect: { B: 3 in hand }
      - go to B's end
      - resolve
    expect: { B: 0 in hand }
  - name: Search for Dagger
    A: { battlefield: [Search for Dagger, Hero (commander)], library: [Four Hero, Bear] }
    steps: [attack Hero, resolve -> yes? -> Four Hero]
    expect: { Four Hero: hand }
  - name: Tomakul Scrapsmith
    A: { hand: Tomakul Scrapsmith, mana: RRR, library: [Bear, Ogre, Wurm], graveyard: Relic }
    steps: [cast Tomakul Scrapsmith, resolve]
    expect: { Tomakul Scrapsmith: 3/2 }
  - name: Verdant Succession
    A: { battlefield: Verdant Succession, hand: Doom }
    B: { battlefield: Bear#1, library: [Ogre, Bear#2] }
    steps: [cast Doom -> Bear#1, resolve -> yes by B -> Bear#2]
    expect: { Bear#2: battlefield; controlled by B }
  - name: Wayward Angel
    A: { battlefield: Wayward Angel, graveyard: 7 Blank }
    steps:
      - expect: { Wayward Angel: 7/7; black; not white; trample }
      - go to B's end
      - go to upkeep
      - resolve
    expect: { Wayward Angel: graveyard }
  - name: Gurgling Anointer
    A: { battlefield: Gurgling Anointer (2 +1/+1 counters), graveyard: [Three, Four], hand: Doom }
    steps: [cast Doom, resolve]
    expect: { Three: battlefield, Gurgling Anointer: graveyard }
  - name: Gate Colossus
    A: { graveyard: Gate Colossus, hand: Gateway }
    steps: [play Gateway, resolve -> yes]
    expect: { A: top Gate Colossus }
  - name: "Oona, Queen of the Fae"
    A: { battlefield: Oona Queen of the Fae, mana: UUUU }
    B: { library: [Bear, Gold Bear, Ogre] }
    steps: [activate Oona Queen of the Fae -> 3, resolve -> green]
    expect: { Faerie Rogue: 2 on battlefield; controlled by A }
  - name: Banish to Another Universe
    A: { hand: [Banish to Another Universe, Doom], battlefield: [Relic, Hero], mana: WWW }
    B: { battlefield: Bear }
    steps:
      - cast Banish to Another Universe
      - resolve
      - expect: { Bear: exile }
      - cast Doom -> Banish to Another Universe
      - resolve
    expect: { Bear: battlefield }
  - name: "Kura, the Boundless Sky"
    A: { battlefield: Kura the Boundless Sky, lands: GG, hand: Doom }
    steps: [cast Doom -> Kura the Boundless Sky, resolve -> create]
    expect: { Spirit: 2/2 }
  - name: Sivvi's Valor
    A: { hand: Sivvi's Valor, battlefield: [Plains, Bear] }
    B: { hand: Bolt }
    steps: [cast Sivvi's Valor, resolve, B cast Bolt -> Bear, resolve]
    expect: { A: 17 life, Bear: tapped }
  - name: Spore Cloud
    A: { battlefield: Bear }
    B: { battlefield: Wall, hand: Spore Cloud, lands: GGG }
    steps:
      - attack Bear
      - block Wall on Bear
      - cast Spore Cloud
      - resolve
      - go to B's main
      - expect: { Wall: tapped }
      - go to A's main
    expect: { Bear: tapped }
  - name: Tormented Pariah
    A: { battlefield: Tormented Pariah }
    steps: [go to B's upkeep, resolve]
    expect: { Tormented Pariah: 6/4 }
  - name: "Nissa, Genesis Mage"
    A: { battlefield: [Nissa Genesis Mage, Bear (tapped), Forest (tapped)] }
    steps: [activate Nissa Genesis Mage (untap) -> Bear -> Forest, resolve]
    expect: { Bear: untapped, Forest: untapped }
  - name: Helvault
    A: { battlefield: [Helvault, Bear], mana: CCCCCCCC, hand: [Wake, Doom] }
    B: { battlefield: Ogre }
    steps:
      - activate Helvault (don't)
      - resolve
      - cast Wake -> Helvault
      - resolve
      - activate Helvault
      - resolve
      - cast Doom -> Helvault
      - resolve
    expect: { Bear: battlefield, Ogre: controlled by B; battlefield }
  - name: Skull Storm
    A: { hand: Skull Storm, command: Hero, mana: BBBBBBBBB }
    B: { battlefield: Bear, life: 31 }
    C: { life: 30 }
    steps: [cast Hero, resolve, cast Skull Storm, resolve]
    expect: { B: 15 life, C: 7 life }
  - name: Clockwork Dragon
    A: { battlefield: Clockwork Dragon (6 +1/+1 counters) }
    steps: [attack Clockwork Dragon, resolve, go to endCombat, resolve]
    expect: { B: 14 life, Clockwork Dragon: 5/5 }
  - name: Magmatic Sprinter
    A: { hand: Magmatic Sprinter, mana: RRR }
    steps: [cast Magmatic Sprinter, resolve, go to end, resolve -> yes]
    expect: { Magmatic Sprinter: battlefield; 0 oil counters }
  - name: "Nissa, Vastwood Seer"
    A: { battlefield: [Nissa Vastwood Seer, 6 Island], hand: Forest }
    steps: [play Forest, resolve, activate Nissa Vastwood Seer (Ashaya), resolve]
    expect: { Nissa Vastwood Seer: 1 loyalty counters, Ashaya the Awoken World: 4/4; Legendary }
  - name: Pip-Boy 3000
    A: { battlefield: [Bear, Pip-Boy 3000 (on Bear)] }
    steps: [attack Bear -> counter, resolve]
    expect: { Bear: 3/3 }
  - name: Mass Polymorph
    A: { hand: Mass Polymorph, mana: UUUUUU, battlefield: [Bear (token), Ogre], library: [Wurm, Forest, Giant, Drake] }
    steps: [cast Mass Polymorph, resolve]
    expect: { Wurm: battlefield, Giant: battlefield, Drake: library }
  - name: Torrent Sculptor
    A: { hand: Torrent Sculptor, mana: UUUU, graveyard: Costly }
    steps: [cast Torrent Sculptor, resolve]
    expect: { Torrent Sculptor: 5/5 }
  - name: Torrent Sculptor (2)
    A: { hand: [Torrent Sculptor, Costly], mana: RR }
    B: { battlefield: Wurm }
    steps: [cast Flamethrower Sonata, resolve -> Costly?]
    expect: { Wurm: 5 damage, A: 1 in hand }
  - name: Siege Striker
    A: { battlefield: [Siege Striker, Bear, Ogre] }
    steps: [attack Siege Striker, resolve -> yes? -> Bear + Ogre]
    expect: { Siege Striker: 3/3 }
  - name: "Livio, Oathsworn Sentinel"
    A: { battlefield: Livio Oathsworn Sentinel, mana: WWWWW }
    B: { battlefield: Bear }
    steps:
      - activate Livio Oathsworn Sentinel (another)
      - resolve -> yes by B
      - expect: { Bear: exile }
      - activate Livio Oathsworn Sentinel (return)
      - resolve
    expect: { Bear: battlefield; controlled by B }
  - name: Recantation
    A: { battlefield: Recantation (2 verse counters), mana: U }
    B: { battlefield: [Bear, Ogre, Wurm] }
    steps: [illegal activate Recantation -> Bear + Ogre + Wurm, activate Recantation -> Bear + Ogre, resolve]
    expect: { B: 2 in hand }
  - name: Emiel the Blessed
    A: { battlefield: Emiel the Blessed, hand: Any, mana: G }
    steps: [cast Any, resolve -> yes]
    expect: { Any: 4/4 }
  - name: Emiel the Blessed (2)
    A: { battlefield: Emiel the Blessed, hand: Any }
    steps: [cast Any, resolve -> no?]
    expect: { Any: 2/2 }
  - name: Emiel the Blessed (3)
    A: { battlefield: Emiel the Blessed, hand: Any, mana: G }
    steps: [cast Any, resolve -> no]
    expect: { Any: 2/2 }
  - name: "Kellogg, Dangerous Mind"
    A: { battlefield: [Kellogg Dangerous Mind, 5 Hoard], hand: Doom }
    B: { battlefield: Bear }
    steps:
      - activate Kellogg Dangerous Mind -> Bear
      - resolve
      - expect: { Bear: controlled by A }
      - cast Doom -> Kellogg Dangerous Mind
      - resolve
    expect: { Bear: controlled by B }
  - name: Ruin in Their Wake
    A: { hand: Ruin in Their Wake, mana: GG, battlefield: Wastes, library: [Forest] }
    steps: [cast Ruin in Their Wake, resolve -> Forest -> no]
    expect: { Forest: hand }
  - name: Ruin in Their Wake (2)
    A: { hand: Ruin in Their Wake, mana: GG, library: [Forest] }
    steps: [cast Ruin in Their Wake, resolve -> Forest]
    expect: { Forest: hand }
  - name: "Tsagan, Raider Warlord"
    A: { battlefield: [Tsagan Raider Warlord, Bear] }
    steps: [attack Tsagan Raider Warlord, resolve]
    expect: { Bear: 3/2, Tsagan Raider Warlord: 2/4 }
  - name: Tragic Banshee
    A: { hand: [Tragic Banshee, Doom], mana: BBBBB, battlefield: Bear }
    B: { battlefield: Nine }
    steps: [cast Tragic Banshee, resolve top, cast Doom -> Bear, resolve]
    expect: { Nine: graveyard }
  - name: Molten Echoes
    A: { hand: [Molten Echoes, Bear, Doom], mana: RRRR }
    steps:
      - cast Molten Echoes
      - resolve -> Bear
      - cast Bear
      - resolve top
      - cast Doom -> Bear
      - resolve
      - expect: { Bear token: haste }
      - go to end
      - resolve
    expect: { Bear: 0 on battlefield }
  - name: "Far Fortune, End Boss"
    A: { battlefield: Far Fortune End Boss }
    steps: [attack Far Fortune End Boss, resolve]
    expect: { B: 19 life }
  - name: One Last Job
    A: { hand: One Last Job, mana: WWWWWW, graveyard: [Bear, Blade] }
    steps: [cast One Last Job -> creature card + Aura, resolve]
    expect: { Blade: on Bear }
  - name: Call to the Kindred
    A: { battlefield: [Bear, Call to the Kindred (on Bear)], library: [Ogre, Gold Bear] }
    steps: [go to B's end, go to upkeep, resolve -> yes -> yes? -> Gold Bear]
    expect: { Gold Bear: battlefield }
  - name: Call to the Kindred (2)
    A: { battlefield: [Bear, Call to the Kindred (on Bear)], library: [Ogre, Wurm, Blank, Blank, Blank, Drake] }
    steps: [go to B's end, go to upkeep, resolve -> yes -> no?]
    expect: { A: top Drake }
  - name: Snooping Page
    A: { battlefield: Snooping Page, hand: Grow }
    B: { battlefield: Wall }
    steps: [cast Grow -> Wall, resolve, attack Snooping Page, go to combatDamage, resolve]
    expect: { A: 19 life; 1 in hand }
  - name: Gremlin Mine
    A: { battlefield: Gremlin Mine, mana: C }
    B: { battlefield: Relic (5 charge counters) }
    steps: [activate Gremlin Mine (remove) -> Relic, resolve -> 3]
    expect: { Relic: 2 charge counters }
  - name: The Mycotyrant
    A: { battlefield: The Mycotyrant, hand: Grind, library: [Bear, Forest, Blank] }
    steps: [cast Grind -> A, resolve, go to end, resolve]
    expect: { The Mycotyrant: 3/3 }
  - name: Worlds Within Worlds
    A: { hand: [Worlds Within Worlds, Wurm], mana: GGGGGGU, battlefield: Bear }
    B: { battlefield: Ogre, hand: Giant }
    steps: [cast Worlds Within Worlds, resolve -> yes? -> Wurm -> yes? -> Giant]
    expect: { Bear: hand, Ogre: hand, Wurm: battlefield, Giant: battlefield, Worlds Within Worlds: exile }
  - name: Collective Brutality
    A: { hand: [Collective Brutality, Blank], mana: BB }
    B: { battlefield: Bear }
    steps: [cast Collective Brutality -> gets + loses, resolve]
    expect: { Bear: graveyard, Blank: 1 in graveyard, B: 18 life }
  - name: Deathbonnet Sprout
    A: { battlefield: Deathbonnet Sprout, graveyard: 2 Bear, library: [Ogre, Blank] }
    steps: [go to B's end, go to upkeep, resolve]
    expect: { Deathbonnet Sprout: 3/3 }
  - name: "Klauth, Unrivaled Ancient"
    A: { battlefield: Klauth Unrivaled Ancient, hand: [Four, Gear] }
    steps:
      - attack Klauth Unrivaled Ancient
      - resolve -> R=4
      - go to main2
      - cast Gear
      - resolve
      - illegal activate Gear
      - cast Four
      - resolve
    expect: { Four: battlefield }
  - name: Purgatory
    A: { battlefield: [Purgatory, Bear], hand: Doom, lands: CCCC }
    steps:
      - cast Doom -> Bear
      - resolve
      - expect: { Bear: exile }
      - go to B's end
      - go to upkeep
      - resolve -> yes
    expect: { Bear: battlefield, A: 18 life }
  - name: Snowslope Hunter
    A: { battlefield: [Snowslope Hunter, 2 Relic], library: [Forest] }
    steps: [activate Snowslope Hunter -> Relic?, resolve, illegal activate Snowslope Hunter, play Forest]
    expect: { Forest: battlefield }
  - name: Reef Roads
    A: { hand: Reef Roads, battlefield: Rig, mana: UU }
    steps: [play Reef Roads, activate Reef Roads (create), resolve, activate Rig, resolve]
    expect: { Rig: Creature }
  - name: Mobilized District
    A: { battlefield: [Mobilized District, Hero, Four Hero], mana: CC }
    steps: [activate Mobilized District (becomes), resolve]
    expect: { Mobilized District: 3/3; vigilance }
  - name: Ravenous Gigantotherium
    A: { hand: [Ravenous Gigantotherium, Grow], mana: GGGGGGG }
    B: { battlefield: [Squire, Wall] }
    steps:
      - cast Ravenous Gigantotherium
      - resolve top -> Squire + Wall -> Squire=1 + Wall=2
      - cast Grow -> Ravenous Gigantotherium
      - resolve
    expect: { Squire: graveyard, Wall: 2 damage, Ravenous Gigantotherium: 1 damage }
  - name: Act of Authority
    A: { battlefield: Act of Authority }
    B: { battlefield: Relic }
    steps: [go to B's end, go to upkeep -> Relic, resolve -> yes]
    expect: { Act of Authority: controlled by B, Relic: exile }
  - name: Sanguine Statuette
    A: { hand: [Sanguine Statuette, Blank], mana: RRR }
    steps: [cast Sanguine Statuette, resolve, activate Blood, resolve -> yes]
    expect: { Sanguine Statuette: 3/3; haste }
  - name: Inquisitorial Rosette
    A: { battlefield: [Bear, Inquisitorial Rosette (on Bear)] }
    steps: [attack Bear, resolve]
    expect: { Astartes Warrior: attacking; untapped; menace, Bear: menace }
  - name: Wandering Graybeard
    A: { battlefield: Wandering Graybeard, library: [Giant] }
    steps: [go to B's end, go to upkeep, resolve -> yes -> yes]
    expect: { A: 24 life }
  - name: "Omnath, Locus of Creation"
    A: { battlefield: [Omnath Locus of Creation, Forest], hand: 4 Blink }
    B: { battlefield: Walker }
    steps:
      - cast Blink -> Forest
      - resolve
      - expect: { A: 24 life; no mana }
      - cast Blink -> Forest
      - resolve
      - expect: { A: mana WURG }
      - cast Blink -> Forest
      - resolve
      - cast Blink -> Forest
      - resolve
    expect: { B: 16 life, Walker: graveyard, A: 24 life }
  - name: Ill-Gotten Inheritance
    A: { battlefield: Ill-Gotten Inheritance, mana: BBBBBB }
    steps: [activate Ill-Gotten Inheritance, resolve]
    expect: { A: 24 life, B: 16 life }
  - name: Melancholy
    A: { hand: Melancholy, mana: BBB }
    B: { battlefield: Bear }
    steps:
      - cast Melancholy
      - resolve
      - go to B's end
      - expect: { Bear: tapped }
      - go to upkeep
      - resolve -> no?
    expect: { Melancholy: graveyard }
  - name: Journey of Discovery
    A: { hand: [Journey of Discovery, Forest, Island, Swamp], mana: GGG }
    steps: [cast Journey of Discovery -> additional, resolve, play Forest, play Island, play Swamp]
    expect: { A: 3 on battlefield }
  - name: Celestus Sanctifier
    A: { battlefield: Bear, hand: Celestus Sanctifier, mana: WWW, library: [Ogre, Wurm, Giant] }
    steps: [cast Celestus Sanctifier, resolve, go to B's end, go to upkeep, resolve -> Wurm]
    expect: { Wurm: graveyard, A: top Ogre }
  - name: "Ardoz, Cobbler of War"
    A: { hand: [Ardoz Cobbler of War, Bear], mana: RR }
    steps: [cast Ardoz Cobbler of War, resolve, cast Bear, resolve]
    expect: { Ardoz Cobbler of War: 3/1, Bear: 4/2 }
  - name: Recross the Paths
    A: { hand: Recross the Paths, mana: GGG, library: [Bear, Forest, Nine] }
    steps: [cast Recross the Paths, resolve -> no? -> no? -> none? -> none? -> top? -> top?]
    expect: { Recross the Paths: graveyard, Forest: untapped }
  - name: Bygone Marvels
    A: { hand: Bygone Marvels, mana: GG, graveyard: [6 Forest, Bear, Ogre] }
    steps: [cast Bygone Marvels -> Forest, resolve -> yes -> Bear -> yes -> Ogre]
    expect: { A: 3 in hand, Bygone Marvels: exile }
  - name: Quest for the Necropolis
    A: { battlefield: Quest for the Necropolis (7 quest counters), mana: B }
    B: { graveyard: Wurm }
    steps: [activate Quest for the Necropolis, resolve]
    expect: { Wurm: controlled by A; battlefield }
  - name: Sword of the Paruns
    A: { battlefield: [Bear, Ogre (tapped), Sword of the Paruns (on Bear)], mana: CCC }
    steps:
      - expect: { Bear: 2/4, Ogre: 3/3 }
      - activate Sword of the Paruns (untap)
      - resolve -> yes? -> tap?
    expect: { Bear: 4/2, Ogre: 5/3 }
  - name: Demonfire
    A: { hand: Demonfire, mana: RRR }
    B: { battlefield: Bear, hand: [Deny, Ward Off] }
    steps: [B cast Ward Off, resolve, cast Demonfire -> 2 -> Bear, B cast Deny, resolve]
    expect: { Bear: exile }
  - name: "Dralnu, Lich Lord"
    A: { battlefield: [Dralnu Lich Lord, Relic, Forest], hand: Sting, graveyard: Heal }
    steps: [activate Dralnu Lich Lord, resolve, cast Heal, resolve, cast Sting -> Dralnu Lich Lord, resolve -> Relic]
    expect: { Heal: exile, Relic: graveyard, Dralnu Lich Lord: 0 damage }
  - name: "Krark, the Thumbless"
    A: { battlefield: Krark the Thumbless, hand: Heal }
    steps: [cast Heal, resolve]
    expect: { A: not 23 life }
  - name: Falkenrath Exterminator
    A: { battlefield: Falkenrath Exterminator (1 +1/+1 counters), lands: RRR }
    B: { battlefield: Wurm (tapped) }
    steps:
      - attack Falkenrath Exterminator
      - go to combatDamage
      - resolve
      - activate Falkenrath Exterminator -> Wurm
      - resolve
    expect: { Wurm: 2 damage }
  - name: Obelisk Spider
    A: { battlefield: Obelisk Spider }
    B: { battlefield: Wall }
    steps: [attack Obelisk Spider, block Wall on Obelisk Spider, go to combatDamage, resolve]
    expect: { Wall: 1 -1/-1 counters, A: 21 life, B: 19 life }
  - name: Bloodline Keeper
    A: { battlefield: [Bloodline Keeper, 4 Any], mana: B }
    steps: [activate Bloodline Keeper (transform), resolve]
    expect: { Any: 4/4, Bloodline Keeper: 5/5 }
  - name: Arni Slays the Troll
    A: { battlefield: [Arni Slays the Troll (1 lore counters), Bear] }
    start: upkeep
    steps: [go to main -> none, resolve]
    expect: { A: mana R }
  - name: Explosive Getaway
    A: { hand: Explosive Getaway, mana: RRRRW, battlefield: [Bear, Ogre] }
    steps: [cast Explosive Getaway -> Bear, resolve, go to end, resolve]
    expect: { Bear: battlefield, Ogre: graveyard }
  - name: "Vivien, Arkbow Ranger"
    A: { battlefield: [Vivien Arkbow Ranger, Bear, Ogre] }
    steps: [activate Vivien Arkbow Ranger (distribute) -> Bear + Ogre, resolve]
    expect: { Bear: 3/3; trample, Ogre: 4/4; trample }
  - name: Ajani's Aid
    A: { battlefield: [Bear, Ogre] }
    B: { battlefield: Ajani's Aid }
    steps: [attack Bear + Ogre, B activate Ajani's Aid, resolve -> Ogre, go to end]
    expect: { B: 18 life }
  - name: Foul Roads
    A: { hand: Foul Roads }
    steps: [play Foul Roads]
    expect: { Foul Roads: tapped }
  - name: Selkie Hedge-Mage
    A: { hand: Selkie Hedge-Mage, lands: GUU }
    B: { battlefield: Bear (tapped) }
    steps: [cast Selkie Hedge-Mage, resolve -> yes]
    expect: { Bear: hand, A: 20 life }
  - name: "Excalibur, Sword of Eden"
    A: { hand: Excalibur Sword of Eden, battlefield: [Four Hero, Pike, Nine], mana: CCCCCCC }
    steps:
      - cast Excalibur Sword of Eden
      - resolve
      - illegal activate Excalibur Sword of Eden -> Nine
      - activate Excalibur Sword of Eden
      - resolve
    expect: { Four Hero: 14/4, A: no mana }
  - name: "Spider-Ham, Peter Porker"
    A: { battlefield: [Spider-Ham Peter Porker, Bear, Any, Ogre] }
    steps:
      - expect: { Bear: 3/3, Any: 3/3, Ogre: 3/3, Spider-Ham Peter Porker: 2/2 }
  - name: "Iroas, God of Victory"
    A: { battlefield: [Iroas God of Victory, Bear] }
    B: { hand: Bolt }
    steps: [attack Bear, B cast Bolt -> Bear, resolve]
    expect: { Bear: 0 damage; menace, Iroas God of Victory: not Creature }
  - name: Blood for the Blood God!
    A: { hand: [Blood for the Blood God!, Wrath, Bear], mana: BBBBBBBBR }
    B: { battlefield: 2 Ogre }
    steps: [cast Wrath, resolve, cast Blood for the Blood God!, resolve]
    expect: { B: 12 life, A: 8 in hand, Blood for the Blood God!: exile }
  - name: Banner of Kinship
    A: { hand: Banner of Kinship, mana: CCCCC, battlefield: [2 Bear, Ogre] }
    steps: [cast Banner of Kinship, resolve -> Bear]
    expect: { Bear: 4/4, Ogre: 3/3 }
  - name: "Karn, Living Legacy"
    A: { battlefield: Karn Living Legacy, mana: CC, library: [Bear, Ogre, Wurm] }
    steps: [activate Karn Living Legacy (pay), resolve -> 2 -> yes -> Ogre]
    expect: { Ogre: hand, A: top Wurm }
  - name: "Minsc & Boo, Timeless Heroes"
    A: { battlefield: [Minsc & Boo Timeless Heroes, Any] }
    steps: [activate Minsc & Boo Timeless Heroes (sacrifice), resolve -> B]
    expect: { B: 18 life, A: 2 in hand }
  - name: "Chandra, Flame's Catalyst"
    A: { battlefield: Chandra Flame's Catalyst, graveyard: Bolt }
    steps: [activate Chandra Flame's Catalyst (graveyard), resolve -> yes -> B]
    expect: { Bolt: exile, B: 17 life }
  - name: Miles Morales
    A: { battlefield: [Miles Morales (1 +1/+1 counters), Hero (2 charge counters)], mana: RGWWWW }
    steps: [activate Miles Morales, resolve, attack Miles Morales, resolve]
    expect: { Miles Morales: 6/5, Hero: 4 charge counters }
  - name: Armor Wars
    A: { hand: Armor Wars, mana: UUUR, battlefield: 2 Relic }
    steps: [cast Armor Wars, resolve -> yes]
    expect: { A: 2 in hand, B: 1 in hand }
  - name: Gate to the Aether
    A: { battlefield: Gate to the Aether }
    B: { library: [Wurm, Blank] }
    steps: [go to B's upkeep, resolve -> yes by B]
    expect: { Wurm: controlled by B; battlefield }
  - name: Pestilent Cauldron
    A: { battlefield: Pestilent Cauldron, mana: CCCC, graveyard: 2 Bear }
    B: { graveyard: 3 Ogre }
    steps: [illegal activate Pestilent Cauldron (four)]
    expect: { Pestilent Cauldron: untapped }
  - name: Pestilent Cauldron (2)
    A: { battlefield: Pestilent Cauldron, mana: C, hand: Heal }
    steps: [cast Heal, resolve, activate Pestilent Cauldron (mills), resolve]
    expect: { B: 3 in graveyard }
  - name: Fire Nation Occupation
    A: { battlefield: Fire Nation Occupation, hand: 2 Heal }
    steps: [cast Heal, resolve, go to B's upkeep, A cast Heal, resolve]
    expect: { Soldier: 1 on battlefield }
  - name: Breath of Fury
    A: { battlefield: [Bear, Ogre, Breath of Fury (on Bear)] }
    steps:
      - attack Bear + Ogre
      - go to combatDamage
      - resolve
      - expect: { Ogre: untapped, Breath of Fury: on Ogre }
      - go to endCombat
      - attack Ogre
      - go to combatDamage
    expect: { B: 12 life }
  - name: Breath of Fury (2)
    A: { battlefield: [Bear, Ogre, Shielded, Breath of Fury (on Bear)] }
    steps: [attack Bear, go to combatDamage, resolve]
    expect: { Breath of Fury: on Ogre }
  - name: Breath of Fury (3)
    A: { battlefield: [Bear, Shielded (tapped), Breath of Fury (on Bear)] }
    steps: [attack Bear, go to combatDamage, resolve]
    expect: { Shielded: tapped, Breath of Fury: graveyard }
  - name: Breath of Fury (4)
    A: { battlefield: [Bear, Breath of Fury (on Bear)] }
    steps: [attack Bear, go to combatDamage, resolve, go to endCombat, pass, pass]
    expect: { game: step main2 }
  - name: A-Graveyard Shift
    A: { hand: A-Graveyard Shift, graveyard: [Forest, One, Two, Holy Relic, Pike, Costly], lands: BBBBB }
    start: upkeep
    steps: [cast A-Graveyard Shift, resolve]
    expect: { Two: 3/3 }
  - name: Mirror Room
    A: { hand: [Mirror Room, Tracker], battlefield: Bear, mana: UUUUUUUUUU }
    steps: [cast Fractured Realm, resolve, activate Mirror Room (Mirror), resolve]
    expect: { Bear: 3 on battlefield, Bear token: Reflection }
  - name: Outpace Oblivion
    A: { battlefield: Outpace Oblivion, mana: CC }
    steps: [activate Outpace Oblivion, resolve]
    expect: { A: 18 life, B: 18 life }
  - name: Giant Shark
    A: { battlefield: [Giant Shark, Island], hand: Sting }
    B: { battlefield: [Island, Wall, Drake] }
    steps: [cast Sting -> Wall, resolve, attack Giant Shark, block Wall on Giant Shark + Drake on Giant Shark, resolve]
    expect: { Giant Shark: 6/4; trample }
  - name: "Chainer, Dementia Master"
    A: { battlefield: Chainer Dementia Master, mana: BBB, hand: Doom }
    B: { graveyard: Bear }
    steps:
      - activate Chainer Dementia Master
      - resolve
      - expect: { Bear: 3/3; black; not green; Bear }
      - cast Doom -> Chainer Dementia Master
      - resolve
    expect: { Bear: exile }
  - name: Nessian Game Warden
    A: { hand: Nessian Game Warden, lands: GGUUU, library: [Forest, Bear, Ogre] }
    steps: [cast Nessian Game Warden, resolve -> yes? -> Bear]
    expect: { Bear: hand, A: top Ogre }
  - name: Tackle Artist
    A: { battlefield: Tackle Artist, hand: [Heal, Costly], mana: CCCCC }
    steps: [cast Heal, resolve, cast Costly, resolve]
    expect: { Tackle Artist: 7/6 }
  - name: Stillness in Motion
    A: { battlefield: Stillness in Motion, library: [Bear, Ogre], graveyard: Wurm }
    steps: [go to B's end, go to upkeep, resolve]
    expect: { Stillness in Motion: exile, A: 3 in library }
  - name: Hurska Sweet-Tooth
    A: { battlefield: Hurska Sweet-Tooth, hand: Heal, mana: G }
    steps: [cast Heal, resolve -> yes]
    expect: { Hurska Sweet-Tooth: 6/6 }
  - name: Scrounge for Eternity
    A: { hand: Scrounge for Eternity, battlefield: Relic, graveyard: [Four, Nine], mana: BBB }
    steps: [cast Scrounge for Eternity, resolve]
    expect: { Four: battlefield, Lander: battlefield }
  - name: Parallax Tide
    A: { battlefield: [Parallax Tide (2 fade counters), Island], hand: Doom }
    B: { battlefield: Forest }
    steps: [activate Parallax Tide -> Forest, resolve, activate Parallax Tide, resolve, cast Doom, resolve]
    expect: { Forest: battlefield; controlled by B, Island: battlefield; controlled by A }
  - name: Living Phone
    A: { battlefield: Living Phone, hand: Doom, library: [Ogre, Bear] }
    steps: [cast Doom, resolve -> yes? -> Bear]
    expect: { Bear: hand }
  - name: Infectious Bloodlust
    A: { battlefield: Infectious Bloodlust (on Bear), hand: Doom, library: [Infectious Bloodlust#2] }
    B: { battlefield: Bear }
    steps: [cast Doom -> Bear, resolve -> yes by A -> Infectious Bloodlust#2]
    expect: { A: 1 in hand }
  - name: "Shelob, Dread Weaver"
    A: { battlefield: Shelob Dread Weaver, hand: Doom, mana: BBBB }
    B: { battlefield: Two }
    steps: [cast Doom -> Two, resolve, activate Shelob Dread Weaver (tapped) -> 2?, resolve]
    expect: { Two: tapped; controlled by A }
  - name: "Shelob, Dread Weaver (2)"
    A: { battlefield: Shelob Dread Weaver, hand: Doom, mana: BBB }
    B: { battlefield: Two }
    steps: [cast Doom -> Two, resolve, activate Shelob Dread Weaver (draw), resolve]
    expect: { Two: graveyard, Shelob Dread Weaver: 5/5 }
  - name: Cryptolith Fragment
    A: { battlefield: Cryptolith Fragment, life: 11 }
    B: { life: 11 }
    steps: [activate Cryptolith Fragment -> G, go to B's end, go to upkeep, resolve]
    expect: { Cryptolith Fragment: 1/4, B: 10 life }
  - name: Windreaver
    A: { battlefield: Windreaver, mana: UW }
    steps: [activate Windreaver (switch), resolve, activate Windreaver (+0), resolve]
    expect: { Windreaver: 4/1 }
  - name: Rage Forger
    A: { hand: Rage Forger, mana: RRR, battlefield: Any }
    steps: [cast Rage Forger, resolve, attack Any -> B, resolve -> yes]
    expect: { B: 19 life, Rage Forger: 2/2 }
  - name: Bucolic Ranch
    A: { battlefield: Bucolic Ranch, mana: CCC, library: [Any, Bear] }
    steps: [activate Bucolic Ranch (look), resolve -> no -> yes]
    expect: { A: bottom Any }
  - name: Conclave Mentor
    A: { battlefield: Conclave Mentor, hand: [Doom, Noosegraf Mob], mana: BBBBBB }
    steps:
      - cast Noosegraf Mob
      - resolve
      - expect: { Noosegraf Mob: 6/6 }
      - cast Doom -> Conclave Mentor
      - resolve
    expect: { A: 22 life }
  - name: Trigon of Rage
    A: { hand: Trigon of Rage, mana: CCCC, battlefield: Bear }
    steps: [cast Trigon of Rage, resolve, activate Trigon of Rage (target), resolve]
    expect: { Bear: 5/2 }
  - name: Cauldron Dance
    A: { hand: [Cauldron Dance, Ogre], graveyard: Bear, lands: BBBBBR }
    steps:
      - illegal cast Cauldron Dance
      - go to combat
      - cast Cauldron Dance
      - resolve -> yes? -> Ogre
      - expect: { Bear: haste, Ogre: haste }
      - go to end
      - resolve
    expect: { Bear: hand, Ogre: graveyard }
  - name: Cauldron Dance (2)
    A: { hand: Cauldron Dance, graveyard: Bear, lands: BBBBBR }
    steps: [go to combat, cast Cauldron Dance, resolve -> no?, go to end, resolve]
    expect: { Bear: hand }
  - name: Liliana Vess
    A: { battlefield: Liliana Vess (8 loyalty counters), graveyard: Bear }
    B: { graveyard: Ogre }
    steps: [activate Liliana Vess (all), resolve]
    expect: { Ogre: controlled by A; battlefield, Bear: battlefield }
  - name: Bloodsoaked Insight
    A: { hand: [Bloodsoaked Insight, Bolt], mana: BBBBBB }
    B: { library: [Selesnya Charm, Forest, Blank] }
    steps:
      - cast Bolt -> B
      - resolve
      - cast Bloodsoaked Insight
      - resolve
      - A cast Selesnya Charm -> create?
      - resolve
      - A play Forest
    expect: { Knight: controlled by A, Forest: controlled by A }
  - name: Sontaran General
    A: { battlefield: [Sontaran General, 2 Bear] }
    B: { battlefield: [Wall, Drake] }
    steps: [attack Sontaran General + 2 Bear -> Wall, resolve, illegal block Wall on Bear, block Drake on Bear]
    expect: { Drake: blocking }
  - name: Labyrinth Raptor
    A: { battlefield: Labyrinth Raptor }
    B: { battlefield: [Wall, Ogre, Bear] }
    steps: [attack Labyrinth Raptor, block Wall on Labyrinth Raptor + Ogre on Labyrinth Raptor, resolve -> Ogre by B]
    expect: { Ogre: graveyard }
  - name: Skyclave Pick-Axe
    A: { hand: [Skyclave Pick-Axe, Forest], mana: G, battlefield: Bear }
    steps: [cast Skyclave Pick-Axe, resolve, play Forest, resolve]
    expect: { Bear: 4/4 }
  - name: Nim Devourer
    A: { graveyard: Nim Devourer, battlefield: Bear, lands: BB }
    start: upkeep
    steps: [activate Nim Devourer, resolve -> Bear]
    expect: { Nim Devourer: battlefield, Bear: graveyard }
  - name: "Vivien, Monsters' Advocate"
    A: { battlefield: Vivien Monsters' Advocate, library: [Three, Two, Four], mana: CCC }
    steps: [activate Vivien Monsters' Advocate (next), resolve, cast Three, resolve -> Two]
    expect: { Two: battlefield, Three: battlefield }
  - name: "Vivien, Monsters' Advocate (2)"
    A: { battlefield: Vivien Monsters' Advocate }
    steps: [activate Vivien Monsters' Advocate (Beast), resolve -> reach]
    expect: { Beast: reach, Vivien Monsters' Advocate: not reach }
  - name: Sylvan Offering
    A: { hand: Sylvan Offering, mana: GGG }
    players: 3
    steps: [cast Sylvan Offering -> 2, resolve -> B -> C]
    expect: { A: 3 on battlefield, B: 1 on battlefield, C: 2 on battlefield }
  - name: Hazoret's Favor
    A: { battlefield: [Hazoret's Favor, Bear] }
    steps:
      - go to combat
      - resolve -> yes
      - expect: { Bear: 4/2; haste }
      - go to end
      - resolve
    expect: { Bear: graveyard, Hazoret's Favor: battlefield }
  - name: Enduring Tenacity
    A: { battlefield: Enduring Tenacity, hand: [2 Doom, Heal] }
    steps:
      - cast Doom
      - resolve
      - expect: { Enduring Tenacity: not Creature; not Snake }
      - cast Heal
      - resolve
      - cast Doom
      - resolve
    expect: { B: 17 life, Enduring Tenacity: graveyard }
  - name: Code of Constraint
    A: { hand: Code of Constraint, mana: UUU }
    B: { battlefield: Wurm }
    steps: [cast Code of Constraint, resolve, go to B's main]
    expect: { Wurm: tapped, A: 1 in hand }
  - name: Arcane Investigator
    A: { battlefield: Arcane Investigator, mana: UUUUUU }
    steps: [activate Arcane Investigator, resolve -> Blank?]
    expect: { A: 1 in hand }
  - name: Shadowborn Demon
    A: { hand: Shadowborn Demon, mana: BBBBB, battlefield: Bear }
    steps: [cast Shadowborn Demon, resolve, go to B's end, go to upkeep, resolve]
    expect: { Bear: graveyard, Shadowborn Demon: graveyard }
  - name: Tyrannical Pitlord
    A: { hand: [Tyrannical Pitlord, Doom], mana: BBBBBB, battlefield: [Bear, Ogre] }
    steps:
      - cast Tyrannical Pitlord
      - resolve -> Bear
      - expect: { Bear: 5/5; flying }
      - cast Doom -> Tyrannical Pitlord
      - resolve
    expect: { Bear: graveyard, Ogre: battlefield }
  - name: Momentum Rumbler
    A: { battlefield: Momentum Rumbler }
    steps: [attack Momentum Rumbler, resolve]
    expect: { Momentum Rumbler: first strike; not double strike }
  - name: Hadana's Climb
    A: { battlefield: [Hadana's Climb, Bear (2 +1/+1 counters)], lands: GUU }
    steps: [go to combat, resolve, activate Hadana's Climb (flying), resolve]
    expect: { Bear: 10/10; flying }
  - name: Survey Mechan
    A: { battlefield: [Survey Mechan, 2 Forest (tapped), Island (tapped)], mana: CCCCCCCC }
    steps: [activate Survey Mechan -> B -> A, resolve]
    expect: { B: 17 life, A: 23 life; 3 in hand }
  - name: "Brigid, Clachan's Heart"
    A: { battlefield: [Brigid Clachan's Heart, 2 Bear], lands: G }
    start: upkeep
    steps: [go to main, resolve -> yes, activate Brigid Clachan's Heart -> W]
    expect: { A: mana WW, Kithkin: gone }
  - name: Scion of Stygia
    A: { hand: Scion of Stygia, mana: UUU }
    B: { battlefield: Bear }
    steps: [cast Scion of Stygia, resolve]
    expect: { Bear: tapped }
  - name: "Spider-Slayer, Hatred Honed"
    A: { battlefield: Spider-Slayer Hatred Honed }
    B: { battlefield: Big Any }
    steps: [attack Spider-Slayer Hatred Honed, block Big Any on Spider-Slayer Hatred Honed, go to combatDamage, resolve]
    expect: { Big Any: graveyard }
  - name: Equilibrium Adept
    A: { hand: Equilibrium Adept, mana: RRRR, library: [Heal] }
    steps: [cast Equilibrium Adept, resolve, cast Heal, resolve]
    expect: { Equilibrium Adept: double strike }
  - name: Cornered by Black Mages
    A: { hand: [Cornered by Black Mages, Heal], mana: BBB }
    B: { battlefield: Bear }
    steps: [cast Cornered by Black Mages, resolve, cast Heal, resolve]
    expect: { Bear: graveyard, Wizard: controlled by A, B: 19 life }
  - name: "Shadowheart, Cleric of War"
    A: { battlefield: Shadowheart Cleric of War }
    steps: [go to end, resolve]
    expect: { A: 19 life, B: 18 life }
  - name: Terrarion
    A: { battlefield: Terrarion, mana: CC }
    steps: [activate Terrarion -> R=1 + G=1, resolve]
    expect: { A: 1 in hand }
  - name: Stress Dream
    A: { hand: Stress Dream, mana: UUUUR, library: [Bear, Ogre, Wurm] }
    steps: [cast Stress Dream, resolve -> Ogre]
    expect: { Ogre: hand, A: bottom Bear }
  - name: "Nazar, the Velvet Fang"
    A: { battlefield: Nazar the Velvet Fang (2 feeding counters) }
    steps: [attack Nazar the Velvet Fang, resolve -> yes?]
    expect: { A: 20 life; 0 in hand, Nazar the Velvet Fang: 2 feeding counters }
  - name: "Ramirez DePietro, Pillager"
    A: { battlefield: [Ramirez DePietro Pillager, Any] }
    B: { library: [Bear, Ogre] }
    steps: [attack Ramirez DePietro Pillager + Any, go to combatDamage, resolve, go to main2, A cast Bear, resolve]
    expect: { Bear: controlled by A, Ogre: library }
  - name: "Liliana, Heretical Healer"
    A: { battlefield: [Liliana Heretical Healer, 2 Bear], hand: Quake }
    steps: [cast Quake, resolve]
    expect: { Zombie: 1 on battlefield, Liliana Heretical Healer: 3 loyalty counters }
  - name: Smuggler's Share
    A: { battlefield: Smuggler's Share }
    B: { hand: Pair }
    C: { hand: Study }
    steps: [B cast Pair, resolve, C cast Study, resolve, go to end, resolve]
    expect: { A: 1 in hand; 1 on battlefield }
  - name: Worldly Counsel
    A: { hand: Worldly Counsel, lands: GU, library: [Bear, Ogre, Wurm] }
    steps: [cast Worldly Counsel, resolve -> Ogre]
    expect: { A: top Wurm, Ogre: hand }
  - name: Covert Cutpurse
    A: { graveyard: Covert Cutpurse, mana: BBBBB, hand: Doom }
    steps:
      - cast Covetous Geist
      - resolve
      - expect: { Covert Cutpurse: 2/2; flying }
      - cast Doom
      - resolve
    expect: { Covert Cutpurse: exile }
  - name: Izzet Guildmage
    A: { battlefield: Izzet Guildmage, hand: Heal, mana: UUU }
    steps: [cast Heal, activate Izzet Guildmage (instant), resolve]
    expect: { A: 26 life }
  - name: Prismatic Undercurrents
    A: { hand: Prismatic Undercurrents, mana: GGGG, battlefield: Ogre, library: [Forest, Island, Swamp] }
    steps: [cast Prismatic Undercurrents, resolve -> Forest + Island, play Forest, play Island]
    expect: { Island: battlefield }
  - name: Conqueror's Galleon
    A: { battlefield: [Conqueror's Galleon, Giant] }
    steps:
      - activate Conqueror's Galleon
      - resolve
      - attack Conqueror's Galleon
      - resolve
      - expect: { Conqueror's Galleon: attacking }
      - go to endCombat
      - resolve
    expect: { Conqueror's Galleon: Land; untapped, B: 18 life }
  - name: Vivien's Invocation
    A: { hand: Vivien's Invocation, mana: GGGGGGG, library: [Ogre, Forest] }
    B: { battlefield: Wurm }
    steps: [cast Vivien's Invocation, resolve -> yes? -> Ogre]
    expect: { Wurm: 3 damage }
  - name: Pictures of Spider-Man
    A: { hand: Pictures of Spider-Man, mana: GGG, library: [Bear, Ogre, Wurm] }
    steps: [cast Pictures of Spider-Man, resolve -> yes? -> Bear + Wurm]
    expect: { A: 2 in hand }
  - name: Ray of Frost
    A: { hand: Ray of Frost, mana: UU }
    B: { battlefield: Siege Dragon }
    steps: [cast Ray of Frost, resolve]
    expect: { Siege Dragon: tapped; no abilities, Ray of Frost: untapped }
  - name: Tablet of Compleation
    A: { battlefield: Tablet of Compleation (2 oil counters), mana: C }
    steps: [illegal activate Tablet of Compleation (draw), activate Tablet of Compleation (add)]
    expect: { A: mana CC }
  - name: Deserter's Quarters
    A: { battlefield: Deserter's Quarters, mana: CCCCCC }
    B: { battlefield: Bear }
    steps: [activate Deserter's Quarters, resolve, go to B's main]
    expect: { Bear: tapped }
  - name: Crown of Awe
    A: { battlefield: [Bear, Gold Bear, Ogre, Crown of Awe (on Bear)], hand: Quake }
    steps: [activate Crown of Awe, resolve, cast Quake, resolve]
    expect: { Bear: battlefield; 0 damage, Gold Bear: battlefield; 0 damage, Ogre: 2 damage }
  - name: "Obzedat, Ghost Council"
    A: { battlefield: Obzedat Ghost Council }
    steps:
      - go to end
      - resolve -> yes
      - expect: { Obzedat Ghost Council: exile }
      - go to A's upkeep
      - resolve
    expect: { Obzedat Ghost Council: haste, B: 18 life }
  - name: Thornling
    A: { battlefield: Thornling, mana: GG }
    steps: [activate Thornling (+1/-1), resolve, activate Thornling (indestructible), resolve]
    expect: { Thornling: 5/3; indestructible }
  - name: Squirming Emergence
    A: { hand: Squirming Emergence, mana: BBG, graveyard: [Two, Three] }
    steps: [illegal cast Squirming Emergence -> Three, cast Squirming Emergence, resolve]
    expect: { Two: battlefield }
  - name: Goblin Engineer
    A: { battlefield: [Goblin Engineer, Relic], graveyard: One, mana: R }
    steps: [activate Goblin Engineer, resolve]
    expect: { One: battlefield, Relic: graveyard }
  - name: Strong Back
    A: { battlefield: [Bear, Ogre, Pike, Strong Back (on Bear)] }
    steps: [illegal activate Pike -> Ogre, activate Pike -> Bear, resolve]
    expect: { Bear: 7/6 }
  - name: Shattergang Brothers
    A: { battlefield: [Shattergang Brothers, Relic], mana: RRR }
    B: { battlefield: Golem }
    C: { battlefield: One }
    steps: [activate Shattergang Brothers (artifact), resolve]
    expect: { Golem: graveyard, One: graveyard }
  - name: Reptilian Recruiter
    A: { hand: Reptilian Recruiter, mana: RRRRR }
    B: { battlefield: Ogre (tapped) }
    steps: [cast Reptilian Recruiter, resolve -> Ogre]
    expect: { Ogre: controlled by B; tapped; not haste }
  - name: Reptilian Recruiter (2)
    A: { hand: Reptilian Recruiter, mana: RRRRR, battlefield: Any }
    B: { battlefield: Ogre (tapped) }
    steps: [cast Reptilian Recruiter, resolve -> Ogre]
    expect: { Ogre: controlled by A; untapped; haste }
  - name: Dire Flail
    A: { battlefield: [Bear, Relic, Dire Flail (transformed; on Bear)] }
    B: { battlefield: Wurm }
    steps: [attack Bear, resolve -> yes -> Wurm]
    expect: { Wurm: 5 damage, Relic: graveyard }
  - name: Rediscover the Way
    A: { battlefield: [Rediscover the Way (2 lore counters), Bear], hand: Heal }
    start: upkeep
    steps: [go to main, resolve, cast Heal, resolve]
    expect: { Bear: double strike }
  - name: Hoarding Dragon
    A: { hand: [Hoarding Dragon, Doom], mana: RRRRR, library: [Relic] }
    steps: [cast Hoarding Dragon, resolve -> yes -> Relic, cast Doom, resolve -> yes]
    expect: { Relic: hand }
  - name: Slow Motion
    A: { battlefield: Slow Motion (on Bear) }
    B: { battlefield: Bear }
    steps: [go to B's upkeep, resolve -> no?]
    expect: { Bear: graveyard, Slow Motion: hand }
  - name: Assemble the Legion
    A: { battlefield: Assemble the Legion (2 muster counters), hand: Doom }
    steps: [go to B's end, go to upkeep, cast Doom, resolve]
    expect: { Soldier: 2 on battlefield }
  - name: Celestial Armor
    A: { hand: Celestial Armor, mana: WWW, battlefield: Bear }
    steps: [cast Celestial Armor, resolve]
    expect: { Bear: 4/2; hexproof; indestructible }
  - name: Parting Gust
    A: { hand: Parting Gust, mana: WW }
    B: { battlefield: Bear }
    steps: [cast Parting Gust -> no, resolve, go to end, resolve]
    expect: { Bear: 3/3; controlled by B }
