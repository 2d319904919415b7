cards: |
  Double: Sorcery | When you next cast an instant or sorcery spell this turn, copy that spell. You may choose new targets for the copy.
  Vigil: Sorcery | Until your next turn, whenever a creature attacks, you gain 1 life.
  Rummage: Sorcery | Discard two cards. When you discard a nonland card this way, you gain 1 life.
  Harmony: Artifact | If an artifact or creature entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.
  Requiem: Creature 2/2 | If a creature dying causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.
  Hush: Artifact | Creatures entering don't cause abilities to trigger.
  Greeter: Creature 1/1 | When this creature enters, you gain 1 life.
  Charm: Enchantment | When this enchantment enters, you gain 1 life.
  Mourner: Creature 1/1 | When this creature dies, you gain 1 life.
  Patron: Enchantment | Whenever you put one or more -1/-1 counters on a creature, you gain 1 life.
  Wither: Instant | Put a -1/-1 counter on target creature.
  Mint: Enchantment | Whenever you create a token, you gain 1 life.
  Pilot: Creature 1/1 | Whenever this creature crews a Vehicle, that Vehicle gets +1/+1 until end of turn.
  Cart: Artifact — Vehicle 3/3 | Crew 1
  Stop: Instant | End the turn.
  Dusk: Enchantment | At the beginning of your end step, you gain 1 life.

scenarios:
  - name: The next spell is copied, and no later one (603.7b)
    A: { hand: [Double, 2 Heal, Bear] }
    steps: [cast Double, resolve, cast Bear, resolve, cast Heal, resolve, cast Heal, resolve]
    expect: { A: 29 life }
  - name: A delayed trigger lasts until your next turn (603.7b)
    A: { hand: Vigil, battlefield: Ogre }
    B: { battlefield: Wall }
    C: { battlefield: Squire }
    steps: [cast Vigil, resolve, go to C, attack Squire at B, go to A, attack Ogre at B, go to end]
    expect: { A: 21 life }
  - name: A reflexive trigger triggers for each time (603.12a)
    A: { hand: [Rummage, Bear, Ogre] }
    steps: [cast Rummage, resolve]
    expect: { A: 22 life }
  - name: Two effects each add one trigger, for the right events only (603.2d)
    A: { battlefield: 2 Harmony, hand: [Greeter, Charm] }
    steps: [cast Greeter, resolve, cast Charm, resolve]
    expect: { A: 24 life }
  - name: A doubler that dies at the same time still applies (603.10a)
    A: { battlefield: [Requiem, Mourner], hand: Wrath }
    B: { battlefield: Mourner }
    steps: [cast Wrath, resolve]
    expect: { A: 22 life, B: 21 life }
  - name: A creature entering triggers nothing, but an enchantment does
    A: { hand: [Greeter, Charm] }
    B: { battlefield: Hush }
    steps: [cast Greeter, resolve, cast Charm, resolve]
    expect: { A: 21 life }
  - name: Counters are put by the controller of the spell (122.6a)
    A: { battlefield: [Patron, Wurm], hand: Wither#1 }
    B: { battlefield: Giant, hand: Wither#2 }
    steps: [B cast Wither#2 -> Wurm, resolve, expect: { A: 20 life }, cast Wither#1 -> Giant, resolve]
    expect: { A: 21 life }
  - name: Creating triggers for each token (603.2c)
    A: { battlefield: Mint, hand: Muster }
    steps: [cast Muster, resolve]
    expect: { A: 22 life }
  - name: A creature crews as it is tapped for the cost (702.122b)
    A: { battlefield: [Pilot, Cart] }
    steps: [activate Cart -> Pilot, resolve]
    expect: { Cart: 4/4 }
  - name: Ending the turn exiles the stack and skips the end step (724.1)
    A: { battlefield: Dusk, hand: Heal }
    B: { hand: Stop }
    steps: [cast Heal, B cast Stop, resolve]
    expect: { Heal: exile, Stop: exile, A: 20 life, B: active }
