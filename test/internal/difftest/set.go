package difftest

import (
	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/private"
	"github.com/stillpoint/stillpoint/jit"
)

// An InstructionSet is the most that generated code may use. A processor that lacks it runs what it has.
type InstructionSet uint8

// The instruction sets. Each of the first [VectorSets] has vectors of another width.
const (
	AVX512 InstructionSet = iota
	AVX2
	SSE2
	AVX // Which has its own encodings, but no wider integer vectors.
	SSE41
	VectorSets = 3
)

// String names the set.
func (s InstructionSet) String() string {
	return [...]string{"AVX-512", "AVX2", "SSE2", "AVX", "SSE4.1"}[s]
}

func (s InstructionSet) features() abi.Features {
	const sse41 = abi.POPCNT | abi.SSE41
	const avx2 = sse41 | abi.AVX | abi.FMA | abi.BMI | abi.AVX2
	return [...]abi.Features{AVX512: avx2 | abi.AVX512, AVX2: avx2, AVX: sse41 | abi.AVX, SSE41: sse41}[s]
}

func (s InstructionSet) limit(options *jit.Options) {
	options.Baseline = s == SSE2
	private.Of(options).Without = ^s.features()
}

// setOf returns the instruction set that a way compiles for.
func setOf(way Way) InstructionSet {
	switch way := way.(type) {
	case Native:
		return way.Set
	case Rewritten:
		return setOf(way.Then)
	case Stage:
		return way.Set
	}
	return SSE2
}
