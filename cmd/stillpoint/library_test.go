package main

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
)

// compareWithNative runs what clang makes of a source, unoptimised and optimised, and returns the last IR file.
func compareWithNative(t *testing.T, clang, source string, libraries []string, stdin string, args ...string) (file string) {
	testenv.NeedsNative(t)
	native := filepath.Join(t.TempDir(), "native")
	testenv.Run(t, "", clang, "-std=gnu"+map[string]string{".c": "17", ".cpp": "++17"}[filepath.Ext(source)], source, "-lm", "-o", native)
	var out, errs strings.Builder
	cmd := exec.CommandContext(t.Context(), native, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &out, &errs
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	for _, optimisation := range []string{"-O0", "-O2"} {
		file = native + optimisation + ".ll"
		testenv.Run(t, "", clang, optimisation, "-S", "-emit-llvm", source, "-o", file)
		for _, level := range []string{"-O0", "-O2", "-Otiered"} {
			got := stillpoint(t, stdin, slices.Concat([]string{"run", "--check", level}, libraries, []string{file}, args)...)
			got.expect(t, cmd.ProcessState.ExitCode())
			if got.out != out.String() || got.err != errs.String() {
				t.Fatalf("%v\nwrong output %s", got, testenv.Difference(got.out, out.String()))
			}
		}
	}
	return file
}

func TestC(t *testing.T) {
	t.Parallel()
	libraries := []string{"--library", "libc.so.6", "--library", "libm.so.6"}
	compareWithNative(t, "clang-22", "testdata/libc.c", libraries, "one\ntwo\n", "-a", "-b", "value", "", "two words")
}

func TestCPlusPlus(t *testing.T) {
	t.Parallel()
	file := compareWithNative(t, "clang++-22", "testdata/containers.cpp", []string{"--library", "libstdc++.so.6"}, "")
	stillpoint(t, "", "run", "--library", "libstdc++.so.6", file, "throw").expect(t, exitFailure, "no C++ exception can pass", "at @main")
	stillpoint(t, "", "run", "--library", "libstdc++.so.6", file, "throw", "within").expect(t, exitFailure, "std::runtime_error", "the program aborted")
}

func TestMissingLibraryOrSymbol(t *testing.T) {
	testenv.NeedsNative(t)
	const program = "declare void @no_such_function()\ndefine void @main() { call void @no_such_function() ret void }"
	stillpoint(t, program, "run", "--library", "./libnone.so", "-").expect(t, exitFailure, "libnone.so", "No such file")
	stillpoint(t, program, "run", "--library", "libc.so.6", "-").expect(t, exitFailure, "<stdin>:1:14", "undefined symbol @no_such_function")
}
