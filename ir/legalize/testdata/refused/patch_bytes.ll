define void @f() {
  call void @f() "statepoint-num-patch-bytes"="4000000000" ; refused: patch bytes
  ret void
}
