package jit_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/stackmap"
)

func TestHandlerGetsArgumentsAndGivesAnyResult(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		var seen string
		r.OnDeoptimize(func(t *jit.Thread, frame jit.Frame) ([]jit.Value, error) {
			check(t.Collect())
			seen = ""
			for _, v := range frame.Args {
				if !v.Ref.IsNull() {
					seen += fmt.Sprint(unbox(v.Ref), "+")
				}
				seen += fmt.Sprintf("%x ", v.Bits)
			}
			result := []jit.Value{{Kind: stackmap.Reference, Ref: frame.Args[0].Ref}, {Kind: stackmap.Float, Bits: math.Float64bits(2)}}
			for i := range uint64(5 + 4) {
				result = append(result, jit.Value{Kind: stackmap.Integer, Bits: i})
			}
			return result, nil
		})
		m := r.load(`
			%result = type { ref, double, [5 x i64], <4 x i32>}
			declare void @llvm.experimental.guard(i1, ...)
			define %result @givesUp(i64 %x) {
			  %box = call ref @box(i64 %x)
			  %end = getelementptr i8, ref %box, i64 8
			  %narrow = trunc i64 %x to i8
			  %minus = sub i8 0, %narrow
			  %holds = icmp eq i64 %x, 0
			  call void (i1, ...) @llvm.experimental.guard(i1 %holds, ref %box, i8 %minus, float 1.0, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i1 true, ref %end) [ "deopt"() ]
			  ret %result zeroinitializer
			}
			define i64 @digest(i64 %x) {
			  %all = call %result @givesUp(i64 %x)
			  %box = extractvalue %result %all, 0
			  %real = extractvalue %result %all, 1
			  %last = extractvalue %result %all, 2, 4
			  %lanes = extractvalue %result %all, 3
			  %a = load i64, ref %box
			  %b = fptoui double %real to i64
			  %lane = extractelement <4 x i32> %lanes, i32 3
			  %d = zext i32 %lane to i64
			  %ab = mul i64 %a, %b
			  %cd = mul i64 %last, %d
			  %digest = add i64 %ab, %cd
			  ret i64 %digest
			}`)
		for range 20 { // Enough for the tiers to change.
			expect(t, must(r.call(m, "digest", 7)), 7*2+4*8)
			expect(t, seen, "7+0 f9 3f800000 1 2 3 4 1 7+8 ")
		}
	})
}
