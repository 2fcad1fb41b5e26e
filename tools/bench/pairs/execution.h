/* Pairs that differ in their branches, their chains of dependent instructions, or the amount of work. */

PAIR(unsorted_branch) {
  enum { N = 1 << 17 };
  uint32_t *values = draws(N, 255);
  if (!slow) FOR(i, N) values[i] = 256 * i / N;
  long sum = 0;
  FOR(turn, 300) FOR(i, N) if (values[i] >= 128) {
    sum += values[i];
    HIDE(sum);
  }
  return sum;
}

PAIR(branching_filter) {
  enum { N = 1 << 18 };
  uint32_t *values = draws(N, 1023), *kept = NEW(uint32_t, N + 1);
  long count = 0;
  FOR(turn, 120) {
    count = 0;
    if (slow) {
      FOR(i, N) if (values[i] < 300) kept[count++] = values[i];
    } else FOR(i, N) kept[count] = values[i], count += values[i] < 300;
    FORGET();
  }
  return kept[count / 2];
}

static long add_one(long x) { return x + 1; }
static long triple(long x) { return 3 * x; }
static long invert(long x) { return ~x; }
static long halve(long x) { return x >> 1; }

PAIR(mixed_calls) {
  enum { N = 1 << 17 };
  long (*volatile methods[])(long) = {add_one, triple, invert, halve}, sum = 0;
  uint32_t *kinds = draws(N, 3);
  if (!slow) FOR(i, N) kinds[i] = 4 * i / N;
  FOR(turn, 120) FOR(i, N) sum += methods[kinds[i]](i);
  return sum;
}

PAIR(interpreter) {
  enum { N = 1 << 17 };
  uint32_t *code = draws(N, 7);
  if (!slow) FOR(i, N) code[i] = code[i % 12];
  long a = 1, b = 2;
  FOR(turn, 120) FOR(i, N) switch (code[i]) {
    case 0: a += b; break;
    case 1: b ^= a; break;
    case 2: a -= 3; break;
    case 3: b += i; break;
    case 4: a ^= turn; break;
    case 5: b >>= 1; break;
    case 6: a |= 5; break;
    default: b -= a;
  }
  return a + b;
}

PAIR(modulo) {
  uint64_t size = 1024, sum = 0;
  HIDE(size);
  if (slow) FOR(i, 40000000) sum += (i * 0x9e3779b97f4a7c15u) % size;
  else FOR(i, 40000000) sum += (i * 0x9e3779b97f4a7c15u) & (size - 1);
  return sum;
}

PAIR(float_division) {
  enum { N = 1000 };
  double *values = NEW(double, N), *scaled = NEW(double, N);
  FOR(i, N) values[i] = i + 1;
  FOR(turn, 40000) {
    double divisor = turn + 3, factor = 1 / divisor;
    if (slow) FOR(i, N) scaled[i] = values[i] / divisor;
    else FOR(i, N) scaled[i] = values[i] * factor;
    FORGET();
  }
  return scaled[9];
}

PAIR(one_accumulator) {
  enum { N = 2048 };
  double *values = NEW(double, N), a = 0, b = 0, c = 0, d = 0;
  FOR(i, N) values[i] = i;
  FOR(turn, 40000) {
    if (slow) FOR(i, N) a += values[i];
    else FOR(i, N / 4) a += values[4 * i], b += values[4 * i + 1], c += values[4 * i + 2], d += values[4 * i + 3];
  }
  return a + b + c + d;
}

PAIR(horner) {
  enum { N = 1024 };
  double *terms = NEW(double, N), sum = 0;
  FOR(i, N) terms[i] = 1 + i % 5;
  FOR(turn, 50000) {
    double x = 0.5 + turn * 1e-6, x4 = x * x * x * x, a = 0, b = 0, c = 0, d = 0;
    if (slow) FOR(i, N) d = d * x + terms[i];
    else for (long i = 0; i < N; i += 4)
      a = a * x4 + terms[i], b = b * x4 + terms[i + 1], c = c * x4 + terms[i + 2], d = d * x4 + terms[i + 3];
    sum += ((a * x + b) * x + c) * x + d;
  }
  return sum;
}

