; Where the compiler cannot tell whether a raw pointer leads to a root, the run does.
; FLAGS: --gc-verify
; RUN: @callback_on_typed_memory
; RETURNS: 42
; RUN: @callback_on_untyped_memory
; TRAP: kept as a plain number
; RUN: @unknown_memory 0
; RETURNS: 42
; RUN: @unknown_memory 1
; RETURNS: 42
; RUN: @unknown_memory 2
; TRAP: kept as a plain number
; RUN: @unknown_memory 3
; TRAP: kept as a plain number
; RUN: @unknown_memory 4
; RETURNS: 42
; RUN: @copied_to_unknown_memory 0 8
; RETURNS: 42
; RUN: @copied_to_unknown_memory 2 8
; TRAP: kept as a plain number
; RUN: @callback_that_keeps_a_hash
; RETURNS: 1
; RUN: @after_a_frame_with_roots
; TRAP: kept as a plain number

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @llvm.memcpy.p0.p1.i64(ptr, ptr addrspace(1), i64, i1)

@entries = global [4 x { i64, ptr addrspace(1) }] zeroinitializer
@own = thread_local global ptr addrspace(1) null

define internal ptr addrspace(1) @box() noinline {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 42, ptr addrspace(1) %box
  ret ptr addrspace(1) %box
}

define internal i64 @fill(ptr %context) noinline {
  %box = call ptr addrspace(1) @box()
  store ptr addrspace(1) %box, ptr %context
  call void @gc_collect()
  %again = load ptr addrspace(1), ptr %context
  %x = load i64, ptr addrspace(1) %again
  ret i64 %x
}

define internal i64 @apply(ptr %callback, ptr %context) noinline {
  %x = call i64 %callback(ptr %context)
  ret i64 %x
}

define i64 @callback_on_typed_memory() {
  %context = alloca ptr addrspace(1)
  %first = call i64 @apply(ptr @fill, ptr %context)
  %second = call i64 @apply(ptr @fill, ptr %context)
  ret i64 %second
}

define i64 @callback_on_untyped_memory() {
  %context = alloca [8 x i8], align 8
  %x = call i64 @apply(ptr @fill, ptr %context)
  ret i64 %x
}

; The analysis loses a pointer that has been in an object as an integer.
define internal ptr @forget(ptr %pointer) noinline {
  %holder = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  %address = ptrtoint ptr %pointer to i64
  store volatile i64 %address, ptr addrspace(1) %holder
  %unknown = load volatile ptr, ptr addrspace(1) %holder
  ret ptr %unknown
}

; The first two words are roots, the next two are not, and the last is.
define internal ptr @word(i64 %which, ptr %record) noinline {
  %words = alloca [5 x ptr]
  %number = getelementptr i8, ptr %record, i64 8
  %list0 = insertvalue [5 x ptr] poison, ptr %record, 0
  %list1 = insertvalue [5 x ptr] %list0, ptr getelementptr (i8, ptr @entries, i64 40), 1
  %list2 = insertvalue [5 x ptr] %list1, ptr %number, 2
  %list3 = insertvalue [5 x ptr] %list2, ptr getelementptr (i8, ptr @entries, i64 48), 3
  %list4 = insertvalue [5 x ptr] %list3, ptr @own, 4
  store [5 x ptr] %list4, ptr %words
  %chosen = getelementptr ptr, ptr %words, i64 %which
  %pointer = load ptr, ptr %chosen
  %unknown = call ptr @forget(ptr %pointer)
  ret ptr %unknown
}

define i64 @unknown_memory(i64 %which) {
  %record = alloca { ptr addrspace(1), i64 }
  %word = call ptr @word(i64 %which, ptr %record)
  %box = call ptr addrspace(1) @box()
  store ptr addrspace(1) %box, ptr %word
  call void @gc_collect()
  %again = load ptr addrspace(1), ptr %word
  %x = load i64, ptr addrspace(1) %again
  ret i64 %x
}

define i64 @copied_to_unknown_memory(i64 %which, i64 %bytes) {
  %record = alloca { ptr addrspace(1), i64 }
  %word = call ptr @word(i64 %which, ptr %record)
  %box = call ptr addrspace(1) @box()
  %holder = call ptr addrspace(1) @gc_alloc(i64 1, i64 0)
  store ptr addrspace(1) %box, ptr addrspace(1) %holder
  call void @llvm.memcpy.p0.p1.i64(ptr %word, ptr addrspace(1) %holder, i64 %bytes, i1 false)
  call void @gc_collect()
  %again = load ptr addrspace(1), ptr %word
  %x = load i64, ptr addrspace(1) %again
  ret i64 %x
}

define internal i64 @hash(ptr %context) noinline {
  %box = call ptr addrspace(1) @box()
  %address = ptrtoint ptr addrspace(1) %box to i64
  store i64 %address, ptr %context
  ret i64 0
}

define i64 @callback_that_keeps_a_hash() {
  %context = alloca i64
  %zero = call i64 @apply(ptr @hash, ptr %context)
  %hash = load i64, ptr %context
  %has = icmp ne i64 %hash, %zero
  %result = zext i1 %has to i64
  ret i64 %result
}

define internal void @put(ptr %word) noinline {
  %box = call ptr addrspace(1) @box()
  store ptr addrspace(1) %box, ptr %word
  ret void
}

define internal void @with_roots() noinline {
  %roots = alloca [16 x ptr addrspace(1)]
  %start = call ptr @forget(ptr %roots)
  %word = getelementptr i8, ptr %start, i64 64
  call void @put(ptr %word)
  ret void
}

define internal void @with_bytes() noinline {
  %bytes = alloca [4096 x i8], align 8
  %start = call ptr @forget(ptr %bytes)
  %word = getelementptr i8, ptr %start, i64 4032
  call void @put(ptr %word)
  ret void
}

; The second word lies where the roots did.
define void @after_a_frame_with_roots() {
  call void @with_roots()
  call void @with_bytes()
  ret void
}
