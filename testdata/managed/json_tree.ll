; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.VisitorClass = type { ptr, ptr, ptr, ptr, ptr, ptr }
%struct.ValueClass = type { ptr }

@Census_class = internal constant %struct.VisitorClass { ptr @census_null, ptr @census_flag, ptr @census_number, ptr @census_text, ptr @census_array, ptr @census_record }, align 8
@Printer_class = internal constant %struct.VisitorClass { ptr @printer_null, ptr @printer_flag, ptr @printer_number, ptr @printer_text, ptr @printer_array, ptr @printer_record }, align 8
@.str = private unnamed_addr constant [5 x i8] c"null\00", align 1
@.str.1 = private unnamed_addr constant [5 x i8] c"true\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"false\00", align 1
@.str.3 = private unnamed_addr constant [3 x i8] c", \00", align 1
@.str.4 = private unnamed_addr constant [3 x i8] c": \00", align 1
@Null_class = internal constant %struct.ValueClass { ptr @null_accept }, align 8
@Flag_class = internal constant %struct.ValueClass { ptr @flag_accept }, align 8
@Number_class = internal constant %struct.ValueClass { ptr @number_accept }, align 8
@Text_class = internal constant %struct.ValueClass { ptr @text_accept }, align 8
@Array_class = internal constant %struct.ValueClass { ptr @array_accept }, align 8
@Record_class = internal constant %struct.ValueClass { ptr @record_accept }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #7
  store i64 11, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 40) #7
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 8
  store ptr @Census_class, ptr addrspace(1) %class, align 8, !tbaa !9
  %cmp33 = icmp sgt i64 %n, 0
  br i1 %cmp33, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond.cleanup20, %entry
  %digest.0.lcssa = phi i64 [ 0, %entry ], [ %digest.1.lcssa, %for.cond.cleanup20 ]
  %nulls = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 16
  %0 = load i64, ptr addrspace(1) %nulls, align 8, !tbaa !13
  tail call void @print_i64(i64 noundef %0) #7
  %truths = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 24
  %1 = load i64, ptr addrspace(1) %truths, align 8, !tbaa !16
  tail call void @print_i64(i64 noundef %1) #7
  %sum = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 32
  %2 = load i64, ptr addrspace(1) %sum, align 8, !tbaa !17
  tail call void @print_i64(i64 noundef %2) #7
  %letters = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 40
  %3 = load i64, ptr addrspace(1) %letters, align 8, !tbaa !18
  tail call void @print_i64(i64 noundef %3) #7
  tail call void @print_i64(i64 noundef %digest.0.lcssa) #7
  ret void

for.body:                                         ; preds = %entry, %for.cond.cleanup20
  %digest.035 = phi i64 [ %digest.1.lcssa, %for.cond.cleanup20 ], [ 0, %entry ]
  %document.034 = phi i64 [ %inc29, %for.cond.cleanup20 ], [ 0, %entry ]
  %call.i21 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store i32 16, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i21, align 8, !tbaa !19
  tail call fastcc void @write_value(ptr addrspace(1) noundef %call.i21, ptr addrspace(1) noundef %call.i, i32 noundef 0) #8
  %call3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %4 = load ptr addrspace(1), ptr addrspace(1) %call.i21, align 8, !tbaa !19
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i21, i64 8
  %5 = load i32, ptr addrspace(1) %length, align 8, !tbaa !21
  %cmp.i.i = icmp slt i32 %5, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_bytes.exit.i

if.then.i.i:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i:                                 ; preds = %for.body
  %narrow.i.i = add nuw i32 %5, 15
  %6 = and i32 %narrow.i.i, -8
  %and.i.i = zext i32 %6 to i64
  %call.i.i22 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #7
  store i32 %5, ptr addrspace(1) %call.i.i22, align 4, !tbaa !2
  %7 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %spec.select.i = tail call i32 @llvm.smin.i32(i32 %5, i32 %7)
  %cmp217.i = icmp sgt i32 %spec.select.i, 0
  br i1 %cmp217.i, label %for.body.lr.ph.i, label %copy_range.exit

for.body.lr.ph.i:                                 ; preds = %new_bytes.exit.i
  %elements5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i22, i64 8
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %wide.trip.count.i = zext nneg i32 %spec.select.i to i64
  br label %for.body.i

for.body.i:                                       ; preds = %checked.exit16.i, %for.body.lr.ph.i
  %indvars.iv.i = phi i64 [ 0, %for.body.lr.ph.i ], [ %indvars.iv.next.i, %checked.exit16.i ]
  %8 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %9 = trunc nsw i64 %indvars.iv.i to i32
  %cmp.not.i.i = icmp ugt i32 %8, %9
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i13.i

if.then.i13.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %10 = load i32, ptr addrspace(1) %call.i.i22, align 4, !tbaa !2
  %cmp.not.i14.i = icmp ugt i32 %10, %9
  br i1 %cmp.not.i14.i, label %checked.exit16.i, label %if.then.i15.i

if.then.i15.i:                                    ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit16.i:                                 ; preds = %checked.exit.i
  %arrayidx.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  %11 = load i8, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !22
  %sext = shl i64 %indvars.iv.i, 32
  %idxprom9.i = ashr exact i64 %sext, 32
  %arrayidx10.i = getelementptr inbounds i8, ptr addrspace(1) %elements5.i, i64 %idxprom9.i
  store i8 %11, ptr addrspace(1) %arrayidx10.i, align 1, !tbaa !22
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count.i
  br i1 %exitcond.not.i, label %copy_range.exit, label %for.body.i, !llvm.loop !23

copy_range.exit:                                  ; preds = %checked.exit16.i, %new_bytes.exit.i
  store ptr addrspace(1) %call.i.i22, ptr addrspace(1) %call3, align 8, !tbaa !19
  %call6 = tail call fastcc ptr addrspace(1) @parse(ptr addrspace(1) noundef %call3) #8
  %class7 = getelementptr inbounds nuw i8, ptr addrspace(1) %call6, i64 16
  %12 = load ptr, ptr addrspace(1) %class7, align 8, !tbaa !25
  %13 = load ptr, ptr %12, align 8, !tbaa !28
  tail call void %13(ptr addrspace(1) noundef %call6, ptr addrspace(1) noundef %call1) #7
  %call9 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %class10 = getelementptr inbounds nuw i8, ptr addrspace(1) %call9, i64 8
  store ptr @Printer_class, ptr addrspace(1) %class10, align 8, !tbaa !9
  %call.i23 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %call.i.i24 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 24) #7
  store i32 16, ptr addrspace(1) %call.i.i24, align 4, !tbaa !2
  store ptr addrspace(1) %call.i.i24, ptr addrspace(1) %call.i23, align 8, !tbaa !19
  store ptr addrspace(1) %call.i23, ptr addrspace(1) %call9, align 8, !tbaa !30
  %14 = load ptr, ptr addrspace(1) %class7, align 8, !tbaa !25
  %15 = load ptr, ptr %14, align 8, !tbaa !28
  tail call void %15(ptr addrspace(1) noundef %call6, ptr addrspace(1) noundef %call9) #7
  %16 = load ptr addrspace(1), ptr addrspace(1) %call9, align 8, !tbaa !30
  %length18 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %17 = load i32, ptr addrspace(1) %length18, align 8, !tbaa !21
  %cmp1930 = icmp sgt i32 %17, 0
  br i1 %cmp1930, label %for.body21.lr.ph, label %for.cond.cleanup20

for.body21.lr.ph:                                 ; preds = %copy_range.exit
  %18 = load ptr addrspace(1), ptr addrspace(1) %16, align 8, !tbaa !19
  %19 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %20 = zext nneg i32 %17 to i64
  %21 = add nsw i32 %17, -1
  %.not.not = icmp ugt i32 %19, %21
  br i1 %.not.not, label %for.body21.preheader, label %if.then.i

for.body21.preheader:                             ; preds = %for.body21.lr.ph
  %xtraiter = and i64 %20, 3
  %22 = icmp ult i32 %17, 4
  br i1 %22, label %for.body21.epil.preheader, label %for.body21.preheader.new

for.body21.preheader.new:                         ; preds = %for.body21.preheader
  %unroll_iter = and i64 %20, 2147483644
  br label %for.body21

for.cond.cleanup20.loopexit.unr-lcssa:            ; preds = %for.body21
  %lcmp.mod.not = icmp eq i64 %xtraiter, 0
  br i1 %lcmp.mod.not, label %for.cond.cleanup20, label %for.body21.epil.preheader

for.body21.epil.preheader:                        ; preds = %for.cond.cleanup20.loopexit.unr-lcssa, %for.body21.preheader
  %indvars.iv.epil.init = phi i64 [ 0, %for.body21.preheader ], [ %indvars.iv.next.3, %for.cond.cleanup20.loopexit.unr-lcssa ]
  %digest.131.epil.init = phi i64 [ %digest.035, %for.body21.preheader ], [ %add.3, %for.cond.cleanup20.loopexit.unr-lcssa ]
  %lcmp.mod42 = icmp ne i64 %xtraiter, 0
  tail call void @llvm.assume(i1 %lcmp.mod42)
  br label %for.body21.epil

for.body21.epil:                                  ; preds = %for.body21.epil, %for.body21.epil.preheader
  %indvars.iv.epil = phi i64 [ %indvars.iv.next.epil, %for.body21.epil ], [ %indvars.iv.epil.init, %for.body21.epil.preheader ]
  %digest.131.epil = phi i64 [ %add.epil, %for.body21.epil ], [ %digest.131.epil.init, %for.body21.epil.preheader ]
  %epil.iter = phi i64 [ %epil.iter.next, %for.body21.epil ], [ 0, %for.body21.epil.preheader ]
  %mul.epil = mul i64 %digest.131.epil, 31
  %arrayidx.epil = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv.epil
  %23 = load i8, ptr addrspace(1) %arrayidx.epil, align 1, !tbaa !22
  %conv.epil = sext i8 %23 to i64
  %add.epil = add i64 %mul.epil, %conv.epil
  %indvars.iv.next.epil = add nuw nsw i64 %indvars.iv.epil, 1
  %epil.iter.next = add i64 %epil.iter, 1
  %epil.iter.cmp.not = icmp eq i64 %epil.iter.next, %xtraiter
  br i1 %epil.iter.cmp.not, label %for.cond.cleanup20, label %for.body21.epil, !llvm.loop !32

for.cond.cleanup20:                               ; preds = %for.cond.cleanup20.loopexit.unr-lcssa, %for.body21.epil, %copy_range.exit
  %digest.1.lcssa = phi i64 [ %digest.035, %copy_range.exit ], [ %add.3, %for.cond.cleanup20.loopexit.unr-lcssa ], [ %add.epil, %for.body21.epil ]
  %inc29 = add nuw nsw i64 %document.034, 1
  %exitcond38.not = icmp eq i64 %inc29, %n
  br i1 %exitcond38.not, label %for.cond.cleanup, label %for.body, !llvm.loop !34

for.body21:                                       ; preds = %for.body21, %for.body21.preheader.new
  %indvars.iv = phi i64 [ 0, %for.body21.preheader.new ], [ %indvars.iv.next.3, %for.body21 ]
  %digest.131 = phi i64 [ %digest.035, %for.body21.preheader.new ], [ %add.3, %for.body21 ]
  %niter = phi i64 [ 0, %for.body21.preheader.new ], [ %niter.next.3, %for.body21 ]
  %mul = mul i64 %digest.131, 31
  %arrayidx = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv
  %24 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !22
  %conv = sext i8 %24 to i64
  %add = add i64 %mul, %conv
  %mul.1 = mul i64 %add, 31
  %25 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 1
  %26 = load i8, ptr addrspace(1) %arrayidx.1, align 1, !tbaa !22
  %conv.1 = sext i8 %26 to i64
  %add.1 = add i64 %mul.1, %conv.1
  %mul.2 = mul i64 %add.1, 31
  %27 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 2
  %28 = load i8, ptr addrspace(1) %arrayidx.2, align 1, !tbaa !22
  %conv.2 = sext i8 %28 to i64
  %add.2 = add i64 %mul.2, %conv.2
  %mul.3 = mul i64 %add.2, 31
  %29 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 3
  %30 = load i8, ptr addrspace(1) %arrayidx.3, align 1, !tbaa !22
  %conv.3 = sext i8 %30 to i64
  %add.3 = add i64 %mul.3, %conv.3
  %indvars.iv.next.3 = add nuw nsw i64 %indvars.iv, 4
  %niter.next.3 = add i64 %niter, 4
  %niter.ncmp.3 = icmp eq i64 %niter.next.3, %unroll_iter
  br i1 %niter.ncmp.3, label %for.cond.cleanup20.loopexit.unr-lcssa, label %for.body21, !llvm.loop !35

if.then.i:                                        ; preds = %for.body21.lr.ph
  tail call void @llvm.trap()
  unreachable
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc void @write_value(ptr addrspace(1) noundef captures(none) %out, ptr addrspace(1) noundef captures(none) %random, i32 noundef %depth) unnamed_addr #0 gc "statepoint-example" {
entry:
  %cmp = icmp slt i32 %depth, 2
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %0 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i = mul i64 %0, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i = mul nuw nsw i64 %shr.i, 3
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw nsw i64 %shr3.i to i32
  %add = or disjoint i32 %conv4.i, 8
  br label %cond.end

cond.false:                                       ; preds = %entry
  %cmp1 = icmp samesign ult i32 %depth, 5
  %cond = select i1 %cmp1, i64 11, i64 8
  %1 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i27 = mul i64 %1, 6364136223846793005
  %add.i.i28 = add i64 %mul.i.i27, 1442695040888963407
  %shr.i29 = lshr i64 %add.i.i28, 32
  %mul.i30 = mul nuw nsw i64 %shr.i29, %cond
  %shr3.i31 = lshr i64 %mul.i30, 32
  %conv4.i32 = trunc nuw nsw i64 %shr3.i31 to i32
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %2 = phi i64 [ %add.i.i, %cond.true ], [ %add.i.i28, %cond.false ]
  %cond3 = phi i32 [ %add, %cond.true ], [ %conv4.i32, %cond.false ]
  store i64 %2, ptr addrspace(1) %random, align 8, !tbaa !6
  switch i32 %cond3, label %if.else9 [
    i32 0, label %if.then
    i32 1, label %if.then6
  ]

if.then:                                          ; preds = %cond.end
  tail call fastcc void @put_word(ptr addrspace(1) noundef %out, ptr noundef nonnull @.str) #8
  br label %if.end39

if.then6:                                         ; preds = %cond.end
  %mul.i.i33 = mul i64 %2, 6364136223846793005
  %add.i.i34 = add i64 %mul.i.i33, 1442695040888963407
  store i64 %add.i.i34, ptr addrspace(1) %random, align 8, !tbaa !6
  %tobool.not = icmp sgt i64 %add.i.i34, -1
  %cond8 = select i1 %tobool.not, ptr @.str.2, ptr @.str.1
  tail call fastcc void @put_word(ptr addrspace(1) noundef %out, ptr noundef nonnull %cond8) #8
  br label %if.end39

if.else9:                                         ; preds = %cond.end
  %cmp10 = icmp samesign ult i32 %cond3, 5
  br i1 %cmp10, label %if.then11, label %if.else13

if.then11:                                        ; preds = %if.else9
  %mul.i.i39 = mul i64 %2, 6364136223846793005
  %add.i.i40 = add i64 %mul.i.i39, 1442695040888963407
  store i64 %add.i.i40, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i41 = lshr i64 %add.i.i40, 32
  %mul.i42 = mul nuw nsw i64 %shr.i41, 100000
  %shr3.i43 = lshr i64 %mul.i42, 32
  %sub = add nsw i64 %shr3.i43, -20000
  tail call fastcc void @put_number(ptr addrspace(1) noundef %out, i64 noundef %sub) #8
  br label %if.end39

if.else13:                                        ; preds = %if.else9
  %cmp14 = icmp samesign ult i32 %cond3, 8
  br i1 %cmp14, label %if.then16, label %if.else17

if.then16:                                        ; preds = %if.else13
  tail call fastcc void @write_string(ptr addrspace(1) noundef %out, ptr addrspace(1) noundef %random) #8
  br label %if.end39

if.else17:                                        ; preds = %if.else13
  %cmp18.not = icmp eq i32 %cond3, 8
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %out, i64 8
  %3 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %4 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !19
  %5 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %cmp.i = icmp eq i32 %3, %5
  br i1 %cmp.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %if.else17
  %mul.i46 = shl i32 %3, 1
  %cmp.i.i.i = icmp slt i32 %mul.i46, 0
  br i1 %cmp.i.i.i, label %if.then.i.i.i, label %new_bytes.exit.i.i

if.then.i.i.i:                                    ; preds = %if.then.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i:                               ; preds = %if.then.i
  %narrow.i.i.i = add nuw i32 %mul.i46, 15
  %6 = and i32 %narrow.i.i.i, -8
  %and.i.i.i = zext i32 %6 to i64
  %call.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i) #7
  store i32 %mul.i46, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %7 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %spec.select.i.i = tail call i32 @llvm.smin.i32(i32 %mul.i46, i32 %7)
  %cmp217.i.i = icmp sgt i32 %spec.select.i.i, 0
  br i1 %cmp217.i.i, label %for.body.lr.ph.i.i, label %copy_range.exit.i

for.body.lr.ph.i.i:                               ; preds = %new_bytes.exit.i.i
  %elements5.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  %elements.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %wide.trip.count.i.i = zext nneg i32 %spec.select.i.i to i64
  br label %for.body.i.i

for.body.i.i:                                     ; preds = %checked.exit16.i.i, %for.body.lr.ph.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.lr.ph.i.i ], [ %indvars.iv.next.i.i, %checked.exit16.i.i ]
  %8 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %9 = trunc nsw i64 %indvars.iv.i.i to i32
  %cmp.not.i.i.i = icmp ugt i32 %8, %9
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i13.i.i

if.then.i13.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i.i
  %10 = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %cmp.not.i14.i.i = icmp ugt i32 %10, %9
  br i1 %cmp.not.i14.i.i, label %checked.exit16.i.i, label %if.then.i15.i.i

if.then.i15.i.i:                                  ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i:                               ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.i.i
  %11 = load i8, ptr addrspace(1) %arrayidx.i.i, align 1, !tbaa !22
  %sext.i = shl i64 %indvars.iv.i.i, 32
  %idxprom9.i.i = ashr exact i64 %sext.i, 32
  %arrayidx10.i.i = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i, i64 %idxprom9.i.i
  store i8 %11, ptr addrspace(1) %arrayidx10.i.i, align 1, !tbaa !22
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count.i.i
  br i1 %exitcond.not.i.i, label %copy_range.exit.loopexit.i, label %for.body.i.i, !llvm.loop !23

copy_range.exit.loopexit.i:                       ; preds = %checked.exit16.i.i
  %.pre9.pre.i = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  br label %copy_range.exit.i

copy_range.exit.i:                                ; preds = %copy_range.exit.loopexit.i, %new_bytes.exit.i.i
  %.pre9.i = phi i32 [ %.pre9.pre.i, %copy_range.exit.loopexit.i ], [ %mul.i46, %new_bytes.exit.i.i ]
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %out, align 8, !tbaa !19
  %.pre.i = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  br label %if.end.i

