# The starter set: original cards, playable in casual games before any import.

# Dawn Watch

- name: Lamplight Recruit
  manaCost: "{W}"
  type: Creature — Human Soldier
  power: "1"
  toughness: "1"
  text: |-
    Lifelink

- name: Almshouse Keeper
  manaCost: "{W}"
  type: Creature — Human Cleric
  power: "1"
  toughness: "1"
  text: |-
    Whenever another creature you control enters, you gain 1 life.

- name: Gatepost Duelist
  manaCost: "{1}{W}"
  type: Creature — Human Soldier
  power: "2"
  toughness: "1"
  text: |-
    First strike

- name: Belfry Kestrel
  manaCost: "{1}{W}"
  type: Creature — Bird
  power: "1"
  toughness: "2"
  text: |-
    Flying
    When this creature enters, scry 1.

- name: Grateful Pilgrim
  manaCost: "{1}{W}"
  type: Creature — Human Monk
  power: "1"
  toughness: "2"
  text: |-
    Whenever you gain life, put a +1/+1 counter on this creature.

- name: Curfew Warden
  manaCost: "{1}{W}"
  type: Creature — Human Soldier
  power: "1"
  toughness: "2"
  text: |-
    {W}, {T}: Tap target creature.

- name: Sergeant of the Third Bell
  manaCost: "{1}{W}{W}"
  type: Creature — Human Soldier
  power: "2"
  toughness: "2"
  text: |-
    Other Soldiers you control get +1/+1.

- name: Wallwalk Veteran
  manaCost: "{2}{W}"
  type: Creature — Human Soldier
  power: "2"
  toughness: "3"
  text: |-
    Vigilance
    When this creature dies, create a 1/1 white Spirit creature token with flying.

- name: Daybreak Gryphon
  manaCost: "{3}{W}"
  type: Creature — Griffin
  power: "3"
  toughness: "2"
  text: |-
    Flying, vigilance

- name: Ysolde, Keeper of Hours
  manaCost: "{2}{W}{W}"
  type: Legendary Creature — Human Knight
  power: "3"
  toughness: "4"
  text: |-
    Vigilance
    Whenever Ysolde attacks, create a 1/1 white Soldier creature token.

- name: Seraph of the Sundial
  manaCost: "{3}{W}{W}"
  type: Creature — Angel
  power: "4"
  toughness: "4"
  text: |-
    Flying, lifelink

- name: Ring the Muster
  manaCost: "{2}{W}"
  type: Sorcery
  text: |-
    Create two 1/1 white Soldier creature tokens.
    Flashback {4}{W}

- name: Hold the Stair
  manaCost: "{W}"
  type: Instant
  text: |-
    Target creature gets +1/+3 and gains first strike until end of turn.

- name: Locked in the Tower
  manaCost: "{2}{W}"
  type: Enchantment
  text: |-
    When this enchantment enters, exile target nonland permanent an opponent controls until this enchantment leaves the battlefield.

- name: Oath of Stillness
  manaCost: "{1}{W}"
  type: Enchantment — Aura
  text: |-
    Enchant creature
    Enchanted creature can't attack or block.

- name: Colors at Dawn
  manaCost: "{2}{W}{W}"
  type: Enchantment
  text: |-
    Creatures you control get +1/+1 and have vigilance.

- name: Verdict of the Watch
  manaCost: "{1}{W}"
  type: Instant
  text: |-
    Choose one —
    • Destroy target attacking creature.
    • Destroy target enchantment.

- name: The Last Toll
  manaCost: "{3}{W}{W}"
  type: Sorcery
  text: |-
    Destroy all creatures. You gain 3 life.

- name: Watchman's Halberd
  manaCost: "{1}"
  type: Artifact — Equipment
  text: |-
    Equipped creature gets +1/+1 and has vigilance.
    Equip {2}

- name: Chapel Steps
  type: Land
  text: |-
    This land enters tapped.
    When this land enters, you gain 2 life.
    {T}: Add {W}.

# Tide and Tome

