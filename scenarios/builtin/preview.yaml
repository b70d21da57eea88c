# The Fate Roll as it was first previewed, as a house-rules file.
# Change what you like, and pass it with --rules FILE.

# Settings that you leave out come from here: preview or published.
base: preview

# preview is Aura × 5, and published 25 + 5 × (Aura / 2, rounded down).
# Or write your own, which is rounded down: {base: 20, per_aura: 2.5}
fate_ml: preview

# After a game session: none; d10 (below 5 points, a d10 above your points
# adds one); or refill (back to the starting amount).
recovery: none

# Does a test raised by Fate win a tiebreak whatever the dice?
fated_wins_ties: false

# May attribute tests be fated?
attribute_tests: false

# Do sunsigns modify the Fate Roll?
sunsigns: true

# May a failure at EML 5 be fated?
long_shots: true

# Which of CF, F and S on the Fate Roll cost a point?
lose_point_on: [CF, S]
