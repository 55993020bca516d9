; A reference that is copied to a slot in pieces stops the program. Raw bytes may be copied so, whatever they hold.
; Each function takes the offset of a word that has an object's address: 0 is a slot, and 8 raw bytes.
; FLAGS: --gc-verify
; RUN: @bytes 0
; TRAP: kept as a plain number
; RUN: @bytes 8
; RETURNS: 1
; RUN: @halves 0
; TRAP: kept as a plain number
; RUN: @halves 8
; RETURNS: 1
; RUN: @unaligned_halves 0
; TRAP: kept as a plain number
; RUN: @unaligned_halves 8
; RETURNS: 1
; RUN: @split_by_a_byte 0
; TRAP: kept as a plain number
; RUN: @split_by_a_byte 8
; RETURNS: 1
; RUN: @bytes_out_and_a_copy_in 0
; TRAP: kept as a plain number
; RUN: @bytes_out_and_a_copy_in 8
; RETURNS: 1
; RUN: @swapped_lanes 0
; TRAP: kept as a plain number
; RUN: @swapped_lanes 8
; RETURNS: 1
; RUN: @joined 0
; TRAP: kept as a plain number
; RUN: @joined 8
; RETURNS: 1
; RUN: @through_a_buffer 0
; TRAP: kept as a plain number
; RUN: @through_a_buffer 8
; RETURNS: 1
; RUN: @through_a_call 0
; TRAP: kept as a plain number
; RUN: @through_a_call 8
; RETURNS: 1
; RUN: @short_copies 0
; TRAP: kept as a plain number
; RUN: @short_copies 8
; RETURNS: 1
; RUN: @raw_pointer_through_a_global 0
; TRAP: kept as a plain number
; RUN: @raw_pointer_through_a_global 8
; RETURNS: 1
; RUN: @into_a_root 8
; TRAP: kept as a plain number
; RUN: @from_a_lane
; TRAP: kept as a plain number
; RUN: @made_a_pointer
; TRAP: kept as a plain number

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @llvm.memcpy.p0.p1.i64(ptr, ptr addrspace(1), i64, i1)
declare void @llvm.memcpy.p1.p0.i64(ptr addrspace(1), ptr, i64, i1)
declare void @llvm.memcpy.p1.p1.i64(ptr addrspace(1), ptr addrspace(1), i64, i1)

@global = global ptr addrspace(1) null

; Nothing is evident of an object that comes out of a global.
define internal ptr addrspace(1) @unseen(i64 %slots, i64 %bytes) noinline {
  %object = call ptr addrspace(1) @gc_alloc(i64 %slots, i64 %bytes)
  store volatile ptr addrspace(1) %object, ptr @global
  %again = load volatile ptr addrspace(1), ptr @global
  ret ptr addrspace(1) %again
}

@pointer = global ptr null
@three = global i64 3
@eight = global i64 8

define internal ptr addrspace(1) @source() noinline {
  %object = call ptr addrspace(1) @unseen(i64 1, i64 24)
  store ptr addrspace(1) %object, ptr addrspace(1) %object
  %address = ptrtoint ptr addrspace(1) %object to i64
  %raw = getelementptr i8, ptr addrspace(1) %object, i64 8
  store i64 %address, ptr addrspace(1) %raw
  ret ptr addrspace(1) %object
}

define internal i64 @same(ptr addrspace(1) %from, ptr addrspace(1) %to) noinline {
  %x = load i64, ptr addrspace(1) %from
  %y = load i64, ptr addrspace(1) %to
  %same = icmp eq i64 %x, %y
  %result = zext i1 %same to i64
  ret i64 %result
}

define internal void @put(ptr addrspace(1) %to, i32 %piece) noinline {
  store i32 %piece, ptr addrspace(1) %to
  ret void
}

define internal void @keep(ptr %word) noinline {
  store volatile ptr %word, ptr @pointer
  ret void
}

