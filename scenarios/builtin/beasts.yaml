# The game's beasts.
- name: Guard Dog
  body: dog
  move: 120
  armour: {blunt: 3, edge: 2, point: 1}
  weapon: {name: Bite, natural: true, impact: d6p, reach: 1, zone_die: 1, strikes_from: 8, armour_reduction: 1}
  skills: {Melee: 65, Dodge: 60, Shock: 55, Initiative: 50, Agility: 65, Strength: 55}
- name: Wolf
  body: dog
  move: 130
  armour: {blunt: 3, edge: 2, point: 1}
  weapon: {name: Bite, natural: true, impact: d6p, reach: 0, zone_die: 1, strikes_from: 8, armour_reduction: 1}
  skills: {Melee: 70, Dodge: 60, Shock: 40, Initiative: 36, Agility: 70, Strength: 50}
- name: Boar
  body: boar
  move: 110
  armour: {blunt: 3, edge: 2, point: 1}
  weapon: {name: Tusk, natural: true, impact: d6+2p, reach: 0, zone_die: 4, strikes_from: 6, armour_reduction: 1}
  skills: {Melee: 60, Dodge: 36, Shock: 75, Initiative: 55, Agility: 45, Strength: 70}
- name: Lion
  body: boar
  move: 160
  armour: {blunt: 3, edge: 2, point: 1}
  weapon: {name: Claw, natural: true, impact: d8e, reach: 0, zone_die: 2, strikes_from: 8}
  skills: {Melee: 85, Dodge: 72, Shock: 60, Initiative: 44, Agility: 90, Strength: 60}
- name: Stag
  body: deer
  move: 140
  armour: {blunt: 3, edge: 2, point: 1}
  weapon: {name: Antlers, natural: true, impact: d6+4p, reach: 1, zone_die: 4, strikes_from: 4, armour_reduction: 1}
  skills: {Melee: 60, Dodge: 56, Shock: 48, Initiative: 27, Agility: 50, Strength: 90}
- name: Black Bear
  body: boar
  move: 100
  armour: {blunt: 4, edge: 3, point: 2}
  weapon: {name: Bite, natural: true, impact: d6+3p, reach: 1, zone_die: 2, strikes_from: 8, armour_reduction: 1}
  skills: {Melee: 65, Dodge: 52, Shock: 56, Initiative: 36, Agility: 65, Strength: 80}
- name: Brown Bear
  body: bear
  move: 120
  armour: {blunt: 8, edge: 7, point: 6}
  weapon: {name: Bite, natural: true, impact: d6+7p, reach: 2, zone_die: 3, armour_reduction: 1}
  skills: {Melee: 60, Dodge: 52, Shock: 76, Initiative: 36, Agility: 60, Strength: 120}
- name: Snow Bear
  body: great bear
  move: 90
  armour: {blunt: 10, edge: 9, point: 8}
  weapon: {name: Bite, natural: true, impact: d6+9p, reach: 3, zone_die: 4, armour_reduction: 1}
  skills: {Melee: 60, Dodge: 48, Shock: 84, Initiative: 40, Agility: 50, Strength: 140}
- name: Palfrey
  body: horse
  move: 130
  armour: {blunt: 5, edge: 4, point: 2}
  weapon: {name: Kick, natural: true, impact: d6+5b, reach: 3, zone_die: 8, strikes_from: 4}
  skills: {Melee: 55, Dodge: 56, Shock: 36, Initiative: 21, Agility: 55, Strength: 130}
- name: Courser
  body: horse
  move: 150
  armour: {blunt: 5, edge: 4, point: 2}
  weapon: {name: Kick, natural: true, impact: d6+5b, reach: 3, zone_die: 8, strikes_from: 4}
  skills: {Melee: 60, Dodge: 60, Shock: 52, Initiative: 32, Agility: 60, Strength: 135}
- name: Charger
  body: horse
  move: 140
  armour: {blunt: 5, edge: 4, point: 2}
  weapon: {name: Kick, natural: true, impact: d6+6b, reach: 3, zone_die: 8, strikes_from: 4}
  skills: {Melee: 62, Dodge: 56, Shock: 65, Initiative: 40, Agility: 55, Strength: 140}
- name: Destrier
  body: horse
  move: 120
  armour: {blunt: 6, edge: 5, point: 3}
  weapon: {name: Kick, natural: true, impact: d6+7b, reach: 3, zone_die: 8, strikes_from: 4}
  skills: {Melee: 68, Dodge: 59, Shock: 75, Initiative: 53, Agility: 50, Strength: 150}
