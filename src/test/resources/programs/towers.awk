# A contestant's solution to towers. Run with -v fault=NAME to plant one typical fault.
function near(ax, ay, bx, by,    d) {
  d = (ax - bx) ^ 2 + (ay - by) ^ 2
  return fault == "strict-distance" ? d < r * r : d <= r * r
}
function visit(i, h,    j) {
  hops[i] = h
  for (j = 1; j <= n; j++) if (!(j in hops) && near(x[i], y[i], x[j], y[j])) visit(j, h + 1)
}
NR == 1 { n = $1; r = $2; energy = $3; ex = $4; ey = $5; next }
{ x[NR - 1] = $1; y[NR - 1] = $2 }
END {
  for (i = 1; i <= n; i++) if (near(x[i], y[i], ex, ey)) { hops[i] = 0; queue[++last] = i }
  if (fault == "depth-first") for (k = 1; k <= last; k++) visit(queue[k], 0)
  else for (k = 1; k <= last; k++) {
    i = queue[k]
    for (j = 1; j <= n; j++) if (!(j in hops) && near(x[i], y[i], x[j], y[j])) { hops[j] = hops[i] + 1; queue[++last] = j }
  }
  for (i in hops) total += fault == "whole-halves" ? int(energy / 2 ^ hops[i]) : energy / 2 ^ hops[i]
  printf "%.2f\n", total
}
