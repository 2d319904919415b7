cards: |
  Leech: Instant | ~ deals 2 damage to target creature. You gain 2 life.
  Fork Bolt: Instant | ~ deals 3 damage divided as you choose among one, two, or three targets.
  Pair: Instant | Destroy two target creatures.
  Maybe: Instant | Tap up to two target creatures. Draw a card.
  Split: Instant | Destroy target artifact and target creature.
  Smite: Instant | Destroy target creature with power 2 or less.
  Brawl: Instant | Target creature you control fights target creature you don't control.
  Veil: Instant | Target creature gains hexproof until end of turn.
  Purge: Instant | Destroy target nonblack creature.
  Phantom: Creature 2/2 | When this creature becomes the target of a spell or ability, sacrifice it.

scenarios:
  - name: A spell needs a legal target to be cast (601.2c)
    A: { hand: Leech }
    steps: [illegal cast Leech]

  - name: A spell whose target is gone does nothing at all (608.2b)
    A: { hand: Leech }
    B: { battlefield: Bear, hand: Bounce }
    steps: [cast Leech -> Bear, cast Bounce -> Bear, resolve]
    expect: { A: 20 life, Leech: graveyard }

  - name: A target that no longer fits is illegal (608.2b)
    A: { hand: Smite }
    B: { battlefield: Bear, hand: Grow }
    steps: [cast Smite -> Bear, cast Grow -> Bear, resolve]
    expect: { Bear: battlefield }

  - name: A target that gains hexproof is illegal (608.2b)
    A: { hand: Bolt }
    B: { battlefield: Bear, hand: Veil }
    steps: [cast Bolt -> Bear, cast Veil -> Bear, resolve]
    expect: { Bear: 0 damage; battlefield }

  - name: With one target left, the spell resolves (608.2b)
    A: { hand: Pair }
    B: { battlefield: [Bear, Ogre], hand: Bounce }
    steps: [cast Pair -> Bear + Ogre, cast Bounce -> Bear, resolve]
    expect: { Bear: hand, Ogre: graveyard }

  - name: Two targets must be different (115.3)
    A: { hand: Pair }
    B: { battlefield: Bear }
    steps: [illegal cast Pair]

  - name: One object can serve each word "target" (115.3)
    A: { hand: Split }
    B: { battlefield: Golem }
    steps: [cast Split, resolve]
    expect: { Golem: graveyard }

  - name: '"Up to" allows no target, and the spell resolves (115.6)'
    A: { hand: Maybe }
    B: { battlefield: Bear }
    steps: [cast Maybe -> none, resolve]
    expect: { A: 1 in hand, Bear: untapped }

  - name: '"Up to" with all chosen targets gone does not resolve (608.2b)'
    A: { hand: Maybe }
    B: { battlefield: Bear, hand: Bounce }
    steps: [cast Maybe -> Bear, cast Bounce -> Bear, resolve]
    expect: { A: 0 in hand }

  - name: Damage is divided while casting (601.2d)
    A: { hand: Fork Bolt }
    B: { battlefield: Bear }
    steps: [cast Fork Bolt -> Bear + B -> Bear=2 + B=1, resolve]
    expect: { Bear: graveyard, B: 19 life }

  - name: Each target gets at least one (601.2d)
    A: { hand: Fork Bolt }
    B: { battlefield: Bear }
    steps: [illegal cast Fork Bolt -> Bear + B -> Bear=3 + B=0]

  - name: An illegal target's share is lost (608.2b)
    A: { hand: Fork Bolt }
    B: { battlefield: Bear, hand: Bounce }
    steps: [cast Fork Bolt -> Bear + B -> Bear=2 + B=1, cast Bounce -> Bear, resolve]
    expect: { B: 19 life }

  - name: '"Any target" excludes other permanents (115.4)'
    A: { hand: Bolt }
    B: { battlefield: [Relic, Walker] }
    steps: [illegal cast Bolt -> Relic, cast Bolt -> Walker, resolve]
    expect: { Walker: graveyard }

  - name: A spell cannot target itself (115.5)
    A: { hand: Deny }
    steps: [illegal cast Deny]

  - name: A colour restriction (115.1)
    A: { hand: Purge }
    B: { battlefield: [Ghoul, Golem] }
    steps: [illegal cast Purge -> Ghoul, cast Purge -> Golem, resolve]
    expect: { Golem: graveyard }

  - name: Both fighters deal damage (701.14a)
    A: { hand: Brawl, battlefield: Ogre }
    B: { battlefield: Bear }
    steps: [cast Brawl, resolve]
    expect: { Bear: graveyard, Ogre: 2 damage }

  - name: No fight if one fighter is gone (701.14b)
    A: { hand: Brawl, battlefield: Ogre }
    B: { battlefield: Bear, hand: Bounce }
    steps: [cast Brawl, cast Bounce -> Bear, resolve]
    expect: { Ogre: 0 damage }

  - name: Becoming a target triggers before the spell resolves (601.2c)
    A: { hand: Leech }
    B: { battlefield: Phantom }
    steps: [cast Leech -> Phantom, resolve]
    expect: { Phantom: graveyard, A: 20 life }
