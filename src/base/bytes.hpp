#pragma once

#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// Values as they lie in memory, for passing between two copies of one program. Never for storing.
namespace lm {

template <class T>
concept Plain = std::is_trivially_copyable_v<T>;

template <Plain T>
std::string_view bytesOf(std::span<const T> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

template <Plain T>
void putBytes(std::string& out, const T& item) {
  out += bytesOf(std::span(&item, 1));
}

template <Plain T>
void putBytes(std::string& out, const std::vector<T>& items) {
  putBytes(out, items.size());
  out += bytesOf(std::span(items));
}

template <Plain T>
void takeBytes(std::string_view& in, T& item) {
  std::memcpy(static_cast<void*>(&item), in.data(), sizeof item);
  in.remove_prefix(sizeof item);
}

template <Plain T>
void takeBytes(std::string_view& in, std::vector<T>& items) {
  size_t count = 0;
  takeBytes(in, count);
  items.resize(count);
  in.remove_prefix(in.copy(reinterpret_cast<char*>(items.data()), count * sizeof(T)));
}

}  // namespace lm
