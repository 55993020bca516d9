; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.ComparatorClass = type { ptr }
%struct.ActionClass = type { ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.World = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), double, double, i64, i64 }
%struct.Station = type { ptr addrspace(1), double, i32 }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Object = type { [1 x ptr addrspace(1)], ptr }
%struct.Event = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr, double, i64 }
%struct.Action = type { [2 x ptr addrspace(1)], ptr }
%struct.Heap = type { ptr addrspace(1), ptr addrspace(1) }
%struct.Comparator = type { [0 x ptr addrspace(1)], ptr }
%struct.Random = type { i64 }
%struct.StationAction = type { ptr addrspace(1), [1 x ptr addrspace(1)], ptr }
%struct.Job = type { [1 x ptr addrspace(1)], ptr, double, double, i32, i32 }
%struct.List = type { ptr addrspace(1), i32 }
%struct.JobAction = type { ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }

@ByTime = internal constant %struct.ComparatorClass { ptr @by_time }, align 8
@ByArrival = internal constant %struct.ComparatorClass { ptr @by_arrival }, align 8
@ByWork = internal constant %struct.ComparatorClass { ptr @by_work }, align 8
@ByPriority = internal constant %struct.ComparatorClass { ptr @by_priority }, align 8
@SlowDown = internal constant %struct.ActionClass { ptr @slow_down_fire }, align 8
@Event_class = internal constant %struct.ObjectClass { ptr @.str.1, ptr null, ptr null, ptr null }, align 8
@Job_class = internal constant %struct.ObjectClass { ptr @.str, ptr null, ptr null, ptr null }, align 8
@.str = private unnamed_addr constant [4 x i8] c"Job\00", align 1
@Recover = internal constant %struct.ActionClass { ptr @recover_fire }, align 8
@Arrive = internal constant %struct.ActionClass { ptr @arrive_fire }, align 8
@Depart = internal constant %struct.ActionClass { ptr @depart_fire }, align 8
@.str.1 = private unnamed_addr constant [6 x i8] c"Event\00", align 1

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %world = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %station = alloca ptr addrspace(1), align 8
  %i15 = alloca i32, align 4
  %i24 = alloca i64, align 8
  %event = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %world) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 32) #7
  store ptr addrspace(1) %call, ptr %world, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_heap(ptr noundef @ByTime) #7
  %0 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %agenda = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %agenda, align 8, !tbaa !10
  %call2 = call ptr addrspace(1) @new_refs(i32 noundef 24) #7
  %1 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %stations = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %1, i32 0, i32 1
  store ptr addrspace(1) %call2, ptr addrspace(1) %stations, align 8, !tbaa !13
  %call3 = call ptr addrspace(1) @new_random(i64 noundef 37) #7
  %2 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %random = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %2, i32 0, i32 2
  store ptr addrspace(1) %call3, ptr addrspace(1) %random, align 8, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %cmp = icmp slt i32 %3, 24
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %station) #6
  %call4 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call4, ptr %station, align 8, !tbaa !8
  %4 = load i32, ptr %i, align 4, !tbaa !2
  %rem = srem i32 %4, 3
  %cmp5 = icmp eq i32 %rem, 0
  br i1 %cmp5, label %cond.true, label %cond.false

cond.true:                                        ; preds = %for.body
  br label %cond.end

cond.false:                                       ; preds = %for.body
  %5 = load i32, ptr %i, align 4, !tbaa !2
  %rem6 = srem i32 %5, 3
  %cmp7 = icmp eq i32 %rem6, 1
  %6 = zext i1 %cmp7 to i64
  %cond = select i1 %cmp7, ptr @ByWork, ptr @ByPriority
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond8 = phi ptr [ @ByArrival, %cond.true ], [ %cond, %cond.false ]
  %call9 = call ptr addrspace(1) @new_heap(ptr noundef %cond8) #7
  %7 = load ptr addrspace(1), ptr %station, align 8, !tbaa !8
  %waiting = getelementptr inbounds nuw %struct.Station, ptr addrspace(1) %7, i32 0, i32 0
  store ptr addrspace(1) %call9, ptr addrspace(1) %waiting, align 8, !tbaa !15
  %8 = load ptr addrspace(1), ptr %station, align 8, !tbaa !8
  %speed = getelementptr inbounds nuw %struct.Station, ptr addrspace(1) %8, i32 0, i32 1
  store double 1.000000e+00, ptr addrspace(1) %speed, align 8, !tbaa !17
  %9 = load ptr addrspace(1), ptr %station, align 8, !tbaa !8
  %idle = getelementptr inbounds nuw %struct.Station, ptr addrspace(1) %9, i32 0, i32 2
  store i32 3, ptr addrspace(1) %idle, align 8, !tbaa !18
  %10 = load ptr addrspace(1), ptr %station, align 8, !tbaa !8
  %11 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %stations10 = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr addrspace(1), ptr addrspace(1) %stations10, align 8, !tbaa !13
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %15 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %stations11 = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr addrspace(1), ptr addrspace(1) %stations11, align 8, !tbaa !13
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call12 = call i32 @checked(i32 noundef %14, i32 noundef %17) #7
  %idxprom = sext i32 %call12 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %13, i64 %idxprom
  store ptr addrspace(1) %10, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %18 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %19 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %call13 = call double @draw(ptr addrspace(1) noundef %19, double noundef 2.000000e+01) #7
  %20 = load ptr addrspace(1), ptr %station, align 8, !tbaa !8
  %call14 = call ptr addrspace(1) @station_action(ptr noundef @SlowDown, ptr addrspace(1) noundef %20) #7
  call void @schedule(ptr addrspace(1) noundef %18, double noundef %call13, ptr addrspace(1) noundef %call14) #7
  call void @llvm.lifetime.end.p0(ptr %station) #6
  br label %for.inc

for.inc:                                          ; preds = %cond.end
  %21 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %21, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !23

for.end:                                          ; preds = %for.cond.cleanup
  call void @llvm.lifetime.start.p0(ptr %i15) #6
  store i32 0, ptr %i15, align 4, !tbaa !2
  br label %for.cond16

for.cond16:                                       ; preds = %for.inc21, %for.end
  %22 = load i32, ptr %i15, align 4, !tbaa !2
  %cmp17 = icmp slt i32 %22, 300
  br i1 %cmp17, label %for.body19, label %for.cond.cleanup18

for.cond.cleanup18:                               ; preds = %for.cond16
  call void @llvm.lifetime.end.p0(ptr %i15) #6
  br label %for.end23

for.body19:                                       ; preds = %for.cond16
  %23 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %call20 = call ptr addrspace(1) @new_job(ptr addrspace(1) noundef %24) #7
  call void @route(ptr addrspace(1) noundef %23, ptr addrspace(1) noundef %call20) #7
  br label %for.inc21

for.inc21:                                        ; preds = %for.body19
  %25 = load i32, ptr %i15, align 4, !tbaa !2
  %inc22 = add i32 %25, 1
  store i32 %inc22, ptr %i15, align 4, !tbaa !2
  br label %for.cond16, !llvm.loop !25

for.end23:                                        ; preds = %for.cond.cleanup18
  call void @llvm.lifetime.start.p0(ptr %i24) #6
  store i64 0, ptr %i24, align 8, !tbaa !6
  br label %for.cond25

for.cond25:                                       ; preds = %for.inc33, %for.end23
  %26 = load i64, ptr %i24, align 8, !tbaa !6
  %27 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp26 = icmp slt i64 %26, %27
  br i1 %cmp26, label %for.body28, label %for.cond.cleanup27

