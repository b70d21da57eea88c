# Every way in which divination bends Fate, over a short journey.
version: 1
name: The seer's road
sessions: 3
rules:                        # house rules: a base, and the settings that differ
  base: published
  recovery: none

characters:
  - name: Oriel
    aura: 15
    birthday: 12 Savor
    fate_points: 2
    skills:
      Runecraft: 71           # attunement: its Index, 7, adds to every Fate Roll
      Folklore: 66
      Survival: 45
      Dodge: 45
      Melee: 35
    bonuses: {lore: 5, all: 2}              # standing bonuses, as from a tarot reading
  - name: Hask
    aura: 10
    sunsign_modifiers: {combat: 10, social: -10}  # instead of a sunsign
    fate_points: 2
    skills: {Survival: 60, Dodge: 55, Melee (Spears): 70}
    pools:                    # points in rune-engraved objects: used first, never recovered
      - {points: 2, skills: [Melee]}
      - {points: 1, groups: [nature]}

steps:
  # The number is the reader's ML. The stars may bring Fate Points.
  - {astromancy: 64, mathematics: 55, will: 60, empathy: 50, label: Read the stars}
  - {test: Survival, times: 2, label: Cross the moor}
  - {test: Folklore, who: Oriel, stakes: 2, label: Name the barrow}
  # A runecasting adds 20, or 30, to the next Fate Roll of this game session.
  - {runecasting: 71, modifier: 10, label: Cast the runes}
  - {test: Melee (Spears), against: 55, ties: lose, times: 2, stakes: 2, label: The barrow wight}
  # Aural Shock bars Fate.
  - {test: Dodge, against: 50, goal: avoid-defeat, aural_shock: true, label: Its last cry}
  - {grant: 1, who: Hask, label: A blessing}

expect:
  - {metric: gain, at_least: 3}
  - {metric: anyone_ran_dry, at_most: 75%}
