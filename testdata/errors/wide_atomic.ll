define i128 @f(ptr %p) {
  %x = load atomic i128, ptr %p seq_cst, align 16 ; ERROR: an atomic access must be
  ret i128 %x
}
