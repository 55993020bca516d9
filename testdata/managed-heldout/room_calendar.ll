; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.IteratorClass = type { ptr, ptr }
%struct.PredicateClass = type { ptr }
%struct.AdjusterClass = type { ptr }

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
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store i64 101, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %cmp280 = icmp sgt i64 %n, 0
  br i1 %cmp280, label %for.body, label %for.cond.cleanup

for.cond.loopexit:                                ; preds = %for.cond.cleanup38, %checked.exit.3
  %done.1.lcssa = phi i64 [ %done.0281, %checked.exit.3 ], [ %inc72, %for.cond.cleanup38 ]
  %digest.1.lcssa = phi i64 [ %digest.0282, %checked.exit.3 ], [ %digest.2.lcssa, %for.cond.cleanup38 ]
  %refused.1.lcssa = phi i64 [ %refused.0283, %checked.exit.3 ], [ %refused.2.lcssa, %for.cond.cleanup38 ]
  %booked.1.lcssa = phi i64 [ %booked.0284, %checked.exit.3 ], [ %booked.2.lcssa, %for.cond.cleanup38 ]
  %cmp = icmp slt i64 %done.1.lcssa, %n
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !9

for.cond.cleanup:                                 ; preds = %for.cond.loopexit, %entry
  %digest.0.lcssa = phi i64 [ 0, %entry ], [ %digest.1.lcssa, %for.cond.loopexit ]
  %refused.0.lcssa = phi i64 [ 0, %entry ], [ %refused.1.lcssa, %for.cond.loopexit ]
  %booked.0.lcssa = phi i64 [ 0, %entry ], [ %booked.1.lcssa, %for.cond.loopexit ]
  tail call void @print_i64(i64 noundef %booked.0.lcssa) #7
  tail call void @print_i64(i64 noundef %refused.0.lcssa) #7
  tail call void @print_i64(i64 noundef %digest.0.lcssa) #7
  ret void

for.body:                                         ; preds = %entry, %for.cond.loopexit
  %booked.0284 = phi i64 [ %booked.1.lcssa, %for.cond.loopexit ], [ 0, %entry ]
  %refused.0283 = phi i64 [ %refused.1.lcssa, %for.cond.loopexit ], [ 0, %entry ]
  %digest.0282 = phi i64 [ %digest.1.lcssa, %for.cond.loopexit ], [ 0, %entry ]
  %done.0281 = phi i64 [ %done.1.lcssa, %for.cond.loopexit ], [ 0, %entry ]
  %0 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i = mul i64 %0, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i = mul nuw nsw i64 %shr.i, 120
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw nsw i64 %shr3.i to i32
  %add = add nuw nsw i32 %conv4.i, 1990
  %call.i35 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i35, i64 8
  br label %for.body6

for.cond.cleanup5:                                ; preds = %list_add.exit
  %call.i36 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 0) #7
  %call1.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i36, ptr addrspace(1) %call1.i, align 8, !tbaa !11
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store i32 4, ptr addrspace(1) %length3.i, align 8, !tbaa !15
  %sub.i = add nuw nsw i32 %conv4.i, 1989
  %narrow = mul nuw nsw i32 %sub.i, 365
  %div8.i113 = lshr i32 %sub.i, 2
  %div7.neg9.i = sdiv i32 %sub.i, -100
  %div910.i = udiv i32 %sub.i, 400
  %div9.sext.i = zext nneg i32 %div910.i to i64
  %narrow114 = add nuw nsw i32 %div8.i113, 1
  %narrow115 = add nuw nsw i32 %narrow114, %narrow
  %sub8.i = zext nneg i32 %narrow115 to i64
  %narrow288 = add nsw i32 %div7.neg9.i, 306
  %add10.i = zext nneg i32 %narrow288 to i64
  %add14.i = add nuw nsw i64 %add10.i, %div9.sext.i
  %add16.i = add nuw nsw i64 %add14.i, %sub8.i
  %call16 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %call.i44 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 366, i64 noundef 0) #7
  %call1.i45 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i44, ptr addrspace(1) %call1.i45, align 8, !tbaa !11
  %length3.i46 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i45, i64 8
  store i32 366, ptr addrspace(1) %length3.i46, align 8, !tbaa !15
  store ptr addrspace(1) %call1.i45, ptr addrspace(1) %call16, align 8, !tbaa !16
  %call6.i48 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Date_class, ptr addrspace(1) %call6.i48, align 8, !tbaa !18
  %year7.i49 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i48, i64 8
  store i32 %add, ptr addrspace(1) %year7.i49, align 8, !tbaa !21
  %month8.i50 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i48, i64 12
  store i32 1, ptr addrspace(1) %month8.i50, align 4, !tbaa !24
  %day9.i51 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i48, i64 16
  store i32 1, ptr addrspace(1) %day9.i51, align 8, !tbaa !25
  %first_day = getelementptr inbounds nuw i8, ptr addrspace(1) %call16, i64 8
  store i64 %add16.i, ptr addrspace(1) %first_day, align 8, !tbaa !26
  %1 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !15
  %cmp.not.i.not = icmp eq i32 %1, 0
  br i1 %cmp.not.i.not, label %if.then.i, label %checked.exit

for.body6:                                        ; preds = %for.body, %list_add.exit
  %i.0256 = phi i32 [ 0, %for.body ], [ %inc, %list_add.exit ]
  %call6.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Date_class, ptr addrspace(1) %call6.i, align 8, !tbaa !18
  %year7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i, i64 8
  store i32 %add, ptr addrspace(1) %year7.i, align 8, !tbaa !21
  %month8.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i, i64 12
  store i32 1, ptr addrspace(1) %month8.i, align 4, !tbaa !24
  %day9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i, i64 16
  store i32 1, ptr addrspace(1) %day9.i, align 8, !tbaa !25
  %2 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i37 = mul i64 %2, 6364136223846793005
  %add.i.i38 = add i64 %mul.i.i37, 1442695040888963407
  store i64 %add.i.i38, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i39 = lshr i64 %add.i.i38, 32
  %mul.i40 = mul nuw nsw i64 %shr.i39, 365
  %shr3.i41 = lshr i64 %mul.i40, 32
  %conv4.i42 = trunc nuw nsw i64 %shr3.i41 to i32
  %call9 = tail call fastcc ptr addrspace(1) @plus_days(ptr addrspace(1) noundef %call6.i, i32 noundef %conv4.i42) #8
  %3 = load ptr addrspace(1), ptr addrspace(1) %call.i35, align 8, !tbaa !27
  %tobool.not.i = icmp eq ptr addrspace(1) %3, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %for.body6
  %4 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !29
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %5 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !15
  %cmp.i = icmp eq i32 %4, %5
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %4, 2
  %add.i = add i32 %div.i, %4
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %for.body6
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %for.body6 ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #7
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !11
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !15
  %6 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !29
  %cmp729.i = icmp sgt i32 %6, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %6 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i35, align 8, !tbaa !27
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %7 = load ptr addrspace(1), ptr addrspace(1) %call.i35, align 8, !tbaa !27
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %8 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !15
  %9 = zext i32 %8 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %9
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
  %10 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !11
  %11 = load ptr addrspace(1), ptr addrspace(1) %7, align 8, !tbaa !11
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %11, i64 %indvars.iv.i
  %12 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !30
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %10, i64 %indvars.iv.i
  store ptr addrspace(1) %12, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !30
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !31

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %13 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %5, %lor.lhs.false.i ]
  %14 = phi i32 [ %6, %for.cond.cleanup.i ], [ %4, %lor.lhs.false.i ]
  %15 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %3, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %14, %13
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %16 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !11
  %idxprom24.i = sext i32 %14 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %16, i64 %idxprom24.i
  store ptr addrspace(1) %call9, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !30
  %inc27.i = add nuw i32 %14, 1
  store i32 %inc27.i, ptr addrspace(1) %size.i, align 8, !tbaa !29
  %inc = add nuw nsw i32 %i.0256, 1
  %exitcond.not = icmp eq i32 %inc, 8
  br i1 %exitcond.not, label %for.cond.cleanup5, label %for.body6, !llvm.loop !32

if.then.i:                                        ; preds = %checked.exit.2, %checked.exit.1, %checked.exit, %for.cond.cleanup5
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.cond.cleanup5
  %17 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !11
  store ptr addrspace(1) %call16, ptr addrspace(1) %17, align 8, !tbaa !30
  %call16.1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %call.i44.1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 366, i64 noundef 0) #7
  %call1.i45.1 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i44.1, ptr addrspace(1) %call1.i45.1, align 8, !tbaa !11
  %length3.i46.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i45.1, i64 8
  store i32 366, ptr addrspace(1) %length3.i46.1, align 8, !tbaa !15
  store ptr addrspace(1) %call1.i45.1, ptr addrspace(1) %call16.1, align 8, !tbaa !16
  %call6.i48.1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Date_class, ptr addrspace(1) %call6.i48.1, align 8, !tbaa !18
  %year7.i49.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i48.1, i64 8
  store i32 %add, ptr addrspace(1) %year7.i49.1, align 8, !tbaa !21
  %month8.i50.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i48.1, i64 12
  store i32 1, ptr addrspace(1) %month8.i50.1, align 4, !tbaa !24
  %day9.i51.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i48.1, i64 16
  store i32 1, ptr addrspace(1) %day9.i51.1, align 8, !tbaa !25
  %first_day.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call16.1, i64 8
  store i64 %add16.i, ptr addrspace(1) %first_day.1, align 8, !tbaa !26
  %18 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !15
  %cmp.not.i.1 = icmp ugt i32 %18, 1
  br i1 %cmp.not.i.1, label %checked.exit.1, label %if.then.i

checked.exit.1:                                   ; preds = %checked.exit
  %19 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !11
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 8
  store ptr addrspace(1) %call16.1, ptr addrspace(1) %arrayidx.1, align 8, !tbaa !30
  %call16.2 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %call.i44.2 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 366, i64 noundef 0) #7
  %call1.i45.2 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i44.2, ptr addrspace(1) %call1.i45.2, align 8, !tbaa !11
  %length3.i46.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i45.2, i64 8
  store i32 366, ptr addrspace(1) %length3.i46.2, align 8, !tbaa !15
  store ptr addrspace(1) %call1.i45.2, ptr addrspace(1) %call16.2, align 8, !tbaa !16
  %call6.i48.2 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Date_class, ptr addrspace(1) %call6.i48.2, align 8, !tbaa !18
  %year7.i49.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i48.2, i64 8
  store i32 %add, ptr addrspace(1) %year7.i49.2, align 8, !tbaa !21
  %month8.i50.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i48.2, i64 12
  store i32 1, ptr addrspace(1) %month8.i50.2, align 4, !tbaa !24
  %day9.i51.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i48.2, i64 16
  store i32 1, ptr addrspace(1) %day9.i51.2, align 8, !tbaa !25
  %first_day.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %call16.2, i64 8
  store i64 %add16.i, ptr addrspace(1) %first_day.2, align 8, !tbaa !26
  %20 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !15
  %cmp.not.i.2 = icmp ugt i32 %20, 2
  br i1 %cmp.not.i.2, label %checked.exit.2, label %if.then.i

