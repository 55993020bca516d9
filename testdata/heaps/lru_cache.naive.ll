; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.ByteArray = type { i32, i32, [0 x i8] }
%struct.Cache = type { ptr addrspace(1), ptr addrspace(1), i32, i32 }
%struct.Random = type { i64 }
%struct.Entry = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32 }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %cache = alloca ptr addrspace(1), align 8
  %misses = alloca i64, align 8
  %digest = alloca i64, align 8
  %request = alloca i64, align 8
  %popular = alloca i8, align 1
  %key = alloca i32, align 4
  %value = alloca ptr addrspace(1), align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 71) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %cache) #6
  %0 = load i64, ptr %n.addr, align 8, !tbaa !6
  %conv = trunc i64 %0 to i32
  %call1 = call ptr addrspace(1) @new_cache(i32 noundef %conv) #7
  store ptr addrspace(1) %call1, ptr %cache, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %misses) #6
  store i64 0, ptr %misses, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %request) #6
  store i64 0, ptr %request, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i64, ptr %request, align 8, !tbaa !6
  %2 = load i64, ptr %n.addr, align 8, !tbaa !6
  %mul = mul i64 4, %2
  %cmp = icmp slt i64 %1, %mul
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %request) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %popular) #6
  %3 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call3 = call i32 @below(ptr addrspace(1) noundef %3, i32 noundef 2) #7
  %cmp4 = icmp eq i32 %call3, 0
  %storedv = zext i1 %cmp4 to i8
  store i8 %storedv, ptr %popular, align 1, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr %key) #6
  %4 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %5 = load i8, ptr %popular, align 1, !tbaa !10, !range !12, !noundef !13
  %loadedv = trunc i8 %5 to i1
  br i1 %loadedv, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body
  %6 = load i64, ptr %n.addr, align 8, !tbaa !6
  %div = sdiv i64 %6, 4
  br label %cond.end

cond.false:                                       ; preds = %for.body
  %7 = load i64, ptr %n.addr, align 8, !tbaa !6
  %mul7 = mul i64 8, %7
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i64 [ %div, %cond.true ], [ %mul7, %cond.false ]
  %conv8 = trunc i64 %cond to i32
  %call9 = call i32 @below(ptr addrspace(1) noundef %4, i32 noundef %conv8) #7
  store i32 %call9, ptr %key, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %value) #6
  %8 = load ptr addrspace(1), ptr %cache, align 8, !tbaa !8
  %9 = load i32, ptr %key, align 4, !tbaa !2
  %call10 = call ptr addrspace(1) @get(ptr addrspace(1) noundef %8, i32 noundef %9) #7
  store ptr addrspace(1) %call10, ptr %value, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %value, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %10, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %cond.end
  %11 = load i64, ptr %misses, align 8, !tbaa !6
  %inc = add i64 %11, 1
  store i64 %inc, ptr %misses, align 8, !tbaa !6
  %12 = load i32, ptr %key, align 4, !tbaa !2
  %call11 = call ptr addrspace(1) @load(i32 noundef %12) #7
  store ptr addrspace(1) %call11, ptr %value, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %cache, align 8, !tbaa !8
  %14 = load i32, ptr %key, align 4, !tbaa !2
  %15 = load ptr addrspace(1), ptr %value, align 8, !tbaa !8
  call void @put(ptr addrspace(1) noundef %13, i32 noundef %14, ptr addrspace(1) noundef %15) #7
  br label %if.end

if.end:                                           ; preds = %if.then, %cond.end
  %16 = load i64, ptr %digest, align 8, !tbaa !6
  %mul12 = mul i64 %16, 31
  %17 = load ptr addrspace(1), ptr %value, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load ptr addrspace(1), ptr %value, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %18, i32 0, i32 0
  %19 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %call13 = call i32 @checked(i32 noundef 0, i32 noundef %19) #7
  %idxprom = sext i32 %call13 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %20 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !14
  %conv14 = sext i8 %20 to i64
  %add = add i64 %mul12, %conv14
  %21 = load ptr addrspace(1), ptr %value, align 8, !tbaa !8
  %length15 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %21, i32 0, i32 0
  %22 = load i32, ptr addrspace(1) %length15, align 4, !tbaa !2
  %conv16 = sext i32 %22 to i64
  %add17 = add i64 %add, %conv16
  store i64 %add17, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %value) #6
  call void @llvm.lifetime.end.p0(ptr %key) #6
  call void @llvm.lifetime.end.p0(ptr %popular) #6
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %23 = load i64, ptr %request, align 8, !tbaa !6
  %inc18 = add i64 %23, 1
  store i64 %inc18, ptr %request, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !15

