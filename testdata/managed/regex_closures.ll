; ModuleID = '<stdin>'
source_filename = "-"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128-ni:1"
target triple = "x86_64-pc-linux-gnu"

%struct.RestClass = type { ptr }
%struct.PatternClass = type { ptr }
%struct.CharSetClass = type { ptr }

@Accept_class = internal constant %struct.RestClass { ptr @accept_resume }, align 8
@Optional = internal constant %struct.PatternClass { ptr @optional_match }, align 8
@Either = internal constant %struct.PatternClass { ptr @either_match }, align 8
@Star = internal constant %struct.PatternClass { ptr @star_match }, align 8
@One_class = internal constant %struct.PatternClass { ptr @one_match }, align 8
@Union_class = internal constant %struct.CharSetClass { ptr @union_contains }, align 8
@Span_class = internal constant %struct.CharSetClass { ptr @span_contains }, align 8
@Sequence = internal constant %struct.PatternClass { ptr @sequence_match }, align 8
@Then_class = internal constant %struct.RestClass { ptr @then_resume }, align 8
@Again_class = internal constant %struct.RestClass { ptr @again_resume }, align 8
@Except_class = internal constant %struct.CharSetClass { ptr @except_contains }, align 8
@Single_class = internal constant %struct.CharSetClass { ptr @single_contains }, align 8
@random_line.alphabet = internal unnamed_addr constant [37 x i8] c"aaabbbcccdddeeefghst012345    ...@-\22\00", align 16

