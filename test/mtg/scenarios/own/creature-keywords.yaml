cards: |
  Cell: Creature 1/1 | Evolve
  Drone: Artifact Creature 0/0 | Modular 2
  Vine: Creature 0/0 | Graft 2
  Smith: Creature 1/1 | Fabricate 2
  Butcher: Creature 2/2 | Exploit | When this creature exploits a creature, draw a card.
  Mentor: Creature 1/1 | Vigilance | Backup 1 | Flying
  Claw: Artifact — Equipment | Living weapon | Equipped creature gets +1/+1.
  Taxman: Creature 1/1 | Extort
  Hound: Creature 1/1 | Bloodthirst 2
  Doe: Creature 3/3 | Offspring {1}
  Trooper: Creature 1/1 | Squad {1}
  Swarm: Creature 0/0 {X} | Ravenous
  Regent: Creature 4/4 | Champion a creature
  Corpse: black Creature 2/2 | Unearth {0}
  Priest: red Creature — Cleric 2/2 {3} | Embalm {0}
  Sphinx: blue Creature — Sphinx 1/1 {3} | Eternalize {0}
  Carrion: Creature 3/1 | Scavenge {0}
  Actor: Creature 2/2 | Encore {0}
  Riddle: Instant {3} | Draw a card. | Transmute {0}
  Pricey: Artifact {3}
  Friend: Creature 1/1 | Soulbond | As long as this creature is paired with another creature, both creatures have flying.

