package legalize_test

import (
	"reflect"
	"testing"

	"github.com/stillpoint/stillpoint/internal/target"
	"github.com/stillpoint/stillpoint/internal/x86"

	"github.com/stillpoint/stillpoint/internal/compile/legalize"
	"github.com/stillpoint/stillpoint/internal/ssa"
)

func TestSignatureFollowsSystemV(t *testing.T) {
	m := parse(t, `declare signext i8 @f([5 x i64], ptr byval(ptr addrspace(1)), i128, i1 zeroext, <2 x float>)`)
	got, err := legalize.SignatureOf(m, m.Lookup("f"), 0)
	if err != nil {
		t.Fatal(err)
	}
	onStack := func(offset int32) target.Location { return target.Location{Place: target.OnStack, Offset: offset} }
	want := []legalize.Word{
		{Type: ssa.Ref, Location: onStack(0), Param: 1},
		{Type: ssa.I64, Location: onStack(8), Param: legalize.Padding},
		{Type: ssa.I64, Location: onStack(16), Param: 2},
		{Type: ssa.I64, Location: onStack(24), Param: 2},
		{Type: ssa.I32, Location: target.Location{Reg: x86.R9}, Param: 3},
		{Type: ssa.F64, Location: target.Location{Reg: x86.XMM0}, Param: 4},
	}
	if !reflect.DeepEqual(got.Params[5:], want) || !reflect.DeepEqual(got.Results, []legalize.Word{{Type: ssa.I32, Location: target.Location{Reg: x86.RAX}}}) {
		t.Errorf("got %+v", got)
	}
}
