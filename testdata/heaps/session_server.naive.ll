; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Session = type { ptr addrspace(1), ptr addrspace(1), i32, i32 }
%struct.Random = type { i64 }
%struct.ByteArray = type { i32, i32, [0 x i8] }
%struct.Message = type { ptr addrspace(1), ptr addrspace(1) }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %sessions = alloca ptr addrspace(1), align 8
  %replies = alloca i64, align 8
  %closed = alloca i64, align 8
  %digest = alloca i64, align 8
  %request = alloca i64, align 8
  %slot = alloca i32, align 4
  %session = alloca ptr addrspace(1), align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 97) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %sessions) #6
  %0 = load i64, ptr %n.addr, align 8, !tbaa !6
  %div = sdiv i64 %0, 50
  %add = add i64 %div, 1
  %conv = trunc i64 %add to i32
  %call1 = call ptr addrspace(1) @new_refs(i32 noundef %conv) #7
  store ptr addrspace(1) %call1, ptr %sessions, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %replies) #6
  store i64 0, ptr %replies, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %closed) #6
  store i64 0, ptr %closed, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %request) #6
  store i64 0, ptr %request, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i64, ptr %request, align 8, !tbaa !6
  %2 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %1, %2
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %request) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %slot) #6
  %3 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %sessions, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %length, align 8, !tbaa !10
  %call3 = call i32 @below(ptr addrspace(1) noundef %3, i32 noundef %5) #7
  store i32 %call3, ptr %slot, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %session) #6
  %6 = load ptr addrspace(1), ptr %sessions, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !13
  %8 = load i32, ptr %slot, align 4, !tbaa !2
  %9 = load ptr addrspace(1), ptr %sessions, align 8, !tbaa !8
  %length4 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %length4, align 8, !tbaa !10
  %call5 = call i32 @checked(i32 noundef %8, i32 noundef %10) #7
  %idxprom = sext i32 %call5 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %7, i64 %idxprom
  %11 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %11, ptr %session, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %session, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %12, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %for.body
  %13 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call6 = call ptr addrspace(1) @open_session(ptr addrspace(1) noundef %13) #7
  store ptr addrspace(1) %call6, ptr %session, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %session, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %sessions, align 8, !tbaa !8
  %elements7 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %elements7, align 8, !tbaa !13
  %17 = load i32, ptr %slot, align 4, !tbaa !2
  %18 = load ptr addrspace(1), ptr %sessions, align 8, !tbaa !8
  %length8 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load i32, ptr addrspace(1) %length8, align 8, !tbaa !10
  %call9 = call i32 @checked(i32 noundef %17, i32 noundef %19) #7
  %idxprom10 = sext i32 %call9 to i64
  %arrayidx11 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %16, i64 %idxprom10
  store ptr addrspace(1) %14, ptr addrspace(1) %arrayidx11, align 8, !tbaa !8
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %20 = load ptr addrspace(1), ptr %session, align 8, !tbaa !8
  %21 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call12 = call i64 @handle(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %21) #7
  %22 = load i64, ptr %replies, align 8, !tbaa !6
  %add13 = add i64 %22, %call12
  store i64 %add13, ptr %replies, align 8, !tbaa !6
  %23 = load ptr addrspace(1), ptr %session, align 8, !tbaa !8
  %requests_left = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %23, i32 0, i32 2
  %24 = load i32, ptr addrspace(1) %requests_left, align 8, !tbaa !14
  %dec = add i32 %24, -1
  store i32 %dec, ptr addrspace(1) %requests_left, align 8, !tbaa !14
  %cmp14 = icmp eq i32 %dec, 0
  br i1 %cmp14, label %if.then16, label %if.end24

