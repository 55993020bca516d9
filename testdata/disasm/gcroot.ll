; Under a strategy that has frame tables, each record lists the roots. They start as null.
; GOLDEN: disasm --baseline
; RUN: @erlang
; RETURNS: true
declare void @llvm.gcroot(i8**, i8*)
declare void @gc_collect()

define i1 @erlang() gc "erlang" {
  %root = alloca i64*
  %cast = bitcast i64** %root to i8**
  call void @llvm.gcroot(i8** %cast, i8* null)
  call void @gc_collect()
  %object = load i64*, i64** %root
  %isNull = icmp eq i64* %object, null
  ret i1 %isNull
}
