// Lua runs a Lua 5.1 file, which it compiles with Stillpoint. README.md is a guide to the source.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"time"

	"github.com/docker/go-units"
)

func main() {
	debug.SetGCPercent(400) // Go's heap has little but IR, and collecting that only slows start-up.
	os.Exit(command(os.Args[1:], os.Stdout, os.Stderr))
}

func command(args []string, stdout, stderr io.Writer) (status int) {
	s, timeout := script{output: stdout}, time.Duration(0)
	flags := flag.NewFlagSet("lua", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprintln(stderr, "usage: lua [flags] script.lua [arguments]")
		flags.PrintDefaults()
	}
	flags.DurationVar(&timeout, "timeout", 0, "stop the script after this long")
	flags.Func("heap", "limit the heap to this `size`, such as 64m", func(size string) error {
		limit, err := units.RAMInBytes(size)
		s.config.Heap.Limit = uint64(limit)
		return err
	})
	flags.BoolVar(&s.config.Heap.Stress, "stress", false, "move every object at every allocation")
	flags.BoolVar(&s.config.Check, "check", false, "verify the IR after each pass, and the machine code against it")
	flags.BoolFunc("dump-ir", "print the IR after each pass", func(string) error {
		s.config.Dump = stderr
		return nil
	})
	if flags.Parse(args) != nil {
		return 2
	}
	if flags.NArg() == 0 {
		flags.Usage()
		return 2
	}
	s.file, s.args = flags.Arg(0), flags.Args()[1:]

	err := runFile(s, timeout)
	if exit, ok := errors.AsType[exitError](err); ok {
		return int(exit)
	} else if err != nil {
		fmt.Fprintln(stderr, "lua:", err)
		return 1
	}
	return 0
}

func runFile(s script, timeout time.Duration) error {
	source, err := os.ReadFile(s.file)
	if err != nil {
		return err
	}
	s.source = string(source)
	if timeout == 0 {
		return s.run(context.Background())
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	return s.run(ctx)
}
