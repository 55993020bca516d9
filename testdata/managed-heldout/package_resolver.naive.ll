; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.OrderClass = type { ptr }
%struct.PredicateClass = type { ptr }
%struct.FunctionClass = type { ptr }
%struct.Order = type { [0 x ptr addrspace(1)], ptr }
%struct.Solver = type { ptr addrspace(1), ptr addrspace(1), i32 }
%struct.Some = type { ptr addrspace(1) }
%struct.Cons = type { ptr addrspace(1), ptr addrspace(1) }
%struct.Version = type { i32, i32, i32 }
%struct.Random = type { i64 }
%struct.Release = type { ptr addrspace(1), ptr addrspace(1) }
%struct.Need = type { ptr addrspace(1), ptr addrspace(1) }
%struct.Predicate = type { [1 x ptr addrspace(1)], ptr }
%struct.Allowed = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Function = type { [3 x ptr addrspace(1)], ptr }
%struct.Attempt = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Map = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32 }
%struct.ByteArray = type { i32, i32, [0 x i8] }
%struct.Range = type { ptr addrspace(1), ptr addrspace(1), i32 }

@ByName = internal constant %struct.OrderClass { ptr @by_name_compare }, align 8
@NewestFirst = internal constant %struct.OrderClass { ptr @newest_first_compare }, align 8
@Allowed_class = internal constant %struct.PredicateClass { ptr @allowed_test }, align 8
@Attempt_class = internal constant %struct.FunctionClass { ptr @attempt_apply }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %solver = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %packages = alloca i32, align 4
  %solved = alloca i64, align 8
  %tries = alloca i64, align 8
  %digest = alloca i64, align 8
  %project = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %plan = alloca ptr addrspace(1), align 8
  %cell = alloca ptr addrspace(1), align 8
  %version = alloca ptr addrspace(1), align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 127) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %solver) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %solver, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call2 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call2, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @ByName, ptr addrspace(1) %class, align 8, !tbaa !10
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %by_name = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %3, i32 0, i32 1
  store ptr addrspace(1) %2, ptr addrspace(1) %by_name, align 8, !tbaa !13
  call void @llvm.lifetime.start.p0(ptr %packages) #6
  %4 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %4, 80
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %5 = load i64, ptr %n.addr, align 8, !tbaa !6
  %div = sdiv i64 %5, 2
  %add = add i64 10, %div
  br label %cond.end

cond.false:                                       ; preds = %entry
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i64 [ %add, %cond.true ], [ 80, %cond.false ]
  %conv = trunc i64 %cond to i32
  store i32 %conv, ptr %packages, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %solved) #6
  store i64 0, ptr %solved, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %tries) #6
  store i64 0, ptr %tries, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %project) #6
  store i64 0, ptr %project, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.inc32, %cond.end
  %6 = load i64, ptr %project, align 8, !tbaa !6
  %7 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp3 = icmp slt i64 %6, %7
  br i1 %cmp3, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %project) #6
  br label %for.end35

for.body:                                         ; preds = %for.cond
  %8 = load i64, ptr %project, align 8, !tbaa !6
  %rem = srem i64 %8, 200
  %cmp5 = icmp eq i64 %rem, 0
  br i1 %cmp5, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %9 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %by_name7 = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr addrspace(1), ptr addrspace(1) %by_name7, align 8, !tbaa !13
  %12 = load i32, ptr %packages, align 4, !tbaa !2
  %call8 = call ptr addrspace(1) @random_registry(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %11, i32 noundef %12) #7
  %13 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %registry = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %13, i32 0, i32 0
  store ptr addrspace(1) %call8, ptr addrspace(1) %registry, align 8, !tbaa !17
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  %14 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %tries9 = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %14, i32 0, i32 2
  store i32 0, ptr addrspace(1) %tries9, align 8, !tbaa !18
  call void @llvm.lifetime.start.p0(ptr %plan) #6
  %15 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %17 = load i32, ptr %packages, align 4, !tbaa !2
  %18 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call10 = call i32 @below(ptr addrspace(1) noundef %18, i32 noundef 5) #7
  %add11 = add i32 2, %call10
  %call12 = call ptr addrspace(1) @random_needs(ptr addrspace(1) noundef %16, i32 noundef %17, i32 noundef %add11) #7
  %call13 = call ptr addrspace(1) @solve(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %call12, ptr addrspace(1) noundef null) #7
  store ptr addrspace(1) %call13, ptr %plan, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %solver, align 8, !tbaa !8
  %tries14 = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %19, i32 0, i32 2
  %20 = load i32, ptr addrspace(1) %tries14, align 8, !tbaa !18
  %conv15 = sext i32 %20 to i64
  %21 = load i64, ptr %tries, align 8, !tbaa !6
  %add16 = add i64 %21, %conv15
  store i64 %add16, ptr %tries, align 8, !tbaa !6
  %22 = load ptr addrspace(1), ptr %plan, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %22, null
  br i1 %tobool, label %if.end18, label %if.then17

if.then17:                                        ; preds = %if.end
  store i32 4, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end18:                                         ; preds = %if.end
  %23 = load i64, ptr %solved, align 8, !tbaa !6
  %inc = add i64 %23, 1
  store i64 %inc, ptr %solved, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %cell) #6
  %24 = load ptr addrspace(1), ptr %plan, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Some, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !19
  %call19 = call ptr addrspace(1) @values(ptr addrspace(1) noundef %25, ptr addrspace(1) noundef null) #7
  store ptr addrspace(1) %call19, ptr %cell, align 8, !tbaa !21
  br label %for.cond20

for.cond20:                                       ; preds = %for.inc, %if.end18
  %26 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !21
  %tobool21 = icmp ne ptr addrspace(1) %26, null
  br i1 %tobool21, label %for.body23, label %for.cond.cleanup22

for.cond.cleanup22:                               ; preds = %for.cond20
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %cell) #6
  br label %for.end

for.body23:                                       ; preds = %for.cond20
  call void @llvm.lifetime.start.p0(ptr %version) #6
  %27 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !21
  %head = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %27, i32 0, i32 0
  %28 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !23
  store ptr addrspace(1) %28, ptr %version, align 8, !tbaa !8
  %29 = load i64, ptr %digest, align 8, !tbaa !6
  %mul = mul i64 %29, 31
  %30 = load ptr addrspace(1), ptr %version, align 8, !tbaa !8
  %major = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %30, i32 0, i32 0
  %31 = load i32, ptr addrspace(1) %major, align 4, !tbaa !25
  %mul24 = mul i32 %31, 100
  %conv25 = sext i32 %mul24 to i64
  %add26 = add i64 %mul, %conv25
  %32 = load ptr addrspace(1), ptr %version, align 8, !tbaa !8
  %minor = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %32, i32 0, i32 1
  %33 = load i32, ptr addrspace(1) %minor, align 4, !tbaa !27
  %mul27 = mul i32 %33, 10
  %conv28 = sext i32 %mul27 to i64
  %add29 = add i64 %add26, %conv28
  %34 = load ptr addrspace(1), ptr %version, align 8, !tbaa !8
  %patch = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %34, i32 0, i32 2
  %35 = load i32, ptr addrspace(1) %patch, align 4, !tbaa !28
  %conv30 = sext i32 %35 to i64
  %add31 = add i64 %add29, %conv30
  store i64 %add31, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(ptr %version) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body23
  %36 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !21
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !29
  store ptr addrspace(1) %37, ptr %cell, align 8, !tbaa !21
  br label %for.cond20, !llvm.loop !30

for.end:                                          ; preds = %for.cond.cleanup22
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %for.end, %if.then17
  call void @llvm.lifetime.end.p0(ptr %plan) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 4, label %for.inc32
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %for.inc32

for.inc32:                                        ; preds = %cleanup.cont, %cleanup
  %38 = load i64, ptr %project, align 8, !tbaa !6
  %inc33 = add i64 %38, 1
  store i64 %inc33, ptr %project, align 8, !tbaa !6
  br label %for.cond, !llvm.loop !32

for.end35:                                        ; preds = %for.cond.cleanup
  %39 = load i64, ptr %solved, align 8, !tbaa !6
  call void @print_i64(i64 noundef %39) #7
  %40 = load i64, ptr %tries, align 8, !tbaa !6
  call void @print_i64(i64 noundef %40) #7
  %41 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %41) #7
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %tries) #6
  call void @llvm.lifetime.end.p0(ptr %solved) #6
  call void @llvm.lifetime.end.p0(ptr %packages) #6
  call void @llvm.lifetime.end.p0(ptr %solver) #6
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret void

unreachable:                                      ; preds = %cleanup
  unreachable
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !33
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_registry(ptr addrspace(1) noundef %random, ptr addrspace(1) noundef %by_name, i32 noundef %packages) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %by_name.addr = alloca ptr addrspace(1), align 8
  %packages.addr = alloca i32, align 4
  %newest_first = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %registry = alloca ptr addrspace(1), align 8
  %package = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %releases = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %count = alloca i32, align 4
  %release = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store ptr addrspace(1) %by_name, ptr %by_name.addr, align 8, !tbaa !35
  store i32 %packages, ptr %packages.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %newest_first) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @NewestFirst, ptr addrspace(1) %class, align 8, !tbaa !10
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %newest_first, align 8, !tbaa !35
  call void @llvm.lifetime.start.p0(ptr %registry) #6
  store ptr addrspace(1) null, ptr %registry, align 8, !tbaa !36
  call void @llvm.lifetime.start.p0(ptr %package) #6
  store i32 0, ptr %package, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc15, %entry
  %3 = load i32, ptr %package, align 4, !tbaa !2
  %4 = load i32, ptr %packages.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %3, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %package) #6
  br label %for.end17

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %releases) #6
  store ptr addrspace(1) null, ptr %releases, align 8, !tbaa !36
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %count) #6
  %5 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %5, i32 noundef 6) #7
  %add = add i32 3, %call1
  store i32 %add, ptr %count, align 4, !tbaa !2
  br label %for.cond2

for.cond2:                                        ; preds = %for.inc, %for.body
  %6 = load i32, ptr %i, align 4, !tbaa !2
  %7 = load i32, ptr %count, align 4, !tbaa !2
  %cmp3 = icmp slt i32 %6, %7
  br i1 %cmp3, label %for.body5, label %for.cond.cleanup4

