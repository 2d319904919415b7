cards: |
  Pledge: Instant | You gain 1 life. | At the beginning of your next upkeep, pay {G}. If you don't, you lose the game.
  Ferry: Instant | Exile target creature. Return it to the battlefield at the beginning of the next end step. It gains flying.
  Wake Up: Instant | Exile target creature at the beginning of the next end step, then return it to the battlefield tapped.
  Forage On: Instant | Look at the top card of your library. If it's a land card, you may put it onto the battlefield. Otherwise, put it into your hand.
  Dig: Instant | Reveal cards from the top of your library until you reveal a land card. Put that card into your hand and all other cards revealed this way into your graveyard.
  Stash: Instant | Exile the top card of your library. For as long as it remains exiled, you may play it if you control a Bear.
  Hive: Creature 1/1 | When this creature dies, create a 1/1 green Insect creature token for each +1/+1 counter on it.
  Horde Call: Instant | Zombies you control get +2/+2 until end of turn. Other creatures you control get +1/+1 until end of turn.
  Tithe: Instant | Each player sacrifices a creature of their choice. If you sacrificed a creature this way, you gain 5 life.
  Blight: Instant | Target creature gets -1/-1 until end of turn. That creature gets -2/-2 instead if you control a Bear.
  Smite: Instant | Destroy target creature and it can't be regenerated.
  Troll: Creature 2/2 | {0}: Regenerate this creature.
  Mantle: Instant | You and permanents you control gain hexproof from red until end of turn.
  Parade: Instant | Create a 1/1 white Dog creature token and a 1/1 white Cat creature token.
  Usher: Enchantment | Whenever one or more creatures you control enter, you gain 1 life.
  Reprise: Sorcery | Exile each instant card from your graveyard. For each card exiled this way, copy it, and you may cast the copy without paying its mana cost.
  Tidy Up: Instant | Shuffle your graveyard into your library.
  Gloat: Instant | You gain 1 life for each opponent who lost life this turn.
  Patron: Creature 1/1 | As long as this creature is in your graveyard, each Bear you control enters with an additional +1/+1 counter on it.
  Undertow: Instant | Kicker {U} | Return target creature to its owner's hand. If this spell was kicked, instead return target artifact to its owner's hand.
  Twin Spike: Sorcery | ~ deals 2 damage to target creature and 3 damage to another target creature. If a creature dealt damage this way would die this turn, exile it instead.
  Evangel: Creature 1/1 | {T}, Sacrifice this creature and any number of other creatures: Create a 1/1 green Elf creature token for each creature sacrificed this way.

