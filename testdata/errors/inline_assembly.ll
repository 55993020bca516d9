define void @main() {
  call void asm sideeffect "nop", ""() ; ERROR: inline assembly
  ret void
}
