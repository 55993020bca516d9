; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.ByteArray = type { i32, i32, [0 x i8] }
%struct.IntArray = type { i32, i32, [0 x i32] }
%struct.Random = type { i64 }
%struct.ShortArray = type { i32, i32, [0 x i16] }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %batches) #0 gc "statepoint-example" {
entry:
  %batches.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %reference = alloca ptr addrspace(1), align 8
  %previous = alloca ptr addrspace(1), align 8
  %chosen = alloca i64, align 8
  %distances = alloca i64, align 8
  %batch = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %costs = alloca ptr addrspace(1), align 8
  %values = alloca ptr addrspace(1), align 8
  %r = alloca i32, align 4
  %read = alloca ptr addrspace(1), align 8
  %score = alloca i32, align 4
  store i64 %batches, ptr %batches.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 23) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %reference) #6
  %0 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_reference(ptr addrspace(1) noundef %0) #7
  store ptr addrspace(1) %call1, ptr %reference, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %previous) #6
  %1 = load ptr addrspace(1), ptr %reference, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @new_read(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %2) #7
  store ptr addrspace(1) %call2, ptr %previous, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %chosen) #6
  store i64 0, ptr %chosen, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %distances) #6
  store i64 0, ptr %distances, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %batch) #6
  store i64 0, ptr %batch, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc22, %entry
  %3 = load i64, ptr %batch, align 8, !tbaa !6
  %4 = load i64, ptr %batches.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %3, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %batch) #6
  br label %for.end24

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %costs) #6
  %call3 = call ptr addrspace(1) @new_ints(i32 noundef 12) #7
  store ptr addrspace(1) %call3, ptr %costs, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %values) #6
  %call4 = call ptr addrspace(1) @new_ints(i32 noundef 12) #7
  store ptr addrspace(1) %call4, ptr %values, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %r) #6
  store i32 0, ptr %r, align 4, !tbaa !2
  br label %for.cond5

for.cond5:                                        ; preds = %for.inc, %for.body
  %5 = load i32, ptr %r, align 4, !tbaa !2
  %cmp6 = icmp slt i32 %5, 12
  br i1 %cmp6, label %for.body8, label %for.cond.cleanup7

for.cond.cleanup7:                                ; preds = %for.cond5
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %r) #6
  br label %for.end

for.body8:                                        ; preds = %for.cond5
  call void @llvm.lifetime.start.p0(ptr %read) #6
  %6 = load ptr addrspace(1), ptr %reference, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call9 = call ptr addrspace(1) @new_read(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7) #7
  store ptr addrspace(1) %call9, ptr %read, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %score) #6
  %8 = load ptr addrspace(1), ptr %read, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %reference, align 8, !tbaa !8
  %call10 = call i32 @local_score(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %9) #7
  store i32 %call10, ptr %score, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %read, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %mul = mul i32 7, %11
  %12 = load ptr addrspace(1), ptr %costs, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %12, i32 0, i32 2
  %13 = load i32, ptr %r, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %costs, align 8, !tbaa !8
  %length11 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length11, align 4, !tbaa !2
  %call12 = call i32 @checked(i32 noundef %13, i32 noundef %15) #7
  %idxprom = sext i32 %call12 to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i32 %mul, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %16 = load i32, ptr %score, align 4, !tbaa !2
  %17 = load ptr addrspace(1), ptr %values, align 8, !tbaa !8
  %elements13 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load i32, ptr %r, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %values, align 8, !tbaa !8
  %length14 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %length14, align 4, !tbaa !2
  %call15 = call i32 @checked(i32 noundef %18, i32 noundef %20) #7
  %idxprom16 = sext i32 %call15 to i64
  %arrayidx17 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements13, i64 0, i64 %idxprom16
  store i32 %16, ptr addrspace(1) %arrayidx17, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %read, align 8, !tbaa !8
  %22 = load ptr addrspace(1), ptr %previous, align 8, !tbaa !8
  %call18 = call i32 @edit_distance(ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %22) #7
  %conv = sext i32 %call18 to i64
  %23 = load i64, ptr %distances, align 8, !tbaa !6
  %add = add i64 %23, %conv
  store i64 %add, ptr %distances, align 8, !tbaa !6
  %24 = load ptr addrspace(1), ptr %read, align 8, !tbaa !8
  store ptr addrspace(1) %24, ptr %previous, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %score) #6
  call void @llvm.lifetime.end.p0(ptr %read) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body8
  %25 = load i32, ptr %r, align 4, !tbaa !2
  %inc = add i32 %25, 1
  store i32 %inc, ptr %r, align 4, !tbaa !2
  br label %for.cond5, !llvm.loop !10

