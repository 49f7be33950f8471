// Steps through the variations and comments of an SGF file: variations FILE
//
//     cc variations.c $(pkg-config --cflags --libs go9) -o variations

#include <go9.h>
#include <stdio.h>
#include <stdlib.h>

#include "read_file.h"

enum { MOST_VARIATIONS = 1000 };
static const char KEYS[] = "Enter goes on, a number takes that variation, b goes back and q quits.";

// A record's text comes from anyone, so its control characters are kept from the terminal.
static void print_safely(const char *text) {
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        const int is_two_byte_control = byte[0] == 0xc2 && byte[1] >= 0x80 && byte[1] < 0xa0;
        byte += is_two_byte_control;
        putchar(is_two_byte_control || (*byte < ' ' && *byte != '\n') || *byte == 0x7f ? '?' : *byte);
    }
    putchar('\n');
}

static void print_info(const go9_sgf_tree *tree, const char *title, const char *name) {
    char text[256];
    if (go9_sgf_tree_info(tree, name, text, sizeof text, NULL) != GO9_OK) return;
    printf("%s: ", title);
    print_safely(text);
}

static void print_board(const go9_sgf_tree *tree, go9_sgf_node node) {
    go9_error error = GO9_INIT(go9_error);
    go9_game *game;
    char board[2048];
    if (go9_sgf_node_game(tree, node, &game, &error) != GO9_OK) {
        print_safely(error.message);
        return;
    }
    if (go9_game_to_text(game, NULL, board, sizeof board, NULL) == GO9_OK) fputs(board, stdout);
    go9_game_free(game);
}

// A comment can have any length, so this asks for that first.
static void print_comment(const go9_sgf_tree *tree, go9_sgf_node node) {
    size_t length;
    if (go9_sgf_node_comment(tree, node, NULL, 0, &length) != GO9_ERR_BUFFER_TOO_SMALL) return;
    char *comment = malloc(length + 1);
    if (comment && go9_sgf_node_comment(tree, node, comment, length + 1, NULL) == GO9_OK) {
        print_safely(comment);
    }
    free(comment);
}

static void print_choice(const go9_sgf_tree *tree, go9_sgf_node node, int number) {
    go9_color color;
    go9_move move;
    char text[GO9_MOVE_TEXT_SIZE];
    if (go9_sgf_node_move(tree, node, &color, &move, NULL) == GO9_OK &&
        go9_move_to_text(move, text, sizeof text, NULL) == GO9_OK) {
        printf("%d) %s %s\n", number, color == GO9_BLACK ? "Black" : "White", text);
    } else {
        printf("%d) no move\n", number);
    }
}

static go9_status browse(const go9_sgf_tree *tree) {
    for (go9_sgf_node node = GO9_SGF_ROOT;;) {
        go9_sgf_node children[MOST_VARIATIONS];
        size_t count;
        const go9_status status = go9_sgf_node_children(tree, node, children, MOST_VARIATIONS, &count);
        if (status != GO9_OK) return status;
        print_board(tree, node);
        print_comment(tree, node);
        for (size_t i = 0; i < count; i++) print_choice(tree, children[i], (int)i + 1);
        if (count == 0) puts("This line ends here.");

        char typed[32];
        fflush(stdout);
        if (!fgets(typed, sizeof typed, stdin) || typed[0] == 'q') return GO9_OK;
        const size_t choice = typed[0] == '\n' ? 1 : strtoul(typed, NULL, 10);
        if (choice >= 1 && choice <= count) {
            node = children[choice - 1];
        } else if (typed[0] != 'b' || go9_sgf_node_parent(tree, node, &node) != GO9_OK) {
            printf("There is no such step. %s\n", KEYS);
        }
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: variations FILE\n", stderr);
        return 2;
    }
    size_t length;
    char *sgf = read_file(argv[1], &length);
    if (!sgf) {
        perror(argv[1]);
        return EXIT_FAILURE;
    }

    go9_error error = GO9_INIT(go9_error);
    go9_sgf_tree *tree;
    go9_status status = go9_sgf_tree_read(sgf, length, NULL, &tree, &error);
    free(sgf);
    if (status != GO9_OK) {
        fprintf(stderr, "%s: %s\n", argv[1], error.message);
        return EXIT_FAILURE;
    }
    print_info(tree, "Black", "PB");
    print_info(tree, "White", "PW");
    print_info(tree, "Result", "RE");
    puts(KEYS);
    status = browse(tree);
    go9_sgf_tree_free(tree);
    if (status != GO9_OK) fprintf(stderr, "%s: %s\n", argv[1], go9_status_message(status));
    return status == GO9_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
