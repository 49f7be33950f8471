// Counts a small game, and asks the computer for a move. With RULES_ONLY it plays one itself.
#include <go9.hpp>

#include <string>

int main() {
    go9::Game game = go9::Game::from_sgf("(;SZ[5]KM[7.5]AB[ca:ce]AW[da:de][bb])");
#ifdef RULES_ONLY
    game.play("A1");
#else
    if (std::string(game.count().result().text) != "W+2.5") return 1;
    game.play(go9::Computer(go9::Level::easy).choose(game));
#endif
    return game.move_count() == 1 ? 0 : 1;
}
