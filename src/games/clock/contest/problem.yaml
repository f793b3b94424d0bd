name: Clock Patience
uuid: d6d172e1-27b3-44a1-9fac-35033a48fb31
source: After UVa Online Judge problem 170
validator_flags: case_sensitive
limits:
  memory: 256
