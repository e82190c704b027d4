# A contestant's solution to boss. Run with -v fault=NAME to plant one typical fault.
function step(at, d,    cell) {
  cell = substr(map, at, 1)
  if (at < 1 || cell == "" || cell == "|" || at in distance) return
  if (cell == "X" && fault != "no-walls") return
  if (cell == "x" && fault == "x-is-a-wall") return
  distance[at] = d; queue[++last] = at
  if (cell ~ /[a-z]/) arrives[++arrivals] = at
}
NR == 1 { rows = $1; width = $2 + 1; next }
NR <= rows + 1 { map = map $0 "|"; next }
NF == 2 { dps[$1] = $2; players++; next }
{ hp = $1 }
END {
  step(index(map, "B"), 0)
  for (k = 1; k <= last; k++) {
    at = queue[k]; d = distance[at] + 1
    step(at - 1, d); step(at + 1, d); step(at - width, d); step(at + width, d)
  }
  while (fault == "waits-for-all" && arrivals < players) continue
  for (i = 1; i <= arrivals; i++) {
    dealt = 0
    for (j = 1; j < i; j++) dealt += dps[substr(map, arrives[j], 1)] * (distance[arrives[i]] - distance[arrives[j]])
    if (dealt < hp || (fault == "off-by-one" && dealt == hp)) looters++
  }
  print looters + 0
}