; Function Attrs: nounwind uwtable
define dso_local void @run(i64 noundef %n) local_unnamed_addr #0 gc "statepoint-example" {
entry:
  %call.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 8) #5
  store i64 23, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %call.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 16
  store ptr @Span_class, ptr addrspace(1) %class.i.i, align 8, !tbaa !9
  %low1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 24
  store i32 97, ptr addrspace(1) %low1.i.i, align 8, !tbaa !13
  %high2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i, i64 28
  store i32 122, ptr addrspace(1) %high2.i.i, align 4, !tbaa !16
  %call.i15.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i16.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15.i, i64 16
  store ptr @Span_class, ptr addrspace(1) %class.i16.i, align 8, !tbaa !9
  %low1.i17.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15.i, i64 24
  store i32 48, ptr addrspace(1) %low1.i17.i, align 8, !tbaa !13
  %high2.i18.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i15.i, i64 28
  store i32 57, ptr addrspace(1) %high2.i18.i, align 4, !tbaa !16
  %call.i19.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i20.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i19.i, i64 16
  store ptr @Union_class, ptr addrspace(1) %class.i20.i, align 8, !tbaa !9
  store ptr addrspace(1) %call.i.i, ptr addrspace(1) %call.i19.i, align 8, !tbaa !17
  %b2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i19.i, i64 8
  store ptr addrspace(1) %call.i15.i, ptr addrspace(1) %b2.i.i, align 8, !tbaa !19
  %call.i21.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i22.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i21.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i22.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i19.i, ptr addrspace(1) %call.i21.i, align 8, !tbaa !23
  %call.i.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i, i64 16
  store ptr @Star, ptr addrspace(1) %class1.i.i.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i21.i, ptr addrspace(1) %call.i.i.i, align 8, !tbaa !26
  %call.i.i.i.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i.i.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i21.i, ptr addrspace(1) %call.i.i.i.i, align 8, !tbaa !28
  %second3.i.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i.i, i64 8
  store ptr addrspace(1) %call.i.i.i, ptr addrspace(1) %second3.i.i.i.i, align 8, !tbaa !30
  %call.i23.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i24.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i23.i, i64 16
  store ptr @Span_class, ptr addrspace(1) %class.i24.i, align 8, !tbaa !9
  %low1.i25.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i23.i, i64 24
  store i32 48, ptr addrspace(1) %low1.i25.i, align 8, !tbaa !13
  %high2.i26.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i23.i, i64 28
  store i32 57, ptr addrspace(1) %high2.i26.i, align 4, !tbaa !16
  %call.i27.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i28.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i27.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i28.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i23.i, ptr addrspace(1) %call.i27.i, align 8, !tbaa !23
  %call.i.i29.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i30.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i29.i, i64 16
  store ptr @Star, ptr addrspace(1) %class1.i.i30.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i27.i, ptr addrspace(1) %call.i.i29.i, align 8, !tbaa !26
  %call.i.i.i31.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i.i32.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i31.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i.i32.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i27.i, ptr addrspace(1) %call.i.i.i31.i, align 8, !tbaa !28
  %second3.i.i.i33.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i31.i, i64 8
  store ptr addrspace(1) %call.i.i29.i, ptr addrspace(1) %second3.i.i.i33.i, align 8, !tbaa !30
  %call.i.i34.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i34.i, i64 16
  store ptr @Single_class, ptr addrspace(1) %class.i.i.i, align 8, !tbaa !9
  %c1.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i34.i, i64 24
  store i32 46, ptr addrspace(1) %c1.i.i.i, align 8, !tbaa !31
  %call.i1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i2.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i2.i.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i34.i, ptr addrspace(1) %call.i1.i.i, align 8, !tbaa !23
  %call.i.i35.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i36.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i35.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i36.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i1.i.i, ptr addrspace(1) %call.i.i35.i, align 8, !tbaa !28
  %second3.i.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i35.i, i64 8
  store ptr addrspace(1) %call.i.i.i.i, ptr addrspace(1) %second3.i.i.i, align 8, !tbaa !30
  %call.i.i37.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i38.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i37.i, i64 16
  store ptr @Star, ptr addrspace(1) %class1.i.i38.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i35.i, ptr addrspace(1) %call.i.i37.i, align 8, !tbaa !26
  %call.i.i.i39.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i.i40.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i39.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i.i40.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i35.i, ptr addrspace(1) %call.i.i.i39.i, align 8, !tbaa !28
  %second3.i.i.i41.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i39.i, i64 8
  store ptr addrspace(1) %call.i.i37.i, ptr addrspace(1) %second3.i.i.i41.i, align 8, !tbaa !30
  %call.i.i42.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i43.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i42.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i43.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i.i.i, ptr addrspace(1) %call.i.i42.i, align 8, !tbaa !28
  %second3.i.i44.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i42.i, i64 8
  store ptr addrspace(1) %call.i.i.i39.i, ptr addrspace(1) %second3.i.i44.i, align 8, !tbaa !30
  %call.i.i45.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i46.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i45.i, i64 16
  store ptr @Single_class, ptr addrspace(1) %class.i.i46.i, align 8, !tbaa !9
  %c1.i.i47.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i45.i, i64 24
  store i32 46, ptr addrspace(1) %c1.i.i47.i, align 8, !tbaa !31
  %call.i1.i48.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i2.i49.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i48.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i2.i49.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i45.i, ptr addrspace(1) %call.i1.i48.i, align 8, !tbaa !23
  %call.i.i50.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i51.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i50.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i51.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i1.i48.i, ptr addrspace(1) %call.i.i50.i, align 8, !tbaa !28
  %second3.i.i52.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i50.i, i64 8
  store ptr addrspace(1) %call.i.i.i31.i, ptr addrspace(1) %second3.i.i52.i, align 8, !tbaa !30
  %call.i53.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i53.i, i64 16
  store ptr @Optional, ptr addrspace(1) %class1.i.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i50.i, ptr addrspace(1) %call.i53.i, align 8, !tbaa !26
  %call.i.i54.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i55.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i54.i, i64 16
  store ptr @Single_class, ptr addrspace(1) %class.i.i55.i, align 8, !tbaa !9
  %c1.i.i56.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i54.i, i64 24
  store i32 97, ptr addrspace(1) %c1.i.i56.i, align 8, !tbaa !31
  %call.i1.i57.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i2.i58.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i57.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i2.i58.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i54.i, ptr addrspace(1) %call.i1.i57.i, align 8, !tbaa !23
  %call.i.i59.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i60.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i59.i, i64 16
  store ptr @Single_class, ptr addrspace(1) %class.i.i60.i, align 8, !tbaa !9
  %c1.i.i61.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i59.i, i64 24
  store i32 98, ptr addrspace(1) %c1.i.i61.i, align 8, !tbaa !31
  %call.i1.i62.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i2.i63.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i62.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i2.i63.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i59.i, ptr addrspace(1) %call.i1.i62.i, align 8, !tbaa !23
  %call.i.i64.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i65.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i64.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i65.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i1.i57.i, ptr addrspace(1) %call.i.i64.i, align 8, !tbaa !28
  %second3.i.i66.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i64.i, i64 8
  store ptr addrspace(1) %call.i1.i62.i, ptr addrspace(1) %second3.i.i66.i, align 8, !tbaa !30
  %call.i.i67.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i68.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i67.i, i64 16
  store ptr @Single_class, ptr addrspace(1) %class.i.i68.i, align 8, !tbaa !9
  %c1.i.i69.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i67.i, i64 24
  store i32 99, ptr addrspace(1) %c1.i.i69.i, align 8, !tbaa !31
  %call.i1.i70.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i2.i71.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i70.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i2.i71.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i67.i, ptr addrspace(1) %call.i1.i70.i, align 8, !tbaa !23
  %call.i.i72.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i73.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i72.i, i64 16
  store ptr @Single_class, ptr addrspace(1) %class.i.i73.i, align 8, !tbaa !9
  %c1.i.i74.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i72.i, i64 24
  store i32 100, ptr addrspace(1) %c1.i.i74.i, align 8, !tbaa !31
  %call.i1.i75.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i2.i76.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i75.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i2.i76.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i72.i, ptr addrspace(1) %call.i1.i75.i, align 8, !tbaa !23
  %call.i77.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i78.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i77.i, i64 16
  store ptr @Either, ptr addrspace(1) %class1.i78.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i1.i70.i, ptr addrspace(1) %call.i77.i, align 8, !tbaa !28
  %second3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i77.i, i64 8
  store ptr addrspace(1) %call.i1.i75.i, ptr addrspace(1) %second3.i.i, align 8, !tbaa !30
  %call.i79.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i80.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i79.i, i64 16
  store ptr @Either, ptr addrspace(1) %class1.i80.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i64.i, ptr addrspace(1) %call.i79.i, align 8, !tbaa !28
  %second3.i81.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i79.i, i64 8
  store ptr addrspace(1) %call.i77.i, ptr addrspace(1) %second3.i81.i, align 8, !tbaa !30
  %call.i82.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i83.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i82.i, i64 16
  store ptr @Single_class, ptr addrspace(1) %class.i83.i, align 8, !tbaa !9
  %c1.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i82.i, i64 24
  store i32 34, ptr addrspace(1) %c1.i.i, align 8, !tbaa !31
  %call.i84.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i85.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i84.i, i64 16
  store ptr @Except_class, ptr addrspace(1) %class.i85.i, align 8, !tbaa !9
  store ptr addrspace(1) %call.i82.i, ptr addrspace(1) %call.i84.i, align 8, !tbaa !33
  %call.i86.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i87.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i86.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i87.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i84.i, ptr addrspace(1) %call.i86.i, align 8, !tbaa !23
  %call.i88.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i89.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i88.i, i64 16
  store ptr @Star, ptr addrspace(1) %class1.i89.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i86.i, ptr addrspace(1) %call.i88.i, align 8, !tbaa !26
  %call.i.i90.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i91.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i90.i, i64 16
  store ptr @Single_class, ptr addrspace(1) %class.i.i91.i, align 8, !tbaa !9
  %c1.i.i92.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i90.i, i64 24
  store i32 34, ptr addrspace(1) %c1.i.i92.i, align 8, !tbaa !31
  %call.i1.i93.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i2.i94.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i93.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i2.i94.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i90.i, ptr addrspace(1) %call.i1.i93.i, align 8, !tbaa !23
  %call.i.i95.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i96.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i95.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i96.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i88.i, ptr addrspace(1) %call.i.i95.i, align 8, !tbaa !28
  %second3.i.i97.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i95.i, i64 8
  store ptr addrspace(1) %call.i1.i93.i, ptr addrspace(1) %second3.i.i97.i, align 8, !tbaa !30
  %call.i98.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 5, i64 noundef 0) #5
  %call1.i.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 1, i64 noundef 8) #5
  store ptr addrspace(1) %call.i98.i, ptr addrspace(1) %call1.i.i, align 8, !tbaa !35
  %length3.i.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call1.i.i, i64 8
  store i32 5, ptr addrspace(1) %length3.i.i, align 8, !tbaa !38
  %call.i.i99.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i100.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i99.i, i64 16
  store ptr @Single_class, ptr addrspace(1) %class.i.i100.i, align 8, !tbaa !9
  %c1.i.i101.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i99.i, i64 24
  store i32 64, ptr addrspace(1) %c1.i.i101.i, align 8, !tbaa !31
  %call.i1.i102.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i2.i103.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i102.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i2.i103.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i99.i, ptr addrspace(1) %call.i1.i102.i, align 8, !tbaa !23
  %call.i.i104.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i105.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i104.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i105.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i1.i102.i, ptr addrspace(1) %call.i.i104.i, align 8, !tbaa !28
  %second3.i.i106.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i104.i, i64 8
  store ptr addrspace(1) %call.i.i42.i, ptr addrspace(1) %second3.i.i106.i, align 8, !tbaa !30
  %call.i.i107.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i108.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i107.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i108.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i.i.i, ptr addrspace(1) %call.i.i107.i, align 8, !tbaa !28
  %second3.i.i109.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i107.i, i64 8
  store ptr addrspace(1) %call.i.i104.i, ptr addrspace(1) %second3.i.i109.i, align 8, !tbaa !30
  %0 = load i32, ptr addrspace(1) %length3.i.i, align 8, !tbaa !38
  %cmp.not.i.not.i = icmp eq i32 %0, 0
  br i1 %cmp.not.i.not.i, label %if.then.i.i, label %checked.exit.i

