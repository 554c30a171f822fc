use osdl::linear::vec2;

use super::*;
use crate::rules::Level;

const TICK: f32 = 1.0 / 60.0;

fn start(text: &str) -> (Puzzle, Animation) {
    let puzzle = Puzzle::new(Level::parse(text.as_bytes()).unwrap());
    let animation = Animation::new(&puzzle);
    (puzzle, animation)
}

fn walk(puzzle: &mut Puzzle, animation: &mut Animation, way: Direction) {
    animation.play(puzzle.step(way).map_or_else(|why| Beat::Bump(way, why), Beat::Step));
}

/// What `look` sees at each of the next `ticks`.
fn watch<T>(
    puzzle: &Puzzle,
    animation: &mut Animation,
    ticks: usize,
    look: fn(&Animation) -> T,
) -> Vec<T> {
    let advance = |_| {
        animation.advance(TICK, puzzle);
        look(animation)
    };
    (0..ticks).map(advance).collect()
}

#[test]
fn a_pushed_box_speeds_up_then_slows_down_and_is_painted_on_its_target() {
    let (mut puzzle, mut animation) = start("SOo");
    walk(&mut puzzle, &mut animation, Direction::Right);
    let seen = watch(&puzzle, &mut animation, 24, |now| now.crates().next().unwrap());
    let strides: Vec<_> = seen[..11].windows(2).map(|pair| pair[1].at.x - pair[0].at.x).collect();
    assert!(strides.iter().all(|&stride| stride > 0.0));
    assert!(strides[4] > 1.5 * strides[0] && strides[4] > 1.5 * strides[9], "{strides:?}");
    assert_eq!((seen[5].paint, seen[23].paint, seen[23].at), (0.0, 1.0, vec2(2.0, 0.0)));
}

#[test]
fn a_bump_lunges_toward_the_wall_and_comes_back_seeing_stars() {
    let (mut puzzle, mut animation) = start("#SOo");
    walk(&mut puzzle, &mut animation, Direction::Left);
    let seen = watch(&puzzle, &mut animation, 12, Animation::gnome);
    assert!(seen[4].at.x < 0.95 && seen[4].facing == Direction::Left);
    assert_eq!(seen[11].at, vec2(1.0, 0.0));
    assert_eq!(animation.bursts[0].kind, BurstKind::Knock);
}

#[test]
fn any_backlog_is_shown_within_a_quarter_of_a_second() {
    for moves in [1, 2, 7, 90] {
        let (mut puzzle, mut animation) = start(&format!("oSO{:.<95}", ""));
        for _ in 0..moves {
            walk(&mut puzzle, &mut animation, Direction::Right);
        }
        let seen = watch(&puzzle, &mut animation, 15, |now| now.crates().next().unwrap().at.x);
        assert!(seen.is_sorted() && seen[0] < seen[14], "{seen:?}");
        assert_eq!(seen[14], 2.0 + moves as f32);
    }
}

#[test]
fn a_key_at_every_tick_is_never_a_quarter_of_a_second_behind() {
    let (mut puzzle, mut animation) = start(&format!("oOS{:.<95}", ""));
    for _ in 0..90 {
        walk(&mut puzzle, &mut animation, Direction::Right);
        animation.advance(TICK, &puzzle);
        assert!(puzzle.player().x as f32 - animation.gnome().at.x < 15.0);
    }
}

#[test]
fn the_win_waits_for_the_last_box_to_arrive_and_ends_with_an_undo() {
    let (mut puzzle, mut animation) = start("SOo");
    walk(&mut puzzle, &mut animation, Direction::Right);
    let won = watch(&puzzle, &mut animation, 13, |now| now.since_win.is_some());
    assert!(!won[9] && won[12]);
    puzzle.undo();
    animation.play(Beat::Undo(Step { direction: Direction::Right, pushed: Some(0) }));
    let seen =
        watch(&puzzle, &mut animation, 20, |now| (now.since_win, now.crates().next().unwrap()));
    assert_eq!((seen[0].0, seen[19].1.at.x, seen[19].1.paint), (None, 1.0, 0.0));
}
