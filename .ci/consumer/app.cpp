// Counts a small game, and asks the computer for a move.
#include <go9.hpp>

#include <string>

int main() {
    go9::Game game = go9::Game::from_sgf("(;SZ[5]KM[7.5]AB[ca:ce]AW[da:de][bb])");
    if (std::string(game.count().result().text) != "W+2.5") return 1;
    game.play(go9::Computer(go9::Level::easy).choose(game));
    return game.move_count() == 1 ? 0 : 1;
}
