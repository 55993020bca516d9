// Package cli is the command line: its commands, their flags and what they print.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/stillpoint/stillpoint/internal/lab/experiment"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// A Tool is the commands under some name, with the streams that they use.
type Tool struct {
	Name     string
	Plans    []*gc.Plan // Besides the built-in ones.
	In       io.Reader
	Out, Err io.Writer
}

// A command is one of the words that follow the tool's name.
type command struct {
	name, operands, summary string
	// define adds the command's flags, and returns what to do once they are parsed.
	define func(*pflag.FlagSet, collectors) action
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
	{"bench", "FILE.ll [ARG...] [FILE.ll [ARG...]]...", "Compare collectors, heap sizes, thread counts and relocation modes on some programs.", defineBench},
}

// The exit statuses.
const (
	ExitSuccess = iota
	ExitFailure // Bad input, or a trap.
	ExitUsage
)

// A usageError is a fault in the command line itself.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// A statusError is the exit status that a program asked for. It needs no message.
type statusError uint8

func (s statusError) Error() string { return fmt.Sprintf("exit status %d", uint8(s)) }

// Execute runs a command line and returns its exit status.
func (t Tool) Execute(ctx context.Context, args []string) int {
	console := console{t.In, t.Out, t.Err}
	plans, err := withBuiltIn(t.Plans)
	if err != nil {
		fmt.Fprintf(console.err, "%s: %v\n", t.Name, err)
		return ExitFailure
	}
	switch {
	case experiment.IsWorker():
		return experiment.Work(ctx, plans.plans())
	case len(args) == 0:
		fmt.Fprint(console.err, overview(t.Name))
		return ExitUsage
	case args[0] == "help" && len(args) > 1 && args[1] != "help":
		args = []string{args[1], "--help"}
	case slices.Contains([]string{"help", "--help", "-h"}, args[0]):
		fmt.Fprint(console.out, overview(t.Name))
		return ExitSuccess
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] })
	if i < 0 {
		fmt.Fprintf(console.err, "%s: unknown command %q\n\n%s", t.Name, args[0], overview(t.Name))
		return ExitUsage
	}
	c := commands[i]
	var status statusError
	switch err := c.execute(ctx, t.Name, console, plans, args[1:]); {
	case errors.As(err, &status):
		return int(status)
	case errors.As(err, new(usageError)):
		fmt.Fprintf(console.err, "%s %s: %v\n%s\nRun \"%[1]s help %[2]s\" for the flags.\n", t.Name, c.name, err, c.usage(t.Name))
		return ExitUsage
	case err != nil:
		fmt.Fprintln(console.err, err)
		return ExitFailure
	}
	return ExitSuccess
}

func (c command) execute(ctx context.Context, tool string, console console, plans collectors, args []string) error {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SortFlags = false
	help := flags.BoolP("help", "h", false, "print this help")
	act := c.define(flags, plans)
	if err := flags.Parse(args); err != nil {
		return usageError{err}
	}
	if *help {
		_, err := fmt.Fprintf(console.out, "%s\n\n%s\n\n%s", c.usage(tool), c.summary, flags.FlagUsagesWrapped(100))
		return err
	}
	return act(ctx, console, flags.Args())
}

func (c command) usage(tool string) string {
	return fmt.Sprintf("usage: %s %s [FLAGS] %s", tool, c.name, c.operands)
}

func overview(tool string) string {
	var text strings.Builder
	text.WriteString("Stillpoint compiles LLVM IR to x86-64 and runs it under a moving collector.\n\n")
	fmt.Fprintf(&text, "usage: %s COMMAND [FLAGS] FILE\n\n", tool)
	for _, c := range commands {
		fmt.Fprintf(&text, "  %-9s %s\n", c.name, c.summary)
	}
	fmt.Fprintf(&text, "\nA FILE of \"-\" is standard input. Run \"%s help COMMAND\" for a command's flags.\n", tool)
	return text.String()
}
