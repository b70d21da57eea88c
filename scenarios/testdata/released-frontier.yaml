# A campaign. Wounds heal between game sessions, but the dead stay dead.
#
#   fateroll run frontier
#   fateroll budget frontier --target 'anyone_died<=20%'
#   fateroll advise frontier --metric anyone_died
version: 1
name: A season on the frontier
rules: published
sessions: 6
values: {raiders: 4, surgeon: 45}
goal: [finished, driven back]       # to live is enough

characters:
  - name: Borin
    aura: 9
    sunsign: Angberelius
    weapon: Handaxe
    shield: Round
    armour: Mail Byrnie
    skills: {Melee: 76, Dodge: 55, Shock: 70, Initiative: 64, Strength: 70, Awareness: 50, Survival: 65}
  - name: Kessa
    aura: 12
    sunsign: Tai
    weapon: Shortsword
    armour: Quilted Coat
    skills: {Melee: 60, Dodge: 66, Shock: 55, Initiative: 60, Strength: 50, Agility: 70, Awareness: 68, Climbing: 62}
  - name: Ysolde
    aura: 16
    sunsign: Skorus
    weapon: Staff
    armour: Heavy Clothing
    fate_on: [defence, shock, bleeding]
    skills: {Melee: 46, Dodge: 52, Shock: 48, Initiative: 50, Strength: 45, Awareness: 60, Physician: 70}

foes:                               # a file's own come before the stock ones
  - name: Raider
    weapon: Javelin
    shield: Buckler
    armour: Heavy Clothing
    skills: {Melee: 52, Dodge: 50, Shock: 50, Initiative: 42, Strength: 55, Agility: 55, Dexterity: 50}

steps:
  - test: Survival
    label: Find the trail
    who: best
    ml: 30
    on_fail:
      - fatigue: 5
  - chance: 30%
    test: Climbing
    label: The scree
    ml: 45
    modifier: 20
    on_fail:
      - {hurt: d10b, who: losers, label: A bad fall}   # one blunt blow each
  - chance: 60%
    fight: {Raider: $raiders}
    label: Raiders
    physician: $surgeon             # an outsider who will tend the bleeding
    on_fail:
      - end: driven back

expect:
  - {metric: anyone_died, at_most: 20%}
