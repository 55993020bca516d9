package randprog

import "fmt"

// A Shape is a family of programs.
type Shape uint8

// The shapes. All but the first and the last are made of [kernel]s.
const (
	General Shape = iota // A little of everything.
	Loops                // Loops over arrays, which a vectoriser may take or must leave.
	Groups               // Like operations on neighbouring fields.
	Vectors              // Vector IR.
	Objects              // Small objects and their methods.
)

// ShapeOf returns the shape of a seed's program.
func ShapeOf(seed uint64) Shape {
	shapes := [...]Shape{General, Loops, General, Vectors, General, Loops, Groups, Vectors, Objects, Objects}
	return shapes[seed%uint64(len(shapes))]
}

// String returns the shape's name, in lower case.
func (s Shape) String() string {
	return [...]string{"general", "loops", "groups", "vectors", "objects"}[s]
}

// defineGeneral writes functions that call each other, and an entry that calls them all.
func (p *program) defineGeneral() {
	for i := range 1 + p.random.IntN(4) {
		p.define(p.newSignature(fmt.Sprintf("@f%d", i)))
	}
	p.defineEntry()
}

// defineKernels writes a few kernels, and an entry that tries each several times.
func (p *program) defineKernels(shape Shape) {
	p.features &= intrinsics | memoryVariables | metadata | oddities
	entry := p.emptyBody(&signature{name: "@run"})
	for i := range 1 + p.below([...]int{Loops: 4, Groups: 4, Vectors: 2}[shape]) {
		k := p.newKernel(fmt.Sprintf("@f%d", i))
		[...]func(*kernel){Loops: writeLoop, Groups: writeGroup, Vectors: writeVectors}[shape](k)
		for _, t := range k.complete(entry) {
			t.run()
		}
		k.declareGlobals()
	}
	entry.flush()
	entry.printNumber(entry.let(i64, "load i64, ptr @sum"))
	entry.emit("ret void")
	entry.printAs("", []value{{"%unused", i64}}, "")
}

// emptyBody starts a function whose only variable is the checksum.
func (p *program) emptyBody(s *signature) *body {
	b := &body{program: p, self: s, trips: 1, at: &block{name: "entry"}}
	b.blocks = append(b.blocks, b.at)
	b.addVariable(number(i64, 0))
	return b
}

func (b *body) printNumber(x value) { b.emit("call void @print_i64(%s)", x) }
