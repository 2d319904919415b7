cards: |
  Knight: white Creature 2/2 | Protection from red
  Red Aura: red Enchantment — Aura | Enchant creature | Enchanted creature gets +1/+1.
  Red Blade: red Artifact — Equipment | Equipped creature gets +1/+1. | Equip {0}
  Shelter: Instant | Target creature gains protection from red until end of turn.
  Choice: Instant | Target creature you control gains protection from the color of your choice until end of turn.
  Red Wrath: red Sorcery | Destroy all creatures.
  Red Pinger: red Creature 1/1 | {T}: This creature deals 1 damage to any target.
  Warded: Creature 2/2 | Ward {2}
  Bloodward: Creature 2/2 | Ward—Pay 3 life.
  Sure Shot: Instant | This spell can't be countered. | ~ deals 3 damage to any target.

scenarios:
  - name: It cannot be targeted by such spells (702.16b)
    A: { hand: [Bolt, Shrivel] }
    B: { battlefield: Knight }
    steps: [illegal cast Bolt -> Knight, cast Shrivel -> Knight, resolve]
    expect: { Knight: graveyard }

  - name: It cannot be targeted by abilities of such sources (702.16b)
    A: { battlefield: [Red Pinger, Knight] }
    steps: [illegal activate Red Pinger -> Knight]

  - name: Such Auras fall off (702.16c)
    A: { battlefield: [Bear, Red Aura (on Bear)], hand: Shelter }
    steps: [cast Shelter, resolve]
    expect: { Red Aura: graveyard }

  - name: Such Equipment falls off (702.16d)
    A: { battlefield: [Bear, Red Blade (on Bear)], hand: Shelter }
    steps: [cast Shelter, resolve]
    expect: { Red Blade: battlefield; unattached }

  - name: Damage that does not target is prevented (702.16e)
    A: { hand: Quake }
    B: { battlefield: Knight }
    steps: [cast Quake, resolve]
    expect: { Knight: battlefield; 0 damage }

  - name: Combat damage is prevented (702.16e)
    A: { battlefield: Giant }
    B: { battlefield: Knight }
    steps: [attack Giant, block Knight on Giant, go to main2]
    expect: { Knight: 0 damage; battlefield, Giant: 2 damage }

  - name: Such creatures cannot block it (702.16f)
    A: { battlefield: Knight }
    B: { battlefield: Ogre }
    steps: [attack Knight, illegal block Ogre on Knight]

  - name: It can still be destroyed (702.16)
    A: { hand: Red Wrath }
    B: { battlefield: Knight }
    steps: [cast Red Wrath, resolve]
    expect: { Knight: graveyard }

  - name: Protection from a chosen colour, in response (608.2b)
    A: { hand: Doom }
    B: { battlefield: Bear, hand: Choice }
    steps: [cast Doom -> Bear, cast Choice, resolve -> black]
    expect: { Bear: battlefield }

  - name: Ward counters a spell that is not paid for (702.21a)
    A: { hand: Bolt }
    B: { battlefield: Warded }
    steps:
      - cast Bolt -> Warded
      - expect: { game: 2 on stack }
      - resolve
    expect: { Warded: battlefield, Bolt: graveyard }

  - name: Ward can be paid (702.21a)
    A: { hand: Bolt, lands: CC }
    B: { battlefield: Warded }
    steps: [cast Bolt -> Warded, resolve -> yes by A]
    expect: { Warded: graveyard, Barrens: tapped }

  - name: Ward counters abilities (702.21a)
    A: { battlefield: Pinger }
    B: { battlefield: Warded }
    steps: [activate Pinger -> Warded, resolve]
    expect: { Warded: 0 damage }

  - name: Ward ignores its controller (702.21a)
    A: { battlefield: Warded, hand: Grow }
    steps: [cast Grow]
    expect: { game: 1 on stack }

  - name: Ward with life (702.21a)
    A: { hand: Bolt }
    B: { battlefield: Bloodward }
    steps: [cast Bolt -> Bloodward, resolve -> yes]
    expect: { A: 17 life, Bloodward: graveyard }

  - name: Ward cannot stop a spell that can't be countered (101.2)
    A: { hand: Sure Shot }
    B: { battlefield: Warded }
    steps: [cast Sure Shot -> Warded, resolve]
    expect: { Warded: graveyard }
  - name: Protection from a chosen colour spares the Aura that says so (702.16n)
    cards: |
      Charm: white Enchantment — Aura | Enchant creature | As this Aura enters, choose a color.
      | Enchanted creature has protection from the chosen color. This effect doesn't remove this Aura.
    A: { hand: Charm, battlefield: Bear }
    steps: [cast Charm, resolve -> white]
    expect: { Charm: on Bear, Bear: protection }
