// The binary_trees workload in Java. It prints its run time in seconds on standard error.
public final class BinaryTrees {
    record Tree(Tree left, Tree right) {}

    static Tree build(int depth) {
        return depth > 0 ? new Tree(build(depth - 1), build(depth - 1)) : new Tree(null, null);
    }

    static long count(Tree tree) {
        return tree.left != null ? 1 + count(tree.left) + count(tree.right) : 1;
    }

    public static void main(String[] args) {
        int maxDepth = Integer.parseInt(args[0]);
        long start = System.nanoTime();
        System.out.println(count(build(maxDepth + 1)));
        Tree kept = build(maxDepth);
        for (int depth = 4; depth <= maxDepth; depth += 4) {
            long nodes = 0;
            for (long i = 1L << (maxDepth - depth + 4); i > 0; i--) nodes += count(build(depth));
            System.out.println(nodes);
        }
        System.out.println(count(kept));
        System.err.println((System.nanoTime() - start) / 1e9);
    }
}
