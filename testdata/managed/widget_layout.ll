; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.WidgetClass = type { ptr, ptr }
%struct.BuilderClass = type { ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }

@Column = internal constant %struct.WidgetClass { ptr @column_layout, ptr @no_flex }, align 8
@Card = internal constant %struct.BuilderClass { ptr @card_build }, align 8
@Padding = internal constant %struct.WidgetClass { ptr @padding_layout, ptr @no_flex }, align 8
@Row = internal constant %struct.WidgetClass { ptr @row_layout, ptr @no_flex }, align 8
@Part = internal constant %struct.BuilderClass { ptr @part_build }, align 8
@BoxedLong_class = internal constant %struct.ObjectClass { ptr @.str, ptr @boxed_long_hash, ptr @boxed_long_equals, ptr null }, align 8
@.str = private unnamed_addr constant [10 x i8] c"BoxedLong\00", align 1
@Expanded = internal constant %struct.WidgetClass { ptr @expanded_layout, ptr @expanded_flex }, align 8
@Body = internal constant %struct.BuilderClass { ptr @body_build }, align 8
@Icon_class = internal constant %struct.WidgetClass { ptr @icon_layout, ptr @no_flex }, align 8
@Flow = internal constant %struct.WidgetClass { ptr @flow_layout, ptr @no_flex }, align 8
@Tag = internal constant %struct.BuilderClass { ptr @tag_build }, align 8
@Label_class = internal constant %struct.WidgetClass { ptr @label_layout, ptr @no_flex }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i64 127, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call1 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 0) #5
  %call.i32 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 12, i64 noundef 0) #5
  %call1.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i32, ptr addrspace(1) %call1.i, align 8, !tbaa !9
  %length3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i, i64 8
  store i32 12, ptr addrspace(1) %length3.i, align 8, !tbaa !13
  store ptr addrspace(1) %call1.i, ptr addrspace(1) %call1, align 8, !tbaa !14
  %call.i33 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 264) #5
  store i32 64, ptr addrspace(1) %call.i33, align 4, !tbaa !2
  %font = getelementptr inbounds nuw i8, ptr addrspace(1) %call1, i64 8
  store ptr addrspace(1) %call.i33, ptr addrspace(1) %font, align 8, !tbaa !16
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i33, i64 8
  %call.i.promoted = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  br label %checked.exit

for.cond9.preheader:                              ; preds = %checked.exit
  store i64 %add.i.i.1, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call14 = tail call fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef %call.i) #6
  %0 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length18 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %length18, align 8, !tbaa !13
  %cmp.not.i34.not = icmp eq i32 %1, 0
  br i1 %cmp.not.i34.not, label %if.then.i35, label %checked.exit36

checked.exit:                                     ; preds = %checked.exit, %entry
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next.1, %checked.exit ]
  %add.i.i7071 = phi i64 [ %call.i.promoted, %entry ], [ %add.i.i.1, %checked.exit ]
  %mul.i.i = mul i64 %add.i.i7071, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i = mul nuw nsw i64 %shr.i, 24
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw nsw i64 %shr3.i to i32
  %conv = uitofp nneg i32 %conv4.i to float
  %div = fmul float %conv, 2.500000e-01
  %add = fadd float %div, 4.000000e+00
  %arrayidx = getelementptr inbounds nuw float, ptr addrspace(1) %elements, i64 %indvars.iv
  store float %add, ptr addrspace(1) %arrayidx, align 4, !tbaa !17
  %mul.i.i.1 = mul i64 %add.i.i, 6364136223846793005
  %add.i.i.1 = add i64 %mul.i.i.1, 1442695040888963407
  %shr.i.1 = lshr i64 %add.i.i.1, 32
  %mul.i.1 = mul nuw nsw i64 %shr.i.1, 24
  %shr3.i.1 = lshr i64 %mul.i.1, 32
  %conv4.i.1 = trunc nuw nsw i64 %shr3.i.1 to i32
  %conv.1 = uitofp nneg i32 %conv4.i.1 to float
  %div.1 = fmul float %conv.1, 2.500000e-01
  %add.1 = fadd float %div.1, 4.000000e+00
  %2 = getelementptr inbounds nuw float, ptr addrspace(1) %elements, i64 %indvars.iv
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 4
  store float %add.1, ptr addrspace(1) %arrayidx.1, align 4, !tbaa !17
  %indvars.iv.next.1 = add nuw nsw i64 %indvars.iv, 2
  %exitcond.not.1 = icmp eq i64 %indvars.iv.next.1, 64
  br i1 %exitcond.not.1, label %for.cond9.preheader, label %checked.exit, !llvm.loop !19

if.then.i35:                                      ; preds = %checked.exit36.10, %checked.exit36.9, %checked.exit36.8, %checked.exit36.7, %checked.exit36.6, %checked.exit36.5, %checked.exit36.4, %checked.exit36.3, %checked.exit36.2, %checked.exit36.1, %checked.exit36, %for.cond9.preheader
  tail call void @llvm.trap()
  unreachable

checked.exit36:                                   ; preds = %for.cond9.preheader
  %3 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !9
  store ptr addrspace(1) %call14, ptr addrspace(1) %3, align 8, !tbaa !21
  %call14.1 = tail call fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef %call.i) #6
  %4 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length18.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 8
  %5 = load i32, ptr addrspace(1) %length18.1, align 8, !tbaa !13
  %cmp.not.i34.1 = icmp ugt i32 %5, 1
  br i1 %cmp.not.i34.1, label %checked.exit36.1, label %if.then.i35

checked.exit36.1:                                 ; preds = %checked.exit36
  %6 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !9
  %arrayidx21.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  store ptr addrspace(1) %call14.1, ptr addrspace(1) %arrayidx21.1, align 8, !tbaa !21
  %call14.2 = tail call fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef %call.i) #6
  %7 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length18.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %8 = load i32, ptr addrspace(1) %length18.2, align 8, !tbaa !13
  %cmp.not.i34.2 = icmp ugt i32 %8, 2
  br i1 %cmp.not.i34.2, label %checked.exit36.2, label %if.then.i35

checked.exit36.2:                                 ; preds = %checked.exit36.1
  %9 = load ptr addrspace(1), ptr addrspace(1) %7, align 8, !tbaa !9
  %arrayidx21.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 16
  store ptr addrspace(1) %call14.2, ptr addrspace(1) %arrayidx21.2, align 8, !tbaa !21
  %call14.3 = tail call fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef %call.i) #6
  %10 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length18.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 8
  %11 = load i32, ptr addrspace(1) %length18.3, align 8, !tbaa !13
  %cmp.not.i34.3 = icmp ugt i32 %11, 3
  br i1 %cmp.not.i34.3, label %checked.exit36.3, label %if.then.i35

checked.exit36.3:                                 ; preds = %checked.exit36.2
  %12 = load ptr addrspace(1), ptr addrspace(1) %10, align 8, !tbaa !9
  %arrayidx21.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 24
  store ptr addrspace(1) %call14.3, ptr addrspace(1) %arrayidx21.3, align 8, !tbaa !21
  %call14.4 = tail call fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef %call.i) #6
  %13 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length18.4 = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 8
  %14 = load i32, ptr addrspace(1) %length18.4, align 8, !tbaa !13
  %cmp.not.i34.4 = icmp ugt i32 %14, 4
  br i1 %cmp.not.i34.4, label %checked.exit36.4, label %if.then.i35

checked.exit36.4:                                 ; preds = %checked.exit36.3
  %15 = load ptr addrspace(1), ptr addrspace(1) %13, align 8, !tbaa !9
  %arrayidx21.4 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 32
  store ptr addrspace(1) %call14.4, ptr addrspace(1) %arrayidx21.4, align 8, !tbaa !21
  %call14.5 = tail call fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef %call.i) #6
  %16 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length18.5 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %17 = load i32, ptr addrspace(1) %length18.5, align 8, !tbaa !13
  %cmp.not.i34.5 = icmp ugt i32 %17, 5
  br i1 %cmp.not.i34.5, label %checked.exit36.5, label %if.then.i35

checked.exit36.5:                                 ; preds = %checked.exit36.4
  %18 = load ptr addrspace(1), ptr addrspace(1) %16, align 8, !tbaa !9
  %arrayidx21.5 = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 40
  store ptr addrspace(1) %call14.5, ptr addrspace(1) %arrayidx21.5, align 8, !tbaa !21
  %call14.6 = tail call fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef %call.i) #6
  %19 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length18.6 = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 8
  %20 = load i32, ptr addrspace(1) %length18.6, align 8, !tbaa !13
  %cmp.not.i34.6 = icmp ugt i32 %20, 6
  br i1 %cmp.not.i34.6, label %checked.exit36.6, label %if.then.i35

checked.exit36.6:                                 ; preds = %checked.exit36.5
  %21 = load ptr addrspace(1), ptr addrspace(1) %19, align 8, !tbaa !9
  %arrayidx21.6 = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 48
  store ptr addrspace(1) %call14.6, ptr addrspace(1) %arrayidx21.6, align 8, !tbaa !21
  %call14.7 = tail call fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef %call.i) #6
  %22 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length18.7 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %23 = load i32, ptr addrspace(1) %length18.7, align 8, !tbaa !13
  %cmp.not.i34.7 = icmp ugt i32 %23, 7
  br i1 %cmp.not.i34.7, label %checked.exit36.7, label %if.then.i35

checked.exit36.7:                                 ; preds = %checked.exit36.6
  %24 = load ptr addrspace(1), ptr addrspace(1) %22, align 8, !tbaa !9
  %arrayidx21.7 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 56
  store ptr addrspace(1) %call14.7, ptr addrspace(1) %arrayidx21.7, align 8, !tbaa !21
  %call14.8 = tail call fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef %call.i) #6
  %25 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length18.8 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 8
  %26 = load i32, ptr addrspace(1) %length18.8, align 8, !tbaa !13
  %cmp.not.i34.8 = icmp ugt i32 %26, 8
  br i1 %cmp.not.i34.8, label %checked.exit36.8, label %if.then.i35

checked.exit36.8:                                 ; preds = %checked.exit36.7
  %27 = load ptr addrspace(1), ptr addrspace(1) %25, align 8, !tbaa !9
  %arrayidx21.8 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 64
  store ptr addrspace(1) %call14.8, ptr addrspace(1) %arrayidx21.8, align 8, !tbaa !21
  %call14.9 = tail call fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef %call.i) #6
  %28 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length18.9 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %29 = load i32, ptr addrspace(1) %length18.9, align 8, !tbaa !13
  %cmp.not.i34.9 = icmp ugt i32 %29, 9
  br i1 %cmp.not.i34.9, label %checked.exit36.9, label %if.then.i35

checked.exit36.9:                                 ; preds = %checked.exit36.8
  %30 = load ptr addrspace(1), ptr addrspace(1) %28, align 8, !tbaa !9
  %arrayidx21.9 = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 72
  store ptr addrspace(1) %call14.9, ptr addrspace(1) %arrayidx21.9, align 8, !tbaa !21
  %call14.10 = tail call fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef %call.i) #6
  %31 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length18.10 = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %32 = load i32, ptr addrspace(1) %length18.10, align 8, !tbaa !13
  %cmp.not.i34.10 = icmp ugt i32 %32, 10
  br i1 %cmp.not.i34.10, label %checked.exit36.10, label %if.then.i35

checked.exit36.10:                                ; preds = %checked.exit36.9
  %33 = load ptr addrspace(1), ptr addrspace(1) %31, align 8, !tbaa !9
  %arrayidx21.10 = getelementptr inbounds nuw i8, ptr addrspace(1) %33, i64 80
  store ptr addrspace(1) %call14.10, ptr addrspace(1) %arrayidx21.10, align 8, !tbaa !21
  %call14.11 = tail call fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef %call.i) #6
  %34 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length18.11 = getelementptr inbounds nuw i8, ptr addrspace(1) %34, i64 8
  %35 = load i32, ptr addrspace(1) %length18.11, align 8, !tbaa !13
  %cmp.not.i34.11 = icmp ugt i32 %35, 11
  br i1 %cmp.not.i34.11, label %checked.exit36.11, label %if.then.i35

checked.exit36.11:                                ; preds = %checked.exit36.10
  %36 = load ptr addrspace(1), ptr addrspace(1) %34, align 8, !tbaa !9
  %arrayidx21.11 = getelementptr inbounds nuw i8, ptr addrspace(1) %36, i64 88
  store ptr addrspace(1) %call14.11, ptr addrspace(1) %arrayidx21.11, align 8, !tbaa !21
  %cmp2777 = icmp sgt i64 %n, 0
  br i1 %cmp2777, label %for.body30, label %for.cond.cleanup29

for.cond.cleanup29:                               ; preds = %for.cond.cleanup58, %checked.exit36.11
  %digest.0.lcssa = phi i64 [ 0, %checked.exit36.11 ], [ %digest.1.lcssa, %for.cond.cleanup58 ]
  %painted.0.lcssa = phi i64 [ 0, %checked.exit36.11 ], [ %add53, %for.cond.cleanup58 ]
  tail call void @print_i64(i64 noundef %painted.0.lcssa) #5
  tail call void @print_i64(i64 noundef %digest.0.lcssa) #5
  ret void

