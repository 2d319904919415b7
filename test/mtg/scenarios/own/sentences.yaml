cards: |
  Truce: Sorcery | You and target opponent each draw a card.
  Offer: Sorcery | Each opponent may discard a card. Each opponent who doesn't loses 3 life.
  Tax: Sorcery | Each opponent discards a card. For each opponent who can't, you gain 2 life.
  Dare: Sorcery | Any player may sacrifice a creature. If a player does, you lose 1 life.
  Fork: Sorcery | You may discard a card or sacrifice a land. If you do, you gain 4 life.
  Levy: Sorcery | For each creature, its controller loses 1 life.
  Twins: Sorcery | For each creature you control, create a token that's a copy of that creature.
  Rally: Sorcery | Kicker {0} | Create a 1/1 white Cat creature token. If this spell was kicked, create two 1/1 white Cat creature tokens instead. They gain haste until end of turn.
  Quarry: Sorcery | Kicker {0} | You gain 1 life. If this spell was kicked, destroy target artifact.
  Shift: Instant | Kicker {0} | Exile target artifact. If this spell was kicked, exile target creature instead.
  Seesaw: Instant | Target creature gets +1/+1 and another target creature gets -1/-1 until end of turn.
  Raid: Sorcery | For each opponent, destroy target creature that player controls.
  Rob: Instant | Exile up to two target cards from a single graveyard.
  Recall: Sorcery | Return any number of target creature cards with total mana value 3 or less from your graveyard to the battlefield.
  Two: Creature 1/1 {2}
  One: Creature 1/1 {1}
  Three: Creature 1/1 {3}
  Will: Sorcery | Choose one. If you control an artifact as you cast this spell, you may choose both instead. | • You gain 2 life. | • Draw a card.
  Whim: Enchantment | {0}: Choose one that hasn't been chosen this turn — | • You gain 2 life. | • Draw a card.
  Gift: Artifact | {0}: An opponent gains control of this artifact.

scenarios:
  - name: Two players as one subject (121.2c)
    A: { hand: Truce }
    B: {}
    C: {}
    steps: [cast Truce -> C, resolve]
    expect: { A: 1 in hand, B: 0 in hand, C: 1 in hand }

  - name: One who cannot accept is one who doesn't (608.2d)
    A: { hand: Offer }
    B: { hand: Bear }
    C: {}
    steps: [cast Offer, resolve -> yes by B]
    expect: { B: 20 life; 0 in hand, C: 17 life, A: 20 life }

  - name: Those who can't are counted (101.3)
    A: { hand: Tax }
    B: { hand: Bear }
    C: {}
    steps: [cast Tax, resolve]
    expect: { A: 22 life, Bear: graveyard }

  - name: Any player may, in turn order (101.4)
    A: { hand: Dare, battlefield: Bear }
    B: { battlefield: Ogre }
    steps: [cast Dare, resolve -> no by A -> yes by B]
    expect: { Bear: battlefield, Ogre: graveyard, A: 19 life }

  - name: Of two actions, an impossible one cannot be picked (608.2d)
    A: { hand: Fork, battlefield: Forest }
    steps: [cast Fork, resolve -> yes]
    expect: { Forest: graveyard, A: 24 life }

  - name: '"For each" binds each in turn (608.2f)'
    A: { hand: Levy, battlefield: Bear }
    B: { battlefield: [Ogre, Giant] }
    steps: [cast Levy, resolve]
    expect: { A: 19 life, B: 18 life }

  - name: '"For each" does not reach what it makes (608.2f)'
    A: { hand: Twins, battlefield: [Bear, Ogre] }
    steps: [cast Twins, resolve]
    expect: { Bear: 2 on battlefield, Ogre: 2 on battlefield }

  - name: What was made "instead" is what the next sentence means (608.2c)
    A: { hand: Rally }
    steps: [cast Rally -> yes, resolve]
    expect: { Cat Token: 2 on battlefield; haste }

  - name: A kicked part's target is not needed without the kicker (702.33g)
    A: { hand: Quarry }
    steps: [cast Quarry, resolve]
    expect: { A: 21 life }

  - name: A kicker can swap one target for another (601.2c)
    A: { hand: Shift }
    B: { battlefield: [Relic, Bear] }
    steps: [cast Shift -> yes -> Bear, resolve]
    expect: { Bear: exile, Relic: battlefield }

  - name: A closing duration is for both clauses (611.2a)
    A: { hand: Seesaw, battlefield: [Bear, Ogre] }
    steps:
      - cast Seesaw -> Bear -> Ogre
      - resolve
      - expect: { Bear: 3/3, Ogre: 2/2 }
      - go to B's upkeep
    expect: { Bear: 2/2, Ogre: 3/3 }

  - name: One target for each opponent who has one (601.2c)
    A: { hand: Raid, battlefield: Squire }
    B: { battlefield: [Bear, Ogre] }
    C: { battlefield: Giant }
    D: {}
    steps: [illegal cast Raid -> Bear + Ogre, cast Raid -> Ogre + Giant, resolve]
    expect: { Ogre: graveyard, Giant: graveyard, Bear: battlefield }

  - name: Targets from a single graveyard (601.2c)
    A: { hand: Rob, graveyard: Squire }
    B: { graveyard: [Bear, Ogre] }
    steps: [illegal cast Rob -> Squire + Bear, cast Rob -> Bear + Ogre, resolve]
    expect: { Bear: exile, Ogre: exile }

  - name: Targets with a total (601.2c)
    A: { hand: Recall, graveyard: [One, Two, Three] }
    steps: [illegal cast Recall -> One + Three, cast Recall -> One + Two, resolve]
    expect: { One: battlefield, Two: battlefield, Three: graveyard }

  - name: Both modes only while the condition holds (700.2a)
    A: { hand: [Will, Relic] }
    steps: [illegal cast Will -> gain + draw, cast Relic, resolve, cast Will -> gain + draw, resolve]
    expect: { A: 22 life; 1 in hand }

  - name: A mode that was chosen is not offered again until the next turn (700.2a)
    A: { battlefield: Whim }
    steps:
      - activate Whim -> gain
      - activate Whim
      - illegal activate Whim
      - resolve
      - go to B's upkeep
      - activate Whim -> gain
      - resolve
    expect: { A: 24 life; 1 in hand }

  - name: '"An opponent" is one of your choice (608.2d)'
    A: { battlefield: Gift }
    B: {}
    C: {}
    steps: [activate Gift, resolve -> C by A]
    expect: { Gift: controlled by C }
