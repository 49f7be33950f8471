//! A review as HTML, with no scripts and nothing to fetch.

use super::Picture;
use super::svg::escape;
use crate::review::{spaced, standing, stones_at_stake};
use crate::{Color, Game, Grade, Review, ReviewedMove};

/// Every rule is under one class, so that a page that takes the review in keeps its own look.
const STYLE: &str = "\
.go9-review{max-width:720px;margin:auto;font:15px/1.45 system-ui,sans-serif}\
.go9-review svg{display:block;width:100%;height:auto}\
.go9-review h1{font-size:1.5em;margin:.6em 0 0;overflow-wrap:anywhere}\
.go9-review h2{font-size:1.2em;margin:1.4em 0 0;overflow-wrap:anywhere}\
.go9-review p{margin:.4em 0 .7em}\
.go9-review .pair{display:grid;grid-template-columns:repeat(auto-fit,minmax(260px,1fr));gap:12px;margin-bottom:1.4em}\
.go9-review summary{margin:1.2em 0 .4em;font-weight:bold;cursor:pointer}\
.go9-review table{border-collapse:collapse;width:100%}\
.go9-review td,.go9-review th{padding:2px 8px;text-align:left;border-bottom:1px solid #8884}\
.go9-review tr.mistake{background:#f0a02033}\
.go9-review tr.blunder{background:#e5484d33}";

impl Review {
    /// One self-contained page with the graph, each side's summary and key positions, and a table
    /// of the moves.
    pub fn to_html(&self) -> String {
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta name=\"color-scheme\" content=\"light dark\">\n\
             <title>{}</title>\n</head>\n<body>\n{}</body>\n</html>\n",
            self.heading(),
            self.to_html_fragment(),
        )
    }

    /// The body of [`to_html`](Self::to_html) as one element, to stand in another page or a notebook.
    pub fn to_html_fragment(&self) -> String {
        let mut html = format!(
            "<div class=\"go9-review\">\n<style>{STYLE}</style>\n<h1>{}</h1>\n<p>{}</p>\n{}",
            self.heading(),
            self.overview(),
            self.to_svg(),
        );
        for color in Color::ALL {
            let (side, summary) = (escape(&self.side(color)), self.summary(color));
            html += &format!("<h2>{side}</h2>\n<p>{summary}</p>\n");
            html.extend(self.key_moves(color).filter_map(|played| self.key_position(played)));
        }
        html += "<details>\n<summary>Every move</summary>\n<table>\n<tr><th>#</th><th>Move</th>\
                 <th>Lead</th><th>Black wins</th><th>Loss</th><th>Grade</th><th>Better</th></tr>\n";
        html.extend(self.moves().iter().map(row));
        html + "</table>\n</details>\n</div>\n"
    }

    fn heading(&self) -> String {
        Color::ALL.map(|color| escape(&self.side(color))).join(" against ")
    }

    /// The verdict over two boards: the move with what it gave away, and the better line.
    fn key_position(&self, played: &ReviewedMove) -> Option<String> {
        let before = self.game_before(played.number())?;
        let mut after = before.clone();
        after.force(played.color(), played.mv()).ok()?;
        let marked = stones_at_stake(played.changes()).iter().map(|point| (point, "×"));
        let answer = played.follow_up().first().and_then(|mv| mv.point());
        let caption = match answer {
            Some(answer) => format!("Played: {}. Likely answer: {answer} (A)", played.mv()),
            None => format!("Played: {}", played.mv()),
        };
        let picture = Picture::new(&after).with_caption(&caption);
        let labels = marked.chain(answer.map(|point| (point, "A")));
        let picture =
            labels.fold(picture, |picture, (point, text)| picture.with_label(point, text));
        Some(format!(
            "<p><b>Move {}.</b> {played}</p>\n<div class=\"pair\">\n{}{}</div>\n",
            played.number(),
            picture.to_svg(),
            better_line(&before, played),
        ))
    }
}

/// The better line as a diagram. As in a book, captured stones stay on it, and it ends before a
/// move that would need a point twice.
fn better_line(game: &Game, played: &ReviewedMove) -> String {
    let (mut board, mut color, mut shown) = (*game.board(), played.color(), Vec::new());
    for point in played.shown_line().iter().map_while(|mv| mv.point()) {
        if board.get(point).is_some() || board.set(point, Some(color)).is_err() {
            break;
        }
        shown.push(point);
        color = color.opponent();
    }
    let game = Game::on(board, game.rules(), color);
    let picture = Picture::new(&game).with_caption(&format!("Better: {}", played.best()));
    let numbered = shown.into_iter().zip(1..);
    numbered
        .fold(picture, |all, (point, number)| all.with_label(point, &number.to_string()))
        .to_svg()
}

fn row(played: &ReviewedMove) -> String {
    let (number, color, grade) = (played.number(), played.color().title(), played.grade());
    let (loss, better) = match grade {
        Grade::Best => Default::default(),
        _ => (format!("{:.1}", played.loss()), spaced(played.line())),
    };
    format!(
        "<tr class=\"{grade}\"><td>{number}</td><td>{color} {}</td><td>{}</td><td>{:.0}%</td>\
         <td>{loss}</td><td>{grade}</td><td>{better}</td></tr>\n",
        played.mv(),
        standing(played.lead()),
        100.0 * played.win_rate(),
    )
}