for.body30:                                       ; preds = %checked.exit36.11, %for.cond.cleanup58
  %painted.080 = phi i64 [ %add53, %for.cond.cleanup58 ], [ 0, %checked.exit36.11 ]
  %digest.079 = phi i64 [ %digest.1.lcssa, %for.cond.cleanup58 ], [ 0, %checked.exit36.11 ]
  %i25.078 = phi i64 [ %inc76, %for.cond.cleanup58 ], [ 0, %checked.exit36.11 ]
  %37 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i37 = mul i64 %37, 6364136223846793005
  %add.i.i38 = add i64 %mul.i.i37, 1442695040888963407
  %shr.i39 = lshr i64 %add.i.i38, 32
  %mul.i40 = mul nuw nsw i64 %shr.i39, 12
  %shr3.i41 = lshr i64 %mul.i40, 32
  %conv4.i42 = trunc nuw nsw i64 %shr3.i41 to i32
  %mul.i.i43 = mul i64 %add.i.i38, 6364136223846793005
  %add.i.i44 = add i64 %mul.i.i43, 1442695040888963407
  %mul.i.i49 = mul i64 %add.i.i44, 6364136223846793005
  %add.i.i50 = add i64 %mul.i.i49, 1442695040888963407
  store i64 %add.i.i50, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call35 = tail call fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef %call.i) #6
  %38 = load ptr addrspace(1), ptr addrspace(1) %call1, align 8, !tbaa !14
  %length39 = getelementptr inbounds nuw i8, ptr addrspace(1) %38, i64 8
  %39 = load i32, ptr addrspace(1) %length39, align 8, !tbaa !13
  %cmp.not.i55 = icmp ugt i32 %39, %conv4.i42
  br i1 %cmp.not.i55, label %checked.exit57, label %if.then.i56

if.then.i56:                                      ; preds = %for.body30
  tail call void @llvm.trap()
  unreachable

checked.exit57:                                   ; preds = %for.body30
  %40 = load ptr addrspace(1), ptr addrspace(1) %38, align 8, !tbaa !9
  %shr.i51 = lshr i64 %add.i.i50, 32
  %mul.i52 = mul nuw nsw i64 %shr.i51, 300
  %shr3.i53 = lshr i64 %mul.i52, 32
  %conv4.i54 = trunc nuw nsw i64 %shr3.i53 to i32
  %shr.i45 = lshr i64 %add.i.i44, 32
  %mul.i46 = mul nuw nsw i64 %shr.i45, 400
  %shr3.i47 = lshr i64 %mul.i46, 32
  %conv4.i48 = trunc nuw nsw i64 %shr3.i47 to i32
  %add33 = add nuw nsw i32 %conv4.i48, 240
  %arrayidx42 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %40, i64 %shr3.i41
  store ptr addrspace(1) %call35, ptr addrspace(1) %arrayidx42, align 8, !tbaa !21
  %call.i58 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i58, i64 16
  store ptr @Card, ptr addrspace(1) %class1.i, align 8, !tbaa !22
  store ptr addrspace(1) %call1, ptr addrspace(1) %call.i58, align 8, !tbaa !25
  %post3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i58, i64 8
  store ptr addrspace(1) null, ptr addrspace(1) %post3.i, align 8, !tbaa !28
  %call44 = tail call fastcc ptr addrspace(1) @generate(ptr noundef nonnull @Column, i32 noundef 12, ptr addrspace(1) noundef %call.i58) #6
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call44, i64 16
  %41 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !29
  %42 = load ptr, ptr %41, align 8, !tbaa !32
  %conv45 = uitofp nneg i32 %add33 to double
  %call.i59 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %conv45, ptr addrspace(1) %call.i59, align 8, !tbaa !34
  %most_width2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i59, i64 8
  store double %conv45, ptr addrspace(1) %most_width2.i, align 8, !tbaa !37
  %call48 = tail call ptr addrspace(1) %42(ptr addrspace(1) noundef %call44, ptr addrspace(1) noundef %call.i59) #5
  %call.i60 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %sub = sub nsw i32 0, %conv4.i54
  %conv50 = sitofp i32 %sub to double
  %call.i61 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 0.000000e+00, ptr addrspace(1) %call.i61, align 8, !tbaa !34
  %y2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i61, i64 8
  store double %conv50, ptr addrspace(1) %y2.i, align 8, !tbaa !37
  tail call fastcc void @paint(ptr addrspace(1) noundef %call48, ptr addrspace(1) noundef %call.i61, ptr addrspace(1) noundef %call.i60) #6
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i60, i64 8
  %43 = load i32, ptr addrspace(1) %size, align 8, !tbaa !38
  %conv52 = sext i32 %43 to i64
  %add53 = add i64 %painted.080, %conv52
  %cmp5674 = icmp sgt i32 %43, 0
  br i1 %cmp5674, label %for.body59.lr.ph, label %for.cond.cleanup58

for.body59.lr.ph:                                 ; preds = %checked.exit57
  %44 = load ptr addrspace(1), ptr addrspace(1) %call.i60, align 8, !tbaa !40
  %45 = load ptr addrspace(1), ptr addrspace(1) %44, align 8, !tbaa !9
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %44, i64 8
  %46 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %wide.trip.count = zext i32 %46 to i64
  %wide.trip.count94 = zext nneg i32 %43 to i64
  br label %checked.exit.i

for.cond.cleanup58:                               ; preds = %list_get.exit, %checked.exit57
  %digest.1.lcssa = phi i64 [ %digest.079, %checked.exit57 ], [ %add71, %list_get.exit ]
  %inc76 = add nuw nsw i64 %i25.078, 1
  %exitcond96.not = icmp eq i64 %inc76, %n
  br i1 %exitcond96.not, label %for.cond.cleanup29, label %for.body30, !llvm.loop !41

checked.exit.i:                                   ; preds = %list_get.exit, %for.body59.lr.ph
  %indvars.iv90 = phi i64 [ 0, %for.body59.lr.ph ], [ %indvars.iv.next91, %list_get.exit ]
  %digest.175 = phi i64 [ %digest.079, %for.body59.lr.ph ], [ %add71, %list_get.exit ]
  %exitcond93.not = icmp eq i64 %indvars.iv90, %wide.trip.count
  br i1 %exitcond93.not, label %if.then.i4.i, label %list_get.exit

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %45, i64 %indvars.iv90
  %47 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !21
  %mul = mul i64 %digest.175, 31
  %ink = getelementptr inbounds nuw i8, ptr addrspace(1) %47, i64 16
  %48 = load i32, ptr addrspace(1) %ink, align 8, !tbaa !42
  %conv61 = sext i32 %48 to i64
  %add62 = add i64 %mul, %conv61
  %49 = load ptr addrspace(1), ptr addrspace(1) %47, align 8, !tbaa !44
  %50 = load double, ptr addrspace(1) %49, align 8, !tbaa !34
  %y = getelementptr inbounds nuw i8, ptr addrspace(1) %49, i64 8
  %51 = load double, ptr addrspace(1) %y, align 8, !tbaa !37
  %add64 = fadd double %50, %51
  %size65 = getelementptr inbounds nuw i8, ptr addrspace(1) %47, i64 8
  %52 = load ptr addrspace(1), ptr addrspace(1) %size65, align 8, !tbaa !45
  %53 = load double, ptr addrspace(1) %52, align 8, !tbaa !34
  %height = getelementptr inbounds nuw i8, ptr addrspace(1) %52, i64 8
  %54 = load double, ptr addrspace(1) %height, align 8, !tbaa !37
  %mul68 = fmul double %53, %54
  %add69 = fadd double %add64, %mul68
  %conv70 = fptosi double %add69 to i64
  %add71 = add i64 %add62, %conv70
  %indvars.iv.next91 = add nuw nsw i64 %indvars.iv90, 1
  %exitcond95.not = icmp eq i64 %indvars.iv.next91, %wide.trip.count94
  br i1 %exitcond95.not, label %for.cond.cleanup58, label %checked.exit.i, !llvm.loop !46
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @random_post(ptr addrspace(1) noundef captures(none) %random) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %0 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i = mul i64 %0, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  store i64 %add.i.i, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i = lshr i64 %add.i.i, 32
  %mul.i = mul nuw nsw i64 %shr.i, 50
  %shr3.i = lshr i64 %mul.i, 32
  %conv4.i = trunc nuw nsw i64 %shr3.i to i32
  %add = add nuw nsw i32 %conv4.i, 10
  %narrow.i = add nuw nsw i64 %shr3.i, 25
  %and.i = and i64 %narrow.i, 120
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i) #5
  store i32 %add, ptr addrspace(1) %call.i, align 4, !tbaa !2
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call, align 8, !tbaa !44
  %1 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i18 = mul i64 %1, 6364136223846793005
  %add.i.i19 = add i64 %mul.i.i18, 1442695040888963407
  store i64 %add.i.i19, ptr addrspace(1) %random, align 8, !tbaa !6
  %2 = lshr i64 %add.i.i19, 61
  %conv4.i23 = trunc nuw nsw i64 %2 to i32
  %3 = shl nuw nsw i64 %2, 2
  %narrow.i24 = add nuw nsw i64 %3, 15
  %and.i25 = and i64 %narrow.i24, 56
  %call.i26 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i25) #5
  store i32 %conv4.i23, ptr addrspace(1) %call.i26, align 4, !tbaa !2
  %tags = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  store ptr addrspace(1) %call.i26, ptr addrspace(1) %tags, align 8, !tbaa !45
  %4 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i27 = mul i64 %4, 6364136223846793005
  %add.i.i28 = add i64 %mul.i.i27, 1442695040888963407
  store i64 %add.i.i28, ptr addrspace(1) %random, align 8, !tbaa !6
  %shr.i29 = lshr i64 %add.i.i28, 32
  %mul.i30 = mul nuw nsw i64 %shr.i29, 5000
  %shr3.i31 = lshr i64 %mul.i30, 32
  %conv4.i32 = trunc nuw nsw i64 %shr3.i31 to i32
  %likes = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  store i32 %conv4.i32, ptr addrspace(1) %likes, align 8, !tbaa !42
  %5 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !44
  %6 = load i32, ptr addrspace(1) %5, align 4, !tbaa !2
  %cmp48 = icmp sgt i32 %6, 0
  br i1 %cmp48, label %for.body, label %for.cond13.preheader

for.cond13.preheader.loopexit:                    ; preds = %checked.exit
  %.pre = load ptr addrspace(1), ptr addrspace(1) %tags, align 8, !tbaa !45
  br label %for.cond13.preheader

for.cond13.preheader:                             ; preds = %for.cond13.preheader.loopexit, %entry
  %7 = phi ptr addrspace(1) [ %.pre, %for.cond13.preheader.loopexit ], [ %call.i26, %entry ]
  %8 = load i32, ptr addrspace(1) %7, align 4, !tbaa !2
  %cmp1650 = icmp sgt i32 %8, 0
  br i1 %cmp1650, label %for.body19.lr.ph, label %for.cond.cleanup18

for.body19.lr.ph:                                 ; preds = %for.cond13.preheader
  %elements22 = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %random.promoted = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %9 = zext nneg i32 %8 to i64
  %10 = zext nneg i32 %8 to i64
  br label %for.body19

for.body:                                         ; preds = %entry, %checked.exit
  %indvars.iv = phi i64 [ %indvars.iv.next, %checked.exit ], [ 0, %entry ]
  %11 = phi i32 [ %17, %checked.exit ], [ %6, %entry ]
  %12 = phi ptr addrspace(1) [ %16, %checked.exit ], [ %5, %entry ]
  %13 = load i64, ptr addrspace(1) %random, align 8, !tbaa !6
  %mul.i.i33 = mul i64 %13, 6364136223846793005
  %add.i.i34 = add i64 %mul.i.i33, 1442695040888963407
  store i64 %add.i.i34, ptr addrspace(1) %random, align 8, !tbaa !6
  %14 = zext i32 %11 to i64
  %cmp.not.i = icmp samesign ult i64 %indvars.iv, %14
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.body
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %15 = lshr i64 %add.i.i34, 58
  %conv = trunc nuw nsw i64 %15 to i8
  %arrayidx = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %indvars.iv
  store i8 %conv, ptr addrspace(1) %arrayidx, align 1, !tbaa !47
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %16 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !44
  %17 = load i32, ptr addrspace(1) %16, align 4, !tbaa !2
  %18 = sext i32 %17 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %18
  br i1 %cmp, label %for.body, label %for.cond13.preheader.loopexit, !llvm.loop !48

for.cond13.for.cond.cleanup18_crit_edge:          ; preds = %checked.exit47
  store i64 %add.i.i40, ptr addrspace(1) %random, align 8, !tbaa !6
  br label %for.cond.cleanup18

for.cond.cleanup18:                               ; preds = %for.cond13.for.cond.cleanup18_crit_edge, %for.cond13.preheader
  ret ptr addrspace(1) %call

for.body19:                                       ; preds = %for.body19.lr.ph, %checked.exit47
  %indvars.iv56 = phi i64 [ 0, %for.body19.lr.ph ], [ %indvars.iv.next57, %checked.exit47 ]
  %add.i.i4052 = phi i64 [ %random.promoted, %for.body19.lr.ph ], [ %add.i.i40, %checked.exit47 ]
  %mul.i.i39 = mul i64 %add.i.i4052, 6364136223846793005
  %add.i.i40 = add i64 %mul.i.i39, 1442695040888963407
  %cmp.not.i45 = icmp samesign ult i64 %indvars.iv56, %9
  br i1 %cmp.not.i45, label %checked.exit47, label %if.then.i46

if.then.i46:                                      ; preds = %for.body19
  store i64 %add.i.i40, ptr addrspace(1) %random, align 8, !tbaa !6
  tail call void @llvm.trap()
  unreachable

checked.exit47:                                   ; preds = %for.body19
  %shr.i41 = lshr i64 %add.i.i40, 32
  %mul.i42 = mul nuw nsw i64 %shr.i41, 100000
  %shr3.i43 = lshr i64 %mul.i42, 32
  %conv4.i44 = trunc nuw nsw i64 %shr3.i43 to i32
  %arrayidx27 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements22, i64 %indvars.iv56
  store i32 %conv4.i44, ptr addrspace(1) %arrayidx27, align 4, !tbaa !2
  %indvars.iv.next57 = add nuw nsw i64 %indvars.iv56, 1
  %cmp16 = icmp samesign ult i64 %indvars.iv.next57, %10
  br i1 %cmp16, label %for.body19, label %for.cond13.for.cond.cleanup18_crit_edge, !llvm.loop !49
}

