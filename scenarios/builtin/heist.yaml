# An adventure: what one character rolls changes what happens to them all.
# Any party can play it, since it names nobody and each test has an "ml" for
# those who lack the skill.
#
#   fateroll run heist
#   fateroll run heist --set lock=-30..10:10 --target 'goal>=75%'
#   fateroll advise heist
#   fateroll replay heist --ending caught
version: 1
name: The abbot's reliquary
rules: published
values: {lock: -20, watch: 50}  # numbers with names; --set changes them
goal: escaped                   # the ending that counts as success

characters:
  - name: Kessa
    aura: 12
    sunsign: Tai
    fate_points: 2
    skills: {Stealth: 74, Climbing: 66, Lockcraft: 62, Awareness: 60, Guile: 45}
  - name: Borin
    aura: 9
    sunsign: Angberelius
    fate_points: 2
    skills: {Stealth: 48, Climbing: 58, Lockcraft: 35, Awareness: 50}
  - name: Tam
    aura: 14
    sunsign: Masara
    fate_points: 2
    skills: {Stealth: 60, Climbing: 45, Awareness: 55, Guile: 72}

steps:
  # A step is won if all its takers win, unless "needs" asks for fewer.
  - test: Climbing
    label: Over the wall
    ml: 35
    modifier: 10
    on_fail:
      - {fatigue: 5, who: losers}   # fatigue comes off their later tests

  # "opponents: one" has a single roll of the sentry's face them all.
  - test: Stealth
    label: Past the sentry
    ml: 35
    against: $watch
    opponents: one
    goal: avoid-defeat
    on_fail:
      - mark: alarm                 # a mark is a counter that the party shares

  - if: alarm                       # only while that mark is above 0
    test: Guile
    label: Pass as pilgrims
    who: best                       # whoever is best at it just then
    ml: 30
    against: $watch
    goal: avoid-defeat
    on_fail:
      - end: caught                 # an ending stops the game session

  - chance: 25%                     # this happens only so often
    test: Awareness
    label: Hear the prior coming
    ml: 40
    needs: any
    on_fail:
      - end: caught

  # Only the last try can be fated.
  - test: Lockcraft
    label: The reliquary's lock
    who: best
    helped_by: everyone
    ml: 20
    modifier: $lock
    tries: 2
    retry_modifier: -10
    on_win:
      - end: escaped
  - end: empty-handed

expect:
  - {metric: goal, at_least: 70%}