if.end.i:                                         ; preds = %copy_range.exit.i, %if.else17
  %12 = phi i32 [ %.pre9.i, %copy_range.exit.i ], [ %5, %if.else17 ]
  %13 = phi i32 [ %.pre.i, %copy_range.exit.i ], [ %3, %if.else17 ]
  %14 = phi ptr addrspace(1) [ %call.i.i.i, %copy_range.exit.i ], [ %4, %if.else17 ]
  %cmp.not.i.i = icmp ult i32 %13, %12
  br i1 %cmp.not.i.i, label %if.end.peel, label %if.then.i.i

if.then.i.i:                                      ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

if.end.peel:                                      ; preds = %if.end.i
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 8
  %conv.i45 = select i1 %cmp18.not, i8 91, i8 123
  %idxprom.i = sext i32 %13 to i64
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom.i
  store i8 %conv.i45, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !22
  %15 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %inc.i = add i32 %15, 1
  store i32 %inc.i, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %16 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i47 = mul i64 %16, 6364136223846793005
  %add.i.i48 = add i64 %mul.i.i47, 1442695040888963407
  store i64 %add.i.i48, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i49 = lshr i64 %add.i.i48, 32
  %mul.i50 = mul nuw nsw i64 %shr.i49, 7
  %shr3.i51 = lshr i64 %mul.i50, 32
  %conv4.i52 = trunc nuw nsw i64 %shr3.i51 to i32
  %add32 = add i32 %depth, 1
  br i1 %cmp18.not, label %if.end31.peel, label %if.then30.peel

if.then30.peel:                                   ; preds = %if.end.peel
  tail call fastcc void @write_string(ptr addrspace(1) noundef %out, ptr addrspace(1) noundef %random) #8
  tail call fastcc void @put_word(ptr addrspace(1) noundef %out, ptr noundef nonnull @.str.4) #8
  br label %if.end31.peel

if.end31.peel:                                    ; preds = %if.then30.peel, %if.end.peel
  tail call fastcc void @write_value(ptr addrspace(1) noundef %out, ptr addrspace(1) noundef %random, i32 noundef %add32) #8
  %exitcond.peel.not = icmp eq i64 %shr3.i51, 0
  br i1 %exitcond.peel.not, label %for.cond.cleanup, label %if.end

for.cond.cleanup:                                 ; preds = %if.end31, %if.end31.peel
  %17 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %18 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !19
  %19 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %cmp.i54 = icmp eq i32 %17, %19
  br i1 %cmp.i54, label %if.then.i63, label %if.end.i55

if.then.i63:                                      ; preds = %for.cond.cleanup
  %mul.i64 = shl i32 %17, 1
  %cmp.i.i.i65 = icmp slt i32 %mul.i64, 0
  br i1 %cmp.i.i.i65, label %if.then.i.i.i95, label %new_bytes.exit.i.i66

if.then.i.i.i95:                                  ; preds = %if.then.i63
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i66:                             ; preds = %if.then.i63
  %narrow.i.i.i67 = add nuw i32 %mul.i64, 15
  %20 = and i32 %narrow.i.i.i67, -8
  %and.i.i.i68 = zext i32 %20 to i64
  %call.i.i.i69 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i68) #7
  store i32 %mul.i64, ptr addrspace(1) %call.i.i.i69, align 4, !tbaa !2
  %21 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %spec.select.i.i70 = tail call i32 @llvm.smin.i32(i32 %mul.i64, i32 %21)
  %cmp217.i.i71 = icmp sgt i32 %spec.select.i.i70, 0
  br i1 %cmp217.i.i71, label %for.body.lr.ph.i.i75, label %copy_range.exit.i72

for.body.lr.ph.i.i75:                             ; preds = %new_bytes.exit.i.i66
  %elements5.i.i76 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i69, i64 8
  %elements.i.i77 = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %wide.trip.count.i.i78 = zext nneg i32 %spec.select.i.i70 to i64
  br label %for.body.i.i79

for.body.i.i79:                                   ; preds = %checked.exit16.i.i86, %for.body.lr.ph.i.i75
  %indvars.iv.i.i80 = phi i64 [ 0, %for.body.lr.ph.i.i75 ], [ %indvars.iv.next.i.i91, %checked.exit16.i.i86 ]
  %22 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %23 = trunc nsw i64 %indvars.iv.i.i80 to i32
  %cmp.not.i.i.i81 = icmp ugt i32 %22, %23
  br i1 %cmp.not.i.i.i81, label %checked.exit.i.i83, label %if.then.i13.i.i82

if.then.i13.i.i82:                                ; preds = %for.body.i.i79
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i83:                               ; preds = %for.body.i.i79
  %24 = load i32, ptr addrspace(1) %call.i.i.i69, align 4, !tbaa !2
  %cmp.not.i14.i.i84 = icmp ugt i32 %24, %23
  br i1 %cmp.not.i14.i.i84, label %checked.exit16.i.i86, label %if.then.i15.i.i85

if.then.i15.i.i85:                                ; preds = %checked.exit.i.i83
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i86:                             ; preds = %checked.exit.i.i83
  %arrayidx.i.i87 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i77, i64 %indvars.iv.i.i80
  %25 = load i8, ptr addrspace(1) %arrayidx.i.i87, align 1, !tbaa !22
  %sext.i88 = shl i64 %indvars.iv.i.i80, 32
  %idxprom9.i.i89 = ashr exact i64 %sext.i88, 32
  %arrayidx10.i.i90 = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i76, i64 %idxprom9.i.i89
  store i8 %25, ptr addrspace(1) %arrayidx10.i.i90, align 1, !tbaa !22
  %indvars.iv.next.i.i91 = add nuw nsw i64 %indvars.iv.i.i80, 1
  %exitcond.not.i.i92 = icmp eq i64 %indvars.iv.next.i.i91, %wide.trip.count.i.i78
  br i1 %exitcond.not.i.i92, label %copy_range.exit.loopexit.i93, label %for.body.i.i79, !llvm.loop !23

copy_range.exit.loopexit.i93:                     ; preds = %checked.exit16.i.i86
  %.pre9.pre.i94 = load i32, ptr addrspace(1) %call.i.i.i69, align 4, !tbaa !2
  br label %copy_range.exit.i72

copy_range.exit.i72:                              ; preds = %copy_range.exit.loopexit.i93, %new_bytes.exit.i.i66
  %.pre9.i73 = phi i32 [ %.pre9.pre.i94, %copy_range.exit.loopexit.i93 ], [ %mul.i64, %new_bytes.exit.i.i66 ]
  store ptr addrspace(1) %call.i.i.i69, ptr addrspace(1) %out, align 8, !tbaa !19
  %.pre.i74 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  br label %if.end.i55

if.end.i55:                                       ; preds = %copy_range.exit.i72, %for.cond.cleanup
  %26 = phi i32 [ %.pre9.i73, %copy_range.exit.i72 ], [ %19, %for.cond.cleanup ]
  %27 = phi i32 [ %.pre.i74, %copy_range.exit.i72 ], [ %17, %for.cond.cleanup ]
  %28 = phi ptr addrspace(1) [ %call.i.i.i69, %copy_range.exit.i72 ], [ %18, %for.cond.cleanup ]
  %cmp.not.i.i56 = icmp ult i32 %27, %26
  br i1 %cmp.not.i.i56, label %put.exit96, label %if.then.i.i57

if.then.i.i57:                                    ; preds = %if.end.i55
  tail call void @llvm.trap()
  unreachable

put.exit96:                                       ; preds = %if.end.i55
  %elements.i58 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %conv.i59 = select i1 %cmp18.not, i8 93, i8 125
  %idxprom.i60 = sext i32 %27 to i64
  %arrayidx.i61 = getelementptr inbounds i8, ptr addrspace(1) %elements.i58, i64 %idxprom.i60
  store i8 %conv.i59, ptr addrspace(1) %arrayidx.i61, align 1, !tbaa !22
  %29 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %inc.i62 = add i32 %29, 1
  store i32 %inc.i62, ptr addrspace(1) %length.i, align 8, !tbaa !21
  br label %if.end39

if.end:                                           ; preds = %if.end31.peel, %if.end31
  %i.097 = phi i32 [ %inc, %if.end31 ], [ 1, %if.end31.peel ]
  tail call fastcc void @put_word(ptr addrspace(1) noundef %out, ptr noundef nonnull @.str.3) #8
  br i1 %cmp18.not, label %if.end31, label %if.then30

if.then30:                                        ; preds = %if.end
  tail call fastcc void @write_string(ptr addrspace(1) noundef %out, ptr addrspace(1) noundef %random) #8
  tail call fastcc void @put_word(ptr addrspace(1) noundef %out, ptr noundef nonnull @.str.4) #8
  br label %if.end31

if.end31:                                         ; preds = %if.then30, %if.end
  tail call fastcc void @write_value(ptr addrspace(1) noundef %out, ptr addrspace(1) noundef %random, i32 noundef %add32) #8
  %inc = add nuw nsw i32 %i.097, 1
  %exitcond.not = icmp eq i32 %i.097, %conv4.i52
  br i1 %exitcond.not, label %for.cond.cleanup, label %if.end, !llvm.loop !36

if.end39:                                         ; preds = %if.then6, %if.then16, %put.exit96, %if.then11, %if.then
  ret void
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @parse(ptr addrspace(1) noundef %in) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call fastcc ptr addrspace(1) @next_token(ptr addrspace(1) noundef %in) #8
  %kind = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  %0 = load i32, ptr addrspace(1) %kind, align 8, !tbaa !38
  switch i32 %0, label %sw.epilog [
    i32 110, label %sw.bb
    i32 116, label %sw.bb2
    i32 102, label %sw.bb2
    i32 48, label %sw.bb8
    i32 34, label %sw.bb15
    i32 91, label %sw.bb21
    i32 123, label %sw.bb30
  ]

sw.bb:                                            ; preds = %entry
  %call1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 16
  store ptr @Null_class, ptr addrspace(1) %class, align 8, !tbaa !25
  br label %cleanup

sw.bb2:                                           ; preds = %entry, %entry
  %call4 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  %class5 = getelementptr inbounds nuw i8, ptr addrspace(1) %call4, i64 16
  store ptr @Flag_class, ptr addrspace(1) %class5, align 8, !tbaa !25
  %1 = load i32, ptr addrspace(1) %kind, align 8, !tbaa !38
  %cmp = icmp eq i32 %1, 116
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %call4, i64 24
  %storedv = zext i1 %cmp to i8
  store i8 %storedv, ptr addrspace(1) %value, align 8, !tbaa !40
  br label %cleanup

sw.bb8:                                           ; preds = %entry
  %call10 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #7
  %class11 = getelementptr inbounds nuw i8, ptr addrspace(1) %call10, i64 16
  store ptr @Number_class, ptr addrspace(1) %class11, align 8, !tbaa !25
  %number13 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  %2 = load i64, ptr addrspace(1) %number13, align 8, !tbaa !44
  %value14 = getelementptr inbounds nuw i8, ptr addrspace(1) %call10, i64 24
  store i64 %2, ptr addrspace(1) %value14, align 8, !tbaa !45
  br label %cleanup

sw.bb15:                                          ; preds = %entry
  %call17 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  %class18 = getelementptr inbounds nuw i8, ptr addrspace(1) %call17, i64 16
  store ptr @Text_class, ptr addrspace(1) %class18, align 8, !tbaa !25
  %3 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !47
  store ptr addrspace(1) %3, ptr addrspace(1) %call17, align 8, !tbaa !48
  br label %cleanup

sw.bb21:                                          ; preds = %entry
  %call23 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  %class24 = getelementptr inbounds nuw i8, ptr addrspace(1) %call23, i64 16
  store ptr @Array_class, ptr addrspace(1) %class24, align 8, !tbaa !25
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call23, align 8, !tbaa !48
  br label %do.body

do.body:                                          ; preds = %list_add.exit, %sw.bb21
  %4 = load ptr addrspace(1), ptr addrspace(1) %call23, align 8, !tbaa !48
  %call28 = tail call fastcc ptr addrspace(1) @parse(ptr addrspace(1) noundef %in) #8
  %5 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !19
  %tobool.not.i = icmp eq ptr addrspace(1) %5, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %do.body
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %6 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !21
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %7 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !50
  %cmp.i = icmp eq i32 %6, %7
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %6, 2
  %add.i = add i32 %div.i, %6
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %do.body
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %do.body ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #7
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !53
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !50
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %8 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !21
  %cmp729.i = icmp sgt i32 %8, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %8 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %4, align 8, !tbaa !19
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %9 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !19
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %10 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !50
  %11 = zext i32 %10 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %11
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
  %12 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !53
  %13 = load ptr addrspace(1), ptr addrspace(1) %9, align 8, !tbaa !53
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %13, i64 %indvars.iv.i
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !54
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %12, i64 %indvars.iv.i
  store ptr addrspace(1) %14, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !54
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !55

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %15 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %7, %lor.lhs.false.i ]
  %16 = phi i32 [ %8, %for.cond.cleanup.i ], [ %6, %lor.lhs.false.i ]
  %17 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %5, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %16, %15
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %18 = load ptr addrspace(1), ptr addrspace(1) %17, align 8, !tbaa !53
  %idxprom24.i = sext i32 %16 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %18, i64 %idxprom24.i
  store ptr addrspace(1) %call28, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !54
  %inc27.i = add nuw i32 %16, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !21
  %call.i27 = tail call fastcc ptr addrspace(1) @next_token(ptr addrspace(1) noundef %in) #8
  %kind1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i27, i64 16
  %19 = load i32, ptr addrspace(1) %kind1.i, align 8, !tbaa !38
  switch i32 %19, label %if.then.i [
    i32 44, label %do.body
    i32 93, label %cleanup
  ]

if.then.i:                                        ; preds = %list_add.exit
  tail call void @llvm.trap()
  unreachable

sw.bb30:                                          ; preds = %entry
  %call32 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #7
  %class33 = getelementptr inbounds nuw i8, ptr addrspace(1) %call32, i64 16
  store ptr @Record_class, ptr addrspace(1) %class33, align 8, !tbaa !25
  %call.i29 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i29, ptr addrspace(1) %call32, align 8, !tbaa !56
  %call.i30 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  %values = getelementptr inbounds nuw i8, ptr addrspace(1) %call32, i64 8
  store ptr addrspace(1) %call.i30, ptr addrspace(1) %values, align 8, !tbaa !58
  br label %do.body37

do.body37:                                        ; preds = %list_add.exit115, %sw.bb30
  %call38 = tail call fastcc ptr addrspace(1) @parse(ptr addrspace(1) noundef %in) #8
  %20 = load ptr addrspace(1), ptr addrspace(1) %call32, align 8, !tbaa !56
  %tobool.not = icmp eq ptr addrspace(1) %call38, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %do.body37
  %class40 = getelementptr inbounds nuw i8, ptr addrspace(1) %call38, i64 16
  %21 = load ptr, ptr addrspace(1) %class40, align 8, !tbaa !25
  %cmp41.not = icmp eq ptr %21, @Text_class
  br i1 %cmp41.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %do.body37
  %22 = load ptr addrspace(1), ptr addrspace(1) %20, align 8, !tbaa !19
  %tobool.not.i31 = icmp eq ptr addrspace(1) %22, null
  br i1 %tobool.not.i31, label %new_refs.exit.i47, label %lor.lhs.false.i32

lor.lhs.false.i32:                                ; preds = %if.end
  %size.i33 = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 8
  %23 = load i32, ptr addrspace(1) %size.i33, align 8, !tbaa !21
  %length.i34 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %24 = load i32, ptr addrspace(1) %length.i34, align 8, !tbaa !50
  %cmp.i35 = icmp eq i32 %23, %24
  br i1 %cmp.i35, label %cond.end.i43, label %if.end.i36

cond.end.i43:                                     ; preds = %lor.lhs.false.i32
  %div.i44 = sdiv i32 %23, 2
  %add.i45 = add i32 %div.i44, %23
  %cmp.i.i46 = icmp slt i32 %add.i45, 0
  br i1 %cmp.i.i46, label %if.then.i.i71, label %new_refs.exit.i47

if.then.i.i71:                                    ; preds = %cond.end.i43
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i47:                                ; preds = %cond.end.i43, %if.end
  %cond28.i48 = phi i32 [ %add.i45, %cond.end.i43 ], [ 10, %if.end ]
  %conv.i.i49 = zext nneg i32 %cond28.i48 to i64
  %call.i.i50 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i49, i64 noundef 0) #7
  %call1.i.i51 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i50, ptr addrspace(1) %call1.i.i51, align 8, !tbaa !53
  %length3.i.i52 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i51, i64 8
  store i32 %cond28.i48, ptr addrspace(1) %length3.i.i52, align 8, !tbaa !50
  %size6.i53 = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 8
  %25 = load i32, ptr addrspace(1) %size6.i53, align 8, !tbaa !21
  %cmp729.i54 = icmp sgt i32 %25, 0
  br i1 %cmp729.i54, label %for.body.preheader.i56, label %for.cond.cleanup.i55

for.body.preheader.i56:                           ; preds = %new_refs.exit.i47
  %wide.trip.count32.i57 = zext nneg i32 %25 to i64
  br label %for.body.i58

for.cond.cleanup.i55:                             ; preds = %checked.exit22.i65, %new_refs.exit.i47
  store ptr addrspace(1) %call1.i.i51, ptr addrspace(1) %20, align 8, !tbaa !19
  br label %if.end.i36

for.body.i58:                                     ; preds = %checked.exit22.i65, %for.body.preheader.i56
  %indvars.iv.i59 = phi i64 [ 0, %for.body.preheader.i56 ], [ %indvars.iv.next.i68, %checked.exit22.i65 ]
  %26 = load ptr addrspace(1), ptr addrspace(1) %20, align 8, !tbaa !19
  %length10.i60 = getelementptr inbounds nuw i8, ptr addrspace(1) %26, i64 8
  %27 = load i32, ptr addrspace(1) %length10.i60, align 8, !tbaa !50
  %28 = zext i32 %27 to i64
  %cmp.not.i.i61 = icmp samesign ult i64 %indvars.iv.i59, %28
  br i1 %cmp.not.i.i61, label %checked.exit.i63, label %if.then.i19.i62

if.then.i19.i62:                                  ; preds = %for.body.i58
  tail call void @llvm.trap()
  unreachable

checked.exit.i63:                                 ; preds = %for.body.i58
  %exitcond.not.i64 = icmp eq i64 %indvars.iv.i59, %conv.i.i49
  br i1 %exitcond.not.i64, label %if.then.i21.i70, label %checked.exit22.i65

if.then.i21.i70:                                  ; preds = %checked.exit.i63
  tail call void @llvm.trap()
  unreachable

checked.exit22.i65:                               ; preds = %checked.exit.i63
  %29 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i51, align 8, !tbaa !53
  %30 = load ptr addrspace(1), ptr addrspace(1) %26, align 8, !tbaa !53
  %arrayidx.i66 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %30, i64 %indvars.iv.i59
  %31 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i66, align 8, !tbaa !54
  %arrayidx16.i67 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %29, i64 %indvars.iv.i59
  store ptr addrspace(1) %31, ptr addrspace(1) %arrayidx16.i67, align 8, !tbaa !54
  %indvars.iv.next.i68 = add nuw nsw i64 %indvars.iv.i59, 1
  %exitcond33.not.i69 = icmp eq i64 %indvars.iv.next.i68, %wide.trip.count32.i57
  br i1 %exitcond33.not.i69, label %for.cond.cleanup.i55, label %for.body.i58, !llvm.loop !55

