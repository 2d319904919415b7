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
  Statue: Creature 2/2 | Indestructible
  Cart: Artifact — Vehicle 4/4 | Crew 1
  Frost: Snow Land | {T}: Add {C}.
  Looter: Artifact | Discard a card: You gain 1 life.
  Altar: Artifact | Sacrifice a creature: You gain 1 life.
  Tome: Instant — Lesson | You gain 1 life.
  Six: Sorcery {6} | You gain 1 life.
  Small Trick: Instant {1} | You gain 2 life.
  Loot: Instant | Create a Treasure token.
  Elf Lord: Creature — Elf 2/2 {2}
  Green Hero: green Legendary Creature 2/2 {1}
  Vanish: Instant | Exile target card from a graveyard.
  Four Hero: Legendary Creature 4/4 {4}
  Gold Bear: red green Creature — Bear 2/2
  Tick: Instant | Put two time counters on target permanent.
  Big Two: Creature 5/5 {2}
  Flip: Instant | Transform target permanent.

scenarios:
  - name: Sunrise Cavalier
    A: { hand: Sunrise Cavalier, mana: RRW }
    steps:
      - cast Sunrise Cavalier
      - resolve
      - expect: { Sunrise Cavalier: 3/3 }
      - go to A's upkeep
      - resolve
    expect: { Sunrise Cavalier: 4/4 }
  - name: The Shattered States Era
    A: { hand: The Shattered States Era, mana: RRRRR, battlefield: Bear }
    B: { battlefield: Ogre (tapped) }
    steps:
      - cast The Shattered States Era
      - resolve -> Ogre
      - expect: { Ogre: controlled by A; untapped }
      - go to A's main
      - resolve
      - expect: { Bear: 3/2 }
      - go to A's main
      - resolve
    expect: { The Shattered States Era: 3/3; haste }
  - name: Hollow Specter
    A: { battlefield: Hollow Specter, lands: CC }
    B: { hand: [Bear, Ogre, Giant] }
    steps: [attack Hollow Specter, go to main2 -> yes? -> 2 -> Bear + Ogre by B -> Ogre by A]
    expect: { Ogre: graveyard, B: 2 in hand }
  - name: Serpentine Spike
    A: { hand: [Serpentine Spike, Wrath], mana: RRRRRRR }
    B: { battlefield: [Wurm, Ogre, Nine, Bear] }
    steps:
      - cast Serpentine Spike -> Wurm -> Ogre -> Nine
      - resolve
      - expect: { Nine: 4 damage, Wurm: 2 damage }
      - cast Wrath
      - resolve
    expect: { Wurm: exile, Ogre: exile, Nine: exile, Bear: graveyard }
  - name: "Ib Halfheart, Goblin Tactician"
    A: { battlefield: [Ib Halfheart Goblin Tactician, Any] }
    B: { battlefield: [Wurm, Giant] }
    steps: [attack Any, block Wurm on Any + Giant on Any, resolve]
    expect: { Any: graveyard, Wurm: 4 damage, Giant: graveyard }
  - name: "The Gitrog, Ravenous Ride"
    A: { battlefield: [The Gitrog Ravenous Ride, Ogre, Bear], library: [Forest, Island, Blank, Blank] }
    steps:
      - activate The Gitrog Ravenous Ride -> Ogre
      - resolve
      - attack The Gitrog Ravenous Ride
      - go to main2 -> yes -> Forest + Island
    expect: { Ogre: graveyard, Forest: tapped; battlefield, A: 1 in hand }
  - name: "Ashling, Flame Dancer"
    A: { battlefield: Ashling Flame Dancer, hand: [3 Heal, 3 Blank] }
    B: { battlefield: Bear }
    steps: [cast Heal, resolve -> Blank, cast Heal, resolve -> Blank, cast Heal, resolve, go to main2]
    expect: { B: 18 life, Bear: graveyard, A: mana RRRR }
  - name: "Victor, Valgavoth's Seneschal"
    A: { battlefield: Victor Valgavoth's Seneschal, hand: 3 Shrine }
    B: { hand: Ogre }
    steps: [cast Shrine, resolve -> none, cast Shrine, resolve, cast Shrine, resolve]
    expect: { Ogre: controlled by A; battlefield }
  - name: Matter Reshaper
    A: { battlefield: Matter Reshaper, hand: Doom, library: [Two, Blank] }
    steps: [cast Doom, resolve -> no]
    expect: { Two: hand }
  - name: Matter Reshaper (2)
    A: { battlefield: Matter Reshaper, hand: Doom, library: [Four, Blank] }
    steps: [cast Doom, resolve]
    expect: { Four: hand }
  - name: Matter Reshaper (3)
    A: { battlefield: Matter Reshaper, hand: Doom, library: [Two, Blank] }
    steps: [cast Doom, resolve -> yes]
    expect: { Two: battlefield }
  - name: Coalstoke Gearhulk
    A: { hand: Coalstoke Gearhulk, mana: BBBRR }
    B: { graveyard: Four }
    steps:
      - cast Coalstoke Gearhulk
      - resolve
      - expect: { Four: haste; controlled by A; 1 finality counter }
      - go to end
      - resolve
    expect: { Four: exile }
  - name: Diluvian Primordial
    A: { hand: Diluvian Primordial, mana: UUUUUUU }
    B: { graveyard: Costly }
    C: { graveyard: Six }
    steps: [cast Diluvian Primordial, resolve -> Costly + Six -> yes? -> yes? -> Six? -> Costly?]
    expect: { A: 22 life, Costly: exile, Six: exile }
  - name: "Uchbenbak, the Great Mistake"
    A: { graveyard: [Uchbenbak the Great Mistake, 7 Forest], mana: UUUUUB }
    steps: [activate Uchbenbak the Great Mistake, resolve]
    expect: { Uchbenbak the Great Mistake: 1 finality counter; battlefield }
  - name: Chrome Dome
    A: { battlefield: [Chrome Dome, Golem], mana: CCCCC }
    steps:
      - activate Chrome Dome
      - resolve
      - expect: { Golem token: 4/3; haste }
      - go to end
      - resolve
    expect: { Golem: 1 on battlefield }
  - name: Cyclops Gladiator
    A: { battlefield: Cyclops Gladiator }
    B: { battlefield: Ogre }
    steps: [attack Cyclops Gladiator, resolve -> yes]
    expect: { Ogre: graveyard, Cyclops Gladiator: 3 damage }
  - name: Cyclops Gladiator (2)
    A: { battlefield: Cyclops Gladiator, hand: Doom }
    B: { battlefield: Wurm }
    steps: [attack Cyclops Gladiator, cast Doom -> Cyclops Gladiator, resolve -> yes]
    expect: { Wurm: 4 damage }
  - name: A-Kargan Intimidator
    A: { battlefield: A-Kargan Intimidator, mana: CC }
    B: { battlefield: Bear }
    steps:
      - activate A-Kargan Intimidator -> Coward -> Bear
      - resolve
      - activate A-Kargan Intimidator
      - resolve
      - attack A-Kargan Intimidator
      - illegal block Bear on A-Kargan Intimidator
    expect: { A-Kargan Intimidator: 4/2, Bear: Coward; not Bear }
  - name: "Rienne, Angel of Rebirth"
    A: { battlefield: [Rienne Angel of Rebirth, Gold Bear, Ogre], hand: Wrath }
    steps: [cast Wrath, resolve, go to end, resolve]
    expect: { Gold Bear: hand, Ogre: graveyard, Rienne Angel of Rebirth: graveyard }
  - name: "Rienne, Angel of Rebirth (2)"
    A: { battlefield: [Rienne Angel of Rebirth, Gold Bear], hand: [Doom, Vanish] }
    steps: [cast Doom -> Gold Bear, resolve, cast Vanish -> Gold Bear, resolve, go to end, resolve]
    expect: { Gold Bear: exile }
  - name: Bloodthirsty Ogre
    A: { battlefield: Bloodthirsty Ogre (2 devotion counters), hand: Any }
    B: { battlefield: Giant }
    steps:
      - illegal activate Bloodthirsty Ogre (Target) -> Giant
      - cast Any
      - resolve
      - activate Bloodthirsty Ogre (Target) -> Giant
      - resolve
    expect: { Giant: 2/2 }
  - name: "Rona, Herald of Invasion"
    A: { battlefield: Rona Herald of Invasion (transformed) }
    B: { hand: [Sting, Nine] }
    steps: [B cast Sting -> Rona Herald of Invasion, resolve -> yes by A]
    expect: { Nine: controlled by A; battlefield }
  - name: "Rona, Herald of Invasion (2)"
    A: { battlefield: Rona Herald of Invasion (transformed) }
    B: { hand: [Sting, Forest] }
    steps: [B cast Sting -> Rona Herald of Invasion, resolve -> no by A]
    expect: { Forest: exile }
  - name: Pentavus
    A: { hand: Pentavus, mana: CCCCCCCCC }
    steps:
      - cast Pentavus
      - resolve
      - activate Pentavus (Create)
      - resolve
      - expect: { Pentavite: flying }
      - activate Pentavus (Sacrifice)
      - resolve
    expect: { Pentavus: 5/5 }
  - name: Prism Array
    A: { hand: Prism Array, mana: UUWBC }
    B: { battlefield: Bear }
    steps: [cast Prism Array, resolve, activate Prism Array, resolve]
    expect: { Prism Array: 2 crystal counters, Bear: tapped }
  - name: "Imaryll, Elfhame Elite"
    A: { battlefield: [Imaryll Elfhame Elite, Any] }
    B: { battlefield: Wall }
    steps: [attack Imaryll Elfhame Elite, resolve, block Wall on Imaryll Elfhame Elite, go to main2 -> yes]
    expect: { B: 16 life }
  - name: Atraxa's Skitterfang
    A: { hand: Atraxa's Skitterfang, mana: CCC }
    steps: [cast Atraxa's Skitterfang, resolve, go to combat, resolve -> yes -> lifelink]
    expect: { Atraxa's Skitterfang: lifelink; 2 oil counters; not flying }
  - name: Fool's Demise
    A: { battlefield: Fool's Demise (on Bear), hand: Doom }
    B: { battlefield: Bear }
    steps: [cast Doom -> Bear, resolve]
    expect: { Bear: controlled by A; battlefield, Fool's Demise: hand }
  - name: Arachnus Web
    A: { battlefield: [Pinger, Arachnus Web (on Pinger)], hand: Grow }
    steps: [illegal activate Pinger -> B, illegal attack Pinger, cast Grow, resolve, go to end, resolve]
    expect: { Arachnus Web: graveyard }
  - name: Umezawa's Jitte
    A: { battlefield: [Wurm, Umezawa's Jitte (on Wurm)], hand: Doom }
    B: { battlefield: [Squire, Wall] }
    steps:
      - attack Wurm
      - block Squire on Wurm + Wall on Wurm
      - go to main2
      - expect: { Umezawa's Jitte: 2 charge counters }
      - activate Umezawa's Jitte -> Equipped
      - cast Doom -> Umezawa's Jitte
      - resolve
    expect: { Wurm: 8/8 }
  - name: Storm Elemental
    A: { battlefield: Storm Elemental, mana: UU, library: [Frost, Forest, Blank] }
    steps: [activate Storm Elemental (snow), resolve, activate Storm Elemental (snow), resolve]
    expect: { Storm Elemental: 4/5 }
  - name: Silverwing Squadron
    players: 3
    A: { battlefield: Silverwing Squadron }
    steps: [attack Silverwing Squadron, resolve]
    expect: { Silverwing Squadron: 3/3, Knight: 2 on battlefield }
  - name: Templar Knight
    A: { battlefield: 5 Templar Knight, lands: W, library: [Umezawa's Jitte, Blank] }
    steps:
      - illegal activate Templar Knight
      - attack 5 Templar Knight
      - activate Templar Knight
      - resolve -> Umezawa's Jitte
    expect: { Umezawa's Jitte: battlefield, Templar Knight: tapped }
  - name: Ancient Brass Dragon
    A: { battlefield: Ancient Brass Dragon, graveyard: Bear }
    B: { graveyard: Ogre }
    steps: [attack Ancient Brass Dragon, go to main2 -> Bear + Ogre]
    expect: { Ogre: controlled by A; battlefield, Bear: battlefield }
  - name: "Valduk, Keeper of the Flame"
    A: { battlefield: [Valduk Keeper of the Flame, Blade (on Valduk Keeper of the Flame)] }
    B: { battlefield: Halo (on Valduk Keeper of the Flame) }
    steps:
      - go to combat
      - resolve
      - expect: { Elemental: 2 on battlefield }
      - go to end
      - resolve
    expect: { Elemental: gone }
  - name: "Valduk, Keeper of the Flame (2)"
    A:
      {
        battlefield:
          [Valduk Keeper of the Flame, Blade (on Valduk Keeper of the Flame), Halo (on Valduk Keeper of the Flame)],
        hand: Doom,
      }
    steps: [go to combat, cast Doom -> Valduk Keeper of the Flame, resolve]
    expect: { Elemental: 2 on battlefield }
  - name: Slimefoot and Squee
    A: { graveyard: [Slimefoot and Squee, Bear], battlefield: Any, mana: BBRG }
    steps: [activate Slimefoot and Squee -> Bear, resolve]
    expect: { Bear: battlefield, Slimefoot and Squee: battlefield, Saproling: 1/1 }
  - name: Discerning Financier
    start: B's end
    A: { battlefield: Discerning Financier, lands: WWW }
    B: { lands: GGGG }
    steps: [go to upkeep, resolve, activate Discerning Financier, resolve]
    expect: { Treasure: controlled by B, A: 1 in hand }
  - name: "Argoth, Sanctum of Nature"
    A: { hand: Argoth Sanctum of Nature, battlefield: Green Hero, mana: GGGG }
    steps: [play Argoth Sanctum of Nature, activate Argoth Sanctum of Nature (Create), resolve]
    expect: { Bear: 2/2, A: 3 in graveyard }
  - name: Historian's Wisdom
    A: { hand: 2 Historian's Wisdom, mana: GGGGGG, battlefield: [Squire, Bear] }
    B: { battlefield: Giant }
    steps:
      - cast Historian's Wisdom -> Squire
      - resolve
      - expect: { A: 1 in hand }
      - cast Historian's Wisdom -> Bear
      - resolve
    expect: { A: 1 in hand, Bear: 4/3 }
  - name: Sage of the Fang
    A: { graveyard: Sage of the Fang, mana: GGGG, battlefield: Bear (1 +1/+1 counter) }
    steps: [activate Sage of the Fang, resolve]
    expect: { Bear: 6/6, Sage of the Fang: exile }
  - name: Atmosphere Surgeon
    A: { battlefield: Atmosphere Surgeon, hand: Heal }
    steps: [cast Heal, resolve, activate Atmosphere Surgeon, resolve]
    expect: { Atmosphere Surgeon: flying }
  - name: Throne of Makindi
    A: { battlefield: Throne of Makindi (1 charge counter), hand: [Burst Lightning, Two], lands: RRR }
    steps: [cast Burst Lightning -> yes -> B, resolve]
    expect: { B: 16 life }
  - name: Throne of Makindi (2)
    A: { battlefield: Throne of Makindi (1 charge counter), hand: Two }
    steps: [illegal cast Two]
  - name: Trystan's Command
    A: { hand: Trystan's Command, mana: BBBGGG, battlefield: Any (tapped) }
    steps: [cast Trystan's Command -> Create + Untap -> A, resolve]
    expect: { Any: 5/5; untapped; 2 on battlefield }
  - name: "Glissa, Herald of Predation"
    A: { battlefield: Glissa Herald of Predation }
    steps:
      - go to combat -> Incubate 2
      - resolve
      - expect: { Incubator: 2 on battlefield }
      - go to A's combat -> Transform
      - resolve
    expect: { Phyrexian: 2/2; 2 on battlefield }
  - name: Sarinth Steelseeker
    A: { battlefield: Sarinth Steelseeker, hand: 2 Relic, library: [Forest, Bear, Blank] }
    steps: [cast Relic, resolve -> no -> yes, cast Relic, resolve -> yes]
    expect: { Forest: graveyard, Bear: graveyard }
  - name: Sarinth Steelseeker (2)
    A: { battlefield: Sarinth Steelseeker, hand: Relic, library: [Forest, Blank] }
    steps: [cast Relic, resolve -> yes]
    expect: { Forest: hand }
  - name: Veteran Warleader
    A: { battlefield: [Veteran Warleader, Any (new)] }
    steps: [activate Veteran Warleader, resolve -> trample]
    expect: { Veteran Warleader: 2/2; trample, Any: tapped }
  - name: Kodama of the West Tree
    A: { battlefield: [Kodama of the West Tree, Bear, Halo (on Bear), Ogre], library: [2 Forest] }
    steps: [attack Bear + Ogre, go to main2 -> Forest]
    expect: { Forest: 1 on battlefield, Bear: trample, Ogre: not trample }
  - name: Tamiyo's Compleation
    A: { hand: Tamiyo's Compleation, mana: UUUU }
    B: { battlefield: [Bear, Blade (on Bear)] }
    steps: [cast Tamiyo's Compleation -> Blade, resolve, go to B's main]
    expect: { Blade: tapped; unattached; no abilities, Tamiyo's Compleation: on Blade }
  - name: Knight-Errant of Eos
    A: { hand: Knight-Errant of Eos, mana: WWW, battlefield: [Bear, Ogre], library: [Two, Four, Squire, 4 Blank] }
    steps: [cast Knight-Errant of Eos -> Bear + Ogre, illegal resolve -> yes? -> Four, resolve -> yes? -> Two + Squire]
    expect: { A: 2 in hand }
  - name: Brotherhood Outcast
    A: { hand: Brotherhood Outcast, mana: WWW, graveyard: Halo }
    steps: [cast Brotherhood Outcast, resolve -> Return]
    expect: { Halo: on Brotherhood Outcast }
  - name: Navigation Orb
    A: { battlefield: Navigation Orb, mana: CC, library: [Forest, Azorius Guildgate, Blank] }
    steps: [activate Navigation Orb, resolve -> Forest + Azorius Guildgate -> Forest]
    expect: { Forest: tapped; battlefield, Azorius Guildgate: hand }
  - name: Braulios of Pheres Band
    A: { battlefield: Braulios of Pheres Band, lands: G, library: [Island, Blank] }
    steps: [attack Braulios of Pheres Band, resolve -> yes? -> Island?]
    expect: { Braulios of Pheres Band: 2/2 }
  - name: Palliation Accord
    A: { battlefield: [Bear, Ogre] }
    B: { battlefield: Palliation Accord }
    steps:
      - attack Bear + Ogre
      - resolve
      - activate Palliation Accord
      - resolve
      - activate Palliation Accord
      - resolve
      - go to main2
    expect: { B: 17 life }
  - name: "Trostani, Three Whispers"
    A: { battlefield: Trostani Three Whispers, mana: WWWW }
    steps: [activate Trostani Three Whispers (double), resolve, activate Trostani Three Whispers (vigilance), resolve]
    expect: { Trostani Three Whispers: double strike; vigilance }
  - name: Silumgar Assassin
    A: { hand: Silumgar Assassin, mana: BBBBBB }
    B: { battlefield: [Ogre, Giant] }
    steps:
      - cast Silumgar Assassin (face down)
      - resolve
      - activate Silumgar Assassin
      - resolve
      - go to A's main
      - attack Silumgar Assassin
      - illegal block Giant on Silumgar Assassin
    expect: { Ogre: graveyard, Silumgar Assassin: 3/2 }
  - name: Wildgrowth Archaic
    A: { hand: [Wildgrowth Archaic, Two], mana: GG, lands: WU }
    steps: [cast Wildgrowth Archaic, resolve, cast Two, resolve]
    expect: { Wildgrowth Archaic: 1/1, Two: 4/4 }
  - name: Smelt-Ward Ignus
    A: { battlefield: Smelt-Ward Ignus, mana: RRR }
    B: { battlefield: Ogre (tapped) }
    steps: [activate Smelt-Ward Ignus -> Ogre, resolve]
    expect: { Ogre: controlled by A; untapped; haste }
  - name: Investigator's Journal
    A: { hand: Investigator's Journal, mana: CCCC, battlefield: Bear }
    B: { battlefield: [Ogre, Giant] }
    steps: [cast Investigator's Journal, resolve, activate Investigator's Journal (Remove), resolve]
    expect: { Investigator's Journal: 1 suspect counter, A: 1 in hand }
  - name: Mite Overseer
    A: { battlefield: Mite Overseer, mana: WWW }
    steps:
      - activate Mite Overseer
      - resolve
      - expect: { Phyrexian Mite: 2/1; first strike }
      - go to B's main
    expect: { Phyrexian Mite: 1/1 }
  - name: Descent into Avernus
    start: B's end
    A: { battlefield: Descent into Avernus }
    steps: [go to upkeep, resolve]
    expect: { A: 18 life; 3 on battlefield, B: 18 life; 2 on battlefield }
  - name: Roving Actuator
    A: { hand: [Roving Actuator, Bounce], mana: RRRR, battlefield: Bear, graveyard: Small Trick }
    steps: [cast Bounce, resolve, cast Roving Actuator, resolve -> Small Trick -> yes]
    expect: { A: 22 life, Small Trick: 1 in exile }
  - name: Leonardo da Vinci
    A: { battlefield: Leonardo da Vinci, hand: Relic, mana: UUUUUUUU }
    steps:
      - activate Leonardo da Vinci (Draw)
      - resolve -> Relic
      - expect: { Relic token: 0/2; flying; Thopter }
      - activate Leonardo da Vinci (base)
      - resolve
    expect: { Relic token: 1/1, Relic card: exile }
  - name: "Sethron, Hurloon General"
    A: { hand: Sethron Hurloon General, mana: RRRRRRRR }
    steps: [cast Sethron Hurloon General, resolve, activate Sethron Hurloon General, resolve]
    expect: { Minotaur: 1 on battlefield; 3/3; haste }
  - name: Draconic Destiny
    A: { battlefield: [Bear, Draconic Destiny (on Bear)], mana: C, hand: Doom }
    steps:
      - activate Bear
      - resolve
      - expect: { Bear: 4/3; Dragon; Bear; haste }
      - cast Doom -> Bear
      - resolve
    expect: { Draconic Destiny: hand }
  - name: Firja's Retribution
    A: { hand: Firja's Retribution, mana: WWWB }
    B: { battlefield: [Ogre, Giant] }
    steps:
      - cast Firja's Retribution
      - resolve
      - go to A's main
      - resolve
      - activate Angel Warrior
      - resolve
      - go to A's main
      - resolve
    expect: { Ogre: graveyard, Angel Warrior: double strike }
  - name: Blast from the Past
    A: { graveyard: Blast from the Past, mana: RRRRRRRRRRRR }
    steps: [cast Blast from the Past -> yes -> yes -> B, resolve]
    expect: { Blast from the Past: exile, B: 18 life, Goblin: 1/1 }
  - name: Blast from the Past (2)
    A: { hand: Blast from the Past, mana: RRR }
    steps: [activate Blast from the Past, resolve -> yes -> B]
    expect: { B: 18 life, A: 1 in hand }
  - name: Planar Atlas
    A: { hand: Planar Atlas, mana: CC, library: [Bear, Forest, Ogre, Giant, Wurm] }
    steps: [cast Planar Atlas, resolve -> yes -> Forest]
    expect: { A: top Forest; not bottom Wurm, Planar Atlas: tapped }
  - name: Planar Atlas (2)
    A: { hand: Planar Atlas, mana: CC, library: [Bear, Forest, Ogre, Giant, Wurm] }
    steps: [cast Planar Atlas, resolve -> no]
    expect: { A: top Bear }
  - name: "Éomer, Marshal of Rohan"
    A: { battlefield: [Éomer Marshal of Rohan, Hero] }
    B: { battlefield: Giant }
    steps:
      - attack Éomer Marshal of Rohan + Hero
      - block Giant on Hero
      - go to endCombat
      - expect: { Éomer Marshal of Rohan: untapped }
      - attack Éomer Marshal of Rohan
      - go to main2
    expect: { B: 12 life; 0 in hand }
  - name: Strength from the Fallen
    A: { hand: Strength from the Fallen, mana: GG, graveyard: [Ogre, Giant], battlefield: Bear }
    steps: [cast Strength from the Fallen, resolve]
    expect: { Bear: 4/4 }
  - name: "Kolvori, God of Kinship"
    A: { battlefield: [Kolvori God of Kinship, Hero, Green Hero], mana: GG, library: [Four Hero, 6 Blank] }
    steps: [activate Kolvori God of Kinship, resolve -> yes? -> Four Hero?]
    expect: { Kolvori God of Kinship: 6/6, Four Hero: hand }
  - name: "Kolvori, God of Kinship (2)"
    A: { hand: [Kolvori God of Kinship, Elf Lord, Two], mana: GG, lands: G }
    steps: [cast The Ringhart Crest, resolve -> Elf, illegal cast Two, cast Elf Lord, resolve]
    expect: { Elf Lord: battlefield }
  - name: Goblin Crash Pilot
    A: { battlefield: [Goblin Crash Pilot, Cart (new)] }
    steps: [activate Cart -> Goblin Crash Pilot?, resolve, attack Cart, go to end, resolve -> B]
    expect: { B: 12 life, Cart: graveyard }
  - name: Guul Draz Overseer
    A: { battlefield: [Guul Draz Overseer, Bear], hand: Swamp }
    steps: [play Swamp, resolve]
    expect: { Bear: 4/2, Guul Draz Overseer: 3/4 }
  - name: Bottle of Suleiman
    A: { battlefield: Bottle of Suleiman, mana: C }
    steps: [activate Bottle of Suleiman, resolve]
    expect: { Bottle of Suleiman: graveyard, game: logged flip }
  - name: Seedship Broodtender
    A: { hand: Seedship Broodtender, mana: BBBBGGG, library: [Wurm, 4 Blank] }
    steps: [cast Seedship Broodtender, resolve, activate Seedship Broodtender, resolve]
    expect: { Wurm: battlefield }
  - name: Dr. Madison Li
    A: { battlefield: Dr. Madison Li, hand: Relic, graveyard: One, counters: { energy: 4 } }
    steps: [cast Relic, resolve, activate Dr. Madison Li (Return), resolve]
    expect: { One: tapped; battlefield, A: 0 energy counters }
  - name: Forerunner of the Heralds
    A: { hand: [Forerunner of the Heralds, Study], mana: GGGG, library: [5 Blank, Any] }
    steps: [cast Forerunner of the Heralds, resolve -> yes -> Any, cast Study, resolve, cast Any, resolve]
    expect: { Forerunner of the Heralds: 4/3 }
  - name: Menagerie Curator
    A: { battlefield: Menagerie Curator, hand: [Bear, Ogre], library: [Blank, Bear, Blank] }
    steps:
      - cast Bear
      - resolve
      - expect: { A: 1 in hand }
      - cast Ogre
      - resolve
    expect: { A: 1 in hand }
  - name: Witch's Cottage
    A: { hand: Witch's Cottage, lands: BBB, graveyard: Bear }
    steps: [play Witch's Cottage, resolve -> yes]
    expect: { A: top Bear, Witch's Cottage: untapped }
  - name: Witch's Cottage (2)
    A: { hand: Witch's Cottage, lands: BB, graveyard: Bear }
    steps: [play Witch's Cottage]
    expect: { Witch's Cottage: tapped, game: 0 on stack }
  - name: Apprentice Necromancer
    A: { battlefield: Apprentice Necromancer, mana: B, graveyard: Ogre }
    steps:
      - activate Apprentice Necromancer
      - resolve
      - expect: { Ogre: haste }
      - go to end
      - resolve
    expect: { Ogre: graveyard }
  - name: "Galadriel, Light of Valinor"
    A: { battlefield: Galadriel Light of Valinor, hand: Muster }
    steps: [cast Muster, resolve -> Add -> counter]
    expect: { A: mana GGG, Soldier: 2/2 }
  - name: Inscription of Ruin
    A: { hand: Inscription of Ruin, mana: BBBBBBB, graveyard: Two }
    B: { hand: 2 Blank, battlefield: Three }
    steps: [cast Inscription of Ruin -> yes -> discards + Return + Destroy, resolve]
    expect: { Two: battlefield, B: 3 in graveyard }
  - name: Senator Peacock
    A: { battlefield: [Senator Peacock, Relic], mana: CC }
    B: { battlefield: Wall }
    steps: [activate Relic -> Senator Peacock, resolve, attack Senator Peacock, illegal block Wall on Senator Peacock]
    expect: { A: 1 in hand }
  - name: Unidentified Hovership
    A: { hand: [Unidentified Hovership, Doom], mana: WWW }
    B: { battlefield: Bear, library: [Ogre, Giant, Blank] }
    steps: [cast Unidentified Hovership, resolve -> Bear, cast Doom, resolve -> Ogre by B]
    expect: { Ogre: face down; controlled by B, Giant: graveyard, Bear: exile }
  - name: "Smaug, Wicked Worm"
    A: { hand: [Smaug Wicked Worm, One], mana: BBBRR }
    B: { battlefield: Relic }
    steps: [cast Smaug Wicked Worm, resolve, go to A's main, cast One, resolve]
    expect: { A: 19 life; 2 in hand }
  - name: Divine Resilience
    A: { hand: Divine Resilience, mana: WWWW, battlefield: [Bear, Ogre] }
    steps: [cast Divine Resilience -> yes -> Bear + Ogre, resolve]
    expect: { Bear: indestructible, Ogre: indestructible }
  - name: Wickerwing Effigy
    A: { battlefield: Wickerwing Effigy, library: [Wurm, Blank] }
    steps: [cast Wurm, resolve, go to B's main]
    expect: { Wurm: 1/1; black; green; Bird; Wurm; flying }
  - name: "Jaya, Venerated Firemage"
    A: { battlefield: Jaya Venerated Firemage, hand: Bolt }
    steps: [activate Jaya Venerated Firemage -> B, resolve, cast Bolt -> B, resolve]
    expect: { B: 14 life }
  - name: Amy Rose
    A: { battlefield: [Amy Rose, Bear] }
    B: { battlefield: Blade }
    steps: [attack Amy Rose + Bear -> Blade -> Bear, resolve]
    expect: { Bear: 6/2, Blade: on Amy Rose }
  - name: Old Man Willow
    A: { battlefield: [Old Man Willow, Relic (token), One], lands: G }
    B: { battlefield: Bear }
    steps: [attack Old Man Willow, resolve -> yes]
    expect: { Bear: graveyard, Relic: gone }
  - name: The Princess Takes Flight
    A: { hand: The Princess Takes Flight, mana: WWW, battlefield: Bear }
    B: { battlefield: Ogre }
    steps:
      - cast The Princess Takes Flight
      - resolve -> Ogre
      - go to A's main
      - resolve
      - expect: { Bear: 4/4 }
      - go to A's main
      - resolve
    expect: { Ogre: battlefield; controlled by B }
  - name: Legion Loyalist
    A: { battlefield: [Legion Loyalist, Bear, Ogre] }
    B: { battlefield: [Giant (token), Wurm] }
    steps: [attack Legion Loyalist + Bear + Ogre, resolve, illegal block Giant on Bear, block Wurm on Bear]
    expect: { Bear: first strike; trample }
  - name: "Liliana, Death Mage"
    A: { battlefield: Liliana Death Mage (10 loyalty counters) }
    B: { battlefield: Statue, graveyard: [Bear, Ogre, Heal] }
    steps:
      - activate Liliana Death Mage (Destroy)
      - resolve
      - go to A's main
      - activate Liliana Death Mage (each creature)
      - resolve
    expect: { B: 14 life }
  - name: Scroll Rack
    A: { battlefield: Scroll Rack, mana: C, hand: [Bear, Ogre, Giant], library: [Heal, Study, Blank] }
    steps: [activate Scroll Rack, resolve -> Bear + Ogre -> Ogre + Bear]
    expect: { Heal: hand, Study: hand, A: top Ogre; 3 in hand }
  - name: Drach'Nyen
    A: { hand: Drach'Nyen, mana: BBBBRRRR, battlefield: Bear }
    B: { battlefield: Giant }
    steps: [cast Drach'Nyen, resolve -> Giant, activate Drach'Nyen, resolve]
    expect: { Bear: 6/2; menace }
  - name: "Tokka & Rahzar, Terrible Twos"
    A: { battlefield: [Tokka & Rahzar Terrible Twos, Pinger], hand: [Wizard's Lightning, One], mana: RC }
    steps: [cast Wizard's Lightning -> B, resolve, cast One, resolve]
    expect: { A: 17 life, B: 17 life }
  - name: Rabble Rousing
    A: { hand: Rabble Rousing, mana: WWWWW, battlefield: 5 Bear, library: [Nine, 5 Blank] }
    steps: [cast Rabble Rousing, resolve -> Nine, attack 5 Bear, resolve -> yes]
    expect: { Nine: battlefield, Citizen: 5 on battlefield }
  - name: Sokka and Suki
    A: { battlefield: Sokka and Suki, hand: Blade }
    steps: [cast Blade, resolve -> Blade]
    expect: { Ally: 2/1 }
  - name: Rune of Sustenance
    A: { hand: Rune of Sustenance, mana: WW, battlefield: [Bear, Blade (on Bear)] }
    steps: [cast Rune of Sustenance -> Blade, resolve]
    expect: { Bear: lifelink, A: 1 in hand }
  - name: Broodheart Engine
    start: B's end
    A: { battlefield: Broodheart Engine, lands: BBGG, library: [Cart, Blank] }
    steps: [go to upkeep, resolve -> Cart, go to main, activate Broodheart Engine, resolve]
    expect: { Cart: battlefield }
  - name: Sentinel of the Pearl Trident
    A: { hand: Sentinel of the Pearl Trident, mana: UUUUU, battlefield: Relic }
    steps:
      - cast Sentinel of the Pearl Trident
      - resolve -> yes
      - expect: { Relic: exile }
      - go to end
      - resolve
    expect: { Relic: battlefield }
  - name: A-Guide of Souls
    A: { battlefield: A-Guide of Souls, hand: Bear, counters: { energy: 3 } }
    steps: [cast Bear, resolve, attack A-Guide of Souls, resolve -> yes]
    expect: { A-Guide of Souls: 3/4; flying; Angel; Human, A: 21 life }
  - name: Soul Transfer
    A: { hand: Soul Transfer, mana: BBB, battlefield: [Relic, Shrine], graveyard: Bear }
    B: { battlefield: Walker }
    steps: [cast Soul Transfer -> Exile + Return, resolve]
    expect: { Walker: exile, Bear: hand }
  - name: Soul Transfer (2)
    A: { hand: Soul Transfer, mana: BBB, battlefield: Relic, graveyard: Bear }
    B: { battlefield: Walker }
    steps: [illegal cast Soul Transfer -> Exile + Return]
  - name: "Nissa, Nature's Artisan"
    A: { battlefield: Nissa Nature's Artisan, library: [Forest, Bear, Blank] }
    steps: [activate Nissa Nature's Artisan (Reveal), resolve]
    expect: { Forest: battlefield, Bear: hand }
  - name: "Rulik Mons, Warren Chief"
    A: { battlefield: Rulik Mons Warren Chief, library: [Forest, Blank] }
    steps: [attack Rulik Mons Warren Chief, resolve -> no]
    expect: { Goblin: 1/1 }
  - name: "Rulik Mons, Warren Chief (2)"
    A: { battlefield: Rulik Mons Warren Chief, library: [Forest, Blank] }
    steps: [attack Rulik Mons Warren Chief, resolve -> yes]
    expect: { Goblin: gone, Forest: tapped }
  - name: "Rulik Mons, Warren Chief (3)"
    A: { battlefield: Rulik Mons Warren Chief }
    steps: [attack Rulik Mons Warren Chief, resolve]
    expect: { Goblin: 1/1 }
  - name: Implement of Ferocity
    A: { battlefield: [Implement of Ferocity, Bear], mana: G }
    steps: [activate Implement of Ferocity, resolve]
    expect: { Bear: 3/3, A: 1 in hand }
  - name: The Dawning Archaic
    A: { hand: The Dawning Archaic, graveyard: 2 Costly, mana: CCCCCCCC }
    steps: [cast The Dawning Archaic, resolve, go to A's main, attack The Dawning Archaic -> Costly, resolve -> yes]
    expect: { Costly: 1 in exile, A: 21 life }
  - name: "Wasitora, Nekoru Queen"
    A: { battlefield: Wasitora Nekoru Queen }
    steps: [attack Wasitora Nekoru Queen, go to main2]
    expect: { Cat Dragon: controlled by A; 3/3 }
  - name: "Wasitora, Nekoru Queen (2)"
    A: { battlefield: Wasitora Nekoru Queen }
    B: { battlefield: Bear }
    steps: [attack Wasitora Nekoru Queen, go to main2]
    expect: { Cat Dragon: gone, Bear: graveyard }
  - name: Plasma Caster
    A: { battlefield: [Bear, Plasma Caster (on Bear)] }
    B: { battlefield: Squire }
    steps: [attack Bear, resolve, block Squire on Bear, activate Plasma Caster (Flip), resolve]
    expect: { Squire: not battlefield, A: 0 energy counters }
  - name: Kami of Restless Shadows
    A: { hand: Kami of Restless Shadows, mana: BBBBB, graveyard: Any }
    steps: [cast Kami of Restless Shadows, resolve -> Put]
    expect: { A: top Any }
  - name: "Liberator, Urza's Battlethopter"
    start: B
    A: { battlefield: Liberator Urza's Battlethopter, hand: [One, Pike], mana: CCCC }
    steps:
      - cast One
      - resolve
      - expect: { Liberator Urza's Battlethopter: 1/2 }
      - cast Pike
      - resolve
    expect: { Liberator Urza's Battlethopter: 2/3 }
  - name: "Titania, Gaea Incarnate"
    A: { battlefield: [Titania Gaea Incarnate, Forest], mana: GGGG }
    steps: [activate Titania Gaea Incarnate, resolve]
    expect: { Forest: 4/4; haste; Land, Titania Gaea Incarnate: 1/1 }
  - name: Mine Layer
    A: { battlefield: Mine Layer, mana: RR }
    B: { lands: G }
    steps: [activate Mine Layer, resolve, B activate Forest, resolve]
    expect: { Forest: graveyard }
  - name: Sigil of Myrkul
    A: { battlefield: [Sigil of Myrkul, Bear], graveyard: 3 Ogre, library: [Giant, Blank] }
    steps: [go to combat, resolve]
    expect: { Bear: 3/3; deathtouch }
  - name: Marneus Calgar
    A: { battlefield: Marneus Calgar, mana: CCCCCC }
    steps: [activate Marneus Calgar, resolve]
    expect: { A: 1 in hand; 3 on battlefield }
  - name: Hanweir Militia Captain
    start: B's end
    A: { battlefield: [Hanweir Militia Captain, 3 Bear] }
    steps: [go to upkeep, resolve, go to end, resolve]
    expect: { Hanweir Militia Captain: 5/5 }
  - name: Great Hall of Starnheim
    A: { battlefield: [Great Hall of Starnheim, Bear], mana: WWB }
    steps: [activate Great Hall of Starnheim (Create), resolve]
    expect: { Angel Warrior: 4/4, A: 2 in graveyard }
  - name: In Thrall to the Pit
    A: { hand: In Thrall to the Pit, mana: RRRRBBB }
    B: { battlefield: Bear }
    steps: [cast In Thrall to the Pit -> yes, resolve, go to end, resolve]
    expect: { Bear: graveyard }
  - name: "Araña, Heart of the Spider"
    A: { battlefield: [Araña Heart of the Spider, Bear], library: [Heal, Study, Blank] }
    steps: [attack Araña Heart of the Spider + Bear -> Bear, go to main2, cast Heal, resolve]
    expect: { Study: library, B: 14 life }
  - name: Phoenix Fleet Airship
    A: { battlefield: [7 Phoenix Fleet Airship (token), Altar, Bear] }
    steps: [activate Altar, resolve, go to end, resolve]
    expect: { Phoenix Fleet Airship: 14 on battlefield; Creature }
  - name: Zurgo and Ojutai
    A: { hand: Zurgo and Ojutai, mana: UURRW, library: [Bear, Ogre, Giant, Blank] }
    steps:
      - cast Zurgo and Ojutai
      - resolve
      - expect: { Zurgo and Ojutai: hexproof }
      - attack Zurgo and Ojutai
      - go to main2 -> Ogre -> yes? -> Zurgo and Ojutai?
    expect: { Zurgo and Ojutai: hand, Ogre: hand }
  - name: Chain of Plasma
    A: { hand: Chain of Plasma, mana: RR }
    B: { hand: Blank, battlefield: Bear }
    steps: [cast Chain of Plasma -> Bear, resolve -> yes by B -> yes by B -> yes? -> A by B]
    expect: { A: 17 life, Bear: graveyard }
  - name: Leonin Relic-Warder
    A: { hand: [Leonin Relic-Warder, Doom], mana: WW }
    B: { battlefield: Relic }
    steps: [cast Leonin Relic-Warder, resolve -> yes, cast Doom, resolve]
    expect: { Relic: battlefield }
  - name: Canopy Cover
    A: { battlefield: Canopy Cover (on Bear), hand: Sting }
    B: { battlefield: Bear, hand: Grow }
    steps: [illegal B cast Grow -> Bear, cast Sting -> Bear, resolve]
    expect: { Bear: 1 damage }
  - name: Oath of Eorl
    A: { battlefield: [Oath of Eorl (2 lore counters), Squire] }
    start: upkeep
    steps: [go to main -> Squire, resolve, go to end, resolve]
    expect: { Squire: indestructible, A: 2 in hand }
  - name: Charging Cinderhorn
    A: { battlefield: Charging Cinderhorn }
    steps: [go to end, resolve, go to B's end, resolve]
    expect: { A: 19 life, B: 18 life }
  - name: Charging Cinderhorn (2)
    A: { battlefield: Charging Cinderhorn (2 fury counters), hand: Doom }
    steps: [go to end, cast Doom, resolve]
    expect: { A: 18 life }
  - name: "Gwenna, Eyes of Gaea"
    A: { battlefield: Gwenna Eyes of Gaea, hand: Big Two }
    steps: [cast Big Two, resolve]
    expect: { Gwenna Eyes of Gaea: 3/4; untapped }
  - name: Flash Conscription
    A: { hand: Flash Conscription, mana: RRRRRW }
    B: { battlefield: Ogre (tapped) }
    steps: [cast Flash Conscription, resolve, attack Ogre, go to main2]
    expect: { A: 23 life }
  - name: Teething Wurmlet
    A: { battlefield: Teething Wurmlet, hand: 3 Relic }
    steps: [cast Relic, resolve, cast Relic, resolve, cast Relic, resolve]
    expect: { Teething Wurmlet: 2/2; deathtouch, A: 23 life }
  - name: Evolved Spinoderm
    A: { hand: Evolved Spinoderm, mana: GGGG }
    steps:
      - cast Evolved Spinoderm
      - resolve
      - expect: { Evolved Spinoderm: hexproof; not trample }
      - go to A's main
      - go to A's main
      - expect: { Evolved Spinoderm: trample; not hexproof }
      - go to A's main
      - go to A's main
    expect: { Evolved Spinoderm: graveyard }
  - name: Boggart Mischief
    A: { hand: Boggart Mischief, mana: BBB, battlefield: Any (1 damage) }
    steps: [cast Boggart Mischief, resolve -> yes]
    expect: { Goblin: 2 on battlefield, B: 19 life }
  - name: Sharp-Eyed Rookie
    A: { battlefield: Sharp-Eyed Rookie, hand: [Wall, Bear] }
    steps: [cast Bear, resolve, cast Wall, resolve]
    expect: { Sharp-Eyed Rookie: 3/3, Clue: 1 on battlefield }
  - name: Famished Worldsire
    A: { hand: Famished Worldsire, mana: GGGGGGGG, battlefield: Island, library: [Forest, Bear, Swamp, Plains] }
    steps: [cast Famished Worldsire, resolve -> Island -> Forest + Swamp]
    expect: { Famished Worldsire: 3/3, Swamp: tapped, Plains: library }
  - name: Ice Magic
    A: { hand: Ice Magic, mana: UUUU }
    B: { battlefield: Bear }
    steps: [cast Ice Magic -> bottom, resolve -> bottom by B]
    expect: { B: bottom Bear }
  - name: Zektar Shrine Expedition
    A: { battlefield: Zektar Shrine Expedition (2 quest counters), hand: Forest }
    steps:
      - play Forest
      - resolve -> yes
      - activate Zektar Shrine Expedition
      - resolve
      - attack Elemental
      - go to end
      - resolve
    expect: { B: 13 life, Elemental: gone }
  - name: Lorehold Command
    A: { hand: Lorehold Command, mana: RRRRW }
    steps: [cast Lorehold Command -> Create + Sacrifice, resolve]
    expect: { A: 2 in hand, Spirit: gone }
  - name: Lorehold Command (2)
    A: { hand: Lorehold Command, mana: RRRRW }
    steps: [cast Lorehold Command -> damage + Sacrifice -> B -> A, resolve]
    expect: { A: 2 in hand; 23 life, B: 17 life }
  - name: Lim-Dûl the Necromancer
    A: { battlefield: Lim-Dûl the Necromancer, hand: Doom, lands: BB }
    B: { battlefield: Bear }
    steps: [cast Doom -> Bear, resolve -> yes]
    expect: { Bear: controlled by A; Zombie; Bear }
  - name: "Éowyn, Shieldmaiden"
    A: { battlefield: [Éowyn Shieldmaiden, 2 Squire], hand: Hero }
    steps: [cast Hero, resolve, go to combat, resolve]
    expect: { Human Knight: 2 on battlefield, A: 1 in hand }
  - name: "Ajani, Outland Chaperone"
    A: { battlefield: Ajani Outland Chaperone (8 loyalty counters), life: 3, library: [Two, Four, One, Bear] }
    steps: [activate Ajani Outland Chaperone (Look), resolve -> yes? -> Two + One]
    expect: { A: 2 on battlefield }
  - name: Phantom Steed
    A: { hand: Phantom Steed, mana: UUUU, battlefield: Ogre }
    steps:
      - cast Phantom Steed
      - resolve
      - go to A's main
      - attack Phantom Steed
      - resolve
      - expect: { Ogre token: Illusion; Ogre; attacking }
      - go to main2
    expect: { B: 13 life, Ogre: 0 on battlefield }
  - name: Sheoldred
    A: { battlefield: Sheoldred, mana: BBBBB }
    B: { battlefield: [Bear, Ogre], graveyard: 8 Blank }
    steps: [activate Sheoldred, resolve -> Bear, go to A's main, resolve, go to A's main, resolve]
    expect: { Bear: controlled by A; battlefield, Sheoldred: 4/5, Ogre: graveyard }
  - name: Expressive Firedancer
    A: { battlefield: Expressive Firedancer, hand: [Heal, Costly], mana: CCCCC }
    steps:
      - cast Heal
      - resolve
      - expect: { Expressive Firedancer: not double strike }
      - cast Costly
      - resolve
    expect: { Expressive Firedancer: 4/4; double strike }
  - name: "Brallin, Skyshark Rider"
    A: { battlefield: [Brallin Skyshark Rider, Looter], hand: Blank }
    steps: [activate Looter, resolve]
    expect: { Brallin Skyshark Rider: 4/4, B: 19 life }
  - name: Tyvar Kell
    A: { battlefield: Tyvar Kell (6 loyalty counters), hand: Any }
    steps:
      - activate Tyvar Kell (emblem)
      - resolve
      - cast Any
      - resolve
      - expect: { Any: haste }
      - go to B's main
    expect: { A: 2 in hand, Any: not haste }
  - name: "Ajani, Caller of the Pride"
    A: { battlefield: Ajani Caller of the Pride (8 loyalty counters), life: 4 }
    steps: [activate Ajani Caller of the Pride (Cat), resolve]
    expect: { Cat: 4 on battlefield }
  - name: "Alora, Cheerful Assassin"
    A: { battlefield: Alora Cheerful Assassin }
    steps: [attack Alora Cheerful Assassin -> Alora Cheerful Assassin, go to end, resolve]
    expect: { Alora Cheerful Assassin: hand, B: 14 life }
  - name: "Hakoda, Selfless Commander"
    A: { battlefield: Hakoda Selfless Commander, library: [Any, Bear] }
    steps: [cast Any, resolve, illegal cast Bear, activate Hakoda Selfless Commander, resolve]
    expect: { Any: 2/7; indestructible }
  - name: "Casey Jones, Jury-Rig Justiciar"
    A: { hand: Casey Jones Jury-Rig Justiciar, mana: RR, library: [Relic, 4 Blank] }
    steps: [cast Casey Jones Jury-Rig Justiciar, resolve -> yes? -> Relic?]
    expect: { Relic: hand }
  - name: "Kaya, Intangible Slayer"
    A: { battlefield: Kaya Intangible Slayer }
    B: { battlefield: [Anthem, Bear, Halo (on Bear)] }
    steps:
      - activate Kaya Intangible Slayer (Exile) -> Anthem
      - resolve
      - go to A's main
      - activate Kaya Intangible Slayer (Exile) -> Halo
      - resolve
    expect: { Anthem token: 2/2; Spirit; flying; Enchantment; white, A: 1 on battlefield, Halo: 1 in exile }
  - name: Giant Inheritance
    A: { battlefield: [Bear, Giant Inheritance (on Bear)], hand: Doom }
    steps:
      - attack Bear -> Bear
      - resolve
      - expect: { Bear: 8/8; trample }
      - cast Doom -> Bear
      - resolve
    expect: { Giant Inheritance: hand }
  - name: Wondrous Crucible
    A: { battlefield: Wondrous Crucible, library: [Nine, Forest, Blank] }
    steps: [go to end, resolve -> yes]
    expect: { Nine token: battlefield, Nine card: exile }
  - name: Kukemssa Serpent
    A: { battlefield: [Kukemssa Serpent, 2 Island], mana: U }
    B: { lands: G }
    steps: [activate Kukemssa Serpent, resolve, attack Kukemssa Serpent]
    expect: { Forest: Island; not Forest }
  - name: Foreboding Statue
    A: { battlefield: Foreboding Statue (2 omen counters) }
    steps:
      - activate Foreboding Statue -> G
      - go to end
      - resolve
      - expect: { Foreboding Statue: 5/5; untapped }
      - go to A's main
      - resolve -> R
    expect: { A: mana R }
  - name: Mordant Dragon
    A: { battlefield: Mordant Dragon, mana: RR }
    B: { battlefield: Nine }
    steps: [activate Mordant Dragon, resolve, attack Mordant Dragon, go to main2 -> yes]
    expect: { Nine: 6 damage }
  - name: Faerie Bladecrafter
    A: { battlefield: [Faerie Bladecrafter, Any], hand: Doom }
    steps: [attack Faerie Bladecrafter + Any, go to main2, cast Doom -> Faerie Bladecrafter, resolve]
    expect: { B: 13 life, A: 23 life }
  - name: Scaretiller
    A: { battlefield: Scaretiller, graveyard: Forest }
    steps: [attack Scaretiller -> Return, resolve]
    expect: { Forest: tapped; battlefield }
  - name: Death-Priest of Myrkul
    A: { battlefield: [Death-Priest of Myrkul, Any], hand: Doom, lands: C }
    steps:
      - expect: { Any: 3/3 }
      - cast Doom -> Any
      - resolve
      - go to end
      - resolve -> yes
    expect: { Skeleton: 2/2 }
  - name: Storm of Forms
    A: { hand: Storm of Forms, mana: UUUU, battlefield: [Walker, Giant (2 oil counters)] }
    B: { battlefield: [Bear, Ogre, Relic] }
    steps: [cast Storm of Forms -> Bear, resolve -> yes? -> Ogre -> yes? -> Relic]
    expect: { B: 3 in hand }
  - name: "A-Saheeli, Filigree Master"
    A: { battlefield: [A-Saheeli Filigree Master (4 loyalty counters), Golem], hand: One }
    steps: [activate A-Saheeli Filigree Master (emblem), resolve, cast One, resolve]
    expect: { Golem: 4/4, One: battlefield }
  - name: Genesis Hydra
    A: { hand: Genesis Hydra, mana: GGGG, library: [Four, Two, Bear] }
    steps: [cast Genesis Hydra -> 2, resolve -> yes? -> Two?]
    expect: { Two: battlefield, Genesis Hydra: 2/2 }
  - name: Aerith Rescue Mission
    A: { hand: Aerith Rescue Mission, mana: WWWW }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Aerith Rescue Mission -> Tap -> Bear + Ogre, resolve -> Ogre]
    expect: { Ogre: 1 stun counter, Bear: tapped; 0 stun counters }
  - name: Jar of Eyeballs
    A: { battlefield: [Jar of Eyeballs, Bear], hand: Doom, mana: CCC, library: [Ogre, Giant, Wurm] }
    steps: [cast Doom -> Bear, resolve, activate Jar of Eyeballs, resolve -> Giant]
    expect: { Giant: hand, A: top Wurm }
  - name: Kate Stewart
    A: { battlefield: Kate Stewart, hand: Tick, lands: CCCCCCCC }
    steps: [cast Tick -> Kate Stewart, resolve, attack Kate Stewart, resolve -> yes]
    expect: { Kate Stewart: 5/5, Soldier: 1/1; 1 on battlefield }
  - name: Stone Idol Trap
    A: { battlefield: [Bear, Ogre] }
    B: { hand: Stone Idol Trap, lands: RRRR }
    steps:
      - attack Bear + Ogre
      - cast Stone Idol Trap
      - resolve
      - go to B's main
      - expect: { Construct: 6/12 }
      - go to end
      - resolve
    expect: { Construct: gone }
  - name: Vraska's Scorn
    A: { hand: Vraska's Scorn, mana: BBBB, library: [Vraska Scheming Gorgon, Blank] }
    steps: [cast Vraska's Scorn, resolve -> yes? -> library? -> Vraska Scheming Gorgon?]
    expect: { B: 16 life, A: 1 in hand }
  - name: Sword of Truth and Justice
    A: { battlefield: [Bear, Sword of Truth and Justice (on Bear)] }
    steps: [attack Bear, go to main2 -> Bear]
    expect: { Bear: 6/6 }
  - name: "Lin Sivvi, Defiant Hero"
    A: { battlefield: Lin Sivvi Defiant Hero, mana: CCCC, graveyard: Any, library: [Blank] }
    steps:
      - activate Lin Sivvi Defiant Hero (bottom)
      - resolve
      - activate Lin Sivvi Defiant Hero (Search) -> 1
      - resolve -> Any
    expect: { Any: battlefield }
  - name: The Restoration of Eiganjo
    A: { hand: The Restoration of Eiganjo, mana: WWW, library: [Plains, 5 Blank] }
    steps:
      - cast The Restoration of Eiganjo
      - resolve -> Plains
      - go to A's main
      - resolve -> yes -> Plains
      - go to A's main
      - resolve
    expect: { Plains: battlefield, The Restoration of Eiganjo: 3/4 }
  - name: Dinosaurs on a Spaceship
    A: { hand: Dinosaurs on a Spaceship, mana: RRRRW }
    steps: [activate Dinosaurs on a Spaceship, go to A's upkeep, resolve]
    expect: { Dinosaur: 2/2; haste, Dinosaurs on a Spaceship: 3 time counters }
  - name: Growing Rites of Itlimoc
    A: { battlefield: [Growing Rites of Itlimoc, 4 Bear] }
    steps: [go to end, resolve, activate Growing Rites of Itlimoc (for each)]
    expect: { A: mana GGGG }
  - name: Ordeal of Erebos
    A: { battlefield: [Bear (2 +1/+1 counters), Ordeal of Erebos (on Bear)] }
    B: { hand: 2 Blank }
    steps: [attack Bear, resolve -> B]
    expect: { Ordeal of Erebos: graveyard, B: 0 in hand }
  - name: Walk-In Closet
    A: { hand: Walk-In Closet, mana: GGGGG, graveyard: Heal }
    steps: [cast Forgotten Cellar, resolve, cast Heal, resolve]
    expect: { Heal: exile, A: 23 life }
  - name: Haunted One
    A: { battlefield: [Haunted One, Hero (commander), Squire, Bear], hand: Doom }
    steps:
      - attack Hero
      - resolve
      - expect: { Hero: 4/2, Squire: 3/1, Bear: 2/2 }
      - cast Doom -> Squire
      - resolve
    expect: { Squire: 2/2; battlefield }
  - name: "Ixhel, Scion of Atraxa"
    A: { battlefield: Ixhel Scion of Atraxa, lands: CC }
    B: { counters: { poison: 3 }, library: [Walking Corpse, 3 Blank] }
    C: { counters: { poison: 2 } }
    steps: [go to end, resolve, go to A's main, A cast Walking Corpse, resolve]
    expect: { Walking Corpse: controlled by A; battlefield, C: 0 in exile }
  - name: Gargoyle Flock
    A: { hand: Gargoyle Flock, mana: GGUU }
    steps: [cast Gargoyle Flock, resolve, go to end, resolve]
    expect: { Tyranid Gargoyle: flying }
  - name: Knight of the White Orchid
    A: { hand: Knight of the White Orchid, mana: WW, library: [Plains, Blank] }
    B: { lands: G }
    steps: [cast Knight of the White Orchid, resolve -> yes -> Plains]
    expect: { Plains: untapped; battlefield }
  - name: Elfhame Sanctuary
    start: B's end
    A: { battlefield: 2 Elfhame Sanctuary, library: [Forest, Blank, Blank] }
    steps:
      - go to upkeep
      - resolve -> yes -> Forest -> yes -> none?
      - go to main
      - expect: { A: 1 in hand }
      - go to A's main -> no -> no
    expect: { A: 2 in hand }
  - name: Elfhame Sanctuary (2)
    start: B's end
    A: { battlefield: Elfhame Sanctuary }
    steps: [go to upkeep, resolve -> yes -> none?, go to main]
    expect: { A: 0 in hand }
  - name: Floating Shield
    A: { hand: [Floating Shield, Oust], mana: WWW, battlefield: [Bear, Ogre] }
    steps:
      - cast Floating Shield -> Bear
      - resolve -> white
      - expect: { Floating Shield: on Bear }
      - activate Floating Shield -> Ogre
      - resolve
      - illegal cast Oust -> Ogre
    expect: { Floating Shield: graveyard }
  - name: Master Piandao
    A: { battlefield: Master Piandao, library: [Tome, 4 Blank] }
    steps: [attack Master Piandao, resolve -> yes? -> Tome?]
    expect: { Tome: hand }
  - name: Cutthroat Negotiator
    A: { battlefield: Cutthroat Negotiator }
    B: { library: [Forest, Blank] }
    steps: [attack Cutthroat Negotiator, resolve]
    expect: { Treasure: 1 on battlefield; tapped; controlled by A, Forest: hand, A: 1 in hand }
  - name: "Preston, the Vanisher"
    A: { battlefield: Preston the Vanisher, hand: [Raise, Bear], graveyard: Drake }
    steps: [cast Bear, resolve, cast Raise, resolve]
    expect: { Drake token: 0/1; white; not blue; Illusion; not Drake; flying, A: 4 on battlefield }
  - name: Boughside Wanderers
    A: { hand: Boughside Wanderers, mana: GGGGGG, library: [Forest, 4 Blank] }
    steps: [cast Boughside Wanderers, resolve -> yes? -> Forest?, play Forest, resolve]
    expect: { Boughside Wanderers: 6/6 }
  - name: Aleatory
    A: { hand: Aleatory, lands: RR, battlefield: Bear }
    steps:
      - illegal cast Aleatory
      - attack Bear
      - illegal cast Aleatory
      - go to declareBlockers
      - cast Aleatory
      - resolve
      - go to B's upkeep
      - resolve
    expect: { A: 1 in hand }
  - name: Emergency Powers
    A: { hand: Emergency Powers, mana: WWWWWUU, library: [7 Four] }
    steps: [cast Emergency Powers, resolve -> yes? -> Four?]
    expect: { Emergency Powers: exile, Four: 1 on battlefield, B: 7 in hand }
  - name: Endless Evil
    start: B's end
    A: { battlefield: [Any, Endless Evil (on Any)], hand: Doom }
    steps: [go to upkeep, resolve, cast Doom -> Any card, resolve]
    expect: { Any token: 1/1, Endless Evil: hand }
  - name: Endless Evil (2)
    A: { battlefield: [Bear, Endless Evil (on Bear)], hand: Doom }
    steps: [cast Doom -> Bear, resolve]
    expect: { Endless Evil: graveyard }
  - name: Hero of the Nyxborn
    A: { hand: [Hero of the Nyxborn, Grow], mana: RRW }
    steps: [cast Hero of the Nyxborn, resolve, cast Grow -> Hero of the Nyxborn, resolve]
    expect: { Human Soldier: 2/1, Hero of the Nyxborn: 6/5 }
  - name: Voldaren Pariah
    A: { battlefield: [Voldaren Pariah, 3 Bear] }
    B: { battlefield: [Ogre, Giant] }
    steps: [activate Voldaren Pariah, resolve]
    expect: { Voldaren Pariah: 6/5, B: 0 on battlefield }
  - name: Durable Handicraft
    A: { battlefield: Durable Handicraft, hand: Bear, mana: GGGGGGG }
    steps: [cast Bear, resolve -> yes, activate Durable Handicraft, resolve]
    expect: { Bear: 4/4 }
  - name: Grim Feast
    A: { battlefield: [Grim Feast, Bear (owned by B)], hand: Wrath }
    B: { battlefield: [Ogre (1 +1/+1 counter), Nine (owned by A)] }
    steps: [cast Wrath, resolve]
    expect: { A: 26 life }
  - name: Ulrich of the Krallenhorde
    A: { battlefield: Ulrich of the Krallenhorde }
    B: { battlefield: Bear }
    steps: [go to B's upkeep, resolve -> yes]
    expect: { Bear: graveyard, Ulrich of the Krallenhorde: 2 damage }
  - name: Wolfbitten Captive
    A: { battlefield: Wolfbitten Captive, hand: 2 Flip, mana: GGGGGGGG }
    steps:
      - activate Wolfbitten Captive
      - resolve
      - cast Flip
      - resolve
      - activate Wolfbitten Captive
      - resolve
      - cast Flip
      - resolve
      - illegal activate Wolfbitten Captive
    expect: { Wolfbitten Captive: 7/7 }
  - name: Assassin Gauntlet
    A: { hand: Assassin Gauntlet, mana: UUU, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Assassin Gauntlet, resolve -> Bear, attack Bear, go to main2]
    expect: { Ogre: tapped, B: 17 life, A: 1 in graveyard }
  - name: "Ovika, Enigma Goliath"
    A: { battlefield: Ovika Enigma Goliath, hand: Costly, mana: CCCCC }
    B: { hand: Doom, lands: CCC }
    steps: [cast Costly, resolve, B cast Doom -> Ovika Enigma Goliath, resolve -> yes]
    expect: { Phyrexian Goblin: 5 on battlefield; haste, B: 17 life, Ovika Enigma Goliath: graveyard }
  - name: Rust Tick
    A: { battlefield: [Rust Tick, Relic], mana: C }
    steps:
      - activate Rust Tick -> Relic
      - resolve
      - go to A's main -> none
      - expect: { Relic: tapped, Rust Tick: untapped }
      - go to A's main
    expect: { Relic: untapped }
  - name: Ajani Steadfast
    A: { battlefield: Ajani Steadfast (9 loyalty counters), hand: 2 Bolt }
    steps: [activate Ajani Steadfast (emblem), resolve, cast Bolt -> A, resolve, cast Bolt -> Ajani Steadfast, resolve]
    expect: { A: 19 life, Ajani Steadfast: 1 loyalty counter }
  - name: Mage Duel
    A: { hand: [Mage Duel, Heal], mana: G, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [illegal cast Mage Duel, cast Heal, resolve, cast Mage Duel, resolve]
    expect: { Ogre: graveyard, Bear: 3 damage }
  - name: Dream-Thief's Bandana
    A: { battlefield: [Bear, Dream-Thief's Bandana (on Bear)], lands: CC }
    B: { library: [Walking Corpse, Blank] }
    steps: [attack Bear, go to main2, A cast Walking Corpse, resolve]
    expect: { Walking Corpse: controlled by A; battlefield }
  - name: Bulwark Ox
    A: { battlefield: [Bulwark Ox, Bear, Ogre] }
    steps:
      - activate Bulwark Ox (Saddle) -> Ogre
      - resolve
      - attack Bulwark Ox -> Bear
      - resolve
      - activate Bulwark Ox
      - resolve
    expect: { Bear: hexproof; 3/3, Ogre: not hexproof }
  - name: Gideon's Resolve
    A: { hand: Gideon's Resolve, mana: WWWWW, battlefield: Bear, graveyard: Gideon Martial Paragon }
    steps: [cast Gideon's Resolve, resolve -> yes? -> graveyard? -> Gideon Martial Paragon?]
    expect: { Bear: 3/3, A: 1 in hand }
  - name: Sawtooth Loon
    A: { hand: Sawtooth Loon, mana: WWUU, battlefield: Squire, library: [Bear, Ogre, Giant] }
    steps: [cast Sawtooth Loon, resolve -> Squire -> Bear + Ogre]
    expect: { Squire: hand, A: top Giant; 3 in library }
  - name: Eager Flameguide
    A: { hand: [Eager Flameguide, Three, Doom], mana: RRR, library: [Bear, Heal, Blank] }
    steps:
      - cast Eager Flameguide
      - resolve
      - cast Three
      - resolve
      - cast Doom -> Eager Flameguide
      - resolve
      - illegal cast Heal
      - cast Bear
      - resolve
    expect: { Bear: battlefield }
  - name: "Xenagos, the Reveler"
    A: { battlefield: Xenagos the Reveler (6 loyalty counters), library: [Bear, Forest, Relic, 5 Blank] }
    steps: [activate Xenagos the Reveler (Exile), resolve -> yes? -> Bear + Forest]
    expect: { A: 2 on battlefield; 5 in exile }
  - name: Illustrious Wanderglyph
    A: { battlefield: Illustrious Wanderglyph, lands: GGGGGGGG }
    steps: [go to B's upkeep, resolve]
    expect: { Gnome: 3/3, Illustrious Wanderglyph: 2/2 }
  - name: "Liliana, the Last Hope"
    A: { battlefield: [Liliana the Last Hope (7 loyalty counters), Ghoul] }
    steps: [activate Liliana the Last Hope (emblem), resolve, go to end, resolve]
    expect: { Zombie: 3 on battlefield }
  - name: Ursine Fylgja
    A: { hand: [Ursine Fylgja, Bolt], mana: WWWWW }
    steps: [cast Ursine Fylgja, resolve, activate Ursine Fylgja, resolve, cast Bolt -> Ursine Fylgja, resolve]
    expect: { Ursine Fylgja: 2 damage; 3 healing counters }
