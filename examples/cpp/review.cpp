// Lets easy play medium, and points out the moves that mattered most for easy.

#include <go9.hpp>
#include <iostream>

int main() try {
    const go9::Computer easy(go9::Level::easy), medium(go9::Level::medium);
    go9::Game game;
    while (!game.is_over()) game.play((game.to_play() == go9::Color::black ? easy : medium).choose(game));

    go9::ReviewOptions options;
    options.pupil = GO9_KYU(25);
    const go9::Review review = medium.review(game, options);
    for (size_t number : review.key_moves(go9::Color::black)) std::cout << review.comment(number) << '\n';

    const go9::Count count = game.count();
    std::cout << game.to_text(count) << "\nResult: " << count.result().text << '\n';
} catch (const go9::Error &error) {
    std::cerr << "review: " << error.what() << '\n';
    return 1;
}
