%% Seeded damage to terms and to bytes.
-module(osdl_fuzz).

-export([start/1, pick/1, term/1, bytes/1]).

%% Seeds this process, and numbers the rounds. With `OSDL_LONG' set, there are 20 times as many.
-spec start(pos_integer()) -> [pos_integer()].
start(Rounds) ->
    Factor = case os:getenv("OSDL_LONG") of false -> 1; _ -> 20 end,
    _ = rand:seed(exsss, Factor),
    lists:seq(1, Rounds * Factor).

-spec pick([Item, ...]) -> Item.
pick(Items) -> lists:nth(rand:uniform(length(Items)), Items).

%% The same term, with one part changed, usually a leaf and usually for another of its type.
-spec term(term()) -> term().
term(Term) ->
    case rand:uniform(10) of
        1 -> pick([[], #{}, {}, [Term, Term], {Term}, nobody, "text", 1, <<"a">>, 1 bsl 64]);
        _ -> part(Term)
    end.

-spec part(term()) -> term().
part([_ | _] = List) ->
    {Before, [Item | After]} = lists:split(rand:uniform(length(List)) - 1, List),
    Before ++ [term(Item) | After];
part(Tuple) when is_tuple(Tuple) ->
    list_to_tuple(part(tuple_to_list(Tuple)));
part(Map) when map_size(Map) > 0 ->
    maps:update_with(pick(maps:keys(Map)), fun term/1, Map);
part(Number) when is_number(Number) ->
    pick([0, 1, -1, 2, 23.999999, 24, 255, 1000, 1.0e-40, 3.0e38, 1.0e300, -1.0e300, 1 bsl 31, 1 bsl 63]);
part(Text) when is_binary(Text) ->
    pick([<<>>, bytes(Text), binary:copy(Text, 300), <<"\e[2J\0é"/utf8>>]);
part(_) ->
    pick([sight, smell, touch, remove, look, restore]).

-spec bytes(binary()) -> binary().
bytes(<<>>) ->
    <<0>>;
bytes(Bytes) ->
    {Before, <<Byte, After/binary>>} = split_binary(Bytes, rand:uniform(byte_size(Bytes)) - 1),
    pick([
        Before,
        <<Before/binary, After/binary>>,
        <<Before/binary, Byte, Byte, After/binary>>,
        <<Before/binary, 255, After/binary>>,
        <<Before/binary, (rand:uniform(256) - 1), After/binary>>,
        <<Before/binary, (Byte bxor (1 bsl (rand:uniform(8) - 1))), After/binary>>
    ]).
