// Answers n ranked queries on an inverted index: trees of cursors over packed postings, float scores and collectors.
#include "list.h"

enum { TERMS = 200, MOST_PAGES = 4000, TOPICS = 12, BEST = 10, END = 0x7fffffff };

// Holds, for each page with the term, the distance from the last such page and the count, seven bits to a byte.
typedef struct { ByteArray GC *bytes; i32 size, pages, last; } Postings;
typedef struct { RefArray GC *terms; FloatArray GC *norms; IntArray GC *topics; } Index;

static void put_byte(Postings GC *postings, i32 value) {
  if (postings->size == postings->bytes->length) {
    ByteArray GC *larger = new_bytes(2 * postings->size);
    for (i32 i = 0; i < postings->size; i++) AT(larger, i) = AT(postings->bytes, i);
    postings->bytes = larger;
  }
  AT(postings->bytes, postings->size++) = value;
}

static void put_number(Postings GC *postings, i32 value) {
  for (; value >= 128; value >>= 7) put_byte(postings, value | 128);
  put_byte(postings, value);
}

// `advance` moves to the first matching page at or after the target, and returns it.
FAMILY(Cursor, 2);
struct CursorClass { i32 (*advance)(Ref self, i32 target); float (*score)(Ref self); };
typedef struct { Postings GC *postings; FloatArray GC *norms; EXTENDS(Cursor, 2); i32 page, count, at; float weight; } Term;
typedef struct { List GC *parts; EXTENDS(Cursor, 1); i32 page; } Compound;
typedef struct { Cursor GC *wanted, *banned; EXTENDS(Cursor, 2); } Without;
typedef struct { Cursor GC *inner; EXTENDS(Cursor, 1); float factor; } Boost;

static i32 read_number(Term GC *this) {
  for (i32 value = 0, shift = 0;; shift += 7) {
    i8 next = AT(this->postings->bytes, this->at++);
    value |= (next & 127) << (shift & 31);
    if (next >= 0) return value;
  }
}
static i32 term_advance(Ref self, i32 target) {
  Term GC *this = self;
  while (this->page < target) {
    if (this->at == this->postings->size) return this->page = END;
    this->page += read_number(this);
    this->count = read_number(this);
  }
  return this->page;
}
static float term_score(Ref self) {
  Term GC *this = self;
  return this->weight * this->count / (this->count + AT(this->norms, this->page));
}

static Cursor GC *part(Compound GC *this, i32 index) { return list_get(this->parts, index); }

static i32 all_advance(Ref self, i32 target) {
  Compound GC *this = self;
  for (i32 i = 0; i < this->parts->size && target != END;) {
    i32 page = CALL(part(this, i), advance, target);
    i = page > target && i > 0 ? 0 : i + 1;
    target = page;
  }
  return this->page = target;
}
static float all_score(Ref self) {
  Compound GC *this = self;
  float sum = 0;
  for (i32 i = 0; i < this->parts->size; i++) sum += CALL(part(this, i), score);
  return sum;
}
static i32 any_advance(Ref self, i32 target) {
  Compound GC *this = self;
  i32 least = END;
  for (i32 i = 0; i < this->parts->size; i++) {
    i32 page = CALL(part(this, i), advance, target);
    if (page < least) least = page;
  }
  return this->page = least;
}
static float any_score(Ref self) {
  Compound GC *this = self;
  float sum = 0;
  for (i32 i = 0; i < this->parts->size; i++)
    if (CALL(part(this, i), advance, this->page) == this->page) sum += CALL(part(this, i), score);
  return sum;
}
static i32 without_advance(Ref self, i32 target) {
  Without GC *this = self;
  i32 page = CALL(this->wanted, advance, target);
  while (page != END && CALL(this->banned, advance, page) == page) page = CALL(this->wanted, advance, page + 1);
  return page;
}
static float without_score(Ref self) { return CALL(((Without GC *)self)->wanted, score); }
static i32 boost_advance(Ref self, i32 target) { return CALL(((Boost GC *)self)->inner, advance, target); }
static float boost_score(Ref self) {
  Boost GC *this = self;
  return this->factor * CALL(this->inner, score);
}
static const CursorClass Term_class = {term_advance, term_score}, All = {all_advance, all_score}, Any = {any_advance, any_score};
static const CursorClass Without_class = {without_advance, without_score}, Boost_class = {boost_advance, boost_score};

typedef struct { i32 page; float score; } Hit;
FAMILY(Collector, 2);
struct CollectorClass { void (*collect)(Ref self, Hit GC *hit); i64 (*digest)(Ref self); };
typedef struct { List GC *hits; EXTENDS(Collector, 1); } Best;
typedef struct { IntArray GC *topics; RefArray GC *counts; EXTENDS(Collector, 2); } Facets;
typedef struct { Collector GC *first, *second; EXTENDS(Collector, 2); } Both;

static Hit GC *hit_at(Best GC *this, i32 index) { return list_get(this->hits, index); }

