#include <stdio.h>

int main(void) {
  int n, x, ending_here = 0, best = -1000000000;
  scanf("%d", &n);
  while (n-- > 0 && scanf("%d", &x) == 1) {
    ending_here = ending_here > 0 ? ending_here + x : x;
    if (ending_here > best) best = ending_here;
  }
  printf("%d\n", best);
  return 0;
}
