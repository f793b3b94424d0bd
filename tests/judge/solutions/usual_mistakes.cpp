// A search for Helani's game that makes the mistake named by its argument, or none. It speaks the
// judge's protocol itself, and plans afresh at each turn unless the variant is "one-plan".
#include <algorithm>
#include <ctime>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {

std::string mistake;
std::string variant;
std::vector<std::string> names;
std::vector<int> cost(52);
int goal;
std::vector<int> path;
std::vector<int> best_path;
std::pair<int, std::size_t> best;

int number(const std::string& name) {
  return std::find(names.begin(), names.end(), name) - names.begin();
}

bool is_used(int card) {
  // This mistake remembers only the card before last.
  const bool forgets = mistake == "reuses" && path.size() > 2;
  return std::count(forgets ? path.end() - 2 : path.begin(), path.end(), card) > 0;
}

std::vector<int> picks() {
  const int at = path.back();
  const int row = mistake == "one-row" ? 52 : 13;
  const int ace = at - at % row;
  std::vector<int> free;
  for (const int card :
       {ace + (at + 1) % row, ace + (at + row - 1) % row, (at + 13) % 52, (at + 39) % 52}) {
    const bool forgotten = mistake == "no-wrap" && card - at == std::stoi(variant);
    if (!forgotten && !is_used(card)) free.push_back(card);
  }
  if (variant == "pack-order") std::sort(free.begin(), free.end());
  const auto cheaper = [](int a, int b) { return cost[a] < cost[b]; };
  if (variant == "cheapest" || mistake != "any-count") std::sort(free.begin(), free.end(), cheaper);
  if (path.size() % 2 == 1 || free.empty() || mistake == "ignores-helani") return free;
  if (mistake == "takes-end" && std::count(free.begin(), free.end(), goal) > 0) return {goal};
  return {*std::max_element(free.begin(), free.end(), cheaper)};
}

void extend(int spent) {
  const std::pair total{spent, mistake == "any-count" ? 0 : path.size()};
  const std::size_t longest = mistake == "gives-up" ? std::stoul(variant) : 52;
  if (total >= best || path.size() > (mistake == "reuses" ? 16 : longest)) return;
  const std::vector<int> next = picks();
  if (path.back() == goal || (mistake == "dead-end" && next.empty())) {
    best = total;
    best_path = path;
    return;
  }
  for (const int card : next) {
    path.push_back(card);
    extend(spent + cost[card]);
    path.pop_back();
  }
}

}  // namespace

int main(int argc, char** argv) {
  mistake = argc > 1 ? argv[1] : "";
  variant = argc > 2 ? argv[2] : "";
  for (const std::string suit : {"D", "C", "H", "S"}) {
    for (const char* rank : {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}) {
      names.push_back(suit + rank);
    }
  }
  std::string last;
  std::string end;
  std::cin >> last >> end;
  goal = number(end);
  for (int& each : cost) std::cin >> each;
  do {
    path.push_back(number(last));
    if (variant != "one-plan" || path.size() == 1) {
      best = {1'000'000'000, 0};
      best_path.clear();
      extend(0);
    }
    if (mistake == "slows-down" && path.size() == 9) {
      while (std::clock() >= 0) continue;
    }
    const std::vector<int> free = picks();
    if (best_path.empty() && free.empty()) return 0;
    path.push_back(best_path.empty() ? free.front() : best_path.at(path.size()));
    std::cout << names[path.back()] << std::endl;
  } while (std::cin >> last);
}
