; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.KeyClass = type { ptr }
%struct.ObjectClass = type { ptr, ptr, ptr, ptr }
%struct.Comparable = type { ptr }
%struct.ComparatorClass = type { ptr }

@Customer = internal constant %struct.KeyClass { ptr @customer_of }, align 8
@Day = internal constant %struct.KeyClass { ptr @day_of }, align 8
@Region = internal constant %struct.KeyClass { ptr @region_of }, align 8
@Worth = internal constant %struct.KeyClass { ptr @worth_of }, align 8
@Name_class = internal constant %struct.ObjectClass { ptr @.str, ptr null, ptr null, ptr @name_interfaces }, align 8
@Sale_class = internal constant %struct.ObjectClass { ptr @.str.2, ptr null, ptr null, ptr null }, align 8
@.str = private unnamed_addr constant [5 x i8] c"Name\00", align 1
@name_comparable = internal constant %struct.Comparable { ptr @name_compare_to }, align 8
@name_interfaces = internal constant [2 x { i32, [4 x i8], ptr }] [{ i32, [4 x i8], ptr } { i32 1, [4 x i8] zeroinitializer, ptr @name_comparable }, { i32, [4 x i8], ptr } zeroinitializer], align 16
@.str.2 = private unnamed_addr constant [5 x i8] c"Sale\00", align 1
@Revenue = internal constant %struct.KeyClass { ptr @revenue_of }, align 8
@Group_class = internal constant %struct.ObjectClass { ptr @.str.5, ptr null, ptr null, ptr null }, align 8
@Amount_class = internal constant %struct.ObjectClass { ptr @.str.3, ptr null, ptr null, ptr @amount_interfaces }, align 8
@.str.3 = private unnamed_addr constant [7 x i8] c"Amount\00", align 1
@amount_comparable = internal constant %struct.Comparable { ptr @amount_compare_to }, align 8
@amount_interfaces = internal constant [2 x { i32, [4 x i8], ptr }] [{ i32, [4 x i8], ptr } { i32 1, [4 x i8] zeroinitializer, ptr @amount_comparable }, { i32, [4 x i8], ptr } zeroinitializer], align 16
@.str.5 = private unnamed_addr constant [6 x i8] c"Group\00", align 1
@ByKey_class = internal constant %struct.ComparatorClass { ptr @by_key_compare }, align 8
@Chained_class = internal constant %struct.ComparatorClass { ptr @chained_compare }, align 8
@Reversed_class = internal constant %struct.ComparatorClass { ptr @reversed_compare }, align 8

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #6
  store i64 67, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %cmp50 = icmp sgt i64 %n, 0
  br i1 %cmp50, label %for.body.preheader, label %for.cond.cleanup

for.body.preheader:                               ; preds = %entry
  %0 = add nsw i64 %n, -1
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.cond.cleanup6, %entry
  %regions.0.lcssa = phi i64 [ 0, %entry ], [ %add18, %for.cond.cleanup6 ]
  %customers.0.lcssa = phi i64 [ 0, %entry ], [ %add, %for.cond.cleanup6 ]
  tail call void @print_i64(i64 noundef %customers.0.lcssa) #6
  tail call void @print_i64(i64 noundef %regions.0.lcssa) #6
  ret void

for.body:                                         ; preds = %for.body.preheader, %for.cond.cleanup6
  %indvars.iv56 = phi i64 [ %0, %for.body.preheader ], [ %indvars.iv.next57, %for.cond.cleanup6 ]
  %customers.053 = phi i64 [ 0, %for.body.preheader ], [ %add, %for.cond.cleanup6 ]
  %left.052 = phi i64 [ %n, %for.body.preheader ], [ %sub, %for.cond.cleanup6 ]
  %regions.051 = phi i64 [ 0, %for.body.preheader ], [ %add18, %for.cond.cleanup6 ]
  %umin = tail call i64 @llvm.umin.i64(i64 %indvars.iv56, i64 1999)
  %call.i9 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i9, i64 8
  br label %for.body7

for.cond.cleanup6:                                ; preds = %list_add.exit
  %call.i10 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i10, i64 16
  store ptr @ByKey_class, ptr addrspace(1) %class.i, align 8, !tbaa !9
  %call2.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #6
  store ptr @Customer, ptr addrspace(1) %call2.i, align 8, !tbaa !13
  store ptr addrspace(1) %call2.i, ptr addrspace(1) %call.i10, align 8, !tbaa !16
  %call.i11 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #6
  %class.i12 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i11, i64 16
  store ptr @ByKey_class, ptr addrspace(1) %class.i12, align 8, !tbaa !9
  %call2.i13 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #6
  store ptr @Day, ptr addrspace(1) %call2.i13, align 8, !tbaa !13
  store ptr addrspace(1) %call2.i13, ptr addrspace(1) %call.i11, align 8, !tbaa !16
  %call11 = tail call fastcc i64 @report(ptr addrspace(1) noundef %call.i9, ptr addrspace(1) noundef %call.i10, ptr addrspace(1) noundef %call.i11) #7
  %add = add i64 %call11, %customers.053
  %call.i14 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #6
  %class.i15 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i14, i64 16
  store ptr @ByKey_class, ptr addrspace(1) %class.i15, align 8, !tbaa !9
  %call2.i16 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #6
  store ptr @Region, ptr addrspace(1) %call2.i16, align 8, !tbaa !13
  store ptr addrspace(1) %call2.i16, ptr addrspace(1) %call.i14, align 8, !tbaa !16
  %call.i17 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #6
  %class.i18 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i17, i64 16
  store ptr @ByKey_class, ptr addrspace(1) %class.i18, align 8, !tbaa !9
  %call2.i19 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #6
  store ptr @Day, ptr addrspace(1) %call2.i19, align 8, !tbaa !13
  store ptr addrspace(1) %call2.i19, ptr addrspace(1) %call.i17, align 8, !tbaa !16
  %call.i20 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #6
  %class.i21 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i20, i64 16
  store ptr @Chained_class, ptr addrspace(1) %class.i21, align 8, !tbaa !9
  store ptr addrspace(1) %call.i14, ptr addrspace(1) %call.i20, align 8, !tbaa !20
  %second2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i20, i64 8
  store ptr addrspace(1) %call.i17, ptr addrspace(1) %second2.i, align 8, !tbaa !22
  %call.i22 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #6
  %class.i23 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22, i64 16
  store ptr @ByKey_class, ptr addrspace(1) %class.i23, align 8, !tbaa !9
  %call2.i24 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #6
  store ptr @Worth, ptr addrspace(1) %call2.i24, align 8, !tbaa !13
  store ptr addrspace(1) %call2.i24, ptr addrspace(1) %call.i22, align 8, !tbaa !16
  %call.i25 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #6
  %class.i26 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i25, i64 16
  store ptr @Reversed_class, ptr addrspace(1) %class.i26, align 8, !tbaa !9
  store ptr addrspace(1) %call.i22, ptr addrspace(1) %call.i25, align 8, !tbaa !23
  %call17 = tail call fastcc i64 @report(ptr addrspace(1) noundef %call.i9, ptr addrspace(1) noundef %call.i20, ptr addrspace(1) noundef %call.i25) #7
  %add18 = add i64 %call17, %regions.051
  %sub = add nsw i64 %left.052, -2000
  %cmp = icmp sgt i64 %left.052, 2000
  %indvars.iv.next57 = add nsw i64 %indvars.iv56, -2000
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !25

for.body7:                                        ; preds = %for.body, %list_add.exit
  %indvars.iv = phi i64 [ 0, %for.body ], [ %indvars.iv.next, %list_add.exit ]
  %call.i27 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %class.i28 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i27, i64 8
  store ptr @Name_class, ptr addrspace(1) %class.i28, align 8, !tbaa !27
  %1 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %1, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i = mul nuw nsw i64 %shr.i.i, 3
  %shr3.i.i = lshr i64 %mul.i.i, 32
  %conv4.i.i = trunc nuw nsw i64 %shr3.i.i to i32
  %add.i = add nuw nsw i32 %conv4.i.i, 3
  %call.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 16) #6
  store i32 %add.i, ptr addrspace(1) %call.i.i, align 4, !tbaa !2
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i27, align 8, !tbaa !30
  br label %for.body.i

for.body.i:                                       ; preds = %checked.exit.i, %for.body7
  %indvars.iv.i = phi i64 [ 0, %for.body7 ], [ %indvars.iv.next.i, %checked.exit.i ]
  %2 = phi i32 [ %add.i, %for.body7 ], [ %8, %checked.exit.i ]
  %3 = phi ptr addrspace(1) [ %call.i.i, %for.body7 ], [ %7, %checked.exit.i ]
  %4 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i43.i = mul i64 %4, 6364136223846793005
  %add.i.i44.i = add i64 %mul.i.i43.i, 1442695040888963407
  store i64 %add.i.i44.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %5 = zext i32 %2 to i64
  %cmp.not.i.i = icmp samesign ult i64 %indvars.iv.i, %5
  br i1 %cmp.not.i.i, label %checked.exit.i, label %if.then.i.i

