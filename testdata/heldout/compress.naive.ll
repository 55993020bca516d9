; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %size) #0 gc "statepoint-example" {
entry:
  %size.addr = alloca i64, align 8
  %packed = alloca i64, align 8
  %sum = alloca i64, align 8
  %round = alloca i32, align 4
  %text = alloca ptr addrspace(1), align 8
  %out = alloca ptr addrspace(1), align 8
  store i64 %size, ptr %size.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %packed) #4
  store i64 0, ptr %packed, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %sum) #4
  store i64 0, ptr %sum, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %round) #4
  store i32 0, ptr %round, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %round, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 20
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %round) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %text) #4
  %1 = load i64, ptr %size.addr, align 8, !tbaa !6
  %conv = trunc i64 %1 to i32
  %2 = load i32, ptr %round, align 4, !tbaa !2
  %conv1 = sext i32 %2 to i64
  %call = call ptr addrspace(1) @make_text(i32 noundef %conv, i64 noundef %conv1) #5
  store ptr addrspace(1) %call, ptr %text, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %out) #4
  %3 = load i64, ptr %size.addr, align 8, !tbaa !6
  %call2 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %3) #5
  store ptr addrspace(1) %call2, ptr %out, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  %5 = load i64, ptr %size.addr, align 8, !tbaa !6
  %conv3 = trunc i64 %5 to i32
  %6 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %call4 = call i32 @pack(ptr addrspace(1) noundef %4, i32 noundef %conv3, ptr addrspace(1) noundef %6) #5
  %conv5 = sext i32 %call4 to i64
  %7 = load i64, ptr %packed, align 8, !tbaa !6
  %add = add i64 %7, %conv5
  store i64 %add, ptr %packed, align 8, !tbaa !6
  %8 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %9 = load i64, ptr %size.addr, align 8, !tbaa !6
  %conv6 = trunc i64 %9 to i32
  %call7 = call ptr addrspace(1) @unpack(ptr addrspace(1) noundef %8, i32 noundef %conv6) #5
  %10 = load i64, ptr %size.addr, align 8, !tbaa !6
  %conv8 = trunc i64 %10 to i32
  %call9 = call i32 @adler32(ptr addrspace(1) noundef %call7, i32 noundef %conv8) #5
  %conv10 = zext i32 %call9 to i64
  %11 = load i64, ptr %sum, align 8, !tbaa !6
  %add11 = add i64 %11, %conv10
  store i64 %add11, ptr %sum, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %out) #4
  call void @llvm.lifetime.end.p0(ptr %text) #4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %12 = load i32, ptr %round, align 4, !tbaa !2
  %inc = add i32 %12, 1
  store i32 %inc, ptr %round, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !11

for.end:                                          ; preds = %for.cond.cleanup
  %13 = load i64, ptr %packed, align 8, !tbaa !6
  call void @print_i64(i64 noundef %13) #5
  %14 = load i64, ptr %sum, align 8, !tbaa !6
  call void @print_i64(i64 noundef %14) #5
  call void @llvm.lifetime.end.p0(ptr %sum) #4
  call void @llvm.lifetime.end.p0(ptr %packed) #4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @make_text(i32 noundef %size, i64 noundef %state) #0 gc "statepoint-example" {
entry:
  %size.addr = alloca i32, align 4
  %state.addr = alloca i64, align 8
  %text = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %word = alloca i64, align 8
  %left = alloca i32, align 4
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %text) #4
  %0 = load i32, ptr %size.addr, align 4, !tbaa !2
  %conv = sext i32 %0 to i64
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %conv) #5
  store ptr addrspace(1) %call, ptr %text, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.end, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %1, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end16

for.body:                                         ; preds = %for.cond
  %3 = load i64, ptr %state.addr, align 8, !tbaa !6
  %call2 = call i64 @next_random(i64 noundef %3) #5
  store i64 %call2, ptr %state.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %word) #4
  %4 = load i64, ptr %state.addr, align 8, !tbaa !6
  %shr = lshr i64 %4, 55
  %5 = load i64, ptr %state.addr, align 8, !tbaa !6
  %shr3 = lshr i64 %5, 40
  %and = and i64 %shr, %shr3
  %call4 = call i64 @next_random(i64 noundef %and) #5
  store i64 %call4, ptr %word, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %left) #4
  %6 = load i64, ptr %word, align 8, !tbaa !6
  %rem = urem i64 %6, 7
  %add = add i64 2, %rem
  %conv5 = trunc i64 %add to i32
  store i32 %conv5, ptr %left, align 4, !tbaa !2
  br label %for.cond6