for.cond.cleanup27:                               ; preds = %for.cond25
  call void @llvm.lifetime.end.p0(ptr %i24) #6
  br label %for.end35

for.body28:                                       ; preds = %for.cond25
  call void @llvm.lifetime.start.p0(ptr %event) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %28 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %agenda29 = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %28, i32 0, i32 0
  %29 = load ptr addrspace(1), ptr addrspace(1) %agenda29, align 8, !tbaa !10
  %call30 = call ptr addrspace(1) @heap_take(ptr addrspace(1) noundef %29) #7
  store ptr addrspace(1) %call30, ptr %cast_, align 8, !tbaa !26
  %30 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  %tobool = icmp ne ptr addrspace(1) %30, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %for.body28
  %31 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %31, i32 0, i32 1
  %32 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !28
  %cmp31 = icmp ne ptr %32, @Event_class
  br i1 %cmp31, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %for.body28
  %33 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  store ptr addrspace(1) %33, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %34 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %34, ptr %event, align 8, !tbaa !8
  %35 = load ptr addrspace(1), ptr %event, align 8, !tbaa !8
  %time = getelementptr inbounds nuw %struct.Event, ptr addrspace(1) %35, i32 0, i32 3
  %36 = load double, ptr addrspace(1) %time, align 8, !tbaa !31
  %37 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %now = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %37, i32 0, i32 3
  store double %36, ptr addrspace(1) %now, align 8, !tbaa !34
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %38 = load ptr addrspace(1), ptr %event, align 8, !tbaa !8
  %action = getelementptr inbounds nuw %struct.Event, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %action, align 8, !tbaa !35
  store ptr addrspace(1) %39, ptr %receiver_, align 8, !tbaa !36
  %40 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !36
  %class32 = getelementptr inbounds nuw %struct.Action, ptr addrspace(1) %40, i32 0, i32 1
  %41 = load ptr, ptr addrspace(1) %class32, align 8, !tbaa !37
  %fire = getelementptr inbounds nuw %struct.ActionClass, ptr %41, i32 0, i32 0
  %42 = load ptr, ptr %fire, align 8, !tbaa !40
  %43 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !36
  %44 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  call void %42(ptr addrspace(1) noundef %43, ptr addrspace(1) noundef %44) #7
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  call void @llvm.lifetime.end.p0(ptr %event) #6
  br label %for.inc33

for.inc33:                                        ; preds = %if.end
  %45 = load i64, ptr %i24, align 8, !tbaa !6
  %inc34 = add i64 %45, 1
  store i64 %inc34, ptr %i24, align 8, !tbaa !6
  br label %for.cond25, !llvm.loop !42

for.end35:                                        ; preds = %for.cond.cleanup27
  %46 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %scheduled = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %46, i32 0, i32 5
  %47 = load i64, ptr addrspace(1) %scheduled, align 8, !tbaa !43
  call void @print_i64(i64 noundef %47) #7
  %48 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %finished = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %48, i32 0, i32 6
  %49 = load i64, ptr addrspace(1) %finished, align 8, !tbaa !44
  call void @print_i64(i64 noundef %49) #7
  %50 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %now36 = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %50, i32 0, i32 3
  %51 = load double, ptr addrspace(1) %now36, align 8, !tbaa !34
  %mul = fmul double %51, 1.000000e+03
  %conv = fptosi double %mul to i64
  call void @print_i64(i64 noundef %conv) #7
  %52 = load ptr addrspace(1), ptr %world, align 8, !tbaa !8
  %waited = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %52, i32 0, i32 4
  %53 = load double, ptr addrspace(1) %waited, align 8, !tbaa !45
  %mul37 = fmul double %53, 1.000000e+03
  %conv38 = fptosi double %mul37 to i64
  call void @print_i64(i64 noundef %conv38) #7
  call void @llvm.lifetime.end.p0(ptr %world) #6
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #2

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_heap(ptr noundef %order) #0 gc "statepoint-example" {
entry:
  %order.addr = alloca ptr, align 8
  %heap = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %order, ptr %order.addr, align 8, !tbaa !46
  call void @llvm.lifetime.start.p0(ptr %heap) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #7
  store ptr addrspace(1) %call, ptr %heap, align 8, !tbaa !8
  %call1 = call ptr addrspace(1) @new_list() #7
  %0 = load ptr addrspace(1), ptr %heap, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Heap, ptr addrspace(1) %0, i32 0, i32 0
  store ptr addrspace(1) %call1, ptr addrspace(1) %items, align 8, !tbaa !48
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call2 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store ptr addrspace(1) %call2, ptr %made_, align 8, !tbaa !8
  %1 = load ptr, ptr %order.addr, align 8, !tbaa !46
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Comparator, ptr addrspace(1) %2, i32 0, i32 1
  store ptr %1, ptr addrspace(1) %class, align 8, !tbaa !51
  %3 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %4 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %heap, align 8, !tbaa !8
  %order3 = getelementptr inbounds nuw %struct.Heap, ptr addrspace(1) %5, i32 0, i32 1
  store ptr addrspace(1) %4, ptr addrspace(1) %order3, align 8, !tbaa !53
  %6 = load ptr addrspace(1), ptr %heap, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %heap) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_refs(i32 noundef %length) #3 gc "statepoint-example" {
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
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !54
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !54
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !19
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !22
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_random(i64 noundef %seed) #3 gc "statepoint-example" {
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !55
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @checked(i32 noundef %index, i32 noundef %length) #3 gc "statepoint-example" {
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
define internal void @schedule(ptr addrspace(1) noundef %world, double noundef %delay, ptr addrspace(1) noundef %action) #0 gc "statepoint-example" {
entry:
  %world.addr = alloca ptr addrspace(1), align 8
  %delay.addr = alloca double, align 8
  %action.addr = alloca ptr addrspace(1), align 8
  %event = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %world, ptr %world.addr, align 8, !tbaa !8
  store double %delay, ptr %delay.addr, align 8, !tbaa !57
  store ptr addrspace(1) %action, ptr %action.addr, align 8, !tbaa !36
  call void @llvm.lifetime.start.p0(ptr %event) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 24) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Event_class, ptr addrspace(1) %class, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %event, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %action.addr, align 8, !tbaa !36
  %4 = load ptr addrspace(1), ptr %event, align 8, !tbaa !8
  %action1 = getelementptr inbounds nuw %struct.Event, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %action1, align 8, !tbaa !35
  %5 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %now = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %5, i32 0, i32 3
  %6 = load double, ptr addrspace(1) %now, align 8, !tbaa !34
  %7 = load double, ptr %delay.addr, align 8, !tbaa !57
  %add = fadd double %6, %7
  %8 = load ptr addrspace(1), ptr %event, align 8, !tbaa !8
  %time = getelementptr inbounds nuw %struct.Event, ptr addrspace(1) %8, i32 0, i32 3
  store double %add, ptr addrspace(1) %time, align 8, !tbaa !31
  %9 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %scheduled = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %9, i32 0, i32 5
  %10 = load i64, ptr addrspace(1) %scheduled, align 8, !tbaa !43
  %inc = add i64 %10, 1
  store i64 %inc, ptr addrspace(1) %scheduled, align 8, !tbaa !43
  %11 = load ptr addrspace(1), ptr %event, align 8, !tbaa !8
  %serial = getelementptr inbounds nuw %struct.Event, ptr addrspace(1) %11, i32 0, i32 4
  store i64 %10, ptr addrspace(1) %serial, align 8, !tbaa !58
  %12 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %agenda = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %12, i32 0, i32 0
  %13 = load ptr addrspace(1), ptr addrspace(1) %agenda, align 8, !tbaa !10
  %14 = load ptr addrspace(1), ptr %event, align 8, !tbaa !8
  call void @heap_add(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %14) #7
  call void @llvm.lifetime.end.p0(ptr %event) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal double @draw(ptr addrspace(1) noundef %world, double noundef %mean) #0 gc "statepoint-example" {
