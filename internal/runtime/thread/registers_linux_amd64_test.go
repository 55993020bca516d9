package thread

// The assembly of the crossings must name registers. This runs code that is made from the description
// of the machine through each crossing, and wants every register that the description names to arrive.

import (
	"testing"

	"github.com/stillpoint/stillpoint/internal/abi"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/x86"
	"github.com/stillpoint/stillpoint/stackmap"
)

// A probe has a row of the overflow words for each of these moments, with a word for each register.
const (
	onEntry = iota
	beforeCall
	afterCall
	onReturn
	calleeRow
)

func wordOf(row int, r target.Reg) int     { return row*int(target.NoReg) + int(r) }
func pattern(row int, r target.Reg) uint64 { return 0xA5A5<<48 | uint64(wordOf(row, r)) }

// probe is a function that stores every register, loads every register, calls, and does both again.
func probe() []byte {
	var a x86.Assembler
	word := func(row int, r target.Reg) x86.RM {
		return x86.Mem(abi.Machine.Context, abi.Overflow+8*int32(wordOf(row, r)))
	}
	exchange := func(stored, loaded int) {
		for r := range abi.Machine.Allocatable.All() {
			op := x86.MOV
			if x86.IsVector(r) {
				op = x86.MOVS
			}
			a.RMReg(op, 8, word(stored, r), r)
			a.RegRM(op, 8, r, word(loaded, r))
		}
	}
	a.RMImm(x86.SUB, 8, x86.R(x86.RSP), 8)
	exchange(onEntry, beforeCall)
	a.Unary(x86.CALL, 8, word(calleeRow, 0))
	a.RMImm(x86.ADD, 8, x86.R(x86.RSP), 8)
	exchange(afterCall, onReturn)
	a.Raw(x86.RET)
	return a.Finish()
}

func (file *Registers) of(r target.Reg) *uint64 {
	if number := numberOf(r); number >= stackmap.XMM0 {
		return &file.Floats[number-stackmap.XMM0]
	}
	return &file.Ints[numberOf(r)]
}

func registersOf(p *target.Passing) (all target.RegSet) {
	for _, regs := range p.Regs {
		all |= target.SetOf(regs...)
	}
	return all
}

func TestCrossingsAgreeWithTheMachine(t *testing.T) {
	args, results, saved := registersOf(&abi.C.Args), registersOf(&abi.C.Results), abi.C.Preserved
	for _, conv := range []ssa.Conv{ssa.ConvGHC, ssa.ConvPreserveNone} {
		args |= registersOf(&abi.ConventionOf(conv).Args)
	}
	words := abi.C.Args.Regs[target.General][:4]
	fewArgs, fewResults := target.SetOf(words...), abi.C.Results.Regs[target.General][0].Set()
	everything := abi.Machine.Allocatable

	for _, crossing := range []struct {
		name              string
		stub              func([]byte, HostID) // Nil for a poll.
		toGo, fromGo      target.RegSet
		callsWithFewWords bool
	}{
		{"host", WriteHostStub, args | saved, results | saved, false},
		{"host of few words", WriteHostWordsStub, fewArgs | saved, fewResults | saved, true},
		{"poll", nil, everything, everything, false},
	} {
		t.Run(crossing.name, func(t *testing.T) {
			expect := func(when string, regs target.RegSet, row int, got func(target.Reg) uint64) {
				for r := range regs.All() {
					if got(r) != pattern(row, r) {
						t.Errorf("%s, %s is %#x", when, abi.Machine.Name(r), got(r))
					}
				}
			}
			owner := &hosts{}
			th := newThread(t, owner)
			inRow := func(row int) func(target.Reg) uint64 {
				return func(r target.Reg) uint64 { return th.Overflow()[wordOf(row, r)] }
			}
			owner.host = func() error {
				expect("in Go", crossing.toGo, beforeCall, func(r target.Reg) uint64 { return *th.Exit().of(r) })
				for r := range everything.All() {
					*th.Exit().of(r) = pattern(afterCall, r)
				}
				return nil
			}

			code := probe()
			block, err := th.world.Arena.Code(StubBytes+len(code), 1)
			if err != nil {
				t.Fatal(err)
			}
			copy(block.Bytes[StubBytes:], code)
			callee := block.Address
			if crossing.stub != nil {
				crossing.stub(block.Bytes, 0)
			} else {
				callee, owner.interrupted = th.world.Routine(abi.Poll), owner.host
			}
			th.Overflow()[wordOf(calleeRow, 0)] = uint64(callee)
			for r := range everything.All() {
				th.Overflow()[wordOf(beforeCall, r)], th.Overflow()[wordOf(onReturn, r)] = pattern(beforeCall, r), pattern(onReturn, r)
				*th.Transfer().of(r) = pattern(onEntry, r)
			}

			passed, returned := args, results
			th.Enter()
			if crossing.callsWithFewWords {
				passed, returned = fewArgs, fewResults
				arg := func(i int) uint64 { return pattern(onEntry, words[i]) }
				_, err = th.CallWords(block.Address+StubBytes, arg(0), arg(1), arg(2), arg(3))
			} else {
				err = th.Call(block.Address+StubBytes, nil)
			}
			th.Leave()
			if err != nil {
				t.Fatal(err)
			}
			expect("on entry", passed, onEntry, inRow(onEntry))
			expect("back from Go", crossing.fromGo, afterCall, inRow(afterCall))
			expect("back in Go", returned, onReturn, func(r target.Reg) uint64 { return *th.Transfer().of(r) })
		})
	}
}
