; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.OrderingClass = type { ptr }
%struct.ListenerClass = type { ptr, ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.RequestClass = type { ptr }

@Descending = internal constant %struct.OrderingClass { ptr @descending_before }, align 8
@Ascending = internal constant %struct.OrderingClass { ptr @ascending_before }, align 8
@Clearing_class = internal constant %struct.ListenerClass { ptr @clearing_traded, ptr @clearing_summary }, align 8
@Candles_class = internal constant %struct.ListenerClass { ptr @candles_traded, ptr @candles_summary }, align 8
@Ticker_class = internal constant %struct.ListenerClass { ptr @ticker_traded, ptr @ticker_summary }, align 8
@BoxedLong_class = internal constant %struct.ObjectClass { ptr @.str, ptr @boxed_long_hash, ptr @boxed_long_equals, ptr null }, align 8
@.str = private unnamed_addr constant [10 x i8] c"BoxedLong\00", align 1
@Cancel = internal constant %struct.RequestClass { ptr @cancel_apply }, align 8
@Improve = internal constant %struct.RequestClass { ptr @improve_apply }, align 8
@Immediate = internal constant %struct.RequestClass { ptr @immediate_apply }, align 8
@Limit = internal constant %struct.RequestClass { ptr @limit_apply }, align 8
@Level_class = internal constant %struct.ObjectClass { ptr @.str.1, ptr null, ptr null, ptr null }, align 8
@.str.1 = private unnamed_addr constant [6 x i8] c"Level\00", align 1

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #9
  store i64 101, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #9
  %call.i37 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 8, i64 noundef 0) #9
  %call1.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #9
  store ptr addrspace(1) %call.i37, ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store i32 8, ptr addrspace(1) %length3.i, align 8, !tbaa !13
  store ptr addrspace(1) %call1.i, ptr addrspace(1) %call1, align 8, !tbaa !14
  %call.i38 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 64, i64 noundef 0) #9
  %call1.i39 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #9
  store ptr addrspace(1) %call.i38, ptr addrspace(1) %call1.i39, align 8, !tbaa !9
  %length3.i40 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i39, i64 8
  store i32 64, ptr addrspace(1) %length3.i40, align 8, !tbaa !13
  %traders = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 8
  store ptr addrspace(1) %call1.i39, ptr addrspace(1) %traders, align 8, !tbaa !16
  %call.i41 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4096, i64 noundef 0) #9
  %call1.i42 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #9
  store ptr addrspace(1) %call.i41, ptr addrspace(1) %call1.i42, align 8, !tbaa !9
  %length3.i43 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i42, i64 8
  store i32 4096, ptr addrspace(1) %length3.i43, align 8, !tbaa !13
  %open = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 16
  store ptr addrspace(1) %call1.i42, ptr addrspace(1) %open, align 8, !tbaa !17
  %call.i44 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #9
  %listeners = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 24
  store ptr addrspace(1) %call.i44, ptr addrspace(1) %listeners, align 8, !tbaa !18
  br label %for.body

for.body:                                         ; preds = %entry, %checked.exit
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %checked.exit ]
  %call6 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #9
  %call.i45 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #9
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #9
  store ptr addrspace(1) null, ptr addrspace(1) %call.i.i, align 8, !tbaa !19
  %value3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %value3.i.i, align 8, !tbaa !22
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 6, i64 noundef 0) #9
  %call1.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #9
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !9
  %length3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i, i64 8
  store i32 6, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !13
  %next.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store ptr addrspace(1) %call1.i.i.i, ptr addrspace(1) %next.i.i, align 8, !tbaa !23
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i45, align 8, !tbaa !24
  %call2.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #9
  store ptr @Descending, ptr addrspace(1) %call2.i, align 8, !tbaa !27
  %ordering3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i45, i64 8
  store ptr addrspace(1) %call2.i, ptr addrspace(1) %ordering3.i, align 8, !tbaa !30
  %call.i5.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #9
  store i64 5, ptr addrspace(1) %call.i5.i, align 8, !tbaa !6
  %random.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i45, i64 16
  store ptr addrspace(1) %call.i5.i, ptr addrspace(1) %random.i, align 8, !tbaa !31
  store ptr addrspace(1) %call.i45, ptr addrspace(1) %call6, align 8, !tbaa !32
  %call.i46 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #9
  %call.i.i47 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #9
  store ptr addrspace(1) null, ptr addrspace(1) %call.i.i47, align 8, !tbaa !19
  %value3.i.i48 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i47, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %value3.i.i48, align 8, !tbaa !22
  %call.i.i.i49 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 6, i64 noundef 0) #9
  %call1.i.i.i50 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #9
  store ptr addrspace(1) %call.i.i.i49, ptr addrspace(1) %call1.i.i.i50, align 8, !tbaa !9
  %length3.i.i.i51 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i50, i64 8
  store i32 6, ptr addrspace(1) %length3.i.i.i51, align 8, !tbaa !13
  %next.i.i52 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i47, i64 16
  store ptr addrspace(1) %call1.i.i.i50, ptr addrspace(1) %next.i.i52, align 8, !tbaa !23
  store ptr addrspace(1) %call.i.i47, ptr addrspace(1) %call.i46, align 8, !tbaa !24
  %call2.i53 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #9
  store ptr @Ascending, ptr addrspace(1) %call2.i53, align 8, !tbaa !27
  %ordering3.i54 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i46, i64 8
  store ptr addrspace(1) %call2.i53, ptr addrspace(1) %ordering3.i54, align 8, !tbaa !30
  %call.i5.i55 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #9
  store i64 5, ptr addrspace(1) %call.i5.i55, align 8, !tbaa !6
  %random.i56 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i46, i64 16
  store ptr addrspace(1) %call.i5.i55, ptr addrspace(1) %random.i56, align 8, !tbaa !31
  %asks = getelementptr inbounds nuw i8, ptr addrspace(1) %call6, i64 8
  store ptr addrspace(1) %call.i46, ptr addrspace(1) %asks, align 8, !tbaa !34
  %last_price = getelementptr inbounds nuw i8, ptr addrspace(1) %call6, i64 16
  %0 = trunc nuw i64 %indvars.iv to i32
  %1 = mul i32 %0, 1000
  %2 = add i32 %1, 50000
  store i32 %2, ptr addrspace(1) %last_price, align 8, !tbaa !35
  %3 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %4 = load i32, ptr addrspace(1) %length, align 8, !tbaa !13
  %5 = zext i32 %4 to i64
  %cmp.not.i = icmp samesign ult i64 %indvars.iv, %5
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.body
  %6 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !9
  %arrayidx = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %6, i64 %indvars.iv
  store ptr addrspace(1) %call6, ptr addrspace(1) %arrayidx, align 8, !tbaa !36
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 8
  br i1 %exitcond.not, label %for.body16, label %for.body, !llvm.loop !37

for.cond.cleanup15:                               ; preds = %checked.exit145
  %7 = load ptr addrspace(1), ptr addrspace(1) %listeners, align 8, !tbaa !18
  %call29 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #9
  store ptr @Clearing_class, ptr addrspace(1) %call29, align 8, !tbaa !39
  %8 = load ptr addrspace(1), ptr addrspace(1) %7, align 8, !tbaa !42
  %tobool.not.i = icmp eq ptr addrspace(1) %8, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %for.cond.cleanup15
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %9 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !44
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %10 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.i = icmp eq i32 %9, %10
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %9, 2
  %add.i = add i32 %div.i, %9
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %for.cond.cleanup15
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %for.cond.cleanup15 ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i57 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #9
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #9
  store ptr addrspace(1) %call.i.i57, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %11 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !44
  %cmp729.i = icmp sgt i32 %11, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %11 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %7, align 8, !tbaa !42
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %12 = load ptr addrspace(1), ptr addrspace(1) %7, align 8, !tbaa !42
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %13 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !13
  %14 = zext i32 %13 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %14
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
  %15 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %16 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !9
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %16, i64 %indvars.iv.i
  %17 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !36
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %15, i64 %indvars.iv.i
  store ptr addrspace(1) %17, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !36
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !45

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %18 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %10, %lor.lhs.false.i ]
  %19 = phi i32 [ %11, %for.cond.cleanup.i ], [ %9, %lor.lhs.false.i ]
  %20 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %8, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %19, %18
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %21 = load ptr addrspace(1), ptr addrspace(1) %20, align 8, !tbaa !9
  %idxprom24.i = sext i32 %19 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %21, i64 %idxprom24.i
  store ptr addrspace(1) %call29, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !36
  %inc27.i = add nuw i32 %19, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !44
  %22 = load ptr addrspace(1), ptr addrspace(1) %listeners, align 8, !tbaa !18
  %call32 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 32) #9
  store ptr @Candles_class, ptr addrspace(1) %call32, align 8, !tbaa !39
  %23 = load ptr addrspace(1), ptr addrspace(1) %22, align 8, !tbaa !42
  %tobool.not.i58 = icmp eq ptr addrspace(1) %23, null
  br i1 %tobool.not.i58, label %new_refs.exit.i74, label %lor.lhs.false.i59

lor.lhs.false.i59:                                ; preds = %list_add.exit
  %size.i60 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %24 = load i32, ptr addrspace(1) %size.i60, align 8, !tbaa !44
  %length.i61 = getelementptr inbounds nuw i8, ptr addrspace(1) %23, i64 8
  %25 = load i32, ptr addrspace(1) %length.i61, align 8, !tbaa !13
  %cmp.i62 = icmp eq i32 %24, %25
  br i1 %cmp.i62, label %cond.end.i70, label %if.end.i63

cond.end.i70:                                     ; preds = %lor.lhs.false.i59
  %div.i71 = sdiv i32 %24, 2
  %add.i72 = add i32 %div.i71, %24
  %cmp.i.i73 = icmp slt i32 %add.i72, 0
  br i1 %cmp.i.i73, label %if.then.i.i98, label %new_refs.exit.i74

if.then.i.i98:                                    ; preds = %cond.end.i70
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i74:                                ; preds = %cond.end.i70, %list_add.exit
  %cond28.i75 = phi i32 [ %add.i72, %cond.end.i70 ], [ 10, %list_add.exit ]
  %conv.i.i76 = zext nneg i32 %cond28.i75 to i64
  %call.i.i77 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i76, i64 noundef 0) #9
  %call1.i.i78 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #9
  store ptr addrspace(1) %call.i.i77, ptr addrspace(1) %call1.i.i78, align 8, !tbaa !9
  %length3.i.i79 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i78, i64 8
  store i32 %cond28.i75, ptr addrspace(1) %length3.i.i79, align 8, !tbaa !13
  %size6.i80 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %26 = load i32, ptr addrspace(1) %size6.i80, align 8, !tbaa !44
  %cmp729.i81 = icmp sgt i32 %26, 0
  br i1 %cmp729.i81, label %for.body.preheader.i83, label %for.cond.cleanup.i82

for.body.preheader.i83:                           ; preds = %new_refs.exit.i74
  %wide.trip.count32.i84 = zext nneg i32 %26 to i64
  br label %for.body.i85

for.cond.cleanup.i82:                             ; preds = %checked.exit22.i92, %new_refs.exit.i74
  store ptr addrspace(1) %call1.i.i78, ptr addrspace(1) %22, align 8, !tbaa !42
  br label %if.end.i63

for.body.i85:                                     ; preds = %checked.exit22.i92, %for.body.preheader.i83
  %indvars.iv.i86 = phi i64 [ 0, %for.body.preheader.i83 ], [ %indvars.iv.next.i95, %checked.exit22.i92 ]
  %27 = load ptr addrspace(1), ptr addrspace(1) %22, align 8, !tbaa !42
  %length10.i87 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 8
  %28 = load i32, ptr addrspace(1) %length10.i87, align 8, !tbaa !13
  %29 = zext i32 %28 to i64
  %cmp.not.i.i88 = icmp samesign ult i64 %indvars.iv.i86, %29
  br i1 %cmp.not.i.i88, label %checked.exit.i90, label %if.then.i19.i89

if.then.i19.i89:                                  ; preds = %for.body.i85
  tail call void @llvm.trap()
  unreachable

checked.exit.i90:                                 ; preds = %for.body.i85
  %exitcond.not.i91 = icmp eq i64 %indvars.iv.i86, %conv.i.i76
  br i1 %exitcond.not.i91, label %if.then.i21.i97, label %checked.exit22.i92

if.then.i21.i97:                                  ; preds = %checked.exit.i90
  tail call void @llvm.trap()
  unreachable

checked.exit22.i92:                               ; preds = %checked.exit.i90
  %30 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i78, align 8, !tbaa !9
  %31 = load ptr addrspace(1), ptr addrspace(1) %27, align 8, !tbaa !9
  %arrayidx.i93 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %31, i64 %indvars.iv.i86
  %32 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i93, align 8, !tbaa !36
  %arrayidx16.i94 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %30, i64 %indvars.iv.i86
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx16.i94, align 8, !tbaa !36
  %indvars.iv.next.i95 = add nuw nsw i64 %indvars.iv.i86, 1
  %exitcond33.not.i96 = icmp eq i64 %indvars.iv.next.i95, %wide.trip.count32.i84
  br i1 %exitcond33.not.i96, label %for.cond.cleanup.i82, label %for.body.i85, !llvm.loop !45