if.then.i.i:                                      ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %for.body.i
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  %shr.i45.i = lshr i64 %add.i.i44.i, 32
  %mul.i46.i = mul nuw nsw i64 %shr.i45.i, 3
  %shr3.i47.i = lshr i64 %mul.i46.i, 32
  %6 = trunc nuw nsw i64 %shr3.i47.i to i8
  %conv.i = add nuw nsw i8 %6, 97
  %arrayidx.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  store i8 %conv.i, ptr addrspace(1) %arrayidx.i, align 1, !tbaa !33
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %7 = load ptr addrspace(1), ptr addrspace(1) %call.i27, align 8, !tbaa !30
  %8 = load i32, ptr addrspace(1) %7, align 4, !tbaa !2
  %9 = sext i32 %8 to i64
  %cmp.i = icmp slt i64 %indvars.iv.next.i, %9
  br i1 %cmp.i, label %for.body.i, label %random_sale.exit, !llvm.loop !34

random_sale.exit:                                 ; preds = %checked.exit.i
  %call11.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 24) #6
  %class12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call11.i, i64 8
  store ptr @Sale_class, ptr addrspace(1) %class12.i, align 8, !tbaa !27
  store ptr addrspace(1) %call.i27, ptr addrspace(1) %call11.i, align 8, !tbaa !35
  %10 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i19.i = mul i64 %10, 6364136223846793005
  %add.i.i20.i = add i64 %mul.i.i19.i, 1442695040888963407
  %11 = lshr i64 %add.i.i20.i, 61
  %conv4.i24.i = trunc nuw nsw i64 %11 to i32
  %region.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call11.i, i64 16
  store i32 %conv4.i24.i, ptr addrspace(1) %region.i, align 8, !tbaa !37
  %mul.i.i25.i = mul i64 %add.i.i20.i, 6364136223846793005
  %add.i.i26.i = add i64 %mul.i.i25.i, 1442695040888963407
  %shr.i27.i = lshr i64 %add.i.i26.i, 32
  %mul.i28.i = mul nuw nsw i64 %shr.i27.i, 30
  %shr3.i29.i = lshr i64 %mul.i28.i, 32
  %conv4.i30.i = trunc nuw nsw i64 %shr3.i29.i to i32
  %day.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call11.i, i64 20
  store i32 %conv4.i30.i, ptr addrspace(1) %day.i, align 4, !tbaa !38
  %mul.i.i31.i = mul i64 %add.i.i26.i, 6364136223846793005
  %add.i.i32.i = add i64 %mul.i.i31.i, 1442695040888963407
  %shr.i33.i = lshr i64 %add.i.i32.i, 32
  %mul.i34.i = mul nuw nsw i64 %shr.i33.i, 20
  %shr3.i35.i = lshr i64 %mul.i34.i, 32
  %conv4.i36.i = trunc nuw nsw i64 %shr3.i35.i to i32
  %add17.i = add nuw nsw i32 %conv4.i36.i, 1
  %quantity.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call11.i, i64 24
  store i32 %add17.i, ptr addrspace(1) %quantity.i, align 8, !tbaa !39
  %mul.i.i37.i = mul i64 %add.i.i32.i, 6364136223846793005
  %add.i.i38.i = add i64 %mul.i.i37.i, 1442695040888963407
  store i64 %add.i.i38.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i39.i = lshr i64 %add.i.i38.i, 32
  %mul.i40.i = mul nuw nsw i64 %shr.i39.i, 9900
  %shr3.i41.i = lshr i64 %mul.i40.i, 32
  %conv4.i42.i = trunc nuw nsw i64 %shr3.i41.i to i32
  %add19.i = add nuw nsw i32 %conv4.i42.i, 100
  %price.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call11.i, i64 28
  store i32 %add19.i, ptr addrspace(1) %price.i, align 4, !tbaa !40
  %12 = load ptr addrspace(1), ptr addrspace(1) %call.i9, align 8, !tbaa !41
  %tobool.not.i = icmp eq ptr addrspace(1) %12, null
  br i1 %tobool.not.i, label %new_refs.exit.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %random_sale.exit
  %13 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !43
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %12, i64 8
  %14 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !44
  %cmp.i29 = icmp eq i32 %13, %14
  br i1 %cmp.i29, label %cond.end.i, label %if.end.i

cond.end.i:                                       ; preds = %lor.lhs.false.i
  %div.i = sdiv i32 %13, 2
  %add.i30 = add i32 %div.i, %13
  %cmp.i.i = icmp slt i32 %add.i30, 0
  br i1 %cmp.i.i, label %if.then.i.i38, label %new_refs.exit.i

if.then.i.i38:                                    ; preds = %cond.end.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %cond.end.i, %random_sale.exit
  %cond28.i = phi i32 [ %add.i30, %cond.end.i ], [ 10, %random_sale.exit ]
  %conv.i.i = zext nneg i32 %cond28.i to i64
  %call.i.i31 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #6
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i31, ptr addrspace(1) %call1.i.i, align 8, !tbaa !47
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %cond28.i, ptr addrspace(1) %length3.i.i, align 8, !tbaa !44
  %15 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !43
  %cmp729.i = icmp sgt i32 %15, 0
  br i1 %cmp729.i, label %for.body.preheader.i, label %for.cond.cleanup.i

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count32.i = zext nneg i32 %15 to i64
  br label %for.body.i32

for.cond.cleanup.i:                               ; preds = %checked.exit22.i, %new_refs.exit.i
  store ptr addrspace(1) %call1.i.i, ptr addrspace(1) %call.i9, align 8, !tbaa !41
  br label %if.end.i

for.body.i32:                                     ; preds = %checked.exit22.i, %for.body.preheader.i
  %indvars.iv.i33 = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i37, %checked.exit22.i ]
  %16 = load ptr addrspace(1), ptr addrspace(1) %call.i9, align 8, !tbaa !41
  %length10.i = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %17 = load i32, ptr addrspace(1) %length10.i, align 8, !tbaa !44
  %18 = zext i32 %17 to i64
  %cmp.not.i.i34 = icmp samesign ult i64 %indvars.iv.i33, %18
  br i1 %cmp.not.i.i34, label %checked.exit.i35, label %if.then.i19.i

if.then.i19.i:                                    ; preds = %for.body.i32
  tail call void @llvm.trap()
  unreachable

checked.exit.i35:                                 ; preds = %for.body.i32
  %exitcond.not.i = icmp eq i64 %indvars.iv.i33, %conv.i.i
  br i1 %exitcond.not.i, label %if.then.i21.i, label %checked.exit22.i

if.then.i21.i:                                    ; preds = %checked.exit.i35
  tail call void @llvm.trap()
  unreachable

checked.exit22.i:                                 ; preds = %checked.exit.i35
  %19 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !47
  %20 = load ptr addrspace(1), ptr addrspace(1) %16, align 8, !tbaa !47
  %arrayidx.i36 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %20, i64 %indvars.iv.i33
  %21 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i36, align 8, !tbaa !48
  %arrayidx16.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %19, i64 %indvars.iv.i33
  store ptr addrspace(1) %21, ptr addrspace(1) %arrayidx16.i, align 8, !tbaa !48
  %indvars.iv.next.i37 = add nuw nsw i64 %indvars.iv.i33, 1
  %exitcond33.not.i = icmp eq i64 %indvars.iv.next.i37, %wide.trip.count32.i
  br i1 %exitcond33.not.i, label %for.cond.cleanup.i, label %for.body.i32, !llvm.loop !49

if.end.i:                                         ; preds = %for.cond.cleanup.i, %lor.lhs.false.i
  %22 = phi i32 [ %cond28.i, %for.cond.cleanup.i ], [ %14, %lor.lhs.false.i ]
  %23 = phi i32 [ %15, %for.cond.cleanup.i ], [ %13, %lor.lhs.false.i ]
  %24 = phi ptr addrspace(1) [ %call1.i.i, %for.cond.cleanup.i ], [ %12, %lor.lhs.false.i ]
  %cmp.not.i23.i = icmp ult i32 %23, %22
  br i1 %cmp.not.i23.i, label %list_add.exit, label %if.then.i24.i

if.then.i24.i:                                    ; preds = %if.end.i
  tail call void @llvm.trap()
  unreachable

list_add.exit:                                    ; preds = %if.end.i
  %25 = load ptr addrspace(1), ptr addrspace(1) %24, align 8, !tbaa !47
  %idxprom24.i = sext i32 %23 to i64
  %arrayidx25.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %25, i64 %idxprom24.i
  store ptr addrspace(1) %call11.i, ptr addrspace(1) %arrayidx25.i, align 8, !tbaa !48
  %inc27.i = add nuw i32 %23, 1
  store i32 %inc27.i, ptr addrspace(1) %size.i, align 8, !tbaa !43
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv, %umin
  br i1 %exitcond.not, label %for.cond.cleanup6, label %for.body7, !llvm.loop !50
}

