// Symbolic differentiation with simplifying constructors: switches on tags, and deep recursion that allocates.
#include "gc.h"

enum { CONSTANT, VARIABLE, SUM, PRODUCT, POWER, MODULUS = 1000003 };
typedef struct Node { struct Node GC *left, *right; int number; unsigned char tag; } Node;
typedef Node GC *Term;

static Term term(int tag, int number, Term left, Term right) {
  Term t = NEW(Node, 2);
  t->tag = tag, t->number = number, t->left = left, t->right = right;
  return t;
}

static Term constant(i64 number) { return term(CONSTANT, number % MODULUS, NIL, NIL); }
static int equals(Term t, int number) { return t->tag == CONSTANT && t->number == number; }

static Term sum(Term a, Term b) {
  if (a->tag == CONSTANT && b->tag == CONSTANT) return constant(a->number + b->number);
  return equals(a, 0) ? b : equals(b, 0) ? a : term(SUM, 0, a, b);
}

static Term product(Term a, Term b) {
  if (a->tag == CONSTANT && b->tag == CONSTANT) return constant((i64)a->number * b->number);
  return equals(a, 0) || equals(b, 1) ? a : equals(b, 0) || equals(a, 1) ? b : term(PRODUCT, 0, a, b);
}

static Term power(Term a, int n) { return n == 1 ? a : term(POWER, n, a, NIL); }

static Term derive(Term t) {
  switch (t->tag) {
  case CONSTANT: return constant(0);
  case VARIABLE: return constant(1);
  case SUM: return sum(derive(t->left), derive(t->right));
  case PRODUCT: return sum(product(derive(t->left), t->right), product(t->left, derive(t->right)));
  default: return product(product(constant(t->number), power(t->left, t->number - 1)), derive(t->left));
  }
}

static i64 value(Term t, i64 x) {
  switch (t->tag) {
  case CONSTANT: return t->number;
  case VARIABLE: return x;
  case SUM: return (value(t->left, x) + value(t->right, x)) % MODULUS;
  case PRODUCT: return value(t->left, x) * value(t->right, x) % MODULUS;
  }
  i64 base = value(t->left, x), result = 1;
  for (int i = 0; i < t->number; i++) result = result * base % MODULUS;
  return result;
}

void run(i64 order) {
  i64 total = 0;
  for (int round = 1; round <= order * order; round++) {
    Term x = term(VARIABLE, 0, NIL, NIL);
    Term inner = sum(power(x, 3), product(constant(round), x));
    Term t = product(power(inner, 4), power(sum(inner, constant(7)), 3));
    for (int i = 0; i < order; i++) t = derive(t), total += value(t, round);
  }
  print_i64(total);
}