; Function Attrs: nounwind uwtable
define internal fastcc ptr addrspace(1) @generate(ptr noundef %class, i32 noundef %count, ptr addrspace(1) noundef %builder) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  store ptr %class, ptr addrspace(1) %class1, align 8, !tbaa !29
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i, ptr addrspace(1) %call, align 8, !tbaa !50
  %cmp7 = icmp sgt i32 %count, 0
  br i1 %cmp7, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %class5 = getelementptr inbounds nuw i8, ptr addrspace(1) %builder, i64 16
  br label %for.body

for.cond.cleanup:                                 ; preds = %list_add.exit, %entry
  ret ptr addrspace(1) %call

for.body:                                         ; preds = %for.body.lr.ph, %list_add.exit
  %i.08 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %list_add.exit ]
  %0 = load ptr addrspace(1), ptr addrspace(1) %call, align 8, !tbaa !50
  %1 = load ptr, ptr addrspace(1) %class5, align 8, !tbaa !22
  %2 = load ptr, ptr %1, align 8, !tbaa !53
  %call6 = tail call ptr addrspace(1) %2(ptr addrspace(1) noundef %builder, i32 noundef %i.08) #5
  %3 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !40
  %tobool.not.i = icmp eq ptr addrspace(1) %3, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %for.body
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %4 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !38
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %5 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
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

new_refs.exit.i:                                  ; preds = %cond.end.i, %for.body
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %for.body ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #5
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %6 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !38
  %cmp729.i = icmp sgt i32 %6, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %6 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %0, align 8, !tbaa !40
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %7 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !40
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %8 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !13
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
  %10 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %11 = load ptr addrspace(1), ptr addrspace(1) %7, align 8, !tbaa !9
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %11, i64 %indvars.iv.i
  %12 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !21
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %10, i64 %indvars.iv.i
  store ptr addrspace(1) %12, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !21
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !55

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
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %16 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !9
  %idxprom24.i = sext i32 %14 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %16, i64 %idxprom24.i
  store ptr addrspace(1) %call6, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !21
  %inc27.i = add nuw i32 %14, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !38
  %inc = add nuw nsw i32 %i.08, 1
  %exitcond.not = icmp eq i32 %inc, %count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !56
}

; Function Attrs: nounwind uwtable
define internal fastcc void @paint(ptr addrspace(1) noundef readonly captures(none) %frame, ptr addrspace(1) noundef readonly captures(none) %origin, ptr addrspace(1) noundef captures(none) %strokes) unnamed_addr #0 gc "statepoint-example" {
entry:
  %offset = getelementptr inbounds nuw i8, ptr addrspace(1) %frame, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %offset, align 8, !tbaa !57
  %1 = load double, ptr addrspace(1) %origin, align 8, !tbaa !34
  %2 = load double, ptr addrspace(1) %0, align 8, !tbaa !34
  %add.i = fadd double %1, %2
  %y.i = getelementptr inbounds nuw i8, ptr addrspace(1) %origin, i64 8
  %3 = load double, ptr addrspace(1) %y.i, align 8, !tbaa !37
  %y2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %4 = load double, ptr addrspace(1) %y2.i, align 8, !tbaa !37
  %add3.i = fadd double %3, %4
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %add.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !34
  %y2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store double %add3.i, ptr addrspace(1) %y2.i.i, align 8, !tbaa !37
  %cmp = fcmp ogt double %add3.i, 6.000000e+02
  br i1 %cmp, label %cleanup, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %5 = load ptr addrspace(1), ptr addrspace(1) %frame, align 8, !tbaa !59
  %height = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %6 = load double, ptr addrspace(1) %height, align 8, !tbaa !37
  %add = fadd double %add3.i, %6
  %cmp2 = fcmp olt double %add, 0.000000e+00
  br i1 %cmp2, label %cleanup, label %if.end

if.end:                                           ; preds = %lor.lhs.false
  %ink = getelementptr inbounds nuw i8, ptr addrspace(1) %frame, i64 24
  %7 = load i32, ptr addrspace(1) %ink, align 8, !tbaa !60
  %cmp3.not = icmp eq i32 %7, 0
  br i1 %cmp3.not, label %if.end11, label %if.then4

if.then4:                                         ; preds = %if.end
  %call5 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call5, align 8, !tbaa !44
  %8 = load ptr addrspace(1), ptr addrspace(1) %frame, align 8, !tbaa !59
  %size8 = getelementptr inbounds nuw i8, ptr addrspace(1) %call5, i64 8
  store ptr addrspace(1) %8, ptr addrspace(1) %size8, align 8, !tbaa !45
  %9 = load i32, ptr addrspace(1) %ink, align 8, !tbaa !60
  %ink10 = getelementptr inbounds nuw i8, ptr addrspace(1) %call5, i64 16
  store i32 %9, ptr addrspace(1) %ink10, align 8, !tbaa !42
  %10 = load ptr addrspace(1), ptr addrspace(1) %strokes, align 8, !tbaa !40
  %tobool.not.i = icmp eq ptr addrspace(1) %10, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %if.then4
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %strokes, i64 8
  %11 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !38
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 8
  %12 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.i = icmp eq i32 %11, %12
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %11, 2
  %add.i18 = add i32 %div.i, %11
  %cmp.i.i = icmp slt i32 %add.i18, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %if.then4
  %cond28.i = phi i32 [ %add.i18, %cond.end.i ], [ 10, %if.then4 ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i19 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #5
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i19, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %strokes, i64 8
  %13 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !38
  %cmp729.i = icmp sgt i32 %13, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %13 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %strokes, align 8, !tbaa !40
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %14 = load ptr addrspace(1), ptr addrspace(1) %strokes, align 8, !tbaa !40
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 8
  %15 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !13
  %16 = zext i32 %15 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %16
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
  %17 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %18 = load ptr addrspace(1), ptr addrspace(1) %14, align 8, !tbaa !9
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %18, i64 %indvars.iv.i
  %19 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !21
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %17, i64 %indvars.iv.i
  store ptr addrspace(1) %19, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !21
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !55

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %20 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %12, %lor.lhs.false.i ]
  %21 = phi i32 [ %13, %for.cond.cleanup.i ], [ %11, %lor.lhs.false.i ]
  %22 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %10, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %21, %20
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %strokes, i64 8
  %23 = load ptr addrspace(1), ptr addrspace(1) %22, align 8, !tbaa !9
  %idxprom24.i = sext i32 %21 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %23, i64 %idxprom24.i
  store ptr addrspace(1) %call5, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !21
  %inc27.i = add nuw i32 %21, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !38
  br label %if.end11

if.end11:                                         ; preds = %list_add.exit, %if.end
  %children = getelementptr inbounds nuw i8, ptr addrspace(1) %frame, i64 16
  %24 = load ptr addrspace(1), ptr addrspace(1) %children, align 8, !tbaa !61
  %tobool.not = icmp eq ptr addrspace(1) %24, null
  br i1 %tobool.not, label %cleanup, label %for.cond.preheader

for.cond.preheader:                               ; preds = %if.end11
  %size1526 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %25 = load i32, ptr addrspace(1) %size1526, align 8, !tbaa !38
  %cmp1627 = icmp sgt i32 %25, 0
  br i1 %cmp1627, label %for.body, label %cleanup

for.body:                                         ; preds = %for.cond.preheader, %list_get.exit
  %indvars.iv = phi i64 [ %indvars.iv.next, %list_get.exit ], [ 0, %for.cond.preheader ]
  %26 = phi i32 [ %35, %list_get.exit ], [ %25, %for.cond.preheader ]
  %27 = phi ptr addrspace(1) [ %34, %list_get.exit ], [ %24, %for.cond.preheader ]
  %28 = load ptr addrspace(1), ptr addrspace(1) %27, align 8, !tbaa !40
  %29 = load ptr addrspace(1), ptr addrspace(1) %28, align 8, !tbaa !9
  %30 = zext i32 %26 to i64
  %cmp.not.i.i21 = icmp samesign ult i64 %indvars.iv, %30
  br i1 %cmp.not.i.i21, label %checked.exit.i23, label %if.then.i.i22

if.then.i.i22:                                    ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i23:                                 ; preds = %for.body
  %length.i24 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i64 8
  %31 = load i32, ptr addrspace(1) %length.i24, align 8, !tbaa !13
  %32 = zext i32 %31 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %32
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i23
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i23
  %arrayidx.i25 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %29, i64 %indvars.iv
  %33 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i25, align 8, !tbaa !21
  tail call fastcc void @paint(ptr addrspace(1) noundef %33, ptr addrspace(1) noundef %call.i.i, ptr addrspace(1) noundef %strokes) #6
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %34 = load ptr addrspace(1), ptr addrspace(1) %children, align 8, !tbaa !61
  %size15 = getelementptr inbounds nuw i8, ptr addrspace(1) %34, i64 8
  %35 = load i32, ptr addrspace(1) %size15, align 8, !tbaa !38
  %36 = sext i32 %35 to i64
  %cmp16 = icmp slt i64 %indvars.iv.next, %36
  br i1 %cmp16, label %for.body, label %cleanup, !llvm.loop !62

cleanup:                                          ; preds = %list_get.exit, %for.cond.preheader, %if.end11, %entry, %lor.lhs.false
  ret void
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @column_layout(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %within) #0 gc "statepoint-example" {
entry:
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !50
  %size33 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size33, align 8, !tbaa !38
  %cmp34 = icmp sgt i32 %1, 0
  br i1 %cmp34, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %most_width = getelementptr inbounds nuw i8, ptr addrspace(1) %within, i64 8
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  br label %for.body

for.cond.cleanup:                                 ; preds = %list_add.exit, %entry
  %y.0.lcssa = phi double [ 0.000000e+00, %entry ], [ %add, %list_add.exit ]
  %width.0.lcssa = phi double [ 0.000000e+00, %entry ], [ %cond.i, %list_add.exit ]
  %call.i13 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %width.0.lcssa, ptr addrspace(1) %call.i13, align 8, !tbaa !34
  %height2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13, i64 8
  store double %y.0.lcssa, ptr addrspace(1) %height2.i, align 8, !tbaa !37
  %2 = load double, ptr addrspace(1) %within, align 8, !tbaa !34
  %cmp.i.i = fcmp ogt double %width.0.lcssa, %2
  %cond.i.i = select i1 %cmp.i.i, double %width.0.lcssa, double %2
  %most_width.i = getelementptr inbounds nuw i8, ptr addrspace(1) %within, i64 8
  %3 = load double, ptr addrspace(1) %most_width.i, align 8, !tbaa !37
  %cmp.i3.i = fcmp olt double %cond.i.i, %3
  %cond.i4.i = select i1 %cmp.i3.i, double %cond.i.i, double %3
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %cond.i4.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !34
  %height2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store double %y.0.lcssa, ptr addrspace(1) %height2.i.i, align 8, !tbaa !37
  %call.i14 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i14, align 8, !tbaa !59
  %call.i.i15 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 0.000000e+00, ptr addrspace(1) %call.i.i15, align 8, !tbaa !34
  %y2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i15, i64 8
  store double 0.000000e+00, ptr addrspace(1) %y2.i.i, align 8, !tbaa !37
  %offset.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i14, i64 8
  store ptr addrspace(1) %call.i.i15, ptr addrspace(1) %offset.i, align 8, !tbaa !57
  %children3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i14, i64 16
  store ptr addrspace(1) %call.i, ptr addrspace(1) %children3.i, align 8, !tbaa !61
  %ink4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i14, i64 24
  store i32 0, ptr addrspace(1) %ink4.i, align 8, !tbaa !60
  ret ptr addrspace(1) %call.i14

for.body:                                         ; preds = %for.body.lr.ph, %list_add.exit
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %list_add.exit ]
  %4 = phi i32 [ %1, %for.body.lr.ph ], [ %33, %list_add.exit ]
  %5 = phi ptr addrspace(1) [ %0, %for.body.lr.ph ], [ %32, %list_add.exit ]
  %width.037 = phi double [ 0.000000e+00, %for.body.lr.ph ], [ %cond.i, %list_add.exit ]
  %y.036 = phi double [ 0.000000e+00, %for.body.lr.ph ], [ %add, %list_add.exit ]
  %6 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !40
  %7 = load ptr addrspace(1), ptr addrspace(1) %6, align 8, !tbaa !9
  %8 = zext i32 %4 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv, %8
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %6, i64 8
  %9 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %10 = zext i32 %9 to i64
  %cmp.not.i3.i.i = icmp samesign ult i64 %indvars.iv, %10
  br i1 %cmp.not.i3.i.i, label %child.exit, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