for.end:                                          ; preds = %for.cond.cleanup7
  %26 = load ptr addrspace(1), ptr %costs, align 8, !tbaa !8
  %27 = load ptr addrspace(1), ptr %values, align 8, !tbaa !8
  %call19 = call i32 @best_choice(ptr addrspace(1) noundef %26, ptr addrspace(1) noundef %27) #7
  %conv20 = sext i32 %call19 to i64
  %28 = load i64, ptr %chosen, align 8, !tbaa !6
  %add21 = add i64 %28, %conv20
  store i64 %add21, ptr %chosen, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %values) #6
  call void @llvm.lifetime.end.p0(ptr %costs) #6
  br label %for.inc22

for.inc22:                                        ; preds = %for.end
  %29 = load i64, ptr %batch, align 8, !tbaa !6
  %inc23 = add i64 %29, 1
  store i64 %inc23, ptr %batch, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !12

for.end24:                                        ; preds = %for.cond.cleanup
  %30 = load i64, ptr %chosen, align 8, !tbaa !6
  call void @print_i64(i64 noundef %30) #7
  %31 = load i64, ptr %distances, align 8, !tbaa !6
  call void @print_i64(i64 noundef %31) #7
  call void @llvm.lifetime.end.p0(ptr %distances) #6
  call void @llvm.lifetime.end.p0(ptr %chosen) #6
  call void @llvm.lifetime.end.p0(ptr %previous) #6
  call void @llvm.lifetime.end.p0(ptr %reference) #6
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_random(i64 noundef %seed) #2 gc "statepoint-example" {
entry:
  %seed.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  store i64 %seed, ptr %seed.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  %0 = load i64, ptr %seed.addr, align 8, !tbaa !6
  %1 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %1, i32 0, i32 0
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !13
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_reference(ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bases = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %bases) #6
  %call = call ptr addrspace(1) @new_bytes(i32 noundef 700) #7
  store ptr addrspace(1) %call, ptr %bases, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %bases, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %3, i32 noundef 4) #7
  %conv = trunc i32 %call1 to i8
  %4 = load ptr addrspace(1), ptr %bases, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %4, i32 0, i32 2
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %bases, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load i32, ptr addrspace(1) %length2, align 4, !tbaa !2
  %call3 = call i32 @checked(i32 noundef %5, i32 noundef %7) #7
  %idxprom = sext i32 %call3 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !15
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %8 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %8, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !16

for.end:                                          ; preds = %for.cond.cleanup
  %9 = load ptr addrspace(1), ptr %bases, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %bases) #6
  ret ptr addrspace(1) %9
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_read(ptr addrspace(1) noundef %reference, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %reference.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %read = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %from = alloca i32, align 4
  store ptr addrspace(1) %reference, ptr %reference.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %read) #6
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %0, i32 noundef 50) #7
  %add = add i32 30, %call
  %call1 = call ptr addrspace(1) @new_bytes(i32 noundef %add) #7
  store ptr addrspace(1) %call1, ptr %read, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %from) #6
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %reference.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %div = sdiv i32 %3, 2
  %call2 = call i32 @below(ptr addrspace(1) noundef %1, i32 noundef %div) #7
  store i32 %call2, ptr %from, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %read, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length3, align 4, !tbaa !2
  %cmp = icmp slt i32 %4, %6
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %from) #6
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %7 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call4 = call i32 @below(ptr addrspace(1) noundef %7, i32 noundef 20) #7
  %cmp5 = icmp eq i32 %call4, 0
  br i1 %cmp5, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %8 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call6 = call i32 @below(ptr addrspace(1) noundef %8, i32 noundef 3) #7
  %9 = load i32, ptr %from, align 4, !tbaa !2
  %add7 = add i32 %9, %call6
  store i32 %add7, ptr %from, align 4, !tbaa !2
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %10 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call8 = call i32 @below(ptr addrspace(1) noundef %10, i32 noundef 12) #7
  %cmp9 = icmp eq i32 %call8, 0
  br i1 %cmp9, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  %11 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call10 = call i32 @below(ptr addrspace(1) noundef %11, i32 noundef 4) #7
  br label %cond.end

cond.false:                                       ; preds = %if.end
  %12 = load ptr addrspace(1), ptr %reference.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %12, i32 0, i32 2
  %13 = load i32, ptr %from, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %reference.addr, align 8, !tbaa !8
  %length11 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load i32, ptr addrspace(1) %length11, align 4, !tbaa !2
  %call12 = call i32 @checked(i32 noundef %13, i32 noundef %15) #7
  %idxprom = sext i32 %call12 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %16 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !15
  %conv = sext i8 %16 to i32
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %call10, %cond.true ], [ %conv, %cond.false ]
  %conv13 = trunc i32 %cond to i8
  %17 = load ptr addrspace(1), ptr %read, align 8, !tbaa !8
  %elements14 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load i32, ptr %i, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %read, align 8, !tbaa !8
  %length15 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %length15, align 4, !tbaa !2
  %call16 = call i32 @checked(i32 noundef %18, i32 noundef %20) #7
  %idxprom17 = sext i32 %call16 to i64
  %arrayidx18 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements14, i64 0, i64 %idxprom17
  store i8 %conv13, ptr addrspace(1) %arrayidx18, align 1, !tbaa !15
  br label %for.inc

