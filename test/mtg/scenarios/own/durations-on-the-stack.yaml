cards: |
  Charmer: Creature 1/1 | {T}: Gain control of target creature for as long as this creature remains tapped.
  Thief: Creature 1/1 | When this creature enters, gain control of target creature for as long as you control this creature.
  Leech: Creature 1/1 | {0}: Tap this creature. Target creature gets -1/-0 for as long as this creature remains tapped.
  Rouse: Instant | Untap target creature.
  Lull: Instant | Tap target creature.
  Swap: Instant | Gain control of target creature.

scenarios:
  - name: A duration that has held all along starts (611.2b)
    A: { battlefield: Charmer, hand: Lull }
    B: { battlefield: Bear }
    steps: [activate Charmer -> Bear, cast Lull -> Charmer, resolve]
    expect: { Bear: controlled by A }

  - name: One whose source untapped and tapped again does not (611.2b)
    A: { battlefield: Charmer, hand: [Rouse, Lull] }
    B: { battlefield: Bear }
    steps: [activate Charmer -> Bear, cast Lull -> Charmer, cast Rouse -> Charmer, resolve]
    expect: { Charmer: tapped, Bear: controlled by B }

  - name: Nor does one whose source was lost and regained (611.2b)
    A: { hand: [Thief, Swap#1] }
    B: { battlefield: Bear, hand: Swap#2 }
    steps: [cast Thief, resolve top -> Bear, cast Swap#1 -> Thief, cast Swap#2 -> Thief, resolve]
    expect: { Thief: controlled by A, Bear: controlled by B }

  - name: One that ended begins again during the resolution (611.2b)
    A: { battlefield: Leech (tapped), hand: Rouse }
    B: { battlefield: Bear }
    steps: [activate Leech -> Bear, cast Rouse -> Leech, resolve]
    expect: { Leech: tapped, Bear: 1/2 }

  - name: One that first holds while the ability waits starts (611.2b)
    A: { battlefield: Leech, hand: Lull }
    B: { battlefield: Bear }
    steps: [activate Leech -> Bear, cast Lull -> Leech, resolve]
    expect: { Bear: 1/2 }