scenarios:
  - name: A delayed trigger takes the sentence that asks whether it was paid for (603.7)
    A: { hand: Pledge, lands: G }
    steps:
      - cast Pledge
      - resolve
      - expect: { A: not lost }
      - go to A's upkeep
      - resolve -> no
    expect: { A: lost }
  - name: Paying at the delayed trigger avoids what follows (603.7)
    A: { hand: Pledge, lands: G }
    steps: [cast Pledge, resolve, go to A's upkeep, resolve -> yes]
    expect: { A: not lost }
  - name: What is said of a card that returns later happens when it returns (603.7)
    A: { hand: Ferry, battlefield: Bear }
    steps: [cast Ferry, resolve, go to end, resolve]
    expect: { Bear: battlefield; flying }
  - name: A return that follows a delayed exile waits for it (603.7)
    A: { hand: Wake Up, battlefield: Bear }
    steps: [cast Wake Up, resolve, go to end, resolve]
    expect: { Bear: battlefield; tapped }
  - name: Otherwise covers an offer that is declined (608.2c)
    A: { hand: Forage On, library: Forest }
    steps: [cast Forage On, resolve -> no]
    expect: { Forest: hand }
  - name: Otherwise does not follow an offer that is taken (608.2c)
    A: { hand: Forage On, library: Forest }
    steps: [cast Forage On, resolve -> yes]
    expect: { Forest: battlefield }
  - name: The other revealed cards leave out the one that was taken (608.2c)
    A: { hand: Dig, library: [Bear, Forest, Ogre] }
    steps: [cast Dig, resolve]
    expect: { Forest: hand, Bear: graveyard, Ogre: library }
  - name: A condition on a lasting permission is checked as the card is played (601.3)
    A: { hand: [Stash, Bear], library: Heal }
    steps: [cast Stash, resolve, illegal cast Heal, cast Bear, resolve, cast Heal, resolve]
    expect: { A: 23 life }
  - name: Tokens for each counter on it count the creature's counters (608.2h)
    A: { battlefield: Hive (2 +1/+1 counters), hand: Doom }
    steps: [cast Doom, resolve]
    expect: { Insect: 2 on battlefield }
  - name: A spell's other creatures are those that it has not named (608.2c)
    A: { hand: Horde Call, battlefield: [Ghoul, Bear] }
    steps: [cast Horde Call, resolve]
    expect: { Ghoul: 4/4, Bear: 3/3 }
  - name: What another player sacrificed is not what you sacrificed (701.21a)
    A: { hand: Tithe }
    B: { battlefield: Bear }
    steps: [cast Tithe, resolve]
    expect: { Bear: graveyard, A: 20 life }
  - name: A bonus given instead keeps the duration (611.2a)
    A: { hand: Blight, battlefield: [Bear, Wurm] }
    steps: [cast Blight -> Wurm, resolve, expect: { Wurm: 4/4 }, go to B's upkeep]
    expect: { Wurm: 6/6 }
  - name: A bar on regeneration joined by and applies to the destruction (701.19c)
    A: { hand: Smite, battlefield: Troll }
    steps: [activate Troll, resolve, cast Smite, resolve]
    expect: { Troll: graveyard }
  - name: A permanent that comes later does not gain hexproof from a colour (611.2c)
    A: { hand: [Mantle, Bear], battlefield: Ogre }
    B: { hand: Bolt }
    steps: [cast Mantle, resolve, cast Bear, resolve, illegal cast Bolt -> Ogre, cast Bolt -> Bear, resolve]
    expect: { Bear: graveyard }
  - name: Tokens of several kinds from one instruction enter together (603.2c)
    A: { hand: Parade, battlefield: Usher }
    steps: [cast Parade, resolve]
    expect: { A: 21 life }
  - name: Copies of several cards can be cast in any order (707.12)
    A: { hand: Reprise, graveyard: [Heal, Study] }
    steps: [cast Reprise, resolve top -> Study -> Heal, resolve top]
    expect: { A: 23 life; 0 in hand }
  - name: A library is shuffled even if nothing goes into it (701.24d)
    A: { hand: Tidy Up }
    steps: [cast Tidy Up, resolve]
    expect: { game: logged shuffles }
  - name: What happened to a player still counts once they have left (800.4i)
    players: 3
    A: { hand: [Bolt, Gloat] }
    B: { life: 3 }
    steps: [cast Bolt -> B, resolve, cast Gloat, resolve]
    expect: { A: 21 life }
  - name: A replacement effect works from the zone that it names (113.6b)
    A: { graveyard: Patron, hand: Bear }
    steps: [cast Bear, resolve]
    expect: { Bear: 3/3 }
  - name: A spell whose only targets need its kicker can be cast, and only kicked (601.2c)
    A: { hand: Undertow, lands: U }
    B: { battlefield: Relic }
    steps: [illegal cast Undertow -> no, cast Undertow -> yes, resolve]
    expect: { Relic: hand, Island: tapped }
  - name: A spell's other creatures leave out the tokens that it made (608.2c)
    cards: "Coup: Sorcery | Create two 1/1 white Soldier creature tokens. Then destroy all other creatures."
    A: { hand: Coup, battlefield: Bear }
    steps: [cast Coup, resolve]
    expect: { Bear: graveyard, Soldier: 2 on battlefield }
  - name: One of them is never a card that was taken already (608.2c)
    cards: "Sift: Instant | Look at the top three cards of your library. Put one of them into your hand, put one of them on the bottom of your library, and exile one of them."
    A: { hand: Sift, library: [Bear, Ogre, Giant] }
    steps: [cast Sift, resolve -> Bear -> Ogre]
    expect: { Bear: hand, Ogre: library, Giant: exile }
  - name: Otherwise after several cases is none of them (608.2c)
    cards: "Omen: Instant | Exile target card from a graveyard. If it was a creature card, draw a card. If it was a land card, scry 1. Otherwise, you gain 3 life."
    A: { hand: 2 Omen, graveyard: [Bear, Relic] }
    steps: [cast Omen -> Bear, resolve, expect: { A: 20 life }, cast Omen -> Relic, resolve]
    expect: { A: 23 life }
  - name: After otherwise, it is not what the other branch would have made (608.2c)
    cards: "Rummage: Instant | Exile the top card of your library. If it's a land card, create a 2/2 white Ox creature token. Otherwise, you may cast it this turn."
    A: { hand: Rummage, library: Heal }
    steps: [cast Rummage, resolve, cast Heal, resolve]
    expect: { A: 23 life }
  - name: When you do follows amassing onto an Army that is already there (701.47b)
    cards: |
      Levy: Instant | Amass Orcs 1. When you do, you gain 2 life.
      Host: Creature — Orc Army 1/1
    A: { hand: Levy, battlefield: Host }
    steps: [cast Levy, resolve]
    expect: { A: 22 life }
  - name: That many is the last number, even one given by for each (608.2c)
    cards: "Churn: Instant | ~ deals damage to you equal to the number of lands you control. Draw a card for each Island you control, then discard that many cards."
    A: { hand: [Churn, 3 Blank], lands: UGG }
    steps: [cast Churn, resolve]
    expect: { A: 3 in hand }
  - name: A condition on a copy's exception is not one on the token (707.9b)
    cards: "Crown: Artifact — Equipment | {0}: Create a token that's a copy of equipped creature, except the token isn't legendary if equipped creature is legendary."
    A: { battlefield: [Bear, Crown (on Bear)] }
    steps: [activate Crown, resolve]
    expect: { Bear: 2 on battlefield }
  - name: All other abilities leaves out the one that is resolving (707.10)
    cards: "Echo Stone: Artifact | {0}: Copy all other activated and triggered abilities you control."
    A: { battlefield: [Echo Stone, Pinger] }
    steps: [activate Pinger -> B, activate Echo Stone, resolve]
    expect: { B: 18 life }
  - name: Otherwise belongs to the nearest condition (608.2c)
    cards: "Muster Roll: Instant | You may pay {G}. If you do, reveal the top card of your library. If it's a land card, put it onto the battlefield. Otherwise, put it into your graveyard."
    A: { hand: Muster Roll, library: Bear, lands: G }
    steps: [cast Muster Roll, resolve -> yes]
    expect: { Bear: graveyard }
  - name: If you don't is not part of if you do (118.12)
    cards: "Weigh: Instant | Look at the top card of your library. You may pay {G}. If you do, put it into your hand. If you don't, put it into your graveyard."
    A: { hand: Weigh, library: Bear, lands: G }
    steps: [cast Weigh, resolve -> no]
    expect: { Bear: graveyard }
  - name: A counter on it goes on the creature that the spell targets (608.2c)
    cards: "Champion: Creature 1/1 | Whenever you cast a spell that targets this creature, put a +1/+1 counter on it."
    A: { hand: Grow, battlefield: Champion }
    steps: [cast Grow, resolve]
    expect: { Champion: 5/5 }
  - name: A spell from your hand may be limited after its zone is named (608.2g)
    cards: "Knack: Instant | You may cast a spell from your hand with mana value 2 or less without paying its mana cost."
    A: { hand: [Knack, Bear, Blank] }
    steps: [cast Knack, illegal resolve -> Blank, resolve -> Bear]
    expect: { Bear: battlefield }
  - name: All other tokens leaves out the new one (608.2c)
    cards: "Usurp: Instant | Create a 2/2 black Zombie creature token. Then exile all other creature tokens you control."
    A: { hand: Usurp, battlefield: Bear (token) }
    steps: [cast Usurp, resolve]
    expect: { Bear: gone, Zombie: battlefield }
  - name: The player who puts cards back orders them (401.4)
    cards: "Lend Sight: Instant | Target opponent looks at the top two cards of their library, then puts them back in any order."
    A: { hand: Lend Sight }
    B: { library: [Bear, Ogre] }
    steps: [cast Lend Sight, resolve -> Ogre + Bear by B]
    expect: { B: top Ogre }
  - name: The rest leaves out what was taken instead of an offer (608.2c)
    cards: "Rally Round: Instant | Reveal the top two cards of your library. You may put a creature card from among them onto the battlefield. If you control a Bear, put any number of creature cards from among them onto the battlefield instead. Put the rest into your graveyard."
    A: { hand: Rally Round, battlefield: Bear, library: [Ogre, Forest] }
    steps: [cast Rally Round, resolve -> Ogre]
    expect: { Ogre: battlefield, Forest: graveyard }
  - name: A reflexive trigger with a false if does not trigger (603.4)
    cards: "Quest: Enchantment | {0}: Put a quest counter on this enchantment. When you do, if it has two or more quest counters on it, tap target creature."
    A: { battlefield: [Quest, Bear] }
    steps: [activate Quest, resolve top]
    expect: { game: 0 on stack }
  - name: What is sacrificed is not the any target (608.2c)
    cards: "Hurl: Instant | Target creature you control deals damage equal to its power to any other target. Then sacrifice it."
    A: { hand: Hurl, battlefield: Bear }
    steps: [cast Hurl -> B, resolve]
    expect: { Bear: graveyard, B: 18 life }
  - name: An offer of two things is not made when neither can be done (608.2d)
    cards: "Barter: Instant | You may sacrifice an artifact or discard a card. If you do, you gain 3 life."
    A: { hand: Barter }
    steps: [cast Barter, resolve -> yes?]
    expect: { A: 20 life }
  - name: The chosen color is used only if one was chosen (608.2c)
    cards: "Tint: Instant | If you control an artifact, choose a color. Creatures you control gain protection from the chosen color until end of turn."
    A: { hand: Tint, battlefield: Bear }
    steps: [cast Tint, resolve]
    expect: { Bear: not protection }
  - name: Tokens for each opponent are created together (608.2f)
    players: 3
    cards: |
      Levy: Instant | For each opponent, you create a 1/1 white Human creature token that's tapped and attacking that player or a planeswalker they control.
      Usher: Creature 1/1 | Whenever one or more other creatures you control enter, you gain 1 life.
    A: { hand: Levy, battlefield: Usher }
    steps: [attack Usher at B, cast Levy, resolve]
    expect: { Human: 2 on battlefield, A: 21 life }
  - name: X may be the mana value of a card in a cost, though no lower X can be paid (107.3a)
    cards: |
      Hurling Rite: Enchantment | {X}, Discard a card with mana value X: This enchantment deals X damage to any target.
      Three: Artifact {3}
    A: { hand: Three, battlefield: Hurling Rite, lands: RRRR }
    steps: [activate Hurling Rite -> B, resolve]
    expect: { B: 17 life, Three: graveyard }
  - name: After each player has chosen, all sacrifice at the same time (101.4)
    cards: |
      Reckoning: Instant | Each player chooses an artifact and a creature from among the nonland permanents they control, then sacrifices the rest.
      Mourner: Creature 1/1 | Whenever another creature dies, you gain 1 life.
    A: { hand: Reckoning, battlefield: [Bear, Mourner] }
    B: { battlefield: [Ogre, Giant] }
    steps: [cast Reckoning, resolve -> Bear -> Ogre]
    expect: { Mourner: graveyard, Giant: graveyard, A: 21 life }
  - name: This way covers every part of the instruction
    A: { hand: Twin Spike }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Twin Spike -> Bear, resolve]
    expect: { Bear: exile, Ogre: exile }
  - name: This way covers every part of a cost
    A: { battlefield: [Evangel, Bear] }
    steps: [activate Evangel -> Bear, resolve]
    expect: { Elf: 2 on battlefield }
