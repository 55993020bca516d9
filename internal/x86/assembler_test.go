package x86

import (
	"math/rand/v2"
	"testing"

	"golang.org/x/arch/x86/x86asm"
)

func TestJumpsAndLinksReachTheirLabels(t *testing.T) {
	const labels = 40
	var a Assembler
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		a.Reset(labels)
		targets := map[Mark]Label{}
		var aligned []Mark
		for l := range Label(labels) {
			a.Bind(l)
			a.Nops(1 + random.IntN(1+int(seed%60)))
			target := Label(min(max(int(l)+random.IntN(13)-6, 0), labels-1))
			switch random.IntN(8) {
			case 0:
				a.Align(8, 0)
				aligned = append(aligned, a.Here())
			case 1:
				a.AlignLoop(max(target, min(l+1, labels-1)))
			case 2:
				targets[a.Here()] = target
				a.RMImm(CMP, 4, At(target), 1000)
			default:
				targets[a.Here()] = target
				a.Jump(Cond(random.IntN(int(Always)+1)), target)
			}
		}
		code := a.Finish()
		for mark, target := range targets {
			at := a.Offset(mark)
			inst, err := x86asm.Decode(code[at:], 64)
			if err != nil {
				t.Fatal(err)
			}
			distance, isJump := inst.Args[0].(x86asm.Rel)
			if !isJump {
				distance = x86asm.Rel(inst.Args[0].(x86asm.Mem).Disp)
			}
			if got := int(at) + inst.Len + int(distance); got != int(a.LabelOffset(target)) {
				t.Fatalf("seed %d: %v at %d reaches %d, not %d", seed, inst, at, got, a.LabelOffset(target))
			}
		}
		for _, mark := range aligned {
			if a.Offset(mark)%8 != 0 {
				t.Fatalf("seed %d: offset %d is not aligned", seed, a.Offset(mark))
			}
		}
	}
}