if.then16:                                        ; preds = %if.end
  %25 = load i64, ptr %closed, align 8, !tbaa !6
  %inc = add i64 %25, 1
  store i64 %inc, ptr %closed, align 8, !tbaa !6
  %26 = load ptr addrspace(1), ptr %session, align 8, !tbaa !8
  %call17 = call i64 @close_session(ptr addrspace(1) noundef %26) #7
  %27 = load i64, ptr %digest, align 8, !tbaa !6
  %add18 = add i64 %27, %call17
  store i64 %add18, ptr %digest, align 8, !tbaa !6
  %28 = load ptr addrspace(1), ptr %sessions, align 8, !tbaa !8
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %28, i32 0, i32 0
  %29 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !13
  %30 = load i32, ptr %slot, align 4, !tbaa !2
  %31 = load ptr addrspace(1), ptr %sessions, align 8, !tbaa !8
  %length20 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %31, i32 0, i32 1
  %32 = load i32, ptr addrspace(1) %length20, align 8, !tbaa !10
  %call21 = call i32 @checked(i32 noundef %30, i32 noundef %32) #7
  %idxprom22 = sext i32 %call21 to i64
  %arrayidx23 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %29, i64 %idxprom22
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx23, align 8, !tbaa !8
  br label %if.end24

if.end24:                                         ; preds = %if.then16, %if.end
  call void @llvm.lifetime.end.p0(ptr %session) #6
  call void @llvm.lifetime.end.p0(ptr %slot) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end24
  %33 = load i64, ptr %request, align 8, !tbaa !6
  %inc25 = add i64 %33, 1
  store i64 %inc25, ptr %request, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !17

for.end:                                          ; preds = %for.cond.cleanup
  %34 = load i64, ptr %replies, align 8, !tbaa !6
  call void @print_i64(i64 noundef %34) #7
  %35 = load i64, ptr %closed, align 8, !tbaa !6
  call void @print_i64(i64 noundef %35) #7
  %36 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %36) #7
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %closed) #6
  call void @llvm.lifetime.end.p0(ptr %replies) #6
  call void @llvm.lifetime.end.p0(ptr %sessions) #6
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !19
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_refs(i32 noundef %length) #2 gc "statepoint-example" {
entry:
  %length.addr = alloca i32, align 4
  %elements = alloca ptr addrspace(1), align 8
  %array = alloca ptr addrspace(1), align 8
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  %0 = load i32, ptr %length.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %elements) #6
  %1 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef %conv, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !21
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !21
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !13
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !10
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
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
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !19
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !19
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !19
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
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
define internal ptr addrspace(1) @open_session(ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %session = alloca ptr addrspace(1), align 8
  %kind = alloca i32, align 4
  %least = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %session) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %session, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %kind) #6
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %0, i32 noundef 10) #7
  store i32 %call1, ptr %kind, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %2 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, 6
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  br label %cond.end

cond.false:                                       ; preds = %entry
  %3 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp2 = icmp slt i32 %3, 9
  %4 = zext i1 %cmp2 to i64
  %cond = select i1 %cmp2, i32 12, i32 40
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond3 = phi i32 [ 3, %cond.true ], [ %cond, %cond.false ]
  %call4 = call i32 @below(ptr addrspace(1) noundef %1, i32 noundef %cond3) #7
  %add = add i32 1, %call4
  %5 = load ptr addrspace(1), ptr %session, align 8, !tbaa !8
  %requests_left = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %5, i32 0, i32 2
  store i32 %add, ptr addrspace(1) %requests_left, align 8, !tbaa !14
  %6 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call5 = call i32 @below(ptr addrspace(1) noundef %6, i32 noundef 24) #7
  %cmp6 = icmp eq i32 %call5, 0
  br i1 %cmp6, label %if.then, label %if.end

if.then:                                          ; preds = %cond.end
  call void @llvm.lifetime.start.p0(ptr %least) #6
  %7 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call7 = call i32 @below(ptr addrspace(1) noundef %7, i32 noundef 5) #7
  %shl = shl i32 8192, %call7
  store i32 %shl, ptr %least, align 4, !tbaa !2
  %8 = load i32, ptr %least, align 4, !tbaa !2
  %9 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %10 = load i32, ptr %least, align 4, !tbaa !2
  %add8 = add i32 %10, 1
  %call9 = call i32 @below(ptr addrspace(1) noundef %9, i32 noundef %add8) #7
  %add10 = add i32 %8, %call9
  %call11 = call ptr addrspace(1) @new_bytes(i32 noundef %add10) #7
  %11 = load ptr addrspace(1), ptr %session, align 8, !tbaa !8
  %buffer = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %11, i32 0, i32 1
  store ptr addrspace(1) %call11, ptr addrspace(1) %buffer, align 8, !tbaa !22
  call void @llvm.lifetime.end.p0(ptr %least) #6
  br label %if.end