for.cond.cleanup4:                                ; preds = %for.cond2
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %count) #6
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body5:                                        ; preds = %for.cond2
  call void @llvm.lifetime.start.p0(ptr %release) #6
  %call6 = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #7
  store ptr addrspace(1) %call6, ptr %release, align 8, !tbaa !8
  %8 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %9 = load i32, ptr %i, align 4, !tbaa !2
  %rem = srem i32 %9, 3
  %add7 = add i32 1, %rem
  %call8 = call ptr addrspace(1) @random_version(ptr addrspace(1) noundef %8, i32 noundef %add7, i32 noundef 8) #7
  %10 = load ptr addrspace(1), ptr %release, align 8, !tbaa !8
  %version = getelementptr inbounds nuw %struct.Release, ptr addrspace(1) %10, i32 0, i32 0
  store ptr addrspace(1) %call8, ptr addrspace(1) %version, align 8, !tbaa !37
  %11 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %12 = load i32, ptr %package, align 4, !tbaa !2
  %13 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call9 = call i32 @below(ptr addrspace(1) noundef %13, i32 noundef 4) #7
  %call10 = call ptr addrspace(1) @random_needs(ptr addrspace(1) noundef %11, i32 noundef %12, i32 noundef %call9) #7
  %14 = load ptr addrspace(1), ptr %release, align 8, !tbaa !8
  %needs = getelementptr inbounds nuw %struct.Release, ptr addrspace(1) %14, i32 0, i32 1
  store ptr addrspace(1) %call10, ptr addrspace(1) %needs, align 8, !tbaa !39
  %15 = load ptr addrspace(1), ptr %newest_first, align 8, !tbaa !35
  %16 = load ptr addrspace(1), ptr %releases, align 8, !tbaa !36
  %17 = load ptr addrspace(1), ptr %release, align 8, !tbaa !8
  %version11 = getelementptr inbounds nuw %struct.Release, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %version11, align 8, !tbaa !37
  %19 = load ptr addrspace(1), ptr %release, align 8, !tbaa !8
  %call12 = call ptr addrspace(1) @put(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %19) #7
  store ptr addrspace(1) %call12, ptr %releases, align 8, !tbaa !36
  call void @llvm.lifetime.end.p0(ptr %release) #6
  br label %for.inc

for.inc:                                          ; preds = %for.body5
  %20 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %20, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond2, !llvm.loop !40

for.end:                                          ; preds = %for.cond.cleanup4
  %21 = load ptr addrspace(1), ptr %by_name.addr, align 8, !tbaa !35
  %22 = load ptr addrspace(1), ptr %registry, align 8, !tbaa !36
  %23 = load i32, ptr %package, align 4, !tbaa !2
  %call13 = call ptr addrspace(1) @name_of(i32 noundef %23) #7
  %24 = load ptr addrspace(1), ptr %releases, align 8, !tbaa !36
  %call14 = call ptr addrspace(1) @put(ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %22, ptr addrspace(1) noundef %call13, ptr addrspace(1) noundef %24) #7
  store ptr addrspace(1) %call14, ptr %registry, align 8, !tbaa !36
  call void @llvm.lifetime.end.p0(ptr %releases) #6
  br label %for.inc15

for.inc15:                                        ; preds = %for.end
  %25 = load i32, ptr %package, align 4, !tbaa !2
  %inc16 = add i32 %25, 1
  store i32 %inc16, ptr %package, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !41

for.end17:                                        ; preds = %for.cond.cleanup
  %26 = load ptr addrspace(1), ptr %registry, align 8, !tbaa !36
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %registry) #6
  call void @llvm.lifetime.end.p0(ptr %newest_first) #6
  ret ptr addrspace(1) %26
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @solve(ptr addrspace(1) noundef %solver, ptr addrspace(1) noundef %needs, ptr addrspace(1) noundef %chosen) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %solver.addr = alloca ptr addrspace(1), align 8
  %needs.addr = alloca ptr addrspace(1), align 8
  %chosen.addr = alloca ptr addrspace(1), align 8
  %need = alloca ptr addrspace(1), align 8
  %settled = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %releases = alloca ptr addrspace(1), align 8
  %allowed = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %attempt = alloca ptr addrspace(1), align 8
  %made_16 = alloca ptr addrspace(1), align 8
  %tmp19 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %solver, ptr %solver.addr, align 8, !tbaa !8
  store ptr addrspace(1) %needs, ptr %needs.addr, align 8, !tbaa !21
  store ptr addrspace(1) %chosen, ptr %chosen.addr, align 8, !tbaa !36
  %0 = load ptr addrspace(1), ptr %needs.addr, align 8, !tbaa !21
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %1 = load ptr addrspace(1), ptr %chosen.addr, align 8, !tbaa !36
  %call = call ptr addrspace(1) @some(ptr addrspace(1) noundef %1) #7
  store ptr addrspace(1) %call, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %need) #6
  %2 = load ptr addrspace(1), ptr %needs.addr, align 8, !tbaa !21
  %head = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !23
  store ptr addrspace(1) %3, ptr %need, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %settled) #6
  %4 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %by_name = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr addrspace(1), ptr addrspace(1) %by_name, align 8, !tbaa !13
  %6 = load ptr addrspace(1), ptr %chosen.addr, align 8, !tbaa !36
  %7 = load ptr addrspace(1), ptr %need, align 8, !tbaa !8
  %name = getelementptr inbounds nuw %struct.Need, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %name, align 8, !tbaa !42
  %call1 = call ptr addrspace(1) @find(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %8) #7
  store ptr addrspace(1) %call1, ptr %settled, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %settled, align 8, !tbaa !8
  %tobool2 = icmp ne ptr addrspace(1) %9, null
  br i1 %tobool2, label %if.then3, label %if.end6

if.then3:                                         ; preds = %if.end
  %10 = load ptr addrspace(1), ptr %need, align 8, !tbaa !8
  %range = getelementptr inbounds nuw %struct.Need, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr addrspace(1), ptr addrspace(1) %range, align 8, !tbaa !44
  %12 = load ptr addrspace(1), ptr %settled, align 8, !tbaa !8
  %value = getelementptr inbounds nuw %struct.Some, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !19
  %call4 = call zeroext i1 @allows(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %13) #7
  br i1 %call4, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then3
  %14 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %needs.addr, align 8, !tbaa !21
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !29
  %17 = load ptr addrspace(1), ptr %chosen.addr, align 8, !tbaa !36
  %call5 = call ptr addrspace(1) @solve(ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17) #7
  br label %cond.end

cond.false:                                       ; preds = %if.then3
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %call5, %cond.true ], [ null, %cond.false ]
  store ptr addrspace(1) %cond, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup27

if.end6:                                          ; preds = %if.end
  call void @llvm.lifetime.start.p0(ptr %releases) #6
  %18 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %by_name7 = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load ptr addrspace(1), ptr addrspace(1) %by_name7, align 8, !tbaa !13
  %20 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %registry = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %registry, align 8, !tbaa !17
  %22 = load ptr addrspace(1), ptr %need, align 8, !tbaa !8
  %name8 = getelementptr inbounds nuw %struct.Need, ptr addrspace(1) %22, i32 0, i32 0
  %23 = load ptr addrspace(1), ptr addrspace(1) %name8, align 8, !tbaa !42
  %call9 = call ptr addrspace(1) @find(ptr addrspace(1) noundef %19, ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %23) #7
  store ptr addrspace(1) %call9, ptr %releases, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %releases, align 8, !tbaa !8
  %tobool10 = icmp ne ptr addrspace(1) %24, null
  br i1 %tobool10, label %if.end12, label %if.then11

if.then11:                                        ; preds = %if.end6
  store ptr addrspace(1) null, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end12:                                         ; preds = %if.end6
  call void @llvm.lifetime.start.p0(ptr %allowed) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call13 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call13, ptr %made_, align 8, !tbaa !8
  %25 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Predicate, ptr addrspace(1) %25, i32 0, i32 1
  store ptr @Allowed_class, ptr addrspace(1) %class, align 8, !tbaa !45
  %26 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %26, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %27 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %27, ptr %allowed, align 8, !tbaa !8
  %28 = load ptr addrspace(1), ptr %need, align 8, !tbaa !8
  %range14 = getelementptr inbounds nuw %struct.Need, ptr addrspace(1) %28, i32 0, i32 1
  %29 = load ptr addrspace(1), ptr addrspace(1) %range14, align 8, !tbaa !44
  %30 = load ptr addrspace(1), ptr %allowed, align 8, !tbaa !8
  %range15 = getelementptr inbounds nuw %struct.Allowed, ptr addrspace(1) %30, i32 0, i32 0
  store ptr addrspace(1) %29, ptr addrspace(1) %range15, align 8, !tbaa !48
  call void @llvm.lifetime.start.p0(ptr %attempt) #6
  call void @llvm.lifetime.start.p0(ptr %made_16) #6
  %call17 = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #7
  store ptr addrspace(1) %call17, ptr %made_16, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %made_16, align 8, !tbaa !8
  %class18 = getelementptr inbounds nuw %struct.Function, ptr addrspace(1) %31, i32 0, i32 1
  store ptr @Attempt_class, ptr addrspace(1) %class18, align 8, !tbaa !51
  %32 = load ptr addrspace(1), ptr %made_16, align 8, !tbaa !8
  store ptr addrspace(1) %32, ptr %tmp19, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_16) #6
  %33 = load ptr addrspace(1), ptr %tmp19, align 8, !tbaa !8
  store ptr addrspace(1) %33, ptr %attempt, align 8, !tbaa !8
  %34 = load ptr addrspace(1), ptr %solver.addr, align 8, !tbaa !8
  %35 = load ptr addrspace(1), ptr %attempt, align 8, !tbaa !8
  %solver20 = getelementptr inbounds nuw %struct.Attempt, ptr addrspace(1) %35, i32 0, i32 0
  store ptr addrspace(1) %34, ptr addrspace(1) %solver20, align 8, !tbaa !54
  %36 = load ptr addrspace(1), ptr %needs.addr, align 8, !tbaa !21
  %37 = load ptr addrspace(1), ptr %attempt, align 8, !tbaa !8
  %needs21 = getelementptr inbounds nuw %struct.Attempt, ptr addrspace(1) %37, i32 0, i32 1
  store ptr addrspace(1) %36, ptr addrspace(1) %needs21, align 8, !tbaa !57
  %38 = load ptr addrspace(1), ptr %chosen.addr, align 8, !tbaa !36
  %39 = load ptr addrspace(1), ptr %attempt, align 8, !tbaa !8
  %chosen22 = getelementptr inbounds nuw %struct.Attempt, ptr addrspace(1) %39, i32 0, i32 2
  store ptr addrspace(1) %38, ptr addrspace(1) %chosen22, align 8, !tbaa !58
  %40 = load ptr addrspace(1), ptr %attempt, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %allowed, align 8, !tbaa !8
  %42 = load ptr addrspace(1), ptr %releases, align 8, !tbaa !8
  %value23 = getelementptr inbounds nuw %struct.Some, ptr addrspace(1) %42, i32 0, i32 0
  %43 = load ptr addrspace(1), ptr addrspace(1) %value23, align 8, !tbaa !19
  %call24 = call ptr addrspace(1) @values(ptr addrspace(1) noundef %43, ptr addrspace(1) noundef null) #7
  %call25 = call ptr addrspace(1) @filter(ptr addrspace(1) noundef %41, ptr addrspace(1) noundef %call24) #7
  %call26 = call ptr addrspace(1) @find_map(ptr addrspace(1) noundef %40, ptr addrspace(1) noundef %call25) #7
  store ptr addrspace(1) %call26, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %attempt) #6
  call void @llvm.lifetime.end.p0(ptr %allowed) #6
  br label %cleanup

