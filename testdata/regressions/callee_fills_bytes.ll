; References reach allocas of plain bytes in a callee, through a pointer variable, and by a copy.
; RUN: @callee
; OUT: 7
; RUN: @variable
; OUT: 8
; RUN: @copy
; OUT: 9
; RUN: @mixed
; OUT: 10 10
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)

define void @fill(ptr %slot, i64 %n) noinline {
  %slot.addr = alloca ptr
  store ptr %slot, ptr %slot.addr
  %cell = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %n, ptr addrspace(1) %cell
  %again = load ptr, ptr %slot.addr
  store ptr addrspace(1) %cell, ptr %again
  ret void
}

define void @fill_second(ptr %pair, i64 %n) noinline {
  %second = getelementptr i8, ptr %pair, i64 8
  call void @fill(ptr %second, i64 %n)
  ret void
}

define void @show_second(ptr %pair) noinline {
  %second = getelementptr i8, ptr %pair, i64 8
  %cell = load ptr addrspace(1), ptr %second
  %n = load i64, ptr addrspace(1) %cell
  call void @print_i64(i64 %n)
  ret void
}

define void @callee() {
  %bytes = alloca [16 x i8], align 8
  call void @fill_second(ptr %bytes, i64 7)
  call void @gc_collect()
  call void @show_second(ptr %bytes)
  ret void
}

define void @variable() {
  %bytes = alloca [16 x i8], align 8
  %variable = alloca ptr
  store ptr %bytes, ptr %variable
  %cell = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 8, ptr addrspace(1) %cell
  %slot = load volatile ptr, ptr %variable
  store ptr addrspace(1) %cell, ptr %slot
  call void @gc_collect()
  %moved = load ptr addrspace(1), ptr %slot
  %n = load i64, ptr addrspace(1) %moved
  call void @print_i64(i64 %n)
  ret void
}

define void @collect(ptr %unused) noinline {
  call void @gc_collect()
  ret void
}

define void @copy() {
  %typed = alloca { i64, ptr addrspace(1) }
  %bytes = alloca [16 x i8], align 8
  call void @fill_second(ptr %typed, i64 9)
  call void @llvm.memcpy.p0.p0.i64(ptr %bytes, ptr %typed, i64 16, i1 false)
  call void @collect(ptr %bytes)
  call void @llvm.memcpy.p0.p0.i64(ptr %typed, ptr %bytes, i64 16, i1 false)
  call void @show_second(ptr %typed)
  ret void
}

define void @show_copy(ptr byval([16 x i8]) align 8 %bytes) noinline {
  call void @gc_collect()
  call void @show_second(ptr %bytes)
  ret void
}

define void @mixed() {
  %pair = alloca { ptr addrspace(1), [8 x i8] }
  call void @fill_second(ptr %pair, i64 10)
  call void @show_copy(ptr byval([16 x i8]) align 8 %pair)
  call void @show_second(ptr %pair)
  ret void
}
