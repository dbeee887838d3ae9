! A program that halts on every exception, and makes none, runs to its end in the new code.
! RUN: %compare flang -O3 %s 2>&1 | FileCheck %s
! RUN: %compare flang -O3 -march=native %s 2>&1 | FileCheck %s

! CHECK: lory: ran

program halting
  use, intrinsic :: ieee_exceptions
  real(8), allocatable :: radius(:), charge(:), field(:)
  n = 203 + command_argument_count()
  radius = [(2d0 + i, i = 1, n)]
  charge = [(1d0 / i, i = 1, n)]
  allocate (field(n))
  call ieee_set_halting_mode(ieee_usual, .true.)
  do i = 1, n
    total: block
      real(8) :: sum
      sum = 0
      do j = 1, n
        sum = sum + charge(j) / radius(i)
      end do
      field(i) = sum
    end block total
  end do
  print '(z16)', iparity(transfer(field, [0_8]))
end program
