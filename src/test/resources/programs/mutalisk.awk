# A contestant's solution to mutalisk. Run with -v fault=NAME to plant one typical fault.
function least(a, b) { return a < b ? a : b }
function fewest(a, b, c,    key, best) {
  if (a < b) return fewest(b, a, c)
  if (b < c) return fewest(a, c, b)
  if (a <= 0) return 0
  if (b < 0) b = 0
  if (c < 0) c = 0
  key = a " " b " " c
  if (key in known) return known[key]
  best = fewest(a - 9, b - 3, c - 1)
  if (fault != "greedy") {
    best = least(best, least(fewest(a - 9, b - 1, c - 3), fewest(a - 3, b - 9, c - 1)))
    best = least(best, least(fewest(a - 3, b - 1, c - 9), fewest(a - 1, b - 9, c - 3)))
    best = least(best, fewest(a - 1, b - 3, c - 9))
  }
  return known[key] = best + 1
}
NR == 2 {
  if (fault == "needs-three" && NF < 3) { print "index out of range" > "/dev/stderr"; exit 1 }
  if (fault == "ignores-one-point" && $0 == "1") { print 0; exit }
  print fault == "pooled" ? int(($1 + $2 + $3 + 12) / 13) : fewest($1 + 0, $2 + 0, $3 + 0)
}