if.end.i63:                                       ; preds = %for.cond.cleanup.i82, %lor.lhs.false.i59
  %33 = phi i32 [ %cond28.i75, %for.cond.cleanup.i82 ], [ %25, %lor.lhs.false.i59 ]
  %34 = phi i32 [ %26, %for.cond.cleanup.i82 ], [ %24, %lor.lhs.false.i59 ]
  %35 = phi ptr addrspace(1) [ %call1.i.i78, %for.cond.cleanup.i82 ], [ %23, %lor.lhs.false.i59 ]
  %cmp.not.i23.i64 = icmp ult i32 %34, %33
  br i1 %cmp.not.i23.i64, label %list_add.exit99, label %if.then.i24.i65

if.then.i24.i65:                                  ; preds = %if.end.i63
  tail call void @llvm.trap()
  unreachable

list_add.exit99:                                  ; preds = %if.end.i63
  %size20.i66 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %36 = load ptr addrspace(1), ptr addrspace(1) %35, align 8, !tbaa !9
  %idxprom24.i67 = sext i32 %34 to i64
  %arrayidx25.i68 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %36, i64 %idxprom24.i67
  store ptr addrspace(1) %call32, ptr addrspace(1) %arrayidx25.i68, align 8, !tbaa !36
  %inc27.i69 = add nuw i32 %34, 1
  store i32 %inc27.i69, ptr addrspace(1) %size20.i66, align 8, !tbaa !44
  %37 = load ptr addrspace(1), ptr addrspace(1) %listeners, align 8, !tbaa !18
  %call37 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #9
  store ptr @Ticker_class, ptr addrspace(1) %call37, align 8, !tbaa !39
  %38 = load ptr addrspace(1), ptr addrspace(1) %37, align 8, !tbaa !42
  %tobool.not.i100 = icmp eq ptr addrspace(1) %38, null
  br i1 %tobool.not.i100, label %new_refs.exit.i116, label %lor.lhs.false.i101

lor.lhs.false.i101:                               ; preds = %list_add.exit99
  %size.i102 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 8
  %39 = load i32, ptr addrspace(1) %size.i102, align 8, !tbaa !44
  %length.i103 = getelementptr inbounds nuw i8, ptr addrspace(1) %38, i64 8
  %40 = load i32, ptr addrspace(1) %length.i103, align 8, !tbaa !13
  %cmp.i104 = icmp eq i32 %39, %40
  br i1 %cmp.i104, label %cond.end.i112, label %if.end.i105

cond.end.i112:                                    ; preds = %lor.lhs.false.i101
  %div.i113 = sdiv i32 %39, 2
  %add.i114 = add i32 %div.i113, %39
  %cmp.i.i115 = icmp slt i32 %add.i114, 0
  br i1 %cmp.i.i115, label %if.then.i.i140, label %new_refs.exit.i116

if.then.i.i140:                                   ; preds = %cond.end.i112
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i116:                               ; preds = %cond.end.i112, %list_add.exit99
  %cond28.i117 = phi i32 [ %add.i114, %cond.end.i112 ], [ 10, %list_add.exit99 ]
  %conv.i.i118 = zext nneg i32 %cond28.i117 to i64
  %call.i.i119 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i118, i64 noundef 0) #9
  %call1.i.i120 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #9
  store ptr addrspace(1) %call.i.i119, ptr addrspace(1) %call1.i.i120, align 8, !tbaa !9
  %length3.i.i121 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i120, i64 8
  store i32 %cond28.i117, ptr addrspace(1) %length3.i.i121, align 8, !tbaa !13
  %size6.i122 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 8
  %41 = load i32, ptr addrspace(1) %size6.i122, align 8, !tbaa !44
  %cmp729.i123 = icmp sgt i32 %41, 0
  br i1 %cmp729.i123, label %for.body.preheader.i125, label %for.cond.cleanup.i124

for.body.preheader.i125:                          ; preds = %new_refs.exit.i116
  %wide.trip.count32.i126 = zext nneg i32 %41 to i64
  br label %for.body.i127

for.cond.cleanup.i124:                            ; preds = %checked.exit22.i134, %new_refs.exit.i116
  store ptr addrspace(1) %call1.i.i120, ptr addrspace(1) %37, align 8, !tbaa !42
  br label %if.end.i105

for.body.i127:                                    ; preds = %checked.exit22.i134, %for.body.preheader.i125
  %indvars.iv.i128 = phi i64 [ 0, %for.body.preheader.i125 ], [ %indvars.iv.next.i137, %checked.exit22.i134 ]
  %42 = load ptr addrspace(1), ptr addrspace(1) %37, align 8, !tbaa !42
  %length10.i129 = getelementptr inbounds nuw i8, ptr addrspace(1) %42, i64 8
  %43 = load i32, ptr addrspace(1) %length10.i129, align 8, !tbaa !13
  %44 = zext i32 %43 to i64
  %cmp.not.i.i130 = icmp samesign ult i64 %indvars.iv.i128, %44
  br i1 %cmp.not.i.i130, label %checked.exit.i132, label %if.then.i19.i131

if.then.i19.i131:                                 ; preds = %for.body.i127
  tail call void @llvm.trap()
  unreachable

checked.exit.i132:                                ; preds = %for.body.i127
  %exitcond.not.i133 = icmp eq i64 %indvars.iv.i128, %conv.i.i118
  br i1 %exitcond.not.i133, label %if.then.i21.i139, label %checked.exit22.i134

if.then.i21.i139:                                 ; preds = %checked.exit.i132
  tail call void @llvm.trap()
  unreachable

checked.exit22.i134:                              ; preds = %checked.exit.i132
  %45 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i120, align 8, !tbaa !9
  %46 = load ptr addrspace(1), ptr addrspace(1) %42, align 8, !tbaa !9
  %arrayidx.i135 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %46, i64 %indvars.iv.i128
  %47 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i135, align 8, !tbaa !36
  %arrayidx16.i136 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %45, i64 %indvars.iv.i128
  store ptr addrspace(1) %47, ptr addrspace(1) %arrayidx16.i136, align 8, !tbaa !36
  %indvars.iv.next.i137 = add nuw nsw i64 %indvars.iv.i128, 1
  %exitcond33.not.i138 = icmp eq i64 %indvars.iv.next.i137, %wide.trip.count32.i126
  br i1 %exitcond33.not.i138, label %for.cond.cleanup.i124, label %for.body.i127, !llvm.loop !45

if.end.i105:                                      ; preds = %for.cond.cleanup.i124, %lor.lhs.false.i101
  %48 = phi i32 [ %cond28.i117, %for.cond.cleanup.i124 ], [ %40, %lor.lhs.false.i101 ]
  %49 = phi i32 [ %41, %for.cond.cleanup.i124 ], [ %39, %lor.lhs.false.i101 ]
  %50 = phi ptr addrspace(1) [ %call1.i.i120, %for.cond.cleanup.i124 ], [ %38, %lor.lhs.false.i101 ]
  %cmp.not.i23.i106 = icmp ult i32 %49, %48
  br i1 %cmp.not.i23.i106, label %list_add.exit141, label %if.then.i24.i107

if.then.i24.i107:                                 ; preds = %if.end.i105
  tail call void @llvm.trap()
  unreachable

list_add.exit141:                                 ; preds = %if.end.i105
  %size20.i108 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 8
  %51 = load ptr addrspace(1), ptr addrspace(1) %50, align 8, !tbaa !9
  %idxprom24.i109 = sext i32 %49 to i64
  %arrayidx25.i110 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %51, i64 %idxprom24.i109
  store ptr addrspace(1) %call37, ptr addrspace(1) %arrayidx25.i110, align 8, !tbaa !36
  %inc27.i111 = add nuw i32 %49, 1
  store i32 %inc27.i111, ptr addrspace(1) %size20.i108, align 8, !tbaa !44
  %cmp42170 = icmp sgt i64 %n, 0
  br i1 %cmp42170, label %for.body44, label %for.cond51.preheader

for.body16:                                       ; preds = %checked.exit, %checked.exit145
  %indvars.iv180 = phi i64 [ %indvars.iv.next181, %checked.exit145 ], [ 0, %checked.exit ]
  %call17 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #9
  %52 = load ptr addrspace(1), ptr addrspace(1) %traders, align 8, !tbaa !16
  %length21 = getelementptr inbounds nuw i8, ptr addrspace(1) %52, i64 8
  %53 = load i32, ptr addrspace(1) %length21, align 8, !tbaa !13
  %54 = zext i32 %53 to i64
  %cmp.not.i142 = icmp samesign ult i64 %indvars.iv180, %54
  br i1 %cmp.not.i142, label %checked.exit145, label %if.then.i143

if.then.i143:                                     ; preds = %for.body16
  tail call void @llvm.trap()
  unreachable

checked.exit145:                                  ; preds = %for.body16
  %55 = load ptr addrspace(1), ptr addrspace(1) %52, align 8, !tbaa !9
  %arrayidx24 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %55, i64 %indvars.iv180
  store ptr addrspace(1) %call17, ptr addrspace(1) %arrayidx24, align 8, !tbaa !36
  %indvars.iv.next181 = add nuw nsw i64 %indvars.iv180, 1
  %exitcond183.not = icmp eq i64 %indvars.iv.next181, 64
  br i1 %exitcond183.not, label %for.cond.cleanup15, label %for.body16, !llvm.loop !46

for.cond51.preheader:                             ; preds = %random_request.exit, %list_add.exit141
  %56 = load ptr addrspace(1), ptr addrspace(1) %listeners, align 8, !tbaa !18
  %size172 = getelementptr inbounds nuw i8, ptr addrspace(1) %56, i64 8
  %57 = load i32, ptr addrspace(1) %size172, align 8, !tbaa !44
  %cmp53173 = icmp sgt i32 %57, 0
  br i1 %cmp53173, label %for.body55, label %for.cond66.preheader

for.body44:                                       ; preds = %list_add.exit141, %random_request.exit
  %i40.0171 = phi i64 [ %inc48, %random_request.exit ], [ 0, %list_add.exit141 ]
  %58 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %58, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i = mul nuw nsw i64 %shr.i.i, 10
  %shr3.i.i = lshr i64 %mul.i.i, 32
  %cmp.i146 = icmp ult i64 %add.i.i.i, 5534023222971858944
  br i1 %cmp.i146, label %if.then.i154, label %if.end.i147

if.then.i154:                                     ; preds = %for.body44
  %call1.i155 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #9
  %cmp2.not.i = icmp eq i64 %shr3.i.i, 2
  %cond.i = select i1 %cmp2.not.i, ptr @Improve, ptr @Cancel
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i155, i64 8
  store ptr %cond.i, ptr addrspace(1) %class.i, align 8, !tbaa !47
  %59 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i27.i = mul i64 %59, 6364136223846793005
  %add.i.i28.i = add i64 %mul.i.i27.i, 1442695040888963407
  %60 = lshr i64 %add.i.i28.i, 52
  %conv4.i32.i = trunc nuw nsw i64 %60 to i32
  %slot.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i155, i64 16
  store i32 %conv4.i32.i, ptr addrspace(1) %slot.i, align 8, !tbaa !50
  %mul.i.i33.i = mul i64 %add.i.i28.i, 6364136223846793005
  %add.i.i34.i = add i64 %mul.i.i33.i, 1442695040888963407
  store i64 %add.i.i34.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i35.i = lshr i64 %add.i.i34.i, 32
  %mul.i36.i = mul nuw nsw i64 %shr.i35.i, 10
  %shr3.i37.i = lshr i64 %mul.i36.i, 32
  %conv4.i38.i = trunc nuw nsw i64 %shr3.i37.i to i32
  %add.i156 = add nuw nsw i32 %conv4.i38.i, 1
  %step.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i155, i64 20
  store i32 %add.i156, ptr addrspace(1) %step.i, align 4, !tbaa !53
  br label %random_request.exit

if.end.i147:                                      ; preds = %for.body44
  %call5.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 5, i64 noundef 8) #9
  %61 = load ptr addrspace(1), ptr addrspace(1) %traders, align 8, !tbaa !16
  %62 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i39.i = mul i64 %62, 6364136223846793005
  %add.i.i40.i = add i64 %mul.i.i39.i, 1442695040888963407
  %63 = lshr i64 %add.i.i40.i, 58
  %conv4.i44.i = trunc nuw nsw i64 %63 to i32
  %length.i148 = getelementptr inbounds nuw i8, ptr addrspace(1) %61, i64 8
  %64 = load i32, ptr addrspace(1) %length.i148, align 8, !tbaa !13
  %cmp.not.i.i149 = icmp ugt i32 %64, %conv4.i44.i
  br i1 %cmp.not.i.i149, label %checked.exit.i151, label %if.then.i.i150

if.then.i.i150:                                   ; preds = %if.end.i147
  tail call void @llvm.trap()
  unreachable

