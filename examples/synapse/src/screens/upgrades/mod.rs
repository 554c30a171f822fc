//! The screen on which the player buys a robot's upgrades.

pub(super) mod wording;

use osdl::linear::{Vec2, vec2};
use osdl::ui::{Anchor, Icon, Ui};
use osdl::{Frame, Scene, Tick};

use super::{Next, PuzzleScreen, Shared, faded};
use crate::Sound;
use crate::rules::{Axis, RobotId, Status, Upgrade};
use crate::view::bench::{STAGE, Sign, stage_corner};
use crate::view::tree::layout::Node;
use crate::view::tree::{Sight, status_key};

/// For how many seconds a purchase shows before its puzzle opens.
const FLOURISH: f32 = 0.5;
const TOOLTIP_WIDTH: f32 = 372.0;

/// One robot's tree of upgrades.
#[derive(Debug)]
pub struct Upgrades {
    robot: RobotId,
    seconds: f32,
    lit: Option<Node>,
    /// Whether the focus has left its first icon. Until then, no tooltip of its hides the tree.
    explored: bool,
    /// The icon last pressed, whether that was accepted, and when.
    pressed: Option<(Node, bool, f32)>,
    /// The puzzle that is about to open, and when.
    opening: Option<(Upgrade, f32)>,
}

impl Upgrades {
    pub(super) fn new(robot: RobotId) -> Self {
        Self { robot, seconds: 0.0, lit: None, explored: false, pressed: None, opening: None }
    }

    /// Whose upgrades they are.
    pub fn robot(&self) -> RobotId {
        self.robot
    }

    fn press(&mut self, node: Node, shared: &mut Shared) {
        let (robot, upgrade) = (shared.game.robot(self.robot), node.upgrade);
        let changes_axis = node.axis.is_some() && node.axis != robot.axis();
        let accepted = match robot.status(upgrade) {
            Status::Bought | Status::Completed if !changes_axis => {
                self.opening = Some((upgrade, self.seconds));
                return;
            }
            Status::Bought | Status::Completed => {
                shared.sounds.play(Sound::Switch);
                true
            }
            Status::Unavailable | Status::Available => {
                let bought = shared.game.buy(self.robot, upgrade).is_ok();
                shared.sounds.play(if bought { Sound::Purchase } else { Sound::CannotPurchase });
                self.opening = bought.then_some((upgrade, self.seconds + FLOURISH));
                bought
            }
        };
        let accepted =
            accepted && node.axis.is_none_or(|axis| shared.game.set_axis(self.robot, axis).is_ok());
        self.pressed = Some((node, accepted, self.seconds));
    }

    /// Declares each icon, which the view draws. Returns the one that is pressed.
    fn icons(&mut self, ui: &mut Ui, shared: &Shared) -> Option<Node> {
        let (robot, corner, pointing) =
            (shared.game.robot(self.robot), stage_corner(ui.size()), ui.is_pointing());
        let first = |status| {
            Node::all().find(|node| {
                robot.status(node.upgrade) == status
                    && node.axis.is_none_or(|it| robot.axis().is_none_or(|axis| axis == it))
            })
        };
        let start = first(Status::Bought).or(first(Status::Available));
        let mut pressed = None;
        self.lit = None;
        for node in Node::all() {
            ui.menu(("tree", self.robot, node)).bare().at(corner + node.rect().center()).show(
                |ui| {
                    let icon = ui.area(
                        &wording::name(&shared.texts, node.upgrade, node.axis),
                        node.rect().size(),
                    );
                    let icon = if start == Some(node) { icon.default_focus() } else { icon };
                    self.explored |= icon.is_focused() && start != Some(node);
                    let lit = if pointing {
                        icon.pointer().is_some()
                    } else {
                        self.explored && icon.is_focused()
                    };
                    if lit {
                        self.lit = Some(node);
                    }
                    pressed = pressed.or(icon.clicked().then_some(node));
                },
            );
        }
        pressed
    }

