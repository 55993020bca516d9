package statepoint

// This file names what is older than statepoints: roots that a function lists by llvm.gcroot.

import "github.com/stillpoint/stillpoint/internal/ssa"

// ShadowStack is the strategy under which frames link their roots into a list, and RootChain the variable that heads it.
const (
	ShadowStack = "shadow-stack"
	RootChain   = "llvm_gc_root_chain"
)

// ListsRoots reports whether a GC strategy is one of LLVM's that rely on llvm.gcroot.
func ListsRoots(strategy string) bool {
	return strategy == ShadowStack || strategy == "ocaml" || strategy == "erlang"
}

// Root returns what a call of llvm.gcroot names, without the casts that typed pointers needed.
func Root(f *ssa.Function, call ssa.Value) ssa.Value {
	root := f.CallArgs(call)[0]
	for steps := 0; f.Op(root) == ssa.OpBitcast && steps < len(f.Insts); steps++ { // Dead code may hold a cycle.
		root = f.Arg(root, 0)
	}
	return root
}
