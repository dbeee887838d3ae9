! Assumed-shape arrays get a version for contiguous columns, and one for any other section.
! RUN: mkdir -p %t.modules
! RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=flip' %compare flang -O3 -ffp-contract=off -fno-version-loops-for-stride -module-dir %t.modules %s -mllvm -inline-threshold=-9999 | FileCheck %s --implicit-check-not=lory:

! CHECK:      lory: ran {{.*}}flip
! CHECK-NEXT: lory: ran {{.*}}flip

module flipping
contains
  subroutine flip(to, from)
    real(8) :: to(:, :), from(:, :)
    do j = 1, size(to, 2)
      do i = 1, size(to, 1)
        to(i, j) = to(i, j) + from(j, i)
      end do
    end do
  end subroutine
end module

program main
  use flipping
  real(8) :: a(80, 80), b(80, 80)
  a = reshape([(1d0 / i, i = 1, size(a))], shape(a))
  b = 2 * a
  call flip(a, b)
  call flip(a(1:80:2, :), b(80:1:-1, :))
  print '(z16)', transfer(a, [0_8])
end program