if.then.i.i:                                      ; preds = %entry
  tail call void @llvm.trap()
  unreachable

checked.exit.i:                                   ; preds = %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !35
  store ptr addrspace(1) %call.i.i107.i, ptr addrspace(1) %1, align 8, !tbaa !39
  %call.i.i110.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i111.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i110.i, i64 16
  store ptr @Single_class, ptr addrspace(1) %class.i.i111.i, align 8, !tbaa !9
  %c1.i.i112.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i110.i, i64 24
  store i32 45, ptr addrspace(1) %c1.i.i112.i, align 8, !tbaa !31
  %call.i1.i113.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i2.i114.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i113.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i2.i114.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i110.i, ptr addrspace(1) %call.i1.i113.i, align 8, !tbaa !23
  %call.i115.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i116.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i115.i, i64 16
  store ptr @Optional, ptr addrspace(1) %class1.i116.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i1.i113.i, ptr addrspace(1) %call.i115.i, align 8, !tbaa !26
  %call.i.i117.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i118.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i117.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i118.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i.i31.i, ptr addrspace(1) %call.i.i117.i, align 8, !tbaa !28
  %second3.i.i119.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i117.i, i64 8
  store ptr addrspace(1) %call.i53.i, ptr addrspace(1) %second3.i.i119.i, align 8, !tbaa !30
  %call.i.i120.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i121.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i120.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i121.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i115.i, ptr addrspace(1) %call.i.i120.i, align 8, !tbaa !28
  %second3.i.i122.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i120.i, i64 8
  store ptr addrspace(1) %call.i.i117.i, ptr addrspace(1) %second3.i.i122.i, align 8, !tbaa !30
  %2 = load i32, ptr addrspace(1) %length3.i.i, align 8, !tbaa !38
  %cmp.not.i123.i = icmp ugt i32 %2, 1
  br i1 %cmp.not.i123.i, label %checked.exit125.i, label %if.then.i124.i

if.then.i124.i:                                   ; preds = %checked.exit.i
  tail call void @llvm.trap()
  unreachable

checked.exit125.i:                                ; preds = %checked.exit.i
  %3 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !35
  %arrayidx41.i = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 8
  store ptr addrspace(1) %call.i.i120.i, ptr addrspace(1) %arrayidx41.i, align 8, !tbaa !39
  %call.i.i126.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i127.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i126.i, i64 16
  store ptr @Star, ptr addrspace(1) %class1.i.i127.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i79.i, ptr addrspace(1) %call.i.i126.i, align 8, !tbaa !26
  %call.i.i.i128.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i.i129.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i128.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i.i129.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i79.i, ptr addrspace(1) %call.i.i.i128.i, align 8, !tbaa !28
  %second3.i.i.i130.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i.i128.i, i64 8
  store ptr addrspace(1) %call.i.i126.i, ptr addrspace(1) %second3.i.i.i130.i, align 8, !tbaa !30
  %call.i.i131.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i132.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i131.i, i64 16
  store ptr @Single_class, ptr addrspace(1) %class.i.i132.i, align 8, !tbaa !9
  %c1.i.i133.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i131.i, i64 24
  store i32 101, ptr addrspace(1) %c1.i.i133.i, align 8, !tbaa !31
  %call.i1.i134.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i2.i135.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i134.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i2.i135.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i131.i, ptr addrspace(1) %call.i1.i134.i, align 8, !tbaa !23
  %call.i.i136.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i137.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i136.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i137.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i.i128.i, ptr addrspace(1) %call.i.i136.i, align 8, !tbaa !28
  %second3.i.i138.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i136.i, i64 8
  store ptr addrspace(1) %call.i1.i134.i, ptr addrspace(1) %second3.i.i138.i, align 8, !tbaa !30
  %4 = load i32, ptr addrspace(1) %length3.i.i, align 8, !tbaa !38
  %cmp.not.i139.i = icmp ugt i32 %4, 2
  br i1 %cmp.not.i139.i, label %checked.exit141.i, label %if.then.i140.i

