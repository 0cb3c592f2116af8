// Runs a C++ solution, which is compiled behind this file. Driver.java has the protocol.

#ifdef _WIN32
#error "C++ solutions need Linux or macOS. On Windows, run puzzlebox in WSL."
#endif

// What most solutions expect LeetCode to include. A second attempt has the rest, which takes longer to compile.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#if __cplusplus > 201703L
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <bit>
#include <cfloat>
#include <chrono>
#include <complex>
#include <forward_list>
#include <fstream>
#include <iomanip>
#include <list>
#include <memory>
#include <optional>
#include <random>
#include <ranges>
#include <regex>
#include <span>
#include <sstream>
#include <string_view>
#include <valarray>
#include <variant>
#endif
#endif

// LeetCode has GNU's library, whose helpers many solutions use. The library of macOS lacks them, or means others.
#ifdef _LIBCPP_VERSION
namespace std {
template <class T>
constexpr T puzzlebox_gcd(T a, T b) {
  return b == 0 ? a : puzzlebox_gcd<T>(b, a % b);
}

template <class T>
constexpr T puzzlebox_lg(T n) {
  return static_cast<T>(63 - __builtin_clzll(static_cast<unsigned long long>(n)));
}
}  // namespace std
#define __gcd puzzlebox_gcd
#define __lg puzzlebox_lg
#endif

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef PUZZLEBOX_SANITIZED
extern "C" {
void __sanitizer_print_stack_trace();
void __sanitizer_set_report_fd(void* file);
const char* __asan_get_report_description();
void __ubsan_get_current_report_data(const char** kind, const char** message, const char** file, unsigned* line,
                                     unsigned* column, char** address);
}
#endif

namespace puzzlebox {

enum Request { CALL, HOLD, COPY, RUN };

constexpr const char* MARK = "\x1epuzzlebox";
constexpr rlim_t MEMORY = rlim_t{2} << 30;

// A solution that reads or closes the standard streams gets others than these.
inline std::FILE* requests;
inline int replies;

inline void send(const char* text) {
  for (std::size_t left = std::strlen(text); left > 0;) {
    const ssize_t count = ::write(replies, text, left);
    if (count < 0) _exit(1);
    text += count;
    left -= static_cast<std::size_t>(count);
  }
}

inline void reply(const char* kind, const char* text) {
  std::cout.flush();
  std::fflush(stdout);
  send(MARK);
  send(kind);
  send(text);
  send("\n");
}

// Says what happened. The sanitizers say where.
[[noreturn]] inline void crash(const char* what) {
  reply("!", what);
#ifdef PUZZLEBOX_SANITIZED
  __sanitizer_set_report_fd(reinterpret_cast<void*>(std::intptr_t{replies}));
  __sanitizer_print_stack_trace();
#endif
  _exit(1);
}

inline void onSignal(int signal) {
  crash(signal == SIGSEGV   ? "segmentation fault: a bad index or pointer, or endless recursion"
        : signal == SIGABRT ? "aborted"
                            : strsignal(signal));
}

[[noreturn]] inline void onUncaught() {
  try {
    if (const std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
  } catch (const std::bad_alloc&) {
    crash("ran out of memory (std::bad_alloc)");
  } catch (const std::exception& error) {
    crash((std::string("threw an exception: ") + error.what()).c_str());
  } catch (...) {
    crash("threw something that is no std::exception");
  }
  crash("called std::terminate");
}

// This comes before the solution's own static initialisers, and so guards them too.
inline const bool guarded = [] {
  requests = fdopen(dup(STDIN_FILENO), "r");
  replies = dup(STDOUT_FILENO);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
#ifdef PUZZLEBOX_SANITIZED
  // The start of their report is none of the solution's prints. They reserve terabytes, so addresses get no limit.
  __sanitizer_set_report_fd(reinterpret_cast<void*>(std::intptr_t{open("/dev/null", O_WRONLY)}));
#else
  const rlimit memory{MEMORY, MEMORY};
  setrlimit(RLIMIT_AS, &memory);
#endif
  static char spare[1 << 20];
  stack_t stack{};
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_handler = onSignal;
  action.sa_flags = static_cast<int>(SA_ONSTACK | SA_RESETHAND);
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP}) sigaction(signal, &action, nullptr);
  std::set_terminate(onUncaught);
  return true;
}();