for.end:                                          ; preds = %for.cond.cleanup
  %24 = load i64, ptr %misses, align 8, !tbaa !6
  call void @print_i64(i64 noundef %24) #7
  %25 = load ptr addrspace(1), ptr %cache, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %25, i32 0, i32 2
  %26 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %conv19 = sext i32 %26 to i64
  call void @print_i64(i64 noundef %conv19) #7
  %27 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %27) #7
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %misses) #6
  call void @llvm.lifetime.end.p0(ptr %cache) #6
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !20
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_cache(i32 noundef %capacity) #0 gc "statepoint-example" {
entry:
  %capacity.addr = alloca i32, align 4
  %buckets = alloca i32, align 4
  %cache = alloca ptr addrspace(1), align 8
  store i32 %capacity, ptr %capacity.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %buckets) #6
  store i32 1, ptr %buckets, align 4, !tbaa !2
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %0 = load i32, ptr %buckets, align 4, !tbaa !2
  %1 = load i32, ptr %capacity.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %2 = load i32, ptr %buckets, align 4, !tbaa !2
  %mul = mul i32 %2, 2
  store i32 %mul, ptr %buckets, align 4, !tbaa !2
  br label %while.cond, !llvm.loop !22

while.end:                                        ; preds = %while.cond
  call void @llvm.lifetime.start.p0(ptr %cache) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %cache, align 8, !tbaa !8
  %3 = load i32, ptr %buckets, align 4, !tbaa !2
  %call1 = call ptr addrspace(1) @new_refs(i32 noundef %3) #7
  %4 = load ptr addrspace(1), ptr %cache, align 8, !tbaa !8
  %buckets2 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %buckets2, align 8, !tbaa !23
  %call3 = call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #7
  %5 = load ptr addrspace(1), ptr %cache, align 8, !tbaa !8
  %ring = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %5, i32 0, i32 1
  store ptr addrspace(1) %call3, ptr addrspace(1) %ring, align 8, !tbaa !24
  %6 = load i32, ptr %capacity.addr, align 4, !tbaa !2
  %7 = load ptr addrspace(1), ptr %cache, align 8, !tbaa !8
  %capacity4 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %7, i32 0, i32 3
  store i32 %6, ptr addrspace(1) %capacity4, align 4, !tbaa !25
  %8 = load ptr addrspace(1), ptr %cache, align 8, !tbaa !8
  %ring5 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr addrspace(1), ptr addrspace(1) %ring5, align 8, !tbaa !24
  %10 = load ptr addrspace(1), ptr %cache, align 8, !tbaa !8
  %ring6 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr addrspace(1), ptr addrspace(1) %ring6, align 8, !tbaa !24
  %newer = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %11, i32 0, i32 2
  store ptr addrspace(1) %9, ptr addrspace(1) %newer, align 8, !tbaa !26
  %12 = load ptr addrspace(1), ptr %cache, align 8, !tbaa !8
  %ring7 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %ring7, align 8, !tbaa !24
  %older = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %13, i32 0, i32 1
  store ptr addrspace(1) %9, ptr addrspace(1) %older, align 8, !tbaa !28
  %14 = load ptr addrspace(1), ptr %cache, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cache) #6
  call void @llvm.lifetime.end.p0(ptr %buckets) #6
  ret ptr addrspace(1) %14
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
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !20
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !20
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !20
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @get(ptr addrspace(1) noundef %cache, i32 noundef %key) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %cache.addr = alloca ptr addrspace(1), align 8
  %key.addr = alloca i32, align 4
  %entry1 = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  store ptr addrspace(1) %cache, ptr %cache.addr, align 8, !tbaa !8
  store i32 %key, ptr %key.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %entry1) #6
  %0 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %buckets = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %buckets, align 8, !tbaa !23
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !29
  %3 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %4 = load i32, ptr %key.addr, align 4, !tbaa !2
  %call = call i32 @bucket_of(ptr addrspace(1) noundef %3, i32 noundef %4) #7
  %5 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %buckets2 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %buckets2, align 8, !tbaa !23
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %length, align 8, !tbaa !32
  %call3 = call i32 @checked(i32 noundef %call, i32 noundef %7) #7
  %idxprom = sext i32 %call3 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %8, ptr %entry1, align 8, !tbaa !33
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %9 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !33
  %tobool = icmp ne ptr addrspace(1) %9, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %while.cond
  %10 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !33
  %key4 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %10, i32 0, i32 4
  %11 = load i32, ptr addrspace(1) %key4, align 8, !tbaa !34
  %12 = load i32, ptr %key.addr, align 4, !tbaa !2
  %cmp = icmp ne i32 %11, %12
  br label %land.end