if.then.i140.i:                                   ; preds = %checked.exit125.i
  tail call void @llvm.trap()
  unreachable

checked.exit141.i:                                ; preds = %checked.exit125.i
  %5 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !35
  %arrayidx49.i = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 16
  store ptr addrspace(1) %call.i.i136.i, ptr addrspace(1) %arrayidx49.i, align 8, !tbaa !39
  %call.i.i142.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class.i.i143.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i142.i, i64 16
  store ptr @Single_class, ptr addrspace(1) %class.i.i143.i, align 8, !tbaa !9
  %c1.i.i144.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i142.i, i64 24
  store i32 34, ptr addrspace(1) %c1.i.i144.i, align 8, !tbaa !31
  %call.i1.i145.i = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class.i2.i146.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i1.i145.i, i64 16
  store ptr @One_class, ptr addrspace(1) %class.i2.i146.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i.i142.i, ptr addrspace(1) %call.i1.i145.i, align 8, !tbaa !23
  %call.i.i147.i = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class1.i.i148.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i147.i, i64 16
  store ptr @Sequence, ptr addrspace(1) %class1.i.i148.i, align 8, !tbaa !20
  store ptr addrspace(1) %call.i1.i145.i, ptr addrspace(1) %call.i.i147.i, align 8, !tbaa !28
  %second3.i.i149.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i147.i, i64 8
  store ptr addrspace(1) %call.i.i95.i, ptr addrspace(1) %second3.i.i149.i, align 8, !tbaa !30
  %6 = load i32, ptr addrspace(1) %length3.i.i, align 8, !tbaa !38
  %cmp.not.i150.i = icmp ugt i32 %6, 3
  br i1 %cmp.not.i150.i, label %checked.exit152.i, label %if.then.i151.i

if.then.i151.i:                                   ; preds = %checked.exit141.i
  tail call void @llvm.trap()
  unreachable

checked.exit152.i:                                ; preds = %checked.exit141.i
  %7 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !35
  %arrayidx56.i = getelementptr inbounds nuw i8, ptr addrspace(1) %7, i64 24
  store ptr addrspace(1) %call.i.i147.i, ptr addrspace(1) %arrayidx56.i, align 8, !tbaa !39
  %cmp.not.i153.not.i = icmp eq i32 %6, 4
  br i1 %cmp.not.i153.not.i, label %if.then.i154.i, label %make_patterns.exit

if.then.i154.i:                                   ; preds = %checked.exit152.i
  tail call void @llvm.trap()
  unreachable

make_patterns.exit:                               ; preds = %checked.exit152.i
  %8 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !35
  %arrayidx61.i = getelementptr inbounds nuw i8, ptr addrspace(1) %8, i64 32
  store ptr addrspace(1) %call.i.i42.i, ptr addrspace(1) %arrayidx61.i, align 8, !tbaa !39
  %call.i22 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 32) #5
  store i32 5, ptr addrspace(1) %call.i22, align 4, !tbaa !2
  %call3 = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call3, i64 16
  store ptr @Accept_class, ptr addrspace(1) %class, align 8, !tbaa !40
  %cmp43 = icmp sgt i64 %n, 0
  br i1 %cmp43, label %for.body.lr.ph, label %for.cond35.preheader

for.body.lr.ph:                                   ; preds = %make_patterns.exit
  %elements20 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22, i64 8
  br label %for.body

for.cond35.preheader:                             ; preds = %for.cond.cleanup7, %make_patterns.exit
  %digest.0.lcssa = phi i64 [ 0, %make_patterns.exit ], [ %digest.1.lcssa, %for.cond.cleanup7 ]
  %9 = load i32, ptr addrspace(1) %call.i22, align 4, !tbaa !2
  %cmp3747 = icmp sgt i32 %9, 0
  br i1 %cmp3747, label %for.body40.lr.ph, label %for.cond.cleanup39

for.body40.lr.ph:                                 ; preds = %for.cond35.preheader
  %elements41 = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i22, i64 8
  br label %for.body40

for.body:                                         ; preds = %for.body.lr.ph, %for.cond.cleanup7
  %digest.045 = phi i64 [ 0, %for.body.lr.ph ], [ %digest.1.lcssa, %for.cond.cleanup7 ]
  %number.044 = phi i64 [ 0, %for.body.lr.ph ], [ %inc32, %for.cond.cleanup7 ]
  %call.i.i23 = tail call noundef ptr addrspace(1) @gc_alloc(i64 noundef 0, i64 noundef 72) #5
  store i32 60, ptr addrspace(1) %call.i.i23, align 4, !tbaa !2
  %elements.i = getelementptr inbounds nuw i8, ptr addrspace(1) %call.i.i23, i64 8
  br label %for.body.i

