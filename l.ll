; ModuleID = '/work/shared/programs/everyday/matmul_complex.cpp'
source_filename = "/work/shared/programs/everyday/matmul_complex.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.timespec = type { i64, i64 }
%"class.std::complex" = type { { float, float } }

$_Z12gemm_adjointISt7complexIfEEviiiT_PKS2_iS4_iS2_PS2_i = comdat any

@.str = private unnamed_addr constant [6 x i8] c"small\00", align 1
@.str.1 = private unnamed_addr constant [49 x i8] c"cannot create std::vector larger than max_size()\00", align 1
@_ZZL11random_bitsvE5state = internal unnamed_addr global i32 -1831433054, align 4
@.str.2 = private unnamed_addr constant [9 x i8] c"%016llx\0A\00", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.3 = private unnamed_addr constant [14 x i8] c"seconds %.9f\0A\00", align 1

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main(i32 noundef %argc, ptr noundef readonly captures(none) %argv) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %t.i153 = alloca %struct.timespec, align 8
  %t.i = alloca %struct.timespec, align 8
  %size.i69 = alloca i32, align 4
  %size.i59 = alloca i32, align 4
  %size.i = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %size.i)
  %cmp.i = icmp sgt i32 %argc, 1
  br i1 %cmp.i, label %land.lhs.true.i, label %_ZL9pick_sizeiPPcii.exit68

land.lhs.true.i:                                  ; preds = %entry
  %arrayidx.i = getelementptr inbounds nuw i8, ptr %argv, i64 8
  %0 = load ptr, ptr %arrayidx.i, align 8, !tbaa !9
  %call.i = tail call i32 @strcmp(ptr noundef nonnull dereferenceable(1) %0, ptr noundef nonnull dereferenceable(6) @.str) #18
  %cmp1.i = icmp eq i32 %call.i, 0
  %. = select i1 %cmp1.i, i32 37, i32 520
  store volatile i32 %., ptr %size.i, align 4, !tbaa !5
  %size.i.0.size.i.0.size.i.0.size.0.size.0.size.0..i222 = load volatile i32, ptr %size.i, align 4, !tbaa !5
  call void @llvm.lifetime.end.p0(ptr nonnull %size.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %size.i59)
  %call.i66 = tail call i32 @strcmp(ptr noundef nonnull dereferenceable(1) %0, ptr noundef nonnull dereferenceable(6) @.str) #18
  %cmp1.i67 = icmp eq i32 %call.i66, 0
  %spec.select = select i1 %cmp1.i67, i32 53, i32 560
  store volatile i32 %spec.select, ptr %size.i59, align 4, !tbaa !5
  %size.i59.0.size.i59.0.size.i59.0.size.0.size.0.size.0..i63225 = load volatile i32, ptr %size.i59, align 4, !tbaa !5
  call void @llvm.lifetime.end.p0(ptr nonnull %size.i59)
  call void @llvm.lifetime.start.p0(ptr nonnull %size.i69)
  %call.i76 = tail call i32 @strcmp(ptr noundef nonnull dereferenceable(1) %0, ptr noundef nonnull dereferenceable(6) @.str) #18
  %cmp1.i77 = icmp eq i32 %call.i76, 0
  %spec.select232 = select i1 %cmp1.i77, i32 41, i32 600
  br label %_ZL9pick_sizeiPPcii.exit78

_ZL9pick_sizeiPPcii.exit68:                       ; preds = %entry
  store volatile i32 520, ptr %size.i, align 4, !tbaa !5
  %size.i.0.size.i.0.size.i.0.size.0.size.0.size.0..i = load volatile i32, ptr %size.i, align 4, !tbaa !5
  call void @llvm.lifetime.end.p0(ptr nonnull %size.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %size.i59)
  store volatile i32 560, ptr %size.i59, align 4, !tbaa !5
  %size.i59.0.size.i59.0.size.i59.0.size.0.size.0.size.0..i63 = load volatile i32, ptr %size.i59, align 4, !tbaa !5
  call void @llvm.lifetime.end.p0(ptr nonnull %size.i59)
  call void @llvm.lifetime.start.p0(ptr nonnull %size.i69)
  br label %_ZL9pick_sizeiPPcii.exit78

_ZL9pick_sizeiPPcii.exit78:                       ; preds = %land.lhs.true.i, %_ZL9pick_sizeiPPcii.exit68
  %size.i59.0.size.0.size.0.size.0..i63230 = phi i32 [ %size.i59.0.size.i59.0.size.i59.0.size.0.size.0.size.0..i63225, %land.lhs.true.i ], [ %size.i59.0.size.i59.0.size.i59.0.size.0.size.0.size.0..i63, %_ZL9pick_sizeiPPcii.exit68 ]
  %size.i.0.size.0.size.0.size.0..i219227 = phi i32 [ %size.i.0.size.i.0.size.i.0.size.0.size.0.size.0..i222, %land.lhs.true.i ], [ %size.i.0.size.i.0.size.i.0.size.0.size.0.size.0..i, %_ZL9pick_sizeiPPcii.exit68 ]
  %cond.i72 = phi i32 [ %spec.select232, %land.lhs.true.i ], [ 600, %_ZL9pick_sizeiPPcii.exit68 ]
  store volatile i32 %cond.i72, ptr %size.i69, align 4, !tbaa !5
  %size.i69.0.size.i69.0.size.i69.0.size.0.size.0.size.0..i73 = load volatile i32, ptr %size.i69, align 4, !tbaa !5
  call void @llvm.lifetime.end.p0(ptr nonnull %size.i69)
  %add = add nsw i32 %size.i69.0.size.i69.0.size.i69.0.size.0.size.0.size.0..i73, 4
  %add3 = add nsw i32 %size.i69.0.size.i69.0.size.i69.0.size.0.size.0.size.0..i73, 8
  %add4 = add nsw i32 %size.i59.0.size.0.size.0.size.0..i63230, 2
  %mul.i = mul nsw i32 %add, %size.i.0.size.0.size.0.size.0..i219227
  %conv.i = sext i32 %mul.i to i64
  %cmp.i.i.i = icmp slt i32 %mul.i, 0
  br i1 %cmp.i.i.i, label %if.then.i.i.i, label %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i

if.then.i.i.i:                                    ; preds = %_ZL9pick_sizeiPPcii.exit78
  tail call void @_ZSt20__throw_length_errorPKc(ptr noundef nonnull @.str.1) #19, !noalias !12
  unreachable

_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i: ; preds = %_ZL9pick_sizeiPPcii.exit78
  %cmp.not.i.i.i.i.i = icmp eq i32 %mul.i, 0
  br i1 %cmp.not.i.i.i.i.i, label %_ZL13random_matrixii.exit, label %invoke.cont.i

invoke.cont.i:                                    ; preds = %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i
  %mul.i.i.i.i.i.i.i = shl nuw nsw i64 %conv.i, 3
  %call5.i.i.i.i4.i.i19.i = tail call noalias noundef nonnull ptr @_Znwm(i64 noundef %mul.i.i.i.i.i.i.i) #20, !noalias !12
  tail call void @llvm.memset.p0.i64(ptr nonnull align 4 %call5.i.i.i.i4.i.i19.i, i8 0, i64 %mul.i.i.i.i.i.i.i, i1 false), !noalias !12
  %scevgep.i.i.i.i.i.i = getelementptr i8, ptr %call5.i.i.i.i4.i.i19.i, i64 %mul.i.i.i.i.i.i.i
  %_ZZL11random_bitsvE5state.promoted.i = load i32, ptr @_ZZL11random_bitsvE5state, align 4, !noalias !12
  %1 = add nsw i64 %mul.i.i.i.i.i.i.i, -8
  %2 = lshr exact i64 %1, 3
  %3 = add nuw nsw i64 %2, 1
  %xtraiter = and i64 %3, 3
  %4 = and i64 %1, 24
  %lcmp.mod.not = icmp eq i64 %4, 24
  br i1 %lcmp.mod.not, label %invoke.cont10.i.prol.loopexit, label %invoke.cont10.i.prol

invoke.cont10.i.prol:                             ; preds = %invoke.cont.i, %invoke.cont10.i.prol
  %__begin1.sroa.0.030.i.prol = phi ptr [ %incdec.ptr.i.i.prol, %invoke.cont10.i.prol ], [ %call5.i.i.i.i4.i.i19.i, %invoke.cont.i ]
  %add.i.i212729.i.prol = phi i32 [ %add.i.i21.i.prol, %invoke.cont10.i.prol ], [ %_ZZL11random_bitsvE5state.promoted.i, %invoke.cont.i ]
  %prol.iter = phi i64 [ %prol.iter.next, %invoke.cont10.i.prol ], [ 0, %invoke.cont.i ]
  %mul.i.i.i.prol = mul i32 %add.i.i212729.i.prol, 1664525
  %add.i.i.i.prol = add i32 %mul.i.i.i.prol, 1013904223
  %mul.i.i20.i.prol = mul i32 %add.i.i.i.prol, 1664525
  %add.i.i21.i.prol = add i32 %mul.i.i20.i.prol, 1013904223
  %5 = insertelement <2 x i32> poison, i32 %add.i.i.i.prol, i64 0
  %6 = insertelement <2 x i32> %5, i32 %add.i.i21.i.prol, i64 1
  %7 = lshr <2 x i32> %6, splat (i32 8)
  %8 = uitofp nneg <2 x i32> %7 to <2 x double>
  %9 = fdiv <2 x double> %8, splat (double 0x416FFFFFA0000000)
  %10 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %9, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %11 = fptrunc <2 x double> %10 to <2 x float>
  store <2 x float> %11, ptr %__begin1.sroa.0.030.i.prol, align 4, !tbaa !15, !noalias !12
  %incdec.ptr.i.i.prol = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i.prol, i64 8
  %prol.iter.next = add i64 %prol.iter, 1
  %prol.iter.cmp.not = icmp eq i64 %prol.iter.next, %xtraiter
  br i1 %prol.iter.cmp.not, label %invoke.cont10.i.prol.loopexit, label %invoke.cont10.i.prol, !llvm.loop !17

invoke.cont10.i.prol.loopexit:                    ; preds = %invoke.cont10.i.prol, %invoke.cont.i
  %add.i.i21.i.lcssa.unr = phi i32 [ poison, %invoke.cont.i ], [ %add.i.i21.i.prol, %invoke.cont10.i.prol ]
  %__begin1.sroa.0.030.i.unr = phi ptr [ %call5.i.i.i.i4.i.i19.i, %invoke.cont.i ], [ %incdec.ptr.i.i.prol, %invoke.cont10.i.prol ]
  %add.i.i212729.i.unr = phi i32 [ %_ZZL11random_bitsvE5state.promoted.i, %invoke.cont.i ], [ %add.i.i21.i.prol, %invoke.cont10.i.prol ]
  %12 = icmp ult i64 %1, 24
  br i1 %12, label %for.cond.for.cond.cleanup_crit_edge.i, label %invoke.cont10.i

for.cond.for.cond.cleanup_crit_edge.i:            ; preds = %invoke.cont10.i, %invoke.cont10.i.prol.loopexit
  %add.i.i21.i.lcssa = phi i32 [ %add.i.i21.i.lcssa.unr, %invoke.cont10.i.prol.loopexit ], [ %add.i.i21.i.3, %invoke.cont10.i ]
  %add.ptr.i.i.i.i = getelementptr inbounds nuw %"class.std::complex", ptr %call5.i.i.i.i4.i.i19.i, i64 %conv.i
  store i32 %add.i.i21.i.lcssa, ptr @_ZZL11random_bitsvE5state, align 4, !tbaa !5, !noalias !12
  %13 = ptrtoint ptr %add.ptr.i.i.i.i to i64
  br label %_ZL13random_matrixii.exit

invoke.cont10.i:                                  ; preds = %invoke.cont10.i.prol.loopexit, %invoke.cont10.i
  %__begin1.sroa.0.030.i = phi ptr [ %incdec.ptr.i.i.3, %invoke.cont10.i ], [ %__begin1.sroa.0.030.i.unr, %invoke.cont10.i.prol.loopexit ]
  %add.i.i212729.i = phi i32 [ %add.i.i21.i.3, %invoke.cont10.i ], [ %add.i.i212729.i.unr, %invoke.cont10.i.prol.loopexit ]
  %mul.i.i.i = mul i32 %add.i.i212729.i, 1664525
  %add.i.i.i = add i32 %mul.i.i.i, 1013904223
  %mul.i.i20.i = mul i32 %add.i.i.i, 1664525
  %add.i.i21.i = add i32 %mul.i.i20.i, 1013904223
  %14 = insertelement <2 x i32> poison, i32 %add.i.i.i, i64 0
  %15 = insertelement <2 x i32> %14, i32 %add.i.i21.i, i64 1
  %16 = lshr <2 x i32> %15, splat (i32 8)
  %17 = uitofp nneg <2 x i32> %16 to <2 x double>
  %18 = fdiv <2 x double> %17, splat (double 0x416FFFFFA0000000)
  %19 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %18, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %20 = fptrunc <2 x double> %19 to <2 x float>
  store <2 x float> %20, ptr %__begin1.sroa.0.030.i, align 4, !tbaa !15, !noalias !12
  %incdec.ptr.i.i = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i, i64 8
  %mul.i.i.i.1 = mul i32 %add.i.i21.i, 1664525
  %add.i.i.i.1 = add i32 %mul.i.i.i.1, 1013904223
  %mul.i.i20.i.1 = mul i32 %add.i.i.i.1, 1664525
  %add.i.i21.i.1 = add i32 %mul.i.i20.i.1, 1013904223
  %21 = insertelement <2 x i32> poison, i32 %add.i.i.i.1, i64 0
  %22 = insertelement <2 x i32> %21, i32 %add.i.i21.i.1, i64 1
  %23 = lshr <2 x i32> %22, splat (i32 8)
  %24 = uitofp nneg <2 x i32> %23 to <2 x double>
  %25 = fdiv <2 x double> %24, splat (double 0x416FFFFFA0000000)
  %26 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %25, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %27 = fptrunc <2 x double> %26 to <2 x float>
  store <2 x float> %27, ptr %incdec.ptr.i.i, align 4, !tbaa !15, !noalias !12
  %incdec.ptr.i.i.1 = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i, i64 16
  %mul.i.i.i.2 = mul i32 %add.i.i21.i.1, 1664525
  %add.i.i.i.2 = add i32 %mul.i.i.i.2, 1013904223
  %mul.i.i20.i.2 = mul i32 %add.i.i.i.2, 1664525
  %add.i.i21.i.2 = add i32 %mul.i.i20.i.2, 1013904223
  %28 = insertelement <2 x i32> poison, i32 %add.i.i.i.2, i64 0
  %29 = insertelement <2 x i32> %28, i32 %add.i.i21.i.2, i64 1
  %30 = lshr <2 x i32> %29, splat (i32 8)
  %31 = uitofp nneg <2 x i32> %30 to <2 x double>
  %32 = fdiv <2 x double> %31, splat (double 0x416FFFFFA0000000)
  %33 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %32, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %34 = fptrunc <2 x double> %33 to <2 x float>
  store <2 x float> %34, ptr %incdec.ptr.i.i.1, align 4, !tbaa !15, !noalias !12
  %incdec.ptr.i.i.2 = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i, i64 24
  %mul.i.i.i.3 = mul i32 %add.i.i21.i.2, 1664525
  %add.i.i.i.3 = add i32 %mul.i.i.i.3, 1013904223
  %mul.i.i20.i.3 = mul i32 %add.i.i.i.3, 1664525
  %add.i.i21.i.3 = add i32 %mul.i.i20.i.3, 1013904223
  %35 = insertelement <2 x i32> poison, i32 %add.i.i.i.3, i64 0
  %36 = insertelement <2 x i32> %35, i32 %add.i.i21.i.3, i64 1
  %37 = lshr <2 x i32> %36, splat (i32 8)
  %38 = uitofp nneg <2 x i32> %37 to <2 x double>
  %39 = fdiv <2 x double> %38, splat (double 0x416FFFFFA0000000)
  %40 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %39, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %41 = fptrunc <2 x double> %40 to <2 x float>
  store <2 x float> %41, ptr %incdec.ptr.i.i.2, align 4, !tbaa !15, !noalias !12
  %incdec.ptr.i.i.3 = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i, i64 32
  %cmp.i.not.i.3 = icmp eq ptr %incdec.ptr.i.i.3, %scevgep.i.i.i.i.i.i
  br i1 %cmp.i.not.i.3, label %for.cond.for.cond.cleanup_crit_edge.i, label %invoke.cont10.i

_ZL13random_matrixii.exit:                        ; preds = %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i, %for.cond.for.cond.cleanup_crit_edge.i
  %a.sroa.0.0 = phi ptr [ %call5.i.i.i.i4.i.i19.i, %for.cond.for.cond.cleanup_crit_edge.i ], [ null, %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i ]
  %a.sroa.9.0 = phi i64 [ %13, %for.cond.for.cond.cleanup_crit_edge.i ], [ 0, %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i ]
  %mul.i79 = mul nsw i32 %add3, %size.i59.0.size.0.size.0.size.0..i63230
  %conv.i80 = sext i32 %mul.i79 to i64
  %cmp.i.i.i81 = icmp slt i32 %mul.i79, 0
  br i1 %cmp.i.i.i81, label %if.then.i.i.i111, label %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i82

if.then.i.i.i111:                                 ; preds = %_ZL13random_matrixii.exit
  invoke void @_ZSt20__throw_length_errorPKc(ptr noundef nonnull @.str.1) #19
          to label %.noexc unwind label %lpad

.noexc:                                           ; preds = %if.then.i.i.i111
  unreachable

_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i82: ; preds = %_ZL13random_matrixii.exit
  %cmp.not.i.i.i.i.i83 = icmp eq i32 %mul.i79, 0
  br i1 %cmp.not.i.i.i.i.i83, label %invoke.cont, label %invoke.cont.i84

invoke.cont.i84:                                  ; preds = %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i82
  %mul.i.i.i.i.i.i.i85 = shl nuw nsw i64 %conv.i80, 3
  %call5.i.i.i.i4.i.i19.i86112 = invoke noalias noundef nonnull ptr @_Znwm(i64 noundef %mul.i.i.i.i.i.i.i85) #20
          to label %call5.i.i.i.i4.i.i19.i86.noexc unwind label %lpad

call5.i.i.i.i4.i.i19.i86.noexc:                   ; preds = %invoke.cont.i84
  tail call void @llvm.memset.p0.i64(ptr nonnull align 4 %call5.i.i.i.i4.i.i19.i86112, i8 0, i64 %mul.i.i.i.i.i.i.i85, i1 false), !noalias !19
  %scevgep.i.i.i.i.i.i88 = getelementptr i8, ptr %call5.i.i.i.i4.i.i19.i86112, i64 %mul.i.i.i.i.i.i.i85
  %_ZZL11random_bitsvE5state.promoted.i90 = load i32, ptr @_ZZL11random_bitsvE5state, align 4, !noalias !19
  %42 = add nsw i64 %mul.i.i.i.i.i.i.i85, -8
  %43 = lshr exact i64 %42, 3
  %44 = add nuw nsw i64 %43, 1
  %xtraiter235 = and i64 %44, 3
  %45 = and i64 %42, 24
  %lcmp.mod236.not = icmp eq i64 %45, 24
  br i1 %lcmp.mod236.not, label %invoke.cont10.i91.prol.loopexit, label %invoke.cont10.i91.prol

invoke.cont10.i91.prol:                           ; preds = %call5.i.i.i.i4.i.i19.i86.noexc, %invoke.cont10.i91.prol
  %__begin1.sroa.0.030.i92.prol = phi ptr [ %incdec.ptr.i.i107.prol, %invoke.cont10.i91.prol ], [ %call5.i.i.i.i4.i.i19.i86112, %call5.i.i.i.i4.i.i19.i86.noexc ]
  %add.i.i212729.i93.prol = phi i32 [ %add.i.i21.i101.prol, %invoke.cont10.i91.prol ], [ %_ZZL11random_bitsvE5state.promoted.i90, %call5.i.i.i.i4.i.i19.i86.noexc ]
  %prol.iter237 = phi i64 [ %prol.iter237.next, %invoke.cont10.i91.prol ], [ 0, %call5.i.i.i.i4.i.i19.i86.noexc ]
  %mul.i.i.i94.prol = mul i32 %add.i.i212729.i93.prol, 1664525
  %add.i.i.i95.prol = add i32 %mul.i.i.i94.prol, 1013904223
  %mul.i.i20.i100.prol = mul i32 %add.i.i.i95.prol, 1664525
  %add.i.i21.i101.prol = add i32 %mul.i.i20.i100.prol, 1013904223
  %46 = insertelement <2 x i32> poison, i32 %add.i.i.i95.prol, i64 0
  %47 = insertelement <2 x i32> %46, i32 %add.i.i21.i101.prol, i64 1
  %48 = lshr <2 x i32> %47, splat (i32 8)
  %49 = uitofp nneg <2 x i32> %48 to <2 x double>
  %50 = fdiv <2 x double> %49, splat (double 0x416FFFFFA0000000)
  %51 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %50, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %52 = fptrunc <2 x double> %51 to <2 x float>
  store <2 x float> %52, ptr %__begin1.sroa.0.030.i92.prol, align 4, !tbaa !15, !noalias !19
  %incdec.ptr.i.i107.prol = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i92.prol, i64 8
  %prol.iter237.next = add i64 %prol.iter237, 1
  %prol.iter237.cmp.not = icmp eq i64 %prol.iter237.next, %xtraiter235
  br i1 %prol.iter237.cmp.not, label %invoke.cont10.i91.prol.loopexit, label %invoke.cont10.i91.prol, !llvm.loop !22

invoke.cont10.i91.prol.loopexit:                  ; preds = %invoke.cont10.i91.prol, %call5.i.i.i.i4.i.i19.i86.noexc
  %add.i.i21.i101.lcssa.unr = phi i32 [ poison, %call5.i.i.i.i4.i.i19.i86.noexc ], [ %add.i.i21.i101.prol, %invoke.cont10.i91.prol ]
  %__begin1.sroa.0.030.i92.unr = phi ptr [ %call5.i.i.i.i4.i.i19.i86112, %call5.i.i.i.i4.i.i19.i86.noexc ], [ %incdec.ptr.i.i107.prol, %invoke.cont10.i91.prol ]
  %add.i.i212729.i93.unr = phi i32 [ %_ZZL11random_bitsvE5state.promoted.i90, %call5.i.i.i.i4.i.i19.i86.noexc ], [ %add.i.i21.i101.prol, %invoke.cont10.i91.prol ]
  %53 = icmp ult i64 %42, 24
  br i1 %53, label %for.cond.for.cond.cleanup_crit_edge.i109, label %invoke.cont10.i91

for.cond.for.cond.cleanup_crit_edge.i109:         ; preds = %invoke.cont10.i91, %invoke.cont10.i91.prol.loopexit
  %add.i.i21.i101.lcssa = phi i32 [ %add.i.i21.i101.lcssa.unr, %invoke.cont10.i91.prol.loopexit ], [ %add.i.i21.i101.3, %invoke.cont10.i91 ]
  %add.ptr.i.i.i.i87 = getelementptr inbounds nuw %"class.std::complex", ptr %call5.i.i.i.i4.i.i19.i86112, i64 %conv.i80
  store i32 %add.i.i21.i101.lcssa, ptr @_ZZL11random_bitsvE5state, align 4, !tbaa !5, !noalias !19
  %54 = ptrtoint ptr %add.ptr.i.i.i.i87 to i64
  br label %invoke.cont

invoke.cont10.i91:                                ; preds = %invoke.cont10.i91.prol.loopexit, %invoke.cont10.i91
  %__begin1.sroa.0.030.i92 = phi ptr [ %incdec.ptr.i.i107.3, %invoke.cont10.i91 ], [ %__begin1.sroa.0.030.i92.unr, %invoke.cont10.i91.prol.loopexit ]
  %add.i.i212729.i93 = phi i32 [ %add.i.i21.i101.3, %invoke.cont10.i91 ], [ %add.i.i212729.i93.unr, %invoke.cont10.i91.prol.loopexit ]
  %mul.i.i.i94 = mul i32 %add.i.i212729.i93, 1664525
  %add.i.i.i95 = add i32 %mul.i.i.i94, 1013904223
  %mul.i.i20.i100 = mul i32 %add.i.i.i95, 1664525
  %add.i.i21.i101 = add i32 %mul.i.i20.i100, 1013904223
  %55 = insertelement <2 x i32> poison, i32 %add.i.i.i95, i64 0
  %56 = insertelement <2 x i32> %55, i32 %add.i.i21.i101, i64 1
  %57 = lshr <2 x i32> %56, splat (i32 8)
  %58 = uitofp nneg <2 x i32> %57 to <2 x double>
  %59 = fdiv <2 x double> %58, splat (double 0x416FFFFFA0000000)
  %60 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %59, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %61 = fptrunc <2 x double> %60 to <2 x float>
  store <2 x float> %61, ptr %__begin1.sroa.0.030.i92, align 4, !tbaa !15, !noalias !19
  %incdec.ptr.i.i107 = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i92, i64 8
  %mul.i.i.i94.1 = mul i32 %add.i.i21.i101, 1664525
  %add.i.i.i95.1 = add i32 %mul.i.i.i94.1, 1013904223
  %mul.i.i20.i100.1 = mul i32 %add.i.i.i95.1, 1664525
  %add.i.i21.i101.1 = add i32 %mul.i.i20.i100.1, 1013904223
  %62 = insertelement <2 x i32> poison, i32 %add.i.i.i95.1, i64 0
  %63 = insertelement <2 x i32> %62, i32 %add.i.i21.i101.1, i64 1
  %64 = lshr <2 x i32> %63, splat (i32 8)
  %65 = uitofp nneg <2 x i32> %64 to <2 x double>
  %66 = fdiv <2 x double> %65, splat (double 0x416FFFFFA0000000)
  %67 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %66, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %68 = fptrunc <2 x double> %67 to <2 x float>
  store <2 x float> %68, ptr %incdec.ptr.i.i107, align 4, !tbaa !15, !noalias !19
  %incdec.ptr.i.i107.1 = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i92, i64 16
  %mul.i.i.i94.2 = mul i32 %add.i.i21.i101.1, 1664525
  %add.i.i.i95.2 = add i32 %mul.i.i.i94.2, 1013904223
  %mul.i.i20.i100.2 = mul i32 %add.i.i.i95.2, 1664525
  %add.i.i21.i101.2 = add i32 %mul.i.i20.i100.2, 1013904223
  %69 = insertelement <2 x i32> poison, i32 %add.i.i.i95.2, i64 0
  %70 = insertelement <2 x i32> %69, i32 %add.i.i21.i101.2, i64 1
  %71 = lshr <2 x i32> %70, splat (i32 8)
  %72 = uitofp nneg <2 x i32> %71 to <2 x double>
  %73 = fdiv <2 x double> %72, splat (double 0x416FFFFFA0000000)
  %74 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %73, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %75 = fptrunc <2 x double> %74 to <2 x float>
  store <2 x float> %75, ptr %incdec.ptr.i.i107.1, align 4, !tbaa !15, !noalias !19
  %incdec.ptr.i.i107.2 = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i92, i64 24
  %mul.i.i.i94.3 = mul i32 %add.i.i21.i101.2, 1664525
  %add.i.i.i95.3 = add i32 %mul.i.i.i94.3, 1013904223
  %mul.i.i20.i100.3 = mul i32 %add.i.i.i95.3, 1664525
  %add.i.i21.i101.3 = add i32 %mul.i.i20.i100.3, 1013904223
  %76 = insertelement <2 x i32> poison, i32 %add.i.i.i95.3, i64 0
  %77 = insertelement <2 x i32> %76, i32 %add.i.i21.i101.3, i64 1
  %78 = lshr <2 x i32> %77, splat (i32 8)
  %79 = uitofp nneg <2 x i32> %78 to <2 x double>
  %80 = fdiv <2 x double> %79, splat (double 0x416FFFFFA0000000)
  %81 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %80, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %82 = fptrunc <2 x double> %81 to <2 x float>
  store <2 x float> %82, ptr %incdec.ptr.i.i107.2, align 4, !tbaa !15, !noalias !19
  %incdec.ptr.i.i107.3 = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i92, i64 32
  %cmp.i.not.i108.3 = icmp eq ptr %incdec.ptr.i.i107.3, %scevgep.i.i.i.i.i.i88
  br i1 %cmp.i.not.i108.3, label %for.cond.for.cond.cleanup_crit_edge.i109, label %invoke.cont10.i91

invoke.cont:                                      ; preds = %for.cond.for.cond.cleanup_crit_edge.i109, %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i82
  %b.sroa.0.0 = phi ptr [ %call5.i.i.i.i4.i.i19.i86112, %for.cond.for.cond.cleanup_crit_edge.i109 ], [ null, %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i82 ]
  %b.sroa.9.0 = phi i64 [ %54, %for.cond.for.cond.cleanup_crit_edge.i109 ], [ 0, %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i82 ]
  %mul.i114 = mul nsw i32 %add4, %size.i.0.size.0.size.0.size.0..i219227
  %conv.i115 = sext i32 %mul.i114 to i64
  %cmp.i.i.i116 = icmp slt i32 %mul.i114, 0
  br i1 %cmp.i.i.i116, label %if.then.i.i.i146, label %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i117

if.then.i.i.i146:                                 ; preds = %invoke.cont
  invoke void @_ZSt20__throw_length_errorPKc(ptr noundef nonnull @.str.1) #19
          to label %.noexc147 unwind label %lpad5

.noexc147:                                        ; preds = %if.then.i.i.i146
  unreachable

_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i117: ; preds = %invoke.cont
  %cmp.not.i.i.i.i.i118 = icmp eq i32 %mul.i114, 0
  br i1 %cmp.not.i.i.i.i.i118, label %invoke.cont6, label %invoke.cont.i119

invoke.cont.i119:                                 ; preds = %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i117
  %mul.i.i.i.i.i.i.i120 = shl nuw nsw i64 %conv.i115, 3
  %call5.i.i.i.i4.i.i19.i121148 = invoke noalias noundef nonnull ptr @_Znwm(i64 noundef %mul.i.i.i.i.i.i.i120) #20
          to label %call5.i.i.i.i4.i.i19.i121.noexc unwind label %lpad5

call5.i.i.i.i4.i.i19.i121.noexc:                  ; preds = %invoke.cont.i119
  tail call void @llvm.memset.p0.i64(ptr nonnull align 4 %call5.i.i.i.i4.i.i19.i121148, i8 0, i64 %mul.i.i.i.i.i.i.i120, i1 false), !noalias !23
  %scevgep.i.i.i.i.i.i123 = getelementptr i8, ptr %call5.i.i.i.i4.i.i19.i121148, i64 %mul.i.i.i.i.i.i.i120
  %_ZZL11random_bitsvE5state.promoted.i125 = load i32, ptr @_ZZL11random_bitsvE5state, align 4, !noalias !23
  %83 = add nsw i64 %mul.i.i.i.i.i.i.i120, -8
  %84 = lshr exact i64 %83, 3
  %85 = add nuw nsw i64 %84, 1
  %xtraiter238 = and i64 %85, 3
  %86 = and i64 %83, 24
  %lcmp.mod239.not = icmp eq i64 %86, 24
  br i1 %lcmp.mod239.not, label %invoke.cont10.i126.prol.loopexit, label %invoke.cont10.i126.prol

invoke.cont10.i126.prol:                          ; preds = %call5.i.i.i.i4.i.i19.i121.noexc, %invoke.cont10.i126.prol
  %__begin1.sroa.0.030.i127.prol = phi ptr [ %incdec.ptr.i.i142.prol, %invoke.cont10.i126.prol ], [ %call5.i.i.i.i4.i.i19.i121148, %call5.i.i.i.i4.i.i19.i121.noexc ]
  %add.i.i212729.i128.prol = phi i32 [ %add.i.i21.i136.prol, %invoke.cont10.i126.prol ], [ %_ZZL11random_bitsvE5state.promoted.i125, %call5.i.i.i.i4.i.i19.i121.noexc ]
  %prol.iter240 = phi i64 [ %prol.iter240.next, %invoke.cont10.i126.prol ], [ 0, %call5.i.i.i.i4.i.i19.i121.noexc ]
  %mul.i.i.i129.prol = mul i32 %add.i.i212729.i128.prol, 1664525
  %add.i.i.i130.prol = add i32 %mul.i.i.i129.prol, 1013904223
  %mul.i.i20.i135.prol = mul i32 %add.i.i.i130.prol, 1664525
  %add.i.i21.i136.prol = add i32 %mul.i.i20.i135.prol, 1013904223
  %87 = insertelement <2 x i32> poison, i32 %add.i.i.i130.prol, i64 0
  %88 = insertelement <2 x i32> %87, i32 %add.i.i21.i136.prol, i64 1
  %89 = lshr <2 x i32> %88, splat (i32 8)
  %90 = uitofp nneg <2 x i32> %89 to <2 x double>
  %91 = fdiv <2 x double> %90, splat (double 0x416FFFFFA0000000)
  %92 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %91, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %93 = fptrunc <2 x double> %92 to <2 x float>
  store <2 x float> %93, ptr %__begin1.sroa.0.030.i127.prol, align 4, !tbaa !15, !noalias !23
  %incdec.ptr.i.i142.prol = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i127.prol, i64 8
  %prol.iter240.next = add i64 %prol.iter240, 1
  %prol.iter240.cmp.not = icmp eq i64 %prol.iter240.next, %xtraiter238
  br i1 %prol.iter240.cmp.not, label %invoke.cont10.i126.prol.loopexit, label %invoke.cont10.i126.prol, !llvm.loop !26

invoke.cont10.i126.prol.loopexit:                 ; preds = %invoke.cont10.i126.prol, %call5.i.i.i.i4.i.i19.i121.noexc
  %add.i.i21.i136.lcssa.unr = phi i32 [ poison, %call5.i.i.i.i4.i.i19.i121.noexc ], [ %add.i.i21.i136.prol, %invoke.cont10.i126.prol ]
  %__begin1.sroa.0.030.i127.unr = phi ptr [ %call5.i.i.i.i4.i.i19.i121148, %call5.i.i.i.i4.i.i19.i121.noexc ], [ %incdec.ptr.i.i142.prol, %invoke.cont10.i126.prol ]
  %add.i.i212729.i128.unr = phi i32 [ %_ZZL11random_bitsvE5state.promoted.i125, %call5.i.i.i.i4.i.i19.i121.noexc ], [ %add.i.i21.i136.prol, %invoke.cont10.i126.prol ]
  %94 = icmp ult i64 %83, 24
  br i1 %94, label %for.cond.for.cond.cleanup_crit_edge.i144, label %invoke.cont10.i126

for.cond.for.cond.cleanup_crit_edge.i144:         ; preds = %invoke.cont10.i126, %invoke.cont10.i126.prol.loopexit
  %add.i.i21.i136.lcssa = phi i32 [ %add.i.i21.i136.lcssa.unr, %invoke.cont10.i126.prol.loopexit ], [ %add.i.i21.i136.3, %invoke.cont10.i126 ]
  %add.ptr.i.i.i.i122 = getelementptr inbounds nuw %"class.std::complex", ptr %call5.i.i.i.i4.i.i19.i121148, i64 %conv.i115
  store i32 %add.i.i21.i136.lcssa, ptr @_ZZL11random_bitsvE5state, align 4, !tbaa !5, !noalias !23
  %95 = ptrtoint ptr %add.ptr.i.i.i.i122 to i64
  %96 = ptrtoint ptr %scevgep.i.i.i.i.i.i123 to i64
  br label %invoke.cont6

invoke.cont10.i126:                               ; preds = %invoke.cont10.i126.prol.loopexit, %invoke.cont10.i126
  %__begin1.sroa.0.030.i127 = phi ptr [ %incdec.ptr.i.i142.3, %invoke.cont10.i126 ], [ %__begin1.sroa.0.030.i127.unr, %invoke.cont10.i126.prol.loopexit ]
  %add.i.i212729.i128 = phi i32 [ %add.i.i21.i136.3, %invoke.cont10.i126 ], [ %add.i.i212729.i128.unr, %invoke.cont10.i126.prol.loopexit ]
  %mul.i.i.i129 = mul i32 %add.i.i212729.i128, 1664525
  %add.i.i.i130 = add i32 %mul.i.i.i129, 1013904223
  %mul.i.i20.i135 = mul i32 %add.i.i.i130, 1664525
  %add.i.i21.i136 = add i32 %mul.i.i20.i135, 1013904223
  %97 = insertelement <2 x i32> poison, i32 %add.i.i.i130, i64 0
  %98 = insertelement <2 x i32> %97, i32 %add.i.i21.i136, i64 1
  %99 = lshr <2 x i32> %98, splat (i32 8)
  %100 = uitofp nneg <2 x i32> %99 to <2 x double>
  %101 = fdiv <2 x double> %100, splat (double 0x416FFFFFA0000000)
  %102 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %101, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %103 = fptrunc <2 x double> %102 to <2 x float>
  store <2 x float> %103, ptr %__begin1.sroa.0.030.i127, align 4, !tbaa !15, !noalias !23
  %incdec.ptr.i.i142 = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i127, i64 8
  %mul.i.i.i129.1 = mul i32 %add.i.i21.i136, 1664525
  %add.i.i.i130.1 = add i32 %mul.i.i.i129.1, 1013904223
  %mul.i.i20.i135.1 = mul i32 %add.i.i.i130.1, 1664525
  %add.i.i21.i136.1 = add i32 %mul.i.i20.i135.1, 1013904223
  %104 = insertelement <2 x i32> poison, i32 %add.i.i.i130.1, i64 0
  %105 = insertelement <2 x i32> %104, i32 %add.i.i21.i136.1, i64 1
  %106 = lshr <2 x i32> %105, splat (i32 8)
  %107 = uitofp nneg <2 x i32> %106 to <2 x double>
  %108 = fdiv <2 x double> %107, splat (double 0x416FFFFFA0000000)
  %109 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %108, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %110 = fptrunc <2 x double> %109 to <2 x float>
  store <2 x float> %110, ptr %incdec.ptr.i.i142, align 4, !tbaa !15, !noalias !23
  %incdec.ptr.i.i142.1 = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i127, i64 16
  %mul.i.i.i129.2 = mul i32 %add.i.i21.i136.1, 1664525
  %add.i.i.i130.2 = add i32 %mul.i.i.i129.2, 1013904223
  %mul.i.i20.i135.2 = mul i32 %add.i.i.i130.2, 1664525
  %add.i.i21.i136.2 = add i32 %mul.i.i20.i135.2, 1013904223
  %111 = insertelement <2 x i32> poison, i32 %add.i.i.i130.2, i64 0
  %112 = insertelement <2 x i32> %111, i32 %add.i.i21.i136.2, i64 1
  %113 = lshr <2 x i32> %112, splat (i32 8)
  %114 = uitofp nneg <2 x i32> %113 to <2 x double>
  %115 = fdiv <2 x double> %114, splat (double 0x416FFFFFA0000000)
  %116 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %115, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %117 = fptrunc <2 x double> %116 to <2 x float>
  store <2 x float> %117, ptr %incdec.ptr.i.i142.1, align 4, !tbaa !15, !noalias !23
  %incdec.ptr.i.i142.2 = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i127, i64 24
  %mul.i.i.i129.3 = mul i32 %add.i.i21.i136.2, 1664525
  %add.i.i.i130.3 = add i32 %mul.i.i.i129.3, 1013904223
  %mul.i.i20.i135.3 = mul i32 %add.i.i.i130.3, 1664525
  %add.i.i21.i136.3 = add i32 %mul.i.i20.i135.3, 1013904223
  %118 = insertelement <2 x i32> poison, i32 %add.i.i.i130.3, i64 0
  %119 = insertelement <2 x i32> %118, i32 %add.i.i21.i136.3, i64 1
  %120 = lshr <2 x i32> %119, splat (i32 8)
  %121 = uitofp nneg <2 x i32> %120 to <2 x double>
  %122 = fdiv <2 x double> %121, splat (double 0x416FFFFFA0000000)
  %123 = tail call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %122, <2 x double> splat (double 2.000000e+00), <2 x double> splat (double -1.000000e+00))
  %124 = fptrunc <2 x double> %123 to <2 x float>
  store <2 x float> %124, ptr %incdec.ptr.i.i142.2, align 4, !tbaa !15, !noalias !23
  %incdec.ptr.i.i142.3 = getelementptr inbounds nuw i8, ptr %__begin1.sroa.0.030.i127, i64 32
  %cmp.i.not.i143.3 = icmp eq ptr %incdec.ptr.i.i142.3, %scevgep.i.i.i.i.i.i123
  br i1 %cmp.i.not.i143.3, label %for.cond.for.cond.cleanup_crit_edge.i144, label %invoke.cont10.i126

invoke.cont6:                                     ; preds = %for.cond.for.cond.cleanup_crit_edge.i144, %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i117
  %c.sroa.0.0 = phi ptr [ %call5.i.i.i.i4.i.i19.i121148, %for.cond.for.cond.cleanup_crit_edge.i144 ], [ null, %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i117 ]
  %c.sroa.10.0 = phi i64 [ %96, %for.cond.for.cond.cleanup_crit_edge.i144 ], [ 0, %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i117 ]
  %c.sroa.12.0 = phi i64 [ %95, %for.cond.for.cond.cleanup_crit_edge.i144 ], [ 0, %_ZNSt6vectorISt7complexIfESaIS1_EE17_S_check_init_lenEmRKS2_.exit.i.i117 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %t.i) #21
  %call.i151 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i) #21
  %125 = load i64, ptr %t.i, align 8, !tbaa !27
  %tv_nsec.i = getelementptr inbounds nuw i8, ptr %t.i, i64 8
  %126 = load i64, ptr %tv_nsec.i, align 8, !tbaa !30
  call void @llvm.lifetime.end.p0(ptr nonnull %t.i) #21
  invoke void @_Z12gemm_adjointISt7complexIfEEviiiT_PKS2_iS4_iS2_PS2_i(i32 noundef %size.i.0.size.0.size.0.size.0..i219227, i32 noundef %size.i59.0.size.0.size.0.size.0..i63230, i32 noundef %size.i69.0.size.i69.0.size.i69.0.size.0.size.0.size.0..i73, <2 x float> <float 0x3FE99999A0000000, float 0xBFD3333340000000>, ptr noundef %a.sroa.0.0, i32 noundef %add, ptr noundef %b.sroa.0.0, i32 noundef %add3, <2 x float> <float 0x3FB99999A0000000, float 5.000000e-01>, ptr noundef %c.sroa.0.0, i32 noundef %add4)
          to label %invoke.cont19 unwind label %lpad11

invoke.cont19:                                    ; preds = %invoke.cont6
  %conv1.i = sitofp i64 %126 to double
  %conv.i152 = sitofp i64 %125 to double
  %127 = call noundef double @llvm.fmuladd.f64(double %conv1.i, double 1.000000e-09, double %conv.i152)
  call void @llvm.lifetime.start.p0(ptr nonnull %t.i153) #21
  %call.i154 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %t.i153) #21
  %128 = load i64, ptr %t.i153, align 8, !tbaa !27
  %conv.i155 = sitofp i64 %128 to double
  %tv_nsec.i156 = getelementptr inbounds nuw i8, ptr %t.i153, i64 8
  %129 = load i64, ptr %tv_nsec.i156, align 8, !tbaa !30
  %conv1.i157 = sitofp i64 %129 to double
  %130 = call noundef double @llvm.fmuladd.f64(double %conv1.i157, double 1.000000e-09, double %conv.i155)
  call void @llvm.lifetime.end.p0(ptr nonnull %t.i153) #21
  %sub = fsub double %130, %127
  %sub.ptr.rhs.cast.i = ptrtoint ptr %c.sroa.0.0 to i64
  %sub.ptr.sub.i = sub i64 %c.sroa.10.0, %sub.ptr.rhs.cast.i
  %cmp4.not.i = icmp eq i64 %c.sroa.10.0, %sub.ptr.rhs.cast.i
  br i1 %cmp4.not.i, label %_ZL10hash_bytesmPKvm.exit, label %for.body.i.preheader

for.body.i.preheader:                             ; preds = %invoke.cont19
  %xtraiter241 = and i64 %sub.ptr.sub.i, 7
  %131 = sub i64 %sub.ptr.rhs.cast.i, %c.sroa.10.0
  %132 = icmp ugt i64 %131, -8
  br i1 %132, label %for.body.i.epil.preheader, label %for.body.i.preheader.new

for.body.i.preheader.new:                         ; preds = %for.body.i.preheader
  %unroll_iter = and i64 %sub.ptr.sub.i, -8
  br label %for.body.i

for.body.i:                                       ; preds = %for.body.i, %for.body.i.preheader.new
  %i.06.i = phi i64 [ 0, %for.body.i.preheader.new ], [ %inc.i.7, %for.body.i ]
  %hash.addr.05.i = phi i64 [ -3750763034362895579, %for.body.i.preheader.new ], [ %mul.i160.7, %for.body.i ]
  %niter = phi i64 [ 0, %for.body.i.preheader.new ], [ %niter.next.7, %for.body.i ]
  %arrayidx.i158 = getelementptr inbounds nuw i8, ptr %c.sroa.0.0, i64 %i.06.i
  %133 = load i8, ptr %arrayidx.i158, align 1, !tbaa !31
  %conv.i159 = zext i8 %133 to i64
  %xor.i = xor i64 %hash.addr.05.i, %conv.i159
  %mul.i160 = mul i64 %xor.i, 1099511628211
  %134 = getelementptr inbounds nuw i8, ptr %c.sroa.0.0, i64 %i.06.i
  %arrayidx.i158.1 = getelementptr inbounds nuw i8, ptr %134, i64 1
  %135 = load i8, ptr %arrayidx.i158.1, align 1, !tbaa !31
  %conv.i159.1 = zext i8 %135 to i64
  %xor.i.1 = xor i64 %mul.i160, %conv.i159.1
  %mul.i160.1 = mul i64 %xor.i.1, 1099511628211
  %136 = getelementptr inbounds nuw i8, ptr %c.sroa.0.0, i64 %i.06.i
  %arrayidx.i158.2 = getelementptr inbounds nuw i8, ptr %136, i64 2
  %137 = load i8, ptr %arrayidx.i158.2, align 1, !tbaa !31
  %conv.i159.2 = zext i8 %137 to i64
  %xor.i.2 = xor i64 %mul.i160.1, %conv.i159.2
  %mul.i160.2 = mul i64 %xor.i.2, 1099511628211
  %138 = getelementptr inbounds nuw i8, ptr %c.sroa.0.0, i64 %i.06.i
  %arrayidx.i158.3 = getelementptr inbounds nuw i8, ptr %138, i64 3
  %139 = load i8, ptr %arrayidx.i158.3, align 1, !tbaa !31
  %conv.i159.3 = zext i8 %139 to i64
  %xor.i.3 = xor i64 %mul.i160.2, %conv.i159.3
  %mul.i160.3 = mul i64 %xor.i.3, 1099511628211
  %140 = getelementptr inbounds nuw i8, ptr %c.sroa.0.0, i64 %i.06.i
  %arrayidx.i158.4 = getelementptr inbounds nuw i8, ptr %140, i64 4
  %141 = load i8, ptr %arrayidx.i158.4, align 1, !tbaa !31
  %conv.i159.4 = zext i8 %141 to i64
  %xor.i.4 = xor i64 %mul.i160.3, %conv.i159.4
  %mul.i160.4 = mul i64 %xor.i.4, 1099511628211
  %142 = getelementptr inbounds nuw i8, ptr %c.sroa.0.0, i64 %i.06.i
  %arrayidx.i158.5 = getelementptr inbounds nuw i8, ptr %142, i64 5
  %143 = load i8, ptr %arrayidx.i158.5, align 1, !tbaa !31
  %conv.i159.5 = zext i8 %143 to i64
  %xor.i.5 = xor i64 %mul.i160.4, %conv.i159.5
  %mul.i160.5 = mul i64 %xor.i.5, 1099511628211
  %144 = getelementptr inbounds nuw i8, ptr %c.sroa.0.0, i64 %i.06.i
  %arrayidx.i158.6 = getelementptr inbounds nuw i8, ptr %144, i64 6
  %145 = load i8, ptr %arrayidx.i158.6, align 1, !tbaa !31
  %conv.i159.6 = zext i8 %145 to i64
  %xor.i.6 = xor i64 %mul.i160.5, %conv.i159.6
  %mul.i160.6 = mul i64 %xor.i.6, 1099511628211
  %146 = getelementptr inbounds nuw i8, ptr %c.sroa.0.0, i64 %i.06.i
  %arrayidx.i158.7 = getelementptr inbounds nuw i8, ptr %146, i64 7
  %147 = load i8, ptr %arrayidx.i158.7, align 1, !tbaa !31
  %conv.i159.7 = zext i8 %147 to i64
  %xor.i.7 = xor i64 %mul.i160.6, %conv.i159.7
  %mul.i160.7 = mul i64 %xor.i.7, 1099511628211
  %inc.i.7 = add nuw i64 %i.06.i, 8
  %niter.next.7 = add i64 %niter, 8
  %niter.ncmp.7 = icmp eq i64 %niter.next.7, %unroll_iter
  br i1 %niter.ncmp.7, label %_ZL10hash_bytesmPKvm.exit.thread.unr-lcssa, label %for.body.i, !llvm.loop !32

_ZL10hash_bytesmPKvm.exit.thread.unr-lcssa:       ; preds = %for.body.i
  %lcmp.mod242.not = icmp eq i64 %xtraiter241, 0
  br i1 %lcmp.mod242.not, label %_ZL10hash_bytesmPKvm.exit.thread, label %for.body.i.epil.preheader

for.body.i.epil.preheader:                        ; preds = %_ZL10hash_bytesmPKvm.exit.thread.unr-lcssa, %for.body.i.preheader
  %i.06.i.epil.init = phi i64 [ 0, %for.body.i.preheader ], [ %inc.i.7, %_ZL10hash_bytesmPKvm.exit.thread.unr-lcssa ]
  %hash.addr.05.i.epil.init = phi i64 [ -3750763034362895579, %for.body.i.preheader ], [ %mul.i160.7, %_ZL10hash_bytesmPKvm.exit.thread.unr-lcssa ]
  %lcmp.mod244 = icmp ne i64 %xtraiter241, 0
  call void @llvm.assume(i1 %lcmp.mod244)
  br label %for.body.i.epil

for.body.i.epil:                                  ; preds = %for.body.i.epil, %for.body.i.epil.preheader
  %i.06.i.epil = phi i64 [ %inc.i.epil, %for.body.i.epil ], [ %i.06.i.epil.init, %for.body.i.epil.preheader ]
  %hash.addr.05.i.epil = phi i64 [ %mul.i160.epil, %for.body.i.epil ], [ %hash.addr.05.i.epil.init, %for.body.i.epil.preheader ]
  %epil.iter = phi i64 [ %epil.iter.next, %for.body.i.epil ], [ 0, %for.body.i.epil.preheader ]
  %arrayidx.i158.epil = getelementptr inbounds nuw i8, ptr %c.sroa.0.0, i64 %i.06.i.epil
  %148 = load i8, ptr %arrayidx.i158.epil, align 1, !tbaa !31
  %conv.i159.epil = zext i8 %148 to i64
  %xor.i.epil = xor i64 %hash.addr.05.i.epil, %conv.i159.epil
  %mul.i160.epil = mul i64 %xor.i.epil, 1099511628211
  %inc.i.epil = add nuw i64 %i.06.i.epil, 1
  %epil.iter.next = add i64 %epil.iter, 1
  %epil.iter.cmp.not = icmp eq i64 %epil.iter.next, %xtraiter241
  br i1 %epil.iter.cmp.not, label %_ZL10hash_bytesmPKvm.exit.thread, label %for.body.i.epil, !llvm.loop !34

_ZL10hash_bytesmPKvm.exit.thread:                 ; preds = %for.body.i.epil, %_ZL10hash_bytesmPKvm.exit.thread.unr-lcssa
  %mul.i160.lcssa = phi i64 [ %mul.i160.7, %_ZL10hash_bytesmPKvm.exit.thread.unr-lcssa ], [ %mul.i160.epil, %for.body.i.epil ]
  call fastcc void @_ZL6reportmd(i64 noundef %mul.i160.lcssa, double noundef %sub)
  br label %if.then.i.i.i162

_ZL10hash_bytesmPKvm.exit:                        ; preds = %invoke.cont19
  call fastcc void @_ZL6reportmd(i64 noundef -3750763034362895579, double noundef %sub)
  %tobool.not.i.i.i = icmp eq ptr %c.sroa.0.0, null
  br i1 %tobool.not.i.i.i, label %_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit, label %if.then.i.i.i162

if.then.i.i.i162:                                 ; preds = %_ZL10hash_bytesmPKvm.exit.thread, %_ZL10hash_bytesmPKvm.exit
  %sub.ptr.sub.i.i = sub i64 %c.sroa.12.0, %sub.ptr.rhs.cast.i
  call void @_ZdlPvm(ptr noundef nonnull %c.sroa.0.0, i64 noundef %sub.ptr.sub.i.i) #22
  br label %_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit

_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit:      ; preds = %_ZL10hash_bytesmPKvm.exit, %if.then.i.i.i162
  %tobool.not.i.i.i164 = icmp eq ptr %b.sroa.0.0, null
  br i1 %tobool.not.i.i.i164, label %_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit170, label %if.then.i.i.i165

if.then.i.i.i165:                                 ; preds = %_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit
  %sub.ptr.rhs.cast.i.i168 = ptrtoint ptr %b.sroa.0.0 to i64
  %sub.ptr.sub.i.i169 = sub i64 %b.sroa.9.0, %sub.ptr.rhs.cast.i.i168
  call void @_ZdlPvm(ptr noundef nonnull %b.sroa.0.0, i64 noundef %sub.ptr.sub.i.i169) #22
  br label %_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit170

_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit170:   ; preds = %_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit, %if.then.i.i.i165
  %tobool.not.i.i.i172 = icmp eq ptr %a.sroa.0.0, null
  br i1 %tobool.not.i.i.i172, label %_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit178, label %if.then.i.i.i173

if.then.i.i.i173:                                 ; preds = %_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit170
  %sub.ptr.rhs.cast.i.i176 = ptrtoint ptr %a.sroa.0.0 to i64
  %sub.ptr.sub.i.i177 = sub i64 %a.sroa.9.0, %sub.ptr.rhs.cast.i.i176
  call void @_ZdlPvm(ptr noundef nonnull %a.sroa.0.0, i64 noundef %sub.ptr.sub.i.i177) #22
  br label %_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit178

_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit178:   ; preds = %_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit170, %if.then.i.i.i173
  ret i32 0

lpad:                                             ; preds = %invoke.cont.i84, %if.then.i.i.i111
  %149 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup33

lpad5:                                            ; preds = %invoke.cont.i119, %if.then.i.i.i146
  %150 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup31

lpad11:                                           ; preds = %invoke.cont6
  %151 = landingpad { ptr, i32 }
          cleanup
  %tobool.not.i.i.i180 = icmp eq ptr %c.sroa.0.0, null
  br i1 %tobool.not.i.i.i180, label %ehcleanup31, label %if.then.i.i.i181

if.then.i.i.i181:                                 ; preds = %lpad11
  %sub.ptr.rhs.cast.i.i184 = ptrtoint ptr %c.sroa.0.0 to i64
  %sub.ptr.sub.i.i185 = sub i64 %c.sroa.12.0, %sub.ptr.rhs.cast.i.i184
  call void @_ZdlPvm(ptr noundef nonnull %c.sroa.0.0, i64 noundef %sub.ptr.sub.i.i185) #22
  br label %ehcleanup31

ehcleanup31:                                      ; preds = %if.then.i.i.i181, %lpad11, %lpad5
  %.pn.pn = phi { ptr, i32 } [ %150, %lpad5 ], [ %151, %lpad11 ], [ %151, %if.then.i.i.i181 ]
  %tobool.not.i.i.i188 = icmp eq ptr %b.sroa.0.0, null
  br i1 %tobool.not.i.i.i188, label %ehcleanup33, label %if.then.i.i.i189

if.then.i.i.i189:                                 ; preds = %ehcleanup31
  %sub.ptr.rhs.cast.i.i192 = ptrtoint ptr %b.sroa.0.0 to i64
  %sub.ptr.sub.i.i193 = sub i64 %b.sroa.9.0, %sub.ptr.rhs.cast.i.i192
  call void @_ZdlPvm(ptr noundef nonnull %b.sroa.0.0, i64 noundef %sub.ptr.sub.i.i193) #22
  br label %ehcleanup33

ehcleanup33:                                      ; preds = %if.then.i.i.i189, %ehcleanup31, %lpad
  %.pn.pn.pn = phi { ptr, i32 } [ %149, %lpad ], [ %.pn.pn, %ehcleanup31 ], [ %.pn.pn, %if.then.i.i.i189 ]
  %tobool.not.i.i.i196 = icmp eq ptr %a.sroa.0.0, null
  br i1 %tobool.not.i.i.i196, label %_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit202, label %if.then.i.i.i197

if.then.i.i.i197:                                 ; preds = %ehcleanup33
  %sub.ptr.rhs.cast.i.i200 = ptrtoint ptr %a.sroa.0.0 to i64
  %sub.ptr.sub.i.i201 = sub i64 %a.sroa.9.0, %sub.ptr.rhs.cast.i.i200
  call void @_ZdlPvm(ptr noundef nonnull %a.sroa.0.0, i64 noundef %sub.ptr.sub.i.i201) #22
  br label %_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit202

_ZNSt6vectorISt7complexIfESaIS1_EED2Ev.exit202:   ; preds = %ehcleanup33, %if.then.i.i.i197
  resume { ptr, i32 } %.pn.pn.pn
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress noinline uwtable
define linkonce_odr dso_local void @_Z12gemm_adjointISt7complexIfEEviiiT_PKS2_iS4_iS2_PS2_i(i32 noundef %m, i32 noundef %n, i32 noundef %k, <2 x float> %alpha.coerce, ptr noundef %a, i32 noundef %lda, ptr noundef %b, i32 noundef %ldb, <2 x float> %beta.coerce, ptr noundef %c, i32 noundef %ldc) local_unnamed_addr #2 comdat {
entry:
  %lory.context = alloca { i64, i64, i64, i32, i32, i32, ptr, i64, i64, i64, i32, i32, ptr, i32, ptr, float, float, float, float }, align 8
  %cmp119 = icmp sgt i32 %m, 0
  br i1 %cmp119, label %for.cond2.preheader.lr.ph, label %for.cond.cleanup

for.cond2.preheader.lr.ph:                        ; preds = %entry
  %cmp3117 = icmp sgt i32 %n, 0
  %retval.sroa.0.0.vec.extract.i = extractelement <2 x float> %alpha.coerce, i64 0
  %retval.sroa.0.4.vec.extract.i = extractelement <2 x float> %alpha.coerce, i64 1
  %retval.sroa.0.0.vec.extract.i58 = extractelement <2 x float> %beta.coerce, i64 0
  %retval.sroa.0.4.vec.extract.i59 = extractelement <2 x float> %beta.coerce, i64 1
  %mul_ac.i.i = fmul float %retval.sroa.0.0.vec.extract.i, 0.000000e+00
  %mul_bd.i.i = fmul float %retval.sroa.0.4.vec.extract.i, 0.000000e+00
  %mul_r.i.i = fsub float %mul_ac.i.i, %mul_bd.i.i
  %mul_i.i.i = fadd float %mul_bd.i.i, %mul_ac.i.i
  %isnan_cmp.i.i = fcmp uno float %mul_r.i.i, 0.000000e+00
  %isnan_cmp4.i.i = fcmp uno float %mul_i.i.i, 0.000000e+00
  br i1 %cmp3117, label %for.cond2.preheader.lr.ph.split.us, label %for.cond.cleanup

for.cond2.preheader.lr.ph.split.us:               ; preds = %for.cond2.preheader.lr.ph
  %cmp7112 = icmp sgt i32 %k, 0
  br i1 %cmp7112, label %for.cond2.preheader.us.us.preheader, label %for.cond2.preheader.us.preheader

for.cond2.preheader.us.preheader:                 ; preds = %for.cond2.preheader.lr.ph.split.us
  %0 = sext i32 %ldc to i64
  %wide.trip.count169 = zext nneg i32 %m to i64
  %wide.trip.count = zext nneg i32 %n to i64
  br label %for.cond2.preheader.us

for.cond2.preheader.us.us.preheader:              ; preds = %for.cond2.preheader.lr.ph.split.us
  %1 = sext i32 %ldb to i64
  %2 = sext i32 %lda to i64
  %3 = sext i32 %ldc to i64
  %wide.trip.count190 = zext nneg i32 %m to i64
  %wide.trip.count183 = zext nneg i32 %n to i64
  %wide.trip.count176 = zext nneg i32 %k to i64
  %4 = icmp ugt i32 %m, 7
  %5 = icmp ugt i32 %n, 7
  %6 = and i1 %4, %5
  %7 = icmp ugt i32 %k, 7
  %8 = and i1 %6, %7
  %9 = zext nneg i32 %m to i64
  %10 = tail call i64 @llvm.smin.i64(i64 %9, i64 4096)
  %11 = zext nneg i32 %n to i64
  %12 = tail call i64 @llvm.smin.i64(i64 %11, i64 4096)
  %13 = mul nuw nsw i64 %10, %12
  %14 = zext nneg i32 %k to i64
  %15 = tail call i64 @llvm.smin.i64(i64 %14, i64 4096)
  %16 = mul nuw nsw i64 %13, %15
  %17 = icmp samesign ugt i64 %16, 4095
  %18 = and i1 %8, %17
  br i1 %18, label %polly.guard202, label %for.cond2.preheader.us.us.preheader217

for.cond2.preheader.us.us.preheader217:           ; preds = %polly.start, %polly.guard205, %polly.guard204, %polly.guard203, %polly.guard202, %for.cond2.preheader.us.us.preheader
  br label %for.cond2.preheader.us.us

for.cond2.preheader.us.us:                        ; preds = %for.cond2.preheader.us.us.preheader217, %for.cond2.for.cond.cleanup4_crit_edge.split.us.us.us
  %indvars.iv185 = phi i64 [ %indvars.iv.next186, %for.cond2.for.cond.cleanup4_crit_edge.split.us.us.us ], [ 0, %for.cond2.preheader.us.us.preheader217 ]
  %19 = mul nsw i64 %indvars.iv185, %2
  %20 = mul nsw i64 %indvars.iv185, %3
  %invariant.gep193 = getelementptr %"class.std::complex", ptr %a, i64 %19
  %invariant.gep197 = getelementptr %"class.std::complex", ptr %c, i64 %20
  br label %for.cond6.preheader.us.us.us

for.cond6.preheader.us.us.us:                     ; preds = %_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us.us.us, %for.cond2.preheader.us.us
  %indvars.iv178 = phi i64 [ %indvars.iv.next179, %_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us.us.us ], [ 0, %for.cond2.preheader.us.us ]
  %21 = mul nsw i64 %indvars.iv178, %1
  %invariant.gep195 = getelementptr %"class.std::complex", ptr %b, i64 %21
  br label %for.body9.us.us.us

complex_mul_imag_nan.i.i.us.us.us:                ; preds = %for.cond6.for.cond.cleanup8_crit_edge.us.us.us
  %isnan_cmp4.i.i.us.us.us = fcmp uno float %mul_i.i.i.us.us.us, 0.000000e+00
  br i1 %isnan_cmp4.i.i.us.us.us, label %complex_mul_libcall.i.i.us.us.us, label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us.us.us, !prof !35

complex_mul_libcall.i.i.us.us.us:                 ; preds = %complex_mul_imag_nan.i.i.us.us.us
  %call5.i.i.us.us.us = tail call noundef <2 x float> @__mulsc3(float noundef %retval.sroa.0.0.vec.extract.i, float noundef %retval.sroa.0.4.vec.extract.i, float noundef %add.r.i.us.us.us, float noundef %add.i.i.us.us.us) #21
  %coerce6.sroa.0.0.vec.extract.i.i.us.us.us = extractelement <2 x float> %call5.i.i.us.us.us, i64 0
  %coerce6.sroa.0.4.vec.extract.i.i.us.us.us = extractelement <2 x float> %call5.i.i.us.us.us, i64 1
  br label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us.us.us

_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us.us.us:    ; preds = %for.cond6.for.cond.cleanup8_crit_edge.us.us.us, %complex_mul_libcall.i.i.us.us.us, %complex_mul_imag_nan.i.i.us.us.us
  %real_mul_phi.i.i.us.us.us = phi float [ %mul_r.i.i.us.us.us, %for.cond6.for.cond.cleanup8_crit_edge.us.us.us ], [ %mul_r.i.i.us.us.us, %complex_mul_imag_nan.i.i.us.us.us ], [ %coerce6.sroa.0.0.vec.extract.i.i.us.us.us, %complex_mul_libcall.i.i.us.us.us ]
  %imag_mul_phi.i.i.us.us.us = phi float [ %mul_i.i.i.us.us.us, %for.cond6.for.cond.cleanup8_crit_edge.us.us.us ], [ %mul_i.i.i.us.us.us, %complex_mul_imag_nan.i.i.us.us.us ], [ %coerce6.sroa.0.4.vec.extract.i.i.us.us.us, %complex_mul_libcall.i.i.us.us.us ]
  %gep198 = getelementptr %"class.std::complex", ptr %invariant.gep197, i64 %indvars.iv178
  %_M_value.real.i.i.i55.us.us.us = load float, ptr %gep198, align 4
  %_M_value.imagp.i.i.i56.us.us.us = getelementptr inbounds nuw i8, ptr %gep198, i64 4
  %_M_value.imag.i.i.i57.us.us.us = load float, ptr %_M_value.imagp.i.i.i56.us.us.us, align 4
  %mul_ac.i.i60.us.us.us = fmul float %retval.sroa.0.0.vec.extract.i58, %_M_value.real.i.i.i55.us.us.us
  %mul_bd.i.i61.us.us.us = fmul float %retval.sroa.0.4.vec.extract.i59, %_M_value.imag.i.i.i57.us.us.us
  %mul_ad.i.i62.us.us.us = fmul float %retval.sroa.0.0.vec.extract.i58, %_M_value.imag.i.i.i57.us.us.us
  %mul_bc.i.i63.us.us.us = fmul float %retval.sroa.0.4.vec.extract.i59, %_M_value.real.i.i.i55.us.us.us
  %mul_r.i.i64.us.us.us = fsub float %mul_ac.i.i60.us.us.us, %mul_bd.i.i61.us.us.us
  %mul_i.i.i65.us.us.us = fadd float %mul_bc.i.i63.us.us.us, %mul_ad.i.i62.us.us.us
  %isnan_cmp.i.i66.us.us.us = fcmp uno float %mul_r.i.i64.us.us.us, 0.000000e+00
  br i1 %isnan_cmp.i.i66.us.us.us, label %complex_mul_imag_nan.i.i71.us.us.us, label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us.us.us, !prof !35

complex_mul_imag_nan.i.i71.us.us.us:              ; preds = %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us.us.us
  %isnan_cmp4.i.i72.us.us.us = fcmp uno float %mul_i.i.i65.us.us.us, 0.000000e+00
  br i1 %isnan_cmp4.i.i72.us.us.us, label %complex_mul_libcall.i.i73.us.us.us, label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us.us.us, !prof !35

complex_mul_libcall.i.i73.us.us.us:               ; preds = %complex_mul_imag_nan.i.i71.us.us.us
  %call5.i.i74.us.us.us = tail call noundef <2 x float> @__mulsc3(float noundef %retval.sroa.0.0.vec.extract.i58, float noundef %retval.sroa.0.4.vec.extract.i59, float noundef %_M_value.real.i.i.i55.us.us.us, float noundef %_M_value.imag.i.i.i57.us.us.us) #21
  %coerce6.sroa.0.0.vec.extract.i.i75.us.us.us = extractelement <2 x float> %call5.i.i74.us.us.us, i64 0
  %coerce6.sroa.0.4.vec.extract.i.i76.us.us.us = extractelement <2 x float> %call5.i.i74.us.us.us, i64 1
  br label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us.us.us

_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us.us.us:  ; preds = %complex_mul_libcall.i.i73.us.us.us, %complex_mul_imag_nan.i.i71.us.us.us, %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us.us.us
  %real_mul_phi.i.i67.us.us.us = phi float [ %mul_r.i.i64.us.us.us, %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us.us.us ], [ %mul_r.i.i64.us.us.us, %complex_mul_imag_nan.i.i71.us.us.us ], [ %coerce6.sroa.0.0.vec.extract.i.i75.us.us.us, %complex_mul_libcall.i.i73.us.us.us ]
  %imag_mul_phi.i.i68.us.us.us = phi float [ %mul_i.i.i65.us.us.us, %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us.us.us ], [ %mul_i.i.i65.us.us.us, %complex_mul_imag_nan.i.i71.us.us.us ], [ %coerce6.sroa.0.4.vec.extract.i.i76.us.us.us, %complex_mul_libcall.i.i73.us.us.us ]
  %add.r.i.i.us.us.us = fadd float %real_mul_phi.i.i.us.us.us, %real_mul_phi.i.i67.us.us.us
  %add.i.i.i.us.us.us = fadd float %imag_mul_phi.i.i.us.us.us, %imag_mul_phi.i.i68.us.us.us
  %retval.sroa.0.0.vec.insert.i83.us.us.us = insertelement <2 x float> poison, float %add.r.i.i.us.us.us, i64 0
  %retval.sroa.0.4.vec.insert.i84.us.us.us = insertelement <2 x float> %retval.sroa.0.0.vec.insert.i83.us.us.us, float %add.i.i.i.us.us.us, i64 1
  store <2 x float> %retval.sroa.0.4.vec.insert.i84.us.us.us, ptr %gep198, align 4, !tbaa !31
  %indvars.iv.next179 = add nuw nsw i64 %indvars.iv178, 1
  %exitcond184.not = icmp eq i64 %indvars.iv.next179, %wide.trip.count183
  br i1 %exitcond184.not, label %for.cond2.for.cond.cleanup4_crit_edge.split.us.us.us, label %for.cond6.preheader.us.us.us, !llvm.loop !36

for.body9.us.us.us:                               ; preds = %_ZStmlIfESt7complexIT_ERKS2_S4_.exit109.us.us.us, %for.cond6.preheader.us.us.us
  %indvars.iv171 = phi i64 [ %indvars.iv.next172, %_ZStmlIfESt7complexIT_ERKS2_S4_.exit109.us.us.us ], [ 0, %for.cond6.preheader.us.us.us ]
  %sum.sroa.6.0114.us.us.us = phi float [ %add.i.i.us.us.us, %_ZStmlIfESt7complexIT_ERKS2_S4_.exit109.us.us.us ], [ 0.000000e+00, %for.cond6.preheader.us.us.us ]
  %sum.sroa.0.0113.us.us.us = phi float [ %add.r.i.us.us.us, %_ZStmlIfESt7complexIT_ERKS2_S4_.exit109.us.us.us ], [ 0.000000e+00, %for.cond6.preheader.us.us.us ]
  %gep194 = getelementptr %"class.std::complex", ptr %invariant.gep193, i64 %indvars.iv171
  %gep196 = getelementptr %"class.std::complex", ptr %invariant.gep195, i64 %indvars.iv171
  %22 = load float, ptr %gep196, align 4, !tbaa !15
  %_M_value.imagp.i.i.us.us.us = getelementptr inbounds nuw i8, ptr %gep196, i64 4
  %23 = load float, ptr %_M_value.imagp.i.i.us.us.us, align 4, !tbaa !15
  %fneg.i.us.us.us = fneg float %23
  %24 = load <2 x float>, ptr %gep194, align 4, !tbaa !31
  %retval.sroa.0.0.vec.extract.i90.us.us.us = extractelement <2 x float> %24, i64 0
  %retval.sroa.0.4.vec.extract.i91.us.us.us = extractelement <2 x float> %24, i64 1
  %mul_ac.i.i92.us.us.us = fmul float %22, %retval.sroa.0.0.vec.extract.i90.us.us.us
  %mul_bc.i.i95.us.us.us = fmul float %22, %retval.sroa.0.4.vec.extract.i91.us.us.us
  %25 = fmul float %23, %retval.sroa.0.4.vec.extract.i91.us.us.us
  %mul_r.i.i96.us.us.us = fadd float %mul_ac.i.i92.us.us.us, %25
  %26 = fmul float %23, %retval.sroa.0.0.vec.extract.i90.us.us.us
  %mul_i.i.i97.us.us.us = fsub float %mul_bc.i.i95.us.us.us, %26
  %isnan_cmp.i.i98.us.us.us = fcmp uno float %mul_r.i.i96.us.us.us, 0.000000e+00
  br i1 %isnan_cmp.i.i98.us.us.us, label %complex_mul_imag_nan.i.i103.us.us.us, label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit109.us.us.us, !prof !35

complex_mul_imag_nan.i.i103.us.us.us:             ; preds = %for.body9.us.us.us
  %isnan_cmp4.i.i104.us.us.us = fcmp uno float %mul_i.i.i97.us.us.us, 0.000000e+00
  br i1 %isnan_cmp4.i.i104.us.us.us, label %complex_mul_libcall.i.i105.us.us.us, label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit109.us.us.us, !prof !35

complex_mul_libcall.i.i105.us.us.us:              ; preds = %complex_mul_imag_nan.i.i103.us.us.us
  %call5.i.i106.us.us.us = tail call noundef <2 x float> @__mulsc3(float noundef %retval.sroa.0.0.vec.extract.i90.us.us.us, float noundef %retval.sroa.0.4.vec.extract.i91.us.us.us, float noundef %22, float noundef %fneg.i.us.us.us) #21
  %coerce6.sroa.0.0.vec.extract.i.i107.us.us.us = extractelement <2 x float> %call5.i.i106.us.us.us, i64 0
  %coerce6.sroa.0.4.vec.extract.i.i108.us.us.us = extractelement <2 x float> %call5.i.i106.us.us.us, i64 1
  br label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit109.us.us.us

_ZStmlIfESt7complexIT_ERKS2_S4_.exit109.us.us.us: ; preds = %complex_mul_libcall.i.i105.us.us.us, %complex_mul_imag_nan.i.i103.us.us.us, %for.body9.us.us.us
  %real_mul_phi.i.i99.us.us.us = phi float [ %mul_r.i.i96.us.us.us, %for.body9.us.us.us ], [ %mul_r.i.i96.us.us.us, %complex_mul_imag_nan.i.i103.us.us.us ], [ %coerce6.sroa.0.0.vec.extract.i.i107.us.us.us, %complex_mul_libcall.i.i105.us.us.us ]
  %imag_mul_phi.i.i100.us.us.us = phi float [ %mul_i.i.i97.us.us.us, %for.body9.us.us.us ], [ %mul_i.i.i97.us.us.us, %complex_mul_imag_nan.i.i103.us.us.us ], [ %coerce6.sroa.0.4.vec.extract.i.i108.us.us.us, %complex_mul_libcall.i.i105.us.us.us ]
  %add.r.i.us.us.us = fadd float %sum.sroa.0.0113.us.us.us, %real_mul_phi.i.i99.us.us.us
  %add.i.i.us.us.us = fadd float %sum.sroa.6.0114.us.us.us, %imag_mul_phi.i.i100.us.us.us
  %indvars.iv.next172 = add nuw nsw i64 %indvars.iv171, 1
  %exitcond177.not = icmp eq i64 %indvars.iv.next172, %wide.trip.count176
  br i1 %exitcond177.not, label %for.cond6.for.cond.cleanup8_crit_edge.us.us.us, label %for.body9.us.us.us, !llvm.loop !38

for.cond6.for.cond.cleanup8_crit_edge.us.us.us:   ; preds = %_ZStmlIfESt7complexIT_ERKS2_S4_.exit109.us.us.us
  %mul_ac.i.i.us.us.us = fmul float %retval.sroa.0.0.vec.extract.i, %add.r.i.us.us.us
  %mul_bd.i.i.us.us.us = fmul float %retval.sroa.0.4.vec.extract.i, %add.i.i.us.us.us
  %mul_ad.i.i.us.us.us = fmul float %retval.sroa.0.0.vec.extract.i, %add.i.i.us.us.us
  %mul_bc.i.i.us.us.us = fmul float %retval.sroa.0.4.vec.extract.i, %add.r.i.us.us.us
  %mul_r.i.i.us.us.us = fsub float %mul_ac.i.i.us.us.us, %mul_bd.i.i.us.us.us
  %mul_i.i.i.us.us.us = fadd float %mul_bc.i.i.us.us.us, %mul_ad.i.i.us.us.us
  %isnan_cmp.i.i.us.us.us = fcmp uno float %mul_r.i.i.us.us.us, 0.000000e+00
  br i1 %isnan_cmp.i.i.us.us.us, label %complex_mul_imag_nan.i.i.us.us.us, label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us.us.us, !prof !35

for.cond2.for.cond.cleanup4_crit_edge.split.us.us.us: ; preds = %_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us.us.us
  %indvars.iv.next186 = add nuw nsw i64 %indvars.iv185, 1
  %exitcond191.not = icmp eq i64 %indvars.iv.next186, %wide.trip.count190
  br i1 %exitcond191.not, label %for.cond.cleanup, label %for.cond2.preheader.us.us, !llvm.loop !39

for.cond2.preheader.us:                           ; preds = %for.cond2.preheader.us.preheader, %for.cond2.for.cond.cleanup4_crit_edge.split.us159
  %indvars.iv165 = phi i64 [ 0, %for.cond2.preheader.us.preheader ], [ %indvars.iv.next166, %for.cond2.for.cond.cleanup4_crit_edge.split.us159 ]
  %27 = mul nsw i64 %indvars.iv165, %0
  %invariant.gep = getelementptr %"class.std::complex", ptr %c, i64 %27
  br label %for.cond6.preheader.us157

complex_mul_imag_nan.i.i.us121:                   ; preds = %for.cond6.preheader.us157
  br i1 %isnan_cmp4.i.i, label %complex_mul_libcall.i.i.us122, label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us126, !prof !35

complex_mul_libcall.i.i.us122:                    ; preds = %complex_mul_imag_nan.i.i.us121
  %call5.i.i.us123 = tail call noundef <2 x float> @__mulsc3(float noundef %retval.sroa.0.0.vec.extract.i, float noundef %retval.sroa.0.4.vec.extract.i, float noundef 0.000000e+00, float noundef 0.000000e+00) #21
  %coerce6.sroa.0.0.vec.extract.i.i.us124 = extractelement <2 x float> %call5.i.i.us123, i64 0
  %coerce6.sroa.0.4.vec.extract.i.i.us125 = extractelement <2 x float> %call5.i.i.us123, i64 1
  br label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us126

_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us126:       ; preds = %for.cond6.preheader.us157, %complex_mul_libcall.i.i.us122, %complex_mul_imag_nan.i.i.us121
  %real_mul_phi.i.i.us127 = phi float [ %mul_r.i.i, %for.cond6.preheader.us157 ], [ %mul_r.i.i, %complex_mul_imag_nan.i.i.us121 ], [ %coerce6.sroa.0.0.vec.extract.i.i.us124, %complex_mul_libcall.i.i.us122 ]
  %imag_mul_phi.i.i.us128 = phi float [ %mul_i.i.i, %for.cond6.preheader.us157 ], [ %mul_i.i.i, %complex_mul_imag_nan.i.i.us121 ], [ %coerce6.sroa.0.4.vec.extract.i.i.us125, %complex_mul_libcall.i.i.us122 ]
  %gep = getelementptr %"class.std::complex", ptr %invariant.gep, i64 %indvars.iv
  %_M_value.real.i.i.i55.us132 = load float, ptr %gep, align 4
  %_M_value.imagp.i.i.i56.us133 = getelementptr inbounds nuw i8, ptr %gep, i64 4
  %_M_value.imag.i.i.i57.us134 = load float, ptr %_M_value.imagp.i.i.i56.us133, align 4
  %mul_ac.i.i60.us135 = fmul float %retval.sroa.0.0.vec.extract.i58, %_M_value.real.i.i.i55.us132
  %mul_bd.i.i61.us136 = fmul float %retval.sroa.0.4.vec.extract.i59, %_M_value.imag.i.i.i57.us134
  %mul_ad.i.i62.us137 = fmul float %retval.sroa.0.0.vec.extract.i58, %_M_value.imag.i.i.i57.us134
  %mul_bc.i.i63.us138 = fmul float %retval.sroa.0.4.vec.extract.i59, %_M_value.real.i.i.i55.us132
  %mul_r.i.i64.us139 = fsub float %mul_ac.i.i60.us135, %mul_bd.i.i61.us136
  %mul_i.i.i65.us140 = fadd float %mul_bc.i.i63.us138, %mul_ad.i.i62.us137
  %isnan_cmp.i.i66.us141 = fcmp uno float %mul_r.i.i64.us139, 0.000000e+00
  br i1 %isnan_cmp.i.i66.us141, label %complex_mul_imag_nan.i.i71.us142, label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us148, !prof !35

complex_mul_imag_nan.i.i71.us142:                 ; preds = %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us126
  %isnan_cmp4.i.i72.us143 = fcmp uno float %mul_i.i.i65.us140, 0.000000e+00
  br i1 %isnan_cmp4.i.i72.us143, label %complex_mul_libcall.i.i73.us144, label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us148, !prof !35

complex_mul_libcall.i.i73.us144:                  ; preds = %complex_mul_imag_nan.i.i71.us142
  %call5.i.i74.us145 = tail call noundef <2 x float> @__mulsc3(float noundef %retval.sroa.0.0.vec.extract.i58, float noundef %retval.sroa.0.4.vec.extract.i59, float noundef %_M_value.real.i.i.i55.us132, float noundef %_M_value.imag.i.i.i57.us134) #21
  %coerce6.sroa.0.0.vec.extract.i.i75.us146 = extractelement <2 x float> %call5.i.i74.us145, i64 0
  %coerce6.sroa.0.4.vec.extract.i.i76.us147 = extractelement <2 x float> %call5.i.i74.us145, i64 1
  br label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us148

_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us148:     ; preds = %complex_mul_libcall.i.i73.us144, %complex_mul_imag_nan.i.i71.us142, %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us126
  %real_mul_phi.i.i67.us149 = phi float [ %mul_r.i.i64.us139, %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us126 ], [ %mul_r.i.i64.us139, %complex_mul_imag_nan.i.i71.us142 ], [ %coerce6.sroa.0.0.vec.extract.i.i75.us146, %complex_mul_libcall.i.i73.us144 ]
  %imag_mul_phi.i.i68.us150 = phi float [ %mul_i.i.i65.us140, %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us126 ], [ %mul_i.i.i65.us140, %complex_mul_imag_nan.i.i71.us142 ], [ %coerce6.sroa.0.4.vec.extract.i.i76.us147, %complex_mul_libcall.i.i73.us144 ]
  %add.r.i.i.us151 = fadd float %real_mul_phi.i.i.us127, %real_mul_phi.i.i67.us149
  %add.i.i.i.us152 = fadd float %imag_mul_phi.i.i.us128, %imag_mul_phi.i.i68.us150
  %retval.sroa.0.0.vec.insert.i83.us153 = insertelement <2 x float> poison, float %add.r.i.i.us151, i64 0
  %retval.sroa.0.4.vec.insert.i84.us154 = insertelement <2 x float> %retval.sroa.0.0.vec.insert.i83.us153, float %add.i.i.i.us152, i64 1
  store <2 x float> %retval.sroa.0.4.vec.insert.i84.us154, ptr %gep, align 4, !tbaa !31
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond2.for.cond.cleanup4_crit_edge.split.us159, label %for.cond6.preheader.us157, !llvm.loop !40

for.cond6.preheader.us157:                        ; preds = %for.cond2.preheader.us, %_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us148
  %indvars.iv = phi i64 [ 0, %for.cond2.preheader.us ], [ %indvars.iv.next, %_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us148 ]
  br i1 %isnan_cmp.i.i, label %complex_mul_imag_nan.i.i.us121, label %_ZStmlIfESt7complexIT_ERKS2_S4_.exit.us126, !prof !35

for.cond2.for.cond.cleanup4_crit_edge.split.us159: ; preds = %_ZStmlIfESt7complexIT_ERKS2_S4_.exit77.us148
  %indvars.iv.next166 = add nuw nsw i64 %indvars.iv165, 1
  %exitcond170.not = icmp eq i64 %indvars.iv.next166, %wide.trip.count169
  br i1 %exitcond170.not, label %for.cond.cleanup, label %for.cond2.preheader.us, !llvm.loop !41

for.cond.cleanup:                                 ; preds = %for.cond2.for.cond.cleanup4_crit_edge.split.us159, %for.cond2.for.cond.cleanup4_crit_edge.split.us.us.us, %polly.start, %for.cond2.preheader.lr.ph, %entry
  ret void

polly.guard202:                                   ; preds = %for.cond2.preheader.us.us.preheader
  %28 = zext nneg i32 %n to i64
  %29 = add nsw i64 %28, -1
  %30 = sext i32 %ldb to i64
  %31 = shl nsw i64 %30, 3
  %32 = shl nuw i32 %k, 1
  %33 = zext i32 %32 to i64
  %34 = ptrtoint ptr %b to i64
  %35 = tail call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %29, i64 %31)
  %36 = extractvalue { i64, i1 } %35, 1
  %37 = extractvalue { i64, i1 } %35, 0
  %38 = tail call i64 @llvm.smin.i64(i64 %37, i64 0)
  %39 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %34, i64 %38)
  %40 = extractvalue { i64, i1 } %39, 1
  %41 = or i1 %40, %36
  %42 = ptrtoint ptr %b to i64
  %43 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %42, i64 4)
  %44 = extractvalue { i64, i1 } %43, 1
  %45 = or i1 %44, %41
  %46 = extractvalue { i64, i1 } %43, 0
  %47 = tail call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %29, i64 %31)
  %48 = extractvalue { i64, i1 } %47, 1
  %49 = or i1 %48, %45
  %50 = extractvalue { i64, i1 } %47, 0
  %51 = tail call i64 @llvm.smax.i64(i64 %50, i64 0)
  %52 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %46, i64 %51)
  %53 = extractvalue { i64, i1 } %52, 1
  %54 = or i1 %53, %49
  %55 = extractvalue { i64, i1 } %52, 0
  %56 = shl nuw nsw i64 %33, 2
  %57 = add nsw i64 %56, -4
  %58 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %55, i64 %57)
  %59 = extractvalue { i64, i1 } %58, 1
  %60 = or i1 %59, %54
  %61 = zext nneg i32 %m to i64
  %62 = add nsw i64 %61, -1
  %63 = sext i32 %lda to i64
  %64 = shl nsw i64 %63, 3
  %65 = shl nuw i32 %k, 1
  %66 = zext i32 %65 to i64
  %67 = ptrtoint ptr %a to i64
  %68 = tail call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %62, i64 %64)
  %69 = extractvalue { i64, i1 } %68, 1
  %70 = or i1 %69, %60
  %71 = extractvalue { i64, i1 } %68, 0
  %72 = tail call i64 @llvm.smin.i64(i64 %71, i64 0)
  %73 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %67, i64 %72)
  %74 = extractvalue { i64, i1 } %73, 1
  %75 = or i1 %74, %70
  %76 = extractvalue { i64, i1 } %73, 0
  %77 = ptrtoint ptr %a to i64
  %78 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %77, i64 4)
  %79 = extractvalue { i64, i1 } %78, 1
  %80 = or i1 %79, %75
  %81 = extractvalue { i64, i1 } %78, 0
  %82 = tail call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %62, i64 %64)
  %83 = extractvalue { i64, i1 } %82, 1
  %84 = or i1 %83, %80
  %85 = extractvalue { i64, i1 } %82, 0
  %86 = tail call i64 @llvm.smax.i64(i64 %85, i64 0)
  %87 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %81, i64 %86)
  %88 = extractvalue { i64, i1 } %87, 1
  %89 = or i1 %88, %84
  %90 = extractvalue { i64, i1 } %87, 0
  %91 = shl nuw nsw i64 %66, 2
  %92 = add nsw i64 %91, -4
  %93 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %90, i64 %92)
  %94 = extractvalue { i64, i1 } %93, 1
  %95 = or i1 %94, %89
  %96 = extractvalue { i64, i1 } %93, 0
  %97 = zext nneg i32 %m to i64
  %98 = add nsw i64 %97, -1
  %99 = sext i32 %ldc to i64
  %100 = shl nsw i64 %99, 3
  %101 = shl nuw i32 %n, 1
  %102 = zext i32 %101 to i64
  %103 = icmp ne i64 %98, 0
  %104 = shl nuw nsw i64 %102, 2
  %105 = tail call i64 @llvm.abs.i64(i64 %100, i1 true)
  %106 = icmp samesign ugt i64 %104, %105
  %.not211 = and i1 %103, %106
  %.not208 = or i1 %.not211, %95
  br i1 %.not208, label %for.cond2.preheader.us.us.preheader217, label %polly.guard203

polly.guard203:                                   ; preds = %polly.guard202
  %107 = extractvalue { i64, i1 } %58, 0
  %108 = extractvalue { i64, i1 } %39, 0
  %109 = ptrtoint ptr %c to i64
  %110 = tail call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %98, i64 %100)
  %111 = extractvalue { i64, i1 } %110, 1
  %112 = extractvalue { i64, i1 } %110, 0
  %113 = tail call i64 @llvm.smin.i64(i64 %112, i64 0)
  %114 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %109, i64 %113)
  %115 = extractvalue { i64, i1 } %114, 1
  %116 = or i1 %115, %111
  %117 = extractvalue { i64, i1 } %114, 0
  %118 = ptrtoint ptr %c to i64
  %119 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %118, i64 4)
  %120 = extractvalue { i64, i1 } %119, 1
  %121 = or i1 %120, %116
  %122 = extractvalue { i64, i1 } %119, 0
  %123 = tail call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %98, i64 %100)
  %124 = extractvalue { i64, i1 } %123, 1
  %125 = or i1 %124, %121
  %126 = extractvalue { i64, i1 } %123, 0
  %127 = tail call i64 @llvm.smax.i64(i64 %126, i64 0)
  %128 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %122, i64 %127)
  %129 = extractvalue { i64, i1 } %128, 1
  %130 = or i1 %129, %125
  %131 = extractvalue { i64, i1 } %128, 0
  %132 = shl nuw nsw i64 %102, 2
  %133 = add nsw i64 %132, -4
  %134 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %131, i64 %133)
  %135 = extractvalue { i64, i1 } %134, 1
  %136 = or i1 %135, %130
  %137 = extractvalue { i64, i1 } %134, 0
  %138 = icmp sgt i64 %107, %117
  %139 = icmp sgt i64 %137, %108
  %.not215 = and i1 %138, %139
  %.not212 = or i1 %.not215, %136
  br i1 %.not212, label %for.cond2.preheader.us.us.preheader217, label %polly.guard204

polly.guard204:                                   ; preds = %polly.guard203
  %140 = icmp sle i64 %96, %117
  %141 = icmp sle i64 %137, %76
  %142 = or i1 %140, %141
  br i1 %142, label %polly.guard205, label %for.cond2.preheader.us.us.preheader217

polly.guard205:                                   ; preds = %polly.guard204
  %143 = zext nneg i32 %m to i64
  %144 = zext nneg i32 %n to i64
  %145 = shl nuw nsw i64 %144, 2
  %146 = add nuw nsw i64 %145, 63
  %147 = and i64 %146, 17179869056
  %148 = or disjoint i64 %147, 64
  %149 = zext nneg i32 %m to i64
  %150 = tail call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %149, i64 %148)
  %151 = extractvalue { i64, i1 } %150, 1
  %152 = extractvalue { i64, i1 } %150, 0
  %153 = shl nuw i32 %n, 1
  %154 = zext nneg i32 %n to i64
  %155 = zext i32 %153 to i64
  %156 = insertelement <2 x i64> poison, i64 %155, i64 0
  %157 = insertelement <2 x i64> %156, i64 %154, i64 1
  %158 = shl nuw nsw <2 x i64> %157, splat (i64 2)
  %159 = add nuw nsw <2 x i64> %158, splat (i64 63)
  %160 = and <2 x i64> %159, <i64 34359738240, i64 17179869056>
  %161 = or disjoint <2 x i64> %160, splat (i64 64)
  %162 = extractelement <2 x i64> %161, i64 1
  %163 = tail call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %143, i64 %162)
  %164 = extractvalue { i64, i1 } %163, 1
  %165 = extractvalue { i64, i1 } %163, 0
  %166 = or i1 %151, %164
  %167 = zext nneg i32 %m to i64
  %168 = extractelement <2 x i64> %161, i64 0
  %169 = tail call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %167, i64 %168)
  %170 = extractvalue { i64, i1 } %169, 1
  %171 = or i1 %170, %166
  %172 = extractvalue { i64, i1 } %169, 0
  %173 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %165, i64 %152)
  %174 = extractvalue { i64, i1 } %173, 1
  %175 = or i1 %174, %171
  %176 = extractvalue { i64, i1 } %173, 0
  %177 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %176, i64 %172)
  %178 = extractvalue { i64, i1 } %177, 1
  %179 = or i1 %178, %175
  %180 = extractvalue { i64, i1 } %177, 0
  %181 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %180, i64 49152)
  %182 = extractvalue { i64, i1 } %181, 1
  %183 = or i1 %182, %179
  %184 = extractvalue { i64, i1 } %181, 0
  %185 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %184, i64 49152)
  %186 = extractvalue { i64, i1 } %185, 1
  %187 = or i1 %186, %183
  %188 = extractvalue { i64, i1 } %185, 0
  %189 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %188, i64 1048576)
  %190 = extractvalue { i64, i1 } %189, 1
  %191 = or i1 %190, %187
  %192 = extractvalue { i64, i1 } %189, 0
  %193 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %192, i64 1048576)
  %194 = extractvalue { i64, i1 } %193, 1
  %195 = or i1 %194, %191
  %196 = extractvalue { i64, i1 } %193, 0
  %197 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %196, i64 512)
  %198 = extractvalue { i64, i1 } %197, 1
  %199 = or i1 %198, %195
  %200 = extractvalue { i64, i1 } %197, 0
  %201 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %200, i64 2048)
  %202 = extractvalue { i64, i1 } %201, 1
  %203 = or i1 %202, %199
  %204 = extractvalue { i64, i1 } %201, 0
  %205 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %204, i64 49152)
  %206 = extractvalue { i64, i1 } %205, 1
  %207 = or i1 %206, %203
  %208 = extractvalue { i64, i1 } %205, 0
  %209 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %208, i64 49152)
  %210 = extractvalue { i64, i1 } %209, 1
  %211 = or i1 %210, %207
  %212 = extractvalue { i64, i1 } %209, 0
  %213 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %212, i64 1048576)
  %214 = extractvalue { i64, i1 } %213, 1
  %215 = or i1 %214, %211
  %216 = extractvalue { i64, i1 } %213, 0
  %217 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %216, i64 1048576)
  %218 = extractvalue { i64, i1 } %217, 1
  %219 = or i1 %218, %215
  %220 = extractvalue { i64, i1 } %217, 0
  %221 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %220, i64 384)
  %222 = extractvalue { i64, i1 } %221, 1
  %223 = or i1 %222, %219
  %224 = extractvalue { i64, i1 } %221, 0
  %225 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %224, i64 2048)
  %226 = extractvalue { i64, i1 } %225, 1
  %227 = or i1 %226, %223
  %228 = extractvalue { i64, i1 } %225, 0
  %229 = icmp sgt i64 %228, 1099511627776
  %.not216 = or i1 %229, %227
  br i1 %.not216, label %for.cond2.preheader.us.us.preheader217, label %polly.start

polly.start:                                      ; preds = %polly.guard205
  store i64 %165, ptr %lory.context, align 8
  %230 = getelementptr inbounds nuw i8, ptr %lory.context, i64 8
  store i64 %152, ptr %230, align 8
  %231 = getelementptr inbounds nuw i8, ptr %lory.context, i64 16
  store i64 %172, ptr %231, align 8
  %232 = getelementptr inbounds nuw i8, ptr %lory.context, i64 24
  store i32 %m, ptr %232, align 8
  %233 = getelementptr inbounds nuw i8, ptr %lory.context, i64 28
  store i32 %n, ptr %233, align 4
  %234 = getelementptr inbounds nuw i8, ptr %lory.context, i64 32
  store i32 %ldc, ptr %234, align 8
  %235 = getelementptr inbounds nuw i8, ptr %lory.context, i64 40
  store ptr %c, ptr %235, align 8
  %236 = getelementptr inbounds nuw i8, ptr %lory.context, i64 48
  store <2 x i64> %161, ptr %236, align 8
  %237 = getelementptr inbounds nuw i8, ptr %lory.context, i64 64
  store i64 %148, ptr %237, align 8
  %238 = getelementptr inbounds nuw i8, ptr %lory.context, i64 72
  store i32 %k, ptr %238, align 8
  %239 = getelementptr inbounds nuw i8, ptr %lory.context, i64 76
  store i32 %ldb, ptr %239, align 4
  %240 = getelementptr inbounds nuw i8, ptr %lory.context, i64 80
  store ptr %b, ptr %240, align 8
  %241 = getelementptr inbounds nuw i8, ptr %lory.context, i64 88
  store i32 %lda, ptr %241, align 8
  %242 = getelementptr inbounds nuw i8, ptr %lory.context, i64 96
  store ptr %a, ptr %242, align 8
  %243 = getelementptr inbounds nuw i8, ptr %lory.context, i64 104
  %244 = shufflevector <2 x float> %alpha.coerce, <2 x float> %beta.coerce, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x float> %244, ptr %243, align 8
  %245 = call i1 @_Z12gemm_adjointISt7complexIfEEviiiT_PKS2_iS4_iS2_PS2_i.lory(ptr nonnull %lory.context)
  br i1 %245, label %for.cond.cleanup, label %for.cond2.preheader.us.us.preheader217
}

; Function Attrs: cold inlinehint mustprogress nofree norecurse nounwind uwtable
define internal fastcc void @_ZL6reportmd(i64 noundef %hash, double noundef %seconds) unnamed_addr #3 {
entry:
  %call = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.2, i64 noundef %hash)
  %0 = load ptr, ptr @stderr, align 8, !tbaa !42
  %call1 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %0, ptr noundef nonnull @.str.3, double noundef %seconds) #23
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: read)
declare i32 @strcmp(ptr noundef captures(none), ptr noundef captures(none)) local_unnamed_addr #4

; Function Attrs: noreturn
declare void @_ZSt20__throw_length_errorPKc(ptr noundef) local_unnamed_addr #5

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znwm(i64 noundef) local_unnamed_addr #6

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #7

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #8

; Function Attrs: nounwind
declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #9

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #10

; Function Attrs: nofree nounwind
declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #10

declare <2 x float> @__mulsc3(float, float, float, float) local_unnamed_addr

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #11

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x double> @llvm.fmuladd.v2f64(<2 x double>, <2 x double>, <2 x double>) #12

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #13

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64) #12

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #12

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #12

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64) #12

; Function Attrs: mustprogress noinline nounwind uwtable
define internal i1 @_Z12gemm_adjointISt7complexIfEEviiiT_PKS2_iS4_iS2_PS2_i.lory(ptr %0) #14 {
entry:
  %1 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %m.fr = load i32, ptr %1, align 4
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %n.fr = load i32, ptr %2, align 4
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %ldc.fr = load i32, ptr %3, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %c.fr = load ptr, ptr %4, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %6 = load i64, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %k.fr = load i32, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 76
  %ldb.fr = load i32, ptr %12, align 4
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %b.fr = load ptr, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %lda.fr = load i32, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %a.fr = load ptr, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %retval.sroa.0.0.vec.extract.i = load float, ptr %16, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 108
  %retval.sroa.0.4.vec.extract.i = load float, ptr %17, align 4
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %retval.sroa.0.0.vec.extract.i58 = load float, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 116
  %retval.sroa.0.4.vec.extract.i59 = load float, ptr %19, align 4
  %tile.staging439 = alloca [8 x <8 x float>], align 32
  %tile.staging = alloca [6 x <8 x float>], align 32
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %21 = load i64, ptr %20, align 8
  %22 = load <2 x i64>, ptr %0, align 8
  %23 = add nsw <2 x i64> %22, splat (i64 63)
  %24 = and <2 x i64> %23, splat (i64 -64)
  %25 = extractelement <2 x i64> %24, i64 0
  %26 = extractelement <2 x i64> %24, i64 1
  %27 = add i64 %25, %26
  %28 = add nsw i64 %21, 63
  %29 = and i64 %28, -64
  %30 = add i64 %27, %29
  %31 = add i64 %30, 4395968
  %32 = tail call ptr @__errno_location() #21
  %33 = load i32, ptr %32, align 4
  %34 = tail call ptr @malloc(i64 %31) #21
  store volatile i32 %33, ptr %32, align 4
  %35 = ptrtoint ptr %34 to i64
  %36 = sub i64 0, %35
  %37 = and i64 %36, 63
  %38 = getelementptr i8, ptr %34, i64 %37
  %39 = getelementptr i8, ptr %38, i64 %25
  %40 = getelementptr i8, ptr %38, i64 %27
  %41 = getelementptr i8, ptr %38, i64 %30
  %42 = getelementptr i8, ptr %41, i64 49152
  %43 = getelementptr i8, ptr %41, i64 98304
  %44 = getelementptr i8, ptr %41, i64 1146880
  %45 = getelementptr i8, ptr %41, i64 2195456
  %46 = getelementptr i8, ptr %41, i64 2195968
  %47 = getelementptr i8, ptr %41, i64 2198016
  %48 = getelementptr i8, ptr %41, i64 2247168
  %49 = getelementptr i8, ptr %41, i64 2296320
  %50 = getelementptr i8, ptr %41, i64 3344896
  %51 = getelementptr i8, ptr %41, i64 4393472
  %52 = getelementptr i8, ptr %41, i64 4393856
  %.not = icmp eq ptr %34, null
  br i1 %.not, label %polly.end, label %polly.allocated

polly.allocated:                                  ; preds = %entry
  %53 = tail call ptr @__errno_location() #21
  %54 = load i32, ptr %53, align 4
  %55 = sext i32 %m.fr to i64
  %56 = add nsw i64 %55, -1
  %57 = icmp sgt i32 %m.fr, 0
  br i1 %57, label %polly.loop_header.preheader, label %polly.loop_exit20

polly.loop_header.preheader:                      ; preds = %polly.allocated
  %58 = sext i32 %n.fr to i64
  %59 = shl nsw i64 %58, 1
  %60 = add nsw i64 %59, -1
  %61 = icmp sgt i32 %n.fr, 0
  %62 = sext i32 %ldc.fr to i64
  %63 = shl nsw i64 %62, 3
  %min.iters.check = icmp ult i64 %59, 4
  %min.iters.check2612 = icmp ult i64 %59, 32
  %n.vec = and i64 %59, 4294967264
  %cmp.n = icmp eq i64 %59, %n.vec
  %64 = and i32 %n.fr, 14
  %min.epilog.iters.check = icmp eq i32 %64, 0
  %n.vec2617 = and i64 %59, 4294967292
  %cmp.n2621 = icmp eq i64 %59, %n.vec2617
  br label %polly.loop_header

polly.loop_header:                                ; preds = %polly.loop_header.preheader, %polly.loop_exit2
  %polly.indvar = phi i64 [ %polly.indvar_next5, %polly.loop_exit2 ], [ 0, %polly.loop_header.preheader ]
  br i1 %61, label %iter.check, label %polly.loop_exit2

iter.check:                                       ; preds = %polly.loop_header
  %65 = mul nsw i64 %polly.indvar, %63
  %66 = getelementptr i8, ptr %c.fr, i64 %65
  %67 = mul nsw i64 %polly.indvar, %6
  %68 = getelementptr i8, ptr %40, i64 %67
  br i1 %min.iters.check, label %polly.loop_header3.preheader, label %vector.main.loop.iter.check

vector.main.loop.iter.check:                      ; preds = %iter.check
  br i1 %min.iters.check2612, label %vec.epilog.ph, label %vector.body

vector.body:                                      ; preds = %vector.main.loop.iter.check, %vector.body
  %index = phi i64 [ %index.next, %vector.body ], [ 0, %vector.main.loop.iter.check ]
  %69 = shl nsw i64 %index, 2
  %70 = getelementptr i8, ptr %66, i64 %69
  %71 = getelementptr i8, ptr %70, i64 32
  %72 = getelementptr i8, ptr %70, i64 64
  %73 = getelementptr i8, ptr %70, i64 96
  %wide.load = load <8 x float>, ptr %70, align 1, !alias.scope !44, !noalias !47
  %wide.load2613 = load <8 x float>, ptr %71, align 1, !alias.scope !44, !noalias !47
  %wide.load2614 = load <8 x float>, ptr %72, align 1, !alias.scope !44, !noalias !47
  %wide.load2615 = load <8 x float>, ptr %73, align 1, !alias.scope !44, !noalias !47
  %74 = getelementptr i8, ptr %68, i64 %69
  %75 = getelementptr i8, ptr %74, i64 32
  %76 = getelementptr i8, ptr %74, i64 64
  %77 = getelementptr i8, ptr %74, i64 96
  store <8 x float> %wide.load, ptr %74, align 1, !alias.scope !69, !noalias !70
  store <8 x float> %wide.load2613, ptr %75, align 1, !alias.scope !69, !noalias !70
  store <8 x float> %wide.load2614, ptr %76, align 1, !alias.scope !69, !noalias !70
  store <8 x float> %wide.load2615, ptr %77, align 1, !alias.scope !69, !noalias !70
  %index.next = add nuw i64 %index, 32
  %78 = icmp eq i64 %index.next, %n.vec
  br i1 %78, label %middle.block, label %vector.body, !llvm.loop !71

middle.block:                                     ; preds = %vector.body
  br i1 %cmp.n, label %polly.loop_exit2, label %vec.epilog.iter.check

vec.epilog.iter.check:                            ; preds = %middle.block
  br i1 %min.epilog.iters.check, label %polly.loop_header3.preheader, label %vec.epilog.ph, !prof !74

vec.epilog.ph:                                    ; preds = %vector.main.loop.iter.check, %vec.epilog.iter.check
  %vec.epilog.resume.val = phi i64 [ %n.vec, %vec.epilog.iter.check ], [ 0, %vector.main.loop.iter.check ]
  br label %vec.epilog.vector.body

vec.epilog.vector.body:                           ; preds = %vec.epilog.vector.body, %vec.epilog.ph
  %index2618 = phi i64 [ %vec.epilog.resume.val, %vec.epilog.ph ], [ %index.next2620, %vec.epilog.vector.body ]
  %79 = shl nsw i64 %index2618, 2
  %80 = getelementptr i8, ptr %66, i64 %79
  %wide.load2619 = load <4 x float>, ptr %80, align 1, !alias.scope !44, !noalias !47
  %81 = getelementptr i8, ptr %68, i64 %79
  store <4 x float> %wide.load2619, ptr %81, align 1, !alias.scope !69, !noalias !70
  %index.next2620 = add nuw i64 %index2618, 4
  %82 = icmp eq i64 %index.next2620, %n.vec2617
  br i1 %82, label %vec.epilog.middle.block, label %vec.epilog.vector.body, !llvm.loop !75

vec.epilog.middle.block:                          ; preds = %vec.epilog.vector.body
  br i1 %cmp.n2621, label %polly.loop_exit2, label %polly.loop_header3.preheader

polly.loop_header3.preheader:                     ; preds = %iter.check, %vec.epilog.iter.check, %vec.epilog.middle.block
  %polly.indvar4.ph = phi i64 [ 0, %iter.check ], [ %n.vec, %vec.epilog.iter.check ], [ %n.vec2617, %vec.epilog.middle.block ]
  br label %polly.loop_header3

polly.loop_header3:                               ; preds = %polly.loop_header3.preheader, %polly.loop_header3
  %polly.indvar4 = phi i64 [ %polly.indvar_next, %polly.loop_header3 ], [ %polly.indvar4.ph, %polly.loop_header3.preheader ]
  %83 = shl nsw i64 %polly.indvar4, 2
  %84 = getelementptr i8, ptr %66, i64 %83
  %.reload = load float, ptr %84, align 1, !alias.scope !44, !noalias !47
  %85 = getelementptr i8, ptr %68, i64 %83
  store float %.reload, ptr %85, align 1, !alias.scope !69, !noalias !70
  %polly.indvar_next = add nuw nsw i64 %polly.indvar4, 1
  %polly.loop_cond.not.not = icmp slt i64 %polly.indvar4, %60
  br i1 %polly.loop_cond.not.not, label %polly.loop_header3, label %polly.loop_exit2, !llvm.loop !76

polly.loop_exit2:                                 ; preds = %polly.loop_header3, %middle.block, %vec.epilog.middle.block, %polly.loop_header
  %polly.indvar_next5 = add nuw nsw i64 %polly.indvar, 1
  %polly.loop_cond6.not.not = icmp slt i64 %polly.indvar, %56
  br i1 %polly.loop_cond6.not.not, label %polly.loop_header, label %polly.loop_header9.preheader, !llvm.loop !77

polly.loop_header9.preheader:                     ; preds = %polly.loop_exit2
  %86 = add nsw i64 %58, -1
  %87 = icmp eq i64 %56, 0
  br i1 %87, label %polly.loop_header9.epil.preheader, label %polly.loop_header9.preheader.new

polly.loop_header9.preheader.new:                 ; preds = %polly.loop_header9.preheader
  %unroll_iter = and i64 %55, 2147483646
  %min.iters.check2622 = icmp ult i32 %n.fr, 4
  %min.iters.check2625 = icmp ult i32 %n.fr, 32
  %n.vec2629 = and i64 %58, 2147483616
  %cmp.n2634 = icmp eq i64 %n.vec2629, %58
  %88 = and i32 %n.fr, 28
  %min.epilog.iters.check2638 = icmp eq i32 %88, 0
  %n.vec2641 = and i64 %58, 2147483644
  %cmp.n2646 = icmp eq i64 %n.vec2641, %58
  %min.iters.check2622.1 = icmp ult i32 %n.fr, 4
  %min.iters.check2625.1 = icmp ult i32 %n.fr, 32
  %n.vec2629.1 = and i64 %58, 2147483616
  %cmp.n2634.1 = icmp eq i64 %n.vec2629.1, %58
  %89 = and i32 %n.fr, 28
  %min.epilog.iters.check2638.1 = icmp eq i32 %89, 0
  %n.vec2641.1 = and i64 %58, 2147483644
  %cmp.n2646.1 = icmp eq i64 %n.vec2641.1, %58
  br label %polly.loop_header9

polly.loop_header9:                               ; preds = %polly.loop_exit12.1, %polly.loop_header9.preheader.new
  %polly.indvar10 = phi i64 [ 0, %polly.loop_header9.preheader.new ], [ %polly.indvar_next17.1, %polly.loop_exit12.1 ]
  %niter = phi i64 [ 0, %polly.loop_header9.preheader.new ], [ %niter.next.1, %polly.loop_exit12.1 ]
  br i1 %61, label %iter.check2624, label %polly.loop_exit12.1

iter.check2624:                                   ; preds = %polly.loop_header9
  %90 = mul nsw i64 %polly.indvar10, %8
  %91 = getelementptr i8, ptr %38, i64 %90
  br i1 %min.iters.check2622, label %polly.loop_header13.preheader, label %vector.main.loop.iter.check2626

vector.main.loop.iter.check2626:                  ; preds = %iter.check2624
  br i1 %min.iters.check2625, label %vec.epilog.ph2639, label %vector.body2630

vector.body2630:                                  ; preds = %vector.main.loop.iter.check2626, %vector.body2630
  %index2631 = phi i64 [ %index.next2632, %vector.body2630 ], [ 0, %vector.main.loop.iter.check2626 ]
  %92 = shl nsw i64 %index2631, 2
  %93 = getelementptr i8, ptr %91, i64 %92
  %94 = getelementptr i8, ptr %93, i64 32
  %95 = getelementptr i8, ptr %93, i64 64
  %96 = getelementptr i8, ptr %93, i64 96
  store <8 x float> zeroinitializer, ptr %93, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  store <8 x float> zeroinitializer, ptr %94, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  store <8 x float> zeroinitializer, ptr %95, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  store <8 x float> zeroinitializer, ptr %96, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  %index.next2632 = add nuw i64 %index2631, 32
  %97 = icmp eq i64 %index.next2632, %n.vec2629
  br i1 %97, label %middle.block2633, label %vector.body2630, !llvm.loop !81

middle.block2633:                                 ; preds = %vector.body2630
  br i1 %cmp.n2634, label %polly.loop_exit12, label %vec.epilog.iter.check2637

vec.epilog.iter.check2637:                        ; preds = %middle.block2633
  br i1 %min.epilog.iters.check2638, label %polly.loop_header13.preheader, label %vec.epilog.ph2639, !prof !74

vec.epilog.ph2639:                                ; preds = %vector.main.loop.iter.check2626, %vec.epilog.iter.check2637
  %vec.epilog.resume.val2635 = phi i64 [ %n.vec2629, %vec.epilog.iter.check2637 ], [ 0, %vector.main.loop.iter.check2626 ]
  br label %vec.epilog.vector.body2642

vec.epilog.vector.body2642:                       ; preds = %vec.epilog.vector.body2642, %vec.epilog.ph2639
  %index2643 = phi i64 [ %vec.epilog.resume.val2635, %vec.epilog.ph2639 ], [ %index.next2644, %vec.epilog.vector.body2642 ]
  %98 = shl nsw i64 %index2643, 2
  %99 = getelementptr i8, ptr %91, i64 %98
  store <4 x float> zeroinitializer, ptr %99, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  %index.next2644 = add nuw i64 %index2643, 4
  %100 = icmp eq i64 %index.next2644, %n.vec2641
  br i1 %100, label %vec.epilog.middle.block2645, label %vec.epilog.vector.body2642, !llvm.loop !83

vec.epilog.middle.block2645:                      ; preds = %vec.epilog.vector.body2642
  br i1 %cmp.n2646, label %polly.loop_exit12, label %polly.loop_header13.preheader

polly.loop_header13.preheader:                    ; preds = %iter.check2624, %vec.epilog.iter.check2637, %vec.epilog.middle.block2645
  %polly.indvar14.ph = phi i64 [ 0, %iter.check2624 ], [ %n.vec2629, %vec.epilog.iter.check2637 ], [ %n.vec2641, %vec.epilog.middle.block2645 ]
  br label %polly.loop_header13

polly.loop_header13:                              ; preds = %polly.loop_header13.preheader, %polly.loop_header13
  %polly.indvar14 = phi i64 [ %polly.indvar_next15, %polly.loop_header13 ], [ %polly.indvar14.ph, %polly.loop_header13.preheader ]
  %101 = shl nsw i64 %polly.indvar14, 2
  %102 = getelementptr i8, ptr %91, i64 %101
  store float 0.000000e+00, ptr %102, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  %polly.indvar_next15 = add nuw nsw i64 %polly.indvar14, 1
  %polly.loop_cond16.not.not = icmp slt i64 %polly.indvar14, %86
  br i1 %polly.loop_cond16.not.not, label %polly.loop_header13, label %polly.loop_exit12, !llvm.loop !84

polly.loop_exit12:                                ; preds = %polly.loop_header13, %middle.block2633, %vec.epilog.middle.block2645
  br i1 %61, label %iter.check2624.1, label %polly.loop_exit12.1

iter.check2624.1:                                 ; preds = %polly.loop_exit12
  %polly.indvar_next17 = or disjoint i64 %polly.indvar10, 1
  %103 = mul nsw i64 %polly.indvar_next17, %8
  %104 = getelementptr i8, ptr %38, i64 %103
  br i1 %min.iters.check2622.1, label %polly.loop_header13.preheader.1, label %vector.main.loop.iter.check2626.1

vector.main.loop.iter.check2626.1:                ; preds = %iter.check2624.1
  br i1 %min.iters.check2625.1, label %vec.epilog.ph2639.1, label %vector.body2630.1

vector.body2630.1:                                ; preds = %vector.main.loop.iter.check2626.1, %vector.body2630.1
  %index2631.1 = phi i64 [ %index.next2632.1, %vector.body2630.1 ], [ 0, %vector.main.loop.iter.check2626.1 ]
  %105 = shl nsw i64 %index2631.1, 2
  %106 = getelementptr i8, ptr %104, i64 %105
  %107 = getelementptr i8, ptr %106, i64 32
  %108 = getelementptr i8, ptr %106, i64 64
  %109 = getelementptr i8, ptr %106, i64 96
  store <8 x float> zeroinitializer, ptr %106, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  store <8 x float> zeroinitializer, ptr %107, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  store <8 x float> zeroinitializer, ptr %108, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  store <8 x float> zeroinitializer, ptr %109, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  %index.next2632.1 = add nuw i64 %index2631.1, 32
  %110 = icmp eq i64 %index.next2632.1, %n.vec2629.1
  br i1 %110, label %middle.block2633.1, label %vector.body2630.1, !llvm.loop !81

middle.block2633.1:                               ; preds = %vector.body2630.1
  br i1 %cmp.n2634.1, label %polly.loop_exit12.1, label %vec.epilog.iter.check2637.1

vec.epilog.iter.check2637.1:                      ; preds = %middle.block2633.1
  br i1 %min.epilog.iters.check2638.1, label %polly.loop_header13.preheader.1, label %vec.epilog.ph2639.1, !prof !74

vec.epilog.ph2639.1:                              ; preds = %vec.epilog.iter.check2637.1, %vector.main.loop.iter.check2626.1
  %vec.epilog.resume.val2635.1 = phi i64 [ %n.vec2629.1, %vec.epilog.iter.check2637.1 ], [ 0, %vector.main.loop.iter.check2626.1 ]
  br label %vec.epilog.vector.body2642.1

vec.epilog.vector.body2642.1:                     ; preds = %vec.epilog.vector.body2642.1, %vec.epilog.ph2639.1
  %index2643.1 = phi i64 [ %vec.epilog.resume.val2635.1, %vec.epilog.ph2639.1 ], [ %index.next2644.1, %vec.epilog.vector.body2642.1 ]
  %111 = shl nsw i64 %index2643.1, 2
  %112 = getelementptr i8, ptr %104, i64 %111
  store <4 x float> zeroinitializer, ptr %112, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  %index.next2644.1 = add nuw i64 %index2643.1, 4
  %113 = icmp eq i64 %index.next2644.1, %n.vec2641.1
  br i1 %113, label %vec.epilog.middle.block2645.1, label %vec.epilog.vector.body2642.1, !llvm.loop !83

vec.epilog.middle.block2645.1:                    ; preds = %vec.epilog.vector.body2642.1
  br i1 %cmp.n2646.1, label %polly.loop_exit12.1, label %polly.loop_header13.preheader.1

polly.loop_header13.preheader.1:                  ; preds = %vec.epilog.middle.block2645.1, %vec.epilog.iter.check2637.1, %iter.check2624.1
  %polly.indvar14.ph.1 = phi i64 [ 0, %iter.check2624.1 ], [ %n.vec2629.1, %vec.epilog.iter.check2637.1 ], [ %n.vec2641.1, %vec.epilog.middle.block2645.1 ]
  br label %polly.loop_header13.1

polly.loop_header13.1:                            ; preds = %polly.loop_header13.1, %polly.loop_header13.preheader.1
  %polly.indvar14.1 = phi i64 [ %polly.indvar_next15.1, %polly.loop_header13.1 ], [ %polly.indvar14.ph.1, %polly.loop_header13.preheader.1 ]
  %114 = shl nsw i64 %polly.indvar14.1, 2
  %115 = getelementptr i8, ptr %104, i64 %114
  store float 0.000000e+00, ptr %115, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  %polly.indvar_next15.1 = add nuw nsw i64 %polly.indvar14.1, 1
  %polly.loop_cond16.not.not.1 = icmp slt i64 %polly.indvar14.1, %86
  br i1 %polly.loop_cond16.not.not.1, label %polly.loop_header13.1, label %polly.loop_exit12.1, !llvm.loop !84

polly.loop_exit12.1:                              ; preds = %polly.loop_header9, %polly.loop_header13.1, %vec.epilog.middle.block2645.1, %middle.block2633.1, %polly.loop_exit12
  %polly.indvar_next17.1 = add nuw nsw i64 %polly.indvar10, 2
  %niter.next.1 = add i64 %niter, 2
  %niter.ncmp.1.not = icmp eq i64 %niter.next.1, %unroll_iter
  br i1 %niter.ncmp.1.not, label %polly.loop_header21.preheader.unr-lcssa, label %polly.loop_header9, !llvm.loop !85

polly.loop_header21.preheader.unr-lcssa:          ; preds = %polly.loop_exit12.1
  %116 = and i32 %m.fr, 1
  %lcmp.mod.not = icmp eq i32 %116, 0
  br i1 %lcmp.mod.not, label %polly.loop_header21.preheader, label %polly.loop_header9.epil.preheader

polly.loop_header9.epil.preheader:                ; preds = %polly.loop_header21.preheader.unr-lcssa, %polly.loop_header9.preheader
  %polly.indvar10.epil.init = phi i64 [ 0, %polly.loop_header9.preheader ], [ %polly.indvar_next17.1, %polly.loop_header21.preheader.unr-lcssa ]
  %117 = and i32 %m.fr, 1
  %lcmp.mod2743 = icmp ne i32 %117, 0
  tail call void @llvm.assume(i1 %lcmp.mod2743)
  br i1 %61, label %iter.check2624.epil, label %polly.loop_header21.preheader

iter.check2624.epil:                              ; preds = %polly.loop_header9.epil.preheader
  %118 = mul nsw i64 %polly.indvar10.epil.init, %8
  %119 = getelementptr i8, ptr %38, i64 %118
  %min.iters.check2622.epil = icmp ult i32 %n.fr, 4
  br i1 %min.iters.check2622.epil, label %polly.loop_header13.preheader.epil, label %vector.main.loop.iter.check2626.epil

vector.main.loop.iter.check2626.epil:             ; preds = %iter.check2624.epil
  %min.iters.check2625.epil = icmp ult i32 %n.fr, 32
  br i1 %min.iters.check2625.epil, label %vec.epilog.ph2639.epil, label %vector.ph2627.epil

vector.ph2627.epil:                               ; preds = %vector.main.loop.iter.check2626.epil
  %n.vec2629.epil = and i64 %58, 2147483616
  br label %vector.body2630.epil

vector.body2630.epil:                             ; preds = %vector.body2630.epil, %vector.ph2627.epil
  %index2631.epil = phi i64 [ 0, %vector.ph2627.epil ], [ %index.next2632.epil, %vector.body2630.epil ]
  %120 = shl nsw i64 %index2631.epil, 2
  %121 = getelementptr i8, ptr %119, i64 %120
  %122 = getelementptr i8, ptr %121, i64 32
  %123 = getelementptr i8, ptr %121, i64 64
  %124 = getelementptr i8, ptr %121, i64 96
  store <8 x float> zeroinitializer, ptr %121, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  store <8 x float> zeroinitializer, ptr %122, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  store <8 x float> zeroinitializer, ptr %123, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  store <8 x float> zeroinitializer, ptr %124, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  %index.next2632.epil = add nuw i64 %index2631.epil, 32
  %125 = icmp eq i64 %index.next2632.epil, %n.vec2629.epil
  br i1 %125, label %middle.block2633.epil, label %vector.body2630.epil, !llvm.loop !81

middle.block2633.epil:                            ; preds = %vector.body2630.epil
  %cmp.n2634.epil = icmp eq i64 %n.vec2629.epil, %58
  br i1 %cmp.n2634.epil, label %polly.loop_header21.preheader, label %vec.epilog.iter.check2637.epil

vec.epilog.iter.check2637.epil:                   ; preds = %middle.block2633.epil
  %126 = and i32 %n.fr, 28
  %min.epilog.iters.check2638.epil = icmp eq i32 %126, 0
  br i1 %min.epilog.iters.check2638.epil, label %polly.loop_header13.preheader.epil, label %vec.epilog.ph2639.epil, !prof !74

vec.epilog.ph2639.epil:                           ; preds = %vec.epilog.iter.check2637.epil, %vector.main.loop.iter.check2626.epil
  %vec.epilog.resume.val2635.epil = phi i64 [ %n.vec2629.epil, %vec.epilog.iter.check2637.epil ], [ 0, %vector.main.loop.iter.check2626.epil ]
  %n.vec2641.epil = and i64 %58, 2147483644
  br label %vec.epilog.vector.body2642.epil

vec.epilog.vector.body2642.epil:                  ; preds = %vec.epilog.vector.body2642.epil, %vec.epilog.ph2639.epil
  %index2643.epil = phi i64 [ %vec.epilog.resume.val2635.epil, %vec.epilog.ph2639.epil ], [ %index.next2644.epil, %vec.epilog.vector.body2642.epil ]
  %127 = shl nsw i64 %index2643.epil, 2
  %128 = getelementptr i8, ptr %119, i64 %127
  store <4 x float> zeroinitializer, ptr %128, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  %index.next2644.epil = add nuw i64 %index2643.epil, 4
  %129 = icmp eq i64 %index.next2644.epil, %n.vec2641.epil
  br i1 %129, label %vec.epilog.middle.block2645.epil, label %vec.epilog.vector.body2642.epil, !llvm.loop !83

vec.epilog.middle.block2645.epil:                 ; preds = %vec.epilog.vector.body2642.epil
  %cmp.n2646.epil = icmp eq i64 %n.vec2641.epil, %58
  br i1 %cmp.n2646.epil, label %polly.loop_header21.preheader, label %polly.loop_header13.preheader.epil

polly.loop_header13.preheader.epil:               ; preds = %vec.epilog.middle.block2645.epil, %vec.epilog.iter.check2637.epil, %iter.check2624.epil
  %polly.indvar14.ph.epil = phi i64 [ 0, %iter.check2624.epil ], [ %n.vec2629.epil, %vec.epilog.iter.check2637.epil ], [ %n.vec2641.epil, %vec.epilog.middle.block2645.epil ]
  br label %polly.loop_header13.epil

polly.loop_header13.epil:                         ; preds = %polly.loop_header13.epil, %polly.loop_header13.preheader.epil
  %polly.indvar14.epil = phi i64 [ %polly.indvar_next15.epil, %polly.loop_header13.epil ], [ %polly.indvar14.ph.epil, %polly.loop_header13.preheader.epil ]
  %130 = shl nsw i64 %polly.indvar14.epil, 2
  %131 = getelementptr i8, ptr %119, i64 %130
  store float 0.000000e+00, ptr %131, align 4, !alias.scope !78, !noalias !79, !llvm.access.group !80
  %polly.indvar_next15.epil = add nuw nsw i64 %polly.indvar14.epil, 1
  %polly.loop_cond16.not.not.epil = icmp slt i64 %polly.indvar14.epil, %86
  br i1 %polly.loop_cond16.not.not.epil, label %polly.loop_header13.epil, label %polly.loop_header21.preheader, !llvm.loop !84

polly.loop_header21.preheader:                    ; preds = %polly.loop_header9.epil.preheader, %middle.block2633.epil, %vec.epilog.middle.block2645.epil, %polly.loop_header13.epil, %polly.loop_header21.preheader.unr-lcssa
  %smax = tail call i64 @llvm.smax.i64(i64 %56, i64 0)
  %132 = add nuw nsw i64 %smax, 1
  %xtraiter2744 = and i64 %132, 1
  %133 = icmp eq i32 %m.fr, 1
  br i1 %133, label %polly.loop_header21.epil.preheader, label %polly.loop_header21.preheader.new

polly.loop_header21.preheader.new:                ; preds = %polly.loop_header21.preheader
  %unroll_iter2747 = and i64 %132, 9223372036854775806
  %min.iters.check2648 = icmp ult i32 %n.fr, 4
  %min.iters.check2651 = icmp ult i32 %n.fr, 32
  %n.vec2655 = and i64 %58, 2147483616
  %cmp.n2660 = icmp eq i64 %n.vec2655, %58
  %134 = and i32 %n.fr, 28
  %min.epilog.iters.check2664 = icmp eq i32 %134, 0
  %n.vec2667 = and i64 %58, 2147483644
  %cmp.n2672 = icmp eq i64 %n.vec2667, %58
  %min.iters.check2648.1 = icmp ult i32 %n.fr, 4
  %min.iters.check2651.1 = icmp ult i32 %n.fr, 32
  %n.vec2655.1 = and i64 %58, 2147483616
  %cmp.n2660.1 = icmp eq i64 %n.vec2655.1, %58
  %135 = and i32 %n.fr, 28
  %min.epilog.iters.check2664.1 = icmp eq i32 %135, 0
  %n.vec2667.1 = and i64 %58, 2147483644
  %cmp.n2672.1 = icmp eq i64 %n.vec2667.1, %58
  br label %polly.loop_header21

polly.loop_header21:                              ; preds = %polly.loop_exit24.1, %polly.loop_header21.preheader.new
  %polly.indvar22 = phi i64 [ 0, %polly.loop_header21.preheader.new ], [ %polly.indvar_next30.1, %polly.loop_exit24.1 ]
  %niter2748 = phi i64 [ 0, %polly.loop_header21.preheader.new ], [ %niter2748.next.1, %polly.loop_exit24.1 ]
  br i1 %61, label %iter.check2650, label %polly.loop_exit24.1

iter.check2650:                                   ; preds = %polly.loop_header21
  %136 = mul nsw i64 %polly.indvar22, %10
  %137 = getelementptr i8, ptr %39, i64 %136
  br i1 %min.iters.check2648, label %polly.loop_header25.preheader, label %vector.main.loop.iter.check2652

vector.main.loop.iter.check2652:                  ; preds = %iter.check2650
  br i1 %min.iters.check2651, label %vec.epilog.ph2665, label %vector.body2656

vector.body2656:                                  ; preds = %vector.main.loop.iter.check2652, %vector.body2656
  %index2657 = phi i64 [ %index.next2658, %vector.body2656 ], [ 0, %vector.main.loop.iter.check2652 ]
  %138 = shl nsw i64 %index2657, 2
  %139 = getelementptr i8, ptr %137, i64 %138
  %140 = getelementptr i8, ptr %139, i64 32
  %141 = getelementptr i8, ptr %139, i64 64
  %142 = getelementptr i8, ptr %139, i64 96
  store <8 x float> zeroinitializer, ptr %139, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  store <8 x float> zeroinitializer, ptr %140, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  store <8 x float> zeroinitializer, ptr %141, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  store <8 x float> zeroinitializer, ptr %142, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  %index.next2658 = add nuw i64 %index2657, 32
  %143 = icmp eq i64 %index.next2658, %n.vec2655
  br i1 %143, label %middle.block2659, label %vector.body2656, !llvm.loop !89

middle.block2659:                                 ; preds = %vector.body2656
  br i1 %cmp.n2660, label %polly.loop_exit24, label %vec.epilog.iter.check2663

vec.epilog.iter.check2663:                        ; preds = %middle.block2659
  br i1 %min.epilog.iters.check2664, label %polly.loop_header25.preheader, label %vec.epilog.ph2665, !prof !74

vec.epilog.ph2665:                                ; preds = %vector.main.loop.iter.check2652, %vec.epilog.iter.check2663
  %vec.epilog.resume.val2661 = phi i64 [ %n.vec2655, %vec.epilog.iter.check2663 ], [ 0, %vector.main.loop.iter.check2652 ]
  br label %vec.epilog.vector.body2668

vec.epilog.vector.body2668:                       ; preds = %vec.epilog.vector.body2668, %vec.epilog.ph2665
  %index2669 = phi i64 [ %vec.epilog.resume.val2661, %vec.epilog.ph2665 ], [ %index.next2670, %vec.epilog.vector.body2668 ]
  %144 = shl nsw i64 %index2669, 2
  %145 = getelementptr i8, ptr %137, i64 %144
  store <4 x float> zeroinitializer, ptr %145, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  %index.next2670 = add nuw i64 %index2669, 4
  %146 = icmp eq i64 %index.next2670, %n.vec2667
  br i1 %146, label %vec.epilog.middle.block2671, label %vec.epilog.vector.body2668, !llvm.loop !91

vec.epilog.middle.block2671:                      ; preds = %vec.epilog.vector.body2668
  br i1 %cmp.n2672, label %polly.loop_exit24, label %polly.loop_header25.preheader

polly.loop_header25.preheader:                    ; preds = %iter.check2650, %vec.epilog.iter.check2663, %vec.epilog.middle.block2671
  %polly.indvar26.ph = phi i64 [ 0, %iter.check2650 ], [ %n.vec2655, %vec.epilog.iter.check2663 ], [ %n.vec2667, %vec.epilog.middle.block2671 ]
  br label %polly.loop_header25

polly.loop_header25:                              ; preds = %polly.loop_header25.preheader, %polly.loop_header25
  %polly.indvar26 = phi i64 [ %polly.indvar_next28, %polly.loop_header25 ], [ %polly.indvar26.ph, %polly.loop_header25.preheader ]
  %147 = shl nsw i64 %polly.indvar26, 2
  %148 = getelementptr i8, ptr %137, i64 %147
  store float 0.000000e+00, ptr %148, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  %polly.indvar_next28 = add nuw nsw i64 %polly.indvar26, 1
  %polly.loop_cond29.not.not = icmp slt i64 %polly.indvar26, %86
  br i1 %polly.loop_cond29.not.not, label %polly.loop_header25, label %polly.loop_exit24, !llvm.loop !92

polly.loop_exit24:                                ; preds = %polly.loop_header25, %middle.block2659, %vec.epilog.middle.block2671
  br i1 %61, label %iter.check2650.1, label %polly.loop_exit24.1

iter.check2650.1:                                 ; preds = %polly.loop_exit24
  %polly.indvar_next30 = or disjoint i64 %polly.indvar22, 1
  %149 = mul nsw i64 %polly.indvar_next30, %10
  %150 = getelementptr i8, ptr %39, i64 %149
  br i1 %min.iters.check2648.1, label %polly.loop_header25.preheader.1, label %vector.main.loop.iter.check2652.1

vector.main.loop.iter.check2652.1:                ; preds = %iter.check2650.1
  br i1 %min.iters.check2651.1, label %vec.epilog.ph2665.1, label %vector.body2656.1

vector.body2656.1:                                ; preds = %vector.main.loop.iter.check2652.1, %vector.body2656.1
  %index2657.1 = phi i64 [ %index.next2658.1, %vector.body2656.1 ], [ 0, %vector.main.loop.iter.check2652.1 ]
  %151 = shl nsw i64 %index2657.1, 2
  %152 = getelementptr i8, ptr %150, i64 %151
  %153 = getelementptr i8, ptr %152, i64 32
  %154 = getelementptr i8, ptr %152, i64 64
  %155 = getelementptr i8, ptr %152, i64 96
  store <8 x float> zeroinitializer, ptr %152, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  store <8 x float> zeroinitializer, ptr %153, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  store <8 x float> zeroinitializer, ptr %154, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  store <8 x float> zeroinitializer, ptr %155, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  %index.next2658.1 = add nuw i64 %index2657.1, 32
  %156 = icmp eq i64 %index.next2658.1, %n.vec2655.1
  br i1 %156, label %middle.block2659.1, label %vector.body2656.1, !llvm.loop !89

middle.block2659.1:                               ; preds = %vector.body2656.1
  br i1 %cmp.n2660.1, label %polly.loop_exit24.1, label %vec.epilog.iter.check2663.1

vec.epilog.iter.check2663.1:                      ; preds = %middle.block2659.1
  br i1 %min.epilog.iters.check2664.1, label %polly.loop_header25.preheader.1, label %vec.epilog.ph2665.1, !prof !74

vec.epilog.ph2665.1:                              ; preds = %vec.epilog.iter.check2663.1, %vector.main.loop.iter.check2652.1
  %vec.epilog.resume.val2661.1 = phi i64 [ %n.vec2655.1, %vec.epilog.iter.check2663.1 ], [ 0, %vector.main.loop.iter.check2652.1 ]
  br label %vec.epilog.vector.body2668.1

vec.epilog.vector.body2668.1:                     ; preds = %vec.epilog.vector.body2668.1, %vec.epilog.ph2665.1
  %index2669.1 = phi i64 [ %vec.epilog.resume.val2661.1, %vec.epilog.ph2665.1 ], [ %index.next2670.1, %vec.epilog.vector.body2668.1 ]
  %157 = shl nsw i64 %index2669.1, 2
  %158 = getelementptr i8, ptr %150, i64 %157
  store <4 x float> zeroinitializer, ptr %158, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  %index.next2670.1 = add nuw i64 %index2669.1, 4
  %159 = icmp eq i64 %index.next2670.1, %n.vec2667.1
  br i1 %159, label %vec.epilog.middle.block2671.1, label %vec.epilog.vector.body2668.1, !llvm.loop !91

vec.epilog.middle.block2671.1:                    ; preds = %vec.epilog.vector.body2668.1
  br i1 %cmp.n2672.1, label %polly.loop_exit24.1, label %polly.loop_header25.preheader.1

polly.loop_header25.preheader.1:                  ; preds = %vec.epilog.middle.block2671.1, %vec.epilog.iter.check2663.1, %iter.check2650.1
  %polly.indvar26.ph.1 = phi i64 [ 0, %iter.check2650.1 ], [ %n.vec2655.1, %vec.epilog.iter.check2663.1 ], [ %n.vec2667.1, %vec.epilog.middle.block2671.1 ]
  br label %polly.loop_header25.1

polly.loop_header25.1:                            ; preds = %polly.loop_header25.1, %polly.loop_header25.preheader.1
  %polly.indvar26.1 = phi i64 [ %polly.indvar_next28.1, %polly.loop_header25.1 ], [ %polly.indvar26.ph.1, %polly.loop_header25.preheader.1 ]
  %160 = shl nsw i64 %polly.indvar26.1, 2
  %161 = getelementptr i8, ptr %150, i64 %160
  store float 0.000000e+00, ptr %161, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  %polly.indvar_next28.1 = add nuw nsw i64 %polly.indvar26.1, 1
  %polly.loop_cond29.not.not.1 = icmp slt i64 %polly.indvar26.1, %86
  br i1 %polly.loop_cond29.not.not.1, label %polly.loop_header25.1, label %polly.loop_exit24.1, !llvm.loop !92

polly.loop_exit24.1:                              ; preds = %polly.loop_header21, %polly.loop_header25.1, %vec.epilog.middle.block2671.1, %middle.block2659.1, %polly.loop_exit24
  %polly.indvar_next30.1 = add nuw nsw i64 %polly.indvar22, 2
  %niter2748.next.1 = add i64 %niter2748, 2
  %niter2748.ncmp.1.not = icmp eq i64 %niter2748.next.1, %unroll_iter2747
  br i1 %niter2748.ncmp.1.not, label %polly.loop_exit20.loopexit.unr-lcssa, label %polly.loop_header21, !llvm.loop !93

polly.loop_exit20.loopexit.unr-lcssa:             ; preds = %polly.loop_exit24.1
  %lcmp.mod2745.not = icmp eq i64 %xtraiter2744, 0
  br i1 %lcmp.mod2745.not, label %polly.loop_exit20, label %polly.loop_header21.epil.preheader

polly.loop_header21.epil.preheader:               ; preds = %polly.loop_exit20.loopexit.unr-lcssa, %polly.loop_header21.preheader
  %polly.indvar22.epil.init = phi i64 [ 0, %polly.loop_header21.preheader ], [ %polly.indvar_next30.1, %polly.loop_exit20.loopexit.unr-lcssa ]
  %lcmp.mod2746 = icmp ne i64 %xtraiter2744, 0
  tail call void @llvm.assume(i1 %lcmp.mod2746)
  br i1 %61, label %iter.check2650.epil, label %polly.loop_exit20

iter.check2650.epil:                              ; preds = %polly.loop_header21.epil.preheader
  %162 = mul nsw i64 %polly.indvar22.epil.init, %10
  %163 = getelementptr i8, ptr %39, i64 %162
  %min.iters.check2648.epil = icmp ult i32 %n.fr, 4
  br i1 %min.iters.check2648.epil, label %polly.loop_header25.preheader.epil, label %vector.main.loop.iter.check2652.epil

vector.main.loop.iter.check2652.epil:             ; preds = %iter.check2650.epil
  %min.iters.check2651.epil = icmp ult i32 %n.fr, 32
  br i1 %min.iters.check2651.epil, label %vec.epilog.ph2665.epil, label %vector.ph2653.epil

vector.ph2653.epil:                               ; preds = %vector.main.loop.iter.check2652.epil
  %n.vec2655.epil = and i64 %58, 2147483616
  br label %vector.body2656.epil

vector.body2656.epil:                             ; preds = %vector.body2656.epil, %vector.ph2653.epil
  %index2657.epil = phi i64 [ 0, %vector.ph2653.epil ], [ %index.next2658.epil, %vector.body2656.epil ]
  %164 = shl nsw i64 %index2657.epil, 2
  %165 = getelementptr i8, ptr %163, i64 %164
  %166 = getelementptr i8, ptr %165, i64 32
  %167 = getelementptr i8, ptr %165, i64 64
  %168 = getelementptr i8, ptr %165, i64 96
  store <8 x float> zeroinitializer, ptr %165, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  store <8 x float> zeroinitializer, ptr %166, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  store <8 x float> zeroinitializer, ptr %167, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  store <8 x float> zeroinitializer, ptr %168, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  %index.next2658.epil = add nuw i64 %index2657.epil, 32
  %169 = icmp eq i64 %index.next2658.epil, %n.vec2655.epil
  br i1 %169, label %middle.block2659.epil, label %vector.body2656.epil, !llvm.loop !89

middle.block2659.epil:                            ; preds = %vector.body2656.epil
  %cmp.n2660.epil = icmp eq i64 %n.vec2655.epil, %58
  br i1 %cmp.n2660.epil, label %polly.loop_exit20, label %vec.epilog.iter.check2663.epil

vec.epilog.iter.check2663.epil:                   ; preds = %middle.block2659.epil
  %170 = and i32 %n.fr, 28
  %min.epilog.iters.check2664.epil = icmp eq i32 %170, 0
  br i1 %min.epilog.iters.check2664.epil, label %polly.loop_header25.preheader.epil, label %vec.epilog.ph2665.epil, !prof !74

vec.epilog.ph2665.epil:                           ; preds = %vec.epilog.iter.check2663.epil, %vector.main.loop.iter.check2652.epil
  %vec.epilog.resume.val2661.epil = phi i64 [ %n.vec2655.epil, %vec.epilog.iter.check2663.epil ], [ 0, %vector.main.loop.iter.check2652.epil ]
  %n.vec2667.epil = and i64 %58, 2147483644
  br label %vec.epilog.vector.body2668.epil

vec.epilog.vector.body2668.epil:                  ; preds = %vec.epilog.vector.body2668.epil, %vec.epilog.ph2665.epil
  %index2669.epil = phi i64 [ %vec.epilog.resume.val2661.epil, %vec.epilog.ph2665.epil ], [ %index.next2670.epil, %vec.epilog.vector.body2668.epil ]
  %171 = shl nsw i64 %index2669.epil, 2
  %172 = getelementptr i8, ptr %163, i64 %171
  store <4 x float> zeroinitializer, ptr %172, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  %index.next2670.epil = add nuw i64 %index2669.epil, 4
  %173 = icmp eq i64 %index.next2670.epil, %n.vec2667.epil
  br i1 %173, label %vec.epilog.middle.block2671.epil, label %vec.epilog.vector.body2668.epil, !llvm.loop !91

vec.epilog.middle.block2671.epil:                 ; preds = %vec.epilog.vector.body2668.epil
  %cmp.n2672.epil = icmp eq i64 %n.vec2667.epil, %58
  br i1 %cmp.n2672.epil, label %polly.loop_exit20, label %polly.loop_header25.preheader.epil

polly.loop_header25.preheader.epil:               ; preds = %vec.epilog.middle.block2671.epil, %vec.epilog.iter.check2663.epil, %iter.check2650.epil
  %polly.indvar26.ph.epil = phi i64 [ 0, %iter.check2650.epil ], [ %n.vec2655.epil, %vec.epilog.iter.check2663.epil ], [ %n.vec2667.epil, %vec.epilog.middle.block2671.epil ]
  br label %polly.loop_header25.epil

polly.loop_header25.epil:                         ; preds = %polly.loop_header25.epil, %polly.loop_header25.preheader.epil
  %polly.indvar26.epil = phi i64 [ %polly.indvar_next28.epil, %polly.loop_header25.epil ], [ %polly.indvar26.ph.epil, %polly.loop_header25.preheader.epil ]
  %174 = shl nsw i64 %polly.indvar26.epil, 2
  %175 = getelementptr i8, ptr %163, i64 %174
  store float 0.000000e+00, ptr %175, align 4, !alias.scope !86, !noalias !87, !llvm.access.group !88
  %polly.indvar_next28.epil = add nuw nsw i64 %polly.indvar26.epil, 1
  %polly.loop_cond29.not.not.epil = icmp slt i64 %polly.indvar26.epil, %86
  br i1 %polly.loop_cond29.not.not.epil, label %polly.loop_header25.epil, label %polly.loop_exit20, !llvm.loop !92

polly.loop_exit20:                                ; preds = %polly.loop_exit20.loopexit.unr-lcssa, %polly.loop_header25.epil, %vec.epilog.middle.block2671.epil, %middle.block2659.epil, %polly.loop_header21.epil.preheader, %polly.allocated
  %176 = sext i32 %n.fr to i64
  %177 = add nsw i64 %176, -1
  %178 = ashr i64 %177, 11
  %179 = icmp sgt i64 %178, -1
  br i1 %179, label %polly.loop_header34.preheader, label %polly.loop_exit33

polly.loop_header34.preheader:                    ; preds = %polly.loop_exit20
  %180 = sext i32 %k.fr to i64
  %181 = add nsw i64 %180, -1
  %182 = ashr i64 %181, 7
  %183 = icmp sgt i64 %182, -1
  %184 = sdiv i64 %56, 96
  %185 = icmp sgt i32 %m.fr, -95
  %186 = ashr i64 %177, 4
  %187 = icmp sgt i32 %n.fr, 48
  %188 = sext i32 %ldb.fr to i64
  %189 = shl nsw i64 %188, 3
  %190 = sext i32 %lda.fr to i64
  %191 = shl nsw i64 %190, 3
  %192 = getelementptr inbounds nuw i8, ptr %tile.staging, i64 32
  %193 = getelementptr inbounds nuw i8, ptr %tile.staging, i64 64
  %194 = getelementptr inbounds nuw i8, ptr %tile.staging, i64 96
  %195 = getelementptr inbounds nuw i8, ptr %tile.staging, i64 128
  %196 = getelementptr inbounds nuw i8, ptr %tile.staging, i64 160
  br label %polly.loop_header34

polly.loop_header34:                              ; preds = %polly.loop_header34.preheader, %polly.loop_exit37
  %packed0.1.at1.0 = phi i64 [ %packed0.1.at1.1, %polly.loop_exit37 ], [ -9223372036854775808, %polly.loop_header34.preheader ]
  %packed0.1.at0.0 = phi i64 [ %packed0.1.at0.1, %polly.loop_exit37 ], [ -9223372036854775808, %polly.loop_header34.preheader ]
  %packed0.0.at2.0 = phi i64 [ %packed0.0.at2.1, %polly.loop_exit37 ], [ -9223372036854775808, %polly.loop_header34.preheader ]
  %packed0.0.at1.0 = phi i64 [ %packed0.0.at1.1, %polly.loop_exit37 ], [ -9223372036854775808, %polly.loop_header34.preheader ]
  %packed0.0.at0.0 = phi i64 [ %packed0.0.at0.1, %polly.loop_exit37 ], [ -9223372036854775808, %polly.loop_header34.preheader ]
  %lory.spoiled.1 = phi i32 [ %lory.spoiled.2, %polly.loop_exit37 ], [ 0, %polly.loop_header34.preheader ]
  %polly.indvar35 = phi i64 [ %polly.indvar_next260, %polly.loop_exit37 ], [ 0, %polly.loop_header34.preheader ]
  br i1 %183, label %polly.loop_header38.preheader, label %polly.loop_exit37

polly.loop_header38.preheader:                    ; preds = %polly.loop_header34
  %197 = shl i64 %polly.indvar35, 7
  %198 = or disjoint i64 %197, 127
  %199 = tail call i64 @llvm.smin.i64(i64 %198, i64 %186)
  %.not1571 = icmp slt i64 %186, %197
  %200 = shl i64 %polly.indvar35, 11
  br label %polly.loop_header38

polly.loop_header38:                              ; preds = %polly.loop_header38.preheader, %polly.loop_exit41
  %packed0.1.at1.2 = phi i64 [ %packed0.1.at1.3, %polly.loop_exit41 ], [ %packed0.1.at1.0, %polly.loop_header38.preheader ]
  %packed0.1.at0.2 = phi i64 [ %packed0.1.at0.3, %polly.loop_exit41 ], [ %packed0.1.at0.0, %polly.loop_header38.preheader ]
  %packed0.0.at2.2 = phi i64 [ %packed0.0.at2.3, %polly.loop_exit41 ], [ %packed0.0.at2.0, %polly.loop_header38.preheader ]
  %packed0.0.at1.2 = phi i64 [ %packed0.0.at1.3, %polly.loop_exit41 ], [ %packed0.0.at1.0, %polly.loop_header38.preheader ]
  %packed0.0.at0.2 = phi i64 [ %packed0.0.at0.3, %polly.loop_exit41 ], [ %packed0.0.at0.0, %polly.loop_header38.preheader ]
  %lory.spoiled.3 = phi i32 [ %lory.spoiled.4, %polly.loop_exit41 ], [ %lory.spoiled.1, %polly.loop_header38.preheader ]
  %polly.indvar39 = phi i64 [ %polly.indvar_next258, %polly.loop_exit41 ], [ 0, %polly.loop_header38.preheader ]
  br i1 %185, label %polly.loop_header42.preheader, label %polly.loop_exit41

polly.loop_header42.preheader:                    ; preds = %polly.loop_header38
  %201 = shl i64 %polly.indvar39, 7
  %202 = tail call i64 @llvm.smax.i64(i64 %201, i64 0)
  %203 = add i64 %201, 128
  %204 = tail call i64 @llvm.smin.i64(i64 %202, i64 %203)
  %205 = tail call i64 @llvm.smin.i64(i64 %180, i64 %203)
  br label %polly.loop_header42

polly.loop_header42:                              ; preds = %polly.loop_header42.preheader, %polly.loop_exit45
  %packed0.1.at1.4 = phi i64 [ %packed0.1.at1.5, %polly.loop_exit45 ], [ %packed0.1.at1.2, %polly.loop_header42.preheader ]
  %packed0.1.at0.4 = phi i64 [ %packed0.1.at0.5, %polly.loop_exit45 ], [ %packed0.1.at0.2, %polly.loop_header42.preheader ]
  %packed0.0.at2.4 = phi i64 [ %packed0.0.at2.5, %polly.loop_exit45 ], [ %packed0.0.at2.2, %polly.loop_header42.preheader ]
  %packed0.0.at1.4 = phi i64 [ %packed0.0.at1.5, %polly.loop_exit45 ], [ %packed0.0.at1.2, %polly.loop_header42.preheader ]
  %packed0.0.at0.4 = phi i64 [ %packed0.0.at0.5, %polly.loop_exit45 ], [ %packed0.0.at0.2, %polly.loop_header42.preheader ]
  %lory.spoiled.5 = phi i32 [ %lory.spoiled.6, %polly.loop_exit45 ], [ %lory.spoiled.3, %polly.loop_header42.preheader ]
  %polly.indvar43 = phi i64 [ %polly.indvar_next256, %polly.loop_exit45 ], [ 0, %polly.loop_header42.preheader ]
  br i1 %.not1571, label %polly.loop_exit45, label %polly.loop_header46.preheader

polly.loop_header46.preheader:                    ; preds = %polly.loop_header42
  %206 = mul i64 %polly.indvar43, 96
  %207 = ashr i64 %206, 63
  %208 = xor i64 %206, %207
  %209 = udiv i64 %208, 3
  %210 = xor i64 %209, %207
  %211 = mul i64 %210, 3
  %212 = tail call i64 @llvm.smax.i64(i64 %211, i64 %206)
  %213 = add i64 %206, 95
  %214 = tail call i64 @llvm.smin.i64(i64 %56, i64 %213)
  %.not1582 = icmp sgt i64 %212, %214
  br label %polly.loop_header46

polly.loop_header46:                              ; preds = %polly.loop_header46.preheader, %polly.loop_exit64
  %packed0.1.at1.6 = phi i64 [ %packed0.1.at1.7, %polly.loop_exit64 ], [ %packed0.1.at1.4, %polly.loop_header46.preheader ]
  %packed0.1.at0.6 = phi i64 [ %packed0.1.at0.7, %polly.loop_exit64 ], [ %packed0.1.at0.4, %polly.loop_header46.preheader ]
  %packed0.0.at2.6 = phi i64 [ %packed0.0.at2.7, %polly.loop_exit64 ], [ %packed0.0.at2.4, %polly.loop_header46.preheader ]
  %packed0.0.at1.6 = phi i64 [ %packed0.0.at1.7, %polly.loop_exit64 ], [ %packed0.0.at1.4, %polly.loop_header46.preheader ]
  %packed0.0.at0.6 = phi i64 [ %packed0.0.at0.7, %polly.loop_exit64 ], [ %packed0.0.at0.4, %polly.loop_header46.preheader ]
  %lory.spoiled.7 = phi i32 [ %lory.spoiled.8, %polly.loop_exit64 ], [ %lory.spoiled.5, %polly.loop_header46.preheader ]
  %polly.indvar47 = phi i64 [ %polly.indvar_next254, %polly.loop_exit64 ], [ %197, %polly.loop_header46.preheader ]
  %215 = shl i64 %polly.indvar47, 4
  %216 = tail call i64 @llvm.smax.i64(i64 %215, i64 0)
  %217 = or disjoint i64 %215, 15
  %218 = tail call i64 @llvm.smin.i64(i64 %217, i64 %177)
  %219 = sub i64 %215, %200
  %220 = icmp ne i64 %packed0.0.at0.6, %polly.indvar35
  %221 = icmp ne i64 %packed0.0.at1.6, %polly.indvar39
  %.not1577 = or i1 %220, %221
  %222 = icmp ne i64 %packed0.0.at2.6, %polly.indvar43
  %.not1574 = or i1 %.not1577, %222
  br i1 %.not1574, label %polly.loop_header50, label %polly.merge

polly.loop_header50:                              ; preds = %polly.loop_header46, %polly.loop_header50
  %polly.indvar51 = phi i64 [ %polly.indvar_next52, %polly.loop_header50 ], [ 0, %polly.loop_header46 ]
  %.idx = shl i64 %polly.indvar51, 4
  %223 = getelementptr i8, ptr %45, i64 %.idx
  %224 = getelementptr i8, ptr %223, i64 8
  store i64 -9223372036854775808, ptr %224, align 8, !alias.scope !94, !noalias !95
  %polly.indvar_next52 = add nuw nsw i64 %polly.indvar51, 1
  %polly.loop_cond53 = icmp samesign ult i64 %polly.indvar51, 31
  br i1 %polly.loop_cond53, label %polly.loop_header50, label %polly.merge, !llvm.loop !96

polly.merge:                                      ; preds = %polly.loop_header50, %polly.loop_header46
  %packed0.0.at2.7 = phi i64 [ %packed0.0.at2.6, %polly.loop_header46 ], [ %polly.indvar43, %polly.loop_header50 ]
  %packed0.0.at1.7 = phi i64 [ %packed0.0.at1.6, %polly.loop_header46 ], [ %polly.indvar39, %polly.loop_header50 ]
  %packed0.0.at0.7 = phi i64 [ %packed0.0.at0.6, %polly.loop_header46 ], [ %polly.indvar35, %polly.loop_header50 ]
  %225 = icmp ne i64 %packed0.1.at0.6, %polly.indvar35
  %226 = icmp ne i64 %packed0.1.at1.6, %polly.indvar39
  %.not1580 = or i1 %225, %226
  br i1 %.not1580, label %polly.loop_header59, label %polly.merge56

polly.loop_header59:                              ; preds = %polly.merge, %polly.loop_header59
  %polly.indvar60 = phi i64 [ %polly.indvar_next61, %polly.loop_header59 ], [ 0, %polly.merge ]
  %.idx1581 = shl i64 %polly.indvar60, 4
  %227 = getelementptr i8, ptr %46, i64 %.idx1581
  %228 = getelementptr i8, ptr %227, i64 8
  store i64 -9223372036854775808, ptr %228, align 8, !alias.scope !97, !noalias !98
  %polly.indvar_next61 = add nuw nsw i64 %polly.indvar60, 1
  %polly.loop_cond62 = icmp samesign ult i64 %polly.indvar60, 127
  br i1 %polly.loop_cond62, label %polly.loop_header59, label %polly.merge56, !llvm.loop !99

polly.merge56:                                    ; preds = %polly.loop_header59, %polly.merge
  %packed0.1.at1.7 = phi i64 [ %packed0.1.at1.6, %polly.merge ], [ %polly.indvar39, %polly.loop_header59 ]
  %packed0.1.at0.7 = phi i64 [ %packed0.1.at0.6, %polly.merge ], [ %polly.indvar35, %polly.loop_header59 ]
  br i1 %.not1582, label %polly.loop_exit64, label %polly.loop_header65.preheader

polly.loop_header65.preheader:                    ; preds = %polly.merge56
  %229 = icmp sle i64 %216, %218
  %230 = add i64 %218, 1
  %231 = icmp sle i64 %230, %176
  %.not1584 = icmp sgt i64 %216, %218
  %232 = getelementptr i8, ptr %46, i64 %219
  %233 = getelementptr i8, ptr %232, i64 8
  %234 = or disjoint i64 %216, 15
  %.not1586 = icmp sgt i64 %234, %218
  %235 = mul nsw i64 %216, %189
  %236 = getelementptr i8, ptr %b.fr, i64 %235
  %237 = shl nsw i64 %219, 9
  %238 = getelementptr nusw i8, ptr %43, i64 %237
  %239 = freeze ptr %238
  %240 = getelementptr nusw i8, ptr %44, i64 %237
  %241 = freeze ptr %240
  %242 = or disjoint i64 %216, 1
  %243 = mul nsw i64 %242, %189
  %244 = getelementptr i8, ptr %b.fr, i64 %243
  %245 = or disjoint i64 %216, 2
  %246 = mul nsw i64 %245, %189
  %247 = getelementptr i8, ptr %b.fr, i64 %246
  %248 = or disjoint i64 %216, 3
  %249 = mul nsw i64 %248, %189
  %250 = getelementptr i8, ptr %b.fr, i64 %249
  %251 = or disjoint i64 %216, 4
  %252 = mul nsw i64 %251, %189
  %253 = getelementptr i8, ptr %b.fr, i64 %252
  %254 = or disjoint i64 %216, 5
  %255 = mul nsw i64 %254, %189
  %256 = getelementptr i8, ptr %b.fr, i64 %255
  %257 = or disjoint i64 %216, 6
  %258 = mul nsw i64 %257, %189
  %259 = getelementptr i8, ptr %b.fr, i64 %258
  %260 = or disjoint i64 %216, 7
  %261 = mul nsw i64 %260, %189
  %262 = getelementptr i8, ptr %b.fr, i64 %261
  %263 = or disjoint i64 %216, 8
  %264 = mul nsw i64 %263, %189
  %265 = getelementptr i8, ptr %b.fr, i64 %264
  %266 = or disjoint i64 %216, 9
  %267 = mul nsw i64 %266, %189
  %268 = getelementptr i8, ptr %b.fr, i64 %267
  %269 = or disjoint i64 %216, 10
  %270 = mul nsw i64 %269, %189
  %271 = getelementptr i8, ptr %b.fr, i64 %270
  %272 = or disjoint i64 %216, 11
  %273 = mul nsw i64 %272, %189
  %274 = getelementptr i8, ptr %b.fr, i64 %273
  %275 = or disjoint i64 %216, 12
  %276 = mul nsw i64 %275, %189
  %277 = getelementptr i8, ptr %b.fr, i64 %276
  %278 = or disjoint i64 %216, 13
  %279 = mul nsw i64 %278, %189
  %280 = getelementptr i8, ptr %b.fr, i64 %279
  %281 = or disjoint i64 %216, 14
  %282 = mul nsw i64 %281, %189
  %283 = getelementptr i8, ptr %b.fr, i64 %282
  %284 = mul nsw i64 %234, %189
  %285 = getelementptr i8, ptr %b.fr, i64 %284
  %286 = shl i64 %216, 2
  %invariant.gep1711 = getelementptr i8, ptr %38, i64 %286
  %287 = getelementptr i8, ptr %38, i64 %286
  %invariant.gep1713 = getelementptr i8, ptr %287, i64 32
  br label %polly.loop_header65

polly.loop_header65:                              ; preds = %polly.loop_header65.preheader, %polly.loop_exit68
  %lory.spoiled.9 = phi i32 [ %lory.spoiled.19, %polly.loop_exit68 ], [ %lory.spoiled.7, %polly.loop_header65.preheader ]
  %polly.indvar66 = phi i64 [ %polly.indvar_next252, %polly.loop_exit68 ], [ %212, %polly.loop_header65.preheader ]
  %288 = tail call i64 @llvm.smax.i64(i64 %polly.indvar66, i64 0)
  %289 = add i64 %polly.indvar66, 2
  %290 = tail call i64 @llvm.smin.i64(i64 %289, i64 %56)
  %291 = icmp sle i64 %288, %290
  %292 = and i1 %291, %229
  %293 = add i64 %290, 1
  %294 = icmp sle i64 %293, %55
  %295 = and i1 %231, %294
  %296 = and i1 %292, %295
  %297 = select i1 %296, i64 %204, i64 %203
  %298 = tail call i64 @llvm.smax.i64(i64 %205, i64 %297)
  %.not1583 = icmp sgt i64 %288, %290
  %299 = icmp sgt i64 %205, %297
  %300 = sub i64 %polly.indvar66, %206
  %301 = ashr i64 %300, 63
  %302 = xor i64 %300, %301
  %303 = udiv i64 %302, 3
  %304 = xor i64 %303, %301
  %.idx2573 = shl i64 %304, 4
  %305 = getelementptr i8, ptr %45, i64 %.idx2573
  %306 = getelementptr i8, ptr %305, i64 8
  %307 = tail call i64 @llvm.smin.i64(i64 %288, i64 %290)
  %308 = mul nsw i64 %307, %191
  %309 = getelementptr i8, ptr %a.fr, i64 %308
  %310 = mul nsw i64 %304, 1536
  %311 = getelementptr nusw i8, ptr %41, i64 %310
  %312 = freeze ptr %311
  %313 = getelementptr nusw i8, ptr %42, i64 %310
  %314 = freeze ptr %313
  %315 = add nuw nsw i64 %288, 1
  %316 = tail call i64 @llvm.smin.i64(i64 %315, i64 %290)
  %317 = mul nsw i64 %316, %191
  %318 = getelementptr i8, ptr %a.fr, i64 %317
  %319 = add nuw nsw i64 %288, 2
  %320 = tail call i64 @llvm.smin.i64(i64 %319, i64 %290)
  %321 = mul nsw i64 %320, %191
  %322 = getelementptr i8, ptr %a.fr, i64 %321
  %323 = add nsw i64 %298, -1
  %324 = mul nsw i64 %288, %8
  %gep1712 = getelementptr i8, ptr %invariant.gep1711, i64 %324
  %gep1714 = getelementptr i8, ptr %invariant.gep1713, i64 %324
  %325 = mul nsw i64 %316, %8
  %gep1716 = getelementptr i8, ptr %invariant.gep1711, i64 %325
  %gep1718 = getelementptr i8, ptr %invariant.gep1713, i64 %325
  %326 = mul nsw i64 %320, %8
  %gep1720 = getelementptr i8, ptr %invariant.gep1711, i64 %326
  %gep1722 = getelementptr i8, ptr %invariant.gep1713, i64 %326
  %327 = getelementptr i8, ptr %gep1712, i64 127
  %328 = getelementptr i8, ptr %gep1716, i64 127
  %329 = getelementptr i8, ptr %gep1720, i64 127
  %330 = mul nsw i64 %288, %191
  %331 = getelementptr i8, ptr %a.fr, i64 %330
  %smax2749 = tail call i64 @llvm.smax.i64(i64 %297, i64 %323)
  %332 = add i64 %smax2749, 1
  %333 = sub i64 %smax2749, %297
  %xtraiter2750 = and i64 %332, 3
  %334 = and i64 %smax2749, 3
  %lcmp.mod2751.not = icmp eq i64 %334, 3
  %335 = icmp ult i64 %333, 3
  br label %polly.loop_header69

polly.loop_header69:                              ; preds = %polly.merge99, %polly.loop_header65
  %lory.spoiled.11 = phi i32 [ %lory.spoiled.9, %polly.loop_header65 ], [ %lory.spoiled.19, %polly.merge99 ]
  %polly.indvar70 = phi i64 [ 0, %polly.loop_header65 ], [ %polly.indvar_next250, %polly.merge99 ]
  %336 = icmp eq i64 %polly.indvar70, 0
  %337 = select i1 %336, i64 %201, i64 %298
  %338 = select i1 %336, i64 %297, i64 %203
  %339 = icmp sge i64 %337, %338
  %brmerge = select i1 %339, i1 true, i1 %.not1583
  br i1 %brmerge, label %polly.merge73, label %polly.loop_header76.preheader

polly.loop_header76.preheader:                    ; preds = %polly.loop_header69
  %340 = tail call i64 @llvm.smax.i64(i64 %337, i64 0)
  %341 = tail call i64 @llvm.smin.i64(i64 %180, i64 %338)
  %342 = add i64 %341, -1
  %.not1585 = icmp sgt i64 %340, %342
  br label %polly.loop_header76

polly.loop_header76:                              ; preds = %polly.loop_header76.preheader, %polly.loop_exit79
  %lory.spoiled.14 = phi i32 [ %lory.spoiled.15, %polly.loop_exit79 ], [ %lory.spoiled.11, %polly.loop_header76.preheader ]
  %polly.indvar77 = phi i64 [ %polly.indvar_next95, %polly.loop_exit79 ], [ %288, %polly.loop_header76.preheader ]
  br i1 %.not1584, label %polly.loop_exit79, label %polly.loop_header80.preheader

polly.loop_header80.preheader:                    ; preds = %polly.loop_header76
  %343 = mul nsw i64 %polly.indvar77, %8
  %344 = getelementptr i8, ptr %38, i64 %343
  %345 = mul nsw i64 %polly.indvar77, %191
  %346 = getelementptr i8, ptr %a.fr, i64 %345
  br label %polly.loop_header80

polly.loop_header80:                              ; preds = %polly.loop_header80.preheader, %polly.loop_exit83
  %lory.spoiled.16 = phi i32 [ %lory.spoiled.17, %polly.loop_exit83 ], [ %lory.spoiled.14, %polly.loop_header80.preheader ]
  %polly.indvar81 = phi i64 [ %polly.indvar_next93, %polly.loop_exit83 ], [ %216, %polly.loop_header80.preheader ]
  br i1 %.not1585, label %polly.loop_exit83, label %polly.loop_header84.preheader

polly.loop_header84.preheader:                    ; preds = %polly.loop_header80
  %347 = shl nsw i64 %polly.indvar81, 2
  %348 = getelementptr i8, ptr %344, i64 %347
  %349 = mul nsw i64 %polly.indvar81, %189
  %350 = getelementptr i8, ptr %b.fr, i64 %349
  %.promoted = load float, ptr %348, align 4, !alias.scope !78, !noalias !79
  br label %polly.loop_header84

polly.loop_header84:                              ; preds = %polly.loop_header84.preheader, %polly.loop_header84
  %.reload861708 = phi float [ %p_add.r.i.us.us.us, %polly.loop_header84 ], [ %.promoted, %polly.loop_header84.preheader ]
  %lory.spoiled.18 = phi i32 [ %358, %polly.loop_header84 ], [ %lory.spoiled.16, %polly.loop_header84.preheader ]
  %polly.indvar85 = phi i64 [ %polly.indvar_next91, %polly.loop_header84 ], [ %340, %polly.loop_header84.preheader ]
  %351 = shl i64 %polly.indvar85, 3
  %352 = getelementptr i8, ptr %350, i64 %351
  %353 = getelementptr i8, ptr %346, i64 %351
  %354 = load <2 x float>, ptr %352, align 4, !alias.scope !100, !noalias !101
  %355 = load <2 x float>, ptr %353, align 4, !alias.scope !102, !noalias !103
  %356 = fmul <2 x float> %354, %355
  %shift = shufflevector <2 x float> %356, <2 x float> poison, <2 x i32> <i32 1, i32 poison>
  %foldExtExtBinop = fadd <2 x float> %356, %shift
  %foldExtExtBinop.fr = freeze <2 x float> %foldExtExtBinop
  %p_mul_r.i.i96.us.us.us = extractelement <2 x float> %foldExtExtBinop.fr, i64 0
  %p_isnan_cmp.i.i98.us.us.us = fcmp uno float %p_mul_r.i.i96.us.us.us, 0.000000e+00
  %357 = zext i1 %p_isnan_cmp.i.i98.us.us.us to i32
  %358 = or i32 %lory.spoiled.18, %357
  %p_add.r.i.us.us.us = fadd float %.reload861708, %p_mul_r.i.i96.us.us.us
  %polly.indvar_next91 = add nuw nsw i64 %polly.indvar85, 1
  %polly.loop_cond92.not.not = icmp slt i64 %polly.indvar85, %342
  br i1 %polly.loop_cond92.not.not, label %polly.loop_header84, label %polly.loop_exit83.loopexit, !llvm.loop !104

polly.loop_exit83.loopexit:                       ; preds = %polly.loop_header84
  store float %p_add.r.i.us.us.us, ptr %348, align 4, !alias.scope !78, !noalias !79
  br label %polly.loop_exit83

polly.loop_exit83:                                ; preds = %polly.loop_exit83.loopexit, %polly.loop_header80
  %lory.spoiled.17 = phi i32 [ %lory.spoiled.16, %polly.loop_header80 ], [ %358, %polly.loop_exit83.loopexit ]
  %polly.indvar_next93 = add nuw nsw i64 %polly.indvar81, 1
  %polly.loop_cond94.not.not = icmp slt i64 %polly.indvar81, %218
  br i1 %polly.loop_cond94.not.not, label %polly.loop_header80, label %polly.loop_exit79, !llvm.loop !105

polly.loop_exit79:                                ; preds = %polly.loop_exit83, %polly.loop_header76
  %lory.spoiled.15 = phi i32 [ %lory.spoiled.14, %polly.loop_header76 ], [ %lory.spoiled.17, %polly.loop_exit83 ]
  %polly.indvar_next95 = add nuw nsw i64 %polly.indvar77, 1
  %polly.loop_cond96.not.not = icmp slt i64 %polly.indvar77, %290
  br i1 %polly.loop_cond96.not.not, label %polly.loop_header76, label %polly.merge73, !llvm.loop !106

polly.merge73:                                    ; preds = %polly.loop_exit79, %polly.loop_header69
  %lory.spoiled.12 = phi i32 [ %lory.spoiled.11, %polly.loop_header69 ], [ %lory.spoiled.15, %polly.loop_exit79 ]
  %359 = and i1 %336, %299
  br i1 %359, label %polly.then97, label %polly.merge99

polly.then97:                                     ; preds = %polly.merge73
  %360 = load i64, ptr %232, align 8, !alias.scope !97, !noalias !98
  %361 = freeze i64 %360
  %362 = load i64, ptr %233, align 8, !alias.scope !97, !noalias !98
  %363 = freeze i64 %362
  %364 = icmp slt i64 %363, %298
  %365 = icmp slt i64 %297, %361
  %366 = or i1 %364, %365
  br i1 %366, label %polly.then100, label %polly.merge102

polly.then100:                                    ; preds = %polly.then97
  %367 = icmp slt i64 %363, %297
  %368 = icmp slt i64 %298, %361
  %369 = or i1 %367, %368
  %. = select i1 %369, i64 %297, i64 %363
  %.1667 = select i1 %369, i64 %297, i64 %361
  br label %polly.loop_header108

polly.loop_header108:                             ; preds = %polly.merge112, %polly.then100
  %polly.indvar109 = phi i64 [ 0, %polly.then100 ], [ %polly.indvar_next165, %polly.merge112 ]
  %370 = icmp eq i64 %polly.indvar109, 0
  %371 = select i1 %370, i64 %297, i64 %.
  %372 = select i1 %370, i64 %.1667, i64 %298
  %373 = add nsw i64 %372, -1
  %.not1587.not = icmp slt i64 %371, %372
  br i1 %.not1586, label %polly.else111, label %polly.then110

polly.then110:                                    ; preds = %polly.loop_header108
  br i1 %.not1587.not, label %polly.loop_header115, label %polly.merge112

polly.loop_header115:                             ; preds = %polly.then110, %polly.loop_header115
  %polly.indvar116 = phi i64 [ %polly.indvar_next149, %polly.loop_header115 ], [ %371, %polly.then110 ]
  %374 = shl i64 %polly.indvar116, 3
  %375 = getelementptr i8, ptr %236, i64 %374
  %.reload117 = load float, ptr %375, align 4, !alias.scope !100, !noalias !101
  %376 = or disjoint i64 %374, 4
  %377 = getelementptr i8, ptr %236, i64 %376
  %.reload118 = load float, ptr %377, align 4, !alias.scope !100, !noalias !101
  %378 = sub nsw i64 %polly.indvar116, %201
  %379 = shl i64 %378, 6
  %380 = getelementptr nusw i8, ptr %239, i64 %379
  store float %.reload117, ptr %380, align 4, !alias.scope !107, !noalias !108
  %381 = getelementptr nusw i8, ptr %241, i64 %379
  store float %.reload118, ptr %381, align 4, !alias.scope !109, !noalias !110
  %382 = getelementptr i8, ptr %244, i64 %374
  %.reload119 = load float, ptr %382, align 4, !alias.scope !100, !noalias !101
  %383 = getelementptr i8, ptr %244, i64 %376
  %.reload120 = load float, ptr %383, align 4, !alias.scope !100, !noalias !101
  %384 = or disjoint i64 %379, 4
  %385 = getelementptr nusw i8, ptr %239, i64 %384
  store float %.reload119, ptr %385, align 4, !alias.scope !107, !noalias !108
  %386 = getelementptr nusw i8, ptr %241, i64 %384
  store float %.reload120, ptr %386, align 4, !alias.scope !109, !noalias !110
  %387 = getelementptr i8, ptr %247, i64 %374
  %.reload121 = load float, ptr %387, align 4, !alias.scope !100, !noalias !101
  %388 = getelementptr i8, ptr %247, i64 %376
  %.reload122 = load float, ptr %388, align 4, !alias.scope !100, !noalias !101
  %389 = or disjoint i64 %379, 8
  %390 = getelementptr nusw i8, ptr %239, i64 %389
  store float %.reload121, ptr %390, align 4, !alias.scope !107, !noalias !108
  %391 = getelementptr nusw i8, ptr %241, i64 %389
  store float %.reload122, ptr %391, align 4, !alias.scope !109, !noalias !110
  %392 = getelementptr i8, ptr %250, i64 %374
  %.reload123 = load float, ptr %392, align 4, !alias.scope !100, !noalias !101
  %393 = getelementptr i8, ptr %250, i64 %376
  %.reload124 = load float, ptr %393, align 4, !alias.scope !100, !noalias !101
  %394 = or disjoint i64 %379, 12
  %395 = getelementptr nusw i8, ptr %239, i64 %394
  store float %.reload123, ptr %395, align 4, !alias.scope !107, !noalias !108
  %396 = getelementptr nusw i8, ptr %241, i64 %394
  store float %.reload124, ptr %396, align 4, !alias.scope !109, !noalias !110
  %397 = getelementptr i8, ptr %253, i64 %374
  %.reload125 = load float, ptr %397, align 4, !alias.scope !100, !noalias !101
  %398 = getelementptr i8, ptr %253, i64 %376
  %.reload126 = load float, ptr %398, align 4, !alias.scope !100, !noalias !101
  %399 = or disjoint i64 %379, 16
  %400 = getelementptr nusw i8, ptr %239, i64 %399
  store float %.reload125, ptr %400, align 4, !alias.scope !107, !noalias !108
  %401 = getelementptr nusw i8, ptr %241, i64 %399
  store float %.reload126, ptr %401, align 4, !alias.scope !109, !noalias !110
  %402 = getelementptr i8, ptr %256, i64 %374
  %.reload127 = load float, ptr %402, align 4, !alias.scope !100, !noalias !101
  %403 = getelementptr i8, ptr %256, i64 %376
  %.reload128 = load float, ptr %403, align 4, !alias.scope !100, !noalias !101
  %404 = or disjoint i64 %379, 20
  %405 = getelementptr nusw i8, ptr %239, i64 %404
  store float %.reload127, ptr %405, align 4, !alias.scope !107, !noalias !108
  %406 = getelementptr nusw i8, ptr %241, i64 %404
  store float %.reload128, ptr %406, align 4, !alias.scope !109, !noalias !110
  %407 = getelementptr i8, ptr %259, i64 %374
  %.reload129 = load float, ptr %407, align 4, !alias.scope !100, !noalias !101
  %408 = getelementptr i8, ptr %259, i64 %376
  %.reload130 = load float, ptr %408, align 4, !alias.scope !100, !noalias !101
  %409 = or disjoint i64 %379, 24
  %410 = getelementptr nusw i8, ptr %239, i64 %409
  store float %.reload129, ptr %410, align 4, !alias.scope !107, !noalias !108
  %411 = getelementptr nusw i8, ptr %241, i64 %409
  store float %.reload130, ptr %411, align 4, !alias.scope !109, !noalias !110
  %412 = getelementptr i8, ptr %262, i64 %374
  %.reload131 = load float, ptr %412, align 4, !alias.scope !100, !noalias !101
  %413 = getelementptr i8, ptr %262, i64 %376
  %.reload132 = load float, ptr %413, align 4, !alias.scope !100, !noalias !101
  %414 = or disjoint i64 %379, 28
  %415 = getelementptr nusw i8, ptr %239, i64 %414
  store float %.reload131, ptr %415, align 4, !alias.scope !107, !noalias !108
  %416 = getelementptr nusw i8, ptr %241, i64 %414
  store float %.reload132, ptr %416, align 4, !alias.scope !109, !noalias !110
  %417 = getelementptr i8, ptr %265, i64 %374
  %.reload133 = load float, ptr %417, align 4, !alias.scope !100, !noalias !101
  %418 = getelementptr i8, ptr %265, i64 %376
  %.reload134 = load float, ptr %418, align 4, !alias.scope !100, !noalias !101
  %419 = or disjoint i64 %379, 32
  %420 = getelementptr nusw i8, ptr %239, i64 %419
  store float %.reload133, ptr %420, align 4, !alias.scope !107, !noalias !108
  %421 = getelementptr nusw i8, ptr %241, i64 %419
  store float %.reload134, ptr %421, align 4, !alias.scope !109, !noalias !110
  %422 = getelementptr i8, ptr %268, i64 %374
  %.reload135 = load float, ptr %422, align 4, !alias.scope !100, !noalias !101
  %423 = getelementptr i8, ptr %268, i64 %376
  %.reload136 = load float, ptr %423, align 4, !alias.scope !100, !noalias !101
  %424 = or disjoint i64 %379, 36
  %425 = getelementptr nusw i8, ptr %239, i64 %424
  store float %.reload135, ptr %425, align 4, !alias.scope !107, !noalias !108
  %426 = getelementptr nusw i8, ptr %241, i64 %424
  store float %.reload136, ptr %426, align 4, !alias.scope !109, !noalias !110
  %427 = getelementptr i8, ptr %271, i64 %374
  %.reload137 = load float, ptr %427, align 4, !alias.scope !100, !noalias !101
  %428 = getelementptr i8, ptr %271, i64 %376
  %.reload138 = load float, ptr %428, align 4, !alias.scope !100, !noalias !101
  %429 = or disjoint i64 %379, 40
  %430 = getelementptr nusw i8, ptr %239, i64 %429
  store float %.reload137, ptr %430, align 4, !alias.scope !107, !noalias !108
  %431 = getelementptr nusw i8, ptr %241, i64 %429
  store float %.reload138, ptr %431, align 4, !alias.scope !109, !noalias !110
  %432 = getelementptr i8, ptr %274, i64 %374
  %.reload139 = load float, ptr %432, align 4, !alias.scope !100, !noalias !101
  %433 = getelementptr i8, ptr %274, i64 %376
  %.reload140 = load float, ptr %433, align 4, !alias.scope !100, !noalias !101
  %434 = or disjoint i64 %379, 44
  %435 = getelementptr nusw i8, ptr %239, i64 %434
  store float %.reload139, ptr %435, align 4, !alias.scope !107, !noalias !108
  %436 = getelementptr nusw i8, ptr %241, i64 %434
  store float %.reload140, ptr %436, align 4, !alias.scope !109, !noalias !110
  %437 = getelementptr i8, ptr %277, i64 %374
  %.reload141 = load float, ptr %437, align 4, !alias.scope !100, !noalias !101
  %438 = getelementptr i8, ptr %277, i64 %376
  %.reload142 = load float, ptr %438, align 4, !alias.scope !100, !noalias !101
  %439 = or disjoint i64 %379, 48
  %440 = getelementptr nusw i8, ptr %239, i64 %439
  store float %.reload141, ptr %440, align 4, !alias.scope !107, !noalias !108
  %441 = getelementptr nusw i8, ptr %241, i64 %439
  store float %.reload142, ptr %441, align 4, !alias.scope !109, !noalias !110
  %442 = getelementptr i8, ptr %280, i64 %374
  %.reload143 = load float, ptr %442, align 4, !alias.scope !100, !noalias !101
  %443 = getelementptr i8, ptr %280, i64 %376
  %.reload144 = load float, ptr %443, align 4, !alias.scope !100, !noalias !101
  %444 = or disjoint i64 %379, 52
  %445 = getelementptr nusw i8, ptr %239, i64 %444
  store float %.reload143, ptr %445, align 4, !alias.scope !107, !noalias !108
  %446 = getelementptr nusw i8, ptr %241, i64 %444
  store float %.reload144, ptr %446, align 4, !alias.scope !109, !noalias !110
  %447 = getelementptr i8, ptr %283, i64 %374
  %.reload145 = load float, ptr %447, align 4, !alias.scope !100, !noalias !101
  %448 = getelementptr i8, ptr %283, i64 %376
  %.reload146 = load float, ptr %448, align 4, !alias.scope !100, !noalias !101
  %449 = or disjoint i64 %379, 56
  %450 = getelementptr nusw i8, ptr %239, i64 %449
  store float %.reload145, ptr %450, align 4, !alias.scope !107, !noalias !108
  %451 = getelementptr nusw i8, ptr %241, i64 %449
  store float %.reload146, ptr %451, align 4, !alias.scope !109, !noalias !110
  %452 = getelementptr i8, ptr %285, i64 %374
  %.reload147 = load float, ptr %452, align 4, !alias.scope !100, !noalias !101
  %453 = getelementptr i8, ptr %285, i64 %376
  %.reload148 = load float, ptr %453, align 4, !alias.scope !100, !noalias !101
  %454 = or disjoint i64 %379, 60
  %455 = getelementptr nusw i8, ptr %239, i64 %454
  store float %.reload147, ptr %455, align 4, !alias.scope !107, !noalias !108
  %456 = getelementptr nusw i8, ptr %241, i64 %454
  store float %.reload148, ptr %456, align 4, !alias.scope !109, !noalias !110
  %polly.indvar_next149 = add nsw i64 %polly.indvar116, 1
  %polly.loop_cond150.not.not = icmp slt i64 %polly.indvar116, %373
  br i1 %polly.loop_cond150.not.not, label %polly.loop_header115, label %polly.merge112, !llvm.loop !111

polly.else111:                                    ; preds = %polly.loop_header108
  br i1 %.not1587.not, label %polly.loop_header153, label %polly.merge112

polly.loop_header153:                             ; preds = %polly.else111, %polly.loop_exit156
  %polly.indvar154 = phi i64 [ %polly.indvar_next163, %polly.loop_exit156 ], [ %371, %polly.else111 ]
  %457 = shl i64 %polly.indvar154, 3
  %invariant.gep = getelementptr i8, ptr %b.fr, i64 %457
  %458 = sub nsw i64 %polly.indvar154, %201
  %459 = shl i64 %458, 6
  br label %polly.loop_header157

polly.loop_header157:                             ; preds = %polly.loop_header157, %polly.loop_header153
  %polly.indvar158 = phi i64 [ 0, %polly.loop_header153 ], [ %polly.indvar_next161, %polly.loop_header157 ]
  %460 = add nuw nsw i64 %216, %polly.indvar158
  %461 = tail call i64 @llvm.smin.i64(i64 %460, i64 %218)
  %462 = mul nsw i64 %461, %189
  %gep = getelementptr i8, ptr %invariant.gep, i64 %462
  %.reload159 = load float, ptr %gep, align 4, !alias.scope !100, !noalias !101
  %463 = getelementptr i8, ptr %gep, i64 4
  %.reload160 = load float, ptr %463, align 4, !alias.scope !100, !noalias !101
  %464 = shl i64 %polly.indvar158, 2
  %465 = add i64 %459, %464
  %466 = getelementptr nusw i8, ptr %239, i64 %465
  store float %.reload159, ptr %466, align 4, !alias.scope !107, !noalias !108
  %467 = getelementptr nusw i8, ptr %241, i64 %465
  store float %.reload160, ptr %467, align 4, !alias.scope !109, !noalias !110
  %polly.indvar_next161 = add nuw nsw i64 %polly.indvar158, 1
  %polly.loop_cond162 = icmp samesign ult i64 %polly.indvar158, 15
  br i1 %polly.loop_cond162, label %polly.loop_header157, label %polly.loop_exit156, !llvm.loop !112

polly.loop_exit156:                               ; preds = %polly.loop_header157
  %polly.indvar_next163 = add nsw i64 %polly.indvar154, 1
  %polly.loop_cond164.not.not = icmp slt i64 %polly.indvar154, %373
  br i1 %polly.loop_cond164.not.not, label %polly.loop_header153, label %polly.merge112, !llvm.loop !113

polly.merge112:                                   ; preds = %polly.loop_header115, %polly.loop_exit156, %polly.else111, %polly.then110
  %polly.indvar_next165 = add nuw nsw i64 %polly.indvar109, 1
  br i1 %370, label %polly.loop_header108, label %polly.loop_exit107, !llvm.loop !114

polly.loop_exit107:                               ; preds = %polly.merge112
  %468 = tail call i64 @llvm.smin.i64(i64 %.1667, i64 %297)
  store i64 %468, ptr %232, align 8, !alias.scope !97, !noalias !98
  %469 = tail call i64 @llvm.smax.i64(i64 %., i64 %298)
  store i64 %469, ptr %233, align 8, !alias.scope !97, !noalias !98
  br label %polly.merge102

polly.merge102:                                   ; preds = %polly.then97, %polly.loop_exit107
  br i1 %187, label %polly.then167, label %polly.merge169

polly.then167:                                    ; preds = %polly.merge102
  %470 = load i64, ptr %305, align 8, !alias.scope !94, !noalias !95
  %471 = freeze i64 %470
  %472 = load i64, ptr %306, align 8, !alias.scope !94, !noalias !95
  %473 = freeze i64 %472
  %474 = icmp slt i64 %473, %298
  %475 = icmp slt i64 %297, %471
  %476 = or i1 %474, %475
  br i1 %476, label %polly.then170, label %polly.merge169

polly.then170:                                    ; preds = %polly.then167
  %477 = icmp slt i64 %473, %297
  %478 = icmp slt i64 %298, %471
  %479 = or i1 %477, %478
  %.1668 = select i1 %479, i64 %297, i64 %473
  %.1669 = select i1 %479, i64 %297, i64 %471
  br label %polly.loop_header178

polly.loop_header178:                             ; preds = %polly.loop_exit181, %polly.then170
  %polly.indvar179 = phi i64 [ 0, %polly.then170 ], [ %polly.indvar_next192, %polly.loop_exit181 ]
  %480 = icmp eq i64 %polly.indvar179, 0
  %481 = select i1 %480, i64 %297, i64 %.1668
  %482 = select i1 %480, i64 %.1669, i64 %298
  %483 = add nsw i64 %482, -1
  %.not1589.not = icmp slt i64 %481, %482
  br i1 %.not1589.not, label %polly.loop_header182, label %polly.loop_exit181

polly.loop_header182:                             ; preds = %polly.loop_header178, %polly.loop_header182
  %polly.indvar183 = phi i64 [ %polly.indvar_next190, %polly.loop_header182 ], [ %481, %polly.loop_header178 ]
  %484 = shl i64 %polly.indvar183, 3
  %485 = getelementptr i8, ptr %309, i64 %484
  %.reload184 = load float, ptr %485, align 4, !alias.scope !102, !noalias !103
  %486 = or disjoint i64 %484, 4
  %487 = getelementptr i8, ptr %309, i64 %486
  %.reload185 = load float, ptr %487, align 4, !alias.scope !102, !noalias !103
  %488 = sub nsw i64 %polly.indvar183, %201
  %489 = mul nsw i64 %488, 12
  %490 = getelementptr nusw i8, ptr %312, i64 %489
  store float %.reload184, ptr %490, align 4, !alias.scope !115, !noalias !116
  %491 = getelementptr nusw i8, ptr %314, i64 %489
  store float %.reload185, ptr %491, align 4, !alias.scope !117, !noalias !118
  %492 = getelementptr i8, ptr %318, i64 %484
  %.reload186 = load float, ptr %492, align 4, !alias.scope !102, !noalias !103
  %493 = getelementptr i8, ptr %318, i64 %486
  %.reload187 = load float, ptr %493, align 4, !alias.scope !102, !noalias !103
  %494 = add i64 %489, 4
  %495 = getelementptr nusw i8, ptr %312, i64 %494
  store float %.reload186, ptr %495, align 4, !alias.scope !115, !noalias !116
  %496 = getelementptr nusw i8, ptr %314, i64 %494
  store float %.reload187, ptr %496, align 4, !alias.scope !117, !noalias !118
  %497 = getelementptr i8, ptr %322, i64 %484
  %.reload188 = load float, ptr %497, align 4, !alias.scope !102, !noalias !103
  %498 = getelementptr i8, ptr %322, i64 %486
  %.reload189 = load float, ptr %498, align 4, !alias.scope !102, !noalias !103
  %499 = add i64 %489, 8
  %500 = getelementptr nusw i8, ptr %312, i64 %499
  store float %.reload188, ptr %500, align 4, !alias.scope !115, !noalias !116
  %501 = getelementptr nusw i8, ptr %314, i64 %499
  store float %.reload189, ptr %501, align 4, !alias.scope !117, !noalias !118
  %polly.indvar_next190 = add nsw i64 %polly.indvar183, 1
  %polly.loop_cond191.not.not = icmp slt i64 %polly.indvar183, %483
  br i1 %polly.loop_cond191.not.not, label %polly.loop_header182, label %polly.loop_exit181, !llvm.loop !119

polly.loop_exit181:                               ; preds = %polly.loop_header182, %polly.loop_header178
  %polly.indvar_next192 = add nuw nsw i64 %polly.indvar179, 1
  br i1 %480, label %polly.loop_header178, label %polly.loop_exit177, !llvm.loop !120

polly.loop_exit177:                               ; preds = %polly.loop_exit181
  %502 = tail call i64 @llvm.smin.i64(i64 %.1669, i64 %297)
  store i64 %502, ptr %305, align 8, !alias.scope !94, !noalias !95
  %503 = tail call i64 @llvm.smax.i64(i64 %.1668, i64 %298)
  store i64 %503, ptr %306, align 8, !alias.scope !94, !noalias !95
  br label %polly.merge169

polly.merge169:                                   ; preds = %polly.merge102, %polly.loop_exit177, %polly.then167
  br i1 %.not1586, label %polly.loop_header204, label %polly.then199

polly.then199:                                    ; preds = %polly.merge169
  %504 = load <8 x float>, ptr %gep1714, align 4, !alias.scope !78, !noalias !79
  %505 = load <8 x float>, ptr %gep1716, align 4, !alias.scope !78, !noalias !79
  %506 = load <8 x float>, ptr %gep1718, align 4, !alias.scope !78, !noalias !79
  %507 = load <8 x float>, ptr %gep1720, align 4, !alias.scope !78, !noalias !79
  %508 = load <8 x float>, ptr %gep1722, align 4, !alias.scope !78, !noalias !79
  br label %polly.merge201

polly.loop_header204:                             ; preds = %polly.merge169, %polly.loop_exit207
  %polly.indvar205 = phi i64 [ %polly.indvar_next212, %polly.loop_exit207 ], [ 0, %polly.merge169 ]
  %509 = add nuw nsw i64 %288, %polly.indvar205
  %510 = tail call i64 @llvm.smin.i64(i64 %509, i64 %290)
  %511 = mul nsw i64 %510, %8
  %512 = getelementptr i8, ptr %38, i64 %511
  %.idx1591 = shl i64 %polly.indvar205, 6
  %513 = getelementptr i8, ptr %tile.staging, i64 %.idx1591
  br label %polly.loop_header208

polly.loop_header208:                             ; preds = %polly.loop_header208, %polly.loop_header204
  %polly.indvar209 = phi i64 [ 0, %polly.loop_header204 ], [ %polly.indvar_next210, %polly.loop_header208 ]
  %514 = add nuw nsw i64 %216, %polly.indvar209
  %515 = tail call i64 @llvm.smin.i64(i64 %514, i64 %218)
  %516 = shl nsw i64 %515, 2
  %517 = getelementptr i8, ptr %512, i64 %516
  %518 = getelementptr float, ptr %513, i64 %polly.indvar209
  %519 = load float, ptr %517, align 4, !alias.scope !78, !noalias !79
  store float %519, ptr %518, align 4
  %polly.indvar_next210 = add nuw nsw i64 %polly.indvar209, 1
  %polly.loop_cond211 = icmp samesign ult i64 %polly.indvar209, 15
  br i1 %polly.loop_cond211, label %polly.loop_header208, label %polly.loop_exit207, !llvm.loop !121

polly.loop_exit207:                               ; preds = %polly.loop_header208
  %polly.indvar_next212 = add nuw nsw i64 %polly.indvar205, 1
  %polly.loop_cond213 = icmp samesign ult i64 %polly.indvar205, 2
  br i1 %polly.loop_cond213, label %polly.loop_header204, label %polly.loop_exit203, !llvm.loop !122

polly.loop_exit203:                               ; preds = %polly.loop_exit207
  %520 = load <8 x float>, ptr %192, align 32
  %521 = load <8 x float>, ptr %193, align 32
  %522 = load <8 x float>, ptr %194, align 32
  %523 = load <8 x float>, ptr %195, align 32
  %524 = load <8 x float>, ptr %196, align 32
  br label %polly.merge201

polly.merge201:                                   ; preds = %polly.loop_exit203, %polly.then199
  %tile.sum198.0 = phi <8 x float> [ %508, %polly.then199 ], [ %524, %polly.loop_exit203 ]
  %tile.sum197.0 = phi <8 x float> [ %507, %polly.then199 ], [ %523, %polly.loop_exit203 ]
  %tile.sum196.0 = phi <8 x float> [ %506, %polly.then199 ], [ %522, %polly.loop_exit203 ]
  %tile.sum195.0 = phi <8 x float> [ %505, %polly.then199 ], [ %521, %polly.loop_exit203 ]
  %tile.sum194.0 = phi <8 x float> [ %504, %polly.then199 ], [ %520, %polly.loop_exit203 ]
  %tile.sum.0.in = phi ptr [ %gep1712, %polly.then199 ], [ %tile.staging, %polly.loop_exit203 ]
  %tile.sum.0 = load <8 x float>, ptr %tile.sum.0.in, align 1
  tail call void @llvm.prefetch.p0(ptr %327, i32 0, i32 2, i32 1)
  tail call void @llvm.prefetch.p0(ptr %328, i32 0, i32 2, i32 1)
  tail call void @llvm.prefetch.p0(ptr %329, i32 0, i32 2, i32 1)
  br i1 %187, label %polly.loop_header219.preheader, label %polly.loop_header225

polly.loop_header219.preheader:                   ; preds = %polly.merge201
  br i1 %lcmp.mod2751.not, label %polly.loop_header219.prol.loopexit, label %polly.loop_header219.prol

polly.loop_header219.prol:                        ; preds = %polly.loop_header219.preheader, %polly.loop_header219.prol
  %tile.failures.2.prol = phi <8 x i32> [ %591, %polly.loop_header219.prol ], [ zeroinitializer, %polly.loop_header219.preheader ]
  %tile.sum198.3.prol = phi <8 x float> [ %592, %polly.loop_header219.prol ], [ %tile.sum198.0, %polly.loop_header219.preheader ]
  %tile.sum197.3.prol = phi <8 x float> [ %585, %polly.loop_header219.prol ], [ %tile.sum197.0, %polly.loop_header219.preheader ]
  %tile.sum196.3.prol = phi <8 x float> [ %572, %polly.loop_header219.prol ], [ %tile.sum196.0, %polly.loop_header219.preheader ]
  %tile.sum195.3.prol = phi <8 x float> [ %566, %polly.loop_header219.prol ], [ %tile.sum195.0, %polly.loop_header219.preheader ]
  %tile.sum194.3.prol = phi <8 x float> [ %553, %polly.loop_header219.prol ], [ %tile.sum194.0, %polly.loop_header219.preheader ]
  %tile.sum.3.prol = phi <8 x float> [ %548, %polly.loop_header219.prol ], [ %tile.sum.0, %polly.loop_header219.preheader ]
  %polly.indvar220.prol = phi i64 [ %polly.indvar_next221.prol, %polly.loop_header219.prol ], [ %297, %polly.loop_header219.preheader ]
  %prol.iter = phi i64 [ %prol.iter.next, %polly.loop_header219.prol ], [ 0, %polly.loop_header219.preheader ]
  %525 = sub nsw i64 %polly.indvar220.prol, %201
  %526 = shl i64 %525, 6
  %527 = getelementptr nusw i8, ptr %239, i64 %526
  %528 = load <8 x float>, ptr %527, align 32, !alias.scope !107, !noalias !108
  %529 = getelementptr nusw i8, ptr %241, i64 %526
  %530 = load <8 x float>, ptr %529, align 32, !alias.scope !109, !noalias !110
  %531 = or disjoint i64 %526, 32
  %532 = getelementptr nusw i8, ptr %239, i64 %531
  %533 = load <8 x float>, ptr %532, align 32, !alias.scope !107, !noalias !108
  %534 = getelementptr nusw i8, ptr %241, i64 %531
  %535 = load <8 x float>, ptr %534, align 32, !alias.scope !109, !noalias !110
  %536 = mul nsw i64 %525, 12
  %537 = getelementptr nusw i8, ptr %312, i64 %536
  %538 = load float, ptr %537, align 4, !alias.scope !115, !noalias !116
  %539 = getelementptr nusw i8, ptr %314, i64 %536
  %540 = load float, ptr %539, align 4, !alias.scope !117, !noalias !118
  %541 = insertelement <8 x float> poison, float %538, i64 0
  %542 = shufflevector <8 x float> %541, <8 x float> poison, <8 x i32> zeroinitializer
  %543 = insertelement <8 x float> poison, float %540, i64 0
  %544 = shufflevector <8 x float> %543, <8 x float> poison, <8 x i32> zeroinitializer
  %545 = fmul <8 x float> %528, %542
  %546 = fmul <8 x float> %530, %544
  %547 = fadd <8 x float> %545, %546
  %.fr1599.prol = freeze <8 x float> %547
  %548 = fadd <8 x float> %tile.sum.3.prol, %.fr1599.prol
  %549 = fmul <8 x float> %533, %542
  %550 = fmul <8 x float> %535, %544
  %551 = fadd <8 x float> %549, %550
  %.fr1600.prol = freeze <8 x float> %551
  %552 = fcmp uno <8 x float> %.fr1600.prol, %.fr1599.prol
  %553 = fadd <8 x float> %tile.sum194.3.prol, %.fr1600.prol
  %554 = add i64 %536, 4
  %555 = getelementptr nusw i8, ptr %312, i64 %554
  %556 = load float, ptr %555, align 4, !alias.scope !115, !noalias !116
  %557 = getelementptr nusw i8, ptr %314, i64 %554
  %558 = load float, ptr %557, align 4, !alias.scope !117, !noalias !118
  %559 = insertelement <8 x float> poison, float %556, i64 0
  %560 = shufflevector <8 x float> %559, <8 x float> poison, <8 x i32> zeroinitializer
  %561 = insertelement <8 x float> poison, float %558, i64 0
  %562 = shufflevector <8 x float> %561, <8 x float> poison, <8 x i32> zeroinitializer
  %563 = fmul <8 x float> %528, %560
  %564 = fmul <8 x float> %530, %562
  %565 = fadd <8 x float> %563, %564
  %.fr1601.prol = freeze <8 x float> %565
  %566 = fadd <8 x float> %tile.sum195.3.prol, %.fr1601.prol
  %567 = fmul <8 x float> %533, %560
  %568 = fmul <8 x float> %535, %562
  %569 = fadd <8 x float> %567, %568
  %.fr1602.prol = freeze <8 x float> %569
  %570 = fcmp uno <8 x float> %.fr1602.prol, %.fr1601.prol
  %571 = or <8 x i1> %570, %552
  %572 = fadd <8 x float> %tile.sum196.3.prol, %.fr1602.prol
  %573 = add i64 %536, 8
  %574 = getelementptr nusw i8, ptr %312, i64 %573
  %575 = load float, ptr %574, align 4, !alias.scope !115, !noalias !116
  %576 = getelementptr nusw i8, ptr %314, i64 %573
  %577 = load float, ptr %576, align 4, !alias.scope !117, !noalias !118
  %578 = insertelement <8 x float> poison, float %575, i64 0
  %579 = shufflevector <8 x float> %578, <8 x float> poison, <8 x i32> zeroinitializer
  %580 = insertelement <8 x float> poison, float %577, i64 0
  %581 = shufflevector <8 x float> %580, <8 x float> poison, <8 x i32> zeroinitializer
  %582 = fmul <8 x float> %528, %579
  %583 = fmul <8 x float> %530, %581
  %584 = fadd <8 x float> %582, %583
  %.fr1603.prol = freeze <8 x float> %584
  %585 = fadd <8 x float> %tile.sum197.3.prol, %.fr1603.prol
  %586 = fmul <8 x float> %533, %579
  %587 = fmul <8 x float> %535, %581
  %588 = fadd <8 x float> %586, %587
  %.fr1604.prol = freeze <8 x float> %588
  %589 = fcmp uno <8 x float> %.fr1604.prol, %.fr1603.prol
  %590 = or <8 x i1> %589, %571
  %591 = select <8 x i1> %590, <8 x i32> splat (i32 -1), <8 x i32> %tile.failures.2.prol
  %592 = fadd <8 x float> %tile.sum198.3.prol, %.fr1604.prol
  %polly.indvar_next221.prol = add nsw i64 %polly.indvar220.prol, 1
  %prol.iter.next = add i64 %prol.iter, 1
  %prol.iter.cmp.not = icmp eq i64 %prol.iter.next, %xtraiter2750
  br i1 %prol.iter.cmp.not, label %polly.loop_header219.prol.loopexit, label %polly.loop_header219.prol, !llvm.loop !123

polly.loop_header219.prol.loopexit:               ; preds = %polly.loop_header219.prol, %polly.loop_header219.preheader
  %tile.failures.2.unr = phi <8 x i32> [ zeroinitializer, %polly.loop_header219.preheader ], [ %591, %polly.loop_header219.prol ]
  %tile.sum198.3.unr = phi <8 x float> [ %tile.sum198.0, %polly.loop_header219.preheader ], [ %592, %polly.loop_header219.prol ]
  %tile.sum197.3.unr = phi <8 x float> [ %tile.sum197.0, %polly.loop_header219.preheader ], [ %585, %polly.loop_header219.prol ]
  %tile.sum196.3.unr = phi <8 x float> [ %tile.sum196.0, %polly.loop_header219.preheader ], [ %572, %polly.loop_header219.prol ]
  %tile.sum195.3.unr = phi <8 x float> [ %tile.sum195.0, %polly.loop_header219.preheader ], [ %566, %polly.loop_header219.prol ]
  %tile.sum194.3.unr = phi <8 x float> [ %tile.sum194.0, %polly.loop_header219.preheader ], [ %553, %polly.loop_header219.prol ]
  %tile.sum.3.unr = phi <8 x float> [ %tile.sum.0, %polly.loop_header219.preheader ], [ %548, %polly.loop_header219.prol ]
  %polly.indvar220.unr = phi i64 [ %297, %polly.loop_header219.preheader ], [ %polly.indvar_next221.prol, %polly.loop_header219.prol ]
  %.lcssa2742.unr = phi <8 x float> [ poison, %polly.loop_header219.preheader ], [ %548, %polly.loop_header219.prol ]
  %.lcssa2741.unr = phi <8 x float> [ poison, %polly.loop_header219.preheader ], [ %553, %polly.loop_header219.prol ]
  %.lcssa2740.unr = phi <8 x float> [ poison, %polly.loop_header219.preheader ], [ %566, %polly.loop_header219.prol ]
  %.lcssa2739.unr = phi <8 x float> [ poison, %polly.loop_header219.preheader ], [ %572, %polly.loop_header219.prol ]
  %.lcssa2738.unr = phi <8 x float> [ poison, %polly.loop_header219.preheader ], [ %585, %polly.loop_header219.prol ]
  %.lcssa2737.unr = phi <8 x i32> [ poison, %polly.loop_header219.preheader ], [ %591, %polly.loop_header219.prol ]
  %.lcssa2736.unr = phi <8 x float> [ poison, %polly.loop_header219.preheader ], [ %592, %polly.loop_header219.prol ]
  br i1 %335, label %polly.merge216, label %polly.loop_header219

polly.loop_header219:                             ; preds = %polly.loop_header219.prol.loopexit, %polly.loop_header219
  %tile.failures.2 = phi <8 x i32> [ %863, %polly.loop_header219 ], [ %tile.failures.2.unr, %polly.loop_header219.prol.loopexit ]
  %tile.sum198.3 = phi <8 x float> [ %864, %polly.loop_header219 ], [ %tile.sum198.3.unr, %polly.loop_header219.prol.loopexit ]
  %tile.sum197.3 = phi <8 x float> [ %856, %polly.loop_header219 ], [ %tile.sum197.3.unr, %polly.loop_header219.prol.loopexit ]
  %tile.sum196.3 = phi <8 x float> [ %843, %polly.loop_header219 ], [ %tile.sum196.3.unr, %polly.loop_header219.prol.loopexit ]
  %tile.sum195.3 = phi <8 x float> [ %837, %polly.loop_header219 ], [ %tile.sum195.3.unr, %polly.loop_header219.prol.loopexit ]
  %tile.sum194.3 = phi <8 x float> [ %824, %polly.loop_header219 ], [ %tile.sum194.3.unr, %polly.loop_header219.prol.loopexit ]
  %tile.sum.3 = phi <8 x float> [ %819, %polly.loop_header219 ], [ %tile.sum.3.unr, %polly.loop_header219.prol.loopexit ]
  %polly.indvar220 = phi i64 [ %polly.indvar_next221.3, %polly.loop_header219 ], [ %polly.indvar220.unr, %polly.loop_header219.prol.loopexit ]
  %593 = sub nsw i64 %polly.indvar220, %201
  %594 = shl i64 %593, 6
  %595 = getelementptr nusw i8, ptr %239, i64 %594
  %596 = load <8 x float>, ptr %595, align 32, !alias.scope !107, !noalias !108
  %597 = getelementptr nusw i8, ptr %241, i64 %594
  %598 = load <8 x float>, ptr %597, align 32, !alias.scope !109, !noalias !110
  %599 = or disjoint i64 %594, 32
  %600 = getelementptr nusw i8, ptr %239, i64 %599
  %601 = load <8 x float>, ptr %600, align 32, !alias.scope !107, !noalias !108
  %602 = getelementptr nusw i8, ptr %241, i64 %599
  %603 = load <8 x float>, ptr %602, align 32, !alias.scope !109, !noalias !110
  %604 = mul nsw i64 %593, 12
  %605 = getelementptr nusw i8, ptr %312, i64 %604
  %606 = load float, ptr %605, align 4, !alias.scope !115, !noalias !116
  %607 = getelementptr nusw i8, ptr %314, i64 %604
  %608 = load float, ptr %607, align 4, !alias.scope !117, !noalias !118
  %609 = insertelement <8 x float> poison, float %606, i64 0
  %610 = shufflevector <8 x float> %609, <8 x float> poison, <8 x i32> zeroinitializer
  %611 = insertelement <8 x float> poison, float %608, i64 0
  %612 = shufflevector <8 x float> %611, <8 x float> poison, <8 x i32> zeroinitializer
  %613 = fmul <8 x float> %596, %610
  %614 = fmul <8 x float> %598, %612
  %615 = fadd <8 x float> %613, %614
  %.fr1599 = freeze <8 x float> %615
  %616 = fadd <8 x float> %tile.sum.3, %.fr1599
  %617 = fmul <8 x float> %601, %610
  %618 = fmul <8 x float> %603, %612
  %619 = fadd <8 x float> %617, %618
  %.fr1600 = freeze <8 x float> %619
  %620 = fcmp uno <8 x float> %.fr1600, %.fr1599
  %621 = fadd <8 x float> %tile.sum194.3, %.fr1600
  %622 = add i64 %604, 4
  %623 = getelementptr nusw i8, ptr %312, i64 %622
  %624 = load float, ptr %623, align 4, !alias.scope !115, !noalias !116
  %625 = getelementptr nusw i8, ptr %314, i64 %622
  %626 = load float, ptr %625, align 4, !alias.scope !117, !noalias !118
  %627 = insertelement <8 x float> poison, float %624, i64 0
  %628 = shufflevector <8 x float> %627, <8 x float> poison, <8 x i32> zeroinitializer
  %629 = insertelement <8 x float> poison, float %626, i64 0
  %630 = shufflevector <8 x float> %629, <8 x float> poison, <8 x i32> zeroinitializer
  %631 = fmul <8 x float> %596, %628
  %632 = fmul <8 x float> %598, %630
  %633 = fadd <8 x float> %631, %632
  %.fr1601 = freeze <8 x float> %633
  %634 = fadd <8 x float> %tile.sum195.3, %.fr1601
  %635 = fmul <8 x float> %601, %628
  %636 = fmul <8 x float> %603, %630
  %637 = fadd <8 x float> %635, %636
  %.fr1602 = freeze <8 x float> %637
  %638 = fcmp uno <8 x float> %.fr1602, %.fr1601
  %639 = or <8 x i1> %638, %620
  %640 = fadd <8 x float> %tile.sum196.3, %.fr1602
  %641 = add i64 %604, 8
  %642 = getelementptr nusw i8, ptr %312, i64 %641
  %643 = load float, ptr %642, align 4, !alias.scope !115, !noalias !116
  %644 = getelementptr nusw i8, ptr %314, i64 %641
  %645 = load float, ptr %644, align 4, !alias.scope !117, !noalias !118
  %646 = insertelement <8 x float> poison, float %643, i64 0
  %647 = shufflevector <8 x float> %646, <8 x float> poison, <8 x i32> zeroinitializer
  %648 = insertelement <8 x float> poison, float %645, i64 0
  %649 = shufflevector <8 x float> %648, <8 x float> poison, <8 x i32> zeroinitializer
  %650 = fmul <8 x float> %596, %647
  %651 = fmul <8 x float> %598, %649
  %652 = fadd <8 x float> %650, %651
  %.fr1603 = freeze <8 x float> %652
  %653 = fadd <8 x float> %tile.sum197.3, %.fr1603
  %654 = fmul <8 x float> %601, %647
  %655 = fmul <8 x float> %603, %649
  %656 = fadd <8 x float> %654, %655
  %.fr1604 = freeze <8 x float> %656
  %657 = fcmp uno <8 x float> %.fr1604, %.fr1603
  %658 = or <8 x i1> %657, %639
  %659 = fadd <8 x float> %tile.sum198.3, %.fr1604
  %polly.indvar_next221 = add nsw i64 %polly.indvar220, 1
  %660 = sub nsw i64 %polly.indvar_next221, %201
  %661 = shl i64 %660, 6
  %662 = getelementptr nusw i8, ptr %239, i64 %661
  %663 = load <8 x float>, ptr %662, align 32, !alias.scope !107, !noalias !108
  %664 = getelementptr nusw i8, ptr %241, i64 %661
  %665 = load <8 x float>, ptr %664, align 32, !alias.scope !109, !noalias !110
  %666 = or disjoint i64 %661, 32
  %667 = getelementptr nusw i8, ptr %239, i64 %666
  %668 = load <8 x float>, ptr %667, align 32, !alias.scope !107, !noalias !108
  %669 = getelementptr nusw i8, ptr %241, i64 %666
  %670 = load <8 x float>, ptr %669, align 32, !alias.scope !109, !noalias !110
  %671 = mul nsw i64 %660, 12
  %672 = getelementptr nusw i8, ptr %312, i64 %671
  %673 = load float, ptr %672, align 4, !alias.scope !115, !noalias !116
  %674 = getelementptr nusw i8, ptr %314, i64 %671
  %675 = load float, ptr %674, align 4, !alias.scope !117, !noalias !118
  %676 = insertelement <8 x float> poison, float %673, i64 0
  %677 = shufflevector <8 x float> %676, <8 x float> poison, <8 x i32> zeroinitializer
  %678 = insertelement <8 x float> poison, float %675, i64 0
  %679 = shufflevector <8 x float> %678, <8 x float> poison, <8 x i32> zeroinitializer
  %680 = fmul <8 x float> %663, %677
  %681 = fmul <8 x float> %665, %679
  %682 = fadd <8 x float> %680, %681
  %.fr1599.1 = freeze <8 x float> %682
  %683 = fadd <8 x float> %616, %.fr1599.1
  %684 = fmul <8 x float> %668, %677
  %685 = fmul <8 x float> %670, %679
  %686 = fadd <8 x float> %684, %685
  %.fr1600.1 = freeze <8 x float> %686
  %687 = fcmp uno <8 x float> %.fr1600.1, %.fr1599.1
  %688 = fadd <8 x float> %621, %.fr1600.1
  %689 = add i64 %671, 4
  %690 = getelementptr nusw i8, ptr %312, i64 %689
  %691 = load float, ptr %690, align 4, !alias.scope !115, !noalias !116
  %692 = getelementptr nusw i8, ptr %314, i64 %689
  %693 = load float, ptr %692, align 4, !alias.scope !117, !noalias !118
  %694 = insertelement <8 x float> poison, float %691, i64 0
  %695 = shufflevector <8 x float> %694, <8 x float> poison, <8 x i32> zeroinitializer
  %696 = insertelement <8 x float> poison, float %693, i64 0
  %697 = shufflevector <8 x float> %696, <8 x float> poison, <8 x i32> zeroinitializer
  %698 = fmul <8 x float> %663, %695
  %699 = fmul <8 x float> %665, %697
  %700 = fadd <8 x float> %698, %699
  %.fr1601.1 = freeze <8 x float> %700
  %701 = fadd <8 x float> %634, %.fr1601.1
  %702 = fmul <8 x float> %668, %695
  %703 = fmul <8 x float> %670, %697
  %704 = fadd <8 x float> %702, %703
  %.fr1602.1 = freeze <8 x float> %704
  %705 = fcmp uno <8 x float> %.fr1602.1, %.fr1601.1
  %706 = or <8 x i1> %705, %687
  %707 = fadd <8 x float> %640, %.fr1602.1
  %708 = add i64 %671, 8
  %709 = getelementptr nusw i8, ptr %312, i64 %708
  %710 = load float, ptr %709, align 4, !alias.scope !115, !noalias !116
  %711 = getelementptr nusw i8, ptr %314, i64 %708
  %712 = load float, ptr %711, align 4, !alias.scope !117, !noalias !118
  %713 = insertelement <8 x float> poison, float %710, i64 0
  %714 = shufflevector <8 x float> %713, <8 x float> poison, <8 x i32> zeroinitializer
  %715 = insertelement <8 x float> poison, float %712, i64 0
  %716 = shufflevector <8 x float> %715, <8 x float> poison, <8 x i32> zeroinitializer
  %717 = fmul <8 x float> %663, %714
  %718 = fmul <8 x float> %665, %716
  %719 = fadd <8 x float> %717, %718
  %.fr1603.1 = freeze <8 x float> %719
  %720 = fadd <8 x float> %653, %.fr1603.1
  %721 = fmul <8 x float> %668, %714
  %722 = fmul <8 x float> %670, %716
  %723 = fadd <8 x float> %721, %722
  %.fr1604.1 = freeze <8 x float> %723
  %724 = fcmp uno <8 x float> %.fr1604.1, %.fr1603.1
  %725 = or <8 x i1> %724, %706
  %726 = or <8 x i1> %725, %658
  %727 = fadd <8 x float> %659, %.fr1604.1
  %polly.indvar_next221.1 = add nsw i64 %polly.indvar220, 2
  %728 = sub nsw i64 %polly.indvar_next221.1, %201
  %729 = shl i64 %728, 6
  %730 = getelementptr nusw i8, ptr %239, i64 %729
  %731 = load <8 x float>, ptr %730, align 32, !alias.scope !107, !noalias !108
  %732 = getelementptr nusw i8, ptr %241, i64 %729
  %733 = load <8 x float>, ptr %732, align 32, !alias.scope !109, !noalias !110
  %734 = or disjoint i64 %729, 32
  %735 = getelementptr nusw i8, ptr %239, i64 %734
  %736 = load <8 x float>, ptr %735, align 32, !alias.scope !107, !noalias !108
  %737 = getelementptr nusw i8, ptr %241, i64 %734
  %738 = load <8 x float>, ptr %737, align 32, !alias.scope !109, !noalias !110
  %739 = mul nsw i64 %728, 12
  %740 = getelementptr nusw i8, ptr %312, i64 %739
  %741 = load float, ptr %740, align 4, !alias.scope !115, !noalias !116
  %742 = getelementptr nusw i8, ptr %314, i64 %739
  %743 = load float, ptr %742, align 4, !alias.scope !117, !noalias !118
  %744 = insertelement <8 x float> poison, float %741, i64 0
  %745 = shufflevector <8 x float> %744, <8 x float> poison, <8 x i32> zeroinitializer
  %746 = insertelement <8 x float> poison, float %743, i64 0
  %747 = shufflevector <8 x float> %746, <8 x float> poison, <8 x i32> zeroinitializer
  %748 = fmul <8 x float> %731, %745
  %749 = fmul <8 x float> %733, %747
  %750 = fadd <8 x float> %748, %749
  %.fr1599.2 = freeze <8 x float> %750
  %751 = fadd <8 x float> %683, %.fr1599.2
  %752 = fmul <8 x float> %736, %745
  %753 = fmul <8 x float> %738, %747
  %754 = fadd <8 x float> %752, %753
  %.fr1600.2 = freeze <8 x float> %754
  %755 = fcmp uno <8 x float> %.fr1600.2, %.fr1599.2
  %756 = fadd <8 x float> %688, %.fr1600.2
  %757 = add i64 %739, 4
  %758 = getelementptr nusw i8, ptr %312, i64 %757
  %759 = load float, ptr %758, align 4, !alias.scope !115, !noalias !116
  %760 = getelementptr nusw i8, ptr %314, i64 %757
  %761 = load float, ptr %760, align 4, !alias.scope !117, !noalias !118
  %762 = insertelement <8 x float> poison, float %759, i64 0
  %763 = shufflevector <8 x float> %762, <8 x float> poison, <8 x i32> zeroinitializer
  %764 = insertelement <8 x float> poison, float %761, i64 0
  %765 = shufflevector <8 x float> %764, <8 x float> poison, <8 x i32> zeroinitializer
  %766 = fmul <8 x float> %731, %763
  %767 = fmul <8 x float> %733, %765
  %768 = fadd <8 x float> %766, %767
  %.fr1601.2 = freeze <8 x float> %768
  %769 = fadd <8 x float> %701, %.fr1601.2
  %770 = fmul <8 x float> %736, %763
  %771 = fmul <8 x float> %738, %765
  %772 = fadd <8 x float> %770, %771
  %.fr1602.2 = freeze <8 x float> %772
  %773 = fcmp uno <8 x float> %.fr1602.2, %.fr1601.2
  %774 = or <8 x i1> %773, %755
  %775 = fadd <8 x float> %707, %.fr1602.2
  %776 = add i64 %739, 8
  %777 = getelementptr nusw i8, ptr %312, i64 %776
  %778 = load float, ptr %777, align 4, !alias.scope !115, !noalias !116
  %779 = getelementptr nusw i8, ptr %314, i64 %776
  %780 = load float, ptr %779, align 4, !alias.scope !117, !noalias !118
  %781 = insertelement <8 x float> poison, float %778, i64 0
  %782 = shufflevector <8 x float> %781, <8 x float> poison, <8 x i32> zeroinitializer
  %783 = insertelement <8 x float> poison, float %780, i64 0
  %784 = shufflevector <8 x float> %783, <8 x float> poison, <8 x i32> zeroinitializer
  %785 = fmul <8 x float> %731, %782
  %786 = fmul <8 x float> %733, %784
  %787 = fadd <8 x float> %785, %786
  %.fr1603.2 = freeze <8 x float> %787
  %788 = fadd <8 x float> %720, %.fr1603.2
  %789 = fmul <8 x float> %736, %782
  %790 = fmul <8 x float> %738, %784
  %791 = fadd <8 x float> %789, %790
  %.fr1604.2 = freeze <8 x float> %791
  %792 = fcmp uno <8 x float> %.fr1604.2, %.fr1603.2
  %793 = or <8 x i1> %792, %774
  %794 = or <8 x i1> %793, %726
  %795 = fadd <8 x float> %727, %.fr1604.2
  %polly.indvar_next221.2 = add nsw i64 %polly.indvar220, 3
  %796 = sub nsw i64 %polly.indvar_next221.2, %201
  %797 = shl i64 %796, 6
  %798 = getelementptr nusw i8, ptr %239, i64 %797
  %799 = load <8 x float>, ptr %798, align 32, !alias.scope !107, !noalias !108
  %800 = getelementptr nusw i8, ptr %241, i64 %797
  %801 = load <8 x float>, ptr %800, align 32, !alias.scope !109, !noalias !110
  %802 = or disjoint i64 %797, 32
  %803 = getelementptr nusw i8, ptr %239, i64 %802
  %804 = load <8 x float>, ptr %803, align 32, !alias.scope !107, !noalias !108
  %805 = getelementptr nusw i8, ptr %241, i64 %802
  %806 = load <8 x float>, ptr %805, align 32, !alias.scope !109, !noalias !110
  %807 = mul nsw i64 %796, 12
  %808 = getelementptr nusw i8, ptr %312, i64 %807
  %809 = load float, ptr %808, align 4, !alias.scope !115, !noalias !116
  %810 = getelementptr nusw i8, ptr %314, i64 %807
  %811 = load float, ptr %810, align 4, !alias.scope !117, !noalias !118
  %812 = insertelement <8 x float> poison, float %809, i64 0
  %813 = shufflevector <8 x float> %812, <8 x float> poison, <8 x i32> zeroinitializer
  %814 = insertelement <8 x float> poison, float %811, i64 0
  %815 = shufflevector <8 x float> %814, <8 x float> poison, <8 x i32> zeroinitializer
  %816 = fmul <8 x float> %799, %813
  %817 = fmul <8 x float> %801, %815
  %818 = fadd <8 x float> %816, %817
  %.fr1599.3 = freeze <8 x float> %818
  %819 = fadd <8 x float> %751, %.fr1599.3
  %820 = fmul <8 x float> %804, %813
  %821 = fmul <8 x float> %806, %815
  %822 = fadd <8 x float> %820, %821
  %.fr1600.3 = freeze <8 x float> %822
  %823 = fcmp uno <8 x float> %.fr1600.3, %.fr1599.3
  %824 = fadd <8 x float> %756, %.fr1600.3
  %825 = add i64 %807, 4
  %826 = getelementptr nusw i8, ptr %312, i64 %825
  %827 = load float, ptr %826, align 4, !alias.scope !115, !noalias !116
  %828 = getelementptr nusw i8, ptr %314, i64 %825
  %829 = load float, ptr %828, align 4, !alias.scope !117, !noalias !118
  %830 = insertelement <8 x float> poison, float %827, i64 0
  %831 = shufflevector <8 x float> %830, <8 x float> poison, <8 x i32> zeroinitializer
  %832 = insertelement <8 x float> poison, float %829, i64 0
  %833 = shufflevector <8 x float> %832, <8 x float> poison, <8 x i32> zeroinitializer
  %834 = fmul <8 x float> %799, %831
  %835 = fmul <8 x float> %801, %833
  %836 = fadd <8 x float> %834, %835
  %.fr1601.3 = freeze <8 x float> %836
  %837 = fadd <8 x float> %769, %.fr1601.3
  %838 = fmul <8 x float> %804, %831
  %839 = fmul <8 x float> %806, %833
  %840 = fadd <8 x float> %838, %839
  %.fr1602.3 = freeze <8 x float> %840
  %841 = fcmp uno <8 x float> %.fr1602.3, %.fr1601.3
  %842 = or <8 x i1> %841, %823
  %843 = fadd <8 x float> %775, %.fr1602.3
  %844 = add i64 %807, 8
  %845 = getelementptr nusw i8, ptr %312, i64 %844
  %846 = load float, ptr %845, align 4, !alias.scope !115, !noalias !116
  %847 = getelementptr nusw i8, ptr %314, i64 %844
  %848 = load float, ptr %847, align 4, !alias.scope !117, !noalias !118
  %849 = insertelement <8 x float> poison, float %846, i64 0
  %850 = shufflevector <8 x float> %849, <8 x float> poison, <8 x i32> zeroinitializer
  %851 = insertelement <8 x float> poison, float %848, i64 0
  %852 = shufflevector <8 x float> %851, <8 x float> poison, <8 x i32> zeroinitializer
  %853 = fmul <8 x float> %799, %850
  %854 = fmul <8 x float> %801, %852
  %855 = fadd <8 x float> %853, %854
  %.fr1603.3 = freeze <8 x float> %855
  %856 = fadd <8 x float> %788, %.fr1603.3
  %857 = fmul <8 x float> %804, %850
  %858 = fmul <8 x float> %806, %852
  %859 = fadd <8 x float> %857, %858
  %.fr1604.3 = freeze <8 x float> %859
  %860 = fcmp uno <8 x float> %.fr1604.3, %.fr1603.3
  %861 = or <8 x i1> %860, %842
  %862 = or <8 x i1> %861, %794
  %863 = select <8 x i1> %862, <8 x i32> splat (i32 -1), <8 x i32> %tile.failures.2
  %864 = fadd <8 x float> %795, %.fr1604.3
  %polly.indvar_next221.3 = add nsw i64 %polly.indvar220, 4
  %polly.loop_cond222.not.not.3 = icmp slt i64 %polly.indvar_next221.2, %323
  br i1 %polly.loop_cond222.not.not.3, label %polly.loop_header219, label %polly.merge216, !llvm.loop !124

polly.loop_header225:                             ; preds = %polly.merge201, %polly.loop_header225
  %tile.failures.4 = phi <8 x i32> [ %924, %polly.loop_header225 ], [ zeroinitializer, %polly.merge201 ]
  %tile.sum198.5 = phi <8 x float> [ %925, %polly.loop_header225 ], [ %tile.sum198.0, %polly.merge201 ]
  %tile.sum197.5 = phi <8 x float> [ %918, %polly.loop_header225 ], [ %tile.sum197.0, %polly.merge201 ]
  %tile.sum196.5 = phi <8 x float> [ %908, %polly.loop_header225 ], [ %tile.sum196.0, %polly.merge201 ]
  %tile.sum195.5 = phi <8 x float> [ %902, %polly.loop_header225 ], [ %tile.sum195.0, %polly.merge201 ]
  %tile.sum194.5 = phi <8 x float> [ %892, %polly.loop_header225 ], [ %tile.sum194.0, %polly.merge201 ]
  %tile.sum.5 = phi <8 x float> [ %887, %polly.loop_header225 ], [ %tile.sum.0, %polly.merge201 ]
  %polly.indvar226 = phi i64 [ %polly.indvar_next233, %polly.loop_header225 ], [ %297, %polly.merge201 ]
  %865 = sub nsw i64 %polly.indvar226, %201
  %866 = shl i64 %865, 6
  %867 = getelementptr nusw i8, ptr %239, i64 %866
  %868 = load <8 x float>, ptr %867, align 32, !alias.scope !107, !noalias !108
  %869 = getelementptr nusw i8, ptr %241, i64 %866
  %870 = load <8 x float>, ptr %869, align 32, !alias.scope !109, !noalias !110
  %871 = or disjoint i64 %866, 32
  %872 = getelementptr nusw i8, ptr %239, i64 %871
  %873 = load <8 x float>, ptr %872, align 32, !alias.scope !107, !noalias !108
  %874 = getelementptr nusw i8, ptr %241, i64 %871
  %875 = load <8 x float>, ptr %874, align 32, !alias.scope !109, !noalias !110
  %876 = shl i64 %polly.indvar226, 3
  %877 = getelementptr i8, ptr %331, i64 %876
  %.reload227 = load float, ptr %877, align 4, !alias.scope !102, !noalias !103
  %878 = or disjoint i64 %876, 4
  %879 = getelementptr i8, ptr %331, i64 %878
  %.reload228 = load float, ptr %879, align 4, !alias.scope !102, !noalias !103
  %880 = insertelement <8 x float> poison, float %.reload227, i64 0
  %881 = shufflevector <8 x float> %880, <8 x float> poison, <8 x i32> zeroinitializer
  %882 = insertelement <8 x float> poison, float %.reload228, i64 0
  %883 = shufflevector <8 x float> %882, <8 x float> poison, <8 x i32> zeroinitializer
  %884 = fmul <8 x float> %868, %881
  %885 = fmul <8 x float> %870, %883
  %886 = fadd <8 x float> %884, %885
  %.fr = freeze <8 x float> %886
  %887 = fadd <8 x float> %tile.sum.5, %.fr
  %888 = fmul <8 x float> %873, %881
  %889 = fmul <8 x float> %875, %883
  %890 = fadd <8 x float> %888, %889
  %.fr1593 = freeze <8 x float> %890
  %891 = fcmp uno <8 x float> %.fr1593, %.fr
  %892 = fadd <8 x float> %tile.sum194.5, %.fr1593
  %893 = getelementptr i8, ptr %318, i64 %876
  %.reload229 = load float, ptr %893, align 4, !alias.scope !102, !noalias !103
  %894 = getelementptr i8, ptr %318, i64 %878
  %.reload230 = load float, ptr %894, align 4, !alias.scope !102, !noalias !103
  %895 = insertelement <8 x float> poison, float %.reload229, i64 0
  %896 = shufflevector <8 x float> %895, <8 x float> poison, <8 x i32> zeroinitializer
  %897 = insertelement <8 x float> poison, float %.reload230, i64 0
  %898 = shufflevector <8 x float> %897, <8 x float> poison, <8 x i32> zeroinitializer
  %899 = fmul <8 x float> %868, %896
  %900 = fmul <8 x float> %870, %898
  %901 = fadd <8 x float> %899, %900
  %.fr1594 = freeze <8 x float> %901
  %902 = fadd <8 x float> %tile.sum195.5, %.fr1594
  %903 = fmul <8 x float> %873, %896
  %904 = fmul <8 x float> %875, %898
  %905 = fadd <8 x float> %903, %904
  %.fr1595 = freeze <8 x float> %905
  %906 = fcmp uno <8 x float> %.fr1595, %.fr1594
  %907 = or <8 x i1> %906, %891
  %908 = fadd <8 x float> %tile.sum196.5, %.fr1595
  %909 = getelementptr i8, ptr %322, i64 %876
  %.reload231 = load float, ptr %909, align 4, !alias.scope !102, !noalias !103
  %910 = getelementptr i8, ptr %322, i64 %878
  %.reload232 = load float, ptr %910, align 4, !alias.scope !102, !noalias !103
  %911 = insertelement <8 x float> poison, float %.reload231, i64 0
  %912 = shufflevector <8 x float> %911, <8 x float> poison, <8 x i32> zeroinitializer
  %913 = insertelement <8 x float> poison, float %.reload232, i64 0
  %914 = shufflevector <8 x float> %913, <8 x float> poison, <8 x i32> zeroinitializer
  %915 = fmul <8 x float> %868, %912
  %916 = fmul <8 x float> %870, %914
  %917 = fadd <8 x float> %915, %916
  %.fr1596 = freeze <8 x float> %917
  %918 = fadd <8 x float> %tile.sum197.5, %.fr1596
  %919 = fmul <8 x float> %873, %912
  %920 = fmul <8 x float> %875, %914
  %921 = fadd <8 x float> %919, %920
  %.fr1597 = freeze <8 x float> %921
  %922 = fcmp uno <8 x float> %.fr1597, %.fr1596
  %923 = or <8 x i1> %922, %907
  %924 = select <8 x i1> %923, <8 x i32> splat (i32 -1), <8 x i32> %tile.failures.4
  %925 = fadd <8 x float> %tile.sum198.5, %.fr1597
  %polly.indvar_next233 = add nsw i64 %polly.indvar226, 1
  %polly.loop_cond234.not.not = icmp slt i64 %polly.indvar226, %323
  br i1 %polly.loop_cond234.not.not, label %polly.loop_header225, label %polly.merge216, !llvm.loop !125

polly.merge216:                                   ; preds = %polly.loop_header225, %polly.loop_header219.prol.loopexit, %polly.loop_header219
  %tile.failures.0 = phi <8 x i32> [ %863, %polly.loop_header219 ], [ %.lcssa2737.unr, %polly.loop_header219.prol.loopexit ], [ %924, %polly.loop_header225 ]
  %tile.sum198.1 = phi <8 x float> [ %864, %polly.loop_header219 ], [ %.lcssa2736.unr, %polly.loop_header219.prol.loopexit ], [ %925, %polly.loop_header225 ]
  %tile.sum197.1 = phi <8 x float> [ %856, %polly.loop_header219 ], [ %.lcssa2738.unr, %polly.loop_header219.prol.loopexit ], [ %918, %polly.loop_header225 ]
  %tile.sum196.1 = phi <8 x float> [ %843, %polly.loop_header219 ], [ %.lcssa2739.unr, %polly.loop_header219.prol.loopexit ], [ %908, %polly.loop_header225 ]
  %tile.sum195.1 = phi <8 x float> [ %837, %polly.loop_header219 ], [ %.lcssa2740.unr, %polly.loop_header219.prol.loopexit ], [ %902, %polly.loop_header225 ]
  %tile.sum194.1 = phi <8 x float> [ %824, %polly.loop_header219 ], [ %.lcssa2741.unr, %polly.loop_header219.prol.loopexit ], [ %892, %polly.loop_header225 ]
  %tile.sum.1 = phi <8 x float> [ %819, %polly.loop_header219 ], [ %.lcssa2742.unr, %polly.loop_header219.prol.loopexit ], [ %887, %polly.loop_header225 ]
  %926 = tail call i32 @llvm.vector.reduce.or.v8i32(<8 x i32> %tile.failures.0)
  %927 = icmp ne i32 %926, 0
  %928 = zext i1 %927 to i32
  %929 = or i32 %lory.spoiled.12, %928
  br i1 %.not1586, label %polly.else236, label %polly.then235

polly.then235:                                    ; preds = %polly.merge216
  store <8 x float> %tile.sum.1, ptr %gep1712, align 4, !alias.scope !78, !noalias !79
  store <8 x float> %tile.sum194.1, ptr %gep1714, align 4, !alias.scope !78, !noalias !79
  store <8 x float> %tile.sum195.1, ptr %gep1716, align 4, !alias.scope !78, !noalias !79
  store <8 x float> %tile.sum196.1, ptr %gep1718, align 4, !alias.scope !78, !noalias !79
  store <8 x float> %tile.sum197.1, ptr %gep1720, align 4, !alias.scope !78, !noalias !79
  store <8 x float> %tile.sum198.1, ptr %gep1722, align 4, !alias.scope !78, !noalias !79
  br label %polly.merge99

polly.else236:                                    ; preds = %polly.merge216
  store <8 x float> %tile.sum.1, ptr %tile.staging, align 32
  store <8 x float> %tile.sum194.1, ptr %192, align 32
  store <8 x float> %tile.sum195.1, ptr %193, align 32
  store <8 x float> %tile.sum196.1, ptr %194, align 32
  store <8 x float> %tile.sum197.1, ptr %195, align 32
  store <8 x float> %tile.sum198.1, ptr %196, align 32
  br label %polly.loop_header240

polly.loop_header240:                             ; preds = %polly.loop_exit243, %polly.else236
  %polly.indvar241 = phi i64 [ 0, %polly.else236 ], [ %polly.indvar_next248, %polly.loop_exit243 ]
  %930 = add nuw nsw i64 %288, %polly.indvar241
  %931 = tail call i64 @llvm.smin.i64(i64 %930, i64 %290)
  %932 = mul nsw i64 %931, %8
  %933 = getelementptr i8, ptr %38, i64 %932
  %.idx1605 = shl i64 %polly.indvar241, 6
  %934 = getelementptr i8, ptr %tile.staging, i64 %.idx1605
  br label %polly.loop_header244

polly.loop_header244:                             ; preds = %polly.loop_header244, %polly.loop_header240
  %polly.indvar245 = phi i64 [ 0, %polly.loop_header240 ], [ %polly.indvar_next246, %polly.loop_header244 ]
  %935 = add nuw nsw i64 %216, %polly.indvar245
  %936 = tail call i64 @llvm.smin.i64(i64 %935, i64 %218)
  %937 = shl nsw i64 %936, 2
  %938 = getelementptr i8, ptr %933, i64 %937
  %939 = getelementptr float, ptr %934, i64 %polly.indvar245
  %940 = load float, ptr %939, align 4
  store float %940, ptr %938, align 4, !alias.scope !78, !noalias !79
  %polly.indvar_next246 = add nuw nsw i64 %polly.indvar245, 1
  %polly.loop_cond247 = icmp samesign ult i64 %polly.indvar245, 15
  br i1 %polly.loop_cond247, label %polly.loop_header244, label %polly.loop_exit243, !llvm.loop !127

polly.loop_exit243:                               ; preds = %polly.loop_header244
  %polly.indvar_next248 = add nuw nsw i64 %polly.indvar241, 1
  %polly.loop_cond249 = icmp samesign ult i64 %polly.indvar241, 2
  br i1 %polly.loop_cond249, label %polly.loop_header240, label %polly.merge99, !llvm.loop !128

polly.merge99:                                    ; preds = %polly.loop_exit243, %polly.merge73, %polly.then235
  %lory.spoiled.19 = phi i32 [ %929, %polly.then235 ], [ %lory.spoiled.12, %polly.merge73 ], [ %929, %polly.loop_exit243 ]
  %polly.indvar_next250 = add nuw nsw i64 %polly.indvar70, 1
  br i1 %336, label %polly.loop_header69, label %polly.loop_exit68, !llvm.loop !129

polly.loop_exit68:                                ; preds = %polly.merge99
  %polly.indvar_next252 = add nsw i64 %polly.indvar66, 3
  %polly.loop_cond253.not = icmp sgt i64 %polly.indvar_next252, %214
  br i1 %polly.loop_cond253.not, label %polly.loop_exit64, label %polly.loop_header65, !llvm.loop !130

polly.loop_exit64:                                ; preds = %polly.loop_exit68, %polly.merge56
  %lory.spoiled.8 = phi i32 [ %lory.spoiled.7, %polly.merge56 ], [ %lory.spoiled.19, %polly.loop_exit68 ]
  %941 = icmp eq i32 %lory.spoiled.8, 0
  %polly.indvar_next254 = add nsw i64 %polly.indvar47, 1
  %polly.loop_cond255 = icmp slt i64 %polly.indvar47, %199
  %942 = and i1 %polly.loop_cond255, %941
  br i1 %942, label %polly.loop_header46, label %polly.loop_exit45, !llvm.loop !131

polly.loop_exit45:                                ; preds = %polly.loop_exit64, %polly.loop_header42
  %packed0.1.at1.5 = phi i64 [ %packed0.1.at1.4, %polly.loop_header42 ], [ %packed0.1.at1.7, %polly.loop_exit64 ]
  %packed0.1.at0.5 = phi i64 [ %packed0.1.at0.4, %polly.loop_header42 ], [ %packed0.1.at0.7, %polly.loop_exit64 ]
  %packed0.0.at2.5 = phi i64 [ %packed0.0.at2.4, %polly.loop_header42 ], [ %packed0.0.at2.7, %polly.loop_exit64 ]
  %packed0.0.at1.5 = phi i64 [ %packed0.0.at1.4, %polly.loop_header42 ], [ %packed0.0.at1.7, %polly.loop_exit64 ]
  %packed0.0.at0.5 = phi i64 [ %packed0.0.at0.4, %polly.loop_header42 ], [ %packed0.0.at0.7, %polly.loop_exit64 ]
  %lory.spoiled.6 = phi i32 [ %lory.spoiled.5, %polly.loop_header42 ], [ %lory.spoiled.8, %polly.loop_exit64 ]
  %943 = icmp eq i32 %lory.spoiled.6, 0
  %polly.indvar_next256 = add nuw nsw i64 %polly.indvar43, 1
  %polly.loop_cond257 = icmp slt i64 %polly.indvar43, %184
  %944 = and i1 %polly.loop_cond257, %943
  br i1 %944, label %polly.loop_header42, label %polly.loop_exit41, !llvm.loop !132

polly.loop_exit41:                                ; preds = %polly.loop_exit45, %polly.loop_header38
  %packed0.1.at1.3 = phi i64 [ %packed0.1.at1.2, %polly.loop_header38 ], [ %packed0.1.at1.5, %polly.loop_exit45 ]
  %packed0.1.at0.3 = phi i64 [ %packed0.1.at0.2, %polly.loop_header38 ], [ %packed0.1.at0.5, %polly.loop_exit45 ]
  %packed0.0.at2.3 = phi i64 [ %packed0.0.at2.2, %polly.loop_header38 ], [ %packed0.0.at2.5, %polly.loop_exit45 ]
  %packed0.0.at1.3 = phi i64 [ %packed0.0.at1.2, %polly.loop_header38 ], [ %packed0.0.at1.5, %polly.loop_exit45 ]
  %packed0.0.at0.3 = phi i64 [ %packed0.0.at0.2, %polly.loop_header38 ], [ %packed0.0.at0.5, %polly.loop_exit45 ]
  %lory.spoiled.4 = phi i32 [ %lory.spoiled.3, %polly.loop_header38 ], [ %lory.spoiled.6, %polly.loop_exit45 ]
  %945 = icmp eq i32 %lory.spoiled.4, 0
  %polly.indvar_next258 = add nuw nsw i64 %polly.indvar39, 1
  %polly.loop_cond259 = icmp slt i64 %polly.indvar39, %182
  %946 = and i1 %polly.loop_cond259, %945
  br i1 %946, label %polly.loop_header38, label %polly.loop_exit37, !llvm.loop !133

polly.loop_exit37:                                ; preds = %polly.loop_exit41, %polly.loop_header34
  %packed0.1.at1.1 = phi i64 [ %packed0.1.at1.0, %polly.loop_header34 ], [ %packed0.1.at1.3, %polly.loop_exit41 ]
  %packed0.1.at0.1 = phi i64 [ %packed0.1.at0.0, %polly.loop_header34 ], [ %packed0.1.at0.3, %polly.loop_exit41 ]
  %packed0.0.at2.1 = phi i64 [ %packed0.0.at2.0, %polly.loop_header34 ], [ %packed0.0.at2.3, %polly.loop_exit41 ]
  %packed0.0.at1.1 = phi i64 [ %packed0.0.at1.0, %polly.loop_header34 ], [ %packed0.0.at1.3, %polly.loop_exit41 ]
  %packed0.0.at0.1 = phi i64 [ %packed0.0.at0.0, %polly.loop_header34 ], [ %packed0.0.at0.3, %polly.loop_exit41 ]
  %lory.spoiled.2 = phi i32 [ %lory.spoiled.1, %polly.loop_header34 ], [ %lory.spoiled.4, %polly.loop_exit41 ]
  %947 = icmp eq i32 %lory.spoiled.2, 0
  %polly.indvar_next260 = add nuw nsw i64 %polly.indvar35, 1
  %polly.loop_cond261 = icmp slt i64 %polly.indvar35, %178
  %948 = and i1 %polly.loop_cond261, %947
  br i1 %948, label %polly.loop_header34, label %polly.loop_exit33, !llvm.loop !134

polly.loop_exit33:                                ; preds = %polly.loop_exit37, %polly.loop_exit20
  %lory.spoiled.0 = phi i32 [ 0, %polly.loop_exit20 ], [ %lory.spoiled.2, %polly.loop_exit37 ]
  br i1 %179, label %polly.loop_header264.preheader, label %polly.loop_exit263

polly.loop_header264.preheader:                   ; preds = %polly.loop_exit33
  %949 = sext i32 %k.fr to i64
  %950 = add nsw i64 %949, -1
  %951 = ashr i64 %950, 7
  %952 = icmp sgt i64 %951, -1
  %953 = sdiv i64 %56, 96
  %954 = icmp sgt i32 %m.fr, -95
  %955 = ashr i64 %177, 4
  %956 = icmp sgt i32 %n.fr, 48
  %957 = sext i32 %ldb.fr to i64
  %958 = shl nsw i64 %957, 3
  %959 = sext i32 %lda.fr to i64
  %960 = shl nsw i64 %959, 3
  %961 = getelementptr inbounds nuw i8, ptr %tile.staging439, i64 32
  %962 = getelementptr inbounds nuw i8, ptr %tile.staging439, i64 64
  %963 = getelementptr inbounds nuw i8, ptr %tile.staging439, i64 96
  %964 = getelementptr inbounds nuw i8, ptr %tile.staging439, i64 128
  %965 = getelementptr inbounds nuw i8, ptr %tile.staging439, i64 160
  %966 = getelementptr inbounds nuw i8, ptr %tile.staging439, i64 192
  %967 = getelementptr inbounds nuw i8, ptr %tile.staging439, i64 224
  %968 = icmp eq i32 %lory.spoiled.0, 0
  br label %polly.loop_header264

polly.loop_header264:                             ; preds = %polly.loop_header264.preheader, %polly.loop_exit267
  %packed1.1.at1.0 = phi i64 [ %packed1.1.at1.1, %polly.loop_exit267 ], [ -9223372036854775808, %polly.loop_header264.preheader ]
  %packed1.1.at0.0 = phi i64 [ %packed1.1.at0.1, %polly.loop_exit267 ], [ -9223372036854775808, %polly.loop_header264.preheader ]
  %packed1.0.at2.0 = phi i64 [ %packed1.0.at2.1, %polly.loop_exit267 ], [ -9223372036854775808, %polly.loop_header264.preheader ]
  %packed1.0.at1.0 = phi i64 [ %packed1.0.at1.1, %polly.loop_exit267 ], [ -9223372036854775808, %polly.loop_header264.preheader ]
  %packed1.0.at0.0 = phi i64 [ %packed1.0.at0.1, %polly.loop_exit267 ], [ -9223372036854775808, %polly.loop_header264.preheader ]
  %polly.indvar265 = phi i64 [ %polly.indvar_next503, %polly.loop_exit267 ], [ 0, %polly.loop_header264.preheader ]
  br i1 %952, label %polly.loop_header268.preheader, label %polly.loop_exit267

polly.loop_header268.preheader:                   ; preds = %polly.loop_header264
  %969 = shl i64 %polly.indvar265, 7
  %970 = or disjoint i64 %969, 127
  %971 = tail call i64 @llvm.smin.i64(i64 %970, i64 %955)
  %.not1606 = icmp slt i64 %955, %969
  %972 = shl i64 %polly.indvar265, 11
  br label %polly.loop_header268

polly.loop_header268:                             ; preds = %polly.loop_header268.preheader, %polly.loop_exit271
  %packed1.1.at1.2 = phi i64 [ %packed1.1.at1.3, %polly.loop_exit271 ], [ %packed1.1.at1.0, %polly.loop_header268.preheader ]
  %packed1.1.at0.2 = phi i64 [ %packed1.1.at0.3, %polly.loop_exit271 ], [ %packed1.1.at0.0, %polly.loop_header268.preheader ]
  %packed1.0.at2.2 = phi i64 [ %packed1.0.at2.3, %polly.loop_exit271 ], [ %packed1.0.at2.0, %polly.loop_header268.preheader ]
  %packed1.0.at1.2 = phi i64 [ %packed1.0.at1.3, %polly.loop_exit271 ], [ %packed1.0.at1.0, %polly.loop_header268.preheader ]
  %packed1.0.at0.2 = phi i64 [ %packed1.0.at0.3, %polly.loop_exit271 ], [ %packed1.0.at0.0, %polly.loop_header268.preheader ]
  %polly.indvar269 = phi i64 [ %polly.indvar_next501, %polly.loop_exit271 ], [ 0, %polly.loop_header268.preheader ]
  br i1 %954, label %polly.loop_header272.preheader, label %polly.loop_exit271

polly.loop_header272.preheader:                   ; preds = %polly.loop_header268
  %973 = shl i64 %polly.indvar269, 7
  %974 = tail call i64 @llvm.smax.i64(i64 %973, i64 0)
  %975 = add i64 %973, 128
  %976 = tail call i64 @llvm.smin.i64(i64 %974, i64 %975)
  %977 = tail call i64 @llvm.smin.i64(i64 %949, i64 %975)
  br label %polly.loop_header272

polly.loop_header272:                             ; preds = %polly.loop_header272.preheader, %polly.loop_exit275
  %packed1.1.at1.4 = phi i64 [ %packed1.1.at1.5, %polly.loop_exit275 ], [ %packed1.1.at1.2, %polly.loop_header272.preheader ]
  %packed1.1.at0.4 = phi i64 [ %packed1.1.at0.5, %polly.loop_exit275 ], [ %packed1.1.at0.2, %polly.loop_header272.preheader ]
  %packed1.0.at2.4 = phi i64 [ %packed1.0.at2.5, %polly.loop_exit275 ], [ %packed1.0.at2.2, %polly.loop_header272.preheader ]
  %packed1.0.at1.4 = phi i64 [ %packed1.0.at1.5, %polly.loop_exit275 ], [ %packed1.0.at1.2, %polly.loop_header272.preheader ]
  %packed1.0.at0.4 = phi i64 [ %packed1.0.at0.5, %polly.loop_exit275 ], [ %packed1.0.at0.2, %polly.loop_header272.preheader ]
  %polly.indvar273 = phi i64 [ %polly.indvar_next499, %polly.loop_exit275 ], [ 0, %polly.loop_header272.preheader ]
  br i1 %.not1606, label %polly.loop_exit275, label %polly.loop_header276.preheader

polly.loop_header276.preheader:                   ; preds = %polly.loop_header272
  %978 = mul i64 %polly.indvar273, 96
  %979 = add i64 %978, 95
  %980 = tail call i64 @llvm.smin.i64(i64 %56, i64 %979)
  %.not1618 = icmp sgt i64 %978, %980
  br label %polly.loop_header276

polly.loop_header276:                             ; preds = %polly.loop_header276.preheader, %polly.loop_exit297
  %packed1.1.at1.6 = phi i64 [ %packed1.1.at1.7, %polly.loop_exit297 ], [ %packed1.1.at1.4, %polly.loop_header276.preheader ]
  %packed1.1.at0.6 = phi i64 [ %packed1.1.at0.7, %polly.loop_exit297 ], [ %packed1.1.at0.4, %polly.loop_header276.preheader ]
  %packed1.0.at2.6 = phi i64 [ %packed1.0.at2.7, %polly.loop_exit297 ], [ %packed1.0.at2.4, %polly.loop_header276.preheader ]
  %packed1.0.at1.6 = phi i64 [ %packed1.0.at1.7, %polly.loop_exit297 ], [ %packed1.0.at1.4, %polly.loop_header276.preheader ]
  %packed1.0.at0.6 = phi i64 [ %packed1.0.at0.7, %polly.loop_exit297 ], [ %packed1.0.at0.4, %polly.loop_header276.preheader ]
  %polly.indvar277 = phi i64 [ %polly.indvar_next497, %polly.loop_exit297 ], [ %969, %polly.loop_header276.preheader ]
  %981 = shl i64 %polly.indvar277, 4
  %982 = tail call i64 @llvm.smax.i64(i64 %981, i64 0)
  %983 = or disjoint i64 %981, 15
  %984 = tail call i64 @llvm.smin.i64(i64 %983, i64 %177)
  %985 = sub i64 %981, %972
  %986 = icmp ne i64 %packed1.0.at0.6, %polly.indvar265
  %987 = icmp ne i64 %packed1.0.at1.6, %polly.indvar269
  %.not1612 = or i1 %986, %987
  %988 = icmp ne i64 %packed1.0.at2.6, %polly.indvar273
  %.not1609 = or i1 %.not1612, %988
  br i1 %.not1609, label %polly.loop_header283, label %polly.merge280

polly.loop_header283:                             ; preds = %polly.loop_header276, %polly.loop_header283
  %polly.indvar284 = phi i64 [ %polly.indvar_next285, %polly.loop_header283 ], [ 0, %polly.loop_header276 ]
  %.idx1613 = shl i64 %polly.indvar284, 4
  %989 = getelementptr i8, ptr %51, i64 %.idx1613
  %990 = getelementptr i8, ptr %989, i64 8
  store i64 -9223372036854775808, ptr %990, align 8, !alias.scope !135, !noalias !136
  %polly.indvar_next285 = add nuw nsw i64 %polly.indvar284, 1
  %polly.loop_cond286 = icmp samesign ult i64 %polly.indvar284, 23
  br i1 %polly.loop_cond286, label %polly.loop_header283, label %polly.merge280, !llvm.loop !137

polly.merge280:                                   ; preds = %polly.loop_header283, %polly.loop_header276
  %packed1.0.at2.7 = phi i64 [ %packed1.0.at2.6, %polly.loop_header276 ], [ %polly.indvar273, %polly.loop_header283 ]
  %packed1.0.at1.7 = phi i64 [ %packed1.0.at1.6, %polly.loop_header276 ], [ %polly.indvar269, %polly.loop_header283 ]
  %packed1.0.at0.7 = phi i64 [ %packed1.0.at0.6, %polly.loop_header276 ], [ %polly.indvar265, %polly.loop_header283 ]
  %991 = icmp ne i64 %packed1.1.at0.6, %polly.indvar265
  %992 = icmp ne i64 %packed1.1.at1.6, %polly.indvar269
  %.not1616 = or i1 %991, %992
  br i1 %.not1616, label %polly.loop_header292, label %polly.merge289

polly.loop_header292:                             ; preds = %polly.merge280, %polly.loop_header292
  %polly.indvar293 = phi i64 [ %polly.indvar_next294, %polly.loop_header292 ], [ 0, %polly.merge280 ]
  %.idx1617 = shl i64 %polly.indvar293, 4
  %993 = getelementptr i8, ptr %52, i64 %.idx1617
  %994 = getelementptr i8, ptr %993, i64 8
  store i64 -9223372036854775808, ptr %994, align 8, !alias.scope !138, !noalias !139
  %polly.indvar_next294 = add nuw nsw i64 %polly.indvar293, 1
  %polly.loop_cond295 = icmp samesign ult i64 %polly.indvar293, 127
  br i1 %polly.loop_cond295, label %polly.loop_header292, label %polly.merge289, !llvm.loop !140

polly.merge289:                                   ; preds = %polly.loop_header292, %polly.merge280
  %packed1.1.at1.7 = phi i64 [ %packed1.1.at1.6, %polly.merge280 ], [ %polly.indvar269, %polly.loop_header292 ]
  %packed1.1.at0.7 = phi i64 [ %packed1.1.at0.6, %polly.merge280 ], [ %polly.indvar265, %polly.loop_header292 ]
  br i1 %.not1618, label %polly.loop_exit297, label %polly.loop_header298.preheader

polly.loop_header298.preheader:                   ; preds = %polly.merge289
  %995 = icmp sle i64 %982, %984
  %996 = add i64 %984, 1
  %997 = icmp sle i64 %996, %176
  %.not1620 = icmp sgt i64 %982, %984
  %998 = getelementptr i8, ptr %52, i64 %985
  %999 = getelementptr i8, ptr %998, i64 8
  %1000 = or disjoint i64 %982, 15
  %.not1622 = icmp sgt i64 %1000, %984
  %1001 = mul nsw i64 %982, %958
  %1002 = getelementptr i8, ptr %b.fr, i64 %1001
  %1003 = shl nsw i64 %985, 9
  %1004 = getelementptr nusw i8, ptr %49, i64 %1003
  %1005 = freeze ptr %1004
  %1006 = getelementptr nusw i8, ptr %50, i64 %1003
  %1007 = freeze ptr %1006
  %1008 = or disjoint i64 %982, 1
  %1009 = mul nsw i64 %1008, %958
  %1010 = getelementptr i8, ptr %b.fr, i64 %1009
  %1011 = or disjoint i64 %982, 2
  %1012 = mul nsw i64 %1011, %958
  %1013 = getelementptr i8, ptr %b.fr, i64 %1012
  %1014 = or disjoint i64 %982, 3
  %1015 = mul nsw i64 %1014, %958
  %1016 = getelementptr i8, ptr %b.fr, i64 %1015
  %1017 = or disjoint i64 %982, 4
  %1018 = mul nsw i64 %1017, %958
  %1019 = getelementptr i8, ptr %b.fr, i64 %1018
  %1020 = or disjoint i64 %982, 5
  %1021 = mul nsw i64 %1020, %958
  %1022 = getelementptr i8, ptr %b.fr, i64 %1021
  %1023 = or disjoint i64 %982, 6
  %1024 = mul nsw i64 %1023, %958
  %1025 = getelementptr i8, ptr %b.fr, i64 %1024
  %1026 = or disjoint i64 %982, 7
  %1027 = mul nsw i64 %1026, %958
  %1028 = getelementptr i8, ptr %b.fr, i64 %1027
  %1029 = or disjoint i64 %982, 8
  %1030 = mul nsw i64 %1029, %958
  %1031 = getelementptr i8, ptr %b.fr, i64 %1030
  %1032 = or disjoint i64 %982, 9
  %1033 = mul nsw i64 %1032, %958
  %1034 = getelementptr i8, ptr %b.fr, i64 %1033
  %1035 = or disjoint i64 %982, 10
  %1036 = mul nsw i64 %1035, %958
  %1037 = getelementptr i8, ptr %b.fr, i64 %1036
  %1038 = or disjoint i64 %982, 11
  %1039 = mul nsw i64 %1038, %958
  %1040 = getelementptr i8, ptr %b.fr, i64 %1039
  %1041 = or disjoint i64 %982, 12
  %1042 = mul nsw i64 %1041, %958
  %1043 = getelementptr i8, ptr %b.fr, i64 %1042
  %1044 = or disjoint i64 %982, 13
  %1045 = mul nsw i64 %1044, %958
  %1046 = getelementptr i8, ptr %b.fr, i64 %1045
  %1047 = or disjoint i64 %982, 14
  %1048 = mul nsw i64 %1047, %958
  %1049 = getelementptr i8, ptr %b.fr, i64 %1048
  %1050 = mul nsw i64 %1000, %958
  %1051 = getelementptr i8, ptr %b.fr, i64 %1050
  %1052 = shl i64 %982, 2
  %invariant.gep1741 = getelementptr i8, ptr %39, i64 %1052
  %1053 = getelementptr i8, ptr %39, i64 %1052
  %invariant.gep1743 = getelementptr i8, ptr %1053, i64 32
  br label %polly.loop_header298

polly.loop_header298:                             ; preds = %polly.loop_header298.preheader, %polly.loop_exit301
  %polly.indvar299 = phi i64 [ %polly.indvar_next495, %polly.loop_exit301 ], [ %978, %polly.loop_header298.preheader ]
  %1054 = tail call i64 @llvm.smax.i64(i64 %polly.indvar299, i64 0)
  %1055 = or disjoint i64 %polly.indvar299, 3
  %1056 = tail call i64 @llvm.smin.i64(i64 %1055, i64 %56)
  %1057 = icmp sle i64 %1054, %1056
  %1058 = and i1 %1057, %995
  %1059 = add i64 %1056, 1
  %1060 = icmp sle i64 %1059, %55
  %1061 = and i1 %997, %1060
  %1062 = and i1 %1058, %1061
  %1063 = select i1 %1062, i64 %976, i64 %975
  %1064 = tail call i64 @llvm.smax.i64(i64 %977, i64 %1063)
  %.not1619 = icmp sgt i64 %1054, %1056
  %1065 = icmp sgt i64 %977, %1063
  %1066 = sub i64 %polly.indvar299, %978
  %1067 = ashr exact i64 %1066, 1
  %1068 = getelementptr i64, ptr %51, i64 %1067
  %1069 = getelementptr i8, ptr %1068, i64 8
  %1070 = tail call i64 @llvm.smin.i64(i64 %1054, i64 %1056)
  %1071 = mul nsw i64 %1070, %960
  %1072 = getelementptr i8, ptr %a.fr, i64 %1071
  %1073 = shl nsw i64 %1066, 9
  %1074 = getelementptr nusw i8, ptr %47, i64 %1073
  %1075 = freeze ptr %1074
  %1076 = getelementptr nusw i8, ptr %48, i64 %1073
  %1077 = freeze ptr %1076
  %1078 = or disjoint i64 %1054, 1
  %1079 = tail call i64 @llvm.smin.i64(i64 %1078, i64 %1056)
  %1080 = mul nsw i64 %1079, %960
  %1081 = getelementptr i8, ptr %a.fr, i64 %1080
  %1082 = or disjoint i64 %1054, 2
  %1083 = tail call i64 @llvm.smin.i64(i64 %1082, i64 %1056)
  %1084 = mul nsw i64 %1083, %960
  %1085 = getelementptr i8, ptr %a.fr, i64 %1084
  %1086 = or disjoint i64 %1054, 3
  %1087 = tail call i64 @llvm.smin.i64(i64 %1086, i64 %1056)
  %1088 = mul nsw i64 %1087, %960
  %1089 = getelementptr i8, ptr %a.fr, i64 %1088
  %1090 = add nsw i64 %1064, -1
  %1091 = mul nsw i64 %1054, %10
  %gep1742 = getelementptr i8, ptr %invariant.gep1741, i64 %1091
  %gep1744 = getelementptr i8, ptr %invariant.gep1743, i64 %1091
  %1092 = mul nsw i64 %1079, %10
  %gep1746 = getelementptr i8, ptr %invariant.gep1741, i64 %1092
  %gep1748 = getelementptr i8, ptr %invariant.gep1743, i64 %1092
  %1093 = mul nsw i64 %1083, %10
  %gep1750 = getelementptr i8, ptr %invariant.gep1741, i64 %1093
  %gep1752 = getelementptr i8, ptr %invariant.gep1743, i64 %1093
  %1094 = mul nsw i64 %1087, %10
  %gep1754 = getelementptr i8, ptr %invariant.gep1741, i64 %1094
  %gep1756 = getelementptr i8, ptr %invariant.gep1743, i64 %1094
  %1095 = getelementptr i8, ptr %gep1742, i64 127
  %1096 = getelementptr i8, ptr %gep1746, i64 127
  %1097 = getelementptr i8, ptr %gep1750, i64 127
  %1098 = getelementptr i8, ptr %gep1754, i64 127
  %1099 = mul nsw i64 %1054, %960
  %1100 = getelementptr i8, ptr %a.fr, i64 %1099
  %smax2752 = tail call i64 @llvm.smax.i64(i64 %1063, i64 %1090)
  %1101 = add i64 %smax2752, 1
  %1102 = sub i64 %smax2752, %1063
  %xtraiter2753 = and i64 %1101, 3
  %1103 = and i64 %smax2752, 3
  %lcmp.mod2754.not = icmp eq i64 %1103, 3
  %1104 = icmp ult i64 %1102, 3
  br label %polly.loop_header302

polly.loop_header302:                             ; preds = %polly.merge334, %polly.loop_header298
  %polly.indvar303 = phi i64 [ 0, %polly.loop_header298 ], [ %polly.indvar_next493, %polly.merge334 ]
  %1105 = icmp eq i64 %polly.indvar303, 0
  %1106 = select i1 %1105, i64 %973, i64 %1064
  %1107 = select i1 %1105, i64 %1063, i64 %975
  %1108 = icmp sge i64 %1106, %1107
  %brmerge2576 = select i1 %1108, i1 true, i1 %.not1619
  br i1 %brmerge2576, label %polly.merge306, label %polly.loop_header309.preheader

polly.loop_header309.preheader:                   ; preds = %polly.loop_header302
  %1109 = tail call i64 @llvm.smax.i64(i64 %1106, i64 0)
  %1110 = tail call i64 @llvm.smin.i64(i64 %949, i64 %1107)
  %1111 = add i64 %1110, -1
  %.not1621 = icmp sgt i64 %1109, %1111
  br label %polly.loop_header309

polly.loop_header309:                             ; preds = %polly.loop_header309.preheader, %polly.loop_exit312
  %polly.indvar310 = phi i64 [ %polly.indvar_next330, %polly.loop_exit312 ], [ %1054, %polly.loop_header309.preheader ]
  br i1 %.not1620, label %polly.loop_exit312, label %polly.loop_header313.preheader

polly.loop_header313.preheader:                   ; preds = %polly.loop_header309
  %1112 = mul nsw i64 %polly.indvar310, %10
  %1113 = getelementptr i8, ptr %39, i64 %1112
  %1114 = mul nsw i64 %polly.indvar310, %960
  %1115 = getelementptr i8, ptr %a.fr, i64 %1114
  br label %polly.loop_header313

polly.loop_header313:                             ; preds = %polly.loop_header313.preheader, %polly.loop_exit316
  %polly.indvar314 = phi i64 [ %polly.indvar_next328, %polly.loop_exit316 ], [ %982, %polly.loop_header313.preheader ]
  br i1 %.not1621, label %polly.loop_exit316, label %polly.loop_header317.preheader

polly.loop_header317.preheader:                   ; preds = %polly.loop_header313
  %1116 = shl nsw i64 %polly.indvar314, 2
  %1117 = getelementptr i8, ptr %1113, i64 %1116
  %1118 = mul nsw i64 %polly.indvar314, %958
  %1119 = getelementptr i8, ptr %b.fr, i64 %1118
  %.promoted1735 = load float, ptr %1117, align 4, !alias.scope !86, !noalias !87
  br label %polly.loop_header317

polly.loop_header317:                             ; preds = %polly.loop_header317.preheader, %polly.loop_header317
  %.reload3201736 = phi float [ %p_add.i.i.us.us.us, %polly.loop_header317 ], [ %.promoted1735, %polly.loop_header317.preheader ]
  %polly.indvar318 = phi i64 [ %polly.indvar_next326, %polly.loop_header317 ], [ %1109, %polly.loop_header317.preheader ]
  %1120 = shl i64 %polly.indvar318, 3
  %1121 = getelementptr i8, ptr %1119, i64 %1120
  %1122 = getelementptr i8, ptr %1115, i64 %1120
  %1123 = load <2 x float>, ptr %1121, align 4, !alias.scope !100, !noalias !101
  %1124 = load <2 x float>, ptr %1122, align 4, !alias.scope !102, !noalias !103
  %1125 = shufflevector <2 x float> %1124, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %1126 = fmul <2 x float> %1123, %1125
  %shift2706 = shufflevector <2 x float> %1126, <2 x float> poison, <2 x i32> <i32 1, i32 poison>
  %foldExtExtBinop2707 = fsub <2 x float> %1126, %shift2706
  %p_mul_i.i.i97.us.us.us = extractelement <2 x float> %foldExtExtBinop2707, i64 0
  %p_add.i.i.us.us.us = fadd float %.reload3201736, %p_mul_i.i.i97.us.us.us
  %polly.indvar_next326 = add nuw nsw i64 %polly.indvar318, 1
  %polly.loop_cond327.not.not = icmp slt i64 %polly.indvar318, %1111
  br i1 %polly.loop_cond327.not.not, label %polly.loop_header317, label %polly.loop_exit316.loopexit, !llvm.loop !141

polly.loop_exit316.loopexit:                      ; preds = %polly.loop_header317
  store float %p_add.i.i.us.us.us, ptr %1117, align 4, !alias.scope !86, !noalias !87
  br label %polly.loop_exit316

polly.loop_exit316:                               ; preds = %polly.loop_exit316.loopexit, %polly.loop_header313
  %polly.indvar_next328 = add nuw nsw i64 %polly.indvar314, 1
  %polly.loop_cond329.not.not = icmp slt i64 %polly.indvar314, %984
  br i1 %polly.loop_cond329.not.not, label %polly.loop_header313, label %polly.loop_exit312, !llvm.loop !142

polly.loop_exit312:                               ; preds = %polly.loop_exit316, %polly.loop_header309
  %polly.indvar_next330 = add nuw nsw i64 %polly.indvar310, 1
  %polly.loop_cond331.not.not = icmp slt i64 %polly.indvar310, %1056
  br i1 %polly.loop_cond331.not.not, label %polly.loop_header309, label %polly.merge306, !llvm.loop !143

polly.merge306:                                   ; preds = %polly.loop_exit312, %polly.loop_header302
  %1127 = and i1 %1105, %1065
  br i1 %1127, label %polly.then332, label %polly.merge334

polly.then332:                                    ; preds = %polly.merge306
  %1128 = load i64, ptr %998, align 8, !alias.scope !138, !noalias !139
  %1129 = freeze i64 %1128
  %1130 = load i64, ptr %999, align 8, !alias.scope !138, !noalias !139
  %1131 = freeze i64 %1130
  %1132 = icmp slt i64 %1131, %1064
  %1133 = icmp slt i64 %1063, %1129
  %1134 = or i1 %1132, %1133
  br i1 %1134, label %polly.then335, label %polly.merge337

polly.then335:                                    ; preds = %polly.then332
  %1135 = icmp slt i64 %1131, %1063
  %1136 = icmp slt i64 %1064, %1129
  %1137 = or i1 %1135, %1136
  %.1670 = select i1 %1137, i64 %1063, i64 %1131
  %.1671 = select i1 %1137, i64 %1063, i64 %1129
  br label %polly.loop_header343

polly.loop_header343:                             ; preds = %polly.merge347, %polly.then335
  %polly.indvar344 = phi i64 [ 0, %polly.then335 ], [ %polly.indvar_next400, %polly.merge347 ]
  %1138 = icmp eq i64 %polly.indvar344, 0
  %1139 = select i1 %1138, i64 %1063, i64 %.1670
  %1140 = select i1 %1138, i64 %.1671, i64 %1064
  %1141 = add nsw i64 %1140, -1
  %.not1623.not = icmp slt i64 %1139, %1140
  br i1 %.not1622, label %polly.else346, label %polly.then345

polly.then345:                                    ; preds = %polly.loop_header343
  br i1 %.not1623.not, label %polly.loop_header350, label %polly.merge347

polly.loop_header350:                             ; preds = %polly.then345, %polly.loop_header350
  %polly.indvar351 = phi i64 [ %polly.indvar_next384, %polly.loop_header350 ], [ %1139, %polly.then345 ]
  %1142 = shl i64 %polly.indvar351, 3
  %1143 = getelementptr i8, ptr %1002, i64 %1142
  %.reload352 = load float, ptr %1143, align 4, !alias.scope !100, !noalias !101
  %1144 = or disjoint i64 %1142, 4
  %1145 = getelementptr i8, ptr %1002, i64 %1144
  %.reload353 = load float, ptr %1145, align 4, !alias.scope !100, !noalias !101
  %1146 = sub nsw i64 %polly.indvar351, %973
  %1147 = shl i64 %1146, 6
  %1148 = getelementptr nusw i8, ptr %1005, i64 %1147
  store float %.reload352, ptr %1148, align 4, !alias.scope !144, !noalias !145
  %1149 = getelementptr nusw i8, ptr %1007, i64 %1147
  store float %.reload353, ptr %1149, align 4, !alias.scope !146, !noalias !147
  %1150 = getelementptr i8, ptr %1010, i64 %1142
  %.reload354 = load float, ptr %1150, align 4, !alias.scope !100, !noalias !101
  %1151 = getelementptr i8, ptr %1010, i64 %1144
  %.reload355 = load float, ptr %1151, align 4, !alias.scope !100, !noalias !101
  %1152 = or disjoint i64 %1147, 4
  %1153 = getelementptr nusw i8, ptr %1005, i64 %1152
  store float %.reload354, ptr %1153, align 4, !alias.scope !144, !noalias !145
  %1154 = getelementptr nusw i8, ptr %1007, i64 %1152
  store float %.reload355, ptr %1154, align 4, !alias.scope !146, !noalias !147
  %1155 = getelementptr i8, ptr %1013, i64 %1142
  %.reload356 = load float, ptr %1155, align 4, !alias.scope !100, !noalias !101
  %1156 = getelementptr i8, ptr %1013, i64 %1144
  %.reload357 = load float, ptr %1156, align 4, !alias.scope !100, !noalias !101
  %1157 = or disjoint i64 %1147, 8
  %1158 = getelementptr nusw i8, ptr %1005, i64 %1157
  store float %.reload356, ptr %1158, align 4, !alias.scope !144, !noalias !145
  %1159 = getelementptr nusw i8, ptr %1007, i64 %1157
  store float %.reload357, ptr %1159, align 4, !alias.scope !146, !noalias !147
  %1160 = getelementptr i8, ptr %1016, i64 %1142
  %.reload358 = load float, ptr %1160, align 4, !alias.scope !100, !noalias !101
  %1161 = getelementptr i8, ptr %1016, i64 %1144
  %.reload359 = load float, ptr %1161, align 4, !alias.scope !100, !noalias !101
  %1162 = or disjoint i64 %1147, 12
  %1163 = getelementptr nusw i8, ptr %1005, i64 %1162
  store float %.reload358, ptr %1163, align 4, !alias.scope !144, !noalias !145
  %1164 = getelementptr nusw i8, ptr %1007, i64 %1162
  store float %.reload359, ptr %1164, align 4, !alias.scope !146, !noalias !147
  %1165 = getelementptr i8, ptr %1019, i64 %1142
  %.reload360 = load float, ptr %1165, align 4, !alias.scope !100, !noalias !101
  %1166 = getelementptr i8, ptr %1019, i64 %1144
  %.reload361 = load float, ptr %1166, align 4, !alias.scope !100, !noalias !101
  %1167 = or disjoint i64 %1147, 16
  %1168 = getelementptr nusw i8, ptr %1005, i64 %1167
  store float %.reload360, ptr %1168, align 4, !alias.scope !144, !noalias !145
  %1169 = getelementptr nusw i8, ptr %1007, i64 %1167
  store float %.reload361, ptr %1169, align 4, !alias.scope !146, !noalias !147
  %1170 = getelementptr i8, ptr %1022, i64 %1142
  %.reload362 = load float, ptr %1170, align 4, !alias.scope !100, !noalias !101
  %1171 = getelementptr i8, ptr %1022, i64 %1144
  %.reload363 = load float, ptr %1171, align 4, !alias.scope !100, !noalias !101
  %1172 = or disjoint i64 %1147, 20
  %1173 = getelementptr nusw i8, ptr %1005, i64 %1172
  store float %.reload362, ptr %1173, align 4, !alias.scope !144, !noalias !145
  %1174 = getelementptr nusw i8, ptr %1007, i64 %1172
  store float %.reload363, ptr %1174, align 4, !alias.scope !146, !noalias !147
  %1175 = getelementptr i8, ptr %1025, i64 %1142
  %.reload364 = load float, ptr %1175, align 4, !alias.scope !100, !noalias !101
  %1176 = getelementptr i8, ptr %1025, i64 %1144
  %.reload365 = load float, ptr %1176, align 4, !alias.scope !100, !noalias !101
  %1177 = or disjoint i64 %1147, 24
  %1178 = getelementptr nusw i8, ptr %1005, i64 %1177
  store float %.reload364, ptr %1178, align 4, !alias.scope !144, !noalias !145
  %1179 = getelementptr nusw i8, ptr %1007, i64 %1177
  store float %.reload365, ptr %1179, align 4, !alias.scope !146, !noalias !147
  %1180 = getelementptr i8, ptr %1028, i64 %1142
  %.reload366 = load float, ptr %1180, align 4, !alias.scope !100, !noalias !101
  %1181 = getelementptr i8, ptr %1028, i64 %1144
  %.reload367 = load float, ptr %1181, align 4, !alias.scope !100, !noalias !101
  %1182 = or disjoint i64 %1147, 28
  %1183 = getelementptr nusw i8, ptr %1005, i64 %1182
  store float %.reload366, ptr %1183, align 4, !alias.scope !144, !noalias !145
  %1184 = getelementptr nusw i8, ptr %1007, i64 %1182
  store float %.reload367, ptr %1184, align 4, !alias.scope !146, !noalias !147
  %1185 = getelementptr i8, ptr %1031, i64 %1142
  %.reload368 = load float, ptr %1185, align 4, !alias.scope !100, !noalias !101
  %1186 = getelementptr i8, ptr %1031, i64 %1144
  %.reload369 = load float, ptr %1186, align 4, !alias.scope !100, !noalias !101
  %1187 = or disjoint i64 %1147, 32
  %1188 = getelementptr nusw i8, ptr %1005, i64 %1187
  store float %.reload368, ptr %1188, align 4, !alias.scope !144, !noalias !145
  %1189 = getelementptr nusw i8, ptr %1007, i64 %1187
  store float %.reload369, ptr %1189, align 4, !alias.scope !146, !noalias !147
  %1190 = getelementptr i8, ptr %1034, i64 %1142
  %.reload370 = load float, ptr %1190, align 4, !alias.scope !100, !noalias !101
  %1191 = getelementptr i8, ptr %1034, i64 %1144
  %.reload371 = load float, ptr %1191, align 4, !alias.scope !100, !noalias !101
  %1192 = or disjoint i64 %1147, 36
  %1193 = getelementptr nusw i8, ptr %1005, i64 %1192
  store float %.reload370, ptr %1193, align 4, !alias.scope !144, !noalias !145
  %1194 = getelementptr nusw i8, ptr %1007, i64 %1192
  store float %.reload371, ptr %1194, align 4, !alias.scope !146, !noalias !147
  %1195 = getelementptr i8, ptr %1037, i64 %1142
  %.reload372 = load float, ptr %1195, align 4, !alias.scope !100, !noalias !101
  %1196 = getelementptr i8, ptr %1037, i64 %1144
  %.reload373 = load float, ptr %1196, align 4, !alias.scope !100, !noalias !101
  %1197 = or disjoint i64 %1147, 40
  %1198 = getelementptr nusw i8, ptr %1005, i64 %1197
  store float %.reload372, ptr %1198, align 4, !alias.scope !144, !noalias !145
  %1199 = getelementptr nusw i8, ptr %1007, i64 %1197
  store float %.reload373, ptr %1199, align 4, !alias.scope !146, !noalias !147
  %1200 = getelementptr i8, ptr %1040, i64 %1142
  %.reload374 = load float, ptr %1200, align 4, !alias.scope !100, !noalias !101
  %1201 = getelementptr i8, ptr %1040, i64 %1144
  %.reload375 = load float, ptr %1201, align 4, !alias.scope !100, !noalias !101
  %1202 = or disjoint i64 %1147, 44
  %1203 = getelementptr nusw i8, ptr %1005, i64 %1202
  store float %.reload374, ptr %1203, align 4, !alias.scope !144, !noalias !145
  %1204 = getelementptr nusw i8, ptr %1007, i64 %1202
  store float %.reload375, ptr %1204, align 4, !alias.scope !146, !noalias !147
  %1205 = getelementptr i8, ptr %1043, i64 %1142
  %.reload376 = load float, ptr %1205, align 4, !alias.scope !100, !noalias !101
  %1206 = getelementptr i8, ptr %1043, i64 %1144
  %.reload377 = load float, ptr %1206, align 4, !alias.scope !100, !noalias !101
  %1207 = or disjoint i64 %1147, 48
  %1208 = getelementptr nusw i8, ptr %1005, i64 %1207
  store float %.reload376, ptr %1208, align 4, !alias.scope !144, !noalias !145
  %1209 = getelementptr nusw i8, ptr %1007, i64 %1207
  store float %.reload377, ptr %1209, align 4, !alias.scope !146, !noalias !147
  %1210 = getelementptr i8, ptr %1046, i64 %1142
  %.reload378 = load float, ptr %1210, align 4, !alias.scope !100, !noalias !101
  %1211 = getelementptr i8, ptr %1046, i64 %1144
  %.reload379 = load float, ptr %1211, align 4, !alias.scope !100, !noalias !101
  %1212 = or disjoint i64 %1147, 52
  %1213 = getelementptr nusw i8, ptr %1005, i64 %1212
  store float %.reload378, ptr %1213, align 4, !alias.scope !144, !noalias !145
  %1214 = getelementptr nusw i8, ptr %1007, i64 %1212
  store float %.reload379, ptr %1214, align 4, !alias.scope !146, !noalias !147
  %1215 = getelementptr i8, ptr %1049, i64 %1142
  %.reload380 = load float, ptr %1215, align 4, !alias.scope !100, !noalias !101
  %1216 = getelementptr i8, ptr %1049, i64 %1144
  %.reload381 = load float, ptr %1216, align 4, !alias.scope !100, !noalias !101
  %1217 = or disjoint i64 %1147, 56
  %1218 = getelementptr nusw i8, ptr %1005, i64 %1217
  store float %.reload380, ptr %1218, align 4, !alias.scope !144, !noalias !145
  %1219 = getelementptr nusw i8, ptr %1007, i64 %1217
  store float %.reload381, ptr %1219, align 4, !alias.scope !146, !noalias !147
  %1220 = getelementptr i8, ptr %1051, i64 %1142
  %.reload382 = load float, ptr %1220, align 4, !alias.scope !100, !noalias !101
  %1221 = getelementptr i8, ptr %1051, i64 %1144
  %.reload383 = load float, ptr %1221, align 4, !alias.scope !100, !noalias !101
  %1222 = or disjoint i64 %1147, 60
  %1223 = getelementptr nusw i8, ptr %1005, i64 %1222
  store float %.reload382, ptr %1223, align 4, !alias.scope !144, !noalias !145
  %1224 = getelementptr nusw i8, ptr %1007, i64 %1222
  store float %.reload383, ptr %1224, align 4, !alias.scope !146, !noalias !147
  %polly.indvar_next384 = add nsw i64 %polly.indvar351, 1
  %polly.loop_cond385.not.not = icmp slt i64 %polly.indvar351, %1141
  br i1 %polly.loop_cond385.not.not, label %polly.loop_header350, label %polly.merge347, !llvm.loop !148

polly.else346:                                    ; preds = %polly.loop_header343
  br i1 %.not1623.not, label %polly.loop_header388, label %polly.merge347

polly.loop_header388:                             ; preds = %polly.else346, %polly.loop_exit391
  %polly.indvar389 = phi i64 [ %polly.indvar_next398, %polly.loop_exit391 ], [ %1139, %polly.else346 ]
  %1225 = shl i64 %polly.indvar389, 3
  %invariant.gep1737 = getelementptr i8, ptr %b.fr, i64 %1225
  %1226 = sub nsw i64 %polly.indvar389, %973
  %1227 = shl i64 %1226, 6
  br label %polly.loop_header392

polly.loop_header392:                             ; preds = %polly.loop_header392, %polly.loop_header388
  %polly.indvar393 = phi i64 [ 0, %polly.loop_header388 ], [ %polly.indvar_next396, %polly.loop_header392 ]
  %1228 = add nuw nsw i64 %982, %polly.indvar393
  %1229 = tail call i64 @llvm.smin.i64(i64 %1228, i64 %984)
  %1230 = mul nsw i64 %1229, %958
  %gep1738 = getelementptr i8, ptr %invariant.gep1737, i64 %1230
  %.reload394 = load float, ptr %gep1738, align 4, !alias.scope !100, !noalias !101
  %1231 = getelementptr i8, ptr %gep1738, i64 4
  %.reload395 = load float, ptr %1231, align 4, !alias.scope !100, !noalias !101
  %1232 = shl i64 %polly.indvar393, 2
  %1233 = add i64 %1227, %1232
  %1234 = getelementptr nusw i8, ptr %1005, i64 %1233
  store float %.reload394, ptr %1234, align 4, !alias.scope !144, !noalias !145
  %1235 = getelementptr nusw i8, ptr %1007, i64 %1233
  store float %.reload395, ptr %1235, align 4, !alias.scope !146, !noalias !147
  %polly.indvar_next396 = add nuw nsw i64 %polly.indvar393, 1
  %polly.loop_cond397 = icmp samesign ult i64 %polly.indvar393, 15
  br i1 %polly.loop_cond397, label %polly.loop_header392, label %polly.loop_exit391, !llvm.loop !149

polly.loop_exit391:                               ; preds = %polly.loop_header392
  %polly.indvar_next398 = add nsw i64 %polly.indvar389, 1
  %polly.loop_cond399.not.not = icmp slt i64 %polly.indvar389, %1141
  br i1 %polly.loop_cond399.not.not, label %polly.loop_header388, label %polly.merge347, !llvm.loop !150

polly.merge347:                                   ; preds = %polly.loop_header350, %polly.loop_exit391, %polly.else346, %polly.then345
  %polly.indvar_next400 = add nuw nsw i64 %polly.indvar344, 1
  br i1 %1138, label %polly.loop_header343, label %polly.loop_exit342, !llvm.loop !151

polly.loop_exit342:                               ; preds = %polly.merge347
  %1236 = tail call i64 @llvm.smin.i64(i64 %.1671, i64 %1063)
  store i64 %1236, ptr %998, align 8, !alias.scope !138, !noalias !139
  %1237 = tail call i64 @llvm.smax.i64(i64 %.1670, i64 %1064)
  store i64 %1237, ptr %999, align 8, !alias.scope !138, !noalias !139
  br label %polly.merge337

polly.merge337:                                   ; preds = %polly.then332, %polly.loop_exit342
  br i1 %956, label %polly.then402, label %polly.merge404

polly.then402:                                    ; preds = %polly.merge337
  %1238 = load i64, ptr %1068, align 8, !alias.scope !135, !noalias !136
  %1239 = freeze i64 %1238
  %1240 = load i64, ptr %1069, align 8, !alias.scope !135, !noalias !136
  %1241 = freeze i64 %1240
  %1242 = icmp slt i64 %1241, %1064
  %1243 = icmp slt i64 %1063, %1239
  %1244 = or i1 %1242, %1243
  br i1 %1244, label %polly.then405, label %polly.merge404

polly.then405:                                    ; preds = %polly.then402
  %1245 = icmp slt i64 %1241, %1063
  %1246 = icmp slt i64 %1064, %1239
  %1247 = or i1 %1245, %1246
  %.1672 = select i1 %1247, i64 %1063, i64 %1241
  %.1673 = select i1 %1247, i64 %1063, i64 %1239
  br label %polly.loop_header413

polly.loop_header413:                             ; preds = %polly.loop_exit416, %polly.then405
  %polly.indvar414 = phi i64 [ 0, %polly.then405 ], [ %polly.indvar_next429, %polly.loop_exit416 ]
  %1248 = icmp eq i64 %polly.indvar414, 0
  %1249 = select i1 %1248, i64 %1063, i64 %.1672
  %1250 = select i1 %1248, i64 %.1673, i64 %1064
  %1251 = add nsw i64 %1250, -1
  %.not1625.not = icmp slt i64 %1249, %1250
  br i1 %.not1625.not, label %polly.loop_header417, label %polly.loop_exit416

polly.loop_header417:                             ; preds = %polly.loop_header413, %polly.loop_header417
  %polly.indvar418 = phi i64 [ %polly.indvar_next427, %polly.loop_header417 ], [ %1249, %polly.loop_header413 ]
  %1252 = shl i64 %polly.indvar418, 3
  %1253 = getelementptr i8, ptr %1072, i64 %1252
  %.reload419 = load float, ptr %1253, align 4, !alias.scope !102, !noalias !103
  %1254 = or disjoint i64 %1252, 4
  %1255 = getelementptr i8, ptr %1072, i64 %1254
  %.reload420 = load float, ptr %1255, align 4, !alias.scope !102, !noalias !103
  %1256 = sub nsw i64 %polly.indvar418, %973
  %1257 = shl i64 %1256, 4
  %1258 = getelementptr nusw i8, ptr %1075, i64 %1257
  store float %.reload419, ptr %1258, align 4, !alias.scope !152, !noalias !153
  %1259 = getelementptr nusw i8, ptr %1077, i64 %1257
  store float %.reload420, ptr %1259, align 4, !alias.scope !154, !noalias !155
  %1260 = getelementptr i8, ptr %1081, i64 %1252
  %.reload421 = load float, ptr %1260, align 4, !alias.scope !102, !noalias !103
  %1261 = getelementptr i8, ptr %1081, i64 %1254
  %.reload422 = load float, ptr %1261, align 4, !alias.scope !102, !noalias !103
  %1262 = or disjoint i64 %1257, 4
  %1263 = getelementptr nusw i8, ptr %1075, i64 %1262
  store float %.reload421, ptr %1263, align 4, !alias.scope !152, !noalias !153
  %1264 = getelementptr nusw i8, ptr %1077, i64 %1262
  store float %.reload422, ptr %1264, align 4, !alias.scope !154, !noalias !155
  %1265 = getelementptr i8, ptr %1085, i64 %1252
  %.reload423 = load float, ptr %1265, align 4, !alias.scope !102, !noalias !103
  %1266 = getelementptr i8, ptr %1085, i64 %1254
  %.reload424 = load float, ptr %1266, align 4, !alias.scope !102, !noalias !103
  %1267 = or disjoint i64 %1257, 8
  %1268 = getelementptr nusw i8, ptr %1075, i64 %1267
  store float %.reload423, ptr %1268, align 4, !alias.scope !152, !noalias !153
  %1269 = getelementptr nusw i8, ptr %1077, i64 %1267
  store float %.reload424, ptr %1269, align 4, !alias.scope !154, !noalias !155
  %1270 = getelementptr i8, ptr %1089, i64 %1252
  %.reload425 = load float, ptr %1270, align 4, !alias.scope !102, !noalias !103
  %1271 = getelementptr i8, ptr %1089, i64 %1254
  %.reload426 = load float, ptr %1271, align 4, !alias.scope !102, !noalias !103
  %1272 = or disjoint i64 %1257, 12
  %1273 = getelementptr nusw i8, ptr %1075, i64 %1272
  store float %.reload425, ptr %1273, align 4, !alias.scope !152, !noalias !153
  %1274 = getelementptr nusw i8, ptr %1077, i64 %1272
  store float %.reload426, ptr %1274, align 4, !alias.scope !154, !noalias !155
  %polly.indvar_next427 = add nsw i64 %polly.indvar418, 1
  %polly.loop_cond428.not.not = icmp slt i64 %polly.indvar418, %1251
  br i1 %polly.loop_cond428.not.not, label %polly.loop_header417, label %polly.loop_exit416, !llvm.loop !156

polly.loop_exit416:                               ; preds = %polly.loop_header417, %polly.loop_header413
  %polly.indvar_next429 = add nuw nsw i64 %polly.indvar414, 1
  br i1 %1248, label %polly.loop_header413, label %polly.loop_exit412, !llvm.loop !157

polly.loop_exit412:                               ; preds = %polly.loop_exit416
  %1275 = tail call i64 @llvm.smin.i64(i64 %.1673, i64 %1063)
  store i64 %1275, ptr %1068, align 8, !alias.scope !135, !noalias !136
  %1276 = tail call i64 @llvm.smax.i64(i64 %.1672, i64 %1064)
  store i64 %1276, ptr %1069, align 8, !alias.scope !135, !noalias !136
  br label %polly.merge404

polly.merge404:                                   ; preds = %polly.merge337, %polly.loop_exit412, %polly.then402
  br i1 %.not1622, label %polly.loop_header445, label %polly.then440

polly.then440:                                    ; preds = %polly.merge404
  %1277 = load <8 x float>, ptr %gep1744, align 4, !alias.scope !86, !noalias !87
  %1278 = load <8 x float>, ptr %gep1746, align 4, !alias.scope !86, !noalias !87
  %1279 = load <8 x float>, ptr %gep1748, align 4, !alias.scope !86, !noalias !87
  %1280 = load <8 x float>, ptr %gep1750, align 4, !alias.scope !86, !noalias !87
  %1281 = load <8 x float>, ptr %gep1752, align 4, !alias.scope !86, !noalias !87
  %1282 = load <8 x float>, ptr %gep1754, align 4, !alias.scope !86, !noalias !87
  %1283 = load <8 x float>, ptr %gep1756, align 4, !alias.scope !86, !noalias !87
  br label %polly.merge442

polly.loop_header445:                             ; preds = %polly.merge404, %polly.loop_exit448
  %polly.indvar446 = phi i64 [ %polly.indvar_next453, %polly.loop_exit448 ], [ 0, %polly.merge404 ]
  %1284 = add nuw nsw i64 %1054, %polly.indvar446
  %1285 = tail call i64 @llvm.smin.i64(i64 %1284, i64 %1056)
  %1286 = mul nsw i64 %1285, %10
  %1287 = getelementptr i8, ptr %39, i64 %1286
  %.idx1627 = shl i64 %polly.indvar446, 6
  %1288 = getelementptr i8, ptr %tile.staging439, i64 %.idx1627
  br label %polly.loop_header449

polly.loop_header449:                             ; preds = %polly.loop_header449, %polly.loop_header445
  %polly.indvar450 = phi i64 [ 0, %polly.loop_header445 ], [ %polly.indvar_next451, %polly.loop_header449 ]
  %1289 = add nuw nsw i64 %982, %polly.indvar450
  %1290 = tail call i64 @llvm.smin.i64(i64 %1289, i64 %984)
  %1291 = shl nsw i64 %1290, 2
  %1292 = getelementptr i8, ptr %1287, i64 %1291
  %1293 = getelementptr float, ptr %1288, i64 %polly.indvar450
  %1294 = load float, ptr %1292, align 4, !alias.scope !86, !noalias !87
  store float %1294, ptr %1293, align 4
  %polly.indvar_next451 = add nuw nsw i64 %polly.indvar450, 1
  %polly.loop_cond452 = icmp samesign ult i64 %polly.indvar450, 15
  br i1 %polly.loop_cond452, label %polly.loop_header449, label %polly.loop_exit448, !llvm.loop !158

polly.loop_exit448:                               ; preds = %polly.loop_header449
  %polly.indvar_next453 = add nuw nsw i64 %polly.indvar446, 1
  %polly.loop_cond454 = icmp samesign ult i64 %polly.indvar446, 3
  br i1 %polly.loop_cond454, label %polly.loop_header445, label %polly.loop_exit444, !llvm.loop !159

polly.loop_exit444:                               ; preds = %polly.loop_exit448
  %1295 = load <8 x float>, ptr %961, align 32
  %1296 = load <8 x float>, ptr %962, align 32
  %1297 = load <8 x float>, ptr %963, align 32
  %1298 = load <8 x float>, ptr %964, align 32
  %1299 = load <8 x float>, ptr %965, align 32
  %1300 = load <8 x float>, ptr %966, align 32
  %1301 = load <8 x float>, ptr %967, align 32
  br label %polly.merge442

polly.merge442:                                   ; preds = %polly.loop_exit444, %polly.then440
  %tile.sum438.0 = phi <8 x float> [ %1283, %polly.then440 ], [ %1301, %polly.loop_exit444 ]
  %tile.sum437.0 = phi <8 x float> [ %1282, %polly.then440 ], [ %1300, %polly.loop_exit444 ]
  %tile.sum436.0 = phi <8 x float> [ %1281, %polly.then440 ], [ %1299, %polly.loop_exit444 ]
  %tile.sum435.0 = phi <8 x float> [ %1280, %polly.then440 ], [ %1298, %polly.loop_exit444 ]
  %tile.sum434.0 = phi <8 x float> [ %1279, %polly.then440 ], [ %1297, %polly.loop_exit444 ]
  %tile.sum433.0 = phi <8 x float> [ %1278, %polly.then440 ], [ %1296, %polly.loop_exit444 ]
  %tile.sum432.0 = phi <8 x float> [ %1277, %polly.then440 ], [ %1295, %polly.loop_exit444 ]
  %tile.sum431.0.in = phi ptr [ %gep1742, %polly.then440 ], [ %tile.staging439, %polly.loop_exit444 ]
  %tile.sum431.0 = load <8 x float>, ptr %tile.sum431.0.in, align 1
  tail call void @llvm.prefetch.p0(ptr %1095, i32 0, i32 2, i32 1)
  tail call void @llvm.prefetch.p0(ptr %1096, i32 0, i32 2, i32 1)
  tail call void @llvm.prefetch.p0(ptr %1097, i32 0, i32 2, i32 1)
  tail call void @llvm.prefetch.p0(ptr %1098, i32 0, i32 2, i32 1)
  br i1 %956, label %polly.loop_header460.preheader, label %polly.loop_header466

polly.loop_header460.preheader:                   ; preds = %polly.merge442
  br i1 %lcmp.mod2754.not, label %polly.loop_header460.prol.loopexit, label %polly.loop_header460.prol

polly.loop_header460.prol:                        ; preds = %polly.loop_header460.preheader, %polly.loop_header460.prol
  %tile.sum438.3.prol = phi <8 x float> [ %1380, %polly.loop_header460.prol ], [ %tile.sum438.0, %polly.loop_header460.preheader ]
  %tile.sum437.3.prol = phi <8 x float> [ %1376, %polly.loop_header460.prol ], [ %tile.sum437.0, %polly.loop_header460.preheader ]
  %tile.sum436.3.prol = phi <8 x float> [ %1363, %polly.loop_header460.prol ], [ %tile.sum436.0, %polly.loop_header460.preheader ]
  %tile.sum435.3.prol = phi <8 x float> [ %1359, %polly.loop_header460.prol ], [ %tile.sum435.0, %polly.loop_header460.preheader ]
  %tile.sum434.3.prol = phi <8 x float> [ %1346, %polly.loop_header460.prol ], [ %tile.sum434.0, %polly.loop_header460.preheader ]
  %tile.sum433.3.prol = phi <8 x float> [ %1342, %polly.loop_header460.prol ], [ %tile.sum433.0, %polly.loop_header460.preheader ]
  %tile.sum432.3.prol = phi <8 x float> [ %1329, %polly.loop_header460.prol ], [ %tile.sum432.0, %polly.loop_header460.preheader ]
  %tile.sum431.3.prol = phi <8 x float> [ %1325, %polly.loop_header460.prol ], [ %tile.sum431.0, %polly.loop_header460.preheader ]
  %polly.indvar461.prol = phi i64 [ %polly.indvar_next462.prol, %polly.loop_header460.prol ], [ %1063, %polly.loop_header460.preheader ]
  %prol.iter2755 = phi i64 [ %prol.iter2755.next, %polly.loop_header460.prol ], [ 0, %polly.loop_header460.preheader ]
  %1302 = sub nsw i64 %polly.indvar461.prol, %973
  %1303 = shl i64 %1302, 6
  %1304 = getelementptr nusw i8, ptr %1005, i64 %1303
  %1305 = load <8 x float>, ptr %1304, align 32, !alias.scope !144, !noalias !145
  %1306 = getelementptr nusw i8, ptr %1007, i64 %1303
  %1307 = load <8 x float>, ptr %1306, align 32, !alias.scope !146, !noalias !147
  %1308 = or disjoint i64 %1303, 32
  %1309 = getelementptr nusw i8, ptr %1005, i64 %1308
  %1310 = load <8 x float>, ptr %1309, align 32, !alias.scope !144, !noalias !145
  %1311 = getelementptr nusw i8, ptr %1007, i64 %1308
  %1312 = load <8 x float>, ptr %1311, align 32, !alias.scope !146, !noalias !147
  %1313 = shl i64 %1302, 4
  %1314 = getelementptr nusw i8, ptr %1075, i64 %1313
  %1315 = load float, ptr %1314, align 4, !alias.scope !152, !noalias !153
  %1316 = getelementptr nusw i8, ptr %1077, i64 %1313
  %1317 = load float, ptr %1316, align 4, !alias.scope !154, !noalias !155
  %1318 = insertelement <8 x float> poison, float %1315, i64 0
  %1319 = shufflevector <8 x float> %1318, <8 x float> poison, <8 x i32> zeroinitializer
  %1320 = insertelement <8 x float> poison, float %1317, i64 0
  %1321 = shufflevector <8 x float> %1320, <8 x float> poison, <8 x i32> zeroinitializer
  %1322 = fmul <8 x float> %1305, %1321
  %1323 = fmul <8 x float> %1307, %1319
  %1324 = fsub <8 x float> %1322, %1323
  %1325 = fadd <8 x float> %tile.sum431.3.prol, %1324
  %1326 = fmul <8 x float> %1310, %1321
  %1327 = fmul <8 x float> %1312, %1319
  %1328 = fsub <8 x float> %1326, %1327
  %1329 = fadd <8 x float> %tile.sum432.3.prol, %1328
  %1330 = or disjoint i64 %1313, 4
  %1331 = getelementptr nusw i8, ptr %1075, i64 %1330
  %1332 = load float, ptr %1331, align 4, !alias.scope !152, !noalias !153
  %1333 = getelementptr nusw i8, ptr %1077, i64 %1330
  %1334 = load float, ptr %1333, align 4, !alias.scope !154, !noalias !155
  %1335 = insertelement <8 x float> poison, float %1332, i64 0
  %1336 = shufflevector <8 x float> %1335, <8 x float> poison, <8 x i32> zeroinitializer
  %1337 = insertelement <8 x float> poison, float %1334, i64 0
  %1338 = shufflevector <8 x float> %1337, <8 x float> poison, <8 x i32> zeroinitializer
  %1339 = fmul <8 x float> %1305, %1338
  %1340 = fmul <8 x float> %1307, %1336
  %1341 = fsub <8 x float> %1339, %1340
  %1342 = fadd <8 x float> %tile.sum433.3.prol, %1341
  %1343 = fmul <8 x float> %1310, %1338
  %1344 = fmul <8 x float> %1312, %1336
  %1345 = fsub <8 x float> %1343, %1344
  %1346 = fadd <8 x float> %tile.sum434.3.prol, %1345
  %1347 = or disjoint i64 %1313, 8
  %1348 = getelementptr nusw i8, ptr %1075, i64 %1347
  %1349 = load float, ptr %1348, align 4, !alias.scope !152, !noalias !153
  %1350 = getelementptr nusw i8, ptr %1077, i64 %1347
  %1351 = load float, ptr %1350, align 4, !alias.scope !154, !noalias !155
  %1352 = insertelement <8 x float> poison, float %1349, i64 0
  %1353 = shufflevector <8 x float> %1352, <8 x float> poison, <8 x i32> zeroinitializer
  %1354 = insertelement <8 x float> poison, float %1351, i64 0
  %1355 = shufflevector <8 x float> %1354, <8 x float> poison, <8 x i32> zeroinitializer
  %1356 = fmul <8 x float> %1305, %1355
  %1357 = fmul <8 x float> %1307, %1353
  %1358 = fsub <8 x float> %1356, %1357
  %1359 = fadd <8 x float> %tile.sum435.3.prol, %1358
  %1360 = fmul <8 x float> %1310, %1355
  %1361 = fmul <8 x float> %1312, %1353
  %1362 = fsub <8 x float> %1360, %1361
  %1363 = fadd <8 x float> %tile.sum436.3.prol, %1362
  %1364 = or disjoint i64 %1313, 12
  %1365 = getelementptr nusw i8, ptr %1075, i64 %1364
  %1366 = load float, ptr %1365, align 4, !alias.scope !152, !noalias !153
  %1367 = getelementptr nusw i8, ptr %1077, i64 %1364
  %1368 = load float, ptr %1367, align 4, !alias.scope !154, !noalias !155
  %1369 = insertelement <8 x float> poison, float %1366, i64 0
  %1370 = shufflevector <8 x float> %1369, <8 x float> poison, <8 x i32> zeroinitializer
  %1371 = insertelement <8 x float> poison, float %1368, i64 0
  %1372 = shufflevector <8 x float> %1371, <8 x float> poison, <8 x i32> zeroinitializer
  %1373 = fmul <8 x float> %1305, %1372
  %1374 = fmul <8 x float> %1307, %1370
  %1375 = fsub <8 x float> %1373, %1374
  %1376 = fadd <8 x float> %tile.sum437.3.prol, %1375
  %1377 = fmul <8 x float> %1310, %1372
  %1378 = fmul <8 x float> %1312, %1370
  %1379 = fsub <8 x float> %1377, %1378
  %1380 = fadd <8 x float> %tile.sum438.3.prol, %1379
  %polly.indvar_next462.prol = add nsw i64 %polly.indvar461.prol, 1
  %prol.iter2755.next = add i64 %prol.iter2755, 1
  %prol.iter2755.cmp.not = icmp eq i64 %prol.iter2755.next, %xtraiter2753
  br i1 %prol.iter2755.cmp.not, label %polly.loop_header460.prol.loopexit, label %polly.loop_header460.prol, !llvm.loop !160

polly.loop_header460.prol.loopexit:               ; preds = %polly.loop_header460.prol, %polly.loop_header460.preheader
  %tile.sum438.3.unr = phi <8 x float> [ %tile.sum438.0, %polly.loop_header460.preheader ], [ %1380, %polly.loop_header460.prol ]
  %tile.sum437.3.unr = phi <8 x float> [ %tile.sum437.0, %polly.loop_header460.preheader ], [ %1376, %polly.loop_header460.prol ]
  %tile.sum436.3.unr = phi <8 x float> [ %tile.sum436.0, %polly.loop_header460.preheader ], [ %1363, %polly.loop_header460.prol ]
  %tile.sum435.3.unr = phi <8 x float> [ %tile.sum435.0, %polly.loop_header460.preheader ], [ %1359, %polly.loop_header460.prol ]
  %tile.sum434.3.unr = phi <8 x float> [ %tile.sum434.0, %polly.loop_header460.preheader ], [ %1346, %polly.loop_header460.prol ]
  %tile.sum433.3.unr = phi <8 x float> [ %tile.sum433.0, %polly.loop_header460.preheader ], [ %1342, %polly.loop_header460.prol ]
  %tile.sum432.3.unr = phi <8 x float> [ %tile.sum432.0, %polly.loop_header460.preheader ], [ %1329, %polly.loop_header460.prol ]
  %tile.sum431.3.unr = phi <8 x float> [ %tile.sum431.0, %polly.loop_header460.preheader ], [ %1325, %polly.loop_header460.prol ]
  %polly.indvar461.unr = phi i64 [ %1063, %polly.loop_header460.preheader ], [ %polly.indvar_next462.prol, %polly.loop_header460.prol ]
  %.lcssa2725.unr = phi <8 x float> [ poison, %polly.loop_header460.preheader ], [ %1325, %polly.loop_header460.prol ]
  %.lcssa2724.unr = phi <8 x float> [ poison, %polly.loop_header460.preheader ], [ %1329, %polly.loop_header460.prol ]
  %.lcssa2723.unr = phi <8 x float> [ poison, %polly.loop_header460.preheader ], [ %1342, %polly.loop_header460.prol ]
  %.lcssa2722.unr = phi <8 x float> [ poison, %polly.loop_header460.preheader ], [ %1346, %polly.loop_header460.prol ]
  %.lcssa2721.unr = phi <8 x float> [ poison, %polly.loop_header460.preheader ], [ %1359, %polly.loop_header460.prol ]
  %.lcssa2720.unr = phi <8 x float> [ poison, %polly.loop_header460.preheader ], [ %1363, %polly.loop_header460.prol ]
  %.lcssa2719.unr = phi <8 x float> [ poison, %polly.loop_header460.preheader ], [ %1376, %polly.loop_header460.prol ]
  %.lcssa2718.unr = phi <8 x float> [ poison, %polly.loop_header460.preheader ], [ %1380, %polly.loop_header460.prol ]
  br i1 %1104, label %polly.merge457, label %polly.loop_header460

polly.loop_header460:                             ; preds = %polly.loop_header460.prol.loopexit, %polly.loop_header460
  %tile.sum438.3 = phi <8 x float> [ %1696, %polly.loop_header460 ], [ %tile.sum438.3.unr, %polly.loop_header460.prol.loopexit ]
  %tile.sum437.3 = phi <8 x float> [ %1692, %polly.loop_header460 ], [ %tile.sum437.3.unr, %polly.loop_header460.prol.loopexit ]
  %tile.sum436.3 = phi <8 x float> [ %1679, %polly.loop_header460 ], [ %tile.sum436.3.unr, %polly.loop_header460.prol.loopexit ]
  %tile.sum435.3 = phi <8 x float> [ %1675, %polly.loop_header460 ], [ %tile.sum435.3.unr, %polly.loop_header460.prol.loopexit ]
  %tile.sum434.3 = phi <8 x float> [ %1662, %polly.loop_header460 ], [ %tile.sum434.3.unr, %polly.loop_header460.prol.loopexit ]
  %tile.sum433.3 = phi <8 x float> [ %1658, %polly.loop_header460 ], [ %tile.sum433.3.unr, %polly.loop_header460.prol.loopexit ]
  %tile.sum432.3 = phi <8 x float> [ %1645, %polly.loop_header460 ], [ %tile.sum432.3.unr, %polly.loop_header460.prol.loopexit ]
  %tile.sum431.3 = phi <8 x float> [ %1641, %polly.loop_header460 ], [ %tile.sum431.3.unr, %polly.loop_header460.prol.loopexit ]
  %polly.indvar461 = phi i64 [ %polly.indvar_next462.3, %polly.loop_header460 ], [ %polly.indvar461.unr, %polly.loop_header460.prol.loopexit ]
  %1381 = sub nsw i64 %polly.indvar461, %973
  %1382 = shl i64 %1381, 6
  %1383 = getelementptr nusw i8, ptr %1005, i64 %1382
  %1384 = load <8 x float>, ptr %1383, align 32, !alias.scope !144, !noalias !145
  %1385 = getelementptr nusw i8, ptr %1007, i64 %1382
  %1386 = load <8 x float>, ptr %1385, align 32, !alias.scope !146, !noalias !147
  %1387 = or disjoint i64 %1382, 32
  %1388 = getelementptr nusw i8, ptr %1005, i64 %1387
  %1389 = load <8 x float>, ptr %1388, align 32, !alias.scope !144, !noalias !145
  %1390 = getelementptr nusw i8, ptr %1007, i64 %1387
  %1391 = load <8 x float>, ptr %1390, align 32, !alias.scope !146, !noalias !147
  %1392 = shl i64 %1381, 4
  %1393 = getelementptr nusw i8, ptr %1075, i64 %1392
  %1394 = load float, ptr %1393, align 4, !alias.scope !152, !noalias !153
  %1395 = getelementptr nusw i8, ptr %1077, i64 %1392
  %1396 = load float, ptr %1395, align 4, !alias.scope !154, !noalias !155
  %1397 = insertelement <8 x float> poison, float %1394, i64 0
  %1398 = shufflevector <8 x float> %1397, <8 x float> poison, <8 x i32> zeroinitializer
  %1399 = insertelement <8 x float> poison, float %1396, i64 0
  %1400 = shufflevector <8 x float> %1399, <8 x float> poison, <8 x i32> zeroinitializer
  %1401 = fmul <8 x float> %1384, %1400
  %1402 = fmul <8 x float> %1386, %1398
  %1403 = fsub <8 x float> %1401, %1402
  %1404 = fadd <8 x float> %tile.sum431.3, %1403
  %1405 = fmul <8 x float> %1389, %1400
  %1406 = fmul <8 x float> %1391, %1398
  %1407 = fsub <8 x float> %1405, %1406
  %1408 = fadd <8 x float> %tile.sum432.3, %1407
  %1409 = or disjoint i64 %1392, 4
  %1410 = getelementptr nusw i8, ptr %1075, i64 %1409
  %1411 = load float, ptr %1410, align 4, !alias.scope !152, !noalias !153
  %1412 = getelementptr nusw i8, ptr %1077, i64 %1409
  %1413 = load float, ptr %1412, align 4, !alias.scope !154, !noalias !155
  %1414 = insertelement <8 x float> poison, float %1411, i64 0
  %1415 = shufflevector <8 x float> %1414, <8 x float> poison, <8 x i32> zeroinitializer
  %1416 = insertelement <8 x float> poison, float %1413, i64 0
  %1417 = shufflevector <8 x float> %1416, <8 x float> poison, <8 x i32> zeroinitializer
  %1418 = fmul <8 x float> %1384, %1417
  %1419 = fmul <8 x float> %1386, %1415
  %1420 = fsub <8 x float> %1418, %1419
  %1421 = fadd <8 x float> %tile.sum433.3, %1420
  %1422 = fmul <8 x float> %1389, %1417
  %1423 = fmul <8 x float> %1391, %1415
  %1424 = fsub <8 x float> %1422, %1423
  %1425 = fadd <8 x float> %tile.sum434.3, %1424
  %1426 = or disjoint i64 %1392, 8
  %1427 = getelementptr nusw i8, ptr %1075, i64 %1426
  %1428 = load float, ptr %1427, align 4, !alias.scope !152, !noalias !153
  %1429 = getelementptr nusw i8, ptr %1077, i64 %1426
  %1430 = load float, ptr %1429, align 4, !alias.scope !154, !noalias !155
  %1431 = insertelement <8 x float> poison, float %1428, i64 0
  %1432 = shufflevector <8 x float> %1431, <8 x float> poison, <8 x i32> zeroinitializer
  %1433 = insertelement <8 x float> poison, float %1430, i64 0
  %1434 = shufflevector <8 x float> %1433, <8 x float> poison, <8 x i32> zeroinitializer
  %1435 = fmul <8 x float> %1384, %1434
  %1436 = fmul <8 x float> %1386, %1432
  %1437 = fsub <8 x float> %1435, %1436
  %1438 = fadd <8 x float> %tile.sum435.3, %1437
  %1439 = fmul <8 x float> %1389, %1434
  %1440 = fmul <8 x float> %1391, %1432
  %1441 = fsub <8 x float> %1439, %1440
  %1442 = fadd <8 x float> %tile.sum436.3, %1441
  %1443 = or disjoint i64 %1392, 12
  %1444 = getelementptr nusw i8, ptr %1075, i64 %1443
  %1445 = load float, ptr %1444, align 4, !alias.scope !152, !noalias !153
  %1446 = getelementptr nusw i8, ptr %1077, i64 %1443
  %1447 = load float, ptr %1446, align 4, !alias.scope !154, !noalias !155
  %1448 = insertelement <8 x float> poison, float %1445, i64 0
  %1449 = shufflevector <8 x float> %1448, <8 x float> poison, <8 x i32> zeroinitializer
  %1450 = insertelement <8 x float> poison, float %1447, i64 0
  %1451 = shufflevector <8 x float> %1450, <8 x float> poison, <8 x i32> zeroinitializer
  %1452 = fmul <8 x float> %1384, %1451
  %1453 = fmul <8 x float> %1386, %1449
  %1454 = fsub <8 x float> %1452, %1453
  %1455 = fadd <8 x float> %tile.sum437.3, %1454
  %1456 = fmul <8 x float> %1389, %1451
  %1457 = fmul <8 x float> %1391, %1449
  %1458 = fsub <8 x float> %1456, %1457
  %1459 = fadd <8 x float> %tile.sum438.3, %1458
  %polly.indvar_next462 = add nsw i64 %polly.indvar461, 1
  %1460 = sub nsw i64 %polly.indvar_next462, %973
  %1461 = shl i64 %1460, 6
  %1462 = getelementptr nusw i8, ptr %1005, i64 %1461
  %1463 = load <8 x float>, ptr %1462, align 32, !alias.scope !144, !noalias !145
  %1464 = getelementptr nusw i8, ptr %1007, i64 %1461
  %1465 = load <8 x float>, ptr %1464, align 32, !alias.scope !146, !noalias !147
  %1466 = or disjoint i64 %1461, 32
  %1467 = getelementptr nusw i8, ptr %1005, i64 %1466
  %1468 = load <8 x float>, ptr %1467, align 32, !alias.scope !144, !noalias !145
  %1469 = getelementptr nusw i8, ptr %1007, i64 %1466
  %1470 = load <8 x float>, ptr %1469, align 32, !alias.scope !146, !noalias !147
  %1471 = shl i64 %1460, 4
  %1472 = getelementptr nusw i8, ptr %1075, i64 %1471
  %1473 = load float, ptr %1472, align 4, !alias.scope !152, !noalias !153
  %1474 = getelementptr nusw i8, ptr %1077, i64 %1471
  %1475 = load float, ptr %1474, align 4, !alias.scope !154, !noalias !155
  %1476 = insertelement <8 x float> poison, float %1473, i64 0
  %1477 = shufflevector <8 x float> %1476, <8 x float> poison, <8 x i32> zeroinitializer
  %1478 = insertelement <8 x float> poison, float %1475, i64 0
  %1479 = shufflevector <8 x float> %1478, <8 x float> poison, <8 x i32> zeroinitializer
  %1480 = fmul <8 x float> %1463, %1479
  %1481 = fmul <8 x float> %1465, %1477
  %1482 = fsub <8 x float> %1480, %1481
  %1483 = fadd <8 x float> %1404, %1482
  %1484 = fmul <8 x float> %1468, %1479
  %1485 = fmul <8 x float> %1470, %1477
  %1486 = fsub <8 x float> %1484, %1485
  %1487 = fadd <8 x float> %1408, %1486
  %1488 = or disjoint i64 %1471, 4
  %1489 = getelementptr nusw i8, ptr %1075, i64 %1488
  %1490 = load float, ptr %1489, align 4, !alias.scope !152, !noalias !153
  %1491 = getelementptr nusw i8, ptr %1077, i64 %1488
  %1492 = load float, ptr %1491, align 4, !alias.scope !154, !noalias !155
  %1493 = insertelement <8 x float> poison, float %1490, i64 0
  %1494 = shufflevector <8 x float> %1493, <8 x float> poison, <8 x i32> zeroinitializer
  %1495 = insertelement <8 x float> poison, float %1492, i64 0
  %1496 = shufflevector <8 x float> %1495, <8 x float> poison, <8 x i32> zeroinitializer
  %1497 = fmul <8 x float> %1463, %1496
  %1498 = fmul <8 x float> %1465, %1494
  %1499 = fsub <8 x float> %1497, %1498
  %1500 = fadd <8 x float> %1421, %1499
  %1501 = fmul <8 x float> %1468, %1496
  %1502 = fmul <8 x float> %1470, %1494
  %1503 = fsub <8 x float> %1501, %1502
  %1504 = fadd <8 x float> %1425, %1503
  %1505 = or disjoint i64 %1471, 8
  %1506 = getelementptr nusw i8, ptr %1075, i64 %1505
  %1507 = load float, ptr %1506, align 4, !alias.scope !152, !noalias !153
  %1508 = getelementptr nusw i8, ptr %1077, i64 %1505
  %1509 = load float, ptr %1508, align 4, !alias.scope !154, !noalias !155
  %1510 = insertelement <8 x float> poison, float %1507, i64 0
  %1511 = shufflevector <8 x float> %1510, <8 x float> poison, <8 x i32> zeroinitializer
  %1512 = insertelement <8 x float> poison, float %1509, i64 0
  %1513 = shufflevector <8 x float> %1512, <8 x float> poison, <8 x i32> zeroinitializer
  %1514 = fmul <8 x float> %1463, %1513
  %1515 = fmul <8 x float> %1465, %1511
  %1516 = fsub <8 x float> %1514, %1515
  %1517 = fadd <8 x float> %1438, %1516
  %1518 = fmul <8 x float> %1468, %1513
  %1519 = fmul <8 x float> %1470, %1511
  %1520 = fsub <8 x float> %1518, %1519
  %1521 = fadd <8 x float> %1442, %1520
  %1522 = or disjoint i64 %1471, 12
  %1523 = getelementptr nusw i8, ptr %1075, i64 %1522
  %1524 = load float, ptr %1523, align 4, !alias.scope !152, !noalias !153
  %1525 = getelementptr nusw i8, ptr %1077, i64 %1522
  %1526 = load float, ptr %1525, align 4, !alias.scope !154, !noalias !155
  %1527 = insertelement <8 x float> poison, float %1524, i64 0
  %1528 = shufflevector <8 x float> %1527, <8 x float> poison, <8 x i32> zeroinitializer
  %1529 = insertelement <8 x float> poison, float %1526, i64 0
  %1530 = shufflevector <8 x float> %1529, <8 x float> poison, <8 x i32> zeroinitializer
  %1531 = fmul <8 x float> %1463, %1530
  %1532 = fmul <8 x float> %1465, %1528
  %1533 = fsub <8 x float> %1531, %1532
  %1534 = fadd <8 x float> %1455, %1533
  %1535 = fmul <8 x float> %1468, %1530
  %1536 = fmul <8 x float> %1470, %1528
  %1537 = fsub <8 x float> %1535, %1536
  %1538 = fadd <8 x float> %1459, %1537
  %polly.indvar_next462.1 = add nsw i64 %polly.indvar461, 2
  %1539 = sub nsw i64 %polly.indvar_next462.1, %973
  %1540 = shl i64 %1539, 6
  %1541 = getelementptr nusw i8, ptr %1005, i64 %1540
  %1542 = load <8 x float>, ptr %1541, align 32, !alias.scope !144, !noalias !145
  %1543 = getelementptr nusw i8, ptr %1007, i64 %1540
  %1544 = load <8 x float>, ptr %1543, align 32, !alias.scope !146, !noalias !147
  %1545 = or disjoint i64 %1540, 32
  %1546 = getelementptr nusw i8, ptr %1005, i64 %1545
  %1547 = load <8 x float>, ptr %1546, align 32, !alias.scope !144, !noalias !145
  %1548 = getelementptr nusw i8, ptr %1007, i64 %1545
  %1549 = load <8 x float>, ptr %1548, align 32, !alias.scope !146, !noalias !147
  %1550 = shl i64 %1539, 4
  %1551 = getelementptr nusw i8, ptr %1075, i64 %1550
  %1552 = load float, ptr %1551, align 4, !alias.scope !152, !noalias !153
  %1553 = getelementptr nusw i8, ptr %1077, i64 %1550
  %1554 = load float, ptr %1553, align 4, !alias.scope !154, !noalias !155
  %1555 = insertelement <8 x float> poison, float %1552, i64 0
  %1556 = shufflevector <8 x float> %1555, <8 x float> poison, <8 x i32> zeroinitializer
  %1557 = insertelement <8 x float> poison, float %1554, i64 0
  %1558 = shufflevector <8 x float> %1557, <8 x float> poison, <8 x i32> zeroinitializer
  %1559 = fmul <8 x float> %1542, %1558
  %1560 = fmul <8 x float> %1544, %1556
  %1561 = fsub <8 x float> %1559, %1560
  %1562 = fadd <8 x float> %1483, %1561
  %1563 = fmul <8 x float> %1547, %1558
  %1564 = fmul <8 x float> %1549, %1556
  %1565 = fsub <8 x float> %1563, %1564
  %1566 = fadd <8 x float> %1487, %1565
  %1567 = or disjoint i64 %1550, 4
  %1568 = getelementptr nusw i8, ptr %1075, i64 %1567
  %1569 = load float, ptr %1568, align 4, !alias.scope !152, !noalias !153
  %1570 = getelementptr nusw i8, ptr %1077, i64 %1567
  %1571 = load float, ptr %1570, align 4, !alias.scope !154, !noalias !155
  %1572 = insertelement <8 x float> poison, float %1569, i64 0
  %1573 = shufflevector <8 x float> %1572, <8 x float> poison, <8 x i32> zeroinitializer
  %1574 = insertelement <8 x float> poison, float %1571, i64 0
  %1575 = shufflevector <8 x float> %1574, <8 x float> poison, <8 x i32> zeroinitializer
  %1576 = fmul <8 x float> %1542, %1575
  %1577 = fmul <8 x float> %1544, %1573
  %1578 = fsub <8 x float> %1576, %1577
  %1579 = fadd <8 x float> %1500, %1578
  %1580 = fmul <8 x float> %1547, %1575
  %1581 = fmul <8 x float> %1549, %1573
  %1582 = fsub <8 x float> %1580, %1581
  %1583 = fadd <8 x float> %1504, %1582
  %1584 = or disjoint i64 %1550, 8
  %1585 = getelementptr nusw i8, ptr %1075, i64 %1584
  %1586 = load float, ptr %1585, align 4, !alias.scope !152, !noalias !153
  %1587 = getelementptr nusw i8, ptr %1077, i64 %1584
  %1588 = load float, ptr %1587, align 4, !alias.scope !154, !noalias !155
  %1589 = insertelement <8 x float> poison, float %1586, i64 0
  %1590 = shufflevector <8 x float> %1589, <8 x float> poison, <8 x i32> zeroinitializer
  %1591 = insertelement <8 x float> poison, float %1588, i64 0
  %1592 = shufflevector <8 x float> %1591, <8 x float> poison, <8 x i32> zeroinitializer
  %1593 = fmul <8 x float> %1542, %1592
  %1594 = fmul <8 x float> %1544, %1590
  %1595 = fsub <8 x float> %1593, %1594
  %1596 = fadd <8 x float> %1517, %1595
  %1597 = fmul <8 x float> %1547, %1592
  %1598 = fmul <8 x float> %1549, %1590
  %1599 = fsub <8 x float> %1597, %1598
  %1600 = fadd <8 x float> %1521, %1599
  %1601 = or disjoint i64 %1550, 12
  %1602 = getelementptr nusw i8, ptr %1075, i64 %1601
  %1603 = load float, ptr %1602, align 4, !alias.scope !152, !noalias !153
  %1604 = getelementptr nusw i8, ptr %1077, i64 %1601
  %1605 = load float, ptr %1604, align 4, !alias.scope !154, !noalias !155
  %1606 = insertelement <8 x float> poison, float %1603, i64 0
  %1607 = shufflevector <8 x float> %1606, <8 x float> poison, <8 x i32> zeroinitializer
  %1608 = insertelement <8 x float> poison, float %1605, i64 0
  %1609 = shufflevector <8 x float> %1608, <8 x float> poison, <8 x i32> zeroinitializer
  %1610 = fmul <8 x float> %1542, %1609
  %1611 = fmul <8 x float> %1544, %1607
  %1612 = fsub <8 x float> %1610, %1611
  %1613 = fadd <8 x float> %1534, %1612
  %1614 = fmul <8 x float> %1547, %1609
  %1615 = fmul <8 x float> %1549, %1607
  %1616 = fsub <8 x float> %1614, %1615
  %1617 = fadd <8 x float> %1538, %1616
  %polly.indvar_next462.2 = add nsw i64 %polly.indvar461, 3
  %1618 = sub nsw i64 %polly.indvar_next462.2, %973
  %1619 = shl i64 %1618, 6
  %1620 = getelementptr nusw i8, ptr %1005, i64 %1619
  %1621 = load <8 x float>, ptr %1620, align 32, !alias.scope !144, !noalias !145
  %1622 = getelementptr nusw i8, ptr %1007, i64 %1619
  %1623 = load <8 x float>, ptr %1622, align 32, !alias.scope !146, !noalias !147
  %1624 = or disjoint i64 %1619, 32
  %1625 = getelementptr nusw i8, ptr %1005, i64 %1624
  %1626 = load <8 x float>, ptr %1625, align 32, !alias.scope !144, !noalias !145
  %1627 = getelementptr nusw i8, ptr %1007, i64 %1624
  %1628 = load <8 x float>, ptr %1627, align 32, !alias.scope !146, !noalias !147
  %1629 = shl i64 %1618, 4
  %1630 = getelementptr nusw i8, ptr %1075, i64 %1629
  %1631 = load float, ptr %1630, align 4, !alias.scope !152, !noalias !153
  %1632 = getelementptr nusw i8, ptr %1077, i64 %1629
  %1633 = load float, ptr %1632, align 4, !alias.scope !154, !noalias !155
  %1634 = insertelement <8 x float> poison, float %1631, i64 0
  %1635 = shufflevector <8 x float> %1634, <8 x float> poison, <8 x i32> zeroinitializer
  %1636 = insertelement <8 x float> poison, float %1633, i64 0
  %1637 = shufflevector <8 x float> %1636, <8 x float> poison, <8 x i32> zeroinitializer
  %1638 = fmul <8 x float> %1621, %1637
  %1639 = fmul <8 x float> %1623, %1635
  %1640 = fsub <8 x float> %1638, %1639
  %1641 = fadd <8 x float> %1562, %1640
  %1642 = fmul <8 x float> %1626, %1637
  %1643 = fmul <8 x float> %1628, %1635
  %1644 = fsub <8 x float> %1642, %1643
  %1645 = fadd <8 x float> %1566, %1644
  %1646 = or disjoint i64 %1629, 4
  %1647 = getelementptr nusw i8, ptr %1075, i64 %1646
  %1648 = load float, ptr %1647, align 4, !alias.scope !152, !noalias !153
  %1649 = getelementptr nusw i8, ptr %1077, i64 %1646
  %1650 = load float, ptr %1649, align 4, !alias.scope !154, !noalias !155
  %1651 = insertelement <8 x float> poison, float %1648, i64 0
  %1652 = shufflevector <8 x float> %1651, <8 x float> poison, <8 x i32> zeroinitializer
  %1653 = insertelement <8 x float> poison, float %1650, i64 0
  %1654 = shufflevector <8 x float> %1653, <8 x float> poison, <8 x i32> zeroinitializer
  %1655 = fmul <8 x float> %1621, %1654
  %1656 = fmul <8 x float> %1623, %1652
  %1657 = fsub <8 x float> %1655, %1656
  %1658 = fadd <8 x float> %1579, %1657
  %1659 = fmul <8 x float> %1626, %1654
  %1660 = fmul <8 x float> %1628, %1652
  %1661 = fsub <8 x float> %1659, %1660
  %1662 = fadd <8 x float> %1583, %1661
  %1663 = or disjoint i64 %1629, 8
  %1664 = getelementptr nusw i8, ptr %1075, i64 %1663
  %1665 = load float, ptr %1664, align 4, !alias.scope !152, !noalias !153
  %1666 = getelementptr nusw i8, ptr %1077, i64 %1663
  %1667 = load float, ptr %1666, align 4, !alias.scope !154, !noalias !155
  %1668 = insertelement <8 x float> poison, float %1665, i64 0
  %1669 = shufflevector <8 x float> %1668, <8 x float> poison, <8 x i32> zeroinitializer
  %1670 = insertelement <8 x float> poison, float %1667, i64 0
  %1671 = shufflevector <8 x float> %1670, <8 x float> poison, <8 x i32> zeroinitializer
  %1672 = fmul <8 x float> %1621, %1671
  %1673 = fmul <8 x float> %1623, %1669
  %1674 = fsub <8 x float> %1672, %1673
  %1675 = fadd <8 x float> %1596, %1674
  %1676 = fmul <8 x float> %1626, %1671
  %1677 = fmul <8 x float> %1628, %1669
  %1678 = fsub <8 x float> %1676, %1677
  %1679 = fadd <8 x float> %1600, %1678
  %1680 = or disjoint i64 %1629, 12
  %1681 = getelementptr nusw i8, ptr %1075, i64 %1680
  %1682 = load float, ptr %1681, align 4, !alias.scope !152, !noalias !153
  %1683 = getelementptr nusw i8, ptr %1077, i64 %1680
  %1684 = load float, ptr %1683, align 4, !alias.scope !154, !noalias !155
  %1685 = insertelement <8 x float> poison, float %1682, i64 0
  %1686 = shufflevector <8 x float> %1685, <8 x float> poison, <8 x i32> zeroinitializer
  %1687 = insertelement <8 x float> poison, float %1684, i64 0
  %1688 = shufflevector <8 x float> %1687, <8 x float> poison, <8 x i32> zeroinitializer
  %1689 = fmul <8 x float> %1621, %1688
  %1690 = fmul <8 x float> %1623, %1686
  %1691 = fsub <8 x float> %1689, %1690
  %1692 = fadd <8 x float> %1613, %1691
  %1693 = fmul <8 x float> %1626, %1688
  %1694 = fmul <8 x float> %1628, %1686
  %1695 = fsub <8 x float> %1693, %1694
  %1696 = fadd <8 x float> %1617, %1695
  %polly.indvar_next462.3 = add nsw i64 %polly.indvar461, 4
  %polly.loop_cond463.not.not.3 = icmp slt i64 %polly.indvar_next462.2, %1090
  br i1 %polly.loop_cond463.not.not.3, label %polly.loop_header460, label %polly.merge457, !llvm.loop !161

polly.loop_header466:                             ; preds = %polly.merge442, %polly.loop_header466
  %tile.sum438.5 = phi <8 x float> [ %1765, %polly.loop_header466 ], [ %tile.sum438.0, %polly.merge442 ]
  %tile.sum437.5 = phi <8 x float> [ %1761, %polly.loop_header466 ], [ %tile.sum437.0, %polly.merge442 ]
  %tile.sum436.5 = phi <8 x float> [ %1751, %polly.loop_header466 ], [ %tile.sum436.0, %polly.merge442 ]
  %tile.sum435.5 = phi <8 x float> [ %1747, %polly.loop_header466 ], [ %tile.sum435.0, %polly.merge442 ]
  %tile.sum434.5 = phi <8 x float> [ %1737, %polly.loop_header466 ], [ %tile.sum434.0, %polly.merge442 ]
  %tile.sum433.5 = phi <8 x float> [ %1733, %polly.loop_header466 ], [ %tile.sum433.0, %polly.merge442 ]
  %tile.sum432.5 = phi <8 x float> [ %1723, %polly.loop_header466 ], [ %tile.sum432.0, %polly.merge442 ]
  %tile.sum431.5 = phi <8 x float> [ %1719, %polly.loop_header466 ], [ %tile.sum431.0, %polly.merge442 ]
  %polly.indvar467 = phi i64 [ %polly.indvar_next476, %polly.loop_header466 ], [ %1063, %polly.merge442 ]
  %1697 = sub nsw i64 %polly.indvar467, %973
  %1698 = shl i64 %1697, 6
  %1699 = getelementptr nusw i8, ptr %1005, i64 %1698
  %1700 = load <8 x float>, ptr %1699, align 32, !alias.scope !144, !noalias !145
  %1701 = getelementptr nusw i8, ptr %1007, i64 %1698
  %1702 = load <8 x float>, ptr %1701, align 32, !alias.scope !146, !noalias !147
  %1703 = or disjoint i64 %1698, 32
  %1704 = getelementptr nusw i8, ptr %1005, i64 %1703
  %1705 = load <8 x float>, ptr %1704, align 32, !alias.scope !144, !noalias !145
  %1706 = getelementptr nusw i8, ptr %1007, i64 %1703
  %1707 = load <8 x float>, ptr %1706, align 32, !alias.scope !146, !noalias !147
  %1708 = shl i64 %polly.indvar467, 3
  %1709 = getelementptr i8, ptr %1100, i64 %1708
  %.reload468 = load float, ptr %1709, align 4, !alias.scope !102, !noalias !103
  %1710 = or disjoint i64 %1708, 4
  %1711 = getelementptr i8, ptr %1100, i64 %1710
  %.reload469 = load float, ptr %1711, align 4, !alias.scope !102, !noalias !103
  %1712 = insertelement <8 x float> poison, float %.reload469, i64 0
  %1713 = shufflevector <8 x float> %1712, <8 x float> poison, <8 x i32> zeroinitializer
  %1714 = insertelement <8 x float> poison, float %.reload468, i64 0
  %1715 = shufflevector <8 x float> %1714, <8 x float> poison, <8 x i32> zeroinitializer
  %1716 = fmul <8 x float> %1700, %1713
  %1717 = fmul <8 x float> %1702, %1715
  %1718 = fsub <8 x float> %1716, %1717
  %1719 = fadd <8 x float> %tile.sum431.5, %1718
  %1720 = fmul <8 x float> %1705, %1713
  %1721 = fmul <8 x float> %1707, %1715
  %1722 = fsub <8 x float> %1720, %1721
  %1723 = fadd <8 x float> %tile.sum432.5, %1722
  %1724 = getelementptr i8, ptr %1081, i64 %1708
  %.reload470 = load float, ptr %1724, align 4, !alias.scope !102, !noalias !103
  %1725 = getelementptr i8, ptr %1081, i64 %1710
  %.reload471 = load float, ptr %1725, align 4, !alias.scope !102, !noalias !103
  %1726 = insertelement <8 x float> poison, float %.reload471, i64 0
  %1727 = shufflevector <8 x float> %1726, <8 x float> poison, <8 x i32> zeroinitializer
  %1728 = insertelement <8 x float> poison, float %.reload470, i64 0
  %1729 = shufflevector <8 x float> %1728, <8 x float> poison, <8 x i32> zeroinitializer
  %1730 = fmul <8 x float> %1700, %1727
  %1731 = fmul <8 x float> %1702, %1729
  %1732 = fsub <8 x float> %1730, %1731
  %1733 = fadd <8 x float> %tile.sum433.5, %1732
  %1734 = fmul <8 x float> %1705, %1727
  %1735 = fmul <8 x float> %1707, %1729
  %1736 = fsub <8 x float> %1734, %1735
  %1737 = fadd <8 x float> %tile.sum434.5, %1736
  %1738 = getelementptr i8, ptr %1085, i64 %1708
  %.reload472 = load float, ptr %1738, align 4, !alias.scope !102, !noalias !103
  %1739 = getelementptr i8, ptr %1085, i64 %1710
  %.reload473 = load float, ptr %1739, align 4, !alias.scope !102, !noalias !103
  %1740 = insertelement <8 x float> poison, float %.reload473, i64 0
  %1741 = shufflevector <8 x float> %1740, <8 x float> poison, <8 x i32> zeroinitializer
  %1742 = insertelement <8 x float> poison, float %.reload472, i64 0
  %1743 = shufflevector <8 x float> %1742, <8 x float> poison, <8 x i32> zeroinitializer
  %1744 = fmul <8 x float> %1700, %1741
  %1745 = fmul <8 x float> %1702, %1743
  %1746 = fsub <8 x float> %1744, %1745
  %1747 = fadd <8 x float> %tile.sum435.5, %1746
  %1748 = fmul <8 x float> %1705, %1741
  %1749 = fmul <8 x float> %1707, %1743
  %1750 = fsub <8 x float> %1748, %1749
  %1751 = fadd <8 x float> %tile.sum436.5, %1750
  %1752 = getelementptr i8, ptr %1089, i64 %1708
  %.reload474 = load float, ptr %1752, align 4, !alias.scope !102, !noalias !103
  %1753 = getelementptr i8, ptr %1089, i64 %1710
  %.reload475 = load float, ptr %1753, align 4, !alias.scope !102, !noalias !103
  %1754 = insertelement <8 x float> poison, float %.reload475, i64 0
  %1755 = shufflevector <8 x float> %1754, <8 x float> poison, <8 x i32> zeroinitializer
  %1756 = insertelement <8 x float> poison, float %.reload474, i64 0
  %1757 = shufflevector <8 x float> %1756, <8 x float> poison, <8 x i32> zeroinitializer
  %1758 = fmul <8 x float> %1700, %1755
  %1759 = fmul <8 x float> %1702, %1757
  %1760 = fsub <8 x float> %1758, %1759
  %1761 = fadd <8 x float> %tile.sum437.5, %1760
  %1762 = fmul <8 x float> %1705, %1755
  %1763 = fmul <8 x float> %1707, %1757
  %1764 = fsub <8 x float> %1762, %1763
  %1765 = fadd <8 x float> %tile.sum438.5, %1764
  %polly.indvar_next476 = add nsw i64 %polly.indvar467, 1
  %polly.loop_cond477.not.not = icmp slt i64 %polly.indvar467, %1090
  br i1 %polly.loop_cond477.not.not, label %polly.loop_header466, label %polly.merge457, !llvm.loop !162

polly.merge457:                                   ; preds = %polly.loop_header466, %polly.loop_header460.prol.loopexit, %polly.loop_header460
  %tile.sum438.1 = phi <8 x float> [ %1696, %polly.loop_header460 ], [ %.lcssa2718.unr, %polly.loop_header460.prol.loopexit ], [ %1765, %polly.loop_header466 ]
  %tile.sum437.1 = phi <8 x float> [ %1692, %polly.loop_header460 ], [ %.lcssa2719.unr, %polly.loop_header460.prol.loopexit ], [ %1761, %polly.loop_header466 ]
  %tile.sum436.1 = phi <8 x float> [ %1679, %polly.loop_header460 ], [ %.lcssa2720.unr, %polly.loop_header460.prol.loopexit ], [ %1751, %polly.loop_header466 ]
  %tile.sum435.1 = phi <8 x float> [ %1675, %polly.loop_header460 ], [ %.lcssa2721.unr, %polly.loop_header460.prol.loopexit ], [ %1747, %polly.loop_header466 ]
  %tile.sum434.1 = phi <8 x float> [ %1662, %polly.loop_header460 ], [ %.lcssa2722.unr, %polly.loop_header460.prol.loopexit ], [ %1737, %polly.loop_header466 ]
  %tile.sum433.1 = phi <8 x float> [ %1658, %polly.loop_header460 ], [ %.lcssa2723.unr, %polly.loop_header460.prol.loopexit ], [ %1733, %polly.loop_header466 ]
  %tile.sum432.1 = phi <8 x float> [ %1645, %polly.loop_header460 ], [ %.lcssa2724.unr, %polly.loop_header460.prol.loopexit ], [ %1723, %polly.loop_header466 ]
  %tile.sum431.1 = phi <8 x float> [ %1641, %polly.loop_header460 ], [ %.lcssa2725.unr, %polly.loop_header460.prol.loopexit ], [ %1719, %polly.loop_header466 ]
  br i1 %.not1622, label %polly.else479, label %polly.then478

polly.then478:                                    ; preds = %polly.merge457
  store <8 x float> %tile.sum431.1, ptr %gep1742, align 4, !alias.scope !86, !noalias !87
  store <8 x float> %tile.sum432.1, ptr %gep1744, align 4, !alias.scope !86, !noalias !87
  store <8 x float> %tile.sum433.1, ptr %gep1746, align 4, !alias.scope !86, !noalias !87
  store <8 x float> %tile.sum434.1, ptr %gep1748, align 4, !alias.scope !86, !noalias !87
  store <8 x float> %tile.sum435.1, ptr %gep1750, align 4, !alias.scope !86, !noalias !87
  store <8 x float> %tile.sum436.1, ptr %gep1752, align 4, !alias.scope !86, !noalias !87
  store <8 x float> %tile.sum437.1, ptr %gep1754, align 4, !alias.scope !86, !noalias !87
  store <8 x float> %tile.sum438.1, ptr %gep1756, align 4, !alias.scope !86, !noalias !87
  br label %polly.merge334

polly.else479:                                    ; preds = %polly.merge457
  store <8 x float> %tile.sum431.1, ptr %tile.staging439, align 32
  store <8 x float> %tile.sum432.1, ptr %961, align 32
  store <8 x float> %tile.sum433.1, ptr %962, align 32
  store <8 x float> %tile.sum434.1, ptr %963, align 32
  store <8 x float> %tile.sum435.1, ptr %964, align 32
  store <8 x float> %tile.sum436.1, ptr %965, align 32
  store <8 x float> %tile.sum437.1, ptr %966, align 32
  store <8 x float> %tile.sum438.1, ptr %967, align 32
  br label %polly.loop_header483

polly.loop_header483:                             ; preds = %polly.loop_exit486, %polly.else479
  %polly.indvar484 = phi i64 [ 0, %polly.else479 ], [ %polly.indvar_next491, %polly.loop_exit486 ]
  %1766 = add nuw nsw i64 %1054, %polly.indvar484
  %1767 = tail call i64 @llvm.smin.i64(i64 %1766, i64 %1056)
  %1768 = mul nsw i64 %1767, %10
  %1769 = getelementptr i8, ptr %39, i64 %1768
  %.idx1630 = shl i64 %polly.indvar484, 6
  %1770 = getelementptr i8, ptr %tile.staging439, i64 %.idx1630
  br label %polly.loop_header487

polly.loop_header487:                             ; preds = %polly.loop_header487, %polly.loop_header483
  %polly.indvar488 = phi i64 [ 0, %polly.loop_header483 ], [ %polly.indvar_next489, %polly.loop_header487 ]
  %1771 = add nuw nsw i64 %982, %polly.indvar488
  %1772 = tail call i64 @llvm.smin.i64(i64 %1771, i64 %984)
  %1773 = shl nsw i64 %1772, 2
  %1774 = getelementptr i8, ptr %1769, i64 %1773
  %1775 = getelementptr float, ptr %1770, i64 %polly.indvar488
  %1776 = load float, ptr %1775, align 4
  store float %1776, ptr %1774, align 4, !alias.scope !86, !noalias !87
  %polly.indvar_next489 = add nuw nsw i64 %polly.indvar488, 1
  %polly.loop_cond490 = icmp samesign ult i64 %polly.indvar488, 15
  br i1 %polly.loop_cond490, label %polly.loop_header487, label %polly.loop_exit486, !llvm.loop !163

polly.loop_exit486:                               ; preds = %polly.loop_header487
  %polly.indvar_next491 = add nuw nsw i64 %polly.indvar484, 1
  %polly.loop_cond492 = icmp samesign ult i64 %polly.indvar484, 3
  br i1 %polly.loop_cond492, label %polly.loop_header483, label %polly.merge334, !llvm.loop !164

polly.merge334:                                   ; preds = %polly.loop_exit486, %polly.merge306, %polly.then478
  %polly.indvar_next493 = add nuw nsw i64 %polly.indvar303, 1
  br i1 %1105, label %polly.loop_header302, label %polly.loop_exit301, !llvm.loop !165

polly.loop_exit301:                               ; preds = %polly.merge334
  %polly.indvar_next495 = add nsw i64 %polly.indvar299, 4
  %polly.loop_cond496.not = icmp sgt i64 %polly.indvar_next495, %980
  br i1 %polly.loop_cond496.not, label %polly.loop_exit297, label %polly.loop_header298, !llvm.loop !166

polly.loop_exit297:                               ; preds = %polly.loop_exit301, %polly.merge289
  %polly.indvar_next497 = add nsw i64 %polly.indvar277, 1
  %polly.loop_cond498 = icmp slt i64 %polly.indvar277, %971
  %1777 = and i1 %polly.loop_cond498, %968
  br i1 %1777, label %polly.loop_header276, label %polly.loop_exit275, !llvm.loop !167

polly.loop_exit275:                               ; preds = %polly.loop_exit297, %polly.loop_header272
  %packed1.1.at1.5 = phi i64 [ %packed1.1.at1.4, %polly.loop_header272 ], [ %packed1.1.at1.7, %polly.loop_exit297 ]
  %packed1.1.at0.5 = phi i64 [ %packed1.1.at0.4, %polly.loop_header272 ], [ %packed1.1.at0.7, %polly.loop_exit297 ]
  %packed1.0.at2.5 = phi i64 [ %packed1.0.at2.4, %polly.loop_header272 ], [ %packed1.0.at2.7, %polly.loop_exit297 ]
  %packed1.0.at1.5 = phi i64 [ %packed1.0.at1.4, %polly.loop_header272 ], [ %packed1.0.at1.7, %polly.loop_exit297 ]
  %packed1.0.at0.5 = phi i64 [ %packed1.0.at0.4, %polly.loop_header272 ], [ %packed1.0.at0.7, %polly.loop_exit297 ]
  %polly.indvar_next499 = add nuw nsw i64 %polly.indvar273, 1
  %polly.loop_cond500 = icmp slt i64 %polly.indvar273, %953
  %1778 = and i1 %polly.loop_cond500, %968
  br i1 %1778, label %polly.loop_header272, label %polly.loop_exit271, !llvm.loop !168

polly.loop_exit271:                               ; preds = %polly.loop_exit275, %polly.loop_header268
  %packed1.1.at1.3 = phi i64 [ %packed1.1.at1.2, %polly.loop_header268 ], [ %packed1.1.at1.5, %polly.loop_exit275 ]
  %packed1.1.at0.3 = phi i64 [ %packed1.1.at0.2, %polly.loop_header268 ], [ %packed1.1.at0.5, %polly.loop_exit275 ]
  %packed1.0.at2.3 = phi i64 [ %packed1.0.at2.2, %polly.loop_header268 ], [ %packed1.0.at2.5, %polly.loop_exit275 ]
  %packed1.0.at1.3 = phi i64 [ %packed1.0.at1.2, %polly.loop_header268 ], [ %packed1.0.at1.5, %polly.loop_exit275 ]
  %packed1.0.at0.3 = phi i64 [ %packed1.0.at0.2, %polly.loop_header268 ], [ %packed1.0.at0.5, %polly.loop_exit275 ]
  %polly.indvar_next501 = add nuw nsw i64 %polly.indvar269, 1
  %polly.loop_cond502 = icmp slt i64 %polly.indvar269, %951
  %1779 = and i1 %polly.loop_cond502, %968
  br i1 %1779, label %polly.loop_header268, label %polly.loop_exit267, !llvm.loop !169

polly.loop_exit267:                               ; preds = %polly.loop_exit271, %polly.loop_header264
  %packed1.1.at1.1 = phi i64 [ %packed1.1.at1.0, %polly.loop_header264 ], [ %packed1.1.at1.3, %polly.loop_exit271 ]
  %packed1.1.at0.1 = phi i64 [ %packed1.1.at0.0, %polly.loop_header264 ], [ %packed1.1.at0.3, %polly.loop_exit271 ]
  %packed1.0.at2.1 = phi i64 [ %packed1.0.at2.0, %polly.loop_header264 ], [ %packed1.0.at2.3, %polly.loop_exit271 ]
  %packed1.0.at1.1 = phi i64 [ %packed1.0.at1.0, %polly.loop_header264 ], [ %packed1.0.at1.3, %polly.loop_exit271 ]
  %packed1.0.at0.1 = phi i64 [ %packed1.0.at0.0, %polly.loop_header264 ], [ %packed1.0.at0.3, %polly.loop_exit271 ]
  %polly.indvar_next503 = add nuw nsw i64 %polly.indvar265, 1
  %polly.loop_cond504 = icmp slt i64 %polly.indvar265, %178
  %1780 = and i1 %polly.loop_cond504, %968
  br i1 %1780, label %polly.loop_header264, label %polly.loop_exit263, !llvm.loop !170

polly.loop_exit263:                               ; preds = %polly.loop_exit267, %polly.loop_exit33
  %1781 = ashr i64 %56, 5
  %1782 = icmp sgt i64 %1781, -1
  br i1 %1782, label %polly.loop_header507.preheader, label %polly.loop_exit506

polly.loop_header507.preheader:                   ; preds = %polly.loop_exit263
  %1783 = ashr i64 %177, 6
  %1784 = icmp sgt i64 %1783, -1
  %1785 = insertelement <8 x float> poison, float %retval.sroa.0.0.vec.extract.i, i64 0
  %1786 = shufflevector <8 x float> %1785, <8 x float> poison, <8 x i32> zeroinitializer
  %1787 = insertelement <8 x float> poison, float %retval.sroa.0.4.vec.extract.i, i64 0
  %1788 = shufflevector <8 x float> %1787, <8 x float> poison, <8 x i32> zeroinitializer
  %1789 = insertelement <8 x float> poison, float %retval.sroa.0.0.vec.extract.i58, i64 0
  %1790 = shufflevector <8 x float> %1789, <8 x float> poison, <8 x i32> zeroinitializer
  %1791 = insertelement <8 x float> poison, float %retval.sroa.0.4.vec.extract.i59, i64 0
  %1792 = shufflevector <8 x float> %1791, <8 x float> poison, <8 x i32> zeroinitializer
  br label %polly.loop_header507

polly.loop_header507:                             ; preds = %polly.loop_header507.preheader, %polly.loop_exit510
  %lory.spoiled.21 = phi i32 [ %lory.spoiled.22, %polly.loop_exit510 ], [ %lory.spoiled.0, %polly.loop_header507.preheader ]
  %polly.indvar508 = phi i64 [ %polly.indvar_next801, %polly.loop_exit510 ], [ 0, %polly.loop_header507.preheader ]
  br i1 %1784, label %polly.loop_header511.preheader, label %polly.loop_exit510

polly.loop_header511.preheader:                   ; preds = %polly.loop_header507
  %1793 = shl i64 %polly.indvar508, 5
  %1794 = tail call i64 @llvm.smax.i64(i64 %1793, i64 0)
  %1795 = or disjoint i64 %1793, 31
  %1796 = tail call i64 @llvm.smin.i64(i64 %56, i64 %1795)
  %.not1632 = icmp sgt i64 %1794, %1796
  br label %polly.loop_header511

polly.loop_header511:                             ; preds = %polly.loop_header511.preheader, %polly.merge515
  %lory.spoiled.23 = phi i32 [ %lory.spoiled.24, %polly.merge515 ], [ %lory.spoiled.21, %polly.loop_header511.preheader ]
  %polly.indvar512 = phi i64 [ %polly.indvar_next799, %polly.merge515 ], [ 0, %polly.loop_header511.preheader ]
  %1797 = shl i64 %polly.indvar512, 6
  %.not1631.not = icmp sge i64 %1797, %176
  %brmerge2577 = select i1 %.not1631.not, i1 true, i1 %.not1632
  br i1 %brmerge2577, label %polly.merge515, label %polly.loop_header518.preheader

polly.loop_header518.preheader:                   ; preds = %polly.loop_header511
  %1798 = add i64 %1797, 64
  %.not1633 = icmp sgt i64 %1798, %176
  %1799 = shl i64 %polly.indvar512, 8
  %invariant.gep1773 = getelementptr i8, ptr %38, i64 %1799
  %invariant.gep1775 = getelementptr i8, ptr %39, i64 %1799
  %1800 = shl i64 %polly.indvar512, 9
  %invariant.gep1777 = getelementptr i8, ptr %40, i64 %1800
  %1801 = shl i64 %polly.indvar512, 9
  %1802 = getelementptr i8, ptr %40, i64 %1801
  %invariant.gep1779 = getelementptr i8, ptr %1802, i64 8
  %1803 = or disjoint i64 %1797, 8
  %1804 = shl nsw i64 %1803, 2
  %invariant.gep1809 = getelementptr i8, ptr %38, i64 %1804
  %invariant.gep1811 = getelementptr i8, ptr %39, i64 %1804
  %1805 = shl i64 %1803, 3
  %invariant.gep1813 = getelementptr i8, ptr %40, i64 %1805
  %1806 = or disjoint i64 %1797, 16
  %1807 = shl nsw i64 %1806, 2
  %invariant.gep1845 = getelementptr i8, ptr %38, i64 %1807
  %invariant.gep1847 = getelementptr i8, ptr %39, i64 %1807
  %1808 = shl i64 %1806, 3
  %invariant.gep1849 = getelementptr i8, ptr %40, i64 %1808
  %1809 = or disjoint i64 %1797, 24
  %1810 = shl nsw i64 %1809, 2
  %invariant.gep1881 = getelementptr i8, ptr %38, i64 %1810
  %invariant.gep1883 = getelementptr i8, ptr %39, i64 %1810
  %1811 = shl i64 %1809, 3
  %invariant.gep1885 = getelementptr i8, ptr %40, i64 %1811
  %1812 = or disjoint i64 %1797, 32
  %1813 = shl nsw i64 %1812, 2
  %invariant.gep1917 = getelementptr i8, ptr %38, i64 %1813
  %invariant.gep1919 = getelementptr i8, ptr %39, i64 %1813
  %1814 = shl i64 %1812, 3
  %invariant.gep1921 = getelementptr i8, ptr %40, i64 %1814
  %1815 = or disjoint i64 %1797, 40
  %1816 = shl nsw i64 %1815, 2
  %invariant.gep1953 = getelementptr i8, ptr %38, i64 %1816
  %invariant.gep1955 = getelementptr i8, ptr %39, i64 %1816
  %1817 = shl i64 %1815, 3
  %invariant.gep1957 = getelementptr i8, ptr %40, i64 %1817
  %1818 = or disjoint i64 %1797, 48
  %1819 = shl nsw i64 %1818, 2
  %invariant.gep1989 = getelementptr i8, ptr %38, i64 %1819
  %invariant.gep1991 = getelementptr i8, ptr %39, i64 %1819
  %1820 = shl i64 %1818, 3
  %invariant.gep1993 = getelementptr i8, ptr %40, i64 %1820
  %1821 = or disjoint i64 %1797, 56
  %1822 = shl nsw i64 %1821, 2
  %invariant.gep2025 = getelementptr i8, ptr %38, i64 %1822
  %invariant.gep2027 = getelementptr i8, ptr %39, i64 %1822
  %1823 = shl i64 %1821, 3
  %invariant.gep2029 = getelementptr i8, ptr %40, i64 %1823
  %1824 = xor i64 %1797, -1
  %1825 = add i64 %1824, %176
  %1826 = tail call i64 @llvm.smin.i64(i64 %1825, i64 63)
  %1827 = icmp sgt i64 %1825, -1
  %1828 = trunc i64 %1826 to i32
  %1829 = insertelement <8 x i32> poison, i32 %1828, i64 0
  %1830 = shufflevector <8 x i32> %1829, <8 x i32> poison, <8 x i32> zeroinitializer
  %1831 = icmp sgt <8 x i32> %1830, <i32 -1, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6>
  %1832 = tail call i64 @llvm.smin.i64(i64 %1825, i64 1)
  %1833 = or disjoint i64 %1797, %1832
  %1834 = shl i64 %1833, 3
  %invariant.gep2067 = getelementptr i8, ptr %40, i64 %1834
  %1835 = tail call i64 @llvm.smin.i64(i64 %1825, i64 2)
  %1836 = or disjoint i64 %1797, %1835
  %1837 = shl i64 %1836, 3
  %invariant.gep2069 = getelementptr i8, ptr %40, i64 %1837
  %1838 = tail call i64 @llvm.smin.i64(i64 %1825, i64 3)
  %1839 = or disjoint i64 %1797, %1838
  %1840 = shl i64 %1839, 3
  %invariant.gep2071 = getelementptr i8, ptr %40, i64 %1840
  %1841 = tail call i64 @llvm.smin.i64(i64 %1825, i64 4)
  %1842 = or disjoint i64 %1797, %1841
  %1843 = shl i64 %1842, 3
  %invariant.gep2073 = getelementptr i8, ptr %40, i64 %1843
  %1844 = tail call i64 @llvm.smin.i64(i64 %1825, i64 5)
  %1845 = or disjoint i64 %1797, %1844
  %1846 = shl i64 %1845, 3
  %invariant.gep2075 = getelementptr i8, ptr %40, i64 %1846
  %1847 = tail call i64 @llvm.smin.i64(i64 %1825, i64 6)
  %1848 = or disjoint i64 %1797, %1847
  %1849 = shl i64 %1848, 3
  %invariant.gep2077 = getelementptr i8, ptr %40, i64 %1849
  %1850 = tail call i64 @llvm.smin.i64(i64 %1825, i64 7)
  %1851 = or disjoint i64 %1797, %1850
  %1852 = shl i64 %1851, 3
  %invariant.gep2079 = getelementptr i8, ptr %40, i64 %1852
  %1853 = extractelement <8 x i1> %1831, i64 0
  %1854 = extractelement <8 x i1> %1831, i64 1
  %1855 = extractelement <8 x i1> %1831, i64 2
  %1856 = extractelement <8 x i1> %1831, i64 3
  %1857 = extractelement <8 x i1> %1831, i64 4
  %1858 = extractelement <8 x i1> %1831, i64 5
  %1859 = extractelement <8 x i1> %1831, i64 6
  %1860 = extractelement <8 x i1> %1831, i64 7
  %1861 = icmp sgt i64 %1825, 7
  %1862 = icmp sgt <8 x i32> %1830, <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14>
  %1863 = tail call i64 @llvm.smin.i64(i64 %1825, i64 9)
  %1864 = or disjoint i64 %1797, %1863
  %1865 = shl i64 %1864, 3
  %invariant.gep2131 = getelementptr i8, ptr %40, i64 %1865
  %1866 = tail call i64 @llvm.smin.i64(i64 %1825, i64 10)
  %1867 = or disjoint i64 %1797, %1866
  %1868 = shl i64 %1867, 3
  %invariant.gep2133 = getelementptr i8, ptr %40, i64 %1868
  %1869 = tail call i64 @llvm.smin.i64(i64 %1825, i64 11)
  %1870 = or disjoint i64 %1797, %1869
  %1871 = shl i64 %1870, 3
  %invariant.gep2135 = getelementptr i8, ptr %40, i64 %1871
  %1872 = tail call i64 @llvm.smin.i64(i64 %1825, i64 12)
  %1873 = or disjoint i64 %1797, %1872
  %1874 = shl i64 %1873, 3
  %invariant.gep2137 = getelementptr i8, ptr %40, i64 %1874
  %1875 = tail call i64 @llvm.smin.i64(i64 %1825, i64 13)
  %1876 = or disjoint i64 %1797, %1875
  %1877 = shl i64 %1876, 3
  %invariant.gep2139 = getelementptr i8, ptr %40, i64 %1877
  %1878 = tail call i64 @llvm.smin.i64(i64 %1825, i64 14)
  %1879 = or disjoint i64 %1797, %1878
  %1880 = shl i64 %1879, 3
  %invariant.gep2141 = getelementptr i8, ptr %40, i64 %1880
  %1881 = tail call i64 @llvm.smin.i64(i64 %1825, i64 15)
  %1882 = or disjoint i64 %1797, %1881
  %1883 = shl i64 %1882, 3
  %invariant.gep2143 = getelementptr i8, ptr %40, i64 %1883
  %1884 = extractelement <8 x i1> %1862, i64 0
  %1885 = extractelement <8 x i1> %1862, i64 1
  %1886 = extractelement <8 x i1> %1862, i64 2
  %1887 = extractelement <8 x i1> %1862, i64 3
  %1888 = extractelement <8 x i1> %1862, i64 4
  %1889 = extractelement <8 x i1> %1862, i64 5
  %1890 = extractelement <8 x i1> %1862, i64 6
  %1891 = extractelement <8 x i1> %1862, i64 7
  %1892 = icmp sgt i64 %1825, 15
  %1893 = icmp sgt <8 x i32> %1830, <i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22>
  %1894 = tail call i64 @llvm.smin.i64(i64 %1825, i64 17)
  %1895 = or disjoint i64 %1797, %1894
  %1896 = shl i64 %1895, 3
  %invariant.gep2195 = getelementptr i8, ptr %40, i64 %1896
  %1897 = tail call i64 @llvm.smin.i64(i64 %1825, i64 18)
  %1898 = or disjoint i64 %1797, %1897
  %1899 = shl i64 %1898, 3
  %invariant.gep2197 = getelementptr i8, ptr %40, i64 %1899
  %1900 = tail call i64 @llvm.smin.i64(i64 %1825, i64 19)
  %1901 = or disjoint i64 %1797, %1900
  %1902 = shl i64 %1901, 3
  %invariant.gep2199 = getelementptr i8, ptr %40, i64 %1902
  %1903 = tail call i64 @llvm.smin.i64(i64 %1825, i64 20)
  %1904 = or disjoint i64 %1797, %1903
  %1905 = shl i64 %1904, 3
  %invariant.gep2201 = getelementptr i8, ptr %40, i64 %1905
  %1906 = tail call i64 @llvm.smin.i64(i64 %1825, i64 21)
  %1907 = or disjoint i64 %1797, %1906
  %1908 = shl i64 %1907, 3
  %invariant.gep2203 = getelementptr i8, ptr %40, i64 %1908
  %1909 = tail call i64 @llvm.smin.i64(i64 %1825, i64 22)
  %1910 = or disjoint i64 %1797, %1909
  %1911 = shl i64 %1910, 3
  %invariant.gep2205 = getelementptr i8, ptr %40, i64 %1911
  %1912 = tail call i64 @llvm.smin.i64(i64 %1825, i64 23)
  %1913 = or disjoint i64 %1797, %1912
  %1914 = shl i64 %1913, 3
  %invariant.gep2207 = getelementptr i8, ptr %40, i64 %1914
  %1915 = extractelement <8 x i1> %1893, i64 0
  %1916 = extractelement <8 x i1> %1893, i64 1
  %1917 = extractelement <8 x i1> %1893, i64 2
  %1918 = extractelement <8 x i1> %1893, i64 3
  %1919 = extractelement <8 x i1> %1893, i64 4
  %1920 = extractelement <8 x i1> %1893, i64 5
  %1921 = extractelement <8 x i1> %1893, i64 6
  %1922 = extractelement <8 x i1> %1893, i64 7
  %1923 = icmp sgt i64 %1825, 23
  %1924 = icmp sgt <8 x i32> %1830, <i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30>
  %1925 = tail call i64 @llvm.smin.i64(i64 %1825, i64 25)
  %1926 = or disjoint i64 %1797, %1925
  %1927 = shl i64 %1926, 3
  %invariant.gep2259 = getelementptr i8, ptr %40, i64 %1927
  %1928 = tail call i64 @llvm.smin.i64(i64 %1825, i64 26)
  %1929 = or disjoint i64 %1797, %1928
  %1930 = shl i64 %1929, 3
  %invariant.gep2261 = getelementptr i8, ptr %40, i64 %1930
  %1931 = tail call i64 @llvm.smin.i64(i64 %1825, i64 27)
  %1932 = or disjoint i64 %1797, %1931
  %1933 = shl i64 %1932, 3
  %invariant.gep2263 = getelementptr i8, ptr %40, i64 %1933
  %1934 = tail call i64 @llvm.smin.i64(i64 %1825, i64 28)
  %1935 = or disjoint i64 %1797, %1934
  %1936 = shl i64 %1935, 3
  %invariant.gep2265 = getelementptr i8, ptr %40, i64 %1936
  %1937 = tail call i64 @llvm.smin.i64(i64 %1825, i64 29)
  %1938 = or disjoint i64 %1797, %1937
  %1939 = shl i64 %1938, 3
  %invariant.gep2267 = getelementptr i8, ptr %40, i64 %1939
  %1940 = tail call i64 @llvm.smin.i64(i64 %1825, i64 30)
  %1941 = or disjoint i64 %1797, %1940
  %1942 = shl i64 %1941, 3
  %invariant.gep2269 = getelementptr i8, ptr %40, i64 %1942
  %1943 = tail call i64 @llvm.smin.i64(i64 %1825, i64 31)
  %1944 = or disjoint i64 %1797, %1943
  %1945 = shl i64 %1944, 3
  %invariant.gep2271 = getelementptr i8, ptr %40, i64 %1945
  %1946 = extractelement <8 x i1> %1924, i64 0
  %1947 = extractelement <8 x i1> %1924, i64 1
  %1948 = extractelement <8 x i1> %1924, i64 2
  %1949 = extractelement <8 x i1> %1924, i64 3
  %1950 = extractelement <8 x i1> %1924, i64 4
  %1951 = extractelement <8 x i1> %1924, i64 5
  %1952 = extractelement <8 x i1> %1924, i64 6
  %1953 = extractelement <8 x i1> %1924, i64 7
  %1954 = icmp sgt i64 %1825, 31
  %1955 = icmp sgt <8 x i32> %1830, <i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38>
  %1956 = tail call i64 @llvm.smin.i64(i64 %1825, i64 33)
  %1957 = or disjoint i64 %1797, %1956
  %1958 = shl i64 %1957, 3
  %invariant.gep2323 = getelementptr i8, ptr %40, i64 %1958
  %1959 = tail call i64 @llvm.smin.i64(i64 %1825, i64 34)
  %1960 = or disjoint i64 %1797, %1959
  %1961 = shl i64 %1960, 3
  %invariant.gep2325 = getelementptr i8, ptr %40, i64 %1961
  %1962 = tail call i64 @llvm.smin.i64(i64 %1825, i64 35)
  %1963 = or disjoint i64 %1797, %1962
  %1964 = shl i64 %1963, 3
  %invariant.gep2327 = getelementptr i8, ptr %40, i64 %1964
  %1965 = tail call i64 @llvm.smin.i64(i64 %1825, i64 36)
  %1966 = or disjoint i64 %1797, %1965
  %1967 = shl i64 %1966, 3
  %invariant.gep2329 = getelementptr i8, ptr %40, i64 %1967
  %1968 = tail call i64 @llvm.smin.i64(i64 %1825, i64 37)
  %1969 = or disjoint i64 %1797, %1968
  %1970 = shl i64 %1969, 3
  %invariant.gep2331 = getelementptr i8, ptr %40, i64 %1970
  %1971 = tail call i64 @llvm.smin.i64(i64 %1825, i64 38)
  %1972 = or disjoint i64 %1797, %1971
  %1973 = shl i64 %1972, 3
  %invariant.gep2333 = getelementptr i8, ptr %40, i64 %1973
  %1974 = tail call i64 @llvm.smin.i64(i64 %1825, i64 39)
  %1975 = or disjoint i64 %1797, %1974
  %1976 = shl i64 %1975, 3
  %invariant.gep2335 = getelementptr i8, ptr %40, i64 %1976
  %1977 = extractelement <8 x i1> %1955, i64 0
  %1978 = extractelement <8 x i1> %1955, i64 1
  %1979 = extractelement <8 x i1> %1955, i64 2
  %1980 = extractelement <8 x i1> %1955, i64 3
  %1981 = extractelement <8 x i1> %1955, i64 4
  %1982 = extractelement <8 x i1> %1955, i64 5
  %1983 = extractelement <8 x i1> %1955, i64 6
  %1984 = extractelement <8 x i1> %1955, i64 7
  %1985 = icmp sgt i64 %1825, 39
  %1986 = icmp sgt <8 x i32> %1830, <i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46>
  %1987 = tail call i64 @llvm.smin.i64(i64 %1825, i64 41)
  %1988 = or disjoint i64 %1797, %1987
  %1989 = shl i64 %1988, 3
  %invariant.gep2387 = getelementptr i8, ptr %40, i64 %1989
  %1990 = tail call i64 @llvm.smin.i64(i64 %1825, i64 42)
  %1991 = or disjoint i64 %1797, %1990
  %1992 = shl i64 %1991, 3
  %invariant.gep2389 = getelementptr i8, ptr %40, i64 %1992
  %1993 = tail call i64 @llvm.smin.i64(i64 %1825, i64 43)
  %1994 = or disjoint i64 %1797, %1993
  %1995 = shl i64 %1994, 3
  %invariant.gep2391 = getelementptr i8, ptr %40, i64 %1995
  %1996 = tail call i64 @llvm.smin.i64(i64 %1825, i64 44)
  %1997 = or disjoint i64 %1797, %1996
  %1998 = shl i64 %1997, 3
  %invariant.gep2393 = getelementptr i8, ptr %40, i64 %1998
  %1999 = tail call i64 @llvm.smin.i64(i64 %1825, i64 45)
  %2000 = or disjoint i64 %1797, %1999
  %2001 = shl i64 %2000, 3
  %invariant.gep2395 = getelementptr i8, ptr %40, i64 %2001
  %2002 = tail call i64 @llvm.smin.i64(i64 %1825, i64 46)
  %2003 = or disjoint i64 %1797, %2002
  %2004 = shl i64 %2003, 3
  %invariant.gep2397 = getelementptr i8, ptr %40, i64 %2004
  %2005 = tail call i64 @llvm.smin.i64(i64 %1825, i64 47)
  %2006 = or disjoint i64 %1797, %2005
  %2007 = shl i64 %2006, 3
  %invariant.gep2399 = getelementptr i8, ptr %40, i64 %2007
  %2008 = extractelement <8 x i1> %1986, i64 0
  %2009 = extractelement <8 x i1> %1986, i64 1
  %2010 = extractelement <8 x i1> %1986, i64 2
  %2011 = extractelement <8 x i1> %1986, i64 3
  %2012 = extractelement <8 x i1> %1986, i64 4
  %2013 = extractelement <8 x i1> %1986, i64 5
  %2014 = extractelement <8 x i1> %1986, i64 6
  %2015 = extractelement <8 x i1> %1986, i64 7
  %2016 = icmp sgt i64 %1825, 47
  %2017 = icmp sgt <8 x i32> %1830, <i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54>
  %2018 = tail call i64 @llvm.smin.i64(i64 %1825, i64 49)
  %2019 = or disjoint i64 %1797, %2018
  %2020 = shl i64 %2019, 3
  %invariant.gep2451 = getelementptr i8, ptr %40, i64 %2020
  %2021 = tail call i64 @llvm.smin.i64(i64 %1825, i64 50)
  %2022 = or disjoint i64 %1797, %2021
  %2023 = shl i64 %2022, 3
  %invariant.gep2453 = getelementptr i8, ptr %40, i64 %2023
  %2024 = tail call i64 @llvm.smin.i64(i64 %1825, i64 51)
  %2025 = or disjoint i64 %1797, %2024
  %2026 = shl i64 %2025, 3
  %invariant.gep2455 = getelementptr i8, ptr %40, i64 %2026
  %2027 = tail call i64 @llvm.smin.i64(i64 %1825, i64 52)
  %2028 = or disjoint i64 %1797, %2027
  %2029 = shl i64 %2028, 3
  %invariant.gep2457 = getelementptr i8, ptr %40, i64 %2029
  %2030 = tail call i64 @llvm.smin.i64(i64 %1825, i64 53)
  %2031 = or disjoint i64 %1797, %2030
  %2032 = shl i64 %2031, 3
  %invariant.gep2459 = getelementptr i8, ptr %40, i64 %2032
  %2033 = tail call i64 @llvm.smin.i64(i64 %1825, i64 54)
  %2034 = or disjoint i64 %1797, %2033
  %2035 = shl i64 %2034, 3
  %invariant.gep2461 = getelementptr i8, ptr %40, i64 %2035
  %2036 = tail call i64 @llvm.smin.i64(i64 %1825, i64 55)
  %2037 = or disjoint i64 %1797, %2036
  %2038 = shl i64 %2037, 3
  %invariant.gep2463 = getelementptr i8, ptr %40, i64 %2038
  %2039 = extractelement <8 x i1> %2017, i64 0
  %2040 = extractelement <8 x i1> %2017, i64 1
  %2041 = extractelement <8 x i1> %2017, i64 2
  %2042 = extractelement <8 x i1> %2017, i64 3
  %2043 = extractelement <8 x i1> %2017, i64 4
  %2044 = extractelement <8 x i1> %2017, i64 5
  %2045 = extractelement <8 x i1> %2017, i64 6
  %2046 = extractelement <8 x i1> %2017, i64 7
  %2047 = icmp sgt i64 %1825, 55
  %2048 = icmp sgt <8 x i32> %1830, <i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62>
  %2049 = tail call i64 @llvm.smin.i64(i64 %1825, i64 57)
  %2050 = or disjoint i64 %1797, %2049
  %2051 = shl i64 %2050, 3
  %invariant.gep2515 = getelementptr i8, ptr %40, i64 %2051
  %2052 = tail call i64 @llvm.smin.i64(i64 %1825, i64 58)
  %2053 = or disjoint i64 %1797, %2052
  %2054 = shl i64 %2053, 3
  %invariant.gep2517 = getelementptr i8, ptr %40, i64 %2054
  %2055 = tail call i64 @llvm.smin.i64(i64 %1825, i64 59)
  %2056 = or disjoint i64 %1797, %2055
  %2057 = shl i64 %2056, 3
  %invariant.gep2519 = getelementptr i8, ptr %40, i64 %2057
  %2058 = tail call i64 @llvm.smin.i64(i64 %1825, i64 60)
  %2059 = or disjoint i64 %1797, %2058
  %2060 = shl i64 %2059, 3
  %invariant.gep2521 = getelementptr i8, ptr %40, i64 %2060
  %2061 = tail call i64 @llvm.smin.i64(i64 %1825, i64 61)
  %2062 = or disjoint i64 %1797, %2061
  %2063 = shl i64 %2062, 3
  %invariant.gep2523 = getelementptr i8, ptr %40, i64 %2063
  %2064 = tail call i64 @llvm.smin.i64(i64 %1825, i64 62)
  %2065 = or disjoint i64 %1797, %2064
  %2066 = shl i64 %2065, 3
  %invariant.gep2525 = getelementptr i8, ptr %40, i64 %2066
  %2067 = or disjoint i64 %1797, %1826
  %2068 = shl i64 %2067, 3
  %invariant.gep2527 = getelementptr i8, ptr %40, i64 %2068
  %2069 = extractelement <8 x i1> %2048, i64 0
  %2070 = extractelement <8 x i1> %2048, i64 1
  %2071 = extractelement <8 x i1> %2048, i64 2
  %2072 = extractelement <8 x i1> %2048, i64 3
  %2073 = extractelement <8 x i1> %2048, i64 4
  %2074 = extractelement <8 x i1> %2048, i64 5
  %2075 = extractelement <8 x i1> %2048, i64 6
  %2076 = extractelement <8 x i1> %2048, i64 7
  br label %polly.loop_header518

polly.loop_header518:                             ; preds = %polly.loop_header518.preheader, %polly.merge522
  %lory.spoiled.26 = phi i32 [ %lory.spoiled.27, %polly.merge522 ], [ %lory.spoiled.23, %polly.loop_header518.preheader ]
  %polly.indvar519 = phi i64 [ %polly.indvar_next797, %polly.merge522 ], [ %1794, %polly.loop_header518.preheader ]
  br i1 %.not1633, label %polly.then523, label %polly.then520

polly.then520:                                    ; preds = %polly.loop_header518
  %2077 = mul nsw i64 %polly.indvar519, %8
  %gep1774 = getelementptr i8, ptr %invariant.gep1773, i64 %2077
  %2078 = load <8 x float>, ptr %gep1774, align 4, !alias.scope !78, !noalias !79
  %2079 = mul nsw i64 %polly.indvar519, %10
  %gep1776 = getelementptr i8, ptr %invariant.gep1775, i64 %2079
  %2080 = load <8 x float>, ptr %gep1776, align 4, !alias.scope !86, !noalias !87
  %2081 = fmul <8 x float> %1786, %2078
  %2082 = fmul <8 x float> %1788, %2080
  %2083 = fmul <8 x float> %1786, %2080
  %2084 = fmul <8 x float> %1788, %2078
  %2085 = fsub <8 x float> %2081, %2082
  %.fr1650 = freeze <8 x float> %2085
  %2086 = fadd <8 x float> %2084, %2083
  %2087 = mul nsw i64 %polly.indvar519, %6
  %gep1778 = getelementptr i8, ptr %invariant.gep1777, i64 %2087
  %2088 = load float, ptr %gep1778, align 4, !alias.scope !69, !noalias !70
  %gep1780 = getelementptr i8, ptr %invariant.gep1779, i64 %2087
  %2089 = load float, ptr %gep1780, align 4, !alias.scope !69, !noalias !70
  %2090 = getelementptr i8, ptr %gep1778, i64 16
  %2091 = load float, ptr %2090, align 4, !alias.scope !69, !noalias !70
  %2092 = getelementptr i8, ptr %gep1778, i64 24
  %2093 = load float, ptr %2092, align 4, !alias.scope !69, !noalias !70
  %2094 = getelementptr i8, ptr %gep1778, i64 32
  %2095 = load float, ptr %2094, align 4, !alias.scope !69, !noalias !70
  %2096 = getelementptr i8, ptr %gep1778, i64 40
  %2097 = load float, ptr %2096, align 4, !alias.scope !69, !noalias !70
  %2098 = getelementptr i8, ptr %gep1778, i64 48
  %2099 = load float, ptr %2098, align 4, !alias.scope !69, !noalias !70
  %2100 = getelementptr i8, ptr %gep1778, i64 56
  %2101 = load float, ptr %2100, align 4, !alias.scope !69, !noalias !70
  %2102 = insertelement <8 x float> poison, float %2088, i64 0
  %2103 = insertelement <8 x float> %2102, float %2089, i64 1
  %2104 = insertelement <8 x float> %2103, float %2091, i64 2
  %2105 = insertelement <8 x float> %2104, float %2093, i64 3
  %2106 = insertelement <8 x float> %2105, float %2095, i64 4
  %2107 = insertelement <8 x float> %2106, float %2097, i64 5
  %2108 = insertelement <8 x float> %2107, float %2099, i64 6
  %2109 = insertelement <8 x float> %2108, float %2101, i64 7
  %2110 = getelementptr i8, ptr %gep1778, i64 4
  %2111 = load float, ptr %2110, align 4, !alias.scope !69, !noalias !70
  %2112 = getelementptr i8, ptr %gep1780, i64 4
  %2113 = load float, ptr %2112, align 4, !alias.scope !69, !noalias !70
  %2114 = getelementptr i8, ptr %gep1778, i64 20
  %2115 = load float, ptr %2114, align 4, !alias.scope !69, !noalias !70
  %2116 = getelementptr i8, ptr %gep1778, i64 28
  %2117 = load float, ptr %2116, align 4, !alias.scope !69, !noalias !70
  %2118 = getelementptr i8, ptr %gep1778, i64 36
  %2119 = load float, ptr %2118, align 4, !alias.scope !69, !noalias !70
  %2120 = getelementptr i8, ptr %gep1778, i64 44
  %2121 = load float, ptr %2120, align 4, !alias.scope !69, !noalias !70
  %2122 = getelementptr i8, ptr %gep1778, i64 52
  %2123 = load float, ptr %2122, align 4, !alias.scope !69, !noalias !70
  %2124 = getelementptr i8, ptr %gep1778, i64 60
  %2125 = load float, ptr %2124, align 4, !alias.scope !69, !noalias !70
  %2126 = insertelement <8 x float> poison, float %2111, i64 0
  %2127 = insertelement <8 x float> %2126, float %2113, i64 1
  %2128 = insertelement <8 x float> %2127, float %2115, i64 2
  %2129 = insertelement <8 x float> %2128, float %2117, i64 3
  %2130 = insertelement <8 x float> %2129, float %2119, i64 4
  %2131 = insertelement <8 x float> %2130, float %2121, i64 5
  %2132 = insertelement <8 x float> %2131, float %2123, i64 6
  %2133 = insertelement <8 x float> %2132, float %2125, i64 7
  %2134 = fmul <8 x float> %1790, %2109
  %2135 = fmul <8 x float> %1792, %2133
  %2136 = fmul <8 x float> %1790, %2133
  %2137 = fmul <8 x float> %1792, %2109
  %2138 = fsub <8 x float> %2134, %2135
  %.fr1651 = freeze <8 x float> %2138
  %2139 = fadd <8 x float> %2137, %2136
  %2140 = fcmp uno <8 x float> %.fr1650, %.fr1651
  %2141 = fadd <8 x float> %.fr1650, %.fr1651
  %2142 = fadd <8 x float> %2086, %2139
  %2143 = shufflevector <8 x float> %2141, <8 x float> %2142, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  store <8 x float> %2143, ptr %gep1778, align 4, !alias.scope !69, !noalias !70
  %2144 = shufflevector <8 x float> %2141, <8 x float> %2142, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <8 x float> %2144, ptr %2094, align 4, !alias.scope !69, !noalias !70
  %gep1810 = getelementptr i8, ptr %invariant.gep1809, i64 %2077
  %2145 = load <8 x float>, ptr %gep1810, align 4, !alias.scope !78, !noalias !79
  %gep1812 = getelementptr i8, ptr %invariant.gep1811, i64 %2079
  %2146 = load <8 x float>, ptr %gep1812, align 4, !alias.scope !86, !noalias !87
  %2147 = fmul <8 x float> %1786, %2145
  %2148 = fmul <8 x float> %1788, %2146
  %2149 = fmul <8 x float> %1786, %2146
  %2150 = fmul <8 x float> %1788, %2145
  %2151 = fsub <8 x float> %2147, %2148
  %.fr1652 = freeze <8 x float> %2151
  %2152 = fadd <8 x float> %2150, %2149
  %gep1814 = getelementptr i8, ptr %invariant.gep1813, i64 %2087
  %2153 = load float, ptr %gep1814, align 4, !alias.scope !69, !noalias !70
  %2154 = getelementptr i8, ptr %gep1778, i64 72
  %2155 = load float, ptr %2154, align 4, !alias.scope !69, !noalias !70
  %2156 = getelementptr i8, ptr %gep1778, i64 80
  %2157 = load float, ptr %2156, align 4, !alias.scope !69, !noalias !70
  %2158 = getelementptr i8, ptr %gep1778, i64 88
  %2159 = load float, ptr %2158, align 4, !alias.scope !69, !noalias !70
  %2160 = getelementptr i8, ptr %gep1778, i64 96
  %2161 = load float, ptr %2160, align 4, !alias.scope !69, !noalias !70
  %2162 = getelementptr i8, ptr %gep1778, i64 104
  %2163 = load float, ptr %2162, align 4, !alias.scope !69, !noalias !70
  %2164 = getelementptr i8, ptr %gep1778, i64 112
  %2165 = load float, ptr %2164, align 4, !alias.scope !69, !noalias !70
  %2166 = getelementptr i8, ptr %gep1778, i64 120
  %2167 = load float, ptr %2166, align 4, !alias.scope !69, !noalias !70
  %2168 = insertelement <8 x float> poison, float %2153, i64 0
  %2169 = insertelement <8 x float> %2168, float %2155, i64 1
  %2170 = insertelement <8 x float> %2169, float %2157, i64 2
  %2171 = insertelement <8 x float> %2170, float %2159, i64 3
  %2172 = insertelement <8 x float> %2171, float %2161, i64 4
  %2173 = insertelement <8 x float> %2172, float %2163, i64 5
  %2174 = insertelement <8 x float> %2173, float %2165, i64 6
  %2175 = insertelement <8 x float> %2174, float %2167, i64 7
  %2176 = getelementptr i8, ptr %gep1814, i64 4
  %2177 = load float, ptr %2176, align 4, !alias.scope !69, !noalias !70
  %2178 = getelementptr i8, ptr %gep1778, i64 76
  %2179 = load float, ptr %2178, align 4, !alias.scope !69, !noalias !70
  %2180 = getelementptr i8, ptr %gep1778, i64 84
  %2181 = load float, ptr %2180, align 4, !alias.scope !69, !noalias !70
  %2182 = getelementptr i8, ptr %gep1778, i64 92
  %2183 = load float, ptr %2182, align 4, !alias.scope !69, !noalias !70
  %2184 = getelementptr i8, ptr %gep1778, i64 100
  %2185 = load float, ptr %2184, align 4, !alias.scope !69, !noalias !70
  %2186 = getelementptr i8, ptr %gep1778, i64 108
  %2187 = load float, ptr %2186, align 4, !alias.scope !69, !noalias !70
  %2188 = getelementptr i8, ptr %gep1778, i64 116
  %2189 = load float, ptr %2188, align 4, !alias.scope !69, !noalias !70
  %2190 = getelementptr i8, ptr %gep1778, i64 124
  %2191 = load float, ptr %2190, align 4, !alias.scope !69, !noalias !70
  %2192 = insertelement <8 x float> poison, float %2177, i64 0
  %2193 = insertelement <8 x float> %2192, float %2179, i64 1
  %2194 = insertelement <8 x float> %2193, float %2181, i64 2
  %2195 = insertelement <8 x float> %2194, float %2183, i64 3
  %2196 = insertelement <8 x float> %2195, float %2185, i64 4
  %2197 = insertelement <8 x float> %2196, float %2187, i64 5
  %2198 = insertelement <8 x float> %2197, float %2189, i64 6
  %2199 = insertelement <8 x float> %2198, float %2191, i64 7
  %2200 = fmul <8 x float> %1790, %2175
  %2201 = fmul <8 x float> %1792, %2199
  %2202 = fmul <8 x float> %1790, %2199
  %2203 = fmul <8 x float> %1792, %2175
  %2204 = fsub <8 x float> %2200, %2201
  %.fr1653 = freeze <8 x float> %2204
  %2205 = fadd <8 x float> %2203, %2202
  %2206 = fcmp uno <8 x float> %.fr1653, %.fr1652
  %2207 = or <8 x i1> %2140, %2206
  %2208 = fadd <8 x float> %.fr1652, %.fr1653
  %2209 = fadd <8 x float> %2152, %2205
  %2210 = shufflevector <8 x float> %2208, <8 x float> %2209, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  store <8 x float> %2210, ptr %gep1814, align 4, !alias.scope !69, !noalias !70
  %2211 = shufflevector <8 x float> %2208, <8 x float> %2209, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <8 x float> %2211, ptr %2160, align 4, !alias.scope !69, !noalias !70
  %gep1846 = getelementptr i8, ptr %invariant.gep1845, i64 %2077
  %2212 = load <8 x float>, ptr %gep1846, align 4, !alias.scope !78, !noalias !79
  %gep1848 = getelementptr i8, ptr %invariant.gep1847, i64 %2079
  %2213 = load <8 x float>, ptr %gep1848, align 4, !alias.scope !86, !noalias !87
  %2214 = fmul <8 x float> %1786, %2212
  %2215 = fmul <8 x float> %1788, %2213
  %2216 = fmul <8 x float> %1786, %2213
  %2217 = fmul <8 x float> %1788, %2212
  %2218 = fsub <8 x float> %2214, %2215
  %.fr1654 = freeze <8 x float> %2218
  %2219 = fadd <8 x float> %2217, %2216
  %gep1850 = getelementptr i8, ptr %invariant.gep1849, i64 %2087
  %2220 = load float, ptr %gep1850, align 4, !alias.scope !69, !noalias !70
  %2221 = getelementptr i8, ptr %gep1778, i64 136
  %2222 = load float, ptr %2221, align 4, !alias.scope !69, !noalias !70
  %2223 = getelementptr i8, ptr %gep1778, i64 144
  %2224 = load float, ptr %2223, align 4, !alias.scope !69, !noalias !70
  %2225 = getelementptr i8, ptr %gep1778, i64 152
  %2226 = load float, ptr %2225, align 4, !alias.scope !69, !noalias !70
  %2227 = getelementptr i8, ptr %gep1778, i64 160
  %2228 = load float, ptr %2227, align 4, !alias.scope !69, !noalias !70
  %2229 = getelementptr i8, ptr %gep1778, i64 168
  %2230 = load float, ptr %2229, align 4, !alias.scope !69, !noalias !70
  %2231 = getelementptr i8, ptr %gep1778, i64 176
  %2232 = load float, ptr %2231, align 4, !alias.scope !69, !noalias !70
  %2233 = getelementptr i8, ptr %gep1778, i64 184
  %2234 = load float, ptr %2233, align 4, !alias.scope !69, !noalias !70
  %2235 = insertelement <8 x float> poison, float %2220, i64 0
  %2236 = insertelement <8 x float> %2235, float %2222, i64 1
  %2237 = insertelement <8 x float> %2236, float %2224, i64 2
  %2238 = insertelement <8 x float> %2237, float %2226, i64 3
  %2239 = insertelement <8 x float> %2238, float %2228, i64 4
  %2240 = insertelement <8 x float> %2239, float %2230, i64 5
  %2241 = insertelement <8 x float> %2240, float %2232, i64 6
  %2242 = insertelement <8 x float> %2241, float %2234, i64 7
  %2243 = getelementptr i8, ptr %gep1850, i64 4
  %2244 = load float, ptr %2243, align 4, !alias.scope !69, !noalias !70
  %2245 = getelementptr i8, ptr %gep1778, i64 140
  %2246 = load float, ptr %2245, align 4, !alias.scope !69, !noalias !70
  %2247 = getelementptr i8, ptr %gep1778, i64 148
  %2248 = load float, ptr %2247, align 4, !alias.scope !69, !noalias !70
  %2249 = getelementptr i8, ptr %gep1778, i64 156
  %2250 = load float, ptr %2249, align 4, !alias.scope !69, !noalias !70
  %2251 = getelementptr i8, ptr %gep1778, i64 164
  %2252 = load float, ptr %2251, align 4, !alias.scope !69, !noalias !70
  %2253 = getelementptr i8, ptr %gep1778, i64 172
  %2254 = load float, ptr %2253, align 4, !alias.scope !69, !noalias !70
  %2255 = getelementptr i8, ptr %gep1778, i64 180
  %2256 = load float, ptr %2255, align 4, !alias.scope !69, !noalias !70
  %2257 = getelementptr i8, ptr %gep1778, i64 188
  %2258 = load float, ptr %2257, align 4, !alias.scope !69, !noalias !70
  %2259 = insertelement <8 x float> poison, float %2244, i64 0
  %2260 = insertelement <8 x float> %2259, float %2246, i64 1
  %2261 = insertelement <8 x float> %2260, float %2248, i64 2
  %2262 = insertelement <8 x float> %2261, float %2250, i64 3
  %2263 = insertelement <8 x float> %2262, float %2252, i64 4
  %2264 = insertelement <8 x float> %2263, float %2254, i64 5
  %2265 = insertelement <8 x float> %2264, float %2256, i64 6
  %2266 = insertelement <8 x float> %2265, float %2258, i64 7
  %2267 = fmul <8 x float> %1790, %2242
  %2268 = fmul <8 x float> %1792, %2266
  %2269 = fmul <8 x float> %1790, %2266
  %2270 = fmul <8 x float> %1792, %2242
  %2271 = fsub <8 x float> %2267, %2268
  %.fr1655 = freeze <8 x float> %2271
  %2272 = fadd <8 x float> %2270, %2269
  %2273 = fcmp uno <8 x float> %.fr1655, %.fr1654
  %2274 = or <8 x i1> %2207, %2273
  %2275 = fadd <8 x float> %.fr1654, %.fr1655
  %2276 = fadd <8 x float> %2219, %2272
  %2277 = shufflevector <8 x float> %2275, <8 x float> %2276, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  store <8 x float> %2277, ptr %gep1850, align 4, !alias.scope !69, !noalias !70
  %2278 = shufflevector <8 x float> %2275, <8 x float> %2276, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <8 x float> %2278, ptr %2227, align 4, !alias.scope !69, !noalias !70
  %gep1882 = getelementptr i8, ptr %invariant.gep1881, i64 %2077
  %2279 = load <8 x float>, ptr %gep1882, align 4, !alias.scope !78, !noalias !79
  %gep1884 = getelementptr i8, ptr %invariant.gep1883, i64 %2079
  %2280 = load <8 x float>, ptr %gep1884, align 4, !alias.scope !86, !noalias !87
  %2281 = fmul <8 x float> %1786, %2279
  %2282 = fmul <8 x float> %1788, %2280
  %2283 = fmul <8 x float> %1786, %2280
  %2284 = fmul <8 x float> %1788, %2279
  %2285 = fsub <8 x float> %2281, %2282
  %.fr1656 = freeze <8 x float> %2285
  %2286 = fadd <8 x float> %2284, %2283
  %gep1886 = getelementptr i8, ptr %invariant.gep1885, i64 %2087
  %2287 = load float, ptr %gep1886, align 4, !alias.scope !69, !noalias !70
  %2288 = getelementptr i8, ptr %gep1778, i64 200
  %2289 = load float, ptr %2288, align 4, !alias.scope !69, !noalias !70
  %2290 = getelementptr i8, ptr %gep1778, i64 208
  %2291 = load float, ptr %2290, align 4, !alias.scope !69, !noalias !70
  %2292 = getelementptr i8, ptr %gep1778, i64 216
  %2293 = load float, ptr %2292, align 4, !alias.scope !69, !noalias !70
  %2294 = getelementptr i8, ptr %gep1778, i64 224
  %2295 = load float, ptr %2294, align 4, !alias.scope !69, !noalias !70
  %2296 = getelementptr i8, ptr %gep1778, i64 232
  %2297 = load float, ptr %2296, align 4, !alias.scope !69, !noalias !70
  %2298 = getelementptr i8, ptr %gep1778, i64 240
  %2299 = load float, ptr %2298, align 4, !alias.scope !69, !noalias !70
  %2300 = getelementptr i8, ptr %gep1778, i64 248
  %2301 = load float, ptr %2300, align 4, !alias.scope !69, !noalias !70
  %2302 = insertelement <8 x float> poison, float %2287, i64 0
  %2303 = insertelement <8 x float> %2302, float %2289, i64 1
  %2304 = insertelement <8 x float> %2303, float %2291, i64 2
  %2305 = insertelement <8 x float> %2304, float %2293, i64 3
  %2306 = insertelement <8 x float> %2305, float %2295, i64 4
  %2307 = insertelement <8 x float> %2306, float %2297, i64 5
  %2308 = insertelement <8 x float> %2307, float %2299, i64 6
  %2309 = insertelement <8 x float> %2308, float %2301, i64 7
  %2310 = getelementptr i8, ptr %gep1886, i64 4
  %2311 = load float, ptr %2310, align 4, !alias.scope !69, !noalias !70
  %2312 = getelementptr i8, ptr %gep1778, i64 204
  %2313 = load float, ptr %2312, align 4, !alias.scope !69, !noalias !70
  %2314 = getelementptr i8, ptr %gep1778, i64 212
  %2315 = load float, ptr %2314, align 4, !alias.scope !69, !noalias !70
  %2316 = getelementptr i8, ptr %gep1778, i64 220
  %2317 = load float, ptr %2316, align 4, !alias.scope !69, !noalias !70
  %2318 = getelementptr i8, ptr %gep1778, i64 228
  %2319 = load float, ptr %2318, align 4, !alias.scope !69, !noalias !70
  %2320 = getelementptr i8, ptr %gep1778, i64 236
  %2321 = load float, ptr %2320, align 4, !alias.scope !69, !noalias !70
  %2322 = getelementptr i8, ptr %gep1778, i64 244
  %2323 = load float, ptr %2322, align 4, !alias.scope !69, !noalias !70
  %2324 = getelementptr i8, ptr %gep1778, i64 252
  %2325 = load float, ptr %2324, align 4, !alias.scope !69, !noalias !70
  %2326 = insertelement <8 x float> poison, float %2311, i64 0
  %2327 = insertelement <8 x float> %2326, float %2313, i64 1
  %2328 = insertelement <8 x float> %2327, float %2315, i64 2
  %2329 = insertelement <8 x float> %2328, float %2317, i64 3
  %2330 = insertelement <8 x float> %2329, float %2319, i64 4
  %2331 = insertelement <8 x float> %2330, float %2321, i64 5
  %2332 = insertelement <8 x float> %2331, float %2323, i64 6
  %2333 = insertelement <8 x float> %2332, float %2325, i64 7
  %2334 = fmul <8 x float> %1790, %2309
  %2335 = fmul <8 x float> %1792, %2333
  %2336 = fmul <8 x float> %1790, %2333
  %2337 = fmul <8 x float> %1792, %2309
  %2338 = fsub <8 x float> %2334, %2335
  %.fr1657 = freeze <8 x float> %2338
  %2339 = fadd <8 x float> %2337, %2336
  %2340 = fcmp uno <8 x float> %.fr1657, %.fr1656
  %2341 = or <8 x i1> %2274, %2340
  %2342 = fadd <8 x float> %.fr1656, %.fr1657
  %2343 = fadd <8 x float> %2286, %2339
  %2344 = shufflevector <8 x float> %2342, <8 x float> %2343, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  store <8 x float> %2344, ptr %gep1886, align 4, !alias.scope !69, !noalias !70
  %2345 = shufflevector <8 x float> %2342, <8 x float> %2343, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <8 x float> %2345, ptr %2294, align 4, !alias.scope !69, !noalias !70
  %gep1918 = getelementptr i8, ptr %invariant.gep1917, i64 %2077
  %2346 = load <8 x float>, ptr %gep1918, align 4, !alias.scope !78, !noalias !79
  %gep1920 = getelementptr i8, ptr %invariant.gep1919, i64 %2079
  %2347 = load <8 x float>, ptr %gep1920, align 4, !alias.scope !86, !noalias !87
  %2348 = fmul <8 x float> %1786, %2346
  %2349 = fmul <8 x float> %1788, %2347
  %2350 = fmul <8 x float> %1786, %2347
  %2351 = fmul <8 x float> %1788, %2346
  %2352 = fsub <8 x float> %2348, %2349
  %.fr1658 = freeze <8 x float> %2352
  %2353 = fadd <8 x float> %2351, %2350
  %gep1922 = getelementptr i8, ptr %invariant.gep1921, i64 %2087
  %2354 = load float, ptr %gep1922, align 4, !alias.scope !69, !noalias !70
  %2355 = getelementptr i8, ptr %gep1778, i64 264
  %2356 = load float, ptr %2355, align 4, !alias.scope !69, !noalias !70
  %2357 = getelementptr i8, ptr %gep1778, i64 272
  %2358 = load float, ptr %2357, align 4, !alias.scope !69, !noalias !70
  %2359 = getelementptr i8, ptr %gep1778, i64 280
  %2360 = load float, ptr %2359, align 4, !alias.scope !69, !noalias !70
  %2361 = getelementptr i8, ptr %gep1778, i64 288
  %2362 = load float, ptr %2361, align 4, !alias.scope !69, !noalias !70
  %2363 = getelementptr i8, ptr %gep1778, i64 296
  %2364 = load float, ptr %2363, align 4, !alias.scope !69, !noalias !70
  %2365 = getelementptr i8, ptr %gep1778, i64 304
  %2366 = load float, ptr %2365, align 4, !alias.scope !69, !noalias !70
  %2367 = getelementptr i8, ptr %gep1778, i64 312
  %2368 = load float, ptr %2367, align 4, !alias.scope !69, !noalias !70
  %2369 = insertelement <8 x float> poison, float %2354, i64 0
  %2370 = insertelement <8 x float> %2369, float %2356, i64 1
  %2371 = insertelement <8 x float> %2370, float %2358, i64 2
  %2372 = insertelement <8 x float> %2371, float %2360, i64 3
  %2373 = insertelement <8 x float> %2372, float %2362, i64 4
  %2374 = insertelement <8 x float> %2373, float %2364, i64 5
  %2375 = insertelement <8 x float> %2374, float %2366, i64 6
  %2376 = insertelement <8 x float> %2375, float %2368, i64 7
  %2377 = getelementptr i8, ptr %gep1922, i64 4
  %2378 = load float, ptr %2377, align 4, !alias.scope !69, !noalias !70
  %2379 = getelementptr i8, ptr %gep1778, i64 268
  %2380 = load float, ptr %2379, align 4, !alias.scope !69, !noalias !70
  %2381 = getelementptr i8, ptr %gep1778, i64 276
  %2382 = load float, ptr %2381, align 4, !alias.scope !69, !noalias !70
  %2383 = getelementptr i8, ptr %gep1778, i64 284
  %2384 = load float, ptr %2383, align 4, !alias.scope !69, !noalias !70
  %2385 = getelementptr i8, ptr %gep1778, i64 292
  %2386 = load float, ptr %2385, align 4, !alias.scope !69, !noalias !70
  %2387 = getelementptr i8, ptr %gep1778, i64 300
  %2388 = load float, ptr %2387, align 4, !alias.scope !69, !noalias !70
  %2389 = getelementptr i8, ptr %gep1778, i64 308
  %2390 = load float, ptr %2389, align 4, !alias.scope !69, !noalias !70
  %2391 = getelementptr i8, ptr %gep1778, i64 316
  %2392 = load float, ptr %2391, align 4, !alias.scope !69, !noalias !70
  %2393 = insertelement <8 x float> poison, float %2378, i64 0
  %2394 = insertelement <8 x float> %2393, float %2380, i64 1
  %2395 = insertelement <8 x float> %2394, float %2382, i64 2
  %2396 = insertelement <8 x float> %2395, float %2384, i64 3
  %2397 = insertelement <8 x float> %2396, float %2386, i64 4
  %2398 = insertelement <8 x float> %2397, float %2388, i64 5
  %2399 = insertelement <8 x float> %2398, float %2390, i64 6
  %2400 = insertelement <8 x float> %2399, float %2392, i64 7
  %2401 = fmul <8 x float> %1790, %2376
  %2402 = fmul <8 x float> %1792, %2400
  %2403 = fmul <8 x float> %1790, %2400
  %2404 = fmul <8 x float> %1792, %2376
  %2405 = fsub <8 x float> %2401, %2402
  %.fr1659 = freeze <8 x float> %2405
  %2406 = fadd <8 x float> %2404, %2403
  %2407 = fcmp uno <8 x float> %.fr1659, %.fr1658
  %2408 = or <8 x i1> %2341, %2407
  %2409 = fadd <8 x float> %.fr1658, %.fr1659
  %2410 = fadd <8 x float> %2353, %2406
  %2411 = shufflevector <8 x float> %2409, <8 x float> %2410, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  store <8 x float> %2411, ptr %gep1922, align 4, !alias.scope !69, !noalias !70
  %2412 = shufflevector <8 x float> %2409, <8 x float> %2410, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <8 x float> %2412, ptr %2361, align 4, !alias.scope !69, !noalias !70
  %gep1954 = getelementptr i8, ptr %invariant.gep1953, i64 %2077
  %2413 = load <8 x float>, ptr %gep1954, align 4, !alias.scope !78, !noalias !79
  %gep1956 = getelementptr i8, ptr %invariant.gep1955, i64 %2079
  %2414 = load <8 x float>, ptr %gep1956, align 4, !alias.scope !86, !noalias !87
  %2415 = fmul <8 x float> %1786, %2413
  %2416 = fmul <8 x float> %1788, %2414
  %2417 = fmul <8 x float> %1786, %2414
  %2418 = fmul <8 x float> %1788, %2413
  %2419 = fsub <8 x float> %2415, %2416
  %.fr1660 = freeze <8 x float> %2419
  %2420 = fadd <8 x float> %2418, %2417
  %gep1958 = getelementptr i8, ptr %invariant.gep1957, i64 %2087
  %2421 = load float, ptr %gep1958, align 4, !alias.scope !69, !noalias !70
  %2422 = getelementptr i8, ptr %gep1778, i64 328
  %2423 = load float, ptr %2422, align 4, !alias.scope !69, !noalias !70
  %2424 = getelementptr i8, ptr %gep1778, i64 336
  %2425 = load float, ptr %2424, align 4, !alias.scope !69, !noalias !70
  %2426 = getelementptr i8, ptr %gep1778, i64 344
  %2427 = load float, ptr %2426, align 4, !alias.scope !69, !noalias !70
  %2428 = getelementptr i8, ptr %gep1778, i64 352
  %2429 = load float, ptr %2428, align 4, !alias.scope !69, !noalias !70
  %2430 = getelementptr i8, ptr %gep1778, i64 360
  %2431 = load float, ptr %2430, align 4, !alias.scope !69, !noalias !70
  %2432 = getelementptr i8, ptr %gep1778, i64 368
  %2433 = load float, ptr %2432, align 4, !alias.scope !69, !noalias !70
  %2434 = getelementptr i8, ptr %gep1778, i64 376
  %2435 = load float, ptr %2434, align 4, !alias.scope !69, !noalias !70
  %2436 = insertelement <8 x float> poison, float %2421, i64 0
  %2437 = insertelement <8 x float> %2436, float %2423, i64 1
  %2438 = insertelement <8 x float> %2437, float %2425, i64 2
  %2439 = insertelement <8 x float> %2438, float %2427, i64 3
  %2440 = insertelement <8 x float> %2439, float %2429, i64 4
  %2441 = insertelement <8 x float> %2440, float %2431, i64 5
  %2442 = insertelement <8 x float> %2441, float %2433, i64 6
  %2443 = insertelement <8 x float> %2442, float %2435, i64 7
  %2444 = getelementptr i8, ptr %gep1958, i64 4
  %2445 = load float, ptr %2444, align 4, !alias.scope !69, !noalias !70
  %2446 = getelementptr i8, ptr %gep1778, i64 332
  %2447 = load float, ptr %2446, align 4, !alias.scope !69, !noalias !70
  %2448 = getelementptr i8, ptr %gep1778, i64 340
  %2449 = load float, ptr %2448, align 4, !alias.scope !69, !noalias !70
  %2450 = getelementptr i8, ptr %gep1778, i64 348
  %2451 = load float, ptr %2450, align 4, !alias.scope !69, !noalias !70
  %2452 = getelementptr i8, ptr %gep1778, i64 356
  %2453 = load float, ptr %2452, align 4, !alias.scope !69, !noalias !70
  %2454 = getelementptr i8, ptr %gep1778, i64 364
  %2455 = load float, ptr %2454, align 4, !alias.scope !69, !noalias !70
  %2456 = getelementptr i8, ptr %gep1778, i64 372
  %2457 = load float, ptr %2456, align 4, !alias.scope !69, !noalias !70
  %2458 = getelementptr i8, ptr %gep1778, i64 380
  %2459 = load float, ptr %2458, align 4, !alias.scope !69, !noalias !70
  %2460 = insertelement <8 x float> poison, float %2445, i64 0
  %2461 = insertelement <8 x float> %2460, float %2447, i64 1
  %2462 = insertelement <8 x float> %2461, float %2449, i64 2
  %2463 = insertelement <8 x float> %2462, float %2451, i64 3
  %2464 = insertelement <8 x float> %2463, float %2453, i64 4
  %2465 = insertelement <8 x float> %2464, float %2455, i64 5
  %2466 = insertelement <8 x float> %2465, float %2457, i64 6
  %2467 = insertelement <8 x float> %2466, float %2459, i64 7
  %2468 = fmul <8 x float> %1790, %2443
  %2469 = fmul <8 x float> %1792, %2467
  %2470 = fmul <8 x float> %1790, %2467
  %2471 = fmul <8 x float> %1792, %2443
  %2472 = fsub <8 x float> %2468, %2469
  %.fr1661 = freeze <8 x float> %2472
  %2473 = fadd <8 x float> %2471, %2470
  %2474 = fcmp uno <8 x float> %.fr1661, %.fr1660
  %2475 = or <8 x i1> %2408, %2474
  %2476 = fadd <8 x float> %.fr1660, %.fr1661
  %2477 = fadd <8 x float> %2420, %2473
  %2478 = shufflevector <8 x float> %2476, <8 x float> %2477, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  store <8 x float> %2478, ptr %gep1958, align 4, !alias.scope !69, !noalias !70
  %2479 = shufflevector <8 x float> %2476, <8 x float> %2477, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <8 x float> %2479, ptr %2428, align 4, !alias.scope !69, !noalias !70
  %gep1990 = getelementptr i8, ptr %invariant.gep1989, i64 %2077
  %2480 = load <8 x float>, ptr %gep1990, align 4, !alias.scope !78, !noalias !79
  %gep1992 = getelementptr i8, ptr %invariant.gep1991, i64 %2079
  %2481 = load <8 x float>, ptr %gep1992, align 4, !alias.scope !86, !noalias !87
  %2482 = fmul <8 x float> %1786, %2480
  %2483 = fmul <8 x float> %1788, %2481
  %2484 = fmul <8 x float> %1786, %2481
  %2485 = fmul <8 x float> %1788, %2480
  %2486 = fsub <8 x float> %2482, %2483
  %.fr1662 = freeze <8 x float> %2486
  %2487 = fadd <8 x float> %2485, %2484
  %gep1994 = getelementptr i8, ptr %invariant.gep1993, i64 %2087
  %2488 = load float, ptr %gep1994, align 4, !alias.scope !69, !noalias !70
  %2489 = getelementptr i8, ptr %gep1778, i64 392
  %2490 = load float, ptr %2489, align 4, !alias.scope !69, !noalias !70
  %2491 = getelementptr i8, ptr %gep1778, i64 400
  %2492 = load float, ptr %2491, align 4, !alias.scope !69, !noalias !70
  %2493 = getelementptr i8, ptr %gep1778, i64 408
  %2494 = load float, ptr %2493, align 4, !alias.scope !69, !noalias !70
  %2495 = getelementptr i8, ptr %gep1778, i64 416
  %2496 = load float, ptr %2495, align 4, !alias.scope !69, !noalias !70
  %2497 = getelementptr i8, ptr %gep1778, i64 424
  %2498 = load float, ptr %2497, align 4, !alias.scope !69, !noalias !70
  %2499 = getelementptr i8, ptr %gep1778, i64 432
  %2500 = load float, ptr %2499, align 4, !alias.scope !69, !noalias !70
  %2501 = getelementptr i8, ptr %gep1778, i64 440
  %2502 = load float, ptr %2501, align 4, !alias.scope !69, !noalias !70
  %2503 = insertelement <8 x float> poison, float %2488, i64 0
  %2504 = insertelement <8 x float> %2503, float %2490, i64 1
  %2505 = insertelement <8 x float> %2504, float %2492, i64 2
  %2506 = insertelement <8 x float> %2505, float %2494, i64 3
  %2507 = insertelement <8 x float> %2506, float %2496, i64 4
  %2508 = insertelement <8 x float> %2507, float %2498, i64 5
  %2509 = insertelement <8 x float> %2508, float %2500, i64 6
  %2510 = insertelement <8 x float> %2509, float %2502, i64 7
  %2511 = getelementptr i8, ptr %gep1994, i64 4
  %2512 = load float, ptr %2511, align 4, !alias.scope !69, !noalias !70
  %2513 = getelementptr i8, ptr %gep1778, i64 396
  %2514 = load float, ptr %2513, align 4, !alias.scope !69, !noalias !70
  %2515 = getelementptr i8, ptr %gep1778, i64 404
  %2516 = load float, ptr %2515, align 4, !alias.scope !69, !noalias !70
  %2517 = getelementptr i8, ptr %gep1778, i64 412
  %2518 = load float, ptr %2517, align 4, !alias.scope !69, !noalias !70
  %2519 = getelementptr i8, ptr %gep1778, i64 420
  %2520 = load float, ptr %2519, align 4, !alias.scope !69, !noalias !70
  %2521 = getelementptr i8, ptr %gep1778, i64 428
  %2522 = load float, ptr %2521, align 4, !alias.scope !69, !noalias !70
  %2523 = getelementptr i8, ptr %gep1778, i64 436
  %2524 = load float, ptr %2523, align 4, !alias.scope !69, !noalias !70
  %2525 = getelementptr i8, ptr %gep1778, i64 444
  %2526 = load float, ptr %2525, align 4, !alias.scope !69, !noalias !70
  %2527 = insertelement <8 x float> poison, float %2512, i64 0
  %2528 = insertelement <8 x float> %2527, float %2514, i64 1
  %2529 = insertelement <8 x float> %2528, float %2516, i64 2
  %2530 = insertelement <8 x float> %2529, float %2518, i64 3
  %2531 = insertelement <8 x float> %2530, float %2520, i64 4
  %2532 = insertelement <8 x float> %2531, float %2522, i64 5
  %2533 = insertelement <8 x float> %2532, float %2524, i64 6
  %2534 = insertelement <8 x float> %2533, float %2526, i64 7
  %2535 = fmul <8 x float> %1790, %2510
  %2536 = fmul <8 x float> %1792, %2534
  %2537 = fmul <8 x float> %1790, %2534
  %2538 = fmul <8 x float> %1792, %2510
  %2539 = fsub <8 x float> %2535, %2536
  %.fr1663 = freeze <8 x float> %2539
  %2540 = fadd <8 x float> %2538, %2537
  %2541 = fcmp uno <8 x float> %.fr1663, %.fr1662
  %2542 = or <8 x i1> %2475, %2541
  %2543 = fadd <8 x float> %.fr1662, %.fr1663
  %2544 = fadd <8 x float> %2487, %2540
  %2545 = shufflevector <8 x float> %2543, <8 x float> %2544, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  store <8 x float> %2545, ptr %gep1994, align 4, !alias.scope !69, !noalias !70
  %2546 = shufflevector <8 x float> %2543, <8 x float> %2544, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <8 x float> %2546, ptr %2495, align 4, !alias.scope !69, !noalias !70
  %gep2026 = getelementptr i8, ptr %invariant.gep2025, i64 %2077
  %2547 = load <8 x float>, ptr %gep2026, align 4, !alias.scope !78, !noalias !79
  %gep2028 = getelementptr i8, ptr %invariant.gep2027, i64 %2079
  %2548 = load <8 x float>, ptr %gep2028, align 4, !alias.scope !86, !noalias !87
  %2549 = fmul <8 x float> %1786, %2547
  %2550 = fmul <8 x float> %1788, %2548
  %2551 = fmul <8 x float> %1786, %2548
  %2552 = fmul <8 x float> %1788, %2547
  %2553 = fsub <8 x float> %2549, %2550
  %.fr1664 = freeze <8 x float> %2553
  %2554 = fadd <8 x float> %2552, %2551
  %gep2030 = getelementptr i8, ptr %invariant.gep2029, i64 %2087
  %2555 = load float, ptr %gep2030, align 4, !alias.scope !69, !noalias !70
  %2556 = getelementptr i8, ptr %gep1778, i64 456
  %2557 = load float, ptr %2556, align 4, !alias.scope !69, !noalias !70
  %2558 = getelementptr i8, ptr %gep1778, i64 464
  %2559 = load float, ptr %2558, align 4, !alias.scope !69, !noalias !70
  %2560 = getelementptr i8, ptr %gep1778, i64 472
  %2561 = load float, ptr %2560, align 4, !alias.scope !69, !noalias !70
  %2562 = getelementptr i8, ptr %gep1778, i64 480
  %2563 = load float, ptr %2562, align 4, !alias.scope !69, !noalias !70
  %2564 = getelementptr i8, ptr %gep1778, i64 488
  %2565 = load float, ptr %2564, align 4, !alias.scope !69, !noalias !70
  %2566 = getelementptr i8, ptr %gep1778, i64 496
  %2567 = load float, ptr %2566, align 4, !alias.scope !69, !noalias !70
  %2568 = getelementptr i8, ptr %gep1778, i64 504
  %2569 = load float, ptr %2568, align 4, !alias.scope !69, !noalias !70
  %2570 = insertelement <8 x float> poison, float %2555, i64 0
  %2571 = insertelement <8 x float> %2570, float %2557, i64 1
  %2572 = insertelement <8 x float> %2571, float %2559, i64 2
  %2573 = insertelement <8 x float> %2572, float %2561, i64 3
  %2574 = insertelement <8 x float> %2573, float %2563, i64 4
  %2575 = insertelement <8 x float> %2574, float %2565, i64 5
  %2576 = insertelement <8 x float> %2575, float %2567, i64 6
  %2577 = insertelement <8 x float> %2576, float %2569, i64 7
  %2578 = getelementptr i8, ptr %gep2030, i64 4
  %2579 = load float, ptr %2578, align 4, !alias.scope !69, !noalias !70
  %2580 = getelementptr i8, ptr %gep1778, i64 460
  %2581 = load float, ptr %2580, align 4, !alias.scope !69, !noalias !70
  %2582 = getelementptr i8, ptr %gep1778, i64 468
  %2583 = load float, ptr %2582, align 4, !alias.scope !69, !noalias !70
  %2584 = getelementptr i8, ptr %gep1778, i64 476
  %2585 = load float, ptr %2584, align 4, !alias.scope !69, !noalias !70
  %2586 = getelementptr i8, ptr %gep1778, i64 484
  %2587 = load float, ptr %2586, align 4, !alias.scope !69, !noalias !70
  %2588 = getelementptr i8, ptr %gep1778, i64 492
  %2589 = load float, ptr %2588, align 4, !alias.scope !69, !noalias !70
  %2590 = getelementptr i8, ptr %gep1778, i64 500
  %2591 = load float, ptr %2590, align 4, !alias.scope !69, !noalias !70
  %2592 = getelementptr i8, ptr %gep1778, i64 508
  %2593 = load float, ptr %2592, align 4, !alias.scope !69, !noalias !70
  %2594 = insertelement <8 x float> poison, float %2579, i64 0
  %2595 = insertelement <8 x float> %2594, float %2581, i64 1
  %2596 = insertelement <8 x float> %2595, float %2583, i64 2
  %2597 = insertelement <8 x float> %2596, float %2585, i64 3
  %2598 = insertelement <8 x float> %2597, float %2587, i64 4
  %2599 = insertelement <8 x float> %2598, float %2589, i64 5
  %2600 = insertelement <8 x float> %2599, float %2591, i64 6
  %2601 = insertelement <8 x float> %2600, float %2593, i64 7
  %2602 = fmul <8 x float> %1790, %2577
  %2603 = fmul <8 x float> %1792, %2601
  %2604 = fmul <8 x float> %1790, %2601
  %2605 = fmul <8 x float> %1792, %2577
  %2606 = fsub <8 x float> %2602, %2603
  %.fr1665 = freeze <8 x float> %2606
  %2607 = fadd <8 x float> %2605, %2604
  %2608 = fcmp uno <8 x float> %.fr1665, %.fr1664
  %2609 = or <8 x i1> %2542, %2608
  %2610 = bitcast <8 x i1> %2609 to i8
  %2611 = icmp ne i8 %2610, 0
  %2612 = zext i1 %2611 to i32
  %2613 = or i32 %lory.spoiled.26, %2612
  %2614 = fadd <8 x float> %.fr1664, %.fr1665
  %2615 = fadd <8 x float> %2554, %2607
  %2616 = shufflevector <8 x float> %2614, <8 x float> %2615, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  store <8 x float> %2616, ptr %gep2030, align 4, !alias.scope !69, !noalias !70
  %2617 = shufflevector <8 x float> %2614, <8 x float> %2615, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <8 x float> %2617, ptr %2562, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge522

polly.then523:                                    ; preds = %polly.loop_header518
  br i1 %1827, label %polly.then525, label %polly.merge526

polly.then525:                                    ; preds = %polly.then523
  %2618 = mul nsw i64 %polly.indvar519, %8
  %gep2062 = getelementptr i8, ptr %invariant.gep1773, i64 %2618
  %2619 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2062, <8 x i1> %1831, <8 x float> zeroinitializer), !alias.scope !78, !noalias !79
  %2620 = mul nsw i64 %polly.indvar519, %10
  %gep2064 = getelementptr i8, ptr %invariant.gep1775, i64 %2620
  %2621 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2064, <8 x i1> %1831, <8 x float> zeroinitializer), !alias.scope !86, !noalias !87
  %2622 = fmul <8 x float> %1786, %2619
  %2623 = fmul <8 x float> %1788, %2621
  %2624 = fmul <8 x float> %1786, %2621
  %2625 = fmul <8 x float> %1788, %2619
  %2626 = fsub <8 x float> %2622, %2623
  %.fr1634 = freeze <8 x float> %2626
  %2627 = fadd <8 x float> %2625, %2624
  %2628 = mul nsw i64 %polly.indvar519, %6
  %gep2066 = getelementptr i8, ptr %invariant.gep1777, i64 %2628
  %2629 = load float, ptr %gep2066, align 4, !alias.scope !69, !noalias !70
  %gep2068 = getelementptr i8, ptr %invariant.gep2067, i64 %2628
  %2630 = load float, ptr %gep2068, align 4, !alias.scope !69, !noalias !70
  %gep2070 = getelementptr i8, ptr %invariant.gep2069, i64 %2628
  %2631 = load float, ptr %gep2070, align 4, !alias.scope !69, !noalias !70
  %gep2072 = getelementptr i8, ptr %invariant.gep2071, i64 %2628
  %2632 = load float, ptr %gep2072, align 4, !alias.scope !69, !noalias !70
  %gep2074 = getelementptr i8, ptr %invariant.gep2073, i64 %2628
  %2633 = load float, ptr %gep2074, align 4, !alias.scope !69, !noalias !70
  %gep2076 = getelementptr i8, ptr %invariant.gep2075, i64 %2628
  %2634 = load float, ptr %gep2076, align 4, !alias.scope !69, !noalias !70
  %gep2078 = getelementptr i8, ptr %invariant.gep2077, i64 %2628
  %2635 = load float, ptr %gep2078, align 4, !alias.scope !69, !noalias !70
  %gep2080 = getelementptr i8, ptr %invariant.gep2079, i64 %2628
  %2636 = load float, ptr %gep2080, align 4, !alias.scope !69, !noalias !70
  %2637 = insertelement <8 x float> poison, float %2629, i64 0
  %2638 = insertelement <8 x float> %2637, float %2630, i64 1
  %2639 = insertelement <8 x float> %2638, float %2631, i64 2
  %2640 = insertelement <8 x float> %2639, float %2632, i64 3
  %2641 = insertelement <8 x float> %2640, float %2633, i64 4
  %2642 = insertelement <8 x float> %2641, float %2634, i64 5
  %2643 = insertelement <8 x float> %2642, float %2635, i64 6
  %2644 = insertelement <8 x float> %2643, float %2636, i64 7
  %2645 = getelementptr i8, ptr %gep2066, i64 4
  %2646 = load float, ptr %2645, align 4, !alias.scope !69, !noalias !70
  %2647 = getelementptr i8, ptr %gep2068, i64 4
  %2648 = load float, ptr %2647, align 4, !alias.scope !69, !noalias !70
  %2649 = getelementptr i8, ptr %gep2070, i64 4
  %2650 = load float, ptr %2649, align 4, !alias.scope !69, !noalias !70
  %2651 = getelementptr i8, ptr %gep2072, i64 4
  %2652 = load float, ptr %2651, align 4, !alias.scope !69, !noalias !70
  %2653 = getelementptr i8, ptr %gep2074, i64 4
  %2654 = load float, ptr %2653, align 4, !alias.scope !69, !noalias !70
  %2655 = getelementptr i8, ptr %gep2076, i64 4
  %2656 = load float, ptr %2655, align 4, !alias.scope !69, !noalias !70
  %2657 = getelementptr i8, ptr %gep2078, i64 4
  %2658 = load float, ptr %2657, align 4, !alias.scope !69, !noalias !70
  %2659 = getelementptr i8, ptr %gep2080, i64 4
  %2660 = load float, ptr %2659, align 4, !alias.scope !69, !noalias !70
  %2661 = insertelement <8 x float> poison, float %2646, i64 0
  %2662 = insertelement <8 x float> %2661, float %2648, i64 1
  %2663 = insertelement <8 x float> %2662, float %2650, i64 2
  %2664 = insertelement <8 x float> %2663, float %2652, i64 3
  %2665 = insertelement <8 x float> %2664, float %2654, i64 4
  %2666 = insertelement <8 x float> %2665, float %2656, i64 5
  %2667 = insertelement <8 x float> %2666, float %2658, i64 6
  %2668 = insertelement <8 x float> %2667, float %2660, i64 7
  %2669 = fmul <8 x float> %1790, %2644
  %2670 = fmul <8 x float> %1792, %2668
  %2671 = fmul <8 x float> %1790, %2668
  %2672 = fmul <8 x float> %1792, %2644
  %2673 = fsub <8 x float> %2669, %2670
  %.fr1635 = freeze <8 x float> %2673
  %2674 = fadd <8 x float> %2672, %2671
  %2675 = fcmp uno <8 x float> %.fr1634, %.fr1635
  %2676 = and <8 x i1> %1831, %2675
  %2677 = bitcast <8 x i1> %2676 to i8
  %2678 = icmp ne i8 %2677, 0
  %2679 = zext i1 %2678 to i32
  %2680 = or i32 %lory.spoiled.26, %2679
  %2681 = fadd <8 x float> %.fr1634, %.fr1635
  %2682 = fadd <8 x float> %2627, %2674
  br i1 %1853, label %polly.then527, label %polly.merge528

polly.then527:                                    ; preds = %polly.then525
  %2683 = extractelement <8 x float> %2681, i64 0
  store float %2683, ptr %gep2066, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge528

polly.merge528:                                   ; preds = %polly.then527, %polly.then525
  br i1 %1854, label %polly.then529, label %polly.merge530

polly.then529:                                    ; preds = %polly.merge528
  %gep2098 = getelementptr i8, ptr %invariant.gep1779, i64 %2628
  %2684 = extractelement <8 x float> %2681, i64 1
  store float %2684, ptr %gep2098, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge530

polly.merge530:                                   ; preds = %polly.then529, %polly.merge528
  br i1 %1855, label %polly.then531, label %polly.merge532

polly.then531:                                    ; preds = %polly.merge530
  %2685 = getelementptr i8, ptr %gep2066, i64 16
  %2686 = extractelement <8 x float> %2681, i64 2
  store float %2686, ptr %2685, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge532

polly.merge532:                                   ; preds = %polly.then531, %polly.merge530
  br i1 %1856, label %polly.then533, label %polly.merge534

polly.then533:                                    ; preds = %polly.merge532
  %2687 = getelementptr i8, ptr %gep2066, i64 24
  %2688 = extractelement <8 x float> %2681, i64 3
  store float %2688, ptr %2687, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge534

polly.merge534:                                   ; preds = %polly.then533, %polly.merge532
  br i1 %1857, label %polly.then535, label %polly.merge536

polly.then535:                                    ; preds = %polly.merge534
  %2689 = getelementptr i8, ptr %gep2066, i64 32
  %2690 = extractelement <8 x float> %2681, i64 4
  store float %2690, ptr %2689, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge536

polly.merge536:                                   ; preds = %polly.then535, %polly.merge534
  br i1 %1858, label %polly.then537, label %polly.merge538

polly.then537:                                    ; preds = %polly.merge536
  %2691 = getelementptr i8, ptr %gep2066, i64 40
  %2692 = extractelement <8 x float> %2681, i64 5
  store float %2692, ptr %2691, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge538

polly.merge538:                                   ; preds = %polly.then537, %polly.merge536
  br i1 %1859, label %polly.then539, label %polly.merge540

polly.then539:                                    ; preds = %polly.merge538
  %2693 = getelementptr i8, ptr %gep2066, i64 48
  %2694 = extractelement <8 x float> %2681, i64 6
  store float %2694, ptr %2693, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge540

polly.merge540:                                   ; preds = %polly.then539, %polly.merge538
  br i1 %1860, label %polly.then541, label %polly.merge542

polly.then541:                                    ; preds = %polly.merge540
  %2695 = getelementptr i8, ptr %gep2066, i64 56
  %2696 = extractelement <8 x float> %2681, i64 7
  store float %2696, ptr %2695, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge542

polly.merge542:                                   ; preds = %polly.then541, %polly.merge540
  br i1 %1853, label %polly.then543, label %polly.merge544

polly.then543:                                    ; preds = %polly.merge542
  %2697 = extractelement <8 x float> %2682, i64 0
  store float %2697, ptr %2645, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge544

polly.merge544:                                   ; preds = %polly.then543, %polly.merge542
  br i1 %1854, label %polly.then545, label %polly.merge546

polly.then545:                                    ; preds = %polly.merge544
  %gep2112 = getelementptr i8, ptr %invariant.gep1779, i64 %2628
  %2698 = getelementptr i8, ptr %gep2112, i64 4
  %2699 = extractelement <8 x float> %2682, i64 1
  store float %2699, ptr %2698, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge546

polly.merge546:                                   ; preds = %polly.then545, %polly.merge544
  br i1 %1855, label %polly.then547, label %polly.merge548

polly.then547:                                    ; preds = %polly.merge546
  %2700 = getelementptr i8, ptr %gep2066, i64 20
  %2701 = extractelement <8 x float> %2682, i64 2
  store float %2701, ptr %2700, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge548

polly.merge548:                                   ; preds = %polly.then547, %polly.merge546
  br i1 %1856, label %polly.then549, label %polly.merge550

polly.then549:                                    ; preds = %polly.merge548
  %2702 = getelementptr i8, ptr %gep2066, i64 28
  %2703 = extractelement <8 x float> %2682, i64 3
  store float %2703, ptr %2702, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge550

polly.merge550:                                   ; preds = %polly.then549, %polly.merge548
  br i1 %1857, label %polly.then551, label %polly.merge552

polly.then551:                                    ; preds = %polly.merge550
  %2704 = getelementptr i8, ptr %gep2066, i64 36
  %2705 = extractelement <8 x float> %2682, i64 4
  store float %2705, ptr %2704, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge552

polly.merge552:                                   ; preds = %polly.then551, %polly.merge550
  br i1 %1858, label %polly.then553, label %polly.merge554

polly.then553:                                    ; preds = %polly.merge552
  %2706 = getelementptr i8, ptr %gep2066, i64 44
  %2707 = extractelement <8 x float> %2682, i64 5
  store float %2707, ptr %2706, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge554

polly.merge554:                                   ; preds = %polly.then553, %polly.merge552
  br i1 %1859, label %polly.then555, label %polly.merge556

polly.then555:                                    ; preds = %polly.merge554
  %2708 = getelementptr i8, ptr %gep2066, i64 52
  %2709 = extractelement <8 x float> %2682, i64 6
  store float %2709, ptr %2708, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge556

polly.merge556:                                   ; preds = %polly.then555, %polly.merge554
  br i1 %1860, label %polly.then557, label %polly.merge526

polly.then557:                                    ; preds = %polly.merge556
  %2710 = getelementptr i8, ptr %gep2066, i64 60
  %2711 = extractelement <8 x float> %2682, i64 7
  store float %2711, ptr %2710, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge526

polly.merge526:                                   ; preds = %polly.merge556, %polly.then557, %polly.then523
  %lory.spoiled.29 = phi i32 [ %lory.spoiled.26, %polly.then523 ], [ %2680, %polly.then557 ], [ %2680, %polly.merge556 ]
  br i1 %1861, label %polly.then559, label %polly.merge560

polly.then559:                                    ; preds = %polly.merge526
  %2712 = mul nsw i64 %polly.indvar519, %8
  %gep2126 = getelementptr i8, ptr %invariant.gep1809, i64 %2712
  %2713 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2126, <8 x i1> %1862, <8 x float> zeroinitializer), !alias.scope !78, !noalias !79
  %2714 = mul nsw i64 %polly.indvar519, %10
  %gep2128 = getelementptr i8, ptr %invariant.gep1811, i64 %2714
  %2715 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2128, <8 x i1> %1862, <8 x float> zeroinitializer), !alias.scope !86, !noalias !87
  %2716 = fmul <8 x float> %1786, %2713
  %2717 = fmul <8 x float> %1788, %2715
  %2718 = fmul <8 x float> %1786, %2715
  %2719 = fmul <8 x float> %1788, %2713
  %2720 = fsub <8 x float> %2716, %2717
  %.fr1636 = freeze <8 x float> %2720
  %2721 = fadd <8 x float> %2719, %2718
  %2722 = mul nsw i64 %polly.indvar519, %6
  %gep2130 = getelementptr i8, ptr %invariant.gep1813, i64 %2722
  %2723 = load float, ptr %gep2130, align 4, !alias.scope !69, !noalias !70
  %gep2132 = getelementptr i8, ptr %invariant.gep2131, i64 %2722
  %2724 = load float, ptr %gep2132, align 4, !alias.scope !69, !noalias !70
  %gep2134 = getelementptr i8, ptr %invariant.gep2133, i64 %2722
  %2725 = load float, ptr %gep2134, align 4, !alias.scope !69, !noalias !70
  %gep2136 = getelementptr i8, ptr %invariant.gep2135, i64 %2722
  %2726 = load float, ptr %gep2136, align 4, !alias.scope !69, !noalias !70
  %gep2138 = getelementptr i8, ptr %invariant.gep2137, i64 %2722
  %2727 = load float, ptr %gep2138, align 4, !alias.scope !69, !noalias !70
  %gep2140 = getelementptr i8, ptr %invariant.gep2139, i64 %2722
  %2728 = load float, ptr %gep2140, align 4, !alias.scope !69, !noalias !70
  %gep2142 = getelementptr i8, ptr %invariant.gep2141, i64 %2722
  %2729 = load float, ptr %gep2142, align 4, !alias.scope !69, !noalias !70
  %gep2144 = getelementptr i8, ptr %invariant.gep2143, i64 %2722
  %2730 = load float, ptr %gep2144, align 4, !alias.scope !69, !noalias !70
  %2731 = insertelement <8 x float> poison, float %2723, i64 0
  %2732 = insertelement <8 x float> %2731, float %2724, i64 1
  %2733 = insertelement <8 x float> %2732, float %2725, i64 2
  %2734 = insertelement <8 x float> %2733, float %2726, i64 3
  %2735 = insertelement <8 x float> %2734, float %2727, i64 4
  %2736 = insertelement <8 x float> %2735, float %2728, i64 5
  %2737 = insertelement <8 x float> %2736, float %2729, i64 6
  %2738 = insertelement <8 x float> %2737, float %2730, i64 7
  %2739 = getelementptr i8, ptr %gep2130, i64 4
  %2740 = load float, ptr %2739, align 4, !alias.scope !69, !noalias !70
  %2741 = getelementptr i8, ptr %gep2132, i64 4
  %2742 = load float, ptr %2741, align 4, !alias.scope !69, !noalias !70
  %2743 = getelementptr i8, ptr %gep2134, i64 4
  %2744 = load float, ptr %2743, align 4, !alias.scope !69, !noalias !70
  %2745 = getelementptr i8, ptr %gep2136, i64 4
  %2746 = load float, ptr %2745, align 4, !alias.scope !69, !noalias !70
  %2747 = getelementptr i8, ptr %gep2138, i64 4
  %2748 = load float, ptr %2747, align 4, !alias.scope !69, !noalias !70
  %2749 = getelementptr i8, ptr %gep2140, i64 4
  %2750 = load float, ptr %2749, align 4, !alias.scope !69, !noalias !70
  %2751 = getelementptr i8, ptr %gep2142, i64 4
  %2752 = load float, ptr %2751, align 4, !alias.scope !69, !noalias !70
  %2753 = getelementptr i8, ptr %gep2144, i64 4
  %2754 = load float, ptr %2753, align 4, !alias.scope !69, !noalias !70
  %2755 = insertelement <8 x float> poison, float %2740, i64 0
  %2756 = insertelement <8 x float> %2755, float %2742, i64 1
  %2757 = insertelement <8 x float> %2756, float %2744, i64 2
  %2758 = insertelement <8 x float> %2757, float %2746, i64 3
  %2759 = insertelement <8 x float> %2758, float %2748, i64 4
  %2760 = insertelement <8 x float> %2759, float %2750, i64 5
  %2761 = insertelement <8 x float> %2760, float %2752, i64 6
  %2762 = insertelement <8 x float> %2761, float %2754, i64 7
  %2763 = fmul <8 x float> %1790, %2738
  %2764 = fmul <8 x float> %1792, %2762
  %2765 = fmul <8 x float> %1790, %2762
  %2766 = fmul <8 x float> %1792, %2738
  %2767 = fsub <8 x float> %2763, %2764
  %.fr1637 = freeze <8 x float> %2767
  %2768 = fadd <8 x float> %2766, %2765
  %2769 = fcmp uno <8 x float> %.fr1636, %.fr1637
  %2770 = and <8 x i1> %1862, %2769
  %2771 = bitcast <8 x i1> %2770 to i8
  %2772 = icmp ne i8 %2771, 0
  %2773 = zext i1 %2772 to i32
  %2774 = or i32 %lory.spoiled.29, %2773
  %2775 = fadd <8 x float> %.fr1636, %.fr1637
  %2776 = fadd <8 x float> %2721, %2768
  br i1 %1884, label %polly.then561, label %polly.merge562

polly.then561:                                    ; preds = %polly.then559
  %2777 = extractelement <8 x float> %2775, i64 0
  store float %2777, ptr %gep2130, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge562

polly.merge562:                                   ; preds = %polly.then561, %polly.then559
  br i1 %1885, label %polly.then563, label %polly.merge564

polly.then563:                                    ; preds = %polly.merge562
  %gep2162 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2778 = getelementptr i8, ptr %gep2162, i64 72
  %2779 = extractelement <8 x float> %2775, i64 1
  store float %2779, ptr %2778, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge564

polly.merge564:                                   ; preds = %polly.then563, %polly.merge562
  br i1 %1886, label %polly.then565, label %polly.merge566

polly.then565:                                    ; preds = %polly.merge564
  %gep2164 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2780 = getelementptr i8, ptr %gep2164, i64 80
  %2781 = extractelement <8 x float> %2775, i64 2
  store float %2781, ptr %2780, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge566

polly.merge566:                                   ; preds = %polly.then565, %polly.merge564
  br i1 %1887, label %polly.then567, label %polly.merge568

polly.then567:                                    ; preds = %polly.merge566
  %gep2166 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2782 = getelementptr i8, ptr %gep2166, i64 88
  %2783 = extractelement <8 x float> %2775, i64 3
  store float %2783, ptr %2782, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge568

polly.merge568:                                   ; preds = %polly.then567, %polly.merge566
  br i1 %1888, label %polly.then569, label %polly.merge570

polly.then569:                                    ; preds = %polly.merge568
  %gep2168 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2784 = getelementptr i8, ptr %gep2168, i64 96
  %2785 = extractelement <8 x float> %2775, i64 4
  store float %2785, ptr %2784, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge570

polly.merge570:                                   ; preds = %polly.then569, %polly.merge568
  br i1 %1889, label %polly.then571, label %polly.merge572

polly.then571:                                    ; preds = %polly.merge570
  %gep2170 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2786 = getelementptr i8, ptr %gep2170, i64 104
  %2787 = extractelement <8 x float> %2775, i64 5
  store float %2787, ptr %2786, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge572

polly.merge572:                                   ; preds = %polly.then571, %polly.merge570
  br i1 %1890, label %polly.then573, label %polly.merge574

polly.then573:                                    ; preds = %polly.merge572
  %gep2172 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2788 = getelementptr i8, ptr %gep2172, i64 112
  %2789 = extractelement <8 x float> %2775, i64 6
  store float %2789, ptr %2788, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge574

polly.merge574:                                   ; preds = %polly.then573, %polly.merge572
  br i1 %1891, label %polly.then575, label %polly.merge576

polly.then575:                                    ; preds = %polly.merge574
  %gep2174 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2790 = getelementptr i8, ptr %gep2174, i64 120
  %2791 = extractelement <8 x float> %2775, i64 7
  store float %2791, ptr %2790, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge576

polly.merge576:                                   ; preds = %polly.then575, %polly.merge574
  br i1 %1884, label %polly.then577, label %polly.merge578

polly.then577:                                    ; preds = %polly.merge576
  %2792 = extractelement <8 x float> %2776, i64 0
  store float %2792, ptr %2739, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge578

polly.merge578:                                   ; preds = %polly.then577, %polly.merge576
  br i1 %1885, label %polly.then579, label %polly.merge580

polly.then579:                                    ; preds = %polly.merge578
  %gep2176 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2793 = getelementptr i8, ptr %gep2176, i64 76
  %2794 = extractelement <8 x float> %2776, i64 1
  store float %2794, ptr %2793, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge580

polly.merge580:                                   ; preds = %polly.then579, %polly.merge578
  br i1 %1886, label %polly.then581, label %polly.merge582

polly.then581:                                    ; preds = %polly.merge580
  %gep2178 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2795 = getelementptr i8, ptr %gep2178, i64 84
  %2796 = extractelement <8 x float> %2776, i64 2
  store float %2796, ptr %2795, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge582

polly.merge582:                                   ; preds = %polly.then581, %polly.merge580
  br i1 %1887, label %polly.then583, label %polly.merge584

polly.then583:                                    ; preds = %polly.merge582
  %gep2180 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2797 = getelementptr i8, ptr %gep2180, i64 92
  %2798 = extractelement <8 x float> %2776, i64 3
  store float %2798, ptr %2797, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge584

polly.merge584:                                   ; preds = %polly.then583, %polly.merge582
  br i1 %1888, label %polly.then585, label %polly.merge586

polly.then585:                                    ; preds = %polly.merge584
  %gep2182 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2799 = getelementptr i8, ptr %gep2182, i64 100
  %2800 = extractelement <8 x float> %2776, i64 4
  store float %2800, ptr %2799, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge586

polly.merge586:                                   ; preds = %polly.then585, %polly.merge584
  br i1 %1889, label %polly.then587, label %polly.merge588

polly.then587:                                    ; preds = %polly.merge586
  %gep2184 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2801 = getelementptr i8, ptr %gep2184, i64 108
  %2802 = extractelement <8 x float> %2776, i64 5
  store float %2802, ptr %2801, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge588

polly.merge588:                                   ; preds = %polly.then587, %polly.merge586
  br i1 %1890, label %polly.then589, label %polly.merge590

polly.then589:                                    ; preds = %polly.merge588
  %gep2186 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2803 = getelementptr i8, ptr %gep2186, i64 116
  %2804 = extractelement <8 x float> %2776, i64 6
  store float %2804, ptr %2803, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge590

polly.merge590:                                   ; preds = %polly.then589, %polly.merge588
  br i1 %1891, label %polly.then591, label %polly.merge560

polly.then591:                                    ; preds = %polly.merge590
  %gep2188 = getelementptr i8, ptr %invariant.gep1777, i64 %2722
  %2805 = getelementptr i8, ptr %gep2188, i64 124
  %2806 = extractelement <8 x float> %2776, i64 7
  store float %2806, ptr %2805, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge560

polly.merge560:                                   ; preds = %polly.merge590, %polly.then591, %polly.merge526
  %lory.spoiled.30 = phi i32 [ %lory.spoiled.29, %polly.merge526 ], [ %2774, %polly.then591 ], [ %2774, %polly.merge590 ]
  br i1 %1892, label %polly.then593, label %polly.merge594

polly.then593:                                    ; preds = %polly.merge560
  %2807 = mul nsw i64 %polly.indvar519, %8
  %gep2190 = getelementptr i8, ptr %invariant.gep1845, i64 %2807
  %2808 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2190, <8 x i1> %1893, <8 x float> zeroinitializer), !alias.scope !78, !noalias !79
  %2809 = mul nsw i64 %polly.indvar519, %10
  %gep2192 = getelementptr i8, ptr %invariant.gep1847, i64 %2809
  %2810 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2192, <8 x i1> %1893, <8 x float> zeroinitializer), !alias.scope !86, !noalias !87
  %2811 = fmul <8 x float> %1786, %2808
  %2812 = fmul <8 x float> %1788, %2810
  %2813 = fmul <8 x float> %1786, %2810
  %2814 = fmul <8 x float> %1788, %2808
  %2815 = fsub <8 x float> %2811, %2812
  %.fr1638 = freeze <8 x float> %2815
  %2816 = fadd <8 x float> %2814, %2813
  %2817 = mul nsw i64 %polly.indvar519, %6
  %gep2194 = getelementptr i8, ptr %invariant.gep1849, i64 %2817
  %2818 = load float, ptr %gep2194, align 4, !alias.scope !69, !noalias !70
  %gep2196 = getelementptr i8, ptr %invariant.gep2195, i64 %2817
  %2819 = load float, ptr %gep2196, align 4, !alias.scope !69, !noalias !70
  %gep2198 = getelementptr i8, ptr %invariant.gep2197, i64 %2817
  %2820 = load float, ptr %gep2198, align 4, !alias.scope !69, !noalias !70
  %gep2200 = getelementptr i8, ptr %invariant.gep2199, i64 %2817
  %2821 = load float, ptr %gep2200, align 4, !alias.scope !69, !noalias !70
  %gep2202 = getelementptr i8, ptr %invariant.gep2201, i64 %2817
  %2822 = load float, ptr %gep2202, align 4, !alias.scope !69, !noalias !70
  %gep2204 = getelementptr i8, ptr %invariant.gep2203, i64 %2817
  %2823 = load float, ptr %gep2204, align 4, !alias.scope !69, !noalias !70
  %gep2206 = getelementptr i8, ptr %invariant.gep2205, i64 %2817
  %2824 = load float, ptr %gep2206, align 4, !alias.scope !69, !noalias !70
  %gep2208 = getelementptr i8, ptr %invariant.gep2207, i64 %2817
  %2825 = load float, ptr %gep2208, align 4, !alias.scope !69, !noalias !70
  %2826 = insertelement <8 x float> poison, float %2818, i64 0
  %2827 = insertelement <8 x float> %2826, float %2819, i64 1
  %2828 = insertelement <8 x float> %2827, float %2820, i64 2
  %2829 = insertelement <8 x float> %2828, float %2821, i64 3
  %2830 = insertelement <8 x float> %2829, float %2822, i64 4
  %2831 = insertelement <8 x float> %2830, float %2823, i64 5
  %2832 = insertelement <8 x float> %2831, float %2824, i64 6
  %2833 = insertelement <8 x float> %2832, float %2825, i64 7
  %2834 = getelementptr i8, ptr %gep2194, i64 4
  %2835 = load float, ptr %2834, align 4, !alias.scope !69, !noalias !70
  %2836 = getelementptr i8, ptr %gep2196, i64 4
  %2837 = load float, ptr %2836, align 4, !alias.scope !69, !noalias !70
  %2838 = getelementptr i8, ptr %gep2198, i64 4
  %2839 = load float, ptr %2838, align 4, !alias.scope !69, !noalias !70
  %2840 = getelementptr i8, ptr %gep2200, i64 4
  %2841 = load float, ptr %2840, align 4, !alias.scope !69, !noalias !70
  %2842 = getelementptr i8, ptr %gep2202, i64 4
  %2843 = load float, ptr %2842, align 4, !alias.scope !69, !noalias !70
  %2844 = getelementptr i8, ptr %gep2204, i64 4
  %2845 = load float, ptr %2844, align 4, !alias.scope !69, !noalias !70
  %2846 = getelementptr i8, ptr %gep2206, i64 4
  %2847 = load float, ptr %2846, align 4, !alias.scope !69, !noalias !70
  %2848 = getelementptr i8, ptr %gep2208, i64 4
  %2849 = load float, ptr %2848, align 4, !alias.scope !69, !noalias !70
  %2850 = insertelement <8 x float> poison, float %2835, i64 0
  %2851 = insertelement <8 x float> %2850, float %2837, i64 1
  %2852 = insertelement <8 x float> %2851, float %2839, i64 2
  %2853 = insertelement <8 x float> %2852, float %2841, i64 3
  %2854 = insertelement <8 x float> %2853, float %2843, i64 4
  %2855 = insertelement <8 x float> %2854, float %2845, i64 5
  %2856 = insertelement <8 x float> %2855, float %2847, i64 6
  %2857 = insertelement <8 x float> %2856, float %2849, i64 7
  %2858 = fmul <8 x float> %1790, %2833
  %2859 = fmul <8 x float> %1792, %2857
  %2860 = fmul <8 x float> %1790, %2857
  %2861 = fmul <8 x float> %1792, %2833
  %2862 = fsub <8 x float> %2858, %2859
  %.fr1639 = freeze <8 x float> %2862
  %2863 = fadd <8 x float> %2861, %2860
  %2864 = fcmp uno <8 x float> %.fr1638, %.fr1639
  %2865 = and <8 x i1> %1893, %2864
  %2866 = bitcast <8 x i1> %2865 to i8
  %2867 = icmp ne i8 %2866, 0
  %2868 = zext i1 %2867 to i32
  %2869 = or i32 %lory.spoiled.30, %2868
  %2870 = fadd <8 x float> %.fr1638, %.fr1639
  %2871 = fadd <8 x float> %2816, %2863
  br i1 %1915, label %polly.then595, label %polly.merge596

polly.then595:                                    ; preds = %polly.then593
  %2872 = extractelement <8 x float> %2870, i64 0
  store float %2872, ptr %gep2194, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge596

polly.merge596:                                   ; preds = %polly.then595, %polly.then593
  br i1 %1916, label %polly.then597, label %polly.merge598

polly.then597:                                    ; preds = %polly.merge596
  %gep2226 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2873 = getelementptr i8, ptr %gep2226, i64 136
  %2874 = extractelement <8 x float> %2870, i64 1
  store float %2874, ptr %2873, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge598

polly.merge598:                                   ; preds = %polly.then597, %polly.merge596
  br i1 %1917, label %polly.then599, label %polly.merge600

polly.then599:                                    ; preds = %polly.merge598
  %gep2228 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2875 = getelementptr i8, ptr %gep2228, i64 144
  %2876 = extractelement <8 x float> %2870, i64 2
  store float %2876, ptr %2875, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge600

polly.merge600:                                   ; preds = %polly.then599, %polly.merge598
  br i1 %1918, label %polly.then601, label %polly.merge602

polly.then601:                                    ; preds = %polly.merge600
  %gep2230 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2877 = getelementptr i8, ptr %gep2230, i64 152
  %2878 = extractelement <8 x float> %2870, i64 3
  store float %2878, ptr %2877, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge602

polly.merge602:                                   ; preds = %polly.then601, %polly.merge600
  br i1 %1919, label %polly.then603, label %polly.merge604

polly.then603:                                    ; preds = %polly.merge602
  %gep2232 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2879 = getelementptr i8, ptr %gep2232, i64 160
  %2880 = extractelement <8 x float> %2870, i64 4
  store float %2880, ptr %2879, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge604

polly.merge604:                                   ; preds = %polly.then603, %polly.merge602
  br i1 %1920, label %polly.then605, label %polly.merge606

polly.then605:                                    ; preds = %polly.merge604
  %gep2234 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2881 = getelementptr i8, ptr %gep2234, i64 168
  %2882 = extractelement <8 x float> %2870, i64 5
  store float %2882, ptr %2881, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge606

polly.merge606:                                   ; preds = %polly.then605, %polly.merge604
  br i1 %1921, label %polly.then607, label %polly.merge608

polly.then607:                                    ; preds = %polly.merge606
  %gep2236 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2883 = getelementptr i8, ptr %gep2236, i64 176
  %2884 = extractelement <8 x float> %2870, i64 6
  store float %2884, ptr %2883, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge608

polly.merge608:                                   ; preds = %polly.then607, %polly.merge606
  br i1 %1922, label %polly.then609, label %polly.merge610

polly.then609:                                    ; preds = %polly.merge608
  %gep2238 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2885 = getelementptr i8, ptr %gep2238, i64 184
  %2886 = extractelement <8 x float> %2870, i64 7
  store float %2886, ptr %2885, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge610

polly.merge610:                                   ; preds = %polly.then609, %polly.merge608
  br i1 %1915, label %polly.then611, label %polly.merge612

polly.then611:                                    ; preds = %polly.merge610
  %2887 = extractelement <8 x float> %2871, i64 0
  store float %2887, ptr %2834, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge612

polly.merge612:                                   ; preds = %polly.then611, %polly.merge610
  br i1 %1916, label %polly.then613, label %polly.merge614

polly.then613:                                    ; preds = %polly.merge612
  %gep2240 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2888 = getelementptr i8, ptr %gep2240, i64 140
  %2889 = extractelement <8 x float> %2871, i64 1
  store float %2889, ptr %2888, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge614

polly.merge614:                                   ; preds = %polly.then613, %polly.merge612
  br i1 %1917, label %polly.then615, label %polly.merge616

polly.then615:                                    ; preds = %polly.merge614
  %gep2242 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2890 = getelementptr i8, ptr %gep2242, i64 148
  %2891 = extractelement <8 x float> %2871, i64 2
  store float %2891, ptr %2890, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge616

polly.merge616:                                   ; preds = %polly.then615, %polly.merge614
  br i1 %1918, label %polly.then617, label %polly.merge618

polly.then617:                                    ; preds = %polly.merge616
  %gep2244 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2892 = getelementptr i8, ptr %gep2244, i64 156
  %2893 = extractelement <8 x float> %2871, i64 3
  store float %2893, ptr %2892, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge618

polly.merge618:                                   ; preds = %polly.then617, %polly.merge616
  br i1 %1919, label %polly.then619, label %polly.merge620

polly.then619:                                    ; preds = %polly.merge618
  %gep2246 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2894 = getelementptr i8, ptr %gep2246, i64 164
  %2895 = extractelement <8 x float> %2871, i64 4
  store float %2895, ptr %2894, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge620

polly.merge620:                                   ; preds = %polly.then619, %polly.merge618
  br i1 %1920, label %polly.then621, label %polly.merge622

polly.then621:                                    ; preds = %polly.merge620
  %gep2248 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2896 = getelementptr i8, ptr %gep2248, i64 172
  %2897 = extractelement <8 x float> %2871, i64 5
  store float %2897, ptr %2896, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge622

polly.merge622:                                   ; preds = %polly.then621, %polly.merge620
  br i1 %1921, label %polly.then623, label %polly.merge624

polly.then623:                                    ; preds = %polly.merge622
  %gep2250 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2898 = getelementptr i8, ptr %gep2250, i64 180
  %2899 = extractelement <8 x float> %2871, i64 6
  store float %2899, ptr %2898, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge624

polly.merge624:                                   ; preds = %polly.then623, %polly.merge622
  br i1 %1922, label %polly.then625, label %polly.merge594

polly.then625:                                    ; preds = %polly.merge624
  %gep2252 = getelementptr i8, ptr %invariant.gep1777, i64 %2817
  %2900 = getelementptr i8, ptr %gep2252, i64 188
  %2901 = extractelement <8 x float> %2871, i64 7
  store float %2901, ptr %2900, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge594

polly.merge594:                                   ; preds = %polly.merge624, %polly.then625, %polly.merge560
  %lory.spoiled.31 = phi i32 [ %lory.spoiled.30, %polly.merge560 ], [ %2869, %polly.then625 ], [ %2869, %polly.merge624 ]
  br i1 %1923, label %polly.then627, label %polly.merge628

polly.then627:                                    ; preds = %polly.merge594
  %2902 = mul nsw i64 %polly.indvar519, %8
  %gep2254 = getelementptr i8, ptr %invariant.gep1881, i64 %2902
  %2903 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2254, <8 x i1> %1924, <8 x float> zeroinitializer), !alias.scope !78, !noalias !79
  %2904 = mul nsw i64 %polly.indvar519, %10
  %gep2256 = getelementptr i8, ptr %invariant.gep1883, i64 %2904
  %2905 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2256, <8 x i1> %1924, <8 x float> zeroinitializer), !alias.scope !86, !noalias !87
  %2906 = fmul <8 x float> %1786, %2903
  %2907 = fmul <8 x float> %1788, %2905
  %2908 = fmul <8 x float> %1786, %2905
  %2909 = fmul <8 x float> %1788, %2903
  %2910 = fsub <8 x float> %2906, %2907
  %.fr1640 = freeze <8 x float> %2910
  %2911 = fadd <8 x float> %2909, %2908
  %2912 = mul nsw i64 %polly.indvar519, %6
  %gep2258 = getelementptr i8, ptr %invariant.gep1885, i64 %2912
  %2913 = load float, ptr %gep2258, align 4, !alias.scope !69, !noalias !70
  %gep2260 = getelementptr i8, ptr %invariant.gep2259, i64 %2912
  %2914 = load float, ptr %gep2260, align 4, !alias.scope !69, !noalias !70
  %gep2262 = getelementptr i8, ptr %invariant.gep2261, i64 %2912
  %2915 = load float, ptr %gep2262, align 4, !alias.scope !69, !noalias !70
  %gep2264 = getelementptr i8, ptr %invariant.gep2263, i64 %2912
  %2916 = load float, ptr %gep2264, align 4, !alias.scope !69, !noalias !70
  %gep2266 = getelementptr i8, ptr %invariant.gep2265, i64 %2912
  %2917 = load float, ptr %gep2266, align 4, !alias.scope !69, !noalias !70
  %gep2268 = getelementptr i8, ptr %invariant.gep2267, i64 %2912
  %2918 = load float, ptr %gep2268, align 4, !alias.scope !69, !noalias !70
  %gep2270 = getelementptr i8, ptr %invariant.gep2269, i64 %2912
  %2919 = load float, ptr %gep2270, align 4, !alias.scope !69, !noalias !70
  %gep2272 = getelementptr i8, ptr %invariant.gep2271, i64 %2912
  %2920 = load float, ptr %gep2272, align 4, !alias.scope !69, !noalias !70
  %2921 = insertelement <8 x float> poison, float %2913, i64 0
  %2922 = insertelement <8 x float> %2921, float %2914, i64 1
  %2923 = insertelement <8 x float> %2922, float %2915, i64 2
  %2924 = insertelement <8 x float> %2923, float %2916, i64 3
  %2925 = insertelement <8 x float> %2924, float %2917, i64 4
  %2926 = insertelement <8 x float> %2925, float %2918, i64 5
  %2927 = insertelement <8 x float> %2926, float %2919, i64 6
  %2928 = insertelement <8 x float> %2927, float %2920, i64 7
  %2929 = getelementptr i8, ptr %gep2258, i64 4
  %2930 = load float, ptr %2929, align 4, !alias.scope !69, !noalias !70
  %2931 = getelementptr i8, ptr %gep2260, i64 4
  %2932 = load float, ptr %2931, align 4, !alias.scope !69, !noalias !70
  %2933 = getelementptr i8, ptr %gep2262, i64 4
  %2934 = load float, ptr %2933, align 4, !alias.scope !69, !noalias !70
  %2935 = getelementptr i8, ptr %gep2264, i64 4
  %2936 = load float, ptr %2935, align 4, !alias.scope !69, !noalias !70
  %2937 = getelementptr i8, ptr %gep2266, i64 4
  %2938 = load float, ptr %2937, align 4, !alias.scope !69, !noalias !70
  %2939 = getelementptr i8, ptr %gep2268, i64 4
  %2940 = load float, ptr %2939, align 4, !alias.scope !69, !noalias !70
  %2941 = getelementptr i8, ptr %gep2270, i64 4
  %2942 = load float, ptr %2941, align 4, !alias.scope !69, !noalias !70
  %2943 = getelementptr i8, ptr %gep2272, i64 4
  %2944 = load float, ptr %2943, align 4, !alias.scope !69, !noalias !70
  %2945 = insertelement <8 x float> poison, float %2930, i64 0
  %2946 = insertelement <8 x float> %2945, float %2932, i64 1
  %2947 = insertelement <8 x float> %2946, float %2934, i64 2
  %2948 = insertelement <8 x float> %2947, float %2936, i64 3
  %2949 = insertelement <8 x float> %2948, float %2938, i64 4
  %2950 = insertelement <8 x float> %2949, float %2940, i64 5
  %2951 = insertelement <8 x float> %2950, float %2942, i64 6
  %2952 = insertelement <8 x float> %2951, float %2944, i64 7
  %2953 = fmul <8 x float> %1790, %2928
  %2954 = fmul <8 x float> %1792, %2952
  %2955 = fmul <8 x float> %1790, %2952
  %2956 = fmul <8 x float> %1792, %2928
  %2957 = fsub <8 x float> %2953, %2954
  %.fr1641 = freeze <8 x float> %2957
  %2958 = fadd <8 x float> %2956, %2955
  %2959 = fcmp uno <8 x float> %.fr1640, %.fr1641
  %2960 = and <8 x i1> %1924, %2959
  %2961 = bitcast <8 x i1> %2960 to i8
  %2962 = icmp ne i8 %2961, 0
  %2963 = zext i1 %2962 to i32
  %2964 = or i32 %lory.spoiled.31, %2963
  %2965 = fadd <8 x float> %.fr1640, %.fr1641
  %2966 = fadd <8 x float> %2911, %2958
  br i1 %1946, label %polly.then629, label %polly.merge630

polly.then629:                                    ; preds = %polly.then627
  %2967 = extractelement <8 x float> %2965, i64 0
  store float %2967, ptr %gep2258, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge630

polly.merge630:                                   ; preds = %polly.then629, %polly.then627
  br i1 %1947, label %polly.then631, label %polly.merge632

polly.then631:                                    ; preds = %polly.merge630
  %gep2290 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2968 = getelementptr i8, ptr %gep2290, i64 200
  %2969 = extractelement <8 x float> %2965, i64 1
  store float %2969, ptr %2968, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge632

polly.merge632:                                   ; preds = %polly.then631, %polly.merge630
  br i1 %1948, label %polly.then633, label %polly.merge634

polly.then633:                                    ; preds = %polly.merge632
  %gep2292 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2970 = getelementptr i8, ptr %gep2292, i64 208
  %2971 = extractelement <8 x float> %2965, i64 2
  store float %2971, ptr %2970, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge634

polly.merge634:                                   ; preds = %polly.then633, %polly.merge632
  br i1 %1949, label %polly.then635, label %polly.merge636

polly.then635:                                    ; preds = %polly.merge634
  %gep2294 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2972 = getelementptr i8, ptr %gep2294, i64 216
  %2973 = extractelement <8 x float> %2965, i64 3
  store float %2973, ptr %2972, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge636

polly.merge636:                                   ; preds = %polly.then635, %polly.merge634
  br i1 %1950, label %polly.then637, label %polly.merge638

polly.then637:                                    ; preds = %polly.merge636
  %gep2296 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2974 = getelementptr i8, ptr %gep2296, i64 224
  %2975 = extractelement <8 x float> %2965, i64 4
  store float %2975, ptr %2974, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge638

polly.merge638:                                   ; preds = %polly.then637, %polly.merge636
  br i1 %1951, label %polly.then639, label %polly.merge640

polly.then639:                                    ; preds = %polly.merge638
  %gep2298 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2976 = getelementptr i8, ptr %gep2298, i64 232
  %2977 = extractelement <8 x float> %2965, i64 5
  store float %2977, ptr %2976, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge640

polly.merge640:                                   ; preds = %polly.then639, %polly.merge638
  br i1 %1952, label %polly.then641, label %polly.merge642

polly.then641:                                    ; preds = %polly.merge640
  %gep2300 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2978 = getelementptr i8, ptr %gep2300, i64 240
  %2979 = extractelement <8 x float> %2965, i64 6
  store float %2979, ptr %2978, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge642

polly.merge642:                                   ; preds = %polly.then641, %polly.merge640
  br i1 %1953, label %polly.then643, label %polly.merge644

polly.then643:                                    ; preds = %polly.merge642
  %gep2302 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2980 = getelementptr i8, ptr %gep2302, i64 248
  %2981 = extractelement <8 x float> %2965, i64 7
  store float %2981, ptr %2980, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge644

polly.merge644:                                   ; preds = %polly.then643, %polly.merge642
  br i1 %1946, label %polly.then645, label %polly.merge646

polly.then645:                                    ; preds = %polly.merge644
  %2982 = extractelement <8 x float> %2966, i64 0
  store float %2982, ptr %2929, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge646

polly.merge646:                                   ; preds = %polly.then645, %polly.merge644
  br i1 %1947, label %polly.then647, label %polly.merge648

polly.then647:                                    ; preds = %polly.merge646
  %gep2304 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2983 = getelementptr i8, ptr %gep2304, i64 204
  %2984 = extractelement <8 x float> %2966, i64 1
  store float %2984, ptr %2983, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge648

polly.merge648:                                   ; preds = %polly.then647, %polly.merge646
  br i1 %1948, label %polly.then649, label %polly.merge650

polly.then649:                                    ; preds = %polly.merge648
  %gep2306 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2985 = getelementptr i8, ptr %gep2306, i64 212
  %2986 = extractelement <8 x float> %2966, i64 2
  store float %2986, ptr %2985, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge650

polly.merge650:                                   ; preds = %polly.then649, %polly.merge648
  br i1 %1949, label %polly.then651, label %polly.merge652

polly.then651:                                    ; preds = %polly.merge650
  %gep2308 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2987 = getelementptr i8, ptr %gep2308, i64 220
  %2988 = extractelement <8 x float> %2966, i64 3
  store float %2988, ptr %2987, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge652

polly.merge652:                                   ; preds = %polly.then651, %polly.merge650
  br i1 %1950, label %polly.then653, label %polly.merge654

polly.then653:                                    ; preds = %polly.merge652
  %gep2310 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2989 = getelementptr i8, ptr %gep2310, i64 228
  %2990 = extractelement <8 x float> %2966, i64 4
  store float %2990, ptr %2989, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge654

polly.merge654:                                   ; preds = %polly.then653, %polly.merge652
  br i1 %1951, label %polly.then655, label %polly.merge656

polly.then655:                                    ; preds = %polly.merge654
  %gep2312 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2991 = getelementptr i8, ptr %gep2312, i64 236
  %2992 = extractelement <8 x float> %2966, i64 5
  store float %2992, ptr %2991, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge656

polly.merge656:                                   ; preds = %polly.then655, %polly.merge654
  br i1 %1952, label %polly.then657, label %polly.merge658

polly.then657:                                    ; preds = %polly.merge656
  %gep2314 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2993 = getelementptr i8, ptr %gep2314, i64 244
  %2994 = extractelement <8 x float> %2966, i64 6
  store float %2994, ptr %2993, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge658

polly.merge658:                                   ; preds = %polly.then657, %polly.merge656
  br i1 %1953, label %polly.then659, label %polly.merge628

polly.then659:                                    ; preds = %polly.merge658
  %gep2316 = getelementptr i8, ptr %invariant.gep1777, i64 %2912
  %2995 = getelementptr i8, ptr %gep2316, i64 252
  %2996 = extractelement <8 x float> %2966, i64 7
  store float %2996, ptr %2995, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge628

polly.merge628:                                   ; preds = %polly.merge658, %polly.then659, %polly.merge594
  %lory.spoiled.32 = phi i32 [ %lory.spoiled.31, %polly.merge594 ], [ %2964, %polly.then659 ], [ %2964, %polly.merge658 ]
  br i1 %1954, label %polly.then661, label %polly.merge662

polly.then661:                                    ; preds = %polly.merge628
  %2997 = mul nsw i64 %polly.indvar519, %8
  %gep2318 = getelementptr i8, ptr %invariant.gep1917, i64 %2997
  %2998 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2318, <8 x i1> %1955, <8 x float> zeroinitializer), !alias.scope !78, !noalias !79
  %2999 = mul nsw i64 %polly.indvar519, %10
  %gep2320 = getelementptr i8, ptr %invariant.gep1919, i64 %2999
  %3000 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2320, <8 x i1> %1955, <8 x float> zeroinitializer), !alias.scope !86, !noalias !87
  %3001 = fmul <8 x float> %1786, %2998
  %3002 = fmul <8 x float> %1788, %3000
  %3003 = fmul <8 x float> %1786, %3000
  %3004 = fmul <8 x float> %1788, %2998
  %3005 = fsub <8 x float> %3001, %3002
  %.fr1642 = freeze <8 x float> %3005
  %3006 = fadd <8 x float> %3004, %3003
  %3007 = mul nsw i64 %polly.indvar519, %6
  %gep2322 = getelementptr i8, ptr %invariant.gep1921, i64 %3007
  %3008 = load float, ptr %gep2322, align 4, !alias.scope !69, !noalias !70
  %gep2324 = getelementptr i8, ptr %invariant.gep2323, i64 %3007
  %3009 = load float, ptr %gep2324, align 4, !alias.scope !69, !noalias !70
  %gep2326 = getelementptr i8, ptr %invariant.gep2325, i64 %3007
  %3010 = load float, ptr %gep2326, align 4, !alias.scope !69, !noalias !70
  %gep2328 = getelementptr i8, ptr %invariant.gep2327, i64 %3007
  %3011 = load float, ptr %gep2328, align 4, !alias.scope !69, !noalias !70
  %gep2330 = getelementptr i8, ptr %invariant.gep2329, i64 %3007
  %3012 = load float, ptr %gep2330, align 4, !alias.scope !69, !noalias !70
  %gep2332 = getelementptr i8, ptr %invariant.gep2331, i64 %3007
  %3013 = load float, ptr %gep2332, align 4, !alias.scope !69, !noalias !70
  %gep2334 = getelementptr i8, ptr %invariant.gep2333, i64 %3007
  %3014 = load float, ptr %gep2334, align 4, !alias.scope !69, !noalias !70
  %gep2336 = getelementptr i8, ptr %invariant.gep2335, i64 %3007
  %3015 = load float, ptr %gep2336, align 4, !alias.scope !69, !noalias !70
  %3016 = insertelement <8 x float> poison, float %3008, i64 0
  %3017 = insertelement <8 x float> %3016, float %3009, i64 1
  %3018 = insertelement <8 x float> %3017, float %3010, i64 2
  %3019 = insertelement <8 x float> %3018, float %3011, i64 3
  %3020 = insertelement <8 x float> %3019, float %3012, i64 4
  %3021 = insertelement <8 x float> %3020, float %3013, i64 5
  %3022 = insertelement <8 x float> %3021, float %3014, i64 6
  %3023 = insertelement <8 x float> %3022, float %3015, i64 7
  %3024 = getelementptr i8, ptr %gep2322, i64 4
  %3025 = load float, ptr %3024, align 4, !alias.scope !69, !noalias !70
  %3026 = getelementptr i8, ptr %gep2324, i64 4
  %3027 = load float, ptr %3026, align 4, !alias.scope !69, !noalias !70
  %3028 = getelementptr i8, ptr %gep2326, i64 4
  %3029 = load float, ptr %3028, align 4, !alias.scope !69, !noalias !70
  %3030 = getelementptr i8, ptr %gep2328, i64 4
  %3031 = load float, ptr %3030, align 4, !alias.scope !69, !noalias !70
  %3032 = getelementptr i8, ptr %gep2330, i64 4
  %3033 = load float, ptr %3032, align 4, !alias.scope !69, !noalias !70
  %3034 = getelementptr i8, ptr %gep2332, i64 4
  %3035 = load float, ptr %3034, align 4, !alias.scope !69, !noalias !70
  %3036 = getelementptr i8, ptr %gep2334, i64 4
  %3037 = load float, ptr %3036, align 4, !alias.scope !69, !noalias !70
  %3038 = getelementptr i8, ptr %gep2336, i64 4
  %3039 = load float, ptr %3038, align 4, !alias.scope !69, !noalias !70
  %3040 = insertelement <8 x float> poison, float %3025, i64 0
  %3041 = insertelement <8 x float> %3040, float %3027, i64 1
  %3042 = insertelement <8 x float> %3041, float %3029, i64 2
  %3043 = insertelement <8 x float> %3042, float %3031, i64 3
  %3044 = insertelement <8 x float> %3043, float %3033, i64 4
  %3045 = insertelement <8 x float> %3044, float %3035, i64 5
  %3046 = insertelement <8 x float> %3045, float %3037, i64 6
  %3047 = insertelement <8 x float> %3046, float %3039, i64 7
  %3048 = fmul <8 x float> %1790, %3023
  %3049 = fmul <8 x float> %1792, %3047
  %3050 = fmul <8 x float> %1790, %3047
  %3051 = fmul <8 x float> %1792, %3023
  %3052 = fsub <8 x float> %3048, %3049
  %.fr1643 = freeze <8 x float> %3052
  %3053 = fadd <8 x float> %3051, %3050
  %3054 = fcmp uno <8 x float> %.fr1642, %.fr1643
  %3055 = and <8 x i1> %1955, %3054
  %3056 = bitcast <8 x i1> %3055 to i8
  %3057 = icmp ne i8 %3056, 0
  %3058 = zext i1 %3057 to i32
  %3059 = or i32 %lory.spoiled.32, %3058
  %3060 = fadd <8 x float> %.fr1642, %.fr1643
  %3061 = fadd <8 x float> %3006, %3053
  br i1 %1977, label %polly.then663, label %polly.merge664

polly.then663:                                    ; preds = %polly.then661
  %3062 = extractelement <8 x float> %3060, i64 0
  store float %3062, ptr %gep2322, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge664

polly.merge664:                                   ; preds = %polly.then663, %polly.then661
  br i1 %1978, label %polly.then665, label %polly.merge666

polly.then665:                                    ; preds = %polly.merge664
  %gep2354 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3063 = getelementptr i8, ptr %gep2354, i64 264
  %3064 = extractelement <8 x float> %3060, i64 1
  store float %3064, ptr %3063, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge666

polly.merge666:                                   ; preds = %polly.then665, %polly.merge664
  br i1 %1979, label %polly.then667, label %polly.merge668

polly.then667:                                    ; preds = %polly.merge666
  %gep2356 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3065 = getelementptr i8, ptr %gep2356, i64 272
  %3066 = extractelement <8 x float> %3060, i64 2
  store float %3066, ptr %3065, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge668

polly.merge668:                                   ; preds = %polly.then667, %polly.merge666
  br i1 %1980, label %polly.then669, label %polly.merge670

polly.then669:                                    ; preds = %polly.merge668
  %gep2358 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3067 = getelementptr i8, ptr %gep2358, i64 280
  %3068 = extractelement <8 x float> %3060, i64 3
  store float %3068, ptr %3067, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge670

polly.merge670:                                   ; preds = %polly.then669, %polly.merge668
  br i1 %1981, label %polly.then671, label %polly.merge672

polly.then671:                                    ; preds = %polly.merge670
  %gep2360 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3069 = getelementptr i8, ptr %gep2360, i64 288
  %3070 = extractelement <8 x float> %3060, i64 4
  store float %3070, ptr %3069, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge672

polly.merge672:                                   ; preds = %polly.then671, %polly.merge670
  br i1 %1982, label %polly.then673, label %polly.merge674

polly.then673:                                    ; preds = %polly.merge672
  %gep2362 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3071 = getelementptr i8, ptr %gep2362, i64 296
  %3072 = extractelement <8 x float> %3060, i64 5
  store float %3072, ptr %3071, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge674

polly.merge674:                                   ; preds = %polly.then673, %polly.merge672
  br i1 %1983, label %polly.then675, label %polly.merge676

polly.then675:                                    ; preds = %polly.merge674
  %gep2364 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3073 = getelementptr i8, ptr %gep2364, i64 304
  %3074 = extractelement <8 x float> %3060, i64 6
  store float %3074, ptr %3073, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge676

polly.merge676:                                   ; preds = %polly.then675, %polly.merge674
  br i1 %1984, label %polly.then677, label %polly.merge678

polly.then677:                                    ; preds = %polly.merge676
  %gep2366 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3075 = getelementptr i8, ptr %gep2366, i64 312
  %3076 = extractelement <8 x float> %3060, i64 7
  store float %3076, ptr %3075, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge678

polly.merge678:                                   ; preds = %polly.then677, %polly.merge676
  br i1 %1977, label %polly.then679, label %polly.merge680

polly.then679:                                    ; preds = %polly.merge678
  %3077 = extractelement <8 x float> %3061, i64 0
  store float %3077, ptr %3024, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge680

polly.merge680:                                   ; preds = %polly.then679, %polly.merge678
  br i1 %1978, label %polly.then681, label %polly.merge682

polly.then681:                                    ; preds = %polly.merge680
  %gep2368 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3078 = getelementptr i8, ptr %gep2368, i64 268
  %3079 = extractelement <8 x float> %3061, i64 1
  store float %3079, ptr %3078, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge682

polly.merge682:                                   ; preds = %polly.then681, %polly.merge680
  br i1 %1979, label %polly.then683, label %polly.merge684

polly.then683:                                    ; preds = %polly.merge682
  %gep2370 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3080 = getelementptr i8, ptr %gep2370, i64 276
  %3081 = extractelement <8 x float> %3061, i64 2
  store float %3081, ptr %3080, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge684

polly.merge684:                                   ; preds = %polly.then683, %polly.merge682
  br i1 %1980, label %polly.then685, label %polly.merge686

polly.then685:                                    ; preds = %polly.merge684
  %gep2372 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3082 = getelementptr i8, ptr %gep2372, i64 284
  %3083 = extractelement <8 x float> %3061, i64 3
  store float %3083, ptr %3082, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge686

polly.merge686:                                   ; preds = %polly.then685, %polly.merge684
  br i1 %1981, label %polly.then687, label %polly.merge688

polly.then687:                                    ; preds = %polly.merge686
  %gep2374 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3084 = getelementptr i8, ptr %gep2374, i64 292
  %3085 = extractelement <8 x float> %3061, i64 4
  store float %3085, ptr %3084, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge688

polly.merge688:                                   ; preds = %polly.then687, %polly.merge686
  br i1 %1982, label %polly.then689, label %polly.merge690

polly.then689:                                    ; preds = %polly.merge688
  %gep2376 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3086 = getelementptr i8, ptr %gep2376, i64 300
  %3087 = extractelement <8 x float> %3061, i64 5
  store float %3087, ptr %3086, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge690

polly.merge690:                                   ; preds = %polly.then689, %polly.merge688
  br i1 %1983, label %polly.then691, label %polly.merge692

polly.then691:                                    ; preds = %polly.merge690
  %gep2378 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3088 = getelementptr i8, ptr %gep2378, i64 308
  %3089 = extractelement <8 x float> %3061, i64 6
  store float %3089, ptr %3088, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge692

polly.merge692:                                   ; preds = %polly.then691, %polly.merge690
  br i1 %1984, label %polly.then693, label %polly.merge662

polly.then693:                                    ; preds = %polly.merge692
  %gep2380 = getelementptr i8, ptr %invariant.gep1777, i64 %3007
  %3090 = getelementptr i8, ptr %gep2380, i64 316
  %3091 = extractelement <8 x float> %3061, i64 7
  store float %3091, ptr %3090, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge662

polly.merge662:                                   ; preds = %polly.merge692, %polly.then693, %polly.merge628
  %lory.spoiled.33 = phi i32 [ %lory.spoiled.32, %polly.merge628 ], [ %3059, %polly.then693 ], [ %3059, %polly.merge692 ]
  br i1 %1985, label %polly.then695, label %polly.merge696

polly.then695:                                    ; preds = %polly.merge662
  %3092 = mul nsw i64 %polly.indvar519, %8
  %gep2382 = getelementptr i8, ptr %invariant.gep1953, i64 %3092
  %3093 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2382, <8 x i1> %1986, <8 x float> zeroinitializer), !alias.scope !78, !noalias !79
  %3094 = mul nsw i64 %polly.indvar519, %10
  %gep2384 = getelementptr i8, ptr %invariant.gep1955, i64 %3094
  %3095 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2384, <8 x i1> %1986, <8 x float> zeroinitializer), !alias.scope !86, !noalias !87
  %3096 = fmul <8 x float> %1786, %3093
  %3097 = fmul <8 x float> %1788, %3095
  %3098 = fmul <8 x float> %1786, %3095
  %3099 = fmul <8 x float> %1788, %3093
  %3100 = fsub <8 x float> %3096, %3097
  %.fr1644 = freeze <8 x float> %3100
  %3101 = fadd <8 x float> %3099, %3098
  %3102 = mul nsw i64 %polly.indvar519, %6
  %gep2386 = getelementptr i8, ptr %invariant.gep1957, i64 %3102
  %3103 = load float, ptr %gep2386, align 4, !alias.scope !69, !noalias !70
  %gep2388 = getelementptr i8, ptr %invariant.gep2387, i64 %3102
  %3104 = load float, ptr %gep2388, align 4, !alias.scope !69, !noalias !70
  %gep2390 = getelementptr i8, ptr %invariant.gep2389, i64 %3102
  %3105 = load float, ptr %gep2390, align 4, !alias.scope !69, !noalias !70
  %gep2392 = getelementptr i8, ptr %invariant.gep2391, i64 %3102
  %3106 = load float, ptr %gep2392, align 4, !alias.scope !69, !noalias !70
  %gep2394 = getelementptr i8, ptr %invariant.gep2393, i64 %3102
  %3107 = load float, ptr %gep2394, align 4, !alias.scope !69, !noalias !70
  %gep2396 = getelementptr i8, ptr %invariant.gep2395, i64 %3102
  %3108 = load float, ptr %gep2396, align 4, !alias.scope !69, !noalias !70
  %gep2398 = getelementptr i8, ptr %invariant.gep2397, i64 %3102
  %3109 = load float, ptr %gep2398, align 4, !alias.scope !69, !noalias !70
  %gep2400 = getelementptr i8, ptr %invariant.gep2399, i64 %3102
  %3110 = load float, ptr %gep2400, align 4, !alias.scope !69, !noalias !70
  %3111 = insertelement <8 x float> poison, float %3103, i64 0
  %3112 = insertelement <8 x float> %3111, float %3104, i64 1
  %3113 = insertelement <8 x float> %3112, float %3105, i64 2
  %3114 = insertelement <8 x float> %3113, float %3106, i64 3
  %3115 = insertelement <8 x float> %3114, float %3107, i64 4
  %3116 = insertelement <8 x float> %3115, float %3108, i64 5
  %3117 = insertelement <8 x float> %3116, float %3109, i64 6
  %3118 = insertelement <8 x float> %3117, float %3110, i64 7
  %3119 = getelementptr i8, ptr %gep2386, i64 4
  %3120 = load float, ptr %3119, align 4, !alias.scope !69, !noalias !70
  %3121 = getelementptr i8, ptr %gep2388, i64 4
  %3122 = load float, ptr %3121, align 4, !alias.scope !69, !noalias !70
  %3123 = getelementptr i8, ptr %gep2390, i64 4
  %3124 = load float, ptr %3123, align 4, !alias.scope !69, !noalias !70
  %3125 = getelementptr i8, ptr %gep2392, i64 4
  %3126 = load float, ptr %3125, align 4, !alias.scope !69, !noalias !70
  %3127 = getelementptr i8, ptr %gep2394, i64 4
  %3128 = load float, ptr %3127, align 4, !alias.scope !69, !noalias !70
  %3129 = getelementptr i8, ptr %gep2396, i64 4
  %3130 = load float, ptr %3129, align 4, !alias.scope !69, !noalias !70
  %3131 = getelementptr i8, ptr %gep2398, i64 4
  %3132 = load float, ptr %3131, align 4, !alias.scope !69, !noalias !70
  %3133 = getelementptr i8, ptr %gep2400, i64 4
  %3134 = load float, ptr %3133, align 4, !alias.scope !69, !noalias !70
  %3135 = insertelement <8 x float> poison, float %3120, i64 0
  %3136 = insertelement <8 x float> %3135, float %3122, i64 1
  %3137 = insertelement <8 x float> %3136, float %3124, i64 2
  %3138 = insertelement <8 x float> %3137, float %3126, i64 3
  %3139 = insertelement <8 x float> %3138, float %3128, i64 4
  %3140 = insertelement <8 x float> %3139, float %3130, i64 5
  %3141 = insertelement <8 x float> %3140, float %3132, i64 6
  %3142 = insertelement <8 x float> %3141, float %3134, i64 7
  %3143 = fmul <8 x float> %1790, %3118
  %3144 = fmul <8 x float> %1792, %3142
  %3145 = fmul <8 x float> %1790, %3142
  %3146 = fmul <8 x float> %1792, %3118
  %3147 = fsub <8 x float> %3143, %3144
  %.fr1645 = freeze <8 x float> %3147
  %3148 = fadd <8 x float> %3146, %3145
  %3149 = fcmp uno <8 x float> %.fr1644, %.fr1645
  %3150 = and <8 x i1> %1986, %3149
  %3151 = bitcast <8 x i1> %3150 to i8
  %3152 = icmp ne i8 %3151, 0
  %3153 = zext i1 %3152 to i32
  %3154 = or i32 %lory.spoiled.33, %3153
  %3155 = fadd <8 x float> %.fr1644, %.fr1645
  %3156 = fadd <8 x float> %3101, %3148
  br i1 %2008, label %polly.then697, label %polly.merge698

polly.then697:                                    ; preds = %polly.then695
  %3157 = extractelement <8 x float> %3155, i64 0
  store float %3157, ptr %gep2386, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge698

polly.merge698:                                   ; preds = %polly.then697, %polly.then695
  br i1 %2009, label %polly.then699, label %polly.merge700

polly.then699:                                    ; preds = %polly.merge698
  %gep2418 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3158 = getelementptr i8, ptr %gep2418, i64 328
  %3159 = extractelement <8 x float> %3155, i64 1
  store float %3159, ptr %3158, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge700

polly.merge700:                                   ; preds = %polly.then699, %polly.merge698
  br i1 %2010, label %polly.then701, label %polly.merge702

polly.then701:                                    ; preds = %polly.merge700
  %gep2420 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3160 = getelementptr i8, ptr %gep2420, i64 336
  %3161 = extractelement <8 x float> %3155, i64 2
  store float %3161, ptr %3160, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge702

polly.merge702:                                   ; preds = %polly.then701, %polly.merge700
  br i1 %2011, label %polly.then703, label %polly.merge704

polly.then703:                                    ; preds = %polly.merge702
  %gep2422 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3162 = getelementptr i8, ptr %gep2422, i64 344
  %3163 = extractelement <8 x float> %3155, i64 3
  store float %3163, ptr %3162, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge704

polly.merge704:                                   ; preds = %polly.then703, %polly.merge702
  br i1 %2012, label %polly.then705, label %polly.merge706

polly.then705:                                    ; preds = %polly.merge704
  %gep2424 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3164 = getelementptr i8, ptr %gep2424, i64 352
  %3165 = extractelement <8 x float> %3155, i64 4
  store float %3165, ptr %3164, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge706

polly.merge706:                                   ; preds = %polly.then705, %polly.merge704
  br i1 %2013, label %polly.then707, label %polly.merge708

polly.then707:                                    ; preds = %polly.merge706
  %gep2426 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3166 = getelementptr i8, ptr %gep2426, i64 360
  %3167 = extractelement <8 x float> %3155, i64 5
  store float %3167, ptr %3166, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge708

polly.merge708:                                   ; preds = %polly.then707, %polly.merge706
  br i1 %2014, label %polly.then709, label %polly.merge710

polly.then709:                                    ; preds = %polly.merge708
  %gep2428 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3168 = getelementptr i8, ptr %gep2428, i64 368
  %3169 = extractelement <8 x float> %3155, i64 6
  store float %3169, ptr %3168, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge710

polly.merge710:                                   ; preds = %polly.then709, %polly.merge708
  br i1 %2015, label %polly.then711, label %polly.merge712

polly.then711:                                    ; preds = %polly.merge710
  %gep2430 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3170 = getelementptr i8, ptr %gep2430, i64 376
  %3171 = extractelement <8 x float> %3155, i64 7
  store float %3171, ptr %3170, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge712

polly.merge712:                                   ; preds = %polly.then711, %polly.merge710
  br i1 %2008, label %polly.then713, label %polly.merge714

polly.then713:                                    ; preds = %polly.merge712
  %3172 = extractelement <8 x float> %3156, i64 0
  store float %3172, ptr %3119, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge714

polly.merge714:                                   ; preds = %polly.then713, %polly.merge712
  br i1 %2009, label %polly.then715, label %polly.merge716

polly.then715:                                    ; preds = %polly.merge714
  %gep2432 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3173 = getelementptr i8, ptr %gep2432, i64 332
  %3174 = extractelement <8 x float> %3156, i64 1
  store float %3174, ptr %3173, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge716

polly.merge716:                                   ; preds = %polly.then715, %polly.merge714
  br i1 %2010, label %polly.then717, label %polly.merge718

polly.then717:                                    ; preds = %polly.merge716
  %gep2434 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3175 = getelementptr i8, ptr %gep2434, i64 340
  %3176 = extractelement <8 x float> %3156, i64 2
  store float %3176, ptr %3175, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge718

polly.merge718:                                   ; preds = %polly.then717, %polly.merge716
  br i1 %2011, label %polly.then719, label %polly.merge720

polly.then719:                                    ; preds = %polly.merge718
  %gep2436 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3177 = getelementptr i8, ptr %gep2436, i64 348
  %3178 = extractelement <8 x float> %3156, i64 3
  store float %3178, ptr %3177, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge720

polly.merge720:                                   ; preds = %polly.then719, %polly.merge718
  br i1 %2012, label %polly.then721, label %polly.merge722

polly.then721:                                    ; preds = %polly.merge720
  %gep2438 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3179 = getelementptr i8, ptr %gep2438, i64 356
  %3180 = extractelement <8 x float> %3156, i64 4
  store float %3180, ptr %3179, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge722

polly.merge722:                                   ; preds = %polly.then721, %polly.merge720
  br i1 %2013, label %polly.then723, label %polly.merge724

polly.then723:                                    ; preds = %polly.merge722
  %gep2440 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3181 = getelementptr i8, ptr %gep2440, i64 364
  %3182 = extractelement <8 x float> %3156, i64 5
  store float %3182, ptr %3181, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge724

polly.merge724:                                   ; preds = %polly.then723, %polly.merge722
  br i1 %2014, label %polly.then725, label %polly.merge726

polly.then725:                                    ; preds = %polly.merge724
  %gep2442 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3183 = getelementptr i8, ptr %gep2442, i64 372
  %3184 = extractelement <8 x float> %3156, i64 6
  store float %3184, ptr %3183, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge726

polly.merge726:                                   ; preds = %polly.then725, %polly.merge724
  br i1 %2015, label %polly.then727, label %polly.merge696

polly.then727:                                    ; preds = %polly.merge726
  %gep2444 = getelementptr i8, ptr %invariant.gep1777, i64 %3102
  %3185 = getelementptr i8, ptr %gep2444, i64 380
  %3186 = extractelement <8 x float> %3156, i64 7
  store float %3186, ptr %3185, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge696

polly.merge696:                                   ; preds = %polly.merge726, %polly.then727, %polly.merge662
  %lory.spoiled.34 = phi i32 [ %lory.spoiled.33, %polly.merge662 ], [ %3154, %polly.then727 ], [ %3154, %polly.merge726 ]
  br i1 %2016, label %polly.then729, label %polly.merge730

polly.then729:                                    ; preds = %polly.merge696
  %3187 = mul nsw i64 %polly.indvar519, %8
  %gep2446 = getelementptr i8, ptr %invariant.gep1989, i64 %3187
  %3188 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2446, <8 x i1> %2017, <8 x float> zeroinitializer), !alias.scope !78, !noalias !79
  %3189 = mul nsw i64 %polly.indvar519, %10
  %gep2448 = getelementptr i8, ptr %invariant.gep1991, i64 %3189
  %3190 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2448, <8 x i1> %2017, <8 x float> zeroinitializer), !alias.scope !86, !noalias !87
  %3191 = fmul <8 x float> %1786, %3188
  %3192 = fmul <8 x float> %1788, %3190
  %3193 = fmul <8 x float> %1786, %3190
  %3194 = fmul <8 x float> %1788, %3188
  %3195 = fsub <8 x float> %3191, %3192
  %.fr1646 = freeze <8 x float> %3195
  %3196 = fadd <8 x float> %3194, %3193
  %3197 = mul nsw i64 %polly.indvar519, %6
  %gep2450 = getelementptr i8, ptr %invariant.gep1993, i64 %3197
  %3198 = load float, ptr %gep2450, align 4, !alias.scope !69, !noalias !70
  %gep2452 = getelementptr i8, ptr %invariant.gep2451, i64 %3197
  %3199 = load float, ptr %gep2452, align 4, !alias.scope !69, !noalias !70
  %gep2454 = getelementptr i8, ptr %invariant.gep2453, i64 %3197
  %3200 = load float, ptr %gep2454, align 4, !alias.scope !69, !noalias !70
  %gep2456 = getelementptr i8, ptr %invariant.gep2455, i64 %3197
  %3201 = load float, ptr %gep2456, align 4, !alias.scope !69, !noalias !70
  %gep2458 = getelementptr i8, ptr %invariant.gep2457, i64 %3197
  %3202 = load float, ptr %gep2458, align 4, !alias.scope !69, !noalias !70
  %gep2460 = getelementptr i8, ptr %invariant.gep2459, i64 %3197
  %3203 = load float, ptr %gep2460, align 4, !alias.scope !69, !noalias !70
  %gep2462 = getelementptr i8, ptr %invariant.gep2461, i64 %3197
  %3204 = load float, ptr %gep2462, align 4, !alias.scope !69, !noalias !70
  %gep2464 = getelementptr i8, ptr %invariant.gep2463, i64 %3197
  %3205 = load float, ptr %gep2464, align 4, !alias.scope !69, !noalias !70
  %3206 = insertelement <8 x float> poison, float %3198, i64 0
  %3207 = insertelement <8 x float> %3206, float %3199, i64 1
  %3208 = insertelement <8 x float> %3207, float %3200, i64 2
  %3209 = insertelement <8 x float> %3208, float %3201, i64 3
  %3210 = insertelement <8 x float> %3209, float %3202, i64 4
  %3211 = insertelement <8 x float> %3210, float %3203, i64 5
  %3212 = insertelement <8 x float> %3211, float %3204, i64 6
  %3213 = insertelement <8 x float> %3212, float %3205, i64 7
  %3214 = getelementptr i8, ptr %gep2450, i64 4
  %3215 = load float, ptr %3214, align 4, !alias.scope !69, !noalias !70
  %3216 = getelementptr i8, ptr %gep2452, i64 4
  %3217 = load float, ptr %3216, align 4, !alias.scope !69, !noalias !70
  %3218 = getelementptr i8, ptr %gep2454, i64 4
  %3219 = load float, ptr %3218, align 4, !alias.scope !69, !noalias !70
  %3220 = getelementptr i8, ptr %gep2456, i64 4
  %3221 = load float, ptr %3220, align 4, !alias.scope !69, !noalias !70
  %3222 = getelementptr i8, ptr %gep2458, i64 4
  %3223 = load float, ptr %3222, align 4, !alias.scope !69, !noalias !70
  %3224 = getelementptr i8, ptr %gep2460, i64 4
  %3225 = load float, ptr %3224, align 4, !alias.scope !69, !noalias !70
  %3226 = getelementptr i8, ptr %gep2462, i64 4
  %3227 = load float, ptr %3226, align 4, !alias.scope !69, !noalias !70
  %3228 = getelementptr i8, ptr %gep2464, i64 4
  %3229 = load float, ptr %3228, align 4, !alias.scope !69, !noalias !70
  %3230 = insertelement <8 x float> poison, float %3215, i64 0
  %3231 = insertelement <8 x float> %3230, float %3217, i64 1
  %3232 = insertelement <8 x float> %3231, float %3219, i64 2
  %3233 = insertelement <8 x float> %3232, float %3221, i64 3
  %3234 = insertelement <8 x float> %3233, float %3223, i64 4
  %3235 = insertelement <8 x float> %3234, float %3225, i64 5
  %3236 = insertelement <8 x float> %3235, float %3227, i64 6
  %3237 = insertelement <8 x float> %3236, float %3229, i64 7
  %3238 = fmul <8 x float> %1790, %3213
  %3239 = fmul <8 x float> %1792, %3237
  %3240 = fmul <8 x float> %1790, %3237
  %3241 = fmul <8 x float> %1792, %3213
  %3242 = fsub <8 x float> %3238, %3239
  %.fr1647 = freeze <8 x float> %3242
  %3243 = fadd <8 x float> %3241, %3240
  %3244 = fcmp uno <8 x float> %.fr1646, %.fr1647
  %3245 = and <8 x i1> %2017, %3244
  %3246 = bitcast <8 x i1> %3245 to i8
  %3247 = icmp ne i8 %3246, 0
  %3248 = zext i1 %3247 to i32
  %3249 = or i32 %lory.spoiled.34, %3248
  %3250 = fadd <8 x float> %.fr1646, %.fr1647
  %3251 = fadd <8 x float> %3196, %3243
  br i1 %2039, label %polly.then731, label %polly.merge732

polly.then731:                                    ; preds = %polly.then729
  %3252 = extractelement <8 x float> %3250, i64 0
  store float %3252, ptr %gep2450, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge732

polly.merge732:                                   ; preds = %polly.then731, %polly.then729
  br i1 %2040, label %polly.then733, label %polly.merge734

polly.then733:                                    ; preds = %polly.merge732
  %gep2482 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3253 = getelementptr i8, ptr %gep2482, i64 392
  %3254 = extractelement <8 x float> %3250, i64 1
  store float %3254, ptr %3253, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge734

polly.merge734:                                   ; preds = %polly.then733, %polly.merge732
  br i1 %2041, label %polly.then735, label %polly.merge736

polly.then735:                                    ; preds = %polly.merge734
  %gep2484 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3255 = getelementptr i8, ptr %gep2484, i64 400
  %3256 = extractelement <8 x float> %3250, i64 2
  store float %3256, ptr %3255, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge736

polly.merge736:                                   ; preds = %polly.then735, %polly.merge734
  br i1 %2042, label %polly.then737, label %polly.merge738

polly.then737:                                    ; preds = %polly.merge736
  %gep2486 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3257 = getelementptr i8, ptr %gep2486, i64 408
  %3258 = extractelement <8 x float> %3250, i64 3
  store float %3258, ptr %3257, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge738

polly.merge738:                                   ; preds = %polly.then737, %polly.merge736
  br i1 %2043, label %polly.then739, label %polly.merge740

polly.then739:                                    ; preds = %polly.merge738
  %gep2488 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3259 = getelementptr i8, ptr %gep2488, i64 416
  %3260 = extractelement <8 x float> %3250, i64 4
  store float %3260, ptr %3259, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge740

polly.merge740:                                   ; preds = %polly.then739, %polly.merge738
  br i1 %2044, label %polly.then741, label %polly.merge742

polly.then741:                                    ; preds = %polly.merge740
  %gep2490 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3261 = getelementptr i8, ptr %gep2490, i64 424
  %3262 = extractelement <8 x float> %3250, i64 5
  store float %3262, ptr %3261, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge742

polly.merge742:                                   ; preds = %polly.then741, %polly.merge740
  br i1 %2045, label %polly.then743, label %polly.merge744

polly.then743:                                    ; preds = %polly.merge742
  %gep2492 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3263 = getelementptr i8, ptr %gep2492, i64 432
  %3264 = extractelement <8 x float> %3250, i64 6
  store float %3264, ptr %3263, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge744

polly.merge744:                                   ; preds = %polly.then743, %polly.merge742
  br i1 %2046, label %polly.then745, label %polly.merge746

polly.then745:                                    ; preds = %polly.merge744
  %gep2494 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3265 = getelementptr i8, ptr %gep2494, i64 440
  %3266 = extractelement <8 x float> %3250, i64 7
  store float %3266, ptr %3265, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge746

polly.merge746:                                   ; preds = %polly.then745, %polly.merge744
  br i1 %2039, label %polly.then747, label %polly.merge748

polly.then747:                                    ; preds = %polly.merge746
  %3267 = extractelement <8 x float> %3251, i64 0
  store float %3267, ptr %3214, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge748

polly.merge748:                                   ; preds = %polly.then747, %polly.merge746
  br i1 %2040, label %polly.then749, label %polly.merge750

polly.then749:                                    ; preds = %polly.merge748
  %gep2496 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3268 = getelementptr i8, ptr %gep2496, i64 396
  %3269 = extractelement <8 x float> %3251, i64 1
  store float %3269, ptr %3268, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge750

polly.merge750:                                   ; preds = %polly.then749, %polly.merge748
  br i1 %2041, label %polly.then751, label %polly.merge752

polly.then751:                                    ; preds = %polly.merge750
  %gep2498 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3270 = getelementptr i8, ptr %gep2498, i64 404
  %3271 = extractelement <8 x float> %3251, i64 2
  store float %3271, ptr %3270, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge752

polly.merge752:                                   ; preds = %polly.then751, %polly.merge750
  br i1 %2042, label %polly.then753, label %polly.merge754

polly.then753:                                    ; preds = %polly.merge752
  %gep2500 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3272 = getelementptr i8, ptr %gep2500, i64 412
  %3273 = extractelement <8 x float> %3251, i64 3
  store float %3273, ptr %3272, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge754

polly.merge754:                                   ; preds = %polly.then753, %polly.merge752
  br i1 %2043, label %polly.then755, label %polly.merge756

polly.then755:                                    ; preds = %polly.merge754
  %gep2502 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3274 = getelementptr i8, ptr %gep2502, i64 420
  %3275 = extractelement <8 x float> %3251, i64 4
  store float %3275, ptr %3274, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge756

polly.merge756:                                   ; preds = %polly.then755, %polly.merge754
  br i1 %2044, label %polly.then757, label %polly.merge758

polly.then757:                                    ; preds = %polly.merge756
  %gep2504 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3276 = getelementptr i8, ptr %gep2504, i64 428
  %3277 = extractelement <8 x float> %3251, i64 5
  store float %3277, ptr %3276, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge758

polly.merge758:                                   ; preds = %polly.then757, %polly.merge756
  br i1 %2045, label %polly.then759, label %polly.merge760

polly.then759:                                    ; preds = %polly.merge758
  %gep2506 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3278 = getelementptr i8, ptr %gep2506, i64 436
  %3279 = extractelement <8 x float> %3251, i64 6
  store float %3279, ptr %3278, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge760

polly.merge760:                                   ; preds = %polly.then759, %polly.merge758
  br i1 %2046, label %polly.then761, label %polly.merge730

polly.then761:                                    ; preds = %polly.merge760
  %gep2508 = getelementptr i8, ptr %invariant.gep1777, i64 %3197
  %3280 = getelementptr i8, ptr %gep2508, i64 444
  %3281 = extractelement <8 x float> %3251, i64 7
  store float %3281, ptr %3280, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge730

polly.merge730:                                   ; preds = %polly.merge760, %polly.then761, %polly.merge696
  %lory.spoiled.35 = phi i32 [ %lory.spoiled.34, %polly.merge696 ], [ %3249, %polly.then761 ], [ %3249, %polly.merge760 ]
  br i1 %2047, label %polly.then763, label %polly.merge522

polly.then763:                                    ; preds = %polly.merge730
  %3282 = mul nsw i64 %polly.indvar519, %8
  %gep2510 = getelementptr i8, ptr %invariant.gep2025, i64 %3282
  %3283 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2510, <8 x i1> %2048, <8 x float> zeroinitializer), !alias.scope !78, !noalias !79
  %3284 = mul nsw i64 %polly.indvar519, %10
  %gep2512 = getelementptr i8, ptr %invariant.gep2027, i64 %3284
  %3285 = tail call <8 x float> @llvm.masked.load.v8f32.p0(ptr %gep2512, <8 x i1> %2048, <8 x float> zeroinitializer), !alias.scope !86, !noalias !87
  %3286 = fmul <8 x float> %1786, %3283
  %3287 = fmul <8 x float> %1788, %3285
  %3288 = fmul <8 x float> %1786, %3285
  %3289 = fmul <8 x float> %1788, %3283
  %3290 = fsub <8 x float> %3286, %3287
  %.fr1648 = freeze <8 x float> %3290
  %3291 = fadd <8 x float> %3289, %3288
  %3292 = mul nsw i64 %polly.indvar519, %6
  %gep2514 = getelementptr i8, ptr %invariant.gep2029, i64 %3292
  %3293 = load float, ptr %gep2514, align 4, !alias.scope !69, !noalias !70
  %gep2516 = getelementptr i8, ptr %invariant.gep2515, i64 %3292
  %3294 = load float, ptr %gep2516, align 4, !alias.scope !69, !noalias !70
  %gep2518 = getelementptr i8, ptr %invariant.gep2517, i64 %3292
  %3295 = load float, ptr %gep2518, align 4, !alias.scope !69, !noalias !70
  %gep2520 = getelementptr i8, ptr %invariant.gep2519, i64 %3292
  %3296 = load float, ptr %gep2520, align 4, !alias.scope !69, !noalias !70
  %gep2522 = getelementptr i8, ptr %invariant.gep2521, i64 %3292
  %3297 = load float, ptr %gep2522, align 4, !alias.scope !69, !noalias !70
  %gep2524 = getelementptr i8, ptr %invariant.gep2523, i64 %3292
  %3298 = load float, ptr %gep2524, align 4, !alias.scope !69, !noalias !70
  %gep2526 = getelementptr i8, ptr %invariant.gep2525, i64 %3292
  %3299 = load float, ptr %gep2526, align 4, !alias.scope !69, !noalias !70
  %gep2528 = getelementptr i8, ptr %invariant.gep2527, i64 %3292
  %3300 = load float, ptr %gep2528, align 4, !alias.scope !69, !noalias !70
  %3301 = insertelement <8 x float> poison, float %3293, i64 0
  %3302 = insertelement <8 x float> %3301, float %3294, i64 1
  %3303 = insertelement <8 x float> %3302, float %3295, i64 2
  %3304 = insertelement <8 x float> %3303, float %3296, i64 3
  %3305 = insertelement <8 x float> %3304, float %3297, i64 4
  %3306 = insertelement <8 x float> %3305, float %3298, i64 5
  %3307 = insertelement <8 x float> %3306, float %3299, i64 6
  %3308 = insertelement <8 x float> %3307, float %3300, i64 7
  %3309 = getelementptr i8, ptr %gep2514, i64 4
  %3310 = load float, ptr %3309, align 4, !alias.scope !69, !noalias !70
  %3311 = getelementptr i8, ptr %gep2516, i64 4
  %3312 = load float, ptr %3311, align 4, !alias.scope !69, !noalias !70
  %3313 = getelementptr i8, ptr %gep2518, i64 4
  %3314 = load float, ptr %3313, align 4, !alias.scope !69, !noalias !70
  %3315 = getelementptr i8, ptr %gep2520, i64 4
  %3316 = load float, ptr %3315, align 4, !alias.scope !69, !noalias !70
  %3317 = getelementptr i8, ptr %gep2522, i64 4
  %3318 = load float, ptr %3317, align 4, !alias.scope !69, !noalias !70
  %3319 = getelementptr i8, ptr %gep2524, i64 4
  %3320 = load float, ptr %3319, align 4, !alias.scope !69, !noalias !70
  %3321 = getelementptr i8, ptr %gep2526, i64 4
  %3322 = load float, ptr %3321, align 4, !alias.scope !69, !noalias !70
  %3323 = getelementptr i8, ptr %gep2528, i64 4
  %3324 = load float, ptr %3323, align 4, !alias.scope !69, !noalias !70
  %3325 = insertelement <8 x float> poison, float %3310, i64 0
  %3326 = insertelement <8 x float> %3325, float %3312, i64 1
  %3327 = insertelement <8 x float> %3326, float %3314, i64 2
  %3328 = insertelement <8 x float> %3327, float %3316, i64 3
  %3329 = insertelement <8 x float> %3328, float %3318, i64 4
  %3330 = insertelement <8 x float> %3329, float %3320, i64 5
  %3331 = insertelement <8 x float> %3330, float %3322, i64 6
  %3332 = insertelement <8 x float> %3331, float %3324, i64 7
  %3333 = fmul <8 x float> %1790, %3308
  %3334 = fmul <8 x float> %1792, %3332
  %3335 = fmul <8 x float> %1790, %3332
  %3336 = fmul <8 x float> %1792, %3308
  %3337 = fsub <8 x float> %3333, %3334
  %.fr1649 = freeze <8 x float> %3337
  %3338 = fadd <8 x float> %3336, %3335
  %3339 = fcmp uno <8 x float> %.fr1648, %.fr1649
  %3340 = and <8 x i1> %2048, %3339
  %3341 = bitcast <8 x i1> %3340 to i8
  %3342 = icmp ne i8 %3341, 0
  %3343 = zext i1 %3342 to i32
  %3344 = or i32 %lory.spoiled.35, %3343
  %3345 = fadd <8 x float> %.fr1648, %.fr1649
  %3346 = fadd <8 x float> %3291, %3338
  br i1 %2069, label %polly.then765, label %polly.merge766

polly.then765:                                    ; preds = %polly.then763
  %3347 = extractelement <8 x float> %3345, i64 0
  store float %3347, ptr %gep2514, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge766

polly.merge766:                                   ; preds = %polly.then765, %polly.then763
  br i1 %2070, label %polly.then767, label %polly.merge768

polly.then767:                                    ; preds = %polly.merge766
  %gep2546 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3348 = getelementptr i8, ptr %gep2546, i64 456
  %3349 = extractelement <8 x float> %3345, i64 1
  store float %3349, ptr %3348, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge768

polly.merge768:                                   ; preds = %polly.then767, %polly.merge766
  br i1 %2071, label %polly.then769, label %polly.merge770

polly.then769:                                    ; preds = %polly.merge768
  %gep2548 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3350 = getelementptr i8, ptr %gep2548, i64 464
  %3351 = extractelement <8 x float> %3345, i64 2
  store float %3351, ptr %3350, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge770

polly.merge770:                                   ; preds = %polly.then769, %polly.merge768
  br i1 %2072, label %polly.then771, label %polly.merge772

polly.then771:                                    ; preds = %polly.merge770
  %gep2550 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3352 = getelementptr i8, ptr %gep2550, i64 472
  %3353 = extractelement <8 x float> %3345, i64 3
  store float %3353, ptr %3352, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge772

polly.merge772:                                   ; preds = %polly.then771, %polly.merge770
  br i1 %2073, label %polly.then773, label %polly.merge774

polly.then773:                                    ; preds = %polly.merge772
  %gep2552 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3354 = getelementptr i8, ptr %gep2552, i64 480
  %3355 = extractelement <8 x float> %3345, i64 4
  store float %3355, ptr %3354, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge774

polly.merge774:                                   ; preds = %polly.then773, %polly.merge772
  br i1 %2074, label %polly.then775, label %polly.merge776

polly.then775:                                    ; preds = %polly.merge774
  %gep2554 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3356 = getelementptr i8, ptr %gep2554, i64 488
  %3357 = extractelement <8 x float> %3345, i64 5
  store float %3357, ptr %3356, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge776

polly.merge776:                                   ; preds = %polly.then775, %polly.merge774
  br i1 %2075, label %polly.then777, label %polly.merge778

polly.then777:                                    ; preds = %polly.merge776
  %gep2556 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3358 = getelementptr i8, ptr %gep2556, i64 496
  %3359 = extractelement <8 x float> %3345, i64 6
  store float %3359, ptr %3358, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge778

polly.merge778:                                   ; preds = %polly.then777, %polly.merge776
  br i1 %2076, label %polly.then779, label %polly.merge780

polly.then779:                                    ; preds = %polly.merge778
  %gep2558 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3360 = getelementptr i8, ptr %gep2558, i64 504
  %3361 = extractelement <8 x float> %3345, i64 7
  store float %3361, ptr %3360, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge780

polly.merge780:                                   ; preds = %polly.then779, %polly.merge778
  br i1 %2069, label %polly.then781, label %polly.merge782

polly.then781:                                    ; preds = %polly.merge780
  %3362 = extractelement <8 x float> %3346, i64 0
  store float %3362, ptr %3309, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge782

polly.merge782:                                   ; preds = %polly.then781, %polly.merge780
  br i1 %2070, label %polly.then783, label %polly.merge784

polly.then783:                                    ; preds = %polly.merge782
  %gep2560 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3363 = getelementptr i8, ptr %gep2560, i64 460
  %3364 = extractelement <8 x float> %3346, i64 1
  store float %3364, ptr %3363, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge784

polly.merge784:                                   ; preds = %polly.then783, %polly.merge782
  br i1 %2071, label %polly.then785, label %polly.merge786

polly.then785:                                    ; preds = %polly.merge784
  %gep2562 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3365 = getelementptr i8, ptr %gep2562, i64 468
  %3366 = extractelement <8 x float> %3346, i64 2
  store float %3366, ptr %3365, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge786

polly.merge786:                                   ; preds = %polly.then785, %polly.merge784
  br i1 %2072, label %polly.then787, label %polly.merge788

polly.then787:                                    ; preds = %polly.merge786
  %gep2564 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3367 = getelementptr i8, ptr %gep2564, i64 476
  %3368 = extractelement <8 x float> %3346, i64 3
  store float %3368, ptr %3367, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge788

polly.merge788:                                   ; preds = %polly.then787, %polly.merge786
  br i1 %2073, label %polly.then789, label %polly.merge790

polly.then789:                                    ; preds = %polly.merge788
  %gep2566 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3369 = getelementptr i8, ptr %gep2566, i64 484
  %3370 = extractelement <8 x float> %3346, i64 4
  store float %3370, ptr %3369, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge790

polly.merge790:                                   ; preds = %polly.then789, %polly.merge788
  br i1 %2074, label %polly.then791, label %polly.merge792

polly.then791:                                    ; preds = %polly.merge790
  %gep2568 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3371 = getelementptr i8, ptr %gep2568, i64 492
  %3372 = extractelement <8 x float> %3346, i64 5
  store float %3372, ptr %3371, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge792

polly.merge792:                                   ; preds = %polly.then791, %polly.merge790
  br i1 %2075, label %polly.then793, label %polly.merge794

polly.then793:                                    ; preds = %polly.merge792
  %gep2570 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3373 = getelementptr i8, ptr %gep2570, i64 500
  %3374 = extractelement <8 x float> %3346, i64 6
  store float %3374, ptr %3373, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge794

polly.merge794:                                   ; preds = %polly.then793, %polly.merge792
  br i1 %2076, label %polly.then795, label %polly.merge522

polly.then795:                                    ; preds = %polly.merge794
  %gep2572 = getelementptr i8, ptr %invariant.gep1777, i64 %3292
  %3375 = getelementptr i8, ptr %gep2572, i64 508
  %3376 = extractelement <8 x float> %3346, i64 7
  store float %3376, ptr %3375, align 4, !alias.scope !69, !noalias !70
  br label %polly.merge522

polly.merge522:                                   ; preds = %polly.merge794, %polly.then795, %polly.merge730, %polly.then520
  %lory.spoiled.27 = phi i32 [ %2613, %polly.then520 ], [ %lory.spoiled.35, %polly.merge730 ], [ %3344, %polly.then795 ], [ %3344, %polly.merge794 ]
  %3377 = icmp eq i32 %lory.spoiled.27, 0
  %polly.indvar_next797 = add nuw nsw i64 %polly.indvar519, 1
  %polly.loop_cond798 = icmp slt i64 %polly.indvar519, %1796
  %3378 = and i1 %polly.loop_cond798, %3377
  br i1 %3378, label %polly.loop_header518, label %polly.merge515, !llvm.loop !171

polly.merge515:                                   ; preds = %polly.merge522, %polly.loop_header511
  %lory.spoiled.24 = phi i32 [ %lory.spoiled.23, %polly.loop_header511 ], [ %lory.spoiled.27, %polly.merge522 ]
  %3379 = icmp eq i32 %lory.spoiled.24, 0
  %polly.indvar_next799 = add nuw nsw i64 %polly.indvar512, 1
  %polly.loop_cond800 = icmp slt i64 %polly.indvar512, %1783
  %3380 = and i1 %polly.loop_cond800, %3379
  br i1 %3380, label %polly.loop_header511, label %polly.loop_exit510, !llvm.loop !172

polly.loop_exit510:                               ; preds = %polly.merge515, %polly.loop_header507
  %lory.spoiled.22 = phi i32 [ %lory.spoiled.21, %polly.loop_header507 ], [ %lory.spoiled.24, %polly.merge515 ]
  %3381 = icmp eq i32 %lory.spoiled.22, 0
  %polly.indvar_next801 = add nuw nsw i64 %polly.indvar508, 1
  %polly.loop_cond802 = icmp slt i64 %polly.indvar508, %1781
  %3382 = and i1 %polly.loop_cond802, %3381
  br i1 %3382, label %polly.loop_header507, label %polly.loop_exit506, !llvm.loop !173

polly.loop_exit506:                               ; preds = %polly.loop_exit510, %polly.loop_exit263
  %lory.spoiled.20 = phi i32 [ %lory.spoiled.0, %polly.loop_exit263 ], [ %lory.spoiled.22, %polly.loop_exit510 ]
  %.not1666 = icmp eq i32 %lory.spoiled.20, 0
  br i1 %.not1666, label %polly.commit, label %polly.then803

polly.then803:                                    ; preds = %polly.loop_exit506
  store volatile i32 %54, ptr %53, align 4
  br label %polly.end

polly.commit:                                     ; preds = %polly.loop_exit506
  br i1 %57, label %polly.loop_header807.preheader, label %polly.end

polly.loop_header807.preheader:                   ; preds = %polly.commit
  %3383 = shl nsw i64 %176, 1
  %3384 = add nsw i64 %3383, -1
  %3385 = icmp sgt i32 %n.fr, 0
  %3386 = sext i32 %ldc.fr to i64
  %3387 = shl nsw i64 %3386, 3
  %min.iters.check2674 = icmp ult i64 %3383, 4
  %min.iters.check2677 = icmp ult i64 %3383, 32
  %n.vec2681 = and i64 %3383, 4294967264
  %cmp.n2690 = icmp eq i64 %3383, %n.vec2681
  %3388 = and i32 %n.fr, 14
  %min.epilog.iters.check2694 = icmp eq i32 %3388, 0
  %n.vec2697 = and i64 %3383, 4294967292
  %cmp.n2703 = icmp eq i64 %3383, %n.vec2697
  br label %polly.loop_header807

polly.loop_header807:                             ; preds = %polly.loop_header807.preheader, %polly.loop_exit810
  %polly.indvar808 = phi i64 [ %polly.indvar_next817, %polly.loop_exit810 ], [ 0, %polly.loop_header807.preheader ]
  br i1 %3385, label %iter.check2676, label %polly.loop_exit810

iter.check2676:                                   ; preds = %polly.loop_header807
  %3389 = mul nsw i64 %polly.indvar808, %6
  %3390 = getelementptr i8, ptr %40, i64 %3389
  %3391 = mul nsw i64 %polly.indvar808, %3387
  %3392 = getelementptr i8, ptr %c.fr, i64 %3391
  br i1 %min.iters.check2674, label %polly.loop_header811.preheader, label %vector.main.loop.iter.check2678

vector.main.loop.iter.check2678:                  ; preds = %iter.check2676
  br i1 %min.iters.check2677, label %vec.epilog.ph2695, label %vector.body2682

vector.body2682:                                  ; preds = %vector.main.loop.iter.check2678, %vector.body2682
  %index2683 = phi i64 [ %index.next2688, %vector.body2682 ], [ 0, %vector.main.loop.iter.check2678 ]
  %3393 = shl nsw i64 %index2683, 2
  %3394 = getelementptr i8, ptr %3390, i64 %3393
  %3395 = getelementptr i8, ptr %3394, i64 32
  %3396 = getelementptr i8, ptr %3394, i64 64
  %3397 = getelementptr i8, ptr %3394, i64 96
  %wide.load2684 = load <8 x float>, ptr %3394, align 1, !alias.scope !69, !noalias !70
  %wide.load2685 = load <8 x float>, ptr %3395, align 1, !alias.scope !69, !noalias !70
  %wide.load2686 = load <8 x float>, ptr %3396, align 1, !alias.scope !69, !noalias !70
  %wide.load2687 = load <8 x float>, ptr %3397, align 1, !alias.scope !69, !noalias !70
  %3398 = getelementptr i8, ptr %3392, i64 %3393
  %3399 = getelementptr i8, ptr %3398, i64 32
  %3400 = getelementptr i8, ptr %3398, i64 64
  %3401 = getelementptr i8, ptr %3398, i64 96
  store <8 x float> %wide.load2684, ptr %3398, align 1, !alias.scope !44, !noalias !47
  store <8 x float> %wide.load2685, ptr %3399, align 1, !alias.scope !44, !noalias !47
  store <8 x float> %wide.load2686, ptr %3400, align 1, !alias.scope !44, !noalias !47
  store <8 x float> %wide.load2687, ptr %3401, align 1, !alias.scope !44, !noalias !47
  %index.next2688 = add nuw i64 %index2683, 32
  %3402 = icmp eq i64 %index.next2688, %n.vec2681
  br i1 %3402, label %middle.block2689, label %vector.body2682, !llvm.loop !174

middle.block2689:                                 ; preds = %vector.body2682
  br i1 %cmp.n2690, label %polly.loop_exit810, label %vec.epilog.iter.check2693

vec.epilog.iter.check2693:                        ; preds = %middle.block2689
  br i1 %min.epilog.iters.check2694, label %polly.loop_header811.preheader, label %vec.epilog.ph2695, !prof !74

vec.epilog.ph2695:                                ; preds = %vector.main.loop.iter.check2678, %vec.epilog.iter.check2693
  %vec.epilog.resume.val2691 = phi i64 [ %n.vec2681, %vec.epilog.iter.check2693 ], [ 0, %vector.main.loop.iter.check2678 ]
  br label %vec.epilog.vector.body2698

vec.epilog.vector.body2698:                       ; preds = %vec.epilog.vector.body2698, %vec.epilog.ph2695
  %index2699 = phi i64 [ %vec.epilog.resume.val2691, %vec.epilog.ph2695 ], [ %index.next2701, %vec.epilog.vector.body2698 ]
  %3403 = shl nsw i64 %index2699, 2
  %3404 = getelementptr i8, ptr %3390, i64 %3403
  %wide.load2700 = load <4 x float>, ptr %3404, align 1, !alias.scope !69, !noalias !70
  %3405 = getelementptr i8, ptr %3392, i64 %3403
  store <4 x float> %wide.load2700, ptr %3405, align 1, !alias.scope !44, !noalias !47
  %index.next2701 = add nuw i64 %index2699, 4
  %3406 = icmp eq i64 %index.next2701, %n.vec2697
  br i1 %3406, label %vec.epilog.middle.block2702, label %vec.epilog.vector.body2698, !llvm.loop !175

vec.epilog.middle.block2702:                      ; preds = %vec.epilog.vector.body2698
  br i1 %cmp.n2703, label %polly.loop_exit810, label %polly.loop_header811.preheader

polly.loop_header811.preheader:                   ; preds = %iter.check2676, %vec.epilog.iter.check2693, %vec.epilog.middle.block2702
  %polly.indvar812.ph = phi i64 [ 0, %iter.check2676 ], [ %n.vec2681, %vec.epilog.iter.check2693 ], [ %n.vec2697, %vec.epilog.middle.block2702 ]
  br label %polly.loop_header811

polly.loop_header811:                             ; preds = %polly.loop_header811.preheader, %polly.loop_header811
  %polly.indvar812 = phi i64 [ %polly.indvar_next815, %polly.loop_header811 ], [ %polly.indvar812.ph, %polly.loop_header811.preheader ]
  %3407 = shl nsw i64 %polly.indvar812, 2
  %3408 = getelementptr i8, ptr %3390, i64 %3407
  %.reload814 = load float, ptr %3408, align 1, !alias.scope !69, !noalias !70
  %3409 = getelementptr i8, ptr %3392, i64 %3407
  store float %.reload814, ptr %3409, align 1, !alias.scope !44, !noalias !47
  %polly.indvar_next815 = add nuw nsw i64 %polly.indvar812, 1
  %polly.loop_cond816.not.not = icmp slt i64 %polly.indvar812, %3384
  br i1 %polly.loop_cond816.not.not, label %polly.loop_header811, label %polly.loop_exit810, !llvm.loop !176

polly.loop_exit810:                               ; preds = %polly.loop_header811, %middle.block2689, %vec.epilog.middle.block2702, %polly.loop_header807
  %polly.indvar_next817 = add nuw nsw i64 %polly.indvar808, 1
  %polly.loop_cond818.not.not = icmp slt i64 %polly.indvar808, %56
  br i1 %polly.loop_cond818.not.not, label %polly.loop_header807, label %polly.end, !llvm.loop !177

polly.end:                                        ; preds = %polly.loop_exit810, %polly.then803, %entry, %polly.commit
  %3410 = phi i1 [ true, %polly.commit ], [ false, %entry ], [ false, %polly.then803 ], [ true, %polly.loop_exit810 ]
  %3411 = tail call ptr @__errno_location() #21
  %3412 = load i32, ptr %3411, align 4
  tail call void @free(ptr %34) #21
  store volatile i32 %3412, ptr %3411, align 4
  ret i1 %3410
}

declare ptr @__errno_location()

declare ptr @malloc(i64)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.prefetch.p0(ptr readonly captures(none), i32 immarg, i32 immarg, i32 immarg) #15

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.or.v8i32(<8 x i32>) #16

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <8 x float> @llvm.masked.load.v8f32.p0(ptr captures(none), <8 x i1>, <8 x float>) #17

declare void @free(ptr)

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.abs.i64(i64, i1 immarg) #16

attributes #0 = { mustprogress norecurse uwtable "min-legal-vector-width"="64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="znver3" "target-features"="+64bit,+adx,+aes,+avx,+avx2,+bmi,+bmi2,+clflushopt,+clwb,+clzero,+cmov,+crc32,+cx16,+cx8,+f16c,+fma,+fsgsbase,+fxsr,+invpcid,+lzcnt,+mmx,+movbe,+pclmul,+pku,+popcnt,+prfchw,+rdpid,+rdrnd,+rdseed,+sahf,+sha,+shstk,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+sse4a,+ssse3,+vaes,+vpclmulqdq,+wbnoinvd,+x87,+xsave,+xsavec,+xsaveopt,+xsaves,-amx-avx512,-amx-bf16,-amx-complex,-amx-fp16,-amx-fp8,-amx-int8,-amx-movrs,-amx-tf32,-amx-tile,-avx10.1,-avx10.2,-avx512bf16,-avx512bitalg,-avx512bw,-avx512cd,-avx512dq,-avx512f,-avx512fp16,-avx512ifma,-avx512vbmi,-avx512vbmi2,-avx512vl,-avx512vnni,-avx512vp2intersect,-avx512vpopcntdq,-avxifma,-avxneconvert,-avxvnni,-avxvnniint16,-avxvnniint8,-ccmp,-cf,-cldemote,-cmpccxadd,-egpr,-enqcmd,-fma4,-gfni,-hreset,-kl,-lwp,-movdir64b,-movdiri,-movrs,-mwaitx,-ndd,-nf,-pconfig,-ppx,-prefetchi,-ptwrite,-push2pop2,-raoint,-rdpru,-rtm,-serialize,-sgx,-sha512,-sm3,-sm4,-tbm,-tsxldtrk,-uintr,-usermsr,-waitpkg,-widekl,-xop,-zu" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress noinline uwtable "min-legal-vector-width"="64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="znver3" "target-features"="+64bit,+adx,+aes,+avx,+avx2,+bmi,+bmi2,+clflushopt,+clwb,+clzero,+cmov,+crc32,+cx16,+cx8,+f16c,+fma,+fsgsbase,+fxsr,+invpcid,+lzcnt,+mmx,+movbe,+pclmul,+pku,+popcnt,+prfchw,+rdpid,+rdrnd,+rdseed,+sahf,+sha,+shstk,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+sse4a,+ssse3,+vaes,+vpclmulqdq,+wbnoinvd,+x87,+xsave,+xsavec,+xsaveopt,+xsaves,-amx-avx512,-amx-bf16,-amx-complex,-amx-fp16,-amx-fp8,-amx-int8,-amx-movrs,-amx-tf32,-amx-tile,-avx10.1,-avx10.2,-avx512bf16,-avx512bitalg,-avx512bw,-avx512cd,-avx512dq,-avx512f,-avx512fp16,-avx512ifma,-avx512vbmi,-avx512vbmi2,-avx512vl,-avx512vnni,-avx512vp2intersect,-avx512vpopcntdq,-avxifma,-avxneconvert,-avxvnni,-avxvnniint16,-avxvnniint8,-ccmp,-cf,-cldemote,-cmpccxadd,-egpr,-enqcmd,-fma4,-gfni,-hreset,-kl,-lwp,-movdir64b,-movdiri,-movrs,-mwaitx,-ndd,-nf,-pconfig,-ppx,-prefetchi,-ptwrite,-push2pop2,-raoint,-rdpru,-rtm,-serialize,-sgx,-sha512,-sm3,-sm4,-tbm,-tsxldtrk,-uintr,-usermsr,-waitpkg,-widekl,-xop,-zu" }
attributes #3 = { cold inlinehint mustprogress nofree norecurse nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="znver3" "target-features"="+64bit,+adx,+aes,+avx,+avx2,+bmi,+bmi2,+clflushopt,+clwb,+clzero,+cmov,+crc32,+cx16,+cx8,+f16c,+fma,+fsgsbase,+fxsr,+invpcid,+lzcnt,+mmx,+movbe,+pclmul,+pku,+popcnt,+prfchw,+rdpid,+rdrnd,+rdseed,+sahf,+sha,+shstk,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+sse4a,+ssse3,+vaes,+vpclmulqdq,+wbnoinvd,+x87,+xsave,+xsavec,+xsaveopt,+xsaves,-amx-avx512,-amx-bf16,-amx-complex,-amx-fp16,-amx-fp8,-amx-int8,-amx-movrs,-amx-tf32,-amx-tile,-avx10.1,-avx10.2,-avx512bf16,-avx512bitalg,-avx512bw,-avx512cd,-avx512dq,-avx512f,-avx512fp16,-avx512ifma,-avx512vbmi,-avx512vbmi2,-avx512vl,-avx512vnni,-avx512vp2intersect,-avx512vpopcntdq,-avxifma,-avxneconvert,-avxvnni,-avxvnniint16,-avxvnniint8,-ccmp,-cf,-cldemote,-cmpccxadd,-egpr,-enqcmd,-fma4,-gfni,-hreset,-kl,-lwp,-movdir64b,-movdiri,-movrs,-mwaitx,-ndd,-nf,-pconfig,-ppx,-prefetchi,-ptwrite,-push2pop2,-raoint,-rdpru,-rtm,-serialize,-sgx,-sha512,-sm3,-sm4,-tbm,-tsxldtrk,-uintr,-usermsr,-waitpkg,-widekl,-xop,-zu" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="znver3" "target-features"="+64bit,+adx,+aes,+avx,+avx2,+bmi,+bmi2,+clflushopt,+clwb,+clzero,+cmov,+crc32,+cx16,+cx8,+f16c,+fma,+fsgsbase,+fxsr,+invpcid,+lzcnt,+mmx,+movbe,+pclmul,+pku,+popcnt,+prfchw,+rdpid,+rdrnd,+rdseed,+sahf,+sha,+shstk,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+sse4a,+ssse3,+vaes,+vpclmulqdq,+wbnoinvd,+x87,+xsave,+xsavec,+xsaveopt,+xsaves,-amx-avx512,-amx-bf16,-amx-complex,-amx-fp16,-amx-fp8,-amx-int8,-amx-movrs,-amx-tf32,-amx-tile,-avx10.1,-avx10.2,-avx512bf16,-avx512bitalg,-avx512bw,-avx512cd,-avx512dq,-avx512f,-avx512fp16,-avx512ifma,-avx512vbmi,-avx512vbmi2,-avx512vl,-avx512vnni,-avx512vp2intersect,-avx512vpopcntdq,-avxifma,-avxneconvert,-avxvnni,-avxvnniint16,-avxvnniint8,-ccmp,-cf,-cldemote,-cmpccxadd,-egpr,-enqcmd,-fma4,-gfni,-hreset,-kl,-lwp,-movdir64b,-movdiri,-movrs,-mwaitx,-ndd,-nf,-pconfig,-ppx,-prefetchi,-ptwrite,-push2pop2,-raoint,-rdpru,-rtm,-serialize,-sgx,-sha512,-sm3,-sm4,-tbm,-tsxldtrk,-uintr,-usermsr,-waitpkg,-widekl,-xop,-zu" }
attributes #5 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="znver3" "target-features"="+64bit,+adx,+aes,+avx,+avx2,+bmi,+bmi2,+clflushopt,+clwb,+clzero,+cmov,+crc32,+cx16,+cx8,+f16c,+fma,+fsgsbase,+fxsr,+invpcid,+lzcnt,+mmx,+movbe,+pclmul,+pku,+popcnt,+prfchw,+rdpid,+rdrnd,+rdseed,+sahf,+sha,+shstk,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+sse4a,+ssse3,+vaes,+vpclmulqdq,+wbnoinvd,+x87,+xsave,+xsavec,+xsaveopt,+xsaves,-amx-avx512,-amx-bf16,-amx-complex,-amx-fp16,-amx-fp8,-amx-int8,-amx-movrs,-amx-tf32,-amx-tile,-avx10.1,-avx10.2,-avx512bf16,-avx512bitalg,-avx512bw,-avx512cd,-avx512dq,-avx512f,-avx512fp16,-avx512ifma,-avx512vbmi,-avx512vbmi2,-avx512vl,-avx512vnni,-avx512vp2intersect,-avx512vpopcntdq,-avxifma,-avxneconvert,-avxvnni,-avxvnniint16,-avxvnniint8,-ccmp,-cf,-cldemote,-cmpccxadd,-egpr,-enqcmd,-fma4,-gfni,-hreset,-kl,-lwp,-movdir64b,-movdiri,-movrs,-mwaitx,-ndd,-nf,-pconfig,-ppx,-prefetchi,-ptwrite,-push2pop2,-raoint,-rdpru,-rtm,-serialize,-sgx,-sha512,-sm3,-sm4,-tbm,-tsxldtrk,-uintr,-usermsr,-waitpkg,-widekl,-xop,-zu" }
attributes #6 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="znver3" "target-features"="+64bit,+adx,+aes,+avx,+avx2,+bmi,+bmi2,+clflushopt,+clwb,+clzero,+cmov,+crc32,+cx16,+cx8,+f16c,+fma,+fsgsbase,+fxsr,+invpcid,+lzcnt,+mmx,+movbe,+pclmul,+pku,+popcnt,+prfchw,+rdpid,+rdrnd,+rdseed,+sahf,+sha,+shstk,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+sse4a,+ssse3,+vaes,+vpclmulqdq,+wbnoinvd,+x87,+xsave,+xsavec,+xsaveopt,+xsaves,-amx-avx512,-amx-bf16,-amx-complex,-amx-fp16,-amx-fp8,-amx-int8,-amx-movrs,-amx-tf32,-amx-tile,-avx10.1,-avx10.2,-avx512bf16,-avx512bitalg,-avx512bw,-avx512cd,-avx512dq,-avx512f,-avx512fp16,-avx512ifma,-avx512vbmi,-avx512vbmi2,-avx512vl,-avx512vnni,-avx512vp2intersect,-avx512vpopcntdq,-avxifma,-avxneconvert,-avxvnni,-avxvnniint16,-avxvnniint8,-ccmp,-cf,-cldemote,-cmpccxadd,-egpr,-enqcmd,-fma4,-gfni,-hreset,-kl,-lwp,-movdir64b,-movdiri,-movrs,-mwaitx,-ndd,-nf,-pconfig,-ppx,-prefetchi,-ptwrite,-push2pop2,-raoint,-rdpru,-rtm,-serialize,-sgx,-sha512,-sm3,-sm4,-tbm,-tsxldtrk,-uintr,-usermsr,-waitpkg,-widekl,-xop,-zu" }
attributes #7 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="znver3" "target-features"="+64bit,+adx,+aes,+avx,+avx2,+bmi,+bmi2,+clflushopt,+clwb,+clzero,+cmov,+crc32,+cx16,+cx8,+f16c,+fma,+fsgsbase,+fxsr,+invpcid,+lzcnt,+mmx,+movbe,+pclmul,+pku,+popcnt,+prfchw,+rdpid,+rdrnd,+rdseed,+sahf,+sha,+shstk,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+sse4a,+ssse3,+vaes,+vpclmulqdq,+wbnoinvd,+x87,+xsave,+xsavec,+xsaveopt,+xsaves,-amx-avx512,-amx-bf16,-amx-complex,-amx-fp16,-amx-fp8,-amx-int8,-amx-movrs,-amx-tf32,-amx-tile,-avx10.1,-avx10.2,-avx512bf16,-avx512bitalg,-avx512bw,-avx512cd,-avx512dq,-avx512f,-avx512fp16,-avx512ifma,-avx512vbmi,-avx512vbmi2,-avx512vl,-avx512vnni,-avx512vp2intersect,-avx512vpopcntdq,-avxifma,-avxneconvert,-avxvnni,-avxvnniint16,-avxvnniint8,-ccmp,-cf,-cldemote,-cmpccxadd,-egpr,-enqcmd,-fma4,-gfni,-hreset,-kl,-lwp,-movdir64b,-movdiri,-movrs,-mwaitx,-ndd,-nf,-pconfig,-ppx,-prefetchi,-ptwrite,-push2pop2,-raoint,-rdpru,-rtm,-serialize,-sgx,-sha512,-sm3,-sm4,-tbm,-tsxldtrk,-uintr,-usermsr,-waitpkg,-widekl,-xop,-zu" }
attributes #8 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="znver3" "target-features"="+64bit,+adx,+aes,+avx,+avx2,+bmi,+bmi2,+clflushopt,+clwb,+clzero,+cmov,+crc32,+cx16,+cx8,+f16c,+fma,+fsgsbase,+fxsr,+invpcid,+lzcnt,+mmx,+movbe,+pclmul,+pku,+popcnt,+prfchw,+rdpid,+rdrnd,+rdseed,+sahf,+sha,+shstk,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+sse4a,+ssse3,+vaes,+vpclmulqdq,+wbnoinvd,+x87,+xsave,+xsavec,+xsaveopt,+xsaves,-amx-avx512,-amx-bf16,-amx-complex,-amx-fp16,-amx-fp8,-amx-int8,-amx-movrs,-amx-tf32,-amx-tile,-avx10.1,-avx10.2,-avx512bf16,-avx512bitalg,-avx512bw,-avx512cd,-avx512dq,-avx512f,-avx512fp16,-avx512ifma,-avx512vbmi,-avx512vbmi2,-avx512vl,-avx512vnni,-avx512vp2intersect,-avx512vpopcntdq,-avxifma,-avxneconvert,-avxvnni,-avxvnniint16,-avxvnniint8,-ccmp,-cf,-cldemote,-cmpccxadd,-egpr,-enqcmd,-fma4,-gfni,-hreset,-kl,-lwp,-movdir64b,-movdiri,-movrs,-mwaitx,-ndd,-nf,-pconfig,-ppx,-prefetchi,-ptwrite,-push2pop2,-raoint,-rdpru,-rtm,-serialize,-sgx,-sha512,-sm3,-sm4,-tbm,-tsxldtrk,-uintr,-usermsr,-waitpkg,-widekl,-xop,-zu" }
attributes #10 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="znver3" "target-features"="+64bit,+adx,+aes,+avx,+avx2,+bmi,+bmi2,+clflushopt,+clwb,+clzero,+cmov,+crc32,+cx16,+cx8,+f16c,+fma,+fsgsbase,+fxsr,+invpcid,+lzcnt,+mmx,+movbe,+pclmul,+pku,+popcnt,+prfchw,+rdpid,+rdrnd,+rdseed,+sahf,+sha,+shstk,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+sse4a,+ssse3,+vaes,+vpclmulqdq,+wbnoinvd,+x87,+xsave,+xsavec,+xsaveopt,+xsaves,-amx-avx512,-amx-bf16,-amx-complex,-amx-fp16,-amx-fp8,-amx-int8,-amx-movrs,-amx-tf32,-amx-tile,-avx10.1,-avx10.2,-avx512bf16,-avx512bitalg,-avx512bw,-avx512cd,-avx512dq,-avx512f,-avx512fp16,-avx512ifma,-avx512vbmi,-avx512vbmi2,-avx512vl,-avx512vnni,-avx512vp2intersect,-avx512vpopcntdq,-avxifma,-avxneconvert,-avxvnni,-avxvnniint16,-avxvnniint8,-ccmp,-cf,-cldemote,-cmpccxadd,-egpr,-enqcmd,-fma4,-gfni,-hreset,-kl,-lwp,-movdir64b,-movdiri,-movrs,-mwaitx,-ndd,-nf,-pconfig,-ppx,-prefetchi,-ptwrite,-push2pop2,-raoint,-rdpru,-rtm,-serialize,-sgx,-sha512,-sm3,-sm4,-tbm,-tsxldtrk,-uintr,-usermsr,-waitpkg,-widekl,-xop,-zu" }
attributes #11 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #12 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #13 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #14 = { mustprogress noinline nounwind uwtable "lory.done" "min-legal-vector-width"="256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="znver3" "target-features"="+64bit,+adx,+aes,+avx,+avx2,+bmi,+bmi2,+clflushopt,+clwb,+clzero,+cmov,+crc32,+cx16,+cx8,+f16c,+fma,+fsgsbase,+fxsr,+invpcid,+lzcnt,+mmx,+movbe,+pclmul,+pku,+popcnt,+prfchw,+rdpid,+rdrnd,+rdseed,+sahf,+sha,+shstk,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+sse4a,+ssse3,+vaes,+vpclmulqdq,+wbnoinvd,+x87,+xsave,+xsavec,+xsaveopt,+xsaves,-amx-avx512,-amx-bf16,-amx-complex,-amx-fp16,-amx-fp8,-amx-int8,-amx-movrs,-amx-tf32,-amx-tile,-avx10.1,-avx10.2,-avx512bf16,-avx512bitalg,-avx512bw,-avx512cd,-avx512dq,-avx512f,-avx512fp16,-avx512ifma,-avx512vbmi,-avx512vbmi2,-avx512vl,-avx512vnni,-avx512vp2intersect,-avx512vpopcntdq,-avxifma,-avxneconvert,-avxvnni,-avxvnniint16,-avxvnniint8,-ccmp,-cf,-cldemote,-cmpccxadd,-egpr,-enqcmd,-fma4,-gfni,-hreset,-kl,-lwp,-movdir64b,-movdiri,-movrs,-mwaitx,-ndd,-nf,-pconfig,-ppx,-prefetchi,-ptwrite,-push2pop2,-raoint,-rdpru,-rtm,-serialize,-sgx,-sha512,-sm3,-sm4,-tbm,-tsxldtrk,-uintr,-usermsr,-waitpkg,-widekl,-xop,-zu" }
attributes #15 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #16 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #17 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #18 = { nounwind willreturn memory(read) }
attributes #19 = { noreturn }
attributes #20 = { builtin allocsize(0) }
attributes #21 = { nounwind }
attributes #22 = { builtin nounwind }
attributes #23 = { cold nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"p1 omnipotent char", !11, i64 0}
!11 = !{!"any pointer", !7, i64 0}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZL13random_matrixii: %agg.result"}
!14 = distinct !{!14, !"_ZL13random_matrixii"}
!15 = !{!16, !16, i64 0}
!16 = !{!"float", !7, i64 0}
!17 = distinct !{!17, !18}
!18 = !{!"llvm.loop.unroll.disable"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"_ZL13random_matrixii: %agg.result"}
!21 = distinct !{!21, !"_ZL13random_matrixii"}
!22 = distinct !{!22, !18}
!23 = !{!24}
!24 = distinct !{!24, !25, !"_ZL13random_matrixii: %agg.result"}
!25 = distinct !{!25, !"_ZL13random_matrixii"}
!26 = distinct !{!26, !18}
!27 = !{!28, !29, i64 0}
!28 = !{!"_ZTS8timespec", !29, i64 0, !29, i64 8}
!29 = !{!"long", !7, i64 0}
!30 = !{!28, !29, i64 8}
!31 = !{!7, !7, i64 0}
!32 = distinct !{!32, !33}
!33 = !{!"llvm.loop.mustprogress"}
!34 = distinct !{!34, !18}
!35 = !{!"branch_weights", i32 1, i32 1048575}
!36 = distinct !{!36, !33, !37}
!37 = !{!"lory.done"}
!38 = distinct !{!38, !33, !37}
!39 = distinct !{!39, !33, !37}
!40 = distinct !{!40, !33}
!41 = distinct !{!41, !33}
!42 = !{!43, !43, i64 0}
!43 = !{!"p1 _ZTS8_IO_FILE", !11, i64 0}
!44 = !{!45}
!45 = distinct !{!45, !46}
!46 = distinct !{!46, !"lory"}
!47 = !{!48, !49, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68}
!48 = distinct !{!48, !46}
!49 = distinct !{!49, !46}
!50 = distinct !{!50, !46}
!51 = distinct !{!51, !46}
!52 = distinct !{!52, !46}
!53 = distinct !{!53, !46}
!54 = distinct !{!54, !46}
!55 = distinct !{!55, !46}
!56 = distinct !{!56, !46}
!57 = distinct !{!57, !46}
!58 = distinct !{!58, !46}
!59 = distinct !{!59, !46}
!60 = distinct !{!60, !46}
!61 = distinct !{!61, !46}
!62 = distinct !{!62, !46}
!63 = distinct !{!63, !46}
!64 = distinct !{!64, !46}
!65 = distinct !{!65, !46}
!66 = distinct !{!66, !46}
!67 = distinct !{!67, !46}
!68 = distinct !{!68, !46}
!69 = !{!52}
!70 = !{!48, !49, !45, !50, !51, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68}
!71 = distinct !{!71, !37, !72, !73}
!72 = !{!"llvm.loop.isvectorized", i32 1}
!73 = !{!"llvm.loop.unroll.runtime.disable"}
!74 = !{!"branch_weights", i32 4, i32 28}
!75 = distinct !{!75, !37, !72, !73}
!76 = distinct !{!76, !37, !73, !72}
!77 = distinct !{!77, !37}
!78 = !{!50}
!79 = !{!48, !49, !45, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68}
!80 = distinct !{}
!81 = distinct !{!81, !37, !82, !72, !73}
!82 = !{!"llvm.loop.parallel_accesses", !80}
!83 = distinct !{!83, !37, !82, !72, !73}
!84 = distinct !{!84, !37, !82, !73, !72}
!85 = distinct !{!85, !37}
!86 = !{!51}
!87 = !{!48, !49, !45, !50, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68}
!88 = distinct !{}
!89 = distinct !{!89, !37, !90, !72, !73}
!90 = !{!"llvm.loop.parallel_accesses", !88}
!91 = distinct !{!91, !37, !90, !72, !73}
!92 = distinct !{!92, !37, !90, !73, !72}
!93 = distinct !{!93, !37}
!94 = !{!60}
!95 = !{!48, !49, !45, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !61, !62, !63, !64, !65, !66, !67, !68}
!96 = distinct !{!96, !37, !72, !18}
!97 = !{!61}
!98 = !{!48, !49, !45, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !62, !63, !64, !65, !66, !67, !68}
!99 = distinct !{!99, !37, !72, !18}
!100 = !{!48}
!101 = !{!49, !45, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68}
!102 = !{!49}
!103 = !{!48, !45, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68}
!104 = distinct !{!104, !37, !72, !18}
!105 = distinct !{!105, !37, !72, !18}
!106 = distinct !{!106, !37, !72, !18}
!107 = !{!58}
!108 = !{!48, !49, !45, !50, !51, !52, !53, !54, !55, !56, !57, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68}
!109 = !{!59}
!110 = !{!48, !49, !45, !50, !51, !52, !53, !54, !55, !56, !57, !58, !60, !61, !62, !63, !64, !65, !66, !67, !68}
!111 = distinct !{!111, !37, !72, !18}
!112 = distinct !{!112, !37, !72, !18}
!113 = distinct !{!113, !37, !72, !18}
!114 = distinct !{!114, !37, !72, !18}
!115 = !{!56}
!116 = !{!48, !49, !45, !50, !51, !52, !53, !54, !55, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68}
!117 = !{!57}
!118 = !{!48, !49, !45, !50, !51, !52, !53, !54, !55, !56, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68}
!119 = distinct !{!119, !37, !72, !18}
!120 = distinct !{!120, !37, !72, !18}
!121 = distinct !{!121, !37, !72, !18}
!122 = distinct !{!122, !37, !72, !18}
!123 = distinct !{!123, !18}
!124 = distinct !{!124, !37, !72, !18}
!125 = distinct !{!125, !37, !72, !126}
!126 = !{!"llvm.loop.unroll.count", i32 1}
!127 = distinct !{!127, !37, !72, !18}
!128 = distinct !{!128, !37, !72, !18}
!129 = distinct !{!129, !37, !72, !18}
!130 = distinct !{!130, !37, !72, !18}
!131 = distinct !{!131, !37}
!132 = distinct !{!132, !37}
!133 = distinct !{!133, !37}
!134 = distinct !{!134, !37}
!135 = !{!66}
!136 = !{!48, !49, !45, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !67, !68}
!137 = distinct !{!137, !37, !72, !18}
!138 = !{!67}
!139 = !{!48, !49, !45, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !68}
!140 = distinct !{!140, !37, !72, !18}
!141 = distinct !{!141, !37, !72, !18}
!142 = distinct !{!142, !37, !72, !18}
!143 = distinct !{!143, !37, !72, !18}
!144 = !{!64}
!145 = !{!48, !49, !45, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !65, !66, !67, !68}
!146 = !{!65}
!147 = !{!48, !49, !45, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !63, !64, !66, !67, !68}
!148 = distinct !{!148, !37, !72, !18}
!149 = distinct !{!149, !37, !72, !18}
!150 = distinct !{!150, !37, !72, !18}
!151 = distinct !{!151, !37, !72, !18}
!152 = !{!62}
!153 = !{!48, !49, !45, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !63, !64, !65, !66, !67, !68}
!154 = !{!63}
!155 = !{!48, !49, !45, !50, !51, !52, !53, !54, !55, !56, !57, !58, !59, !60, !61, !62, !64, !65, !66, !67, !68}
!156 = distinct !{!156, !37, !72, !18}
!157 = distinct !{!157, !37, !72, !18}
!158 = distinct !{!158, !37, !72, !18}
!159 = distinct !{!159, !37, !72, !18}
!160 = distinct !{!160, !18}
!161 = distinct !{!161, !37, !72, !18}
!162 = distinct !{!162, !37, !72, !126}
!163 = distinct !{!163, !37, !72, !18}
!164 = distinct !{!164, !37, !72, !18}
!165 = distinct !{!165, !37, !72, !18}
!166 = distinct !{!166, !37, !72, !18}
!167 = distinct !{!167, !37}
!168 = distinct !{!168, !37}
!169 = distinct !{!169, !37}
!170 = distinct !{!170, !37}
!171 = distinct !{!171, !37, !72, !18}
!172 = distinct !{!172, !37}
!173 = distinct !{!173, !37}
!174 = distinct !{!174, !37, !72, !73}
!175 = distinct !{!175, !37, !72, !73}
!176 = distinct !{!176, !37, !73, !72}
!177 = distinct !{!177, !37}
