package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/lab/cli"
)

const exitSuccess, exitFailure, exitUsage = cli.ExitSuccess, cli.ExitFailure, cli.ExitUsage

// An outcome is what one command line did.
type outcome struct {
	command, out, err string
	status            int
}

// asCommand, in the environment, makes the test binary act as the command.
const asCommand = "STILLPOINT_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	m.Run()
}

// stillpoint runs a command line. One with a library gets a process of its own, since C
// writes to the real streams. So does bench, which starts its executable again.
func stillpoint(t *testing.T, stdin string, args ...string) outcome {
	var out, err strings.Builder
	var status int
	if slices.Contains(args, "--library") || slices.Index(args, "bench") == 0 {
		cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
		cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = append(os.Environ(), asCommand+"=1"), strings.NewReader(stdin), &out, &err
		if failure := cmd.Run(); cmd.ProcessState == nil {
			t.Fatal(failure)
		}
		status = cmd.ProcessState.ExitCode()
	} else {
		status = cli.Tool{Name: "stillpoint", In: strings.NewReader(stdin), Out: &out, Err: &err}.Execute(t.Context(), args)
	}
	return outcome{"stillpoint " + strings.Join(args, " "), out.String(), err.String(), status}
}

func (o outcome) String() string {
	return fmt.Sprintf("%s: exit status %d\nstdout:\n%.2000s\nstderr:\n%.2000s", o.command, o.status, o.out, o.err)
}

// expect ends the test unless the status is this one and standard error contains each message.
func (o outcome) expect(t *testing.T, status int, messages ...string) {
	t.Helper()
	if o.status != status {
		t.Fatalf("%v\nwant exit status %d", o, status)
	}
	for _, message := range messages {
		if !strings.Contains(o.err, message) {
			t.Fatalf("%v\nwant %q in stderr", o, message)
		}
	}
}
