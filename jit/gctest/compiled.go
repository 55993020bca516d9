package gctest

import (
	"context"
	_ "embed" // For the program.
	"errors"
	"math"
	"sync"

	"github.com/stillpoint/stillpoint/ir/llvm"
	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

//go:embed compiled.ll
var program []byte

func load(level jit.Level, heap gc.Config) (*jit.Engine, *jit.Module) {
	heap.Verify = true
	engine := must(jit.New(jit.Config{Options: jit.Options{Level: level, Check: true}, Heap: heap}))
	module, err := engine.Load(must(llvm.Parse("compiled.ll", program)))
	if err != nil {
		succeed(errors.Join(err, engine.Close()))
	}
	return engine, module
}

// shuffle runs the fragments under every kind of access, on that many threads at once.
func shuffle(level jit.Level, heap gc.Config, threads int) {
	cells, steps, garbageBytes := int64(20_000), int64(20_000), int64(4000)
	if heap.Stress {
		cells, steps = 20, 200
	}
	engine, module := load(level, heap)
	defer engine.Close()
	function := must(jit.Bind3[int64, int64, int64, int64](module.Function("shuffle")))

	var group sync.WaitGroup
	wrong, errs := make([]int64, threads), make([]error, threads)
	for i := range threads {
		group.Go(func() {
			errs[i] = check{run: func(*gc.Plan) {
				thread := engine.NewThread(context.Background())
				defer thread.Close()
				wrong[i] = must(function.Call(thread, cells/int64(threads), steps/int64(threads), garbageBytes))
			}}.apply(nil)
		})
	}
	group.Wait()
	for i, err := range errs {
		succeed(err)
		require(wrong[i] == 0, "%d cells led to a stale or lost object", wrong[i])
	}
	require(engine.Stats().Collections > 1, "the heap hardly collected")
}

// compiledSizes compares compiled allocations with Go's, on each side of where a header's fields overflow.
func compiledSizes(plan *gc.Plan) {
	const sizeBits, refBits = 20, 16
	model := gc.Model{SizeBits: sizeBits, RefBits: refBits, Tags: encodings[len(encodings)-1].tags}
	engine, module := load(jit.O2, gc.Config{Plan: plan, Model: model})
	defer engine.Close()
	thread := engine.NewThread(context.Background())
	counts := []uint64{0, 1, 8, 9, 5000, 1 << 32, 1 << 61, 1 << 63, math.MaxUint64 - 14, math.MaxUint64}
	for _, count := range []uint64{1<<refBits - 2, 1<<sizeBits - 64} {
		counts = append(counts, count, count+1, count+2, count+64)
	}
	for _, count := range counts {
		for name, args := range map[string][2]uint64{"slots": {count, 5}, "bytes": {5, count}, "both": {count, count}} {
			succeed(thread.Scope(func() error {
				got, err := must(jit.Bind2[uint64, uint64, jit.Ref](module.Function(name))).Call(thread, args[0], args[1])
				return thread.Access(func(heap jit.Heap) error {
					want, wantErr := heap.Allocate(args[0], args[1], 0)
					if wantErr != nil {
						requireError(err, wantErr)
						return nil
					}
					succeed(err)
					layout := must(model.Layout())
					object := layout.Object(heap.Raw(got))
					require(object.Header() == layout.Object(want).Header(), "@%s%v wrote the header %#x", name, args, object.Header())
					for i := range layout.Size(object.Header())/gc.WordBytes - 1 {
						if object.Slot(i).Load() != 0 {
							require(false, "word %d of the result of @%s%v is not zero", i, name, args)
						}
					}
					return nil
				})
			}))
		}
	}
}
