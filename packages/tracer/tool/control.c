/* SPDX-License-Identifier: GPL-2.0-or-later

   For a reader that takes commands from a pipe while the program runs. The trace lags behind the program, so a
   command would otherwise take effect too early. */

#include "process.h"

/* No command is longer. */
#define MOST_BYTES 4096

static ULong device, inode;

Bool is_control_option(const HChar *argument) {
  const HChar *text;
  HChar *rest;
  if (!VG_STR_CLO(argument, "--control", text)) return False;
  device = VG_(strtoull10)(text, &rest);
  inode = VG_(strtoull10)(rest + 1, NULL);
  return True;
}

/* Says whether the call wrote to that pipe, and has been put into the trace instead. For commands from elsewhere,
   the trace is brought up to date before any call, since it may be the last for a long time. */
Bool take_command(ThreadId tid, UWord number, const UWord *args) {
  if (!inode || detached) return False;
  struct vg_stat status;
  Bool is_command = number == __NR_write && args[2] <= MOST_BYTES && VG_(fstat)(args[0], &status) == 0 &&
                    status.dev == device && status.ino == inode &&
                    VG_(am_is_valid_for_client)(args[1], args[2], VKI_PROT_READ);
  switch_to(tid);
  if (is_command) put_record(CONTROL, NULL, 0, (const void *)args[1], args[2]);
  flush();
  return is_command;
}