if.end:                                           ; preds = %if.then, %cond.end
  %12 = load ptr addrspace(1), ptr %session, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %kind) #6
  call void @llvm.lifetime.end.p0(ptr %session) #6
  ret ptr addrspace(1) %12
}

; Function Attrs: nounwind uwtable
define internal i64 @handle(ptr addrspace(1) noundef %session, ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %session.addr = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %request = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %message = alloca ptr addrspace(1), align 8
  %i9 = alloca i32, align 4
  %i33 = alloca i32, align 4
  store ptr addrspace(1) %session, ptr %session.addr, align 8, !tbaa !8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %request) #6
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %0, i32 noundef 448) #7
  %add = add i32 64, %call
  %call1 = call ptr addrspace(1) @new_bytes(i32 noundef %add) #7
  store ptr addrspace(1) %call1, ptr %request, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %request, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %1, %3
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %4 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call2 = call i32 @below(ptr addrspace(1) noundef %4, i32 noundef 128) #7
  %conv = trunc i32 %call2 to i8
  %5 = load ptr addrspace(1), ptr %request, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %request, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length3, align 4, !tbaa !2
  %call4 = call i32 @checked(i32 noundef %6, i32 noundef %8) #7
  %idxprom = sext i32 %call4 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !23
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %add5 = add i32 %9, 32
  store i32 %add5, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !24

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %message) #6
  %call6 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #7
  store ptr addrspace(1) %call6, ptr %message, align 8, !tbaa !25
  %10 = load ptr addrspace(1), ptr %request, align 8, !tbaa !8
  %length7 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load i32, ptr addrspace(1) %length7, align 4, !tbaa !2
  %div = sdiv i32 %11, 4
  %call8 = call ptr addrspace(1) @new_bytes(i32 noundef %div) #7
  %12 = load ptr addrspace(1), ptr %message, align 8, !tbaa !25
  %body = getelementptr inbounds nuw %struct.Message, ptr addrspace(1) %12, i32 0, i32 1
  store ptr addrspace(1) %call8, ptr addrspace(1) %body, align 8, !tbaa !26
  call void @llvm.lifetime.start.p0(ptr %i9) #6
  store i32 0, ptr %i9, align 4, !tbaa !2
  br label %for.cond10

for.cond10:                                       ; preds = %for.inc29, %for.end
  %13 = load i32, ptr %i9, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %message, align 8, !tbaa !25
  %body11 = getelementptr inbounds nuw %struct.Message, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load ptr addrspace(1), ptr addrspace(1) %body11, align 8, !tbaa !26
  %length12 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load i32, ptr addrspace(1) %length12, align 4, !tbaa !2
  %cmp13 = icmp slt i32 %13, %16
  br i1 %cmp13, label %for.body16, label %for.cond.cleanup15

for.cond.cleanup15:                               ; preds = %for.cond10
  call void @llvm.lifetime.end.p0(ptr %i9) #6
  br label %for.end31

for.body16:                                       ; preds = %for.cond10
  %17 = load ptr addrspace(1), ptr %request, align 8, !tbaa !8
  %elements17 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load i32, ptr %i9, align 4, !tbaa !2
  %mul = mul i32 4, %18
  %19 = load ptr addrspace(1), ptr %request, align 8, !tbaa !8
  %length18 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load i32, ptr addrspace(1) %length18, align 4, !tbaa !2
  %call19 = call i32 @checked(i32 noundef %mul, i32 noundef %20) #7
  %idxprom20 = sext i32 %call19 to i64
  %arrayidx21 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements17, i64 0, i64 %idxprom20
  %21 = load i8, ptr addrspace(1) %arrayidx21, align 1, !tbaa !23
  %22 = load ptr addrspace(1), ptr %message, align 8, !tbaa !25
  %body22 = getelementptr inbounds nuw %struct.Message, ptr addrspace(1) %22, i32 0, i32 1
  %23 = load ptr addrspace(1), ptr addrspace(1) %body22, align 8, !tbaa !26
  %elements23 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %23, i32 0, i32 2
  %24 = load i32, ptr %i9, align 4, !tbaa !2
  %25 = load ptr addrspace(1), ptr %message, align 8, !tbaa !25
  %body24 = getelementptr inbounds nuw %struct.Message, ptr addrspace(1) %25, i32 0, i32 1
  %26 = load ptr addrspace(1), ptr addrspace(1) %body24, align 8, !tbaa !26
  %length25 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %26, i32 0, i32 0
  %27 = load i32, ptr addrspace(1) %length25, align 4, !tbaa !2
  %call26 = call i32 @checked(i32 noundef %24, i32 noundef %27) #7
  %idxprom27 = sext i32 %call26 to i64
  %arrayidx28 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements23, i64 0, i64 %idxprom27
  store i8 %21, ptr addrspace(1) %arrayidx28, align 1, !tbaa !23
  br label %for.inc29

