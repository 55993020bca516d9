define void @main() {
  call void asm "", "=r"() ; ERROR: do not suit its result type
  ret void
}
