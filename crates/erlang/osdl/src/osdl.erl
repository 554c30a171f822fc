%% @doc Areas of a game's world, in which creatures perceive, decide and move.
%%
%% Any process on any connected node may call these. A call that changes an area is applied once,
%% even if the area's worker or its node dies meanwhile. One that is refused changes nothing. Only
%% after `timeout' is it unknown whether it was applied. docs/erlang.md is the manual.
-module(osdl).

-export([create/2, delete/1, areas/0, info/1, snapshot/1, restore/2]).
-export([define/3, add/2, remove/2, set_cells/2]).
-export([feed/2, send/3, tell/3, tick/2, tick/3]).
-export([look/2, ask/3, path/3, names/2]).

-export_type([area/0, id/0, point/0, cell/0, fact/0, value/0, alertness/0, error/0, reason/0]).
-export_type([kind/0, creature/0, player/0, stimulus/0, inputs/0, report/0, decision/0, info/0]).

-type area() :: term().
%% Creatures and players share one set of ids in an area.
-type id() :: integer() | binary().
%% In cells, east and south of the map's corner. The middle of cell `{0, 0}' is `{0.5, 0.5}'.
-type point() :: {number(), number()}.
-type cell() :: {non_neg_integer(), non_neg_integer()}.
-type value() :: number() | binary().
-type fact() :: {Name :: binary(), [value()]}.
-type team() :: 0..31.
-type alertness() :: unaware | suspicious | alerted.

-type kind() :: #{
    machine => binary(),
    rules => binary(),
    team => team(),
    watches => [team()],
    speed => CellsASecond :: number(),
    sight => {Cells :: number(), Radians :: number()},
    hearing => Acuity :: number(),
    smell => Acuity :: number(),
    memory => {HoldMs :: non_neg_integer(), FadeMs :: non_neg_integer()},
    attack => {Cells :: number(), CooldownMs :: non_neg_integer()},
    flee_range => Cells :: number(),
    search_radius => Cells :: number()
}.
-type creature() :: #{
    id := id(),
    kind := binary(),
    at := point(),
    facing => Radians :: number(),
    posts => [point()],
    facts => [fact()]
}.
%% `team' and `scent' count only as the player arrives.
-type player() :: #{
    id := id(), at := point(), stealth => number(), team => team(), scent => number()
}.
%% It needs `at', or `by' to be where its maker is.
-type stimulus() :: #{
    sense := sight | hearing | smell | touch, strength := number(), at => point(), by => id()
}.
-type inputs() :: #{players => [player()], stimuli => [stimulus()]}.

-type report() :: #{
    tick := pos_integer(),
    moves := [{id(), X :: float(), Y :: float(), Facing :: float()}],
    decisions := [decision()]
}.
-type decision() ::
    {noticed, id(), id() | nobody, alertness()}
    | {entered, id(), State :: binary()}
    | {did, id(), Action :: binary()}
    | {struck, id(), id() | nobody}
    | {failed, id(), Why :: binary()}.
-type info() :: #{
    node := node(),
    pid := pid(),
    os_pid := non_neg_integer(),
    copies := [node()],
    inputs := non_neg_integer()
}.

-type reason() ::
    malformed | too_large | invalid | exists | not_found | no_path
    | no_area | no_node | crashed | timeout.
-type error() :: {error, {reason(), Message :: binary()}}.

