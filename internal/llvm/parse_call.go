package llvm

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/statepoint"
)

// call reads a call or an invoke. It reports false for an old debug intrinsic, which becomes a debug record.
func (p *parser) call(in *ssa.Inst, tail ssa.Tail) bool {
	p.modifiers(in)
	call := ssa.Call{Tail: tail, Conv: p.convention()}
	p.attrs.begin(p.resultAttrs())
	space := p.codeSpace()
	call.Signature = p.parseType()
	if p.kind == tokenGlobal && strings.HasPrefix(p.text, "llvm.dbg.") {
		p.debugIntrinsic()
		return false
	}
	var asm *inlineAsm
	if p.isWord("asm") {
		asm = p.inlineAsm()
		p.push(0) // Its symbol needs the types of the arguments.
	} else {
		p.push(p.value(ssa.Pointer(space)))
	}
	var callee *ssa.Symbol
	if target := p.f.Inst(p.values[0]); target.Op == ssa.OpSymbol {
		callee = p.m.Symbols[target.Aux]
	}
	mark := len(p.typeList)
	oldTarget := p.arguments(callee != nil && callee.Intrinsic == ssa.GCStatepoint)
	if call.Signature.Kind() != ssa.KindFunc {
		call.Signature = p.signature(call.Signature, mark, false)
	}
	p.typeList = p.typeList[:mark]
	if asm != nil {
		p.values[0] = p.asmCallee(asm, call.Signature)
	}
	call.Attrs = p.finishList(p.functionAttrs())
	if callee != nil && callee.Intrinsic != "" && !p.symbols[callee.ID].defined {
		callee.Type = call.Signature // An intrinsic needs no declaration.
	}
	if p.kind == '[' || oldTarget != ssa.Void {
		p.bundles(&call, callee, oldTarget)
	}
	in.Type, in.Aux = p.m.Types.Shape(call.Signature).Elem, p.f.NewCall(call)
	if in.Op == ssa.OpInvoke {
		p.expectWord("to")
		p.successor()
		p.expectWord("unwind")
		p.successor()
	}
	return true
}

// arguments pushes a call's arguments and their types. Of a statepoint
// whose target is a typed pointer, it returns the type pointed to.
func (p *parser) arguments(isStatepoint bool) (oldTarget ssa.Type) {
	p.expect('(')
	for i := 0; p.more(i == 0, ')'); i++ {
		if p.acceptWord("...") { // A musttail call passes on its caller's variable arguments.
			p.expect(')')
			break
		}
		p.types.pointee = ssa.Void
		t := p.valueType()
		pointee, attrs := p.types.pointee, runID(0)
		if t != ssa.Metadata {
			attrs = p.paramAttrs()
		}
		if isStatepoint && i == statepoint.ArgCallee && pointee.Kind() == ssa.KindFunc {
			oldTarget, attrs = pointee, p.attrs.withElementType(attrs, pointee)
		}
		p.attrs.param(attrs)
		p.push(p.value(t))
		p.typeList = append(p.typeList, t)
	}
	return oldTarget
}

// convention reads an optional calling convention.
func (p *parser) convention() ssa.Conv {
	if p.kind != tokenWord {
		return ssa.ConvC
	}
	pos, word := p.pos(), p.text
	if !strings.HasSuffix(word, "cc") && !strings.HasPrefix(word, "cc") && !strings.HasSuffix(word, "_kernel") {
		return ssa.ConvC
	}
	p.next()
	if word == "cc" {
		word += p.expect(tokenNumber)
	}
	if word == "x86_64_sysvcc" {
		return ssa.ConvC
	}
	for conv, name := range conventions {
		if name != "" && (word == name || isDigit(word[len(word)-1]) && word[2:] == strconv.Itoa(conv)) {
			return ssa.Conv(conv)
		}
	}
	p.failAt(pos, "the calling convention %s is not supported", word)
	return ssa.ConvC
}

// bundleKinds lists the bundles in the order of a call's operands.
var bundleKinds = [...]struct {
	tag   string
	trait ssa.CallTraits
}{{"gc-transition", ssa.HasTransition}, {"deopt", ssa.HasDeopt}, {"gc-live", ssa.HasLive}}

func (p *parser) bundles(call *ssa.Call, callee *ssa.Symbol, oldTarget ssa.Type) {
	var operands [len(bundleKinds)][]ssa.Value
	if oldTarget != ssa.Void {
		operands[2] = p.trailingGCOperands()
		if operands[2] != nil {
			call.Traits |= ssa.HasLive
		}
	}
	mark := len(p.values)
	if p.accept('[') {
		for first := true; p.more(first, ']'); first = false {
			pos, start := p.pos(), len(p.values)
			tag := p.expect(tokenString)
			p.expect('(')
			for first := true; p.more(first, ')'); first = false {
				if tag == "funclet" { // Its pad has become a landing pad, which nothing needs to name.
					p.expectWord("token")
					p.expect(tokenLocal)
				} else {
					p.operand()
				}
			}
			kind := 0
			for kind < len(bundleKinds) && bundleKinds[kind].tag != tag {
				kind++
			}
			switch {
			case kind < len(bundleKinds) && call.Traits&bundleKinds[kind].trait != 0:
				p.failAt(pos, "a call can have only one %q bundle", tag)
			case kind < len(bundleKinds):
				call.Traits |= bundleKinds[kind].trait
				operands[kind] = p.values[start:]
			case tag == "funclet":
			case callee == nil || callee.Intrinsic != "assume": // An assumption is only a hint.
				p.failAt(pos, "the operand bundle %q is not supported", tag)
			}
		}
	}
	call.Transition, call.Deopt, call.Live = uint32(len(operands[0])), uint32(len(operands[1])), uint32(len(operands[2]))
	p.values = append(p.values[:mark], slices.Concat(operands[:]...)...)
}

// trailingGCOperands takes the references off the end of a statepoint in the old spelling.
func (p *parser) trailingGCOperands() []ssa.Value {
	args := p.values[1:]
	if len(args) <= statepoint.FixedArgs {
		return nil
	}
	count, ok := p.f.IsConst(args[statepoint.ArgCount])
	first := statepoint.FixedArgs + count + 2
	if !ok || count < 0 || count >= int64(len(args)) || first >= int64(len(args)) {
		return nil
	}
	put(&p.body.firstGCOperand, int64(len(p.f.Calls)), first)
	p.values = p.values[:1+first]
	return slices.Clone(args[first:])
}

// renumberRelocates makes the indices of old relocates count from the start of gc-live.
func (p *parser) renumberRelocates() {
	f := p.f
	for i := range f.Insts {
		v := ssa.Value(i)
		if f.Op(v) != ssa.OpCall || f.Callee(v) == nil || f.Callee(v).Intrinsic != ssa.GCRelocate || len(f.Args(v)) != 4 {
			continue
		}
		token := f.Arg(v, 1)
		if preds := f.Preds(f.Inst(token).Block); f.Op(token) == ssa.OpLandingPad && len(preds) > 0 {
			token = f.Last(preds[0].Block)
		}
		if !f.Op(token).IsCall() {
			continue
		}
		for arg := 2; arg < 4; arg++ {
			if index, ok := f.IsConst(f.Arg(v, arg)); ok {
				renumbered := f.Const(f.Type(f.Arg(v, arg)), index-p.body.firstGCOperand[f.Inst(token).Aux])
				f.Args(v)[arg] = renumbered
			}
		}
	}
}