cleanup:                                          ; preds = %if.end12, %if.then11
  call void @llvm.lifetime.end.p0(ptr %releases) #6
  br label %cleanup27

cleanup27:                                        ; preds = %cleanup, %cond.end
  call void @llvm.lifetime.end.p0(ptr %settled) #6
  call void @llvm.lifetime.end.p0(ptr %need) #6
  br label %return

return:                                           ; preds = %cleanup27, %if.then
  %44 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %44
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_needs(ptr addrspace(1) noundef %random, i32 noundef %packages, i32 noundef %count) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %packages.addr = alloca i32, align 4
  %count.addr = alloca i32, align 4
  %need = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %packages, ptr %packages.addr, align 4, !tbaa !2
  store i32 %count, ptr %count.addr, align 4, !tbaa !2
  %0 = load i32, ptr %packages.addr, align 4, !tbaa !2
  %cmp = icmp eq i32 %0, 0
  br i1 %cmp, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %1 = load i32, ptr %count.addr, align 4, !tbaa !2
  %cmp1 = icmp eq i32 %1, 0
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  store ptr addrspace(1) null, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %lor.lhs.false
  call void @llvm.lifetime.start.p0(ptr %need) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %need, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %3 = load i32, ptr %packages.addr, align 4, !tbaa !2
  %call2 = call i32 @below(ptr addrspace(1) noundef %2, i32 noundef %3) #7
  %call3 = call ptr addrspace(1) @name_of(i32 noundef %call2) #7
  %4 = load ptr addrspace(1), ptr %need, align 8, !tbaa !8
  %name = getelementptr inbounds nuw %struct.Need, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %call3, ptr addrspace(1) %name, align 8, !tbaa !42
  %5 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call4 = call ptr addrspace(1) @random_range(ptr addrspace(1) noundef %5) #7
  %6 = load ptr addrspace(1), ptr %need, align 8, !tbaa !8
  %range = getelementptr inbounds nuw %struct.Need, ptr addrspace(1) %6, i32 0, i32 1
  store ptr addrspace(1) %call4, ptr addrspace(1) %range, align 8, !tbaa !44
  %7 = load ptr addrspace(1), ptr %need, align 8, !tbaa !8
  %8 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %9 = load i32, ptr %packages.addr, align 4, !tbaa !2
  %10 = load i32, ptr %count.addr, align 4, !tbaa !2
  %sub = sub i32 %10, 1
  %call5 = call ptr addrspace(1) @random_needs(ptr addrspace(1) noundef %8, i32 noundef %9, i32 noundef %sub) #7
  %call6 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %call5) #7
  store ptr addrspace(1) %call6, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %need) #6
  br label %return

return:                                           ; preds = %if.end, %if.then
  %11 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %11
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
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !33
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !33
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !33
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @values(ptr addrspace(1) noundef %map, ptr addrspace(1) noundef %after) #0 gc "statepoint-example" {
entry:
  %map.addr = alloca ptr addrspace(1), align 8
  %after.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %map, ptr %map.addr, align 8, !tbaa !36
  store ptr addrspace(1) %after, ptr %after.addr, align 8, !tbaa !21
  %0 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %left = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !59
  %3 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %value = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !61
  %5 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %right = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %5, i32 0, i32 3
  %6 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !62
  %7 = load ptr addrspace(1), ptr %after.addr, align 8, !tbaa !21
  %call = call ptr addrspace(1) @values(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %7) #7
  %call1 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %call) #7
  %call2 = call ptr addrspace(1) @values(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %call1) #7
  br label %cond.end

cond.false:                                       ; preds = %entry
  %8 = load ptr addrspace(1), ptr %after.addr, align 8, !tbaa !21
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %call2, %cond.true ], [ %8, %cond.false ]
  ret ptr addrspace(1) %cond
}

declare dso_local void @print_i64(i64 noundef) #3

; Function Attrs: nounwind uwtable
define internal i32 @by_name_compare(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %retval = alloca i32, align 4
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %x = alloca ptr addrspace(1), align 8
  %y = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %x) #6
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %x, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %y) #6
  %1 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %y, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, %4
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr %y, align 8, !tbaa !8
  %length1 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load i32, ptr addrspace(1) %length1, align 4, !tbaa !2
  %cmp2 = icmp slt i32 %5, %7
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond
  %8 = phi i1 [ false, %for.cond ], [ %cmp2, %land.rhs ]
  br i1 %8, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %land.end
  store i32 2, ptr %cleanup.dest.slot, align 4
  br label %cleanup

for.body:                                         ; preds = %land.end
  %9 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %9, i32 0, i32 2
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %11 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load i32, ptr addrspace(1) %length3, align 4, !tbaa !2
  %call = call i32 @checked(i32 noundef %10, i32 noundef %12) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  %13 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !63
  %conv = sext i8 %13 to i32
  %14 = load ptr addrspace(1), ptr %y, align 8, !tbaa !8
  %elements4 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %14, i32 0, i32 2
  %15 = load i32, ptr %i, align 4, !tbaa !2
  %16 = load ptr addrspace(1), ptr %y, align 8, !tbaa !8
  %length5 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load i32, ptr addrspace(1) %length5, align 4, !tbaa !2
  %call6 = call i32 @checked(i32 noundef %15, i32 noundef %17) #7
  %idxprom7 = sext i32 %call6 to i64
  %arrayidx8 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements4, i64 0, i64 %idxprom7
  %18 = load i8, ptr addrspace(1) %arrayidx8, align 1, !tbaa !63
  %conv9 = sext i8 %18 to i32
  %cmp10 = icmp ne i32 %conv, %conv9
  br i1 %cmp10, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %19 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %19, i32 0, i32 2
  %20 = load i32, ptr %i, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %21, i32 0, i32 0
  %22 = load i32, ptr addrspace(1) %length13, align 4, !tbaa !2
  %call14 = call i32 @checked(i32 noundef %20, i32 noundef %22) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements12, i64 0, i64 %idxprom15
  %23 = load i8, ptr addrspace(1) %arrayidx16, align 1, !tbaa !63
  %conv17 = sext i8 %23 to i32
  %24 = load ptr addrspace(1), ptr %y, align 8, !tbaa !8
  %elements18 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %24, i32 0, i32 2
  %25 = load i32, ptr %i, align 4, !tbaa !2
  %26 = load ptr addrspace(1), ptr %y, align 8, !tbaa !8
  %length19 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %26, i32 0, i32 0
  %27 = load i32, ptr addrspace(1) %length19, align 4, !tbaa !2
  %call20 = call i32 @checked(i32 noundef %25, i32 noundef %27) #7
  %idxprom21 = sext i32 %call20 to i64
  %arrayidx22 = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements18, i64 0, i64 %idxprom21
  %28 = load i8, ptr addrspace(1) %arrayidx22, align 1, !tbaa !63
  %conv23 = sext i8 %28 to i32
  %sub = sub i32 %conv17, %conv23
  store i32 %sub, ptr %retval, align 4
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !64

cleanup:                                          ; preds = %if.then, %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %i) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %cleanup27 [
    i32 2, label %for.end
  ]

for.end:                                          ; preds = %cleanup
  %30 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %length24 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %30, i32 0, i32 0
  %31 = load i32, ptr addrspace(1) %length24, align 4, !tbaa !2
  %32 = load ptr addrspace(1), ptr %y, align 8, !tbaa !8
  %length25 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %32, i32 0, i32 0
  %33 = load i32, ptr addrspace(1) %length25, align 4, !tbaa !2
  %sub26 = sub i32 %31, %33
  store i32 %sub26, ptr %retval, align 4
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup27

