use super::Komi;

/// Which repetitions are forbidden. A pass is always legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ko {
    /// A move may not undo the opponent's last move. A longer cycle ends the game without result.
    Simple,
    /// A move may not bring back any earlier board.
    Positional,
    /// A move may not bring back an earlier board with the same side to move.
    Situational,
}

/// What earns points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// Living stones and the points that they surround.
    Area,
    /// Surrounded points and prisoners.
    Territory,
}

/// The points that White gets for Black's handicap stones in an area count, on top of komi.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Compensation {
    /// Nothing.
    None,
    /// One for each stone.
    PerStone,
    /// One for each stone but the first.
    PerExtraStone,
}

impl Compensation {
    /// White's points for a handicap of `stones`.
    pub const fn points(self, stones: usize) -> usize {
        match self {
            _ if stones < 2 => 0,
            Self::None => 0,
            Self::PerStone => stones,
            Self::PerExtraStone => stones - 1,
        }
    }
}

/// A rule set: a preset, with any of its options changed. The default is [`Rules::CHINESE`].
///
/// Its text form is the preset's name and then the changes:
///
/// ```
/// use go9::{Ko, Rules};
///
/// let tournament = Rules::CHINESE.with_ko(Ko::Simple);
/// assert_eq!(tournament.to_string(), "chinese,ko=simple");
/// assert_eq!("chinese,ko=simple".parse(), Ok(tournament));
/// ```
///
/// | Option | Values |
/// |---|---|
/// | `ko` | `simple`, `positional`, `situational` |
/// | `scoring` | `area`, `territory` |
/// | `compensation` | `none`, `n`, `n-1` |
/// | `suicide`, `pass-stones`, `seki-points`, `lifts-dead` | `yes`, `no` |
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: &'static str,
    even_komi: Komi,
    handicap_komi: Komi,
    ko: Ko,
    scoring: Scoring,
    compensation: Compensation,
    suicide: bool,
    pass_stones: bool,
    seki_points: bool,
    lifts_dead: bool,
}

impl Rules {
    /// `chinese`, as servers play it: area scoring, positional superko, komi 7.5.
    pub const CHINESE: Self = Self {
        preset: "chinese",
        even_komi: Komi::halves(15),
        handicap_komi: Komi::halves(1),
        ko: Ko::Positional,
        scoring: Scoring::Area,
        compensation: Compensation::PerStone,
        suicide: false,
        pass_stones: false,
        seki_points: true,
        lifts_dead: true,
    };

    /// `tromp-taylor`: like Chinese, but suicide is legal and the board is counted as it stands.
    pub const TROMP_TAYLOR: Self = Self {
        preset: "tromp-taylor",
        compensation: Compensation::None,
        suicide: true,
        lifts_dead: false,
        ..Self::CHINESE
    };

    /// `aga`: situational superko, and pass stones that make territory give the area result.
    pub const AGA: Self = Self {
        preset: "aga",
        ko: Ko::Situational,
        scoring: Scoring::Territory,
        compensation: Compensation::PerExtraStone,
        pass_stones: true,
        ..Self::CHINESE
    };

    /// `new-zealand`: area scoring, situational superko, legal suicide, komi 7.
    pub const NEW_ZEALAND: Self = Self {
        preset: "new-zealand",
        even_komi: Komi::halves(14),
        handicap_komi: Komi::halves(0),
        ko: Ko::Situational,
        compensation: Compensation::None,
        suicide: true,
        ..Self::CHINESE
    };

    /// `japanese`: territory scoring, no points in seki, simple ko, komi 6.5.
    pub const JAPANESE: Self = Self {
        preset: "japanese",
        even_komi: Komi::halves(13),
        ko: Ko::Simple,
        scoring: Scoring::Territory,
        compensation: Compensation::None,
        seki_points: false,
        ..Self::CHINESE
    };

    /// `korean`: played and counted as Japanese.
    pub const KOREAN: Self = Self { preset: "korean", ..Self::JAPANESE };

    /// Every preset.
    pub const PRESETS: &'static [Self] = &[
        Self::CHINESE,
        Self::TROMP_TAYLOR,
        Self::AGA,
        Self::NEW_ZEALAND,
        Self::JAPANESE,
        Self::KOREAN,
    ];

    /// The name of the preset that these rules started from.
    pub const fn name(self) -> &'static str {
        self.preset
    }

    /// The komi of a game with `handicap` stones (0 for an even game) that sets none of its own.
    pub const fn default_komi(self, handicap: usize) -> Komi {
        if handicap == 0 { self.even_komi } else { self.handicap_komi }
    }

    /// Whether stones cost the points they stand on, as under Japanese rules. Pass stones undo that.
    pub(crate) fn filling_costs(self) -> bool {
        self.scoring == Scoring::Territory && !self.pass_stones
    }
}

macro_rules! options {
    ($($(#[$doc:meta])+ $name:ident, $with:ident: $type:ty;)+) => {
        impl Rules {$(
            $(#[$doc])+
            #[inline]
            pub const fn $name(self) -> $type {
                self.$name
            }

            #[doc = concat!("These rules with [`", stringify!($name), "`](Self::", stringify!($name), ") changed.")]
            #[must_use]
            pub const fn $with(self, $name: $type) -> Self {
                Self { $name, ..self }
            }
        )+}
    };
}

options! {
    /// Which repetitions are forbidden.
    ko, with_ko: Ko;
    /// What earns points.
    scoring, with_scoring: Scoring;
    /// White's points for handicap stones.
    compensation, with_compensation: Compensation;
    /// Whether a move may leave its own chain of two or more stones without a liberty.
    suicide, with_suicide: bool;
    /// Whether each pass hands the opponent a prisoner, and White passes last.
    pass_stones, with_pass_stones: bool;
    /// Whether points surrounded by stones in seki score.
    seki_points, with_seki_points: bool;
    /// Whether the count lifts dead stones, rather than taking the board as it stands.
    lifts_dead, with_lifts_dead: bool;
}

impl Default for Rules {
    fn default() -> Self {
        Self::CHINESE
    }
}