for.cond6:                                        ; preds = %for.inc, %for.body
  %7 = load i32, ptr %left, align 4, !tbaa !2
  %cmp7 = icmp sge i32 %7, 0
  br i1 %cmp7, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond6
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %9 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp9 = icmp slt i32 %8, %9
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond6
  %10 = phi i1 [ false, %for.cond6 ], [ %cmp9, %land.rhs ]
  br i1 %10, label %for.body12, label %for.cond.cleanup11

for.cond.cleanup11:                               ; preds = %land.end
  store i32 4, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %left) #4
  br label %for.end

for.body12:                                       ; preds = %land.end
  %11 = load i32, ptr %left, align 4, !tbaa !2
  %tobool = icmp ne i32 %11, 0
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body12
  %12 = load i64, ptr %word, align 8, !tbaa !6
  %rem13 = urem i64 %12, 26
  %add14 = add i64 97, %rem13
  br label %cond.end

cond.false:                                       ; preds = %for.body12
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i64 [ %add14, %cond.true ], [ 32, %cond.false ]
  %conv15 = trunc i64 %cond to i8
  %13 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %14, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %14 to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %13, i64 %idxprom
  store i8 %conv15, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  br label %for.inc

for.inc:                                          ; preds = %cond.end
  %15 = load i32, ptr %left, align 4, !tbaa !2
  %dec = add i32 %15, -1
  store i32 %dec, ptr %left, align 4, !tbaa !2
  %16 = load i64, ptr %word, align 8, !tbaa !6
  %div = udiv i64 %16, 26
  store i64 %div, ptr %word, align 8, !tbaa !6
  br label %for.cond6, !llvm.loop !14

for.end:                                          ; preds = %for.cond.cleanup11
  call void @llvm.lifetime.end.p0(ptr %word) #4
  br label %for.cond, !llvm.loop !15

for.end16:                                        ; preds = %for.cond.cleanup
  %17 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %text) #4
  ret ptr addrspace(1) %17
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #2

; Function Attrs: nounwind uwtable
define internal i32 @pack(ptr addrspace(1) noundef %text, i32 noundef %size, ptr addrspace(1) noundef %out) #0 gc "statepoint-example" {
entry:
  %text.addr = alloca ptr addrspace(1), align 8
  %size.addr = alloca i32, align 4
  %out.addr = alloca ptr addrspace(1), align 8
  %heads = alloca ptr addrspace(1), align 8
  %earlier = alloca ptr addrspace(1), align 8
  %written = alloca i32, align 4
  %i = alloca i32, align 4
  %covered = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %best = alloca i32, align 4
  %distance = alloca i32, align 4
  %j = alloca i32, align 4
  %tries = alloca i32, align 4
  %length = alloca i32, align 4
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  store ptr addrspace(1) %out, ptr %out.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %heads) #4
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16384) #5
  store ptr addrspace(1) %call, ptr %heads, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %earlier) #4
  %0 = load i32, ptr %size.addr, align 4, !tbaa !2
  %mul = mul i32 4, %0
  %conv = sext i32 %mul to i64
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %conv) #5
  store ptr addrspace(1) %call1, ptr %earlier, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %written) #4
  store i32 0, ptr %written, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %covered) #4
  store i32 0, ptr %covered, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc77, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %1, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %covered) #4
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end79

