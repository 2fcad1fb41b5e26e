/* SPDX-License-Identifier: GPL-2.0-or-later

   What the files that serve have in common. The runner's serving/protocol.ts describes the layouts. */

#include "process.h"

#define ARGUMENT_COUNT 6
#define ROUTED_SYSCALLS 512

/* What the server wants of this process, until it next says. */
typedef struct {
  UInt generation, flags;
  /* The CPU that all its threads are on, or -1. */
  Long cpu;
  /* How many instructions it may run before it has to stop and ask. */
  Long budget;
} Orders;
enum OrderFlag {
  STREAM = 1, FLUSH_AT_CALLS = 2, TELL_OF_SLEEP = 4, METER = 8, SEND_REGISTERS = 16, SOME_ADDRESSES = 32,
  EVERY_ADDRESS = 64, FOLLOW_CALLS = 128, STOP_AFTER_CALLS = 256
};

typedef struct {
  UInt leaf, subleaf, subleaf_mask, keep[4], set[4];
} CpuidRow;

/* A file that the server writes and every process maps. */
typedef struct {
  UInt server, generation;
  ULong device;
  struct {
    UChar kind, argument;
    /* The call is also sent whenever the orders have one of these flags. */
    UShort flags;
  } routes[ROUTED_SYSCALLS];
  UInt cpuid_count;
  CpuidRow cpuid[];
} Noticeboard;

enum RequestKind { CALL, RDPMC, STOP, RESULT, SLEPT, HIT, UNSERVED };
typedef struct {
  ULong kind, value, event, args[ARGUMENT_COUNT];
  /* What is left of the last orders'. */
  Long budget;
} Request;

/* serve.c */
/* Null while nothing is served. */
extern const volatile Noticeboard *noticeboard;
extern Orders orders;
Bool converse(ThreadId tid, Request *request, const void *bytes, UInt size, ULong *answer);
void notify(enum RequestKind kind);
void stop_and_ask(ThreadId tid);
void follow_news(ThreadId tid);
void deliver_signals(ThreadId tid);
void undisguise_read(Int fd, void *bytes, SizeT size);
ULong event_behind(Int fd);
SizeT accessible(Addr start, SizeT length, UInt protection);

/* serve-watch.c */
void set_watches(const void *list, UInt size);
Bool has_hits(void);
void send_hits(void);
void watch_entry(IRSB *out, Addr start, const VexGuestLayout *layout);
void watch_statement(IRSB *out, const IRStmt *statement, Addr next);

/* serve-calls.c */
Long perform(ThreadId tid, const ULong *args);
