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
  Bless: Instant | Put two +1/+1 counters on target creature.
  Curse: Instant | Put four -1/-1 counters on target creature.
  Gold Bolt: red white Instant | ~ deals 3 damage to any target.
  Tracker: Creature — Human 1/1 | When this creature enters, you gain 1 life.
  Rot: Instant | Target player discards a card.
  Six: Sorcery {6} | You gain 1 life.
  Small Trick: Instant {1} | You gain 2 life.
  Echoed: Instant | You gain 1 life. | Flashback {2}
  Mask: Creature 3/3 | Morph {0}
  Elf Lord: Creature — Elf 2/2 {2}
  Green Hero: green Legendary Creature 2/2 {1}
  Gloom Bear: black green Creature — Bear 2/2
  Tale: Enchantment — Saga {1} | I — You gain 1 life. | II — You gain 2 life. | III — You gain 4 life.
  Four Hero: Legendary Creature 4/4 {4}
  Gold Bear: red green Creature — Bear 2/2
  Big Any: Creature — Shapeshifter 3/3 {7} | Changeling
  Grotto: Land — Cave
  Holy Relic: Legendary Artifact {2}
  Gear: Artifact | {1}: You gain 1 life.
  Hamlet: Land — Town

scenarios:
  - name: Sarkhan Vol
    A: { battlefield: Sarkhan Vol (8 loyalty counters) }
    B: { battlefield: Bear (tapped) }
    steps:
      - activate Sarkhan Vol (Gain control)
      - resolve
      - expect: { Bear: controlled by A; haste; untapped }
      - go to A's main
      - activate Sarkhan Vol (Dragon)
      - resolve
    expect: { Dragon: 5 on battlefield }
  - name: Reservoir Kraken
    A: { battlefield: Reservoir Kraken }
    B: { battlefield: Bear }
    steps: [go to combat, resolve -> yes by B]
    expect: { Reservoir Kraken: tapped, Bear: tapped, Fish: controlled by A }
  - name: Reservoir Kraken (2)
    A: { battlefield: Reservoir Kraken }
    B: { battlefield: Bear }
    C: { battlefield: Ogre }
    steps: [go to combat, resolve -> yes by B -> yes by C]
    expect: { Ogre: tapped, Fish: 1 on battlefield }
  - name: Rite of Consumption
    A: { hand: Rite of Consumption, mana: BB, battlefield: Giant }
    steps: [cast Rite of Consumption -> B, resolve]
    expect: { A: 24 life, B: 16 life }
  - name: "Jor Kadeen, First Goldwarden"
    A: { battlefield: [Jor Kadeen First Goldwarden, Blade (on Jor Kadeen First Goldwarden), Bear] }
    steps: [attack Jor Kadeen First Goldwarden, resolve]
    expect: { Jor Kadeen First Goldwarden: 4/3, A: 1 in hand }
  - name: Earthquake Dragon
    A: { hand: Earthquake Dragon, battlefield: [2 Big Any, Forest], mana: GGGG }
    steps: [cast Earthquake Dragon, resolve]
    expect: { Earthquake Dragon: battlefield, A: mana GGG }
  - name: Tempt with Immortality
    players: 3
    A: { hand: Tempt with Immortality, mana: BBBBB, graveyard: [Bear, Ogre, Giant] }
    B: { graveyard: Wurm }
    C: { graveyard: Drake }
    steps: [cast Tempt with Immortality, resolve -> Bear -> yes by B -> no by C -> Ogre]
    expect: { A: 2 on battlefield, Wurm: controlled by B; battlefield, Drake: graveyard }
  - name: Glistening Oil
    start: B's end
    A: { battlefield: Glistening Oil (on Squire) }
    B: { battlefield: Squire }
    steps: [go to upkeep, resolve]
    expect: { Squire: graveyard, Glistening Oil: hand }
  - name: Noxious Hatchling
    A: { hand: [Noxious Hatchling, Gloom Bear], mana: BBBB }
    steps: [cast Noxious Hatchling, resolve, cast Gloom Bear, resolve]
    expect: { Noxious Hatchling: 4/4 }
  - name: Narset of the Ancient Way
    A: { battlefield: Narset of the Ancient Way (2 loyalty counters), hand: Four }
    B: { battlefield: Wurm }
    steps: [activate Narset of the Ancient Way (Draw), resolve -> yes -> Four]
    expect: { Wurm: 4 damage }
  - name: Narset of the Ancient Way (2)
    A: { battlefield: Narset of the Ancient Way, hand: One }
    steps: [activate Narset of the Ancient Way (+1), resolve -> U, cast One, resolve]
    expect: { A: 22 life, One: battlefield }
  - name: Genju of the Falls
    A: { battlefield: [Island, Genju of the Falls (on Island)], mana: CC, hand: Doom }
    steps:
      - activate Genju of the Falls
      - resolve
      - expect: { Island: 3/2; flying; Land }
      - cast Doom -> Island
      - resolve -> yes
    expect: { Genju of the Falls: hand }
  - name: Phantasmal Form
    A: { hand: Phantasmal Form, mana: UUU, battlefield: [Bear, Wurm] }
    steps: [cast Phantasmal Form -> Bear + Wurm, resolve]
    expect: { Wurm: 3/3; blue; green; Illusion; Wurm; flying, A: 1 in hand }
  - name: Yasova Dragonclaw
    A: { battlefield: Yasova Dragonclaw, lands: UUU }
    B: { battlefield: [Ogre (tapped), Giant] }
    steps: [go to combat, resolve -> yes]
    expect: { Ogre: controlled by A; untapped; haste }
  - name: Owlbear Cub
    A: { battlefield: Owlbear Cub, library: [Ogre, 8 Blank] }
    B: { lands: GGGGGGGG, battlefield: Walker }
    steps: [attack Owlbear Cub at B, resolve -> yes? -> Ogre?]
    expect: { Ogre: attacking B; tapped }
  - name: Owlbear Cub (2)
    A: { battlefield: Owlbear Cub }
    B: { lands: GGGGGGGG, battlefield: Walker }
    steps: [attack Owlbear Cub at Walker]
    expect: { game: 0 on stack }
  - name: Mesmerizing Benthid
    A: { hand: Mesmerizing Benthid, mana: UUUUU }
    B: { battlefield: Squire }
    steps: [cast Mesmerizing Benthid, resolve, go to B's main, attack Squire, block Illusion on Squire, go to B's main]
    expect: { Squire: tapped, Mesmerizing Benthid: hexproof }
  - name: Overwhelmed Archivist
    A: { graveyard: Overwhelmed Archivist, mana: UUUU, hand: Doom }
    steps: [cast Archive Haunt, resolve, cast Doom, resolve]
    expect: { Overwhelmed Archivist: exile }
  - name: Riders of the Mark
    A: { hand: Riders of the Mark, battlefield: 2 Squire, mana: RRRRR }
    steps: [cast Riders of the Mark, resolve, attack Riders of the Mark, go to end, resolve]
    expect: { Riders of the Mark: hand, Human Soldier: 4 on battlefield }
  - name: Rumbling Crescendo
    A: { battlefield: Rumbling Crescendo (2 verse counters), mana: R }
    B: { lands: GUB }
    steps:
      - illegal activate Rumbling Crescendo -> Forest + Island + Swamp
      - activate Rumbling Crescendo -> Forest + Island
      - resolve
    expect: { B: 1 on battlefield }
  - name: Vivien on the Hunt
    A: { battlefield: [Vivien on the Hunt, Three], library: [Four, Two, Heal, Bear, Blank, Blank] }
    steps: [activate Vivien on the Hunt (+2), resolve -> yes -> Four]
    expect: { Four: battlefield }
  - name: Vivien on the Hunt (2)
    A: { battlefield: Vivien on the Hunt, library: [Four, Two, Heal, Bear, Blank, Blank], graveyard: Ogre }
    steps: [activate Vivien on the Hunt (Mill), illegal resolve -> Ogre, resolve -> Four + Bear]
    expect: { A: 2 in hand }
  - name: Punishing Punch
    A: { hand: Punishing Punch, mana: G, graveyard: [Bear, Giant], battlefield: Ogre }
    B: { battlefield: Nine }
    steps: [cast Punishing Punch, resolve]
    expect: { Nine: 6 damage }
  - name: "Munda, Ambush Leader"
    A: { hand: Munda Ambush Leader, mana: RRWW, library: [Bear, Any, Ogre, Giant, Wurm] }
    steps: [cast Munda Ambush Leader, resolve -> yes -> Any -> Bear + Ogre + Giant]
    expect: { A: top Any; bottom Giant }
  - name: Belligerent Hatchling
    A: { hand: [Belligerent Hatchling, Gold Bolt], mana: RRRR }
    steps: [cast Belligerent Hatchling, resolve, cast Gold Bolt -> B, resolve]
    expect: { Belligerent Hatchling: 4/4 }
  - name: Flesh Carver
    A: { battlefield: [Flesh Carver, Bear], mana: BB, hand: Doom }
    steps: [activate Flesh Carver, resolve, cast Doom, resolve]
    expect: { Horror: 4/4 }
  - name: Ob Nixilis of the Black Oath
    players: 3
    A: { battlefield: [Ob Nixilis of the Black Oath (6 loyalty counters), Ogre], lands: BB }
    steps:
      - activate Ob Nixilis of the Black Oath (+2)
      - resolve
      - expect: { A: 22 life }
      - go to A's main
      - activate Ob Nixilis of the Black Oath (emblem)
      - resolve
      - activate emblem
      - resolve
    expect: { A: 25 life; 4 in hand }
  - name: Nerd Rage
    A: { hand: [Nerd Rage, 8 Blank], mana: UUU, battlefield: Bear }
    steps: [cast Nerd Rage, resolve, attack Bear, go to B's main]
    expect: { B: 8 life, A: 10 in hand }
  - name: Argent Sphinx
    A: { battlefield: [Argent Sphinx (owned by B), 3 Relic], mana: U }
    steps:
      - activate Argent Sphinx
      - resolve
      - expect: { Argent Sphinx: exile }
      - go to end
      - resolve
    expect: { Argent Sphinx: controlled by A; battlefield }
  - name: Riptide Shapeshifter
    A: { battlefield: Riptide Shapeshifter, mana: UUUU, library: [Bear, Ogre, Blank] }
    steps: [activate Riptide Shapeshifter, resolve -> Ogre]
    expect: { Ogre: battlefield, A: 2 in library }
  - name: Painter's Studio
    A: { hand: Painter's Studio, mana: RRRRR, battlefield: Bear, library: [Forest, Heal, Blank] }
    steps:
      - cast Painter's Studio
      - resolve
      - activate Painter's Studio (Defaced)
      - attack Bear
      - resolve
      - expect: { Bear: 3/2 }
      - go to A's main
      - play Forest
    expect: { Forest: battlefield }
  - name: Crovax the Cursed
    A: { hand: Crovax the Cursed, mana: BBBB, battlefield: Bear }
    steps:
      - cast Crovax the Cursed
      - resolve
      - go to A's upkeep
      - resolve -> no
      - expect: { Crovax the Cursed: 3/3 }
      - go to A's upkeep
      - resolve -> yes -> Bear
    expect: { Crovax the Cursed: 4/4 }
  - name: Magus of the Will
    A: { battlefield: [Magus of the Will, Bear (token), Rot Shambler], mana: BBB, graveyard: [Forest, Doom] }
    steps: [activate Magus of the Will, resolve, play Forest, cast Doom -> Bear, resolve]
    expect: { Doom: exile, Rot Shambler: 2/2 }
  - name: "Kefka, Court Mage"
    A: { battlefield: Kefka Court Mage, hand: Golem, lands: CCCCCCCC }
    B: { hand: Heal, battlefield: Relic }
    steps:
      - attack Kefka Court Mage
      - resolve
      - expect: { A: 3 in hand }
      - go to main2
      - activate Kefka Court Mage
      - resolve
    expect: { Kefka Court Mage: 5/7, Relic: graveyard }
  - name: "Kefka, Court Mage (2)"
    A: { battlefield: Kefka Court Mage (transformed), hand: Bolt }
    steps: [cast Bolt -> B, resolve]
    expect: { A: 3 in hand }
  - name: The Hunger Tide Rises
    start: upkeep
    A: { battlefield: [The Hunger Tide Rises (3 lore counters), Bear, Ogre], library: [Blank, Two, Four] }
    steps: [go to main, resolve -> Bear + Ogre -> library? -> Two]
    expect: { Two: battlefield }
  - name: Rite of Belzenlok
    start: upkeep
    A: { battlefield: Rite of Belzenlok (2 lore counters) }
    steps: [go to main, resolve, go to A's upkeep, resolve]
    expect: { A: 14 life }
  - name: Rite of Belzenlok (2)
    start: upkeep
    A: { battlefield: [Rite of Belzenlok (2 lore counters), Bear] }
    steps: [go to main, resolve, go to A's upkeep, resolve]
    expect: { A: 20 life, Bear: graveyard }
  - name: "Tasha, the Witch Queen"
    A: { battlefield: Tasha the Witch Queen }
    B: { graveyard: Costly }
    C: { graveyard: Six }
    steps:
      - activate Tasha the Witch Queen (+1) -> Costly + Six
      - resolve
      - expect: { Six: 1 page counter, Costly: 1 page counter }
      - go to A's main
      - activate Tasha the Witch Queen (cast)
      - resolve -> yes? -> Six
    expect: { Demon: 3/3, A: 21 life, Costly: exile }
  - name: Over the Top
    A: { hand: Over the Top, mana: RRRRRRR, battlefield: [Bear, Relic, Forest], library: [Ogre, Heal, Giant] }
    B: { battlefield: One, library: [Wurm, Drake] }
    steps: [cast Over the Top, resolve]
    expect: { Ogre: battlefield, Heal: graveyard, Giant: library, Wurm: battlefield; controlled by B, Drake: library }
  - name: "Hamza, Guardian of Arashin"
    A: { hand: [Hamza Guardian of Arashin, Two], battlefield: 2 Bear (1 +1/+1 counter), mana: GGWW }
    steps: [cast Hamza Guardian of Arashin, resolve, cast Two, resolve]
    expect: { Two: battlefield }
  - name: Barrel Down Sokenzan
    A: { hand: Barrel Down Sokenzan, lands: RRR }
    B: { battlefield: Nine }
    steps: [cast Barrel Down Sokenzan, resolve -> Mountain + Mountain]
    expect: { Nine: 4 damage, A: 2 in hand }
  - name: Uncovered Clues
    A: { hand: Uncovered Clues, mana: UUU, library: [Heal, Chore, Study, Bear, Ogre] }
    steps: [cast Uncovered Clues, resolve -> yes? -> Heal + Chore]
    expect: { A: 2 in hand; top Ogre }
  - name: "Sasaya, Orochi Ascendant"
    A: { battlefield: Sasaya Orochi Ascendant, hand: 7 Island, lands: GGGU }
    steps: [activate Sasaya Orochi Ascendant, resolve, activate Forest]
    expect: { A: mana GGG, Sasaya Orochi Ascendant: Enchantment; not Creature }
  - name: Static Prison
    A: { hand: Static Prison, mana: W }
    B: { battlefield: Bear }
    steps:
      - cast Static Prison
      - resolve
      - go to A's main
      - resolve -> yes
      - go to A's main
      - resolve -> yes
      - expect: { Bear: exile }
      - go to A's main
      - resolve
    expect: { Bear: battlefield }
  - name: Dragon Shadow
    A: { graveyard: Dragon Shadow, hand: Big Any, mana: CCCCCCC }
    steps: [cast Big Any, resolve -> yes]
    expect: { Big Any: 4/3; fear }
  - name: Dragon Shadow (2)
    A: { graveyard: Dragon Shadow, hand: [Big Any, Doom], mana: CCCCCCC, battlefield: Bear }
    steps: [cast Big Any, resolve top, cast Doom -> Big Any, resolve -> yes?]
    expect: { Dragon Shadow: graveyard }
  - name: Widow's Bite
    A: { hand: Widow's Bite, mana: BB, battlefield: Ogre }
    B: { battlefield: Bear }
    steps: [cast Widow's Bite -> yes -> Ogre -> Bear -> Ogre?, resolve]
    expect: { Bear: graveyard, Ogre: deathtouch; tapped }
  - name: Vivien of the Arkbow
    A: { battlefield: [Vivien of the Arkbow, Ogre] }
    B: { battlefield: Wurm }
    steps: [activate Vivien of the Arkbow (damage), resolve]
    expect: { Wurm: 3 damage }
  - name: "Winter Soldier, Icy Assassin"
    A: { graveyard: Winter Soldier Icy Assassin, battlefield: Blade, mana: WWWBB }
    steps: [activate Winter Soldier Icy Assassin, resolve -> yes]
    expect: { Winter Soldier Icy Assassin: 5/2; 1 finality counter }
  - name: "Obuun, Mul Daya Ancestor"
    A: { battlefield: Obuun Mul Daya Ancestor, hand: [Forest, Grow] }
    steps: [play Forest, resolve, go to combat -> Forest, resolve, cast Grow -> Obuun Mul Daya Ancestor, resolve]
    expect: { Forest: 4/4; haste; Land }
  - name: Kraven's Last Hunt
    A: { hand: Kraven's Last Hunt, mana: GGGG, library: [Giant, Bear, 4 Blank] }
    B: { battlefield: Nine }
    steps: [cast Kraven's Last Hunt, resolve]
    expect: { Nine: 4 damage }
  - name: Myojin of Infinite Rage
    A: { hand: Myojin of Infinite Rage, mana: RRRRRRRRRR, lands: G }
    B: { lands: U }
    steps: [cast Myojin of Infinite Rage, resolve, activate Myojin of Infinite Rage, resolve]
    expect: { Forest: graveyard, Island: graveyard }
  - name: Visionary's Dance
    A: { hand: Visionary's Dance, mana: CC, library: [Bear, Ogre, Blank] }
    steps: [activate Visionary's Dance, resolve -> Ogre]
    expect: { Ogre: hand, Bear: graveyard }
  - name: Path of Annihilation
    A: { hand: [Path of Annihilation, Big Any], mana: GGGGCCCCC }
    steps: [cast Path of Annihilation, resolve, cast Big Any -> yes?, resolve]
    expect: { A: 24 life, Big Any: battlefield }
  - name: Dragon's Approach
    A: { hand: Dragon's Approach, mana: RRR, graveyard: 4 Dragon's Approach, library: [Any, Blank] }
    steps: [cast Dragon's Approach, resolve -> yes -> Any]
    expect: { Dragon's Approach: 5 in exile, Any: battlefield, B: 17 life }
  - name: Dragon's Approach (2)
    A: { hand: Dragon's Approach, mana: RRR, graveyard: 3 Dragon's Approach, library: [Any, Blank] }
    steps: [cast Dragon's Approach, resolve -> yes?]
    expect: { Dragon's Approach: 4 in graveyard, Any: library }
  - name: "Yisan, the Wanderer Bard"
    A: { battlefield: Yisan the Wanderer Bard (1 verse counter), mana: GGG, hand: Doom, library: [Two, Four] }
    steps: [activate Yisan the Wanderer Bard, cast Doom, resolve -> Two]
    expect: { Two: battlefield }
  - name: "Gisa, the Hellraiser"
    A: { battlefield: Gisa the Hellraiser, hand: 2 Sting }
    steps: [cast Sting -> B, resolve, cast Sting -> B, resolve]
    expect: { Zombie Rogue: 2 on battlefield; 3/3; tapped; menace }
  - name: Homarid
    A: { hand: Homarid, mana: UUU }
    steps:
      - cast Homarid
      - resolve
      - expect: { Homarid: 1/1 }
      - go to A's main
      - expect: { Homarid: 2/2 }
      - go to A's main
      - expect: { Homarid: 3/3 }
      - go to A's main
    expect: { Homarid: 0 tide counters; 2/2 }
  - name: Rune of Mortality
    A: { hand: Rune of Mortality, mana: BB, battlefield: Bear }
    steps: [cast Rune of Mortality, resolve]
    expect: { Bear: deathtouch, A: 1 in hand }
  - name: Peer Through Depths
    A: { hand: Peer Through Depths, mana: UU, library: [Heal, 4 Bear, Ogre] }
    steps: [cast Peer Through Depths, resolve -> yes? -> Heal?]
    expect: { Heal: hand, A: top Ogre }
  - name: Heart Wolf
    A: { battlefield: [Heart Wolf, Any], hand: Bounce }
    steps:
      - illegal activate Heart Wolf
      - go to combat
      - activate Heart Wolf
      - resolve
      - expect: { Any: 4/2 }
      - cast Bounce -> Any
      - resolve
    expect: { Heart Wolf: graveyard }
  - name: "Lord Xander, the Collector"
    A: { battlefield: Lord Xander the Collector, hand: Doom }
    B: { battlefield: 3 Relic, lands: G }
    steps:
      - attack Lord Xander the Collector
      - resolve
      - expect: { B: 10 in library }
      - cast Doom -> Lord Xander the Collector
      - resolve
    expect: { Relic: 2 on battlefield }
  - name: Scrounging Bandar
    start: B's end
    A: { battlefield: [Scrounging Bandar (2 +1/+1 counters), Bear] }
    steps: [go to upkeep, resolve -> yes? -> 1]
    expect: { Scrounging Bandar: 1/1, Bear: 3/3 }
  - name: Decimator Beetle
    A: { battlefield: Decimator Beetle }
    B: { battlefield: Bear }
    steps: [attack Decimator Beetle -> Bear, resolve]
    expect: { Bear: 1/1 }
  - name: Serum-Core Chimera
    A: { battlefield: Serum-Core Chimera (3 oil counters) }
    B: { battlefield: Ogre }
    steps: [activate Serum-Core Chimera, resolve -> yes -> Ogre]
    expect: { Ogre: graveyard }
  - name: "A-Karn, Living Legacy"
    A: { battlefield: A-Karn Living Legacy, lands: CC, library: [Bear, Ogre, Giant] }
    steps: [activate A-Karn Living Legacy (Pay any), resolve -> yes? -> 2 -> Ogre]
    expect: { Ogre: hand, A: top Giant }
  - name: "A-Karn, Living Legacy (2)"
    A: { battlefield: [A-Karn Living Legacy (6 loyalty counters), Relic] }
    steps: [activate A-Karn Living Legacy (emblem), resolve, activate emblem -> B, resolve]
    expect: { B: 19 life, Relic: tapped }
  - name: Clackbridge Troll
    A: { hand: Clackbridge Troll, mana: BBBBB }
    steps: [cast Clackbridge Troll, resolve, go to combat, resolve -> yes by B]
    expect: { Clackbridge Troll: tapped, A: 23 life; 1 in hand, Goat: 2 on battlefield }
  - name: A-Druid Class
    A: { battlefield: A-Druid Class, mana: GGGGGG, hand: [Forest, Island] }
    steps:
      - activate A-Druid Class
      - resolve
      - play Forest
      - resolve
      - play Island
      - resolve
      - activate A-Druid Class
      - resolve -> Forest
    expect: { Forest: 2/2; haste; Land, A: 22 life }
  - name: Gaea's Will
    A: { exile: Gaea's Will (1 time counter), graveyard: [Heal, Forest] }
    start: B's end
    steps: [go to upkeep, resolve -> yes?, go to main, play Forest, cast Heal, resolve]
    expect: { Heal: exile, Gaea's Will: exile }
  - name: Loyal Inventor
    A: { hand: Loyal Inventor, mana: UUU, library: [5 Blank, Relic] }
    steps: [cast Loyal Inventor, resolve -> yes -> Relic]
    expect: { A: top Relic }
  - name: Loyal Inventor (2)
    A: { hand: Loyal Inventor, mana: UUU, battlefield: Any, library: [5 Blank, Relic] }
    steps: [cast Loyal Inventor, resolve -> yes -> Relic]
    expect: { Relic: hand }
  - name: Towashi Guide-Bot
    A: { battlefield: [Towashi Guide-Bot (1 +1/+1 counter), Bear, Blade (on Bear)], mana: CC }
    steps: [activate Towashi Guide-Bot, resolve]
    expect: { A: 1 in hand }
  - name: "Gishath, Sun's Avatar"
    A: { battlefield: Gishath Sun's Avatar, library: [Any, Bear, Big Any] }
    steps: [attack Gishath Sun's Avatar, go to main2 -> Any + Big Any]
    expect: { A: 3 on battlefield; 1 in library }
  - name: Trygon Prime
    A: { battlefield: [Trygon Prime, Bear] }
    B: { battlefield: Wall }
    steps: [attack Trygon Prime + Bear -> Bear, resolve, illegal block Wall on Bear, block Wall on Trygon Prime]
    expect: { Trygon Prime: 5/5, Bear: 3/3 }
  - name: Trygon Prime (2)
    A: { battlefield: Trygon Prime }
    B: { battlefield: Wall }
    steps: [attack Trygon Prime, resolve, block Wall on Trygon Prime]
    expect: { Trygon Prime: blocked }
  - name: "Ozox, the Clattering King"
    A: { battlefield: Ozox the Clattering King, hand: 2 Doom }
    steps: [cast Doom, resolve, cast Doom, resolve]
    expect: { Ozox the Clattering King: hand }
  - name: Ward of Lights
    start: B
    A: { hand: Ward of Lights, mana: WW, battlefield: Bear }
    steps:
      - cast Ward of Lights
      - resolve -> white
      - expect: { Ward of Lights: on Bear }
      - go to A's upkeep
    expect: { Ward of Lights: graveyard }
  - name: Geier Reach Bandit
    A: { battlefield: Geier Reach Bandit#1 (transformed), hand: Geier Reach Bandit#2, mana: RRR }
    steps: [cast Geier Reach Bandit#2, resolve -> yes]
    expect: { Geier Reach Bandit#2: 4/3 }
  - name: Rotisserie Elemental
    A: { battlefield: Rotisserie Elemental (1 skewer counter), library: [Heal, Study, Bear] }
    steps: [attack Rotisserie Elemental, go to main2 -> yes, cast Heal, resolve]
    expect: { Study: exile, Bear: library }
  - name: You Meet in a Tavern
    A: { hand: You Meet in a Tavern, mana: GGGG, library: [Bear, Ogre, 4 Blank] }
    steps: [cast You Meet in a Tavern -> Look, resolve -> yes? -> Bear + Ogre]
    expect: { A: 2 in hand }
  - name: Island Fish Jasconius
    start: B's end
    A: { battlefield: Island Fish Jasconius (tapped), lands: UUU }
    steps:
      - go to upkeep
      - expect: { Island Fish Jasconius: tapped }
      - resolve -> yes
    expect: { Island Fish Jasconius: untapped }
  - name: Fall of Gil-galad
    start: upkeep
    A: { battlefield: [Fall of Gil-galad (2 lore counters), Bear] }
    B: { battlefield: Ogre }
    steps: [go to main -> Ogre, resolve]
    expect: { Bear: graveyard, Ogre: 2 damage, A: 3 in hand }
  - name: Phantasmal Sphere
    start: B's end
    A: { battlefield: Phantasmal Sphere (1 +1/+1 counter), lands: C }
    steps: [go to upkeep, resolve]
    expect: { Orb: 2/2; controlled by B }
  - name: Phantasmagorian
    A: { hand: Phantasmagorian, mana: BBBBBBB }
    B: { hand: 3 Blank }
    C: { hand: 2 Blank }
    steps: [cast Phantasmagorian, resolve -> yes by B]
    expect: { Phantasmagorian: graveyard, B: 0 in hand, C: 2 in hand }
  - name: Phantasmagorian (2)
    A: { hand: Phantasmagorian, mana: BBBBBBB }
    B: { hand: 2 Blank }
    steps: [cast Phantasmagorian, resolve -> yes?]
    expect: { Phantasmagorian: battlefield }
  - name: Mount Doom
    A: { battlefield: [Mount Doom, Holy Relic, Bear], mana: BBBBBBR }
    B: { battlefield: [Ogre, Giant, Relic] }
    steps: [activate Mount Doom (Choose), resolve -> Bear + Ogre]
    expect: { Giant: graveyard, Ogre: battlefield, Relic: battlefield, Bear: battlefield }
  - name: Tide Shaper
    A: { hand: [Tide Shaper, Doom], mana: UU }
    B: { lands: G }
    steps:
      - cast Tide Shaper -> yes
      - resolve
      - expect: { Tide Shaper: 2/2 }
      - cast Doom -> Tide Shaper
      - resolve
    expect: { Forest: Forest; not Island }
  - name: Liliana's Spoils
    A: { hand: Liliana's Spoils, mana: BBBB, library: [Ghoul, 5 Blank] }
    steps: [cast Liliana's Spoils, resolve -> yes? -> Ghoul?]
    expect: { Ghoul: hand }
  - name: Suspicious Stowaway
    A: { hand: Suspicious Stowaway, mana: UU }
    B: { battlefield: Wall }
    steps:
      - cast Suspicious Stowaway
      - resolve
      - go to A's main
      - attack Suspicious Stowaway
      - illegal block Wall on Suspicious Stowaway
      - go to main2
    expect: { B: 18 life, A: 2 in hand }
  - name: Archfiend of the Dross
    start: B's end
    A: { battlefield: Archfiend of the Dross (1 oil counter), hand: Doom }
    B: { battlefield: Bear }
    steps:
      - cast Doom -> Bear
      - resolve
      - expect: { B: 18 life }
      - go to upkeep
      - resolve
    expect: { A: lost }
  - name: "Karn, Silver Golem"
    A: { battlefield: [Karn Silver Golem, Pike], mana: C }
    B: { battlefield: [Bear, Squire] }
    steps:
      - activate Karn Silver Golem
      - resolve
      - attack Karn Silver Golem
      - block Bear on Karn Silver Golem + Squire on Karn Silver Golem
      - resolve
    expect: { Karn Silver Golem: 0/8, Pike: 3/3 }
  - name: "Ajani, Inspiring Leader"
    A: { battlefield: Ajani Inspiring Leader }
    B: { battlefield: Bear }
    steps:
      - activate Ajani Inspiring Leader (+2) -> none
      - resolve
      - go to A's main
      - activate Ajani Inspiring Leader (Exile)
      - resolve
    expect: { A: 22 life, B: 22 life }
  - name: Renowned Weaponsmith
    A: { battlefield: [Renowned Weaponsmith, Gear], hand: Two }
    steps: [illegal cast Two, activate Gear, resolve]
    expect: { A: 21 life }
  - name: Renowned Weaponsmith (2)
    A: { battlefield: Renowned Weaponsmith, hand: Ozolith the Shattered Spire }
    steps: [illegal activate Ozolith the Shattered Spire]
  - name: Renowned Weaponsmith (3)
    A: { battlefield: Renowned Weaponsmith, mana: U, library: [Vial of Dragonfire, Blank] }
    steps: [activate Renowned Weaponsmith (Search), resolve -> Vial of Dragonfire]
    expect: { A: 1 in hand }
  - name: Entomber Exarch
    A: { hand: Entomber Exarch, mana: BBBB }
    B: { hand: [Bear, Forest] }
    steps: [cast Entomber Exarch, resolve -> Forest?]
    expect: { Forest: graveyard }
  - name: Flameshadow Conjuring
    A: { battlefield: Flameshadow Conjuring, hand: Tracker, lands: R }
    steps:
      - cast Tracker
      - resolve -> yes
      - expect: { Tracker token: haste, Tracker card: not haste }
      - go to end
      - resolve
    expect: { A: 22 life, Tracker: 1 on battlefield }
  - name: Goblin Razerunners
    A: { battlefield: [Goblin Razerunners (1 +1/+1 counter), Forest], mana: RR, hand: Doom }
    steps: [activate Goblin Razerunners, resolve, go to end -> B, cast Doom, resolve -> yes]
    expect: { B: 18 life }
  - name: Aurora Eidolon
    A: { battlefield: Aurora Eidolon, mana: W, hand: Gold Bolt }
    steps: [activate Aurora Eidolon -> B, resolve, cast Gold Bolt -> B, resolve -> yes]
    expect: { B: 20 life, Aurora Eidolon: hand }
  - name: Vorpal Sword
    A: { battlefield: [Bear, Vorpal Sword (on Bear)], mana: BBBBBBBB }
    steps: [activate Vorpal Sword (loses), resolve, attack Bear, go to combatDamage, resolve]
    expect: { B: lost }
  - name: "Caradora, Heart of Alacria"
    A: { battlefield: Caradora Heart of Alacria, hand: Bless }
    steps: [cast Bless, resolve]
    expect: { Caradora Heart of Alacria: 7/5 }
  - name: Freestrider Lookout
    A: { battlefield: Freestrider Lookout, hand: Sting, library: [Forest, 5 Blank] }
    steps: [cast Sting -> B, resolve -> yes? -> Forest?]
    expect: { Forest: tapped }
  - name: Wildfire Devils
    A: { hand: Wildfire Devils, mana: RRRR, graveyard: Heal }
    B: { graveyard: Heal }
    steps: [cast Wildfire Devils, resolve -> yes by A]
    expect: { A: 23 life, Heal: 1 in exile }
  - name: "Akawalli, the Seething Tower"
    A: { battlefield: Akawalli the Seething Tower, graveyard: 8 Forest }
    B: { battlefield: [Bear, Ogre] }
    steps:
      - attack Akawalli the Seething Tower
      - illegal block Bear on Akawalli the Seething Tower + Ogre on Akawalli the Seething Tower
    expect: { Akawalli the Seething Tower: 7/7; trample }
  - name: "Tocasia, Dig Site Mentor"
    A: { graveyard: [Tocasia Dig Site Mentor, Pike, One], mana: GGWWUUCC }
    steps: [activate Tocasia Dig Site Mentor -> Pike + One, resolve]
    expect: { A: 2 on battlefield, Tocasia Dig Site Mentor: exile }
  - name: "Spider-Man, To the Rescue"
    A: { hand: Spider-Man To the Rescue, mana: GGG, battlefield: Bear }
    steps: [cast Spider-Man To the Rescue, resolve -> yes]
    expect: { Bear: indestructible, Spider-Man To the Rescue: tapped }
  - name: "Rinoa, Angel Wing"
    A: { battlefield: [Rinoa Angel Wing, Bear, Ogre] }
    B: { battlefield: [Wurm, Giant] }
    steps: [attack Bear + Ogre, block Wurm on Bear + Giant on Ogre, go to main2 -> yes? -> Ogre]
    expect: { Ogre: battlefield; tapped; flying, Bear: graveyard }
  - name: Overgrowth Elemental
    A: { battlefield: [Overgrowth Elemental, Any, Bear], hand: 2 Doom }
    steps: [cast Doom -> Any, resolve, cast Doom -> Bear, resolve]
    expect: { A: 22 life, Overgrowth Elemental: 4/3 }
  - name: Phyrexian Devourer
    A: { battlefield: Phyrexian Devourer, library: [Four, Two, Blank] }
    steps:
      - activate Phyrexian Devourer
      - resolve
      - expect: { Phyrexian Devourer: 5/5 }
      - activate Phyrexian Devourer
      - resolve
    expect: { Phyrexian Devourer: graveyard }
  - name: Sinuous Benthisaur
    A:
      {
        hand: Sinuous Benthisaur,
        mana: UUUUUU,
        battlefield: 2 Grotto,
        graveyard: Grotto,
        library: [Bear, Ogre, Giant, Wurm],
      }
    steps: [cast Sinuous Benthisaur, resolve -> Bear + Giant]
    expect: { A: 2 in hand; top Wurm }
  - name: Tavern Brawler
    start: B's end
    A: { battlefield: [Tavern Brawler, Hero (commander)], library: [Two, Blank, Blank], lands: CC }
    steps: [go to upkeep, resolve, go to main, cast Two, resolve]
    expect: { Hero: 4/2, Two: battlefield }
  - name: Burrog Barrage
    A: { hand: 2 Burrog Barrage, mana: GGGG, battlefield: Bear }
    B: { battlefield: Nine }
    steps:
      - cast Burrog Barrage -> Nine
      - resolve
      - expect: { Nine: 2 damage }
      - cast Burrog Barrage -> Nine
      - resolve
    expect: { Nine: 5 damage }
  - name: Masked Gorgon
    A: { battlefield: Masked Gorgon, graveyard: 7 Blank }
    B: { battlefield: Bear, hand: Oust }
    steps: [illegal B cast Oust -> Masked Gorgon, attack Masked Gorgon, illegal block Bear on Masked Gorgon]
  - name: Spike Weaver
    A: { battlefield: Bear }
    B: { battlefield: Spike Weaver (3 +1/+1 counters), lands: C }
    steps: [attack Bear, activate Spike Weaver (Prevent), resolve, go to main2]
    expect: { B: 20 life, Spike Weaver: 2/2 }
  - name: "Darigaaz, the Igniter"
    A: { battlefield: Darigaaz the Igniter, lands: RRR }
    B: { hand: [Ogre, Bolt, Bear] }
    steps: [attack Darigaaz the Igniter, go to main2 -> yes -> red]
    expect: { B: 12 life }
  - name: Trigon of Corruption
    A: { hand: Trigon of Corruption, mana: CCCCCC }
    B: { battlefield: Bear }
    steps: [cast Trigon of Corruption, resolve, activate Trigon of Corruption (-1/-1), resolve]
    expect: { Bear: 1/1, Trigon of Corruption: 2 charge counters }
  - name: "Runadi, Behemoth Caller"
    A: { battlefield: Runadi Behemoth Caller, hand: Big Any, mana: CCCCCC }
    steps: [cast Big Any, resolve]
    expect: { Big Any: 6/6; haste }
  - name: Power of Persuasion
    A: { hand: Power of Persuasion, mana: UUU }
    B: { battlefield: Bear }
    steps: [cast Power of Persuasion, resolve -> top?]
    expect: { B: 0 on battlefield }
  - name: Bruce Banner
    A: { battlefield: Bruce Banner, mana: CCCC, lands: RRGGGG, hand: Sting }
    steps: [activate Bruce Banner (Draw) -> 2, resolve, activate Bruce Banner (Transform), resolve]
    expect: { A: 3 in hand, Bruce Banner: 8/8 }
  - name: Bruce Banner (2)
    A: { battlefield: Bruce Banner (transformed), hand: Sting }
    steps:
      - attack Bruce Banner
      - cast Sting -> Bruce Banner
      - resolve
      - expect: { Bruce Banner: 9/9; untapped }
      - go to endCombat
      - attack Bruce Banner
      - go to main2
    expect: { B: 2 life; 0 in hand }
  - name: Star Charter
    A: { battlefield: Star Charter, hand: Sting, library: [Ogre, Giant, 3 Blank] }
    steps: [cast Sting -> A, resolve, go to end, resolve -> yes? -> Ogre?]
    expect: { Ogre: hand }
  - name: "Niambi, Esteemed Speaker"
    A: { hand: Niambi Esteemed Speaker, mana: WU, battlefield: Four }
    steps: [cast Niambi Esteemed Speaker, resolve -> yes]
    expect: { A: 24 life, Four: hand }
  - name: "Yuriko, the Tiger's Shadow"
    A: { command: Yuriko the Tiger's Shadow, battlefield: Bear, lands: UB, library: [Four, Blank] }
    steps: [attack Bear, go to declareBlockers, activate Yuriko the Tiger's Shadow, resolve, go to main2]
    expect: { B: 35 life, Four: hand, Bear: hand }
  - name: Invasion of Ixalan
    A: { hand: [Invasion of Ixalan, Bolt, Sting, Heal], mana: GG, library: [Forest, 5 Blank] }
    steps:
      - cast Invasion of Ixalan
      - resolve -> yes? -> Forest?
      - cast Bolt -> Invasion of Ixalan
      - resolve
      - cast Sting -> Invasion of Ixalan
      - resolve -> yes
      - cast Heal
      - resolve
    expect: { Invasion of Ixalan: 4/3; indestructible, Forest: hand }
  - name: Minas Tirith Garrison
    A: { battlefield: [Minas Tirith Garrison, 2 Squire, Bear] }
    steps: [attack Minas Tirith Garrison, resolve -> yes? -> Squire + Squire]
    expect: { Minas Tirith Garrison: 2/5, Squire: tapped }
  - name: "Venus, Torn Between Worlds"
    A: { battlefield: Venus Torn Between Worlds, hand: Bolt, lands: U }
    steps: [cast Bolt -> Venus Torn Between Worlds, resolve, attack Venus Torn Between Worlds, go to main2 -> yes]
    expect: { B: 12 life, A: 1 in hand }
  - name: "Daretti, Scrap Savant"
    A: { battlefield: [Daretti Scrap Savant (10 loyalty counters), Relic], hand: Doom }
    steps:
      - activate Daretti Scrap Savant (emblem)
      - resolve
      - cast Doom
      - resolve
      - expect: { Relic: graveyard }
      - go to end
      - resolve
    expect: { Relic: battlefield }
  - name: "Daretti, Scrap Savant (2)"
    A: { battlefield: Daretti Scrap Savant, hand: [Bear, Ogre], graveyard: Relic }
    steps:
      - activate Daretti Scrap Savant (+2)
      - resolve -> Bear
      - go to A's main
      - activate Daretti Scrap Savant (Sacrifice)
      - resolve
    expect: { A: 3 in hand, Relic: graveyard }
  - name: Daxos's Torment
    A: { hand: Daxos's Torment, mana: BBBB }
    steps: [cast Daxos's Torment, resolve]
    expect: { Daxos's Torment: 5/5; flying; haste; Enchantment }
  - name: Shrine of Limitless Power
    start: B's end
    A: { battlefield: Shrine of Limitless Power, hand: Ghoul, lands: CCCC }
    B: { hand: 3 Blank }
    steps: [go to main, cast Ghoul, resolve, activate Shrine of Limitless Power -> B, resolve]
    expect: { B: 1 in hand }
  - name: Thieving Amalgam
    A: { battlefield: Thieving Amalgam, hand: Doom }
    B: { library: [Ogre, Blank, Blank] }
    steps:
      - go to B's upkeep
      - resolve
      - expect: { Ogre: face down; controlled by A }
      - cast Doom -> Ogre
      - resolve
    expect: { A: 22 life, B: 18 life }
  - name: Ajani Vengeant
    A: { battlefield: Ajani Vengeant (6 loyalty counters), lands: U }
    B: { battlefield: Forest (tapped) }
    steps:
      - activate Ajani Vengeant (+1) -> Forest
      - resolve
      - go to B's main
      - expect: { Forest: tapped }
      - go to A's main
      - activate Ajani Vengeant (Destroy) -> B
      - resolve
    expect: { Forest: graveyard, Island: battlefield }
  - name: Dragonlord Kolaghan
    A: { hand: [Bear, Ogre], graveyard: Bear }
    B: { battlefield: Dragonlord Kolaghan, graveyard: Ogre }
    steps:
      - cast Ogre
      - resolve
      - expect: { A: 20 life }
      - cast Bear
      - resolve
    expect: { A: 10 life }
  - name: Thalakos Dreamsower
    A: { battlefield: Thalakos Dreamsower }
    B: { battlefield: Bear }
    steps: [attack Thalakos Dreamsower, go to main2 -> Bear, go to B's main]
    expect: { Bear: tapped }
  - name: "Goro-Goro, Disciple of Ryusei"
    A: { battlefield: Goro-Goro Disciple of Ryusei (1 +1/+1 counter), lands: RRRRR }
    steps:
      - illegal activate Goro-Goro Disciple of Ryusei (Dragon)
      - attack Goro-Goro Disciple of Ryusei
      - activate Goro-Goro Disciple of Ryusei (Dragon)
      - resolve
    expect: { Dragon Spirit: 5/5 }
  - name: Inscription of Abundance
    A: { hand: Inscription of Abundance, mana: GGGGG, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Inscription of Abundance -> yes -> counters + gains + fights -> Bear -> A, resolve]
    expect: { A: 24 life, Ogre: graveyard, Bear: 3 damage }
  - name: Contraband Livestock
    A: { hand: Contraband Livestock, mana: WW }
    B: { battlefield: Bear }
    steps: [cast Contraband Livestock, resolve]
    expect: { Bear: exile, B: 1 on battlefield }
  - name: Mudbutton Cursetosser
    A: { hand: [Mudbutton Cursetosser, Any, Doom], mana: B }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Mudbutton Cursetosser, resolve, cast Doom -> Mudbutton Cursetosser, resolve]
    expect: { Bear: graveyard }
  - name: "Silk, Web Weaver"
    A: { hand: [Silk Web Weaver, Ogre], battlefield: Bear (tapped), mana: GGW }
    steps: [cast Silk Web Weaver (web), resolve, cast Ogre, resolve]
    expect: { Bear: hand, Human Citizen: 1 on battlefield }
  - name: Ambrosia Whiteheart
    A: { hand: Ambrosia Whiteheart, mana: WW, battlefield: Forest }
    steps: [cast Ambrosia Whiteheart, resolve -> yes, play Forest, resolve]
    expect: { Ambrosia Whiteheart: 3/2 }
  - name: Avatar Destiny
    A: { battlefield: [Bear, Avatar Destiny (on Bear)], graveyard: Giant, hand: Doom, library: [Ogre, 5 Blank] }
    steps: [cast Doom -> Bear, resolve -> Ogre]
    expect: { Avatar Destiny: hand, Ogre: battlefield, A: 3 in library }
  - name: Hunting Grounds
    A: { hand: Heal }
    B: { battlefield: Hunting Grounds, graveyard: 7 Blank, hand: Wurm }
    steps: [cast Heal, resolve -> yes? -> Wurm?]
    expect: { Wurm: battlefield }
  - name: Shrine of Piercing Vision
    A: { battlefield: Shrine of Piercing Vision (1 charge counter), hand: Drake, library: [Bear, Ogre, Giant] }
    steps: [cast Drake, resolve, activate Shrine of Piercing Vision, resolve -> Ogre]
    expect: { A: top Giant, Ogre: hand }
  - name: Moonsnare Prototype
    A: { battlefield: [Moonsnare Prototype, Bear], hand: One }
    steps: [cast One, resolve]
    expect: { Bear: tapped, One: battlefield }
  - name: Moonsnare Prototype (2)
    A: { hand: Moonsnare Prototype, mana: UUUUU }
    B: { battlefield: Bear }
    steps: [activate Moonsnare Prototype, resolve -> bottom by B]
    expect: { B: bottom Bear }
  - name: Gossip's Talent
    A: { battlefield: [Gossip's Talent, Tracker], mana: UUUUUU }
    B: { battlefield: Wall }
    steps:
      - activate Gossip's Talent
      - resolve
      - activate Gossip's Talent
      - resolve
      - attack Tracker
      - resolve
      - illegal block Wall on Tracker
      - go to main2 -> yes -> none
    expect: { A: 21 life, Tracker: untapped }
  - name: The Great Aurora
    A: { hand: [The Great Aurora, Forest], mana: GGGGGGGGG, battlefield: Bear (token), library: [5 Forest] }
    B: { battlefield: [Forest (owned by A), Ogre] }
    steps: [cast The Great Aurora, resolve -> yes? -> Forest + Forest -> no? -> none?]
    expect: { A: 2 on battlefield; 1 in hand, B: 1 in hand; 0 on battlefield, The Great Aurora: exile }
  - name: Thorn Lieutenant
    A: { hand: Sting }
    B: { battlefield: Thorn Lieutenant }
    steps: [cast Sting -> Thorn Lieutenant, resolve]
    expect: { Elf Warrior: controlled by B }
  - name: Hog-Monkey
    A: { battlefield: Hog-Monkey, mana: CCCCC }
    steps: [activate Hog-Monkey, resolve, go to combat, resolve]
    expect: { Hog-Monkey: 5/4; menace }
  - name: "Tezzeret, Master of the Bridge"
    A: { battlefield: [Tezzeret Master of the Bridge, 2 Relic], hand: Two }
    steps: [cast Two, resolve, activate Tezzeret Master of the Bridge (+2), resolve]
    expect: { B: 18 life, A: 22 life, Two: battlefield }
  - name: "Tezzeret, Master of the Bridge (2)"
    A: { battlefield: Tezzeret Master of the Bridge (8 loyalty counters), library: [Relic, Bear, Golem] }
    steps: [activate Tezzeret Master of the Bridge (Exile), resolve]
    expect: { A: 2 on battlefield, Bear: exile }
  - name: Gimli's Reckless Might
    A: { battlefield: [Gimli's Reckless Might, Wurm (new), Bear] }
    B: { battlefield: Ogre }
    steps: [attack Wurm -> Ogre, resolve]
    expect: { Ogre: graveyard, Wurm: 3 damage }
  - name: Magmablood Archaic
    A: { hand: [Magmablood Archaic, Costly], mana: RRR, lands: WUBCC }
    steps: [cast Magmablood Archaic, resolve, cast Costly, resolve]
    expect: { Magmablood Archaic: 6/3 }
  - name: "Mirko, Obsessive Theorist"
    A: { battlefield: Mirko Obsessive Theorist, hand: Consider, mana: U, graveyard: [Squire, Bear] }
    steps: [cast Consider, resolve -> none, go to end, resolve -> yes]
    expect: { Mirko Obsessive Theorist: 2/4, Squire: battlefield; 1 finality counter }
  - name: Nim Deathmantle
    A: { battlefield: [Nim Deathmantle, Bear], hand: Doom, lands: CCCC }
    steps: [cast Doom -> Bear, resolve -> yes]
    expect: { Bear: 4/4; black; not green; Zombie; not Bear }
  - name: Ashling's Command
    A: { hand: Ashling's Command, mana: UUUUR, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Ashling's Command -> damage + Treasure -> B -> A, resolve]
    expect: { Ogre: 2 damage, Bear: 0 damage, Treasure: controlled by A }
  - name: Eidolon of Astral Winds
    A: { hand: Eidolon of Astral Winds, mana: WWW }
    steps: [cast Eidolon of Astral Winds, resolve]
    expect: { Eidolon of Astral Winds: 4/4; flying }
  - name: Stir the Pride
    A: { hand: Stir the Pride, mana: WWWWWWW, battlefield: Bear }
    steps: [cast Stir the Pride -> yes?, resolve, attack Bear, go to main2]
    expect: { A: 24 life }
  - name: Faunsbane Troll
    A: { hand: Faunsbane Troll, mana: BBGGG }
    B: { battlefield: Giant }
    steps:
      - cast Faunsbane Troll
      - resolve
      - expect: { Faunsbane Troll: 5/5 }
      - activate Faunsbane Troll
      - resolve
    expect: { Giant: exile, Faunsbane Troll: graveyard }
  - name: Excavating Anurid
    A: { hand: Excavating Anurid, mana: GGGGG, battlefield: Forest, graveyard: 6 Blank }
    steps: [cast Excavating Anurid, resolve -> yes]
    expect: { Excavating Anurid: 5/5; vigilance, A: 1 in hand }
  - name: Molten Collapse
    A: { hand: [Molten Collapse, Doom], mana: BR, battlefield: Forest }
    B: { battlefield: [Bear, One] }
    steps:
      - illegal cast Molten Collapse -> planeswalker + noncreature
      - cast Doom -> Forest
      - resolve
      - cast Molten Collapse -> planeswalker + noncreature
      - resolve
    expect: { B: 0 on battlefield }
  - name: "Sarkhan, Dragonsoul"
    A: { battlefield: [Sarkhan Dragonsoul, Squire] }
    B: { battlefield: Bear }
    steps: [activate Sarkhan Dragonsoul (+2), resolve]
    expect: { B: 19 life, Bear: 1 damage, Squire: 0 damage }
  - name: Form of the Dragon
    A: { battlefield: Bear }
    B: { battlefield: [Form of the Dragon, Walker], life: 2 }
    steps: [illegal attack Bear at B, attack Bear at Walker, go to end, resolve, go to B's upkeep -> A, resolve]
    expect: { B: 5 life, A: 15 life }
  - name: "Rem Karolus, Stalwart Slayer"
    A: { battlefield: [Rem Karolus Stalwart Slayer, Bear, Pinger], hand: [Quake, Bolt] }
    B: { battlefield: Wurm }
    steps: [cast Quake, resolve, cast Bolt -> B, resolve, activate Pinger -> A, resolve]
    expect: { Bear: 0 damage, Rem Karolus Stalwart Slayer: 2 damage, Wurm: 3 damage, B: 16 life, A: 19 life }
  - name: "Kaho, Minamo Historian"
    A: { hand: Kaho Minamo Historian, lands: UUUU, library: [Small Trick, Heal, 3 Blank] }
    steps:
      - cast Kaho Minamo Historian
      - resolve -> Small Trick + Heal
      - go to A's main
      - activate Kaho Minamo Historian -> 1
      - resolve -> yes? -> Small Trick?
    expect: { A: 22 life, Heal: exile }
  - name: Molten Hydra
    A: { battlefield: Molten Hydra (1 +1/+1 counter), mana: RRR }
    steps: [activate Molten Hydra (Put), resolve, activate Molten Hydra (damage) -> B, resolve]
    expect: { B: 18 life, Molten Hydra: 1/1 }
  - name: Bail Out
    A: { hand: [Bail Out, Wrath], mana: BBBB, battlefield: [Bear, Ogre] }
    steps: [cast Bail Out (overload), resolve, cast Wrath, resolve]
    expect: { B: 18 life, Bear: tapped; battlefield }
  - name: Ice Floe
    A: { battlefield: Bear }
    B: { battlefield: Ice Floe }
    steps: [attack Bear, activate Ice Floe, resolve, go to A's main -> Ice Floe]
    expect: { Bear: tapped, B: 18 life }
  - name: "Boromir, Warden of the Tower"
    A: { hand: [Heal, One], mana: C }
    B: { battlefield: [Boromir Warden of the Tower, Bear] }
    steps: [cast Heal, resolve, cast One, resolve, activate Boromir Warden of the Tower, resolve]
    expect: { A: 20 life, One: battlefield, Bear: indestructible; Legendary }
  - name: Jeskai Ascendancy
    A: { battlefield: [Jeskai Ascendancy, Bear (tapped)], hand: Heal }
    steps: [cast Heal, resolve -> yes]
    expect: { Bear: 3/3; untapped, Blank: 1 in graveyard }
  - name: Dawn-Blessed Pennant
    A: { hand: [Dawn-Blessed Pennant, Elf Lord], mana: CCCCC, graveyard: [Giant, Any] }
    steps: [cast Dawn-Blessed Pennant, resolve -> Elf, cast Elf Lord, resolve, activate Dawn-Blessed Pennant, resolve]
    expect: { A: 21 life, Any: hand }
  - name: Perilous Snare
    A: { hand: Perilous Snare, mana: WWW, battlefield: Bear }
    B: { battlefield: Relic }
    steps: [cast Perilous Snare, resolve, illegal activate Perilous Snare]
    expect: { Relic: exile }
  - name: Evil Boros Charm
    A: { hand: Evil Boros Charm, lands: RW, battlefield: [Bear, Ogre] }
    B: { battlefield: Wall }
    steps: [attack Bear + Ogre, block Wall on Ogre, cast Evil Boros Charm -> Unblocked, resolve]
    expect: { Bear: 3/2, Ogre: 3/3 }
  - name: Evil Boros Charm (2)
    A: { hand: Evil Boros Charm, lands: RW, battlefield: Bear }
    steps: [attack Bear, cast Evil Boros Charm -> Unblocked, resolve]
    expect: { Bear: 2/2 }
  - name: "Balamb Garden, SeeD Academy"
    A: { battlefield: [Balamb Garden SeeD Academy, 2 Hamlet], mana: GGGGU }
    steps: [activate Balamb Garden SeeD Academy (Transform), resolve]
    expect: { Balamb Garden SeeD Academy: Artifact; not Land }
  - name: Lightning Reflexes
    A: { hand: Lightning Reflexes, lands: RR, battlefield: Bear }
    steps: [attack Bear, cast Lightning Reflexes, resolve, go to B's upkeep]
    expect: { B: 17 life, Lightning Reflexes: graveyard }
  - name: Soulcipher Board
    A: { battlefield: Soulcipher Board (1 omen counter), mana: UU, library: [Heal, Bear, Blank] }
    steps: [activate Soulcipher Board, resolve -> Bear]
    expect: { Soulcipher Board: 3/2, A: top Heal }
  - name: Soulcipher Board (2)
    A: { battlefield: [Soulcipher Board (1 omen counter), Bear, Ogre], hand: Wrath }
    steps: [cast Wrath, resolve]
    expect: { Soulcipher Board: 3/2 }
  - name: Rhonas the Indomitable
    A: { battlefield: [Rhonas the Indomitable, Bear], mana: GGG }
    steps:
      - illegal attack Rhonas the Indomitable
      - activate Rhonas the Indomitable
      - resolve
      - attack Rhonas the Indomitable
    expect: { Bear: 4/2; trample }
  - name: Leyline of Hope
    A: { battlefield: [Leyline of Hope, Bear], hand: Heal, life: 23 }
    steps:
      - expect: { Bear: 2/2 }
      - cast Heal
      - resolve
    expect: { Bear: 4/4 }
  - name: Thallid Germinator
    A: { battlefield: Thallid Germinator (3 spore counters) }
    steps:
      - activate Thallid Germinator (Create)
      - resolve
      - activate Thallid Germinator (Sacrifice) -> Thallid Germinator
      - resolve
    expect: { Thallid Germinator: 3/3 }
  - name: "Losheel, Clockwork Scholar"
    A: { battlefield: [Losheel Clockwork Scholar, Golem], hand: Aesthir Glider, mana: CCC }
    B: { battlefield: Wurm }
    steps: [cast Aesthir Glider, resolve, attack Golem, block Wurm on Golem, go to main2]
    expect: { Golem: 0 damage; battlefield, A: 1 in hand }
  - name: Lost in Memories
    A: { battlefield: [Bear, Lost in Memories (on Bear)], graveyard: Small Trick, lands: C }
    steps: [attack Bear, go to main2, cast Small Trick, resolve]
    expect: { Small Trick: exile, Barrens: tapped }
  - name: Brave the Wilds
    A: { hand: 2 Brave the Wilds, mana: GG, battlefield: [Relic, Island], library: [2 Forest] }
    steps:
      - cast Brave the Wilds -> no
      - resolve -> Forest
      - expect: { Island: not Creature }
      - cast Brave the Wilds -> yes
      - resolve -> Forest
    expect: { Island: 3/3; haste; Land }
  - name: Spike Rogue
    A: { hand: Spike Rogue, mana: GGGCC, battlefield: Bear (1 +1/+1 counter) }
    steps: [cast Spike Rogue, resolve, activate Spike Rogue (a creature you) -> Bear, resolve]
    expect: { Spike Rogue: 3/3, Bear: 2/2 }
  - name: Infernal Harvest
    A: { hand: Infernal Harvest, lands: BBB }
    B: { battlefield: [Squire, Bear] }
    steps: [cast Infernal Harvest -> 3 -> Squire + Bear -> Squire=1 + Bear=2, resolve]
    expect: { A: 3 in hand, B: 2 in graveyard }
  - name: Infernal Harvest (2)
    A: { hand: Infernal Harvest, lands: BB }
    steps: [cast Infernal Harvest -> 0?, resolve]
    expect: { Infernal Harvest: graveyard }
  - name: "Teo, Spirited Glider"
    A: { battlefield: [Teo Spirited Glider, Drake] }
    steps: [attack Teo Spirited Glider + Drake, resolve -> Drake]
    expect: { Drake: 3/3, A: 1 in graveyard }
  - name: Decadent Dragon
    A: { hand: Decadent Dragon, mana: BBB }
    B: { library: [Forest, Walking Corpse, Blank] }
    steps: [cast Expensive Taste, resolve, A play Forest, illegal A cast Walking Corpse]
    expect: { Forest: controlled by A; battlefield }
  - name: Dragon Scales
    A: { hand: Big Any, mana: CCCCCCC }
    B: { graveyard: Dragon Scales }
    steps: [cast Big Any, resolve -> yes]
    expect: { Big Any: 4/5; vigilance, Dragon Scales: controlled by B }
  - name: Hellion Crucible
    A: { battlefield: Hellion Crucible (2 pressure counters), mana: RR }
    steps: [activate Hellion Crucible (Create), resolve]
    expect: { Hellion: 4/4; haste, Hellion Crucible: graveyard }
  - name: Infinite Guideline Station
    A: { hand: Infinite Guideline Station, mana: WUBRG, battlefield: Gold Bear }
    steps: [cast Infinite Guideline Station, resolve]
    expect: { Robot: 2 on battlefield; tapped }
  - name: Infinite Guideline Station (2)
    A: { battlefield: Infinite Guideline Station (12 charge counters) }
    steps: [attack Infinite Guideline Station, resolve]
    expect: { Infinite Guideline Station: 7/15; flying, A: 1 in hand }
  - name: Territory Culler
    A: { battlefield: Territory Culler, hand: Forest, library: [Heal, Blank] }
    steps: [play Forest, resolve -> yes]
    expect: { Heal: graveyard }
  - name: Scolding Administrator
    A: { battlefield: [Scolding Administrator (1 oil counter), Bear], hand: Doom }
    steps: [cast Doom -> Scolding Administrator, resolve -> Bear]
    expect: { Bear: 3/3; 1 oil counter }
  - name: Circle of Affliction
    A: { hand: [Circle of Affliction, Bolt], mana: BBC }
    steps: [cast Circle of Affliction, resolve -> red, cast Bolt -> A, resolve -> B -> yes]
    expect: { A: 18 life, B: 19 life }
  - name: "Willowdusk, Essence Seer"
    A: { battlefield: [Willowdusk Essence Seer, Bear], hand: [Heal, Sting], mana: C }
    steps: [cast Heal, resolve, cast Sting -> A, resolve, activate Willowdusk Essence Seer, resolve]
    expect: { Bear: 5/5 }
  - name: Sunstar Expansionist
    A: { hand: [Sunstar Expansionist, Forest], mana: WW }
    B: { lands: U }
    steps: [cast Sunstar Expansionist, resolve, play Forest, resolve]
    expect: { Lander: battlefield, Sunstar Expansionist: 3/3 }
  - name: Ashling the Pilgrim
    A: { battlefield: Ashling the Pilgrim, mana: RRRRRR }
    B: { battlefield: Wurm }
    steps: [activate Ashling the Pilgrim, activate Ashling the Pilgrim, activate Ashling the Pilgrim, resolve]
    expect: { A: 17 life, B: 17 life, Wurm: 3 damage, Ashling the Pilgrim: graveyard }
  - name: Spike Hatcher
    A: { hand: [Spike Hatcher, Doom], mana: GGGGGGGG }
    steps: [cast Spike Hatcher, resolve, activate Spike Hatcher (Regenerate), resolve, cast Doom, resolve]
    expect: { Spike Hatcher: 5/5; tapped }
  - name: Ghostly Pilferer
    A: { graveyard: Echoed, mana: CC }
    B: { battlefield: Ghostly Pilferer (tapped), lands: CC }
    steps: [cast Echoed, resolve, go to B's upkeep, resolve -> yes]
    expect: { B: 2 in hand }
  - name: Ghostly Pilferer (2)
    A: { hand: Heal }
    B: { battlefield: Ghostly Pilferer }
    steps: [cast Heal, resolve]
    expect: { B: 0 in hand }
  - name: "Havi, the All-Father"
    A:
      {
        battlefield: [Havi the All-Father, Four Hero],
        graveyard: [Green Hero, Rofellos Llanowar Emissary, Lady Caleria],
        hand: Doom,
      }
    steps: [cast Doom -> Four Hero, illegal resolve -> Lady Caleria, resolve -> Green Hero]
    expect: { Green Hero: tapped; battlefield }
  - name: Geyadrone Dihada
    A: { battlefield: Geyadrone Dihada (6 loyalty counters) }
    B: { battlefield: Pinger }
    steps:
      - activate Geyadrone Dihada (+1) -> Pinger
      - resolve
      - illegal B activate Pinger -> Geyadrone Dihada
      - go to A's main
      - activate Geyadrone Dihada (each permanent)
      - resolve
    expect: { Pinger: controlled by A, B: 18 life }
  - name: Gadwick's First Duel
    start: upkeep
    A: { battlefield: Gadwick's First Duel (2 lore counters), hand: [Costly, 2 Heal], lands: CCCCC }
    steps: [go to main, resolve, cast Costly, resolve, cast Heal, resolve, cast Heal, resolve]
    expect: { A: 30 life }
  - name: Malleable Impostor
    A: { hand: Malleable Impostor, mana: UUUU, battlefield: Bear }
    B: { battlefield: Wurm }
    steps: [cast Malleable Impostor, resolve -> yes? -> Wurm?]
    expect: { Malleable Impostor: 6/6; flying; Faerie; Wurm }
  - name: Bill the Pony
    A: { hand: Bill the Pony, mana: WWWW, battlefield: Wurm (1 -1/-1 counter) }
    steps:
      - cast Bill the Pony
      - resolve
      - go to A's main
      - activate Bill the Pony -> Bill the Pony
      - resolve
      - attack Bill the Pony
      - go to main2
    expect: { B: 16 life }
  - name: Mardu Ascendancy
    A: { battlefield: [Mardu Ascendancy, Bear, Ogre (token)] }
    steps: [attack Bear + Ogre, resolve, activate Mardu Ascendancy, resolve]
    expect: { Goblin: 1 on battlefield; 1/4; attacking }
  - name: Transcendent Archaic
    A: { hand: Transcendent Archaic, mana: WUBCCCC }
    steps: [cast Transcendent Archaic, resolve -> yes]
    expect: { A: 1 in hand }
  - name: Transcendent Archaic (2)
    A: { hand: [Transcendent Archaic, 2 Bear], mana: CCCCCCC }
    steps: [cast Transcendent Archaic, resolve -> yes?]
    expect: { A: 2 in hand }
  - name: Thunderkin Awakener
    A: { battlefield: Thunderkin Awakener, graveyard: [Spark Elemental, Any] }
    steps:
      - attack Thunderkin Awakener
      - resolve
      - expect: { Spark Elemental: attacking }
      - go to end
      - resolve
    expect: { B: 16 life, Spark Elemental: graveyard }
  - name: Nylea's Intervention
    A: { hand: Nylea's Intervention, mana: GGGG }
    B: { battlefield: [Serra Angel, Bear] }
    steps: [cast Nylea's Intervention -> damage -> 2, resolve]
    expect: { Serra Angel: graveyard, Bear: battlefield }
  - name: Goldmane Griffin
    A: { hand: Goldmane Griffin, mana: WWWWW, graveyard: Ajani Inspiring Leader }
    steps: [cast Goldmane Griffin, resolve -> yes? -> graveyard? -> Ajani Inspiring Leader?]
    expect: { A: 1 in hand }
  - name: Scrap Trawler
    A: { battlefield: [Scrap Trawler, One], graveyard: [Relic, Holy Relic], hand: Doom }
    steps: [cast Doom -> One, resolve]
    expect: { Relic: hand, Holy Relic: graveyard }
  - name: "Alora, Merry Thief"
    A: { battlefield: [Alora Merry Thief, Bear] }
    steps: [attack Bear -> Bear, go to end, resolve]
    expect: { Bear: hand }
  - name: Crescent Island Temple
    A: { hand: [Crescent Island Temple, Honden of Cleansing Fire], mana: RRRRWWWW }
    steps: [cast Crescent Island Temple, resolve, cast Honden of Cleansing Fire, resolve]
    expect: { Monk: 2 on battlefield }
  - name: "Ink-Eyes, Servant of Oni"
    A: { battlefield: [Ink-Eyes Servant of Oni, Ogre] }
    B: { battlefield: Bear }
    steps: [attack Ink-Eyes Servant of Oni + Ogre, block Bear on Ogre, go to main2 -> yes]
    expect: { Bear: controlled by A; battlefield }
  - name: Mirror Box
    A: { battlefield: [Mirror Box, 2 Hero, Bear, Bear (token)] }
    expect: { Hero: 4/4; 2 on battlefield, Bear card: 3/3, Bear token: 2/2 }
  - name: Tephraderm
    A: { battlefield: Pinger, hand: Bolt }
    B: { battlefield: Tephraderm }
    steps: [activate Pinger -> Tephraderm, resolve, cast Bolt -> Tephraderm, resolve]
    expect: { Pinger: graveyard, A: 17 life }
  - name: Scheming Silvertongue
    A: { battlefield: Scheming Silvertongue, hand: Heal, lands: BB }
    steps: [cast Heal, resolve, go to main2, resolve, cast Sign in Blood -> B, resolve]
    expect: { B: 18 life; 2 in hand }
  - name: Maelstrom of the Spirit Dragon
    A:
      {
        battlefield: Maelstrom of the Spirit Dragon,
        hand: [Bloomvine Regent, Llanowar Elves],
        mana: CC,
        library: [Forest, Blank],
      }
    steps: [illegal cast Llanowar Elves, cast Claim Territory, resolve -> Forest]
    expect: { Forest: battlefield }
