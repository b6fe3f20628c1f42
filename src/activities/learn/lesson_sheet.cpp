// What a lesson's sheet asks. lesson_sheet_figure.cpp lays it out.
#include "activities/learn/lesson_sheet.hpp"

#include "activities/learn/duel.hpp"
#include "activities/learn/lesson.hpp"
#include "activities/learn/question.hpp"
#include "activities/paper/family_pages.hpp"
#include "rules/describe_moves.hpp"
#include "solve/reasons/reason.hpp"

namespace lm::learn {
namespace {

constexpr size_t kStartsOnASheet = 12;
constexpr size_t kLeastFreshStarts = 2;
constexpr uint64_t kSeedsTried = 40;

bool marksPlaces(const LessonStep& step) {
  return step.aim == Aim::Mark || step.aim == Aim::Hunt || step.aim == Aim::LineUp;
}

/// The ending of a counting game names its total, which differs from start to start.
Text sharedRules(const Game& game) {
  if (!isOneTotal(game.rules)) return game.rulesInWords();
  const Family& family = *game.rules.family;
  return paragraph({family.describeMoves(game.rules, game.piece()), family.describeLimits(game.rules)});
}

SheetSection& sectionFor(LessonSheet& sheet, const Game& game) {
  const auto found = std::ranges::find(sheet.sections, sharedRules(game), &SheetSection::rules);
  return found != sheet.sections.end() ? *found : sheet.sections.emplace_back(SheetSection{sharedRules(game)});
}

bool addStart(SheetSection& section, const Game& game) {
  if (std::ranges::count(section.starts, game.rules, &Game::rules) > 0) return false;
  section.starts.push_back(game);
  return true;
}

/// As a proof draws them. They come in twos, one for each seat, in an order that can't be guessed.
void addFreshStarts(LessonSheet& sheet, const Solver& largest, const LessonStep& proof, size_t count) {
  Game game = gameOf(proof.rules);
  const uint64_t first = sheet.sections.size() * kSeedsTried;
  for (uint64_t seed = first; seed < first + kSeedsTried && count > 0; ++seed) {
    for (const int won : {0, 1}) {
      game.rules.start = startOfProof(largest, proof, seed, won, won);
      if (count > 0 && addStart(sectionFor(sheet, game), game)) --count;
    }
  }
}

void tellSecret(SheetSection& section, const LessonStep& step, const Game& game, const Reasoning& reasoning) {
  const Text rule = reasoning.at(startOf(game.rules)).rule;
  // The longest rule covers the most starts. Without a rule, what a chart showed says the most.
  if (rule.english().size() > section.secret.english().size()) section.secret = rule;
  if (rule.empty() && !section.chart) section.secret = step.found;
}

SheetAnswer answerFor(const Solver& solver) {
  const Position position = startOf(solver.rules());
  std::vector<Text> seats;
  for (const int seat : solver.safeSeats(position)) seats.push_back(nameSeatChoice(seat));
  if (seats.empty()) return {withFullStop(say("No seat is safe"))};
  const Text seat = withFullStop(joined(seats, " / "));
  const std::vector<Move> winning = solver.safeMoves(position);
  if (winning.empty()) return {seat};
  if (paper::isPictured(solver.rules()))
    return {paragraph({seat, say("A dot marks the middle of each winning move.")}), winning};
  std::vector<Text> moves;
  moves.reserve(winning.size());
  for (const Move& move : winning)
    moves.push_back(say("“{move}”", {{"move", nameMove(solver.rules(), position, move)}}));
  return {paragraph({seat, say("Begin with {moves}.", {{"moves", anyOf(moves)}})})};
}

}  // namespace

SheetWriter::SheetWriter(std::span<const int> lessons)
    : sheet_{lessons.size() == 1 ? nameLessonTask(lessons[0]) : say("Before Field Day")} {
  for (const int lesson : lessons)
    lessons.size() == 1 ? askAboutSteps(lesson) : askAboutProof(lessonPlan(lesson).steps.back());
  queue_.add(nullptr, [this] { writeKey(); });
}

void SheetWriter::askAboutSteps(int lesson) {
  // The room that is used, in starts.
  const auto used = std::make_shared<size_t>();
  const std::span<const LessonStep> steps = lessonPlan(lesson).steps;
  for (const LessonStep& step : steps) {
    const Game game = gameOf(step.rules, step.aim == Aim::NameW ? "" : step.detail);
    queue_.add(std::make_shared<Reasoning>(game.rules), [this, &step, game, used](const Reasoning& reasoning) {
      SheetSection& section = sectionFor(sheet_, game);
      tellSecret(section, step, game, reasoning);
      if (marksPlaces(step)) {
        // A chart takes the room of about two starts.
        *used += section.chart ? 0 : 2;
        section.chart = Chart(game);
      } else if (step.aim != Aim::Prove && addStart(section, game)) {
        // So does a start that is a picture.
        *used += paper::isPictured(game.rules) ? 2 : 1;
      }
    });
  }
  const auto proofs = static_cast<size_t>(std::ranges::count(steps, Aim::Prove, &LessonStep::aim));
  for (const LessonStep& proof : steps) {
    if (proof.aim != Aim::Prove) continue;
    queue_.add(std::make_shared<Solver>(gameOf(proof.rules).rules), [this, &proof, used,
                                                                     proofs](const Solver& largest) {
      const size_t count = std::max(kLeastFreshStarts, (kStartsOnASheet - std::min(*used, kStartsOnASheet)) / proofs);
      const size_t before = sectionFor(sheet_, gameOf(proof.rules)).starts.size();
      addFreshStarts(sheet_, largest, proof, count + (before + count) % 2);
    });
  }
}

void SheetWriter::askAboutProof(const LessonStep& proof) {
  const Game game = gameOf(proof.rules);
  queue_.add(std::make_shared<Solver>(game.rules),
             [this, &proof](const Solver& largest) { addFreshStarts(sheet_, largest, proof, kLeastFreshStarts); });
  queue_.add(std::make_shared<Reasoning>(game.rules), [this, &proof, game](const Reasoning& reasoning) {
    tellSecret(sheet_.sections.back(), proof, game, reasoning);
  });
}

void SheetWriter::writeKey() {
  std::erase_if(sheet_.sections, [](const SheetSection& section) { return !section.chart && section.starts.empty(); });
  for (SheetSection& section : sheet_.sections) {
    if (section.chart) {
      queue_.add(std::make_shared<Solver>(section.chart->rules()),
                 [&section](const Solver& solver) { section.chart = solvedChart(section.chart->game(), solver); });
    }
    for (const Game& start : section.starts) {
      queue_.add(std::make_shared<Solver>(start.rules),
                 [&section](const Solver& solver) { section.answers.push_back(answerFor(solver)); });
    }
  }
}

Game gameOfLesson(int lesson) {
  const LessonPlan& plan = lessonPlan(lesson);
  return gameOf(plan.preset.empty() ? std::string(plan.steps.back().rules) : "game=" + std::string(plan.preset));
}

}  // namespace lm::learn
