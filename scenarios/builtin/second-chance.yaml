# Fate rolls the test again, in place of raising it.
#
#   fateroll compare --rules published,second-chance
base: published

# A row replaces the base's whole row. Rows that you leave out stay.
fate_roll:
  S: {reroll: true, cost: 1}    # the better of the two levels stands
  CS: {raise: 1}                # one effect leaves no choice; it costs nothing
