cards: |
  Hunt: Sorcery | Reveal cards from the top of your library until you reveal a creature card. Put that card into your hand and the rest into your graveyard.
  Seek: Sorcery | Search your library and/or graveyard for a creature card, reveal it, and put it into your hand. If you search your library this way, shuffle.
  Variety: Sorcery | Search your library for up to two creature cards with different names, reveal them, put them into your hand, then shuffle.
  Bury: Instant | Put target creature into its owner's library second from the top.
  Peek: Instant | Scry 2.
  Sift: Instant | Surveil 2.
  Wish: Sorcery | Search your library for a card, then shuffle and put that card on top.
  Gather: Sorcery | Reveal the top three cards of your library. You may put a creature card and/or a land card from among them into your hand. Put the rest into your graveyard.
  Way: Sorcery | Choose creature or land. Reveal the top three cards of your library. Put all cards of the chosen type revealed this way into your hand and the rest into your graveyard.
  Wishful: Sorcery | You may reveal a creature card you own from outside the game and put it into your hand.
  Class: Sorcery | Learn.
  Primer: Sorcery — Lesson | You gain 1 life.
  Verdict: Instant | Reveal the top three cards of your library. An opponent separates those cards into two piles. Put one pile into your hand and the other into your graveyard.
  Erase: Instant | Exile target creature. Search its controller's graveyard, hand, and library for all cards with the same name as that creature and exile them. Then that player shuffles.
  Warp: Instant | The owner of target permanent shuffles it into their library, then reveals the top card of their library.
  Mislead: Sorcery | Put up to three target cards from an opponent's graveyard on top of their library in any order.
  Undertow: Sorcery | Put two target creatures on top of their owners' libraries.
  Delve Deep: Sorcery | Exile cards from the top of your library until you exile a creature card. You may cast that card without paying its mana cost. Put the rest on the bottom of your library in a random order.

scenarios:
  - name: Revealing stops at the first card that fits
    A: { hand: Hunt, library: [Forest, Relic, Bear, Ogre] }
    steps: [cast Hunt, resolve]
    expect: { Bear: hand, Forest: graveyard, Relic: graveyard, A: top Ogre }
  - name: With no card that fits, the whole library is revealed (609.3)
    A: { hand: Hunt, library: [Forest, Relic] }
    steps: [cast Hunt, resolve]
    expect: { A: 0 in library; 0 in hand }
  - name: A library that is not searched is not shuffled (701.23a)
    A: { hand: Seek, graveyard: Bear, library: [Ogre, 9 Blank] }
    steps: [cast Seek, resolve -> graveyard -> Bear]
    expect: { Bear: hand, game: not logged shuffles }
  - name: A player may fail to find a card of a stated quality (701.23b)
    A: { hand: Seek, library: [Ogre] }
    steps: [cast Seek, resolve -> library -> none]
    expect: { Ogre: library, game: logged shuffles }
  - name: Cards with different names cannot share one
    A: { hand: Variety, library: [2 Bear, Ogre] }
    steps: [cast Variety, illegal resolve -> Bear + Bear, resolve -> Bear + Ogre]
    expect: { A: 2 in hand }
  - name: Second from the top is under one card (401.7)
    A: { hand: [Bury, Study], battlefield: Bear }
    steps: [cast Bury, resolve, cast Study, resolve]
    expect: { A: top Bear }
  - name: Scrying splits the cards between top and bottom (701.22a)
    A: { hand: Peek, library: [Bear, Ogre, Wurm] }
    steps: [cast Peek, resolve -> Bear]
    expect: { A: top Ogre; bottom Bear }
  - name: Surveilling may reorder what stays (701.25a)
    A: { hand: Sift, library: [Bear, Ogre, Wurm] }
    steps: [cast Sift, resolve -> none -> Ogre + Bear]
    expect: { A: top Ogre }
  - name: A search for any card must find one (701.23d)
    A: { hand: Wish, library: [9 Blank, Bear] }
    steps: [cast Wish, illegal resolve -> none, resolve -> Bear]
    expect: { A: top Bear }
  - name: One card of each kind is taken
    A: { hand: Gather, library: [Bear, Ogre, Forest] }
    steps: [cast Gather, resolve -> yes -> Ogre -> Forest]
    expect: { Ogre: hand, Forest: hand, Bear: graveyard }
  - name: A card type can be chosen
    A: { hand: Way, library: [Bear, Ogre, Forest] }
    steps: [cast Way, resolve -> Creature]
    expect: { A: 2 in hand, Forest: graveyard }
  - name: A wish takes one card from the sideboard, once (400.11a)
    A: { hand: 2 Wishful, sideboard: [Bear, Relic] }
    steps: [cast Wishful, illegal resolve -> Relic, resolve -> Bear, cast Wishful, resolve -> none]
    expect: { Bear: 1 in hand, game: logged reveals Bear }
  - name: A Commander game has no sideboard to wish from (903.5e)
    A: { hand: Wishful, sideboard: Bear, command: Walker }
    steps: [cast Wishful, resolve -> none]
    expect: { A: 0 in hand }
  - name: Learning takes a Lesson when nothing is discarded (701.48a)
    A: { hand: [Class, Bear], sideboard: [Primer, Ogre] }
    steps: [cast Class, resolve -> no -> Primer]
    expect: { Primer: hand, Bear: hand }
  - name: Learning by discarding draws a card instead (701.48a)
    A: { hand: [Class, Bear], sideboard: Primer }
    steps: [cast Class, resolve -> yes]
    expect: { Bear: graveyard, Primer: gone, A: 1 in hand }
  - name: One player makes the piles and the other picks (700.3)
    A: { hand: Verdict, library: [Bear, Ogre, Wurm] }
    steps: [cast Verdict, resolve -> Wurm by B -> Ogre by A]
    expect: { Bear: hand, Ogre: hand, Wurm: graveyard }
  - name: A search for all such cards may miss only hidden ones (701.23b)
    A: { hand: Erase }
    B: { battlefield: Bear#1, graveyard: Bear#2, hand: Bear#3 }
    steps: [cast Erase, illegal resolve -> none, resolve -> Bear#2]
    expect: { Bear#2: exile, Bear#3: hand }
  - name: A token that is shuffled into a library is not its top card (111.6)
    A: { hand: Warp }
    B: { battlefield: Bear (token), library: [] }
    steps: [cast Warp, resolve]
    expect: { game: not logged reveals }
  - name: Whoever is told to put cards in any order picks the order
    A: { hand: Mislead }
    B: { graveyard: [Bear, Ogre] }
    steps: [cast Mislead -> Bear + Ogre, resolve -> Ogre + Bear by A]
    expect: { B: top Ogre }
  - name: The owner orders cards that go into a library when the text gives no order (401.4)
    A: { hand: Undertow }
    B: { battlefield: [Bear, Ogre] }
    steps: [cast Undertow, resolve -> Ogre + Bear by B]
    expect: { B: top Ogre }
  - name: A card that is singled out and not cast is no part of the rest
    A: { hand: Delve Deep, library: [Heal, Bear, Ogre] }
    steps: [cast Delve Deep, resolve -> no]
    expect: { Bear: exile, A: bottom Heal }
