# Forty opposed tests a trial, under house rules, with stars in the score.
rules: {base: published, recovery: refill, lose_point_on: [S]}
sessions: 2
scoring: {extra_star: 0.25, lost_star: -0.5}
characters:
  - {name: Kessa, aura: 12, sunsign: Tai, skills: {Melee: 70, Dodge: 60}}
steps:
  - {test: Melee, against: 60, ties: lose, stakes: 2, times: 10}
  - {test: Dodge, against: 65, goal: avoid-defeat, times: 10}
