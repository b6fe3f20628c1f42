#pragma once

#include "activities/activity.hpp"
#include "activities/learn/progress.hpp"

namespace lm::learn {

/// The front page of Learn: the path, and the progress with its file.
class Overview : public Activity {
 public:
  explicit Overview(Context& context) : Activity(context), progress_(Progress::load(context)) {}

  [[nodiscard]] Place place() const override { return {{{"view", "learn"}}}; }
  void receive(const Message& news) override;

  [[nodiscard]] const Progress& progress() const { return progress_; }
  /// "2 of 10 lessons finished. 14 puzzles solved."
  [[nodiscard]] Text summary() const;
  /// Why progress will not be there next time. Empty where it will be.
  [[nodiscard]] Text warning() const;
  [[nodiscard]] const Text& news() const { return news_; }
  [[nodiscard]] const Text& refusal() const { return refusal_; }

  /// "" for no path.
  void choosePath(const std::string& grades);
  void saveFile();
  void loadFile();
  void reset();

 private:
  void tell(Text news, Text refusal = {});

  Progress progress_;
  Text news_;
  Text refusal_;
};

}  // namespace lm::learn
