; Each handler ends with a poll and a jump of its own, although its indirectbr is funnelled into one with the others.
; A loop within a handler is optimised like any other.
; GOLDEN: disasm --baseline --function run
; RUN: @run 5
; RETURNS: 105
@handlers = internal constant [3 x ptr] [ptr blockaddress(@run, %add), ptr blockaddress(@run, %repeat), ptr blockaddress(@run, %halt)]
@program = internal constant [5 x i8] c"\00\01\00\01\02"

define i64 @run(i64 %n) {
entry:
  indirectbr ptr blockaddress(@run, %add), [label %add, label %repeat, label %halt]
add:
  %a.pc = phi ptr [ @program, %entry ], [ %a.next, %add ], [ %r.next, %repeated ]
  %a.x = phi i64 [ 0, %entry ], [ %sum, %add ], [ %doubled, %repeated ]
  %sum = add i64 %a.x, %n
  %a.next = getelementptr i8, ptr %a.pc, i64 1
  %a.opcode = load i8, ptr %a.next
  %a.slot = getelementptr ptr, ptr @handlers, i8 %a.opcode
  %a.to = load ptr, ptr %a.slot
  indirectbr ptr %a.to, [label %add, label %repeat, label %halt]
repeat:
  %r.pc = phi ptr [ @program, %entry ], [ %a.next, %add ], [ %r.next, %repeated ]
  %r.x = phi i64 [ 0, %entry ], [ %sum, %add ], [ %doubled, %repeated ]
  br label %again
again:
  %i = phi i64 [ 0, %repeat ], [ %j, %again ]
  %x = phi i64 [ %r.x, %repeat ], [ %doubled, %again ]
  %twice = shl i64 %x, 1
  %doubled = add i64 %twice, %i
  %j = add i64 %i, 1
  %more = icmp ult i64 %j, 2
  br i1 %more, label %again, label %repeated
repeated:
  %r.next = getelementptr i8, ptr %r.pc, i64 1
  %r.opcode = load i8, ptr %r.next
  %r.slot = getelementptr ptr, ptr @handlers, i8 %r.opcode
  %r.to = load ptr, ptr %r.slot
  indirectbr ptr %r.to, [label %add, label %repeat, label %halt]
halt:
  %result = phi i64 [ 0, %entry ], [ %sum, %add ], [ %doubled, %repeated ]
  ret i64 %result
}
