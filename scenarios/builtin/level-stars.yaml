# Birth matters less: a flatter Fate ML, and gentler sunsigns.
#
#   fateroll fairness campaign --rules published,level-stars
#   fateroll run campaign --rules level-stars --set slope=0..3:0.5
base: published
values: {slope: 1}              # --set tries others
fate_ml: {base: 42, per_aura: $slope}
sunsign_scale: 0.4              # +15 becomes +6
