# A contestant's solution to atoms. Run with -v fault=NAME to plant one typical fault.
# It lists all pairs that are on course to meet, by half second and point.
function meet(i, j,    vx, vy, t, point) {
  vx = dx[d[i]] - dx[d[j]]; vy = dy[d[i]] - dy[d[j]]
  t = vx ? 2 * (x[j] - x[i]) / vx : 2 * (y[j] - y[i]) / vy
  if (t <= 0 || 2 * (x[j] - x[i]) != t * vx || 2 * (y[j] - y[i]) != t * vy) return
  if (fault == "whole-seconds" && t % 2) return
  point = t " " (2 * x[i] + t * dx[d[i]]) " " (2 * y[i] + t * dy[d[i]])
  if (!(point in members)) points[t] = points[t] point ";"
  members[point] = members[point] " " i " " j
}
function collide(point,    count, list, present, living, i) {
  count = split(members[point], list, " ")
  for (i = 1; i <= count; i++) if (!(list[i] in present)) { present[list[i]]; living += !(list[i] in gone) }
  if (living < 2) return
  for (i in present) { if (!(i in gone) || fault == "dead-count-again") total += k[i]; gone[i] }
}
function solve(    i, j, t, count, list) {
  split("", members); split("", points); split("", gone)
  if (fault != "no-reset") total = 0
  for (i = 1; i <= n; i++) for (j = i + 1; j <= n; j++) if (d[i] != d[j]) meet(i, j)
  for (t = 1; t <= (fault == "stops-early" ? 2000 : 4000); t++) if (t in points) {
    count = split(points[t], list, ";")
    for (i = 1; i < count; i++) collide(list[i])
  }
  print "#" ++cases, total + 0
}
BEGIN { dy[0] = 1; dy[1] = -1; dx[2] = -1; dx[3] = 1 }
NR == 1 { next }
NF == 1 { n = $1; got = 0; next }
{ got++; x[got] = $1; y[got] = $2; d[got] = $3; k[got] = $4; if (got == n) solve() }
