#include "games/clock/bulk/kernel.hpp"

#include "games/clock/bulk/avx2/kernel.hpp"

namespace cardsmith::clock {

std::vector<Kernel> usable_kernels() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return {{"avx2", avx2::read, avx2::play}, portable_kernel()};
#endif
  return {portable_kernel()};
}

}  // namespace cardsmith::clock
