# No Fate die: a point simply buys one level. Aura and sunsign stop mattering,
# and points are scarcer to make up for it.
#
#   fateroll fairness campaign --rules published,sure-thing
base: published
fate_ml: automatic              # every Fate Roll counts as an S
starting_points: 3
recovery: {add: 1, up_to: 3, every: 2}   # one point, every second game session
