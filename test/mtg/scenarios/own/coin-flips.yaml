cards: |
  Toss: Instant | Flip a coin. If you win the flip, you gain 1 life. If you lose the flip, you lose 1 life.
  Spin: Instant | Flip a coin. If it comes up heads, you gain 1 life. If it comes up tails, you lose 1 life.
  Fan: Enchantment | Whenever you win a coin flip, draw a card.

# Every scenario has the same seed, and its first coin shows heads.
scenarios:
  - name: The player who calls the side that comes up wins (705.2)
    A: { hand: Toss, battlefield: Fan }
    steps: [cast Toss, resolve -> heads by A]
    expect: { A: 21 life; 1 in hand, game: logged calls heads and flips heads }
  - name: The player who calls the other side loses (705.2)
    A: { hand: Toss, battlefield: Fan }
    steps: [cast Toss, resolve -> tails by A]
    expect: { A: 19 life; 0 in hand, game: logged calls tails and flips heads }
  - name: Nobody calls or wins a flip of which only the side matters (705.2)
    A: { hand: Spin, battlefield: Fan }
    steps: [cast Spin, resolve]
    expect: { A: 21 life; 0 in hand, game: logged A flips heads }
