declare ptr addrspace(1) @gc_alloc(i64, i64)

define void @set(ptr addrspace(1) %slot) {
  %slot.addr = alloca ptr addrspace(1)
  store ptr addrspace(1) %slot, ptr %slot.addr
  %new = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  %again = load ptr addrspace(1), ptr %slot.addr
  store ptr addrspace(1) %new, ptr addrspace(1) %again
  ret void
}

define void @forward(ptr addrspace(1) %slot) {
  call void @set(ptr addrspace(1) %slot)
  ret void
}

define void @main() {
  %pair = call ptr addrspace(1) @gc_alloc(i64 2, i64 0)
  %second = getelementptr i8, ptr addrspace(1) %pair, i64 8
  call void @forward(ptr addrspace(1) %second) ; ERROR: the middle of an object is live in @set
  ret void
}
