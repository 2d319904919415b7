cards: |
  Mirror: Instant | Create a token that's a copy of target creature, except it's a 1/1 green Frog and it has flying.
  Cast Off: Instant | Create a token that's a copy of target creature, except it isn't legendary.
  Lord: Legendary Creature 2/2
  Dub: Instant | Create a Monster Role token attached to target creature.
  Hex: Instant | Create a Cursed Role token attached to up to one target creature.
  Mine: Instant | Create a Powerstone token.
  Elk: Creature 3/3 {1}
  Tool: Artifact {1}
  Brood: Instant | Create a 0/1 colorless Eldrazi Spawn creature token. It has "Sacrifice this token: Add {C}."
  Trade: Instant | Exchange control of two target creatures.
  Swell: Instant | Double target creature's power until end of turn.
  Reset: Instant | Each player's life total becomes 10.
  Cleanse: Instant | Remove all counters from target permanent.
  Mirth: Instant | Double the number of each kind of counter on target permanent.
  Heir: Creature 1/1 | When this creature dies, put its counters on target creature you control.
  Sear: Instant | ~ deals 1 damage to target creature. If that creature would die this turn, exile it instead.
  Nap: Instant | Target player skips their next turn.
  Retreat: Instant | Remove target attacking creature from combat.
  Plague: Instant | Choose a creature type. Creatures of the chosen type get -2/-2 until end of turn.
  Ward Off: Instant | Choose a color. Target creature gains protection from the chosen color until end of turn.
  Swap: Instant | Exchange life totals with target opponent.
  Flood: Instant | Target land becomes the basic land type of your choice until end of turn.
  Twin: Instant | Create a token that's a copy of target permanent.
  Pup: Creature — Wolf 1/1 | {0}: Transform this creature.
  //transform Dire Wolf: green Creature — Wolf 4/4

scenarios:
  - name: A copy's exceptions are part of it (707.9b)
    A: { hand: Mirror, battlefield: Ogre }
    steps: [cast Mirror, resolve]
    expect: { Ogre token: 1/1; green; not red; Frog; not Ogre; flying }
  - name: A copy that isn't legendary survives the legend rule (707.9b)
    A: { hand: Cast Off, battlefield: Lord }
    steps: [cast Cast Off, resolve]
    expect: { Lord: 2 on battlefield }
  - name: A new Role replaces the older one (704.5z)
    A: { hand: [Dub, Hex], battlefield: Ogre }
    steps: [cast Dub, resolve, expect: { Ogre: 4/4; trample }, cast Hex -> Ogre, resolve]
    expect: { Ogre: 1/1; not trample }
  - name: A Role with nothing to enchant is not created (303.4i)
    A: { hand: Hex, battlefield: Ogre }
    steps: [cast Hex -> none, resolve]
    expect: { A: 1 on battlefield }
  - name: A Powerstone pays for an artifact spell and no other (111.10h)
    A: { hand: [Mine, Elk, Tool] }
    steps: [cast Mine, resolve, illegal cast Elk, cast Tool]
  - name: A token has the ability that the next sentence gives it (111.3)
    A: { hand: [Brood, Elk] }
    steps: [cast Brood, resolve, cast Elk, resolve]
    expect: { Elk: battlefield, A: 1 on battlefield }
  - name: Control is exchanged at once (701.12b)
    A: { hand: Trade, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Trade, resolve]
    expect: { Bear: controlled by B, Ogre: controlled by A }
  - name: Half of an exchange does not happen (701.12a)
    A: { hand: [Trade, Bolt], battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Trade, cast Bolt -> Bear, resolve]
    expect: { Ogre: controlled by B }
  - name: Doubling power is a bonus fixed as it resolves (701.10b)
    A: { hand: [Swell, Grow], battlefield: Bear }
    steps: [cast Swell, resolve, cast Grow, resolve]
    expect: { Bear: 7/5 }
  - name: Setting a life total gains or loses life (119.5)
    A: { hand: Reset, life: 3 }
    steps: [cast Reset, resolve]
    expect: { A: 10 life, B: 10 life, game: logged gains 7 life }
  - name: All counters of every kind are removed
    A: { hand: Cleanse, battlefield: Bear (1 +1/+1 counters; 2 charge counters) }
    steps: [cast Cleanse, resolve]
    expect: { Bear: 2/2; 0 charge counters }
  - name: Each kind of counter is doubled (701.10e)
    A: { hand: Mirth, battlefield: Bear (1 +1/+1 counters; 2 charge counters) }
    steps: [cast Mirth, resolve]
    expect: { Bear: 4/4; 4 charge counters }
  - name: A dead creature's counters are put on another (122.8)
    A: { hand: Doom, battlefield: [Heir (2 +1/+1 counters; 1 flying counters), Bear] }
    steps: [cast Doom -> Heir, resolve]
    expect: { Bear: 4/4; flying }
  - name: A creature is exiled instead, whatever kills it this turn (614.1a)
    A: { hand: [Sear, Doom] }
    B: { battlefield: Wurm }
    steps: [cast Sear, resolve, cast Doom, resolve]
    expect: { Wurm: exile }
  - name: A skipped turn is skipped once (614.10)
    A: { hand: Nap }
    steps: [cast Nap -> B, resolve, go to upkeep, expect: { A: active }, go to upkeep]
    expect: { B: active }
  - name: A creature removed from combat stays tapped and deals no damage (506.4)
    A: { battlefield: Bear }
    B: { hand: Retreat }
    steps: [attack Bear, B cast Retreat, go to end]
    expect: { B: 20 life, Bear: tapped }
  - name: A type is chosen as the spell resolves (608.2d)
    A: { hand: Plague, battlefield: [Ghoul, Squire] }
    steps: [cast Plague, resolve -> Zombie]
    expect: { Ghoul: graveyard, Squire: battlefield }
  - name: A granted ability keeps the colour that was chosen (608.2h)
    A: { hand: [Ward Off, Bolt, Grow], battlefield: Bear }
    steps: [cast Ward Off, resolve -> red, illegal cast Bolt -> Bear, cast Grow]
  - name: Life totals are exchanged (701.12c)
    A: { hand: Swap, life: 3 }
    steps: [cast Swap, resolve]
    expect: { A: 20 life, B: 3 life }
  - name: A land takes a chosen basic land type and its mana (305.7)
    A: { hand: Flood, battlefield: Forest }
    steps: [cast Flood, resolve -> Island, activate Forest]
    expect: { A: mana U }
  - name: A token copy of a double-faced permanent has both faces (707.8a)
    A: { hand: [Twin, Doom], battlefield: Pup }
    steps: [cast Twin, resolve, cast Doom -> Pup card, resolve, activate Pup token, resolve]
    expect: { Dire Wolf token: 4/4 }