for.inc29:                                        ; preds = %for.body16
  %28 = load i32, ptr %i9, align 4, !tbaa !2
  %add30 = add i32 %28, 8
  store i32 %add30, ptr %i9, align 4, !tbaa !2
  br label %for.cond10, !llvm.loop !28

for.end31:                                        ; preds = %for.cond.cleanup15
  %29 = load ptr addrspace(1), ptr %session.addr, align 8, !tbaa !8
  %latest = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %29, i32 0, i32 0
  %30 = load ptr addrspace(1), ptr addrspace(1) %latest, align 8, !tbaa !29
  %31 = load ptr addrspace(1), ptr %message, align 8, !tbaa !25
  %previous = getelementptr inbounds nuw %struct.Message, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %previous, align 8, !tbaa !30
  %32 = load ptr addrspace(1), ptr %message, align 8, !tbaa !25
  %33 = load ptr addrspace(1), ptr %session.addr, align 8, !tbaa !8
  %latest32 = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %33, i32 0, i32 0
  store ptr addrspace(1) %32, ptr addrspace(1) %latest32, align 8, !tbaa !29
  %34 = load ptr addrspace(1), ptr %session.addr, align 8, !tbaa !8
  %buffer = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %34, i32 0, i32 1
  %35 = load ptr addrspace(1), ptr addrspace(1) %buffer, align 8, !tbaa !22
  %tobool = icmp ne ptr addrspace(1) %35, null
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %for.end31
  call void @llvm.lifetime.start.p0(ptr %i33) #6
  store i32 0, ptr %i33, align 4, !tbaa !2
  br label %for.cond34

for.cond34:                                       ; preds = %for.inc56, %if.then
  %36 = load i32, ptr %i33, align 4, !tbaa !2
  %37 = load ptr addrspace(1), ptr %message, align 8, !tbaa !25
  %body35 = getelementptr inbounds nuw %struct.Message, ptr addrspace(1) %37, i32 0, i32 1
  %38 = load ptr addrspace(1), ptr addrspace(1) %body35, align 8, !tbaa !26
  %length36 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load i32, ptr addrspace(1) %length36, align 4, !tbaa !2
  %cmp37 = icmp slt i32 %36, %39
  br i1 %cmp37, label %for.body40, label %for.cond.cleanup39

for.cond.cleanup39:                               ; preds = %for.cond34
  call void @llvm.lifetime.end.p0(ptr %i33) #6
  br label %for.end58

