/* SPDX-License-Identifier: GPL-2.0-or-later

   Starts a program with the arguments, environment and stack that it would have natively. Valgrind's launcher is
   not used, and nothing is needed from the environment or the file system but /proc. */

#include "process.h"

/* Valgrind keeps the first thread's stack in 64 GB that it also allocates from. */
#define LARGEST_STACK (16ULL << 30)
#define SMALLEST_STACK (1ULL << 20)
#define AT_EXECFN 31

Int inherited[INHERITED];
static const HChar *const FD_OPTIONS[INHERITED] = {"--messages-fd=", "--slots-fd=", "--buffer-fd=", "--log-fd="};

/* The path that was given to exec. */
const HChar *program_name;
/* The descriptor from which the program is loaded, as a path under /proc. */
static const HChar *program_file;

extern Word VG_(clo_main_stacksize);
extern struct {
  Int fd;
} VG_(log_output_sink);

static Word find_option(const HChar *name) {
  Word i = VG_(sizeXA)(VG_(args_for_valgrind)) - 1;
  while (i >= 0 && !starts_with(*(HChar **)VG_(indexXA)(VG_(args_for_valgrind), i), name)) i--;
  return i;
}

/* Removes an option with a number, and gives the number or -1. */
static Long take_option(const HChar *name) {
  Word at = find_option(name);
  if (at < 0) return -1;
  Long value = VG_(strtoll10)(*(HChar **)VG_(indexXA)(VG_(args_for_valgrind), at) + VG_(strlen)(name), NULL);
  VG_(removeIndexXA)(VG_(args_for_valgrind), at);
  return value;
}

/* The options are passed on to whatever the program executes. */
void set_option(const HChar *name, Long value) {
  take_option(name);
  HChar *option = VG_(malloc)("pmukit.option", VG_(strlen)(name) + 24);
  VG_(sprintf)(option, "%s%lld", name, value);
  VG_(addToXA)(VG_(args_for_valgrind), &option);
}

Bool is_process_option(const HChar *argument) {
  for (UInt n = 0; n < INHERITED; n++)
    if (starts_with(argument, FD_OPTIONS[n])) return True;
  return starts_with(argument, "--file-limit=") || starts_with(argument, "--holds-trap=");
}

/* The log's reader may have gone, which must not bring the program a SIGPIPE. */
static void send_to_log(Int fd, const void *text, Int size) { SYSCALL(sendto, fd, text, size, MSG_NOSIGNAL); }

extern Int __real_vgPlain_write(Int fd, const void *bytes, Int size);
Int __wrap_vgPlain_write(Int fd, const void *bytes, Int size) {
  if (fd <= 2 || fd != VG_(log_output_sink).fd) return __real_vgPlain_write(fd, bytes, size);
  send_to_log(fd, bytes, size);
  return size;
}

/* Tells the reader of something that befell this process, in a line of the log. */
void report(const HChar *what, const HChar *detail) {
  HChar line[512];
  if (!detached) send_to_log(inherited[LOG_FD], line, VG_(sprintf)(line, "\npmukit %d %s %.400s\n", VG_(getpid)(), what, detail));
}

/* The very first copy of the tool only executes the program. Node can pass neither bytes that are not UTF-8 nor
   ignored signals, so they come through a socket, as strings that each end in a zero: the mask of ignored
   signals, the number of arguments, the path, the arguments and the environment. */
static void launch(Int fd) {
  XArray *bytes = VG_(newXA)(VG_(malloc), "pmukit.launch", VG_(free), 1);
  HChar chunk[4096];
  for (Int size; (size = VG_(read)(fd, chunk, sizeof chunk)) > 0;) VG_(addBytesToXA)(bytes, chunk, size);
  VG_(close)(fd);
  Word size = VG_(sizeXA)(bytes), count = 0;
  if (size == 0) VG_(exit)(1);
  HChar *text = VG_(indexXA)(bytes, 0), **words = VG_(calloc)("pmukit.launch", size + 2, sizeof *words);
  Long ignored = VG_(strtoll10)(text, NULL), end_of_arguments = 3 + VG_(strtoll10)(text + VG_(strlen)(text) + 1, NULL);
  for (HChar *word = text; word < text + size; word += VG_(strlen)(word) + 1) {
    if (count == end_of_arguments) count++;
    words[count++] = word;
  }
  for (Int signal = 1; signal < 32; signal++)
    if (ignored >> (signal - 1) & 1)
      SYSCALL(rt_sigaction, signal, &(vki_sigaction_toK_t){VKI_SIG_IGN}, 0, sizeof(vki_sigset_t));
  set_option(FD_OPTIONS[LOG_FD], inherited[LOG_FD] = take_option(FD_OPTIONS[LOG_FD]));
  execute(words[2], words + 3, words + end_of_arguments + 1, NULL, True);
  VG_(exit)(1);
}

