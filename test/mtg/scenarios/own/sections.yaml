cards: |
  Pupil: Creature 1/1 | Level up {0} | LEVEL 1-2 | 2/3 | Flying | LEVEL 3+ | 5/5 | Other creatures you control get +1/+1.
  Craft: Enchantment — Class | Whenever you cast a creature spell, you gain 1 life. | {0}: Level 2 | When this Class becomes level 2, draw a card. | {0}: Level 3 | Creatures you control get +2/+0.
  Hull: Artifact — Spacecraft 5/5 | Station | STATION 2+ | {0}: You gain 1 life. | STATION 5+ | Flying
  Riddle: Enchantment — Case | To solve — You control a creature. | Solved — Creatures you control get +1/+1.

scenarios:
  - name: Only the section for its level applies (711.2a, 711.2b)
    A: { battlefield: [Pupil, Bear] }
    steps:
      - expect: { Pupil: 1/1; not flying }
      - activate Pupil
      - resolve
      - expect: { Pupil: 2/3; flying, Bear: 2/2 }
      - activate Pupil
      - resolve
      - activate Pupil
      - resolve
    expect: { Pupil: 5/5; not flying; 3 level counters, Bear: 3/3 }

  - name: A level sets base power and toughness, under any boost (711.2a, 613.4b)
    A: { battlefield: [Anthem, Pupil (1 level counters)] }
    steps: [go to end, illegal activate Pupil]
    expect: { Pupil: 3/4 }

  - name: A Class gains its levels in order, and keeps the earlier ones (716.2a)
    A: { battlefield: Craft, hand: Bear }
    steps:
      - illegal activate Craft (Level 3)
      - activate Craft (Level 2)
      - resolve
      - expect: { A: 2 in hand }
      - activate Craft (Level 3)
      - resolve
      - illegal activate Craft
      - cast Bear
      - resolve
    expect: { A: 21 life; 1 in hand, Bear: 4/2 }

  - name: A Class that comes back is level 1 again (400.7)
    A: { battlefield: Craft, hand: Blink }
    steps: [activate Craft (Level 2), resolve, cast Blink -> Craft, resolve, illegal activate Craft (Level 3)]

  - name: Station adds the tapped creature's power, and the last section makes a creature (702.184a, 721.2b)
    A: { battlefield: [Hull, Bear (new), Ogre] }
    steps:
      - illegal activate Hull (gain)
      - activate Hull (Station) -> Bear
      - resolve
      - activate Hull (gain)
      - resolve
      - expect: { Hull: not Creature; not flying, A: 21 life }
      - activate Hull (Station) -> Ogre
      - resolve
    expect: { Hull: Creature; Artifact; 5/5; flying }

  - name: A Case is solved in your end step, and stays so (719.3a, 719.3b)
    A: { battlefield: [Riddle, Bear], hand: Blink }
    steps:
      - expect: { Bear: 2/2 }
      - go to end
      - resolve
      - cast Blink -> Bear
      - resolve
    expect: { Bear: 3/3 }
