// Runs a hot loop with the instructions that newer x86 processors have.
#pragma once

namespace cardsmith::patience {

#ifdef __x86_64__
// None of them changes a result. Fused multiplication would, so it is not here.
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto with_avx2(const auto& work) {
  return work();
}
#endif

auto quickly(const auto& work) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return with_avx2(work);
#endif
  return work();
}

}  // namespace cardsmith::patience
