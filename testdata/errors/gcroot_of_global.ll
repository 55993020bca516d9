@root = global ptr null

define void @main() gc "ocaml" {
  call void @llvm.gcroot(ptr @root, ptr null) ; ERROR: must be an alloca
  ret void
}