if.end.i36:                                       ; preds = %for.cond.cleanup.i55, %lor.lhs.false.i32
  %32 = phi i32 [ %cond28.i48, %for.cond.cleanup.i55 ], [ %24, %lor.lhs.false.i32 ]
  %33 = phi i32 [ %25, %for.cond.cleanup.i55 ], [ %23, %lor.lhs.false.i32 ]
  %34 = phi ptr addrspace(1) [ %call1.i.i51, %for.cond.cleanup.i55 ], [ %22, %lor.lhs.false.i32 ]
  %cmp.not.i23.i37 = icmp ult i32 %33, %32
  br i1 %cmp.not.i23.i37, label %list_add.exit72, label %if.then.i24.i38

if.then.i24.i38:                                  ; preds = %if.end.i36
  tail call void @llvm.trap()
  unreachable

list_add.exit72:                                  ; preds = %if.end.i36
  %size20.i39 = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 8
  %35 = load ptr addrspace(1), ptr addrspace(1) %34, align 8, !tbaa !53
  %idxprom24.i40 = sext i32 %33 to i64
  %arrayidx25.i41 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %35, i64 %idxprom24.i40
  store ptr addrspace(1) %call38, ptr addrspace(1) %arrayidx25.i41, align 8, !tbaa !54
  %inc27.i42 = add nuw i32 %33, 1
  store i32 %inc27.i42, ptr addrspace(1) %size20.i39, align 8, !tbaa !21
  %call43 = tail call fastcc ptr addrspace(1) @next_token(ptr addrspace(1) noundef %in) #8
  %kind44 = getelementptr inbounds nuw i8, ptr addrspace(1) %call43, i64 16
  %36 = load i32, ptr addrspace(1) %kind44, align 8, !tbaa !38
  %cmp45.not = icmp eq i32 %36, 58
  br i1 %cmp45.not, label %if.end47, label %if.then46

if.then46:                                        ; preds = %list_add.exit72
  tail call void @llvm.trap()
  unreachable

if.end47:                                         ; preds = %list_add.exit72
  %37 = load ptr addrspace(1), ptr addrspace(1) %values, align 8, !tbaa !58
  %call49 = tail call fastcc ptr addrspace(1) @parse(ptr addrspace(1) noundef %in) #8
  %38 = load ptr addrspace(1), ptr addrspace(1) %37, align 8, !tbaa !19
  %tobool.not.i74 = icmp eq ptr addrspace(1) %38, null
  br i1 %tobool.not.i74, label %new_refs.exit.i90, label %lor.lhs.false.i75

lor.lhs.false.i75:                                ; preds = %if.end47
  %size.i76 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 8
  %39 = load i32, ptr addrspace(1) %size.i76, align 8, !tbaa !21
  %length.i77 = getelementptr inbounds nuw i8, ptr addrspace(1) %38, i64 8
  %40 = load i32, ptr addrspace(1) %length.i77, align 8, !tbaa !50
  %cmp.i78 = icmp eq i32 %39, %40
  br i1 %cmp.i78, label %cond.end.i86, label %if.end.i79

cond.end.i86:                                     ; preds = %lor.lhs.false.i75
  %div.i87 = sdiv i32 %39, 2
  %add.i88 = add i32 %div.i87, %39
  %cmp.i.i89 = icmp slt i32 %add.i88, 0
  br i1 %cmp.i.i89, label %if.then.i.i114, label %new_refs.exit.i90

if.then.i.i114:                                   ; preds = %cond.end.i86
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i90:                                ; preds = %cond.end.i86, %if.end47
  %cond28.i91 = phi i32 [ %add.i88, %cond.end.i86 ], [ 10, %if.end47 ]
  %conv.i.i92 = zext nneg i32 %cond28.i91 to i64
  %call.i.i93 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i92, i64 noundef 0) #7
  %call1.i.i94 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #7
  store ptr addrspace(1) %call.i.i93, ptr addrspace(1) %call1.i.i94, align 8, !tbaa !53
  %length3.i.i95 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i94, i64 8
  store i32 %cond28.i91, ptr addrspace(1) %length3.i.i95, align 8, !tbaa !50
  %size6.i96 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 8
  %41 = load i32, ptr addrspace(1) %size6.i96, align 8, !tbaa !21
  %cmp729.i97 = icmp sgt i32 %41, 0
  br i1 %cmp729.i97, label %for.body.preheader.i99, label %for.cond.cleanup.i98

for.body.preheader.i99:                           ; preds = %new_refs.exit.i90
  %wide.trip.count32.i100 = zext nneg i32 %41 to i64
  br label %for.body.i101

for.cond.cleanup.i98:                             ; preds = %checked.exit22.i108, %new_refs.exit.i90
  store ptr addrspace(1) %call1.i.i94, ptr addrspace(1) %37, align 8, !tbaa !19
  br label %if.end.i79

for.body.i101:                                    ; preds = %checked.exit22.i108, %for.body.preheader.i99
  %indvars.iv.i102 = phi i64 [ 0, %for.body.preheader.i99 ], [ %indvars.iv.next.i111, %checked.exit22.i108 ]
  %42 = load ptr addrspace(1), ptr addrspace(1) %37, align 8, !tbaa !19
  %length10.i103 = getelementptr inbounds nuw i8, ptr addrspace(1) %42, i64 8
  %43 = load i32, ptr addrspace(1) %length10.i103, align 8, !tbaa !50
  %44 = zext i32 %43 to i64
  %cmp.not.i.i104 = icmp samesign ult i64 %indvars.iv.i102, %44
  br i1 %cmp.not.i.i104, label %checked.exit.i106, label %if.then.i19.i105

if.then.i19.i105:                                 ; preds = %for.body.i101
  tail call void @llvm.trap()
  unreachable

checked.exit.i106:                                ; preds = %for.body.i101
  %exitcond.not.i107 = icmp eq i64 %indvars.iv.i102, %conv.i.i92
  br i1 %exitcond.not.i107, label %if.then.i21.i113, label %checked.exit22.i108

if.then.i21.i113:                                 ; preds = %checked.exit.i106
  tail call void @llvm.trap()
  unreachable

checked.exit22.i108:                              ; preds = %checked.exit.i106
  %45 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i94, align 8, !tbaa !53
  %46 = load ptr addrspace(1), ptr addrspace(1) %42, align 8, !tbaa !53
  %arrayidx.i109 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %46, i64 %indvars.iv.i102
  %47 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i109, align 8, !tbaa !54
  %arrayidx16.i110 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %45, i64 %indvars.iv.i102
  store ptr addrspace(1) %47, ptr addrspace(1) %arrayidx16.i110, align 8, !tbaa !54
  %indvars.iv.next.i111 = add nuw nsw i64 %indvars.iv.i102, 1
  %exitcond33.not.i112 = icmp eq i64 %indvars.iv.next.i111, %wide.trip.count32.i100
  br i1 %exitcond33.not.i112, label %for.cond.cleanup.i98, label %for.body.i101, !llvm.loop !55

if.end.i79:                                       ; preds = %for.cond.cleanup.i98, %lor.lhs.false.i75
  %48 = phi i32 [ %cond28.i91, %for.cond.cleanup.i98 ], [ %40, %lor.lhs.false.i75 ]
  %49 = phi i32 [ %41, %for.cond.cleanup.i98 ], [ %39, %lor.lhs.false.i75 ]
  %50 = phi ptr addrspace(1) [ %call1.i.i94, %for.cond.cleanup.i98 ], [ %38, %lor.lhs.false.i75 ]
  %cmp.not.i23.i80 = icmp ult i32 %49, %48
  br i1 %cmp.not.i23.i80, label %list_add.exit115, label %if.then.i24.i81

if.then.i24.i81:                                  ; preds = %if.end.i79
  tail call void @llvm.trap()
  unreachable

list_add.exit115:                                 ; preds = %if.end.i79
  %size20.i82 = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 8
  %51 = load ptr addrspace(1), ptr addrspace(1) %50, align 8, !tbaa !53
  %idxprom24.i83 = sext i32 %49 to i64
  %arrayidx25.i84 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %51, i64 %idxprom24.i83
  store ptr addrspace(1) %call49, ptr addrspace(1) %arrayidx25.i84, align 8, !tbaa !54
  %inc27.i85 = add nuw i32 %49, 1
  store i32 %inc27.i85, ptr addrspace(1) %size20.i82, align 8, !tbaa !21
  %call.i116 = tail call fastcc ptr addrspace(1) @next_token(ptr addrspace(1) noundef %in) #8
  %kind1.i117 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i116, i64 16
  %52 = load i32, ptr addrspace(1) %kind1.i117, align 8, !tbaa !38
  switch i32 %52, label %if.then.i121 [
    i32 44, label %do.body37
    i32 125, label %cleanup
  ]

if.then.i121:                                     ; preds = %list_add.exit115
  tail call void @llvm.trap()
  unreachable

sw.epilog:                                        ; preds = %entry
  tail call void @llvm.trap()
  unreachable

cleanup:                                          ; preds = %list_add.exit115, %list_add.exit, %sw.bb15, %sw.bb8, %sw.bb2, %sw.bb
  %retval.0 = phi ptr addrspace(1) [ %call1, %sw.bb ], [ %call4, %sw.bb2 ], [ %call10, %sw.bb8 ], [ %call17, %sw.bb15 ], [ %call23, %list_add.exit ], [ %call32, %list_add.exit115 ]
  ret ptr addrspace(1) %retval.0
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define internal void @census_null(ptr addrspace(1) noundef captures(none) %self) #2 gc "statepoint-example" {
entry:
  %nulls = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load i64, ptr addrspace(1) %nulls, align 8, !tbaa !13
  %inc = add i64 %0, 1
  store i64 %inc, ptr addrspace(1) %nulls, align 8, !tbaa !13
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define internal void @census_flag(ptr addrspace(1) noundef captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %flag) #2 gc "statepoint-example" {
entry:
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %flag, i64 24
  %0 = load i8, ptr addrspace(1) %value, align 8, !tbaa !40, !range !59, !noundef !60
  %loadedv = zext nneg i8 %0 to i64
  %truths = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %1 = load i64, ptr addrspace(1) %truths, align 8, !tbaa !16
  %add = add i64 %1, %loadedv
  store i64 %add, ptr addrspace(1) %truths, align 8, !tbaa !16
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define internal void @census_number(ptr addrspace(1) noundef captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %number) #2 gc "statepoint-example" {
entry:
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %number, i64 24
  %0 = load i64, ptr addrspace(1) %value, align 8, !tbaa !45
  %sum = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 32
  %1 = load i64, ptr addrspace(1) %sum, align 8, !tbaa !17
  %add = add i64 %1, %0
  store i64 %add, ptr addrspace(1) %sum, align 8, !tbaa !17
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal void @census_text(ptr addrspace(1) noundef captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %text) #3 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %text, align 8, !tbaa !48
  %1 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %conv = sext i32 %1 to i64
  %letters = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 40
  %2 = load i64, ptr addrspace(1) %letters, align 8, !tbaa !18
  %add = add i64 %2, %conv
  store i64 %add, ptr addrspace(1) %letters, align 8, !tbaa !18
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @census_array(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef readonly captures(none) %array) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %array, align 8, !tbaa !48
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !21
  %cmp5.i = icmp sgt i32 %1, 0
  br i1 %cmp5.i, label %for.body.i, label %census_all.exit

for.body.i:                                       ; preds = %entry, %list_get.exit.i
  %indvars.iv.i = phi i64 [ %indvars.iv.next.i, %list_get.exit.i ], [ 0, %entry ]
  %2 = phi i32 [ %11, %list_get.exit.i ], [ %1, %entry ]
  %3 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !19
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !53
  %5 = zext i32 %2 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv.i, %5
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %6 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !50
  %7 = zext i32 %6 to i64
  %cmp.not.i3.i.i = icmp samesign ult i64 %indvars.iv.i, %7
  br i1 %cmp.not.i3.i.i, label %list_get.exit.i, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %4, i64 %indvars.iv.i
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !54
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 16
  %9 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !25
  %10 = load ptr, ptr %9, align 8, !tbaa !28
  tail call void %10(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %self) #7
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %11 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !21
  %12 = sext i32 %11 to i64
  %cmp.i = icmp slt i64 %indvars.iv.next.i, %12
  br i1 %cmp.i, label %for.body.i, label %census_all.exit, !llvm.loop !61

census_all.exit:                                  ; preds = %list_get.exit.i, %entry
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @census_record(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef readonly captures(none) %record) #0 gc "statepoint-example" {
entry:
  %values = getelementptr inbounds nuw i8, ptr addrspace(1) %record, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %values, align 8, !tbaa !58
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !21
  %cmp5.i = icmp sgt i32 %1, 0
  br i1 %cmp5.i, label %for.body.i, label %census_all.exit

for.body.i:                                       ; preds = %entry, %list_get.exit.i
  %indvars.iv.i = phi i64 [ %indvars.iv.next.i, %list_get.exit.i ], [ 0, %entry ]
  %2 = phi i32 [ %11, %list_get.exit.i ], [ %1, %entry ]
  %3 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !19
  %4 = load ptr addrspace(1), ptr addrspace(1) %3, align 8, !tbaa !53
  %5 = zext i32 %2 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv.i, %5
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %6 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !50
  %7 = zext i32 %6 to i64
  %cmp.not.i3.i.i = icmp samesign ult i64 %indvars.iv.i, %7
  br i1 %cmp.not.i3.i.i, label %list_get.exit.i, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %4, i64 %indvars.iv.i
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !54
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 16
  %9 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !25
  %10 = load ptr, ptr %9, align 8, !tbaa !28
  tail call void %10(ptr addrspace(1) noundef %8, ptr addrspace(1) noundef %self) #7
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %11 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !21
  %12 = sext i32 %11 to i64
  %cmp.i = icmp slt i64 %indvars.iv.next.i, %12
  br i1 %cmp.i, label %for.body.i, label %census_all.exit, !llvm.loop !61

census_all.exit:                                  ; preds = %list_get.exit.i, %entry
  ret void
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #4

; Function Attrs: nounwind uwtable
define internal fastcc void @put_word(ptr addrspace(1) noundef captures(none) %out, ptr noundef readonly captures(none) %word) unnamed_addr #0 gc "statepoint-example" {
entry:
  %0 = load i8, ptr %word, align 1, !tbaa !22
  %tobool.not3 = icmp eq i8 %0, 0
  br i1 %tobool.not3, label %for.end, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %out, i64 8
  %.pre = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  br label %for.body

for.body:                                         ; preds = %for.body.lr.ph, %put.exit
  %1 = phi i32 [ %.pre, %for.body.lr.ph ], [ %inc.i, %put.exit ]
  %2 = phi i8 [ %0, %for.body.lr.ph ], [ %15, %put.exit ]
  %word.addr.04 = phi ptr [ %word, %for.body.lr.ph ], [ %incdec.ptr, %put.exit ]
  %3 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !19
  %4 = load i32, ptr addrspace(1) %3, align 4, !tbaa !2
  %cmp.i = icmp eq i32 %1, %4
  br i1 %cmp.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %for.body
  %mul.i = shl i32 %1, 1
  %cmp.i.i.i = icmp slt i32 %mul.i, 0
  br i1 %cmp.i.i.i, label %if.then.i.i.i, label %new_bytes.exit.i.i

if.then.i.i.i:                                    ; preds = %if.then.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i:                               ; preds = %if.then.i
  %narrow.i.i.i = add nuw i32 %mul.i, 15
  %5 = and i32 %narrow.i.i.i, -8
  %and.i.i.i = zext i32 %5 to i64
  %call.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i) #7
  store i32 %mul.i, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %6 = load i32, ptr addrspace(1) %3, align 4, !tbaa !2
  %spec.select.i.i = tail call i32 @llvm.smin.i32(i32 %mul.i, i32 %6)
  %cmp217.i.i = icmp sgt i32 %spec.select.i.i, 0
  br i1 %cmp217.i.i, label %for.body.lr.ph.i.i, label %copy_range.exit.i

for.body.lr.ph.i.i:                               ; preds = %new_bytes.exit.i.i
  %elements5.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  %elements.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %wide.trip.count.i.i = zext nneg i32 %spec.select.i.i to i64
  br label %for.body.i.i

for.body.i.i:                                     ; preds = %checked.exit16.i.i, %for.body.lr.ph.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.lr.ph.i.i ], [ %indvars.iv.next.i.i, %checked.exit16.i.i ]
  %7 = load i32, ptr addrspace(1) %3, align 4, !tbaa !2
  %8 = trunc nsw i64 %indvars.iv.i.i to i32
  %cmp.not.i.i.i = icmp ugt i32 %7, %8
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i13.i.i

if.then.i13.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i.i
  %9 = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %cmp.not.i14.i.i = icmp ugt i32 %9, %8
  br i1 %cmp.not.i14.i.i, label %checked.exit16.i.i, label %if.then.i15.i.i

if.then.i15.i.i:                                  ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i:                               ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.i.i
  %10 = load i8, ptr addrspace(1) %arrayidx.i.i, align 1, !tbaa !22
  %sext.i = shl i64 %indvars.iv.i.i, 32
  %idxprom9.i.i = ashr exact i64 %sext.i, 32
  %arrayidx10.i.i = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i, i64 %idxprom9.i.i
  store i8 %10, ptr addrspace(1) %arrayidx10.i.i, align 1, !tbaa !22
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count.i.i
  br i1 %exitcond.not.i.i, label %copy_range.exit.loopexit.i, label %for.body.i.i, !llvm.loop !23

copy_range.exit.loopexit.i:                       ; preds = %checked.exit16.i.i
  %.pre9.pre.i = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  br label %copy_range.exit.i

copy_range.exit.i:                                ; preds = %copy_range.exit.loopexit.i, %new_bytes.exit.i.i
  %.pre9.i = phi i32 [ %.pre9.pre.i, %copy_range.exit.loopexit.i ], [ %mul.i, %new_bytes.exit.i.i ]
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %out, align 8, !tbaa !19
  %.pre.i = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  br label %if.end.i

if.end.i:                                         ; preds = %copy_range.exit.i, %for.body
  %11 = phi i32 [ %.pre9.i, %copy_range.exit.i ], [ %4, %for.body ]
  %12 = phi i32 [ %.pre.i, %copy_range.exit.i ], [ %1, %for.body ]
  %13 = phi ptr addrspace(1) [ %call.i.i.i, %copy_range.exit.i ], [ %3, %for.body ]
  %cmp.not.i.i = icmp ult i32 %12, %11
  br i1 %cmp.not.i.i, label %put.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

put.exit:                                         ; preds = %if.end.i
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 8
  %idxprom.i = sext i32 %12 to i64
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom.i
  store i8 %2, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !22
  %14 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %inc.i = add i32 %14, 1
  store i32 %inc.i, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %word.addr.04, i64 1
  %15 = load i8, ptr %incdec.ptr, align 1, !tbaa !22
  %tobool.not = icmp eq i8 %15, 0
  br i1 %tobool.not, label %for.end, label %for.body, !llvm.loop !62

for.end:                                          ; preds = %put.exit, %entry
  ret void
}