for.body.i:                                       ; preds = %for.body.i, %for.body
  %indvars.iv.i = phi i64 [ 0, %for.body ], [ %indvars.iv.next.i.1, %for.body.i ]
  %10 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i = mul i64 %10, 6364136223846793005
  %add.i.i.i = add i64 %mul.i.i.i, 1442695040888963407
  store i64 %add.i.i.i, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i = lshr i64 %add.i.i.i, 32
  %mul.i.i = mul nuw nsw i64 %shr.i.i, 36
  %shr3.i.i = lshr i64 %mul.i.i, 32
  %arrayidx.i = getelementptr inbounds nuw i8, ptr @random_line.alphabet, i64 %shr3.i.i
  %11 = load i8, ptr %arrayidx.i, align 1, !tbaa !43
  %arrayidx5.i = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  store i8 %11, ptr addrspace(1) %arrayidx5.i, align 1, !tbaa !43
  %12 = load i64, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %mul.i.i.i.1 = mul i64 %12, 6364136223846793005
  %add.i.i.i.1 = add i64 %mul.i.i.i.1, 1442695040888963407
  store i64 %add.i.i.i.1, ptr addrspace(1) %call.i, align 8, !tbaa !6
  %shr.i.i.1 = lshr i64 %add.i.i.i.1, 32
  %mul.i.i.1 = mul nuw nsw i64 %shr.i.i.1, 36
  %shr3.i.i.1 = lshr i64 %mul.i.i.1, 32
  %arrayidx.i.1 = getelementptr inbounds nuw i8, ptr @random_line.alphabet, i64 %shr3.i.i.1
  %13 = load i8, ptr %arrayidx.i.1, align 1, !tbaa !43
  %14 = getelementptr inbounds nuw i8, ptr addrspace(1) %elements.i, i64 %indvars.iv.i
  %arrayidx5.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i64 1
  store i8 %13, ptr addrspace(1) %arrayidx5.i.1, align 1, !tbaa !43
  %indvars.iv.next.i.1 = add nuw nsw i64 %indvars.iv.i, 2
  %exitcond.not.i.1 = icmp eq i64 %indvars.iv.next.i.1, 60
  br i1 %exitcond.not.i.1, label %for.cond5.preheader, label %for.body.i, !llvm.loop !44

for.cond5.preheader:                              ; preds = %for.body.i
  %15 = load i32, ptr addrspace(1) %length3.i.i, align 8, !tbaa !38
  %cmp639 = icmp sgt i32 %15, 0
  br i1 %cmp639, label %for.cond9.preheader, label %for.cond.cleanup7

for.cond9.preheader:                              ; preds = %for.cond5.preheader, %for.cond.cleanup12
  %16 = phi i32 [ %18, %for.cond.cleanup12 ], [ %15, %for.cond5.preheader ]
  %17 = phi i32 [ %19, %for.cond.cleanup12 ], [ 60, %for.cond5.preheader ]
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.cond.cleanup12 ], [ 0, %for.cond5.preheader ]
  %digest.141 = phi i64 [ %digest.2.lcssa, %for.cond.cleanup12 ], [ %digest.045, %for.cond5.preheader ]
  %cmp1136 = icmp sgt i32 %17, 0
  br i1 %cmp1136, label %for.body13.lr.ph, label %for.cond.cleanup12

for.body13.lr.ph:                                 ; preds = %for.cond9.preheader
  %arrayidx24 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements20, i64 %indvars.iv
  br label %for.body13

for.cond.cleanup7:                                ; preds = %for.cond.cleanup12, %for.cond5.preheader
  %digest.1.lcssa = phi i64 [ %digest.045, %for.cond5.preheader ], [ %digest.2.lcssa, %for.cond.cleanup12 ]
  %inc32 = add nuw nsw i64 %number.044, 1
  %exitcond.not = icmp eq i64 %inc32, %n
  br i1 %exitcond.not, label %for.cond35.preheader, label %for.body, !llvm.loop !46

for.cond.cleanup12.loopexit:                      ; preds = %if.end
  %.pre = load i32, ptr addrspace(1) %length3.i.i, align 8, !tbaa !38
  br label %for.cond.cleanup12

