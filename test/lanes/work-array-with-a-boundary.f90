! Each column's work arrays start from a cell that is set ahead of the nest. The columns still run in lanes.
! LLVM's copy of the nest for one level has a sum with no product, which says nothing of how the others fuse.
! RUN: %if avx2 %{ %compare flang -O3 -march=x86-64-v3 -mllvm -inline-threshold=-9999 %s 2>%t.remarks | FileCheck %s %}
! RUN: %if avx2 %{ FileCheck %s --check-prefix=REMARK < %t.remarks %}

! CHECK: lory: ran solve
! REMARK: 'solve' optimized: {{.*}}outer loop vectorized

program columns
  real(8) :: weights(61, 7, 0:30), field(61, 7, 30)
  weights = reshape([(1d0 / (3 + mod(i, 17)), i = 1, size(weights))], shape(weights))
  field = reshape([(1d0 / i, i = 1, size(field))], shape(field))
  call solve(61, 7, 30, weights, field)
  print '(z16)', iparity(transfer(field, [0_8]))
end program

subroutine solve(nx, ny, levels, weights, field)
  real(8) :: weights(nx, ny, 0:levels), field(nx, ny, levels), ratio(0:levels), right(0:levels), pivot
  ratio(0) = 0.25d0
  right(0) = 0.5d0
  do j = 1, ny
    do i = 1, nx
      do k = 1, levels
        pivot = 2 + weights(i, j, k) + weights(i, j, k - 1) * (1 - ratio(k - 1))
        ratio(k) = weights(i, j, k) / pivot
        right(k) = (field(i, j, k) + weights(i, j, k - 1) * right(k - 1)) / pivot
      end do
      field(i, j, levels) = right(levels)
      do k = levels - 1, 1, -1
        field(i, j, k) = right(k) + ratio(k) * field(i, j, k + 1)
      end do
    end do
  end do
end subroutine
