; The same two references as VReg, as a mix and as Spill. The frame grows only by what is spilled.
; GOLDEN: disasm --baseline --check
; GOLDEN: disasm --baseline --check --max-registers-for-gc-values 1
; GOLDEN: disasm --baseline --check --relocate spill
declare void @collect()

define ptr addrspace(1) @link(ptr addrspace(1) %a, ptr addrspace(1) %b) gc "statepoint-example" {
  call void @collect()
  %same = icmp eq ptr addrspace(1) %a, null
  %first = select i1 %same, ptr addrspace(1) %b, ptr addrspace(1) %a
  ret ptr addrspace(1) %first
}
