%% A busy area as a list of requests, to play through the API or on a bare port program.
-module(osdl_scene).

-export([siege/2, field/2, play/2, undisturbed/1, exchange/2]).

%% Every request that changes an area, and every activity, over that many ticks.
-spec siege(non_neg_integer(), pos_integer()) -> [tuple()].
siege(Seed, Ticks) ->
    {Map, Spots} = field(Seed, 24),
    Kinds = {<<"guard">>, <<"rat">>},
    Creatures = [
        #{id => Id, kind => element(Id rem 2 + 1, Kinds), at => At, posts => [At, lists:nth(Id + 40, Spots)]}
     || {Id, At} <- lists:enumerate(lists:sublist(Spots, 30))
    ],
    [{create, #{map => Map, seed => Seed}}, {define, <<"guard">>, guard()}, {define, <<"rat">>, rat()}] ++
        [{add, Creatures} | lists:append([turn(Tick, Spots) || Tick <- lists:seq(1, Ticks)])].

-spec guard() -> osdl:kind().
guard() ->
    #{
        machine => <<
            "start Duty\n Duty contains Round, Rest\n Duty has history\n"
            "Round on entry do patrol\n Rest on entry do stand\n"
            "Round -> Rest after 2s\n Rest -> Round after 500ms\n"
            "Duty -> Look if suspicious do approach\n Duty -> Back on Recall do go_home\n"
            "Look -> Fight if angry do shout, attack\n Look -> Comb if done do search\n"
            "Fight -> Comb if not sees and not in_range do search\n"
            "Comb -> Back after 2s do go_home\n Back -> Duty after 1s\n"
        >>,
        rules => <<"angry if alerted_by(X), not friend(X), health(H), H > 2. health(5) if not wounded.">>,
        smell => 2,
        attack => {2, 300},
        memory => {500, 1500}
    }.

-spec rat() -> osdl:kind().
rat() ->
    #{
        machine => <<
            "start Roam\n Roam on entry do wander\n"
            "Roam -> Run if suspicious do flee\n Run -> Roam if calm"
        >>,
        team => 2,
        watches => [0, 1],
        memory => {0, 1000}
    }.

-spec turn(pos_integer(), [osdl:point()]) -> [tuple()].
turn(Tick, Spots) ->
    Spot = fun(Number) -> lists:nth(Number rem length(Spots) + 1, Spots) end,
    Players = [
        #{id => <<"Ann">>, at => Spot(Tick div 40), scent => 1},
        #{id => <<"Zoë"/utf8>>, at => Spot(100 + Tick div 25), stealth => 0.3}
    ],
    Noise = [#{sense => hearing, strength => 12, by => <<"Ann">>} || Tick rem 9 =:= 0],
    Guard = Tick rem 15 * 2 + 2,
    {X, Y} = Spot(200 + Tick),
    Aside =
        case Tick rem 14 of
            1 -> [{names, #{language => <<"norse">>, count => 2}}];
            3 -> [{send, Guard, <<"Recall">>}];
            5 -> [{tell, Guard, #{assert => [{<<"wounded">>, []}], set => [{<<"health">>, [Tick rem 5]}]}}];
            7 -> [{set_cells, [{{trunc(X), trunc(Y)}, $#}, {{Tick rem 24, 3}, $3}]}];
            9 -> [{remove, [<<"Ann">>]}];
            11 -> [{add, [#{id => 1000 + Tick, kind => <<"rat">>, at => Spot(50)}]}];
            13 -> [{feed, #{stimuli => [#{sense => hearing, strength => 9, at => {X, Y}}]}}];
            _ -> []
        end,
    Aside ++ [{tick, 50, #{players => Players, stimuli => Noise}}].

%% A square map of which a tenth is walls, and the middles of its open cells in a random order.
-spec field(non_neg_integer(), pos_integer()) -> {[binary()], [osdl:point()]}.
field(Seed, Side) ->
    _ = rand:seed(exsss, Seed),
    Line = lists:seq(0, Side - 1),
    Map = [<<<<(case rand:uniform(10) of 1 -> $#; _ -> $. end)>> || _ <- Line>> || _ <- Line],
    Open = [
        {rand:uniform(), {X + 0.5, Y + 0.5}}
     || {Y, Row} <- lists:zip(Line, Map), X <- Line, binary:at(Row, X) =:= $.
    ],
    {Map, [Spot || {_, Spot} <- lists:sort(Open)]}.

%% A request's tag is the name of its function.
-spec play(osdl:area(), [tuple()]) -> [osdl_port:reply()].
play(Area, Requests) ->
    [apply(osdl, Tag, [Area | Args]) || [Tag | Args] <- lists:map(fun tuple_to_list/1, Requests)].

%% The replies of one program that is never killed, saved or restored.
-spec undisturbed([tuple()]) -> [osdl_port:reply()].
undisturbed(Requests) ->
    Port = osdl_port:open(),
    Replies = [exchange(Port, Request) || Request <- Requests],
    port_close(Port),
    Replies.

-spec exchange(port(), term()) -> osdl_port:reply().
exchange(Port, Request) -> osdl_port:decode(osdl_port:exchange(Port, term_to_binary(Request))).
