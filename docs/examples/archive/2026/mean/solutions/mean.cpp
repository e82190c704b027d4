// Prints the mean of n whole numbers.
#include <cstdio>

int main() {
  int n;
  std::scanf("%d", &n);
  long long sum = 0;
  for (int i = 0; i < n; i++) {
    long long value;
    std::scanf("%lld", &value);
    sum += value;
  }
  std::printf("%.9f\n", static_cast<double>(sum) / n);
}
