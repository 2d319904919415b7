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
  Grind: Instant | Target player mills two cards.
  Snack: Artifact — Food
  Wither: Instant | Put a -1/-1 counter on each creature.
  Bless: Instant | Put two +1/+1 counters on target creature.
  Purge: Instant | Exile target card from a graveyard.
  Shatter: Instant | Destroy all artifacts.
  Dune: Land — Desert
  Pricey Any: Creature — Shapeshifter 1/1 {1} | Changeling
  Greeter: Creature 1/1 | Whenever another creature you control enters, you gain 1 life.
  Lead: Artifact — Clue
  Den: Land — Cave
  Door: Land — Gate

scenarios:
  - name: Provisions Merchant
    A: { battlefield: [Provisions Merchant, Bear, Ogre, Snack] }
    steps: [attack Provisions Merchant + Bear, resolve -> yes]
    expect: { Bear: 3/3; trample, Ogre: 3/3, Snack: graveyard }
  - name: Boros Charm
    A: { hand: [Boros Charm, Bear, Wrath], mana: RW, battlefield: Ogre }
    steps: [cast Boros Charm -> indestructible, resolve, cast Bear, resolve, cast Wrath, resolve]
    expect: { Ogre: battlefield, Bear: graveyard }
  - name: Fatal Push
    A: { hand: [2 Fatal Push, Bounce], mana: BB, battlefield: Relic }
    B: { battlefield: Four }
    steps:
      - cast Fatal Push -> Four
      - resolve
      - expect: { Four: battlefield }
      - cast Bounce -> Relic
      - resolve
      - cast Fatal Push -> Four
      - resolve
    expect: { Four: graveyard }
  - name: Will of the Temur
    A: { hand: Will of the Temur, mana: UUUUUU, battlefield: [Hero (commander), Four, Relic] }
    steps: [cast Will of the Temur -> create + draws -> Relic -> A, resolve]
    expect: { Relic token: 4/4; Artifact; Creature; Dragon; flying, A: 4 in hand }
  - name: Ravenous Gigamole
    A: { hand: Ravenous Gigamole, mana: BBBB, library: [Forest, Bear, Bolt], graveyard: Ogre }
    steps: [cast Ravenous Gigamole, resolve -> no]
    expect: { Ravenous Gigamole: 3/4, A: 4 in graveyard }
  - name: Quandrix Command
    A: { hand: Quandrix Command, mana: GUU, battlefield: Bear }
    B: { graveyard: [Ogre, Giant, Bolt] }
    steps: [cast Quandrix Command -> counters + shuffles -> Bear -> B -> Ogre + Bolt, resolve]
    expect: { Bear: 4/4, Ogre: library, Giant: graveyard, B: 22 in library }
  - name: Haven of the Spirit Dragon
    A: { battlefield: Haven of the Spirit Dragon, mana: CC, graveyard: [Any, Bear, Walker] }
    steps:
      - illegal activate Haven of the Spirit Dragon (return) -> Walker
      - activate Haven of the Spirit Dragon (return) -> Any
      - resolve
    expect: { Any: hand }
  - name: Blue Mage's Cane
    A: { battlefield: [Bear, Blue Mage's Cane (on Bear)], lands: UUU }
    B: { graveyard: Costly }
    steps: [attack Bear -> Costly, resolve -> yes]
    expect: { Costly: exile, A: 21 life, Bear: 2/4; Wizard, Island: tapped }
  - name: Coalition Relic
    start: upkeep
    A: { battlefield: Coalition Relic (2 charge counters) }
    steps: [go to main, "resolve -> {R}=1 + {G}=1"]
    expect: { A: mana RG, Coalition Relic: 0 charge counters }
  - name: Haunting Voyage
    A: { hand: Haunting Voyage, lands: BBBBBBB, graveyard: [3 Ogre, Bear] }
    steps: [activate Haunting Voyage, go to B's upkeep, go to A's main, cast Haunting Voyage, resolve -> Ogre]
    expect: { Ogre: 3 on battlefield, Bear: graveyard }
  - name: Thief of Existence
    A: { hand: [Thief of Existence, Doom], mana: CCG }
    B: { battlefield: One }
    steps:
      - cast Thief of Existence -> One
      - resolve
      - expect: { One: exile }
      - cast Doom -> Thief of Existence
      - resolve
    expect: { B: 1 in hand }
  - name: "Ral, Monsoon Mage"
    A: { battlefield: Ral Monsoon Mage, hand: Heal }
    steps: [cast Heal, resolve -> heads -> yes]
    expect: { Ral Monsoon Mage: Planeswalker; 3 loyalty counters }
  - name: Bloodtithe Harvester
    A: { battlefield: Bloodtithe Harvester, hand: Bloodtithe Harvester#2, mana: BR }
    B: { battlefield: Ogre }
    steps: [cast Bloodtithe Harvester#2, resolve, activate Bloodtithe Harvester -> Ogre, resolve]
    expect: { Ogre: 1/1 }
  - name: Whirler Rogue
    A: { hand: Whirler Rogue, mana: UUUU, battlefield: Bear }
    B: { battlefield: Wall }
    steps:
      - cast Whirler Rogue
      - resolve
      - activate Whirler Rogue -> Bear
      - resolve
      - attack Bear
      - illegal block Wall on Bear
    expect: { Thopter: tapped }
  - name: Ill-Timed Explosion
    A: { hand: Ill-Timed Explosion, mana: UURR, library: [Two, Four, Blank], battlefield: Wurm }
    B: { battlefield: Giant }
    steps: [cast Ill-Timed Explosion, resolve -> yes]
    expect: { Giant: graveyard, Wurm: 4 damage }
  - name: Veil of Summer
    A: { hand: [Veil of Summer, Heal], mana: G, battlefield: Bear }
    B: { hand: [Doom, Deny, Bolt] }
    steps:
      - cast Doom -> Bear
      - cast Veil of Summer
      - resolve
      - expect: { Bear: battlefield, A: 2 in hand }
      - cast Heal
      - cast Deny -> Heal
      - resolve
      - cast Bolt -> A
      - resolve
    expect: { A: 20 life }
  - name: Infested Thrinax
    A: { hand: [Infested Thrinax, Grow, Doom], mana: BGGGG, battlefield: Bear }
    steps: [cast Infested Thrinax, resolve, cast Grow -> Bear, resolve, cast Doom -> Bear, resolve]
    expect: { Saproling: 5 on battlefield }
  - name: Bone Devourer
    A: { hand: [Bone Devourer, Wrath, Doom], mana: BBBB, battlefield: Bear }
    B: { battlefield: Ogre (token) }
    steps: [cast Wrath, resolve, cast Bone Devourer, resolve, cast Doom -> Bone Devourer, resolve]
    expect: { A: 18 life; 2 in hand }
  - name: Unfinished Business
    A: { hand: Unfinished Business, mana: WWWWW, graveyard: [Bear, Halo, Blade], battlefield: Ogre }
    steps: [cast Unfinished Business -> Bear -> Halo + Blade, resolve]
    expect: { Bear: 4/3 }
  - name: Centaur Vinecrasher
    A: { library: [Centaur Vinecrasher, Forest], hand: Grind, mana: GG }
    steps: [cast Grind -> A, resolve -> yes]
    expect: { Centaur Vinecrasher: hand }
  - name: "Sephiroth, Fallen Hero"
    A: { battlefield: [Sephiroth Fallen Hero, Bear, Ogre] }
    steps: [attack Sephiroth Fallen Hero -> Bear, resolve -> yes]
    expect: { Bear: 7/5, Ogre: 3/3 }
  - name: Colorstorm Stallion
    A: { battlefield: Colorstorm Stallion, hand: Costly, mana: CCCCC }
    steps: [cast Costly, resolve]
    expect: { Colorstorm Stallion card: 4/4, Colorstorm Stallion token: 3/3 }
  - name: Mizzix's Mastery
    A: { hand: Mizzix's Mastery, mana: RRRRRRRR, graveyard: [Heal, Chore, Bear] }
    steps: [cast Mizzix's Mastery (overload), resolve -> yes? -> yes? -> Heal? -> Chore?]
    expect: { A: 24 life; 3 in exile, Bear: graveyard }
  - name: Wizard Class
    A: { battlefield: [Wizard Class, Bear], mana: UUUUUUUU, hand: Study }
    steps:
      - activate Wizard Class
      - resolve
      - expect: { A: 3 in hand }
      - activate Wizard Class
      - resolve
      - cast Study
      - resolve
    expect: { Bear: 3/3 }
  - name: Path of Ancestry
    A: { battlefield: Path of Ancestry, hand: Pricey Any, command: Hapatra Vizier of Poisons, library: [Forest, Bear] }
    steps: [cast Pricey Any, resolve -> Forest]
    expect: { A: top Bear }
  - name: "Stella Lee, Wild Card"
    A: { battlefield: Stella Lee Wild Card, hand: 3 Heal, library: [Bolt, 5 Blank] }
    steps:
      - cast Heal
      - resolve
      - cast Heal
      - illegal activate Stella Lee Wild Card
      - resolve
      - cast Heal
      - activate Stella Lee Wild Card
      - resolve
      - expect: { A: 32 life }
      - go to B's end
      - cast Bolt -> B
      - resolve
    expect: { B: 17 life }
  - name: "Raph & Mikey, Troublemakers"
    A: { battlefield: Raph & Mikey Troublemakers, library: [Forest, Bear, Ogre] }
    steps: [attack Raph & Mikey Troublemakers, resolve]
    expect: { Bear: attacking; tapped, A: top Ogre; bottom Forest }
  - name: Elemental Spectacle
    A: { hand: Elemental Spectacle, mana: GGGGGG, battlefield: [Bear, Drake] }
    steps: [cast Elemental Spectacle, resolve]
    expect: { Elemental: 2 on battlefield, A: 24 life }
  - name: Summoner's Pact
    A: { hand: Summoner's Pact, library: [Bear, 5 Blank], lands: GGG }
    steps:
      - cast Summoner's Pact
      - resolve -> Bear
      - expect: { A: not lost }
      - go to A's upkeep
      - resolve
    expect: { A: lost }
  - name: Ingenious Smith
    A: { hand: [Ingenious Smith, 2 One], mana: WWWW, library: [Relic, 5 Blank] }
    steps: [cast Ingenious Smith, resolve -> yes -> Relic, cast One, resolve, cast One, resolve]
    expect: { Ingenious Smith: 2/2, Relic: hand }
  - name: "Augusta, Order Returned"
    A: { battlefield: Augusta Order Returned, graveyard: Bear }
    B: { graveyard: Forest }
    steps: [attack Augusta Order Returned, resolve]
    expect: { Augusta Order Returned: 2/4, Bear: exile, Forest: exile }
  - name: Solemn Simulacrum
    A: { hand: [Solemn Simulacrum, Doom], mana: CCCC, library: [Forest, 3 Blank] }
    steps: [cast Solemn Simulacrum, resolve -> yes -> Forest, cast Doom -> Solemn Simulacrum, resolve -> yes]
    expect: { Forest: tapped, A: 1 in hand }
  - name: Thunderclap Drake
    A: { battlefield: Thunderclap Drake, command: Hero, hand: 2 Heal, mana: UUU }
    steps: [cast Hero, resolve, activate Thunderclap Drake, resolve, cast Heal, resolve, cast Heal, resolve]
    expect: { A: 49 life }
  - name: Mayael's Aria
    start: B's end
    A: { battlefield: [Mayael's Aria, Nine, Bear] }
    steps: [go to upkeep, resolve]
    expect: { A: 30 life; not won, Bear: 3/3 }
  - name: "Leatherhead, Swamp Stalker"
    A: { battlefield: [Leatherhead Swamp Stalker (1 hexproof counter), Shrine] }
    B: { battlefield: Relic }
    steps: [attack Leatherhead Swamp Stalker, go to combatDamage, resolve -> yes]
    expect: { Relic: graveyard, Leatherhead Swamp Stalker: not hexproof, Shrine: battlefield }
  - name: Stormchaser's Talent
    A: { hand: Stormchaser's Talent, graveyard: Heal, mana: UUUUUUUUUUU }
    steps:
      - cast Stormchaser's Talent
      - resolve
      - activate Stormchaser's Talent
      - resolve
      - activate Stormchaser's Talent
      - resolve
      - cast Heal
      - resolve
    expect: { Otter: 2 on battlefield }
  - name: Restless Prairie
    A: { battlefield: [Restless Prairie, Bear], mana: GGWW }
    steps: [activate Restless Prairie (becomes), resolve, attack Restless Prairie, resolve]
    expect: { Restless Prairie: 3/3; Land; Llama; green, Bear: 3/3 }
  - name: Embercleave
    A: { hand: Embercleave, battlefield: [Bear, Ogre], lands: RRRR }
    steps: [attack Bear + Ogre, cast Embercleave, resolve -> Ogre, go to endCombat]
    expect: { B: 10 life }
  - name: Elspeth Conquers Death
    start: upkeep
    A: { battlefield: Elspeth Conquers Death (2 lore counters), graveyard: Walker }
    steps: [go to main, resolve -> loyalty]
    expect: { Walker: 4 loyalty counters, Elspeth Conquers Death: graveyard }
  - name: Biogenic Ooze
    A: { hand: Biogenic Ooze, mana: GGGGG }
    steps: [cast Biogenic Ooze, resolve, go to end, resolve]
    expect: { Ooze: 3/3, Biogenic Ooze: 3/3 }
  - name: Parapet Thrasher
    players: 3
    A: { battlefield: Parapet Thrasher }
    steps: [attack Parapet Thrasher at B, go to combatDamage -> other opponent, resolve]
    expect: { B: 16 life, C: 16 life, A: 20 life }
  - name: Finale of Revelation
    A: { hand: Finale of Revelation, lands: UUUUUUUUUUUU, graveyard: Bear }
    steps: [cast Finale of Revelation -> 10, resolve -> Island + Island + Island + Island + Island, go to B's upkeep]
    expect: { A: 10 in hand; 0 in graveyard, Finale of Revelation: exile }
  - name: Deceit
    A: { hand: Deceit, mana: BB }
    B: { hand: [Bear, Forest], battlefield: Ogre }
    steps: [cast Deceit (evoke), resolve -> Bear]
    expect: { Bear: graveyard, Ogre: battlefield, Deceit: graveyard }
  - name: Avenger of Zendikar
    A: { hand: [Avenger of Zendikar, Swamp], lands: GGGGGGG }
    steps: [cast Avenger of Zendikar, resolve, play Swamp, resolve -> yes]
    expect: { Plant: 7 on battlefield; 1/2 }
  - name: "Haliya, Guided by Light"
    A: { hand: [Haliya Guided by Light, Relic, Golem], mana: W }
    steps: [cast Haliya Guided by Light (warp), resolve, cast Relic, resolve, cast Golem, resolve, go to end, resolve]
    expect: { A: 23 life; 1 in hand, Haliya Guided by Light: exile }
  - name: Thickest in the Thicket
    A: { hand: Thickest in the Thicket, mana: GGGGG, battlefield: Ogre }
    B: { battlefield: Wurm }
    steps: [cast Thickest in the Thicket, resolve -> Ogre, go to end, resolve]
    expect: { Ogre: 6/6, A: 2 in hand }
  - name: Liliana's Contract
    start: B's end
    A: { battlefield: [Liliana's Contract, 3 Any, Pricey Any] }
    steps: [go to upkeep]
    expect: { game: 0 on stack }
  - name: "Brudiclad, Telchor Engineer"
    A: { battlefield: [Brudiclad Telchor Engineer, Giant (token), Relic (token)] }
    steps: [go to combat, resolve -> yes? -> Giant]
    expect: { Giant: 3 on battlefield; haste }
  - name: Pawpatch Recruit
    A: { battlefield: [Pawpatch Recruit, Bear] }
    B: { hand: Sting }
    steps: [cast Sting -> Bear, resolve]
    expect: { Pawpatch Recruit: 3/2, Bear: 2/2 }
  - name: Floral Evoker
    A: { battlefield: Floral Evoker, hand: Bear, graveyard: Forest, mana: G }
    steps: [activate Floral Evoker, resolve]
    expect: { Forest: tapped, Floral Evoker: 3/4 }
  - name: "Uro, Titan of Nature's Wrath"
    A: { hand: [Uro Titan of Nature's Wrath, Forest], mana: GGGGUUUU, graveyard: 5 Blank }
    steps:
      - cast Uro Titan of Nature's Wrath
      - resolve -> no
      - expect: { Uro Titan of Nature's Wrath: graveyard }
      - cast Uro Titan of Nature's Wrath
      - resolve -> yes
    expect: { Uro Titan of Nature's Wrath: battlefield, A: 26 life }
  - name: "Magda, the Hoardmaster"
    A: { battlefield: Magda the Hoardmaster, hand: 2 Sting }
    steps: [cast Sting -> B, resolve, cast Sting -> B, resolve]
    expect: { Treasure: 1 on battlefield; tapped }
  - name: Triplicate Titan
    A: { battlefield: Triplicate Titan, hand: Doom }
    steps: [cast Doom, resolve]
    expect: { Golem: 3 on battlefield; 3/3 }
  - name: Mystic Forge
    A: { battlefield: Mystic Forge, library: [Relic, Chore, Bear] }
    steps: [cast Relic, resolve, cast Chore, resolve, illegal cast Bear, activate Mystic Forge, resolve]
    expect: { Bear: exile, A: 20 life }
  - name: Emeria's Call
    A: { hand: Emeria's Call, mana: WWWWWWW, battlefield: [Bear, Any] }
    steps:
      - cast Emeria's Call
      - resolve
      - go to B's end
      - expect: { Bear: indestructible, Any: not indestructible }
      - go to upkeep
    expect: { Bear: not indestructible }
  - name: Thieves' Guild Enforcer
    players: 3
    A: { hand: Thieves' Guild Enforcer, mana: B }
    B: { graveyard: 4 Blank }
    C: { graveyard: 5 Blank }
    steps: [cast Thieves' Guild Enforcer, resolve]
    expect: { Thieves' Guild Enforcer: 1/1, B: 6 in graveyard }
  - name: Impulsivity
    A: { hand: Impulsivity, mana: RRRRRRR }
    B: { graveyard: Chore }
    steps: [cast Impulsivity, resolve -> yes]
    expect: { A: 21 life, Chore: exile }
  - name: Emberheart Challenger
    A: { battlefield: Emberheart Challenger, hand: 2 Grow }
    steps: [cast Grow, resolve, cast Grow, resolve]
    expect: { A: 1 in exile, Emberheart Challenger: 10/10 }
  - name: Oni-Cult Anvil
    A: { battlefield: Oni-Cult Anvil }
    steps: [activate Oni-Cult Anvil, resolve]
    expect: { Construct: 1 on battlefield, B: 19 life, A: 21 life }
  - name: Commune with Beavers
    A: { hand: Commune with Beavers, mana: G, library: [Bolt, Forest, Relic, Bear] }
    steps: [cast Commune with Beavers, resolve -> yes -> Forest]
    expect: { Forest: hand, A: top Bear }
  - name: Traverse the Ulvenwald
    A: { hand: Traverse the Ulvenwald, mana: G, graveyard: [Golem, Bolt, Forest], library: [Bear, Barrens] }
    steps: [cast Traverse the Ulvenwald, resolve -> Barrens]
    expect: { Barrens: hand, A: 1 in hand }
  - name: Sea Gate Restoration
    A: { hand: [Sea Gate Restoration, 4 Bear], mana: UUUUUUU }
    steps: [cast Sea Gate Restoration, resolve, go to B's upkeep]
    expect: { A: 9 in hand }
  - name: Grafted Butcher
    A: { graveyard: Grafted Butcher, battlefield: [Any, Relic], mana: BBBB }
    steps: [activate Grafted Butcher -> Relic, resolve]
    expect: { Any: 3/3; menace, Grafted Butcher: 2/2; menace }
  - name: Dread Tiller
    A: { hand: Dread Tiller, mana: BGG, graveyard: Forest }
    B: { battlefield: Squire }
    steps: [cast Dread Tiller, resolve -> yes -> Squire -> Forest]
    expect: { Forest: battlefield; tapped }
  - name: Restless Reef
    A: { battlefield: Restless Reef, mana: UUBB }
    steps: [activate Restless Reef (becomes), resolve, attack Restless Reef -> B, resolve]
    expect: { B: 4 in graveyard, Restless Reef: 4/4; deathtouch; Land }
  - name: Eldritch Evolution
    A: { hand: Eldritch Evolution, mana: GGG, battlefield: Two, library: [Four, Nine] }
    steps: [cast Eldritch Evolution, illegal resolve -> Nine, resolve -> Four]
    expect: { Four: battlefield, Eldritch Evolution: exile }
  - name: "Aurelia, the Law Above"
    start: B
    A: { battlefield: Aurelia the Law Above }
    B: { battlefield: 5 Bear }
    steps: [attack 5 Bear, resolve]
    expect: { A: 23 life; 1 in hand, B: 17 life }
  - name: Benevolent Hydra
    A: { battlefield: [Benevolent Hydra (1 +1/+1 counter), Bear] }
    steps: [activate Benevolent Hydra, resolve]
    expect: { Bear: 4/4, Benevolent Hydra: 1/1 }
  - name: Mordor Trebuchet
    A: { battlefield: [Mordor Trebuchet, 2 Any] }
    steps:
      - attack 2 Any
      - resolve
      - expect: { Ballistic Boulder: 1 on battlefield; attacking; flying }
      - go to endCombat
      - resolve
    expect: { Ballistic Boulder: gone, B: 14 life }
  - name: "Nissa, Who Shakes the World"
    A: { battlefield: [Nissa Who Shakes the World, Forest (tapped)] }
    steps: [activate Nissa Who Shakes the World (+1) -> Forest, resolve, activate Forest]
    expect: { A: mana GG, Forest: 3/3; haste; Land }
  - name: Archaeomancer's Map
    start: B
    A: { battlefield: Archaeomancer's Map, hand: Plains }
    B: { hand: Forest }
    steps: [play Forest, resolve -> yes -> Plains]
    expect: { Plains: battlefield }
  - name: Peema Trailblazer
    A: { battlefield: Peema Trailblazer, counters: { energy: 12 } }
    steps: [activate Peema Trailblazer, resolve, illegal activate Peema Trailblazer]
    expect: { A: 5 in hand; 6 energy counters }
  - name: Emet-Selch of the Third Seat
    A: { battlefield: Emet-Selch of the Third Seat, hand: 3 Sting, graveyard: Costly, mana: CCCCCC }
    steps:
      - cast Sting -> B
      - resolve -> Costly -> no
      - cast Sting -> B
      - resolve -> Costly -> yes
      - expect: { Costly: exile, A: 21 life; mana CCC }
      - cast Sting -> B
      - resolve -> Sting?
    expect: { Sting: 3 in graveyard }
  - name: Siege Veteran
    A: { battlefield: [Siege Veteran, Squire], hand: Wrath }
    steps: [cast Wrath, resolve]
    expect: { Soldier: 1 on battlefield; Artifact }
  - name: "Carnage, Crimson Chaos"
    A: { hand: Carnage Crimson Chaos, mana: BBRR, graveyard: Bear }
    steps:
      - cast Carnage Crimson Chaos
      - resolve
      - go to B's upkeep
      - go to A's main
      - illegal attack none
      - attack Bear
      - go to combatDamage
      - resolve
    expect: { Bear: graveyard }
  - name: "Hearthhull, the Worldseed"
    A: { battlefield: [Hearthhull the Worldseed (2 charge counters), Forest], mana: C }
    steps: [activate Hearthhull the Worldseed (draw), resolve]
    expect: { A: 2 in hand, B: 20 life, Hearthhull the Worldseed: not Creature }
  - name: Door of Destinies
    A: { hand: [Door of Destinies, Bear, Ogre], mana: CCCC }
    steps: [cast Door of Destinies, resolve -> Bear, cast Bear, resolve, cast Ogre, resolve]
    expect: { Bear: 3/3, Ogre: 3/3 }
  - name: Restless Spire
    start: B
    A: { battlefield: Restless Spire, lands: URUR }
    steps: [activate Restless Spire (becomes), resolve]
    expect: { Restless Spire: 2/1; not first strike }
  - name: Thundertrap Trainer
    A: { hand: Thundertrap Trainer, mana: UUUUUU, library: [Bolt, Bear, Forest, Ogre, Relic, 3 Bear] }
    steps: [cast Thundertrap Trainer -> yes, resolve -> yes -> Bolt -> yes -> Relic]
    expect: { A: 2 in hand, Thundertrap Trainer token: 1/1 }
  - name: United Battlefront
    A: { hand: United Battlefront, mana: WWWW, library: [Relic, Walker, Golem, Bolt] }
    steps: [cast United Battlefront, illegal resolve -> Golem, resolve -> Relic + Walker]
    expect: { A: 2 on battlefield }
  - name: "Yorvo, Lord of Garenbrig"
    A: { hand: [Yorvo Lord of Garenbrig, Wurm], mana: GGG }
    steps: [cast Yorvo Lord of Garenbrig, resolve, cast Wurm, resolve]
    expect: { Yorvo Lord of Garenbrig: 6/6 }
  - name: Body of Knowledge
    A: { battlefield: Body of Knowledge, hand: [Bolt, Bear] }
    steps: [cast Bolt -> Body of Knowledge, resolve]
    expect: { Body of Knowledge: graveyard, A: 4 in hand }
  - name: "Hapatra, Vizier of Poisons"
    A: { battlefield: Hapatra Vizier of Poisons, hand: Wither }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Wither, resolve]
    expect: { Snake: 3 on battlefield }
  - name: "Ureni, the Song Unending"
    A: { hand: Ureni the Song Unending, lands: GURR, mana: RRRR }
    B: { battlefield: [Bear, Walker] }
    steps: [cast Ureni the Song Unending, resolve -> Bear + Walker -> Bear=2 + Walker=2]
    expect: { Bear: graveyard, Walker: 1 loyalty counter }
  - name: "Zareth San, the Trickster"
    A: { hand: Zareth San the Trickster, battlefield: Any, lands: UUBB }
    B: { graveyard: Relic }
    steps:
      - attack Any
      - illegal activate Zareth San the Trickster
      - go to declareBlockers
      - activate Zareth San the Trickster
      - resolve
      - go to combatDamage
      - resolve -> yes
    expect: { Relic: battlefield; controlled by A, B: 16 life }
  - name: "Tifa, Martial Artist"
    A: { battlefield: [Tifa Martial Artist, Nine] }
    steps:
      - attack Tifa Martial Artist + Nine
      - resolve
      - go to combatDamage
      - resolve
      - go to combat
      - attack Tifa Martial Artist
      - resolve
      - go to combatDamage
    expect: { B: 0 life }
  - name: Emergent Ultimatum
    A: { hand: Emergent Ultimatum, mana: BBGGGUU, library: [Bear, Ogre, Wurm, Relic] }
    steps: [cast Emergent Ultimatum, resolve -> Bear + Ogre + Wurm -> Wurm by B -> Bear -> yes? -> Ogre?]
    expect: { Wurm: library, Bear: battlefield, Ogre: battlefield, Emergent Ultimatum: exile }
  - name: Runaway Steam-Kin
    A: { battlefield: Runaway Steam-Kin (2 +1/+1 counters), hand: 2 Sting }
    steps:
      - cast Sting -> B
      - cast Sting -> B
      - resolve
      - expect: { Runaway Steam-Kin: 4/4 }
      - activate Runaway Steam-Kin
    expect: { A: mana RRR }
  - name: Teval's Judgment
    A: { battlefield: Teval's Judgment, hand: 2 Purge, graveyard: [Bear, Ogre] }
    steps:
      - cast Purge -> Bear
      - resolve -> Treasure
      - cast Purge -> Ogre
      - illegal resolve -> Treasure
      - resolve -> Zombie
    expect: { Zombie Druid: 2/2 }
  - name: Hammer of Nazahn
    A: { battlefield: [Hammer of Nazahn, Bear], hand: Blade }
    steps: [cast Blade, resolve -> yes]
    expect: { Blade: on Bear, Hammer of Nazahn: unattached }
  - name: Cool but Rude
    A: { battlefield: Cool but Rude, mana: RRRR, library: Bear }
    steps: [activate Cool but Rude, resolve, activate Cool but Rude, resolve -> Bear]
    expect: { Bear: graveyard, B: 18 life }
  - name: "Ardbert, Warrior of Darkness"
    A: { battlefield: [Ardbert Warrior of Darkness, Hero, Bear], hand: Heal }
    steps: [cast Heal, resolve]
    expect: { Hero: 3/3; vigilance; not menace, Bear: 2/2; not vigilance }
  - name: Daily Bugle Reporters
    A: { hand: Daily Bugle Reporters, mana: WWWW, battlefield: Bear }
    steps: [cast Daily Bugle Reporters, resolve -> Bear + Daily Bugle Reporters]
    expect: { Bear: 3/3, Daily Bugle Reporters: 3/4 }
  - name: Kenku Artificer
    A: { hand: Kenku Artificer, mana: UUU, battlefield: Relic }
    steps: [cast Kenku Artificer, resolve -> Relic, go to B's upkeep]
    expect: { Relic: 3/3; flying; Artifact; Homunculus }
  - name: Kutzil's Flanker
    A: { hand: [Kutzil's Flanker, Bounce, Wrath], mana: WWW, battlefield: [Bear, Ogre] }
    B: { battlefield: Giant }
    steps: [cast Bounce -> Bear, resolve, cast Wrath, resolve, cast Kutzil's Flanker, resolve -> counter]
    expect: { Kutzil's Flanker: 5/3 }
  - name: Primordial Hydra
    start: B's end
    A: { battlefield: Primordial Hydra (5 +1/+1 counters) }
    steps: [go to upkeep, resolve]
    expect: { Primordial Hydra: 10/10; trample }
  - name: Rolling Hamsphere
    A: { battlefield: [Rolling Hamsphere, Ogre] }
    steps: [activate Rolling Hamsphere -> Ogre, resolve, attack Rolling Hamsphere -> B, resolve]
    expect: { B: 17 life, Rolling Hamsphere: 7/7 }
  - name: Fecund Greenshell
    A: { battlefield: Fecund Greenshell, hand: [2 Wall, Bear], library: [Ogre, Forest, Blank] }
    steps:
      - cast Bear
      - resolve
      - cast Wall
      - resolve
      - expect: { Ogre: hand }
      - cast Wall
      - resolve -> no
    expect: { Forest: hand }
  - name: "Heliod, Sun-Crowned"
    A: { battlefield: Heliod Sun-Crowned, hand: Heal }
    steps: [cast Heal, resolve]
    expect: { Heliod Sun-Crowned: not Creature; not God; 1 +1/+1 counter }
  - name: Silverback Elder
    A: { battlefield: Silverback Elder, hand: Bear, library: [Forest, 5 Blank] }
    steps: [cast Bear -> look, resolve -> yes -> Forest]
    expect: { Forest: battlefield; tapped }
  - name: Basking Broodscale
    A: { battlefield: Basking Broodscale, mana: GGGG }
    steps: [activate Basking Broodscale, resolve -> yes, activate Basking Broodscale, resolve]
    expect: { Basking Broodscale: 3/3, Eldrazi Spawn: 1 on battlefield }
  - name: "Eris, Roar of the Storm"
    A: { hand: Eris Roar of the Storm, graveyard: [Costly, Heal, Chore, Blank, Two], mana: UURR }
    steps: [cast Eris Roar of the Storm, resolve]
    expect: { Eris Roar of the Storm: battlefield, A: no mana }
  - name: Roaring Furnace
    A: { hand: [Roaring Furnace, 3 Bear], mana: RR }
    B: { battlefield: Giant }
    steps: [cast Roaring Furnace, resolve]
    expect: { Giant: 3 damage }
  - name: Lively Dirge
    A: { hand: Lively Dirge, mana: BBBBB, graveyard: Two, library: [Two, Four] }
    steps: [cast Lively Dirge -> search + return, resolve -> Two -> Two + Two]
    expect: { Two: 2 on battlefield }
  - name: Blanchwood Prowler
    A: { hand: Blanchwood Prowler, mana: GG, library: [Forest, 3 Blank] }
    steps: [cast Blanchwood Prowler, resolve -> yes -> Forest]
    expect: { Blanchwood Prowler: 1/1, Forest: hand }
  - name: Rekindling Phoenix
    A: { battlefield: Rekindling Phoenix, hand: Doom }
    steps: [cast Doom, resolve, go to A's upkeep, resolve]
    expect: { Rekindling Phoenix: battlefield; haste, Elemental: gone }
  - name: Primal Beyond
    A: { hand: [Primal Beyond, Pricey Any, One] }
    steps: [play Primal Beyond -> yes? -> Pricey Any?, cast Pricey Any, resolve]
    expect: { Pricey Any: battlefield }
  - name: Siphon Insight
    A: { hand: Siphon Insight, mana: UB, lands: UU }
    B: { library: [Runaway Steam-Kin, Forest, Bear] }
    steps: [cast Siphon Insight, resolve -> Runaway Steam-Kin, A cast Runaway Steam-Kin, resolve]
    expect: { Runaway Steam-Kin: battlefield; controlled by A, B: bottom Forest }
  - name: Black Market Connections
    start: upkeep
    A: { battlefield: Black Market Connections }
    steps: [go to main -> Treasure + Shapeshifter, resolve]
    expect: { A: 16 life; 1 in hand, Shapeshifter: 3/2 }
  - name: Pia Nalaar
    A: { hand: Pia Nalaar, mana: RRRR, battlefield: Bear }
    B: { battlefield: Wall }
    steps:
      - cast Pia Nalaar
      - resolve
      - activate Pia Nalaar (block) -> Wall
      - resolve
      - attack Bear
      - illegal block Wall on Bear
    expect: { Thopter: gone }
  - name: Redcap Gutter-Dweller
    start: B's end
    A: { battlefield: [Redcap Gutter-Dweller, Bear], library: [Heal, 3 Blank] }
    steps: [go to upkeep, resolve -> yes, cast Heal, resolve]
    expect: { Redcap Gutter-Dweller: 4/4, A: 23 life }
  - name: "Elspeth, Storm Slayer"
    A: { battlefield: [Elspeth Storm Slayer, Bear], hand: Muster }
    steps: [cast Muster, resolve, activate Elspeth Storm Slayer (each creature), resolve, go to B's end]
    expect: { Soldier: 4 on battlefield; 2/2; flying }
  - name: "Rikku, Resourceful Guardian"
    A: { battlefield: [Rikku Resourceful Guardian, Bear], mana: C }
    B: { battlefield: Wall (1 +1/+1 counter) }
    steps: [activate Rikku Resourceful Guardian -> Bear, resolve, attack Bear, illegal block Wall on Bear]
    expect: { Bear: 3/3, Wall: 0/4 }
  - name: Fallen Ideal
    A: { battlefield: Fallen Ideal (on Bear) }
    B: { battlefield: Bear }
    steps: [B activate Bear, resolve]
    expect: { Fallen Ideal: hand }
  - name: Momentum Breaker
    players: 3
    A: { hand: Momentum Breaker, mana: BBBB }
    B: { battlefield: Bear, hand: Ogre }
    C: { hand: Giant }
    steps: [cast Momentum Breaker, resolve, activate Momentum Breaker, resolve]
    expect: { Bear: graveyard, Ogre: hand, Giant: graveyard, A: 21 life }
  - name: Twinflame
    A: { hand: Twinflame, mana: RRRRR, battlefield: [Greeter, Bear] }
    steps:
      - cast Twinflame -> Bear + Greeter
      - resolve
      - expect: { A: 23 life, Bear token: haste }
      - go to end
      - resolve
    expect: { A: 2 on battlefield }
  - name: Dreadhorde Arcanist
    A: { battlefield: Dreadhorde Arcanist, graveyard: [Chore, Costly] }
    steps: [attack Dreadhorde Arcanist, resolve -> yes]
    expect: { Chore: exile, A: 21 life }
  - name: "Gogo, Mysterious Mime"
    A: { battlefield: [Gogo Mysterious Mime, Hero] }
    steps:
      - go to combat
      - resolve -> yes
      - expect: { Gogo Mysterious Mime: 4/2; Human; haste, Hero: 4/2 }
      - illegal attack Hero
  - name: Witherbloom Command
    A: { hand: Witherbloom Command, mana: BG, graveyard: Forest }
    steps: [cast Witherbloom Command -> mills + loses -> B -> B, resolve]
    expect: { Forest: hand, B: 18 life; 3 in graveyard }
  - name: Honored Dreyleader
    A: { hand: [Honored Dreyleader, Snack], mana: GGG, battlefield: [Any, Snack] }
    steps: [cast Honored Dreyleader, resolve, cast Snack, resolve]
    expect: { Honored Dreyleader: 4/4 }
  - name: Skyclave Apparition
    A: { hand: [Skyclave Apparition, Doom], mana: WWW }
    B: { battlefield: Four }
    steps: [cast Skyclave Apparition, resolve -> Four, cast Doom -> Skyclave Apparition, resolve]
    expect: { Illusion: 4/4; controlled by B, Four: exile }
  - name: Skyclave Apparition (2)
    A: { hand: [Skyclave Apparition, Doom], mana: WWW, battlefield: Greeter }
    steps: [cast Skyclave Apparition, resolve, cast Doom -> Skyclave Apparition, resolve]
    expect: { A: 21 life; 1 on battlefield }
  - name: Goblin Dark-Dwellers
    A: { hand: Goblin Dark-Dwellers, mana: RRRRR, graveyard: Chore }
    steps: [cast Goblin Dark-Dwellers, resolve -> yes]
    expect: { Chore: exile, A: 21 life }
  - name: "Casey Jones, Back Alley Brute"
    A: { battlefield: Casey Jones Back Alley Brute, hand: Bless }
    steps: [cast Bless, resolve]
    expect: { B: 18 life }
  - name: Hourglass of the Lost
    A: { battlefield: Hourglass of the Lost (3 time counters), graveyard: [Two, Four, One] }
    steps: [activate Hourglass of the Lost (return) -> 2, resolve]
    expect: { Two: battlefield, One: graveyard, Hourglass of the Lost: exile }
  - name: Throw from the Saddle
    A: { hand: 2 Throw from the Saddle, mana: GGGG, battlefield: [Any, Bear] }
    B: { battlefield: [Wurm, Giant] }
    steps: [cast Throw from the Saddle -> Any -> Wurm, resolve, cast Throw from the Saddle -> Bear -> Giant, resolve]
    expect: { Any: 3/3; 1 +1/+1 counter, Bear: 3/3; 0 +1/+1 counters, Wurm: 3 damage, Giant: 3 damage }
  - name: Wingmantle Chaplain
    A: { hand: [Wingmantle Chaplain, Wall], mana: WWWW, battlefield: Wall }
    steps: [cast Wingmantle Chaplain, resolve, cast Wall, resolve]
    expect: { Bird: 3 on battlefield }
  - name: "Ardyn, the Usurper"
    A: { battlefield: Ardyn the Usurper }
    B: { graveyard: Drake }
    steps: [go to combat -> Drake, resolve]
    expect: { Drake token: 5/5; black; not blue; Demon; not Drake; flying; haste }
  - name: Chain Lightning
    A: { hand: Chain Lightning, mana: R }
    B: { battlefield: Wurm, lands: RR }
    steps: [cast Chain Lightning -> Wurm, resolve -> yes by B -> yes by B -> yes by B -> A by B]
    expect: { A: 17 life, Wurm: 3 damage }
  - name: "Scriv, the Obligator"
    A: { hand: Scriv the Obligator, mana: WWBB }
    B: { battlefield: Bear }
    steps: [cast Scriv the Obligator, resolve, attack none, go to B's main, attack Bear, resolve]
    expect: { B: 18 life, Bear: 2/2, Contract: on Bear }
  - name: Kraul Harpooner
    A: { hand: Kraul Harpooner, mana: GG, graveyard: [Bear, Bolt] }
    B: { battlefield: Drake (2 +1/+1 counters) }
    steps: [cast Kraul Harpooner, resolve -> Drake -> yes]
    expect: { Drake: graveyard, Kraul Harpooner: graveyard }
  - name: Hour of Promise
    A: { hand: Hour of Promise, mana: GGGGG, battlefield: Dune, library: 2 Dune }
    steps: [cast Hour of Promise, resolve -> Dune + Dune]
    expect: { Zombie: 2 on battlefield }
  - name: "Anim Pakal, Thousandth Moon"
    A: { battlefield: [Anim Pakal Thousandth Moon (1 +1/+1 counter), Bear] }
    steps: [attack Bear, resolve]
    expect: { Gnome: 2 on battlefield; attacking }
  - name: Jennifer Walters
    A: { battlefield: [Jennifer Walters (transformed), Wurm], hand: 2 Bolt }
    B: { hand: Heal }
    steps:
      - illegal cast Heal
      - cast Bolt -> Wurm
      - resolve -> B -> yes
      - cast Bolt -> Bolt? -> Jennifer Walters
      - resolve -> B?
    expect: { B: 17 life }
  - name: "Kaito, Bane of Nightmares"
    A: { battlefield: Kaito Bane of Nightmares }
    steps:
      - activate Kaito Bane of Nightmares (emblem)
      - resolve
      - expect: { Kaito Bane of Nightmares: 4/5; Creature; not Planeswalker; hexproof }
      - go to B's upkeep
    expect: { Kaito Bane of Nightmares: Planeswalker; not Creature }
  - name: "Gau, Feral Youth"
    A: { battlefield: Gau Feral Youth, hand: Raise, graveyard: Bear }
    steps: [cast Raise, resolve, attack Gau Feral Youth, resolve, go to end, resolve]
    expect: { B: 14 life }
  - name: "Shadow, Mysterious Assassin"
    A: { battlefield: [Shadow Mysterious Assassin, Four] }
    steps: [attack Shadow Mysterious Assassin, go to combatDamage, resolve -> yes]
    expect: { B: 13 life, A: 2 in hand }
  - name: Experimental Synthesizer
    A: { battlefield: Experimental Synthesizer, mana: RRR, library: Forest }
    steps: [activate Experimental Synthesizer, resolve, play Forest]
    expect: { Samurai: 2/2, Forest: battlefield }
  - name: "Setzer, Wandering Gambler"
    A: { hand: Setzer Wandering Gambler, mana: BRR }
    steps:
      - cast Setzer Wandering Gambler
      - resolve
      - go to B's upkeep
      - go to A's main
      - activate The Blackjack -> Setzer Wandering Gambler
      - resolve
      - attack The Blackjack
      - go to combatDamage
      - resolve -> heads
    expect: { Treasure: 2 on battlefield; tapped }
  - name: Blight Mound
    A: { battlefield: [Blight Mound, Any, Bear], hand: Doom }
    steps: [cast Doom -> Bear, resolve, attack Any]
    expect: { Any: 3/2; menace, Pest: 1/1 }
  - name: Into the Flood Maw
    A: { hand: Into the Flood Maw, mana: U }
    B: { battlefield: Relic }
    steps: [cast Into the Flood Maw -> yes? -> Relic, resolve]
    expect: { Relic: hand, Fish: tapped; controlled by B }
  - name: Kolaghan Warmonger
    A: { battlefield: Kolaghan Warmonger, library: [5 Blank, Any, Bear] }
    steps: [attack Kolaghan Warmonger, resolve -> yes -> Any]
    expect: { Any: hand, A: top Bear }
  - name: Accumulate Wisdom
    A: { hand: Accumulate Wisdom, mana: UU, graveyard: 3 Ruinous Waterbending }
    steps: [cast Accumulate Wisdom, resolve]
    expect: { A: 3 in hand }
  - name: Ranger-Captain of Eos
    A: { battlefield: Ranger-Captain of Eos }
    B: { hand: Heal }
    steps: [activate Ranger-Captain of Eos, resolve, illegal cast Heal, go to B's upkeep, cast Heal, resolve]
    expect: { B: 23 life }
  - name: Avatar's Wrath
    A: { hand: Avatar's Wrath, mana: WWWW, battlefield: [Bear, Nine], lands: WW }
    B: { battlefield: Ogre, lands: RR }
    steps: [cast Avatar's Wrath -> Bear, resolve, cast Nine, resolve, go to B's main, illegal cast Ogre]
    expect: { Bear: battlefield, Nine: battlefield, Ogre: exile }
  - name: Bonehoard Dracosaur
    start: B's end
    A: { battlefield: Bonehoard Dracosaur, library: [Forest, Heal, Bear] }
    steps: [go to upkeep, resolve, cast Heal, resolve]
    expect: { Dinosaur: 3/1, Treasure: 1 on battlefield }
  - name: Hall of Oracles
    A: { battlefield: [Hall of Oracles, Bear], hand: Heal }
    steps:
      - illegal activate Hall of Oracles (counter)
      - cast Heal
      - resolve
      - activate Hall of Oracles (counter)
      - resolve
    expect: { Bear: 3/3 }
  - name: Lembas
    A: { battlefield: Lembas (owned by B), mana: CC }
    steps: [activate Lembas, resolve]
    expect: { A: 23 life, B: 21 in library }
  - name: "Alibou, Ancient Witness"
    A: { battlefield: [Alibou Ancient Witness, Golem (new), Relic (tapped)] }
    steps: [attack Golem -> B, resolve -> none]
    expect: { B: 18 life }
  - name: Soaring Thought-Thief
    A: { battlefield: [Soaring Thought-Thief, Any] }
    B: { graveyard: 6 Blank }
    steps: [attack Soaring Thought-Thief + Any, resolve]
    expect: { B: 8 in graveyard, Soaring Thought-Thief: 2/3 }
  - name: Floriferous Vinewall
    A: { hand: Floriferous Vinewall, mana: GG, library: [5 Blank, Forest, Bear] }
    steps: [cast Floriferous Vinewall, resolve -> yes -> Forest]
    expect: { Forest: hand, A: top Bear }
  - name: Hungry Lynx
    A: { battlefield: Hungry Lynx, hand: Doom }
    steps: [go to end, resolve, cast Doom -> Rat, resolve]
    expect: { Hungry Lynx: 3/3 }
  - name: Mindleech Mass
    A: { battlefield: Mindleech Mass }
    B: { hand: [Nine, Forest] }
    steps: [attack Mindleech Mass, go to combatDamage, resolve -> yes -> Nine? -> yes?]
    expect: { Nine: battlefield; controlled by A }
  - name: Increasing Vengeance
    A: { graveyard: Increasing Vengeance, hand: Heal, mana: RRRRR }
    steps: [cast Heal, cast Increasing Vengeance, resolve]
    expect: { A: 29 life, Increasing Vengeance: exile }
  - name: S.H.I.E.L.D. Flying Car
    A: { hand: S.H.I.E.L.D. Flying Car, mana: UUU, battlefield: Bear (owned by B) }
    steps:
      - cast S.H.I.E.L.D. Flying Car
      - resolve -> Bear
      - expect: { Bear: exile }
      - go to end
      - resolve
    expect: { Bear: battlefield; controlled by B }
  - name: Foster
    A: { battlefield: [Foster, Bear], hand: Doom, mana: G, library: [Forest, Ogre, Bolt] }
    steps: [cast Doom -> Bear, resolve -> yes]
    expect: { Ogre: hand, Forest: graveyard, Bolt: library }
  - name: Descent into Madness
    start: B's end
    A: { battlefield: [Descent into Madness (1 despair counter), Bear], hand: Ogre }
    B: { battlefield: Relic, hand: [Wurm, Giant] }
    steps: [go to upkeep, resolve -> Bear + Ogre -> Wurm + Giant]
    expect: { A: 2 in exile, B: 2 in exile, Relic: battlefield }
  - name: Phantom Centaur
    A: { battlefield: Phantom Centaur (3 +1/+1 counters) }
    B: { battlefield: [Wurm, Giant] }
    steps: [attack Phantom Centaur, block Wurm on Phantom Centaur + Giant on Phantom Centaur, go to combatDamage]
    expect: { Phantom Centaur: 4/2; 0 damage }
  - name: Stuffy Doll
    A: { hand: [Stuffy Doll, Bolt], mana: CCCCC }
    steps: [cast Stuffy Doll, resolve -> B, cast Bolt -> Stuffy Doll, resolve]
    expect: { B: 17 life, Stuffy Doll: battlefield }
  - name: Arcanist's Owl
    A: { hand: Arcanist's Owl, mana: WWUU, library: [Shrine, Bear] }
    steps: [cast Arcanist's Owl, resolve -> yes -> Shrine]
    expect: { Shrine: hand }
  - name: Grand Architect
    A: { battlefield: [Grand Architect (new), Golem], hand: [One, Two], mana: U }
    steps:
      - activate Grand Architect (becomes)
      - resolve
      - expect: { Golem: 4/4; blue }
      - illegal cast Two
      - cast One -> Golem
      - resolve
    expect: { One: battlefield }
  - name: Extricator of Sin
    start: B's end
    A: { battlefield: [Extricator of Sin, Bear], graveyard: [Golem, Bolt, Forest], lands: WW }
    steps: [go to upkeep, resolve, activate Extricator of Sin, resolve]
    expect: { Eldrazi Horror: vigilance, Bear: graveyard }
  - name: Super State
    players: 3
    A: { battlefield: [Bear, Super State (on Bear)] }
    steps: [attack Bear at B, go to firstStrikeDamage, resolve]
    expect: { B: 11 life, C: 11 life }
  - name: Akki Lavarunner
    A: { battlefield: Akki Lavarunner, hand: Bolt }
    steps: [attack Akki Lavarunner, go to combatDamage, resolve, cast Bolt -> B, resolve]
    expect: { B: 15 life, Akki Lavarunner: 2/2; Legendary }
  - name: Lightning Phoenix
    players: 3
    A: { graveyard: Lightning Phoenix, hand: 3 Sting, lands: R }
    steps: [cast Sting -> B, cast Sting -> B, cast Sting -> C, resolve, go to end]
    expect: { game: 0 on stack }
  - name: Lightning Phoenix (2)
    players: 3
    A: { graveyard: Lightning Phoenix, hand: Bolt, lands: R }
    B: { life: 3 }
    steps: [cast Bolt -> B, resolve, go to end, resolve -> yes]
    expect: { Lightning Phoenix: battlefield }
  - name: "Gandalf, Goblins' Bane"
    A: { hand: Gandalf Goblins' Bane, mana: RRRRR, library: [Heal, Forest] }
    steps: [cast Flameshape, resolve, illegal cast Heal, cast Gandalf Goblins' Bane, resolve, cast Heal, resolve]
    expect: { A: 23 life, B: 19 life }
  - name: Phantasmal Image
    A: { hand: [Phantasmal Image, Grow], mana: UU }
    B: { battlefield: Drake }
    steps:
      - cast Phantasmal Image
      - resolve -> yes? -> Drake
      - expect: { Phantasmal Image: flying; Illusion; Drake }
      - cast Grow -> Phantasmal Image
      - resolve
    expect: { Phantasmal Image: graveyard }
  - name: Mystic Veil
    start: B
    A: { hand: Mystic Veil, mana: UU, battlefield: Bear }
    steps:
      - cast Mystic Veil
      - resolve
      - expect: { Bear: shroud }
      - go to cleanup
      - resolve
    expect: { Mystic Veil: graveyard }
  - name: Hardy Outlander
    A: { battlefield: [Hardy Outlander, Hero (commander), Bear] }
    steps: [attack Hero, resolve]
    expect: { Bear: 4/4 }
  - name: Daring Waverider
    A: { hand: Daring Waverider, mana: UUUUUU, graveyard: [Chore, Costly] }
    steps: [cast Daring Waverider, resolve -> yes]
    expect: { Chore: exile, A: 21 life }
  - name: Belisarius Cawl
    A: { battlefield: [Belisarius Cawl, Bear, Ogre], library: [Blank, Relic, Forest] }
    steps: [activate Belisarius Cawl (look) -> 2, resolve -> yes -> Relic]
    expect: { Relic: hand, Bear: tapped, A: top Forest }
  - name: Restless Bloodseeker
    A: { battlefield: Restless Bloodseeker, hand: Heal }
    steps: [cast Heal, resolve, go to end, resolve]
    expect: { Blood: 1 on battlefield }
  - name: Drudge Spell
    A: { battlefield: Drudge Spell, graveyard: 2 Bear, mana: BB, hand: Doom }
    steps: [activate Drudge Spell, resolve, activate Skeleton, resolve, cast Doom -> Drudge Spell, resolve]
    expect: { Skeleton: gone }
  - name: Orb of Dragonkind
    A: { battlefield: Orb of Dragonkind, hand: [Pricey Any, Two], mana: C }
    steps: [illegal cast Two, "activate Orb of Dragonkind (add) -> {R}=2", cast Pricey Any, resolve]
    expect: { Pricey Any: battlefield }
  - name: Waterbender Ascension
    A: { battlefield: [Waterbender Ascension (2 quest counters), 2 Bear] }
    steps: [attack 2 Bear, go to combatDamage, resolve]
    expect: { A: 1 in hand }
  - name: Worldgorger Dragon
    A: { hand: [Worldgorger Dragon, Doom], mana: RRRRRR, battlefield: [Bear (owned by B), Forest] }
    steps:
      - cast Worldgorger Dragon
      - resolve
      - expect: { Forest: exile }
      - cast Doom
      - resolve
    expect: { Bear: controlled by B, Forest: battlefield }
  - name: Tangletrove Kelp
    start: B
    A: { battlefield: [Tangletrove Kelp, Lead] }
    steps: [go to combat, resolve]
    expect: { Lead: 6/6; Plant; Clue }
  - name: Ruinous Waterbending
    A: { hand: Ruinous Waterbending, mana: BBBBBBB, battlefield: Bear }
    B: { battlefield: Drake }
    steps: [cast Ruinous Waterbending -> yes -> none?, resolve]
    expect: { A: 22 life }
  - name: Gift of the Gargantuan
    A: { hand: Gift of the Gargantuan, mana: GGG, library: [Bear, Ogre, Forest, Bolt] }
    steps: [cast Gift of the Gargantuan, resolve -> yes? -> Bear -> Forest]
    expect: { A: 2 in hand; 2 in library }
  - name: Foundry Champion
    A: { hand: Foundry Champion, mana: RRRWWW, battlefield: Bear }
    steps: [cast Foundry Champion, resolve -> B]
    expect: { B: 18 life }
  - name: Psychomancer
    A: { battlefield: [Psychomancer, 2 Relic, One (token)], hand: [Oust, Shatter] }
    steps: [cast Oust -> Relic, resolve, cast Shatter, resolve]
    expect: { B: 17 life }
  - name: "Lizard, Connors's Curse"
    A: { hand: Lizard Connors's Curse, mana: GGGG }
    B: { battlefield: Alibou Ancient Witness }
    steps: [cast Lizard Connors's Curse, resolve -> Alibou Ancient Witness, go to B's upkeep]
    expect: { Alibou Ancient Witness: 4/4; green; Lizard; no abilities; not Artifact; not Golem; Legendary }
  - name: Avarice Amulet
    A: { battlefield: [Bear, Avarice Amulet (on Bear)], hand: Doom }
    steps: [cast Doom -> Bear, resolve]
    expect: { Avarice Amulet: controlled by B }
  - name: "Greensleeves, Maro-Sorcerer"
    A: { battlefield: [Greensleeves Maro-Sorcerer, Forest], hand: Swamp }
    B: { battlefield: Pinger }
    steps: [illegal activate Pinger -> Greensleeves Maro-Sorcerer, play Swamp, resolve]
    expect: { Greensleeves Maro-Sorcerer: 2/2, Badger: 3/3 }
  - name: Wickerfolk Thresher
    A: { battlefield: Wickerfolk Thresher, graveyard: [Golem, Bolt, Swamp], library: Forest }
    steps: [attack Wickerfolk Thresher, resolve -> no]
    expect: { Forest: hand }
  - name: Stronghold Arena
    A: { hand: Stronghold Arena, mana: BBGW, battlefield: Bear, library: Four }
    steps: [cast Stronghold Arena -> yes -> yes, resolve, attack Bear, go to combatDamage, resolve -> yes]
    expect: { A: 22 life, Four: hand }
  - name: Sword of Body and Mind
    A: { battlefield: [Ogre, Sword of Body and Mind (on Ogre)] }
    B: { battlefield: Bear }
    steps: [attack Ogre, illegal block Bear on Ogre, go to combatDamage, resolve]
    expect: { B: 10 in graveyard, Wolf: controlled by A }
  - name: Foggy Swamp Visions
    A: { hand: Foggy Swamp Visions, mana: BBBBB, graveyard: Bear }
    B: { graveyard: Ogre }
    steps:
      - cast Foggy Swamp Visions -> 2
      - resolve
      - expect: { A: 2 on battlefield }
      - go to end
      - resolve
    expect: { A: 0 on battlefield }
  - name: Last Light of Durin's Day
    A: { battlefield: Last Light of Durin's Day (5 quest counters), hand: [Mountain, Any] }
    steps: [play Mountain, resolve -> hand -> Any]
    expect: { Any: battlefield, Last Light of Durin's Day: graveyard, game: not logged shuffles }
  - name: "Heliod, God of the Sun"
    A: { battlefield: Heliod God of the Sun, mana: WWWW }
    steps: [activate Heliod God of the Sun, resolve]
    expect: { Cleric: Enchantment; 2/1; vigilance, Heliod God of the Sun: not Creature }
  - name: Gemcutter Buccaneer
    A: { hand: Gemcutter Buccaneer, mana: RRRRR }
    steps: [cast Gemcutter Buccaneer, resolve, activate Treasure (Pirate), resolve]
    expect: { Gemcutter Buccaneer: 3/3 }
  - name: "Kalitas, Traitor of Ghet"
    A: { battlefield: Kalitas Traitor of Ghet, hand: Wrath }
    B: { battlefield: [Bear, Ogre, Giant (token)] }
    steps: [cast Wrath, resolve]
    expect: { Zombie: 2 on battlefield; controlled by A, Bear: exile }
  - name: "Vraska, Regal Gorgon"
    A: { battlefield: [Vraska Regal Gorgon (11 loyalty counters), Bear], graveyard: [2 Ogre, Bolt] }
    steps: [activate Vraska Regal Gorgon (for each), resolve]
    expect: { Bear: 4/4 }
  - name: Cleaving Reaper
    A: { graveyard: Cleaving Reaper, hand: Any }
    steps: [illegal activate Cleaving Reaper, cast Any, resolve, activate Cleaving Reaper, resolve]
    expect: { Cleaving Reaper: hand, A: 17 life }
  - name: Oblivion Ring
    A: { hand: [Oblivion Ring, Doom], mana: WWW }
    B: { battlefield: Bear }
    steps: [cast Oblivion Ring, resolve top, cast Doom -> Oblivion Ring, resolve]
    expect: { Bear: exile }
  - name: Invasion of Mercadia
    A: { hand: [Invasion of Mercadia, Bear], mana: RR }
    steps: [cast Invasion of Mercadia, resolve -> yes]
    expect: { A: 2 in hand, Invasion of Mercadia: 4 defense counters }
  - name: Seraphic Greatsword
    players: 3
    A: { battlefield: [Bear, Seraphic Greatsword (on Bear)] }
    C: { life: 21 }
    steps: [attack Bear at C, resolve]
    expect: { Angel: attacking C; tapped }
  - name: Shifting Shadow
    start: B's end
    A: { battlefield: [Bear, Shifting Shadow (on Bear)], library: [Forest, Ogre, Bolt] }
    steps: [go to upkeep, resolve]
    expect: { Bear: graveyard, Shifting Shadow: on Ogre, Ogre: haste, A: top Bolt }
  - name: From the Rubble
    A: { hand: [From the Rubble, Doom], mana: WWWWWW, graveyard: [Bear, Ogre] }
    steps: [cast From the Rubble, resolve -> Ogre, go to end, resolve, cast Doom -> Ogre, resolve]
    expect: { Ogre: exile }
  - name: Stormscape Battlemage
    A: { hand: Stormscape Battlemage, mana: UUUBBB }
    B: { battlefield: Bear }
    steps: [cast Stormscape Battlemage -> yes, resolve -> Bear]
    expect: { Bear: graveyard, A: 20 life }
  - name: "Kangee, Sky Warden"
    A: { battlefield: [Kangee Sky Warden, Bear, Drake] }
    steps: [attack Kangee Sky Warden + Bear, resolve]
    expect: { Kangee Sky Warden: 5/3, Bear: 2/2, Drake: 2/2 }
