# The same duel for two fighters: one with more skill, one with more Aura.
# It shows opposed tests, ties, and a score that counts stars.
version: 1
name: Duel at dawn
rules: published              # here a fated test wins a tiebreak

# A test scores its stakes × (1 for a win + these). All default to 0.
scoring:
  extra_star: 0.5             # for each of your stars beyond the first
  lost_star: -0.5             # for each star of an opponent who wins
  critical_failure: -1

characters:
  - name: Sir Aldric
    aura: 8
    sunsign: Angberelius      # +15 to Fate Rolls on combat skills
    fate_points: 3
    on_critical: spend        # always pay for two levels; or keep, or needed
    skills: {Initiative: 65, Melee (Swords): 80, Dodge: 55, Shock: 65}
  - name: Maren
    aura: 17
    sunsign: Hirin-Tarael     # a cusp takes the better of two signs
    fate_points: 3
    policy: optimal           # the best possible use of every point
    skills: {Initiative: 60, Melee (Swords): 68, Dodge: 70, Shock: 55}

steps:
  - {test: Initiative, against: 60, label: First move}
  # "ties" says who wins when both sides reach the same successful level.
  - {test: Melee (Swords), against: 70, ties: lose, times: 2, stakes: 2, label: Attack into a block}
  - {test: Melee (Swords), against: 70, ties: win, goal: avoid-defeat, times: 2, stakes: 2, label: Block}
  - {test: Dodge, against: 70, ties: break, goal: avoid-defeat, stakes: 2, label: Dodge the lunge}
  # A step's policy replaces the character's, unless that is optimal.
  - {test: Shock, modifier: -10, policy: critical-failures, label: Shake off a cut}
  - {test: Melee (Swords), against: 70, ties: lose, stakes: 5, label: The deciding stroke}

expect:
  - {who: Maren, metric: gain, at_least: 3}
  - {metric: points_spent, at_most: 3}
