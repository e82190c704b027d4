problem_format_version: 2025-09
name: Mutalisk
uuid: 1acf219e-6fc0-463d-a8cb-1c32bd6ee70f
limits:
  time_limit: 1
  memory: 512
constants:
  max_scvs: 3
  max_hit_points: 60
