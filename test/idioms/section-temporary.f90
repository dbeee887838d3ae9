! An assignment between sections that overlap goes through a temporary on the heap.
! RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=relax' %compare flang -O3 -ffp-contract=off %s -mllvm -inline-threshold=-9999 | FileCheck %s --implicit-check-not=lory:

! CHECK:      lory: ran relax

subroutine relax(steps, n, a)
  integer :: steps, n, t
  real(8) :: a(n, n)
  do t = 1, steps
    a(2:n-1, 2:n-1) = 0.25d0 * (a(1:n-2, 2:n-1) + a(3:n, 2:n-1) + a(2:n-1, 1:n-2) + a(2:n-1, 3:n))
  end do
end subroutine

program main
  real(8) :: a(900)
  integer :: i
  a = [(1d0 / i, i = 1, size(a))]
  call relax(3, 30, a)
  print '(z16)', transfer(a, [0_8])
end program
