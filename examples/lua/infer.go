package main

import (
	"math"

	"github.com/yuin/gopher-lua/ast"
)

// A kind is what is known of a value before it is computed, and so how it is held. Each includes those before it.
type kind uint8

const (
	integer  kind = iota // An i64, small enough that doubles would give the same answers.
	number               // A double.
	anything             // A tagged word.
)

// maxStep bounds the constants that are added to integers, so that none can grow inexact in any lifetime.
const maxStep = 1 << 20

// inferKinds finds the narrowest kind of each of the function's variables.
// All start as integers, and widen until they hold everything that they are given.
func (c *compiler) inferKinds() {
	for changed := true; changed; {
		changed = false
		for _, v := range c.source.locals {
			k := c.kinds[v]
			if v.isStatic() || v.isBoxed() {
				k = anything
			} else if v.assigned || v.counts != nil && !c.countsInIntegers(v.counts) {
				k = max(k, number)
			}
			for _, source := range v.sources {
				k = max(k, c.kindOf(source))
			}
			changed = changed || k != c.kinds[v]
			c.kinds[v] = k
		}
	}
}

// kindOf returns the kind that compiling an expression will give.
func (c *compiler) kindOf(x ast.Expr) kind {
	if n, ok := c.literal(x); ok {
		return literalKind(n)
	}
	switch x := x.(type) {
	case *ast.IdentExpr:
		if v := c.uses[x]; v != nil && v.owner == c.source {
			return c.kinds[v]
		}
	case *ast.UnaryLenOpExpr:
		return integer
	case *ast.UnaryMinusOpExpr:
		if c.bets.onArithmetic(x) || c.kindOf(x.Expr) != anything {
			return number
		}
	case *ast.ArithmeticOpExpr:
		left := c.kindOf(x.Lhs)
		if left == integer && c.keepsInteger(x) {
			return integer
		}
		if c.bets.onArithmetic(x) || left != anything && c.kindOf(x.Rhs) != anything {
			return number
		}
	case *ast.FuncCallExpr:
		if _, ok := c.inlineMath(x); ok {
			return number
		}
	}
	return anything
}

// literal returns an expression's value, if it is a number that is spelled out.
func (c *compiler) literal(x ast.Expr) (float64, bool) {
	switch x := c.origin(x).(type) {
	case *ast.NumberExpr:
		return parseNumber(x.Value)
	case *ast.UnaryMinusOpExpr:
		n, ok := c.literal(x.Expr)
		return -n, ok
	}
	return 0, false
}

func literalKind(n float64) kind {
	if math.Float64bits(n) == math.Float64bits(float64(int32(n))) {
		return integer
	}
	return number
}

// smallLiteral returns a literal integer that is not zero, and within maxStep.
func (c *compiler) smallLiteral(x ast.Expr) (int64, bool) {
	n, ok := c.literal(x)
	return int64(n), ok && literalKind(n) == integer && n != 0 && math.Abs(n) <= maxStep
}

// keepsInteger reports whether an operation makes an integer of an integer on its left.
func (c *compiler) keepsInteger(x *ast.ArithmeticOpExpr) bool {
	n, ok := c.smallLiteral(x.Rhs)
	return ok && (x.Operator == "+" || x.Operator == "-" || x.Operator == "%" && n > 0)
}

// countsInIntegers reports whether a loop bets that its start and step are small integers.
func (c *compiler) countsInIntegers(s *ast.NumberForStmt) bool {
	start, _ := c.literal(s.Init)
	_, isLiteral := c.literal(s.Step)
	_, isSmall := c.smallLiteral(s.Step)
	return c.bets.on(s) && literalKind(start) == integer && isLiteral == isSmall
}
