// go9 for C++17: the C interface of go9.h, with ownership and exceptions. go9.h documents each call.
//
//     go9::Game game;
//     go9::Computer computer(go9::Level::hard);
//     game.play("E5");
//     while (!game.is_over()) game.play(computer.choose(game));
//     std::cout << game.count().result().text << '\n';
//
// A call that fails throws go9::Error and changes nothing. Const calls on one object may run at the
// same time. An object that was moved from can be assigned to or destroyed; other calls throw.
//
// Licence: MIT OR Apache-2.0.

#ifndef GO9_HPP
#define GO9_HPP

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "go9.h"

namespace go9 {

class Error : public std::runtime_error {
public:
    Error(go9_status status, const char *message) : std::runtime_error(message), status_(status) {}
    go9_status status() const noexcept { return status_; }

private:
    go9_status status_;
};

// A move that the rules forbid. status() names the rule.
class IllegalMove : public Error {
    using Error::Error;
};

// A Cancel stopped the search.
class Cancelled : public Error {
    using Error::Error;
};

namespace detail {

inline void check(go9_status status, const char *message = nullptr) {
    if (status == GO9_OK) return;
    if (!message) message = go9_status_message(status);
    if (status == GO9_ERR_CANCELLED) throw Cancelled(status, message);
    if (status >= GO9_ERR_OFF_BOARD && status <= GO9_ERR_TOO_MANY_MOVES) throw IllegalMove(status, message);
    throw Error(status, message);
}

// Each of these calls `call` with `inputs`, and then with the outputs that it supplies.

template <class T, class Call, class... Inputs> T value(Call call, Inputs... inputs) {
    T output{};
    check(call(inputs..., &output));
    return output;
}

template <class T, class Call, class... Inputs> T filled(Call call, Inputs... inputs) {
    T output = GO9_INIT(T);
    check(call(inputs..., &output));
    return output;
}

template <class Call, class... Inputs> void explained(Call call, Inputs... inputs) {
    go9_error error = GO9_INIT(go9_error);
    check(call(inputs..., &error), error.message);
}

template <class T, class Call, class... Inputs> T *made(Call call, Inputs... inputs) {
    T *output = nullptr;
    explained(call, inputs..., &output);
    return output;
}

template <class List, class Call, class... Inputs> List list(Call call, Inputs... inputs) {
    List items(1024, {});
    size_t length = 0;
    go9_status status = call(inputs..., items.data(), items.size(), &length);
    if (status == GO9_ERR_BUFFER_TOO_SMALL) {
        items.resize(length + 1);
        status = call(inputs..., items.data(), items.size(), &length);
    }
    check(status);
    items.resize(length);
    return items;
}

template <class Call, class... Inputs> std::string text(Call call, Inputs... inputs) {
    return list<std::string>(call, inputs...);
}

// C would stop at a NUL inside the text, and so read another path or move than was given.
inline const char *c_str(const std::string &text) {
    if (text.find('\0') != std::string::npos) throw Error(GO9_ERR_PARSE, "the text holds a NUL");
    return text.c_str();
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

enum class Color : go9_color { none = GO9_NO_COLOR, black = GO9_BLACK, white = GO9_WHITE };
enum class Level : go9_level { easy = GO9_LEVEL_EASY, medium = GO9_LEVEL_MEDIUM, hard = GO9_LEVEL_HARD };
enum class Status : go9_stone_status {
    none = GO9_STONE_NONE, alive = GO9_STONE_ALIVE, dead = GO9_STONE_DEAD, seki = GO9_STONE_SEKI
};

// A point or a pass. Text such as "E5" converts to it.
class Move {
public:
    // From 0 at the bottom left.
    constexpr Move(int column, int row)
        : value_(column >= 0 && column < 256 && row >= 0 && row < 256 ? GO9_POINT(column, row)
                                                                      : GO9_POINT(255, 255)) {}
    Move(const char *text) : value_(GO9_PASS) {
        go9_status status = go9_move_from_text(text, &value_);
        if (status == GO9_ERR_PARSE) throw Error(status, ('"' + std::string(text) + "\" is not a point such as E5, or pass").c_str());
        detail::check(status);
    }
    Move(const std::string &text) : Move(detail::c_str(text)) {}
    constexpr explicit Move(go9_move value) : value_(value) {}
    static constexpr Move pass() { return Move(GO9_PASS); }

    constexpr go9_move value() const { return value_; }
    constexpr bool is_pass() const { return value_ == GO9_PASS; }
    constexpr int column() const { return GO9_COLUMN(value_); }
    constexpr int row() const { return GO9_ROW(value_); }
    std::string to_text() const { return detail::text(go9_move_to_text, value_); }
    friend constexpr bool operator==(Move a, Move b) { return a.value_ == b.value_; }
    friend constexpr bool operator!=(Move a, Move b) { return a.value_ != b.value_; }

private:
    go9_move value_;
};
// A Move that is not a pass.
using Point = Move;

// The C structs, already initialised.
struct Setup : go9_setup {
    Setup() : go9_setup() { struct_size = sizeof(go9_setup); }
};
struct Settings : go9_settings {
    Settings() : go9_settings() { struct_size = sizeof(go9_settings); }
};
struct ComputerOptions : go9_computer_options {
    ComputerOptions() : go9_computer_options() { struct_size = sizeof(go9_computer_options); }
};
struct SgfOptions : go9_sgf_options {
    SgfOptions() : go9_sgf_options() { struct_size = sizeof(go9_sgf_options); }
};

namespace detail {

template <class Call, class... Inputs> std::vector<Move> moves(Call call, Inputs... inputs) {
    std::vector<Move> moves;
    for (go9_move move : list<std::vector<go9_move>>(call, inputs...)) moves.emplace_back(move);
    return moves;
}

template <class Call, class... Inputs> std::optional<Move> any_move(Call call, Inputs... inputs) {
    go9_move move = value<go9_move>(call, inputs...);
    return move == GO9_NO_MOVE ? std::nullopt : std::optional<Move>(Move(move));
}

template <class Call, class... Inputs> Color color(Call call, Inputs... inputs) {
    return Color(value<go9_color>(call, inputs...));
}

}  // namespace detail

class Count : public detail::Handle<go9_count, go9_count_free> {
public:
    using Handle::Handle;
    go9_result result() const { return detail::filled<go9_result>(go9_count_result, get()); }
    double points(Color color) const { return detail::value<double>(go9_count_points, get(), go9_color(color)); }
    go9_tally tally(Color color) const { return detail::filled<go9_tally>(go9_count_tally, get(), go9_color(color)); }
    Color owner(Point point) const { return detail::color(go9_count_owner, get(), point.value()); }
    Status status(Point point) const { return Status(detail::value<go9_stone_status>(go9_count_status, get(), point.value())); }
    std::vector<Point> dead() const { return detail::moves(go9_count_dead, get()); }
    std::vector<Point> seki() const { return detail::moves(go9_count_seki, get()); }
    std::vector<Point> unsettled() const { return detail::moves(go9_count_unsettled, get()); }
    std::vector<Point> neutral() const { return detail::moves(go9_count_neutral, get()); }
    std::vector<Point> territory(Color color) const { return detail::moves(go9_count_territory, get(), go9_color(color)); }
};

class Estimate : public detail::Handle<go9_estimate, go9_estimate_free> {
public:
    using Handle::Handle;
    go9_result result() const { return detail::filled<go9_result>(go9_estimate_result, get()); }
    double ownership(Point point) const { return detail::value<double>(go9_estimate_ownership, get(), point.value()); }
    Color owner(Point point) const { return detail::color(go9_estimate_owner, get(), point.value()); }
    std::vector<Point> dead() const { return detail::moves(go9_estimate_dead, get()); }
};

class Game : public detail::Handle<go9_game, go9_game_free> {
public:
    using Handle::Handle;
    Game() : Game(Setup()) {}
    explicit Game(const go9_setup &setup) : Handle(detail::made<go9_game>(go9_game_new, &setup)) {}
    static Game from_diagram(const std::string &diagram) { return Game(detail::made<go9_game>(go9_game_from_diagram, detail::c_str(diagram))); }
    static Game from_sgf(std::string_view sgf) { return Game(detail::made<go9_game>(go9_game_from_sgf, sgf.data(), sgf.size())); }
    static Game from_json(std::string_view json) { return Game(detail::made<go9_game>(go9_game_from_json, json.data(), json.size())); }
    Game(const Game &other) : Handle(detail::value<go9_game *>(go9_game_clone, other.get())) {}
    Game(Game &&) noexcept = default;
    Game &operator=(const Game &other) { return *this = Game(other); }
    Game &operator=(Game &&) noexcept = default;

    void play(Move move) { detail::check(go9_game_play(get(), move.value())); }
    void play_as(Color color, Move move) { detail::check(go9_game_play_as(get(), go9_color(color), move.value())); }
    // GO9_OK, or the rule that forbids the move.
    go9_status check(Move move) const noexcept { return go9_game_check(get(), move.value()); }
    void undo() { detail::check(go9_game_undo(get())); }
    void resume() { detail::check(go9_game_resume(get())); }
    void edit(const std::vector<Color> &board, Color to_play) {
        std::vector<go9_color> colors;
        for (Color color : board) colors.push_back(go9_color(color));
        detail::check(go9_game_edit(get(), colors.data(), colors.size(), go9_color(to_play)));
    }
    void set_komi(double komi) { detail::explained(go9_game_set_komi, get(), komi); }
    void set_rules(const std::string &rules) { detail::explained(go9_game_set_rules, get(), detail::c_str(rules)); }

    std::vector<Move> legal_moves() const { return detail::moves(go9_game_legal_moves, get()); }
    std::vector<Point> last_captured() const { return detail::moves(go9_game_last_captured, get()); }
    int columns() const { return size().first; }
    int rows() const { return size().second; }
    Color stone(Point point) const { return detail::color(go9_game_stone, get(), point.value()); }
    std::vector<Color> board() const {
        std::vector<Color> colors;
        for (go9_color color : detail::list<std::vector<go9_color>>(go9_game_board, get())) colors.push_back(Color(color));
        return colors;
    }
    Color to_play() const { return detail::color(go9_game_to_play, get()); }
    bool is_over() const { return detail::value<go9_bool>(go9_game_is_over, get()) != 0; }
    std::string rules() const { return detail::text(go9_game_rules, get()); }
    double komi() const { return detail::value<double>(go9_game_komi, get()); }
    int handicap() const { return detail::value<int32_t>(go9_game_handicap, get()); }
    int captures(Color color) const { return detail::value<int32_t>(go9_game_captures, get(), go9_color(color)); }
    int prisoners(Color color) const { return detail::value<int32_t>(go9_game_prisoners, get(), go9_color(color)); }
    size_t move_count() const { return detail::value<size_t>(go9_game_move_count, get()); }
    std::pair<Color, Move> move_at(size_t index) const {
        go9_color color = GO9_NO_COLOR;
        Move move(detail::value<go9_move>(go9_game_move_at, get(), index, &color));
        return {Color(color), move};
    }
    std::optional<Move> last_move() const { return detail::any_move(go9_game_last_move, get()); }

    Count count() const { return Count(detail::value<go9_count *>(go9_game_count, get())); }
    Count count_as_it_stands() const { return Count(detail::value<go9_count *>(go9_game_count_as_it_stands, get())); }
    Count count_with_dead(const std::vector<Point> &dead) const {
        std::vector<go9_point> points;
        for (Point point : dead) points.push_back(point.value());
        return Count(detail::value<go9_count *>(go9_game_count_with_dead, get(), points.data(), points.size()));
    }
    Estimate estimate() const { return Estimate(detail::value<go9_estimate *>(go9_game_estimate, get())); }

    std::string to_sgf() const { return detail::text(go9_game_to_sgf, get()); }
    std::string to_json() const { return detail::text(go9_game_to_json, get()); }
    std::string to_text() const { return detail::text(go9_game_to_text, get(), nullptr); }
    std::string to_text(const Count &count) const { return detail::text(go9_game_to_text, get(), count.get()); }
    std::string to_svg() const { return detail::text(go9_game_to_svg, get(), nullptr); }
    std::string to_svg(const Count &count) const { return detail::text(go9_game_to_svg, get(), count.get()); }

private:
    std::pair<int, int> size() const {
        int32_t columns = 0;
        int32_t rows = detail::value<int32_t>(go9_game_size, get(), &columns);
        return {columns, rows};
    }
};

// Any thread may call cancel() while others search with it. It must outlive those searches.
class Cancel : public detail::Handle<go9_cancel, go9_cancel_free> {
public:
    Cancel() : Handle(detail::value<go9_cancel *>(go9_cancel_new)) {}
    void cancel() const { detail::check(go9_cancel_cancel(get())); }
};

class Analysis : public detail::Handle<go9_analysis, go9_analysis_free> {
public:
    using Handle::Handle;
    Color to_play() const { return detail::color(go9_analysis_to_play, get()); }
    int64_t visits() const { return detail::value<int64_t>(go9_analysis_visits, get()); }
    double win_rate() const { return detail::value<double>(go9_analysis_win_rate, get()); }
    double score_lead() const { return detail::value<double>(go9_analysis_score_lead, get()); }
    double ownership(Point point) const { return detail::value<double>(go9_analysis_ownership, get(), point.value()); }
    std::vector<go9_candidate> candidates() const {
        std::vector<go9_candidate> all(detail::value<size_t>(go9_analysis_candidate_count, get()));
        for (size_t i = 0; i < all.size(); i++) all[i] = detail::filled<go9_candidate>(go9_analysis_candidate, get(), i);
        return all;
    }
    std::vector<Move> line(size_t candidate) const { return detail::moves(go9_analysis_line, get(), candidate); }
};

class Search : public detail::Handle<go9_search, go9_search_free> {
public:
    using Handle::Handle;
    void run(int32_t visits) { detail::check(go9_search_run(get(), visits)); }
    int64_t visits() const { return detail::value<int64_t>(go9_search_visits, get()); }
    bool is_decided_within(int32_t visits) const { return detail::value<go9_bool>(go9_search_is_decided_within, get(), visits) != 0; }
    Move choose() const { return Move(detail::value<go9_move>(go9_search_choose, get())); }
    Analysis analysis() const { return Analysis(detail::value<go9_analysis *>(go9_search_analysis, get())); }
};

class Computer : public detail::Handle<go9_computer, go9_computer_free> {
public:
    explicit Computer(const go9_computer_options &options) : Handle(detail::made<go9_computer>(go9_computer_new, &options)) {}
    explicit Computer(Level level = Level::medium, uint64_t seed = 0) : Computer(options(level, seed)) {}

    Move choose(const Game &game, const Cancel &cancel = Cancel()) const {
        return Move(detail::value<go9_move>(go9_computer_choose, get(), game.get(), cancel.get()));
    }
    Analysis analyze(const Game &game, const Cancel &cancel = Cancel()) const {
        return Analysis(detail::value<go9_analysis *>(go9_computer_analyze, get(), game.get(), cancel.get()));
    }
    Search search(const Game &game) const { return Search(detail::value<go9_search *>(go9_computer_search, get(), game.get())); }

private:
    static ComputerOptions options(Level level, uint64_t seed) {
        ComputerOptions options;
        options.level = go9_level(level);
        options.seed = seed;
        return options;
    }
};

// Black's stone and White's.
inline std::pair<Point, Point> daily_opening(const std::string &date) {
    go9_point black = 0, white = 0;
    detail::explained(go9_daily_opening, detail::c_str(date), &black, &white);
    return {Point(black), Point(white)};
}

class Session : public detail::Handle<go9_session, go9_session_free> {
public:
    using Handle::Handle;
    explicit Session(const go9_settings &settings, const go9_setup &setup = Setup())
        : Handle(detail::made<go9_session>(go9_session_new, &settings, &setup)) {}
    explicit Session(Level level = Level::medium, const go9_setup &setup = Setup()) : Session(against(level), setup) {}
    static Session daily(const std::string &date) { return Session(detail::made<go9_session>(go9_session_daily, detail::c_str(date))); }
    static Session load(const std::string &path) { return Session(detail::made<go9_session>(go9_session_load, detail::c_str(path))); }
    static Session from_json(std::string_view json) { return Session(detail::made<go9_session>(go9_session_from_json, json.data(), json.size())); }
    static Session verify_json(std::string_view json) { return Session(detail::made<go9_session>(go9_session_verify_json, json.data(), json.size())); }
    Session(const Session &other) : Handle(detail::value<go9_session *>(go9_session_clone, other.get())) {}
    Session(Session &&) noexcept = default;
    Session &operator=(const Session &other) { return *this = Session(other); }
    Session &operator=(Session &&) noexcept = default;

    // These two return the computer's answer, if it has one.
    std::optional<Move> play(Move move, const Cancel &cancel = Cancel()) { return detail::any_move(go9_session_play, get(), move.value(), cancel.get()); }
    std::optional<Move> play_on(const Cancel &cancel = Cancel()) { return detail::any_move(go9_session_play_on, get(), cancel.get()); }
    go9_status check(Move move) const noexcept { return go9_session_check(get(), move.value()); }
    go9_status check_undo() const noexcept { return go9_session_check_undo(get()); }
    void undo() { detail::check(go9_session_undo(get())); }
    void resign() { detail::check(go9_session_resign(get())); }

    Game game() const { return Game(detail::value<go9_game *>(go9_session_game, get())); }
    go9_settings settings() const { return detail::filled<go9_settings>(go9_session_settings, get()); }
    std::string date() const { return detail::text(go9_session_date, get()); }
    int undos() const { return detail::value<int32_t>(go9_session_undos, get()); }
    bool is_over() const { return detail::value<go9_bool>(go9_session_is_over, get()) != 0; }
    Count count() const { return Count(detail::value<go9_count *>(go9_session_count, get())); }
    go9_result result() const { return detail::filled<go9_result>(go9_session_result, get()); }
    double points() const { return detail::value<double>(go9_session_points, get()); }

    std::string to_sgf() const { return detail::text(go9_session_to_sgf, get()); }
    std::string to_json() const { return detail::text(go9_session_to_json, get()); }
    void save(const std::string &path) const { detail::explained(go9_session_save, get(), detail::c_str(path)); }
    void verify() const { detail::explained(go9_session_verify, get()); }

private:
    static Settings against(Level level) {
        Settings settings;
        settings.level = go9_level(level);
        return settings;
    }
};

class SgfReader : public detail::Handle<go9_sgf_reader, go9_sgf_reader_free> {
public:
    explicit SgfReader(std::string_view sgf, const go9_sgf_options &options = SgfOptions())
        : Handle(detail::made<go9_sgf_reader>(go9_sgf_reader_new, sgf.data(), sgf.size(), &options)) {}

    // Nothing after the last game. A faulty game throws, and the next call goes on after it.
    std::optional<Game> next() { return if_found([&] { return Game(detail::made<go9_game>(go9_sgf_reader_next, get())); }); }
    std::string warnings() const { return detail::text(go9_sgf_reader_warnings, get()); }
    std::optional<std::string> info(const std::string &name) const {
        return if_found([&] { return detail::text(go9_sgf_reader_info, get(), detail::c_str(name)); });
    }
    std::optional<std::vector<Point>> marked_dead() const {
        return if_found([&] { return detail::moves(go9_sgf_reader_marked_dead, get()); });
    }

private:
    template <class Find> static auto if_found(Find find) -> std::optional<decltype(find())> {
        try {
            return find();
        } catch (const Error &error) {
            if (error.status() == GO9_ERR_NOT_FOUND) return std::nullopt;
            throw;
        }
    }
};

}  // namespace go9

#endif
