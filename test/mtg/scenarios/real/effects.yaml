scenarios:
  - name: Bloodbraid Elf's cascade resolves first, even if the Elf is countered (702.85a)
    A: { hand: Bloodbraid Elf, lands: RGGG, library: [Forest#1, Lightning Bolt, Bear] }
    B: { hand: Deny }
    steps: [cast Bloodbraid Elf, B cast Deny, resolve -> Lightning Bolt -> B]
    expect: { B: 17 life, Bloodbraid Elf: graveyard, A: top Bear }
  - name: Wild Growth pays for the controller of the land (605.4a)
    A: { battlefield: Forest, hand: Grizzly Bears }
    B: { battlefield: Wild Growth (on Forest) }
    steps: [cast Grizzly Bears, resolve]
    expect: { Grizzly Bears: battlefield }
  - name: Utopia Sprawl adds the chosen colour
    A: { hand: [Utopia Sprawl, Lightning Bolt], battlefield: [Forest#1, Forest#2] }
    steps: [activate Forest#1, cast Utopia Sprawl -> Forest#2, resolve -> red, cast Lightning Bolt -> B, resolve]
    expect: { B: 17 life; no mana, A: mana G }
  - name: Exotic Orchard goes by Reflecting Pool, which goes by a Forest (106.7)
    A: { battlefield: Exotic Orchard, hand: Llanowar Elves }
    B: { battlefield: [Reflecting Pool, Forest] }
    steps: [cast Llanowar Elves, resolve]
    expect: { Llanowar Elves: battlefield }
  - name: Path of Ancestry scries for a creature that shares a type with the commander
    A: { battlefield: Path of Ancestry, command: Llanowar Elves, hand: Elvish Mystic }
    steps: [cast Elvish Mystic, expect: { game: 2 on stack }, resolve -> none]
  - name: Panharmonicon doubles an enters trigger (603.2d)
    A: { battlefield: Panharmonicon, hand: Kitchen Finks, lands: GGG }
    steps: [cast Kitchen Finks, resolve]
    expect: { A: 24 life }
  - name: Kitchen Finks persists again once its counter has been cancelled (702.79a, 704.5q)
    A: { battlefield: Kitchen Finks, hand: [2 Doom, Battlegrowth], lands: G }
    steps: [cast Doom -> Kitchen Finks, resolve, cast Battlegrowth, resolve, cast Doom -> Kitchen Finks, resolve]
    expect: { Kitchen Finks: battlefield; 2/1, A: 24 life }
  - name: Grapeshot counts a countered spell (702.40a)
    A: { hand: [Study, Grapeshot], lands: RR }
    B: { hand: Deny }
    steps: [cast Study, B cast Deny, resolve, cast Grapeshot -> B, resolve -> no -> no]
    expect: { B: 17 life }
  - name: Fact or Fiction allows an empty pile (700.3d)
    A: { hand: Fact or Fiction, lands: UUUU, library: [Bear, Ogre, Wurm, Relic, Shrine] }
    steps: [cast Fact or Fiction, resolve -> none by B -> Bear by A]
    expect: { A: 5 in hand }
  - name: Guide of Souls triggers once whenever you attack (508.3d)
    A: { battlefield: [Guide of Souls, Bear], counters: { energy: 3 } }
    steps: [attack Bear + Guide of Souls, expect: { game: 1 on stack }, resolve -> yes -> Bear]
    expect: { Bear: 4/4; flying; Angel, A: 0 energy counters }
  - name: Light Up the Stage lasts through your next turn (611.2a)
    A: { hand: Light Up the Stage, lands: RRR, library: [Bear, Ogre, 5 Blank] }
    steps: [cast Light Up the Stage, resolve, go to A, cast Bear, resolve, go to A, illegal cast Ogre]
  - name: Doubling Season doubles what is proliferated (614.1a)
    A: { battlefield: [Doubling Season, Bear (1 +1/+1 counters)], hand: Contentious Plan, lands: UU }
    steps: [cast Contentious Plan, resolve -> Bear]
    expect: { Bear: 3 +1/+1 counters }
  - name: Isochron Scepter casts a copy of the imprinted card (707.12)
    A: { hand: [Isochron Scepter, Lightning Bolt], lands: CCCC }
    steps:
      [
        cast Isochron Scepter,
        resolve -> yes -> Lightning Bolt,
        activate Isochron Scepter,
        resolve -> yes -> Lightning Bolt copy -> B,
      ]
    expect: { B: 17 life, Lightning Bolt: 1 in exile }
