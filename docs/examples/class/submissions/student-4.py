input()
ending_here = best = 0
for x in map(int, input().split()):
    ending_here = max(ending_here + x, 0)
    best = max(best, ending_here)
print(best)