for.body:                                         ; preds = %for.cond
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %add = add i32 %3, 4
  %4 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp3 = icmp sle i32 %add, %4
  br i1 %cmp3, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %5 = load ptr addrspace(1), ptr %heads, align 8, !tbaa !16
  %6 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %idx.ext = sext i32 %7 to i64
  %add.ptr = getelementptr inbounds i8, ptr addrspace(1) %6, i64 %idx.ext
  %call5 = call i32 @hash(ptr addrspace(1) noundef %add.ptr) #5
  %idxprom = zext i32 %call5 to i64
  %arrayidx = getelementptr inbounds nuw i32, ptr addrspace(1) %5, i64 %idxprom
  %8 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %9 = load ptr addrspace(1), ptr %earlier, align 8, !tbaa !16
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom6 = sext i32 %10 to i64
  %arrayidx7 = getelementptr inbounds i32, ptr addrspace(1) %9, i64 %idxprom6
  store i32 %8, ptr addrspace(1) %arrayidx7, align 4, !tbaa !2
  %11 = load i32, ptr %i, align 4, !tbaa !2
  %12 = load ptr addrspace(1), ptr %heads, align 8, !tbaa !16
  %13 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %idx.ext8 = sext i32 %14 to i64
  %add.ptr9 = getelementptr inbounds i8, ptr addrspace(1) %13, i64 %idx.ext8
  %call10 = call i32 @hash(ptr addrspace(1) noundef %add.ptr9) #5
  %idxprom11 = zext i32 %call10 to i64
  %arrayidx12 = getelementptr inbounds nuw i32, ptr addrspace(1) %12, i64 %idxprom11
  store i32 %11, ptr addrspace(1) %arrayidx12, align 4, !tbaa !2
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %15 = load i32, ptr %i, align 4, !tbaa !2
  %16 = load i32, ptr %covered, align 4, !tbaa !2
  %cmp13 = icmp slt i32 %15, %16
  br i1 %cmp13, label %if.then15, label %if.end16

if.then15:                                        ; preds = %if.end
  br label %for.inc77

if.end16:                                         ; preds = %if.end
  call void @llvm.lifetime.start.p0(ptr %best) #4
  store i32 1, ptr %best, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %distance) #4
  store i32 0, ptr %distance, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %j) #4
  %17 = load ptr addrspace(1), ptr %earlier, align 8, !tbaa !16
  %18 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom17 = sext i32 %18 to i64
  %arrayidx18 = getelementptr inbounds i32, ptr addrspace(1) %17, i64 %idxprom17
  %19 = load i32, ptr addrspace(1) %arrayidx18, align 4, !tbaa !2
  store i32 %19, ptr %j, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %tries) #4
  store i32 0, ptr %tries, align 4, !tbaa !2
  br label %for.cond19

for.cond19:                                       ; preds = %for.inc, %if.end16
  %20 = load i32, ptr %j, align 4, !tbaa !2
  %tobool = icmp ne i32 %20, 0
  br i1 %tobool, label %land.lhs.true, label %land.end

land.lhs.true:                                    ; preds = %for.cond19
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %22 = load i32, ptr %j, align 4, !tbaa !2
  %sub = sub i32 %21, %22
  %cmp20 = icmp slt i32 %sub, 32768
  br i1 %cmp20, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %land.lhs.true
  %23 = load i32, ptr %tries, align 4, !tbaa !2
  %cmp22 = icmp slt i32 %23, 12
  br label %land.end

land.end:                                         ; preds = %land.rhs, %land.lhs.true, %for.cond19
  %24 = phi i1 [ false, %land.lhs.true ], [ false, %for.cond19 ], [ %cmp22, %land.rhs ]
  br i1 %24, label %for.body25, label %for.cond.cleanup24

for.cond.cleanup24:                               ; preds = %land.end
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %tries) #4
  call void @llvm.lifetime.end.p0(ptr %j) #4
  br label %for.end

for.body25:                                       ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %length) #4
  store i32 0, ptr %length, align 4, !tbaa !2
  br label %while.cond

while.cond:                                       ; preds = %while.body, %for.body25
  %25 = load i32, ptr %length, align 4, !tbaa !2
  %cmp26 = icmp slt i32 %25, 131
  br i1 %cmp26, label %land.lhs.true28, label %land.end43

land.lhs.true28:                                  ; preds = %while.cond
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load i32, ptr %length, align 4, !tbaa !2
  %add29 = add i32 %26, %27
  %28 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp30 = icmp slt i32 %add29, %28
  br i1 %cmp30, label %land.rhs32, label %land.end43

