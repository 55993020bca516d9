; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.ComparatorClass = type { ptr }
%struct.ActionClass = type { ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }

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
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 32) #5
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call2.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store ptr @ByTime, ptr addrspace(1) %call2.i, align 8, !tbaa !10
  %order3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %call2.i, ptr addrspace(1) %order3.i, align 8, !tbaa !13
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call, align 8, !tbaa !14
  %call.i30 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 24, i64 noundef 0) #5
  %call1.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i30, ptr addrspace(1) %call1.i, align 8, !tbaa !18
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store i32 24, ptr addrspace(1) %length3.i, align 8, !tbaa !21
  %stations = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  store ptr addrspace(1) %call1.i, ptr addrspace(1) %stations, align 8, !tbaa !22
  %call.i31 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i64 37, ptr addrspace(1) %call.i31, align 8, !tbaa !23
  %random = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  store ptr addrspace(1) %call.i31, ptr addrspace(1) %random, align 8, !tbaa !25
  %now.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 24
  %scheduled.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 40
  br label %for.body

for.body:                                         ; preds = %entry, %checked.exit
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %checked.exit ]
  %call4 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #5
  %rem.lhs.trunc = trunc i64 %indvars.iv to i8
  %rem46 = urem i8 %rem.lhs.trunc, 3
  %cmp5 = icmp eq i8 %rem46, 0
  %cmp7 = icmp eq i8 %rem46, 1
  %cond = select i1 %cmp7, ptr @ByWork, ptr @ByPriority
  %cond8 = select i1 %cmp5, ptr @ByArrival, ptr %cond
  %call.i32 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  %call.i.i33 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i33, ptr addrspace(1) %call.i32, align 8, !tbaa !6
  %call2.i34 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store ptr %cond8, ptr addrspace(1) %call2.i34, align 8, !tbaa !10
  %order3.i35 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i32, i64 8
  store ptr addrspace(1) %call2.i34, ptr addrspace(1) %order3.i35, align 8, !tbaa !13
  store ptr addrspace(1) %call.i32, ptr addrspace(1) %call4, align 8, !tbaa !26
  %speed = getelementptr inbounds nuw i8, ptr addrspace(1) %call4, i64 8
  store double 1.000000e+00, ptr addrspace(1) %speed, align 8, !tbaa !28
  %idle = getelementptr inbounds nuw i8, ptr addrspace(1) %call4, i64 16
  store i32 3, ptr addrspace(1) %idle, align 8, !tbaa !29
  %0 = load ptr addrspace(1), ptr addrspace(1) %stations, align 8, !tbaa !22
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %length, align 8, !tbaa !21
  %2 = zext i32 %1 to i64
  %cmp.not.i = icmp samesign ult i64 %indvars.iv, %2
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.body
  %3 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !18
  %arrayidx = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %3, i64 %indvars.iv
  store ptr addrspace(1) %call4, ptr addrspace(1) %arrayidx, align 8, !tbaa !30
  %4 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !25
  %5 = load i64, ptr addrspace(1) %4, align 8, !tbaa !23
  %mul.i.i.i = mul i64 %5, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %4, align 8, !tbaa !23
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i = mul nuw nsw i64 %shr.i.i, 2000
  %shr3.i.i = lshr i64 %mul.i.i, 32
  %conv4.i.i = trunc nuw nsw i64 %shr3.i.i to i32
  %6 = mul nuw nsw i32 %conv4.i.i, 20
  %7 = add nuw nsw i32 %6, 20
  %mul.i = uitofp nneg i32 %7 to double
  %div.i = fdiv double %mul.i, 1.000000e+03
  %call.i36 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i36, i64 16
  store ptr @SlowDown, ptr addrspace(1) %class1.i, align 8, !tbaa !31
  store ptr addrspace(1) %call4, ptr addrspace(1) %call.i36, align 8, !tbaa !34
  %call.i37 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 24) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i37, i64 8
  store ptr @Event_class, ptr addrspace(1) %class.i, align 8, !tbaa !37
  store ptr addrspace(1) %call.i36, ptr addrspace(1) %call.i37, align 8, !tbaa !40
  %8 = load double, ptr addrspace(1) %now.i, align 8, !tbaa !43
  %add.i38 = fadd double %8, %div.i
  %time.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i37, i64 16
  store double %add.i38, ptr addrspace(1) %time.i, align 8, !tbaa !44
  %9 = load i64, ptr addrspace(1) %scheduled.i, align 8, !tbaa !45
  %inc.i = add i64 %9, 1
  store i64 %inc.i, ptr addrspace(1) %scheduled.i, align 8, !tbaa !45
  %serial.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i37, i64 24
  store i64 %9, ptr addrspace(1) %serial.i, align 8, !tbaa !46
  %10 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !14
  tail call fastcc void @heap_add(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %call.i37) #6
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 24
  br i1 %exitcond.not, label %for.body19, label %for.body, !llvm.loop !47

for.cond25.preheader:                             ; preds = %for.body19
  %cmp2649 = icmp sgt i64 %n, 0
  br i1 %cmp2649, label %for.body28, label %for.cond.cleanup27

for.body19:                                       ; preds = %checked.exit, %for.body19
  %i15.048 = phi i32 [ %inc22, %for.body19 ], [ 0, %checked.exit ]
  %call.i39 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 32) #5
  %class.i40 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i39, i64 8
  store ptr @Job_class, ptr addrspace(1) %class.i40, align 8, !tbaa !37
  %11 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !25
  %12 = load i64, ptr addrspace(1) %11, align 8, !tbaa !23
  %mul.i.i.i42 = mul i64 %12, 6364136223846793005
  %add.i.i.i43 = add i64 %mul.i.i.i42, 1442695040888963407
  %13 = lshr i64 %add.i.i.i43, 62
  %conv4.i.i44 = trunc nuw nsw i64 %13 to i32
  %priority.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i39, i64 32
  store i32 %conv4.i.i44, ptr addrspace(1) %priority.i, align 8, !tbaa !49
  %mul.i.i5.i = mul i64 %add.i.i.i43, 6364136223846793005
  %add.i.i6.i = add i64 %mul.i.i5.i, 1442695040888963407
  store i64 %add.i.i6.i, ptr addrspace(1) %11, align 8, !tbaa !23
  %14 = lshr i64 %add.i.i6.i, 61
  %conv4.i10.i = trunc nuw nsw i64 %14 to i32
  %add.i45 = add nuw nsw i32 %conv4.i10.i, 1
  %visits.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i39, i64 36
  store i32 %add.i45, ptr addrspace(1) %visits.i, align 4, !tbaa !51
  tail call fastcc void @route(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call.i39) #6
  %inc22 = add nuw nsw i32 %i15.048, 1
  %exitcond52.not = icmp eq i32 %inc22, 300
  br i1 %exitcond52.not, label %for.cond25.preheader, label %for.body19, !llvm.loop !52

