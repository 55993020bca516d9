package jit_test

import (
	"testing"

	"github.com/stillpoint/stillpoint/jit"
)

func TestPatchpoints(t *testing.T) {
	inEveryMode(t, func(t *testing.T, r *rig) {
		var seen []uint64
		check(r.Define("inspect", jit.Host0(func(t *jit.Thread) (jit.Void, error) {
			check(t.Collect())
			frame := must(t.Frames())[0]
			seen = append(seen, frame.ID, frame.Deopt[0].Bits, unbox(frame.Deopt[1].Ref))
			return jit.Void{}, nil
		})))
		m := r.load(`
			define i64 @square(i64 %x) { %y = mul i64 %x, %x  ret i64 %y }
			define i64 @same(i64 %x) { ret i64 %x }
			define i64 @f(i64 %x) {
			  %box = call ref @box(i64 9)
			  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 1, i32 5, i64 %x, ref %box)
			  %y = call i64 (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.i64(i64 2, i32 16, ptr @same, i32 1, i64 %x, i64 0)
			  ret i64 %y
			}`)
		expect(t, must(r.call(m, "f", 4)), 4)
		expect(t, len(seen), 0)
		expectError(t, m.Sites(1)[0].Retarget(m.Function("square")), jit.ErrSignature)
		check(m.Sites(1)[0].Retarget(r.Function("inspect")))
		check(m.Sites(2)[0].Retarget(m.Function("square")))
		expect(t, must(r.call(m, "f", 4)), 16)
		expect(t, [3]uint64(seen), [3]uint64{1, 4, 9})
	})
}