cleanup27:                                        ; preds = %for.end, %cleanup
  call void @llvm.lifetime.end.p0(ptr %y) #6
  call void @llvm.lifetime.end.p0(ptr %x) #6
  %34 = load i32, ptr %retval, align 4
  ret i32 %34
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

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_version(ptr addrspace(1) noundef %random, i32 noundef %major, i32 noundef %minors) #0 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %major.addr = alloca i32, align 4
  %minors.addr = alloca i32, align 4
  %version = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %major, ptr %major.addr, align 4, !tbaa !2
  store i32 %minors, ptr %minors.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %version) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 12) #7
  store ptr addrspace(1) %call, ptr %version, align 8, !tbaa !8
  %0 = load i32, ptr %major.addr, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %version, align 8, !tbaa !8
  %major1 = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %1, i32 0, i32 0
  store i32 %0, ptr addrspace(1) %major1, align 4, !tbaa !25
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %3 = load i32, ptr %minors.addr, align 4, !tbaa !2
  %call2 = call i32 @below(ptr addrspace(1) noundef %2, i32 noundef %3) #7
  %4 = load ptr addrspace(1), ptr %version, align 8, !tbaa !8
  %minor = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %4, i32 0, i32 1
  store i32 %call2, ptr addrspace(1) %minor, align 4, !tbaa !27
  %5 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call3 = call i32 @below(ptr addrspace(1) noundef %5, i32 noundef 4) #7
  %6 = load ptr addrspace(1), ptr %version, align 8, !tbaa !8
  %patch = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %6, i32 0, i32 2
  store i32 %call3, ptr addrspace(1) %patch, align 4, !tbaa !28
  %7 = load ptr addrspace(1), ptr %version, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %version) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @put(ptr addrspace(1) noundef %order, ptr addrspace(1) noundef %map, ptr addrspace(1) noundef %key, ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %order.addr = alloca ptr addrspace(1), align 8
  %map.addr = alloca ptr addrspace(1), align 8
  %key.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  %side = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  store ptr addrspace(1) %order, ptr %order.addr, align 8, !tbaa !35
  store ptr addrspace(1) %map, ptr %map.addr, align 8, !tbaa !36
  store ptr addrspace(1) %key, ptr %key.addr, align 8, !tbaa !8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %1 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @node(ptr addrspace(1) noundef null, ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %2, ptr addrspace(1) noundef null) #7
  store ptr addrspace(1) %call, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %side) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !35
  store ptr addrspace(1) %3, ptr %receiver_, align 8, !tbaa !35
  %4 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !35
  %class = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !10
  %compare = getelementptr inbounds nuw %struct.OrderClass, ptr %5, i32 0, i32 0
  %6 = load ptr, ptr %compare, align 8, !tbaa !65
  %7 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !35
  %8 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %key1 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr addrspace(1), ptr addrspace(1) %key1, align 8, !tbaa !67
  %call2 = call i32 %6(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %10) #7
  store i32 %call2, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %11 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %11, ptr %side, align 4, !tbaa !2
  %12 = load i32, ptr %side, align 4, !tbaa !2
  %cmp = icmp slt i32 %12, 0
  br i1 %cmp, label %if.then3, label %if.end8

if.then3:                                         ; preds = %if.end
  %13 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !35
  %14 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %left = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !59
  %16 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !8
  %17 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !8
  %call4 = call ptr addrspace(1) @put(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17) #7
  %18 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %key5 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load ptr addrspace(1), ptr addrspace(1) %key5, align 8, !tbaa !67
  %20 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %value6 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %20, i32 0, i32 2
  %21 = load ptr addrspace(1), ptr addrspace(1) %value6, align 8, !tbaa !61
  %22 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %right = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %22, i32 0, i32 3
  %23 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !62
  %call7 = call ptr addrspace(1) @balance(ptr addrspace(1) noundef %call4, ptr addrspace(1) noundef %19, ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %23) #7
  store ptr addrspace(1) %call7, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end8:                                          ; preds = %if.end
  %24 = load i32, ptr %side, align 4, !tbaa !2
  %cmp9 = icmp sgt i32 %24, 0
  br i1 %cmp9, label %if.then10, label %if.end17

if.then10:                                        ; preds = %if.end8
  %25 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %left11 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %25, i32 0, i32 0
  %26 = load ptr addrspace(1), ptr addrspace(1) %left11, align 8, !tbaa !59
  %27 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %key12 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load ptr addrspace(1), ptr addrspace(1) %key12, align 8, !tbaa !67
  %29 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %value13 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %29, i32 0, i32 2
  %30 = load ptr addrspace(1), ptr addrspace(1) %value13, align 8, !tbaa !61
  %31 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !35
  %32 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %right14 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %32, i32 0, i32 3
  %33 = load ptr addrspace(1), ptr addrspace(1) %right14, align 8, !tbaa !62
  %34 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !8
  %35 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !8
  %call15 = call ptr addrspace(1) @put(ptr addrspace(1) noundef %31, ptr addrspace(1) noundef %33, ptr addrspace(1) noundef %34, ptr addrspace(1) noundef %35) #7
  %call16 = call ptr addrspace(1) @balance(ptr addrspace(1) noundef %26, ptr addrspace(1) noundef %28, ptr addrspace(1) noundef %30, ptr addrspace(1) noundef %call15) #7
  store ptr addrspace(1) %call16, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end17:                                         ; preds = %if.end8
  %36 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %left18 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %36, i32 0, i32 0
  %37 = load ptr addrspace(1), ptr addrspace(1) %left18, align 8, !tbaa !59
  %38 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !8
  %39 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !8
  %40 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %right19 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %40, i32 0, i32 3
  %41 = load ptr addrspace(1), ptr addrspace(1) %right19, align 8, !tbaa !62
  %call20 = call ptr addrspace(1) @node(ptr addrspace(1) noundef %37, ptr addrspace(1) noundef %38, ptr addrspace(1) noundef %39, ptr addrspace(1) noundef %41) #7
  store ptr addrspace(1) %call20, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end17, %if.then10, %if.then3
  call void @llvm.lifetime.end.p0(ptr %side) #6
  br label %return

return:                                           ; preds = %cleanup, %if.then
  %42 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %42
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @name_of(i32 noundef %package) #0 gc "statepoint-example" {
entry:
  %package.addr = alloca i32, align 4
  %name = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %code = alloca i32, align 4
  store i32 %package, ptr %package.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %name) #6
  %0 = load i32, ptr %package.addr, align 4, !tbaa !2
  %rem = srem i32 %0, 5
  %add = add i32 4, %rem
  %call = call ptr addrspace(1) @new_bytes(i32 noundef %add) #7
  store ptr addrspace(1) %call, ptr %name, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %code) #6
  %1 = load i32, ptr %package.addr, align 4, !tbaa !2
  %mul = mul i32 %1, 37
  %add1 = add i32 %mul, 11
  store i32 %add1, ptr %code, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %name, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i32, ptr addrspace(1) %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %2, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %code) #6
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %5 = load i32, ptr %code, align 4, !tbaa !2
  %rem2 = srem i32 %5, 7
  %add3 = add i32 97, %rem2
  %conv = trunc i32 %add3 to i8
  %6 = load ptr addrspace(1), ptr %name, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %name, align 8, !tbaa !8
  %length4 = getelementptr inbounds nuw %struct.ByteArray, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load i32, ptr addrspace(1) %length4, align 4, !tbaa !2
  %call5 = call i32 @checked(i32 noundef %7, i32 noundef %9) #7
  %idxprom = sext i32 %call5 to i64
  %arrayidx = getelementptr inbounds [0 x i8], ptr addrspace(1) %elements, i64 0, i64 %idxprom
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !63
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %10, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  %11 = load i32, ptr %code, align 4, !tbaa !2
  %div = sdiv i32 %11, 7
  store i32 %div, ptr %code, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !68

for.end:                                          ; preds = %for.cond.cleanup
  %12 = load ptr addrspace(1), ptr %name, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %name) #6
  ret ptr addrspace(1) %12
}

; Function Attrs: nounwind uwtable
define internal i32 @newest_first_compare(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %call = call i32 @compare_versions(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %1) #7
  ret i32 %call
}

