package stackmap

import (
	"bytes"
	"debug/elf"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stillpoint/stillpoint/internal/testenv"
)

var (
	inRBX  = Location{Kind: InRegister, Register: RBX, Size: 8}
	inSlot = Location{Kind: Indirect, Register: RSP, Size: 8, Offset: 8}
	inside = Location{Kind: Indirect, Register: RSP, Size: 8, Offset: 16}
	object = Location{Kind: Direct, Register: RSP, Size: 8, Offset: 16}
)

// sample returns a function with one full record, whose deopt value is the given constant, and one empty one.
func sample(constant uint64) *Function {
	return &Function{
		Frame: Frame{Size: 40},
		Records: []Record{
			{ID: 1, Offset: 10, Convention: 8, Flags: 1, Deopt: Range{0, 1}, Objects: Range{1, 2}, Pairs: Range{0, 2}},
			{ID: 2, Offset: 15},
		},
		Depths:      []Depth{{1, 8}, {5, 40}, {20, 0}},
		ObjectRoots: []Location{inside},
		Locations:   []Location{{Kind: ConstantIndex, Size: 8}, object},
		Pairs:       []Pair{{inRBX, inRBX}, {inRBX, inSlot}},
		Constants:   []uint64{constant},
	}
}

func encodedSample(t testing.TB) []byte {
	var s Section
	for i, constant := range []uint64{1 << 40, 1 << 50, 1 << 40} {
		if err := s.Add(uint64(0x3000-0x1000*i), sample(constant)); err != nil {
			t.Fatal(err)
		}
	}
	return s.Encode()
}

func decode(t *testing.T, data []byte) []*Section {
	t.Helper()
	sections, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return sections
}

func TestLookupIsExact(t *testing.T) {
	for offset := range uint32(32) {
		want, got := map[uint32]uint64{10: 1, 15: 2}[offset], uint64(0)
		if r := sample(0).Lookup(offset); r != nil {
			got = r.ID
		}
		if got != want {
			t.Errorf("offset %d finds record %d, want %d", offset, got, want)
		}
	}
}

// The constants are public, and the names come from the description of the machine.
func TestRegisterNames(t *testing.T) {
	got := fmt.Sprint(RAX, RDX, RCX, RBX, RSI, RDI, RBP, RSP, R8, R9, R10, R11, R12, R13, R14, R15, RIP, XMM0, XMM0+15, XMM0+16) + fmt.Sprintf(" %v", CalleeSaved)
	if got != "rax rdx rcx rbx rsi rdi rbp rsp r8 r9 r10 r11 r12 r13 r14 r15 rip xmm0 xmm15 dwarf33 [rbp rbx r12 r13 r14 rax rcx rdx rsi rdi r8 r9 r10]" {
		t.Error(got)
	}
}

func TestDepthAt(t *testing.T) {
	for offset, want := range map[uint32]int32{0: 0, 1: 8, 4: 8, 5: 40, 19: 40, 20: 0, 99: 0} {
		if got := sample(0).DepthAt(offset); got != want {
			t.Errorf("DepthAt(%d) = %d, want %d", offset, got, want)
		}
	}
}

func TestRoundTrip(t *testing.T) {
	sections := decode(t, bytes.Repeat(encodedSample(t), 2))
	if len(sections) != 2 || !slices.Equal(sections[1].Constants, []uint64{1 << 40, 1 << 50}) {
		t.Fatalf("got %d sections, the last with constants %x", len(sections), sections[len(sections)-1].Constants)
	}
	got, _ := sections[1].Entries[1].Sites[0].Statepoint()
	want := Statepoint{
		Convention: 8, Flags: 1,
		Deopt:   []Location{{Kind: ConstantIndex, Size: 8, Offset: 1}},
		Pairs:   []Pair{{inRBX, inRBX}, {inRBX, inSlot}, {inside, inside}},
		Objects: []Location{object},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestAddRefusesWhatTheFormatCannotSay(t *testing.T) {
	frameless, crowded := sample(0), sample(0)
	frameless.Records[1].Frameless = true
	crowded.ObjectRoots = slices.Repeat(crowded.ObjectRoots, 1<<15)
	for want, f := range map[string]*Function{"precedes its frame": frameless, "65545 locations": crowded} {
		if err := new(Section).Add(0, f); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestReadsLLC(t *testing.T) {
	file, err := elf.NewFile(strings.NewReader(
		testenv.Run(t, "", "llc-22", "-mtriple=x86_64-linux-gnu", "-filetype=obj", "-o", "-", "testdata/llc.ll")))
	if err != nil {
		t.Fatal(err)
	}
	data, err := file.Section(SectionName).Data()
	if err != nil {
		t.Fatal(err)
	}
	s := decode(t, data)[0]
	if !bytes.Equal(s.Encode(), data) {
		t.Error("llc's section changes when it is read and written again")
	}
	point, ok := s.Entries[0].Sites[0].Statepoint()
	if !ok || point.Flags != 1 || len(point.Deopt) != 2 || len(point.Pairs) != 1 || len(point.Objects) != 1 {
		t.Fatalf("the statepoint reads as %+v", point)
	}
	if got := point.Deopt[0].Format(s.Constants) + " " + point.Deopt[1].Format(s.Constants); got != "-5 0x123456789abcdef" {
		t.Errorf("the deopt values read as %s", got)
	}
	if pair := point.Pairs[0]; pair.Relocation() != Spill || pair.Base == pair.Derived {
		t.Errorf("the derived pointer reads as %s", pair.Format(s.Constants))
	}
	patchpoint := s.Entries[1]
	if _, ok := patchpoint.Sites[0].Statepoint(); ok || patchpoint.FrameSize != DynamicFrame || len(patchpoint.Sites[0].LiveOuts) == 0 {
		t.Errorf("the patchpoint reads as %+v", patchpoint)
	}
}

func TestDecodeRefusesDamage(t *testing.T) {
	good := encodedSample(t)
	for n := range good {
		if _, err := Decode(good[:n]); err == nil {
			t.Errorf("the first %d of %d bytes were accepted", n, len(good))
		}
	}
	const firstLocation = headerBytes + 3*entryBytes + 2*constantBytes + siteBytes
	for want, offset := range map[string]int{
		"the version is 255":        0,
		"ends inside the functions": 7,
		"ends inside the constants": 11,
		"the header counts 255":     12,
		"ends inside a record":      headerBytes + 23,
		"255 is no kind":            firstLocation,
		"no DWARF register":         firstLocation + 5,
		"names constant 255":        firstLocation + 3*locationBytes + 8,
	} {
		bad := slices.Clone(good)
		bad[offset] = 0xFF
		if _, err := Decode(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("damage at byte %d gives %v, want %q", offset, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(encodedSample(f))
	f.Add((&Section{Entries: []Entry{{Sites: []Site{{LiveOuts: []LiveOut{{RAX, 8}}}}}}}).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		sections, err := Decode(data)
		if err != nil {
			return
		}
		for _, s := range sections {
			if again := decode(t, s.Encode()); !reflect.DeepEqual(again, []*Section{s}) {
				t.Fatalf("%+v is written and read as %+v", s, again[0])
			}
			for _, entry := range s.Entries {
				for _, site := range entry.Sites {
					point, _ := site.Statepoint()
					for _, pair := range point.Pairs {
						pair.Format(s.Constants)
					}
				}
			}
		}
	})
}