entry:
  %world.addr = alloca ptr addrspace(1), align 8
  %mean.addr = alloca double, align 8
  store ptr addrspace(1) %world, ptr %world.addr, align 8, !tbaa !8
  store double %mean, ptr %mean.addr, align 8, !tbaa !57
  %0 = load double, ptr %mean.addr, align 8, !tbaa !57
  %1 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %random = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !14
  %call = call i32 @below(ptr addrspace(1) noundef %2, i32 noundef 2000) #7
  %add = add i32 1, %call
  %conv = sitofp i32 %add to double
  %mul = fmul double %0, %conv
  %div = fdiv double %mul, 1.000000e+03
  ret double %div
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @station_action(ptr noundef %class, ptr addrspace(1) noundef %station) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %station.addr = alloca ptr addrspace(1), align 8
  %action = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %class, ptr %class.addr, align 8, !tbaa !59
  store ptr addrspace(1) %station, ptr %station.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %action) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !59
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Action, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !37
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %action, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %station.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %action, align 8, !tbaa !8
  %station2 = getelementptr inbounds nuw %struct.StationAction, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %station2, align 8, !tbaa !60
  %6 = load ptr addrspace(1), ptr %action, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %action) #6
  ret ptr addrspace(1) %6
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define internal void @route(ptr addrspace(1) noundef %world, ptr addrspace(1) noundef %job) #0 gc "statepoint-example" {
entry:
  %world.addr = alloca ptr addrspace(1), align 8
  %job.addr = alloca ptr addrspace(1), align 8
  %station = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %world, ptr %world.addr, align 8, !tbaa !8
  store ptr addrspace(1) %job, ptr %job.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %station) #6
  %0 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %stations = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %0, i32 0, i32 1
  %1 = load ptr addrspace(1), ptr addrspace(1) %stations, align 8, !tbaa !13
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %3 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %random = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !14
  %call = call i32 @below(ptr addrspace(1) noundef %4, i32 noundef 24) #7
  %5 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %stations1 = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr addrspace(1), ptr addrspace(1) %stations1, align 8, !tbaa !13
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %7) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %8, ptr %station, align 8, !tbaa !8
  %9 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %10 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %call3 = call double @draw(ptr addrspace(1) noundef %10, double noundef 2.000000e+00) #7
  %11 = load ptr addrspace(1), ptr %station, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %job.addr, align 8, !tbaa !8
  %call4 = call ptr addrspace(1) @job_action(ptr noundef @Arrive, ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %12) #7
  call void @schedule(ptr addrspace(1) noundef %9, double noundef %call3, ptr addrspace(1) noundef %call4) #7
  call void @llvm.lifetime.end.p0(ptr %station) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_job(ptr addrspace(1) noundef %world) #0 gc "statepoint-example" {
entry:
  %world.addr = alloca ptr addrspace(1), align 8
  %job = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %world, ptr %world.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %job) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 32) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Job_class, ptr addrspace(1) %class, align 8, !tbaa !28
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %job, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %random = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !14
  %call1 = call i32 @below(ptr addrspace(1) noundef %4, i32 noundef 4) #7
  %5 = load ptr addrspace(1), ptr %job, align 8, !tbaa !8
  %priority = getelementptr inbounds nuw %struct.Job, ptr addrspace(1) %5, i32 0, i32 4
  store i32 %call1, ptr addrspace(1) %priority, align 8, !tbaa !62
  %6 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %random2 = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load ptr addrspace(1), ptr addrspace(1) %random2, align 8, !tbaa !14
  %call3 = call i32 @below(ptr addrspace(1) noundef %7, i32 noundef 8) #7
  %add = add i32 1, %call3
  %8 = load ptr addrspace(1), ptr %job, align 8, !tbaa !8
  %visits = getelementptr inbounds nuw %struct.Job, ptr addrspace(1) %8, i32 0, i32 5
  store i32 %add, ptr addrspace(1) %visits, align 4, !tbaa !64
  %9 = load ptr addrspace(1), ptr %job, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %job) #6
  ret ptr addrspace(1) %9
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @heap_take(ptr addrspace(1) noundef %heap) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %heap.addr = alloca ptr addrspace(1), align 8
  %items = alloca ptr addrspace(1), align 8
  %least = alloca ptr addrspace(1), align 8
  %last = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %at = alloca i32, align 4
  %child = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %receiver_15 = alloca ptr addrspace(1), align 8
  %tmp17 = alloca i32, align 4
  store ptr addrspace(1) %heap, ptr %heap.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %items) #6
  %0 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.Heap, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !48
  store ptr addrspace(1) %1, ptr %items, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %least) #6
  %2 = load ptr addrspace(1), ptr %items, align 8, !tbaa !8
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %2, i32 noundef 0) #7
  store ptr addrspace(1) %call, ptr %least, align 8, !tbaa !26
  call void @llvm.lifetime.start.p0(ptr %last) #6
  %3 = load ptr addrspace(1), ptr %items, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @list_remove_last(ptr addrspace(1) noundef %3) #7
  store ptr addrspace(1) %call2, ptr %last, align 8, !tbaa !26
  %4 = load ptr addrspace(1), ptr %items, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !65
  %cmp = icmp eq i32 %5, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %6 = load ptr addrspace(1), ptr %least, align 8, !tbaa !26
  store ptr addrspace(1) %6, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup27

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %at) #6
  store i32 0, ptr %at, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %child) #6
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %7 = load i32, ptr %at, align 4, !tbaa !2
  %mul = mul i32 2, %7
  %add = add i32 %mul, 1
  store i32 %add, ptr %child, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %items, align 8, !tbaa !8
  %size3 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %size3, align 8, !tbaa !65
  %cmp4 = icmp slt i32 %add, %9
  br i1 %cmp4, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  br label %cleanup

for.body:                                         ; preds = %for.cond
  %10 = load i32, ptr %child, align 4, !tbaa !2
  %add5 = add i32 %10, 1
  %11 = load ptr addrspace(1), ptr %items, align 8, !tbaa !8
  %size6 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !65
  %cmp7 = icmp slt i32 %add5, %12
  br i1 %cmp7, label %land.lhs.true, label %if.end14

land.lhs.true:                                    ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %13 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %order = getelementptr inbounds nuw %struct.Heap, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load ptr addrspace(1), ptr addrspace(1) %order, align 8, !tbaa !53
  store ptr addrspace(1) %14, ptr %receiver_, align 8, !tbaa !67
  %15 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !67
  %class = getelementptr inbounds nuw %struct.Comparator, ptr addrspace(1) %15, i32 0, i32 1
  %16 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !51
  %compare = getelementptr inbounds nuw %struct.ComparatorClass, ptr %16, i32 0, i32 0
  %17 = load ptr, ptr %compare, align 8, !tbaa !68
  %18 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !67
  %19 = load ptr addrspace(1), ptr %items, align 8, !tbaa !8
  %20 = load i32, ptr %child, align 4, !tbaa !2
  %add8 = add i32 %20, 1
  %call9 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %19, i32 noundef %add8) #7
  %21 = load ptr addrspace(1), ptr %items, align 8, !tbaa !8
  %22 = load i32, ptr %child, align 4, !tbaa !2
  %call10 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %21, i32 noundef %22) #7
  %call11 = call i32 %17(ptr addrspace(1) noundef %18, ptr addrspace(1) noundef %call9, ptr addrspace(1) noundef %call10) #7
  store i32 %call11, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %23 = load i32, ptr %tmp, align 4, !tbaa !2
  %cmp12 = icmp slt i32 %23, 0
  br i1 %cmp12, label %if.then13, label %if.end14

