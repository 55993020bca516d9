package verify

import "github.com/stillpoint/stillpoint/internal/ssa"

// asm checks that the outputs of inline assembly suit its type.
func (c *checker) asm(asm *ssa.Asm, signature *ssa.Shape) {
	returned := 0
	for _, output := range asm.Outputs {
		isArgument := func(i int) bool { return i >= ssa.NoArgument && i < len(signature.Fields) }
		c.require(isArgument(output.Input) && isArgument(output.Pointer), "inline assembly names an argument that it does not have")
		if output.Pointer == ssa.NoArgument {
			returned++
		} else {
			c.require(signature.Fields[output.Pointer].IsPointer(), "an indirect output of inline assembly needs a pointer")
		}
	}
	results := 1
	if signature.Elem == ssa.Void {
		results = 0
	} else if signature.Elem.Kind() == ssa.KindStruct {
		results = len(c.types.Shape(signature.Elem).Fields)
		c.require(results > 1, "inline assembly returns a struct only for several outputs")
	}
	c.require(returned == results, "the outputs of inline assembly do not suit its result type")
	c.require(signature.Elem == ssa.Void || c.isSized(signature.Elem), "the result of inline assembly must have a size")
	for _, t := range signature.Fields {
		c.require(c.isSized(t), "the arguments of inline assembly must have sizes")
	}
}
