package main

import (
	"fmt"
	"strings"
	"testing"
)

// An outcome is what one command line did.
type outcome struct {
	command, out, err string
	status            int
}

func stillpoint(t *testing.T, stdin string, args ...string) outcome {
	var out, err strings.Builder
	status := execute(t.Context(), console{strings.NewReader(stdin), &out, &err}, args)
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