land.end:                                         ; preds = %land.rhs, %while.cond
  %13 = phi i1 [ false, %while.cond ], [ %cmp, %land.rhs ]
  br i1 %13, label %while.body, label %while.end

while.body:                                       ; preds = %land.end
  %14 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !33
  %chain = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %chain, align 8, !tbaa !35
  store ptr addrspace(1) %15, ptr %entry1, align 8, !tbaa !33
  br label %while.cond, !llvm.loop !36

while.end:                                        ; preds = %land.end
  %16 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !33
  %tobool5 = icmp ne ptr addrspace(1) %16, null
  br i1 %tobool5, label %if.end, label %if.then

if.then:                                          ; preds = %while.end
  store ptr addrspace(1) null, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %while.end
  %17 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !33
  call void @unlink_entry(ptr addrspace(1) noundef %17) #7
  %18 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !33
  call void @link_newest(ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %19) #7
  %20 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !33
  %value = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %20, i32 0, i32 3
  %21 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !37
  store ptr addrspace(1) %21, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %entry1) #6
  %22 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %22
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @load(i32 noundef %key) #0 gc "statepoint-example" {
entry:
  %key.addr = alloca i32, align 4
  %value = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store i32 %key, ptr %key.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %value) #6
  %0 = load i32, ptr %key.addr, align 4, !tbaa !2
  %rem = srem i32 %0, 7681
  %add = add i32 128, %rem
  %call = call ptr addrspace(1) @new_bytes(i32 noundef %add) #7
  store ptr addrspace(1) %call, ptr %value, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %value, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %1, %3
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %4 = load i32, ptr %key.addr, align 4, !tbaa !2
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %add1 = add i32 %4, %5
  %conv = trunc i32 %add1 to i8
  %6 = load ptr addrspace(1), ptr %value, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %value, align 8, !tbaa !8
  %length2 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load i32, ptr addrspace(1) %length2, align 4, !tbaa !2
  %call3 = call i32 @checked(i32 noundef %7, i32 noundef %9) #7
  %idxprom = sext i32 %call3 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !14
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %add4 = add i32 %10, 256
  store i32 %add4, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !38

for.end:                                          ; preds = %for.cond.cleanup
  %11 = load ptr addrspace(1), ptr %value, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %value) #6
  ret ptr addrspace(1) %11
}

