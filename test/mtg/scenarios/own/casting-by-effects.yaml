cards: |
  Surge: Sorcery {3} | Cascade
  Cheap: Creature 1/1 {2}
  Equal: Creature 3/3 {3}
  Large: Creature 5/5 {5}
  //adventure Small: Sorcery — Adventure {1} | You gain 1 life.
  Tiny: Creature 1/1 {1}
  //adventure Huge: Sorcery — Adventure {5} | You gain 5 life.
  Dig: Sorcery | Discover 3.
  Gale: Instant | ~ deals 1 damage to any target. | Storm
  Whim: Instant | Exile the top card of your library. You may play that card this turn.
  Heist: Instant | Exile the top card of target opponent's library. Until the end of your next turn, you may cast that card.
  Recall: Instant | You may cast target instant or sorcery card from your graveyard without paying its mana cost. If that spell would be put into your graveyard, exile it instead.
  Gift: Sorcery | You may cast a spell with mana value 2 or less from your hand without paying its mana cost.
  Vault: Artifact | Hideaway 2 | {T}: You may play the exiled card without paying its mana cost.
  Roam: Sorcery | You may play an additional land this turn.
  Swerve: Instant | Change the target of target spell with a single target.
  Spark: Instant | Replicate {1} | You gain 1 life.
  Purge: Instant | Casualty 2 | You gain 1 life.
  Mimic: Instant | Exile target instant card from your graveyard. Copy it. You may cast the copy without paying its mana cost.
  Gust: Instant | Airbend target creature.
  Tax: Instant | Exile target creature. For as long as that card remains exiled, its owner may play it. A spell cast this way costs {2} more to cast.
  Code: Sorcery | You gain 1 life. | Cipher
  Plume: Enchantment | Whenever you cast an instant spell, exile that card instead of putting it into your graveyard as it resolves. If you do, return it to your hand at the beginning of the next end step.
  Deluge: Sorcery | Exile target instant card from a graveyard. Copy that card three times. You may cast the copies without paying their mana costs.
  Postscript: Instant | If you cast this spell during your main phase, you gain 2 life.
  Bribe: Instant {1} | If mana from a Treasure was spent to cast this spell, you gain 2 life.
  Loot: Instant | Create a Treasure token.