static void best_collect(Ref self, Hit GC *hit) {
  Best GC *this = self;
  if (this->hits->size < BEST) list_add(this->hits, hit);
  else if (hit->score <= hit_at(this, BEST - 1)->score) return;
  i32 at = this->hits->size - 1;
  for (; at > 0 && hit_at(this, at - 1)->score < hit->score; at--) list_set(this->hits, at, hit_at(this, at - 1));
  list_set(this->hits, at, hit);
}
static i64 best_digest(Ref self) {
  Best GC *this = self;
  i64 digest = 0;
  for (i32 i = 0; i < this->hits->size; i++) digest = digest * 31 + hit_at(this, i)->page + (i64)(hit_at(this, i)->score * 100);
  return digest;
}
static void facets_collect(Ref self, Hit GC *hit) {
  Facets GC *this = self;
  i32 topic = AT(this->topics, hit->page);
  Object GC *count = AT(this->counts, topic);
  AT(this->counts, topic) = box(count ? unbox(count) + 1 : 1);
}
static i64 facets_digest(Ref self) {
  Facets GC *this = self;
  i64 digest = 0;
  for (i32 i = 0; i < this->counts->length; i++)
    if (AT(this->counts, i)) digest = digest * 31 + unbox(AT(this->counts, i));
  return digest;
}
static void both_collect(Ref self, Hit GC *hit) {
  Both GC *this = self;
  CALL(this->first, collect, hit);
  CALL(this->second, collect, hit);
}
static i64 both_digest(Ref self) {
  Both GC *this = self;
  return CALL(this->first, digest) ^ CALL(this->second, digest);
}
static const CollectorClass Best_class = {best_collect, best_digest}, Facets_class = {facets_collect, facets_digest};
static const CollectorClass Both_class = {both_collect, both_digest};

static Collector GC *random_collector(Index GC *index, Random GC *random) {
  Best GC *best = MAKE(Best, &Best_class);
  best->hits = new_list();
  if (below(random, 2) == 0) return UPCAST(best);
  Facets GC *facets = MAKE(Facets, &Facets_class);
  facets->topics = index->topics, facets->counts = new_refs(TOPICS);
  Both GC *both = MAKE(Both, &Both_class);
  both->first = UPCAST(best), both->second = UPCAST(facets);
  return UPCAST(both);
}

// Low terms are the common ones.
static i32 random_term(Random GC *random) { return below(random, 1 + below(random, TERMS)); }

static Cursor GC *random_query(Index GC *index, Random GC *random, i32 depth) {
  i32 kind = depth == 0 ? 0 : below(random, 8);
  if (kind < 2) {
    Term GC *term = MAKE(Term, &Term_class);
    term->postings = AT(index->terms, random_term(random)), term->norms = index->norms, term->page = -1;
    term->weight = (float)index->norms->length / (term->postings->pages + 1);
    return UPCAST(term);
  }
  if (kind == 2) {
    Without GC *without = MAKE(Without, &Without_class);
    without->wanted = random_query(index, random, depth - 1), without->banned = random_query(index, random, 0);
    return UPCAST(without);
  }
  if (kind == 3) {
    Boost GC *boost = MAKE(Boost, &Boost_class);
    boost->inner = random_query(index, random, depth - 1), boost->factor = 2 + below(random, 3);
    return UPCAST(boost);
  }
  Compound GC *compound = MAKE(Compound, kind < 6 ? &All : &Any);
  compound->parts = new_list();
  for (i32 left = 2 + below(random, 2); left > 0; left--) list_add(compound->parts, random_query(index, random, depth - 1));
  return UPCAST(compound);
}

static Index GC *random_index(Random GC *random, i32 pages) {
  Index GC *index = NEW(Index, 3);
  index->terms = new_refs(TERMS), index->norms = new_floats(pages), index->topics = new_ints(pages);
  for (i32 i = 0; i < TERMS; i++) {
    Postings GC *postings = NEW(Postings, 1);
    postings->bytes = new_bytes(16), postings->last = -1;
    AT(index->terms, i) = postings;
  }
  for (i32 page = 0; page < pages; page++) {
    IntArray GC *counts = new_ints(TERMS);
    i32 length = 5 + below(random, 30);
    for (i32 i = 0; i < length; i++) AT(counts, random_term(random))++;
    AT(index->norms, page) = 0.25f + length / 20.0f, AT(index->topics, page) = below(random, TOPICS);
    for (i32 i = 0; i < TERMS; i++) {
      if (AT(counts, i) == 0) continue;
      Postings GC *postings = AT(index->terms, i);
      put_number(postings, page - postings->last);
      put_number(postings, AT(counts, i));
      postings->last = page, postings->pages++;
    }
  }
  return index;
}

void run(i64 n) {
  Random GC *random = new_random(109);
  Index GC *index = random_index(random, n < MOST_PAGES / 4 ? 4 * n : MOST_PAGES);
  i64 matches = 0, digest = 0;
  for (i64 i = 0; i < n; i++) {
    Cursor GC *query = random_query(index, random, 2);
    Collector GC *collector = random_collector(index, random);
    for (i32 page = CALL(query, advance, 0); page != END; page = CALL(query, advance, page + 1)) {
      Hit GC *hit = NEW(Hit, 0);
      hit->page = page, hit->score = CALL(query, score);
      CALL(collector, collect, hit);
      matches++;
    }
    digest = digest * 31 + CALL(collector, digest);
  }
  print_i64(matches);
  print_i64(digest);
}
