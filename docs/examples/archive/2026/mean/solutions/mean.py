"""Prints the mean of n whole numbers."""
n = int(input())
print(sum(map(int, input().split())) / n)