scenarios:
  - name: Cascade skips lands and equal mana values, and buries the rest (702.85a)
    A: { hand: Surge, lands: GGG, library: [Forest#1, Equal, Cheap, Wurm] }
    steps: [cast Surge, resolve top -> Cheap, expect: { game: 2 on stack }, resolve]
    expect: { Cheap: battlefield, Equal: library, Forest#1: library, A: top Wurm }
  - name: A card that is not cast by cascade goes to the bottom (702.85a)
    A: { hand: Surge, lands: GGG, library: [Cheap, Wurm] }
    steps: [cast Surge, resolve -> none]
    expect: { A: bottom Cheap }
  - name: Cascade passes over a card whose only cheap face is an Adventure (715.4)
    A: { hand: Surge, lands: GGG, library: [Large, Cheap] }
    steps: [cast Surge, resolve -> Cheap]
    expect: { Large: library, Cheap: battlefield }
  - name: Cascade cannot cast an Adventure that costs too much (702.85a)
    A: { hand: Surge, lands: GGG, library: [Tiny] }
    steps: [cast Surge, resolve -> Tiny]
    expect: { Tiny: battlefield, A: 20 life }
  - name: A discovered card that is not cast goes to the hand (701.57a)
    A: { hand: Dig, library: [Blank, Equal, Bear] }
    steps: [cast Dig, resolve -> none]
    expect: { Equal: hand, A: bottom Blank }
  - name: Storm counts every player's earlier spells, and none cast in response (702.40a)
    A: { hand: [Relic, Gale] }
    B: { hand: 2 Study }
    steps: [cast Relic, B cast Study, resolve, cast Gale -> B, B cast Study, resolve -> no -> no]
    expect: { B: 17 life }
  - name: Storm copies a spell that has been countered (608.2h)
    A: { hand: [Relic, Gale] }
    B: { hand: Deny }
    steps: [cast Relic, resolve, cast Gale -> B, B cast Deny, resolve -> no]
    expect: { B: 19 life }
  - name: An exiled land can be played, as the turn's land (305.2)
    A: { hand: [Whim, Island], library: [Forest, Bear] }
    steps: [cast Whim, resolve, play Forest, illegal play Island]
  - name: Leave to play a card keeps its timing and ends with the turn (611.2a)
    A: { hand: Whim, library: [Bear, Blank] }
    steps: [go to end, cast Whim, resolve, illegal cast Bear, go to A, illegal cast Bear]
  - name: Leave to cast is not leave to play a land (305.9)
    A: { hand: Heist }
    B: { library: [Forest, Blank] }
    steps: [cast Heist, resolve, illegal A play Forest]
  - name: Another player's card can be cast until the end of your next turn
    A: { hand: Heist }
    B: { library: [Bear, Blank] }
    steps: [cast Heist, resolve, go to A, A cast Bear, resolve]
    expect: { Bear: controlled by A; owned by B }
  - name: A sorcery is cast during resolution whatever the timing, and then exiled (608.2g)
    start: B
    A: { hand: Recall, graveyard: Wrath }
    B: { battlefield: Bear }
    steps: [A cast Recall, resolve -> Wrath]
    expect: { Bear: graveyard, Wrath: exile, Recall: graveyard }
  - name: Only a spell that fits can be cast from the hand
    A: { hand: [Gift, Cheap, Equal] }
    steps: [cast Gift, illegal resolve -> Equal, resolve -> Cheap]
    expect: { Cheap: battlefield }
  - name: A hidden card is played through the linked ability (702.75a, 607.2a)
    A: { hand: Vault, library: [Equal, Bear, Wurm] }
    steps:
      [
        cast Vault,
        resolve -> Equal,
        expect: { Equal: exile; face down, A: bottom Bear },
        activate Vault,
        resolve -> Equal,
      ]
    expect: { Equal: battlefield; face up }
  - name: An additional land is for this turn (305.2)
    A: { hand: [Roam, 3 Forest] }
    steps: [cast Roam, resolve, play Forest, play Forest, illegal play Forest]
  - name: A target must be changed if it can be (115.7a)
    A: { hand: Doom, battlefield: Ogre }
    B: { hand: Swerve, battlefield: Bear }
    steps: [cast Doom -> Bear, B cast Swerve, resolve]
    expect: { Ogre: graveyard, Bear: battlefield }
  - name: Replicate copies for each payment (702.56a)
    A: { hand: Spark, lands: GG }
    steps: [cast Spark -> 2, resolve]
    expect: { A: 23 life }
  - name: Casualty needs enough power (702.153a)
    A: { hand: Purge, battlefield: [Squire, Bear] }
    steps: [cast Purge -> yes, resolve]
    expect: { A: 22 life, Bear: graveyard, Squire: battlefield }
  - name: A copy of a card is cast, and the card stays in exile (707.12)
    A: { hand: Mimic, graveyard: Heal }
    steps: [cast Mimic, resolve -> Heal copy]
    expect: { A: 23 life; 1 in exile; 1 in graveyard }
  - name: A copy that is not cast ceases to exist (704.5e)
    A: { hand: Mimic, graveyard: Heal }
    steps: [cast Mimic, resolve -> none]
    expect: { A: 1 in exile }
  - name: The owner casts an airbent card for two (701.65a)
    A: { hand: Gust }
    B: { battlefield: Equal, lands: GG }
    steps: [cast Gust, resolve, go to B, cast Equal, resolve]
    expect: { Equal: battlefield, Forest: tapped }
  - name: A permission can raise the cost (601.2f)
    A: { hand: [2 Tax], battlefield: [Cheap, Equal], lands: GGGG }
    steps: [cast Tax -> Cheap, cast Tax -> Equal, resolve, illegal cast Equal, cast Cheap]
    expect: { Forest: tapped }
  - name: An encoded card is cast again as a copy, which cannot be encoded (702.99a)
    A: { hand: Code, battlefield: Bear }
    steps: [cast Code, resolve -> yes, attack Bear, go to main2 -> Code copy]
    expect: { A: 22 life; 1 in exile }
  - name: A spell that resolves is exiled and comes back, but not one that is countered (614.1a)
    A: { battlefield: Plume, hand: [Heal, Study] }
    B: { hand: Deny }
    steps: [cast Heal, resolve, expect: { Heal: exile }, cast Study, resolve top, B cast Deny, resolve, go to B]
    expect: { Heal: hand, Study: graveyard }
  - name: Each of several copies of a card can be cast (707.12a)
    A: { hand: Deluge, graveyard: Heal }
    steps: [cast Deluge, resolve -> Heal copy -> Heal copy -> Heal copy]
    expect: { A: 29 life }
  - name: A spell knows whether it was cast in its caster's main phase
    A: { hand: Postscript#1 }
    B: { hand: Postscript#2 }
    steps: [cast Postscript#1, B cast Postscript#2, resolve]
    expect: { A: 22 life, B: 20 life }
  - name: Mana is known to come from a Treasure that is gone (608.2h)
    A: { hand: [2 Bribe, Loot], lands: G }
    steps: [cast Bribe, resolve, cast Loot, resolve, cast Bribe, resolve]
    expect: { A: 22 life }