land.rhs32:                                       ; preds = %land.lhs.true28
  %29 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %30 = load i32, ptr %j, align 4, !tbaa !2
  %31 = load i32, ptr %length, align 4, !tbaa !2
  %add33 = add i32 %30, %31
  %idxprom34 = sext i32 %add33 to i64
  %arrayidx35 = getelementptr inbounds i8, ptr addrspace(1) %29, i64 %idxprom34
  %32 = load i8, ptr addrspace(1) %arrayidx35, align 1, !tbaa !13
  %conv36 = zext i8 %32 to i32
  %33 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %34 = load i32, ptr %i, align 4, !tbaa !2
  %35 = load i32, ptr %length, align 4, !tbaa !2
  %add37 = add i32 %34, %35
  %idxprom38 = sext i32 %add37 to i64
  %arrayidx39 = getelementptr inbounds i8, ptr addrspace(1) %33, i64 %idxprom38
  %36 = load i8, ptr addrspace(1) %arrayidx39, align 1, !tbaa !13
  %conv40 = zext i8 %36 to i32
  %cmp41 = icmp eq i32 %conv36, %conv40
  br label %land.end43

land.end43:                                       ; preds = %land.rhs32, %land.lhs.true28, %while.cond
  %37 = phi i1 [ false, %land.lhs.true28 ], [ false, %while.cond ], [ %cmp41, %land.rhs32 ]
  br i1 %37, label %while.body, label %while.end

while.body:                                       ; preds = %land.end43
  %38 = load i32, ptr %length, align 4, !tbaa !2
  %inc = add i32 %38, 1
  store i32 %inc, ptr %length, align 4, !tbaa !2
  br label %while.cond, !llvm.loop !18

while.end:                                        ; preds = %land.end43
  %39 = load i32, ptr %length, align 4, !tbaa !2
  %cmp44 = icmp sge i32 %39, 4
  br i1 %cmp44, label %land.lhs.true46, label %if.end51

land.lhs.true46:                                  ; preds = %while.end
  %40 = load i32, ptr %length, align 4, !tbaa !2
  %41 = load i32, ptr %best, align 4, !tbaa !2
  %cmp47 = icmp sgt i32 %40, %41
  br i1 %cmp47, label %if.then49, label %if.end51

if.then49:                                        ; preds = %land.lhs.true46
  %42 = load i32, ptr %length, align 4, !tbaa !2
  store i32 %42, ptr %best, align 4, !tbaa !2
  %43 = load i32, ptr %i, align 4, !tbaa !2
  %44 = load i32, ptr %j, align 4, !tbaa !2
  %sub50 = sub i32 %43, %44
  store i32 %sub50, ptr %distance, align 4, !tbaa !2
  br label %if.end51

if.end51:                                         ; preds = %if.then49, %land.lhs.true46, %while.end
  call void @llvm.lifetime.end.p0(ptr %length) #4
  br label %for.inc

for.inc:                                          ; preds = %if.end51
  %45 = load ptr addrspace(1), ptr %earlier, align 8, !tbaa !16
  %46 = load i32, ptr %j, align 4, !tbaa !2
  %idxprom52 = sext i32 %46 to i64
  %arrayidx53 = getelementptr inbounds i32, ptr addrspace(1) %45, i64 %idxprom52
  %47 = load i32, ptr addrspace(1) %arrayidx53, align 4, !tbaa !2
  store i32 %47, ptr %j, align 4, !tbaa !2
  %48 = load i32, ptr %tries, align 4, !tbaa !2
  %inc54 = add i32 %48, 1
  store i32 %inc54, ptr %tries, align 4, !tbaa !2
  br label %for.cond19, !llvm.loop !19

for.end:                                          ; preds = %for.cond.cleanup24
  %49 = load i32, ptr %distance, align 4, !tbaa !2
  %tobool55 = icmp ne i32 %49, 0
  br i1 %tobool55, label %if.then56, label %if.else

