# A boar hunt: a beast, hounds as allies, thrown spears, and armour by the piece.
#
#   fateroll run hunt
#   fateroll run hunt --set hounds=0..4
#   fateroll improve hunt
version: 1
name: The boar of the beechwood
rules: published
values: {hounds: 1}
goal: the kill
physician: 45                       # the village healer, in the days after

characters:
  - name: Borin
    aura: 9
    sunsign: Angberelius
    weapon: Spear
    missile: Javelin
    wears: [Leather Long Vest, Leather Boots, Cloth Tunic, Cloth Leggings]
    skills: {Melee: 70, Throwing: 55, Dodge: 55, Shock: 70, Initiative: 64,
             Strength: 70, Agility: 50, Dexterity: 55, Endurance: 70, Will: 60,
             Physician: 20, Tracking: 58, Stealth: 48}
  - name: Kessa
    aura: 12
    sunsign: Tai
    weapon: Spear
    missile: Longbow
    arrows: heavy broad             # broad heads make wounds bleed
    armour: Heavy Clothing
    skills: {Melee: 52, Archery: 58, Dodge: 66, Shock: 55, Initiative: 60,
             Strength: 50, Agility: 70, Dexterity: 65, Endurance: 55, Will: 55,
             Physician: 35, Tracking: 44, Stealth: 74}

foes:
  - name: Old Tusker
    like: Boar                      # "fateroll foes" lists the beasts
    morale: false                   # he never flees
    armour: {blunt: 5, edge: 4, point: 4}
    weapon: {name: Tusk, natural: true, impact: d8+6p, reach: 2, zone_die: 4, strikes_from: 6}
    skills: {Melee: 85, Dodge: 55, Shock: 95, Initiative: 75}
  - {name: Hound, like: Guard Dog}

steps:
  - test: Tracking
    label: Find his lair
    who: best
    helped_by: everyone
    ml: 25
    tries: 3
    on_fail:
      - end: no quarry

  - test: Stealth
    label: Get within bowshot
    ml: 35
    against: 50
    opponents: one
    goal: avoid-defeat
    on_win:
      - fight: Old Tusker
        label: Caught feeding
        allies: {Hound: $hounds}
        distance: 60
        unaware: foes
    on_fail:
      - fight: Old Tusker
        label: He charges
        allies: {Hound: $hounds}
        first_strike: foes
  - end: the kill

expect:
  - {metric: goal, at_least: 90%}
  - {metric: anyone_died, at_most: 5%}