; Function Attrs: nounwind uwtable
define internal i32 @compare_versions(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %major = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i32, ptr addrspace(1) %major, align 4, !tbaa !25
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %major1 = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load i32, ptr addrspace(1) %major1, align 4, !tbaa !25
  %cmp = icmp ne i32 %1, %3
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %4 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %major2 = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load i32, ptr addrspace(1) %major2, align 4, !tbaa !25
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %major3 = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load i32, ptr addrspace(1) %major3, align 4, !tbaa !25
  %sub = sub i32 %5, %7
  br label %cond.end13

cond.false:                                       ; preds = %entry
  %8 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %minor = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %minor, align 4, !tbaa !27
  %10 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %minor4 = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load i32, ptr addrspace(1) %minor4, align 4, !tbaa !27
  %cmp5 = icmp ne i32 %9, %11
  br i1 %cmp5, label %cond.true6, label %cond.false10

cond.true6:                                       ; preds = %cond.false
  %12 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %minor7 = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load i32, ptr addrspace(1) %minor7, align 4, !tbaa !27
  %14 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %minor8 = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %minor8, align 4, !tbaa !27
  %sub9 = sub i32 %13, %15
  br label %cond.end

cond.false10:                                     ; preds = %cond.false
  %16 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %patch = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %16, i32 0, i32 2
  %17 = load i32, ptr addrspace(1) %patch, align 4, !tbaa !28
  %18 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %patch11 = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %18, i32 0, i32 2
  %19 = load i32, ptr addrspace(1) %patch11, align 4, !tbaa !28
  %sub12 = sub i32 %17, %19
  br label %cond.end

cond.end:                                         ; preds = %cond.false10, %cond.true6
  %cond = phi i32 [ %sub9, %cond.true6 ], [ %sub12, %cond.false10 ]
  br label %cond.end13

cond.end13:                                       ; preds = %cond.end, %cond.true
  %cond14 = phi i32 [ %sub, %cond.true ], [ %cond, %cond.end ]
  ret i32 %cond14
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @node(ptr addrspace(1) noundef %left, ptr addrspace(1) noundef %key, ptr addrspace(1) noundef %value, ptr addrspace(1) noundef %right) #0 gc "statepoint-example" {
entry:
  %left.addr = alloca ptr addrspace(1), align 8
  %key.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  %right.addr = alloca ptr addrspace(1), align 8
  %map = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %left, ptr %left.addr, align 8, !tbaa !36
  store ptr addrspace(1) %key, ptr %key.addr, align 8, !tbaa !8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !8
  store ptr addrspace(1) %right, ptr %right.addr, align 8, !tbaa !36
  call void @llvm.lifetime.start.p0(ptr %map) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %map, align 8, !tbaa !36
  %0 = load ptr addrspace(1), ptr %left.addr, align 8, !tbaa !36
  %1 = load ptr addrspace(1), ptr %map, align 8, !tbaa !36
  %left1 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %left1, align 8, !tbaa !59
  %2 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %map, align 8, !tbaa !36
  %key2 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %3, i32 0, i32 1
  store ptr addrspace(1) %2, ptr addrspace(1) %key2, align 8, !tbaa !67
  %4 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %map, align 8, !tbaa !36
  %value3 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %5, i32 0, i32 2
  store ptr addrspace(1) %4, ptr addrspace(1) %value3, align 8, !tbaa !61
  %6 = load ptr addrspace(1), ptr %right.addr, align 8, !tbaa !36
  %7 = load ptr addrspace(1), ptr %map, align 8, !tbaa !36
  %right4 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %7, i32 0, i32 3
  store ptr addrspace(1) %6, ptr addrspace(1) %right4, align 8, !tbaa !62
  %8 = load ptr addrspace(1), ptr %left.addr, align 8, !tbaa !36
  %call5 = call i32 @height(ptr addrspace(1) noundef %8) #7
  %9 = load ptr addrspace(1), ptr %right.addr, align 8, !tbaa !36
  %call6 = call i32 @height(ptr addrspace(1) noundef %9) #7
  %cmp = icmp sgt i32 %call5, %call6
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %10 = load ptr addrspace(1), ptr %left.addr, align 8, !tbaa !36
  %call7 = call i32 @height(ptr addrspace(1) noundef %10) #7
  br label %cond.end

cond.false:                                       ; preds = %entry
  %11 = load ptr addrspace(1), ptr %right.addr, align 8, !tbaa !36
  %call8 = call i32 @height(ptr addrspace(1) noundef %11) #7
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %call7, %cond.true ], [ %call8, %cond.false ]
  %add = add i32 1, %cond
  %12 = load ptr addrspace(1), ptr %map, align 8, !tbaa !36
  %height = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %12, i32 0, i32 4
  store i32 %add, ptr addrspace(1) %height, align 8, !tbaa !69
  %13 = load ptr addrspace(1), ptr %map, align 8, !tbaa !36
  call void @llvm.lifetime.end.p0(ptr %map) #6
  ret ptr addrspace(1) %13
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @balance(ptr addrspace(1) noundef %l, ptr addrspace(1) noundef %key, ptr addrspace(1) noundef %value, ptr addrspace(1) noundef %r) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %l.addr = alloca ptr addrspace(1), align 8
  %key.addr = alloca ptr addrspace(1), align 8
  %value.addr = alloca ptr addrspace(1), align 8
  %r.addr = alloca ptr addrspace(1), align 8
  %inner = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %inner27 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %l, ptr %l.addr, align 8, !tbaa !36
  store ptr addrspace(1) %key, ptr %key.addr, align 8, !tbaa !8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !8
  store ptr addrspace(1) %r, ptr %r.addr, align 8, !tbaa !36
  %0 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !36
  %call = call i32 @height(ptr addrspace(1) noundef %0) #7
  %1 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !36
  %call1 = call i32 @height(ptr addrspace(1) noundef %1) #7
  %add = add i32 %call1, 1
  %cmp = icmp sgt i32 %call, %add
  br i1 %cmp, label %if.then, label %if.end21

if.then:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %inner) #6
  %2 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !36
  %right = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !62
  store ptr addrspace(1) %3, ptr %inner, align 8, !tbaa !36
  %4 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !36
  %left = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !59
  %call2 = call i32 @height(ptr addrspace(1) noundef %5) #7
  %6 = load ptr addrspace(1), ptr %inner, align 8, !tbaa !36
  %call3 = call i32 @height(ptr addrspace(1) noundef %6) #7
  %cmp4 = icmp sge i32 %call2, %call3
  br i1 %cmp4, label %if.then5, label %if.end

if.then5:                                         ; preds = %if.then
  %7 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !36
  %left6 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %left6, align 8, !tbaa !59
  %9 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !36
  %key7 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr addrspace(1), ptr addrspace(1) %key7, align 8, !tbaa !67
  %11 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !36
  %value8 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load ptr addrspace(1), ptr addrspace(1) %value8, align 8, !tbaa !61
  %13 = load ptr addrspace(1), ptr %inner, align 8, !tbaa !36
  %14 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !36
  %call9 = call ptr addrspace(1) @node(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16) #7
  %call10 = call ptr addrspace(1) @node(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %call9) #7
  store ptr addrspace(1) %call10, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %if.then
  %17 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !36
  %left11 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %left11, align 8, !tbaa !59
  %19 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !36
  %key12 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %19, i32 0, i32 1
  %20 = load ptr addrspace(1), ptr addrspace(1) %key12, align 8, !tbaa !67
  %21 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !36
  %value13 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %21, i32 0, i32 2
  %22 = load ptr addrspace(1), ptr addrspace(1) %value13, align 8, !tbaa !61
  %23 = load ptr addrspace(1), ptr %inner, align 8, !tbaa !36
  %left14 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %23, i32 0, i32 0
  %24 = load ptr addrspace(1), ptr addrspace(1) %left14, align 8, !tbaa !59
  %call15 = call ptr addrspace(1) @node(ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %22, ptr addrspace(1) noundef %24) #7
  %25 = load ptr addrspace(1), ptr %inner, align 8, !tbaa !36
  %key16 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %25, i32 0, i32 1
  %26 = load ptr addrspace(1), ptr addrspace(1) %key16, align 8, !tbaa !67
  %27 = load ptr addrspace(1), ptr %inner, align 8, !tbaa !36
  %value17 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %27, i32 0, i32 2
  %28 = load ptr addrspace(1), ptr addrspace(1) %value17, align 8, !tbaa !61
  %29 = load ptr addrspace(1), ptr %inner, align 8, !tbaa !36
  %right18 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %29, i32 0, i32 3
  %30 = load ptr addrspace(1), ptr addrspace(1) %right18, align 8, !tbaa !62
  %31 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !8
  %32 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !36
  %call19 = call ptr addrspace(1) @node(ptr addrspace(1) noundef %30, ptr addrspace(1) noundef %31, ptr addrspace(1) noundef %32, ptr addrspace(1) noundef %33) #7
  %call20 = call ptr addrspace(1) @node(ptr addrspace(1) noundef %call15, ptr addrspace(1) noundef %26, ptr addrspace(1) noundef %28, ptr addrspace(1) noundef %call19) #7
  store ptr addrspace(1) %call20, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end, %if.then5
  call void @llvm.lifetime.end.p0(ptr %inner) #6
  br label %return

if.end21:                                         ; preds = %entry
  %34 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !36
  %call22 = call i32 @height(ptr addrspace(1) noundef %34) #7
  %35 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !36
  %call23 = call i32 @height(ptr addrspace(1) noundef %35) #7
  %add24 = add i32 %call23, 1
  %cmp25 = icmp sgt i32 %call22, %add24
  br i1 %cmp25, label %if.then26, label %if.end51

if.then26:                                        ; preds = %if.end21
  call void @llvm.lifetime.start.p0(ptr %inner27) #6
  %36 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !36
  %left28 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %36, i32 0, i32 0
  %37 = load ptr addrspace(1), ptr addrspace(1) %left28, align 8, !tbaa !59
  store ptr addrspace(1) %37, ptr %inner27, align 8, !tbaa !36
  %38 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !36
  %right29 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %38, i32 0, i32 3
  %39 = load ptr addrspace(1), ptr addrspace(1) %right29, align 8, !tbaa !62
  %call30 = call i32 @height(ptr addrspace(1) noundef %39) #7
  %40 = load ptr addrspace(1), ptr %inner27, align 8, !tbaa !36
  %call31 = call i32 @height(ptr addrspace(1) noundef %40) #7
  %cmp32 = icmp sge i32 %call30, %call31
  br i1 %cmp32, label %if.then33, label %if.end39

if.then33:                                        ; preds = %if.then26
  %41 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !36
  %42 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !8
  %43 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !8
  %44 = load ptr addrspace(1), ptr %inner27, align 8, !tbaa !36
  %call34 = call ptr addrspace(1) @node(ptr addrspace(1) noundef %41, ptr addrspace(1) noundef %42, ptr addrspace(1) noundef %43, ptr addrspace(1) noundef %44) #7
  %45 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !36
  %key35 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %45, i32 0, i32 1
  %46 = load ptr addrspace(1), ptr addrspace(1) %key35, align 8, !tbaa !67
  %47 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !36
  %value36 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %47, i32 0, i32 2
  %48 = load ptr addrspace(1), ptr addrspace(1) %value36, align 8, !tbaa !61
  %49 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !36
  %right37 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %49, i32 0, i32 3
  %50 = load ptr addrspace(1), ptr addrspace(1) %right37, align 8, !tbaa !62
  %call38 = call ptr addrspace(1) @node(ptr addrspace(1) noundef %call34, ptr addrspace(1) noundef %46, ptr addrspace(1) noundef %48, ptr addrspace(1) noundef %50) #7
  store ptr addrspace(1) %call38, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup50

if.end39:                                         ; preds = %if.then26
  %51 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !36
  %52 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !8
  %53 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !8
  %54 = load ptr addrspace(1), ptr %inner27, align 8, !tbaa !36
  %left40 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %54, i32 0, i32 0
  %55 = load ptr addrspace(1), ptr addrspace(1) %left40, align 8, !tbaa !59
  %call41 = call ptr addrspace(1) @node(ptr addrspace(1) noundef %51, ptr addrspace(1) noundef %52, ptr addrspace(1) noundef %53, ptr addrspace(1) noundef %55) #7
  %56 = load ptr addrspace(1), ptr %inner27, align 8, !tbaa !36
  %key42 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %56, i32 0, i32 1
  %57 = load ptr addrspace(1), ptr addrspace(1) %key42, align 8, !tbaa !67
  %58 = load ptr addrspace(1), ptr %inner27, align 8, !tbaa !36
  %value43 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %58, i32 0, i32 2
  %59 = load ptr addrspace(1), ptr addrspace(1) %value43, align 8, !tbaa !61
  %60 = load ptr addrspace(1), ptr %inner27, align 8, !tbaa !36
  %right44 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %60, i32 0, i32 3
  %61 = load ptr addrspace(1), ptr addrspace(1) %right44, align 8, !tbaa !62
  %62 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !36
  %key45 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %62, i32 0, i32 1
  %63 = load ptr addrspace(1), ptr addrspace(1) %key45, align 8, !tbaa !67
  %64 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !36
  %value46 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %64, i32 0, i32 2
  %65 = load ptr addrspace(1), ptr addrspace(1) %value46, align 8, !tbaa !61
  %66 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !36
  %right47 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %66, i32 0, i32 3
  %67 = load ptr addrspace(1), ptr addrspace(1) %right47, align 8, !tbaa !62
  %call48 = call ptr addrspace(1) @node(ptr addrspace(1) noundef %61, ptr addrspace(1) noundef %63, ptr addrspace(1) noundef %65, ptr addrspace(1) noundef %67) #7
  %call49 = call ptr addrspace(1) @node(ptr addrspace(1) noundef %call41, ptr addrspace(1) noundef %57, ptr addrspace(1) noundef %59, ptr addrspace(1) noundef %call48) #7
  store ptr addrspace(1) %call49, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup50

