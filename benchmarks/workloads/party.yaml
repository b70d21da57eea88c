# Four characters playing optimally over 100 game sessions of 40 tests.
rules: published
sessions: 100
characters:
  - {name: Kessa, aura: 12, sunsign: Tai, policy: optimal, skills: {Stealth: 70, Melee: 55, Dodge: 65}}
  - {name: Borin, aura: 8, sunsign: Angberelius, policy: optimal, skills: {Stealth: 45, Melee: 80, Dodge: 50}}
  - {name: Ysolde, aura: 16, sunsign: Skorus, policy: optimal, skills: {Stealth: 55, Melee: 40, Dodge: 45}}
  - {name: Tam, aura: 11, sunsign: Hirin, policy: optimal, skills: {Stealth: 60, Melee: 60, Dodge: 60}}
steps:
  - {test: Stealth, times: 20}
  - {test: Melee, against: 60, ties: lose, stakes: 2, times: 10}
  - {test: Dodge, against: 65, goal: avoid-defeat, stakes: 3, times: 10}