checked.exit.2:                                   ; preds = %checked.exit.1
  %21 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !11
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 16
  store ptr addrspace(1) %call16.2, ptr addrspace(1) %arrayidx.2, align 8, !tbaa !30
  %call16.3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %call.i44.3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 366, i64 noundef 0) #7
  %call1.i45.3 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i44.3, ptr addrspace(1) %call1.i45.3, align 8, !tbaa !11
  %length3.i46.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i45.3, i64 8
  store i32 366, ptr addrspace(1) %length3.i46.3, align 8, !tbaa !15
  store ptr addrspace(1) %call1.i45.3, ptr addrspace(1) %call16.3, align 8, !tbaa !16
  %call6.i48.3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Date_class, ptr addrspace(1) %call6.i48.3, align 8, !tbaa !18
  %year7.i49.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i48.3, i64 8
  store i32 %add, ptr addrspace(1) %year7.i49.3, align 8, !tbaa !21
  %month8.i50.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i48.3, i64 12
  store i32 1, ptr addrspace(1) %month8.i50.3, align 4, !tbaa !24
  %day9.i51.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i48.3, i64 16
  store i32 1, ptr addrspace(1) %day9.i51.3, align 8, !tbaa !25
  %first_day.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %call16.3, i64 8
  store i64 %add16.i, ptr addrspace(1) %first_day.3, align 8, !tbaa !26
  %22 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !15
  %cmp.not.i.3 = icmp ugt i32 %22, 3
  br i1 %cmp.not.i.3, label %checked.exit.3, label %if.then.i

checked.exit.3:                                   ; preds = %checked.exit.2
  %23 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !11
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %23, i64 24
  store ptr addrspace(1) %call16.3, ptr addrspace(1) %arrayidx.3, align 8, !tbaa !30
  %cmp26270 = icmp slt i64 %done.0281, %n
  br i1 %cmp26270, label %for.body28, label %for.cond.loopexit

for.body28:                                       ; preds = %checked.exit.3, %for.cond.cleanup38
  %booked.1275 = phi i64 [ %booked.2.lcssa, %for.cond.cleanup38 ], [ %booked.0284, %checked.exit.3 ]
  %refused.1274 = phi i64 [ %refused.2.lcssa, %for.cond.cleanup38 ], [ %refused.0283, %checked.exit.3 ]
  %digest.1273 = phi i64 [ %digest.2.lcssa, %for.cond.cleanup38 ], [ %digest.0282, %checked.exit.3 ]
  %done.1272 = phi i64 [ %inc72, %for.cond.cleanup38 ], [ %done.0281, %checked.exit.3 ]
  %series.0271 = phi i32 [ %inc71, %for.cond.cleanup38 ], [ 0, %checked.exit.3 ]
  %24 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i56 = mul i64 %24, 6364136223846793005
  %add.i.i57 = add i64 %mul.i.i56, 1442695040888963407
  %shr.i58 = lshr i64 %add.i.i57, 32
  %mul.i59 = mul nuw nsw i64 %shr.i58, 10
  %shr3.i60 = lshr i64 %mul.i59, 32
  %mul = mul nuw nsw i64 %shr3.i60, 30
  %add30 = add nuw nsw i64 %mul, 540
  %mul.i.i62 = mul i64 %add.i.i57, 6364136223846793005
  %add.i.i63 = add i64 %mul.i.i62, 1442695040888963407
  store i64 %add.i.i63, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i64 = lshr i64 %add.i.i63, 32
  %mul.i65 = mul nuw nsw i64 %shr.i64, 5
  %shr3.i66 = lshr i64 %mul.i65, 32
  %mul33 = mul nuw nsw i64 %shr3.i66, 30
  %add34 = add nuw nsw i64 %mul33, 30
  %call.i68 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #7
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i68, i64 24
  store ptr @Recurrence_class, ptr addrspace(1) %class.i, align 8, !tbaa !33
  %call6.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Date_class, ptr addrspace(1) %call6.i.i, align 8, !tbaa !18
  %year7.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i, i64 8
  store i32 %add, ptr addrspace(1) %year7.i.i, align 8, !tbaa !21
  %month8.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i, i64 12
  store i32 1, ptr addrspace(1) %month8.i.i, align 4, !tbaa !24
  %day9.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i, i64 16
  store i32 1, ptr addrspace(1) %day9.i.i, align 8, !tbaa !25
  %25 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %25, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i69 = mul nuw nsw i64 %shr.i.i, 200
  %shr3.i.i = lshr i64 %mul.i.i69, 32
  %conv4.i.i = trunc nuw nsw i64 %shr3.i.i to i32
  %call3.i = tail call fastcc ptr addrspace(1) @plus_days(ptr addrspace(1) noundef %call6.i.i, i32 noundef %conv4.i.i) #8
  store ptr addrspace(1) %call3.i, ptr addrspace(1) %call.i68, align 8, !tbaa !36
  %call6.i22.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Date_class, ptr addrspace(1) %call6.i22.i, align 8, !tbaa !18
  %year7.i23.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i22.i, i64 8
  store i32 %add, ptr addrspace(1) %year7.i23.i, align 8, !tbaa !21
  %month8.i24.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i22.i, i64 12
  store i32 12, ptr addrspace(1) %month8.i24.i, align 4, !tbaa !24
  %day9.i25.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i22.i, i64 16
  store i32 31, ptr addrspace(1) %day9.i25.i, align 8, !tbaa !25
  %last.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i68, i64 8
  store ptr addrspace(1) %call6.i22.i, ptr addrspace(1) %last.i, align 8, !tbaa !40
  %26 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i.i = mul i64 %26, 6364136223846793005
  %add.i.i.i.i = add i64 %mul.i.i.i.i, 1442695040888963407
  store i64 %add.i.i.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i.i = lshr i64 %add.i.i.i.i, 32
  %mul.i.i26.i = mul nuw nsw i64 %shr.i.i.i, 5
  %shr3.i.i.i = lshr i64 %mul.i.i26.i, 32
  %cmp.i.i70 = icmp eq i64 %shr3.i.i.i, 0
  %call1.i.i71 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #7
  br i1 %cmp.i.i70, label %if.then.i.i78, label %if.end.i.i

if.then.i.i78:                                    ; preds = %for.body28
  %27 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i11.i.i = mul i64 %27, 6364136223846793005
  %add.i.i12.i.i = add i64 %mul.i.i11.i.i, 1442695040888963407
  %28 = lshr i64 %add.i.i12.i.i, 62
  %conv4.i16.i.i = trunc nuw nsw i64 %28 to i32
  %mul.i.i17.i.i = mul i64 %add.i.i12.i.i, 6364136223846793005
  %add.i.i18.i.i = add i64 %mul.i.i17.i.i, 1442695040888963407
  %shr.i19.i.i = lshr i64 %add.i.i18.i.i, 32
  %mul.i20.i.i = mul nuw nsw i64 %shr.i19.i.i, 5
  %shr3.i21.i.i = lshr i64 %mul.i20.i.i, 32
  %conv4.i22.i.i = trunc nuw nsw i64 %shr3.i21.i.i to i32
  %weekday.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i71, i64 12
  store i32 %conv4.i22.i.i, ptr addrspace(1) %weekday.i.i, align 4, !tbaa !41
  br label %random_step.exit.i

if.end.i.i:                                       ; preds = %for.body28
  %cmp7.i.i = icmp eq i64 %shr3.i.i.i, 1
  %cond.i.i = select i1 %cmp7.i.i, ptr @Months, ptr @Days
  %cmp10.i.i = icmp ugt i64 %add.i.i.i.i, -7378697627765833729
  %cond11.i.i = select i1 %cmp10.i.i, i32 7, i32 1
  %29 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i23.i.i = mul i64 %29, 6364136223846793005
  %add.i.i24.i.i = add i64 %mul.i.i23.i.i, 1442695040888963407
  %30 = lshr i64 %add.i.i24.i.i, 63
  %conv4.i28.i.i = trunc nuw nsw i64 %30 to i32
  %add.i.i72 = add nuw nsw i32 %conv4.i28.i.i, 1
  %mul.i27.i = mul nuw nsw i32 %add.i.i72, %cond11.i.i
  br label %random_step.exit.i

random_step.exit.i:                               ; preds = %if.end.i.i, %if.then.i.i78
  %cond.i.sink.i = phi ptr [ @NthWeekday_class, %if.then.i.i78 ], [ %cond.i.i, %if.end.i.i ]
  %mul.i27.sink.i = phi i32 [ %conv4.i16.i.i, %if.then.i.i78 ], [ %mul.i27.i, %if.end.i.i ]
  %add.i.i24.sink.i.i = phi i64 [ %add.i.i18.i.i, %if.then.i.i78 ], [ %add.i.i24.i.i, %if.end.i.i ]
  store ptr %cond.i.sink.i, ptr addrspace(1) %call1.i.i71, align 8, !tbaa !43
  %31 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i71, i64 8
  store i32 %mul.i27.sink.i, ptr addrspace(1) %31, align 8, !tbaa !2
  %step.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i68, i64 16
  store ptr addrspace(1) %call1.i.i71, ptr addrspace(1) %step.i, align 8, !tbaa !46
  %mul.i.i28.i = mul i64 %add.i.i24.sink.i.i, 6364136223846793005
  %add.i.i29.i = add i64 %mul.i.i28.i, 1442695040888963407
  store i64 %add.i.i29.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %cmp.not.i73 = icmp ult i64 %add.i.i29.i, 6148914694099828736
  br i1 %cmp.not.i73, label %if.end.i76, label %if.then.i74

if.then.i74:                                      ; preds = %random_step.exit.i
  %call8.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  %class9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call8.i, i64 8
  store ptr @OnWeekdays_class, ptr addrspace(1) %class9.i, align 8, !tbaa !47
  %32 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i34.i = mul i64 %32, 6364136223846793005
  %add.i.i35.i = add i64 %mul.i.i34.i, 1442695040888963407
  store i64 %add.i.i35.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %33 = lshr i64 %add.i.i35.i, 61
  %conv4.i39.i = trunc nuw nsw i64 %33 to i32
  %shl.i = shl nuw nsw i32 1, %conv4.i39.i
  %not.i = and i32 %shl.i, 31
  %and.i = xor i32 %not.i, 31
  %mask.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call8.i, i64 16
  store i32 %and.i, ptr addrspace(1) %mask.i, align 8, !tbaa !50
  %call.i.i75 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #7
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i75, i64 24
  store ptr @Filtered_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !33
  store ptr addrspace(1) %call.i68, ptr addrspace(1) %call.i.i75, align 8, !tbaa !53
  %keep2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i75, i64 8
  store ptr addrspace(1) %call8.i, ptr addrspace(1) %keep2.i.i, align 8, !tbaa !55
  %.pre.i = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  br label %if.end.i76

if.end.i76:                                       ; preds = %if.then.i74, %random_step.exit.i
  %34 = phi i64 [ %.pre.i, %if.then.i74 ], [ %add.i.i29.i, %random_step.exit.i ]
  %dates.0.i = phi ptr addrspace(1) [ %call.i.i75, %if.then.i74 ], [ %call.i68, %random_step.exit.i ]
  %mul.i.i40.i = mul i64 %34, 6364136223846793005
  %add.i.i41.i = add i64 %mul.i.i40.i, 1442695040888963407
  store i64 %add.i.i41.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %cmp14.not.i = icmp sgt i64 %add.i.i41.i, -1
  br i1 %cmp14.not.i, label %if.end21.i, label %if.then15.i

if.then15.i:                                      ; preds = %if.end.i76
  %call17.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class18.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call17.i, i64 8
  store ptr @NotAmong_class, ptr addrspace(1) %class18.i, align 8, !tbaa !47
  store ptr addrspace(1) %call.i35, ptr addrspace(1) %call17.i, align 8, !tbaa !56
  %call.i46.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #7
  %class.i47.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i46.i, i64 24
  store ptr @Filtered_class, ptr addrspace(1) %class.i47.i, align 8, !tbaa !33
  store ptr addrspace(1) %dates.0.i, ptr addrspace(1) %call.i46.i, align 8, !tbaa !53
  %keep2.i48.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i46.i, i64 8
  store ptr addrspace(1) %call17.i, ptr addrspace(1) %keep2.i48.i, align 8, !tbaa !55
  %.pre61.i = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  br label %if.end21.i

