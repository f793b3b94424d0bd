#include "cardsmith/tableau/search/steps.hpp"

#include "cardsmith/tableau/rules.hpp"
#include "cardsmith/tableau/search/needless.hpp"

namespace cardsmith::tableau {

using namespace patience;

namespace {

/// A step that does not yet say where it goes.
Step lifting(int card, int from, int at) {
  return {static_cast<Face>(card), static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(at)};
}

/// The free cards in the cells and in the reserve.
void for_each_card_aside(const Deal& deal, const State& state, const auto& visit) {
  for (int i = 0; i < deal.game.cells && state.cells[i] != 0; ++i)
    visit(lifting(state.cells[i] - 1, Step::cell, i));
  for (Row reserve = deal.reserve(state); !reserve.empty();) {
    const int at = deal.game.reserve > 0 ? reserve.end() - 1 : reserve.pop_first();
    visit(lifting(deal.stock_face(at), Step::reserve, at));
    if (deal.game.reserve > 0) break;
  }
}

/// The cards that can come to the top of the waste, each at its first chance, until `visit` gives
/// false. A draw moves no other card, so it can wait until its own card is wanted. A later chance
/// would leave the same waste with fewer passes.
void for_each_card_in_reach(const Deal& deal, const State& state, const auto& visit) {
  if (deal.game.talon != Description::Talon::waste) return;
  const Row all = deal.talon(state);
  const int draw = deal.game.draw;
  const int drawn = (all & Row::between(0, state.drawn)).size();
  const auto shows_in_this_pass = [&](int count) {
    return count >= drawn && (count - drawn) % draw == 0;
  };
  Row rest = all & Row::between(std::max(state.drawn - 1, 0), all.end());
  for (int count = std::max(drawn, 1); !rest.empty(); ++count) {
    const int at = rest.pop_first();
    if (!shows_in_this_pass(count) && !rest.empty()) continue;
    if (!visit(lifting(deal.stock_face(at), Step::this_pass, at))) return;
  }
  rest = deal.has_any_passes() || state.redeals > 0 ? all : Row();
  for (int count = 1; !rest.empty(); ++count) {
    const int at = rest.pop_first();
    if (count % draw != 0 || shows_in_this_pass(count) || rest.empty()) continue;
    if (!visit(lifting(deal.stock_face(at), Step::next_pass, at))) return;
  }
}

class Steps {
 public:
  Steps(const Deal& deal, const State& state, std::vector<Step>& steps)
      : deal_(deal), game_(deal.game), state_(state), steps_(steps) {
    for (int i = 0; i < deal.width(); ++i) note_column(i);
    empty_cells_ =
        static_cast<int>(std::count(state.cells.begin(), state.cells.begin() + game_.cells, 0));
  }

  void list() {
    for (int i = 0; i < deal_.width(); ++i) add_from_column(i);
    for_each_card_aside(deal_, state_, [&](Step step) { add_single(step); });
    for_each_card_in_reach(deal_, state_, [&](Step step) {
      // A line that draws past a needless card can take it on the way.
      const bool is_last = game_.draw == 1 && needless_.contains(step.card);
      add_single(step);
      return !is_last;
    });
    if (game_.from_home) add_from_homes();
    if (awaiting_ > 0 && (game_.talon == Description::Talon::columns || spaces_ == 0))
      steps_.emplace_back();
  }

 private:
  void note_column(int index) {
    if (state_.columns[index] == kSpace) {
      ++spaces_;
      const bool repeats = deal_.prunings.alike_columns && (fillable_ >> awaiting_) != 0;
      if (!repeats) fillable_ |= only(index);
      return;
    }
    const Face top = deal_.columns[state_.columns[index]].top;
    for (int suit = 0; suit < kSuits && height_of(top) > 0; ++suit) {
      if (suits_agree(game_.build, Suit(suit), Suit(suit_of(top))))
        hosts_[face_at(height_of(top) - 1, suit)] |= only(index);
    }
  }

  void add_from_column(int index) {
    const Column whole = deal_.columns[state_.columns[index]];
    if (whole.loose == 0) return;
    if (game_.home == Description::Home::suits && whole.in_suit == kRanks)
      steps_.push_back(
          lifting(face_at(kKingsHeight, suit_of(whole.top)), index, kRanks).going(Step::home));
    add_off_table(lifting(whole.top, index, 1));
    Column column = whole;
    for (int count = 1; count <= whole.loose; ++count) {
      const Column under = deal_.columns[column.under];
      if (count == whole.loose || may_split(under.top))
        add_to_table(lifting(column.top, index, count));
      column = under;
    }
  }

