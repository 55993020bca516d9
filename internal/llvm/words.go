package llvm

import "github.com/stillpoint/stillpoint/internal/ssa"

// The keywords that both the reader and the printer know, indexed by what they stand for.
var (
	intPredicates   = []string{"eq", "ne", "ult", "uge", "ugt", "ule", "slt", "sge", "sgt", "sle"}
	floatPredicates = []string{
		"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
	}
	orderings = []string{"", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"}
	atomicOps = []string{
		"xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin",
		"fadd", "fsub", "fmax", "fmin", "uinc_wrap", "udec_wrap",
	}
	tailMarkers = []string{"", "tail", "musttail", "notail"}
	linkages    = []string{
		"external", "internal", "private", "weak", "weak_odr", "linkonce", "linkonce_odr", "common", "extern_weak",
		"available_externally", "appending",
	}
	visibilities = []string{"default", "hidden", "protected"}
	selections   = []string{"any", "exactmatch", "largest", "nodeduplicate", "samesize"}
	conventions  = []string{
		ssa.ConvC: "ccc", ssa.ConvFast: "fastcc", ssa.ConvCold: "coldcc", ssa.ConvTail: "tailcc",
		ssa.ConvGHC: "ghccc", ssa.ConvPreserveMost: "preserve_mostcc", ssa.ConvPreserveNone: "preserve_nonecc",
	}
)

// flagWords lists the flags that follow an opcode, in the order that LLVM wants them.
var flagWords = [...]struct {
	word string
	flag ssa.Flags
}{
	{"inbounds", ssa.FlagInBounds}, {"nusw", ssa.FlagNUSW}, {"nuw", ssa.FlagNUW}, {"nsw", ssa.FlagNSW},
	{"exact", ssa.FlagExact}, {"disjoint", ssa.FlagDisjoint}, {"nneg", ssa.FlagNonNeg}, {"samesign", ssa.FlagSameSign},
	{"weak", ssa.FlagWeak}, {"volatile", ssa.FlagVolatile},
	{"fast", ssa.FastMath}, {"reassoc", ssa.FlagReassociate}, {"nnan", ssa.FlagNoNaNs}, {"ninf", ssa.FlagNoInfs},
	{"nsz", ssa.FlagNoSignedZeros}, {"arcp", ssa.FlagReciprocal}, {"contract", ssa.FlagContract},
	{"afn", ssa.FlagApproximate},
}

// opsByHash is an open-addressed table of the source form's opcodes, quicker than a map to make and to search.
var opsByHash = func() (table [256]ssa.Op) {
	for op := range ssa.NumOps {
		if !op.InSource() || op.Family() == ssa.Leaves || op == ssa.OpBranch {
			continue
		}
		slot := hashOpcode(op.String())
		for table[slot] != ssa.OpInvalid {
			slot++
		}
		table[slot] = op
	}
	return table
}()

func hashOpcode(word string) uint8 {
	return word[0]*7 + word[len(word)/2]*29 + word[len(word)-1]*3 + uint8(len(word))
}

// opNamed returns the op of an opcode, or OpInvalid. Every "br" is an OpJump at first.
func opNamed(word string) ssa.Op {
	slot := hashOpcode(word)
	for opsByHash[slot] != ssa.OpInvalid && opsByHash[slot].String() != word {
		slot++
	}
	return opsByHash[slot]
}

// brackets returns what encloses the members of a composite type or constant.
func brackets(types *ssa.Types, t ssa.Type) (opener, closer string) {
	switch {
	case t.Kind() == ssa.KindArray:
		return "[", "]"
	case t.Kind() == ssa.KindVector:
		return "<", ">"
	case types.Shape(t).Packed:
		return "<{", "}>"
	}
	return "{", "}"
}
