# Arrows from the trees: a fight that begins at a distance.
#
#   fateroll run archers
#   fateroll run archers --set range=60..240:60
#   fateroll advise archers
version: 1
name: Arrows from the trees
rules: published
values: {archers: 2, range: 120}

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
    wears: [Kûrbúl Helm, Leather Boots]   # pieces add to a suit
    missile: Longbow                # the heaviest that she can draw
    skills: {Melee: 60, Dodge: 66, Shock: 55, Initiative: 60, Strength: 50,
             Agility: 70, Dexterity: 65, Endurance: 55, Will: 55, Awareness: 68,
             Archery: 58}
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
    label: See the glint
    ml: 40
    against: 50
    opponents: one
    needs: any
    on_win:
      - fight: {Archer: $archers, Bandit: 2}
        label: Warned in time
        distance: $range            # in feet
        hold: foes                  # they wait, and the party must cross
        retreat: 2                  # the party runs once two are down
    on_fail:
      - fight: {Archer: $archers, Bandit: 2}
        label: The first volley
        distance: $range
        hold: foes
        unaware: party              # in the first round, they neither act nor defend
        retreat: 2

  # A fight sets marks, such as foes_taken, foes_fled and party_fallen.
  - if: foes_taken
    end: a prisoner

goal: [finished, a prisoner]

expect:
  - {metric: anyone_died, at_most: 30%}
  - {metric: goal, at_least: 85%}