if.then56:                                        ; preds = %for.end
  %50 = load i32, ptr %best, align 4, !tbaa !2
  %sub57 = sub i32 %50, 4
  %or = or i32 128, %sub57
  %conv58 = trunc i32 %or to i8
  %51 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %52 = load i32, ptr %written, align 4, !tbaa !2
  %inc59 = add i32 %52, 1
  store i32 %inc59, ptr %written, align 4, !tbaa !2
  %idxprom60 = sext i32 %52 to i64
  %arrayidx61 = getelementptr inbounds i8, ptr addrspace(1) %51, i64 %idxprom60
  store i8 %conv58, ptr addrspace(1) %arrayidx61, align 1, !tbaa !13
  %53 = load i32, ptr %distance, align 4, !tbaa !2
  %conv62 = trunc i32 %53 to i8
  %54 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %55 = load i32, ptr %written, align 4, !tbaa !2
  %inc63 = add i32 %55, 1
  store i32 %inc63, ptr %written, align 4, !tbaa !2
  %idxprom64 = sext i32 %55 to i64
  %arrayidx65 = getelementptr inbounds i8, ptr addrspace(1) %54, i64 %idxprom64
  store i8 %conv62, ptr addrspace(1) %arrayidx65, align 1, !tbaa !13
  %56 = load i32, ptr %distance, align 4, !tbaa !2
  %shr = ashr i32 %56, 8
  %conv66 = trunc i32 %shr to i8
  %57 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %58 = load i32, ptr %written, align 4, !tbaa !2
  %inc67 = add i32 %58, 1
  store i32 %inc67, ptr %written, align 4, !tbaa !2
  %idxprom68 = sext i32 %58 to i64
  %arrayidx69 = getelementptr inbounds i8, ptr addrspace(1) %57, i64 %idxprom68
  store i8 %conv66, ptr addrspace(1) %arrayidx69, align 1, !tbaa !13
  br label %if.end75

if.else:                                          ; preds = %for.end
  %59 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %60 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom70 = sext i32 %60 to i64
  %arrayidx71 = getelementptr inbounds i8, ptr addrspace(1) %59, i64 %idxprom70
  %61 = load i8, ptr addrspace(1) %arrayidx71, align 1, !tbaa !13
  %62 = load ptr addrspace(1), ptr %out.addr, align 8, !tbaa !8
  %63 = load i32, ptr %written, align 4, !tbaa !2
  %inc72 = add i32 %63, 1
  store i32 %inc72, ptr %written, align 4, !tbaa !2
  %idxprom73 = sext i32 %63 to i64
  %arrayidx74 = getelementptr inbounds i8, ptr addrspace(1) %62, i64 %idxprom73
  store i8 %61, ptr addrspace(1) %arrayidx74, align 1, !tbaa !13
  br label %if.end75

if.end75:                                         ; preds = %if.else, %if.then56
  %64 = load i32, ptr %i, align 4, !tbaa !2
  %65 = load i32, ptr %best, align 4, !tbaa !2
  %add76 = add i32 %64, %65
  store i32 %add76, ptr %covered, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %distance) #4
  call void @llvm.lifetime.end.p0(ptr %best) #4
  br label %for.inc77

for.inc77:                                        ; preds = %if.end75, %if.then15
  %66 = load i32, ptr %i, align 4, !tbaa !2
  %inc78 = add i32 %66, 1
  store i32 %inc78, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !20

for.end79:                                        ; preds = %for.cond.cleanup
  %67 = load i32, ptr %written, align 4, !tbaa !2
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %written) #4
  call void @llvm.lifetime.end.p0(ptr %earlier) #4
  call void @llvm.lifetime.end.p0(ptr %heads) #4
  ret i32 %67
}

; Function Attrs: nounwind uwtable
define internal i32 @adler32(ptr addrspace(1) noundef %text, i32 noundef %size) #0 gc "statepoint-example" {
entry:
  %text.addr = alloca ptr addrspace(1), align 8
  %size.addr = alloca i32, align 4
  %a = alloca i32, align 4
  %b = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr addrspace(1) %text, ptr %text.addr, align 8, !tbaa !8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %a) #4
  store i32 1, ptr %a, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %b) #4
  store i32 0, ptr %b, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %i) #4
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load i32, ptr %size.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #4
  br label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %a, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %text.addr, align 8, !tbaa !8
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %idxprom = sext i32 %4 to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %3, i64 %idxprom
  %5 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  %conv = zext i8 %5 to i32
  %add = add i32 %2, %conv
  %rem = urem i32 %add, 65521
  store i32 %rem, ptr %a, align 4, !tbaa !2
  %6 = load i32, ptr %b, align 4, !tbaa !2
  %7 = load i32, ptr %a, align 4, !tbaa !2
  %add1 = add i32 %6, %7
  %rem2 = urem i32 %add1, 65521
  store i32 %rem2, ptr %b, align 4, !tbaa !2
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %8, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !21