for.cond.cleanup27:                               ; preds = %if.end, %for.cond25.preheader
  %15 = load i64, ptr addrspace(1) %scheduled.i, align 8, !tbaa !45
  tail call void @print_i64(i64 noundef %15) #5
  %finished = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 48
  %16 = load i64, ptr addrspace(1) %finished, align 8, !tbaa !53
  tail call void @print_i64(i64 noundef %16) #5
  %17 = load double, ptr addrspace(1) %now.i, align 8, !tbaa !43
  %mul = fmul double %17, 1.000000e+03
  %conv = fptosi double %mul to i64
  tail call void @print_i64(i64 noundef %conv) #5
  %waited = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 32
  %18 = load double, ptr addrspace(1) %waited, align 8, !tbaa !54
  %mul37 = fmul double %18, 1.000000e+03
  %conv38 = fptosi double %mul37 to i64
  tail call void @print_i64(i64 noundef %conv38) #5
  ret void

for.body28:                                       ; preds = %for.cond25.preheader, %if.end
  %i24.050 = phi i64 [ %inc34, %if.end ], [ 0, %for.cond25.preheader ]
  %19 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !14
  %call30 = tail call fastcc ptr addrspace(1) @heap_take(ptr addrspace(1) noundef %19) #6
  %tobool.not = icmp eq ptr addrspace(1) %call30, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %for.body28
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call30, i64 8
  %20 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !37
  %cmp31.not = icmp eq ptr %20, @Event_class
  br i1 %cmp31.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %for.body28
  %time = getelementptr inbounds nuw i8, ptr addrspace(1) %call30, i64 16
  %21 = load double, ptr addrspace(1) %time, align 8, !tbaa !44
  store double %21, ptr addrspace(1) %now.i, align 8, !tbaa !43
  %22 = load ptr addrspace(1), ptr addrspace(1) %call30, align 8, !tbaa !40
  %class32 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 16
  %23 = load ptr, ptr addrspace(1) %class32, align 8, !tbaa !31
  %24 = load ptr, ptr %23, align 8, !tbaa !55
  tail call void %24(ptr addrspace(1) noundef %22, ptr addrspace(1) noundef %call) #5
  %inc34 = add nuw nsw i64 %i24.050, 1
  %exitcond53.not = icmp eq i64 %inc34, %n
  br i1 %exitcond53.not, label %for.cond.cleanup27, label %for.body28, !llvm.loop !57
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc void @route(ptr addrspace(1) noundef captures(none) %world, ptr addrspace(1) noundef %job) unnamed_addr #0 gc "statepoint-example" {
entry:
  %stations = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %stations, align 8, !tbaa !22
  %random = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 16
  %1 = load ptr addrspace(1), ptr addrspace(1) %random, align 8, !tbaa !25
  %2 = load i64, ptr addrspace(1) %1, align 8, !tbaa !23
  %mul.i.i = mul i64 %2, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i = mul nuw nsw i64 %shr.i, 24
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw nsw i64 %shr3.i to i32
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %3 = load i32, ptr addrspace(1) %length, align 8, !tbaa !21
  %cmp.not.i = icmp ugt i32 %3, %conv4.i
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %entry
  %4 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !18
  %arrayidx = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %4, i64 %shr3.i
  %5 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !30
  %mul.i.i.i = mul i64 %add.i.i, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %1, align 8, !tbaa !23
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i5 = mul nuw nsw i64 %shr.i.i, 2000
  %sh.diff = lshr i64 %mul.i.i5, 31
  %tr.sh.diff = trunc nuw nsw i64 %sh.diff to i32
  %add.i = and i32 %tr.sh.diff, 4094
  %6 = add nuw nsw i32 %add.i, 2
  %mul.i6 = uitofp nneg i32 %6 to double
  %div.i = fdiv double %mul.i6, 1.000000e+03
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Arrive, ptr addrspace(1) %class1.i, align 8, !tbaa !31
  store ptr addrspace(1) %5, ptr addrspace(1) %call.i, align 8, !tbaa !58
  %job3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %job, ptr addrspace(1) %job3.i, align 8, !tbaa !60
  %call.i7 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 24) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7, i64 8
  store ptr @Event_class, ptr addrspace(1) %class.i, align 8, !tbaa !37
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i7, align 8, !tbaa !40
  %now.i = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 24
  %7 = load double, ptr addrspace(1) %now.i, align 8, !tbaa !43
  %add.i8 = fadd double %div.i, %7
  %time.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7, i64 16
  store double %add.i8, ptr addrspace(1) %time.i, align 8, !tbaa !44
  %scheduled.i = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 40
  %8 = load i64, ptr addrspace(1) %scheduled.i, align 8, !tbaa !45
  %inc.i = add i64 %8, 1
  store i64 %inc.i, ptr addrspace(1) %scheduled.i, align 8, !tbaa !45
  %serial.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i7, i64 24
  store i64 %8, ptr addrspace(1) %serial.i, align 8, !tbaa !46
  %9 = load ptr addrspace(1), ptr addrspace(1) %world, align 8, !tbaa !14
  tail call fastcc void @heap_add(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %call.i7) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @heap_take(ptr addrspace(1) noundef readonly captures(none) %heap) unnamed_addr #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %heap, align 8, !tbaa !6
  %1 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !61
  %2 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !18
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %3 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !63
  %cmp.not.i.i.not = icmp eq i32 %3, 0
  br i1 %cmp.not.i.i.not, label %if.then.i.i, label %checked.exit.i

if.then.i.i:                                      ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %entry
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %4 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %cmp.not.i3.i.not = icmp eq i32 %4, 0
  br i1 %cmp.not.i3.i.not, label %if.then.i4.i, label %checked.exit.i.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %checked.exit.i
  %5 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !30
  %sub.i = add i32 %3, -1
  %cmp.not.i3.i.i = icmp ult i32 %sub.i, %4
  br i1 %cmp.not.i3.i.i, label %list_remove_last.exit, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

list_remove_last.exit:                            ; preds = %checked.exit.i.i
  %idxprom.i.i = sext i32 %sub.i to i64
  %arrayidx.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom.i.i
  %6 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !30
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !30
  store i32 %sub.i, ptr addrspace(1) %size.i, align 8, !tbaa !63
  %cmp = icmp eq i32 %sub.i, 0
  br i1 %cmp, label %cleanup27, label %for.cond.preheader

for.cond.preheader:                               ; preds = %list_remove_last.exit
  %cmp493 = icmp sgt i32 %sub.i, 1
  br i1 %cmp493, label %for.body.lr.ph, label %checked.exit.i76

