# A stored version 1 file that uses every key. Never edit it: it stands for users' files.
version: 1
name: Everything
rules:
  name: Ours
  base: published
  fate_ml: {base: 20, per_aura: 2.5}
  recovery: refill
  fated_wins_ties: false
  attribute_tests: false
  sunsigns: true
  long_shots: false
  lose_point_on: [S]
sessions: 8
scoring: {extra_star: 0.25, lost_star: -0.5, critical_failure: -1, leftover_point: 0.1}
characters:
  - name: Kessa
    aura: 12
    sunsign: Tai
    fate_points: 4
    policy: always
    on_critical: keep
    skills:
      Stealth: 70
      Melee (Swords): 64
      Tarotry: 58
      Skiing: {ml: 40, group: physical}
    bonuses: {physical: 3, all: 1}
    pools:
      - {points: 2, skills: [Melee]}
      - {points: 1, groups: [combat]}
  - {name: Borin, aura: 9, birthday: 5 Agrazhar, attunement: 2, policy: optimal}
  - {name: Tam, aura: 11, sunsign_modifiers: {physical: 5, craft: -10}}
steps:
  - {test: Stealth, ml: 30, modifier: -10, times: 3, label: Past the guards}
  - {runecasting: 71, modifier: 10}
  - {test: Melee (Swords), who: Kessa, against: 60, ties: lose, stakes: 3}
  - {test: Dodge, ml: 50, against: 60, goal: avoid-defeat, policy: critical-failures}
  - {test: Skiing, ml: 45, aural_shock: true}
  - {test: Sailing, group: nature, ml: 45, who: [Borin, Tam]}
  - {astromancy: 84, modifier: -5, mathematics: 66, will: 40, empathy: 60}
  - {grant: 1}
expect:
  - {who: Kessa, metric: ran_dry, at_most: 25%}
  - {metric: gain, at_least: 1}
