/// Something that the player did, which deserves a sound. [`Ui::cues`](crate::Ui::cues) lists
/// those of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cue {
    /// The player moved the focus, or the pointer came onto a widget.
    Focus,
    /// A button was pressed, or a text was submitted.
    Press,
    /// A toggle, a slider or a chooser has a new value.
    Change,
    /// The text of a field changed.
    Type,
    /// A disabled widget was pressed, or a field is full.
    Refuse,
    /// The game took a [request to go back](crate::Ui::back).
    Back,
}
