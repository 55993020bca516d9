// Package workload finds the programs that tests and benchmarks run.
//
// A workload is NAME.ll, which defines void @run(i64), with one NAME.N.out for each size N: what
// @run(N) prints. It may also have an unoptimised form, NAME.naive.ll, and a source, src/NAME.c.
package workload

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A Workload is the path of its files, without their suffixes.
type Workload string

// A Size is an argument for @run, with what it then prints.
type Size struct {
	N      int64
	Output string
}

// Of returns the workload that a file of IR belongs to.
func Of(path string) Workload {
	return Workload(strings.TrimSuffix(strings.TrimSuffix(path, ".ll"), ".naive"))
}

// In returns the workloads of a folder, in order of name.
func In(folder string) ([]Workload, error) {
	entries, err := os.ReadDir(folder)
	var all []Workload
	for _, entry := range entries {
		if w := Of(filepath.Join(folder, entry.Name())); filepath.Base(w.Optimized()) == entry.Name() {
			all = append(all, w)
		}
	}
	return all, err
}

// Name returns the workload's name.
func (w Workload) Name() string { return filepath.Base(string(w)) }

// Optimized returns the path of the IR after LLVM's -O2.
func (w Workload) Optimized() string { return string(w) + ".ll" }

// Naive returns the path of the IR as a front end emits it.
func (w Workload) Naive() string { return string(w) + ".naive.ll" }

// Source returns the path of the C source.
func (w Workload) Source() string {
	return filepath.Join(filepath.Dir(string(w)), "src", w.Name()+".c")
}

// Sizes returns the sizes whose output is known, smallest first.
func (w Workload) Sizes() ([]Size, error) {
	paths, err := filepath.Glob(string(w) + ".*.out")
	if err != nil {
		return nil, err
	}
	sizes := make([]Size, len(paths))
	for i, path := range paths {
		if sizes[i].N, err = strconv.ParseInt(strings.TrimSuffix(path[len(w)+1:], ".out"), 10, 64); err != nil {
			return nil, err
		}
		output, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		sizes[i].Output = string(output)
	}
	slices.SortFunc(sizes, func(a, b Size) int { return cmp.Compare(a.N, b.N) })
	return sizes, nil
}
