; A reference that is stored or copied past an object's slots stops the program. One that lands in a slot does not.
; FLAGS: --gc-verify
; RUN: @stored 2
; RETURNS: 42
; RUN: @stored 1
; TRAP: kept as a plain number
; RUN: @stored_at_an_index 3 2
; RETURNS: 42
; RUN: @stored_at_an_index 3 3
; TRAP: kept as a plain number
; RUN: @stored_through_an_interior_pointer 2
; RETURNS: 42
; RUN: @stored_through_an_interior_pointer 1
; TRAP: kept as a plain number
; RUN: @exchanged 2
; RETURNS: 42
; RUN: @exchanged 1
; TRAP: kept as a plain number
; RUN: @copied 2 16
; RETURNS: 42
; RUN: @copied 1 16
; TRAP: kept as a plain number
; RUN: @copied_from_the_stack 2 16
; RETURNS: 42
; RUN: @copied_from_the_stack 1 16
; TRAP: kept as a plain number
; RUN: @null_is_harmless
; RETURNS: 0
; RUN: @word_parked_and_back 1
; RETURNS: 42
; RUN: @word_parked_and_back 0
; TRAP: kept as a plain number
; RUN: @number_copied_to_a_slot 8
; TRAP: kept as a plain number
; RUN: @hash_copied_from_the_stack 16
; RETURNS: 42
; RUN: @copied_from_null 0
; RETURNS: 0
; RUN: @copied_from_null 1
; TRAP: null pointer access

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @llvm.memcpy.p1.p1.i64(ptr addrspace(1), ptr addrspace(1), i64, i1)
declare void @llvm.memcpy.p1.p0.i64(ptr addrspace(1), ptr, i64, i1)

@global = global ptr addrspace(1) null

; Nothing is evident of an object that comes out of a global.
define internal ptr addrspace(1) @unseen(i64 %slots, i64 %bytes) noinline {
  %object = call ptr addrspace(1) @gc_alloc(i64 %slots, i64 %bytes)
  store volatile ptr addrspace(1) %object, ptr @global
  %again = load volatile ptr addrspace(1), ptr @global
  ret ptr addrspace(1) %again
}

define internal ptr addrspace(1) @box() noinline {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 42, ptr addrspace(1) %box
  ret ptr addrspace(1) %box
}

define internal i64 @open(ptr addrspace(1) %holder, i64 %index) noinline {
  call void @gc_collect()
  %slot = getelementptr i64, ptr addrspace(1) %holder, i64 %index
  %box = load ptr addrspace(1), ptr addrspace(1) %slot
  %x = load i64, ptr addrspace(1) %box
  ret i64 %x
}

define i64 @stored(i64 %slots) {
  %holder = call ptr addrspace(1) @unseen(i64 %slots, i64 16)
  %box = call ptr addrspace(1) @box()
  %second = getelementptr i8, ptr addrspace(1) %holder, i64 8
  store ptr addrspace(1) %box, ptr addrspace(1) %second
  %x = call i64 @open(ptr addrspace(1) %holder, i64 1)
  ret i64 %x
}

define i64 @stored_at_an_index(i64 %slots, i64 %index) {
  %holder = call ptr addrspace(1) @unseen(i64 %slots, i64 16)
  %box = call ptr addrspace(1) @box()
  %slot = getelementptr i64, ptr addrspace(1) %holder, i64 %index
  store ptr addrspace(1) %box, ptr addrspace(1) %slot
  %x = call i64 @open(ptr addrspace(1) %holder, i64 %index)
  ret i64 %x
}

define internal void @set(ptr addrspace(1) %slot, ptr addrspace(1) %value) noinline {
  store ptr addrspace(1) %value, ptr addrspace(1) %slot
  call void @gc_collect()
  ret void
}

; The word before the pointer is a reference, which would pass for a header with many slots.
define i64 @stored_through_an_interior_pointer(i64 %slots) {
  %holder = call ptr addrspace(1) @unseen(i64 %slots, i64 16)
  %box = call ptr addrspace(1) @box()
  store ptr addrspace(1) %box, ptr addrspace(1) %holder
  %second = getelementptr i8, ptr addrspace(1) %holder, i64 8
  call void @set(ptr addrspace(1) %second, ptr addrspace(1) %box)
  %x = call i64 @open(ptr addrspace(1) %holder, i64 1)
  ret i64 %x
}

