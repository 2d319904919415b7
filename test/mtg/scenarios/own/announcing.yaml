cards: |
  Ambush: Instant | You gain 1 life. If you controlled an artifact as you cast this spell, you gain 5 life instead.
  Sermon: Instant | You gain 1 life. If you cast this spell during your main phase, draw a card.
  Volley: Instant | You gain X life, where X is the number of creatures you control as you cast this spell.
  Choir: Creature 1/1 {2} | Convoke | This creature enters with a +1/+1 counter on it for each creature that convoked it.
  Swell: Artifact | {X}: You gain X life. X can't be 0.
  Blade: Artifact — Equipment | Equip {2}
  Ace: Creature 1/1 | Equip abilities you activate that target this creature cost {2} less to activate.
  Smith: Artifact | {T}: Add {C}{C}. Spend this mana only to activate equip abilities.
  Pump: Artifact | {2}: You gain 1 life.
  Frenzy: Enchantment | You can't play lands or cast spells from your hand.
  Bane: Sorcery {X} | ~ deals X damage to any target. | If X is 2 or more, this spell can't be countered and the damage can't be prevented.
  Verge: Sorcery | Search your library for a Forest card and a Swamp card, put them into your hand, then shuffle.
  Snoop: Enchantment | Whenever an opponent searches their library, you gain 1 life.
  Envy: Sorcery | Each player who controls the most creatures loses 3 life.
  Smash: Sorcery {X} | ~ deals X damage divided as you choose among up to two target creatures. If X is 2 or more, ~ deals twice X damage divided as you choose among them instead.
  Rider: Creature 1/1 {1} | When this creature dies, you may cast it from your graveyard as an Adventure until the end of your next turn.
  //adventure Errand: Instant — Adventure | You gain 2 life.

scenarios:
  - name: What you controlled as you cast it still counts once it is gone (608.2h)
    A: { hand: [Ambush, Doom], battlefield: Relic }
    steps: [cast Ambush, cast Doom -> Relic, resolve]
    expect: { A: 25 life }

  - name: Only your own main phase counts (505.1)
    A: { hand: [Sermon#1, Sermon#2] }
    steps: [cast Sermon#1, resolve, go to end, cast Sermon#2, resolve]
    expect: { A: 22 life; 1 in hand }

  - name: X is fixed as the spell is cast (608.2h)
    A: { hand: [Volley, Muster], battlefield: Bear }
    steps: [cast Volley, cast Muster, resolve]
    expect: { A: 21 life }

  - name: The creatures that convoked it (702.51c)
    A: { hand: Choir, battlefield: [Bear, Ogre] }
    steps: [cast Choir -> Bear + Ogre, resolve]
    expect: { Choir: 3/3 }

  - name: With no mana there is no X above 0 (107.3a)
    A: { battlefield: Swell, hand: Forest }
    steps: [illegal activate Swell, play Forest, activate Swell, resolve]
    expect: { A: 21 life }

  - name: Only a target that makes the ability affordable can be chosen (601.2f)
    A: { battlefield: [Blade, Ace, Bear] }
    steps: [illegal activate Blade -> Bear, activate Blade -> Ace, resolve]
    expect: { Blade: on Ace }

  - name: Mana that is only for equip abilities (106.6)
    A: { battlefield: [Blade, Smith, Pump, Bear] }
    steps: [illegal activate Pump, activate Blade -> Bear, resolve]
    expect: { Blade: on Bear }

  - name: Nothing from the hand (305.1, 601.3)
    A: { battlefield: Frenzy, hand: [Forest, Bear] }
    steps: [illegal play Forest, illegal cast Bear]

  - name: A spell's X decides whether it can be countered (107.3a)
    A: { hand: [Bane#1, Bane#2], lands: RRR }
    B: { hand: [Deny#1, Deny#2] }
    steps:
      [cast Bane#1 -> 1 -> B, cast Deny#1 -> Bane#1, resolve, cast Bane#2 -> 2 -> B, cast Deny#2 -> Bane#2, resolve]
    expect: { B: 18 life }

  - name: A search for two kinds is one search (701.23h)
    A: { hand: Verge, library: [Forest, Swamp, Bear] }
    B: { battlefield: Snoop }
    steps: [cast Verge, resolve -> Forest -> Swamp]
    expect: { Forest: hand, Swamp: hand, B: 21 life }

  - name: Players who are tied all have the most (608.2c)
    A: { hand: Envy, battlefield: Bear }
    B: { battlefield: Ogre }
    C: {}
    steps: [cast Envy, resolve]
    expect: { A: 17 life, B: 17 life, C: 20 life }

  - name: The greater amount is the one that is divided (601.2d)
    A: { hand: Smash, lands: RR }
    B: { battlefield: Wurm }
    steps: [cast Smash -> 2 -> Wurm, resolve]
    expect: { Wurm: 4 damage }

  - name: Leave to cast only the Adventure (715.3a)
    A: { battlefield: Rider, hand: Doom, lands: G }
    steps: [cast Doom -> Rider, resolve, illegal cast Rider (Rider), cast Errand, resolve]
    expect: { A: 22 life, Rider: exile }
