// Helani's game for deals without ties, as a contestant might write it: her replies are forced, so
// try every line of play and give up on those that already cost too much.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

using namespace std;

vector<string> names;
vector<int> cost;
int goal;
vector<int> path, best_path;
pair<int, size_t> best = {1e9, 0};  // cost, then cards
size_t next_pick = 1;

int number(const string& name) { return find(names.begin(), names.end(), name) - names.begin(); }

void extend(int spent) {
  if (make_pair(spent, path.size()) >= best) return;
  const int at = path.back();
  if (at == goal) {
    best = {spent, path.size()};
    best_path = path;
    return;
  }
  const int ace = at - at % 13;
  vector<int> picks;
  for (int card : {ace + (at + 1) % 13, ace + (at + 12) % 13, (at + 13) % 52, (at + 39) % 52}) {
    if (count(path.begin(), path.end(), card) == 0) picks.push_back(card);
  }
  sort(picks.begin(), picks.end(), [](int a, int b) { return cost[a] < cost[b]; });
  if (path.size() % 2 == 0 && !picks.empty()) picks = {picks.back()};  // Helani's turn
  for (int card : picks) {
    path.push_back(card);
    extend(spent + cost[card]);
    path.pop_back();
  }
}

// NOLINTBEGIN(performance-unnecessary-value-param): the contest fixes these signatures
void start_game(string start, string end, vector<int> diamonds, vector<int> clubs,
                vector<int> hearts, vector<int> spades) {
  for (string suit : {"D", "C", "H", "S"}) {
    for (string rank : {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}) {
      names.push_back(suit + rank);
    }
  }
  for (auto suit : {diamonds, clubs, hearts, spades}) {
    cost.insert(cost.end(), suit.begin(), suit.end());
  }
  goal = number(end);
  path = {number(start)};
  extend(0);
}

string play_turn(string /*card*/) {
  next_pick += 2;
  return names[best_path[next_pick - 2]];
}
// NOLINTEND(performance-unnecessary-value-param)
