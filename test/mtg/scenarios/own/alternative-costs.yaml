cards: |
  Gust: blue Creature — Elemental 2/2 {4}{U} | When this creature enters, draw a card. | Evoke {U}
  Raider: red Creature — Orc 3/1 {3} | Dash {R}
  Brawler: red Creature — Orc 3/1 {3} | Blitz {R}
  Drifter: red Creature — Alien 4/4 {3}{R} | Warp {R}
  Fit: red Instant {4}{R} | ~ deals 3 damage to any target. | Madness {R}
  Fiend: black Creature — Imp 1/1 | Discard a card: You gain 1 life.
  Omen Bolt: red Instant {3}{R} | ~ deals 3 damage to any target. | Foretell {R}
  Scheme: red Instant {4} | You gain 4 life. | Plot {R}
  Sleeper: green Creature — Beast 5/5 {9} | Suspend 1—{G}
  Revenant: black Creature — Zombie 2/2 {5} | Escape—{B}, Exile two other cards from your graveyard. | ~ escapes with a +1/+1 counter on it.
  Rioter: red Creature — Orc 2/2 {4} | Mayhem {R}
  Chant: green Sorcery {G} | You gain 5 life. | Harmonize {4}{G}
  Hatchling: Creature — Eldrazi 5/5 {8} | Emerge {5}
  Costly: Creature — Elk 1/1 {3}
  Nymph: white Enchantment Creature — Nymph 2/2 {2} | Bestow {W} | Enchanted creature gets +2/+2.
  Shade: blue Creature — Ninja 3/3 {5} | Ninjutsu {U}
  Turtle: green Creature — Turtle 3/3 {5} | Sneak {G}
  Swinger: white Creature — Spider 3/3 {5} | Web-slinging {W}
  Show: red Sorcery {4} | Draw a card. | Spectacle {R}
  Crow: black Sorcery {B} | You gain 1 life. | Retrace
  Leap: blue Sorcery {U} | You gain 1 life. | Jump-start
  Echoing: white Sorcery | You gain 2 life. | Rebound
  Whisper: blue Instant | Target creature gets +1/+0 until end of turn. | Buyback {1}
  Doomsayer: white Enchantment Creature — Avatar 6/6 {6} | Impending 1—{W}
  Model: Artifact Creature — Golem 6/6 {7} | Prototype {R} — 1/1
  Spy: blue Creature — Rogue 4/4 {9} | Disguise {U}
  Sprout: green Creature — Elf 1/1 {9} | Megamorph {G}
  Wonder: white Sorcery {9} | You gain 9 life. | Miracle {W}
  Mourner: white Creature — Human 1/1 {3} | Disturb {W}
  //transform Wisp: white Creature — Spirit 2/2 | If ~ would be put into a graveyard from anywhere, exile it instead.
  Crawler: black Creature — Zombie 2/1 {B} | You may cast this card from your graveyard as long as you control a Zombie.
