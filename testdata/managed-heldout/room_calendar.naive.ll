; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.IteratorClass = type { ptr, ptr }
%struct.PredicateClass = type { ptr }
%struct.AdjusterClass = type { ptr }
%struct.Room = type { ptr addrspace(1), i64 }
%struct.RefArray = type { ptr addrspace(1), i32, i32 }
%struct.Iterator = type { [3 x ptr addrspace(1)], ptr }
%struct.Object = type { [0 x ptr addrspace(1)], ptr }
%struct.Slot = type { [0 x ptr addrspace(1)], ptr, i64, i64 }
%struct.Random = type { i64 }
%struct.List = type { ptr addrspace(1), i32 }
%struct.Date = type { [0 x ptr addrspace(1)], ptr, i32, i32, i32 }
%struct.Recurrence = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Predicate = type { [1 x ptr addrspace(1)], ptr }
%struct.OnWeekdays = type { [1 x ptr addrspace(1)], ptr, i32 }
%struct.NotAmong = type { ptr addrspace(1), [0 x ptr addrspace(1)], ptr }
%struct.Limited = type { ptr addrspace(1), [2 x ptr addrspace(1)], ptr, i32 }
%struct.Adjuster = type { [0 x ptr addrspace(1)], ptr }
%struct.NthWeekday = type { [0 x ptr addrspace(1)], ptr, i32, i32 }
%struct.Period = type { [0 x ptr addrspace(1)], ptr, i32 }
%struct.Filtered = type { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), [0 x ptr addrspace(1)], ptr }

@Date_class = internal constant %struct.ObjectClass { ptr @.str.1, ptr null, ptr @date_equals, ptr null }, align 8
@Recurrence_class = internal constant %struct.IteratorClass { ptr @recurrence_has_next, ptr @recurrence_next }, align 8
@OnWeekdays_class = internal constant %struct.PredicateClass { ptr @on_weekdays_test }, align 8
@NotAmong_class = internal constant %struct.PredicateClass { ptr @not_among_test }, align 8
@Limited_class = internal constant %struct.IteratorClass { ptr @limited_has_next, ptr @limited_next }, align 8
@NthWeekday_class = internal constant %struct.AdjusterClass { ptr @nth_weekday_adjust }, align 8
@Months = internal constant %struct.AdjusterClass { ptr @months_adjust }, align 8
@Days = internal constant %struct.AdjusterClass { ptr @days_adjust }, align 8
@Filtered_class = internal constant %struct.IteratorClass { ptr @filtered_has_next, ptr @filtered_next }, align 8
@Slot_class = internal constant %struct.ObjectClass { ptr @.str, ptr null, ptr null, ptr null }, align 8
@.str = private unnamed_addr constant [5 x i8] c"Slot\00", align 1
@.str.1 = private unnamed_addr constant [5 x i8] c"Date\00", align 1

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) #0 gc "statepoint-example" {
entry:
  %n.addr = alloca i64, align 8
  %random = alloca ptr addrspace(1), align 8
  %booked = alloca i64, align 8
  %refused = alloca i64, align 8
  %digest = alloca i64, align 8
  %done = alloca i64, align 8
  %cleanup.dest.slot = alloca i32, align 4
  %year = alloca i32, align 4
  %holidays = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %rooms = alloca ptr addrspace(1), align 8
  %i11 = alloca i32, align 4
  %room = alloca ptr addrspace(1), align 8
  %series = alloca i32, align 4
  %minute = alloca i32, align 4
  %length31 = alloca i32, align 4
  %dates = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %slot = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %receiver_40 = alloca ptr addrspace(1), align 8
  %tmp41 = alloca ptr addrspace(1), align 8
  %tmp46 = alloca ptr addrspace(1), align 8
  %room48 = alloca i32, align 4
  store i64 %n, ptr %n.addr, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %random) #6
  %call = call ptr addrspace(1) @new_random(i64 noundef 101) #7
  store ptr addrspace(1) %call, ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %booked) #6
  store i64 0, ptr %booked, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %refused) #6
  store i64 0, ptr %refused, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %digest) #6
  store i64 0, ptr %digest, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %done) #6
  store i64 0, ptr %done, align 8, !tbaa !6
  br label %for.cond

for.cond:                                         ; preds = %for.end73, %entry
  %0 = load i64, ptr %done, align 8, !tbaa !6
  %1 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp = icmp slt i64 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %done) #6
  br label %for.end74

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %year) #6
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call1 = call i32 @below(ptr addrspace(1) noundef %2, i32 noundef 120) #7
  %add = add i32 1990, %call1
  store i32 %add, ptr %year, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %holidays) #6
  %call2 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call2, ptr %holidays, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond3

for.cond3:                                        ; preds = %for.inc, %for.body
  %3 = load i32, ptr %i, align 4, !tbaa !2
  %cmp4 = icmp slt i32 %3, 8
  br i1 %cmp4, label %for.body6, label %for.cond.cleanup5

for.cond.cleanup5:                                ; preds = %for.cond3
  store i32 4, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body6:                                        ; preds = %for.cond3
  %4 = load ptr addrspace(1), ptr %holidays, align 8, !tbaa !8
  %5 = load i32, ptr %year, align 4, !tbaa !2
  %call7 = call ptr addrspace(1) @new_date(i32 noundef %5, i32 noundef 1, i32 noundef 1) #7
  %6 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call8 = call i32 @below(ptr addrspace(1) noundef %6, i32 noundef 365) #7
  %call9 = call ptr addrspace(1) @plus_days(ptr addrspace(1) noundef %call7, i32 noundef %call8) #7
  call void @list_add(ptr addrspace(1) noundef %4, ptr addrspace(1) noundef %call9) #7
  br label %for.inc

for.inc:                                          ; preds = %for.body6
  %7 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %7, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond3, !llvm.loop !10

for.end:                                          ; preds = %for.cond.cleanup5
  call void @llvm.lifetime.start.p0(ptr %rooms) #6
  %call10 = call ptr addrspace(1) @new_refs(i32 noundef 4) #7
  store ptr addrspace(1) %call10, ptr %rooms, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i11) #6
  store i32 0, ptr %i11, align 4, !tbaa !2
  br label %for.cond12

for.cond12:                                       ; preds = %for.inc21, %for.end
  %8 = load i32, ptr %i11, align 4, !tbaa !2
  %cmp13 = icmp slt i32 %8, 4
  br i1 %cmp13, label %for.body15, label %for.cond.cleanup14

for.cond.cleanup14:                               ; preds = %for.cond12
  store i32 7, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %i11) #6
  br label %for.end23

for.body15:                                       ; preds = %for.cond12
  call void @llvm.lifetime.start.p0(ptr %room) #6
  %call16 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call16, ptr %room, align 8, !tbaa !8
  %call17 = call ptr addrspace(1) @new_refs(i32 noundef 366) #7
  %9 = load ptr addrspace(1), ptr %room, align 8, !tbaa !8
  %days = getelementptr inbounds nuw %struct.Room, ptr addrspace(1) %9, i32 0, i32 0
  store ptr addrspace(1) %call17, ptr addrspace(1) %days, align 8, !tbaa !12
  %10 = load i32, ptr %year, align 4, !tbaa !2
  %call18 = call ptr addrspace(1) @new_date(i32 noundef %10, i32 noundef 1, i32 noundef 1) #7
  %call19 = call i64 @day_number(ptr addrspace(1) noundef %call18) #7
  %11 = load ptr addrspace(1), ptr %room, align 8, !tbaa !8
  %first_day = getelementptr inbounds nuw %struct.Room, ptr addrspace(1) %11, i32 0, i32 1
  store i64 %call19, ptr addrspace(1) %first_day, align 8, !tbaa !14
  %12 = load ptr addrspace(1), ptr %room, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %rooms, align 8, !tbaa !8
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !15
  %15 = load i32, ptr %i11, align 4, !tbaa !2
  %16 = load ptr addrspace(1), ptr %rooms, align 8, !tbaa !8
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %16, i32 0, i32 1
  %17 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %call20 = call i32 @checked(i32 noundef %15, i32 noundef %17) #7
  %idxprom = sext i32 %call20 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %14, i64 %idxprom
  store ptr addrspace(1) %12, ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %room) #6
  br label %for.inc21

for.inc21:                                        ; preds = %for.body15
  %18 = load i32, ptr %i11, align 4, !tbaa !2
  %inc22 = add i32 %18, 1
  store i32 %inc22, ptr %i11, align 4, !tbaa !2
  br label %for.cond12, !llvm.loop !19

for.end23:                                        ; preds = %for.cond.cleanup14
  call void @llvm.lifetime.start.p0(ptr %series) #6
  store i32 0, ptr %series, align 4, !tbaa !2
  br label %for.cond24

for.cond24:                                       ; preds = %for.inc70, %for.end23
  %19 = load i32, ptr %series, align 4, !tbaa !2
  %cmp25 = icmp slt i32 %19, 60
  br i1 %cmp25, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond24
  %20 = load i64, ptr %done, align 8, !tbaa !6
  %21 = load i64, ptr %n.addr, align 8, !tbaa !6
  %cmp26 = icmp slt i64 %20, %21
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond24
  %22 = phi i1 [ false, %for.cond24 ], [ %cmp26, %land.rhs ]
  br i1 %22, label %for.body28, label %for.cond.cleanup27

for.cond.cleanup27:                               ; preds = %land.end
  store i32 10, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %series) #6
  br label %for.end73

for.body28:                                       ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %minute) #6
  %23 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call29 = call i32 @below(ptr addrspace(1) noundef %23, i32 noundef 10) #7
  %mul = mul i32 30, %call29
  %add30 = add i32 540, %mul
  store i32 %add30, ptr %minute, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %length31) #6
  %24 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %call32 = call i32 @below(ptr addrspace(1) noundef %24, i32 noundef 5) #7
  %mul33 = mul i32 30, %call32
  %add34 = add i32 30, %mul33
  store i32 %add34, ptr %length31, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %dates) #6
  %25 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  %26 = load i32, ptr %year, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %holidays, align 8, !tbaa !8
  %call35 = call ptr addrspace(1) @random_series(ptr addrspace(1) noundef %25, i32 noundef %26, ptr addrspace(1) noundef %27) #7
  store ptr addrspace(1) %call35, ptr %dates, align 8, !tbaa !20
  br label %for.cond36

for.cond36:                                       ; preds = %if.end68, %for.body28
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %28 = load ptr addrspace(1), ptr %dates, align 8, !tbaa !20
  store ptr addrspace(1) %28, ptr %receiver_, align 8, !tbaa !20
  %29 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !20
  %class = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %29, i32 0, i32 1
  %30 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !22
  %has_next = getelementptr inbounds nuw %struct.IteratorClass, ptr %30, i32 0, i32 0
  %31 = load ptr, ptr %has_next, align 8, !tbaa !25
  %32 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !20
  %call37 = call zeroext i1 %31(ptr addrspace(1) noundef %32) #7
  %storedv = zext i1 %call37 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !27
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %33 = load i8, ptr %tmp, align 1, !tbaa !27, !range !29, !noundef !30
  %loadedv = trunc i8 %33 to i1
  br i1 %loadedv, label %for.body39, label %for.cond.cleanup38

for.cond.cleanup38:                               ; preds = %for.cond36
  store i32 13, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %dates) #6
  br label %for.end69

