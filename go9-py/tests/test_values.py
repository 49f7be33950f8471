import json

import pytest

import go9


def test_values_are_their_text():
    game = go9.Game()
    assert "E5" in game.legal_moves() and game.legal_moves()[-1] is go9.PASS
    assert (game.to_play, game.rules, game.size) == ("black", "chinese", (9, 9))
    assert f"{game.to_play} {go9.Level.HARD:>5} {go9.Move('e5')}" == "black  hard E5"
    assert json.dumps([game.to_play, go9.PASS]) == '["black", "pass"]'
    assert {"black": 1}[go9.BLACK] == 1 and go9.BLACK.opponent is go9.WHITE


def test_points_have_coordinates_from_the_bottom_left():
    point = go9.Point("j2")
    assert (point.column, point.row, repr(point)) == (8, 1, "Point('J2')")
    assert go9.Point.at(8, 1) is point is go9.Move("J2").point
    assert go9.Move("PASS").point is None
    for column, row in (19, 0), (0, -1):
        with pytest.raises(IndexError):
            go9.Point.at(column, row)


@pytest.mark.parametrize("text", ["I5", "E0", "E20", "", "pass", "E5 E6", "É5"])
def test_what_is_no_point_is_refused(text):
    with pytest.raises(go9.ParseError, match="not a point"):
        go9.Point(text)


def test_point_sets_are_sets_in_a_fixed_order():
    points = go9.PointSet(["a10", "B1", "A2"])
    assert list(points) == ["B1", "A2", "A10"]
    assert points == {"A2", "A10", "B1"} == go9.PointSet("A2 B1 A10")
    assert repr(points) == "PointSet('B1 A2 A10')"


def test_sizes_number_moves_in_reading_order():
    size = go9.Size((3, 2))
    assert size == go9.Size("3x2") == (3, 2) and (size.columns, size.rows) == (3, 2)
    moves = [size.move_at(index) for index in range(size.area + 1)]
    assert moves == ["A2", "B2", "C2", "A1", "B1", "C1", "pass"] == [*size.points(), "pass"]
    assert [size.index_of(move) for move in moves] == list(range(7))
    for call, argument in (size.move_at, 7), (size.move_at, -1), (size.index_of, "D1"):
        with pytest.raises(IndexError):
            call(argument)
    assert go9.Size(9).fixed_handicap(2) == {"C3", "G7"} and size.max_fixed_handicap == 0


def test_rules_have_options():
    rules = go9.Rules("Chinese", ko="simple", lifts_dead=False)
    assert rules == "chinese,ko=simple,lifts-dead=no" == go9.Game(rules=rules).rules
    assert (rules.name, rules.ko, rules.scoring) == ("chinese", "simple", "area")
    assert (rules.lifts_dead, rules.suicide, rules.seki_points) == (False, False, True)
    assert (rules.compensation, go9.Rules("aga").compensation) == ("n", "n-1")
    assert go9.Rules("aga").pass_stones and go9.Rules("japanese").default_komi() == 6.5
    with pytest.raises(go9.ParseError, match="rule option"):
        go9.Rules(komi="7")


def test_results_know_their_winner():
    assert (go9.Outcome("W+3.5").winner, go9.Outcome("W+3.5").margin) == (go9.WHITE, 3.5)
    assert go9.Outcome("0").winner is None
