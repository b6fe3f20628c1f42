#include "activities/class/register.hpp"

#include <algorithm>
#include <tuple>

#include "activities/class/names.hpp"

namespace lm::club {
namespace {

/// Work on one assignment under two marks. A blank card shows nothing, and an old one has no mark.
bool clash(const Child& one, const Child& other) {
  return std::ranges::any_of(one.cards, [&](const auto& entry) {
    const auto theirs = other.cards.find(entry.first);
    if (theirs == other.cards.end()) return false;
    const Card& card = entry.second->card;
    const Card& rival = theirs->second->card;
    return card.mark != rival.mark && card.mark != 0 && rival.mark != 0 && amountOfWork(card) > 0 &&
           amountOfWork(rival) > 0;
  });
}

bool ruledApart(const ClassBook& book, const Child& one, const Child& other) {
  if (book.apart.empty()) return false;
  return std::ranges::any_of(one.rows, [&](const std::string& row) {
    return std::ranges::any_of(
        other.rows, [&](const std::string& theirs) { return book.apart.contains(std::minmax(row, theirs)); });
  });
}

void addCard(Child& child, const FiledCard& filed) {
  const FiledCard*& best = child.cards[filed.card.work];
  if (best == nullptr || gotFurther(filed, *best)) best = &filed;
}

void absorb(Child& child, const Child& part) {
  child.rows.insert(child.rows.end(), part.rows.begin(), part.rows.end());
  child.writers.insert(child.writers.end(), part.writers.begin(), part.writers.end());
  for (const auto& [work, filed] : part.cards) addCard(child, *filed);
}

int64_t firstSecond(const std::vector<FiledCard>& cards) {
  return std::ranges::min_element(cards, {}, [](const FiledCard& filed) { return filed.card.second; })->card.second;
}

/// Cards that are surely one child's: those that the coach merged, and those of one mark whose names are alike. A
/// shared guest has one mark for many names. The coach's come first, and the rest in the order of their first cards.
std::vector<Child> bundlesOf(const ClassBook& book) {
  std::vector<std::tuple<bool, int64_t, std::string>> order;
  order.reserve(book.cards.size());
  for (const auto& [writer, cards] : book.cards)
    order.emplace_back(!book.filings.contains(writer), firstSecond(cards), writer);
  std::ranges::sort(order);
  std::vector<Child> bundles;
  std::map<std::string, size_t> byRow;
  std::map<int, std::vector<std::pair<std::string, size_t>>> byMark;
  for (const auto& [unruled, second, writer] : order) {
    const Card& card = std::ranges::min_element(book.cards.at(writer), gotFurther)->card;
    const std::string loose = looseKeyOfName(card.name);
    const Filing filing = unruled ? Filing{writer, card.name} : book.filings.at(writer);
    size_t index = byRow.contains(filing.row) ? byRow[filing.row] : bundles.size();
    for (const auto& [name, bundle] : byMark[card.mark]) {
      if (unruled && index == bundles.size() && (isShortFor(name, loose) || isShortFor(loose, name))) index = bundle;
    }
    if (index == bundles.size()) bundles.push_back({{filing.row}, filing.name});
    if (unruled && !book.filings.contains(bundles[index].writers.empty() ? writer : bundles[index].writers[0]) &&
        card.name.size() > bundles[index].name.size())
      bundles[index].name = card.name;
    bundles[index].writers.push_back(writer);
    for (const FiledCard& filed : book.cards.at(writer)) addCard(bundles[index], filed);
    byRow[filing.row] = index;
    if (card.mark != 0) byMark[card.mark].emplace_back(loose, index);
  }
  return bundles;
}

/// Gives each bundle a row: an old one where only one child can be meant, and otherwise its own.
class Seating {
 public:
  explicit Seating(const ClassBook& book) : book_(book) {
    for (const std::string& row : book.listedRows()) {
      const std::string& name = book.roster[children.size()];
      called_[keyOfName(name)].insert(children.size());
      listedLoosely_.push_back(looseKeyOfName(name));
      children.push_back({.rows = {row}, .name = name, .listed = true});
    }
  }

  void seat(const Child& bundle) {
    const size_t index = rowFor(bundle);
    index == children.size() ? children.push_back(bundle) : absorb(children[index], bundle);
    called_[keyOfName(bundle.name)].insert(index);
    for (const std::string& writer : bundle.writers) called_[writer.substr(0, writer.rfind('#'))].insert(index);
  }

  std::vector<Child> children;

 private:
  size_t rowFor(const Child& bundle) {
    for (size_t index = 0; index < book_.roster.size(); ++index) {
      if (children[index].row() == bundle.row()) return index;
    }
    const std::string key = keyOfName(bundle.name);
    const std::set<size_t>& known = called_[key];
    std::vector<size_t> meant(known.begin(), known.end());
    // "Maya" was once Maya Ortiz, but the list may have a Maya Chen too.
    if (!known.empty() &&
        std::ranges::none_of(known, [&](size_t index) { return children[index].row().starts_with(key + "/"); })) {
      const std::string loose = looseKeyOfName(bundle.name);
      for (size_t index = 0; index < listedLoosely_.size(); ++index) {
        if (!known.contains(index) && isShortFor(loose, listedLoosely_[index])) meant.push_back(index);
      }
    }
    std::erase_if(meant, [&](size_t index) {
      return clash(bundle, children[index]) || ruledApart(book_, bundle, children[index]);
    });
    // Nothing tells two listed namesakes apart until they have cards, so either row will do.
    const bool allUnused = std::ranges::all_of(
        meant, [&](size_t index) { return known.contains(index) && children[index].cards.empty(); });
    return !meant.empty() && known.contains(meant[0]) && (meant.size() == 1 || allUnused) ? meant[0] : children.size();
  }

