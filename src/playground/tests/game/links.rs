use crate::script::{hop, open, wait, walk_to};
use glam::DVec2;
use plumbline_playground::link::{Link, LinkError, MAX_DENTS};
use plumbline_playground::{BadSetting, Game};

fn played(stage: &str) -> Game {
    let mut game = open(&format!("stage={stage}&gravity=31&contacts=on"));
    for (i, change) in ["radius=0.7", "dent=hard", "large=whole", "depth=1.15"].iter().enumerate() {
        hop(&mut game);
        game.dent_at(DVec2::new(0.2 * i as f64, 0.1));
        walk_to(&mut game, i as f64, 3.0, 30);
        let (name, value) = change.split_once('=').unwrap();
        game.set(name, value).unwrap();
    }
    game
}

#[test]
fn a_link_restores_the_settings_and_every_bit_of_the_mesh() {
    for stage in ["hills", "course", "floor"] {
        let mut game = played(stage);
        game.start_rain();
        wait(&mut game, 70);
        let opened = open(&game.link().unwrap().write().unwrap());
        assert!(opened.world().mesh() == game.world().mesh(), "{stage}");
        assert_eq!(opened.link(), game.link());
    }
}

/// Links that readers hold. Never change this file: add to it.
#[test]
fn frozen_links_open_as_they_always_did() {
    for line in include_str!("links-v1.txt").lines() {
        let (digest, link) = line.split_once(' ').unwrap();
        let game = open(link);
        let mesh = game.world().mesh();
        let bytes =
            [bytemuck::cast_slice::<_, u8>(mesh.positions()), bytemuck::cast_slice(mesh.indices())]
                .concat();
        assert_eq!(format!("{:08x}", crc32fast::hash(&bytes)), digest);
        let settings = game.settings();
        assert_eq!((settings.gravity, settings.depth, settings.xray.contacts), (31.0, 1.15, true));
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let text = played("floor").link().unwrap().write().unwrap();
    for at in 1..text.len() {
        assert_eq!(Link::read(&text[..at]), Err(LinkError::Damaged), "{at}");
        assert!(Link::read(&format!("{}!{}", &text[..at], &text[at + 1..])).is_err(), "{at}");
    }
    assert_eq!(Link::read(&text.replacen("v=1", "v=2", 1)), Err(LinkError::Version("2".into())));
    for (text, name) in [
        ("move=fly", "move"),
        ("radius=NaN", "radius"),
        ("gravity=61", "gravity"),
        ("<b>=1", "<b>"),
    ] {
        assert_eq!(Link::read(text), Err(LinkError::Setting(BadSetting(name.into()))));
    }
}

#[test]
fn a_link_has_a_limit() {
    let mut link = played("floor").link().unwrap();
    link.marks.resize(MAX_DENTS, link.marks[0]);
    assert_eq!(Link::read(&link.write().unwrap()), Ok(link.clone()));
    link.marks.push(link.marks[0]);
    assert_eq!(link.write(), Err(LinkError::TooManyDents));
}
