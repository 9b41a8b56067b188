//! `Character`'s step. JavaScript keeps the state, so there is nothing to free.

use crate::refusal::counted;
use crate::slate::{self, RECORD, record};
use crate::world::Core;
use plumbline::glam::{DVec3, dvec3};
use plumbline::{Character, Error, Feature, Settings};

/// The settings, in the order in which they lie on the slate.
fn fields(s: &mut Settings) -> [&mut f64; 6] {
    let Settings { radius, gravity, jump_speed, max_slope, step_height, snap_distance, .. } = s;
    [radius, gravity, jump_speed, max_slope, step_height, snap_distance]
}

fn from_slate() -> Result<Character, Error> {
    let [settings @ .., x, y, z, vertical_speed, grounded] = slate::read::<11>();
    let mut character = Character::new(DVec3::ZERO, 1.0)?;
    for (field, value) in fields(&mut character.settings).into_iter().zip(settings) {
        *field = value;
    }
    character.position = dvec3(x, y, z);
    character.vertical_speed = vertical_speed;
    character.grounded = grounded != 0.0;
    Ok(character)
}

#[unsafe(no_mangle)]
extern "C" fn default_settings(radius: f64) {
    slate::write(0, fields(&mut Settings::new(radius)).map(|field| *field));
}

#[unsafe(no_mangle)]
extern "C" fn check_character() -> i32 {
    counted(from_slate().and_then(|character| character.check()).map(|()| 0))
}

#[unsafe(no_mangle)]
extern "C" fn step_character(
    core: &Core,
    walk_x: f64,
    walk_z: f64,
    jump: bool,
    seconds: f64,
) -> i32 {
    counted(from_slate().and_then(|mut hero| {
        let step = hero.step(&core.world, dvec3(walk_x, 0.0, walk_z), jump, seconds)?;
        if let Some(l) = step.landing {
            slate::write(RECORD, record(l.point, l.normal, l.speed, l.triangle, Feature::Face));
        }
        slate::write(7, [hero.vertical_speed, step.jumped.into()]);
        let flags = [hero.grounded, step.exhausted, step.stuck, step.landing.is_some()];
        Ok(slate::write_move(hero.position, flags, &step.contacts))
    }))
}
