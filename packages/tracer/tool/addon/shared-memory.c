/* SPDX-License-Identifier: MIT

   Not part of the Valgrind tool, but an addon for Node, which cannot map a file by itself. Its export is one function,
   `(descriptor, offset, bytes)`, which gives an ArrayBuffer, or else the number of the error. */

#define MMAP 9
#define MUNMAP 11
#define READ_AND_WRITE 3
#define SHARED 1

/* Node-API never changes, so this much of it spares users Node's headers. */
typedef void *Env, *Value;
int napi_create_function(Env, const char *name, long length, Value (*call)(Env, void *), void *data, Value *result);
int napi_get_cb_info(Env, void *call, long *count, Value *arguments, Value *receiver, void **data);
int napi_get_value_int64(Env, Value, long *result);
int napi_create_int64(Env, long, Value *result);
int napi_create_external_arraybuffer(Env, void *start, long bytes, void (*end)(Env, void *, void *), void *hint, Value *result);

static long call_kernel(long number, long start, long bytes, long descriptor, long offset) {
  register long flags __asm__("r10") = SHARED, fd __asm__("r8") = descriptor, from __asm__("r9") = offset;
  __asm__ volatile("syscall"
                   : "+a"(number)
                   : "D"(start), "S"(bytes), "d"(READ_AND_WRITE), "r"(flags), "r"(fd), "r"(from)
                   : "rcx", "r11", "memory");
  return number;
}

/* Only once nothing refers to the buffer, so a view that someone has kept can go stale but never dangle. */
static void unmap(Env env, void *start, void *bytes) { call_kernel(MUNMAP, (long)start, (long)bytes, 0, 0); }

static Value map(Env env, void *call) {
  long count = 3, descriptor = -1, offset = 0, bytes = 0;
  Value arguments[3], result = 0;
  napi_get_cb_info(env, call, &count, arguments, 0, 0);
  napi_get_value_int64(env, arguments[0], &descriptor);
  napi_get_value_int64(env, arguments[1], &offset);
  napi_get_value_int64(env, arguments[2], &bytes);
  long start = call_kernel(MMAP, 0, bytes, descriptor, offset);
  if (start < 0) napi_create_int64(env, start, &result);
  else napi_create_external_arraybuffer(env, (void *)start, bytes, unmap, (void *)bytes, &result);
  return result;
}

Value napi_register_module_v1(Env env, Value exports) {
  napi_create_function(env, 0, 0, map, 0, &exports);
  return exports;
}
