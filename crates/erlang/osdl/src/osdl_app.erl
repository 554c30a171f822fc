%% @private
%% The application, and its settings.
-module(osdl_app).
-behaviour(application).

-export([start/2, stop/1, setting/1]).

-spec start(application:start_type(), term()) -> {ok, pid()} | {error, term()}.
start(_Type, _Args) ->
    Wrong = [Key || Key <- [copies, snapshot_every, timeout], not is_count(value(Key))],
    case {Wrong, filelib:is_regular(osdl_port:program())} of
        {[Key | _], _} ->
            {error, {not_a_positive_integer, Key}};
        {[], false} ->
            {error, {no_port_program, osdl_port:program()}};
        {[], true} ->
            {ok, Supervisor} = osdl_sup:start_link(osdl_sup),
            lists:foreach(fun osdl_area:offer_node/1, osdl_area:names()),
            {ok, Supervisor}
    end.

-spec stop(term()) -> ok.
stop(_State) -> ok.

-spec setting(copies | snapshot_every | timeout) -> pos_integer().
setting(Key) ->
    case value(Key) of
        undefined ->
            %% A node may call areas without running any.
            _ = application:load(osdl),
            {ok, Value} = application:get_env(osdl, Key),
            Value;
        Value ->
            Value
    end.

-spec value(atom()) -> term().
value(Key) -> application:get_env(osdl, Key, undefined).

-spec is_count(term()) -> boolean().
is_count(Value) -> is_integer(Value) andalso Value > 0.
