; A word that is copied between objects keeps its reference on the way, under whatever type.
; FLAGS: --gc-verify
; RUN: @as_a_double
; RETURNS: 42
; RUN: @as_an_argument
; RETURNS: 42
; RUN: @as_a_result
; RETURNS: 42
; RUN: @raw_pointer_as_an_argument
; RETURNS: 42
; RUN: @in_lanes
; RETURNS: 42
; RUN: @in_halves
; RETURNS: 42
; RUN: @swapped_through_bytes 8
; RETURNS: 42
; RUN: @union_as_an_argument 1099511627776
; RETURNS: 1099511627818
; RUN: @two_callbacks
; RETURNS: 43

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()

define internal ptr addrspace(1) @box(i64 %x) noinline {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %x, ptr addrspace(1) %box
  ret ptr addrspace(1) %box
}

@global = global ptr addrspace(1) null
@count = internal global i64 0

; Nothing is evident of an object that comes out of a global.
define internal ptr addrspace(1) @holder(i64 %x) noinline {
  %box = call ptr addrspace(1) @box(i64 %x)
  %holder = call ptr addrspace(1) @gc_alloc(i64 1, i64 0)
  store ptr addrspace(1) %box, ptr addrspace(1) %holder
  store volatile ptr addrspace(1) %holder, ptr @global
  %again = load volatile ptr addrspace(1), ptr @global
  ret ptr addrspace(1) %again
}

define internal i64 @open(ptr addrspace(1) %holder) noinline {
  call void @gc_collect()
  %box = load ptr addrspace(1), ptr addrspace(1) %holder
  %x = load i64, ptr addrspace(1) %box
  ret i64 %x
}

define i64 @as_a_double() {
  %from = call ptr addrspace(1) @holder(i64 42)
  %word = load double, ptr addrspace(1) %from
  %to = call ptr addrspace(1) @holder(i64 0)
  store double %word, ptr addrspace(1) %to
  %x = call i64 @open(ptr addrspace(1) %to)
  ret i64 %x
}

define internal void @put(ptr addrspace(1) %to, i64 %word) noinline {
  call void @gc_collect()
  store i64 %word, ptr addrspace(1) %to
  ret void
}

define i64 @as_an_argument() {
  %from = call ptr addrspace(1) @holder(i64 42)
  %to = call ptr addrspace(1) @holder(i64 0)
  %word = load i64, ptr addrspace(1) %from
  call void @put(ptr addrspace(1) %to, i64 %word)
  %x = call i64 @open(ptr addrspace(1) %to)
  ret i64 %x
}

define internal { i32, i64 } @get(ptr addrspace(1) %from) noinline {
  %word = load i64, ptr addrspace(1) %from
  %pair = insertvalue { i32, i64 } zeroinitializer, i64 %word, 1
  ret { i32, i64 } %pair
}

define i64 @as_a_result() {
  %from = call ptr addrspace(1) @holder(i64 42)
  %pair = call { i32, i64 } @get(ptr addrspace(1) %from)
  %word = extractvalue { i32, i64 } %pair, 1
  %to = call ptr addrspace(1) @holder(i64 0)
  store i64 %word, ptr addrspace(1) %to
  %x = call i64 @open(ptr addrspace(1) %to)
  ret i64 %x
}

define i64 @swapped_through_bytes(i64 %size) {
  %bytes = alloca [64 x i8]
  %a = call ptr addrspace(1) @holder(i64 42)
  %b = call ptr addrspace(1) @holder(i64 0)
  call void @llvm.memcpy.p0.p1.i64(ptr %bytes, ptr addrspace(1) %a, i64 %size, i1 false)
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %a, ptr addrspace(1) %b, i64 %size, i1 false)
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %b, ptr %bytes, i64 %size, i1 false)
  %x = call i64 @open(ptr addrspace(1) %b)
  ret i64 %x
}

define internal i64 @unwrap(i64 %word, i1 %boxed) noinline {
  call void @gc_collect()
  br i1 %boxed, label %object, label %number
object:
  %box = inttoptr i64 %word to ptr addrspace(1)
  %x = load i64, ptr addrspace(1) %box
  ret i64 %x
number:
  ret i64 %word
}

define i64 @union_as_an_argument(i64 %n) {
  %box = call ptr addrspace(1) @box(i64 42)
  %word = ptrtoint ptr addrspace(1) %box to i64
  %x = call i64 @unwrap(i64 %word, i1 true)
  %y = call i64 @unwrap(i64 %n, i1 false)
  %sum = add i64 %x, %y
  ret i64 %sum
}

define internal void @fill(ptr %slot) {
  %box = call ptr addrspace(1) @box(i64 42)
  store ptr addrspace(1) %box, ptr %slot
  ret void
}

define internal void @tick(ptr %counter) {
  %old = load i64, ptr %counter
  %new = add i64 %old, 1
  store i64 %new, ptr %counter
  ret void
}

define internal void @apply(ptr %callback, ptr %context) noinline {
  call void %callback(ptr %context)
  ret void
}

; Each callback has its own context, though one call reaches both.
define i64 @two_callbacks() {
  %slot = alloca ptr addrspace(1)
  call void @apply(ptr @fill, ptr %slot)
  call void @apply(ptr @tick, ptr @count)
  call void @gc_collect()
  %box = load ptr addrspace(1), ptr %slot
  %x = load i64, ptr addrspace(1) %box
  %ticks = load i64, ptr @count
  %sum = add i64 %x, %ticks
  ret i64 %sum
}

define internal void @put_pointer(ptr addrspace(1) %to, ptr %word) noinline {
  call void @gc_collect()
  store ptr %word, ptr addrspace(1) %to
  ret void
}

define internal ptr @get_pointer(ptr addrspace(1) %from) noinline {
  %word = load ptr, ptr addrspace(1) %from
  call void @gc_collect()
  ret ptr %word
}

define i64 @raw_pointer_as_an_argument() {
  %from = call ptr addrspace(1) @holder(i64 42)
  %to = call ptr addrspace(1) @holder(i64 0)
  %word = call ptr @get_pointer(ptr addrspace(1) %from)
  call void @put_pointer(ptr addrspace(1) %to, ptr %word)
  %x = call i64 @open(ptr addrspace(1) %to)
  ret i64 %x
}

define i64 @in_lanes() {
  %from = call ptr addrspace(1) @holder(i64 42)
  %lanes = load <2 x i32>, ptr addrspace(1) %from, align 8
  %to = call ptr addrspace(1) @holder(i64 0)
  store <2 x i32> %lanes, ptr addrspace(1) %to, align 8
  %x = call i64 @open(ptr addrspace(1) %to)
  ret i64 %x
}

define i64 @in_halves() {
  %from = call ptr addrspace(1) @holder(i64 42)
  %low = load float, ptr addrspace(1) %from, align 8
  %from.high = getelementptr i8, ptr addrspace(1) %from, i64 4
  %high = load i32, ptr addrspace(1) %from.high, align 4
  %to = call ptr addrspace(1) @holder(i64 0)
  store float %low, ptr addrspace(1) %to, align 8
  %to.high = getelementptr i8, ptr addrspace(1) %to, i64 4
  store i32 %high, ptr addrspace(1) %to.high, align 4
  %x = call i64 @open(ptr addrspace(1) %to)
  ret i64 %x
}