if.end21.i:                                       ; preds = %if.then15.i, %if.end.i76
  %35 = phi i64 [ %.pre61.i, %if.then15.i ], [ %add.i.i41.i, %if.end.i76 ]
  %dates.1.i = phi ptr addrspace(1) [ %call.i46.i, %if.then15.i ], [ %dates.0.i, %if.end.i76 ]
  %mul.i.i49.i = mul i64 %35, 6364136223846793005
  %add.i.i50.i = add i64 %mul.i.i49.i, 1442695040888963407
  store i64 %add.i.i50.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %cmp23.not.i = icmp ult i64 %add.i.i50.i, 6148914694099828736
  br i1 %cmp23.not.i, label %if.end25.i, label %if.end21.i.random_series.exit_crit_edge

if.end21.i.random_series.exit_crit_edge:          ; preds = %if.end21.i
  %class.phi.trans.insert = getelementptr inbounds nuw i8, ptr addrspace(1) %dates.1.i, i64 24
  %.pre = load ptr, ptr addrspace(1) %class.phi.trans.insert, align 8, !tbaa !33
  br label %random_series.exit

if.end25.i:                                       ; preds = %if.end21.i
  %call27.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 16) #7
  %class28.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call27.i, i64 24
  store ptr @Limited_class, ptr addrspace(1) %class28.i, align 8, !tbaa !33
  store ptr addrspace(1) %dates.1.i, ptr addrspace(1) %call27.i, align 8, !tbaa !58
  %36 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i55.i = mul i64 %36, 6364136223846793005
  %add.i.i56.i = add i64 %mul.i.i55.i, 1442695040888963407
  store i64 %add.i.i56.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i57.i = lshr i64 %add.i.i56.i, 32
  %mul.i58.i = mul nuw nsw i64 %shr.i57.i, 40
  %shr3.i59.i = lshr i64 %mul.i58.i, 32
  %conv4.i60.i = trunc nuw nsw i64 %shr3.i59.i to i32
  %add.i77 = add nuw nsw i32 %conv4.i60.i, 5
  %left.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call27.i, i64 32
  store i32 %add.i77, ptr addrspace(1) %left.i, align 8, !tbaa !60
  br label %random_series.exit

random_series.exit:                               ; preds = %if.end21.i.random_series.exit_crit_edge, %if.end25.i
  %37 = phi ptr [ @Limited_class, %if.end25.i ], [ %.pre, %if.end21.i.random_series.exit_crit_edge ]
  %retval.0.i = phi ptr addrspace(1) [ %call27.i, %if.end25.i ], [ %dates.1.i, %if.end21.i.random_series.exit_crit_edge ]
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %retval.0.i, i64 24
  %38 = load ptr, ptr %37, align 8, !tbaa !61
  %call37263 = tail call zeroext i1 %38(ptr addrspace(1) noundef %retval.0.i) #7
  br i1 %call37263, label %for.body39, label %for.cond.cleanup38

for.cond.cleanup38:                               ; preds = %if.end68, %random_series.exit
  %digest.2.lcssa = phi i64 [ %digest.1273, %random_series.exit ], [ %digest.3, %if.end68 ]
  %refused.2.lcssa = phi i64 [ %refused.1274, %random_series.exit ], [ %refused.3, %if.end68 ]
  %booked.2.lcssa = phi i64 [ %booked.1275, %random_series.exit ], [ %booked.3, %if.end68 ]
  %inc71 = add nuw nsw i32 %series.0271, 1
  %inc72 = add nsw i64 %done.1272, 1
  %cmp25 = icmp samesign ult i32 %series.0271, 59
  %cmp26 = icmp slt i64 %inc72, %n
  %39 = select i1 %cmp25, i1 %cmp26, i1 false
  br i1 %39, label %for.body28, label %for.cond.loopexit, !llvm.loop !63

for.body39:                                       ; preds = %random_series.exit, %if.end68
  %booked.2266 = phi i64 [ %booked.3, %if.end68 ], [ %booked.1275, %random_series.exit ]
  %refused.2265 = phi i64 [ %refused.3, %if.end68 ], [ %refused.1274, %random_series.exit ]
  %digest.2264 = phi i64 [ %digest.3, %if.end68 ], [ %digest.1273, %random_series.exit ]
  %40 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !33
  %next = getelementptr inbounds nuw i8, ptr %40, i64 8
  %41 = load ptr, ptr %next, align 8, !tbaa !64
  %call43 = tail call ptr addrspace(1) %41(ptr addrspace(1) noundef %retval.0.i) #7
  %tobool.not = icmp eq ptr addrspace(1) %call43, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %for.body39
  %42 = load ptr, ptr addrspace(1) %call43, align 8, !tbaa !18
  %cmp45.not = icmp eq ptr %42, @Date_class
  br i1 %cmp45.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %for.body39
  %call.i79 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Slot_class, ptr addrspace(1) %call.i79, align 8, !tbaa !18
  %year1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call43, i64 8
  %43 = load i32, ptr addrspace(1) %year1.i.i, align 8, !tbaa !21
  %month.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call43, i64 12
  %44 = load i32, ptr addrspace(1) %month.i.i, align 4, !tbaa !24
  %cmp.i.i80 = icmp slt i32 %44, 3
  %conv.neg.i.i = sext i1 %cmp.i.i80 to i32
  %sub.i.i = add i32 %43, %conv.neg.i.i
  %conv2.i.i = sext i32 %sub.i.i to i64
  %add.i.i81 = add i32 %44, 9
  %rem.i.i = srem i32 %add.i.i81, 12
  %mul.i.i82 = mul nsw i64 %conv2.i.i, 365
  %div8.i.i = sdiv i32 %sub.i.i, 4
  %div.sext.i.i = sext i32 %div8.i.i to i64
  %div7.neg9.i.i = sdiv i32 %sub.i.i, -100
  %div7.neg.sext.i.i = sext i32 %div7.neg9.i.i to i64
  %div910.i.i = sdiv i32 %sub.i.i, 400
  %div9.sext.i.i = sext i32 %div910.i.i to i64
  %45 = trunc nsw i32 %rem.i.i to i16
  %46 = mul nsw i16 %45, 153
  %.lhs.trunc.i.i = add nsw i16 %46, 2
  %47 = sdiv i16 %.lhs.trunc.i.i, 5
  %div13.i.i = sext i16 %47 to i64
  %day.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call43, i64 16
  %48 = load i32, ptr addrspace(1) %day.i.i, align 8, !tbaa !25
  %conv15.i.i = sext i32 %48 to i64
  %add6.i.i = add nsw i64 %div.sext.i.i, %conv15.i.i
  %sub8.i.i = add nsw i64 %add6.i.i, %mul.i.i82
  %add10.i.i = add nsw i64 %sub8.i.i, %div7.neg.sext.i.i
  %add14.i.i = add nsw i64 %add10.i.i, %div9.sext.i.i
  %add16.i.i = add nsw i64 %add14.i.i, %div13.i.i
  %mul.i83 = mul nsw i64 %add16.i.i, 1440
  %add.i84 = add nsw i64 %add30, %mul.i83
  %start.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i79, i64 8
  store i64 %add.i84, ptr addrspace(1) %start.i, align 8, !tbaa !65
  %add4.i = add nsw i64 %add34, %add.i84
  %end.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i79, i64 16
  store i64 %add4.i, ptr addrspace(1) %end.i, align 8, !tbaa !67
  %49 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !15
  %cmp50261 = icmp sgt i32 %49, 0
  br i1 %cmp50261, label %land.rhs51, label %while.end

land.rhs51:                                       ; preds = %if.end, %while.body
  %50 = phi i64 [ %67, %while.body ], [ %add.i84, %if.end ]
  %51 = phi i32 [ %83, %while.body ], [ %49, %if.end ]
  %room48.0262 = phi i32 [ %inc59, %while.body ], [ 0, %if.end ]
  %cmp.not.i85 = icmp ult i32 %room48.0262, %51
  br i1 %cmp.not.i85, label %checked.exit88, label %if.then.i86

if.then.i86:                                      ; preds = %land.rhs51
  tail call void @llvm.trap()
  unreachable

checked.exit88:                                   ; preds = %land.rhs51
  %52 = load ptr addrspace(1), ptr addrspace(1) %call1.i, align 8, !tbaa !11
  %idxprom55 = zext nneg i32 %room48.0262 to i64
  %arrayidx56 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %52, i64 %idxprom55
  %53 = load ptr addrspace(1), ptr addrspace(1) %arrayidx56, align 8, !tbaa !30
  %div.i90 = sdiv i64 %50, 1440
  %first_day.i = getelementptr inbounds nuw i8, ptr addrspace(1) %53, i64 8
  %54 = load i64, ptr addrspace(1) %first_day.i, align 8, !tbaa !26
  %sub.i91 = sub i64 %div.i90, %54
  %conv.i92 = trunc i64 %sub.i91 to i32
  %55 = load ptr addrspace(1), ptr addrspace(1) %53, align 8, !tbaa !16
  %length.i93 = getelementptr inbounds nuw i8, ptr addrspace(1) %55, i64 8
  %56 = load i32, ptr addrspace(1) %length.i93, align 8, !tbaa !15
  %cmp.not.i.i94 = icmp ugt i32 %56, %conv.i92
  br i1 %cmp.not.i.i94, label %checked.exit.i96, label %if.then.i.i95

if.then.i.i95:                                    ; preds = %checked.exit88
  tail call void @llvm.trap()
  unreachable

checked.exit.i96:                                 ; preds = %checked.exit88
  %57 = load ptr addrspace(1), ptr addrspace(1) %55, align 8, !tbaa !11
  %sext.i = shl i64 %sub.i91, 32
  %idxprom.i = ashr exact i64 %sext.i, 32
  %arrayidx.i97 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %57, i64 %idxprom.i
  %58 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i97, align 8, !tbaa !30
  %tobool.not.i98 = icmp eq ptr addrspace(1) %58, null
  br i1 %tobool.not.i98, label %if.then.i110, label %if.end.i99

if.then.i110:                                     ; preds = %checked.exit.i96
  %call.i.i111 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %59 = load ptr addrspace(1), ptr addrspace(1) %53, align 8, !tbaa !16
  %length6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %59, i64 8
  %60 = load i32, ptr addrspace(1) %length6.i, align 8, !tbaa !15
  %cmp.not.i19.i = icmp ugt i32 %60, %conv.i92
  br i1 %cmp.not.i19.i, label %checked.exit21.i, label %if.then.i20.i

if.then.i20.i:                                    ; preds = %if.then.i110
  tail call void @llvm.trap()
  unreachable

checked.exit21.i:                                 ; preds = %if.then.i110
  %61 = load ptr addrspace(1), ptr addrspace(1) %59, align 8, !tbaa !11
  %arrayidx9.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %61, i64 %idxprom.i
  store ptr addrspace(1) %call.i.i111, ptr addrspace(1) %arrayidx9.i, align 8, !tbaa !30
  br label %if.end.i99

if.end.i99:                                       ; preds = %checked.exit21.i, %checked.exit.i96
  %booked.0.i = phi ptr addrspace(1) [ %58, %checked.exit.i96 ], [ %call.i.i111, %checked.exit21.i ]
  %size.i100 = getelementptr inbounds nuw i8, ptr addrspace(1) %booked.0.i, i64 8
  %62 = load i32, ptr addrspace(1) %size.i100, align 8, !tbaa !29
  %cmp.not41.i = icmp slt i32 %62, 1
  %.pre.i101 = load ptr addrspace(1), ptr addrspace(1) %booked.0.i, align 8, !tbaa !27
  br i1 %cmp.not41.i, label %for.end.i, label %for.body.lr.ph.i

