use glam::{DVec2, DVec3};
use playground::link::Link;
use playground::{Game, STEP};
use plumbline_playground as playground;

pub fn open(link: &str) -> Game {
    Game::open(Link::read(link).unwrap(), &mut |_| {}).unwrap()
}

pub fn wait(game: &mut Game, frames: usize) {
    (0..frames).for_each(|_| game.advance(STEP));
}

pub fn hop(game: &mut Game) {
    game.jump();
    wait(game, 90);
}

/// Steers towards a place for at most this many frames. The camera has not been turned.
pub fn walk_to(game: &mut Game, x: f64, z: f64, frames: usize) -> DVec3 {
    for _ in 0..frames {
        let at = game.hero().0;
        game.controls.walk = DVec2::new(x - at.x, at.z - z).clamp_length_max(1.0);
        game.advance(STEP);
    }
    game.controls.walk = DVec2::ZERO;
    game.hero().0
}

pub fn height_at(game: &Game, p: DVec3) -> f64 {
    game.world().raycast(p.with_y(99.0), DVec3::NEG_Y, 999.0).unwrap().unwrap().point.y
}
