! A descriptor says how far an array can be read. An assumed-size array has none.
! RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=shape,size' %compare flang -O3 -mllvm -inline-threshold=-9999 %s 2> %t.remarks | FileCheck %s --implicit-check-not=lory:
! RUN: FileCheck %s --check-prefix=REMARK < %t.remarks

! REMARK: 'assumed_size' {{.*}} is not known to be readable

! CHECK:      whole
! CHECK-NEXT: lory: ran {{.*}}assumed_shape
! CHECK-NEXT: reversed
! CHECK-NEXT: lory: ran {{.*}}assumed_shape
! CHECK-NEXT: the bounds go beyond the array

module nests
contains
  subroutine assumed_shape(a, columns, n, last)
    real(8) :: a(:, :)
    integer, value :: columns, n
    do last = 1, columns
      do i = 1, n
        do k = 1, n
          a(i, last) = a(i, last) * 0.5d0 + k
        end do
        if (a(i, last) > 1d9) return
      end do
    end do
  end subroutine

  subroutine assumed_size(a, columns, n, last)
    integer, value :: columns, n
    real(8) :: a(n, *)
    do last = 1, columns
      do i = 1, n
        do k = 1, n
          a(i, last) = a(i, last) * 0.5d0 + k
        end do
        if (a(i, last) > 1d9) return
      end do
    end do
  end subroutine
end module

program readable
  use nests
  real(8) :: a(30, 30)
  a = 1
  write (0, '(a)') 'whole'
  call assumed_shape(a, 30, 30, last)
  write (0, '(a)') 'reversed'
  call assumed_shape(a(:, 30:1:-1), 30, 30, last)
  write (0, '(a)') 'the bounds go beyond the array'
  a(5, 30) = 1d300
  call assumed_shape(a, 100000000, 30, last)
  print '(z16, i9)', iparity(transfer(a, [0_8])), last
end program
