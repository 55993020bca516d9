; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #3
  store i64 71, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %conv = trunc i64 %n to i32
  br label %while.cond.i

while.cond.i:                                     ; preds = %while.cond.i, %entry
  %buckets.0.i = phi i32 [ 1, %entry ], [ %mul.i, %while.cond.i ]
  %cmp.i = icmp slt i32 %buckets.0.i, %conv
  %mul.i = shl i32 %buckets.0.i, 1
  br i1 %cmp.i, label %while.cond.i, label %while.end.i, !llvm.loop !9

while.end.i:                                      ; preds = %while.cond.i
  %call.i16 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #3
  %cmp.i.i = icmp slt i32 %buckets.0.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_cache.exit

if.then.i.i:                                      ; preds = %while.end.i
  tail call void @llvm.trap()
  unreachable

new_cache.exit:                                   ; preds = %while.end.i
  %conv.i.i = zext nneg i32 %buckets.0.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #3
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #3
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !11
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %buckets.0.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !15
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i16, align 8, !tbaa !16
  %call3.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #3
  %ring.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i16, i64 8
  store ptr addrspace(1) %call3.i, ptr addrspace(1) %ring.i, align 8, !tbaa !19
  %capacity4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i16, i64 20
  store i32 %conv, ptr addrspace(1) %capacity4.i, align 4, !tbaa !20
  %newer.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call3.i, i64 16
  store ptr addrspace(1) %call3.i, ptr addrspace(1) %newer.i, align 8, !tbaa !21
  %older.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call3.i, i64 8
  store ptr addrspace(1) %call3.i, ptr addrspace(1) %older.i, align 8, !tbaa !23
  %mul = shl i64 %n, 2
  %cmp72 = icmp sgt i64 %mul, 0
  br i1 %cmp72, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %new_cache.exit
  %mul7 = shl i64 %n, 3
  %div = sdiv i64 %n, 4
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i16, i64 16
  %.pre80 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %.pre82 = load ptr addrspace(1), ptr addrspace(1) %call.i16, align 8, !tbaa !16
  br label %for.body

for.cond.cleanup:                                 ; preds = %checked.exit, %new_cache.exit
  %digest.0.lcssa = phi i64 [ 0, %new_cache.exit ], [ %add17, %checked.exit ]
  %misses.0.lcssa = phi i64 [ 0, %new_cache.exit ], [ %misses.1, %checked.exit ]
  tail call void @print_i64(i64 noundef %misses.0.lcssa) #3
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i16, i64 16
  %0 = load i32, ptr addrspace(1) %size, align 8, !tbaa !24
  %conv19 = sext i32 %0 to i64
  tail call void @print_i64(i64 noundef %conv19) #3
  tail call void @print_i64(i64 noundef %digest.0.lcssa) #3
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %checked.exit
  %1 = phi ptr addrspace(1) [ %call3.i, %for.body.lr.ph ], [ %35, %checked.exit ]
  %2 = phi ptr addrspace(1) [ %.pre82, %for.body.lr.ph ], [ %36, %checked.exit ]
  %3 = phi i64 [ %.pre80, %for.body.lr.ph ], [ %37, %checked.exit ]
  %misses.075 = phi i64 [ 0, %for.body.lr.ph ], [ %misses.1, %checked.exit ]
  %digest.074 = phi i64 [ 0, %for.body.lr.ph ], [ %add17, %checked.exit ]
  %request.073 = phi i64 [ 0, %for.body.lr.ph ], [ %inc18, %checked.exit ]
  %mul.i.i = mul i64 %3, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  %cmp477 = icmp slt i64 %add.i.i, 0
  %div.mul7 = select i1 %cmp477, i64 %mul7, i64 %div
  %mul.i.i18 = mul i64 %add.i.i, 6364136223846793005
  %add.i.i19 = add i64 %mul.i.i18, 1442695040888963407
  store i64 %add.i.i19, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i20 = lshr i64 %add.i.i19, 32
  %sext = shl i64 %div.mul7, 32
  %conv.i = ashr exact i64 %sext, 32
  %mul.i21 = mul nsw i64 %conv.i, %shr.i20
  %shr3.i22 = lshr i64 %mul.i21, 32
  %conv4.i23 = trunc nuw i64 %shr3.i22 to i32
  %mul.i.i24 = mul i32 %conv4.i23, -1640531535
  %shr.i.i = lshr i32 %mul.i.i24, 7
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %4 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !15
  %sub.i.i = add i32 %4, 33554431
  %and.i.i = and i32 %shr.i.i, %sub.i.i
  %cmp.not.i.i = icmp ult i32 %and.i.i, %4
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i25

