! An elimination and a filter that are written with sections are optimized like their loops.
! RUN: env LORY_OPTIONS='-polly-only-func=factor,filter' %compare flang -O3 -ffp-contract=off %s -mllvm -inline-threshold=-9999 2>&1 | FileCheck %s

! CHECK-DAG: 'factor' optimized: {{.*}}register tile
! CHECK-DAG: 'filter' optimized: reordered
! CHECK:     lory: ran {{.*}}factor
! CHECK:     lory: ran {{.*}}filter

module kernels
contains
  subroutine factor(a)
    real(8) :: a(:, :)
    integer :: j, k, n
    n = size(a, 1)
    do k = 1, n - 1
      a(k + 1:n, k) = a(k + 1:n, k) / a(k, k)
      do j = k + 1, n
        a(k + 1:n, j) = a(k + 1:n, j) - a(k + 1:n, k) * a(k, j)
      end do
    end do
  end subroutine

  subroutine filter(a, b, weights, r)
    real(8) :: a(:, :), b(:, :), weights(:, :)
    integer :: r, i, j
    do j = 1, size(a, 2) - r
      do i = 1, size(a, 1) - r
        b(i, j) = sum(a(i:i + r - 1, j:j + r - 1) * weights(1:r, 1:r))
      end do
    end do
  end subroutine
end module

program main
  use kernels
  real(8), allocatable :: a(:, :), b(:, :)
  real(8) :: weights(5, 5)
  integer :: i, n
  weights = reshape([(1d0 / i, i = 1, 25)], [5, 5])
  do n = 1, 300, 23
    a = reshape([(1d0 / (1 + mod(7 * i, 101)), i = 1, n * n)], [n, n])
    do i = 1, n
      a(i, i) = n
    end do
    b = a
    call factor(a)
    call filter(a, b, weights, mod(n, 6))
    print '(2z17)', iparity(transfer(a, [0_8])), iparity(transfer(b, [0_8]))
  end do
end program