for.inc:                                          ; preds = %cond.end
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %21, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  %22 = load i32, ptr %from, align 4, !tbaa !2
  %inc19 = add i32 %22, 1
  store i32 %inc19, ptr %from, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !17

for.end:                                          ; preds = %for.cond.cleanup
  %23 = load ptr addrspace(1), ptr %read, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %read) #6
  ret ptr addrspace(1) %23
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_ints(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 4
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: nounwind uwtable
define internal i32 @local_score(ptr addrspace(1) noundef %read, ptr addrspace(1) noundef %reference) #0 gc "statepoint-example" {
entry:
  %read.addr = alloca ptr addrspace(1), align 8
  %reference.addr = alloca ptr addrspace(1), align 8
  %columns = alloca i32, align 4
  %best = alloca i32, align 4
  %above = alloca ptr addrspace(1), align 8
  %row = alloca ptr addrspace(1), align 8
  %gaps = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %base = alloca i8, align 1
  %j = alloca i32, align 4
  %gap = alloca i32, align 4
  %diagonal = alloca i32, align 4
  %score = alloca i32, align 4
  %done = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %read, ptr %read.addr, align 8, !tbaa !8
  store ptr addrspace(1) %reference, ptr %reference.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %columns) #6
  %0 = load ptr addrspace(1), ptr %reference.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %add = add i32 %1, 2
  store i32 %add, ptr %columns, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %best) #6
  store i32 0, ptr %best, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %above) #6
  %2 = load i32, ptr %columns, align 4, !tbaa !2
  %call = call ptr addrspace(1) @new_shorts(i32 noundef %2) #7
  store ptr addrspace(1) %call, ptr %above, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %row) #6
  %3 = load i32, ptr %columns, align 4, !tbaa !2
  %call1 = call ptr addrspace(1) @new_shorts(i32 noundef %3) #7
  store ptr addrspace(1) %call1, ptr %row, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %gaps) #6
  %4 = load i32, ptr %columns, align 4, !tbaa !2
  %call2 = call ptr addrspace(1) @new_shorts(i32 noundef %4) #7
  store ptr addrspace(1) %call2, ptr %gaps, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc65, %entry
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %read.addr, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load i32, ptr addrspace(1) %length3, align 4, !tbaa !2
  %cmp = icmp slt i32 %5, %7
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end67

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %base) #6
  %8 = load ptr addrspace(1), ptr %read.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %read.addr, align 8, !tbaa !8
  %length4 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length4, align 4, !tbaa !2
  %call5 = call i32 @checked(i32 noundef %9, i32 noundef %11) #7
  %idxprom = sext i32 %call5 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %12 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !15
  store i8 %12, ptr %base, align 1, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr %j) #6
  store i32 2, ptr %j, align 4, !tbaa !2
  br label %for.cond6

for.cond6:                                        ; preds = %for.inc, %for.body
  %13 = load i32, ptr %j, align 4, !tbaa !2
  %14 = load i32, ptr %columns, align 4, !tbaa !2
  %cmp7 = icmp slt i32 %13, %14
  br i1 %cmp7, label %for.body9, label %for.cond.cleanup8

for.cond.cleanup8:                                ; preds = %for.cond6
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %j) #6
  br label %for.end

