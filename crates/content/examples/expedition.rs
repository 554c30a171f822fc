//! Makes an island from one seed, and what lies under it: `expedition [SEED]`.

use osdl_content::{Bag, Cave, Density, Dice, Dungeon, Error, Language, Maze, Noise, Place};
use osdl_content::{Random, Weighted};
use osdl_linear::{Grid, Rect, UVec2, uvec2};

const SIZE: UVec2 = uvec2(79, 23);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Any text is a seed. Each part has its own stream, so changing one leaves the others alone.
    let seed = std::env::args_os().nth(1).unwrap_or_default();
    let world = Random::new(0).stream(&seed.to_string_lossy());

    println!("The island");
    for row in island(&mut world.stream("island"))?.rows() {
        println!("{}", String::from_iter(row));
    }
    let floors = world.stream("floors");
    println!("\nThe cave\n{}", Cave::new(SIZE).generate(&mut floors.numbered(1))?);
    println!("\nThe maze\n{}", Maze::new(SIZE).loops(0.1).generate(&mut floors.numbered(2))?);
    let crypt = Dungeon::new(SIZE).generate(&mut floors.numbered(3))?;
    println!("\nThe crypt\n{crypt}\n");
    let mut random = world.stream("guards");
    list_guards(&crypt, &mut random)?;

    #[cfg(feature = "rand-0_10")]
    println!("The gate's code is {}.", rand::RngExt::random::<u16>(&mut random));
    println!("A saved game would go on from {}.", serde_json::to_string(&random)?);
    Ok(())
}

fn island(random: &mut Random) -> Result<Grid<char>, Box<dyn std::error::Error>> {
    let (hills, middle) = (Noise::new(random).scale(0.7), SIZE.as_vec2() / 2.0);
    let mut map = Grid::from_fn(SIZE, |cell| {
        let point = (cell.as_vec2() - middle) / middle;
        match hills.at(point) + 0.5 - point.length_squared() {
            ..0.0 => '~',
            ..0.12 => '.',
            ..0.55 => ' ',
            _ => '^',
        }
    })?;
    for tree in random.scatter(Rect::from_center_size(middle, SIZE.as_vec2()), 2.5)? {
        if map[tree.as_ivec2()] == ' ' {
            map[tree.as_ivec2()] = 'T';
        }
    }
    Ok(map)
}

fn list_guards(crypt: &Place, random: &mut Random) -> Result<(), Error> {
    let mut names = Language::orcish().names();
    let mut weapons = Bag::new(["an axe", "a bow", "a club", "a spear"])?;
    let loot = Weighted::new([("copper", 6.0), ("silver", 3.0), ("gold", 1.0)])?;
    let health: Dice = "3d6+2".parse()?;
    // Most guards sleep around noon.
    let bedtime = Density::new(0.0..24.0, |hour| hour * (24.0 - hour))?;

    let steps = crypt.distances(crypt.start());
    let mut rooms = crypt.rooms().to_vec();
    rooms.retain(|room| room.center() != crypt.start());
    random.shuffle(&mut rooms);
    for room in rooms.iter().take(random.range(5..=8)) {
        let depth = steps[room.center()].unwrap_or(0);
        println!(
            "{} at {}: {:.2} m, {} health, {}, {} {}, rats: {}, asleep at {}:00",
            names.draw(random)?,
            room.center(),
            random.normal(1.9, 0.1),
            health.roll(random),
            weapons.draw(random),
            random.exponential(depth as f32).ceil(),
            loot.draw(random),
            random.poisson(1.5),
            bedtime.draw(random).floor(),
        );
    }
    Ok(())
}
