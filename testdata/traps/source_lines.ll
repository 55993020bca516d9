; A trace through frames of three shapes names each function and line.
; RUN: @outer 3
; TRAP: lines.c:2
; TRAP: lines.c:7
; TRAP: lines.c:11
define i64 @inner(ptr %address) noinline !dbg !3 {
  %value = load volatile i64, ptr %address, !dbg !DILocation(line: 2, scope: !3)
  ret i64 %value, !dbg !DILocation(line: 3, scope: !3)
}

define i64 @dynamic(i64 %n) noinline !dbg !4 {
  %buffer = alloca i64, i64 %n, !dbg !DILocation(line: 6, scope: !4)
  store volatile i64 %n, ptr %buffer, !dbg !DILocation(line: 6, scope: !4)
  %address = inttoptr i64 %n to ptr
  %value = call i64 @inner(ptr %address), !dbg !DILocation(line: 7, scope: !4)
  %sum = add i64 %value, %n, !dbg !DILocation(line: 8, scope: !4)
  ret i64 %sum, !dbg !DILocation(line: 8, scope: !4)
}

define i64 @outer(i64 %n) !dbg !5 {
  %value = call i64 @dynamic(i64 %n), !dbg !DILocation(line: 11, scope: !5)
  %sum = add i64 %value, %n, !dbg !DILocation(line: 12, scope: !5)
  ret i64 %sum, !dbg !DILocation(line: 12, scope: !5)
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "lines.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "inner", file: !1, line: 1, type: !6, unit: !0, spFlags: DISPFlagDefinition)
!4 = distinct !DISubprogram(name: "dynamic", file: !1, line: 5, type: !6, unit: !0, spFlags: DISPFlagDefinition)
!5 = distinct !DISubprogram(name: "outer", file: !1, line: 10, type: !6, unit: !0, spFlags: DISPFlagDefinition)
!6 = !DISubroutineType(types: !{})
