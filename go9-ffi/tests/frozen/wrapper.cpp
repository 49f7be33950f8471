// The C++ wrapper: ownership, exceptions, and that each method reaches the right C call.
#include <go9.hpp>

#include <cstdio>
#include <cstdlib>

#define CHECK(condition) check(bool(condition), #condition, __LINE__)
#define THROWS(type, expected, call)              \
    try {                                         \
        call;                                     \
        check(false, #call " throws", __LINE__);  \
    } catch (const type &error) {                 \
        CHECK(error.status() == expected);        \
    }

using namespace go9;
using Points = std::vector<Point>;

static void check(bool holds, const char *what, int line) {
    if (holds) return;
    std::fprintf(stderr, "wrapper.cpp:%d: failed: %s\n", line, what);
    std::exit(EXIT_FAILURE);
}

static bool has(const std::string &text, const char *part) { return text.find(part) != text.npos; }

static void games() {
    Setup setup;
    setup.columns = 9;
    setup.rows = 7;
    setup.handicap = 2;
    setup.rules = "aga";
    Game game(setup), before = game;
    CHECK(game.columns() == 9 && game.rows() == 7 && game.handicap() == 2 && game.komi() == 0.5);
    CHECK(game.rules() == "aga" && game.to_play() == Color::white && !game.last_move());
    game.play("A1");
    game.play({1, 0});
    game.play_as(Color::black, std::string("a2"));
    CHECK(game.last_captured() == Points{"A1"} && game.last_move()->to_text() == "A2");
    CHECK(game.move_at(1) == std::make_pair(Color::black, Move(1, 0)) && game.move_count() == 3);
    CHECK(game.stone("B1") == Color::black && before.stone("B1") == Color::none);
    CHECK(game.check("A1") == GO9_ERR_SUICIDE && game.legal_moves().back().is_pass());
    THROWS(IllegalMove, GO9_ERR_OCCUPIED, game.play("B1"))
    THROWS(IllegalMove, GO9_ERR_OFF_BOARD, game.play({-1, 0}))
    THROWS(Error, GO9_ERR_PARSE, game.play(std::string("E5\0x", 4)))
    game.play(Move::pass());
    game.play(Move::pass());
    CHECK(game.is_over() && game.captures(Color::black) == 1 && game.prisoners(Color::black) == 2);
    game.resume();
    game.undo();
    before = game;
    Game moved = std::move(game);
    CHECK(Game::from_sgf(moved.to_sgf()).to_text() == before.to_text());
    THROWS(Error, GO9_ERR_NULL, game.undo())
}

static void counts() {
    const Game game = Game::from_diagram(". . X O .\n. O X O .\n. . X O .\n. . X O .\n. . X O .");
    const Count count = game.count();
    CHECK(count.dead() == Points{"B4"} && count.status("B4") == Status::dead);
    CHECK(count.seki().empty() && count.owner("B4") == Color::black);
    CHECK(count.points(Color::white) == 17.5 && count.tally(Color::black).territory == 10);
    CHECK(count.territory(Color::white).size() == 5 && count.result().margin == 2.5);
    CHECK(game.count_with_dead({"B4"}).result().margin == 2.5);
    CHECK(game.count_as_it_stands().result().margin == 13.5);
    CHECK(has(game.to_text(count), "2.5") && has(game.to_svg(count), "</svg>"));
    const Estimate estimate = game.estimate();
    CHECK(estimate.owner("C1") == Color::black && estimate.ownership("E1") < 0);
}

static void computers() {
    const Game game;
    const Computer computer(Level::medium, 3);
    CHECK(game.check(computer.choose(game)) == GO9_OK);
    const Analysis analysis = computer.analyze(game);
    CHECK(analysis.line(0).at(0).value() == analysis.candidates().at(0).mv);
    CHECK(analysis.to_play() == Color::black && analysis.visits() >= 1 && analysis.win_rate() > 0);
    const Cancel cancel;
    cancel.cancel();
    THROWS(Cancelled, GO9_ERR_CANCELLED, computer.choose(game, cancel))
}

static void sessions() {
    Session session(Level::easy);
    const std::optional<Move> answer = session.play("E5");
    CHECK(answer && answer == session.game().last_move());
    session.undo();
    THROWS(Error, GO9_ERR_NOT_COUNTED, session.play_on())
    Session copy = session;
    copy.resign();
    copy.save("wrapper.json");
    Session::load("wrapper.json").verify();
    std::remove("wrapper.json");
    CHECK(!session.is_over() && Session::verify_json(copy.to_json()).result().winner == GO9_WHITE);
    CHECK(copy.points() == 0 && copy.undos() == 1 && copy.settings().level == GO9_LEVEL_EASY);
    CHECK(Session::from_json(Session::daily("2027-01-01").to_json()).date() == "2027-01-01");
}

static void readers() {
    SgfReader reader("(;SZ[9];B[zz])(;SZ[9]KM[375]AP[foxwq]PB[Ann])");
    try {
        reader.next();
        CHECK(false);
    } catch (const Error &error) {
        CHECK(has(error.what(), "move 1"));
    }
    CHECK(reader.next()->komi() == 7.5 && has(reader.warnings(), "375"));
    CHECK(reader.info("PB") == "Ann" && !reader.info("PW") && !reader.marked_dead());
    CHECK(!reader.next());
}

static void edits_and_searches() {
    Game game = Game::from_diagram(". .\n . .");
    game.edit({Color::white, Color::none, Color::none, Color::black}, Color::white);
    game.set_komi(0);
    game.set_rules("tromp-taylor");
    Game copy = Game::from_json(game.to_json());
    CHECK(copy.stone("B1") == Color::black && copy.komi() == 0 && copy.rules() == "tromp-taylor");
    CHECK(copy.count().neutral() == (Points{"A1", "B2"}));
    Search search = Computer().search(copy);
    search.run(4);
    CHECK(search.visits() == 5 && search.analysis().visits() == 5 && copy.check(search.choose()) == GO9_OK);
    CHECK(search.is_decided_within(5));
    CHECK(copy.board() == (std::vector<Color>{Color::white, Color::none, Color::none, Color::black}));
    CHECK(Session().check("K1") == GO9_ERR_OFF_BOARD && Session().check_undo() == GO9_ERR_NOTHING_TO_UNDO);
    CHECK(daily_opening("2027-01-01") == (std::pair<Point, Point>{"G6", "E2"}));
}

int main() {
    edits_and_searches();
    games();
    counts();
    computers();
    sessions();
    readers();
}