cleanup50:                                        ; preds = %if.end39, %if.then33
  call void @llvm.lifetime.end.p0(ptr %inner27) #6
  br label %return

if.end51:                                         ; preds = %if.end21
  %68 = load ptr addrspace(1), ptr %l.addr, align 8, !tbaa !36
  %69 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !8
  %70 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !8
  %71 = load ptr addrspace(1), ptr %r.addr, align 8, !tbaa !36
  %call52 = call ptr addrspace(1) @node(ptr addrspace(1) noundef %68, ptr addrspace(1) noundef %69, ptr addrspace(1) noundef %70, ptr addrspace(1) noundef %71) #7
  store ptr addrspace(1) %call52, ptr %retval, align 8
  br label %return

return:                                           ; preds = %if.end51, %cleanup50, %cleanup
  %72 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %72
}

; Function Attrs: nounwind uwtable
define internal i32 @height(ptr addrspace(1) noundef %map) #0 gc "statepoint-example" {
entry:
  %map.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %map, ptr %map.addr, align 8, !tbaa !36
  %0 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %height = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %1, i32 0, i32 4
  %2 = load i32, ptr addrspace(1) %height, align 8, !tbaa !69
  br label %cond.end

cond.false:                                       ; preds = %entry
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %2, %cond.true ], [ 0, %cond.false ]
  ret i32 %cond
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
define internal ptr addrspace(1) @some(ptr addrspace(1) noundef %value) #0 gc "statepoint-example" {
entry:
  %value.addr = alloca ptr addrspace(1), align 8
  %option = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %value, ptr %value.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %option) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %option, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %value.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %option, align 8, !tbaa !8
  %value1 = getelementptr inbounds nuw %struct.Some, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %value1, align 8, !tbaa !19
  %2 = load ptr addrspace(1), ptr %option, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %option) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @find(ptr addrspace(1) noundef %order, ptr addrspace(1) noundef %map, ptr addrspace(1) noundef %key) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %order.addr = alloca ptr addrspace(1), align 8
  %map.addr = alloca ptr addrspace(1), align 8
  %key.addr = alloca ptr addrspace(1), align 8
  %side = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  store ptr addrspace(1) %order, ptr %order.addr, align 8, !tbaa !35
  store ptr addrspace(1) %map, ptr %map.addr, align 8, !tbaa !36
  store ptr addrspace(1) %key, ptr %key.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  store ptr addrspace(1) null, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %side) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !35
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !35
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !35
  %class = getelementptr inbounds nuw %struct.Order, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !10
  %compare = getelementptr inbounds nuw %struct.OrderClass, ptr %3, i32 0, i32 0
  %4 = load ptr, ptr %compare, align 8, !tbaa !65
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !35
  %6 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %key1 = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr addrspace(1), ptr addrspace(1) %key1, align 8, !tbaa !67
  %call = call i32 %4(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %8) #7
  store i32 %call, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %9 = load i32, ptr %tmp, align 4, !tbaa !2
  store i32 %9, ptr %side, align 4, !tbaa !2
  %10 = load i32, ptr %side, align 4, !tbaa !2
  %cmp = icmp eq i32 %10, 0
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  %11 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %value = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load ptr addrspace(1), ptr addrspace(1) %value, align 8, !tbaa !61
  %call2 = call ptr addrspace(1) @some(ptr addrspace(1) noundef %12) #7
  br label %cond.end7

cond.false:                                       ; preds = %if.end
  %13 = load ptr addrspace(1), ptr %order.addr, align 8, !tbaa !35
  %14 = load i32, ptr %side, align 4, !tbaa !2
  %cmp3 = icmp slt i32 %14, 0
  br i1 %cmp3, label %cond.true4, label %cond.false5

cond.true4:                                       ; preds = %cond.false
  %15 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %left = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %left, align 8, !tbaa !59
  br label %cond.end

cond.false5:                                      ; preds = %cond.false
  %17 = load ptr addrspace(1), ptr %map.addr, align 8, !tbaa !36
  %right = getelementptr inbounds nuw %struct.Map, ptr addrspace(1) %17, i32 0, i32 3
  %18 = load ptr addrspace(1), ptr addrspace(1) %right, align 8, !tbaa !62
  br label %cond.end

cond.end:                                         ; preds = %cond.false5, %cond.true4
  %cond = phi ptr addrspace(1) [ %16, %cond.true4 ], [ %18, %cond.false5 ]
  %19 = load ptr addrspace(1), ptr %key.addr, align 8, !tbaa !8
  %call6 = call ptr addrspace(1) @find(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %cond, ptr addrspace(1) noundef %19) #7
  br label %cond.end7

cond.end7:                                        ; preds = %cond.end, %cond.true
  %cond8 = phi ptr addrspace(1) [ %call2, %cond.true ], [ %call6, %cond.end ]
  store ptr addrspace(1) %cond8, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %side) #6
  br label %return

return:                                           ; preds = %cond.end7, %if.then
  %20 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %20
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @allows(ptr addrspace(1) noundef %range, ptr addrspace(1) noundef %version) #0 gc "statepoint-example" {
entry:
  %retval = alloca i1, align 1
  %range.addr = alloca ptr addrspace(1), align 8
  %version.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %range, ptr %range.addr, align 8, !tbaa !8
  store ptr addrspace(1) %version, ptr %version.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %range.addr, align 8, !tbaa !8
  %tag = getelementptr inbounds nuw %struct.Range, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i32, ptr addrspace(1) %tag, align 8, !tbaa !70
  switch i32 %1, label %sw.default [
    i32 0, label %sw.bb
    i32 1, label %sw.bb1
    i32 2, label %sw.bb5
    i32 3, label %sw.bb12
    i32 4, label %sw.bb18
  ]

sw.bb:                                            ; preds = %entry
  %2 = load ptr addrspace(1), ptr %version.addr, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %range.addr, align 8, !tbaa !8
  %first = getelementptr inbounds nuw %struct.Range, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %first, align 8, !tbaa !72
  %call = call i32 @compare_versions(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %4) #7
  %cmp = icmp sge i32 %call, 0
  store i1 %cmp, ptr %retval, align 1
  br label %return

sw.bb1:                                           ; preds = %entry
  %5 = load ptr addrspace(1), ptr %version.addr, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %range.addr, align 8, !tbaa !8
  %first2 = getelementptr inbounds nuw %struct.Range, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %first2, align 8, !tbaa !72
  %call3 = call i32 @compare_versions(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %7) #7
  %cmp4 = icmp slt i32 %call3, 0
  store i1 %cmp4, ptr %retval, align 1
  br label %return

sw.bb5:                                           ; preds = %entry
  %8 = load ptr addrspace(1), ptr %version.addr, align 8, !tbaa !8
  %major = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load i32, ptr addrspace(1) %major, align 4, !tbaa !25
  %10 = load ptr addrspace(1), ptr %range.addr, align 8, !tbaa !8
  %first6 = getelementptr inbounds nuw %struct.Range, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %first6, align 8, !tbaa !72
  %major7 = getelementptr inbounds nuw %struct.Version, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load i32, ptr addrspace(1) %major7, align 4, !tbaa !25
  %cmp8 = icmp eq i32 %9, %12
  br i1 %cmp8, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %sw.bb5
  %13 = load ptr addrspace(1), ptr %version.addr, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %range.addr, align 8, !tbaa !8
  %first9 = getelementptr inbounds nuw %struct.Range, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %first9, align 8, !tbaa !72
  %call10 = call i32 @compare_versions(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %15) #7
  %cmp11 = icmp sge i32 %call10, 0
  br label %land.end

land.end:                                         ; preds = %land.rhs, %sw.bb5
  %16 = phi i1 [ false, %sw.bb5 ], [ %cmp11, %land.rhs ]
  store i1 %16, ptr %retval, align 1
  br label %return

sw.bb12:                                          ; preds = %entry
  %17 = load ptr addrspace(1), ptr %range.addr, align 8, !tbaa !8
  %first13 = getelementptr inbounds nuw %struct.Range, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %first13, align 8, !tbaa !72
  %19 = load ptr addrspace(1), ptr %version.addr, align 8, !tbaa !8
  %call14 = call zeroext i1 @allows(ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %19) #7
  br i1 %call14, label %land.rhs15, label %land.end17

land.rhs15:                                       ; preds = %sw.bb12
  %20 = load ptr addrspace(1), ptr %range.addr, align 8, !tbaa !8
  %second = getelementptr inbounds nuw %struct.Range, ptr addrspace(1) %20, i32 0, i32 1
  %21 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !73
  %22 = load ptr addrspace(1), ptr %version.addr, align 8, !tbaa !8
  %call16 = call zeroext i1 @allows(ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %22) #7
  br label %land.end17

land.end17:                                       ; preds = %land.rhs15, %sw.bb12
  %23 = phi i1 [ false, %sw.bb12 ], [ %call16, %land.rhs15 ]
  store i1 %23, ptr %retval, align 1
  br label %return

