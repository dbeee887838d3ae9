! An allocatable array is cleared as one run of cells, or by sections with their own bounds, and then taken by columns.
! RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=cleared' %compare flang -O3 -mllvm -inline-threshold=-9999 %s | FileCheck %s
! RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=cleared' %compare flang -O2 -mllvm -inline-threshold=-9999 %s | FileCheck %s

! CHECK:      whole
! CHECK-NEXT: lory: ran {{.*}}cleared_whole
! CHECK:      by sections
! CHECK-NEXT: lory: ran {{.*}}cleared_by_sections
! CHECK:      from zero
! CHECK-NEXT: lory: ran {{.*}}cleared_from_zero

program products
  use iso_fortran_env, only: error_unit
  implicit none
  integer, parameter :: n = 96
  real(8), allocatable :: x(:, :), y(:, :), z(:, :)
  integer :: at

  allocate (x(n, n))
  y = reshape([(mod(at * 7, 13) / 7d0, at = 1, n * n)], [n, n])
  z = transpose(y) + 1
  write (error_unit, '(a)') 'whole'
  flush (error_unit)
  call cleared_whole(x, y, z, size(x, 1))
  print '(z16)', x
  write (error_unit, '(a)') 'by sections'
  flush (error_unit)
  call cleared_by_sections(x, z, y, size(x, 1))
  print '(z16)', x
  write (error_unit, '(a)') 'from zero'
  flush (error_unit)
  deallocate (x)
  allocate (x(0:n - 1, n))
  call cleared_from_zero(x, y, z, size(x, 1), size(x, 2), size(y, 2))
  print '(z16)', x

contains

  subroutine cleared_from_zero(a, b, c, n, m, p)
    real(8), allocatable :: a(:, :), b(:, :), c(:, :)
    integer :: n, m, p, i, j, k
    a(:, 1:m) = 0
    do i = n, 1, -1
      do j = ubound(c, 2), lbound(c, 2), -1
        do k = 1, p
          a(i - 1, j) = a(i - 1, j) + b(i, k) * c(k, j)
        end do
      end do
    end do
  end subroutine

  subroutine cleared_whole(a, b, c, n)
    real(8), allocatable :: a(:, :), b(:, :), c(:, :)
    integer :: n, i, j, k
    a = 0
    do j = 1, n
      do i = 1, n
        do k = 1, n
          a(i, j) = a(i, j) + b(i, k) * c(k, j)
        end do
      end do
    end do
  end subroutine

  subroutine cleared_by_sections(a, b, c, n)
    real(8), allocatable :: a(:, :), b(:, :), c(:, :)
    integer :: n, j, k
    do j = lbound(c, 2), ubound(c, 2)
      a(1:n, j) = 0
      do k = 1, n
        a(:, j) = a(:, j) + b(1:n, k) * c(k, j)
      end do
    end do
  end subroutine
end program
