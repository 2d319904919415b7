cards: |
  Torch: red Instant | ~ deals 3 damage to target creature. If that creature would die this turn, exile it instead.
  Titan: Creature — Giant 9/9 | If ~ would be put into a graveyard from anywhere, reveal ~ and shuffle it into its owner's library instead.
  Grind: blue Instant | Mill a card.
  Reaper: black Creature — Demon 3/3 | If a nontoken creature an opponent controls would die, instead exile it and you gain 2 life.
  Phantom: white Creature — Spirit 1/1 | If damage would be dealt to ~, prevent that damage. Remove a +1/+1 counter from ~.
  Martyr: white Creature — Human 0/5 | All damage that would be dealt to you is dealt to this creature instead.
  Swerve: white Creature — Kor 1/3 | {0}: The next 1 damage that would be dealt to ~ this turn is dealt to target creature instead.
  Circle: white Enchantment | {0}: The next time a red source of your choice would deal damage to you this turn, prevent that damage.
  Mend: white Instant | The next time a source of your choice would deal damage to you this turn, prevent that damage. You gain life equal to the damage prevented this way.
  Crack: red Instant | Damage can't be prevented this turn.
  Knight: white Creature — Knight 2/2 | Protection from red
  Muse: blue Enchantment | If you would draw a card, draw two cards instead.
  Maniac: blue Creature — Wizard 1/1 | If you would draw a card while your library has no cards in it, you win the game instead.
  Sentry: blue Enchantment | Each opponent can't draw more than one card each turn.
  Troll: green Creature — Troll 1/1 | Dredge 2
  Cloak: white Enchantment — Aura | Enchant creature | Umbra armor
  Rowdy: red Creature — Goblin 2/2 | Riot
  Cackler: red Creature — Devil 1/1 | Unleash
  Glutton: red Creature — Dragon 1/1 | Devour 2
  Prism: Artifact {2} | Sunburst
  Master: green Enchantment | Each creature you control enters with an additional +1/+1 counter on it.
  Mimic: blue Creature — Shapeshifter 0/0 | You may have ~ enter as a copy of any creature on the battlefield, except it's an artifact in addition to its other types.
  Stage: blue Creature — Shapeshifter 1/1 | {0}: ~ becomes a copy of target creature, except it has this ability.
  Mirror: blue Instant | Target creature you control becomes a copy of target creature you don't control until end of turn.
  Greeter: white Creature — Human 1/1 | When this creature enters, you gain 1 life.
  Organ: Artifact | If a creature entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.
  Orb: Artifact | Creatures entering don't cause abilities to trigger.
  Widow: white Creature — Human 1/1 | If a creature dying causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.
  Mourned: white Creature — Human 1/1 | When this creature dies, you gain 1 life.
