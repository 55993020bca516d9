// Searches n lines with a backtracking matcher built from combinators, which passes what remains to match as a closure.
#include "managed.h"

enum { NO_MATCH = -1, PATTERNS = 5, LINE = 60 };

// Both methods return where the whole match ends.
FAMILY(Rest, 2);
struct RestClass { i32 (*resume)(Ref self, ByteArray GC *text, i32 at); };
FAMILY(Pattern, 2);
struct PatternClass { i32 (*match)(Ref self, ByteArray GC *text, i32 at, Rest GC *rest); };
FAMILY(CharSet, 2);
struct CharSetClass { bool (*contains)(Ref self, i32 c); };

typedef struct { EXTENDS(CharSet, 0); i32 c; } Single;
typedef struct { EXTENDS(CharSet, 0); i32 low, high; } Span;
typedef struct { CharSet GC *a, *b; EXTENDS(CharSet, 2); } Union;
typedef struct { CharSet GC *excluded; EXTENDS(CharSet, 1); } Except;

static bool single_contains(Ref self, i32 c) { return c == ((Single GC *)self)->c; }
static bool span_contains(Ref self, i32 c) { return c >= ((Span GC *)self)->low && c <= ((Span GC *)self)->high; }
static bool union_contains(Ref self, i32 c) {
  Union GC *this = self;
  return CALL(this->a, contains, c) || CALL(this->b, contains, c);
}
static bool except_contains(Ref self, i32 c) { return !CALL(((Except GC *)self)->excluded, contains, c); }
static const CharSetClass Single_class = {single_contains}, Span_class = {span_contains};
static const CharSetClass Union_class = {union_contains}, Except_class = {except_contains};

static CharSet GC *single(i32 c) {
  Single GC *set = MAKE(Single, &Single_class);
  set->c = c;
  return UPCAST(set);
}

static CharSet GC *span(i32 low, i32 high) {
  Span GC *set = MAKE(Span, &Span_class);
  set->low = low, set->high = high;
  return UPCAST(set);
}

static CharSet GC *union_of(CharSet GC *a, CharSet GC *b) {
  Union GC *set = MAKE(Union, &Union_class);
  set->a = a, set->b = b;
  return UPCAST(set);
}

static CharSet GC *except(CharSet GC *excluded) {
  Except GC *set = MAKE(Except, &Except_class);
  set->excluded = excluded;
  return UPCAST(set);
}

typedef struct { CharSet GC *set; EXTENDS(Pattern, 1); } One;
typedef struct { Pattern GC *first, *second; EXTENDS(Pattern, 2); } Pair;
typedef struct { Pattern GC *body; EXTENDS(Pattern, 1); } Repeat;
typedef struct { EXTENDS(Rest, 0); } Accept;
typedef struct { Pattern GC *pattern; Rest GC *rest; EXTENDS(Rest, 2); } Then;
typedef struct { Pattern GC *loop; Rest GC *rest; EXTENDS(Rest, 2); i32 start; } Again;

static i32 accept_resume(Ref self, ByteArray GC *text, i32 at) { return at; }
static i32 then_resume(Ref self, ByteArray GC *text, i32 at) {
  Then GC *this = self;
  return CALL(this->pattern, match, text, at, this->rest);
}
static i32 again_resume(Ref self, ByteArray GC *text, i32 at) {
  Again GC *this = self;
  return at == this->start ? NO_MATCH : CALL(this->loop, match, text, at, this->rest);
}
static const RestClass Accept_class = {accept_resume}, Then_class = {then_resume}, Again_class = {again_resume};