for.body.lr.ph.i:                                 ; preds = %if.end.i99
  %63 = load ptr addrspace(1), ptr addrspace(1) %.pre.i101, align 8, !tbaa !11
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %.pre.i101, i64 8
  %64 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !15
  %wide.trip.count.i = zext i32 %64 to i64
  %wide.trip.count46.i = zext nneg i32 %62 to i64
  br label %checked.exit.i.i

checked.exit.i.i:                                 ; preds = %if.end26.i, %for.body.lr.ph.i
  %indvars.iv.i102 = phi i64 [ 0, %for.body.lr.ph.i ], [ %indvars.iv.next.i106, %if.end26.i ]
  %exitcond.not.i103 = icmp eq i64 %indvars.iv.i102, %wide.trip.count.i
  br i1 %exitcond.not.i103, label %if.then.i4.i.i, label %list_get.exit.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %63, i64 %indvars.iv.i102
  %65 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !30
  %tobool12.not.i = icmp eq ptr addrspace(1) %65, null
  br i1 %tobool12.not.i, label %if.end16.i, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %list_get.exit.i
  %66 = load ptr, ptr addrspace(1) %65, align 8, !tbaa !18
  %cmp13.not.i = icmp eq ptr %66, @Slot_class
  br i1 %cmp13.not.i, label %if.end16.i, label %if.then15.i104

if.then15.i104:                                   ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

if.end16.i:                                       ; preds = %land.lhs.true.i, %list_get.exit.i
  %67 = load i64, ptr addrspace(1) %start.i, align 8, !tbaa !65
  %end.i105 = getelementptr inbounds nuw i8, ptr addrspace(1) %65, i64 16
  %68 = load i64, ptr addrspace(1) %end.i105, align 8, !tbaa !67
  %cmp18.i = icmp slt i64 %67, %68
  br i1 %cmp18.i, label %land.lhs.true20.i, label %if.end26.i

land.lhs.true20.i:                                ; preds = %if.end16.i
  %start21.i = getelementptr inbounds nuw i8, ptr addrspace(1) %65, i64 8
  %69 = load i64, ptr addrspace(1) %start21.i, align 8, !tbaa !65
  %70 = load i64, ptr addrspace(1) %end.i, align 8, !tbaa !67
  %cmp23.i = icmp slt i64 %69, %70
  br i1 %cmp23.i, label %while.body, label %if.end26.i

if.end26.i:                                       ; preds = %land.lhs.true20.i, %if.end16.i
  %indvars.iv.next.i106 = add nuw nsw i64 %indvars.iv.i102, 1
  %exitcond47.not.i = icmp eq i64 %indvars.iv.next.i106, %wide.trip.count46.i
  br i1 %exitcond47.not.i, label %for.end.i, label %checked.exit.i.i, !llvm.loop !68

for.end.i:                                        ; preds = %if.end.i99, %if.end26.i
  %size.i100.le362 = getelementptr inbounds nuw i8, ptr addrspace(1) %booked.0.i, i64 8
  %tobool.not.i.i = icmp eq ptr addrspace(1) %.pre.i101, null
  br i1 %tobool.not.i.i, label %new_refs.exit.i.i, label %lor.lhs.false.i.i

lor.lhs.false.i.i:                                ; preds = %for.end.i
  %length.i23.i = getelementptr inbounds nuw i8, ptr addrspace(1) %.pre.i101, i64 8
  %71 = load i32, ptr addrspace(1) %length.i23.i, align 8, !tbaa !15
  %cmp.i.i107 = icmp eq i32 %62, %71
  br i1 %cmp.i.i107, label %cond.end.i.i, label %if.end.i.i108

cond.end.i.i:                                     ; preds = %lor.lhs.false.i.i
  %div.i.i = sdiv i32 %62, 2
  %add.i.i109 = add i32 %div.i.i, %62
  %cmp.i.i.i = icmp slt i32 %add.i.i109, 0
  br i1 %cmp.i.i.i, label %if.then.i.i27.i, label %new_refs.exit.i.i

if.then.i.i27.i:                                  ; preds = %cond.end.i.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i.i:                                ; preds = %cond.end.i.i, %for.end.i
  %cond28.i.i = phi i32 [ %add.i.i109, %cond.end.i.i ], [ 10, %for.end.i ]
  %conv.i.i.i = zext nneg i32 %cond28.i.i to i64
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i.i, i64 noundef 0) #7
  %call1.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !11
  %length3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i, i64 8
  store i32 %cond28.i.i, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !15
  %72 = load i32, ptr addrspace(1) %size.i100.le362, align 8, !tbaa !29
  %cmp729.i.i = icmp sgt i32 %72, 0
  br i1 %cmp729.i.i, label %for.body.preheader.i.i, label %for.cond.cleanup.i.i

for.body.preheader.i.i:                           ; preds = %new_refs.exit.i.i
  %wide.trip.count32.i.i = zext nneg i32 %72 to i64
  br label %for.body.i.i

for.cond.cleanup.i.i:                             ; preds = %checked.exit22.i.i, %new_refs.exit.i.i
  store ptr addrspace(1) %call1.i.i.i, ptr addrspace(1) %booked.0.i, align 8, !tbaa !27
  br label %if.end.i.i108

for.body.i.i:                                     ; preds = %checked.exit22.i.i, %for.body.preheader.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.preheader.i.i ], [ %indvars.iv.next.i.i, %checked.exit22.i.i ]
  %73 = load ptr addrspace(1), ptr addrspace(1) %booked.0.i, align 8, !tbaa !27
  %length10.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %73, i64 8
  %74 = load i32, ptr addrspace(1) %length10.i.i, align 8, !tbaa !15
  %75 = zext i32 %74 to i64
  %cmp.not.i.i24.i = icmp samesign ult i64 %indvars.iv.i.i, %75
  br i1 %cmp.not.i.i24.i, label %checked.exit.i25.i, label %if.then.i19.i.i

if.then.i19.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i25.i:                               ; preds = %for.body.i.i
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.i.i, %conv.i.i.i
  br i1 %exitcond.not.i.i, label %if.then.i21.i.i, label %checked.exit22.i.i

if.then.i21.i.i:                                  ; preds = %checked.exit.i25.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i.i:                               ; preds = %checked.exit.i25.i
  %76 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !11
  %77 = load ptr addrspace(1), ptr addrspace(1) %73, align 8, !tbaa !11
  %arrayidx.i26.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %77, i64 %indvars.iv.i.i
  %78 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i26.i, align 8, !tbaa !30
  %arrayidx16.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %76, i64 %indvars.iv.i.i
  store ptr addrspace(1) %78, ptr addrspace(1) %arrayidx16.i.i, align 8, !tbaa !30
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond33.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count32.i.i
  br i1 %exitcond33.not.i.i, label %for.cond.cleanup.i.i, label %for.body.i.i, !llvm.loop !31

if.end.i.i108:                                    ; preds = %for.cond.cleanup.i.i, %lor.lhs.false.i.i
  %79 = phi i32 [ %cond28.i.i, %for.cond.cleanup.i.i ], [ %71, %lor.lhs.false.i.i ]
  %80 = phi i32 [ %72, %for.cond.cleanup.i.i ], [ %62, %lor.lhs.false.i.i ]
  %81 = phi ptr addrspace(1) [ %call1.i.i.i, %for.cond.cleanup.i.i ], [ %.pre.i101, %lor.lhs.false.i.i ]
  %cmp.not.i23.i.i = icmp ult i32 %80, %79
  br i1 %cmp.not.i23.i.i, label %try_book.exit.thread, label %if.then.i24.i.i

if.then.i24.i.i:                                  ; preds = %if.end.i.i108
  tail call void @llvm.trap()
  unreachable

try_book.exit.thread:                             ; preds = %if.end.i.i108
  %82 = load ptr addrspace(1), ptr addrspace(1) %81, align 8, !tbaa !11
  %idxprom24.i.i = sext i32 %80 to i64
  %arrayidx25.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %82, i64 %idxprom24.i.i
  store ptr addrspace(1) %call.i79, ptr addrspace(1) %arrayidx25.i.i, align 8, !tbaa !30
  %inc27.i.i = add nuw i32 %80, 1
  store i32 %inc27.i.i, ptr addrspace(1) %size.i100.le362, align 8, !tbaa !29
  %.pre313 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !15
  br label %while.end

while.body:                                       ; preds = %land.lhs.true20.i
  %inc59 = add nuw nsw i32 %room48.0262, 1
  %83 = load i32, ptr addrspace(1) %length3.i, align 8, !tbaa !15
  %cmp50 = icmp slt i32 %inc59, %83
  br i1 %cmp50, label %land.rhs51, label %while.end, !llvm.loop !69

while.end:                                        ; preds = %while.body, %if.end, %try_book.exit.thread
  %84 = phi i32 [ %.pre313, %try_book.exit.thread ], [ %49, %if.end ], [ %83, %while.body ]
  %room48.0124 = phi i32 [ %room48.0262, %try_book.exit.thread ], [ 0, %if.end ], [ %inc59, %while.body ]
  %cmp61 = icmp eq i32 %room48.0124, %84
  br i1 %cmp61, label %if.then62, label %if.else

if.then62:                                        ; preds = %while.end
  %inc63 = add i64 %refused.2265, 1
  br label %if.end68

if.else:                                          ; preds = %while.end
  %inc64 = add i64 %booked.2266, 1
  %mul65 = mul i64 %digest.2264, 31
  %85 = load i64, ptr addrspace(1) %start.i, align 8, !tbaa !65
  %conv = zext nneg i32 %room48.0124 to i64
  %add66 = add i64 %mul65, %conv
  %add67 = add i64 %add66, %85
  br label %if.end68

if.end68:                                         ; preds = %if.else, %if.then62
  %digest.3 = phi i64 [ %digest.2264, %if.then62 ], [ %add67, %if.else ]
  %refused.3 = phi i64 [ %inc63, %if.then62 ], [ %refused.2265, %if.else ]
  %booked.3 = phi i64 [ %booked.2266, %if.then62 ], [ %inc64, %if.else ]
  %86 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !33
  %87 = load ptr, ptr %86, align 8, !tbaa !61
  %call37 = tail call zeroext i1 %87(ptr addrspace(1) noundef %retval.0.i) #7
  br i1 %call37, label %for.body39, label %for.cond.cleanup38, !llvm.loop !70
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @plus_days(ptr addrspace(1) noundef readonly captures(none) %date, i32 noundef %days) unnamed_addr #0 gc "statepoint-example" {
entry:
  %day1 = getelementptr inbounds nuw i8, ptr addrspace(1) %date, i64 16
  %0 = load i32, ptr addrspace(1) %day1, align 8, !tbaa !25
  %add = add i32 %0, %days
  %year.phi.trans.insert = getelementptr inbounds nuw i8, ptr addrspace(1) %date, i64 8
  %.pre = load i32, ptr addrspace(1) %year.phi.trans.insert, align 8, !tbaa !21
  %month.phi.trans.insert = getelementptr inbounds nuw i8, ptr addrspace(1) %date, i64 12
  %.pre38 = load i32, ptr addrspace(1) %month.phi.trans.insert, align 4, !tbaa !24
  br label %for.cond

for.cond:                                         ; preds = %plus_months.exit, %entry
  %1 = phi i32 [ %0, %entry ], [ %.call.i, %plus_months.exit ]
  %2 = phi i32 [ %.pre38, %entry ], [ %add4.i, %plus_months.exit ]
  %3 = phi i32 [ %.pre, %entry ], [ %div.i, %plus_months.exit ]
  %day.0 = phi i32 [ %add, %entry ], [ %sub, %plus_months.exit ]
  switch i32 %2, label %sw.default.i [
    i32 2, label %sw.bb.i
    i32 4, label %month_length.exit
    i32 6, label %month_length.exit
    i32 9, label %month_length.exit
    i32 11, label %month_length.exit
  ]

