%% The port program alone, given bytes that the API would never send.
-module(osdl_port_tests).
-compile([export_all, nowarn_export_all]).

-include_lib("stdlib/include/assert.hrl").

-spec all_test_() -> [tuple()].
all_test_() ->
    osdl_suite:cases(?MODULE, fun(Test) ->
        Port = besieged(),
        try Test(Port) after catch port_close(Port) end
    end).

-spec besieged() -> port().
besieged() ->
    Port = osdl_port:open(),
    _ = [osdl_scene:exchange(Port, Request) || Request <- osdl_scene:siege(1, 30)],
    Port.

-spec send(port(), iodata()) -> osdl_port:reply().
send(Port, Bytes) -> osdl_port:decode(osdl_port:exchange(Port, Bytes)).

-spec snapshot(port(), term()) -> binary().
snapshot(Port, Context) ->
    Reply = osdl_scene:exchange(Port, snapshot),
    ?assertMatch({ok, _}, Reply, Context),
    element(2, Reply).

-spec hostile_messages_are_refused_in_little_memory(port()) -> ok.
hostile_messages_are_refused_in_little_memory(Port) ->
    Tagged = fun(Tag, Bytes) -> [131, 104, 2, 119, length(Tag), Tag, Bytes] end,
    Zeros = binary:copy(<<0>>, 100 bsl 20),
    Bomb = term_to_binary({remove, [Zeros]}, [{compressed, 1}]),
    ?assert(byte_size(Bomb) < 1 bsl 20),
    Hostile = [
        {malformed, "neither", <<>>},
        {malformed, "neither", <<"GET / HTTP/1.1">>},
        {malformed, "cut short", <<131>>},
        {malformed, "compressed", Bomb},
        {malformed, "not a tuple", Tagged("remove", [108, <<1:32>>, binary:copy(<<104, 1>>, 2000000)])},
        {malformed, "not a list", Tagged("remove", binary:copy(<<108, 1:32>>, 1000000))},
        {malformed, "cut short", Tagged("remove", <<108, -1:32>>)},
        {malformed, "cut short", Tagged("look", <<109, -1:32>>)},
        {malformed, "cut short", Tagged("feed", <<116, -1:32>>)},
        {malformed, "not finite", Tagged("look", <<70, -1:64>>)},
        {malformed, "improper", term_to_binary({remove, [1 | 2]})},
        {malformed, "64 bits", term_to_binary({look, 1 bsl 70})},
        {malformed, "tag", term_to_binary({look, fun() -> ok end})},
        {malformed, "tag", term_to_binary({look, self()})},
        {malformed, "follow", [term_to_binary(snapshot), 0]},
        {malformed, "variant `\\\\u\\{1b\\}c`", term_to_binary('\ec')},
        {malformed, "damaged", <<"OSDL">>},
        {too_large, "terms", term_to_binary({remove, lists:duplicate(1000001, 1)})},
        {too_large, "bytes in a request", Zeros}
    ],
    Before = snapshot(Port, before),
    Check = fun({Reason, Pattern, Bytes}) ->
        {error, {Found, Message}} = send(Port, Bytes),
        ?assertMatch({Reason, {match, _}}, {Found, re:run(Message, Pattern)}, Message)
    end,
    lists:foreach(Check, Hostile),
    ?assertEqual(Before, snapshot(Port, afterwards)),
    {os_pid, OsPid} = erlang:port_info(Port, os_pid),
    case file:read_file("/proc/" ++ integer_to_list(OsPid) ++ "/status") of
        {ok, Status} ->
            {match, [Peak]} = re:run(Status, "VmHWM:\\s*(\\d+)", [{capture, [1], binary}]),
            ?assert(binary_to_integer(Peak) < 80000, Peak);
        {error, enoent} ->
            ?assertNotEqual({unix, linux}, os:type())
    end.

-spec every_way_to_write_an_atom_is_read(port()) -> ok.
every_way_to_write_an_atom_is_read(Port) ->
    Heads = [<<100, 8:16>>, <<115, 8>>, <<118, 8:16>>, <<119, 8>>],
    ?assertMatch([{ok, _}], lists:usort([send(Port, [131, Head, "snapshot"]) || Head <- Heads])).

