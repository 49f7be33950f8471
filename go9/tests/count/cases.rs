//! The reported faults in `cases.jsonl` that come with a record and a result.
#![cfg(feature = "sgf")]

use go9::{Game, PointSet};

use crate::support::cases;

#[test]
fn every_reported_miscount_is_counted_right() {
    let cases: Vec<_> = cases().into_iter().filter(|c| c["expect"]["result"].is_string()).collect();
    assert_eq!(cases.len(), 27);
    for case in cases {
        let (id, expect) = (&case["id"], &case["expect"]);
        let count = Game::from_sgf(case["sgf"].as_str().unwrap()).unwrap().count();
        assert_eq!(count.result().to_string(), expect["result"], "{id}");
        for (key, found) in [("dead", count.dead()), ("seki", count.seki())] {
            if let Some(points) = expect[key].as_array() {
                let points = points.iter().map(|point| point.as_str().unwrap().parse().unwrap());
                assert_eq!(found, points.collect::<PointSet>(), "{key} in {id}");
            }
        }
    }
}
