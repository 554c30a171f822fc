%% Each limit is reached, then passed by one.
-module(osdl_limit_tests).
-compile([export_all, nowarn_export_all]).

-include_lib("stdlib/include/assert.hrl").

-spec all_test_() -> [tuple()].
all_test_() ->
    osdl_suite:cases(?MODULE, fun(Test) ->
        osdl_suite:local(fun(Area) ->
            ok = osdl:create(Area, #{map => [<<"..">>]}),
            ok = osdl:define(Area, <<"orc">>, #{}),
            ok = osdl:add(Area, [#{id => 1, kind => <<"orc">>, at => {0.5, 0.5}}]),
            Test(Area)
        end)
    end).

-spec says(term(), string()) -> ok.
says(Reply, Words) ->
    ?assertMatch({error, {_, _}}, Reply),
    {error, {_, Message}} = Reply,
    ?assertNotEqual(nomatch, string:find(Message, Words), Message).

-spec a_request_has_8_mib(osdl:area()) -> ok.
a_request_has_8_mib(Area) ->
    Room = (8 bsl 20) - byte_size(term_to_binary({send, 1, <<>>})),
    [Full, Over] = [binary:copy(<<"x">>, Size) || Size <- [Room, Room + 1]],
    says(osdl:send(Area, 1, Full), "bytes in an event"),
    says(osdl:send(Area, 1, Over), "8 MiB"),
    Port = osdl_port:open(),
    says(osdl_scene:exchange(Port, {send, 1, Full}), "no area"),
    Reply = osdl_port:exchange(Port, term_to_binary({send, 1, Over})),
    port_close(Port),
    says(osdl_port:decode(Reply), "limit is 8388608").

-spec long_a_snapshot_is_under_2_gib(osdl:area()) -> ok.
long_a_snapshot_is_under_2_gib(Area) ->
    says(osdl:restore(Area, binary:copy(binary:copy(<<"OSDL">>, 1 bsl 18), 2048)), "under 2 GiB").

%% The tuple, its tag and the list are three.
-spec a_request_has_a_million_terms(osdl:area()) -> ok.
a_request_has_a_million_terms(Area) ->
    says(osdl:remove(Area, lists:duplicate(999997, 9)), "id 9"),
    says(osdl:remove(Area, lists:duplicate(999998, 9)), "limit is 1000000").

-spec an_id_or_an_event_has_255_bytes(osdl:area()) -> ok.
an_id_or_an_event_has_255_bytes(Area) ->
    [Full, Over] = [binary:copy(<<"x">>, Size) || Size <- [255, 256]],
    ok = osdl:feed(Area, #{players => [#{id => Full, at => {1, 0}}]}),
    says(osdl:feed(Area, #{players => [#{id => Over, at => {1, 0}}]}), "255 bytes"),
    ok = osdl:send(Area, 1, Full),
    says(osdl:send(Area, 1, Over), "limit is 255").

-spec a_creature_has_1024_events_and_a_tick_1000_ms(osdl:area()) -> ok.
a_creature_has_1024_events_and_a_tick_1000_ms(Area) ->
    [ok = osdl:send(Area, 1, <<"x">>) || _ <- lists:seq(1, 1024)],
    says(osdl:send(Area, 1, <<"x">>), "limit is 1024"),
    ?assertMatch({ok, _}, osdl:tick(Area, 1000)),
    says(osdl:tick(Area, 1001), "to 1000").

-spec an_area_has_1024_kinds(osdl:area()) -> ok.
an_area_has_1024_kinds(Area) ->
    [ok = osdl:define(Area, integer_to_binary(N), #{}) || N <- lists:seq(2, 1024)],
    says(osdl:define(Area, <<"elf">>, #{}), "limit is 1024").

-spec an_area_has_100000_creatures_and_players(osdl:area()) -> ok.
an_area_has_100000_creatures_and_players(Area) ->
    Players = [#{id => Id, at => {1, 0}} || Id <- lists:seq(2, 100001)],
    says(osdl:feed(Area, #{players => Players}), "limit is 100000").
