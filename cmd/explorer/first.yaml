version: 1
name: One fight
rules: published

characters:
  - name: Borin
    aura: 9
    sunsign: Angberelius
    weapon: Handaxe
    shield: Round
    armour: Mail Byrnie
    skills: {Melee: 76, Dodge: 55, Shock: 70, Initiative: 64, Strength: 70,
             Agility: 50, Dexterity: 55, Endurance: 70, Will: 60, Awareness: 50}
  - name: Kessa
    aura: 12
    sunsign: Tai
    weapon: Shortsword
    armour: Quilted Coat
    skills: {Melee: 60, Dodge: 66, Shock: 55, Initiative: 60, Strength: 50,
             Agility: 70, Dexterity: 65, Endurance: 55, Will: 55, Awareness: 68}
  - name: Ysolde
    aura: 16
    sunsign: Skorus
    weapon: Staff
    armour: Heavy Clothing
    skills: {Melee: 46, Dodge: 52, Shock: 48, Initiative: 50, Strength: 45,
             Agility: 55, Dexterity: 60, Endurance: 45, Will: 70, Awareness: 60,
             Physician: 70}

steps:
  - fight: {Bandit: 4}