for.body.lr.ph:                                   ; preds = %for.cond.preheader
  %order = getelementptr inbounds nuw i8, ptr addrspace(1) %heap, i64 8
  br label %for.body

for.body:                                         ; preds = %for.body.lr.ph, %list_set.exit
  %7 = phi i32 [ %sub.i, %for.body.lr.ph ], [ %.pre98.pre, %list_set.exit ]
  %add96 = phi i32 [ 1, %for.body.lr.ph ], [ %add, %list_set.exit ]
  %mul95 = phi i32 [ 0, %for.body.lr.ph ], [ %mul, %list_set.exit ]
  %at.094 = phi i32 [ 0, %for.body.lr.ph ], [ %child.0, %list_set.exit ]
  %add5 = add i32 %mul95, 2
  %cmp7 = icmp slt i32 %add5, %7
  br i1 %cmp7, label %land.lhs.true, label %if.end14

land.lhs.true:                                    ; preds = %for.body
  %8 = load ptr addrspace(1), ptr addrspace(1) %order, align 8, !tbaa !13
  %9 = load ptr, ptr addrspace(1) %8, align 8, !tbaa !10
  %10 = load ptr, ptr %9, align 8, !tbaa !64
  %11 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !61
  %12 = load ptr addrspace(1), ptr addrspace(1) %11, align 8, !tbaa !18
  %cmp.not.i.i27 = icmp ult i32 %add5, %7
  br i1 %cmp.not.i.i27, label %checked.exit.i29, label %if.then.i.i28

if.then.i.i28:                                    ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

checked.exit.i29:                                 ; preds = %land.lhs.true
  %length.i30 = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 8
  %13 = load i32, ptr addrspace(1) %length.i30, align 8, !tbaa !21
  %cmp.not.i3.i31 = icmp ult i32 %add5, %13
  br i1 %cmp.not.i3.i31, label %list_get.exit33, label %if.then.i4.i32

if.then.i4.i32:                                   ; preds = %checked.exit.i29
  tail call void @llvm.trap()
  unreachable

list_get.exit33:                                  ; preds = %checked.exit.i29
  %idxprom.i = sext i32 %add5 to i64
  %arrayidx.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %12, i64 %idxprom.i
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !30
  %cmp.not.i.i35 = icmp ult i32 %add96, %7
  br i1 %cmp.not.i.i35, label %checked.exit.i37, label %if.then.i.i36

if.then.i.i36:                                    ; preds = %list_get.exit33
  tail call void @llvm.trap()
  unreachable

checked.exit.i37:                                 ; preds = %list_get.exit33
  %cmp.not.i3.i39 = icmp ult i32 %add96, %13
  br i1 %cmp.not.i3.i39, label %list_get.exit43, label %if.then.i4.i40

if.then.i4.i40:                                   ; preds = %checked.exit.i37
  tail call void @llvm.trap()
  unreachable

list_get.exit43:                                  ; preds = %checked.exit.i37
  %idxprom.i41 = sext i32 %add96 to i64
  %arrayidx.i42 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %12, i64 %idxprom.i41
  %15 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i42, align 8, !tbaa !30
  %call11 = tail call i32 %10(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %14, ptr addrspace(1) noundef %15) #5
  %cmp12 = icmp slt i32 %call11, 0
  %spec.select = select i1 %cmp12, i32 %add5, i32 %add96
  %.pre = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !63
  br label %if.end14

if.end14:                                         ; preds = %list_get.exit43, %for.body
  %16 = phi i32 [ %7, %for.body ], [ %.pre, %list_get.exit43 ]
  %child.0 = phi i32 [ %add96, %for.body ], [ %spec.select, %list_get.exit43 ]
  %17 = load ptr addrspace(1), ptr addrspace(1) %order, align 8, !tbaa !13
  %18 = load ptr, ptr addrspace(1) %17, align 8, !tbaa !10
  %19 = load ptr, ptr %18, align 8, !tbaa !64
  %20 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !61
  %21 = load ptr addrspace(1), ptr addrspace(1) %20, align 8, !tbaa !18
  %cmp.not.i.i45 = icmp ult i32 %child.0, %16
  br i1 %cmp.not.i.i45, label %checked.exit.i47, label %if.then.i.i46

if.then.i.i46:                                    ; preds = %if.end14
  tail call void @llvm.trap()
  unreachable

checked.exit.i47:                                 ; preds = %if.end14
  %length.i48 = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 8
  %22 = load i32, ptr addrspace(1) %length.i48, align 8, !tbaa !21
  %cmp.not.i3.i49 = icmp ult i32 %child.0, %22
  br i1 %cmp.not.i3.i49, label %list_get.exit53, label %if.then.i4.i50

if.then.i4.i50:                                   ; preds = %checked.exit.i47
  tail call void @llvm.trap()
  unreachable

list_get.exit53:                                  ; preds = %checked.exit.i47
  %idxprom.i51 = sext i32 %child.0 to i64
  %arrayidx.i52 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %21, i64 %idxprom.i51
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i52, align 8, !tbaa !30
  %call21 = tail call i32 %19(ptr addrspace(1) noundef %17, ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %23) #5
  %cmp22 = icmp slt i32 %call21, 1
  %.pre98.pre = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !63
  br i1 %cmp22, label %cleanup, label %if.end24

if.end24:                                         ; preds = %list_get.exit53
  %24 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !61
  %25 = load ptr addrspace(1), ptr addrspace(1) %24, align 8, !tbaa !18
  %cmp.not.i.i55 = icmp ult i32 %child.0, %.pre98.pre
  br i1 %cmp.not.i.i55, label %checked.exit.i57, label %if.then.i.i56

if.then.i.i56:                                    ; preds = %if.end24
  tail call void @llvm.trap()
  unreachable

checked.exit.i57:                                 ; preds = %if.end24
  %length.i58 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %26 = load i32, ptr addrspace(1) %length.i58, align 8, !tbaa !21
  %cmp.not.i3.i59 = icmp ult i32 %child.0, %26
  br i1 %cmp.not.i3.i59, label %list_get.exit63, label %if.then.i4.i60

if.then.i4.i60:                                   ; preds = %checked.exit.i57
  tail call void @llvm.trap()
  unreachable

list_get.exit63:                                  ; preds = %checked.exit.i57
  %arrayidx.i62 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom.i51
  %27 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i62, align 8, !tbaa !30
  %cmp.not.i.i65 = icmp ult i32 %at.094, %.pre98.pre
  br i1 %cmp.not.i.i65, label %checked.exit.i67, label %if.then.i.i66

if.then.i.i66:                                    ; preds = %list_get.exit63
  tail call void @llvm.trap()
  unreachable