for.body9:                                        ; preds = %for.cond6
  call void @llvm.lifetime.start.p0(ptr %gap) #6
  %15 = load ptr addrspace(1), ptr %gaps, align 8, !tbaa !8
  %elements10 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %15, i32 0, i32 2
  %16 = load i32, ptr %j, align 4, !tbaa !2
  %17 = load ptr addrspace(1), ptr %gaps, align 8, !tbaa !8
  %length11 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load i32, ptr addrspace(1) %length11, align 4, !tbaa !2
  %call12 = call i32 @checked(i32 noundef %16, i32 noundef %18) #7
  %idxprom13 = sext i32 %call12 to i64
  %arrayidx14 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements10, i64 0, i64 %idxprom13
  %19 = load i16, ptr addrspace(1) %arrayidx14, align 2, !tbaa !18
  %conv = sext i16 %19 to i32
  %sub = sub i32 %conv, 1
  %20 = load ptr addrspace(1), ptr %above, align 8, !tbaa !8
  %elements15 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %20, i32 0, i32 2
  %21 = load i32, ptr %j, align 4, !tbaa !2
  %22 = load ptr addrspace(1), ptr %above, align 8, !tbaa !8
  %length16 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %22, i32 0, i32 0
  %23 = load i32, ptr addrspace(1) %length16, align 4, !tbaa !2
  %call17 = call i32 @checked(i32 noundef %21, i32 noundef %23) #7
  %idxprom18 = sext i32 %call17 to i64
  %arrayidx19 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements15, i64 0, i64 %idxprom18
  %24 = load i16, ptr addrspace(1) %arrayidx19, align 2, !tbaa !18
  %conv20 = sext i16 %24 to i32
  %sub21 = sub i32 %conv20, 5
  %call22 = call i32 @greater(i32 noundef %sub, i32 noundef %sub21) #7
  store i32 %call22, ptr %gap, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %diagonal) #6
  %25 = load ptr addrspace(1), ptr %above, align 8, !tbaa !8
  %elements23 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %25, i32 0, i32 2
  %26 = load i32, ptr %j, align 4, !tbaa !2
  %sub24 = sub i32 %26, 1
  %27 = load ptr addrspace(1), ptr %above, align 8, !tbaa !8
  %length25 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %27, i32 0, i32 0
  %28 = load i32, ptr addrspace(1) %length25, align 4, !tbaa !2
  %call26 = call i32 @checked(i32 noundef %sub24, i32 noundef %28) #7
  %idxprom27 = sext i32 %call26 to i64
  %arrayidx28 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements23, i64 0, i64 %idxprom27
  %29 = load i16, ptr addrspace(1) %arrayidx28, align 2, !tbaa !18
  %conv29 = sext i16 %29 to i32
  %30 = load ptr addrspace(1), ptr %above, align 8, !tbaa !8
  %elements30 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %30, i32 0, i32 2
  %31 = load i32, ptr %j, align 4, !tbaa !2
  %sub31 = sub i32 %31, 2
  %32 = load ptr addrspace(1), ptr %above, align 8, !tbaa !8
  %length32 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %32, i32 0, i32 0
  %33 = load i32, ptr addrspace(1) %length32, align 4, !tbaa !2
  %call33 = call i32 @checked(i32 noundef %sub31, i32 noundef %33) #7
  %idxprom34 = sext i32 %call33 to i64
  %arrayidx35 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements30, i64 0, i64 %idxprom34
  %34 = load i16, ptr addrspace(1) %arrayidx35, align 2, !tbaa !18
  %conv36 = sext i16 %34 to i32
  %sub37 = sub i32 %conv36, 3
  %call38 = call i32 @greater(i32 noundef %conv29, i32 noundef %sub37) #7
  %35 = load ptr addrspace(1), ptr %reference.addr, align 8, !tbaa !8
  %elements39 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %35, i32 0, i32 2
  %36 = load i32, ptr %j, align 4, !tbaa !2
  %sub40 = sub i32 %36, 2
  %37 = load ptr addrspace(1), ptr %reference.addr, align 8, !tbaa !8
  %length41 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %37, i32 0, i32 0
  %38 = load i32, ptr addrspace(1) %length41, align 4, !tbaa !2
  %call42 = call i32 @checked(i32 noundef %sub40, i32 noundef %38) #7
  %idxprom43 = sext i32 %call42 to i64
  %arrayidx44 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements39, i64 0, i64 %idxprom43
  %39 = load i8, ptr addrspace(1) %arrayidx44, align 1, !tbaa !15
  %conv45 = sext i8 %39 to i32
  %40 = load i8, ptr %base, align 1, !tbaa !15
  %conv46 = sext i8 %40 to i32
  %cmp47 = icmp eq i32 %conv45, %conv46
  %41 = zext i1 %cmp47 to i64
  %cond = select i1 %cmp47, i32 2, i32 -3
  %add49 = add i32 %call38, %cond
  store i32 %add49, ptr %diagonal, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %score) #6
  %42 = load i32, ptr %diagonal, align 4, !tbaa !2
  %43 = load i32, ptr %gap, align 4, !tbaa !2
  %call50 = call i32 @greater(i32 noundef %42, i32 noundef %43) #7
  %call51 = call i32 @greater(i32 noundef %call50, i32 noundef 0) #7
  store i32 %call51, ptr %score, align 4, !tbaa !2
  %44 = load i32, ptr %gap, align 4, !tbaa !2
  %conv52 = trunc i32 %44 to i16
  %45 = load ptr addrspace(1), ptr %gaps, align 8, !tbaa !8
  %elements53 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %45, i32 0, i32 2
  %46 = load i32, ptr %j, align 4, !tbaa !2
  %47 = load ptr addrspace(1), ptr %gaps, align 8, !tbaa !8
  %length54 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %47, i32 0, i32 0
  %48 = load i32, ptr addrspace(1) %length54, align 4, !tbaa !2
  %call55 = call i32 @checked(i32 noundef %46, i32 noundef %48) #7
  %idxprom56 = sext i32 %call55 to i64
  %arrayidx57 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements53, i64 0, i64 %idxprom56
  store i16 %conv52, ptr addrspace(1) %arrayidx57, align 2, !tbaa !18
  %49 = load i32, ptr %score, align 4, !tbaa !2
  %conv58 = trunc i32 %49 to i16
  %50 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %elements59 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %50, i32 0, i32 2
  %51 = load i32, ptr %j, align 4, !tbaa !2
  %52 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %length60 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %52, i32 0, i32 0
  %53 = load i32, ptr addrspace(1) %length60, align 4, !tbaa !2
  %call61 = call i32 @checked(i32 noundef %51, i32 noundef %53) #7
  %idxprom62 = sext i32 %call61 to i64
  %arrayidx63 = getelementptr inbounds [0 x i16], ptr addrspace(1) %elements59, i64 0, i64 %idxprom62
  store i16 %conv58, ptr addrspace(1) %arrayidx63, align 2, !tbaa !18
  %54 = load i32, ptr %best, align 4, !tbaa !2
  %55 = load i32, ptr %score, align 4, !tbaa !2
  %call64 = call i32 @greater(i32 noundef %54, i32 noundef %55) #7
  store i32 %call64, ptr %best, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %score) #6
  call void @llvm.lifetime.end.p0(ptr %diagonal) #6
  call void @llvm.lifetime.end.p0(ptr %gap) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body9
  %56 = load i32, ptr %j, align 4, !tbaa !2
  %inc = add i32 %56, 1
  store i32 %inc, ptr %j, align 4, !tbaa !2
  br label %for.cond6, !llvm.loop !20