    /// Beside an icon: its name, its price, its effect and its status.
    fn tooltip(&self, ui: &mut Ui, node: Node, shared: &Shared) {
        let (texts, robot, upgrade) = (&shared.texts, shared.game.robot(self.robot), node.upgrade);
        let (rect, status) = (node.rect().grown(22.0), robot.status(upgrade));
        // It hides neither the other axis, nor the icon itself at the screen's edge.
        let on_left = node.axis == Some(Axis::Horizontal) || rect.max.x + TOOLTIP_WIDTH > STAGE.x;
        let (anchor, x) =
            if on_left { (Anchor::TopRight, rect.min.x) } else { (Anchor::TopLeft, rect.max.x) };
        let place = stage_corner(ui.size()) + vec2(x, node.rect().min.y - 8.0);
        let missing = upgrade.price().saturating_sub(shared.game.resources());
        let before =
            upgrade.requires().map(|before| wording::name(texts, before, None)).unwrap_or_default();
        let next_step = match status {
            Status::Unavailable => texts.fill("tree-requires", [("upgrade", before.into())]),
            Status::Available if missing > 0 => {
                texts.fill("tree-too-dear", [("missing", missing.into())])
            }
            Status::Available => texts.get("tree-buy"),
            _ if node.axis.is_some() && node.axis != robot.axis() => texts.get("tree-change-axis"),
            Status::Bought => texts.get("tree-wire"),
            Status::Completed => texts.get("tree-review"),
        };
        ui.hud("tree-tooltip").passive().anchor(anchor).at(place).width(TOOLTIP_WIDTH).show(|ui| {
            ui.label(&wording::name(texts, upgrade, node.axis)).bold().primary();
            ui.label(&wording::effect(texts, upgrade, node.axis)).scale(0.85);
            if let Some(gate) = upgrade.puzzle().unlocks() {
                ui.label(&texts.fill("tree-unlocks", [("gate", gate.name().into())])).scale(0.85);
            }
            ui.separator();
            ui.row(|ui| {
                let crystal = shared.bench.pictures.crystal.scaled(0.65);
                ui.label(&texts.get(status_key(status))).scale(0.9).bold().grow().ellipsis();
                ui.label(&upgrade.price().to_string()).scale(0.9).bold();
                ui.canvas(Vec2::splat(22.0), move |list, rect| {
                    drop(crystal.draw(list, rect.center()))
                });
            });
            let note = ui.label(&next_step).scale(0.8);
            if status == Status::Available && missing > 0 {
                note.bad()
            } else {
                note.muted()
            };
        });
    }
}

impl Scene<Shared> for Upgrades {
    fn update(&mut self, shared: &mut Shared, tick: &mut Tick) -> Next {
        self.seconds += tick.seconds();
        if let Some(node) = self.icons(tick.ui(), shared) {
            self.press(node, shared);
        }
        let place = stage_corner(tick.size()) + vec2(24.0, 674.0);
        let leaves =
            tick.ui().menu("tree-back").bare().anchor(Anchor::Left).at(place).width(160.0).show(
                |ui| {
                    ui.button(&shared.texts.get("back")).icon(Icon::Left).height(52.0).clicked()
                        || ui.back()
                },
            );
        tick.show_cursor(leaves);
        if leaves {
            return faded(Next::pop());
        }
        if let Some((upgrade, _)) = self.opening.take_if(|opening| opening.1 <= self.seconds) {
            shared.sounds.play(Sound::Open);
            self.pressed = None;
            return faded(Next::push(PuzzleScreen::new(shared, self.robot, upgrade)));
        }
        if let Some(node) = self.lit {
            self.tooltip(tick.ui(), node, shared);
        }
        if let Some(at) = tick.input().pointer() {
            let cursor = shared.bench.pictures.sign(Sign::Cursor).clone();
            tick.ui().paint_over(move |list| drop(cursor.draw(list, at)));
        }
        Next::stay()
    }

    fn draw(&self, shared: &Shared, frame: &mut Frame) {
        let sight = Sight {
            robot: shared.game.robot(self.robot),
            resources: shared.game.resources(),
            unlocked: shared.game.unlocked_gates(),
            lit: self.lit,
            pressed: self
                .pressed
                .map(|(node, accepted, time)| (node, accepted, self.seconds - time)),
        };
        shared
            .bench
            .draw(frame, (&shared.look, &shared.texts), self.seconds, |pen| sight.draw(pen));
    }
}
