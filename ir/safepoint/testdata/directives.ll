; passes: rewrite-statepoints-for-gc
; Directives become operands, and promises about memory go from declarations, definitions and calls.
declare noalias nonnull ptr addrspace(1) @make(ptr addrspace(1) readonly dereferenceable(8)) memory(read) nofree nounwind
declare void @live_in() "deopt-lowering"="live-in"
declare void @leaf() "gc-leaf-function"
declare i32 @variadic(...)

define i64 @f(ptr addrspace(1) noalias %a) readonly gc "statepoint-example" {
  %b = call noalias nonnull ptr addrspace(1) @make(ptr addrspace(1) noundef readonly %a) "statepoint-id"="7" "statepoint-num-patch-bytes"="16" "kept"
  call void @live_in() "statepoint-id"="0x10" [ "gc-transition"(i32 1), "deopt"(i32 2) ]
  call void @leaf() memory(none)
  call i32 (...) @variadic(i32 1)
  %x = load i64, ptr addrspace(1) %b, !invariant.load !{}, !tbaa !2
  ret i64 %x
}

!0 = !{!"root"}
!1 = !{!"long", !0, i64 0}
!2 = !{!1, !1, i64 0, i64 1}
