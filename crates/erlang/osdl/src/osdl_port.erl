%% @private
%% The Rust program that holds an area, and the messages that it takes.
-module(osdl_port).

-export([program/0, open/0, exchange/2]).
-export([encode/1, encode_snapshot/1, decode/1, is_error/1, atoms/0]).

-export_type([reply/0]).

-type reply() :: ok | {ok, term()} | osdl:error().

%% As in frames.rs. It is checked here too, before a request crosses the network.
-define(REQUEST_LIMIT, 8388608).
%% The most that a port's four bytes of length can announce.
-define(SNAPSHOT_LIMIT, 2147483647).

-spec program() -> file:filename_all().
program() ->
    case os:getenv("OSDL_PORT", "") of
        "" -> filename:join([filename:dirname(code:which(?MODULE)), "..", "priv", "bin", "osdl-port"]);
        Path -> Path
    end.

%% The program ends when the port's owner does.
-spec open() -> port().
open() -> open_port({spawn_executable, program()}, [{packet, 4}, binary, exit_status]).

-spec exchange(port(), iodata()) -> binary().
exchange(Port, Message) ->
    Port ! {self(), {command, Message}},
    receive
        {Port, {data, Reply}} -> Reply;
        {Port, {exit_status, Status}} -> exit({port_exit, Status})
    end.

-spec encode(term()) -> {ok, binary()} | osdl:error().
encode(Request) ->
    case term_to_binary(Request) of
        Message when byte_size(Message) =< ?REQUEST_LIMIT -> {ok, Message};
        _ -> {error, {too_large, <<"a request is over 8 MiB">>}}
    end.

-spec encode_snapshot(term()) -> {ok, binary()} | osdl:error().
encode_snapshot(<<"OSDL", _/binary>> = Snapshot) when byte_size(Snapshot) =< ?SNAPSHOT_LIMIT ->
    {ok, Snapshot};
encode_snapshot(<<"OSDL", _/binary>>) ->
    {error, {malformed, <<"a snapshot is under 2 GiB">>}};
encode_snapshot(_) ->
    {error, {malformed, <<"this is not a snapshot">>}}.

-spec decode(binary()) -> reply().
decode(Reply) -> binary_to_term(Reply, [safe]).

%% Whether it starts as `{error, _}' does, which spares decoding it.
-spec is_error(binary()) -> boolean().
is_error(<<131, 104, 2, 119, 5, "error", _/binary>>) -> true;
is_error(_) -> false.

%% Every atom in a reply. Being here, they exist before `safe' asks for them.
-spec atoms() -> [atom(), ...].
atoms() ->
    [ok, error, malformed, too_large, invalid, exists, not_found, no_area, no_path] ++
        [tick, moves, decisions, noticed, entered, did, struck, failed, nobody] ++
        [unaware, suspicious, alerted, at, facing, state, aware_of, cells, cost].
