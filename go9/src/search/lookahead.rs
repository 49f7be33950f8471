//! Guessing which positions the search will soon want, so that other threads can evaluate them.

use super::selection::Stop;
use super::tree::Tree;
use crate::game::Position;

impl Tree {
    /// Up to `wanted` new positions that the visits after the next would reach if no value changed,
    /// within so many `visits`. None is given twice, and the search goes on as if nobody had asked.
    pub fn upcoming(&mut self, wanted: usize, visits: usize) -> Vec<Position> {
        let (mut positions, mut walked) = (Vec::new(), Vec::new());
        for visit in 0..=visits {
            let descent = self.descend(None);
            for &(node, choice) in &descent.path {
                self.nodes[node].edges[choice].pending += 1;
            }
            if let (Stop::Leaf { position, .. }, Some(&(node, choice))) =
                (descent.stop, descent.path.last())
            {
                let edge = &mut self.nodes[node].edges[choice];
                if !std::mem::replace(&mut edge.is_foreseen, true) && visit > 0 {
                    positions.push(position);
                }
            }
            walked.extend(descent.path);
            if positions.len() == wanted {
                break;
            }
        }
        for (node, choice) in walked {
            self.nodes[node].edges[choice].pending = 0;
        }
        positions
    }
}
