package program_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/program"
)

func TestPrintsAsCDoes(t *testing.T) {
	testenv.NeedsNative(t)
	engine, err := jit.New(jit.Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	var output strings.Builder
	if err := program.Define(engine, &output); err != nil {
		t.Fatal(err)
	}
	thread := engine.NewThread(t.Context())
	for _, test := range []struct {
		function string
		bits     uint64
		want     string
	}{
		{"print_i64", 1 << 63, "-9223372036854775808"},
		{"print_f64", math.Float64bits(1.0 / 1024), "0.000976562"}, // A tie, which goes to the even digit.
		{"print_f64", math.Float64bits(-1e-12), "-0.000000000"},
		{"print_f64", math.Float64bits(1e23), "99999999999999991611392.000000000"},
		{"print_f64", math.Float64bits(math.Inf(1)), "inf"},
		{"print_f64", math.Float64bits(math.Inf(-1)), "-inf"},
		{"print_f64", 0x7FF8 << 48, "nan"},
		{"print_f64", 0xFFF8 << 48, "-nan"},
	} {
		output.Reset()
		if _, err := engine.Function(test.function).Call(thread, test.bits); err != nil || output.String() != test.want+"\n" {
			t.Errorf("%s(%#x) printed %q (%v), want %q", test.function, test.bits, &output, err, test.want)
		}
	}
}
