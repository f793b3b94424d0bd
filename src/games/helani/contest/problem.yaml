name: Helani's Card Game
uuid: d7d4604e-7a5b-4e14-80f8-13814e409870
source: After the National Olympiad in Informatics Sri Lanka 2022
type: scoring
validation: custom interactive score
grading:
  show_test_data_groups: true
limits:
  memory: 256