- name: Harbor Wisp
  manaCost: "{U}"
  type: Creature — Spirit
  power: "1"
  toughness: "1"
  text: |-
    Flying

- name: Inkwell Apprentice
  manaCost: "{1}{U}"
  type: Creature — Human Wizard
  power: "1"
  toughness: "3"
  text: |-
    Prowess

- name: Tidepool Archivist
  manaCost: "{1}{U}"
  type: Creature — Merfolk Wizard
  power: "1"
  toughness: "2"
  text: |-
    {T}: Draw a card, then discard a card.

- name: Breakwater Crab
  manaCost: "{1}{U}"
  type: Creature — Crab
  power: "0"
  toughness: "5"
  text: |-
    Defender
    When this creature enters, scry 2.

- name: Ferry Smuggler
  manaCost: "{2}{U}"
  type: Creature — Merfolk Rogue
  power: "1"
  toughness: "2"
  text: |-
    This creature can't be blocked.
    Whenever this creature deals combat damage to a player, draw a card.

- name: Squall Heron
  manaCost: "{2}{U}"
  type: Creature — Bird
  power: "2"
  toughness: "2"
  text: |-
    Flash
    Flying

- name: Undertow Adept
  manaCost: "{2}{U}{U}"
  type: Creature — Merfolk Wizard
  power: "3"
  toughness: "2"
  text: |-
    When this creature enters, return target creature an opponent controls to its owner's hand.

- name: Lighthouse Drake
  manaCost: "{3}{U}"
  type: Creature — Drake
  power: "2"
  toughness: "3"
  text: |-
    Flying
    Whenever you cast an instant or sorcery spell, this creature gets +2/+0 until end of turn.

- name: Sphinx of the Slack Tide
  manaCost: "{3}{U}{U}"
  type: Creature — Sphinx
  power: "4"
  toughness: "4"
  text: |-
    Flying
    When this creature enters, draw a card.

- name: Moonpull Serpent
  manaCost: "{4}{U}{U}"
  type: Creature — Serpent
  power: "6"
  toughness: "6"
  text: |-
    Ward {2}
    Cycling {2}

- name: Oriel, Tide Reckoner
  manaCost: "{2}{U}{U}"
  type: Legendary Planeswalker — Oriel
  loyalty: "4"
  text: |-
    +1: Scry 1, then draw a card.
    −2: Return target creature to its owner's hand.
    −7: Create three 3/3 blue Elemental creature tokens with flying.

- name: Strike from the Ledger
  manaCost: "{1}{U}{U}"
  type: Instant
  text: |-
    Counter target spell. Scry 1.

- name: Harbor Toll
  manaCost: "{1}{U}"
  type: Instant
  text: |-
    Counter target spell unless its controller pays {3}.

- name: Out with the Tide
  manaCost: "{1}{U}"
  type: Instant
  text: |-
    Return target nonland permanent to its owner's hand.

- name: Consult the Almanac
  manaCost: "{2}{U}"
  type: Sorcery
  text: |-
    Draw two cards.
    Flashback {5}{U}

- name: Sea Fret
  manaCost: "{U}"
  type: Instant
  text: |-
    Target creature gets -2/-0 until end of turn.
    Draw a card.

- name: Barnacle Bonds
  manaCost: "{1}{U}{U}"
  type: Enchantment — Aura
  text: |-
    Enchant creature
    When this Aura enters, tap enchanted creature.
    Enchanted creature doesn't untap during its controller's untap step.

- name: Siren's Contract
  manaCost: "{3}{U}{U}"
  type: Enchantment — Aura
  text: |-
    Enchant creature
    You control enchanted creature.

- name: Brass Orrery
  manaCost: "{2}"
  type: Artifact
  text: |-
    {T}: Add {C}.
    {2}, {T}, Sacrifice this artifact: Draw a card.

- name: Tidal Observatory
  type: Land
  text: |-
    This land enters tapped.
    When this land enters, scry 1.
    {T}: Add {U}.

# Midnight Debts

- name: Cellar Adder
  manaCost: "{B}"
  type: Creature — Snake
  power: "1"
  toughness: "1"
  text: |-
    Deathtouch

