//! The sounds that play once.

macro_rules! sounds {
    ($($(#[$doc:meta])* $name:ident = $file:literal,)*) => {
        /// A sound that plays once.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound {
            $($(#[$doc])* $name,)*
        }

        /// The file of each [`Sound`], in order.
        pub(super) const FILES: &[&str] = &[$($file,)*];
    };
}

sounds! {
    /// The player's foot lands.
    Step = "step",
    /// An upgrade tree or a puzzle opens.
    Open = "open",
    /// The player lifts a robot.
    Lift = "lift",
    /// The player sets a robot down.
    SetDown = "set-down",
    /// A robot's load is credited.
    Deliver = "deliver",
    /// A robot chips at a deposit.
    Collect = "collect",
    /// A robot can hold no more.
    Full = "full",
    /// The hub hands over a robot.
    NewRobot = "new-robot",
    /// The hub asks for more than the player has.
    TooPoor = "too-poor",
    /// The hub grows.
    Milestone = "milestone",
    /// The hub grows for the last time.
    Ending = "ending",
    /// A bird calls on two notes.
    BirdCall = "bird-call",
    /// A bird trills.
    BirdTrill = "bird-trill",
    /// A bird warbles.
    BirdWarble = "bird-warble",
    /// A button is pressed.
    Click = "click",
    /// A gate is chosen from the list, or the focus moves.
    Select = "select",
    /// A gate is put on the board.
    Place = "place",
    /// A gate or a wire is taken off it.
    Remove = "remove",
    /// A wire is connected.
    Wire = "wire",
    /// One of a puzzle's inputs is switched.
    Switch = "switch",
    /// The gate that was clicked is not unlocked yet.
    Locked = "locked",
    /// There is no room for something, or not enough to pay for a gate.
    CannotPlace = "cannot-place",
    /// A circuit is accepted.
    Solved = "solved",
    /// A circuit is refused.
    Invalid = "invalid",
    /// An upgrade is bought.
    Purchase = "purchase",
    /// An upgrade is too dear, or out of reach.
    CannotPurchase = "cannot-purchase",
}