checked.exit.i67:                                 ; preds = %list_get.exit63
  %cmp.not.i3.i69 = icmp ult i32 %at.094, %26
  br i1 %cmp.not.i3.i69, label %list_set.exit, label %if.then.i4.i70

if.then.i4.i70:                                   ; preds = %checked.exit.i67
  tail call void @llvm.trap()
  unreachable

list_set.exit:                                    ; preds = %checked.exit.i67
  %idxprom.i71 = sext i32 %at.094 to i64
  %arrayidx.i72 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom.i71
  store ptr addrspace(1) %27, ptr addrspace(1) %arrayidx.i72, align 8, !tbaa !30
  %mul = shl i32 %child.0, 1
  %add = or disjoint i32 %mul, 1
  %cmp4 = icmp slt i32 %add, %.pre98.pre
  br i1 %cmp4, label %for.body, label %cleanup, !llvm.loop !66

cleanup:                                          ; preds = %list_set.exit, %list_get.exit53
  %at.0.lcssa.ph = phi i32 [ %child.0, %list_set.exit ], [ %at.094, %list_get.exit53 ]
  %28 = icmp ult i32 %at.0.lcssa.ph, %.pre98.pre
  br i1 %28, label %checked.exit.i76, label %if.then.i.i75

if.then.i.i75:                                    ; preds = %cleanup
  tail call void @llvm.trap()
  unreachable

checked.exit.i76:                                 ; preds = %for.cond.preheader, %cleanup
  %at.0.lcssa105 = phi i32 [ %at.0.lcssa.ph, %cleanup ], [ 0, %for.cond.preheader ]
  %29 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !61
  %length.i77 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 8
  %30 = load i32, ptr addrspace(1) %length.i77, align 8, !tbaa !21
  %cmp.not.i3.i78 = icmp ult i32 %at.0.lcssa105, %30
  br i1 %cmp.not.i3.i78, label %list_set.exit82, label %if.then.i4.i79

if.then.i4.i79:                                   ; preds = %checked.exit.i76
  tail call void @llvm.trap()
  unreachable

list_set.exit82:                                  ; preds = %checked.exit.i76
  %31 = load ptr addrspace(1), ptr addrspace(1) %29, align 8, !tbaa !18
  %idxprom.i80 = sext i32 %at.0.lcssa105 to i64
  %arrayidx.i81 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %31, i64 %idxprom.i80
  store ptr addrspace(1) %6, ptr addrspace(1) %arrayidx.i81, align 8, !tbaa !30
  br label %cleanup27

cleanup27:                                        ; preds = %list_remove_last.exit, %list_set.exit82
  ret ptr addrspace(1) %5
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind memory(argmem: read, inaccessiblemem: write) uwtable
define internal range(i32 -1, 2) i32 @by_time(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %a, ptr addrspace(1) noundef readonly captures(address_is_null) %b) #2 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %a, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !37
  %cmp.not = icmp eq ptr %0, @Event_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %tobool2.not = icmp eq ptr addrspace(1) %b, null
  br i1 %tobool2.not, label %if.end7, label %land.lhs.true3

land.lhs.true3:                                   ; preds = %if.end
  %class4 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 8
  %1 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !37
  %cmp5.not = icmp eq ptr %1, @Event_class
  br i1 %cmp5.not, label %if.end7, label %if.then6

if.then6:                                         ; preds = %land.lhs.true3
  tail call void @llvm.trap()
  unreachable

if.end7:                                          ; preds = %land.lhs.true3, %if.end
  %time = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 16
  %2 = load double, ptr addrspace(1) %time, align 8, !tbaa !44
  %time9 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 16
  %3 = load double, ptr addrspace(1) %time9, align 8, !tbaa !44
  %cmp.i = fcmp olt double %2, %3
  %cmp1.i = fcmp ogt double %2, %3
  %conv.i = zext i1 %cmp1.i to i32
  %cond.i = select i1 %cmp.i, i32 -1, i32 %conv.i
  %cmp10.not = icmp eq i32 %cond.i, 0
  br i1 %cmp10.not, label %cond.false, label %cond.end18

cond.false:                                       ; preds = %if.end7
  %serial = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 24
  %4 = load i64, ptr addrspace(1) %serial, align 8, !tbaa !46
  %serial11 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 24
  %5 = load i64, ptr addrspace(1) %serial11, align 8, !tbaa !46
  %cmp12 = icmp slt i64 %4, %5
  br i1 %cmp12, label %cond.end18, label %cond.false14

cond.false14:                                     ; preds = %cond.false
  %cmp17 = icmp sgt i64 %4, %5
  %conv = zext i1 %cmp17 to i32
  br label %cond.end18

cond.end18:                                       ; preds = %if.end7, %cond.false14, %cond.false
  %cond19 = phi i32 [ -1, %cond.false ], [ %conv, %cond.false14 ], [ %cond.i, %if.end7 ]
  ret i32 %cond19
}

; Function Attrs: nounwind memory(argmem: read, inaccessiblemem: write) uwtable
define internal range(i32 -1, 2) i32 @by_arrival(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %a, ptr addrspace(1) noundef readonly captures(address_is_null) %b) #2 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %a, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !37
  %cmp.not = icmp eq ptr %0, @Job_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %queued = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 16
  %1 = load double, ptr addrspace(1) %queued, align 8, !tbaa !67
  %tobool2.not = icmp eq ptr addrspace(1) %b, null
  br i1 %tobool2.not, label %if.end7, label %land.lhs.true3

land.lhs.true3:                                   ; preds = %if.end
  %class4 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 8
  %2 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !37
  %cmp5.not = icmp eq ptr %2, @Job_class
  br i1 %cmp5.not, label %if.end7, label %if.then6

if.then6:                                         ; preds = %land.lhs.true3
  tail call void @llvm.trap()
  unreachable

if.end7:                                          ; preds = %land.lhs.true3, %if.end
  %queued9 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 16
  %3 = load double, ptr addrspace(1) %queued9, align 8, !tbaa !67
  %cmp.i = fcmp olt double %1, %3
  %cmp1.i = fcmp ogt double %1, %3
  %conv.i = zext i1 %cmp1.i to i32
  %cond.i = select i1 %cmp.i, i32 -1, i32 %conv.i
  ret i32 %cond.i
}

; Function Attrs: nounwind memory(argmem: read, inaccessiblemem: write) uwtable
define internal range(i32 -1, 2) i32 @by_work(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %a, ptr addrspace(1) noundef readonly captures(address_is_null) %b) #2 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %a, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !37
  %cmp.not = icmp eq ptr %0, @Job_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %work = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 24
  %1 = load double, ptr addrspace(1) %work, align 8, !tbaa !68
  %tobool2.not = icmp eq ptr addrspace(1) %b, null
  br i1 %tobool2.not, label %if.end7, label %land.lhs.true3

