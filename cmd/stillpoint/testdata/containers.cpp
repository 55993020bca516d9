// C++ whose error paths would throw. With one argument a container does, and with two the library.
#include <algorithm>
#include <iostream>
#include <map>
#include <mutex>
#include <string>
#include <vector>

struct Noisy {
  Noisy() { std::cout << "constructed\n"; }
  ~Noisy() { std::cout << "destroyed\n"; }
} noisy;

thread_local std::string greeting = "hello";
std::once_flag once;

int main(int argc, char **) {
  for (int i = 0; i < 2; i++) std::call_once(once, [] { std::cout << greeting << '\n'; });
  std::vector<std::string> words;
  std::map<std::string, int> counts;
  for (int i = 0; i < 1000; i++) words.push_back("word" + std::to_string(i * i % 7));
  std::sort(words.begin(), words.end());
  for (auto &word : words) counts[word]++;
  for (auto &[word, count] : counts) std::cout << word << ' ' << count << std::endl;
  try {
    if (argc == 3) std::locale("no such locale");
    std::cout << words.at(1000 * (argc - 1)) << '\n';
  } catch (const std::exception &) {
    std::cout << "caught\n";
  }
}
