#include "platform/wire.hpp"

#include <cstring>

namespace lm {

void WireWriter::number(double value) { bytes_.append(reinterpret_cast<const char*>(&value), sizeof value); }

void WireWriter::text(std::string_view value) {
  number(value.size());
  bytes_ += value;
}

void WireWriter::rect(Rect value) {
  for (const float length : {value.x, value.y, value.width, value.height}) number(length);
}

void WireWriter::node(const Node& value) {
  number(value.id);
  number(value.parent);
  number(value.after);
  number(static_cast<int>(value.role));
  number(value.flags);
  rect(value.rect);
  number(value.radius);
  text(value.name);
  text(value.value);
  text(value.description);
  number(value.style.size);
  number(value.style.lineHeight());
  number(value.style.bold ? 1 : 0);
  number(value.style.color.rgb);
  number(static_cast<int>(value.style.align));
  number(value.style.oneLine ? 1 : 0);
}

void WireWriter::messages(std::span<const Message> values) {
  number(values.size());
  for (const Message& value : values) {
    text(value.kind);
    number(value.parts.size());
    for (const std::string& part : value.parts) text(part);
  }
}

Message readMessage(std::string_view bytes) {
  const auto nextText = [&] {
    double length = 0;
    std::memcpy(&length, bytes.data(), sizeof length);
    std::string text(bytes.substr(sizeof length, static_cast<size_t>(length)));
    bytes.remove_prefix(sizeof length + text.size());
    return text;
  };
  Message message{nextText(), {}};
  while (!bytes.empty()) message.parts.push_back(nextText());
  return message;
}

}  // namespace lm
