%% Areas on real nodes, which are killed, stopped, added and cut off.
-module(osdl_cluster_tests).
-compile([export_all, nowarn_export_all]).

-include_lib("stdlib/include/assert.hrl").

-import(osdl_nodes, [on/2, name/1]).
-import(osdl_suite, [async/1, result/1, await/1, assert_same/2]).

-spec all_test_() -> tuple().
all_test_() -> {inparallel, 2, osdl_suite:cases(?MODULE, fun(Test) -> osdl_nodes:with(2, Test) end)}.

-spec play(osdl_nodes:member(), osdl:area(), [tuple()]) -> [osdl_port:reply()].
play(Member, Area, Requests) -> on(Member, fun() -> osdl_scene:play(Area, Requests) end).

-spec info(osdl_nodes:member(), osdl:area()) -> osdl:info().
info(Member, Area) ->
    {ok, Info} = on(Member, fun() -> osdl:info(Area) end),
    Info.

%% The member that runs the area, then the others.
-spec host_first([osdl_nodes:member()], osdl:area()) -> [osdl_nodes:member()].
host_first(Members, Area) ->
    Host = lists:keyfind(maps:get(node, info(hd(Members), Area)), 2, Members),
    [Host | Members -- [Host]].

%% Plays `Requests', and runs `Kill' once the first is applied and on its way to the caller's node.
-spec in_mid_call(osdl_nodes:member(), {osdl:area(), [tuple()]}, fun(() -> term())) -> [term()].
in_mid_call(Caller, {Area, Requests}, Kill) ->
    {[Copy], _} = on(Caller, fun() -> osdl_cluster:holding(Area) end),
    ok = on(Caller, fun() -> sys:suspend(Copy) end),
    Replies = async(fun() -> play(Caller, Area, Requests) end),
    ok = on(Caller, fun() -> osdl_suite:await_mail(Copy) end),
    Kill(),
    ok = on(Caller, fun() -> sys:resume(Copy) end),
    result(Replies).

