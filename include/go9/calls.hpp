// How the wrapper calls C; no part of the API. Include go9.hpp for this.

#ifndef GO9_CALLS_HPP
#define GO9_CALLS_HPP

#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "error.hpp"

namespace go9 {
namespace detail {

// Adds `error` to the arguments if the function takes one.
template <class Call, class... Arguments> go9_status call_with(go9_error *error, Call call, Arguments... arguments) {
    if constexpr (std::is_invocable_v<Call, Arguments..., go9_error *>) {
        return call(arguments..., error);
    } else {
        return (void)error, call(arguments...);
    }
}

// Every call that can fail goes through here. It tells whether the call succeeded.
template <class Call, class... Arguments> bool run(Call call, Arguments... arguments) {
    if (has_failed()) return false;
    go9_error error = GO9_INIT(go9_error);
    const go9_status status = call_with(&error, call, arguments...);
    if (status != GO9_OK) fail(error.status == status ? Error(error) : Error(status, go9_status_message(status)));
    return status == GO9_OK;
}

// Each of these runs `call` with `inputs`, and then with the outputs that it supplies.

template <class T, class Call, class... Inputs> T value_or(T output, Call call, Inputs... inputs) {
    run(call, inputs..., &output);
    return output;
}

template <class T, class Call, class... Inputs> T value(Call call, Inputs... inputs) {
    return value_or(T{}, call, inputs...);
}

template <class Call, class... Inputs> bool flag(Call call, Inputs... inputs) {
    return value<go9_bool>(call, inputs...) != 0;
}

// True after a trapped failure, so that a loop which waits for it ends.
template <class Call, class... Inputs> bool done(Call call, Inputs... inputs) {
    return value_or(go9_bool(1), call, inputs...) != 0;
}

template <class T, class Call, class... Inputs> T filled(Call call, Inputs... inputs) {
    return value_or(GO9_INIT(T), call, inputs...);
}

template <class Owner, class Call, class... Inputs> Owner owned(Call call, Inputs... inputs) {
    return Owner(value<decltype(std::declval<Owner &>().get())>(call, inputs...));
}

template <class List, class Call, class... Inputs> List list(Call call, Inputs... inputs) {
    List items(1024, {});
    size_t length = 0;
    const auto fetch = [&](go9_error *error) {
        const go9_status status = call_with(error, call, inputs..., items.data(), items.size(), &length);
        if (status != GO9_ERR_BUFFER_TOO_SMALL) return status;
        items.resize(length + 1);
        return call_with(error, call, inputs..., items.data(), items.size(), &length);
    };
    const bool succeeded = run(fetch);
    return List(items.data(), items.data() + (succeeded ? length : 0));
}

template <class Call, class... Inputs> std::string text(Call call, Inputs... inputs) {
    return list<std::string>(call, inputs...);
}

// A list of C's integers, each as an Item.
template <class Item, class Call, class... Inputs> std::vector<Item> list_of(Call call, Inputs... inputs) {
    std::vector<Item> items;
    for (int32_t item : list<std::vector<int32_t>>(call, inputs...)) items.push_back(Item(item));
    return items;
}

// All the structs that a handle gives one by one.
template <class T, class Count, class At, class Raw> std::vector<T> each(Count count, At at, const Raw *handle) {
    std::vector<T> all(value<size_t>(count, handle));
    for (size_t i = 0; i < all.size(); i++) all[i] = filled<T>(at, handle, i);
    return all;
}

// Nothing in place of GO9_ERR_NOT_FOUND.
template <class Find> auto if_found(Find find) -> std::optional<decltype(find())> {
    if (has_failed()) return std::nullopt;
    std::optional<Error> error;
    {
        ErrorTrap trap;
        auto found = find();
        if (!trap.failed()) return {std::move(found)};
        error = trap.error();
    }
    if (error->status() != GO9_ERR_NOT_FOUND) fail(*error);
    return std::nullopt;
}

template <class Call, class... Inputs> std::optional<std::string> any_text(Call call, Inputs... inputs) {
    return if_found([&] { return text(call, inputs...); });
}

// C would stop at a NUL inside the text, and so read another path or move than was given.
inline const char *c_str(const std::string &text) {
    if (text.find('\0') != std::string::npos) fail(Error(GO9_ERR_PARSE, "the text holds a NUL"));
    return text.c_str();
}

// After a trapped failure it is no move, action or rank.
inline int32_t parsed(go9_status (*read)(const char *, int32_t *), const char *text, const char *expected) {
    int32_t found = GO9_NO_MOVE;
    const go9_status status = read(text, &found);
    if (status == GO9_ERR_PARSE) {
        fail(Error(status, ('"' + std::string(text) + "\" is not " + expected).c_str()));
    } else if (status != GO9_OK) {
        fail(Error(status, go9_status_message(status)));
    }
    return found;
}

// Owns one C handle. get() lends it to the C interface.
template <class T, void (*Free)(T *)> class Handle {
public:
    explicit Handle(T *owned) noexcept : handle_(owned) {}
    T *get() noexcept { return handle_.get(); }
    const T *get() const noexcept { return handle_.get(); }

private:
    struct Deleter {
        void operator()(T *handle) const noexcept { Free(handle); }
    };
    std::unique_ptr<T, Deleter> handle_;
};

}  // namespace detail

}  // namespace go9

#endif