PAIR(aliased_sum) {
  enum { N = 2048 };
  float *values = NEW(float, N), local = 0;
  volatile float *total = NEW(float, 1);
  FOR(i, N) values[i] = i % 3;
  FOR(turn, 15000) {
    if (slow) FOR(i, N) *total += values[i];
    else FOR(i, N) local += values[i];
  }
  return *total + local;
}

PAIR(bytewise_hash) {
  enum { N = 1 << 14 };
  uint64_t *words = (uint64_t *)draws(N / 4, ~0u), hash = 0;
  FOR(turn, 5000) {
    if (slow) FOR(i, N) hash = (hash ^ ((uint8_t *)words)[i]) * 0x100000001b3u;
    else FOR(i, N / 8) hash = (hash ^ words[i]) * 0x9e3779b97f4a7c15u, hash ^= hash >> 29;
  }
  return hash;
}

PAIR(atomic_counter) {
  long *counts = NEW(long, 4);
  if (slow) FOR(i, 40000000) __atomic_fetch_add(&counts[i % 4], i, __ATOMIC_SEQ_CST);
  else FOR(i, 40000000) counts[i % 4] += i;
  return counts[1];
}

PAIR(malloc_each) {
  enum { N = 1000 };
  long **cells = NEW(long *, N), *arena = NEW(long, 6 * N), sum = 0;
  FOR(turn, 3000) {
    FOR(i, N) *(cells[i] = slow ? malloc(48) : &arena[6 * i]) = draw() % 1000 * draw() % 7;
    FOR(i, N) sum += *cells[i];
    if (slow) FOR(i, N) free(cells[i]);
  }
  return sum;
}

PAIR(bytewise_copy) {
  enum { N = 1 << 10 };
  char *from = NEW(char, N), *to = NEW(char, N);
  FOR(turn, 600000) {
    long size = 200 + turn % 100;
    if (slow) FOR(i, size) ((volatile char *)to)[i] = from[i];
    else memcpy(to, from, size);
    FORGET();
  }
  return to[1];
}

typedef int Lanes __attribute__((vector_size(16)));

PAIR(scalar_loop) {
  enum { N = 2048 };
  int *a = (int *)draws(N, 255), *b = (int *)draws(N, 255);
  FOR(turn, 50000) {
    if (slow) FOR(i, N) ((volatile int *)a)[i] = (a[i] >> 1) + b[i];
    else FOR(i, N / 4) ((Lanes *)a)[i] = (((Lanes *)a)[i] >> 1) + ((Lanes *)b)[i];
    FORGET();
  }
  return a[5];
}

PAIR(comparison_sort) {
  enum { N = 1 << 20 };
  uint32_t *values = draws(N, ~0u), *other = NEW(uint32_t, N);
  if (slow) qsort(values, N, sizeof *values, compare);
  else FOR(digit, 4) {
    uint32_t starts[257] = {0}, *from = digit % 2 ? other : values, *to = digit % 2 ? values : other;
    FOR(i, N) starts[1 + (from[i] >> 8 * digit & 255)]++;
    FOR(i, 256) starts[i + 1] += starts[i];
    FOR(i, N) to[starts[from[i] >> 8 * digit & 255]++] = from[i];
  }
  return values[N / 2];
}

PAIR(formatted_numbers) {
  char text[16];
  long length = 0;
  FOR(i, 1500000) {
    uint32_t value = draw();
    if (slow) length += snprintf(text, sizeof text, "%u", value);
    else for (char *at = text; value; value /= 10) *at++ = '0' + value % 10, length++;
    FORGET();
  }
  return length + text[0];
}

__attribute__((target("popcnt"))) PAIR(bit_counting) {
  long bits = 0;
  FOR(i, 10000000) {
    uint32_t value = draw() & 0xffff;
    if (slow) for (; value; value >>= 1) bits += value & 1;
    else bits += __builtin_popcount(value);
  }
  return bits;
}

PAIR(library_power) {
  volatile double exponent = 3;
  double sum = 0;
  FOR(i, 4000000) {
    double x = 1 + sqrt(i);
    sum += slow ? pow(x, exponent) : x * x * x;
  }
  return sum;
}