for.cond.cleanup12:                               ; preds = %for.cond.cleanup12.loopexit, %for.cond9.preheader
  %18 = phi i32 [ %16, %for.cond9.preheader ], [ %.pre, %for.cond.cleanup12.loopexit ]
  %19 = phi i32 [ %17, %for.cond9.preheader ], [ %30, %for.cond.cleanup12.loopexit ]
  %digest.2.lcssa = phi i64 [ %digest.141, %for.cond9.preheader ], [ %digest.3, %for.cond.cleanup12.loopexit ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %20 = sext i32 %18 to i64
  %cmp6 = icmp slt i64 %indvars.iv.next, %20
  br i1 %cmp6, label %for.cond9.preheader, label %for.cond.cleanup7, !llvm.loop !47

for.body13:                                       ; preds = %for.body13.lr.ph, %if.end
  %digest.238 = phi i64 [ %digest.141, %for.body13.lr.ph ], [ %digest.3, %if.end ]
  %at.037 = phi i32 [ 0, %for.body13.lr.ph ], [ %at.1, %if.end ]
  %21 = load i32, ptr addrspace(1) %length3.i.i, align 8, !tbaa !38
  %22 = zext i32 %21 to i64
  %cmp.not.i = icmp samesign ult i64 %indvars.iv, %22
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %for.body13
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %for.body13
  %23 = load ptr addrspace(1), ptr addrspace(1) %call1.i.i, align 8, !tbaa !35
  %arrayidx = getelementptr inbounds nuw ptr addrspace(1), ptr addrspace(1) %23, i64 %indvars.iv
  %24 = load ptr addrspace(1), ptr addrspace(1) %arrayidx, align 8, !tbaa !39
  %class17 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 16
  %25 = load ptr, ptr addrspace(1) %class17, align 8, !tbaa !20
  %26 = load ptr, ptr %25, align 8, !tbaa !48
  %call18 = tail call i32 %26(ptr addrspace(1) noundef %24, ptr addrspace(1) noundef %call.i.i23, i32 noundef %at.037, ptr addrspace(1) noundef %call3) #5
  %cmp19 = icmp eq i32 %call18, -1
  br i1 %cmp19, label %if.then, label %if.else

if.then:                                          ; preds = %checked.exit
  %inc = add nsw i32 %at.037, 1
  br label %if.end

if.else:                                          ; preds = %checked.exit
  %27 = load i32, ptr addrspace(1) %call.i22, align 4, !tbaa !2
  %28 = zext i32 %27 to i64
  %cmp.not.i24 = icmp samesign ult i64 %indvars.iv, %28
  br i1 %cmp.not.i24, label %checked.exit26, label %if.then.i25

if.then.i25:                                      ; preds = %if.else
  tail call void @llvm.trap()
  unreachable

checked.exit26:                                   ; preds = %if.else
  %29 = load i32, ptr addrspace(1) %arrayidx24, align 4, !tbaa !2
  %inc25 = add i32 %29, 1
  store i32 %inc25, ptr addrspace(1) %arrayidx24, align 4, !tbaa !2
  %mul = mul i64 %digest.238, 131
  %mul26 = mul i32 %at.037, 60
  %conv = sext i32 %mul26 to i64
  %add = add i64 %mul, %conv
  %conv27 = sext i32 %call18 to i64
  %add28 = add i64 %add, %conv27
  br label %if.end

if.end:                                           ; preds = %checked.exit26, %if.then
  %at.1 = phi i32 [ %inc, %if.then ], [ %call18, %checked.exit26 ]
  %digest.3 = phi i64 [ %digest.238, %if.then ], [ %add28, %checked.exit26 ]
  %30 = load i32, ptr addrspace(1) %call.i.i23, align 4, !tbaa !2
  %cmp11 = icmp slt i32 %at.1, %30
  br i1 %cmp11, label %for.body13, label %for.cond.cleanup12.loopexit, !llvm.loop !50

for.cond.cleanup39:                               ; preds = %checked.exit29, %for.cond35.preheader
  tail call void @print_i64(i64 noundef %digest.0.lcssa) #5
  ret void

for.body40:                                       ; preds = %for.body40.lr.ph, %checked.exit29
  %indvars.iv50 = phi i64 [ 0, %for.body40.lr.ph ], [ %indvars.iv.next51, %checked.exit29 ]
  %31 = phi i32 [ %9, %for.body40.lr.ph ], [ %34, %checked.exit29 ]
  %32 = zext i32 %31 to i64
  %cmp.not.i27 = icmp samesign ult i64 %indvars.iv50, %32
  br i1 %cmp.not.i27, label %checked.exit29, label %if.then.i28

if.then.i28:                                      ; preds = %for.body40
  tail call void @llvm.trap()
  unreachable

checked.exit29:                                   ; preds = %for.body40
  %arrayidx45 = getelementptr inbounds nuw i32, ptr addrspace(1) %elements41, i64 %indvars.iv50
  %33 = load i32, ptr addrspace(1) %arrayidx45, align 4, !tbaa !2
  %conv46 = sext i32 %33 to i64
  tail call void @print_i64(i64 noundef %conv46) #5
  %indvars.iv.next51 = add nuw nsw i64 %indvars.iv50, 1
  %34 = load i32, ptr addrspace(1) %call.i22, align 4, !tbaa !2
  %35 = sext i32 %34 to i64
  %cmp37 = icmp slt i64 %indvars.iv.next51, %35
  br i1 %cmp37, label %for.body40, label %for.cond.cleanup39, !llvm.loop !51
}

declare dso_local ptr addrspace(1) @gc_alloc(i64 noundef, i64 noundef) local_unnamed_addr #1

declare dso_local void @print_i64(i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define internal i32 @one_match(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %rest) #0 gc "statepoint-example" {
entry:
  %0 = load i32, ptr addrspace(1) %text, align 4, !tbaa !2
  %cmp = icmp eq i32 %at, %0
  br i1 %cmp, label %return, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %cmp.not.i = icmp ult i32 %at, %0
  br i1 %cmp.not.i, label %checked.exit, label %if.then.i

if.then.i:                                        ; preds = %lor.lhs.false
  tail call void @llvm.trap()
  unreachable

checked.exit:                                     ; preds = %lor.lhs.false
  %elements = getelementptr inbounds nuw i8, ptr addrspace(1) %text, i64 8
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !23
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !9
  %3 = load ptr, ptr %2, align 8, !tbaa !52
  %idxprom = sext i32 %at to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %elements, i64 %idxprom
  %4 = load i8, ptr addrspace(1) %arrayidx, align 1, !tbaa !43
  %conv = sext i8 %4 to i32
  %call2 = tail call zeroext i1 %3(ptr addrspace(1) noundef %1, i32 noundef %conv) #5
  br i1 %call2, label %if.end, label %return

if.end:                                           ; preds = %checked.exit
  %class5 = getelementptr inbounds nuw i8, ptr addrspace(1) %rest, i64 16
  %5 = load ptr, ptr addrspace(1) %class5, align 8, !tbaa !40
  %6 = load ptr, ptr %5, align 8, !tbaa !54
  %add = add nuw i32 %at, 1
  %call6 = tail call i32 %6(ptr addrspace(1) noundef %rest, ptr addrspace(1) noundef %text, i32 noundef %add) #5
  br label %return

return:                                           ; preds = %entry, %checked.exit, %if.end
  %retval.0 = phi i32 [ %call6, %if.end ], [ -1, %checked.exit ], [ -1, %entry ]
  ret i32 %retval.0
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @union_contains(ptr addrspace(1) noundef readonly captures(none) %self, i32 noundef %c) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !17
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !9
  %2 = load ptr, ptr %1, align 8, !tbaa !52
  %call = tail call zeroext i1 %2(ptr addrspace(1) noundef %0, i32 noundef %c) #5
  br i1 %call, label %lor.end, label %lor.rhs

lor.rhs:                                          ; preds = %entry
  %b = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %b, align 8, !tbaa !19
  %class3 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 16
  %4 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !9
  %5 = load ptr, ptr %4, align 8, !tbaa !52
  %call5 = tail call zeroext i1 %5(ptr addrspace(1) noundef %3, i32 noundef %c) #5
  br label %lor.end

lor.end:                                          ; preds = %lor.rhs, %entry
  %6 = phi i1 [ true, %entry ], [ %call5, %lor.rhs ]
  ret i1 %6
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal zeroext i1 @span_contains(ptr addrspace(1) noundef readonly captures(none) %self, i32 noundef %c) #2 gc "statepoint-example" {
entry:
  %low = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i32, ptr addrspace(1) %low, align 8, !tbaa !13
  %cmp.not = icmp slt i32 %c, %0
  br i1 %cmp.not, label %land.end, label %land.rhs

land.rhs:                                         ; preds = %entry
  %high = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 28
  %1 = load i32, ptr addrspace(1) %high, align 4, !tbaa !16
  %cmp1 = icmp sle i32 %c, %1
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %2 = phi i1 [ false, %entry ], [ %cmp1, %land.rhs ]
  ret i1 %2
}

