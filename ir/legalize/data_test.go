package legalize_test

import (
	"reflect"
	"testing"

	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/ir/legalize"
)

func TestData(t *testing.T) {
	m := parse(t, `
		@target = global [4 x i32] zeroinitializer
		@third = alias i32, getelementptr ([4 x i32], ptr @target, i64 0, i64 2)
		@mixed = global { i24, <4 x i1>, ptr, i32, [2 x ptr addrspace(1)], i72 } {
			i24 -2, <4 x i1> <i1 1, i1 0, i1 1, i1 1>, ptr getelementptr (i8, ptr @third, i64 1),
			i32 trunc (i64 sub (i64 ptrtoint (ptr @target to i64), i64 ptrtoint (ptr @mixed to i64)) to i32),
			[2 x ptr addrspace(1)] zeroinitializer, i72 18446744073709551617 }`)
	target, mixed := legalize.Address{Symbol: m.Lookup("target").ID}, legalize.Address{Symbol: m.Lookup("mixed").ID}
	want := legalize.Variable{
		Size: 64, Align: 16, Refs: []int32{24, 32},
		Bytes: []byte{0xFE, 0xFF, 0xFF, 0, 0b1101, 48: 1, 56: 1},
		Relocations: []legalize.Relocation{
			{Offset: 8, Size: 8, Target: target, Addend: 9},
			{Offset: 16, Size: 4, Target: target, Minus: mixed, Relative: true},
		},
	}
	if got, err := legalize.Data(m, m.Lookup("mixed")); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v), want %+v", got, err, want)
	}
}

func TestSignatureFollowsSystemV(t *testing.T) {
	m := parse(t, `declare signext i8 @f([5 x i64], ptr byval(ptr addrspace(1)), i128, i1 zeroext, <2 x float>)`)
	got, err := legalize.SignatureOf(m, m.Lookup("f"))
	if err != nil {
		t.Fatal(err)
	}
	want := []legalize.Word{
		{Type: ir.Ref, Place: legalize.OnStack, Index: 0, Param: 1},
		{Type: ir.I64, Place: legalize.OnStack, Index: 1, Param: legalize.Padding},
		{Type: ir.I64, Place: legalize.OnStack, Index: 2, Param: 2},
		{Type: ir.I64, Place: legalize.OnStack, Index: 3, Param: 2},
		{Type: ir.I32, Place: legalize.InIntRegister, Index: 5, Param: 3},
		{Type: ir.F64, Place: legalize.InFloatRegister, Index: 0, Param: 4},
	}
	if !reflect.DeepEqual(got.Params[5:], want) || !reflect.DeepEqual(got.Results, []legalize.Word{{Type: ir.I32}}) {
		t.Errorf("got %+v", got)
	}
}

func TestDirectivesArePlainDecimals(t *testing.T) {
	const fallback = ir.DefaultStatepointID
	for value, want := range map[string]legalize.Directives{
		"0": {HasID: true}, "010": {ID: 10, PatchBytes: 10, HasID: true}, "4294967296": {ID: 1 << 32, HasID: true},
		"": {ID: fallback}, "-1": {ID: fallback}, "+5": {ID: fallback}, "5x": {ID: fallback}, "0x10": {ID: fallback},
		"1_0": {ID: fallback}, "18446744073709551616": {ID: fallback},
	} {
		attrs := ir.Attrs{{Key: legalize.AttrID, Value: value}, {Key: legalize.AttrPatchBytes, Value: value}}
		if got := legalize.ParseDirectives(attrs); got != want {
			t.Errorf("%q gives %+v, want %+v", value, got, want)
		}
	}
}
