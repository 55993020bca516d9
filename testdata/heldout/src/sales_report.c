// Queries on a table that is stored by columns: filters, sums, extremes and groups, on checked arrays.
#include "managed.h"

PRIMITIVE_ARRAY(LongArray, i64, new_longs)
PRIMITIVE_ARRAY(DoubleArray, double, new_doubles)

enum { ORDERS = 9001, DAYS = 2000, REGIONS = 12 };

typedef struct { ShortArray GC *day; ByteArray GC *region, *discount; IntArray GC *quantity, *cents; DoubleArray GC *weight; } Table;

static Table GC *new_table(Random GC *random, i32 rows) {
  Table GC *table = NEW(Table, 6);
  table->day = new_shorts(rows), table->region = new_bytes(rows), table->discount = new_bytes(rows);
  table->quantity = new_ints(rows), table->cents = new_ints(rows), table->weight = new_doubles(rows);
  for (i32 i = 0; i < rows; i++) {
    AT(table->day, i) = below(random, DAYS), AT(table->region, i) = below(random, REGIONS), AT(table->discount, i) = below(random, 11);
    AT(table->quantity, i) = 1 + below(random, 50), AT(table->cents, i) = 99 + below(random, 90000);
    AT(table->weight, i) = below(random, 4000) * 0.125;
  }
  return table;
}

static ByteArray GC *between(ShortArray GC *column, i32 first, i32 last) {
  ByteArray GC *chosen = new_bytes(column->length);
  for (i32 i = 0; i < column->length; i++) AT(chosen, i) = AT(column, i) >= first && AT(column, i) <= last;
  return chosen;
}

static void keep_lighter(ByteArray GC *chosen, DoubleArray GC *column, double limit) {
  for (i32 i = 0; i < chosen->length; i++) AT(chosen, i) &= AT(column, i) < limit;
}

static i32 count(ByteArray GC *chosen) {
  i32 rows = 0;
  for (i32 i = 0; i < chosen->length; i++) rows += AT(chosen, i);
  return rows;
}

static void net_prices(IntArray GC *net, Table GC *table) {
  for (i32 i = 0; i < net->length; i++) AT(net, i) = AT(table->quantity, i) * AT(table->cents, i) * (100 - AT(table->discount, i)) / 100;
}

static i64 sum_where(IntArray GC *column, ByteArray GC *chosen) {
  i64 sum = 0;
  for (i32 i = 0; i < column->length; i++)
    if (AT(chosen, i)) sum += AT(column, i);
  return sum;
}

static i32 range(IntArray GC *column) {
  i32 least = AT(column, 0), most = least;
  for (i32 i = 1; i < column->length; i++) {
    if (AT(column, i) < least) least = AT(column, i);
    if (AT(column, i) > most) most = AT(column, i);
  }
  return most - least;
}

static double covariance(IntArray GC *a, ShortArray GC *b) {
  i64 sum_a = 0, sum_b = 0, products = 0, n = a->length;
  for (i32 i = 0; i < a->length; i++) sum_a += AT(a, i), sum_b += AT(b, i), products += (i64)AT(a, i) * AT(b, i);
  return (double)(n * products - sum_a * sum_b) / n / n;
}

static i32 best_group(ByteArray GC *keys, IntArray GC *column) {
  LongArray GC *totals = new_longs(REGIONS);
  for (i32 i = 0; i < keys->length; i++) AT(totals, AT(keys, i)) += AT(column, i);
  i32 best = 0;
  for (i32 key = 1; key < totals->length; key++)
    if (AT(totals, key) > AT(totals, best)) best = key;
  return best;
}

void run(i64 reports) {
  Random GC *random = new_random(31);
  Table GC *table = new_table(random, ORDERS);
  IntArray GC *net = new_ints(ORDERS);
  i64 revenue = 0, figures = 0;
  double trend = 0;
  for (i64 report = 0; report < reports; report++) {
    i32 corrected = below(random, ORDERS), first = below(random, DAYS);
    AT(table->quantity, corrected) = 1 + below(random, 50);
    net_prices(net, table);
    ByteArray GC *chosen = between(table->day, first, first + 365);
    keep_lighter(chosen, table->weight, 100 + below(random, 400));
    revenue += sum_where(net, chosen);
    figures += count(chosen) + range(net);
    trend += covariance(table->quantity, table->day);
    if (report % 8 == 0) figures += best_group(table->region, net);
  }
  print_i64(revenue);
  print_i64(figures);
  print_f64(trend);
}