extern void __real_vgPlain_split_up_argv(Int count, HChar **words);
void __wrap_vgPlain_split_up_argv(Int count, HChar **words) {
  __real_vgPlain_split_up_argv(count, words);
  Int fd = take_option("--launch-fd=");
  if (fd >= 0) launch(fd);
}

static HChar *take_argument(void) {
  HChar *argument = *(HChar **)VG_(indexXA)(VG_(args_for_client), 0);
  VG_(removeIndexXA)(VG_(args_for_client), 0);
  return argument;
}

static SizeT stack_bytes(void) {
  return VG_PGROUNDDN(VG_MAX(VG_MIN(VG_(client_rlimit_stack).rlim_cur, LARGEST_STACK), SMALLEST_STACK));
}

/* Valgrind loads the program here, and then builds its stack. */
extern Int __real_vgPlain_do_exec(const HChar *file, void *info);
Int __wrap_vgPlain_do_exec(const HChar *file, void *info) {
  Int error = __real_vgPlain_do_exec(file, info);
  program_file = file;
  program_name = take_argument();
  VG_(args_the_exename) = take_argument();
  /* Valgrind never maps the last page. */
  VG_(clo_main_stacksize) = stack_bytes() + VKI_PAGE_SIZE;
  return error;
}

/* Newer versions of Valgrind look for the program again afterwards, by what is now only its first argument. */
const HChar *__wrap_vgPlain_find_executable(const HChar *file) { return program_file ? program_file : file; }

/* These would come from the launcher. They end up on the stack, so their length would move its addresses. */
extern HChar *__real_vgPlain_getenv(const HChar *name);
HChar *__wrap_vgPlain_getenv(const HChar *name) {
  return starts_with(name, "VALGRIND_") ? "" : __real_vgPlain_getenv(name);
}

/* Valgrind's copies of /proc/self/cmdline and auxv need no folder to write in. It unlinks each at once. */
Int __wrap_vgPlain_mkstemp(const HChar *name, HChar *path) {
  SysRes created = SYSCALL(memfd_create, (UWord)name, 0, 0, 0);
  *path = 0;
  return sr_isError(created) ? -1 : VG_(safe_fd)(sr_Res(created));
}

Int __wrap_vgPlain_unlink(const HChar *path) { return *path && sr_isError(SYSCALL(unlink, (UWord)path, 0, 0, 0)) ? -1 : 0; }

/* Removes an entry from the program's first stack, where the auxiliary vector follows the environment. */
static void remove_variable(HChar **entry) {
  UWord *end = VG_(client_auxv);
  while (*end) end += 2;
  VG_(memmove)(entry, entry + 1, (HChar *)(end + 2) - (HChar *)(entry + 1));
  VG_(client_auxv)--;
}

/* Valgrind would preload a library that we have no use for, and the work of loading it would be counted. */
static void restore_environment(void) {
  for (HChar **entry = VG_(client_envp); *entry;) {
    Bool is_preload = starts_with(*entry, "LD_PRELOAD=");
    HChar *own = is_preload ? VG_(strchr)(*entry, ':') : NULL;
    if (own) VG_(memmove)(VG_(strchr)(*entry, '=') + 1, own + 1, VG_(strlen)(own));
    if (is_preload && !own) remove_variable(entry);
    else entry++;
  }
}

void prepare_process(void) {
  VG_(close)(VG_(strtoll10)(VG_(basename)(program_file), NULL));
  restore_environment();
  move_heap();
  map_stack(stack_bytes());
  for (UWord *entry = VG_(client_auxv); *entry; entry += 2)
    if (*entry == AT_EXECFN && !VG_STREQ((const HChar *)entry[1], program_name)) entry[1] = (UWord)program_name;
  SYSCALL(prctl, VKI_PR_SET_NAME, VG_(basename)(program_name), 0, 0);
  Long files = take_option("--file-limit=");
  if (files >= 0) VG_(fd_soft_limit) = VG_MIN(files, VG_(fd_hard_limit));
  for (UInt n = 0; n < INHERITED; n++) set_option(FD_OPTIONS[n], inherited[n] = keep_fd(take_option(FD_OPTIONS[n])));
}

/* Undoes what exec_traced did to the signal mask. */
void release_trap(void) {
  if (take_option("--holds-trap=") > 0)
    SYSCALL(rt_sigprocmask, VKI_SIG_UNBLOCK, &(vki_sigset_t){{TRAP_BIT}}, 0, sizeof(vki_sigset_t));
}