; Function Attrs: nounwind uwtable
define internal i32 @sequence_match(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %rest) #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 8) #5
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  store ptr @Then_class, ptr addrspace(1) %class, align 8, !tbaa !40
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %0 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !30
  store ptr addrspace(1) %0, ptr addrspace(1) %call, align 8, !tbaa !56
  %rest1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  store ptr addrspace(1) %rest, ptr addrspace(1) %rest1, align 8, !tbaa !59
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !28
  %class3 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %2 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !20
  %3 = load ptr, ptr %2, align 8, !tbaa !48
  %call4 = tail call i32 %3(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %call) #5
  ret i32 %call4
}

; Function Attrs: nounwind uwtable
define internal i32 @then_resume(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %text, i32 noundef %at) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !56
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !20
  %2 = load ptr, ptr %1, align 8, !tbaa !48
  %rest = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %rest, align 8, !tbaa !59
  %call = tail call i32 %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %3) #5
  ret i32 %call
}

; Function Attrs: nounwind uwtable
define internal i32 @optional_match(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %rest) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !20
  %2 = load ptr, ptr %1, align 8, !tbaa !48
  %call = tail call i32 %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %rest) #5
  %cmp.not = icmp eq i32 %call, -1
  br i1 %cmp.not, label %cond.false, label %cond.end

cond.false:                                       ; preds = %entry
  %class3 = getelementptr inbounds nuw i8, ptr addrspace(1) %rest, i64 16
  %3 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !40
  %4 = load ptr, ptr %3, align 8, !tbaa !54
  %call4 = tail call i32 %4(ptr addrspace(1) noundef %rest, ptr addrspace(1) noundef %text, i32 noundef %at) #5
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi i32 [ %call4, %cond.false ], [ %call, %entry ]
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal i32 @either_match(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %rest) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !28
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !20
  %2 = load ptr, ptr %1, align 8, !tbaa !48
  %call = tail call i32 %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %rest) #5
  %cmp.not = icmp eq i32 %call, -1
  br i1 %cmp.not, label %cond.false, label %cond.end

cond.false:                                       ; preds = %entry
  %second = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %3 = load ptr addrspace(1), ptr addrspace(1) %second, align 8, !tbaa !30
  %class3 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i64 16
  %4 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !20
  %5 = load ptr, ptr %4, align 8, !tbaa !48
  %call5 = tail call i32 %5(ptr addrspace(1) noundef %3, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %rest) #5
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi i32 [ %call5, %cond.false ], [ %call, %entry ]
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal i32 @star_match(ptr addrspace(1) noundef %self, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %rest) #0 gc "statepoint-example" {
entry:
  %call = tail call ptr addrspace(1) @gc_alloc(i64 noundef 2, i64 noundef 16) #5
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 16
  store ptr @Again_class, ptr addrspace(1) %class, align 8, !tbaa !40
  store ptr addrspace(1) %self, ptr addrspace(1) %call, align 8, !tbaa !60
  %rest1 = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 8
  store ptr addrspace(1) %rest, ptr addrspace(1) %rest1, align 8, !tbaa !62
  %start = getelementptr inbounds nuw i8, ptr addrspace(1) %call, i64 24
  store i32 %at, ptr addrspace(1) %start, align 8, !tbaa !63
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !26
  %class3 = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class3, align 8, !tbaa !20
  %2 = load ptr, ptr %1, align 8, !tbaa !48
  %call4 = tail call i32 %2(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %call) #5
  %cmp.not = icmp eq i32 %call4, -1
  br i1 %cmp.not, label %cond.false, label %cond.end

cond.false:                                       ; preds = %entry
  %class7 = getelementptr inbounds nuw i8, ptr addrspace(1) %rest, i64 16
  %3 = load ptr, ptr addrspace(1) %class7, align 8, !tbaa !40
  %4 = load ptr, ptr %3, align 8, !tbaa !54
  %call8 = tail call i32 %4(ptr addrspace(1) noundef %rest, ptr addrspace(1) noundef %text, i32 noundef %at) #5
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi i32 [ %call8, %cond.false ], [ %call4, %entry ]
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal i32 @again_resume(ptr addrspace(1) noundef readonly captures(none) %self, ptr addrspace(1) noundef %text, i32 noundef %at) #0 gc "statepoint-example" {
entry:
  %start = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i32, ptr addrspace(1) %start, align 8, !tbaa !63
  %cmp = icmp eq i32 %at, %0
  br i1 %cmp, label %cond.end, label %cond.false

