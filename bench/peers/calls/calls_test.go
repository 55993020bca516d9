package calls

import "testing"

// A caller times b.N calls each way. Every call adds the next of the numbers from 1 to b.N.
type caller struct {
	name         string
	fromGo, toGo func(*testing.B)
}

var callers = []caller{{"wazero", wazeroFromGo, wazeroToGo}, {"stillpoint", stillpointFromGo, stillpointToGo}}

func BenchmarkCallFromGo(b *testing.B) {
	for _, c := range callers {
		runPeer(b, c.name, c.fromGo)
	}
}

func BenchmarkCallToGo(b *testing.B) {
	for _, c := range callers {
		runPeer(b, c.name, c.toGo)
	}
}

// BenchmarkFirstFunction creates an engine, compiles a function of ten instructions, calls it and closes the engine.
func BenchmarkFirstFunction(b *testing.B) {
	runPeer(b, "wazero", wazeroFirstFunction)
	runPeer(b, "stillpoint", stillpointFirstFunction)
}

// BenchmarkFurtherFunction compiles, calls and frees that function in a live engine.
func BenchmarkFurtherFunction(b *testing.B) {
	runPeer(b, "wazero", wazeroFurtherFunction)
	runPeer(b, "stillpoint", stillpointFurtherFunction)
}

func runPeer(b *testing.B, name string, measure func(*testing.B)) {
	b.Run("peer="+name, func(b *testing.B) {
		b.ReportAllocs()
		measure(b)
	})
}

// mix is the function of ten instructions.
func mix(a, b int64) int64 { return (((a+b)*3^a)<<2-b|1)*a + b&0xffff }

func checkSum(b *testing.B, total int64) {
	if n := int64(b.N); total != n*(n+1)/2 {
		b.Fatalf("the sum of 1 to %d is not %d", n, total)
	}
}

func checkMix(b *testing.B, got int64) {
	if got != mix(20, 22) {
		b.Fatalf("mix(20, 22) = %d, want %d", got, mix(20, 22))
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