if.then.i.i25:                                    ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body
  %5 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !11
  %idxprom.i = zext nneg i32 %and.i.i to i64
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %5, i64 %idxprom.i
  br label %while.cond.i26

while.cond.i26:                                   ; preds = %land.rhs.i, %checked.exit.i
  %entry1.0.in.i = phi ptr addrspace(1) [ %arrayidx.i, %checked.exit.i ], [ %entry1.0.i, %land.rhs.i ]
  %entry1.0.i = load ptr addrspace(1), ptr addrspace(1) %entry1.0.in.i, align 8, !tbaa !25
  %tobool.not.i = icmp eq ptr addrspace(1) %entry1.0.i, null
  br i1 %tobool.not.i, label %if.then, label %land.rhs.i

land.rhs.i:                                       ; preds = %while.cond.i26
  %key4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %entry1.0.i, i64 32
  %6 = load i32, ptr addrspace(1) %key4.i, align 8, !tbaa !26
  %cmp.not.i = icmp eq i32 %6, %conv4.i23
  br i1 %cmp.not.i, label %get.exit, label %while.cond.i26, !llvm.loop !27

get.exit:                                         ; preds = %land.rhs.i
  %newer.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %entry1.0.i, i64 16
  %7 = load ptr addrspace(1), ptr addrspace(1) %newer.i.i, align 8, !tbaa !21
  %older.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %entry1.0.i, i64 8
  %8 = load ptr addrspace(1), ptr addrspace(1) %older.i.i, align 8, !tbaa !23
  %newer2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 16
  store ptr addrspace(1) %7, ptr addrspace(1) %newer2.i.i, align 8, !tbaa !21
  %older5.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  store ptr addrspace(1) %8, ptr addrspace(1) %older5.i.i, align 8, !tbaa !23
  %older.i11.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %9 = load ptr addrspace(1), ptr addrspace(1) %older.i11.i, align 8, !tbaa !23
  store ptr addrspace(1) %9, ptr addrspace(1) %older.i.i, align 8, !tbaa !23
  store ptr addrspace(1) %1, ptr addrspace(1) %newer.i.i, align 8, !tbaa !21
  %newer5.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 16
  store ptr addrspace(1) %entry1.0.i, ptr addrspace(1) %newer5.i.i, align 8, !tbaa !21
  store ptr addrspace(1) %entry1.0.i, ptr addrspace(1) %older.i11.i, align 8, !tbaa !23
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %entry1.0.i, i64 24
  %10 = load ptr addrspace(1), ptr addrspace(1) %value.i, align 8, !tbaa !28
  %tobool.not = icmp eq ptr addrspace(1) %10, null
  br i1 %tobool.not, label %if.then, label %if.end

if.then:                                          ; preds = %while.cond.i26, %get.exit
  %inc = add i64 %misses.075, 1
  %rem.i = srem i32 %conv4.i23, 7681
  %cmp.i.i27 = icmp slt i32 %rem.i, -128
  br i1 %cmp.i.i27, label %if.then.i.i36, label %new_bytes.exit.i

if.then.i.i36:                                    ; preds = %if.then
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i:                                 ; preds = %if.then
  %add.i = add nsw i32 %rem.i, 128
  %narrow.i.i = add nsw i32 %rem.i, 143
  %11 = and i32 %narrow.i.i, 2147483640
  %and.i.i28 = zext nneg i32 %11 to i64
  %call.i.i29 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i28) #3
  store i32 %add.i, ptr addrspace(1) %call.i.i29, align 4, !tbaa !2
  %cmp9.not.i = icmp eq i32 %rem.i, -128
  br i1 %cmp9.not.i, label %load.exit, label %for.body.lr.ph.i

for.body.lr.ph.i:                                 ; preds = %new_bytes.exit.i
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i29, i64 8
  %conv.i30 = trunc i64 %shr3.i22 to i8
  br label %for.body.i

for.body.i:                                       ; preds = %checked.exit.i32, %for.body.lr.ph.i
  %12 = phi i32 [ %add.i, %for.body.lr.ph.i ], [ %13, %checked.exit.i32 ]
  %i.010.i = phi i32 [ 0, %for.body.lr.ph.i ], [ %add4.i, %checked.exit.i32 ]
  %cmp.not.i.i31 = icmp ult i32 %i.010.i, %12
  br i1 %cmp.not.i.i31, label %checked.exit.i32, label %if.then.i8.i

if.then.i8.i:                                     ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i32:                                 ; preds = %for.body.i
  %idxprom.i33 = sext i32 %i.010.i to i64
  %arrayidx.i34 = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom.i33
  store i8 %conv.i30, ptr addrspace(1) %arrayidx.i34, align 1, !tbaa !29
  %add4.i = add i32 %i.010.i, 256
  %13 = load i32, ptr addrspace(1) %call.i.i29, align 4, !tbaa !2
  %cmp.i35 = icmp slt i32 %add4.i, %13
  br i1 %cmp.i35, label %for.body.i, label %load.exit, !llvm.loop !30