for.body39:                                       ; preds = %for.cond36
  call void @llvm.lifetime.start.p0(ptr %slot) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_40) #6
  %34 = load ptr addrspace(1), ptr %dates, align 8, !tbaa !20
  store ptr addrspace(1) %34, ptr %receiver_40, align 8, !tbaa !20
  %35 = load ptr addrspace(1), ptr %receiver_40, align 8, !tbaa !20
  %class42 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %35, i32 0, i32 1
  %36 = load ptr, ptr addrspace(1) %class42, align 8, !tbaa !22
  %next = getelementptr inbounds nuw %struct.IteratorClass, ptr %36, i32 0, i32 1
  %37 = load ptr, ptr %next, align 8, !tbaa !31
  %38 = load ptr addrspace(1), ptr %receiver_40, align 8, !tbaa !20
  %call43 = call ptr addrspace(1) %37(ptr addrspace(1) noundef %38) #7
  store ptr addrspace(1) %call43, ptr %tmp41, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %receiver_40) #6
  %39 = load ptr addrspace(1), ptr %tmp41, align 8, !tbaa !32
  store ptr addrspace(1) %39, ptr %cast_, align 8, !tbaa !32
  %40 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !32
  %tobool = icmp ne ptr addrspace(1) %40, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %for.body39
  %41 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !32
  %class44 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load ptr, ptr addrspace(1) %class44, align 8, !tbaa !34
  %cmp45 = icmp ne ptr %42, @Date_class
  br i1 %cmp45, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %for.body39
  %43 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !32
  store ptr addrspace(1) %43, ptr %tmp46, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %44 = load ptr addrspace(1), ptr %tmp46, align 8, !tbaa !8
  %45 = load i32, ptr %minute, align 4, !tbaa !2
  %46 = load i32, ptr %length31, align 4, !tbaa !2
  %call47 = call ptr addrspace(1) @slot_on(ptr addrspace(1) noundef %44, i32 noundef %45, i32 noundef %46) #7
  store ptr addrspace(1) %call47, ptr %slot, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %room48) #6
  store i32 0, ptr %room48, align 4, !tbaa !2
  br label %while.cond

while.cond:                                       ; preds = %while.body, %if.end
  %47 = load i32, ptr %room48, align 4, !tbaa !2
  %48 = load ptr addrspace(1), ptr %rooms, align 8, !tbaa !8
  %length49 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %48, i32 0, i32 1
  %49 = load i32, ptr addrspace(1) %length49, align 8, !tbaa !18
  %cmp50 = icmp slt i32 %47, %49
  br i1 %cmp50, label %land.rhs51, label %land.end58

land.rhs51:                                       ; preds = %while.cond
  %50 = load ptr addrspace(1), ptr %rooms, align 8, !tbaa !8
  %elements52 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %50, i32 0, i32 0
  %51 = load ptr addrspace(1), ptr addrspace(1) %elements52, align 8, !tbaa !15
  %52 = load i32, ptr %room48, align 4, !tbaa !2
  %53 = load ptr addrspace(1), ptr %rooms, align 8, !tbaa !8
  %length53 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %53, i32 0, i32 1
  %54 = load i32, ptr addrspace(1) %length53, align 8, !tbaa !18
  %call54 = call i32 @checked(i32 noundef %52, i32 noundef %54) #7
  %idxprom55 = sext i32 %call54 to i64
  %arrayidx56 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %51, i64 %idxprom55
  %55 = load ptr addrspace(1), ptr addrspace(1) %arrayidx56, align 8, !tbaa !8
  %56 = load ptr addrspace(1), ptr %slot, align 8, !tbaa !8
  %call57 = call zeroext i1 @try_book(ptr addrspace(1) noundef %55, ptr addrspace(1) noundef %56) #7
  %lnot = xor i1 %call57, true
  br label %land.end58

land.end58:                                       ; preds = %land.rhs51, %while.cond
  %57 = phi i1 [ false, %while.cond ], [ %lnot, %land.rhs51 ]
  br i1 %57, label %while.body, label %while.end

while.body:                                       ; preds = %land.end58
  %58 = load i32, ptr %room48, align 4, !tbaa !2
  %inc59 = add i32 %58, 1
  store i32 %inc59, ptr %room48, align 4, !tbaa !2
  br label %while.cond, !llvm.loop !37

while.end:                                        ; preds = %land.end58
  %59 = load i32, ptr %room48, align 4, !tbaa !2
  %60 = load ptr addrspace(1), ptr %rooms, align 8, !tbaa !8
  %length60 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %60, i32 0, i32 1
  %61 = load i32, ptr addrspace(1) %length60, align 8, !tbaa !18
  %cmp61 = icmp eq i32 %59, %61
  br i1 %cmp61, label %if.then62, label %if.else

if.then62:                                        ; preds = %while.end
  %62 = load i64, ptr %refused, align 8, !tbaa !6
  %inc63 = add i64 %62, 1
  store i64 %inc63, ptr %refused, align 8, !tbaa !6
  br label %if.end68

if.else:                                          ; preds = %while.end
  %63 = load i64, ptr %booked, align 8, !tbaa !6
  %inc64 = add i64 %63, 1
  store i64 %inc64, ptr %booked, align 8, !tbaa !6
  %64 = load i64, ptr %digest, align 8, !tbaa !6
  %mul65 = mul i64 %64, 31
  %65 = load ptr addrspace(1), ptr %slot, align 8, !tbaa !8
  %start = getelementptr inbounds nuw %struct.Slot, ptr addrspace(1) %65, i32 0, i32 2
  %66 = load i64, ptr addrspace(1) %start, align 8, !tbaa !38
  %add66 = add i64 %mul65, %66
  %67 = load i32, ptr %room48, align 4, !tbaa !2
  %conv = sext i32 %67 to i64
  %add67 = add i64 %add66, %conv
  store i64 %add67, ptr %digest, align 8, !tbaa !6
  br label %if.end68

if.end68:                                         ; preds = %if.else, %if.then62
  call void @llvm.lifetime.end.p0(ptr %room48) #6
  call void @llvm.lifetime.end.p0(ptr %slot) #6
  br label %for.cond36, !llvm.loop !40

for.end69:                                        ; preds = %for.cond.cleanup38
  call void @llvm.lifetime.end.p0(ptr %length31) #6
  call void @llvm.lifetime.end.p0(ptr %minute) #6
  br label %for.inc70

for.inc70:                                        ; preds = %for.end69
  %68 = load i32, ptr %series, align 4, !tbaa !2
  %inc71 = add i32 %68, 1
  store i32 %inc71, ptr %series, align 4, !tbaa !2
  %69 = load i64, ptr %done, align 8, !tbaa !6
  %inc72 = add i64 %69, 1
  store i64 %inc72, ptr %done, align 8, !tbaa !6
  br label %for.cond24, !llvm.loop !41

for.end73:                                        ; preds = %for.cond.cleanup27
  call void @llvm.lifetime.end.p0(ptr %rooms) #6
  call void @llvm.lifetime.end.p0(ptr %holidays) #6
  call void @llvm.lifetime.end.p0(ptr %year) #6
  br label %for.cond, !llvm.loop !42

for.end74:                                        ; preds = %for.cond.cleanup
  %70 = load i64, ptr %booked, align 8, !tbaa !6
  call void @print_i64(i64 noundef %70) #7
  %71 = load i64, ptr %refused, align 8, !tbaa !6
  call void @print_i64(i64 noundef %71) #7
  %72 = load i64, ptr %digest, align 8, !tbaa !6
  call void @print_i64(i64 noundef %72) #7
  call void @llvm.lifetime.end.p0(ptr %digest) #6
  call void @llvm.lifetime.end.p0(ptr %refused) #6
  call void @llvm.lifetime.end.p0(ptr %booked) #6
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
  store i64 %0, ptr addrspace(1) %state, align 8, !tbaa !43
  %2 = load ptr addrspace(1), ptr %random, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %random) #6
  ret ptr addrspace(1) %2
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
  %1 = load i64, ptr addrspace(1) %state, align 8, !tbaa !43
  %call = call i64 @next_random(i64 noundef %1) #7
  %2 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state1 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %2, i32 0, i32 0
  store i64 %call, ptr addrspace(1) %state1, align 8, !tbaa !43
  %3 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %state2 = getelementptr inbounds nuw %struct.Random, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load i64, ptr addrspace(1) %state2, align 8, !tbaa !43
  %shr = lshr i64 %4, 32
  %5 = load i32, ptr %bound.addr, align 4, !tbaa !2
  %conv = sext i32 %5 to i64
  %mul = mul i64 %shr, %conv
  %shr3 = lshr i64 %mul, 32
  %conv4 = trunc i64 %shr3 to i32
  ret i32 %conv4
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @new_list() #2 gc "statepoint-example" {
entry:
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: inlinehint nounwind uwtable
define internal void @list_add(ptr addrspace(1) noundef %list, ptr addrspace(1) noundef %item) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %item.addr = alloca ptr addrspace(1), align 8
  %larger = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store ptr addrspace(1) %item, ptr %item.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !45
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %lor.lhs.false, label %if.then

lor.lhs.false:                                    ; preds = %entry
  %2 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !47
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !45
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %cmp = icmp eq i32 %3, %6
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  call void @llvm.lifetime.start.p0(ptr %larger) #6
  %7 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items2 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %7, i32 0, i32 0
  %8 = load ptr addrspace(1), ptr addrspace(1) %items2, align 8, !tbaa !45
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.then
  %9 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size4 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %size4, align 8, !tbaa !47
  %11 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size5 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %11, i32 0, i32 1
  %12 = load i32, ptr addrspace(1) %size5, align 8, !tbaa !47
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
  %15 = load i32, ptr addrspace(1) %size6, align 8, !tbaa !47
  %cmp7 = icmp slt i32 %13, %15
  br i1 %cmp7, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %16 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items8 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %16, i32 0, i32 0
  %17 = load ptr addrspace(1), ptr addrspace(1) %items8, align 8, !tbaa !45
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !15
  %19 = load i32, ptr %i, align 4, !tbaa !2
  %20 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items9 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %20, i32 0, i32 0
  %21 = load ptr addrspace(1), ptr addrspace(1) %items9, align 8, !tbaa !45
  %length10 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !18
  %call11 = call i32 @checked(i32 noundef %19, i32 noundef %22) #7
  %idxprom = sext i32 %call11 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %elements12 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %24, i32 0, i32 0
  %25 = load ptr addrspace(1), ptr addrspace(1) %elements12, align 8, !tbaa !15
  %26 = load i32, ptr %i, align 4, !tbaa !2
  %27 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %length13 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %27, i32 0, i32 1
  %28 = load i32, ptr addrspace(1) %length13, align 8, !tbaa !18
  %call14 = call i32 @checked(i32 noundef %26, i32 noundef %28) #7
  %idxprom15 = sext i32 %call14 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom15
  store ptr addrspace(1) %23, ptr addrspace(1) %arrayidx16, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %29 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %29, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !48

for.end:                                          ; preds = %for.cond.cleanup
  %30 = load ptr addrspace(1), ptr %larger, align 8, !tbaa !8
  %31 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items17 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %31, i32 0, i32 0
  store ptr addrspace(1) %30, ptr addrspace(1) %items17, align 8, !tbaa !45
  call void @llvm.lifetime.end.p0(ptr %larger) #6
  br label %if.end

