# An arc of four game sessions, a week apart. Wounds last from one to the next,
# and the dead stay dead.
#
#   fateroll run frontier
#   fateroll run frontier --set days=3,7,28
#   fateroll budget frontier --target 'goal>=90%' --target 'anyone_died<=20%'
version: 1
name: A month on the frontier
rules: published
sessions: 4
values: {raiders: 3, surgeon: 55, days: 7}
downtime: $days                     # between game sessions
physician: $surgeon                 # the fort's healer, for those days

characters:
  - name: Borin
    aura: 9
    sunsign: Angberelius
    weapon: Handaxe
    shield: Round
    armour: Mail Byrnie
    skills: {Melee: 76, Dodge: 55, Shock: 70, Initiative: 64, Strength: 70,
             Agility: 50, Dexterity: 55, Endurance: 70, Will: 60, Survival: 65}
  - name: Kessa
    aura: 12
    sunsign: Tai
    weapon: Shortsword
    armour: Quilted Coat
    skills: {Melee: 60, Dodge: 66, Shock: 55, Initiative: 60, Strength: 50,
             Agility: 70, Dexterity: 65, Endurance: 55, Will: 55, Climbing: 62}
  - name: Ysolde
    aura: 16
    sunsign: Skorus
    weapon: Staff
    armour: Heavy Clothing
    skills: {Melee: 46, Dodge: 52, Shock: 48, Initiative: 50, Strength: 45,
             Agility: 55, Dexterity: 60, Endurance: 45, Will: 70, Climbing: 45,
             Physician: 70}         # she tends the others, if she is able

foes:                               # a file's own come before the stock ones
  - name: Raider
    like: Bandit                    # all that is not given here is the Bandit's
    weapon: Javelin
    shield: Buckler
  - name: Chief
    like: Soldier
    skills: {Melee: 68}

steps:
  - if: session = 1
    fight: {Wolf: 3}
    label: Wolves at the fold

  - if: session = 2
    scene: The high patrol
    steps:
      - test: Survival
        label: Find the trail
        who: best
        ml: 30
        on_fail:
          - fatigue: 5
      - test: Climbing
        label: The scree
        ml: 55
        modifier: 20
        on_fail:
          - {hurt: d10b, who: losers, label: A bad fall}   # one blunt blow each

  - if: session = 3
    fight: {Raider: $raiders}
    label: The raid

  - if: session = 4
    fight: {Chief: 1, Raider: $raiders}
    label: The raiders' camp
    allies: {Guard: 2}
    retreat: 3                      # they run once three of their side are down
    on_fail:
      - end: driven back

expect:
  - {metric: anyone_died, at_most: 15%}
  - {metric: goal, at_least: 95%}