inline long long next() {
  long long value = 0;
  if (std::fscanf(requests, "%lld", &value) != 1) _exit(0);
  return value;
}

template <class T>
void decode(T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    value = static_cast<T>(next());
  } else {
    for (long long count = next(); count > 0; count--) {
      typename T::value_type element{};
      decode(element);
      value.push_back(std::move(element));
    }
  }
}

template <class T>
void encode(std::string& out, const T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    const long long number = std::is_same_v<T, char> ? static_cast<unsigned char>(value) : static_cast<long long>(value);
    out += std::to_string(number) + ' ';
  } else {
    encode(out, value.size());
    for (const typename T::value_type& element : value) encode(out, element);
  }
}

// On macOS, CLOCK_MONOTONIC has only whole microseconds.
inline long long now() {
  timespec time{};
#ifdef CLOCK_MONOTONIC_RAW
  clock_gettime(CLOCK_MONOTONIC_RAW, &time);
#else
  clock_gettime(CLOCK_MONOTONIC, &time);
#endif
  return time.tv_sec * 1'000'000'000LL + time.tv_nsec;
}

// Keeps the compiler from dropping the work that led to a value.
template <class T>
void keep(const T& value) {
  asm volatile("" : : "r"(&value) : "memory");
}

template <class Result, class... Parameters>
struct Problem {
  using Board = std::tuple<Parameters...>;

  static Board board() {
    Board arguments;
    std::apply([](auto&... each) { (decode(each), ...); }, arguments);
    return arguments;
  }

  template <class Solve>
  static void call(Solve solve, Board& arguments, std::string* out) {
    if constexpr (std::is_void_v<Result>) {
      std::apply(solve, arguments);
      if (out != nullptr) *out += "0 ";
    } else {
      const Result result = std::apply(solve, arguments);
      keep(result);
      if (out != nullptr) encode(*out += "1 ", result);
    }
    keep(arguments);
  }

  template <class Solve>
  [[noreturn]] static void serve(Solve solve) {
    std::vector<Board> held;
    std::vector<Board> calls;
    for (std::string answer;;) {
      reply("=", answer.c_str());
      answer.clear();
      const long long request = next();
      if (request == CALL) {
        Board arguments = board();
        call(solve, arguments, &answer);
        std::apply([&](auto&... each) { (encode(answer += "1 ", each), ...); }, arguments);
      } else if (request == HOLD) {
        held.resize(static_cast<std::size_t>(next()));
        for (Board& each : held) each = board();
      } else if (request == COPY) {
        calls.resize(held.size() * static_cast<std::size_t>(next()));
        for (std::size_t i = 0; i < calls.size(); i++) calls[i] = held[i % held.size()];
      } else {
        const long long start = now();
        for (Board& each : calls) call(solve, each, nullptr);
        encode(answer, now() - start);
      }
    }
  }
};

}  // namespace puzzlebox

#ifdef PUZZLEBOX_SANITIZED
// The sanitizers call these, the last two just before they would print a long report.
extern "C" {
const char* __asan_default_options() {
  return "detect_leaks=0:malloc_context_size=0:quarantine_size_mb=16:max_allocation_size_mb=2048:allow_addr2line=1"
         ":stack_trace_format='%f at %s:%l'";
}

void __asan_on_error() {
  static char what[256];
  std::snprintf(what, sizeof what, "AddressSanitizer: %s", __asan_get_report_description());
  puzzlebox::crash(what);
}

void __ubsan_on_report() {
  const char *kind, *message, *file;
  unsigned line, column;
  char* address;
  __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
  static char what[512];
  std::snprintf(what, sizeof what, "UndefinedBehaviorSanitizer: %s", message);
  puzzlebox::crash(what);
}
}
#endif
