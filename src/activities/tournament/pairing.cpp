#include "activities/tournament/pairing.hpp"

#include <algorithm>
#include <climits>

#include "base/random.hpp"

namespace lm {
namespace {

// Streams of the tournament's seed: one for each round, and from here up one for each player.
constexpr uint64_t kSeatStreams = 1'000;

/// The players to pair, in seats 0, 1, 2, ... With an odd number, whoever gets the extra last seat has the bye.
class Seating {
 public:
  Seating(const Tournament& tournament, const std::vector<int>& players)
      : count_(static_cast<int>(players.size())),
        seats_(count_ + count_ % 2),
        meetings_(static_cast<size_t>(seats_) * seats_),
        byes_(count_),
        played_(count_) {
    std::vector<int> seatOf(tournament.entrants.size(), kNobody);
    for (int seat = 0; seat < count_; ++seat) seatOf[players[seat]] = seat;
    for (const Round& round : tournament.rounds) {
      for (const Heat& heat : round) {
        for (const Pairing& pairing : heat.pairings) remember(pairing, seatOf);
      }
    }
    fewestByes_ = std::ranges::min(byes_);
  }

  [[nodiscard]] bool isBye(int seat) const { return seat == count_; }

  /// Each seat's partner.
  std::vector<int> pair(Random& random) const {
    const std::vector<int> turned = turnCircle(random);
    return turned.empty() ? search(random) : turned;
  }

 private:
  void remember(const Pairing& pairing, const std::vector<int>& seatOf) {
    if (pairing.games == 0) return;
    const int first = seatOf[pairing.first];
    const int second = pairing.isBye() ? kNobody : seatOf[pairing.second];
    if (first != kNobody) ++(pairing.isBye() ? byes_ : played_)[first];
    if (second != kNobody) ++played_[second];
    if (first == kNobody || second == kNobody) return;
    ++meetings_[indexOf(first, second)];
    ++meetings_[indexOf(second, first)];
  }

  [[nodiscard]] size_t indexOf(int first, int second) const { return static_cast<size_t>(first) * seats_ + second; }

  [[nodiscard]] bool mayPair(int first, int second, int mostMeetings) const {
    if (isBye(first) || isBye(second)) return byes_[std::min(first, second)] == fewestByes_;
    return meetings_[indexOf(first, second)] <= mostMeetings;
  }

  /// Of those whose turn it is for a bye, the most matches played: a late arrival has sat out already.
  [[nodiscard]] int mostPlayed() const {
    int most = 0;
    for (int seat = 0; seat < count_; ++seat) most = std::max(most, byes_[seat] == fewestByes_ ? played_[seat] : 0);
    return most;
  }

  /// A round of the all-play-all schedule with no needless repeat, or nothing. Pairs picked freely can leave a later
  /// round with no way out (six players can be stuck after three), and rounds of one schedule never do.
  std::vector<int> turnCircle(Random& random) const {
    int fewestMeetings = INT_MAX;
    for (int first = 0; first < count_; ++first) {
      for (int second = 0; second < first; ++second)
        fewestMeetings = std::min<int>(fewestMeetings, meetings_[indexOf(first, second)]);
    }
    const int hub = seats_ - 1;
    const int longestPlayed = mostPlayed();
    const int start = static_cast<int>(random.below(hub));
    std::vector<int> partners(seats_);
    for (int offset = 0; offset < hub; ++offset) {
      const int turn = (start + offset) % hub;
      bool fresh = !isBye(hub) || played_[turn] == longestPlayed;
      for (int seat = 0; fresh && seat < hub; ++seat) {
        partners[seat] = seat == turn ? hub : (2 * turn + hub - seat) % hub;
        fresh = mayPair(seat, partners[seat], fewestMeetings);
      }
      partners[hub] = turn;
      if (fresh) return partners;
    }
    return {};
  }

  /// As many new pairs as there can be; then, of those left, as many as there can be that met only once; and so on.
  std::vector<int> search(Random& random) const {
    std::vector<int> order(seats_);
    for (int seat = 0; seat < seats_; ++seat) order[seat] = seat;
    random.shuffle(order);
    std::vector<int> mates(seats_, kNobody);
    if (isBye(seats_ - 1)) {
      const int longestPlayed = mostPlayed();
      const auto due = [&](int seat) {
        return !isBye(seat) && byes_[seat] == fewestByes_ && played_[seat] == longestPlayed;
      };
      const auto resting = static_cast<int>(std::ranges::find_if(order, due) - order.begin());
      const auto bye = static_cast<int>(std::ranges::find(order, count_) - order.begin());
      mates[resting] = bye;
      mates[bye] = resting;
    }
    std::vector<int> settled(seats_, kNobody);
    for (int most = 0; std::ranges::count(settled, kNobody) > 0; ++most) {
      matchMost(mates, [&](int first, int second) {
        return settled[first] == kNobody && settled[second] == kNobody && mayPair(order[first], order[second], most);
      });
      for (int index = 0; index < seats_; ++index) {
        // The bye stays free to move for as long as that may let another pair form.
        const bool bye = mates[index] != kNobody && (isBye(order[index]) || isBye(order[mates[index]]));
        if (!bye || std::ranges::count(mates, kNobody) == 0) settled[index] = mates[index];
      }
    }
    std::vector<int> partners(seats_);
    for (int index = 0; index < seats_; ++index) partners[order[index]] = order[mates[index]];
    return partners;
  }

  int count_;
  int seats_;
  std::vector<uint8_t> meetings_;
  std::vector<int> byes_;
  std::vector<int> played_;
  int fewestByes_ = 0;
};

}  // namespace

std::vector<Pairing> pairPlayers(const Tournament& tournament, std::vector<int> players) {
  if (players.empty()) return {};
  // The order is random, but the same in every round, so that the rounds belong to one schedule.
  std::vector<int64_t> lots;
  lots.reserve(players.size());
  for (const int player : players) {
    const auto lot = static_cast<int64_t>(Random(tournament.seed, kSeatStreams + player).below(INT_MAX));
    lots.push_back(lot * kMostEntrants + player);
  }
  std::ranges::sort(lots);
  for (size_t seat = 0; seat < lots.size(); ++seat) players[seat] = static_cast<int>(lots[seat] % kMostEntrants);

  const Seating seating(tournament, players);
  Random random(tournament.seed, tournament.rounds.size());
  const std::vector<int> partners = seating.pair(random);
  std::vector<Pairing> pairings;
  for (int seat = 0; seat < std::ssize(players); ++seat) {
    const int partner = partners[seat];
    if (partner < seat || seating.isBye(partner)) continue;
    pairings.push_back({players[seat], players[partner]});
    if (random.flip()) std::swap(pairings.back().first, pairings.back().second);
  }
  random.shuffle(pairings);
  if (players.size() % 2 == 1) pairings.push_back({players[partners.back()], kNobody});
  return pairings;
}

}  // namespace lm
