/* Pairs that differ in how they use memory. */

PAIR(matrix_by_columns) {
  enum { N = 2048 };
  int *matrix = (int *)draws(N * N, 255);
  long sum = 0;
  FOR(turn, 8) {
    if (slow) FOR(x, N) FOR(y, N) sum += matrix[y * N + x];
    else FOR(y, N) FOR(x, N) sum += matrix[y * N + x];
    FORGET();
  }
  return sum;
}

PAIR(transpose_unblocked) {
  enum { N = 1536 };
  long side = slow ? N : 8;
  double *from = NEW(double, N * N), *to = NEW(double, N * N);
  FOR(i, N * N) from[i] = i;
  FOR(turn, 8) FOR(y0, N / side) FOR(x0, N / side) FOR(y, side) FOR(x, side)
    to[(x0 * side + x) * N + y0 * side + y] = from[(y0 * side + y) * N + x0 * side + x];
  return to[N];
}

PAIR(shuffled_list) {
  enum { N = 1 << 20 };
  struct node { long value; struct node *next; char rest[48]; } *nodes = NEW(struct node, N);
  uint32_t *order = NEW(uint32_t, N);
  FOR(i, N) {
    uint32_t other = slow ? draw() % (i + 1) : i;
    order[i] = order[other];
    order[other] = i;
  }
  FOR(i, N) nodes[order[i]] = (struct node){i, &nodes[order[(i + 1) % N]]};
  long sum = 0;
  struct node *at = nodes;
  FOR(i, 6 * N) sum += at->value, at = at->next;
  return sum;
}

PAIR(tree_or_hash) {
  enum { N = 1 << 17 };
  struct node { uint32_t key; struct node *child[2]; } *nodes = NEW(struct node, N), *root = NULL;
  uint32_t *keys = draws(N, ~0u), *table = NEW(uint32_t, 4 * N);
  long used = 0, found = 0;
  FOR(i, 12 * N) {
    uint32_t key = keys[draw() % N] | 1;
    if (slow) {
      struct node **at = &root;
      while (*at && (*at)->key != key) at = &(*at)->child[key > (*at)->key];
      if (*at) found++;
      else (*at = &nodes[used++])->key = key;
    } else {
      uint32_t at = key >> 1;
      while (table[at %= 4 * N] && table[at] != key) at++;
      found += table[at] == key;
      table[at] = key;
    }
  }
  return found;
}

PAIR(large_table) {
  enum { N = 1 << 25 };
  uint32_t *table = NEW(uint32_t, N), mask = slow ? N - 1 : 4095;
  FOR(i, N / 1024) table[1024 * i] = i;
  long sum = 0;
  FOR(i, 20000000) sum += table[draw() & mask];
  return sum;
}

PAIR(scattered_counts) {
  enum { N = 1 << 22 };
  long *counts = NEW(long, N);
  FOR(i, 20000000) counts[((slow ? 0 : i) + (draw() & (slow ? N - 1 : 63))) % N]++;
  return counts[7];
}

PAIR(array_of_structs) {
  enum { N = 1 << 19 };
  long stride = slow ? 32 : 1, sum = 0;
  int *fields = NEW(int, N * stride);
  FOR(i, N) fields[i * stride] = i;
  FOR(turn, 60) {
    FOR(i, N) sum += fields[i * stride];
    FORGET();
  }
  return sum;
}

PAIR(multiply_matrices) {
  enum { N = 400 };
  double *a = NEW(double, N * N), *b = NEW(double, N * N), *c = NEW(double, N * N);
  FOR(i, N * N) a[i] = b[i] = i % 7;
  if (slow) FOR(j, N) FOR(k, N) FOR(i, N) c[i * N + j] += a[i * N + k] * b[k * N + j];
  else FOR(i, N) FOR(k, N) FOR(j, N) c[i * N + j] += a[i * N + k] * b[k * N + j];
  return c[N];
}

PAIR(one_line_a_page) {
  enum { N = 8192 };
  long stride = slow ? 520 : 8, sum = 0, *cells = NEW(long, N * stride);
  FOR(i, N) cells[i * stride] = i;
  FOR(turn, 3000) {
    FOR(i, N) sum += cells[i * stride];
    FORGET();
  }
  return sum;
}

PAIR(conflicting_sets) {
  enum { N = 32 };
  long stride = slow ? 512 : 520, at = 0, *cells = NEW(long, N * stride);
  FOR(i, N) cells[i * stride] = (i * 5 + 3) % N * stride;
  FOR(i, 20000000) at = cells[at];
  return at;
}

PAIR(binary_search) {
  enum { N = 1 << 22 };
  uint32_t *sorted = NEW(uint32_t, N);
  FOR(i, N) sorted[i] = 2 * i;
  long found = 0;
  FOR(i, 700000) {
    uint32_t key = (slow ? draw() : i) % (2 * N);
    found += bsearch(&key, sorted, N, sizeof key, compare) != NULL;
  }
  return found;
}

PAIR(array_of_pointers) {
  enum { N = 1 << 20 };
  struct point { double x, y, z, mass; } *points = NEW(struct point, N), **list = NEW(struct point *, N);
  FOR(i, N) points[i].x = i, list[i] = &points[slow ? draw() % N : i];
  double sum = 0;
  FOR(turn, 20) FOR(i, N) sum += list[i]->x * list[i]->mass;
  return sum;
}