checked.exit.i151:                                ; preds = %if.end.i147
  %65 = load ptr addrspace(1), ptr addrspace(1) %61, align 8, !tbaa !9
  %arrayidx.i152 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %65, i64 %63
  %66 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i152, align 8, !tbaa !36
  store ptr addrspace(1) %66, ptr addrspace(1) %call5.i, align 8, !tbaa !54
  %67 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %mul.i.i45.i = mul i64 %add.i.i40.i, 6364136223846793005
  %add.i.i46.i = add i64 %mul.i.i45.i, 1442695040888963407
  %68 = lshr i64 %add.i.i46.i, 61
  %conv4.i50.i = trunc nuw nsw i64 %68 to i32
  %length12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %67, i64 8
  %69 = load i32, ptr addrspace(1) %length12.i, align 8, !tbaa !13
  %cmp.not.i51.i = icmp ugt i32 %69, %conv4.i50.i
  br i1 %cmp.not.i51.i, label %checked.exit53.i, label %if.then.i52.i

if.then.i52.i:                                    ; preds = %checked.exit.i151
  tail call void @llvm.trap()
  unreachable

checked.exit53.i:                                 ; preds = %checked.exit.i151
  %70 = load ptr addrspace(1), ptr addrspace(1) %67, align 8, !tbaa !9
  %arrayidx15.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %70, i64 %68
  %71 = load ptr addrspace(1), ptr addrspace(1) %arrayidx15.i, align 8, !tbaa !36
  %book.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5.i, i64 8
  store ptr addrspace(1) %71, ptr addrspace(1) %book.i, align 8, !tbaa !58
  %mul.i.i54.i = mul i64 %add.i.i46.i, 6364136223846793005
  %add.i.i55.i = add i64 %mul.i.i54.i, 1442695040888963407
  %shr.i56.i = lshr i64 %add.i.i55.i, 32
  %mul.i57.i = mul nuw nsw i64 %shr.i56.i, 100
  %shr3.i58.i = lshr i64 %mul.i57.i, 32
  %conv4.i59.i = trunc nuw nsw i64 %shr3.i58.i to i32
  %add17.i = add nuw nsw i32 %conv4.i59.i, 1
  %quantity.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5.i, i64 40
  store i32 %add17.i, ptr addrspace(1) %quantity.i, align 8, !tbaa !59
  %mul.i.i60.i = mul i64 %add.i.i55.i, 6364136223846793005
  %add.i.i61.i = add i64 %mul.i.i60.i, 1442695040888963407
  store i64 %add.i.i61.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %cmp19.i = icmp sgt i64 %add.i.i61.i, -1
  %buys.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5.i, i64 44
  %storedv.i = zext i1 %cmp19.i to i8
  store i8 %storedv.i, ptr addrspace(1) %buys.i, align 4, !tbaa !60
  %cmp20.i = icmp eq i64 %shr3.i.i, 3
  br i1 %cmp20.i, label %cond.end.i153, label %cond.false.i

cond.false.i:                                     ; preds = %checked.exit53.i
  %mul.i.i66.i = mul i64 %add.i.i61.i, 6364136223846793005
  %add.i.i67.i = add i64 %mul.i.i66.i, 1442695040888963407
  store i64 %add.i.i67.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i68.i = lshr i64 %add.i.i67.i, 32
  %mul.i69.i = mul nuw nsw i64 %shr.i68.i, 60
  %shr3.i70.i = lshr i64 %mul.i69.i, 32
  %conv4.i71.i = trunc nuw nsw i64 %shr3.i70.i to i32
  %sub.i = add nsw i32 %conv4.i71.i, -10
  br label %cond.end.i153

cond.end.i153:                                    ; preds = %cond.false.i, %checked.exit53.i
  %cond27.i = phi ptr [ @Limit, %cond.false.i ], [ @Immediate, %checked.exit53.i ]
  %cond22.i = phi i32 [ %sub.i, %cond.false.i ], [ -30, %checked.exit53.i ]
  %call25.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #9
  %class28.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call25.i, i64 8
  store ptr %cond27.i, ptr addrspace(1) %class28.i, align 8, !tbaa !47
  store ptr addrspace(1) %call5.i, ptr addrspace(1) %call25.i, align 8, !tbaa !61
  %72 = load ptr addrspace(1), ptr addrspace(1) %book.i, align 8, !tbaa !58
  %last_price.i = getelementptr inbounds nuw i8, ptr addrspace(1) %72, i64 16
  %73 = load i32, ptr addrspace(1) %last_price.i, align 8, !tbaa !35
  %74 = load i8, ptr addrspace(1) %buys.i, align 4, !tbaa !60, !range !63, !noundef !64
  %loadedv.i = trunc nuw i8 %74 to i1
  %sub34.i = sub nsw i32 0, %cond22.i
  %cond37.i = select i1 %loadedv.i, i32 %sub34.i, i32 %cond22.i
  %add38.i = add i32 %cond37.i, %73
  %price.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call25.i, i64 16
  store i32 %add38.i, ptr addrspace(1) %price.i, align 8, !tbaa !65
  br label %random_request.exit

random_request.exit:                              ; preds = %if.then.i154, %cond.end.i153
  %75 = phi ptr [ %cond.i, %if.then.i154 ], [ %cond27.i, %cond.end.i153 ]
  %retval.0.i = phi ptr addrspace(1) [ %call1.i155, %if.then.i154 ], [ %call25.i, %cond.end.i153 ]
  %76 = load ptr, ptr %75, align 8, !tbaa !66
  tail call void %76(ptr addrspace(1) noundef %retval.0.i, ptr addrspace(1) noundef %call1) #9
  %inc48 = add nuw nsw i64 %i40.0171, 1
  %exitcond184.not = icmp eq i64 %inc48, %n
  br i1 %exitcond184.not, label %for.cond51.preheader, label %for.body44, !llvm.loop !68

for.cond66.preheader:                             ; preds = %list_get.exit, %for.cond51.preheader
  %77 = load ptr addrspace(1), ptr addrspace(1) %traders, align 8, !tbaa !16
  %length73 = getelementptr inbounds nuw i8, ptr addrspace(1) %77, i64 8
  %78 = load i32, ptr addrspace(1) %length73, align 8, !tbaa !13
  %.not = icmp ult i32 %78, 64
  br i1 %.not, label %if.then.i164, label %for.cond66.preheader.split

for.cond66.preheader.split:                       ; preds = %for.cond66.preheader
  %.pre = load ptr addrspace(1), ptr addrspace(1) %77, align 8, !tbaa !9
  br label %for.body69

for.body55:                                       ; preds = %for.cond51.preheader, %list_get.exit
  %indvars.iv185 = phi i64 [ %indvars.iv.next186, %list_get.exit ], [ 0, %for.cond51.preheader ]
  %79 = phi i32 [ %90, %list_get.exit ], [ %57, %for.cond51.preheader ]
  %80 = phi ptr addrspace(1) [ %89, %list_get.exit ], [ %56, %for.cond51.preheader ]
  %81 = load ptr addrspace(1), ptr addrspace(1) %80, align 8, !tbaa !42
  %82 = load ptr addrspace(1), ptr addrspace(1) %81, align 8, !tbaa !9
  %83 = zext i32 %79 to i64
  %cmp.not.i.i158 = icmp samesign ult i64 %indvars.iv185, %83
  br i1 %cmp.not.i.i158, label %checked.exit.i160, label %if.then.i.i159

if.then.i.i159:                                   ; preds = %for.body55
  tail call void @llvm.trap()
  unreachable

checked.exit.i160:                                ; preds = %for.body55
  %length.i161 = getelementptr inbounds nuw i8, ptr addrspace(1) %81, i64 8
  %84 = load i32, ptr addrspace(1) %length.i161, align 8, !tbaa !13
  %85 = zext i32 %84 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv185, %85
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i160
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i160
  %arrayidx.i162 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %82, i64 %indvars.iv185
  %86 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i162, align 8, !tbaa !36
  %87 = load ptr, ptr addrspace(1) %86, align 8, !tbaa !39
  %summary = getelementptr inbounds nuw i8, ptr %87, i64 8
  %88 = load ptr, ptr %summary, align 8, !tbaa !69
  %call61 = tail call i64 %88(ptr addrspace(1) noundef %86) #9
  tail call void @print_i64(i64 noundef %call61) #9
  %indvars.iv.next186 = add nuw nsw i64 %indvars.iv185, 1
  %89 = load ptr addrspace(1), ptr addrspace(1) %listeners, align 8, !tbaa !18
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %89, i64 8
  %90 = load i32, ptr addrspace(1) %size, align 8, !tbaa !44
  %91 = sext i32 %90 to i64
  %cmp53 = icmp slt i64 %indvars.iv.next186, %91
  br i1 %cmp53, label %for.body55, label %for.cond66.preheader, !llvm.loop !71

for.cond.cleanup68:                               ; preds = %for.body69
  tail call void @print_i64(i64 noundef %add79.1) #9
  ret void

for.body69:                                       ; preds = %for.body69, %for.cond66.preheader.split
  %indvars.iv188 = phi i64 [ 0, %for.cond66.preheader.split ], [ %indvars.iv.next189.1, %for.body69 ]
  %digest.0175 = phi i64 [ 0, %for.cond66.preheader.split ], [ %add79.1, %for.body69 ]
  %arrayidx76 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %.pre, i64 %indvars.iv188
  %92 = load ptr addrspace(1), ptr addrspace(1) %arrayidx76, align 8, !tbaa !36
  %mul77 = mul i64 %digest.0175, 31
  %93 = load i64, ptr addrspace(1) %92, align 8, !tbaa !72
  %add78 = add i64 %93, %mul77
  %shares = getelementptr inbounds nuw i8, ptr addrspace(1) %92, i64 8
  %94 = load i64, ptr addrspace(1) %shares, align 8, !tbaa !74
  %add79 = add i64 %add78, %94
  %95 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %.pre, i64 %indvars.iv188
  %arrayidx76.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %95, i64 8
  %96 = load ptr addrspace(1), ptr addrspace(1) %arrayidx76.1, align 8, !tbaa !36
  %mul77.1 = mul i64 %add79, 31
  %97 = load i64, ptr addrspace(1) %96, align 8, !tbaa !72
  %add78.1 = add i64 %97, %mul77.1
  %shares.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %96, i64 8
  %98 = load i64, ptr addrspace(1) %shares.1, align 8, !tbaa !74
  %add79.1 = add i64 %add78.1, %98
  %indvars.iv.next189.1 = add nuw nsw i64 %indvars.iv188, 2
  %exitcond191.not.1 = icmp eq i64 %indvars.iv.next189.1, 64
  br i1 %exitcond191.not.1, label %for.cond.cleanup68, label %for.body69, !llvm.loop !75

if.then.i164:                                     ; preds = %for.cond66.preheader
  tail call void @llvm.trap()
  unreachable
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: nounwind memory(argmem: read, inaccessiblemem: write) uwtable
define internal zeroext i1 @descending_before(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %a, ptr addrspace(1) noundef readonly captures(address_is_null) %b) #3 gc "statepoint-example" {
entry:
  %tobool.not.i = icmp eq ptr addrspace(1) %a, null
  br i1 %tobool.not.i, label %unbox.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 16
  %0 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !76
  %cmp.not.i = icmp eq ptr %0, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %entry, %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 24
  %1 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !79
  %tobool.not.i1 = icmp eq ptr addrspace(1) %b, null
  br i1 %tobool.not.i1, label %unbox.exit7, label %land.lhs.true.i2

land.lhs.true.i2:                                 ; preds = %unbox.exit
  %class.i3 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 16
  %2 = load ptr, ptr addrspace(1) %class.i3, align 8, !tbaa !76
  %cmp.not.i4 = icmp eq ptr %2, @BoxedLong_class
  br i1 %cmp.not.i4, label %unbox.exit7, label %if.then.i5

if.then.i5:                                       ; preds = %land.lhs.true.i2
  tail call void @llvm.trap()
  unreachable

unbox.exit7:                                      ; preds = %unbox.exit, %land.lhs.true.i2
  %value.i6 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 24
  %3 = load i64, ptr addrspace(1) %value.i6, align 8, !tbaa !79
  %cmp = icmp sgt i64 %1, %3
  ret i1 %cmp
}

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @boxed_long_hash(ptr addrspace(1) noundef readonly captures(none) %self) #4 gc "statepoint-example" {
entry:
  %value1 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !79
  %shr = lshr i64 %0, 32
  %xor = xor i64 %shr, %0
  %conv = trunc i64 %xor to i32
  ret i32 %conv
}

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal zeroext i1 @boxed_long_equals(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %other) #4 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %other, null
  br i1 %tobool.not, label %land.end4, label %land.rhs

land.rhs:                                         ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 16
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !76
  %cmp = icmp eq ptr %0, @BoxedLong_class
  br i1 %cmp, label %unbox.exit, label %land.end4

unbox.exit:                                       ; preds = %land.rhs
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 24
  %1 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !79
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %2 = load i64, ptr addrspace(1) %value, align 8, !tbaa !79
  %cmp3 = icmp eq i64 %1, %2
  br label %land.end4

land.end4:                                        ; preds = %entry, %unbox.exit, %land.rhs
  %3 = phi i1 [ false, %land.rhs ], [ %cmp3, %unbox.exit ], [ false, %entry ]
  ret i1 %3
}

