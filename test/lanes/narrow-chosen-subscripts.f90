! A 32-bit subscript may wrap, so the lanes' addresses are compared with those of a row. LLVM's back end
! crashes on that comparison if its operands are vectors of pointers.
! DEFINE: %{compile} = env LORY_OPTIONS='-lory-check -polly-process-unprofitable' flang -O3 -fpass-plugin=%plugin -Rpass=lory -c %s -o /dev/null
! RUN: %{compile} -march=znver5 2>&1 | FileCheck %s
! RUN: %{compile} -march=skylake-avx512 2>&1 | FileCheck %s

! CHECK: 'upwind' optimized: {{.*}}vector

subroutine upwind(n, m, u, q, flux)
  integer :: n, m, i, j
  real(8) :: u(n, m), q(n + 1, m), flux(n, m)
  do j = 1, m
    do i = 1, n
      flux(i, j) = u(i, j) * q(merge(i, i + 1, u(i, j) > 0), j)
    end do
  end do
end subroutine
