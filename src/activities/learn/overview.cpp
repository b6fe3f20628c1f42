#include "activities/learn/overview.hpp"

#include "activities/follower.hpp"

namespace lm::learn {
namespace {

constexpr size_t kLargestFile = 2'000'000;

}  // namespace

void Overview::receive(const Message& news) {
  if (isChangeTo(kProgressSave, news)) progress_ = Progress::load(context_);
  if (news.kind == "file-too-big") tell({}, say("That file is too big to be a progress file."));
  if (news.kind != "file") return;
  const Result<Progress> loaded = readProgress(news.part(1));
  if (!loaded) return tell({}, loaded.problem().cause);
  progress_.merge(*loaded);
  progress_.save(context_);
  tell(say("The file was added to your progress."));
}

Text Overview::summary() const {
  return paragraph({sayCount("{done} of {count} lesson finished.", "{done} of {count} lessons finished.", kLessons,
                             {{"done", progress_.finished.countTo(kLessons)}}),
                    sayCount("{count} puzzle solved.", "{count} puzzles solved.", progress_.puzzlesSolved)});
}

Text Overview::warning() const {
  if (context_.keeps(kProgressSave)) return {};
  return context_.device().storageWorks
             ? say("The progress on this device could not be read, so it is left as it is. New progress will not be "
                   "kept.")
             : say("This browser will not keep your progress. Save it to a file before you go.");
}

void Overview::choosePath(const std::string& grades) {
  progress_.grades = grades;
  progress_.save(context_);
}

void Overview::saveFile() {
  request(effects::download("last-marble-progress.txt", "text/plain", writeProgress(progress_) + "\n"));
  tell(say("Look for last-marble-progress.txt in your downloads."));
}

void Overview::loadFile() {
  request(effects::openFile(".txt,text/plain", kLargestFile));
  tell({});
}

void Overview::reset() {
  context_.forget(kProgressSave);
  progress_ = {};
  tell(say("Your progress has been erased."));
}

void Overview::tell(Text news, Text refusal) {
  news_ = std::move(news);
  refusal_ = std::move(refusal);
}

}  // namespace lm::learn
