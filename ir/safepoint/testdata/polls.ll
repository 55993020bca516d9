; passes: place-safepoints
; LLVM polls neither the irreducible loop nor the one with a 32-bit counter.
declare void @stop()
@requested = external global i1

define void @gc.safepoint_poll() {
entry:
  %wanted = load volatile i1, ptr @requested
  br i1 %wanted, label %slow, label %done
slow:
  call void @stop()
  br label %done
done:
  ret void
}

define void @irreducible(i1 %c) gc "statepoint-example" {
entry:
  br i1 %c, label %left, label %right
left:
  br label %right
right:
  br label %left
}

define void @counted(i32 %n) gc "statepoint-example" {
entry:
  call void @stop()
  %stays_in_entry = alloca i64
  br label %long
long:
  %i = phi i32 [ 0, %entry ], [ %i.next, %long ]
  %i.next = add i32 %i, 1
  %i.more = icmp ult i32 %i.next, %n
  br i1 %i.more, label %long, label %short
short:
  %j = phi i32 [ 0, %long ], [ %j.next, %short ]
  %j.next = add i32 %j, 1
  %j.more = icmp ult i32 %j.next, 100
  br i1 %j.more, label %short, label %exit
exit:
  ret void
}
