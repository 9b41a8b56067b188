//! A reader's own mesh, in and out.

use crate::script::{hop, open, wait};
use glam::{Vec3, vec3};
use plumbline::Mesh;
use plumbline_playground::{Game, Settings, Up};

/// The hills, as some tool might have saved them.
fn saved(convert: impl Fn(Vec3) -> Vec3) -> Mesh {
    let (positions, indices) = open("").world().mesh().clone().into_parts();
    Mesh::new(positions.into_iter().map(convert).collect(), indices).unwrap()
}

fn exported(game: &Game, name: &str) -> Mesh {
    let model = formats::read(&game.export(name == "a.glb"), name).unwrap();
    Mesh::new(model.positions, model.indices).unwrap()
}

#[test]
fn any_units_axes_and_offset_can_be_walked_on_and_come_back_unchanged() {
    for (mesh, up) in [
        (saved(|p| p * 1e-4), Up::Y),
        (saved(|p| vec3(p.x, -p.z, p.y) * 733.0), Up::Z),
        (saved(|p| p * 7.0 + vec3(431_000.0, 80.0, -90_000.0)), Up::Y),
    ] {
        let mut game = Game::import(mesh.clone(), "a.obj", Settings::default()).unwrap();
        let (low, high) = game.world().bounds().unwrap();
        assert!((22.0..46.0).contains(&(high - low).max_element()));
        assert_eq!(game.placement().unwrap().0, up);
        assert!(exported(&game, "a.glb") == mesh && exported(&game, "a.obj") == mesh);

        hop(&mut game);
        assert!(game.hero().1 && game.marks().len() == 1 && game.link().is_none());
        let dented = exported(&game, "a.glb");
        let moved = dented.positions().iter().zip(mesh.positions()).filter(|(a, b)| a != b);
        let axis = if up == Up::Y { 1 } else { 2 };
        assert!(
            moved
                .map(|(a, b)| *a - *b)
                .inspect(|d| assert!(d[axis] < 0.0 && d.length() == -d[axis]))
                .count()
                > 9
        );
    }
}

#[test]
fn another_axis_or_scale_keeps_the_dents() {
    let mesh = saved(|p| p);
    let mut game = Game::import(mesh.clone(), "a.glb", Settings::default()).unwrap();
    hop(&mut game);
    let dented = exported(&game, "a.glb");
    for (up, doublings) in [("z", 0), ("-x", 2), ("-y", -3), ("y", 0)] {
        game = game.replaced(up, doublings).unwrap().unwrap();
        let again = exported(&game, "a.glb");
        assert!(
            again
                .positions()
                .iter()
                .zip(dented.positions())
                .take(12_769)
                .all(|(a, b)| a.distance(*b) < 1e-5)
        );
    }
    game.reset();
    assert!(exported(&game, "a.glb") == mesh);
}

#[test]
fn the_start_is_safe_on_a_sparse_mesh_and_on_one_with_no_ground() {
    let islet = [vec3(0., 0., 0.), vec3(0., 0., 1.), vec3(1., 0., 0.)];
    let wall = [vec3(40., 0., 40.), vec3(40., 9., 40.), vec3(40., 0., 31.)];
    let mut sparse = Game::import(
        Mesh::from_soup([islet, wall].concat()).unwrap(),
        "a.glb",
        Settings::default(),
    )
    .unwrap();
    sparse.set("depth", "0").unwrap();
    hop(&mut sparse);
    assert!(sparse.hero().1 && sparse.notice.is_none());

    for corners in [wall, [Vec3::ONE; 3]] {
        let mut game =
            Game::import(Mesh::from_soup(corners.into()).unwrap(), "a.glb", Settings::default())
                .unwrap();
        wait(&mut game, 200);
        assert!(game.is_at_rest() && game.notice.is_none() && game.eye().is_finite());
    }
}
