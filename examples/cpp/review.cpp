// Lets easy play medium, and points out the moves by which easy lost the most.

#include <go9.hpp>
#include <iostream>

int main() try {
    const go9::Computer easy(go9::Level::easy), medium(go9::Level::medium);
    go9::ComputerOptions quick;
    quick.level = GO9_LEVEL_HARD;
    quick.visits = 30;
    const go9::Computer teacher(quick);

    go9::Game game;
    while (!game.is_over()) {
        if (game.to_play() == go9::Color::white) {
            game.play(medium.choose(game));
            continue;
        }
        const go9::Analysis before = teacher.analyze(game);
        const go9::Move move = easy.choose(game), hint(before.candidates().at(0).mv);
        game.play(move);
        // The second analysis speaks for White.
        const double loss = before.score_lead() + teacher.analyze(game).score_lead();
        if (move != hint && loss >= 5) {
            std::cout << "Move " << game.move_count() << ", " << move.to_text() << ", lost about "
                      << static_cast<int>(loss) << " points. Better: " << hint.to_text() << ".\n";
        }
    }

    const go9::Count count = game.count();
    std::cout << game.to_text(count) << "\nResult: " << count.result().text << '\n';
} catch (const go9::Error &error) {
    std::cerr << "review: " << error.what() << '\n';
    return 1;
}
