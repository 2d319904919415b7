cards: |
  Spread: Instant | Proliferate.
  Breed: Instant | Populate.
  Brace: Instant | Bolster 2.
  Horde: Instant | Amass Orcs 2.
  Rot: Instant | Amass Zombies 1.
  Hydra: Creature 2/2 | {0}: Monstrosity 2. | When this creature becomes monstrous, draw a card.
  Newt: Creature 1/1 | {0}: Adapt 2.
  Scout: Creature 1/1 | When this creature enters, it explores.
  Schemer: Creature 1/1 | When this creature enters, it connives.
  Elder: Creature 1/1 | When this creature enters, it endures 2.
  Quarry: Sorcery | Earthbend 2.
  Arrest: Instant | Detain target creature.
  Accuse: Instant | Suspect target creature.
  Veil: Instant | Manifest the top card of your library.
  Dread: Instant | Manifest dread.
  Elk: Creature 3/3 {1}
  Egg: Instant | Incubate 2.
  Duel: Instant | Clash with an opponent. If you win, you gain 5 life.
  Costly: Artifact {4}
  Council: Sorcery | Starting with you, each player votes for feast or study. If feast gets more votes, you gain 5 life. If study gets more votes or the vote is tied, draw a card.
  Dilemma: Sorcery | Starting with you, each player votes for feast or study. You gain 1 life for each feast vote. Draw a card for each study vote.
  Toss: Instant | Flip a coin. If you win the flip, you gain 1 life. If you lose the flip, you gain 1 life.
  Gamble: Instant | Roll a d6. You gain 10 life. Each opponent loses life equal to the result.
  Shroud: Instant | Cloak the top card of your library.
  Fallout: Instant | Target player gets two rad counters.
  Expedition: Sorcery | Each creature you control explores.
  Offer: Sorcery | Each opponent may draw a card. For each opponent who does, you gain 2 life.