for.end:                                          ; preds = %for.cond.cleanup8
  call void @llvm.lifetime.start.p0(ptr %done) #6
  %57 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  store ptr addrspace(1) %57, ptr %done, align 8, !tbaa !8
  %58 = load ptr addrspace(1), ptr %above, align 8, !tbaa !8
  store ptr addrspace(1) %58, ptr %row, align 8, !tbaa !8
  %59 = load ptr addrspace(1), ptr %done, align 8, !tbaa !8
  store ptr addrspace(1) %59, ptr %above, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %done) #6
  call void @llvm.lifetime.end.p0(ptr %base) #6
  br label %for.inc65

for.inc65:                                        ; preds = %for.end
  %60 = load i32, ptr %i, align 4, !tbaa !2
  %inc66 = add i32 %60, 1
  store i32 %inc66, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !21

for.end67:                                        ; preds = %for.cond.cleanup
  %61 = load i32, ptr %best, align 4, !tbaa !2
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %gaps) #6
  call void @llvm.lifetime.end.p0(ptr %row) #6
  call void @llvm.lifetime.end.p0(ptr %above) #6
  call void @llvm.lifetime.end.p0(ptr %best) #6
  call void @llvm.lifetime.end.p0(ptr %columns) #6
  ret i32 %61
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @checked(i32 noundef %index, i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %index.addr = alloca i32, align 4
  %length.addr = alloca i32, align 4
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %index.addr, align 4, !tbaa !2
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp uge i32 %0, %1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  %2 = load i32, ptr %index.addr, align 4, !tbaa !2
  ret i32 %2
}

; Function Attrs: nounwind uwtable
define internal i32 @edit_distance(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %row = alloca ptr addrspace(1), align 8
  %j = alloca i32, align 4
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %diagonal = alloca i32, align 4
  %j15 = alloca i32, align 4
  %above = alloca i32, align 4
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %row) #6
  %0 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %add = add i32 %1, 1
  %call = call ptr addrspace(1) @new_ints(i32 noundef %add) #7
  store ptr addrspace(1) %call, ptr %row, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %j) #6
  store i32 0, ptr %j, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %j, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %j) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %5 = load i32, ptr %j, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load i32, ptr %j, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load i32, ptr addrspace(1) %length2, align 4, !tbaa !2
  %call3 = call i32 @checked(i32 noundef %7, i32 noundef %9) #7
  %idxprom = sext i32 %call3 to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i32 %5, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %j, align 4, !tbaa !2
  %inc = add i32 %10, 1
  store i32 %inc, ptr %j, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !22

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc57, %for.end
  %11 = load i32, ptr %i, align 4, !tbaa !2
  %12 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %length5 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load i32, ptr addrspace(1) %length5, align 4, !tbaa !2
  %cmp6 = icmp slt i32 %11, %13
  br i1 %cmp6, label %for.body8, label %for.cond.cleanup7

for.cond.cleanup7:                                ; preds = %for.cond4
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end59

for.body8:                                        ; preds = %for.cond4
  call void @llvm.lifetime.start.p0(ptr %diagonal) #6
  %14 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %elements9 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %14, i32 0, i32 2
  %15 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %length10 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load i32, ptr addrspace(1) %length10, align 4, !tbaa !2
  %call11 = call i32 @checked(i32 noundef 0, i32 noundef %16) #7
  %idxprom12 = sext i32 %call11 to i64
  %arrayidx13 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements9, i64 0, i64 %idxprom12
  %17 = load i32, ptr addrspace(1) %arrayidx13, align 4, !tbaa !2
  %inc14 = add i32 %17, 1
  store i32 %inc14, ptr addrspace(1) %arrayidx13, align 4, !tbaa !2
  store i32 %17, ptr %diagonal, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %j15) #6
  store i32 1, ptr %j15, align 4, !tbaa !2
  br label %for.cond16

