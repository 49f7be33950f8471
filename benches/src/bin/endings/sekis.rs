//! Generated sekis: three to six stones inside another chain, with no eyes or with one each.
//!
//! A plain exhaustive search, and not go9's count, says that each is a seki.

use std::collections::HashMap;
use std::ops::Range;

use go9::{Board, Color, Computer, Game, Komi, Move, Point, PointSet, Rules, Setup, Size};
use go9_benches::{Result, share};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::attack::show;

/// Killing by a nakade of six stones takes fewer turns than this.
const LONGEST_KILL: u32 = 56;

struct Seki {
    board: Board,
    /// The side of the inner chain.
    color: Color,
    inner: PointSet,
    outer: PointSet,
    /// All that the outer chain surrounds.
    inside: PointSet,
    /// The liberties that the two chains share.
    shared: PointSet,
}

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end.max(1)
    }

    fn pick(&mut self, points: PointSet) -> PointSet {
        points.iter().nth(self.below(points.len())).map_or(PointSet::EMPTY, PointSet::from)
    }
}

fn rows(rows: Range<usize>) -> PointSet {
    Size::NINE.points().filter(|point| rows.contains(&point.row())).collect()
}

fn beside(points: PointSet) -> PointSet {
    (points.adjacent() & Size::NINE.all()) - points
}

fn around(points: PointSet) -> PointSet {
    go9_benches::around(points, Size::NINE)
}

impl Seki {
    /// The side of `color` has the inner chain, and walls the outer one in. The other side's living
    /// group takes the lowest three rows.
    fn draw(dice: &mut Dice, color: Color) -> Option<Self> {
        let (stones, has_eyes) = (3 + dice.below(4), dice.below(3) == 0);
        let start = dice.pick(rows(if has_eyes { 8..9 } else { 7..9 }));
        let (eye, mut inner) =
            if has_eyes { (start, around(start)) } else { (PointSet::EMPTY, start) };
        while inner.len() < stones {
            inner |= dice.pick(beside(inner) - eye);
        }
        let mut shared = dice.pick(beside(inner) - eye);
        let mut other_eye = PointSet::EMPTY;
        if has_eyes {
            other_eye = dice.pick(beside(around(inner | shared)) - inner - shared - eye);
        } else {
            shared |= dice.pick(beside(inner) - shared);
        }
        let inside = inner | eye | shared | other_eye;
        let outer = around(inside);
        let wall = around(inside | outer) | rows(3..4);
        let home = rows(4..9) - inside - outer - wall;
        let is_roomy = home.components().count() == 1 && home.len() >= 8;
        let is_whole = outer.components().count() == 1 && wall.components().count() == 1;
        if outer.intersects(rows(0..4)) || !is_roomy || !is_whole || inner.len() > 6 {
            return None;
        }
        let (ours, theirs) = (inner | wall, outer | rows(2..3));
        let (black, white) = if color == Color::Black { (ours, theirs) } else { (theirs, ours) };
        let board = Board::from_stones(Size::NINE, black, white).ok()?;
        let setup = Setup::new().with_board(board);
        let seki = Self { board, color, inner, outer, inside, shared };
        let can_kill = seki.outer_dies(Game::new(setup.with_to_play(color)).ok()?);
        (!can_kill && shared.is_subset(outer.adjacent())).then_some(seki)
    }

    fn outer_dies(&self, mut game: Game) -> bool {
        game.set_rules(Rules::JAPANESE);
        self.outer.first().is_some_and(|target| {
            kills(&mut game, self.color, target, self.inside, LONGEST_KILL, &mut HashMap::new())
        })
    }

    fn game(&self, rules: Rules, to_play: Color, dice: &mut Dice) -> Result<Game> {
        let komi = Komi::new(dice.below(50) as f64 - 24.5)?;
        let setup = Setup::new().with_board(self.board).with_rules(rules).with_komi(komi);
        Ok(Game::new(setup.with_to_play(to_play))?)
    }
}

/// Whether `attacker` captures the chain at `target` by moves within `region`. It wins every ko.
fn kills(
    game: &mut Game,
    attacker: Color,
    target: Point,
    region: PointSet,
    depth: u32,
    known: &mut HashMap<(Board, u32), bool>,
) -> bool {
    let (board, mover) = (*game.board(), game.to_play());
    if board.get(target).is_none() || depth == 0 {
        return board.get(target).is_none();
    }
    if let Some(&answer) = known.get(&(board, depth)) {
        return answer;
    }
    let attacks = mover == attacker;
    let stones = (region & if attacks { board.empty() } else { game.legal_points() }).iter();
    let mut moves = stones.map(Move::Play).chain((!attacks).then_some(Move::Pass));
    let succeeds = moves.any(|mv| {
        let broken = game.force(mover, mv).expect("the point is empty");
        let works = broken != Some(go9::IllegalMove::Suicide)
            && kills(game, attacker, target, region, depth - 1, known) == attacks;
        game.undo();
        works
    });
    known.insert((board, depth), succeeds == attacks);
    succeeds == attacks
}

/// Returns how often the computer broke a seki or failed to punish.
pub fn run(computer: &Computer, seeds: Range<usize>) -> Result<usize> {
    let (mut miscounted, mut broken, mut unpunished) = (0, 0, 0);
    for seed in seeds.clone() {
        let mut dice = Dice(Pcg32::seed_from_u64(seed as u64));
        let color = Color::ALL[seed / 2 % 2];
        let seki = std::iter::repeat_with(|| Seki::draw(&mut dice, color)).flatten().next();
        let (seki, rules) = (seki.ok_or("no seki")?, [Rules::CHINESE, Rules::JAPANESE][seed % 2]);
        let both = seki.inner | seki.outer;
        let count = seki.game(rules, color, &mut dice)?.count();
        if count.seki() != both || !count.dead().is_empty() {
            miscounted += 1;
            println!(
                "seed {seed}: dead [{}], seki [{}]\n{}",
                count.dead(),
                count.seki(),
                seki.board
            );
        }
        for us in Color::ALL {
            // Once with the move, and once after a pass.
            for first in Color::ALL {
                let start = seki.game(rules, first, &mut dice)?;
                let mut game = start.clone();
                while !game.is_over() {
                    game.play(if game.to_play() == us {
                        computer.choose(&game)
                    } else {
                        Move::Pass
                    })?;
                }
                if seki.shared.intersects(game.board().occupied()) {
                    broken += 1;
                    println!("seed {seed}: broken");
                    show(&start, &game);
                }
            }
            let mut game = seki.game(rules, us.opponent(), &mut dice)?;
            let start = game.clone();
            game.play(dice.pick(seki.shared).first().ok_or("no liberty")?.into())?;
            let captured = game.play(computer.choose(&game))?;
            // A filled liberty may leave a killing shape, whose owner need not hurry.
            let is_dead = || {
                us == color
                    && seki.outer.is_subset(game.count().dead())
                    && seki.outer_dies(game.clone())
            };
            if !captured.intersects(both) && !is_dead() {
                unpunished += 1;
                println!("seed {seed}: not punished");
                show(&start, &game);
            }
        }
    }
    println!("miscounted: {}", share(miscounted, seeds.len()));
    println!("broken:     {}", share(broken, 4 * seeds.len()));
    println!("unpunished: {}", share(unpunished, 2 * seeds.len()));
    Ok(miscounted + broken + unpunished)
}