; Function Attrs: nounwind uwtable
define internal void @put(ptr addrspace(1) noundef %cache, i32 noundef %key, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %cache.addr = alloca ptr addrspace(1), align 8
  %key.addr = alloca i32, align 4
  %value.addr = alloca ptr addrspace(1), align 8
  %entry1 = alloca ptr addrspace(1), align 8
  %bucket = alloca i32, align 4
  store ptr addrspace(1) %cache, ptr %cache.addr, align 8, !tbaa !8
  store i32 %key, ptr %key.addr, align 4, !tbaa !2
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %2 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %capacity = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load i32, ptr addrspace(1) %capacity, align 4, !tbaa !25
  %cmp = icmp eq i32 %1, %3
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %4 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  call void @evict(ptr addrspace(1) noundef %4) #7
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  call void @llvm.lifetime.start.p0(ptr %entry1) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %entry1, align 8, !tbaa !33
  call void @llvm.lifetime.start.p0(ptr %bucket) #6
  %5 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %6 = load i32, ptr %key.addr, align 4, !tbaa !2
  %call2 = call i32 @bucket_of(ptr addrspace(1) noundef %5, i32 noundef %6) #7
  store i32 %call2, ptr %bucket, align 4, !tbaa !2
  %7 = load i32, ptr %key.addr, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !33
  %key3 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %8, i32 0, i32 4
  store i32 %7, ptr addrspace(1) %key3, align 8, !tbaa !34
  %9 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !33
  %value4 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %10, i32 0, i32 3
  store ptr addrspace(1) %9, ptr addrspace(1) %value4, align 8, !tbaa !37
  %11 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %buckets = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %buckets, align 8, !tbaa !23
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !29
  %14 = load i32, ptr %bucket, align 4, !tbaa !2
  %15 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %buckets5 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %buckets5, align 8, !tbaa !23
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load i32, ptr addrspace(1) %length, align 8, !tbaa !32
  %call6 = call i32 @checked(i32 noundef %14, i32 noundef %17) #7
  %idxprom = sext i32 %call6 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %13, i64 %idxprom
  %18 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !33
  %chain = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %19, i32 0, i32 0
  store ptr addrspace(1) %18, ptr addrspace(1) %chain, align 8, !tbaa !35
  %20 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !33
  %21 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %buckets7 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %21, i32 0, i32 0
  %22 = load ptr addrspace(1), ptr addrspace(1) %buckets7, align 8, !tbaa !23
  %elements8 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %22, i32 0, i32 0
  %23 = load ptr addrspace(1), ptr addrspace(1) %elements8, align 8, !tbaa !29
  %24 = load i32, ptr %bucket, align 4, !tbaa !2
  %25 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %buckets9 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %25, i32 0, i32 0
  %26 = load ptr addrspace(1), ptr addrspace(1) %buckets9, align 8, !tbaa !23
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %26, i32 0, i32 1
  %27 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !32
  %call11 = call i32 @checked(i32 noundef %24, i32 noundef %27) #7
  %idxprom12 = sext i32 %call11 to i64
  %arrayidx13 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %23, i64 %idxprom12
  store ptr addrspace(1) %20, ptr addrspace(1) %arrayidx13, align 8, !tbaa !8
  %28 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %29 = load ptr addrspace(1), ptr %entry1, align 8, !tbaa !33
  call void @link_newest(ptr addrspace(1) noundef %28, ptr addrspace(1) noundef %29) #7
  %30 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %size14 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %30, i32 0, i32 2
  %31 = load i32, ptr addrspace(1) %size14, align 8, !tbaa !17
  %inc = add i32 %31, 1
  store i32 %inc, ptr addrspace(1) %size14, align 8, !tbaa !17
  call void @llvm.lifetime.end.p0(ptr %bucket) #6
  call void @llvm.lifetime.end.p0(ptr %entry1) #6
  ret void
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @print_i64(i64 noundef) #3

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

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
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !39
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !39
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !29
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !32
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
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

; Function Attrs: nounwind uwtable
define internal i32 @bucket_of(ptr addrspace(1) noundef %cache, i32 noundef %key) #0 gc "statepoint-example" {
entry:
  %cache.addr = alloca ptr addrspace(1), align 8
  %key.addr = alloca i32, align 4
  store ptr addrspace(1) %cache, ptr %cache.addr, align 8, !tbaa !8
  store i32 %key, ptr %key.addr, align 4, !tbaa !2
  %0 = load i32, ptr %key.addr, align 4, !tbaa !2
  %mul = mul i32 %0, -1640531535
  %shr = lshr i32 %mul, 7
  %1 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %buckets = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %buckets, align 8, !tbaa !23
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %length, align 8, !tbaa !32
  %sub = sub i32 %3, 1
  %and = and i32 %shr, %sub
  ret i32 %and
}