if.end:                                           ; preds = %for.end, %lor.lhs.false
  %32 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !8
  %33 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items18 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %33, i32 0, i32 0
  %34 = load ptr addrspace(1), ptr addrspace(1) %items18, align 8, !tbaa !45
  %elements19 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %34, i32 0, i32 0
  %35 = load ptr addrspace(1), ptr addrspace(1) %elements19, align 8, !tbaa !15
  %36 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size20 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %36, i32 0, i32 1
  %37 = load i32, ptr addrspace(1) %size20, align 8, !tbaa !47
  %38 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items21 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %38, i32 0, i32 0
  %39 = load ptr addrspace(1), ptr addrspace(1) %items21, align 8, !tbaa !45
  %length22 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %39, i32 0, i32 1
  %40 = load i32, ptr addrspace(1) %length22, align 8, !tbaa !18
  %call23 = call i32 @checked(i32 noundef %37, i32 noundef %40) #7
  %idxprom24 = sext i32 %call23 to i64
  %arrayidx25 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx25, align 8, !tbaa !8
  %41 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size26 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %41, i32 0, i32 1
  %42 = load i32, ptr addrspace(1) %size26, align 8, !tbaa !47
  %inc27 = add i32 %42, 1
  store i32 %inc27, ptr addrspace(1) %size26, align 8, !tbaa !47
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @plus_days(ptr addrspace(1) noundef %date, i32 noundef %days) #0 gc "statepoint-example" {
entry:
  %date.addr = alloca ptr addrspace(1), align 8
  %days.addr = alloca i32, align 4
  %day = alloca i32, align 4
  %length = alloca i32, align 4
  store ptr addrspace(1) %date, ptr %date.addr, align 8, !tbaa !8
  store i32 %days, ptr %days.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %day) #6
  %0 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %day1 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %0, i32 0, i32 4
  %1 = load i32, ptr addrspace(1) %day1, align 8, !tbaa !49
  %2 = load i32, ptr %days.addr, align 4, !tbaa !2
  %add = add i32 %1, %2
  store i32 %add, ptr %day, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %length) #6
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %3 = load i32, ptr %day, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %year = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %4, i32 0, i32 2
  %5 = load i32, ptr addrspace(1) %year, align 8, !tbaa !51
  %6 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %month = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %6, i32 0, i32 3
  %7 = load i32, ptr addrspace(1) %month, align 4, !tbaa !52
  %call = call i32 @month_length(i32 noundef %5, i32 noundef %7) #7
  store i32 %call, ptr %length, align 4, !tbaa !2
  %cmp = icmp sgt i32 %3, %call
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %length) #6
  br label %for.end

for.body:                                         ; preds = %for.cond
  %8 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %call2 = call ptr addrspace(1) @plus_months(ptr addrspace(1) noundef %8, i32 noundef 1) #7
  store ptr addrspace(1) %call2, ptr %date.addr, align 8, !tbaa !8
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %length, align 4, !tbaa !2
  %10 = load i32, ptr %day, align 4, !tbaa !2
  %sub = sub i32 %10, %9
  store i32 %sub, ptr %day, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !53

for.end:                                          ; preds = %for.cond.cleanup
  %11 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %12 = load i32, ptr %day, align 4, !tbaa !2
  %call3 = call ptr addrspace(1) @with_day(ptr addrspace(1) noundef %11, i32 noundef %12) #7
  call void @llvm.lifetime.end.p0(ptr %day) #6
  ret ptr addrspace(1) %call3
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @new_date(i32 noundef %year, i32 noundef %month, i32 noundef %day) #0 gc "statepoint-example" {
entry:
  %year.addr = alloca i32, align 4
  %month.addr = alloca i32, align 4
  %day.addr = alloca i32, align 4
  %date = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store i32 %year, ptr %year.addr, align 4, !tbaa !2
  store i32 %month, ptr %month.addr, align 4, !tbaa !2
  store i32 %day, ptr %day.addr, align 4, !tbaa !2
  %0 = load i32, ptr %month.addr, align 4, !tbaa !2
  %cmp = icmp slt i32 %0, 1
  br i1 %cmp, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %1 = load i32, ptr %month.addr, align 4, !tbaa !2
  %cmp1 = icmp sgt i32 %1, 12
  br i1 %cmp1, label %if.then, label %lor.lhs.false2

lor.lhs.false2:                                   ; preds = %lor.lhs.false
  %2 = load i32, ptr %day.addr, align 4, !tbaa !2
  %cmp3 = icmp slt i32 %2, 1
  br i1 %cmp3, label %if.then, label %lor.lhs.false4

lor.lhs.false4:                                   ; preds = %lor.lhs.false2
  %3 = load i32, ptr %day.addr, align 4, !tbaa !2
  %4 = load i32, ptr %year.addr, align 4, !tbaa !2
  %5 = load i32, ptr %month.addr, align 4, !tbaa !2
  %call = call i32 @month_length(i32 noundef %4, i32 noundef %5) #7
  %cmp5 = icmp sgt i32 %3, %call
  br i1 %cmp5, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false4, %lor.lhs.false2, %lor.lhs.false, %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %lor.lhs.false4
  call void @llvm.lifetime.start.p0(ptr %date) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call6 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr addrspace(1) %call6, ptr %made_, align 8, !tbaa !8
  %6 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %6, i32 0, i32 1
  store ptr @Date_class, ptr addrspace(1) %class, align 8, !tbaa !34
  %7 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %7, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %8 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %8, ptr %date, align 8, !tbaa !8
  %9 = load i32, ptr %year.addr, align 4, !tbaa !2
  %10 = load ptr addrspace(1), ptr %date, align 8, !tbaa !8
  %year7 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %10, i32 0, i32 2
  store i32 %9, ptr addrspace(1) %year7, align 8, !tbaa !51
  %11 = load i32, ptr %month.addr, align 4, !tbaa !2
  %12 = load ptr addrspace(1), ptr %date, align 8, !tbaa !8
  %month8 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %12, i32 0, i32 3
  store i32 %11, ptr addrspace(1) %month8, align 4, !tbaa !52
  %13 = load i32, ptr %day.addr, align 4, !tbaa !2
  %14 = load ptr addrspace(1), ptr %date, align 8, !tbaa !8
  %day9 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %14, i32 0, i32 4
  store i32 %13, ptr addrspace(1) %day9, align 8, !tbaa !49
  %15 = load ptr addrspace(1), ptr %date, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %date) #6
  ret ptr addrspace(1) %15
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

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
  store ptr addrspace(1) %call, ptr %elements, align 8, !tbaa !54
  call void @llvm.lifetime.start.p0(ptr %array) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call1, ptr %array, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %elements, align 8, !tbaa !54
  %3 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %elements2 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %3, i32 0, i32 0
  store ptr addrspace(1) %2, ptr addrspace(1) %elements2, align 8, !tbaa !15
  %4 = load i32, ptr %length.addr, align 4, !tbaa !2
  %5 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  %length3 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 1
  store i32 %4, ptr addrspace(1) %length3, align 8, !tbaa !18
  %6 = load ptr addrspace(1), ptr %array, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %array) #6
  call void @llvm.lifetime.end.p0(ptr %elements) #6
  ret ptr addrspace(1) %6
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) #3

; Function Attrs: nounwind uwtable
define internal i64 @day_number(ptr addrspace(1) noundef %date) #0 gc "statepoint-example" {
entry:
  %date.addr = alloca ptr addrspace(1), align 8
  %year = alloca i64, align 8
  %month3 = alloca i64, align 8
  store ptr addrspace(1) %date, ptr %date.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %year) #6
  %0 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %year1 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i32, ptr addrspace(1) %year1, align 8, !tbaa !51
  %2 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %month = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load i32, ptr addrspace(1) %month, align 4, !tbaa !52
  %cmp = icmp slt i32 %3, 3
  %conv = zext i1 %cmp to i32
  %sub = sub i32 %1, %conv
  %conv2 = sext i32 %sub to i64
  store i64 %conv2, ptr %year, align 8, !tbaa !6
  call void @llvm.lifetime.start.p0(ptr %month3) #6
  %4 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %month4 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %4, i32 0, i32 3
  %5 = load i32, ptr addrspace(1) %month4, align 4, !tbaa !52
  %add = add i32 %5, 9
  %rem = srem i32 %add, 12
  %conv5 = sext i32 %rem to i64
  store i64 %conv5, ptr %month3, align 8, !tbaa !6
  %6 = load i64, ptr %year, align 8, !tbaa !6
  %mul = mul i64 %6, 365
  %7 = load i64, ptr %year, align 8, !tbaa !6
  %div = sdiv i64 %7, 4
  %add6 = add i64 %mul, %div
  %8 = load i64, ptr %year, align 8, !tbaa !6
  %div7 = sdiv i64 %8, 100
  %sub8 = sub i64 %add6, %div7
  %9 = load i64, ptr %year, align 8, !tbaa !6
  %div9 = sdiv i64 %9, 400
  %add10 = add i64 %sub8, %div9
  %10 = load i64, ptr %month3, align 8, !tbaa !6
  %mul11 = mul i64 153, %10
  %add12 = add i64 %mul11, 2
  %div13 = sdiv i64 %add12, 5
  %add14 = add i64 %add10, %div13
  %11 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %day = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %11, i32 0, i32 4
  %12 = load i32, ptr addrspace(1) %day, align 8, !tbaa !49
  %conv15 = sext i32 %12 to i64
  %add16 = add i64 %add14, %conv15
  call void @llvm.lifetime.end.p0(ptr %month3) #6
  call void @llvm.lifetime.end.p0(ptr %year) #6
  ret i64 %add16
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
define internal ptr addrspace(1) @random_series(ptr addrspace(1) noundef %random, i32 noundef %year, ptr addrspace(1) noundef %holidays) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %year.addr = alloca i32, align 4
  %holidays.addr = alloca ptr addrspace(1), align 8
  %recurrence = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %dates = alloca ptr addrspace(1), align 8
  %days = alloca ptr addrspace(1), align 8
  %made_7 = alloca ptr addrspace(1), align 8
  %tmp10 = alloca ptr addrspace(1), align 8
  %open = alloca ptr addrspace(1), align 8
  %made_16 = alloca ptr addrspace(1), align 8
  %tmp19 = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %limited = alloca ptr addrspace(1), align 8
  %made_26 = alloca ptr addrspace(1), align 8
  %tmp29 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  store i32 %year, ptr %year.addr, align 4, !tbaa !2
  store ptr addrspace(1) %holidays, ptr %holidays.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %recurrence) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Recurrence_class, ptr addrspace(1) %class, align 8, !tbaa !22
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %recurrence, align 8, !tbaa !8
  %3 = load i32, ptr %year.addr, align 4, !tbaa !2
  %call1 = call ptr addrspace(1) @new_date(i32 noundef %3, i32 noundef 1, i32 noundef 1) #7
  %4 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call2 = call i32 @below(ptr addrspace(1) noundef %4, i32 noundef 200) #7
  %call3 = call ptr addrspace(1) @plus_days(ptr addrspace(1) noundef %call1, i32 noundef %call2) #7
  %5 = load ptr addrspace(1), ptr %recurrence, align 8, !tbaa !8
  %current = getelementptr inbounds nuw %struct.Recurrence, ptr addrspace(1) %5, i32 0, i32 0
  store ptr addrspace(1) %call3, ptr addrspace(1) %current, align 8, !tbaa !55
  %6 = load i32, ptr %year.addr, align 4, !tbaa !2
  %call4 = call ptr addrspace(1) @new_date(i32 noundef %6, i32 noundef 12, i32 noundef 31) #7
  %7 = load ptr addrspace(1), ptr %recurrence, align 8, !tbaa !8
  %last = getelementptr inbounds nuw %struct.Recurrence, ptr addrspace(1) %7, i32 0, i32 1
  store ptr addrspace(1) %call4, ptr addrspace(1) %last, align 8, !tbaa !58
  %8 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call5 = call ptr addrspace(1) @random_step(ptr addrspace(1) noundef %8) #7
  %9 = load ptr addrspace(1), ptr %recurrence, align 8, !tbaa !8
  %step = getelementptr inbounds nuw %struct.Recurrence, ptr addrspace(1) %9, i32 0, i32 2
  store ptr addrspace(1) %call5, ptr addrspace(1) %step, align 8, !tbaa !59
  call void @llvm.lifetime.start.p0(ptr %dates) #6
  %10 = load ptr addrspace(1), ptr %recurrence, align 8, !tbaa !8
  store ptr addrspace(1) %10, ptr %dates, align 8, !tbaa !20
  %11 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call6 = call i32 @below(ptr addrspace(1) noundef %11, i32 noundef 3) #7
  %cmp = icmp sgt i32 %call6, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %days) #6
  call void @llvm.lifetime.start.p0(ptr %made_7) #6
  %call8 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  store ptr addrspace(1) %call8, ptr %made_7, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %made_7, align 8, !tbaa !8
  %class9 = getelementptr inbounds nuw %struct.Predicate, ptr addrspace(1) %12, i32 0, i32 1
  store ptr @OnWeekdays_class, ptr addrspace(1) %class9, align 8, !tbaa !60
  %13 = load ptr addrspace(1), ptr %made_7, align 8, !tbaa !8
  store ptr addrspace(1) %13, ptr %tmp10, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_7) #6
  %14 = load ptr addrspace(1), ptr %tmp10, align 8, !tbaa !8
  store ptr addrspace(1) %14, ptr %days, align 8, !tbaa !8
  %15 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call11 = call i32 @below(ptr addrspace(1) noundef %15, i32 noundef 8) #7
  %shl = shl i32 1, %call11
  %not = xor i32 %shl, -1
  %and = and i32 31, %not
  %16 = load ptr addrspace(1), ptr %days, align 8, !tbaa !8
  %mask = getelementptr inbounds nuw %struct.OnWeekdays, ptr addrspace(1) %16, i32 0, i32 2
  store i32 %and, ptr addrspace(1) %mask, align 8, !tbaa !63
  %17 = load ptr addrspace(1), ptr %dates, align 8, !tbaa !20
  %18 = load ptr addrspace(1), ptr %days, align 8, !tbaa !8
  %call12 = call ptr addrspace(1) @filtered(ptr addrspace(1) noundef %17, ptr addrspace(1) noundef %18) #7
  store ptr addrspace(1) %call12, ptr %dates, align 8, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr %days) #6
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %19 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call13 = call i32 @below(ptr addrspace(1) noundef %19, i32 noundef 2) #7
  %cmp14 = icmp sgt i32 %call13, 0
  br i1 %cmp14, label %if.then15, label %if.end21

