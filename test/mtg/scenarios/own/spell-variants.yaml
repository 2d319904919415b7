cards: |
  Sweep: blue Instant {U} | Return target nonland permanent you don't control to its owner's hand. | Overload {1}{U}
  Cut: black Instant {B} | Cleave {1}{B} | Destroy target [tapped] creature.
  Twin: white Instant | Choose one — • You gain 2 life. • Draw a card. | Entwine {1}
  Rising: white Instant | Escalate {1} | Choose one or more — • You gain 2 life. • Draw a card. • Each opponent loses 1 life.
  Caper: red Instant | Spree | + {1} — You gain 2 life. | + {2} — ~ deals 2 damage to target creature.
  Present: white Instant | Gift a card | You gain 1 life. If the gift was promised, you gain 4 life.
  Stir: blue Sorcery | Draw a card. | Awaken 3—{1}
  Spark: red Instant — Arcane | ~ deals 1 damage to any target. | Splice onto Arcane {R}
  Deal: black Instant | Bargain | You gain 1 life. If this spell was bargained, draw a card.
  Pick: white Instant {3} | This spell costs {2} less to cast if it targets a tapped creature. | Destroy target creature.
  Fan: white Instant | This spell costs {1} more to cast for each target beyond the first. | Tap any number of target creatures.
  Probe: blue Instant | As an additional cost to cast this spell, you may collect evidence 4. | You gain 1 life. If evidence was collected, draw a card.
  Three: Artifact {3}
  Squirrel: green Creature — Squirrel 1/1 | Forage: You gain 2 life.
  Trove: blue Sorcery {3}{U} | Delve | Draw a card.
  Gadget: Artifact {2} | Improvise
  Wave: blue Creature — Fish 1/1 | Waterbend {2}: You gain 2 life.
  Snap: red Instant | Split second | ~ deals 2 damage to any target.
  Tutor: blue Creature — Wizard 1/1 | Creature spells you cast cost {1} less to cast.
  Opener: blue Enchantment | The first spell you cast each turn costs {3} less to cast.
  Choir: white Enchantment | Artifact spells you cast have convoke.
  Orrery: Artifact | You may cast creature spells as though they had flash.
  Law: white Enchantment | Each player can't cast more than one spell each turn.
  Hush: white Instant | Your opponents can't cast spells this turn.
  Crucible: Artifact | You may play lands from your graveyard.
  Keeper: black Enchantment | Once during each of your turns, you may cast a creature spell from your graveyard.
  Vision: green Enchantment | You may cast creature spells from the top of your library.
  Tired: green Creature — Elf 1/1 | Exhaust — {0}: You gain 2 life.
  Hero: green Creature — Human 1/1 {1}{G} | Power-up — {2}{G}: You gain 2 life.
  Grounds: blue Enchantment | Activated abilities of creatures you control cost {2} less to activate. This effect can't reduce the mana in that cost to less than one mana.
  Medic: white Creature — Human 1/1 | {2}: You gain 1 life.
  Open Door: Artifact | {1}: You gain 1 life. Any player may activate this ability.
  Line: white Enchantment {9} | If this card is in your opening hand, you may begin the game with it on the battlefield.
