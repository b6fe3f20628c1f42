#pragma once

#include <optional>

#include "activities/activity.hpp"
#include "activities/record/record_file.hpp"

namespace lm::record {

/// The present player's record: sending it, taking one in, and deleting it.
class RecordDesk : public Activity {
 public:
  explicit RecordDesk(Context& context) : Activity(context) { reload(); }
  ~RecordDesk() override;

  [[nodiscard]] Place place() const override { return {{{"view", "record"}}}; }
  void receive(const Message& news) override;

  [[nodiscard]] const PlayerRecord& own() const { return own_; }
  [[nodiscard]] const Text& summary() const { return summary_; }
  [[nodiscard]] const std::vector<std::string>& codes() const { return codes_; }
  /// A record that was read. It waits to be told whose it is, since two children can share a name.
  [[nodiscard]] const std::optional<PlayerRecord>& arrived() const { return arrived_; }
  [[nodiscard]] const Text& news() const { return news_; }
  [[nodiscard]] const Text& refusal() const { return refusal_; }

  void reload();
  void saveFile();
  void loadFile();
  void readPictures();
  void useCamera();
  void addTo(int player);
  void addAsNew();
  void dropArrived() { arrived_.reset(); }
  void erase();

 private:
  void take(std::string_view text);
  void takeCode(std::string_view code);
  void merge();
  void tell(Text news, Text refusal = {});

  PlayerRecord own_;
  Text summary_;
  std::vector<std::string> codes_;
  std::optional<PlayerRecord> arrived_;
  CodeCollector collector_;
  bool usedCamera_ = false;
  Text news_;
  Text refusal_;
};

}  // namespace lm::record
