/* SPDX-License-Identifier: GPL-2.0-or-later

   Exec. Valgrind's own changes the arguments and the environment, fails for much that the kernel would run, and
   cannot survive a failure. Here a program that can be traced is handed to a new copy of this tool, and anything
   else to the kernel, which runs it natively or gives the right error. */

#include "process.h"

/* The kernel's limits on scripts. */
#define HEAD_BYTES 256
#define MOST_SCRIPTS 5

enum { X_OK = 1, R_OK = 4 };
enum { PT_LOAD = 1, PT_DYNAMIC, PT_INTERP, DT_STRTAB = 5, DT_STRSZ = 10, EM_X86_64 = 62 };

typedef struct {
  UChar ident[16];
  UShort type, machine;
  UInt version;
  ULong entry, segments_at, sections_at;
  UInt flags;
  UShort header_bytes, segment_bytes, segments;
} ElfHeader;

typedef struct {
  UInt type, flags;
  ULong offset, address, physical, size, memory_size, alignment;
} Segment;

/* What a path comes to: an ELF file, and the words that scripts put before the arguments, last first. */
typedef struct {
  Int fd;
  UInt words;
  const HChar *word[2 * MOST_SCRIPTS + 1];
  HChar heads[MOST_SCRIPTS][HEAD_BYTES + 8] __attribute__((aligned(8)));
} Program;

extern Long VG_(fsize)(Int fd);

static Bool read_at(Int fd, void *into, SizeT size, ULong offset) {
  SysRes result = SYSCALL(pread64, fd, into, size, offset);
  return !sr_isError(result) && sr_Res(result) == size;
}

static Int access_error(const HChar *path, Int mode) { return sr_Err(SYSCALL(access, (UWord)path, mode, 0, 0)); }

static Bool find_segment(Int fd, const ElfHeader *elf, UInt type, ULong address, Segment *found) {
  for (UInt i = 0; i < elf->segments; i++)
    if (read_at(fd, found, sizeof *found, elf->segments_at + i * sizeof *found) && found->type == type &&
        (type != PT_LOAD || address - found->address < found->size))
      return True;
  return False;
}

/* A sanitizer needs the addresses at which Valgrind lives. Its entry point is among the dynamic symbols' names. */
static Bool has_sanitizer(Int fd, const ElfHeader *elf) {
  Segment segment;
  ULong entry[2], start = 0, size = 0;
  if (!find_segment(fd, elf, PT_DYNAMIC, 0, &segment)) return False;
  for (ULong at = 0; at < segment.size && read_at(fd, entry, sizeof entry, segment.offset + at); at += sizeof entry) {
    if (entry[0] == DT_STRTAB) start = entry[1];
    if (entry[0] == DT_STRSZ) size = entry[1];
  }
  if (!find_segment(fd, elf, PT_LOAD, start, &segment) || size > (ULong)VG_(fsize)(fd)) return False;
  HChar *names = VG_(calloc)("pmukit.names", size + 1, 1);
  Bool found = False;
  read_at(fd, names, size, segment.offset + start - segment.address);
  for (const HChar *name = names; name < names + size && !found; name += VG_(strlen)(name) + 1)
    found = starts_with(name, "__") && name[2] && VG_(strchr)("almt", name[2]) && VG_STREQ(name + 3, "san_init");
  VG_(free)(names);
  return found;
}

static const HChar *elf_obstacle(Int fd, const ElfHeader *elf) {
  if (elf->ident[4] != 2 || elf->machine != EM_X86_64) return "architecture";
  Segment segment;
  HChar loader[VKI_PATH_MAX] = "";
  if ((elf->type != 2 && elf->type != 3) || !find_segment(fd, elf, PT_LOAD, elf->entry, &segment)) return "format";
  if (find_segment(fd, elf, PT_INTERP, 0, &segment) &&
      (segment.size >= sizeof loader || !read_at(fd, loader, segment.size, segment.offset) ||
       access_error(loader, X_OK)))
    return "loader";
  if (access_error("/proc/self/maps", R_OK)) return "proc";
  return has_sanitizer(fd, elf) ? "sanitizer" : NULL;
}

static Bool gives_privileges(Int fd, const struct vg_stat *file) {
  return (file->mode & VKI_S_ISUID && file->uid != (UInt)VG_(geteuid)()) ||
         (file->mode & VKI_S_ISGID && file->gid != (UInt)VG_(getegid)()) ||
         (VG_(geteuid)() != 0 && !sr_isError(SYSCALL(fgetxattr, fd, "security.capability", 0, 0)));
}

/* Valgrind would refuse a setuid program even for the user who owns it, as root does su and mount. */
Int __wrap_vgPlain_check_executable(Bool *is_setuid, const HChar *path, Bool allow_setuid) { return 0; }

static Bool is_blank(HChar c) { return c == ' ' || c == '\t'; }

/* Splits the line after "#!" into an interpreter and at most one argument. */
static const HChar *read_script(HChar *line, Program *program) {
  HChar *end = line;
  while (*end && *end != '\n') end++;
  while (end > line && is_blank(end[-1])) end--;
  *end = 0;
  while (is_blank(*line)) line++;
  HChar *argument = line;
  while (*argument && !is_blank(*argument)) argument++;
  while (is_blank(*argument)) *argument++ = 0;
  if (*argument) program->word[program->words++] = argument;
  return program->word[program->words++] = line;
}