; Function Attrs: nounwind uwtable
define internal fastcc i64 @report(ptr addrspace(1) noundef readonly captures(none) %sales, ptr addrspace(1) noundef %grouping, ptr addrspace(1) noundef %within) unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store ptr @Chained_class, ptr addrspace(1) %class.i, align 8, !tbaa !9
  store ptr addrspace(1) %grouping, ptr addrspace(1) %call.i, align 8, !tbaa !20
  %second2.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr addrspace(1) %within, ptr addrspace(1) %second2.i, align 8, !tbaa !22
  tail call fastcc void @sort(ptr addrspace(1) noundef %sales, ptr addrspace(1) noundef %call.i) #7
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %sales, i64 8
  %0 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !43
  %cmp74.i = icmp sgt i32 %0, 0
  br i1 %cmp74.i, label %for.body.lr.ph.i, label %group_runs.exit

for.body.lr.ph.i:                                 ; preds = %entry
  %class.i14 = getelementptr inbounds nuw i8, ptr addrspace(1) %grouping, i64 16
  %size.i26.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  br label %for.body.i

for.body.i:                                       ; preds = %if.end15.i, %for.body.lr.ph.i
  %indvars.iv.i = phi i64 [ 0, %for.body.lr.ph.i ], [ %indvars.iv.next.i, %if.end15.i ]
  %1 = phi i32 [ %0, %for.body.lr.ph.i ], [ %49, %if.end15.i ]
  %group.076.i = phi ptr addrspace(1) [ null, %for.body.lr.ph.i ], [ %group.1.i, %if.end15.i ]
  %2 = load ptr addrspace(1), ptr addrspace(1) %sales, align 8, !tbaa !41
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !47
  %4 = zext i32 %1 to i64
  %cmp.not.i.i.i = icmp samesign ult i64 %indvars.iv.i, %4
  br i1 %cmp.not.i.i.i, label %checked.exit.i.i, label %if.then.i.i.i

if.then.i.i.i:                                    ; preds = %for.body.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i.i:                                 ; preds = %for.body.i
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %5 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !44
  %6 = zext i32 %5 to i64
  %cmp.not.i3.i.i = icmp samesign ult i64 %indvars.iv.i, %6
  br i1 %cmp.not.i3.i.i, label %list_get.exit.i, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %checked.exit.i.i
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %3, i64 %indvars.iv.i
  %7 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !48
  %tobool.not.i = icmp eq ptr addrspace(1) %group.076.i, null
  br i1 %tobool.not.i, label %if.then.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %list_get.exit.i
  %8 = load ptr, ptr addrspace(1) %class.i14, align 8, !tbaa !9
  %9 = load ptr, ptr %8, align 8, !tbaa !51
  %10 = load ptr addrspace(1), ptr addrspace(1) %group.076.i, align 8, !tbaa !53
  %11 = load ptr addrspace(1), ptr addrspace(1) %10, align 8, !tbaa !41
  %12 = load ptr addrspace(1), ptr addrspace(1) %11, align 8, !tbaa !47
  %size.i16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %10, i64 8
  %13 = load i32, ptr addrspace(1) %size.i16.i, align 8, !tbaa !43
  %cmp.not.i.i17.not.i = icmp eq i32 %13, 0
  br i1 %cmp.not.i.i17.not.i, label %if.then.i.i18.i, label %checked.exit.i19.i

if.then.i.i18.i:                                  ; preds = %lor.lhs.false.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i19.i:                               ; preds = %lor.lhs.false.i
  %length.i20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %11, i64 8
  %14 = load i32, ptr addrspace(1) %length.i20.i, align 8, !tbaa !44
  %cmp.not.i3.i21.not.i = icmp eq i32 %14, 0
  br i1 %cmp.not.i3.i21.not.i, label %if.then.i4.i22.i, label %list_get.exit24.i

if.then.i4.i22.i:                                 ; preds = %checked.exit.i19.i
  tail call void @llvm.trap()
  unreachable

list_get.exit24.i:                                ; preds = %checked.exit.i19.i
  %15 = load ptr addrspace(1), ptr addrspace(1) %12, align 8, !tbaa !48
  %call3.i = tail call i32 %9(ptr addrspace(1) noundef %grouping, ptr addrspace(1) noundef %15, ptr addrspace(1) noundef %7) #6
  %cmp4.not.i = icmp eq i32 %call3.i, 0
  br i1 %cmp4.not.i, label %if.end.i, label %if.then.i

if.then.i:                                        ; preds = %list_get.exit24.i, %list_get.exit.i
  %call5.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class6.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call5.i, i64 8
  store ptr @Group_class, ptr addrspace(1) %class6.i, align 8, !tbaa !27
  %call.i25.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i25.i, ptr addrspace(1) %call5.i, align 8, !tbaa !53
  %16 = load ptr addrspace(1), ptr addrspace(1) %call.i.i, align 8, !tbaa !41
  %tobool.not.i.i = icmp eq ptr addrspace(1) %16, null
  br i1 %tobool.not.i.i, label %new_refs.exit.i.i, label %lor.lhs.false.i.i

lor.lhs.false.i.i:                                ; preds = %if.then.i
  %17 = load i32, ptr addrspace(1) %size.i26.i, align 8, !tbaa !43
  %length.i27.i = getelementptr inbounds nuw i8, ptr addrspace(1) %16, i64 8
  %18 = load i32, ptr addrspace(1) %length.i27.i, align 8, !tbaa !44
  %cmp.i.i = icmp eq i32 %17, %18
  br i1 %cmp.i.i, label %cond.end.i.i, label %if.end.i.i

cond.end.i.i:                                     ; preds = %lor.lhs.false.i.i
  %div.i.i = sdiv i32 %17, 2
  %add.i.i = add i32 %div.i.i, %17
  %cmp.i.i.i = icmp slt i32 %add.i.i, 0
  br i1 %cmp.i.i.i, label %if.then.i.i31.i, label %new_refs.exit.i.i

if.then.i.i31.i:                                  ; preds = %cond.end.i.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i.i:                                ; preds = %cond.end.i.i, %if.then.i
  %cond28.i.i = phi i32 [ %add.i.i, %cond.end.i.i ], [ 10, %if.then.i ]
  %conv.i.i.i = zext nneg i32 %cond28.i.i to i64
  %call.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i.i, i64 noundef 0) #6
  %call1.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !47
  %length3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i.i, i64 8
  store i32 %cond28.i.i, ptr addrspace(1) %length3.i.i.i, align 8, !tbaa !44
  %19 = load i32, ptr addrspace(1) %size.i26.i, align 8, !tbaa !43
  %cmp729.i.i = icmp sgt i32 %19, 0
  br i1 %cmp729.i.i, label %for.body.preheader.i.i, label %for.cond.cleanup.i.i

for.body.preheader.i.i:                           ; preds = %new_refs.exit.i.i
  %wide.trip.count32.i.i = zext nneg i32 %19 to i64
  br label %for.body.i.i

for.cond.cleanup.i.i:                             ; preds = %checked.exit22.i.i, %new_refs.exit.i.i
  store ptr addrspace(1) %call1.i.i.i, ptr addrspace(1) %call.i.i, align 8, !tbaa !41
  br label %if.end.i.i

for.body.i.i:                                     ; preds = %checked.exit22.i.i, %for.body.preheader.i.i
  %indvars.iv.i.i = phi i64 [ 0, %for.body.preheader.i.i ], [ %indvars.iv.next.i.i, %checked.exit22.i.i ]
  %20 = load ptr addrspace(1), ptr addrspace(1) %call.i.i, align 8, !tbaa !41
  %length10.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %20, i64 8
  %21 = load i32, ptr addrspace(1) %length10.i.i, align 8, !tbaa !44
  %22 = zext i32 %21 to i64
  %cmp.not.i.i28.i = icmp samesign ult i64 %indvars.iv.i.i, %22
  br i1 %cmp.not.i.i28.i, label %checked.exit.i29.i, label %if.then.i19.i.i

if.then.i19.i.i:                                  ; preds = %for.body.i.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i29.i:                               ; preds = %for.body.i.i
  %exitcond.not.i.i = icmp eq i64 %indvars.iv.i.i, %conv.i.i.i
  br i1 %exitcond.not.i.i, label %if.then.i21.i.i, label %checked.exit22.i.i

if.then.i21.i.i:                                  ; preds = %checked.exit.i29.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i.i:                               ; preds = %checked.exit.i29.i
  %23 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i.i, align 8, !tbaa !47
  %24 = load ptr addrspace(1), ptr addrspace(1) %20, align 8, !tbaa !47
  %arrayidx.i30.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %24, i64 %indvars.iv.i.i
  %25 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i30.i, align 8, !tbaa !48
  %arrayidx16.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %23, i64 %indvars.iv.i.i
  store ptr addrspace(1) %25, ptr addrspace(1) %arrayidx16.i.i, align 8, !tbaa !48
  %indvars.iv.next.i.i = add nuw nsw i64 %indvars.iv.i.i, 1
  %exitcond33.not.i.i = icmp eq i64 %indvars.iv.next.i.i, %wide.trip.count32.i.i
  br i1 %exitcond33.not.i.i, label %for.cond.cleanup.i.i, label %for.body.i.i, !llvm.loop !49

