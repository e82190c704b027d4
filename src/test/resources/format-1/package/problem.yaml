name: Sum
limits:
  time_limit: 2