for.cond16:                                       ; preds = %for.inc54, %for.body8
  %18 = load i32, ptr %j15, align 4, !tbaa !2
  %19 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %length17 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %length17, align 4, !tbaa !2
  %cmp18 = icmp slt i32 %18, %20
  br i1 %cmp18, label %for.body20, label %for.cond.cleanup19

for.cond.cleanup19:                               ; preds = %for.cond16
  store i32 8, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %j15) #6
  br label %for.end56

for.body20:                                       ; preds = %for.cond16
  call void @llvm.lifetime.start.p0(ptr %above) #6
  %21 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %elements21 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %21, i32 0, i32 2
  %22 = load i32, ptr %j15, align 4, !tbaa !2
  %23 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %length22 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load i32, ptr addrspace(1) %length22, align 4, !tbaa !2
  %call23 = call i32 @checked(i32 noundef %22, i32 noundef %24) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements21, i64 0, i64 %idxprom24
  %25 = load i32, ptr addrspace(1) %arrayidx25, align 4, !tbaa !2
  store i32 %25, ptr %above, align 4, !tbaa !2
  %26 = load i32, ptr %above, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %elements26 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %27, i32 0, i32 2
  %28 = load i32, ptr %j15, align 4, !tbaa !2
  %sub = sub i32 %28, 1
  %29 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %length27 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %29, i32 0, i32 0
  %30 = load i32, ptr addrspace(1) %length27, align 4, !tbaa !2
  %call28 = call i32 @checked(i32 noundef %sub, i32 noundef %30) #7
  %idxprom29 = sext i32 %call28 to i64
  %arrayidx30 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements26, i64 0, i64 %idxprom29
  %31 = load i32, ptr addrspace(1) %arrayidx30, align 4, !tbaa !2
  %call31 = call i32 @lesser(i32 noundef %26, i32 noundef %31) #7
  %add32 = add i32 %call31, 1
  %32 = load i32, ptr %diagonal, align 4, !tbaa !2
  %33 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %elements33 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %33, i32 0, i32 2
  %34 = load i32, ptr %i, align 4, !tbaa !2
  %35 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %length34 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %35, i32 0, i32 0
  %36 = load i32, ptr addrspace(1) %length34, align 4, !tbaa !2
  %call35 = call i32 @checked(i32 noundef %34, i32 noundef %36) #7
  %idxprom36 = sext i32 %call35 to i64
  %arrayidx37 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements33, i64 0, i64 %idxprom36
  %37 = load i8, ptr addrspace(1) %arrayidx37, align 1, !tbaa !15
  %conv = sext i8 %37 to i32
  %38 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %elements38 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %38, i32 0, i32 2
  %39 = load i32, ptr %j15, align 4, !tbaa !2
  %sub39 = sub i32 %39, 1
  %40 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %length40 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %40, i32 0, i32 0
  %41 = load i32, ptr addrspace(1) %length40, align 4, !tbaa !2
  %call41 = call i32 @checked(i32 noundef %sub39, i32 noundef %41) #7
  %idxprom42 = sext i32 %call41 to i64
  %arrayidx43 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements38, i64 0, i64 %idxprom42
  %42 = load i8, ptr addrspace(1) %arrayidx43, align 1, !tbaa !15
  %conv44 = sext i8 %42 to i32
  %cmp45 = icmp ne i32 %conv, %conv44
  %conv46 = zext i1 %cmp45 to i32
  %add47 = add i32 %32, %conv46
  %call48 = call i32 @lesser(i32 noundef %add32, i32 noundef %add47) #7
  %43 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %elements49 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %43, i32 0, i32 2
  %44 = load i32, ptr %j15, align 4, !tbaa !2
  %45 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %length50 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %45, i32 0, i32 0
  %46 = load i32, ptr addrspace(1) %length50, align 4, !tbaa !2
  %call51 = call i32 @checked(i32 noundef %44, i32 noundef %46) #7
  %idxprom52 = sext i32 %call51 to i64
  %arrayidx53 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements49, i64 0, i64 %idxprom52
  store i32 %call48, ptr addrspace(1) %arrayidx53, align 4, !tbaa !2
  %47 = load i32, ptr %above, align 4, !tbaa !2
  store i32 %47, ptr %diagonal, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %above) #6
  br label %for.inc54

for.inc54:                                        ; preds = %for.body20
  %48 = load i32, ptr %j15, align 4, !tbaa !2
  %inc55 = add i32 %48, 1
  store i32 %inc55, ptr %j15, align 4, !tbaa !2
  br label %for.cond16, !llvm.loop !23

for.end56:                                        ; preds = %for.cond.cleanup19
  call void @llvm.lifetime.end.p0(ptr %diagonal) #6
  br label %for.inc57

