define i64 @main() {
  %sp = call i64 asm "", "={rsp}"() ; ERROR: reads the register {rsp}
  ret i64 %sp
}
