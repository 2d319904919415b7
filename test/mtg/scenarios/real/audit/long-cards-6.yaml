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
  Bless: Instant | Put two +1/+1 counters on target creature.
  Cart: Artifact — Vehicle 4/4 | Crew 1
  Frost: Snow Land | {T}: Add {C}.
  Purge: Instant | Exile target player's graveyard.
  Runner: red Creature 2/2 | Haste
  Twin: Instant | Copy target instant or sorcery spell.
  Grind: Instant | Target player mills three cards.
  Blaze: red Sorcery {X} | ~ deals X damage to any target.
  Tome: Instant — Lesson | You gain 1 life.
  Six: Sorcery {6} | You gain 1 life.
  Small Chore: Sorcery {1} | You gain 1 life.
  Small Trick: Instant {1} | You gain 2 life.
  Red Walker: red Planeswalker loyalty 2
  Ramp: Instant | Search your library for up to two land cards, put them onto the battlefield, then shuffle.
  Trampler: Creature 5/5 | Trample
  Veiled: Creature 2/2 | Hexproof
  Dunes: Land — Desert
  Loot: Instant | Create a Treasure token.
  Big Halo: Enchantment {3}
  Echoed: Instant | You gain 1 life. | Flashback {2}
  Flying Any: Creature — Shapeshifter 2/2 | Changeling | Flying
  Mask: Creature 3/3 | Morph {0}
  Rock: Artifact | {T}: Add {C}.
  Elf Lord: Creature — Elf 2/2 {2}
  Green Hero: green Legendary Creature 2/2 {1}
  Vanish: Instant | Exile target card from a graveyard.