- name: Unpaid Gravedigger
  manaCost: "{B}"
  type: Creature — Skeleton
  power: "2"
  toughness: "1"
  text: |-
    This creature can't block.
    {2}{B}: Return this card from your graveyard to your hand.

- name: Pawnshop Rat
  manaCost: "{1}{B}"
  type: Creature — Rat
  power: "1"
  toughness: "1"
  text: |-
    When this creature enters, each opponent discards a card.

- name: Tallow Clerk
  manaCost: "{1}{B}"
  type: Creature — Vampire Advisor
  power: "1"
  toughness: "2"
  text: |-
    Whenever another creature you control dies, each opponent loses 1 life and you gain 1 life.

- name: Shuffling Debtor
  manaCost: "{1}{B}"
  type: Creature — Zombie
  power: "2"
  toughness: "1"
  text: |-
    When this creature dies, create a Treasure token.

- name: Rafter Bat
  manaCost: "{2}{B}"
  type: Creature — Bat
  power: "2"
  toughness: "2"
  text: |-
    Flying, lifelink

- name: Bone Broker
  manaCost: "{2}{B}"
  type: Creature — Zombie Warlock
  power: "2"
  toughness: "3"
  text: |-
    {1}, Sacrifice another creature: Put a +1/+1 counter on this creature and draw a card.

- name: Alley Bailiff
  manaCost: "{2}{B}{B}"
  type: Creature — Zombie Rogue
  power: "4"
  toughness: "3"
  text: |-
    Menace

- name: Crypt Auctioneer
  manaCost: "{3}{B}"
  type: Creature — Vampire
  power: "3"
  toughness: "2"
  text: |-
    When this creature enters, return target creature card from your graveyard to your hand.

- name: Madam Vesper, the Creditor
  manaCost: "{3}{B}{B}"
  type: Legendary Creature — Vampire Noble
  power: "4"
  toughness: "4"
  text: |-
    Flying
    At the beginning of your upkeep, each opponent loses 1 life and you gain 1 life.

- name: Demon of Compound Interest
  manaCost: "{4}{B}{B}"
  type: Creature — Demon
  power: "6"
  toughness: "5"
  text: |-
    Flying, trample
    When this creature enters, each opponent sacrifices a creature of their choice.

- name: Final Notice
  manaCost: "{1}{B}{B}"
  type: Instant
  text: |-
    Destroy target creature. You lose 1 life.

- name: Wasting Hour
  manaCost: "{B}"
  type: Instant
  text: |-
    Target creature gets -2/-2 until end of turn.

- name: Borrow from Tomorrow
  manaCost: "{1}{B}"
  type: Sorcery
  text: |-
    You draw two cards and you lose 2 life.

- name: Search the Pockets
  manaCost: "{1}{B}"
  type: Sorcery
  text: |-
    Target opponent reveals their hand. You choose a nonland card from it. That player discards that card.

- name: Reopen the Account
  manaCost: "{3}{B}"
  type: Sorcery
  text: |-
    Return target creature card from your graveyard to the battlefield.

- name: Collect in Full
  manaCost: "{X}{B}{B}"
  type: Sorcery
  text: |-
    Target player loses X life and you gain X life.

- name: The Pauper's Procession
  manaCost: "{2}{B}{B}"
  type: Enchantment — Saga
  text: |-
    I, II — Create a 2/2 black Zombie creature token.
    III — Creatures you control get +1/+0 and gain menace until end of turn.

- name: Wind-Up Pallbearer
  manaCost: "{3}"
  type: Artifact Creature — Construct
  power: "2"
  toughness: "2"
  text: |-
    When this creature dies, draw a card.

- name: Potter's Field
  type: Land
  text: |-
    This land enters tapped.
    {T}: Add {B}.
    Cycling {2}

# Forge Riot

- name: Bellows Runner
  manaCost: "{R}"
  type: Creature — Goblin
  power: "1"
  toughness: "1"
  text: |-
    Haste
    {1}{R}: This creature gets +1/+0 until end of turn.

