// Plain names for AVX2 instructions. Only functions marked AVX2 use them, and those run only once
// the processor has been asked, so the program as a whole runs anywhere.
#pragma once

#include <immintrin.h>

#include <array>
#include <cstdint>

#define AVX2 [[gnu::target("avx2")]]

namespace cardsmith::clock::avx2 {

// A vector is two halves of 16 bytes, which a shuffle treats apart.
using Vector [[gnu::vector_size(32)]] = long long;  // __m256i, but fit for a std::array

/// A constant that is the same in both halves.
using Pattern = std::array<std::int8_t, 32>;

inline constexpr std::int8_t kZeroed = -1;  // as a shuffle's index

template <class ByteAt>
constexpr Pattern pattern_of(ByteAt byte_at) {
  Pattern pattern{};
  for (int i = 0; i < 32; ++i) pattern[i] = static_cast<std::int8_t>(byte_at(i % 16));
  return pattern;
}

AVX2 inline Vector load(const void* low, const void* high) {
  return _mm256_loadu2_m128i(static_cast<const __m128i*>(high), static_cast<const __m128i*>(low));
}
AVX2 inline Vector load(const Pattern& pattern) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(pattern.data()));
}
AVX2 inline Vector all(int byte) { return _mm256_set1_epi8(static_cast<char>(byte)); }
AVX2 inline Vector shuffle(Vector bytes, Vector places) {
  return _mm256_shuffle_epi8(bytes, places);
}
AVX2 inline Vector equal(Vector a, Vector b) { return _mm256_cmpeq_epi8(a, b); }
AVX2 inline void store(void* to, __m128i half) {
  _mm_storeu_si128(static_cast<__m128i*>(to), half);
}

AVX2 inline Vector add(Vector a, Vector b) { return _mm256_add_epi8(a, b); }
AVX2 inline Vector subtract(Vector a, Vector b) { return _mm256_sub_epi8(a, b); }
AVX2 inline Vector least(Vector a, Vector b) { return _mm256_min_epu8(a, b); }
AVX2 inline Vector greater(Vector a, Vector b) { return _mm256_cmpgt_epi8(a, b); }
/// Byte by byte, `set` where the top bit of `mask` is set and `clear` where it is not.
AVX2 inline Vector select(Vector mask, Vector set, Vector clear) {
  return _mm256_blendv_epi8(clear, set, mask);
}

}  // namespace cardsmith::clock::avx2
