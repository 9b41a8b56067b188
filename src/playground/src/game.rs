//! The game's state, and its loop.

use crate::camera::Camera;
use crate::collision::{Boxes, Collider, Touch};
use crate::ground::Ground;
use crate::hero::{Hero, Mode, RADIUS};
use crate::import::{Placement, Up, safe_start};
use crate::link::Link;
use crate::rain::Rain;
use crate::settings::{Field, Upkeep};
use crate::stages::{self, Stage};
use crate::{BadSetting, Mark, STEP, Settings};
use classic::ground::Bounds;
use glam::{DVec2, DVec3, Vec3};
use plumbline::trace::{Trace, Visit};
use plumbline::{Error, Mesh, World};

/// After a longer gap than this, the game skips ahead.
const LONGEST_FRAME: f64 = 0.25;
/// The work that a frame may do, in triangles tested. Past it, game time runs slow.
const BUDGET: usize = 500_000;

#[derive(Clone, Copy, Default)]
pub struct Controls {
    /// Right and ahead, from -1 to 1.
    pub walk: DVec2,
    /// How fast the camera turns, right and down, in radians a second.
    pub look: DVec2,
}

/// The work of the last frame that took a step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meter {
    pub triangles: usize,
    pub boxes: usize,
    /// It ran out of budget, so game time is running slow.
    pub slowed: bool,
}

/// Why the hero went back to the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Fell,
    NotANumber,
}

/// What the hero's last step looked at and touched.
#[derive(Default)]
pub(crate) struct Glance {
    pub visits: Vec<Visit>,
    pub touches: Vec<Touch>,
}

pub struct Game {
    pub(crate) settings: Settings,
    pub(crate) ground: Ground,
    /// Set for a reader's own mesh.
    pub(crate) placement: Option<Placement>,
    pub(crate) boxes: Boxes,
    pub(crate) hero: Hero,
    pub(crate) rain: Rain,
    pub(crate) camera: Camera,
    pub(crate) glance: Glance,
    /// Time that has passed, but not yet made a whole step.
    pub(crate) spare: f64,
    pub controls: Controls,
    pub paused: bool,
    pub meter: Meter,
    pub notice: Option<Notice>,
    pub steps: u32,
}

impl Game {
    /// Builds a link's stage, and makes its dents. `progress` is told the fraction done.
    pub fn open(link: Link, progress: &mut dyn FnMut(f32)) -> Result<Self, Error> {
        let building = if link.marks.len() > 500 { 0.4 } else { 1.0 };
        let stage = stages::build(link.settings.stage, &mut |done| progress(0.3 * building * done));
        let mut ground = Ground::new(stage)?;
        progress(0.8 * building);
        ground.world.normals();
        for (i, &mark) in link.marks.iter().enumerate() {
            if i % 100 == 99 {
                progress(building + (1.0 - building) * i as f32 / link.marks.len() as f32);
            }
            ground.press(mark);
        }
        Ok(Self::on(ground, link.settings, None))
    }

    /// Fits a file's mesh to the hero and to the view.
    pub fn import(mesh: Mesh, file_name: &str, settings: Settings) -> Result<Self, Error> {
        let placement = Placement::fitted(&mesh, file_name);
        Self::placed(mesh, placement, Vec::new(), settings)
    }

    /// A reader's mesh with another axis up, or at another scale. Its dents go with it.
    pub fn replaced(&self, up: &str, doublings: i32) -> Option<Result<Self, Error>> {
        let old = self.placement?;
        let mut new = old;
        new.up.set(up)?;
        new.doublings = doublings.clamp(-4, 4);
        let carried = |mark: &Mark| Mark {
            center: new.to_game(old.to_file(mark.center)),
            radius: mark.radius * new.scale() / old.scale(),
            depth: mark.depth * new.scale() / old.scale(),
            direction: new.turn() * old.turn().transpose() * mark.direction,
            ..*mark
        };
        let marks = self.ground.marks.iter().map(carried).collect();
        let mut undented = self.world().clone();
        undented.reset();
        let positions = undented.mesh().positions().iter().map(|&p| old.to_file(p)).collect();
        let mesh = Mesh::new(positions, undented.mesh().indices().to_vec());
        drop(undented);
        Some(mesh.and_then(|mesh| Self::placed(mesh, new, marks, self.settings)))
    }

