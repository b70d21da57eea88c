rules: published
healing: instant
characters:
  - {name: Rider, aura: 12, weapon: Broadsword, shield: Kite, armour: Mail Byrnie, mount: Charger, lance: true,
     skills: {Melee: 75, Riding: 70}}
  - {name: Bowman, aura: 12, weapon: Dagger, missile: Longbow, orders: stay_back, skills: {Melee: 40, Archery: 65}}
steps:
  - fight: {Bandit: 2, Archer: 1}
    distance: 120
    with: {Archer: {cover: true}}
    later: [{round: 3, fight: Small Gargun}]