; Function Attrs: nounwind uwtable
define internal void @unlink_entry(ptr addrspace(1) noundef %entry1) #0 gc "statepoint-example" {
entry:
  %entry.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %entry1, ptr %entry.addr, align 8, !tbaa !33
  %0 = load ptr addrspace(1), ptr %entry.addr, align 8, !tbaa !33
  %newer = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load ptr addrspace(1), ptr addrspace(1) %newer, align 8, !tbaa !26
  %2 = load ptr addrspace(1), ptr %entry.addr, align 8, !tbaa !33
  %older = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr addrspace(1), ptr addrspace(1) %older, align 8, !tbaa !28
  %newer2 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %3, i32 0, i32 2
  store ptr addrspace(1) %1, ptr addrspace(1) %newer2, align 8, !tbaa !26
  %4 = load ptr addrspace(1), ptr %entry.addr, align 8, !tbaa !33
  %older3 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr addrspace(1), ptr addrspace(1) %older3, align 8, !tbaa !28
  %6 = load ptr addrspace(1), ptr %entry.addr, align 8, !tbaa !33
  %newer4 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load ptr addrspace(1), ptr addrspace(1) %newer4, align 8, !tbaa !26
  %older5 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %7, i32 0, i32 1
  store ptr addrspace(1) %5, ptr addrspace(1) %older5, align 8, !tbaa !28
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @link_newest(ptr addrspace(1) noundef %cache, ptr addrspace(1) noundef %entry1) #0 gc "statepoint-example" {
entry:
  %cache.addr = alloca ptr addrspace(1), align 8
  %entry.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %cache, ptr %cache.addr, align 8, !tbaa !8
  store ptr addrspace(1) %entry1, ptr %entry.addr, align 8, !tbaa !33
  %0 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %ring = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr addrspace(1), ptr addrspace(1) %ring, align 8, !tbaa !24
  %older = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load ptr addrspace(1), ptr addrspace(1) %older, align 8, !tbaa !28
  %3 = load ptr addrspace(1), ptr %entry.addr, align 8, !tbaa !33
  %older2 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %3, i32 0, i32 1
  store ptr addrspace(1) %2, ptr addrspace(1) %older2, align 8, !tbaa !28
  %4 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %ring3 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr addrspace(1), ptr addrspace(1) %ring3, align 8, !tbaa !24
  %6 = load ptr addrspace(1), ptr %entry.addr, align 8, !tbaa !33
  %newer = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %6, i32 0, i32 2
  store ptr addrspace(1) %5, ptr addrspace(1) %newer, align 8, !tbaa !26
  %7 = load ptr addrspace(1), ptr %entry.addr, align 8, !tbaa !33
  %8 = load ptr addrspace(1), ptr %entry.addr, align 8, !tbaa !33
  %older4 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr addrspace(1), ptr addrspace(1) %older4, align 8, !tbaa !28
  %newer5 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %9, i32 0, i32 2
  store ptr addrspace(1) %7, ptr addrspace(1) %newer5, align 8, !tbaa !26
  %10 = load ptr addrspace(1), ptr %entry.addr, align 8, !tbaa !33
  %11 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %ring6 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr addrspace(1), ptr addrspace(1) %ring6, align 8, !tbaa !24
  %older7 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %12, i32 0, i32 1
  store ptr addrspace(1) %10, ptr addrspace(1) %older7, align 8, !tbaa !28
  ret void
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

; Function Attrs: nounwind uwtable
define internal void @evict(ptr addrspace(1) noundef %cache) #0 gc "statepoint-example" {
entry:
  %cache.addr = alloca ptr addrspace(1), align 8
  %oldest = alloca ptr addrspace(1), align 8
  %bucket = alloca i32, align 4
  %before = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %cache, ptr %cache.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %oldest) #6
  %0 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %ring = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr addrspace(1), ptr addrspace(1) %ring, align 8, !tbaa !24
  %newer = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load ptr addrspace(1), ptr addrspace(1) %newer, align 8, !tbaa !26
  store ptr addrspace(1) %2, ptr %oldest, align 8, !tbaa !33
  %3 = load ptr addrspace(1), ptr %oldest, align 8, !tbaa !33
  call void @unlink_entry(ptr addrspace(1) noundef %3) #7
  call void @llvm.lifetime.start.p0(ptr %bucket) #6
  %4 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %oldest, align 8, !tbaa !33
  %key = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %5, i32 0, i32 4
  %6 = load i32, ptr addrspace(1) %key, align 8, !tbaa !34
  %call = call i32 @bucket_of(ptr addrspace(1) noundef %4, i32 noundef %6) #7
  store i32 %call, ptr %bucket, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %before) #6
  %7 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %buckets = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %buckets, align 8, !tbaa !23
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !29
  %10 = load i32, ptr %bucket, align 4, !tbaa !2
  %11 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %buckets1 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %buckets1, align 8, !tbaa !23
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load i32, ptr addrspace(1) %length, align 8, !tbaa !32
  %call2 = call i32 @checked(i32 noundef %10, i32 noundef %13) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %9, i64 %idxprom
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %14, ptr %before, align 8, !tbaa !33
  %15 = load ptr addrspace(1), ptr %before, align 8, !tbaa !33
  %16 = load ptr addrspace(1), ptr %oldest, align 8, !tbaa !33
  %cmp = icmp eq ptr addrspace(1) %15, %16
  br i1 %cmp, label %if.then, label %if.else