static i32 one_match(Ref self, ByteArray GC *text, i32 at, Rest GC *rest) {
  if (at == text->length || !CALL(((One GC *)self)->set, contains, AT(text, at))) return NO_MATCH;
  return CALL(rest, resume, text, at + 1);
}
static i32 sequence_match(Ref self, ByteArray GC *text, i32 at, Rest GC *rest) {
  Pair GC *this = self;
  Then GC *then = MAKE(Then, &Then_class);
  then->pattern = this->second, then->rest = rest;
  return CALL(this->first, match, text, at, UPCAST(then));
}
static i32 either_match(Ref self, ByteArray GC *text, i32 at, Rest GC *rest) {
  Pair GC *this = self;
  i32 end = CALL(this->first, match, text, at, rest);
  return end != NO_MATCH ? end : CALL(this->second, match, text, at, rest);
}
static i32 star_match(Ref self, ByteArray GC *text, i32 at, Rest GC *rest) {
  Again GC *again = MAKE(Again, &Again_class);
  again->loop = self, again->rest = rest, again->start = at;
  i32 end = CALL(((Repeat GC *)self)->body, match, text, at, UPCAST(again));
  return end != NO_MATCH ? end : CALL(rest, resume, text, at);
}
static i32 optional_match(Ref self, ByteArray GC *text, i32 at, Rest GC *rest) {
  i32 end = CALL(((Repeat GC *)self)->body, match, text, at, rest);
  return end != NO_MATCH ? end : CALL(rest, resume, text, at);
}
static const PatternClass One_class = {one_match}, Sequence = {sequence_match}, Either = {either_match};
static const PatternClass Star = {star_match}, Optional = {optional_match};

static Pattern GC *one(CharSet GC *set) {
  One GC *pattern = MAKE(One, &One_class);
  pattern->set = set;
  return UPCAST(pattern);
}

static Pattern GC *pair(const PatternClass *class, Pattern GC *first, Pattern GC *second) {
  Pair GC *pattern = MAKE(Pair, class);
  pattern->first = first, pattern->second = second;
  return UPCAST(pattern);
}

static Pattern GC *repeat(const PatternClass *class, Pattern GC *body) {
  Repeat GC *pattern = MAKE(Repeat, class);
  pattern->body = body;
  return UPCAST(pattern);
}

static Pattern GC *literal(i32 c) { return one(single(c)); }
static Pattern GC *sequence(Pattern GC *a, Pattern GC *b) { return pair(&Sequence, a, b); }
static Pattern GC *plus(Pattern GC *body) { return sequence(body, repeat(&Star, body)); }

static RefArray GC *make_patterns(void) {
  Pattern GC *word = plus(one(union_of(span('a', 'z'), span('0', '9')))), *digits = plus(one(span('0', '9')));
  Pattern GC *host = sequence(word, plus(sequence(literal('.'), word)));
  Pattern GC *fraction = repeat(&Optional, sequence(literal('.'), digits));
  Pattern GC *syllable = pair(&Either, sequence(literal('a'), literal('b')), pair(&Either, literal('c'), literal('d')));
  Pattern GC *quoted = sequence(repeat(&Star, one(except(single('"')))), literal('"'));
  RefArray GC *patterns = new_refs(PATTERNS);
  AT(patterns, 0) = sequence(word, sequence(literal('@'), host));
  AT(patterns, 1) = sequence(repeat(&Optional, literal('-')), sequence(digits, fraction));
  AT(patterns, 2) = sequence(plus(syllable), literal('e'));
  AT(patterns, 3) = sequence(literal('"'), quoted);
  AT(patterns, 4) = host;
  return patterns;
}

static ByteArray GC *random_line(Random GC *random) {
  static const char alphabet[] = "aaabbbcccdddeeefghst012345    ...@-\"";
  ByteArray GC *line = new_bytes(LINE);
  for (i32 i = 0; i < LINE; i++) AT(line, i) = alphabet[checked(below(random, sizeof alphabet - 1), sizeof alphabet - 1)];
  return line;
}

void run(i64 n) {
  Random GC *random = new_random(23);
  RefArray GC *patterns = make_patterns();
  IntArray GC *counts = new_ints(PATTERNS);
  Rest GC *accept = UPCAST(MAKE(Accept, &Accept_class));
  i64 digest = 0;
  for (i64 number = 0; number < n; number++) {
    ByteArray GC *line = random_line(random);
    for (i32 i = 0; i < patterns->length; i++)
      for (i32 at = 0; at < line->length;) {
        i32 end = CALL((Pattern GC *)AT(patterns, i), match, line, at, accept);
        if (end == NO_MATCH) at++;
        else AT(counts, i)++, digest = digest * 131 + at * LINE + end, at = end;
      }
  }
  for (i32 i = 0; i < counts->length; i++) print_i64(AT(counts, i));
  print_i64(digest);
}
