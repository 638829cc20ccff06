// Calls fight.rl for each seed, and prints what baselines/fight.c prints.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// A `Tunables`: count, cost, damage and block of each card, and then the params.
int64_t tunables[] = {3, 1, 6, 0, 2, 1, 0, 5, 5, 2, 8, 0, 4, 3, 60, 50, 7, 20};

void rl_fight__Tunables_int64_t_r_int64_t(int64_t *result, int64_t *tunables, int64_t *seed);

int main(int argc, char **argv) {
  int64_t runs = argc > 1 ? atol(argv[1]) : 10000, result;
  long sum = 0;
  clock_t began = clock();
  for (int64_t seed = 1; seed <= runs; seed++) {
    rl_fight__Tunables_int64_t_r_int64_t(&result, tunables, &seed);
    sum += result;
  }
  printf("{\"checksum\":%ld,\"perSecond\":%.0f}\n", sum, runs / ((double)(clock() - began) / CLOCKS_PER_SEC));
}
