; Keeps numbered boxes alive through the cells of one table, and shuffles them with every kind
; of access while garbage is made. A cell is {box, number}; a box is {number}. Its result is how
; many times a cell's box did not hold the cell's number.

declare ptr addrspace(1) @gc_alloc(i64, i64)
declare void @llvm.memcpy.p1.p1.i64(ptr addrspace(1), ptr addrspace(1), i64, i1)
declare void @llvm.memset.p1.i64(ptr addrspace(1), i8, i64, i1)

%cell = type { ptr addrspace(1), i64 }

define internal ptr addrspace(1) @box(i64 %number) {
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %number, ptr addrspace(1) %box
  ret ptr addrspace(1) %box
}

; The two allocations share a block, and the stores need no barrier.
define internal ptr addrspace(1) @cell(i64 %number) {
  %cell = call ptr addrspace(1) @gc_alloc(i64 1, i64 8)
  %box = call ptr addrspace(1) @gc_alloc(i64 0, i64 8)
  store i64 %number, ptr addrspace(1) %box
  store ptr addrspace(1) %box, ptr addrspace(1) %cell
  call void @label(ptr addrspace(1) %cell, i64 %number)
  ret ptr addrspace(1) %cell
}

define internal void @label(ptr addrspace(1) %cell, i64 %number) {
  %label = getelementptr %cell, ptr addrspace(1) %cell, i64 0, i32 1
  store i64 %number, ptr addrspace(1) %label
  ret void
}

define internal i64 @wrong(ptr addrspace(1) %cell) {
  %label = getelementptr %cell, ptr addrspace(1) %cell, i64 0, i32 1
  %want = load i64, ptr addrspace(1) %label
  %box = load ptr addrspace(1), ptr addrspace(1) %cell
  %got = load i64, ptr addrspace(1) %box
  %differs = icmp ne i64 %got, %want
  %count = zext i1 %differs to i64
  ret i64 %count
}

define internal ptr addrspace(1) @pick(ptr addrspace(1) %table, i64 %cells, i64 %seed) {
  %mixed = mul i64 %seed, -7046029254386353131
  %high = lshr i64 %mixed, 40
  %index = urem i64 %high, %cells
  %slot = getelementptr ptr addrspace(1), ptr addrspace(1) %table, i64 %index
  %cell = load ptr addrspace(1), ptr addrspace(1) %slot
  ret ptr addrspace(1) %cell
}

define internal void @change(ptr addrspace(1) %cell, ptr addrspace(1) %other, i64 %number, i64 %how) {
  switch i64 %how, label %store [i64 1, label %exchange  i64 2, label %compare  i64 3, label %copy  i64 4, label %swap]
store:
  %stored = call ptr addrspace(1) @box(i64 %number)
  store ptr addrspace(1) %stored, ptr addrspace(1) %cell
  br label %done
exchange:
  %given = call ptr addrspace(1) @box(i64 %number)
  atomicrmw xchg ptr addrspace(1) %cell, ptr addrspace(1) %given seq_cst
  br label %done
compare:
  %expected = load ptr addrspace(1), ptr addrspace(1) %cell
  %new = call ptr addrspace(1) @box(i64 %number)
  cmpxchg ptr addrspace(1) %cell, ptr addrspace(1) %expected, ptr addrspace(1) %new seq_cst seq_cst
  br label %done
copy:
  %source = call ptr addrspace(1) @cell(i64 %number)
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %cell, ptr addrspace(1) %source, i64 16, i1 false)
  ret void
swap:
  %mine = load ptr addrspace(1), ptr addrspace(1) %cell
  %theirs = load ptr addrspace(1), ptr addrspace(1) %other
  store ptr addrspace(1) %mine, ptr addrspace(1) %other
  store ptr addrspace(1) %theirs, ptr addrspace(1) %cell
  store i64 %number, ptr addrspace(1) %mine
  store i64 %number, ptr addrspace(1) %theirs
  call void @label(ptr addrspace(1) %other, i64 %number)
  br label %done
done:
  call void @label(ptr addrspace(1) %cell, i64 %number)
  ret void
}

