use go9::{Computer, Game, Level, Network};

const EMBEDDED: &[u8] = include_bytes!("../../src/network/weights.bin");

/// The embedded network, with the weights of its score set to zero.
fn other_network() -> Network {
    let mut file = EMBEDDED.to_vec();
    file.iter_mut().rev().take(128).for_each(|byte| *byte = 0);
    let mut checksum = flate2::Crc::new();
    checksum.update(&file[12..]);
    file[8..12].copy_from_slice(&checksum.sum().to_le_bytes());
    Network::from_bytes(&file).unwrap()
}

#[test]
fn a_computer_answers_by_its_own_network_whatever_it_remembers() {
    let (game, embedded) = (Game::default(), Computer::new(Level::Medium));
    let before = embedded.analyze(&game);
    let other = embedded.clone().with_network(other_network());
    assert_ne!(other, embedded);
    assert_ne!(other.analyze(&game).score_lead(), before.score_lead());
    let read = other.with_network(Network::from_bytes(EMBEDDED).unwrap());
    assert_eq!((read.analyze(&game), &read), (before, &embedded));
}