define i64 @bytes(i64 %offset) {
entry:
  %source = call ptr addrspace(1) @source()
  %copy = call ptr addrspace(1) @unseen(i64 1, i64 24)
  %from = getelementptr i8, ptr addrspace(1) %source, i64 %offset
  %to = getelementptr i8, ptr addrspace(1) %copy, i64 %offset
  br label %loop
loop:
  %loop.i = phi i64 [0, %entry], [%loop.next, %loop]
  %loop.from = getelementptr i8, ptr addrspace(1) %from, i64 %loop.i
  %loop.to = getelementptr i8, ptr addrspace(1) %to, i64 %loop.i
  %loop.byte = load volatile i8, ptr addrspace(1) %loop.from
  store i8 %loop.byte, ptr addrspace(1) %loop.to
  %loop.next = add i64 %loop.i, 1
  %loop.done = icmp eq i64 %loop.next, 8
  br i1 %loop.done, label %loop.end, label %loop
loop.end:
  %same = call i64 @same(ptr addrspace(1) %from, ptr addrspace(1) %to)
  ret i64 %same
}

define i64 @halves(i64 %offset) {
entry:
  %source = call ptr addrspace(1) @source()
  %copy = call ptr addrspace(1) @unseen(i64 1, i64 24)
  %from = getelementptr i8, ptr addrspace(1) %source, i64 %offset
  %to = getelementptr i8, ptr addrspace(1) %copy, i64 %offset
  %from.high = getelementptr i8, ptr addrspace(1) %from, i64 4
  %to.high = getelementptr i8, ptr addrspace(1) %to, i64 4
  %low = load i32, ptr addrspace(1) %from
  %high = load i32, ptr addrspace(1) %from.high
  store i32 %low, ptr addrspace(1) %to
  store i32 %high, ptr addrspace(1) %to.high
  %same = call i64 @same(ptr addrspace(1) %from, ptr addrspace(1) %to)
  ret i64 %same
}

define i64 @unaligned_halves(i64 %offset) {
entry:
  %source = call ptr addrspace(1) @source()
  %copy = call ptr addrspace(1) @unseen(i64 1, i64 24)
  %from = getelementptr i8, ptr addrspace(1) %source, i64 %offset
  %to = getelementptr i8, ptr addrspace(1) %copy, i64 %offset
  %first = load i16, ptr addrspace(1) %from
  store i16 %first, ptr addrspace(1) %to
  %from.rest = getelementptr i8, ptr addrspace(1) %from, i64 2
  %to.rest = getelementptr i8, ptr addrspace(1) %to, i64 2
  %rest = load i32, ptr addrspace(1) %from.rest, align 2
  store i32 %rest, ptr addrspace(1) %to.rest, align 2
  %same = call i64 @same(ptr addrspace(1) %from, ptr addrspace(1) %to)
  ret i64 %same
}

define i64 @split_by_a_byte(i64 %offset) {
entry:
  %rest = alloca [7 x i8]
  %source = call ptr addrspace(1) @source()
  %copy = call ptr addrspace(1) @unseen(i64 1, i64 24)
  %from = getelementptr i8, ptr addrspace(1) %source, i64 %offset
  %to = getelementptr i8, ptr addrspace(1) %copy, i64 %offset
  %first = load i8, ptr addrspace(1) %from
  %from.rest = getelementptr i8, ptr addrspace(1) %from, i64 1
  call void @llvm.memcpy.p0.p1.i64(ptr %rest, ptr addrspace(1) %from.rest, i64 7, i1 true)
  store i8 %first, ptr addrspace(1) %to
  %to.rest = getelementptr i8, ptr addrspace(1) %to, i64 1
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %to.rest, ptr %rest, i64 7, i1 true)
  %same = call i64 @same(ptr addrspace(1) %from, ptr addrspace(1) %to)
  ret i64 %same
}

define i64 @swapped_lanes(i64 %offset) {
entry:
  %source = call ptr addrspace(1) @source()
  %copy = call ptr addrspace(1) @unseen(i64 1, i64 24)
  %from = getelementptr i8, ptr addrspace(1) %source, i64 %offset
  %to = getelementptr i8, ptr addrspace(1) %copy, i64 %offset
  %lanes = load <4 x i32>, ptr addrspace(1) %from, align 8
  %swapped = shufflevector <4 x i32> %lanes, <4 x i32> poison, <4 x i32> <i32 0, i32 1, i32 3, i32 2>
  store <4 x i32> %swapped, ptr addrspace(1) %to, align 8
  %same = call i64 @same(ptr addrspace(1) %from, ptr addrspace(1) %to)
  ret i64 %same
}

