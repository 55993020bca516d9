package opt

// Each virtual object gets a stack object for its fields, and slots for its address once it is real and
// for whether it is null. The promoter then makes values of all three.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/edit"
	"github.com/stillpoint/stillpoint/internal/compile/edit/match"
	"github.com/stillpoint/stillpoint/internal/compile/lower"
	"github.com/stillpoint/stillpoint/internal/flow"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

type rewriting struct {
	home, real, isNull ssa.Value
	fields             []field // Of a web's first object: all that is ever stored in any of them. The rest stays zero.
}

type field struct {
	offset int64
	typ    ssa.Type
	meta   ssa.MetaID // For its alias class.
}

func (p *allocationSinker) each(do func(o *object)) {
	for i := 1; i < len(p.objects); i++ {
		if !p.objects[i].dropped {
			do(&p.objects[i])
		}
	}
}

func (p *allocationSinker) rewrite() {
	p.each(p.prepare)
	p.each(p.define)
	p.each(p.makeOnEscapes)
	p.each(p.rewriteUses)
	p.each(p.describe)                                                      // It moves operands.
	p.each(func(o *object) { p.f.Forward(o.value, p.f.Const(ssa.Ref, 0)) }) // Only dead addresses still name it.
}

func (p *allocationSinker) prepare(o *object) {
	f, web := p.f, p.webOf(o)
	o.home, o.real = newHome(p.fn, o.model), newSlot(f, ssa.Ref)
	if o.maybeNull {
		o.isNull = newSlot(f, ssa.I1)
	}
	for _, use := range o.uses {
		if use.role != accesses || use.isReal || f.Op(use.inst) != ssa.OpStore {
			continue
		}
		_, offset := match.Offset(f, f.Arg(use.inst, 0))
		web.addField(f, field{offset, match.AccessType(f, use.inst), f.Inst(use.inst).Meta})
	}
}

// addField keeps in mind that each field is copied for every object of the web, whatever that one has there.
// So a field's type must keep all its bits, and fields that overlap have no alias class.
func (web *object) addField(f *ssa.Function, stored field) {
	if stored.typ == ssa.I1 {
		stored.typ = ssa.I8
	}
	isNew, meta := true, &f.Module.Meta
	for i := range web.fields {
		known := &web.fields[i]
		isSame := known.offset == stored.offset && known.typ == stored.typ
		overlaps := known.offset < stored.offset+int64(stored.typ.Bytes()) && stored.offset < known.offset+int64(known.typ.Bytes())
		if overlaps && (!isSame || meta.At(known.meta).Access != meta.At(stored.meta).Access) {
			known.meta, stored.meta = 0, 0
		}
		isNew = isNew && !isSame
	}
	if isNew {
		web.fields = append(web.fields, stored)
	}
}

// define fills an object's home where it is defined.
func (p *allocationSinker) define(o *object) {
	f, at := p.f, o.value
	if f.Op(at) == ssa.OpPhi {
		at = f.AfterPhis(f.Inst(at).Block)
	}
	if o.model == o.value {
		clearHome(f, at, o.home)
		return
	}
	var values []ssa.Value
	fields := p.webOf(o).fields
	for _, x := range fields {
		values = append(values, p.merge(o, x.typ, edit.Undefined(f, x.typ), func(c edit.Cursor, input *object) ssa.Value {
			return loadFrom(c, x.typ, input.home, x.offset)
		}))
	}
	c := edit.Before(f, at)
	if o.maybeNull {
		c.Emit(ssa.Inst{Op: ssa.OpStore}, o.isNull, p.merge(o, ssa.I1, f.Const(ssa.I1, 1), p.nullness))
	}
	clearHome(f, at, o.home)
	for i, x := range fields {
		c.Emit(ssa.Inst{Op: ssa.OpStore}, c.Offset(o.home, x.offset), values[i])
	}
}

// merge makes a merge like o, of something that is read from each input.
func (p *allocationSinker) merge(o *object, t ssa.Type, ofNull ssa.Value, read func(edit.Cursor, *object) ssa.Value) ssa.Value {
	f := p.f
	args, first := slices.Clone(f.Args(o.value)), len(f.Args(o.value))-len(flow.Inputs(f, o.value))
	for i := first; i < len(args); i++ {
		input := p.objectAt(args[i])
		args[i] = ofNull
		if input != nil {
			args[i] = read(p.before(objectUse{inst: o.value, operand: int32(i)}), input)
		}
	}
	return f.AddBefore(o.value, ssa.Inst{Op: f.Op(o.value), Type: t, Pos: f.Inst(o.value).Pos}, args...)
}

// before returns where an operand is read.
func (p *allocationSinker) before(use objectUse) edit.Cursor {
	if in := p.f.Inst(use.inst); in.Op == ssa.OpPhi {
		return edit.AtEnd(p.f, p.f.Preds(in.Block)[use.operand].Block)
	}
	return edit.Before(p.f, use.inst)
}