for.end:                                          ; preds = %for.cond.cleanup
  %9 = load i32, ptr %b, align 4, !tbaa !2
  %shl = shl i32 %9, 16
  %10 = load i32, ptr %a, align 4, !tbaa !2
  %or = or i32 %shl, %10
  call void @llvm.lifetime.end.p0(ptr %b) #4
  call void @llvm.lifetime.end.p0(ptr %a) #4
  ret i32 %or
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @unpack(ptr addrspace(1) noundef %in, i32 noundef %size) #0 gc "statepoint-example" {
entry:
  %in.addr = alloca ptr addrspace(1), align 8
  %size.addr = alloca i32, align 4
  %text = alloca ptr addrspace(1), align 8
  %out = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %left = alloca i32, align 4
  %distance = alloca i32, align 4
  store ptr addrspace(1) %in, ptr %in.addr, align 8, !tbaa !8
  store i32 %size, ptr %size.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %text) #4
  %0 = load i32, ptr %size.addr, align 4, !tbaa !2
  %conv = sext i32 %0 to i64
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %conv) #5
  store ptr addrspace(1) %call, ptr %text, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %out) #4
  %1 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %out, align 8, !tbaa !8
  br label %for.cond

for.cond:                                         ; preds = %if.end, %entry
  %2 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  %4 = load i32, ptr %size.addr, align 4, !tbaa !2
  %idx.ext = sext i32 %4 to i64
  %add.ptr = getelementptr inbounds i8, ptr addrspace(1) %3, i64 %idx.ext
  %cmp = icmp ult ptr addrspace(1) %2, %add.ptr
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %out) #4
  br label %for.end17

for.body:                                         ; preds = %for.cond
  %5 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %6 = load i8, ptr addrspace(1) %5, align 1, !tbaa !13
  %conv2 = zext i8 %6 to i32
  %cmp3 = icmp slt i32 %conv2, 128
  br i1 %cmp3, label %if.then, label %if.else

if.then:                                          ; preds = %for.body
  %7 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %incdec.ptr = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i32 1
  store ptr addrspace(1) %incdec.ptr, ptr %in.addr, align 8, !tbaa !8
  %8 = load i8, ptr addrspace(1) %7, align 1, !tbaa !13
  %9 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %incdec.ptr5 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i32 1
  store ptr addrspace(1) %incdec.ptr5, ptr %out, align 8, !tbaa !8
  store i8 %8, ptr addrspace(1) %9, align 1, !tbaa !13
  br label %if.end

if.else:                                          ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr %left) #4
  %10 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %11 = load i8, ptr addrspace(1) %10, align 1, !tbaa !13
  %conv6 = zext i8 %11 to i32
  %sub = sub i32 %conv6, 128
  %add = add i32 %sub, 4
  store i32 %add, ptr %left, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %distance) #4
  %12 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %12, i64 1
  %13 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  %conv7 = zext i8 %13 to i32
  %14 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %arrayidx8 = getelementptr inbounds i8, ptr addrspace(1) %14, i64 2
  %15 = load i8, ptr addrspace(1) %arrayidx8, align 1, !tbaa !13
  %conv9 = zext i8 %15 to i32
  %shl = shl i32 %conv9, 8
  %or = or i32 %conv7, %shl
  store i32 %or, ptr %distance, align 4, !tbaa !2
  br label %for.cond10

for.cond10:                                       ; preds = %for.inc, %if.else
  %16 = load i32, ptr %left, align 4, !tbaa !2
  %tobool = icmp ne i32 %16, 0
  br i1 %tobool, label %for.body12, label %for.cond.cleanup11

for.cond.cleanup11:                               ; preds = %for.cond10
  store i32 4, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %distance) #4
  call void @llvm.lifetime.end.p0(ptr %left) #4
  br label %for.end

