//! How creatures notice the paladin, and what they do about it.

use osdl::input::Key;
use osdl_dungeon::rules::Species::*;
use osdl_dungeon::rules::{Event, Item, Noise, Outcome, Reason, kinds};

use crate::player::Player;
use crate::ways::cells_with;

#[test]
fn an_orc_sees_by_the_light_that_is_drawn_and_not_once_the_torch_is_out() {
    let corridor = "#o #. #. #. #. #. t@";
    let (mut lit, mut dark) = (Player::in_cellars(corridor), Player::in_cellars(corridor));
    lit.press("q").wait(3.0);
    assert_eq!(lit.reason(), Some(Reason::Seen { is_lit: true }));
    assert!(lit.has_read(&[&lit.the(Orc).name, "saw you in the light"]));

    let sight = |it: &Player| {
        let (keep, orc) = (it.keep(), it.keep().perception.creatures().last().unwrap().1);
        let light = f32::from(keep.world()[keep.paladin.cell()].light);
        [light, keep.paladin.visibility, orc.focus().unwrap().chance()]
    };
    let before = sight(dark.press("q").tick(&[]));
    let after = sight(dark.press("f").wait(3.0));
    assert!(dark.saw(Event::Doused) && dark.reason().is_none());
    let [light, meter, chance] = [0, 1, 2].map(|index| after[index] / before[index]);
    assert!(light < 0.2 && (meter - light).abs() < 1e-4 && (chance - light).abs() < 1e-4);
}

#[test]
fn a_goblin_sees_in_the_dark_where_an_orc_does_not() {
    for (letter, reason) in [('o', None), ('k', Some(Reason::Seen { is_lit: false }))] {
        assert_eq!(Player::in_cellars(&format!("{letter} . . @")).wait(1.3).reason(), reason);
    }
}

#[test]
fn a_goblin_hears_from_further_than_an_orc() {
    for (letter, reason) in [('o', None), ('k', Some(Reason::Heard(Noise::Clink)))] {
        let mut player = Player::in_cellars(&format!(". @ . . . . . . {letter}"));
        assert_eq!(player.press("w").reason(), reason);
    }
}

#[test]
fn only_a_hound_smells_him_and_not_while_he_stands_in_water() {
    for (letter, reason) in [('o', None), ('h', Some(Reason::Smelled))] {
        assert_eq!(Player::in_cellars(&format!("@ {letter}")).wait(3.0).reason(), reason);
    }
    let mut wader = Player::in_cellars("~ @");
    assert!(wader.wait(1.0).keep().perception.scents().count() > 0);
    assert_eq!(wader.press("w").wait(9.0).keep().perception.scents().count(), 0);
    assert_eq!(wader.noises(Noise::Splash).len(), 1);
}

#[test]
fn sneaking_and_leaving_the_armour_make_him_quieter_and_harder_to_see() {
    let meters = |keys: &str, heard: Option<Noise>| {
        let mut player = Player::in_cellars(".. @. .. .. o.");
        assert_eq!(player.press(keys).reason(), heard.map(Reason::Heard), "{keys}");
        [player.keep().paladin.loudness, player.keep().paladin.visibility]
    };
    let [clanking, bare, sneaking] =
        [meters("w", Some(Noise::Clink)), meters("xw", None), meters("W", None)];
    assert!((0..2).all(|meter| clanking[meter] > bare[meter] && bare[meter] > sneaking[meter]));
}

#[test]
fn a_guard_walks_his_round_and_opens_the_doors_on_it() {
    let mut player = Player::in_plan(&["g..+..: ####### @"]);
    player.until(12, |it| it.the(Guard).position().x > 6.3);
    player.until(12, |it| it.the(Guard).position().x < 0.7);
    assert_eq!((player.noises(Noise::Door).len(), player.the(Guard).state()), (2, "Roam"));
}

#[test]
fn an_orc_strikes_until_he_is_caught_and_armour_softens_the_blows() {
    for (keys, damage) in [("", 2), ("x", 3)] {
        let mut player = Player::in_plan(&["o . . @"]);
        let health = player.press(keys).keep().paladin.health;
        player.until(5, |it| it.the(Orc).state() == "Hunt");
        player.until(5, |it| it.saw(Event::Struck { who: 0, damage }));
        assert_eq!((player.keep().paladin.health, player.keep().alarms), (health - damage, 1));
        player.until(15, |it| it.saw(Event::Ended(Outcome::Caught)));
    }
}

#[test]
fn a_goblin_flees_from_armour_and_attacks_without_it() {
    let hall = "...#......... .k........... ... ... .@.";
    let mut knight = Player::in_plan(&[hall]);
    knight.until(4, |it| it.saw(Event::Flees { who: 0 })).wait(3.0);
    assert!(knight.the(Goblin).position().x > 6.0 && knight.noises(Noise::Shriek).len() == 1);

    let mut bare = Player::in_plan(&[hall]);
    bare.press("x").until(8, |it| it.saw(Event::Struck { who: 0, damage: 1 }));
    assert!(!bare.saw(Event::Flees { who: 0 }));
}

#[test]
fn a_hound_flees_from_the_relic() {
    for (keys, event) in [("f", Event::Flees { who: 0 }), ("", Event::Struck { who: 0, damage: 1 })]
    {
        let mut player = Player::in_cellars("$h........ @.");
        player.press(keys).until(8, |it| it.saw(event));
        assert_eq!(player.saw(Event::Took(Item::Relic)), player.keep().alarms == 0);
    }
}

#[test]
fn a_helmet_makes_a_din_even_under_a_sneaking_foot() {
    let far_orc = |floor| Player::in_cellars(&format!(". . {floor} @ ............o"));
    assert_eq!(far_orc('.').press("WW").reason(), None);

    let mut player = far_orc('n');
    assert_eq!(player.press("W").reason(), Some(Reason::Heard(Noise::Helmet)));
    assert!(
        player.has_read(&[&player.the(Orc).name, "din"]) && player.keep().paladin.loudness > 0.8
    );
    player.wait(4.0);
    assert!(player.the(Orc).state() == "Search" && player.the(Orc).position().x < 10.0);
    assert!(cells_with(player.keep().world(), &[kinds::HELMET])[0].y < 2, "it rolls away");
}

#[test]
fn a_thrown_stone_flies_lands_and_draws_an_orc_off_until_he_gives_up() {
    let mut player = Player::in_cellars("..... ..... ..... .###. .###. .###. .###o .###. @###.");
    let stone = |it: &Player| {
        it.keep().world().things().find(|it| it.1.kind == kinds::STONE).unwrap().1.position
    };
    let (post, hand) = (player.the(Orc).position(), stone(player.press("_")));
    let aloft = stone(player.wait(0.3));
    assert!(aloft.z > hand.z + 0.1 && aloft.y < hand.y - 1.5 && player.reason().is_none());

    let landing = player.until(2, |it| it.reason().is_some()).noises(Noise::Stone)[0];
    assert_eq!(
        (player.reason(), player.keep().paladin.stones),
        (Some(Reason::Heard(Noise::Stone)), 2)
    );
    assert!((8.5 - landing.y - player.keep().tuning.paladin.throw).abs() < 0.3);
    player.until(10, |it| it.the(Orc).position().distance(landing) < 0.5);
    player.until(12, |it| it.saw(Event::GaveUp { who: 0 }));
    player.until(15, |it| it.the(Orc).position().distance(post) < 0.3);
    assert_eq!(player.keep().alarms, 0);
    player.hold_until(&[Key::W, Key::LeftShift], 6, |it| it.keep().paladin.stones == 3);
}
