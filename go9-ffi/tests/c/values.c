#include <math.h>

#include "check.h"

void test_values(void) {
    CHECK(go9_abi_version() >= GO9_ABI_VERSION);
    CHECK(go9_engine_revision() >= 1);
    CHECK(strchr(go9_version(), '.'));
    SAME_TEXT(go9_status_message(GO9_ERR_OCCUPIED), "the point is occupied");
    SAME_TEXT(go9_status_message(INT32_MIN), "unknown status");

    go9_move move = at("j2");
    CHECK(move == GO9_POINT(8, 1) && GO9_COLUMN(move) == 8 && GO9_ROW(move) == 1);
    CHECK(at("PASS") == GO9_PASS);
    FAILS(GO9_ERR_PARSE, go9_move_from_text("I5", &move));
    FAILS(GO9_ERR_UTF8, go9_move_from_text("E\xff", &move));
    NO_NULL(go9_move_from_text(NULL, &move));
    NO_NULL(go9_move_from_text("E5", NULL));
    CHECK(move == GO9_POINT(8, 1));

    char text[GO9_MOVE_TEXT_SIZE];
    OK(go9_move_to_text(GO9_POINT(18, 18), text, sizeof text, NULL));
    SAME_TEXT(text, "T19");
    OK(go9_move_to_text(GO9_PASS, text, sizeof text, NULL));
    FAILS(GO9_ERR_OFF_BOARD, go9_move_to_text(GO9_POINT(19, 0), text, sizeof text, NULL));
    FAILS(GO9_ERR_RANGE, go9_move_to_text(GO9_NO_MOVE, text, sizeof text, NULL));
    FAILS(GO9_ERR_RANGE, go9_move_to_text(INT32_MAX, text, sizeof text, NULL));
    SAME_TEXT(text, "pass");
    CHECK_TEXT_BUFFER(go9_move_to_text, GO9_PASS);
}

#define BAD_SETUP(expected, word, change)                     \
    do {                                                      \
        go9_setup setup = GO9_INIT(go9_setup);                \
        go9_error error = GO9_INIT(go9_error);                \
        go9_game *none = NULL;                                \
        change;                                               \
        FAILS(expected, go9_game_new(&setup, &none, &error)); \
        CHECK(!none && error.status == expected);             \
        CHECK(strstr(error.message, word));                   \
    } while (0)

static void bad_setups_are_explained(void) {
    const go9_point corner = GO9_POINT(8, 8), pass = GO9_PASS;
    BAD_SETUP(GO9_ERR_STRUCT_SIZE, "GO9_INIT", setup.struct_size = 0);
    BAD_SETUP(GO9_ERR_STRUCT_SIZE, "GO9_INIT", setup.struct_size = 8);
    BAD_SETUP(GO9_ERR_STRUCT_SIZE, "GO9_INIT", setup.struct_size = UINT32_MAX);
    BAD_SETUP(GO9_ERR_RANGE, "20x20", setup.columns = 20);
    BAD_SETUP(GO9_ERR_RANGE, "rows", setup.rows = INT32_MIN);
    BAD_SETUP(GO9_ERR_RANGE, "handicap", setup.handicap = -1);
    BAD_SETUP(GO9_ERR_SETUP, "handicap", setup.handicap = INT32_MAX);
    BAD_SETUP(GO9_ERR_RANGE, "to_play", setup.to_play = 3);
    BAD_SETUP(GO9_ERR_RANGE, "komi", setup.komi = 6.25);
    BAD_SETUP(GO9_ERR_RANGE, "komi", setup.komi = NAN);
    BAD_SETUP(GO9_ERR_PARSE, "chess", setup.rules = "chess");
    BAD_SETUP(GO9_ERR_UTF8, "rules", setup.rules = "\xc3");
    BAD_SETUP(GO9_ERR_NULL, "white", setup.white_count = 1);
    BAD_SETUP(GO9_ERR_RANGE, "black", (setup.black = &corner, setup.black_count = SIZE_MAX));
    BAD_SETUP(GO9_ERR_RANGE, "black", (setup.black = &pass, setup.black_count = 1));
    BAD_SETUP(GO9_ERR_OFF_BOARD, "black",
              (setup.rows = 8, setup.black = &corner, setup.black_count = 1));
    BAD_SETUP(GO9_ERR_SETUP, "J9",
              (setup.black = setup.white = &corner, setup.black_count = setup.white_count = 1));
}

// As if built against a later header, whose structs are longer than any library's.
static void longer_structs_work_while_their_new_fields_are_zero(void) {
    struct { go9_setup setup; int32_t later[100]; } in = {GO9_INIT(go9_setup), {0}};
    struct { go9_error error; int32_t later[100]; } out = {GO9_INIT(go9_error), {0}};
    go9_game *game;
    in.setup.struct_size = sizeof in;
    out.error.struct_size = sizeof out;
    out.later[99] = 7;
    OK(go9_game_new(&in.setup, &game, &out.error));
    CHECK(out.error.message[0] == 0);
    go9_game_free(game);
    in.later[99] = 1;
    FAILS(GO9_ERR_UNSUPPORTED, go9_game_new(&in.setup, &game, &out.error));
    CHECK(out.error.struct_size == sizeof out && out.later[99] == 7);

    out.error.struct_size = 0;
    game = NULL;
    FAILS(GO9_ERR_STRUCT_SIZE, go9_game_new(NULL, &game, &out.error));
    CHECK(!game);
}

void test_structs(void) {
    bad_setups_are_explained();
    longer_structs_work_while_their_new_fields_are_zero();
}
