# The peers' session workload: forty tests on five Fate Points.
characters:
  - {name: Kessa, aura: 12, sunsign: Tai, skills: {Stealth: 70}}
steps:
  - {test: Stealth, times: 40}