sw.bb.i:                                          ; preds = %for.cond
  %4 = and i32 %3, 3
  %cmp.i.i = icmp eq i32 %4, 0
  br i1 %cmp.i.i, label %land.rhs.i.i, label %month_length.exit

land.rhs.i.i:                                     ; preds = %sw.bb.i
  %rem1.i.i = srem i32 %3, 100
  %cmp2.not.i.i = icmp ne i32 %rem1.i.i, 0
  %rem3.i.i = srem i32 %3, 400
  %cmp4.i.i = icmp eq i32 %rem3.i.i, 0
  %or.cond.i = or i1 %cmp2.not.i.i, %cmp4.i.i
  %spec.select.i = select i1 %or.cond.i, i32 29, i32 28
  br label %month_length.exit

sw.default.i:                                     ; preds = %for.cond
  br label %month_length.exit

month_length.exit:                                ; preds = %for.cond, %for.cond, %for.cond, %for.cond, %sw.bb.i, %land.rhs.i.i, %sw.default.i
  %retval.0.i = phi i32 [ 31, %sw.default.i ], [ 30, %for.cond ], [ 30, %for.cond ], [ 30, %for.cond ], [ 30, %for.cond ], [ 28, %sw.bb.i ], [ %spec.select.i, %land.rhs.i.i ]
  %cmp = icmp sgt i32 %day.0, %retval.0.i
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %month_length.exit
  %5 = add i32 %2, -13
  %or.cond.i.i = icmp ult i32 %5, -12
  %cmp3.i.i = icmp slt i32 %day.0, 1
  %or.cond1.i.i = or i1 %cmp3.i.i, %or.cond.i.i
  br i1 %or.cond1.i.i, label %if.then.i.i, label %lor.lhs.false4.i.i

lor.lhs.false4.i.i:                               ; preds = %for.cond.cleanup
  switch i32 %2, label %with_day.exit [
    i32 2, label %sw.bb.i.i.i
    i32 4, label %month_length.exit.i.i
    i32 6, label %month_length.exit.i.i
    i32 9, label %month_length.exit.i.i
    i32 11, label %month_length.exit.i.i
  ]

sw.bb.i.i.i:                                      ; preds = %lor.lhs.false4.i.i
  %6 = and i32 %3, 3
  %cmp.i.i.i.i = icmp eq i32 %6, 0
  br i1 %cmp.i.i.i.i, label %land.rhs.i.i.i.i, label %month_length.exit.i.i

land.rhs.i.i.i.i:                                 ; preds = %sw.bb.i.i.i
  %rem1.i.i.i.i = srem i32 %3, 100
  %cmp2.not.i.i.i.i = icmp ne i32 %rem1.i.i.i.i, 0
  %rem3.i.i.i.i = srem i32 %3, 400
  %cmp4.i.i.i.i = icmp eq i32 %rem3.i.i.i.i, 0
  %or.cond.i.i.i = or i1 %cmp2.not.i.i.i.i, %cmp4.i.i.i.i
  %spec.select.i.i.i = select i1 %or.cond.i.i.i, i32 29, i32 28
  br label %month_length.exit.i.i

month_length.exit.i.i:                            ; preds = %land.rhs.i.i.i.i, %sw.bb.i.i.i, %lor.lhs.false4.i.i, %lor.lhs.false4.i.i, %lor.lhs.false4.i.i, %lor.lhs.false4.i.i
  %retval.0.i.i.i = phi i32 [ %spec.select.i.i.i, %land.rhs.i.i.i.i ], [ 30, %lor.lhs.false4.i.i ], [ 30, %lor.lhs.false4.i.i ], [ 30, %lor.lhs.false4.i.i ], [ 30, %lor.lhs.false4.i.i ], [ 28, %sw.bb.i.i.i ]
  %cmp5.i.i = icmp samesign ugt i32 %day.0, %retval.0.i.i.i
  br i1 %cmp5.i.i, label %if.then.i.i, label %with_day.exit

if.then.i.i:                                      ; preds = %month_length.exit.i.i, %for.cond.cleanup
  tail call void @llvm.trap()
  unreachable

with_day.exit:                                    ; preds = %lor.lhs.false4.i.i, %month_length.exit.i.i
  %call6.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Date_class, ptr addrspace(1) %call6.i.i, align 8, !tbaa !18
  %year7.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i, i64 8
  store i32 %3, ptr addrspace(1) %year7.i.i, align 8, !tbaa !21
  %month8.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i, i64 12
  store i32 %2, ptr addrspace(1) %month8.i.i, align 4, !tbaa !24
  %day9.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i, i64 16
  store i32 %day.0, ptr addrspace(1) %day9.i.i, align 8, !tbaa !25
  ret ptr addrspace(1) %call6.i.i

for.body:                                         ; preds = %month_length.exit
  %mul.i = mul i32 %3, 12
  %add1.i = add i32 %2, %mul.i
  %div.i = sdiv i32 %add1.i, 12
  %rem.i = srem i32 %add1.i, 12
  switch i32 %rem.i, label %sw.default.i.i [
    i32 1, label %sw.bb.i.i
    i32 3, label %month_length.exit.i
    i32 5, label %month_length.exit.i
    i32 8, label %month_length.exit.i
    i32 10, label %month_length.exit.i
  ]

sw.bb.i.i:                                        ; preds = %for.body
  %7 = and i32 %div.i, 3
  %cmp.i.i.i = icmp eq i32 %7, 0
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %month_length.exit.i

land.rhs.i.i.i:                                   ; preds = %sw.bb.i.i
  %rem1.i.i.i = srem i32 %div.i, 100
  %cmp2.not.i.i.i = icmp ne i32 %rem1.i.i.i, 0
  %rem3.i.i.i = srem i32 %div.i, 400
  %cmp4.i.i.i = icmp eq i32 %rem3.i.i.i, 0
  %or.cond.i.i29 = or i1 %cmp2.not.i.i.i, %cmp4.i.i.i
  %spec.select.i.i = select i1 %or.cond.i.i29, i32 29, i32 28
  br label %month_length.exit.i

sw.default.i.i:                                   ; preds = %for.body
  br label %month_length.exit.i

month_length.exit.i:                              ; preds = %sw.default.i.i, %land.rhs.i.i.i, %sw.bb.i.i, %for.body, %for.body, %for.body, %for.body
  %retval.0.i.i = phi i32 [ 31, %sw.default.i.i ], [ 30, %for.body ], [ 30, %for.body ], [ 30, %for.body ], [ 30, %for.body ], [ 28, %sw.bb.i.i ], [ %spec.select.i.i, %land.rhs.i.i.i ]
  %.call.i = tail call i32 @llvm.smin.i32(i32 %1, i32 %retval.0.i.i)
  %or.cond.i8.i = icmp slt i32 %rem.i, 0
  %cmp3.i.i9 = icmp slt i32 %1, 1
  %or.cond1.i.i10 = or i1 %or.cond.i8.i, %cmp3.i.i9
  br i1 %or.cond1.i.i10, label %if.then.i.i19, label %lor.lhs.false4.i.i11

lor.lhs.false4.i.i11:                             ; preds = %month_length.exit.i
  switch i32 %rem.i, label %plus_months.exit [
    i32 1, label %sw.bb.i.i.i20
    i32 3, label %month_length.exit.i.i12
    i32 5, label %month_length.exit.i.i12
    i32 8, label %month_length.exit.i.i12
    i32 10, label %month_length.exit.i.i12
  ]

sw.bb.i.i.i20:                                    ; preds = %lor.lhs.false4.i.i11
  %8 = and i32 %div.i, 3
  %cmp.i.i.i.i21 = icmp eq i32 %8, 0
  br i1 %cmp.i.i.i.i21, label %land.rhs.i.i.i.i22, label %month_length.exit.i.i12

land.rhs.i.i.i.i22:                               ; preds = %sw.bb.i.i.i20
  %rem1.i.i.i.i23 = srem i32 %div.i, 100
  %cmp2.not.i.i.i.i24 = icmp ne i32 %rem1.i.i.i.i23, 0
  %rem3.i.i.i.i25 = srem i32 %div.i, 400
  %cmp4.i.i.i.i26 = icmp eq i32 %rem3.i.i.i.i25, 0
  %or.cond.i.i.i27 = or i1 %cmp2.not.i.i.i.i24, %cmp4.i.i.i.i26
  %spec.select.i.i.i28 = select i1 %or.cond.i.i.i27, i32 29, i32 28
  br label %month_length.exit.i.i12

month_length.exit.i.i12:                          ; preds = %land.rhs.i.i.i.i22, %sw.bb.i.i.i20, %lor.lhs.false4.i.i11, %lor.lhs.false4.i.i11, %lor.lhs.false4.i.i11, %lor.lhs.false4.i.i11
  %retval.0.i.i.i13 = phi i32 [ %spec.select.i.i.i28, %land.rhs.i.i.i.i22 ], [ 30, %lor.lhs.false4.i.i11 ], [ 30, %lor.lhs.false4.i.i11 ], [ 30, %lor.lhs.false4.i.i11 ], [ 30, %lor.lhs.false4.i.i11 ], [ 28, %sw.bb.i.i.i20 ]
  %cmp5.i.i14 = icmp samesign ugt i32 %.call.i, %retval.0.i.i.i13
  br i1 %cmp5.i.i14, label %if.then.i.i19, label %plus_months.exit

if.then.i.i19:                                    ; preds = %month_length.exit.i.i12, %month_length.exit.i
  tail call void @llvm.trap()
  unreachable

plus_months.exit:                                 ; preds = %lor.lhs.false4.i.i11, %month_length.exit.i.i12
  %add4.i = add nuw nsw i32 %rem.i, 1
  %call6.i.i15 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Date_class, ptr addrspace(1) %call6.i.i15, align 8, !tbaa !18
  %year7.i.i16 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i15, i64 8
  store i32 %div.i, ptr addrspace(1) %year7.i.i16, align 8, !tbaa !21
  %month8.i.i17 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i15, i64 12
  store i32 %add4.i, ptr addrspace(1) %month8.i.i17, align 4, !tbaa !24
  %day9.i.i18 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i15, i64 16
  store i32 %.call.i, ptr addrspace(1) %day9.i.i18, align 8, !tbaa !25
  %sub = sub nsw i32 %day.0, %retval.0.i
  br label %for.cond, !llvm.loop !71
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @plus_months(ptr addrspace(1) noundef readonly captures(none) %date, i32 noundef %months) unnamed_addr #0 gc "statepoint-example" {
entry:
  %year = getelementptr inbounds nuw i8, ptr addrspace(1) %date, i64 8
  %0 = load i32, ptr addrspace(1) %year, align 8, !tbaa !21
  %mul = mul i32 %0, 12
  %month = getelementptr inbounds nuw i8, ptr addrspace(1) %date, i64 12
  %1 = load i32, ptr addrspace(1) %month, align 4, !tbaa !24
  %add = add i32 %months, -1
  %sub = add i32 %add, %1
  %add1 = add i32 %sub, %mul
  %div = sdiv i32 %add1, 12
  %rem = srem i32 %add1, 12
  switch i32 %rem, label %sw.default.i [
    i32 1, label %sw.bb.i
    i32 3, label %month_length.exit
    i32 5, label %month_length.exit
    i32 8, label %month_length.exit
    i32 10, label %month_length.exit
  ]

sw.bb.i:                                          ; preds = %entry
  %2 = and i32 %div, 3
  %cmp.i.i = icmp eq i32 %2, 0
  br i1 %cmp.i.i, label %land.rhs.i.i, label %month_length.exit