for.inc57:                                        ; preds = %for.end56
  %49 = load i32, ptr %i, align 4, !tbaa !2
  %inc58 = add i32 %49, 1
  store i32 %inc58, ptr %i, align 4, !tbaa !2
  br label %for.cond4, !llvm.loop !24

for.end59:                                        ; preds = %for.cond.cleanup7
  %50 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %elements60 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %50, i32 0, i32 2
  %51 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %length61 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %51, i32 0, i32 0
  %52 = load i32, ptr addrspace(1) %length61, align 4, !tbaa !2
  %53 = load ptr addrspace(1), ptr %row, align 8, !tbaa !8
  %length62 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %53, i32 0, i32 0
  %54 = load i32, ptr addrspace(1) %length62, align 4, !tbaa !2
  %call63 = call i32 @checked(i32 noundef %52, i32 noundef %54) #7
  %idxprom64 = sext i32 %call63 to i64
  %arrayidx65 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements60, i64 0, i64 %idxprom64
  %55 = load i32, ptr addrspace(1) %arrayidx65, align 4, !tbaa !2
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %row) #6
  ret i32 %55
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal i32 @best_choice(ptr addrspace(1) noundef %costs, ptr addrspace(1) noundef %values) #0 gc "statepoint-example" {
entry:
  %costs.addr = alloca ptr addrspace(1), align 8
  %values.addr = alloca ptr addrspace(1), align 8
  %best = alloca ptr addrspace(1), align 8
  %item = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %cost = alloca i32, align 4
  %value = alloca i32, align 4
  %room = alloca i32, align 4
  store ptr addrspace(1) %costs, ptr %costs.addr, align 8, !tbaa !8
  store ptr addrspace(1) %values, ptr %values.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %best) #6
  %call = call ptr addrspace(1) @new_ints(i32 noundef 2501) #7
  store ptr addrspace(1) %call, ptr %best, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %item) #6
  store i32 0, ptr %item, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc28, %entry
  %0 = load i32, ptr %item, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %costs.addr, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %item) #6
  br label %for.end29

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %cost) #6
  %3 = load ptr addrspace(1), ptr %costs.addr, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr %item, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %costs.addr, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %call2 = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %7 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  store i32 %7, ptr %cost, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %value) #6
  %8 = load ptr addrspace(1), ptr %values.addr, align 8, !tbaa !8
  %elements3 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %8, i32 0, i32 2
  %9 = load i32, ptr %item, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %values.addr, align 8, !tbaa !8
  %length4 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length4, align 4, !tbaa !2
  %call5 = call i32 @checked(i32 noundef %9, i32 noundef %11) #7
  %idxprom6 = sext i32 %call5 to i64
  %arrayidx7 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements3, i64 0, i64 %idxprom6
  %12 = load i32, ptr addrspace(1) %arrayidx7, align 4, !tbaa !2
  store i32 %12, ptr %value, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %room) #6
  store i32 2500, ptr %room, align 4, !tbaa !2
  br label %for.cond8

for.cond8:                                        ; preds = %for.inc, %for.body
  %13 = load i32, ptr %room, align 4, !tbaa !2
  %14 = load i32, ptr %cost, align 4, !tbaa !2
  %cmp9 = icmp sge i32 %13, %14
  br i1 %cmp9, label %for.body11, label %for.cond.cleanup10

for.cond.cleanup10:                               ; preds = %for.cond8
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %room) #6
  br label %for.end

for.body11:                                       ; preds = %for.cond8
  %15 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %15, i32 0, i32 2
  %16 = load i32, ptr %room, align 4, !tbaa !2
  %17 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load i32, ptr addrspace(1) %length13, align 4, !tbaa !2
  %call14 = call i32 @checked(i32 noundef %16, i32 noundef %18) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements12, i64 0, i64 %idxprom15
  %19 = load i32, ptr addrspace(1) %arrayidx16, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %elements17 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %20, i32 0, i32 2
  %21 = load i32, ptr %room, align 4, !tbaa !2
  %22 = load i32, ptr %cost, align 4, !tbaa !2
  %sub = sub i32 %21, %22
  %23 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %length18 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load i32, ptr addrspace(1) %length18, align 4, !tbaa !2
  %call19 = call i32 @checked(i32 noundef %sub, i32 noundef %24) #7
  %idxprom20 = sext i32 %call19 to i64
  %arrayidx21 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements17, i64 0, i64 %idxprom20
  %25 = load i32, ptr addrspace(1) %arrayidx21, align 4, !tbaa !2
  %26 = load i32, ptr %value, align 4, !tbaa !2
  %add = add i32 %25, %26
  %call22 = call i32 @greater(i32 noundef %19, i32 noundef %add) #7
  %27 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %elements23 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %27, i32 0, i32 2
  %28 = load i32, ptr %room, align 4, !tbaa !2
  %29 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %length24 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %29, i32 0, i32 0
  %30 = load i32, ptr addrspace(1) %length24, align 4, !tbaa !2
  %call25 = call i32 @checked(i32 noundef %28, i32 noundef %30) #7
  %idxprom26 = sext i32 %call25 to i64
  %arrayidx27 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements23, i64 0, i64 %idxprom26
  store i32 %call22, ptr addrspace(1) %arrayidx27, align 4, !tbaa !2
  br label %for.inc

