use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::*;
use crate::{Level, Settings, Setup, Size};

const NO_FILE: &SaveFile = &SaveFile(None);

fn app(size: &str) -> App<'static> {
    let setup = Setup::new().with_size(size.parse().unwrap());
    App::new(Session::new(Settings::from(Level::Easy).with_setup(setup)).unwrap(), NO_FILE, None)
}

fn screen(app: &mut App<'_>, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| app.draw(frame)).unwrap();
    terminal.backend().to_string()
}

fn type_keys(app: &mut App<'_>, keys: &str) {
    for key in keys.chars() {
        app.on_key(KeyCode::Char(key).into()).unwrap();
    }
}

fn click(app: &mut App<'_>, Position { x: column, y: row }: Position) {
    let kind = MouseEventKind::Down(MouseButton::Left);
    app.on_mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }).unwrap();
}

fn events(app: &App<'_>) -> String {
    app.session.events().iter().map(|event| format!("{event}; ")).collect()
}

#[test]
fn every_board_fits_80x24_with_every_point_in_reach_and_no_screen_panics() {
    for size in ["2", "9", "13", "19", "19x2", "2x19"] {
        let mut app = app(size);
        for (width, height) in [(1, 1), (1, 50), (30, 30), (44, 11), (70, 21), (200, 60)] {
            screen(&mut app, width, height);
        }
        assert!(screen(&mut app, 80, 24).contains("Your move."), "{size}");
        let cells = Rect::new(0, 0, 80, 24).positions();
        let reached: crate::PointSet = cells.filter_map(|cell| app.board?.point_at(cell)).collect();
        assert_eq!(reached, size.parse::<Size>().unwrap().all());
    }
    assert!(screen(&mut app("19"), 60, 15).contains("Enlarge the terminal"));
}

#[test]
fn keys_aim_place_undo_and_resign_after_a_question() {
    let mut app = app("9");
    type_keys(&mut app, "hhhhhhk ");
    assert!(screen(&mut app, 80, 24).contains("Thinking"));
    type_keys(&mut app, "l uu");
    assert!(screen(&mut app, 80, 24).contains("there is no move"));
    type_keys(&mut app, "yrn");
    assert_eq!(events(&app), "the person's A6; the person's undo; ");
    assert!(app.worker.is_none());
    type_keys(&mut app, "ry");
    assert!(screen(&mut app, 80, 24).contains("W+R, you resigned"));
}

#[test]
fn one_click_aims_and_a_second_places() {
    let mut app = app("9");
    screen(&mut app, 80, 24);
    let is_c3 = |&cell: &Position| app.board.unwrap().point_at(cell) == "C3".parse().ok();
    let cell = Rect::new(0, 0, 80, 24).positions().find(is_c3).unwrap();
    click(&mut app, cell);
    assert_eq!(events(&app), "");
    click(&mut app, cell);
    let undo = app.button_places.iter().find(|place| place.1 == Button::Act(Action::Undo));
    let label = undo.unwrap().0.as_position();
    click(&mut app, label);
    assert_eq!(events(&app), "the person's C3; the person's undo; ");
}
