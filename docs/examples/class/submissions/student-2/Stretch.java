class Stretch {
  long best = Long.MIN_VALUE;
  private long endingHere;

  void add(long number) {
    endingHere = Math.max(endingHere + number, number);
    best = Math.max(best, endingHere);
  }
}
