//! A picture as SVG. It uses no ids, scripts or style sheets, so any number can share a page.

use super::{HeatMap, Picture};
use crate::{Color, Point, PointSet, Size};

const CELL: usize = 40;
const HALF_CELL: usize = CELL / 2;
const STONE_RADIUS: usize = 19;
const CAPTION_HEIGHT: usize = 30;
/// A large board is shown smaller, so that it fits a screen.
const WIDEST: usize = 640;

const WOOD: &str = "#e2b866";
const INK: &str = "#3d2e12";
const ACCENT: &str = "#e5484d";
const BEST_MOVE: &str = "#52d1f0";
const OTHER_MOVE: &str = "#a5e39a";

fn paint(color: Color) -> &'static str {
    match color {
        Color::Black => "#17171a",
        Color::White => "#fbfbf8",
    }
}

impl Picture<'_> {
    /// The picture as an SVG document, which can also stand inside HTML.
    pub fn to_svg(&self) -> String {
        let size = self.game.size();
        let margin = if self.coordinates { 46 } else { 26 };
        let mut canvas = Canvas { size, margin, body: String::new() };
        canvas.grid();
        if self.coordinates {
            canvas.coordinates();
        }
        for point in size.points() {
            self.draw_point(&mut canvas, point);
        }
        let written = self.draw_candidates(&mut canvas) | self.draw_writing(&mut canvas);
        if let Some(point) =
            self.last_stone().filter(|&point| !(written | self.dead()).contains(point))
        {
            canvas.circle(
                point,
                8,
                &format!(r#"class="last" fill="none" stroke="{ACCENT}" stroke-width="3""#),
            );
        }
        for point in size.points().filter(|_| self.targets) {
            canvas.square(
                point,
                CELL,
                &format!(r#"data-point="{point}" fill="none" pointer-events="all""#),
            );
        }
        canvas.finish(self.caption().as_deref())
    }

    fn draw_point(&self, canvas: &mut Canvas, point: Point) {
        let heat = self.black_ownership(point);
        let likely_owner = if heat > 0.0 { Color::Black } else { Color::White };
        let shade = |opacity: f64| {
            format!(r#"class="heat" fill="{}" opacity="{opacity:.2}""#, paint(likely_owner))
        };
        if heat.abs() >= 0.05 {
            canvas.square(point, CELL, &shade(heat.abs() * if heat > 0.0 { 0.5 } else { 0.7 }));
        }
        if let Some(color) = self.game.board().get(point) {
            let (class, opacity) =
                if self.dead().contains(point) { ("lifted", 0.4) } else { ("stone", 1.0) };
            let fill = paint(color);
            let look = format!(
                r#"class="{class} {color}" fill="{fill}" stroke="{INK}" opacity="{opacity}""#
            );
            canvas.circle(point, STONE_RADIUS, &look);
            if likely_owner != color && heat.abs() >= 0.3 {
                canvas.square(point, 14, &shade(heat.abs()));
            }
        }
        if let Some(color) = self.territory_owner(point) {
            let fill = paint(color);
            canvas.square(point, 14, &format!(r#"class="territory {color}" fill="{fill}""#));
        }
    }

    /// From 1 for Black to -1 for White.
    fn black_ownership(&self, point: Point) -> f64 {
        match self.forecast {
            None => 0.0,
            Some(HeatMap::Estimate(estimate)) => estimate.ownership(point),
            Some(HeatMap::Analysis(analysis)) => analysis.ownership(point),
        }
    }

    /// Returns the points drawn on.
    fn draw_candidates(&self, canvas: &mut Canvas) -> PointSet {
        let mut drawn = PointSet::EMPTY;
        for (rank, candidate) in self.candidates().enumerate() {
            let is_free = |point: &Point| {
                self.game.board().empty().contains(*point) && self.label(*point).is_none()
            };
            let Some(point) = candidate.mv().point().filter(is_free) else { continue };
            let fill = if rank == 0 { BEST_MOVE } else { OTHER_MOVE };
            canvas.circle(
                point,
                STONE_RADIUS,
                &format!(r#"class="candidate" fill="{fill}" stroke="{INK}""#),
            );
            let (x, y) = canvas.center(point);
            canvas.text((x, y - 6), 13, INK, &format!("{:.0}%", 100.0 * candidate.win_rate()));
            canvas.text((x, y + 8), 11, INK, &super::signed(candidate.score_lead()));
            drawn.insert(point);
        }
        drawn
    }

    /// Draws the labels and move numbers, and returns the points written on.
    fn draw_writing(&self, canvas: &mut Canvas) -> PointSet {
        let (board, last) = (self.game.board(), self.last_stone());
        let mut written = PointSet::EMPTY;
        let mut write = |point: Point, text: &str| {
            if written.contains(point) {
                return;
            }
            written.insert(point);
            let ink = match board.get(point) {
                Some(_) if Some(point) == last => ACCENT,
                Some(color) => paint(color.opponent()),
                None => {
                    canvas.circle(point, 13, &format!(r#"fill="{WOOD}""#));
                    INK
                }
            };
            let height = (56 / text.chars().count().max(1)).clamp(7, 19);
            canvas.text(canvas.center(point), height, ink, text);
        };
        for point in board.size().points() {
            self.label(point).inspect(|text| write(point, text));
        }
        if self.move_numbers {
            let numbers = (1..=self.game.move_count()).rev();
            for ((color, mv), number) in self.game.moves().rev().zip(numbers) {
                let stands = |point: &Point| (board.stones(color) - self.dead()).contains(*point);
                mv.point().filter(stands).inspect(|&point| write(point, &number.to_string()));
            }
        }
        written
    }
}

struct Canvas {
    size: Size,
    /// From the edge of the picture to the first line.
    margin: usize,
    body: String,
}

impl Canvas {
    fn center(&self, point: Point) -> (usize, usize) {
        (
            self.margin + CELL * point.column(),
            self.margin + CELL * (self.size.rows() - 1 - point.row()),
        )
    }

    /// The distances between the outer lines.
    fn span(&self) -> (usize, usize) {
        (CELL * (self.size.columns() - 1), CELL * (self.size.rows() - 1))
    }

    fn circle(&mut self, point: Point, radius: usize, attributes: &str) {
        let (x, y) = self.center(point);
        self.body += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {attributes}/>\n");
    }

    fn square(&mut self, point: Point, side: usize, attributes: &str) {
        let (x, y) = self.center(point);
        let (x, y) = (x - side / 2, y - side / 2);
        self.body += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" shape-rendering=\"crispEdges\" {attributes}/>\n"
        );
    }

    /// Writes `text` centred on a place.
    fn text(&mut self, (x, y): (usize, usize), height: usize, ink: &str, text: &str) {
        // Not every viewer knows `dominant-baseline`.
        let (baseline, text) = (y + height * 36 / 100, escape(text));
        self.body += &format!(
            "<text x=\"{x}\" y=\"{baseline}\" font-size=\"{height}\" fill=\"{ink}\">{text}</text>\n"
        );
    }

    fn grid(&mut self) {
        let (margin, (width, height)) = (self.margin, self.span());
        let columns =
            (0..=width).step_by(CELL).map(|x| format!("M{} {margin}v{height}", margin + x));
        let rows = (0..=height).step_by(CELL).map(|y| format!("M{margin} {}h{width}", margin + y));
        let path: String = columns.chain(rows).collect();
        self.body += &format!(
            "<path d=\"{path}\" stroke=\"{INK}\" stroke-linecap=\"square\" fill=\"none\"/>\n"
        );
        for point in self.size.star_points() {
            self.circle(point, 4, &format!(r#"fill="{INK}""#));
        }
    }

    fn coordinates(&mut self) {
        let (width, height) = self.span();
        let near = (self.margin - HALF_CELL) / 2 + 1;
        for point in self.size.points() {
            let (x, y) = self.center(point);
            if point.row() == 0 {
                for y in [near, 2 * self.margin + height - near] {
                    self.text((x, y), 14, INK, &point.column_letter().to_string());
                }
            }
            if point.column() == 0 {
                for x in [near, 2 * self.margin + width - near] {
                    self.text((x, y), 14, INK, &(point.row() + 1).to_string());
                }
            }
        }
    }

    fn finish(mut self, caption: Option<&str>) -> String {
        let (width, height) = self.span();
        let (width, mut height) = (width + 2 * self.margin, height + 2 * self.margin);
        let mut description = format!("{} Go board", self.size);
        if let Some(caption) = caption {
            let fitting = (17 * width / 10 / caption.chars().count().max(1)).clamp(6, 16);
            self.text((width / 2, height + CAPTION_HEIGHT / 2 - 3), fitting, INK, caption);
            height += CAPTION_HEIGHT;
            description += &format!(": {}", escape(caption));
        }
        let shown = |length: usize| length * width.min(WIDEST) / width;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{}\" \
             height=\"{}\" role=\"img\" aria-label=\"{description}\" font-family=\"sans-serif\" \
             text-anchor=\"middle\">\n\
             <rect width=\"{width}\" height=\"{height}\" rx=\"6\" fill=\"{WOOD}\"/>\n{}</svg>\n",
            shown(width),
            shown(height),
            self.body,
        )
    }
}

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