-spec a_killed_worker_and_then_a_killed_node_change_no_decision(osdl_nodes:cluster()) -> ok.
a_killed_worker_and_then_a_killed_node_change_no_decision(#{members := Members}) ->
    [ok = on(Member, fun() -> application:set_env(osdl, snapshot_every, 40) end) || Member <- Members],
    Script = osdl_scene:siege(5, 150),
    {Early, Later} = lists:split(70, Script),
    {Middle, Late} = lists:split(70, Later),
    First = play(hd(Members), keep, Early),
    [Host, Other] = host_first(Members, keep),
    #{pid := Worker} = info(Other, keep),
    Second = in_mid_call(Other, {keep, Middle}, fun() -> on(Other, fun() -> exit(Worker, kill) end) end),
    ?assertNotEqual(Worker, maps:get(pid, info(Other, keep))),
    [Doomed, Survivor] = host_first([Host, Other], keep),
    Third = in_mid_call(Survivor, {keep, Late}, fun() -> osdl_nodes:kill(Doomed) end),
    assert_same(osdl_scene:undisturbed(Script), First ++ Second ++ Third),
    {Node, Inputs} = {name(Survivor), length(Script)},
    ?assertMatch(#{node := Node, copies := [Node], inputs := Inputs}, info(Survivor, keep)).

%% A node that loses its power closes no socket: OTP gives up on it only after a minute or so.
-spec long_a_call_outlasts_a_node_that_falls_silent(osdl_nodes:cluster()) -> ok.
long_a_call_outlasts_a_node_that_falls_silent(#{members := Members}) ->
    Script = osdl_scene:siege(6, 40),
    {Early, Late} = lists:split(30, Script),
    First = play(hd(Members), keep, Early),
    [Host, Other] = host_first(Members, keep),
    OsPid = on(Host, fun os:getpid/0),
    try
        Second = in_mid_call(Other, {keep, Late}, fun() -> "" = os:cmd("kill -STOP " ++ OsPid) end),
        assert_same(osdl_scene:undisturbed(Script), First ++ Second)
    after
        osdl_suite:kill_process(list_to_integer(OsPid))
    end.

-spec areas_spread_over_the_nodes_and_outlive_each_in_turn(osdl_nodes:cluster()) -> ok.
areas_spread_over_the_nodes_and_outlive_each_in_turn(#{members := [A, B]} = Cluster) ->
    Areas = [1, 2, 3, 4],
    Scripts = [osdl_scene:siege(Area, 30) || Area <- Areas],
    Act = fun(Member, Start, Length) ->
        Part = fun(Area, Script) -> play(Member, Area, lists:sublist(Script, Start, Length)) end,
        lists:zipwith(Part, Areas, Scripts)
    end,
    First = Act(A, 1, 15),
    Hosts = lists:sort([maps:get(node, info(B, Area)) || Area <- Areas]),
    ?assertEqual(lists:sort([name(A), name(A), name(B), name(B)]), Hosts),
    osdl_nodes:kill(A),
    Second = Act(B, 16, 15),
    %% The newcomer is given copies without waiting for an input.
    C = osdl_nodes:start(Cluster, [B]),
    [await(fun() -> maps:get(copies, info(C, Area)) =:= [name(B), name(C)] end) || Area <- Areas],
    ok = on(B, fun() -> application:stop(osdl) end),
    %% A node that runs no area can still call them.
    Third = Act(B, 31, 100),
    Found = lists:append(lists:zipwith3(fun(X, Y, Z) -> X ++ Y ++ Z end, First, Second, Third)),
    assert_same(lists:flatmap(fun osdl_scene:undisturbed/1, Scripts), Found),
    ?assertEqual([name(C)], lists:usort([maps:get(node, info(B, Area)) || Area <- Areas])).

-spec in_a_split_both_sides_go_on_and_one_history_is_kept(osdl_nodes:cluster()) -> ok.
in_a_split_both_sides_go_on_and_one_history_is_kept(#{members := [A, B]}) ->
    Ticks = fun(Member, Count) ->
        {ok, #{tick := Tick}} = lists:last(play(Member, keep, lists:duplicate(Count, {tick, 50}))),
        Tick
    end,
    [ok] = play(A, keep, [{create, #{map => [<<".">>]}}]),
    5 = Ticks(A, 5),
    Cookie = on(A, fun erlang:get_cookie/0),
    true = on(A, fun() -> erlang:set_cookie(name(B), apart) andalso disconnect_node(name(B)) end),
    ?assertEqual({15, 105}, {Ticks(A, 10), Ticks(B, 100)}),

    true = on(A, fun() -> erlang:set_cookie(name(B), Cookie) end),
    await(fun() -> on(A, fun() -> net_kernel:connect_node(name(B)) end) end),
    await(fun() -> length(lists:usort([maps:get(pid, info(M, keep)) || M <- [A, B]])) =:= 1 end),
    Kept = Ticks(A, 1),
    ?assert(Kept =:= 16 orelse Kept =:= 106),
    [Host, Other] = host_first([A, B], keep),
    osdl_nodes:kill(Host),
    ?assertEqual(Kept + 1, Ticks(Other, 1)).

-spec the_test_nodes_listen_on_loopback_with_a_cookie_of_their_own(osdl_nodes:cluster()) -> ok.
the_test_nodes_listen_on_loopback_with_a_cookie_of_their_own(#{members := [A, _], home := Home}) ->
    Addresses = on(A, fun() ->
        Sockets = [Port || Port <- erlang:ports(), erlang:port_info(Port, name) =:= {name, "tcp_inet"}],
        [element(1, element(2, inet:sockname(Socket))) || Socket <- Sockets]
    end),
    ?assertEqual([{127, 0, 0, 1}], lists:usort(Addresses)),
    {ok, Cookie} = file:read_file(filename:join(Home, ".erlang.cookie")),
    ?assertEqual(Cookie, atom_to_binary(on(A, fun erlang:get_cookie/0))).

%% `global' merges two nodes' names a moment after they connect. Its own lock makes that moment last.
-spec a_node_that_has_just_joined_starts_no_second_worker(osdl_nodes:cluster()) -> ok.
a_node_that_has_just_joined_starts_no_second_worker(#{members := Members} = Cluster) ->
    Create = fun() -> osdl:create(keep, #{map => [<<".">>]}) end,
    ok = on(hd(Members), Create),
    [A, _] = host_first(Members, keep),
    #{pid := Worker} = info(A, keep),
    C = osdl_nodes:start(Cluster, []),
    Keeper = on(A, fun() ->
        Caller = self(),
        Lock = fun() -> Caller ! {locked, global:set_lock({global, self()})}, timer:sleep(infinity) end,
        Pid = spawn(Lock),
        receive {locked, true} -> Pid end
    end),
    Early = on(C, fun() ->
        true = net_kernel:connect_node(name(A)),
        ok = application:set_env(osdl, timeout, 300),
        Reply = Create(),
        ok = application:set_env(osdl, timeout, 60000),
        {Reply, supervisor:which_children(osdl_areas)}
    end),
    ?assertMatch({{error, {timeout, _}}, []}, Early),
    on(A, fun() -> exit(Keeper, kill) end),
    ?assertMatch({error, {exists, _}}, on(C, Create)),
    ?assertEqual(Worker, maps:get(pid, info(C, keep))).