/* Opens what the path comes to, or gives a word for why that cannot be traced. ../src/log.ts explains each. */
static const HChar *open_program(const HChar *path, Program *program) {
  for (UInt depth = 0; depth < MOST_SCRIPTS; depth++) {
    struct vg_stat status;
    if (sr_isError(VG_(stat)(path, &status)) || !VKI_S_ISREG(status.mode) || access_error(path, X_OK))
      return "loader";
    Int fd = VG_(fd_open)(path, VKI_O_RDONLY, 0);
    if (fd < 0) return "unreadable";
    HChar *head = program->heads[depth];
    read_at(fd, head, HEAD_BYTES, 0);
    if (starts_with(head, "#!")) {
      VG_(close)(fd);
      if (depth == 0) program->word[program->words++] = path;
      path = read_script(head + 2, program);
      continue;
    }
    const HChar *obstacle = gives_privileges(fd, &status)     ? "privileged"
                            : starts_with(head, "\177" "ELF") ? elf_obstacle(fd, (const ElfHeader *)head)
                                                              : "format";
    if (obstacle) VG_(close)(fd);
    program->fd = fd;
    return obstacle;
  }
  return "format";
}

/* Gives the kernel the program's own view of signals and of the stack's limit, for the next program to inherit. */
static Int real_exec(const HChar *path, HChar **arguments, HChar **environment, const vki_sigset_t *mask) {
  vki_sigaction_fromK_t actions[_VKI_NSIG], own;
  vki_sigset_t blocked;
  for (Int signal = 1; mask && signal < _VKI_NSIG; signal++) {
    VG_(do_sys_sigaction)(signal, NULL, &own);
    vki_sigaction_toK_t action = {own.ksa_handler == VKI_SIG_IGN ? VKI_SIG_IGN : VKI_SIG_DFL};
    SYSCALL(rt_sigaction, signal, &action, (UWord)&actions[signal], sizeof *mask);
  }
  SYSCALL(rt_sigprocmask, VKI_SIG_SETMASK, mask, (UWord)&blocked, sizeof *mask);
  VG_(setrlimit)(VKI_RLIMIT_STACK, &VG_(client_rlimit_stack));
  Int error = sr_Err(SYSCALL(execve, (UWord)path, arguments, (UWord)environment, 0));
  SYSCALL(rt_sigprocmask, VKI_SIG_SETMASK, &blocked, 0, sizeof *mask);
  for (Int signal = 1; mask && signal < _VKI_NSIG; signal++)
    SYSCALL(rt_sigaction, signal, &actions[signal], 0, sizeof *mask);
  return error;
}

static void add(XArray *words, const HChar *word) { VG_(addToXA)(words, &word); }

/* After the options come the file to load, the program's name, and all of its arguments; see startup.c. This
   tool is found through /proc, since a program may have become a user who cannot reach the cache. */
static Int exec_traced(const HChar *path, Program *program, HChar **arguments, HChar **environment,
                       const vki_sigset_t *mask) {
  /* A process that is under ptrace gets SIGTRAP from exec. That is to come once the new program has been told of. */
  vki_sigset_t held = mask ? *mask : (vki_sigset_t){0};
  set_option("--holds-trap=", mask && !(held.sig[0] & TRAP_BIT));
  held.sig[0] |= TRAP_BIT;
  HChar file[32];
  VG_(sprintf)(file, "/proc/self/fd/%d", program->fd);
  XArray *words = VG_(newXA)(VG_(malloc), "pmukit.exec", VG_(free), sizeof(HChar *));
  add(words, "pmukit-tracer");
  for (Word i = 0; i < VG_(sizeXA)(VG_(args_for_valgrind)); i++)
    add(words, *(HChar **)VG_(indexXA)(VG_(args_for_valgrind), i));
  add(words, "--");
  add(words, file);
  add(words, path);
  for (UInt i = program->words; i > 0; i--) add(words, program->word[i - 1]);
  if (program->words == 0) add(words, arguments[0] ? arguments[0] : "");
  for (UInt i = 1; arguments[0] && arguments[i]; i++) add(words, arguments[i]);
  add(words, NULL);
  Int error = real_exec("/proc/self/exe", VG_(indexXA)(words, 0), environment, mask ? &held : NULL);
  VG_(deleteXA)(words);
  VG_(close)(program->fd);
  return error;
}

static void close_on_exec(Bool closes) {
  for (UInt n = 0; n < INHERITED; n++) VG_(fcntl)(inherited[n], VKI_F_SETFD, closes ? VKI_FD_CLOEXEC : 0);
}

/* Returns only if it fails, with the error. Without a `mask`, signals stay as they are. */
Int execute(const HChar *path, HChar **arguments, HChar **environment, const vki_sigset_t *mask, Bool only_traced) {
  Int error = access_error(path, X_OK);
  if (error) return error;
  Program program = {0};
  const HChar *obstacle = detached ? "detached" : open_program(path, &program);
  if (!obstacle) return exec_traced(path, &program, arguments, environment, mask);
  report(obstacle, path);
  if (only_traced) return VKI_ENOEXEC;
  close_on_exec(True);
  error = real_exec(path, arguments, environment, mask);
  close_on_exec(False);
  report("resumed", path);
  return error;
}