cond.false:                                       ; preds = %entry
  %1 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !60
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 16
  %2 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !20
  %3 = load ptr, ptr %2, align 8, !tbaa !48
  %rest = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 8
  %4 = load ptr addrspace(1), ptr addrspace(1) %rest, align 8, !tbaa !62
  %call = tail call i32 %3(ptr addrspace(1) noundef %1, ptr addrspace(1) noundef %text, i32 noundef %at, ptr addrspace(1) noundef %4) #5
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.false
  %cond = phi i32 [ %call, %cond.false ], [ -1, %entry ]
  ret i32 %cond
}

; Function Attrs: nounwind uwtable
define internal zeroext i1 @except_contains(ptr addrspace(1) noundef readonly captures(none) %self, i32 noundef %c) #0 gc "statepoint-example" {
entry:
  %0 = load ptr addrspace(1), ptr addrspace(1) %self, align 8, !tbaa !33
  %class = getelementptr inbounds nuw i8, ptr addrspace(1) %0, i64 16
  %1 = load ptr, ptr addrspace(1) %class, align 8, !tbaa !9
  %2 = load ptr, ptr %1, align 8, !tbaa !52
  %call = tail call zeroext i1 %2(ptr addrspace(1) noundef %0, i32 noundef %c) #5
  %lnot = xor i1 %call, true
  ret i1 %lnot
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define internal zeroext i1 @single_contains(ptr addrspace(1) noundef readonly captures(none) %self, i32 noundef %c) #2 gc "statepoint-example" {
entry:
  %c1 = getelementptr inbounds nuw i8, ptr addrspace(1) %self, i64 24
  %0 = load i32, ptr addrspace(1) %c1, align 8, !tbaa !31
  %cmp = icmp eq i32 %c, %0
  ret i1 %cmp
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal noundef i32 @accept_resume(ptr addrspace(1) readnone captures(none) %self, ptr addrspace(1) readnone captures(none) %text, i32 noundef returned %at) #4 gc "statepoint-example" {
entry:
  ret i32 %at
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nobuiltin nounwind "no-builtins" }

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
!10 = !{!"CharSet", !4, i64 0, !11, i64 16}
!11 = !{!"p1 _ZTS12CharSetClass", !12, i64 0}
!12 = !{!"any pointer", !4, i64 0}
!13 = !{!14, !3, i64 24}
!14 = !{!"", !4, i64 0, !15, i64 16, !3, i64 24, !3, i64 28}
!15 = !{!"p1 _ZTS7CharSet", !12, i64 0}
!16 = !{!14, !3, i64 28}
!17 = !{!18, !15, i64 0}
!18 = !{!"", !15, i64 0, !15, i64 8, !4, i64 16, !15, i64 16}
!19 = !{!18, !15, i64 8}
!20 = !{!21, !22, i64 16}
!21 = !{!"Pattern", !4, i64 0, !22, i64 16}
!22 = !{!"p1 _ZTS12PatternClass", !12, i64 0}
!23 = !{!24, !15, i64 0}
!24 = !{!"", !15, i64 0, !4, i64 8, !25, i64 16}
!25 = !{!"p1 _ZTS7Pattern", !12, i64 0}
!26 = !{!27, !25, i64 0}
!27 = !{!"", !25, i64 0, !4, i64 8, !25, i64 16}
!28 = !{!29, !25, i64 0}
!29 = !{!"", !25, i64 0, !25, i64 8, !4, i64 16, !25, i64 16}
!30 = !{!29, !25, i64 8}
!31 = !{!32, !3, i64 24}
!32 = !{!"", !4, i64 0, !15, i64 16, !3, i64 24}
!33 = !{!34, !15, i64 0}
!34 = !{!"", !15, i64 0, !4, i64 8, !15, i64 16}
!35 = !{!36, !37, i64 0}
!36 = !{!"", !37, i64 0, !3, i64 8, !3, i64 12}
!37 = !{!"any p2 pointer", !12, i64 0}
!38 = !{!36, !3, i64 8}
!39 = !{!12, !12, i64 0}
!40 = !{!41, !42, i64 16}
!41 = !{!"Rest", !4, i64 0, !42, i64 16}
!42 = !{!"p1 _ZTS9RestClass", !12, i64 0}
!43 = !{!4, !4, i64 0}
!44 = distinct !{!44, !45}
!45 = !{!"llvm.loop.mustprogress"}
!46 = distinct !{!46, !45}
!47 = distinct !{!47, !45}
!48 = !{!49, !12, i64 0}
!49 = !{!"PatternClass", !12, i64 0}
!50 = distinct !{!50, !45}
!51 = distinct !{!51, !45}
!52 = !{!53, !12, i64 0}
!53 = !{!"CharSetClass", !12, i64 0}
!54 = !{!55, !12, i64 0}
!55 = !{!"RestClass", !12, i64 0}
!56 = !{!57, !25, i64 0}
!57 = !{!"", !25, i64 0, !58, i64 8, !4, i64 16, !58, i64 16}
!58 = !{!"p1 _ZTS4Rest", !12, i64 0}
!59 = !{!57, !58, i64 8}
!60 = !{!61, !25, i64 0}
!61 = !{!"", !25, i64 0, !58, i64 8, !4, i64 16, !58, i64 16, !3, i64 24}
!62 = !{!61, !58, i64 8}
!63 = !{!61, !3, i64 24}
