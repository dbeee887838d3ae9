! The descriptor of an argument can be read ahead of a nest that may never use it, unless the argument is absent.
! RUN: env LORY_OPTIONS='-polly-process-unprofitable -polly-only-func=choose' \
! RUN:   %compare flang -O3 -mllvm -inline-threshold=-9999 %s 2>&1 | FileCheck %s --implicit-check-not='lory: ran'

! CHECK:      present
! CHECK-NEXT: lory: ran {{.*}}choose
! CHECK:      absent

module nests
contains
  subroutine choose(cash, cost, worth, best, policy)
    real(8), intent(in) :: cash(:), cost(:), worth(:)
    real(8), intent(out) :: best(:)
    integer, optional :: policy(:)
    real(8) :: left, candidate, most
    do i = 1, size(cash)
      most = -huge(most)
      do k = 1, size(cost)
        left = cash(i) - cost(k)
        if (left <= 0) exit
        candidate = worth(k) - 1 / left
        if (candidate > most) then
          most = candidate
          policy(i) = k
        end if
      end do
      best(i) = most
    end do
  end subroutine
end module

program skipped
  use nests
  real(8) :: cash(203), cost(150), worth(150), best(203)
  integer :: policy(203)
  cash = [(i * 0.37d0, i = 1, 203)]
  cost = [(i * 0.41d0, i = 1, 150)]
  worth = sqrt(cost)
  policy = 0
  write (0, '(a)') 'present'
  call choose(cash, cost, worth, best, policy)
  print '(z16, i9)', iparity(transfer(best, [0_8])), sum(policy)
  write (0, '(a)') 'absent'
  call choose(-cash, cost, worth, best)
  print '(z16)', iparity(transfer(best, [0_8]))
end program