land.rhs.i.i:                                     ; preds = %sw.bb.i
  %rem1.i.i = srem i32 %div, 100
  %cmp2.not.i.i = icmp ne i32 %rem1.i.i, 0
  %rem3.i.i = srem i32 %div, 400
  %cmp4.i.i = icmp eq i32 %rem3.i.i, 0
  %or.cond.i = or i1 %cmp2.not.i.i, %cmp4.i.i
  %spec.select.i = select i1 %or.cond.i, i32 29, i32 28
  br label %month_length.exit

sw.default.i:                                     ; preds = %entry
  br label %month_length.exit

month_length.exit:                                ; preds = %entry, %entry, %entry, %entry, %sw.bb.i, %land.rhs.i.i, %sw.default.i
  %retval.0.i = phi i32 [ 31, %sw.default.i ], [ 30, %entry ], [ 30, %entry ], [ 30, %entry ], [ 30, %entry ], [ 28, %sw.bb.i ], [ %spec.select.i, %land.rhs.i.i ]
  %day = getelementptr inbounds nuw i8, ptr addrspace(1) %date, i64 16
  %3 = load i32, ptr addrspace(1) %day, align 8, !tbaa !25
  %.call = tail call i32 @llvm.smin.i32(i32 %3, i32 %retval.0.i)
  %or.cond.i8 = icmp slt i32 %rem, 0
  %cmp3.i = icmp slt i32 %3, 1
  %or.cond1.i = or i1 %or.cond.i8, %cmp3.i
  br i1 %or.cond1.i, label %if.then.i, label %lor.lhs.false4.i

lor.lhs.false4.i:                                 ; preds = %month_length.exit
  switch i32 %rem, label %new_date.exit [
    i32 1, label %sw.bb.i.i
    i32 3, label %month_length.exit.i
    i32 5, label %month_length.exit.i
    i32 8, label %month_length.exit.i
    i32 10, label %month_length.exit.i
  ]

sw.bb.i.i:                                        ; preds = %lor.lhs.false4.i
  %4 = and i32 %div, 3
  %cmp.i.i.i = icmp eq i32 %4, 0
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %month_length.exit.i

land.rhs.i.i.i:                                   ; preds = %sw.bb.i.i
  %rem1.i.i.i = srem i32 %div, 100
  %cmp2.not.i.i.i = icmp ne i32 %rem1.i.i.i, 0
  %rem3.i.i.i = srem i32 %div, 400
  %cmp4.i.i.i = icmp eq i32 %rem3.i.i.i, 0
  %or.cond.i.i = or i1 %cmp2.not.i.i.i, %cmp4.i.i.i
  %spec.select.i.i = select i1 %or.cond.i.i, i32 29, i32 28
  br label %month_length.exit.i

month_length.exit.i:                              ; preds = %land.rhs.i.i.i, %sw.bb.i.i, %lor.lhs.false4.i, %lor.lhs.false4.i, %lor.lhs.false4.i, %lor.lhs.false4.i
  %retval.0.i.i = phi i32 [ %spec.select.i.i, %land.rhs.i.i.i ], [ 30, %lor.lhs.false4.i ], [ 30, %lor.lhs.false4.i ], [ 30, %lor.lhs.false4.i ], [ 30, %lor.lhs.false4.i ], [ 28, %sw.bb.i.i ]
  %cmp5.i = icmp samesign ugt i32 %.call, %retval.0.i.i
  br i1 %cmp5.i, label %if.then.i, label %new_date.exit

if.then.i:                                        ; preds = %month_length.exit.i, %month_length.exit
  tail call void @llvm.trap()
  unreachable

new_date.exit:                                    ; preds = %lor.lhs.false4.i, %month_length.exit.i
  %add4 = add nuw nsw i32 %rem, 1
  %call6.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Date_class, ptr addrspace(1) %call6.i, align 8, !tbaa !18
  %year7.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i, i64 8
  store i32 %div, ptr addrspace(1) %year7.i, align 8, !tbaa !21
  %month8.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i, i64 12
  store i32 %add4, ptr addrspace(1) %month8.i, align 4, !tbaa !24
  %day9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i, i64 16
  store i32 %.call, ptr addrspace(1) %day9.i, align 8, !tbaa !25
  ret ptr addrspace(1) %call6.i
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal zeroext i1 @recurrence_has_next(ptr addrspace(1) noundef readonly captures(none) %self) #2 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !36
  %last = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %1 = load ptr addrspace(1), ptr addrspace(1) %last, align 8, !tbaa !40
  %year.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %2 = load i32, ptr addrspace(1) %year.i, align 8, !tbaa !21
  %year1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %3 = load i32, ptr addrspace(1) %year1.i, align 8, !tbaa !21
  %cmp.not.i = icmp eq i32 %2, %3
  br i1 %cmp.not.i, label %cond.false.i, label %cond.true.i

cond.true.i:                                      ; preds = %entry
  %sub.i = sub i32 %2, %3
  br label %compare_dates.exit

cond.false.i:                                     ; preds = %entry
  %month.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 12
  %4 = load i32, ptr addrspace(1) %month.i, align 4, !tbaa !24
  %month4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 12
  %5 = load i32, ptr addrspace(1) %month4.i, align 4, !tbaa !24
  %cmp5.not.i = icmp eq i32 %4, %5
  br i1 %cmp5.not.i, label %cond.false10.i, label %cond.true6.i

cond.true6.i:                                     ; preds = %cond.false.i
  %sub9.i = sub i32 %4, %5
  br label %compare_dates.exit

cond.false10.i:                                   ; preds = %cond.false.i
  %day.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %6 = load i32, ptr addrspace(1) %day.i, align 8, !tbaa !25
  %day11.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %7 = load i32, ptr addrspace(1) %day11.i, align 8, !tbaa !25
  %sub12.i = sub i32 %6, %7
  br label %compare_dates.exit

compare_dates.exit:                               ; preds = %cond.true.i, %cond.true6.i, %cond.false10.i
  %cond14.i = phi i32 [ %sub.i, %cond.true.i ], [ %sub9.i, %cond.true6.i ], [ %sub12.i, %cond.false10.i ]
  %cmp = icmp slt i32 %cond14.i, 1
  ret i1 %cmp
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @recurrence_next(ptr addrspace(1) noundef captures(none) %self) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !36
  %step = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %1 = load ptr addrspace(1), ptr addrspace(1) %step, align 8, !tbaa !46
  %2 = load ptr, ptr addrspace(1) %1, align 8, !tbaa !43
  %3 = load ptr, ptr %2, align 8, !tbaa !72
  %call = tail call ptr addrspace(1) %3(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %0) #7
  store ptr addrspace(1) %call, ptr addrspace(1) %self, align 8, !tbaa !36
  ret ptr addrspace(1) %0
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @nth_weekday_adjust(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %date) #0 gc "statepoint-example" {
entry:
  %year.i = getelementptr inbounds nuw i8, ptr addrspace(1) %date, i64 8
  %0 = load i32, ptr addrspace(1) %year.i, align 8, !tbaa !21
  %mul.i = mul i32 %0, 12
  %month.i = getelementptr inbounds nuw i8, ptr addrspace(1) %date, i64 12
  %1 = load i32, ptr addrspace(1) %month.i, align 4, !tbaa !24
  %add1.i = add i32 %1, %mul.i
  %div.i = sdiv i32 %add1.i, 12
  %rem.i = srem i32 %add1.i, 12
  switch i32 %rem.i, label %sw.default.i.i [
    i32 1, label %sw.bb.i.i
    i32 3, label %month_length.exit.i
    i32 5, label %month_length.exit.i
    i32 8, label %month_length.exit.i
    i32 10, label %month_length.exit.i
  ]

sw.bb.i.i:                                        ; preds = %entry
  %2 = and i32 %div.i, 3
  %cmp.i.i.i = icmp eq i32 %2, 0
  br i1 %cmp.i.i.i, label %land.rhs.i.i.i, label %month_length.exit.i

land.rhs.i.i.i:                                   ; preds = %sw.bb.i.i
  %rem1.i.i.i = srem i32 %div.i, 100
  %cmp2.not.i.i.i = icmp ne i32 %rem1.i.i.i, 0
  %rem3.i.i.i = srem i32 %div.i, 400
  %cmp4.i.i.i = icmp eq i32 %rem3.i.i.i, 0
  %or.cond.i.i = or i1 %cmp2.not.i.i.i, %cmp4.i.i.i
  %spec.select.i.i = select i1 %or.cond.i.i, i32 29, i32 28
  br label %month_length.exit.i

sw.default.i.i:                                   ; preds = %entry
  br label %month_length.exit.i

month_length.exit.i:                              ; preds = %sw.default.i.i, %land.rhs.i.i.i, %sw.bb.i.i, %entry, %entry, %entry, %entry
  %retval.0.i.i = phi i32 [ 31, %sw.default.i.i ], [ 30, %entry ], [ 30, %entry ], [ 30, %entry ], [ 30, %entry ], [ 28, %sw.bb.i.i ], [ %spec.select.i.i, %land.rhs.i.i.i ]
  %day.i = getelementptr inbounds nuw i8, ptr addrspace(1) %date, i64 16
  %3 = load i32, ptr addrspace(1) %day.i, align 8, !tbaa !25
  %.call.i = tail call i32 @llvm.smin.i32(i32 %3, i32 %retval.0.i.i)
  %or.cond.i8.i = icmp slt i32 %rem.i, 0
  %cmp3.i.i = icmp slt i32 %3, 1
  %or.cond1.i.i = or i1 %or.cond.i8.i, %cmp3.i.i
  br i1 %or.cond1.i.i, label %if.then.i.i, label %lor.lhs.false4.i.i

lor.lhs.false4.i.i:                               ; preds = %month_length.exit.i
  switch i32 %rem.i, label %plus_months.exit [
    i32 1, label %sw.bb.i.i.i
    i32 3, label %month_length.exit.i.i
    i32 5, label %month_length.exit.i.i
    i32 8, label %month_length.exit.i.i
    i32 10, label %month_length.exit.i.i
  ]

sw.bb.i.i.i:                                      ; preds = %lor.lhs.false4.i.i
  %4 = and i32 %div.i, 3
  %cmp.i.i.i.i = icmp eq i32 %4, 0
  br i1 %cmp.i.i.i.i, label %land.rhs.i.i.i.i, label %month_length.exit.i.i

land.rhs.i.i.i.i:                                 ; preds = %sw.bb.i.i.i
  %rem1.i.i.i.i = srem i32 %div.i, 100
  %cmp2.not.i.i.i.i = icmp ne i32 %rem1.i.i.i.i, 0
  %rem3.i.i.i.i = srem i32 %div.i, 400
  %cmp4.i.i.i.i = icmp eq i32 %rem3.i.i.i.i, 0
  %or.cond.i.i.i = or i1 %cmp2.not.i.i.i.i, %cmp4.i.i.i.i
  %spec.select.i.i.i = select i1 %or.cond.i.i.i, i32 29, i32 28
  br label %month_length.exit.i.i

month_length.exit.i.i:                            ; preds = %land.rhs.i.i.i.i, %sw.bb.i.i.i, %lor.lhs.false4.i.i, %lor.lhs.false4.i.i, %lor.lhs.false4.i.i, %lor.lhs.false4.i.i
  %retval.0.i.i.i = phi i32 [ %spec.select.i.i.i, %land.rhs.i.i.i.i ], [ 30, %lor.lhs.false4.i.i ], [ 30, %lor.lhs.false4.i.i ], [ 30, %lor.lhs.false4.i.i ], [ 30, %lor.lhs.false4.i.i ], [ 28, %sw.bb.i.i.i ]
  %cmp5.i.i = icmp samesign ugt i32 %.call.i, %retval.0.i.i.i
  br i1 %cmp5.i.i, label %if.then.i.i, label %plus_months.exit