if.end.i.i:                                       ; preds = %for.cond.cleanup.i.i, %lor.lhs.false.i.i
  %26 = phi i32 [ %cond28.i.i, %for.cond.cleanup.i.i ], [ %18, %lor.lhs.false.i.i ]
  %27 = phi i32 [ %19, %for.cond.cleanup.i.i ], [ %17, %lor.lhs.false.i.i ]
  %28 = phi ptr addrspace(1) [ %call1.i.i.i, %for.cond.cleanup.i.i ], [ %16, %lor.lhs.false.i.i ]
  %cmp.not.i23.i.i = icmp ult i32 %27, %26
  br i1 %cmp.not.i23.i.i, label %list_add.exit.i, label %if.then.i24.i.i

if.then.i24.i.i:                                  ; preds = %if.end.i.i
  tail call void @llvm.trap()
  unreachable

list_add.exit.i:                                  ; preds = %if.end.i.i
  %29 = load ptr addrspace(1), ptr addrspace(1) %28, align 8, !tbaa !47
  %idxprom24.i.i = sext i32 %27 to i64
  %arrayidx25.i.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %29, i64 %idxprom24.i.i
  store ptr addrspace(1) %call5.i, ptr addrspace(1) %arrayidx25.i.i, align 8, !tbaa !48
  %inc27.i.i = add nuw i32 %27, 1
  store i32 %inc27.i.i, ptr addrspace(1) %size.i26.i, align 8, !tbaa !43
  br label %if.end.i

if.end.i:                                         ; preds = %list_add.exit.i, %list_get.exit24.i
  %group.1.i = phi ptr addrspace(1) [ %call5.i, %list_add.exit.i ], [ %group.076.i, %list_get.exit24.i ]
  %30 = load ptr addrspace(1), ptr addrspace(1) %group.1.i, align 8, !tbaa !53
  %31 = load ptr addrspace(1), ptr addrspace(1) %30, align 8, !tbaa !41
  %tobool.not.i32.i = icmp eq ptr addrspace(1) %31, null
  br i1 %tobool.not.i32.i, label %new_refs.exit.i48.i, label %lor.lhs.false.i33.i

lor.lhs.false.i33.i:                              ; preds = %if.end.i
  %size.i34.i = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 8
  %32 = load i32, ptr addrspace(1) %size.i34.i, align 8, !tbaa !43
  %length.i35.i = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i64 8
  %33 = load i32, ptr addrspace(1) %length.i35.i, align 8, !tbaa !44
  %cmp.i36.i = icmp eq i32 %32, %33
  br i1 %cmp.i36.i, label %cond.end.i44.i, label %if.end.i37.i

cond.end.i44.i:                                   ; preds = %lor.lhs.false.i33.i
  %div.i45.i = sdiv i32 %32, 2
  %add.i46.i = add i32 %div.i45.i, %32
  %cmp.i.i47.i = icmp slt i32 %add.i46.i, 0
  br i1 %cmp.i.i47.i, label %if.then.i.i72.i, label %new_refs.exit.i48.i

if.then.i.i72.i:                                  ; preds = %cond.end.i44.i
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i48.i:                              ; preds = %cond.end.i44.i, %if.end.i
  %cond28.i49.i = phi i32 [ %add.i46.i, %cond.end.i44.i ], [ 10, %if.end.i ]
  %conv.i.i50.i = zext nneg i32 %cond28.i49.i to i64
  %call.i.i51.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i50.i, i64 noundef 0) #6
  %call1.i.i52.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i51.i, ptr addrspace(1) %call1.i.i52.i, align 8, !tbaa !47
  %length3.i.i53.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i52.i, i64 8
  store i32 %cond28.i49.i, ptr addrspace(1) %length3.i.i53.i, align 8, !tbaa !44
  %size6.i54.i = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 8
  %34 = load i32, ptr addrspace(1) %size6.i54.i, align 8, !tbaa !43
  %cmp729.i55.i = icmp sgt i32 %34, 0
  br i1 %cmp729.i55.i, label %for.body.preheader.i57.i, label %for.cond.cleanup.i56.i

for.body.preheader.i57.i:                         ; preds = %new_refs.exit.i48.i
  %wide.trip.count32.i58.i = zext nneg i32 %34 to i64
  br label %for.body.i59.i

for.cond.cleanup.i56.i:                           ; preds = %checked.exit22.i66.i, %new_refs.exit.i48.i
  store ptr addrspace(1) %call1.i.i52.i, ptr addrspace(1) %30, align 8, !tbaa !41
  br label %if.end.i37.i

for.body.i59.i:                                   ; preds = %checked.exit22.i66.i, %for.body.preheader.i57.i
  %indvars.iv.i60.i = phi i64 [ 0, %for.body.preheader.i57.i ], [ %indvars.iv.next.i69.i, %checked.exit22.i66.i ]
  %35 = load ptr addrspace(1), ptr addrspace(1) %30, align 8, !tbaa !41
  %length10.i61.i = getelementptr inbounds nuw i8, ptr addrspace(1) %35, i64 8
  %36 = load i32, ptr addrspace(1) %length10.i61.i, align 8, !tbaa !44
  %37 = zext i32 %36 to i64
  %cmp.not.i.i62.i = icmp samesign ult i64 %indvars.iv.i60.i, %37
  br i1 %cmp.not.i.i62.i, label %checked.exit.i64.i, label %if.then.i19.i63.i

if.then.i19.i63.i:                                ; preds = %for.body.i59.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i64.i:                               ; preds = %for.body.i59.i
  %exitcond.not.i65.i = icmp eq i64 %indvars.iv.i60.i, %conv.i.i50.i
  br i1 %exitcond.not.i65.i, label %if.then.i21.i71.i, label %checked.exit22.i66.i

if.then.i21.i71.i:                                ; preds = %checked.exit.i64.i
  tail call void @llvm.trap()
  unreachable

checked.exit22.i66.i:                             ; preds = %checked.exit.i64.i
  %38 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i52.i, align 8, !tbaa !47
  %39 = load ptr addrspace(1), ptr addrspace(1) %35, align 8, !tbaa !47
  %arrayidx.i67.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %39, i64 %indvars.iv.i60.i
  %40 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i67.i, align 8, !tbaa !48
  %arrayidx16.i68.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %38, i64 %indvars.iv.i60.i
  store ptr addrspace(1) %40, ptr addrspace(1) %arrayidx16.i68.i, align 8, !tbaa !48
  %indvars.iv.next.i69.i = add nuw nsw i64 %indvars.iv.i60.i, 1
  %exitcond33.not.i70.i = icmp eq i64 %indvars.iv.next.i69.i, %wide.trip.count32.i58.i
  br i1 %exitcond33.not.i70.i, label %for.cond.cleanup.i56.i, label %for.body.i59.i, !llvm.loop !49

if.end.i37.i:                                     ; preds = %for.cond.cleanup.i56.i, %lor.lhs.false.i33.i
  %41 = phi i32 [ %cond28.i49.i, %for.cond.cleanup.i56.i ], [ %33, %lor.lhs.false.i33.i ]
  %42 = phi i32 [ %34, %for.cond.cleanup.i56.i ], [ %32, %lor.lhs.false.i33.i ]
  %43 = phi ptr addrspace(1) [ %call1.i.i52.i, %for.cond.cleanup.i56.i ], [ %31, %lor.lhs.false.i33.i ]
  %cmp.not.i23.i38.i = icmp ult i32 %42, %41
  br i1 %cmp.not.i23.i38.i, label %list_add.exit73.i, label %if.then.i24.i39.i

if.then.i24.i39.i:                                ; preds = %if.end.i37.i
  tail call void @llvm.trap()
  unreachable

list_add.exit73.i:                                ; preds = %if.end.i37.i
  %size20.i40.i = getelementptr inbounds nuw i8, ptr addrspace(1) %30, i64 8
  %44 = load ptr addrspace(1), ptr addrspace(1) %43, align 8, !tbaa !47
  %idxprom24.i41.i = sext i32 %42 to i64
  %arrayidx25.i42.i = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %44, i64 %idxprom24.i41.i
  store ptr addrspace(1) %7, ptr addrspace(1) %arrayidx25.i42.i, align 8, !tbaa !48
  %inc27.i43.i = add nuw i32 %42, 1
  store i32 %inc27.i43.i, ptr addrspace(1) %size20.i40.i, align 8, !tbaa !43
  %tobool11.not.i = icmp eq ptr addrspace(1) %7, null
  br i1 %tobool11.not.i, label %if.end15.i, label %land.lhs.true.i

land.lhs.true.i:                                  ; preds = %list_add.exit73.i
  %class12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 8
  %45 = load ptr, ptr addrspace(1) %class12.i, align 8, !tbaa !27
  %cmp13.not.i = icmp eq ptr %45, @Sale_class
  br i1 %cmp13.not.i, label %if.end15.i, label %if.then14.i

