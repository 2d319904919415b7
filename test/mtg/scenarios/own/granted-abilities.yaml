cards: |
  Mage: blue Creature — Wizard 2/1 | When this creature enters, target instant or sorcery card in your graveyard gains flashback until end of turn. The flashback cost is equal to its mana cost.
  Balm: white Instant {W} | You gain 3 life.
  Left: white Instant {W} | You gain 1 life.
  //split Right: white Instant {W}{W} | You gain 2 life.
  Tree: green Creature — Treefolk 2/4 | During your turn, nonland permanent cards in your graveyard have retrace.
  Ooze: black Creature — Ooze 4/3 | This creature has all activated abilities of all creature cards in all graveyards.
  Elixir: Artifact | You may activate abilities of creatures you control as though those creatures had haste.
  Mantle: white Enchantment — Aura | Enchant creature | Enchanted creature has protection from white. This effect doesn't remove this Aura.
  Halo: white Enchantment — Aura | Enchant creature | Enchanted creature gets +1/+1.
  Squad: white Creature — Soldier 1/1 | Equip abilities you activate that target this creature cost {3} less to activate.
  Blade: Artifact — Equipment | Equipped creature gets +2/+0. | Equip {3}
  Hydra: green Creature — Hydra 1/1 | {X}: You gain X life. X can't be 0.
  Riddler: blue Creature — Sphinx 4/6 | If you would draw one or more cards, you draw that many cards plus one instead.
  Ponderous: blue Instant | Draw two cards.
  Writ: white Instant | You gain 1 life. If you cast this spell during your main phase, draw a card.
  Veil: white Enchantment | You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step.
  Tithe: white Creature — Human 1/1 | Spells your opponents cast during your turn cost {1} more to cast.
scenarios:
  - name: A card that gains flashback is cast for its mana cost and exiled (702.34a)
    A: { hand: Mage, graveyard: Balm, lands: W }
    steps: [cast Mage, resolve, cast Balm, resolve]
    expect: { A: 23 life, Balm: exile, Plains: tapped }
  - name: Flashback that a split card gains costs what the chosen half costs (709.3a)
    A: { hand: Mage, graveyard: Left, lands: W }
    steps: [cast Mage, resolve, illegal cast Right, cast Left, resolve]
    expect: { A: 21 life }
  - name: Gained flashback ends with the turn (514.2)
    A: { hand: Mage, graveyard: Balm, lands: W }
    steps: [cast Mage, resolve, go to B's upkeep, illegal A cast Balm]
    expect: { Balm: graveyard }
  - name: Cards in a graveyard can be given retrace (702.81a)
    A: { battlefield: Tree, graveyard: [Bear, Bolt], hand: Forest }
    steps: [illegal cast Bolt -> B, cast Bear -> Forest, resolve]
    expect: { Bear: battlefield, Forest: graveyard }
  - name: A borrowed ability is the borrower's own (201.5b)
    A: { battlefield: Ooze }
    B: { graveyard: Pinger }
    steps: [activate Ooze -> B, resolve]
    expect: { B: 19 life, Ooze: tapped }
  - name: Activating as though it had haste does not let it attack (302.6)
    A: { battlefield: [Elixir, Pinger (new), Bear (new), Ogre] }
    steps: [activate Pinger -> B, resolve, illegal attack Bear]
    expect: { B: 19 life }
  - name: Protection spares the Aura that says so, and no other (702.16n)
    A: { battlefield: [Bear, Halo (on Bear)], hand: Mantle }
    steps: [cast Mantle -> Bear, resolve]
    expect: { Mantle: on Bear, Halo: graveyard }
  - name: An equip cost can depend on the target (602.2b)
    A: { battlefield: [Blade, Bear, Squad] }
    steps: [illegal activate Blade -> Bear, activate Blade -> Squad, resolve]
    expect: { Squad: 3/1 }
  - name: An X that can't be 0 needs mana (107.3)
    A: { battlefield: Hydra, lands: GG }
    steps: [illegal activate Hydra -> 0, activate Hydra -> 2, resolve, illegal activate Hydra]
    expect: { A: 22 life }
  - name: One more card is added to the instruction, not to each draw (121.2a)
    A: { battlefield: Riddler, hand: Ponderous }
    steps: [cast Ponderous, resolve]
    expect: { A: 3 in hand }
  - name: A spell remembers whether it was cast in the main phase (207.2c)
    A: { hand: 2 Writ }
    steps: [cast Writ, resolve, go to end, cast Writ, resolve]
    expect: { A: 22 life; 1 in hand }
  - name: A permanent is sacrificed only if it was cast as an instant (514.3a)
    A: { hand: [Veil#1, Veil#2] }
    steps: [cast Veil#1, resolve, go to end, cast Veil#2, resolve, go to B's upkeep]
    expect: { Veil#1: battlefield, Veil#2: graveyard }
  - name: A tax during one player's turn ends with it (601.2f)
    A: { battlefield: Tithe }
    B: { hand: Study }
    steps: [illegal B cast Study, go to B's upkeep, B cast Study, resolve]
    expect: { Study: graveyard }