; Function Attrs: nounwind uwtable
define internal fastcc void @put_number(ptr addrspace(1) noundef captures(none) %out, i64 noundef %value) unnamed_addr #0 gc "statepoint-example" {
entry:
  %cmp = icmp slt i64 %value, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %out, i64 8
  %0 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %1 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !19
  %2 = load i32, ptr addrspace(1) %1, align 4, !tbaa !2
  %cmp.i = icmp eq i32 %0, %2
  br i1 %cmp.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %if.then
  %mul.i = shl i32 %0, 1
  %cmp.i.i.i = icmp slt i32 %mul.i, 0
  br i1 %cmp.i.i.i, label %if.then.i.i.i, label %new_bytes.exit.i.i

if.then.i.i.i:                                    ; preds = %if.then.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i:                               ; preds = %if.then.i
  %narrow.i.i.i = add nuw i32 %mul.i, 15
  %3 = and i32 %narrow.i.i.i, -8
  %and.i.i.i = zext i32 %3 to i64
  %call.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i) #7
  store i32 %mul.i, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %4 = load i32, ptr addrspace(1) %1, align 4, !tbaa !2
  %spec.select.i.i = tail call i32 @llvm.smin.i32(i32 %mul.i, i32 %4)
  %cmp217.i.i = icmp sgt i32 %spec.select.i.i, 0
  br i1 %cmp217.i.i, label %for.body.lr.ph.i.i, label %copy_range.exit.i

for.body.lr.ph.i.i:                               ; preds = %new_bytes.exit.i.i
  %elements5.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  %elements.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %wide.trip.count.i.i = zext nneg i32 %spec.select.i.i to i64
  br label %for.body.i.i

for.body.i.i:                                     ; preds = %checked.exit16.i.i, %for.body.lr.ph.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.lr.ph.i.i ], [ %indvars.iv.next.i.i, %checked.exit16.i.i ]
  %5 = load i32, ptr addrspace(1) %1, align 4, !tbaa !2
  %6 = trunc nsw i64 %indvars.iv.i.i to i32
  %cmp.not.i.i.i = icmp ugt i32 %5, %6
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i13.i.i

if.then.i13.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i.i
  %7 = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %cmp.not.i14.i.i = icmp ugt i32 %7, %6
  br i1 %cmp.not.i14.i.i, label %checked.exit16.i.i, label %if.then.i15.i.i

if.then.i15.i.i:                                  ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i:                               ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.i.i
  %8 = load i8, ptr addrspace(1) %arrayidx.i.i, align 1, !tbaa !22
  %sext.i = shl i64 %indvars.iv.i.i, 32
  %idxprom9.i.i = ashr exact i64 %sext.i, 32
  %arrayidx10.i.i = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i, i64 %idxprom9.i.i
  store i8 %8, ptr addrspace(1) %arrayidx10.i.i, align 1, !tbaa !22
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count.i.i
  br i1 %exitcond.not.i.i, label %copy_range.exit.loopexit.i, label %for.body.i.i, !llvm.loop !23

copy_range.exit.loopexit.i:                       ; preds = %checked.exit16.i.i
  %.pre9.pre.i = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  br label %copy_range.exit.i

copy_range.exit.i:                                ; preds = %copy_range.exit.loopexit.i, %new_bytes.exit.i.i
  %.pre9.i = phi i32 [ %.pre9.pre.i, %copy_range.exit.loopexit.i ], [ %mul.i, %new_bytes.exit.i.i ]
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %out, align 8, !tbaa !19
  %.pre.i = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  br label %if.end.i

if.end.i:                                         ; preds = %copy_range.exit.i, %if.then
  %9 = phi i32 [ %.pre9.i, %copy_range.exit.i ], [ %2, %if.then ]
  %10 = phi i32 [ %.pre.i, %copy_range.exit.i ], [ %0, %if.then ]
  %11 = phi ptr addrspace(1) [ %call.i.i.i, %copy_range.exit.i ], [ %1, %if.then ]
  %cmp.not.i.i = icmp ult i32 %10, %9
  br i1 %cmp.not.i.i, label %put.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

put.exit:                                         ; preds = %if.end.i
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 8
  %idxprom.i = sext i32 %10 to i64
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom.i
  store i8 45, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !22
  %12 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %inc.i = add i32 %12, 1
  store i32 %inc.i, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %sub = sub i64 0, %value
  br label %if.end

if.end:                                           ; preds = %put.exit, %entry
  %value.addr.0 = phi i64 [ %sub, %put.exit ], [ %value, %entry ]
  %cmp1 = icmp sgt i64 %value.addr.0, 9
  br i1 %cmp1, label %if.then2, label %if.end3

if.then2:                                         ; preds = %if.end
  %div = udiv i64 %value.addr.0, 10
  tail call fastcc void @put_number(ptr addrspace(1) noundef %out, i64 noundef %div) #8
  br label %if.end3

if.end3:                                          ; preds = %if.then2, %if.end
  %length.i7 = getelementptr inbounds nuw i8, ptr addrspace(1) %out, i64 8
  %13 = load i32, ptr addrspace(1) %length.i7, align 8, !tbaa !21
  %14 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !19
  %15 = load i32, ptr addrspace(1) %14, align 4, !tbaa !2
  %cmp.i8 = icmp eq i32 %13, %15
  br i1 %cmp.i8, label %if.then.i16, label %if.end.i9

if.then.i16:                                      ; preds = %if.end3
  %mul.i17 = shl i32 %13, 1
  %cmp.i.i.i18 = icmp slt i32 %mul.i17, 0
  br i1 %cmp.i.i.i18, label %if.then.i.i.i48, label %new_bytes.exit.i.i19

if.then.i.i.i48:                                  ; preds = %if.then.i16
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i19:                             ; preds = %if.then.i16
  %narrow.i.i.i20 = add nuw i32 %mul.i17, 15
  %16 = and i32 %narrow.i.i.i20, -8
  %and.i.i.i21 = zext i32 %16 to i64
  %call.i.i.i22 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i21) #7
  store i32 %mul.i17, ptr addrspace(1) %call.i.i.i22, align 4, !tbaa !2
  %17 = load i32, ptr addrspace(1) %14, align 4, !tbaa !2
  %spec.select.i.i23 = tail call i32 @llvm.smin.i32(i32 %mul.i17, i32 %17)
  %cmp217.i.i24 = icmp sgt i32 %spec.select.i.i23, 0
  br i1 %cmp217.i.i24, label %for.body.lr.ph.i.i28, label %copy_range.exit.i25

for.body.lr.ph.i.i28:                             ; preds = %new_bytes.exit.i.i19
  %elements5.i.i29 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i22, i64 8
  %elements.i.i30 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 8
  %wide.trip.count.i.i31 = zext nneg i32 %spec.select.i.i23 to i64
  br label %for.body.i.i32

for.body.i.i32:                                   ; preds = %checked.exit16.i.i39, %for.body.lr.ph.i.i28
  %indvars.iv.i.i33 = phi i64 [ 0, %for.body.lr.ph.i.i28 ], [ %indvars.iv.next.i.i44, %checked.exit16.i.i39 ]
  %18 = load i32, ptr addrspace(1) %14, align 4, !tbaa !2
  %19 = trunc nsw i64 %indvars.iv.i.i33 to i32
  %cmp.not.i.i.i34 = icmp ugt i32 %18, %19
  br i1 %cmp.not.i.i.i34, label %checked.exit.i.i36, label %if.then.i13.i.i35

if.then.i13.i.i35:                                ; preds = %for.body.i.i32
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i36:                               ; preds = %for.body.i.i32
  %20 = load i32, ptr addrspace(1) %call.i.i.i22, align 4, !tbaa !2
  %cmp.not.i14.i.i37 = icmp ugt i32 %20, %19
  br i1 %cmp.not.i14.i.i37, label %checked.exit16.i.i39, label %if.then.i15.i.i38

if.then.i15.i.i38:                                ; preds = %checked.exit.i.i36
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i39:                             ; preds = %checked.exit.i.i36
  %arrayidx.i.i40 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i30, i64 %indvars.iv.i.i33
  %21 = load i8, ptr addrspace(1) %arrayidx.i.i40, align 1, !tbaa !22
  %sext.i41 = shl i64 %indvars.iv.i.i33, 32
  %idxprom9.i.i42 = ashr exact i64 %sext.i41, 32
  %arrayidx10.i.i43 = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i29, i64 %idxprom9.i.i42
  store i8 %21, ptr addrspace(1) %arrayidx10.i.i43, align 1, !tbaa !22
  %indvars.iv.next.i.i44 = add nuw nsw i64 %indvars.iv.i.i33, 1
  %exitcond.not.i.i45 = icmp eq i64 %indvars.iv.next.i.i44, %wide.trip.count.i.i31
  br i1 %exitcond.not.i.i45, label %copy_range.exit.loopexit.i46, label %for.body.i.i32, !llvm.loop !23

copy_range.exit.loopexit.i46:                     ; preds = %checked.exit16.i.i39
  %.pre9.pre.i47 = load i32, ptr addrspace(1) %call.i.i.i22, align 4, !tbaa !2
  br label %copy_range.exit.i25

copy_range.exit.i25:                              ; preds = %copy_range.exit.loopexit.i46, %new_bytes.exit.i.i19
  %.pre9.i26 = phi i32 [ %.pre9.pre.i47, %copy_range.exit.loopexit.i46 ], [ %mul.i17, %new_bytes.exit.i.i19 ]
  store ptr addrspace(1) %call.i.i.i22, ptr addrspace(1) %out, align 8, !tbaa !19
  %.pre.i27 = load i32, ptr addrspace(1) %length.i7, align 8, !tbaa !21
  br label %if.end.i9

if.end.i9:                                        ; preds = %copy_range.exit.i25, %if.end3
  %22 = phi i32 [ %.pre9.i26, %copy_range.exit.i25 ], [ %15, %if.end3 ]
  %23 = phi i32 [ %.pre.i27, %copy_range.exit.i25 ], [ %13, %if.end3 ]
  %24 = phi ptr addrspace(1) [ %call.i.i.i22, %copy_range.exit.i25 ], [ %14, %if.end3 ]
  %cmp.not.i.i10 = icmp ult i32 %23, %22
  br i1 %cmp.not.i.i10, label %put.exit49, label %if.then.i.i11

if.then.i.i11:                                    ; preds = %if.end.i9
  tail call void @llvm.trap()
  unreachable

put.exit49:                                       ; preds = %if.end.i9
  %rem = srem i64 %value.addr.0, 10
  %25 = trunc nsw i64 %rem to i8
  %conv = add nsw i8 %25, 48
  %elements.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %idxprom.i13 = sext i32 %23 to i64
  %arrayidx.i14 = getelementptr inbounds i8, ptr addrspace(1) %elements.i12, i64 %idxprom.i13
  store i8 %conv, ptr addrspace(1) %arrayidx.i14, align 1, !tbaa !22
  %26 = load i32, ptr addrspace(1) %length.i7, align 8, !tbaa !21
  %inc.i15 = add i32 %26, 1
  store i32 %inc.i15, ptr addrspace(1) %length.i7, align 8, !tbaa !21
  ret void
}

; Function Attrs: nounwind uwtable
define internal fastcc void @write_string(ptr addrspace(1) noundef captures(none) %out, ptr addrspace(1) noundef captures(none) %random) unnamed_addr #0 gc "statepoint-example" {
entry:
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %out, i64 8
  %0 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %1 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !19
  %2 = load i32, ptr addrspace(1) %1, align 4, !tbaa !2
  %cmp.i = icmp eq i32 %0, %2
  br i1 %cmp.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %entry
  %mul.i = shl i32 %0, 1
  %cmp.i.i.i = icmp slt i32 %mul.i, 0
  br i1 %cmp.i.i.i, label %if.then.i.i.i, label %new_bytes.exit.i.i

if.then.i.i.i:                                    ; preds = %if.then.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i:                               ; preds = %if.then.i
  %narrow.i.i.i = add nuw i32 %mul.i, 15
  %3 = and i32 %narrow.i.i.i, -8
  %and.i.i.i = zext i32 %3 to i64
  %call.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i) #7
  store i32 %mul.i, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %4 = load i32, ptr addrspace(1) %1, align 4, !tbaa !2
  %spec.select.i.i = tail call i32 @llvm.smin.i32(i32 %mul.i, i32 %4)
  %cmp217.i.i = icmp sgt i32 %spec.select.i.i, 0
  br i1 %cmp217.i.i, label %for.body.lr.ph.i.i, label %copy_range.exit.i

for.body.lr.ph.i.i:                               ; preds = %new_bytes.exit.i.i
  %elements5.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  %elements.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %wide.trip.count.i.i = zext nneg i32 %spec.select.i.i to i64
  br label %for.body.i.i

for.body.i.i:                                     ; preds = %checked.exit16.i.i, %for.body.lr.ph.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.lr.ph.i.i ], [ %indvars.iv.next.i.i, %checked.exit16.i.i ]
  %5 = load i32, ptr addrspace(1) %1, align 4, !tbaa !2
  %6 = trunc nsw i64 %indvars.iv.i.i to i32
  %cmp.not.i.i.i = icmp ugt i32 %5, %6
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i13.i.i

if.then.i13.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i.i
  %7 = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %cmp.not.i14.i.i = icmp ugt i32 %7, %6
  br i1 %cmp.not.i14.i.i, label %checked.exit16.i.i, label %if.then.i15.i.i

if.then.i15.i.i:                                  ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i:                               ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.i.i
  %8 = load i8, ptr addrspace(1) %arrayidx.i.i, align 1, !tbaa !22
  %sext.i = shl i64 %indvars.iv.i.i, 32
  %idxprom9.i.i = ashr exact i64 %sext.i, 32
  %arrayidx10.i.i = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i, i64 %idxprom9.i.i
  store i8 %8, ptr addrspace(1) %arrayidx10.i.i, align 1, !tbaa !22
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count.i.i
  br i1 %exitcond.not.i.i, label %copy_range.exit.loopexit.i, label %for.body.i.i, !llvm.loop !23

copy_range.exit.loopexit.i:                       ; preds = %checked.exit16.i.i
  %.pre9.pre.i = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  br label %copy_range.exit.i

copy_range.exit.i:                                ; preds = %copy_range.exit.loopexit.i, %new_bytes.exit.i.i
  %.pre9.i = phi i32 [ %.pre9.pre.i, %copy_range.exit.loopexit.i ], [ %mul.i, %new_bytes.exit.i.i ]
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %out, align 8, !tbaa !19
  %.pre.i = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  br label %if.end.i

if.end.i:                                         ; preds = %copy_range.exit.i, %entry
  %9 = phi i32 [ %.pre9.i, %copy_range.exit.i ], [ %2, %entry ]
  %10 = phi i32 [ %.pre.i, %copy_range.exit.i ], [ %0, %entry ]
  %11 = phi ptr addrspace(1) [ %call.i.i.i, %copy_range.exit.i ], [ %1, %entry ]
  %cmp.not.i.i = icmp ult i32 %10, %9
  br i1 %cmp.not.i.i, label %put.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

put.exit:                                         ; preds = %if.end.i
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 8
  %idxprom.i = sext i32 %10 to i64
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom.i
  store i8 34, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !22
  %12 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %inc.i = add i32 %12, 1
  store i32 %inc.i, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %13 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i = mul i64 %13, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i5 = mul nuw nsw i64 %shr.i, 9
  %shr3.i = lshr i64 %mul.i5, 32
  %conv4.i = trunc nuw nsw i64 %shr3.i to i32
  %add = add nuw nsw i32 %conv4.i, 2
  br label %for.body

for.cond.cleanup:                                 ; preds = %put.exit97
  %14 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !19
  %15 = load i32, ptr addrspace(1) %14, align 4, !tbaa !2
  %cmp.i7 = icmp eq i32 %inc.i63, %15
  br i1 %cmp.i7, label %if.then.i15, label %if.end.i8

if.then.i15:                                      ; preds = %for.cond.cleanup
  %mul.i16 = shl i32 %inc.i63, 1
  %cmp.i.i.i17 = icmp slt i32 %mul.i16, 0
  br i1 %cmp.i.i.i17, label %if.then.i.i.i47, label %new_bytes.exit.i.i18

if.then.i.i.i47:                                  ; preds = %if.then.i15
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i18:                             ; preds = %if.then.i15
  %narrow.i.i.i19 = add nuw i32 %mul.i16, 15
  %16 = and i32 %narrow.i.i.i19, -8
  %and.i.i.i20 = zext i32 %16 to i64
  %call.i.i.i21 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i20) #7
  store i32 %mul.i16, ptr addrspace(1) %call.i.i.i21, align 4, !tbaa !2
  %17 = load i32, ptr addrspace(1) %14, align 4, !tbaa !2
  %spec.select.i.i22 = tail call i32 @llvm.smin.i32(i32 %mul.i16, i32 %17)
  %cmp217.i.i23 = icmp sgt i32 %spec.select.i.i22, 0
  br i1 %cmp217.i.i23, label %for.body.lr.ph.i.i27, label %copy_range.exit.i24

for.body.lr.ph.i.i27:                             ; preds = %new_bytes.exit.i.i18
  %elements5.i.i28 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i21, i64 8
  %elements.i.i29 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 8
  %wide.trip.count.i.i30 = zext nneg i32 %spec.select.i.i22 to i64
  br label %for.body.i.i31

for.body.i.i31:                                   ; preds = %checked.exit16.i.i38, %for.body.lr.ph.i.i27
  %indvars.iv.i.i32 = phi i64 [ 0, %for.body.lr.ph.i.i27 ], [ %indvars.iv.next.i.i43, %checked.exit16.i.i38 ]
  %18 = load i32, ptr addrspace(1) %14, align 4, !tbaa !2
  %19 = trunc nsw i64 %indvars.iv.i.i32 to i32
  %cmp.not.i.i.i33 = icmp ugt i32 %18, %19
  br i1 %cmp.not.i.i.i33, label %checked.exit.i.i35, label %if.then.i13.i.i34

if.then.i13.i.i34:                                ; preds = %for.body.i.i31
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i35:                               ; preds = %for.body.i.i31
  %20 = load i32, ptr addrspace(1) %call.i.i.i21, align 4, !tbaa !2
  %cmp.not.i14.i.i36 = icmp ugt i32 %20, %19
  br i1 %cmp.not.i14.i.i36, label %checked.exit16.i.i38, label %if.then.i15.i.i37

if.then.i15.i.i37:                                ; preds = %checked.exit.i.i35
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i38:                             ; preds = %checked.exit.i.i35
  %arrayidx.i.i39 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i29, i64 %indvars.iv.i.i32
  %21 = load i8, ptr addrspace(1) %arrayidx.i.i39, align 1, !tbaa !22
  %sext.i40 = shl i64 %indvars.iv.i.i32, 32
  %idxprom9.i.i41 = ashr exact i64 %sext.i40, 32
  %arrayidx10.i.i42 = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i28, i64 %idxprom9.i.i41
  store i8 %21, ptr addrspace(1) %arrayidx10.i.i42, align 1, !tbaa !22
  %indvars.iv.next.i.i43 = add nuw nsw i64 %indvars.iv.i.i32, 1
  %exitcond.not.i.i44 = icmp eq i64 %indvars.iv.next.i.i43, %wide.trip.count.i.i30
  br i1 %exitcond.not.i.i44, label %copy_range.exit.loopexit.i45, label %for.body.i.i31, !llvm.loop !23