if.then13:                                        ; preds = %land.lhs.true
  %24 = load i32, ptr %child, align 4, !tbaa !2
  %inc = add i32 %24, 1
  store i32 %inc, ptr %child, align 4, !tbaa !2
  br label %if.end14

if.end14:                                         ; preds = %if.then13, %land.lhs.true, %for.body
  call void @llvm.lifetime.start.p0(ptr %receiver_15) #6
  %25 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %order16 = getelementptr inbounds nuw %struct.Heap, ptr addrspace(1) %25, i32 0, i32 1
  %26 = load ptr addrspace(1), ptr addrspace(1) %order16, align 8, !tbaa !53
  store ptr addrspace(1) %26, ptr %receiver_15, align 8, !tbaa !67
  %27 = load ptr addrspace(1), ptr %receiver_15, align 8, !tbaa !67
  %class18 = getelementptr inbounds nuw %struct.Comparator, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load ptr, ptr addrspace(1) %class18, align 8, !tbaa !51
  %compare19 = getelementptr inbounds nuw %struct.ComparatorClass, ptr %28, i32 0, i32 0
  %29 = load ptr, ptr %compare19, align 8, !tbaa !68
  %30 = load ptr addrspace(1), ptr %receiver_15, align 8, !tbaa !67
  %31 = load ptr addrspace(1), ptr %last, align 8, !tbaa !26
  %32 = load ptr addrspace(1), ptr %items, align 8, !tbaa !8
  %33 = load i32, ptr %child, align 4, !tbaa !2
  %call20 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %32, i32 noundef %33) #7
  %call21 = call i32 %29(ptr addrspace(1) noundef %30, ptr addrspace(1) noundef %31, ptr addrspace(1) noundef %call20) #7
  store i32 %call21, ptr %tmp17, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_15) #6
  %34 = load i32, ptr %tmp17, align 4, !tbaa !2
  %cmp22 = icmp sle i32 %34, 0
  br i1 %cmp22, label %if.then23, label %if.end24

if.then23:                                        ; preds = %if.end14
  store i32 2, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end24:                                         ; preds = %if.end14
  %35 = load ptr addrspace(1), ptr %items, align 8, !tbaa !8
  %36 = load i32, ptr %at, align 4, !tbaa !2
  %37 = load ptr addrspace(1), ptr %items, align 8, !tbaa !8
  %38 = load i32, ptr %child, align 4, !tbaa !2
  %call25 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %37, i32 noundef %38) #7
  call void @list_set(ptr addrspace(1) noundef %35, i32 noundef %36, ptr addrspace(1) noundef %call25) #7
  br label %for.inc

for.inc:                                          ; preds = %if.end24
  %39 = load i32, ptr %child, align 4, !tbaa !2
  store i32 %39, ptr %at, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !70

cleanup:                                          ; preds = %if.then23, %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %child) #6
  br label %for.end

for.end:                                          ; preds = %cleanup
  %40 = load ptr addrspace(1), ptr %items, align 8, !tbaa !8
  %41 = load i32, ptr %at, align 4, !tbaa !2
  %42 = load ptr addrspace(1), ptr %last, align 8, !tbaa !26
  call void @list_set(ptr addrspace(1) noundef %40, i32 noundef %41, ptr addrspace(1) noundef %42) #7
  %43 = load ptr addrspace(1), ptr %least, align 8, !tbaa !26
  store ptr addrspace(1) %43, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %at) #6
  br label %cleanup27

cleanup27:                                        ; preds = %for.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %last) #6
  call void @llvm.lifetime.end.p0(ptr %least) #6
  call void @llvm.lifetime.end.p0(ptr %items) #6
  %44 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %44
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

declare dso_local void @print_i64(i64 noundef) #2

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_list() #3 gc "statepoint-example" {
entry:
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal i32 @by_time(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %x = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %y = alloca ptr addrspace(1), align 8
  %cast_1 = alloca ptr addrspace(1), align 8
  %tmp8 = alloca ptr addrspace(1), align 8
  %order = alloca i32, align 4
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !26
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !26
  call void @llvm.lifetime.start.p0(ptr %x) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !26
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !26
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !28
  %cmp = icmp ne ptr %3, @Event_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %5, ptr %x, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %y) #6
  call void @llvm.lifetime.start.p0(ptr %cast_1) #6
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !26
  store ptr addrspace(1) %6, ptr %cast_1, align 8, !tbaa !26
  %7 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !26
  %tobool2 = icmp ne ptr addrspace(1) %7, null
  br i1 %tobool2, label %land.lhs.true3, label %if.end7

land.lhs.true3:                                   ; preds = %if.end
  %8 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !26
  %class4 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !28
  %cmp5 = icmp ne ptr %9, @Event_class
  br i1 %cmp5, label %if.then6, label %if.end7

if.then6:                                         ; preds = %land.lhs.true3
  call void @fail() #8
  unreachable

if.end7:                                          ; preds = %land.lhs.true3, %if.end
  %10 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !26
  store ptr addrspace(1) %10, ptr %tmp8, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_1) #6
  %11 = load ptr addrspace(1), ptr %tmp8, align 8, !tbaa !8
  store ptr addrspace(1) %11, ptr %y, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %order) #6
  %12 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %time = getelementptr inbounds nuw %struct.Event, ptr addrspace(1) %12, i32 0, i32 3
  %13 = load double, ptr addrspace(1) %time, align 8, !tbaa !31
  %14 = load ptr addrspace(1), ptr %y, align 8, !tbaa !8
  %time9 = getelementptr inbounds nuw %struct.Event, ptr addrspace(1) %14, i32 0, i32 3
  %15 = load double, ptr addrspace(1) %time9, align 8, !tbaa !31
  %call = call i32 @compare_doubles(double noundef %13, double noundef %15) #7
  store i32 %call, ptr %order, align 4, !tbaa !2
  %16 = load i32, ptr %order, align 4, !tbaa !2
  %cmp10 = icmp ne i32 %16, 0
  br i1 %cmp10, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end7
  %17 = load i32, ptr %order, align 4, !tbaa !2
  br label %cond.end18

cond.false:                                       ; preds = %if.end7
  %18 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %serial = getelementptr inbounds nuw %struct.Event, ptr addrspace(1) %18, i32 0, i32 4
  %19 = load i64, ptr addrspace(1) %serial, align 8, !tbaa !58
  %20 = load ptr addrspace(1), ptr %y, align 8, !tbaa !8
  %serial11 = getelementptr inbounds nuw %struct.Event, ptr addrspace(1) %20, i32 0, i32 4
  %21 = load i64, ptr addrspace(1) %serial11, align 8, !tbaa !58
  %cmp12 = icmp slt i64 %19, %21
  br i1 %cmp12, label %cond.true13, label %cond.false14

cond.true13:                                      ; preds = %cond.false
  br label %cond.end