; Function Attrs: nounwind memory(argmem: read, inaccessiblemem: write) uwtable
define internal zeroext i1 @ascending_before(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %a, ptr addrspace(1) noundef readonly captures(address_is_null) %b) #3 gc "statepoint-example" {
entry:
  %tobool.not.i = icmp eq ptr addrspace(1) %a, null
  br i1 %tobool.not.i, label %unbox.exit, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %entry
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 16
  %0 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !76
  %cmp.not.i = icmp eq ptr %0, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %entry, %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %a, i64 24
  %1 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !79
  %tobool.not.i1 = icmp eq ptr addrspace(1) %b, null
  br i1 %tobool.not.i1, label %unbox.exit7, label %land.lhs.true.i2

land.lhs.true.i2:                                 ; preds = %unbox.exit
  %class.i3 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 16
  %2 = load ptr, ptr addrspace(1) %class.i3, align 8, !tbaa !76
  %cmp.not.i4 = icmp eq ptr %2, @BoxedLong_class
  br i1 %cmp.not.i4, label %unbox.exit7, label %if.then.i5

if.then.i5:                                       ; preds = %land.lhs.true.i2
  tail call void @llvm.trap()
  unreachable

unbox.exit7:                                      ; preds = %unbox.exit, %land.lhs.true.i2
  %value.i6 = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i64 24
  %3 = load i64, ptr addrspace(1) %value.i6, align 8, !tbaa !79
  %cmp = icmp slt i64 %1, %3
  ret i1 %cmp
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal void @clearing_traded(ptr addrspace(1) noundef captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %trade) #5 gc "statepoint-example" {
entry:
  %price = getelementptr inbounds nuw i8, ptr addrspace(1) %trade, i64 16
  %0 = load i32, ptr addrspace(1) %price, align 8, !tbaa !81
  %conv = sext i32 %0 to i64
  %quantity = getelementptr inbounds nuw i8, ptr addrspace(1) %trade, i64 20
  %1 = load i32, ptr addrspace(1) %quantity, align 4, !tbaa !83
  %conv1 = sext i32 %1 to i64
  %mul = mul nsw i64 %conv1, %conv
  %div = sdiv i64 %mul, 1000
  %2 = load ptr addrspace(1), ptr addrspace(1) %trade, align 8, !tbaa !84
  %3 = load i64, ptr addrspace(1) %2, align 8, !tbaa !72
  %4 = add nsw i64 %mul, %div
  %sub = sub i64 %3, %4
  store i64 %sub, ptr addrspace(1) %2, align 8, !tbaa !72
  %shares = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %5 = load i64, ptr addrspace(1) %shares, align 8, !tbaa !74
  %add5 = add i64 %5, %conv1
  store i64 %add5, ptr addrspace(1) %shares, align 8, !tbaa !74
  %seller = getelementptr inbounds nuw i8, ptr addrspace(1) %trade, i64 8
  %6 = load ptr addrspace(1), ptr addrspace(1) %seller, align 8, !tbaa !85
  %7 = load i64, ptr addrspace(1) %6, align 8, !tbaa !72
  %add7 = add i64 %7, %mul
  store i64 %add7, ptr addrspace(1) %6, align 8, !tbaa !72
  %shares11 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  %8 = load i64, ptr addrspace(1) %shares11, align 8, !tbaa !74
  %sub12 = sub i64 %8, %conv1
  store i64 %sub12, ptr addrspace(1) %shares11, align 8, !tbaa !74
  %fees = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %9 = load i64, ptr addrspace(1) %fees, align 8, !tbaa !86
  %add13 = add i64 %9, %div
  store i64 %add13, ptr addrspace(1) %fees, align 8, !tbaa !86
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i64 @clearing_summary(ptr addrspace(1) noundef readonly captures(none) %self) #6 gc "statepoint-example" {
entry:
  %fees = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load i64, ptr addrspace(1) %fees, align 8, !tbaa !86
  ret i64 %0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define internal void @candles_traded(ptr addrspace(1) noundef captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %trade) #7 gc "statepoint-example" {
entry:
  %count = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i32, ptr addrspace(1) %count, align 8, !tbaa !89
  %cmp = icmp eq i32 %0, 0
  %price215 = getelementptr inbounds nuw i8, ptr addrspace(1) %trade, i64 16
  %1 = load i32, ptr addrspace(1) %price215, align 8, !tbaa !81
  %low316 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  br i1 %cmp, label %if.end.thread14, label %lor.lhs.false

if.end.thread14:                                  ; preds = %entry
  store i32 %1, ptr addrspace(1) %low316, align 8, !tbaa !91
  br label %if.then9

lor.lhs.false:                                    ; preds = %entry
  %2 = load i32, ptr addrspace(1) %low316, align 8, !tbaa !91
  %cmp1 = icmp slt i32 %1, %2
  br i1 %cmp1, label %if.end, label %lor.lhs.false6

if.end:                                           ; preds = %lor.lhs.false
  store i32 %1, ptr addrspace(1) %low316, align 8, !tbaa !91
  br label %lor.lhs.false6

lor.lhs.false6:                                   ; preds = %lor.lhs.false, %if.end
  %3 = phi i32 [ %2, %lor.lhs.false ], [ %1, %if.end ]
  %high = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 20
  %4 = load i32, ptr addrspace(1) %high, align 4, !tbaa !92
  %cmp8 = icmp sgt i32 %1, %4
  br i1 %cmp8, label %if.then9, label %if.end12

if.then9:                                         ; preds = %if.end.thread14, %lor.lhs.false6
  %5 = phi i32 [ %1, %if.end.thread14 ], [ %3, %lor.lhs.false6 ]
  %high11 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 20
  store i32 %1, ptr addrspace(1) %high11, align 4, !tbaa !92
  br label %if.end12

if.end12:                                         ; preds = %if.then9, %lor.lhs.false6
  %6 = phi i32 [ %5, %if.then9 ], [ %3, %lor.lhs.false6 ]
  %7 = phi i32 [ %1, %if.then9 ], [ %4, %lor.lhs.false6 ]
  %inc = add i32 %0, 1
  store i32 %inc, ptr addrspace(1) %count, align 8, !tbaa !89
  %cmp14 = icmp eq i32 %inc, 20
  br i1 %cmp14, label %if.then15, label %if.end19

if.then15:                                        ; preds = %if.end12
  %sub = sub i32 %7, %6
  %conv = sext i32 %sub to i64
  %ranges = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %8 = load i64, ptr addrspace(1) %ranges, align 8, !tbaa !93
  %add = add i64 %8, %conv
  store i64 %add, ptr addrspace(1) %ranges, align 8, !tbaa !93
  store i32 0, ptr addrspace(1) %count, align 8, !tbaa !89
  br label %if.end19

if.end19:                                         ; preds = %if.then15, %if.end12
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i64 @candles_summary(ptr addrspace(1) noundef readonly captures(none) %self) #6 gc "statepoint-example" {
entry:
  %ranges = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load i64, ptr addrspace(1) %ranges, align 8, !tbaa !93
  ret i64 %0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define internal void @ticker_traded(ptr addrspace(1) noundef captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %trade) #7 gc "statepoint-example" {
entry:
  %price = getelementptr inbounds nuw i8, ptr addrspace(1) %trade, i64 16
  %0 = load i32, ptr addrspace(1) %price, align 8, !tbaa !81
  %conv = sitofp i32 %0 to double
  %average = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %1 = load double, ptr addrspace(1) %average, align 8, !tbaa !94
  %sub = fsub double %conv, %1
  %mul = fmul double %sub, 5.000000e-02
  %add = fadd double %1, %mul
  store double %add, ptr addrspace(1) %average, align 8, !tbaa !94
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i64 @ticker_summary(ptr addrspace(1) noundef readonly captures(none) %self) #6 gc "statepoint-example" {
entry:
  %average = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load double, ptr addrspace(1) %average, align 8, !tbaa !94
  %mul = fmul double %0, 1.000000e+03
  %conv = fptosi double %mul to i64
  ret i64 %conv
}

; Function Attrs: nounwind uwtable
define internal void @cancel_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %exchange) #0 gc "statepoint-example" {
entry:
  %open = getelementptr inbounds nuw i8, ptr addrspace(1) %exchange, i64 16
  %0 = load ptr addrspace(1), ptr addrspace(1) %open, align 8, !tbaa !17
  %slot = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %1 = load i32, ptr addrspace(1) %slot, align 8, !tbaa !50
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %2 = load i32, ptr addrspace(1) %length, align 8, !tbaa !13
  %cmp.not.i = icmp ult i32 %1, %2
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %entry
  %3 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !9
  %idxprom = sext i32 %1 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  %4 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !36
  tail call fastcc void @withdraw(ptr addrspace(1) noundef %4) #10
  ret void
}

; Function Attrs: nounwind uwtable
define internal fastcc void @withdraw(ptr addrspace(1) noundef captures(address_is_null) %order) unnamed_addr #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %order, null
  br i1 %tobool.not, label %return, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %level = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 16
  %0 = load ptr addrspace(1), ptr addrspace(1) %level, align 8, !tbaa !97
  %tobool1.not = icmp eq ptr addrspace(1) %0, null
  br i1 %tobool1.not, label %return, label %if.end

if.end:                                           ; preds = %lor.lhs.false
  %earlier = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 24
  %1 = load ptr addrspace(1), ptr addrspace(1) %earlier, align 8, !tbaa !98
  %tobool4.not = icmp eq ptr addrspace(1) %1, null
  %later8 = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 32
  %2 = load ptr addrspace(1), ptr addrspace(1) %later8, align 8, !tbaa !99
  br i1 %tobool4.not, label %if.else, label %if.then5

if.then5:                                         ; preds = %if.end
  %later7 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 32
  store ptr addrspace(1) %2, ptr addrspace(1) %later7, align 8, !tbaa !99
  br label %if.end9

if.else:                                          ; preds = %if.end
  store ptr addrspace(1) %2, ptr addrspace(1) %0, align 8, !tbaa !100
  br label %if.end9

if.end9:                                          ; preds = %if.else, %if.then5
  %later10 = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 32
  %tobool11.not = icmp eq ptr addrspace(1) %2, null
  br i1 %tobool11.not, label %if.else16, label %if.then12

if.then12:                                        ; preds = %if.end9
  %earlier15 = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 24
  store ptr addrspace(1) %1, ptr addrspace(1) %earlier15, align 8, !tbaa !98
  br label %if.end18

if.else16:                                        ; preds = %if.end9
  %last = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  store ptr addrspace(1) %1, ptr addrspace(1) %last, align 8, !tbaa !102
  br label %if.end18

if.end18:                                         ; preds = %if.else16, %if.then12
  store ptr addrspace(1) null, ptr addrspace(1) %level, align 8, !tbaa !97
  store ptr addrspace(1) null, ptr addrspace(1) %earlier, align 8, !tbaa !98
  store ptr addrspace(1) null, ptr addrspace(1) %later10, align 8, !tbaa !99
  %3 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !100
  %tobool23.not = icmp eq ptr addrspace(1) %3, null
  br i1 %tobool23.not, label %if.then24, label %return

if.then24:                                        ; preds = %if.end18
  %book = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 8
  %4 = load ptr addrspace(1), ptr addrspace(1) %book, align 8, !tbaa !58
  %buys = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 44
  %5 = load i8, ptr addrspace(1) %buys, align 4, !tbaa !60, !range !63, !noundef !64
  %loadedv = trunc nuw i8 %5 to i1
  %cond.in.idx.i = select i1 %loadedv, i64 0, i64 8
  %cond.in.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 %cond.in.idx.i
  %cond.i = load ptr addrspace(1), ptr addrspace(1) %cond.in.i, align 8, !tbaa !36
  %price = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 24
  %6 = load i32, ptr addrspace(1) %price, align 8, !tbaa !103
  %conv = sext i32 %6 to i64
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #9
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i, align 8, !tbaa !76
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i64 %conv, ptr addrspace(1) %value1.i, align 8, !tbaa !79
  %7 = load ptr addrspace(1), ptr addrspace(1) %cond.i, align 8, !tbaa !24
  %ordering.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %cond.i, i64 8
  br label %for.body.i

for.body.i:                                       ; preds = %if.end.i, %if.then24
  %indvars.iv.i = phi i64 [ 5, %if.then24 ], [ %indvars.iv.next.i, %if.end.i ]
  %at.025.i = phi ptr addrspace(1) [ %7, %if.then24 ], [ %at.addr.0.i.i, %if.end.i ]
  %8 = trunc i64 %indvars.iv.i to i32
  br label %for.cond.i.i

for.cond.i.i:                                     ; preds = %land.rhs.i.i, %for.body.i
  %at.addr.0.i.i = phi ptr addrspace(1) [ %at.025.i, %for.body.i ], [ %12, %land.rhs.i.i ]
  %next1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %at.addr.0.i.i, i64 16
  %9 = load ptr addrspace(1), ptr addrspace(1) %next1.i.i, align 8, !tbaa !23
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %10 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %cmp.not.i.i.i = icmp ugt i32 %10, %8
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.cond.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.cond.i.i
  %11 = load ptr addrspace(1), ptr addrspace(1) %9, align 8, !tbaa !9
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %11, i64 %indvars.iv.i
  %12 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !36
  %tobool.not.i.i = icmp eq ptr addrspace(1) %12, null
  br i1 %tobool.not.i.i, label %checked.exit.i.loopexit, label %land.rhs.i.i

