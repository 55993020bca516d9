// Counts, folds, masks and encodes messages: passes over bytes, through plain pointers.
#include "gc.h"

typedef unsigned char Byte;
typedef Byte GC *Bytes;
enum { CORPUS = 1 << 16, LONGEST = 6000 };

static Bytes make_corpus(void) {
  Bytes text = gc_alloc(0, CORPUS);
  u64 state = 3;
  for (int i = 0; i < CORPUS; i++) {
    unsigned dice = (state = next_random(state)) >> 40, kind = dice % 64, letter = dice / 64 % 26;
    text[i] = kind < 9 ? ' ' : kind == 9 ? '\n' : kind == 10 ? "<>&\""[letter % 4] : kind == 11 ? 160 + letter : kind < 17 ? 'A' + letter : 'a' + letter;
  }
  return text;
}

static int is_space(Byte c) { return c == ' ' || c == '\n' || c == '\t'; }

static int count_lines(Bytes text, int size) {
  int lines = 0;
  for (Bytes end = text + size; text != end; text++) lines += *text == '\n';
  return lines;
}

static int count_words(Bytes text, int size) {
  int words = 0, after_space = 1;
  for (int i = 0; i < size; i++) {
    int space = is_space(text[i]);
    words += after_space & !space;
    after_space = space;
  }
  return words;
}

// How long the text would be as UTF-8, with its markup escaped.
static i64 escaped_size(Bytes text, int size) {
  i64 total = 0;
  for (int i = 0; i < size; i++) {
    Byte c = text[i];
    total += c == '<' || c == '>' ? 4 : c == '&' ? 5 : c >= 128 ? 2 : 1;
  }
  return total;
}

static void fold_case(Bytes to, Bytes from, int size) {
  for (int i = 0; i < size; i++) to[i] = from[i] >= 'A' && from[i] <= 'Z' ? from[i] + ('a' - 'A') : from[i];
}

static void redact(Bytes text, int size) {
  for (int i = 0; i < size; i++)
    if (text[i] >= 128) text[i] = '?';
}

static Byte digit64(Byte six) { return six < 26 ? 'A' + six : six < 52 ? 'a' + six - 26 : six < 62 ? '0' + six - 52 : six == 62 ? '+' : '/'; }

static int base64(Bytes out, Bytes in, int size) {
  int groups = size / 3;
  for (int i = 0; i < groups; i++) {
    Byte a = in[3 * i], b = in[3 * i + 1], c = in[3 * i + 2];
    out[4 * i] = digit64(a >> 2), out[4 * i + 1] = digit64((a & 3) << 4 | b >> 4);
    out[4 * i + 2] = digit64((b & 15) << 2 | c >> 6), out[4 * i + 3] = digit64(c & 63);
  }
  return 4 * groups;
}

static void mask(Bytes data, Bytes pad, int size) {
  while (size--) *data++ ^= *pad++;
}

// The Internet's checksum, over big-endian pairs.
static unsigned checksum(Bytes data, int size) {
  unsigned sum = 0;
  for (int i = 0; i + 1 < size; i += 2) sum += data[i] << 8 | data[i + 1];
  while (sum >> 16) sum = (sum & 0xFFFF) + (sum >> 16);
  return sum ^ 0xFFFF;
}

static int first_line_length(Bytes text, int size) {
  int i = 0;
  while (i < size && text[i] != '\n') i++;
  return i;
}

void run(i64 messages) {
  Bytes corpus = make_corpus(), folded = gc_alloc(0, LONGEST), wire = gc_alloc(0, LONGEST / 3 * 4);
  i64 counts = 0, sums = 0;
  u64 state = 7;
  for (i64 message = 0; message < messages; message++) {
    state = next_random(state);
    int size = 40 + (state >> 33) % (LONGEST - 40), start = (state >> 20) % (CORPUS - LONGEST);
    Bytes text = corpus + start;
    counts += count_lines(text, size) + 3 * count_words(text, size) + escaped_size(text, size) + first_line_length(text, size);
    fold_case(folded, text, size);
    redact(folded, size);
    int length = base64(wire, folded, size);
    mask(wire, corpus + message % 1000, length);
    sums += checksum(wire, length);
  }
  print_i64(counts);
  print_i64(sums);
}