  const ClassBook& book_;
  std::map<std::string, std::set<size_t>> called_;
  std::vector<std::string> listedLoosely_;
};

std::vector<Lookalikes> findLookalikes(const ClassBook& book, const std::vector<Child>& children) {
  const auto count = static_cast<int>(std::min(children.size(), 2 * kMostChildren));
  std::vector<std::string> loose;
  loose.reserve(count);
  for (int index = 0; index < count; ++index) loose.push_back(looseKeyOfName(children[index].name));
  std::vector<Lookalikes> pairs;
  std::vector<int> matches(count);
  std::vector<bool> hasBetterMatch(count);
  for (int from = 0; from < count; ++from) {
    for (int into = 0; into < count && !children[from].listed; ++into) {
      // The name on the class list is kept, or else the fuller one.
      const bool keeps =
          children[into].listed || std::pair(loose[into].size(), -into) > std::pair(loose[from].size(), -from);
      if (!keeps || !couldBeOneChild(loose[from], loose[into]) || ruledApart(book, children[from], children[into]))
        continue;
      const bool fuller = loose[from] == loose[into] ? children[into].listed : isShortFor(loose[from], loose[into]);
      const bool clashes = clash(children[from], children[into]);
      pairs.push_back({from, into, fuller && !clashes, clashes});
      if (!clashes) hasBetterMatch[from] = true;
      ++matches[from];
      ++matches[into];
    }
  }
  for (Lookalikes& pair : pairs) pair.likely = pair.likely && matches[pair.from] == 1 && matches[pair.into] == 1;
  std::erase_if(pairs, [&](const Lookalikes& pair) { return pair.clash && hasBetterMatch[pair.from]; });
  return pairs;
}

std::vector<Work> worksOf(const std::vector<Child>& children) {
  std::map<std::string, std::vector<int64_t>> seconds;
  for (const Child& child : children) {
    for (const auto& [work, filed] : child.cards) seconds[work].push_back(filed->card.second);
  }
  std::vector<Work> works;
  for (auto& [id, times] : seconds) {
    std::ranges::sort(times);
    Work& work = works.emplace_back(Work::read(id));
    work.children = static_cast<int>(times.size());
    // The middle card's, since one device's clock may be wrong.
    work.second = times[(times.size() - 1) / 2];
  }
  std::ranges::stable_sort(works, {}, [](const Work& work) { return std::pair(work.second, work.week); });
  return works;
}

}  // namespace

Register Register::of(const ClassBook& book) {
  Seating seating(book);
  for (const Child& bundle : bundlesOf(book)) seating.seat(bundle);
  std::map<std::string, std::vector<Child>> byName;
  for (Child& child : seating.children)
    byName[looseKeyOfName(child.name) + " \n" + keyOfName(child.name)].push_back(std::move(child));
  Register all;
  for (auto& [name, namesakes] : byName) {
    int number = 0;
    for (Child& child : namesakes) all.children.emplace_back(std::move(child)).namesake = ++number;
  }
  all.works = worksOf(all.children);
  all.lookalikes = findLookalikes(book, all.children);
  return all;
}

const Child* Register::find(const std::string& row) const {
  const auto found =
      std::ranges::find_if(children, [&](const Child& child) { return std::ranges::count(child.rows, row) > 0; });
  return found == children.end() ? nullptr : &*found;
}

std::vector<const Work*> Register::mainWorks() const {
  int most = 0;
  for (const Work& work : works) most = std::max(most, work.children);
  std::vector<const Work*> main;
  for (const Work& work : works) {
    if (work.children >= std::min(most, std::max(2, most / 4))) main.push_back(&work);
  }
  return main;
}

void merge(ClassBook& book, const Child& from, const Child& into) {
  for (const Child* child : {&from, &into}) {
    for (const std::string& writer : child->writers) book.filings[writer] = {into.row(), into.name};
  }
}

void separate(ClassBook& book, const Child& child, const std::vector<std::string>& writers) {
  std::map<std::string, std::string> rowOfName;
  for (const std::string& writer : child.writers) {
    const std::string& name = book.cards.at(writer)[0].card.name;
    if (std::ranges::count(writers, writer) == 0) {
      book.filings[writer] = {child.row(), child.name};
      continue;
    }
    // Her own row may be called after this very writer.
    const std::string& row =
        rowOfName.try_emplace(keyOfName(name), writer == child.row() ? writer + "*" : writer).first->second;
    book.filings[writer] = {row, name};
    book.apart.insert(std::minmax(row, child.row()));
  }
}

}  // namespace lm::club