land.rhs.i.i:                                     ; preds = %checked.exit.i.i
  %13 = load ptr addrspace(1), ptr addrspace(1) %ordering.i.i, align 8, !tbaa !30
  %14 = load ptr, ptr addrspace(1) %13, align 8, !tbaa !27
  %15 = load ptr, ptr %14, align 8, !tbaa !104
  %16 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !19
  %call4.i.i = tail call zeroext i1 %15(ptr addrspace(1) noundef %13, ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %call.i) #9
  br i1 %call4.i.i, label %for.cond.i.i, label %last_before.exit.i, !llvm.loop !106

last_before.exit.i:                               ; preds = %land.rhs.i.i
  %next1.i.i.le = getelementptr inbounds nuw i8, ptr addrspace(1) %at.addr.0.i.i, i64 16
  %.pre.i = load ptr addrspace(1), ptr addrspace(1) %next1.i.i.le, align 8, !tbaa !23
  %length.phi.trans.insert.i = getelementptr inbounds nuw i8, ptr addrspace(1) %.pre.i, i64 8
  %.pre28.i = load i32, ptr addrspace(1) %length.phi.trans.insert.i, align 8, !tbaa !13
  %.pre29.i = zext i32 %.pre28.i to i64
  %17 = icmp samesign ult i64 %indvars.iv.i, %.pre29.i
  br i1 %17, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %last_before.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.loopexit:                          ; preds = %checked.exit.i.i
  %next1.i.i.le50 = getelementptr inbounds nuw i8, ptr addrspace(1) %at.addr.0.i.i, i64 16
  br label %checked.exit.i

checked.exit.i:                                   ; preds = %checked.exit.i.loopexit, %last_before.exit.i
  %next1.i.i46 = phi ptr addrspace(1) [ %next1.i.i.le, %last_before.exit.i ], [ %next1.i.i.le50, %checked.exit.i.loopexit ]
  %18 = phi ptr addrspace(1) [ %.pre.i, %last_before.exit.i ], [ %9, %checked.exit.i.loopexit ]
  %19 = load ptr addrspace(1), ptr addrspace(1) %18, align 8, !tbaa !9
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %19, i64 %indvars.iv.i
  %20 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !36
  %tobool.not.i = icmp eq ptr addrspace(1) %20, null
  br i1 %tobool.not.i, label %if.end.i, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %checked.exit.i
  %21 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !76
  %equals.i = getelementptr inbounds nuw i8, ptr %21, i64 16
  %22 = load ptr, ptr %equals.i, align 8, !tbaa !107
  %23 = load ptr addrspace(1), ptr addrspace(1) %20, align 8, !tbaa !19
  %call5.i = tail call zeroext i1 %22(ptr addrspace(1) noundef %call.i, ptr addrspace(1) noundef %23) #9
  br i1 %call5.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %land.lhs.true.i
  %next6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 16
  %24 = load ptr addrspace(1), ptr addrspace(1) %next6.i, align 8, !tbaa !23
  %length9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %25 = load i32, ptr addrspace(1) %length9.i, align 8, !tbaa !13
  %26 = zext i32 %25 to i64
  %cmp.not.i16.i = icmp samesign ult i64 %indvars.iv.i, %26
  br i1 %cmp.not.i16.i, label %checked.exit18.i, label %if.then.i17.i

if.then.i17.i:                                    ; preds = %if.then.i
  tail call void @llvm.trap()
  unreachable

checked.exit18.i:                                 ; preds = %if.then.i
  %27 = load ptr addrspace(1), ptr addrspace(1) %next1.i.i46, align 8, !tbaa !23
  %length16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 8
  %28 = load i32, ptr addrspace(1) %length16.i, align 8, !tbaa !13
  %29 = zext i32 %28 to i64
  %cmp.not.i19.i = icmp samesign ult i64 %indvars.iv.i, %29
  br i1 %cmp.not.i19.i, label %checked.exit21.i, label %if.then.i20.i

if.then.i20.i:                                    ; preds = %checked.exit18.i
  tail call void @llvm.trap()
  unreachable

checked.exit21.i:                                 ; preds = %checked.exit18.i
  %30 = load ptr addrspace(1), ptr addrspace(1) %27, align 8, !tbaa !9
  %31 = load ptr addrspace(1), ptr addrspace(1) %24, align 8, !tbaa !9
  %arrayidx12.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %31, i64 %indvars.iv.i
  %32 = load ptr addrspace(1), ptr addrspace(1) %arrayidx12.i, align 8, !tbaa !36
  %arrayidx19.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %30, i64 %indvars.iv.i
  store ptr addrspace(1) %32, ptr addrspace(1) %arrayidx19.i, align 8, !tbaa !36
  br label %if.end.i

if.end.i:                                         ; preds = %checked.exit21.i, %land.lhs.true.i, %checked.exit.i
  %indvars.iv.next.i = add nsw i64 %indvars.iv.i, -1
  %cmp.not.i = icmp eq i64 %indvars.iv.i, 0
  br i1 %cmp.not.i, label %return, label %for.body.i, !llvm.loop !110

return:                                           ; preds = %if.end.i, %if.end18, %entry, %lor.lhs.false
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @improve_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %exchange) #0 gc "statepoint-example" {
entry:
  %open = getelementptr inbounds nuw i8, ptr addrspace(1) %exchange, i64 16
  %0 = load ptr addrspace(1), ptr addrspace(1) %open, align 8, !tbaa !17
  %slot = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %1 = load i32, ptr addrspace(1) %slot, align 8, !tbaa !50
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %2 = load i32, ptr addrspace(1) %length, align 8, !tbaa !13
  %cmp.not.i = icmp ult i32 %1, %2
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %entry
  %3 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !9
  %idxprom = sext i32 %1 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  %4 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !36
  %tobool.not = icmp eq ptr addrspace(1) %4, null
  br i1 %tobool.not, label %cleanup, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %checked.exit
  %level = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 16
  %5 = load ptr addrspace(1), ptr addrspace(1) %level, align 8, !tbaa !97
  %tobool2.not = icmp eq ptr addrspace(1) %5, null
  br i1 %tobool2.not, label %cleanup, label %if.end

if.end:                                           ; preds = %lor.lhs.false
  %price4 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 24
  %6 = load i32, ptr addrspace(1) %price4, align 8, !tbaa !103
  %buys = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 44
  %7 = load i8, ptr addrspace(1) %buys, align 4, !tbaa !60, !range !63, !noundef !64
  %step = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 20
  %8 = load i32, ptr addrspace(1) %step, align 4, !tbaa !53
  tail call fastcc void @withdraw(ptr addrspace(1) noundef nonnull %4) #10
  %9 = load ptr addrspace(1), ptr addrspace(1) %open, align 8, !tbaa !17
  %10 = load i32, ptr addrspace(1) %slot, align 8, !tbaa !50
  %length10 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %11 = load i32, ptr addrspace(1) %length10, align 8, !tbaa !13
  %cmp.not.i14 = icmp ult i32 %10, %11
  br i1 %cmp.not.i14, label %checked.exit16, label %if.then.i15

if.then.i15:                                      ; preds = %if.end
  tail call void @llvm.trap()
  unreachable

checked.exit16:                                   ; preds = %if.end
  %loadedv = trunc nuw i8 %7 to i1
  %sub = sub i32 0, %8
  %cond = select i1 %loadedv, i32 %8, i32 %sub
  %12 = load ptr addrspace(1), ptr addrspace(1) %9, align 8, !tbaa !9
  %add = add i32 %cond, %6
  %idxprom12 = sext i32 %10 to i64
  %arrayidx13 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %12, i64 %idxprom12
  store ptr addrspace(1) null, ptr addrspace(1) %arrayidx13, align 8, !tbaa !36
  tail call fastcc void @place(ptr addrspace(1) noundef %exchange, ptr addrspace(1) noundef nonnull %4, i32 noundef %add) #10
  br label %cleanup

cleanup:                                          ; preds = %checked.exit, %lor.lhs.false, %checked.exit16
  ret void
}

; Function Attrs: nounwind uwtable
define internal fastcc void @place(ptr addrspace(1) noundef captures(none) %exchange, ptr addrspace(1) noundef %order, i32 noundef %price) unnamed_addr #0 gc "statepoint-example" {
entry:
  tail call fastcc void @match(ptr addrspace(1) noundef %exchange, ptr addrspace(1) noundef %order, i32 noundef %price) #10
  %quantity = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 40
  %0 = load i32, ptr addrspace(1) %quantity, align 8, !tbaa !59
  %cmp = icmp eq i32 %0, 0
  br i1 %cmp, label %return, label %if.end

if.end:                                           ; preds = %entry
  %placed = getelementptr inbounds nuw i8, ptr addrspace(1) %exchange, i64 32
  %1 = load i32, ptr addrspace(1) %placed, align 8, !tbaa !111
  %inc = add i32 %1, 1
  store i32 %inc, ptr addrspace(1) %placed, align 8, !tbaa !111
  %rem = srem i32 %1, 4096
  %open = getelementptr inbounds nuw i8, ptr addrspace(1) %exchange, i64 16
  %2 = load ptr addrspace(1), ptr addrspace(1) %open, align 8, !tbaa !17
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %3 = load i32, ptr addrspace(1) %length, align 8, !tbaa !13
  %cmp.not.i = icmp ult i32 %rem, %3
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %if.end
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %if.end
  %4 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !9
  %idxprom = sext i32 %rem to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %4, i64 %idxprom
  %5 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !36
  tail call fastcc void @withdraw(ptr addrspace(1) noundef %5) #10
  %6 = load ptr addrspace(1), ptr addrspace(1) %open, align 8, !tbaa !17
  %length5 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  %7 = load i32, ptr addrspace(1) %length5, align 8, !tbaa !13
  %cmp.not.i31 = icmp ult i32 %rem, %7
  br i1 %cmp.not.i31, label %checked.exit33, label %if.then.i32

if.then.i32:                                      ; preds = %checked.exit
  tail call void @llvm.trap()
  unreachable

checked.exit33:                                   ; preds = %checked.exit
  %8 = load ptr addrspace(1), ptr addrspace(1) %6, align 8, !tbaa !9
  %arrayidx8 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %8, i64 %idxprom
  store ptr addrspace(1) %order, ptr addrspace(1) %arrayidx8, align 8, !tbaa !36
  %book = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 8
  %9 = load ptr addrspace(1), ptr addrspace(1) %book, align 8, !tbaa !58
  %buys = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 44
  %10 = load i8, ptr addrspace(1) %buys, align 4, !tbaa !60, !range !63, !noundef !64
  %loadedv = trunc nuw i8 %10 to i1
  %cond.in.idx.i = select i1 %loadedv, i64 0, i64 8
  %cond.in.i = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 %cond.in.idx.i
  %cond.i = load ptr addrspace(1), ptr addrspace(1) %cond.in.i, align 8, !tbaa !36
  %conv = sext i32 %price to i64
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #9
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i, align 8, !tbaa !76
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i64 %conv, ptr addrspace(1) %value1.i, align 8, !tbaa !79
  %11 = load ptr addrspace(1), ptr addrspace(1) %cond.i, align 8, !tbaa !24
  %ordering.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %cond.i, i64 8
  br label %for.cond.i.i

if.then.i.i:                                      ; preds = %last_before.exit.5.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %last_before.exit.5.i
  %.pre = load ptr addrspace(1), ptr addrspace(1) %.pre.i, align 8, !tbaa !9
  %.pre88 = load ptr addrspace(1), ptr addrspace(1) %.pre, align 8, !tbaa !36
  %tobool.not.i = icmp eq ptr addrspace(1) %.pre88, null
  br i1 %tobool.not.i, label %if.then17, label %land.lhs.true.i

for.cond.i.i:                                     ; preds = %land.rhs.i.i, %checked.exit33
  %at.addr.0.i.i = phi ptr addrspace(1) [ %11, %checked.exit33 ], [ %15, %land.rhs.i.i ]
  %next1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %at.addr.0.i.i, i64 16
  %12 = load ptr addrspace(1), ptr addrspace(1) %next1.i.i, align 8, !tbaa !23
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %13 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %cmp.not.i.i.i = icmp ugt i32 %13, 5
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.cond.i.i, %for.cond.i.1.i, %for.cond.i.2.i, %for.cond.i.3.i, %for.cond.i.4.i, %for.cond.i.5.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.cond.i.i
  %14 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !9
  %arrayidx.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 40
  %15 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !36
  %tobool.not.i.i = icmp eq ptr addrspace(1) %15, null
  br i1 %tobool.not.i.i, label %for.cond.i.1.i.preheader, label %land.rhs.i.i

land.rhs.i.i:                                     ; preds = %checked.exit.i.i
  %16 = load ptr addrspace(1), ptr addrspace(1) %ordering.i.i, align 8, !tbaa !30
  %17 = load ptr, ptr addrspace(1) %16, align 8, !tbaa !27
  %18 = load ptr, ptr %17, align 8, !tbaa !104
  %19 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !19
  %call4.i.i = tail call zeroext i1 %18(ptr addrspace(1) noundef %16, ptr addrspace(1) noundef %19, ptr addrspace(1) noundef %call.i) #9
  br i1 %call4.i.i, label %for.cond.i.i, label %for.cond.i.1.i.preheader, !llvm.loop !106

for.cond.i.1.i.preheader:                         ; preds = %land.rhs.i.i, %checked.exit.i.i
  br label %for.cond.i.1.i

