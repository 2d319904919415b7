cards: |
  Runner: red Creature — Human 2/2 | You may exert ~ as it attacks. When you do, it gets +2/+0 until end of turn.
  Toll: white Enchantment | Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you.
  Zealot: red Creature — Orc 2/2 | This creature attacks each combat if able.
  Flunky: red Creature — Goblin 3/3 | This creature can't attack or block alone.
  Guard: white Creature — Soldier 2/9 | This creature can block an additional creature each combat.
  Elder: green Enchantment | Each creature assigns combat damage equal to its toughness rather than its power.
  Stump: green Creature — Treefolk 0/5
  Thorn: green Creature — Elemental 5/5 | You may have this creature assign its combat damage as though it weren't blocked.
  Mite: Artifact Creature — Mite 1/1 | Toxic 2
  Bully: red Creature — Orc 2/2 | Intimidate
  Pure: white Creature — Knight 2/2 | Hexproof from red
  Clamp: Artifact | You may choose not to untap this artifact during your untap step.
  Seed: green Enchantment | Untap all permanents you control during each other player's untap step.
  Curse: black Enchantment | Each opponent's maximum hand size is reduced by five.
  Fast: white Enchantment | Skip your draw step.
  Keep: green Enchantment | You don't lose unspent green mana as steps and phases end.
  Gallery: Artifact | The "legend rule" doesn't apply.
  King: Legendary Creature — Human 1/1
  God: Enchantment Creature — God 5/5 | As long as you control fewer than two Goblins, ~ isn't a creature.
  Imp: red Creature — Goblin 1/1
  Hex: blue Enchantment — Aura | Enchant creature | Enchanted creature is a blue Frog with base power and toughness 1/1, has reach, and loses all other abilities.
  Pack: Artifact Creature — Equipment Dog 2/2 | Equipped creature gets +2/+2. | Reconfigure {0}
  Steed: white Creature — Horse Mount 2/2 | Whenever this creature attacks while saddled, you gain 2 life. | Saddle 3
  Hall: Enchantment — Room {W} | When you unlock this door, you gain 2 life.
  //split Cellar: Enchantment — Room {1}{B} | Creatures you control get +1/+1.
  Watcher: white Creature — Spirit 1/1 | Whenever you fully unlock a Room, draw a card.
  Scholar: blue Creature — Wizard 1/1 | This creature enters prepared.
  //prepare Lesson: blue Sorcery {U} | Draw a card.
  Whelp: red Creature — Dragon 3/3 {5}
  //adventure Roar: red Sorcery — Omen | You gain 2 life.
  Dusk: white Instant | You gain 1 life.
  //aftermath Dawn: white Sorcery | Aftermath | You gain 5 life.
  Pupil: green Creature — Monk 1/1 {G} | {0}: Flip this creature.
  //flip Master: Legendary Creature — Spirit 4/4
  Hunter: green Creature — Human Werewolf 2/2 | Daybound
  //transform Howler: green Creature — Werewolf 4/4 | Nightbound
  Shard: Artifact | Craft with creature {0}
  //transform Statue: Artifact Creature — Golem 5/5
