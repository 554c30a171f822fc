//! What each command needs on the machine, and the packages that hold it.

use crate::shell;

pub const PLAY: &[Need] = &[PKG_CONFIG, SDL2, ALSA];
pub const TEST: &[Need] = &[
    PKG_CONFIG,
    SDL2,
    ALSA,
    XVFB,
    XDOTOOL,
    SETXKBMAP,
    MESA_GLX,
    MESA_DRIVERS,
    OGGENC,
    SOUNDFONT,
    NEXTEST,
    PYTHON3,
    PYTHON_VENV,
    LIBPYTHON,
    ERL,
    REBAR3,
];
pub const PYTHON: &[Need] = &[PYTHON3, PYTHON_VENV, LIBPYTHON];
pub const ERLANG: &[Need] = &[ERL, REBAR3];
pub const WEB: &[Need] = &[XZ];
pub const BROWSER: &[Need] = &[CHROMIUM, PYTHON3, PYTHON_VENV];
/// SDL's package brings the headers of all that SDL can load as it runs: X11, Wayland, udev…
pub const DIST: &[Need] = &[PKG_CONFIG, SDL2, ALSA, CMAKE, MAKE, CXX];
pub const CROSS: &[Need] = &[PKG_CONFIG, ALSA, ARM_GCC, ARM_LIBC, QEMU];
pub const ASSETS: &[Need] = &[PKG_CONFIG, SDL2, ALSA, OGGENC];
pub const DIST_CHECK: &[Need] = &[PKG_CONFIG, SDL2, ALSA, GIT];
pub const HISTORY: &[Need] = &[GIT];
pub const SEMVER: &[Need] = &[PKG_CONFIG, SDL2, ALSA, PIXMAN, SDL2_TTF, SEMVER_CHECKS];
pub const FUZZ: &[Need] = &[PKG_CONFIG, SDL2, ALSA, CXX];
pub const BENCH: &[Need] = &[PKG_CONFIG, SDL2, PIXMAN, SDL2_TTF];
pub const LINT: &[Need] =
    &[PKG_CONFIG, SDL2, ALSA, PIXMAN, SDL2_TTF, PYTHON3, PYTHON_VENV, ERL, DIALYZER];

pub struct Need {
    pub name: &'static str,
    sign: Sign,
    linux_only: bool,
    pub apt: Option<&'static str>,
    pub brew: Option<&'static str>,
    /// The crate to build it from, where no package has it.
    pub cargo: Option<&'static str>,
}

