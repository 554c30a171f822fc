//! Buying upgrades, and completing them with circuits.

use super::circuit::{Circuit, Gates, Refusal};
use super::{Axis, EventKind, Game, RobotId, Status, Upgrade};

/// Why an upgrade was not bought or completed. Nothing has been paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    /// The upgrade before it is not completed.
    #[error("the upgrade is not available yet")]
    Locked,
    /// It only needs its puzzle solved.
    #[error("the upgrade is already bought")]
    AlreadyBought,
    /// Its puzzle is not open.
    #[error("the upgrade has not been bought")]
    NotBought,
    /// The robot has it.
    #[error("the upgrade is already completed")]
    AlreadyCompleted,
    /// The player cannot pay.
    #[error("{missing} more resources are needed")]
    TooDear {
        /// By how much.
        missing: u64,
    },
    /// The circuit does not solve the puzzle.
    #[error(transparent)]
    Circuit(#[from] Refusal),
}

impl Game {
    /// Pays for an upgrade, which opens its puzzle. It has no effect until that is solved.
    pub fn buy(&mut self, robot: RobotId, upgrade: Upgrade) -> Result<(), Denial> {
        self.expect_status(robot, upgrade, Status::Available)?;
        let price = upgrade.price();
        self.state.books.pay(price)?;
        self.state.robots[robot.0].bought.insert(upgrade);
        let kind = EventKind::UpgradeBought { robot, upgrade, price };
        self.news.tell(self.robot(robot).position, kind);
        Ok(())
    }

    /// Completes a bought upgrade if `circuit` solves its puzzle, and pays for the gates.
    ///
    /// To reinstall a circuit on another robot, validate the [`solution`](Self::solution) again.
    pub fn validate(
        &mut self,
        robot: RobotId,
        upgrade: Upgrade,
        circuit: &Circuit,
    ) -> Result<(), Denial> {
        self.expect_status(robot, upgrade, Status::Bought)?;
        upgrade.puzzle().check(circuit, self.unlocked_gates())?;
        let cost = u64::from(circuit.cost());
        self.state.books.pay(cost)?;
        if self.solution(upgrade).is_none_or(|best| circuit.cost() <= best.cost()) {
            self.state.solutions.insert(upgrade, circuit.clone());
        }
        self.state.drafts.remove(&upgrade);
        self.state.robots[robot.0].complete(upgrade);
        self.news.tell(self.robot(robot).position, EventKind::Upgraded { robot, upgrade, cost });
        Ok(())
    }

    /// Chooses the line along which Navigation 1 drives. It is free, once that is bought.
    pub fn set_axis(&mut self, robot: RobotId, axis: Axis) -> Result<(), Denial> {
        self.robot(robot).axis().ok_or(Denial::NotBought)?;
        self.state.robots[robot.0].axis = axis;
        Ok(())
    }

    /// NOT, AND, OR, and those that solved puzzles have unlocked.
    pub fn unlocked_gates(&self) -> Gates {
        let is_solved = |&upgrade: &Upgrade| self.robots().iter().any(|robot| robot.has(upgrade));
        let solved = Upgrade::ALL.into_iter().filter(is_solved);
        solved.filter_map(|upgrade| upgrade.puzzle().unlocks()).fold(Gates::BASIC, Gates::with)
    }

    /// The cheapest circuit with which the player has solved an upgrade's puzzle.
    pub fn solution(&self, upgrade: Upgrade) -> Option<&Circuit> {
        self.state.solutions.get(&upgrade)
    }

    /// What the player left on the board of an upgrade's puzzle.
    pub fn draft(&self, upgrade: Upgrade) -> Option<&Circuit> {
        self.state.drafts.get(&upgrade)
    }

    /// Keeps a draft, or forgets it. Solving the puzzle forgets it too.
    pub fn set_draft(&mut self, upgrade: Upgrade, draft: Option<Circuit>) {
        match draft {
            Some(draft) => self.state.drafts.insert(upgrade, draft),
            None => self.state.drafts.remove(&upgrade),
        };
    }

    fn expect_status(
        &self,
        robot: RobotId,
        upgrade: Upgrade,
        wanted: Status,
    ) -> Result<(), Denial> {
        match self.robot(robot).status(upgrade) {
            status if status == wanted => Ok(()),
            Status::Unavailable => Err(Denial::Locked),
            Status::Available => Err(Denial::NotBought),
            Status::Bought => Err(Denial::AlreadyBought),
            Status::Completed => Err(Denial::AlreadyCompleted),
        }
    }
}
