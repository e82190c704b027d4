input()
numbers = [int(word) for word in input().split()]
ending_here = max(numbers[1], numbers[0] + numbers[1])
best = max(numbers[0], ending_here)
for x in numbers[2:]:
    ending_here = max(ending_here + x, x)
    best = max(best, ending_here)
print(best)