if.then15:                                        ; preds = %if.end
  call void @llvm.lifetime.start.p0(ptr %open) #6
  call void @llvm.lifetime.start.p0(ptr %made_16) #6
  %call17 = call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call17, ptr %made_16, align 8, !tbaa !8
  %20 = load ptr addrspace(1), ptr %made_16, align 8, !tbaa !8
  %class18 = getelementptr inbounds nuw %struct.Predicate, ptr addrspace(1) %20, i32 0, i32 1
  store ptr @NotAmong_class, ptr addrspace(1) %class18, align 8, !tbaa !60
  %21 = load ptr addrspace(1), ptr %made_16, align 8, !tbaa !8
  store ptr addrspace(1) %21, ptr %tmp19, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_16) #6
  %22 = load ptr addrspace(1), ptr %tmp19, align 8, !tbaa !8
  store ptr addrspace(1) %22, ptr %open, align 8, !tbaa !8
  %23 = load ptr addrspace(1), ptr %holidays.addr, align 8, !tbaa !8
  %24 = load ptr addrspace(1), ptr %open, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.NotAmong, ptr addrspace(1) %24, i32 0, i32 0
  store ptr addrspace(1) %23, ptr addrspace(1) %items, align 8, !tbaa !66
  %25 = load ptr addrspace(1), ptr %dates, align 8, !tbaa !20
  %26 = load ptr addrspace(1), ptr %open, align 8, !tbaa !8
  %call20 = call ptr addrspace(1) @filtered(ptr addrspace(1) noundef %25, ptr addrspace(1) noundef %26) #7
  store ptr addrspace(1) %call20, ptr %dates, align 8, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr %open) #6
  br label %if.end21

if.end21:                                         ; preds = %if.then15, %if.end
  %27 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call22 = call i32 @below(ptr addrspace(1) noundef %27, i32 noundef 3) #7
  %cmp23 = icmp sgt i32 %call22, 0
  br i1 %cmp23, label %if.then24, label %if.end25

if.then24:                                        ; preds = %if.end21
  %28 = load ptr addrspace(1), ptr %dates, align 8, !tbaa !20
  store ptr addrspace(1) %28, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end25:                                         ; preds = %if.end21
  call void @llvm.lifetime.start.p0(ptr %limited) #6
  call void @llvm.lifetime.start.p0(ptr %made_26) #6
  %call27 = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 16) #7
  store ptr addrspace(1) %call27, ptr %made_26, align 8, !tbaa !8
  %29 = load ptr addrspace(1), ptr %made_26, align 8, !tbaa !8
  %class28 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %29, i32 0, i32 1
  store ptr @Limited_class, ptr addrspace(1) %class28, align 8, !tbaa !22
  %30 = load ptr addrspace(1), ptr %made_26, align 8, !tbaa !8
  store ptr addrspace(1) %30, ptr %tmp29, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_26) #6
  %31 = load ptr addrspace(1), ptr %tmp29, align 8, !tbaa !8
  store ptr addrspace(1) %31, ptr %limited, align 8, !tbaa !8
  %32 = load ptr addrspace(1), ptr %dates, align 8, !tbaa !20
  %33 = load ptr addrspace(1), ptr %limited, align 8, !tbaa !8
  %source = getelementptr inbounds nuw %struct.Limited, ptr addrspace(1) %33, i32 0, i32 0
  store ptr addrspace(1) %32, ptr addrspace(1) %source, align 8, !tbaa !68
  %34 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call30 = call i32 @below(ptr addrspace(1) noundef %34, i32 noundef 40) #7
  %add = add i32 5, %call30
  %35 = load ptr addrspace(1), ptr %limited, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Limited, ptr addrspace(1) %35, i32 0, i32 3
  store i32 %add, ptr addrspace(1) %left, align 8, !tbaa !70
  %36 = load ptr addrspace(1), ptr %limited, align 8, !tbaa !8
  store ptr addrspace(1) %36, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %limited) #6
  br label %cleanup

cleanup:                                          ; preds = %if.end25, %if.then24
  call void @llvm.lifetime.end.p0(ptr %dates) #6
  call void @llvm.lifetime.end.p0(ptr %recurrence) #6
  %37 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %37
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @slot_on(ptr addrspace(1) noundef %date, i32 noundef %minute, i32 noundef %length) #0 gc "statepoint-example" {
entry:
  %date.addr = alloca ptr addrspace(1), align 8
  %minute.addr = alloca i32, align 4
  %length.addr = alloca i32, align 4
  %slot = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %date, ptr %date.addr, align 8, !tbaa !8
  store i32 %minute, ptr %minute.addr, align 4, !tbaa !2
  store i32 %length, ptr %length.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %slot) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Slot_class, ptr addrspace(1) %class, align 8, !tbaa !34
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %slot, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %call1 = call i64 @day_number(ptr addrspace(1) noundef %3) #7
  %mul = mul i64 %call1, 1440
  %4 = load i32, ptr %minute.addr, align 4, !tbaa !2
  %conv = sext i32 %4 to i64
  %add = add i64 %mul, %conv
  %5 = load ptr addrspace(1), ptr %slot, align 8, !tbaa !8
  %start = getelementptr inbounds nuw %struct.Slot, ptr addrspace(1) %5, i32 0, i32 2
  store i64 %add, ptr addrspace(1) %start, align 8, !tbaa !38
  %6 = load ptr addrspace(1), ptr %slot, align 8, !tbaa !8
  %start2 = getelementptr inbounds nuw %struct.Slot, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load i64, ptr addrspace(1) %start2, align 8, !tbaa !38
  %8 = load i32, ptr %length.addr, align 4, !tbaa !2
  %conv3 = sext i32 %8 to i64
  %add4 = add i64 %7, %conv3
  %9 = load ptr addrspace(1), ptr %slot, align 8, !tbaa !8
  %end = getelementptr inbounds nuw %struct.Slot, ptr addrspace(1) %9, i32 0, i32 3
  store i64 %add4, ptr addrspace(1) %end, align 8, !tbaa !71
  %10 = load ptr addrspace(1), ptr %slot, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %slot) #6
  ret ptr addrspace(1) %10
}

; Function Attrs: cold inlinehint noreturn nounwind optsize uwtable
define internal void @fail() #4 gc "statepoint-example" {
entry:
  call void @llvm.trap()
  unreachable
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @try_book(ptr addrspace(1) noundef %room, ptr addrspace(1) noundef %slot) #0 gc "statepoint-example" {
entry:
  %retval = alloca i1, align 1
  %room.addr = alloca ptr addrspace(1), align 8
  %slot.addr = alloca ptr addrspace(1), align 8
  %day = alloca i32, align 4
  %booked = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %other = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %room, ptr %room.addr, align 8, !tbaa !8
  store ptr addrspace(1) %slot, ptr %slot.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %day) #6
  %0 = load ptr addrspace(1), ptr %slot.addr, align 8, !tbaa !8
  %start = getelementptr inbounds nuw %struct.Slot, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i64, ptr addrspace(1) %start, align 8, !tbaa !38
  %div = sdiv i64 %1, 1440
  %2 = load ptr addrspace(1), ptr %room.addr, align 8, !tbaa !8
  %first_day = getelementptr inbounds nuw %struct.Room, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load i64, ptr addrspace(1) %first_day, align 8, !tbaa !14
  %sub = sub i64 %div, %3
  %conv = trunc i64 %sub to i32
  store i32 %conv, ptr %day, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %booked) #6
  %4 = load ptr addrspace(1), ptr %room.addr, align 8, !tbaa !8
  %days = getelementptr inbounds nuw %struct.Room, ptr addrspace(1) %4, i32 0, i32 0
  %5 = load ptr addrspace(1), ptr addrspace(1) %days, align 8, !tbaa !12
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %5, i32 0, i32 0
  %6 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !15
  %7 = load i32, ptr %day, align 4, !tbaa !2
  %8 = load ptr addrspace(1), ptr %room.addr, align 8, !tbaa !8
  %days1 = getelementptr inbounds nuw %struct.Room, ptr addrspace(1) %8, i32 0, i32 0
  %9 = load ptr addrspace(1), ptr addrspace(1) %days1, align 8, !tbaa !12
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %call = call i32 @checked(i32 noundef %7, i32 noundef %10) #7
  %idxprom = sext i32 %call to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %6, i64 %idxprom
  %11 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  store ptr addrspace(1) %11, ptr %booked, align 8, !tbaa !8
  %12 = load ptr addrspace(1), ptr %booked, align 8, !tbaa !8
  %tobool = icmp ne ptr addrspace(1) %12, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %call2 = call ptr addrspace(1) @new_list() #7
  store ptr addrspace(1) %call2, ptr %booked, align 8, !tbaa !8
  %13 = load ptr addrspace(1), ptr %room.addr, align 8, !tbaa !8
  %days3 = getelementptr inbounds nuw %struct.Room, ptr addrspace(1) %13, i32 0, i32 0
  %14 = load ptr addrspace(1), ptr addrspace(1) %days3, align 8, !tbaa !12
  %elements4 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %14, i32 0, i32 0
  %15 = load ptr addrspace(1), ptr addrspace(1) %elements4, align 8, !tbaa !15
  %16 = load i32, ptr %day, align 4, !tbaa !2
  %17 = load ptr addrspace(1), ptr %room.addr, align 8, !tbaa !8
  %days5 = getelementptr inbounds nuw %struct.Room, ptr addrspace(1) %17, i32 0, i32 0
  %18 = load ptr addrspace(1), ptr addrspace(1) %days5, align 8, !tbaa !12
  %length6 = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load i32, ptr addrspace(1) %length6, align 8, !tbaa !18
  %call7 = call i32 @checked(i32 noundef %16, i32 noundef %19) #7
  %idxprom8 = sext i32 %call7 to i64
  %arrayidx9 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %15, i64 %idxprom8
  store ptr addrspace(1) %call2, ptr addrspace(1) %arrayidx9, align 8, !tbaa !8
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %if.end
  %20 = load i32, ptr %i, align 4, !tbaa !2
  %21 = load ptr addrspace(1), ptr %booked, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %21, i32 0, i32 1
  %22 = load i32, ptr addrspace(1) %size, align 8, !tbaa !47
  %cmp = icmp slt i32 %20, %22
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  br label %cleanup27

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %other) #6
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %23 = load ptr addrspace(1), ptr %booked, align 8, !tbaa !8
  %24 = load i32, ptr %i, align 4, !tbaa !2
  %call11 = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %23, i32 noundef %24) #7
  store ptr addrspace(1) %call11, ptr %cast_, align 8, !tbaa !32
  %25 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !32
  %tobool12 = icmp ne ptr addrspace(1) %25, null
  br i1 %tobool12, label %land.lhs.true, label %if.end16

