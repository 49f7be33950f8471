// Errors, with exceptions or without. Include go9.hpp for this.

#ifndef GO9_ERROR_HPP
#define GO9_ERROR_HPP

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <stdexcept>

#include "../go9.h"

namespace go9 {

class Error : public std::runtime_error {
public:
    Error(go9_status status, const char *message) : std::runtime_error(message), details_(GO9_INIT(go9_error)) {
        details_.status = status;
        std::snprintf(details_.message, sizeof details_.message, "%s", message);
    }
    explicit Error(const go9_error &details) : std::runtime_error(details.message), details_(details) {}

    go9_status status() const noexcept { return details_.status; }
    // The place as data, such as the line of a record or the event of a session.
    const go9_error &details() const noexcept { return details_; }

private:
    go9_error details_;
};

// A move that the rules forbid. status() names the rule.
class IllegalMove : public Error {
    using Error::Error;
};

// A Cancel stopped the work.
class Cancelled : public Error {
    using Error::Error;
};

class ErrorTrap;

namespace detail {

inline ErrorTrap *&innermost_trap() noexcept {
    static thread_local ErrorTrap *trap = nullptr;
    return trap;
}

inline void fail(const Error &error);

}  // namespace detail

// While a trap lives, a failure on its thread is kept in it and not thrown:
//
//     go9::ErrorTrap trap;
//     go9::Game game = go9::Game::from_sgf(file);
//     game.play(typed);
//     if (trap.failed()) show(trap.error()->what());
//
// As with a stream that has failed, every later call then does nothing and gives an empty value,
// until clear() or the end of the trap. is_over(), is_decided() and is_cancelled() then give true, so
// that loops end. Traps nest, and the innermost one counts. Keep each as a local variable, and never
// across a co_await.
//
// Where exceptions are off, a failure outside any trap prints its message and aborts. If one program
// has files with exceptions and files without, the linker picks either way, so use traps in both.
class ErrorTrap {
public:
    ErrorTrap() noexcept : outer_(detail::innermost_trap()) { detail::innermost_trap() = this; }
    ~ErrorTrap() { detail::innermost_trap() = outer_; }
    ErrorTrap(const ErrorTrap &) = delete;
    ErrorTrap &operator=(const ErrorTrap &) = delete;

    bool failed() const noexcept { return error_.has_value(); }
    go9_status status() const noexcept { return error_ ? error_->status() : GO9_OK; }
    // The first failure.
    const std::optional<Error> &error() const noexcept { return error_; }
    void clear() noexcept { error_.reset(); }

private:
    friend void detail::fail(const Error &error);
    ErrorTrap *outer_;
    std::optional<Error> error_;
};

namespace detail {

inline bool has_failed() noexcept { return innermost_trap() && innermost_trap()->failed(); }

// Returns only if a trap takes the error.
inline void fail(const Error &error) {
    if (ErrorTrap *trap = innermost_trap()) {
        if (!trap->error_) trap->error_ = error;
        return;
    }
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    const go9_status status = error.status();
    if (status == GO9_ERR_CANCELLED) throw Cancelled(error.details());
    if (status >= GO9_ERR_OFF_BOARD && status <= GO9_ERR_TOO_MANY_MOVES) throw IllegalMove(error.details());
    throw error;
#else
    std::fprintf(stderr, "go9: %s (no go9::ErrorTrap was there to take this)\n", error.what());
    std::abort();
#endif
}

}  // namespace detail

}  // namespace go9

#endif
