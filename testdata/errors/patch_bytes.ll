define void @f() {
  call void @f() "statepoint-num-patch-bytes"="4000000000" ; ERROR: patch bytes
  ret void
}
