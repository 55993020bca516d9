// A program that leans on libc and libm. Its output and status must be those of the native build.
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <fenv.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern char **environ;
static jmp_buf escape;
static int comparisons;

static void say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stdout, format, arguments);
  va_end(arguments);
}

static int ascending(const void *a, const void *b) { return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b); }

static int impatient(const void *a, const void *b) {
  if (++comparisons == 5) longjmp(escape, 7);
  return ascending(a, b);
}

static void farewell(void) { puts("farewell"); }

int main(int argc, char **argv, char **envp) {
  atexit(farewell);
  for (int option; (option = getopt(argc, argv, "ab:")) != -1;) printf("option %c %s\n", option, option == 'b' ? optarg : "");
  for (int i = optind; i < argc; i++) printf("argument [%s]\n", argv[i]);
  assert(argv[argc] == NULL && strcmp(envp[0], environ[0]) == 0 && getenv("PATH"));

  char line[32];
  while (fgets(line, sizeof line, stdin)) putchar(toupper(line[0]));
  fputs("to stderr\n", stderr);

  enum { count = 200000 };
  int *numbers = malloc(count * sizeof *numbers);
  for (int i = 0; i < count; i++) numbers[i] = rand();
  int code = setjmp(escape);
  if (code == 0) qsort(numbers, 100, sizeof *numbers, impatient);
  qsort(numbers, count, sizeof *numbers, ascending);
  say("%d %d %d %d %d %d %d %.3f\n", code, comparisons, numbers[0], numbers[1], numbers[2], numbers[3], numbers[count - 1], 0.5);

  // The loop visits Go many times, and errno and the rounding mode must outlast that.
  fesetround(FE_UPWARD);
  strtol("99999999999999999999", NULL, 10);
  volatile double sum = 0;
  for (int i = 0; i < 5000000; i++) sum += 0.1;
  fesetround(FE_TONEAREST);
  printf("%s %a\n", strerror(errno), sum);

  double (*volatile function)(double) = cbrt;
  for (int i = 0; i < 200; i++) printf("%a %a %a\n", function(numbers[i]), pow(numbers[i], 0.37), sin(numbers[i]));
  free(numbers);
  exit(3);
}
