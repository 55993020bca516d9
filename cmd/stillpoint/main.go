// Stillpoint compiles LLVM IR to x86-64 and runs it under a moving collector.
// "stillpoint help" lists its commands, and docs/cli.md describes them.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// A command is one of the words that follow "stillpoint".
type command struct {
	name, operands, summary string
	// define adds the command's flags, and returns what to do once they are parsed.
	define func(*pflag.FlagSet) action
}

// An action carries out a command on its operands.
type action func(ctx context.Context, console console, operands []string) error

// A console is the process's standard streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

var commands = []command{
	{"run", "FILE.ll [ARG...]", "Compile a module and call one of its functions.", defineRun},
	{"opt", "FILE.ll", "Apply passes to a module and print it as IR that LLVM reads.", defineOpt},
	{"compile", "FILE.ll", "Compile a module, to check it, to time it or to write an ELF object.", defineCompile},
	{"disasm", "FILE.ll", "Print a module's machine code, with each stack map beside its call.", defineDisasm},
	{"stackmap", "FILE.o", "Print the stack maps of an ELF file, ours or LLVM's.", defineStackMap},
	{"bench", "FILE.ll [ARG...] [FILE.ll [ARG...]]...", "Compare collectors, heap sizes and relocation modes on some programs.", defineBench},
}

// The exit statuses.
const (
	exitSuccess = iota
	exitFailure // Bad input, or a trap.
	exitUsage
)

// A usageError is a fault in the command line itself.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// A statusError is the exit status that a program asked for. It needs no message.
type statusError uint8

func (s statusError) Error() string { return fmt.Sprintf("exit status %d", uint8(s)) }

func main() {
	os.Exit(execute(context.Background(), console{os.Stdin, os.Stdout, os.Stderr}, os.Args[1:]))
}

// execute runs a command line and returns its exit status.
func execute(ctx context.Context, console console, args []string) int {
	switch {
	case len(args) == 0:
		fmt.Fprint(console.err, overview())
		return exitUsage
	case args[0] == "help" && len(args) > 1 && args[1] != "help":
		args = []string{args[1], "--help"}
	case slices.Contains([]string{"help", "--help", "-h"}, args[0]):
		fmt.Fprint(console.out, overview())
		return exitSuccess
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] })
	if i < 0 {
		fmt.Fprintf(console.err, "stillpoint: unknown command %q\n\n%s", args[0], overview())
		return exitUsage
	}
	c := commands[i]
	var status statusError
	switch err := c.execute(ctx, console, args[1:]); {
	case errors.As(err, &status):
		return int(status)
	case errors.As(err, new(usageError)):
		fmt.Fprintf(console.err, "stillpoint %s: %v\n%s\nRun \"stillpoint help %[1]s\" for the flags.\n", c.name, err, c.usage())
		return exitUsage
	case err != nil:
		fmt.Fprintln(console.err, err)
		return exitFailure
	}
	return exitSuccess
}

func (c command) execute(ctx context.Context, console console, args []string) error {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SortFlags = false
	help := flags.BoolP("help", "h", false, "print this help")
	act := c.define(flags)
	if err := flags.Parse(args); err != nil {
		return usageError{err}
	}
	if *help {
		_, err := fmt.Fprintf(console.out, "%s\n\n%s\n\n%s", c.usage(), c.summary, flags.FlagUsagesWrapped(100))
		return err
	}
	return act(ctx, console, flags.Args())
}

func (c command) usage() string { return "usage: stillpoint " + c.name + " [FLAGS] " + c.operands }

func overview() string {
	var text strings.Builder
	text.WriteString("Stillpoint compiles LLVM IR to x86-64 and runs it under a moving collector.\n\n")
	text.WriteString("usage: stillpoint COMMAND [FLAGS] FILE\n\n")
	for _, c := range commands {
		fmt.Fprintf(&text, "  %-9s %s\n", c.name, c.summary)
	}
	text.WriteString("\nA FILE of \"-\" is standard input. Run \"stillpoint help COMMAND\" for a command's flags.\n")
	return text.String()
}
