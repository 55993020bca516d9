//go:build linux && amd64

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
)

// TestProcess covers what needs a real process. A test binary will not do, since it has no symbols for GDB.
func TestProcess(t *testing.T) {
	program := filepath.Join(t.TempDir(), "stillpoint")
	testenv.Run(t, "", "go", "build", "-buildvcs=false", "-o", program, ".")
	t.Run("interrupt", func(t *testing.T) { testInterrupt(t, program) })
	t.Run("broken pipe", func(t *testing.T) { testBrokenPipe(t, program) })
	t.Run("perf map", func(t *testing.T) { testPerfMap(t, program) })
	t.Run("gdb", func(t *testing.T) { testGDB(t, program) })
}

func testInterrupt(t *testing.T, program string) {
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), program, "run", "--timeout=1m", "-")
	cmd.Stderr, cmd.Stdin = &stderr, strings.NewReader(`declare void @print_i64(i64)
define void @main() {
  br label %loop
loop:
  call void @print_i64(i64 12345)
  br label %loop
}`)
	pipe, err := cmd.StdoutPipe()
	if err := errors.Join(err, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	stdout := bufio.NewReader(pipe)
	_, running := stdout.Peek(1)
	signalled := cmd.Process.Signal(os.Interrupt)
	output, err := io.ReadAll(stdout)
	if err := errors.Join(running, signalled, err); err != nil {
		t.Fatal(err)
	}
	err = cmd.Wait()
	if cmd.ProcessState.ExitCode() != exitFailure || !strings.Contains(stderr.String(), "interrupt") {
		t.Errorf("%v: %s", err, &stderr)
	}
	if !strings.HasSuffix(string(output), "\n12345\n") {
		t.Errorf("the output ends with %q", output[max(len(output)-12, 0):])
	}
}

func testBrokenPipe(t *testing.T, program string) {
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), program, "run", "--timeout=1m", "--library=libc.so.6", "-")
	cmd.Stderr, cmd.Stdin = &stderr, strings.NewReader(`declare i32 @putchar(i32)
define void @main() {
  br label %loop
loop:
  call i32 @putchar(i32 121)
  br label %loop
}`)
	pipe, err := cmd.StdoutPipe()
	if err := errors.Join(err, cmd.Start(), pipe.Close()); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitFailure || !strings.HasPrefix(stderr.String(), "broken pipe") {
		t.Errorf("%v: %s", err, &stderr)
	}
}

func testPerfMap(t *testing.T, program string) {
	cmd := exec.CommandContext(t.Context(), program, "run", "-O", "2", "--perf-map", "-")
	cmd.Stdin = strings.NewReader(emptyMain + `define void @"a b\0Ac"() { ret void }`)
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	path := fmt.Sprintf("/tmp/perf-%d.map", cmd.Process.Pid)
	defer os.Remove(path)
	if got := testenv.ReadFile(t, path); !regexp.MustCompile(`^[0-9a-f]+ 1 main\n[0-9a-f]+ 1 a b\\nc\n$`).Match(got) {
		t.Errorf("the map is %q", got)
	}
}

func testGDB(t *testing.T, program string) {
	got := testenv.Run(t, "", "gdb", "-batch", "-nx", "-ex", "handle SIGURG nostop noprint", "-ex", "run", "-ex", "backtrace",
		"--args", program, "run", "--gdb", "--entry=outer", testenv.Path(t, "testdata/traps/source_lines.ll"), "3")
	want := `#0 .* inner \(\) at lines.c:2\n#1 .* dynamic \(\) at lines.c:7\n#2 .* outer \(\) at lines.c:11\n`
	if !regexp.MustCompile(want).MatchString(got) {
		t.Errorf("gdb printed:\n%s", got)
	}
}