if.then:                                          ; preds = %entry
  %17 = load ptr addrspace(1), ptr %oldest, align 8, !tbaa !33
  %chain = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %chain, align 8, !tbaa !35
  %19 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %buckets3 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load ptr addrspace(1), ptr addrspace(1) %buckets3, align 8, !tbaa !23
  %elements4 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %elements4, align 8, !tbaa !29
  %22 = load i32, ptr %bucket, align 4, !tbaa !2
  %23 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %buckets5 = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load ptr addrspace(1), ptr addrspace(1) %buckets5, align 8, !tbaa !23
  %length6 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 1
  %25 = load i32, ptr addrspace(1) %length6, align 8, !tbaa !32
  %call7 = call i32 @checked(i32 noundef %22, i32 noundef %25) #7
  %idxprom8 = sext i32 %call7 to i64
  %arrayidx9 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %21, i64 %idxprom8
  store ptr addrspace(1) %18, ptr addrspace(1) %arrayidx9, align 8, !tbaa !8
  br label %if.end

if.else:                                          ; preds = %entry
  br label %while.cond

while.cond:                                       ; preds = %while.body, %if.else
  %26 = load ptr addrspace(1), ptr %before, align 8, !tbaa !33
  %chain10 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %26, i32 0, i32 0
  %27 = load ptr addrspace(1), ptr addrspace(1) %chain10, align 8, !tbaa !35
  %28 = load ptr addrspace(1), ptr %oldest, align 8, !tbaa !33
  %cmp11 = icmp ne ptr addrspace(1) %27, %28
  br i1 %cmp11, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %29 = load ptr addrspace(1), ptr %before, align 8, !tbaa !33
  %chain12 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %29, i32 0, i32 0
  %30 = load ptr addrspace(1), ptr addrspace(1) %chain12, align 8, !tbaa !35
  store ptr addrspace(1) %30, ptr %before, align 8, !tbaa !33
  br label %while.cond, !llvm.loop !40

while.end:                                        ; preds = %while.cond
  %31 = load ptr addrspace(1), ptr %oldest, align 8, !tbaa !33
  %chain13 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %31, i32 0, i32 0
  %32 = load ptr addrspace(1), ptr addrspace(1) %chain13, align 8, !tbaa !35
  %33 = load ptr addrspace(1), ptr %before, align 8, !tbaa !33
  %chain14 = getelementptr inbounds nuw %struct.Entry, ptr addrspace(1) %33, i32 0, i32 0
  store ptr addrspace(1) %32, ptr addrspace(1) %chain14, align 8, !tbaa !35
  br label %if.end

if.end:                                           ; preds = %while.end, %if.then
  %34 = load ptr addrspace(1), ptr %cache.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.Cache, ptr addrspace(1) %34, i32 0, i32 2
  %35 = load i32, ptr addrspace(1) %size, align 8, !tbaa !17
  %dec = add i32 %35, -1
  store i32 %dec, ptr addrspace(1) %size, align 8, !tbaa !17
  call void @llvm.lifetime.end.p0(ptr %before) #6
  call void @llvm.lifetime.end.p0(ptr %bucket) #6
  call void @llvm.lifetime.end.p0(ptr %oldest) #6
  ret void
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
!10 = !{!11, !11, i64 0}
!11 = !{!"_Bool", !4, i64 0}
!12 = !{i8 0, i8 2}
!13 = !{}
!14 = !{!4, !4, i64 0}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!18, !3, i64 16}
!18 = !{!"", !9, i64 0, !19, i64 8, !3, i64 16, !3, i64 20}
!19 = !{!"p1 _ZTS5Entry", !9, i64 0}
!20 = !{!21, !7, i64 0}
!21 = !{!"", !7, i64 0}
!22 = distinct !{!22, !16}
!23 = !{!18, !9, i64 0}
!24 = !{!18, !19, i64 8}
!25 = !{!18, !3, i64 20}
!26 = !{!27, !19, i64 16}
!27 = !{!"Entry", !19, i64 0, !19, i64 8, !19, i64 16, !9, i64 24, !3, i64 32}
!28 = !{!27, !19, i64 8}
!29 = !{!30, !31, i64 0}
!30 = !{!"", !31, i64 0, !3, i64 8, !3, i64 12}
!31 = !{!"any p2 pointer", !9, i64 0}
!32 = !{!30, !3, i64 8}
!33 = !{!19, !19, i64 0}
!34 = !{!27, !3, i64 32}
!35 = !{!27, !19, i64 0}
!36 = distinct !{!36, !16}
!37 = !{!27, !9, i64 24}
!38 = distinct !{!38, !16}
!39 = !{!31, !31, i64 0}
!40 = distinct !{!40, !16}
