package verify

// This file says what becomes of everything that LLVM's text can state beside its types and instructions.
// Target refuses by it, and docs/attributes.md is written from it. What it does not name is dropped.

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stillpoint/stillpoint/internal/ssa"
)

type featureKind uint8

const (
	attribute featureKind = iota
	instructionFlag
	metadataKind
	moduleFlag
	symbolProperty
)

type fate uint8

const (
	honoured fate = iota
	dropped
	refused                // On a definition, a call, or the declaration of what is called.
	refusedOnCalls         // Where a call itself has it.
	refusedOnDefinitions   // It changes nothing for callers.
	refusedOnUsersOfFloats // On a definition that has a floating-point value.
	refusedElsewhere       // By the reader or the legaliser, since the IR cannot hold it or they meet it anyway.
)

// A feature is a row of names that share a fate.
type feature struct {
	kind   featureKind
	fate   fate
	names  string // With spaces between. Those of string attributes are in quotes.
	reason string
	// only, if not nil, limits a refusal to some values, or some company. The others are dropped.
	only func(value string, company ssa.Attrs) bool
}

var features = [...]feature{
	{attribute, honoured, "byval sret zeroext signext align elementtype",
		"They say how values are passed. Without `byval`, a parameter's `align` is only a promise.", nil},
	{attribute, honoured, "returns_twice", "The caller's frame stays fit to be entered again.", nil},
	{attribute, honoured, "noinline alwaysinline cold noreturn", "They steer inlining and layout.", nil},
	{attribute, honoured, `"gc-leaf-function" "statepoint-id" "statepoint-num-patch-bytes" "deopt-lowering"`,
		"They direct [statepoints](statepoints.md).", nil},

	{attribute, honoured, `"deopt-when" "deopt-entry"`, "They serve [an interpreter](deoptimisation.md), and are ours alone.", nil},
	{attribute, dropped, "noundef nonnull dereferenceable dereferenceable_or_null range nofpclass noalias captures nocapture " +
		"returned writable initializes dead_on_unwind dead_on_return immarg memory readnone readonly writeonly argmemonly " +
		"inaccessiblememonly inaccessiblemem_or_argmemonly nofree nosync nounwind norecurse nocallback willreturn mustprogress " +
		`speculatable nocreateundeforpoison allockind allocsize allocalign allocptr "alloc-family" "alloc-variant-zeroed"`,
		"Promises. Code that keeps them means the same without them.", nil},
	{attribute, dropped, `hot inlinehint minsize optsize optdebug optnone optforfuzzing nomerge jumptable nonlazybind "nooutline" ` +
		`"no-jump-tables" "disable-tail-calls" "no-inline-line-tables" "profile-sample-accurate" "use-sample-profile" ` +
		`"target-cpu" "tune-cpu" "prefer-vector-width" "min-legal-vector-width" "vector-function-abi-variant" "modular-format"`,
		"Advice on speed, size and debugging, which changes no result.", nil},
	{attribute, dropped, `builtin nobuiltin "no-builtins"`, "A call always goes to the function that its name is linked to.", nil},
	{attribute, dropped, `"less-precise-fpmad" "no-infs-fp-math" "no-nans-fp-math" "no-signed-zeros-fp-math" "no-trapping-math" ` +
		`"unsafe-fp-math" "approx-func-fp-math" "reciprocal-estimates"`, "Permission to be inexact, which is not used.", nil},
	{attribute, dropped, "strictfp", "Such a function computes only by the constrained intrinsics, which are refused.", nil},
	{attribute, dropped, "null_pointer_is_valid", "Linux maps nothing at null, so an access there faults either way.", nil},
	{attribute, dropped, `inreg byref noext "interrupt" convergent noduplicate nodivergencesource vscale_range hybrid_patchable ` +
		`"marked_for_windows_hot_patching" "allow_direct_access_in_hot_patch_function" "loader-replaceable"`,
		"They matter only on other processors or systems.", nil},
	{attribute, dropped, `uwtable noredzone "probe-stack" "stack-probe-size" "no-stack-arg-probe" "split-stack" "frame-pointer" "stackrealign"`,
		"Every frame is aligned, probed and described to unwinders, and none uses the red zone. Overflow of the stack is caught.", nil},
	{attribute, dropped, `noimplicitfloat "indirect-tls-seg-refs" "thunk" coro_only_destroy_when_complete coro_elide_safe`,
		"They matter only in a kernel, with segment registers, or with what is refused: variadic `musttail` and coroutines.", nil},
	{attribute, dropped, `ssp sspreq sspstrong "stack-protector-buffer-size" safestack shadowcallstack speculative_load_hardening ` +
		`fn_ret_thunk_extern nocf_check "zero-call-used-regs" sanitize_address sanitize_hwaddress sanitize_memory sanitize_memtag ` +
		"sanitize_thread sanitize_type sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking " +
		"sanitize_alloc_token nosanitize_bounds nosanitize_coverage disable_sanitizer_instrumentation noprofile skipprofile " +
		`"function-instrument" "dontcall-error" "dontcall-warn" "warn-stack-size"`,
		"Hardening, diagnostics and requests to other tools. None is added, and a correct program gives the same results.", nil},

	{attribute, refused, "nest swiftself swiftasync swifterror", "it needs a register outside the C convention", nil},
	{attribute, refused, "inalloca preallocated", "it needs the stack arguments of 32-bit Windows", nil},
	{attribute, refused, "alignstack", "stacks are aligned to no more than 16 bytes, and byval arguments only by align",
		func(value string, company ssa.Attrs) bool { return number(value) > 16 || company.Has("byval") }},
	{attribute, refusedOnCalls, `"no_callee_saved_registers"`,
		"callers rely on the callee-saved registers, which compiled code and Go functions always keep", nil},
	{attribute, refused, `"trap-func-name"`, "a trap calls no function", nil},
	{attribute, refusedOnDefinitions, `"no_caller_saved_registers"`, "functions preserve only the callee-saved registers", nil},
	{attribute, refusedOnDefinitions, "naked", "a function cannot do without its prologue", nil},
	{attribute, refusedOnDefinitions, "presplitcoroutine", "LLVM's coroutine passes must run first", nil},
	{attribute, refusedOnDefinitions, `"patchable-function" "patchable-function-entry" "patchable-function-prefix" "fentry-call" ` +
		`"instrument-function-entry" "instrument-function-entry-inlined" "instrument-function-exit" "instrument-function-exit-inlined"`,
		"no hook or padding is added to functions",
		func(value string, _ ssa.Attrs) bool { return value != "" && value != "0" && value != "false" }},
	{attribute, refusedOnDefinitions, `"bss-section" "data-section" "rodata-section" "relro-section" "implicit-section-name"`,
		"only a section clause names a section", nil},
	{attribute, refusedOnUsersOfFloats, `"denormal-fp-math" "denormal-fp-math-f32"`, "floats are folded as IEEE 754 says, so the mode cannot be dynamic",
		func(value string, _ ssa.Attrs) bool { return lists(value, "dynamic") }},
	{attribute, refusedOnUsersOfFloats, `"use-soft-float" "target-features"`, "floats travel in SSE registers, which cannot be turned off",
		func(value string, _ ssa.Attrs) bool { return lists(value, "true", "+soft-float", "-sse", "-sse2") }},

	{instructionFlag, honoured, "volatile atomic align tail musttail notail syncscope",
		"Any scope but `singlethread` is taken for the whole system, which is stronger.", nil},
	{instructionFlag, honoured, "nsw nuw exact disjoint nneg samesign", "Their breach gives poison, which the optimiser may rely on up to a `freeze`.", nil},
	{instructionFlag, honoured, "fast reassoc nnan nsz", "They let a [vector loop](vectors.md) reorder a sum or a minimum of floats.", nil},
	{instructionFlag, dropped, "inbounds nusw inrange weak ninf arcp contract afn uselistorder",
		"Promises, and permission to fail or be inexact, which is not used.", nil},
	{instructionFlag, dropped, "dso_local_equivalent no_cfi", "The function's own address serves.", nil},

	{metadataKind, honoured, "dbg prof tbaa", "They give source lines, branch weights and aliasing.", nil},
	{metadataKind, dropped, "range nonnull noundef align dereferenceable dereferenceable_or_null invariant.load invariant.group " +
		"alias.scope noalias noalias.addrspace tbaa.struct captures nofree callees callback callee_type type vcall_visibility " +
		"absolute_symbol llvm.access.group llvm.mem.parallel_loop_access fpmath mmra", "Promises, and permission to be weaker.", nil},
	{metadataKind, dropped, "llvm.loop irr_loop unpredictable nontemporal make.implicit section_prefix memprof callsite annotation " +
		"DIAssignID nosanitize pcsections alloc_token coro.outside.frame llvm.preserve.access.index implicit.ref",
		"Advice, and notes for other tools and targets.", nil},
	{metadataKind, dropped, "associated exclude", "They let a linker discard a section, which is kept.", nil},
	{metadataKind, refusedOnDefinitions, "func_sanitize kcfi_type", "callers would look for data before the function", nil},

	{moduleFlag, dropped, "wchar_size uwtable frame-pointer cf-protection-branch cf-protection-return stack-protector-guard " +
		"direct-access-external-data RtLibUseGOT ProfileSummary",
		"As the attributes above. So are the PIC level and the code model: a reference that is out of reach fails to link.", nil},
	{moduleFlag, refused, "override-stack-alignment", "stacks are aligned to 16 bytes",
		func(value string, _ ssa.Attrs) bool { return value != "0" && value != "16" }},
	{moduleFlag, refused, "SemanticInterposition", "only a weak or linkonce definition can be replaced",
		func(value string, _ ssa.Attrs) bool { return value != "0" }},

	{symbolProperty, honoured, "align addrspace constant thread_local externally_initialized gc llvm.global_ctors llvm.global_dtors",
		"So is every linkage, though only LLVM's own lists may be `appending`.", nil},
	{symbolProperty, honoured, "section comdat hidden protected llvm.used llvm.compiler.used",
		"Object files keep them. Sections of constructors and destructors count in an engine too.", nil},
	{symbolProperty, dropped, "dso_local dso_preemptable unnamed_addr local_unnamed_addr dllimport dllexport partition code_model " +
		"no_sanitize_address no_sanitize_hwaddress sanitize_address_dyninit sanitize_memtag llvm.global.annotations",
		"Promises, and notes for other tools and systems.", nil},
	{symbolProperty, dropped, "llvm.linker.options llvm.dependent-libraries", "A library that is missing shows as an undefined symbol.", nil},
	{symbolProperty, refusedElsewhere, "ifunc prefix prologue asm", "see [the IR](ir.md#what-is-refused)", nil},
}

func number(value string) uint64 {
	n, _ := strconv.ParseUint(value, 10, 64)
	return n
}

// lists reports whether a value with commas between its words has one of those wanted.
func lists(value string, wanted ...string) bool {
	for word := range strings.SplitSeq(value, ",") {
		if slices.Contains(wanted, word) {
			return true
		}
	}
	return false
}