child.exit:                                       ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %7, i64 %indvars.iv
  %11 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !21
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 16
  %12 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !29
  %13 = load ptr, ptr %12, align 8, !tbaa !32
  %14 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  %call.i16 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 0.000000e+00, ptr addrspace(1) %call.i16, align 8, !tbaa !34
  %most_width2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i16, i64 8
  store double %14, ptr addrspace(1) %most_width2.i, align 8, !tbaa !37
  %call3 = tail call ptr addrspace(1) %13(ptr addrspace(1) noundef %11, ptr addrspace(1) noundef %call.i16) #5
  %call.i17 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 0.000000e+00, ptr addrspace(1) %call.i17, align 8, !tbaa !34
  %y2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i17, i64 8
  store double %y.036, ptr addrspace(1) %y2.i, align 8, !tbaa !37
  %offset = getelementptr inbounds nuw i8, ptr addrspace(1) %call3, i64 8
  store ptr addrspace(1) %call.i17, ptr addrspace(1) %offset, align 8, !tbaa !57
  %15 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !40
  %tobool.not.i = icmp eq ptr addrspace(1) %15, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %child.exit
  %16 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !38
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %17 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.i = icmp eq i32 %16, %17
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %16, 2
  %add.i = add i32 %div.i, %16
  %cmp.i.i18 = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i18, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %child.exit
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %child.exit ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i19 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #5
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i19, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %18 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !38
  %cmp729.i = icmp sgt i32 %18, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %18 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !40
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %19 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !40
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %19, i64 8
  %20 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !13
  %21 = zext i32 %20 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %21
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
  %22 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %23 = load ptr addrspace(1), ptr addrspace(1) %19, align 8, !tbaa !9
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %23, i64 %indvars.iv.i
  %24 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !21
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %22, i64 %indvars.iv.i
  store ptr addrspace(1) %24, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !21
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !55

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %25 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %17, %lor.lhs.false.i ]
  %26 = phi i32 [ %18, %for.cond.cleanup.i ], [ %16, %lor.lhs.false.i ]
  %27 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %15, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %26, %25
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %28 = load ptr addrspace(1), ptr addrspace(1) %27, align 8, !tbaa !9
  %idxprom24.i = sext i32 %26 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %28, i64 %idxprom24.i
  store ptr addrspace(1) %call3, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !21
  %inc27.i = add nuw i32 %26, 1
  store i32 %inc27.i, ptr addrspace(1) %size.i, align 8, !tbaa !38
  %29 = load ptr addrspace(1), ptr addrspace(1) %call3, align 8, !tbaa !59
  %height = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 8
  %30 = load double, ptr addrspace(1) %height, align 8, !tbaa !37
  %add = fadd double %y.036, %30
  %31 = load double, ptr addrspace(1) %29, align 8, !tbaa !34
  %cmp.i20 = fcmp ogt double %width.037, %31
  %cond.i = select i1 %cmp.i20, double %width.037, double %31
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %32 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !50
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 8
  %33 = load i32, ptr addrspace(1) %size, align 8, !tbaa !38
  %34 = sext i32 %33 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %34
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !63
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal noalias noundef ptr addrspace(1) @no_flex(ptr addrspace(1) readnone captures(none) %self) #3 gc "statepoint-example" {
entry:
  ret ptr addrspace(1) null
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @card_build(ptr addrspace(1) noundef readonly captures(none) %self, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !25
  %1 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !14
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %2 = load i32, ptr addrspace(1) %length, align 8, !tbaa !13
  %cmp.not.i = icmp ult i32 %index, %2
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %entry
  %3 = load ptr addrspace(1), ptr addrspace(1) %1, align 8, !tbaa !9
  %idxprom = sext i32 %index to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %3, i64 %idxprom
  %4 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !21
  %likes = getelementptr inbounds nuw i8, ptr addrspace(1) %4, i64 16
  %5 = load i32, ptr addrspace(1) %likes, align 8, !tbaa !42
  %6 = and i32 %5, 3
  %cmp = icmp eq i32 %6, 0
  %cond = select i1 %cmp, i32 2, i32 3
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Part, ptr addrspace(1) %class1.i, align 8, !tbaa !22
  store ptr addrspace(1) %0, ptr addrspace(1) %call.i, align 8, !tbaa !25
  %post3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %4, ptr addrspace(1) %post3.i, align 8, !tbaa !28
  %call4 = tail call fastcc ptr addrspace(1) @generate(ptr noundef nonnull @Row, i32 noundef %cond, ptr addrspace(1) noundef %call.i) #6
  %call.i4 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class1.i5 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i4, i64 16
  store ptr @Padding, ptr addrspace(1) %class1.i5, align 8, !tbaa !29
  store ptr addrspace(1) %call4, ptr addrspace(1) %call.i4, align 8, !tbaa !64
  %amount3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i4, i64 24
  store i32 8, ptr addrspace(1) %amount3.i, align 8, !tbaa !66
  ret ptr addrspace(1) %call.i4
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @padding_layout(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %within) #0 gc "statepoint-example" {
entry:
  %amount = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i32, ptr addrspace(1) %amount, align 8, !tbaa !66
  %mul = shl i32 %0, 1
  %conv = sitofp i32 %mul to double
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !64
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !29
  %3 = load ptr, ptr %2, align 8, !tbaa !32
  %4 = load double, ptr addrspace(1) %within, align 8, !tbaa !34
  %sub = fsub double %4, %conv
  %cmp.i = fcmp olt double %sub, 0.000000e+00
  %cond.i = select i1 %cmp.i, double 0.000000e+00, double %sub
  %most_width = getelementptr inbounds nuw i8, ptr addrspace(1) %within, i64 8
  %5 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  %sub1 = fsub double %5, %conv
  %cmp.i14 = fcmp olt double %sub1, 0.000000e+00
  %cond.i15 = select i1 %cmp.i14, double 0.000000e+00, double %sub1
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %cond.i, ptr addrspace(1) %call.i, align 8, !tbaa !34
  %most_width2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store double %cond.i15, ptr addrspace(1) %most_width2.i, align 8, !tbaa !37
  %call4 = tail call ptr addrspace(1) %3(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %call.i) #5
  %6 = load i32, ptr addrspace(1) %amount, align 8, !tbaa !66
  %conv6 = sitofp i32 %6 to double
  %call.i16 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %conv6, ptr addrspace(1) %call.i16, align 8, !tbaa !34
  %y2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i16, i64 8
  store double %conv6, ptr addrspace(1) %y2.i, align 8, !tbaa !37
  %offset = getelementptr inbounds nuw i8, ptr addrspace(1) %call4, i64 8
  store ptr addrspace(1) %call.i16, ptr addrspace(1) %offset, align 8, !tbaa !57
  %call.i17 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %7 = load ptr addrspace(1), ptr addrspace(1) %call.i17, align 8, !tbaa !40
  %tobool.not.i = icmp eq ptr addrspace(1) %7, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %entry
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i17, i64 8
  %8 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !38
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %9 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.i18 = icmp eq i32 %8, %9
  br i1 %cmp.i18, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %8, 2
  %add.i = add i32 %div.i, %8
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
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %size6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i17, i64 8
  %10 = load i32, ptr addrspace(1) %size6.i, align 8, !tbaa !38
  %cmp729.i = icmp sgt i32 %10, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %10 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i17, align 8, !tbaa !40
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %11 = load ptr addrspace(1), ptr addrspace(1) %call.i17, align 8, !tbaa !40
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 8
  %12 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !13
  %13 = zext i32 %12 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %13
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
  %14 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %15 = load ptr addrspace(1), ptr addrspace(1) %11, align 8, !tbaa !9
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %15, i64 %indvars.iv.i
  %16 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !21
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %14, i64 %indvars.iv.i
  store ptr addrspace(1) %16, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !21
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !55

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %17 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %9, %lor.lhs.false.i ]
  %18 = phi i32 [ %10, %for.cond.cleanup.i ], [ %8, %lor.lhs.false.i ]
  %19 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %7, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %18, %17
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %size20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i17, i64 8
  %20 = load ptr addrspace(1), ptr addrspace(1) %19, align 8, !tbaa !9
  %idxprom24.i = sext i32 %18 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %20, i64 %idxprom24.i
  store ptr addrspace(1) %call4, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !21
  %inc27.i = add nuw i32 %18, 1
  store i32 %inc27.i, ptr addrspace(1) %size20.i, align 8, !tbaa !38
  %21 = load ptr addrspace(1), ptr addrspace(1) %call4, align 8, !tbaa !59
  %22 = load double, ptr addrspace(1) %21, align 8, !tbaa !34
  %add = fadd double %22, %conv
  %height = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 8
  %23 = load double, ptr addrspace(1) %height, align 8, !tbaa !37
  %add12 = fadd double %23, %conv
  %call.i19 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %add, ptr addrspace(1) %call.i19, align 8, !tbaa !34
  %height2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i19, i64 8
  store double %add12, ptr addrspace(1) %height2.i, align 8, !tbaa !37
  %24 = load double, ptr addrspace(1) %within, align 8, !tbaa !34
  %cmp.i.i20 = fcmp ogt double %add, %24
  %cond.i.i = select i1 %cmp.i.i20, double %add, double %24
  %25 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  %cmp.i3.i = fcmp olt double %cond.i.i, %25
  %cond.i4.i = select i1 %cmp.i3.i, double %cond.i.i, double %25
  %call.i.i21 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %cond.i4.i, ptr addrspace(1) %call.i.i21, align 8, !tbaa !34
  %height2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i21, i64 8
  store double %add12, ptr addrspace(1) %height2.i.i, align 8, !tbaa !37
  %call.i22 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i21, ptr addrspace(1) %call.i22, align 8, !tbaa !59
  %call.i.i23 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 0.000000e+00, ptr addrspace(1) %call.i.i23, align 8, !tbaa !34
  %y2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i23, i64 8
  store double 0.000000e+00, ptr addrspace(1) %y2.i.i, align 8, !tbaa !37
  %offset.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22, i64 8
  store ptr addrspace(1) %call.i.i23, ptr addrspace(1) %offset.i, align 8, !tbaa !57
  %children3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22, i64 16
  store ptr addrspace(1) %call.i17, ptr addrspace(1) %children3.i, align 8, !tbaa !61
  %ink4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22, i64 24
  store i32 2, ptr addrspace(1) %ink4.i, align 8, !tbaa !60
  ret ptr addrspace(1) %call.i22
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @row_layout(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %within) #0 gc "statepoint-example" {
entry:
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %most_width = getelementptr inbounds nuw i8, ptr addrspace(1) %within, i64 8
  %0 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !50
  %size169 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %2 = load i32, ptr addrspace(1) %size169, align 8, !tbaa !38
  %cmp170 = icmp sgt i32 %2, 0
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  br i1 %cmp170, label %for.body, label %entry.for.cond14.preheader_crit_edge

entry.for.cond14.preheader_crit_edge:             ; preds = %entry
  %.pre = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !38
  br label %for.cond14.preheader

for.cond14.preheader.loopexit:                    ; preds = %list_add.exit
  %3 = sitofp i64 %shares.1 to double
  br label %for.cond14.preheader

for.cond14.preheader:                             ; preds = %entry.for.cond14.preheader_crit_edge, %for.cond14.preheader.loopexit
  %4 = phi i32 [ %.pre, %entry.for.cond14.preheader_crit_edge ], [ %inc27.i, %for.cond14.preheader.loopexit ]
  %shares.0.lcssa = phi double [ 0.000000e+00, %entry.for.cond14.preheader_crit_edge ], [ %3, %for.cond14.preheader.loopexit ]
  %spare.0.lcssa = phi double [ %0, %entry.for.cond14.preheader_crit_edge ], [ %spare.1, %for.cond14.preheader.loopexit ]
  %size15 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  %cmp16175 = icmp sgt i32 %4, 0
  br i1 %cmp16175, label %for.body18.lr.ph, label %for.cond.cleanup51

for.body18.lr.ph:                                 ; preds = %for.cond14.preheader
  %.pre199 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !40
  %.pre200 = load ptr addrspace(1), ptr addrspace(1) %.pre199, align 8, !tbaa !9
  br label %for.body18

for.body:                                         ; preds = %entry, %list_add.exit
  %indvars.iv = phi i64 [ %indvars.iv.next, %list_add.exit ], [ 0, %entry ]
  %5 = phi i32 [ %44, %list_add.exit ], [ %2, %entry ]
  %6 = phi ptr addrspace(1) [ %43, %list_add.exit ], [ %1, %entry ]
  %spare.0173 = phi double [ %spare.1, %list_add.exit ], [ %0, %entry ]
  %shares.0172 = phi i64 [ %shares.1, %list_add.exit ], [ 0, %entry ]
  %7 = load ptr addrspace(1), ptr addrspace(1) %6, align 8, !tbaa !40
  %8 = load ptr addrspace(1), ptr addrspace(1) %7, align 8, !tbaa !9
  %9 = zext i32 %5 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv, %9
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %10 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %11 = zext i32 %10 to i64
  %cmp.not.i3.i.i = icmp samesign ult i64 %indvars.iv, %11
  br i1 %cmp.not.i3.i.i, label %child.exit, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

child.exit:                                       ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %8, i64 %indvars.iv
  %12 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !21
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 16
  %13 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !29
  %flex2 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %14 = load ptr, ptr %flex2, align 8, !tbaa !67
  %call3 = tail call ptr addrspace(1) %14(ptr addrspace(1) noundef %12) #5
  %tobool.not = icmp eq ptr addrspace(1) %call3, null
  br i1 %tobool.not, label %cond.false, label %land.lhs.true.i

cond.false:                                       ; preds = %child.exit
  %15 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !50
  %16 = load ptr addrspace(1), ptr addrspace(1) %15, align 8, !tbaa !40
  %17 = load ptr addrspace(1), ptr addrspace(1) %16, align 8, !tbaa !9
  %size.i.i41 = getelementptr inbounds nuw i8, ptr addrspace(1) %15, i64 8
  %18 = load i32, ptr addrspace(1) %size.i.i41, align 8, !tbaa !38
  %19 = zext i32 %18 to i64
  %cmp.not.i.i.i42 = icmp samesign ult i64 %indvars.iv, %19
  br i1 %cmp.not.i.i.i42, label %checked.exit.i.i44, label %if.then.i.i.i43

if.then.i.i.i43:                                  ; preds = %cond.false
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i44:                               ; preds = %cond.false
  %length.i.i45 = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %20 = load i32, ptr addrspace(1) %length.i.i45, align 8, !tbaa !13
  %21 = zext i32 %20 to i64
  %cmp.not.i3.i.i46 = icmp samesign ult i64 %indvars.iv, %21
  br i1 %cmp.not.i3.i.i46, label %if.else, label %if.then.i4.i.i47

if.then.i4.i.i47:                                 ; preds = %checked.exit.i.i44
  tail call void @llvm.trap()
  unreachable

land.lhs.true.i:                                  ; preds = %child.exit
  %22 = load ptr, ptr addrspace(1) %call3, align 8, !tbaa !68
  %cmp.not.i = icmp eq ptr %22, @BoxedLong_class
  br i1 %cmp.not.i, label %unbox.exit, label %if.then.i

if.then.i:                                        ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

unbox.exit:                                       ; preds = %land.lhs.true.i
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call3, i64 8
  %23 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !71
  %add = add i64 %23, %shares.0172
  br label %if.end