cond.false14:                                     ; preds = %cond.false
  %22 = load ptr addrspace(1), ptr %x, align 8, !tbaa !8
  %serial15 = getelementptr inbounds nuw %struct.Event, ptr addrspace(1) %22, i32 0, i32 4
  %23 = load i64, ptr addrspace(1) %serial15, align 8, !tbaa !58
  %24 = load ptr addrspace(1), ptr %y, align 8, !tbaa !8
  %serial16 = getelementptr inbounds nuw %struct.Event, ptr addrspace(1) %24, i32 0, i32 4
  %25 = load i64, ptr addrspace(1) %serial16, align 8, !tbaa !58
  %cmp17 = icmp sgt i64 %23, %25
  %conv = zext i1 %cmp17 to i32
  br label %cond.end

cond.end:                                         ; preds = %cond.false14, %cond.true13
  %cond = phi i32 [ -1, %cond.true13 ], [ %conv, %cond.false14 ]
  br label %cond.end18

cond.end18:                                       ; preds = %cond.end, %cond.true
  %cond19 = phi i32 [ %17, %cond.true ], [ %cond, %cond.end ]
  call void @llvm.lifetime.end.p0(ptr %order) #6
  call void @llvm.lifetime.end.p0(ptr %y) #6
  call void @llvm.lifetime.end.p0(ptr %x) #6
  ret i32 %cond19
}

; Function Attrs: nounwind uwtable
define internal i32 @compare_doubles(double noundef %a, double noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca double, align 8
  %b.addr = alloca double, align 8
  store double %a, ptr %a.addr, align 8, !tbaa !57
  store double %b, ptr %b.addr, align 8, !tbaa !57
  %0 = load double, ptr %a.addr, align 8, !tbaa !57
  %1 = load double, ptr %b.addr, align 8, !tbaa !57
  %cmp = fcmp olt double %0, %1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  br label %cond.end

cond.false:                                       ; preds = %entry
  %2 = load double, ptr %a.addr, align 8, !tbaa !57
  %3 = load double, ptr %b.addr, align 8, !tbaa !57
  %cmp1 = fcmp ogt double %2, %3
  %conv = zext i1 %cmp1 to i32
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ -1, %cond.true ], [ %conv, %cond.false ]
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal i32 @by_arrival(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %cast_1 = alloca ptr addrspace(1), align 8
  %tmp8 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !26
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !26
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !26
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !26
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !28
  %cmp = icmp ne ptr %3, @Job_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %queued = getelementptr inbounds nuw %struct.Job, ptr addrspace(1) %5, i32 0, i32 2
  %6 = load double, ptr addrspace(1) %queued, align 8, !tbaa !71
  call void @llvm.lifetime.start.p0(ptr %cast_1) #6
  %7 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !26
  store ptr addrspace(1) %7, ptr %cast_1, align 8, !tbaa !26
  %8 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !26
  %tobool2 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool2, label %land.lhs.true3, label %if.end7

land.lhs.true3:                                   ; preds = %if.end
  %9 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !26
  %class4 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !28
  %cmp5 = icmp ne ptr %10, @Job_class
  br i1 %cmp5, label %if.then6, label %if.end7

if.then6:                                         ; preds = %land.lhs.true3
  call void @fail() #8
  unreachable

if.end7:                                          ; preds = %land.lhs.true3, %if.end
  %11 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !26
  store ptr addrspace(1) %11, ptr %tmp8, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_1) #6
  %12 = load ptr addrspace(1), ptr %tmp8, align 8, !tbaa !8
  %queued9 = getelementptr inbounds nuw %struct.Job, ptr addrspace(1) %12, i32 0, i32 2
  %13 = load double, ptr addrspace(1) %queued9, align 8, !tbaa !71
  %call = call i32 @compare_doubles(double noundef %6, double noundef %13) #7
  ret i32 %call
}

; Function Attrs: nounwind uwtable
define internal i32 @by_work(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %cast_1 = alloca ptr addrspace(1), align 8
  %tmp8 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !26
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !26
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !26
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !26
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !28
  %cmp = icmp ne ptr %3, @Job_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %work = getelementptr inbounds nuw %struct.Job, ptr addrspace(1) %5, i32 0, i32 3
  %6 = load double, ptr addrspace(1) %work, align 8, !tbaa !72
  call void @llvm.lifetime.start.p0(ptr %cast_1) #6
  %7 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !26
  store ptr addrspace(1) %7, ptr %cast_1, align 8, !tbaa !26
  %8 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !26
  %tobool2 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool2, label %land.lhs.true3, label %if.end7

land.lhs.true3:                                   ; preds = %if.end
  %9 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !26
  %class4 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !28
  %cmp5 = icmp ne ptr %10, @Job_class
  br i1 %cmp5, label %if.then6, label %if.end7

if.then6:                                         ; preds = %land.lhs.true3
  call void @fail() #8
  unreachable

if.end7:                                          ; preds = %land.lhs.true3, %if.end
  %11 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !26
  store ptr addrspace(1) %11, ptr %tmp8, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_1) #6
  %12 = load ptr addrspace(1), ptr %tmp8, align 8, !tbaa !8
  %work9 = getelementptr inbounds nuw %struct.Job, ptr addrspace(1) %12, i32 0, i32 3
  %13 = load double, ptr addrspace(1) %work9, align 8, !tbaa !72
  %call = call i32 @compare_doubles(double noundef %6, double noundef %13) #7
  ret i32 %call
}

; Function Attrs: nounwind uwtable
define internal i32 @by_priority(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  %order = alloca i32, align 4
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %cast_1 = alloca ptr addrspace(1), align 8
  %tmp8 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !26
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !26
  call void @llvm.lifetime.start.p0(ptr %order) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %0 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !26
  store ptr addrspace(1) %0, ptr %cast_, align 8, !tbaa !26
  %1 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !28
  %cmp = icmp ne ptr %3, @Job_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  store ptr addrspace(1) %4, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %5 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %priority = getelementptr inbounds nuw %struct.Job, ptr addrspace(1) %5, i32 0, i32 4
  %6 = load i32, ptr addrspace(1) %priority, align 8, !tbaa !62
  call void @llvm.lifetime.start.p0(ptr %cast_1) #6
  %7 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !26
  store ptr addrspace(1) %7, ptr %cast_1, align 8, !tbaa !26
  %8 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !26
  %tobool2 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool2, label %land.lhs.true3, label %if.end7

land.lhs.true3:                                   ; preds = %if.end
  %9 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !26
  %class4 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !28
  %cmp5 = icmp ne ptr %10, @Job_class
  br i1 %cmp5, label %if.then6, label %if.end7

if.then6:                                         ; preds = %land.lhs.true3
  call void @fail() #8
  unreachable

if.end7:                                          ; preds = %land.lhs.true3, %if.end
  %11 = load ptr addrspace(1), ptr %cast_1, align 8, !tbaa !26
  store ptr addrspace(1) %11, ptr %tmp8, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_1) #6
  %12 = load ptr addrspace(1), ptr %tmp8, align 8, !tbaa !8
  %priority9 = getelementptr inbounds nuw %struct.Job, ptr addrspace(1) %12, i32 0, i32 4
  %13 = load i32, ptr addrspace(1) %priority9, align 8, !tbaa !62
  %sub = sub i32 %6, %13
  store i32 %sub, ptr %order, align 4, !tbaa !2
  %14 = load i32, ptr %order, align 4, !tbaa !2
  %cmp10 = icmp ne i32 %14, 0
  br i1 %cmp10, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end7
  %15 = load i32, ptr %order, align 4, !tbaa !2
  br label %cond.end