define i64 @joined(i64 %offset) {
entry:
  %source = call ptr addrspace(1) @source()
  %copy = call ptr addrspace(1) @unseen(i64 1, i64 24)
  %from = getelementptr i8, ptr addrspace(1) %source, i64 %offset
  %to = getelementptr i8, ptr addrspace(1) %copy, i64 %offset
  %from.high = getelementptr i8, ptr addrspace(1) %from, i64 4
  %low = load i32, ptr addrspace(1) %from
  %high = load i32, ptr addrspace(1) %from.high
  %low.wide = zext i32 %low to i64
  %high.wide = zext i32 %high to i64
  %shifted = shl i64 %high.wide, 32
  %word = or i64 %shifted, %low.wide
  store i64 %word, ptr addrspace(1) %to
  %same = call i64 @same(ptr addrspace(1) %from, ptr addrspace(1) %to)
  ret i64 %same
}

define i64 @through_a_buffer(i64 %offset) {
entry:
  %buffer = alloca [8 x i8]
  %source = call ptr addrspace(1) @source()
  %copy = call ptr addrspace(1) @unseen(i64 1, i64 24)
  %from = getelementptr i8, ptr addrspace(1) %source, i64 %offset
  %to = getelementptr i8, ptr addrspace(1) %copy, i64 %offset
  br label %out
out:
  %out.i = phi i64 [0, %entry], [%out.next, %out]
  %out.from = getelementptr i8, ptr addrspace(1) %from, i64 %out.i
  %out.to = getelementptr i8, ptr %buffer, i64 %out.i
  %out.byte = load volatile i8, ptr addrspace(1) %out.from
  store i8 %out.byte, ptr %out.to
  %out.next = add i64 %out.i, 1
  %out.done = icmp eq i64 %out.next, 8
  br i1 %out.done, label %out.end, label %out
out.end:
  br label %in
in:
  %in.i = phi i64 [0, %out.end], [%in.next, %in]
  %in.from = getelementptr i8, ptr %buffer, i64 %in.i
  %in.to = getelementptr i8, ptr addrspace(1) %to, i64 %in.i
  %in.byte = load volatile i8, ptr %in.from
  store i8 %in.byte, ptr addrspace(1) %in.to
  %in.next = add i64 %in.i, 1
  %in.done = icmp eq i64 %in.next, 8
  br i1 %in.done, label %in.end, label %in
in.end:
  %same = call i64 @same(ptr addrspace(1) %from, ptr addrspace(1) %to)
  ret i64 %same
}

define i64 @bytes_out_and_a_copy_in(i64 %offset) {
entry:
  %buffer = alloca [8 x i8]
  %source = call ptr addrspace(1) @source()
  %copy = call ptr addrspace(1) @unseen(i64 1, i64 24)
  %from = getelementptr i8, ptr addrspace(1) %source, i64 %offset
  %to = getelementptr i8, ptr addrspace(1) %copy, i64 %offset
  br label %out
out:
  %out.i = phi i64 [0, %entry], [%out.next, %out]
  %out.from = getelementptr i8, ptr addrspace(1) %from, i64 %out.i
  %out.to = getelementptr i8, ptr %buffer, i64 %out.i
  %out.byte = load volatile i8, ptr addrspace(1) %out.from
  store i8 %out.byte, ptr %out.to
  %out.next = add i64 %out.i, 1
  %out.done = icmp eq i64 %out.next, 8
  br i1 %out.done, label %out.end, label %out
out.end:
  %eight = load volatile i64, ptr @eight
  call void @llvm.memcpy.p1.p0.i64(ptr addrspace(1) %to, ptr %buffer, i64 %eight, i1 false)
  %same = call i64 @same(ptr addrspace(1) %from, ptr addrspace(1) %to)
  ret i64 %same
}

