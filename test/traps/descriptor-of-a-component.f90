! A descriptor inside an argument may not be there, if the original never uses it. It is not read before the original has.
! RUN: env ONLY_ORIGINAL=1 LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=add' \
! RUN:   %compare flang -O3 -mllvm -inline-threshold=-9999 %s 2>&1 | FileCheck %s

! CHECK:     'add' optimized
! CHECK-NOT: lory: ran

module nests
  type field
    real(8), allocatable :: values(:, :)
  end type
contains
  subroutine add(fields, wanted, total, n)
    type(field) :: fields(*)
    integer :: wanted(n, n)
    real(8) :: total(n, n)
    do i = 1, n
      do j = 1, n
        if (wanted(i, j) > 0) total(i, j) = total(i, j) + fields(10000000)%values(i, j)
      end do
    end do
  end subroutine
end module

program component
  use nests
  type(field) :: fields(1)
  integer :: wanted(100, 100) = 0
  real(8) :: total(100, 100) = 1
  call add(fields, wanted, total, 100)
  print *, sum(total)
end program
