package isel_test

import (
	"context"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
	"github.com/stillpoint/stillpoint/ir"
	"github.com/stillpoint/stillpoint/jit"
)

// More values are live around the loop than the allocator tracks, so some live in their slots throughout.
func TestThousandsOfLiveValues(t *testing.T) {
	testenv.NeedsNative(t)
	const count, trips, x = 2000, 3, 5
	m := ir.NewModule("wide")
	b := m.Define("sum", ir.I64, ir.I64)
	var values []ir.Value
	want := int64(0)
	for i := range int64(count) {
		values = append(values, b.Mul(b.Param(0), b.I64(i+11)))
		want += x * (i + 11)
	}
	sum := b.NewVar(ir.I64)
	b.Set(sum, b.I64(0))
	b.For(b.I64(0), b.I64(trips), func(i ir.Value) {
		b.If(b.ICmp(ir.NE, i, b.I64(1)), func() {
			for _, v := range values {
				b.Set(sum, b.Add(b.Get(sum), v))
			}
		})
	})
	b.Return(b.Get(sum))

	engine, err := jit.New(jit.Config{Options: jit.Options{Level: jit.O0, Check: true}})
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	module, err := engine.Load(m)
	if err != nil {
		t.Fatal(err)
	}
	got, err := module.Function("sum").Call(engine.NewThread(context.Background()), x)
	if err != nil || int64(got[0]) != (trips-1)*want {
		t.Errorf("the sum is %v, not %d: %v", got, (trips-1)*want, err)
	}
}
