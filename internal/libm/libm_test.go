package libm_test

import (
	"encoding/binary"
	"flag"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"golang.org/x/sys/cpu"

	"github.com/stillpoint/stillpoint/internal/libm"
	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
)

var (
	inputs = flag.Int("inputs", 20_000, "how many random arguments each function gets")
	seed   = flag.Uint64("seed", 1, "the seed of the random arguments")
)

// compiled returns a function of the library. If single, it is the form on floats.
func compiled(t *testing.T, name string, single bool, options jit.Options) func(arguments) float64 {
	t.Helper()
	testenv.NeedsNative(t)
	engine, err := jit.New(jit.Config{Options: options})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = engine.Close() })
	onFloats := single && libm.Module(name+"f") != nil
	if onFloats {
		name += "f"
	}
	source := libm.Module(name)
	module, err := engine.Load((*ir.Module)(source))
	if err != nil {
		t.Fatal(err)
	}
	f, thread := module.Function(name), engine.NewThread(t.Context())
	words := make([]uint64, len(source.Lookup(name).Body.Params))
	return func(args arguments) float64 {
		for i := range words {
			words[i] = bitsOf(args[i], onFloats)
		}
		results, err := f.Call(thread, words...)
		if err != nil {
			t.Fatal(err)
		}
		if onFloats {
			return float64(math.Float32frombits(uint32(results[0])))
		}
		return narrowed(math.Float64frombits(results[0]), single)
	}
}

func narrowed(x float64, single bool) float64 {
	if single {
		return float64(float32(x))
	}
	return x
}

func bitsOf(x float64, single bool) uint64 {
	if single {
		return uint64(math.Float32bits(float32(x)))
	}
	return math.Float64bits(x)
}

// batches yields f's special cases, and then its random ones.
func (f function) batches(single bool) iter.Seq[[]arguments] {
	const most = 500_000
	return func(yield func([]arguments) bool) {
		s, batch := source{rand.New(rand.NewPCG(*seed, 0)), formatOf(single)}, f.specialCases()
		for left := *inputs; len(batch) > 0; left -= len(batch) {
			for i := range batch {
				for j, x := range batch[i] {
					batch[i][j] = narrowed(x, single)
				}
			}
			if !yield(batch) {
				return
			}
			batch = make([]arguments, min(left, most))
			for i := range batch {
				batch[i] = f.draw(s)
			}
		}
	}
}

// An answer is what testdata/oracle.c says.
type answer struct{ Glibc, Precise, Rest float64 }

func ask(t *testing.T, oracle, name string, batch []arguments) []answer {
	t.Helper()
	var question []byte
	for _, args := range batch {
		for _, x := range args {
			question = binary.LittleEndian.AppendUint64(question, math.Float64bits(x))
		}
	}
	answers := make([]answer, len(batch))
	if _, err := binary.Decode([]byte(testenv.Run(t, string(question), oracle, name)), binary.LittleEndian, answers); err != nil {
		t.Fatal(err)
	}
	return answers
}

// distance counts the steps between two numbers. It is infinite if they differ in sign, or in being finite or a NaN.
func distance(x, y float64, single bool) float64 {
	switch {
	case math.IsNaN(x) && math.IsNaN(y):
		return 0
	case math.IsNaN(x) || math.IsNaN(y) || math.Signbit(x) != math.Signbit(y) || math.IsInf(x, 0) != math.IsInf(y, 0):
		return math.Inf(1)
	}
	return math.Abs(float64(int64(bitsOf(x, single) - bitsOf(y, single))))
}

// errorOf returns the error of a result in ulps of the true value, or zero if there is nothing finite to compare.
func (a answer) errorOf(result float64, single bool) float64 {
	if math.IsNaN(result) || math.IsInf(result, 0) || math.IsNaN(a.Rest) {
		return 0
	}
	f := formatOf(single)
	_, exponent := math.Frexp(max(math.Abs(a.Precise), math.SmallestNonzeroFloat64))
	scale := int(f.digits) - max(exponent, 3-int(f.limit))
	rest := math.Ldexp(a.Rest, scale)
	if math.Abs(a.Precise) < 1 {
		rest = math.Ldexp(a.Rest, scale-128)
	}
	return math.Abs(math.Ldexp(result-a.Precise, scale) - rest)
}

// maxError returns how many ulps a function may be from the truth.
func maxError(name string) float64 {
	switch name {
	case "fmod", "fma":
		return 0.501
	case "log10", "exp10", "sinh", "cosh", "tanh": // These follow glibc part of the way.
		return 1.8
	}
	return 0.55
}

// maxDistance returns how many ulps a result may be from glibc's.
func maxDistance(name string, single bool, x float64) float64 {
	switch size := math.Abs(x); {
	case name == "fmod" || name == "fma":
		return 0
	// Here glibc's own results differ by so much between processors.
	case !cpu.X86.HasFMA && (name == "tanh" && size < 1 || (name == "sinh" || name == "cosh") && size > (formatOf(single).limit-0.01)*math.Ln2):
		return 4
	}
	return 1
}

