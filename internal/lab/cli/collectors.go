package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/stillpoint/stillpoint/runtime/gc"
	"github.com/stillpoint/stillpoint/runtime/gc/compact"
	"github.com/stillpoint/stillpoint/runtime/gc/generational"
	"github.com/stillpoint/stillpoint/runtime/gc/semispace"
)

var builtInPlans = []*gc.Plan{generational.Plan, semispace.Plan, compact.Plan}

// collectors are what --gc chooses from. The first is the default.
type collectors []option[*gc.Plan]

// withBuiltIn checks a user's plans, and puts them before ours.
func withBuiltIn(own []*gc.Plan) (all collectors, err error) {
	for _, plan := range slices.Concat(own, builtInPlans) {
		switch {
		case plan == nil || plan.Name == "" || plan.New == nil || plan.Fragments == nil:
			return nil, errors.New("each plan needs a Name, Fragments and New")
		case slices.Contains(all.names(), plan.Name):
			return nil, fmt.Errorf("two plans are named %q", plan.Name)
		}
		all = append(all, option[*gc.Plan]{plan.Name, plan})
	}
	return all, nil
}

func (c collectors) names() (names []string) {
	for _, collector := range c {
		names = append(names, collector.name)
	}
	return names
}

func (c collectors) plans() map[string]*gc.Plan {
	plans := map[string]*gc.Plan{}
	for _, collector := range c {
		plans[collector.name] = collector.value
	}
	return plans
}
