// Puts signals off for a while.
#pragma once

#include <csignal>

namespace cardsmith::judge {

/// A signal that comes in this object's lifetime takes effect when it ends.
class SignalsHeld {
 public:
  /// Every signal.
  SignalsHeld() {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before_);
  }
  explicit SignalsHeld(int number) {
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, number);
    sigprocmask(SIG_BLOCK, &one, &before_);
  }
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

}  // namespace cardsmith::judge
