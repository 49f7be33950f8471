//! Which moves a tactical playout considers.

use super::boards::Boards;
use super::dice::Dice;
use super::number::AtLeast;
use super::plane::{Cell, Links, Plane};
use super::word::Word;
use crate::board::PointSet;

const KINDS: usize = 12;

/// How often, in sixteenths, each kind of move is taken when no more urgent kind was. The kinds are
/// listed in `Policy::kinds_at`.
const CHANCES: [u8; KINDS] = [16, 16, 12, 12, 16, 8, 12, 12, 16, 8, 16, 16];

/// What is known of the chains, and of what the last move did to them.
pub(super) struct Situation<W, const N: usize> {
    /// Stones of either side with one liberty.
    pub in_atari: Plane<W, N>,
    /// Those that the last move left so.
    pub newly_in_atari: Plane<W, N>,
    /// The last move and the points that it emptied.
    pub changed: Plane<W, N>,
}

pub(super) struct Policy<W, const N: usize> {
    /// Where moves may go.
    open: Plane<W, N>,
    /// Points that one more stone beside them would make a real eye for either side.
    nearly_eyes: Plane<W, N>,
    /// Eyes that one more stone on a diagonal would make false.
    shaky_eyes: Plane<W, N>,
    /// Enemy chains in atari beside a chain that has just been put in atari.
    attackers: Plane<W, N>,
    kinds: Plane<[W; KINDS], N>,
    /// The legal moves that spoil no eye, for when nothing else is left.
    last_resorts: Plane<W, N>,
}

impl<W: Word, const N: usize> Policy<W, N> {
    pub fn new(none: W, open: PointSet) -> Self {
        Self {
            open: Plane::of(none, open),
            nearly_eyes: Plane::new(none),
            shaky_eyes: Plane::new(none),
            attackers: Plane::new(none),
            kinds: Plane::new([none; KINDS]),
            last_resorts: Plane::new(none),
        }
    }

    /// Sets `candidates` to legal moves of one kind: in each of `lanes`, the most urgent kind that
    /// has a move and that the dice do not skip. Returns the lanes that are down to last resorts.
    #[inline(always)]
    pub fn propose(
        &mut self,
        lanes: W,
        (boards, links): (&Boards<W, N>, &Links<W, N>),
        situation: &Situation<W, N>,
        dice: &Dice<W>,
        candidates: &mut Plane<W, N>,
    ) -> W {
        self.find_eyes_and_attackers(boards, situation);
        links.flood(boards.grid, &mut self.attackers);

        let mut chosen = [lanes.none(); KINDS];
        for row in boards.grid.rows() {
            for at in row {
                (self.kinds[at], self.last_resorts[at]) = self.kinds_at(at, boards, situation);
                for (present, &here) in chosen.iter_mut().zip(&self.kinds[at]) {
                    *present = *present | here;
                }
            }
        }
        let mut undecided = lanes;
        for (kind, present) in chosen.iter_mut().enumerate() {
            *present = *present & undecided & dice.chance(kind, CHANCES[kind]);
            undecided = undecided & !*present;
        }
        for row in boards.grid.rows() {
            for at in row {
                let mut candidate = self.last_resorts[at] & undecided;
                for (&here, &lanes) in self.kinds[at].iter().zip(&chosen) {
                    candidate = candidate | (here & lanes);
                }
                candidates[at] = candidate;
            }
        }
        undecided
    }

    #[inline(always)]
    fn find_eyes_and_attackers(&mut self, boards: &Boards<W, N>, situation: &Situation<W, N>) {
        let Boards { own, enemy, empty, edge, .. } = boards;
        for row in boards.grid.rows() {
            for at in row {
                let space = AtLeast::of(empty.sides(at));
                let mine = empty[at] & !enemy.beside(at) & !boards.is_false(at, enemy);
                let theirs = empty[at] & !own.beside(at) & !boards.is_false(at, own);
                let shaky =
                    (mine & (edge[at] | enemy.across(at))) | (theirs & (edge[at] | own.across(at)));
                self.nearly_eyes[at] = (mine | theirs) & space.exactly_one();
                self.shaky_eyes[at] = shaky & !space.one;
                let victim = on_one_side(own.sides(at), situation.newly_in_atari.sides(at));
                self.attackers[at] = enemy[at] & situation.in_atari[at] & victim;
            }
        }
    }

    /// The lanes in which `at` is a move of each kind, and those in which it is a last resort.
    #[inline(always)]
    fn kinds_at(
        &self,
        at: Cell,
        boards: &Boards<W, N>,
        situation: &Situation<W, N>,
    ) -> ([W; KINDS], W) {
        let Boards { own, enemy, empty, banned, .. } = boards;
        let Situation { in_atari, newly_in_atari, changed } = situation;
        let free = empty[at] & self.open[at] & !banned[at];
        if !free.any() {
            return ([free; KINDS], free);
        }
        let (friends, ataris @ [a, b, c, d]) = (own.sides(at), in_atari.sides(at));
        let (friend, foe) = (own.beside(at), enemy.beside(at));
        let space = AtLeast::of(empty.sides(at));
        let supported = on_one_side(friends, [!a, !b, !c, !d]);
        let captures = free & on_one_side(enemy.sides(at), ataris);
        let escapes = free & on_one_side(friends, ataris) & (space.two | supported);
        let legal = captures | (free & (space.one | supported));

        let walled_in = !foe & !space.two;
        let throw_in = !friend & !space.two & !captures;
        let quiet = legal & !walled_in & !throw_in;
        let contact = quiet & foe;
        let connects = quiet & guards_a_cut(friends, enemy.corners(at));

        let splits = self.nearly_eyes.beside(at) & (space.two | (friend & foe));
        let vital = quiet & (splits | self.shaky_eyes.across(at));
        let center = quiet & splits & (AtLeast::of(self.nearly_eyes.sides(at)).two | space.three);

        let urgent = newly_in_atari.beside(at);
        let touches = changed.beside(at);
        let near = changed[at] | touches | changed.across(at);
        let kinds = [
            // Answer an atari, by capturing or by running; take what was just offered.
            captures & self.attackers.beside(at),
            escapes & urgent,
            captures & urgent,
            // Answer the last move: at the heart of an eye space, by connecting, by making or
            // spoiling an eye, by blocking, or by leaning on it.
            near & center,
            near & connects,
            near & vital,
            touches & contact & space.two & (friend | own.across(at)),
            near & contact & space.two,
            touches & contact,
            // Play elsewhere.
            captures | escapes,
            connects,
            quiet | captures | escapes,
        ];
        (kinds, legal & !(walled_in & !boards.is_false(at, enemy)))
    }
}

/// The lanes in which some neighbor is in both sets.
#[inline(always)]
fn on_one_side<W: Word>(a: [W; 4], b: [W; 4]) -> W {
    (a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2]) | (a[3] & b[3])
}

/// The lanes in which two `friends` beside a point have a foe on the diagonal between them.
#[inline(always)]
fn guards_a_cut<W: Word>(friends: [W; 4], foes: [W; 4]) -> W {
    let [left, right, down, up] = friends;
    on_one_side([left & down, right & down, left & up, right & up], foes)
}