for.cond.i.1.i:                                   ; preds = %for.cond.i.1.i.preheader, %land.rhs.i.1.i
  %at.addr.0.i.1.i = phi ptr addrspace(1) [ %23, %land.rhs.i.1.i ], [ %at.addr.0.i.i, %for.cond.i.1.i.preheader ]
  %next1.i.1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %at.addr.0.i.1.i, i64 16
  %20 = load ptr addrspace(1), ptr addrspace(1) %next1.i.1.i, align 8, !tbaa !23
  %length.i.1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 8
  %21 = load i32, ptr addrspace(1) %length.i.1.i, align 8, !tbaa !13
  %cmp.not.i.i.1.i = icmp ugt i32 %21, 4
  br i1 %cmp.not.i.i.1.i, label %checked.exit.i.1.i, label %if.then.i.i.i

checked.exit.i.1.i:                               ; preds = %for.cond.i.1.i
  %22 = load ptr addrspace(1), ptr addrspace(1) %20, align 8, !tbaa !9
  %arrayidx.i.1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 32
  %23 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.1.i, align 8, !tbaa !36
  %tobool.not.i.1.i = icmp eq ptr addrspace(1) %23, null
  br i1 %tobool.not.i.1.i, label %for.cond.i.2.i.preheader, label %land.rhs.i.1.i

land.rhs.i.1.i:                                   ; preds = %checked.exit.i.1.i
  %24 = load ptr addrspace(1), ptr addrspace(1) %ordering.i.i, align 8, !tbaa !30
  %25 = load ptr, ptr addrspace(1) %24, align 8, !tbaa !27
  %26 = load ptr, ptr %25, align 8, !tbaa !104
  %27 = load ptr addrspace(1), ptr addrspace(1) %23, align 8, !tbaa !19
  %call4.i.1.i = tail call zeroext i1 %26(ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %27, ptr addrspace(1) noundef %call.i) #9
  br i1 %call4.i.1.i, label %for.cond.i.1.i, label %for.cond.i.2.i.preheader, !llvm.loop !106

for.cond.i.2.i.preheader:                         ; preds = %land.rhs.i.1.i, %checked.exit.i.1.i
  br label %for.cond.i.2.i

for.cond.i.2.i:                                   ; preds = %for.cond.i.2.i.preheader, %land.rhs.i.2.i
  %at.addr.0.i.2.i = phi ptr addrspace(1) [ %31, %land.rhs.i.2.i ], [ %at.addr.0.i.1.i, %for.cond.i.2.i.preheader ]
  %next1.i.2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %at.addr.0.i.2.i, i64 16
  %28 = load ptr addrspace(1), ptr addrspace(1) %next1.i.2.i, align 8, !tbaa !23
  %length.i.2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %29 = load i32, ptr addrspace(1) %length.i.2.i, align 8, !tbaa !13
  %cmp.not.i.i.2.i = icmp ugt i32 %29, 3
  br i1 %cmp.not.i.i.2.i, label %checked.exit.i.2.i, label %if.then.i.i.i

checked.exit.i.2.i:                               ; preds = %for.cond.i.2.i
  %30 = load ptr addrspace(1), ptr addrspace(1) %28, align 8, !tbaa !9
  %arrayidx.i.2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 24
  %31 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.2.i, align 8, !tbaa !36
  %tobool.not.i.2.i = icmp eq ptr addrspace(1) %31, null
  br i1 %tobool.not.i.2.i, label %for.cond.i.3.i.preheader, label %land.rhs.i.2.i

land.rhs.i.2.i:                                   ; preds = %checked.exit.i.2.i
  %32 = load ptr addrspace(1), ptr addrspace(1) %ordering.i.i, align 8, !tbaa !30
  %33 = load ptr, ptr addrspace(1) %32, align 8, !tbaa !27
  %34 = load ptr, ptr %33, align 8, !tbaa !104
  %35 = load ptr addrspace(1), ptr addrspace(1) %31, align 8, !tbaa !19
  %call4.i.2.i = tail call zeroext i1 %34(ptr addrspace(1) noundef %32, ptr addrspace(1) noundef %35, ptr addrspace(1) noundef %call.i) #9
  br i1 %call4.i.2.i, label %for.cond.i.2.i, label %for.cond.i.3.i.preheader, !llvm.loop !106

for.cond.i.3.i.preheader:                         ; preds = %land.rhs.i.2.i, %checked.exit.i.2.i
  br label %for.cond.i.3.i

for.cond.i.3.i:                                   ; preds = %for.cond.i.3.i.preheader, %land.rhs.i.3.i
  %at.addr.0.i.3.i = phi ptr addrspace(1) [ %39, %land.rhs.i.3.i ], [ %at.addr.0.i.2.i, %for.cond.i.3.i.preheader ]
  %next1.i.3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %at.addr.0.i.3.i, i64 16
  %36 = load ptr addrspace(1), ptr addrspace(1) %next1.i.3.i, align 8, !tbaa !23
  %length.i.3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %36, i64 8
  %37 = load i32, ptr addrspace(1) %length.i.3.i, align 8, !tbaa !13
  %cmp.not.i.i.3.i = icmp ugt i32 %37, 2
  br i1 %cmp.not.i.i.3.i, label %checked.exit.i.3.i, label %if.then.i.i.i

checked.exit.i.3.i:                               ; preds = %for.cond.i.3.i
  %38 = load ptr addrspace(1), ptr addrspace(1) %36, align 8, !tbaa !9
  %arrayidx.i.3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %38, i64 16
  %39 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.3.i, align 8, !tbaa !36
  %tobool.not.i.3.i = icmp eq ptr addrspace(1) %39, null
  br i1 %tobool.not.i.3.i, label %for.cond.i.4.i.preheader, label %land.rhs.i.3.i

land.rhs.i.3.i:                                   ; preds = %checked.exit.i.3.i
  %40 = load ptr addrspace(1), ptr addrspace(1) %ordering.i.i, align 8, !tbaa !30
  %41 = load ptr, ptr addrspace(1) %40, align 8, !tbaa !27
  %42 = load ptr, ptr %41, align 8, !tbaa !104
  %43 = load ptr addrspace(1), ptr addrspace(1) %39, align 8, !tbaa !19
  %call4.i.3.i = tail call zeroext i1 %42(ptr addrspace(1) noundef %40, ptr addrspace(1) noundef %43, ptr addrspace(1) noundef %call.i) #9
  br i1 %call4.i.3.i, label %for.cond.i.3.i, label %for.cond.i.4.i.preheader, !llvm.loop !106

for.cond.i.4.i.preheader:                         ; preds = %land.rhs.i.3.i, %checked.exit.i.3.i
  br label %for.cond.i.4.i

for.cond.i.4.i:                                   ; preds = %for.cond.i.4.i.preheader, %land.rhs.i.4.i
  %at.addr.0.i.4.i = phi ptr addrspace(1) [ %47, %land.rhs.i.4.i ], [ %at.addr.0.i.3.i, %for.cond.i.4.i.preheader ]
  %next1.i.4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %at.addr.0.i.4.i, i64 16
  %44 = load ptr addrspace(1), ptr addrspace(1) %next1.i.4.i, align 8, !tbaa !23
  %length.i.4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %44, i64 8
  %45 = load i32, ptr addrspace(1) %length.i.4.i, align 8, !tbaa !13
  %cmp.not.i.i.4.i = icmp ugt i32 %45, 1
  br i1 %cmp.not.i.i.4.i, label %checked.exit.i.4.i, label %if.then.i.i.i

checked.exit.i.4.i:                               ; preds = %for.cond.i.4.i
  %46 = load ptr addrspace(1), ptr addrspace(1) %44, align 8, !tbaa !9
  %arrayidx.i.4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %46, i64 8
  %47 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.4.i, align 8, !tbaa !36
  %tobool.not.i.4.i = icmp eq ptr addrspace(1) %47, null
  br i1 %tobool.not.i.4.i, label %for.cond.i.5.i.preheader, label %land.rhs.i.4.i

land.rhs.i.4.i:                                   ; preds = %checked.exit.i.4.i
  %48 = load ptr addrspace(1), ptr addrspace(1) %ordering.i.i, align 8, !tbaa !30
  %49 = load ptr, ptr addrspace(1) %48, align 8, !tbaa !27
  %50 = load ptr, ptr %49, align 8, !tbaa !104
  %51 = load ptr addrspace(1), ptr addrspace(1) %47, align 8, !tbaa !19
  %call4.i.4.i = tail call zeroext i1 %50(ptr addrspace(1) noundef %48, ptr addrspace(1) noundef %51, ptr addrspace(1) noundef %call.i) #9
  br i1 %call4.i.4.i, label %for.cond.i.4.i, label %for.cond.i.5.i.preheader, !llvm.loop !106

for.cond.i.5.i.preheader:                         ; preds = %land.rhs.i.4.i, %checked.exit.i.4.i
  br label %for.cond.i.5.i

for.cond.i.5.i:                                   ; preds = %for.cond.i.5.i.preheader, %land.rhs.i.5.i
  %at.addr.0.i.5.i = phi ptr addrspace(1) [ %55, %land.rhs.i.5.i ], [ %at.addr.0.i.4.i, %for.cond.i.5.i.preheader ]
  %next1.i.5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %at.addr.0.i.5.i, i64 16
  %52 = load ptr addrspace(1), ptr addrspace(1) %next1.i.5.i, align 8, !tbaa !23
  %length.i.5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %52, i64 8
  %53 = load i32, ptr addrspace(1) %length.i.5.i, align 8, !tbaa !13
  %cmp.not.i.i.5.not.i = icmp eq i32 %53, 0
  br i1 %cmp.not.i.i.5.not.i, label %if.then.i.i.i, label %checked.exit.i.5.i

checked.exit.i.5.i:                               ; preds = %for.cond.i.5.i
  %54 = load ptr addrspace(1), ptr addrspace(1) %52, align 8, !tbaa !9
  %55 = load ptr addrspace(1), ptr addrspace(1) %54, align 8, !tbaa !36
  %tobool.not.i.5.i = icmp eq ptr addrspace(1) %55, null
  br i1 %tobool.not.i.5.i, label %if.then17, label %land.rhs.i.5.i

land.rhs.i.5.i:                                   ; preds = %checked.exit.i.5.i
  %56 = load ptr addrspace(1), ptr addrspace(1) %ordering.i.i, align 8, !tbaa !30
  %57 = load ptr, ptr addrspace(1) %56, align 8, !tbaa !27
  %58 = load ptr, ptr %57, align 8, !tbaa !104
  %59 = load ptr addrspace(1), ptr addrspace(1) %55, align 8, !tbaa !19
  %call4.i.5.i = tail call zeroext i1 %58(ptr addrspace(1) noundef %56, ptr addrspace(1) noundef %59, ptr addrspace(1) noundef %call.i) #9
  br i1 %call4.i.5.i, label %for.cond.i.5.i, label %last_before.exit.5.i, !llvm.loop !106

last_before.exit.5.i:                             ; preds = %land.rhs.i.5.i
  %next1.i.5.i.le = getelementptr inbounds nuw i8, ptr addrspace(1) %at.addr.0.i.5.i, i64 16
  %.pre.i = load ptr addrspace(1), ptr addrspace(1) %next1.i.5.i.le, align 8, !tbaa !23
  %length.phi.trans.insert.i = getelementptr inbounds nuw i8, ptr addrspace(1) %.pre.i, i64 8
  %.pre21.i = load i32, ptr addrspace(1) %length.phi.trans.insert.i, align 8, !tbaa !13
  %60 = icmp eq i32 %.pre21.i, 0
  br i1 %60, label %if.then.i.i, label %checked.exit.i

land.lhs.true.i:                                  ; preds = %checked.exit.i
  %61 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !76
  %equals.i = getelementptr inbounds nuw i8, ptr %61, i64 16
  %62 = load ptr, ptr %equals.i, align 8, !tbaa !107
  %63 = load ptr addrspace(1), ptr addrspace(1) %.pre88, align 8, !tbaa !19
  %call4.i = tail call zeroext i1 %62(ptr addrspace(1) noundef %call.i, ptr addrspace(1) noundef %63) #9
  br i1 %call4.i, label %map_get.exit, label %if.then17

map_get.exit:                                     ; preds = %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %.pre88, i64 8
  %64 = load ptr addrspace(1), ptr addrspace(1) %value.i, align 8, !tbaa !22
  %tobool.not = icmp eq ptr addrspace(1) %64, null
  br i1 %tobool.not, label %if.then17, label %land.lhs.true

land.lhs.true:                                    ; preds = %map_get.exit
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %64, i64 16
  %65 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !76
  %cmp12.not = icmp eq ptr %65, @Level_class
  br i1 %cmp12.not, label %if.end24, label %if.then14

