// Package ssa is Stillpoint's intermediate representation: LLVM's language, stored flat.
//
// This is what passes work with. Package ir shows front ends the part that they need.
//
// A [Function] keeps its instructions in one array and names them by index ([Value]). Constants and
// parameters are instructions that belong to no block. There are no use lists: a pass replaces a
// value with [Function.Forward] and settles all replacements in one sweep.
//
// A function is in one of two forms. The source form is what the reader and the builder make, and
// mirrors LLVM. The core form is what the legaliser makes of it for the optimiser and the selector:
//
//   - Values have the types i1, i8, i16, i32, i64, float, double, [Ptr] and [Ref], or are packed: see [Packed].
//   - A packed value is only loaded, stored, merged, selected whole, bitcast, or given to an op of the family [Vectors].
//   - An i1 is only loaded, stored, passed, selected, merged, extended, truncated to, compared for
//     equality, or combined by and, or and xor.
//   - The only values outside blocks are OpConst, OpUndef, OpParam, OpSymbol, OpRoutine, OpThread,
//     OpStackObject and OpBlockAddress.
//   - No intrinsic is called, and only ops that are [Op.InCore] appear.
//   - A statepoint is a plain call: its [Call] carries the directives, and nothing is relocated by hand.
//   - The entry block has no predecessor, and every block is reachable from it.
//
// Nothing here may be changed while another goroutine uses it. Compiling only reads a module.
package ssa