copy_range.exit.loopexit.i45:                     ; preds = %checked.exit16.i.i38
  %.pre9.pre.i46 = load i32, ptr addrspace(1) %call.i.i.i21, align 4, !tbaa !2
  br label %copy_range.exit.i24

copy_range.exit.i24:                              ; preds = %copy_range.exit.loopexit.i45, %new_bytes.exit.i.i18
  %.pre9.i25 = phi i32 [ %.pre9.pre.i46, %copy_range.exit.loopexit.i45 ], [ %mul.i16, %new_bytes.exit.i.i18 ]
  store ptr addrspace(1) %call.i.i.i21, ptr addrspace(1) %out, align 8, !tbaa !19
  %.pre.i26 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  br label %if.end.i8

if.end.i8:                                        ; preds = %copy_range.exit.i24, %for.cond.cleanup
  %22 = phi i32 [ %.pre9.i25, %copy_range.exit.i24 ], [ %15, %for.cond.cleanup ]
  %23 = phi i32 [ %.pre.i26, %copy_range.exit.i24 ], [ %inc.i63, %for.cond.cleanup ]
  %24 = phi ptr addrspace(1) [ %call.i.i.i21, %copy_range.exit.i24 ], [ %14, %for.cond.cleanup ]
  %cmp.not.i.i9 = icmp ult i32 %23, %22
  br i1 %cmp.not.i.i9, label %put.exit48, label %if.then.i.i10

if.then.i.i10:                                    ; preds = %if.end.i8
  tail call void @llvm.trap()
  unreachable

put.exit48:                                       ; preds = %if.end.i8
  %elements.i11 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %idxprom.i12 = sext i32 %23 to i64
  %arrayidx.i13 = getelementptr inbounds i8, ptr addrspace(1) %elements.i11, i64 %idxprom.i12
  store i8 34, ptr addrspace(1) %arrayidx.i13, align 1, !tbaa !22
  %25 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %inc.i14 = add i32 %25, 1
  store i32 %inc.i14, ptr addrspace(1) %length.i, align 8, !tbaa !21
  ret void

for.body:                                         ; preds = %put.exit, %put.exit97
  %26 = phi i32 [ %inc.i, %put.exit ], [ %inc.i63, %put.exit97 ]
  %left.098 = phi i32 [ %add, %put.exit ], [ %dec, %put.exit97 ]
  %27 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i49 = mul i64 %27, 6364136223846793005
  %add.i.i50 = add i64 %mul.i.i49, 1442695040888963407
  store i64 %add.i.i50, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i51 = lshr i64 %add.i.i50, 32
  %mul.i52 = mul nuw nsw i64 %shr.i51, 26
  %shr3.i53 = lshr i64 %mul.i52, 32
  %conv4.i54 = trunc nuw nsw i64 %shr3.i53 to i8
  %add2 = add nuw nsw i8 %conv4.i54, 97
  %28 = load ptr addrspace(1), ptr addrspace(1) %out, align 8, !tbaa !19
  %29 = load i32, ptr addrspace(1) %28, align 4, !tbaa !2
  %cmp.i56 = icmp eq i32 %26, %29
  br i1 %cmp.i56, label %if.then.i64, label %if.end.i57

if.then.i64:                                      ; preds = %for.body
  %mul.i65 = shl i32 %26, 1
  %cmp.i.i.i66 = icmp slt i32 %mul.i65, 0
  br i1 %cmp.i.i.i66, label %if.then.i.i.i96, label %new_bytes.exit.i.i67

if.then.i.i.i96:                                  ; preds = %if.then.i64
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i67:                             ; preds = %if.then.i64
  %narrow.i.i.i68 = add nuw i32 %mul.i65, 15
  %30 = and i32 %narrow.i.i.i68, -8
  %and.i.i.i69 = zext i32 %30 to i64
  %call.i.i.i70 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i69) #7
  store i32 %mul.i65, ptr addrspace(1) %call.i.i.i70, align 4, !tbaa !2
  %31 = load i32, ptr addrspace(1) %28, align 4, !tbaa !2
  %spec.select.i.i71 = tail call i32 @llvm.smin.i32(i32 %mul.i65, i32 %31)
  %cmp217.i.i72 = icmp sgt i32 %spec.select.i.i71, 0
  br i1 %cmp217.i.i72, label %for.body.lr.ph.i.i76, label %copy_range.exit.i73

for.body.lr.ph.i.i76:                             ; preds = %new_bytes.exit.i.i67
  %elements5.i.i77 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i70, i64 8
  %elements.i.i78 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %wide.trip.count.i.i79 = zext nneg i32 %spec.select.i.i71 to i64
  br label %for.body.i.i80

for.body.i.i80:                                   ; preds = %checked.exit16.i.i87, %for.body.lr.ph.i.i76
  %indvars.iv.i.i81 = phi i64 [ 0, %for.body.lr.ph.i.i76 ], [ %indvars.iv.next.i.i92, %checked.exit16.i.i87 ]
  %32 = load i32, ptr addrspace(1) %28, align 4, !tbaa !2
  %33 = trunc nsw i64 %indvars.iv.i.i81 to i32
  %cmp.not.i.i.i82 = icmp ugt i32 %32, %33
  br i1 %cmp.not.i.i.i82, label %checked.exit.i.i84, label %if.then.i13.i.i83

if.then.i13.i.i83:                                ; preds = %for.body.i.i80
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i84:                               ; preds = %for.body.i.i80
  %34 = load i32, ptr addrspace(1) %call.i.i.i70, align 4, !tbaa !2
  %cmp.not.i14.i.i85 = icmp ugt i32 %34, %33
  br i1 %cmp.not.i14.i.i85, label %checked.exit16.i.i87, label %if.then.i15.i.i86

if.then.i15.i.i86:                                ; preds = %checked.exit.i.i84
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i87:                             ; preds = %checked.exit.i.i84
  %arrayidx.i.i88 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i78, i64 %indvars.iv.i.i81
  %35 = load i8, ptr addrspace(1) %arrayidx.i.i88, align 1, !tbaa !22
  %sext.i89 = shl i64 %indvars.iv.i.i81, 32
  %idxprom9.i.i90 = ashr exact i64 %sext.i89, 32
  %arrayidx10.i.i91 = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i77, i64 %idxprom9.i.i90
  store i8 %35, ptr addrspace(1) %arrayidx10.i.i91, align 1, !tbaa !22
  %indvars.iv.next.i.i92 = add nuw nsw i64 %indvars.iv.i.i81, 1
  %exitcond.not.i.i93 = icmp eq i64 %indvars.iv.next.i.i92, %wide.trip.count.i.i79
  br i1 %exitcond.not.i.i93, label %copy_range.exit.loopexit.i94, label %for.body.i.i80, !llvm.loop !23

copy_range.exit.loopexit.i94:                     ; preds = %checked.exit16.i.i87
  %.pre9.pre.i95 = load i32, ptr addrspace(1) %call.i.i.i70, align 4, !tbaa !2
  br label %copy_range.exit.i73

copy_range.exit.i73:                              ; preds = %copy_range.exit.loopexit.i94, %new_bytes.exit.i.i67
  %.pre9.i74 = phi i32 [ %.pre9.pre.i95, %copy_range.exit.loopexit.i94 ], [ %mul.i65, %new_bytes.exit.i.i67 ]
  store ptr addrspace(1) %call.i.i.i70, ptr addrspace(1) %out, align 8, !tbaa !19
  %.pre.i75 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  br label %if.end.i57

if.end.i57:                                       ; preds = %copy_range.exit.i73, %for.body
  %36 = phi i32 [ %.pre9.i74, %copy_range.exit.i73 ], [ %29, %for.body ]
  %37 = phi i32 [ %.pre.i75, %copy_range.exit.i73 ], [ %26, %for.body ]
  %38 = phi ptr addrspace(1) [ %call.i.i.i70, %copy_range.exit.i73 ], [ %28, %for.body ]
  %cmp.not.i.i58 = icmp ult i32 %37, %36
  br i1 %cmp.not.i.i58, label %put.exit97, label %if.then.i.i59

if.then.i.i59:                                    ; preds = %if.end.i57
  tail call void @llvm.trap()
  unreachable

put.exit97:                                       ; preds = %if.end.i57
  %elements.i60 = getelementptr inbounds nuw i8, ptr addrspace(1) %38, i64 8
  %idxprom.i61 = sext i32 %37 to i64
  %arrayidx.i62 = getelementptr inbounds i8, ptr addrspace(1) %elements.i60, i64 %idxprom.i61
  store i8 %add2, ptr addrspace(1) %arrayidx.i62, align 1, !tbaa !22
  %39 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %inc.i63 = add i32 %39, 1
  store i32 %inc.i63, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %dec = add nsw i32 %left.098, -1
  %cmp = icmp sgt i32 %left.098, 1
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !63
}

; Function Attrs: nounwind uwtable
define internal fastcc noundef ptr addrspace(1) @next_token(ptr addrspace(1) noundef captures(none) %in) unnamed_addr #0 gc "statepoint-example" {
entry:
  %at.i = getelementptr inbounds nuw i8, ptr addrspace(1) %in, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %in, align 8, !tbaa !19
  %1 = load i32, ptr addrspace(1) %at.i, align 8, !tbaa !21
  %2 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp.i126 = icmp slt i32 %1, %2
  br i1 %cmp.i126, label %cond.true.i.lr.ph, label %lor.lhs.false.thread

cond.true.i.lr.ph:                                ; preds = %entry
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  br label %cond.true.i

lor.lhs.false.thread:                             ; preds = %while.body, %entry
  %.lcssa119 = phi i32 [ %1, %entry ], [ %inc, %while.body ]
  %inc3102 = add i32 %.lcssa119, 1
  store i32 %inc3102, ptr addrspace(1) %at.i, align 8, !tbaa !21
  br label %while.cond44.preheader

cond.true.i:                                      ; preds = %cond.true.i.lr.ph, %while.body
  %3 = phi i32 [ %2, %cond.true.i.lr.ph ], [ %6, %while.body ]
  %4 = phi i32 [ %1, %cond.true.i.lr.ph ], [ %inc, %while.body ]
  %cmp.not.i.i = icmp ult i32 %4, %3
  br i1 %cmp.not.i.i, label %peek.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %cond.true.i
  tail call void @llvm.trap()
  unreachable

peek.exit:                                        ; preds = %cond.true.i
  %idxprom.i = sext i32 %4 to i64
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom.i
  %5 = load i8, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !22
  %cmp = icmp eq i8 %5, 32
  br i1 %cmp, label %while.body, label %peek.exit39

while.body:                                       ; preds = %peek.exit
  %inc = add nuw nsw i32 %4, 1
  store i32 %inc, ptr addrspace(1) %at.i, align 8, !tbaa !21
  %6 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp.i = icmp slt i32 %inc, %6
  br i1 %cmp.i, label %cond.true.i, label %lor.lhs.false.thread, !llvm.loop !64

peek.exit39:                                      ; preds = %peek.exit
  %conv.i38 = sext i8 %5 to i32
  %inc3 = add nuw i32 %4, 1
  store i32 %inc3, ptr addrspace(1) %at.i, align 8, !tbaa !21
  switch i8 %5, label %lor.lhs.false [
    i8 34, label %while.cond5.preheader
    i8 45, label %25
  ]

while.cond5.preheader:                            ; preds = %peek.exit39
  %7 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp.not.i129 = icmp ult i32 %inc3, %7
  br i1 %cmp.not.i129, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %while.body11, %while.cond5.preheader
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %while.cond5.preheader, %while.body11
  %8 = phi i32 [ %inc17, %while.body11 ], [ %inc3, %while.cond5.preheader ]
  %idxprom = sext i32 %8 to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom
  %9 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !22
  %cmp9.not = icmp eq i8 %9, 34
  %inc17 = add nuw i32 %8, 1
  store i32 %inc17, ptr addrspace(1) %at.i, align 8, !tbaa !21
  br i1 %cmp9.not, label %while.end14, label %while.body11

while.body11:                                     ; preds = %checked.exit
  %10 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp.not.i = icmp ult i32 %inc17, %10
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i, !llvm.loop !65

while.end14:                                      ; preds = %checked.exit
  %sub.i = sub i32 %8, %inc3
  %cmp.i.i = icmp slt i32 %sub.i, 0
  br i1 %cmp.i.i, label %if.then.i.i44, label %new_bytes.exit.i

if.then.i.i44:                                    ; preds = %while.end14
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i:                                 ; preds = %while.end14
  %narrow.i.i = add nuw i32 %sub.i, 15
  %11 = and i32 %narrow.i.i, -8
  %and.i.i = zext i32 %11 to i64
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #7
  store i32 %sub.i, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  %12 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %spec.select.i = tail call i32 @llvm.smin.i32(i32 %8, i32 %12)
  %cmp217.i = icmp slt i32 %inc3, %spec.select.i
  br i1 %cmp217.i, label %for.body.lr.ph.i, label %cleanup

for.body.lr.ph.i:                                 ; preds = %new_bytes.exit.i
  %elements5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  %13 = sext i32 %inc3 to i64
  %wide.trip.count.i = sext i32 %spec.select.i to i64
  br label %for.body.i

for.body.i:                                       ; preds = %checked.exit16.i, %for.body.lr.ph.i
  %indvars.iv.i = phi i64 [ %13, %for.body.lr.ph.i ], [ %indvars.iv.next.i, %checked.exit16.i ]
  %14 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %15 = trunc nsw i64 %indvars.iv.i to i32
  %cmp.not.i.i41 = icmp ugt i32 %14, %15
  br i1 %cmp.not.i.i41, label %checked.exit.i42, label %if.then.i13.i

if.then.i13.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i42:                                 ; preds = %for.body.i
  %sub6.i = sub nuw i32 %15, %inc3
  %16 = load i32, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  %cmp.not.i14.i = icmp ult i32 %sub6.i, %16
  br i1 %cmp.not.i14.i, label %checked.exit16.i, label %if.then.i15.i

if.then.i15.i:                                    ; preds = %checked.exit.i42
  tail call void @llvm.trap()
  unreachable

checked.exit16.i:                                 ; preds = %checked.exit.i42
  %arrayidx.i43 = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  %17 = load i8, ptr addrspace(1) %arrayidx.i43, align 1, !tbaa !22
  %idxprom9.i = sext i32 %sub6.i to i64
  %arrayidx10.i = getelementptr inbounds i8, ptr addrspace(1) %elements5.i, i64 %idxprom9.i
  store i8 %17, ptr addrspace(1) %arrayidx10.i, align 1, !tbaa !22
  %indvars.iv.next.i = add nsw i64 %indvars.iv.i, 1
  %exitcond.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count.i
  br i1 %exitcond.not.i, label %cleanup, label %for.body.i, !llvm.loop !23

lor.lhs.false:                                    ; preds = %peek.exit39
  %18 = add nsw i32 %conv.i38, -48
  %19 = icmp ult i32 %18, 10
  br i1 %19, label %if.then24, label %while.cond44.preheader

while.cond44.preheader:                           ; preds = %lor.lhs.false.thread, %lor.lhs.false
  %cond.i30104107154 = phi i32 [ 0, %lor.lhs.false.thread ], [ %conv.i38, %lor.lhs.false ]
  %20 = phi i32 [ %inc3102, %lor.lhs.false.thread ], [ %inc3, %lor.lhs.false ]
  %21 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp.i73130 = icmp slt i32 %20, %21
  br i1 %cmp.i73130, label %cond.true.i75.lr.ph, label %cleanup

cond.true.i75.lr.ph:                              ; preds = %while.cond44.preheader
  %elements.i79 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %22 = add nsw i32 %cond.i30104107154, -97
  %23 = icmp ult i32 %22, 26
  br label %cond.true.i75

if.then24:                                        ; preds = %lor.lhs.false
  %sub = add nsw i32 %conv.i38, -48
  %24 = zext nneg i32 %sub to i64
  br label %25

25:                                               ; preds = %peek.exit39, %if.then24
  %cmp20110158 = phi i1 [ false, %if.then24 ], [ true, %peek.exit39 ]
  %26 = phi i64 [ %24, %if.then24 ], [ 0, %peek.exit39 ]
  %27 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp.i46131 = icmp slt i32 %inc3, %27
  br i1 %cmp.i46131, label %cond.true.i48.lr.ph, label %for.end

cond.true.i48.lr.ph:                              ; preds = %25
  %elements.i52 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  br label %cond.true.i48

cond.true.i48:                                    ; preds = %cond.true.i48.lr.ph, %peek.exit68
  %28 = phi i32 [ %27, %cond.true.i48.lr.ph ], [ %33, %peek.exit68 ]
  %29 = phi i32 [ %inc3, %cond.true.i48.lr.ph ], [ %inc34, %peek.exit68 ]
  %value.0132 = phi i64 [ %26, %cond.true.i48.lr.ph ], [ %sub32, %peek.exit68 ]
  %cmp.not.i.i49 = icmp ult i32 %29, %28
  br i1 %cmp.not.i.i49, label %peek.exit56, label %if.then.i.i50

if.then.i.i50:                                    ; preds = %cond.true.i48
  tail call void @llvm.trap()
  unreachable

peek.exit56:                                      ; preds = %cond.true.i48
  %idxprom.i53 = sext i32 %29 to i64
  %arrayidx.i54 = getelementptr inbounds i8, ptr addrspace(1) %elements.i52, i64 %idxprom.i53
  %30 = load i8, ptr addrspace(1) %arrayidx.i54, align 1, !tbaa !22
  %conv.i55 = sext i8 %30 to i32
  %31 = add nsw i32 %conv.i55, -48
  %32 = icmp ult i32 %31, 10
  br i1 %32, label %peek.exit68, label %for.end

peek.exit68:                                      ; preds = %peek.exit56
  %mul = mul i64 %value.0132, 10
  %conv31 = sext i8 %30 to i64
  %add = add i64 %mul, -48
  %sub32 = add i64 %add, %conv31
  %inc34 = add nuw nsw i32 %29, 1
  store i32 %inc34, ptr addrspace(1) %at.i, align 8, !tbaa !21
  %33 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp.i46 = icmp slt i32 %inc34, %33
  br i1 %cmp.i46, label %cond.true.i48, label %for.end, !llvm.loop !66

for.end:                                          ; preds = %peek.exit56, %peek.exit68, %25
  %value.0.lcssa = phi i64 [ %26, %25 ], [ %sub32, %peek.exit68 ], [ %value.0132, %peek.exit56 ]
  %sub38 = sub i64 0, %value.0.lcssa
  %cond41 = select i1 %cmp20110158, i64 %sub38, i64 %value.0.lcssa
  br label %cleanup

cond.true.i75:                                    ; preds = %cond.true.i75.lr.ph, %while.body56
  %34 = phi i32 [ %21, %cond.true.i75.lr.ph ], [ %37, %while.body56 ]
  %35 = phi i32 [ %20, %cond.true.i75.lr.ph ], [ %inc58, %while.body56 ]
  %cmp.not.i.i76 = icmp ult i32 %35, %34
  br i1 %cmp.not.i.i76, label %peek.exit83, label %if.then.i.i77

if.then.i.i77:                                    ; preds = %cond.true.i75
  tail call void @llvm.trap()
  unreachable

