use go9::{Board, Color, Game, Komi, Outcome, Point, Rules, Setup, Size};

use crate::support::points;

fn handicap(size: &str, stones: usize) -> Result<Game, String> {
    let setup = Setup::new().with_size(size.parse().unwrap()).with_handicap(stones);
    Game::new(setup).map_err(|error| error.to_string())
}

#[test]
fn fixed_handicap_is_as_gtp_lays_it_down() {
    let known = [
        ("7", 4, "C3 E5 C5 E3"),
        ("9", 3, "C3 G7 C7"),
        ("9", 5, "C3 G7 C7 G3 E5"),
        ("9", 8, "C3 G7 C7 G3 C5 G5 E3 E7"),
        ("12", 2, "C3 K10"),
        ("13", 7, "D4 K10 D10 K4 D7 K7 G7"),
        ("19", 9, "D4 Q16 D16 Q4 D10 Q10 K4 K16 K10"),
        ("13x9", 2, "D3 K7"),
    ];
    for (size, stones, expected) in known {
        let game = handicap(size, stones).unwrap();
        assert_eq!((game.board().occupied(), game.to_play()), (points(expected), Color::White));
    }
}

#[test]
fn a_handicap_of_one_only_lowers_the_komi() {
    let game = handicap("9", 1).unwrap();
    assert!(game.board().occupied().is_empty());
    assert_eq!((game.to_play(), game.komi().to_f64()), (Color::Black, 0.5));
}

#[test]
fn a_free_handicap_goes_where_black_says() {
    let game = Game::new(Setup::new().with_free_handicap(points("A1 B2 C3"))).unwrap();
    assert_eq!((game.handicap(), game.board().occupied()), (3, points("A1 B2 C3")));
    let error = Game::new(Setup::new().with_free_handicap(points("A1 T19"))).unwrap_err();
    assert_eq!(error.to_string(), "T19 is off the 9x9 board");
}

#[test]
fn errors_give_the_allowed_range() {
    assert!(handicap("9", 10).unwrap_err().contains("0 to 9"));
    assert!(handicap("8", 5).unwrap_err().contains("0 to 4"));
    for size in ["1", "20", "9x0", "-9", "nine", "", "99999999999999999999999"] {
        assert!(size.parse::<Size>().unwrap_err().to_string().contains("2 to 19"), "{size}");
    }
    for komi in ["6.25", "1000.5", "NaN", "inf", "1e300", "six"] {
        assert!(komi.parse::<Komi>().unwrap_err().to_string().contains("-1000 to 1000"), "{komi}");
    }
}

#[test]
fn text_forms_read_back() {
    for point in Size::square(19).unwrap().points() {
        assert_eq!(point.to_string().to_lowercase().parse(), Ok(point));
    }
    for bad in ["I5", "A0", "A20", "U1", "A01", "5", "", "É5"] {
        assert!(bad.parse::<Point>().is_err(), "{bad}");
    }
    for result in ["B+3.5", "W+12", "W+R", "0", "Void"] {
        assert_eq!(result.parse::<Outcome>().unwrap().to_string(), result);
    }
    for rules in ["korean", "aga,ko=simple,scoring=area,suicide=yes,lifts-dead=no"] {
        assert_eq!(rules.parse::<Rules>().unwrap().to_string(), rules);
    }
    assert_eq!("New Zealand".parse(), Ok(Rules::NEW_ZEALAND));
    assert_eq!("-0.5".parse::<Komi>().unwrap().to_string(), "-0.5");
}

#[test]
fn a_bad_diagram_names_its_row() {
    let error = |diagram: &str| diagram.parse::<Board>().unwrap_err().to_string();
    assert!(error(". .\n. . .").starts_with("row 2"));
    assert!(error(". .\n. \u{1b}").contains("'\\u{1b}'"));
}