    fn placed(
        mesh: Mesh,
        placement: Placement,
        marks: Vec<Mark>,
        settings: Settings,
    ) -> Result<Self, Error> {
        let (mut positions, indices) = mesh.into_parts();
        positions.iter_mut().for_each(|p| *p = placement.to_game(*p));
        let mut ground = Ground::new(Stage {
            mesh: Mesh::new(positions, indices)?,
            start: Vec3::ZERO,
            grain: 0.0,
        })?;
        ground.start = safe_start(&ground.world, ground.bounds);
        marks.into_iter().for_each(|mark| ground.press(mark));
        let mut game = Self::on(ground, settings, Some(placement));
        game.camera.show_whole(game.ground.bounds.0.into(), game.ground.bounds.1.into());
        Ok(game)
    }

    fn on(ground: Ground, settings: Settings, placement: Option<Placement>) -> Self {
        let start = ground.starting_place(RADIUS);
        let (boxes, rain, glance, controls, meter) = Default::default();
        let (mut hero, mut camera) = (Hero::new(start), Camera::behind(start));
        camera.follow(start, &ground.world, 9.0);
        if placement.is_none() {
            hero.wake();
        }
        let (spare, paused, notice, steps) = (0.0, false, None, 0);
        Self {
            settings,
            ground,
            placement,
            boxes,
            hero,
            rain,
            camera,
            glance,
            spare,
            controls,
            paused,
            meter,
            notice,
            steps,
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Changes any setting but the stage, which takes a new game.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), BadSetting> {
        self.settings = Settings { stage: self.settings.stage, ..self.settings.with(name, value)? };
        if self.settings.upkeep == Upkeep::Refit && self.boxes.are_stale() {
            self.boxes = Boxes::default();
        }
        Ok(())
    }

    pub fn world(&self) -> &World {
        &self.ground.world
    }

    pub fn marks(&self) -> &[Mark] {
        &self.ground.marks
    }

    /// The hero's centre, and whether it is on the ground.
    pub fn hero(&self) -> (DVec3, bool) {
        (self.hero.ball.center, self.hero.grounded)
    }

    pub fn eye(&self) -> DVec3 {
        self.camera.eye()
    }

    /// How many spheres of rain there are, and how many are moving or still to fall.
    pub fn spheres(&self) -> (usize, usize) {
        (self.rain.spheres.len(), self.rain.awake())
    }

    /// For a reader's mesh: the axis that is up, its name, and the doublings of its fitted size.
    pub fn placement(&self) -> Option<(Up, String, i32)> {
        self.placement.map(|placement| (placement.up, placement.up.get(), placement.doublings))
    }

    /// `None` for a reader's mesh, which a link cannot hold.
    pub fn link(&self) -> Option<Link> {
        self.placement
            .is_none()
            .then(|| Link { settings: self.settings, marks: self.ground.marks.clone() })
    }

    /// The dented stage as a GLB file or an OBJ file, in the units and axes that it came in.
    pub fn export(&self, glb: bool) -> Vec<u8> {
        let mesh = self.world().mesh();
        let in_file = |&p: &Vec3| self.placement.map_or(p, |placement| placement.to_file(p));
        let write = if glb { formats::write_glb } else { formats::write_obj };
        write(&mesh.positions().iter().map(in_file).collect::<Vec<_>>(), mesh.indices())
    }

    /// Whether another frame would look the same. A classic part keeps the meter running.
    pub fn is_at_rest(&self) -> bool {
        let quiet =
            self.controls.walk == DVec2::ZERO && self.hero.is_at_rest() && self.rain.awake() == 0;
        self.camera.settled
            && self.controls.look == DVec2::ZERO
            && (self.paused || quiet && self.settings.is_repaired())
    }

    /// Lets time pass, in fixed steps.
    pub fn advance(&mut self, seconds: f64) {
        let seconds = seconds.clamp(0.0, LONGEST_FRAME);
        self.camera.turn(seconds * self.controls.look);
        if !self.paused {
            self.spare += seconds;
            let due = (self.spare / STEP) as usize;
            self.spare -= due as f64 * STEP;
            self.take_steps(due);
        }
        // While the hero is held, a moving camera would move the point that it is held at.
        let followed = match self.hero.mode {
            Mode::Held(_) => return,
            _ => self.hero.ball.between(self.blend()),
        };
        self.camera.follow(followed, &self.ground.world, seconds);
    }

    /// How far through the last step things are drawn.
    pub(crate) fn blend(&self) -> f64 {
        if self.paused { 1.0 } else { self.spare / STEP }
    }

    pub fn take_steps(&mut self, count: usize) {
        let mut trace = Trace::default();
        for step in 0..count {
            let finished = self.step(&mut trace) && (has_time(&trace) || step + 1 == count);
            self.meter =
                Meter { triangles: trace.triangles, boxes: trace.boxes, slowed: !finished };
            if !finished {
                break;
            }
        }
    }

    /// Says whether every sphere had its turn.
    fn step(&mut self, trace: &mut Trace) -> bool {
        let Self { settings, ground, boxes, hero, rain, camera, glance, controls, .. } = self;
        let (right, ahead) = camera.heading();
        let walk = (controls.walk.x * right + controls.walk.y * ahead).clamp_length_max(1.0);
        if walk != DVec3::ZERO {
            camera.end_overview();
        }

        glance.visits.clear();
        trace.visits = Some(std::mem::take(&mut glance.visits));
        let mut collider =
            Collider { world: &ground.world, boxes, settings, trace, touches: &mut glance.touches };
        let landing = hero.step(walk, &mut collider);
        glance.visits = collider.trace.visits.take().unwrap_or_default();

        let (abyss, mut touches, mut drops) = (
            f64::from(ground.world.bounds().unwrap_or_default().0.y) - 12.0,
            Vec::new(),
            Vec::new(),
        );
        collider.touches = &mut touches;
        let all = rain.step(&mut collider, abyss, |collider| has_time(collider.trace), &mut drops);

        // The queries are over, so each landing dents once.
        if let Some(Touch { point, normal }) = landing {
            self.press(Mark::new(point, -normal, &self.settings, false));
        }
        for Touch { point, .. } in drops {
            self.press(Mark::new(point, DVec3::NEG_Y, &self.settings, true));
        }
        let center = self.hero.ball.center;
        if center.is_nan() || center.y < abyss {
            self.notice = Some(if center.is_nan() { Notice::NotANumber } else { Notice::Fell });
            self.respawn();
        }
        self.steps += 1;
        all
    }

    pub(crate) fn press(&mut self, mark: Mark) {
        if mark.depth == 0.0 {
            return;
        }
        if self.settings.upkeep == Upkeep::Stale {
            self.boxes.freeze(&self.ground.world);
        }
        self.ground.press(mark);
        let reach = mark.radius + mark.depth;
        if !self.boxes.are_stale() {
            self.boxes.refit(
                &self.ground.world,
                Bounds { low: mark.center - reach, high: mark.center + reach },
            );
        }
        self.rain.wake_near(mark.center.into(), reach.into());
        if self.hero.ball.center.distance(mark.center.into()) < f64::from(reach) + RADIUS {
            self.hero.wake();
            self.camera.settled = false;
        }
    }

    pub(crate) fn respawn(&mut self) {
        self.hero = Hero::new(self.ground.starting_place(RADIUS));
        self.glance = Glance::default();
        self.camera.target = self.hero.ball.center;
        self.camera.settled = false;
    }
}

/// A box costs about a tenth of a triangle.
fn has_time(trace: &Trace) -> bool {
    trace.triangles + trace.boxes / 10 < BUDGET
}