if.else:                                          ; preds = %checked.exit.i.i44
  %arrayidx.i.i49 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %17, i64 %indvars.iv
  %24 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i49, align 8, !tbaa !21
  %class7 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 16
  %25 = load ptr, ptr addrspace(1) %class7, align 8, !tbaa !29
  %26 = load ptr, ptr %25, align 8, !tbaa !32
  %call.i51 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 0.000000e+00, ptr addrspace(1) %call.i51, align 8, !tbaa !34
  %most_width2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i51, i64 8
  store double %spare.0173, ptr addrspace(1) %most_width2.i, align 8, !tbaa !37
  %call9 = tail call ptr addrspace(1) %26(ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %call.i51) #5
  %27 = load ptr addrspace(1), ptr addrspace(1) %call9, align 8, !tbaa !59
  %28 = load double, ptr addrspace(1) %27, align 8, !tbaa !34
  %sub = fsub double %spare.0173, %28
  br label %if.end

if.end:                                           ; preds = %if.else, %unbox.exit
  %cond126 = phi ptr addrspace(1) [ null, %unbox.exit ], [ %call9, %if.else ]
  %shares.1 = phi i64 [ %add, %unbox.exit ], [ %shares.0172, %if.else ]
  %spare.1 = phi double [ %spare.0173, %unbox.exit ], [ %sub, %if.else ]
  %29 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !40
  %tobool.not.i52 = icmp eq ptr addrspace(1) %29, null
  br i1 %tobool.not.i52, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %if.end
  %30 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !38
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 8
  %31 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.i = icmp eq i32 %30, %31
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %30, 2
  %add.i = add i32 %div.i, %30
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %if.end
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %if.end ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #5
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %32 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !38
  %cmp729.i = icmp sgt i32 %32, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %32 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !40
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %33 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !40
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %33, i64 8
  %34 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !13
  %35 = zext i32 %34 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %35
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
  %36 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %37 = load ptr addrspace(1), ptr addrspace(1) %33, align 8, !tbaa !9
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %37, i64 %indvars.iv.i
  %38 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !21
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %36, i64 %indvars.iv.i
  store ptr addrspace(1) %38, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !21
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !55

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %39 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %31, %lor.lhs.false.i ]
  %40 = phi i32 [ %32, %for.cond.cleanup.i ], [ %30, %lor.lhs.false.i ]
  %41 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %29, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %40, %39
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %42 = load ptr addrspace(1), ptr addrspace(1) %41, align 8, !tbaa !9
  %idxprom24.i = sext i32 %40 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %42, i64 %idxprom24.i
  store ptr addrspace(1) %cond126, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !21
  %inc27.i = add nuw i32 %40, 1
  store i32 %inc27.i, ptr addrspace(1) %size.i, align 8, !tbaa !38
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %43 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !50
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %43, i64 8
  %44 = load i32, ptr addrspace(1) %size, align 8, !tbaa !38
  %45 = sext i32 %44 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %45
  br i1 %cmp, label %for.body, label %for.cond14.preheader.loopexit, !llvm.loop !74

for.cond47.preheader:                             ; preds = %list_get.exit106
  %cmp49180 = icmp sgt i32 %81, 0
  br i1 %cmp49180, label %for.body52, label %for.cond.cleanup51

for.body18:                                       ; preds = %for.body18.lr.ph, %list_get.exit106
  %46 = phi i32 [ %4, %for.body18.lr.ph ], [ %81, %list_get.exit106 ]
  %47 = phi ptr addrspace(1) [ %.pre200, %for.body18.lr.ph ], [ %82, %list_get.exit106 ]
  %48 = phi ptr addrspace(1) [ %.pre199, %for.body18.lr.ph ], [ %83, %list_get.exit106 ]
  %indvars.iv193 = phi i64 [ 0, %for.body18.lr.ph ], [ %indvars.iv.next194, %list_get.exit106 ]
  %height.0177 = phi double [ 0.000000e+00, %for.body18.lr.ph ], [ %cond.i, %list_get.exit106 ]
  %49 = zext i32 %46 to i64
  %cmp.not.i.i54 = icmp samesign ult i64 %indvars.iv193, %49
  br i1 %cmp.not.i.i54, label %checked.exit.i56, label %if.then.i.i55

if.then.i.i55:                                    ; preds = %for.body18
  tail call void @llvm.trap()
  unreachable

checked.exit.i56:                                 ; preds = %for.body18
  %length.i57 = getelementptr inbounds nuw i8, ptr addrspace(1) %48, i64 8
  %50 = load i32, ptr addrspace(1) %length.i57, align 8, !tbaa !13
  %51 = zext i32 %50 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv193, %51
  br i1 %cmp.not.i3.i, label %list_get.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i56
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i56
  %arrayidx.i58 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %47, i64 %indvars.iv193
  %52 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i58, align 8, !tbaa !21
  %tobool20.not = icmp eq ptr addrspace(1) %52, null
  br i1 %tobool20.not, label %if.then21, label %if.end38

if.then21:                                        ; preds = %list_get.exit
  %53 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !50
  %54 = load ptr addrspace(1), ptr addrspace(1) %53, align 8, !tbaa !40
  %55 = load ptr addrspace(1), ptr addrspace(1) %54, align 8, !tbaa !9
  %size.i.i59 = getelementptr inbounds nuw i8, ptr addrspace(1) %53, i64 8
  %56 = load i32, ptr addrspace(1) %size.i.i59, align 8, !tbaa !38
  %57 = zext i32 %56 to i64
  %cmp.not.i.i.i60 = icmp samesign ult i64 %indvars.iv193, %57
  br i1 %cmp.not.i.i.i60, label %checked.exit.i.i62, label %if.then.i.i.i61

if.then.i.i.i61:                                  ; preds = %if.then21
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i62:                               ; preds = %if.then21
  %length.i.i63 = getelementptr inbounds nuw i8, ptr addrspace(1) %54, i64 8
  %58 = load i32, ptr addrspace(1) %length.i.i63, align 8, !tbaa !13
  %59 = zext i32 %58 to i64
  %cmp.not.i3.i.i64 = icmp samesign ult i64 %indvars.iv193, %59
  br i1 %cmp.not.i3.i.i64, label %child.exit68, label %if.then.i4.i.i65

if.then.i4.i.i65:                                 ; preds = %checked.exit.i.i62
  tail call void @llvm.trap()
  unreachable

child.exit68:                                     ; preds = %checked.exit.i.i62
  %arrayidx.i.i67 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %55, i64 %indvars.iv193
  %60 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i67, align 8, !tbaa !21
  %class26 = getelementptr inbounds nuw i8, ptr addrspace(1) %60, i64 16
  %61 = load ptr, ptr addrspace(1) %class26, align 8, !tbaa !29
  %flex27 = getelementptr inbounds nuw i8, ptr %61, i64 8
  %62 = load ptr, ptr %flex27, align 8, !tbaa !67
  %call28 = tail call ptr addrspace(1) %62(ptr addrspace(1) noundef %60) #5
  %tobool.not.i69 = icmp eq ptr addrspace(1) %call28, null
  br i1 %tobool.not.i69, label %unbox.exit75, label %land.lhs.true.i70

land.lhs.true.i70:                                ; preds = %child.exit68
  %63 = load ptr, ptr addrspace(1) %call28, align 8, !tbaa !68
  %cmp.not.i71 = icmp eq ptr %63, @BoxedLong_class
  br i1 %cmp.not.i71, label %unbox.exit75, label %if.then.i72

if.then.i72:                                      ; preds = %land.lhs.true.i70
  tail call void @llvm.trap()
  unreachable

unbox.exit75:                                     ; preds = %child.exit68, %land.lhs.true.i70
  %value.i74 = getelementptr inbounds nuw i8, ptr addrspace(1) %call28, i64 8
  %64 = load i64, ptr addrspace(1) %value.i74, align 8, !tbaa !71
  %conv = sitofp i64 %64 to double
  %mul = fmul double %spare.0.lcssa, %conv
  %div = fdiv double %mul, %shares.0.lcssa
  %65 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !50
  %66 = load ptr addrspace(1), ptr addrspace(1) %65, align 8, !tbaa !40
  %67 = load ptr addrspace(1), ptr addrspace(1) %66, align 8, !tbaa !9
  %size.i.i76 = getelementptr inbounds nuw i8, ptr addrspace(1) %65, i64 8
  %68 = load i32, ptr addrspace(1) %size.i.i76, align 8, !tbaa !38
  %69 = zext i32 %68 to i64
  %cmp.not.i.i.i77 = icmp samesign ult i64 %indvars.iv193, %69
  br i1 %cmp.not.i.i.i77, label %checked.exit.i.i79, label %if.then.i.i.i78

if.then.i.i.i78:                                  ; preds = %unbox.exit75
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i79:                               ; preds = %unbox.exit75
  %length.i.i80 = getelementptr inbounds nuw i8, ptr addrspace(1) %66, i64 8
  %70 = load i32, ptr addrspace(1) %length.i.i80, align 8, !tbaa !13
  %71 = zext i32 %70 to i64
  %cmp.not.i3.i.i81 = icmp samesign ult i64 %indvars.iv193, %71
  br i1 %cmp.not.i3.i.i81, label %child.exit85, label %if.then.i4.i.i82

if.then.i4.i.i82:                                 ; preds = %checked.exit.i.i79
  tail call void @llvm.trap()
  unreachable

child.exit85:                                     ; preds = %checked.exit.i.i79
  %arrayidx.i.i84 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %67, i64 %indvars.iv193
  %72 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i84, align 8, !tbaa !21
  %class34 = getelementptr inbounds nuw i8, ptr addrspace(1) %72, i64 16
  %73 = load ptr, ptr addrspace(1) %class34, align 8, !tbaa !29
  %74 = load ptr, ptr %73, align 8, !tbaa !32
  %call.i86 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %div, ptr addrspace(1) %call.i86, align 8, !tbaa !34
  %most_width2.i87 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i86, i64 8
  store double %div, ptr addrspace(1) %most_width2.i87, align 8, !tbaa !37
  %call37 = tail call ptr addrspace(1) %74(ptr addrspace(1) noundef %72, ptr addrspace(1) noundef %call.i86) #5
  %75 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !40
  %76 = load ptr addrspace(1), ptr addrspace(1) %75, align 8, !tbaa !9
  %77 = load i32, ptr addrspace(1) %size15, align 8, !tbaa !38
  %78 = zext i32 %77 to i64
  %cmp.not.i.i89 = icmp samesign ult i64 %indvars.iv193, %78
  br i1 %cmp.not.i.i89, label %checked.exit.i91, label %if.then.i.i90

if.then.i.i90:                                    ; preds = %child.exit85
  tail call void @llvm.trap()
  unreachable

checked.exit.i91:                                 ; preds = %child.exit85
  %length.i92 = getelementptr inbounds nuw i8, ptr addrspace(1) %75, i64 8
  %79 = load i32, ptr addrspace(1) %length.i92, align 8, !tbaa !13
  %80 = zext i32 %79 to i64
  %cmp.not.i3.i93 = icmp samesign ult i64 %indvars.iv193, %80
  br i1 %cmp.not.i3.i93, label %list_set.exit, label %if.then.i4.i94

if.then.i4.i94:                                   ; preds = %checked.exit.i91
  tail call void @llvm.trap()
  unreachable

list_set.exit:                                    ; preds = %checked.exit.i91
  %arrayidx.i96 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %76, i64 %indvars.iv193
  store ptr addrspace(1) %call37, ptr addrspace(1) %arrayidx.i96, align 8, !tbaa !21
  %.pre201 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !40
  %.pre202 = load ptr addrspace(1), ptr addrspace(1) %.pre201, align 8, !tbaa !9
  br label %if.end38

if.end38:                                         ; preds = %list_set.exit, %list_get.exit
  %.pre-phi = phi i64 [ %78, %list_set.exit ], [ %49, %list_get.exit ]
  %81 = phi i32 [ %77, %list_set.exit ], [ %46, %list_get.exit ]
  %82 = phi ptr addrspace(1) [ %.pre202, %list_set.exit ], [ %47, %list_get.exit ]
  %83 = phi ptr addrspace(1) [ %.pre201, %list_set.exit ], [ %48, %list_get.exit ]
  %cmp.not.i.i98 = icmp samesign ult i64 %indvars.iv193, %.pre-phi
  br i1 %cmp.not.i.i98, label %checked.exit.i100, label %if.then.i.i99

if.then.i.i99:                                    ; preds = %if.end38
  tail call void @llvm.trap()
  unreachable

checked.exit.i100:                                ; preds = %if.end38
  %length.i101 = getelementptr inbounds nuw i8, ptr addrspace(1) %83, i64 8
  %84 = load i32, ptr addrspace(1) %length.i101, align 8, !tbaa !13
  %85 = zext i32 %84 to i64
  %cmp.not.i3.i102 = icmp samesign ult i64 %indvars.iv193, %85
  br i1 %cmp.not.i3.i102, label %list_get.exit106, label %if.then.i4.i103

if.then.i4.i103:                                  ; preds = %checked.exit.i100
  tail call void @llvm.trap()
  unreachable

list_get.exit106:                                 ; preds = %checked.exit.i100
  %arrayidx.i105 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %82, i64 %indvars.iv193
  %86 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i105, align 8, !tbaa !21
  %87 = load ptr addrspace(1), ptr addrspace(1) %86, align 8, !tbaa !59
  %height41 = getelementptr inbounds nuw i8, ptr addrspace(1) %87, i64 8
  %88 = load double, ptr addrspace(1) %height41, align 8, !tbaa !37
  %cmp.i107 = fcmp ogt double %height.0177, %88
  %cond.i = select i1 %cmp.i107, double %height.0177, double %88
  %indvars.iv.next194 = add nuw nsw i64 %indvars.iv193, 1
  %89 = sext i32 %81 to i64
  %cmp16 = icmp slt i64 %indvars.iv.next194, %89
  br i1 %cmp16, label %for.body18, label %for.cond47.preheader, !llvm.loop !75