- name: Fuse Tester
  manaCost: "{R}"
  type: Creature — Goblin
  power: "1"
  toughness: "1"
  text: |-
    When this creature dies, it deals 1 damage to any target.

- name: Slagheap Brawler
  manaCost: "{1}{R}"
  type: Creature — Goblin Warrior
  power: "3"
  toughness: "2"
  text: |-
    This creature attacks each combat if able.

- name: Cinder Scholar
  manaCost: "{1}{R}"
  type: Creature — Human Wizard
  power: "1"
  toughness: "3"
  text: |-
    Whenever you cast an instant or sorcery spell, this creature deals 1 damage to each opponent.

- name: Shift Foreman
  manaCost: "{1}{R}{R}"
  type: Creature — Goblin Warrior
  power: "2"
  toughness: "2"
  text: |-
    Other Goblins you control get +1/+0 and have haste.

- name: Twin-Tongs Smith
  manaCost: "{2}{R}"
  type: Creature — Dwarf Warrior
  power: "1"
  toughness: "2"
  text: |-
    Double strike

- name: Rivet Slinger
  manaCost: "{2}{R}"
  type: Creature — Goblin Archer
  power: "1"
  toughness: "2"
  text: |-
    {T}: This creature deals 1 damage to any target.

- name: Kiln Ox
  manaCost: "{3}{R}"
  type: Creature — Ox
  power: "4"
  toughness: "3"
  text: |-
    Trample
    Whenever this creature attacks, target creature can't block this turn.

- name: Grizzik, Strike Leader
  manaCost: "{2}{R}{R}"
  type: Legendary Creature — Goblin Warrior
  power: "3"
  toughness: "3"
  text: |-
    Menace
    At the beginning of combat on your turn, create a 1/1 red Goblin creature token with haste.

- name: Chimney Dragon
  manaCost: "{4}{R}{R}"
  type: Creature — Dragon
  power: "5"
  toughness: "4"
  text: |-
    Flying
    When this creature enters, it deals 2 damage to any target.

- name: Stray Spark
  manaCost: "{R}"
  type: Instant
  text: |-
    Stray Spark deals 2 damage to any target.

- name: Pour the Crucible
  manaCost: "{1}{R}"
  type: Instant
  text: |-
    Kicker {3}
    Pour the Crucible deals 3 damage to target creature. If this spell was kicked, draw two cards.

- name: Scatter Coals
  manaCost: "{2}{R}"
  type: Sorcery
  text: |-
    Scatter Coals deals 3 damage divided as you choose among one, two, or three targets.

- name: Open the Furnace
  manaCost: "{X}{R}"
  type: Sorcery
  text: |-
    Open the Furnace deals X damage to any target.

- name: Down Tools
  manaCost: "{2}{R}"
  type: Sorcery
  text: |-
    Create two 1/1 red Goblin creature tokens. Scry 1.

- name: Change of Shift
  manaCost: "{2}{R}"
  type: Sorcery
  text: |-
    Gain control of target creature until end of turn. Untap that creature. It gains haste until end of turn.

- name: White-Hot Temper
  manaCost: "{R}"
  type: Instant
  text: |-
    Target creature gets +2/+0 and gains first strike until end of turn.

- name: Boiler Burst
  manaCost: "{1}{R}{R}"
  type: Sorcery
  text: |-
    Boiler Burst deals 2 damage to each creature and each player.

- name: Runaway Ore Cart
  manaCost: "{2}"
  type: Artifact — Vehicle
  power: "4"
  toughness: "3"
  text: |-
    Trample
    Crew 2

- name: Smoldering Yard
  type: Land
  text: |-
    This land enters tapped.
    {T}: Add {R}.
    {3}{R}, {T}, Sacrifice this land: It deals 2 damage to any target.

# Old Growth

- name: Acorn Tender
  manaCost: "{G}"
  type: Creature — Elf Druid
  power: "0"
  toughness: "2"
  text: |-
    {T}: Add {G}.

