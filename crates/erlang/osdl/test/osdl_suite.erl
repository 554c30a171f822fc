%% What the test modules share.
-module(osdl_suite).

-export([cases/2, local/1, assert_same/2, await/1, await_mail/1, async/1, result/1]).
-export([kill_process/1, is_running/1]).

-include_lib("stdlib/include/assert.hrl").

%% Each function of one argument that `Module' exports is a test, and `With' gives that argument.
%% Those whose names start with `long_' run only if `OSDL_LONG' is set.
-spec cases(module(), fun((fun((term()) -> term())) -> term())) -> [tuple()].
cases(Module, With) ->
    [
        {atom_to_list(Name), {timeout, 600, fun() -> With(fun Module:Name/1) end}}
     || {Name, 1} <- Module:module_info(exports), Name =/= module_info,
        os:getenv("OSDL_LONG") =/= false orelse not lists:prefix("long_", atom_to_list(Name))
    ].

%% Runs a test on this node, with the name of an area that is deleted afterwards.
-spec local(fun((osdl:area()) -> term())) -> term().
local(Test) ->
    {ok, _} = application:ensure_all_started(osdl),
    #{level := Level} = logger:get_primary_config(),
    ok = logger:set_primary_config(level, critical),
    try
        Test(<<"area">>)
    after
        [ok = osdl:delete(Area) || Area <- osdl:areas()],
        ok = application:stop(osdl),
        ok = application:unload(osdl),
        ok = logger:set_primary_config(level, Level)
    end.

%% Shows only the first reply that differs.
-spec assert_same([term()], [term()]) -> ok.
assert_same(Expected, Found) ->
    Check = fun({Number, {One, Other}}) -> ?assertEqual(One, Other, {reply, Number}) end,
    lists:foreach(Check, lists:enumerate(lists:zip(Expected, Found))).

%% Until a call waits for that process, which is suspended, on any node.
-spec await_mail(pid()) -> ok.
await_mail(Pid) ->
    await(fun() ->
        {messages, Messages} = erpc:call(node(Pid), erlang, process_info, [Pid, messages]),
        lists:keymember('$gen_call', 1, Messages)
    end).

-spec await(fun(() -> boolean())) -> ok.
await(IsSo) -> await(IsSo, 6000).

-spec await(fun(() -> boolean()), non_neg_integer()) -> ok.
await(IsSo, 0) ->
    error({never_so, IsSo});
await(IsSo, Tries) ->
    case IsSo() of
        true -> ok;
        false -> timer:sleep(10), await(IsSo, Tries - 1)
    end.

-spec kill_process(pos_integer()) -> ok.
kill_process(OsPid) ->
    "" = os:cmd("kill -KILL " ++ integer_to_list(OsPid)),
    ok.

-spec is_running(pos_integer()) -> boolean().
is_running(OsPid) -> os:cmd("kill -0 " ++ integer_to_list(OsPid)) =:= "".

-spec async(fun(() -> term())) -> reference().
async(Work) -> element(2, spawn_monitor(fun() -> exit({result, Work()}) end)).

-spec result(reference()) -> term().
result(Monitor) ->
    receive
        {'DOWN', Monitor, process, _, {result, Result}} -> Result;
        {'DOWN', Monitor, process, _, Why} -> error(Why)
    end.
