# Points come from fumbles and not from rest, and Fate can backfire.
#
#   fateroll run campaign --rules published,hard-lessons
base: published
recovery: none
earn: {level: CF, up_to: 5}     # a test that ends as a CF gives a point
fate_roll:
  CF: {raise: -1, cost: 1}
starting_points:
  base: 4
  age: {young: 1, adult: 0, old: -1}     # by each character's "age"