sw.bb18:                                          ; preds = %entry
  %24 = load ptr addrspace(1), ptr %range.addr, align 8, !tbaa !8
  %first19 = getelementptr inbounds nuw %struct.Range, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %first19, align 8, !tbaa !72
  %26 = load ptr addrspace(1), ptr %version.addr, align 8, !tbaa !8
  %call20 = call zeroext i1 @allows(ptr addrspace(1) noundef %25, ptr addrspace(1) noundef %26) #7
  br i1 %call20, label %lor.end, label %lor.rhs

lor.rhs:                                          ; preds = %sw.bb18
  %27 = load ptr addrspace(1), ptr %range.addr, align 8, !tbaa !8
  %second21 = getelementptr inbounds nuw %struct.Range, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load ptr addrspace(1), ptr addrspace(1) %second21, align 8, !tbaa !73
  %29 = load ptr addrspace(1), ptr %version.addr, align 8, !tbaa !8
  %call22 = call zeroext i1 @allows(ptr addrspace(1) noundef %28, ptr addrspace(1) noundef %29) #7
  br label %lor.end

lor.end:                                          ; preds = %lor.rhs, %sw.bb18
  %30 = phi i1 [ true, %sw.bb18 ], [ %call22, %lor.rhs ]
  store i1 %30, ptr %retval, align 1
  br label %return

sw.default:                                       ; preds = %entry
  call void @fail() #8
  unreachable

return:                                           ; preds = %lor.end, %land.end17, %land.end, %sw.bb1, %sw.bb
  %31 = load i1, ptr %retval, align 1
  ret i1 %31
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @find_map(ptr addrspace(1) noundef %function, ptr addrspace(1) noundef %list) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %function.addr = alloca ptr addrspace(1), align 8
  %list.addr = alloca ptr addrspace(1), align 8
  %found = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %function, ptr %function.addr, align 8, !tbaa !74
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !21
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !21
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  store ptr addrspace(1) null, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %found) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %function.addr, align 8, !tbaa !74
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !74
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !74
  %class = getelementptr inbounds nuw %struct.Function, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !51
  %apply = getelementptr inbounds nuw %struct.FunctionClass, ptr %3, i32 0, i32 0
  %4 = load ptr, ptr %apply, align 8, !tbaa !75
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !74
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !21
  %head = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !23
  %call = call ptr addrspace(1) %4(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %7) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %8 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %8, ptr %found, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %found, align 8, !tbaa !8
  %tobool1 = icmp ne ptr addrspace(1) %9, null
  br i1 %tobool1, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  %10 = load ptr addrspace(1), ptr %found, align 8, !tbaa !8
  br label %cond.end

cond.false:                                       ; preds = %if.end
  %11 = load ptr addrspace(1), ptr %function.addr, align 8, !tbaa !74
  %12 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !21
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !29
  %call2 = call ptr addrspace(1) @find_map(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %13) #7
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %10, %cond.true ], [ %call2, %cond.false ]
  store ptr addrspace(1) %cond, ptr %retval, align 8
  call void @llvm.lifetime.end.p0(ptr %found) #6
  br label %return

return:                                           ; preds = %cond.end, %if.then
  %14 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %14
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @filter(ptr addrspace(1) noundef %keep, ptr addrspace(1) noundef %list) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %keep.addr = alloca ptr addrspace(1), align 8
  %list.addr = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  store ptr addrspace(1) %keep, ptr %keep.addr, align 8, !tbaa !77
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !21
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !21
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  store ptr addrspace(1) null, ptr %retval, align 8
  br label %return

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %1 = load ptr addrspace(1), ptr %keep.addr, align 8, !tbaa !77
  store ptr addrspace(1) %1, ptr %receiver_, align 8, !tbaa !77
  %2 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !77
  %class = getelementptr inbounds nuw %struct.Predicate, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !45
  %test = getelementptr inbounds nuw %struct.PredicateClass, ptr %3, i32 0, i32 0
  %4 = load ptr, ptr %test, align 8, !tbaa !78
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !77
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !21
  %head = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !23
  %call = call zeroext i1 %4(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %7) #7
  %storedv = zext i1 %call to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !80
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %8 = load i8, ptr %tmp, align 1, !tbaa !80, !range !82, !noundef !83
  %loadedv = trunc i8 %8 to i1
  br i1 %loadedv, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !21
  %head1 = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load ptr addrspace(1), ptr addrspace(1) %head1, align 8, !tbaa !23
  %11 = load ptr addrspace(1), ptr %keep.addr, align 8, !tbaa !77
  %12 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !21
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !29
  %call2 = call ptr addrspace(1) @filter(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %13) #7
  %call3 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %call2) #7
  br label %cond.end

cond.false:                                       ; preds = %if.end
  %14 = load ptr addrspace(1), ptr %keep.addr, align 8, !tbaa !77
  %15 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !21
  %tail4 = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr addrspace(1), ptr addrspace(1) %tail4, align 8, !tbaa !29
  %call5 = call ptr addrspace(1) @filter(ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %16) #7
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %call3, %cond.true ], [ %call5, %cond.false ]
  store ptr addrspace(1) %cond, ptr %retval, align 8
  br label %return

return:                                           ; preds = %cond.end, %if.then
  %17 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %17
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @allowed_test(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %release) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %release.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %release, ptr %release.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %range = getelementptr inbounds nuw %struct.Allowed, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %range, align 8, !tbaa !48
  %2 = load ptr addrspace(1), ptr %release.addr, align 8, !tbaa !8
  %version = getelementptr inbounds nuw %struct.Release, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %version, align 8, !tbaa !37
  %call = call zeroext i1 @allows(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %3) #7
  ret i1 %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @attempt_apply(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %argument) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %self.addr = alloca ptr addrspace(1), align 8
  %argument.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %release = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %chosen = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %argument, ptr %argument.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %release) #6
  %1 = load ptr addrspace(1), ptr %argument.addr, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %release, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %solver = getelementptr inbounds nuw %struct.Attempt, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %solver, align 8, !tbaa !54
  %tries = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load i32, ptr addrspace(1) %tries, align 8, !tbaa !18
  %cmp = icmp eq i32 %4, 300
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store ptr addrspace(1) null, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %entry
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %solver1 = getelementptr inbounds nuw %struct.Attempt, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %solver1, align 8, !tbaa !54
  %tries2 = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load i32, ptr addrspace(1) %tries2, align 8, !tbaa !18
  %inc = add i32 %7, 1
  store i32 %inc, ptr addrspace(1) %tries2, align 8, !tbaa !18
  call void @llvm.lifetime.start.p0(ptr %chosen) #6
  %8 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %solver3 = getelementptr inbounds nuw %struct.Attempt, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %solver3, align 8, !tbaa !54
  %by_name = getelementptr inbounds nuw %struct.Solver, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr addrspace(1), ptr addrspace(1) %by_name, align 8, !tbaa !13
  %11 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %chosen4 = getelementptr inbounds nuw %struct.Attempt, ptr addrspace(1) %11, i32 0, i32 2
  %12 = load ptr addrspace(1), ptr addrspace(1) %chosen4, align 8, !tbaa !58
  %13 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %needs = getelementptr inbounds nuw %struct.Attempt, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load ptr addrspace(1), ptr addrspace(1) %needs, align 8, !tbaa !57
  %head = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !23
  %name = getelementptr inbounds nuw %struct.Need, ptr addrspace(1) %15, i32 0, i32 0
  %16 = load ptr addrspace(1), ptr addrspace(1) %name, align 8, !tbaa !42
  %17 = load ptr addrspace(1), ptr %release, align 8, !tbaa !8
  %version = getelementptr inbounds nuw %struct.Release, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %version, align 8, !tbaa !37
  %call = call ptr addrspace(1) @put(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %12, ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %18) #7
  store ptr addrspace(1) %call, ptr %chosen, align 8, !tbaa !36
  %19 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %solver5 = getelementptr inbounds nuw %struct.Attempt, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load ptr addrspace(1), ptr addrspace(1) %solver5, align 8, !tbaa !54
  %21 = load ptr addrspace(1), ptr %release, align 8, !tbaa !8
  %needs6 = getelementptr inbounds nuw %struct.Release, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load ptr addrspace(1), ptr addrspace(1) %needs6, align 8, !tbaa !39
  %23 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %needs7 = getelementptr inbounds nuw %struct.Attempt, ptr addrspace(1) %23, i32 0, i32 1
  %24 = load ptr addrspace(1), ptr addrspace(1) %needs7, align 8, !tbaa !57
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %24, i32 0, i32 1
  %25 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !29
  %call8 = call ptr addrspace(1) @append(ptr addrspace(1) noundef %22, ptr addrspace(1) noundef %25) #7
  %26 = load ptr addrspace(1), ptr %chosen, align 8, !tbaa !36
  %call9 = call ptr addrspace(1) @solve(ptr addrspace(1) noundef %20, ptr addrspace(1) noundef %call8, ptr addrspace(1) noundef %26) #7
  store ptr addrspace(1) %call9, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %chosen) #6
  br label %cleanup

cleanup:                                          ; preds = %if.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %release) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  %27 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %27
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @append(ptr addrspace(1) noundef %front, ptr addrspace(1) noundef %back) #0 gc "statepoint-example" {
entry:
  %front.addr = alloca ptr addrspace(1), align 8
  %back.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %front, ptr %front.addr, align 8, !tbaa !21
  store ptr addrspace(1) %back, ptr %back.addr, align 8, !tbaa !21
  %0 = load ptr addrspace(1), ptr %front.addr, align 8, !tbaa !21
  %tobool = icmp ne ptr addrspace(1) %0, null
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load ptr addrspace(1), ptr %front.addr, align 8, !tbaa !21
  %head = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %head, align 8, !tbaa !23
  %3 = load ptr addrspace(1), ptr %front.addr, align 8, !tbaa !21
  %tail = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr addrspace(1), ptr addrspace(1) %tail, align 8, !tbaa !29
  %5 = load ptr addrspace(1), ptr %back.addr, align 8, !tbaa !21
  %call = call ptr addrspace(1) @append(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5) #7
  %call1 = call ptr addrspace(1) @cons(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %call) #7
  br label %cond.end

cond.false:                                       ; preds = %entry
  %6 = load ptr addrspace(1), ptr %back.addr, align 8, !tbaa !21
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr addrspace(1) [ %call1, %cond.true ], [ %6, %cond.false ]
  ret ptr addrspace(1) %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @cons(ptr addrspace(1) noundef %head, ptr addrspace(1) noundef %tail) #0 gc "statepoint-example" {