// The long run is: go test ./internal/libm -run Glibc -v -timeout 0 -inputs 30000000
func TestAgainstGlibc(t *testing.T) {
	testenv.NeedsNative(t)
	oracle := filepath.Join(t.TempDir(), "oracle")
	testenv.Run(t, "", "gcc", "-O1", "-fno-builtin", "-o", oracle, "testdata/oracle.c", "-lm")
	for _, f := range functions {
		t.Run(f.name, func(t *testing.T) { f.compare(t, oracle, f.name, false) })
		if f.name != "fma" { // The legaliser expands that one on floats.
			t.Run(f.name+"f", func(t *testing.T) { f.compare(t, oracle, f.name+"f", true) })
		}
	}
}

func (f function) compare(t *testing.T, oracle, name string, single bool) {
	apply := compiled(t, f.name, single, jit.Options{Level: jit.O2})
	var total, different, far, failures int
	var worstDistance, worstError float64
	for batch := range f.batches(single) {
		for i, a := range ask(t, oracle, name, batch) {
			args := batch[i]
			got := apply(args)
			steps, ulps := distance(got, a.Glibc, single), a.errorOf(got, single)
			if steps > 1 && a.errorOf(a.Glibc, single) > 4 { // glibc loses digits at the angles that are hardest to reduce.
				t.Logf("glibc's %s%x is %.0f ulps out, and ours %.3f", name, args[:f.arity], a.errorOf(a.Glibc, single), ulps)
				steps = 0
			}
			hasPayload := math.IsNaN(got) && math.Float64bits(got)<<13 != 0 && !slices.ContainsFunc(args[:], math.IsNaN)
			if steps > maxDistance(f.name, single, args[0]) || ulps > maxError(f.name) || hasPayload {
				failures++
				if failures <= 5 {
					t.Errorf("%s%x = %x (%#x), which is %.3f ulps out; glibc gives %x", name, args[:f.arity], got, math.Float64bits(got), ulps, a.Glibc)
				}
			}
			total, different, far = total+1, different+int(min(steps, 1)), far+int(min(steps/2, 1))
			worstDistance, worstError = max(worstDistance, steps), max(worstError, ulps)
		}
	}
	t.Logf("%s: of %d results, %d differ from glibc's, %d by over an ulp, and at most by %v; the worst error is %.3f ulps",
		name, total, different, far, worstDistance, worstError)
}

func TestSameBitsUnderAllOptions(t *testing.T) {
	for _, f := range functions {
		for _, single := range []bool{false, true} {
			t.Run(fmt.Sprint(f.name, "/single=", single), func(t *testing.T) {
				best := compiled(t, f.name, single, jit.Options{Check: true, Level: jit.O2})
				plain := compiled(t, f.name, single, jit.Options{Check: true, Level: jit.O0, Baseline: true})
				for batch := range f.batches(single) {
					for _, args := range batch {
						if x, y := math.Float64bits(best(args)), math.Float64bits(plain(args)); x != y {
							t.Fatalf("%x gives %#x, and %#x at -O0 on SSE2", args[:f.arity], x, y)
						}
					}
				}
			})
		}
	}
}

func TestExactResults(t *testing.T) {
	library := map[string]func(arguments) float64{}
	check := func(name string, want float64, args ...float64) {
		if library[name] == nil {
			library[name] = compiled(t, name, false, jit.Options{Level: jit.O2})
		}
		var all arguments
		copy(all[:], args)
		if got := library[name](all); math.Float64bits(got) != math.Float64bits(want) {
			t.Errorf("%s%v = %v, want %v", name, args, got, want)
		}
	}
	for n := -1074; n <= 1023; n++ {
		power := math.Ldexp(1, n)
		check("exp2", power, float64(n))
		check("pow", power, 2, float64(n))
		check("log2", float64(n), power)
	}
	for n := -307; n <= 308; n++ {
		power, _ := strconv.ParseFloat(fmt.Sprint("1e", n), 64)
		check("log10", float64(n), power)
		if n >= -22 && n <= 22 {
			check("pow", power, 10, float64(n))
			check("exp10", power, float64(n))
		}
	}
	for base := -300.0; base <= 300; base++ {
		for n, power := 1.0, base; math.Abs(power) < 1<<53 && n < 60; n, power = n+1, power*base {
			check("pow", power, base, n)
		}
		check("pow", math.Abs(base), base*base, 0.5)
	}
	for _, name := range []string{"exp", "cos", "cosh"} {
		check(name, 1, 0)
	}
	check("log", 0, 1)
	check("acos", 0, 1)
	check("acos", math.Pi, -1)
	check("asin", math.Pi/2, 1)
	check("atan", math.Pi/4, 1)
	check("exp", math.E, 1)
	check("log", 1, math.E)
}
