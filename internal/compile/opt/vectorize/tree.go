package vectorize

import (
	"cmp"
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/fold"
	"github.com/stillpoint/stillpoint/internal/compile/edit/lanes"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

const (
	maxDepth   = 10
	maxBundles = 64
	impossible = -1 << 20 // As a gain.
)

// A bundle is some scalars that may become the lanes of one vector.
type bundle struct {
	scalars  []ssa.Value
	operands []int     // In Lines.bundles, if an instruction is to make the vector.
	loads    []*access // If a load is.
	vector   ssa.Value // Once it has been made.
	gain     int       // Of the tree from here up, beside the scalars that it makes needless.
}

// grow adds the better of two bundles: one that gathers its scalars, or one that does their work. They
// are needless if their users go, and only if those are all that they have.
func (p *Lines) grow(scalars []ssa.Value, b ssa.Block, usersGo bool, depth int) int {
	chosen := bundle{scalars: scalars, gain: p.gainOfGathering(scalars)}
	if known := p.made[scalars[0]]; slices.Equal(known.scalars, scalars) {
		chosen = bundle{scalars: scalars, vector: known.vector}
	} else if depth > 0 && len(p.bundles) < maxBundles && p.areAlike(scalars, b) {
		if computed := p.compute(scalars, b, usersGo, depth); computed.gain >= chosen.gain {
			chosen = computed
		}
	}
	p.bundles = append(p.bundles, chosen)
	return len(p.bundles) - 1
}

func (p *Lines) typeOf(scalars []ssa.Value) ssa.Type {
	if t := ssa.Packed(len(scalars), p.f.Type(scalars[0])); t.Bits() <= p.features.VectorBits() {
		return t
	}
	return ssa.Void
}

func (p *Lines) gainOfGathering(scalars []ssa.Value) int {
	switch isVariable := func(v ssa.Value) bool { return p.f.Op(v) != ssa.OpConst }; {
	case p.typeOf(scalars) == ssa.Void:
		return impossible
	case !slices.ContainsFunc(scalars, isVariable), slices.Min(scalars) == slices.Max(scalars):
		return -1
	case p.f.Type(scalars[0]).IsFloat():
		return -2 * (len(scalars) - 1)
	}
	return -2 * (2*len(scalars) - 1)
}

// areAlike reports whether different instructions of a block, which were there at the start, do the same thing.
func (p *Lines) areAlike(scalars []ssa.Value, b ssa.Block) bool {
	f, first := p.f, p.f.Inst(scalars[0])
	for i, v := range scalars {
		in := f.Inst(v)
		if in.Block != b || int(v) >= len(p.positions) || in.Op != first.Op || in.Sub != first.Sub || in.Op == ssa.OpPhi || len(f.Args(v)) == 0 ||
			f.Type(f.Arg(v, 0)) != f.Type(f.Arg(scalars[0], 0)) || slices.Contains(scalars[:i], v) {
			return false
		}
	}
	return p.typeOf(scalars) != ssa.Void || first.Op == ssa.OpICmp || first.Op == ssa.OpFCmp
}

func (p *Lines) compute(scalars []ssa.Value, b ssa.Block, usersGo bool, depth int) bundle {
	f, in := p.f, *p.f.Inst(scalars[0])
	made := bundle{scalars: scalars}
	usersGo = usersGo && !slices.ContainsFunc(scalars, func(v ssa.Value) bool { return p.uses.Count(v) > 1 })
	if usersGo {
		made.gain = len(scalars) * scalarCost(&in)
	}
	if in.Op == ssa.OpLoad {
		made.loads, made.gain = p.neighbours(scalars), made.gain-1
		if made.loads == nil {
			made.gain = impossible
		}
		return made
	}
	if !in.Op.IsPure() || in.Op.IsShift() && in.Type.Bits() < 32 || in.Op != ssa.OpSelect && f.Type(f.Arg(scalars[0], 0)) == ssa.I1 {
		return bundle{gain: impossible}
	}
	var standIns []ssa.Value
	for _, operands := range p.operandsOf(scalars) {
		operand := p.grow(operands, b, usersGo, depth-1)
		made.operands, made.gain = append(made.operands, operand), made.gain+p.bundles[operand].gain
		if made.gain < impossible/2 {
			return made
		}
		standIns = append(standIns, p.standIn(operands))
	}
	trial := lanes.Builder{F: f, Features: p.features, Add: func(in ssa.Inst, args ...ssa.Value) ssa.Value {
		made.gain -= vectorCost(p.features, &in, len(args))
		return f.New(in, args...)
	}}
	if widenOne(trial, &in, standIns) == 0 {
		made.gain = impossible
	}
	return made
}

// standIn returns something like the vector of some scalars, to try an instruction out with.
func (p *Lines) standIn(scalars []ssa.Value) ssa.Value {
	f := p.f
	if f.Type(scalars[0]) == ssa.I1 {
		return f.New(ssa.Inst{Op: ssa.OpPhi, Type: ssa.Packed(len(scalars), f.Type(f.Arg(scalars[0], 0))).Mask()})
	}
	if slices.Min(scalars) == slices.Max(scalars) {
		return f.New(ssa.Inst{Op: ssa.OpVector, Type: p.typeOf(scalars)}, scalars[0])
	}
	return f.New(ssa.Inst{Op: ssa.OpPhi, Type: p.typeOf(scalars)})
}

// widenOne is widenPlain, with selects and shifts of 32 bits or more.
func widenOne(b lanes.Builder, in *ssa.Inst, args []ssa.Value) ssa.Value {
	t := b.F.Type(args[0])
	switch {
	case in.Op == ssa.OpSelect:
		return b.Select(args[0], args[1], args[2])
	case !in.Op.IsShift():
		return widenPlain(b, in, args)
	}
	op, _ := lanes.BinaryOp(in.Op)
	if count, known := b.F.IsConst(lanes.Uniform(b.F, args[1])); known {
		return b.ShiftBy(op, args[0], fold.ShiftCount(in.Type, count))
	}
	return b.Binary(op, args[0], b.Binary(ssa.LaneAnd, args[1], b.Const(t, int64(in.Type.Bits()-1))))
}

// operandsOf exchanges the arguments of a commutative instruction if that makes them more like the first one's.
func (p *Lines) operandsOf(scalars []ssa.Value) [][]ssa.Value {
	f := p.f
	operands := make([][]ssa.Value, len(f.Args(scalars[0])))
	for i, v := range scalars {
		for j, arg := range f.Args(v) {
			operands[j] = append(operands[j], arg)
		}
		if i > 0 && f.Op(v).IsCommutative() {
			x, y := operands[0], operands[1]
			if p.likeness(x[0], y[i], 2)+p.likeness(y[0], x[i], 2) > p.likeness(x[0], x[i], 2)+p.likeness(y[0], y[i], 2) {
				x[i], y[i] = y[i], x[i]
			}
		}
	}
	return operands
}

func (p *Lines) likeness(x, y ssa.Value, depth int) int {
	f := p.f
	switch {
	case x == y:
		return 3
	case f.Op(x) != f.Op(y):
		return 0
	case f.Op(x) == ssa.OpLoad && p.aliases.Locate(x).Base == p.aliases.Locate(y).Base:
		return 3
	case depth > 0 && f.Op(x).IsBinary() && max(p.likeness(f.Arg(x, 0), f.Arg(y, 0), depth-1), p.likeness(f.Arg(x, 0), f.Arg(y, 1), depth-1)) > 1:
		return 2
	}
	return 1
}

// neighbours returns some loads of the stretch, if they are in order in memory and can all be made where the earliest is.
func (p *Lines) neighbours(loads []ssa.Value) (found []*access) {
	for i, v := range loads {
		at := slices.IndexFunc(p.stretch, func(a access) bool { return a.inst == v })
		if at < 0 || !isPackable(p.f.Inst(v), p.f.Type(v)) || i > 0 && !follows(found[i-1], &p.stretch[at]) {
			return nil
		}
		found = append(found, &p.stretch[at])
	}
	earliest := slices.MinFunc(found, byPosition)
	if slices.ContainsFunc(found, func(a *access) bool { return !p.canMove(a, earliest.at) }) {
		return nil
	}
	return found
}

// write makes a bundle's vector, for a user that will stand just before an instruction. All but a gather go beside their
// own scalars, where later trees can use them too.
func (p *Lines) write(index int, user ssa.Value) ssa.Value {
	f, made := p.f, p.bundles[index]
	builderAt := func(v ssa.Value) lanes.Builder {
		return lanes.Builder{F: f, Features: p.features, Add: edit.Before(f, v).Emit}
	}
	switch known := p.made[made.scalars[0]]; {
	case slices.Equal(known.scalars, made.scalars):
		return known.vector
	case made.loads != nil:
		earliest := slices.MinFunc(made.loads, byPosition)
		made.vector = p.widenAccess(made.loads, earliest)
		for _, load := range made.loads {
			load.hoisted = max(load.hoisted, load.at-earliest.at)
		}
	case made.operands == nil:
		return builderAt(user).Vector(made.scalars...)
	default:
		last := slices.MaxFunc(made.scalars, func(x, y ssa.Value) int { return cmp.Compare(p.positions[x], p.positions[y]) })
		var args []ssa.Value
		for _, operand := range made.operands {
			args = append(args, p.write(operand, last))
		}
		in := *f.Inst(last)
		made.vector = widenOne(builderAt(last), &in, args)
	}
	if p.made == nil {
		p.made = map[ssa.Value]bundle{}
	}
	p.made[made.scalars[0]] = made
	return made.vector
}