scenarios:
  - name: A creature that survives the damage is still exiled if it dies later that turn (614.1a)
    A: { hand: [Torch, Doom] }
    B: { battlefield: Giant }
    steps: [cast Torch -> Giant, resolve, cast Doom -> Giant, resolve]
    expect: { Giant: exile }
  - name: A replacement for going to the graveyard from anywhere works in the library (113.6b)
    A: { hand: Grind, library: [Titan, Bear] }
    steps: [cast Grind, resolve]
    expect: { Titan: library }
  - name: A replacement with an addition does both for each creature, even as its source dies (614.4)
    A: { battlefield: Reaper, hand: Wrath }
    B: { battlefield: [Bear, Ogre, Squire (token)] }
    steps: [cast Wrath, resolve]
    expect: { A: 24 life, Bear: exile, Reaper: graveyard }
  - name: Damage from several sources at once removes one counter (615.5)
    A: { battlefield: Phantom (2 +1/+1 counters) }
    B: { battlefield: [Giant, Wurm] }
    steps: [attack Phantom, block Giant on Phantom + Wurm on Phantom, go to end]
    expect: { Phantom: 2/2; 0 damage }
  - name: Redirected damage goes to the creature (614.9)
    A: { battlefield: Martyr, hand: Bolt }
    steps: [cast Bolt -> A, resolve]
    expect: { A: 20 life, Martyr: 3 damage }
  - name: Redirecting the next 1 damage splits the event and is then used up (614.9)
    A: { battlefield: [Swerve, Wall], hand: [Bolt, Sting] }
    steps:
      [
        activate Swerve -> Wall,
        resolve,
        cast Bolt -> Swerve,
        resolve,
        expect: { Swerve: 2 damage, Wall: 1 damage },
        cast Sting -> Swerve,
        resolve,
      ]
    expect: { Swerve: graveyard }
  - name: A shield against a chosen source stops only that source (609.7a)
    A: { battlefield: Circle }
    B: { hand: [Bolt, Sting] }
    steps: [B cast Bolt -> A, A activate Circle, resolve top, B cast Sting -> A, resolve]
    expect: { A: 19 life }
  - name: Life is gained as the damage is prevented (615.5)
    A: { hand: Mend }
    B: { hand: Bolt }
    steps: [B cast Bolt -> A, A cast Mend, resolve -> Bolt]
    expect: { A: 23 life }
  - name: Damage that can't be prevented gets past protection (615.12)
    A: { hand: [Crack, Quake] }
    B: { battlefield: Knight }
    steps: [cast Crack, resolve, cast Quake, resolve]
    expect: { Knight: graveyard }
  - name: Two effects that double a draw give four cards (614.5)
    A: { battlefield: 2 Muse, hand: Study }
    steps: [cast Study, resolve]
    expect: { A: 4 in hand }
  - name: A draw from an empty library can be replaced (121.6a)
    A: { battlefield: Maniac, hand: Study, library: [] }
    steps: [cast Study, resolve]
    expect: { A: won }
  - name: A limit on draws leaves the first (121.2b)
    A: { hand: 2 Study }
    B: { battlefield: Sentry }
    steps: [cast Study, resolve, cast Study, resolve]
    expect: { A: 1 in hand }
  - name: Dredge replaces a draw (702.52a)
    A: { hand: Study, graveyard: Troll, library: [Bear, Ogre, Giant] }
    steps: [cast Study, resolve -> yes]
    expect: { Troll: hand, Ogre: graveyard, Giant: library }
  - name: Dredge needs enough cards in the library (702.52b)
    A: { hand: Study, graveyard: Troll, library: [Bear] }
    steps: [cast Study, resolve]
    expect: { Troll: graveyard, Bear: hand }
  - name: Umbra armor is destroyed in place of the creature (702.89a)
    A: { battlefield: [Bear, Cloak (on Bear)], hand: Bolt }
    steps: [cast Bolt -> Bear, resolve]
    expect: { Bear: battlefield; 0 damage, Cloak: graveyard }
  - name: A shield counter stops one destruction or one blow (122.1c)
    A: { battlefield: Bear (2 shield counters), hand: [Bolt, Doom] }
    steps: [cast Bolt -> Bear, resolve, cast Doom -> Bear, resolve]
    expect: { Bear: battlefield; 0 shield counters; 0 damage }
  - name: Riot can give haste (702.136a)
    A: { hand: Rowdy }
    steps: [cast Rowdy, resolve -> haste]
    expect: { Rowdy: 2/2; haste }
  - name: An unleashed creature can't block (702.98a)
    A: { hand: Cackler }
    B: { battlefield: Bear }
    steps: [cast Cackler, resolve -> counter, go to B's main, attack Bear, illegal block Cackler on Bear]
    expect: { Cackler: 2/2 }
  - name: Devour counts what is sacrificed as it enters (702.82a)
    A: { hand: Glutton, battlefield: [Bear, Ogre] }
    steps: [cast Glutton, resolve -> Bear + Ogre]
    expect: { Glutton: 5/5, Bear: graveyard }
  - name: Sunburst counts colours (702.44a)
    A: { hand: Prism, lands: RG }
    steps: [cast Prism, resolve]
    expect: { Prism: 2 charge counters }
  - name: Tokens enter with the additional counter too (614.1c)
    A: { battlefield: Master, hand: Muster }
    steps: [cast Muster, resolve]
    expect: { Soldier: 2/2 }
  - name: A copy with an exception has the original's enters ability (707.9b)
    A: { hand: Mimic }
    B: { battlefield: Greeter }
    steps: [cast Mimic, resolve -> Greeter]
    expect: { Mimic: Artifact; named Greeter, A: 21 life }
  - name: A copy that keeps its ability can copy again (707.9a)
    A: { battlefield: [Stage, Bear, Wurm] }
    steps: [activate Stage -> Bear, resolve, activate Stage -> Wurm, resolve]
    expect: { Stage: 6/6 }
  - name: A copy until end of turn keeps other effects and then ends (707.4)
    A: { battlefield: Bear, hand: [Grow, Mirror] }
    B: { battlefield: Wurm }
    steps: [cast Grow -> Bear, resolve, cast Mirror, resolve, expect: { Bear: 9/9 }, go to B's upkeep]
    expect: { Bear: 2/2; named Bear }
  - name: Two effects that add a trigger make three (603.2d)
    A: { battlefield: 2 Organ, hand: Greeter }
    steps: [cast Greeter, resolve]
    expect: { A: 23 life }
  - name: An added trigger looks back in time too (603.10a)
    A: { battlefield: [Widow, Mourned], hand: Wrath }
    steps: [cast Wrath, resolve]
    expect: { A: 22 life }
  - name: An entering that causes no triggers cannot be doubled (603.2d)
    A: { battlefield: [Organ, Orb], hand: Greeter }
    steps: [cast Greeter, resolve]
    expect: { A: 20 life }
