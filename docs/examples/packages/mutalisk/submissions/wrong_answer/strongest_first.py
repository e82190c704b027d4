"""Always hits the strongest SCV hardest, which can waste damage."""
input()
hit_points = [int(word) for word in input().split()]
attacks = 0
while max(hit_points) > 0:
    hit_points = [left - hit for left, hit in zip(sorted(hit_points, reverse=True), (9, 3, 1))]
    attacks += 1
print(attacks)
