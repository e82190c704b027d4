time_limit_exceeded/no_memory.c:
  secret/*-largest:
    required: [TLE]
