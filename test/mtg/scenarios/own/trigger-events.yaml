cards: |
  Tally: Enchantment | Whenever you cast your second spell each turn, you gain 1 life.
  Ledger: Enchantment | Whenever an opponent draws their second card each turn, you gain 1 life.
  Vigil: Enchantment | Whenever you gain life for the first time each turn, draw a card.
  Echoer: Enchantment | Whenever you cast or copy an instant or sorcery spell, you gain 1 life.
  Twin: Instant | Copy target instant or sorcery spell. You may choose new targets for the copy.
  Lurker: Creature 1/1 | Whenever this creature attacks and isn't blocked, draw a card.
  Captain: Creature 1/1 | Whenever this creature and at least two other creatures attack, you gain 3 life.
  Basilisk: Creature 0/9 | Whenever this creature blocks or becomes blocked by a creature, destroy that creature at end of combat.
  Drum: Enchantment | Whenever you attack with two or more creatures, draw a card.
  Raider: Enchantment | Whenever one or more creatures you control deal combat damage to a player, draw a card.
  Tomb: Creature 1/1 | Whenever one or more cards leave your graveyard, you gain 1 life.
  Sweep: Sorcery | Exile all cards from your graveyard.
  Titan: Creature 9/9 | When this card is put into a graveyard from anywhere, shuffle it into its owner's library.
  Grind: Sorcery | Mill a card.
  Watch: Enchantment | Whenever you commit a crime, you gain 1 life.
  Spender: Enchantment | Whenever you expend 4, draw a card.
  Pricey: Artifact {3}
  Herald: Creature 1/1 | When this creature enters and at the beginning of your upkeep, you gain 1 life.
  Sprout: Creature 1/1 | Whenever a +1/+1 counter is put on this creature, you gain 1 life.
  Bloom: Creature 1/1 | Whenever one or more +1/+1 counters are put on this creature, draw a card.
  Feed: Instant | Put two +1/+1 counters on each creature.
  Hermit: Creature 1/1 | When you have no cards in hand, draw a card.
  Peek: Instant | Scry 1.
  Seer: Enchantment | Whenever you scry, you gain 1 life.
  Guard: Enchantment | Whenever a creature you control becomes the target of a spell, you gain 1 life.
  Sentry: Enchantment | Whenever a creature attacks you or a planeswalker you control, you gain 1 life.
  Relay: Creature 1/1 | Cycling {0} | When you cycle this card or it dies, you gain 1 life.
  Plan: Enchantment | When the second plan counter is put on this enchantment, you gain 1 life.
  Advance: Instant | Put three plan counters on target enchantment.
  Sponge: Creature 0/9 | Whenever this creature is dealt 3 or more damage, you gain 1 life.
  Mob: Enchantment | Whenever one or more creatures you control attack, you gain that much life.
  Statue: Enchantment | When you have 10 or less life, if this permanent is an enchantment, it becomes a 3/5 Soldier creature.
  Totem: Enchantment — Aura | Enchant land | When enchanted land is put into a graveyard, you may return this card from your graveyard to your hand.
  Omen: Creature 1/1 | Suspend 2—{0} | Whenever a time counter is removed from this card while it's exiled, you gain 1 life.
  Herald of Arms: Enchantment | Whenever you cast your commander, you gain 1 life.
  Void: Enchantment | If a card would be put into a graveyard from anywhere, exile it instead.
  Hand Watcher: Enchantment | Whenever an opponent casts a spell from their hand, you gain 1 life.
  Grave Watcher: Enchantment | Whenever an opponent casts a spell from anywhere other than their hand, you gain 5 life.
  Echoing: Instant | Draw a card. | Flashback {0}
  Aura Lover: Creature 2/2 | Whenever an Aura becomes attached to this creature, you gain 1 life.
  Bare Aura: Enchantment — Aura | Enchant creature
  Dealings: Enchantment | Whenever a source you control deals damage to another player, you gain that much life.
  Show Off: Sorcery | Reveal any number of Dragon cards from your hand. When you do, you gain 2 life.