land.lhs.true3:                                   ; preds = %if.end
  %class4 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 8
  %2 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !37
  %cmp5.not = icmp eq ptr %2, @Job_class
  br i1 %cmp5.not, label %if.end7, label %if.then6

if.then6:                                         ; preds = %land.lhs.true3
  tail call void @llvm.trap()
  unreachable

if.end7:                                          ; preds = %land.lhs.true3, %if.end
  %work9 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 24
  %3 = load double, ptr addrspace(1) %work9, align 8, !tbaa !68
  %cmp.i = fcmp olt double %1, %3
  %cmp1.i = fcmp ogt double %1, %3
  %conv.i = zext i1 %cmp1.i to i32
  %cond.i = select i1 %cmp.i, i32 -1, i32 %conv.i
  ret i32 %cond.i
}

; Function Attrs: nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal i32 @by_priority(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %a, ptr addrspace(1) noundef readonly captures(address_is_null) %b) #3 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %b, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !37
  %cmp.not = icmp eq ptr %0, @Job_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %priority = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 32
  %1 = load i32, ptr addrspace(1) %priority, align 8, !tbaa !49
  %tobool2.not = icmp eq ptr addrspace(1) %a, null
  br i1 %tobool2.not, label %if.end7, label %land.lhs.true3

land.lhs.true3:                                   ; preds = %if.end
  %class4 = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 8
  %2 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !37
  %cmp5.not = icmp eq ptr %2, @Job_class
  br i1 %cmp5.not, label %if.end7.thread, label %if.then6

if.then6:                                         ; preds = %land.lhs.true3
  tail call void @llvm.trap()
  unreachable

if.end7:                                          ; preds = %if.end
  %3 = load i32, ptr addrspace(1) getelementptr inbounds nuw (i8, ptr addrspace(1) null, i64 32), align 32, !tbaa !49
  %sub = sub i32 %1, %3
  %cmp10.not = icmp eq i32 %sub, 0
  br i1 %cmp10.not, label %if.end.i, label %cond.end

if.end7.thread:                                   ; preds = %land.lhs.true3
  %priority99 = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 32
  %4 = load i32, ptr addrspace(1) %priority99, align 8, !tbaa !49
  %sub10 = sub i32 %1, %4
  %cmp10.not11 = icmp eq i32 %sub10, 0
  br i1 %cmp10.not11, label %if.end.i, label %cond.end

if.end.i:                                         ; preds = %if.end7.thread, %if.end7
  %queued.i = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 16
  %5 = load double, ptr addrspace(1) %queued.i, align 8, !tbaa !67
  br i1 %tobool.not, label %by_arrival.exit, label %land.lhs.true3.i

land.lhs.true3.i:                                 ; preds = %if.end.i
  %class4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 8
  %6 = load ptr, ptr addrspace(1) %class4.i, align 8, !tbaa !37
  %cmp5.not.i = icmp eq ptr %6, @Job_class
  br i1 %cmp5.not.i, label %by_arrival.exit, label %if.then6.i

if.then6.i:                                       ; preds = %land.lhs.true3.i
  tail call void @llvm.trap()
  unreachable

by_arrival.exit:                                  ; preds = %if.end.i, %land.lhs.true3.i
  %queued9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 16
  %7 = load double, ptr addrspace(1) %queued9.i, align 8, !tbaa !67
  %cmp.i.i = fcmp olt double %5, %7
  %cmp1.i.i = fcmp ogt double %5, %7
  %conv.i.i = zext i1 %cmp1.i.i to i32
  %cond.i.i = select i1 %cmp.i.i, i32 -1, i32 %conv.i.i
  br label %cond.end

cond.end:                                         ; preds = %if.end7.thread, %if.end7, %by_arrival.exit
  %cond = phi i32 [ %cond.i.i, %by_arrival.exit ], [ %sub, %if.end7 ], [ %sub10, %if.end7.thread ]
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal fastcc void @heap_add(ptr addrspace(1) noundef readonly captures(none) %heap, ptr addrspace(1) noundef %item) unnamed_addr #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %heap, align 8, !tbaa !6
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size, align 8, !tbaa !63
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !61
  %tobool.not.i = icmp eq ptr addrspace(1) %2, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %entry
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %3 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %cmp.i = icmp eq i32 %1, %3
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %1, 2
  %add.i = add i32 %div.i, %1
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %entry
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %entry ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #5
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !18
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !21
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !63
  %cmp729.i = icmp sgt i32 %4, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %4 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %0, align 8, !tbaa !61
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %5 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !61
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %6 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !21
  %7 = zext i32 %6 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %7
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %exitcond.not.i = icmp eq i64 %indvars.iv.i, %conv.i.i
  br i1 %exitcond.not.i, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i
  %8 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !18
  %9 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !18
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %9, i64 %indvars.iv.i
  %10 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !30
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv.i
  store ptr addrspace(1) %10, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !30
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !69

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %11 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %3, %lor.lhs.false.i ]
  %12 = phi i32 [ %4, %for.cond.cleanup.i ], [ %1, %lor.lhs.false.i ]
  %13 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %2, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %12, %11
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %14 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !18
  %idxprom24.i = sext i32 %12 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom24.i
  store ptr addrspace(1) %item, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !30
  %inc27.i = add nuw i32 %12, 1
  store i32 %inc27.i, ptr addrspace(1) %size, align 8, !tbaa !63
  %cmp46 = icmp sgt i32 %1, 0
  br i1 %cmp46, label %while.body.lr.ph, label %while.end

while.body.lr.ph:                                 ; preds = %list_add.exit
  %order = getelementptr inbounds nuw i8, ptr addrspace(1) %heap, i64 8
  br label %while.body

while.body:                                       ; preds = %while.body.lr.ph, %cleanup
  %at.047 = phi i32 [ %1, %while.body.lr.ph ], [ %div14, %cleanup ]
  %15 = load ptr addrspace(1), ptr addrspace(1) %heap, align 8, !tbaa !6
  %sub = add nsw i32 %at.047, -1
  %div14 = lshr i32 %sub, 1
  %16 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !61
  %17 = load ptr addrspace(1), ptr addrspace(1) %16, align 8, !tbaa !18
  %size.i15 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %18 = load i32, ptr addrspace(1) %size.i15, align 8, !tbaa !63
  %cmp.not.i.i16 = icmp ult i32 %div14, %18
  br i1 %cmp.not.i.i16, label %checked.exit.i18, label %if.then.i.i17

