#include "activities/tournament/roster_words.hpp"

#include <algorithm>

#include "rules/values.hpp"

namespace lm {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr int kTopGrade = 13;

/// `list` has a space before and after each word.
bool among(const std::string& word, std::string_view list) {
  return list.find(" " + word + " ") != std::string_view::npos;
}

bool isLetter(unsigned char byte) { return byte >= 0x80 || ((byte | 0x20U) >= 'a' && (byte | 0x20U) <= 'z'); }

/// Runs of letters and runs of digits, in lower case.
std::vector<std::string> wordsOf(std::string_view cell) {
  std::vector<std::string> words;
  int lastKind = 0;
  for (const char byte : replaceAll(plainText(cell), "’", "'")) {
    const int kind = isLetter(byte) ? 1 : (kDigits.find(byte) != std::string_view::npos ? 2 : 0);
    if (kind != 0 && kind != lastKind) words.emplace_back();
    if (kind != 0) words.back() += byte;
    lastKind = kind;
  }
  return words;
}

bool hasWord(const std::vector<std::string>& words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return among(word, list); });
}

void dropWords(std::vector<std::string>& words, std::string_view list) {
  std::erase_if(words, [&](const std::string& word) { return among(word, list); });
}

std::optional<int> gradeOfWord(const std::string& word) {
  constexpr std::string_view kOrdinals[] = {"k",       "first",  "second", "third", "fourth",   "fifth",  "sixth",
                                            "seventh", "eighth", "ninth",  "tenth", "eleventh", "twelfth"};
  const auto* ordinal = std::ranges::find(kOrdinals, word == "kindergarten" ? "k" : word);
  if (ordinal != std::end(kOrdinals)) return static_cast<int>(ordinal - kOrdinals);
  const Result<int64_t> number = readNumber("", word, {0, kTopGrade});
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::vector<std::string> gradeWords(std::string_view cell) {
  std::vector<std::string> words = wordsOf(cell);
  dropWords(words, " grade grades grader graders gr g year years yr st nd rd th to ");
  return words;
}

}  // namespace

std::string tidyCell(std::string_view cell) {
  std::string text(cell);
  for (const char* unseen : {"\uFEFF", "\u200B"}) text = replaceAll(std::move(text), unseen, "");
  for (const char* space : {"\u00A0", "\u2009", "\u202F", "\u3000"}) text = replaceAll(std::move(text), space, " ");
  std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  std::vector<std::string> words = split(text, ' ');
  std::erase(words, "");
  return join(words, " ");
}

Heading headingOf(std::string_view cell) {
  struct Row {
    Heading heading;
    std::string_view words;
  };
  // The first row with a word in the cell wins, so "Student last name" is a last name.
  constexpr Row kRows[] = {
      {Heading::Division, " division div group section category bracket "},
      {Heading::Grade, " grade gradelevel gr year class level grado klasse classe "},
      {Heading::FirstName, " first firstname given forename vorname prénom "},
      {Heading::LastName, " last lastname surname family apellido apellidos nachname "},
      {Heading::Name,
       " name names fullname studentname student students player players pupil pupils child children participant"
       " participants nombre nom "},
  };
  std::vector<std::string> words = wordsOf(cell);
  dropWords(words, " s full your what which is are you in the of and or current optional ");
  const bool bothNames = hasWord(words, " first ") && hasWord(words, " last ");
  Heading found = Heading::None;
  for (const Row& row : kRows) {
    if (found == Heading::None && hasWord(words, row.words)) found = row.heading;
    dropWords(words, row.words);
  }
  if (!words.empty()) return Heading::None;
  return bothNames ? Heading::Name : found;
}

bool soundsLikeTitle(std::string_view cell) {
  const std::vector<std::string> words = wordsOf(cell);
  const auto isYear = [](const std::string& word) { return word.size() == 4 && word.starts_with("20"); };
  return cell.ends_with(':') || cell.starts_with("sep=") || cell.starts_with("# ") ||
         std::ranges::any_of(words, isYear) || (hasWord(words, " field ") && hasWord(words, " day ")) ||
         hasWord(words,
                 " roster club tournament list class math maths school signup signups attendance names players"
                 " students exported period ");
}

bool isTotal(std::string_view cell) {
  const std::vector<std::string> words = wordsOf(cell);
  return !words.empty() && among(words[0], " total totals ");
}

