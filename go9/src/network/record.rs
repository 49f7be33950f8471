//! The network's inputs as bytes, for training. Not part of the API.

use super::features::Features;
use crate::game::Game;

/// Little-endian 16-bit words: columns, rows, the global features, and then for each point in
/// reading order a word whose bits are its planes.
pub fn training_record(game: &Game) -> Vec<u8> {
    let Features { size, planes, globals, .. } = Features::new(&game.position());
    let shape = [size.columns(), size.rows()].map(|side| side as i16);
    let points = size.points().map(|point| {
        planes.iter().rev().fold(0, |bits, plane| bits << 1 | i16::from(plane.contains(point)))
    });
    let words = shape.into_iter().chain(globals.map(|value| value as i16)).chain(points);
    words.flat_map(i16::to_le_bytes).collect()
}