if.then14:                                        ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.then17:                                        ; preds = %checked.exit.i.5.i, %checked.exit.i, %land.lhs.true.i, %map_get.exit
  %call18 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #9
  %class19 = getelementptr inbounds nuw i8, ptr addrspace(1) %call18, i64 16
  store ptr @Level_class, ptr addrspace(1) %class19, align 8, !tbaa !76
  %price21 = getelementptr inbounds nuw i8, ptr addrspace(1) %call18, i64 24
  store i32 %price, ptr addrspace(1) %price21, align 8, !tbaa !103
  %call.i36 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #9
  %class.i37 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i36, i64 16
  store ptr @BoxedLong_class, ptr addrspace(1) %class.i37, align 8, !tbaa !76
  %value1.i38 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i36, i64 24
  store i64 %conv, ptr addrspace(1) %value1.i38, align 8, !tbaa !79
  %random.i = getelementptr inbounds nuw i8, ptr addrspace(1) %cond.i, i64 16
  %66 = load ptr addrspace(1), ptr addrspace(1) %random.i, align 8, !tbaa !31
  %.promoted.i = load i64, ptr addrspace(1) %66, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %.promoted.i, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  %cmp1.i = icmp ult i64 %add.i.i.i, 6148914694099828736
  br i1 %cmp1.i, label %while.body.i, label %while.end.i

while.body.i:                                     ; preds = %if.then17
  %mul.i.i.1.i = mul i64 %add.i.i.i, 6364136223846793005
  %add.i.i.1.i = add i64 %mul.i.i.1.i, 1442695040888963407
  %cmp1.1.i = icmp ult i64 %add.i.i.1.i, 6148914694099828736
  br i1 %cmp1.1.i, label %while.body.1.i, label %while.end.i

while.body.1.i:                                   ; preds = %while.body.i
  %mul.i.i.2.i = mul i64 %add.i.i.1.i, 6364136223846793005
  %add.i.i.2.i = add i64 %mul.i.i.2.i, 1442695040888963407
  %cmp1.2.i = icmp ult i64 %add.i.i.2.i, 6148914694099828736
  br i1 %cmp1.2.i, label %while.body.2.i, label %while.end.i

while.body.2.i:                                   ; preds = %while.body.1.i
  %mul.i.i.3.i = mul i64 %add.i.i.2.i, 6364136223846793005
  %add.i.i.3.i = add i64 %mul.i.i.3.i, 1442695040888963407
  %cmp1.3.i = icmp ult i64 %add.i.i.3.i, 6148914694099828736
  br i1 %cmp1.3.i, label %while.body.3.i, label %while.end.i

while.body.3.i:                                   ; preds = %while.body.2.i
  %mul.i.i.4.i = mul i64 %add.i.i.3.i, 6364136223846793005
  %add.i.i.4.i = add i64 %mul.i.i.4.i, 1442695040888963407
  %cmp1.4.i = icmp ult i64 %add.i.i.4.i, 6148914694099828736
  %spec.select.i = select i1 %cmp1.4.i, i32 6, i32 5
  br label %while.end.i

while.end.i:                                      ; preds = %while.body.3.i, %while.body.2.i, %while.body.1.i, %while.body.i, %if.then17
  %add.i.i.lcssa.i = phi i64 [ %add.i.i.3.i, %while.body.2.i ], [ %add.i.i.i, %if.then17 ], [ %add.i.i.1.i, %while.body.i ], [ %add.i.i.4.i, %while.body.3.i ], [ %add.i.i.2.i, %while.body.1.i ]
  %height.0.lcssa.i = phi i32 [ 4, %while.body.2.i ], [ 1, %if.then17 ], [ 2, %while.body.i ], [ %spec.select.i, %while.body.3.i ], [ 3, %while.body.1.i ]
  store i64 %add.i.i.lcssa.i, ptr addrspace(1) %66, align 8, !tbaa !6
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 0) #9
  store ptr addrspace(1) %call.i36, ptr addrspace(1) %call.i.i, align 8, !tbaa !19
  %value3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store ptr addrspace(1) %call18, ptr addrspace(1) %value3.i.i, align 8, !tbaa !22
  %conv.i.i.i = zext nneg i32 %height.0.lcssa.i to i64
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i.i, i64 noundef 0) #9
  %call1.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #9
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !9
  %length3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i, i64 8
  store i32 %height.0.lcssa.i, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !13
  %next.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store ptr addrspace(1) %call1.i.i.i, ptr addrspace(1) %next.i.i, align 8, !tbaa !23
  %67 = load ptr addrspace(1), ptr addrspace(1) %cond.i, align 8, !tbaa !24
  br label %for.body.i

for.body.i:                                       ; preds = %for.inc.i, %while.end.i
  %indvars.iv.i = phi i64 [ 5, %while.end.i ], [ %indvars.iv.next.i, %for.inc.i ]
  %at.029.i = phi ptr addrspace(1) [ %67, %while.end.i ], [ %at.addr.0.i.i41, %for.inc.i ]
  %68 = trunc i64 %indvars.iv.i to i32
  br label %for.cond.i.i40

for.cond.i.i40:                                   ; preds = %land.rhs.i.i49, %for.body.i
  %at.addr.0.i.i41 = phi ptr addrspace(1) [ %at.029.i, %for.body.i ], [ %72, %land.rhs.i.i49 ]
  %next1.i.i42 = getelementptr inbounds nuw i8, ptr addrspace(1) %at.addr.0.i.i41, i64 16
  %69 = load ptr addrspace(1), ptr addrspace(1) %next1.i.i42, align 8, !tbaa !23
  %length.i.i43 = getelementptr inbounds nuw i8, ptr addrspace(1) %69, i64 8
  %70 = load i32, ptr addrspace(1) %length.i.i43, align 8, !tbaa !13
  %cmp.not.i.i.i44 = icmp ugt i32 %70, %68
  br i1 %cmp.not.i.i.i44, label %checked.exit.i.i46, label %if.then.i.i.i45

if.then.i.i.i45:                                  ; preds = %for.cond.i.i40
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i46:                               ; preds = %for.cond.i.i40
  %71 = load ptr addrspace(1), ptr addrspace(1) %69, align 8, !tbaa !9
  %arrayidx.i.i47 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %71, i64 %indvars.iv.i
  %72 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i47, align 8, !tbaa !36
  %tobool.not.i.i48 = icmp eq ptr addrspace(1) %72, null
  br i1 %tobool.not.i.i48, label %last_before.exit.i51, label %land.rhs.i.i49

land.rhs.i.i49:                                   ; preds = %checked.exit.i.i46
  %73 = load ptr addrspace(1), ptr addrspace(1) %ordering.i.i, align 8, !tbaa !30
  %74 = load ptr, ptr addrspace(1) %73, align 8, !tbaa !27
  %75 = load ptr, ptr %74, align 8, !tbaa !104
  %76 = load ptr addrspace(1), ptr addrspace(1) %72, align 8, !tbaa !19
  %call4.i.i50 = tail call zeroext i1 %75(ptr addrspace(1) noundef %73, ptr addrspace(1) noundef %76, ptr addrspace(1) noundef %call.i36) #9
  br i1 %call4.i.i50, label %for.cond.i.i40, label %last_before.exit.i51, !llvm.loop !106

last_before.exit.i51:                             ; preds = %land.rhs.i.i49, %checked.exit.i.i46
  %next1.i.i42.le = getelementptr inbounds nuw i8, ptr addrspace(1) %at.addr.0.i.i41, i64 16
  %cmp6.i = icmp samesign ult i64 %indvars.iv.i, %conv.i.i.i
  br i1 %cmp6.i, label %if.then.i52, label %for.inc.i

if.then.i52:                                      ; preds = %last_before.exit.i51
  %77 = load ptr addrspace(1), ptr addrspace(1) %next1.i.i42.le, align 8, !tbaa !23
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %77, i64 8
  %78 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %79 = zext i32 %78 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %79
  br i1 %cmp.not.i.i, label %checked.exit.i54, label %if.then.i.i53

if.then.i.i53:                                    ; preds = %if.then.i52
  tail call void @llvm.trap()
  unreachable

checked.exit.i54:                                 ; preds = %if.then.i52
  %80 = load ptr addrspace(1), ptr addrspace(1) %next.i.i, align 8, !tbaa !23
  %length12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %80, i64 8
  %81 = load i32, ptr addrspace(1) %length12.i, align 8, !tbaa !13
  %82 = zext i32 %81 to i64
  %cmp.not.i19.i = icmp samesign ult i64 %indvars.iv.i, %82
  br i1 %cmp.not.i19.i, label %checked.exit21.i, label %if.then.i20.i

if.then.i20.i:                                    ; preds = %checked.exit.i54
  tail call void @llvm.trap()
  unreachable

checked.exit21.i:                                 ; preds = %checked.exit.i54
  %83 = load ptr addrspace(1), ptr addrspace(1) %80, align 8, !tbaa !9
  %84 = load ptr addrspace(1), ptr addrspace(1) %77, align 8, !tbaa !9
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %84, i64 %indvars.iv.i
  %85 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !36
  %arrayidx15.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %83, i64 %indvars.iv.i
  store ptr addrspace(1) %85, ptr addrspace(1) %arrayidx15.i, align 8, !tbaa !36
  %86 = load ptr addrspace(1), ptr addrspace(1) %next1.i.i42.le, align 8, !tbaa !23
  %length19.i = getelementptr inbounds nuw i8, ptr addrspace(1) %86, i64 8
  %87 = load i32, ptr addrspace(1) %length19.i, align 8, !tbaa !13
  %88 = zext i32 %87 to i64
  %cmp.not.i22.i = icmp samesign ult i64 %indvars.iv.i, %88
  br i1 %cmp.not.i22.i, label %checked.exit24.i, label %if.then.i23.i

if.then.i23.i:                                    ; preds = %checked.exit21.i
  tail call void @llvm.trap()
  unreachable

checked.exit24.i:                                 ; preds = %checked.exit21.i
  %89 = load ptr addrspace(1), ptr addrspace(1) %86, align 8, !tbaa !9
  %arrayidx22.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %89, i64 %indvars.iv.i
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %arrayidx22.i, align 8, !tbaa !36
  br label %for.inc.i

for.inc.i:                                        ; preds = %checked.exit24.i, %last_before.exit.i51
  %indvars.iv.next.i = add nsw i64 %indvars.iv.i, -1
  %cmp4.not.i = icmp eq i64 %indvars.iv.i, 0
  br i1 %cmp4.not.i, label %if.end24, label %for.body.i, !llvm.loop !112

if.end24:                                         ; preds = %for.inc.i, %land.lhs.true
  %level.0 = phi ptr addrspace(1) [ %64, %land.lhs.true ], [ %call18, %for.inc.i ]
  %level25 = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 16
  store ptr addrspace(1) %level.0, ptr addrspace(1) %level25, align 8, !tbaa !97
  %last = getelementptr inbounds nuw i8, ptr addrspace(1) %level.0, i64 8
  %90 = load ptr addrspace(1), ptr addrspace(1) %last, align 8, !tbaa !102
  %earlier = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 24
  store ptr addrspace(1) %90, ptr addrspace(1) %earlier, align 8, !tbaa !98
  %tobool27.not = icmp eq ptr addrspace(1) %90, null
  br i1 %tobool27.not, label %if.else, label %if.then28

if.then28:                                        ; preds = %if.end24
  %later = getelementptr inbounds nuw i8, ptr addrspace(1) %90, i64 32
  store ptr addrspace(1) %order, ptr addrspace(1) %later, align 8, !tbaa !99
  br label %if.end30

if.else:                                          ; preds = %if.end24
  store ptr addrspace(1) %order, ptr addrspace(1) %level.0, align 8, !tbaa !100
  br label %if.end30

if.end30:                                         ; preds = %if.else, %if.then28
  store ptr addrspace(1) %order, ptr addrspace(1) %last, align 8, !tbaa !102
  br label %return

return:                                           ; preds = %entry, %if.end30
  ret void
}

; Function Attrs: nounwind uwtable
define internal fastcc void @match(ptr addrspace(1) noundef readonly captures(none) %exchange, ptr addrspace(1) noundef captures(none) %order, i32 noundef %limit) unnamed_addr #0 gc "statepoint-example" {
entry:
  %quantity = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 40
  %0 = load i32, ptr addrspace(1) %quantity, align 8, !tbaa !59
  %cmp47 = icmp sgt i32 %0, 0
  br i1 %cmp47, label %while.body.lr.ph, label %while.end

while.body.lr.ph:                                 ; preds = %entry
  %book = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 8
  %buys = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 44
  %listeners = getelementptr inbounds nuw i8, ptr addrspace(1) %exchange, i64 24
  br label %while.body

while.cond.loopexit:                              ; preds = %list_get.exit, %if.end45
  %1 = load i32, ptr addrspace(1) %quantity, align 8, !tbaa !59
  %cmp = icmp sgt i32 %1, 0
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %while.body.lr.ph, %while.cond.loopexit
  %2 = load ptr addrspace(1), ptr addrspace(1) %book, align 8, !tbaa !58
  %3 = load i8, ptr addrspace(1) %buys, align 4, !tbaa !60, !range !63, !noundef !64
  %loadedv = trunc nuw i8 %3 to i1
  %cond.in.idx.i = select i1 %loadedv, i64 8, i64 0
  %cond.in.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 %cond.in.idx.i
  %cond.i = load ptr addrspace(1), ptr addrspace(1) %cond.in.i, align 8, !tbaa !36
  %4 = load ptr addrspace(1), ptr addrspace(1) %cond.i, align 8, !tbaa !24
  %next.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 16
  %5 = load ptr addrspace(1), ptr addrspace(1) %next.i, align 8, !tbaa !23
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %6 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.not.i.not.i = icmp eq i32 %6, 0
  br i1 %cmp.not.i.not.i, label %if.then.i.i, label %checked.exit.i

