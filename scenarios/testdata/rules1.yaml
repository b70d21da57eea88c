# A stored version 1 house-rules file. Never edit it: it stands for users' files.
version: 1
base: published
fate_ml: preview
recovery: none
lose_point_on: [CF, F, S]
