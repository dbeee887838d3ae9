! The members of a COMMON block are different arrays, whether or not they have one shape.
! RUN: %compare flang -O3 -ffp-contract=off %s -mllvm -inline-threshold=-9999 | FileCheck %s --implicit-check-not=lory:

! CHECK:      lory: ran product
! CHECK-NEXT: lory: ran square

subroutine product(n, m, p)
  integer :: n, m, p
  real(8) :: a, b, c
  common /work/ a(100, 70), b(0:70, 93), c(100, 93)
  do j = 1, m
    do i = 1, n
      do k = 1, p
        c(i, j) = c(i, j) + a(i, k) * b(k, j)
      end do
    end do
  end do
end subroutine

subroutine square(n)
  real(8) :: x, y
  common /pair/ x(90, 90), y(90, 90)
  do j = 1, n
    do i = 1, n
      do k = 1, n
        y(i, j) = y(i, j) + x(i, k) * x(k, j)
      end do
    end do
  end do
end subroutine

program main
  real(8) :: cells, more
  common /work/ cells(7000 + 71 * 93 + 9300) /pair/ more(16200)
  cells = [(1d0 / i, i = 1, size(cells))]
  more = cells(:size(more))
  call product(100, 93, 70)
  call square(90)
  print '(z16)', transfer(cells, [0_8]), transfer(more, [0_8])
end program
