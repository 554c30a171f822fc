//! Prepares an expedition from one seed with `osdl_content` alone: maps, names, loot and a tale.

use osdl_content::linear::{ivec2, uvec2};
use osdl_content::{Bag, Cave, Density, Dice, Dungeon, Error, Grammar, Language, Maze, Noise};
use osdl_content::{Place, Random, Result, Tile, Weighted};
use std::collections::BTreeSet;
use std::{env, fs, process};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const DRAWS: u16 = 10_000;
const TALES: &str = "
tale = {beast:a:capital} saw {player} cross the {river#ford}, the cold {river#ford}
beast = [3] owl | eel
";

fn mean(mut draw: impl FnMut() -> f32) -> f32 {
    (0..DRAWS).map(|_| draw()).sum::<f32>() / f32::from(DRAWS)
}

fn open_cells(place: &Place) -> usize {
    place.tiles().values().iter().filter(|tile| tile.is_open()).count()
}

fn maps(floors: &Random) -> Result<()> {
    let plan = Dungeon::new(uvec2(41, 31)).rooms(5).room_at(ivec2(3, 3), uvec2(5, 3));
    let crypt = plan.generate(&mut floors.numbered(1))?;
    assert_eq!(crypt, plan.generate(&mut floors.numbered(1))?);
    let hall = crypt.rooms()[0];
    assert_eq!((hall.center(), hall.cells().count()), (ivec2(5, 4), 15));
    assert!(hall.cells().all(|cell| crypt.tiles()[cell] == Tile::Floor));

    // A maze with no loop is a tree: 10 by 5 crossings, and one passage fewer.
    let maze = Maze::new(uvec2(21, 11)).generate(&mut floors.numbered(2))?;
    assert_eq!(open_cells(&maze), 50 + 49);

    let cave = Cave::new(uvec2(40, 24)).openness(0.5).generate(&mut floors.numbered(3))?;
    for place in [crypt, maze, cave] {
        let steps = place.distances(place.start());
        assert_eq!(steps.values().iter().flatten().count(), open_cells(&place));
        assert!(steps[place.goal()] > Some(0));
    }
    Ok(())
}

fn luck(random: &mut Random) -> Outcome {
    let damage: Dice = "3d6+2".parse()?;
    assert_eq!((damage.lowest(), damage.highest()), (5, 20));
    assert!((mean(|| damage.roll(random) as f32) - 12.5).abs() < 0.15);
    assert!((mean(|| random.normal(170.0, 10.0)) - 170.0).abs() < 0.5);
    let loot = Weighted::new([(1.0, 9.0), (11.0, 1.0), (1000.0, 0.0)])?;
    assert!((mean(|| *loot.draw(random)) - 2.0).abs() < 0.15);
    let rising = Density::new(0.0..3.0, |x| x)?;
    assert!((mean(|| rising.draw(random)) - 2.0).abs() < 0.05);

    let mut watches = Bag::new(1..=7)?;
    assert!((0..7).map(|_| *watches.draw(random)).collect::<BTreeSet<_>>().into_iter().eq(1..=7));
    let hills = Noise::new(random).scale(40.0).octaves(3);
    let height = hills.at(random.in_disc(100.0));
    assert!((-1.0..=1.0).contains(&height));

    let mut restored: Random = serde_json::from_str(&serde_json::to_string(random)?)?;
    assert_eq!(restored.range(0..1_000_000), random.range(0..1_000_000));
    Ok(())
}

fn words(random: &mut Random) -> Outcome {
    let mut dwarves = Language::dwarven().names().length(5..=8).prefix("B").ban(["th"]);
    let party = (0..12).map(|_| dwarves.draw(random)).collect::<Result<BTreeSet<_>>>()?;
    assert_eq!(party.len(), 12);
    assert!(party.iter().all(|name| name.starts_with('B') && !name.contains("th")));
    assert!(matches!(dwarves.prefix("Th").draw(random), Err(Error::NoName { .. })));

    let rivers = Language::learn(["Garonne", "Dordogne", "Charente", "Durance", "GARONNE"])?;
    let folder = env::temp_dir().join(format!("osdl-expedition-{}", process::id()));
    fs::create_dir_all(&folder)?;
    rivers.save(folder.join("rivers.txt"))?;
    let rivers = Language::load(folder.join("rivers.txt"))?;
    fs::write(folder.join("tales.txt"), TALES)?;
    let mut tales = Grammar::load(folder.join("tales.txt"))?;
    fs::remove_dir_all(&folder)?;
    assert_eq!(rivers.words().len(), 4);
    assert!(rivers.score("Garonne") > rivers.score("Xqzzk"));

    assert!(Grammar::parse("tale = and {tale}").is_err());
    tales.set_names("river", rivers.names());
    tales.set_text("player", "Zoë");
    let tale = tales.expand("tale", random)?;
    let (start, river) = tale.split_once(", the cold ").ok_or("no river")?;
    assert!(start.starts_with("An ") && start.ends_with(&format!("saw Zoë cross the {river}")));
    Ok(())
}

pub fn main() -> Outcome {
    let seed = Random::new(7);
    maps(&seed.stream("floors"))?;
    luck(&mut seed.stream("luck"))?;
    words(&mut seed.stream("words"))?;
    assert_eq!(Language::elvish().names().draw(&mut Random::new(7))?, "Saerivael");
    Ok(())
}