  /// Whether it can help to take a run off this card, on which it lies.
  ///
  /// Say that any run may move, and that cards which take one same card take all the same cards.
  /// Then the run could only go to a place that is just as good for any other card: another of
  /// those, or a space. What a line would later put on this card can go there instead. So the run
  /// can stay until this card must be free for its own sake, which is to go home or to a cell. A
  /// draw to the columns would tell those places apart. Blake and Gent give a full proof.
  bool may_split(Face card) const {
    const bool can_wait = deal_.prunings.whole_runs && game_.move == Description::Moving::run &&
                          game_.build != Build::other_suit &&
                          game_.home == Description::Home::cards && awaiting_ == 0;
    return !can_wait || empty_cells_ > 0 || deal_.home_for(state_, card) >= 0;
  }

  void add_from_homes() {
    for (int suit = 0; suit < kSuits; ++suit) {
      const int end = deal_.first_home(suit + 1);
      for (int home = deal_.first_home(suit); home < end && state_.homes[home] > 0; ++home) {
        const Face top = face_at(state_.homes[home] - 1, suit);
        const bool is_last_alike = home + 1 == end || state_.homes[home + 1] < state_.homes[home];
        if (is_last_alike && !needless_.contains(top)) add_single(lifting(top, Step::home, home));
      }
    }
  }

  void add_single(Step step) {
    add_off_table(step);
    if (!needless_.contains(step.card)) add_to_table(step);
  }

  void add_off_table(Step step) {
    if (game_.home == Description::Home::cards && step.from != Step::home &&
        deal_.home_for(state_, step.card) >= 0)
      steps_.push_back(step.going(Step::home));
    if (empty_cells_ > 0 && step.from != Step::cell && !needless_.contains(step.card))
      steps_.push_back(step.going(Step::cell));
  }

  void add_to_table(Step step) {
    PlaceSet places = has_room(step, spaces_) ? hosts_[step.card] & ~only(step.from) : 0;
    const bool may_fill =
        game_.spaces == Description::Spaces::any ||
        (game_.spaces == Description::Spaces::kings && height_of(step.card) == kKingsHeight);
    if (may_fill && spaces_ > 0 && has_room(step, spaces_ - 1)) places |= fillable_;
    while (places != 0) steps_.push_back(step.going(pop_lowest(places)));
  }

  bool has_room(Step step, int spaces) const {
    return game_.move != Description::Moving::card ||
           step.cards() <=
               longest_run(empty_cells_, game_.spaces == Description::Spaces::any ? spaces : 0);
  }

  const Deal& deal_;
  const Description& game_;
  const State& state_;
  std::vector<Step>& steps_;
  const Needless needless_{deal_, state_};
  const int awaiting_ = deal_.columns_awaiting(state_);
  /// For each card, the columns that it fits on.
  std::array<std::uint32_t, kCards> hosts_{};
  /// The spaces, but only the first of those that are alike.
  PlaceSet fillable_ = 0;
  int spaces_ = 0;
  int empty_cells_ = 0;
};

}  // namespace

std::optional<Step> forced_step(const Deal& deal, const State& state) {
  if (deal.game.home != Description::Home::cards) return std::nullopt;
  std::optional<Needless> needless;
  std::optional<Step> forced;
  const auto offer = [&](Step step) {
    if (forced || deal.home_for(state, step.card) < 0) return;
    if (!needless) needless.emplace(deal, state);
    if (needless->contains(step.card)) forced = step.going(Step::home);
  };
  for (int i = 0; i < deal.width(); ++i) {
    if (state.columns[i] != kSpace) offer(lifting(deal.columns[state.columns[i]].top, i, 1));
  }
  for_each_card_aside(deal, state, offer);
  if (deal.game.draw > 1 || deal.talon(state).empty()) return forced;
  for_each_card_in_reach(deal, state, [&](Step step) {
    const bool is_free = deal.has_any_passes() || step.at + 1 == state.drawn;
    if (is_free) offer(step);
    return is_free && !forced;
  });
  return forced;
}

void list_steps(const Deal& deal, const State& state, std::vector<Step>& steps) {
  steps.clear();
  Steps(deal, state, steps).list();
}

}  // namespace cardsmith::tableau
