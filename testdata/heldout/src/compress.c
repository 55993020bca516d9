// LZ77 with hash chains, its inverse and a checksum: bytes, shifts and short unpredictable loops.
#include "gc.h"

typedef unsigned char GC *Bytes;
enum { HASH_BITS = 12, WINDOW = 1 << 15, MIN_MATCH = 4, MAX_MATCH = 127 + MIN_MATCH, MAX_TRIES = 12 };

static Bytes make_text(int size, u64 state) {
  Bytes text = gc_alloc(0, size);
  for (int i = 0; i < size;) {
    state = next_random(state);
    u64 word = next_random((state >> 55) & (state >> 40));
    for (int left = 2 + word % 7; left >= 0 && i < size; left--, word /= 26) text[i++] = left ? 'a' + word % 26 : ' ';
  }
  return text;
}

static unsigned hash(Bytes p) { return (p[0] | p[1] << 8 | p[2] << 16 | p[3] << 24) * 2654435761u >> (32 - HASH_BITS); }

static int pack(Bytes text, int size, Bytes out) {
  int GC *heads = gc_alloc(0, 4 << HASH_BITS);
  int GC *earlier = gc_alloc(0, 4 * size);
  int written = 0;
  for (int i = 0, covered = 0; i < size; i++) {
    if (i + MIN_MATCH <= size) earlier[i] = heads[hash(text + i)], heads[hash(text + i)] = i;
    if (i < covered) continue;
    int best = 1, distance = 0;
    for (int j = earlier[i], tries = 0; j && i - j < WINDOW && tries < MAX_TRIES; j = earlier[j], tries++) {
      int length = 0;
      while (length < MAX_MATCH && i + length < size && text[j + length] == text[i + length]) length++;
      if (length >= MIN_MATCH && length > best) best = length, distance = i - j;
    }
    if (distance) out[written++] = 128 | (best - MIN_MATCH), out[written++] = distance, out[written++] = distance >> 8;
    else out[written++] = text[i];
    covered = i + best;
  }
  return written;
}

static Bytes unpack(Bytes in, int size) {
  Bytes text = gc_alloc(0, size);
  for (Bytes out = text; out < text + size;)
    if (*in < 128) *out++ = *in++;
    else {
      for (int left = *in - 128 + MIN_MATCH, distance = in[1] | in[2] << 8; left; left--, out++) *out = out[-distance];
      in += 3;
    }
  return text;
}

static unsigned adler32(Bytes text, int size) {
  unsigned a = 1, b = 0;
  for (int i = 0; i < size; i++) a = (a + text[i]) % 65521, b = (b + a) % 65521;
  return b << 16 | a;
}

void run(i64 size) {
  i64 packed = 0, sum = 0;
  for (int round = 0; round < 20; round++) {
    Bytes text = make_text(size, round), out = gc_alloc(0, size);
    packed += pack(text, size, out);
    sum += adler32(unpack(out, size), size);
  }
  print_i64(packed);
  print_i64(sum);
}
