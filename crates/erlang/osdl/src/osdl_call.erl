%% @private
%% Brings a call to an area, wherever that is now, and again if its worker dies before it answers.
-module(osdl_call).

-export([call/2]).

-define(PAUSE_MS, 10).
%% A request is given up once the port program has died of it this often.
-define(CRASH_LIMIT, 3).

-spec call(osdl:area(), osdl_area:call()) -> term().
call(Area, Call) ->
    attempt(Area, Call, now_ms() + osdl_app:setting(timeout), ?CRASH_LIMIT).

-spec attempt(osdl:area(), osdl_area:call(), integer(), non_neg_integer()) -> term().
attempt(_Area, _Call, _Deadline, 0) ->
    {error, {crashed, <<"the port program keeps dying of this request, which is not applied">>}};
attempt(Area, Call, Deadline, Crashes) ->
    case once(Area, Call, Deadline - now_ms()) of
        {reply, Reply} -> Reply;
        crashed -> attempt(Area, Call, Deadline, Crashes - 1);
        again -> attempt(Area, Call, Deadline, Crashes)
    end.

-spec once(osdl:area(), osdl_area:call(), integer()) -> {reply, term()} | crashed | again.
once(_Area, _Call, LeftMs) when LeftMs =< 0 ->
    {reply, {error, {timeout, <<"the area did not answer, and may have taken the input">>}}};
once(Area, Call, LeftMs) ->
    case osdl_area:where(Area) of
        undefined ->
            absent(Area, Call);
        Worker ->
            try
                {reply, gen_server:call(Worker, Call, LeftMs)}
            catch
                exit:{{port_exit, _}, _} -> crashed;
                exit:_ -> pause()
            end
    end.

-spec absent(osdl:area(), osdl_area:call()) -> {reply, osdl:error()} | again.
absent(Area, {founding, _, _}) ->
    case osdl_cluster:start_area(Area) of
        ok -> again;
        busy -> pause();
        no_node -> {reply, {error, {no_node, <<"no connected node runs the application osdl">>}}}
    end;
absent(Area, _Call) ->
    case osdl_cluster:copies(Area) of
        [] -> {reply, {error, {no_area, <<"there is no area of that name">>}}};
        [_ | _] -> pause()
    end.

-spec pause() -> again.
pause() ->
    receive
    after ?PAUSE_MS -> again
    end.

-spec now_ms() -> integer().
now_ms() -> erlang:monotonic_time(millisecond).
