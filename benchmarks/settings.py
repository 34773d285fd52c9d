"""For the benchmarks' own process, which reads and writes links but serves nothing."""

USE_I18N = False
