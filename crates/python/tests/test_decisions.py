import traceback

import pytest

from osdl import Facts, LimitError, Machine, ParseError, Rules

SENTRY = """
start OnDuty
OnDuty contains Patrol, Rest
Patrol -> Rest after 4s
OnDuty -> Fight on Seen if armed do shout
Fight -> OnDuty after 1s
"""


def sentry(armed=lambda log: True, shout=lambda log: log.append("shout")):
    return Machine(SENTRY, guards={"armed": armed}, actions={"shout": shout})


def test_a_machine_follows_events_guards_and_time():
    machine = sentry(armed=lambda log: "sword" in log)
    state = machine.start([])
    assert state.advance(4.5)
    assert (state.current, state.elapsed, "OnDuty" in state, "Fight" in state) == (
        "Rest",
        0.5,
        True,
        False,
    )
    assert not state.send("Seen")
    state.context.append("sword")
    assert state.send("Seen")
    assert (repr(state), state.context) == ("<MachineState 'Fight' for 0 s>", ["sword", "shout"])
    assert (machine.events, set(machine.states)) == (
        ["Seen"],
        {"OnDuty", "Patrol", "Rest", "Fight"},
    )
    assert "stateDiagram" in machine.to_mermaid()
    assert "digraph" in machine.to_dot()


@pytest.mark.parametrize("kind", [ZeroDivisionError, KeyboardInterrupt, StopIteration])
@pytest.mark.parametrize(("role", "after"), [("armed", "Patrol"), ("shout", "Fight")])
def test_an_exception_reaches_the_caller_and_leaves_the_state_usable(kind, role, after):
    raised = kind()

    def fail_once(log):
        log.append("called")
        if len(log) == 1:
            raise raised
        return True

    state = sentry(**{role: fail_once}).start([])
    with pytest.raises(kind) as caught:
        state.send("Seen")
    assert caught.value is raised
    assert traceback.extract_tb(raised.__traceback__)[-1].name == "fail_once"
    assert state.current == after
    state.advance(1)
    assert state.send("Seen")


def test_a_callback_may_read_its_state_and_drive_another_but_not_its_own():
    def shout(log):
        log.append(state.current)
        friend.send("Seen")
        state.advance(1)

    friend, state = sentry().start([]), sentry(shout=shout).start([])
    with pytest.raises(RuntimeError, match="queue"):
        state.send("Seen")
    assert (state.context, state.current, friend.current) == (["Patrol"], "Fight", "Fight")
    assert state.advance(1)


def test_endless_recursion_through_callbacks_is_pythons_own_error():
    machine = Machine("start A\nA on entry do again", actions={"again": lambda _: machine.start(0)})
    with pytest.raises(RecursionError):
        machine.start(0)


def test_a_state_moves_to_an_edited_machine_only_if_it_fits():
    state = sentry().start([])
    with pytest.raises(ValueError, match="Patrol"):
        state.machine = Machine("start Sleep")
    state.machine = Machine("start Patrol\nPatrol -> Sleep on Night")
    assert state.send("Night")


def test_a_mistake_in_a_text_has_its_place():
    with pytest.raises(ParseError, match="armed") as caught:
        Machine(SENTRY)
    assert (caught.value.line, caught.value.column) == (5, 28)
    with pytest.raises(ParseError) as caught:
        Rules("a.\nb if if.")
    assert caught.value.line == 2


RULES = Rules("""
strength(paladin, 9).  strength(rat, 0.5).
foe(X) if sees(X), not friend(X).
afraid if foe(X), strength(X, S), health(H), S > H.
""")


def test_conclusions_follow_each_edit():
    facts = Facts(RULES, [("sees", "rat"), "health(4)"])
    assert "afraid" not in facts
    assert facts.add(("sees", "paladin"))
    assert not facts.add("sees(paladin)")
    assert ("afraid",) in facts
    assert "9 > 4" in facts.why("afraid")
    assert facts.query("foe(Who), strength(Who, S)") == [
        {"Who": "paladin", "S": 9},
        {"Who": "rat", "S": 0.5},
    ]
    facts.set(("health", 10))
    assert facts.why("afraid") is None
    assert facts.discard("sees(rat)")
    facts.update(["friend(paladin)"], discard=[("health", 10.0)])
    assert facts.asserted == [("friend", "paladin"), ("sees", "paladin")]
    assert set(facts) == {*facts.asserted, ("strength", "paladin", 9), ("strength", "rat", 0.5)}


def test_values_keep_their_type():
    facts = Facts(RULES, [("has", 2**62 + 1, 0.1, "Old Grim", True)])
    assert facts.asserted == [("has", 2**62 + 1, 0.1, "Old Grim", "true")]


def test_an_edit_past_a_limit_changes_nothing():
    facts = Facts(Rules("pair(X, Y) if n(X), n(Y).", fact_limit=20), ["n(0)"])
    with pytest.raises(LimitError):
        facts.update(("n", number) for number in range(9))
    assert list(facts) == [("n", 0), ("pair", 0, 0)]