land.lhs.true:                                    ; preds = %for.body
  %26 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !32
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %26, i32 0, i32 1
  %27 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !34
  %cmp13 = icmp ne ptr %27, @Slot_class
  br i1 %cmp13, label %if.then15, label %if.end16

if.then15:                                        ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end16:                                         ; preds = %land.lhs.true, %for.body
  %28 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !32
  store ptr addrspace(1) %28, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %29 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %29, ptr %other, align 8, !tbaa !8
  %30 = load ptr addrspace(1), ptr %slot.addr, align 8, !tbaa !8
  %start17 = getelementptr inbounds nuw %struct.Slot, ptr addrspace(1) %30, i32 0, i32 2
  %31 = load i64, ptr addrspace(1) %start17, align 8, !tbaa !38
  %32 = load ptr addrspace(1), ptr %other, align 8, !tbaa !8
  %end = getelementptr inbounds nuw %struct.Slot, ptr addrspace(1) %32, i32 0, i32 3
  %33 = load i64, ptr addrspace(1) %end, align 8, !tbaa !71
  %cmp18 = icmp slt i64 %31, %33
  br i1 %cmp18, label %land.lhs.true20, label %if.end26

land.lhs.true20:                                  ; preds = %if.end16
  %34 = load ptr addrspace(1), ptr %other, align 8, !tbaa !8
  %start21 = getelementptr inbounds nuw %struct.Slot, ptr addrspace(1) %34, i32 0, i32 2
  %35 = load i64, ptr addrspace(1) %start21, align 8, !tbaa !38
  %36 = load ptr addrspace(1), ptr %slot.addr, align 8, !tbaa !8
  %end22 = getelementptr inbounds nuw %struct.Slot, ptr addrspace(1) %36, i32 0, i32 3
  %37 = load i64, ptr addrspace(1) %end22, align 8, !tbaa !71
  %cmp23 = icmp slt i64 %35, %37
  br i1 %cmp23, label %if.then25, label %if.end26

if.then25:                                        ; preds = %land.lhs.true20
  store i1 false, ptr %retval, align 1
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end26:                                         ; preds = %land.lhs.true20, %if.end16
  store i32 0, ptr %cleanup.dest.slot, align 4
  br label %cleanup

cleanup:                                          ; preds = %if.end26, %if.then25
  call void @llvm.lifetime.end.p0(ptr %other) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %cleanup27 [
    i32 0, label %cleanup.cont
  ]

cleanup.cont:                                     ; preds = %cleanup
  br label %for.inc

for.inc:                                          ; preds = %cleanup.cont
  %38 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %38, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !72

cleanup27:                                        ; preds = %cleanup, %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %i) #6
  %cleanup.dest28 = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest28, label %cleanup29 [
    i32 2, label %for.end
  ]

for.end:                                          ; preds = %cleanup27
  %39 = load ptr addrspace(1), ptr %booked, align 8, !tbaa !8
  %40 = load ptr addrspace(1), ptr %slot.addr, align 8, !tbaa !8
  call void @list_add(ptr addrspace(1) noundef %39, ptr addrspace(1) noundef %40) #7
  store i1 true, ptr %retval, align 1
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup29

cleanup29:                                        ; preds = %for.end, %cleanup27
  call void @llvm.lifetime.end.p0(ptr %booked) #6
  call void @llvm.lifetime.end.p0(ptr %day) #6
  %41 = load i1, ptr %retval, align 1
  ret i1 %41
}

declare dso_local void @print_i64(i64 noundef) #3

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
define internal i32 @month_length(i32 noundef %year, i32 noundef %month) #0 gc "statepoint-example" {
entry:
  %retval = alloca i32, align 4
  %year.addr = alloca i32, align 4
  %month.addr = alloca i32, align 4
  store i32 %year, ptr %year.addr, align 4, !tbaa !2
  store i32 %month, ptr %month.addr, align 4, !tbaa !2
  %0 = load i32, ptr %month.addr, align 4, !tbaa !2
  switch i32 %0, label %sw.default [
    i32 2, label %sw.bb
    i32 4, label %sw.bb1
    i32 6, label %sw.bb1
    i32 9, label %sw.bb1
    i32 11, label %sw.bb1
  ]

sw.bb:                                            ; preds = %entry
  %1 = load i32, ptr %year.addr, align 4, !tbaa !2
  %call = call zeroext i1 @is_leap(i32 noundef %1) #7
  %2 = zext i1 %call to i64
  %cond = select i1 %call, i32 29, i32 28
  store i32 %cond, ptr %retval, align 4
  br label %return

sw.bb1:                                           ; preds = %entry, %entry, %entry, %entry
  store i32 30, ptr %retval, align 4
  br label %return

sw.default:                                       ; preds = %entry
  store i32 31, ptr %retval, align 4
  br label %return

return:                                           ; preds = %sw.default, %sw.bb1, %sw.bb
  %3 = load i32, ptr %retval, align 4
  ret i32 %3
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @plus_months(ptr addrspace(1) noundef %date, i32 noundef %months) #0 gc "statepoint-example" {
entry:
  %date.addr = alloca ptr addrspace(1), align 8
  %months.addr = alloca i32, align 4
  %total = alloca i32, align 4
  %year2 = alloca i32, align 4
  %month3 = alloca i32, align 4
  %length = alloca i32, align 4
  store ptr addrspace(1) %date, ptr %date.addr, align 8, !tbaa !8
  store i32 %months, ptr %months.addr, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %total) #6
  %0 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %year = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i32, ptr addrspace(1) %year, align 8, !tbaa !51
  %mul = mul i32 %1, 12
  %2 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %month = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load i32, ptr addrspace(1) %month, align 4, !tbaa !52
  %add = add i32 %mul, %3
  %sub = sub i32 %add, 1
  %4 = load i32, ptr %months.addr, align 4, !tbaa !2
  %add1 = add i32 %sub, %4
  store i32 %add1, ptr %total, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %year2) #6
  %5 = load i32, ptr %total, align 4, !tbaa !2
  %div = sdiv i32 %5, 12
  store i32 %div, ptr %year2, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %month3) #6
  %6 = load i32, ptr %total, align 4, !tbaa !2
  %rem = srem i32 %6, 12
  %add4 = add i32 %rem, 1
  store i32 %add4, ptr %month3, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(ptr %length) #6
  %7 = load i32, ptr %year2, align 4, !tbaa !2
  %8 = load i32, ptr %month3, align 4, !tbaa !2
  %call = call i32 @month_length(i32 noundef %7, i32 noundef %8) #7
  store i32 %call, ptr %length, align 4, !tbaa !2
  %9 = load i32, ptr %year2, align 4, !tbaa !2
  %10 = load i32, ptr %month3, align 4, !tbaa !2
  %11 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %day = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %11, i32 0, i32 4
  %12 = load i32, ptr addrspace(1) %day, align 8, !tbaa !49
  %13 = load i32, ptr %length, align 4, !tbaa !2
  %cmp = icmp slt i32 %12, %13
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %14 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %day5 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %14, i32 0, i32 4
  %15 = load i32, ptr addrspace(1) %day5, align 8, !tbaa !49
  br label %cond.end

cond.false:                                       ; preds = %entry
  %16 = load i32, ptr %length, align 4, !tbaa !2
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %15, %cond.true ], [ %16, %cond.false ]
  %call6 = call ptr addrspace(1) @new_date(i32 noundef %9, i32 noundef %10, i32 noundef %cond) #7
  call void @llvm.lifetime.end.p0(ptr %length) #6
  call void @llvm.lifetime.end.p0(ptr %month3) #6
  call void @llvm.lifetime.end.p0(ptr %year2) #6
  call void @llvm.lifetime.end.p0(ptr %total) #6
  ret ptr addrspace(1) %call6
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @with_day(ptr addrspace(1) noundef %date, i32 noundef %day) #0 gc "statepoint-example" {
entry:
  %date.addr = alloca ptr addrspace(1), align 8
  %day.addr = alloca i32, align 4
  store ptr addrspace(1) %date, ptr %date.addr, align 8, !tbaa !8
  store i32 %day, ptr %day.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %year = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i32, ptr addrspace(1) %year, align 8, !tbaa !51
  %2 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %month = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %2, i32 0, i32 3
  %3 = load i32, ptr addrspace(1) %month, align 4, !tbaa !52
  %4 = load i32, ptr %day.addr, align 4, !tbaa !2
  %call = call ptr addrspace(1) @new_date(i32 noundef %1, i32 noundef %3, i32 noundef %4) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @is_leap(i32 noundef %year) #0 gc "statepoint-example" {
entry:
  %year.addr = alloca i32, align 4
  store i32 %year, ptr %year.addr, align 4, !tbaa !2
  %0 = load i32, ptr %year.addr, align 4, !tbaa !2
  %rem = srem i32 %0, 4
  %cmp = icmp eq i32 %rem, 0
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %1 = load i32, ptr %year.addr, align 4, !tbaa !2
  %rem1 = srem i32 %1, 100
  %cmp2 = icmp ne i32 %rem1, 0
  br i1 %cmp2, label %lor.end, label %lor.rhs

lor.rhs:                                          ; preds = %land.rhs
  %2 = load i32, ptr %year.addr, align 4, !tbaa !2
  %rem3 = srem i32 %2, 400
  %cmp4 = icmp eq i32 %rem3, 0
  br label %lor.end

lor.end:                                          ; preds = %lor.rhs, %land.rhs
  %3 = phi i1 [ true, %land.rhs ], [ %cmp4, %lor.rhs ]
  br label %land.end