cond.false:                                       ; preds = %if.end7
  %16 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %17 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !26
  %18 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !26
  %call = call i32 @by_arrival(ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17, ptr addrspace(1) noundef %18) #7
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %15, %cond.true ], [ %call, %cond.false ]
  call void @llvm.lifetime.end.p0(ptr %order) #6
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal void @heap_add(ptr addrspace(1) noundef %heap, ptr addrspace(1) noundef %item) #0 gc "statepoint-example" {
entry:
  %heap.addr = alloca ptr addrspace(1), align 8
  %item.addr = alloca ptr addrspace(1), align 8
  %at = alloca i32, align 4
  %parent = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  store ptr addrspace(1) %heap, ptr %heap.addr, align 8, !tbaa !8
  store ptr addrspace(1) %item, ptr %item.addr, align 8, !tbaa !26
  call void @llvm.lifetime.start.p0(ptr %at) #6
  %0 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.Heap, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !48
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !65
  store i32 %2, ptr %at, align 4, !tbaa !2
  %3 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.Heap, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !48
  %5 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !26
  call void @list_add(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %5) #7
  br label %while.cond

while.cond:                                       ; preds = %cleanup.cont, %entry
  %6 = load i32, ptr %at, align 4, !tbaa !2
  %cmp = icmp sgt i32 %6, 0
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  call void @llvm.lifetime.start.p0(ptr %parent) #6
  %7 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.Heap, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !48
  %9 = load i32, ptr %at, align 4, !tbaa !2
  %sub = sub i32 %9, 1
  %div = sdiv i32 %sub, 2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %8, i32 noundef %div) #7
  store ptr addrspace(1) %call, ptr %parent, align 8, !tbaa !26
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %10 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %order = getelementptr inbounds nuw %struct.Heap, ptr addrspace(1) %10, i32 0, i32 1
  %11 = load ptr addrspace(1), ptr addrspace(1) %order, align 8, !tbaa !53
  store ptr addrspace(1) %11, ptr %receiver_, align 8, !tbaa !67
  %12 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !67
  %class = getelementptr inbounds nuw %struct.Comparator, ptr addrspace(1) %12, i32 0, i32 1
  %13 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !51
  %compare = getelementptr inbounds nuw %struct.ComparatorClass, ptr %13, i32 0, i32 0
  %14 = load ptr, ptr %compare, align 8, !tbaa !68
  %15 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !67
  %16 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !26
  %17 = load ptr addrspace(1), ptr %parent, align 8, !tbaa !26
  %call3 = call i32 %14(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %17) #7
  store i32 %call3, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %18 = load i32, ptr %tmp, align 4, !tbaa !2
  %cmp4 = icmp sge i32 %18, 0
  br i1 %cmp4, label %if.then, label %if.end

if.then:                                          ; preds = %while.body
  store i32 3, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %while.body
  %19 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %items5 = getelementptr inbounds nuw %struct.Heap, ptr addrspace(1) %19, i32 0, i32 0
  %20 = load ptr addrspace(1), ptr addrspace(1) %items5, align 8, !tbaa !48
  %21 = load i32, ptr %at, align 4, !tbaa !2
  %22 = load ptr addrspace(1), ptr %parent, align 8, !tbaa !26
  call void @list_set(ptr addrspace(1) noundef %20, i32 noundef %21, ptr addrspace(1) noundef %22) #7
  %23 = load i32, ptr %at, align 4, !tbaa !2
  %sub6 = sub i32 %23, 1
  %div7 = sdiv i32 %sub6, 2
  store i32 %div7, ptr %at, align 4, !tbaa !2
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %parent) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %unreachable [
    i32 0, label %cleanup.cont
    i32 3, label %while.end
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %while.cond, !llvm.loop !73

while.end:                                        ; preds = %cleanup, %while.cond
  %24 = load ptr addrspace(1), ptr %heap.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.Heap, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !48
  %26 = load i32, ptr %at, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !26
  call void @list_set(ptr addrspace(1) noundef %25, i32 noundef %26, ptr addrspace(1) noundef %27) #7
  call void @llvm.lifetime.end.p0(ptr %at) #6
  ret void

unreachable:                                      ; preds = %cleanup
  unreachable
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @list_add(ptr addrspace(1) noundef %list, ptr addrspace(1) noundef %item) #3 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %item.addr = alloca ptr addrspace(1), align 8
  %larger = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store ptr addrspace(1) %item, ptr %item.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !74
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !65
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !74
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !74
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size4, align 8, !tbaa !65
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size5, align 8, !tbaa !65
  %div = sdiv i32 %12, 2
  %add = add i32 %10, %div
  br label %cond.end

cond.false:                                       ; preds = %if.then
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %add, %cond.true ], [ 10, %cond.false ]
  %call = call ptr addrspace(1) @new_refs(i32 noundef %cond) #7
  store ptr addrspace(1) %call, ptr %larger, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %cond.end
  %13 = load i32, ptr %i, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size6 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %14, i32 0, i32 1
  %15 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !65
  %cmp7 = icmp slt i32 %13, %15
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !74
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !74
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !22
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !19
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !22
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !75

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !74
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !74
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !19
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !65
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !74
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !22
  %call23 = call i32 @checked(i32 noundef %37, i32 noundef %40) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx25, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size26, align 8, !tbaa !65
  %inc27 = add i32 %42, 1
  store i32 %inc27, ptr addrspace(1) %size26, align 8, !tbaa !65
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @list_get(ptr addrspace(1) noundef %list, i32 noundef %index) #3 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !74
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !65
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !74
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @list_set(ptr addrspace(1) noundef %list, i32 noundef %index, ptr addrspace(1) noundef %item) #3 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  %item.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  store ptr addrspace(1) %item, ptr %item.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !74
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !19
  %4 = load i32, ptr %index.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %size, align 8, !tbaa !65
  %call = call i32 @checked(i32 noundef %4, i32 noundef %6) #7
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !74
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %8, i32 0, i32 1
  %9 = load i32, ptr addrspace(1) %length, align 8, !tbaa !22
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %9) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  store ptr addrspace(1) %0, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal i32 @below(ptr addrspace(1) noundef %random, i32 noundef %bound) #3 gc "statepoint-example" {
entry:
  %random.addr = alloca ptr addrspace(1), align 8
  %bound.addr = alloca i32, align 4
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %bound, ptr %bound.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !55
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !55
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !55
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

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
define internal void @slow_down_fire(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %world) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %world.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %world, ptr %world.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %station = getelementptr inbounds nuw %struct.StationAction, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %station, align 8, !tbaa !60
  %speed = getelementptr inbounds nuw %struct.Station, ptr addrspace(1) %2, i32 0, i32 1
  store double 2.500000e-01, ptr addrspace(1) %speed, align 8, !tbaa !17
  %3 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %call = call double @draw(ptr addrspace(1) noundef %4, double noundef 3.000000e+00) #7
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %station1 = getelementptr inbounds nuw %struct.StationAction, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %station1, align 8, !tbaa !60
  %call2 = call ptr addrspace(1) @station_action(ptr noundef @Recover, ptr addrspace(1) noundef %6) #7
  call void @schedule(ptr addrspace(1) noundef %3, double noundef %call, ptr addrspace(1) noundef %call2) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @recover_fire(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %world) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %world.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %world, ptr %world.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %station = getelementptr inbounds nuw %struct.StationAction, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %station, align 8, !tbaa !60
  %speed = getelementptr inbounds nuw %struct.Station, ptr addrspace(1) %2, i32 0, i32 1
  store double 1.000000e+00, ptr addrspace(1) %speed, align 8, !tbaa !17
  %3 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %call = call double @draw(ptr addrspace(1) noundef %4, double noundef 2.000000e+01) #7
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %station1 = getelementptr inbounds nuw %struct.StationAction, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %station1, align 8, !tbaa !60
  %call2 = call ptr addrspace(1) @station_action(ptr noundef @SlowDown, ptr addrspace(1) noundef %6) #7
  call void @schedule(ptr addrspace(1) noundef %3, double noundef %call, ptr addrspace(1) noundef %call2) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @job_action(ptr noundef %class, ptr addrspace(1) noundef %station, ptr addrspace(1) noundef %job) #0 gc "statepoint-example" {