define i64 @shuffle(i64 %cells, i64 %steps, i64 %garbage) {
start:
  %table = call ptr addrspace(1) @gc_alloc(i64 %cells, i64 0)
  br label %fill
fill:
  %i = phi i64 [0, %start], [%i.next, %fill]
  %slot = getelementptr ptr addrspace(1), ptr addrspace(1) %table, i64 %i
  %made = call ptr addrspace(1) @cell(i64 %i)
  store ptr addrspace(1) %made, ptr addrspace(1) %slot
  %i.next = add i64 %i, 1
  %filled = icmp eq i64 %i.next, %cells
  br i1 %filled, label %step, label %fill
step:
  %n = phi i64 [0, %fill], [%n.next, %step]
  %errors = phi i64 [0, %fill], [%errors.next, %step]
  call ptr addrspace(1) @gc_alloc(i64 0, i64 %garbage)
  %cell = call ptr addrspace(1) @pick(ptr addrspace(1) %table, i64 %cells, i64 %n)
  %square = mul i64 %n, %n
  %other = call ptr addrspace(1) @pick(ptr addrspace(1) %table, i64 %cells, i64 %square)
  %wrong = call i64 @wrong(ptr addrspace(1) %cell)
  %errors.next = add i64 %errors, %wrong
  ; Each kind of access has a stretch to itself, lest one's barrier cover for another's.
  %fifths = mul i64 %n, 5
  %how = udiv i64 %fifths, %steps
  call void @change(ptr addrspace(1) %cell, ptr addrspace(1) %other, i64 %n, i64 %how)
  %n.next = add i64 %n, 1
  %finished = icmp eq i64 %n.next, %steps
  br i1 %finished, label %done, label %step
done:
  ret i64 %errors.next
}

; Allocations whose counts are known only at run time, in each mix.
define ptr addrspace(1) @slots(i64 %refs, i64 %unused) {
  %object = call ptr addrspace(1) @gc_alloc(i64 %refs, i64 5)
  ret ptr addrspace(1) %object
}

define ptr addrspace(1) @bytes(i64 %unused, i64 %bytes) {
  %object = call ptr addrspace(1) @gc_alloc(i64 5, i64 %bytes)
  ret ptr addrspace(1) %object
}

define ptr addrspace(1) @both(i64 %refs, i64 %bytes) {
  %object = call ptr addrspace(1) @gc_alloc(i64 %refs, i64 %bytes)
  ret ptr addrspace(1) %object
}

; Moves the numbered boxes of a holder's table to a fresh one, round after round, and empties
; the old table in one of five ways. Its result is how many boxes lost their numbers.
define i64 @hide(ptr addrspace(1) %holder, i64 %boxes, i64 %rounds, i64 %how) {
start:
  %blank = call ptr addrspace(1) @gc_alloc(i64 %boxes, i64 0)
  %bytes = shl i64 %boxes, 3
  br label %round
round:
  %n = phi i64 [0, %start], [%n.next, %moved]
  %errors = phi i64 [0, %start], [%errors.next, %moved]
  %fresh = call ptr addrspace(1) @gc_alloc(i64 %boxes, i64 0)
  %old = load volatile ptr addrspace(1), ptr addrspace(1) %holder
  br label %move
move:
  %j = phi i64 [0, %round], [%j.next, %emptied]
  %errors.so.far = phi i64 [%errors, %round], [%errors.next, %emptied]
  %from = getelementptr ptr addrspace(1), ptr addrspace(1) %old, i64 %j
  %to = getelementptr ptr addrspace(1), ptr addrspace(1) %fresh, i64 %j
  %box = load ptr addrspace(1), ptr addrspace(1) %from
  store ptr addrspace(1) %box, ptr addrspace(1) %to
  switch i64 %how, label %emptied [i64 0, label %null  i64 1, label %zero  i64 4, label %exchange]
null:
  store volatile ptr addrspace(1) null, ptr addrspace(1) %from
  br label %emptied
zero:
  store volatile i64 0, ptr addrspace(1) %from
  br label %emptied
exchange:
  atomicrmw xchg ptr addrspace(1) %from, ptr addrspace(1) null monotonic
  br label %emptied
emptied:
  %j.next = add i64 %j, 1
  %number = load i64, ptr addrspace(1) %box
  %differs = icmp ne i64 %number, %j.next
  %wrong = zext i1 %differs to i64
  %errors.next = add i64 %errors.so.far, %wrong
  %last = icmp eq i64 %j.next, %boxes
  br i1 %last, label %wipe, label %move
wipe:
  switch i64 %how, label %moved [i64 2, label %clear  i64 3, label %overwrite]
clear:
  call void @llvm.memset.p1.i64(ptr addrspace(1) %old, i8 0, i64 %bytes, i1 true)
  br label %moved
overwrite:
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %old, ptr addrspace(1) %blank, i64 %bytes, i1 true)
  br label %moved
moved:
  store volatile ptr addrspace(1) %fresh, ptr addrspace(1) %holder
  %n.next = add i64 %n, 1
  %finished = icmp eq i64 %n.next, %rounds
  br i1 %finished, label %done, label %round
done:
  ret i64 %errors.next
}
