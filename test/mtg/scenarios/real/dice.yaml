scenarios:
  - name: Every result of a die has its row in the table (706.3a)
    A: { battlefield: 6 Spiked Pit Trap, mana: CCCCCCCCCCCCCCCCCCCCCCCCCCCCCC }
    B: { battlefield: Wall (27 +1/+1 counters) }
    steps:
      - activate Spiked Pit Trap (roll)
      - activate Spiked Pit Trap (roll)
      - activate Spiked Pit Trap (roll)
      - activate Spiked Pit Trap (roll)
      - activate Spiked Pit Trap (roll)
      - activate Spiked Pit Trap (roll)
      - resolve
    expect: { Wall: 30 damage }
