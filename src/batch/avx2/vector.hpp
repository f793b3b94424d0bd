// Plain names for AVX2 instructions. Only functions marked AVX2 use them, and those run only once
// the processor has been asked, so the program as a whole runs anywhere.
#pragma once

#include <immintrin.h>

#include <array>
#include <cstdint>

#define AVX2 [[gnu::target("avx2")]]

namespace cardsmith::batch::avx2 {

// A vector is two halves of 16 bytes, which a shuffle treats apart.
using Vector [[gnu::vector_size(32)]] = long long;  // __m256i, but fit for a std::array
using Half = std::array<std::int8_t, 16>;

inline constexpr std::int8_t kZeroed = -1;  // as a shuffle's index

template <class ByteAt>
constexpr Half half_of(ByteAt byte_at) {
  Half half{};
  for (int i = 0; i < 16; ++i) half[i] = static_cast<std::int8_t>(byte_at(i));
  return half;
}

AVX2 inline Vector load(const void* low, const void* high) {
  return _mm256_loadu2_m128i(static_cast<const __m128i*>(high), static_cast<const __m128i*>(low));
}
AVX2 inline Vector both(const Half& half) {
  return _mm256_broadcastsi128_si256(
      _mm_loadu_si128(reinterpret_cast<const __m128i*>(half.data())));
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

}  // namespace cardsmith::batch::avx2