land.end:                                         ; preds = %lor.end, %entry
  %4 = phi i1 [ false, %entry ], [ %3, %lor.end ]
  ret i1 %4
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @random_step(ptr addrspace(1) noundef %random) #0 gc "statepoint-example" {
entry:
  %retval = alloca ptr addrspace(1), align 8
  %random.addr = alloca ptr addrspace(1), align 8
  %kind = alloca i32, align 4
  %step = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  %cleanup.dest.slot = alloca i32, align 4
  %step4 = alloca ptr addrspace(1), align 8
  %made_5 = alloca ptr addrspace(1), align 8
  %tmp9 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %random, ptr %random.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %kind) #6
  %0 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call = call i32 @below(ptr addrspace(1) noundef %0, i32 noundef 5) #7
  store i32 %call, ptr %kind, align 4, !tbaa !2
  %1 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp = icmp eq i32 %1, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %step) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call1 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr addrspace(1) %call1, ptr %made_, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Adjuster, ptr addrspace(1) %2, i32 0, i32 1
  store ptr @NthWeekday_class, ptr addrspace(1) %class, align 8, !tbaa !73
  %3 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %3, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %4 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %4, ptr %step, align 8, !tbaa !8
  %5 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call2 = call i32 @below(ptr addrspace(1) noundef %5, i32 noundef 4) #7
  %6 = load ptr addrspace(1), ptr %step, align 8, !tbaa !8
  %week = getelementptr inbounds nuw %struct.NthWeekday, ptr addrspace(1) %6, i32 0, i32 2
  store i32 %call2, ptr addrspace(1) %week, align 8, !tbaa !76
  %7 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call3 = call i32 @below(ptr addrspace(1) noundef %7, i32 noundef 5) #7
  %8 = load ptr addrspace(1), ptr %step, align 8, !tbaa !8
  %weekday = getelementptr inbounds nuw %struct.NthWeekday, ptr addrspace(1) %8, i32 0, i32 3
  store i32 %call3, ptr addrspace(1) %weekday, align 4, !tbaa !78
  %9 = load ptr addrspace(1), ptr %step, align 8, !tbaa !8
  store ptr addrspace(1) %9, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %step) #6
  br label %cleanup

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %step4) #6
  call void @llvm.lifetime.start.p0(ptr %made_5) #6
  %call6 = call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  store ptr addrspace(1) %call6, ptr %made_5, align 8, !tbaa !8
  %10 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp7 = icmp eq i32 %10, 1
  %11 = zext i1 %cmp7 to i64
  %cond = select i1 %cmp7, ptr @Months, ptr @Days
  %12 = load ptr addrspace(1), ptr %made_5, align 8, !tbaa !8
  %class8 = getelementptr inbounds nuw %struct.Adjuster, ptr addrspace(1) %12, i32 0, i32 1
  store ptr %cond, ptr addrspace(1) %class8, align 8, !tbaa !73
  %13 = load ptr addrspace(1), ptr %made_5, align 8, !tbaa !8
  store ptr addrspace(1) %13, ptr %tmp9, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_5) #6
  %14 = load ptr addrspace(1), ptr %tmp9, align 8, !tbaa !8
  store ptr addrspace(1) %14, ptr %step4, align 8, !tbaa !8
  %15 = load i32, ptr %kind, align 4, !tbaa !2
  %cmp10 = icmp sgt i32 %15, 2
  %16 = zext i1 %cmp10 to i64
  %cond11 = select i1 %cmp10, i32 7, i32 1
  %17 = load ptr addrspace(1), ptr %random.addr, align 8, !tbaa !8
  %call12 = call i32 @below(ptr addrspace(1) noundef %17, i32 noundef 2) #7
  %add = add i32 1, %call12
  %mul = mul i32 %cond11, %add
  %18 = load ptr addrspace(1), ptr %step4, align 8, !tbaa !8
  %count = getelementptr inbounds nuw %struct.Period, ptr addrspace(1) %18, i32 0, i32 2
  store i32 %mul, ptr addrspace(1) %count, align 8, !tbaa !79
  %19 = load ptr addrspace(1), ptr %step4, align 8, !tbaa !8
  store ptr addrspace(1) %19, ptr %retval, align 8
  store i32 1, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(ptr %step4) #6
  br label %cleanup

cleanup:                                          ; preds = %if.end, %if.then
  call void @llvm.lifetime.end.p0(ptr %kind) #6
  %20 = load ptr addrspace(1), ptr %retval, align 8
  ret ptr addrspace(1) %20
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @filtered(ptr addrspace(1) noundef %source, ptr addrspace(1) noundef %keep) #0 gc "statepoint-example" {
entry:
  %source.addr = alloca ptr addrspace(1), align 8
  %keep.addr = alloca ptr addrspace(1), align 8
  %result = alloca ptr addrspace(1), align 8
  %made_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %source, ptr %source.addr, align 8, !tbaa !20
  store ptr addrspace(1) %keep, ptr %keep.addr, align 8, !tbaa !81
  call void @llvm.lifetime.start.p0(ptr %result) #6
  call void @llvm.lifetime.start.p0(ptr %made_) #6
  %call = call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #7
  store ptr addrspace(1) %call, ptr %made_, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  %class = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %0, i32 0, i32 1
  store ptr @Filtered_class, ptr addrspace(1) %class, align 8, !tbaa !22
  %1 = load ptr addrspace(1), ptr %made_, align 8, !tbaa !8
  store ptr addrspace(1) %1, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %made_) #6
  %2 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  store ptr addrspace(1) %2, ptr %result, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %source.addr, align 8, !tbaa !20
  %4 = load ptr addrspace(1), ptr %result, align 8, !tbaa !8
  %source1 = getelementptr inbounds nuw %struct.Filtered, ptr addrspace(1) %4, i32 0, i32 0
  store ptr addrspace(1) %3, ptr addrspace(1) %source1, align 8, !tbaa !82
  %5 = load ptr addrspace(1), ptr %keep.addr, align 8, !tbaa !81
  %6 = load ptr addrspace(1), ptr %result, align 8, !tbaa !8
  %keep2 = getelementptr inbounds nuw %struct.Filtered, ptr addrspace(1) %6, i32 0, i32 1
  store ptr addrspace(1) %5, ptr addrspace(1) %keep2, align 8, !tbaa !84
  %7 = load ptr addrspace(1), ptr %result, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %result) #6
  ret ptr addrspace(1) %7
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @recurrence_has_next(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %current = getelementptr inbounds nuw %struct.Recurrence, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %current, align 8, !tbaa !55
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %last = getelementptr inbounds nuw %struct.Recurrence, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load ptr addrspace(1), ptr addrspace(1) %last, align 8, !tbaa !58
  %call = call i32 @compare_dates(ptr addrspace(1) noundef %2, ptr addrspace(1) noundef %4) #7
  %cmp = icmp sle i32 %call, 0
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i1 %cmp
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @recurrence_next(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %date = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %date) #6
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %current = getelementptr inbounds nuw %struct.Recurrence, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %current, align 8, !tbaa !55
  store ptr addrspace(1) %2, ptr %date, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %step = getelementptr inbounds nuw %struct.Recurrence, ptr addrspace(1) %3, i32 0, i32 2
  %4 = load ptr addrspace(1), ptr addrspace(1) %step, align 8, !tbaa !59
  store ptr addrspace(1) %4, ptr %receiver_, align 8, !tbaa !85
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !85
  %class = getelementptr inbounds nuw %struct.Adjuster, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !73
  %adjust = getelementptr inbounds nuw %struct.AdjusterClass, ptr %6, i32 0, i32 0
  %7 = load ptr, ptr %adjust, align 8, !tbaa !86
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !85
  %9 = load ptr addrspace(1), ptr %date, align 8, !tbaa !8
  %call = call ptr addrspace(1) %7(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %9) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %10 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %11 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %current1 = getelementptr inbounds nuw %struct.Recurrence, ptr addrspace(1) %11, i32 0, i32 0
  store ptr addrspace(1) %10, ptr addrspace(1) %current1, align 8, !tbaa !55
  %12 = load ptr addrspace(1), ptr %date, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %date) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %12
}

; Function Attrs: nounwind uwtable
define internal i32 @compare_dates(ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %a.addr = alloca ptr addrspace(1), align 8
  %b.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %a, ptr %a.addr, align 8, !tbaa !8
  store ptr addrspace(1) %b, ptr %b.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %year = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i32, ptr addrspace(1) %year, align 8, !tbaa !51
  %2 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %year1 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load i32, ptr addrspace(1) %year1, align 8, !tbaa !51
  %cmp = icmp ne i32 %1, %3
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %4 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %year2 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %4, i32 0, i32 2
  %5 = load i32, ptr addrspace(1) %year2, align 8, !tbaa !51
  %6 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %year3 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load i32, ptr addrspace(1) %year3, align 8, !tbaa !51
  %sub = sub i32 %5, %7
  br label %cond.end13

cond.false:                                       ; preds = %entry
  %8 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %month = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %8, i32 0, i32 3
  %9 = load i32, ptr addrspace(1) %month, align 4, !tbaa !52
  %10 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %month4 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %10, i32 0, i32 3
  %11 = load i32, ptr addrspace(1) %month4, align 4, !tbaa !52
  %cmp5 = icmp ne i32 %9, %11
  br i1 %cmp5, label %cond.true6, label %cond.false10

cond.true6:                                       ; preds = %cond.false
  %12 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %month7 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %12, i32 0, i32 3
  %13 = load i32, ptr addrspace(1) %month7, align 4, !tbaa !52
  %14 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %month8 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %14, i32 0, i32 3
  %15 = load i32, ptr addrspace(1) %month8, align 4, !tbaa !52
  %sub9 = sub i32 %13, %15
  br label %cond.end

cond.false10:                                     ; preds = %cond.false
  %16 = load ptr addrspace(1), ptr %a.addr, align 8, !tbaa !8
  %day = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %16, i32 0, i32 4
  %17 = load i32, ptr addrspace(1) %day, align 8, !tbaa !49
  %18 = load ptr addrspace(1), ptr %b.addr, align 8, !tbaa !8
  %day11 = getelementptr inbounds nuw %struct.Date, ptr addrspace(1) %18, i32 0, i32 4
  %19 = load i32, ptr addrspace(1) %day11, align 8, !tbaa !49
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
define internal ptr addrspace(1) @nth_weekday_adjust(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %date) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %date.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %first = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %date, ptr %date.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %first) #6
  %1 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %call = call ptr addrspace(1) @plus_months(ptr addrspace(1) noundef %1, i32 noundef 1) #7
  %call1 = call ptr addrspace(1) @with_day(ptr addrspace(1) noundef %call, i32 noundef 1) #7
  store ptr addrspace(1) %call1, ptr %first, align 8, !tbaa !8
  %2 = load ptr addrspace(1), ptr %first, align 8, !tbaa !8
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %weekday = getelementptr inbounds nuw %struct.NthWeekday, ptr addrspace(1) %3, i32 0, i32 3
  %4 = load i32, ptr addrspace(1) %weekday, align 4, !tbaa !78
  %5 = load ptr addrspace(1), ptr %first, align 8, !tbaa !8
  %call2 = call i32 @weekday(ptr addrspace(1) noundef %5) #7
  %sub = sub i32 %4, %call2
  %add = add i32 %sub, 7
  %rem = srem i32 %add, 7
  %6 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %week = getelementptr inbounds nuw %struct.NthWeekday, ptr addrspace(1) %6, i32 0, i32 2
  %7 = load i32, ptr addrspace(1) %week, align 8, !tbaa !76
  %mul = mul i32 7, %7
  %add3 = add i32 %rem, %mul
  %call4 = call ptr addrspace(1) @plus_days(ptr addrspace(1) noundef %2, i32 noundef %add3) #7
  call void @llvm.lifetime.end.p0(ptr %first) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %call4
}