if.then14.i:                                      ; preds = %land.lhs.true.i
  tail call void @llvm.trap()
  unreachable

if.end15.i:                                       ; preds = %land.lhs.true.i, %list_add.exit73.i
  %quantity.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 24
  %46 = load i32, ptr addrspace(1) %quantity.i.i, align 8, !tbaa !39
  %conv.i.i = sext i32 %46 to i64
  %price.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 28
  %47 = load i32, ptr addrspace(1) %price.i.i, align 4, !tbaa !40
  %conv1.i.i = sext i32 %47 to i64
  %mul.i.i = mul nsw i64 %conv1.i.i, %conv.i.i
  %revenue.i = getelementptr inbounds nuw i8, ptr addrspace(1) %group.1.i, i64 16
  %48 = load i64, ptr addrspace(1) %revenue.i, align 8, !tbaa !55
  %add.i = add i64 %mul.i.i, %48
  store i64 %add.i, ptr addrspace(1) %revenue.i, align 8, !tbaa !55
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %49 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !43
  %50 = sext i32 %49 to i64
  %cmp.i = icmp slt i64 %indvars.iv.next.i, %50
  br i1 %cmp.i, label %for.body.i, label %group_runs.exit, !llvm.loop !56

group_runs.exit:                                  ; preds = %if.end15.i, %entry
  %call.i15 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #6
  %class.i16 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15, i64 16
  store ptr @ByKey_class, ptr addrspace(1) %class.i16, align 8, !tbaa !9
  %call2.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #6
  store ptr @Revenue, ptr addrspace(1) %call2.i, align 8, !tbaa !13
  store ptr addrspace(1) %call2.i, ptr addrspace(1) %call.i15, align 8, !tbaa !16
  %call.i17 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #6
  %class.i18 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i17, i64 16
  store ptr @Reversed_class, ptr addrspace(1) %class.i18, align 8, !tbaa !9
  store ptr addrspace(1) %call.i15, ptr addrspace(1) %call.i17, align 8, !tbaa !23
  tail call fastcc void @sort(ptr addrspace(1) noundef %call.i.i, ptr addrspace(1) noundef %call.i17) #7
  %size = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 8
  %51 = load i32, ptr addrspace(1) %size, align 8, !tbaa !43
  %cmp36 = icmp sgt i32 %51, 0
  br i1 %cmp36, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %group_runs.exit
  %52 = load ptr addrspace(1), ptr addrspace(1) %call.i.i, align 8, !tbaa !41
  %53 = load ptr addrspace(1), ptr addrspace(1) %52, align 8, !tbaa !47
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %52, i64 8
  %54 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !44
  br label %checked.exit.i

for.cond.cleanup:                                 ; preds = %if.end13, %group_runs.exit
  %digest.0.lcssa = phi i64 [ 0, %group_runs.exit ], [ %add18, %if.end13 ]
  ret i64 %digest.0.lcssa

checked.exit.i:                                   ; preds = %if.end13, %for.body.lr.ph
  %digest.038 = phi i64 [ 0, %for.body.lr.ph ], [ %add18, %if.end13 ]
  %i.037 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %if.end13 ]
  %exitcond.not = icmp eq i32 %i.037, %54
  br i1 %exitcond.not, label %if.then.i4.i, label %list_get.exit

if.then.i4.i:                                     ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

list_get.exit:                                    ; preds = %checked.exit.i
  %idxprom.i = zext nneg i32 %i.037 to i64
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %53, i64 %idxprom.i
  %55 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i, align 8, !tbaa !48
  %tobool.not = icmp eq ptr addrspace(1) %55, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %list_get.exit
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %55, i64 8
  %56 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !27
  %cmp5.not = icmp eq ptr %56, @Group_class
  br i1 %cmp5.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %list_get.exit
  %57 = load ptr addrspace(1), ptr addrspace(1) %55, align 8, !tbaa !53
  %58 = load ptr addrspace(1), ptr addrspace(1) %57, align 8, !tbaa !41
  %59 = load ptr addrspace(1), ptr addrspace(1) %58, align 8, !tbaa !47
  %size.i20 = getelementptr inbounds nuw i8, ptr addrspace(1) %57, i64 8
  %60 = load i32, ptr addrspace(1) %size.i20, align 8, !tbaa !43
  %cmp.not.i.i21.not = icmp eq i32 %60, 0
  br i1 %cmp.not.i.i21.not, label %if.then.i.i22, label %checked.exit.i23

if.then.i.i22:                                    ; preds = %if.end
  tail call void @llvm.trap()
  unreachable

checked.exit.i23:                                 ; preds = %if.end
  %length.i24 = getelementptr inbounds nuw i8, ptr addrspace(1) %58, i64 8
  %61 = load i32, ptr addrspace(1) %length.i24, align 8, !tbaa !44
  %cmp.not.i3.i25.not = icmp eq i32 %61, 0
  br i1 %cmp.not.i3.i25.not, label %if.then.i4.i26, label %list_get.exit28

if.then.i4.i26:                                   ; preds = %checked.exit.i23
  tail call void @llvm.trap()
  unreachable

list_get.exit28:                                  ; preds = %checked.exit.i23
  %62 = load ptr addrspace(1), ptr addrspace(1) %59, align 8, !tbaa !48
  %tobool8.not = icmp eq ptr addrspace(1) %62, null
  br i1 %tobool8.not, label %if.end13, label %land.lhs.true9

land.lhs.true9:                                   ; preds = %list_get.exit28
  %class10 = getelementptr inbounds nuw i8, ptr addrspace(1) %62, i64 8
  %63 = load ptr, ptr addrspace(1) %class10, align 8, !tbaa !27
  %cmp11.not = icmp eq ptr %63, @Sale_class
  br i1 %cmp11.not, label %if.end13, label %if.then12

if.then12:                                        ; preds = %land.lhs.true9
  tail call void @llvm.trap()
  unreachable

if.end13:                                         ; preds = %land.lhs.true9, %list_get.exit28
  %mul = mul i64 %digest.038, 31
  %revenue = getelementptr inbounds nuw i8, ptr addrspace(1) %55, i64 16
  %64 = load i64, ptr addrspace(1) %revenue, align 8, !tbaa !55
  %add = add i64 %64, %mul
  %price = getelementptr inbounds nuw i8, ptr addrspace(1) %62, i64 28
  %65 = load i32, ptr addrspace(1) %price, align 4, !tbaa !40
  %mul17 = mul i32 %65, %60
  %conv = sext i32 %mul17 to i64
  %add18 = add i64 %add, %conv
  %inc = add nuw nsw i32 %i.037, 1
  %exitcond39.not = icmp eq i32 %inc, %51
  br i1 %exitcond39.not, label %for.cond.cleanup, label %checked.exit.i, !llvm.loop !57
}

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

; Function Attrs: nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable
define internal i32 @name_compare_to(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %other) #3 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !30
  %tobool.not = icmp eq ptr addrspace(1) %other, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 8
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !27
  %cmp.not = icmp eq ptr %1, @Name_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %2 = load ptr addrspace(1), ptr addrspace(1) %other, align 8, !tbaa !30
  %3 = load i32, ptr addrspace(1) %0, align 4, !tbaa !2
  %cmp236 = icmp sgt i32 %3, 0
  %.pre = load i32, ptr addrspace(1) %2, align 4, !tbaa !2
  br i1 %cmp236, label %land.rhs.lr.ph, label %for.end

land.rhs.lr.ph:                                   ; preds = %if.end
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 8
  %elements6 = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %smax = tail call i32 @llvm.smax.i32(i32 %.pre, i32 0)
  br label %land.rhs

for.cond:                                         ; preds = %checked.exit21
  %inc = add nuw nsw i32 %i.037, 1
  %exitcond41.not = icmp eq i32 %inc, %3
  br i1 %exitcond41.not, label %for.end, label %land.rhs, !llvm.loop !58

land.rhs:                                         ; preds = %land.rhs.lr.ph, %for.cond
  %i.037 = phi i32 [ 0, %land.rhs.lr.ph ], [ %inc, %for.cond ]
  %exitcond.not = icmp eq i32 %i.037, %smax
  br i1 %exitcond.not, label %for.end, label %checked.exit

checked.exit:                                     ; preds = %land.rhs
  %exitcond40.not = icmp eq i32 %i.037, %.pre
  br i1 %exitcond40.not, label %if.then.i20, label %checked.exit21

if.then.i20:                                      ; preds = %checked.exit
  tail call void @llvm.trap()
  unreachable

checked.exit21:                                   ; preds = %checked.exit
  %idxprom = zext nneg i32 %i.037 to i64
  %arrayidx = getelementptr inbounds nuw i8, ptr addrspace(1) %elements, i64 %idxprom
  %4 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !33
  %arrayidx10 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements6, i64 %idxprom
  %5 = load i8, ptr addrspace(1) %arrayidx10, align 1, !tbaa !33
  %cmp12.not = icmp eq i8 %4, %5
  br i1 %cmp12.not, label %for.cond, label %cleanup

