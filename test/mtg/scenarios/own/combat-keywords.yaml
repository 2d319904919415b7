cards: |
  Knight: Creature 1/1 | Exalted
  Tutor: Creature 3/3 | Mentor
  Pupil: Creature 1/1 | Training
  Usurper: Creature 1/1 | Dethrone
  Hero: Creature 1/1 | Renown 2
  Brawler: Creature 1/1 | Melee
  Host: Creature 2/2 | Myriad
  Rager: Creature 1/9 | Rampage 2
  Bully: Creature 3/3 | Provoke
  Husk: Creature 2/2 | Decayed
  Sergeant: Creature 1/1 | Mobilize 1
  Flame: Creature 1/1 | Firebending 2
  Horror: Creature 1/1 | Annihilator 1
  Taunt: Sorcery | Goad target creature.
  Again: Sorcery | Untap all creatures. After this main phase, there is an additional combat phase followed by an additional main phase.

scenarios:
  - name: Each exalted triggers for a creature that attacks alone (702.83a)
    A: { battlefield: [2 Knight, Bear] }
    steps: [attack Bear, resolve]
    expect: { Bear: 4/4 }
  - name: Two attackers are not alone (702.83b)
    A: { battlefield: [Knight, Bear] }
    steps: [attack Bear + Knight]
    expect: { game: 0 on stack }
  - name: Mentor's target must still have less power as it resolves (608.2b)
    A: { battlefield: [Tutor, Bear], hand: Grow }
    steps: [attack Tutor + Bear, cast Grow -> Bear, resolve]
    expect: { Bear: 0 +1/+1 counters }
  - name: Training triggers once however many are stronger (702.149a)
    A: { battlefield: [Pupil, Bear, Ogre] }
    steps: [attack Pupil + Bear + Ogre, resolve]
    expect: { Pupil: 1 +1/+1 counters }
  - name: Dethrone does not trigger when its controller has the most life (702.105a)
    A: { battlefield: Usurper, life: 21 }
    steps: [attack Usurper]
    expect: { game: 0 on stack }
  - name: Dethrone triggers on a tie (702.105a)
    A: { battlefield: Usurper }
    steps: [attack Usurper, resolve]
    expect: { Usurper: 2/2 }
  - name: Renown happens once (702.112b)
    A: { battlefield: Hero }
    steps: [attack Hero, go to B, go to A, attack Hero, go to end]
    expect: { Hero: 3/3, B: 16 life }
  - name: Melee counts opponents attacked, and no planeswalker (702.121a)
    players: 4
    A: { battlefield: [Brawler, Bear, Ogre, Squire] }
    D: { battlefield: Walker }
    steps: [attack Brawler at B + Bear at C + Ogre at C + Squire at Walker, resolve]
    expect: { Brawler: 3/3 }
  - name: Melee counts only this combat (702.121a)
    players: 3
    A: { battlefield: [Brawler, Bear], hand: Again }
    steps: [attack Bear at C, go to main2, cast Again, resolve, attack Brawler at B, resolve]
    expect: { Brawler: 2/2 }
  - name: Myriad attacks each other opponent, and its tokens go at end of combat (702.116a)
    players: 4
    A: { battlefield: Host }
    steps: [attack Host at C, resolve -> yes -> no, expect: { Host token: attacking B; tapped }, go to main2]
    expect: { B: 18 life, C: 18 life, D: 20 life, Host token: gone }
  - name: Rampage counts blockers beyond the first (702.23a)
    A: { battlefield: Rager }
    B: { battlefield: 3 Squire }
    steps: [attack Rager, block 3 Squire on Rager, resolve]
    expect: { Rager: 5/13 }
  - name: A provoked creature untaps and must block (702.39a)
    A: { battlefield: Bully }
    B: { battlefield: Bear (tapped) }
    steps: [attack Bully, resolve -> yes, illegal block none, block Bear on Bully, go to end]
    expect: { Bear: graveyard }
  - name: A decayed attacker deals its damage and is sacrificed (702.147a)
    A: { battlefield: Husk }
    steps: [attack Husk, go to main2]
    expect: { Husk: graveyard, B: 18 life }
  - name: A mobilized token attacks and is sacrificed at the end step (702.181a)
    A: { battlefield: Sergeant }
    steps: [attack Sergeant, go to main2, expect: { B: 18 life, Warrior: battlefield }, go to B]
    expect: { Warrior: gone }
  - name: Firebending mana lasts until the end of combat (702.189a)
    A: { battlefield: Flame }
    steps: [attack Flame, go to endCombat, expect: { A: mana RR }, go to main2]
    expect: { A: no mana }
  - name: Annihilator hits the defending player even if the attacker has left (508.5)
    players: 3
    A: { battlefield: Horror, hand: Bounce }
    B: { battlefield: Relic }
    C: { battlefield: Shrine }
    steps: [attack Horror at C, cast Bounce -> Horror, resolve]
    expect: { Relic: battlefield, Shrine: graveyard }
  - name: A goaded creature attacks someone else if it can, until the goader's turn (701.15b)
    players: 3
    A: { hand: Taunt }
    B: { battlefield: Bear }
    steps:
      [
        cast Taunt,
        resolve,
        go to B,
        illegal attack none,
        illegal attack Bear at A,
        attack Bear at C,
        go to A,
        go to B,
        attack none,
      ]
    expect: { C: 18 life }
  - name: A goaded creature attacks the goader when there is nobody else (701.15b)
    A: { hand: Taunt }
    B: { battlefield: Bear }
    steps: [cast Taunt, resolve, go to B, illegal attack none, attack Bear at A]
  - name: An added combat phase comes before the usual one (500.8)
    A: { battlefield: Bear, hand: 2 Again }
    steps: [cast Again, resolve, attack Bear, go to main2, cast Again, resolve, attack Bear, go to main2, go to combat]
    expect: { A: active, B: 16 life }
  - name: Every token that myriad makes is exiled (702.116a)
    players: 4
    A: { battlefield: Host }
    steps: [attack Host at C, resolve -> yes -> yes, go to main2]
    expect: { B: 18 life, D: 18 life, Host token: gone }
