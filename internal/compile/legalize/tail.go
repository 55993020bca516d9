package legalize

// This file decides which calls are tail calls: those that are musttail, and those that can be under a convention that is made for them.

import (
	"slices"

	"github.com/stillpoint/stillpoint/internal/compile/refusal"
	"github.com/stillpoint/stillpoint/internal/ssa"
	"github.com/stillpoint/stillpoint/internal/target"
)

// A presence is a fact that is looked for only when needed.
type presence uint8

const (
	unknown presence = iota
	absent
	present
)

func makesTailCalls(conv ssa.Conv) bool {
	return conv == ssa.ConvTail || conv == ssa.ConvGHC || conv == ssa.ConvPreserveNone
}

// isTailCall reports whether a call must leave no frame behind.
func (c *caller) isTailCall(site *callSite) bool {
	symbol, own := c.boundary.symbol, &c.boundary.own
	needsFrame := site.explicit || site.isInvoke() || site.call.Traits&(ssa.HasID|ssa.HasTransition|ssa.HasLive) != 0
	if site.call.Tail == ssa.TailRequired {
		if needsFrame {
			refusal.Raise("a musttail call cannot be a statepoint with an ID, patch bytes or bundles")
		}
		if c.e.Types.Shape(symbol.Type).Variadic {
			refusal.Raise("musttail in a variadic function is not supported")
		}
		if site.call.Conv == ssa.ConvPreserveMost {
			refusal.Raise("a musttail call cannot be preserve_mostcc, which restores the registers of its arguments")
		}
		return true
	}
	if !makesTailCalls(symbol.Conv) || site.call.Conv != symbol.Conv || c.passed.args.Bytes(target.OnStack) > 0 {
		return false
	}
	sameResult := slices.Equal(c.passed.Results, own.Results) && c.passed.resultPassing == own.resultPassing &&
		(own.sret < 0 || c.passed.sret >= 0 && site.Args[c.passed.sret] == c.src.Params[own.sret])
	return !needsFrame && sameResult && c.isReturned(site.value) &&
		(site.call.Tail == ssa.TailAllowed || site.call.Tail == ssa.TailUnmarked && !c.hasOwnMemory())
}

// isReturned reports whether all that follows the call v is to return its result, perhaps by way of a phi.
func (c *caller) isReturned(v ssa.Value) bool {
	next := c.src.Next(v)
	for c.src.Op(next) == ssa.OpCall && c.src.Callee(next) != nil && isHint(c.src.Callee(next).Intrinsic) {
		next = c.src.Next(next)
	}
	if c.src.Op(next) == ssa.OpJump {
		edge := c.blocks.succs()[0]
		next = c.src.First(edge.Block)
		if c.src.Op(next) == ssa.OpPhi && c.src.Arg(next, int(edge.Index)) == v {
			v, next = next, c.src.Next(next)
		}
	}
	return c.src.Op(next) == ssa.OpReturn && (len(c.src.Args(next)) == 0 || c.src.Arg(next, 0) == v)
}

// hasOwnMemory reports whether a callee might be handed the address of something in the frame.
func (c *caller) hasOwnMemory() bool {
	if c.exposed == unknown {
		c.exposed = absent
		if slices.ContainsFunc(c.src.Insts, c.exposesFrame) {
			c.exposed = present
		}
	}
	return c.exposed == present || c.frame.isVisible()
}

// exposesFrame reports whether a source instruction is an alloca, or may be or name a call such as setjmp.
func (c *caller) exposesFrame(in ssa.Inst) bool {
	return in.Op == ssa.OpAlloca || in.Op == ssa.OpSymbol && c.attrs.of(c.src.Module.Symbols[in.Aux].Attrs).returnsTwice ||
		in.Op.IsCall() && c.attrs.of(c.src.Calls[in.Aux].Attrs).returnsTwice
}