cleanup:                                          ; preds = %checked.exit21
  %conv20 = sext i8 %4 to i32
  %conv26 = sext i8 %5 to i32
  %sub = sub nsw i32 %conv20, %conv26
  br label %cleanup31

for.end:                                          ; preds = %land.rhs, %for.cond, %if.end
  %sub30 = sub i32 %3, %.pre
  br label %cleanup31

cleanup31:                                        ; preds = %cleanup, %for.end
  %retval.1 = phi i32 [ %sub30, %for.end ], [ %sub, %cleanup ]
  ret i32 %retval.1
}

; Function Attrs: nounwind uwtable
define internal fastcc void @sort(ptr addrspace(1) noundef readonly captures(none) %list, ptr addrspace(1) noundef %order) unnamed_addr #0 gc "statepoint-example" {
entry:
  %size.i = getelementptr inbounds nuw i8, ptr addrspace(1) %list, i64 8
  %0 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !43
  %cmp.i.i = icmp slt i32 %0, 0
  br i1 %cmp.i.i, label %if.then.i.i, label %new_refs.exit.i

if.then.i.i:                                      ; preds = %entry
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i:                                  ; preds = %entry
  %conv.i.i = zext nneg i32 %0 to i64
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i, i64 noundef 0) #6
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !47
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 %0, ptr addrspace(1) %length3.i.i, align 8, !tbaa !44
  %1 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !43
  %cmp9.i = icmp sgt i32 %1, 0
  br i1 %cmp9.i, label %for.body.preheader.i, label %to_array.exit

for.body.preheader.i:                             ; preds = %new_refs.exit.i
  %wide.trip.count12.i = zext nneg i32 %1 to i64
  br label %checked.exit.i.i

checked.exit.i.i:                                 ; preds = %checked.exit.i, %for.body.preheader.i
  %indvars.iv.i = phi i64 [ 0, %for.body.preheader.i ], [ %indvars.iv.next.i, %checked.exit.i ]
  %2 = load ptr addrspace(1), ptr addrspace(1) %list, align 8, !tbaa !41
  %3 = load ptr addrspace(1), ptr addrspace(1) %2, align 8, !tbaa !47
  %length.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %2, i64 8
  %4 = load i32, ptr addrspace(1) %length.i.i, align 8, !tbaa !44
  %5 = zext i32 %4 to i64
  %cmp.not.i3.i.i = icmp samesign ult i64 %indvars.iv.i, %5
  br i1 %cmp.not.i3.i.i, label %list_get.exit.i, label %if.then.i4.i.i

if.then.i4.i.i:                                   ; preds = %checked.exit.i.i
  tail call void @llvm.trap()
  unreachable

list_get.exit.i:                                  ; preds = %checked.exit.i.i
  %exitcond.not.i = icmp eq i64 %indvars.iv.i, %conv.i.i
  br i1 %exitcond.not.i, label %if.then.i8.i, label %checked.exit.i

if.then.i8.i:                                     ; preds = %list_get.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %list_get.exit.i
  %6 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !47
  %arrayidx.i.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %3, i64 %indvars.iv.i
  %7 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i, align 8, !tbaa !48
  %arrayidx.i = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %6, i64 %indvars.iv.i
  store ptr addrspace(1) %7, ptr addrspace(1) %arrayidx.i, align 8, !tbaa !48
  %indvars.iv.next.i = add nuw nsw i64 %indvars.iv.i, 1
  %exitcond13.not.i = icmp eq i64 %indvars.iv.next.i, %wide.trip.count12.i
  br i1 %exitcond13.not.i, label %to_array.exit, label %checked.exit.i.i, !llvm.loop !59

to_array.exit:                                    ; preds = %checked.exit.i, %new_refs.exit.i
  %cmp.i.i11 = icmp slt i32 %1, 0
  br i1 %cmp.i.i11, label %if.then.i.i33, label %new_refs.exit.i12

if.then.i.i33:                                    ; preds = %to_array.exit
  tail call void @llvm.trap()
  unreachable

new_refs.exit.i12:                                ; preds = %to_array.exit
  %conv.i.i13 = zext nneg i32 %1 to i64
  %call.i.i14 = tail call ptr addrspace(1) @gc_alloc(i64 noundef %conv.i.i13, i64 noundef 0) #6
  %call1.i.i15 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #6
  store ptr addrspace(1) %call.i.i14, ptr addrspace(1) %call1.i.i15, align 8, !tbaa !47
  %length3.i.i16 = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i15, i64 8
  store i32 %1, ptr addrspace(1) %length3.i.i16, align 8, !tbaa !44
  %8 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !43
  %cmp9.i17 = icmp sgt i32 %8, 0
  br i1 %cmp9.i17, label %for.body.preheader.i18, label %to_array.exit34

for.body.preheader.i18:                           ; preds = %new_refs.exit.i12
  %wide.trip.count12.i19 = zext nneg i32 %8 to i64
  br label %checked.exit.i.i20

checked.exit.i.i20:                               ; preds = %checked.exit.i27, %for.body.preheader.i18
  %indvars.iv.i21 = phi i64 [ 0, %for.body.preheader.i18 ], [ %indvars.iv.next.i30, %checked.exit.i27 ]
  %9 = load ptr addrspace(1), ptr addrspace(1) %list, align 8, !tbaa !41
  %10 = load ptr addrspace(1), ptr addrspace(1) %9, align 8, !tbaa !47
  %length.i.i22 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 8
  %11 = load i32, ptr addrspace(1) %length.i.i22, align 8, !tbaa !44
  %12 = zext i32 %11 to i64
  %cmp.not.i3.i.i23 = icmp samesign ult i64 %indvars.iv.i21, %12
  br i1 %cmp.not.i3.i.i23, label %list_get.exit.i25, label %if.then.i4.i.i24

if.then.i4.i.i24:                                 ; preds = %checked.exit.i.i20
  tail call void @llvm.trap()
  unreachable

list_get.exit.i25:                                ; preds = %checked.exit.i.i20
  %exitcond.not.i26 = icmp eq i64 %indvars.iv.i21, %conv.i.i13
  br i1 %exitcond.not.i26, label %if.then.i8.i32, label %checked.exit.i27

if.then.i8.i32:                                   ; preds = %list_get.exit.i25
  tail call void @llvm.trap()
  unreachable

checked.exit.i27:                                 ; preds = %list_get.exit.i25
  %13 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i15, align 8, !tbaa !47
  %arrayidx.i.i28 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %10, i64 %indvars.iv.i21
  %14 = load ptr addrspace(1), ptr addrspace(1) %arrayidx.i.i28, align 8, !tbaa !48
  %arrayidx.i29 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %13, i64 %indvars.iv.i21
  store ptr addrspace(1) %14, ptr addrspace(1) %arrayidx.i29, align 8, !tbaa !48
  %indvars.iv.next.i30 = add nuw nsw i64 %indvars.iv.i21, 1
  %exitcond13.not.i31 = icmp eq i64 %indvars.iv.next.i30, %wide.trip.count12.i19
  br i1 %exitcond13.not.i31, label %to_array.exit34, label %checked.exit.i.i20, !llvm.loop !59

to_array.exit34:                                  ; preds = %checked.exit.i27, %new_refs.exit.i12
  tail call fastcc void @merge_sort(ptr addrspace(1) noundef %call1.i.i15, ptr addrspace(1) noundef %call1.i.i, i32 noundef 0, i32 noundef %8, ptr addrspace(1) noundef %order) #7
  %15 = load i32, ptr addrspace(1) %size.i, align 8, !tbaa !43
  %cmp39 = icmp sgt i32 %15, 0
  br i1 %cmp39, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %to_array.exit34
  %16 = load i32, ptr addrspace(1) %length3.i.i, align 8, !tbaa !44
  %wide.trip.count = zext i32 %16 to i64
  %wide.trip.count42 = zext nneg i32 %15 to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %list_set.exit, %to_array.exit34
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %list_set.exit
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %list_set.exit ]
  %exitcond.not = icmp eq i64 %indvars.iv, %wide.trip.count
  br i1 %exitcond.not, label %if.then.i, label %checked.exit.i37

if.then.i:                                        ; preds = %for.body
  tail call void @llvm.trap()
  unreachable

checked.exit.i37:                                 ; preds = %for.body
  %17 = load ptr addrspace(1), ptr addrspace(1) %list, align 8, !tbaa !41
  %length.i = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 8
  %18 = load i32, ptr addrspace(1) %length.i, align 8, !tbaa !44
  %19 = zext i32 %18 to i64
  %cmp.not.i3.i = icmp samesign ult i64 %indvars.iv, %19
  br i1 %cmp.not.i3.i, label %list_set.exit, label %if.then.i4.i

if.then.i4.i:                                     ; preds = %checked.exit.i37
  tail call void @llvm.trap()
  unreachable

