# A named foe, who is wanted alive. If he gets away from the mill, he is met
# again at the ferry, with the wounds that he took there.
#
#   fateroll run manhunt
#   fateroll run manhunt --set outlaws=1..5
#   fateroll replay manhunt --ending escaped
version: 1
name: The hunt for Corik
rules: published
values: {outlaws: 2}
goal: taken alive

characters:
  - name: Borin
    aura: 9
    sunsign: Angberelius
    weapon: Handaxe
    shield: Round
    armour: Mail Byrnie
    skills: {Melee: 76, Dodge: 55, Shock: 70, Initiative: 64, Strength: 70,
             Agility: 50, Dexterity: 55, Endurance: 70, Will: 60}
  - name: Kessa
    aura: 12
    sunsign: Tai
    weapon: Shortsword
    armour: Quilted Coat
    pursue: true                    # she goes after anyone who runs
    skills: {Melee: 60, Dodge: 66, Shock: 55, Initiative: 60, Strength: 50,
             Agility: 70, Dexterity: 65, Endurance: 55, Will: 55, Tracking: 62}
  - name: Ysolde                    # she has no weapon, so she stays back
    aura: 16
    sunsign: Skorus
    armour: Heavy Clothing
    skills: {Melee: 36, Dodge: 52, Shock: 48, Initiative: 50, Strength: 45,
             Agility: 55, Dexterity: 60, Endurance: 45, Will: 70, Physician: 70}

foes:
  - name: Corik
    unique: true                    # one person, who keeps his wounds
    leader: true
    weapon: Falchion
    armour: Quilted Coat
    skills: {Melee: 68, Dodge: 62, Shock: 62, Initiative: 66, Strength: 60,
             Agility: 65, Dexterity: 60}

steps:
  - fight: {Corik: 1, Bandit: $outlaws}
    label: At the mill
    later:
      - {round: 4, orders: {Corik: escape}}

  - if: Corik.fled                  # a fight sets this, .taken and .dead
    test: Tracking
    label: Follow his trail
    who: Kessa
    on_win:
      - fight: Corik
        label: At the ferry
        with: {Borin: {orders: subdue}, Kessa: {orders: subdue}}

  - {if: Corik.taken, end: taken alive}
  - {if: Corik.dead, end: killed}
  - end: escaped

expect:
  - {metric: goal, at_least: 70%}