if.then.i.i:                                      ; preds = %month_length.exit.i.i, %month_length.exit.i
  tail call void @llvm.trap()
  unreachable

plus_months.exit:                                 ; preds = %lor.lhs.false4.i.i, %month_length.exit.i.i
  %add4.i = add nuw nsw i32 %rem.i, 1
  %call6.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Date_class, ptr addrspace(1) %call6.i.i, align 8, !tbaa !18
  %year7.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i, i64 8
  store i32 %div.i, ptr addrspace(1) %year7.i.i, align 8, !tbaa !21
  %month8.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i, i64 12
  store i32 %add4.i, ptr addrspace(1) %month8.i.i, align 4, !tbaa !24
  %day9.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i, i64 16
  store i32 %.call.i, ptr addrspace(1) %day9.i.i, align 8, !tbaa !25
  %call6.i.i11 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store ptr @Date_class, ptr addrspace(1) %call6.i.i11, align 8, !tbaa !18
  %year7.i.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i11, i64 8
  store i32 %div.i, ptr addrspace(1) %year7.i.i12, align 8, !tbaa !21
  %month8.i.i13 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i11, i64 12
  store i32 %add4.i, ptr addrspace(1) %month8.i.i13, align 4, !tbaa !24
  %day9.i.i14 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6.i.i11, i64 16
  store i32 1, ptr addrspace(1) %day9.i.i14, align 8, !tbaa !25
  %weekday = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 12
  %5 = load i32, ptr addrspace(1) %weekday, align 4, !tbaa !41
  %cmp.i.i = icmp samesign ult i32 %rem.i, 2
  %conv.neg.i.i = sext i1 %cmp.i.i to i32
  %sub.i.i = add nsw i32 %div.i, %conv.neg.i.i
  %conv2.i.i = sext i32 %sub.i.i to i64
  %rem.i.i26.v = select i1 %cmp.i.i, i32 10, i32 65534
  %rem.i.i26 = add nuw nsw i32 %rem.i.i26.v, %rem.i
  %mul.i.i = mul nsw i64 %conv2.i.i, 365
  %div8.i.i = sdiv i32 %sub.i.i, 4
  %div7.neg9.i.i = sdiv i32 %sub.i.i, -100
  %div7.neg.sext.i.i = sext i32 %div7.neg9.i.i to i64
  %div910.i.i = sdiv i32 %sub.i.i, 400
  %div9.sext.i.i = sext i32 %div910.i.i to i64
  %6 = trunc i32 %rem.i.i26 to i16
  %7 = mul nuw nsw i16 %6, 153
  %.lhs.trunc.i.i = add nuw nsw i16 %7, 2
  %8 = udiv i16 %.lhs.trunc.i.i, 5
  %div13.i.i = zext nneg i16 %8 to i64
  %narrow = add nsw i32 %div8.i.i, 2
  %sub8.i.i = sext i32 %narrow to i64
  %add10.i.i = add nsw i64 %mul.i.i, %div7.neg.sext.i.i
  %add14.i.i = add nsw i64 %add10.i.i, %div9.sext.i.i
  %add16.i.i = add nsw i64 %add14.i.i, %sub8.i.i
  %add.i = add nsw i64 %add16.i.i, %div13.i.i
  %rem.i25 = srem i64 %add.i, 7
  %conv.i = trunc nsw i64 %rem.i25 to i32
  %reass.sub = sub i32 %5, %conv.i
  %add = add i32 %reass.sub, 7
  %rem = srem i32 %add, 7
  %week = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %9 = load i32, ptr addrspace(1) %week, align 8, !tbaa !74
  %mul = mul i32 %9, 7
  %add3 = add i32 %rem, %mul
  %call4 = tail call fastcc ptr addrspace(1) @plus_days(ptr addrspace(1) noundef %call6.i.i11, i32 noundef %add3) #8
  ret ptr addrspace(1) %call4
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @months_adjust(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %date) #0 gc "statepoint-example" {
entry:
  %count = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load i32, ptr addrspace(1) %count, align 8, !tbaa !75
  %call = tail call fastcc ptr addrspace(1) @plus_months(ptr addrspace(1) noundef %date, i32 noundef %0) #8
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @days_adjust(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %date) #0 gc "statepoint-example" {
entry:
  %count = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load i32, ptr addrspace(1) %count, align 8, !tbaa !75
  %call = tail call fastcc ptr addrspace(1) @plus_days(ptr addrspace(1) noundef %date, i32 noundef %0) #8
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind memory(argmem: read, inaccessiblemem: write) uwtable
define internal zeroext i1 @on_weekdays_test(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %item) #3 gc "statepoint-example" {
entry:
  %mask = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load i32, ptr addrspace(1) %mask, align 8, !tbaa !50
  %tobool.not = icmp eq ptr addrspace(1) %item, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %1 = load ptr, ptr addrspace(1) %item, align 8, !tbaa !18
  %cmp.not = icmp eq ptr %1, @Date_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %year1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %item, i64 8
  %2 = load i32, ptr addrspace(1) %year1.i.i, align 8, !tbaa !21
  %month.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %item, i64 12
  %3 = load i32, ptr addrspace(1) %month.i.i, align 4, !tbaa !24
  %cmp.i.i = icmp slt i32 %3, 3
  %conv.neg.i.i = sext i1 %cmp.i.i to i32
  %sub.i.i = add i32 %2, %conv.neg.i.i
  %conv2.i.i = sext i32 %sub.i.i to i64
  %add.i.i = add i32 %3, 9
  %rem.i.i = srem i32 %add.i.i, 12
  %mul.i.i = mul nsw i64 %conv2.i.i, 365
  %div8.i.i = sdiv i32 %sub.i.i, 4
  %div.sext.i.i = sext i32 %div8.i.i to i64
  %div7.neg9.i.i = sdiv i32 %sub.i.i, -100
  %div7.neg.sext.i.i = sext i32 %div7.neg9.i.i to i64
  %div910.i.i = sdiv i32 %sub.i.i, 400
  %div9.sext.i.i = sext i32 %div910.i.i to i64
  %4 = trunc nsw i32 %rem.i.i to i16
  %5 = mul nsw i16 %4, 153
  %.lhs.trunc.i.i = add nsw i16 %5, 2
  %6 = sdiv i16 %.lhs.trunc.i.i, 5
  %div13.i.i = sext i16 %6 to i64
  %day.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %item, i64 16
  %7 = load i32, ptr addrspace(1) %day.i.i, align 8, !tbaa !25
  %conv15.i.i = sext i32 %7 to i64
  %add6.i.i = add nsw i64 %conv15.i.i, 1
  %sub8.i.i = add nsw i64 %add6.i.i, %div.sext.i.i
  %add10.i.i = add nsw i64 %sub8.i.i, %mul.i.i
  %add14.i.i = add nsw i64 %add10.i.i, %div7.neg.sext.i.i
  %add16.i.i = add nsw i64 %add14.i.i, %div9.sext.i.i
  %add.i = add nsw i64 %add16.i.i, %div13.i.i
  %rem.i = srem i64 %add.i, 7
  %conv.i = trunc nsw i64 %rem.i to i32
  %8 = shl nuw nsw i32 1, %conv.i
  %9 = and i32 %8, %0
  %tobool1 = icmp ne i32 %9, 0
  ret i1 %tobool1
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @filtered_has_next(ptr addrspace(1) noundef captures(none) %self) #0 gc "statepoint-example" {
entry:
  %ready = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load ptr addrspace(1), ptr addrspace(1) %ready, align 8, !tbaa !77
  %tobool.not10 = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not10, label %land.rhs.lr.ph, label %while.end

land.rhs.lr.ph:                                   ; preds = %entry
  %keep = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  br label %land.rhs

land.rhs:                                         ; preds = %land.rhs.lr.ph, %if.end
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !53
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 24
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !33
  %3 = load ptr, ptr %2, align 8, !tbaa !61
  %call = tail call zeroext i1 %3(ptr addrspace(1) noundef %1) #7
  br i1 %call, label %while.body, label %land.rhs.while.end.loopexit_crit_edge

land.rhs.while.end.loopexit_crit_edge:            ; preds = %land.rhs
  %.pre12.pre = load ptr addrspace(1), ptr addrspace(1) %ready, align 8, !tbaa !77
  %4 = icmp ne ptr addrspace(1) %.pre12.pre, null
  br label %while.end

while.body:                                       ; preds = %land.rhs
  %5 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !53
  %class4 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 24
  %6 = load ptr, ptr addrspace(1) %class4, align 8, !tbaa !33
  %next = getelementptr inbounds nuw i8, ptr %6, i64 8
  %7 = load ptr, ptr %next, align 8, !tbaa !64
  %call5 = tail call ptr addrspace(1) %7(ptr addrspace(1) noundef %5) #7
  %8 = load ptr addrspace(1), ptr addrspace(1) %keep, align 8, !tbaa !55
  %class8 = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %9 = load ptr, ptr addrspace(1) %class8, align 8, !tbaa !47
  %10 = load ptr, ptr %9, align 8, !tbaa !78
  %call9 = tail call zeroext i1 %10(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %call5) #7
  br i1 %call9, label %if.then, label %while.body.if.end_crit_edge

while.body.if.end_crit_edge:                      ; preds = %while.body
  %.pre = load ptr addrspace(1), ptr addrspace(1) %ready, align 8, !tbaa !77
  br label %if.end

if.then:                                          ; preds = %while.body
  store ptr addrspace(1) %call5, ptr addrspace(1) %ready, align 8, !tbaa !77
  br label %if.end

if.end:                                           ; preds = %while.body.if.end_crit_edge, %if.then
  %11 = phi ptr addrspace(1) [ %.pre, %while.body.if.end_crit_edge ], [ %call5, %if.then ]
  %tobool.not = icmp eq ptr addrspace(1) %11, null
  br i1 %tobool.not, label %land.rhs, label %while.end, !llvm.loop !80

while.end:                                        ; preds = %if.end, %land.rhs.while.end.loopexit_crit_edge, %entry
  %cmp = phi i1 [ true, %entry ], [ %4, %land.rhs.while.end.loopexit_crit_edge ], [ true, %if.end ]
  ret i1 %cmp
}

; Function Attrs: nounwind uwtable
define internal nonnull ptr addrspace(1) @filtered_next(ptr addrspace(1) noundef captures(none) %self) #0 gc "statepoint-example" {
entry:
  %ready.i = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load ptr addrspace(1), ptr addrspace(1) %ready.i, align 8, !tbaa !77
  %tobool.not10.i = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool.not10.i, label %land.rhs.lr.ph.i, label %if.end

land.rhs.lr.ph.i:                                 ; preds = %entry
  %keep.i = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  br label %land.rhs.i

land.rhs.i:                                       ; preds = %if.end.i, %land.rhs.lr.ph.i
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !53
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 24
  %2 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !33
  %3 = load ptr, ptr %2, align 8, !tbaa !61
  %call.i = tail call zeroext i1 %3(ptr addrspace(1) noundef %1) #7
  br i1 %call.i, label %while.body.i, label %filtered_has_next.exit

while.body.i:                                     ; preds = %land.rhs.i
  %4 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !53
  %class4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 24
  %5 = load ptr, ptr addrspace(1) %class4.i, align 8, !tbaa !33
  %next.i = getelementptr inbounds nuw i8, ptr %5, i64 8
  %6 = load ptr, ptr %next.i, align 8, !tbaa !64
  %call5.i = tail call ptr addrspace(1) %6(ptr addrspace(1) noundef %4) #7
  %7 = load ptr addrspace(1), ptr addrspace(1) %keep.i, align 8, !tbaa !55
  %class8.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %8 = load ptr, ptr addrspace(1) %class8.i, align 8, !tbaa !47
  %9 = load ptr, ptr %8, align 8, !tbaa !78
  %call9.i = tail call zeroext i1 %9(ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %call5.i) #7
  br i1 %call9.i, label %if.then.i, label %while.body.if.end_crit_edge.i

