cards: |
  Reap: Instant | If a creature died this turn, you gain 5 life.
  Count: Instant | You gain 1 life for each creature that died this turn.
  Plunder: Instant | If you attacked this turn, draw a card.
  Uprising: Instant | If a permanent you controlled left the battlefield this turn, draw a card.
  Finish: Instant | Destroy target creature that was dealt damage this turn.
  Leech: Creature 3/3 | Whenever a creature dealt damage by this creature this turn dies, you gain 4 life.
  Tithe: Instant | Each opponent loses life equal to the amount of life you gained this turn.
  Shifter: Creature 1/1 | At the beginning of each upkeep, if no spells were cast last turn, you gain 1 life.
  Dynamo: Artifact | {0}: You gain 1 life. If this is the second time this ability has resolved this turn, draw a card.
  Second Wind: Instant | Return to the battlefield all creature cards in your graveyard that were put there from the battlefield this turn.
  Quiet: Enchantment | At the beginning of your end step, if you haven't cast a spell this turn, draw a card.

scenarios:
  - name: A token that died counts, though it is gone (608.2i)
    A: { hand: [Reap, Bolt] }
    B: { battlefield: Bear (token) }
    steps: [cast Bolt -> Bear, resolve, cast Reap, resolve]
    expect: { A: 25 life }
  - name: An exiled creature did not die (700.4)
    A: { hand: [Reap, Oust] }
    B: { battlefield: Bear }
    steps: [cast Oust, resolve, cast Reap, resolve]
    expect: { A: 20 life }
  - name: Deaths are counted for this turn only
    A: { hand: [2 Count, Wrath], battlefield: [Bear, Relic] }
    B: { battlefield: Ogre }
    steps: [cast Wrath, resolve, cast Count, resolve, go to B, A cast Count, resolve]
    expect: { A: 22 life }
  - name: Only the active player attacked
    A: { battlefield: Bear, hand: Plunder#1 }
    B: { hand: Plunder#2 }
    steps: [attack Bear, go to main2, cast Plunder#1, B cast Plunder#2, resolve]
    expect: { A: 1 in hand, B: 0 in hand }
  - name: A permanent left under whoever controlled it then (608.2i)
    A: { hand: [Steal, Bounce, Uprising#1] }
    B: { battlefield: Bear, hand: Uprising#2 }
    steps: [cast Steal, resolve, cast Bounce, resolve, cast Uprising#1, B cast Uprising#2, resolve]
    expect: { A: 1 in hand, B: 1 in hand }
  - name: A creature that has blinked was not dealt damage (400.7)
    A: { hand: [Sting, Blink, Finish] }
    B: { battlefield: Wurm }
    steps: [illegal cast Finish, cast Sting -> Wurm, resolve, cast Blink, resolve, illegal cast Finish]
  - name: A creature sees what it damaged die at the same time as itself (603.10a)
    A: { battlefield: Leech }
    B: { battlefield: Ogre }
    steps: [attack Leech, block Ogre on Leech, go to end]
    expect: { A: 24 life, Leech: graveyard }
  - name: Life gained is added up, whatever was lost
    A: { hand: [2 Heal, Bolt, Tithe] }
    steps: [cast Heal, cast Heal, cast Bolt -> A, resolve, cast Tithe, resolve]
    expect: { B: 14 life }
  - name: Last turn's spells are remembered for one turn
    A: { battlefield: Shifter, hand: Study }
    steps: [cast Study, resolve, go to B, expect: { A: 20 life }, go to A]
    expect: { A: 21 life }
  - name: An ability counts its own resolutions
    A: { battlefield: Dynamo }
    steps: [activate Dynamo, activate Dynamo, activate Dynamo, resolve]
    expect: { A: 23 life; 1 in hand }
  - name: Only what was put there from the battlefield this turn returns
    A: { battlefield: Bear, graveyard: Ogre, hand: [Bolt, Second Wind] }
    steps: [cast Bolt -> Bear, resolve, cast Second Wind, resolve]
    expect: { Bear: battlefield, Ogre: graveyard }
  - name: Another player's spell is not yours
    A: { battlefield: Quiet }
    B: { hand: Heal }
    steps: [B cast Heal, resolve, go to end, resolve]
    expect: { A: 1 in hand }
  - name: A player who attacked can be picked out
    cards: |
      Smite: Instant | ~ deals 4 damage to target player who attacked this turn.
    A: { battlefield: Bear }
    B: { hand: Smite }
    steps: [illegal B cast Smite, attack Bear, B cast Smite, resolve]
    expect: { A: 16 life }
