/* Tries every order of attack, and remembers nothing. */
#include <stdio.h>

static const int HITS[6][3] = {{9, 3, 1}, {9, 1, 3}, {3, 9, 1}, {3, 1, 9}, {1, 9, 3}, {1, 3, 9}};

/* Whether this many attacks are enough. */
static int enough(int attacks, int a, int b, int c) {
  if (attacks == 0) return a <= 0 && b <= 0 && c <= 0;
  for (int i = 0; i < 6; i++) {
    if (enough(attacks - 1, a - HITS[i][0], b - HITS[i][1], c - HITS[i][2])) return 1;
  }
  return 0;
}

int main(void) {
  int n, hp[3] = {0, 0, 0}, attacks = 1;
  if (scanf("%d %d %d %d", &n, &hp[0], &hp[1], &hp[2]) < 2) return 1;
  while (!enough(attacks, hp[0], hp[1], hp[2])) attacks++;
  printf("%d\n", attacks);
}
