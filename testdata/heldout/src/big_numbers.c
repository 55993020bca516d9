// Factorials and Fibonacci numbers in base one billion: arrays of many sizes, carries and division by a constant.
#include "gc.h"

typedef struct { int size; unsigned digits[]; } Digits;
typedef Digits GC *Number;
enum { BASE = 1000000000 };

static Number zeros(int size) {
  Number n = gc_alloc(0, 4 + 4 * size);
  n->size = size;
  return n;
}

static Number trimmed(Number n) {
  while (n->size > 1 && !n->digits[n->size - 1]) n->size--;
  return n;
}

static Number small(unsigned value) {
  Number n = zeros(1);
  n->digits[0] = value;
  return n;
}

static Number add(Number a, Number b) {
  Number sum = zeros((a->size > b->size ? a->size : b->size) + 1);
  for (int i = 0, carry = 0; i < sum->size; i++) {
    unsigned digit = carry + (i < a->size ? a->digits[i] : 0) + (i < b->size ? b->digits[i] : 0);
    carry = digit >= BASE, sum->digits[i] = carry ? digit - BASE : digit;
  }
  return trimmed(sum);
}

static Number multiply(Number a, Number b) {
  Number product = zeros(a->size + b->size);
  for (int i = 0; i < a->size; i++) {
    u64 carry = 0;
    for (int j = 0; j < b->size; j++) {
      carry += product->digits[i + j] + (u64)a->digits[i] * b->digits[j];
      product->digits[i + j] = carry % BASE, carry /= BASE;
    }
    product->digits[i + b->size] = carry;
  }
  return trimmed(product);
}

static Number product_of(int from, int to) {
  if (from == to) return small(from);
  Number low = product_of(from, (from + to) / 2);
  return multiply(low, product_of((from + to) / 2 + 1, to));
}

static i64 digit_sum(Number n) {
  i64 sum = 0;
  for (int i = 0; i < n->size; i++)
    for (unsigned rest = n->digits[i]; rest; rest /= 10) sum += rest % 10;
  return sum;
}

void run(i64 n) {
  print_i64(digit_sum(product_of(1, n)));
  Number a = small(0), b = small(1);
  for (i64 i = 0; i < 3 * n; i++) {
    Number next = add(a, b);
    a = b, b = next;
  }
  print_i64(digit_sum(a));
}