if.then.i.i:                                      ; preds = %while.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %while.body
  %7 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !9
  %8 = load ptr addrspace(1), ptr addrspace(1) %7, align 8, !tbaa !36
  %tobool.not.i = icmp eq ptr addrspace(1) %8, null
  br i1 %tobool.not.i, label %while.end, label %map_first.exit

map_first.exit:                                   ; preds = %checked.exit.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 8
  %9 = load ptr addrspace(1), ptr addrspace(1) %value.i, align 8, !tbaa !22
  %tobool.not = icmp eq ptr addrspace(1) %9, null
  br i1 %tobool.not, label %while.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %map_first.exit
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 16
  %10 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !76
  %cmp2.not = icmp eq ptr %10, @Level_class
  br i1 %cmp2.not, label %lor.lhs.false, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

lor.lhs.false:                                    ; preds = %land.lhs.true
  %price = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 24
  %11 = load i32, ptr addrspace(1) %price, align 8, !tbaa !103
  br i1 %loadedv, label %cond.true, label %cond.false

cond.true:                                        ; preds = %lor.lhs.false
  %cmp6 = icmp sgt i32 %11, %limit
  br i1 %cmp6, label %while.end, label %if.end10

cond.false:                                       ; preds = %lor.lhs.false
  %cmp8 = icmp slt i32 %11, %limit
  br i1 %cmp8, label %while.end, label %if.end10

if.end10:                                         ; preds = %cond.false, %cond.true
  %12 = load ptr addrspace(1), ptr addrspace(1) %9, align 8, !tbaa !100
  %call11 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #9
  %13 = load i8, ptr addrspace(1) %buys, align 4, !tbaa !60, !range !63, !noundef !64
  %loadedv13 = trunc nuw i8 %13 to i1
  %cond = select i1 %loadedv13, ptr addrspace(1) %order, ptr addrspace(1) %12
  %14 = load ptr addrspace(1), ptr addrspace(1) %cond, align 8, !tbaa !54
  store ptr addrspace(1) %14, ptr addrspace(1) %call11, align 8, !tbaa !84
  %cond21 = select i1 %loadedv13, ptr addrspace(1) %12, ptr addrspace(1) %order
  %15 = load ptr addrspace(1), ptr addrspace(1) %cond21, align 8, !tbaa !54
  %seller = getelementptr inbounds nuw i8, ptr addrspace(1) %call11, i64 8
  store ptr addrspace(1) %15, ptr addrspace(1) %seller, align 8, !tbaa !85
  %price23 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 24
  %16 = load i32, ptr addrspace(1) %price23, align 8, !tbaa !103
  %price24 = getelementptr inbounds nuw i8, ptr addrspace(1) %call11, i64 16
  store i32 %16, ptr addrspace(1) %price24, align 8, !tbaa !81
  %17 = load i32, ptr addrspace(1) %quantity, align 8, !tbaa !59
  %quantity26 = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 40
  %18 = load i32, ptr addrspace(1) %quantity26, align 8, !tbaa !59
  %. = tail call i32 @llvm.smin.i32(i32 %17, i32 %18)
  %quantity34 = getelementptr inbounds nuw i8, ptr addrspace(1) %call11, i64 20
  store i32 %., ptr addrspace(1) %quantity34, align 4, !tbaa !83
  %sub = sub i32 %17, %.
  store i32 %sub, ptr addrspace(1) %quantity, align 8, !tbaa !59
  %19 = load i32, ptr addrspace(1) %quantity26, align 8, !tbaa !59
  %sub39 = sub i32 %19, %.
  store i32 %sub39, ptr addrspace(1) %quantity26, align 8, !tbaa !59
  %20 = load ptr addrspace(1), ptr addrspace(1) %book, align 8, !tbaa !58
  %last_price = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 16
  store i32 %16, ptr addrspace(1) %last_price, align 8, !tbaa !35
  %cmp43 = icmp eq i32 %19, %.
  br i1 %cmp43, label %if.then44, label %if.end45

if.then44:                                        ; preds = %if.end10
  tail call fastcc void @withdraw(ptr addrspace(1) noundef %12) #10
  br label %if.end45

if.end45:                                         ; preds = %if.then44, %if.end10
  %21 = load ptr addrspace(1), ptr addrspace(1) %listeners, align 8, !tbaa !18
  %size44 = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 8
  %22 = load i32, ptr addrspace(1) %size44, align 8, !tbaa !44
  %cmp4645 = icmp sgt i32 %22, 0
  br i1 %cmp4645, label %for.body, label %while.cond.loopexit

for.body:                                         ; preds = %if.end45, %list_get.exit
  %indvars.iv = phi i64 [ %indvars.iv.next, %list_get.exit ], [ 0, %if.end45 ]
  %23 = phi i32 [ %34, %list_get.exit ], [ %22, %if.end45 ]
  %24 = phi ptr addrspace(1) [ %33, %list_get.exit ], [ %21, %if.end45 ]
  %25 = load ptr addrspace(1), ptr addrspace(1) %24, align 8, !tbaa !42
  %26 = load ptr addrspace(1), ptr addrspace(1) %25, align 8, !tbaa !9
  %27 = zext i32 %23 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv, %27
  br i1 %cmp.not.i.i, label %checked.exit.i39, label %if.then.i.i38

if.then.i.i38:                                    ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i39:                                 ; preds = %for.body
  %length.i40 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 8
  %28 = load i32, ptr addrspace(1) %length.i40, align 8, !tbaa !13
  %29 = zext i32 %28 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %29
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i39
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i39
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %26, i64 %indvars.iv
  %30 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !36
  %31 = load ptr, ptr addrspace(1) %30, align 8, !tbaa !39
  %32 = load ptr, ptr %31, align 8, !tbaa !113
  tail call void %32(ptr addrspace(1) noundef %30, ptr addrspace(1) noundef %call11) #9
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %33 = load ptr addrspace(1), ptr addrspace(1) %listeners, align 8, !tbaa !18
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %33, i64 8
  %34 = load i32, ptr addrspace(1) %size, align 8, !tbaa !44
  %35 = sext i32 %34 to i64
  %cmp46 = icmp slt i64 %indvars.iv.next, %35
  br i1 %cmp46, label %for.body, label %while.cond.loopexit, !llvm.loop !114

while.end:                                        ; preds = %while.cond.loopexit, %map_first.exit, %cond.false, %cond.true, %checked.exit.i, %entry
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @immediate_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %exchange) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !61
  %price = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %1 = load i32, ptr addrspace(1) %price, align 8, !tbaa !65
  tail call fastcc void @match(ptr addrspace(1) noundef %exchange, ptr addrspace(1) noundef %0, i32 noundef %1) #10
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @limit_apply(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef captures(none) %exchange) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !61
  %price = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %1 = load i32, ptr addrspace(1) %price, align 8, !tbaa !65
  tail call fastcc void @place(ptr addrspace(1) noundef %exchange, ptr addrspace(1) noundef %0, i32 noundef %1) #10
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #8

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { nounwind memory(argmem: read, inaccessiblemem: write) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nobuiltin nounwind "no-builtins" }
attributes #10 = { nobuiltin "no-builtins" }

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
!9 = !{!10, !11, i64 0}
!10 = !{!"", !11, i64 0, !3, i64 8, !3, i64 12}
!11 = !{!"any p2 pointer", !12, i64 0}
!12 = !{!"any pointer", !4, i64 0}
!13 = !{!10, !3, i64 8}
!14 = !{!15, !12, i64 0}
!15 = !{!"", !12, i64 0, !12, i64 8, !12, i64 16, !12, i64 24, !3, i64 32}
!16 = !{!15, !12, i64 8}
!17 = !{!15, !12, i64 16}
!18 = !{!15, !12, i64 24}
!19 = !{!20, !21, i64 0}
!20 = !{!"", !21, i64 0, !21, i64 8, !12, i64 16}
!21 = !{!"p1 _ZTS6Object", !12, i64 0}
!22 = !{!20, !21, i64 8}
!23 = !{!20, !12, i64 16}
!24 = !{!25, !12, i64 0}
!25 = !{!"", !12, i64 0, !26, i64 8, !12, i64 16}
!26 = !{!"p1 _ZTS8Ordering", !12, i64 0}
!27 = !{!28, !29, i64 0}
!28 = !{!"Ordering", !4, i64 0, !29, i64 0}
!29 = !{!"p1 _ZTS13OrderingClass", !12, i64 0}
!30 = !{!25, !26, i64 8}
!31 = !{!25, !12, i64 16}
!32 = !{!33, !12, i64 0}
!33 = !{!"", !12, i64 0, !12, i64 8, !3, i64 16}
!34 = !{!33, !12, i64 8}
!35 = !{!33, !3, i64 16}
!36 = !{!12, !12, i64 0}
!37 = distinct !{!37, !38}
!38 = !{!"llvm.loop.mustprogress"}
!39 = !{!40, !41, i64 0}
!40 = !{!"Listener", !4, i64 0, !41, i64 0}
!41 = !{!"p1 _ZTS13ListenerClass", !12, i64 0}
!42 = !{!43, !12, i64 0}
!43 = !{!"", !12, i64 0, !3, i64 8}
!44 = !{!43, !3, i64 8}
!45 = distinct !{!45, !38}
!46 = distinct !{!46, !38}
!47 = !{!48, !49, i64 8}
!48 = !{!"Request", !4, i64 0, !49, i64 8}
!49 = !{!"p1 _ZTS12RequestClass", !12, i64 0}
!50 = !{!51, !3, i64 16}
!51 = !{!"", !4, i64 0, !52, i64 8, !3, i64 16, !3, i64 20}
!52 = !{!"p1 _ZTS7Request", !12, i64 0}
!53 = !{!51, !3, i64 20}
!54 = !{!55, !12, i64 0}
!55 = !{!"Order", !12, i64 0, !12, i64 8, !12, i64 16, !56, i64 24, !56, i64 32, !3, i64 40, !57, i64 44}
!56 = !{!"p1 _ZTS5Order", !12, i64 0}
!57 = !{!"_Bool", !4, i64 0}
!58 = !{!55, !12, i64 8}
!59 = !{!55, !3, i64 40}
!60 = !{!55, !57, i64 44}
!61 = !{!62, !56, i64 0}
!62 = !{!"", !56, i64 0, !4, i64 8, !52, i64 8, !3, i64 16}
!63 = !{i8 0, i8 2}
!64 = !{}
!65 = !{!62, !3, i64 16}
!66 = !{!67, !12, i64 0}
!67 = !{!"RequestClass", !12, i64 0}
!68 = distinct !{!68, !38}
!69 = !{!70, !12, i64 8}
!70 = !{!"ListenerClass", !12, i64 0, !12, i64 8}
!71 = distinct !{!71, !38}
!72 = !{!73, !8, i64 0}
!73 = !{!"", !8, i64 0, !8, i64 8}
!74 = !{!73, !8, i64 8}
!75 = distinct !{!75, !38}
!76 = !{!77, !78, i64 16}
!77 = !{!"Object", !4, i64 0, !78, i64 16}
!78 = !{!"p1 _ZTS11ObjectClass", !12, i64 0}
!79 = !{!80, !8, i64 24}
!80 = !{!"", !4, i64 0, !21, i64 16, !8, i64 24}
!81 = !{!82, !3, i64 16}
!82 = !{!"", !12, i64 0, !12, i64 8, !3, i64 16, !3, i64 20}
!83 = !{!82, !3, i64 20}
!84 = !{!82, !12, i64 0}
!85 = !{!82, !12, i64 8}
!86 = !{!87, !8, i64 8}
!87 = !{!"", !4, i64 0, !88, i64 0, !8, i64 8}
!88 = !{!"p1 _ZTS8Listener", !12, i64 0}
!89 = !{!90, !3, i64 24}
!90 = !{!"", !4, i64 0, !88, i64 0, !8, i64 8, !3, i64 16, !3, i64 20, !3, i64 24}
!91 = !{!90, !3, i64 16}
!92 = !{!90, !3, i64 20}
!93 = !{!90, !8, i64 8}
!94 = !{!95, !96, i64 8}
!95 = !{!"", !4, i64 0, !88, i64 0, !96, i64 8}
!96 = !{!"double", !4, i64 0}
!97 = !{!55, !12, i64 16}
!98 = !{!55, !56, i64 24}
!99 = !{!55, !56, i64 32}
!100 = !{!101, !56, i64 0}
!101 = !{!"", !56, i64 0, !56, i64 8, !4, i64 16, !21, i64 16, !3, i64 24}
!102 = !{!101, !56, i64 8}
!103 = !{!101, !3, i64 24}
!104 = !{!105, !12, i64 0}
!105 = !{!"OrderingClass", !12, i64 0}
!106 = distinct !{!106, !38}
!107 = !{!108, !12, i64 16}
!108 = !{!"ObjectClass", !109, i64 0, !12, i64 8, !12, i64 16, !12, i64 24}
!109 = !{!"p1 omnipotent char", !12, i64 0}
!110 = distinct !{!110, !38}
!111 = !{!15, !3, i64 32}
!112 = distinct !{!112, !38}
!113 = !{!70, !12, i64 0}
!114 = distinct !{!114, !38}