for.cond.cleanup51:                               ; preds = %list_get.exit122, %for.cond14.preheader, %for.cond47.preheader
  %height.0.lcssa215 = phi double [ %cond.i, %for.cond47.preheader ], [ 0.000000e+00, %for.cond14.preheader ], [ %cond.i, %list_get.exit122 ]
  %x.0.lcssa = phi double [ 0.000000e+00, %for.cond47.preheader ], [ 0.000000e+00, %for.cond14.preheader ], [ %add62, %list_get.exit122 ]
  %call.i108 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %x.0.lcssa, ptr addrspace(1) %call.i108, align 8, !tbaa !34
  %height2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i108, i64 8
  store double %height.0.lcssa215, ptr addrspace(1) %height2.i, align 8, !tbaa !37
  %90 = load double, ptr addrspace(1) %within, align 8, !tbaa !34
  %cmp.i.i109 = fcmp ogt double %x.0.lcssa, %90
  %cond.i.i = select i1 %cmp.i.i109, double %x.0.lcssa, double %90
  %91 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  %cmp.i3.i = fcmp olt double %cond.i.i, %91
  %cond.i4.i = select i1 %cmp.i3.i, double %cond.i.i, double %91
  %call.i.i110 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %cond.i4.i, ptr addrspace(1) %call.i.i110, align 8, !tbaa !34
  %height2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i110, i64 8
  store double %height.0.lcssa215, ptr addrspace(1) %height2.i.i, align 8, !tbaa !37
  %call.i111 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i110, ptr addrspace(1) %call.i111, align 8, !tbaa !59
  %call.i.i112 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 0.000000e+00, ptr addrspace(1) %call.i.i112, align 8, !tbaa !34
  %y2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i112, i64 8
  store double 0.000000e+00, ptr addrspace(1) %y2.i.i, align 8, !tbaa !37
  %offset.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i111, i64 8
  store ptr addrspace(1) %call.i.i112, ptr addrspace(1) %offset.i, align 8, !tbaa !57
  %children3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i111, i64 16
  store ptr addrspace(1) %call.i, ptr addrspace(1) %children3.i, align 8, !tbaa !61
  %ink4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i111, i64 24
  store i32 0, ptr addrspace(1) %ink4.i, align 8, !tbaa !60
  ret ptr addrspace(1) %call.i111

for.body52:                                       ; preds = %for.cond47.preheader, %list_get.exit122
  %indvars.iv196 = phi i64 [ %indvars.iv.next197, %list_get.exit122 ], [ 0, %for.cond47.preheader ]
  %92 = phi i32 [ %103, %list_get.exit122 ], [ %81, %for.cond47.preheader ]
  %x.0181 = phi double [ %add62, %list_get.exit122 ], [ 0.000000e+00, %for.cond47.preheader ]
  %93 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !40
  %94 = load ptr addrspace(1), ptr addrspace(1) %93, align 8, !tbaa !9
  %95 = zext i32 %92 to i64
  %cmp.not.i.i114 = icmp samesign ult i64 %indvars.iv196, %95
  br i1 %cmp.not.i.i114, label %checked.exit.i116, label %if.then.i.i115

if.then.i.i115:                                   ; preds = %for.body52
  tail call void @llvm.trap()
  unreachable

checked.exit.i116:                                ; preds = %for.body52
  %length.i117 = getelementptr inbounds nuw i8, ptr addrspace(1) %93, i64 8
  %96 = load i32, ptr addrspace(1) %length.i117, align 8, !tbaa !13
  %97 = zext i32 %96 to i64
  %cmp.not.i3.i118 = icmp samesign ult i64 %indvars.iv196, %97
  br i1 %cmp.not.i3.i118, label %list_get.exit122, label %if.then.i4.i119

if.then.i4.i119:                                  ; preds = %checked.exit.i116
  tail call void @llvm.trap()
  unreachable

list_get.exit122:                                 ; preds = %checked.exit.i116
  %arrayidx.i121 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %94, i64 %indvars.iv196
  %98 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i121, align 8, !tbaa !21
  %99 = load ptr addrspace(1), ptr addrspace(1) %98, align 8, !tbaa !59
  %height56 = getelementptr inbounds nuw i8, ptr addrspace(1) %99, i64 8
  %100 = load double, ptr addrspace(1) %height56, align 8, !tbaa !37
  %sub57 = fsub double %cond.i, %100
  %div58 = fmul double %sub57, 5.000000e-01
  %call.i123 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %x.0181, ptr addrspace(1) %call.i123, align 8, !tbaa !34
  %y2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i123, i64 8
  store double %div58, ptr addrspace(1) %y2.i, align 8, !tbaa !37
  %offset = getelementptr inbounds nuw i8, ptr addrspace(1) %98, i64 8
  store ptr addrspace(1) %call.i123, ptr addrspace(1) %offset, align 8, !tbaa !57
  %101 = load ptr addrspace(1), ptr addrspace(1) %98, align 8, !tbaa !59
  %102 = load double, ptr addrspace(1) %101, align 8, !tbaa !34
  %add62 = fadd double %x.0181, %102
  %indvars.iv.next197 = add nuw nsw i64 %indvars.iv196, 1
  %103 = load i32, ptr addrspace(1) %size15, align 8, !tbaa !38
  %104 = sext i32 %103 to i64
  %cmp49 = icmp slt i64 %indvars.iv.next197, %104
  br i1 %cmp49, label %for.body52, label %for.cond.cleanup51, !llvm.loop !76
}

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal i32 @boxed_long_hash(ptr addrspace(1) noundef readonly captures(none) %self) #4 gc "statepoint-example" {
entry:
  %value1 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !71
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
  %0 = load ptr, ptr addrspace(1) %other, align 8, !tbaa !68
  %cmp = icmp eq ptr %0, @BoxedLong_class
  br i1 %cmp, label %unbox.exit, label %land.end4

unbox.exit:                                       ; preds = %land.rhs
  %value.i = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 8
  %1 = load i64, ptr addrspace(1) %value.i, align 8, !tbaa !71
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %2 = load i64, ptr addrspace(1) %value, align 8, !tbaa !71
  %cmp3 = icmp eq i64 %1, %2
  br label %land.end4

land.end4:                                        ; preds = %entry, %unbox.exit, %land.rhs
  %3 = phi i1 [ false, %land.rhs ], [ %cmp3, %unbox.exit ], [ false, %entry ]
  ret i1 %3
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @part_build(ptr addrspace(1) noundef readonly captures(none) %self, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  switch i32 %index, label %if.end6 [
    i32 0, label %if.then
    i32 1, label %if.then2
  ]

if.then:                                          ; preds = %entry
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Icon_class, ptr addrspace(1) %class.i, align 8, !tbaa !29
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 4.800000e+01, ptr addrspace(1) %call.i.i, align 8, !tbaa !34
  %height2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store double 4.800000e+01, ptr addrspace(1) %height2.i.i, align 8, !tbaa !37
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !77
  br label %cleanup

if.then2:                                         ; preds = %entry
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !25
  %post = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %1 = load ptr addrspace(1), ptr addrspace(1) %post, align 8, !tbaa !28
  %call.i5 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5, i64 16
  store ptr @Body, ptr addrspace(1) %class1.i, align 8, !tbaa !22
  store ptr addrspace(1) %0, ptr addrspace(1) %call.i5, align 8, !tbaa !25
  %post3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5, i64 8
  store ptr addrspace(1) %1, ptr addrspace(1) %post3.i, align 8, !tbaa !28
  %call4 = tail call fastcc ptr addrspace(1) @generate(ptr noundef nonnull @Column, i32 noundef 2, ptr addrspace(1) noundef %call.i5) #6
  %call.i6 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class1.i7 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i6, i64 16
  store ptr @Expanded, ptr addrspace(1) %class1.i7, align 8, !tbaa !29
  store ptr addrspace(1) %call4, ptr addrspace(1) %call.i6, align 8, !tbaa !64
  br label %cleanup

if.end6:                                          ; preds = %entry
  %post7 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %post7, align 8, !tbaa !28
  %likes = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 16
  %3 = load i32, ptr addrspace(1) %likes, align 8, !tbaa !42
  %cmp11.i = icmp sgt i32 %3, 9
  br i1 %cmp11.i, label %for.body.i, label %new_bytes.exit.i

for.cond.cleanup.i:                               ; preds = %for.body.i
  %cmp.i.i = icmp slt i32 %inc.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_bytes.exit.i

if.then.i.i:                                      ; preds = %for.cond.cleanup.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i:                                 ; preds = %for.cond.cleanup.i, %if.end6
  %4 = phi i32 [ %inc.i, %for.cond.cleanup.i ], [ 1, %if.end6 ]
  %narrow.i.i = add nuw i32 %4, 15
  %5 = and i32 %narrow.i.i, -8
  %and.i.i = zext i32 %5 to i64
  %call.i.i8 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #5
  store i32 %4, ptr addrspace(1) %call.i.i8, align 4, !tbaa !2
  %cmp215.not.i = icmp eq i32 %4, 0
  br i1 %cmp215.not.i, label %digits.exit, label %for.body4.lr.ph.i

for.body4.lr.ph.i:                                ; preds = %new_bytes.exit.i
  %i.014.i = add nsw i32 %4, -1
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i8, i64 8
  %6 = zext i32 %i.014.i to i64
  %7 = and i32 %4, 1
  %lcmp.mod.not = icmp eq i32 %7, 0
  br i1 %lcmp.mod.not, label %checked.exit.i.prol.loopexit, label %checked.exit.i.prol

checked.exit.i.prol:                              ; preds = %for.body4.lr.ph.i
  %rem.i.prol = srem i32 %3, 10
  %conv.i.prol = trunc nsw i32 %rem.i.prol to i8
  %arrayidx.i.prol = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %6
  store i8 %conv.i.prol, ptr addrspace(1) %arrayidx.i.prol, align 1, !tbaa !47
  %div8.i.prol = sdiv i32 %3, 10
  %indvars.iv.next.i.prol = add nsw i64 %6, -1
  br label %checked.exit.i.prol.loopexit

checked.exit.i.prol.loopexit:                     ; preds = %checked.exit.i.prol, %for.body4.lr.ph.i
  %indvars.iv.i.unr = phi i64 [ %6, %for.body4.lr.ph.i ], [ %indvars.iv.next.i.prol, %checked.exit.i.prol ]
  %number.addr.016.i.unr = phi i32 [ %3, %for.body4.lr.ph.i ], [ %div8.i.prol, %checked.exit.i.prol ]
  %8 = icmp eq i32 %i.014.i, 0
  br i1 %8, label %digits.exit, label %checked.exit.i

for.body.i:                                       ; preds = %if.end6, %for.body.i
  %rest.013.i = phi i32 [ %div.i, %for.body.i ], [ %3, %if.end6 ]
  %length.012.i = phi i32 [ %inc.i, %for.body.i ], [ 1, %if.end6 ]
  %inc.i = add i32 %length.012.i, 1
  %div.i = udiv i32 %rest.013.i, 10
  %cmp.i = icmp samesign ugt i32 %rest.013.i, 99
  br i1 %cmp.i, label %for.body.i, label %for.cond.cleanup.i, !llvm.loop !79

checked.exit.i:                                   ; preds = %checked.exit.i.prol.loopexit, %checked.exit.i
  %indvars.iv.i = phi i64 [ %indvars.iv.next.i.1, %checked.exit.i ], [ %indvars.iv.i.unr, %checked.exit.i.prol.loopexit ]
  %number.addr.016.i = phi i32 [ %div8.i.1, %checked.exit.i ], [ %number.addr.016.i.unr, %checked.exit.i.prol.loopexit ]
  %rem.i = srem i32 %number.addr.016.i, 10
  %conv.i = trunc nsw i32 %rem.i to i8
  %arrayidx.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  store i8 %conv.i, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !47
  %div8.i = sdiv i32 %number.addr.016.i, 10
  %indvars.iv.next.i = add nsw i64 %indvars.iv.i, -1
  %rem.i.1 = srem i32 %div8.i, 10
  %conv.i.1 = trunc nsw i32 %rem.i.1 to i8
  %arrayidx.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.next.i
  store i8 %conv.i.1, ptr addrspace(1) %arrayidx.i.1, align 1, !tbaa !47
  %div8.i.1 = sdiv i32 %number.addr.016.i, 100
  %indvars.iv.next.i.1 = add nsw i64 %indvars.iv.i, -2
  %cmp2.not.i.1 = icmp eq i64 %indvars.iv.next.i, 0
  br i1 %cmp2.not.i.1, label %digits.exit, label %checked.exit.i, !llvm.loop !80

digits.exit:                                      ; preds = %checked.exit.i.prol.loopexit, %checked.exit.i, %new_bytes.exit.i
  %9 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !25
  %font = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %10 = load ptr addrspace(1), ptr addrspace(1) %font, align 8, !tbaa !16
  %call.i9 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i10 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i9, i64 16
  store ptr @Label_class, ptr addrspace(1) %class.i10, align 8, !tbaa !29
  store ptr addrspace(1) %call.i.i8, ptr addrspace(1) %call.i9, align 8, !tbaa !81
  %font2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i9, i64 8
  store ptr addrspace(1) %10, ptr addrspace(1) %font2.i, align 8, !tbaa !83
  %call.i11 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class1.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i11, i64 16
  store ptr @Expanded, ptr addrspace(1) %class1.i12, align 8, !tbaa !29
  store ptr addrspace(1) %call.i9, ptr addrspace(1) %call.i11, align 8, !tbaa !64
  br label %cleanup

cleanup:                                          ; preds = %digits.exit, %if.then2, %if.then
  %call.i11.sink = phi ptr addrspace(1) [ %call.i11, %digits.exit ], [ %call.i6, %if.then2 ], [ %call.i, %if.then ]
  %.sink = phi i32 [ 1, %digits.exit ], [ 4, %if.then2 ], [ 4, %if.then ]
  %amount3.i13 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i11.sink, i64 24
  store i32 %.sink, ptr addrspace(1) %amount3.i13, align 8, !tbaa !2
  ret ptr addrspace(1) %call.i11.sink
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @icon_layout(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %within) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !77
  %1 = load double, ptr addrspace(1) %0, align 8, !tbaa !34
  %2 = load double, ptr addrspace(1) %within, align 8, !tbaa !34
  %cmp.i.i = fcmp ogt double %1, %2
  %cond.i.i = select i1 %cmp.i.i, double %1, double %2
  %most_width.i = getelementptr inbounds nuw i8, ptr addrspace(1) %within, i64 8
  %3 = load double, ptr addrspace(1) %most_width.i, align 8, !tbaa !37
  %cmp.i3.i = fcmp olt double %cond.i.i, %3
  %cond.i4.i = select i1 %cmp.i3.i, double %cond.i.i, double %3
  %height.i = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %4 = load double, ptr addrspace(1) %height.i, align 8, !tbaa !37
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %cond.i4.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !34
  %height2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store double %4, ptr addrspace(1) %height2.i.i, align 8, !tbaa !37
  %ink = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %5 = load i32, ptr addrspace(1) %ink, align 8, !tbaa !84
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !59
  %call.i.i2 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 0.000000e+00, ptr addrspace(1) %call.i.i2, align 8, !tbaa !34
  %y2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i2, i64 8
  store double 0.000000e+00, ptr addrspace(1) %y2.i.i, align 8, !tbaa !37
  %offset.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %call.i.i2, ptr addrspace(1) %offset.i, align 8, !tbaa !57
  %children3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr addrspace(1) null, ptr addrspace(1) %children3.i, align 8, !tbaa !61
  %ink4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 24
  store i32 %5, ptr addrspace(1) %ink4.i, align 8, !tbaa !60
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @expanded_layout(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %within) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !64
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !29
  %2 = load ptr, ptr %1, align 8, !tbaa !32
  %call = tail call ptr addrspace(1) %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %within) #5
  ret ptr addrspace(1) %call
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @expanded_flex(ptr addrspace(1) noundef readonly captures(none) %self) #0 gc "statepoint-example" {
entry:
  %amount = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i32, ptr addrspace(1) %amount, align 8, !tbaa !66
  %conv = sext i32 %0 to i64
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store ptr @BoxedLong_class, ptr addrspace(1) %call.i, align 8, !tbaa !68
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store i64 %conv, ptr addrspace(1) %value1.i, align 8, !tbaa !71
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @body_build(ptr addrspace(1) noundef readonly captures(none) %self, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %cmp = icmp eq i32 %index, 0
  %post = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %post, align 8, !tbaa !28
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %0, align 8, !tbaa !44
  %2 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !25
  %font = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %font, align 8, !tbaa !16
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Label_class, ptr addrspace(1) %class.i, align 8, !tbaa !29
  store ptr addrspace(1) %1, ptr addrspace(1) %call.i, align 8, !tbaa !81
  %font2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %3, ptr addrspace(1) %font2.i, align 8, !tbaa !83
  br label %cleanup

if.end:                                           ; preds = %entry
  %tags = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %4 = load ptr addrspace(1), ptr addrspace(1) %tags, align 8, !tbaa !45
  %5 = load i32, ptr addrspace(1) %4, align 4, !tbaa !2
  %6 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !25
  %call.i5 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5, i64 16
  store ptr @Tag, ptr addrspace(1) %class1.i, align 8, !tbaa !22
  store ptr addrspace(1) %6, ptr addrspace(1) %call.i5, align 8, !tbaa !25
  %post3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i5, i64 8
  store ptr addrspace(1) %0, ptr addrspace(1) %post3.i, align 8, !tbaa !28
  %call5 = tail call fastcc ptr addrspace(1) @generate(ptr noundef nonnull @Flow, i32 noundef %5, ptr addrspace(1) noundef %call.i5) #6
  br label %cleanup

cleanup:                                          ; preds = %if.end, %if.then
  %retval.0 = phi ptr addrspace(1) [ %call.i, %if.then ], [ %call5, %if.end ]
  ret ptr addrspace(1) %retval.0
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @flow_layout(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %within) #0 gc "statepoint-example" {
entry:
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  %call.i17 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 0.000000e+00, ptr addrspace(1) %call.i17, align 8, !tbaa !34
  %y2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i17, i64 8
  store double 0.000000e+00, ptr addrspace(1) %y2.i, align 8, !tbaa !37
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !50
  %size37 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load i32, ptr addrspace(1) %size37, align 8, !tbaa !38
  %cmp38 = icmp sgt i32 %1, 0
  br i1 %cmp38, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %most_width = getelementptr inbounds nuw i8, ptr addrspace(1) %within, i64 8
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  br label %for.body

for.cond.cleanup:                                 ; preds = %list_add.exit, %entry
  %bottom.0.lcssa = phi double [ 0.000000e+00, %entry ], [ %cond.i, %list_add.exit ]
  %most_width16 = getelementptr inbounds nuw i8, ptr addrspace(1) %within, i64 8
  %2 = load double, ptr addrspace(1) %most_width16, align 8, !tbaa !37
  %call.i18 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %2, ptr addrspace(1) %call.i18, align 8, !tbaa !34
  %height2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i18, i64 8
  store double %bottom.0.lcssa, ptr addrspace(1) %height2.i, align 8, !tbaa !37
  %call.i19 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #5
  store ptr addrspace(1) %call.i18, ptr addrspace(1) %call.i19, align 8, !tbaa !59
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 0.000000e+00, ptr addrspace(1) %call.i.i, align 8, !tbaa !34
  %y2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store double 0.000000e+00, ptr addrspace(1) %y2.i.i, align 8, !tbaa !37
  %offset.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i19, i64 8
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %offset.i, align 8, !tbaa !57
  %children3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i19, i64 16
  store ptr addrspace(1) %call.i, ptr addrspace(1) %children3.i, align 8, !tbaa !61
  %ink4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i19, i64 24
  store i32 0, ptr addrspace(1) %ink4.i, align 8, !tbaa !60
  ret ptr addrspace(1) %call.i19

for.body:                                         ; preds = %for.body.lr.ph, %list_add.exit
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %list_add.exit ]
  %3 = phi i32 [ %1, %for.body.lr.ph ], [ %39, %list_add.exit ]
  %4 = phi ptr addrspace(1) [ %0, %for.body.lr.ph ], [ %38, %list_add.exit ]
  %pen.041 = phi ptr addrspace(1) [ %call.i17, %for.body.lr.ph ], [ %call.i.i29, %list_add.exit ]
  %bottom.040 = phi double [ 0.000000e+00, %for.body.lr.ph ], [ %cond.i, %list_add.exit ]
  %5 = load ptr addrspace(1), ptr addrspace(1) %4, align 8, !tbaa !40
  %6 = load ptr addrspace(1), ptr addrspace(1) %5, align 8, !tbaa !9
  %7 = zext i32 %3 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv, %7
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 8
  %8 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !13
  %9 = zext i32 %8 to i64
  %cmp.not.i3.i.i = icmp samesign ult i64 %indvars.iv, %9
  br i1 %cmp.not.i3.i.i, label %child.exit, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