entry:
  %class.addr = alloca ptr, align 8
  %station.addr = alloca ptr addrspace(1), align 8
  %job.addr = alloca ptr addrspace(1), align 8
  %action = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr %class, ptr %class.addr, align 8, !tbaa !59
  store ptr addrspace(1) %station, ptr %station.addr, align 8, !tbaa !8
  store ptr addrspace(1) %job, ptr %job.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %action) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr, ptr %class.addr, align 8, !tbaa !59
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class1 = getelementptr inbounds nuw %struct.Action, ptr addrspace(1) %1, i32 0, i32 1
  store ptr %0, ptr addrspace(1) %class1, align 8, !tbaa !37
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %3 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %action, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %station.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %action, align 8, !tbaa !8
  %station2 = getelementptr inbounds nuw %struct.JobAction, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %4, ptr addrspace(1) %station2, align 8, !tbaa !76
  %6 = load ptr addrspace(1), ptr %job.addr, align 8, !tbaa !8
  %7 = load ptr addrspace(1), ptr %action, align 8, !tbaa !8
  %job3 = getelementptr inbounds nuw %struct.JobAction, ptr addrspace(1) %7, i32 0, i32 1
  store ptr addrspace(1) %6, ptr addrspace(1) %job3, align 8, !tbaa !78
  %8 = load ptr addrspace(1), ptr %action, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %action) #6
  ret ptr addrspace(1) %8
}

; Function Attrs: nounwind uwtable
define internal void @arrive_fire(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %world) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %world.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %world, ptr %world.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %now = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %1, i32 0, i32 3
  %2 = load double, ptr addrspace(1) %now, align 8, !tbaa !34
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %job = getelementptr inbounds nuw %struct.JobAction, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr addrspace(1), ptr addrspace(1) %job, align 8, !tbaa !78
  %queued = getelementptr inbounds nuw %struct.Job, ptr addrspace(1) %4, i32 0, i32 2
  store double %2, ptr addrspace(1) %queued, align 8, !tbaa !71
  %5 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %call = call double @draw(ptr addrspace(1) noundef %5, double noundef 1.000000e+00) #7
  %6 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %job1 = getelementptr inbounds nuw %struct.JobAction, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr addrspace(1), ptr addrspace(1) %job1, align 8, !tbaa !78
  %work = getelementptr inbounds nuw %struct.Job, ptr addrspace(1) %7, i32 0, i32 3
  store double %call, ptr addrspace(1) %work, align 8, !tbaa !72
  %8 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %station = getelementptr inbounds nuw %struct.JobAction, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %station, align 8, !tbaa !76
  %waiting = getelementptr inbounds nuw %struct.Station, ptr addrspace(1) %9, i32 0, i32 0
  %10 = load ptr addrspace(1), ptr addrspace(1) %waiting, align 8, !tbaa !15
  %11 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %job2 = getelementptr inbounds nuw %struct.JobAction, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr addrspace(1), ptr addrspace(1) %job2, align 8, !tbaa !78
  call void @heap_add(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %12) #7
  %13 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %14 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %station3 = getelementptr inbounds nuw %struct.JobAction, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %station3, align 8, !tbaa !76
  call void @serve(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %15) #7
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @serve(ptr addrspace(1) noundef %world, ptr addrspace(1) noundef %station) #0 gc "statepoint-example" {
entry:
  %world.addr = alloca ptr addrspace(1), align 8
  %station.addr = alloca ptr addrspace(1), align 8
  %job = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %world, ptr %world.addr, align 8, !tbaa !8
  store ptr addrspace(1) %station, ptr %station.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %station.addr, align 8, !tbaa !8
  %idle = getelementptr inbounds nuw %struct.Station, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i32, ptr addrspace(1) %idle, align 8, !tbaa !18
  %cmp = icmp eq i32 %1, 0
  br i1 %cmp, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %station.addr, align 8, !tbaa !8
  %waiting = getelementptr inbounds nuw %struct.Station, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %waiting, align 8, !tbaa !15
  %items = getelementptr inbounds nuw %struct.Heap, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !48
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !65
  %cmp1 = icmp eq i32 %5, 0
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  br label %return

if.end:                                           ; preds = %lor.lhs.false
  call void @llvm.lifetime.start.p0(ptr %job) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %6 = load ptr addrspace(1), ptr %station.addr, align 8, !tbaa !8
  %waiting2 = getelementptr inbounds nuw %struct.Station, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %waiting2, align 8, !tbaa !15
  %call = call ptr addrspace(1) @heap_take(ptr addrspace(1) noundef %7) #7
  store ptr addrspace(1) %call, ptr %cast_, align 8, !tbaa !26
  %8 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  %tobool = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool, label %land.lhs.true, label %if.end5

land.lhs.true:                                    ; preds = %if.end
  %9 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !28
  %cmp3 = icmp ne ptr %10, @Job_class
  br i1 %cmp3, label %if.then4, label %if.end5

if.then4:                                         ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end5:                                          ; preds = %land.lhs.true, %if.end
  %11 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !26
  store ptr addrspace(1) %11, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %12 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %12, ptr %job, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %station.addr, align 8, !tbaa !8
  %idle6 = getelementptr inbounds nuw %struct.Station, ptr addrspace(1) %13, i32 0, i32 2
  %14 = load i32, ptr addrspace(1) %idle6, align 8, !tbaa !18
  %dec = add i32 %14, -1
  store i32 %dec, ptr addrspace(1) %idle6, align 8, !tbaa !18
  %15 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %now = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %15, i32 0, i32 3
  %16 = load double, ptr addrspace(1) %now, align 8, !tbaa !34
  %17 = load ptr addrspace(1), ptr %job, align 8, !tbaa !8
  %queued = getelementptr inbounds nuw %struct.Job, ptr addrspace(1) %17, i32 0, i32 2
  %18 = load double, ptr addrspace(1) %queued, align 8, !tbaa !71
  %sub = fsub double %16, %18
  %19 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %waited = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %19, i32 0, i32 4
  %20 = load double, ptr addrspace(1) %waited, align 8, !tbaa !45
  %add = fadd double %20, %sub
  store double %add, ptr addrspace(1) %waited, align 8, !tbaa !45
  %21 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %22 = load ptr addrspace(1), ptr %job, align 8, !tbaa !8
  %work = getelementptr inbounds nuw %struct.Job, ptr addrspace(1) %22, i32 0, i32 3
  %23 = load double, ptr addrspace(1) %work, align 8, !tbaa !72
  %24 = load ptr addrspace(1), ptr %station.addr, align 8, !tbaa !8
  %speed = getelementptr inbounds nuw %struct.Station, ptr addrspace(1) %24, i32 0, i32 1
  %25 = load double, ptr addrspace(1) %speed, align 8, !tbaa !17
  %div = fdiv double %23, %25
  %26 = load ptr addrspace(1), ptr %station.addr, align 8, !tbaa !8
  %27 = load ptr addrspace(1), ptr %job, align 8, !tbaa !8
  %call7 = call ptr addrspace(1) @job_action(ptr noundef @Depart, ptr addrspace(1) noundef %26, ptr addrspace(1) noundef %27) #7
  call void @schedule(ptr addrspace(1) noundef %21, double noundef %div, ptr addrspace(1) noundef %call7) #7
  call void @llvm.lifetime.end.p0(ptr %job) #6
  br label %return