for.body40:                                       ; preds = %for.cond34
  %40 = load ptr addrspace(1), ptr %message, align 8, !tbaa !25
  %body41 = getelementptr inbounds nuw %struct.Message, ptr addrspace(1) %40, i32 0, i32 1
  %41 = load ptr addrspace(1), ptr addrspace(1) %body41, align 8, !tbaa !26
  %elements42 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %41, i32 0, i32 2
  %42 = load i32, ptr %i33, align 4, !tbaa !2
  %43 = load ptr addrspace(1), ptr %message, align 8, !tbaa !25
  %body43 = getelementptr inbounds nuw %struct.Message, ptr addrspace(1) %43, i32 0, i32 1
  %44 = load ptr addrspace(1), ptr addrspace(1) %body43, align 8, !tbaa !26
  %length44 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %44, i32 0, i32 0
  %45 = load i32, ptr addrspace(1) %length44, align 4, !tbaa !2
  %call45 = call i32 @checked(i32 noundef %42, i32 noundef %45) #7
  %idxprom46 = sext i32 %call45 to i64
  %arrayidx47 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements42, i64 0, i64 %idxprom46
  %46 = load i8, ptr addrspace(1) %arrayidx47, align 1, !tbaa !23
  %47 = load ptr addrspace(1), ptr %session.addr, align 8, !tbaa !8
  %buffer48 = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %47, i32 0, i32 1
  %48 = load ptr addrspace(1), ptr addrspace(1) %buffer48, align 8, !tbaa !22
  %elements49 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %48, i32 0, i32 2
  %49 = load ptr addrspace(1), ptr %session.addr, align 8, !tbaa !8
  %written = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %49, i32 0, i32 3
  %50 = load i32, ptr addrspace(1) %written, align 4, !tbaa !31
  %51 = load ptr addrspace(1), ptr %session.addr, align 8, !tbaa !8
  %buffer50 = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %51, i32 0, i32 1
  %52 = load ptr addrspace(1), ptr addrspace(1) %buffer50, align 8, !tbaa !22
  %length51 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %52, i32 0, i32 0
  %53 = load i32, ptr addrspace(1) %length51, align 4, !tbaa !2
  %call52 = call i32 @checked(i32 noundef %50, i32 noundef %53) #7
  %idxprom53 = sext i32 %call52 to i64
  %arrayidx54 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements49, i64 0, i64 %idxprom53
  store i8 %46, ptr addrspace(1) %arrayidx54, align 1, !tbaa !23
  %54 = load ptr addrspace(1), ptr %session.addr, align 8, !tbaa !8
  %written55 = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %54, i32 0, i32 3
  %55 = load i32, ptr addrspace(1) %written55, align 4, !tbaa !31
  %inc = add i32 %55, 1
  store i32 %inc, ptr addrspace(1) %written55, align 4, !tbaa !31
  br label %for.inc56

for.inc56:                                        ; preds = %for.body40
  %56 = load i32, ptr %i33, align 4, !tbaa !2
  %inc57 = add i32 %56, 1
  store i32 %inc57, ptr %i33, align 4, !tbaa !2
  br label %for.cond34, !llvm.loop !32

for.end58:                                        ; preds = %for.cond.cleanup39
  br label %if.end

if.end:                                           ; preds = %for.end58, %for.end31
  %57 = load ptr addrspace(1), ptr %request, align 8, !tbaa !8
  %elements59 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %57, i32 0, i32 2
  %58 = load ptr addrspace(1), ptr %request, align 8, !tbaa !8
  %length60 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %58, i32 0, i32 0
  %59 = load i32, ptr addrspace(1) %length60, align 4, !tbaa !2
  %call61 = call i32 @checked(i32 noundef 32, i32 noundef %59) #7
  %idxprom62 = sext i32 %call61 to i64
  %arrayidx63 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements59, i64 0, i64 %idxprom62
  %60 = load i8, ptr addrspace(1) %arrayidx63, align 1, !tbaa !23
  %conv64 = sext i8 %60 to i64
  call void @llvm.lifetime.end.p0(ptr %message) #6
  call void @llvm.lifetime.end.p0(ptr %request) #6
  ret i64 %conv64
}

; Function Attrs: nounwind uwtable
define internal i64 @close_session(ptr addrspace(1) noundef %session) #0 gc "statepoint-example" {
entry:
  %session.addr = alloca ptr addrspace(1), align 8
  %digest = alloca i64, align 8
  %message = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %session, ptr %session.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %message) #6
  %0 = load ptr addrspace(1), ptr %session.addr, align 8, !tbaa !8
  %latest = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %latest, align 8, !tbaa !29
  store ptr addrspace(1) %1, ptr %message, align 8, !tbaa !25
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load ptr addrspace(1), ptr %message, align 8, !tbaa !25
  %tobool = icmp ne ptr addrspace(1) %2, null
  br i1 %tobool, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %message) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %3, 31
  %4 = load ptr addrspace(1), ptr %message, align 8, !tbaa !25
  %body = getelementptr inbounds nuw %struct.Message, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr addrspace(1), ptr addrspace(1) %body, align 8, !tbaa !26
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load ptr addrspace(1), ptr %message, align 8, !tbaa !25
  %body1 = getelementptr inbounds nuw %struct.Message, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr addrspace(1), ptr addrspace(1) %body1, align 8, !tbaa !26
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef 8, i32 noundef %8) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %9 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !23
  %conv = sext i8 %9 to i64
  %add = add i64 %mul, %conv
  store i64 %add, ptr %digest, align 8, !tbaa !6
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load ptr addrspace(1), ptr %message, align 8, !tbaa !25
  %previous = getelementptr inbounds nuw %struct.Message, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %previous, align 8, !tbaa !30
  store ptr addrspace(1) %11, ptr %message, align 8, !tbaa !25
  br label %for.cond, !llvm.loop !33

