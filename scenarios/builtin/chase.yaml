# A chase over the moor: a loop, a counter that goes both ways, and points that
# the party shares. Any party can play it.
#
#   fateroll run chase
#   fateroll run chase --set hunters=40..70:10 --set head_start=0..2
#   fateroll budget chase --target 'goal>=75%'
version: 1
name: Hunted over the moor
rules: published
values: {hunters: 55, head_start: 1}
party_pool: 2                       # anyone may use these, after their own
goal: [away, hidden]                # either ending will do

characters:
  - name: Kessa
    aura: 12
    sunsign: Tai
    fate_points: 2
    skills: {Endurance: 60, Survival: 55, Stealth: 70, Swimming: 50}
  - name: Borin
    aura: 9
    sunsign: Angberelius
    fate_points: 2
    keep_back: 1                    # he never risks the last point
    skills: {Endurance: 70, Survival: 68, Stealth: 45}
  - name: Ysolde
    aura: 16
    sunsign: Skorus
    fate_points: 2
    skills: {Endurance: 45, Survival: 35, Stealth: 50, Swimming: 60}

steps:
  - {mark: lead, by: $head_start}

  # A scene groups steps. This one is played up to six times.
  - scene: An hour's flight
    times: 6
    until: lead >= 3                # asked after each play
    steps:
      - test: Survival
        label: Pick the way
        who: best
        helped_by: everyone
        ml: 30
        on_fail:
          - fatigue: 5
      - test: Endurance
        label: Keep the pace
        ml: 50
        against: $hunters
        opponents: one
        goal: avoid-defeat
        needs: most                 # more than half of them
        on_win:
          - mark: lead
        on_fail:
          - {mark: lead, by: -2}
      - {if: lead < 0, end: run down}

  - if: lead >= 3
    end: away
    else:                           # played when "if" or "chance" says no
      - test: Stealth
        label: Go to ground
        ml: 35
        on_win:
          - end: hidden
        on_fail:
          - end: run down

expect:
  - {metric: goal, at_least: 70%}