peek.exit83:                                      ; preds = %cond.true.i75
  %idxprom.i80 = sext i32 %35 to i64
  %arrayidx.i81 = getelementptr inbounds i8, ptr addrspace(1) %elements.i79, i64 %idxprom.i80
  %36 = load i8, ptr addrspace(1) %arrayidx.i81, align 1, !tbaa !22
  %cmp46 = icmp sgt i8 %36, 96
  %cmp49 = icmp samesign ult i8 %36, 123
  %or.cond1 = and i1 %23, %cmp49
  %or.cond = select i1 %cmp46, i1 %or.cond1, i1 false
  br i1 %or.cond, label %while.body56, label %cleanup

while.body56:                                     ; preds = %peek.exit83
  %inc58 = add nuw nsw i32 %35, 1
  store i32 %inc58, ptr addrspace(1) %at.i, align 8, !tbaa !21
  %37 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp.i73 = icmp slt i32 %inc58, %37
  br i1 %cmp.i73, label %cond.true.i75, label %cleanup, !llvm.loop !67

cleanup:                                          ; preds = %checked.exit16.i, %while.body56, %peek.exit83, %while.cond44.preheader, %new_bytes.exit.i, %for.end
  %cond.i30104107154.sink = phi i32 [ %conv.i38, %new_bytes.exit.i ], [ 48, %for.end ], [ %cond.i30104107154, %while.body56 ], [ %cond.i30104107154, %while.cond44.preheader ], [ %cond.i30104107154, %peek.exit83 ], [ %conv.i38, %checked.exit16.i ]
  %.sink166 = phi ptr addrspace(1) [ %call.i.i, %new_bytes.exit.i ], [ null, %for.end ], [ null, %while.body56 ], [ null, %while.cond44.preheader ], [ null, %peek.exit83 ], [ %call.i.i, %checked.exit16.i ]
  %.sink = phi i64 [ 0, %new_bytes.exit.i ], [ %cond41, %for.end ], [ 0, %while.body56 ], [ 0, %while.cond44.preheader ], [ 0, %peek.exit83 ], [ 0, %checked.exit16.i ]
  %call.i96 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #7
  %kind1.i97 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i96, i64 16
  store i32 %cond.i30104107154.sink, ptr addrspace(1) %kind1.i97, align 8, !tbaa !38
  store ptr addrspace(1) %.sink166, ptr addrspace(1) %call.i96, align 8, !tbaa !47
  %number3.i98 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i96, i64 8
  store i64 %.sink, ptr addrspace(1) %number3.i98, align 8, !tbaa !44
  ret ptr addrspace(1) %call.i96
}

; Function Attrs: nounwind uwtable
define internal void @null_accept(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef %visitor) #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %visitor, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !9
  %1 = load ptr, ptr %0, align 8, !tbaa !68
  tail call void %1(ptr addrspace(1) noundef %visitor) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @flag_accept(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %visitor) #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %visitor, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !9
  %visit_flag = getelementptr inbounds nuw i8, ptr %0, i64 8
  %1 = load ptr, ptr %visit_flag, align 8, !tbaa !70
  tail call void %1(ptr addrspace(1) noundef %visitor, ptr addrspace(1) noundef %self) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @number_accept(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %visitor) #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %visitor, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !9
  %visit_number = getelementptr inbounds nuw i8, ptr %0, i64 16
  %1 = load ptr, ptr %visit_number, align 8, !tbaa !71
  tail call void %1(ptr addrspace(1) noundef %visitor, ptr addrspace(1) noundef %self) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @text_accept(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %visitor) #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %visitor, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !9
  %visit_text = getelementptr inbounds nuw i8, ptr %0, i64 24
  %1 = load ptr, ptr %visit_text, align 8, !tbaa !72
  tail call void %1(ptr addrspace(1) noundef %visitor, ptr addrspace(1) noundef %self) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @array_accept(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %visitor) #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %visitor, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !9
  %visit_array = getelementptr inbounds nuw i8, ptr %0, i64 32
  %1 = load ptr, ptr %visit_array, align 8, !tbaa !73
  tail call void %1(ptr addrspace(1) noundef %visitor, ptr addrspace(1) noundef %self) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @record_accept(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %visitor) #0 gc "statepoint-example" {
entry:
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %visitor, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !9
  %visit_record = getelementptr inbounds nuw i8, ptr %0, i64 40
  %1 = load ptr, ptr %visit_record, align 8, !tbaa !74
  tail call void %1(ptr addrspace(1) noundef %visitor, ptr addrspace(1) noundef %self) #7
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @printer_null(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !30
  tail call fastcc void @put_word(ptr addrspace(1) noundef %0, ptr noundef nonnull @.str) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @printer_flag(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %flag) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !30
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %flag, i64 24
  %1 = load i8, ptr addrspace(1) %value, align 8, !tbaa !40, !range !59, !noundef !60
  %loadedv = trunc nuw i8 %1 to i1
  %cond = select i1 %loadedv, ptr @.str.1, ptr @.str.2
  tail call fastcc void @put_word(ptr addrspace(1) noundef %0, ptr noundef nonnull %cond) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @printer_number(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %number) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !30
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %number, i64 24
  %1 = load i64, ptr addrspace(1) %value, align 8, !tbaa !45
  tail call fastcc void @put_number(ptr addrspace(1) noundef %0, i64 noundef %1) #8
  ret void
}

; Function Attrs: nounwind uwtable
define internal void @printer_text(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %text) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !30
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %2 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !19
  %3 = load i32, ptr addrspace(1) %2, align 4, !tbaa !2
  %cmp.i = icmp eq i32 %1, %3
  br i1 %cmp.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %entry
  %mul.i = shl i32 %1, 1
  %cmp.i.i.i = icmp slt i32 %mul.i, 0
  br i1 %cmp.i.i.i, label %if.then.i.i.i, label %new_bytes.exit.i.i

if.then.i.i.i:                                    ; preds = %if.then.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i:                               ; preds = %if.then.i
  %narrow.i.i.i = add nuw i32 %mul.i, 15
  %4 = and i32 %narrow.i.i.i, -8
  %and.i.i.i = zext i32 %4 to i64
  %call.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i) #7
  store i32 %mul.i, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %5 = load i32, ptr addrspace(1) %2, align 4, !tbaa !2
  %spec.select.i.i = tail call i32 @llvm.smin.i32(i32 %mul.i, i32 %5)
  %cmp217.i.i = icmp sgt i32 %spec.select.i.i, 0
  br i1 %cmp217.i.i, label %for.body.lr.ph.i.i, label %copy_range.exit.i

for.body.lr.ph.i.i:                               ; preds = %new_bytes.exit.i.i
  %elements5.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  %elements.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %wide.trip.count.i.i = zext nneg i32 %spec.select.i.i to i64
  br label %for.body.i.i

for.body.i.i:                                     ; preds = %checked.exit16.i.i, %for.body.lr.ph.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.lr.ph.i.i ], [ %indvars.iv.next.i.i, %checked.exit16.i.i ]
  %6 = load i32, ptr addrspace(1) %2, align 4, !tbaa !2
  %7 = trunc nsw i64 %indvars.iv.i.i to i32
  %cmp.not.i.i.i = icmp ugt i32 %6, %7
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i13.i.i

if.then.i13.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i.i
  %8 = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %cmp.not.i14.i.i = icmp ugt i32 %8, %7
  br i1 %cmp.not.i14.i.i, label %checked.exit16.i.i, label %if.then.i15.i.i

if.then.i15.i.i:                                  ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i:                               ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.i.i
  %9 = load i8, ptr addrspace(1) %arrayidx.i.i, align 1, !tbaa !22
  %sext.i = shl i64 %indvars.iv.i.i, 32
  %idxprom9.i.i = ashr exact i64 %sext.i, 32
  %arrayidx10.i.i = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i, i64 %idxprom9.i.i
  store i8 %9, ptr addrspace(1) %arrayidx10.i.i, align 1, !tbaa !22
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count.i.i
  br i1 %exitcond.not.i.i, label %copy_range.exit.loopexit.i, label %for.body.i.i, !llvm.loop !23

copy_range.exit.loopexit.i:                       ; preds = %checked.exit16.i.i
  %.pre9.pre.i = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  br label %copy_range.exit.i

copy_range.exit.i:                                ; preds = %copy_range.exit.loopexit.i, %new_bytes.exit.i.i
  %.pre9.i = phi i32 [ %.pre9.pre.i, %copy_range.exit.loopexit.i ], [ %mul.i, %new_bytes.exit.i.i ]
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %0, align 8, !tbaa !19
  %.pre.i = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  br label %if.end.i

if.end.i:                                         ; preds = %copy_range.exit.i, %entry
  %10 = phi i32 [ %.pre9.i, %copy_range.exit.i ], [ %3, %entry ]
  %11 = phi i32 [ %.pre.i, %copy_range.exit.i ], [ %1, %entry ]
  %12 = phi ptr addrspace(1) [ %call.i.i.i, %copy_range.exit.i ], [ %2, %entry ]
  %cmp.not.i.i = icmp ult i32 %11, %10
  br i1 %cmp.not.i.i, label %put.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

put.exit:                                         ; preds = %if.end.i
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %idxprom.i = sext i32 %11 to i64
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom.i
  store i8 34, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !22
  %13 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %inc.i = add i32 %13, 1
  store i32 %inc.i, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %14 = load ptr addrspace(1), ptr addrspace(1) %text, align 8, !tbaa !48
  %15 = load i32, ptr addrspace(1) %14, align 4, !tbaa !2
  %cmp95 = icmp sgt i32 %15, 0
  br i1 %cmp95, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %put.exit94, %put.exit
  %16 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !30
  %length.i7 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %17 = load i32, ptr addrspace(1) %length.i7, align 8, !tbaa !21
  %18 = load ptr addrspace(1), ptr addrspace(1) %16, align 8, !tbaa !19
  %19 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %cmp.i8 = icmp eq i32 %17, %19
  br i1 %cmp.i8, label %if.then.i16, label %if.end.i9

if.then.i16:                                      ; preds = %for.cond.cleanup
  %mul.i17 = shl i32 %17, 1
  %cmp.i.i.i18 = icmp slt i32 %mul.i17, 0
  br i1 %cmp.i.i.i18, label %if.then.i.i.i48, label %new_bytes.exit.i.i19

if.then.i.i.i48:                                  ; preds = %if.then.i16
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i19:                             ; preds = %if.then.i16
  %narrow.i.i.i20 = add nuw i32 %mul.i17, 15
  %20 = and i32 %narrow.i.i.i20, -8
  %and.i.i.i21 = zext i32 %20 to i64
  %call.i.i.i22 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i21) #7
  store i32 %mul.i17, ptr addrspace(1) %call.i.i.i22, align 4, !tbaa !2
  %21 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %spec.select.i.i23 = tail call i32 @llvm.smin.i32(i32 %mul.i17, i32 %21)
  %cmp217.i.i24 = icmp sgt i32 %spec.select.i.i23, 0
  br i1 %cmp217.i.i24, label %for.body.lr.ph.i.i28, label %copy_range.exit.i25

for.body.lr.ph.i.i28:                             ; preds = %new_bytes.exit.i.i19
  %elements5.i.i29 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i22, i64 8
  %elements.i.i30 = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %wide.trip.count.i.i31 = zext nneg i32 %spec.select.i.i23 to i64
  br label %for.body.i.i32

for.body.i.i32:                                   ; preds = %checked.exit16.i.i39, %for.body.lr.ph.i.i28
  %indvars.iv.i.i33 = phi i64 [ 0, %for.body.lr.ph.i.i28 ], [ %indvars.iv.next.i.i44, %checked.exit16.i.i39 ]
  %22 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %23 = trunc nsw i64 %indvars.iv.i.i33 to i32
  %cmp.not.i.i.i34 = icmp ugt i32 %22, %23
  br i1 %cmp.not.i.i.i34, label %checked.exit.i.i36, label %if.then.i13.i.i35

if.then.i13.i.i35:                                ; preds = %for.body.i.i32
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i36:                               ; preds = %for.body.i.i32
  %24 = load i32, ptr addrspace(1) %call.i.i.i22, align 4, !tbaa !2
  %cmp.not.i14.i.i37 = icmp ugt i32 %24, %23
  br i1 %cmp.not.i14.i.i37, label %checked.exit16.i.i39, label %if.then.i15.i.i38

if.then.i15.i.i38:                                ; preds = %checked.exit.i.i36
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i39:                             ; preds = %checked.exit.i.i36
  %arrayidx.i.i40 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i30, i64 %indvars.iv.i.i33
  %25 = load i8, ptr addrspace(1) %arrayidx.i.i40, align 1, !tbaa !22
  %sext.i41 = shl i64 %indvars.iv.i.i33, 32
  %idxprom9.i.i42 = ashr exact i64 %sext.i41, 32
  %arrayidx10.i.i43 = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i29, i64 %idxprom9.i.i42
  store i8 %25, ptr addrspace(1) %arrayidx10.i.i43, align 1, !tbaa !22
  %indvars.iv.next.i.i44 = add nuw nsw i64 %indvars.iv.i.i33, 1
  %exitcond.not.i.i45 = icmp eq i64 %indvars.iv.next.i.i44, %wide.trip.count.i.i31
  br i1 %exitcond.not.i.i45, label %copy_range.exit.loopexit.i46, label %for.body.i.i32, !llvm.loop !23

copy_range.exit.loopexit.i46:                     ; preds = %checked.exit16.i.i39
  %.pre9.pre.i47 = load i32, ptr addrspace(1) %call.i.i.i22, align 4, !tbaa !2
  br label %copy_range.exit.i25

copy_range.exit.i25:                              ; preds = %copy_range.exit.loopexit.i46, %new_bytes.exit.i.i19
  %.pre9.i26 = phi i32 [ %.pre9.pre.i47, %copy_range.exit.loopexit.i46 ], [ %mul.i17, %new_bytes.exit.i.i19 ]
  store ptr addrspace(1) %call.i.i.i22, ptr addrspace(1) %16, align 8, !tbaa !19
  %.pre.i27 = load i32, ptr addrspace(1) %length.i7, align 8, !tbaa !21
  br label %if.end.i9

if.end.i9:                                        ; preds = %copy_range.exit.i25, %for.cond.cleanup
  %26 = phi i32 [ %.pre9.i26, %copy_range.exit.i25 ], [ %19, %for.cond.cleanup ]
  %27 = phi i32 [ %.pre.i27, %copy_range.exit.i25 ], [ %17, %for.cond.cleanup ]
  %28 = phi ptr addrspace(1) [ %call.i.i.i22, %copy_range.exit.i25 ], [ %18, %for.cond.cleanup ]
  %cmp.not.i.i10 = icmp ult i32 %27, %26
  br i1 %cmp.not.i.i10, label %put.exit49, label %if.then.i.i11

if.then.i.i11:                                    ; preds = %if.end.i9
  tail call void @llvm.trap()
  unreachable

put.exit49:                                       ; preds = %if.end.i9
  %elements.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %idxprom.i13 = sext i32 %27 to i64
  %arrayidx.i14 = getelementptr inbounds i8, ptr addrspace(1) %elements.i12, i64 %idxprom.i13
  store i8 34, ptr addrspace(1) %arrayidx.i14, align 1, !tbaa !22
  %29 = load i32, ptr addrspace(1) %length.i7, align 8, !tbaa !21
  %inc.i15 = add i32 %29, 1
  store i32 %inc.i15, ptr addrspace(1) %length.i7, align 8, !tbaa !21
  ret void

for.body:                                         ; preds = %put.exit, %put.exit94
  %indvars.iv = phi i64 [ %indvars.iv.next, %put.exit94 ], [ 0, %put.exit ]
  %30 = phi i32 [ %49, %put.exit94 ], [ %15, %put.exit ]
  %31 = phi ptr addrspace(1) [ %48, %put.exit94 ], [ %14, %put.exit ]
  %32 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !30
  %33 = zext i32 %30 to i64
  %cmp.not.i = icmp samesign ult i64 %indvars.iv, %33
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i50

if.then.i50:                                      ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.body
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %arrayidx = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv
  %34 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !22
  %length.i52 = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 8
  %35 = load i32, ptr addrspace(1) %length.i52, align 8, !tbaa !21
  %36 = load ptr addrspace(1), ptr addrspace(1) %32, align 8, !tbaa !19
  %37 = load i32, ptr addrspace(1) %36, align 4, !tbaa !2
  %cmp.i53 = icmp eq i32 %35, %37
  br i1 %cmp.i53, label %if.then.i61, label %if.end.i54

if.then.i61:                                      ; preds = %checked.exit
  %mul.i62 = shl i32 %35, 1
  %cmp.i.i.i63 = icmp slt i32 %mul.i62, 0
  br i1 %cmp.i.i.i63, label %if.then.i.i.i93, label %new_bytes.exit.i.i64

if.then.i.i.i93:                                  ; preds = %if.then.i61
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i64:                             ; preds = %if.then.i61
  %narrow.i.i.i65 = add nuw i32 %mul.i62, 15
  %38 = and i32 %narrow.i.i.i65, -8
  %and.i.i.i66 = zext i32 %38 to i64
  %call.i.i.i67 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i66) #7
  store i32 %mul.i62, ptr addrspace(1) %call.i.i.i67, align 4, !tbaa !2
  %39 = load i32, ptr addrspace(1) %36, align 4, !tbaa !2
  %spec.select.i.i68 = tail call i32 @llvm.smin.i32(i32 %mul.i62, i32 %39)
  %cmp217.i.i69 = icmp sgt i32 %spec.select.i.i68, 0
  br i1 %cmp217.i.i69, label %for.body.lr.ph.i.i73, label %copy_range.exit.i70

for.body.lr.ph.i.i73:                             ; preds = %new_bytes.exit.i.i64
  %elements5.i.i74 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i67, i64 8
  %elements.i.i75 = getelementptr inbounds nuw i8, ptr addrspace(1) %36, i64 8
  %wide.trip.count.i.i76 = zext nneg i32 %spec.select.i.i68 to i64
  br label %for.body.i.i77

for.body.i.i77:                                   ; preds = %checked.exit16.i.i84, %for.body.lr.ph.i.i73
  %indvars.iv.i.i78 = phi i64 [ 0, %for.body.lr.ph.i.i73 ], [ %indvars.iv.next.i.i89, %checked.exit16.i.i84 ]
  %40 = load i32, ptr addrspace(1) %36, align 4, !tbaa !2
  %41 = trunc nsw i64 %indvars.iv.i.i78 to i32
  %cmp.not.i.i.i79 = icmp ugt i32 %40, %41
  br i1 %cmp.not.i.i.i79, label %checked.exit.i.i81, label %if.then.i13.i.i80

if.then.i13.i.i80:                                ; preds = %for.body.i.i77
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i81:                               ; preds = %for.body.i.i77
  %42 = load i32, ptr addrspace(1) %call.i.i.i67, align 4, !tbaa !2
  %cmp.not.i14.i.i82 = icmp ugt i32 %42, %41
  br i1 %cmp.not.i14.i.i82, label %checked.exit16.i.i84, label %if.then.i15.i.i83