/// How to tell that it is there.
enum Sign {
    Program(&'static str),
    /// By its name for pkg-config.
    Library(&'static str),
    CargoCommand(&'static str),
    /// By its Debian package. On other systems it is taken to be there.
    Package(&'static str),
    /// By a line of Python, which fails without it.
    Python(&'static str),
}

impl Need {
    const fn new(name: &'static str, sign: Sign) -> Self {
        Self { name, sign, linux_only: false, apt: None, brew: None, cargo: None }
    }

    const fn program(program: &'static str, package: &'static str) -> Self {
        Self {
            apt: Some(package),
            brew: Some(package),
            ..Self::new(program, Sign::Program(program))
        }
    }

    /// A program for the tests that run only on Linux.
    const fn on_linux(program: &'static str, apt: &'static str) -> Self {
        Self { linux_only: true, apt: Some(apt), ..Self::new(program, Sign::Program(program)) }
    }

    /// A Debian package for those tests.
    const fn debian(name: &'static str, apt: &'static str) -> Self {
        Self { linux_only: true, apt: Some(apt), ..Self::new(name, Sign::Package(apt)) }
    }

    /// A part of Python, which Debian splits and Homebrew does not.
    const fn python(name: &'static str, apt: &'static str, line: &'static str) -> Self {
        Self { apt: Some(apt), brew: Some("python"), ..Self::new(name, Sign::Python(line)) }
    }

    pub fn is_missing(&self) -> bool {
        if self.linux_only && !cfg!(target_os = "linux") {
            return false;
        }
        let mut question = match self.sign {
            Sign::Program(program) => return !shell::is_on_path(program),
            Sign::Library(library) => shell::command(&format!("pkg-config --exists {library}")),
            Sign::CargoCommand(command) => shell::cargo(&format!("{command} --version")),
            Sign::Python(line) => {
                return shell::ask(shell::command("python3 -c").arg(line)).is_none();
            }
            Sign::Package(_) if !shell::is_on_path("dpkg-query") => return false,
            Sign::Package(package) => shell::command(&format!("dpkg-query --status {package}")),
        };
        shell::ask(&mut question).is_none()
    }
}

const PKG_CONFIG: Need = Need {
    apt: Some("pkg-config"),
    brew: Some("pkgconf"),
    ..Need::new("pkg-config", Sign::Program("pkg-config"))
};
const SDL2: Need = Need {
    apt: Some("libsdl2-dev"),
    brew: Some("sdl2"),
    ..Need::new("SDL2's headers", Sign::Library("sdl2"))
};
const ALSA: Need = Need {
    linux_only: true,
    apt: Some("libasound2-dev"),
    brew: Some("alsa-lib"),
    ..Need::new("ALSA's headers", Sign::Library("alsa"))
};
const PIXMAN: Need = Need {
    apt: Some("libpixman-1-dev"),
    brew: Some("pixman"),
    ..Need::new("pixman's headers", Sign::Library("pixman-1"))
};
const SDL2_TTF: Need = Need {
    apt: Some("libsdl2-ttf-dev"),
    brew: Some("sdl2_ttf"),
    ..Need::new("SDL_ttf's headers", Sign::Library("SDL2_ttf"))
};
const OGGENC: Need = Need {
    apt: Some("vorbis-tools"),
    brew: Some("vorbis-tools"),
    ..Need::new("oggenc", Sign::Program("oggenc"))
};
const SOUNDFONT: Need = Need {
    linux_only: true,
    apt: Some("timgm6mb-soundfont"),
    ..Need::new("a General MIDI SoundFont", Sign::Package("timgm6mb-soundfont"))
};
const XZ: Need = Need { apt: Some("xz-utils"), ..Need::program("xz", "xz") };
const CMAKE: Need = Need::program("cmake", "cmake");
const MAKE: Need = Need::on_linux("make", "make");
const GIT: Need = Need::program("git", "git");
const CXX: Need = Need::on_linux("c++", "g++");
const CHROMIUM: Need = Need::on_linux("chromium", "chromium");
const QEMU: Need = Need::on_linux("qemu-aarch64", "qemu-user");
const ARM_GCC: Need = Need::on_linux("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu");
const ARM_LIBC: Need = Need::debian("the C library for Arm", "libc6-dev-arm64-cross");
const XVFB: Need = Need::on_linux("Xvfb", "xvfb");
const XDOTOOL: Need = Need::on_linux("xdotool", "xdotool");
const SETXKBMAP: Need = Need::on_linux("setxkbmap", "x11-xkb-utils");
const MESA_GLX: Need = Need::debian("Mesa's OpenGL", "libglx-mesa0");
const MESA_DRIVERS: Need = Need::debian("Mesa's llvmpipe", "libgl1-mesa-dri");
const PYTHON3: Need =
    Need::python("Python 3.11 or later", "python3", "import sys; exit(sys.version_info < (3, 11))");
const PYTHON_VENV: Need = Need::python("Python's venv", "python3-venv", "import ensurepip");
const LIBPYTHON: Need = Need::python(
    "Python's library and headers",
    "python3-dev",
    "import sysconfig; open(sysconfig.get_path('include') + '/Python.h')",
);
const ERL: Need = Need {
    apt: Some("erlang-base"),
    brew: Some("erlang"),
    ..Need::new("Erlang", Sign::Program("erl"))
};
const DIALYZER: Need = Need {
    apt: Some("erlang-dialyzer"),
    brew: Some("erlang"),
    ..Need::new("dialyzer", Sign::Program("dialyzer"))
};
/// Debian's brings EUnit, crypto and dialyzer with it.
const REBAR3: Need = Need {
    apt: Some("rebar3"),
    brew: Some("rebar3"),
    ..Need::new("rebar3", Sign::Program("rebar3"))
};
const NEXTEST: Need = Need {
    brew: Some("cargo-nextest"),
    // Pinned, since the newest may need a newer Rust than the workspace does.
    cargo: Some("cargo-nextest@0.9.143"),
    ..Need::new("nextest", Sign::CargoCommand("nextest"))
};
const SEMVER_CHECKS: Need = Need {
    brew: Some("cargo-semver-checks"),
    cargo: Some("cargo-semver-checks@0.51.0"),
    ..Need::new("cargo-semver-checks", Sign::CargoCommand("semver-checks"))
};
