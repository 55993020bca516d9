// The program interface's allocator for WebAssembly: it bumps a pointer and never collects.
#include "gc.h"

enum { PAGE = 1 << 16, SPARE_PAGES = 256 };

void *gc_alloc(i64 refs, i64 bytes) {
  static unsigned top, end;
  // NEW counts eight bytes for each reference, so only the sum of the two parts means anything here.
  unsigned size = (8 * refs + bytes + 7) & ~7;
  if (size > end - top) {
    unsigned pages = size / PAGE + SPARE_PAGES;
    int old_pages = __builtin_wasm_memory_grow(0, pages);
    if (old_pages < 0) __builtin_trap();
    top = old_pages * PAGE, end = top + pages * PAGE;
  }
  return (void *)((top += size) - size);
}

void gc_collect(void) {}
