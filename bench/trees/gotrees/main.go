// Gotrees is the binary_trees workload in Go. It prints its run time in seconds on standard error.
package main

import (
	"flag"
	"fmt"
	"os"
	"time"
)

type tree struct{ left, right *tree }

func build(depth int) *tree {
	if depth == 0 {
		return &tree{}
	}
	return &tree{build(depth - 1), build(depth - 1)}
}

func count(t *tree) int {
	if t.left == nil {
		return 1
	}
	return 1 + count(t.left) + count(t.right)
}

func main() {
	maxDepth := flag.Int("depth", 19, "the depth of the long-lived tree")
	flag.Parse()
	start := time.Now()
	fmt.Println(count(build(*maxDepth + 1)))
	kept := build(*maxDepth)
	for depth := 4; depth <= *maxDepth; depth += 4 {
		nodes := 0
		for range 1 << (*maxDepth - depth + 4) {
			nodes += count(build(depth))
		}
		fmt.Println(nodes)
	}
	fmt.Println(count(kept))
	fmt.Fprintln(os.Stderr, time.Since(start).Seconds())
}