entry:
  %head.addr = alloca ptr addrspace(1), align 8
  %tail.addr = alloca ptr addrspace(1), align 8
  %cell = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %head, ptr %head.addr, align 8, !tbaa !8
  store ptr addrspace(1) %tail, ptr %tail.addr, align 8, !tbaa !21
  call void @llvm.lifetime.start.p0(ptr %cell) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %cell, align 8, !tbaa !21
  %0 = load ptr addrspace(1), ptr %head.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !21
  %head1 = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %1, i32 0, i32 0
  store ptr addrspace(1) %0, ptr addrspace(1) %head1, align 8, !tbaa !23
  %2 = load ptr addrspace(1), ptr %tail.addr, align 8, !tbaa !21
  %3 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !21
  %tail2 = getelementptr inbounds nuw %struct.Cons, ptr addrspace(1) %3, i32 0, i32 1
  store ptr addrspace(1) %2, ptr addrspace(1) %tail2, align 8, !tbaa !29
  %4 = load ptr addrspace(1), ptr %cell, align 8, !tbaa !21
  call void @llvm.lifetime.end.p0(ptr %cell) #6
  ret ptr addrspace(1) %4
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_range(ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %kind = alloca i32, align 4
  %low = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %high = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %kind) #6
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %0, i32 noundef 8) #7
  store i32 %call, ptr %kind, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %low) #6
  %1 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %2, i32 noundef 2) #7
  %add = add i32 1, %call1
  %call2 = call ptr addrspace(1) @random_version(ptr addrspace(1) noundef %1, i32 noundef %add, i32 noundef 2) #7
  store ptr addrspace(1) %call2, ptr %low, align 8, !tbaa !8
  %3 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp = icmp slt i32 %3, 5
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %4 = load ptr addrspace(1), ptr %low, align 8, !tbaa !8
  %call3 = call ptr addrspace(1) @new_range(i32 noundef 0, ptr addrspace(1) noundef %4, ptr addrspace(1) noundef null) #7
  store ptr addrspace(1) %call3, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup15

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %high) #6
  %5 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %6 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp4 = icmp eq i32 %6, 5
  %7 = zext i1 %cmp4 to i64
  %cond = select i1 %cmp4, i32 8, i32 2
  %call5 = call ptr addrspace(1) @random_version(ptr addrspace(1) noundef %5, i32 noundef 3, i32 noundef %cond) #7
  store ptr addrspace(1) %call5, ptr %high, align 8, !tbaa !8
  %8 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp6 = icmp eq i32 %8, 5
  br i1 %cmp6, label %if.then7, label %if.end11

if.then7:                                         ; preds = %if.end
  %9 = load ptr addrspace(1), ptr %low, align 8, !tbaa !8
  %call8 = call ptr addrspace(1) @new_range(i32 noundef 0, ptr addrspace(1) noundef %9, ptr addrspace(1) noundef null) #7
  %10 = load ptr addrspace(1), ptr %high, align 8, !tbaa !8
  %call9 = call ptr addrspace(1) @new_range(i32 noundef 1, ptr addrspace(1) noundef %10, ptr addrspace(1) noundef null) #7
  %call10 = call ptr addrspace(1) @new_range(i32 noundef 3, ptr addrspace(1) noundef %call8, ptr addrspace(1) noundef %call9) #7
  store ptr addrspace(1) %call10, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end11:                                         ; preds = %if.end
  %11 = load ptr addrspace(1), ptr %low, align 8, !tbaa !8
  %call12 = call ptr addrspace(1) @new_range(i32 noundef 2, ptr addrspace(1) noundef %11, ptr addrspace(1) noundef null) #7
  %12 = load ptr addrspace(1), ptr %high, align 8, !tbaa !8
  %call13 = call ptr addrspace(1) @new_range(i32 noundef 2, ptr addrspace(1) noundef %12, ptr addrspace(1) noundef null) #7
  %call14 = call ptr addrspace(1) @new_range(i32 noundef 4, ptr addrspace(1) noundef %call12, ptr addrspace(1) noundef %call13) #7
  store ptr addrspace(1) %call14, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end11, %if.then7
  call void @llvm.lifetime.end.p0(ptr %high) #6
  br label %cleanup15

cleanup15:                                        ; preds = %cleanup, %if.then
  call void @llvm.lifetime.end.p0(ptr %low) #6
  call void @llvm.lifetime.end.p0(ptr %kind) #6
  %13 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %13
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_range(i32 noundef %tag, ptr addrspace(1) noundef %first, ptr addrspace(1) noundef %second) #0 gc "statepoint-example" {
entry:
  %tag.addr = alloca i32, align 4
  %first.addr = alloca ptr addrspace(1), align 8
  %second.addr = alloca ptr addrspace(1), align 8
  %range = alloca ptr addrspace(1), align 8
  store i32 %tag, ptr %tag.addr, align 4, !tbaa !2
  store ptr addrspace(1) %first, ptr %first.addr, align 8, !tbaa !8
  store ptr addrspace(1) %second, ptr %second.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %range) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %range, align 8, !tbaa !8
  %0 = load i32, ptr %tag.addr, align 4, !tbaa !2
  %1 = load ptr addrspace(1), ptr %range, align 8, !tbaa !8
  %tag1 = getelementptr inbounds nuw %struct.Range, ptr addrspace(1) %1, i32 0, i32 2
  store i32 %0, ptr addrspace(1) %tag1, align 8, !tbaa !70
  %2 = load ptr addrspace(1), ptr %first.addr, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %range, align 8, !tbaa !8
  %first2 = getelementptr inbounds nuw %struct.Range, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %first2, align 8, !tbaa !72
  %4 = load ptr addrspace(1), ptr %second.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %range, align 8, !tbaa !8
  %second3 = getelementptr inbounds nuw %struct.Range, ptr addrspace(1) %5, i32 0, i32 1
  store ptr addrspace(1) %4, ptr addrspace(1) %second3, align 8, !tbaa !73
  %6 = load ptr addrspace(1), ptr %range, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %range) #6
  ret ptr addrspace(1) %6
}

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
!10 = !{!11, !12, i64 0}
!11 = !{!"Order", !4, i64 0, !12, i64 0}
!12 = !{!"p1 _ZTS10OrderClass", !9, i64 0}
!13 = !{!14, !16, i64 8}
!14 = !{!"", !15, i64 0, !16, i64 8, !3, i64 16}
!15 = !{!"p1 _ZTS3Map", !9, i64 0}
!16 = !{!"p1 _ZTS5Order", !9, i64 0}
!17 = !{!14, !15, i64 0}
!18 = !{!14, !3, i64 16}
!19 = !{!20, !9, i64 0}
!20 = !{!"", !9, i64 0}
!21 = !{!22, !22, i64 0}
!22 = !{!"p1 _ZTS4Cons", !9, i64 0}
!23 = !{!24, !9, i64 0}
!24 = !{!"Cons", !9, i64 0, !22, i64 8}
!25 = !{!26, !3, i64 0}
!26 = !{!"", !3, i64 0, !3, i64 4, !3, i64 8}
!27 = !{!26, !3, i64 4}
!28 = !{!26, !3, i64 8}
!29 = !{!24, !22, i64 8}
!30 = distinct !{!30, !31}
!31 = !{!"llvm.loop.mustprogress"}
!32 = distinct !{!32, !31}
!33 = !{!34, !7, i64 0}
!34 = !{!"", !7, i64 0}
!35 = !{!16, !16, i64 0}
!36 = !{!15, !15, i64 0}
!37 = !{!38, !9, i64 0}
!38 = !{!"", !9, i64 0, !22, i64 8}
!39 = !{!38, !22, i64 8}
!40 = distinct !{!40, !31}
!41 = distinct !{!41, !31}
!42 = !{!43, !9, i64 0}
!43 = !{!"", !9, i64 0, !9, i64 8}
!44 = !{!43, !9, i64 8}
!45 = !{!46, !47, i64 8}
!46 = !{!"Predicate", !4, i64 0, !47, i64 8}
!47 = !{!"p1 _ZTS14PredicateClass", !9, i64 0}
!48 = !{!49, !9, i64 0}
!49 = !{!"", !9, i64 0, !4, i64 8, !50, i64 8}
!50 = !{!"p1 _ZTS9Predicate", !9, i64 0}
!51 = !{!52, !53, i64 24}
!52 = !{!"Function", !4, i64 0, !53, i64 24}
!53 = !{!"p1 _ZTS13FunctionClass", !9, i64 0}
!54 = !{!55, !9, i64 0}
!55 = !{!"", !9, i64 0, !22, i64 8, !15, i64 16, !4, i64 24, !56, i64 24}
!56 = !{!"p1 _ZTS8Function", !9, i64 0}
!57 = !{!55, !22, i64 8}
!58 = !{!55, !15, i64 16}
!59 = !{!60, !15, i64 0}
!60 = !{!"Map", !15, i64 0, !9, i64 8, !9, i64 16, !15, i64 24, !3, i64 32}
!61 = !{!60, !9, i64 16}
!62 = !{!60, !15, i64 24}
!63 = !{!4, !4, i64 0}
!64 = distinct !{!64, !31}
!65 = !{!66, !9, i64 0}
!66 = !{!"OrderClass", !9, i64 0}
!67 = !{!60, !9, i64 8}
!68 = distinct !{!68, !31}
!69 = !{!60, !3, i64 32}
!70 = !{!71, !3, i64 16}
!71 = !{!"", !9, i64 0, !9, i64 8, !3, i64 16}
!72 = !{!71, !9, i64 0}
!73 = !{!71, !9, i64 8}
!74 = !{!56, !56, i64 0}
!75 = !{!76, !9, i64 0}
!76 = !{!"FunctionClass", !9, i64 0}
!77 = !{!50, !50, i64 0}
!78 = !{!79, !9, i64 0}
!79 = !{!"PredicateClass", !9, i64 0}
!80 = !{!81, !81, i64 0}
!81 = !{!"_Bool", !4, i64 0}
!82 = !{i8 0, i8 2}
!83 = !{}