scenarios:
  - name: Proliferate adds one of each kind to what is chosen (701.34a)
    A: { hand: Spread, battlefield: [Bear (1 +1/+1 counters; 2 charge counters), Ogre (1 -1/-1 counters)] }
    B: { counters: { poison: 9 } }
    steps: [cast Spread, resolve -> Bear + B]
    expect: { Bear: 4/4; 3 charge counters, Ogre: 2/2, B: lost }
  - name: Populate copies only a creature token of yours (701.36a)
    A: { hand: Breed, battlefield: [Bear (token), Ogre] }
    B: { battlefield: Wurm (token) }
    steps: [cast Breed, resolve]
    expect: { Bear: 2 on battlefield }
  - name: Bolster picks among the least toughness (701.39a)
    A: { hand: Brace, battlefield: [Bear, Ghoul, Ogre] }
    steps: [cast Brace, illegal resolve -> Ogre, resolve -> Ghoul]
    expect: { Ghoul: 4/4 }
  - name: Amassing again grows the same Army and adds a type (701.47a)
    A: { hand: [Horde, Rot] }
    steps: [cast Horde, resolve, cast Rot, resolve]
    expect: { Orc Army: 3/3; Zombie, A: 1 on battlefield }
  - name: Monstrosity works once (701.37a)
    A: { battlefield: Hydra }
    steps: [activate Hydra, activate Hydra, resolve]
    expect: { Hydra: 4/4, A: 1 in hand }
  - name: Adapt checks for counters as it resolves (701.46a)
    A: { battlefield: Newt }
    steps: [activate Newt, activate Newt, resolve]
    expect: { Newt: 3/3 }
  - name: Exploring takes a land (701.44a)
    A: { hand: Scout, library: [Forest] }
    steps: [cast Scout, resolve]
    expect: { Forest: hand, Scout: 1/1 }
  - name: Exploring an empty library gives a counter (701.44a)
    A: { hand: Scout, library: [] }
    steps: [cast Scout, resolve]
    expect: { Scout: 2/2 }
  - name: A creature that has left still explores (701.44c)
    A: { hand: [Scout, Bolt], library: [Bear] }
    steps: [cast Scout, resolve top, cast Bolt -> Scout, resolve -> yes]
    expect: { Bear: graveyard }
  - name: Conniving gives a counter for a nonland card only (701.50a)
    A: { hand: [Schemer#1, Schemer#2, Forest] }
    steps: [cast Schemer#1, resolve -> Forest, cast Schemer#2, resolve]
    expect: { Schemer#1: 1/1, Schemer#2: 2/2 }
  - name: A creature that has left endures as a Spirit (701.63a)
    A: { hand: [Elder, Bolt] }
    steps: [cast Elder, resolve top, cast Bolt -> Elder, resolve]
    expect: { Spirit: 2/2; white }
  - name: An earthbent land comes back tapped, as a plain land (701.66a)
    A: { hand: [Quarry, Oust], battlefield: Forest }
    steps: [cast Quarry, resolve, expect: { Forest: 2/2; haste; Land }, cast Oust, resolve]
    expect: { Forest: battlefield; tapped; not Creature }
  - name: A detained creature is free on your next turn (701.35a)
    A: { hand: Arrest }
    B: { battlefield: Pinger }
    steps:
      [
        cast Arrest,
        resolve,
        go to B,
        illegal activate Pinger -> A,
        illegal attack Pinger,
        go to A,
        B activate Pinger -> A,
      ]
  - name: A suspected creature has menace and can't block (701.60c)
    A: { hand: Accuse, battlefield: Ogre }
    B: { battlefield: Wall }
    steps: [cast Accuse -> Wall, resolve, attack Ogre, illegal block Wall on Ogre]
    expect: { Wall: menace }
  - name: A manifested creature card turns up for its mana cost (701.40b)
    A: { hand: Veil, library: [Elk], lands: G }
    steps: [cast Veil, resolve, expect: { Elk: 2/2; face down }, activate Elk]
    expect: { Elk: 3/3, Forest: tapped }
  - name: A manifested noncreature card stays down (701.40b)
    A: { hand: Dread, library: [Relic, Bear] }
    steps: [cast Dread, resolve -> Relic, illegal activate Relic]
    expect: { Relic: 2/2, Bear: graveyard }
  - name: An Incubator transforms and keeps its counters (701.53b)
    A: { hand: Egg, lands: GG }
    steps: [cast Egg, resolve, expect: { Incubator: not Creature }, activate Incubator, resolve]
    expect: { Phyrexian: 2/2; Artifact }
  - name: The higher mana value wins a clash, wherever the card then goes (701.30d)
    A: { hand: Duel, library: [Costly, Bear] }
    B: { library: [Elk, Bear] }
    steps: [cast Duel, resolve -> yes -> no]
    expect: { A: 25 life; bottom Costly, B: top Elk }
  - name: Nobody wins a tied clash (701.30d)
    A: { hand: Duel }
    steps: [cast Duel, resolve -> no -> no]
    expect: { A: 20 life }
  - name: A tied vote goes as the card says (701.38a)
    A: { hand: Council }
    steps: [cast Council, resolve -> feast by A -> study by B]
    expect: { A: 20 life; 1 in hand }
  - name: Each vote counts in a dilemma (701.38a)
    players: 3
    A: { hand: Dilemma }
    steps: [cast Dilemma, resolve -> feast -> study -> feast]
    expect: { A: 22 life; 1 in hand }
  - name: A flip is won or lost, never both (705.2)
    A: { hand: 4 Toss }
    steps: [cast Toss, cast Toss, cast Toss, cast Toss, resolve]
    expect: { A: 24 life }
  - name: A die gives at least one (706.1a)
    A: { hand: Gamble }
    B: { life: 1 }
    steps: [cast Gamble, resolve]
    expect: { B: lost }
  - name: A cloaked card has ward until it is turned up (701.58a)
    A: { hand: Shroud, library: [Elk], lands: G }
    B: { hand: Doom }
    steps: [cast Shroud, resolve, B cast Doom -> Elk, resolve, activate Elk]
    expect: { Elk: 3/3; not ward }
  - name: Each nonland card milled by radiation costs a life and a counter (728.1)
    A: { hand: Fallout }
    B: { library: [Blank, Forest, Bear, Blank] }
    steps: [cast Fallout -> B, resolve, go to B, resolve]
    expect: { B: 19 life; 1 rad counters; 2 in graveyard }
  - name: Several creatures explore in the order that their controller picks (701.44d)
    A: { hand: Expedition, battlefield: [Bear, Ogre], library: [Forest, Wurm] }
    steps: [cast Expedition, resolve -> Ogre -> no]
    expect: { Forest: hand, Ogre: 3/3, Bear: 3/3, A: top Wurm }
  - name: Only those who accept an offer are counted (101.4)
    players: 3
    A: { hand: Offer }
    steps: [cast Offer, resolve -> yes by B -> no by C]
    expect: { A: 22 life, B: 1 in hand, C: 0 in hand }