define i64 @exchanged(i64 %slots) {
  %holder = call ptr addrspace(1) @unseen(i64 %slots, i64 16)
  %box = call ptr addrspace(1) @box()
  %second = getelementptr i8, ptr addrspace(1) %holder, i64 8
  %old = cmpxchg ptr addrspace(1) %second, ptr addrspace(1) null, ptr addrspace(1) %box seq_cst seq_cst
  %x = call i64 @open(ptr addrspace(1) %holder, i64 1)
  ret i64 %x
}

define i64 @copied(i64 %slots, i64 %bytes) {
  %from = call ptr addrspace(1) @unseen(i64 2, i64 0)
  %to = call ptr addrspace(1) @unseen(i64 %slots, i64 16)
  %box = call ptr addrspace(1) @box()
  %second = getelementptr i8, ptr addrspace(1) %from, i64 8
  store ptr addrspace(1) %box, ptr addrspace(1) %second
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 %bytes, i1 false)
  %x = call i64 @open(ptr addrspace(1) %to, i64 1)
  ret i64 %x
}

define i64 @copied_from_the_stack(i64 %slots, i64 %bytes) {
  %pair = alloca [2 x ptr addrspace(1)]
  %to = call ptr addrspace(1) @unseen(i64 %slots, i64 16)
  %box = call ptr addrspace(1) @box()
  %second = getelementptr i8, ptr %pair, i64 8
  store ptr addrspace(1) null, ptr %pair
  store ptr addrspace(1) %box, ptr %second
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %to, ptr %pair, i64 %bytes, i1 false)
  %x = call i64 @open(ptr addrspace(1) %to, i64 1)
  ret i64 %x
}

define i64 @null_is_harmless() {
  %bytes = call ptr addrspace(1) @unseen(i64 0, i64 8)
  call void @set(ptr addrspace(1) %bytes, ptr addrspace(1) null)
  %x = load i64, ptr addrspace(1) %bytes
  ret i64 %x
}

define internal void @copy_word(ptr addrspace(1) %to, ptr addrspace(1) %from) noinline {
  %word = load i64, ptr addrspace(1) %from
  store i64 %word, ptr addrspace(1) %to
  ret void
}

define i64 @word_parked_and_back(i64 %slots) {
  %holder = call ptr addrspace(1) @unseen(i64 1, i64 0)
  %park = call ptr addrspace(1) @unseen(i64 %slots, i64 8)
  %box = call ptr addrspace(1) @box()
  store ptr addrspace(1) %box, ptr addrspace(1) %holder
  call void @copy_word(ptr addrspace(1) %park, ptr addrspace(1) %holder)
  call void @gc_collect()
  call void @copy_word(ptr addrspace(1) %holder, ptr addrspace(1) %park)
  %x = call i64 @open(ptr addrspace(1) %holder, i64 0)
  ret i64 %x
}

define i64 @number_copied_to_a_slot(i64 %bytes) {
  %holder = call ptr addrspace(1) @unseen(i64 1, i64 0)
  %park = call ptr addrspace(1) @unseen(i64 0, i64 8)
  %address = ptrtoint ptr addrspace(1) %holder to i64
  store i64 %address, ptr addrspace(1) %park
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %holder, ptr addrspace(1) %park, i64 %bytes, i1 false)
  ret i64 0
}

define i64 @hash_copied_from_the_stack(i64 %bytes) {
  %entry = alloca { ptr addrspace(1), i64 }
  %to = call ptr addrspace(1) @unseen(i64 1, i64 8)
  %box = call ptr addrspace(1) @box()
  %hash = ptrtoint ptr addrspace(1) %box to i64
  %second = getelementptr i8, ptr %entry, i64 8
  store ptr addrspace(1) %box, ptr %entry
  store i64 %hash, ptr %second
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %to, ptr %entry, i64 %bytes, i1 false)
  %x = call i64 @open(ptr addrspace(1) %to, i64 0)
  ret i64 %x
}

@nowhere = global ptr null
@nowhere.typed = global ptr addrspace(1) null

define i64 @copied_from_null(i64 %words) {
  %bytes = shl i64 %words, 3
  %null = load volatile ptr addrspace(1), ptr @nowhere.typed
  %to = call ptr addrspace(1) @unseen(i64 1, i64 0)
  %from = load volatile ptr, ptr @nowhere
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %to, ptr %from, i64 %bytes, i1 false)
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %null, ptr addrspace(1) %null, i64 %bytes, i1 false)
  ret i64 0
}
