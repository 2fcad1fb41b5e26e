/* Reads from every kind of memory. With an argument, a child does so after exec. */
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/shm.h>
#include <sys/wait.h>
#include <unistd.h>

#define WORDS 4096
#define BYTES (WORDS * sizeof(long))

long table[WORDS] = {1}, zeros[4 * WORDS];
const long constants[WORDS] = {1};

static void scan(const volatile long *words) {
  for (int n = 0; n < 4 * WORDS; n++) words[n % WORDS];
}

static void *scan_stack(void *unused) {
  long local[WORDS] = {0};
  scan(local);
  return unused;
}

int main(int count, char **words) {
  if (count > 1) return fork() ? wait(NULL) < 0 : execl(words[0], words[0], NULL);
  scan(table);
  scan(constants);
  scan(zeros + 2 * WORDS);
  scan(malloc(BYTES));
  scan(malloc(64 * BYTES));
  int file = open("mapped.bin", O_RDWR | O_CREAT, 0600), segment = shmget(IPC_PRIVATE, BYTES, 0600);
  if (ftruncate(file, BYTES) != 0) return 1;
  scan(mmap(NULL, BYTES, PROT_READ, MAP_SHARED, file, 0));
  long *shared = shmat(segment, NULL, 0);
  shmctl(segment, IPC_RMID, NULL);
  scan(shared);
  scan_stack(NULL);
  pthread_t thread;
  return pthread_create(&thread, NULL, scan_stack, NULL) || pthread_join(thread, NULL);
}
