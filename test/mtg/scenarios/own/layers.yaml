cards: |
  Meek: Enchantment {2}{W}{W} | All creatures lose all abilities and have base power and toughness 1/1.
  Opal: Enchantment {2}{W}{W} | Each other non-Aura enchantment is a creature in addition to its other types and has base power and base toughness each equal to its mana value.
  Red Moon: Enchantment | Nonbasic lands are Mountains.
  Black Tomb: Legendary Land | Each land is a Swamp in addition to its other land types.
  Frogify: Instant | Target creature has base power and toughness 0/1 until end of turn.
  Titanize: Instant | Target creature has base power and toughness 5/5 until end of turn.
  Flip: Instant | Switch target creature's power and toughness until end of turn.
  Sharpen: Instant | Target creature gets +2/+0 until end of turn.
  Lift: Instant | Target creature gains flying until end of turn.
  Ground: Instant | Target creature loses flying until end of turn.
  Bleach: Instant | Target creature becomes white until end of turn.
  Crusader: Enchantment | White creatures get +1/+1.
  Mob: Creature */* | ~'s power and toughness are each equal to the number of creatures you control.
  Cheer: Instant | Creatures you control get +1/+1 until end of turn.
  Lord: Creature — Bear 2/2 | Other Bears you control get +1/+1.
  Awaken: Instant | Target land becomes a 3/3 Elemental creature until end of turn. It's still a land.
  March: Enchantment | Each noncreature artifact is an artifact creature with power and toughness each equal to its mana value.
  Lattice: Enchantment | All lands are artifacts in addition to their other types.
  Leash: Enchantment — Aura | Enchant creature | You control enchanted creature.
  Wings: Artifact — Equipment | Equipped creature has flying. | Equip {0}
  Kin: Creature 1/1 | This creature gets +2/+2 as long as you control a Forest.
  Masked: Creature — Shapeshifter 1/1 | Changeling
  Tally: Instant | Target creature gets +X/+X until end of turn, where X is the number of creatures you control.
  Ghast: Creature */* | ~'s power and toughness are each equal to the number of creature cards in all graveyards.
  Mass: Artifact | {0}: Until end of turn, this artifact becomes a Construct artifact creature with "This creature's power and toughness are each equal to the number of lands you control."
  Belittle: Instant | Target creature has base power and toughness 1/1 until end of turn.