scenarios:
  - name: An overloaded spell has no target and hits each (702.96a)
    A: { hand: Sweep, battlefield: Bear, lands: UU }
    B: { battlefield: [Ogre, Relic] }
    steps: [cast Sweep (overload), resolve]
    expect: { Ogre: hand, Relic: hand, Bear: battlefield }
  - name: Cleave drops the words in brackets (702.148a)
    A: { hand: Cut, lands: BB }
    B: { battlefield: Bear }
    steps: [cast Cut -> Bear, resolve]
    expect: { Bear: graveyard, Swamp: tapped }
  - name: Entwine takes every mode (702.42a)
    A: { hand: Twin, lands: W }
    steps: [cast Twin -> yes, resolve]
    expect: { A: 22 life; 1 in hand }
  - name: Escalate allows only the modes that can be paid for (702.120a)
    A: { hand: Rising, lands: W }
    steps: [illegal cast Rising -> gain + draw + loses, cast Rising -> gain + loses, resolve]
    expect: { A: 22 life, B: 19 life, Plains: tapped }
  - name: A spree costs the sum of its modes (702.172a)
    A: { hand: Caper, lands: RRR }
    B: { battlefield: Bear }
    steps: [cast Caper -> gain + deals, resolve]
    expect: { A: 22 life, Bear: graveyard, Mountain: tapped }
  - name: A spree with no affordable mode cannot be cast (702.172a)
    A: { hand: Caper }
    steps: [illegal cast Caper]
    expect: { Caper: hand }
  - name: The chosen opponent gets the gift (702.174a)
    players: 3
    A: { hand: Present }
    steps: [cast Present -> yes -> C, resolve]
    expect: { A: 25 life; 0 in hand, B: 0 in hand, C: 1 in hand }
  - name: Awaken adds its own target (702.113a)
    A: { hand: Stir, lands: U }
    steps: [cast Stir (awaken), resolve]
    expect: { Island: 3/3; Land; haste, A: 1 in hand }
  - name: A spliced card stays in the hand and has its own target (702.47)
    A: { hand: [Spark#1, Spark#2], lands: R }
    B: { battlefield: Squire }
    steps: [cast Spark#1 -> Spark#2 -> B -> Squire, resolve]
    expect: { B: 19 life, Squire: graveyard, Spark#2: hand }
  - name: Bargain sacrifices a token (702.166a)
    A: { hand: Deal, battlefield: [Bear (token), Ogre] }
    steps: [cast Deal -> yes, resolve]
    expect: { Bear: gone, A: 1 in hand }
  - name: A cost that depends on the target allows only the targets that can be paid for (601.2f)
    A: { hand: Pick, lands: W }
    B: { battlefield: [Ogre, Bear (tapped)] }
    steps: [illegal cast Pick -> Ogre, cast Pick -> Bear, resolve]
    expect: { Bear: graveyard }
  - name: Each target beyond the first costs more (601.2f)
    A: { hand: Fan, lands: W }
    B: { battlefield: [Ogre, Bear, Giant] }
    steps: [illegal cast Fan -> Ogre + Bear + Giant, cast Fan -> Ogre + Bear, resolve]
    expect: { Ogre: tapped, Bear: tapped, Plains: tapped }
  - name: Evidence must add up (701.59a)
    A: { hand: Probe, graveyard: [Three, Gadget, Bear] }
    steps: [illegal cast Probe -> yes -> Three + Bear, cast Probe -> yes -> Three + Gadget, resolve]
    expect: { A: 1 in hand, Three: exile, Bear: graveyard }
  - name: Foraging needs three cards or a Food (701.61a)
    A: { battlefield: Squirrel, graveyard: 5 Bear }
    steps: [activate Squirrel, resolve, illegal activate Squirrel]
    expect: { A: 22 life; 2 in graveyard }
  - name: Delve pays only generic mana (702.66a)
    A: { hand: [Trove, Island], graveyard: [Bear, Ogre, Giant, Wurm] }
    steps: [illegal cast Trove, play Island, cast Trove -> Bear + Ogre + Giant, resolve]
    expect: { Bear: exile, Wurm: graveyard, A: 1 in hand }
  - name: Improvise taps artifacts (702.126a)
    A: { hand: Gadget, battlefield: [Relic, Golem, Bear] }
    steps: [cast Gadget -> Relic + Golem, resolve]
    expect: { Gadget: battlefield, Relic: tapped, Bear: untapped }
  - name: Waterbending taps artifacts and creatures (701.67a)
    A: { battlefield: [Wave, Relic] }
    steps: [activate Wave -> Wave + Relic, resolve]
    expect: { A: 22 life, Relic: tapped }
  - name: Split second stops spells and abilities but not mana abilities (702.61)
    A: { hand: Snap }
    B: { hand: Deny, battlefield: [Pinger, Forest] }
    steps: [cast Snap -> B, illegal B cast Deny -> Snap, illegal B activate Pinger -> A, B activate Forest, resolve]
    expect: { B: 18 life }
  - name: Only the first spell of the turn is cheaper (601.2f)
    A: { battlefield: Opener, hand: [Three#1, Three#2] }
    steps: [cast Three#1, resolve, illegal cast Three#2]
    expect: { Three#1: battlefield }
  - name: A spell that is given convoke can be paid for with it (601.2a)
    A: { battlefield: [Choir, Bear, Ogre, Giant], hand: Three }
    steps: [cast Three -> Bear + Ogre + Giant, resolve]
    expect: { Three: battlefield, Bear: tapped }
  - name: A permission gives flash only to the spells that it names (702.8)
    start: B
    A: { battlefield: Orrery, hand: [Bear, Relic] }
    steps: [illegal A cast Relic, A cast Bear, resolve]
    expect: { Bear: battlefield }
  - name: A limit on spells counts those cast before it existed (601.3)
    A: { hand: [Law, Bear] }
    B: { hand: Study }
    steps: [cast Law, resolve, illegal cast Bear, B cast Study, resolve]
    expect: { B: 1 in hand }
  - name: A ban on casting ends with the turn (514.2)
    A: { hand: Hush }
    B: { hand: Study }
    steps: [cast Hush, resolve, illegal B cast Study, go to B's upkeep, B cast Study, resolve]
    expect: { Study: graveyard }
  - name: A land from the graveyard uses the land play (305.2)
    A: { battlefield: Crucible, graveyard: [Forest, Island, Bear] }
    steps: [illegal cast Bear, play Forest, illegal play Island]
    expect: { Forest: battlefield }
  - name: A permission for once each turn is used up (601.3)
    A: { battlefield: Keeper, graveyard: [Bear, Ogre] }
    steps: [cast Bear, resolve, illegal cast Ogre]
    expect: { Bear: battlefield }
  - name: Only the top card of the library can be cast (401.5)
    A: { battlefield: Vision, library: [Bear, Relic, Ogre] }
    steps: [illegal cast Ogre, cast Bear, resolve, illegal cast Relic]
    expect: { Bear: battlefield }
  - name: An exhaust ability works again only for a new object (702.177a)
    A: { battlefield: Tired, hand: Blink }
    steps:
      [
        activate Tired,
        resolve,
        go to A's main,
        illegal activate Tired,
        cast Blink -> Tired,
        resolve,
        activate Tired,
        resolve,
      ]
    expect: { A: 24 life }
  - name: Power-up costs less on the turn that the permanent entered (702.193a)
    A: { hand: Hero, lands: GGG }
    steps: [cast Hero, resolve, activate Hero, resolve]
    expect: { A: 22 life }
  - name: A reduction that keeps one mana keeps it (118.7)
    A: { battlefield: [Grounds, Medic], lands: W }
    steps: [activate Medic, resolve, illegal activate Medic]
    expect: { A: 21 life }
  - name: Whoever activates an ability controls it (602.2a)
    A: { battlefield: Open Door }
    B: { lands: W }
    steps: [B activate Open Door, resolve]
    expect: { A: 20 life, B: 21 life }
  - name: A card in the opening hand can begin the game in play (103.6a)
    start: game
    A: { library: [Line, 6 Forest] }
    steps: [answer -> keep -> keep -> Line]
    expect: { Line: battlefield }
