//! The many spellings of `RU`.

use super::branch::Branch;
use super::error::{Error, Report, WarningKind, excerpt};
use crate::{Compensation, Ko, Rules, Scoring};

pub(super) fn read(line: &Branch<'_>, default: Rules, report: &mut Report) -> Result<Rules, Error> {
    let Some(fact) = line.fact("RU") else { return Ok(default) };
    let (rules, fault) = match recognize(fact.text) {
        Some((rules, Fit::Exact)) => return Ok(rules),
        Some((rules, Fit::Near)) => (rules, "has a rule that go9 lacks"),
        None => match named_within(fact.text) {
            Some(rules) => (rules, "says more than go9 understands"),
            None => (default, "names no rules that go9 knows"),
        },
    };
    let fault = format!("RU[{}] {fault}", excerpt(fact.text));
    report.guess(WarningKind::Rules, fact.line, &fault, &format!("read as {rules}"))?;
    Ok(rules)
}

/// What other programs expect for a preset. Changed options follow in go9's own form.
pub(super) fn written(rules: Rules) -> String {
    let name = match rules.name() {
        "aga" => "AGA",
        "new-zealand" => "NZ",
        "tromp-taylor" => "Tromp-Taylor",
        "chinese" => "Chinese",
        "japanese" => "Japanese",
        "korean" => "Korean",
        other => other,
    };
    if Rules::PRESETS.contains(&rules) { name.to_owned() } else { rules.to_string() }
}

enum Fit {
    Exact,
    Near,
}

/// The rules in a longer text, such as `Japanese (1989)` or `Simplified Ing`.
fn named_within(text: &str) -> Option<Rules> {
    let mut words = text.split(|c: char| !c.is_alphabetic()).take(20);
    words.find_map(recognize).map(|(rules, _)| rules)
}

fn recognize(text: &str) -> Option<(Rules, Fit)> {
    let plain: String = text.chars().filter(|c| c.is_alphanumeric()).take(100).collect();
    let plain = plain.to_lowercase();
    let endings = ["rules", "rule", "ruleset", "规则", "規則", "ルール", "룰"];
    let name = endings.iter().find_map(|ending| plain.strip_suffix(ending)).unwrap_or(&plain);
    let exact = match name {
        "chinese" | "china" | "cn" | "zh" | "chinesekgs" | "chineseogs" | "中国" | "中國"
        | "중국" => Rules::CHINESE,
        "japanese" | "japan" | "jp" | "jpn" | "ja" | "日本" | "日韩" | "日韓" | "일본" => {
            Rules::JAPANESE
        }
        "korean" | "korea" | "ko" | "kr" | "kor" | "한국" | "韩国" | "韓國" => Rules::KOREAN,
        "aga" | "american" | "bga" | "british" | "french" => Rules::AGA,
        "nz" | "newzealand" => Rules::NEW_ZEALAND,
        "tt" | "tromptaylor" => Rules::TROMP_TAYLOR,
        "goe" | "ing" | "ings" | "应氏" | "應氏" => {
            return Some((Rules::CHINESE.with_suicide(true).with_ko(Ko::Situational), Fit::Near));
        }
        "oldchinese" | "ancientchinese" | "stonescoring" | "ancientarea" => {
            return Some((Rules::CHINESE.with_compensation(Compensation::None), Fit::Near));
        }
        "agabutton" => return Some((Rules::AGA, Fit::Near)),
        _ if name.starts_with("ko") && name.contains("score") => return katago(name),
        _ => text.parse().ok()?,
    };
    Some((exact, Fit::Exact))
}

/// KataGo's compact form, such as `koSIMPLEscoreTERRITORYtaxSEKIsui0`, in lower case.
fn katago(name: &str) -> Option<(Rules, Fit)> {
    fn choose<T: Copy>(name: &str, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(word, _)| name.contains(word)).map(|&(_, choice)| choice)
    }
    let preset =
        choose(name, &[("scorearea", Rules::CHINESE), ("scoreterritory", Rules::JAPANESE)])?;
    let kos = [
        ("kosimple", Ko::Simple),
        ("kopositional", Ko::Positional),
        ("kosituational", Ko::Situational),
    ];
    let compensations = [("whbn1", Compensation::PerExtraStone), ("whbn", Compensation::PerStone)];
    let compensation = choose(name, &compensations).filter(|_| preset.scoring() == Scoring::Area);
    let rules = preset
        .with_ko(choose(name, &kos)?)
        .with_suicide(name.contains("sui1"))
        .with_seki_points(
            choose(name, &[("taxnone", true), ("tax", false)]).unwrap_or(preset.seki_points()),
        )
        .with_compensation(compensation.unwrap_or(Compensation::None));
    let is_near = name.contains("button1") || name.contains("taxall");
    Some((rules, if is_near { Fit::Near } else { Fit::Exact }))
}
