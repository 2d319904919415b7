cards: |
  Scope: Artifact | {T}: Look at the top card of your library. If it's a land card, you may put it onto the battlefield tapped.
scenarios:
  - name: A hidden card that does not qualify is asked about all the same, so the table learns nothing (401.2)
    A: { battlefield: Scope, library: [Bear, Forest] }
    steps: [activate Scope, resolve -> No]
    expect: { A: 2 in library }

  - name: A hidden card that qualifies may be taken
    A: { battlefield: Scope, library: [Forest, Bear] }
    steps: [activate Scope, resolve -> Yes]
    expect: { A: 1 in library, Forest: tapped }
