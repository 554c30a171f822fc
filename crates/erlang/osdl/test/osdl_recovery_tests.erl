%% Workers, programs and copies that die, on one node.
-module(osdl_recovery_tests).
-compile([export_all, nowarn_export_all]).

-include_lib("stdlib/include/assert.hrl").

-import(osdl_suite, [async/1, result/1, await/1, await_mail/1, assert_same/2]).

-spec all_test_() -> [tuple()].
all_test_() -> osdl_suite:cases(?MODULE, fun osdl_suite:local/1).

%% Plays a scene, and hands its 40th request to `Disturb', as a function that makes the call.
-spec disturbed(osdl:area(), fun((osdl:info(), fun(() -> reference())) -> reference())) -> ok.
disturbed(Area, Disturb) ->
    ok = application:set_env(osdl, snapshot_every, 25),
    Script = osdl_scene:siege(3, 60),
    {Early, Late} = lists:split(39, Script),
    First = osdl_scene:play(Area, Early),
    {ok, Info} = osdl:info(Area),
    Rest = Disturb(Info, fun() -> async(fun() -> osdl_scene:play(Area, Late) end) end),
    assert_same(osdl_scene:undisturbed(Script), First ++ result(Rest)),
    {ok, #{inputs := Inputs, os_pid := Program}} = osdl:info(Area),
    ?assertEqual(length(Script), Inputs),
    ?assertNotEqual(maps:get(os_pid, Info), Program),
    await(fun() -> not osdl_suite:is_running(maps:get(os_pid, Info)) end).

-spec an_input_that_the_dead_worker_never_read_is_not_lost(osdl:area()) -> ok.
an_input_that_the_dead_worker_never_read_is_not_lost(Area) ->
    disturbed(Area, fun(#{pid := Worker}, GoOn) ->
        ok = sys:suspend(Worker),
        Rest = GoOn(),
        await_mail(Worker),
        exit(Worker, kill),
        Rest
    end).

%% Kills the worker while it waits for its copy to take an input, or the snapshot that holds it.
-spec killed_before_answering(osdl:area(), pos_integer()) -> ok.
killed_before_answering(Area, SnapshotEvery) ->
    disturbed(Area, fun(#{pid := Worker}, GoOn) ->
        ok = application:set_env(osdl, snapshot_every, SnapshotEvery),
        [Copy] = osdl_cluster:copies(Area),
        ok = sys:suspend(Copy),
        Rest = GoOn(),
        await_mail(Copy),
        exit(Worker, kill),
        ok = sys:resume(Copy),
        Rest
    end).

-spec an_input_that_was_copied_but_not_answered_is_not_applied_twice(osdl:area()) -> ok.
an_input_that_was_copied_but_not_answered_is_not_applied_twice(Area) ->
    killed_before_answering(Area, 1000).

-spec an_input_that_went_into_a_snapshot_unanswered_is_not_applied_twice(osdl:area()) -> ok.
an_input_that_went_into_a_snapshot_unanswered_is_not_applied_twice(Area) ->
    killed_before_answering(Area, 1).

-spec a_killed_port_program_is_replaced(osdl:area()) -> ok.
a_killed_port_program_is_replaced(Area) ->
    disturbed(Area, fun(#{os_pid := Program}, GoOn) ->
        osdl_suite:kill_process(Program),
        GoOn()
    end).

-spec a_killed_copy_is_replaced_and_can_be_recovered_from(osdl:area()) -> ok.
a_killed_copy_is_replaced_and_can_be_recovered_from(Area) ->
    disturbed(Area, fun(#{pid := Worker}, GoOn) ->
        [Copy] = osdl_cluster:copies(Area),
        exit(Copy, kill),
        await(fun() -> osdl_cluster:copies(Area) -- [Copy] =/= [] end),
        {ok, _} = osdl:info(Area),
        exit(Worker, kill),
        GoOn()
    end).

-spec areas_outlive_their_supervisor(osdl:area()) -> ok.
areas_outlive_their_supervisor(Area) ->
    disturbed(Area, fun(_, GoOn) ->
        exit(whereis(osdl_areas), kill),
        GoOn()
    end).

%% Each caller's ticks are numbered by the area, so a lost or doubled one leaves a gap.
-spec callers_at_once_lose_nothing_to_kills_at_any_moment(osdl:area()) -> ok.
callers_at_once_lose_nothing_to_kills_at_any_moment(Area) ->
    ok = application:set_env(osdl, snapshot_every, 7),
    Setup = osdl_scene:siege(4, 1),
    [] = [Error || {error, _} = Error <- osdl_scene:play(Area, Setup)],
    Ticks = lists:duplicate(100, {tick, 50, #{}}),
    Callers = [async(fun() -> osdl_scene:play(Area, Ticks) end) || _ <- lists:seq(1, 4)],
    Killed = kill_until(Area, length(Setup) + 400),
    ByTick = fun({ok, #{tick := One}}, {ok, #{tick := Other}}) -> One =< Other end,
    Replies = lists:sort(ByTick, lists:flatmap(fun osdl_suite:result/1, Callers)),
    Expected = osdl_scene:undisturbed(Setup ++ lists:append(lists:duplicate(4, Ticks))),
    assert_same(lists:nthtail(length(Setup), Expected), Replies),
    ?assert(Killed > 1).

-spec kill_until(osdl:area(), pos_integer()) -> non_neg_integer().
kill_until(Area, Inputs) ->
    case osdl:info(Area) of
        {ok, #{inputs := Taken, pid := Worker}} when Taken < Inputs ->
            timer:sleep(rand:uniform(3) - 1),
            exit(Worker, kill),
            1 + kill_until(Area, Inputs);
        {ok, _} ->
            0
    end.

-spec the_replies_of_callers_that_have_ended_are_not_kept(osdl:area()) -> ok.
the_replies_of_callers_that_have_ended_are_not_kept(Area) ->
    ok = application:set_env(osdl, snapshot_every, 1),
    ok = osdl:create(Area, #{map => [<<".">>]}),
    _ = [result(async(fun() -> osdl:tick(Area, 1) end)) || _ <- lists:seq(1, 20)],
    await(fun() ->
        {ok, _} = osdl:tick(Area, 1),
        #{replies := Replies} = osdl_copy:newest(osdl_cluster:copies(Area)),
        maps:keys(Replies) =:= [self()]
    end).

-spec a_call_that_takes_too_long_gives_a_timeout(osdl:area()) -> ok.
a_call_that_takes_too_long_gives_a_timeout(Area) ->
    ok = osdl:create(Area, #{map => [<<".">>]}),
    ok = sys:suspend(osdl_area:where(Area)),
    ok = application:set_env(osdl, timeout, 50),
    ?assertMatch({error, {timeout, _}}, osdl:tick(Area, 1)),
    ok = application:set_env(osdl, timeout, 30000),
    ok = sys:resume(osdl_area:where(Area)),
    ?assertMatch({ok, #{tick := 2}}, osdl:tick(Area, 1)).

-spec a_program_that_is_missing_or_always_dies_is_reported(osdl:area()) -> ok.
a_program_that_is_missing_or_always_dies_is_reported(Area) ->
    Real = osdl_port:program(),
    Folder = string:trim(os:cmd("mktemp -d")),
    Mock = filename:join(Folder, "dies"),
    true = os:putenv("OSDL_PORT", Mock),
    try
        ?assertEqual({error, {no_port_program, Mock}}, osdl_app:start(normal, [])),
        ok = file:write_file(Mock, "#!/bin/sh\nhead -c 4 >/dev/null\nexit 3\n"),
        ok = file:change_mode(Mock, 8#700),
        ?assertMatch({error, {crashed, _}}, osdl:create(Area, #{map => [<<".">>]}))
    after
        true = os:putenv("OSDL_PORT", Real),
        ok = file:del_dir_r(Folder)
    end.
