"""Prints the length of the longest run of equal letters in a word."""
from itertools import groupby

print(max(len(list(run)) for _, run in groupby(input().strip())))
