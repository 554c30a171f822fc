%% The API, on one node.
-module(osdl_tests).
-compile([export_all, nowarn_export_all]).

-include_lib("stdlib/include/assert.hrl").

-spec all_test_() -> [tuple()].
all_test_() -> osdl_suite:cases(?MODULE, fun osdl_suite:local/1).

%% A hall of 20 by 3 cells, with creature 1 of that kind at {10.5, 1.5}, looking east.
-spec hall(osdl:area(), osdl:kind()) -> ok.
hall(Area, Kind) ->
    ok = osdl:create(Area, #{map => lists:duplicate(3, binary:copy(<<".">>, 20))}),
    ok = osdl:define(Area, <<"orc">>, Kind),
    ok = osdl:add(Area, [#{id => 1, kind => <<"orc">>, at => {10.5, 1.5}, posts => [{19.5, 1.5}]}]).

%% The decisions of that many ticks of 50 ms.
-spec run(osdl:area(), pos_integer()) -> [osdl:decision()].
run(Area, Ticks) ->
    Replies = [osdl:tick(Area, 50) || _ <- lists:seq(1, Ticks)],
    lists:flatmap(fun({ok, #{decisions := Decisions}}) -> Decisions end, Replies).

-spec put_player(osdl:area(), osdl:id(), number()) -> ok.
put_player(Area, Id, X) -> ok = osdl:feed(Area, #{players => [#{id => Id, at => {X, 1.5}}]}).

-spec x_of(osdl:area(), osdl:id()) -> float().
x_of(Area, Id) ->
    {ok, #{at := {X, _}}} = osdl:look(Area, Id),
    X.

-spec the_first_program_prints_what_the_manual_shows(osdl:area()) -> ok.
the_first_program_prints_what_the_manual_shows(_) ->
    {ok, Manual} = file:read_file("../../../docs/erlang.md"),
    {ok, Source} = file:read_file("examples/gatehouse.erl"),
    ok = gatehouse:main(),
    Printed = unicode:characters_to_binary(eunit_proc:get_output()),
    ?assertNotEqual(nomatch, binary:match(Manual, <<"```erlang\n", Source/binary, "```">>)),
    ?assertNotEqual(nomatch, binary:match(Manual, <<"```text\n", Printed/binary, "```">>), Printed).

-spec a_creature_walks_at_its_speed_and_only_moves_are_reported(osdl:area()) -> ok.
a_creature_walks_at_its_speed_and_only_moves_are_reported(Area) ->
    hall(Area, #{speed => 3, machine => <<"start Idle\nIdle -> Round on Go do patrol">>}),
    First = #{tick => 1, moves => [], decisions => [{entered, 1, <<"Idle">>}]},
    ?assertEqual({ok, First}, osdl:tick(Area, 50)),
    ok = osdl:send(Area, 1, <<"Go">>),
    ?assertEqual([{entered, 1, <<"Round">>}], run(Area, 10)),
    Before = x_of(Area, 1),
    {ok, #{moves := [{1, After, 1.5, _}]}} = osdl:tick(Area, 250),
    ?assert(abs(After - Before - 0.75) < 1.0e-4).

-spec a_sound_raises_the_suspicion_that_its_distance_gives(osdl:area()) -> ok.
a_sound_raises_the_suspicion_that_its_distance_gives(Area) ->
    hall(Area, #{}),
    Stone = #{sense => hearing, strength => 10, at => {4.5, 1.5}},
    {ok, #{decisions := Decisions}} = osdl:tick(Area, 16.5, #{stimuli => [Stone]}),
    ?assert(lists:member({noticed, 1, nobody, suspicious}, Decisions)),
    {ok, #{aware_of := [{nobody, suspicious, Suspicion}]}} = osdl:look(Area, 1),
    ?assert(abs(Suspicion - (10 - 6) / 10) < 1.0e-4).

-spec walls_stealth_and_teams_hide_a_player(osdl:area()) -> ok.
walls_stealth_and_teams_hide_a_player(Area) ->
    hall(Area, #{}),
    ok = osdl:set_cells(Area, [{{13, 1}, $#}]),
    ok = osdl:feed(Area, #{
        players => [
            #{id => <<"walled">>, at => {14.5, 1.5}},
            #{id => <<"unseen">>, at => {12.5, 1.5}, stealth => 1},
            #{id => <<"ally">>, at => {12.5, 1.5}, team => 1}
        ]
    }),
    ?assertEqual([{entered, 1, <<"Idle">>}], run(Area, 40)),
    ok = osdl:set_cells(Area, [{{13, 1}, $.}]),
    ?assertEqual([{noticed, 1, <<"walled">>, Level} || Level <- [suspicious, alerted]], run(Area, 40)).

-spec an_attacker_closes_in_and_strikes_at_its_pace(osdl:area()) -> ok.
an_attacker_closes_in_and_strikes_at_its_pace(Area) ->
    hall(Area, #{attack => {1, 500}, machine => <<"start Idle\nIdle -> Fight if alerted do attack">>}),
    put_player(Area, <<"Ann">>, 14.5),
    _ = run(Area, 80),
    ?assert(abs(x_of(Area, 1) - 13.5) < 0.3),
    ?assertEqual(lists:duplicate(4, {struck, 1, <<"Ann">>}), run(Area, 40)).

-spec a_coward_flees_and_then_goes_home(osdl:area()) -> ok.
a_coward_flees_and_then_goes_home(Area) ->
    hall(Area, #{
        flee_range => 8,
        machine => <<
            "start Idle\nIdle -> Run if sees do flee\n"
            "Run -> Back on Safe do go_home\nBack -> Home if done"
        >>
    }),
    put_player(Area, 2, 12.5),
    _ = run(Area, 80),
    ?assert(x_of(Area, 1) < 6),
    ok = osdl:remove(Area, [2]),
    ok = osdl:send(Area, 1, <<"Safe">>),
    ?assert(lists:member({entered, 1, <<"Home">>}, run(Area, 100))),
    ?assert(abs(x_of(Area, 1) - 10.5) < 0.2).

-spec facts_drive_guards_and_answer_queries(osdl:area()) -> ok.
facts_drive_guards_and_answer_queries(Area) ->
    hall(Area, #{
        rules => <<"hurt if health(H), H < 3.">>,
        machine => <<"start Well\nWell -> Weak if hurt do groan">>
    }),
    Odd = <<"a), hurt. \"é\n"/utf8>>,
    ok = osdl:tell(Area, 1, #{assert => [{<<"health">>, [9]}, {<<"owes">>, [Odd, -(1 bsl 40)]}]}),
    ?assertEqual([{entered, 1, <<"Well">>}], run(Area, 2)),
    ok = osdl:tell(Area, 1, #{set => [{<<"health">>, [2.5]}]}),
    ?assertEqual([{entered, 1, <<"Weak">>}, {did, 1, <<"groan">>}], run(Area, 2)),
    {ok, Snapshot} = osdl:snapshot(Area),
    ok = osdl:restore(twin, Snapshot),
    Answer = #{<<"H">> => 2.5, <<"Who">> => Odd, <<"Sum">> => -(1 bsl 40)},
    ?assertEqual({ok, [Answer]}, osdl:ask(twin, 1, <<"health(H), owes(Who, Sum)">>)),
    ok = osdl:tell(Area, 1, #{retract => [{<<"health">>, [2.5]}]}),
    ?assertEqual({ok, []}, osdl:ask(Area, 1, <<"hurt">>)).

-spec a_restored_snapshot_goes_on_as_the_area_would(osdl:area()) -> ok.
a_restored_snapshot_goes_on_as_the_area_would(Area) ->
    {Past, Future} = lists:split(150, osdl_scene:siege(5, 200)),
    _ = osdl_scene:play(Area, Past),
    {ok, Snapshot} = osdl:snapshot(Area),
    ok = osdl:restore(twin, Snapshot),
    osdl_suite:assert_same(osdl_scene:play(Area, Future), osdl_scene:play(twin, Future)).

%% It is of `osdl_scene:siege(5, 60)'. rebar3 runs the tests from the application's folder.
-spec a_snapshot_of_the_first_release_opens(osdl:area()) -> ok.
a_snapshot_of_the_first_release_opens(Area) ->
    {ok, Stored} = file:read_file("../../../tests/compat/files/erlang-1.snapshot"),
    ok = osdl:restore(Area, Stored),
    ?assertMatch(
        {ok, #{at := {15.88370418548584, 13.001541137695312}, state := <<"Back">>}}, osdl:look(Area, 2)
    ),
    ?assertMatch({ok, #{aware_of := [{14, suspicious, _}], state := <<"Run">>}}, osdl:look(Area, 1011)),
    ?assertEqual({ok, [#{<<"H">> => 0}]}, osdl:ask(Area, 12, <<"health(H)">>)),
    ?assertMatch({ok, #{tick := 61}}, osdl:tick(Area, 50)).

-spec a_player_who_left_is_remembered_by_name_until_suspicion_fades(osdl:area()) -> ok.
a_player_who_left_is_remembered_by_name_until_suspicion_fades(Area) ->
    hall(Area, #{memory => {20000, 1000}}),
    put_player(Area, <<"Ann">>, 12.5),
    _ = run(Area, 20),
    ok = osdl:remove(Area, [<<"Ann">>]),
    put_player(Area, <<"Bob">>, 0.5),
    ?assertEqual([], run(Area, 300)),
    ?assertEqual({ok, [#{<<"X">> => <<"Ann">>}]}, osdl:ask(Area, 1, <<"suspects(X), alerted_by(X)">>)),
    ?assertEqual([{noticed, 1, <<"Ann">>, unaware}], run(Area, 200)),
    ?assertEqual({ok, []}, osdl:ask(Area, 1, <<"suspects(X)">>)),
    {ok, Snapshot} = osdl:snapshot(Area),
    ?assertEqual(nomatch, binary:match(Snapshot, <<"Ann">>)).

-spec rules_that_pass_a_limit_fail_one_creature_and_not_the_tick(osdl:area()) -> ok.
rules_that_pass_a_limit_fail_one_creature_and_not_the_tick(Area) ->
    Numbers = <<<<"n(", (integer_to_binary(N))/binary, "). ">> || N <- lists:seq(1, 50)>>,
    hall(Area, #{rules => <<Numbers/binary, "big(A, B, C) if suspects(_), n(A), n(B), n(C).">>}),
    put_player(Area, 2, 12.5),
    ?assertMatch([<<"the rules give more than", _/binary>>], [Why || {failed, 1, Why} <- run(Area, 4)]).

-spec a_path_is_the_cheapest(osdl:area()) -> ok.
a_path_is_the_cheapest(Area) ->
    ok = osdl:create(Area, #{map => [<<".9.#.">>, <<".#.#.">>, <<"...#.">>]}),
    Round = [{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}],
    ?assertEqual({ok, #{cells => Round, cost => 6.0}}, osdl:path(Area, {0, 0}, {2, 0})),
    ok = osdl:set_cells(Area, [{{1, 0}, $4}]),
    ?assertMatch({ok, #{cells := [_, {1, 0}, _], cost := 5.0}}, osdl:path(Area, {0, 0}, {2, 0})),
    ?assertMatch({error, {no_path, _}}, osdl:path(Area, {0, 0}, {4, 0})).

-spec the_lines_of_a_file_make_the_same_map(osdl:area()) -> ok.
the_lines_of_a_file_make_the_same_map(Area) ->
    ok = osdl:create(Area, #{map => [<<".#">>, <<"3.">>]}),
    {ok, Clean} = osdl:snapshot(Area),
    ok = osdl:delete(Area),
    File = <<16#FEFF/utf8, ".#\r\n3.\r\n\r\n">>,
    ok = osdl:create(Area, #{map => binary:split(File, <<"\n">>, [global])}),
    ?assertEqual({ok, Clean}, osdl:snapshot(Area)).

%% docs/content.md has these, from the Rust library.
-spec a_seed_gives_the_names_that_it_gives_in_rust(osdl:area()) -> ok.
a_seed_gives_the_names_that_it_gives_in_rust(Area) ->
    ok = osdl:create(Area, #{map => [<<".">>], seed => 7}),
    Elves = [<<"Saerivael">>, <<"Lauviel">>, <<"Saelariel">>],
    ?assertEqual({ok, Elves}, osdl:names(Area, #{language => <<"elvish">>, count => 3})),
    Words = [<<"banana">>, <<"bandana">>, <<"cabana">>, <<"canal">>],
    Form = #{length => {7, 7}, prefix => <<"Ca">>, suffix => <<"a">>, ban => [<<"d">>]},
    {ok, [Name]} = osdl:names(Area, Form#{words => Words, count => 1}),
    ?assertMatch({match, _}, re:run(Name, "^Ca[^d]{4}a$")).

-spec a_refusal_names_its_cause_and_changes_nothing(osdl:area()) -> ok.
a_refusal_names_its_cause_and_changes_nothing(Area) ->
    hall(Area, #{rules => <<"hurt if health(H), H < 3.">>}),
    ok = osdl:set_cells(Area, [{{0, 0}, $#}]),
    Orc = #{id => 2, kind => <<"orc">>, at => {1, 1}},
    Ann = #{id => <<"Ann">>, at => {1, 1}},
    Shout = #{sense => hearing, strength => 5},
    Before = osdl:snapshot(Area),
    Refused = [
        {exists, "already an area", {create, #{map => [<<".">>]}}},
        {exists, "already a kind", {define, <<"orc">>, #{}}},
        {invalid, "^machine: line 2", {define, <<"elf">>, #{machine => <<"start A\nA ->">>}}},
        {invalid, "^rules: line 1", {define, <<"elf">>, #{rules => <<"a if">>}}},
        {invalid, "team is 0 to 31", {define, <<"elf">>, #{watches => [32]}}},
        {malformed, "unknown field `sped`", {define, <<"elf">>, #{sped => 1}}},
        {malformed, "^rules: expected a binary, not a list", {define, <<"elf">>, #{rules => "a."}}},
        {malformed, "not UTF-8", {define, <<"é">>, #{}}},
        {exists, "id 2 is taken", {add, [Orc, Orc]}},
        {not_found, "creature 3: there is no kind", {add, [Orc, Orc#{id := 3, kind := <<"elf">>}]}},
        {invalid, "off the map", {add, [Orc#{at := {20, 1}}]}},
        {invalid, "in a wall", {add, [Orc#{at := {0, 0}}]}},
        {not_found, "id 9", {remove, [1, 9]}},
        {exists, "1 is a creature", {feed, #{players => [Ann, Ann#{id := 1}]}}},
        {not_found, "id 9", {tick, 50, #{players => [Ann], stimuli => [Shout#{by => 9}]}}},
        {invalid, "`at` or `by`", {feed, #{stimuli => [Shout]}}},
        {invalid, "0 to 1000", {tick, -1, #{players => [Ann]}}},
        {invalid, "health", {tell, 1, #{assert => [{<<"tall">>, []}], set => [{<<"health">>, [1, 2]}]}}},
        {invalid, "a cell is", {set_cells, [{{1, 1}, $#}, {{2, 2}, $x}]}},
        {invalid, "cannot make a name", {names, #{words => [<<"ab">>], length => {1, 2}, count => 99}}},
        {too_large, "limit is 10000", {names, #{language => <<"elvish">>, count => 10001}}},
        {too_large, "8 MiB", {send, 1, binary:copy(<<"x">>, 9 bsl 20)}},
        {malformed, "not a snapshot", {restore, <<"hello">>}}
    ],
    Check = fun({Reason, Pattern, Request}) ->
        [{error, {Found, Message}}] = osdl_scene:play(Area, [Request]),
        ?assertMatch({Reason, {match, _}}, {Found, re:run(Message, Pattern)}, Message),
        ?assertEqual(Before, osdl:snapshot(Area), Message)
    end,
    {ok, #{pid := Worker}} = Info = osdl:info(Area),
    lists:foreach(Check, Refused),
    ?assertMatch({error, {malformed, _}}, gen_server:call(Worker, {tick, 50})),
    gen_server:cast(Worker, Worker ! nonsense),
    ?assertEqual(Info, osdl:info(Area)).

-spec a_refused_or_deleted_area_leaves_nothing(osdl:area()) -> ok.
a_refused_or_deleted_area_leaves_nothing(Area) ->
    Bad = [[], [<<>>], [<<"..">>, <<".">>], [<<". ">>], [binary:copy(<<".">>, 2049)]],
    Reasons = [Reason || Map <- Bad, {error, {Reason, _}} <- [osdl:create(Area, #{map => Map})]],
    ?assertEqual([invalid, invalid, invalid, invalid, too_large], Reasons),
    ?assertMatch({error, {no_area, _}}, osdl:tick(Area, 50)),
    hall(Area, #{}),
    ?assertEqual([Area], osdl:areas()),
    {ok, #{os_pid := Program}} = osdl:info(Area),
    ?assertEqual([ok, ok], [osdl:delete(Area), osdl:delete(Area)]),
    ?assertMatch({[], {error, {no_area, _}}}, {osdl:areas(), osdl:tick(Area, 50)}),
    osdl_suite:await(fun() -> not osdl_suite:is_running(Program) end).

-spec names_from_users_never_become_atoms(osdl:area()) -> ok.
names_from_users_never_become_atoms(_) ->
    Visit = fun(Number) ->
        [Area, Kind, Id, Player, State, Event, Action, Fact, Text] =
            [<<Letter, "_", (integer_to_binary(Number))/binary>> || Letter <- "abcdefghi"],
        Machine = ["start Idle\nIdle -> ", State, " on ", Event, " if ", Fact, " do ", Action],
        ok = osdl:create(Area, #{map => [<<"...">>], seed => Number}),
        ok = osdl:define(Area, Kind, #{machine => iolist_to_binary(Machine)}),
        Facts = [{Fact, []}, {Kind, [Text]}],
        ok = osdl:add(Area, [#{id => Id, kind => Kind, at => {0.5, 0.5}, facts => Facts}]),
        ok = osdl:send(Area, Id, Event),
        Inputs = #{players => [#{id => Player, at => {1.5, 0.5}}]},
        {ok, #{decisions := Decisions}} = osdl:tick(Area, 1000, Inputs),
        [{noticed, Id, Player, _}, _, {entered, Id, State}, {did, Id, Action}] = Decisions,
        {ok, [#{}]} = osdl:ask(Area, Id, <<Kind/binary, "(X", Text/binary, ")">>),
        {ok, [_ | _]} = osdl:names(Area, #{language => <<"robots">>, count => 20}),
        {error, {not_found, _}} = osdl:look(Area, Text),
        ok = osdl:delete(Area)
    end,
    Visit(0),
    Before = erlang:system_info(atom_count),
    lists:foreach(Visit, lists:seq(1, 25)),
    ?assertEqual(Before, erlang:system_info(atom_count)).