scenarios:
  - name: A second spell counts those cast before the ability was there, and a third does not trigger
    A: { hand: [Tally, 2 Study] }
    steps: [cast Tally, resolve, cast Study, resolve, expect: { A: 21 life }, cast Study, resolve]
    expect: { A: 21 life }
  - name: Each opponent's second card is counted apart, and the turn's draw counts (121.2)
    start: B's upkeep
    A: { battlefield: Ledger }
    B: { hand: Study }
    C: { hand: Study }
    steps: [go to main, C cast Study, resolve, expect: { A: 20 life }, B cast Study, resolve]
    expect: { A: 21 life }
  - name: The first time each turn does not come again for an ability that arrived later
    A: { hand: [2 Heal, Vigil] }
    steps: [cast Heal, resolve, cast Vigil, resolve, cast Heal, resolve]
    expect: { A: 0 in hand }
  - name: Casting and copying each trigger (707.10)
    A: { battlefield: Echoer, hand: [Study, Twin] }
    steps: [cast Study, resolve top, cast Twin, resolve]
    expect: { A: 23 life; 2 in hand }
  - name: An attacker is unblocked once blockers are declared (509.3g)
    A: { battlefield: Lurker }
    steps: [attack Lurker, expect: { game: 0 on stack }, block none, resolve]
    expect: { A: 1 in hand, B: 20 life }
  - name: A blocked attacker does not trigger as unblocked (509.3g)
    A: { battlefield: Lurker }
    B: { battlefield: Wall }
    steps: [attack Lurker, block Wall on Lurker, go to end]
    expect: { A: 0 in hand }
  - name: Attacking with company needs all of it
    A: { battlefield: [Captain, 2 Bear] }
    steps: [attack Captain + Bear, go to B, go to A, expect: { A: 20 life }, attack Captain + 2 Bear, resolve]
    expect: { A: 23 life }
  - name: Becoming blocked by a creature triggers for each blocker (509.3d)
    A: { battlefield: Basilisk }
    B: { battlefield: [Bear, Ogre] }
    steps: [attack Basilisk, block Bear on Basilisk + Ogre on Basilisk, go to end]
    expect: { Bear: graveyard, Ogre: graveyard, Basilisk: battlefield }
  - name: Attacking with two or more triggers once (508.3d)
    A: { battlefield: [Drum, 3 Bear] }
    steps: [attack 3 Bear, resolve]
    expect: { A: 1 in hand }
  - name: One or more creatures dealing damage triggers once for each player (603.2c)
    players: 3
    A: { battlefield: [Raider, 2 Bear, Ogre] }
    steps: [attack 2 Bear at B + Ogre at C, go to end]
    expect: { A: 2 in hand }
  - name: Cards that leave a graveyard together trigger once (603.2c)
    A: { battlefield: Tomb, hand: Sweep, graveyard: [Bear, Ogre] }
    steps: [cast Sweep, resolve]
    expect: { A: 21 life }
  - name: A card does not see itself leave the graveyard (603.10a)
    A: { hand: Raise, graveyard: Tomb }
    steps: [cast Raise, resolve]
    expect: { A: 20 life, Tomb: battlefield }
  - name: From anywhere triggers from the graveyard (603.6c)
    A: { hand: Grind, library: [Titan, Bear] }
    steps: [cast Grind, resolve]
    expect: { Titan: library }
  - name: Only targeting an opponent or what is theirs is a crime (700.13)
    A: { battlefield: [Watch, Wurm], hand: 2 Sting }
    steps: [cast Sting -> Wurm, resolve, expect: { A: 20 life }, cast Sting -> B, resolve]
    expect: { A: 21 life }
  - name: Expending triggers once, as the total is passed (700.14)
    A: { battlefield: Spender, hand: 3 Pricey, lands: CCCCCCCCC }
    steps: [cast Pricey, resolve, expect: { A: 2 in hand }, cast Pricey, resolve, cast Pricey, resolve]
    expect: { A: 1 in hand }
  - name: One ability can have two triggers
    A: { hand: Herald }
    steps: [cast Herald, resolve, go to A's draw]
    expect: { A: 22 life }
  - name: A counter triggers for each, and one or more only once (122.6)
    A: { battlefield: [Sprout, Bloom], hand: Feed }
    steps: [cast Feed, resolve]
    expect: { A: 22 life; 1 in hand }
  - name: A state trigger waits until it has left the stack (603.8)
    A: { battlefield: Hermit, hand: Heal }
    steps: [cast Heal, expect: { game: 2 on stack }, resolve]
    expect: { A: 1 in hand }
  - name: Scrying triggers after it is done (701.22d)
    A: { battlefield: Seer, hand: Peek }
    steps: [cast Peek, resolve -> none]
    expect: { A: 21 life }
  - name: A creature spell is not a creature that becomes a target (109.2)
    A: { battlefield: Guard, hand: Bear }
    B: { hand: Deny }
    steps: [cast Bear, B cast Deny, resolve]
    expect: { A: 20 life }
  - name: Attacking you or your planeswalker, and nobody else
    players: 3
    A: { battlefield: [Bear, Ogre, Squire] }
    B: { battlefield: [Sentry, Walker] }
    steps: [attack Bear at B + Ogre at Walker + Squire at C, resolve]
    expect: { B: 22 life }
  - name: One ability can trigger from two zones (113.6k)
    A: { battlefield: Relay#1, hand: [Relay#2, Bolt] }
    steps: [activate Relay#2, resolve, cast Bolt -> Relay#1, resolve]
    expect: { A: 22 life }
  - name: A numbered counter triggers once, as the number is passed (122.7)
    A: { battlefield: Plan, hand: 2 Advance }
    steps: [cast Advance, resolve, cast Advance, resolve]
    expect: { A: 21 life }
  - name: Damage dealt at once is added up, but not damage dealt apart (510.2)
    A: { battlefield: Sponge, hand: 3 Sting }
    B: { battlefield: 2 Bear }
    steps:
      [
        cast Sting -> Sponge,
        cast Sting -> Sponge,
        cast Sting -> Sponge,
        resolve,
        attack Sponge,
        block 2 Bear on Sponge,
        go to end,
      ]
    expect: { A: 21 life }
  - name: That much is the number of attackers
    A: { battlefield: [Mob, 2 Bear] }
    steps: [attack 2 Bear, resolve]
    expect: { A: 22 life }
  - name: A state trigger with an intervening "if" does not trigger while that is false (603.4)
    A: { battlefield: Statue, life: 13, hand: Bolt }
    steps: [cast Bolt -> A, resolve]
    expect: { Statue: 3/5, game: not over }
  - name: An Aura triggers from the battlefield and then finds itself in the graveyard (400.7f)
    A: { battlefield: [Forest, Totem (on Forest)], hand: Doom }
    steps: [cast Doom -> Forest, resolve -> yes]
    expect: { Totem: hand }
  - name: An ability about being exiled works from exile (113.6b)
    A: { hand: Omen }
    steps: [activate Omen, go to A's draw]
    expect: { A: 21 life }
  - name: Casting your commander is an event, and no state
    A: { battlefield: Herald of Arms, command: Bear, hand: Ogre }
    steps: [cast Bear, resolve, cast Ogre, resolve]
    expect: { A: 41 life }
  - name: A cycled card triggers from exile if it went there (702.29c)
    A: { battlefield: Void, hand: Relay }
    steps: [activate Relay, resolve]
    expect: { A: 21 life, Relay: exile }
  - name: In the description of a spell, their means the player who casts it
    A: { hand: Echoing }
    B: { battlefield: [Hand Watcher, Grave Watcher] }
    steps: [cast Echoing, resolve, expect: { B: 21 life }, cast Echoing, resolve]
    expect: { B: 26 life }
  - name: An Aura that enters attached becomes attached
    A: { battlefield: Aura Lover, hand: Bare Aura }
    steps: [cast Bare Aura, resolve]
    expect: { A: 21 life }
  - name: Another player is one other than you
    A: { battlefield: Dealings, hand: [Sting, Bolt] }
    steps: [cast Sting -> A, resolve, cast Bolt -> B, resolve]
    expect: { A: 22 life }
  - name: When you do follows any number, even none (107.1c)
    A: { hand: Show Off }
    steps: [cast Show Off, resolve -> none?]
    expect: { A: 22 life }