if.then.i.i17:                                    ; preds = %while.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i18:                                 ; preds = %while.body
  %length.i19 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %19 = load i32, ptr addrspace(1) %length.i19, align 8, !tbaa !21
  %cmp.not.i3.i = icmp ult i32 %div14, %19
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i18
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i18
  %idxprom.i = zext nneg i32 %div14 to i64
  %arrayidx.i20 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %17, i64 %idxprom.i
  %20 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i20, align 8, !tbaa !30
  %21 = load ptr addrspace(1), ptr addrspace(1) %order, align 8, !tbaa !13
  %22 = load ptr, ptr addrspace(1) %21, align 8, !tbaa !10
  %23 = load ptr, ptr %22, align 8, !tbaa !64
  %call3 = tail call i32 %23(ptr addrspace(1) noundef %21, ptr addrspace(1) noundef %item, ptr addrspace(1) noundef %20) #5
  %cmp4 = icmp sgt i32 %call3, -1
  br i1 %cmp4, label %while.end, label %if.end

if.end:                                           ; preds = %list_get.exit
  %24 = load ptr addrspace(1), ptr addrspace(1) %heap, align 8, !tbaa !6
  %25 = load ptr addrspace(1), ptr addrspace(1) %24, align 8, !tbaa !61
  %26 = load ptr addrspace(1), ptr addrspace(1) %25, align 8, !tbaa !18
  %size.i21 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %27 = load i32, ptr addrspace(1) %size.i21, align 8, !tbaa !63
  %cmp.not.i.i22 = icmp ult i32 %at.047, %27
  br i1 %cmp.not.i.i22, label %checked.exit.i24, label %if.then.i.i23

if.then.i.i23:                                    ; preds = %if.end
  tail call void @llvm.trap()
  unreachable

checked.exit.i24:                                 ; preds = %if.end
  %length.i25 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 8
  %28 = load i32, ptr addrspace(1) %length.i25, align 8, !tbaa !21
  %cmp.not.i3.i26 = icmp ult i32 %at.047, %28
  br i1 %cmp.not.i3.i26, label %cleanup, label %if.then.i4.i27

if.then.i4.i27:                                   ; preds = %checked.exit.i24
  tail call void @llvm.trap()
  unreachable

cleanup:                                          ; preds = %checked.exit.i24
  %idxprom.i28 = zext nneg i32 %at.047 to i64
  %arrayidx.i29 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %26, i64 %idxprom.i28
  store ptr addrspace(1) %20, ptr addrspace(1) %arrayidx.i29, align 8, !tbaa !30
  %cmp.not = icmp eq i32 %div14, 0
  br i1 %cmp.not, label %while.end, label %while.body

while.end:                                        ; preds = %cleanup, %list_get.exit, %list_add.exit
  %at.0.lcssa = phi i32 [ %1, %list_add.exit ], [ %at.047, %list_get.exit ], [ 0, %cleanup ]
  %29 = load ptr addrspace(1), ptr addrspace(1) %heap, align 8, !tbaa !6
  %30 = load ptr addrspace(1), ptr addrspace(1) %29, align 8, !tbaa !61
  %31 = load ptr addrspace(1), ptr addrspace(1) %30, align 8, !tbaa !18
  %size.i30 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 8
  %32 = load i32, ptr addrspace(1) %size.i30, align 8, !tbaa !63
  %cmp.not.i.i31 = icmp ult i32 %at.0.lcssa, %32
  br i1 %cmp.not.i.i31, label %checked.exit.i33, label %if.then.i.i32

if.then.i.i32:                                    ; preds = %while.end
  tail call void @llvm.trap()
  unreachable

checked.exit.i33:                                 ; preds = %while.end
  %length.i34 = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 8
  %33 = load i32, ptr addrspace(1) %length.i34, align 8, !tbaa !21
  %cmp.not.i3.i35 = icmp ult i32 %at.0.lcssa, %33
  br i1 %cmp.not.i3.i35, label %list_set.exit39, label %if.then.i4.i36

if.then.i4.i36:                                   ; preds = %checked.exit.i33
  tail call void @llvm.trap()
  unreachable

list_set.exit39:                                  ; preds = %checked.exit.i33
  %idxprom.i37 = sext i32 %at.0.lcssa to i64
  %arrayidx.i38 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %31, i64 %idxprom.i37
  store ptr addrspace(1) %item, ptr addrspace(1) %arrayidx.i38, align 8, !tbaa !30
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @slow_down_fire(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %world) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !34
  %speed = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  store double 2.500000e-01, ptr addrspace(1) %speed, align 8, !tbaa !28
  %random.i = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 16
  %1 = load ptr addrspace(1), ptr addrspace(1) %random.i, align 8, !tbaa !25
  %2 = load i64, ptr addrspace(1) %1, align 8, !tbaa !23
  %mul.i.i.i = mul i64 %2, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %1, align 8, !tbaa !23
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i = mul nuw nsw i64 %shr.i.i, 2000
  %shr3.i.i = lshr i64 %mul.i.i, 32
  %conv4.i.i = trunc nuw nsw i64 %shr3.i.i to i32
  %3 = mul nuw nsw i32 %conv4.i.i, 3
  %4 = add nuw nsw i32 %3, 3
  %mul.i = uitofp nneg i32 %4 to double
  %div.i = fdiv double %mul.i, 1.000000e+03
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Recover, ptr addrspace(1) %class1.i, align 8, !tbaa !31
  store ptr addrspace(1) %0, ptr addrspace(1) %call.i, align 8, !tbaa !34
  %call.i3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 24) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3, i64 8
  store ptr @Event_class, ptr addrspace(1) %class.i, align 8, !tbaa !37
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i3, align 8, !tbaa !40
  %now.i = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 24
  %5 = load double, ptr addrspace(1) %now.i, align 8, !tbaa !43
  %add.i4 = fadd double %5, %div.i
  %time.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3, i64 16
  store double %add.i4, ptr addrspace(1) %time.i, align 8, !tbaa !44
  %scheduled.i = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 40
  %6 = load i64, ptr addrspace(1) %scheduled.i, align 8, !tbaa !45
  %inc.i = add i64 %6, 1
  store i64 %inc.i, ptr addrspace(1) %scheduled.i, align 8, !tbaa !45
  %serial.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3, i64 24
  store i64 %6, ptr addrspace(1) %serial.i, align 8, !tbaa !46
  %7 = load ptr addrspace(1), ptr addrspace(1) %world, align 8, !tbaa !14
  tail call fastcc void @heap_add(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %call.i3) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @recover_fire(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %world) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !34
  %speed = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  store double 1.000000e+00, ptr addrspace(1) %speed, align 8, !tbaa !28
  %random.i = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 16
  %1 = load ptr addrspace(1), ptr addrspace(1) %random.i, align 8, !tbaa !25
  %2 = load i64, ptr addrspace(1) %1, align 8, !tbaa !23
  %mul.i.i.i = mul i64 %2, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %1, align 8, !tbaa !23
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i = mul nuw nsw i64 %shr.i.i, 2000
  %shr3.i.i = lshr i64 %mul.i.i, 32
  %conv4.i.i = trunc nuw nsw i64 %shr3.i.i to i32
  %3 = mul nuw nsw i32 %conv4.i.i, 20
  %4 = add nuw nsw i32 %3, 20
  %mul.i = uitofp nneg i32 %4 to double
  %div.i = fdiv double %mul.i, 1.000000e+03
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @SlowDown, ptr addrspace(1) %class1.i, align 8, !tbaa !31
  store ptr addrspace(1) %0, ptr addrspace(1) %call.i, align 8, !tbaa !34
  %call.i3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 24) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3, i64 8
  store ptr @Event_class, ptr addrspace(1) %class.i, align 8, !tbaa !37
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i3, align 8, !tbaa !40
  %now.i = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 24
  %5 = load double, ptr addrspace(1) %now.i, align 8, !tbaa !43
  %add.i4 = fadd double %5, %div.i
  %time.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3, i64 16
  store double %add.i4, ptr addrspace(1) %time.i, align 8, !tbaa !44
  %scheduled.i = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 40
  %6 = load i64, ptr addrspace(1) %scheduled.i, align 8, !tbaa !45
  %inc.i = add i64 %6, 1
  store i64 %inc.i, ptr addrspace(1) %scheduled.i, align 8, !tbaa !45
  %serial.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i3, i64 24
  store i64 %6, ptr addrspace(1) %serial.i, align 8, !tbaa !46
  %7 = load ptr addrspace(1), ptr addrspace(1) %world, align 8, !tbaa !14
  tail call fastcc void @heap_add(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %call.i3) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @arrive_fire(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %world) #0 gc "statepoint-example" {
