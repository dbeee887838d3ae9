! The table of scratch slots stays within reach behind a common block of over 2 GiB.
! RUN: %compare flang -O3 -mcmodel=medium -fuse-ld=bfd -Wl,--warn-common -mllvm -inline-threshold=-9999 %s | FileCheck %s

! CHECK: lory: ran multiply

subroutine multiply(n, a, b, c)
  real(8) :: a(n, n), b(n, n), c(n, n)
  do j = 1, n
    do i = 1, n
      do k = 1, n
        c(i, j) = c(i, j) + a(i, k) * b(k, j)
      end do
    end do
  end do
end

program large
  real(8) :: work(300000000)
  common /pool/ work
  work(1:120000) = [(1d0 / i, i = 1, 120000)]
  call multiply(200, work(1), work(40001), work(80001))
  print '(z16)', iparity(transfer(work(80001:120000), [0_8]))
end
