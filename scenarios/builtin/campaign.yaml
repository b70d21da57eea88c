# Twenty game sessions on the road, to study how long Fate Points last:
#
#   fateroll budget campaign --target 'gain>=22'
#   fateroll run campaign --rules preview,published
version: 1
name: A year on the Salt Route
rules: published              # below 5 points, a d10 may bring one back each session
sessions: 20                  # the steps are played once in each

characters:
  - name: Kessa
    aura: 12
    sunsign: Tai
    skills: {Awareness: 70, Survival: 55, Stealth: 75, Dodge: 65}
  - name: Borin
    aura: 8
    sunsign: Angberelius
    skills: {Awareness: 55, Survival: 70, Melee: 78, Dodge: 55}
  - name: Ysolde
    aura: 16
    sunsign: Masara
    skills:
      Awareness: 65
      Dodge: 50
      Haggling: {ml: 72, group: social}   # a skill of your own needs its group

steps:
  - {test: Awareness, times: 3, label: Keep watch}
  # Nobody risks a point on a routine test unless it goes badly wrong.
  - {test: Survival, ml: 40, policy: critical-failures, label: Make camp}
  # Each has a moment of their own.
  - {test: Stealth, who: Kessa, stakes: 2, label: Scout ahead}
  - {test: Melee, who: Borin, against: 55, ties: lose, stakes: 2, label: Drive off raiders}
  - {test: Haggling, who: Ysolde, stakes: 2, label: Strike a bargain}
  - {test: Dodge, against: 50, goal: avoid-defeat, stakes: 4, label: A close call}

expect:
  - {metric: gain, at_least: 20}
  - {metric: gain, at_most: 30}