load.exit:                                        ; preds = %checked.exit.i32, %new_bytes.exit.i
  %14 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !24
  %15 = load i32, ptr addrspace(1) %capacity4.i, align 4, !tbaa !20
  %cmp.i37 = icmp eq i32 %14, %15
  br i1 %cmp.i37, label %if.then.i, label %if.end.i38

if.then.i:                                        ; preds = %load.exit
  %16 = load ptr addrspace(1), ptr addrspace(1) %ring.i, align 8, !tbaa !19
  %newer.i.i52 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 16
  %17 = load ptr addrspace(1), ptr addrspace(1) %newer.i.i52, align 8, !tbaa !21
  %newer.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 16
  %18 = load ptr addrspace(1), ptr addrspace(1) %newer.i.i.i, align 8, !tbaa !21
  %older.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 8
  %19 = load ptr addrspace(1), ptr addrspace(1) %older.i.i.i, align 8, !tbaa !23
  %newer2.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 16
  store ptr addrspace(1) %18, ptr addrspace(1) %newer2.i.i.i, align 8, !tbaa !21
  %older5.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  store ptr addrspace(1) %19, ptr addrspace(1) %older5.i.i.i, align 8, !tbaa !23
  %key.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 32
  %20 = load i32, ptr addrspace(1) %key.i.i, align 8, !tbaa !26
  %mul.i.i.i = mul i32 %20, -1640531535
  %shr.i.i.i = lshr i32 %mul.i.i.i, 7
  %21 = load ptr addrspace(1), ptr addrspace(1) %call.i16, align 8, !tbaa !16
  %length.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 8
  %22 = load i32, ptr addrspace(1) %length.i.i.i, align 8, !tbaa !15
  %sub.i.i.i = add i32 %22, 33554431
  %and.i.i.i = and i32 %sub.i.i.i, %shr.i.i.i
  %cmp.not.i.i.i = icmp ult i32 %and.i.i.i, %22
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %if.then.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %if.then.i
  %23 = load ptr addrspace(1), ptr addrspace(1) %21, align 8, !tbaa !11
  %idxprom.i.i = zext nneg i32 %and.i.i.i to i64
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %23, i64 %idxprom.i.i
  %24 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !25
  %cmp.i.i53 = icmp eq ptr addrspace(1) %24, %17
  br i1 %cmp.i.i53, label %checked.exit20.i.i, label %while.cond.i.i

checked.exit20.i.i:                               ; preds = %checked.exit.i.i
  %25 = load ptr addrspace(1), ptr addrspace(1) %17, align 8, !tbaa !31
  store ptr addrspace(1) %25, ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !25
  br label %evict.exit.i

while.cond.i.i:                                   ; preds = %checked.exit.i.i, %while.cond.i.i
  %before.0.i.i = phi ptr addrspace(1) [ %26, %while.cond.i.i ], [ %24, %checked.exit.i.i ]
  %26 = load ptr addrspace(1), ptr addrspace(1) %before.0.i.i, align 8, !tbaa !31
  %cmp11.not.i.i = icmp eq ptr addrspace(1) %26, %17
  br i1 %cmp11.not.i.i, label %while.end.i.i, label %while.cond.i.i, !llvm.loop !32

while.end.i.i:                                    ; preds = %while.cond.i.i
  %27 = load ptr addrspace(1), ptr addrspace(1) %17, align 8, !tbaa !31
  store ptr addrspace(1) %27, ptr addrspace(1) %before.0.i.i, align 8, !tbaa !31
  br label %evict.exit.i

evict.exit.i:                                     ; preds = %while.end.i.i, %checked.exit20.i.i
  %dec.i.i = add i32 %14, -1
  store i32 %dec.i.i, ptr addrspace(1) %size.i, align 8, !tbaa !24
  br label %if.end.i38

if.end.i38:                                       ; preds = %evict.exit.i, %load.exit
  %call.i39 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 4, i64 noundef 8) #3
  %28 = load ptr addrspace(1), ptr addrspace(1) %call.i16, align 8, !tbaa !16
  %length.i.i42 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %29 = load i32, ptr addrspace(1) %length.i.i42, align 8, !tbaa !15
  %sub.i.i43 = add i32 %29, 33554431
  %and.i.i44 = and i32 %sub.i.i43, %shr.i.i
  %key3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i39, i64 32
  store i32 %conv4.i23, ptr addrspace(1) %key3.i, align 8, !tbaa !26
  %value4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i39, i64 24
  store ptr addrspace(1) %call.i.i29, ptr addrspace(1) %value4.i, align 8, !tbaa !28
  %cmp.not.i.i45 = icmp ult i32 %and.i.i44, %29
  br i1 %cmp.not.i.i45, label %put.exit, label %if.then.i.i46