child.exit:                                       ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %6, i64 %indvars.iv
  %10 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !21
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 16
  %11 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !29
  %12 = load ptr, ptr %11, align 8, !tbaa !32
  %13 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  %call.i20 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 0.000000e+00, ptr addrspace(1) %call.i20, align 8, !tbaa !34
  %most_width2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i20, i64 8
  store double %13, ptr addrspace(1) %most_width2.i, align 8, !tbaa !37
  %call4 = tail call ptr addrspace(1) %12(ptr addrspace(1) noundef %10, ptr addrspace(1) noundef %call.i20) #5
  %14 = load double, ptr addrspace(1) %pen.041, align 8, !tbaa !34
  %15 = load ptr addrspace(1), ptr addrspace(1) %call4, align 8, !tbaa !59
  %16 = load double, ptr addrspace(1) %15, align 8, !tbaa !34
  %add = fadd double %14, %16
  %17 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  %cmp7 = fcmp ogt double %add, %17
  br i1 %cmp7, label %if.then, label %if.end

if.then:                                          ; preds = %child.exit
  %call.i21 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 0.000000e+00, ptr addrspace(1) %call.i21, align 8, !tbaa !34
  %y2.i22 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i21, i64 8
  store double %bottom.040, ptr addrspace(1) %y2.i22, align 8, !tbaa !37
  br label %if.end

if.end:                                           ; preds = %if.then, %child.exit
  %pen.1 = phi ptr addrspace(1) [ %call.i21, %if.then ], [ %pen.041, %child.exit ]
  %offset = getelementptr inbounds nuw i8, ptr addrspace(1) %call4, i64 8
  store ptr addrspace(1) %pen.1, ptr addrspace(1) %offset, align 8, !tbaa !57
  %18 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !40
  %tobool.not.i = icmp eq ptr addrspace(1) %18, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %if.end
  %19 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !38
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %18, i64 8
  %20 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !13
  %cmp.i = icmp eq i32 %19, %20
  br i1 %cmp.i, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %19, 2
  %add.i = add i32 %div.i, %19
  %cmp.i.i = icmp slt i32 %add.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %if.end
  %cond28.i = phi i32 [ %add.i, %cond.end.i ], [ 10, %if.end ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i23 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #5
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i23, ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !13
  %21 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !38
  %cmp729.i = icmp sgt i32 %21, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %21 to i64
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !40
  br label %if.end.i

for.body.i:                                       ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit22.i ]
  %22 = load ptr addrspace(1), ptr addrspace(1) %call.i, align 8, !tbaa !40
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %23 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !13
  %24 = zext i32 %23 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %24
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
  %25 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !9
  %26 = load ptr addrspace(1), ptr addrspace(1) %22, align 8, !tbaa !9
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %26, i64 %indvars.iv.i
  %27 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !21
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %25, i64 %indvars.iv.i
  store ptr addrspace(1) %27, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !21
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !55

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %28 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %20, %lor.lhs.false.i ]
  %29 = phi i32 [ %21, %for.cond.cleanup.i ], [ %19, %lor.lhs.false.i ]
  %30 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %18, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %29, %28
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %31 = load ptr addrspace(1), ptr addrspace(1) %30, align 8, !tbaa !9
  %idxprom24.i = sext i32 %29 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %31, i64 %idxprom24.i
  store ptr addrspace(1) %call4, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !21
  %inc27.i = add nuw i32 %29, 1
  store i32 %inc27.i, ptr addrspace(1) %size.i, align 8, !tbaa !38
  %y = getelementptr inbounds nuw i8, ptr addrspace(1) %pen.1, i64 8
  %32 = load double, ptr addrspace(1) %y, align 8, !tbaa !37
  %33 = load ptr addrspace(1), ptr addrspace(1) %call4, align 8, !tbaa !59
  %height = getelementptr inbounds nuw i8, ptr addrspace(1) %33, i64 8
  %34 = load double, ptr addrspace(1) %height, align 8, !tbaa !37
  %add10 = fadd double %32, %34
  %cmp.i24 = fcmp ogt double %bottom.040, %add10
  %cond.i = select i1 %cmp.i24, double %bottom.040, double %add10
  %35 = load double, ptr addrspace(1) %33, align 8, !tbaa !34
  %call.i25 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %35, ptr addrspace(1) %call.i25, align 8, !tbaa !34
  %y2.i26 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i25, i64 8
  store double 0.000000e+00, ptr addrspace(1) %y2.i26, align 8, !tbaa !37
  %36 = load double, ptr addrspace(1) %pen.1, align 8, !tbaa !34
  %add.i27 = fadd double %35, %36
  %37 = load double, ptr addrspace(1) %y, align 8, !tbaa !37
  %add3.i = fadd double %37, 0.000000e+00
  %call.i.i29 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %add.i27, ptr addrspace(1) %call.i.i29, align 8, !tbaa !34
  %y2.i.i30 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i29, i64 8
  store double %add3.i, ptr addrspace(1) %y2.i.i30, align 8, !tbaa !37
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %38 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !50
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %38, i64 8
  %39 = load i32, ptr addrspace(1) %size, align 8, !tbaa !38
  %40 = sext i32 %39 to i64
  %cmp = icmp slt i64 %indvars.iv.next, %40
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !85
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @tag_build(ptr addrspace(1) noundef readonly captures(none) %self, i32 noundef %index) #0 gc "statepoint-example" {
entry:
  %post = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %post, align 8, !tbaa !28
  %tags = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %1 = load ptr addrspace(1), ptr addrspace(1) %tags, align 8, !tbaa !45
  %2 = load i32, ptr addrspace(1) %1, align 4, !tbaa !2
  %cmp.not.i = icmp ult i32 %index, %2
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %entry
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 8
  %idxprom = sext i32 %index to i64
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %elements, i64 %idxprom
  %3 = load i32, ptr addrspace(1) %arrayidx, align 4, !tbaa !2
  %rem = srem i32 %3, 3
  %cmp = icmp eq i32 %rem, 0
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %checked.exit
  %rem3 = srem i32 %3, 40
  %add = add nsw i32 %rem3, 16
  %conv = sitofp i32 %add to double
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Icon_class, ptr addrspace(1) %class.i, align 8, !tbaa !29
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %conv, ptr addrspace(1) %call.i.i, align 8, !tbaa !34
  %height2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store double 1.600000e+01, ptr addrspace(1) %height2.i.i, align 8, !tbaa !37
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !77
  br label %cond.end

cond.false:                                       ; preds = %checked.exit
  %cmp11.i = icmp sgt i32 %3, 9
  br i1 %cmp11.i, label %for.body.i, label %new_bytes.exit.i

for.cond.cleanup.i:                               ; preds = %for.body.i
  %cmp.i.i = icmp slt i32 %inc.i, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_bytes.exit.i

if.then.i.i:                                      ; preds = %for.cond.cleanup.i
  tail call void @llvm.trap()
  unreachable

new_bytes.exit.i:                                 ; preds = %for.cond.cleanup.i, %cond.false
  %4 = phi i32 [ %inc.i, %for.cond.cleanup.i ], [ 1, %cond.false ]
  %narrow.i.i = add nuw i32 %4, 15
  %5 = and i32 %narrow.i.i, -8
  %and.i.i = zext i32 %5 to i64
  %call.i.i5 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef %and.i.i) #5
  store i32 %4, ptr addrspace(1) %call.i.i5, align 4, !tbaa !2
  %cmp215.not.i = icmp eq i32 %4, 0
  br i1 %cmp215.not.i, label %digits.exit, label %for.body4.lr.ph.i

