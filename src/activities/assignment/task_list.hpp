#pragma once

#include "activities/assignment/task.hpp"

namespace lm {

/// All the tasks of an assignment, as one. The student may do them in any order, and only the one in hand runs.
class TaskList : public Task {
 public:
  /// They must outlive this. Where there are several, each has a goal, but for a week's game for pairs. That
  /// stands last, and is in hand at first.
  TaskList(Context& context, std::vector<Task*> tasks)
      : Task(context), tasks_(std::move(tasks)), index_(firstInHand()) {}

  [[nodiscard]] Text goal() const override;
  [[nodiscard]] int achieved() const override;
  [[nodiscard]] int required() const override;
  [[nodiscard]] std::vector<Text> work() const override;
  [[nodiscard]] Keys state() const override;
  void resume(const Keys& state) override;
  void addEarlier(const Keys& state) override;
  void creditPlayer() override;

  [[nodiscard]] std::optional<double> dueAt() const override { return inHand().dueAt(); }
  void advance(int64_t budget) override { tasks_[index_]->advance(budget); }
  void receive(const Message& news) override;
  void keep() override { tasks_[index_]->keep(); }

  [[nodiscard]] int size() const { return static_cast<int>(tasks_.size()); }
  /// Without the game for pairs.
  [[nodiscard]] int ownTasks() const { return size() - (size() > 1 && tasks_.back()->required() == 0 ? 1 : 0); }
  [[nodiscard]] bool inPairs() const { return index_ == ownTasks(); }
  [[nodiscard]] const Task& operator[](int index) const { return *tasks_[index]; }
  [[nodiscard]] int index() const { return index_; }
  [[nodiscard]] const Task& inHand() const { return *tasks_[index_]; }
  /// The first that is not done, from the own task that was last in hand, and then round again.
  [[nodiscard]] std::optional<int> nextUndone() const;

  void turnTo(int index) {
    if (!inPairs()) lastOwn_ = index_;
    index_ = index;
  }

 private:
  [[nodiscard]] int firstInHand() const { return ownTasks() % size(); }

  std::vector<Task*> tasks_;
  int index_ = 0;
  int lastOwn_ = 0;
};

}  // namespace lm
