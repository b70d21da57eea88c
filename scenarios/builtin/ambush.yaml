# Will this fight kill someone?
#
#   fateroll run ambush
#   fateroll run ambush --set bandits=1..8 --target 'goal>=90%' --target 'anyone_died<=10%'
#   fateroll run ambush --party party.csv
#   fateroll improve ambush
#   fateroll replay ambush --died
version: 1
name: Ambush at the ford
rules: published
values: {bandits: 5}

characters:
  - name: Borin
    aura: 9
    sunsign: Angberelius
    weapon: Handaxe                 # "fateroll arms" lists these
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
             Physician: 70}         # she tends the others, if she is able

steps:
  - test: Awareness
    label: Spot the ambush
    ml: 40
    against: 55
    opponents: one
    needs: any
    on_win:
      # Bandit is a stock foe: see "fateroll foes". A lost fight with no
      # "on_fail" ends the game session as defeated.
      - {fight: {Bandit: $bandits}, label: A fair fight}
    on_fail:
      - {fight: {Bandit: $bandits}, label: Taken by surprise, first_strike: foes}

expect:
  - {metric: goal, at_least: 95%}
  - {metric: anyone_died, at_most: 15%}
  - {metric: lives_saved, at_least: 0.3}
