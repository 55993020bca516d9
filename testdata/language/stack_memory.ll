; References in allocas of plain bytes, in byval and sret memory, and behind a reference to the stack.
declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()
declare void @print_i64(i64)

%record = type <{ i64, ptr addrspace(1), i8 }>

define ptr addrspace(1) @box(i64 %value) noinline gc "statepoint-example" {
  %cell = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %value, ptr addrspace(1) %cell
  ret ptr addrspace(1) %cell
}

define void @show(ptr addrspace(1) %cell) noinline gc "statepoint-example" {
  %value = load i64, ptr addrspace(1) %cell
  call void @print_i64(i64 %value)
  ret void
}

define void @swap(ptr sret(%record) %out, ptr byval(%record) align 8 %in, ptr addrspace(1) %new) noinline gc "statepoint-example" {
  call void @gc_collect()
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %in, i64 17, i1 false)
  %field = getelementptr %record, ptr %in, i64 0, i32 1
  store ptr addrspace(1) %new, ptr %field
  call void @gc_collect()
  %own = load ptr addrspace(1), ptr %field
  call void @show(ptr addrspace(1) %own)
  ret void
}

define void @run(i64 %n) gc "statepoint-example" {
  %bytes = alloca [24 x i8], align 8
  %out = alloca %record, align 8
  %cell = alloca ptr addrspace(1), addrspace(1)
  %a = call ptr addrspace(1) @box(i64 %n)
  store i64 0, ptr %bytes
  %slot = getelementptr i8, ptr %bytes, i64 8
  store ptr addrspace(1) %a, ptr %slot
  %tail = getelementptr i8, ptr %bytes, i64 16
  store i8 7, ptr %tail
  %b = call ptr addrspace(1) @box(i64 20)
  store ptr addrspace(1) %b, ptr addrspace(1) %cell
  br label %later
later:
  %row = alloca ptr addrspace(1), i64 4
  %picked = getelementptr ptr addrspace(1), ptr %row, i64 %n
  %c = call ptr addrspace(1) @box(i64 30)
  store ptr addrspace(1) %c, ptr %picked
  call void @swap(ptr sret(%record) %out, ptr byval(%record) align 8 %bytes, ptr addrspace(1) %b)
  %kept = load ptr addrspace(1), ptr %slot
  call void @show(ptr addrspace(1) %kept)
  %result = load %record, ptr %out
  %copied = extractvalue %record %result, 1
  call void @show(ptr addrspace(1) %copied)
  %last = extractvalue %record %result, 2
  %byte = zext i8 %last to i64
  call void @print_i64(i64 %byte)
  %inCell = load ptr addrspace(1), ptr addrspace(1) %cell
  call void @show(ptr addrspace(1) %inCell)
  %inRow = load ptr addrspace(1), ptr %picked
  call void @show(ptr addrspace(1) %inRow)
  ret void
}
