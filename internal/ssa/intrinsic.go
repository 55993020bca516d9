package ssa

import "strings"

// An Intrinsic is the name of a function built into LLVM, without "llvm." and the
// suffixes that spell its types. It is empty for an ordinary function.
type Intrinsic string

// The intrinsics that more than one pass knows.
const (
	GCStatepoint  Intrinsic = "experimental.gc.statepoint"
	GCResult      Intrinsic = "experimental.gc.result"
	GCRelocate    Intrinsic = "experimental.gc.relocate"
	GCPointerBase Intrinsic = "experimental.gc.get.pointer.base"
	GCOffset      Intrinsic = "experimental.gc.get.pointer.offset"
	Deoptimize    Intrinsic = "experimental.deoptimize"
	Guard         Intrinsic = "experimental.guard"
	GCRoot        Intrinsic = "gcroot"
	StackMap      Intrinsic = "experimental.stackmap"
	Patchpoint    Intrinsic = "experimental.patchpoint"
	LifetimeStart Intrinsic = "lifetime.start"
	LifetimeEnd   Intrinsic = "lifetime.end"
	PtrMask       Intrinsic = "ptrmask"
)

// MarksLife reports whether it is llvm.lifetime.start or llvm.lifetime.end, a tenth of what a front end emits.
func (name Intrinsic) MarksLife() bool { return name == LifetimeStart || name == LifetimeEnd }

func intrinsicNamed(name string) Intrinsic {
	name, ok := strings.CutPrefix(name, "llvm.")
	if !ok {
		return ""
	}
	// These may end in any type's name, a struct's included.
	for _, known := range [...]Intrinsic{GCStatepoint, GCResult, GCRelocate, Deoptimize, Patchpoint} {
		if strings.HasPrefix(name, string(known)) {
			return known
		}
	}
	for {
		dot := strings.LastIndexByte(name, '.')
		if dot < 0 || !spellsType(name[dot+1:]) {
			return Intrinsic(name)
		}
		name = name[:dot]
	}
}

func spellsType(word string) bool {
	return len(word) >= 2 && strings.IndexByte("ifpva", word[0]) >= 0 && word[1] >= '0' && word[1] <= '9'
}
