// One array of n references, whose immutable records are replaced at random n times: old slots that hold young objects.
#include "managed.h"

typedef struct { i64 balance, version; } Account;

static Account GC *new_account(i64 balance, i64 version) {
  Account GC *account = NEW(Account, 0);
  account->balance = balance, account->version = version;
  return account;
}

void run(i64 n) {
  Random GC *random = new_random(83);
  RefArray GC *accounts = new_refs(n);
  for (i32 i = 0; i < accounts->length; i++) AT(accounts, i) = new_account(i % 1000, 0);
  for (i64 update = 0; update < n; update++) {
    i32 index = below(random, accounts->length);
    Account GC *old = AT(accounts, index);
    Account GC *fresh = new_account(old->balance + below(random, 201) - 100, old->version + 1);
    AT(accounts, index) = fresh;
  }
  i64 total = 0, digest = 0;
  for (i32 i = 0; i < accounts->length; i++) {
    Account GC *account = AT(accounts, i);
    total += account->balance, digest = digest * 31 + account->version;
  }
  print_i64(total);
  print_i64(digest);
}