return:                                           ; preds = %if.end5, %if.then
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @depart_fire(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %world) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %world.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %world, ptr %world.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %station = getelementptr inbounds nuw %struct.JobAction, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %station, align 8, !tbaa !76
  %idle = getelementptr inbounds nuw %struct.Station, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load i32, ptr addrspace(1) %idle, align 8, !tbaa !18
  %inc = add i32 %3, 1
  store i32 %inc, ptr addrspace(1) %idle, align 8, !tbaa !18
  %4 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %station1 = getelementptr inbounds nuw %struct.JobAction, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %station1, align 8, !tbaa !76
  call void @serve(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %6) #7
  %7 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %job = getelementptr inbounds nuw %struct.JobAction, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load ptr addrspace(1), ptr addrspace(1) %job, align 8, !tbaa !78
  %visits = getelementptr inbounds nuw %struct.Job, ptr addrspace(1) %8, i32 0, i32 5
  %9 = load i32, ptr addrspace(1) %visits, align 4, !tbaa !64
  %dec = add i32 %9, -1
  store i32 %dec, ptr addrspace(1) %visits, align 4, !tbaa !64
  %cmp = icmp sgt i32 %dec, 0
  br i1 %cmp, label %if.then, label %if.else

if.then:                                          ; preds = %entry
  %10 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %11 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %job2 = getelementptr inbounds nuw %struct.JobAction, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load ptr addrspace(1), ptr addrspace(1) %job2, align 8, !tbaa !78
  call void @route(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %12) #7
  br label %if.end

if.else:                                          ; preds = %entry
  %13 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %finished = getelementptr inbounds nuw %struct.World, ptr addrspace(1) %13, i32 0, i32 6
  %14 = load i64, ptr addrspace(1) %finished, align 8, !tbaa !44
  %inc3 = add i64 %14, 1
  store i64 %inc3, ptr addrspace(1) %finished, align 8, !tbaa !44
  %15 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %16 = load ptr addrspace(1), ptr %world.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @new_job(ptr addrspace(1) noundef %16) #7
  call void @route(ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %call) #7
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret void
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @list_remove_last(ptr addrspace(1) noundef %list) #3 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %item = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %item) #6
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %1, i32 0, i32 1
  %2 = load i32, ptr addrspace(1) %size, align 8, !tbaa !65
  %sub = sub i32 %2, 1
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %0, i32 noundef %sub) #7
  store ptr addrspace(1) %call, ptr %item, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size1, align 8, !tbaa !65
  %sub2 = sub i32 %5, 1
  call void @list_set(ptr addrspace(1) noundef %3, i32 noundef %sub2, ptr addrspace(1) noundef null) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size3 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load i32, ptr addrspace(1) %size3, align 8, !tbaa !65
  %dec = add i32 %7, -1
  store i32 %dec, ptr addrspace(1) %size3, align 8, !tbaa !65
  %8 = load ptr addrspace(1), ptr %item, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %item) #6
  ret ptr addrspace(1) %8
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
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
!10 = !{!11, !9, i64 0}
!11 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16, !12, i64 24, !12, i64 32, !7, i64 40, !7, i64 48}
!12 = !{!"double", !4, i64 0}
!13 = !{!11, !9, i64 8}
!14 = !{!11, !9, i64 16}
!15 = !{!16, !9, i64 0}
!16 = !{!"", !9, i64 0, !12, i64 8, !3, i64 16}
!17 = !{!16, !12, i64 8}
!18 = !{!16, !3, i64 16}
!19 = !{!20, !21, i64 0}
!20 = !{!"", !21, i64 0, !3, i64 8, !3, i64 12}
!21 = !{!"any p2 pointer", !9, i64 0}
!22 = !{!20, !3, i64 8}
!23 = distinct !{!23, !24}
!24 = !{!"llvm.loop.mustprogress"}
!25 = distinct !{!25, !24}
!26 = !{!27, !27, i64 0}
!27 = !{!"p1 _ZTS6Object", !9, i64 0}
!28 = !{!29, !30, i64 8}
!29 = !{!"Object", !4, i64 0, !30, i64 8}
!30 = !{!"p1 _ZTS11ObjectClass", !9, i64 0}
!31 = !{!32, !12, i64 16}
!32 = !{!"", !33, i64 0, !4, i64 8, !27, i64 8, !12, i64 16, !7, i64 24}
!33 = !{!"p1 _ZTS6Action", !9, i64 0}
!34 = !{!11, !12, i64 24}
!35 = !{!32, !33, i64 0}
!36 = !{!33, !33, i64 0}
!37 = !{!38, !39, i64 16}
!38 = !{!"Action", !4, i64 0, !39, i64 16}
!39 = !{!"p1 _ZTS11ActionClass", !9, i64 0}
!40 = !{!41, !9, i64 0}
!41 = !{!"ActionClass", !9, i64 0}
!42 = distinct !{!42, !24}
!43 = !{!11, !7, i64 40}
!44 = !{!11, !7, i64 48}
!45 = !{!11, !12, i64 32}
!46 = !{!47, !47, i64 0}
!47 = !{!"p1 _ZTS15ComparatorClass", !9, i64 0}
!48 = !{!49, !9, i64 0}
!49 = !{!"", !9, i64 0, !50, i64 8}
!50 = !{!"p1 _ZTS10Comparator", !9, i64 0}
!51 = !{!52, !47, i64 0}
!52 = !{!"Comparator", !4, i64 0, !47, i64 0}
!53 = !{!49, !50, i64 8}
!54 = !{!21, !21, i64 0}
!55 = !{!56, !7, i64 0}
!56 = !{!"", !7, i64 0}
!57 = !{!12, !12, i64 0}
!58 = !{!32, !7, i64 24}
!59 = !{!39, !39, i64 0}
!60 = !{!61, !9, i64 0}
!61 = !{!"", !9, i64 0, !4, i64 8, !33, i64 16}
!62 = !{!63, !3, i64 32}
!63 = !{!"", !4, i64 0, !27, i64 8, !12, i64 16, !12, i64 24, !3, i64 32, !3, i64 36}
!64 = !{!63, !3, i64 36}
!65 = !{!66, !3, i64 8}
!66 = !{!"", !9, i64 0, !3, i64 8}
!67 = !{!50, !50, i64 0}
!68 = !{!69, !9, i64 0}
!69 = !{!"ComparatorClass", !9, i64 0}
!70 = distinct !{!70, !24}
!71 = !{!63, !12, i64 16}
!72 = !{!63, !12, i64 24}
!73 = distinct !{!73, !24}
!74 = !{!66, !9, i64 0}
!75 = distinct !{!75, !24}
!76 = !{!77, !9, i64 0}
!77 = !{!"", !9, i64 0, !9, i64 8, !4, i64 16, !33, i64 16}
!78 = !{!77, !9, i64 8}
