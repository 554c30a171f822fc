"""Seeds, against the golden file that pins Rust's own results."""

import struct
from itertools import islice
from pathlib import Path

import pytest

from osdl import Language, LimitError, ParseError, Random

GOLDEN = Path(__file__).parents[2] / "content/tests/content/golden.txt"


def golden(name):
    """The digest of all the draws of that name, and the text of the first three."""
    lines = dict(line.split(": ", 1) for line in GOLDEN.read_text("utf-8").splitlines())
    digest, first = lines[name].split(" ", 1)
    return int(digest, 16), first


def fnv(draws):
    digest = 0xCBF29CE484222325
    for byte in " ".join(draws).encode():
        digest = (digest ^ byte) * 0x100000001B3 % 2**64
    return digest


def stream(name):
    return Random(7).stream(name)


def shuffled(random):
    items = [1, 2, 3, 4, 5, 6]
    random.shuffle(items)
    return items


def picked(random):
    return f"(Some({random.choice((1, 2, 3))}), Some({random.choice([1, 2, 3], [1, 2, 3])}))"


@pytest.mark.parametrize(
    ("name", "count", "draw"),
    [
        ("bits", 1000, Random.bits),
        ("streams", 1000, lambda r: [r.split().stream(3).bits(), r.split().stream("é").bits()]),
        (
            "integers",
            1000,
            lambda r: (r.randint(0, 999), r.randint(-5, 5), r.randint(-(2**63), 2**62 - 1) + 2**63),
        ),
        ("chance", 1000, lambda r: str(r.chance(0.3)).lower()),
        ("poisson", 10_000, lambda r: [r.poisson(mean) for mean in (3, 12, 1e6)]),
        ("pick", 1000, picked),
        ("shuffle", 1000, shuffled),
        ("dice", 1000, lambda r: r.roll("4d6kh3-d4+2")),
    ],
)
def test_draws_are_those_of_rust(name, count, draw):
    random = stream(name)
    assert fnv(str(draw(random)) for _ in range(count)) == golden(name)[0]


@pytest.mark.parametrize(
    ("name", "draw"),
    [
        ("normal", lambda r: [r.normal(mean=1, deviation=2)]),
        ("exponential", lambda r: [r.exponential(2)]),
        ("discs", lambda r: [*r.direction(), *r.in_disc(2)]),
        ("floats", lambda r: [r.uniform(), r.uniform(-1e9, 3)]),
    ],
)
def test_real_draws_have_the_bits_of_rusts_singles(name, draw):
    random = stream(name)
    expected = [float(word.strip("[](),")) for word in golden(name)[1].split()]
    drawn = [number for _ in range(3) for number in draw(random)]
    singles = struct.Struct(f"{len(expected)}f")
    assert singles.pack(*drawn) == singles.pack(*expected)


ELVISH, FRENCH = Language.built_in("elvish"), Language.built_in("french")


@pytest.mark.parametrize(
    ("name", "count", "language", "constraints"),
    [
        ("orcish", 1500, Language.built_in("Orcish"), {}),
        ("affixes", 200, FRENCH, {"prefix": "Saint-Z", "suffix": "ac", "ban": ["ou"]}),
        ("exhausted", 100, ELVISH, {"length": (2, 2)}),
        ("long", 50, ELVISH.with_order(12), {"length": (25, 64)}),
        (
            "blend",
            200,
            ELVISH.blend(Language.built_in("orcish"), 0.3),
            {"allow_listed": True, "allow_repeats": True},
        ),
        ("han", 30, Language(["王芳", "李娜", "张伟", "王秀英"]), {}),
    ],
)
def test_names_are_those_of_rust(name, count, language, constraints):
    names = language.names(stream(name), **constraints)

    def draw():
        try:
            return f"[{next(names)}]"
        except LimitError:
            return "[]"

    assert fnv(draw() for _ in range(count)) == golden(name)[0]


def test_a_typed_seed_is_a_stream_of_zero():
    assert Random("moon").bits() == Random(0).stream("moon").bits() != Random("sun").bits()


def test_scattered_points_keep_their_distance():
    points = Random(1).scatter((10, 20), (8, 4), spacing=1)
    assert len(points) > 12
    assert all(10 <= x <= 18 and 20 <= y <= 24 for x, y in points)
    assert all(abs(complex(*a) - complex(*b)) > 0.999 for a in points for b in points if a != b)


def test_a_language_prefers_its_own_words():
    assert ELVISH.score("Saerivael") > ELVISH.score("Grukzog")


def test_a_list_as_people_save_it_gives_the_same_names(tmp_path):
    words = list(islice(ELVISH.names(Random(1)), 40))
    path = tmp_path / "list.txt"
    path.write_bytes(("\ufeffElves:\r\n\r\n" + "\r\n".join(words).upper()).encode())
    ours, theirs = (it.names(Random(2)) for it in (Language(words), Language.open(path)))
    assert list(islice(ours, 20)) == list(islice(theirs, 20))


def test_mistakes_raise_what_python_would(tmp_path):
    with pytest.raises(FileNotFoundError, match="absent"):
        Language.open(tmp_path / "absent")
    with pytest.raises(ParseError):
        Language(["Anna", "x" * 100])
    with pytest.raises(TypeError, match="one string"):
        Language("elvish")
    with pytest.raises(LimitError, match="gala"):
        next(ELVISH.names(Random(1), prefix="gala", length=(1, 3)))
    with pytest.raises(IndexError):
        Random(1).choice([])
    with pytest.raises(ValueError, match="weight"):
        Random(1).choice("ab", [1, -1])
    with pytest.raises(ValueError, match="from 2 to 1"):
        Random(1).randint(2, 1)
