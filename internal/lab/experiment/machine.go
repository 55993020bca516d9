package experiment

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/docker/go-units"
)

// A Detail is one fact about where and how an experiment ran.
type Detail struct{ Name, Value string }

// describeMachine leaves out what the system does not tell.
func describeMachine() []Detail {
	_, hugePages, _ := strings.Cut(systemFile("/sys/kernel/mm/transparent_hugepage/enabled"), "[")
	hugePages, _, _ = strings.Cut(hugePages, "]")
	load, _, _ := strings.Cut(systemFile("/proc/loadavg"), " ")
	details := []Detail{
		{"Processor", systemField("/proc/cpuinfo", "model name")},
		{"Cores", fmt.Sprintf("%d, with GOMAXPROCS %d", runtime.NumCPU(), runtime.GOMAXPROCS(0))},
		{"Cache", systemField("/proc/cpuinfo", "cache size")},
		{"Frequency governor", systemFile("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor")},
		{"Memory", units.BytesSize(float64(systemSize("/proc/meminfo", "MemTotal")))},
		{"Huge pages", hugePages},
		{"System", runtime.GOOS + "/" + runtime.GOARCH + " " + systemFile("/proc/sys/kernel/osrelease")},
		{"Load at the start", load},
		{"Built with", runtime.Version()},
		{"Program", mainModule()},
		{"Started", time.Now().Format(time.RFC1123)},
		{"Command", strings.Join(os.Args, " ")},
	}
	return slices.DeleteFunc(details, func(d Detail) bool { return d.Value == "" })
}

func mainModule() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return ""
	}
	return info.Path + " " + info.Main.Version
}

// resetPeakResident makes the peak start again from what is resident now. If that is refused, it includes compiling.
func resetPeakResident() { _ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) }

// peakResident does not ask getrusage, whose peak a process inherits from its parent.
func peakResident() uint64 { return systemSize("/proc/self/status", "VmHWM") }

func systemFile(path string) string {
	text, _ := os.ReadFile(path) // What is missing is empty.
	return strings.TrimSpace(string(text))
}

// systemField returns the first value of that name in a file of "name: value" lines.
func systemField(path, name string) string {
	for line := range strings.Lines(systemFile(path)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func systemSize(path, name string) uint64 {
	size, _ := units.RAMInBytes(systemField(path, name)) // It is -1 if it is missing.
	return uint64(max(size, 0))
}
