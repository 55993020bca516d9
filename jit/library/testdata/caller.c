// Calls back as any C may: with a value of its own in R15, and with arguments on the stack.
#include <pthread.h>

register long r15 __asm__("r15");

typedef struct { _Alignas(64) long words[8]; } Aligned;

#define WITH_R15(call) long saved = r15; r15 = 1234; long result = call; result += r15 - 1234; r15 = saved; return result

long call_plain(long (*f)(long), long x) { WITH_R15(f(x)); }
long call_many(long (*f)(long, long, long, long, long, long, long, long, double)) { WITH_R15(f(1, 2, 3, 4, 5, 6, 70, 800, 9000.0)); }
long call_variadic(long (*f)(int, ...)) { WITH_R15(f(8, 1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L)); }
long call_aligned(long (*f)(Aligned)) { WITH_R15(f((Aligned){{[7] = 5}})); }

long call_on_thread(void *(*f)(void *)) {
  pthread_t thread;
  return pthread_create(&thread, 0, f, 0) || pthread_join(thread, 0);
}