-spec an_area_restored_at_any_point_goes_on_as_the_original(port()) -> ok.
an_area_restored_at_any_point_goes_on_as_the_original(_) ->
    [Create | Rest] = Script = osdl_scene:siege(2, 280),
    Step = fun(Request, Old) ->
        New = osdl_port:open(),
        ok = send(New, snapshot(Old, Request)),
        port_close(Old),
        {osdl_scene:exchange(New, Request), New}
    end,
    First = osdl_port:open(),
    ok = osdl_scene:exchange(First, Create),
    {Replies, Last} = lists:mapfoldl(Step, First, Rest),
    port_close(Last),
    osdl_suite:assert_same(osdl_scene:undisturbed(Script), [ok | Replies]),
    %% The scene must be worth comparing.
    Decisions = [Decision || {ok, #{decisions := All}} <- Replies, Decision <- All],
    ?assertEqual([], [Error || {error, _} = Error <- Replies]),
    ?assertEqual([did, entered, noticed, struck], lists:usort([element(1, D) || D <- Decisions])),
    ?assertEqual(8, length(lists:usort([State || {entered, _, State} <- Decisions]))).

-spec a_damaged_or_newer_snapshot_is_refused(port()) -> ok.
a_damaged_or_newer_snapshot_is_refused(Port) ->
    <<"OSDL", Version, Start:99/binary, Byte, Rest/binary>> = snapshot(Port, whole),
    ?assertMatch({error, {malformed, _}}, send(Port, ["OSDL", Version, Start, Byte bxor 1, Rest])),
    Newer = ["OSDL", 2, Start],
    {error, {invalid, Message}} = send(Port, [Newer, <<(erlang:crc32(Newer)):32>>]),
    ?assertMatch(<<"the snapshot is of version", _/binary>>, Message).

-spec fuzzed_requests_get_a_reply_and_a_refusal_changes_nothing(port()) -> ok.
fuzzed_requests_get_a_reply_and_a_refusal_changes_nothing(Port) ->
    Questions = [{path, {1, 1}, {20, 20}}, {ask, 2, <<"health(H), H > 1">>}, {look, 2}],
    Requests = osdl_scene:siege(1, 30) ++ Questions,
    Kinds = maps:values(maps:groups_from_list(fun(Request) -> element(1, Request) end, Requests)),
    Try = fun(Round, {Before, Taken}) ->
        Request = osdl_fuzz:pick(osdl_fuzz:pick(Kinds)),
        Bytes =
            case Round rem 3 of
                0 -> osdl_fuzz:bytes(term_to_binary(Request));
                _ -> term_to_binary(osdl_fuzz:term(Request))
            end,
        Reply = (catch send(Port, Bytes)),
        ?assertNotMatch({'EXIT', _}, Reply, Bytes),
        case {Reply, snapshot(Port, Bytes)} of
            {{error, _}, After} -> ?assert(After =:= Before, Bytes), {After, Taken};
            {_, After} -> {After, Taken + 1}
        end
    end,
    Rounds = osdl_fuzz:start(3000),
    {Last, Taken} = lists:foldl(Try, {snapshot(Port, first), 0}, Rounds),
    ?assert(Taken > length(Rounds) div 20 andalso Taken < length(Rounds) div 2, Taken),
    ?assertMatch({error, {exists, _}}, send(Port, Last)).

%% The checksum is made right again, so that the damage reaches the reader.
-spec fuzzed_snapshots_are_refused_or_can_be_ticked(port()) -> ok.
fuzzed_snapshots_are_refused_or_can_be_ticked(Port) ->
    {ok, Exported} = osdl_scene:exchange(Port, export),
    forge(snapshot(Port, whole), 200),
    forge(Exported, 200).

-spec forge(binary(), pos_integer()) -> ok.
forge(Whole, Rounds) ->
    Try = fun(_) ->
        Forged = ["OSDL", osdl_fuzz:bytes(binary:part(Whole, 4, byte_size(Whole) - 8))],
        New = osdl_port:open(),
        IsTaken = send(New, [Forged, <<(erlang:crc32(Forged)):32>>]) =:= ok,
        _ = [osdl_scene:exchange(New, Request) || Request <- [{tick, 50, #{}}, {look, 2}, snapshot]],
        port_close(New),
        IsTaken
    end,
    ?assertEqual([false, true], lists:usort(lists:map(Try, osdl_fuzz:start(Rounds)))).
