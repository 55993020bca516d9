define void @f() {
  %a = alloca [1099511627776 x ptr addrspace(1)], i64 -1 ; ERROR: a frame may have at most
  ret void
}