list_set.exit:                                    ; preds = %checked.exit.i37
  %20 = load ptr addrspace(1), ptr addrspace(1) %17, align 8, !tbaa !47
  %21 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !47
  %arrayidx = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %21, i64 %indvars.iv
  %22 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !48
  %arrayidx.i38 = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %20, i64 %indvars.iv
  store ptr addrspace(1) %22, ptr addrspace(1) %arrayidx.i38, align 8, !tbaa !48
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond43.not = icmp eq i64 %indvars.iv.next, %wide.trip.count42
  br i1 %exitcond43.not, label %for.cond.cleanup, label %for.body, !llvm.loop !60
}

; Function Attrs: nounwind uwtable
define internal fastcc void @merge_sort(ptr addrspace(1) noundef readonly captures(none) %from, ptr addrspace(1) noundef readonly captures(none) %to, i32 noundef range(i32 -1073741824, 1073741824) %start, i32 noundef %end, ptr addrspace(1) noundef %order) unnamed_addr #0 gc "statepoint-example" {
entry:
  %sub = sub i32 %end, %start
  %cmp = icmp slt i32 %sub, 2
  br i1 %cmp, label %return, label %if.end

if.end:                                           ; preds = %entry
  %add = add i32 %end, %start
  %div = sdiv i32 %add, 2
  tail call fastcc void @merge_sort(ptr addrspace(1) noundef %to, ptr addrspace(1) noundef %from, i32 noundef %start, i32 noundef %div, ptr addrspace(1) noundef %order) #7
  tail call fastcc void @merge_sort(ptr addrspace(1) noundef %to, ptr addrspace(1) noundef %from, i32 noundef %div, i32 noundef %end, ptr addrspace(1) noundef %order) #7
  %cmp164 = icmp slt i32 %start, %end
  br i1 %cmp164, label %for.body.lr.ph, label %return

for.body.lr.ph:                                   ; preds = %if.end
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %order, i64 16
  %length = getelementptr inbounds nuw i8, ptr addrspace(1) %from, i64 8
  %length18 = getelementptr inbounds nuw i8, ptr addrspace(1) %to, i64 8
  %0 = sext i32 %start to i64
  %wide.trip.count = sext i32 %end to i64
  br label %for.body

for.body:                                         ; preds = %for.body.lr.ph, %checked.exit39
  %indvars.iv = phi i64 [ %0, %for.body.lr.ph ], [ %indvars.iv.next, %checked.exit39 ]
  %left.066 = phi i32 [ %start, %for.body.lr.ph ], [ %12, %checked.exit39 ]
  %right.065 = phi i32 [ %div, %for.body.lr.ph ], [ %14, %checked.exit39 ]
  %cmp2 = icmp eq i32 %right.065, %end
  br i1 %cmp2, label %.thread61, label %lor.rhs

.thread61:                                        ; preds = %for.body
  %1 = load ptr addrspace(1), ptr addrspace(1) %from, align 8, !tbaa !47
  %inc42 = add i32 %left.066, 1
  br label %11

lor.rhs:                                          ; preds = %for.body
  %cmp3 = icmp slt i32 %left.066, %div
  br i1 %cmp3, label %land.rhs, label %.thread58

.thread58:                                        ; preds = %lor.rhs
  %2 = load ptr addrspace(1), ptr addrspace(1) %from, align 8, !tbaa !47
  %inc1249 = add i32 %right.065, 1
  br label %11

land.rhs:                                         ; preds = %lor.rhs
  %3 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !9
  %4 = load ptr, ptr %3, align 8, !tbaa !51
  %5 = load ptr addrspace(1), ptr addrspace(1) %from, align 8, !tbaa !47
  %6 = load i32, ptr addrspace(1) %length, align 8, !tbaa !44
  %cmp.not.i = icmp ult i32 %left.066, %6
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %land.rhs
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %land.rhs
  %cmp.not.i31 = icmp ult i32 %right.065, %6
  br i1 %cmp.not.i31, label %lor.end, label %if.then.i32

if.then.i32:                                      ; preds = %checked.exit
  tail call void @llvm.trap()
  unreachable

lor.end:                                          ; preds = %checked.exit
  %idxprom = sext i32 %left.066 to i64
  %arrayidx = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %5, i64 %idxprom
  %7 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !48
  %idxprom7 = sext i32 %right.065 to i64
  %arrayidx8 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %5, i64 %idxprom7
  %8 = load ptr addrspace(1), ptr addrspace(1) %arrayidx8, align 8, !tbaa !48
  %call9 = tail call i32 %4(ptr addrspace(1) noundef %order, ptr addrspace(1) noundef %7, ptr addrspace(1) noundef %8) #6
  %call9.fr = freeze i32 %call9
  %cmp10 = icmp slt i32 %call9.fr, 1
  %9 = load ptr addrspace(1), ptr addrspace(1) %from, align 8, !tbaa !47
  %inc = add nuw nsw i32 %left.066, 1
  br i1 %cmp10, label %11, label %10

10:                                               ; preds = %lor.end
  %inc12 = add nuw i32 %right.065, 1
  br label %11

11:                                               ; preds = %lor.end, %10, %.thread61, %.thread58
  %12 = phi i32 [ %left.066, %10 ], [ %inc42, %.thread61 ], [ %left.066, %.thread58 ], [ %inc, %lor.end ]
  %13 = phi ptr addrspace(1) [ %9, %10 ], [ %1, %.thread61 ], [ %2, %.thread58 ], [ %9, %lor.end ]
  %14 = phi i32 [ %inc12, %10 ], [ %end, %.thread61 ], [ %inc1249, %.thread58 ], [ %right.065, %lor.end ]
  %15 = phi i32 [ %right.065, %10 ], [ %left.066, %.thread61 ], [ %right.065, %.thread58 ], [ %left.066, %lor.end ]
  %16 = load i32, ptr addrspace(1) %length, align 8, !tbaa !44
  %cmp.not.i34 = icmp ult i32 %15, %16
  br i1 %cmp.not.i34, label %checked.exit36, label %if.then.i35

if.then.i35:                                      ; preds = %11
  tail call void @llvm.trap()
  unreachable

checked.exit36:                                   ; preds = %11
  %17 = load i32, ptr addrspace(1) %length18, align 8, !tbaa !44
  %18 = trunc nsw i64 %indvars.iv to i32
  %cmp.not.i37 = icmp ugt i32 %17, %18
  br i1 %cmp.not.i37, label %checked.exit39, label %if.then.i38

if.then.i38:                                      ; preds = %checked.exit36
  tail call void @llvm.trap()
  unreachable

checked.exit39:                                   ; preds = %checked.exit36
  %19 = load ptr addrspace(1), ptr addrspace(1) %to, align 8, !tbaa !47
  %idxprom15 = sext i32 %15 to i64
  %arrayidx16 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %13, i64 %idxprom15
  %20 = load ptr addrspace(1), ptr addrspace(1) %arrayidx16, align 8, !tbaa !48
  %arrayidx21 = getelementptr inbounds ptr addrspace(1), ptr addrspace(1) %19, i64 %indvars.iv
  store ptr addrspace(1) %20, ptr addrspace(1) %arrayidx21, align 8, !tbaa !48
  %indvars.iv.next = add nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %return, label %for.body, !llvm.loop !61

return:                                           ; preds = %checked.exit39, %if.end, %entry
  ret void
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @revenue_of(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %record) #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %record, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %record, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !27
  %cmp.not = icmp eq ptr %0, @Group_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %revenue = getelementptr inbounds nuw i8, ptr addrspace(1) %record, i64 16
  %1 = load i64, ptr addrspace(1) %revenue, align 8, !tbaa !55
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Amount_class, ptr addrspace(1) %class.i, align 8, !tbaa !27
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store i64 %1, ptr addrspace(1) %value1.i, align 8, !tbaa !62
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind memory(argmem: read, inaccessiblemem: write) uwtable
define internal range(i32 -1, 2) i32 @amount_compare_to(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %other) #4 gc "statepoint-example" {
entry:
  %value = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 16
  %0 = load i64, ptr addrspace(1) %value, align 8, !tbaa !62
  %tobool.not = icmp eq ptr addrspace(1) %other, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 8
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !27
  %cmp.not = icmp eq ptr %1, @Amount_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %value1 = getelementptr inbounds nuw i8, ptr addrspace(1) %other, i64 16
  %2 = load i64, ptr addrspace(1) %value1, align 8, !tbaa !62
  %cond = tail call i32 @llvm.scmp.i32.i64(i64 %0, i64 %2)
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal i32 @by_key_compare(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !16
  %1 = load ptr, ptr addrspace(1) %0, align 8, !tbaa !13
  %2 = load ptr, ptr %1, align 8, !tbaa !64
  %call = tail call ptr addrspace(1) %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %a) #6
  %3 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !16
  %4 = load ptr, ptr addrspace(1) %3, align 8, !tbaa !13
  %5 = load ptr, ptr %4, align 8, !tbaa !64
  %call6 = tail call ptr addrspace(1) %5(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %b) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  %6 = load ptr, ptr addrspace(1) %class.i, align 8, !tbaa !27
  %interfaces.i = getelementptr inbounds nuw i8, ptr %6, i64 24
  %7 = load ptr, ptr %interfaces.i, align 8, !tbaa !66
  br label %for.cond.i

