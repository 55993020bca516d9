#include <execinfo.h>
#include <stdio.h>
#include <string.h>

extern long counter, zeros[];
extern const char *const pointer;
extern const int distance;
long outer(long, long *);
long from_host = 1000;

// Generated code finds its context in R15. This one's poll word is zero, so no poll is taken.
register long *context asm("r15");
static long words[1 << 12];
asm(".text; .globl stillpoint.poll; stillpoint.poll: ud2");

// Prints the callers, which backtrace finds through .eh_frame.
long report(long k) {
  void *pcs[5];
  int count = backtrace(pcs, 5);
  char **names = backtrace_symbols(pcs, count);
  for (int i = 0; i < count; i++) {
    char *name = strchr(names[i], '(') + 1;
    printf("%.*s ", (int)strcspn(name, "+"), name);
  }
  return k;
}

int main(void) {
  long field = 100, before = counter, *saved = context;
  context = words;
  long sum = outer(4, &field);
  context = saved;
  printf("%ld %ld %ld %ld %s %d\n", sum, before, counter, zeros[1], pointer, (char *)&distance + distance == (char *)&counter);
}
