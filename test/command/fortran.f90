! RUN: flang -O2 -ffp-contract=off %s -o %t.plain && %t.plain > %t.expected
! RUN: env LORY_OPTIONS=-lory-trace lory fortran -O2 -ffp-contract=off -c %s -o %t.o
! RUN: lory fortran %t.o -o %t.lory
! RUN: %t.lory 2>&1 > %t.actual | FileCheck %s
! RUN: diff %t.expected %t.actual

! CHECK: lory: ran

program product
  integer, volatile :: size = 90
  real(8), allocatable :: a(:, :), c(:, :)
  n = size
  a = reshape([(1d0 / i, i = 1, n * n)], [n, n])
  c = a
  call multiply(n, c, a)
  print '(z16)', c
end

subroutine multiply(n, c, a)
  real(8) :: c(n, n), a(n, n)
  do i = 1, n
    do j = 1, n
      do k = 1, n
        c(i, j) = c(i, j) + a(i, k) * a(k, j)
      end do
    end do
  end do
end