if.then.i.i46:                                    ; preds = %if.end.i38
  tail call void @llvm.trap()
  unreachable

put.exit:                                         ; preds = %if.end.i38
  %.pre = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %30 = load ptr addrspace(1), ptr addrspace(1) %28, align 8, !tbaa !11
  %idxprom.i47 = zext nneg i32 %and.i.i44 to i64
  %arrayidx.i48 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %30, i64 %idxprom.i47
  %31 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i48, align 8, !tbaa !25
  store ptr addrspace(1) %31, ptr addrspace(1) %call.i39, align 8, !tbaa !31
  store ptr addrspace(1) %call.i39, ptr addrspace(1) %arrayidx.i48, align 8, !tbaa !25
  %32 = load ptr addrspace(1), ptr addrspace(1) %ring.i, align 8, !tbaa !19
  %older.i.i49 = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 8
  %33 = load ptr addrspace(1), ptr addrspace(1) %older.i.i49, align 8, !tbaa !23
  %older2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i39, i64 8
  store ptr addrspace(1) %33, ptr addrspace(1) %older2.i.i, align 8, !tbaa !23
  %newer.i20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i39, i64 16
  store ptr addrspace(1) %32, ptr addrspace(1) %newer.i20.i, align 8, !tbaa !21
  %newer5.i.i50 = getelementptr inbounds nuw i8, ptr addrspace(1) %33, i64 16
  store ptr addrspace(1) %call.i39, ptr addrspace(1) %newer5.i.i50, align 8, !tbaa !21
  store ptr addrspace(1) %call.i39, ptr addrspace(1) %older.i.i49, align 8, !tbaa !23
  %34 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !24
  %inc.i = add i32 %34, 1
  store i32 %inc.i, ptr addrspace(1) %size.i, align 8, !tbaa !24
  %.pre81 = load ptr addrspace(1), ptr addrspace(1) %call.i16, align 8, !tbaa !16
  br label %if.end

if.end:                                           ; preds = %put.exit, %get.exit
  %35 = phi ptr addrspace(1) [ %1, %get.exit ], [ %32, %put.exit ]
  %36 = phi ptr addrspace(1) [ %2, %get.exit ], [ %.pre81, %put.exit ]
  %37 = phi i64 [ %add.i.i19, %get.exit ], [ %.pre, %put.exit ]
  %misses.1 = phi i64 [ %misses.075, %get.exit ], [ %inc, %put.exit ]
  %value.0 = phi ptr addrspace(1) [ %10, %get.exit ], [ %call.i.i29, %put.exit ]
  %38 = load i32, ptr addrspace(1) %value.0, align 4, !tbaa !2
  %cmp.not.i54.not = icmp eq i32 %38, 0
  br i1 %cmp.not.i54.not, label %if.then.i55, label %checked.exit

if.then.i55:                                      ; preds = %if.end
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %if.end
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %value.0, i64 8
  %mul12 = mul i64 %digest.074, 31
  %39 = load i8, ptr addrspace(1) %elements, align 1, !tbaa !29
  %conv14 = sext i8 %39 to i64
  %conv16 = sext i32 %38 to i64
  %add = add i64 %mul12, %conv16
  %add17 = add i64 %add, %conv14
  %inc18 = add nuw nsw i64 %request.073, 1
  %exitcond.not = icmp eq i64 %inc18, %mul
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !33
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { nobuiltin nounwind "no-builtins" }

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
!17 = !{!"", !14, i64 0, !18, i64 8, !3, i64 16, !3, i64 20}
!18 = !{!"p1 _ZTS5Entry", !14, i64 0}
!19 = !{!17, !18, i64 8}
!20 = !{!17, !3, i64 20}
!21 = !{!22, !18, i64 16}
!22 = !{!"Entry", !18, i64 0, !18, i64 8, !18, i64 16, !14, i64 24, !3, i64 32}
!23 = !{!22, !18, i64 8}
!24 = !{!17, !3, i64 16}
!25 = !{!14, !14, i64 0}
!26 = !{!22, !3, i64 32}
!27 = distinct !{!27, !10}
!28 = !{!22, !14, i64 24}
!29 = !{!4, !4, i64 0}
!30 = distinct !{!30, !10}
!31 = !{!22, !18, i64 0}
!32 = distinct !{!32, !10}
!33 = distinct !{!33, !10}
