//! The text form of [`Rules`]: `chinese` or `chinese,ko=simple,suicide=yes`.

use std::fmt;
use std::str::FromStr;

use super::{Compensation, Ko, Rules, Scoring};
use crate::text::{ParseError, named};

const KO: &[(&str, Ko)] =
    &[("simple", Ko::Simple), ("positional", Ko::Positional), ("situational", Ko::Situational)];
const SCORING: &[(&str, Scoring)] = &[("area", Scoring::Area), ("territory", Scoring::Territory)];
const COMPENSATION: &[(&str, Compensation)] = &[
    ("none", Compensation::None),
    ("n", Compensation::PerStone),
    ("n-1", Compensation::PerExtraStone),
];
const SWITCH: &[(&str, bool)] = &[("yes", true), ("no", false), ("true", true), ("false", false)];

pub(super) fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: T) -> &'static str {
    names.iter().find(|(_, named)| *named == value).map_or("", |(name, _)| name)
}

/// Gives an option the text form that it has in a rule set.
macro_rules! text_form {
    ($type:ty, $names:expr, $expected:expr) => {
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(name_of($names, *self))
            }
        }

        impl FromStr for $type {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                named(text, $names, $expected)
            }
        }

        serde_as_text!($type);
    };
}

text_form!(Ko, KO, "a ko rule (simple, positional or situational)");
text_form!(Scoring, SCORING, "area or territory");
text_form!(Compensation, COMPENSATION, "none, n or n-1");

/// Ignores case and punctuation, so that `new_zealand` and `Tromp Taylor` are found too.
fn same_name(a: &str, b: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

impl Rules {
    fn preset_named(name: &str) -> Result<Self, ParseError> {
        let expected = "a rule set (chinese, tromp-taylor, aga, new-zealand, japanese or korean)";
        let preset = Self::PRESETS.iter().find(|preset| same_name(preset.name(), name));
        preset.copied().ok_or_else(|| ParseError::new(name, expected))
    }

    fn options(self) -> [(&'static str, &'static str); 7] {
        [
            ("ko", name_of(KO, self.ko())),
            ("scoring", name_of(SCORING, self.scoring())),
            ("compensation", name_of(COMPENSATION, self.compensation())),
            ("suicide", name_of(SWITCH, self.suicide())),
            ("pass-stones", name_of(SWITCH, self.pass_stones())),
            ("seki-points", name_of(SWITCH, self.seki_points())),
            ("lifts-dead", name_of(SWITCH, self.lifts_dead())),
        ]
    }

    fn with_option(self, option: &str) -> Result<Self, ParseError> {
        let (key, value) = option.split_once('=').unwrap_or((option, ""));
        let switch = || named(value, SWITCH, "yes or no");
        Ok(match key.trim().to_ascii_lowercase().replace('_', "-").as_str() {
            "ko" => self.with_ko(value.parse()?),
            "scoring" => self.with_scoring(value.parse()?),
            "compensation" => self.with_compensation(value.parse()?),
            "suicide" => self.with_suicide(switch()?),
            "pass-stones" => self.with_pass_stones(switch()?),
            "seki-points" => self.with_seki_points(switch()?),
            "lifts-dead" => self.with_lifts_dead(switch()?),
            _ => {
                let expected = "a rule option (ko, scoring, compensation, suicide, pass-stones, \
                                seki-points or lifts-dead)";
                return Err(ParseError::new(key, expected));
            }
        })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preset = Self::preset_named(self.name()).unwrap_or(*self);
        let mut text = self.name().to_owned();
        for (option, usual) in self.options().into_iter().zip(preset.options()) {
            if option != usual {
                text.extend([",", option.0, "=", option.1]);
            }
        }
        f.pad(&text)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut parts = text.split(',');
        let preset = Self::preset_named(parts.next().unwrap_or_default())?;
        parts.try_fold(preset, Self::with_option)
    }
}

serde_as_text!(Rules);
