package csmith

import (
	"context"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stillpoint/stillpoint/internal/testenv"
)

var (
	programs  = flag.Int("programs", 3, "how many Csmith programs to compare")
	firstSeed = flag.Int("seed", 1, "the first seed to give Csmith")
)

// A rig has the command built and knows where the headers are.
type rig struct {
	command string
	flags   []string // For every C compiler.
}

func newRig(t *testing.T) rig {
	t.Helper()
	testenv.NeedsNative(t)
	testenv.Tool(t, "clang-22")
	command := filepath.Join(t.TempDir(), "stillpoint")
	testenv.Run(t, "", "go", "build", "-o", command, testenv.Path(t, "cmd/stillpoint"))
	headers := testenv.Path(t, "test/csmith/testdata")
	return rig{command, []string{"-w", "-fno-math-errno", "-ffp-contract=off", "-I", headers, "-x", "c", "-"}}
}

// expected returns what a native build prints, if it ends within the limit.
func (r rig) expected(t *testing.T, compiler, source string, limit time.Duration) (output string, ended bool) {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "native")
	testenv.Run(t, source, compiler, append([]string{"-o", binary, "-include", "host.h"}, append(r.flags, "-lm")...)...)
	ctx, cancel := context.WithTimeout(t.Context(), limit)
	defer cancel()
	printed, err := exec.CommandContext(ctx, binary).Output()
	if err != nil && ctx.Err() == nil {
		t.Fatalf("the native build failed: %v", err)
	}
	return string(printed), err == nil
}

// onlyAVX2 hides AVX-512 from package cpu, which is what the compiler asks.
var onlyAVX2 = []string{"GODEBUG=cpu.avx512f=off"}

// settings are both fixed levels, each on all that the processor has, on AVX2 and on SSE2, and the tiers.
var settings = []struct {
	flags       string
	environment []string
}{{"-O 0", nil}, {"-O 0", onlyAVX2}, {"-O 0 --baseline", nil}, {"-O 2", nil}, {"-O 2", onlyAVX2}, {"-O 2 --baseline", nil}, {"-O tiered", nil}}

// compare runs the IR that clang makes with each set of options.
func (r rig) compare(t *testing.T, source, want string, clangOptions ...string) {
	t.Helper()
	for _, options := range clangOptions {
		text := testenv.Run(t, source, "clang-22", append(strings.Fields(options+" -S -emit-llvm -o -"), r.flags...)...)
		for _, s := range settings {
			run := exec.CommandContext(t.Context(), r.command, strings.Fields("run --check --timeout 30s "+s.flags+" -")...)
			run.Env = append(os.Environ(), s.environment...)
			var stderr strings.Builder
			run.Stdin, run.Stderr = strings.NewReader(text), &stderr
			if got, err := run.Output(); err != nil {
				t.Errorf("clang %s, run %v: %v\n%s\n%.2000s", options, s, err, keep(t, text), &stderr)
			} else if string(got) != want {
				t.Errorf("clang %s, run %v: %s\n%s", options, s, firstDifference(string(got), want), keep(t, text))
			}
		}
	}
}

// keep saves the IR of a failure, and says where.
func keep(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.ArtifactDir(), fmt.Sprintf("%08x.ll", crc32.ChecksumIEEE([]byte(text))))
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return "the IR is in " + path + ", which -artifacts keeps"
}

func firstDifference(got, want string) string {
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	line := 0
	for line < min(len(gotLines), len(wantLines))-1 && gotLines[line] == wantLines[line] {
		line++
	}
	return fmt.Sprintf("line %d is %q, want %q", line+1, gotLines[line], wantLines[line])
}

func TestCsmith(t *testing.T) {
	testenv.Tool(t, "csmith")
	testenv.Tool(t, "gcc")
	if _, err := os.Stat("/usr/include/csmith/safe_math.h"); err != nil {
		testenv.Missing(t, "libcsmith-dev")
	}
	r := newRig(t)
	t.Chdir(t.TempDir()) // Csmith leaves a file where it runs.

	// Some programs never end. They do not count, and must stay few.
	for seed, compared := *firstSeed, 0; compared < *programs; seed++ {
		if skipped := seed - *firstSeed - compared; skipped > 5+compared {
			t.Fatalf("%d programs did not end natively", skipped)
		}
		compared++
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			source := testenv.Run(t, "", "csmith", "--no-argc", "--seed", strconv.Itoa(seed))
			want, ended := r.expected(t, "gcc", source, 300*time.Millisecond)
			if !ended {
				compared--
				t.Skip("the native build does not end")
			}
			r.compare(t, source, want, [][]string{{"-O0", "-O3 -g"}, {"-O0 -g", "-O3"}}[seed%2]...)
		})
	}
}

// These programs use what Csmith does not. Some of it is clang's alone, so clang gives the expected output too.
func TestPrograms(t *testing.T) {
	r := newRig(t)
	for _, path := range testenv.Glob(t, "test/csmith/testdata/*.c") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			source := string(testenv.ReadFile(t, path))
			want, ended := r.expected(t, "clang-22", source, time.Minute)
			if !ended || want == "" {
				t.Fatal("the native build printed nothing")
			}
			r.compare(t, source, want, "-O0 -g", "-O2 -g", "-O3 -march=x86-64-v3")
		})
	}
}