entry:
  %now = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 24
  %0 = load double, ptr addrspace(1) %now, align 8, !tbaa !43
  %job = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %1 = load ptr addrspace(1), ptr addrspace(1) %job, align 8, !tbaa !60
  %queued = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  store double %0, ptr addrspace(1) %queued, align 8, !tbaa !67
  %random.i = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 16
  %2 = load ptr addrspace(1), ptr addrspace(1) %random.i, align 8, !tbaa !25
  %3 = load i64, ptr addrspace(1) %2, align 8, !tbaa !23
  %mul.i.i.i = mul i64 %3, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %2, align 8, !tbaa !23
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i = mul nuw nsw i64 %shr.i.i, 2000
  %shr3.i.i = lshr i64 %mul.i.i, 32
  %conv4.i.i = trunc nuw nsw i64 %shr3.i.i to i32
  %add.i = add nuw nsw i32 %conv4.i.i, 1
  %conv.i = uitofp nneg i32 %add.i to double
  %div.i = fdiv double %conv.i, 1.000000e+03
  %work = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 24
  store double %div.i, ptr addrspace(1) %work, align 8, !tbaa !68
  %4 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !58
  %5 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !26
  tail call fastcc void @heap_add(ptr addrspace(1) noundef %5, ptr addrspace(1) noundef %1) #6
  %6 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !58
  tail call fastcc void @serve(ptr addrspace(1) noundef %world, ptr addrspace(1) noundef %6) #6
  ret void
}

; Function Attrs: nounwind uwtable
define internal fastcc void @serve(ptr addrspace(1) noundef captures(none) %world, ptr addrspace(1) noundef %station) unnamed_addr #0 gc "statepoint-example" {
entry:
  %idle = getelementptr inbounds nuw i8, ptr addrspace(1) %station, i64 16
  %0 = load i32, ptr addrspace(1) %idle, align 8, !tbaa !29
  %cmp = icmp eq i32 %0, 0
  br i1 %cmp, label %return, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %station, align 8, !tbaa !26
  %2 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !6
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !63
  %cmp1 = icmp eq i32 %3, 0
  br i1 %cmp1, label %return, label %if.end

if.end:                                           ; preds = %lor.lhs.false
  %call = tail call fastcc ptr addrspace(1) @heap_take(ptr addrspace(1) noundef %1) #6
  %tobool.not = icmp eq ptr addrspace(1) %call, null
  br i1 %tobool.not, label %if.end5, label %land.lhs.true

land.lhs.true:                                    ; preds = %if.end
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  %4 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !37
  %cmp3.not = icmp eq ptr %4, @Job_class
  br i1 %cmp3.not, label %if.end5, label %if.then4

if.then4:                                         ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end5:                                          ; preds = %land.lhs.true, %if.end
  %5 = load i32, ptr addrspace(1) %idle, align 8, !tbaa !29
  %dec = add i32 %5, -1
  store i32 %dec, ptr addrspace(1) %idle, align 8, !tbaa !29
  %now = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 24
  %6 = load double, ptr addrspace(1) %now, align 8, !tbaa !43
  %queued = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  %7 = load double, ptr addrspace(1) %queued, align 8, !tbaa !67
  %sub = fsub double %6, %7
  %waited = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 32
  %8 = load double, ptr addrspace(1) %waited, align 8, !tbaa !54
  %add = fadd double %8, %sub
  store double %add, ptr addrspace(1) %waited, align 8, !tbaa !54
  %work = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 24
  %9 = load double, ptr addrspace(1) %work, align 8, !tbaa !68
  %speed = getelementptr inbounds nuw i8, ptr addrspace(1) %station, i64 8
  %10 = load double, ptr addrspace(1) %speed, align 8, !tbaa !28
  %div = fdiv double %9, %10
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Depart, ptr addrspace(1) %class1.i, align 8, !tbaa !31
  store ptr addrspace(1) %station, ptr addrspace(1) %call.i, align 8, !tbaa !58
  %job3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %call, ptr addrspace(1) %job3.i, align 8, !tbaa !60
  %call.i12 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 24) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i12, i64 8
  store ptr @Event_class, ptr addrspace(1) %class.i, align 8, !tbaa !37
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call.i12, align 8, !tbaa !40
  %11 = load double, ptr addrspace(1) %now, align 8, !tbaa !43
  %add.i = fadd double %div, %11
  %time.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i12, i64 16
  store double %add.i, ptr addrspace(1) %time.i, align 8, !tbaa !44
  %scheduled.i = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 40
  %12 = load i64, ptr addrspace(1) %scheduled.i, align 8, !tbaa !45
  %inc.i = add i64 %12, 1
  store i64 %inc.i, ptr addrspace(1) %scheduled.i, align 8, !tbaa !45
  %serial.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i12, i64 24
  store i64 %12, ptr addrspace(1) %serial.i, align 8, !tbaa !46
  %13 = load ptr addrspace(1), ptr addrspace(1) %world, align 8, !tbaa !14
  tail call fastcc void @heap_add(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %call.i12) #6
  br label %return