scenarios:
  - name: Endurance
    A: { hand: [Endurance, Bear] }
    B: { graveyard: [Ogre, Heal] }
    steps: [cast Endurance (evoke), resolve -> B]
    expect: { Endurance: graveyard, Bear: exile, B: 0 in graveyard; top Blank; 22 in library }
  - name: "The Reaper, King No More"
    A: { hand: [The Reaper King No More, 2 Doom], mana: BRG }
    B: { battlefield: [Bear, Ogre] }
    steps:
      - cast The Reaper King No More
      - resolve -> Bear + Ogre
      - cast Doom -> Bear
      - resolve -> yes
      - cast Doom -> Ogre
      - resolve -> yes?
    expect: { Bear: controlled by A; 2/2, Ogre: graveyard }
  - name: "The Reaper, King No More (2)"
    A: { battlefield: The Reaper King No More, hand: 2 Doom }
    B: { battlefield: [Bear (1 -1/-1 counter), Ogre (1 -1/-1 counter)] }
    steps: [cast Doom -> Bear, resolve -> no, cast Doom -> Ogre, resolve -> yes]
    expect: { Ogre: controlled by A; battlefield }
  - name: Electric Seaweed
    A: { hand: Electric Seaweed, mana: RRRR }
    B: { battlefield: [Squire, Bear, Giant, Wall] }
    steps: [cast Electric Seaweed, resolve, activate Electric Seaweed -> Squire, resolve]
    expect: { Giant: 1 damage, Bear: 1 damage, Wall: 0 damage }
  - name: Gran-Gran
    A: { battlefield: Gran-Gran, graveyard: 2 Tome, hand: [Tome, Small Trick] }
    steps: [illegal cast Small Trick, attack Gran-Gran, resolve -> Tome, cast Small Trick, resolve]
    expect: { A: 22 life }
  - name: "Zimone, Infinite Analyst"
    A: { battlefield: Zimone Infinite Analyst (1 +1/+1 counter), hand: 2 Blaze, mana: CCC }
    steps:
      - cast Blaze -> 2 -> B
      - resolve
      - expect: { A: mana CC }
      - cast Blaze -> 2 -> B
      - resolve
    expect: { B: 16 life, A: no mana, Zimone Infinite Analyst: 3/7 }
  - name: "Octavia, Living Thesis"
    A:
      {
        hand: [Octavia Living Thesis, Heal, Twin],
        graveyard: [4 Heal, 4 Chore],
        mana: UU,
        battlefield: [Bear, Ogre, Squire],
      }
    steps: [cast Octavia Living Thesis, resolve, cast Heal -> Bear, cast Twin -> Ogre, resolve -> Squire]
    expect: { Bear: 8/8, Ogre: 8/8, Squire: 8/8 }
  - name: Pyreswipe Hawk
    A: { battlefield: Pyreswipe Hawk, hand: [Six, Doom], mana: CCCCCC }
    B: { battlefield: Pike }
    steps:
      - cast Six -> Pike
      - resolve
      - attack Pyreswipe Hawk
      - resolve
      - expect: { Pyreswipe Hawk: 7/4 }
      - cast Doom -> Pyreswipe Hawk
      - resolve
    expect: { Pike: controlled by B }
  - name: "Ral, Crackling Wit"
    A: { battlefield: Ral Crackling Wit (10 loyalty counters), hand: [Heal, Study] }
    steps: [cast Study, resolve, activate Ral Crackling Wit (emblem), resolve, cast Heal, resolve]
    expect: { A: 26 life; 4 in hand, Ral Crackling Wit: 2 loyalty counters }
  - name: Midnight Clock
    A: { battlefield: Midnight Clock (10 hour counters), lands: UU, graveyard: Bear, hand: Ogre }
    steps: [activate Midnight Clock (hour), resolve, go to B's upkeep, resolve]
    expect: { Midnight Clock: exile, A: 7 in hand; 15 in library; 0 in graveyard }
  - name: Midnight Clock (2)
    A: { battlefield: Midnight Clock (11 hour counters), hand: Doom, mana: UUU }
    steps: [activate Midnight Clock (hour), resolve top, cast Doom, resolve]
    expect: { A: 7 in hand, Midnight Clock: not exile }
  - name: Sunset Revelry
    A: { hand: Sunset Revelry, mana: WW, life: 19 }
    B: { battlefield: Bear, hand: Heal }
    steps: [cast Sunset Revelry, resolve]
    expect: { A: 23 life; 1 in hand, Human: 2 on battlefield }
  - name: Sunset Revelry (2)
    A: { hand: Sunset Revelry, mana: WW }
    steps: [cast Sunset Revelry, resolve]
    expect: { A: 20 life; 0 in hand; 0 on battlefield }
  - name: Invasive Surgery
    A: { hand: 2 Chore, library: [Chore, Blank], graveyard: Chore }
    B: { hand: Invasive Surgery, mana: U, graveyard: [Golem, Heal, Forest] }
    steps: [cast Chore, cast Invasive Surgery, resolve -> Chore + Chore + Chore + Chore]
    expect: { Chore: 4 in exile, A: 20 life }
  - name: Cloud's Limit Break
    A: { hand: Cloud's Limit Break, mana: WWW, battlefield: Bear (tapped) }
    B: { battlefield: [Ogre (tapped), Giant (tapped)] }
    steps:
      - illegal cast Cloud's Limit Break -> any number -> Ogre + Giant
      - cast Cloud's Limit Break -> any number -> Bear + Ogre
      - resolve
    expect: { Bear: graveyard, Ogre: graveyard, Giant: battlefield, A: no mana }
  - name: Vernal Sovereign
    A: { hand: Vernal Sovereign, mana: GGGGGW, battlefield: Bear }
    steps: [cast Vernal Sovereign, resolve]
    expect: { Elemental: 3/3 }
  - name: "Kasmina, Enigmatic Mentor"
    A: { battlefield: [Kasmina Enigmatic Mentor, Bear] }
    B: { hand: [Bolt, Sting], lands: CC }
    steps:
      - activate Kasmina Enigmatic Mentor
      - resolve
      - B cast Sting -> A
      - resolve
      - expect: { Barrens: untapped }
      - B cast Bolt -> Kasmina Enigmatic Mentor
      - resolve
    expect: { Barrens: tapped, Wizard: 2/2, A: 0 in hand }
  - name: Circle of Power
    A: { hand: [Circle of Power, Heal], mana: BBBB, battlefield: [Pinger, Bear] }
    steps: [cast Circle of Power, resolve, cast Heal, resolve]
    expect: { A: 22 life; 2 in hand, B: 19 life, Wizard: 1/1; lifelink, Pinger: 2/1, Bear: 2/2 }
  - name: Oblivion Sower
    A: { hand: Oblivion Sower, mana: CCCCCC, exile: Swamp }
    B: { exile: Island, library: [Forest, Bear, Heal, Ogre, Blank] }
    steps: [cast Oblivion Sower, resolve -> yes? -> Forest + Island]
    expect: { Forest: battlefield; controlled by A, Island: battlefield, Swamp: exile, B: top Blank }
  - name: Beastmaster Ascension
    A: { battlefield: [Beastmaster Ascension (5 quest counters), Bear, Ogre] }
    steps: [attack Bear + Ogre, resolve -> yes -> yes]
    expect: { Bear: 7/7 }
  - name: Earthbender Ascension
    A: { hand: Earthbender Ascension, mana: GGG, battlefield: Island, library: [Forest, Blank] }
    steps: [cast Earthbender Ascension, resolve -> Forest]
    expect: { Island: 2/2; haste, Forest: tapped, Earthbender Ascension: 1 quest counter }
  - name: Earthbender Ascension (2)
    A: { battlefield: [Earthbender Ascension (3 quest counters), Bear], hand: Forest }
    steps: [play Forest, resolve]
    expect: { Bear: 3/3; trample }
  - name: Woe Strider
    A: { graveyard: [Woe Strider, 4 Blank], mana: BBBBB }
    steps: [cast Woe Strider, resolve, activate Woe Strider, resolve -> none]
    expect: { Woe Strider: 5/4, A: 4 in exile, Goat: gone }
  - name: Searing Blaze
    A: { hand: [2 Searing Blaze, Forest], mana: RRRR, battlefield: Bear }
    B: { battlefield: [Wurm, Walker] }
    steps:
      - illegal cast Searing Blaze -> B -> Bear
      - cast Searing Blaze -> B -> Wurm
      - resolve
      - play Forest
      - cast Searing Blaze -> Walker -> Wurm
      - resolve
    expect: { B: 19 life, Wurm: 4 damage, Walker: graveyard }
  - name: "G'raha Tia, Scion Reborn"
    A: { battlefield: G'raha Tia Scion Reborn, hand: 2 Costly, mana: CCCCCCCCCC }
    steps: [cast Costly, resolve -> yes, cast Costly, resolve -> yes?]
    expect: { A: 17 life, Hero token: 1 on battlefield; 6/6 }
  - name: "Tyvar, Jubilant Brawler"
    A: { battlefield: [Tyvar Jubilant Brawler, Pinger (new)], library: [Two, Four, Heal, Blank] }
    steps: [activate Pinger -> B, resolve, activate Tyvar Jubilant Brawler (Mill), resolve -> yes? -> Two?]
    expect: { B: 19 life, Two: battlefield }
  - name: Pyrogoyf
    A: { hand: [Pyrogoyf, Any], mana: RRRR, graveyard: Golem }
    B: { graveyard: Heal }
    steps: [cast Pyrogoyf, resolve -> B, cast Any, resolve -> B]
    expect: { B: 15 life, Pyrogoyf: 3/4 }
  - name: Insatiable Frugivore
    A: { hand: Insatiable Frugivore, mana: BBBBBBBB, graveyard: 3 Blank }
    steps:
      - cast Insatiable Frugivore
      - resolve -> yes
      - expect: { Food: 2 on battlefield }
      - activate Insatiable Frugivore -> 2
      - resolve
    expect: { Insatiable Frugivore: 4/4; menace, Food: gone }
  - name: "The Falcon, Airship Restored"
    A: { battlefield: [The Falcon Airship Restored, Bear], graveyard: Ogre, lands: BBBBB }
    steps:
      - activate The Falcon Airship Restored (Crew) -> Bear?
      - resolve
      - attack The Falcon Airship Restored
      - go to main2 -> yes
      - activate The Falcon Airship Restored
      - resolve
    expect: { Ogre: battlefield, The Falcon Airship Restored: battlefield; tapped }
  - name: Overlord of the Balemurk
    A: { hand: Overlord of the Balemurk, mana: BB, library: [Any, Walker, Heal, Heal, Blank] }
    steps: [cast Overlord of the Balemurk (impending), resolve -> yes? -> Walker?]
    expect: { Walker: hand, Overlord of the Balemurk: not Creature; 5 time counters }
  - name: "Gorma, the Gullet"
    A: { battlefield: [Gorma the Gullet, Bear], hand: [Doom, Ogre, Muster] }
    steps: [cast Doom -> Bear, resolve, cast Ogre, resolve, cast Muster, resolve]
    expect: { Gorma the Gullet: 2/2, Ogre: 4/4, Soldier: 1/1 }
  - name: Staff of the Storyteller
    A: { hand: [Staff of the Storyteller, Muster, Loot], mana: WWW }
    steps:
      - cast Staff of the Storyteller
      - resolve
      - cast Muster
      - resolve
      - cast Loot
      - resolve
      - activate Staff of the Storyteller
      - resolve
    expect: { Staff of the Storyteller: 1 story counter, A: 1 in hand }
  - name: Preacher of the Schism
    A: { battlefield: Preacher of the Schism, life: 19 }
    steps: [attack Preacher of the Schism, resolve]
    expect: { Vampire: lifelink, A: 0 in hand }
  - name: Preacher of the Schism (2)
    A: { battlefield: Preacher of the Schism }
    B: { battlefield: Walker }
    steps: [attack Preacher of the Schism at Walker, resolve]
    expect: { Vampire: gone, A: 1 in hand; 19 life }
  - name: Baral and Kari Zev
    A: { battlefield: Baral and Kari Zev, hand: [Costly, Small Trick, Small Chore], mana: CCCCC }
    steps: [cast Costly, resolve -> yes? -> Small Trick?]
    expect: { A: 23 life, First Mate Ragavan: gone }
  - name: Baral and Kari Zev (2)
    A: { battlefield: Baral and Kari Zev, hand: [Heal, Study] }
    steps: [cast Heal, resolve, cast Study, resolve]
    expect: { First Mate Ragavan: 1 on battlefield; haste; Legendary; 2/1 }
  - name: Cruelclaw's Heist
    A: { hand: Cruelclaw's Heist, mana: BB, lands: CC }
    B: { hand: [Walking Corpse, Forest] }
    steps: [cast Cruelclaw's Heist -> yes, resolve -> Walking Corpse?, A cast Walking Corpse, resolve]
    expect: { Walking Corpse: controlled by A; battlefield, B: 2 in hand }
  - name: Cruelclaw's Heist (2)
    A: { hand: Cruelclaw's Heist, mana: BB }
    B: { hand: Bear }
    steps: [cast Cruelclaw's Heist -> no, resolve, illegal A cast Bear]
    expect: { Bear: exile }
  - name: Lunarch Veteran
    A: { graveyard: Lunarch Veteran, mana: WW, battlefield: Bear, hand: [Bounce, Doom] }
    steps: [cast Luminous Phantom, resolve, cast Bounce -> Bear, resolve, cast Doom, resolve]
    expect: { A: 21 life, Lunarch Veteran: exile }
  - name: Psychic Frog
    A: { battlefield: Psychic Frog, hand: Bear, graveyard: 2 Blank }
    B: { battlefield: Walker }
    steps:
      - activate Psychic Frog (Discard)
      - resolve
      - activate Psychic Frog (Exile)
      - resolve
      - attack Psychic Frog at Walker
      - go to main2
    expect: { Psychic Frog: 2/3; flying, A: 1 in hand }
  - name: Sazacap's Brew
    A: { hand: [Sazacap's Brew, Heal], mana: RR, battlefield: Bear }
    steps: [cast Sazacap's Brew -> yes -> A, resolve]
    expect: { Fish: tapped; controlled by B, Bear: 4/2, A: 2 in hand }
  - name: Sazacap's Brew (2)
    A: { hand: [Sazacap's Brew, Heal], mana: RR }
    steps: [cast Sazacap's Brew -> no? -> B, resolve]
    expect: { Fish: gone, B: 2 in hand }
  - name: Kolaghan's Command
    A: { hand: Kolaghan's Command, mana: BBR, graveyard: Bear }
    steps: [cast Kolaghan's Command -> Return + discards -> A, resolve]
    expect: { Bear: graveyard, A: 0 in hand }
  - name: Gourmand's Talent
    A: { battlefield: [Gourmand's Talent, Relic], mana: GGGGGGGGG, hand: Heal }
    steps:
      - activate Gourmand's Talent (2)
      - resolve
      - activate Gourmand's Talent (3)
      - resolve
      - activate Relic
      - resolve -> Raccoon + counter?
      - cast Heal
      - resolve
    expect: { A: 26 life, Raccoon: 1 on battlefield }
  - name: Gourmand's Talent (2)
    start: B
    A: { battlefield: [Gourmand's Talent, Relic] }
    expect: { Relic: not Food }
  - name: Chainweb Aracnir
    A: { graveyard: [Chainweb Aracnir, 4 Blank], mana: GGGGG }
    B: { battlefield: Drake (3 +1/+1 counters) }
    steps: [cast Chainweb Aracnir, resolve]
    expect: { Drake: 4 damage }
  - name: Sandstone Needle
    A: { hand: [Sandstone Needle, 2 Wake] }
    steps:
      - play Sandstone Needle
      - cast Wake
      - resolve
      - activate Sandstone Needle
      - expect: { Sandstone Needle: battlefield }
      - cast Wake
      - resolve
      - activate Sandstone Needle
    expect: { Sandstone Needle: graveyard, A: mana RRRR }
  - name: "Chandra, Acolyte of Flame"
    A: { battlefield: Chandra Acolyte of Flame, graveyard: Small Trick, lands: C }
    steps: [activate Chandra Acolyte of Flame (cast), resolve -> yes]
    expect: { Small Trick: exile, A: 22 life, Barrens: tapped }
  - name: "Chandra, Acolyte of Flame (2)"
    A: { battlefield: [Chandra Acolyte of Flame, Red Walker, Walker] }
    steps:
      - activate Chandra Acolyte of Flame (loyalty counter)
      - resolve
      - expect: { Chandra Acolyte of Flame: 5 loyalty counters, Walker: 3 loyalty counters }
      - go to A's main
      - activate Chandra Acolyte of Flame (Create)
      - resolve
      - expect: { Elemental: haste }
      - go to end
      - resolve
    expect: { Elemental: gone, Red Walker: 3 loyalty counters }
  - name: "Beza, the Bounding Spring"
    A: { hand: Beza the Bounding Spring, mana: WWWW }
    B: { battlefield: [Bear, Ogre], lands: G, life: 21 }
    steps: [cast Beza the Bounding Spring, resolve]
    expect: { Treasure: battlefield, A: 24 life; 0 in hand, Fish: 2 on battlefield }
  - name: Sprouting Goblin
    A: { hand: Sprouting Goblin, mana: RRG, library: [Barrens, Forest] }
    steps: [cast Sprouting Goblin -> yes, illegal resolve -> Barrens, resolve -> Forest]
    expect: { Forest: hand }
  - name: Elvish Rejuvenator
    A: { hand: Elvish Rejuvenator, mana: GGG, library: [Forest, 4 Heal, Bear] }
    steps: [cast Elvish Rejuvenator, resolve -> yes? -> Forest?]
    expect: { Forest: tapped; battlefield, A: top Bear }
  - name: Stormbreath Dragon
    A: { battlefield: Stormbreath Dragon, mana: RRRRRRR }
    B: { hand: 2 Blank }
    C: { hand: Blank }
    steps: [activate Stormbreath Dragon, resolve]
    expect: { B: 18 life, C: 19 life, Stormbreath Dragon: 7/7 }
  - name: Artist's Talent
    A: { battlefield: Artist's Talent, mana: RRRRRR, hand: [Small Trick, Sting, Bear] }
    steps:
      - activate Artist's Talent (2)
      - resolve
      - activate Artist's Talent (3)
      - resolve
      - cast Small Trick
      - resolve -> yes -> Bear
      - cast Sting -> B
      - resolve -> no
    expect: { B: 17 life, A: 22 life; 1 in hand }
  - name: Vitu-Ghazi Inspector
    A: { hand: Vitu-Ghazi Inspector, mana: GG, graveyard: Six }
    steps: [cast Vitu-Ghazi Inspector -> yes -> Six?, resolve]
    expect: { Vitu-Ghazi Inspector: 2/4, A: 22 life }
  - name: "Page, Loose Leaf"
    A: { battlefield: Page Loose Leaf#1, hand: Page Loose Leaf#2, library: [Bear, Heal, Ogre] }
    steps: [activate Page Loose Leaf#1 (Reveal), resolve]
    expect: { Heal: hand, A: bottom Bear, Page Loose Leaf#2: graveyard }
  - name: Beledros Witherbloom
    A: { battlefield: [Beledros Witherbloom, Forest (tapped)], life: 30 }
    steps: [activate Beledros Witherbloom, resolve, illegal activate Beledros Witherbloom, go to B's upkeep, resolve]
    expect: { Forest: untapped, A: 20 life, Pest: controlled by A }
  - name: "Halana and Alena, Partners"
    A: { battlefield: [Halana and Alena Partners, Bear (new)] }
    steps: [go to combat, resolve]
    expect: { Bear: 4/4; haste }
  - name: Stitch Together
    A: { hand: 2 Stitch Together, mana: BBBB, graveyard: [Bear, Ogre, 4 Blank] }
    steps:
      - cast Stitch Together -> Bear
      - resolve
      - expect: { Bear: hand }
    expect: { A: 6 in graveyard }
  - name: Stitch Together (2)
    A: { hand: Stitch Together, mana: BB, graveyard: [Bear, 6 Blank] }
    steps: [cast Stitch Together, resolve]
    expect: { Bear: battlefield }
  - name: Angelic Destiny
    A: { hand: [Angelic Destiny, Doom], mana: WWWW, battlefield: Bear }
    steps:
      - cast Angelic Destiny
      - resolve
      - expect: { Bear: 6/6; Angel; Bear; flying }
      - cast Doom -> Bear
      - resolve
    expect: { Angelic Destiny: hand }
  - name: Augur of Autumn
    A: { battlefield: [Augur of Autumn, Ogre], hand: Squire, library: [Forest, Bear, Blank] }
    steps: [play Forest, illegal cast Bear, cast Squire, resolve, cast Bear, resolve]
    expect: { Bear: battlefield }
  - name: Tempt with Bunnies
    players: 3
    A: { hand: Tempt with Bunnies, mana: WWW }
    steps: [cast Tempt with Bunnies, resolve -> yes by B -> no by C]
    expect: { A: 2 in hand; 2 on battlefield, B: 1 in hand; 1 on battlefield, C: 0 in hand }
  - name: Ghoulish Impetus
    A: { hand: [Ghoulish Impetus, Doom], mana: BBB }
    B: { battlefield: [Bear, Ogre] }
    steps:
      - cast Ghoulish Impetus -> Bear
      - resolve
      - cast Doom -> Bear
      - resolve
      - expect: { Ghoulish Impetus: graveyard }
      - go to end
      - resolve
      - go to B's main
      - illegal attack none
    expect: { Ogre: 4/4; deathtouch }
  - name: Lead the Stampede
    A: { hand: Lead the Stampede, mana: GGG, library: [Bear, Heal, Ogre, Giant, Heal, Wurm] }
    steps: [cast Lead the Stampede, resolve -> yes? -> Bear + Ogre]
    expect: { A: 2 in hand; top Wurm }
  - name: Spell Queller
    A: { hand: [Four, Doom], mana: CCCC }
    B: { hand: Spell Queller, mana: WUU }
    steps:
      - cast Four
      - cast Spell Queller
      - resolve
      - expect: { Four: exile }
      - cast Doom
      - resolve -> yes by A
    expect: { Four: battlefield; controlled by A }
  - name: Spell Queller (2)
    A: { hand: [Bear, Doom] }
    B: { hand: Spell Queller, mana: WUU }
    steps: [cast Bear, cast Spell Queller, resolve top, cast Doom, resolve]
    expect: { Bear: exile }
  - name: "Garruk, Unleashed"
    A: { battlefield: Garruk Unleashed }
    B: { battlefield: [Bear, Ogre] }
    steps: [activate Garruk Unleashed (Beast), resolve]
    expect: { Garruk Unleashed: 3 loyalty counters }
  - name: "Garruk, Unleashed (2)"
    A: { battlefield: Garruk Unleashed (7 loyalty counters), library: [Bear, Blank] }
    steps: [activate Garruk Unleashed (emblem), resolve, go to end, resolve -> yes -> Bear]
    expect: { Bear: battlefield }
  - name: Currency Converter
    A: { battlefield: Currency Converter, mana: CC, hand: Wake, library: [Forest, Blank] }
    steps:
      - activate Currency Converter (Draw)
      - resolve -> Forest -> yes
      - cast Wake
      - resolve
      - activate Currency Converter (Put)
      - resolve
    expect: { Treasure: battlefield, Rogue: gone, Forest: graveyard }
  - name: Currency Converter (2)
    A: { battlefield: Currency Converter }
    steps: [activate Currency Converter (Put), resolve]
    expect: { Treasure: gone, Rogue: gone }
  - name: "Ferrafor, Young Yew"
    A: { hand: Ferrafor Young Yew, mana: GGGGGGG }
    B: { battlefield: [Bear (2 +1/+1 counters; 1 oil counter), Walker] }
    steps: [cast Ferrafor Young Yew, resolve -> B, go to A's main, activate Ferrafor Young Yew -> Bear, resolve]
    expect: { Saproling: 3 on battlefield, Bear: 6/6; 2 oil counters }
  - name: Crystalline Crawler
    A: { hand: Crystalline Crawler, mana: WUBC }
    steps: [cast Crystalline Crawler, resolve, activate Crystalline Crawler (Add) -> G]
    expect: { Crystalline Crawler: 3/3, A: mana G }
  - name: Animist's Awakening
    A:
      {
        hand: Animist's Awakening,
        mana: GGG,
        graveyard: [Heal, Chore],
        library: [Forest, Bear, Island],
        battlefield: Swamp (tapped),
      }
    steps: [cast Animist's Awakening -> 2, resolve]
    expect: { Forest: battlefield; untapped, Swamp: tapped, A: bottom Bear }
  - name: Rundvelt Hordemaster
    A: { battlefield: Rundvelt Hordemaster, hand: Doom, library: [Any, Blank] }
    steps: [cast Doom, resolve, go to A's main, cast Any, resolve]
    expect: { Any: battlefield }
  - name: Rundvelt Hordemaster (2)
    A: { battlefield: Rundvelt Hordemaster, hand: Doom, library: [Bear, Blank] }
    steps: [cast Doom, resolve, illegal cast Bear]
    expect: { Bear: exile }
  - name: Raven Clan War-Axe
    A: { hand: Raven Clan War-Axe, mana: RRW, graveyard: Eivor Battle-Ready }
    steps: [cast Raven Clan War-Axe, resolve -> yes? -> graveyard? -> Eivor Battle-Ready?]
    expect: { Eivor Battle-Ready: hand }
  - name: Golem Foundry
    A: { battlefield: Golem Foundry (2 charge counters), hand: Relic }
    steps: [cast Relic, resolve -> yes, activate Golem Foundry, resolve]
    expect: { Golem token: 3/3, Golem Foundry: 0 charge counters }
  - name: Titan of Industry
    A: { hand: [Titan of Industry, Doom], mana: GGGGGGG }
    steps: [cast Titan of Industry, resolve -> Rhino + shield -> Rhino Warrior, cast Doom -> Rhino Warrior, resolve]
    expect: { Rhino Warrior: 4/4; 0 shield counters }
  - name: Darksteel Reactor
    start: B's end
    A: { battlefield: Darksteel Reactor (19 charge counters) }
    steps: [go to upkeep, resolve -> yes]
    expect: { A: won }
  - name: Wight of the Reliquary
    A: { battlefield: [Wight of the Reliquary, Bear], library: [Barrens, Blank] }
    steps: [activate Wight of the Reliquary, resolve -> Barrens]
    expect: { Wight of the Reliquary: 3/3, Barrens: tapped }
  - name: Cabaretti Courtyard
    A: { hand: Cabaretti Courtyard, library: [Island, Forest] }
    steps: [play Cabaretti Courtyard, resolve -> Forest]
    expect: { A: 21 life, Forest: tapped, Cabaretti Courtyard: graveyard }
  - name: "Iymrith, Desert Doom"
    A: { battlefield: Iymrith Desert Doom }
    B: { hand: [Doom, Sting] }
    steps:
      - B cast Doom
      - resolve -> no?
      - attack Iymrith Desert Doom
      - B cast Sting -> Iymrith Desert Doom
      - resolve
      - expect: { Iymrith Desert Doom: 1 damage }
      - go to main2
    expect: { A: 3 in hand }
  - name: Staff of Compleation
    A: { battlefield: Staff of Compleation, mana: CCCCC }
    B: { battlefield: [Bear (owned by A), Ogre] }
    steps:
      - illegal activate Staff of Compleation (Destroy) -> Ogre
      - activate Staff of Compleation (Destroy) -> Bear
      - resolve
      - activate Staff of Compleation (Untap)
      - resolve
      - activate Staff of Compleation (Draw)
      - resolve
    expect: { A: 15 life; 1 in hand, Bear: graveyard }
  - name: Shifting Woodland
    A: { battlefield: Shifting Woodland, graveyard: [Golem, Heal, Chore], mana: GGGG }
    steps:
      - activate Shifting Woodland (copy)
      - resolve
      - expect: { Shifting Woodland: 3/3; not Land }
      - go to B's upkeep
    expect: { Shifting Woodland: Land }
  - name: Lazotep Quarry
    A: { battlefield: [Lazotep Quarry, Dunes], graveyard: [Two, Four], mana: CCCC }
    steps: [activate Lazotep Quarry (Exile) -> 2? -> Two? -> Dunes, resolve]
    expect: { Two token: 4/4; black; not green; Zombie, Two card: exile }
  - name: Bloodroot Apothecary
    A: { hand: Bloodroot Apothecary, mana: GGG }
    steps: [cast Bloodroot Apothecary, resolve, B activate B's Treasure -> G, resolve, A activate A's Treasure -> G]
    expect: { B: 2 poison counters, A: 0 poison counters, game: 0 on stack }
  - name: Harper Recruiter
    A: { battlefield: Harper Recruiter, library: [Any, Pinger, Bear, Any, Heal] }
    steps: [attack Harper Recruiter, resolve -> yes? -> Any + Pinger + Any? -> Any? -> Any? -> none? -> Pinger?]
    expect: { A: 3 in hand; top Heal }
  - name: Ram Through
    A: { hand: Ram Through, mana: GG, battlefield: Trampler }
    B: { battlefield: Bear }
    steps: [cast Ram Through, resolve]
    expect: { B: 17 life, Bear: graveyard }
  - name: Ram Through (2)
    A: { hand: Ram Through, mana: GG, battlefield: Wurm }
    B: { battlefield: Bear }
    steps: [cast Ram Through, resolve]
    expect: { B: 20 life, Bear: graveyard }
  - name: "Byrke, Long Ear of the Law"
    A: { hand: Byrke Long Ear of the Law, mana: GGGGGW, battlefield: [Bear (1 +1/+1 counter), Ogre] }
    steps: [cast Byrke Long Ear of the Law, resolve -> Bear + Byrke Long Ear of the Law, attack Bear + Ogre, resolve]
    expect: { Bear: 6/6, Ogre: 3/3, Byrke Long Ear of the Law: 5/5 }
  - name: Flow State
    A: { hand: Flow State, mana: UU, graveyard: [Heal, Chore], library: [Bear, Ogre, Giant, Wurm] }
    steps: [cast Flow State, resolve -> Bear + Ogre]
    expect: { A: 2 in hand; top Wurm; bottom Giant }
  - name: Flow State (2)
    A: { hand: Flow State, mana: UU, graveyard: Heal, library: [Bear, Ogre, Giant, Wurm] }
    steps: [cast Flow State, resolve -> Bear]
    expect: { A: 1 in hand; top Wurm }
  - name: Plaza of Heroes
    A: { battlefield: Plaza of Heroes, hand: [Green Hero, One, Wake, Llanowar Elves] }
    steps:
      - illegal cast Llanowar Elves
      - cast Green Hero
      - resolve
      - cast Wake -> Plaza of Heroes
      - resolve
      - cast Llanowar Elves
      - resolve
    expect: { Llanowar Elves: battlefield }
  - name: Lost Monarch of Ifnir
    A: { battlefield: [Lost Monarch of Ifnir, Ghoul], library: [Bear, Heal, Heal, Blank] }
    B: { battlefield: Wall }
    steps: [attack Lost Monarch of Ifnir + Ghoul, block Wall on Ghoul, go to main2, resolve -> yes? -> Bear?]
    expect: { B: 13 life, Bear: hand }
  - name: Lost Monarch of Ifnir (2)
    A: { battlefield: [Lost Monarch of Ifnir, Bear] }
    steps: [attack Bear, go to main2]
    expect: { game: 0 on stack }
  - name: God-Eternal Oketra
    A: { battlefield: God-Eternal Oketra, hand: [Bear, Blink, Doom], library: [Heal] }
    steps:
      - cast Bear
      - resolve
      - cast Blink -> God-Eternal Oketra
      - resolve -> yes?
      - expect: { God-Eternal Oketra: battlefield }
      - cast Doom -> God-Eternal Oketra
      - resolve -> yes
    expect: { A: bottom God-Eternal Oketra, Zombie Warrior: 4/4; vigilance }
  - name: Questing Druid
    A: { hand: Questing Druid, mana: RRGG, library: [Ogre, Heal, Blank, Blank] }
    steps:
      - cast Seek the Beast
      - resolve
      - cast Questing Druid
      - resolve
      - cast Ogre
      - resolve
      - go to end
      - illegal cast Heal
    expect: { Questing Druid: 2/2 }
  - name: "Liliana, Death Wielder"
    A: { battlefield: Liliana Death Wielder }
    B: { battlefield: [Bear, Ogre] }
    steps:
      - activate Liliana Death Wielder (+2) -> Ogre
      - resolve
      - go to A's main
      - activate Liliana Death Wielder (Destroy)
      - resolve
    expect: { Ogre: graveyard, Bear: battlefield }
  - name: Boss's Chauffeur
    A: { hand: [Boss's Chauffeur, Ogre, Doom], mana: WWWWW, battlefield: Bear }
    steps: [cast Boss's Chauffeur, resolve, cast Ogre, resolve, cast Doom -> Boss's Chauffeur, resolve]
    expect: { Citizen: 3 on battlefield }
  - name: Force of Rage
    start: B
    A: { hand: [Force of Rage, Ogre] }
    steps:
      - cast Force of Rage
      - resolve
      - go to B's end
      - expect: { Elemental: 2 on battlefield }
      - go to A's upkeep
      - resolve
    expect: { Elemental: gone, Ogre: exile }
  - name: "Kairi, the Swirling Sky"
    A: { battlefield: Kairi the Swirling Sky, hand: Doom }
    B: { battlefield: [Four, Two, One] }
    steps:
      - cast Doom -> Kairi the Swirling Sky
      - illegal resolve -> total -> Four + Two + One
      - resolve -> total -> Four + Two
    expect: { B: 2 in hand }
  - name: "Kairi, the Swirling Sky (2)"
    A: { battlefield: Kairi the Swirling Sky, hand: Doom, library: [Heal, 6 Bear] }
    steps: [cast Doom, resolve -> Mill -> Doom + Heal]
    expect: { A: 2 in hand }
  - name: "Oji, the Exquisite Blade"
    A: { hand: [Oji the Exquisite Blade, Heal], mana: WWUU }
    steps: [cast Oji the Exquisite Blade, resolve -> none, cast Heal -> Oji the Exquisite Blade, resolve -> none]
    expect: { A: 27 life }
  - name: Draconic Fealty
    A: { hand: [Draconic Fealty, Any], mana: B }
    B: { hand: [Four, Two], graveyard: Heal }
    steps: [cast Draconic Fealty -> yes -> B, resolve]
    expect: { Four: exile, Heal: exile, Two: hand }
  - name: Baron Bertram Graywater
    A: { battlefield: Baron Bertram Graywater, hand: [Muster, Loot], mana: BB }
    steps: [cast Muster, resolve, cast Loot, resolve, activate Baron Bertram Graywater -> Treasure, resolve]
    expect: { Vampire Rogue: 1 on battlefield, A: 1 in hand }
  - name: "Cid, Timeless Artificer"
    A: { battlefield: [Cid Timeless Artificer, Golem, Bear], graveyard: Any }
    expect: { Golem: 5/5, Bear: 2/2, Cid Timeless Artificer: 4/4 }
  - name: Imskir Iron-Eater
    A: { hand: Imskir Iron-Eater, battlefield: [Pike, 2 Relic], mana: BBBBRRRRR }
    steps: [cast Imskir Iron-Eater, resolve, activate Imskir Iron-Eater -> B -> Pike, resolve]
    expect: { A: 19 life; 1 in hand, B: 17 life }
  - name: "Ant-Man, Colony Commander"
    A: { battlefield: Ant-Man Colony Commander, lands: C, hand: Bless }
    steps: [attack Ant-Man Colony Commander, resolve -> yes, cast Bless -> Ant-Man Colony Commander, resolve]
    expect: { Ant-Man Colony Commander: 5/5, Insect: 1 on battlefield }
  - name: "Ant-Man, Colony Commander (2)"
    A: { battlefield: Ant-Man Colony Commander }
    B: { hand: Bless }
    steps: [B cast Bless, resolve]
    expect: { Insect: gone }
  - name: Fallaji Archaeologist
    A: { hand: Fallaji Archaeologist, mana: UU, library: [Bear, Forest, Ogre, Blank], graveyard: Heal }
    steps: [cast Fallaji Archaeologist, resolve]
    expect: { Fallaji Archaeologist: 1/4 }
  - name: Fallaji Archaeologist (2)
    A: { hand: Fallaji Archaeologist, mana: UU, library: [Bear, Heal, Ogre, Blank] }
    steps: [cast Fallaji Archaeologist, resolve -> yes? -> Heal?]
    expect: { Fallaji Archaeologist: 0/3, Heal: hand }
  - name: Kitesail Larcenist
    A: { hand: [Kitesail Larcenist, Doom], mana: UUU, battlefield: Relic }
    B: { battlefield: Drake }
    steps:
      - cast Kitesail Larcenist
      - resolve -> Relic + Drake
      - expect: { Drake: Treasure; not Creature; not flying, Relic: Treasure }
      - cast Doom -> Kitesail Larcenist
      - resolve
    expect: { Drake: flying }
  - name: Northampton Farm
    A: { battlefield: [Northampton Farm, Bear, Ogre], hand: 2 Wake, mana: CCCC }
    steps:
      - activate Northampton Farm (Exile target) -> Bear
      - resolve
      - cast Wake -> Northampton Farm
      - resolve
      - activate Northampton Farm (Exile target)
      - resolve
      - cast Wake
      - resolve
      - activate Northampton Farm (Return)
      - resolve -> Ogre
    expect: { Ogre: battlefield, Bear: hand }
  - name: Spirit Flare
    A: { battlefield: Bear }
    B: { hand: Spirit Flare, lands: WWWW, battlefield: Ogre }
    steps: [attack Bear, cast Spirit Flare, resolve]
    expect: { Bear: graveyard, Ogre: tapped }
  - name: Spirit Flare (2)
    A: { battlefield: Bear, hand: Lull }
    B: { graveyard: Spirit Flare, lands: WW, battlefield: Ogre }
    steps: [attack Bear, cast Spirit Flare, cast Lull -> Ogre, resolve]
    expect: { Bear: 0 damage; battlefield, B: 17 life }
  - name: Waterbender's Restoration
    A: { hand: Waterbender's Restoration, mana: UUC, battlefield: [Bear, Ogre, Giant] }
    steps:
      - cast Waterbender's Restoration -> 2 -> Bear + Ogre -> Giant
      - resolve
      - expect: { Bear: exile, Giant: tapped }
      - go to end
      - resolve
    expect: { Bear: battlefield, Ogre: battlefield }
  - name: Inexorable Blob
    A: { battlefield: Inexorable Blob, graveyard: [Golem, Heal, Chore] }
    B: { battlefield: Walker }
    steps: [attack Inexorable Blob at B, resolve -> Walker, go to main2]
    expect: { Walker: graveyard, B: 17 life, Ooze: tapped }
  - name: "Alharu, Solemn Ritualist"
    A: { hand: [Alharu Solemn Ritualist, Wrath], mana: WWWWW, battlefield: [Bear, Ogre (token), Giant] }
    steps: [cast Alharu Solemn Ritualist, resolve -> Bear + Ogre, cast Wrath, resolve]
    expect: { Spirit: 1 on battlefield }
  - name: "Alela, Artful Provocateur"
    A: { battlefield: Alela Artful Provocateur, hand: Shrine }
    steps: [cast Shrine, resolve]
    expect: { Faerie: 2/1, Alela Artful Provocateur: 2/3 }
  - name: "Kambal, Profiteering Mayor"
    A: { battlefield: Kambal Profiteering Mayor }
    B: { hand: [Muster, Loot] }
    steps: [B cast Muster, resolve, B cast Loot, resolve]
    expect: { A's Soldier: 2 on battlefield; tapped, A: 21 life; 3 on battlefield, B: 19 life }
  - name: Synchronized Charge
    A: { hand: Synchronized Charge, mana: GG, battlefield: [Bear, Ogre (1 oil counter), Giant] }
    steps: [cast Synchronized Charge -> Bear, resolve]
    expect: { Bear: 4/4; trample, Ogre: vigilance, Giant: not trample }
  - name: Favor of Jukai
    A: { hand: 2 Favor of Jukai, mana: GGGGGG, battlefield: [Cart, Bear] }
    steps: [cast Favor of Jukai -> Cart, resolve, activate Favor of Jukai, resolve, activate Cart -> Bear?, resolve]
    expect: { Cart: 7/7; reach, Bear: 5/5; reach }
  - name: Cemetery Protector
    A: { hand: [Cemetery Protector, Relic, Heal, Forest], mana: WWWW }
    B: { graveyard: Golem }
    steps: [cast Cemetery Protector, resolve, cast Relic, resolve, cast Heal, resolve, play Forest]
    expect: { Human: 1 on battlefield, game: 0 on stack }
  - name: Cemetery Protector (2)
    A: { hand: [Cemetery Protector, Forest], mana: WWWW, graveyard: Island }
    steps: [cast Cemetery Protector, resolve, play Forest, resolve]
    expect: { Human: 1 on battlefield }
  - name: Centaur Garden
    A: { battlefield: [Centaur Garden, Bear], graveyard: 6 Blank, hand: Wake }
    steps: [activate Centaur Garden (Add), cast Wake -> Centaur Garden, resolve, activate Centaur Garden (+3), resolve]
    expect: { A: 19 life, Bear: 5/5 }
  - name: Veiled Ascension
    A: { hand: Veiled Ascension, mana: WWWW, battlefield: Bear (face down), library: [Ogre, Blank] }
    steps: [cast Veiled Ascension, resolve, go to A's upkeep, resolve -> yes]
    expect: { Bear: flying, Ogre: face down; 1 flying counter }
  - name: Necrodominance
    A: { battlefield: Necrodominance, hand: Heal }
    steps: [cast Heal, resolve, go to end, resolve -> yes? -> 7, go to A's main]
    expect: { A: 16 life; 5 in hand; 3 in exile }
  - name: Powder Keg
    A: { battlefield: [Powder Keg (2 fuse counters), One] }
    B: { battlefield: [Two, Four] }
    steps: [activate Powder Keg, resolve]
    expect: { Two: graveyard, One: battlefield, Four: battlefield }
  - name: "Kinnan, Bonder Prodigy"
    A: { battlefield: [Kinnan Bonder Prodigy, Rock], lands: G, mana: GGGGU, library: [Squire, Bear, 4 Blank] }
    steps:
      - activate Rock
      - expect: { A: mana GGGGUCC }
      - activate Kinnan Bonder Prodigy
      - resolve -> yes? -> Bear?
    expect: { Bear: battlefield, Forest: untapped }
  - name: The Bloodsky Massacre
    A: { hand: The Bloodsky Massacre, mana: BBR }
    steps:
      - cast The Bloodsky Massacre
      - resolve
      - go to A's main
      - resolve
      - attack Demon Berserker
      - resolve
      - expect: { A: 19 life; 2 in hand }
      - go to A's main
      - resolve
      - go to main2
    expect: { A: mana R }
  - name: Dance of the Tumbleweeds
    A: { hand: Dance of the Tumbleweeds, mana: GGGGGG, lands: G, library: [Dunes, Barrens] }
    steps: [cast Dance of the Tumbleweeds -> Search + Create, resolve -> Dunes]
    expect: { Elemental: 2/2 }
  - name: Chimney Goyf
    A: { battlefield: Chimney Goyf, hand: [Shrivel, Doom], graveyard: Golem }
    B: { hand: Bear }
    steps:
      - cast Shrivel
      - resolve
      - expect: { Chimney Goyf: 1/2 }
      - cast Doom
      - resolve
    expect: { B: top Bear }
  - name: "Ghave, Guru of Spores"
    A: { hand: Ghave Guru of Spores, mana: WWWBGCC, battlefield: Bear (1 +1/+1 counter) }
    steps:
      - cast Ghave Guru of Spores
      - resolve
      - activate Ghave Guru of Spores (Create) -> Bear
      - resolve
      - activate Ghave Guru of Spores (Sacrifice) -> Ghave Guru of Spores -> Saproling
      - resolve
    expect: { Ghave Guru of Spores: 6/6, Bear: 2/2 }
  - name: Deluxe Dragster
    A: { battlefield: [Deluxe Dragster, Bear], graveyard: Study }
    B: { battlefield: Wall, graveyard: Costly }
    steps:
      - activate Deluxe Dragster -> Bear?
      - resolve
      - attack Deluxe Dragster
      - illegal block Wall on Deluxe Dragster
      - go to main2 -> yes
    expect: { Costly: exile, A: 21 life }
  - name: Contested War Zone
    A: { battlefield: Bear }
    B: { battlefield: Contested War Zone, lands: C }
    steps: [attack Bear, B activate Contested War Zone (Attacking), resolve, go to main2]
    expect: { B: 17 life, Contested War Zone: controlled by A; tapped }
  - name: Tezzeret's Gatebreaker
    A: { hand: [Tezzeret's Gatebreaker, Runner], mana: UUUUUUUUUU, library: [Drake, Bear, 4 Blank] }
    B: { battlefield: Wall }
    steps:
      - cast Tezzeret's Gatebreaker
      - resolve -> yes? -> Drake?
      - activate Tezzeret's Gatebreaker
      - resolve
      - cast Runner
      - resolve
      - attack Runner
      - illegal block Wall on Runner
    expect: { Drake: hand }
  - name: "Ilharg, the Raze-Boar"
    A: { battlefield: Ilharg the Raze-Boar, hand: Ogre }
    steps: [attack Ilharg the Raze-Boar, resolve -> yes? -> Ogre?, go to end, resolve]
    expect: { B: 11 life, Ogre: hand }
  - name: "Chandra, Flame's Fury"
    A: { battlefield: [Chandra Flame's Fury (10 loyalty counters), Bear] }
    B: { battlefield: [Veiled, Wurm] }
    steps:
      - activate Chandra Flame's Fury (4 damage) -> Wurm
      - resolve
      - go to A's main
      - activate Chandra Flame's Fury (10 damage) -> B
      - resolve
    expect: { B: 8 life; 0 on battlefield, Bear: battlefield }
  - name: Crackleburr
    A: { battlefield: [Crackleburr, Ogre, Giant (new), Drake (tapped), Pinger (tapped)], mana: UUUU }
    B: { battlefield: Bear }
    steps: [activate Crackleburr (damage) -> B, resolve, activate Crackleburr (Return) -> Bear, resolve]
    expect: { B: 17 life, Bear: hand, Drake: untapped, Giant: tapped, Crackleburr: untapped }
  - name: Candletrap
    A: { hand: Candletrap, mana: W, lands: WWW, battlefield: [Bear, Squire, Giant] }
    B: { battlefield: Ogre }
    steps:
      - cast Candletrap -> Ogre
      - resolve
      - attack Bear
      - block Ogre on Bear
      - go to main2
      - activate Candletrap
      - resolve
    expect: { Bear: battlefield, Ogre: exile }
  - name: Valkyrie's Call
    A: { battlefield: [Valkyrie's Call, Bear], hand: 2 Doom }
    steps:
      - cast Doom -> Bear
      - resolve
      - expect: { Bear: 3/3; flying; Angel; Bear }
      - cast Doom -> Bear
      - resolve
    expect: { Bear: graveyard }
  - name: Cateran Overlord
    A: { battlefield: [Cateran Overlord, Bear], mana: CCCCCC, library: [Any, Blank], hand: Doom }
    steps:
      - activate Cateran Overlord (Search)
      - resolve -> Any
      - activate Cateran Overlord (Regenerate) -> Bear
      - resolve
      - cast Doom -> Cateran Overlord
      - resolve
    expect: { Cateran Overlord: battlefield, Any: battlefield }
  - name: "Sarevok, Mighty Usurper"
    A: { battlefield: [Sarevok Mighty Usurper, Bear], graveyard: [Ogre, Giant, Heal] }
    steps: [go to combat -> Bear, resolve]
    expect: { Bear: 4/2; trample }
  - name: Rootcoil Creeper
    A: { battlefield: Rootcoil Creeper, graveyard: Echoed, hand: [Two, Wake], lands: GU }
    steps: [cast Echoed, resolve, cast Wake -> Rootcoil Creeper, resolve]
    expect: { A: 21 life, Echoed: exile }
  - name: Rootcoil Creeper (2)
    A: { battlefield: Rootcoil Creeper, exile: [Echoed, Heal], mana: GU }
    steps: [activate Rootcoil Creeper (Return), resolve]
    expect: { Echoed: hand, Rootcoil Creeper: exile }
  - name: Rootcoil Creeper (3)
    A: { battlefield: Rootcoil Creeper, hand: Two }
    steps: [illegal cast Two]
  - name: Synth Eradicator
    A: { battlefield: Synth Eradicator, library: [Heal, Blank] }
    steps: [attack Synth Eradicator, resolve -> no, cast Heal, resolve]
    expect: { A: 23 life; 0 energy counters }
  - name: Synth Eradicator (2)
    A: { battlefield: Synth Eradicator, library: [Heal, Blank] }
    steps: [attack Synth Eradicator, resolve -> yes, illegal cast Heal]
    expect: { A: 2 energy counters }
  - name: The Earth King
    A: { hand: The Earth King, mana: GGGG, battlefield: [Giant, Wurm, Ogre], library: [3 Forest] }
    steps:
      - cast The Earth King
      - resolve
      - attack Giant + Wurm + Ogre
      - illegal resolve -> Forest + Forest + Forest
      - resolve -> Forest + Forest
    expect: { Forest: 2 on battlefield, Bear token: 4/4 }
  - name: Swooping Pteranodon
    A: { hand: Swooping Pteranodon, mana: RRRRW, lands: G }
    B: { battlefield: Giant (tapped), lands: U }
    steps:
      - cast Swooping Pteranodon
      - resolve
      - expect: { Giant: controlled by A; flying; untapped }
      - go to end -> Island
      - resolve
    expect: { Giant: 3 damage }
  - name: "Neva, Stalked by Nightmares"
    A: { hand: [Neva Stalked by Nightmares, Doom], mana: WWBB, graveyard: [Shrine, Heal] }
    steps: [cast Neva Stalked by Nightmares, resolve, cast Shrine, resolve, cast Doom -> Shrine, resolve -> none]
    expect: { Neva Stalked by Nightmares: 3/3 }
  - name: Thopter Squadron
    A: { hand: Thopter Squadron, mana: CCCCCCC }
    steps:
      - cast Thopter Squadron
      - resolve
      - activate Thopter Squadron (Create)
      - resolve
      - expect: { Thopter Squadron: 2/2 }
      - activate Thopter Squadron (Sacrifice)
      - resolve
    expect: { Thopter Squadron: 3/3, Thopter: gone }
  - name: "Be'lakor, the Dark Master"
    A: { hand: [Be'lakor the Dark Master, Any], mana: UUUUBR }
    steps: [cast Be'lakor the Dark Master, resolve, cast Any, resolve -> B]
    expect: { A: 19 life; 1 in hand, B: 18 life }
  - name: Rowan's Grim Search
    A: { hand: Rowan's Grim Search, mana: BBB, battlefield: Relic, library: [Bear, Ogre, Giant, Wurm, Heal] }
    steps: [cast Rowan's Grim Search -> yes, resolve -> Giant]
    expect: { Giant: hand, Heal: hand, Bear: graveyard, A: 18 life }
  - name: Rowan's Grim Search (2)
    A: { hand: Rowan's Grim Search, mana: BBB }
    steps: [cast Rowan's Grim Search, resolve]
    expect: { A: 18 life; 2 in hand; 1 in graveyard }
  - name: Realms Uncharted
    A: { hand: Realms Uncharted, mana: GGG, library: [2 Forest, Island, Swamp] }
    steps:
      - cast Realms Uncharted
      - illegal resolve -> Forest + Forest
      - resolve -> Forest + Island + Swamp -> Forest + Swamp by B
    expect: { Island: hand, Swamp: graveyard }
  - name: Infected Vermin
    A: { battlefield: Infected Vermin, mana: BBBB, graveyard: 7 Blank }
    B: { battlefield: Giant }
    steps: [activate Infected Vermin (3 damage), resolve]
    expect: { A: 17 life, B: 17 life, Giant: 3 damage }
  - name: Kamahl's Sledge
    A: { hand: 2 Kamahl's Sledge, mana: RRRRRRRRRRRRRR, graveyard: 6 Blank }
    B: { battlefield: Nine }
    steps:
      - cast Kamahl's Sledge
      - resolve
      - expect: { B: 20 life }
      - cast Kamahl's Sledge
      - resolve
    expect: { B: 16 life, Nine: 8 damage }
  - name: Ajani Unyielding
    A: { battlefield: Ajani Unyielding, library: [Bear, Forest, Relic, Heal] }
    B: { battlefield: Ogre (1 +1/+1 counter) }
    steps:
      - activate Ajani Unyielding (+2)
      - resolve
      - expect: { A: 2 in hand; bottom Forest }
      - go to A's main
      - activate Ajani Unyielding (Exile)
      - resolve
    expect: { B: 24 life }
  - name: Ajani Unyielding (2)
    A: { battlefield: [Ajani Unyielding (10 loyalty counters), Walker, Bear] }
    steps: [activate Ajani Unyielding (five), resolve]
    expect: { Ajani Unyielding: 1 loyalty counter, Walker: 8 loyalty counters, Bear: 7/7 }
  - name: Shadowborn Apostle
    A: { battlefield: 6 Shadowborn Apostle, mana: B, library: [Any, Bear] }
    steps: [activate Shadowborn Apostle, resolve -> Any]
    expect: { Any: battlefield, Shadowborn Apostle: 6 in graveyard }
  - name: Champion of Lambholt
    A: { battlefield: [Champion of Lambholt, Squire], hand: [Bear, Ogre] }
    B: { battlefield: [Drake, Golem] }
    steps: [cast Bear, resolve, cast Ogre, resolve, attack Squire, illegal block Drake on Squire, block Golem on Squire]
    expect: { Champion of Lambholt: 3/3 }
  - name: Paroxysm
    A: { battlefield: Paroxysm (on Bear) }
    B: { battlefield: Bear, library: [Heal, Forest, Blank] }
    steps:
      - go to B's upkeep
      - resolve
      - expect: { Bear: 5/5 }
      - go to B's upkeep
      - resolve
    expect: { Bear: graveyard }
  - name: Shaman en-Kor
    A: { battlefield: [Shaman en-Kor, Giant], hand: [Sting, Bolt] }
    steps: [activate Shaman en-Kor (next 1) -> Giant, resolve, cast Sting -> Shaman en-Kor, resolve]
    expect: { Giant: 1 damage, Shaman en-Kor: 0 damage }
  - name: Shaman en-Kor (2)
    A: { battlefield: [Shaman en-Kor, Pinger], mana: WW }
    B: { battlefield: Bear }
    steps: [activate Shaman en-Kor (source) -> Bear, resolve -> Pinger, activate Pinger -> Bear, resolve]
    expect: { Bear: 0 damage, Shaman en-Kor: 1 damage }
  - name: Tunnel Ignus
    A: { hand: Ramp, library: [Forest, Island] }
    B: { battlefield: Tunnel Ignus }
    steps: [cast Ramp, resolve -> Forest + Island]
    expect: { A: 14 life }
  - name: Tunnel Ignus (2)
    A: { hand: [Ramp, Swamp], library: [Forest] }
    B: { battlefield: Tunnel Ignus }
    steps:
      - play Swamp
      - expect: { game: 0 on stack }
      - cast Ramp
      - resolve -> Forest
    expect: { A: 17 life }
  - name: Tales of Master Seshiro
    A: { hand: Tales of Master Seshiro, mana: GGGGG, battlefield: Cart }
    steps:
      - cast Tales of Master Seshiro
      - resolve
      - expect: { Cart: vigilance }
      - go to A's main
      - resolve
      - go to A's main
      - resolve
    expect: { Cart: 2 +1/+1 counters, Tales of Master Seshiro: 5/5; haste }
  - name: "Sandman, Shifting Scoundrel"
    A: { graveyard: [Sandman Shifting Scoundrel, Island], lands: GGGGG }
    steps: [activate Sandman Shifting Scoundrel, resolve]
    expect: { Sandman Shifting Scoundrel: 6/6; tapped, Island: tapped; battlefield }
  - name: One Ring to Rule Them All
    A: { hand: One Ring to Rule Them All, mana: BBBB, battlefield: Ogre }
    B: { battlefield: [Bear, Hero], library: [Giant, 9 Blank] }
    steps:
      - cast One Ring to Rule Them All
      - resolve
      - expect: { A: 3 in graveyard, B: 3 in graveyard }
      - go to A's main
      - resolve
      - go to A's main
      - resolve
    expect: { Ogre: battlefield, Hero: battlefield, B: 18 life }
  - name: Blessed Reincarnation
    A: { hand: Blessed Reincarnation, mana: UUUU }
    B: { battlefield: Bear, library: [Heal, Ogre, 3 Blank] }
    steps:
      - cast Blessed Reincarnation
      - resolve
      - expect: { Ogre: controlled by B; battlefield, Bear: exile }
      - go to A's upkeep
      - resolve -> yes
    expect: { Ogre: exile, Blessed Reincarnation: graveyard, B: 3 in library }
  - name: Cloakwood Hermit
    A: { battlefield: [Cloakwood Hermit, Hero (commander)], hand: Grind, library: [Bear, 5 Blank] }
    steps: [cast Grind -> A, resolve, go to end, resolve]
    expect: { Squirrel: 2 on battlefield; tapped }
  - name: Cloakwood Hermit (2)
    A: { battlefield: [Cloakwood Hermit, Hero (commander), Bear (token)], hand: Doom }
    steps: [cast Doom -> Bear, resolve, go to end]
    expect: { game: 0 on stack }
  - name: Lavaball Trap
    A: { hand: Ramp, library: [Forest, Island], battlefield: Wurm }
    B: { hand: Lavaball Trap, mana: RRRRR }
    steps: [illegal cast Lavaball Trap, cast Ramp, resolve -> Forest + Island, cast Lavaball Trap, resolve]
    expect: { Forest: graveyard, Island: graveyard, Wurm: 4 damage }
  - name: Cybernetica Datasmith
    A: { battlefield: Cybernetica Datasmith, mana: U }
    steps: [activate Cybernetica Datasmith -> A, resolve]
    expect: { A: 1 in hand, Robot: controlled by B; 4/4 }
  - name: Desperate Sentry
    A: { battlefield: Desperate Sentry, graveyard: [Golem, Heal, Chore], hand: Doom }
    steps:
      - expect: { Desperate Sentry: 4/2 }
      - cast Doom
      - resolve
    expect: { Eldrazi Horror: 3/2 }
  - name: Oath of Liliana
    A: { hand: [Walker, Doom, Oath of Liliana], mana: BBB }
    B: { battlefield: Bear }
    steps: [cast Walker, resolve, cast Doom -> Walker, resolve, cast Oath of Liliana, resolve, go to end, resolve]
    expect: { Bear: graveyard, Zombie: 1 on battlefield }
  - name: Scroll of Isildur
    A: { hand: Scroll of Isildur, mana: UUU, battlefield: Bear }
    B: { battlefield: [Relic, Ogre, Giant] }
    steps:
      - cast Scroll of Isildur
      - resolve -> Relic
      - expect: { Relic: controlled by A, Bear: Legendary }
      - go to A's main -> Ogre + Giant
      - resolve
      - go to A's main
      - resolve
    expect: { A: 4 in hand, Relic: controlled by B }
  - name: Verdant Crescendo
    A: { hand: Verdant Crescendo, mana: GGGG, library: [Forest, Blank], graveyard: Nissa Nature's Artisan }
    steps: [cast Verdant Crescendo, resolve -> Forest -> Nissa Nature's Artisan?]
    expect: { Forest: tapped, Nissa Nature's Artisan: hand }
  - name: Time of Ice
    A: { hand: Time of Ice, mana: UUUU }
    B: { battlefield: [Bear, Ogre, Giant] }
    steps: [cast Time of Ice, resolve -> Bear, go to A's main -> Ogre, resolve, go to A's main, resolve]
    expect: { Bear: hand, Ogre: hand, Giant: battlefield }
  - name: Civilized Scholar
    A: { battlefield: Civilized Scholar, hand: Bear }
    steps:
      - activate Civilized Scholar
      - resolve -> Bear
      - expect: { Civilized Scholar: 5/1; untapped }
      - go to end
      - resolve
    expect: { Civilized Scholar: 0/1; tapped }
  - name: Civilized Scholar (2)
    A: { battlefield: Civilized Scholar, hand: [Bear, Wake] }
    steps: [attack Civilized Scholar, cast Wake, resolve, activate Civilized Scholar, resolve -> Bear, go to end]
    expect: { Civilized Scholar: 5/1, game: 0 on stack }
  - name: Festering Evil
    start: B's end
    A: { battlefield: Festering Evil, lands: BB }
    B: { battlefield: Wurm }
    steps: [go to upkeep, resolve, activate Festering Evil, resolve]
    expect: { A: 16 life, B: 16 life, Wurm: 4 damage }
  - name: "Heliod, the Radiant Dawn"
    A: { hand: [Heliod the Radiant Dawn, Small Chore], mana: WWWWUUUU, graveyard: Shrine }
    B: { hand: Study }
    steps:
      - cast Heliod the Radiant Dawn
      - resolve
      - activate Heliod the Radiant Dawn -> 0 life
      - resolve
      - B cast Study
      - resolve
      - go to end
      - cast Small Chore
      - resolve
    expect: { Shrine: hand, A: 21 life }
  - name: God-Eternal Rhonas
    A: { hand: God-Eternal Rhonas, mana: GGGGG, battlefield: [Bear, Ogre] }
    steps: [cast God-Eternal Rhonas, resolve]
    expect: { Bear: 4/2; vigilance, Ogre: 6/3, God-Eternal Rhonas: 5/5; not vigilance }
  - name: Mistmeadow Vanisher
    A: { battlefield: Mistmeadow Vanisher }
    B: { battlefield: Bear }
    steps:
      - attack Mistmeadow Vanisher -> Bear
      - resolve
      - expect: { Bear: exile }
      - go to end
      - resolve
    expect: { Bear: battlefield; controlled by B }
  - name: Price of Loyalty
    A: { hand: [Price of Loyalty, Loot], mana: RR }
    B: { battlefield: Bear (tapped) }
    steps: [cast Loot, resolve, cast Price of Loyalty, resolve]
    expect: { Bear: 4/2; haste; untapped; controlled by A }
  - name: Price of Loyalty (2)
    A: { hand: Price of Loyalty, mana: RRR }
    B: { battlefield: Bear }
    steps: [cast Price of Loyalty, resolve]
    expect: { Bear: 2/2 }
  - name: Shepherd of the Clouds
    A: { hand: [2 Shepherd of the Clouds, Any], mana: WWWWWWWWWW, graveyard: [Two, One] }
    steps: [cast Shepherd of the Clouds, resolve -> Two, cast Any, resolve, cast Shepherd of the Clouds, resolve]
    expect: { Two: hand, One: battlefield }
  - name: The Emperor of Palamecia
    A: { battlefield: The Emperor of Palamecia (2 +1/+1 counters), hand: [Costly, Heal], mana: CCCC }
    steps:
      - cast Costly
      - resolve
      - expect: { The Emperor of Palamecia: 6/6 }
      - go to A's main
      - attack The Emperor of Palamecia
      - resolve
    expect: { B: 19 life }
  - name: The Emperor of Palamecia (2)
    A: { battlefield: The Emperor of Palamecia (3 +1/+1 counters), hand: Heal }
    steps: [cast Heal, resolve]
    expect: { The Emperor of Palamecia: 5/5 }
  - name: "Karn, Legacy Reforged"
    start: B's end
    A: { battlefield: [Karn Legacy Reforged, Relic, Blade], hand: [Two, One] }
    steps:
      - go to upkeep
      - resolve
      - go to main
      - expect: { A: mana CCC, Karn Legacy Reforged: 5/5 }
      - illegal cast Two
      - cast One
      - resolve
    expect: { One: battlefield }
  - name: "Karn, Legacy Reforged (2)"
    start: B's end
    A: { battlefield: [Karn Legacy Reforged, Pike, Blade] }
    steps: [go to upkeep, resolve, go to main, activate Pike, resolve]
    expect: { Karn Legacy Reforged: 6/5 }
  - name: Weatherlight
    A: { battlefield: [Weatherlight, Ogre], library: [Bear, Hero, 4 Blank] }
    steps: [activate Weatherlight -> Ogre?, resolve, attack Weatherlight, go to main2 -> yes? -> Hero?]
    expect: { Hero: hand }
  - name: Enigmatic Incarnation
    A: { battlefield: [Enigmatic Incarnation, Big Halo], library: [Three, Four, Nine] }
    steps: [go to end, illegal resolve -> yes -> Three, resolve -> yes -> Four]
    expect: { Four: battlefield }
  - name: Avabruck Caretaker
    A: { hand: Avabruck Caretaker, mana: GGGGGG, battlefield: Bear }
    steps: [cast Avabruck Caretaker, resolve, go to combat, resolve, go to A's main, go to combat, resolve]
    expect: { Bear: 6/6; hexproof, Avabruck Caretaker: 8/8 }
  - name: Kyscu Drake
    A: { battlefield: [Kyscu Drake, Spitting Drake], mana: GG, library: [Viashivan Dragon, Blank] }
    steps:
      - activate Kyscu Drake (+0)
      - resolve
      - illegal activate Kyscu Drake (+0)
      - activate Kyscu Drake (Search)
      - resolve -> Viashivan Dragon
    expect: { Viashivan Dragon: battlefield, A: 2 in graveyard }
  - name: Kinsbaile Borderguard
    A: { hand: Kinsbaile Borderguard, mana: WWW, battlefield: 2 Any }
    steps: [cast Kinsbaile Borderguard, resolve]
    expect: { Kinsbaile Borderguard: 3/3 }
  - name: Kinsbaile Borderguard (2)
    A: { battlefield: Kinsbaile Borderguard (1 +1/+1 counter; 2 oil counters), hand: Doom }
    steps: [cast Doom, resolve]
    expect: { Kithkin Soldier: 3 on battlefield }
  - name: Spider Climb
    start: B
    A: { hand: Spider Climb, mana: G, battlefield: Bear }
    steps:
      - cast Spider Climb
      - resolve
      - expect: { Bear: 2/5; reach }
      - go to A's upkeep
    expect: { Spider Climb: graveyard }
  - name: Spider Climb (2)
    A: { hand: Spider Climb, mana: G, battlefield: Bear }
    steps: [cast Spider Climb, resolve, go to B's upkeep]
    expect: { Spider Climb: battlefield }
  - name: Spider Climb (3)
    start: B
    A: { hand: Spider Climb, mana: G, battlefield: [Bear, Vedalken Orrery] }
    steps: [cast Spider Climb, resolve, go to A's upkeep]
    expect: { Spider Climb: battlefield }
  - name: Tiamat
    A: { hand: Tiamat#1, mana: WWWUBRG, library: [Tiamat#2, 2 Any, Flying Any] }
    steps: [cast Tiamat#1, illegal resolve -> Any + Any, illegal resolve -> Tiamat#2, resolve -> Any + Flying Any]
    expect: { A: 2 in hand }
  - name: Firemind's Research
    A: { battlefield: Firemind's Research (6 charge counters), hand: Heal, mana: UURR }
    steps:
      - cast Heal
      - resolve
      - activate Firemind's Research (Draw)
      - resolve
      - activate Firemind's Research (damage) -> B
      - resolve
    expect: { B: 15 life, A: 1 in hand, Firemind's Research: 0 charge counters }
  - name: Picnic Ruiner
    A: { hand: Picnic Ruiner, mana: GGGGRR, battlefield: Bear }
    steps:
      - cast Stolen Goodies -> Bear
      - resolve
      - cast Picnic Ruiner
      - resolve
      - go to A's main
      - attack Picnic Ruiner
      - resolve
    expect: { Bear: 5/5, Picnic Ruiner: double strike }
  - name: Woodland Weavemaster
    A: { battlefield: Woodland Weavemaster, hand: [Any, Elf Lord, Two] }
    steps: [cast Any, resolve, illegal cast Two, cast Elf Lord, resolve]
    expect: { Woodland Weavemaster: 3/4; tapped }
  - name: "Venser, the Sojourner"
    A: { battlefield: Venser the Sojourner }
    B: { battlefield: Bear (owned by A) }
    steps: [activate Venser the Sojourner (+2) -> Bear, resolve, go to end, resolve]
    expect: { Bear: controlled by A; battlefield }
  - name: "Venser, the Sojourner (2)"
    A: { battlefield: Venser the Sojourner (9 loyalty counters), hand: [Heal, Runner] }
    B: { battlefield: [Wall, Relic] }
    steps:
      - activate Venser the Sojourner (blocked)
      - resolve
      - cast Runner
      - resolve
      - attack Runner
      - illegal block Wall on Runner
      - go to A's main
      - activate Venser the Sojourner (emblem)
      - resolve
      - cast Heal -> Relic
      - resolve
    expect: { Relic: exile }
  - name: Chimeric Mass
    A: { hand: [Chimeric Mass, Diminish], mana: CCCCCU }
    steps:
      - cast Chimeric Mass -> 3
      - resolve
      - activate Chimeric Mass
      - resolve
      - expect: { Chimeric Mass: 3/3 }
      - cast Diminish
      - resolve
      - expect: { Chimeric Mass: 1/1 }
      - activate Chimeric Mass
      - resolve
    expect: { Chimeric Mass: 3/3; Construct }
  - name: Aurochs Herd
    A: { hand: Aurochs Herd, mana: GGGGGG, library: [Any, Blank, Blank] }
    steps:
      - cast Aurochs Herd
      - resolve -> yes -> Any
      - cast Any
      - resolve
      - go to A's main
      - attack Aurochs Herd + Any
      - resolve
    expect: { Aurochs Herd: 5/4 }
  - name: Defiled Crypt
    A: { hand: [Defiled Crypt, Purge], mana: BBBBB, graveyard: Bear }
    steps: [cast Defiled Crypt, resolve, activate Defiled Crypt (Cadaver Lab), resolve, cast Purge -> A, resolve]
    expect: { Bear: hand, Horror: 1 on battlefield; Enchantment }
  - name: "Geth, Thane of Contracts"
    A: { battlefield: Geth Thane of Contracts, mana: BBB, graveyard: Ogre, hand: Bounce }
    steps:
      - activate Geth Thane of Contracts
      - resolve
      - expect: { Ogre: 2/2 }
      - cast Bounce -> Ogre
      - resolve
    expect: { Ogre: exile }
  - name: Goblin Morningstar
    A: { hand: Goblin Morningstar, mana: RRRR }
    steps: [cast Goblin Morningstar, resolve, activate Goblin Morningstar, resolve]
    expect: { Goblin: 1 on battlefield; 2/1; trample }
  - name: "Rat King, Verminister"
    A: { battlefield: [Rat King Verminister, 3 Any], graveyard: [2 Bear, Ogre] }
    B: { graveyard: Bear }
    steps: [activate Rat King Verminister -> A's Bear -> Any + Any + Any, resolve, go to end, resolve]
    expect: { Bear: 2 on battlefield, Ogre: graveyard, Rat King Verminister: 2/2, Rat: 1/1 }
  - name: Deadly Designs
    A: { battlefield: [Deadly Designs (4 plot counters), Bear] }
    B: { mana: CC, battlefield: Ogre }
    steps: [B activate Deadly Designs, resolve -> Bear + Ogre by A]
    expect: { Deadly Designs: graveyard, Bear: graveyard, Ogre: graveyard }
  - name: Doomed Artisan
    A: { battlefield: Doomed Artisan }
    steps: [go to end, resolve, go to A's main, illegal attack Sculpture, go to end, resolve]
    expect: { Sculpture: 2/2; 2 on battlefield }
  - name: Captivating Glance
    A: { battlefield: Captivating Glance (on Bear), library: [Nine, Blank] }
    B: { battlefield: Bear, library: [One, Blank] }
    steps: [go to end, resolve -> no -> no]
    expect: { Bear: controlled by A }
  - name: Captivating Glance (2)
    A: { battlefield: [Bear, Captivating Glance (on Bear)] }
    steps: [go to end, resolve -> no -> no]
    expect: { Bear: controlled by B, Captivating Glance: controlled by A }
  - name: Flood of Tears
    A: { hand: Flood of Tears, mana: UUUUUU, battlefield: [Bear, Ogre, Relic, Giant (owned by B)] }
    steps: [cast Flood of Tears, resolve -> yes? -> Ogre]
    expect: { Ogre: battlefield }
  - name: Flood of Tears (2)
    A: { hand: Flood of Tears, mana: UUUUUU, battlefield: [Bear, Ogre, Relic, Giant (token)] }
    B: { battlefield: Wurm }
    steps: [cast Flood of Tears, resolve]
    expect: { A: 0 on battlefield }
  - name: Courageous Outrider
    A: { hand: Courageous Outrider, mana: WWWW, library: [Bear, Squire, Heal, Heal, Ogre] }
    steps: [cast Courageous Outrider, resolve -> yes? -> Squire?]
    expect: { Squire: hand, A: top Ogre }
  - name: Unctus's Retrofitter
    A: { hand: [Unctus's Retrofitter, Doom], mana: UUU, battlefield: Relic }
    steps:
      - cast Unctus's Retrofitter
      - resolve -> Relic
      - expect: { Relic: 4/4 }
      - cast Doom -> Unctus's Retrofitter
      - resolve
    expect: { Relic: not Creature }
  - name: Scroll of the Masters
    A: { battlefield: [Scroll of the Masters (1 lore counter), Bear], hand: Doom, mana: CCC }
    steps: [activate Scroll of the Masters, cast Doom -> Scroll of the Masters, resolve]
    expect: { Bear: 4/4 }
  - name: Pious Evangel
    A: { battlefield: [Pious Evangel, Relic], hand: [Bear, Wrath], mana: CC }
    steps: [cast Bear, resolve, activate Pious Evangel -> Relic, resolve, cast Wrath, resolve]
    expect: { A: 23 life, B: 18 life }
  - name: "Black Cat, Cunning Thief"
    A: { hand: Black Cat Cunning Thief, mana: BBBBB, lands: CC }
    B: { library: [Walking Corpse, Forest, 7 Blank, Heal] }
    steps:
      - cast Black Cat Cunning Thief
      - resolve -> Walking Corpse + Forest
      - expect: { Forest: exile; face down }
      - A cast Walking Corpse
      - resolve
      - A play Forest
    expect: { Walking Corpse: controlled by A; battlefield, B: top Heal }
  - name: "Lumra, Bellow of the Woods"
    A: { hand: Lumra Bellow of the Woods, mana: GGGGGG, graveyard: Island, library: [Forest, 4 Blank] }
    steps: [cast Lumra Bellow of the Woods, resolve]
    expect: { Lumra Bellow of the Woods: graveyard, Island: tapped; battlefield, Forest: battlefield }
  - name: Dungeon Geists
    A: { hand: [Dungeon Geists, Doom], mana: UUUU }
    B: { battlefield: Bear }
    steps:
      - cast Dungeon Geists
      - resolve
      - go to B's main
      - expect: { Bear: tapped }
      - cast Doom -> Dungeon Geists
      - resolve
      - go to B's main
    expect: { Bear: untapped }
  - name: Dungeon Geists (2)
    A: { hand: Dungeon Geists, mana: UUUU }
    B: { battlefield: Bear, hand: Steal }
    steps: [cast Dungeon Geists, resolve, B cast Steal -> Dungeon Geists, resolve, go to B's main]
    expect: { Bear: untapped }
  - name: Bite Down on Crime
    A: { hand: Bite Down on Crime, mana: GG, graveyard: Six, battlefield: Bear }
    B: { battlefield: Giant }
    steps: [cast Bite Down on Crime -> yes? -> Six?, resolve]
    expect: { Giant: graveyard, Six: exile }
  - name: "Sygg, Wanderwine Wisdom"
    A: { hand: [Sygg Wanderwine Wisdom, Bolt], mana: UU, battlefield: Bear, lands: W }
    steps:
      - cast Sygg Wanderwine Wisdom
      - resolve -> Bear
      - attack Bear
      - go to main2
      - expect: { A: 2 in hand }
      - go to A's main
      - resolve -> yes -> Bear
      - illegal cast Bolt -> Bear
    expect: { Sygg Wanderwine Wisdom: Rogue }
  - name: Mask of Immolation
    A: { hand: Mask of Immolation, mana: RR }
    steps: [cast Mask of Immolation, resolve, activate Elemental -> B, resolve]
    expect: { B: 19 life, Mask of Immolation: battlefield }
  - name: Pinnacle Monk
    A: { hand: 2 Pinnacle Monk, mana: RRRRR, graveyard: Heal }
    steps: [cast Pinnacle Monk, resolve, cast Heal, resolve, play Mystic Peak -> yes, activate Mystic Peak]
    expect: { A: 20 life; mana R }
  - name: Cartographer's Hawk
    A: { battlefield: Cartographer's Hawk, library: [Plains, Blank] }
    B: { lands: G }
    steps: [attack Cartographer's Hawk, go to main2 -> yes -> Plains]
    expect: { Cartographer's Hawk: hand, Plains: tapped }
  - name: Cartographer's Hawk (2)
    A: { battlefield: Cartographer's Hawk, lands: G }
    B: { lands: G }
    steps: [attack Cartographer's Hawk, go to main2]
    expect: { Cartographer's Hawk: battlefield }
  - name: Spirit of the Aldergard
    A: { hand: Spirit of the Aldergard, mana: GGGG, library: [Forest, Frost] }
    steps: [cast Spirit of the Aldergard, resolve -> Frost, play Frost]
    expect: { Spirit of the Aldergard: 1/4 }
  - name: Polukranos Reborn
    A: { battlefield: [Polukranos Reborn, Any], mana: WWWWWWW, hand: Wrath }
    steps: [activate Polukranos Reborn -> 0 life, resolve, cast Wrath, resolve]
    expect: { Phyrexian Hydra: 4 on battlefield }
  - name: "Baylen, the Haymaker"
    A: { battlefield: [Baylen the Haymaker, 4 Bear (token; new)] }
    steps: [activate Baylen the Haymaker (counters), resolve]
    expect: { Baylen the Haymaker: 7/6; trample, Bear: tapped }
  - name: Volcanic Vision
    A: { hand: Volcanic Vision, mana: RRRRRRR, graveyard: Costly, battlefield: Bear }
    B: { battlefield: Wurm }
    steps: [cast Volcanic Vision, resolve]
    expect: { Wurm: 5 damage, Bear: battlefield, Volcanic Vision: exile, Costly: hand }
  - name: Sword of Forge and Frontier
    A: { battlefield: [Bear, Sword of Forge and Frontier (on Bear)], hand: Island, library: [Forest, Heal, Blank] }
    B: { battlefield: Ogre }
    steps: [play Island, attack Bear, illegal block Ogre on Bear, go to main2, play Forest, cast Heal, resolve]
    expect: { A: 23 life, B: 16 life }
  - name: Zell Dincht
    A: { battlefield: Zell Dincht, hand: [Forest, Island, Swamp] }
    steps:
      - play Forest
      - play Island
      - illegal play Swamp
      - expect: { Zell Dincht: 2/3 }
      - go to end
      - resolve -> Forest
    expect: { Forest: hand }
  - name: Horn of Gondor
    A: { hand: Horn of Gondor, mana: CCCCCC, battlefield: Squire }
    steps: [cast Horn of Gondor, resolve, activate Horn of Gondor, resolve]
    expect: { Human Soldier: 3 on battlefield }
  - name: Ill-Tempered Loner
    A: { hand: [Ill-Tempered Loner, Sting, Bolt], mana: RRRR, battlefield: Wurm }
    steps:
      - cast Ill-Tempered Loner
      - resolve
      - cast Sting -> Ill-Tempered Loner
      - resolve -> B
      - go to A's main
      - cast Bolt -> Wurm
      - resolve -> B
    expect: { B: 16 life, Ill-Tempered Loner: 4/4 }