scenarios:
  - name: Setting applies before an earlier bonus (613.4b)
    A: { battlefield: Bear, hand: [Grow, Frogify] }
    steps: [cast Grow, resolve, cast Frogify, resolve]
    expect: { Bear: 3/4 }

  - name: Counters and static bonuses apply after setting (613.4c)
    A: { battlefield: [Bear (1 +1/+1 counter), Anthem], hand: Frogify }
    steps: [cast Frogify, resolve]
    expect: { Bear: 2/3 }

  - name: The later of two setting effects wins (613.7)
    A: { battlefield: Bear, hand: [Frogify, Titanize] }
    steps: [cast Frogify, cast Titanize, resolve]
    expect: { Bear: 0/1 }

  - name: Switching comes last (613.4d)
    A: { battlefield: Ogre, hand: [Flip, Sharpen] }
    steps: [cast Flip, resolve, cast Sharpen, resolve]
    expect: { Ogre: 3/5 }

  - name: Two switches cancel (613.4d)
    A: { battlefield: Ogre, hand: [2 Flip, Sharpen] }
    steps: [cast Sharpen, cast Flip, cast Flip, resolve]
    expect: { Ogre: 5/3 }

  - name: A defining ability applies first (613.4a)
    A: { battlefield: [Mob, Bear, Anthem], hand: Titanize }
    steps:
      - expect: { Mob: 3/3 }
      - cast Titanize -> Mob
      - resolve
    expect: { Mob: 6/6 }

  - name: A defining ability works in every zone (604.3)
    A: { graveyard: Mob, battlefield: 2 Bear }
    expect: { Mob: 2/2 }

  - name: Losing an ability after gaining it (613.9)
    A: { battlefield: Bear, hand: [Lift, Ground] }
    steps: [cast Ground, cast Lift, resolve]
    expect: { Bear: not flying }

  - name: Gaining an ability after losing it (613.9)
    A: { battlefield: Drake, hand: [Lift, Ground] }
    steps: [cast Lift, cast Ground, resolve]
    expect: { Drake: flying }

  - name: Equipment gets a new timestamp when attached (613.7e)
    A: { battlefield: [Wings, Meek, Bear] }
    steps: [activate Wings -> Bear, resolve]
    expect: { Bear: flying; 1/1 }

  - name: Colour is settled before power (613.1e)
    A: { battlefield: [Crusader, Bear], hand: Bleach }
    steps: [cast Bleach, resolve]
    expect: { Bear: white; not green; 3/3 }

  - name: Control is settled before power (613.1b)
    A: { battlefield: Anthem, hand: Steal }
    B: { battlefield: Bear }
    steps:
      - cast Steal -> Bear
      - resolve
      - expect: { Bear: 3/3 }
      - go to B's upkeep
    expect: { Bear: 2/2; controlled by B }

  - name: The later control effect wins, then the earlier shows again (613.7)
    players: 3
    A: { hand: Leash }
    B: { battlefield: Bear }
    C: { hand: Steal }
    steps:
      - cast Leash -> Bear
      - resolve
      - cast Steal -> Bear
      - resolve
      - expect: { Bear: controlled by C }
      - go to B's upkeep
    expect: { Bear: controlled by A }

  - name: Control of an Aura that gives control is a dependency (613.8a)
    players: 3
    A: { battlefield: Leash (on Bear) }
    B: { battlefield: Bear }
    C: { hand: Steal }
    steps: [cast Steal -> Leash, resolve]
    expect: { Bear: controlled by C }

  - name: Type is settled before power (613.1d)
    A: { battlefield: [Anthem, Forest], hand: Awaken }
    steps: [cast Awaken, resolve]
    expect: { Forest: 4/4; Land; Creature; Elemental; Forest }

  - name: A resolved effect keeps to the objects that it began with (611.2c)
    A: { battlefield: Bear, hand: [Cheer, Ogre] }
    steps: [cast Cheer, resolve, cast Ogre, resolve]
    expect: { Bear: 3/3, Ogre: 3/3 }

  - name: A resolved effect's amount is fixed (608.2h)
    A: { battlefield: Bear, hand: [Tally, Muster] }
    steps: [cast Tally, resolve, cast Muster, resolve]
    expect: { Bear: 3/3 }

  - name: A static effect follows the game (611.3a)
    A: { battlefield: Kin, hand: Forest }
    steps:
      - expect: { Kin: 1/1 }
      - play Forest
    expect: { Kin: 3/3 }

  - name: Losing a bonus can make old damage lethal (704.5g)
    A: { battlefield: [Lord, Bear (2 damage)], hand: Bounce }
    steps: [cast Bounce -> Lord, resolve]
    expect: { Bear: graveyard }

  - name: A lord without abilities gives nothing (613.1f)
    A: { battlefield: [Lord, Bear, Meek] }
    expect: { Bear: 1/1, Lord: 1/1; no abilities }

  - name: Changeling applies before abilities are lost (613.1d, 702.73a)
    A: { battlefield: [Masked, Meek] }
    expect: { Masked: Elf; Goblin; no abilities }

  - name: "Animation, then humbling: the later sets the size (613.7)"
    A: { battlefield: [Opal, Meek, Drake] }
    expect: { Meek: Creature; 1/1; no abilities, Opal: not Creature, Drake: 1/1 }

  - name: "Humbling, then animation: the later sets the size (613.7)"
    A: { battlefield: [Meek, Opal, Drake] }
    expect: { Meek: Creature; 4/4; no abilities, Drake: 1/1 }

  - name: An effect goes on applying once its own ability is lost (613.6)
    A: { battlefield: [Meek, Opal, Drake] }
    expect: { Meek: no abilities, Drake: 1/1; not flying }

  - name: Two animators around the humbler (613.7)
    A: { battlefield: [Opal#1, Meek, Opal#2] }
    expect: { Opal#1: 4/4, Meek: 4/4, Opal#2: 1/1 }

  - name: Setting a land's type takes its ability away, whatever came first (613.8a, 305.7)
    A: { battlefield: [Black Tomb, Red Moon, Forest] }
    expect: { Black Tomb: Mountain; not Swamp; Legendary, Forest: not Swamp }

  - name: The same in the other order (613.8a, 305.7)
    A: { battlefield: [Red Moon, Black Tomb, Forest] }
    expect: { Black Tomb: Mountain; not Swamp, Forest: not Swamp }

  - name: An added land type gives its mana ability (305.7)
    A: { battlefield: [Black Tomb, Forest] }
    steps:
      - expect: { Forest: Swamp; Forest }
      - activate Forest ({B})
    expect: { A: mana B }

  - name: An effect waits for one that changes what it applies to (613.8a)
    A: { battlefield: [March, Forest], hand: Lattice }
    steps: [cast Lattice, resolve]
    expect: { Forest: graveyard }

  - name: Many cards that count each other in graveyards (604.3)
    A: { graveyard: 3 Ghast, battlefield: Ghast#live }
    B: { graveyard: 1 Ghast }
    expect: { Ghast#live: 4/4 }
  - name: A granted ability that sets power applies by timestamp, as it defines nothing (604.3a)
    A: { battlefield: Mass, hand: Belittle, lands: GGG }
    steps: [activate Mass, resolve, cast Belittle, resolve, expect: { Mass: 1/1 }, activate Mass, resolve]
    expect: { Mass: 3/3 }