for.body4.lr.ph.i:                                ; preds = %new_bytes.exit.i
  %i.014.i = add nsw i32 %4, -1
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i5, i64 8
  %6 = zext i32 %i.014.i to i64
  %7 = and i32 %4, 1
  %lcmp.mod.not = icmp eq i32 %7, 0
  br i1 %lcmp.mod.not, label %checked.exit.i.prol.loopexit, label %checked.exit.i.prol

checked.exit.i.prol:                              ; preds = %for.body4.lr.ph.i
  %rem.i.prol = srem i32 %3, 10
  %conv.i.prol = trunc nsw i32 %rem.i.prol to i8
  %arrayidx.i.prol = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %6
  store i8 %conv.i.prol, ptr addrspace(1) %arrayidx.i.prol, align 1, !tbaa !47
  %div8.i.prol = sdiv i32 %3, 10
  %indvars.iv.next.i.prol = add nsw i64 %6, -1
  br label %checked.exit.i.prol.loopexit

checked.exit.i.prol.loopexit:                     ; preds = %checked.exit.i.prol, %for.body4.lr.ph.i
  %indvars.iv.i.unr = phi i64 [ %6, %for.body4.lr.ph.i ], [ %indvars.iv.next.i.prol, %checked.exit.i.prol ]
  %number.addr.016.i.unr = phi i32 [ %3, %for.body4.lr.ph.i ], [ %div8.i.prol, %checked.exit.i.prol ]
  %8 = icmp eq i32 %i.014.i, 0
  br i1 %8, label %digits.exit, label %checked.exit.i

for.body.i:                                       ; preds = %cond.false, %for.body.i
  %rest.013.i = phi i32 [ %div.i, %for.body.i ], [ %3, %cond.false ]
  %length.012.i = phi i32 [ %inc.i, %for.body.i ], [ 1, %cond.false ]
  %inc.i = add i32 %length.012.i, 1
  %div.i = udiv i32 %rest.013.i, 10
  %cmp.i = icmp samesign ugt i32 %rest.013.i, 99
  br i1 %cmp.i, label %for.body.i, label %for.cond.cleanup.i, !llvm.loop !79

checked.exit.i:                                   ; preds = %checked.exit.i.prol.loopexit, %checked.exit.i
  %indvars.iv.i = phi i64 [ %indvars.iv.next.i.1, %checked.exit.i ], [ %indvars.iv.i.unr, %checked.exit.i.prol.loopexit ]
  %number.addr.016.i = phi i32 [ %div8.i.1, %checked.exit.i ], [ %number.addr.016.i.unr, %checked.exit.i.prol.loopexit ]
  %rem.i = srem i32 %number.addr.016.i, 10
  %conv.i = trunc nsw i32 %rem.i to i8
  %arrayidx.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  store i8 %conv.i, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !47
  %div8.i = sdiv i32 %number.addr.016.i, 10
  %indvars.iv.next.i = add nsw i64 %indvars.iv.i, -1
  %rem.i.1 = srem i32 %div8.i, 10
  %conv.i.1 = trunc nsw i32 %rem.i.1 to i8
  %arrayidx.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.next.i
  store i8 %conv.i.1, ptr addrspace(1) %arrayidx.i.1, align 1, !tbaa !47
  %div8.i.1 = sdiv i32 %number.addr.016.i, 100
  %indvars.iv.next.i.1 = add nsw i64 %indvars.iv.i, -2
  %cmp2.not.i.1 = icmp eq i64 %indvars.iv.next.i, 0
  br i1 %cmp2.not.i.1, label %digits.exit, label %checked.exit.i, !llvm.loop !80

digits.exit:                                      ; preds = %checked.exit.i.prol.loopexit, %checked.exit.i, %new_bytes.exit.i
  %9 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !25
  %font = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %10 = load ptr addrspace(1), ptr addrspace(1) %font, align 8, !tbaa !16
  %call.i6 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i7 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i6, i64 16
  store ptr @Label_class, ptr addrspace(1) %class.i7, align 8, !tbaa !29
  store ptr addrspace(1) %call.i.i5, ptr addrspace(1) %call.i6, align 8, !tbaa !81
  %font2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i6, i64 8
  store ptr addrspace(1) %10, ptr addrspace(1) %font2.i, align 8, !tbaa !83
  %call.i8 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8, i64 16
  store ptr @Padding, ptr addrspace(1) %class1.i, align 8, !tbaa !29
  store ptr addrspace(1) %call.i6, ptr addrspace(1) %call.i8, align 8, !tbaa !64
  br label %cond.end

cond.end:                                         ; preds = %digits.exit, %cond.true
  %call.i8.sink = phi ptr addrspace(1) [ %call.i8, %digits.exit ], [ %call.i, %cond.true ]
  %amount3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i8.sink, i64 24
  store i32 3, ptr addrspace(1) %amount3.i, align 8, !tbaa !2
  ret ptr addrspace(1) %call.i8.sink
}

; Function Attrs: nounwind uwtable
define internal noundef ptr addrspace(1) @label_layout(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(none) %within) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !81
  %1 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp22 = icmp sgt i32 %1, 0
  br i1 %cmp22, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %font = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %2 = load ptr addrspace(1), ptr addrspace(1) %font, align 8, !tbaa !83
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %elements2 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %3 = load i32, ptr addrspace(1) %2, align 4, !tbaa !2
  %most_width = getelementptr inbounds nuw i8, ptr addrspace(1) %within, i64 8
  br label %checked.exit

for.cond.cleanup:                                 ; preds = %checked.exit17, %entry
  %widest.0.lcssa = phi double [ 0.000000e+00, %entry ], [ %cond.i, %checked.exit17 ]
  %height.0.lcssa = phi double [ 1.400000e+01, %entry ], [ %height.1, %checked.exit17 ]
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %widest.0.lcssa, ptr addrspace(1) %call.i, align 8, !tbaa !34
  %height2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store double %height.0.lcssa, ptr addrspace(1) %height2.i, align 8, !tbaa !37
  %4 = load double, ptr addrspace(1) %within, align 8, !tbaa !34
  %cmp.i.i = fcmp ogt double %widest.0.lcssa, %4
  %cond.i.i = select i1 %cmp.i.i, double %widest.0.lcssa, double %4
  %most_width.i = getelementptr inbounds nuw i8, ptr addrspace(1) %within, i64 8
  %5 = load double, ptr addrspace(1) %most_width.i, align 8, !tbaa !37
  %cmp.i3.i = fcmp olt double %cond.i.i, %5
  %cond.i4.i = select i1 %cmp.i3.i, double %cond.i.i, double %5
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double %cond.i4.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !34
  %height2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  store double %height.0.lcssa, ptr addrspace(1) %height2.i.i, align 8, !tbaa !37
  %call.i13 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 3, i64 noundef 8) #5
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i13, align 8, !tbaa !59
  %call.i.i14 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #5
  store double 0.000000e+00, ptr addrspace(1) %call.i.i14, align 8, !tbaa !34
  %y2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i14, i64 8
  store double 0.000000e+00, ptr addrspace(1) %y2.i.i, align 8, !tbaa !37
  %offset.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13, i64 8
  store ptr addrspace(1) %call.i.i14, ptr addrspace(1) %offset.i, align 8, !tbaa !57
  %children3.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13, i64 16
  store ptr addrspace(1) null, ptr addrspace(1) %children3.i, align 8, !tbaa !61
  %ink4.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i13, i64 24
  store i32 1, ptr addrspace(1) %ink4.i, align 8, !tbaa !60
  ret ptr addrspace(1) %call.i13

checked.exit:                                     ; preds = %checked.exit17, %for.body.lr.ph
  %line.026 = phi double [ 0.000000e+00, %for.body.lr.ph ], [ %add14, %checked.exit17 ]
  %i.025 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %checked.exit17 ]
  %height.024 = phi double [ 1.400000e+01, %for.body.lr.ph ], [ %height.1, %checked.exit17 ]
  %widest.023 = phi double [ 0.000000e+00, %for.body.lr.ph ], [ %cond.i, %checked.exit17 ]
  %idxprom = zext nneg i32 %i.025 to i64
  %arrayidx = getelementptr inbounds nuw i8, ptr addrspace(1) %elements2, i64 %idxprom
  %6 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !47
  %conv = sext i8 %6 to i32
  %cmp.not.i15 = icmp ugt i32 %3, %conv
  br i1 %cmp.not.i15, label %checked.exit17, label %if.then.i16

if.then.i16:                                      ; preds = %checked.exit
  tail call void @llvm.trap()
  unreachable

checked.exit17:                                   ; preds = %checked.exit
  %idxprom8 = sext i8 %6 to i64
  %arrayidx9 = getelementptr inbounds float, ptr addrspace(1) %elements, i64 %idxprom8
  %7 = load float, ptr addrspace(1) %arrayidx9, align 4, !tbaa !17
  %conv10 = fpext float %7 to double
  %add = fadd double %line.026, %conv10
  %8 = load double, ptr addrspace(1) %most_width, align 8, !tbaa !37
  %cmp11 = fcmp ogt double %add, %8
  %add13 = fadd double %height.024, 1.400000e+01
  %height.1 = select i1 %cmp11, double %add13, double %height.024
  %line.1 = select i1 %cmp11, double 0.000000e+00, double %line.026
  %add14 = fadd double %line.1, %conv10
  %cmp.i = fcmp ogt double %widest.023, %add14
  %cond.i = select i1 %cmp.i, double %widest.023, double %add14
  %inc = add nuw nsw i32 %i.025, 1
  %exitcond.not = icmp eq i32 %inc, %1
  br i1 %exitcond.not, label %for.cond.cleanup, label %checked.exit, !llvm.loop !86
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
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
!7 = !{!"", !8, i64 0}
!8 = !{!"long", !4, i64 0}
!9 = !{!10, !11, i64 0}
!10 = !{!"", !11, i64 0, !3, i64 8, !3, i64 12}
!11 = !{!"any p2 pointer", !12, i64 0}
!12 = !{!"any pointer", !4, i64 0}
!13 = !{!10, !3, i64 8}
!14 = !{!15, !12, i64 0}
!15 = !{!"", !12, i64 0, !12, i64 8}
!16 = !{!15, !12, i64 8}
!17 = !{!18, !18, i64 0}
!18 = !{!"float", !4, i64 0}
!19 = distinct !{!19, !20}
!20 = !{!"llvm.loop.mustprogress"}
!21 = !{!12, !12, i64 0}
!22 = !{!23, !24, i64 16}
!23 = !{!"Builder", !4, i64 0, !24, i64 16}
!24 = !{!"p1 _ZTS12BuilderClass", !12, i64 0}
!25 = !{!26, !12, i64 0}
!26 = !{!"", !12, i64 0, !12, i64 8, !4, i64 16, !27, i64 16}
!27 = !{!"p1 _ZTS7Builder", !12, i64 0}
!28 = !{!26, !12, i64 8}
!29 = !{!30, !31, i64 16}
!30 = !{!"Widget", !4, i64 0, !31, i64 16}
!31 = !{!"p1 _ZTS11WidgetClass", !12, i64 0}
!32 = !{!33, !12, i64 0}
!33 = !{!"WidgetClass", !12, i64 0, !12, i64 8}
!34 = !{!35, !36, i64 0}
!35 = !{!"", !36, i64 0, !36, i64 8}
!36 = !{!"double", !4, i64 0}
!37 = !{!35, !36, i64 8}
!38 = !{!39, !3, i64 8}
!39 = !{!"", !12, i64 0, !3, i64 8}
!40 = !{!39, !12, i64 0}
!41 = distinct !{!41, !20}
!42 = !{!43, !3, i64 16}
!43 = !{!"", !12, i64 0, !12, i64 8, !3, i64 16}
!44 = !{!43, !12, i64 0}
!45 = !{!43, !12, i64 8}
!46 = distinct !{!46, !20}
!47 = !{!4, !4, i64 0}
!48 = distinct !{!48, !20}
!49 = distinct !{!49, !20}
!50 = !{!51, !12, i64 0}
!51 = !{!"", !12, i64 0, !4, i64 8, !52, i64 16}
!52 = !{!"p1 _ZTS6Widget", !12, i64 0}
!53 = !{!54, !12, i64 0}
!54 = !{!"BuilderClass", !12, i64 0}
!55 = distinct !{!55, !20}
!56 = distinct !{!56, !20}
!57 = !{!58, !12, i64 8}
!58 = !{!"", !12, i64 0, !12, i64 8, !12, i64 16, !3, i64 24}
!59 = !{!58, !12, i64 0}
!60 = !{!58, !3, i64 24}
!61 = !{!58, !12, i64 16}
!62 = distinct !{!62, !20}
!63 = distinct !{!63, !20}
!64 = !{!65, !52, i64 0}
!65 = !{!"", !52, i64 0, !4, i64 8, !52, i64 16, !3, i64 24}
!66 = !{!65, !3, i64 24}
!67 = !{!33, !12, i64 8}
!68 = !{!69, !70, i64 0}
!69 = !{!"Object", !4, i64 0, !70, i64 0}
!70 = !{!"p1 _ZTS11ObjectClass", !12, i64 0}
!71 = !{!72, !8, i64 8}
!72 = !{!"", !4, i64 0, !73, i64 0, !8, i64 8}
!73 = !{!"p1 _ZTS6Object", !12, i64 0}
!74 = distinct !{!74, !20}
!75 = distinct !{!75, !20}
!76 = distinct !{!76, !20}
!77 = !{!78, !12, i64 0}
!78 = !{!"", !12, i64 0, !4, i64 8, !52, i64 16, !3, i64 24}
!79 = distinct !{!79, !20}
!80 = distinct !{!80, !20}
!81 = !{!82, !12, i64 0}
!82 = !{!"", !12, i64 0, !12, i64 8, !4, i64 16, !52, i64 16}
!83 = !{!82, !12, i64 8}
!84 = !{!78, !3, i64 24}
!85 = distinct !{!85, !20}
!86 = distinct !{!86, !20}
