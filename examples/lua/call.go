package main

import (
	"github.com/stillpoint/stillpoint/ir"
	"github.com/yuin/gopher-lua/ast"
)

// isMultiple reports whether an expression may have any number of values, when it ends a list.
func (c *compiler) isMultiple(x ast.Expr) bool {
	switch x := x.(type) {
	case *ast.Comma3Expr:
		return !x.AdjustRet
	case *ast.FuncCallExpr:
		_, isInlined := c.inlineMath(x)
		return !x.AdjustRet && !isInlined
	}
	return false
}

func (c *compiler) pushAll(list []ast.Expr) {
	for _, x := range list {
		c.push(c.expr(x))
	}
}

// pushList evaluates a list. If it is open, the last operand is the first result of a call whose others are still to be taken.
func (c *compiler) pushList(list []ast.Expr) (isOpen bool) {
	c.pushAll(list)
	return len(list) > 0 && c.isMultiple(list[len(list)-1])
}

// pushAdjusted evaluates a list for exactly n values.
func (c *compiler) pushAdjusted(list []ast.Expr, n int) {
	depth := len(c.stack)
	if c.pushList(list) && n > len(list) {
		for _, v := range c.results(c.pop(1)[0].Value, n-len(list)+1) {
			c.push(dynamic(v))
		}
	}
	for len(c.stack) < depth+n {
		c.push(dynamic(c.Null()))
	}
	c.stack = c.stack[:depth+n]
}

// results returns n results of the last call.
func (c *compiler) results(first ir.Value, n int) []ir.Value {
	values := []ir.Value{first}
	for i := 1; i < n; i++ {
		values = append(values, c.listedOrNil(i, c.read(resultCount)))
	}
	return values
}

// listOpen puts all of an open list in the overflow list, and returns its length.
func (c *compiler) listOpen(values []ir.Value) ir.Value {
	count, before := c.read(resultCount), int64(len(values)-1)
	c.shiftList(c.I64(1), count, c.I64(before))
	for i, v := range values {
		c.setListed(c.int(i), v)
	}
	return c.plus(count, before)
}

// passOpen places the arguments of a call that end with all the results of another. Most often there is just one.
func (c *compiler) passOpen(values []ir.Value) arguments {
	if len(values) > registerArgs {
		return c.passListed(c.listOpen(values))
	}
	args := c.pass(values...)
	count := c.read(resultCount)
	args.count = c.plus(count, int64(len(values)-1))
	var rest []ir.Var
	for range registerArgs - len(values) {
		rest = append(rest, c.Let(c.Null()))
	}
	c.IfUnlikely(c.less(c.I64(1), count), func() {
		c.shiftList(c.I64(1), count, c.int(len(values)-1))
		for i, v := range rest {
			c.Set(v, c.listedOrNil(len(values)+i, args.count))
		}
	})
	for i, v := range rest {
		args.registers[len(values)+i] = c.Get(v)
	}
	return args
}

func (c *compiler) call(x *ast.FuncCallExpr, site ir.Site) (result operand) {
	n, callee := len(x.Args), x.Func
	if x.Receiver != nil {
		receiver := c.boxed(c.expr(x.Receiver))
		c.blame(x, []ast.Expr{x.Receiver}, func() { c.push(dynamic(c.getMethod(receiver, x.Method))) })
		c.push(dynamic(receiver))
		n, callee = n+1, methodName{&ast.StringExpr{Value: x.Method}}
	} else {
		c.push(c.expr(x.Func))
	}
	isOpen := c.pushList(x.Args)
	c.checkpoint(x)
	if f, ok := c.inlineMath(x); ok {
		return c.callInline(x, f, isOpen)
	}
	values := c.allBoxed(c.pop(1 + n))
	c.blame(x, []ast.Expr{callee}, func() {
		if isOpen {
			result = dynamic(c.callAt(site, values[0], c.passOpen(values[1:])))
		} else {
			result = dynamic(c.callAt(site, values[0], c.pass(values[1:]...)))
		}
	})
	return result
}

// inlineMath returns the function of the math library that a call bets on, if any.
func (c *compiler) inlineMath(x *ast.FuncCallExpr) (mathFunction, bool) {
	f, ok := mathFunctions[c.spelling(x.Func)]
	return f, ok && len(x.Args) == f.arity && c.bets.on(x)
}

func (c *compiler) callInline(x *ast.FuncCallExpr, f mathFunction, isOpen bool) operand {
	lost, operands := c.guard(x), c.pop(1+f.arity)
	c.require(c.eq(c.boxed(operands[0]), c.builtin(c.spelling(x.Func))), lost)
	if isOpen {
		c.require(c.eq(c.read(resultCount), c.I64(1)), lost)
	}
	c.requireNumbers(operands[1:], lost)
	return operand{number, f.apply(c.emitter, c.as(number, operands[1]), c.as(number, operands[f.arity]))}
}

func (c *compiler) returnValues(list []ast.Expr) {
	if len(list) == 1 && c.isMultiple(list[0]) {
		// The library's functions are called from this frame, so that their errors have its line.
		if call, ok := list[0].(*ast.FuncCallExpr); ok && !c.vm.isBuiltin(c.spelling(call.Func)) {
			c.call(call, c.Site().Tail())
		} else {
			c.Return(c.expr(list[0]).Value)
		}
		return
	}
	isOpen := c.pushList(list)
	values := c.allBoxed(c.pop(len(list)))
	if isOpen {
		c.write(resultCount, c.listOpen(values))
		c.Return(values[0])
	} else {
		c.yield(values...)
	}
}
