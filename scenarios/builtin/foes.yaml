# Stock foes. They are this tool's own, and not the game's.
- name: Ruffian
  weapon: Club
  armour: Clothing
  skills: {Melee: 40, Dodge: 45, Shock: 45, Initiative: 35, Strength: 55, Agility: 50, Dexterity: 50}
- name: Bandit
  weapon: Hatchet
  armour: Heavy Clothing
  skills: {Melee: 50, Dodge: 50, Shock: 50, Initiative: 42, Strength: 55, Agility: 55, Dexterity: 50}
- name: Guard
  weapon: Spear
  armour: Quilted Coat
  skills: {Melee: 54, Dodge: 46, Shock: 55, Initiative: 50, Strength: 55, Agility: 50, Dexterity: 50}
- name: Soldier
  weapon: Falchion
  shield: Round
  armour: Kûrbúl Cuirass
  skills: {Melee: 63, Dodge: 52, Shock: 60, Initiative: 58, Strength: 60, Agility: 55, Dexterity: 55}
- name: Veteran
  weapon: Handaxe
  shield: Round
  armour: Mail Byrnie
  skills: {Melee: 74, Dodge: 58, Shock: 68, Initiative: 68, Strength: 65, Agility: 55, Dexterity: 60}
- name: Knight
  weapon: Broadsword
  shield: Knight's
  armour: Mail Hauberk
  skills: {Melee: 92, Dodge: 62, Shock: 75, Initiative: 80, Riding: 70, Strength: 70, Agility: 60, Dexterity: 60}
- name: Archer
  weapon: Dagger
  missile: Longbow 100
  armour: Heavy Clothing
  skills: {Archery: 65, Melee: 42, Dodge: 52, Shock: 50, Initiative: 48, Strength: 60, Agility: 55, Dexterity: 60}
- name: Crossbowman
  weapon: Shortsword
  missile: Wooden Crossbow 120
  armour: Quilted Coat
  skills: {Archery: 58, Melee: 48, Dodge: 46, Shock: 55, Initiative: 48, Strength: 55, Agility: 50, Dexterity: 55}
- name: Small Gârgún
  weapon: Club
  armour: {blunt: 2, edge: 2, point: 1}
  move: 40
  skills: {Melee: 60, Dodge: 55, Shock: 50, Initiative: 50}
- name: Great Gârgún
  weapon: Máng
  armour: {blunt: 2, edge: 2, point: 1}
  wears: [Scale Byrnie, Plate Helm]
  move: 35
  defence: counterstrike
  skills: {Melee: 55, Dodge: 45, Shock: 65, Initiative: 60, Strength: 65}