%% @doc Starts an area on the node that has the fewest. In the map's rows, `#' is a wall, `.' is
%% ground, and `1' to `9' are ground of that cost to a path. The seed is 0 unless given.
-spec create(area(), #{map := [binary()], seed => 0..18446744073709551615}) -> ok | error().
create(Area, Options) -> request(Area, founding, {create, Options}).

%% @doc Stops an area and drops its copies. It is `ok' if there is none.
-spec delete(area()) -> ok | error().
delete(Area) ->
    case osdl_call:call(Area, delete) of
        {error, {no_area, _}} -> ok;
        Reply -> Reply
    end.

%% @doc The areas that are running now, on all connected nodes.
-spec areas() -> [area()].
areas() -> lists:sort(osdl_area:names()).

%% @doc Where an area runs, which nodes keep a copy of it, and how many inputs it has taken.
-spec info(area()) -> {ok, info()} | error().
info(Area) -> osdl_call:call(Area, info).

%% @doc The whole area, to store or to give to {@link restore/2}, in this release or a later one.
-spec snapshot(area()) -> {ok, binary()} | error().
snapshot(Area) -> request(Area, question, export).

%% @doc Starts an area from a snapshot, as {@link create/2} does from a map.
-spec restore(area(), binary()) -> ok | error().
restore(Area, Snapshot) -> send_encoded(Area, founding, osdl_port:encode_snapshot(Snapshot)).

%% @doc Gives a name to a machine, rules and senses that creatures share.
-spec define(area(), Name :: binary(), kind()) -> ok | error().
define(Area, Name, Kind) -> request(Area, input, {define, Name, Kind}).

%% @doc Adds all of the creatures, or none.
-spec add(area(), [creature()]) -> ok | error().
add(Area, Creatures) -> request(Area, input, {add, Creatures}).

%% @doc Takes creatures or players away. Others remember them until their suspicion fades.
-spec remove(area(), [id()]) -> ok | error().
remove(Area, Ids) -> request(Area, input, {remove, Ids}).

%% @doc Changes the map: a door shuts with `$#', and opens with `$.'.
-spec set_cells(area(), [{cell(), char()}]) -> ok | error().
set_cells(Area, Cells) -> request(Area, input, {set_cells, Cells}).

%% @doc Puts players where they now are, adding any that is new, and gives stimuli to the next tick.
-spec feed(area(), inputs()) -> ok | error().
feed(Area, Inputs) -> request(Area, input, {feed, Inputs}).

%% @doc Sends an event to a creature's machine, which takes it at the next tick.
-spec send(area(), id(), Event :: binary()) -> ok | error().
send(Area, Id, Event) -> request(Area, input, {send, Id, Event}).

%% @doc Retracts facts, asserts others, then sets each in place of those that differ from it only
%% in the last argument.
-spec tell(area(), id(), #{retract | assert | set => [fact()]}) -> ok | error().
tell(Area, Id, News) -> request(Area, input, {tell, Id, News}).

%% @doc Lets up to 1,000 milliseconds pass. An area has no clock of its own.
-spec tick(area(), Ms :: number()) -> {ok, report()} | error().
tick(Area, Ms) -> tick(Area, Ms, #{}).

%% @doc {@link feed/2} and {@link tick/2} in one call.
-spec tick(area(), Ms :: number(), inputs()) -> {ok, report()} | error().
tick(Area, Ms, Inputs) -> request(Area, input, {tick, Ms, Inputs}).

%% @doc How a creature stands. A player has only `at'.
-spec look(area(), id()) ->
    {ok, #{
        at := point(),
        facing => float(),
        state => binary(),
        aware_of => [{id() | nobody, alertness(), Suspicion :: float()}]
    }}
    | error().
look(Area, Id) -> request(Area, question, {look, Id}).

%% @doc Each way in which a creature's facts meet a query, such as `foe(Who), not seen(Who)'.
-spec ask(area(), id(), Query :: binary()) -> {ok, [#{Variable :: binary() => value()}]} | error().
ask(Area, Id, Query) -> request(Area, question, {ask, Id, Query}).

%% @doc A cheapest route, with both of its ends.
-spec path(area(), From :: cell(), To :: cell()) ->
    {ok, #{cells := [cell()], cost := float()}} | error().
path(Area, From, To) -> request(Area, question, {path, From, To}).

%% @doc Names in a built-in `language', or like a list of `words'. Those of one call all differ.
-spec names(area(), #{
    count := non_neg_integer(),
    language => binary(),
    words => [binary()],
    length => {Fewest :: pos_integer(), Most :: pos_integer()},
    prefix => binary(),
    suffix => binary(),
    ban => [binary()]
}) -> {ok, [binary()]} | error().
names(Area, Options) -> request(Area, input, {names, Options}).

%% The caller encodes and decodes, so that only binaries pass between processes and nodes.
-spec request(area(), osdl_area:effect(), term()) -> osdl_port:reply().
request(Area, Effect, Request) -> send_encoded(Area, Effect, osdl_port:encode(Request)).

-spec send_encoded(area(), osdl_area:effect(), {ok, binary()} | error()) -> osdl_port:reply().
send_encoded(Area, Effect, {ok, Message}) ->
    case osdl_call:call(Area, {Effect, {self(), make_ref()}, Message}) of
        Reply when is_binary(Reply) -> osdl_port:decode(Reply);
        {error, _} = Error -> Error
    end;
send_encoded(_Area, _Effect, {error, _} = Error) ->
    Error.
