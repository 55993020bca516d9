package verify

import "github.com/stillpoint/stillpoint/internal/ssa"

// vectorInstruction checks the ops that only packed types have. Whether the machine has one is for the selector to say.
func (c *checker) vectorInstruction(in *ssa.Inst, args []ssa.Value) {
	c.typed(len(args) > 0, "has the wrong number of operands")
	f, t, x := c.f, in.Type, c.f.Type(args[0])
	switch in.Op {
	case ssa.OpVector:
		c.typed(t.IsPacked() && (len(args) == 1 || len(args) == t.Lanes()), "needs one value, or one for each lane")
		for _, lane := range args {
			c.typed(f.Type(lane) == t.Lane(), "has a lane of another type")
		}
	case ssa.OpLane:
		c.shape(args, x.IsPacked() && t == x.Lane() && uint64(in.Aux) < uint64(x.Lanes()), x)
	case ssa.OpSignBits:
		c.shape(args, x.IsPacked() && t == ssa.I64, x)
	case ssa.OpShuffle:
		c.typed(t.IsPacked() && x.IsPacked() && len(args) == 2+t.Lanes(), "needs two vectors and an index for each lane")
		c.shape(args[:2], t.Lane() == x.Lane(), x, x)
		for _, arg := range args[2:] {
			index, known := f.IsConst(arg)
			c.typed(known && index >= ssa.AnyLane && index < 2*int64(x.Lanes()), "names no lane")
		}
	case ssa.OpMaskedLoad:
		c.typed(t.IsPacked(), "needs a vector")
		c.shape(args, true, anyPointer, t.Mask())
	case ssa.OpMaskedStore:
		c.typed(len(args) == 3 && f.Type(args[1]).IsPacked(), "needs a vector")
		c.shape(args, t == ssa.Void, anyPointer, f.Type(args[1]), f.Type(args[1]).Mask())
	default:
		c.lanewise(in, args)
	}
}

func (c *checker) lanewise(in *ssa.Inst, args []ssa.Value) {
	op, t, x := ssa.LaneOp(in.Sub), in.Type, c.f.Type(args[0])
	c.typed(op < ssa.NumLaneOps && t.IsPacked() && x.IsPacked() && t.Lanes() == x.Lanes(), "needs vectors of one length")
	switch {
	case op.Converts():
		c.shape(args, t != x, x)
	case op == ssa.LaneCompare:
		c.shape(args, t == x.Mask(), x, x)
	case op == ssa.LaneSelect:
		c.shape(args, true, t.Mask(), t, t)
	case op.IsShift() && c.f.Type(args[len(args)-1]) == ssa.I32:
		c.shape(args, true, t, ssa.I32)
	default:
		c.shape(args, true, []ssa.Type{t, t, t}[:op.Operands()]...)
	}
}
