//! The first-person view, which the CPU draws for the GPU.

use osdl::graphic::{Color, Eye, FirstPersonLook, FirstPersonView, Rect};
use osdl::linear::{Block, Kind, World, uvec3, vec3};

use crate::{frame, surface, with_gpu};

#[test]
fn first_person_views_match_the_cpu_between_other_draws_and_in_layers() {
    with_gpu(|mut gpu| {
        let (stone, mut look) = (Kind::new(0), FirstPersonLook::new());
        look.set(stone, surface(32, 32, |x, y| Color::rgb(8 * x as u8, 8 * y as u8, 90)));
        let world = World::from_fn(uvec3(9, 9, 1), |at, cell| {
            cell.floor = Some(stone);
            cell.block = if at.x % 3 + at.y % 3 == 0 { Block::Wall(stone) } else { Block::Empty };
        });
        let world = world.unwrap();
        for heading in [0.2, 0.9] {
            let scene = |x, y, heading| {
                let eye = Eye::new(vec3(1.5, 1.5, 0.5), heading);
                FirstPersonView::new(Rect::new(x, y, 140.0, 90.0), eye).scene(&world, &look)
            };
            let stats = frame(&mut gpu, |list| {
                list.rect(Rect::new(0.0, 0.0, 320.0, 60.0), Color::BLUE);
                scene(5.0, 5.0, heading).draw(list);
                list.rect(Rect::new(100.0, 40.0, 120.0, 20.0), Color::GOLD.with_opacity(0.5));
                scene(170.0, 5.0, heading + 1.0).draw(list);
                list.layer().opacity(0.7).draw(|list| scene(90.0, 80.0, -heading).draw(list));
            });
            assert_eq!(stats.uploads, 3);
        }
    });
}
