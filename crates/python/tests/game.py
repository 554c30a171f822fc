"""A small game that holds one of everything, in cycles, as a real one would."""

import osdl

PLAN = ["........", ".##.....", "........", ".....#.."]
MIND = """
start Calm
Calm -> Hunt on alerted if is_bold do shout
Hunt -> Calm after 1s
"""


class Game:
    def __init__(self):
        self.random = osdl.Random(3)
        self.language = osdl.Language.built_in("orcish")
        self.names = self.language.names(self.random)
        self.nav, self.world = osdl.NavGrid(PLAN), osdl.World(PLAN)
        self.nav.prepare()
        self.route, self.field = self.nav.find((0, 0), (7, 3)), self.nav.toward([(7, 3)])
        self.perception, self.senses = osdl.Perception(), osdl.Senses(smell=1, hold=0, fade=0.2)
        self.orc = self.perception.add((0.5, 0.5), senses=self.senses)
        self.hero = self.perception.add((6.5, 0.5), scent=1)
        self.song = self.perception.begin("hearing", (6.5, 0.5), 5, maker=self.hero)
        self.titles = {self.orc: "orc", self.hero: "hero"}
        self.legs, self.attack = osdl.Legs((0.5, 0.5)), osdl.Attack(3, 0.7)
        self.patrol = osdl.Patrol([(0.5, 0.5), (7.5, 2.5)])
        self.search, self.wander = osdl.Search((4, 2), 3), osdl.Wander(self.random.split())
        self.simulation, self.region = osdl.Simulation(), osdl.Region.circle((4, 1), 1.5)
        self.body, self.zone = (
            self.simulation.add_body((0, 0)),
            self.simulation.add_zone(self.region),
        )
        self.rules = osdl.Rules("bold if mood(M), M > 0.")
        self.facts = osdl.Facts(self.rules, ["mood(1)"])
        self.machine = osdl.Machine(
            MIND, guards={"is_bold": self.is_bold}, actions={"shout": Game.shout}
        )
        self.source, self.timers = osdl.Source(), osdl.Timers()
        self.listener = osdl.Listener(self.source, self.timers, keep=self.is_heard)
        self.timers.every(0.3, "drip")
        self.state = self.machine.start(self)

    def is_bold(self, _):
        return "bold" in self.facts

    def is_heard(self, event):
        return event is not self

    def shout(self):
        self.source.publish(next(self.names))

    def tick(self):
        heard = list(self.listener)
        self.source.publish(self)
        self.source.publish(self.random.bits())
        self.timers.advance(0.1)
        self.facts.set(("mood", self.random.randint(0, 9)))
        ways = [
            self.patrol.steer(self.nav, self.legs, 0.1),
            self.search.steer(self.nav, self.legs, 0.1),
            self.wander.steer(self.legs, 0.1),
        ]
        self.legs.step(self.nav, ways[0], 0.1)
        self.orc.move_to(self.legs.position, self.legs.heading)
        self.body.position = self.legs.position[:2]
        passages = [passage.zone == self.zone for passage in self.simulation.step(0.1)]
        notices = self.perception.advance(self.world, 0.1)
        self.state.send("alerted")
        self.state.advance(0.1)
        return (
            heard,
            ways,
            passages,
            [(self.titles[notice.creature], notice.alertness) for notice in notices],
            [known[1:] for known in self.orc.awarenesses],
            self.attack.strikes(self.legs, self.hero.position, 0.1),
            (repr(self.state), list(self.route), self.field.follow((0, 0))),
        )