if.then.i15.i.i83:                                ; preds = %checked.exit.i.i81
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i84:                             ; preds = %checked.exit.i.i81
  %arrayidx.i.i85 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i75, i64 %indvars.iv.i.i78
  %43 = load i8, ptr addrspace(1) %arrayidx.i.i85, align 1, !tbaa !22
  %sext.i86 = shl i64 %indvars.iv.i.i78, 32
  %idxprom9.i.i87 = ashr exact i64 %sext.i86, 32
  %arrayidx10.i.i88 = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i74, i64 %idxprom9.i.i87
  store i8 %43, ptr addrspace(1) %arrayidx10.i.i88, align 1, !tbaa !22
  %indvars.iv.next.i.i89 = add nuw nsw i64 %indvars.iv.i.i78, 1
  %exitcond.not.i.i90 = icmp eq i64 %indvars.iv.next.i.i89, %wide.trip.count.i.i76
  br i1 %exitcond.not.i.i90, label %copy_range.exit.loopexit.i91, label %for.body.i.i77, !llvm.loop !23

copy_range.exit.loopexit.i91:                     ; preds = %checked.exit16.i.i84
  %.pre9.pre.i92 = load i32, ptr addrspace(1) %call.i.i.i67, align 4, !tbaa !2
  br label %copy_range.exit.i70

copy_range.exit.i70:                              ; preds = %copy_range.exit.loopexit.i91, %new_bytes.exit.i.i64
  %.pre9.i71 = phi i32 [ %.pre9.pre.i92, %copy_range.exit.loopexit.i91 ], [ %mul.i62, %new_bytes.exit.i.i64 ]
  store ptr addrspace(1) %call.i.i.i67, ptr addrspace(1) %32, align 8, !tbaa !19
  %.pre.i72 = load i32, ptr addrspace(1) %length.i52, align 8, !tbaa !21
  br label %if.end.i54

if.end.i54:                                       ; preds = %copy_range.exit.i70, %checked.exit
  %44 = phi i32 [ %.pre9.i71, %copy_range.exit.i70 ], [ %37, %checked.exit ]
  %45 = phi i32 [ %.pre.i72, %copy_range.exit.i70 ], [ %35, %checked.exit ]
  %46 = phi ptr addrspace(1) [ %call.i.i.i67, %copy_range.exit.i70 ], [ %36, %checked.exit ]
  %cmp.not.i.i55 = icmp ult i32 %45, %44
  br i1 %cmp.not.i.i55, label %put.exit94, label %if.then.i.i56

if.then.i.i56:                                    ; preds = %if.end.i54
  tail call void @llvm.trap()
  unreachable

put.exit94:                                       ; preds = %if.end.i54
  %elements.i57 = getelementptr inbounds nuw i8, ptr addrspace(1) %46, i64 8
  %idxprom.i58 = sext i32 %45 to i64
  %arrayidx.i59 = getelementptr inbounds i8, ptr addrspace(1) %elements.i57, i64 %idxprom.i58
  store i8 %34, ptr addrspace(1) %arrayidx.i59, align 1, !tbaa !22
  %47 = load i32, ptr addrspace(1) %length.i52, align 8, !tbaa !21
  %inc.i60 = add i32 %47, 1
  store i32 %inc.i60, ptr addrspace(1) %length.i52, align 8, !tbaa !21
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %48 = load ptr addrspace(1), ptr addrspace(1) %text, align 8, !tbaa !48
  %49 = load i32, ptr addrspace(1) %48, align 4, !tbaa !2
  %50 = sext i32 %49 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %50
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !75
}

; Function Attrs: nounwind uwtable
define internal void @printer_array(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef readonly captures(none) %array) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %array, align 8, !tbaa !48
  %size56 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size56, align 8, !tbaa !21
  %cmp57 = icmp sgt i32 %1, 0
  br i1 %cmp57, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %list_get.exit, %entry
  %2 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !30
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %3 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %4 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !19
  %5 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %cmp.i = icmp eq i32 %3, %5
  br i1 %cmp.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %for.cond.cleanup
  %mul.i = shl i32 %3, 1
  %cmp.i.i.i = icmp slt i32 %mul.i, 0
  br i1 %cmp.i.i.i, label %if.then.i.i.i, label %new_bytes.exit.i.i

if.then.i.i.i:                                    ; preds = %if.then.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i:                               ; preds = %if.then.i
  %narrow.i.i.i = add nuw i32 %mul.i, 15
  %6 = and i32 %narrow.i.i.i, -8
  %and.i.i.i = zext i32 %6 to i64
  %call.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i) #7
  store i32 %mul.i, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %7 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %spec.select.i.i = tail call i32 @llvm.smin.i32(i32 %mul.i, i32 %7)
  %cmp217.i.i = icmp sgt i32 %spec.select.i.i, 0
  br i1 %cmp217.i.i, label %for.body.lr.ph.i.i, label %copy_range.exit.i

for.body.lr.ph.i.i:                               ; preds = %new_bytes.exit.i.i
  %elements5.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  %elements.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %wide.trip.count.i.i = zext nneg i32 %spec.select.i.i to i64
  br label %for.body.i.i

for.body.i.i:                                     ; preds = %checked.exit16.i.i, %for.body.lr.ph.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.lr.ph.i.i ], [ %indvars.iv.next.i.i, %checked.exit16.i.i ]
  %8 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %9 = trunc nsw i64 %indvars.iv.i.i to i32
  %cmp.not.i.i.i = icmp ugt i32 %8, %9
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i13.i.i

if.then.i13.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i.i
  %10 = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %cmp.not.i14.i.i = icmp ugt i32 %10, %9
  br i1 %cmp.not.i14.i.i, label %checked.exit16.i.i, label %if.then.i15.i.i

if.then.i15.i.i:                                  ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i:                               ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.i.i
  %11 = load i8, ptr addrspace(1) %arrayidx.i.i, align 1, !tbaa !22
  %sext.i = shl i64 %indvars.iv.i.i, 32
  %idxprom9.i.i = ashr exact i64 %sext.i, 32
  %arrayidx10.i.i = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i, i64 %idxprom9.i.i
  store i8 %11, ptr addrspace(1) %arrayidx10.i.i, align 1, !tbaa !22
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count.i.i
  br i1 %exitcond.not.i.i, label %copy_range.exit.loopexit.i, label %for.body.i.i, !llvm.loop !23

copy_range.exit.loopexit.i:                       ; preds = %checked.exit16.i.i
  %.pre9.pre.i = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  br label %copy_range.exit.i

copy_range.exit.i:                                ; preds = %copy_range.exit.loopexit.i, %new_bytes.exit.i.i
  %.pre9.i = phi i32 [ %.pre9.pre.i, %copy_range.exit.loopexit.i ], [ %mul.i, %new_bytes.exit.i.i ]
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %2, align 8, !tbaa !19
  %.pre.i = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  br label %if.end.i

if.end.i:                                         ; preds = %copy_range.exit.i, %for.cond.cleanup
  %12 = phi i32 [ %.pre9.i, %copy_range.exit.i ], [ %5, %for.cond.cleanup ]
  %13 = phi i32 [ %.pre.i, %copy_range.exit.i ], [ %3, %for.cond.cleanup ]
  %14 = phi ptr addrspace(1) [ %call.i.i.i, %copy_range.exit.i ], [ %4, %for.cond.cleanup ]
  %cmp.not.i.i = icmp ult i32 %13, %12
  br i1 %cmp.not.i.i, label %put.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

put.exit:                                         ; preds = %if.end.i
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 8
  %idxprom.i = sext i32 %13 to i64
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom.i
  store i8 93, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !22
  %15 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %inc.i = add i32 %15, 1
  store i32 %inc.i, ptr addrspace(1) %length.i, align 8, !tbaa !21
  ret void

for.body:                                         ; preds = %entry, %list_get.exit
  %indvars.iv = phi i64 [ %indvars.iv.next, %list_get.exit ], [ 0, %entry ]
  %16 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !30
  %cmp1 = icmp eq i64 %indvars.iv, 0
  %length.i8 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %17 = load i32, ptr addrspace(1) %length.i8, align 8, !tbaa !21
  %18 = load ptr addrspace(1), ptr addrspace(1) %16, align 8, !tbaa !19
  %19 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %cmp.i9 = icmp eq i32 %17, %19
  br i1 %cmp.i9, label %if.then.i17, label %if.end.i10

if.then.i17:                                      ; preds = %for.body
  %mul.i18 = shl i32 %17, 1
  %cmp.i.i.i19 = icmp slt i32 %mul.i18, 0
  br i1 %cmp.i.i.i19, label %if.then.i.i.i49, label %new_bytes.exit.i.i20

if.then.i.i.i49:                                  ; preds = %if.then.i17
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i20:                             ; preds = %if.then.i17
  %narrow.i.i.i21 = add nuw i32 %mul.i18, 15
  %20 = and i32 %narrow.i.i.i21, -8
  %and.i.i.i22 = zext i32 %20 to i64
  %call.i.i.i23 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i22) #7
  store i32 %mul.i18, ptr addrspace(1) %call.i.i.i23, align 4, !tbaa !2
  %21 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %spec.select.i.i24 = tail call i32 @llvm.smin.i32(i32 %mul.i18, i32 %21)
  %cmp217.i.i25 = icmp sgt i32 %spec.select.i.i24, 0
  br i1 %cmp217.i.i25, label %for.body.lr.ph.i.i29, label %copy_range.exit.i26

for.body.lr.ph.i.i29:                             ; preds = %new_bytes.exit.i.i20
  %elements5.i.i30 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i23, i64 8
  %elements.i.i31 = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %wide.trip.count.i.i32 = zext nneg i32 %spec.select.i.i24 to i64
  br label %for.body.i.i33

for.body.i.i33:                                   ; preds = %checked.exit16.i.i40, %for.body.lr.ph.i.i29
  %indvars.iv.i.i34 = phi i64 [ 0, %for.body.lr.ph.i.i29 ], [ %indvars.iv.next.i.i45, %checked.exit16.i.i40 ]
  %22 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %23 = trunc nsw i64 %indvars.iv.i.i34 to i32
  %cmp.not.i.i.i35 = icmp ugt i32 %22, %23
  br i1 %cmp.not.i.i.i35, label %checked.exit.i.i37, label %if.then.i13.i.i36

if.then.i13.i.i36:                                ; preds = %for.body.i.i33
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i37:                               ; preds = %for.body.i.i33
  %24 = load i32, ptr addrspace(1) %call.i.i.i23, align 4, !tbaa !2
  %cmp.not.i14.i.i38 = icmp ugt i32 %24, %23
  br i1 %cmp.not.i14.i.i38, label %checked.exit16.i.i40, label %if.then.i15.i.i39

if.then.i15.i.i39:                                ; preds = %checked.exit.i.i37
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i40:                             ; preds = %checked.exit.i.i37
  %arrayidx.i.i41 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i31, i64 %indvars.iv.i.i34
  %25 = load i8, ptr addrspace(1) %arrayidx.i.i41, align 1, !tbaa !22
  %sext.i42 = shl i64 %indvars.iv.i.i34, 32
  %idxprom9.i.i43 = ashr exact i64 %sext.i42, 32
  %arrayidx10.i.i44 = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i30, i64 %idxprom9.i.i43
  store i8 %25, ptr addrspace(1) %arrayidx10.i.i44, align 1, !tbaa !22
  %indvars.iv.next.i.i45 = add nuw nsw i64 %indvars.iv.i.i34, 1
  %exitcond.not.i.i46 = icmp eq i64 %indvars.iv.next.i.i45, %wide.trip.count.i.i32
  br i1 %exitcond.not.i.i46, label %copy_range.exit.loopexit.i47, label %for.body.i.i33, !llvm.loop !23

copy_range.exit.loopexit.i47:                     ; preds = %checked.exit16.i.i40
  %.pre9.pre.i48 = load i32, ptr addrspace(1) %call.i.i.i23, align 4, !tbaa !2
  br label %copy_range.exit.i26

copy_range.exit.i26:                              ; preds = %copy_range.exit.loopexit.i47, %new_bytes.exit.i.i20
  %.pre9.i27 = phi i32 [ %.pre9.pre.i48, %copy_range.exit.loopexit.i47 ], [ %mul.i18, %new_bytes.exit.i.i20 ]
  store ptr addrspace(1) %call.i.i.i23, ptr addrspace(1) %16, align 8, !tbaa !19
  %.pre.i28 = load i32, ptr addrspace(1) %length.i8, align 8, !tbaa !21
  br label %if.end.i10

if.end.i10:                                       ; preds = %copy_range.exit.i26, %for.body
  %26 = phi i32 [ %.pre9.i27, %copy_range.exit.i26 ], [ %19, %for.body ]
  %27 = phi i32 [ %.pre.i28, %copy_range.exit.i26 ], [ %17, %for.body ]
  %28 = phi ptr addrspace(1) [ %call.i.i.i23, %copy_range.exit.i26 ], [ %18, %for.body ]
  %cmp.not.i.i11 = icmp ult i32 %27, %26
  br i1 %cmp.not.i.i11, label %put.exit50, label %if.then.i.i12

if.then.i.i12:                                    ; preds = %if.end.i10
  tail call void @llvm.trap()
  unreachable

put.exit50:                                       ; preds = %if.end.i10
  %elements.i13 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %conv.i = select i1 %cmp1, i8 91, i8 44
  %idxprom.i14 = sext i32 %27 to i64
  %arrayidx.i15 = getelementptr inbounds i8, ptr addrspace(1) %elements.i13, i64 %idxprom.i14
  store i8 %conv.i, ptr addrspace(1) %arrayidx.i15, align 1, !tbaa !22
  %29 = load i32, ptr addrspace(1) %length.i8, align 8, !tbaa !21
  %inc.i16 = add i32 %29, 1
  store i32 %inc.i16, ptr addrspace(1) %length.i8, align 8, !tbaa !21
  %30 = load ptr addrspace(1), ptr addrspace(1) %array, align 8, !tbaa !48
  %31 = load ptr addrspace(1), ptr addrspace(1) %30, align 8, !tbaa !19
  %32 = load ptr addrspace(1), ptr addrspace(1) %31, align 8, !tbaa !53
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 8
  %33 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !21
  %34 = zext i32 %33 to i64
  %cmp.not.i.i51 = icmp samesign ult i64 %indvars.iv, %34
  br i1 %cmp.not.i.i51, label %checked.exit.i, label %if.then.i.i52

if.then.i.i52:                                    ; preds = %put.exit50
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %put.exit50
  %length.i53 = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %35 = load i32, ptr addrspace(1) %length.i53, align 8, !tbaa !50
  %36 = zext i32 %35 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %36
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i55 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %32, i64 %indvars.iv
  %37 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i55, align 8, !tbaa !54
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %37, i64 16
  %38 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !25
  %39 = load ptr, ptr %38, align 8, !tbaa !28
  tail call void %39(ptr addrspace(1) noundef %37, ptr addrspace(1) noundef %self) #7
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %40 = load ptr addrspace(1), ptr addrspace(1) %array, align 8, !tbaa !48
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %40, i64 8
  %41 = load i32, ptr addrspace(1) %size, align 8, !tbaa !21
  %42 = sext i32 %41 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %42
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !76
}

; Function Attrs: nounwind uwtable
define internal void @printer_record(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef readonly captures(none) %record) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %record, align 8, !tbaa !56
  %size114 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size114, align 8, !tbaa !21
  %cmp115 = icmp sgt i32 %1, 0
  br i1 %cmp115, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %values = getelementptr inbounds nuw i8, ptr addrspace(1) %record, i64 8
  br label %for.body

for.cond.cleanup:                                 ; preds = %list_get.exit113, %entry
  %2 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !30
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %3 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %4 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !19
  %5 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %cmp.i = icmp eq i32 %3, %5
  br i1 %cmp.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %for.cond.cleanup
  %mul.i = shl i32 %3, 1
  %cmp.i.i.i = icmp slt i32 %mul.i, 0
  br i1 %cmp.i.i.i, label %if.then.i.i.i, label %new_bytes.exit.i.i

if.then.i.i.i:                                    ; preds = %if.then.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i:                               ; preds = %if.then.i
  %narrow.i.i.i = add nuw i32 %mul.i, 15
  %6 = and i32 %narrow.i.i.i, -8
  %and.i.i.i = zext i32 %6 to i64
  %call.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i) #7
  store i32 %mul.i, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %7 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %spec.select.i.i = tail call i32 @llvm.smin.i32(i32 %mul.i, i32 %7)
  %cmp217.i.i = icmp sgt i32 %spec.select.i.i, 0
  br i1 %cmp217.i.i, label %for.body.lr.ph.i.i, label %copy_range.exit.i

for.body.lr.ph.i.i:                               ; preds = %new_bytes.exit.i.i
  %elements5.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 8
  %elements.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %wide.trip.count.i.i = zext nneg i32 %spec.select.i.i to i64
  br label %for.body.i.i

for.body.i.i:                                     ; preds = %checked.exit16.i.i, %for.body.lr.ph.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.lr.ph.i.i ], [ %indvars.iv.next.i.i, %checked.exit16.i.i ]
  %8 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %9 = trunc nsw i64 %indvars.iv.i.i to i32
  %cmp.not.i.i.i = icmp ugt i32 %8, %9
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i13.i.i

if.then.i13.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i.i
  %10 = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  %cmp.not.i14.i.i = icmp ugt i32 %10, %9
  br i1 %cmp.not.i14.i.i, label %checked.exit16.i.i, label %if.then.i15.i.i

if.then.i15.i.i:                                  ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i:                               ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i, i64 %indvars.iv.i.i
  %11 = load i8, ptr addrspace(1) %arrayidx.i.i, align 1, !tbaa !22
  %sext.i = shl i64 %indvars.iv.i.i, 32
  %idxprom9.i.i = ashr exact i64 %sext.i, 32
  %arrayidx10.i.i = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i, i64 %idxprom9.i.i
  store i8 %11, ptr addrspace(1) %arrayidx10.i.i, align 1, !tbaa !22
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count.i.i
  br i1 %exitcond.not.i.i, label %copy_range.exit.loopexit.i, label %for.body.i.i, !llvm.loop !23

copy_range.exit.loopexit.i:                       ; preds = %checked.exit16.i.i
  %.pre9.pre.i = load i32, ptr addrspace(1) %call.i.i.i, align 4, !tbaa !2
  br label %copy_range.exit.i

copy_range.exit.i:                                ; preds = %copy_range.exit.loopexit.i, %new_bytes.exit.i.i
  %.pre9.i = phi i32 [ %.pre9.pre.i, %copy_range.exit.loopexit.i ], [ %mul.i, %new_bytes.exit.i.i ]
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %2, align 8, !tbaa !19
  %.pre.i = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  br label %if.end.i

if.end.i:                                         ; preds = %copy_range.exit.i, %for.cond.cleanup
  %12 = phi i32 [ %.pre9.i, %copy_range.exit.i ], [ %5, %for.cond.cleanup ]
  %13 = phi i32 [ %.pre.i, %copy_range.exit.i ], [ %3, %for.cond.cleanup ]
  %14 = phi ptr addrspace(1) [ %call.i.i.i, %copy_range.exit.i ], [ %4, %for.cond.cleanup ]
  %cmp.not.i.i = icmp ult i32 %13, %12
  br i1 %cmp.not.i.i, label %put.exit, label %if.then.i.i

if.then.i.i:                                      ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

