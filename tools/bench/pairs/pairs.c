/* Pairs of a slow and a quick way to do one job. `pairs` lists them; `pairs NAME slow` or `pairs NAME quick` runs one. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PAIR(name) __attribute__((noinline)) static double name(int slow)
#define FOR(i, n) for (long i = 0; i < (n); i++)
#define NEW(type, n) ((type *)calloc(n, sizeof(type)))
/* The compiler may not carry what it knows of memory, or of a value, past these. */
#define FORGET() __asm__ volatile("" ::: "memory")
#define HIDE(value) __asm__ volatile("" : "+r"(value))

static uint64_t state = 88172645463325252u;
static uint32_t draw(void) { return (state = state * 6364136223846793005u + 1442695040888963407u) >> 33; }

static uint32_t *draws(long count, uint32_t mask) {
  uint32_t *values = NEW(uint32_t, count);
  FOR(i, count) values[i] = draw() & mask;
  return values;
}

static int compare(const void *a, const void *b) {
  return (*(const uint32_t *)a > *(const uint32_t *)b) - (*(const uint32_t *)a < *(const uint32_t *)b);
}

#include "memory.h"
#include "execution.h"

#define ROW(name) {#name, name}
/* The first of each line may be used to fit the model. The second is only for judging it. */
static const struct {
  const char *name;
  double (*run)(int slow);
} pairs[] = {
    ROW(matrix_by_columns), ROW(transpose_unblocked),
    ROW(shuffled_list),     ROW(tree_or_hash),
    ROW(large_table),       ROW(scattered_counts),
    ROW(array_of_structs),  ROW(multiply_matrices),
    ROW(one_line_a_page),   ROW(conflicting_sets),
    ROW(binary_search),     ROW(array_of_pointers),
    ROW(unsorted_branch),   ROW(branching_filter),
    ROW(mixed_calls),       ROW(interpreter),
    ROW(modulo),            ROW(float_division),
    ROW(one_accumulator),   ROW(horner),
    ROW(aliased_sum),       ROW(bytewise_hash),
    ROW(atomic_counter),    ROW(malloc_each),
    ROW(bytewise_copy),     ROW(scalar_loop),
    ROW(comparison_sort),   ROW(formatted_numbers),
    ROW(bit_counting),      ROW(library_power),
};

int main(int count, char **words) {
  FOR(i, (long)(sizeof pairs / sizeof *pairs)) {
    if (count < 3) puts(pairs[i].name);
    else if (strcmp(words[1], pairs[i].name) == 0) printf("%g\n", pairs[i].run(strcmp(words[2], "slow") == 0));
  }
}