for.end:                                          ; preds = %for.cond.cleanup
  %12 = load ptr addrspace(1), ptr %session.addr, align 8, !tbaa !8
  %buffer = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %buffer, align 8, !tbaa !22
  %tobool2 = icmp ne ptr addrspace(1) %13, null
  br i1 %tobool2, label %if.then, label %if.end

if.then:                                          ; preds = %for.end
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond3

for.cond3:                                        ; preds = %for.inc20, %if.then
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %15 = load ptr addrspace(1), ptr %session.addr, align 8, !tbaa !8
  %buffer4 = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr addrspace(1), ptr addrspace(1) %buffer4, align 8, !tbaa !22
  %length5 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load i32, ptr addrspace(1) %length5, align 4, !tbaa !2
  %cmp = icmp slt i32 %14, %17
  br i1 %cmp, label %for.body8, label %for.cond.cleanup7

for.cond.cleanup7:                                ; preds = %for.cond3
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end22

for.body8:                                        ; preds = %for.cond3
  %18 = load ptr addrspace(1), ptr %session.addr, align 8, !tbaa !8
  %buffer9 = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load ptr addrspace(1), ptr addrspace(1) %buffer9, align 8, !tbaa !22
  %elements10 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %19, i32 0, i32 2
  %20 = load i32, ptr %i, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %session.addr, align 8, !tbaa !8
  %buffer11 = getelementptr inbounds nuw %struct.Session, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load ptr addrspace(1), ptr addrspace(1) %buffer11, align 8, !tbaa !22
  %length12 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %22, i32 0, i32 0
  %23 = load i32, ptr addrspace(1) %length12, align 4, !tbaa !2
  %call13 = call i32 @checked(i32 noundef %20, i32 noundef %23) #7
  %idxprom14 = sext i32 %call13 to i64
  %arrayidx15 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements10, i64 0, i64 %idxprom14
  %24 = load i8, ptr addrspace(1) %arrayidx15, align 1, !tbaa !23
  %conv16 = sext i8 %24 to i32
  %add17 = add i32 %conv16, 1
  %conv18 = sext i32 %add17 to i64
  %25 = load i64, ptr %digest, align 8, !tbaa !6
  %add19 = add i64 %25, %conv18
  store i64 %add19, ptr %digest, align 8, !tbaa !6
  br label %for.inc20

for.inc20:                                        ; preds = %for.body8
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %add21 = add i32 %26, 1024
  store i32 %add21, ptr %i, align 4, !tbaa !2
  br label %for.cond3, !llvm.loop !34

for.end22:                                        ; preds = %for.cond.cleanup7
  br label %if.end

if.end:                                           ; preds = %for.end22, %for.end
  %27 = load i64, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  ret i64 %27
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @print_i64(i64 noundef) #3

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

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
!10 = !{!11, !3, i64 8}
!11 = !{!"", !12, i64 0, !3, i64 8, !3, i64 12}
!12 = !{!"any p2 pointer", !9, i64 0}
!13 = !{!11, !12, i64 0}
!14 = !{!15, !3, i64 16}
!15 = !{!"", !16, i64 0, !9, i64 8, !3, i64 16, !3, i64 20}
!16 = !{!"p1 _ZTS7Message", !9, i64 0}
!17 = distinct !{!17, !18}
!18 = !{!"llvm.loop.mustprogress"}
!19 = !{!20, !7, i64 0}
!20 = !{!"", !7, i64 0}
!21 = !{!12, !12, i64 0}
!22 = !{!15, !9, i64 8}
!23 = !{!4, !4, i64 0}
!24 = distinct !{!24, !18}
!25 = !{!16, !16, i64 0}
!26 = !{!27, !9, i64 8}
!27 = !{!"Message", !16, i64 0, !9, i64 8}
!28 = distinct !{!28, !18}
!29 = !{!15, !16, i64 0}
!30 = !{!27, !16, i64 0}
!31 = !{!15, !3, i64 20}
!32 = distinct !{!32, !18}
!33 = distinct !{!33, !18}
!34 = distinct !{!34, !18}
