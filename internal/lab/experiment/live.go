package experiment

import (
	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
)

// A liveProbe finds the peak of the live data to within a tenth: it is a
// semispace collector that collects whenever the heap could be further above the peak than that.
type liveProbe struct {
	gc.Collector
	used, peak uint64
	collected  bool // Whether nothing was allocated since the last collection.
}

func (p *liveProbe) Allocate(least, most uint64) gc.Range {
	if p.used+least > p.peak+p.peak/10 && !p.collected {
		return gc.Range{}
	}
	block := p.Collector.Allocate(least, most)
	p.used, p.collected = p.used+block.Size(), false
	return block
}

func (p *liveProbe) Collect(collection *gc.Collection) {
	p.Collector.Collect(collection)
	p.used, p.peak, p.collected = collection.Copied, max(p.peak, collection.Copied+collection.Need), true
}

// plan returns a plan whose one collector is p.
func (p *liveProbe) plan() *gc.Plan {
	plan := *semispace.Plan
	plan.New = func(heap *gc.Heap) (_ gc.Collector, err error) {
		p.Collector, err = semispace.Plan.New(heap)
		return p, err
	}
	return &plan
}
