; A distance that comes from out of sight may move a pointer within its object. Into another, it stops the program.
; RUN: @within
; RETURNS: 42
; RUN: @across
; TRAP: kept as a plain number
; RUN: @across_through_an_object
; TRAP: kept as a plain number

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @gc_collect()

define internal i64 @read(ptr addrspace(1) %object, i64 %distance) noinline {
  %start = ptrtoint ptr addrspace(1) %object to i64
  %address = add i64 %start, %distance
  %pointer = inttoptr i64 %address to ptr addrspace(1)
  call void @gc_collect()
  %x = load i64, ptr addrspace(1) %pointer
  ret i64 %x
}

define internal i64 @distance(ptr addrspace(1) %from, ptr addrspace(1) %to) noinline {
  store i64 42, ptr addrspace(1) %to
  %start = ptrtoint ptr addrspace(1) %from to i64
  %end = ptrtoint ptr addrspace(1) %to to i64
  %distance = sub i64 %end, %start
  ret i64 %distance
}

define i64 @within() {
  %object = call ptr addrspace(1) @gc_alloc(i64 0, i64 32)
  %field = getelementptr i8, ptr addrspace(1) %object, i64 16
  %distance = call i64 @distance(ptr addrspace(1) %object, ptr addrspace(1) %field)
  %x = call i64 @read(ptr addrspace(1) %object, i64 %distance)
  ret i64 %x
}

define i64 @across() {
  %old = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  %new = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  %distance = call i64 @distance(ptr addrspace(1) %old, ptr addrspace(1) %new)
  %x = call i64 @read(ptr addrspace(1) %old, i64 %distance)
  ret i64 %x
}

define i64 @across_through_an_object() {
  %old = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  %new = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  %distance = call i64 @distance(ptr addrspace(1) %new, ptr addrspace(1) %old)
  store volatile i64 %distance, ptr addrspace(1) %old
  %kept = load volatile i64, ptr addrspace(1) %old
  %start = ptrtoint ptr addrspace(1) %old to i64
  %address = sub i64 %start, %kept
  %pointer = inttoptr i64 %address to ptr addrspace(1)
  call void @gc_collect()
  %x = load i64, ptr addrspace(1) %pointer
  ret i64 %x
}