scenarios:
  - name: Evolve checks again as it resolves (702.100a, 603.4)
    A: { battlefield: Cell, hand: [Bear, Grow] }
    steps: [cast Bear, resolve top, cast Grow -> Cell, resolve]
    expect: { Cell: 0 +1/+1 counters }
  - name: Evolve uses what was last known of a creature that has left (608.2h)
    A: { battlefield: Cell, hand: [Wall, Doom] }
    steps: [cast Wall, resolve top, cast Doom -> Wall, resolve]
    expect: { Cell: 2/2 }
  - name: Modular passes on the counters that it had (702.43a)
    A: { battlefield: [Drone (3 +1/+1 counters), Golem], hand: Doom }
    steps: [cast Doom -> Drone, resolve -> yes]
    expect: { Golem: 6/6 }
  - name: Graft moves a counter (702.58a)
    A: { hand: [Vine, Bear] }
    steps: [cast Vine, resolve, cast Bear, resolve -> yes]
    expect: { Vine: 1/1, Bear: 3/3 }
  - name: Graft keeps its counter when the other creature has left (122.5)
    A: { hand: [Vine, Bear, Bolt] }
    steps: [cast Vine, resolve, cast Bear, resolve top, cast Bolt -> Bear, resolve -> yes]
    expect: { Vine: 2/2 }
  - name: Fabricate makes Servos when the creature has left (702.123a)
    A: { hand: [Smith, Bolt] }
    steps: [cast Smith, resolve top, cast Bolt -> Smith, resolve]
    expect: { Servo: 2 on battlefield }
  - name: A creature can exploit itself (702.110b)
    A: { hand: Butcher }
    steps: [cast Butcher, resolve -> yes]
    expect: { A: 1 in hand, Butcher: graveyard }
  - name: A creature that has left exploits nothing (702.110b)
    A: { battlefield: Bear, hand: [Butcher, Bolt] }
    steps: [cast Butcher, resolve top, cast Bolt -> Butcher, resolve -> yes]
    expect: { A: 0 in hand, Bear: graveyard }
  - name: Backup lends only the abilities below it, for the turn (702.165a)
    A: { battlefield: Bear, hand: Mentor }
    steps: [cast Mentor, resolve -> Bear, expect: { Bear: 3/3; flying; not vigilance }, go to B]
    expect: { Bear: 3/3; not flying }
  - name: A Germ is equipped before state-based actions see it (702.92a)
    A: { hand: Claw }
    steps: [cast Claw, resolve]
    expect: { Phyrexian Germ: 1/1 }
  - name: Extort gains what all the opponents lost (702.101a)
    players: 3
    A: { battlefield: Taxman, hand: Relic, lands: B }
    steps: [cast Relic, resolve -> yes]
    expect: { A: 22 life, B: 19 life, C: 19 life }
  - name: Bloodthirst needs damage to an opponent (702.54a)
    A: { hand: [Hound#1, Hound#2, 2 Sting] }
    steps: [cast Sting -> A, resolve, cast Hound#1, resolve, cast Sting -> B, resolve, cast Hound#2, resolve]
    expect: { Hound#1: 1/1, Hound#2: 3/3 }
  - name: An offspring has none of its own (702.175a)
    A: { hand: Doe, lands: G }
    steps: [cast Doe -> yes, resolve]
    expect: { Doe token: 1/1; 1 on battlefield }
  - name: Squad makes a copy for each payment (702.157a)
    A: { hand: Trooper, lands: GG }
    steps: [cast Trooper -> 2, resolve]
    expect: { Trooper: 3 on battlefield }
  - name: Ravenous draws at five (702.156a)
    A: { hand: Swarm, lands: GGGGG }
    steps: [cast Swarm -> 5, resolve]
    expect: { Swarm: 5/5, A: 1 in hand }
  - name: A championed creature returns (702.72a)
    A: { battlefield: Bear, hand: [Regent, Doom] }
    steps: [cast Regent, resolve -> yes, expect: { Bear: exile }, cast Doom, resolve]
    expect: { Bear: battlefield }
  - name: An unearthed creature has haste and is exiled at the end step (702.84a)
    A: { graveyard: Corpse }
    steps: [activate Corpse, resolve, attack Corpse, go to B]
    expect: { Corpse: exile, B: 18 life }
  - name: An unearthed creature is exiled instead of going anywhere else (702.84a)
    A: { graveyard: Corpse, hand: Bounce }
    steps: [activate Corpse, resolve, cast Bounce, resolve]
    expect: { Corpse: exile }
  - name: An unearthed creature that blinks is free of it (400.7)
    A: { graveyard: Corpse, hand: Blink }
    steps: [activate Corpse, resolve, cast Blink, resolve, go to B]
    expect: { Corpse: battlefield }
  - name: An embalmed token is a white Zombie with no mana cost (702.128a)
    A: { graveyard: Priest }
    steps: [activate Priest, resolve]
    expect: { Priest token: 2/2; white; not red; Zombie; Cleric; mana value 0, Priest card: exile }
  - name: An eternalized token is a black 4/4 (702.129a)
    A: { graveyard: Sphinx }
    steps: [activate Sphinx, resolve]
    expect: { Sphinx token: 4/4; black; not blue; Zombie; mana value 0 }
  - name: Scavenge gives counters for the card's power (702.97a)
    A: { graveyard: Carrion, battlefield: Bear }
    steps: [activate Carrion, resolve]
    expect: { Bear: 5/5, Carrion: exile }
  - name: Each encore token must attack its own opponent (702.141a)
    players: 3
    A: { graveyard: Actor }
    steps:
      [activate Actor, resolve, illegal attack 2 Actor token at B, attack Actor token at B + Actor token at C, go to B]
    expect: { B: 18 life, C: 18 life, Actor token: gone }
  - name: Transmute finds the same mana value (702.53a)
    A: { hand: Riddle, library: [Bear, Pricey] }
    steps: [activate Riddle, illegal resolve -> Bear, resolve -> Pricey]
    expect: { Pricey: hand }
  - name: Paired creatures share the ability, and pair with nothing else (702.95a)
    A: { battlefield: Bear, hand: [Friend, Ogre] }
    steps: [cast Friend, resolve -> yes, cast Ogre, resolve]
    expect: { Friend: flying, Bear: flying, Ogre: not flying }
  - name: A change of control ends a pair for good (702.95e)
    A: { battlefield: Friend, hand: Bear }
    B: { hand: Steal }
    steps: [cast Bear, resolve -> yes, B cast Steal -> Bear, resolve, go to B]
    expect: { Friend: not flying, Bear: not flying }
