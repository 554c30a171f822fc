%% A tick of 1,000 creatures in process, through the port, and with a copy on a second node.
%%
%% The three take turns of 300 ticks, so that each turn through the port holds one snapshot. They
%% must give the same replies. The figures go to standard error, and the last line of standard
%% output is the seconds of a tick through the port, then those of one and a half in process.
-module(osdl_bench).

-export([main/1]).

-define(CREATURES, 1000).
-define(TURN, 300).

%% The nanoseconds that each request took, with a hash of its reply.
-type timings() :: [{non_neg_integer(), non_neg_integer()}].

-spec main([string()]) -> ok.
main([InProcess, Turns, Peer]) ->
    {ok, _} = application:ensure_all_started(osdl),
    Twin = open_port({spawn_executable, InProcess}, [{packet, 4}, binary, exit_status]),
    [Alone, Ours | _] = osdl_nodes:with(2, fun(#{members := Members}) ->
        race(Twin, Members, list_to_integer(Turns))
    end),
    io:format("~g~s~n", [Ours / 1.0e9, [io_lib:format(" ~g", [1.5 * Alone / 1.0e9]) || Peer =/= "alone"]]).

%% The nanoseconds of a tick on each side.
-spec race(port(), [osdl_nodes:member()], pos_integer()) -> [number()].
race(Twin, [One | _] = Members, Turns) ->
    {Setup, Spots} = crowd(),
    _ = in_process(Twin, Setup),
    [ok, ok, ok, ok] = osdl_scene:play(crowd, Setup),
    {ok, #{node := Node}} = osdl_nodes:on(One, fun() -> osdl_scene:play(crowd, Setup), osdl:info(crowd) end),
    Host = lists:keyfind(Node, 2, Members),
    Turn = fun(Number) ->
        Ticks = fun() -> ticks(Spots, Number * ?TURN, ?TURN) end,
        Sides = [
            in_process(Twin, Ticks()),
            osdl_suite:result(osdl_suite:async(fun() -> through_port(Ticks()) end)),
            osdl_nodes:on(Host, fun() -> through_port(Ticks()) end)
        ],
        {Times, [Hashes, Hashes, Hashes]} = lists:unzip(lists:map(fun lists:unzip/1, Sides)),
        Times
    end,
    _WarmUp = Turn(0),
    Before = osdl_nodes:on(Host, fun bytes_sent/0),
    Timed = lists:map(Turn, lists:seq(1, Turns)),
    Sent = (osdl_nodes:on(Host, fun bytes_sent/0) - Before) div (Turns * ?TURN),
    Sides = [[lists:nth(Side, Times) || Times <- Timed] || Side <- [1, 2, 3]],
    [Alone | _] = Means = [median([lists:sum(Times) / ?TURN || Times <- Side]) || Side <- Sides],
    [Usual | _] = Medians = [median(lists:append(Side)) || Side <- Sides],
    Names = ["in process", "through the port", "with a second node"],
    [
        say("a tick ~s: ~.3f ms, ~.2f times; the median tick ~.3f ms, ~.2f times", [
            Name, Mean / 1.0e6, Mean / Alone, Median / 1.0e6, Median / Usual
        ])
     || {Name, Mean, Median} <- lists:zip3(Names, Means, Medians)
    ],
    say("sent to the second node, snapshots included: ~b bytes a tick", [Sent]),
    report_sizes(hd(ticks(Spots, (Turns + 1) * ?TURN, 1))),
    report_recovery(Host, hd(Members -- [Host]), Spots),
    Means.

%% As in the benchmark `crowd': two sides, with 16 cells for each creature.
-spec crowd() -> {[tuple()], [osdl:point()]}.
crowd() ->
    {Map, Spots} = osdl_scene:field(2026, 126),
    Kind = fun(Team) ->
        #{
            machine => <<
                "start Roam\n Roam on entry do wander\n"
                "Roam -> Approach after 1s if suspicious do approach\n Approach -> Roam if done\n"
                "Approach -> Retreat if afraid do flee\n Retreat -> Roam if done\n"
                "Approach -> Roam if calm\n Retreat -> Roam after 1s"
            >>,
            rules => <<"afraid if alerted_by(_).">>,
            team => Team,
            watches => [0, 3 - Team],
            sight => {8, 2.1},
            memory => {0, 2000},
            flee_range => 4
        }
    end,
    Creatures = [
        #{id => Id, kind => <<($a + Id rem 2)>>, at => At}
     || {Id, At} <- lists:enumerate(lists:sublist(Spots, ?CREATURES))
    ],
    Kinds = [{define, <<"a">>, Kind(1)}, {define, <<"b">>, Kind(2)}],
    {[{create, #{map => Map}}] ++ Kinds ++ [{add, Creatures}], lists:sublist(Spots, ?CREATURES + 1, 10)}.

%% At 60 Hz. Ten players pace to and fro, and each creature makes a footstep once a second.
-spec ticks([osdl:point()], non_neg_integer(), pos_integer()) -> [tuple()].
ticks(Spots, First, Count) ->
    [
        {tick, 1000 / 60, #{
            players => [
                #{id => -Id, at => {X + abs(Tick rem 80 - 40) / 100, Y}}
             || {Id, {X, Y}} <- lists:enumerate(Spots)
            ],
            stimuli => [
                #{sense => hearing, strength => 4, by => Id}
             || Id <- lists:seq(Tick rem 60 + 1, ?CREATURES, 60)
            ]
        }}
     || Tick <- lists:seq(First, First + Count - 1)
    ].

-spec in_process(port(), [tuple()]) -> timings().
in_process(Twin, Requests) ->
    Batch = [[<<(byte_size(Bytes)):32>>, Bytes] || Bytes <- lists:map(fun term_to_binary/1, Requests)],
    Replies = osdl_port:exchange(Twin, Batch),
    [{Time, hash(osdl_port:decode(Reply))} || <<Time:64, Size:32, Reply:Size/binary>> <= Replies].

-spec through_port([tuple()]) -> timings().
through_port(Ticks) ->
    Time = fun({tick, Ms, Inputs}) ->
        {Time, {ok, _} = Reply} = timed(fun() -> osdl:tick(crowd, Ms, Inputs) end),
        {Time, hash(Reply)}
    end,
    lists:map(Time, Ticks).

-spec report_sizes(tuple()) -> ok.
report_sizes(Tick) ->
    [{ok, #{moves := Moves, decisions := Decisions}} = Reply] = osdl_scene:play(crowd, [Tick]),
    %% A crowd that stood still would leave the port little to carry.
    true = length(Moves) > ?CREATURES * 0.9,
    say("a request: ~b bytes; its reply: ~b bytes, with ~b moves and ~b decisions", [
        byte_size(term_to_binary(Tick)), byte_size(term_to_binary(Reply)), length(Moves), length(Decisions)
    ]),
    Snapshots = [timed(fun() -> osdl:snapshot(crowd) end) || _ <- lists:seq(1, 21)],
    {Time, {ok, Snapshot}} = median(Snapshots),
    say("a snapshot to store: ~b bytes, in ~.2f ms", [byte_size(Snapshot), Time / 1.0e6]),
    {ok, #{os_pid := Program}} = osdl:info(crowd),
    say("the port program's resident memory: ~s KiB", [
        string:trim(os:cmd("ps -o rss= -p " ++ integer_to_list(Program)))
    ]).

%% At its worst: with as many ticks to play again as there can be.
-spec report_recovery(osdl_nodes:member(), osdl_nodes:member(), [osdl:point()]) -> ok.
report_recovery(Host, Other, Spots) ->
    Journal = osdl_nodes:on(Host, fun() ->
        osdl_area:mend(crowd),
        _ = osdl_scene:play(crowd, ticks(Spots, 0, ?TURN - 1)),
        osdl_copy:newest(osdl_cluster:copies(crowd))
    end),
    #{inputs := Inputs} = Journal,
    say("a copy with ~b inputs: ~b bytes", [length(Inputs), erlang:external_size(Journal)]),
    osdl_nodes:kill(Host),
    {Time, {ok, _}} = timed(fun() -> osdl_nodes:on(Other, fun() -> osdl:info(crowd) end) end),
    say("from a node's death to the area's next answer: ~b ms", [Time div 1000000]).

-spec bytes_sent() -> non_neg_integer().
bytes_sent() ->
    [{_Node, Socket}] = erlang:system_info(dist_ctrl),
    {ok, [{send_oct, Bytes}]} = inet:getstat(Socket, [send_oct]),
    Bytes.

-spec timed(fun(() -> Result)) -> {Nanoseconds :: integer(), Result}.
timed(Work) ->
    Start = erlang:monotonic_time(nanosecond),
    Result = Work(),
    {erlang:monotonic_time(nanosecond) - Start, Result}.

-spec hash(term()) -> non_neg_integer().
hash(Reply) -> erlang:phash2(Reply, 1 bsl 32).

-spec median([Item, ...]) -> Item.
median(Items) -> lists:nth(length(Items) div 2 + 1, lists:sort(Items)).

-spec say(string(), [term()]) -> ok.
say(Format, Values) -> io:format(standard_error, "erlang: " ++ Format ++ "~n", Values).
