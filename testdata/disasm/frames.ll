; A leaf has no frame, and slots whose values are dead are used again.
; GOLDEN: disasm --baseline --check --relocate spill
declare ptr addrspace(1) @make()
declare void @use(ptr addrspace(1))

define i64 @leaf(i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  ret i64 %sum
}

define void @one_slot() gc "statepoint-example" {
  %a = call ptr addrspace(1) @make()
  %b = call ptr addrspace(1) @make()
  call void @use(ptr addrspace(1) %a)
  %c = call ptr addrspace(1) @make()
  %d = call ptr addrspace(1) @make()
  call void @use(ptr addrspace(1) %c)
  ret void
}
