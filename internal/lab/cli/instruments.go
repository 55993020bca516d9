package cli

import (
	"bufio"
	"errors"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"github.com/stillpoint/stillpoint/jit"
	"github.com/stillpoint/stillpoint/jit/debug"
	"github.com/stillpoint/stillpoint/runtime/gc"
)

// instruments are the logs, maps and profiles that a run can write.
type instruments struct {
	gcLog, cpuProfile string
	perfMap, gdb      bool

	closers []func() error
}

func (in *instruments) define(flags *pflag.FlagSet) {
	flags.StringVar(&in.gcLog, "gc-log", "", "write a line of JSON for each collection to `FILE`")
	flags.StringVar(&in.cpuProfile, "cpuprofile", "", "write a profile for pprof to `FILE`")
	flags.BoolVar(&in.perfMap, "perf-map", false, "name generated functions for perf, in /tmp/perf-PID.map")
	flags.BoolVar(&in.gdb, "gdb", false, "describe generated functions to GDB")
}

// open attaches the instruments to the configuration of an engine. Whether or not it fails, close must follow.
func (in *instruments) open(config *jit.Config) error {
	if in.gcLog != "" {
		file, err := os.Create(in.gcLog)
		if err != nil {
			return err
		}
		buffer := bufio.NewWriter(file)
		config.Heap.Observe = (&gc.EventLog{Writer: buffer}).Observe
		in.closers = append(in.closers, file.Close, buffer.Flush) // Flush repeats any earlier failure.
	}
	var listeners debug.Listeners
	if in.gdb {
		listeners = append(listeners, debug.GDB{})
	}
	if in.perfMap {
		perfMap, err := debug.CreatePerfMap()
		if err != nil {
			return err
		}
		listeners, in.closers = append(listeners, perfMap), append(in.closers, perfMap.Close)
	}
	if listeners != nil {
		config.Listener = listeners
	}
	return nil
}

func (in *instruments) startProfile(engine *jit.Engine) error {
	if in.cpuProfile == "" {
		return nil
	}
	file, err := os.Create(in.cpuProfile)
	if err != nil {
		return err
	}
	profile := debug.StartProfile(engine)
	in.closers = append(in.closers, file.Close, func() error { return profile.Stop(file) })
	return nil
}

func (in *instruments) close() (err error) {
	for _, closer := range slices.Backward(in.closers) {
		err = errors.Join(err, closer())
	}
	return err
}