func loadFrom(c edit.Cursor, t ssa.Type, object ssa.Value, offset int64) ssa.Value {
	return c.Emit(ssa.Inst{Op: ssa.OpLoad, Type: t}, c.Offset(object, offset))
}

func (p *allocationSinker) nullness(c edit.Cursor, o *object) ssa.Value {
	if !o.maybeNull {
		return p.f.Const(ssa.I1, 0)
	}
	return loadFrom(c, ssa.I1, o.isNull, 0)
}

func (p *allocationSinker) makeOnEscapes(o *object) {
	f := p.f
	for _, use := range o.uses {
		if use.isFirstEscape {
			p.make(o, edit.Before(f, lower.StartOfHandover(f, use.inst)))
		}
	}
	for _, edge := range o.making {
		pred := f.Preds(edge.Block)[edge.Index]
		if len(f.Succs(pred.Block)) > 1 {
			pred.Block = f.SplitEdge(pred.Block, int(pred.Index))
		}
		p.make(o, edit.AtEnd(f, pred.Block))
	}
}

func (p *allocationSinker) make(o *object, c edit.Cursor) {
	f := p.f
	in := *f.Inst(o.model)
	in.Aux = f.NewCall(*f.Call(o.model))
	made := f.AddBefore(c.At, in, slices.Clone(f.Args(o.model))...)
	for _, x := range p.webOf(o).fields {
		c.Emit(ssa.Inst{Op: ssa.OpStore, Meta: x.meta}, c.Offset(made, x.offset), loadFrom(c, x.typ, o.home, x.offset))
	}
	c.Emit(ssa.Inst{Op: ssa.OpStore}, o.real, made)
}

func (p *allocationSinker) rewriteUses(o *object) {
	f, checked := p.f, ssa.Block(0)
	for _, use := range slices.Backward(o.uses) {
		if use.role == merges || use.role == isDescribed && !use.isReal {
			continue
		}
		c := p.before(use)
		_, offset := match.Offset(f, f.Arg(use.inst, int(use.operand)))
		var pointer ssa.Value
		switch {
		case use.isReal || use.role == escapes:
			pointer = c.Offset(loadFrom(c, ssa.Ref, o.real, 0), offset)
		case use.role == accesses:
			pointer = c.Offset(o.home, offset)
		default:
			isEqual := p.nullness(c, o)
			if ssa.IntPredicate(f.Inst(use.inst).Sub) == ssa.NE {
				isEqual = c.Not(isEqual)
			}
			f.Forward(use.inst, isEqual)
			continue
		}
		f.Args(use.inst)[use.operand] = pointer
	}
	for _, use := range o.uses {
		if o.maybeNull && use.role == accesses && use.block != checked {
			p.faultIfNull(o, use.inst)
			checked = use.block
		}
	}
}

// describe gives each call whose state names a virtual object its fields instead.
func (p *allocationSinker) describe(o *object) {
	f := p.f
	for uses := o.uses; len(uses) > 0; uses = uses[1:] {
		if uses[0].role != isDescribed || uses[0].isReal {
			continue
		}
		var shape [3]int64
		for i, arg := range f.CallArgs(o.model) {
			shape[i] = f.Inst(arg).Aux
		}
		call, unmade := uses[0].inst, statepoint.Unmade{Slots: shape[0], Bytes: shape[1], Bits: shape[2]}
		for place, v := range f.Operands(call).Deopt {
			if base, offset := match.Offset(f, v); base == o.value {
				unmade.Mentions = append(unmade.Mentions, statepoint.Placed{Place: place, Offset: offset})
			}
		}
		uses = uses[len(unmade.Mentions)-1:]
		var values []ssa.Value
		for i, x := range p.webOf(o).fields {
			unmade.Fields = append(unmade.Fields, statepoint.Placed{Place: i, Offset: x.offset})
			values = append(values, loadFrom(edit.Before(f, lower.StartOfHandover(f, call)), x.typ, o.home, x.offset))
		}
		statepoint.Describe(f, call, &unmade, values)
	}
}

// faultIfNull keeps the fault of an access through null.
func (p *allocationSinker) faultIfNull(o *object, access ssa.Value) {
	f := p.f
	end := edit.OnlyIf(f, access, p.nullness(edit.Before(f, access), o), ssa.Unlikely, ssa.Likely)
	edit.Before(f, end).Emit(ssa.Inst{Op: ssa.OpLoad, Type: ssa.I8, Flags: ssa.FlagVolatile, Meta: f.Inst(access).Meta}, f.Const(ssa.Ptr, 0))
	f.Inst(end).Op = ssa.OpUnreachable
	f.RemoveEdge(f.Inst(end).Block, 0)
}