; Function Attrs: nounwind uwtable
define internal i32 @weekday(ptr addrspace(1) noundef %date) #0 gc "statepoint-example" {
entry:
  %date.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %date, ptr %date.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %call = call i64 @day_number(ptr addrspace(1) noundef %0) #7
  %add = add i64 %call, 1
  %rem = srem i64 %add, 7
  %conv = trunc i64 %rem to i32
  ret i32 %conv
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @months_adjust(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %date) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %date.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %date, ptr %date.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %count = getelementptr inbounds nuw %struct.Period, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load i32, ptr addrspace(1) %count, align 8, !tbaa !79
  %call = call ptr addrspace(1) @plus_months(ptr addrspace(1) noundef %0, i32 noundef %2) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @days_adjust(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %date) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %date.addr = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %date, ptr %date.addr, align 8, !tbaa !8
  %0 = load ptr addrspace(1), ptr %date.addr, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %count = getelementptr inbounds nuw %struct.Period, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load i32, ptr addrspace(1) %count, align 8, !tbaa !79
  %call = call ptr addrspace(1) @plus_days(ptr addrspace(1) noundef %0, i32 noundef %2) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @on_weekdays_test(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %item) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %item.addr = alloca ptr addrspace(1), align 8
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %item, ptr %item.addr, align 8, !tbaa !32
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  %mask = getelementptr inbounds nuw %struct.OnWeekdays, ptr addrspace(1) %0, i32 0, i32 2
  %1 = load i32, ptr addrspace(1) %mask, align 8, !tbaa !63
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %2 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !32
  store ptr addrspace(1) %2, ptr %cast_, align 8, !tbaa !32
  %3 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !32
  %tobool = icmp ne ptr addrspace(1) %3, null
  br i1 %tobool, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %entry
  %4 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !32
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !34
  %cmp = icmp ne ptr %5, @Date_class
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %6 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !32
  store ptr addrspace(1) %6, ptr %tmp, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %7 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !8
  %call = call i32 @weekday(ptr addrspace(1) noundef %7) #7
  %shr = ashr i32 %1, %call
  %and = and i32 %shr, 1
  %tobool1 = icmp ne i32 %and, 0
  ret i1 %tobool1
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @filtered_has_next(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  %item = alloca ptr addrspace(1), align 8
  %receiver_1 = alloca ptr addrspace(1), align 8
  %tmp3 = alloca ptr addrspace(1), align 8
  %receiver_6 = alloca ptr addrspace(1), align 8
  %tmp7 = alloca i8, align 1
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  br label %while.cond

while.cond:                                       ; preds = %if.end, %entry
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %ready = getelementptr inbounds nuw %struct.Filtered, ptr addrspace(1) %1, i32 0, i32 2
  %2 = load ptr addrspace(1), ptr addrspace(1) %ready, align 8, !tbaa !88
  %tobool = icmp ne ptr addrspace(1) %2, null
  br i1 %tobool, label %land.end, label %land.rhs

land.rhs:                                         ; preds = %while.cond
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %source = getelementptr inbounds nuw %struct.Filtered, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %source, align 8, !tbaa !82
  store ptr addrspace(1) %4, ptr %receiver_, align 8, !tbaa !20
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !20
  %class = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !22
  %has_next = getelementptr inbounds nuw %struct.IteratorClass, ptr %6, i32 0, i32 0
  %7 = load ptr, ptr %has_next, align 8, !tbaa !25
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !20
  %call = call zeroext i1 %7(ptr addrspace(1) noundef %8) #7
  %storedv = zext i1 %call to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !27
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %9 = load i8, ptr %tmp, align 1, !tbaa !27, !range !29, !noundef !30
  %loadedv = trunc i8 %9 to i1
  br label %land.end

land.end:                                         ; preds = %land.rhs, %while.cond
  %10 = phi i1 [ false, %while.cond ], [ %loadedv, %land.rhs ]
  br i1 %10, label %while.body, label %while.end

while.body:                                       ; preds = %land.end
  call void @llvm.lifetime.start.p0(ptr %item) #6
  call void @llvm.lifetime.start.p0(ptr %receiver_1) #6
  %11 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %source2 = getelementptr inbounds nuw %struct.Filtered, ptr addrspace(1) %11, i32 0, i32 0
  %12 = load ptr addrspace(1), ptr addrspace(1) %source2, align 8, !tbaa !82
  store ptr addrspace(1) %12, ptr %receiver_1, align 8, !tbaa !20
  %13 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !20
  %class4 = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %13, i32 0, i32 1
  %14 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !22
  %next = getelementptr inbounds nuw %struct.IteratorClass, ptr %14, i32 0, i32 1
  %15 = load ptr, ptr %next, align 8, !tbaa !31
  %16 = load ptr addrspace(1), ptr %receiver_1, align 8, !tbaa !20
  %call5 = call ptr addrspace(1) %15(ptr addrspace(1) noundef %16) #7
  store ptr addrspace(1) %call5, ptr %tmp3, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %receiver_1) #6
  %17 = load ptr addrspace(1), ptr %tmp3, align 8, !tbaa !32
  store ptr addrspace(1) %17, ptr %item, align 8, !tbaa !32
  call void @llvm.lifetime.start.p0(ptr %receiver_6) #6
  %18 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %keep = getelementptr inbounds nuw %struct.Filtered, ptr addrspace(1) %18, i32 0, i32 1
  %19 = load ptr addrspace(1), ptr addrspace(1) %keep, align 8, !tbaa !84
  store ptr addrspace(1) %19, ptr %receiver_6, align 8, !tbaa !81
  %20 = load ptr addrspace(1), ptr %receiver_6, align 8, !tbaa !81
  %class8 = getelementptr inbounds nuw %struct.Predicate, ptr addrspace(1) %20, i32 0, i32 1
  %21 = load ptr, ptr addrspace(1) %class8, align 8, !tbaa !60
  %test = getelementptr inbounds nuw %struct.PredicateClass, ptr %21, i32 0, i32 0
  %22 = load ptr, ptr %test, align 8, !tbaa !89
  %23 = load ptr addrspace(1), ptr %receiver_6, align 8, !tbaa !81
  %24 = load ptr addrspace(1), ptr %item, align 8, !tbaa !32
  %call9 = call zeroext i1 %22(ptr addrspace(1) noundef %23, ptr addrspace(1) noundef %24) #7
  %storedv10 = zext i1 %call9 to i8
  store i8 %storedv10, ptr %tmp7, align 1, !tbaa !27
  call void @llvm.lifetime.end.p0(ptr %receiver_6) #6
  %25 = load i8, ptr %tmp7, align 1, !tbaa !27, !range !29, !noundef !30
  %loadedv11 = trunc i8 %25 to i1
  br i1 %loadedv11, label %if.then, label %if.end

if.then:                                          ; preds = %while.body
  %26 = load ptr addrspace(1), ptr %item, align 8, !tbaa !32
  %27 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %ready12 = getelementptr inbounds nuw %struct.Filtered, ptr addrspace(1) %27, i32 0, i32 2
  store ptr addrspace(1) %26, ptr addrspace(1) %ready12, align 8, !tbaa !88
  br label %if.end

if.end:                                           ; preds = %if.then, %while.body
  call void @llvm.lifetime.end.p0(ptr %item) #6
  br label %while.cond, !llvm.loop !91

while.end:                                        ; preds = %land.end
  %28 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %ready13 = getelementptr inbounds nuw %struct.Filtered, ptr addrspace(1) %28, i32 0, i32 2
  %29 = load ptr addrspace(1), ptr addrspace(1) %ready13, align 8, !tbaa !88
  %cmp = icmp ne ptr addrspace(1) %29, null
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i1 %cmp
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @filtered_next(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %item = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %call = call zeroext i1 @filtered_has_next(ptr addrspace(1) noundef %1) #7
  br i1 %call, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %item) #6
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %ready = getelementptr inbounds nuw %struct.Filtered, ptr addrspace(1) %2, i32 0, i32 2
  %3 = load ptr addrspace(1), ptr addrspace(1) %ready, align 8, !tbaa !88
  store ptr addrspace(1) %3, ptr %item, align 8, !tbaa !32
  %4 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %ready1 = getelementptr inbounds nuw %struct.Filtered, ptr addrspace(1) %4, i32 0, i32 2
  store ptr addrspace(1) null, ptr addrspace(1) %ready1, align 8, !tbaa !88
  %5 = load ptr addrspace(1), ptr %item, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %item) #6
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %5
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @not_among_test(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %item) #0 gc "statepoint-example" {
entry:
  %retval = alloca i1, align 1
  %self.addr = alloca ptr addrspace(1), align 8
  %item.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %item, ptr %item.addr, align 8, !tbaa !32
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %i) #6
  store i32 0, ptr %i, align 4, !tbaa !2
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !tbaa !2
  %2 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.NotAmong, ptr addrspace(1) %2, i32 0, i32 0
  %3 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !66
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %3, i32 0, i32 1
  %4 = load i32, ptr addrspace(1) %size, align 8, !tbaa !47
  %cmp = icmp slt i32 %1, %4
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  br label %cleanup

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %5 = load ptr addrspace(1), ptr %item.addr, align 8, !tbaa !32
  store ptr addrspace(1) %5, ptr %receiver_, align 8, !tbaa !32
  %6 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !32
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %6, i32 0, i32 1
  %7 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !34
  %equals = getelementptr inbounds nuw %struct.ObjectClass, ptr %7, i32 0, i32 2
  %8 = load ptr, ptr %equals, align 8, !tbaa !92
  %9 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !32
  %10 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.NotAmong, ptr addrspace(1) %10, i32 0, i32 0
  %11 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !66
  %12 = load i32, ptr %i, align 4, !tbaa !2
  %call = call ptr addrspace(1) @list_get(ptr addrspace(1) noundef %11, i32 noundef %12) #7
  %call2 = call zeroext i1 %8(ptr addrspace(1) noundef %9, ptr addrspace(1) noundef %call) #7
  %storedv = zext i1 %call2 to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !27
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %13 = load i8, ptr %tmp, align 1, !tbaa !27, !range !29, !noundef !30
  %loadedv = trunc i8 %13 to i1
  br i1 %loadedv, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  store i1 false, ptr %retval, align 1
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup

if.end:                                           ; preds = %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %14 = load i32, ptr %i, align 4, !tbaa !2
  %inc = add i32 %14, 1
  store i32 %inc, ptr %i, align 4, !tbaa !2
  br label %for.cond, !llvm.loop !95

cleanup:                                          ; preds = %if.then, %for.cond.cleanup
  call void @llvm.lifetime.end.p0(ptr %i) #6
  %cleanup.dest = load i32, ptr %cleanup.dest.slot, align 4
  switch i32 %cleanup.dest, label %cleanup3 [
    i32 2, label %for.end
  ]

for.end:                                          ; preds = %cleanup
  store i1 true, ptr %retval, align 1
  store i32 1, ptr %cleanup.dest.slot, align 4
  br label %cleanup3

cleanup3:                                         ; preds = %for.end, %cleanup
  call void @llvm.lifetime.end.p0(ptr %this) #6
  %15 = load i1, ptr %retval, align 1
  ret i1 %15
}