while.body.if.end_crit_edge.i:                    ; preds = %while.body.i
  %.pre.i = load ptr addrspace(1), ptr addrspace(1) %ready.i, align 8, !tbaa !77
  br label %if.end.i

if.then.i:                                        ; preds = %while.body.i
  store ptr addrspace(1) %call5.i, ptr addrspace(1) %ready.i, align 8, !tbaa !77
  br label %if.end.i

if.end.i:                                         ; preds = %if.then.i, %while.body.if.end_crit_edge.i
  %10 = phi ptr addrspace(1) [ %.pre.i, %while.body.if.end_crit_edge.i ], [ %call5.i, %if.then.i ]
  %tobool.not.i = icmp eq ptr addrspace(1) %10, null
  br i1 %tobool.not.i, label %land.rhs.i, label %if.end, !llvm.loop !80

filtered_has_next.exit:                           ; preds = %land.rhs.i
  %.pre12.pre.i = load ptr addrspace(1), ptr addrspace(1) %ready.i, align 8, !tbaa !77
  %.not = icmp eq ptr addrspace(1) %.pre12.pre.i, null
  br i1 %.not, label %if.then, label %if.end

if.then:                                          ; preds = %filtered_has_next.exit
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %if.end.i, %entry, %filtered_has_next.exit
  %11 = phi ptr addrspace(1) [ %.pre12.pre.i, %filtered_has_next.exit ], [ %0, %entry ], [ %10, %if.end.i ]
  store ptr addrspace(1) null, ptr addrspace(1) %ready.i, align 8, !tbaa !77
  ret ptr addrspace(1) %11
}

; Function Attrs: nounwind uwtable
define internal noundef zeroext i1 @not_among_test(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %item) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !56
  %size7 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size7, align 8, !tbaa !29
  %cmp.not8 = icmp slt i32 %1, 1
  br i1 %cmp.not8, label %cleanup3, label %for.body

for.cond:                                         ; preds = %list_get.exit
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %2 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !56
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %3 = load i32, ptr addrspace(1) %size, align 8, !tbaa !29
  %4 = sext i32 %3 to i64
  %cmp.not.not = icmp slt i64 %indvars.iv.next, %4
  br i1 %cmp.not.not, label %for.body, label %cleanup3.loopexit, !llvm.loop !81

for.body:                                         ; preds = %entry, %for.cond
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.cond ], [ 0, %entry ]
  %5 = phi i32 [ %3, %for.cond ], [ %1, %entry ]
  %6 = phi ptr addrspace(1) [ %2, %for.cond ], [ %0, %entry ]
  %7 = load ptr, ptr addrspace(1) %item, align 8, !tbaa !18
  %equals = getelementptr inbounds nuw i8, ptr %7, i64 16
  %8 = load ptr, ptr %equals, align 8, !tbaa !82
  %9 = load ptr addrspace(1), ptr addrspace(1) %6, align 8, !tbaa !27
  %10 = load ptr addrspace(1), ptr addrspace(1) %9, align 8, !tbaa !11
  %11 = zext i32 %5 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv, %11
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %12 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !15
  %13 = zext i32 %12 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %13
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %10, i64 %indvars.iv
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !30
  %call2 = tail call zeroext i1 %8(ptr addrspace(1) noundef %item, ptr addrspace(1) noundef %14) #7
  br i1 %call2, label %cleanup3.loopexit, label %for.cond

cleanup3.loopexit:                                ; preds = %for.cond, %list_get.exit
  %cmp.not.lcssa.ph = xor i1 %call2, true
  br label %cleanup3

cleanup3:                                         ; preds = %cleanup3.loopexit, %entry
  %cmp.not.lcssa = phi i1 [ true, %entry ], [ %cmp.not.lcssa.ph, %cleanup3.loopexit ]
  ret i1 %cmp.not.lcssa
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @limited_has_next(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %left = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 32
  %0 = load i32, ptr addrspace(1) %left, align 8, !tbaa !60
  %cmp = icmp sgt i32 %0, 0
  br i1 %cmp, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !58
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 24
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !33
  %3 = load ptr, ptr %2, align 8, !tbaa !61
  %call = tail call zeroext i1 %3(ptr addrspace(1) noundef %1) #7
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %4 = phi i1 [ false, %entry ], [ %call, %land.rhs ]
  ret i1 %4
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @limited_next(ptr addrspace(1) noundef captures(none) %self) #0 gc "statepoint-example" {
entry:
  %left = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 32
  %0 = load i32, ptr addrspace(1) %left, align 8, !tbaa !60
  %dec = add i32 %0, -1
  store i32 %dec, ptr addrspace(1) %left, align 8, !tbaa !60
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !58
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 24
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !33
  %next = getelementptr inbounds nuw i8, ptr %2, i64 8
  %3 = load ptr, ptr %next, align 8, !tbaa !64
  %call = tail call ptr addrspace(1) %3(ptr addrspace(1) noundef %1) #7
  ret ptr addrspace(1) %call
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal zeroext i1 @date_equals(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %other) #4 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %other, null
  br i1 %tobool.not, label %land.end8, label %land.rhs

land.rhs:                                         ; preds = %entry
  %0 = load ptr, ptr addrspace(1) %other, align 8, !tbaa !18
  %cmp = icmp eq ptr %0, @Date_class
  br i1 %cmp, label %if.end, label %land.end8

if.end:                                           ; preds = %land.rhs
  %year.i = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %1 = load i32, ptr addrspace(1) %year.i, align 8, !tbaa !21
  %year1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 8
  %2 = load i32, ptr addrspace(1) %year1.i, align 8, !tbaa !21
  %cmp.not.i = icmp eq i32 %1, %2
  br i1 %cmp.not.i, label %cond.false.i, label %land.end8

cond.false.i:                                     ; preds = %if.end
  %month.i = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 12
  %3 = load i32, ptr addrspace(1) %month.i, align 4, !tbaa !24
  %month4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 12
  %4 = load i32, ptr addrspace(1) %month4.i, align 4, !tbaa !24
  %cmp5.not.i = icmp eq i32 %3, %4
  br i1 %cmp5.not.i, label %cond.false10.i, label %land.end8

cond.false10.i:                                   ; preds = %cond.false.i
  %day.i = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %5 = load i32, ptr addrspace(1) %day.i, align 8, !tbaa !25
  %day11.i = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 16
  %6 = load i32, ptr addrspace(1) %day11.i, align 8, !tbaa !25
  %7 = icmp eq i32 %5, %6
  br label %land.end8

land.end8:                                        ; preds = %cond.false10.i, %if.end, %cond.false.i, %entry, %land.rhs
  %8 = phi i1 [ false, %land.rhs ], [ false, %entry ], [ %7, %cond.false10.i ], [ false, %if.end ], [ false, %cond.false.i ]
  ret i1 %8
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #6

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind memory(argmem: read, inaccessiblemem: write) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nobuiltin nounwind "no-builtins" }
attributes #8 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"uwtable", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 0}
!7 = !{!"", !8, i64 0}
!8 = !{!"long", !4, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!12, !13, i64 0}
!12 = !{!"", !13, i64 0, !3, i64 8, !3, i64 12}
!13 = !{!"any p2 pointer", !14, i64 0}
!14 = !{!"any pointer", !4, i64 0}
!15 = !{!12, !3, i64 8}
!16 = !{!17, !14, i64 0}
!17 = !{!"", !14, i64 0, !8, i64 8}
!18 = !{!19, !20, i64 0}
!19 = !{!"Object", !4, i64 0, !20, i64 0}
!20 = !{!"p1 _ZTS11ObjectClass", !14, i64 0}
!21 = !{!22, !3, i64 8}
!22 = !{!"", !4, i64 0, !23, i64 0, !3, i64 8, !3, i64 12, !3, i64 16}
!23 = !{!"p1 _ZTS6Object", !14, i64 0}
!24 = !{!22, !3, i64 12}
!25 = !{!22, !3, i64 16}
!26 = !{!17, !8, i64 8}
!27 = !{!28, !14, i64 0}
!28 = !{!"", !14, i64 0, !3, i64 8}
!29 = !{!28, !3, i64 8}
!30 = !{!14, !14, i64 0}
!31 = distinct !{!31, !10}
!32 = distinct !{!32, !10}
!33 = !{!34, !35, i64 24}
!34 = !{!"Iterator", !4, i64 0, !35, i64 24}
!35 = !{!"p1 _ZTS13IteratorClass", !14, i64 0}
!36 = !{!37, !14, i64 0}
!37 = !{!"", !14, i64 0, !14, i64 8, !38, i64 16, !4, i64 24, !39, i64 24}
!38 = !{!"p1 _ZTS8Adjuster", !14, i64 0}
!39 = !{!"p1 _ZTS8Iterator", !14, i64 0}
!40 = !{!37, !14, i64 8}
!41 = !{!42, !3, i64 12}
!42 = !{!"", !4, i64 0, !38, i64 0, !3, i64 8, !3, i64 12}
!43 = !{!44, !45, i64 0}
!44 = !{!"Adjuster", !4, i64 0, !45, i64 0}
!45 = !{!"p1 _ZTS13AdjusterClass", !14, i64 0}
!46 = !{!37, !38, i64 16}
!47 = !{!48, !49, i64 8}
!48 = !{!"Predicate", !4, i64 0, !49, i64 8}
!49 = !{!"p1 _ZTS14PredicateClass", !14, i64 0}
!50 = !{!51, !3, i64 16}
!51 = !{!"", !4, i64 0, !52, i64 8, !3, i64 16}
!52 = !{!"p1 _ZTS9Predicate", !14, i64 0}
!53 = !{!54, !39, i64 0}
!54 = !{!"", !39, i64 0, !52, i64 8, !23, i64 16, !4, i64 24, !39, i64 24}
!55 = !{!54, !52, i64 8}
!56 = !{!57, !14, i64 0}
!57 = !{!"", !14, i64 0, !4, i64 8, !52, i64 8}
!58 = !{!59, !39, i64 0}
!59 = !{!"", !39, i64 0, !4, i64 8, !39, i64 24, !3, i64 32}
!60 = !{!59, !3, i64 32}
!61 = !{!62, !14, i64 0}
!62 = !{!"IteratorClass", !14, i64 0, !14, i64 8}
!63 = distinct !{!63, !10}
!64 = !{!62, !14, i64 8}
!65 = !{!66, !8, i64 8}
!66 = !{!"", !4, i64 0, !23, i64 0, !8, i64 8, !8, i64 16}
!67 = !{!66, !8, i64 16}
!68 = distinct !{!68, !10}
!69 = distinct !{!69, !10}
!70 = distinct !{!70, !10}
!71 = distinct !{!71, !10}
!72 = !{!73, !14, i64 0}
!73 = !{!"AdjusterClass", !14, i64 0}
!74 = !{!42, !3, i64 8}
!75 = !{!76, !3, i64 8}
!76 = !{!"", !4, i64 0, !38, i64 0, !3, i64 8}
!77 = !{!54, !23, i64 16}
!78 = !{!79, !14, i64 0}
!79 = !{!"PredicateClass", !14, i64 0}
!80 = distinct !{!80, !10}
!81 = distinct !{!81, !10}
!82 = !{!83, !14, i64 16}
!83 = !{!"ObjectClass", !84, i64 0, !14, i64 8, !14, i64 16, !14, i64 24}
!84 = !{!"p1 omnipotent char", !14, i64 0}