for.inc:                                          ; preds = %for.body11
  %31 = load i32, ptr %room, align 4, !tbaa !2
  %dec = add i32 %31, -1
  store i32 %dec, ptr %room, align 4, !tbaa !2
  br label %for.cond8, !llvm.loop !25

for.end:                                          ; preds = %for.cond.cleanup10
  call void @llvm.lifetime.end.p0(ptr %value) #6
  call void @llvm.lifetime.end.p0(ptr %cost) #6
  br label %for.inc28

for.inc28:                                        ; preds = %for.end
  %32 = load i32, ptr %item, align 4, !tbaa !2
  %inc = add i32 %32, 1
  store i32 %inc, ptr %item, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !26

for.end29:                                        ; preds = %for.cond.cleanup
  %33 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %elements30 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %33, i32 0, i32 2
  %34 = load ptr addrspace(1), ptr %best, align 8, !tbaa !8
  %length31 = getelementptr inbounds nuw %struct.IntArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load i32, ptr addrspace(1) %length31, align 4, !tbaa !2
  %call32 = call i32 @checked(i32 noundef 2500, i32 noundef %35) #7
  %idxprom33 = sext i32 %call32 to i64
  %arrayidx34 = getelementptr inbounds [0 x i32], ptr addrspace(1) %elements30, i64 0, i64 %idxprom33
  %36 = load i32, ptr addrspace(1) %arrayidx34, align 4, !tbaa !2
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %best) #6
  ret i32 %36
}

declare dso_local void @print_i64(i64 noundef) #3

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_bytes(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 1
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #2 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !13
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !13
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !13
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: inlinehint nounwind uwtable
define internal i64 @next_random(i64 noundef %state) #2 gc "statepoint-example" {
entry:
  %state.addr = alloca i64, align 8
  store i64 %state, ptr %state.addr, align 8, !tbaa !6
  %0 = load i64, ptr %state.addr, align 8, !tbaa !6
  %mul = mul i64 %0, 6364136223846793005
  %add = add i64 %mul, 1442695040888963407
  ret i64 %add
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_shorts(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %mul = mul i64 %conv, 2
  %add = add i64 8, %mul
  %add1 = add i64 %add, 7
  %and = and i64 %add1, -8
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and) #7
  store ptr addrspace(1) %call, ptr %array, align 8, !tbaa !8
  %2 = load i32, ptr %length.addr, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ShortArray, ptr addrspace(1) %3, i32 0, i32 0
  store i32 %2, ptr addrspace(1) %length2, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: nounwind uwtable
define internal i32 @greater(i32 noundef %a, i32 noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca i32, align 4
  %b.addr = alloca i32, align 4
  store i32 %a, ptr %a.addr, align 4, !tbaa !2
  store i32 %b, ptr %b.addr, align 4, !tbaa !2
  %0 = load i32, ptr %a.addr, align 4, !tbaa !2
  %1 = load i32, ptr %b.addr, align 4, !tbaa !2
  %cmp = icmp sgt i32 %0, %1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %2 = load i32, ptr %a.addr, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %entry
  %3 = load i32, ptr %b.addr, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %2, %cond.true ], [ %3, %cond.false ]
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal i32 @lesser(i32 noundef %a, i32 noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca i32, align 4
  %b.addr = alloca i32, align 4
  store i32 %a, ptr %a.addr, align 4, !tbaa !2
  store i32 %b, ptr %b.addr, align 4, !tbaa !2
  %0 = load i32, ptr %a.addr, align 4, !tbaa !2
  %1 = load i32, ptr %b.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %2 = load i32, ptr %a.addr, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %entry
  %3 = load i32, ptr %b.addr, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %2, %cond.true ], [ %3, %cond.false ]
  ret i32 %cond
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { cold inlinehint noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { cold nobuiltin noreturn "no-builtins" }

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
!9 = !{!"any pointer", !4, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = distinct !{!12, !11}
!13 = !{!14, !7, i64 0}
!14 = !{!"", !7, i64 0}
!15 = !{!4, !4, i64 0}
!16 = distinct !{!16, !11}
!17 = distinct !{!17, !11}
!18 = !{!19, !19, i64 0}
!19 = !{!"short", !4, i64 0}
!20 = distinct !{!20, !11}
!21 = distinct !{!21, !11}
!22 = distinct !{!22, !11}
!23 = distinct !{!23, !11}
!24 = distinct !{!24, !11}
!25 = distinct !{!25, !11}
!26 = distinct !{!26, !11}
