use osdl::data::Files;
use osdl::graphic::{Color, Font, ImageFormat, SpriteSheet, Surface, TileMap};
use osdl::sound::{Clip, Stream, Tone};
use osdl::{App, Assets, Harness};

use crate::logging;

#[test]
fn each_kind_of_file_loads_once_and_the_wrong_kind_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    write("a.png", &Surface::filled(4, 2, Color::RED).unwrap().encode(ImageFormat::Png).unwrap());
    write("a.json", br#"{"frames":[{"frame":{"x":0,"y":0,"w":2,"h":2},"duration":9}],"meta":{}}"#);
    write(
        "a.tmx",
        br#"<map orientation="isometric" width="4" height="3" tilewidth="8" tileheight="4"/>"#,
    );
    write("a.ttf", dejavu::sans_mono::regular());
    let beep = Tone::sine(440.0).render();
    beep.save_wav(folder.path().join("a.wav")).unwrap();

    let assets = Assets::new(Files::folder(folder.path()).unwrap());
    let picture = assets.get::<Surface>("a.png").unwrap();
    assert_eq!(picture.get().pixel(3, 1), Some(Color::RED));
    assert_eq!(assets.clone().get("a.png").unwrap(), picture);
    assert_eq!(assets.get::<SpriteSheet>("a.json").unwrap().get().frames().len(), 1);
    assert_eq!(
        assets.get::<TileMap>("a.tmx").unwrap().get().bounds().size().to_array(),
        [28.0, 14.0]
    );
    assert_eq!(assets.get::<Clip>("a.wav").unwrap().get().frames(), beep.frames());
    assert_eq!(assets.get::<Stream>("a.wav").unwrap().get().duration(), beep.duration());
    assert!(assets.get::<Font>("a.ttf").is_ok());
    let message = assets.get::<Font>("a.png").unwrap_err().to_string();
    assert!(message.starts_with("cannot load ") && message.contains("a.png"), "{message}");
}

#[test]
fn a_prefetch_tells_its_progress_and_its_first_failure() {
    let run = |names: [&'static str; 4]| {
        let files = Files::embedded(["a", "b", "c", "d"].map(|name| (name, name.as_bytes())));
        let test = Harness::new(App::new("Test").assets(files), |setup| {
            let wanted = setup.assets().prefetch().with::<String>(names[..2].to_vec());
            let mut job = wanted.with::<Vec<u8>>(names[2..].to_vec()).start(setup);
            logging(move |_| Some(format!("{} {:?}", job.progress(), job.take())))
        });
        test.unwrap().run(3).game().log.join(", ")
    };
    assert_eq!(run(["a", "b", "c", "d"]), "0 0.25 None, 1 0.5 None, 2 0.75 None, 3 1 Some(Ok(()))");
    assert!(run(["a", "z", "c", "d"]).contains("1 1 Some(Err(z: no such file"));
}

#[test]
fn a_missing_folder_says_where_it_belongs() {
    let message = osdl::asset_folder("no-such-art").unwrap_err().to_string();
    assert!(message.contains("no-such-art") && message.contains("beside the program"), "{message}");
}
