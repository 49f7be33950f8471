//! Calendar dates, for the Daily.

use std::fmt;
use std::str::FromStr;

use crate::text::quoted;

const SECONDS_A_DAY: i64 = 86_400;
const LAST_YEAR: u16 = 9999;

/// A day of the Gregorian calendar, from 0001-01-01 to 9999-12-31, written `YYYY-MM-DD`.
///
/// The library reads no clock, so today's date comes from the caller:
///
/// ```
/// use std::time::{SystemTime, UNIX_EPOCH};
///
/// let seconds = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs();
/// let today = go9::Date::from_unix_time(seconds.try_into()?)?;
/// assert!(today > "2020-02-29".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// Something that is not a [`Date`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a date: give a day from 0001-01-01 to 9999-12-31 as YYYY-MM-DD")]
pub struct DateError(String);

impl Date {
    const FIRST: Self = Self { year: 1, month: 1, day: 1 };
    const LAST: Self = Self { year: LAST_YEAR, month: 12, day: 31 };

    /// The date with this year, month (1 to 12) and day of the month.
    ///
    /// # Errors
    /// The calendar has no such day, or the year is outside 1 to 9999.
    pub fn new(year: u16, month: u8, day: u8) -> Result<Self, DateError> {
        let date = Self { year, month, day };
        let exists = (1..=LAST_YEAR).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in_month(year, month)).contains(&day);
        if exists { Ok(date) } else { Err(DateError(date.to_string())) }
    }

    /// The UTC date at this many seconds after the start of 1970.
    ///
    /// # Errors
    /// The year is outside 1 to 9999.
    pub fn from_unix_time(seconds: i64) -> Result<Self, DateError> {
        let days = seconds.div_euclid(SECONDS_A_DAY);
        if !(Self::FIRST.unix_days()..=Self::LAST.unix_days()).contains(&days) {
            return Err(DateError(format!("Unix time {seconds}")));
        }
        // No year is longer than 366 days, so this guess is never late.
        let mut date = Self::FIRST;
        date.year += ((days - date.unix_days()) / 366) as u16;
        while (Self { year: date.year + 1, ..date }).unix_days() <= days {
            date.year += 1;
        }
        while days - date.unix_days() >= i64::from(days_in_month(date.year, date.month)) {
            date.month += 1;
        }
        date.day += (days - date.unix_days()) as u8;
        Ok(date)
    }

    /// The year, from 1 to 9999.
    pub fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1 to 12.
    pub fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.day
    }

    /// Days after 1970-01-01, negative before it.
    pub(super) fn unix_days(self) -> i64 {
        let days_before = |year: i64| {
            let past = year - 1;
            past * 365 + past / 4 - past / 100 + past / 400
        };
        let months: i64 = (1..self.month).map(|m| i64::from(days_in_month(self.year, m))).sum();
        days_before(self.year.into()) - days_before(1970) + months + i64::from(self.day) - 1
    }
}

fn days_in_month(year: u16, month: u8) -> u8 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u8::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let read = || {
            let (year, rest) = text.trim().split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            // A short year could be the day of a date written the other way round.
            if year.len() != 4 || text.contains('+') {
                return None;
            }
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
        };
        read().ok_or_else(|| DateError(quoted(text)))
    }
}

serde_as_text!(Date);