for.body12:                                       ; preds = %for.cond10
  %17 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %18 = load i32, ptr %distance, align 4, !tbaa !2
  %sub13 = sub i32 0, %18
  %idxprom = sext i32 %sub13 to i64
  %arrayidx14 = getelementptr inbounds i8, ptr addrspace(1) %17, i64 %idxprom
  %19 = load i8, ptr addrspace(1) %arrayidx14, align 1, !tbaa !13
  %20 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  store i8 %19, ptr addrspace(1) %20, align 1, !tbaa !13
  br label %for.inc

for.inc:                                          ; preds = %for.body12
  %21 = load i32, ptr %left, align 4, !tbaa !2
  %dec = add i32 %21, -1
  store i32 %dec, ptr %left, align 4, !tbaa !2
  %22 = load ptr addrspace(1), ptr %out, align 8, !tbaa !8
  %incdec.ptr15 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i32 1
  store ptr addrspace(1) %incdec.ptr15, ptr %out, align 8, !tbaa !8
  br label %for.cond10, !llvm.loop !22

for.end:                                          ; preds = %for.cond.cleanup11
  %23 = load ptr addrspace(1), ptr %in.addr, align 8, !tbaa !8
  %add.ptr16 = getelementptr inbounds i8, ptr addrspace(1) %23, i64 3
  store ptr addrspace(1) %add.ptr16, ptr %in.addr, align 8, !tbaa !8
  br label %if.end

if.end:                                           ; preds = %for.end, %if.then
  br label %for.cond, !llvm.loop !23

for.end17:                                        ; preds = %for.cond.cleanup
  %24 = load ptr addrspace(1), ptr %text, align 8, !tbaa !8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %text) #4
  ret ptr addrspace(1) %24
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @print_i64(i64 noundef) #2

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @next_random(i64 noundef %state) #3 gc "statepoint-example" {
entry:
  %state.addr = alloca i64, align 8
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  %0 = load i64, ptr %state.addr, align 8, !tbaa !6
  %mul = mul i64 %0, 6364136223846793005
  %add = add i64 %mul, 1442695040888963407
  ret i64 %add
}

; Function Attrs: nounwind uwtable
define internal i32 @hash(ptr addrspace(1) noundef %p) #0 gc "statepoint-example" {
entry:
  %p.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %p, ptr %p.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %p.addr, align 8, !tbaa !8
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %0, i64 0
  %1 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !13
  %conv = zext i8 %1 to i32
  %2 = load ptr addrspace(1), ptr %p.addr, align 8, !tbaa !8
  %arrayidx1 = getelementptr inbounds i8, ptr addrspace(1) %2, i64 1
  %3 = load i8, ptr addrspace(1) %arrayidx1, align 1, !tbaa !13
  %conv2 = zext i8 %3 to i32
  %shl = shl i32 %conv2, 8
  %or = or i32 %conv, %shl
  %4 = load ptr addrspace(1), ptr %p.addr, align 8, !tbaa !8
  %arrayidx3 = getelementptr inbounds i8, ptr addrspace(1) %4, i64 2
  %5 = load i8, ptr addrspace(1) %arrayidx3, align 1, !tbaa !13
  %conv4 = zext i8 %5 to i32
  %shl5 = shl i32 %conv4, 16
  %or6 = or i32 %or, %shl5
  %6 = load ptr addrspace(1), ptr %p.addr, align 8, !tbaa !8
  %arrayidx7 = getelementptr inbounds i8, ptr addrspace(1) %6, i64 3
  %7 = load i8, ptr addrspace(1) %arrayidx7, align 1, !tbaa !13
  %conv8 = zext i8 %7 to i32
  %shl9 = shl i32 %conv8, 24
  %or10 = or i32 %or6, %shl9
  %mul = mul i32 %or10, -1640531535
  %shr = lshr i32 %mul, 20
  ret i32 %shr
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"long", !4, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"p1 omnipotent char", !10, i64 0}
!10 = !{!"any pointer", !4, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!4, !4, i64 0}
!14 = distinct !{!14, !12}
!15 = distinct !{!15, !12}
!16 = !{!17, !17, i64 0}
!17 = !{!"p1 int", !10, i64 0}
!18 = distinct !{!18, !12}
!19 = distinct !{!19, !12}
!20 = distinct !{!20, !12}
!21 = distinct !{!21, !12}
!22 = distinct !{!22, !12}
!23 = distinct !{!23, !12}
