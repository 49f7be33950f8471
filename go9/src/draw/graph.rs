//! A review's win rate and lead, move by move, as SVG. Like a board, it has no ids or scripts.

use super::svg::escape;
use crate::{Color, Grade, Review};

const WIDTH: f64 = 720.0;
const LEFT: f64 = 56.0;
const RIGHT: f64 = WIDTH - 16.0;
const PANEL_HEIGHT: f64 = 130.0;
/// Above each panel, for its title.
const HEADING: f64 = 32.0;
const HEIGHT: f64 = 2.0 * (HEADING + PANEL_HEIGHT) + 48.0;

const PAPER: &str = "#f3eee2";
const INK: &str = "#3d2e12";
const RULE: &str = "#cfc5ae";
const BLACK_AHEAD: &str = "#3a3a40";
const WHITE_AHEAD: &str = "#ffffff";
const MARKS: [(Grade, &str); 2] = [(Grade::Mistake, "#f0a020"), (Grade::Blunder, "#e5484d")];

/// One curve, from -1 (White) to 1 (Black), with a height for the start and after each move.
struct Panel {
    title: &'static str,
    top: f64,
    heights: Vec<f64>,
    /// For the top, the middle and the bottom.
    scale: [String; 3],
}

impl Panel {
    fn x(&self, number: usize) -> f64 {
        LEFT + (RIGHT - LEFT) * number as f64 / (self.heights.len() - 1).max(1) as f64
    }

    fn y(&self, height: f64) -> f64 {
        self.top + PANEL_HEIGHT * (1.0 - height.clamp(-1.0, 1.0)) / 2.0
    }

    /// The curve's corners, and the places where it crosses the middle.
    fn corners(&self) -> Vec<(f64, f64)> {
        let mut corners = vec![(LEFT, self.heights[0])];
        for (number, pair) in self.heights.windows(2).enumerate() {
            let (from, to) = (self.x(number), self.x(number + 1));
            if pair[0] * pair[1] < 0.0 {
                corners.push((from + (to - from) * pair[0] / (pair[0] - pair[1]), 0.0));
            }
            corners.push((to, pair[1]));
        }
        corners
    }

    fn draw(&self, review: &Review) -> String {
        let mut svg = text((LEFT, self.top - 10.0), "start", r#" font-weight="bold""#, self.title);
        for (label, height) in self.scale.iter().zip([1.0, 0.0, -1.0]) {
            let y = self.y(height);
            svg += &format!("<path d=\"M{LEFT} {y}H{RIGHT}\" stroke=\"{RULE}\"/>\n");
            svg += &text((LEFT - 8.0, y + 4.0), "end", "", label);
        }
        let corners = self.corners();
        let through = |bound: fn(f64) -> f64| -> String {
            corners
                .iter()
                .map(|&(x, height)| format!("{x:.1},{:.1} ", self.y(bound(height))))
                .collect()
        };
        let (middle, end) = (self.y(0.0), self.x(self.heights.len() - 1));
        let sides =
            [(through(|h| h.max(0.0)), BLACK_AHEAD), (through(|h| h.min(0.0)), WHITE_AHEAD)];
        for (points, fill) in sides {
            svg += &format!(
                "<polygon points=\"{LEFT},{middle} {points}{end:.1},{middle}\" fill=\"{fill}\"/>\n"
            );
        }
        svg += &format!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{INK}\" stroke-linejoin=\"round\"/>\n",
            through(|height| height),
        );
        for (played, number) in review.moves().iter().zip(1..) {
            let Some((_, fill)) = MARKS.iter().find(|mark| mark.0 == played.grade()) else {
                continue;
            };
            let tip = escape(&format!("{number}. {played}"));
            svg += &dot((self.x(number), self.y(self.heights[number])), fill, &tip);
        }
        svg
    }
}

fn text((x, y): (f64, f64), anchor: &str, attributes: &str, words: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\"{attributes}>{words}</text>\n")
}

fn dot((x, y): (f64, f64), fill: &str, tip: &str) -> String {
    format!(
        "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"4.5\" fill=\"{fill}\" stroke=\"{PAPER}\">\
         <title>{tip}</title></circle>\n"
    )
}

/// The least of 5, 10, 20, 50 and so on that reaches `value`.
fn round_step(value: f64) -> usize {
    let steps = [5, 10, 20, 30, 50, 100, 200, 500, 1000];
    steps.into_iter().find(|&step| step as f64 >= value).unwrap_or(2000)
}

impl Review {
    /// A graph of Black's win rate and of the lead, with a dot for each mistake. It is an SVG
    /// document, which can also stand inside HTML.
    pub fn to_svg(&self) -> String {
        let figures = self.moves().iter().map(|played| (played.win_rate(), played.lead()));
        let figures = [(self.start_win_rate(), self.start_lead())].into_iter().chain(figures);
        let reach = round_step(figures.clone().fold(0.0, |most, (_, lead)| lead.abs().max(most)));
        let win_rate = Panel {
            title: "Black's win rate",
            top: HEADING,
            heights: figures.clone().map(|(rate, _)| 2.0 * rate - 1.0).collect(),
            scale: ["100%", "50%", "0%"].map(String::from),
        };
        let lead = Panel {
            title: "Lead in points",
            top: 2.0 * HEADING + PANEL_HEIGHT,
            heights: figures.map(|(_, lead)| lead / reach as f64).collect(),
            scale: [format!("B+{reach}"), "0".into(), format!("W+{reach}")],
        };
        let mut body = win_rate.draw(self) + &lead.draw(self);
        let moves = self.moves().len();
        for number in (0..=moves).step_by(round_step(moves as f64 / 12.0)) {
            body += &text((lead.x(number), HEIGHT - 30.0), "middle", "", &number.to_string());
        }
        let players = Color::ALL.map(|color| escape(&self.side(color))).join(" against ");
        body += &text((LEFT, HEIGHT - 10.0), "start", "", &players);
        for ((grade, fill), x) in MARKS.into_iter().zip([RIGHT - 140.0, RIGHT - 56.0]) {
            body += &dot((x, HEADING - 14.0), fill, grade.name());
            body += &text((x + 9.0, HEADING - 10.0), "start", "", grade.name());
        }
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {HEIGHT}\" \
             width=\"{WIDTH}\" height=\"{HEIGHT}\" role=\"img\" \
             aria-label=\"Win rate and lead by move: {players}\" font-family=\"sans-serif\" \
             font-size=\"12\" fill=\"{INK}\">\n\
             <rect width=\"{WIDTH}\" height=\"{HEIGHT}\" rx=\"6\" fill=\"{PAPER}\"/>\n{body}</svg>\n"
        )
    }
}