- name: Ringwood Sapling
  manaCost: "{G}"
  type: Creature — Treefolk
  power: "0"
  toughness: "1"
  text: |-
    Landfall — Whenever a land you control enters, put a +1/+1 counter on this creature.

- name: Hedgerow Badger
  manaCost: "{1}{G}"
  type: Creature — Badger
  power: "2"
  toughness: "2"
  text: |-
    {3}{G}: This creature gets +2/+2 until end of turn.

- name: Truffle Snuffler
  manaCost: "{1}{G}"
  type: Creature — Boar
  power: "2"
  toughness: "1"
  text: |-
    When this creature enters, create a Food token.

- name: Dewline Spider
  manaCost: "{2}{G}"
  type: Creature — Spider
  power: "1"
  toughness: "4"
  text: |-
    Reach, deathtouch

- name: Trailmark Ranger
  manaCost: "{2}{G}"
  type: Creature — Elf Ranger
  power: "2"
  toughness: "2"
  text: |-
    When this creature enters, you may search your library for a basic land card, put it onto the battlefield tapped, then shuffle.

- name: Mossback Stag
  manaCost: "{2}{G}{G}"
  type: Creature — Elk
  power: "4"
  toughness: "4"
  text: |-
    Vigilance
    When this creature enters, you gain 2 life.

- name: Den Mother Bruin
  manaCost: "{3}{G}{G}"
  type: Creature — Bear
  power: "4"
  toughness: "4"
  text: |-
    When this creature enters, create a 2/2 green Bear creature token.

- name: Coppice Hydra
  manaCost: "{X}{G}"
  type: Creature — Hydra
  power: "0"
  toughness: "0"
  text: |-
    Trample
    This creature enters with X +1/+1 counters on it.

- name: Walking Orchard
  manaCost: "{3}{G}"
  type: Creature — Treefolk
  power: "*"
  toughness: "*"
  text: |-
    Walking Orchard's power and toughness are each equal to the number of lands you control.

- name: Grandmother Yew
  manaCost: "{3}{G}{G}"
  type: Legendary Creature — Treefolk Druid
  power: "4"
  toughness: "6"
  text: |-
    Reach
    Whenever you cast a creature spell, draw a card.

- name: Century Wurm
  manaCost: "{5}{G}{G}"
  type: Creature — Wurm
  power: "7"
  toughness: "7"
  text: |-
    Trample, hexproof

- name: Sudden Spring
  manaCost: "{G}"
  type: Instant
  text: |-
    Target creature gets +2/+2 and gains trample until end of turn. Untap it.

- name: Lock Antlers
  manaCost: "{1}{G}"
  type: Sorcery
  text: |-
    Put a +1/+1 counter on target creature you control. Then that creature fights target creature you don't control.

- name: Roots Through Stone
  manaCost: "{1}{G}"
  type: Instant
  text: |-
    Choose one —
    • Destroy target artifact or enchantment.
    • Destroy target creature with flying.

- name: Mantle of Bark
  manaCost: "{2}{G}"
  type: Enchantment — Aura
  text: |-
    Enchant creature
    When this Aura enters, draw a card.
    Enchanted creature gets +2/+2 and has reach.

- name: The Forest Marches
  manaCost: "{3}{G}{G}"
  type: Sorcery
  text: |-
    Creatures you control get +2/+2 and gain trample until end of turn.

- name: Morning Mist
  manaCost: "{G}"
  type: Instant
  text: |-
    Prevent all combat damage that would be dealt this turn.
    Cycling {1}

- name: Clockwork Woodsman
  manaCost: "{4}"
  type: Artifact Creature — Construct
  power: "3"
  toughness: "3"
  text: |-
    When this creature enters, put a +1/+1 counter on target creature.

- name: Forking Trail
  type: Land
  text: |-
    {T}, Sacrifice this land: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.

# Basic lands have no text: their mana comes from their type.

- name: Plains
  type: Basic Land — Plains
- name: Island
  type: Basic Land — Island
- name: Swamp
  type: Basic Land — Swamp
- name: Mountain
  type: Basic Land — Mountain
- name: Forest
  type: Basic Land — Forest