put.exit:                                         ; preds = %if.end.i
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 8
  %idxprom.i = sext i32 %13 to i64
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %elements.i, i64 %idxprom.i
  store i8 125, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !22
  %15 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !21
  %inc.i = add i32 %15, 1
  store i32 %inc.i, ptr addrspace(1) %length.i, align 8, !tbaa !21
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %list_get.exit113
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %list_get.exit113 ]
  %16 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !30
  %cmp1 = icmp eq i64 %indvars.iv, 0
  %length.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %17 = load i32, ptr addrspace(1) %length.i12, align 8, !tbaa !21
  %18 = load ptr addrspace(1), ptr addrspace(1) %16, align 8, !tbaa !19
  %19 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %cmp.i13 = icmp eq i32 %17, %19
  br i1 %cmp.i13, label %if.then.i21, label %if.end.i14

if.then.i21:                                      ; preds = %for.body
  %mul.i22 = shl i32 %17, 1
  %cmp.i.i.i23 = icmp slt i32 %mul.i22, 0
  br i1 %cmp.i.i.i23, label %if.then.i.i.i53, label %new_bytes.exit.i.i24

if.then.i.i.i53:                                  ; preds = %if.then.i21
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i24:                             ; preds = %if.then.i21
  %narrow.i.i.i25 = add nuw i32 %mul.i22, 15
  %20 = and i32 %narrow.i.i.i25, -8
  %and.i.i.i26 = zext i32 %20 to i64
  %call.i.i.i27 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i26) #7
  store i32 %mul.i22, ptr addrspace(1) %call.i.i.i27, align 4, !tbaa !2
  %21 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %spec.select.i.i28 = tail call i32 @llvm.smin.i32(i32 %mul.i22, i32 %21)
  %cmp217.i.i29 = icmp sgt i32 %spec.select.i.i28, 0
  br i1 %cmp217.i.i29, label %for.body.lr.ph.i.i33, label %copy_range.exit.i30

for.body.lr.ph.i.i33:                             ; preds = %new_bytes.exit.i.i24
  %elements5.i.i34 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i27, i64 8
  %elements.i.i35 = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %wide.trip.count.i.i36 = zext nneg i32 %spec.select.i.i28 to i64
  br label %for.body.i.i37

for.body.i.i37:                                   ; preds = %checked.exit16.i.i44, %for.body.lr.ph.i.i33
  %indvars.iv.i.i38 = phi i64 [ 0, %for.body.lr.ph.i.i33 ], [ %indvars.iv.next.i.i49, %checked.exit16.i.i44 ]
  %22 = load i32, ptr addrspace(1) %18, align 4, !tbaa !2
  %23 = trunc nsw i64 %indvars.iv.i.i38 to i32
  %cmp.not.i.i.i39 = icmp ugt i32 %22, %23
  br i1 %cmp.not.i.i.i39, label %checked.exit.i.i41, label %if.then.i13.i.i40

if.then.i13.i.i40:                                ; preds = %for.body.i.i37
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i41:                               ; preds = %for.body.i.i37
  %24 = load i32, ptr addrspace(1) %call.i.i.i27, align 4, !tbaa !2
  %cmp.not.i14.i.i42 = icmp ugt i32 %24, %23
  br i1 %cmp.not.i14.i.i42, label %checked.exit16.i.i44, label %if.then.i15.i.i43

if.then.i15.i.i43:                                ; preds = %checked.exit.i.i41
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i44:                             ; preds = %checked.exit.i.i41
  %arrayidx.i.i45 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i35, i64 %indvars.iv.i.i38
  %25 = load i8, ptr addrspace(1) %arrayidx.i.i45, align 1, !tbaa !22
  %sext.i46 = shl i64 %indvars.iv.i.i38, 32
  %idxprom9.i.i47 = ashr exact i64 %sext.i46, 32
  %arrayidx10.i.i48 = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i34, i64 %idxprom9.i.i47
  store i8 %25, ptr addrspace(1) %arrayidx10.i.i48, align 1, !tbaa !22
  %indvars.iv.next.i.i49 = add nuw nsw i64 %indvars.iv.i.i38, 1
  %exitcond.not.i.i50 = icmp eq i64 %indvars.iv.next.i.i49, %wide.trip.count.i.i36
  br i1 %exitcond.not.i.i50, label %copy_range.exit.loopexit.i51, label %for.body.i.i37, !llvm.loop !23

copy_range.exit.loopexit.i51:                     ; preds = %checked.exit16.i.i44
  %.pre9.pre.i52 = load i32, ptr addrspace(1) %call.i.i.i27, align 4, !tbaa !2
  br label %copy_range.exit.i30

copy_range.exit.i30:                              ; preds = %copy_range.exit.loopexit.i51, %new_bytes.exit.i.i24
  %.pre9.i31 = phi i32 [ %.pre9.pre.i52, %copy_range.exit.loopexit.i51 ], [ %mul.i22, %new_bytes.exit.i.i24 ]
  store ptr addrspace(1) %call.i.i.i27, ptr addrspace(1) %16, align 8, !tbaa !19
  %.pre.i32 = load i32, ptr addrspace(1) %length.i12, align 8, !tbaa !21
  br label %if.end.i14

if.end.i14:                                       ; preds = %copy_range.exit.i30, %for.body
  %26 = phi i32 [ %.pre9.i31, %copy_range.exit.i30 ], [ %19, %for.body ]
  %27 = phi i32 [ %.pre.i32, %copy_range.exit.i30 ], [ %17, %for.body ]
  %28 = phi ptr addrspace(1) [ %call.i.i.i27, %copy_range.exit.i30 ], [ %18, %for.body ]
  %cmp.not.i.i15 = icmp ult i32 %27, %26
  br i1 %cmp.not.i.i15, label %put.exit54, label %if.then.i.i16

if.then.i.i16:                                    ; preds = %if.end.i14
  tail call void @llvm.trap()
  unreachable

put.exit54:                                       ; preds = %if.end.i14
  %elements.i17 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %conv.i = select i1 %cmp1, i8 123, i8 44
  %idxprom.i18 = sext i32 %27 to i64
  %arrayidx.i19 = getelementptr inbounds i8, ptr addrspace(1) %elements.i17, i64 %idxprom.i18
  store i8 %conv.i, ptr addrspace(1) %arrayidx.i19, align 1, !tbaa !22
  %29 = load i32, ptr addrspace(1) %length.i12, align 8, !tbaa !21
  %inc.i20 = add i32 %29, 1
  store i32 %inc.i20, ptr addrspace(1) %length.i12, align 8, !tbaa !21
  %30 = load ptr addrspace(1), ptr addrspace(1) %record, align 8, !tbaa !56
  %31 = load ptr addrspace(1), ptr addrspace(1) %30, align 8, !tbaa !19
  %32 = load ptr addrspace(1), ptr addrspace(1) %31, align 8, !tbaa !53
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 8
  %33 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !21
  %34 = zext i32 %33 to i64
  %cmp.not.i.i55 = icmp samesign ult i64 %indvars.iv, %34
  br i1 %cmp.not.i.i55, label %checked.exit.i, label %if.then.i.i56

if.then.i.i56:                                    ; preds = %put.exit54
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %put.exit54
  %length.i57 = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %35 = load i32, ptr addrspace(1) %length.i57, align 8, !tbaa !50
  %36 = zext i32 %35 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %36
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i59 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %32, i64 %indvars.iv
  %37 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i59, align 8, !tbaa !54
  tail call void @printer_text(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %37) #8
  %38 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !30
  %length.i60 = getelementptr inbounds nuw i8, ptr addrspace(1) %38, i64 8
  %39 = load i32, ptr addrspace(1) %length.i60, align 8, !tbaa !21
  %40 = load ptr addrspace(1), ptr addrspace(1) %38, align 8, !tbaa !19
  %41 = load i32, ptr addrspace(1) %40, align 4, !tbaa !2
  %cmp.i61 = icmp eq i32 %39, %41
  br i1 %cmp.i61, label %if.then.i70, label %if.end.i62

if.then.i70:                                      ; preds = %list_get.exit
  %mul.i71 = shl i32 %39, 1
  %cmp.i.i.i72 = icmp slt i32 %mul.i71, 0
  br i1 %cmp.i.i.i72, label %if.then.i.i.i102, label %new_bytes.exit.i.i73

if.then.i.i.i102:                                 ; preds = %if.then.i70
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i.i73:                             ; preds = %if.then.i70
  %narrow.i.i.i74 = add nuw i32 %mul.i71, 15
  %42 = and i32 %narrow.i.i.i74, -8
  %and.i.i.i75 = zext i32 %42 to i64
  %call.i.i.i76 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i.i75) #7
  store i32 %mul.i71, ptr addrspace(1) %call.i.i.i76, align 4, !tbaa !2
  %43 = load i32, ptr addrspace(1) %40, align 4, !tbaa !2
  %spec.select.i.i77 = tail call i32 @llvm.smin.i32(i32 %mul.i71, i32 %43)
  %cmp217.i.i78 = icmp sgt i32 %spec.select.i.i77, 0
  br i1 %cmp217.i.i78, label %for.body.lr.ph.i.i82, label %copy_range.exit.i79

for.body.lr.ph.i.i82:                             ; preds = %new_bytes.exit.i.i73
  %elements5.i.i83 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i76, i64 8
  %elements.i.i84 = getelementptr inbounds nuw i8, ptr addrspace(1) %40, i64 8
  %wide.trip.count.i.i85 = zext nneg i32 %spec.select.i.i77 to i64
  br label %for.body.i.i86

for.body.i.i86:                                   ; preds = %checked.exit16.i.i93, %for.body.lr.ph.i.i82
  %indvars.iv.i.i87 = phi i64 [ 0, %for.body.lr.ph.i.i82 ], [ %indvars.iv.next.i.i98, %checked.exit16.i.i93 ]
  %44 = load i32, ptr addrspace(1) %40, align 4, !tbaa !2
  %45 = trunc nsw i64 %indvars.iv.i.i87 to i32
  %cmp.not.i.i.i88 = icmp ugt i32 %44, %45
  br i1 %cmp.not.i.i.i88, label %checked.exit.i.i90, label %if.then.i13.i.i89

if.then.i13.i.i89:                                ; preds = %for.body.i.i86
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i90:                               ; preds = %for.body.i.i86
  %46 = load i32, ptr addrspace(1) %call.i.i.i76, align 4, !tbaa !2
  %cmp.not.i14.i.i91 = icmp ugt i32 %46, %45
  br i1 %cmp.not.i14.i.i91, label %checked.exit16.i.i93, label %if.then.i15.i.i92

if.then.i15.i.i92:                                ; preds = %checked.exit.i.i90
  tail call void @llvm.trap()
  unreachable

checked.exit16.i.i93:                             ; preds = %checked.exit.i.i90
  %arrayidx.i.i94 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i.i84, i64 %indvars.iv.i.i87
  %47 = load i8, ptr addrspace(1) %arrayidx.i.i94, align 1, !tbaa !22
  %sext.i95 = shl i64 %indvars.iv.i.i87, 32
  %idxprom9.i.i96 = ashr exact i64 %sext.i95, 32
  %arrayidx10.i.i97 = getelementptr inbounds i8, ptr addrspace(1) %elements5.i.i83, i64 %idxprom9.i.i96
  store i8 %47, ptr addrspace(1) %arrayidx10.i.i97, align 1, !tbaa !22
  %indvars.iv.next.i.i98 = add nuw nsw i64 %indvars.iv.i.i87, 1
  %exitcond.not.i.i99 = icmp eq i64 %indvars.iv.next.i.i98, %wide.trip.count.i.i85
  br i1 %exitcond.not.i.i99, label %copy_range.exit.loopexit.i100, label %for.body.i.i86, !llvm.loop !23

copy_range.exit.loopexit.i100:                    ; preds = %checked.exit16.i.i93
  %.pre9.pre.i101 = load i32, ptr addrspace(1) %call.i.i.i76, align 4, !tbaa !2
  br label %copy_range.exit.i79

copy_range.exit.i79:                              ; preds = %copy_range.exit.loopexit.i100, %new_bytes.exit.i.i73
  %.pre9.i80 = phi i32 [ %.pre9.pre.i101, %copy_range.exit.loopexit.i100 ], [ %mul.i71, %new_bytes.exit.i.i73 ]
  store ptr addrspace(1) %call.i.i.i76, ptr addrspace(1) %38, align 8, !tbaa !19
  %.pre.i81 = load i32, ptr addrspace(1) %length.i60, align 8, !tbaa !21
  br label %if.end.i62

if.end.i62:                                       ; preds = %copy_range.exit.i79, %list_get.exit
  %48 = phi i32 [ %.pre9.i80, %copy_range.exit.i79 ], [ %41, %list_get.exit ]
  %49 = phi i32 [ %.pre.i81, %copy_range.exit.i79 ], [ %39, %list_get.exit ]
  %50 = phi ptr addrspace(1) [ %call.i.i.i76, %copy_range.exit.i79 ], [ %40, %list_get.exit ]
  %cmp.not.i.i63 = icmp ult i32 %49, %48
  br i1 %cmp.not.i.i63, label %put.exit103, label %if.then.i.i64

if.then.i.i64:                                    ; preds = %if.end.i62
  tail call void @llvm.trap()
  unreachable

put.exit103:                                      ; preds = %if.end.i62
  %elements.i66 = getelementptr inbounds nuw i8, ptr addrspace(1) %50, i64 8
  %idxprom.i67 = sext i32 %49 to i64
  %arrayidx.i68 = getelementptr inbounds i8, ptr addrspace(1) %elements.i66, i64 %idxprom.i67
  store i8 58, ptr addrspace(1) %arrayidx.i68, align 1, !tbaa !22
  %51 = load i32, ptr addrspace(1) %length.i60, align 8, !tbaa !21
  %inc.i69 = add i32 %51, 1
  store i32 %inc.i69, ptr addrspace(1) %length.i60, align 8, !tbaa !21
  %52 = load ptr addrspace(1), ptr addrspace(1) %values, align 8, !tbaa !58
  %53 = load ptr addrspace(1), ptr addrspace(1) %52, align 8, !tbaa !19
  %54 = load ptr addrspace(1), ptr addrspace(1) %53, align 8, !tbaa !53
  %size.i104 = getelementptr inbounds nuw i8, ptr addrspace(1) %52, i64 8
  %55 = load i32, ptr addrspace(1) %size.i104, align 8, !tbaa !21
  %56 = zext i32 %55 to i64
  %cmp.not.i.i105 = icmp samesign ult i64 %indvars.iv, %56
  br i1 %cmp.not.i.i105, label %checked.exit.i107, label %if.then.i.i106

if.then.i.i106:                                   ; preds = %put.exit103
  tail call void @llvm.trap()
  unreachable

checked.exit.i107:                                ; preds = %put.exit103
  %length.i108 = getelementptr inbounds nuw i8, ptr addrspace(1) %53, i64 8
  %57 = load i32, ptr addrspace(1) %length.i108, align 8, !tbaa !50
  %58 = zext i32 %57 to i64
  %cmp.not.i3.i109 = icmp samesign ult i64 %indvars.iv, %58
  br i1 %cmp.not.i3.i109, label %list_get.exit113, label %if.then.i4.i110

if.then.i4.i110:                                  ; preds = %checked.exit.i107
  tail call void @llvm.trap()
  unreachable

list_get.exit113:                                 ; preds = %checked.exit.i107
  %arrayidx.i112 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %54, i64 %indvars.iv
  %59 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i112, align 8, !tbaa !54
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %59, i64 16
  %60 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !25
  %61 = load ptr, ptr %60, align 8, !tbaa !28
  tail call void %61(ptr addrspace(1) noundef %59, ptr addrspace(1) noundef %self) #7
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %62 = load ptr addrspace(1), ptr addrspace(1) %record, align 8, !tbaa !56
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %62, i64 8
  %63 = load i32, ptr addrspace(1) %size, align 8, !tbaa !21
  %64 = sext i32 %63 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %64
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !77
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #6

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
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
!9 = !{!10, !11, i64 8}
!10 = !{!"Visitor", !4, i64 0, !11, i64 8}
!11 = !{!"p1 _ZTS12VisitorClass", !12, i64 0}
!12 = !{!"any pointer", !4, i64 0}
!13 = !{!14, !8, i64 16}
!14 = !{!"", !4, i64 0, !15, i64 8, !8, i64 16, !8, i64 24, !8, i64 32, !8, i64 40}
!15 = !{!"p1 _ZTS7Visitor", !12, i64 0}
!16 = !{!14, !8, i64 24}
!17 = !{!14, !8, i64 32}
!18 = !{!14, !8, i64 40}
!19 = !{!20, !12, i64 0}
!20 = !{!"", !12, i64 0, !3, i64 8}
!21 = !{!20, !3, i64 8}
!22 = !{!4, !4, i64 0}
!23 = distinct !{!23, !24}
!24 = !{!"llvm.loop.mustprogress"}
!25 = !{!26, !27, i64 16}
!26 = !{!"Value", !4, i64 0, !27, i64 16}
!27 = !{!"p1 _ZTS10ValueClass", !12, i64 0}
!28 = !{!29, !12, i64 0}
!29 = !{!"ValueClass", !12, i64 0}
!30 = !{!31, !12, i64 0}
!31 = !{!"", !12, i64 0, !4, i64 8, !15, i64 8}
!32 = distinct !{!32, !33}
!33 = !{!"llvm.loop.unroll.disable"}
!34 = distinct !{!34, !24}
!35 = distinct !{!35, !24}
!36 = distinct !{!36, !24, !37}
!37 = !{!"llvm.loop.peeled.count", i32 1}
!38 = !{!39, !3, i64 16}
!39 = !{!"", !12, i64 0, !8, i64 8, !3, i64 16}
!40 = !{!41, !43, i64 24}
!41 = !{!"", !4, i64 0, !42, i64 16, !43, i64 24}
!42 = !{!"p1 _ZTS5Value", !12, i64 0}
!43 = !{!"_Bool", !4, i64 0}
!44 = !{!39, !8, i64 8}
!45 = !{!46, !8, i64 24}
!46 = !{!"", !4, i64 0, !42, i64 16, !8, i64 24}
!47 = !{!39, !12, i64 0}
!48 = !{!49, !12, i64 0}
!49 = !{!"", !12, i64 0, !4, i64 8, !42, i64 16}
!50 = !{!51, !3, i64 8}
!51 = !{!"", !52, i64 0, !3, i64 8, !3, i64 12}
!52 = !{!"any p2 pointer", !12, i64 0}
!53 = !{!51, !52, i64 0}
!54 = !{!12, !12, i64 0}
!55 = distinct !{!55, !24}
!56 = !{!57, !12, i64 0}
!57 = !{!"", !12, i64 0, !12, i64 8, !4, i64 16, !42, i64 16}
!58 = !{!57, !12, i64 8}
!59 = !{i8 0, i8 2}
!60 = !{}
!61 = distinct !{!61, !24}
!62 = distinct !{!62, !24}
!63 = distinct !{!63, !24}
!64 = distinct !{!64, !24}
!65 = distinct !{!65, !24}
!66 = distinct !{!66, !24}
!67 = distinct !{!67, !24}
!68 = !{!69, !12, i64 0}
!69 = !{!"VisitorClass", !12, i64 0, !12, i64 8, !12, i64 16, !12, i64 24, !12, i64 32, !12, i64 40}
!70 = !{!69, !12, i64 8}
!71 = !{!69, !12, i64 16}
!72 = !{!69, !12, i64 24}
!73 = !{!69, !12, i64 32}
!74 = !{!69, !12, i64 40}
!75 = distinct !{!75, !24}
!76 = distinct !{!76, !24}
!77 = distinct !{!77, !24}