define i64 @through_a_call(i64 %offset) {
entry:
  %source = call ptr addrspace(1) @source()
  %copy = call ptr addrspace(1) @unseen(i64 1, i64 24)
  %from = getelementptr i8, ptr addrspace(1) %source, i64 %offset
  %to = getelementptr i8, ptr addrspace(1) %copy, i64 %offset
  %from.high = getelementptr i8, ptr addrspace(1) %from, i64 4
  %to.high = getelementptr i8, ptr addrspace(1) %to, i64 4
  %low = load i32, ptr addrspace(1) %from
  %high = load i32, ptr addrspace(1) %from.high
  call void @put(ptr addrspace(1) %to, i32 %low)
  call void @put(ptr addrspace(1) %to.high, i32 %high)
  %same = call i64 @same(ptr addrspace(1) %from, ptr addrspace(1) %to)
  ret i64 %same
}

define i64 @short_copies(i64 %offset) {
entry:
  %source = call ptr addrspace(1) @source()
  %copy = call ptr addrspace(1) @unseen(i64 1, i64 24)
  %from = getelementptr i8, ptr addrspace(1) %source, i64 %offset
  %to = getelementptr i8, ptr addrspace(1) %copy, i64 %offset
  %count = load volatile i64, ptr @three
  %rest = sub i64 8, %count
  %from.rest = getelementptr i8, ptr addrspace(1) %from, i64 %count
  %to.rest = getelementptr i8, ptr addrspace(1) %to, i64 %count
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 %count, i1 false)
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %to.rest, ptr addrspace(1) %from.rest, i64 %rest, i1 false)
  %same = call i64 @same(ptr addrspace(1) %from, ptr addrspace(1) %to)
  ret i64 %same
}

define i64 @raw_pointer_through_a_global(i64 %offset) {
entry:
  %source = call ptr addrspace(1) @source()
  %copy = call ptr addrspace(1) @unseen(i64 1, i64 24)
  %from = getelementptr i8, ptr addrspace(1) %source, i64 %offset
  %to = getelementptr i8, ptr addrspace(1) %copy, i64 %offset
  %word = load ptr, ptr addrspace(1) %from
  call void @keep(ptr %word)
  %again = load volatile ptr, ptr @pointer
  store ptr %again, ptr addrspace(1) %to
  %same = call i64 @same(ptr addrspace(1) %from, ptr addrspace(1) %to)
  ret i64 %same
}

define i64 @into_a_root(i64 %offset) {
  %local = alloca ptr addrspace(1)
  %source = call ptr addrspace(1) @source()
  %from = getelementptr i8, ptr addrspace(1) %source, i64 %offset
  %from.high = getelementptr i8, ptr addrspace(1) %from, i64 4
  %local.high = getelementptr i8, ptr %local, i64 4
  %low = load volatile i32, ptr addrspace(1) %from
  %high = load volatile i32, ptr addrspace(1) %from.high
  store i32 %low, ptr %local
  store i32 %high, ptr %local.high
  %object = load ptr addrspace(1), ptr %local
  %x = load i64, ptr addrspace(1) %object
  ret i64 %x
}

define internal <2 x i64> @lanes_of(ptr addrspace(1) %object) noinline {
  %lanes = load <2 x i64>, ptr addrspace(1) %object, align 8
  ret <2 x i64> %lanes
}

define i64 @from_a_lane() {
  %source = call ptr addrspace(1) @source()
  %lanes = call <2 x i64> @lanes_of(ptr addrspace(1) %source)
  call void @gc_collect()
  %word = extractelement <2 x i64> %lanes, i32 0
  %object = inttoptr i64 %word to ptr addrspace(1)
  %x = load i64, ptr addrspace(1) %object
  ret i64 %x
}

define i64 @made_a_pointer() {
  %source = call ptr addrspace(1) @source()
  %source.high = getelementptr i8, ptr addrspace(1) %source, i64 4
  %low = load i32, ptr addrspace(1) %source
  %high = load i32, ptr addrspace(1) %source.high
  call void @gc_collect()
  %low.wide = zext i32 %low to i64
  %high.wide = zext i32 %high to i64
  %shifted = shl i64 %high.wide, 32
  %word = or i64 %shifted, %low.wide
  %object = inttoptr i64 %word to ptr addrspace(1)
  %x = load i64, ptr addrspace(1) %object
  ret i64 %x
}
