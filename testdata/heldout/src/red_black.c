// A persistent red-black tree, whose every insertion copies a path: pattern matching and short-lived nodes.
#include "gc.h"

typedef struct Node { struct Node GC *left, *right; i64 key; int red; } Node;
typedef Node GC *Tree;

static Tree node(int red, Tree left, i64 key, Tree right) {
  Tree tree = NEW(Node, 2);
  tree->red = red, tree->left = left, tree->key = key, tree->right = right;
  return tree;
}

static int is_red(Tree tree) { return tree && tree->red; }

static Tree rotated(Tree a, i64 x, Tree b, i64 y, Tree c, i64 z, Tree d) {
  Tree left = node(0, a, x, b);
  return node(1, left, y, node(0, c, z, d));
}

static Tree balanced(int red, Tree l, i64 key, Tree r) {
  if (!red && is_red(l)) {
    if (is_red(l->left)) return rotated(l->left->left, l->left->key, l->left->right, l->key, l->right, key, r);
    if (is_red(l->right)) return rotated(l->left, l->key, l->right->left, l->right->key, l->right->right, key, r);
  }
  if (!red && is_red(r)) {
    if (is_red(r->left)) return rotated(l, key, r->left->left, r->left->key, r->left->right, r->key, r->right);
    if (is_red(r->right)) return rotated(l, key, r->left, r->key, r->right->left, r->right->key, r->right->right);
  }
  return node(red, l, key, r);
}

static Tree insert(Tree tree, i64 key) {
  if (!tree) return node(1, NIL, key, NIL);
  if (key < tree->key) return balanced(tree->red, insert(tree->left, key), tree->key, tree->right);
  if (key > tree->key) return balanced(tree->red, tree->left, tree->key, insert(tree->right, key));
  return tree;
}

static u64 digest(Tree tree, u64 sum) {
  return tree ? digest(tree->right, digest(tree->left, sum) * 31 + tree->key + tree->red) : sum;
}

void run(i64 insertions) {
  Tree tree = NIL, snapshot = NIL;
  u64 state = 11, sum = 0;
  for (i64 i = 1; i <= insertions; i++) {
    tree = insert(tree, (state = next_random(state)) >> 44);
    if (tree->red) tree = node(0, tree->left, tree->key, tree->right);
    if (i % 20000 == 0) sum = digest(snapshot, sum), snapshot = tree, tree = NIL;
  }
  print_i64(digest(tree, digest(snapshot, sum)));
}
