package randprog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A body is a function being written.
//
// Its state is the pool of values that dominate the current point, and a fixed set of variables.
// A variable lives in an alloca, or else in SSA values that blocks merge with phis.
type body struct {
	*program
	self    *signature
	depth   value // How many more times the function may recurse.
	blocks  []*block
	at      *block
	entry   []string // What the entry block starts with.
	names   int
	pool    []value
	vars    []value  // What each variable holds now. The first is the checksum.
	homes   []string // The alloca of each variable that has one.
	mutable []int    // The variables that the loops around this point carry.
	handler *block   // Where a throw goes, if not out of the function.
	exits   []*block // Where a break or a continue may go.
	stack   string   // The address of raw stack memory, once the function has some.

	strategy string // Its gc attribute, if it needs one of llvm.gcroot's.

	budget  int // How many more statements to write.
	trips   int // How often the current point may run in one call.
	cost    int // How many instructions one call may run.
	nesting int
}

type block struct {
	name     string
	lines    []string
	incoming []edge
	phis     []phi
}

type edge struct {
	from *block
	vars []value
}

type phi struct {
	value
	variable int
}

func (b *body) newName() string {
	b.names++
	return "%v" + strconv.Itoa(b.names)
}

// emit adds an instruction that has no result.
func (b *body) emit(format string, args ...any) {
	b.at.lines = append(b.at.lines, fmt.Sprintf(format, args...))
	b.cost += b.trips
}

// let adds an instruction, and returns its result.
func (b *body) let(k *kind, format string, args ...any) value {
	v := value{b.newName(), k}
	b.emit("%s = %s", v.text, fmt.Sprintf(format, args...))
	return v
}

// keep makes a value available to later code.
func (b *body) keep(v value) value {
	b.pool = append(b.pool, v)
	return v
}

// alloca reserves memory in the entry block.
func (b *body) alloca(typeName string, align int) string {
	name := b.newName()
	b.entry = append(b.entry, fmt.Sprintf("%s = alloca %s, align %d", name, typeName, align))
	return name
}

// get returns some value of a kind: one from the pool, a variable's, or a new one.
func (b *body) get(k *kind) value {
	if k.isNumber() && b.oneIn(6) {
		return b.constant(k)
	}
	found, seen := -1, 0
	for i := range len(b.pool) + len(b.vars) {
		if i < len(b.pool) && b.pool[i].kind == k || i >= len(b.pool) && b.vars[i-len(b.pool)].kind == k {
			seen++
			if b.oneIn(seen) {
				found = i
			}
		}
	}
	switch {
	case found < 0:
		return b.keep(b.fresh(k))
	case found < len(b.pool):
		return b.pool[found]
	}
	return b.read(found - len(b.pool))
}

func (b *body) addVariable(x value) int {
	home := ""
	if b.has(memoryVariables) && b.oneIn(2) && x.kind != outside {
		home = b.alloca(x.kind.name, 16)
	}
	b.vars, b.homes = append(b.vars, x), append(b.homes, home)
	b.write(len(b.vars)-1, x)
	return len(b.vars) - 1
}

func (b *body) read(variable int) value {
	v := b.vars[variable]
	if home := b.homes[variable]; home != "" {
		return b.let(v.kind, "load %s, ptr %s, align 16", v.kind.name, home)
	}
	return v
}

func (b *body) write(variable int, x value) {
	if home := b.homes[variable]; home != "" {
		b.emit("store %s, ptr %s, align 16", x, home)
	} else {
		b.vars[variable] = x
	}
}

func (b *body) newBlock() *block {
	b.names++
	return &block{name: "b" + strconv.Itoa(b.names)}
}

// to records an edge from the current block, and returns its target as an operand.
func (b *body) to(target *block) string {
	target.incoming = append(target.incoming, edge{b.at, slices.Clone(b.vars)})
	return "label %" + target.name
}

func (b *body) jump(target *block) { b.emit("br %s", b.to(target)) }

func (b *body) branch(condition value, yes, no *block) {
	b.emit("br %s, %s, %s%s", condition, b.to(yes), b.to(no), b.attached(pick(b.program, "", likely, unlikely)))
}

// A scope is the extent of the pool and the variables at some point that dominates what follows.
type scope struct{ pool, vars int }

func (b *body) scope() scope { return scope{len(b.pool), len(b.vars)} }

// begin starts a block that has an edge into it. Later edges may change only the carried variables.
func (b *body) begin(target *block, within scope, carried ...int) {
	b.at, b.blocks, b.pool, b.homes = target, append(b.blocks, target), b.pool[:within.pool], b.homes[:within.vars]
	b.vars = slices.Clone(target.incoming[0].vars[:within.vars])
	for i, v := range b.vars {
		differs := slices.ContainsFunc(target.incoming, func(e edge) bool { return e.vars[i] != v })
		if b.homes[i] == "" && (differs || slices.Contains(carried, i) || len(b.exits) == 0 && len(carried) == 0 && b.oneIn(40)) {
			b.vars[i] = value{b.newName(), v.kind}
			target.phis = append(target.phis, phi{b.vars[i], i})
		}
	}
}

func (b *body) print(out *strings.Builder) {
	b.blocks[0].lines = append(b.entry, b.blocks[0].lines...)
	for _, block := range b.blocks {
		out.WriteString(block.name + ":\n")
		for _, phi := range block.phis {
			inputs := make([]string, len(block.incoming))
			for i, e := range block.incoming {
				inputs[i] = "[ " + e.vars[phi.variable].text + ", %" + e.from.name + " ]"
			}
			fmt.Fprintf(out, "  %s = phi %s %s\n", phi.text, phi.kind.name, strings.Join(inputs, ", "))
		}
		for _, line := range block.lines {
			out.WriteString("  " + line + "\n")
		}
	}
}

// list joins values as operands.
func list(values []value) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = v.String()
	}
	return strings.Join(texts, ", ")
}
