//! What a seed gives, for ever.

/// `golden.txt` is never renewed: a change that alters a line of it breaks players' seeds. Lines
/// are only added, for new kinds of content.
#[test]
fn a_seed_gives_what_it_always_has() {
    let (found, pinned) = (crate::transcript::transcript(), include_str!("golden.txt"));
    for (found, pinned) in found.lines().zip(pinned.lines()) {
        assert_eq!(found, pinned);
    }
    assert_eq!(found.lines().count(), pinned.lines().count());
}
