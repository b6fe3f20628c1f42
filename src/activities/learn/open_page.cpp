#include "activities/learn/open_page.hpp"

namespace lm::learn {

Keys OpenPage::turnTo(std::string name) {
  if (name != name_) follower_.lead();
  name_ = std::move(name);
  stored_ = Progress::load(context_).notebook.page(name_);
  return stored_;
}

std::optional<double> OpenPage::dueAt(const Keys& work, std::optional<double> own) const {
  return work != shown_ ? 0.0 : follower_.delayed(own);
}

void OpenPage::keep(const Keys& work) {
  if (work == shown_) return;
  shown_ = work;
  follower_.lead();
  Progress progress = Progress::load(context_);
  if (progress.notebook.page(name_) != work) {
    progress.notebook.setPage(name_, work);
    progress.save(context_);
  }
  // As it reads back, which leaves nothing where the save is set aside.
  stored_ = Progress::load(context_).notebook.page(name_);
}

bool OpenPage::overtaken(const Message& news) {
  if (!isChangeTo(kProgressSave, news) || Progress::load(context_).notebook.page(name_) == stored_) return false;
  follower_.follow(context_);
  return true;
}

}  // namespace lm::learn
