package ssa

// A Type is a kind with a payload: an integer's width, a pointer's address space, or a composite's
// index in its module's [Types]. Scalar and packed types mean the same in every module. Equal types are ==.
type Type uint32

// A Kind is a family of types.
type Kind uint8

// The kinds of type.
const (
	KindVoid Kind = iota
	KindInt
	KindFloat
	KindPointer
	KindVector
	KindArray
	KindStruct
	KindFunc
	KindToken
	KindLabel
	KindMetadata
)

const kindBits = 4

// The scalar types.
const (
	Void     = Type(KindVoid)
	I1       = Type(KindInt) | 1<<kindBits
	I8       = Type(KindInt) | 8<<kindBits
	I16      = Type(KindInt) | 16<<kindBits
	I32      = Type(KindInt) | 32<<kindBits
	I64      = Type(KindInt) | 64<<kindBits
	I128     = Type(KindInt) | 128<<kindBits
	F32      = Type(KindFloat) | 32<<kindBits
	F64      = Type(KindFloat) | 64<<kindBits
	Ptr      = Type(KindPointer)               // A raw pointer, which collectors ignore.
	Ref      = Type(KindPointer) | 1<<kindBits // ptr addrspace(1): a reference, which collectors may move.
	Token    = Type(KindToken)
	Label    = Type(KindLabel)
	Metadata = Type(KindMetadata)
)

func makeType(kind Kind, payload int) Type { return Type(kind) | Type(payload)<<kindBits }
func (t Type) payload() int                { return int(t >> kindBits) }

// Int returns the integer type of the given width.
func Int(bits int) Type { return makeType(KindInt, bits) }

// Pointer returns the pointer type of the given address space.
func Pointer(addressSpace int) Type { return makeType(KindPointer, addressSpace) }

// Kind returns t's family.
func (t Type) Kind() Kind { return Kind(t & (1<<kindBits - 1)) }

// IsInt reports whether t is a scalar integer.
func (t Type) IsInt() bool { return t.Kind() == KindInt }

// IsFloat reports whether t is float or double.
func (t Type) IsFloat() bool { return t.Kind() == KindFloat }

// IsPointer reports whether t is a pointer into any address space.
func (t Type) IsPointer() bool { return t.Kind() == KindPointer }

// IsPlain reports whether t is one of the core form's scalars, which need no splitting or widening.
func (t Type) IsPlain() bool { return int(t) < len(plainTypes) && plainTypes[t] }

var plainTypes = [...]bool{I1: true, I8: true, I16: true, I32: true, I64: true, F32: true, F64: true, Ptr: true, Ref: true}

// IsComposite reports whether t is a vector, an array or a struct.
func (t Type) IsComposite() bool { return t.Kind() >= KindVector && t.Kind() <= KindStruct }

// Bits returns the width of an integer, floating-point, pointer or packed type.
func (t Type) Bits() int {
	switch t.Kind() {
	case KindPointer:
		return 64
	case KindVector:
		return t.payload() & (2*MaxPackedBits - 1)
	}
	return t.payload()
}

// Bytes returns how many bytes a store of the scalar or packed type t writes.
func (t Type) Bytes() int { return (t.Bits() + 7) / 8 }

// AddressSpace returns the address space of a pointer type.
func (t Type) AddressSpace() int { return t.payload() }

// SignExtend returns the low t.Bits() bits of x, sign-extended: how constants of type t are stored.
func (t Type) SignExtend(x int64) int64 {
	spare := max(64-t.Bits(), 0)
	return x << spare >> spare
}

// ZeroExtend returns the low t.Bits() bits of x.
func (t Type) ZeroExtend(x int64) uint64 {
	spare := max(64-t.Bits(), 0)
	return uint64(x) << spare >> spare
}
