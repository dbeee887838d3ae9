! A component of an array of records has a stride in bytes, here no multiple of its own size.
! Nothing is inlined, which hides the descriptors from the compiler.
! RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=accumulate' %compare flang -O3 -ffp-contract=off %s -mllvm -inline-threshold=-9999 | FileCheck %s --implicit-check-not=lory:

! CHECK:      plain
! CHECK-NEXT: lory: ran accumulate
! CHECK-NEXT: component read
! CHECK-NEXT: lory: ran accumulate
! CHECK-NEXT: component written
! CHECK-NEXT: lory: ran accumulate
! CHECK-NEXT: two components

subroutine accumulate(sums, a)
  complex(4) :: sums(:), a(:, :)
  integer :: i, j
  do i = 1, size(a, 1)
    do j = 1, size(a, 2)
      sums(i) = sums(i) + a(i, j)
    end do
  end do
end subroutine

program main
  interface
    subroutine accumulate(sums, a)
      complex(4) :: sums(:), a(:, :)
    end subroutine
  end interface
  type record
    complex(4) :: value, other
    real(4) :: weight
  end type
  type(record) :: records(21, 21)
  complex(4) :: sums(21), a(21, 21)
  integer :: i
  a = reshape([(cmplx(1.0 / i, i), i = 1, size(a))], shape(a))
  records%value = a
  records%other = 2 * a
  records%weight = 9
  sums = 0
  call mark('plain'); call accumulate(sums, a)
  call mark('component read'); call accumulate(sums, records%value)
  call mark('component written'); call accumulate(records(:, 1)%value, a)
  call mark('two components'); call accumulate(records(:, 1)%value, records%other)
  print '(z16)', transfer(sums, [0_8]), transfer(records, [0_4])
contains
  subroutine mark(label)
    character(*) :: label
    write (0, '(a)') label
    flush (0)
  end subroutine
end program