scenarios:
  - name: An exerted creature triggers and stays tapped for one untap step (701.43)
    A: { battlefield: Runner }
    steps: [attack Runner -> Runner, resolve, go to A's upkeep]
    expect: { B: 16 life, Runner: tapped }
  - name: Only as many creatures attack as can be paid for (508.1h)
    A: { battlefield: [Bear, Ogre], lands: GGG }
    B: { battlefield: Toll }
    steps: [illegal attack Bear + Ogre, attack Ogre, go to end]
    expect: { B: 17 life }
  - name: A creature that must attack need not pay to (508.1d)
    A: { battlefield: Zealot, lands: GG }
    B: { battlefield: Toll }
    steps: [attack none]
    expect: { Zealot: untapped }
  - name: A creature that must attack does if some attack is free (508.1d)
    players: 3
    A: { battlefield: Zealot }
    B: { battlefield: Toll }
    steps: [illegal attack none, attack Zealot at C]
    expect: { Zealot: attacking C }
  - name: A creature that can't attack alone can with company (506.5)
    A: { battlefield: [Flunky, Bear] }
    steps: [illegal attack Flunky, attack Flunky + Bear]
    expect: { Flunky: attacking }
  - name: A creature that can't block alone can if another blocks anything (506.5)
    A: { battlefield: [Bear, Ogre] }
    B: { battlefield: [Flunky, Wall] }
    steps: [attack Bear + Ogre, illegal block Flunky on Bear, block Flunky on Bear + Wall on Ogre]
    expect: { Flunky: blocking }
  - name: A creature that blocks two divides its damage (510.1d)
    A: { battlefield: [Bear, Ogre, Giant] }
    B: { battlefield: Guard }
    steps:
      - attack Bear + Ogre + Giant
      - illegal block Guard on Bear + Guard on Ogre + Guard on Giant
      - block Guard on Bear + Guard on Ogre
      - go to end -> Bear=2
    expect: { Bear: graveyard, Guard: 5 damage, B: 16 life }
  - name: Damage can be assigned by toughness (510.1a)
    A: { battlefield: [Elder, Stump] }
    steps: [attack Stump, go to end]
    expect: { B: 15 life }
  - name: A blocked creature can assign its damage to the player (510.1c)
    A: { battlefield: Thorn }
    B: { battlefield: Bear }
    steps: [attack Thorn, block Bear on Thorn, go to end -> yes]
    expect: { B: 15 life, Bear: battlefield, Thorn: 2 damage }
  - name: Toxic gives poison as well as damage (702.164c)
    A: { battlefield: Mite }
    steps: [attack Mite, go to end]
    expect: { B: 19 life; 2 poison counters }
  - name: Intimidate allows artifacts and creatures of a shared colour (702.13b)
    A: { battlefield: Bully }
    B: { battlefield: [Bear, Ogre, Golem] }
    steps: [attack Bully, illegal block Bear on Bully, block Ogre on Bully + Golem on Bully]
    expect: { Bully: blocked }
  - name: Hexproof from a colour stops only opponents (702.11d)
    A: { battlefield: Pure, hand: Sting }
    B: { hand: Bolt }
    steps: [illegal B cast Bolt -> Pure, cast Sting -> Pure, resolve]
    expect: { Pure: 1 damage }
  - name: A permanent may stay tapped (502.3)
    start: B's end
    A: { battlefield: [Clamp (tapped), Bear (tapped)] }
    steps: [go to A's upkeep -> Clamp]
    expect: { Clamp: tapped, Bear: untapped }
  - name: Permanents can untap in another player's untap step (502.3)
    A: { battlefield: [Seed, Bear (tapped)] }
    steps: [go to B's upkeep]
    expect: { Bear: untapped }
  - name: A lower maximum hand size is enforced in cleanup (514.1)
    A: { hand: 4 Blank }
    B: { battlefield: Curse }
    steps: [go to B's upkeep]
    expect: { A: 2 in hand }
  - name: A skipped draw step draws nothing (614.10)
    start: upkeep
    A: { battlefield: Fast }
    steps: [go to main]
    expect: { A: 0 in hand }
  - name: Only the named colour stays in the pool (500.5)
    A: { battlefield: Keep, mana: RG }
    steps: [go to end]
    expect: { A: mana G }
  - name: The legend rule applies again when the effect ends (704.5j)
    A: { battlefield: [Gallery, 2 King], hand: Doom }
    steps: [expect: { King: 2 on battlefield }, cast Doom -> Gallery, resolve]
    expect: { King: 1 on battlefield }
  - name: A permanent that is not a creature has no creature types (205.3d)
    A: { battlefield: [God, Imp], hand: Imp#2 }
    steps: [expect: { God: not Creature; not God }, cast Imp#2, resolve]
    expect: { God: Creature; God }
  - name: Losing all other abilities keeps the one that the same effect gives (613.1f)
    A: { battlefield: [Drake, Hex (on Drake)] }
    expect: { Drake: 1/1; reach; not flying }
  - name: A reconfigured Equipment is a creature again once it is unattached (702.151)
    A: { battlefield: [Pack, Bear] }
    steps: [activate Pack, resolve, expect: { Bear: 4/4, Pack: not Creature }, activate Pack (unattach), resolve]
    expect: { Bear: 2/2, Pack: Creature }
  - name: Being saddled ends with the turn (702.171b)
    A: { battlefield: [Steed, Ogre] }
    steps: [activate Steed, resolve, attack Steed, resolve, go to A's main, attack Steed, go to end]
    expect: { A: 22 life }
  - name: A Room enters with the door that was cast, and the other is unlocked as a special action (709.5)
    A: { hand: Hall, battlefield: Watcher, lands: WBB }
    steps:
      - cast Hall (Hall)
      - resolve
      - expect: { A: 22 life, Watcher: 1/1, Hall: mana value 1 }
      - activate Hall (unlock)
      - resolve
    expect: { A: 22 life; 1 in hand, Watcher: 2/2, Hall: mana value 3 }
  - name: A Room that was not cast enters locked (709.5d)
    A: { battlefield: [Hall, Bear] }
    expect: { Hall: mana value 0; no abilities, Bear: 2/2 }
  - name: A prepared spell is cast once, as a copy (722.3c)
    A: { hand: Scholar, lands: UU }
    steps: [cast Scholar, resolve, cast Lesson, resolve, illegal cast Lesson]
    expect: { A: 1 in hand; 0 in graveyard, Scholar: battlefield }
  - name: An Omen is shuffled away as it resolves (720.3d)
    A: { hand: Whelp }
    steps: [cast Roar, resolve]
    expect: { Whelp: library, A: 22 life }
  - name: An aftermath half is cast only from the graveyard, and is then exiled (702.127a)
    A: { hand: Dusk }
    steps: [illegal cast Dawn, cast Dusk, resolve, cast Dawn, resolve]
    expect: { A: 26 life, Dusk: exile }
  - name: A flipped card keeps its colour and mana cost (710.1c)
    A: { battlefield: Pupil }
    steps: [activate Pupil, resolve]
    expect: { Pupil: named Master; 4/4; green; mana value 1 }
  - name: A turn without spells brings night, and one with two brings day (731.2)
    A: { battlefield: Hunter }
    B: { hand: [Bear, Ogre] }
    steps: [go to B's main, expect: { Hunter: 4/4 }, B cast Bear, resolve, B cast Ogre, resolve, go to A's upkeep]
    expect: { Hunter: 2/2 }
  - name: A daybound creature enters transformed at night (702.145b)
    A: { battlefield: Hunter#1 }
    B: { hand: Hunter#2 }
    steps: [go to B's main, B cast Hunter#2, resolve]
    expect: { Hunter#2: 4/4 }
  - name: Craft exiles its materials and returns transformed (702.167a)
    A: { battlefield: Shard, graveyard: Bear }
    steps: [activate Shard, resolve]
    expect: { Shard: named Statue; battlefield, Bear: exile }
