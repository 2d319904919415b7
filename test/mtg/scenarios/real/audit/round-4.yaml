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
  Wake: Instant | Untap target permanent.
  Bless: Instant | Put two +1/+1 counters on target creature.
  Curse: Instant | Put four -1/-1 counters on target creature.
  Statue: Creature 2/2 | Indestructible
  Frost: Snow Land | {T}: Add {C}.
  Gold Bolt: red white Instant | ~ deals 3 damage to any target.
  Looter: Artifact | Discard a card: You gain 1 life.
  Purge: Instant | Exile target player's graveyard.
  Stubborn: Instant | This spell can't be countered. | You gain 1 life.
  Runner: red Creature 2/2 | Haste
  Twin: Instant | Copy target instant or sorcery spell.
  Rot: Instant | Target player discards a card.
  Loot: Instant | Create a Treasure token.
  Rock: Artifact | {T}: Add {C}.

scenarios:
  - name: Pollywog Prodigy
    A: { battlefield: Pollywog Prodigy, hand: Ogre }
    B: { hand: [Heal, One], mana: CC }
    steps:
      - B cast Heal
      - resolve
      - expect: { A: 2 in hand }
      - cast Ogre
      - resolve
    expect: { Pollywog Prodigy: 2/4, A: 1 in hand }
  - name: Pollywog Prodigy (2)
    start: B
    A: { battlefield: Pollywog Prodigy }
    B: { hand: [One, Bear], mana: C }
    steps: [cast One, resolve, cast Bear, resolve]
    expect: { A: 0 in hand }
  - name: Wizard's Lightning
    A: { hand: [Wizard's Lightning, Pinger], mana: R }
    steps: [illegal cast Wizard's Lightning -> B, cast Pinger, resolve, cast Wizard's Lightning -> B, resolve]
    expect: { B: 17 life }
  - name: Commander Mustard
    A: { battlefield: [Commander Mustard, Squire (new), Bear], mana: RRWW }
    steps: [activate Commander Mustard, resolve, attack Commander Mustard + Squire + Bear, resolve]
    expect: { B: 18 life, Squire: untapped; trample, Bear: tapped, Commander Mustard: untapped; not trample }
  - name: Leaden Myr
    A: { battlefield: Leaden Myr }
    steps: [activate Leaden Myr]
    expect: { A: mana B }
  - name: Icehide Troll
    A: { battlefield: [Icehide Troll, 2 Frost], lands: GG }
    steps: [activate Icehide Troll, resolve, illegal activate Icehide Troll]
    expect: { Icehide Troll: 4/3; tapped; indestructible }
  - name: Tamiyo's Epiphany
    A: { hand: Tamiyo's Epiphany, mana: UUUU, library: [Bear, Ogre, Giant, Wurm, Heal, Drake] }
    steps: [cast Tamiyo's Epiphany, resolve -> Bear + Ogre + Giant]
    expect: { Wurm: hand, Heal: hand }
  - name: Primeval Shambler
    A: { battlefield: Primeval Shambler, mana: B }
    steps: [activate Primeval Shambler, resolve]
    expect: { Primeval Shambler: 4/4 }
  - name: Seer's Lantern
    A: { battlefield: Seer's Lantern, mana: CC, library: [Bear, Ogre] }
    steps: [activate Seer's Lantern (Scry), resolve -> Bear]
    expect: { A: top Ogre, Seer's Lantern: tapped }
  - name: Steppe Lynx
    A: { battlefield: Steppe Lynx, hand: Forest }
    steps: [play Forest, resolve]
    expect: { Steppe Lynx: 2/3 }
  - name: Mesa Unicorn
    A: { battlefield: Mesa Unicorn }
    steps: [attack Mesa Unicorn, go to main2]
    expect: { A: 22 life }
  - name: Fountain of Ichor
    A: { battlefield: Fountain of Ichor, mana: CCC }
    steps: [activate Fountain of Ichor (becomes), resolve]
    expect: { Fountain of Ichor: 3/3; Dinosaur; Artifact; Creature }
  - name: "Professor Zei, Anthropologist"
    A: { battlefield: Professor Zei Anthropologist, hand: [Bolt, Wake], lands: U }
    steps:
      - activate Professor Zei Anthropologist (Draw) -> Bolt
      - resolve
      - cast Wake -> Professor Zei Anthropologist
      - resolve
      - activate Professor Zei Anthropologist (Return) -> Bolt
      - resolve
    expect: { Bolt: hand, Professor Zei Anthropologist: graveyard, A: 2 in hand }
  - name: "Professor Zei, Anthropologist (2)"
    start: B
    A: { battlefield: Professor Zei Anthropologist, graveyard: Bolt, lands: U }
    steps: [illegal activate Professor Zei Anthropologist (Return)]
  - name: Daily Regimen
    A: { hand: [Daily Regimen, Doom], mana: WWW }
    B: { battlefield: Bear }
    steps: [cast Daily Regimen, resolve, activate Daily Regimen, resolve, cast Doom -> Daily Regimen, resolve]
    expect: { Bear: 3/3 }
  - name: Airship Engine Room
    A: { hand: [Airship Engine Room, Wake], mana: CCCC }
    steps:
      - play Airship Engine Room
      - expect: { Airship Engine Room: tapped }
      - cast Wake
      - resolve
      - activate Airship Engine Room (Draw)
      - resolve
    expect: { A: 1 in hand, Airship Engine Room: graveyard }
  - name: Ramunap Excavator
    A: { battlefield: Ramunap Excavator, graveyard: [Forest, Island] }
    steps: [play Forest, illegal play Island]
    expect: { Forest: battlefield }
  - name: Swiftwing Assailant
    A: { battlefield: Swiftwing Assailant, hand: Sting }
    steps:
      - cast Sting -> B
      - resolve
      - expect: { Swiftwing Assailant: 3/3; not vigilance }
      - go to A's upkeep
      - attack Swiftwing Assailant
      - go to A's upkeep
      - expect: { Swiftwing Assailant: 3/3 }
      - attack Swiftwing Assailant
      - go to main2
    expect: { Swiftwing Assailant: 3/4; vigilance }
  - name: Searchlight Geist
    A: { battlefield: Searchlight Geist, mana: BBBB }
    steps: [activate Searchlight Geist, resolve]
    expect: { Searchlight Geist: deathtouch; flying }
  - name: Dead of Winter
    A: { hand: Dead of Winter, mana: BBB, battlefield: [2 Frost, Icehide Troll] }
    B: { battlefield: [Giant, Frost] }
    steps: [cast Dead of Winter, resolve]
    expect: { Giant: 1/1, Icehide Troll: 2/3 }
  - name: Stirge
    A: { battlefield: Stirge, mana: BB }
    steps: [activate Stirge, resolve]
    expect: { A: 19 life; 1 in hand, Stirge: graveyard }
  - name: The Long Reach of Night
    A: { hand: The Long Reach of Night, mana: BBBB }
    B: { battlefield: [Bear, Ogre], hand: Heal }
    steps:
      - cast The Long Reach of Night
      - resolve -> yes
      - expect: { Heal: graveyard, B: 2 on battlefield }
      - go to A's main
      - resolve -> no -> Bear
      - expect: { Bear: graveyard }
      - go to A's main
      - resolve
      - go to A's main
      - attack The Long Reach of Night
      - resolve
    expect: { The Long Reach of Night: 1/4; menace }
  - name: Mirage Mockery
    A: { hand: Mirage Mockery, mana: UUUUUU, battlefield: [Golem, Bear] }
    steps: [cast Mirage Mockery -> yes? -> artifact creature + nonartifact?, resolve]
    expect: { Golem: 2 on battlefield, Bear: 2 on battlefield }
  - name: Undercover Crocodelf
    A: { hand: Undercover Crocodelf, mana: GGGGGGGG }
    steps:
      - cast Undercover Crocodelf (face down)
      - resolve
      - expect: { Undercover Crocodelf: 2/2 }
      - activate Undercover Crocodelf
      - go to A's main
      - attack Undercover Crocodelf
      - go to main2
    expect: { Clue: battlefield, B: 15 life }
  - name: Aetherjacket
    A: { battlefield: Aetherjacket, mana: CC }
    B: { battlefield: Relic }
    steps: [activate Aetherjacket, resolve]
    expect: { Relic: graveyard, Aetherjacket: graveyard }
  - name: Rathi Dragon
    A: { hand: Rathi Dragon, mana: RRRR, battlefield: 2 Mountain }
    steps: [cast Rathi Dragon, resolve -> yes]
    expect: { Rathi Dragon: battlefield, Mountain: 2 in graveyard }
  - name: Rathi Dragon (2)
    A: { hand: Rathi Dragon, mana: RRRR, battlefield: Mountain }
    steps: [cast Rathi Dragon, resolve]
    expect: { Rathi Dragon: graveyard, Mountain: battlefield }
  - name: Oteclan Landmark
    A: { hand: Oteclan Landmark, mana: WWWW, graveyard: Relic, battlefield: Bear }
    steps:
      - cast Oteclan Landmark
      - resolve -> none
      - activate Oteclan Landmark
      - resolve
      - expect: { Oteclan Landmark: 1/4, Relic: exile }
      - go to A's main
      - attack Oteclan Landmark + Bear
      - resolve
    expect: { Bear: flying }
  - name: Basri's Lieutenant
    A: { hand: [Basri's Lieutenant, Wrath], mana: WWWW, battlefield: [Bear (2 +1/+1 counters), Ogre] }
    steps: [cast Basri's Lieutenant, resolve -> Basri's Lieutenant, cast Wrath, resolve]
    expect: { Knight: 2 on battlefield; vigilance }
  - name: Basri's Lieutenant (2)
    A: { battlefield: [Basri's Lieutenant, Bear (1 +1/+1 counter)], hand: [Curse, Gold Bolt] }
    steps: [illegal cast Gold Bolt -> Basri's Lieutenant, cast Curse -> Bear, resolve]
    expect: { Knight: 1 on battlefield }
  - name: Chalk Outline
    A: { battlefield: Chalk Outline, graveyard: [Bear, Ogre], hand: Purge }
    steps: [cast Purge -> A, resolve]
    expect: { Detective: 1 on battlefield; white; blue, Clue: 1 on battlefield }
  - name: Kami of Tattered Shoji
    A: { battlefield: Kami of Tattered Shoji, hand: [Bear, Any] }
    steps:
      - cast Bear
      - resolve
      - expect: { Kami of Tattered Shoji: not flying }
      - cast Any
      - resolve
    expect: { Kami of Tattered Shoji: flying }
  - name: Glistener Seer
    A: { hand: Glistener Seer, mana: U }
    steps: [cast Glistener Seer, resolve, go to A's main, activate Glistener Seer, resolve -> none]
    expect: { Glistener Seer: 2 oil counters; tapped }
  - name: Firescreamer
    A: { battlefield: Firescreamer, mana: R }
    steps: [activate Firescreamer, resolve]
    expect: { Firescreamer: 3/2 }
  - name: Nantuko Calmer
    A: { battlefield: Nantuko Calmer, graveyard: 6 Blank, hand: Heal, mana: G }
    B: { battlefield: Shrine }
    steps:
      - expect: { Nantuko Calmer: 2/3 }
      - cast Heal
      - resolve
      - expect: { Nantuko Calmer: 3/4 }
      - activate Nantuko Calmer
      - resolve
    expect: { Shrine: graveyard }
  - name: Hunters' Feast
    players: 3
    A: { hand: Hunters' Feast, mana: GGGG }
    steps: [cast Hunters' Feast -> A + C, resolve]
    expect: { A: 26 life, B: 20 life, C: 26 life }
  - name: Malakir Blood-Priest
    players: 3
    A: { hand: Malakir Blood-Priest, mana: BB, battlefield: [Any, Pinger, Bear] }
    steps: [cast Malakir Blood-Priest, resolve]
    expect: { A: 23 life, B: 17 life, C: 17 life }
  - name: Never
    A: { hand: Never, mana: BBBBBBB }
    B: { battlefield: Walker }
    steps: [cast Never, resolve, cast Return -> Walker, resolve]
    expect: { Walker: exile, Zombie: 2/2, Never: exile }
  - name: A-Skull Skaab
    A: { hand: A-Skull Skaab, mana: UB, battlefield: Bear (token) }
    steps: [cast A-Skull Skaab, resolve -> yes? -> Bear]
    expect: { Zombie: 1 on battlefield }
  - name: A-Skull Skaab (2)
    A: { hand: A-Skull Skaab, mana: UB }
    steps: [cast A-Skull Skaab, resolve -> yes]
    expect: { Zombie: 1 on battlefield, A-Skull Skaab: graveyard }
  - name: "Merry, Warden of Isengard"
    A: { hand: [Merry Warden of Isengard, Relic, Golem], mana: GGW, library: [Blank, Pippin Warden of Isengard] }
    steps:
      - cast Merry Warden of Isengard
      - resolve -> A -> yes -> Pippin Warden of Isengard
      - cast Relic
      - resolve
      - cast Golem
      - resolve
    expect: { Soldier: 1 on battlefield; lifelink, Pippin Warden of Isengard: hand }
  - name: Aether Rift
    start: B's end
    A: { battlefield: Aether Rift, hand: Ogre }
    steps: [go to upkeep, resolve -> no by A -> no by B]
    expect: { Ogre: battlefield }
  - name: Aether Rift (2)
    start: B's end
    A: { battlefield: Aether Rift, hand: Ogre }
    steps: [go to upkeep, resolve -> no by A -> yes by B]
    expect: { Ogre: graveyard, B: 15 life }
  - name: Aether Rift (3)
    start: B's end
    A: { battlefield: Aether Rift, hand: Relic }
    steps: [go to upkeep, resolve]
    expect: { Relic: graveyard }
  - name: Aesthir Glider
    A: { battlefield: Bear }
    B: { battlefield: Aesthir Glider }
    steps: [attack Bear, illegal block Aesthir Glider on Bear]
    expect: { Aesthir Glider: flying }
  - name: Halo Hopper
    A: { hand: Halo Hopper, battlefield: [Bear, Ogre], mana: C }
    steps: [cast Halo Hopper -> Bear + Ogre?, resolve]
    expect: { Halo Hopper: battlefield, Bear: tapped }
  - name: Grixis Slavedriver
    A: { graveyard: Grixis Slavedriver, mana: BBBB }
    steps:
      - activate Grixis Slavedriver
      - resolve
      - expect: { Grixis Slavedriver: haste }
      - go to end
      - resolve
    expect: { Grixis Slavedriver: exile, Zombie: 1 on battlefield }
  - name: "Hercules, Prince of Power"
    A: { hand: Hercules Prince of Power, mana: GGGGG, lands: GGGGG }
    steps:
      - cast Hercules Prince of Power
      - resolve
      - activate Hercules Prince of Power
      - resolve
      - illegal activate Hercules Prince of Power
    expect: { Hercules Prince of Power: 4/4; haste; vigilance; indestructible, Forest: untapped }
  - name: "Lluwen, Exchange Student"
    A: { hand: Lluwen Exchange Student, mana: BBBBGG, graveyard: Bear }
    steps:
      - cast Lluwen Exchange Student
      - resolve
      - cast Pest Friend
      - resolve
      - illegal cast Pest Friend
      - activate Lluwen Exchange Student
      - resolve
      - cast Pest Friend
      - resolve
    expect: { Pest: 2 on battlefield, Bear: exile }
  - name: "Galadriel, Gift-Giver"
    A: { hand: Galadriel Gift-Giver, mana: GGGGG, battlefield: Bear }
    steps: [cast Galadriel Gift-Giver, resolve -> Food, go to A's main, attack Galadriel Gift-Giver -> counter, resolve]
    expect: { Food: battlefield, Bear: 3/3 }
  - name: Umbral Mantle
    A: { battlefield: [Umbral Mantle, Bear], lands: CCCCCC }
    steps: [activate Umbral Mantle, resolve, illegal activate Bear, attack Bear, activate Bear, resolve]
    expect: { Bear: 4/4; untapped }
  - name: Mongoose Lizard
    A: { hand: 2 Mongoose Lizard, mana: RRRRRRRR, library: [Blank, Mountain] }
    steps: [cast Mongoose Lizard, resolve -> B, activate Mongoose Lizard, resolve -> Mountain]
    expect: { B: 19 life, Mountain: hand }
  - name: Fiendish Panda
    A: { battlefield: Fiendish Panda, hand: [Heal, Doom], graveyard: [Four, Nine, Bear, Any] }
    steps: [cast Heal, resolve, cast Doom, resolve]
    expect: { Four: battlefield, Bear: graveyard }
  - name: "Ozolith, the Shattered Spire"
    A: { battlefield: [Ozolith the Shattered Spire, Bear], mana: GG, hand: Bless }
    B: { battlefield: Ogre }
    steps: [activate Ozolith the Shattered Spire -> Bear, resolve, cast Bless -> Ogre, resolve]
    expect: { Bear: 4/4, Ogre: 5/5 }
  - name: Giant Killer
    A: { hand: Giant Killer, mana: WWWW }
    B: { battlefield: [Giant, Ogre] }
    steps:
      - cast Chop Down
      - resolve
      - expect: { Giant: graveyard, Giant Killer: exile }
      - cast Giant Killer
      - resolve
    expect: { Giant Killer: battlefield }
  - name: Pinecone Strike
    A: { hand: Pinecone Strike, mana: RR }
    B: { battlefield: [Ogre, Relic (token), One] }
    steps: [cast Pinecone Strike -> damage + Destroy, resolve]
    expect: { Ogre: exile, Relic: gone, One: battlefield }
  - name: Time Spiral
    A: { hand: [Time Spiral, Bear], lands: UUUUU, mana: U, graveyard: Ogre }
    B: { hand: Giant, battlefield: Forest (tapped) }
    steps: [cast Time Spiral, resolve -> 5 Island? -> Island + Island + Forest]
    expect: { Time Spiral: exile, A: 7 in hand; 0 in graveyard; 15 in library, B: 7 in hand, Forest: untapped }
  - name: Bastion Protector
    A: { battlefield: [Bastion Protector, Hero (commander; owned by B), Bear] }
    expect: { Hero: 4/4; indestructible, Bear: 2/2 }
  - name: Sinstriker's Will
    A: { battlefield: [Ogre, Sinstriker's Will (on Ogre), Squire] }
    B: { battlefield: Bear }
    steps: [attack Squire, block Bear on Squire, activate Ogre -> Bear, resolve]
    expect: { Bear: graveyard }
  - name: Tower Geist
    A: { hand: Tower Geist, mana: UUUU, library: [Bear, Ogre, Giant] }
    steps: [cast Tower Geist, resolve -> Ogre]
    expect: { Ogre: hand, Bear: graveyard }
  - name: Tower Geist (2)
    A: { hand: Tower Geist, mana: UUUU, library: [Bear] }
    steps: [cast Tower Geist, resolve]
    expect: { Bear: hand }
  - name: Sanctuary Wall
    A: { battlefield: Sanctuary Wall, mana: WWW }
    B: { battlefield: Bear }
    steps: [activate Sanctuary Wall -> Bear, resolve -> yes]
    expect: { Bear: tapped; 1 stun counter, Sanctuary Wall: 1 stun counter }
  - name: Grateful Apparition
    A: { battlefield: [Grateful Apparition, Bear (1 +1/+1 counter)] }
    B: { battlefield: Walker, counters: { poison: 1 } }
    steps: [attack Grateful Apparition at Walker, go to main2 -> Bear + B]
    expect: { Bear: 4/4, B: 2 poison counters, Walker: 2 loyalty counters }
  - name: Psychic Strike
    A: { hand: Stubborn }
    B: { hand: Psychic Strike, mana: UUB }
    steps: [cast Stubborn, cast Psychic Strike, resolve]
    expect: { A: 21 life; 18 in library, B: 20 in library }
  - name: Psychic Strike (2)
    A: { hand: Bear }
    B: { hand: Psychic Strike, mana: UUB }
    steps: [cast Bear, cast Psychic Strike, resolve]
    expect: { A: 3 in graveyard }
  - name: Berserkers' Onslaught
    A: { battlefield: [Berserkers' Onslaught, Bear, Ogre] }
    steps:
      - attack Bear
      - expect: { Ogre: not double strike }
      - go to main2
    expect: { B: 16 life }
  - name: Humongulus
    A: { hand: Bolt }
    B: { battlefield: Humongulus }
    steps: [illegal cast Bolt -> Humongulus]
  - name: Chittering Witch
    players: 4
    A: { hand: Chittering Witch, mana: BBBBBB }
    B: { battlefield: Bear }
    steps: [D concede, cast Chittering Witch, resolve, activate Chittering Witch -> Bear -> Chittering Witch, resolve]
    expect: { Rat: 2 on battlefield, Bear: graveyard }
  - name: Thickest in the Thicket
    A: { hand: Thickest in the Thicket, mana: GGGGG, battlefield: Bear }
    B: { battlefield: Giant }
    steps: [cast Thickest in the Thicket, resolve -> Bear, go to end, resolve]
    expect: { Bear: 4/4, A: 2 in hand }
  - name: Thickest in the Thicket (2)
    A: { battlefield: [Thickest in the Thicket, Bear] }
    B: { battlefield: Giant }
    steps: [go to end, resolve]
    expect: { A: 0 in hand }
  - name: Aquastrand Spider
    A: { hand: [Aquastrand Spider, Bear], mana: GGG }
    steps: [cast Aquastrand Spider, resolve, cast Bear, resolve -> yes, activate Aquastrand Spider -> Bear, resolve]
    expect: { Aquastrand Spider: 1/1, Bear: 3/3; reach }
  - name: Urborg Syphon-Mage
    players: 3
    A: { battlefield: Urborg Syphon-Mage, hand: Bear, mana: BBB }
    steps: [activate Urborg Syphon-Mage, resolve]
    expect: { A: 24 life, B: 18 life, C: 18 life }
  - name: Drafna's Restoration
    A: { hand: Drafna's Restoration, mana: U, graveyard: One }
    B: { graveyard: [Relic, Golem, Bear] }
    steps:
      - illegal cast Drafna's Restoration -> B -> One
      - cast Drafna's Restoration -> B -> Relic + Golem
      - resolve -> Golem + Relic by A
    expect: { B: 22 in library; top Golem }
  - name: Fuming Effigy
    A: { battlefield: Fuming Effigy, graveyard: [Bear, Heal], hand: Purge }
    steps: [cast Purge -> A, resolve]
    expect: { B: 19 life }
  - name: Sunder Shaman
    A: { battlefield: [Sunder Shaman, One] }
    B: { battlefield: [Bear, Ogre, Relic] }
    steps: [attack Sunder Shaman, illegal block Bear on Sunder Shaman + Ogre on Sunder Shaman, go to main2]
    expect: { Relic: graveyard, One: battlefield }
  - name: Firbolg Flutist
    players: 3
    A: { hand: Firbolg Flutist, mana: RRRRRR }
    B: { battlefield: Ogre (tapped) }
    steps: [cast Firbolg Flutist, resolve, attack Ogre at B, resolve -> yes, go to main2]
    expect: { B: 17 life, C: 17 life, Ogre: 1 on battlefield }
  - name: Compulsion
    A: { battlefield: Compulsion, hand: Bear, mana: UUUU }
    steps: [activate Compulsion (Discard), resolve, activate Compulsion (Sacrifice), resolve]
    expect: { A: 2 in hand; 2 in graveyard }
  - name: Fogwalker
    A: { hand: Fogwalker, mana: UU }
    B: { battlefield: Ogre (tapped) }
    steps:
      - cast Fogwalker
      - resolve
      - go to B's main
      - expect: { Ogre: tapped }
      - go to A's main
      - attack Fogwalker
      - illegal block Ogre on Fogwalker
      - go to B's main
    expect: { Ogre: untapped }
  - name: Rhystic Tutor
    A: { hand: Rhystic Tutor, mana: BBB, library: [Blank, Bear] }
    B: { lands: CC }
    steps: [cast Rhystic Tutor, resolve -> no by B -> Bear]
    expect: { Bear: hand }
  - name: Rhystic Tutor (2)
    A: { hand: Rhystic Tutor, mana: BBB, library: [Blank, Bear] }
    B: { lands: CC }
    steps: [cast Rhystic Tutor, resolve -> yes by B]
    expect: { A: 0 in hand, Barrens: tapped }
  - name: Legion Guildmage
    A: { battlefield: Legion Guildmage, mana: RRRRRRWWW, hand: Wake }
    B: { battlefield: Bear }
    steps: [activate Legion Guildmage (Tap another), resolve, cast Wake -> Legion Guildmage, resolve]
    expect: { Bear: tapped }
  - name: Legion Guildmage (2)
    A: { battlefield: Legion Guildmage, mana: RRRRRR }
    steps: [activate Legion Guildmage (damage), resolve]
    expect: { B: 17 life }
  - name: Oboro Breezecaller
    A: { battlefield: [Oboro Breezecaller, Forest (tapped), Island (tapped)], mana: CC }
    steps: [activate Oboro Breezecaller -> Forest -> Island, resolve]
    expect: { Forest: untapped, Island: hand }
  - name: Entreat the Dead
    A: { hand: Study, library: [Entreat the Dead, Blank], graveyard: [Bear, Ogre, Giant], mana: BBBB }
    steps: [cast Study, resolve -> yes -> yes? -> 2 -> Bear + Ogre]
    expect: { Bear: battlefield, Ogre: battlefield, Giant: graveyard }
  - name: Tyrant's Familiar
    A: { battlefield: [Tyrant's Familiar, Hero (commander)] }
    B: { battlefield: Wurm }
    steps: [attack Tyrant's Familiar, resolve]
    expect: { Tyrant's Familiar: 7/7, Wurm: graveyard }
  - name: Tyrant's Familiar (2)
    A: { battlefield: [Tyrant's Familiar, Hero (commander; owned by B)] }
    expect: { Tyrant's Familiar: 5/5 }
  - name: Dream Fracture
    A: { hand: Bear }
    B: { hand: Dream Fracture, mana: UUU }
    steps: [cast Bear, cast Dream Fracture, resolve]
    expect: { Bear: graveyard, A: 1 in hand, B: 1 in hand }
  - name: Walking Corpse
    A: { hand: Walking Corpse, mana: BB }
    steps: [cast Walking Corpse, resolve]
    expect: { Walking Corpse: 2/2 }
  - name: Simian Spirit Guide
    A: { hand: Simian Spirit Guide }
    steps: [activate Simian Spirit Guide]
    expect: { A: mana R, Simian Spirit Guide: exile }
  - name: Fourth Bridge Prowler
    A: { hand: Fourth Bridge Prowler, mana: B }
    steps: [cast Fourth Bridge Prowler, resolve -> yes]
    expect: { Fourth Bridge Prowler: graveyard }
  - name: Ironsoul Enforcer
    A: { battlefield: [Ironsoul Enforcer, Hero (commander)], graveyard: Relic }
    steps: [attack Hero, resolve]
    expect: { Relic: battlefield }
  - name: Ironsoul Enforcer (2)
    A: { battlefield: [Ironsoul Enforcer, Hero (commander)], graveyard: Relic }
    steps:
      - attack Hero + Ironsoul Enforcer
      - go to main2
      - expect: { Relic: graveyard }
      - go to A's main
      - attack Ironsoul Enforcer
      - resolve
    expect: { Relic: battlefield }
  - name: Incandescent Aria
    A: { hand: Incandescent Aria, mana: RGW, battlefield: Bear (token) }
    B: { battlefield: Ogre }
    steps: [cast Incandescent Aria, resolve]
    expect: { Bear: battlefield, Ogre: graveyard }
  - name: Apostle of Purifying Light
    A: { battlefield: Apostle of Purifying Light, mana: CC, hand: Shrivel }
    B: { graveyard: Bear }
    steps: [illegal cast Shrivel -> Apostle of Purifying Light, activate Apostle of Purifying Light, resolve]
    expect: { Bear: exile }
  - name: Durable Coilbug
    A: { graveyard: Durable Coilbug, mana: BBBBB }
    steps: [activate Durable Coilbug, resolve]
    expect: { Durable Coilbug: hand }
  - name: Lotleth Giant
    A: { hand: Lotleth Giant, mana: BBBBBBB, graveyard: [Bear, Golem, Heal] }
    steps: [cast Lotleth Giant, resolve]
    expect: { B: 18 life }
  - name: "Scorpion, Seething Striker"
    A: { battlefield: [Scorpion Seething Striker, Bear], hand: [Doom, Heal] }
    steps: [cast Doom -> Bear, resolve, go to end, resolve -> Heal]
    expect: { Scorpion Seething Striker: 4/4 }
  - name: "Scorpion, Seething Striker (2)"
    A: { battlefield: Scorpion Seething Striker }
    steps: [go to end]
    expect: { game: 0 on stack }
  - name: Bloodmist Infiltrator
    A: { battlefield: [Bloodmist Infiltrator, Bear] }
    B: { battlefield: Wall }
    steps: [attack Bloodmist Infiltrator, resolve -> yes, illegal block Wall on Bloodmist Infiltrator]
    expect: { Bear: graveyard }
  - name: Hobbit Hole
    A: { battlefield: Hobbit Hole, library: [Blank, Forest] }
    steps: [activate Hobbit Hole, resolve -> Forest]
    expect: { Forest: battlefield; tapped }
  - name: Hobbit Hole (2)
    A: { hand: Hobbit Hole, mana: CCCC, library: [Bear, Any] }
    steps: [activate Hobbit Hole, resolve -> Any]
    expect: { Any: hand }
  - name: Toymaker
    A: { battlefield: [Toymaker, Pike], hand: Bear, mana: C }
    steps: [activate Toymaker, resolve]
    expect: { Pike: 3/3; Creature; Artifact }
  - name: Stensia Masquerade
    A: { battlefield: [Looter, Any, Bear], hand: Stensia Masquerade, mana: RRR }
    steps:
      - activate Looter
      - resolve -> yes
      - attack Any + Bear
      - expect: { Bear: first strike }
      - go to main2
    expect: { Any: 3/3, Bear: 2/2, B: 16 life }
  - name: Sleight of Hand
    A: { hand: Sleight of Hand, mana: U, library: [Bear, Ogre, Giant] }
    steps: [cast Sleight of Hand, resolve -> Ogre]
    expect: { Ogre: hand, A: bottom Bear }
  - name: "Yue, the Moon Spirit"
    A: { battlefield: [Yue the Moon Spirit, Bear, Relic], mana: CCC, hand: [Costly, Ogre] }
    steps: [activate Yue the Moon Spirit -> Bear + Relic, resolve -> yes? -> Costly?]
    expect: { A: 21 life, Relic: tapped, Ogre: hand }
  - name: Beastie Beatdown
    A: { hand: Beastie Beatdown, mana: RG, battlefield: Bear, graveyard: [Golem, Heal, Forest] }
    B: { battlefield: Giant }
    steps: [cast Beastie Beatdown, resolve]
    expect: { Bear: 4/4; 0 damage, Giant: graveyard }
  - name: Beastie Beatdown (2)
    A: { hand: Beastie Beatdown, mana: RG, battlefield: Bear, graveyard: [Golem, Heal] }
    B: { battlefield: Giant }
    steps: [cast Beastie Beatdown, resolve]
    expect: { Bear: 2/2, Giant: 2 damage }
  - name: Meria's Outrider
    A: { hand: Meria's Outrider, mana: RRRRR, lands: GGU }
    steps: [cast Meria's Outrider, resolve]
    expect: { B: 18 life }
  - name: Rage-Scarred Berserker
    A: { hand: Rage-Scarred Berserker, mana: BBBBB }
    steps: [cast Rage-Scarred Berserker, resolve]
    expect: { Rage-Scarred Berserker: 6/4; indestructible }
  - name: Day of Destiny
    A: { battlefield: [Day of Destiny, Hero, Bear] }
    expect: { Hero: 4/4, Bear: 2/2 }
  - name: Return to Dust
    A: { hand: Return to Dust, mana: WWWW }
    B: { battlefield: [Relic, Shrine] }
    steps: [cast Return to Dust -> Relic -> Shrine, resolve -> yes]
    expect: { Relic: exile, Shrine: exile }
  - name: Return to Dust (2)
    start: B
    A: { hand: Return to Dust, mana: WWWW }
    B: { battlefield: [Relic, Shrine] }
    steps: [cast Return to Dust -> Relic -> Shrine, resolve]
    expect: { Relic: exile, Shrine: battlefield }
  - name: Return to Dust (3)
    A: { hand: [Return to Dust, Twin], mana: WWWW }
    B: { battlefield: [Relic, Shrine] }
    steps: [cast Return to Dust -> Relic -> Shrine, cast Twin, resolve top, resolve top -> yes?]
    expect: { Relic: exile, Shrine: battlefield }
  - name: Bristlebane Outrider
    A: { hand: [Bristlebane Outrider, Squire], mana: GGGG }
    B: { battlefield: Bear }
    steps:
      - cast Bristlebane Outrider
      - resolve
      - expect: { Bristlebane Outrider: 3/5 }
      - cast Squire
      - resolve
      - expect: { Bristlebane Outrider: 5/5 }
      - go to A's main
      - attack Bristlebane Outrider
      - illegal block Bear on Bristlebane Outrider
    expect: { Bristlebane Outrider: 3/5 }
  - name: Ephara's Warden
    A: { battlefield: Ephara's Warden }
    B: { battlefield: [Ogre, Giant] }
    steps: [illegal activate Ephara's Warden -> Giant, activate Ephara's Warden -> Ogre, resolve]
    expect: { Ogre: tapped }
  - name: Aven Brigadier
    A: { battlefield: [Aven Brigadier, Squire] }
    B: { battlefield: Any }
    expect: { Any: 4/4, Squire: 2/2, Aven Brigadier: 3/5 }
  - name: Avatar of Fury
    A: { hand: Avatar of Fury, mana: RRR }
    B: { lands: GGGGGGG }
    steps: [cast Avatar of Fury, resolve, activate Avatar of Fury, resolve]
    expect: { Avatar of Fury: 7/6; mana value 8 }
  - name: Avatar of Fury (2)
    A: { hand: Avatar of Fury, mana: RR }
    B: { lands: GGGG }
    C: { lands: GGG }
    steps: [illegal cast Avatar of Fury]
  - name: Mage Hunters' Onslaught
    A: { hand: Mage Hunters' Onslaught, mana: BBBB, battlefield: Ogre }
    B: { battlefield: [Bear, Wall, Drake] }
    steps: [cast Mage Hunters' Onslaught -> Bear, resolve, attack Ogre, block Wall on Ogre + Drake on Ogre, resolve]
    expect: { B: 18 life, A: 20 life, Bear: graveyard }
  - name: "Rofellos, Llanowar Emissary"
    A: { battlefield: Rofellos Llanowar Emissary, lands: GGU }
    B: { lands: G }
    steps: [activate Rofellos Llanowar Emissary]
    expect: { A: mana GG }
  - name: Gleam of Authority
    A: { battlefield: [Bear (1 +1/+1 counter), Gleam of Authority (on Bear), Squire (2 +1/+1 counters)], mana: W }
    steps:
      - expect: { Bear: 5/5; vigilance }
      - activate Bear
      - resolve
    expect: { Squire: 4/4, Bear: 6/6 }
  - name: Crystal Barricade
    A: { hand: [Quake, Bolt] }
    B: { battlefield: [Crystal Barricade, Bear] }
    steps: [illegal cast Bolt -> B, cast Quake, resolve]
    expect: { Bear: 0 damage; battlefield, Crystal Barricade: 2 damage }
  - name: Sun-Dappled Celebrant
    A: { hand: Sun-Dappled Celebrant, battlefield: Squire, mana: CCCCW }
    steps: [cast Sun-Dappled Celebrant -> Squire?, resolve]
    expect: { Sun-Dappled Celebrant: vigilance; battlefield, Squire: tapped }
  - name: Restoration Magic
    A: { hand: Restoration Magic, mana: WWWWW, battlefield: [Bear, Relic] }
    steps: [cast Restoration Magic -> Permanents you control, resolve]
    expect: { A: 26 life; no mana, Relic: hexproof; indestructible }
  - name: Restoration Magic (2)
    A: { hand: Restoration Magic, mana: WW, battlefield: Bear }
    steps: [cast Restoration Magic -> gain 3, resolve]
    expect: { A: 23 life; no mana, Bear: hexproof; indestructible }
  - name: Crystalline Armor
    A: { hand: Crystalline Armor, lands: GGGG }
    B: { battlefield: Bear, lands: G }
    steps: [cast Crystalline Armor, resolve]
    expect: { Bear: 6/6; trample }
  - name: "Cao Ren, Wei Commander"
    A: { hand: Cao Ren Wei Commander, mana: BBBB }
    B: { battlefield: Drake }
    steps:
      - cast Cao Ren Wei Commander
      - resolve
      - go to A's main
      - attack Cao Ren Wei Commander
      - illegal block Drake on Cao Ren Wei Commander
    expect: { A: 17 life }
  - name: Bloodline Shaman
    A: { battlefield: Bloodline Shaman, hand: Wake, library: [Bear, Ogre] }
    steps: [activate Bloodline Shaman, resolve -> Bear, cast Wake, resolve, activate Bloodline Shaman, resolve -> Bear]
    expect: { Bear: hand, Ogre: graveyard }
  - name: Myojin of Seeing Winds
    A: { hand: Myojin of Seeing Winds, mana: UUUUUUUUUU, battlefield: Relic }
    steps:
      - cast Myojin of Seeing Winds
      - resolve
      - expect: { Myojin of Seeing Winds: indestructible }
      - activate Myojin of Seeing Winds
      - resolve
    expect: { A: 2 in hand, Myojin of Seeing Winds: not indestructible }
  - name: Myojin of Seeing Winds (2)
    A: { command: Myojin of Seeing Winds, mana: UUUUUUUUUU }
    steps: [cast Myojin of Seeing Winds, resolve]
    expect: { Myojin of Seeing Winds: 0 divinity counters; battlefield }
  - name: "Alora, Cheerful Mastermind"
    A: { battlefield: [Alora Cheerful Mastermind, Bear] }
    B: { battlefield: Wall }
    steps:
      - attack Bear -> Bear
      - resolve
      - illegal block Wall on Bear
      - go to end
      - expect: { Soldier: gone }
      - resolve
    expect: { Bear: hand, Soldier: 1 on battlefield }
  - name: "Alora, Cheerful Mastermind (2)"
    A: { battlefield: [Alora Cheerful Mastermind, Bear], hand: Doom }
    steps: [attack Bear -> Bear, resolve, cast Doom -> Bear, resolve, go to B's upkeep]
    expect: { Bear: graveyard, Soldier: gone }
  - name: Akki Blizzard-Herder
    A: { battlefield: Akki Blizzard-Herder, lands: G, hand: Sting }
    B: { lands: U }
    steps: [cast Sting -> Akki Blizzard-Herder, resolve]
    expect: { Forest: graveyard, Island: graveyard }
  - name: Thrash of Raptors
    A: { battlefield: Thrash of Raptors, hand: Any }
    steps:
      - expect: { Thrash of Raptors: 3/3 }
      - cast Any
      - resolve
    expect: { Thrash of Raptors: 5/3; trample }
  - name: Cryptex
    A: { battlefield: Cryptex (4 unlock counters), graveyard: Four }
    steps:
      - illegal activate Cryptex (Surveil)
      - activate Cryptex (Add) -> Four? -> G
      - expect: { Four: exile }
      - activate Cryptex (Surveil)
      - resolve -> none
    expect: { A: 3 in hand; mana G }
  - name: Soul Sear
    A: { hand: Soul Sear, mana: RRR }
    B: { battlefield: Statue }
    steps: [cast Soul Sear, resolve]
    expect: { Statue: graveyard }
  - name: Elemental Spectacle
    A: { hand: Elemental Spectacle, mana: GGGGGG, battlefield: [Drake, Shrine] }
    steps: [cast Elemental Spectacle, resolve]
    expect: { Elemental: 2 on battlefield; 5/5, A: 23 life }
  - name: Colossal Plow
    A: { battlefield: [Colossal Plow, Wurm] }
    steps:
      - activate Colossal Plow -> Wurm?
      - resolve
      - attack Colossal Plow
      - resolve
      - go to main2
      - expect: { A: mana WWW; 23 life }
      - go to B's upkeep
    expect: { A: no mana }
  - name: Wild Research
    A: { battlefield: Wild Research, mana: WW, library: [Heal, Shrine] }
    steps: [activate Wild Research (enchantment), resolve -> Shrine]
    expect: { Shrine: graveyard }
  - name: Wild Research (2)
    A: { battlefield: Wild Research, mana: UU, library: [Heal, Shrine], hand: Bear }
    steps: [activate Wild Research (instant), resolve -> none]
    expect: { Bear: graveyard }
  - name: Yuna's Whistle
    A: { hand: Yuna's Whistle, mana: GGG, battlefield: Bear, library: [Heal, Four, Ogre] }
    steps: [cast Yuna's Whistle, resolve]
    expect: { Four: hand, Bear: 6/6, A: bottom Heal }
  - name: Yuna's Whistle (2)
    A: { hand: Yuna's Whistle, mana: GGG, battlefield: Bear, library: [Heal] }
    steps: [cast Yuna's Whistle, resolve top]
    expect: { game: 0 on stack, Bear: 2/2 }
  - name: Spiked Baloth
    A: { battlefield: Spiked Baloth }
    B: { battlefield: Squire }
    steps: [attack Spiked Baloth, block Squire on Spiked Baloth, go to main2]
    expect: { B: 17 life }
  - name: Springleaf Parade
    A: { hand: Springleaf Parade, mana: GGGG, battlefield: [Bear (token), Ogre] }
    steps: [cast Springleaf Parade -> 2, resolve, activate Bear -> R, illegal activate Ogre]
    expect: { Shapeshifter: 2 on battlefield; Elf; colorless, A: mana R }
  - name: Tattermunge Duo
    A: { battlefield: Tattermunge Duo, hand: [Ogre, Bear] }
    B: { battlefield: Wall, lands: G }
    steps: [cast Ogre, resolve, cast Bear, resolve, attack Tattermunge Duo, illegal block Wall on Tattermunge Duo]
    expect: { Tattermunge Duo: 3/4 }
  - name: Goblin Spy
    A: { battlefield: Goblin Spy, hand: Study, library: [Bear, Ogre] }
    steps: [cast Study, resolve]
    expect: { Bear: hand, A: top Ogre }
  - name: Evolved Sleeper
    A: { battlefield: Evolved Sleeper, mana: BBBBBBBBBBB }
    steps:
      - activate Evolved Sleeper (is a Phyrexian)
      - resolve
      - expect: { Evolved Sleeper: 1/1, A: 0 in hand; 20 life }
      - activate Evolved Sleeper (is a Cleric)
      - resolve
      - expect: { Evolved Sleeper: 1/1; not deathtouch }
      - activate Evolved Sleeper (2/2)
      - resolve
      - activate Evolved Sleeper (is a Cleric)
      - resolve
      - activate Evolved Sleeper (is a Phyrexian)
      - resolve
    expect: { Evolved Sleeper: 4/4; deathtouch; Phyrexian, A: 19 life; 1 in hand }
  - name: Devout Witness
    A: { battlefield: Devout Witness, hand: Bear, mana: WW }
    B: { battlefield: Shrine }
    steps: [activate Devout Witness, resolve]
    expect: { Shrine: graveyard, Bear: graveyard }
  - name: Crossbow Ambush
    A: { hand: Crossbow Ambush, mana: G, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Crossbow Ambush, resolve]
    expect: { Bear: reach, Ogre: not reach }
  - name: Thundering Mightmare
    A: { hand: Thundering Mightmare, mana: GGGGG, battlefield: Bear }
    B: { hand: Heal }
    steps: [cast Thundering Mightmare, resolve -> yes? -> Bear?, B cast Heal, resolve]
    expect: { Bear: 3/3, Thundering Mightmare: 4/4 }
  - name: Shifting Grift
    A: { hand: Shifting Grift, mana: UUUUU, battlefield: [Bear, Relic] }
    B: { battlefield: [Ogre, One] }
    steps: [cast Shifting Grift -> creatures + artifacts -> Bear + Ogre? -> Relic + One?, resolve]
    expect: { Bear: controlled by B, Ogre: controlled by A, One: controlled by A, Relic: controlled by B, A: no mana }
  - name: Peregrination
    A: { hand: Peregrination, mana: GGGG, library: [Forest, Island, Blank] }
    steps: [cast Peregrination, resolve -> Forest + Island -> Island -> none]
    expect: { Island: battlefield; tapped, Forest: hand }
  - name: Peregrination (2)
    A: { hand: Peregrination, mana: GGGG, library: [Forest, Blank] }
    steps: [cast Peregrination, resolve -> Forest -> none]
    expect: { Forest: battlefield; tapped }
  - name: Prodigious Growth
    A: { hand: Prodigious Growth, mana: GGGGGG, battlefield: Bear }
    steps: [cast Prodigious Growth, resolve]
    expect: { Bear: 9/9; trample }
  - name: Hypothesizzle
    A: { hand: Hypothesizzle, mana: UUUUR, library: [Forest, Heal] }
    B: { battlefield: Giant }
    steps:
      - cast Hypothesizzle
      - resolve top -> yes
      - expect: { game: 1 on stack }
      - resolve
    expect: { Giant: graveyard, Heal: graveyard }
  - name: Hollowhenge Spirit
    A: { battlefield: Ogre }
    B: { hand: Hollowhenge Spirit, lands: WWWW }
    steps: [attack Ogre, cast Hollowhenge Spirit, resolve, go to main2]
    expect: { B: 20 life, Ogre: tapped }
  - name: Grim Haruspex
    A: { hand: [Grim Haruspex, Wrath], mana: BBBB, battlefield: [Bear, Ogre (token)] }
    B: { battlefield: Giant }
    steps: [cast Grim Haruspex (face down), resolve, activate Grim Haruspex, cast Wrath, resolve]
    expect: { A: 1 in hand }
  - name: Unworthy Dead
    A: { battlefield: Unworthy Dead, mana: B, hand: Doom }
    steps: [activate Unworthy Dead, resolve, cast Doom, resolve]
    expect: { Unworthy Dead: battlefield; tapped }
  - name: Volley of Boulders
    A: { graveyard: Volley of Boulders, mana: RRRRRR }
    B: { battlefield: Bear }
    steps: [cast Volley of Boulders -> Bear + B -> Bear=2 + B=4, resolve]
    expect: { Bear: graveyard, B: 16 life, Volley of Boulders: exile }
  - name: Dryad of the Ilysian Grove
    A: { battlefield: Dryad of the Ilysian Grove, hand: [Barrens, Island, Swamp] }
    steps: [play Barrens, play Island, illegal play Swamp, "activate Barrens ({G})"]
    expect: { A: mana G, Barrens: not Basic; Swamp }
  - name: Honor Troll
    A: { battlefield: Honor Troll, hand: Heal, life: 21 }
    steps:
      - expect: { Honor Troll: 2/3 }
      - cast Heal
      - resolve
    expect: { A: 25 life, Honor Troll: 4/4 }
  - name: Shadow Alley Denizen
    A: { battlefield: Shadow Alley Denizen, hand: [Ghoul, Bear] }
    B: { battlefield: Wall }
    steps:
      - cast Bear
      - resolve
      - cast Ghoul
      - resolve -> Shadow Alley Denizen
      - attack Shadow Alley Denizen
      - illegal block Wall on Shadow Alley Denizen
    expect: { Shadow Alley Denizen: intimidate }
  - name: Young Wei Recruits
    A: { battlefield: Bear }
    B: { battlefield: Young Wei Recruits }
    steps: [attack Bear, illegal block Young Wei Recruits on Bear]
  - name: "Otawara, Soaring City"
    A: { hand: Otawara Soaring City, mana: UUU, battlefield: Hero }
    B: { battlefield: Walker }
    steps: [activate Otawara Soaring City -> Walker, resolve]
    expect: { Walker: hand, Otawara Soaring City: graveyard }
  - name: Uncover the Moon-Letters
    A: { battlefield: Uncover the Moon-Letters, hand: Costly, mana: CCCCC }
    steps: [cast Costly, resolve -> yes]
    expect: { A: 3 in hand }
  - name: Uncover the Moon-Letters (2)
    A: { battlefield: Uncover the Moon-Letters, hand: [Heal, Bear, Ogre] }
    steps: [cast Heal, resolve -> yes]
    expect: { A: 0 in hand }
  - name: Hoarder's Greed
    A: { hand: Hoarder's Greed, mana: BBBB, library: [Heal, Heal, Nine, Heal, Bear, Ogre] }
    B: { library: [One, Blank] }
    steps: [cast Hoarder's Greed, resolve -> no -> no -> no -> no]
    expect: { A: 16 life; 4 in hand }
  - name: Bone Pit Brute
    A: { hand: Bone Pit Brute, mana: RRRRRR }
    steps: [cast Bone Pit Brute, resolve]
    expect: { Bone Pit Brute: 8/5; menace }
  - name: Golden Ratio
    A: { hand: Golden Ratio, mana: GGU, battlefield: [Bear, Drake, Wall, Ogre] }
    steps: [cast Golden Ratio, resolve]
    expect: { A: 3 in hand }
  - name: Evershrike's Gift
    A: { graveyard: Evershrike's Gift, mana: WWW, battlefield: Giant }
    steps: [activate Evershrike's Gift, resolve, cast Evershrike's Gift, resolve]
    expect: { Giant: 3/2; flying }
  - name: Tocasia's Onulet
    A: { graveyard: Tocasia's Onulet, mana: WWWW, hand: Bounce }
    steps: [activate Tocasia's Onulet, resolve, cast Bounce, resolve]
    expect: { Tocasia's Onulet: exile, A: 22 life }
  - name: Lady Caleria
    A: { battlefield: Ogre }
    B: { battlefield: Lady Caleria }
    steps: [illegal activate Lady Caleria, attack Ogre, activate Lady Caleria, resolve]
    expect: { Ogre: graveyard }
  - name: Blood Lust
    A: { hand: 2 Blood Lust, mana: RRRR, battlefield: [Wurm, Ogre] }
    steps: [cast Blood Lust -> Wurm, resolve, cast Blood Lust -> Ogre, resolve]
    expect: { Wurm: 10/2, Ogre: 7/1 }
  - name: Amphin Pathmage
    A: { battlefield: Amphin Pathmage, mana: UUU }
    B: { battlefield: Wall }
    steps:
      - activate Amphin Pathmage -> Amphin Pathmage
      - resolve
      - attack Amphin Pathmage
      - illegal block Wall on Amphin Pathmage
  - name: Brazen Blademaster
    A: { battlefield: [Brazen Blademaster, Relic, One], hand: Doom }
    steps: [attack Brazen Blademaster, cast Doom -> Relic, resolve]
    expect: { Brazen Blademaster: 4/4 }
  - name: Brazen Blademaster (2)
    A: { battlefield: [Brazen Blademaster, Relic] }
    steps: [attack Brazen Blademaster]
    expect: { game: 0 on stack }
  - name: Suppression Ray
    A: { hand: Suppression Ray, mana: WWWWW, counters: { energy: 3 } }
    B: { battlefield: [Bear, Ogre, Giant (tapped)] }
    steps: [cast Suppression Ray -> B, illegal resolve -> yes? -> 1 -> Giant, resolve -> yes? -> 1 -> Bear]
    expect: { Bear: 1 stun counter, Ogre: tapped; 0 stun counters, A: 2 energy counters }
  - name: "Sokka, Swordmaster"
    A: { battlefield: [Sokka Swordmaster, Any], hand: Pike, mana: C }
    steps: [cast Pike, resolve, go to combat -> Pike, resolve]
    expect: { Pike: on Sokka Swordmaster }
  - name: Beacon of Tomorrows
    A: { hand: Beacon of Tomorrows, mana: UUUUUUUU }
    steps:
      - cast Beacon of Tomorrows -> A
      - resolve
      - expect: { Beacon of Tomorrows: library }
      - go to upkeep
    expect: { A: active }
  - name: Topan Freeblade
    A: { battlefield: Topan Freeblade }
    steps: [attack Topan Freeblade, go to A's main, attack Topan Freeblade, go to main2]
    expect: { Topan Freeblade: 3/3; untapped, B: 15 life }
  - name: Elven Fortress
    A: { battlefield: Bear }
    B: { battlefield: [Elven Fortress, Ghoul], lands: GG }
    steps: [attack Bear, illegal activate Elven Fortress, block Ghoul on Bear, activate Elven Fortress, resolve]
    expect: { Ghoul: 2/3 }
  - name: Echo of Dusk
    A: { battlefield: [Echo of Dusk, Relic], graveyard: [Bear, Forest, Shrine, Heal], hand: Doom }
    steps:
      - expect: { Echo of Dusk: 2/2 }
      - cast Doom -> Relic
      - resolve
    expect: { Echo of Dusk: 3/3; lifelink }
  - name: Triumphant Surge
    A: { hand: Triumphant Surge, mana: WWWW }
    B: { battlefield: [Giant, Ogre] }
    steps: [cast Triumphant Surge, resolve]
    expect: { Giant: graveyard, A: 23 life }
  - name: Darksteel Sentinel
    start: B
    A: { hand: [Darksteel Sentinel, Doom], mana: CCCCCC }
    steps: [cast Darksteel Sentinel, resolve, cast Doom, resolve]
    expect: { Darksteel Sentinel: battlefield; vigilance }
  - name: Rangers' Refueler
    A: { battlefield: Rangers' Refueler, mana: CCCCCCCC }
    steps: [activate Rangers' Refueler (becomes), resolve, illegal activate Rangers' Refueler (becomes), go to B's main]
    expect: { Rangers' Refueler: 4/4; Creature, A: 1 in hand }
  - name: Yahenni's Expertise
    A: { hand: [Yahenni's Expertise, Three, Four], mana: BBBB }
    B: { battlefield: Ogre }
    steps: [cast Yahenni's Expertise, resolve -> yes? -> Three?]
    expect: { Three: battlefield; 3/3, Ogre: graveyard, Four: hand }
  - name: Thunder Lasso
    A: { hand: Thunder Lasso, mana: WWW, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Thunder Lasso, resolve, attack Bear, resolve]
    expect: { Bear: 3/3, Ogre: tapped }
  - name: Unwind
    A: { hand: Heal }
    B: { hand: Unwind, lands: UUU }
    steps: [cast Heal, cast Unwind, resolve -> Island + Island + Island]
    expect: { A: 20 life, Island: untapped }
  - name: Diminish
    A: { hand: Diminish, mana: U, battlefield: [Wurm (1 +1/+1 counter), Anthem] }
    steps: [cast Diminish, resolve]
    expect: { Wurm: 3/3 }
  - name: Wandering Stream
    A: { hand: Wandering Stream, lands: GGUR }
    steps: [cast Wandering Stream, resolve]
    expect: { A: 26 life }
  - name: "Neriv, Heart of the Storm"
    A: { battlefield: [Neriv Heart of the Storm, Bear], hand: Runner }
    steps: [cast Runner, resolve, attack Runner + Bear, go to main2]
    expect: { B: 14 life }
  - name: "Neriv, Heart of the Storm (2)"
    A: { battlefield: Neriv Heart of the Storm, hand: [Mongoose Lizard, Doom], mana: RRRRRR }
    steps: [cast Mongoose Lizard, resolve -> B]
    expect: { B: 18 life }
  - name: Bitterblade Warrior
    A: { battlefield: Bitterblade Warrior }
    steps:
      - attack Bitterblade Warrior -> yes
      - resolve
      - expect: { Bitterblade Warrior: 3/2; deathtouch }
      - go to A's main
    expect: { Bitterblade Warrior: tapped }
  - name: Boiling Rock Prison
    A: { hand: [Boiling Rock Prison, Wake], mana: CCCC }
    steps:
      - play Boiling Rock Prison
      - expect: { Boiling Rock Prison: tapped }
      - cast Wake
      - resolve
      - activate Boiling Rock Prison (Draw)
      - resolve
    expect: { A: 1 in hand, Boiling Rock Prison: graveyard }
  - name: Flourishing Fox
    A: { battlefield: Flourishing Fox#1, hand: Flourishing Fox#2, mana: C }
    steps: [activate Flourishing Fox#2, resolve]
    expect: { Flourishing Fox#1: 2/2, A: 1 in hand }
  - name: Scuttlegator
    A: { battlefield: Scuttlegator, mana: GGGGGGGGUUUUUUUU }
    steps:
      - illegal attack Scuttlegator
      - activate Scuttlegator
      - resolve
      - activate Scuttlegator
      - resolve
      - attack Scuttlegator
    expect: { Scuttlegator: 9/9; attacking }
  - name: Frogmyr Enforcer
    A: { hand: Frogmyr Enforcer, mana: RR, battlefield: [Relic, One] }
    steps: [cast Frogmyr Enforcer (prototype), resolve]
    expect: { Frogmyr Enforcer: 2/2; red; mana value 4 }
  - name: Peacekeeper
    A: { battlefield: Bear }
    B: { battlefield: Peacekeeper, lands: WW }
    steps:
      - illegal attack Bear
      - go to B's upkeep
      - resolve -> yes
      - expect: { Peacekeeper: battlefield }
      - go to B's upkeep
      - resolve -> no
    expect: { Peacekeeper: graveyard }
  - name: Ire Shaman
    A: { hand: Ire Shaman, mana: RRRR, library: [Forest, Blank] }
    steps: [cast Ire Shaman (face down), resolve, activate Ire Shaman, resolve, play Forest]
    expect: { Ire Shaman: 3/2, Forest: battlefield }
  - name: Sleeper Dart
    A: { hand: Sleeper Dart, mana: CC }
    B: { battlefield: Bear (tapped) }
    steps: [cast Sleeper Dart, resolve, activate Sleeper Dart, resolve, go to B's main]
    expect: { Bear: tapped, A: 1 in hand }
  - name: Arc-Slogger
    A: { battlefield: Arc-Slogger, mana: RR, library: [19 Blank] }
    steps: [activate Arc-Slogger -> B, resolve, illegal activate Arc-Slogger -> B]
    expect: { B: 18 life, A: 10 in exile }
  - name: Grim Poppet
    A: { hand: Grim Poppet, mana: CCCCCCC }
    B: { battlefield: Bear }
    steps: [cast Grim Poppet, resolve, activate Grim Poppet, resolve]
    expect: { Grim Poppet: 2/2, Bear: 1/1 }
  - name: Pitiless Pontiff
    A: { battlefield: [Pitiless Pontiff, Bear], mana: CC }
    steps: [activate Pitiless Pontiff, resolve, illegal activate Pitiless Pontiff]
    expect: { Pitiless Pontiff: deathtouch; indestructible }
  - name: Sanitarium Skeleton
    A: { graveyard: Sanitarium Skeleton, mana: BBB }
    steps: [activate Sanitarium Skeleton, resolve]
    expect: { Sanitarium Skeleton: hand }
  - name: Horizon Chimera
    A: { battlefield: Horizon Chimera, hand: Divination, mana: UUU }
    steps:
      - cast Divination
      - resolve top
      - expect: { game: 2 on stack }
      - resolve
    expect: { A: 22 life }
  - name: "Kethek, Crucible Goliath"
    A: { battlefield: [Kethek Crucible Goliath, Three], library: [Hero, Four, Two, Bear] }
    steps: [go to end, resolve -> yes]
    expect: { Two: battlefield, Three: graveyard, A: top Bear; 3 in library }
  - name: Waveskimmer Aven
    A: { battlefield: [Waveskimmer Aven, Bear] }
    steps: [attack Bear, resolve]
    expect: { Bear: 3/3, Waveskimmer Aven: 2/4 }
  - name: Subway Train
    A: { hand: Subway Train, mana: CC, lands: G, library: [Blank, Island], battlefield: Bear }
    steps: [cast Subway Train, resolve -> yes -> Island, activate Subway Train -> Bear?, resolve]
    expect: { Island: hand, Subway Train: Creature }
  - name: Wrenn and One
    A: { hand: Wrenn and One }
    steps:
      - play Wrenn and One
      - activate Wrenn and One (+1)
      - resolve
      - activate Wrenn and One (Add)
      - expect: { A: mana G, Wrenn and One: 2 loyalty counters }
      - go to A's main
      - activate Wrenn and One (Squirrel)
      - resolve
    expect: { Squirrel: 1/1 }
  - name: Wrenn and One (2)
    A: { battlefield: [Wrenn and One (5 loyalty counters), Bear, Ogre] }
    steps: [activate Wrenn and One (emblem), resolve, go to A's main, resolve]
    expect: { A: mana GG }
  - name: Oakenform
    A: { hand: Oakenform, mana: GGG, battlefield: Bear }
    steps: [cast Oakenform, resolve]
    expect: { Bear: 5/5 }
  - name: Erudite Wizard
    A: { battlefield: Erudite Wizard, hand: 3 Study }
    steps:
      - cast Study
      - resolve
      - expect: { Erudite Wizard: 2/3 }
      - cast Study
      - resolve
      - cast Study
      - resolve
    expect: { Erudite Wizard: 3/4 }
  - name: Cave of the Frost Dragon
    A: { hand: Cave of the Frost Dragon, lands: WW, mana: WWWWW }
    steps: [play Cave of the Frost Dragon, activate Cave of the Frost Dragon (becomes), resolve]
    expect: { Cave of the Frost Dragon: tapped; 3/4; white; Land; flying; Dragon }
  - name: Cave of the Frost Dragon (2)
    A: { hand: Cave of the Frost Dragon, lands: W }
    steps: [play Cave of the Frost Dragon]
    expect: { Cave of the Frost Dragon: untapped }
  - name: Invigorating Falls
    A: { hand: Invigorating Falls, mana: GGGG, graveyard: [Bear, Heal] }
    B: { graveyard: Ogre }
    steps: [cast Invigorating Falls, resolve]
    expect: { A: 22 life }
  - name: Temporary Lockdown
    A: { hand: [Temporary Lockdown, Doom], mana: WWW, battlefield: [One, Forest] }
    B: { battlefield: [Two, Three] }
    steps:
      - cast Temporary Lockdown
      - resolve
      - expect: { One: exile, Two: exile, Three: battlefield, Forest: battlefield }
      - cast Doom -> Temporary Lockdown
      - resolve
    expect: { One: battlefield, Two: battlefield; controlled by B }
  - name: Rimehorn Aurochs
    A: { battlefield: [Rimehorn Aurochs, Any, 3 Frost] }
    B: { battlefield: Wall }
    steps:
      - activate Rimehorn Aurochs -> Wall -> Rimehorn Aurochs
      - resolve
      - attack Rimehorn Aurochs + Any
      - resolve
      - illegal block none
      - illegal block Wall on Any
      - block Wall on Rimehorn Aurochs
    expect: { Rimehorn Aurochs: 4/3 }
  - name: "Vorinclex, Voice of Hunger"
    A: { battlefield: Vorinclex Voice of Hunger, lands: G }
    B: { lands: U }
    steps:
      - activate Forest
      - expect: { A: mana GG }
      - B activate Island
      - resolve
      - go to B's main
    expect: { Island: tapped }
  - name: Kabira Takedown
    A: { hand: Kabira Takedown, mana: WW, battlefield: [Bear, Ogre] }
    B: { battlefield: Walker }
    steps: [cast Kabira Takedown -> Walker, resolve]
    expect: { Walker: 1 loyalty counter }
  - name: Kabira Takedown (2)
    A: { hand: Kabira Takedown }
    steps: [play Kabira Plateau]
    expect: { Kabira Takedown: tapped; Land }
  - name: Feywild Visitor
    A: { battlefield: [Feywild Visitor, Hero (commander), Bear, Ogre (token)] }
    steps:
      - attack Ogre
      - go to A's main
      - expect: { Faerie Dragon: gone }
      - attack Hero + Bear
      - go to main2
    expect: { Faerie Dragon: 1 on battlefield; flying }
  - name: Vedalken Certarch
    A: { battlefield: [Vedalken Certarch, 2 Relic], hand: One, mana: C }
    B: { battlefield: Forest }
    steps:
      - illegal activate Vedalken Certarch -> Forest
      - cast One
      - resolve
      - activate Vedalken Certarch -> Forest
      - resolve
    expect: { Forest: tapped }
  - name: Mana Tithe
    A: { hand: Bear, lands: G }
    B: { hand: Mana Tithe, mana: W }
    steps: [cast Bear, cast Mana Tithe, resolve -> no by A]
    expect: { Bear: graveyard }
  - name: Lithomancer's Focus
    A: { hand: [Lithomancer's Focus, Sting], mana: W, battlefield: Bear }
    B: { battlefield: Golem }
    steps:
      - cast Lithomancer's Focus -> Bear
      - resolve
      - cast Sting -> Bear
      - resolve
      - attack Bear
      - block Golem on Bear
      - go to main2
    expect: { Bear: 4/4; 1 damage }
  - name: 'Pang Tong, "Young Phoenix"'
    A: { battlefield: Pang Tong Young Phoenix, hand: Wake }
    steps:
      - go to combat
      - activate Pang Tong Young Phoenix
      - resolve
      - cast Wake
      - resolve
      - go to main2
      - illegal activate Pang Tong Young Phoenix
    expect: { Pang Tong Young Phoenix: 1/4 }
  - name: The Odd Acorn Gang
    A: { battlefield: [The Odd Acorn Gang, Any, Bear] }
    steps: [activate Any -> The Odd Acorn Gang, resolve, attack The Odd Acorn Gang, go to main2]
    expect: { B: 13 life, A: 1 in hand }
  - name: Gigadrowse
    A: { hand: Gigadrowse, mana: UU }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Gigadrowse -> 1? -> yes? -> Bear, resolve -> yes? -> Ogre]
    expect: { Bear: tapped, Ogre: tapped }
  - name: Balance of Power
    A: { hand: [Balance of Power, Bear], mana: UUUUU }
    B: { hand: 4 Blank }
    steps: [cast Balance of Power, resolve]
    expect: { A: 4 in hand }
  - name: Balance of Power (2)
    A: { hand: [Balance of Power, 3 Bear], mana: UUUUU }
    B: { hand: Blank }
    steps: [cast Balance of Power, resolve]
    expect: { A: 3 in hand }
  - name: Kolaghan Skirmisher
    A: { hand: Kolaghan Skirmisher, mana: BBB }
    steps: [cast Kolaghan Skirmisher (dash), resolve, attack Kolaghan Skirmisher, go to end, resolve]
    expect: { Kolaghan Skirmisher: hand, B: 18 life }
  - name: Rot Shambler
    A: { battlefield: [Rot Shambler, Bear], hand: 2 Doom }
    B: { battlefield: Ogre }
    steps: [cast Doom -> Bear, resolve, cast Doom -> Ogre, resolve]
    expect: { Rot Shambler: 2/2 }
  - name: Deadshot Minotaur
    A: { hand: 2 Deadshot Minotaur, mana: RRRRGG, battlefield: Drake }
    steps: [cast Deadshot Minotaur, resolve, activate Deadshot Minotaur, resolve]
    expect: { Drake: graveyard, A: 1 in hand }
  - name: Goblin Banneret
    A: { battlefield: [Goblin Banneret, Bear], mana: RR }
    steps: [activate Goblin Banneret, resolve, attack Goblin Banneret + Bear, resolve]
    expect: { Bear: 3/3, Goblin Banneret: 3/1 }
