#pragma once

#include <span>
#include <string>
#include <string_view>

#include "activities/message.hpp"
#include "ui/node.hpp"

// The bytes that cross to and from web/src/wire.ts. A number is a double; a text is its length and then its bytes.
namespace lm {

class WireWriter {
 public:
  void clear() { bytes_.clear(); }
  [[nodiscard]] const char* data() const { return bytes_.data(); }

  void number(double value);
  void text(std::string_view value);
  void rect(Rect value);
  void node(const Node& value);
  void messages(std::span<const Message> values);

 private:
  std::string bytes_;
};

/// The kind and then each part, as texts.
Message readMessage(std::string_view bytes);

}  // namespace lm