bool couldBeName(std::string_view cell) {
  const size_t at = cell.find('@', 1);
  const bool email = at != std::string_view::npos && cell.find('.', at) != std::string_view::npos;
  return std::ranges::any_of(cell, isLetter) && !email && !namesGrades(cell);
}

bool isNameSuffix(std::string_view cell) {
  const std::vector<std::string> words = wordsOf(cell);
  return words.size() == 1 && among(words[0], " jr sr ii iii iv ");
}

std::optional<int> gradeOf(std::string_view cell) {
  if (cell.ends_with(".0") || cell.ends_with(",0")) cell.remove_suffix(2);
  const std::vector<std::string> words = gradeWords(cell);
  return words.size() == 1 ? gradeOfWord(words[0]) : std::nullopt;
}

std::string gradeRangeOf(std::string_view cell) {
  // Each offered division as a month and a day, in American order and then in the other.
  constexpr std::string_view kDates[][2] = {{"6-8", " 8-jun jun-8 6-aug aug-6 "},
                                            {"9-10", " 10-sep sep-10 9-oct oct-9 "},
                                            {"11-12", " 12-nov nov-12 11-dec dec-11 "}};
  if (cell.find_first_of("=+") != std::string_view::npos) return "";
  std::vector<std::string> words = gradeWords(cell);
  if (words.size() == 3 && words[2].size() == 4 && words[2].starts_with("20")) words.pop_back();
  if (words.size() != 2) return "";
  for (std::string& word : words) word.erase(0, word.size() > 1 && word[0] == '0' ? 1 : 0);
  for (const auto& date : kDates) {
    if (among(join(words, "-"), date[1])) return std::string(date[0]);
  }
  const std::optional<int> from = gradeOfWord(words[0]);
  const std::optional<int> to = gradeOfWord(words[1]);
  if (!from || !to || *from >= *to) return "";
  return (*from == 0 ? "K" : std::to_string(*from)) + "-" + std::to_string(*to);
}

bool namesGrades(std::string_view cell) { return gradeOf(cell) || !gradeRangeOf(cell).empty(); }

std::string divisionFor(std::string_view cell, bool groupGrades) {
  const std::optional<int> grade = gradeOf(cell);
  if (!grade) return gradeRangeOf(cell).empty() ? std::string(cell) : gradeRangeOf(cell);
  if (!groupGrades) return *grade == 0 ? "Kindergarten" : "Grade " + std::to_string(*grade);
  if (*grade <= 8) return *grade <= 5 ? "K-5" : "6-8";
  return *grade <= 10 ? "9-10" : "11-12";
}

std::string personName(std::string_view cell) {
  for (const std::string_view bullet : {"- ", "* ", "•", "– "}) {
    if (cell.starts_with(bullet)) cell.remove_prefix(bullet.size());
  }
  const size_t afterNumber = cell.find_first_not_of(kDigits);
  if (afterNumber > 0 && afterNumber < cell.size() - 1 && (cell[afterNumber] == '.' || cell[afterNumber] == ')'))
    cell.remove_prefix(afterNumber + 1);

  std::vector<std::string> parts = split(cell, ',');
  const auto given = std::ranges::find_if_not(parts.begin() + 1, parts.end(), isNameSuffix);
  if (given == parts.end() || cell.starts_with('=')) return std::string(trim(cell));
  std::rotate(parts.begin(), given, given + 1);
  return tidyCell(join(parts, " "));
}

std::optional<NameAndGrade> splitOffGrade(std::string_view cell) {
  // A grade is a few characters, so only the end of a long cell is looked at.
  constexpr size_t kLongestGrade = 24;
  const size_t first = cell.size() > kLongestGrade ? cell.size() - kLongestGrade : 0;
  for (size_t gap = cell.find(' ', first); gap != std::string_view::npos; gap = cell.find(' ', gap + 1)) {
    const std::string_view tail = cell.substr(gap + 1);
    if (tail.find_first_of(kDigits) == std::string_view::npos || !namesGrades(tail)) continue;
    std::string_view name = cell.substr(0, gap);
    const bool punctuated = name.ends_with(':') || name.ends_with(',');
    if (punctuated) name.remove_suffix(1);
    if (!couldBeName(name)) break;
    return NameAndGrade{std::string(name), std::string(tail),
                        !punctuated && tail.find_first_not_of(kDigits) == std::string_view::npos};
  }
  return std::nullopt;
}

}  // namespace lm