scenarios:
  - name: An evoked creature's enters ability still resolves (702.74a)
    A: { hand: Gust, lands: U }
    steps: [cast Gust (evoke), resolve]
    expect: { Gust: graveyard, A: 1 in hand }
  - name: An evoked creature that is flickered is a new object and stays (400.7)
    A: { hand: [Gust, Blink], lands: U }
    steps: [cast Gust (evoke), resolve top, cast Blink -> Gust, resolve]
    expect: { Gust: battlefield, A: 2 in hand }
  - name: A dashed creature has haste and returns at the end step (702.109a)
    A: { hand: Raider, lands: R }
    steps: [cast Raider (dash), resolve, attack Raider, go to end, resolve]
    expect: { Raider: hand, B: 17 life }
  - name: A blitzed creature is sacrificed and draws a card (702.152a)
    A: { hand: Brawler, lands: R }
    steps: [cast Brawler (blitz), resolve, go to end, resolve]
    expect: { Brawler: graveyard, A: 1 in hand }
  - name: A warped permanent is exiled, and can be cast again only on a later turn (702.185a)
    A: { hand: Drifter, lands: RRRRR }
    steps:
      - cast Drifter (warp)
      - resolve
      - go to end
      - resolve
      - expect: { Drifter: exile }
      - go to A's main
      - illegal cast Drifter (warp)
      - cast Drifter
      - resolve
      - go to B's upkeep
    expect: { Drifter: battlefield }
  - name: A card discarded as a cost can be cast for its madness cost (702.35a)
    A: { battlefield: Fiend, hand: Fit, lands: R }
    steps: [activate Fiend -> Fit, expect: { Fit: exile }, resolve -> Fit -> B]
    expect: { B: 17 life, Fit: graveyard }
  - name: A madness card that is not cast goes to the graveyard (702.35a)
    A: { battlefield: Fiend, hand: Fit, lands: R }
    steps: [illegal cast Fit, activate Fiend -> Fit, resolve -> none]
    expect: { Fit: graveyard, B: 20 life }
  - name: A foretold card is face down and waits for a later turn (702.143a)
    A: { hand: Omen Bolt, lands: RRR }
    steps:
      - activate Omen Bolt (foretell)
      - expect: { Omen Bolt: exile; face down }
      - illegal cast Omen Bolt -> B
      - go to B's upkeep
      - A cast Omen Bolt -> B
      - resolve
    expect: { B: 17 life }
  - name: A plotted instant is cast free, but only as a sorcery on a later turn (702.170d)
    A: { hand: Scheme, lands: R }
    steps:
      [
        activate Scheme (plot),
        illegal cast Scheme,
        go to A's upkeep,
        illegal cast Scheme,
        go to main,
        cast Scheme,
        resolve,
      ]
    expect: { A: 24 life }
  - name: A suspended creature is cast when its last counter goes, and has haste (702.62a)
    A: { hand: Sleeper, lands: G }
    steps:
      - activate Sleeper (suspend)
      - expect: { Sleeper: exile; 1 time counters }
      - go to A's upkeep
      - resolve -> Sleeper
      - attack Sleeper
      - go to end
    expect: { B: 15 life }
  - name: A creature cannot be suspended at the speed of an instant (702.62a)
    start: upkeep
    A: { hand: Sleeper, lands: G }
    steps: [illegal activate Sleeper (suspend)]
    expect: { Sleeper: hand }
  - name: Escape exiles other cards and adds its counter (702.138)
    A: { graveyard: [Revenant, Bear, Ogre], lands: B }
    steps: [cast Revenant, resolve]
    expect: { Revenant: 3/3, Bear: exile, Ogre: exile }
  - name: A card cannot pay for its own escape (601.2a)
    A: { graveyard: [Revenant, Bear], lands: B }
    steps: [illegal cast Revenant]
    expect: { Revenant: graveyard }
  - name: Mayhem works only for a card discarded this turn (702.187b)
    A: { battlefield: Fiend, hand: Rioter#1, graveyard: Rioter#2, lands: R }
    steps: [illegal cast Rioter#2, activate Fiend -> Rioter#1, resolve, cast Rioter#1, resolve]
    expect: { Rioter#1: battlefield }
  - name: Harmonize costs less by the tapped creature's power (702.180a)
    A: { graveyard: Chant, battlefield: Giant, lands: G }
    steps: [cast Chant -> Giant, resolve]
    expect: { A: 25 life, Chant: exile, Giant: tapped }
  - name: Emerge costs less by the sacrificed creature's mana value (702.119a)
    A: { hand: Hatchling, battlefield: [Costly, Bear], lands: GG }
    steps: [illegal cast Hatchling -> Bear, cast Hatchling -> Costly, resolve]
    expect: { Hatchling: battlefield, Costly: graveyard }
  - name: A bestowed Aura becomes a creature when its host dies (702.103f)
    A: { hand: [Nymph, Doom], battlefield: Bear, lands: W }
    steps:
      - cast Nymph (bestow) -> Bear
      - resolve
      - expect: { Bear: 4/4, Nymph: not Creature; on Bear }
      - cast Doom -> Bear
      - resolve
    expect: { Nymph: battlefield; Creature; 2/2; unattached }
  - name: A bestowed spell whose target is gone resolves as a creature (702.103e)
    A: { hand: [Nymph, Doom], battlefield: Bear, lands: W }
    steps: [cast Nymph (bestow) -> Bear, cast Doom -> Bear, resolve]
    expect: { Nymph: battlefield; Creature }
  - name: A ninja attacks whoever the returned creature was attacking (702.49c)
    players: 3
    A: { hand: Shade, battlefield: Bear, lands: U }
    steps: [attack Bear at C, illegal activate Shade, go to declareBlockers, activate Shade, resolve, go to end]
    expect: { Bear: hand, Shade: tapped, C: 17 life, B: 20 life }
  - name: A creature cast for its sneak cost enters tapped and attacking (702.190b)
    A: { hand: Turtle, battlefield: Bear, lands: G }
    steps: [attack Bear, go to declareBlockers, cast Turtle (sneak), resolve, go to end]
    expect: { Bear: hand, Turtle: tapped, B: 17 life }
  - name: Web-slinging returns a tapped creature (702.188a)
    A: { hand: Swinger, battlefield: [Bear (tapped), Ogre], lands: W }
    steps: [cast Swinger, resolve]
    expect: { Bear: hand, Swinger: battlefield }
  - name: Spectacle needs an opponent to have lost life (702.137a)
    A: { hand: [Show, Sting], lands: R }
    steps: [illegal cast Show, cast Sting -> B, resolve, cast Show, resolve]
    expect: { Show: graveyard }
  - name: Retrace pays the mana cost and a land, and the card comes back (702.81a)
    A: { graveyard: Crow, hand: Forest, lands: B }
    steps: [cast Crow -> Forest, resolve]
    expect: { Crow: graveyard, A: 21 life; 0 in hand, Swamp: tapped }
  - name: A jump-started spell is exiled even if it is countered (702.133a)
    A: { graveyard: Leap, hand: Bear, lands: U }
    B: { hand: Deny }
    steps: [cast Leap -> Bear, B cast Deny -> Leap, resolve]
    expect: { Leap: exile }
  - name: Rebound casts the spell once more (702.88a)
    A: { hand: Echoing }
    steps: [cast Echoing, resolve, expect: { Echoing: exile }, go to A's upkeep, resolve -> Echoing]
    expect: { A: 24 life, Echoing: graveyard }
  - name: Buyback returns the spell as it resolves (702.27a)
    A: { hand: Whisper, battlefield: Bear, lands: U }
    steps: [cast Whisper -> yes -> Bear, resolve]
    expect: { Whisper: hand }
  - name: Buyback does not return a spell whose target is gone (608.2b)
    A: { hand: [Whisper, Doom], battlefield: Bear, lands: U }
    steps: [cast Whisper -> yes -> Bear, cast Doom -> Bear, resolve]
    expect: { Whisper: graveyard }
  - name: An impending permanent is no creature until its counters are gone (702.176a)
    A: { hand: Doomsayer, lands: W }
    steps: [cast Doomsayer (impending), resolve, expect: { Doomsayer: not Creature }, go to end, resolve]
    expect: { Doomsayer: Creature; 6/6 }
  - name: A prototyped permanent is small and coloured only while it is in play (718.3, 718.4)
    A: { hand: [Model, Bounce], lands: R }
    steps: [cast Model (prototype), resolve, expect: { Model: 1/1; red; mana value 1 }, cast Bounce -> Model, resolve]
    expect: { Model: 6/6; colorless; mana value 7 }
  - name: A disguised creature has ward (702.168a)
    A: { hand: Spy, lands: UUUU }
    B: { hand: Bolt }
    steps: [cast Spy (face down), resolve, B cast Bolt -> Spy, resolve, activate Spy]
    expect: { Spy: 4/4; face up; not ward }
  - name: Megamorph adds a counter (702.37b)
    A: { battlefield: Sprout (face down), lands: G }
    steps: [activate Sprout]
    expect: { Sprout: 2/2; 1 +1/+1 counters }
  - name: Only the first card drawn in a turn is a miracle (702.94a)
    A: { hand: 2 Study, library: [Wonder#1, Wonder#2], lands: WW }
    steps: [cast Study, resolve -> Wonder#1 -> Wonder#1, cast Study, resolve]
    expect: { A: 29 life, Wonder#2: hand }
  - name: Disturb casts the back face, which is then exiled (702.146)
    A: { graveyard: Mourner, hand: Doom, lands: W }
    steps: [cast Wisp, resolve, expect: { Mourner: named Wisp; 2/2 }, cast Doom -> Mourner, resolve]
    expect: { Mourner: exile }
  - name: A card's own permission to be cast from the graveyard needs its condition (601.3)
    A: { graveyard: Crawler, hand: Ghoul, lands: B }
    steps: [illegal cast Crawler, cast Ghoul, resolve, cast Crawler, resolve]
    expect: { Crawler: battlefield }
