/* SPDX-License-Identifier: GPL-2.0-or-later

   Counts how often each word would have been written, for a reader to which their order does not matter. */

#include "emitter.h"

/* Translations hold the addresses of counters, so these come in chunks that never move. */
#define CHUNK 4096
/* Between two sendings a block runs this often in the mean, so that looking through them all costs little. */
#define RUNS_PER_BLOCK 400
/* No counter can overflow within this many runs of all blocks. */
#define MOST_RUNS (1 << 30)
#define PAIRS_PER_RECORD 1024

typedef struct {
  /* How often the block was left, and how often by its other way than the first that the code comes to. */
  struct {
    UInt left, other_way;
  } counts[CHUNK];
  UChar first_way[CHUNK];
} Chunk;

Bool streaming = True, tallying;
static Chunk **chunks;
static UInt chunks_used;

static Chunk *chunk_of(UInt id) {
  while (id / CHUNK >= chunks_used) {
    chunks = VG_(realloc)("pmukit.chunks", chunks, (chunks_used + 1) * sizeof *chunks);
    chunks[chunks_used++] = VG_(calloc)("pmukit.chunk", 1, sizeof(Chunk));
  }
  return chunks[id / CHUNK];
}

static UChar *write_addition(UChar *at, UInt none, Long counter, Long amount) {
  return PUT(put_bytes(PUT(at, 0x48, 0xb8), &counter, sizeof counter), 0x83, 0x00, amount); /* MOVABS RAX; ADD [RAX] */
}

static void add_to(IRSB *out, UInt *counter, Char amount) {
  add_template(out, write_addition, NULL, (Addr)counter, amount);
}

/* Adds code that counts one word in place of another of the same block. Either may be NO_WORD. */
void recount(IRSB *out, Long from, Long to) {
  if (from == to) return;
  UInt id = (to == NO_WORD ? from : to) >> 1, at = id % CHUNK;
  Chunk *chunk = chunk_of(id);
  if (from == NO_WORD) chunk->first_way[at] = to & 1;
  if (from == NO_WORD || to == NO_WORD) add_to(out, &chunk->counts[at].left, to == NO_WORD ? -1 : 1);
  else add_to(out, &chunk->counts[at].other_way, (to & 1) == chunk->first_way[at] ? -1 : 1);
}

/* Counts a block that no translation holds. */
void count_block(UInt id) { chunk_of(id)->counts[id % CHUNK].left++; }

void send_tally(void) {
  UInt pairs[PAIRS_PER_RECORD + 1][2], used = 0;
  for (UInt id = 0; id < chunks_used * CHUNK; id++) {
    Chunk *chunk = chunks[id / CHUNK];
    UInt at = id % CHUNK, left = chunk->counts[at].left, other_way = chunk->counts[at].other_way;
    if (left == 0) continue;
    chunk->counts[at].left = chunk->counts[at].other_way = 0;
    for (UInt way = 0; way < 2; way++) {
      pairs[used][0] = id << 1 | way;
      pairs[used][1] = way == chunk->first_way[at] ? left - other_way : other_way;
      used += pairs[used][1] != 0;
    }
    if (used < PAIRS_PER_RECORD) continue;
    put_record(TALLY, pairs, used * sizeof *pairs, NULL, 0);
    used = 0;
  }
  if (used > 0) put_record(TALLY, pairs, used * sizeof *pairs, NULL, 0);
}

/* `runs` is Valgrind's count of executed translations. Sending now and then also limits what SIGKILL can lose. */
void pace_tally(ULong runs) {
  static ULong sent_at;
  if (!tallying || runs - sent_at < VG_MIN((ULong)chunks_used * CHUNK * RUNS_PER_BLOCK, MOST_RUNS)) return;
  sent_at = runs;
  flush();
}

/* Call it only while no translation is running, as in a system call. */
void stream_from_now(void) {
  if (streaming) return;
  send_tally();
  tallying = False;
  streaming = True;
  translate_afresh();
}