return:                                           ; preds = %entry, %lor.lhs.false, %if.end5
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @depart_fire(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %world) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !58
  %idle = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load i32, ptr addrspace(1) %idle, align 8, !tbaa !29
  %inc = add i32 %1, 1
  store i32 %inc, ptr addrspace(1) %idle, align 8, !tbaa !29
  tail call fastcc void @serve(ptr addrspace(1) noundef %world, ptr addrspace(1) noundef %0) #6
  %job = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %job, align 8, !tbaa !60
  %visits = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 36
  %3 = load i32, ptr addrspace(1) %visits, align 4, !tbaa !51
  %dec = add i32 %3, -1
  store i32 %dec, ptr addrspace(1) %visits, align 4, !tbaa !51
  %cmp = icmp sgt i32 %dec, 0
  br i1 %cmp, label %if.end, label %if.else

if.else:                                          ; preds = %entry
  %finished = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 48
  %4 = load i64, ptr addrspace(1) %finished, align 8, !tbaa !53
  %inc3 = add i64 %4, 1
  store i64 %inc3, ptr addrspace(1) %finished, align 8, !tbaa !53
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 32) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Job_class, ptr addrspace(1) %class.i, align 8, !tbaa !37
  %random.i = getelementptr inbounds nuw i8, ptr addrspace(1) %world, i64 16
  %5 = load ptr addrspace(1), ptr addrspace(1) %random.i, align 8, !tbaa !25
  %6 = load i64, ptr addrspace(1) %5, align 8, !tbaa !23
  %mul.i.i.i = mul i64 %6, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  %7 = lshr i64 %add.i.i.i, 62
  %conv4.i.i = trunc nuw nsw i64 %7 to i32
  %priority.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 32
  store i32 %conv4.i.i, ptr addrspace(1) %priority.i, align 8, !tbaa !49
  %mul.i.i5.i = mul i64 %add.i.i.i, 6364136223846793005
  %add.i.i6.i = add i64 %mul.i.i5.i, 1442695040888963407
  store i64 %add.i.i6.i, ptr addrspace(1) %5, align 8, !tbaa !23
  %8 = lshr i64 %add.i.i6.i, 61
  %conv4.i10.i = trunc nuw nsw i64 %8 to i32
  %add.i = add nuw nsw i32 %conv4.i10.i, 1
  %visits.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 36
  store i32 %add.i, ptr addrspace(1) %visits.i, align 4, !tbaa !51
  br label %if.end

if.end:                                           ; preds = %entry, %if.else
  %call.i.sink = phi ptr addrspace(1) [ %call.i, %if.else ], [ %2, %entry ]
  tail call fastcc void @route(ptr addrspace(1) noundef %world, ptr addrspace(1) noundef %call.i.sink) #6
  ret void
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #4

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind memory(argmem: read, inaccessiblemem: write) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 0}
!7 = !{!"", !8, i64 0, !9, i64 8}
!8 = !{!"any pointer", !4, i64 0}
!9 = !{!"p1 _ZTS10Comparator", !8, i64 0}
!10 = !{!11, !12, i64 0}
!11 = !{!"Comparator", !4, i64 0, !12, i64 0}
!12 = !{!"p1 _ZTS15ComparatorClass", !8, i64 0}
!13 = !{!7, !9, i64 8}
!14 = !{!15, !8, i64 0}
!15 = !{!"", !8, i64 0, !8, i64 8, !8, i64 16, !16, i64 24, !16, i64 32, !17, i64 40, !17, i64 48}
!16 = !{!"double", !4, i64 0}
!17 = !{!"long", !4, i64 0}
!18 = !{!19, !20, i64 0}
!19 = !{!"", !20, i64 0, !3, i64 8, !3, i64 12}
!20 = !{!"any p2 pointer", !8, i64 0}
!21 = !{!19, !3, i64 8}
!22 = !{!15, !8, i64 8}
!23 = !{!24, !17, i64 0}
!24 = !{!"", !17, i64 0}
!25 = !{!15, !8, i64 16}
!26 = !{!27, !8, i64 0}
!27 = !{!"", !8, i64 0, !16, i64 8, !3, i64 16}
!28 = !{!27, !16, i64 8}
!29 = !{!27, !3, i64 16}
!30 = !{!8, !8, i64 0}
!31 = !{!32, !33, i64 16}
!32 = !{!"Action", !4, i64 0, !33, i64 16}
!33 = !{!"p1 _ZTS11ActionClass", !8, i64 0}
!34 = !{!35, !8, i64 0}
!35 = !{!"", !8, i64 0, !4, i64 8, !36, i64 16}
!36 = !{!"p1 _ZTS6Action", !8, i64 0}
!37 = !{!38, !39, i64 8}
!38 = !{!"Object", !4, i64 0, !39, i64 8}
!39 = !{!"p1 _ZTS11ObjectClass", !8, i64 0}
!40 = !{!41, !36, i64 0}
!41 = !{!"", !36, i64 0, !4, i64 8, !42, i64 8, !16, i64 16, !17, i64 24}
!42 = !{!"p1 _ZTS6Object", !8, i64 0}
!43 = !{!15, !16, i64 24}
!44 = !{!41, !16, i64 16}
!45 = !{!15, !17, i64 40}
!46 = !{!41, !17, i64 24}
!47 = distinct !{!47, !48}
!48 = !{!"llvm.loop.mustprogress"}
!49 = !{!50, !3, i64 32}
!50 = !{!"", !4, i64 0, !42, i64 8, !16, i64 16, !16, i64 24, !3, i64 32, !3, i64 36}
!51 = !{!50, !3, i64 36}
!52 = distinct !{!52, !48}
!53 = !{!15, !17, i64 48}
!54 = !{!15, !16, i64 32}
!55 = !{!56, !8, i64 0}
!56 = !{!"ActionClass", !8, i64 0}
!57 = distinct !{!57, !48}
!58 = !{!59, !8, i64 0}
!59 = !{!"", !8, i64 0, !8, i64 8, !4, i64 16, !36, i64 16}
!60 = !{!59, !8, i64 8}
!61 = !{!62, !8, i64 0}
!62 = !{!"", !8, i64 0, !3, i64 8}
!63 = !{!62, !3, i64 8}
!64 = !{!65, !8, i64 0}
!65 = !{!"ComparatorClass", !8, i64 0}
!66 = distinct !{!66, !48}
!67 = !{!50, !16, i64 16}
!68 = !{!50, !16, i64 24}
!69 = distinct !{!69, !48}
