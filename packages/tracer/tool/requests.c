/* SPDX-License-Identifier: GPL-2.0-or-later

   Passes on what the program says to Valgrind's tools, and the system calls that the reader asks to hear of. */

#include "tool.h"

#include "callgrind.h"
#include "pub_tool_aspacemgr.h"
#include "pub_tool_libcprint.h"
#include "pub_tool_options.h"

#define MOST_SYSCALLS 512
#define MOST_TALLIED_REQUESTS 1000
#define ARGUMENTS 6
/* Enough of a path to know a device by. */
#define PATH_BYTES 32

static Bool watched[MOST_SYSCALLS], hears_requests;

/* The options that say how much the reader wants to know. */
Bool is_detail_option(const HChar *argument) {
  Int number;
  if VG_XACT_CLO(argument, "--detail=none", streaming, False) return True;
  if VG_XACT_CLO(argument, "--detail=tally", streaming, False) return tallying = True;
  if VG_XACT_CLO(argument, "--detail=blocks", streaming, True) return True;
  if VG_XACT_CLO(argument, "--detail=calls", following_calls, True) return True;
  if VG_XACT_CLO(argument, "--client-requests=yes", hears_requests, True) return True;
  if VG_BINT_CLO(argument, "--watch-syscall", number, 0, MOST_SYSCALLS - 1) return watched[number] = True;
  return False;
}

Bool on_client_request(ThreadId tid, UWord *arguments, UWord *result) {
  if (!hears_requests || !(VG_IS_TOOL_USERREQ('C', 'T', arguments[0]) || VG_IS_TOOL_USERREQ('C', 'G', arguments[0])))
    return False;
  /* A tally cannot tell threads apart, as a toggle has to, and each one costs a look at every block. */
  static UInt requests;
  if (tallying && (arguments[0] == VG_USERREQ__TOGGLE_COLLECT || ++requests > MOST_TALLIED_REQUESTS)) stream_from_now();
  send_tally();
  put_record(CLIENT_REQUEST, arguments, sizeof(UInt), NULL, 0);
  *result = 0;
  return True;
}

void report_syscall(UInt number, const UWord *arguments) {
  if (number >= MOST_SYSCALLS || !watched[number]) return;
  UWord fixed[1 + ARGUMENTS] = {number};
  VG_(memcpy)(fixed + 1, arguments, ARGUMENTS * sizeof *arguments);
  const HChar *path = (const HChar *)(number == __NR_open ? arguments[0] : number == __NR_openat ? arguments[1] : 0);
  UInt length = 0;
  while (length < PATH_BYTES && VG_(am_is_valid_for_client)((Addr)path + length, 1, VKI_PROT_READ) && path[length])
    length++;
  put_record(WATCHED_SYSCALL, fixed, sizeof fixed, path, length);
}