for.cond.i:                                       ; preds = %for.inc.i, %entry
  %entry1.0.i = phi ptr [ %7, %entry ], [ %incdec.ptr.i, %for.inc.i ]
  %8 = load i32, ptr %entry1.0.i, align 8, !tbaa !69
  switch i32 %8, label %for.inc.i [
    i32 1, label %find_interface.exit
    i32 0, label %if.then.i
  ]

if.then.i:                                        ; preds = %for.cond.i
  tail call void @llvm.trap()
  unreachable

for.inc.i:                                        ; preds = %for.cond.i
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 16
  br label %for.cond.i, !llvm.loop !71

find_interface.exit:                              ; preds = %for.cond.i
  %methods.i = getelementptr inbounds nuw i8, ptr %entry1.0.i, i64 8
  %9 = load ptr, ptr %methods.i, align 8, !tbaa !72
  %10 = load ptr, ptr %9, align 8, !tbaa !73
  %call10 = tail call i32 %10(ptr addrspace(1) noundef %call, ptr addrspace(1) noundef %call6) #6
  ret i32 %call10
}

; Function Attrs: nounwind memory(argmem: read, inaccessiblemem: write) uwtable
define internal ptr addrspace(1) @customer_of(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %record) #4 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %record, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %record, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !27
  %cmp.not = icmp eq ptr %0, @Sale_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %record, align 8, !tbaa !35
  ret ptr addrspace(1) %1
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @day_of(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %record) #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %record, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %record, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !27
  %cmp.not = icmp eq ptr %0, @Sale_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %day = getelementptr inbounds nuw i8, ptr addrspace(1) %record, i64 20
  %1 = load i32, ptr addrspace(1) %day, align 4, !tbaa !38
  %conv = sext i32 %1 to i64
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Amount_class, ptr addrspace(1) %class.i, align 8, !tbaa !27
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store i64 %conv, ptr addrspace(1) %value1.i, align 8, !tbaa !62
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal i32 @chained_compare(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !20
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !9
  %2 = load ptr, ptr %1, align 8, !tbaa !51
  %call = tail call i32 %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #6
  %cmp.not = icmp eq i32 %call, 0
  br i1 %cmp.not, label %cond.false, label %cond.end

cond.false:                                       ; preds = %entry
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !22
  %class3 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 16
  %4 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !9
  %5 = load ptr, ptr %4, align 8, !tbaa !51
  %call5 = tail call i32 %5(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #6
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi i32 [ %call5, %cond.false ], [ %call, %entry ]
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @region_of(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %record) #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %record, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %record, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !27
  %cmp.not = icmp eq ptr %0, @Sale_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %region = getelementptr inbounds nuw i8, ptr addrspace(1) %record, i64 16
  %1 = load i32, ptr addrspace(1) %region, align 8, !tbaa !37
  %conv = sext i32 %1 to i64
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Amount_class, ptr addrspace(1) %class.i, align 8, !tbaa !27
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store i64 %conv, ptr addrspace(1) %value1.i, align 8, !tbaa !62
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nounwind uwtable
define internal i32 @reversed_compare(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %a, ptr addrspace(1) noundef %b) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !23
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !9
  %2 = load ptr, ptr %1, align 8, !tbaa !51
  %call = tail call i32 %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %b, ptr addrspace(1) noundef %a) #6
  ret i32 %call
}

; Function Attrs: nounwind uwtable
define internal ptr addrspace(1) @worth_of(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) noundef readonly captures(address_is_null) %record) #0 gc "statepoint-example" {
entry:
  %tobool.not = icmp eq ptr addrspace(1) %record, null
  br i1 %tobool.not, label %if.end, label %land.lhs.true

land.lhs.true:                                    ; preds = %entry
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %record, i64 8
  %0 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !27
  %cmp.not = icmp eq ptr %0, @Sale_class
  br i1 %cmp.not, label %if.end, label %if.then

if.then:                                          ; preds = %land.lhs.true
  tail call void @llvm.trap()
  unreachable

if.end:                                           ; preds = %land.lhs.true, %entry
  %quantity.i = getelementptr inbounds nuw i8, ptr addrspace(1) %record, i64 24
  %1 = load i32, ptr addrspace(1) %quantity.i, align 8, !tbaa !39
  %conv.i = sext i32 %1 to i64
  %price.i = getelementptr inbounds nuw i8, ptr addrspace(1) %record, i64 28
  %2 = load i32, ptr addrspace(1) %price.i, align 4, !tbaa !40
  %conv1.i = sext i32 %2 to i64
  %mul.i = mul nsw i64 %conv1.i, %conv.i
  %call.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 16) #6
  %class.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 8
  store ptr @Amount_class, ptr addrspace(1) %class.i, align 8, !tbaa !27
  %value1.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i, i64 16
  store i64 %mul.i, ptr addrspace(1) %value1.i, align 8, !tbaa !62
  ret ptr addrspace(1) %call.i
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare range(i32 -1, 2) i32 @llvm.scmp.i32.i64(i64, i64) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #5

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { nounwind memory(read, inaccessiblemem: write, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind memory(argmem: read, inaccessiblemem: write) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nobuiltin nounwind "no-builtins" }
attributes #7 = { nobuiltin "no-builtins" }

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
!9 = !{!10, !11, i64 16}
!10 = !{!"Comparator", !4, i64 0, !11, i64 16}
!11 = !{!"p1 _ZTS15ComparatorClass", !12, i64 0}
!12 = !{!"any pointer", !4, i64 0}
!13 = !{!14, !15, i64 0}
!14 = !{!"Key", !4, i64 0, !15, i64 0}
!15 = !{!"p1 _ZTS8KeyClass", !12, i64 0}
!16 = !{!17, !18, i64 0}
!17 = !{!"", !18, i64 0, !4, i64 8, !19, i64 16}
!18 = !{!"p1 _ZTS3Key", !12, i64 0}
!19 = !{!"p1 _ZTS10Comparator", !12, i64 0}
!20 = !{!21, !19, i64 0}
!21 = !{!"", !19, i64 0, !19, i64 8, !4, i64 16, !19, i64 16}
!22 = !{!21, !19, i64 8}
!23 = !{!24, !19, i64 0}
!24 = !{!"", !19, i64 0, !4, i64 8, !19, i64 16}
!25 = distinct !{!25, !26}
!26 = !{!"llvm.loop.mustprogress"}
!27 = !{!28, !29, i64 8}
!28 = !{!"Object", !4, i64 0, !29, i64 8}
!29 = !{!"p1 _ZTS11ObjectClass", !12, i64 0}
!30 = !{!31, !12, i64 0}
!31 = !{!"", !12, i64 0, !4, i64 8, !32, i64 8}
!32 = !{!"p1 _ZTS6Object", !12, i64 0}
!33 = !{!4, !4, i64 0}
!34 = distinct !{!34, !26}
!35 = !{!36, !12, i64 0}
!36 = !{!"", !12, i64 0, !4, i64 8, !32, i64 8, !3, i64 16, !3, i64 20, !3, i64 24, !3, i64 28}
!37 = !{!36, !3, i64 16}
!38 = !{!36, !3, i64 20}
!39 = !{!36, !3, i64 24}
!40 = !{!36, !3, i64 28}
!41 = !{!42, !12, i64 0}
!42 = !{!"", !12, i64 0, !3, i64 8}
!43 = !{!42, !3, i64 8}
!44 = !{!45, !3, i64 8}
!45 = !{!"", !46, i64 0, !3, i64 8, !3, i64 12}
!46 = !{!"any p2 pointer", !12, i64 0}
!47 = !{!45, !46, i64 0}
!48 = !{!12, !12, i64 0}
!49 = distinct !{!49, !26}
!50 = distinct !{!50, !26}
!51 = !{!52, !12, i64 0}
!52 = !{!"ComparatorClass", !12, i64 0}
!53 = !{!54, !12, i64 0}
!54 = !{!"", !12, i64 0, !4, i64 8, !32, i64 8, !8, i64 16}
!55 = !{!54, !8, i64 16}
!56 = distinct !{!56, !26}
!57 = distinct !{!57, !26}
!58 = distinct !{!58, !26}
!59 = distinct !{!59, !26}
!60 = distinct !{!60, !26}
!61 = distinct !{!61, !26}
!62 = !{!63, !8, i64 16}
!63 = !{!"", !4, i64 0, !32, i64 8, !8, i64 16}
!64 = !{!65, !12, i64 0}
!65 = !{!"KeyClass", !12, i64 0}
!66 = !{!67, !12, i64 24}
!67 = !{!"ObjectClass", !68, i64 0, !12, i64 8, !12, i64 16, !12, i64 24}
!68 = !{!"p1 omnipotent char", !12, i64 0}
!69 = !{!70, !3, i64 0}
!70 = !{!"", !3, i64 0, !12, i64 8}
!71 = distinct !{!71, !26}
!72 = !{!70, !12, i64 8}
!73 = !{!74, !12, i64 0}
!74 = !{!"", !12, i64 0}
