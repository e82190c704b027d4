#include <algorithm>
#include <cstdio>

int main() {
  int n;
  long long ending_here = 0, best = -1000000000;
  std::scanf("%d", &n);
  for (long long x; n-- > 0 && std::scanf("%lld", &x) == 1;) {
    ending_here = std::max(ending_here + x, x);
    best = std::max(best, ending_here);
  }
  std::printf("%lld\n", best);
}