; Function Attrs: inlinehint nounwind uwtable
define internal ptr addrspace(1) @list_get(ptr addrspace(1) noundef %list, i32 noundef %index) #2 gc "statepoint-example" {
entry:
  %list.addr = alloca ptr addrspace(1), align 8
  %index.addr = alloca i32, align 4
  store ptr addrspace(1) %list, ptr %list.addr, align 8, !tbaa !8
  store i32 %index, ptr %index.addr, align 4, !tbaa !2
  %0 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %0, i32 0, i32 0
  %1 = load ptr addrspace(1), ptr addrspace(1) %items, align 8, !tbaa !45
  %elements = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %1, i32 0, i32 0
  %2 = load ptr addrspace(1), ptr addrspace(1) %elements, align 8, !tbaa !15
  %3 = load i32, ptr %index.addr, align 4, !tbaa !2
  %4 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %size = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %4, i32 0, i32 1
  %5 = load i32, ptr addrspace(1) %size, align 8, !tbaa !47
  %call = call i32 @checked(i32 noundef %3, i32 noundef %5) #7
  %6 = load ptr addrspace(1), ptr %list.addr, align 8, !tbaa !8
  %items1 = getelementptr inbounds nuw %struct.List, ptr addrspace(1) %6, i32 0, i32 0
  %7 = load ptr addrspace(1), ptr addrspace(1) %items1, align 8, !tbaa !45
  %length = getelementptr inbounds nuw %struct.RefArray, ptr addrspace(1) %7, i32 0, i32 1
  %8 = load i32, ptr addrspace(1) %length, align 8, !tbaa !18
  %call2 = call i32 @checked(i32 noundef %call, i32 noundef %8) #7
  %idxprom = sext i32 %call2 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %2, i64 %idxprom
  %9 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !8
  ret ptr addrspace(1) %9
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @limited_has_next(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i8, align 1
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Limited, ptr addrspace(1) %1, i32 0, i32 3
  %2 = load i32, ptr addrspace(1) %left, align 8, !tbaa !70
  %cmp = icmp sgt i32 %2, 0
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %source = getelementptr inbounds nuw %struct.Limited, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %source, align 8, !tbaa !68
  store ptr addrspace(1) %4, ptr %receiver_, align 8, !tbaa !20
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !20
  %class = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !22
  %has_next = getelementptr inbounds nuw %struct.IteratorClass, ptr %6, i32 0, i32 0
  %7 = load ptr, ptr %has_next, align 8, !tbaa !25
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !20
  %call = call zeroext i1 %7(ptr addrspace(1) noundef %8) #7
  %storedv = zext i1 %call to i8
  store i8 %storedv, ptr %tmp, align 1, !tbaa !27
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %9 = load i8, ptr %tmp, align 1, !tbaa !27, !range !29, !noundef !30
  %loadedv = trunc i8 %9 to i1
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %10 = phi i1 [ false, %entry ], [ %loadedv, %land.rhs ]
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret i1 %10
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @limited_next(ptr addrspace(1) noundef %self) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %this = alloca ptr addrspace(1), align 8
  %receiver_ = alloca ptr addrspace(1), align 8
  %tmp = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %this) #6
  %0 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %0, ptr %this, align 8, !tbaa !8
  %1 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %left = getelementptr inbounds nuw %struct.Limited, ptr addrspace(1) %1, i32 0, i32 3
  %2 = load i32, ptr addrspace(1) %left, align 8, !tbaa !70
  %dec = add i32 %2, -1
  store i32 %dec, ptr addrspace(1) %left, align 8, !tbaa !70
  call void @llvm.lifetime.start.p0(ptr %receiver_) #6
  %3 = load ptr addrspace(1), ptr %this, align 8, !tbaa !8
  %source = getelementptr inbounds nuw %struct.Limited, ptr addrspace(1) %3, i32 0, i32 0
  %4 = load ptr addrspace(1), ptr addrspace(1) %source, align 8, !tbaa !68
  store ptr addrspace(1) %4, ptr %receiver_, align 8, !tbaa !20
  %5 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !20
  %class = getelementptr inbounds nuw %struct.Iterator, ptr addrspace(1) %5, i32 0, i32 1
  %6 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !22
  %next = getelementptr inbounds nuw %struct.IteratorClass, ptr %6, i32 0, i32 1
  %7 = load ptr, ptr %next, align 8, !tbaa !31
  %8 = load ptr addrspace(1), ptr %receiver_, align 8, !tbaa !20
  %call = call ptr addrspace(1) %7(ptr addrspace(1) noundef %8) #7
  store ptr addrspace(1) %call, ptr %tmp, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %receiver_) #6
  %9 = load ptr addrspace(1), ptr %tmp, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr %this) #6
  ret ptr addrspace(1) %9
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @date_equals(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %other) #0 gc "statepoint-example" {
entry:
  %self.addr = alloca ptr addrspace(1), align 8
  %other.addr = alloca ptr addrspace(1), align 8
  %tested_ = alloca ptr addrspace(1), align 8
  %tmp = alloca i32, align 4
  %cast_ = alloca ptr addrspace(1), align 8
  %tmp6 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %self, ptr %self.addr, align 8, !tbaa !8
  store ptr addrspace(1) %other, ptr %other.addr, align 8, !tbaa !32
  call void @llvm.lifetime.start.p0(ptr %tested_) #6
  %0 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !32
  store ptr addrspace(1) %0, ptr %tested_, align 8, !tbaa !32
  %1 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !32
  %tobool = icmp ne ptr addrspace(1) %1, null
  br i1 %tobool, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %2 = load ptr addrspace(1), ptr %tested_, align 8, !tbaa !32
  %class = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %2, i32 0, i32 1
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !34
  %cmp = icmp eq ptr %3, @Date_class
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %4 = phi i1 [ false, %entry ], [ %cmp, %land.rhs ]
  %land.ext = zext i1 %4 to i32
  store i32 %land.ext, ptr %tmp, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(ptr %tested_) #6
  %5 = load i32, ptr %tmp, align 4, !tbaa !2
  %tobool1 = icmp ne i32 %5, 0
  br i1 %tobool1, label %land.rhs2, label %land.end8

land.rhs2:                                        ; preds = %land.end
  %6 = load ptr addrspace(1), ptr %self.addr, align 8, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr %cast_) #6
  %7 = load ptr addrspace(1), ptr %other.addr, align 8, !tbaa !32
  store ptr addrspace(1) %7, ptr %cast_, align 8, !tbaa !32
  %8 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !32
  %tobool3 = icmp ne ptr addrspace(1) %8, null
  br i1 %tobool3, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %land.rhs2
  %9 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !32
  %class4 = getelementptr inbounds nuw %struct.Object, ptr addrspace(1) %9, i32 0, i32 1
  %10 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !34
  %cmp5 = icmp ne ptr %10, @Date_class
  br i1 %cmp5, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  call void @fail() #8
  unreachable

if.end:                                           ; preds = %land.lhs.true, %land.rhs2
  %11 = load ptr addrspace(1), ptr %cast_, align 8, !tbaa !32
  store ptr addrspace(1) %11, ptr %tmp6, align 8, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr %cast_) #6
  %12 = load ptr addrspace(1), ptr %tmp6, align 8, !tbaa !8
  %call = call i32 @compare_dates(ptr addrspace(1) noundef %6, ptr addrspace(1) noundef %12) #7
  %cmp7 = icmp eq i32 %call, 0
  br label %land.end8

land.end8:                                        ; preds = %if.end, %land.end
  %13 = phi i1 [ false, %land.end ], [ %cmp7, %if.end ]
  ret i1 %13
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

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
!12 = !{!13, !9, i64 0}
!13 = !{!"", !9, i64 0, !7, i64 8}
!14 = !{!13, !7, i64 8}
!15 = !{!16, !17, i64 0}
!16 = !{!"", !17, i64 0, !3, i64 8, !3, i64 12}
!17 = !{!"any p2 pointer", !9, i64 0}
!18 = !{!16, !3, i64 8}
!19 = distinct !{!19, !11}
!20 = !{!21, !21, i64 0}
!21 = !{!"p1 _ZTS8Iterator", !9, i64 0}
!22 = !{!23, !24, i64 24}
!23 = !{!"Iterator", !4, i64 0, !24, i64 24}
!24 = !{!"p1 _ZTS13IteratorClass", !9, i64 0}
!25 = !{!26, !9, i64 0}
!26 = !{!"IteratorClass", !9, i64 0, !9, i64 8}
!27 = !{!28, !28, i64 0}
!28 = !{!"_Bool", !4, i64 0}
!29 = !{i8 0, i8 2}
!30 = !{}
!31 = !{!26, !9, i64 8}
!32 = !{!33, !33, i64 0}
!33 = !{!"p1 _ZTS6Object", !9, i64 0}
!34 = !{!35, !36, i64 0}
!35 = !{!"Object", !4, i64 0, !36, i64 0}
!36 = !{!"p1 _ZTS11ObjectClass", !9, i64 0}
!37 = distinct !{!37, !11}
!38 = !{!39, !7, i64 8}
!39 = !{!"", !4, i64 0, !33, i64 0, !7, i64 8, !7, i64 16}
!40 = distinct !{!40, !11}
!41 = distinct !{!41, !11}
!42 = distinct !{!42, !11}
!43 = !{!44, !7, i64 0}
!44 = !{!"", !7, i64 0}
!45 = !{!46, !9, i64 0}
!46 = !{!"", !9, i64 0, !3, i64 8}
!47 = !{!46, !3, i64 8}
!48 = distinct !{!48, !11}
!49 = !{!50, !3, i64 16}
!50 = !{!"", !4, i64 0, !33, i64 0, !3, i64 8, !3, i64 12, !3, i64 16}
!51 = !{!50, !3, i64 8}
!52 = !{!50, !3, i64 12}
!53 = distinct !{!53, !11}
!54 = !{!17, !17, i64 0}
!55 = !{!56, !9, i64 0}
!56 = !{!"", !9, i64 0, !9, i64 8, !57, i64 16, !4, i64 24, !21, i64 24}
!57 = !{!"p1 _ZTS8Adjuster", !9, i64 0}
!58 = !{!56, !9, i64 8}
!59 = !{!56, !57, i64 16}
!60 = !{!61, !62, i64 8}
!61 = !{!"Predicate", !4, i64 0, !62, i64 8}
!62 = !{!"p1 _ZTS14PredicateClass", !9, i64 0}
!63 = !{!64, !3, i64 16}
!64 = !{!"", !4, i64 0, !65, i64 8, !3, i64 16}
!65 = !{!"p1 _ZTS9Predicate", !9, i64 0}
!66 = !{!67, !9, i64 0}
!67 = !{!"", !9, i64 0, !4, i64 8, !65, i64 8}
!68 = !{!69, !21, i64 0}
!69 = !{!"", !21, i64 0, !4, i64 8, !21, i64 24, !3, i64 32}
!70 = !{!69, !3, i64 32}
!71 = !{!39, !7, i64 16}
!72 = distinct !{!72, !11}
!73 = !{!74, !75, i64 0}
!74 = !{!"Adjuster", !4, i64 0, !75, i64 0}
!75 = !{!"p1 _ZTS13AdjusterClass", !9, i64 0}
!76 = !{!77, !3, i64 8}
!77 = !{!"", !4, i64 0, !57, i64 0, !3, i64 8, !3, i64 12}
!78 = !{!77, !3, i64 12}
!79 = !{!80, !3, i64 8}
!80 = !{!"", !4, i64 0, !57, i64 0, !3, i64 8}
!81 = !{!65, !65, i64 0}
!82 = !{!83, !21, i64 0}
!83 = !{!"", !21, i64 0, !65, i64 8, !33, i64 16, !4, i64 24, !21, i64 24}
!84 = !{!83, !65, i64 8}
!85 = !{!57, !57, i64 0}
!86 = !{!87, !9, i64 0}
!87 = !{!"AdjusterClass", !9, i64 0}
!88 = !{!83, !33, i64 16}
!89 = !{!90, !9, i64 0}
!90 = !{!"PredicateClass", !9, i64 0}
!91 = distinct !{!91, !11}
!92 = !{!93, !9, i64 16}
!93 = !{!"ObjectClass", !94, i64 0, !9, i64 8, !9, i64 16, !9, i64 24}
!94 = !{!"p1 omnipotent char", !9, i64 0}
!95 = distinct !{!95, !11}
