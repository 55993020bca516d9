package randprog_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/interp"
	"github.com/stillpoint/stillpoint/internal/llvm"
	"github.com/stillpoint/stillpoint/internal/randprog"
	"github.com/stillpoint/stillpoint/internal/testenv"
)

func interpret(text string, steps int64) (string, error) {
	m, err := llvm.Parse("random.ll", []byte(text))
	if err != nil {
		return "", err
	}
	var output strings.Builder
	_, err = interp.Run(m, interp.Config{Output: &output, Strict: true, Steps: steps}, "run", 3)
	return output.String(), err
}

// neverCollects is the program interface, less its exceptions.
const neverCollects = `
#include <stdio.h>
#include <stdlib.h>
void run(long);
void *gc_alloc(long refs, long bytes) { return calloc(1, 8 * refs + bytes); }
void gc_collect(void) {}
void personality(void) {}
void print_i64(long x) { printf("%ld\n", x); }
int main(void) { run(3); }
`

// The generator and the interpreter could be wrong together, so LLVM is asked too.
func TestLLVMPrintsWhatTheInterpreterDoes(t *testing.T) {
	testenv.NeedsNative(t)
	dir := t.TempDir()
	runtime, object, program := filepath.Join(dir, "runtime.o"), filepath.Join(dir, "program.o"), filepath.Join(dir, "program")
	testenv.Run(t, neverCollects, "gcc", "-xc", "-c", "-o", runtime, "-")
	for seed, compared := uint64(0), 0; compared < 16; seed++ {
		text := randprog.Generate(seed)
		if strings.Count(text, "@gc_throw") > 1 || needsRuntime.MatchString(text) {
			continue
		}
		compared++
		want, err := interpret(text, randprog.MaxSteps)
		if err != nil {
			t.Fatalf("program %d: %v", seed, err)
		}
		testenv.Run(t, text, "llc-22", "-O1", "-relocation-model=pic", "-filetype=obj", "-o", object)
		testenv.Run(t, "", "gcc", "-o", program, object, runtime, "-lm")
		if got := testenv.Run(t, "", program); got != want {
			t.Errorf("program %d: LLVM's code prints %q, but the interpreter %q", seed, got, want)
		}
	}
}

var needsRuntime = regexp.MustCompile(`"deopt"|"gc-transition"|invoke|get\.pointer`)

func TestReduce(t *testing.T) {
	divides := func(text string) bool {
		_, err := interpret(text, 50_000)
		return err == nil && strings.Contains(text, " srem ")
	}
	seed := uint64(0)
	for text := randprog.Generate(seed); len(text) > 15_000 || strings.Count(text, " srem ") < 3 || !divides(text); text = randprog.Generate(seed) {
		seed++
	}
	small := randprog.Reduce(randprog.Generate(seed), divides)
	if !divides(small) || strings.Count(small, "\n  ") > 10 {
		t.Errorf("program %d reduces only to\n%s", seed, small)
	}
}
