# One night's play for a party of four: an infiltration, an ambush, and the
# healing afterwards. Copy it and make it yours:
#
#   fateroll scenarios session > mine.yaml
#   fateroll run mine.yaml
version: 1
name: Night at the toll bridge
rules: preview                # or published, or a house-rules file

characters:
  - name: Kessa
    aura: 12                  # the score, 1 to 30
    sunsign: Tai              # accents and capitals are optional
    fate_points: 5            # the default
    skills:                   # Mastery Levels
      Stealth: 70
      Climbing: 62
      Lockcraft: 58
      Awareness: 60
      Dodge: 65
      Melee: 48
  - name: Borin
    aura: 9
    birthday: 5 Agrazhar      # gives the sunsign; this date is a cusp
    skills:
      Stealth: 42
      Climbing: 55
      Awareness: 50
      Dodge: 50
      Melee: 55
      Melee (Axes): 78        # a speciality; other Melee tests use the 55
  - name: Ysolde
    aura: 16
    sunsign: Skorus
    policy: critical-failures # when to roll; the default is failures
    skills:
      Stealth: 50
      Awareness: 72
      Dodge: 45
      Melee: 35
      Physician: 68
      Telepathy: 55
  - name: Tam
    aura: 11
    sunsign: Masara
    fate_points: 3
    skills:
      Stealth: 58
      Awareness: 55
      Guile: 74
      Dodge: 60
      Melee: 52

# Steps are played in order. Everyone takes a step unless "who" says otherwise.
steps:
  # The infiltration. "against" makes a test opposed by that ML.
  - {test: Guile, who: Tam, against: 55, label: Distract the toll keeper}
  - {test: Stealth, modifier: -10, times: 3, label: Past the guards}
  # "ml" serves anyone who lacks the skill. "stakes" weighs a step in the score.
  - {test: Climbing, ml: 35, stakes: 2, label: Up the gatehouse}
  - {test: Lockcraft, who: Kessa, stakes: 2, label: The strongbox}
  # Esoterica skills can never be fated.
  - {test: Telepathy, who: Ysolde, label: Sense the watchers}

  # The ambush. A defender only needs not to be hit.
  - {test: Awareness, against: 60, label: Spot the ambush}
  - {test: Dodge, against: 60, goal: avoid-defeat, times: 2, stakes: 3, label: Dodge the spears}
  # An attacker loses a tie with a block.
  - {test: Melee (Axes), who: Borin, against: 55, ties: lose, times: 3, stakes: 2, label: Hold the stair}
  - {test: Melee, who: [Kessa, Tam], against: 50, ties: lose, times: 2, label: Fight clear}

  # Afterwards. Healing is an attribute test, which only some rules let Fate help.
  - {test: Physician, who: Ysolde, stakes: 2, label: Treat the wound}
  - {test: Healing, who: Borin, ml: 60, stakes: 3, label: Healing roll}

# "fateroll check" fails when one of these stops being true.
expect:
  - {who: [Kessa, Borin, Tam], metric: gain, at_least: 2}
  - {who: Kessa, metric: ran_dry, at_most: 25%}
