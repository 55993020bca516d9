// Campaign compares compiled code with the interpreter on many random programs, and reduces those that fail.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/stillpoint/stillpoint/internal/randprog"
	"github.com/stillpoint/stillpoint/test/internal/difftest"
)

var (
	first       = flag.Uint64("first", 0, "the first `seed`")
	programs    = flag.Uint64("programs", 100_000, "how many programs to run")
	workers     = flag.Int("workers", runtime.GOMAXPROCS(0), "how many to run at once")
	maxFailures = flag.Int("failures", 10, "stop after this many")
	directory   = flag.String("out", "failures", "the `folder` for reduced programs")
	reduces     = flag.Bool("reduce", true, "reduce each program that fails")
	shape       = flag.String("shape", "", "run only the programs of this shape: general, loops, groups, vectors or objects")
	show        = flag.Int64("print", -1, "only print the program of this `seed`")
)

type campaign struct {
	sync.Mutex
	started, failed uint64
	seed            uint64 // The next to consider.
	moved           difftest.Moved
	err             error
}

func main() {
	flag.Parse()
	if *show >= 0 {
		fmt.Print(randprog.Generate(uint64(*show)))
		return
	}
	if _, ok := nextOfShape(*first); !ok {
		fmt.Fprintf(os.Stderr, "campaign: no programs have the shape %q\n", *shape)
		os.Exit(2)
	}
	c := campaign{seed: *first}
	var group sync.WaitGroup
	start := time.Now()
	for range *workers {
		group.Go(c.work)
	}
	group.Wait()
	fmt.Printf("%d programs in %v, %d failed\nroots moved: %+v\n", c.started, time.Since(start).Round(time.Second), c.failed, c.moved)
	if c.failed > 0 {
		c.err = errors.Join(c.err, fmt.Errorf("the failures are in %s", *directory))
	}
	if *shape == "" || *shape == randprog.General.String() { // The others hold few kinds of root.
		c.err = errors.Join(c.err, c.moved.EveryKind())
	}
	if c.err != nil {
		fmt.Fprintln(os.Stderr, "campaign:", c.err)
		os.Exit(1)
	}
}

func (c *campaign) work() {
	for seed, ok := c.next(); ok; seed, ok = c.next() {
		var moved difftest.Moved
		failure, err := difftest.Try(seed, &moved)
		counted := moved // Reducing runs more programs.
		if failure != nil {
			err = save(seed, failure)
		}
		c.Lock()
		c.moved.Add(counted)
		if failure != nil {
			c.failed++
		}
		c.err = errors.Join(c.err, err)
		c.Unlock()
	}
}

func (c *campaign) next() (seed uint64, ok bool) {
	const progressEvery = 5000
	c.Lock()
	defer c.Unlock()
	if c.started == *programs || c.failed >= uint64(*maxFailures) || c.err != nil {
		return 0, false
	}
	c.started++
	if c.started%progressEvery == 0 {
		fmt.Printf("%d of %d programs\n", c.started, *programs)
	}
	seed, ok = nextOfShape(c.seed)
	c.seed = seed + 1
	return seed, ok
}

// nextOfShape returns the first seed from some on whose program has the wanted shape.
func nextOfShape(from uint64) (seed uint64, ok bool) {
	const period = 64 // Every shape comes sooner.
	for i := range uint64(period) {
		if *shape == "" || randprog.ShapeOf(from+i).String() == *shape {
			return from + i, true
		}
	}
	return 0, false
}

func save(seed uint64, failure *difftest.Failure) error {
	path := filepath.Join(*directory, fmt.Sprintf("%d.ll", seed))
	cause, _, _ := strings.Cut(failure.Err.Error(), "\n")
	fmt.Printf("%s: %v: %s\n", path, failure.Way, cause)
	report := failure.String
	if *reduces {
		report = failure.Report
	}
	return errors.Join(os.MkdirAll(*directory, 0o755), os.WriteFile(path, []byte(report()), 0o644))
}
